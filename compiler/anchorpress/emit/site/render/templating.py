"""Load and run the Jinja templates, with a vault's overrides."""

import re
import traceback
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from importlib import resources
from types import SimpleNamespace
from typing import Any, NoReturn

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    FunctionLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateNotFound,
)
from jinja2.ext import Extension
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from anchorpress.emit.interface_text import Text
from anchorpress.emit.site.render.compiled_templates import OVERRIDE, CompiledTemplates
from anchorpress.emit.site.render.urls import ROOT
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.patterns import regex

_OVERRIDABLE = regex(r"(?:[\w-]+|parts/(?:frame|page|card|chain|node|status|rows))\.html")
_PART = regex(r"parts/(\w+)\.html")


class _Unindent(Extension):
    """Templates are indented for their readers. Ten thousand pages need not repeat that."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


class Templates:
    """Every template sees `t`, the interface text; `root`, which leads to the site's root; and
    `macros`, in which `macros.card.shell` is the macro `shell` of `parts/card.html`.

    An override can extend or import the template that it replaces as `default/<name>`.
    """

    def __init__(self, text: Text, overrides: Mapping[str, str]) -> None:
        self._overrides = overrides
        self._formatters = lru_cache(10_000)(self._formatter)
        ours = FileSystemLoader(str(resources.files("anchorpress.templates")))
        loaders = [FunctionLoader(self._override), ours, PrefixLoader({"default": ours})]
        self._environment = (ImmutableSandboxedEnvironment if overrides else Environment)(
            loader=ChoiceLoader(loaders),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            extensions=[_Unindent],
            bytecode_cache=CompiledTemplates(sandboxed=bool(overrides)),
        )
        known = list(filter(_OVERRIDABLE.fullmatch, ours.list_templates()))
        for name in overrides:
            if name not in known:
                raise AnchorpressError(
                    f"There is no template {name} to override. The templates are: "
                    f"{', '.join(known)}."
                )
        # Macros call each other through this and not by import, so that an override reaches all.
        macros = SimpleNamespace()
        self._environment.globals.update(t=text, root=Markup(ROOT), macros=macros)
        parts = filter(None, map(_PART.fullmatch, ours.list_templates()))
        self._macros = {part[1]: self._load_macros(part[0]) for part in parts}
        vars(macros).update({name: SimpleNamespace(**own) for name, own in self._macros.items()})

    def render(self, name: str, values: Mapping[str, Any]) -> str:
        try:
            return self._environment.get_template(name).render(values)
        except Exception as error:
            self._raise(error, name)

    def macro(self, part: str, name: str, *arguments: object) -> Markup:
        """Call a macro of `parts/<part>.html`."""
        try:
            return self._macros[part][name](*arguments)
        except Exception as error:
            self._raise(error, f"parts/{part}.html")

    def fill(self, part: str, name: str, shared: tuple[Hashable, ...], *html: str) -> str:
        """`macro(part, name, *shared, *html)`, for the macros that a site needs for every node.

        Ours only print their `html` arguments or test them for emptiness, so each is rendered
        once for equal `shared` arguments. That saves about a tenth of a large build.
        """
        return self._formatters(part, name, shared, *map(bool, html))(*html)

    def _formatter(
        self, part: str, name: str, shared: tuple[Hashable, ...], *given: bool
    ) -> Callable[..., str]:
        call = partial(self.macro, part, name, *shared)
        if f"parts/{part}.html" in self._overrides:  # it may do anything with its arguments
            return lambda *html: str(call(*map(Markup, html)))
        return filler(call(*(slot(n) if present else Markup() for n, present in enumerate(given))))

    def _load_macros(self, name: str) -> dict[str, Callable[..., Markup]]:
        """Ours, except for those that an override defines."""
        ours = self._exports(f"default/{name}")
        if name not in self._overrides:
            return ours
        theirs = self._exports(name)
        if ours.keys().isdisjoint(theirs):
            raise AnchorpressError(
                f"The template override {name} defines none of its macros: {', '.join(ours)}."
            )
        return ours | theirs

    def _exports(self, name: str) -> dict[str, Any]:
        try:
            exports = vars(self._environment.get_template(name).module)
        except Exception as error:
            self._raise(error, name)
        return {key: exports[key] for key in sorted(exports) if not key.startswith("_")}

    def _override(self, name: str) -> tuple[str, str, None] | None:
        return (self._overrides[name], OVERRIDE + name, None) if name in self._overrides else None

    def _raise(self, error: Exception, called: str) -> NoReturn:
        """Name the override that failed. Without overrides, the fault is ours and is raised."""
        if not self._overrides or isinstance(error, AnchorpressError):
            raise error
        with suppress(Exception):
            self._environment.handle_exception()  # puts the templates' lines into the traceback
        places = [
            f"{entry.filename.removeprefix(OVERRIDE)}, line {entry.lineno}"
            for entry in traceback.extract_tb(error.__traceback__)
            if entry.filename.startswith(OVERRIDE)
        ]
        suspects = [called] if called in self._overrides else sorted(self._overrides)
        place = places[-1] if places else " or ".join(suspects)
        raise AnchorpressError(f"The template override {place}: {_cause(error)}") from error


def slot(number: int) -> Markup:
    """No other value can pass for one, since its `<` is escaped."""
    return Markup(f"<{number}>")


def filler(html: str) -> Callable[..., str]:
    """A function that puts its arguments into the slots of this HTML."""
    return re.sub(r"<(\d+)>", r"{\1}", str(html).replace("{", "{{").replace("}", "}}")).format


def _cause(error: Exception) -> str:
    if isinstance(error, TemplateNotFound):
        return f"there is no template {error}"
    if isinstance(error, KeyError):  # Jinja's own lookups raise none
        return f"there is no interface text or value {error}"
    return str(error)


@lru_cache(maxsize=8)
def templates_for(text: Text, overrides: tuple[tuple[str, str], ...]) -> Templates:
    """Compiled once, however many editions a live server makes."""
    return Templates(text, dict(overrides))
