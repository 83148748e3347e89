"""`anchorpress ground`: write a statement, its assertion and a sentence's footnote."""

from pathlib import Path

import click

from anchorpress.cli import arguments
from anchorpress.cli.reports.ground import as_json, as_text
from anchorpress.commands.ground.request import Request
from anchorpress.commands.ground.run import ground
from anchorpress.support.printing import printable_json


@click.command("ground")
@arguments.vault
@click.argument("passage")
@click.option("--statement", metavar="TEXT", required=True, help="What the passage says.")
@click.option(
    "--assertion",
    metavar="TEXT_OR_ID",
    help="The claim that it supports, or an assertion's ID. By default, the statement's words.",
)
@click.option("--topic", metavar="NAME", help="The topic whose map lists the assertion.")
@click.option("--chapter", metavar="CHAPTER", help="Set the footnote in this chapter.")
@click.option("--sentence", metavar="WORDS", help="Some words of one sentence of that chapter.")
@click.option(
    "--replaces",
    metavar="ID",
    multiple=True,
    help="A statement or an assertion whose place the new one takes. May be repeated.",
)
@click.option("--format", "style", type=click.Choice(["text", "json"]), default="text")
def command(
    vault: Path,
    passage: str,
    statement: str,
    assertion: str | None,
    topic: str | None,
    chapter: str | None,
    sentence: str | None,
    replaces: tuple[str, ...],
    style: str,
) -> None:
    """Ground a claim in a passage, and set its footnote.

    PASSAGE is an ID as `find` prints it. A figure or quotation that the passage does not hold is
    written all the same, and reported with exit status 1.
    """
    if (chapter is None) != (sentence is None):
        raise click.UsageError("Give both --chapter and --sentence, or neither.")
    request = Request(
        passage=passage,
        statement=statement,
        assertion=assertion,
        topic=topic,
        chapter=chapter,
        sentence=sentence,
        replaces=replaces,
    )
    result = ground(vault, request)
    click.echo(printable_json(as_json(result)) if style == "json" else "\n".join(as_text(result)))
    raise SystemExit(int(bool(result.doubts)))
