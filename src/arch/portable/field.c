/* SPDX-License-Identifier: Apache-2.0 */
/* The field modulo 2^255 - 19 on 32-bit words. 2^256 is 38, and 2^255 is 19. */
#include "../../kernels/field.h"

#include "../../common/secret.h"

#define TOP_BIT UINT32_C(0x80000000)

void pqm_field_from_bytes(pqm_field *out, const uint8_t bytes[32])
{
    for (size_t i = 0; i < 8; i++, bytes += 4)
        out->words[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                        (uint32_t)bytes[3] << 24;
    out->words[7] &= ~TOP_BIT;
}

/* Takes off the top bit, and adds 19 if `flag` is 1. It works in bytes, because clang compiles a
 * 64-bit sum for a 16-bit chip into jumps. */
static void wrap_bytes(uint8_t bytes[32], unsigned flag)
{
    unsigned carry = 19 & pqm_mask(flag);

    bytes[31] &= 0x7f;
    for (size_t i = 0; i < 32; i++, carry >>= 8) {
        carry += bytes[i];
        bytes[i] = (uint8_t)carry;
    }
}

/* Wrapped once, a is below 2p. It is p or more just when a + 19 reaches 2^255, and is then what is
 * left. */
void pqm_field_to_bytes(uint8_t bytes[32], const pqm_field *a)
{
    unsigned carry = 19;

    for (size_t i = 0; i < 32; i++)
        bytes[i] = (uint8_t)(a->words[i >> 2] >> 8 * (i & 3));
    wrap_bytes(bytes, bytes[31] >> 7);
    for (size_t i = 0; i < 31; i++)
        carry = (carry + bytes[i]) >> 8;
    wrap_bytes(bytes, (carry + bytes[31]) >> 7);
    bytes[31] &= 0x7f;
}

#ifdef PQM_FIELD_BY_PORTABLE

#include "wide.h"

/* Products are made of limbs: words, or half-words on a core with no safe wide multiplication. */
#if PQM_WIDE_MULTIPLY
typedef uint32_t limb;
typedef uint64_t two_limbs;
#define LIMB_BITS 32
#else
typedef uint16_t limb;
typedef uint32_t two_limbs;
#define LIMB_BITS 16
#endif
#define LIMBS ((size_t)256 / LIMB_BITS)
#define LIMBS_IN_WORD ((size_t)32 / LIMB_BITS)

static void split(limb limbs[LIMBS], const pqm_field *a)
{
    PQM_UNROLL(16)
    for (size_t i = 0; i < LIMBS; i++)
        limbs[i] = (limb)(a->words[i / LIMBS_IN_WORD] >> LIMB_BITS * (i % LIMBS_IN_WORD));
}

/* Each sum below is reduced in one pass. Its top limb is summed first, and what that has from bit
 * 255 up enters at the bottom, times 19. The rest has room for the carry that comes back. */

static void reduce(pqm_field *out, limb product[2 * LIMBS])
{
    const two_limbs top = product[LIMBS - 1] + (two_limbs)38 * product[2 * LIMBS - 1];
    two_limbs carry = 19 * (top >> (LIMB_BITS - 1));

    PQM_UNROLL(16)
    for (size_t i = 0; i < LIMBS - 1; i++, carry >>= LIMB_BITS) {
        carry += product[i] + (two_limbs)38 * product[LIMBS + i];
        product[i] = (limb)carry;
    }
    product[LIMBS - 1] = (limb)(((limb)(top << 1) >> 1) + carry);
    PQM_UNROLL(8)
    for (size_t i = 0; i < 8; i++) {
        const limb *limbs = product + LIMBS_IN_WORD * i;

        out->words[i] = limbs[0] | (uint32_t)limbs[LIMBS_IN_WORD - 1] << (32 - LIMB_BITS);
    }
}

/* sum += factor * b, where sum[count] is only written. */
static inline void add_row(limb *sum, const limb *b, size_t count, limb factor)
{
    two_limbs carry = 0;

    PQM_UNROLL(16)
    for (size_t i = 0; i < count; i++, carry >>= LIMB_BITS) {
        carry += sum[i] + (two_limbs)factor * b[i];
        sum[i] = (limb)carry;
    }
    sum[count] = (limb)carry;
}

/* Apart, so that the compiler does not try to hold all of b in registers. */
static PQM_NOINLINE void add_full_row(limb *sum, const limb b[LIMBS])
{
    add_row(sum, b, LIMBS, sum[LIMBS]);
}

/* a's limbs wait in the top half of the product, until each row replaces one. */
void pqm_field_multiply(pqm_field *out, const pqm_field *a, const pqm_field *b)
{
    limb product[2 * LIMBS], y[LIMBS];

    pqm_wipe(product, sizeof y);
    split(product + LIMBS, a);
    split(y, b);
    for (limb *row = product; row != product + LIMBS; row++)
        add_full_row(row, y);
    reduce(out, product);
}

#ifdef PQM_SMALL

void pqm_field_square(pqm_field *out, const pqm_field *a)
{
    pqm_field_multiply(out, a, a);
}

#else

/* Twice the products of two different limbs, and then the limbs' squares. */
void pqm_field_square(pqm_field *out, const pqm_field *a)
{
    limb product[2 * LIMBS], x[LIMBS];
    two_limbs carry = 0;

    pqm_wipe(product, sizeof x);
    split(x, a);
    PQM_UNROLL(16)
    for (size_t i = 0; i < LIMBS; i++)
        add_row(product + 2 * i + 1, x + i + 1, LIMBS - 1 - i, x[i]);
    PQM_UNROLL(16)
    for (size_t i = 0; i < LIMBS; i++) {
        const two_limbs square = (two_limbs)x[i] * x[i];

        carry += (limb)square + (two_limbs)2 * product[2 * i];
        product[2 * i] = (limb)carry;
        carry = (carry >> LIMB_BITS) + (square >> LIMB_BITS) + (two_limbs)2 * product[2 * i + 1];
        product[2 * i + 1] = (limb)carry;
        carry >>= LIMB_BITS;
    }
    reduce(out, product);
}

#endif

void pqm_field_add_multiple(pqm_field *out, const pqm_field *a, const pqm_field *b, uint32_t factor)
{
    const uint64_t top = a->words[7] + wide_product(factor, b->words[7]);
    uint32_t carry = 19 * pqm_opaque32((uint32_t)(top >> 31));

    for (size_t i = 0; i < 7; i++) {
        const uint64_t sum = wide_product(factor, b->words[i]) + a->words[i] + carry;

        out->words[i] = (uint32_t)sum;
        carry = (uint32_t)(sum >> 32);
    }
    out->words[7] = ((uint32_t)top & ~TOP_BIT) + carry;
}

static void add(pqm_field *out, const pqm_field *a, const pqm_field *b)
{
    const uint64_t top = (uint64_t)a->words[7] + b->words[7];
    uint32_t carry = 19 * pqm_opaque32((uint32_t)(top >> 31));

    for (size_t i = 0; i < 7; i++) {
        const uint64_t sum = (uint64_t)a->words[i] + b->words[i] + carry;

        out->words[i] = (uint32_t)sum;
        carry = (uint32_t)(sum >> 32);
    }
    out->words[7] = ((uint32_t)top & ~TOP_BIT) + carry;
}

/* a + 4p - b, with 4p = 2^257 - 76 spread over the words so that none goes below zero. */
void pqm_field_subtract(pqm_field *out, const pqm_field *a, const pqm_field *b)
{
    const uint64_t spread = (UINT64_C(1) << 33) - 2, top = spread + a->words[7] - b->words[7];
    int32_t carry = 19 * (int32_t)pqm_opaque32((uint32_t)(top >> 31)) - 74;

    for (size_t i = 0; i < 7; i++) {
        const uint64_t sum = spread + a->words[i] - b->words[i] + (uint64_t)carry;

        out->words[i] = (uint32_t)sum;
        carry = (int32_t)(sum >> 32);
    }
    out->words[7] = ((uint32_t)top & ~TOP_BIT) + (uint32_t)carry;
}

void pqm_field_butterfly(pqm_field *a, pqm_field *b)
{
    pqm_field was_b;

    for (size_t i = 0; i < 8; i++)
        was_b.words[i] = b->words[i];
    pqm_field_subtract(b, a, b);
    add(a, a, &was_b);
}

void pqm_field_swap_if(pqm_field *a, pqm_field *b, unsigned flag)
{
    const uint32_t mask = pqm_mask32(flag);

    for (size_t i = 0; i < 8; i++) {
        const uint32_t difference = (a->words[i] ^ b->words[i]) & mask;

        a->words[i] ^= difference;
        b->words[i] ^= difference;
    }
}

void pqm_field_look_up(pqm_field *out, const PQM_FLASH pqm_field *table, unsigned index)
{
    pqm_wipe(out, sizeof *out);
    for (unsigned entry = 0; entry < 8; entry++) {
        const uint32_t mask = pqm_mask32(pqm_is_below(index ^ entry, 1));

        for (size_t i = 0; i < 8; i++)
            out->words[i] |= table[entry].words[i] & mask;
    }
}

#endif

#ifdef PQM_LADDER_BY_PORTABLE

#define A24 UINT32_C(121665)

/* The sum is the same whichever point is which, so the swap can wait until it has been begun. */
void pqm_field_ladder_step(pqm_ladder *p, unsigned swap)
{
    pqm_field_butterfly(&p->x2, &p->z2); /* A, B */
    pqm_field_butterfly(&p->x3, &p->z3); /* C, D */
    pqm_field_multiply(&p->da, &p->z3, &p->x2);
    pqm_field_multiply(&p->cb, &p->x3, &p->z2);
    pqm_field_swap_if(&p->x2, &p->x3, swap);
    pqm_field_swap_if(&p->z2, &p->z3, swap);
    pqm_field_butterfly(&p->da, &p->cb);
    pqm_field_square(&p->x3, &p->da);
    pqm_field_square(&p->cb, &p->cb);
    pqm_field_multiply(&p->z3, &p->cb, &p->u);
    pqm_field_square(&p->x2, &p->x2);           /* AA */
    pqm_field_square(&p->z2, &p->z2);           /* BB */
    pqm_field_subtract(&p->da, &p->x2, &p->z2); /* E */
    pqm_field_multiply(&p->x2, &p->x2, &p->z2);
    pqm_field_add_multiple(&p->z2, &p->z2, &p->da, A24 + 1); /* AA + a24 E */
    pqm_field_multiply(&p->z2, &p->z2, &p->da);
}

#endif
