"""Write docs/card.png: a chapter of the example, with a docked card and its printed lines."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
CHAPTER = "chapters/02-where-it-goes.html"
WINDOW = {"width": 1180, "height": 800}


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder, "site")
        build = ["build", ROOT / "example_vault", "--computations", "-o", site]
        subprocess.run([sys.executable, "-m", "anchorpress", *build], check=True)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport=WINDOW, device_scale_factor=1.5)
        page.goto((site / CHAPTER).as_uri())
        page.locator(".ap-marker").first.click()
        page.locator("[data-card] img").first.evaluate("snip => snip.decode()")
        page.locator("[data-card-actions] button").wait_for()
        page.screenshot(path=ROOT / "docs/card.png")


if __name__ == "__main__":
    main()
