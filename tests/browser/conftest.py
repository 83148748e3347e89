"""One Chromium for all browser tests. If there is none, they fail: they never skip."""

import os
import re
import shutil
import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

WIDE = {"viewport": {"width": 1360, "height": 900}}
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}
_NOT_LOADED = re.compile("Failed to load resource|because its MIME type")
_PATIENCE_MS = 30_000  # only a failing test waits this long, and a busy machine must not fail one

expect.set_options(timeout=_PATIENCE_MS)


@pytest.fixture(scope="session")
def browser():
    """Chromium from PATH, or else Playwright's own."""
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, serve_site):
    """`visit(url, phone=False, fake_clock=False, missing=False, **context_options)` opens a page.

    The test fails on a script error, a policy violation, a failed load, or a request to any origin
    but that of `url`. Such a request is stopped before it is sent. With `missing`, files may
    be missing.

    It takes `serve_site` so that a server outlives its pages, and cuts no request short.
    """
    contexts, problems = [], []

    def visit(url, *, phone=False, fake_clock=False, missing=False, **options):
        context = browser.new_context(**(PHONE if phone else WIDE) | options)
        context.set_default_timeout(_PATIENCE_MS)
        contexts.append(context)
        origin = "/".join(url.split("/")[:3]) + "/"

        def refuse(route):
            problems.append(f"asked for {route.request.url}")
            route.abort()

        def report(line):
            if line.type == "error" and not (missing and _NOT_LOADED.search(line.text)):
                problems.append(line.text)

        context.route(lambda address: not address.startswith(origin), refuse)
        if fake_clock:  # before the page loads, since it cannot clear a real clock's timers
            context.clock.install()
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", report)
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert problems == []


class _StaticHost(SimpleHTTPRequestHandler):
    def __init__(self, root, *arguments, **options):
        self.root = root
        super().__init__(*arguments, **options)

    def translate_path(self, path):
        """Like most hosts, it finds a page without its `.html`."""
        inside = path.startswith(self.root)
        file = super().translate_path(path.removeprefix(self.root) if inside else "/outside")
        return f"{file}.html" if os.path.isfile(f"{file}.html") else file

    def send_error(self, code, *details):
        """As Netlify and GitHub Pages do, answer with the site's own page for a missing address."""
        page = Path(self.directory, "404.html")
        if code != 404 or not self.path.startswith(self.root) or not page.exists():
            return super().send_error(code, *details)
        self.send_response(404)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        return self.wfile.write(page.read_bytes())

    def log_message(self, *_):
        pass


@contextmanager
def _serving(folder, root="/audit/"):
    handler = partial(_StaticHost, root, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}{root}"
        server.shutdown()


@pytest.fixture(scope="session")
def example_url(example_site):
    """The example site, served under a sub-path. The address ends in a slash."""
    with _serving(example_site) as url:
        yield url


@pytest.fixture
def serve_site():
    """`serve_site(folder, root="/audit/")` gives the address of that site during the test."""
    with ExitStack() as servers:
        yield lambda *where: servers.enter_context(_serving(*where))
