/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/rv32/field.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* X25519's field, the integers modulo p = 2^255 - 19 (RFC 7748 section 4.1).
 *
 * An element is any number below 2^256, as eight words, lowest first. There is no carry flag. So
 * a sum has two words, `high` and `low`: each note `low += x` starts an ADD, then an SLTU that
 * finds its carry, and then an ADD of that to `high`, if there is one yet. At the end `low` is a
 * word of the result, and `high` is the next word's `carry`. A product and two words always fit.
 *
 * Products. P, a full product of 16 words, is summed in rows. A row's finished words go to the
 * stack, and the rest stay in registers for the next. A product of two words costs 12 cycles on
 * CV32E40P: 6 to multiply, and 6 to add with two carries.
 *
 * Reduction. 2^255 is 19, and 2^256 is 38. Every result needs just one chain of carries, because
 * its top word is worked out first. What that has from bit 255 up, k, starts the chain, as 19 k.
 * The top word then has 31 bits, and room for the chain's end.
 *
 * Choices are made with masks, and no branch or address depends on them. */
#include "../../common/config.h"

#ifdef PQM_FIELD_BY_RV32
#include "asm.inc"

/* The contract, from the table:
 * void pqm_field_add_multiple(pqm_field *out, const pqm_field *a, const pqm_field *b,
 *                             uint32_t factor)
 * out = a + factor * b.
 * In:      0 <= factor < 2^17
 * Out:     out is right modulo p
 * Memory:  reads a, b; writes out
 *          a may be out
 *          b may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a, b
 * Twin:    src/arch/portable/field.c */
/* One chain of carries, with a product in each word.
 * Arguments:  a0 = out, a1 = a, a2 = b, a3 = factor.
 * Destroys a4-a7, t0. Saves no register. No stack. */
function pqm_field_add_multiple
    lw a4, 28(a2)                       /* b[7] */
    lw a5, 28(a1)                       /* a[7] */
    mulhu a6, a4, a3                    /* (high, low) = b[7] * factor */
    mul a4, a4, a3
    add a4, a4, a5                      /* low += a[7] */
    sltu a5, a4, a5
    add a6, a6, a5
    slli a6, a6, 1
    srli a5, a4, 31
    or a6, a6, a5                       /* k = bits 255 and up */
    li a5, 19
    mul a6, a6, a5                      /* carry = 19 k */
    slli a4, a4, 1
    srli a4, a4, 1                      /* top = the 31 bits below k */
    lw a5, 0(a2)                        /* b[0] */
    lw a7, 0(a1)                        /* a[0] */
    mulhu t0, a5, a3                    /* (high, low) = b[0] * factor */
    mul a5, a5, a3
    add a5, a5, a7                      /* low += a[0] */
    sltu a7, a5, a7
    add t0, t0, a7
    add a5, a5, a6                      /* low += carry */
    sltu a6, a5, a6
    add t0, t0, a6
    sw a5, 0(a0)                        /* out[0] */
    lw a5, 4(a2)                        /* b[1] */
    lw a6, 4(a1)                        /* a[1] */
    mulhu a7, a5, a3                    /* (high, low) = b[1] * factor */
    mul a5, a5, a3
    add a5, a5, a6                      /* low += a[1] */
    sltu a6, a5, a6
    add a7, a7, a6
    add a5, a5, t0                      /* low += carry */
    sltu a6, a5, t0
    add a7, a7, a6
    sw a5, 4(a0)                        /* out[1] */
    lw a5, 8(a2)                        /* b[2] */
    lw a6, 8(a1)                        /* a[2] */
    mulhu t0, a5, a3                    /* (high, low) = b[2] * factor */
    mul a5, a5, a3
    add a5, a5, a6                      /* low += a[2] */
    sltu a6, a5, a6
    add t0, t0, a6
    add a5, a5, a7                      /* low += carry */
    sltu a6, a5, a7
    add t0, t0, a6
    sw a5, 8(a0)                        /* out[2] */
    lw a5, 12(a2)                       /* b[3] */
    lw a6, 12(a1)                       /* a[3] */
    mulhu a7, a5, a3                    /* (high, low) = b[3] * factor */
    mul a5, a5, a3
    add a5, a5, a6                      /* low += a[3] */
    sltu a6, a5, a6
    add a7, a7, a6
    add a5, a5, t0                      /* low += carry */
    sltu a6, a5, t0
    add a7, a7, a6
    sw a5, 12(a0)                       /* out[3] */
    lw a5, 16(a2)                       /* b[4] */
    lw a6, 16(a1)                       /* a[4] */
    mulhu t0, a5, a3                    /* (high, low) = b[4] * factor */
    mul a5, a5, a3
    add a5, a5, a6                      /* low += a[4] */
    sltu a6, a5, a6
    add t0, t0, a6
    add a5, a5, a7                      /* low += carry */
    sltu a6, a5, a7
    add t0, t0, a6
    sw a5, 16(a0)                       /* out[4] */
    lw a5, 20(a2)                       /* b[5] */
    lw a6, 20(a1)                       /* a[5] */
    mulhu a7, a5, a3                    /* (high, low) = b[5] * factor */
    mul a5, a5, a3
    add a5, a5, a6                      /* low += a[5] */
    sltu a6, a5, a6
    add a7, a7, a6
    add a5, a5, t0                      /* low += carry */
    sltu a6, a5, t0
    add a7, a7, a6
    sw a5, 20(a0)                       /* out[5] */
    lw a5, 24(a2)                       /* b[6] */
    lw a6, 24(a1)                       /* a[6] */
    mulhu t0, a5, a3                    /* (high, low) = b[6] * factor */
    mul a5, a5, a3
    add a5, a5, a6                      /* low += a[6] */
    sltu a6, a5, a6
    add t0, t0, a6
    add a5, a5, a7                      /* low += carry */
    sltu a6, a5, a7
    add t0, t0, a6
    sw a5, 24(a0)                       /* out[6] */
    add a4, a4, t0                      /* top + carry */
    sw a4, 28(a0)                       /* out[7] */
    ret
end pqm_field_add_multiple

/* The contract, from the table:
 * void pqm_field_subtract(pqm_field *out, const pqm_field *a, const pqm_field *b)
 * out = a - b.
 * Out:     out is right modulo p
 * Memory:  reads a, b; writes out
 *          a may be out
 *          b may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a, b
 * Twin:    src/arch/portable/field.c */
/* The difference's top word is folded as its complement, ~a[7] + b[7] = less + k 2^31. That
 * leaves ~less on top, whose bit 31 is set, and 19 k to borrow from the bottom. So the chain
 * only ever borrows, and the result is never negative.
 * Arguments:  a0 = out, a1 = a, a2 = b.
 * Destroys a3-a7, t0-t2. Saves no register. No stack. */
function pqm_field_subtract
    lw a3, 28(a1)                       /* a[7] */
    lw a4, 28(a2)                       /* b[7] */
    not a5, a3
    add a5, a5, a4                      /* ~a[7] + b[7] */
    sltu a3, a3, a4                     /* its carry */
    slli a3, a3, 1
    srli a4, a5, 31
    or a3, a3, a4                       /* k = bits 255 and up */
    li a4, 19
    mul a3, a3, a4                      /* borrow = 19 k */
    slli a5, a5, 1
    srli a5, a5, 1                      /* less = the 31 bits below k */
    lw a4, 0(a1)                        /* a[0] */
    lw a6, 0(a2)                        /* b[0] */
    lw a7, 4(a1)                        /* a[1] */
    lw t0, 4(a2)                        /* b[1] */
    sub t1, a4, a6                      /* a[0] - b[0] */
    sub t2, t1, a3                      /* minus borrow */
    sw t2, 0(a0)                        /* out[0] */
    sltu a4, a4, a6
    sltu t1, t1, a3
    add a4, a4, t1                      /* borrow = those of both subtractions */
    lw a3, 8(a1)                        /* a[2] */
    lw a6, 8(a2)                        /* b[2] */
    sub t1, a7, t0                      /* a[1] - b[1] */
    sub t2, t1, a4                      /* minus borrow */
    sw t2, 4(a0)                        /* out[1] */
    sltu a7, a7, t0
    sltu t1, t1, a4
    add a7, a7, t1                      /* borrow = those of both subtractions */
    lw a4, 12(a1)                       /* a[3] */
    lw t0, 12(a2)                       /* b[3] */
    sub t1, a3, a6                      /* a[2] - b[2] */
    sub t2, t1, a7                      /* minus borrow */
    sw t2, 8(a0)                        /* out[2] */
    sltu a3, a3, a6
    sltu t1, t1, a7
    add a3, a3, t1                      /* borrow = those of both subtractions */
    lw a6, 16(a1)                       /* a[4] */
    lw a7, 16(a2)                       /* b[4] */
    sub t1, a4, t0                      /* a[3] - b[3] */
    sub t2, t1, a3                      /* minus borrow */
    sw t2, 12(a0)                       /* out[3] */
    sltu a4, a4, t0
    sltu t1, t1, a3
    add a4, a4, t1                      /* borrow = those of both subtractions */
    lw a3, 20(a1)                       /* a[5] */
    lw t0, 20(a2)                       /* b[5] */
    sub t1, a6, a7                      /* a[4] - b[4] */
    sub t2, t1, a4                      /* minus borrow */
    sw t2, 16(a0)                       /* out[4] */
    sltu a6, a6, a7
    sltu t1, t1, a4
    add a6, a6, t1                      /* borrow = those of both subtractions */
    lw a4, 24(a1)                       /* a[6] */
    lw a7, 24(a2)                       /* b[6] */
    sub t1, a3, t0                      /* a[5] - b[5] */
    sub t2, t1, a6                      /* minus borrow */
    sw t2, 20(a0)                       /* out[5] */
    sltu a3, a3, t0
    sltu t1, t1, a6
    add a3, a3, t1                      /* borrow = those of both subtractions */
    sub a6, a4, a7                      /* a[6] - b[6] */
    sub t0, a6, a3                      /* minus borrow */
    sw t0, 24(a0)                       /* out[6] */
    sltu a4, a4, a7
    sltu a6, a6, a3
    add a4, a4, a6                      /* borrow = those of both subtractions */
    not a5, a5
    sub a5, a5, a4                      /* ~less - borrow */
    sw a5, 28(a0)                       /* out[7] */
    ret
