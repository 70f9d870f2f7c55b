"""The RTL on its own: lint, the cocotb benches in benches/, and the FuseSoC core."""

import importlib.metadata
import os
import re
import subprocess
import sys
import warnings
from pathlib import Path

import pytest
import yaml

from pqmote.base import cache
from pqmote.base.paths import ROOT
from pqmote.base.tools import Tool, require
from pqmote.hardware import verilator
from pqmote.hardware.targets.accel import FILE_LIST

with warnings.catch_warnings(action="ignore"):  # It calls its runner experimental.
    from cocotb.runner import get_results, get_runner

pytestmark = pytest.mark.ci

HERE = Path(__file__).parent
SOURCES = verilator.file_list(FILE_LIST)
BENCHES = sorted(file.stem for file in HERE.glob("benches/*_bench.py"))
MAKE = Tool("make", ("make",))


@pytest.mark.parametrize("top", ["pqm_accel", "pqm_accel_apb", "pqm_accel_axil"])
def test_verilator_finds_no_lint(top):
    require(verilator.VERILATOR)
    cache.run("verilator", "--lint-only", "-Wall", "--assert", "--top-module", top, *SOURCES)


def test_the_file_list_names_every_source():
    assert sorted(SOURCES) == sorted(FILE_LIST.parent.glob("*.sv"))


def test_fusesoc_lints_the_same_files(tmp_path):
    require(verilator.VERILATOR, MAKE)
    core = yaml.safe_load((ROOT / "hw/pqm_accel.core").read_text())
    assert [ROOT / "hw" / name for name in core["filesets"]["rtl"]["files"]] == list(SOURCES)
    words = ["--cores-root", ROOT / "hw", "run", "--target", "lint", "pqmote:ip:pqm_accel"]
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
    fusesoc = Path(sys.executable).with_name("fusesoc")
    subprocess.run([fusesoc, *words], cwd=tmp_path, env=environment, check=True)


def test_the_reduction_is_right_for_every_input(tmp_path):
    model = verilator.Model("pqm_accel_reduce", SOURCES, HERE / "reduce_sweep.cpp")
    cache.run("gcc", *verilator.linkage(model), "-o", tmp_path / "sweep")
    assert int(cache.run(tmp_path / "sweep")) == 2**25


@pytest.fixture(scope="module")
def simulator():
    """Python takes most of a bench's time, so the model is compiled with little optimisation."""
    require(*verilator.TOOLS, MAKE)
    sources = [*SOURCES, HERE / "bench.sv"]

    def make(folder):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("MAKEFLAGS", "CXX=clang++-19 LINK=clang++-19 OPT_FAST=-O1 OPT_GLOBAL=-O0")
            get_runner("verilator").build(
                verilog_sources=sources,
                hdl_toplevel="bench",
                build_dir=folder,
                build_args=["--assert", "--output-split", "0", "-CFLAGS", "-w"],
            )

    versions = [importlib.metadata.version("cocotb"), cache.run("verilator", "--version")]
    return cache.cached("benches", cache.digest([versions, sys.prefix], sources), make)


@pytest.fixture
def run(simulator, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(HERE / "benches")

    def run(module, *plusargs):
        results = get_runner("verilator").test(
            test_module=module,
            hdl_toplevel="bench",
            hdl_toplevel_lang="verilog",
            build_dir=simulator,
            test_dir=tmp_path,
            parameters={},
            plusargs=list(plusargs),
            seed=1,
        )
        ran, failed = get_results(results)
        assert ran > 0
        assert failed == 0

    return run


@pytest.mark.parametrize("bench", BENCHES)
def test_bench(run, bench):
    run(bench)


def test_each_planted_violation_is_reported_and_fails_the_run(run, capfd):
    """A simulation ends at its first error. This one is let go on until its last."""
    expected = [
        "accel.RequestHolds",
        "accel.AnswersInTime",
        "apb.SetupComesFirst",
        "axil.AwHolds",
        "packer.PairIsBelowQ",
        "queue.NoOverflow",
        "slots.WritesDoNotClash",
        "sponge.SeeksInRange",
        "sponge.StaysInTheState",
    ]
    with pytest.raises(SystemExit):
        run("violations", f"+verilator+error+limit+{len(expected)}")
    assert re.findall(r"Assertion failed in bench\.(\S+)_A:", capfd.readouterr().out) == expected
