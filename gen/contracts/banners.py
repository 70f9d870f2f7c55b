# SPDX-License-Identifier: Apache-2.0
"""Each kernel's contract, over its code in the assembly, whoever wrote the file."""

import re

from gen.contracts import wording
from gen.core.lines import WIDTH, comment_block
from pqspec.contracts import GROUP_OF, KERNELS

_OPENING = "The contract, from the table:"
_BANNER = re.compile(rf"(?ms)^/\* {_OPENING}\n.*?\*/\n")
DEFINITION = re.compile(
    r"(?m)^(?P<comments>(?:/\*(?:[^*]|\*(?!/))*\*/\n)*)"
    r"(?!end |entry |table )\w+ (?P<symbol>pqm_\w+?)(?:_far)?\b"
)
"""A line at the margin that starts a function, with the comments just above it."""


def _with_banner(found: re.Match[str]) -> str:
    if (kernel := KERNELS.get(found["symbol"])) is None:
        return found[0]
    contract = wording.contract(kernel, Twin=[f"src/{GROUP_OF[kernel.symbol].twin}"])
    text = "\n".join([_OPENING, wording.prototype(kernel, width=WIDTH - 6), contract])
    return "\n".join([*comment_block(text), found[0]])


def inserted(text: str) -> str:
    return DEFINITION.sub(_with_banner, _BANNER.sub("", text))
