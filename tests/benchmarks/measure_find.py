"""Measure how often `find` brings a statement's own evidence, given the statement's words.

The statement itself is left out of the search. Only those on passages or quotations count.
"""

import argparse
from collections import Counter
from pathlib import Path

from anchorpress.commands.find.query import Query
from anchorpress.commands.find.ranking import Ranking
from anchorpress.commands.find.texts import USUAL_KINDS, texts_in
from anchorpress.formats.registry import load_project
from anchorpress.project.options import Options

COPIES = {"passage", "quotation"}


def measure(vault, kinds):
    graph = load_project(vault, Options(computations=False, notes_only=True)).graph
    texts, counts = list(texts_in(graph, kinds)), Counter()
    for statement in graph.of_kind("statement"):
        if evidence := {name for name in statement.rests_on if graph[name].kind in COPIES}:
            others = [text for text in texts if text.id != statement.id]
            found = [text.id for text, _ in Ranking(Query(statement.text), others).best_first()]
            counts["statements"] += 1
            for name, limit in {"first": 1, "in the first five": 5, "found": None}.items():
                counts[name] += not evidence.isdisjoint(found[:limit])
    return dict(counts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vault", type=Path)
    vault = parser.parse_args().vault
    print("All kinds:", measure(vault, USUAL_KINDS))
    print("Passages and quotations:", measure(vault, COPIES))
