"""Our Jinja templates, and a vault's overrides of them."""

import re
import traceback
from collections.abc import Callable, Mapping
from functools import lru_cache
from importlib import resources
from typing import Any, NoReturn

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    FunctionLoader,
    PrefixLoader,
    StrictUndefined,
)
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from anchorpress.emit.interface_text import Text
from anchorpress.emit.site.render.urls import ROOT
from anchorpress.support.errors import AnchorpressError

_OVERRIDABLE = re.compile(r"(?:[\w-]+|parts/frame|parts/page)\.html")
_OVERRIDE = "override:"  # before a name, as the file name that shows in a traceback


class Templates:
    """Every template sees `t`, the interface text, and `root`, which leads to the site's root.

    An override can extend or import the template that it replaces as `default/<name>`.
    """

    def __init__(self, text: Text, overrides: Mapping[str, str]) -> None:
        self._overrides = overrides
        self._macros: dict[tuple[str, str], Callable[..., Markup]] = {}
        ours = FileSystemLoader(str(resources.files("anchorpress.templates")))
        loaders = [FunctionLoader(self._override), ours, PrefixLoader({"default": ours})]
        self._environment = (ImmutableSandboxedEnvironment if overrides else Environment)(
            loader=ChoiceLoader(loaders),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            extensions=["anchorpress.emit.site.render.markup.Unindent"],
        )
        self._environment.globals.update(t=text, root=Markup(ROOT))
        known = list(filter(_OVERRIDABLE.fullmatch, ours.list_templates()))
        for name in overrides:
            if name not in known:
                raise AnchorpressError(
                    f"There is no template {name} to override. The templates are: "
                    f"{', '.join(known)}."
                )

    def render(self, name: str, values: Mapping[str, Any]) -> str:
        try:
            return self._environment.get_template(name).render(values)
        except Exception as error:
            self._blame(error, name)

    def macro(self, name: str, macro: str, *arguments: object) -> Markup:
        """Call a macro of `parts/<name>.html`."""
        try:
            if (call := self._macros.get((name, macro))) is None:
                module = self._environment.get_template(f"parts/{name}.html").module
                call = self._macros[name, macro] = getattr(module, macro)
            return call(*arguments)
        except Exception as error:
            self._blame(error, f"parts/{name}.html")

    def _override(self, name: str) -> tuple[str, str, None] | None:
        return (self._overrides[name], _OVERRIDE + name, None) if name in self._overrides else None

    def _blame(self, error: Exception, called: str) -> NoReturn:
        """Name the override that failed. Without overrides, the fault is ours and is raised."""
        if not self._overrides or isinstance(error, AnchorpressError):
            raise error
        places = [
            f"{entry.filename.removeprefix(_OVERRIDE)}, line {entry.lineno}"
            for entry in traceback.extract_tb(error.__traceback__)
            if entry.filename.startswith(_OVERRIDE)
        ]
        suspects = [called] if called in self._overrides else sorted(self._overrides)
        place = places[-1] if places else " or ".join(suspects)
        raise AnchorpressError(f"The template override {place}: {error}") from error


@lru_cache(maxsize=8)
def templates_for(text: Text, overrides: tuple[tuple[str, str], ...]) -> Templates:
    """Compiled once, however many editions a live server makes."""
    return Templates(text, dict(overrides))
