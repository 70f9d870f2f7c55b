"""The tool as pip installs it, away from the checkout."""

import os
import subprocess
import sys
import sysconfig

import pytest

from pqmote.base import cache
from pqmote.base.paths import ROOT

pytestmark = pytest.mark.ci


def assert_works(command, folder):
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "PQMOTE"))}
    environment["XDG_CACHE_HOME"] = str(folder / "cache")

    def run(*words):
        return subprocess.run(
            [command, *words], cwd=folder, env=environment, capture_output=True, text=True
        )

    assert "The two sides agree." in run("demo").stdout
    assert '"op": "permute"' in run("bench", "--scheme", "keccak", "--json").stdout
    run("export", "--target", "cortex-m4", "--scheme", "ml-kem-768", "--out", "out")
    assert (folder / "out/src/arch/cortex-m4/kem_ntt.S").exists()
    assert "in a checkout only" in run("test").stderr
    assert list((folder / "cache/pqmote").glob("library-*"))
    environment["PATH"] = ""
    assert "sudo apt-get install gcc gcc-arm-none-eabi" in run("demo").stderr


def test_a_built_wheel_runs_outside_the_checkout(tmp_path):
    """Its dependencies are borrowed from this environment, so that it needs no network."""
    pip = (sys.executable, "-m", "pip", "--quiet")
    cache.run(*pip, "wheel", "--no-deps", "--no-build-isolation", "-w", tmp_path, ROOT)
    cache.run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "env")
    (site,) = tmp_path.glob("env/lib/*/site-packages")
    cache.run(*pip, "--python", tmp_path / "env", "install", "--no-deps", *tmp_path.glob("*.whl"))
    (site / "borrowed.pth").write_text(sysconfig.get_path("platlib"))
    assert_works(tmp_path / "env/bin/pqmote", tmp_path)


@pytest.mark.full
def test_an_install_from_a_git_url_runs(tmp_path):
    cache.run(sys.executable, "-m", "venv", tmp_path / "env")
    cache.run(tmp_path / "env/bin/pip", "install", "--quiet", f"git+{ROOT.as_uri()}")
    assert_works(tmp_path / "env/bin/pqmote", tmp_path)
