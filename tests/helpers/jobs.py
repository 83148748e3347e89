"""Jobs for the worker that runs beside a command."""

import os
import time
from pathlib import Path

from anchorpress.originals.document import Cell


def moved(content: bytes, cell: Cell, rows: int) -> tuple[bytes, Cell]:
    os.write(1, b"what a library prints")
    return content, Cell(cell.table, cell.row + rows, cell.column)


def process_id(content: bytes) -> int:
    return os.getpid()


def crash(content: bytes) -> None:
    os.abort()


def fail(content: bytes) -> None:
    raise ValueError(content)


def spin(content: bytes) -> None:
    """Writes its process ID to the file that `content` names."""
    if content:
        Path(os.fsdecode(content)).write_text(f"{os.getpid()}\n")
    while True:
        pass


def sleep(content: bytes) -> None:
    time.sleep(600)


def hoard(content: bytes) -> None:
    held = b"x" * 200_000_000
    time.sleep(len(held))
