# SPDX-License-Identifier: Apache-2.0
"""The portable back end's tables."""

from gen import keccak, mldsa, mlkem
from gen.core.emit import c_rows


def keccak_tables() -> str:
    halves = ([keccak.dealt(each, half, 2) for half in (0, 1)] for each in keccak.ROUND_CONSTANTS)
    constants = [f"{{{even:#010x}, {odd:#010x}}}" for even, odd in halves]
    planes = []
    for y in range(5):
        lanes = [keccak.SOURCE[x, y] for x in range(5)]
        moves = ", ".join(f"MOVE(h, {lane[0]}, {lane[1]}, {keccak.RHO[lane]})" for lane in lanes)
        planes.append(f"    PLANE(h, {y}, {moves})")
    rho_pi = " \\\n".join(["#define KECCAK_RHO_PI(PLANE, MOVE, h)", *planes])
    short = [
        f"{c & 0xFFFF | (c >> 31 & 1) << 2 | c >> 63 << 4:#06x}" for c in keccak.ROUND_CONSTANTS
    ]
    moved_to = {source: place for place, source in keccak.SOURCE.items()}
    cycle, lane, swaps = [], (1, 0), 0
    for _ in range(24):
        swap, distance = divmod(keccak.RHO[lane], 32)
        lane, swaps = moved_to[lane], swaps ^ swap
        cycle.append(f"{{{2 * lane[0] + 10 * lane[1] + swaps:2}, {distance:2}}}")
    return f"""#include "../../kernels/keccak.h"

#ifdef PQM_TINY

/* The round constants' low 16 bits, with bit 31 at bit 2 and bit 63 at bit 4. */
static const PQM_FLASH uint16_t keccak_short_constants[24] = {{
{c_rows(short, 12)}
}};

/* Where pi takes lane (1, 0), then the lane that was there, and so on. Each has the word 2x + 10y,
 * plus 1 if an odd number of rho's distances so far are over 32; and its own distance modulo 32,
 * which is never 0. */
static const PQM_FLASH uint8_t keccak_cycle[24][2] = {{
{c_rows(cycle, 8)}
}};

#else

/* The even bits of each, and the odd ones. */
static const PQM_FLASH uint32_t keccak_round_constants[24][2] = {{
{c_rows(constants, 3)}
}};

/* Half h of each plane after rho and pi. MOVE(h, x, y, bits) is lane (x, y), rotated by `bits`. */
{rho_pi}

#endif
"""


def kem_tables() -> str:
    zetas = [f"{mlkem.plantard(mlkem.zeta(i)):#010x}" for i in range(128)]
    return f"""#include "kem_field.h"

const PQM_FLASH uint32_t pqm_kem_zetas[128] = {{
{c_rows(zetas, 8)}
}};

const PQM_FLASH uint32_t pqm_kem_one = {mlkem.plantard(1):#010x};
const PQM_FLASH uint32_t pqm_kem_scale = {mlkem.plantard(mlkem.SCALE):#010x};
const PQM_FLASH uint32_t pqm_kem_unshrink = {mlkem.plantard(-1 << 32):#010x};
"""


def dsa_tables() -> str:
    zetas = [f"{mldsa.centred(mldsa.zeta(i) << 32):8}" for i in range(256)]
    # After two layers, quarter n is the polynomial modulo X^64 - roots[n].
    roots = [sign * mldsa.zeta(block) for block in (2, 3) for sign in (1, -1)]
    factors = [", ".join(str(mldsa.centred(root**m << 32)) for m in range(4)) for root in roots]
    return f"""#include "dsa_field.h"

#ifdef PQM_TINY
const PQM_FLASH int32_t pqm_dsa_zeta_factors[32] = {{
{c_rows(zetas[:16] + zetas[::16], 8)}
}};
#else
const PQM_FLASH int32_t pqm_dsa_zetas[256] = {{
{c_rows(zetas, 8)}
}};
#endif

const PQM_FLASH int32_t pqm_dsa_quarter_factors[4][4] = {{
{c_rows([f"{{{row}}}" for row in factors], 1)}
}};
"""
