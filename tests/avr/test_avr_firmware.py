"""The library in firmware of a user's own: its memories, its interrupts, and where it is linked."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from kyber_py.ml_kem import ML_KEM_512

from pqmote.base.paths import ROOT
from pqmote.firmware.build import Build, alone, library_objects
from pqmote.firmware.image import Image
from pqmote.hardware.targets import SMALL
from pqmote.hardware.targets.avr import ATMEGA128, ATMEGA328P, ATMEGA1284, ATMEGA2560
from pqmote.measure import bench
from pqmote.measure.user_firmware import measure
from pqmote.run.device import Device
from pqmote.run.simulator import Probe, Simulator
from pqmote.schemes import SCHEMES, kernels
from support import each, user_elf

pytestmark = pytest.mark.ci

NODE = Path(__file__).with_name("node.c.in")
START_UP_BYTES = 56
GAPS = {"keccak": (22,), "ml-kem": (90, 400), "ml-dsa": (90, 400, 1200)}
"""How many bytes of the tables are to lie below 64 KiB."""
FAILED_READ = bytes([2]) + bytes(32)


def library(target):
    return [o for o in library_objects(Build(target, SMALL)) if not o.name.startswith("firmware")]


def filler(folder, size):
    """The default script puts it after the trampolines, and before every constant and the code."""
    source = folder / "filler.S"
    source.write_text(f'.section .trampolines.filler, "a"\n.global filler\nfiller: .space {size}\n')
    return [source, "-Wl,--undefined=filler"]


@pytest.mark.parametrize(
    ("target", "below"),
    [
        (ATMEGA328P, 2),
        (ATMEGA128, 2),
        (ATMEGA1284, 0x10000),
        (ATMEGA1284, 0xF100),
        (ATMEGA2560, 0x2_F800),
    ],
    ids=["atmega328p", "atmega128", "above-64k", "across-64k", "across-192k"],
)
def test_a_node_decapsulates_from_flash_and_eeprom_and_fails_past_their_ends(
    tmp_path, target, below
):
    random = Random(below)
    pk, sk = ML_KEM_512.key_derive(random.randbytes(64))
    ss, ct = ML_KEM_512._encaps_internal(pk, random.randbytes(32))
    defines = {"PRIVATE_KEY": sk, "CIPHERTEXT": ct}
    (tmp_path / "keys.h").write_text(
        "".join(f"#define {name} {', '.join(map(str, v))}\n" for name, v in defines.items())
    )
    more = [f"-I{ROOT / 'firmware/avr'}", *filler(tmp_path, below), *library(target)]
    elf = user_elf(tmp_path, target, "node.c", NODE.read_text(), "-Wl,--gc-sections", *more)
    output = Simulator(Image(elf, target)).run("main", b"", Probe()).output
    assert output == bytes([1, 0]) + (bytes(1) + ss) * 2 + FAILED_READ * 3 + bytes([1])


def test_eeprom_counts_as_neither_ram_nor_flash(tmp_path):
    def sizes(extra):
        text = f"#include <avr/eeprom.h>\n{extra}\nint main(void) {{ return 0; }}\n"
        elf = user_elf(tmp_path, ATMEGA328P, "main.c", text, "-Wl,--undefined=key")
        found = measure(elf, ATMEGA328P, "main", None)
        return found.static_ram, found.flash

    assert sizes("char key[800] EEMEM = {1};") == sizes("")


@each("build", [Build(ATMEGA328P, SMALL), Build(ATMEGA1284)])
def test_no_constant_takes_ram(build):
    roomy = build.roomier[0]
    for scheme in SCHEMES:
        image = alone(roomy, tuple(function.symbol for function in scheme.program.functions))
        rng = image.objects.get("pqm_mldsa_deterministic")  # A user's pointer must reach this one.
        assert sum(section.size for section in image.static_data) == (rng.size if rng else 0)


@each("scheme", [scheme for scheme in kernels.SCHEMES if scheme.name in GAPS])
def test_each_transform_reads_its_tables_across_the_64_kib_line(tmp_path, scheme):
    for gap in GAPS[scheme.name]:
        source = tmp_path / f"filler{gap}.S"
        source.write_text(f'.section .vectors, "ax"\n.space {0x10000 - START_UP_BYTES - gap}\n')
        device = Device(Build(ATMEGA1284, SMALL), replace(scheme.program, sources=(source,)))
        images = [bench.checked_run(device, op, seed=gap).run.image for op in scheme.operations]
        tables = next(section for section in images[0].sections if section.name == ".progmem")
        assert tables.start < 0x10000 < tables.start + tables.size
