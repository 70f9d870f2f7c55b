"""The other commands, as a user runs them."""

import json
import re
import subprocess
import tomllib
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from pqmote import cli
from pqmote.base import cache
from pqmote.base.errors import FirmwareError
from pqmote.base.paths import ROOT
from pqmote.firmware.build import Build
from pqmote.hardware.targets import CORTEX_M4, SMALL, find_target
from pqmote.measure import bench, records
from pqmote.run.device import connect
from pqmote.schemes import SCHEMES, find_scheme
from support import each, pqmote


def test_the_launcher_runs_the_demo_from_any_folder(tmp_path):
    done = subprocess.run([ROOT / "pqmote", "demo"], cwd=tmp_path, capture_output=True, text=True)
    secrets = re.findall(r"(cortex-m4|cryptography) +([0-9a-f]{64})", done.stdout)
    assert done.returncode == 0
    assert [side for side, _ in secrets] == ["cortex-m4", "cryptography"] * 2
    assert secrets[0][1] == secrets[1][1] != secrets[2][1] == secrets[3][1]
    assert re.search(r"pqm4 m4fspeed +634,817 +26\.45 +6,468 +[\d,]+", done.stdout)
    assert list(tmp_path.iterdir()) == []


@each("scheme", [scheme for scheme in SCHEMES if scheme.demo])
def test_each_scheme_works_with_another_implementation(build, scheme):
    scenes = scheme.play(connect(build, scheme.program))
    assert scenes
    assert [scene.chip_says for scene in scenes] == [scene.peer_says for scene in scenes]


def test_bench_gives_the_documented_rows():
    done = pqmote("bench", "--scheme", "ML-KEM-512", "--scheme", "keccak", "--json")
    rows = {row["op"]: row for row in json.loads(done.stdout)}
    columns = ["target", "profile", "scheme", "op", "cycles", "ram", "flash"]
    assert {"keygen", "encaps", "decaps", "encaps_prepared", "decaps_prepared", "all"} < set(rows)
    assert list(rows["keygen"]) == columns
    assert list(rows["permute"]) == [*columns, "code"]
    assert rows["permute"]["code"] < rows["permute"]["flash"] < rows["keygen"]["flash"]
    assert rows["keygen"]["flash"] < rows["decaps"]["flash"] < rows["all"]["flash"]


def test_the_benchmark_fails_on_a_figure_more_than_1_percent_over_its_record(monkeypatch):
    def exit_status(growth, compiler=None):
        rows = bench.rows
        with monkeypatch.context() as patch:
            patch.setattr(
                bench,
                "rows",
                lambda *a: [replace(row, cycles=int(row.cycles * growth)) for row in rows(*a)],
            )
            if compiler:
                patch.setattr(records, "compiler_version", lambda _: compiler)
            done = CliRunner().invoke(cli.main, "bench --scheme keccak")
        assert ("permute cycles grew from" in done.stderr) == bool(done.exit_code)
        return done.exit_code

    assert [exit_status(1.009), exit_status(1.011), exit_status(2, "gcc 99.0.0")] == [0, 1, 0]


def test_a_wrong_answer_gets_no_figures():
    scheme = find_scheme("sha3-256")
    wrong = replace(scheme.operations[0], example=find_scheme("sha3-224").operations[0].example)
    with pytest.raises(FirmwareError, match="disagrees with the reference"):
        bench.checked_run(connect(Build(CORTEX_M4), scheme.program), wrong, seed=0)


def test_a_profile_accounts_for_every_cycle(tmp_path):
    words = ("--target", "cortex-m4", "--scheme", "ml-kem-768", "--op", "encaps")
    done = pqmote("profile", *words, "--out", tmp_path / "flame.svg")
    total = re.search(r"([\d,]+) simulated cycles", done.stdout)[1]
    rows = re.findall(r"(?m)^(\S+) +(\d+) +([\d,]+) +[\d.]+%", done.stdout)
    assert sum(int(cycles.replace(",", "")) for _, _, cycles in rows) == int(total.replace(",", ""))
    assert rows[0][:2] == ("pqm_keccak_permute", "44")  # 9 for H, 1 for G, 7 noise, 27 matrix.
    titles = [
        each.text for each in ElementTree.parse(tmp_path / "flame.svg").iterfind(".//{*}title")
    ]
    assert titles[0] == f"pqm_mlkem768_encaps: {total} cycles, 100.0%"