end pqm_field_subtract

/* The contract, from the table:
 * void pqm_field_butterfly(pqm_field *a, pqm_field *b)
 * (a, b) <- (a + b, a - b).
 * Out:     a is right modulo p
 *          b is right modulo p
 * Memory:  reads a, b; writes a, b
 *          what it writes overlaps no other argument
 * Secret:  a, b
 * Twin:    src/arch/portable/field.c */
/* The sum's chain of carries runs beside the chain of pqm_field_subtract.
 * Arguments:  a0 = a, a1 = b.
 * Destroys a2-a7, t0-t3. Saves no register. No stack. */
function pqm_field_butterfly
    lw a2, 28(a0)                       /* a[7] */
    lw a3, 28(a1)                       /* b[7] */
    not a4, a2
    add a4, a4, a3                      /* ~a[7] + b[7] */
    sltu a5, a2, a3                     /* its carry */
    slli a5, a5, 1
    srli a6, a4, 31
    or a5, a5, a6                       /* k = bits 255 and up */
    li a6, 19
    mul a5, a5, a6                      /* borrow = 19 k */
    slli a4, a4, 1
    srli a4, a4, 1                      /* less = the 31 bits below k */
    add a2, a2, a3                      /* low = a[7] + b[7] */
    sltu a3, a2, a3
    slli a3, a3, 1
    srli a6, a2, 31
    or a3, a3, a6                       /* k = bits 255 and up */
    li a6, 19
    mul a3, a3, a6                      /* carry = 19 k */
    slli a2, a2, 1
    srli a2, a2, 1                      /* top = the 31 bits below k */
    lw a6, 0(a0)                        /* a[0] */
    lw a7, 0(a1)                        /* b[0] */
    lw t0, 4(a0)                        /* a[1] */
    lw t1, 4(a1)                        /* b[1] */
    add t2, a6, a7                      /* low = a[0] + b[0] */
    sltu t3, t2, a7
    add t2, t2, a3                      /* low += carry */
    sltu a3, t2, a3
    add t3, t3, a3
    sw t2, 0(a0)                        /* the new a[0] */
    sub a3, a6, a7                      /* a[0] - b[0] */
    sub t2, a3, a5                      /* minus borrow */
    sw t2, 0(a1)                        /* the new b[0] */
    sltu a6, a6, a7
    sltu a3, a3, a5
    add a6, a6, a3                      /* borrow = those of both subtractions */
    lw a3, 8(a0)                        /* a[2] */
    lw a5, 8(a1)                        /* b[2] */
    add a7, t0, t1                      /* low = a[1] + b[1] */
    sltu t2, a7, t1
    add a7, a7, t3                      /* low += carry */
    sltu t3, a7, t3
    add t2, t2, t3
    sw a7, 4(a0)                        /* the new a[1] */
    sub a7, t0, t1                      /* a[1] - b[1] */
    sub t3, a7, a6                      /* minus borrow */
    sw t3, 4(a1)                        /* the new b[1] */
    sltu t0, t0, t1
    sltu a7, a7, a6
    add t0, t0, a7                      /* borrow = those of both subtractions */
    lw a6, 12(a0)                       /* a[3] */
    lw a7, 12(a1)                       /* b[3] */
    add t1, a3, a5                      /* low = a[2] + b[2] */
    sltu t3, t1, a5
    add t1, t1, t2                      /* low += carry */
    sltu t2, t1, t2
    add t3, t3, t2
    sw t1, 8(a0)                        /* the new a[2] */
    sub t1, a3, a5                      /* a[2] - b[2] */
    sub t2, t1, t0                      /* minus borrow */
    sw t2, 8(a1)                        /* the new b[2] */
    sltu a3, a3, a5
    sltu t1, t1, t0
    add a3, a3, t1                      /* borrow = those of both subtractions */
    lw a5, 16(a0)                       /* a[4] */
    lw t0, 16(a1)                       /* b[4] */
    add t1, a6, a7                      /* low = a[3] + b[3] */
    sltu t2, t1, a7
    add t1, t1, t3                      /* low += carry */
    sltu t3, t1, t3
    add t2, t2, t3
    sw t1, 12(a0)                       /* the new a[3] */
    sub t1, a6, a7                      /* a[3] - b[3] */
    sub t3, t1, a3                      /* minus borrow */
    sw t3, 12(a1)                       /* the new b[3] */
    sltu a6, a6, a7
    sltu t1, t1, a3
    add a6, a6, t1                      /* borrow = those of both subtractions */
    lw a3, 20(a0)                       /* a[5] */
    lw a7, 20(a1)                       /* b[5] */
    add t1, a5, t0                      /* low = a[4] + b[4] */
    sltu t3, t1, t0
    add t1, t1, t2                      /* low += carry */
    sltu t2, t1, t2
    add t3, t3, t2
    sw t1, 16(a0)                       /* the new a[4] */
    sub t1, a5, t0                      /* a[4] - b[4] */
    sub t2, t1, a6                      /* minus borrow */
    sw t2, 16(a1)                       /* the new b[4] */
    sltu a5, a5, t0
    sltu t1, t1, a6
    add a5, a5, t1                      /* borrow = those of both subtractions */
    lw a6, 24(a0)                       /* a[6] */
    lw t0, 24(a1)                       /* b[6] */
    add t1, a3, a7                      /* low = a[5] + b[5] */
    sltu t2, t1, a7
    add t1, t1, t3                      /* low += carry */
    sltu t3, t1, t3
    add t2, t2, t3
    sw t1, 20(a0)                       /* the new a[5] */
    sub t1, a3, a7                      /* a[5] - b[5] */
    sub t3, t1, a5                      /* minus borrow */
    sw t3, 20(a1)                       /* the new b[5] */
    sltu a3, a3, a7
    sltu t1, t1, a5
    add a3, a3, t1                      /* borrow = those of both subtractions */
    add a5, a6, t0                      /* low = a[6] + b[6] */
    sltu a7, a5, t0
    add a5, a5, t2                      /* low += carry */
    sltu t1, a5, t2
    add a7, a7, t1
    sw a5, 24(a0)                       /* the new a[6] */
    sub a5, a6, t0                      /* a[6] - b[6] */
    sub t1, a5, a3                      /* minus borrow */
    sw t1, 24(a1)                       /* the new b[6] */
    sltu a6, a6, t0
    sltu a5, a5, a3
    add a6, a6, a5                      /* borrow = those of both subtractions */
    not a4, a4
    sub a4, a4, a6                      /* ~less - borrow */
    sw a4, 28(a1)                       /* the new b[7] */
    add a2, a2, a7                      /* top + carry */
    sw a2, 28(a0)                       /* the new a[7] */
    ret
end pqm_field_butterfly

/* The contract, from the table:
 * void pqm_field_swap_if(pqm_field *a, pqm_field *b, unsigned flag)
 * RFC 7748's cswap: swaps a and b if `flag` is 1.
 * In:      0 <= flag <= 1
 * Memory:  reads a, b; writes a, b
 *          what it writes overlaps no other argument
 * Secret:  a, b, flag
 * Twin:    src/arch/portable/field.c */
/* RFC 7748's cswap, on four words a turn.
 * Arguments:  a0 = a, a1 = b, a2 = flag.
 * Destroys a0-a7, t0. Saves no register. No stack. */
function pqm_field_swap_if
    neg a2, a2                          /* mask = 0 - flag */
    addi a3, a0, 32
    .balign 4
1:
    lw a4, 0(a0)                        /* a[0] */
    lw a5, 0(a1)                        /* b[0] */
    lw a6, 4(a0)                        /* a[1] */
    lw a7, 4(a1)                        /* b[1] */
    xor t0, a4, a5
    and t0, t0, a2                      /* dummy = mask & (a[0] ^ b[0]) */
    xor a4, a4, t0                      /* a[0] ^= dummy */
    sw a4, 0(a0)                        /* a[0] */
    xor a5, a5, t0                      /* b[0] ^= dummy */
    sw a5, 0(a1)                        /* b[0] */
    xor a4, a6, a7
    and a4, a4, a2                      /* dummy = mask & (a[1] ^ b[1]) */
    xor a6, a6, a4                      /* a[1] ^= dummy */
    sw a6, 4(a0)                        /* a[1] */
    xor a7, a7, a4                      /* b[1] ^= dummy */
    sw a7, 4(a1)                        /* b[1] */
    lw a4, 8(a0)                        /* a[2] */
    lw a5, 8(a1)                        /* b[2] */
    lw a6, 12(a0)                       /* a[3] */
    lw a7, 12(a1)                       /* b[3] */
    xor t0, a4, a5
    and t0, t0, a2                      /* dummy = mask & (a[2] ^ b[2]) */
    xor a4, a4, t0                      /* a[2] ^= dummy */
    sw a4, 8(a0)                        /* a[2] */
    xor a5, a5, t0                      /* b[2] ^= dummy */
    sw a5, 8(a1)                        /* b[2] */
    xor a4, a6, a7
    and a4, a4, a2                      /* dummy = mask & (a[3] ^ b[3]) */
    xor a6, a6, a4                      /* a[3] ^= dummy */
    sw a6, 12(a0)                       /* a[3] */
    xor a7, a7, a4                      /* b[3] ^= dummy */
    sw a7, 12(a1)                       /* b[3] */
    addi a0, a0, 16
    addi a1, a1, 16
    bne a0, a3, 1b
    ret
