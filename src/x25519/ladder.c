/* SPDX-License-Identifier: Apache-2.0 */
/* RFC 7748 section 5: the Montgomery ladder. */
#include "../common/secret.h"
#include "curve.h"

/* The scalar's last bit is clear, so there is no swap to undo at the end. */
PQM_NOINLINE void pqm_curve_ladder(pqm_field x_z[2], const pqm_field *scalar, const pqm_field *u)
{
    pqm_ladder points;
    unsigned last_bit = 0;

    pqm_wipe(&points, sizeof points);
    points.x2.words[0] = points.z3.words[0] = 1;
    pqm_copy(&points.x3, u, sizeof *u);
    pqm_copy(&points.u, u, sizeof *u);
    for (unsigned i = 255; i-- > 0;) {
        const unsigned bit = pqm_opaque((unsigned)(scalar->words[i >> 5] >> (i & 31)) & 1);

        pqm_field_ladder_step(&points, bit ^ last_bit);
        last_bit = bit;
    }
    pqm_copy(x_z, &points, 2 * sizeof *x_z);
}
