"""The elements that show people and organisations."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, NamedTuple

from citeproc import model

from anchorpress.csl.processor.branches import Choose
from anchorpress.csl.processor.element import Element
from anchorpress.csl.processor.item import Item
from anchorpress.csl.processor.texts import Label
from anchorpress.csl.rich_text import END, FIELD, marked, plain
from anchorpress.support.patterns import regex

# Chinese, Japanese and Korean names have the family name first, and no initials.
_EAST_ASIAN = regex("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")
_ELIDED = ("'", "’", "-", "ʻ")
_GIVEN_WORD = regex(r"(-?)([^\s.-]+)(\.?)")
_UNNAMED = ("et al.", "et al", "others")


class Person(NamedTuple):
    given: str = ""
    family: str = ""
    dropping: str = ""
    non_dropping: str = ""
    suffix: str = ""

    @classmethod
    def of(cls, name: Mapping[str, str]) -> "Person":
        keys = ("given", "family", "dropping-particle", "non-dropping-particle", "suffix")
        given, family, dropping, non_dropping, suffix = (plain(name.get(key, "")) for key in keys)
        if "literal" in name:
            return cls(family=f"{FIELD}{marked(name['literal'])}{END}")
        if _EAST_ASIAN.fullmatch(family + given):
            return cls(family=family + given)
        if not (family and given):
            return cls(family=_spaced(given, dropping, non_dropping, family), suffix=suffix)
        if not suffix:  # typed into Zotero as "Martin Luther, Jr."
            given, _, suffix = (part.strip(" !") for part in given.partition(","))
        return cls(given, family, dropping, non_dropping, suffix)


def _spaced(*parts: str | None) -> str:
    text = ""
    for part in filter(None, parts):
        text += part if not text or text.endswith(_ELIDED) else f" {part}"
    return text


class Names(Element, model.Names):
    """citeproc-py knows 11 of the 26 roles, so that a film's director stops it."""

    def render(self, item: Item) -> str | None:
        roles = self.options["variable"].split()
        found = {role: names for role in roles if isinstance(names := item.ask(role), list)}
        if not found:
            substitute = self._child(Substitute)
            return None if substitute is None else self.markup(substitute.render(item))
        for role in found:
            item.show(role)
        both = "editortranslator"
        if found.get("editor", 0) == found.get("translator") and self.locale.term(both):
            del found["translator"]
            found = {both if role == "editor" else role: names for role, names in found.items()}
        if self._child(Name).options.get("form") == "count":
            return self.markup(str(sum(map(len, found.values()))))
        return self.markup(self.joined(self._of_role(*each) for each in found.items()))

    def _of_role(self, role: str, names: list[Mapping[str, str]]) -> str:
        name, label = self._child(Name), self._child(Label)
        text = name.of(names, self._child(EtAl)) or ""
        if label is None:
            return text
        words = label.of(role, plural=len(names) > 1) or ""
        return (
            words + text if self.children.index(label) < self.children.index(name) else text + words
        )

    def _child(self, kind: type) -> Any:
        return next((child for child in self.children if type(child) is kind), None)


class Substitute(Element, model.Substitute):
    def render(self, item: Item) -> str | None:
        item.substituting += 1
        text = _first_shown(self.children, item)
        item.substituting -= 1
        return text


def _first_shown(elements: list[Any], item: Item) -> str | None:
    for element in elements:
        is_choice = isinstance(element, Choose)
        if text := _first_shown(element.chosen(item), item) if is_choice else element.render(item):
            return text
    return None


