"""What a project says of itself, and how it wants to look."""

from anchorpress.disclose.redaction import Redaction, without_hidden_links
from anchorpress.disclose.redaction_context import RedactionContext
from anchorpress.model.edition import About, Branding
from anchorpress.model.prose import paragraph
from anchorpress.parsing.markdown.inlines import IMAGE_SUFFIXES
from anchorpress.project.folder import UnreadableError
from anchorpress.project.loaded_project import LoadedProject
from anchorpress.project.settings import vault_id
from anchorpress.support.errors import AnchorpressError

# Not the folder's name: the same vault must give the same site wherever it lies.
UNTITLED = "Audit report"
_SOURCE_FOLDERS = ("00_sources/", "10_markdown/", "knowledge/")


def describe(project: LoadedProject, context: RedactionContext) -> tuple[About, list[str]]:
    """With the pictures that it embeds."""
    settings, redaction = project.settings, Redaction(context)
    stated = without_hidden_links(settings.description or "", context).split("\n\n")
    description = tuple(block for part in stated for block in paragraph(" ".join(part.split())))
    description = description or redaction.prose(project.intro.prose)
    logo = _logo(project, context)
    about = About(
        title=without_hidden_links(settings.title or "", context)
        or project.intro.title
        or UNTITLED,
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
        ),
    )
    return about, [*redaction.images, *filter(None, [logo])]


def _logo(project: LoadedProject, context: RedactionContext) -> str | None:
    if project.settings.logo is None:
        return None
    path = vault_id(project.settings.logo)
    is_image = path in project.folder and path.lower().endswith(IMAGE_SUFFIXES)
    if not is_image or path.startswith(_SOURCE_FOLDERS):
        raise AnchorpressError(
            f"The setting `logo` names {path}, which is no image in the vault outside its sources."
        )
    if why := context.pictures.refusal(path):
        raise AnchorpressError(f"The setting `logo` names {path}, which {why}. Choose another.")
    return path


def _templates(project: LoadedProject) -> dict[str, str]:
    if project.settings.templates is None:
        return {}
    folder = vault_id(project.settings.templates).rstrip("/")
    paths = project.folder.under(folder, (".html", ".jinja"))
    if not paths or f"{folder}/".startswith(_SOURCE_FOLDERS):
        raise AnchorpressError(
            f"The setting `templates` names {folder}, which is no folder of templates in the vault"
            " outside its sources."
        )
    templates = {}
    for path in paths:
        try:
            templates[path.removeprefix(f"{folder}/")] = project.folder.text(path)
        except UnreadableError as error:
            raise AnchorpressError(f"{path} {error}.") from error
    return templates