def test_a_profile_of_a_call_in_steps_has_every_step():
    scheme = find_scheme("ml-dsa-44")
    build, verify = Build(find_target("atmega128"), SMALL), scheme.operation("verify")
    root = bench.profile(build, scheme, verify)
    assert [name for name in root.children if "_mu" not in name] == ["pqm_mldsa44_tr_from_pk"]
    assert len(root.children) == 5  # Then three for mu, and the verification.
    assert root.total == bench.checked_run(connect(build, scheme.program), verify, 0).cycles


def test_a_build_is_made_once_and_again_when_its_source_changes(tmp_path):
    source, made = tmp_path / "source.c", []
    for text in ("one", "one", "two"):
        source.write_text(text)
        cache.cached("test", cache.digest([], [source]), made.append)
    assert len(set(made)) == len(made) == 2


@pytest.mark.ci
def test_a_proof_of_nothing_is_no_success():
    done = pqmote("prove", "--target", "otbn", "--profile", "small", "--scheme", "threebears")
    assert (done.returncode, done.stdout) == (2, "")
    assert "nothing of that is proved on otbn" in done.stderr


def test_the_version_is_the_projects(run):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert run("--version") == f"pqmote {project['version']}\n"


def test_targets_shows_memories_and_tools():
    assert re.search(r"cortex-m4 .* flash 1024 KB .* installed", pqmote("targets").stdout)
    assert "missing: gcc gcc-arm-none-eabi" in pqmote("targets", env={"PATH": ""}).stdout


def test_a_missing_toolchain_is_named_with_its_remedy():
    done = pqmote("demo", env={"PATH": ""})
    assert done.returncode == 2
    assert "arm-none-eabi-gcc" in done.stderr
    assert "apt-get install gcc gcc-arm-none-eabi libc6-dev\n" in done.stderr


def test_only_the_targets_own_packages_are_installed(tmp_path):
    for name in ("env", "gcc"):
        (tmp_path / name).symlink_to(f"/usr/bin/{name}")
    for name, script in (("sudo", '"$@"'), ("apt-get", f'echo "$*" >> {tmp_path}/log')):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    done = pqmote("demo", env={"PATH": str(tmp_path), "PQMOTE_INSTALL": "1"})
    assert "Installing with apt: gcc-arm-none-eabi\n" in done.stderr
    assert (tmp_path / "log").read_text().endswith("--no-install-recommends gcc-arm-none-eabi\n")


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("demo --target z80", "unknown target 'z80'; choose from host, cortex-m4"),
        ("demo --scheme sha3-256", "unknown scheme 'sha3-256'; choose from ml-kem-512"),
        ("bench --profile huge", "unknown profile 'huge'"),
        ("bench --target otbn --profile tiny", "`tiny` drives no coprocessor; use `small`"),
        ("bench --target host", "host has no cycle counts"),
        ("call", "Missing option '--target'"),
        ("profile --target cortex-m4 --scheme keccak --op x", "choose from permute"),
        ("profile --target cortex-m4 --scheme keccak --op permute --out /absent/a", "/absent/a"),
        ("check --target cortex-m4 --opt O9", "unknown --opt 'O9'"),
        ("check --target cortex-m4 --compiler absent-cc", "absent-cc not found"),
        ("frobnicate", "No such command"),
        ("chek", "Did you mean 'check'?"),
    ],
)
def test_bad_usage_is_explained_in_a_line_or_two(words, reason):
    done = pqmote(*words.split())
    assert (done.returncode, done.stdout) == (2, "")
    message = done.stderr[done.stderr.index("pqmote: ") :]
    assert reason in message
    assert len(message.splitlines()) <= 2


def test_the_help_lists_the_manuals_commands():
    listed = re.findall(r"(?m)^  ([a-z]+)  ", pqmote("--help").stdout)
    table = (ROOT / "docs/cli.md").read_text().partition("\n## ")[0]
    names = " ".join(re.findall(r"(?m)^\| (`.*?) \| ", table))
    assert {*listed} == {*re.findall(r"(?:^| )`([a-z]+)", names)} != set()
