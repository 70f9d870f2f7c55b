# SPDX-License-Identifier: Apache-2.0
"""No division, and no other instruction or helper whose time depends on its operands."""

import re

from pqmote.base import cache
from pqmote.base.tools import require
from pqmote.check.model import Check, Verdict
from pqmote.firmware.image import Image

_INSTRUCTION = re.compile(r"^ *([0-9a-f]+):\s+(\S+)(?:.*<([^+@>]+))?", re.MULTILINE)


def verdict(*images: Image) -> Verdict:
    faults = dict.fromkeys(fault for image in images for fault in _faults(image))
    return Verdict(Check.DIVISION, "the image", "; ".join(faults) or None)


def _faults(image: Image) -> list[str]:
    target = image.target
    variable = re.compile(target.variable_time)
    if target.objdump is None:
        return [f"{name} is linked" for name in image.addresses if variable.fullmatch(name)]
    require(target.objdump)
    listing = cache.run(target.objdump.command, "-d", "--no-show-raw-insn", image.path)
    instructions = _INSTRUCTION.findall(listing)
    if not instructions:
        return [f"{target.objdump.command} listed no code"]
    return [
        f"{word} in {image.describe(int(address, 16))}"
        for address, *words in instructions
        for word in words
        if variable.fullmatch(word)
        and not variable.fullmatch(image.function_at(int(address, 16)).name)
    ]
