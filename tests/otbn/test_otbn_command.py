"""`pqmote otbn`, as users type it."""

import json
import re

import pytest

from pqmote.base.paths import ROOT
from support import pqmote

PROGRAM = "lw x2, 0(x0)\nloopi 3, 1\n  slli x2, x2, 1\nsw x2, 4(x0)\necall\n.data\n.word 5\n"


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "program.s"
    path.write_text(PROGRAM)
    return path


def test_asm_lists_the_words_and_writes_both_memories(source, tmp_path):
    imem, dmem = tmp_path / "imem.bin", tmp_path / "dmem.bin"
    done = pqmote("otbn", "asm", source, "--imem-out", imem, "--dmem-out", dmem)
    assert "0010  00000073  ecall" in done.stdout
    assert (imem.read_bytes()[16:], dmem.read_bytes()) == (b"\x73\0\0\0", b"\5\0\0\0")


def test_asm_never_overwrites_a_source(source):
    done = pqmote("otbn", "asm", source, "--imem-out", source)
    assert (done.returncode, source.read_text()) == (2, PROGRAM)


def test_run_traces_each_step_and_counts_cycles_by_instruction(source):
    done = pqmote("otbn", "run", source, "--trace", "--counts", "--json")
    answer, trace = json.loads(done.stdout), done.stderr.splitlines()
    assert (answer["cycles"], answer["dmem_changed"]) == (8, {"0x004": "00000028"})
    assert answer["by_instruction"]["slli"] == {"executions": 3, "cycles": 3}
    assert [each["cycles"] for each in answer["by_address"]] == [2, 1, 3, 1, 1]
    assert len(trace) == 7
    assert re.fullmatch(r" +5  0008  slli x2, x2, 1 +x2=00000028", trace[4])


def test_a_file_saved_on_windows_and_data_in_capitals_give_the_same_run(source):
    source.write_bytes(b"\xef\xbb\xbf" + PROGRAM.upper().replace("\n", "\r\n").encode())
    done = pqmote("otbn", "run", source, "--dmem", "0A 00 00 00", "--isa", "EarlGrey", "--counts")
    assert "[0x004] 00000050" in done.stdout
    assert re.search(r"slli +3 +3 +37.5%", done.stdout)


def test_a_fault_is_a_result(source):
    source.write_text("nop\nret\n")
    done = pqmote("otbn", "run", source)
    assert done.returncode == 0
    assert f"Faulted with CALL_STACK at {source}:2: ret" in done.stdout


@pytest.mark.parametrize(
    ("text", "words", "status", "message"),
    [
        ("nop\nadd x2, x2", (), 2, "program.s:2: expected `add rd, rs1, rs2`"),
        ("1: jal x0, 1b", ("--max-cycles", "1000"), 1, "program.s:1: still running at the limit"),
        ("nop", (), 1, "reached 0x4, past its code"),
        ("\0\1", (), 2, "is not assembly source"),
        ("ecall", ("--dmem", "123"), 2, "pairs of hexadecimal digits"),
        ("ecall", ("--dmem", "00" * 4097), 2, "DMEM has 4,096"),
        ("ecall", ("--isa", "darjeeling"), 2, "urquhart-stajano"),
    ],
    ids=["syntax", "endless", "no-ecall", "binary", "odd-hex", "too-much-data", "isa"],
)
def test_bad_input_gets_its_cause(source, text, words, status, message):
    source.write_text(text)
    done = pqmote("otbn", "run", source, *words)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr


def test_the_manual_has_the_current_breakdown_of_the_three_ntts():
    found = json.loads(pqmote("otbn", "compare", "--json").stdout)
    page = (ROOT / "docs/otbn.md").read_text()
    rows = {kind: [each["cycles"][kind] for each in found] for kind in found[0]["cycles"]}
    rows["all cycles"] = [each["total"] for each in found]
    rows["instructions"] = [each["instructions"] for each in found]
    for name, figures in rows.items():
        assert f"| {name.capitalize()} | {' | '.join(f'{n:,}' for n in figures)} |" in page
