"""The worker's own side. It imports little, since every run with an original waits for that."""

import os
import signal
import sys
import threading
from importlib import import_module
from queue import SimpleQueue
from typing import IO, get_type_hints

import msgspec

from anchorpress.originals import refusals
from anchorpress.originals.document import UnreadableOriginalError

_LENGTH_BYTES = 8


class Reply(msgspec.Struct, array_like=True):
    result: bytes = b""
    refusal: tuple[str, str] | None = None


def send(stream: IO[bytes], message: bytes) -> None:
    for part in (len(message).to_bytes(_LENGTH_BYTES), message):
        rest = memoryview(part)
        while rest:
            rest = rest[stream.write(rest) :]


def receive(stream: IO[bytes]) -> bytes:
    return _exactly(stream, int.from_bytes(_exactly(stream, _LENGTH_BYTES)))


def _exactly(stream: IO[bytes], count: int) -> bytes:
    parts = []
    while count:
        if not (part := stream.read(min(count, 1 << 16))):
            raise EOFError
        parts.append(part)
        count -= len(part)
    return b"".join(parts)


def main() -> None:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would wait for PDFium
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would hold the original
    requests, replies = os.fdopen(os.dup(0), "rb", 0), os.fdopen(os.dup(1), "wb", 0)
    for standard in (0, 1):  # what a library prints must not pass for a reply
        os.dup2(os.open(os.devnull, os.O_RDWR), standard)
    jobs: SimpleQueue[tuple[bytes, bytes]] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    while True:
        send(replies, msgspec.msgpack.encode(_reply(*jobs.get())))


def _listen(requests: IO[bytes], jobs: SimpleQueue[tuple[bytes, bytes]]) -> None:
    """The pipe closes when the parent ends, even if it is killed in the middle of a job."""
    try:
        while True:
            jobs.put((receive(requests), receive(requests)))
    finally:
        os._exit(0)


def _reply(request: bytes, content: bytes) -> Reply:
    try:
        return Reply(msgspec.msgpack.encode(_result(request, content)))
    except UnreadableOriginalError as error:
        refusal = error
    except MemoryError:
        refusal = refusals.out_of_memory()
    except Exception as error:
        refusal = refusals.failed(type(error).__name__)  # its message may quote the file
    return Reply(refusal=(refusal.problem, refusal.fix))


def _result(request: bytes, content: bytes) -> object:
    module, name, encoded = msgspec.msgpack.decode(request, type=tuple[str, str, list[msgspec.Raw]])
    job = getattr(import_module(module), name)
    _, *types = get_type_hints(job).values()
    pairs = zip(encoded, types, strict=False)
    return job(content, *[msgspec.msgpack.decode(value, type=type_) for value, type_ in pairs])
