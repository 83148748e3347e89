"""A wheel holds the whole product."""

import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile

from helpers.vaults import EXAMPLE, PROJECT, files_of

FOLDERS = ("compiler", "site_config", "templates", "theme")


def test_a_wheel_away_from_the_checkout_builds_the_same_site(tmp_path, example_site):
    source, installed = tmp_path / "source", tmp_path / "installed"
    litter = shutil.ignore_patterns("__pycache__", "*.egg-info")
    for folder in FOLDERS:
        shutil.copytree(PROJECT / folder, source / folder, ignore=litter)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(PROJECT / name, source)
    expected = sum(len(files_of(source / folder)) for folder in FOLDERS)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, source]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(installed)
    assert len(files_of(installed / "anchorpress")) == expected

    # Without `site`, the editable install is not set up, and only the wheel's files can be found.
    paths = os.pathsep.join([str(installed), sysconfig.get_path("purelib")])
    for arguments in (["build", EXAMPLE], ["init", "new"], ["check", "new"]):
        command = [sys.executable, "-S", "-m", "anchorpress", *arguments]
        subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": paths}, check=True)
    assert files_of(tmp_path / "site") == files_of(example_site)
