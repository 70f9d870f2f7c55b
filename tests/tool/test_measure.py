"""`pqmote measure` on a user's firmware, and what it says when that firmware goes wrong."""

import json
from xml.etree import ElementTree

import pytest

from pqmote.base import cache
from pqmote.firmware.build import Build, alone
from pqmote.firmware.image import users_image
from pqmote.hardware.targets import TARGETS
from support import bare_elf, each, pqmote

pytestmark = pytest.mark.ci

ASSEMBLY = """
    .syntax unified
    .thumb
    .global start
    .type start, %function
start:
    push {{r4, lr}}
    movs r0, #2
    bl "{name}"
1:  b 1b
    .type "{name}", %function
"{name}":
    push {{r4, lr}}
    sub sp, #40
    cbz r0, 1f
    subs r0, #1
    bl "{name}"
1:  add sp, #40
    pop {{r4, pc}}
    .bss
    .space 100
"""

FAULTY = """
#define NOINLINE __attribute__((noinline))
char data[1000];
NOINLINE void culprit(void) { %s }
NOINLINE void job(void) { culprit(); data[0]++; }
void start(void) { job(); }
"""


def measure(elf, function, *more):
    return pqmote("measure", elf, "--target", "cortex-m4", "--function", function, *more)


def test_figures_of_a_recursive_function(tmp_path):
    done = measure(bare_elf(tmp_path, "a.s", ASSEMBLY.format(name="count")), "count", "--json")
    calling, last = 3 + 1 + 1 + 1 + 3 + 1 + 5, 3 + 1 + 2 + 1 + 5
    assert json.loads(done.stdout) == {
        "target": "cortex-m4",
        "function": "count",
        "cycles": 2 * calling + last,
        "stack": 3 * 48,
        "ram": 3 * 48 + 100,
        "flash": 26,
    }


def test_the_flame_graph_never_replaces_the_firmware_by_any_of_its_names(tmp_path):
    elf = bare_elf(tmp_path, "a.s", ASSEMBLY.format(name="count"))
    content, link = elf.read_bytes(), tmp_path / "link.svg"
    link.hardlink_to(elf)
    for out in (elf, link):
        done = measure(elf, "count", "--out", out)
        assert (done.returncode, elf.read_bytes()) == (2, content)
        assert "named twice" in done.stderr


def test_a_function_name_stays_text(tmp_path):
    name, svg = "[red]<script>&", tmp_path / "flame.svg"
    done = measure(bare_elf(tmp_path, "a.s", ASSEMBLY.format(name=name)), name, "--out", svg)
    assert done.stdout.count(name) == 2
    elements = list(ElementTree.parse(svg).iter())
    assert name in [element.text for element in elements]
    assert not any("script" in element.tag for element in elements)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("*(volatile int *)0x60000000 = 1;", ["crash in culprit (a.c:4)", "write to 0x60000000"]),
        ("*(volatile int *)0x08000000 = 1;", ["crash in culprit", "write to 0x08000000"]),
        ("data[1] = *(volatile char *)0x40000000;", ["crash in culprit", "read from 0x40000000"]),
        ("((void (*)(void))0x30000001)();", ["crash in culprit", "jump to 0x30000000"]),
        ("((void (*)(void))0x20000101)();", ["crash in culprit", "jump to 0x20000100"]),
        ("data[0] = 1; *(volatile char *)0x20020000 = 1;", ["culprit", "write to 0x20020000"]),
        ("data[1] = *(volatile char *)0x08000000; *(volatile char *)0x08000000 = 1;", ["write to"]),
        ("__builtin_trap();", ["crash in culprit", "trap"]),
        ('__asm__("ldm %0, {r2, r3}" :: "h"(0x20000001) : "r2", "r3");', ["culprit", "unaligned"]),
        ("volatile char big[130500]; big[0] = 1;", ["stack overflow in culprit", "130,072 bytes"]),
        ("while (*(volatile char *)data == 0) {}", ["job never returned", "still in culprit"]),
    ],
)
def test_faulty_firmware_is_named(tmp_path, fault, words):
    done = measure(bare_elf(tmp_path, "a.c", FAULTY % fault), "job", "--max-cycles", 100000)
    assert done.returncode == 1
    assert len(done.stderr.strip().splitlines()[-1]) < 200
    for word in words:
        assert word in done.stderr


def test_a_function_that_is_never_called_is_named(tmp_path):
    done = measure(bare_elf(tmp_path, "a.c", "void idle(void) {} void start(void) {}"), "idle")
    assert done.returncode == 1
    assert "idle was never called" in done.stderr


@each("target", [*{t.core.machine: t for t in TARGETS[::-1] if t.core}.values()])
def test_an_image_is_taken_for_its_own_kind_of_chip(target):
    image = alone(Build(target), ("pqm_wipe",))
    assert "pqm_wipe" in users_image(image.path, target).addresses


def test_files_that_cannot_be_measured_say_why(tmp_path):
    elf = bare_elf(tmp_path, "a.c", FAULTY % "")
    (tmp_path / "cut.elf").write_bytes(elf.read_bytes()[:200])
    cache.run("arm-none-eabi-strip", elf, "-o", tmp_path / "stripped.elf")
    cache.run("arm-none-eabi-objcopy", "--change-addresses=0x50000000", elf, tmp_path / "far.elf")
    for path, function, reason in [
        (elf, "culprt", "did you mean 'culprit'"),
        (tmp_path / "a.c", "job", "not a whole ELF file"),
        (tmp_path / "cut.elf", "job", "not a whole ELF file"),
        (tmp_path / "stripped.elf", "job", "no function symbols"),
        (tmp_path / "far.elf", "job", "outside the memory of cortex-m4"),
        (tmp_path / "absent.elf", "job", "does not exist"),
        ("/bin/sh", "main", "not for cortex-m4"),
    ]:
        done = measure(path, function)
        assert (done.returncode, done.stdout) == (2, "")
        assert reason in done.stderr
