"""The example project of drafts and dossiers."""

import shutil

from helpers.vaults import PROJECT, Vault

DRAFTS = PROJECT / "examples" / "dossier"
SURVEY = "content/drafts/tides/survey.md"
BERTHS = "content/drafts/tides/berths.tex"
DOSSIER = "content/dossiers/tides/survey"
EVIDENCE = f"{DOSSIER}/evidence.md"
BIBLIOGRAPHY = "papers/bibliography.bib"


def copy_drafts(folder):
    return Vault(shutil.copytree(DRAFTS, folder / "drafts"))
