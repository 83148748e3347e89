"""Replace a file so that an interruption leaves either the old content or the new."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path


def replace_file(file: Path, content: bytes) -> None:
    with staged(file, content) as temp:
        temp.replace(file)


@contextmanager
def staged(file: Path, content: bytes) -> Iterator[Path]:
    """A file with this content, ready to take the place of `file`. It goes if it is not moved."""
    # Hidden, so it is never read as content. The name is fixed, so a retry removes a leftover.
    temp = file.with_name(f".anchorpress-{sha256(file.as_uri().encode()).hexdigest()[:12]}.tmp")
    temp.unlink(missing_ok=True)
    try:
        with temp.open("xb") as stream:
            # Keep the file's owner when running as root, as in a container.
            with suppress(OSError, AttributeError):  # Windows has no `chown`
                os.chown(temp, file.stat().st_uid, file.stat().st_gid)
            with suppress(FileNotFoundError):
                shutil.copymode(file, temp)
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        yield temp
    finally:
        temp.unlink(missing_ok=True)
