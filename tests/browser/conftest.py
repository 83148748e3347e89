"""One Chromium for all browser tests. If there is none, they fail: they never skip."""

import shutil
import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

WIDE = {"viewport": {"width": 1360, "height": 900}}
PHONE = {"viewport": {"width": 375, "height": 700}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="session")
def browser():
    """Chromium from PATH, or else Playwright's own."""
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, serve_site):
    """`visit(url, phone=False, fake_clock=False, **context_options)` opens a page.

    The test fails on a script error, a policy violation, a failed load, or a request to any origin
    but that of `url`. Such a request is stopped before it is sent.

    It takes `serve_site` so that a server outlives its pages, and cuts no request short.
    """
    contexts, problems = [], []

    def visit(url, *, phone=False, fake_clock=False, **options):
        context = browser.new_context(**(PHONE if phone else WIDE) | options)
        context.set_default_timeout(15_000)
        contexts.append(context)
        origin = "/".join(url.split("/")[:3]) + "/"

        def refuse(route):
            problems.append(f"asked for {route.request.url}")
            route.abort()

        context.route(lambda address: not address.startswith(origin), refuse)
        if fake_clock:  # before the page loads, since it cannot clear a real clock's timers
            context.clock.install()
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert problems == []


class _UnderSubPath(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith("/audit/")
        return super().translate_path(path.removeprefix("/audit") if inside else "/outside")

    def log_message(self, *_):
        pass


@contextmanager
def _serving(folder):
    handler = partial(_UnderSubPath, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/audit/"
        server.shutdown()


@pytest.fixture(scope="session")
def example_url(example_site):
    """The example site, served under a sub-path. The address ends in a slash."""
    with _serving(example_site) as url:
        yield url


@pytest.fixture
def serve_site():
    """`serve_site(folder)` gives the address at which that site is served during the test."""
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(_serving(folder))
