"""`anchorpress sign`: sign a built site with an SSH key."""

import json
import sys
from functools import partial
from pathlib import Path

import click

from anchorpress.publish.file_ownership import SIGNATURE
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.printing import one_line

_LISTED = 20


@click.command("sign")
@click.argument("site", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--key",
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="PRIVATE_KEY",
    help="An SSH private key: Ed25519, ECDSA or RSA.",
)
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")
def command(site: Path, key: Path, style: str) -> None:
    """Sign a site, or its zip, so that recipients can tell who published it.

    It writes SHA256SUMS.sig, which `verify --key` and `ssh-keygen -Y verify` both check.
    """
    from anchorpress.commands.sign import ChangedSiteError, sign_site

    report: dict[str, object] = {"format": "anchorpress-signing", "version": 1}
    try:
        signed = sign_site(site, key, partial(_ask_passphrase, key))
    except ChangedSiteError as error:
        problems = error.problems
        report |= {"signed": False, "problems": [problem._asdict() for problem in problems]}
        lines = [f"{problem.path}: {problem.message}" for problem in problems[:_LISTED]]
        lines += [f"and {len(problems) - _LISTED:,} more"] if problems[_LISTED:] else []
        lines += ["Nothing was signed, since the site does not match its digests. Build it again."]
    else:
        report |= {
            "signed": True,
            "problems": [],
            "checksums": signed.checksums,
            "key_type": signed.key.kind,
            "fingerprint": signed.key.fingerprint,
        }
        lines = [f"Signed {site} with the {signed.key}. The signature is its {SIGNATURE}."]
        lines += [f"It replaces {signed.replaced}."] if signed.replaced else []
        lines += ["Give recipients the public key by another route than the site."]
    click.echo(json.dumps(report, indent=2) if style == "json" else "\n".join(map(one_line, lines)))
    raise SystemExit(int(not report["signed"]))


def _ask_passphrase(key: Path) -> str:
    if not (sys.stdin and sys.stdin.isatty()):
        raise AnchorpressError(
            f"The key {key} has a passphrase, which is asked for only on a terminal. Run this "
            "there, use a key without one, or sign through an agent with `ssh-keygen -Y sign`."
        )
    try:
        return str(click.prompt(one_line(f"Passphrase for {key}"), hide_input=True, err=True))
    except click.Abort as abort:
        raise KeyboardInterrupt from abort
