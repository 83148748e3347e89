"""The reasons for not reading an original that several kinds of file share. None quotes a file."""

from anchorpress.originals.document import UnreadableOriginalError
from anchorpress.support import limits

GET_AGAIN = "Get the file again from where it came."
_TAKE_A_PART = "Keep the part that is cited as a file of its own."
_SAVE_ANEW = "If it opens, save or print the part that is cited as a new PDF."


def damaged(kind: str) -> UnreadableOriginalError:
    return UnreadableOriginalError(f"is damaged, or is not {kind}", GET_AGAIN)


def locked() -> UnreadableOriginalError:
    fix = "Open it with its password, and save a copy without one."
    return UnreadableOriginalError("is locked with a password", fix)


def not_utf8() -> UnreadableOriginalError:
    return UnreadableOriginalError("is not encoded in UTF-8", "Save it as UTF-8.")


def too_large(excess: str = "is larger", limit: int = 0) -> UnreadableOriginalError:
    megabytes = (limit or limits.ORIGINAL_BYTES) // limits.MEGABYTE
    return UnreadableOriginalError(f"{excess} than the limit of {megabytes:,} MB", _TAKE_A_PART)


def too_many(what: str, limit: int) -> UnreadableOriginalError:
    return UnreadableOriginalError(f"has more {what} than the limit of {limit:,}", _TAKE_A_PART)


def too_deep() -> UnreadableOriginalError:
    problem = f"is nested deeper than the limit of {limits.ORIGINAL_NESTING:,} levels"
    return UnreadableOriginalError(problem, _SAVE_ANEW)


def too_slow(seconds: float) -> UnreadableOriginalError:
    problem = f"takes longer to read than the limit of {seconds:.0f} seconds"
    return UnreadableOriginalError(problem, _SAVE_ANEW)


def too_much_memory() -> UnreadableOriginalError:
    megabytes = limits.ORIGINAL_MEMORY_BYTES // limits.MEGABYTE
    problem = f"needs more memory than the limit of {megabytes:,} MB"
    return UnreadableOriginalError(problem, _SAVE_ANEW)


def out_of_memory() -> UnreadableOriginalError:
    return UnreadableOriginalError("needs more memory than is available", _SAVE_ANEW)


def crashed() -> UnreadableOriginalError:
    problem = "is damaged, or needs more memory than is available"
    return UnreadableOriginalError(problem, _SAVE_ANEW)


def failed(error: str) -> UnreadableOriginalError:
    return UnreadableOriginalError(f"could not be read ({error})", _SAVE_ANEW)
