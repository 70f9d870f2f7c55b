# SPDX-License-Identifier: Apache-2.0
"""The kernels' bounds and prototypes, which end each header under src/kernels/."""

from gen.contracts import wording
from gen.core.lines import WIDTH, comment_block
from pqspec.contracts import GROUPS
from pqspec.contracts.bounds import DSA, KEM, Bound

MARK = "/* The rest is written from the table of contracts, by `python -m gen`. */"

_BOUNDS: dict[str, list[Bound]] = {"kem": list(KEM), "dsa": list(DSA)}
_PUBLIC = {"pqm_wipe": "/* pqmote/common.h declares pqm_wipe. */"}


def heading(title: str) -> str:
    return f"/* ---- {title} ".ljust(WIDTH - 3, "-") + " */"


def filled(header: str, text: str) -> str:
    lines = [MARK, "/* clang-format off */"]
    if bounds := _BOUNDS.get(header):
        lines += [
            "",
            *(
                f"#define {wording.macro(each)} {each:d}".ljust(36) + f"/* {each.why} */"
                for each in bounds
            ),
        ]
    for group in (group for group in GROUPS if group.header == header):
        lines += ["", heading(f"The group {group.name}")]
        for kernel in group.kernels:
            declaration = _PUBLIC.get(kernel.symbol, f"{wording.prototype(kernel)};")
            lines += ["", *comment_block(wording.contract(kernel)), declaration]
    return text[: text.index(MARK)] + "\n".join([*lines, "", "#endif", ""])