class Name(Element, model.Name):
    """citeproc-py abbreviates given names against `initialize="false"`, sets a space after "d'",
    and gives initials to names that have none."""

    def of(self, names: list[Mapping[str, str]], et_al: "EtAl | None") -> str | None:
        options = self.options
        cut = len(names) > 1 and names[-1].get("literal") in _UNNAMED
        listed = names[:-1] if cut else names
        first = max(1, int(options.get("et-al-use-first", len(listed))))
        if first < len(listed) >= int(options.get("et-al-min", len(listed) + 1)):
            if options.get("et-al-use-last") == "true" and len(listed) >= first + 2 and not cut:
                texts = [self._one(name, n) for n, name in enumerate([*listed[:first], listed[-1]])]
                return self.markup(self._delimiter.join([*texts[:-1], f"… {texts[-1]}"]))
            listed, cut = listed[:first], True
        texts = [self._one(name, position) for position, name in enumerate(listed)]
        if cut:
            others = self.locale.term("et-al") if et_al is None else et_al.render()
            before = self._before("delimiter-precedes-et-al", listed) if others else ""
            return self.markup(self._delimiter.join(texts) + before + (others or ""))
        if len(texts) > 1 and "and" in options:
            word = "&" if options["and"] == "symbol" else self.locale.term("and")
            last = f"{self._before('delimiter-precedes-last', listed[:-1])}{word} {texts.pop()}"
            return self.markup(self._delimiter.join(texts) + last)
        return self.markup(self._delimiter.join(texts))

    @cached_property
    def _delimiter(self) -> str:
        return self.options.get("delimiter", ", ")

    def _before(self, option: str, earlier: list[Mapping[str, str]]) -> str:
        """What comes between these names and the "and" or "et al." after them."""
        inverted = self._is_inverted(len(earlier) - 1) and "given" in earlier[-1]
        rules = {"always": True, "never": False, "after-inverted-name": inverted}
        return self._delimiter if rules.get(self.options.get(option, ""), len(earlier) > 1) else " "

    def _is_inverted(self, position: int) -> bool:
        order = self.options.get("name-as-sort-order")
        return order == "all" or (order == "first" and position == 0)

    def _one(self, name: Mapping[str, str], position: int) -> str:
        person, options = Person.of(name), self.options
        if options.get("initialize-with") in ("", " "):
            person = person._replace(suffix=person.suffix.removesuffix("."))
        family = _spaced(person.non_dropping, person.family)
        if options.get("form") == "short":
            return self._part("family", family)
        given = self._given(person.given)
        if not (given and self._is_inverted(position)):
            family = self._part("family", _spaced(person.dropping, family))
            return " ".join(filter(None, (self._part("given", given), family, person.suffix)))
        given = " ".join(filter(None, (given, person.dropping)))
        if options.get("demote-non-dropping-particle", "display-and-sort") == "display-and-sort":
            given, family = " ".join(filter(None, (given, person.non_dropping))), person.family
        parts = self._part("family", family), self._part("given", given), person.suffix
        return options.get("sort-separator", ", ").join(filter(None, parts))

    def _part(self, name: str, text: str) -> str:
        for part in self.children:
            if part.options.get("name") == name:
                return str(part.markup(text) or "")
        return text

    def _given(self, given: str) -> str:
        if (mark := self.options.get("initialize-with")) is None:
            return given
        shorten = self.options.get("initialize") != "false"
        hyphens = self.options.get("initialize-with-hyphen") != "false"
        text = ""
        for hyphen, word, period in _GIVEN_WORD.findall(given):
            if shorten and hyphen and word.islower():
                continue  # the second syllable of "Guo-ping"
            is_initial = word[0].isupper() and (shorten or len(word) == 1)
            if hyphen and (hyphens or not is_initial):
                text = text.rstrip() + hyphen
            elif not is_initial:
                text = f"{text.rstrip()} "
            if is_initial:
                run_together = len(word) <= 3 and word.isupper() and not period  # "JRR"
                text += "".join(letter + mark for letter in (word if run_together else word[0]))
            else:
                text += f"{word}{period} "
        return text.strip()


class NamePart(Element, model.Name_Part):
    pass


class EtAl(Element, model.Et_Al):
    def render(self) -> str | None:
        return self.markup(self.process())
