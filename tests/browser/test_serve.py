"""An author starts a vault, serves it, and edits it with the page open."""

import signal
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from helpers.vaults import Vault, files_of, run

CHAPTER = "40_output/01-findings.md"
SOON = {"timeout": 20_000}


@pytest.fixture
def started(tmp_path):
    run("init", tmp_path / "report", expect=0)
    return Vault(tmp_path / "report")


@contextmanager
def serving(vault, port=0):
    command = [sys.executable, "-m", "anchorpress", "serve", vault.root, "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.url = process.stdout.readline().split()[1]
            yield process
        finally:
            process.kill()


@pytest.fixture
def server(started):
    with serving(started) as process:
        yield process


def get(server, path, **headers):
    connection = HTTPConnection(urlsplit(server.url).netloc)
    connection.request("GET", path, headers=headers)
    return connection.getresponse()


def test_an_edit_shows_where_the_reader_was(started, server, visit):
    started.edit(CHAPTER, "\n[^1]:", "\nFiller.\n" * 80 + "\nThe last line.\n\n[^1]:")
    page = visit(server.url + "chapters/01-findings.html")
    page.get_by_text("The last line.").scroll_into_view_if_needed()
    position = page.evaluate("scrollY")
    assert position > 1000
    started.edit(CHAPTER, "The last line.", "The edited line.")
    expect(page.get_by_text("The edited line.")).to_be_in_viewport(**SOON)
    assert page.evaluate("scrollY") == position


def test_findings_show_over_the_last_good_site_until_they_are_fixed(started, server, visit):
    page = visit(server.url + "chapters/01-findings.html")
    started.edit(CHAPTER, "in [[30_assertions/use-fell-", "in [[30_assertions/<b>use-fell-")
    panel = page.locator(".ap-live")
    expect(panel).to_contain_text("E-ANCHOR", **SOON)
    expect(panel).to_contain_text("<b>use-fell-")
    expect(panel).to_contain_text("last good site")
    page.locator("[data-cite]").first.hover()
    expect(page.locator("[data-card]")).to_contain_text("By September")
    started.edit(CHAPTER, "<b>", "")
    expect(panel).to_have_count(0, **SOON)


def assert_readable(page, selector):
    options = {"runOnly": ["color-contrast"]}
    result = Axe().run(page, context=selector, options=options).response
    assert [node["failureSummary"] for v in result["violations"] for node in v["nodes"]] == []
    assert result["passes"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_findings_are_readable(started, server, visit, scheme):
    page = visit(server.url + "chapters/01-findings.html", color_scheme=scheme)
    started.edit(CHAPTER, "in [[30_assertions/use-fell-", "in [[30_assertions/x-use-fell-")
    expect(page.locator(".ap-live pre").first).to_be_visible(**SOON)
    assert_readable(page, ".ap-live")


def test_a_notice_stands_while_the_server_is_stopped(started, server, browser):
    with browser.new_page() as page:  # `visit` would fail on the refused connections
        page.goto(server.url)
        notice = page.locator(".ap-live-stopped")
        expect(notice).to_be_empty()
        server.kill()
        server.wait()
        expect(notice).to_contain_text("The server has stopped", **SOON)
        assert_readable(page, ".ap-live-stopped")
        with serving(started, urlsplit(server.url).port):
            expect(notice).to_be_empty(**SOON)


def test_it_answers_this_machine_alone_and_serves_nothing_but_the_site(started, server):
    before = files_of(started.root)
    sockets = psutil.Process(server.pid).net_connections()
    assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}
    assert get(server, "/search/index.js").status == 200
    assert get(server, "/", Host="elsewhere.example").status == 403
    for path in (f"/{CHAPTER}", "/../anchorpress.yml", "/_live/../__init__.py", "/%ff"):
        assert get(server, path).status == 404
    taken = run("serve", started.root, "--port", urlsplit(server.url).port, expect=2)
    assert "--port" in taken.stderr
    server.send_signal(signal.SIGINT)
    assert server.wait(20) == 0
    assert files_of(started.root) == before


def test_a_missing_address_gets_the_sites_own_page_whatever_its_url(started, server, visit):
    page = visit(server.url + "chapters/old/gone.html", missing=True)
    started.write("anchorpress.yml", "title: Moved\nurl: https://example.org/audit/\n")
    page.locator("article").get_by_role("link", name="Moved").click(**SOON)
    expect(page).to_have_url(server.url + "index.html")


def test_a_citation_follows_an_edit(started, server, visit):
    page = visit(server.url + "chapters/01-findings.html")
    before = page.evaluate("anchorpressEdition.id")
    started.edit(CHAPTER, "\n[^1]:", "\nA new line.\n\n[^1]:")
    page.locator("#page_").get_by_text("A new line.").wait_for(**SOON)
    page.wait_for_load_state()
    assert page.evaluate("anchorpressEdition.id") != before
