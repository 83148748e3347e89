"""The other generators, in their fastest fair set-ups. A function gives the command to time."""

import shutil
import subprocess
import sys
from pathlib import Path

FIRST_RELEASE = "da6b8f3"
_MKDOCS = """\
site_name: Benchmark
docs_dir: docs
site_dir: site
use_directory_urls: false
theme: {name: material, font: false}
nav: [index.md]
markdown_extensions: [footnotes, tables]
validation: {nav: {omitted_files: ignore}, links: {not_found: ignore, anchors: ignore}}
"""
_HUGO = """\
baseURL = "/"
contentDir = "docs"
publishDir = "site"
uglyURLs = true
disableKinds = ["taxonomy", "term", "RSS", "sitemap"]
"""
_LAYOUT = (
    '<!doctype html><html lang="en"><title>{{ .Title }}</title><body>{{ .Content }}</body></html>'
)
PAGEFIND_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Search</title>
<script src="/pagefind/pagefind-ui.js"></script><div id="search"></div>
<script>new PagefindUI({element: "#search", debounceTimeoutMs: 0, showImages: false})</script>"""


def _project(vault: Path, folder: Path, files: dict[str, str]) -> None:
    shutil.copytree(vault, folder / "docs")
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def mkdocs(vault, folder):
    _project(vault, folder, {"mkdocs.yml": _MKDOCS, "docs/index.md": "# Home"})
    return [sys.executable, "-m", "mkdocs", "build", "--quiet"]


def zensical(vault, folder):
    _project(vault, folder, {"mkdocs.yml": _MKDOCS, "docs/index.md": "# Home"})
    return [sys.executable, "-m", "zensical", "build", "--clean"]


def hugo(vault, folder):
    layouts = {f"layouts/_default/{name}.html": _LAYOUT for name in ("single", "list")}
    _project(vault, folder, {"config.toml": _HUGO, **layouts})
    return ["hugo", "--quiet"]


def install_first_release(folder):
    """From this repository's history, with the libraries that it pinned. Gives its command."""
    source, python = folder / "source", folder / "venv" / "bin" / "python"
    subprocess.run(["git", "clone", "-q", Path(__file__).parents[2], source], check=True)
    subprocess.run(["git", "-C", source, "checkout", "-q", FIRST_RELEASE], check=True)
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    pip = [python, "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    subprocess.run([*pip, "-c", source / "constraints.txt", source], check=True)
    return [python, "-m", "anchorpress"]


def pagefind():
    return [sys.executable, "-m", "pagefind", "--site", "site", "--silent"]
