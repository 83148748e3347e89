"""`anchorpress add`: enter a source into a vault."""

from pathlib import Path

import click

from anchorpress.cli import arguments
from anchorpress.cli.consent import on_terminal
from anchorpress.cli.reports.add import added_lines
from anchorpress.commands.add.metadata import tidy
from anchorpress.commands.add.references import AddedRecords
from anchorpress.commands.add.request import Request
from anchorpress.commands.add.run import add
from anchorpress.formats.vault.layout import CHANNELS
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.printing import one_line

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
_QUESTIONS = {
    "title": "Title",
    "creator": "Creator (an institution or a role)",
    "date": "Date (2025, 2025-03 or 2025-03-31)",
    "license": "Licence (such as CC-BY-4.0)",
}


@click.command("add")
@arguments.vault
@click.argument("file", type=_FILE)
@click.option("--title", help="The source's title.")
@click.option("--creator", help="Who made it: an institution or a role.")
@click.option("--date", help="Its date: a year, a month or a day, as in 2025-03-31.")
@click.option("--license", help="Its licence, such as CC-BY-4.0.")
@click.option("--identifier", help="Its DOI, address or shelf mark.")
@click.option("--channel", type=click.Choice(CHANNELS), help="How you obtained it.")
@click.option("--confidential", is_flag=True, help="Keep its text out of every site.")
@click.option("--pages", metavar="RANGE", help="Only these pages of the file, as in 3-7,12.")
@click.option("--converter", metavar="NAME", help="Convert with pandoc, markitdown or docling.")
@click.option("--markdown", type=_FILE, help="Take the text from this conversion of the file.")
@click.option("--supersedes", metavar="SOURCE", help="The source that it revises or corrects.")
def command(
    vault: Path,
    file: Path,
    channel: str | None,
    confidential: bool,
    pages: str | None,
    converter: str | None,
    markdown: Path | None,
    supersedes: str | None,
    **metadata: str | None,
) -> None:
    """Enter a document, a dataset or bibliographic records into a vault.

    FILE is a PDF, a Word or OpenDocument file, HTML, EPUB, text, a CSV, a spreadsheet or CSL JSON.
    """
    if converter and markdown:
        raise click.UsageError("Give --converter or --markdown, not both.")
    given = {name: tidy(name, text or "") for name, text in metadata.items()}
    request = Request(
        file=file,
        metadata={name: text for name, text in given.items() if text},
        channel=channel,
        confidential=confidential,
        pages=pages,
        converter=converter,
        markdown=markdown,
        supersedes=supersedes,
        ask=_ask if on_terminal() else None,
    )
    changes, added = add(vault, request)
    click.echo("\n".join(map(one_line, added_lines(vault, changes, added))))
    raise SystemExit(int(isinstance(added, AddedRecords) and bool(added.conflicting)))


def _ask(name: str, proposal: str) -> str:
    """A proposal is only shown, so that Enter never publishes a confidential file's words."""
    hint = f" The file says: {one_line(proposal)}" if proposal else ""
    while True:
        try:
            question = f"{_QUESTIONS[name]}, or Enter if unknown{hint and f'.{hint}'}"
            return tidy(name, click.prompt(question, "", show_default=False, err=True))
        except AnchorpressError as error:
            click.echo(one_line(str(error)), err=True)
        except click.Abort as abort:
            click.echo(err=True)
            raise KeyboardInterrupt from abort
