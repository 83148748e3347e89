"""Render the frame around every page. No other module uses MkDocs or Material.

They render one empty frame for each interface language, and pages are set into it by joining
strings. No vault text passes through MkDocs, and its cost does not grow with the site.
"""

import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from importlib import metadata, resources
from pathlib import Path

from anchorpress.emit.output import Output
from anchorpress.support.errors import AnchorpressError

_FOLDER = "assets/material"
# Material's own names hold a digest. Ours do not, so that they can be listed without a render.
_FILES = {
    "main.css": "stylesheets/main",
    "palette.css": "stylesheets/palette",
    "bundle.js": "javascripts/bundle",
}
_INLINE_SCRIPTS = ("storage.js", "palette.js")  # in the order in which they stand in the frame
# Where the browser denies storage, Material's own accessors throw and stop the whole theme.
_SAFE_STORAGE = """;
for (const name of ["__md_get", "__md_set"]) {
  const strict = window[name];
  window[name] = (...given) => { try { return strict(...given); } catch { return null; } };
}
"""
_SLOT = re.compile(r"@@(\w+)@@")
_INLINE_SCRIPT = re.compile(r"<script>(.*?)</script>", re.DOTALL)
_SOURCE_MAP = re.compile(r"/[/*]# sourceMappingURL=.*")


def fill(frame: Sequence[str], slots: Mapping[str, str]) -> str:
    parts = list(frame)
    parts[1::2] = [slots[name] for name in frame[1::2]]
    return "".join(parts)


@cache
def frame_for(language: str) -> Sequence[str]:
    """Markup and the names of slots, by turns."""
    html = _rendered(language)
    for name in _INLINE_SCRIPTS:
        html = _INLINE_SCRIPT.sub(f'<script src="{_FOLDER}/{name}"></script>', html, count=1)
    for name, stem in _FILES.items():
        html = re.sub(rf'assets/{stem}\.[^"]+', f"{_FOLDER}/{name}", html)
    html = html.replace('="assets/', '="@@root@@assets/')
    html = re.sub(r'<html lang="[^"]*"', '<html lang="@@language@@"', html)
    html = re.sub(r"<svg.*?</svg>", "", html)  # our style sheet draws the icons
    html = re.sub(r"\s+", " ", html).replace("> <", "><").replace(" >", ">").strip()
    return _SLOT.split(html)


def frame_assets() -> Iterator[Output]:
    """The files of Material that pages load, and its licence."""
    for name, stem in _FILES.items():
        yield Output(f"{_FOLDER}/{name}", partial(_theme_file, stem, Path(name).suffix))
    for position, name in enumerate(_INLINE_SCRIPTS):
        yield Output(f"{_FOLDER}/{name}", partial(_inline_script, position))
    yield Output(f"{_FOLDER}/license.txt", _licence)


@cache
def _rendered(language: str) -> str:
    # Imported here because `check` has no use for MkDocs, which is slow to load.
    import yaml
    from mkdocs.commands.build import get_context
    from mkdocs.config import load_config
    from mkdocs.structure.files import File, Files
    from mkdocs.structure.nav import get_navigation
    from mkdocs.structure.pages import Page

    settings = resources.files("anchorpress.site_config") / "mkdocs.yml"
    theme = yaml.safe_load(settings.read_bytes())["theme"]
    translated = (_material() / "partials" / "languages" / f"{language}.html").is_file()
    theme["language"] = language if translated else "en"
    theme["custom_dir"] = str(resources.files("anchorpress.theme") / "overrides")
    with tempfile.TemporaryDirectory() as folder:
        docs, site = Path(folder, "docs"), Path(folder, "site")
        docs.mkdir()
        config = load_config(str(settings), theme=theme, docs_dir=str(docs), site_dir=str(site))
        # A whole build would also walk and copy the theme's thousands of files.
        file = File("index.md", str(docs), str(site), use_directory_urls=False)
        page, files = Page("Frame", file, config), Files([file])
        context = get_context(get_navigation(files, config), files, config, page)
        return config.theme.get_env().get_template("main.html").render(context)


def _material() -> Path:
    return Path(str(resources.files("material"))) / "templates"


@cache
def _theme_file(stem: str, suffix: str) -> bytes:
    (file,) = (_material() / "assets").glob(f"{stem}.*.min{suffix}")
    notice = "/*! Material for MkDocs, MIT licence: see license.txt beside this file. */\n"
    return (notice + _SOURCE_MAP.sub("", file.read_text("utf-8"))).encode()


def _inline_script(position: int) -> bytes:
    script: str = _INLINE_SCRIPT.findall(_rendered("en"))[position]
    # Inline, the script is told the site's root by each page. As a file it can find it itself.
    script = script.replace('"@@scope@@",location', '"../..",document.currentScript.src')
    return (script + (_SAFE_STORAGE if position == 0 else "")).encode()


def _licence() -> bytes:
    licence = metadata.distribution("mkdocs-material").read_text("licenses/LICENSE")
    if licence is None:
        raise AnchorpressError("Material for MkDocs is installed without its licence.")
    bundled = (
        "\nbundle.js also holds clipboard.js (MIT), escape-html (MIT), focus-visible (W3C Software"
        "\nand Document License), RxJS (Apache 2.0) and tslib (0BSD).\n"
    )
    return (licence + bundled).encode()
