"""What a reader or an author waits for, timed in Chromium."""

import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

_PATIENCE_MS = 600_000
_TIME_TO_HIT = """([box, hit, query]) => new Promise((resolve) => {
  const input = document.querySelector(box);
  const start = performance.now();
  new MutationObserver(() => document.querySelector(hit) && resolve(performance.now() - start))
    .observe(document.body, { childList: true, subtree: true });
  input.focus();
  input.value = query;
  input.dispatchEvent(new Event("input", { bubbles: true }));
})"""
_TIME_TO_CARD = """() => {
  const start = performance.now();
  document.querySelector("[data-cite]").click();
  document.querySelector("[data-card]").getBoundingClientRect();
  return performance.now() - start;
}"""
_SHOWS = "(words) => document.querySelector('article')?.textContent.includes(words)"


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def launch(playwright):
    programs = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return playwright.chromium.launch(executable_path=next(filter(None, programs), None))


@contextmanager
def serving(site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def first_hit_seconds(browser, url, box, hit, query):
    """From entering a query, on a page with an empty cache, until a result is in the page."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        page.wait_for_selector(box)
        return page.evaluate(_TIME_TO_HIT, [box, hit, query]) / 1000


def card_seconds(browser, url):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        return page.evaluate(_TIME_TO_CARD) / 1000


def edit_seconds(browser, vault, note, edits):
    """For each edit, from saving its files until the open page of the note shows its words."""
    command = [sys.executable, "-m", "anchorpress", "serve", vault, "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    times = []
    with subprocess.Popen(command, **pipes) as server, browser.new_context() as context:
        try:
            page = context.new_page()
            page.set_default_timeout(_PATIENCE_MS)
            page.goto(f"{server.stdout.readline().split()[1]}assertions/{note.stem}.html")
            for files, shown in edits:
                page.wait_for_timeout(1000)
                assert not page.evaluate(_SHOWS, shown)
                start = time.perf_counter()
                for file, text in files.items():
                    file.write_text(text, "utf-8")
                page.wait_for_function(_SHOWS, arg=shown)
                times.append(time.perf_counter() - start)
        finally:
            server.kill()
    return times
