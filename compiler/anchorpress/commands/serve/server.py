"""Serve a preview to browsers on this machine."""

import mimetypes
import re
import sys
from contextlib import suppress
from functools import partial
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib import resources
from typing import Any
from urllib.parse import unquote, urlsplit

import msgspec

from anchorpress.commands.serve.preview import Preview
from anchorpress.commands.serve.rendered_files import Snapshot
from anchorpress.model.addresses import NOT_FOUND
from anchorpress.support.errors import AnchorpressError

HOST = "127.0.0.1"
_LOCAL_NAMES = (HOST, "localhost")
_LIVE = "_live/"  # no address of a site starts with an underscore
_OWN_FILES = {f"{_LIVE}{name}": name for name in ("live.js", "live.css")}
# No edit changes these.
_CACHEABLE = re.compile(r"_live/|assets/(?!css/brand\.css|text/|edition\.js)")
_HEARTBEAT_SECONDS = 15  # a write is the only way to learn that a page has gone
_NOTICE = (
    '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Anchorpress</title></head>'
    '<body class="ap-live-notice"><main><p>{}</p><p><a href="/">Start page</a></p></main></html>'
)
_TYPES = mimetypes.MimeTypes()  # without the system's table, which on Windows may be wrong


class _Server(ThreadingHTTPServer):
    # On Windows this would let a second server take a port that is in use, with no error.
    allow_reuse_address = sys.platform != "win32"
    block_on_close = False


def make_server(preview: Preview, port: int) -> ThreadingHTTPServer:
    try:
        return _Server((HOST, port), partial(_Handler, preview))
    except OSError as error:
        advice = "Choose another with --port."
        raise AnchorpressError(f"Port {port} cannot be used: {error.strerror}. {advice}") from error


def _answer(snapshot: Snapshot | None, path: str) -> tuple[HTTPStatus, str, bytes]:
    """The status, a name that gives the media type, and the content."""
    if snapshot is None:
        return _notice(HTTPStatus.SERVICE_UNAVAILABLE, "Nothing has been built yet.")
    try:
        if path == NOT_FOUND:
            return HTTPStatus.OK, path, snapshot.not_found()
        if (content := snapshot.content(path)) is None:
            return HTTPStatus.NOT_FOUND, NOT_FOUND, snapshot.not_found()
    except AnchorpressError as error:
        return _notice(HTTPStatus.INTERNAL_SERVER_ERROR, str(error))
    return HTTPStatus.OK, path, content


def _notice(status: HTTPStatus, problem: str) -> tuple[HTTPStatus, str, bytes]:
    return status, "notice.html", _NOTICE.format(escape(problem)).encode()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, preview: Preview, *arguments: Any) -> None:
        self._preview = preview
        with suppress(ConnectionError):
            super().__init__(*arguments)

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path).removeprefix("/") or "index.html"
        # Against DNS rebinding: another site could point its name here, and read the preview.
        if self.headers.get("Host", "").partition(":")[0] not in _LOCAL_NAMES:
            self._send(HTTPStatus.FORBIDDEN, "refusal.txt", b"Open this as localhost.")
        elif path == f"{_LIVE}events":
            self._send_events()
        elif path in _OWN_FILES:
            file = resources.files("anchorpress.theme") / "live" / _OWN_FILES[path]
            self._send(HTTPStatus.OK, path, file.read_bytes())
        else:
            self._send_file(path)

    def log_message(self, *_: object) -> None:
        pass

    def _send_file(self, path: str) -> None:
        snapshot, state = self._preview.current()
        status, path, content = _answer(snapshot, path)
        if path.endswith(".html"):
            tags = (
                f'<link rel="stylesheet" href="/{_LIVE}live.css">'
                f'<script defer src="/{_LIVE}live.js" data-site="{state.site}"></script></head>'
            )
            content = content.replace(b"</head>", tags.encode(), 1)
        self._send(status, path, content)

    def _send(self, status: HTTPStatus, path: str, content: bytes) -> None:
        media_type = _TYPES.guess_type(path)[0] or "text/plain"
        self._begin(status, f"{media_type}; charset=utf-8", cacheable=bool(_CACHEABLE.match(path)))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def _send_events(self) -> None:
        self._begin(HTTPStatus.OK, "text/event-stream")
        self.send_header("Connection", "close")
        self.end_headers()
        known = None
        while True:
            state = self._preview.state_after(known, _HEARTBEAT_SECONDS)
            event = b":" if state is known else b"retry: 500\ndata: " + msgspec.json.encode(state)
            self.wfile.write(event + b"\n\n")
            known = state

    def _begin(self, status: HTTPStatus, media_type: str, *, cacheable: bool = False) -> None:
        self.send_response(status)
        self.send_header("Content-Type", media_type)
        self.send_header("Cache-Control", "max-age=300" if cacheable else "no-cache")
        self.send_header("X-Content-Type-Options", "nosniff")
        # The search index is made of scripts, which any other page could otherwise load.
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
