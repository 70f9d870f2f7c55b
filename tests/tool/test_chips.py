"""People name their chip and give their flags. The memories expected are from the makers' data."""

import json
import re

import pytest

from pqmote.base import cache
from pqmote.base.errors import InputError
from pqmote.hardware import chips
from pqmote.hardware.targets import TARGETS
from pqmote.measure import fit
from support import bare_elf, pqmote


@pytest.mark.parametrize(
    ("typed", "target", "flash", "ram"),
    [
        ("RP2040", "cortex-m0", (0x1000_0000, 2048), (0x2000_0000, 264)),
        ("rp2350A", "cortex-m33", (0x1000_0000, 4096), (0x2000_0000, 520)),
        ("nRF52840-QIAA-R", "cortex-m4", (0, 1024), (0x2000_0000, 256)),
        ("nRF52832_xxAB", "cortex-m4", (0, 256), (0x2000_0000, 32)),
        ("nRF5340-QKAA", "cortex-m33", (0, 1024), (0x2000_0000, 512)),
        ("nrf5340_cpunet", "cortex-m3", (0x0100_0000, 256), (0x2100_0000, 64)),
        ("stm32f103", "cortex-m3", (0x0800_0000, 64), (0x2000_0000, 20)),
        (" STM32F103C8T6 ", "cortex-m3", (0x0800_0000, 64), (0x2000_0000, 20)),
        ("STM32F103RCTx", "cortex-m3", (0x0800_0000, 256), (0x2000_0000, 48)),
        ("STM32F103xB", "cortex-m3", (0x0800_0000, 128), (0x2000_0000, 20)),
        ("stm32l4", "cortex-m4", (0x0800_0000, 1024), (0x2000_0000, 96)),
        ("STM32L4xx", "cortex-m4", (0x0800_0000, 1024), (0x2000_0000, 96)),
        ("STM32L432KCU6", "cortex-m4", (0x0800_0000, 256), (0x2000_0000, 64)),
        ("STM32H743ZIT6", "cortex-m4", (0x0800_0000, 2048), (0x2400_0000, 512)),
        ("samd21", "cortex-m0", (0, 256), (0x2000_0000, 32)),
        ("ATSAMD21E17A-MU", "cortex-m0", (0, 128), (0x2000_0000, 16)),
        ("ESP32-C3-WROOM-02", "rv32", (0x4200_0000, 4096), (0x3FC8_0000, 384)),
        ("ATmega328P-PU", "atmega328p", (0, 32), (0x80_0100, 2)),
        ("ATmega2560-16AU", "atmega2560", (0, 256), (0x80_0200, 8)),
        ("Arduino Mega 2560", "atmega2560", (0, 256), (0x80_0200, 8)),
        ("RP2350A RISC-V", "rv32-ibex", (0x1000_0000, 4096), (0x2000_0000, 520)),
        ("Cortex-M0+", "cortex-m0", (0, 256), (0x2000_0000, 32)),
    ],
)
def test_a_name_as_people_type_it_gives_the_target_and_the_memories(typed, target, flash, ram):
    found = chips.find(typed)
    assert found.name == target
    assert [(each.start, each.size // 1024) for each in found.chip.memories[:2]] == [flash, ram]
    assert found.chip.about.startswith(f"{target} stands for ")


def test_every_name_in_the_table_finds_its_own_line():
    for line in chips.LINES:
        assert {chips.find(name).name for name in line.every_name} == {line.cpu.target}, line
    assert [chips.find(each.name.upper()) for each in TARGETS] == [*TARGETS]
    assert not any(chips.find(each.name).chip for each in TARGETS)


def test_the_compiler_takes_the_flags_that_export_gives_for_each_core():
    for flags in {cpu.flags for cpu in (*chips.CPUS.values(), *(x.cpu for x in chips.LINES))} - {
        ""
    }:
        macros = cache.run("arm-none-eabi-gcc", *flags.split(), "-dM", "-E", "-xc", "/dev/null")
        assert ("__ARM_FEATURE_DSP" in macros) == bool(re.search(r"m(7|33|55) ", flags)), flags


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("stm32f13", "nearest names are stm32f103"),
        ("smt32f103", "nearest names are stm32f103"),
        ("RP2041", "nearest names are rp2040"),
        ("STM32L412KBU6", "nearest names are stm32l4,"),
        ("STM32WBA52CG", "unknown target"),  # An M33, though it starts as the M4's STM32WB does.
        ("esp32-s3", "unknown target"),
        ("atmega1280", "unknown target"),
        ("STM32F103CZ", "no memory size 'Z'; its codes are 4, 6, 8"),
        ("", "unknown target ''"),
        ("rp" * 10000, r"unknown target '(rp){20}'"),
    ],
    ids=lambda value: value[:16],
)
def test_an_unknown_name_gets_the_nearest(typed, message):
    with pytest.raises(InputError, match=message):
        chips.find(typed)


def rows_of(*words):
    done = pqmote(*words, "--json")
    return json.loads(done.stdout), done


def test_the_notice_goes_to_standard_error_and_the_figures_are_the_targets():
    rows, done = rows_of("bench", "--target", "nRF52840", "--scheme", "keccak")
    assert "cortex-m4 stands for nrf52840: a Cortex-M4, with 1,024 KB" in done.stderr
    assert rows == rows_of("bench", "--scheme", "keccak")[0]


