/* The field modulo 2^255 - 19 on 32-bit words. 2^256 is 38, and 2^255 is 19. */
#include "../../x25519/field.h"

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
    unsigned carry = 19 & pqm_opaque(0 - flag);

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

#ifndef PQM_TUNED_FIELD

#include "wide.h"

/* a += small. In: the sum is below 2^256. */
static void add_small(pqm_field *a, uint32_t small)
{
    uint64_t carry = small;

    for (size_t i = 0; i < 8; i++, carry >>= 32) {
        carry += a->words[i];
        a->words[i] = (uint32_t)carry;
    }
}

/* Folds what lies from bit 255 up, `above` being the part from bit 256. In: above < 2^26. */
static void fold(pqm_field *a, uint32_t above)
{
    const uint32_t top = above << 1 | a->words[7] >> 31;

    a->words[7] &= ~TOP_BIT;
    add_small(a, 19 * top);
}

void pqm_field_add_multiple(pqm_field *out, const pqm_field *a, const pqm_field *b, uint32_t factor)
{
    uint64_t carry = 0;

    for (size_t i = 0; i < 8; i++, carry >>= 32) {
        carry += a->words[i] + wide_product(factor, b->words[i]);
        out->words[i] = (uint32_t)carry;
    }
    fold(out, (uint32_t)carry);
}

void pqm_field_multiply(pqm_field *out, const pqm_field *a, const pqm_field *b)
{
    pqm_field halves[2];

    pqm_wipe(&halves[0], sizeof halves[0]);
    for (size_t i = 0; i < 8; i++) {
        uint64_t carry = 0;

        for (size_t j = 0; j < 8; j++, carry >>= 32) {
            uint32_t *word = &halves[(i + j) >> 3].words[(i + j) & 7];

            carry += *word + wide_product(a->words[i], b->words[j]);
            *word = (uint32_t)carry;
        }
        halves[1].words[i] = (uint32_t)carry;
    }
    pqm_field_add_multiple(out, &halves[0], &halves[1], 38);
}

void pqm_field_square(pqm_field *out, const pqm_field *a)
{
    pqm_field_multiply(out, a, a);
}

/* a + 4p - b, with 4p = 2^257 - 76 spread over the words so that none goes below zero. */
void pqm_field_subtract(pqm_field *out, const pqm_field *a, const pqm_field *b)
{
    uint64_t carry = 0;

    for (size_t i = 0; i < 8; i++, carry >>= 32) {
        carry += (UINT64_C(1) << 33) - (i == 0 ? 76 : 2) + a->words[i] - b->words[i];
        out->words[i] = (uint32_t)carry;
    }
    fold(out, (uint32_t)carry);
}

void pqm_field_butterfly(pqm_field *a, pqm_field *b)
{
    pqm_field difference;

    pqm_field_subtract(&difference, a, b);
    pqm_field_add_multiple(a, a, b, 1);
    pqm_copy(b, &difference, sizeof difference);
}

void pqm_field_swap_if(pqm_field *a, pqm_field *b, unsigned flag)
{
    pqm_field was_a;

    pqm_copy(&was_a, a, sizeof was_a);
    pqm_copy_if_equal((uint8_t *)a, (const uint8_t *)b, sizeof *a, flag ^ 1);
    pqm_copy_if_equal((uint8_t *)b, (const uint8_t *)&was_a, sizeof *b, flag ^ 1);
}

void pqm_field_look_up(pqm_field *out, const PQM_FLASH pqm_field *table, unsigned index)
{
    uint8_t entry[sizeof *out];

    pqm_wipe(out, sizeof *out);
    for (unsigned i = 0; i < 8; i++) {
        pqm_copy_constant(entry, (const PQM_FLASH uint8_t *)&table[i], sizeof entry);
        pqm_copy_if_equal((uint8_t *)out, entry, sizeof entry, index ^ i);
    }
}

#endif

#if !defined(PQM_TUNED_FIELD) || defined(PQM_PLAIN_LADDER_STEP)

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