end pqm_field_swap_if

/* The contract, from the table:
 * void pqm_field_look_up(pqm_field *out, const PQM_FLASH pqm_field *table, unsigned index)
 * out = table[index], by reading all eight.
 * In:      0 <= index <= 7
 * Memory:  reads table; writes out
 *          what it writes overlaps no other argument
 * Secret:  out, index
 * Twin:    src/arch/portable/field.c */
/* An entry a turn, while the index counts down. out is gathered in a7, t0-t6.
 * Arguments:  a0 = out, a1 = table, a2 = index.
 * Destroys a1-a7, t0-t6. Saves no register. No stack. */
function pqm_field_look_up
    li a7, 0
    li t0, 0
    li t1, 0
    li t2, 0
    li t3, 0
    li t4, 0
    li t5, 0
    li t6, 0
    addi a3, a1, 256                    /* the end of the eight entries */
    .balign 4
1:
    seqz a4, a2
    neg a4, a4                          /* all ones, if this is the entry */
    addi a2, a2, -1
    lw a5, 0(a1)
    lw a6, 4(a1)
    and a5, a5, a4
    or a7, a7, a5                       /* out[0] |= mask & word 0 */
    and a6, a6, a4
    or t0, t0, a6                       /* out[1] |= mask & word 1 */
    lw a5, 8(a1)
    lw a6, 12(a1)
    and a5, a5, a4
    or t1, t1, a5                       /* out[2] |= mask & word 2 */
    and a6, a6, a4
    or t2, t2, a6                       /* out[3] |= mask & word 3 */
    lw a5, 16(a1)
    lw a6, 20(a1)
    and a5, a5, a4
    or t3, t3, a5                       /* out[4] |= mask & word 4 */
    and a6, a6, a4
    or t4, t4, a6                       /* out[5] |= mask & word 5 */
    lw a5, 24(a1)
    lw a6, 28(a1)
    and a5, a5, a4
    or t5, t5, a5                       /* out[6] |= mask & word 6 */
    and a6, a6, a4
    or t6, t6, a6                       /* out[7] |= mask & word 7 */
    addi a1, a1, 32
    bne a1, a3, 1b
    sw a7, 0(a0)                        /* out[0] */
    sw t0, 4(a0)                        /* out[1] */
    sw t1, 8(a0)                        /* out[2] */
    sw t2, 12(a0)                       /* out[3] */
    sw t3, 16(a0)                       /* out[4] */
    sw t4, 20(a0)                       /* out[5] */
    sw t5, 24(a0)                       /* out[6] */
    sw t6, 28(a0)                       /* out[7] */
    ret
end pqm_field_look_up

#ifdef PQM_SMALL

/* The contract, from the table:
 * void pqm_field_multiply(pqm_field *out, const pqm_field *a, const pqm_field *b)
 * out = a * b.
 * Out:     out is right modulo p
 * Memory:  reads a, b; writes out
 *          a may be out
 *          b may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a, b
 * Twin:    src/arch/portable/field.c */
/* One row in a loop. P is at sp. From the lowest word up, b is in t4-t6, s0-s4, and at the start
 * of turn i, P[i to i + 7] is in a4-a7, t0-t3.
 * Arguments:  a0 = out, a1 = a, a2 = b.
 * Destroys a1-a7, t0-t6. Saves s0-s11, ra. 128 bytes of stack. To those, add
 * pqm_field_add_multiple's. */
function pqm_field_multiply
    addi sp, sp, -128
    .cfi_def_cfa_offset 128
    sw ra, 124(sp)
    sw s11, 120(sp)
    sw s10, 116(sp)
    sw s9, 112(sp)
    sw s8, 108(sp)
    sw s7, 104(sp)
    sw s6, 100(sp)
    sw s5, 96(sp)
    sw s4, 92(sp)
    sw s3, 88(sp)
    sw s2, 84(sp)
    sw s1, 80(sp)
    sw s0, 76(sp)
    cfi_saved ra, s11, s10, s9, s8, s7, s6, s5, s4, s3, s2, s1, s0
    lw t4, 0(a2)                        /* b[0] */
    lw t5, 4(a2)                        /* b[1] */
    lw t6, 8(a2)                        /* b[2] */
    lw s0, 12(a2)                       /* b[3] */
    lw s1, 16(a2)                       /* b[4] */
    lw s2, 20(a2)                       /* b[5] */
    lw s3, 24(a2)                       /* b[6] */
    lw s4, 28(a2)                       /* b[7] */
    li a4, 0
    li a5, 0
    li a6, 0
    li a7, 0
    li t0, 0
    li t1, 0
    li t2, 0
    li t3, 0
    mv a2, sp
    addi a3, sp, 32
    /* Turn i: P[i to i + 8] += a[i] * b. a1 points to a[i], and a2 to P[i]. */
    .balign 4
1:
    lw s5, 0(a1)                        /* a[i] */
    mulhu s8, s5, t4                    /* (high, low) = a[i] * b[0] */
    mul s6, s5, t4
    add s6, s6, a4                      /* low += P[i+0] */
    sltu a4, s6, a4
    add s8, s8, a4
    mulhu s9, s5, t5                    /* (high, low) = a[i] * b[1] */
    mul a4, s5, t5
    add a4, a4, a5                      /* low += P[i+1] */
    sltu a5, a4, a5
    add s7, s9, a5
    add a4, a4, s8                      /* low += carry */
    sltu s10, a4, s8
    add s7, s7, s10
    mulhu s11, s5, t6                   /* (high, low) = a[i] * b[2] */
    mul ra, s5, t6
    add ra, ra, a6                      /* low += P[i+2] */
    sltu a6, ra, a6
    add s9, s11, a6
    add a5, ra, s7                      /* low += carry */
    sltu s7, a5, s7
    add ra, s9, s7
    mulhu s7, s5, s0                    /* (high, low) = a[i] * b[3] */
    mul a6, s5, s0
    add a6, a6, a7                      /* low += P[i+3] */
    sltu a7, a6, a7
    add s7, s7, a7
    add a6, a6, ra                      /* low += carry */
    sltu s11, a6, ra
    add s7, s7, s11
    mulhu s8, s5, s1                    /* (high, low) = a[i] * b[4] */
    mul a7, s5, s1
    add a7, a7, t0                      /* low += P[i+4] */
    sltu t0, a7, t0
    add s8, s8, t0
    add a7, a7, s7                      /* low += carry */
    sltu s7, a7, s7
    add s8, s8, s7
    mulhu s10, s5, s2                   /* (high, low) = a[i] * b[5] */
    mul t0, s5, s2
    add t0, t0, t1                      /* low += P[i+5] */
    sltu t1, t0, t1
    add s10, s10, t1
    add t0, t0, s8                      /* low += carry */
    sltu s11, t0, s8
    add s7, s10, s11
    mulhu s8, s5, s3                    /* (high, low) = a[i] * b[6] */
    mul t1, s5, s3
    add t1, t1, t2                      /* low += P[i+6] */
    sltu t2, t1, t2
    add s9, s8, t2
    add t1, t1, s7                      /* low += carry */
    sltu s11, t1, s7
    add s10, s9, s11
    mulhu ra, s5, s4                    /* (high, low) = a[i] * b[7] */
    mul s5, s5, s4
    add t2, s5, t3                      /* low += P[i+7] */
    sltu s7, t2, t3
    add ra, ra, s7
    add t2, t2, s10                     /* low += carry */
    sltu s10, t2, s10
    add t3, ra, s10
    sw s6, 0(a2)                        /* P[i+0] */
    addi a1, a1, 4
    addi a2, a2, 4
    bne a2, a3, 1b
    sw a4, 0(a2)                        /* P[8] */
    sw a5, 4(a2)                        /* P[9] */
    sw a6, 8(a2)                        /* P[10] */
    sw a7, 12(a2)                       /* P[11] */
    sw t0, 16(a2)                       /* P[12] */
    sw t1, 20(a2)                       /* P[13] */
    sw t2, 24(a2)                       /* P[14] */
    sw t3, 28(a2)                       /* P[15] */
    /* out = P[0 to 7] + 38 * P[8 to 15]. a2 has ended at P[8]. */
    mv a1, sp
    li a3, 38                           /* 2^256 mod p */
    call ra, pqm_field_add_multiple
    lw ra, 124(sp)
    lw s11, 120(sp)
    lw s10, 116(sp)
    lw s9, 112(sp)
    lw s8, 108(sp)
    lw s7, 104(sp)
    lw s6, 100(sp)
    lw s5, 96(sp)
    lw s4, 92(sp)
    lw s3, 88(sp)
    lw s2, 84(sp)
    lw s1, 80(sp)
    lw s0, 76(sp)
    cfi_restored ra, s11, s10, s9, s8, s7, s6, s5, s4, s3, s2, s1, s0
    addi sp, sp, 128
    .cfi_def_cfa_offset 0
    ret