@pytest.mark.ci
def test_fit_judges_by_the_chips_own_memories():
    def fitting(chip, op, *more):
        rows, done = rows_of("fit", "--target", chip, "--scheme", "ml-dsa-44", "--op", op, *more)
        assert done.returncode == (not rows)
        assert {row["chip"] for row in rows} <= {chip}
        return [row["profile"] for row in rows]

    assert fitting("stm32f103c8", "verify") == ["fast", "small"]
    assert fitting("stm32f103c6", "keygen", "--ram", "1M", "--flash", "24K") == ["small"]
    assert fitting("stm32f103c4", "verify", "--flash", "1M") == ["tiny"]
    assert "name a chip" in pqmote("fit", "--scheme", "ml-kem-512", "--ram", "4K").stderr


@pytest.mark.parametrize(
    ("typed", "ram", "flash"),
    [
        ("msp430f67791", 32, 512),
        ("MSP430F5438AIPZ", 16, 256),
        ("atmega1284", 16, 128),
        ("cortex-m4", 128, 1024),
    ],
)
def test_the_limit_on_flash_takes_in_every_bank_and_no_other_memory(typed, ram, flash):
    assert fit.limits(chips.find(typed)) == (ram << 10, flash << 10)


@pytest.mark.ci
def test_fit_counts_the_msp430s_flash_above_64_kb():
    words = ("--target", "msp430f67791", "--profile", "fast", "--scheme", "ml-kem-768")
    rows, _ = rows_of("fit", *words, "--flash", "64K")
    assert [row["op"] for row in rows] == ["keygen", "encaps", "decaps"]
    assert rows[0]["flash"] > 16 << 10


@pytest.mark.full
def test_a_chip_with_more_ram_than_its_target_gets_to_use_it():
    words = ("fit", "--scheme", "ml-dsa-65", "--op", "sign", "--target")
    assert [row["profile"] for row in rows_of(*words, "rp2040")[0]] == ["fast", "small"]
    assert [row["profile"] for row in rows_of(*words, "samd21")[0]] == ["small"]


@pytest.mark.ci
def test_export_chooses_the_kernels_and_the_profile_that_the_chip_takes(tmp_path):
    done = pqmote("export", "--target", "STM32F103C8T6", "--scheme", "ml-dsa-44", "--out", tmp_path)
    assert "for cortex-m3, `small`" in done.stdout  # `fast` signs in 27 KB, and it has 20.
    assert {each.name for each in (tmp_path / "src/arch").iterdir()} == {
        "cortex-m3",
        "thumb2",
        "portable",
    }


@pytest.mark.full
def test_bench_falls_back_or_refuses_where_the_chip_lacks_the_memory():
    rows, _ = rows_of("bench", "--target", "stm32f103c4", "--scheme", "x25519")
    assert {row["op"]: row["profile"] for row in rows} == {
        "shared": "fast",
        "keygen": "small",
        "all": "small",
    }
    done = pqmote("bench", "--target", "stm32f103c4", "--profile", "fast", "--scheme", "x-wing")
    assert (done.returncode, "x-wing does not fit stm32f103c4" in done.stderr) == (2, True)


@pytest.mark.ci
def test_check_runs_at_the_chips_addresses():
    rows, done = rows_of(
        "check", "--target", "nrf5340-net", "--profile", "small", "--scheme", "sha3-256"
    )
    assert (done.returncode, {row["target"] for row in rows}) == (0, {"cortex-m3"})


def test_firmware_that_is_linked_for_the_chip_can_be_measured(tmp_path):
    text = (
        "volatile int x; __attribute__((noipa)) void job(void) { x++; } void start(void) { job(); }"
    )
    elf = bare_elf(tmp_path, "user.c", text, target=chips.find("rp2040"))
    assert pqmote("measure", elf, "--target", "rp2040", "--function", "job").returncode == 0
    assert "outside" in pqmote("measure", elf, "--target", "cortex-m0", "--function", "job").stderr


@pytest.mark.ci
def test_cflags_reach_bench_and_fit_and_no_record_judges_them():
    words = ("--target", "cortex-m4", "--scheme", "sha3-256")
    flags = ("--cflags", "-DPQM_PORTABLE")
    (shipped,), _ = rows_of("bench", *words)
    (portable,), done = rows_of("bench", *words, *flags)
    assert (done.returncode, portable["cycles"] > 1.2 * shipped["cycles"]) == (0, True)
    assert rows_of("fit", *words, *flags)[0][0] == portable


def test_cflags_that_choose_the_small_profile_are_named_so():
    words = ("bench", "--scheme", "keccak", "--cflags", "-D PQM_SMALL")
    assert "leave out that or --profile" in pqmote(*words, "--profile", "fast").stderr
    proving = ("prove", "--target", "cortex-m4", *words[1:], "--profile", "fast")
    assert "leave out that or --profile" in pqmote(*proving).stderr
    assert "cannot read --cflags" in pqmote("bench", "--cflags", "'").stderr


@pytest.mark.full
def test_cflags_for_another_core_choose_its_kernels():
    words = ("bench", "--scheme", "ml-kem")
    moved, _ = rows_of(*words, "--target", "cortex-m4", "--cflags", "-mcpu=cortex-m3 -DPQM_SMALL")
    own, _ = rows_of(*words, "--target", "cortex-m3", "--profile", "small")
    assert [(r["profile"], r["code"]) for r in moved] == [("small", r["code"]) for r in own] != []
