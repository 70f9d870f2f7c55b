"""Small programs in assembly, on the F5438A."""

from dataclasses import replace

from pqmote.base import cache
from pqmote.base.paths import ROOT
from pqmote.firmware.build import Build, link
from pqmote.firmware.image import Image
from pqmote.hardware.targets.msp430 import F5438A
from pqmote.run.simulator import Probe, Simulator

HEAD = f"""
#include "{ROOT}/src/arch/msp430/asm.inc"
#include "{ROOT}/firmware/msp430/port.h"
"""
SCRATCH = 0x2000

# r4 and r5 are 3 and 5. r6 points at RAM, where two words hold the address `next`, as r7 does.
# r8 points at RES0. What the case leaves in r4 and r5 is sent through the port.
CASE = """
function start_{n}
    mov #3, r4
    mov #5, r5
    mov #{scratch}, r6
    mov #.Lnext_{n}, r7
    mov r7, 0(r6)
    clr 2(r6)
    mov #RES0, r8
    mov #8, sr
    call #case_{n}
    mova_to_memory 4, {scratch}
    mova_to_memory 5, {scratch} + 4
    mov #{scratch}, &PORT_ADDRESS
    mov #8, &PORT_WRITE
    clr &PORT_EXIT
end start_{n}
function case_{n}
    {body}
    ret
end case_{n}
"""
MACROS = r"""
.macro mova_to_memory number, address
    .word 0x0060 | (\number << 8), \address
.endm
"""


def linked(folder, text, *options, memories=F5438A.memories):
    source, code, elf = (folder / f"program.{ending}" for ending in ("S", "o", "elf"))
    source.write_text(HEAD + text)
    build = Build(replace(F5438A, memories=memories))
    cache.run(
        build.compiler.tool.command, *build.compiler.flags, *options, "-c", source, "-o", code
    )
    link(build, [code], elf, "--no-gc-sections")
    return Image(elf, F5438A)


class Cases:
    """Runs of instructions, separated by semicolons, in one image. Each may use a label `next`."""

    def __init__(self, folder, bodies):
        self.bodies = list(bodies)
        text = MACROS
        for n, body in enumerate(self.bodies):
            lines = (body if "next:" in body else f"{body}; next:").replace(";", "\n")
            lines = lines.replace("next", f".Lnext_{n}")
            text += CASE.format(n=n, body=lines, scratch=SCRATCH)
        self.image = linked(folder, text + "function reset\nend reset\n")

    def run(self, body, probe=None):
        n = self.bodies.index(body)
        self.image.entry = self.image.addresses[f"start_{n}"]
        return Simulator(self.image).run(f"case_{n}", b"", probe or Probe())

    def cycles(self, body):
        """Less the RET that ends it."""
        return self.run(body).cycles - 4

    def results(self, body, probe=None):
        output = self.run(body, probe).output
        return int.from_bytes(output[:4], "little"), int.from_bytes(output[4:], "little")
