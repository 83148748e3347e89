"""Replace a file so that an interruption leaves either the old content or the new."""

import os
import shutil
from contextlib import suppress
from hashlib import sha256
from pathlib import Path


def replace_file(file: Path, content: bytes) -> None:
    # Hidden, so never read as content; and always the same name, so a repeat clears it away.
    draft = file.with_name(f".anchorpress-{sha256(file.as_uri().encode()).hexdigest()[:12]}.tmp")
    draft.unlink(missing_ok=True)
    try:
        with draft.open("xb") as stream:
            # Run as root, as in a container, it would otherwise take a note from its owner.
            with suppress(OSError, AttributeError):  # Windows has no `chown`
                os.chown(draft, file.stat().st_uid, file.stat().st_gid)
            with suppress(FileNotFoundError):
                shutil.copymode(file, draft)
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
