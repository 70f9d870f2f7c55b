# SPDX-License-Identifier: Apache-2.0
"""The table of multiples of the base point for src/x25519/base.c, from RFC 7748 section 4.1."""

from pqspec.standards.rfc7748 import A24, P

D = -A24 * pow(A24 + 1, -1, P) % P
ORDER = 2**252 + 0x14DEF9DEA2F79CD65812631A5CF5D3ED

Point = tuple[int, int]


def _base() -> Point:
    """u = 9 is y = 4/5. Either x will do, since only u comes out."""
    y = 4 * pow(5, -1, P) % P
    square = (y * y - 1) * pow(D * y * y + 1, -1, P) % P
    x = pow(square, (P + 3) // 8, P)
    return (x if x * x % P == square else x * pow(2, (P - 1) // 4, P) % P), y


def _add(a: Point, b: Point) -> Point:
    (x1, y1), (x2, y2) = a, b
    cross = D * x1 * x2 * y1 * y2
    return (
        (x1 * y2 + x2 * y1) * pow(1 + cross, -1, P) % P,
        (y1 * y2 + x1 * x2) * pow(1 - cross, -1, P) % P,
    )


def _element(value: int) -> str:
    return "{{" + ", ".join(f"{value >> 32 * i & 0xFFFFFFFF:#010x}" for i in range(8)) + "}}"


def _row(point: Point) -> str:
    """Halving the usual (y + x, y - x, 2dxy) saves the doubling of z in each addition."""
    multiples, twice, half = [point], _add(point, point), pow(2, -1, P)
    while len(multiples) < 8:
        multiples.append(_add(multiples[-1], twice))
    entries = [((y + x) * half, (y - x) * half, D * x * y) for x, y in multiples]
    parts = (
        ",\n   ".join(_element(value % P) for value in part) for part in zip(*entries, strict=True)
    )
    return " {{" + "},\n  {".join(parts) + "}},"


def table() -> str:
    rows, point = [], _base()
    for _ in range(16):
        rows.append(_row(point))
        for _ in range(16):
            point = _add(point, point)
    body = "\n".join(rows)
    return f"""#include "curve.h"

/* (order - 1) / 2 + 2^255. */
static const PQM_FLASH pqm_field base_recoding =
    {_element((ORDER - 1) // 2 + 2**255)};

/* [row][part][i] is of the point (2i + 1) 2^(16 row) B: (y + x) / 2, (y - x) / 2 and dxy. */
static const PQM_FLASH pqm_field base_table[16][3][8] = {{
{body}
}};
"""
