"""A manifest gains entries, and keeps all its other bytes."""

import json

import pytest

from anchorpress.commands.editing.manifest import with_entries

OLD, NEW = "a" * 64, "b" * 64
FILES = [{"path": "a.md", "sha256": OLD, "note": 'a "}" and ]'}]
WHOLE = {"about": {"files": []}, "files": FILES, "last": [1.5]}


@pytest.mark.parametrize("layout", [{}, {"indent": 2}, {"indent": "\t"}])
@pytest.mark.parametrize(("start", "end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_an_entry_is_added_in_the_files_own_layout(layout, start, end):
    def written(files):
        text = json.dumps(WHOLE | {"files": files}, ensure_ascii=False, **layout)
        return (start + text.replace("\n", end)).encode()

    added = with_entries(written(FILES), {"ü.md": NEW})
    assert added == written([*FILES, {"path": "ü.md", "sha256": NEW}])


@pytest.mark.parametrize("empty", [b'{"files":[]}', b'{"files": [\r\n ]}'])
def test_an_empty_list_gains_entries(empty):
    files = json.loads(with_entries(empty, {"a.md": OLD, "b.md": NEW}))["files"]
    assert files == [{"path": "a.md", "sha256": OLD}, {"path": "b.md", "sha256": NEW}]


def test_a_listed_path_gets_its_digest_in_place():
    manifest = json.dumps(WHOLE).replace("a.md", "./a.md").encode()
    assert with_entries(manifest, {"a.md": NEW}) == manifest.replace(OLD.encode(), NEW.encode())
