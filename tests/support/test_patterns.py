"""Regular expressions are compiled late, so a faulty one would not show at import."""

import copy
import gc
import importlib
import re

from anchorpress.support.patterns import LazyPattern, regex

from helpers.vaults import PROJECT


def test_a_pattern_works_as_a_compiled_one():
    word = regex("(a+)b", re.IGNORECASE)
    assert word.pattern == "(a+)b"
    assert word.findall("Ab aab") == copy.deepcopy(word).findall("Ab aab") == ["A", "aa"]
    assert word.groups == 1


def test_every_pattern_compiles():
    source = PROJECT / "compiler"
    for file in (source / "anchorpress").rglob("*.py"):
        if "support.patterns import" in file.read_text("utf-8"):
            name = ".".join(file.relative_to(source).with_suffix("").parts)
            importlib.import_module(name.removesuffix(".__init__"))
    patterns = [each for each in gc.get_objects() if type(each) is LazyPattern]
    assert len(patterns) > 300
    assert all(pattern.search for pattern in patterns)