end pqm_field_multiply

/* The contract, from the table:
 * void pqm_field_square(pqm_field *out, const pqm_field *a)
 * out = a * a.
 * Out:     out is right modulo p
 * Memory:  reads a; writes out
 *          a may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a
 * Twin:    src/arch/portable/field.c */
/* It multiplies a by itself.
 * Arguments:  a0 = out, a1 = a.
 * Destroys a2. Saves no register. No stack. To those, add pqm_field_multiply's. */
function pqm_field_square
    mv a2, a1
    tail pqm_field_multiply
end pqm_field_square

#else

/* The contract, from the table:
 * void pqm_field_multiply(pqm_field *out, const pqm_field *a, const pqm_field *b)
 * out = a * b.
 * Out:     out is right modulo p
 * Memory:  reads a, b; writes out
 *          a may be out
 *          b may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a, b
 * Twin:    src/arch/portable/field.c */
/* Eight rows, with all of b in registers. P[0 to 7] is at sp.
 * Arguments:  a0 = out, a1 = a, a2 = b.
 * Destroys a2-a7, t0-t6. Saves s0-s6. 64 bytes of stack. */
function pqm_field_multiply
    addi sp, sp, -64
    .cfi_def_cfa_offset 64
    sw s6, 60(sp)
    sw s5, 56(sp)
    sw s4, 52(sp)
    sw s3, 48(sp)
    sw s2, 44(sp)
    sw s1, 40(sp)
    sw s0, 36(sp)
    cfi_saved s6, s5, s4, s3, s2, s1, s0
    lw a3, 0(a2)                        /* b[0] */
    lw a4, 4(a2)                        /* b[1] */
    lw a5, 8(a2)                        /* b[2] */
    lw a6, 12(a2)                       /* b[3] */
    lw a7, 16(a2)                       /* b[4] */
    lw t0, 20(a2)                       /* b[5] */
    lw t1, 24(a2)                       /* b[6] */
    lw t2, 0(a1)                        /* a[0] */
    lw a2, 28(a2)                       /* b[7] */
    /* P[0 to 8] = a[0] * b. */
    mulhu t3, t2, a3                    /* (high, low) = a[0] * b[0] */
    mul t4, t2, a3
    mulhu t5, t2, a4                    /* (high, low) = a[0] * b[1] */
    mul t6, t2, a4
    add t6, t6, t3                      /* low += carry */
    sltu t3, t6, t3
    add t5, t5, t3
    mulhu t3, t2, a5                    /* (high, low) = a[0] * b[2] */
    mul s0, t2, a5
    add s0, s0, t5                      /* low += carry */
    sltu t5, s0, t5
    add t3, t3, t5
    mulhu t5, t2, a6                    /* (high, low) = a[0] * b[3] */
    mul s1, t2, a6
    add s1, s1, t3                      /* low += carry */
    sltu t3, s1, t3
    add t5, t5, t3
    mulhu t3, t2, a7                    /* (high, low) = a[0] * b[4] */
    mul s2, t2, a7
    add s2, s2, t5                      /* low += carry */
    sltu t5, s2, t5
    add t3, t3, t5
    mulhu t5, t2, t0                    /* (high, low) = a[0] * b[5] */
    mul s3, t2, t0
    add s3, s3, t3                      /* low += carry */
    sltu t3, s3, t3
    add t5, t5, t3
    mulhu t3, t2, t1                    /* (high, low) = a[0] * b[6] */
    mul s4, t2, t1
    add s4, s4, t5                      /* low += carry */
    sltu t5, s4, t5
    add t3, t3, t5
    mulhu t5, t2, a2                    /* (high, low) = a[0] * b[7] */
    mul t2, t2, a2
    add t2, t2, t3                      /* low += carry */
    sltu t3, t2, t3
    add t5, t5, t3
    lw t3, 4(a1)                        /* a[1] */
    sw t4, 0(sp)                        /* P[0] */
    /* P[1 to 9] += a[1] * b. */
    mulhu t4, t3, a3                    /* (high, low) = a[1] * b[0] */
    mul s5, t3, a3
    add s5, s5, t6                      /* low += P[1] */
    sltu t6, s5, t6
    add t4, t4, t6
    mulhu t6, t3, a4                    /* (high, low) = a[1] * b[1] */
    mul s6, t3, a4
    add s6, s6, s0                      /* low += P[2] */
    sltu s0, s6, s0
    add t6, t6, s0
    add s6, s6, t4                      /* low += carry */
    sltu t4, s6, t4
    add t6, t6, t4
    mulhu t4, t3, a5                    /* (high, low) = a[1] * b[2] */
    mul s0, t3, a5
    add s0, s0, s1                      /* low += P[3] */
    sltu s1, s0, s1
    add t4, t4, s1
    add s0, s0, t6                      /* low += carry */
    sltu t6, s0, t6
    add t4, t4, t6
    mulhu t6, t3, a6                    /* (high, low) = a[1] * b[3] */
    mul s1, t3, a6
    add s1, s1, s2                      /* low += P[4] */
    sltu s2, s1, s2
    add t6, t6, s2
    add s1, s1, t4                      /* low += carry */
    sltu t4, s1, t4
    add t6, t6, t4
    mulhu t4, t3, a7                    /* (high, low) = a[1] * b[4] */
    mul s2, t3, a7
    add s2, s2, s3                      /* low += P[5] */
    sltu s3, s2, s3
    add t4, t4, s3
    add s2, s2, t6                      /* low += carry */
    sltu t6, s2, t6
    add t4, t4, t6
    mulhu t6, t3, t0                    /* (high, low) = a[1] * b[5] */
    mul s3, t3, t0
    add s3, s3, s4                      /* low += P[6] */
    sltu s4, s3, s4
    add t6, t6, s4
    add s3, s3, t4                      /* low += carry */
    sltu t4, s3, t4
    add t6, t6, t4
    mulhu t4, t3, t1                    /* (high, low) = a[1] * b[6] */
    mul s4, t3, t1
    add s4, s4, t2                      /* low += P[7] */
    sltu t2, s4, t2
    add t4, t4, t2
    add s4, s4, t6                      /* low += carry */
    sltu t2, s4, t6
    add t4, t4, t2
    mulhu t2, t3, a2                    /* (high, low) = a[1] * b[7] */
    mul t3, t3, a2
    add t3, t3, t5                      /* low += P[8] */
    sltu t5, t3, t5
    add t2, t2, t5
    add t3, t3, t4                      /* low += carry */
    sltu t4, t3, t4
    add t2, t2, t4
    lw t4, 8(a1)                        /* a[2] */
    sw s5, 4(sp)                        /* P[1] */
    /* P[2 to 10] += a[2] * b. */
    mulhu t5, t4, a3                    /* (high, low) = a[2] * b[0] */
    mul t6, t4, a3
    add t6, t6, s6                      /* low += P[2] */
    sltu s5, t6, s6
    add t5, t5, s5
    mulhu s5, t4, a4                    /* (high, low) = a[2] * b[1] */
    mul s6, t4, a4
    add s6, s6, s0                      /* low += P[3] */
    sltu s0, s6, s0
    add s5, s5, s0
    add s6, s6, t5                      /* low += carry */
    sltu t5, s6, t5
    add s5, s5, t5
    mulhu t5, t4, a5                    /* (high, low) = a[2] * b[2] */
    mul s0, t4, a5
    add s0, s0, s1                      /* low += P[4] */
    sltu s1, s0, s1
    add t5, t5, s1
    add s0, s0, s5                      /* low += carry */
    sltu s1, s0, s5
    add t5, t5, s1
    mulhu s1, t4, a6                    /* (high, low) = a[2] * b[3] */
    mul s5, t4, a6
    add s5, s5, s2                      /* low += P[5] */
    sltu s2, s5, s2
    add s1, s1, s2
    add s5, s5, t5                      /* low += carry */
    sltu t5, s5, t5
    add s1, s1, t5
    mulhu t5, t4, a7                    /* (high, low) = a[2] * b[4] */
    mul s2, t4, a7
    add s2, s2, s3                      /* low += P[6] */
    sltu s3, s2, s3
    add t5, t5, s3
    add s2, s2, s1                      /* low += carry */
    sltu s1, s2, s1
    add t5, t5, s1
    mulhu s1, t4, t0                    /* (high, low) = a[2] * b[5] */
    mul s3, t4, t0
    add s3, s3, s4                      /* low += P[7] */
    sltu s4, s3, s4
    add s1, s1, s4
    add s3, s3, t5                      /* low += carry */
    sltu t5, s3, t5
    add s1, s1, t5
    mulhu t5, t4, t1                    /* (high, low) = a[2] * b[6] */
    mul s4, t4, t1
    add s4, s4, t3                      /* low += P[8] */
    sltu t3, s4, t3
    add t5, t5, t3
    add s4, s4, s1                      /* low += carry */
    sltu t3, s4, s1
    add t5, t5, t3
    mulhu t3, t4, a2                    /* (high, low) = a[2] * b[7] */
    mul t4, t4, a2
    add t4, t4, t2                      /* low += P[9] */
    sltu t2, t4, t2
    add t3, t3, t2
    add t4, t4, t5                      /* low += carry */
    sltu t2, t4, t5
    add t3, t3, t2
    lw t2, 12(a1)                       /* a[3] */
    sw t6, 8(sp)                        /* P[2] */
    /* P[3 to 11] += a[3] * b. */
    mulhu t5, t2, a3                    /* (high, low) = a[3] * b[0] */
    mul t6, t2, a3
    add t6, t6, s6                      /* low += P[3] */
    sltu s1, t6, s6
    add t5, t5, s1
    mulhu s1, t2, a4                    /* (high, low) = a[3] * b[1] */
    mul s6, t2, a4
    add s6, s6, s0                      /* low += P[4] */
    sltu s0, s6, s0
    add s1, s1, s0
    add s6, s6, t5                      /* low += carry */
    sltu t5, s6, t5
    add s1, s1, t5
    mulhu t5, t2, a5                    /* (high, low) = a[3] * b[2] */
    mul s0, t2, a5
    add s0, s0, s5                      /* low += P[5] */
    sltu s5, s0, s5
    add t5, t5, s5
    add s0, s0, s1                      /* low += carry */
    sltu s1, s0, s1
    add t5, t5, s1
    mulhu s1, t2, a6                    /* (high, low) = a[3] * b[3] */
    mul s5, t2, a6
    add s5, s5, s2                      /* low += P[6] */
    sltu s2, s5, s2
    add s1, s1, s2
    add s5, s5, t5                      /* low += carry */
    sltu t5, s5, t5
    add s1, s1, t5
    mulhu t5, t2, a7                    /* (high, low) = a[3] * b[4] */
    mul s2, t2, a7
    add s2, s2, s3                      /* low += P[7] */
    sltu s3, s2, s3
    add t5, t5, s3
    add s2, s2, s1                      /* low += carry */
    sltu s1, s2, s1
    add t5, t5, s1
    mulhu s1, t2, t0                    /* (high, low) = a[3] * b[5] */
    mul s3, t2, t0
    add s3, s3, s4                      /* low += P[8] */
    sltu s4, s3, s4
    add s1, s1, s4
    add s3, s3, t5                      /* low += carry */
    sltu t5, s3, t5
    add s1, s1, t5
    mulhu t5, t2, t1                    /* (high, low) = a[3] * b[6] */
    mul s4, t2, t1
    add s4, s4, t4                      /* low += P[9] */
    sltu t4, s4, t4
    add t5, t5, t4
    add s4, s4, s1                      /* low += carry */
    sltu t4, s4, s1
    add t5, t5, t4
    mulhu t4, t2, a2                    /* (high, low) = a[3] * b[7] */
    mul t2, t2, a2
    add t2, t2, t3                      /* low += P[10] */
    sltu t3, t2, t3
    add t4, t4, t3
    add t2, t2, t5                      /* low += carry */
    sltu t3, t2, t5
    add t4, t4, t3
    lw t3, 16(a1)                       /* a[4] */
    sw t6, 12(sp)                       /* P[3] */
    /* P[4 to 12] += a[4] * b. */
    mulhu t5, t3, a3                    /* (high, low) = a[4] * b[0] */
    mul t6, t3, a3
    add t6, t6, s6                      /* low += P[4] */
    sltu s1, t6, s6
    add t5, t5, s1
    mulhu s1, t3, a4                    /* (high, low) = a[4] * b[1] */
    mul s6, t3, a4
    add s6, s6, s0                      /* low += P[5] */
    sltu s0, s6, s0
    add s1, s1, s0
    add s6, s6, t5                      /* low += carry */
    sltu t5, s6, t5
    add s1, s1, t5
    mulhu t5, t3, a5                    /* (high, low) = a[4] * b[2] */
    mul s0, t3, a5
    add s0, s0, s5                      /* low += P[6] */
    sltu s5, s0, s5
    add t5, t5, s5
    add s0, s0, s1                      /* low += carry */
    sltu s1, s0, s1
    add t5, t5, s1
    mulhu s1, t3, a6                    /* (high, low) = a[4] * b[3] */
    mul s5, t3, a6
    add s5, s5, s2                      /* low += P[7] */
    sltu s2, s5, s2
    add s1, s1, s2
    add s5, s5, t5                      /* low += carry */
    sltu t5, s5, t5
    add s1, s1, t5
    mulhu t5, t3, a7                    /* (high, low) = a[4] * b[4] */
    mul s2, t3, a7
    add s2, s2, s3                      /* low += P[8] */
    sltu s3, s2, s3
    add t5, t5, s3
    add s2, s2, s1                      /* low += carry */
    sltu s1, s2, s1
    add t5, t5, s1
    mulhu s1, t3, t0                    /* (high, low) = a[4] * b[5] */
    mul s3, t3, t0
    add s3, s3, s4                      /* low += P[9] */
    sltu s4, s3, s4
    add s1, s1, s4
    add s3, s3, t5                      /* low += carry */
    sltu t5, s3, t5
    add s1, s1, t5
    mulhu t5, t3, t1                    /* (high, low) = a[4] * b[6] */
    mul s4, t3, t1
    add s4, s4, t2                      /* low += P[10] */
    sltu t2, s4, t2
    add t5, t5, t2
    add s4, s4, s1                      /* low += carry */
    sltu t2, s4, s1
    add t5, t5, t2
    mulhu t2, t3, a2                    /* (high, low) = a[4] * b[7] */
    mul t3, t3, a2
    add t3, t3, t4                      /* low += P[11] */
    sltu t4, t3, t4
    add t2, t2, t4
    add t3, t3, t5                      /* low += carry */
    sltu t4, t3, t5
    add t2, t2, t4
    lw t4, 20(a1)                       /* a[5] */
    sw t6, 16(sp)                       /* P[4] */
    /* P[5 to 13] += a[5] * b. */
    mulhu t5, t4, a3                    /* (high, low) = a[5] * b[0] */
    mul t6, t4, a3
    add t6, t6, s6                      /* low += P[5] */
    sltu s1, t6, s6
    add t5, t5, s1
    mulhu s1, t4, a4                    /* (high, low) = a[5] * b[1] */
    mul s6, t4, a4
    add s6, s6, s0                      /* low += P[6] */
    sltu s0, s6, s0
    add s1, s1, s0
    add s6, s6, t5                      /* low += carry */
    sltu t5, s6, t5
    add s1, s1, t5
    mulhu t5, t4, a5                    /* (high, low) = a[5] * b[2] */
    mul s0, t4, a5
    add s0, s0, s5                      /* low += P[7] */
    sltu s5, s0, s5
    add t5, t5, s5
    add s0, s0, s1                      /* low += carry */
    sltu s1, s0, s1
    add t5, t5, s1
    mulhu s1, t4, a6                    /* (high, low) = a[5] * b[3] */
    mul s5, t4, a6
    add s5, s5, s2                      /* low += P[8] */
    sltu s2, s5, s2
    add s1, s1, s2
    add s5, s5, t5                      /* low += carry */
    sltu t5, s5, t5
    add s1, s1, t5
    mulhu t5, t4, a7                    /* (high, low) = a[5] * b[4] */
    mul s2, t4, a7
    add s2, s2, s3                      /* low += P[9] */
    sltu s3, s2, s3
    add t5, t5, s3
    add s2, s2, s1                      /* low += carry */
    sltu s1, s2, s1
    add t5, t5, s1
    mulhu s1, t4, t0                    /* (high, low) = a[5] * b[5] */
    mul s3, t4, t0
    add s3, s3, s4                      /* low += P[10] */
    sltu s4, s3, s4
    add s1, s1, s4
    add s3, s3, t5                      /* low += carry */
    sltu t5, s3, t5
    add s1, s1, t5
    mulhu t5, t4, t1                    /* (high, low) = a[5] * b[6] */
    mul s4, t4, t1
    add s4, s4, t3                      /* low += P[11] */
    sltu t3, s4, t3
    add t5, t5, t3
    add s4, s4, s1                      /* low += carry */
    sltu t3, s4, s1
    add t5, t5, t3
    mulhu t3, t4, a2                    /* (high, low) = a[5] * b[7] */
    mul t4, t4, a2
    add t4, t4, t2                      /* low += P[12] */
    sltu t2, t4, t2
    add t3, t3, t2
    add t4, t4, t5                      /* low += carry */
    sltu t2, t4, t5
    add t3, t3, t2
    lw t2, 24(a1)                       /* a[6] */
    sw t6, 20(sp)                       /* P[5] */
    /* P[6 to 14] += a[6] * b. */
    mulhu t5, t2, a3                    /* (high, low) = a[6] * b[0] */
    mul t6, t2, a3
    add t6, t6, s6                      /* low += P[6] */
    sltu s1, t6, s6
    add t5, t5, s1
    mulhu s1, t2, a4                    /* (high, low) = a[6] * b[1] */
    mul s6, t2, a4
    add s6, s6, s0                      /* low += P[7] */
    sltu s0, s6, s0
    add s1, s1, s0
    add s6, s6, t5                      /* low += carry */
    sltu t5, s6, t5
    add s1, s1, t5
    mulhu t5, t2, a5                    /* (high, low) = a[6] * b[2] */
    mul s0, t2, a5
    add s0, s0, s5                      /* low += P[8] */
    sltu s5, s0, s5
    add t5, t5, s5
    add s0, s0, s1                      /* low += carry */
    sltu s1, s0, s1
    add t5, t5, s1
    mulhu s1, t2, a6                    /* (high, low) = a[6] * b[3] */
    mul s5, t2, a6
    add s5, s5, s2                      /* low += P[9] */
    sltu s2, s5, s2
    add s1, s1, s2
    add s5, s5, t5                      /* low += carry */
    sltu t5, s5, t5
    add s1, s1, t5
    mulhu t5, t2, a7                    /* (high, low) = a[6] * b[4] */
    mul s2, t2, a7
    add s2, s2, s3                      /* low += P[10] */
    sltu s3, s2, s3
    add t5, t5, s3
    add s2, s2, s1                      /* low += carry */
    sltu s1, s2, s1
    add t5, t5, s1
    mulhu s1, t2, t0                    /* (high, low) = a[6] * b[5] */
    mul s3, t2, t0
    add s3, s3, s4                      /* low += P[11] */
    sltu s4, s3, s4
    add s1, s1, s4
    add s3, s3, t5                      /* low += carry */
    sltu t5, s3, t5
    add s1, s1, t5
    mulhu t5, t2, t1                    /* (high, low) = a[6] * b[6] */
    mul s4, t2, t1
    add s4, s4, t4                      /* low += P[12] */
    sltu t4, s4, t4
    add t5, t5, t4
    add s4, s4, s1                      /* low += carry */
    sltu t4, s4, s1
    add t5, t5, t4
    mulhu t4, t2, a2                    /* (high, low) = a[6] * b[7] */
    mul t2, t2, a2
    add t2, t2, t3                      /* low += P[13] */
    sltu t3, t2, t3
    add t4, t4, t3
    add t2, t2, t5                      /* low += carry */
    sltu t3, t2, t5
    add t4, t4, t3
    lw t3, 28(a1)                       /* a[7] */
    sw t6, 24(sp)                       /* P[6] */
    /* P[7 to 15] += a[7] * b. */
    mulhu t5, t3, a3                    /* (high, low) = a[7] * b[0] */
    mul a3, t3, a3
    add a3, a3, s6                      /* low += P[7] */
    sltu t6, a3, s6
    add t5, t5, t6
    mulhu t6, t3, a4                    /* (high, low) = a[7] * b[1] */
    mul a4, t3, a4
    add a4, a4, s0                      /* low += P[8] */
    sltu s0, a4, s0
    add t6, t6, s0
    add a4, a4, t5                      /* low += carry */
    sltu t5, a4, t5
    add t6, t6, t5
    mulhu t5, t3, a5                    /* (high, low) = a[7] * b[2] */
    mul a5, t3, a5
    add a5, a5, s5                      /* low += P[9] */
    sltu s0, a5, s5
    add t5, t5, s0
    add a5, a5, t6                      /* low += carry */
    sltu t6, a5, t6
    add t5, t5, t6
    mulhu t6, t3, a6                    /* (high, low) = a[7] * b[3] */
    mul a6, t3, a6
    add a6, a6, s2                      /* low += P[10] */
    sltu s0, a6, s2
    add t6, t6, s0
    add a6, a6, t5                      /* low += carry */
    sltu t5, a6, t5
    add t6, t6, t5
    mulhu t5, t3, a7                    /* (high, low) = a[7] * b[4] */
    mul a7, t3, a7
    add a7, a7, s3                      /* low += P[11] */
    sltu s0, a7, s3
    add t5, t5, s0
    add a7, a7, t6                      /* low += carry */
    sltu t6, a7, t6
    add t5, t5, t6
    mulhu t6, t3, t0                    /* (high, low) = a[7] * b[5] */
    mul t0, t3, t0
    add t0, t0, s4                      /* low += P[12] */
    sltu s0, t0, s4
    add t6, t6, s0
    add t0, t0, t5                      /* low += carry */
    sltu t5, t0, t5
    add t6, t6, t5
    mulhu t5, t3, t1                    /* (high, low) = a[7] * b[6] */
    mul t1, t3, t1
    add t1, t1, t2                      /* low += P[13] */
    sltu t2, t1, t2
    add t5, t5, t2
    add t1, t1, t6                      /* low += carry */
    sltu t2, t1, t6
    add t5, t5, t2
    mulhu t2, t3, a2                    /* (high, low) = a[7] * b[7] */
    mul t3, t3, a2
    add t3, t3, t4                      /* low += P[14] */
    sltu a2, t3, t4
    add t2, t2, a2
    add t3, t3, t5                      /* low += carry */
    sltu a2, t3, t5
    add t2, t2, a2
    sw a3, 28(sp)                       /* P[7] */
    /* out = P[0 to 7] + 38 * P[8 to 15]. */
    li a2, 38                           /* 38 = 2^256 mod p */
    lw a3, 28(sp)                       /* P[7] */
    mulhu t4, t2, a2                    /* (high, low) = P[15] * 38 */
    mul t2, t2, a2
    add t2, t2, a3                      /* low += P[7] */
    sltu a3, t2, a3
    add t4, t4, a3
    slli t4, t4, 1
    srli a3, t2, 31
    or t4, t4, a3                       /* k = bits 255 and up */
    li a3, 19
    mul t4, t4, a3                      /* carry = 19 k */
    slli t2, t2, 1
    srli t2, t2, 1                      /* top = the 31 bits below k */
    lw a3, 0(sp)                        /* P[0] */
    mulhu t5, a4, a2                    /* (high, low) = P[8] * 38 */
    mul a4, a4, a2
    add a4, a4, a3                      /* low += P[0] */
    sltu a3, a4, a3
    add t5, t5, a3
    add a4, a4, t4                      /* low += carry */
    sltu a3, a4, t4
    add t5, t5, a3
    sw a4, 0(a0)                        /* out[0] */
    lw a3, 4(sp)                        /* P[1] */
    mulhu a4, a5, a2                    /* (high, low) = P[9] * 38 */
    mul a5, a5, a2
    add a5, a5, a3                      /* low += P[1] */
    sltu a3, a5, a3
    add a4, a4, a3
    add a5, a5, t5                      /* low += carry */
    sltu a3, a5, t5
    add a4, a4, a3
    sw a5, 4(a0)                        /* out[1] */
    lw a3, 8(sp)                        /* P[2] */
    mulhu a5, a6, a2                    /* (high, low) = P[10] * 38 */
    mul a6, a6, a2
    add a6, a6, a3                      /* low += P[2] */
    sltu a3, a6, a3
    add a5, a5, a3
    add a6, a6, a4                      /* low += carry */
    sltu a3, a6, a4
    add a5, a5, a3
    sw a6, 8(a0)                        /* out[2] */
    lw a3, 12(sp)                       /* P[3] */
    mulhu a4, a7, a2                    /* (high, low) = P[11] * 38 */
    mul a7, a7, a2
    add a7, a7, a3                      /* low += P[3] */
    sltu a3, a7, a3
    add a4, a4, a3
    add a7, a7, a5                      /* low += carry */
    sltu a3, a7, a5
    add a4, a4, a3
    sw a7, 12(a0)                       /* out[3] */
    lw a3, 16(sp)                       /* P[4] */
    mulhu a5, t0, a2                    /* (high, low) = P[12] * 38 */
    mul t0, t0, a2
    add t0, t0, a3                      /* low += P[4] */
    sltu a3, t0, a3
    add a5, a5, a3
    add t0, t0, a4                      /* low += carry */
    sltu a3, t0, a4
    add a5, a5, a3
    sw t0, 16(a0)                       /* out[4] */
    lw a3, 20(sp)                       /* P[5] */
    mulhu a4, t1, a2                    /* (high, low) = P[13] * 38 */
    mul t1, t1, a2
    add t1, t1, a3                      /* low += P[5] */
    sltu a3, t1, a3
    add a4, a4, a3
    add t1, t1, a5                      /* low += carry */
    sltu a3, t1, a5
    add a4, a4, a3
    sw t1, 20(a0)                       /* out[5] */
    lw a3, 24(sp)                       /* P[6] */
    mulhu a5, t3, a2                    /* (high, low) = P[14] * 38 */
    mul t3, t3, a2
    add t3, t3, a3                      /* low += P[6] */
    sltu a2, t3, a3
    add a5, a5, a2
    add t3, t3, a4                      /* low += carry */
    sltu a2, t3, a4
    add a5, a5, a2
    sw t3, 24(a0)                       /* out[6] */
    add t2, t2, a5                      /* top + carry */
    sw t2, 28(a0)                       /* out[7] */
    lw s6, 60(sp)
    lw s5, 56(sp)
    lw s4, 52(sp)
    lw s3, 48(sp)
    lw s2, 44(sp)
    lw s1, 40(sp)
    lw s0, 36(sp)
    cfi_restored s6, s5, s4, s3, s2, s1, s0
    addi sp, sp, 64
    .cfi_def_cfa_offset 0
    ret
