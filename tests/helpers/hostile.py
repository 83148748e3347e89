"""A vault in which every word tries to become markup, and a host that it tries to reach."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import yaml

from helpers.planted import KINDS, Chain, Planted, Setting
from helpers.vaults import Vault

# Whatever of this becomes markup has `pwn` in the name of an element or an attribute.
TEXT = (
    "</title></template></script><x-pwn><script>pwned=1</script>\"pwn=\"'pwn='<root>"
    "@@root@@@@content@@{{7+7}}{%pwn%}{0}%s${pwn}<img/pwn/src/onerror=pwned=1>"
)
NAME = "\"pwn=\"'pwn='><x-pwn>&lt;<root>@@root@@{0}%41?"
FORMULAS = ("=1+1", "+1+1", "-1+1", "@SUM(1)", "Then;=1+1")
SCHEMES = ("javascript:pwned=1", "JaVa&#9;ScRiPt:pwned=1", "data:text/html,pwn", "vbscript:pwn")


class _Hostile(Planted):
    def chains(self, seed):
        chains = [(kind, "open") for kind in KINDS] + [("document", "confidential")]
        return [
            Chain(f"{kind}-{guard}", kind, guard, None, "open", "open", True, True, True)
            for kind, guard in chains
        ]

    def word(self, place, shown):
        word = super().word(place, shown)
        if "script" in place.replace("description", "") or ": image" in place:
            return word
        if shown is False and "name" not in place:  # or the published words would repeat it
            return word
        return word + (NAME if "name" in place else TEXT)


def hostile_vault(root, host):
    """Returns the vault, and the flags to build it with. `host` is the address of a `listener`."""
    vault, setting = Vault(root), Setting(sources="full", audience="board", draft=True)
    planted = _Hostile(vault, 0, setting)
    words = {key: planted.word(key, True) for key in ("title", "footer", "description")}
    planted.settings |= words | {"url": f"{host}'pwn='&@@root@@/"}
    planted.settings["audiences"]["board"] = planted.word("audience", True)
    planted.settings["legal"] = [
        {"label": planted.word("legal", True), "url": f'{host}"pwn="<root>'}
    ]
    vault.write("anchorpress.yml", yaml.safe_dump(planted.settings))
    vault.write(
        "attachments/active.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="top.pwned=1">'
        f'<script>top.pwned=1</script><image href="{host}in-svg.png" width="9" height="9"/>'
        f"<style>@import url({host}in-svg.css);</style></svg>",
    )
    vault.edit(
        "references/library.json", '"type"', f'"URL": "{SCHEMES[0]}", "DOI": "\\"pwn=", "type"'
    )
    body = [
        "# Attacks",
        *(f"[Link]({scheme}), <{scheme}> and ![image]({scheme}).[^1]" for scheme in SCHEMES),
        *(f"## {formula}\n\n{formula}.[^1]" for formula in FORMULAS),
        f'![Remote]({host}image.png) and [quoted]({host}"pwn=").[^1]',
        f"![[active.svg|{NAME}]]",
        f'<div pwn>\n<iframe src="{host}frame"></iframe>\n</div>',
        f"``` {NAME}\n{TEXT}\n```",
        f"> [!{NAME}] {TEXT}\n> {TEXT}",
        f"| {TEXT} |\n|---|\n| {TEXT} |",
        f"Undefined.[^{NAME}] Dead: [[30_assertions/{NAME}]].[^2]",
        f"\\[Link\\]\\({SCHEMES[0]}\\).[^1]",
        f"[^1]: Posit: {TEXT}.\n[^2]: Grounded in [[30_assertions/{NAME}]].",
    ]
    fields = {"type": "chapter", "status": TEXT, "lang": TEXT, "checked": {TEXT: "2026-02-02"}}
    planted.note("40_output/attacks", fields, "\n\n".join(body))
    return vault, [*setting.flags, "--no-computations"]


@contextmanager
def listener():
    """A server of the test's own, as its address and the list of what it has been asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.05,))
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", asked
        finally:
            server.shutdown()
            thread.join()
