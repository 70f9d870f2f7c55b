/* SPDX-License-Identifier: Apache-2.0 */
/* Multiples of the base point: by the ladder, or from a table, on the Edwards
 * curve that is equivalent to Curve25519 (RFC 7748 section 4.1). */
#include "../common/secret.h"
#include "curve.h"

#if !PQM_X25519_TABLE

void pqm_curve_base(pqm_field x_z[2], pqm_field *scalar)
{
    pqm_wipe(x_z, sizeof *x_z);
    x_z->words[0] = 9;
    pqm_curve_ladder(x_z, scalar, x_z);
}

#else

#include "base_table.h"

/* Extended coordinates, as in RFC 8032 section 5.1.4. */
typedef struct {
    pqm_field x, y, z, t;
} point;

/* The last step of RFC 8032's addition and doubling: X = E F, Y = G H, Z = F G and T = E H. `from`
 * holds E, F, G and H. Only an addition reads T, so it is computed only if one comes next. */
static void combine(point *p, const pqm_field from[4], int adds_next)
{
    pqm_field_multiply(&p->x, &from[0], &from[1]);
    pqm_field_multiply(&p->y, &from[2], &from[3]);
    pqm_field_multiply(&p->z, &from[1], &from[2]);
    if (adds_next)
        pqm_field_multiply(&p->t, &from[0], &from[3]);
}

static void double_point(point *p, int adds_next)
{
    pqm_field parts[4], *e = &parts[0], *f = &parts[1], *g = &parts[2], *h = &parts[3];

    pqm_field_square(h, &p->x);
    pqm_field_square(g, &p->y);
    pqm_field_butterfly(h, g);
    pqm_field_add_multiple(e, &p->x, &p->y, 1);
    pqm_field_square(e, e);
    pqm_field_subtract(e, h, e);
    pqm_field_square(f, &p->z);
    pqm_field_add_multiple(f, g, f, 2);
    combine(p, parts, adds_next);
}

/* Adds (2 * digit - 15) times a row's point. To negate an entry is to swap its first two parts, and
 * to negate its third, which swaps F and G. */
static void add_entry(point *p, const PQM_FLASH pqm_field (*row)[8], unsigned digit)
{
    const unsigned negative = pqm_is_below(digit, 8), index = (digit ^ pqm_mask(negative)) & 7;
    pqm_field parts[4], *e = &parts[0], *f = &parts[1], *g = &parts[2], *h = &parts[3];

    pqm_field_look_up(h, row[0], index);
    pqm_field_look_up(e, row[1], index);
    pqm_field_swap_if(h, e, negative);
    pqm_field_butterfly(&p->y, &p->x);
    pqm_field_multiply(h, h, &p->y);
    pqm_field_multiply(e, e, &p->x);
    pqm_field_butterfly(h, e);

    pqm_field_look_up(f, row[2], index);
    pqm_field_multiply(f, f, &p->t);
    pqm_copy(g, &p->z, sizeof *g);
    pqm_field_butterfly(g, f);
    pqm_field_swap_if(g, f, negative);
    combine(p, parts, 1);
}

/* The scalar plus the group's order is odd, so it is a sum of 64 odd digits from -15 to 15, with no
 * zero to treat apart. Digit d is 2n - 15, for a half-byte n of scalar / 2 + base_recoding. */
static void recode(pqm_field *scalar)
{
    uint32_t high = 0; /* By halves: clang compiles a 64-bit sum for a 16-bit chip into jumps. */

    for (size_t i = 0; i < 8; i++) {
        const uint32_t a = scalar->words[i] >> 1 | (i < 7 ? scalar->words[i + 1] << 31 : 0);
        const uint32_t b = base_recoding.words[i];
        const uint32_t low = (a & 0xffff) + (b & 0xffff) + (high >> 16);

        high = (a >> 16) + (b >> 16) + (low >> 16);
        scalar->words[i] = high << 16 | (low & 0xffff);
    }
}

/* A row of the table serves four digits, with four doublings between them. */
PQM_NOINLINE void pqm_curve_base(pqm_field x_z[2], pqm_field *scalar)
{
    point p;

    pqm_wipe(&p, sizeof p);
    p.y.words[0] = p.z.words[0] = 1;
    recode(scalar);
    for (unsigned place = 4; place-- > 0;) {
        for (unsigned row = 0; row < 16; row++) {
            const uint32_t digits = scalar->words[row >> 1] >> 16 * (row & 1);

            add_entry(&p, base_table[row], (unsigned)(digits >> 4 * place) & 15);
        }
        for (unsigned i = 0; place > 0 && i < 4; i++)
            double_point(&p, i == 3);
    }
    pqm_field_butterfly(&p.z, &p.y); /* u = (1 + y) / (1 - y) */
    pqm_copy(&x_z[0], &p.z, sizeof p.z);
    pqm_copy(&x_z[1], &p.y, sizeof p.y);
}

#endif
