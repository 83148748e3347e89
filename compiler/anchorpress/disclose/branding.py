"""Turn the settings into the edition's title, description and branding."""

from anchorpress.disclose.redaction import Redaction, without_hidden_links
from anchorpress.disclose.redaction_context import RedactionContext
from anchorpress.disclose.selection import matching
from anchorpress.disclose.style_sheets import is_design_file
from anchorpress.model.edition import UNTITLED, About, Branding
from anchorpress.model.prose import paragraph
from anchorpress.parsing.markdown.inlines import IMAGE_SUFFIXES
from anchorpress.project.folder import UnreadableError
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.settings import vault_id
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.suggestions import nearest


def describe(
    project: LoadedProject,
    context: RedactionContext,
    styles: tuple[str, ...],
    chapters: tuple[str, ...],
) -> tuple[About, list[str]]:
    """Also returns the pictures that the description and the logo need."""
    settings, redaction = project.settings, Redaction(context)
    stated = without_hidden_links(settings.description or "", context).split("\n\n")
    description = tuple(block for part in stated for block in paragraph(" ".join(part.split())))
    description = description or redaction.prose(project.intro.prose)
    logo = _logo(project, context)
    title = without_hidden_links(settings.title or "", context) or project.intro.title
    about = About(
        title=title or UNTITLED,
        untitled=not title,
        description=description,
        language=settings.language.replace("_", "-"),
        url=settings.url and settings.url.rstrip("/") + "/",
        branding=Branding(
            logo=logo,
            primary=settings.colours.primary,
            accent=settings.colours.accent,
            footer=settings.footer and without_hidden_links(settings.footer, context),
            legal=tuple((link.label, link.url) for link in settings.legal),
            templates=_templates(project),
            styles=styles,
        ),
        citation_style=project.citation_style,
        summary=_summary(project, chapters),
        authors=tuple(_line(author, context) for author in settings.authors),
        publisher=settings.publisher and _line(settings.publisher, context),
        edition=settings.edition and _line(settings.edition, context),
        contact=settings.contact and settings.contact.removeprefix("mailto:"),
        paper=settings.paper,
    )
    return about, [*redaction.images, *filter(None, [logo])]


def _line(words: str, context: RedactionContext) -> str:
    return " ".join(without_hidden_links(words, context).split())


def _summary(project: LoadedProject, chapters: tuple[str, ...]) -> str | None:
    """An edition that leaves it out, for its audience or its status, opens without one."""
    name = summary_chapter(project)
    return name if name in chapters else None


def summary_chapter(project: LoadedProject) -> str | None:
    settings = project.settings
    if settings.summary is None:
        return None
    chapters = project.graph.of_kind("chapter")
    (found,) = matching(chapters, [settings.summary])
    if len(found) != 1:
        near = nearest(vault_id(settings.summary), [c.id for c in chapters])
        what = "several chapters" if found else "no chapter"
        advice = f" Did you mean {near}?" if near else ""
        raise AnchorpressError(
            f"The setting `summary` names {settings.summary}, which matches {what}.{advice}"
        )
    if settings.chapters is not None and not any(matching(found, settings.chapters)):
        raise AnchorpressError(
            f"The setting `summary` names {settings.summary}, which `chapters` leaves out."
            " Add it there to publish it."
        )
    return found[0].id


def _logo(project: LoadedProject, context: RedactionContext) -> str | None:
    if project.settings.logo is None:
        return None
    path = vault_id(project.settings.logo)
    if not is_design_file(project, path, IMAGE_SUFFIXES):
        raise AnchorpressError(
            f"The setting `logo` names {path}, which is not an image in the vault outside"
            " its sources."
        )
    if why := context.pictures.why_withheld(path):
        raise AnchorpressError(f"The setting `logo` names {path}, which {why}. Choose another.")
    return path


def _templates(project: LoadedProject) -> dict[str, str]:
    if project.settings.templates is None:
        return {}
    folder = vault_id(project.settings.templates).rstrip("/")
    paths = [
        p for p in project.folder.under(folder) if is_design_file(project, p, (".html", ".jinja"))
    ]
    if not paths:
        raise AnchorpressError(
            f"The setting `templates` names {folder}, which is not a folder of templates in the"
            " vault outside its sources."
        )
    templates = {}
    for path in paths:
        try:
            templates[path.removeprefix(f"{folder}/")] = project.folder.text(path)
        except UnreadableError as error:
            raise AnchorpressError(f"{path} {error}.") from error
    return templates
