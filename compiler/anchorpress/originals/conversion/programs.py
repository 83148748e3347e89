"""Have an installed converter turn an original into Markdown."""

import os
import re
import shutil
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from anchorpress.support import limits
from anchorpress.support.errors import AnchorpressError
from anchorpress.support.subprocesses.run import Completed, run_bounded

# Each one's arguments, which write `original.md` into the folder `out`, and where to get it.
PROGRAMS = {
    "pandoc": (
        "--sandbox --standalone --lua-filter plain.lua --to gfm+tex_math_dollars --wrap none"
        " --output out/original.md",
        "Install it from https://pandoc.org.",
    ),
    "markitdown": ("--output out/original.md", "Run `pip install 'markitdown[all]'`."),
    "docling": (
        "--to md --image-export-mode placeholder --output out",
        "Run `pip install docling`.",
    ),
}
# Otherwise pandoc writes a page's own tags and attributes as HTML, which a vault reads as text.
_PANDOC_FILTER = """
local function content(element) return element.content end
local function raw(element) if element.text:match("^%s*<[^>]*>%s*$") then return {} end end
Div, Span, RawBlock, RawInline = content, content, raw, raw
function Figure(figure) return figure.content .. figure.caption.long end
function CodeBlock(code) return pandoc.CodeBlock(code.text, { class = "text" }) end
function Image(image)
  local caption = image.title:match("^fig:") and image.caption or {}
  return { pandoc.RawInline("html", "<!-- image -->"), table.unpack(caption) }
end
function Link(link)
  return link.target:match("^%a+:") and pandoc.Link(link.content, link.target) or link.content
end
"""
_VERSION = re.compile(r"\d+(?:\.\d+)+\w*")
_VERSION_SECONDS = 120  # Docling takes long to start
_LONGEST_REASON = 300


def run_converter(program: str, content: bytes, name: str) -> tuple[str, str]:
    """The Markdown, and the program's name with its version."""
    arguments, advice = PROGRAMS[program]
    if not (path := shutil.which(program)):
        raise AnchorpressError(
            f"The converter {program} is not installed, or not on PATH. {advice}"
        )
    suffix = re.sub(r"[^.a-z0-9]", "", PurePosixPath(name).suffix.lower())
    command = [path := os.path.abspath(path), *arguments.split(), f"original{suffix}"]
    with TemporaryDirectory(prefix="anchorpress-") as temporary:
        folder = Path(temporary)
        (folder / command[-1]).write_bytes(content)
        (folder / "plain.lua").write_text(_PANDOC_FILTER, encoding="utf-8")
        (folder / "out").mkdir()
        done = _run(command, folder, limits.CONVERTER_SECONDS)
        result = folder / "out" / "original.md"
        if done.exit_code != 0 or not result.is_file():
            raise AnchorpressError(f"{program} could not convert {name}: {_reason(done)}")
        if result.stat().st_size > limits.TEXT_BYTES:
            raise limits.too_large("its text", limits.TEXT_BYTES)
        try:
            markdown = result.read_text(encoding="utf-8")
        except UnicodeDecodeError as error:
            raise AnchorpressError(f"{program} wrote text that is not UTF-8.") from error
        about = _run([path, "--version"], folder, _VERSION_SECONDS).stdout.decode(errors="replace")
    version = _VERSION.search(about)
    return markdown, f"{program} {version[0]}" if version else program


def _run(command: list[str], folder: Path, seconds: float) -> Completed:
    return run_bounded(command, cwd=folder, seconds=seconds, output_bytes=limits.TEXT_BYTES)


def _reason(done: Completed) -> str:
    if done.outcome == "timed-out":
        return f"it took longer than the limit of {limits.CONVERTER_SECONDS:,} seconds."
    if done.outcome == "flooded":
        return "it printed without end."
    lines = [line for line in done.stderr.decode(errors="replace").splitlines() if line.strip()]
    if said := " ".join(" ".join(lines[-3:]).split())[-_LONGEST_REASON:]:
        return "".join(filter(str.isprintable, said))
    return f"it ended with code {done.exit_code}." if done.exit_code else "it wrote no Markdown."
