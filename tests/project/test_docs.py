"""What is written down or generated is still true."""

import fnmatch
import re
from dataclasses import replace

import pytest

from gen.files import generated
from plan import EVERY_CHIP, M4, PLAIN
from pqmote.base.paths import ROOT
from pqmote.firmware.protocol import STATUSES
from pqmote.hardware.targets import PROFILES
from pqmote.publish import figures, stack
from pqmote.schemes import SCHEMES
from support import PUBLIC, each, full_if, label, small_in_full

API = (ROOT / "docs/api.md").read_text()
CORTEX_M = (ROOT / "docs/cortex-m.md").read_text()


def test_generated_files_are_current():
    stale = [name for name, text in generated().items() if (ROOT / name).read_text() != text]
    assert stale == [], "run `python -m gen`"


@each("page", figures.PAGES)
def test_the_tables_show_the_records(page):
    assert page.read_text() == figures.current(page), "run `python -m pqmote.publish.figures`"


def test_the_chart_shows_the_records():
    assert figures.OVERVIEW.read_text() == figures.overview(), (
        "run `python -m pqmote.publish.figures`"
    )


SLOW = ("ml-kem-1024", "ml-dsa-65", "ml-dsa-87")


def is_quick(entry):
    kernels = ("keccak", "ml-kem", "threebears")
    return entry.scheme not in SLOW if entry.build in M4 else entry.scheme in kernels


@pytest.mark.ci
@pytest.mark.parametrize(
    "entry",
    [full_if(not is_quick(entry), entry) for entry in figures.entries(*figures.PAGES)],
    ids=lambda entry: f"{label(entry.build)}-{entry.scheme}",
)
def test_the_records_are_what_the_benchmark_measures(entry):
    measured = [replace(row, code=None) for row in entry.measured()]
    assert entry.recorded() == measured != [], "run `python -m pqmote.publish.figures PAGE`"


@pytest.mark.ci
@each("scheme", [full_if(scheme.name in SLOW, scheme) for scheme in SCHEMES])
@each("build", small_in_full(M4))
def test_no_call_needs_more_stack_than_is_published(build, scheme):
    limits = re.findall(r"(?m)^\| `(pqm_\S+)` \| ([\d,]+) \| ([\d,]+) \|$", CORTEX_M)
    for symbol, used in stack.used(build, scheme):
        row = next(row for pattern, *row in limits if fnmatch.fnmatch(symbol, pattern))
        if not symbol.endswith("self_test"):
            assert used <= int(row[PROFILES.index(build.profile)].replace(",", "")), symbol
        assert used <= stack.bounds()[symbol][build.profile.name], symbol


def _elsewhere():
    """Levels differ only by their polynomials, which are as large on any chip but a coprocessor."""
    lowest = ("ml-kem-512", "ml-dsa-44", "x25519", "x-wing", "babybear", "shake-128")
    for build in (build for build in EVERY_CHIP + PLAIN if build not in M4):
        is_whole = build.target.board == "cortex-m"
        names = (*lowest, "ml-kem-1024") if "otbn" in build.target.backends else lowest
        names = (*names, "ml-dsa-87") if "accel" in build.target.backends else names
        yield from ((build, scheme) for scheme in SCHEMES if is_whole or scheme.name in names)


@pytest.mark.full
@pytest.mark.parametrize(("build", "scheme"), list(_elsewhere()), ids=label)
def test_the_stack_header_holds_on_the_other_chips(build, scheme):
    extra = int(re.search(r"OTBN_EXTRA_STACK_BYTES (\d+)", stack.HEADER.read_text())[1])
    extra *= "otbn" in build.target.backends and build.profile.name == "fast"
    for symbol, used in stack.used(replace(build, target=build.target.untimed), scheme):
        assert used <= stack.bounds()[symbol][build.profile.name] + extra, symbol


def test_the_stack_header_has_every_function():
    assert set(stack.bounds()) == set(PUBLIC)


def test_each_source_file_starts_with_its_licence():
    folders = ("bindings", "examples", "firmware", "gen", "hw", "include", "sim", "src", "tool")
    kinds = (".c", ".h", ".S", ".s", ".inc", ".cpp", ".hpp", ".ino", ".ld", ".sv", ".py", ".rs")
    sources = [
        path for each in folders for path in (ROOT / each).rglob("*") if path.suffix in kinds
    ]
    line = re.compile(r"(/\*|#|//) SPDX-License-Identifier: Apache-2.0")
    assert len(sources) > 500
    assert [path for path in sources if not line.match(path.read_text())] == []


def test_every_declassify_mark_is_listed_with_its_reason():
    listed = re.findall(
        r"(?m)^\| `(src/\S+)` \| .+ \| .+ \|$", (ROOT / "docs/security.md").read_text()
    )
    marks = [
        str(path.relative_to(ROOT))
        for path in (ROOT / "src").rglob("*.[chS]")
        for _ in re.findall(r"(?m)^ +(?:bl +)?pqm_declassify\b", path.read_text())
    ]
    assert sorted(listed) == sorted(marks)


def test_the_header_the_tool_and_the_docs_agree_on_statuses():
    header = re.findall(r"(PQM_\w+) = (\d+)", (ROOT / "include/pqmote/common.h").read_text())
    documented = re.findall(r"(?m)^\| `(PQM_(?:OK|ERR\w+))` \| `(\w+)` \|", API)
    assert documented == [(name, STATUSES[int(value)]) for name, value in header]


@each(
    "page",
    [
        *figures.PAGES,
        *(ROOT / name for name in ("examples/README.md", "SECURITY.md", "CONTRIBUTING.md")),
    ],
)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text())
    assert [link for link in links if not (page.parent / link).exists()] == []
