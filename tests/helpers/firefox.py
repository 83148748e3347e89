"""Drives an installed Firefox through Marionette. Playwright needs a patched one of its own."""

import shutil
from contextlib import contextmanager

import pytest
from marionette_driver import By, Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

_NAMES = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
# Beyond the driver's own, which already turn off updates, reports and most other requests.
_PREFERENCES = {
    "network.dns.disabled": True,  # the tests' servers need no name
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
    "browser.newtabpage.enabled": False,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "general.smoothScroll": False,
    "ui.useOverlayScrollbars": 1,
    # Without a display Firefox finds no mouse, and `(hover: hover)` would never match.
    "ui.primaryPointerCapabilities": 6,
    "ui.allPointerCapabilities": 6,
}
_SECONDS = 30
_ERRORS = """
    const errors = Services.console.getMessageArray().filter((each) =>
      each instanceof Ci.nsIScriptError &&
      !(each.flags & (each.warningFlag | each.infoFlag)) &&
      /^(file|http):/.test(each.sourceName));
    Services.console.reset();
    return errors.map((each) => each.message);
"""


@contextmanager
def running_firefox(folder):
    """Headless, with a fresh profile in `folder`. If there is no Firefox, the tests fail."""
    program = next(filter(None, map(shutil.which, _NAMES)), None)
    assert program, "Firefox is not installed. Run tools/install-test-programs."
    downloads = folder / "downloads"
    downloads.mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MOZ_DISABLE_NONLOCAL_CONNECTIONS", "1")  # it stops rather than make one
        patch.setenv("HOME", str(folder))
        driver = Marionette(
            app="fxdesktop",
            bin=program,
            port=0,
            headless=True,
            workspace=str(folder),
            gecko_log=str(folder / "firefox.log"),
            prefs=_PREFERENCES | {"browser.download.dir": str(downloads)},
        )
    try:
        driver.start_session()
        yield Firefox(driver, downloads)
    finally:
        driver.cleanup()
        driver.instance.profile.restore = False  # or it tries to tidy up while Python exits


class Firefox:
    """Takes CSS selectors. Keys, the mouse and touches arrive as real input does."""

    def __init__(self, driver, downloads):
        self.driver, self.downloads = driver, downloads
        driver.set_window_rect(width=1500, height=1100)

    @contextmanager
    def tab(self):
        """A new one, in which no script may fail and no policy may be violated."""
        driver = self.driver
        first = driver.current_window_handle
        driver.switch_to_window(driver.open(type="tab", focus=True)["handle"])
        yield self
        driver.actions.release()
        driver.close()
        driver.switch_to_window(first)
        errors = self._in_browser(_ERRORS)
        assert not errors, errors

    def open(self, url, width=1360, height=900):
        # A window cannot be as narrow as a phone, but the page within it can.
        self._in_browser(
            "const [width, height] = [...arguments].map((pixels) => `${pixels}px`);"
            "Object.assign(gBrowser.selectedBrowser.style, {width, height});",
            width,
            height,
        )
        self.driver.navigate(url)
        self.until(f"innerWidth === {width} && innerHeight === {height}")

    def _in_browser(self, script, *arguments):
        with self.driver.using_context("chrome"):
            return self.driver.execute_script(script, arguments)

    def value(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", arguments, sandbox=None)

    def wait(self, condition, what):
        return Wait(self.driver, _SECONDS).until(lambda _: condition(), message=what)

    def until(self, expression, *arguments):
        return self.wait(lambda: self.value(expression, *arguments), f"{expression} {arguments}")

    def find(self, selector, number=0):
        found = "document.querySelectorAll(arguments[0])[arguments[1]]"
        self.until(f"{found}?.checkVisibility()", selector, number)
        return self.driver.find_elements(By.CSS_SELECTOR, selector)[number]

    def until_gone(self, selector):
        self.until("!document.querySelector(arguments[0])?.checkVisibility()", selector)

    def until_text(self, selector, words):
        self.until(
            "document.querySelector(arguments[0])?.textContent.includes(arguments[1])",
            selector,
            words,
        )

    def box(self, selector):
        return self.value("arguments[0].getBoundingClientRect().toJSON()", self.find(selector))

    def point(self, selector, number=0, *, presses=0, kind="mouse"):
        """At the element's first line, scrolled into view if need be."""
        x, y = self.value(
            """((element) => {
              const { top, bottom } = element.getBoundingClientRect();
              if (top < 0 || bottom > innerHeight) element.scrollIntoView({ block: "center" });
              const line = element.getClientRects()[0];
              return [line.x + Math.min(line.width / 2, 12), line.y + line.height / 2];
            })(arguments[0])""",
            self.find(selector, number),
        )
        self.point_at(round(x), round(y), presses=presses, kind=kind)

    def point_at(self, x, y, *, presses=0, kind="mouse"):
        moves = self.driver.actions.sequence("pointer", kind, {"pointerType": kind})
        moves.pointer_move(x, y)
        for _ in range(presses):
            moves.pointer_down().pointer_up()
        moves.perform()

    def click(self, selector, number=0):
        self.point(selector, number, presses=1)

    def tap(self, selector, number=0):
        self.point(selector, number, presses=1, kind="touch")

    def press(self, *keys):
        """Each is a text to type, or one of `Keys`."""
        self.driver.actions.sequence("key", "keyboard").send_keys("".join(keys)).perform()

    def pasted(self):
        """What the clipboard holds, as a reader would find out."""
        self.driver.navigate("data:text/html,<textarea autofocus></textarea>")
        self.click("textarea")
        modifier = Keys.META if self.driver.session["platformName"] == "mac" else Keys.CONTROL
        keys = self.driver.actions.sequence("key", "keyboard")
        keys.key_down(modifier).send_keys("v").key_up(modifier).perform()
        return self.until("document.querySelector('textarea').value")

    def downloaded(self, pattern):
        """Firefox makes an empty file first, and fills it from a `.part` file."""

        def finished():
            files = [file for file in self.downloads.glob(pattern) if file.stat().st_size]
            return not any(self.downloads.glob("*.part")) and files

        [file] = self.wait(finished, f"a download of {pattern}")
        return file