end pqm_field_multiply

/* The contract, from the table:
 * void pqm_field_square(pqm_field *out, const pqm_field *a)
 * out = a * a.
 * Out:     out is right modulo p
 * Memory:  reads a; writes out
 *          a may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a
 * Twin:    src/arch/portable/field.c */
/* Row n is a[n] times itself, and times twice the number that the higher words make. P[0 to 7]
 * is at sp.
 * Arguments:  a0 = out, a1 = a.
 * Destroys a2-a7, t0-t6. Saves s0-s5. 64 bytes of stack. */
function pqm_field_square
    addi sp, sp, -64
    .cfi_def_cfa_offset 64
    sw s5, 60(sp)
    sw s4, 56(sp)
    sw s3, 52(sp)
    sw s2, 48(sp)
    sw s1, 44(sp)
    sw s0, 40(sp)
    cfi_saved s5, s4, s3, s2, s1, s0
    lw a2, 0(a1)                        /* a[0] */
    lw a3, 4(a1)                        /* a[1] */
    lw a4, 8(a1)                        /* a[2] */
    lw a5, 12(a1)                       /* a[3] */
    lw a6, 16(a1)                       /* a[4] */
    lw a7, 20(a1)                       /* a[5] */
    lw t0, 24(a1)                       /* a[6] */
    lw t1, 28(a1)                       /* a[7] */
    srli a3, a3, 31
    slli t2, a4, 1
    or a3, a3, t2                       /* d[2] = word 2 of 2a */
    srli a4, a4, 31
    slli t2, a5, 1
    or a4, a4, t2                       /* d[3] = word 3 of 2a */
    srli a5, a5, 31
    slli t2, a6, 1
    or a5, a5, t2                       /* d[4] = word 4 of 2a */
    srli a6, a6, 31
    slli t2, a7, 1
    or a6, a6, t2                       /* d[5] = word 5 of 2a */
    srli a7, a7, 31
    slli t2, t0, 1
    or a7, a7, t2                       /* d[6] = word 6 of 2a */
    srli t0, t0, 31
    slli t2, t1, 1
    or t0, t0, t2                       /* d[7] = word 7 of 2a */
    srai t1, t1, 31                     /* a mask for d[8], the top bit of 2a */
    /* Row 0, from P[0] up. */
    mulhu t2, a2, a2                    /* (high, low) = a[0] * a[0] */
    lw t3, 4(a1)                        /* a[1] */
    mul t4, a2, a2
    slli t5, t3, 1                      /* (a[1] << 1) */
    mulhu t6, a2, t5                    /* (high, low) = a[0] * (a[1] << 1) */
    mul t5, a2, t5
    add t5, t5, t2                      /* low += carry */
    sltu t2, t5, t2
    add t6, t6, t2
    mulhu t2, a2, a3                    /* (high, low) = a[0] * d[2] */
    mul a3, a2, a3
    add a3, a3, t6                      /* low += carry */
    sltu t6, a3, t6
    add t2, t2, t6
    mulhu t6, a2, a4                    /* (high, low) = a[0] * d[3] */
    mul s0, a2, a4
    add s0, s0, t2                      /* low += carry */
    sltu t2, s0, t2
    add t6, t6, t2
    mulhu t2, a2, a5                    /* (high, low) = a[0] * d[4] */
    mul s1, a2, a5
    add s1, s1, t6                      /* low += carry */
    sltu t6, s1, t6
    add t2, t2, t6
    mulhu t6, a2, a6                    /* (high, low) = a[0] * d[5] */
    mul s2, a2, a6
    add s2, s2, t2                      /* low += carry */
    sltu t2, s2, t2
    add t6, t6, t2
    mulhu t2, a2, a7                    /* (high, low) = a[0] * d[6] */
    mul s3, a2, a7
    add s3, s3, t6                      /* low += carry */
    sltu t6, s3, t6
    add t2, t2, t6
    mulhu t6, a2, t0                    /* (high, low) = a[0] * d[7] */
    mul s4, a2, t0
    add s4, s4, t2                      /* low += carry */
    sltu t2, s4, t2
    add t6, t6, t2
    and a2, a2, t1                      /* low = a[0] * d[8] */
    add a2, a2, t6                      /* low += carry */
    sltu t2, a2, t6
    sw t4, 0(sp)                        /* P[0] */
    sw t5, 4(sp)                        /* P[1] */
    /* Row 1, from P[2] up. */
    mulhu t4, t3, t3                    /* (high, low) = a[1] * a[1] */
    mul t5, t3, t3
    add t5, t5, a3                      /* low += P[2] */
    sltu a3, t5, a3
    lw t6, 8(a1)                        /* a[2] */
    add t4, t4, a3
    slli a3, t6, 1                      /* (a[2] << 1) */
    mulhu s5, t3, a3                    /* (high, low) = a[1] * (a[2] << 1) */
    mul a3, t3, a3
    add a3, a3, s0                      /* low += P[3] */
    sltu s0, a3, s0
    add s5, s5, s0
    add a3, a3, t4                      /* low += carry */
    sltu t4, a3, t4
    add s5, s5, t4
    mulhu t4, t3, a4                    /* (high, low) = a[1] * d[3] */
    mul a4, t3, a4
    add a4, a4, s1                      /* low += P[4] */
    sltu s0, a4, s1
    add t4, t4, s0
    add a4, a4, s5                      /* low += carry */
    sltu s0, a4, s5
    add t4, t4, s0
    mulhu s0, t3, a5                    /* (high, low) = a[1] * d[4] */
    mul s1, t3, a5
    add s1, s1, s2                      /* low += P[5] */
    sltu s2, s1, s2
    add s0, s0, s2
    add s1, s1, t4                      /* low += carry */
    sltu t4, s1, t4
    add s0, s0, t4
    mulhu t4, t3, a6                    /* (high, low) = a[1] * d[5] */
    mul s2, t3, a6
    add s2, s2, s3                      /* low += P[6] */
    sltu s3, s2, s3
    add t4, t4, s3
    add s2, s2, s0                      /* low += carry */
    sltu s0, s2, s0
    add t4, t4, s0
    mulhu s0, t3, a7                    /* (high, low) = a[1] * d[6] */
    mul s3, t3, a7
    add s3, s3, s4                      /* low += P[7] */
    sltu s4, s3, s4
    add s0, s0, s4
    add s3, s3, t4                      /* low += carry */
    sltu t4, s3, t4
    add s0, s0, t4
    mulhu t4, t3, t0                    /* (high, low) = a[1] * d[7] */
    mul s4, t3, t0
    add s4, s4, a2                      /* low += P[8] */
    sltu a2, s4, a2
    add t4, t4, a2
    add s4, s4, s0                      /* low += carry */
    sltu a2, s4, s0
    add t4, t4, a2
    and t3, t3, t1                      /* low = a[1] * d[8] */
    add t3, t3, t2                      /* low += P[9] */
    sltu a2, t3, t2
    add t3, t3, t4                      /* low += carry */
    sltu t2, t3, t4
    add a2, a2, t2
    sw t5, 8(sp)                        /* P[2] */
    sw a3, 12(sp)                       /* P[3] */
    /* Row 2, from P[4] up. */
    mulhu a3, t6, t6                    /* (high, low) = a[2] * a[2] */
    mul t2, t6, t6
    add t2, t2, a4                      /* low += P[4] */
    sltu a4, t2, a4
    lw t4, 12(a1)                       /* a[3] */
    add a3, a3, a4
    slli a4, t4, 1                      /* (a[3] << 1) */
    mulhu t5, t6, a4                    /* (high, low) = a[2] * (a[3] << 1) */
    mul a4, t6, a4
    add a4, a4, s1                      /* low += P[5] */
    sltu s0, a4, s1
    add t5, t5, s0
    add a4, a4, a3                      /* low += carry */
    sltu a3, a4, a3
    add t5, t5, a3
    mulhu a3, t6, a5                    /* (high, low) = a[2] * d[4] */
    mul a5, t6, a5
    add a5, a5, s2                      /* low += P[6] */
    sltu s0, a5, s2
    add a3, a3, s0
    add a5, a5, t5                      /* low += carry */
    sltu t5, a5, t5
    add a3, a3, t5
    mulhu t5, t6, a6                    /* (high, low) = a[2] * d[5] */
    mul s0, t6, a6
    add s0, s0, s3                      /* low += P[7] */
    sltu s1, s0, s3
    add t5, t5, s1
    add s0, s0, a3                      /* low += carry */
    sltu a3, s0, a3
    add t5, t5, a3
    mulhu a3, t6, a7                    /* (high, low) = a[2] * d[6] */
    mul s1, t6, a7
    add s1, s1, s4                      /* low += P[8] */
    sltu s2, s1, s4
    add a3, a3, s2
    add s1, s1, t5                      /* low += carry */
    sltu t5, s1, t5
    add a3, a3, t5
    mulhu t5, t6, t0                    /* (high, low) = a[2] * d[7] */
    mul s2, t6, t0
    add s2, s2, t3                      /* low += P[9] */
    sltu t3, s2, t3
    add t5, t5, t3
    add s2, s2, a3                      /* low += carry */
    sltu a3, s2, a3
    add t5, t5, a3
    and t6, t6, t1                      /* low = a[2] * d[8] */
    add t6, t6, a2                      /* low += P[10] */
    sltu a2, t6, a2
    add t6, t6, t5                      /* low += carry */
    sltu a3, t6, t5
    add a2, a2, a3
    sw t2, 16(sp)                       /* P[4] */
    sw a4, 20(sp)                       /* P[5] */
    /* Row 3, from P[6] up. */
    mulhu a3, t4, t4                    /* (high, low) = a[3] * a[3] */
    mul a4, t4, t4
    add a4, a4, a5                      /* low += P[6] */
    sltu a5, a4, a5
    lw t2, 16(a1)                       /* a[4] */
    add a3, a3, a5
    slli a5, t2, 1                      /* (a[4] << 1) */
    mulhu t3, t4, a5                    /* (high, low) = a[3] * (a[4] << 1) */
    mul a5, t4, a5
    add a5, a5, s0                      /* low += P[7] */
    sltu t5, a5, s0
    add t3, t3, t5
    add a5, a5, a3                      /* low += carry */
    sltu a3, a5, a3
    add t3, t3, a3
    mulhu a3, t4, a6                    /* (high, low) = a[3] * d[5] */
    mul a6, t4, a6
    add a6, a6, s1                      /* low += P[8] */
    sltu t5, a6, s1
    add a3, a3, t5
    add a6, a6, t3                      /* low += carry */
    sltu t3, a6, t3
    add a3, a3, t3
    mulhu t3, t4, a7                    /* (high, low) = a[3] * d[6] */
    mul t5, t4, a7
    add t5, t5, s2                      /* low += P[9] */
    sltu s0, t5, s2
    add t3, t3, s0
    add t5, t5, a3                      /* low += carry */
    sltu a3, t5, a3
    add t3, t3, a3
    mulhu a3, t4, t0                    /* (high, low) = a[3] * d[7] */
    mul s0, t4, t0
    add s0, s0, t6                      /* low += P[10] */
    sltu t6, s0, t6
    add a3, a3, t6
    add s0, s0, t3                      /* low += carry */
    sltu t3, s0, t3
    add a3, a3, t3
    and t4, t4, t1                      /* low = a[3] * d[8] */
    add t4, t4, a2                      /* low += P[11] */
    sltu a2, t4, a2
    add t4, t4, a3                      /* low += carry */
    sltu a3, t4, a3
    add a2, a2, a3
    sw a4, 24(sp)                       /* P[6] */
    sw a5, 28(sp)                       /* P[7] */
    /* Row 4, from P[8] up. */
    mulhu a3, t2, t2                    /* (high, low) = a[4] * a[4] */
    mul a4, t2, t2
    add a4, a4, a6                      /* low += P[8] */
    sltu a5, a4, a6
    lw a6, 20(a1)                       /* a[5] */
    add a3, a3, a5
    slli a5, a6, 1                      /* (a[5] << 1) */
    mulhu t3, t2, a5                    /* (high, low) = a[4] * (a[5] << 1) */
    mul a5, t2, a5
    add a5, a5, t5                      /* low += P[9] */
    sltu t5, a5, t5
    add t3, t3, t5
    add a5, a5, a3                      /* low += carry */
    sltu a3, a5, a3
    add t3, t3, a3
    mulhu a3, t2, a7                    /* (high, low) = a[4] * d[6] */
    mul a7, t2, a7
    add a7, a7, s0                      /* low += P[10] */
    sltu t5, a7, s0
    add a3, a3, t5
    add a7, a7, t3                      /* low += carry */
    sltu t3, a7, t3
    add a3, a3, t3
    mulhu t3, t2, t0                    /* (high, low) = a[4] * d[7] */
    mul t5, t2, t0
    add t5, t5, t4                      /* low += P[11] */
    sltu t4, t5, t4
    add t3, t3, t4
    add t5, t5, a3                      /* low += carry */
    sltu a3, t5, a3
    add t3, t3, a3
    and t2, t2, t1                      /* low = a[4] * d[8] */
    add t2, t2, a2                      /* low += P[12] */
    sltu a2, t2, a2
    add t2, t2, t3                      /* low += carry */
    sltu a3, t2, t3
    add a2, a2, a3
    /* Row 5, from P[10] up. */
    mulhu a3, a6, a6                    /* (high, low) = a[5] * a[5] */
    mul t3, a6, a6
    add t3, t3, a7                      /* low += P[10] */
    sltu a7, t3, a7
    lw t4, 24(a1)                       /* a[6] */
    add a3, a3, a7
    slli a7, t4, 1                      /* (a[6] << 1) */
    mulhu t6, a6, a7                    /* (high, low) = a[5] * (a[6] << 1) */
    mul a7, a6, a7
    add a7, a7, t5                      /* low += P[11] */
    sltu t5, a7, t5
    add t6, t6, t5
    add a7, a7, a3                      /* low += carry */
    sltu a3, a7, a3
    add t6, t6, a3
    mulhu a3, a6, t0                    /* (high, low) = a[5] * d[7] */
    mul t0, a6, t0
    add t0, t0, t2                      /* low += P[12] */
    sltu t2, t0, t2
    add a3, a3, t2
    add t0, t0, t6                      /* low += carry */
    sltu t2, t0, t6
    add a3, a3, t2
    and a6, a6, t1                      /* low = a[5] * d[8] */
    add a6, a6, a2                      /* low += P[13] */
    sltu a2, a6, a2
    add a6, a6, a3                      /* low += carry */
    sltu a3, a6, a3
    add a2, a2, a3
    /* Row 6, from P[12] up. */
    mulhu a3, t4, t4                    /* (high, low) = a[6] * a[6] */
    mul t2, t4, t4
    add t2, t2, t0                      /* low += P[12] */
    sltu t0, t2, t0
    lw t5, 28(a1)                       /* a[7] */
    add a3, a3, t0
    slli t0, t5, 1                      /* (a[7] << 1) */
    mulhu t6, t4, t0                    /* (high, low) = a[6] * (a[7] << 1) */
    mul t0, t4, t0
    add t0, t0, a6                      /* low += P[13] */
    sltu a6, t0, a6
    add t6, t6, a6
    add t0, t0, a3                      /* low += carry */
    sltu a3, t0, a3
    add t6, t6, a3
    and t4, t4, t1                      /* low = a[6] * d[8] */
    add t4, t4, a2                      /* low += P[14] */
    sltu a2, t4, a2
    add t4, t4, t6                      /* low += carry */
    sltu a3, t4, t6
    add a2, a2, a3
    /* Row 7, from P[14] up. */
    mulhu a3, t5, t5                    /* (high, low) = a[7] * a[7] */
    mul t5, t5, t5
    add t5, t5, t4                      /* low += P[14] */
    sltu a6, t5, t4
    add a3, a3, a6
    add a3, a3, a2                      /* P[15] += carry */
    /* out = P[0 to 7] + 38 * P[8 to 15]. */
    li a2, 38                           /* 38 = 2^256 mod p */
    lw a6, 28(sp)                       /* P[7] */
    mulhu t1, a3, a2                    /* (high, low) = P[15] * 38 */
    mul a3, a3, a2
    add a3, a3, a6                      /* low += P[7] */
    sltu a6, a3, a6
    add t1, t1, a6
    slli t1, t1, 1
    srli a6, a3, 31
    or t1, t1, a6                       /* k = bits 255 and up */
    li a6, 19
    mul t1, t1, a6                      /* carry = 19 k */
    slli a3, a3, 1
    srli a3, a3, 1                      /* top = the 31 bits below k */
    lw a6, 0(sp)                        /* P[0] */
    mulhu t4, a4, a2                    /* (high, low) = P[8] * 38 */
    mul a4, a4, a2
    add a4, a4, a6                      /* low += P[0] */
    sltu a6, a4, a6
    add t4, t4, a6
    add a4, a4, t1                      /* low += carry */
    sltu a6, a4, t1
    add t4, t4, a6
    sw a4, 0(a0)                        /* out[0] */
    lw a4, 4(sp)                        /* P[1] */
    mulhu a6, a5, a2                    /* (high, low) = P[9] * 38 */
    mul a5, a5, a2
    add a5, a5, a4                      /* low += P[1] */
    sltu a4, a5, a4
    add a6, a6, a4
    add a5, a5, t4                      /* low += carry */
    sltu a4, a5, t4
    add a6, a6, a4
    sw a5, 4(a0)                        /* out[1] */
    lw a4, 8(sp)                        /* P[2] */
    mulhu a5, t3, a2                    /* (high, low) = P[10] * 38 */
    mul t3, t3, a2
    add t3, t3, a4                      /* low += P[2] */
    sltu a4, t3, a4
    add a5, a5, a4
    add t3, t3, a6                      /* low += carry */
    sltu a4, t3, a6
    add a5, a5, a4
    sw t3, 8(a0)                        /* out[2] */
    lw a4, 12(sp)                       /* P[3] */
    mulhu a6, a7, a2                    /* (high, low) = P[11] * 38 */
    mul a7, a7, a2
    add a7, a7, a4                      /* low += P[3] */
    sltu a4, a7, a4
    add a6, a6, a4
    add a7, a7, a5                      /* low += carry */
    sltu a4, a7, a5
    add a6, a6, a4
    sw a7, 12(a0)                       /* out[3] */
    lw a4, 16(sp)                       /* P[4] */
    mulhu a5, t2, a2                    /* (high, low) = P[12] * 38 */
    mul t2, t2, a2
    add t2, t2, a4                      /* low += P[4] */
    sltu a4, t2, a4
    add a5, a5, a4
    add t2, t2, a6                      /* low += carry */
    sltu a4, t2, a6
    add a5, a5, a4
    sw t2, 16(a0)                       /* out[4] */
    lw a4, 20(sp)                       /* P[5] */
    mulhu a6, t0, a2                    /* (high, low) = P[13] * 38 */
    mul t0, t0, a2
    add t0, t0, a4                      /* low += P[5] */
    sltu a4, t0, a4
    add a6, a6, a4
    add t0, t0, a5                      /* low += carry */
    sltu a4, t0, a5
    add a6, a6, a4
    sw t0, 20(a0)                       /* out[5] */
    lw a4, 24(sp)                       /* P[6] */
    mulhu a5, t5, a2                    /* (high, low) = P[14] * 38 */
    mul t5, t5, a2
    add t5, t5, a4                      /* low += P[6] */
    sltu a2, t5, a4
    add a5, a5, a2
    add t5, t5, a6                      /* low += carry */
    sltu a2, t5, a6
    add a5, a5, a2
    sw t5, 24(a0)                       /* out[6] */
    add a3, a3, a5                      /* top + carry */
    sw a3, 28(a0)                       /* out[7] */
    lw s5, 60(sp)
    lw s4, 56(sp)
    lw s3, 52(sp)
    lw s2, 48(sp)
    lw s1, 44(sp)
    lw s0, 40(sp)
    cfi_restored s5, s4, s3, s2, s1, s0
    addi sp, sp, 64
    .cfi_def_cfa_offset 0
    ret
end pqm_field_square

#endif

#endif
