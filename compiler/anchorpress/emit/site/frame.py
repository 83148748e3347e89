"""Render the frame around every page. No other module uses MkDocs or Material.

They render one empty frame for each installation and language, and pages are set into it by joining
strings. No vault text passes through MkDocs, and its cost does not grow with the site.
"""

import re
import tempfile
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import sha256
from importlib import resources
from pathlib import Path

from anchorpress.support import limits
from anchorpress.support.patterns import regex
from anchorpress.support.user_cache import UserCache, code_digest

# Pages load the copies that tools/vendor_material.py makes, whichever Material is installed.
_FOLDER = "assets/material"
THEME_FILES = {
    "main.css": "stylesheets/main",
    "palette.css": "stylesheets/palette",
    "bundle.js": "javascripts/bundle",
}
INLINE_SCRIPTS = ("storage.js", "palette.js")  # in the order in which they stand in the frame
_SETTINGS = Path(str(resources.files("anchorpress.site_config"))) / "mkdocs.yml"
_OVERRIDES = Path(str(resources.files("anchorpress.theme"))) / "overrides"
_SLOT = regex(r"@@(\w+)@@")
# What frame.js adds instead, and the places of features that no page has.
_LEFT_OUT = regex(
    r'<input[^>]*id="__search"[^>]*>|<div data-md-component="(?:skip|announce)"></div>'
    r'|<div class="md-dialog".*?</div></div>'
)
INLINE_SCRIPT = regex(r"<script>(.*?)</script>", re.DOTALL)


def filled(frame: Sequence[str], slots: Mapping[str, str]) -> list[str]:
    """A frame that has only the other slots left."""
    parts = [frame[0]]
    for name, markup in zip(frame[1::2], frame[2::2], strict=True):
        if name in slots:
            parts[-1] = "".join([parts[-1], slots[name], markup])
        else:
            parts += name, markup
    return parts


@cache
def frame_for(language: str) -> Sequence[str]:
    """Markup and the names of slots, by turns."""
    frames = UserCache("frames", _renderer_digest, limits.THEME_CACHE_BYTES)
    key = sha256(ascii((__file__, language)).encode()).hexdigest()
    if not (html := frames.load(key)):
        frames.store(key, html := _with_our_assets(rendered_frame(language)).encode())
    return _SLOT.split(html.decode())


def _renderer_digest() -> bytes:
    overrides = sorted(_OVERRIDES.rglob("*.html"))
    return code_digest([Path(__file__), _SETTINGS, *overrides], ["jinja2", "material", "mkdocs"])


def _with_our_assets(html: str) -> str:
    for name in INLINE_SCRIPTS:
        html = INLINE_SCRIPT.sub(f'<script src="{_FOLDER}/{name}"></script>', html, count=1)
    for name, stem in THEME_FILES.items():
        html = re.sub(rf'assets/{stem}\.[^"]+', f"{_FOLDER}/{name}", html)
    html = html.replace('="assets/', '="@@root@@assets/')
    html = re.sub(r'<html lang="[^"]*"', '<html lang="@@language@@"', html)
    html = re.sub(r"\s+", " ", html).replace("> <", "><").replace(" >", ">").strip()
    return _LEFT_OUT.sub("", html)


def rendered_frame(language: str) -> str:
    # Imported here because MkDocs is slow to load, and most runs have no use for it.
    import yaml
    from mkdocs.commands.build import get_context
    from mkdocs.config import load_config
    from mkdocs.structure.files import File, Files
    from mkdocs.structure.nav import get_navigation
    from mkdocs.structure.pages import Page

    theme = yaml.safe_load(_SETTINGS.read_bytes())["theme"]
    translated = (material_templates() / "partials" / "languages" / f"{language}.html").is_file()
    theme["language"] = language if translated else "en"
    theme["custom_dir"] = str(_OVERRIDES)
    with tempfile.TemporaryDirectory() as folder:
        docs, site = Path(folder, "docs"), Path(folder, "site")
        docs.mkdir()
        config = load_config(str(_SETTINGS), theme=theme, docs_dir=str(docs), site_dir=str(site))
        # A whole build would also walk and copy the theme's thousands of files.
        file = File("index.md", str(docs), str(site), use_directory_urls=False)
        page, files = Page("Frame", file, config), Files([file])
        context = get_context(get_navigation(files, config), files, config, page)
        return config.theme.get_env().get_template("main.html").render(context)


def material_templates() -> Path:
    return Path(str(resources.files("material"))) / "templates"
