"""Plan an author's edits to a generated vault. Each shows on the page of one assertion."""

import re

_DATE = "  validation: 2026-02-{:02}"


def planned(vault, count):
    """That assertion, and by kind its edits: each the files' new texts, and the words it shows."""
    notes = sorted((vault / "30_assertions").glob("[a-z]*.md"))
    note = next(file for file in notes if _DATE.format(2) in file.read_text("utf-8"))
    editor = _Editor(vault, note)
    kinds = {
        "new wording": editor.reword,
        "a new check date": editor.redate,
        "a new link to a statement": editor.ground,
        "a new note": editor.add_note,
    }
    return note, {kind: [*map(edit, range(count))] for kind, edit in kinds.items()}


class _Editor:
    def __init__(self, vault, note):
        self.note, self.text = note, note.read_text("utf-8")
        topic = re.search(r"topics:\s+- \"\[\[(\w+)", self.text)[1]
        self.topic_map = note.with_name(f"MOC-{topic}.md")
        self.entries, self.original = self.topic_map.read_text("utf-8"), self.text
        distillates = sorted((vault / "20_distillates" / "documents").glob("*.md"))
        self.verified = [
            file
            for file in distillates[:100]
            if "status: verified" in file.read_text("utf-8") and file.stem not in self.text
        ]

    def changed(self, old, new):
        assert old in self.text
        self.text = self.text.replace(old, new, 1)
        return {self.note: self.text}

    def reword(self, n):
        return self.changed("## Statement\n\n", f"## Statement\n\nEdit {'x' * (n + 1)}. "), (
            f"Edit {'x' * (n + 1)}."
        )

    def redate(self, n):
        return self.changed(_DATE.format(n + 2), _DATE.format(n + 3)), f"form {n + 3} Feb"

    def ground(self, n):
        distillate = self.verified[n]
        words = re.search(r"^- (.*?) \[\[.*\^s1$", distillate.read_text("utf-8"), re.M)[1]
        link = f"[[20_distillates/documents/{distillate.stem}#^s1]]"
        return self.changed("grounding:\n", f'grounding:\n  - "{link}"\n'), words

    def add_note(self, n):
        """With its entry in the topic's map. The assertion that it links to then names it."""
        name, title = f"30_assertions/added-{n}", f"An added claim, {'x' * (n + 1)}!"
        text = re.sub(r"(?m)^# .*", f"# {title}", self.original, count=1)
        text = text.replace("## Support", f"See [[30_assertions/{self.note.stem}]].\n\n## Support")
        self.entries += f"- [[{name}]]\n"
        return {self.note.with_name(f"added-{n}.md"): text, self.topic_map: self.entries}, title
