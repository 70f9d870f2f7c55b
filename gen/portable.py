# SPDX-License-Identifier: Apache-2.0
"""The portable back end's tables."""

from collections.abc import Sequence

from gen import keccak, mldsa, mlkem
from gen.core.emit import rows


def _rows(items: Sequence[str], width: int) -> str:
    return "\n".join(f"    {row}," for row in rows(items, width))


def keccak_tables() -> str:
    halves = ([keccak.dealt(each, half, 2) for half in (0, 1)] for each in keccak.ROUND_CONSTANTS)
    constants = [f"{{{even:#010x}, {odd:#010x}}}" for even, odd in halves]
    planes = []
    for y in range(5):
        lanes = [keccak.SOURCE[x, y] for x in range(5)]
        moves = ", ".join(f"MOVE(h, {lane[0]}, {lane[1]}, {keccak.RHO[lane]})" for lane in lanes)
        planes.append(f"    PLANE(h, {y}, {moves})")
    rho_pi = " \\\n".join(["#define KECCAK_RHO_PI(PLANE, MOVE, h)", *planes])
    return f"""#include "../../kernels/keccak.h"

/* The even bits of each, and the odd ones. */
static const PQM_FLASH uint32_t keccak_round_constants[24][2] = {{
{_rows(constants, 3)}
}};

/* Half h of each plane after rho and pi. MOVE(h, x, y, bits) is lane (x, y), rotated by `bits`. */
{rho_pi}
"""


def kem_tables() -> str:
    zetas = [f"{mlkem.plantard(mlkem.zeta(i)):#010x}" for i in range(128)]
    return f"""#include "kem_field.h"

const PQM_FLASH uint32_t pqm_kem_zetas[128] = {{
{_rows(zetas, 8)}
}};

const PQM_FLASH uint32_t pqm_kem_one = {mlkem.plantard(1):#010x};
const PQM_FLASH uint32_t pqm_kem_scale = {mlkem.plantard(pow(128, -1, mlkem.Q)):#010x};
const PQM_FLASH uint32_t pqm_kem_unshrink = {mlkem.plantard(-1 << 32):#010x};
"""


def dsa_tables() -> str:
    zetas = [f"{mldsa.centred(mldsa.zeta(i) << 32):8}" for i in range(256)]
    # After two layers, quarter n is the polynomial modulo X^64 - roots[n].
    roots = [sign * mldsa.zeta(block) for block in (2, 3) for sign in (1, -1)]
    factors = [", ".join(str(mldsa.centred(root**m << 32)) for m in range(4)) for root in roots]
    return f"""#include "dsa_field.h"

const PQM_FLASH int32_t pqm_dsa_zetas[256] = {{
{_rows(zetas, 8)}
}};

const PQM_FLASH int32_t pqm_dsa_quarter_factors[4][4] = {{
{_rows([f"{{{row}}}" for row in factors], 1)}
}};
"""
