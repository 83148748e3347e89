"""A large vault is read and written by two processes, to the same effect as by one."""

import subprocess
import sys

import pytest

from helpers.vaults import PROJECT, Vault

_BUILD = """
import sys
from anchorpress.cli import main
from anchorpress.support import parallel
from anchorpress.formats.vault.read import files

files._WORTH_SHARING = 500
parallel._cores = lambda cores=int(sys.argv.pop()): cores
main()
"""

# Each result fills more than half an instalment, and the parent waits until the copy is at work.
_LARGE_RESULTS = """
import multiprocessing
from functools import partial
from anchorpress.support.progress import untracked
from anchorpress.support import parallel

parallel._cores = lambda: 2
begun = multiprocessing.get_context("fork").Event()

def large(number):
    if number == 2:
        begun.set()
    return number, bytes(parallel._INSTALMENT_BYTES * 2 // 3)

tasks = [begun.wait, *(partial(large, number) for number in range(1, 10))]
_, *results = parallel.run_in_parallel(tasks, untracked, "", worthwhile=True)
print(*(number for number, _ in results))
"""


@pytest.fixture
def large(tmp_path):
    maker = PROJECT / "tests" / "benchmarks" / "make_vault.py"
    subprocess.run([sys.executable, maker, tmp_path / "vault", "--notes", "520"], check=True)
    return Vault(tmp_path / "vault")


def build(vault, cores):
    command = [sys.executable, "-c", _BUILD, "build", vault.root, "-o", vault.site, str(cores)]
    return subprocess.run(command, capture_output=True, text=True)


def test_one_process_and_two_write_the_same_bytes(large):
    digests = []
    for cores in (1, 2):
        assert build(large, cores).returncode == 0
        digests.append((large.site / "SHA256SUMS").read_text())
    assert digests[0] == digests[1]


def test_a_refusal_in_either_process_is_a_message(large):
    # The parent takes the first batch and then works from the end, so the copy meets these.
    for note in sorted(large.root.glob("10_markdown/documents/*.md"))[2:]:
        note.write_text(f"---\ntype: representation\n---\n{'> ' * 200}deep")
    done = build(large, 2)
    assert (done.returncode, "nested deeper" in done.stderr) == (2, True)
    assert not large.site.exists()


def test_results_sent_in_instalments_all_arrive_in_order():
    command = [sys.executable, "-c", _LARGE_RESULTS]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.stdout == "1 2 3 4 5 6 7 8 9\n", done.stderr
