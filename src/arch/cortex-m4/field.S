/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/cortex_m4/field.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* X25519's field, the integers modulo p = 2^255 - 19, and the step of its ladder (RFC 7748
 * section 5).
 *
 * An element is any number below 2^256, as eight words, lowest first. UMAAL adds a product and
 * two words, and cannot overflow, so no product needs the carry flag. With a product of 0 or 1,
 * it is also an addition that leaves that flag to another chain.
 *
 * Products. P, a full product of 16 words, is on the stack, except for words that stay in
 * registers. A note `column n` marks a product whose low word joins the sum for P[n], and whose
 * high word joins that for P[n+1]. A square adds up each column's products of two different
 * words (`cross n`), and doubles them along the carry flag. Then it adds the square of a word,
 * and the `spill`, which is the high word of the same sum in the column before.
 *
 * Reduction. 2^255 is 19, and 2^256 is 38. Every operation reduces in one pass. It works out its
 * top word first. What that has from bit 255 up, k, starts the chain of carries from the bottom,
 * as 19 k. The top word then has 31 bits, and room for the carry that reaches it.
 *
 * Differences. A difference gains k p, for the k that sets bit 255 of its top word (`high`), so
 * no borrow from below can make it negative. The 19 k that is then owed (`extra`) is added to
 * the number that is subtracted, word by word.
 *
 * Choices are made by SEL, on the GE flags, with no branch or address that depends on them.
 *
 * In a note, `that` is the last result, whatever loads and stores lie between. */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

#ifdef PQM_SMALL

/* out = a * b mod p. Four words of a at a time meet each word of b. Each pointer is to an
 * element, and out may be an input. Any elements may go in, and elements come out. It does not
 * keep the ABI, so only this file calls it.
 * Arguments:  r0 = out, r1 = a, r2 = b.
 * Destroys r3-r12, lr and the flags. Saves no register. 68 bytes of stack. */
function pqm_m4_multiply
    push.w {lr}
    cfi_pushed lr
    sub.w sp, sp, #64
    .cfi_adjust_cfa_offset 64
    /* P = a[0 to 3] * b. */
    ldr r3, [r1, #0]                    /* a[0] */
    ldr r4, [r1, #4]                    /* a[1] */
    ldr r5, [r1, #8]                    /* a[2] */
    ldr r6, [r1, #12]                   /* a[3] */
    ldr.w r7, [r2, #0]                  /* b[0] */
    ldr.w r8, [r2, #4]                  /* b[1] */
    umull r9, r10, r3, r7               /* column 0: a[0] * b[0] */
    umull r11, r12, r4, r7              /* column 1: a[1] * b[0] */
    mov.w lr, #0
    umaal r12, lr, r5, r7               /* column 2: a[2] * b[0] */
    str.w r9, [sp, #0]                  /* P[0] */
    mov.w r9, #0
    umaal lr, r9, r6, r7                /* column 3: a[3] * b[0] */
    umaal r11, r10, r3, r8              /* column 1: a[0] * b[1] */
    umaal r12, r10, r4, r8              /* column 2: a[1] * b[1] */
    umaal lr, r10, r5, r8               /* column 3: a[2] * b[1] */
    umaal r9, r10, r6, r8               /* column 4: a[3] * b[1] */
    ldr.w r7, [r2, #8]                  /* b[2] */
    ldr.w r8, [r2, #12]                 /* b[3] */
    str.w r11, [sp, #4]                 /* P[1] */
    mov.w r11, #0
    umaal r12, r11, r3, r7              /* column 2: a[0] * b[2] */
    umaal lr, r11, r4, r7               /* column 3: a[1] * b[2] */
    umaal r9, r11, r5, r7               /* column 4: a[2] * b[2] */
    umaal r10, r11, r6, r7              /* column 5: a[3] * b[2] */
    mov.w r7, #0
    umaal lr, r7, r3, r8                /* column 3: a[0] * b[3] */
    umaal r9, r7, r4, r8                /* column 4: a[1] * b[3] */
    umaal r10, r7, r5, r8               /* column 5: a[2] * b[3] */
    umaal r11, r7, r6, r8               /* column 6: a[3] * b[3] */
    ldr.w r8, [r2, #16]                 /* b[4] */
    str.w r12, [sp, #8]                 /* P[2] */
    mov.w r12, #0
    umaal r9, r12, r3, r8               /* column 4: a[0] * b[4] */
    umaal r10, r12, r4, r8              /* column 5: a[1] * b[4] */
    umaal r11, r12, r5, r8              /* column 6: a[2] * b[4] */
    umaal r7, r12, r6, r8               /* column 7: a[3] * b[4] */
    ldr.w r8, [r2, #20]                 /* b[5] */
    str.w lr, [sp, #12]                 /* P[3] */
    mov.w lr, #0
    umaal r10, lr, r3, r8               /* column 5: a[0] * b[5] */
    umaal r11, lr, r4, r8               /* column 6: a[1] * b[5] */
    umaal r7, lr, r5, r8                /* column 7: a[2] * b[5] */
    umaal r12, lr, r6, r8               /* column 8: a[3] * b[5] */
    ldr.w r8, [r2, #24]                 /* b[6] */
    str.w r10, [sp, #20]                /* P[5] */
    mov.w r10, #0
    umaal r11, r10, r3, r8              /* column 6: a[0] * b[6] */
    umaal r7, r10, r4, r8               /* column 7: a[1] * b[6] */
    umaal r12, r10, r5, r8              /* column 8: a[2] * b[6] */
    umaal lr, r10, r6, r8               /* column 9: a[3] * b[6] */
    ldr.w r8, [r2, #28]                 /* b[7] */
    str.w r11, [sp, #24]                /* P[6] */
    mov.w r11, #0
    umaal r7, r11, r3, r8               /* column 7: a[0] * b[7] */
    umaal r12, r11, r4, r8              /* column 8: a[1] * b[7] */
    umaal lr, r11, r5, r8               /* column 9: a[2] * b[7] */
    umaal r10, r11, r6, r8              /* column 10: a[3] * b[7] */
    /* P += a[4 to 7] * b * 2^128. */
    ldr r3, [r1, #16]                   /* a[4] */
    ldr r4, [r1, #20]                   /* a[5] */
    ldr r5, [r1, #24]                   /* a[6] */
    ldr r6, [r1, #28]                   /* a[7] */
    ldr.w r8, [r2, #0]                  /* b[0] */
    str r7, [sp, #28]                   /* P[7] */
    movs r7, #0
    umaal r9, r7, r3, r8                /* column 4: a[4] * b[0] */
    str.w r12, [sp, #32]                /* P[8] */
    mov.w r12, #0
    umaal r7, r12, r4, r8               /* column 5: a[5] * b[0] */
    str.w lr, [sp, #36]                 /* P[9] */
    mov.w lr, #0
    umaal r12, lr, r5, r8               /* column 6: a[6] * b[0] */
    str.w r10, [sp, #40]                /* P[10] */
    mov.w r10, #0
    umaal lr, r10, r6, r8               /* column 7: a[7] * b[0] */
    ldr.w r8, [r2, #4]                  /* b[1] */
    str.w r11, [sp, #44]                /* P[11] */
    ldr.w r11, [sp, #20]                /* P[5] */
    str.w r9, [sp, #16]                 /* P[4] */
    umaal r7, r11, r3, r8               /* column 5: a[4] * b[1] */
    umaal r12, r11, r4, r8              /* column 6: a[5] * b[1] */
    umaal lr, r11, r5, r8               /* column 7: a[6] * b[1] */
    umaal r10, r11, r6, r8              /* column 8: a[7] * b[1] */
    ldr.w r8, [r2, #8]                  /* b[2] */
    ldr.w r9, [sp, #24]                 /* P[6] */
    str.w r7, [sp, #20]                 /* P[5] */
    umaal r12, r9, r3, r8               /* column 6: a[4] * b[2] */
    umaal lr, r9, r4, r8                /* column 7: a[5] * b[2] */
    umaal r10, r9, r5, r8               /* column 8: a[6] * b[2] */
    umaal r11, r9, r6, r8               /* column 9: a[7] * b[2] */
    ldr.w r7, [r2, #12]                 /* b[3] */
    ldr.w r8, [sp, #28]                 /* P[7] */
    str.w r12, [sp, #24]                /* P[6] */
    umaal lr, r8, r3, r7                /* column 7: a[4] * b[3] */
    umaal r10, r8, r4, r7               /* column 8: a[5] * b[3] */
    umaal r11, r8, r5, r7               /* column 9: a[6] * b[3] */
    umaal r9, r8, r6, r7                /* column 10: a[7] * b[3] */
    ldr.w r7, [r2, #16]                 /* b[4] */
    ldr.w r12, [sp, #32]                /* P[8] */
    str.w lr, [sp, #28]                 /* P[7] */
    umaal r10, r12, r3, r7              /* column 8: a[4] * b[4] */
    umaal r11, r12, r4, r7              /* column 9: a[5] * b[4] */
    umaal r9, r12, r5, r7               /* column 10: a[6] * b[4] */
    umaal r8, r12, r6, r7               /* column 11: a[7] * b[4] */
    ldr.w r7, [r2, #20]                 /* b[5] */
    ldr.w lr, [sp, #36]                 /* P[9] */
    str.w r10, [sp, #32]                /* P[8] */
    umaal r11, lr, r3, r7               /* column 9: a[4] * b[5] */
    umaal r9, lr, r4, r7                /* column 10: a[5] * b[5] */
    umaal r8, lr, r5, r7                /* column 11: a[6] * b[5] */
    umaal r12, lr, r6, r7               /* column 12: a[7] * b[5] */
    ldr.w r7, [r2, #24]                 /* b[6] */
    ldr.w r10, [sp, #40]                /* P[10] */
    str.w r11, [sp, #36]                /* P[9] */
    umaal r9, r10, r3, r7               /* column 10: a[4] * b[6] */
    umaal r8, r10, r4, r7               /* column 11: a[5] * b[6] */
    umaal r12, r10, r5, r7              /* column 12: a[6] * b[6] */
    umaal lr, r10, r6, r7               /* column 13: a[7] * b[6] */
    ldr.w r7, [r2, #28]                 /* b[7] */
    ldr.w r11, [sp, #44]                /* P[11] */
    umaal r8, r11, r3, r7               /* column 11: a[4] * b[7] */
    umaal r12, r11, r4, r7              /* column 12: a[5] * b[7] */
    umaal lr, r11, r5, r7               /* column 13: a[6] * b[7] */
    umaal r10, r11, r6, r7              /* column 14: a[7] * b[7] */
    /* out = P[0 to 7] + 38 * P[8 to 15]. */
    movs r3, #38
    ldr r4, [sp, #28]                   /* P[7] */
    ldr r5, [sp, #32]                   /* P[8] */
    ldr r6, [sp, #0]                    /* P[0] */
    movs r7, #0
    umaal r4, r7, r11, r3               /* top = P[7] + 38 * P[15] */
    and.w r11, r3, r4, asr #31          /* 38 * bit 255 */
    muls r7, r3, r7                     /* 38 * bits 256 and up */
    add.w r11, r7, r11, lsr #1          /* carry = 19 k */
    bic.w r4, r4, #0x80000000           /* top, without bit 255 */
    umaal r6, r11, r5, r3               /* P[0] + 38 * P[8] + carry */
    ldr r5, [sp, #36]                   /* P[9] */
    ldr r7, [sp, #4]                    /* P[1] */
    str r6, [r0, #0]                    /* out[0] */
    umaal r7, r11, r5, r3               /* P[1] + 38 * P[9] + carry */
    ldr r5, [sp, #8]                    /* P[2] */
    ldr r6, [sp, #12]                   /* P[3] */
    str r7, [r0, #4]                    /* out[1] */
    umaal r5, r11, r9, r3               /* P[2] + 38 * P[10] + carry */
    umaal r6, r11, r8, r3               /* P[3] + 38 * P[11] + carry */
    ldr r7, [sp, #16]                   /* P[4] */
    ldr.w r8, [sp, #20]                 /* P[5] */
    ldr.w r9, [sp, #24]                 /* P[6] */
    str r5, [r0, #8]                    /* out[2] */
    umaal r7, r11, r12, r3              /* P[4] + 38 * P[12] + carry */
    umaal r8, r11, lr, r3               /* P[5] + 38 * P[13] + carry */
    umaal r9, r11, r10, r3              /* P[6] + 38 * P[14] + carry */
    add.w r3, r4, r11                   /* top + carry */
    str r6, [r0, #12]                   /* out[3] */
    str r7, [r0, #16]                   /* out[4] */
    str.w r8, [r0, #20]                 /* out[5] */
    str.w r9, [r0, #24]                 /* out[6] */
    str.w r3, [r0, #28]                 /* out[7] */
    add sp, #64
    .cfi_adjust_cfa_offset -64
    pop {pc}
end pqm_m4_multiply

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
/* It saves the registers for pqm_m4_multiply, which does the work.
 * Arguments:  r0 = out, r1 = a, r2 = b.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 40 bytes of stack, besides those of what
 * it calls. */
function pqm_field_multiply
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r3, r4, r5, r6, r7, r8, r9, r10, r11, lr
    bl pqm_m4_multiply
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_multiply

/* out = a^2 mod p. It goes a column at a time. Each pointer is to an element, and out may be an
 * input. Any elements may go in, and elements come out. It does not keep the ABI, so only this
 * file calls it.
 * Arguments:  r0 = out, r1 = a.
 * Destroys r2-r12, lr and the flags. Saves no register. 68 bytes of stack. */
function pqm_m4_square
    push.w {lr}
    cfi_pushed lr
    sub.w sp, sp, #64
    .cfi_adjust_cfa_offset 64
    /* P = a^2. */
    mov.w r8, #0
    ldr r2, [r1, #0]                    /* a[0] */
    ldr r3, [r1, #4]                    /* a[1] */
    ldr r4, [r1, #8]                    /* a[2] */
    ldr r5, [r1, #12]                   /* a[3] */
    ldr r6, [r1, #16]                   /* a[4] */
    ldr r7, [r1, #20]                   /* a[5] */
    ldr.w r9, [r1, #24]                 /* a[6] */
    umull r10, r11, r2, r2              /* P[0] = a[0]^2 */
    umull r12, lr, r2, r3               /* cross 1: a[0] * a[1] */
    adds.w r12, r12, r12                /* cross 1, doubled */
    umaal r12, r11, r8, r8              /* P[1] = that + spill */
    str.w r10, [sp, #0]                 /* P[0] */
    mov.w r10, #0
    umaal lr, r10, r2, r4               /* cross 2: a[0] * a[2] */
    adcs.w lr, lr, lr                   /* cross 2, doubled */
    umaal lr, r11, r3, r3               /* P[2] = a[1]^2 + that + spill */
    str.w r12, [sp, #4]                 /* P[1] */
    str.w lr, [sp, #8]                  /* P[2] */
    umull r12, lr, r2, r5               /* cross 3: a[0] * a[3] */
    umaal r12, r10, r3, r4              /* cross 3: a[1] * a[2] */
    adcs.w r12, r12, r12                /* cross 3, doubled */
    umaal r12, r11, r8, r8              /* P[3] = that + spill */
    umaal lr, r10, r2, r6               /* cross 4: a[0] * a[4] */
    str.w r12, [sp, #12]                /* P[3] */
    mov.w r12, #0
    umaal lr, r12, r3, r5               /* cross 4: a[1] * a[3] */
    adcs.w lr, lr, lr                   /* cross 4, doubled */
    umaal lr, r11, r4, r4               /* P[4] = a[2]^2 + that + spill */
    str.w lr, [sp, #16]                 /* P[4] */
    umull lr, r7, r2, r7                /* cross 5: a[0] * a[5] */
    umaal lr, r10, r3, r6               /* cross 5: a[1] * a[4] */
    umaal lr, r12, r4, r5               /* cross 5: a[2] * a[3] */
    adcs.w lr, lr, lr                   /* cross 5, doubled */
    umaal lr, r11, r8, r8               /* P[5] = that + spill */
    umaal r7, r10, r2, r9               /* cross 6: a[0] * a[6] */
    ldr.w r9, [r1, #20]                 /* a[5] */
    str.w lr, [sp, #20]                 /* P[5] */
    umaal r7, r12, r3, r9               /* cross 6: a[1] * a[5] */
    mov.w lr, #0
    umaal r7, lr, r4, r6                /* cross 6: a[2] * a[4] */
    adcs.w r6, r7, r7                   /* cross 6, doubled */
    umaal r6, r11, r5, r5               /* P[6] = a[3]^2 + that + spill */
    ldr r5, [r1, #28]                   /* a[7] */
    ldr r7, [r1, #24]                   /* a[6] */
    str.w r6, [sp, #24]                 /* P[6] */
    umull r2, r6, r2, r5                /* cross 7: a[0] * a[7] */
    umaal r2, r10, r3, r7               /* cross 7: a[1] * a[6] */
    umaal r2, r12, r4, r9               /* cross 7: a[2] * a[5] */
    ldr r7, [r1, #12]                   /* a[3] */
    ldr.w r9, [r1, #16]                 /* a[4] */
    umaal r2, lr, r7, r9                /* cross 7: a[3] * a[4] */
    adcs r2, r2                         /* cross 7, doubled */
    umaal r2, r11, r8, r8               /* P[7] = that + spill */
    umaal r6, r10, r3, r5               /* cross 8: a[1] * a[7] */
    ldr r3, [r1, #24]                   /* a[6] */
    ldr r5, [r1, #20]                   /* a[5] */
    str.w r2, [sp, #28]                 /* P[7] */
    umaal r6, r12, r4, r3               /* cross 8: a[2] * a[6] */
    umaal r6, lr, r7, r5                /* cross 8: a[3] * a[5] */
    adcs.w r2, r6, r6                   /* cross 8, doubled */
    umaal r2, r11, r9, r9               /* P[8] = a[4]^2 + that + spill */
    ldr r6, [r1, #28]                   /* a[7] */
    umaal r10, r12, r4, r6              /* cross 9: a[2] * a[7] */
    umaal r10, lr, r7, r3               /* cross 9: a[3] * a[6] */
    movs r4, #0
    umaal r10, r4, r9, r5               /* cross 9: a[4] * a[5] */
    adcs.w r10, r10, r10                /* cross 9, doubled */
    umaal r10, r11, r8, r8              /* P[9] = that + spill */
    umaal r12, lr, r7, r6               /* cross 10: a[3] * a[7] */
    umaal r12, r4, r9, r3               /* cross 10: a[4] * a[6] */
    adcs.w r12, r12, r12                /* cross 10, doubled */
    umaal r12, r11, r5, r5              /* P[10] = a[5]^2 + that + spill */
    umaal lr, r4, r9, r6                /* cross 11: a[4] * a[7] */
    mov.w r9, #0
    umaal lr, r9, r5, r3                /* cross 11: a[5] * a[6] */
    adcs.w lr, lr, lr                   /* cross 11, doubled */
    umaal lr, r11, r8, r8               /* P[11] = that + spill */
    umaal r4, r9, r5, r6                /* cross 12: a[5] * a[7] */
    adcs r4, r4                         /* cross 12, doubled */
    umaal r4, r11, r3, r3               /* P[12] = a[6]^2 + that + spill */
    movs r5, #0
    umaal r9, r5, r3, r6                /* cross 13: a[6] * a[7] */
    adcs.w r9, r9, r9                   /* cross 13, doubled */
    umaal r9, r11, r8, r8               /* P[13] = that + spill */
    adcs.w r8, r5, r5                   /* cross 14, doubled */
    umaal r8, r11, r6, r6               /* P[14] = a[7]^2 + that + spill */
    adc r11, r11, #0                    /* P[15] = spill + the doubling's carry */
    /* out = P[0 to 7] + 38 * P[8 to 15]. */
    movs r3, #38
    ldr r5, [sp, #28]                   /* P[7] */
    ldr r6, [sp, #0]                    /* P[0] */
    movs r7, #0
    umaal r5, r7, r11, r3               /* top = P[7] + 38 * P[15] */
    and.w r11, r3, r5, asr #31          /* 38 * bit 255 */
    mul r7, r7, r3                      /* 38 * bits 256 and up */
    add.w r11, r7, r11, lsr #1          /* carry = 19 k */
    bic.w r5, r5, #0x80000000           /* top, without bit 255 */
    umaal r6, r11, r2, r3               /* P[0] + 38 * P[8] + carry */
    ldr r2, [sp, #4]                    /* P[1] */
    ldr r7, [sp, #8]                    /* P[2] */
    str r6, [r0, #0]                    /* out[0] */
    umaal r2, r11, r10, r3              /* P[1] + 38 * P[9] + carry */
    umaal r7, r11, r12, r3              /* P[2] + 38 * P[10] + carry */
    ldr r6, [sp, #12]                   /* P[3] */
    ldr.w r10, [sp, #16]                /* P[4] */
    ldr.w r12, [sp, #20]                /* P[5] */
    str.w r2, [r0, #4]                  /* out[1] */
    umaal r6, r11, lr, r3               /* P[3] + 38 * P[11] + carry */
    umaal r10, r11, r4, r3              /* P[4] + 38 * P[12] + carry */
    umaal r12, r11, r9, r3              /* P[5] + 38 * P[13] + carry */
    ldr r2, [sp, #24]                   /* P[6] */
    str r7, [r0, #8]                    /* out[2] */
    umaal r2, r11, r8, r3               /* P[6] + 38 * P[14] + carry */
    add.w r3, r5, r11                   /* top + carry */
    str r6, [r0, #12]                   /* out[3] */
    str.w r10, [r0, #16]                /* out[4] */
    str.w r12, [r0, #20]                /* out[5] */
    str r2, [r0, #24]                   /* out[6] */
    str.w r3, [r0, #28]                 /* out[7] */
    add sp, #64
    .cfi_adjust_cfa_offset -64
    pop {pc}
end pqm_m4_square

/* The contract, from the table:
 * void pqm_field_square(pqm_field *out, const pqm_field *a)
 * out = a * a.
 * Out:     out is right modulo p
 * Memory:  reads a; writes out
 *          a may be out
 *          otherwise what it writes overlaps no other argument
 * Secret:  out, a
 * Twin:    src/arch/portable/field.c */
/* It saves the registers for pqm_m4_square, which does the work.
 * Arguments:  r0 = out, r1 = a.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 40 bytes of stack, besides those of what
 * it calls. */
function pqm_field_square
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r3, r4, r5, r6, r7, r8, r9, r10, r11, lr
    bl pqm_m4_square
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_square

/* out = a - b mod p. It is one pass of carries. Each pointer is to an element, and out may be an
 * input. Any elements may go in, and elements come out. It does not keep the ABI, so only this
 * file calls it.
 * Arguments:  r0 = out, r1 = a, r2 = b.
 * Destroys r3-r12, lr and the flags. Saves no register. 4 bytes of stack. */
function pqm_m4_subtract
    push.w {lr}
    cfi_pushed lr
    /* out = a - b + k p. */
    ldr r3, [r1, #28]                   /* a[7] */
    ldr r4, [r2, #28]                   /* b[7] */
    ldr r5, [r1, #0]                    /* a[0] */
    ldr r6, [r2, #0]                    /* b[0] */
    ldr.w r7, [r1, #4]                  /* a[1] */
    ldr.w r8, [r2, #4]                  /* b[1] */
    ldr.w r9, [r1, #8]                  /* a[2] */
    ldr.w r10, [r2, #8]                 /* b[2] */
    ldr.w r11, [r1, #12]                /* a[3] */
    ldr.w r12, [r2, #12]                /* b[3] */
    mov.w lr, #1
    subs.w r3, r3, r4                   /* the difference of the top words */
    sbc.w r4, lr, lr                    /* -borrow */
    sub.w lr, lr, r4, lsl #1
    sub.w lr, lr, r3, lsr #31           /* k = 1 + 2 borrow - bit 255 */
    movs r4, #19
    mul lr, lr, r4                      /* extra = 19 k */
    orr.w r3, r3, #0x80000000           /* high = the difference + k 2^31 */
    movs r4, #0
    umaal r6, lr, r4, r4                /* b[0] + extra */
    subs.w r5, r5, r6                   /* a[0] - that */
    umaal r8, lr, r4, r4                /* b[1] + extra */
    sbcs.w r6, r7, r8                   /* a[1] - that */
    umaal r10, lr, r4, r4               /* b[2] + extra */
    sbcs.w r7, r9, r10                  /* a[2] - that */
    umaal r12, lr, r4, r4               /* b[3] + extra */
    sbcs.w r8, r11, r12                 /* a[3] - that */
    ldr.w r9, [r1, #16]                 /* a[4] */
    ldr.w r10, [r2, #16]                /* b[4] */
    ldr.w r11, [r1, #20]                /* a[5] */
    ldr.w r12, [r2, #20]                /* b[5] */
    str.w r5, [r0, #0]                  /* out[0] */
    umaal r10, lr, r4, r4               /* b[4] + extra */
    sbcs.w r5, r9, r10                  /* a[4] - that */
    umaal r12, lr, r4, r4               /* b[5] + extra */
    sbcs.w r9, r11, r12                 /* a[5] - that */
    ldr.w r10, [r1, #24]                /* a[6] */
    ldr.w r11, [r2, #24]                /* b[6] */
    str.w r6, [r0, #4]                  /* out[1] */
    umaal r11, lr, r4, r4               /* b[6] + extra */
    sbcs.w r4, r10, r11                 /* a[6] - that */
    sbc.w r3, r3, lr                    /* high - extra */
    str r7, [r0, #8]                    /* out[2] */
    str.w r8, [r0, #12]                 /* out[3] */
    str r5, [r0, #16]                   /* out[4] */
    str.w r9, [r0, #20]                 /* out[5] */
    str r4, [r0, #24]                   /* out[6] */
    str r3, [r0, #28]                   /* out[7] */
    pop {pc}
end pqm_m4_subtract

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
/* It saves the registers for pqm_m4_subtract, which does the work.
 * Arguments:  r0 = out, r1 = a, r2 = b.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 40 bytes of stack, besides those of what
 * it calls. */
function pqm_field_subtract
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r3, r4, r5, r6, r7, r8, r9, r10, r11, lr
    bl pqm_m4_subtract
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_subtract

/* (a, b) = (a + b, a - b) mod p. The two chains of carries run side by side. Each pointer is to
 * an element, and a and b must be two. Any elements may go in, and elements come out. It does
 * not keep the ABI, so only this file calls it.
 * Arguments:  r0 = a, r1 = b.
 * Destroys r2-r12, lr and the flags. Saves no register. 4 bytes of stack. */
function pqm_m4_butterfly
    push.w {lr}
    cfi_pushed lr
    /* (a, b) = (a + b, a - b). The difference is the sum less 2 b. */
    ldr r2, [r0, #28]                   /* a[7] */
    ldr r3, [r1, #28]                   /* b[7] */
    ldr r4, [r0, #0]                    /* a[0] */
    ldr r5, [r1, #0]                    /* b[0] */
    ldr r6, [r0, #4]                    /* a[1] */
    ldr r7, [r1, #4]                    /* b[1] */
    ldr.w r8, [r0, #8]                  /* a[2] */
    ldr.w r9, [r1, #8]                  /* b[2] */
    mov.w r10, #1
    subs.w r11, r2, r3                  /* the difference of the top words */
    sbc.w r12, r10, r10                 /* -borrow */
    sub.w r12, r10, r12, lsl #1
    sub.w r12, r12, r11, lsr #31        /* k = 1 + 2 borrow - bit 255 */
    mov.w lr, #19
    mul r12, r12, lr                    /* extra = 19 k */
    orr.w r11, r11, #0x80000000         /* high = the difference + k 2^31 */
    adds.w lr, r2, r3                   /* top = the sum of the top words */
    adc r2, r10, #-1                    /* its bit 256 */
    lsl.w r2, r2, #1
    orr.w r2, r2, lr, lsr #31           /* k = bits 255 and up */
    movs r3, #19
    muls r2, r3, r2                     /* carry = 19 k */
    bic.w lr, lr, #0x80000000           /* top, without bit 255 */
    add r12, r2                         /* extra += what the sum gains */
    umaal r4, r2, r5, r10               /* sum = a[0] + b[0] + carry */
    umaal r5, r12, r5, r10              /* 2 b[0] + extra */
    subs r3, r4, r5                     /* sum - that */
    umaal r6, r2, r7, r10               /* sum = a[1] + b[1] + carry */
    umaal r7, r12, r7, r10              /* 2 b[1] + extra */
    sbcs.w r5, r6, r7                   /* sum - that */
    umaal r8, r2, r9, r10               /* sum = a[2] + b[2] + carry */
    umaal r9, r12, r9, r10              /* 2 b[2] + extra */
    sbcs.w r7, r8, r9                   /* sum - that */
    ldr.w r9, [r0, #12]                 /* a[3] */
    str r4, [r0, #0]                    /* a[0] */
    ldr r4, [r1, #12]                   /* b[3] */
    str.w r3, [r1, #0]                  /* b[0] */
    umaal r9, r2, r4, r10               /* sum = a[3] + b[3] + carry */
    umaal r4, r12, r4, r10              /* 2 b[3] + extra */
    sbcs.w r3, r9, r4                   /* sum - that */
    ldr r4, [r0, #16]                   /* a[4] */
    str r6, [r0, #4]                    /* a[1] */
    ldr r6, [r1, #16]                   /* b[4] */
    str r5, [r1, #4]                    /* b[1] */
    umaal r4, r2, r6, r10               /* sum = a[4] + b[4] + carry */
    umaal r6, r12, r6, r10              /* 2 b[4] + extra */
    sbcs.w r5, r4, r6                   /* sum - that */
    ldr r6, [r0, #20]                   /* a[5] */
    str.w r8, [r0, #8]                  /* a[2] */
    ldr.w r8, [r1, #20]                 /* b[5] */
    str r7, [r1, #8]                    /* b[2] */
    umaal r6, r2, r8, r10               /* sum = a[5] + b[5] + carry */
    umaal r8, r12, r8, r10              /* 2 b[5] + extra */
    sbcs.w r7, r6, r8                   /* sum - that */
    ldr.w r8, [r0, #24]                 /* a[6] */
    str.w r9, [r0, #12]                 /* a[3] */
    ldr.w r9, [r1, #24]                 /* b[6] */
    str.w r3, [r1, #12]                 /* b[3] */
    umaal r8, r2, r9, r10               /* sum = a[6] + b[6] + carry */
    umaal r9, r12, r9, r10              /* 2 b[6] + extra */
    sbcs.w r3, r8, r9                   /* sum - that */
    add.w r9, lr, r2                    /* top + carry */
    sbc.w r10, r11, r12
    add r2, r10                         /* high - extra + carry */
    str r4, [r0, #16]                   /* a[4] */
    str r5, [r1, #16]                   /* b[4] */
    str r6, [r0, #20]                   /* a[5] */
    str r7, [r1, #20]                   /* b[5] */
    str.w r8, [r0, #24]                 /* a[6] */
    str r3, [r1, #24]                   /* b[6] */
    str.w r9, [r0, #28]                 /* a[7] */
    str.w r2, [r1, #28]                 /* b[7] */
    pop {pc}
end pqm_m4_butterfly

/* The contract, from the table:
 * void pqm_field_butterfly(pqm_field *a, pqm_field *b)
 * (a, b) <- (a + b, a - b).
 * Out:     a is right modulo p
 *          b is right modulo p
 * Memory:  reads a, b; writes a, b
 *          what it writes overlaps no other argument
 * Secret:  a, b
 * Twin:    src/arch/portable/field.c */
/* It saves the registers for pqm_m4_butterfly, which does the work.
 * Arguments:  r0 = a, r1 = b.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 40 bytes of stack, besides those of what
 * it calls. */
function pqm_field_butterfly
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r3, r4, r5, r6, r7, r8, r9, r10, r11, lr
    bl pqm_m4_butterfly
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_butterfly

/* out = a + factor * b mod p, for a factor below 2^17. It is one pass of carries. Each pointer
 * is to an element, and out may be an input. Any elements may go in, and elements come out. It
 * does not keep the ABI, so only this file calls it.
 * Arguments:  r0 = out, r1 = a, r2 = b, r3 = factor.
 * Destroys r4-r12, lr and the flags. Saves no register. 4 bytes of stack. */
function pqm_m4_add_multiple
    push.w {lr}
    cfi_pushed lr
    mov r8, r3                          /* factor */
    /* out = a + factor * b. */
    ldr r4, [r2, #28]                   /* b[7] */
    ldr r5, [r1, #28]                   /* a[7] */
    ldr r6, [r2, #0]                    /* b[0] */
    ldr.w r7, [r1, #0]                  /* a[0] */
    ldr.w r9, [r2, #4]                  /* b[1] */
    ldr.w r10, [r1, #4]                 /* a[1] */
    ldr.w r11, [r2, #8]                 /* b[2] */
    ldr.w r12, [r1, #8]                 /* a[2] */
    mov.w lr, #0
    umaal r5, lr, r4, r8                /* top = a[7] + factor * b[7] */
    lsl.w lr, lr, #1
    orr.w lr, lr, r5, lsr #31           /* k = bits 255 and up */
    mov.w r4, #19
    mul lr, lr, r4                      /* carry = 19 k */
    bic.w r4, r5, #0x80000000           /* top, without bit 255 */
    umaal r7, lr, r6, r8                /* a[0] + factor * b[0] + carry */
    umaal r10, lr, r9, r8               /* a[1] + factor * b[1] + carry */
    umaal r12, lr, r11, r8              /* a[2] + factor * b[2] + carry */
    ldr r5, [r2, #12]                   /* b[3] */
    ldr r6, [r1, #12]                   /* a[3] */
    ldr.w r9, [r2, #16]                 /* b[4] */
    ldr.w r11, [r1, #16]                /* a[4] */
    str r7, [r0, #0]                    /* out[0] */
    umaal r6, lr, r5, r8                /* a[3] + factor * b[3] + carry */
    umaal r11, lr, r9, r8               /* a[4] + factor * b[4] + carry */
    ldr r5, [r2, #20]                   /* b[5] */
    ldr.w r7, [r1, #20]                 /* a[5] */
    ldr.w r9, [r2, #24]                 /* b[6] */
    str.w r10, [r0, #4]                 /* out[1] */
    umaal r7, lr, r5, r8                /* a[5] + factor * b[5] + carry */
    ldr r5, [r1, #24]                   /* a[6] */
    str.w r12, [r0, #8]                 /* out[2] */
    umaal r5, lr, r9, r8                /* a[6] + factor * b[6] + carry */
    add r4, lr                          /* top + carry */
    str r6, [r0, #12]                   /* out[3] */
    str.w r11, [r0, #16]                /* out[4] */
    str r7, [r0, #20]                   /* out[5] */
    str r5, [r0, #24]                   /* out[6] */
    str r4, [r0, #28]                   /* out[7] */
    pop {pc}
end pqm_m4_add_multiple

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
/* It saves the registers for pqm_m4_add_multiple, which does the work.
 * Arguments:  r0 = out, r1 = a, r2 = b, r3 = factor.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 40 bytes of stack, besides those of what
 * it calls. */
function pqm_field_add_multiple
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r3, r4, r5, r6, r7, r8, r9, r10, r11, lr
    bl pqm_m4_add_multiple
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_add_multiple

/* The contract, from the table:
 * void pqm_field_ladder_step(pqm_ladder *p, unsigned swap)
 * The body of the loop in RFC 7748 section 5. Point 3 becomes the sum of the two points, and
 * point 2 its own double or, if `swap` is 1, that of point 3. da and cb are left arbitrary.
 * In:      0 <= swap <= 1
 * Out:     p is right modulo p
 * Memory:  reads p; writes p
 * Secret:  p, swap
 * Twin:    src/arch/portable/field.c */
/* It calls the routines that save no registers, and keeps its arguments on the stack. The
 * capitals are RFC 7748's, and u is its x_1. The sum of the two points does not depend on their
 * order, so they are not swapped: the one to be doubled is chosen, once DA and CB are known. p
 * has x2, z2, x3, z3, u, da and cb, 32 bytes apart.
 * Arguments:  r0 = p, r1 = swap.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 48 bytes of stack, besides those of what
 * it calls. */
function pqm_field_ladder_step
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r3, r4, r5, r6, r7, r8, r9, r10, r11, lr
    sub.w sp, sp, #8
    .cfi_adjust_cfa_offset 8
    strd r0, r1, [sp]                   /* p and swap */
    /* (A, B) = (x2 + z2, x2 - z2). */
    ldr r0, [sp]                        /* p, which starts with x2 */
    add.w r1, r0, #32                   /* z2 */
    bl pqm_m4_butterfly
    /* (C, D) = (x3 + z3, x3 - z3). */
    ldr r0, [sp]                        /* p */
    add.w r1, r0, #96                   /* z3 */
    add.w r0, r0, #64                   /* x3 */
    bl pqm_m4_butterfly
    /* DA = D * A. */
    ldr r0, [sp]                        /* p */
    add.w r2, r0, #0                    /* x2 */
    add.w r1, r0, #96                   /* z3 */
    add.w r0, r0, #160                  /* da */
    bl pqm_m4_multiply
    /* CB = C * B. */
    ldr r0, [sp]                        /* p */
    add.w r2, r0, #32                   /* z2 */
    add.w r1, r0, #64                   /* x3 */
    add.w r0, r0, #192                  /* cb */
    bl pqm_m4_multiply
    /* If swap is 1, (A, B) = (C, D). r0 moves along x2 and z2, four words a turn. */
    ldrd r0, r1, [sp]                   /* p and swap */
    rsb r1, r1, #0
    uadd8 r1, r1, r1                    /* each GE flag = swap */
    add.w r1, r0, #64                   /* the end of z2 */
    .balign 4
1:
    ldr r2, [r0, #64]                   /* other[0] */
    ldr r3, [r0, #0]                    /* kept[0] */
    ldr r4, [r0, #68]                   /* other[1] */
    ldr r5, [r0, #4]                    /* kept[1] */
    ldr r6, [r0, #72]                   /* other[2] */
    ldr r7, [r0, #8]                    /* kept[2] */
    sel r2, r2, r3                      /* swap ? other[0] : kept[0] */
    sel r3, r4, r5                      /* swap ? other[1] : kept[1] */
    sel r4, r6, r7                      /* swap ? other[2] : kept[2] */
    ldr r5, [r0, #76]                   /* other[3] */
    ldr r6, [r0, #12]                   /* kept[3] */
    str r2, [r0, #0]                    /* kept[0] */
    sel r2, r5, r6                      /* swap ? other[3] : kept[3] */
    str r3, [r0, #4]                    /* kept[1] */
    str r4, [r0, #8]                    /* kept[2] */
    str r2, [r0, #12]                   /* kept[3] */
    adds r0, #16
    cmp r0, r1
    bne 1b
    /* DA + CB and DA - CB. */
    ldr r0, [sp]                        /* p */
    add.w r1, r0, #192                  /* cb */
    add.w r0, r0, #160                  /* da */
    bl pqm_m4_butterfly
    /* The new x3 = (DA + CB)^2. */
    ldr r0, [sp]                        /* p */
    add.w r1, r0, #160                  /* da */
    add.w r0, r0, #64                   /* x3 */
    bl pqm_m4_square
    /* (DA - CB)^2. */
    ldr r0, [sp]                        /* p */
    add.w r1, r0, #192                  /* cb */
    add.w r0, r0, #192                  /* cb */
    bl pqm_m4_square
    /* The new z3 = u * (DA - CB)^2. */
    ldr r0, [sp]                        /* p */
    add.w r2, r0, #128                  /* u */
    add.w r1, r0, #192                  /* cb */
    add.w r0, r0, #96                   /* z3 */
    bl pqm_m4_multiply
    /* AA = A^2. */
    ldr r0, [sp]                        /* p, which starts with x2 */
    add.w r1, r0, #0                    /* x2 */
    bl pqm_m4_square
    /* BB = B^2. */
    ldr r0, [sp]                        /* p */
    add.w r1, r0, #32                   /* z2 */
    add.w r0, r0, #32                   /* z2 */
    bl pqm_m4_square
    /* E = AA - BB. */
    ldr r0, [sp]                        /* p */
    add.w r2, r0, #32                   /* z2 */
    add.w r1, r0, #0                    /* x2 */
    add.w r0, r0, #160                  /* da */
    bl pqm_m4_subtract
    /* The new x2 = AA * BB. */
    ldr r0, [sp]                        /* p, which starts with x2 */
    add.w r2, r0, #32                   /* z2 */
    add.w r1, r0, #0                    /* x2 */
    bl pqm_m4_multiply
    movw r3, #0xdb42                    /* a24 + 1, where a24 = (486662 - 2) / 4 */
    movt r3, #0x1
    /* AA + a24 * E, as BB + (a24 + 1) * E. */
    ldr r0, [sp]                        /* p */
    add.w r2, r0, #160                  /* da */
    add.w r1, r0, #32                   /* z2 */
    add.w r0, r0, #32                   /* z2 */
    bl pqm_m4_add_multiple
    /* The new z2 = E * (AA + a24 * E). */
    ldr r0, [sp]                        /* p */
    add.w r2, r0, #160                  /* da */
    add.w r1, r0, #32                   /* z2 */
    add.w r0, r0, #32                   /* z2 */
    bl pqm_m4_multiply
    add sp, #8
    .cfi_adjust_cfa_offset -8
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_ladder_step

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
/* Four words of a at a time meet each word of b.
 * Arguments:  r0 = out, r1 = a, r2 = b.
 * Destroys r3, r12, lr and the flags. Saves r4-r11. 100 bytes of stack. */
function pqm_field_multiply
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    sub.w sp, sp, #64
    .cfi_adjust_cfa_offset 64
    /* P = a[0 to 3] * b. */
    ldr r3, [r1, #0]                    /* a[0] */
    ldr r4, [r1, #4]                    /* a[1] */
    ldr r5, [r1, #8]                    /* a[2] */
    ldr r6, [r1, #12]                   /* a[3] */
    ldr.w r7, [r2, #0]                  /* b[0] */
    ldr.w r8, [r2, #4]                  /* b[1] */
    umull r9, r10, r3, r7               /* column 0: a[0] * b[0] */
    umull r11, r12, r4, r7              /* column 1: a[1] * b[0] */
    mov.w lr, #0
    umaal r12, lr, r5, r7               /* column 2: a[2] * b[0] */
    str.w r9, [sp, #0]                  /* P[0] */
    mov.w r9, #0
    umaal lr, r9, r6, r7                /* column 3: a[3] * b[0] */
    umaal r11, r10, r3, r8              /* column 1: a[0] * b[1] */
    umaal r12, r10, r4, r8              /* column 2: a[1] * b[1] */
    umaal lr, r10, r5, r8               /* column 3: a[2] * b[1] */
    umaal r9, r10, r6, r8               /* column 4: a[3] * b[1] */
    ldr.w r7, [r2, #8]                  /* b[2] */
    ldr.w r8, [r2, #12]                 /* b[3] */
    str.w r11, [sp, #4]                 /* P[1] */
    mov.w r11, #0
    umaal r12, r11, r3, r7              /* column 2: a[0] * b[2] */
    umaal lr, r11, r4, r7               /* column 3: a[1] * b[2] */
    umaal r9, r11, r5, r7               /* column 4: a[2] * b[2] */
    umaal r10, r11, r6, r7              /* column 5: a[3] * b[2] */
    mov.w r7, #0
    umaal lr, r7, r3, r8                /* column 3: a[0] * b[3] */
    umaal r9, r7, r4, r8                /* column 4: a[1] * b[3] */
    umaal r10, r7, r5, r8               /* column 5: a[2] * b[3] */
    umaal r11, r7, r6, r8               /* column 6: a[3] * b[3] */
    ldr.w r8, [r2, #16]                 /* b[4] */
    str.w r12, [sp, #8]                 /* P[2] */
    mov.w r12, #0
    umaal r9, r12, r3, r8               /* column 4: a[0] * b[4] */
    umaal r10, r12, r4, r8              /* column 5: a[1] * b[4] */
    umaal r11, r12, r5, r8              /* column 6: a[2] * b[4] */
    umaal r7, r12, r6, r8               /* column 7: a[3] * b[4] */
    ldr.w r8, [r2, #20]                 /* b[5] */
    str.w lr, [sp, #12]                 /* P[3] */
    mov.w lr, #0
    umaal r10, lr, r3, r8               /* column 5: a[0] * b[5] */
    umaal r11, lr, r4, r8               /* column 6: a[1] * b[5] */
    umaal r7, lr, r5, r8                /* column 7: a[2] * b[5] */
    umaal r12, lr, r6, r8               /* column 8: a[3] * b[5] */
    ldr.w r8, [r2, #24]                 /* b[6] */
    str.w r10, [sp, #20]                /* P[5] */
    mov.w r10, #0
    umaal r11, r10, r3, r8              /* column 6: a[0] * b[6] */
    umaal r7, r10, r4, r8               /* column 7: a[1] * b[6] */
    umaal r12, r10, r5, r8              /* column 8: a[2] * b[6] */
    umaal lr, r10, r6, r8               /* column 9: a[3] * b[6] */
    ldr.w r8, [r2, #28]                 /* b[7] */
    str.w r11, [sp, #24]                /* P[6] */
    mov.w r11, #0
    umaal r7, r11, r3, r8               /* column 7: a[0] * b[7] */
    umaal r12, r11, r4, r8              /* column 8: a[1] * b[7] */
    umaal lr, r11, r5, r8               /* column 9: a[2] * b[7] */
    umaal r10, r11, r6, r8              /* column 10: a[3] * b[7] */
    /* P += a[4 to 7] * b * 2^128. */
    ldr r3, [r1, #16]                   /* a[4] */
    ldr r4, [r1, #20]                   /* a[5] */
    ldr r5, [r1, #24]                   /* a[6] */
    ldr r6, [r1, #28]                   /* a[7] */
    ldr.w r8, [r2, #0]                  /* b[0] */
    str r7, [sp, #28]                   /* P[7] */
    movs r7, #0
    umaal r9, r7, r3, r8                /* column 4: a[4] * b[0] */
    str.w r12, [sp, #32]                /* P[8] */
    mov.w r12, #0
    umaal r7, r12, r4, r8               /* column 5: a[5] * b[0] */
    str.w lr, [sp, #36]                 /* P[9] */
    mov.w lr, #0
    umaal r12, lr, r5, r8               /* column 6: a[6] * b[0] */
    str.w r10, [sp, #40]                /* P[10] */
    mov.w r10, #0
    umaal lr, r10, r6, r8               /* column 7: a[7] * b[0] */
    ldr.w r8, [r2, #4]                  /* b[1] */
    str.w r11, [sp, #44]                /* P[11] */
    ldr.w r11, [sp, #20]                /* P[5] */
    str.w r9, [sp, #16]                 /* P[4] */
    umaal r7, r11, r3, r8               /* column 5: a[4] * b[1] */
    umaal r12, r11, r4, r8              /* column 6: a[5] * b[1] */
    umaal lr, r11, r5, r8               /* column 7: a[6] * b[1] */
    umaal r10, r11, r6, r8              /* column 8: a[7] * b[1] */
    ldr.w r8, [r2, #8]                  /* b[2] */
    ldr.w r9, [sp, #24]                 /* P[6] */
    str.w r7, [sp, #20]                 /* P[5] */
    umaal r12, r9, r3, r8               /* column 6: a[4] * b[2] */
    umaal lr, r9, r4, r8                /* column 7: a[5] * b[2] */
    umaal r10, r9, r5, r8               /* column 8: a[6] * b[2] */
    umaal r11, r9, r6, r8               /* column 9: a[7] * b[2] */
    ldr.w r7, [r2, #12]                 /* b[3] */
    ldr.w r8, [sp, #28]                 /* P[7] */
    str.w r12, [sp, #24]                /* P[6] */
    umaal lr, r8, r3, r7                /* column 7: a[4] * b[3] */
    umaal r10, r8, r4, r7               /* column 8: a[5] * b[3] */
    umaal r11, r8, r5, r7               /* column 9: a[6] * b[3] */
    umaal r9, r8, r6, r7                /* column 10: a[7] * b[3] */
    ldr.w r7, [r2, #16]                 /* b[4] */
    ldr.w r12, [sp, #32]                /* P[8] */
    str.w lr, [sp, #28]                 /* P[7] */
    umaal r10, r12, r3, r7              /* column 8: a[4] * b[4] */
    umaal r11, r12, r4, r7              /* column 9: a[5] * b[4] */
    umaal r9, r12, r5, r7               /* column 10: a[6] * b[4] */
    umaal r8, r12, r6, r7               /* column 11: a[7] * b[4] */
    ldr.w r7, [r2, #20]                 /* b[5] */
    ldr.w lr, [sp, #36]                 /* P[9] */
    str.w r10, [sp, #32]                /* P[8] */
    umaal r11, lr, r3, r7               /* column 9: a[4] * b[5] */
    umaal r9, lr, r4, r7                /* column 10: a[5] * b[5] */
    umaal r8, lr, r5, r7                /* column 11: a[6] * b[5] */
    umaal r12, lr, r6, r7               /* column 12: a[7] * b[5] */
    ldr.w r7, [r2, #24]                 /* b[6] */
    ldr.w r10, [sp, #40]                /* P[10] */
    str.w r11, [sp, #36]                /* P[9] */
    umaal r9, r10, r3, r7               /* column 10: a[4] * b[6] */
    umaal r8, r10, r4, r7               /* column 11: a[5] * b[6] */
    umaal r12, r10, r5, r7              /* column 12: a[6] * b[6] */
    umaal lr, r10, r6, r7               /* column 13: a[7] * b[6] */
    ldr.w r7, [r2, #28]                 /* b[7] */
    ldr.w r11, [sp, #44]                /* P[11] */
    umaal r8, r11, r3, r7               /* column 11: a[4] * b[7] */
    umaal r12, r11, r4, r7              /* column 12: a[5] * b[7] */
    umaal lr, r11, r5, r7               /* column 13: a[6] * b[7] */
    umaal r10, r11, r6, r7              /* column 14: a[7] * b[7] */
    /* out = P[0 to 7] + 38 * P[8 to 15]. */
    movs r3, #38
    ldr r4, [sp, #28]                   /* P[7] */
    ldr r5, [sp, #32]                   /* P[8] */
    ldr r6, [sp, #0]                    /* P[0] */
    movs r7, #0
    umaal r4, r7, r11, r3               /* top = P[7] + 38 * P[15] */
    and.w r11, r3, r4, asr #31          /* 38 * bit 255 */
    muls r7, r3, r7                     /* 38 * bits 256 and up */
    add.w r11, r7, r11, lsr #1          /* carry = 19 k */
    bic.w r4, r4, #0x80000000           /* top, without bit 255 */
    umaal r6, r11, r5, r3               /* P[0] + 38 * P[8] + carry */
    ldr r5, [sp, #36]                   /* P[9] */
    ldr r7, [sp, #4]                    /* P[1] */
    str r6, [r0, #0]                    /* out[0] */
    umaal r7, r11, r5, r3               /* P[1] + 38 * P[9] + carry */
    ldr r5, [sp, #8]                    /* P[2] */
    ldr r6, [sp, #12]                   /* P[3] */
    str r7, [r0, #4]                    /* out[1] */
    umaal r5, r11, r9, r3               /* P[2] + 38 * P[10] + carry */
    umaal r6, r11, r8, r3               /* P[3] + 38 * P[11] + carry */
    ldr r7, [sp, #16]                   /* P[4] */
    ldr.w r8, [sp, #20]                 /* P[5] */
    ldr.w r9, [sp, #24]                 /* P[6] */
    str r5, [r0, #8]                    /* out[2] */
    umaal r7, r11, r12, r3              /* P[4] + 38 * P[12] + carry */
    umaal r8, r11, lr, r3               /* P[5] + 38 * P[13] + carry */
    umaal r9, r11, r10, r3              /* P[6] + 38 * P[14] + carry */
    add.w r3, r4, r11                   /* top + carry */
    str r6, [r0, #12]                   /* out[3] */
    str r7, [r0, #16]                   /* out[4] */
    str.w r8, [r0, #20]                 /* out[5] */
    str.w r9, [r0, #24]                 /* out[6] */
    str.w r3, [r0, #28]                 /* out[7] */
    add sp, #64
    .cfi_adjust_cfa_offset -64
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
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
/* It goes a column at a time.
 * Arguments:  r0 = out, r1 = a.
 * Destroys r2-r3, r12, lr and the flags. Saves r4-r11. 100 bytes of stack. */
function pqm_field_square
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    sub.w sp, sp, #64
    .cfi_adjust_cfa_offset 64
    /* P = a^2. */
    mov.w r8, #0
    ldr r2, [r1, #0]                    /* a[0] */
    ldr r3, [r1, #4]                    /* a[1] */
    ldr r4, [r1, #8]                    /* a[2] */
    ldr r5, [r1, #12]                   /* a[3] */
    ldr r6, [r1, #16]                   /* a[4] */
    ldr r7, [r1, #20]                   /* a[5] */
    ldr.w r9, [r1, #24]                 /* a[6] */
    umull r10, r11, r2, r2              /* P[0] = a[0]^2 */
    umull r12, lr, r2, r3               /* cross 1: a[0] * a[1] */
    adds.w r12, r12, r12                /* cross 1, doubled */
    umaal r12, r11, r8, r8              /* P[1] = that + spill */
    str.w r10, [sp, #0]                 /* P[0] */
    mov.w r10, #0
    umaal lr, r10, r2, r4               /* cross 2: a[0] * a[2] */
    adcs.w lr, lr, lr                   /* cross 2, doubled */
    umaal lr, r11, r3, r3               /* P[2] = a[1]^2 + that + spill */
    str.w r12, [sp, #4]                 /* P[1] */
    str.w lr, [sp, #8]                  /* P[2] */
    umull r12, lr, r2, r5               /* cross 3: a[0] * a[3] */
    umaal r12, r10, r3, r4              /* cross 3: a[1] * a[2] */
    adcs.w r12, r12, r12                /* cross 3, doubled */
    umaal r12, r11, r8, r8              /* P[3] = that + spill */
    umaal lr, r10, r2, r6               /* cross 4: a[0] * a[4] */
    str.w r12, [sp, #12]                /* P[3] */
    mov.w r12, #0
    umaal lr, r12, r3, r5               /* cross 4: a[1] * a[3] */
    adcs.w lr, lr, lr                   /* cross 4, doubled */
    umaal lr, r11, r4, r4               /* P[4] = a[2]^2 + that + spill */
    str.w lr, [sp, #16]                 /* P[4] */
    umull lr, r7, r2, r7                /* cross 5: a[0] * a[5] */
    umaal lr, r10, r3, r6               /* cross 5: a[1] * a[4] */
    umaal lr, r12, r4, r5               /* cross 5: a[2] * a[3] */
    adcs.w lr, lr, lr                   /* cross 5, doubled */
    umaal lr, r11, r8, r8               /* P[5] = that + spill */
    umaal r7, r10, r2, r9               /* cross 6: a[0] * a[6] */
    ldr.w r9, [r1, #20]                 /* a[5] */
    str.w lr, [sp, #20]                 /* P[5] */
    umaal r7, r12, r3, r9               /* cross 6: a[1] * a[5] */
    mov.w lr, #0
    umaal r7, lr, r4, r6                /* cross 6: a[2] * a[4] */
    adcs.w r6, r7, r7                   /* cross 6, doubled */
    umaal r6, r11, r5, r5               /* P[6] = a[3]^2 + that + spill */
    ldr r5, [r1, #28]                   /* a[7] */
    ldr r7, [r1, #24]                   /* a[6] */
    str.w r6, [sp, #24]                 /* P[6] */
    umull r2, r6, r2, r5                /* cross 7: a[0] * a[7] */
    umaal r2, r10, r3, r7               /* cross 7: a[1] * a[6] */
    umaal r2, r12, r4, r9               /* cross 7: a[2] * a[5] */
    ldr r7, [r1, #12]                   /* a[3] */
    ldr.w r9, [r1, #16]                 /* a[4] */
    umaal r2, lr, r7, r9                /* cross 7: a[3] * a[4] */
    adcs r2, r2                         /* cross 7, doubled */
    umaal r2, r11, r8, r8               /* P[7] = that + spill */
    umaal r6, r10, r3, r5               /* cross 8: a[1] * a[7] */
    ldr r3, [r1, #24]                   /* a[6] */
    ldr r5, [r1, #20]                   /* a[5] */
    str.w r2, [sp, #28]                 /* P[7] */
    umaal r6, r12, r4, r3               /* cross 8: a[2] * a[6] */
    umaal r6, lr, r7, r5                /* cross 8: a[3] * a[5] */
    adcs.w r2, r6, r6                   /* cross 8, doubled */
    umaal r2, r11, r9, r9               /* P[8] = a[4]^2 + that + spill */
    ldr r6, [r1, #28]                   /* a[7] */
    umaal r10, r12, r4, r6              /* cross 9: a[2] * a[7] */
    umaal r10, lr, r7, r3               /* cross 9: a[3] * a[6] */
    movs r4, #0
    umaal r10, r4, r9, r5               /* cross 9: a[4] * a[5] */
    adcs.w r10, r10, r10                /* cross 9, doubled */
    umaal r10, r11, r8, r8              /* P[9] = that + spill */
    umaal r12, lr, r7, r6               /* cross 10: a[3] * a[7] */
    umaal r12, r4, r9, r3               /* cross 10: a[4] * a[6] */
    adcs.w r12, r12, r12                /* cross 10, doubled */
    umaal r12, r11, r5, r5              /* P[10] = a[5]^2 + that + spill */
    umaal lr, r4, r9, r6                /* cross 11: a[4] * a[7] */
    mov.w r9, #0
    umaal lr, r9, r5, r3                /* cross 11: a[5] * a[6] */
    adcs.w lr, lr, lr                   /* cross 11, doubled */
    umaal lr, r11, r8, r8               /* P[11] = that + spill */
    umaal r4, r9, r5, r6                /* cross 12: a[5] * a[7] */
    adcs r4, r4                         /* cross 12, doubled */
    umaal r4, r11, r3, r3               /* P[12] = a[6]^2 + that + spill */
    movs r5, #0
    umaal r9, r5, r3, r6                /* cross 13: a[6] * a[7] */
    adcs.w r9, r9, r9                   /* cross 13, doubled */
    umaal r9, r11, r8, r8               /* P[13] = that + spill */
    adcs.w r8, r5, r5                   /* cross 14, doubled */
    umaal r8, r11, r6, r6               /* P[14] = a[7]^2 + that + spill */
    adc r11, r11, #0                    /* P[15] = spill + the doubling's carry */
    /* out = P[0 to 7] + 38 * P[8 to 15]. */
    movs r3, #38
    ldr r5, [sp, #28]                   /* P[7] */
    ldr r6, [sp, #0]                    /* P[0] */
    movs r7, #0
    umaal r5, r7, r11, r3               /* top = P[7] + 38 * P[15] */
    and.w r11, r3, r5, asr #31          /* 38 * bit 255 */
    mul r7, r7, r3                      /* 38 * bits 256 and up */
    add.w r11, r7, r11, lsr #1          /* carry = 19 k */
    bic.w r5, r5, #0x80000000           /* top, without bit 255 */
    umaal r6, r11, r2, r3               /* P[0] + 38 * P[8] + carry */
    ldr r2, [sp, #4]                    /* P[1] */
    ldr r7, [sp, #8]                    /* P[2] */
    str r6, [r0, #0]                    /* out[0] */
    umaal r2, r11, r10, r3              /* P[1] + 38 * P[9] + carry */
    umaal r7, r11, r12, r3              /* P[2] + 38 * P[10] + carry */
    ldr r6, [sp, #12]                   /* P[3] */
    ldr.w r10, [sp, #16]                /* P[4] */
    ldr.w r12, [sp, #20]                /* P[5] */
    str.w r2, [r0, #4]                  /* out[1] */
    umaal r6, r11, lr, r3               /* P[3] + 38 * P[11] + carry */
    umaal r10, r11, r4, r3              /* P[4] + 38 * P[12] + carry */
    umaal r12, r11, r9, r3              /* P[5] + 38 * P[13] + carry */
    ldr r2, [sp, #24]                   /* P[6] */
    str r7, [r0, #8]                    /* out[2] */
    umaal r2, r11, r8, r3               /* P[6] + 38 * P[14] + carry */
    add.w r3, r5, r11                   /* top + carry */
    str r6, [r0, #12]                   /* out[3] */
    str.w r10, [r0, #16]                /* out[4] */
    str.w r12, [r0, #20]                /* out[5] */
    str r2, [r0, #24]                   /* out[6] */
    str.w r3, [r0, #28]                 /* out[7] */
    add sp, #64
    .cfi_adjust_cfa_offset -64
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_square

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
/* It is one pass of carries.
 * Arguments:  r0 = out, r1 = a, r2 = b.
 * Destroys r3, r12, lr and the flags. Saves r4-r11. 36 bytes of stack. */
function pqm_field_subtract
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    /* out = a - b + k p. */
    ldr r3, [r1, #28]                   /* a[7] */
    ldr r4, [r2, #28]                   /* b[7] */
    ldr r5, [r1, #0]                    /* a[0] */
    ldr r6, [r2, #0]                    /* b[0] */
    ldr.w r7, [r1, #4]                  /* a[1] */
    ldr.w r8, [r2, #4]                  /* b[1] */
    ldr.w r9, [r1, #8]                  /* a[2] */
    ldr.w r10, [r2, #8]                 /* b[2] */
    ldr.w r11, [r1, #12]                /* a[3] */
    ldr.w r12, [r2, #12]                /* b[3] */
    mov.w lr, #1
    subs.w r3, r3, r4                   /* the difference of the top words */
    sbc.w r4, lr, lr                    /* -borrow */
    sub.w lr, lr, r4, lsl #1
    sub.w lr, lr, r3, lsr #31           /* k = 1 + 2 borrow - bit 255 */
    movs r4, #19
    mul lr, lr, r4                      /* extra = 19 k */
    orr.w r3, r3, #0x80000000           /* high = the difference + k 2^31 */
    movs r4, #0
    umaal r6, lr, r4, r4                /* b[0] + extra */
    subs.w r5, r5, r6                   /* a[0] - that */
    umaal r8, lr, r4, r4                /* b[1] + extra */
    sbcs.w r6, r7, r8                   /* a[1] - that */
    umaal r10, lr, r4, r4               /* b[2] + extra */
    sbcs.w r7, r9, r10                  /* a[2] - that */
    umaal r12, lr, r4, r4               /* b[3] + extra */
    sbcs.w r8, r11, r12                 /* a[3] - that */
    ldr.w r9, [r1, #16]                 /* a[4] */
    ldr.w r10, [r2, #16]                /* b[4] */
    ldr.w r11, [r1, #20]                /* a[5] */
    ldr.w r12, [r2, #20]                /* b[5] */
    str.w r5, [r0, #0]                  /* out[0] */
    umaal r10, lr, r4, r4               /* b[4] + extra */
    sbcs.w r5, r9, r10                  /* a[4] - that */
    umaal r12, lr, r4, r4               /* b[5] + extra */
    sbcs.w r9, r11, r12                 /* a[5] - that */
    ldr.w r10, [r1, #24]                /* a[6] */
    ldr.w r11, [r2, #24]                /* b[6] */
    str.w r6, [r0, #4]                  /* out[1] */
    umaal r11, lr, r4, r4               /* b[6] + extra */
    sbcs.w r4, r10, r11                 /* a[6] - that */
    sbc.w r3, r3, lr                    /* high - extra */
    str r7, [r0, #8]                    /* out[2] */
    str.w r8, [r0, #12]                 /* out[3] */
    str r5, [r0, #16]                   /* out[4] */
    str.w r9, [r0, #20]                 /* out[5] */
    str r4, [r0, #24]                   /* out[6] */
    str r3, [r0, #28]                   /* out[7] */
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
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
/* The two chains of carries run side by side.
 * Arguments:  r0 = a, r1 = b.
 * Destroys r2-r3, r12, lr and the flags. Saves r4-r11. 36 bytes of stack. */
function pqm_field_butterfly
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    /* (a, b) = (a + b, a - b). The difference is the sum less 2 b. */
    ldr r2, [r0, #28]                   /* a[7] */
    ldr r3, [r1, #28]                   /* b[7] */
    ldr r4, [r0, #0]                    /* a[0] */
    ldr r5, [r1, #0]                    /* b[0] */
    ldr r6, [r0, #4]                    /* a[1] */
    ldr r7, [r1, #4]                    /* b[1] */
    ldr.w r8, [r0, #8]                  /* a[2] */
    ldr.w r9, [r1, #8]                  /* b[2] */
    mov.w r10, #1
    subs.w r11, r2, r3                  /* the difference of the top words */
    sbc.w r12, r10, r10                 /* -borrow */
    sub.w r12, r10, r12, lsl #1
    sub.w r12, r12, r11, lsr #31        /* k = 1 + 2 borrow - bit 255 */
    mov.w lr, #19
    mul r12, r12, lr                    /* extra = 19 k */
    orr.w r11, r11, #0x80000000         /* high = the difference + k 2^31 */
    adds.w lr, r2, r3                   /* top = the sum of the top words */
    adc r2, r10, #-1                    /* its bit 256 */
    lsl.w r2, r2, #1
    orr.w r2, r2, lr, lsr #31           /* k = bits 255 and up */
    movs r3, #19
    muls r2, r3, r2                     /* carry = 19 k */
    bic.w lr, lr, #0x80000000           /* top, without bit 255 */
    add r12, r2                         /* extra += what the sum gains */
    umaal r4, r2, r5, r10               /* sum = a[0] + b[0] + carry */
    umaal r5, r12, r5, r10              /* 2 b[0] + extra */
    subs r3, r4, r5                     /* sum - that */
    umaal r6, r2, r7, r10               /* sum = a[1] + b[1] + carry */
    umaal r7, r12, r7, r10              /* 2 b[1] + extra */
    sbcs.w r5, r6, r7                   /* sum - that */
    umaal r8, r2, r9, r10               /* sum = a[2] + b[2] + carry */
    umaal r9, r12, r9, r10              /* 2 b[2] + extra */
    sbcs.w r7, r8, r9                   /* sum - that */
    ldr.w r9, [r0, #12]                 /* a[3] */
    str r4, [r0, #0]                    /* a[0] */
    ldr r4, [r1, #12]                   /* b[3] */
    str.w r3, [r1, #0]                  /* b[0] */
    umaal r9, r2, r4, r10               /* sum = a[3] + b[3] + carry */
    umaal r4, r12, r4, r10              /* 2 b[3] + extra */
    sbcs.w r3, r9, r4                   /* sum - that */
    ldr r4, [r0, #16]                   /* a[4] */
    str r6, [r0, #4]                    /* a[1] */
    ldr r6, [r1, #16]                   /* b[4] */
    str r5, [r1, #4]                    /* b[1] */
    umaal r4, r2, r6, r10               /* sum = a[4] + b[4] + carry */
    umaal r6, r12, r6, r10              /* 2 b[4] + extra */
    sbcs.w r5, r4, r6                   /* sum - that */
    ldr r6, [r0, #20]                   /* a[5] */
    str.w r8, [r0, #8]                  /* a[2] */
    ldr.w r8, [r1, #20]                 /* b[5] */
    str r7, [r1, #8]                    /* b[2] */
    umaal r6, r2, r8, r10               /* sum = a[5] + b[5] + carry */
    umaal r8, r12, r8, r10              /* 2 b[5] + extra */
    sbcs.w r7, r6, r8                   /* sum - that */
    ldr.w r8, [r0, #24]                 /* a[6] */
    str.w r9, [r0, #12]                 /* a[3] */
    ldr.w r9, [r1, #24]                 /* b[6] */
    str.w r3, [r1, #12]                 /* b[3] */
    umaal r8, r2, r9, r10               /* sum = a[6] + b[6] + carry */
    umaal r9, r12, r9, r10              /* 2 b[6] + extra */
    sbcs.w r3, r8, r9                   /* sum - that */
    add.w r9, lr, r2                    /* top + carry */
    sbc.w r10, r11, r12
    add r2, r10                         /* high - extra + carry */
    str r4, [r0, #16]                   /* a[4] */
    str r5, [r1, #16]                   /* b[4] */
    str r6, [r0, #20]                   /* a[5] */
    str r7, [r1, #20]                   /* b[5] */
    str.w r8, [r0, #24]                 /* a[6] */
    str r3, [r1, #24]                   /* b[6] */
    str.w r9, [r0, #28]                 /* a[7] */
    str.w r2, [r1, #28]                 /* b[7] */
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_butterfly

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
/* It is one pass of carries.
 * Arguments:  r0 = out, r1 = a, r2 = b, r3 = factor.
 * Destroys r12, lr and the flags. Saves r4-r11. 36 bytes of stack. */
function pqm_field_add_multiple
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    mov r8, r3                          /* factor */
    /* out = a + factor * b. */
    ldr r4, [r2, #28]                   /* b[7] */
    ldr r5, [r1, #28]                   /* a[7] */
    ldr r6, [r2, #0]                    /* b[0] */
    ldr.w r7, [r1, #0]                  /* a[0] */
    ldr.w r9, [r2, #4]                  /* b[1] */
    ldr.w r10, [r1, #4]                 /* a[1] */
    ldr.w r11, [r2, #8]                 /* b[2] */
    ldr.w r12, [r1, #8]                 /* a[2] */
    mov.w lr, #0
    umaal r5, lr, r4, r8                /* top = a[7] + factor * b[7] */
    lsl.w lr, lr, #1
    orr.w lr, lr, r5, lsr #31           /* k = bits 255 and up */
    mov.w r4, #19
    mul lr, lr, r4                      /* carry = 19 k */
    bic.w r4, r5, #0x80000000           /* top, without bit 255 */
    umaal r7, lr, r6, r8                /* a[0] + factor * b[0] + carry */
    umaal r10, lr, r9, r8               /* a[1] + factor * b[1] + carry */
    umaal r12, lr, r11, r8              /* a[2] + factor * b[2] + carry */
    ldr r5, [r2, #12]                   /* b[3] */
    ldr r6, [r1, #12]                   /* a[3] */
    ldr.w r9, [r2, #16]                 /* b[4] */
    ldr.w r11, [r1, #16]                /* a[4] */
    str r7, [r0, #0]                    /* out[0] */
    umaal r6, lr, r5, r8                /* a[3] + factor * b[3] + carry */
    umaal r11, lr, r9, r8               /* a[4] + factor * b[4] + carry */
    ldr r5, [r2, #20]                   /* b[5] */
    ldr.w r7, [r1, #20]                 /* a[5] */
    ldr.w r9, [r2, #24]                 /* b[6] */
    str.w r10, [r0, #4]                 /* out[1] */
    umaal r7, lr, r5, r8                /* a[5] + factor * b[5] + carry */
    ldr r5, [r1, #24]                   /* a[6] */
    str.w r12, [r0, #8]                 /* out[2] */
    umaal r5, lr, r9, r8                /* a[6] + factor * b[6] + carry */
    add r4, lr                          /* top + carry */
    str r6, [r0, #12]                   /* out[3] */
    str.w r11, [r0, #16]                /* out[4] */
    str r7, [r0, #20]                   /* out[5] */
    str r5, [r0, #24]                   /* out[6] */
    str r4, [r0, #28]                   /* out[7] */
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_add_multiple

/* The contract, from the table:
 * void pqm_field_ladder_step(pqm_ladder *p, unsigned swap)
 * The body of the loop in RFC 7748 section 5. Point 3 becomes the sum of the two points, and
 * point 2 its own double or, if `swap` is 1, that of point 3. da and cb are left arbitrary.
 * In:      0 <= swap <= 1
 * Out:     p is right modulo p
 * Memory:  reads p; writes p
 * Secret:  p, swap
 * Twin:    src/arch/portable/field.c */
/* Straight-line code, in which one operation hands words to the next in registers. r0 stays at
 * p, and the GE flags hold `swap` throughout. The capitals are RFC 7748's, and u is its x_1. The
 * sum of the two points does not depend on their order, so they are not swapped: the one to be
 * doubled is chosen, once DA and CB are known. p has x2, z2, x3, z3, u, da and cb, 32 bytes
 * apart.
 * Arguments:  r0 = p, r1 = swap.
 * Destroys r1-r3, r12, lr and the flags. Saves r4-r11. 100 bytes of stack. */
function pqm_field_ladder_step
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    sub.w sp, sp, #64
    .cfi_adjust_cfa_offset 64
    rsb r1, r1, #0
    uadd8 r1, r1, r1                    /* each GE flag = swap */
    /* ---- A and B ----
     * (x2, z2) = (x2 + z2, x2 - z2). The difference is the sum less 2 z2. */
    ldr r1, [r0, #28]                   /* x2[7] */
    ldr r2, [r0, #60]                   /* z2[7] */
    ldr r3, [r0, #0]                    /* x2[0] */
    ldr r4, [r0, #32]                   /* z2[0] */
    ldr r5, [r0, #4]                    /* x2[1] */
    ldr r6, [r0, #36]                   /* z2[1] */
    ldr.w r7, [r0, #8]                  /* x2[2] */
    ldr.w r8, [r0, #40]                 /* z2[2] */
    ldr.w r9, [r0, #12]                 /* x2[3] */
    mov.w r10, #1
    subs.w r11, r1, r2                  /* the difference of the top words */
    sbc.w r12, r10, r10                 /* -borrow */
    sub.w r12, r10, r12, lsl #1
    sub.w r12, r12, r11, lsr #31        /* k = 1 + 2 borrow - bit 255 */
    mov.w lr, #19
    mul r12, r12, lr                    /* extra = 19 k */
    orr.w r11, r11, #0x80000000         /* high = the difference + k 2^31 */
    adds.w lr, r1, r2                   /* top = the sum of the top words */
    adc r1, r10, #-1                    /* its bit 256 */
    lsl.w r1, r1, #1
    orr.w r1, r1, lr, lsr #31           /* k = bits 255 and up */
    movs r2, #19
    muls r1, r2, r1                     /* carry = 19 k */
    bic.w lr, lr, #0x80000000           /* top, without bit 255 */
    add r12, r1                         /* extra += what the sum gains */
    umaal r3, r1, r4, r10               /* sum = x2[0] + z2[0] + carry */
    umaal r4, r12, r4, r10              /* 2 z2[0] + extra */
    subs r2, r3, r4                     /* sum - that */
    umaal r5, r1, r6, r10               /* sum = x2[1] + z2[1] + carry */
    umaal r6, r12, r6, r10              /* 2 z2[1] + extra */
    sbcs.w r4, r5, r6                   /* sum - that */
    umaal r7, r1, r8, r10               /* sum = x2[2] + z2[2] + carry */
    umaal r8, r12, r8, r10              /* 2 z2[2] + extra */
    sbcs.w r6, r7, r8                   /* sum - that */
    ldr.w r8, [r0, #44]                 /* z2[3] */
    str.w r3, [r0, #0]                  /* x2[0] */
    umaal r9, r1, r8, r10               /* sum = x2[3] + z2[3] + carry */
    umaal r8, r12, r8, r10              /* 2 z2[3] + extra */
    sbcs.w r3, r9, r8                   /* sum - that */
    ldr.w r8, [r0, #16]                 /* x2[4] */
    str r2, [r0, #32]                   /* z2[0] */
    ldr r2, [r0, #48]                   /* z2[4] */
    str.w r4, [r0, #36]                 /* z2[1] */
    umaal r8, r1, r2, r10               /* sum = x2[4] + z2[4] + carry */
    umaal r2, r12, r2, r10              /* 2 z2[4] + extra */
    sbcs.w r2, r8, r2                   /* sum - that */
    ldr r4, [r0, #20]                   /* x2[5] */
    str r7, [r0, #8]                    /* x2[2] */
    ldr r7, [r0, #52]                   /* z2[5] */
    str r6, [r0, #40]                   /* z2[2] */
    umaal r4, r1, r7, r10               /* sum = x2[5] + z2[5] + carry */
    umaal r7, r12, r7, r10              /* 2 z2[5] + extra */
    sbcs.w r6, r4, r7                   /* sum - that */
    ldr r7, [r0, #24]                   /* x2[6] */
    str.w r9, [r0, #12]                 /* x2[3] */
    ldr.w r9, [r0, #56]                 /* z2[6] */
    str r3, [r0, #44]                   /* z2[3] */
    umaal r7, r1, r9, r10               /* sum = x2[6] + z2[6] + carry */
    umaal r9, r12, r9, r10              /* 2 z2[6] + extra */
    sbcs.w r3, r7, r9                   /* sum - that */
    add.w r9, lr, r1                    /* top + carry */
    sbc.w r10, r11, r12
    add.w r1, r10, r1                   /* high - extra + carry */
    /* ---- C and D ----
     * (x3, z3) = (x3 + z3, x3 - z3). The difference is the sum less 2 z3. */
    ldr.w r10, [r0, #92]                /* x3[7] */
    ldr.w r11, [r0, #124]               /* z3[7] */
    ldr.w r12, [r0, #64]                /* x3[0] */
    ldr.w lr, [r0, #96]                 /* z3[0] */
    str r2, [r0, #48]                   /* z2[4] */
    movs r2, #1
    str r4, [r0, #20]                   /* x2[5] */
    subs.w r4, r10, r11                 /* the difference of the top words */
    str r6, [r0, #52]                   /* z2[5] */
    sbc.w r6, r2, r2                    /* -borrow */
    sub.w r6, r2, r6, lsl #1
    sub.w r6, r6, r4, lsr #31           /* k = 1 + 2 borrow - bit 255 */
    str r7, [r0, #24]                   /* x2[6] */
    movs r7, #19
    mul r6, r6, r7                      /* extra = 19 k */
    orr.w r4, r4, #0x80000000           /* high = the difference + k 2^31 */
    adds.w r10, r10, r11                /* top = the sum of the top words */
    adc r11, r2, #-1                    /* its bit 256 */
    lsl.w r11, r11, #1
    orr.w r11, r11, r10, lsr #31        /* k = bits 255 and up */
    movs r7, #19
    mul r11, r11, r7                    /* carry = 19 k */
    bic.w r10, r10, #0x80000000         /* top, without bit 255 */
    add r6, r11                         /* extra += what the sum gains */
    umaal r12, r11, lr, r2              /* sum = x3[0] + z3[0] + carry */
    umaal lr, r6, lr, r2                /* 2 z3[0] + extra */
    subs.w r7, r12, lr                  /* sum - that */
    ldr.w lr, [r0, #68]                 /* x3[1] */
    str r3, [r0, #56]                   /* z2[6] */
    ldr r3, [r0, #100]                  /* z3[1] */
    str.w r9, [r0, #28]                 /* x2[7] */
    umaal lr, r11, r3, r2               /* sum = x3[1] + z3[1] + carry */
    umaal r3, r6, r3, r2                /* 2 z3[1] + extra */
    sbcs.w r3, lr, r3                   /* sum - that */
    ldr.w r9, [r0, #72]                 /* x3[2] */
    str r1, [r0, #60]                   /* z2[7] */
    ldr r1, [r0, #104]                  /* z3[2] */
    str.w r12, [r0, #64]                /* x3[0] */
    umaal r9, r11, r1, r2               /* sum = x3[2] + z3[2] + carry */
    umaal r1, r6, r1, r2                /* 2 z3[2] + extra */
    sbcs.w r1, r9, r1                   /* sum - that */
    ldr.w r12, [r0, #76]                /* x3[3] */
    str.w lr, [r0, #68]                 /* x3[1] */
    ldr.w lr, [r0, #108]                /* z3[3] */
    str.w r9, [r0, #72]                 /* x3[2] */
    umaal r12, r11, lr, r2              /* sum = x3[3] + z3[3] + carry */
    umaal lr, r6, lr, r2                /* 2 z3[3] + extra */
    sbcs.w r9, r12, lr                  /* sum - that */
    ldr.w lr, [r0, #80]                 /* x3[4] */
    str.w r12, [r0, #76]                /* x3[3] */
    ldr.w r12, [r0, #112]               /* z3[4] */
    str.w r5, [r0, #4]                  /* x2[1] */
    umaal lr, r11, r12, r2              /* sum = x3[4] + z3[4] + carry */
    umaal r12, r6, r12, r2              /* 2 z3[4] + extra */
    sbcs.w r12, lr, r12                 /* sum - that */
    str.w lr, [r0, #80]                 /* x3[4] */
    ldr.w lr, [r0, #84]                 /* x3[5] */
    str.w r12, [r0, #112]               /* z3[4] */
    ldr.w r12, [r0, #116]               /* z3[5] */
    str.w r8, [r0, #16]                 /* x2[4] */
    umaal lr, r11, r12, r2              /* sum = x3[5] + z3[5] + carry */
    umaal r12, r6, r12, r2              /* 2 z3[5] + extra */
    sbcs.w r12, lr, r12                 /* sum - that */
    str.w lr, [r0, #84]                 /* x3[5] */
    ldr.w lr, [r0, #88]                 /* x3[6] */
    str.w r12, [r0, #116]               /* z3[5] */
    ldr.w r12, [r0, #120]               /* z3[6] */
    str.w r7, [r0, #96]                 /* z3[0] */
    umaal lr, r11, r12, r2              /* sum = x3[6] + z3[6] + carry */
    umaal r12, r6, r12, r2              /* 2 z3[6] + extra */
    sbcs.w r2, lr, r12                  /* sum - that */
    add r10, r11                        /* top + carry */
    sbc.w r12, r4, r6
    add.w r4, r12, r11                  /* high - extra + carry */
    /* ---- DA = D * A ----
     * P = z3[0 to 3] * x2. */
    ldr r6, [r0, #0]                    /* x2[0] */
    str.w lr, [r0, #88]                 /* x3[6] */
    umull r11, r12, r7, r6              /* column 0: z3[0] * x2[0] */
    str r2, [r0, #120]                  /* z3[6] */
    umull r2, lr, r3, r6                /* column 1: z3[1] * x2[0] */
    str.w r10, [r0, #92]                /* x3[7] */
    str r4, [r0, #124]                  /* z3[7] */
    umull r4, r10, r1, r6               /* column 2: z3[2] * x2[0] */
    str.w r11, [sp, #0]                 /* P[0] */
    umull r6, r11, r9, r6               /* column 3: z3[3] * x2[0] */
    umaal r2, r12, r7, r5               /* column 1: z3[0] * x2[1] */
    umaal r4, lr, r3, r5                /* column 2: z3[1] * x2[1] */
    umaal r6, r10, r1, r5               /* column 3: z3[2] * x2[1] */
    umaal r11, r10, r9, r5              /* column 4: z3[3] * x2[1] */
    ldr r5, [r0, #8]                    /* x2[2] */
    str r2, [sp, #4]                    /* P[1] */
    umaal r4, r12, r7, r5               /* column 2: z3[0] * x2[2] */
    umaal r6, lr, r3, r5                /* column 3: z3[1] * x2[2] */
    umaal r11, lr, r1, r5               /* column 4: z3[2] * x2[2] */
    umaal r10, lr, r9, r5               /* column 5: z3[3] * x2[2] */
    ldr r2, [r0, #12]                   /* x2[3] */
    ldr r5, [r0, #20]                   /* x2[5] */
    str.w r4, [sp, #8]                  /* P[2] */
    umaal r6, r12, r7, r2               /* column 3: z3[0] * x2[3] */
    umaal r11, r12, r3, r2              /* column 4: z3[1] * x2[3] */
    umaal r10, r12, r1, r2              /* column 5: z3[2] * x2[3] */
    umaal lr, r12, r9, r2               /* column 6: z3[3] * x2[3] */
    mov.w r2, #0
    umaal r11, r2, r7, r8               /* column 4: z3[0] * x2[4] */
    umaal r10, r2, r3, r8               /* column 5: z3[1] * x2[4] */
    umaal lr, r2, r1, r8                /* column 6: z3[2] * x2[4] */
    umaal r12, r2, r9, r8               /* column 7: z3[3] * x2[4] */
    mov.w r4, #0
    umaal r10, r4, r7, r5               /* column 5: z3[0] * x2[5] */
    umaal lr, r4, r3, r5                /* column 6: z3[1] * x2[5] */
    umaal r12, r4, r1, r5               /* column 7: z3[2] * x2[5] */
    umaal r2, r4, r9, r5                /* column 8: z3[3] * x2[5] */
    ldr r5, [r0, #24]                   /* x2[6] */
    ldr.w r8, [r0, #28]                 /* x2[7] */
    str r6, [sp, #12]                   /* P[3] */
    mov.w r6, #0
    umaal lr, r6, r7, r5                /* column 6: z3[0] * x2[6] */
    umaal r12, r6, r3, r5               /* column 7: z3[1] * x2[6] */
    umaal r2, r6, r1, r5                /* column 8: z3[2] * x2[6] */
    umaal r4, r6, r9, r5                /* column 9: z3[3] * x2[6] */
    mov.w r5, #0
    umaal r12, r5, r7, r8               /* column 7: z3[0] * x2[7] */
    umaal r2, r5, r3, r8                /* column 8: z3[1] * x2[7] */
    umaal r4, r5, r1, r8                /* column 9: z3[2] * x2[7] */
    umaal r6, r5, r9, r8                /* column 10: z3[3] * x2[7] */
    /* P += z3[4 to 7] * x2 * 2^128. */
    ldr r7, [r0, #112]                  /* z3[4] */
    ldr.w r8, [r0, #116]                /* z3[5] */
    str r3, [r0, #100]                  /* z3[1] */
    ldr r3, [r0, #120]                  /* z3[6] */
    str r1, [r0, #104]                  /* z3[2] */
    ldr r1, [r0, #124]                  /* z3[7] */
    str.w r9, [r0, #108]                /* z3[3] */
    ldr.w r9, [r0, #0]                  /* x2[0] */
    str r4, [sp, #36]                   /* P[9] */
    movs r4, #0
    umaal r11, r4, r7, r9               /* column 4: z3[4] * x2[0] */
    str r6, [sp, #40]                   /* P[10] */
    movs r6, #0
    umaal r4, r6, r8, r9                /* column 5: z3[5] * x2[0] */
    str r5, [sp, #44]                   /* P[11] */
    mov.w r5, #0
    umaal r6, r5, r3, r9                /* column 6: z3[6] * x2[0] */
    str.w r11, [sp, #16]                /* P[4] */
    mov.w r11, #0
    umaal r5, r11, r1, r9               /* column 7: z3[7] * x2[0] */
    ldr.w r9, [r0, #4]                  /* x2[1] */
    umaal r4, r10, r7, r9               /* column 5: z3[4] * x2[1] */
    umaal r6, r10, r8, r9               /* column 6: z3[5] * x2[1] */
    umaal r5, r10, r3, r9               /* column 7: z3[6] * x2[1] */
    umaal r11, r10, r1, r9              /* column 8: z3[7] * x2[1] */
    ldr.w r9, [r0, #8]                  /* x2[2] */
    str.w r4, [sp, #20]                 /* P[5] */
    umaal r6, lr, r7, r9                /* column 6: z3[4] * x2[2] */
    umaal r5, lr, r8, r9                /* column 7: z3[5] * x2[2] */
    umaal r11, lr, r3, r9               /* column 8: z3[6] * x2[2] */
    umaal r10, lr, r1, r9               /* column 9: z3[7] * x2[2] */
    ldr r4, [r0, #12]                   /* x2[3] */
    ldr.w r9, [r0, #16]                 /* x2[4] */
    str r6, [sp, #24]                   /* P[6] */
    umaal r5, r12, r7, r4               /* column 7: z3[4] * x2[3] */
    umaal r11, r12, r8, r4              /* column 8: z3[5] * x2[3] */
    umaal r10, r12, r3, r4              /* column 9: z3[6] * x2[3] */
    umaal lr, r12, r1, r4               /* column 10: z3[7] * x2[3] */
    umaal r11, r2, r7, r9               /* column 8: z3[4] * x2[4] */
    umaal r10, r2, r8, r9               /* column 9: z3[5] * x2[4] */
    umaal lr, r2, r3, r9                /* column 10: z3[6] * x2[4] */
    umaal r12, r2, r1, r9               /* column 11: z3[7] * x2[4] */
    ldr r4, [r0, #20]                   /* x2[5] */
    ldr r6, [sp, #36]                   /* P[9] */
    ldr.w r9, [r0, #24]                 /* x2[6] */
    str.w r11, [sp, #32]                /* P[8] */
    umaal r10, r6, r7, r4               /* column 9: z3[4] * x2[5] */
    umaal lr, r6, r8, r4                /* column 10: z3[5] * x2[5] */
    umaal r12, r6, r3, r4               /* column 11: z3[6] * x2[5] */
    umaal r2, r6, r1, r4                /* column 12: z3[7] * x2[5] */
    ldr.w r4, [sp, #40]                 /* P[10] */
    ldr.w r11, [r0, #28]                /* x2[7] */
    umaal lr, r4, r7, r9                /* column 10: z3[4] * x2[6] */
    umaal r12, r4, r8, r9               /* column 11: z3[5] * x2[6] */
    umaal r2, r4, r3, r9                /* column 12: z3[6] * x2[6] */
    umaal r6, r4, r1, r9                /* column 13: z3[7] * x2[6] */
    ldr.w r9, [sp, #44]                 /* P[11] */
    umaal r12, r9, r7, r11              /* column 11: z3[4] * x2[7] */
    umaal r2, r9, r8, r11               /* column 12: z3[5] * x2[7] */
    umaal r6, r9, r3, r11               /* column 13: z3[6] * x2[7] */
    umaal r4, r9, r1, r11               /* column 14: z3[7] * x2[7] */
    /* da = P[0 to 7] + 38 * P[8 to 15]. */
    mov.w r8, #38
    mov.w r11, #0
    umaal r5, r11, r9, r8               /* top = P[7] + 38 * P[15] */
    and.w r9, r8, r5, asr #31           /* 38 * bit 255 */
    mul r11, r11, r8                    /* 38 * bits 256 and up */
    add.w r9, r11, r9, lsr #1           /* carry = 19 k */
    bic.w r11, r5, #0x80000000          /* top, without bit 255 */
    ldr r1, [sp, #32]                   /* P[8] */
    ldr r3, [sp, #0]                    /* P[0] */
    ldr r5, [sp, #4]                    /* P[1] */
    ldr r7, [sp, #8]                    /* P[2] */
    umaal r3, r9, r1, r8                /* P[0] + 38 * P[8] + carry */
    umaal r5, r9, r10, r8               /* P[1] + 38 * P[9] + carry */
    umaal r7, r9, lr, r8                /* P[2] + 38 * P[10] + carry */
    ldr.w r1, [sp, #12]                 /* P[3] */
    ldr.w r10, [sp, #16]                /* P[4] */
    ldr.w lr, [sp, #20]                 /* P[5] */
    str.w r3, [r0, #160]                /* da[0] */
    umaal r1, r9, r12, r8               /* P[3] + 38 * P[11] + carry */
    umaal r10, r9, r2, r8               /* P[4] + 38 * P[12] + carry */
    umaal lr, r9, r6, r8                /* P[5] + 38 * P[13] + carry */
    ldr r2, [sp, #24]                   /* P[6] */
    ldr r3, [r0, #64]                   /* x3[0] */
    ldr.w r6, [r0, #68]                 /* x3[1] */
    ldr.w r12, [r0, #72]                /* x3[2] */
    str.w r5, [r0, #164]                /* da[1] */
    umaal r2, r9, r4, r8                /* P[6] + 38 * P[14] + carry */
    add.w r8, r11, r9                   /* top + carry */
    /* ---- CB = C * B ----
     * P = x3[0 to 3] * z2. */
    ldr r4, [r0, #76]                   /* x3[3] */
    ldr r5, [r0, #32]                   /* z2[0] */
    ldr.w r9, [r0, #36]                 /* z2[1] */
    ldr.w r11, [r0, #40]                /* z2[2] */
    str.w r7, [r0, #168]                /* da[2] */
    str.w r1, [r0, #172]                /* da[3] */
    umull r1, r7, r3, r5                /* column 0: x3[0] * z2[0] */
    str.w r10, [r0, #176]               /* da[4] */
    str.w lr, [r0, #180]                /* da[5] */
    umull r10, lr, r6, r5               /* column 1: x3[1] * z2[0] */
    str.w r2, [r0, #184]                /* da[6] */
    str.w r8, [r0, #188]                /* da[7] */
    umull r2, r8, r12, r5               /* column 2: x3[2] * z2[0] */
    str.w r1, [sp, #0]                  /* P[0] */
    umull r1, r5, r4, r5                /* column 3: x3[3] * z2[0] */
    umaal r10, r7, r3, r9               /* column 1: x3[0] * z2[1] */
    umaal r2, lr, r6, r9                /* column 2: x3[1] * z2[1] */
    umaal r1, r8, r12, r9               /* column 3: x3[2] * z2[1] */
    umaal r5, r8, r4, r9                /* column 4: x3[3] * z2[1] */
    umaal r2, r7, r3, r11               /* column 2: x3[0] * z2[2] */
    umaal r1, lr, r6, r11               /* column 3: x3[1] * z2[2] */
    umaal r5, lr, r12, r11              /* column 4: x3[2] * z2[2] */
    umaal r8, lr, r4, r11               /* column 5: x3[3] * z2[2] */
    ldr.w r9, [r0, #44]                 /* z2[3] */
    ldr.w r11, [r0, #48]                /* z2[4] */
    str.w r10, [sp, #4]                 /* P[1] */
    umaal r1, r7, r3, r9                /* column 3: x3[0] * z2[3] */
    umaal r5, r7, r6, r9                /* column 4: x3[1] * z2[3] */
    umaal r8, r7, r12, r9               /* column 5: x3[2] * z2[3] */
    umaal lr, r7, r4, r9                /* column 6: x3[3] * z2[3] */
    mov.w r9, #0
    umaal r5, r9, r3, r11               /* column 4: x3[0] * z2[4] */
    umaal r8, r9, r6, r11               /* column 5: x3[1] * z2[4] */
    umaal lr, r9, r12, r11              /* column 6: x3[2] * z2[4] */
    umaal r7, r9, r4, r11               /* column 7: x3[3] * z2[4] */
    ldr.w r10, [r0, #52]                /* z2[5] */
    ldr.w r11, [r0, #56]                /* z2[6] */
    str r2, [sp, #8]                    /* P[2] */
    movs r2, #0
    umaal r8, r2, r3, r10               /* column 5: x3[0] * z2[5] */
    umaal lr, r2, r6, r10               /* column 6: x3[1] * z2[5] */
    umaal r7, r2, r12, r10              /* column 7: x3[2] * z2[5] */
    umaal r9, r2, r4, r10               /* column 8: x3[3] * z2[5] */
    mov.w r10, #0
    umaal lr, r10, r3, r11              /* column 6: x3[0] * z2[6] */
    umaal r7, r10, r6, r11              /* column 7: x3[1] * z2[6] */
    umaal r9, r10, r12, r11             /* column 8: x3[2] * z2[6] */
    umaal r2, r10, r4, r11              /* column 9: x3[3] * z2[6] */
    ldr.w r11, [r0, #60]                /* z2[7] */
    str r1, [sp, #12]                   /* P[3] */
    movs r1, #0
    umaal r7, r1, r3, r11               /* column 7: x3[0] * z2[7] */
    umaal r9, r1, r6, r11               /* column 8: x3[1] * z2[7] */
    umaal r2, r1, r12, r11              /* column 9: x3[2] * z2[7] */
    umaal r10, r1, r4, r11              /* column 10: x3[3] * z2[7] */
    /* P += x3[4 to 7] * z2 * 2^128. */
    ldr r3, [r0, #80]                   /* x3[4] */
    ldr r4, [r0, #84]                   /* x3[5] */
    ldr r6, [r0, #88]                   /* x3[6] */
    ldr.w r11, [r0, #92]                /* x3[7] */
    ldr.w r12, [r0, #32]                /* z2[0] */
    str r2, [sp, #36]                   /* P[9] */
    mov.w r2, #0
    umaal r5, r2, r3, r12               /* column 4: x3[4] * z2[0] */
    str.w r10, [sp, #40]                /* P[10] */
    mov.w r10, #0
    umaal r2, r10, r4, r12              /* column 5: x3[5] * z2[0] */
    str r1, [sp, #44]                   /* P[11] */
    movs r1, #0
    umaal r10, r1, r6, r12              /* column 6: x3[6] * z2[0] */
    str r5, [sp, #16]                   /* P[4] */
    movs r5, #0
    umaal r1, r5, r11, r12              /* column 7: x3[7] * z2[0] */
    ldr.w r12, [r0, #36]                /* z2[1] */
    umaal r2, r8, r3, r12               /* column 5: x3[4] * z2[1] */
    umaal r10, r8, r4, r12              /* column 6: x3[5] * z2[1] */
    umaal r1, r8, r6, r12               /* column 7: x3[6] * z2[1] */
    umaal r5, r8, r11, r12              /* column 8: x3[7] * z2[1] */
    ldr.w r12, [r0, #40]                /* z2[2] */
    str.w r2, [sp, #20]                 /* P[5] */
    umaal r10, lr, r3, r12              /* column 6: x3[4] * z2[2] */
    umaal r1, lr, r4, r12               /* column 7: x3[5] * z2[2] */
    umaal r5, lr, r6, r12               /* column 8: x3[6] * z2[2] */
    umaal r8, lr, r11, r12              /* column 9: x3[7] * z2[2] */
    ldr.w r2, [r0, #44]                 /* z2[3] */
    ldr.w r12, [r0, #48]                /* z2[4] */
    str.w r10, [sp, #24]                /* P[6] */
    umaal r1, r7, r3, r2                /* column 7: x3[4] * z2[3] */
    umaal r5, r7, r4, r2                /* column 8: x3[5] * z2[3] */
    umaal r8, r7, r6, r2                /* column 9: x3[6] * z2[3] */
    umaal lr, r7, r11, r2               /* column 10: x3[7] * z2[3] */
    umaal r5, r9, r3, r12               /* column 8: x3[4] * z2[4] */
    umaal r8, r9, r4, r12               /* column 9: x3[5] * z2[4] */
    umaal lr, r9, r6, r12               /* column 10: x3[6] * z2[4] */
    umaal r7, r9, r11, r12              /* column 11: x3[7] * z2[4] */
    ldr r2, [r0, #52]                   /* z2[5] */
    ldr.w r10, [sp, #36]                /* P[9] */
    ldr.w r12, [r0, #56]                /* z2[6] */
    str r5, [sp, #32]                   /* P[8] */
    umaal r8, r10, r3, r2               /* column 9: x3[4] * z2[5] */
    umaal lr, r10, r4, r2               /* column 10: x3[5] * z2[5] */
    umaal r7, r10, r6, r2               /* column 11: x3[6] * z2[5] */
    umaal r9, r10, r11, r2              /* column 12: x3[7] * z2[5] */
    ldr r2, [sp, #40]                   /* P[10] */
    ldr r5, [r0, #60]                   /* z2[7] */
    umaal lr, r2, r3, r12               /* column 10: x3[4] * z2[6] */
    umaal r7, r2, r4, r12               /* column 11: x3[5] * z2[6] */
    umaal r9, r2, r6, r12               /* column 12: x3[6] * z2[6] */
    umaal r10, r2, r11, r12             /* column 13: x3[7] * z2[6] */
    ldr.w r12, [sp, #44]                /* P[11] */
    umaal r7, r12, r3, r5               /* column 11: x3[4] * z2[7] */
    umaal r9, r12, r4, r5               /* column 12: x3[5] * z2[7] */
    umaal r10, r12, r6, r5              /* column 13: x3[6] * z2[7] */
    umaal r2, r12, r11, r5              /* column 14: x3[7] * z2[7] */
    /* cb = P[0 to 7] + 38 * P[8 to 15]. */
    mov.w r11, #38
    mov.w r5, #0
    umaal r1, r5, r12, r11              /* top = P[7] + 38 * P[15] */
    and.w r12, r11, r1, asr #31         /* 38 * bit 255 */
    mul r5, r5, r11                     /* 38 * bits 256 and up */
    add.w r12, r5, r12, lsr #1          /* carry = 19 k */
    bic.w r1, r1, #0x80000000           /* top, without bit 255 */
    ldr r5, [sp, #32]                   /* P[8] */
    ldr r6, [sp, #0]                    /* P[0] */
    umaal r6, r12, r5, r11              /* P[0] + 38 * P[8] + carry */
    ldr r5, [sp, #4]                    /* P[1] */
    str.w r6, [r0, #192]                /* cb[0] */
    umaal r5, r12, r8, r11              /* P[1] + 38 * P[9] + carry */
    ldr r6, [sp, #8]                    /* P[2] */
    ldr.w r8, [sp, #12]                 /* P[3] */
    str.w r5, [r0, #196]                /* cb[1] */
    umaal r6, r12, lr, r11              /* P[2] + 38 * P[10] + carry */
    umaal r8, r12, r7, r11              /* P[3] + 38 * P[11] + carry */
    ldr r5, [sp, #16]                   /* P[4] */
    ldr r7, [sp, #20]                   /* P[5] */
    ldr.w lr, [sp, #24]                 /* P[6] */
    str.w r6, [r0, #200]                /* cb[2] */
    umaal r5, r12, r9, r11              /* P[4] + 38 * P[12] + carry */
    umaal r7, r12, r10, r11             /* P[5] + 38 * P[13] + carry */
    umaal lr, r12, r2, r11              /* P[6] + 38 * P[14] + carry */
    add.w r9, r1, r12                   /* top + carry */
    /* ---- If swap is 1, A = C ---- */
    ldr r1, [r0, #64]                   /* x3[0] */
    ldr r2, [r0, #0]                    /* x2[0] */
    ldr.w r6, [r0, #68]                 /* x3[1] */
    ldr.w r10, [r0, #4]                 /* x2[1] */
    ldr.w r11, [r0, #72]                /* x3[2] */
    ldr.w r12, [r0, #8]                 /* x2[2] */
    str.w r8, [r0, #204]                /* cb[3] */
    sel r8, r1, r2                      /* swap ? x3[0] : x2[0] */
    sel r10, r6, r10                    /* swap ? x3[1] : x2[1] */
    sel r11, r11, r12                   /* swap ? x3[2] : x2[2] */
    ldr r1, [r0, #76]                   /* x3[3] */
    ldr r2, [r0, #12]                   /* x2[3] */
    ldr.w r6, [r0, #16]                 /* x2[4] */
    ldr.w r12, [r0, #20]                /* x2[5] */
    str.w r5, [r0, #208]                /* cb[4] */
    sel r1, r1, r2                      /* swap ? x3[3] : x2[3] */
    sel r2, r3, r6                      /* swap ? x3[4] : x2[4] */
    sel r3, r4, r12                     /* swap ? x3[5] : x2[5] */
    ldr r4, [r0, #88]                   /* x3[6] */
    ldr r5, [r0, #24]                   /* x2[6] */
    ldr.w r6, [r0, #92]                 /* x3[7] */
    ldr.w r12, [r0, #28]                /* x2[7] */
    str.w r7, [r0, #212]                /* cb[5] */
    sel r4, r4, r5                      /* swap ? x3[6] : x2[6] */
    sel r12, r6, r12                    /* swap ? x3[7] : x2[7] */
    /* ---- AA = A^2 ----
     * P = x2^2. */
    mov.w r5, #0
    umull r6, r7, r8, r8                /* P[0] = x2[0]^2 */
    str.w lr, [r0, #216]                /* cb[6] */
    str.w r9, [r0, #220]                /* cb[7] */
    umull r9, lr, r8, r10               /* cross 1: x2[0] * x2[1] */
    adds.w r9, r9, r9                   /* cross 1, doubled */
    umaal r9, r7, r5, r5                /* P[1] = that + spill */
    str r2, [r0, #16]                   /* x2[4] */
    movs r2, #0
    umaal lr, r2, r8, r11               /* cross 2: x2[0] * x2[2] */
    adcs.w lr, lr, lr                   /* cross 2, doubled */
    umaal lr, r7, r10, r10              /* P[2] = x2[1]^2 + that + spill */
    str.w r6, [sp, #0]                  /* P[0] */
    str.w r9, [sp, #4]                  /* P[1] */
    umull r9, r6, r8, r1                /* cross 3: x2[0] * x2[3] */
    umaal r9, r2, r10, r11              /* cross 3: x2[1] * x2[2] */
    adcs.w r9, r9, r9                   /* cross 3, doubled */
    umaal r9, r7, r5, r5                /* P[3] = that + spill */
    str.w lr, [sp, #8]                  /* P[2] */
    ldr.w lr, [r0, #16]                 /* x2[4] */
    str.w r9, [sp, #12]                 /* P[3] */
    umaal r6, r2, r8, lr                /* cross 4: x2[0] * x2[4] */
    mov.w r9, #0
    umaal r6, r9, r10, r1               /* cross 4: x2[1] * x2[3] */
    adcs r6, r6                         /* cross 4, doubled */
    umaal r6, r7, r11, r11              /* P[4] = x2[2]^2 + that + spill */
    str r3, [r0, #20]                   /* x2[5] */
    str.w r6, [sp, #16]                 /* P[4] */
    umull r3, r6, r8, r3                /* cross 5: x2[0] * x2[5] */
    umaal r3, r2, r10, lr               /* cross 5: x2[1] * x2[4] */
    umaal r3, r9, r11, r1               /* cross 5: x2[2] * x2[3] */
    adcs r3, r3                         /* cross 5, doubled */
    umaal r3, r7, r5, r5                /* P[5] = that + spill */
    umaal r6, r2, r8, r4                /* cross 6: x2[0] * x2[6] */
    str r1, [r0, #12]                   /* x2[3] */
    ldr r1, [r0, #20]                   /* x2[5] */
    str r4, [r0, #24]                   /* x2[6] */
    umaal r6, r9, r10, r1               /* cross 6: x2[1] * x2[5] */
    movs r4, #0
    umaal r6, r4, r11, lr               /* cross 6: x2[2] * x2[4] */
    adcs r6, r6                         /* cross 6, doubled */
    ldr.w lr, [r0, #12]                 /* x2[3] */
    str r3, [sp, #20]                   /* P[5] */
    umaal r6, r7, lr, lr                /* P[6] = x2[3]^2 + that + spill */
    umull r8, lr, r8, r12               /* cross 7: x2[0] * x2[7] */
    ldr r3, [r0, #24]                   /* x2[6] */
    str r6, [sp, #24]                   /* P[6] */
    umaal r8, r2, r10, r3               /* cross 7: x2[1] * x2[6] */
    umaal r8, r9, r11, r1               /* cross 7: x2[2] * x2[5] */
    ldr r1, [r0, #12]                   /* x2[3] */
    ldr r3, [r0, #16]                   /* x2[4] */
    ldr r6, [r0, #24]                   /* x2[6] */
    umaal r8, r4, r1, r3                /* cross 7: x2[3] * x2[4] */
    adcs.w r8, r8, r8                   /* cross 7, doubled */
    umaal r8, r7, r5, r5                /* P[7] = that + spill */
    umaal lr, r2, r10, r12              /* cross 8: x2[1] * x2[7] */
    umaal lr, r9, r11, r6               /* cross 8: x2[2] * x2[6] */
    ldr.w r10, [r0, #20]                /* x2[5] */
    umaal lr, r4, r1, r10               /* cross 8: x2[3] * x2[5] */
    adcs.w lr, lr, lr                   /* cross 8, doubled */
    umaal lr, r7, r3, r3                /* P[8] = x2[4]^2 + that + spill */
    umaal r2, r9, r11, r12              /* cross 9: x2[2] * x2[7] */
    umaal r2, r4, r1, r6                /* cross 9: x2[3] * x2[6] */
    mov.w r11, #0
    umaal r2, r11, r3, r10              /* cross 9: x2[4] * x2[5] */
    adcs.w r2, r2, r2                   /* cross 9, doubled */
    umaal r2, r7, r5, r5                /* P[9] = that + spill */
    umaal r9, r4, r1, r12               /* cross 10: x2[3] * x2[7] */
    umaal r9, r11, r3, r6               /* cross 10: x2[4] * x2[6] */
    adcs.w r9, r9, r9                   /* cross 10, doubled */
    umaal r9, r7, r10, r10              /* P[10] = x2[5]^2 + that + spill */
    umaal r4, r11, r3, r12              /* cross 11: x2[4] * x2[7] */
    mov.w r1, #0
    umaal r4, r1, r10, r6               /* cross 11: x2[5] * x2[6] */
    adcs.w r3, r4, r4                   /* cross 11, doubled */
    umaal r3, r7, r5, r5                /* P[11] = that + spill */
    umaal r11, r1, r10, r12             /* cross 12: x2[5] * x2[7] */
    adcs.w r10, r11, r11                /* cross 12, doubled */
    umaal r10, r7, r6, r6               /* P[12] = x2[6]^2 + that + spill */
    mov.w r11, #0
    umaal r1, r11, r6, r12              /* cross 13: x2[6] * x2[7] */
    adcs.w r1, r1, r1                   /* cross 13, doubled */
    umaal r1, r7, r5, r5                /* P[13] = that + spill */
    adcs.w r11, r11, r11                /* cross 14, doubled */
    umaal r11, r7, r12, r12             /* P[14] = x2[7]^2 + that + spill */
    adc r12, r7, #0                     /* P[15] = spill + the doubling's carry */
    /* x2 = P[0 to 7] + 38 * P[8 to 15]. */
    movs r4, #38
    movs r5, #0
    umaal r8, r5, r12, r4               /* top = P[7] + 38 * P[15] */
    and.w r12, r4, r8, asr #31          /* 38 * bit 255 */
    muls r5, r4, r5                     /* 38 * bits 256 and up */
    add.w r12, r5, r12, lsr #1          /* carry = 19 k */
    bic.w r8, r8, #0x80000000           /* top, without bit 255 */
    ldr r5, [sp, #0]                    /* P[0] */
    ldr r6, [sp, #4]                    /* P[1] */
    ldr r7, [sp, #8]                    /* P[2] */
    umaal r5, r12, lr, r4               /* P[0] + 38 * P[8] + carry */
    umaal r6, r12, r2, r4               /* P[1] + 38 * P[9] + carry */
    umaal r7, r12, r9, r4               /* P[2] + 38 * P[10] + carry */
    ldr r2, [sp, #12]                   /* P[3] */
    ldr.w r9, [sp, #16]                 /* P[4] */
    ldr.w lr, [sp, #20]                 /* P[5] */
    str r5, [r0, #0]                    /* x2[0] */
    umaal r2, r12, r3, r4               /* P[3] + 38 * P[11] + carry */
    umaal r9, r12, r10, r4              /* P[4] + 38 * P[12] + carry */
    umaal lr, r12, r1, r4               /* P[5] + 38 * P[13] + carry */
    ldr r1, [sp, #24]                   /* P[6] */
    ldr r3, [r0, #96]                   /* z3[0] */
    ldr r5, [r0, #32]                   /* z2[0] */
    ldr.w r10, [r0, #100]               /* z3[1] */
    str r6, [r0, #4]                    /* x2[1] */
    umaal r1, r12, r11, r4              /* P[6] + 38 * P[14] + carry */
    add.w r4, r8, r12                   /* top + carry */
    /* ---- If swap is 1, B = D ---- */
    sel r8, r3, r5                      /* swap ? z3[0] : z2[0] */
    ldr r3, [r0, #36]                   /* z2[1] */
    ldr r5, [r0, #104]                  /* z3[2] */
    ldr r6, [r0, #40]                   /* z2[2] */
    ldr.w r11, [r0, #108]               /* z3[3] */
    ldr.w r12, [r0, #44]                /* z2[3] */
    str r7, [r0, #8]                    /* x2[2] */
    sel r10, r10, r3                    /* swap ? z3[1] : z2[1] */
    sel r3, r5, r6                      /* swap ? z3[2] : z2[2] */
    sel r5, r11, r12                    /* swap ? z3[3] : z2[3] */
    ldr r6, [r0, #112]                  /* z3[4] */
    ldr r7, [r0, #48]                   /* z2[4] */
    ldr.w r11, [r0, #116]               /* z3[5] */
    ldr.w r12, [r0, #52]                /* z2[5] */
    str r2, [r0, #12]                   /* x2[3] */
    sel r2, r6, r7                      /* swap ? z3[4] : z2[4] */
    sel r6, r11, r12                    /* swap ? z3[5] : z2[5] */
    ldr r7, [r0, #120]                  /* z3[6] */
    ldr.w r11, [r0, #56]                /* z2[6] */
    ldr.w r12, [r0, #124]               /* z3[7] */
    str.w r9, [r0, #16]                 /* x2[4] */
    sel r7, r7, r11                     /* swap ? z3[6] : z2[6] */
    ldr.w r9, [r0, #60]                 /* z2[7] */
    str.w lr, [r0, #20]                 /* x2[5] */
    sel r9, r12, r9                     /* swap ? z3[7] : z2[7] */
    /* ---- BB = B^2 ----
     * P = z2^2. */
    mov.w r11, #0
    umull r12, lr, r8, r8               /* P[0] = z2[0]^2 */
    str r1, [r0, #24]                   /* x2[6] */
    str r4, [r0, #28]                   /* x2[7] */
    umull r1, r4, r8, r10               /* cross 1: z2[0] * z2[1] */
    adds r1, r1, r1                     /* cross 1, doubled */
    umaal r1, lr, r11, r11              /* P[1] = that + spill */
    str r2, [r0, #48]                   /* z2[4] */
    movs r2, #0
    umaal r4, r2, r8, r3                /* cross 2: z2[0] * z2[2] */
    adcs r4, r4                         /* cross 2, doubled */
    umaal r4, lr, r10, r10              /* P[2] = z2[1]^2 + that + spill */
    str.w r12, [sp, #0]                 /* P[0] */
    str.w r1, [sp, #4]                  /* P[1] */
    umull r12, r1, r8, r5               /* cross 3: z2[0] * z2[3] */
    umaal r12, r2, r10, r3              /* cross 3: z2[1] * z2[2] */
    adcs.w r12, r12, r12                /* cross 3, doubled */
    umaal r12, lr, r11, r11             /* P[3] = that + spill */
    str r4, [sp, #8]                    /* P[2] */
    ldr r4, [r0, #48]                   /* z2[4] */
    str.w r12, [sp, #12]                /* P[3] */
    umaal r1, r2, r8, r4                /* cross 4: z2[0] * z2[4] */
    mov.w r12, #0
    umaal r1, r12, r10, r5              /* cross 4: z2[1] * z2[3] */
    adcs r1, r1                         /* cross 4, doubled */
    umaal r1, lr, r3, r3                /* P[4] = z2[2]^2 + that + spill */
    str r6, [r0, #52]                   /* z2[5] */
    str.w r1, [sp, #16]                 /* P[4] */
    umull r1, r6, r8, r6                /* cross 5: z2[0] * z2[5] */
    umaal r1, r2, r10, r4               /* cross 5: z2[1] * z2[4] */
    umaal r1, r12, r3, r5               /* cross 5: z2[2] * z2[3] */
    adcs r1, r1                         /* cross 5, doubled */
    umaal r1, lr, r11, r11              /* P[5] = that + spill */
    umaal r6, r2, r8, r7                /* cross 6: z2[0] * z2[6] */
    str r5, [r0, #44]                   /* z2[3] */
    ldr r5, [r0, #52]                   /* z2[5] */
    str r7, [r0, #56]                   /* z2[6] */
    umaal r6, r12, r10, r5              /* cross 6: z2[1] * z2[5] */
    movs r7, #0
    umaal r6, r7, r3, r4                /* cross 6: z2[2] * z2[4] */
    adcs.w r4, r6, r6                   /* cross 6, doubled */
    ldr r6, [r0, #44]                   /* z2[3] */
    str r1, [sp, #20]                   /* P[5] */
    umaal r4, lr, r6, r6                /* P[6] = z2[3]^2 + that + spill */
    umull r8, r1, r8, r9                /* cross 7: z2[0] * z2[7] */
    ldr r6, [r0, #56]                   /* z2[6] */
    str r4, [sp, #24]                   /* P[6] */
    umaal r8, r2, r10, r6               /* cross 7: z2[1] * z2[6] */
    umaal r8, r12, r3, r5               /* cross 7: z2[2] * z2[5] */
    ldr r4, [r0, #44]                   /* z2[3] */
    ldr r5, [r0, #48]                   /* z2[4] */
    ldr r6, [r0, #56]                   /* z2[6] */
    umaal r8, r7, r4, r5                /* cross 7: z2[3] * z2[4] */
    adcs.w r8, r8, r8                   /* cross 7, doubled */
    umaal r8, lr, r11, r11              /* P[7] = that + spill */
    umaal r1, r2, r10, r9               /* cross 8: z2[1] * z2[7] */
    umaal r1, r12, r3, r6               /* cross 8: z2[2] * z2[6] */
    ldr.w r10, [r0, #52]                /* z2[5] */
    umaal r1, r7, r4, r10               /* cross 8: z2[3] * z2[5] */
    adcs.w r1, r1, r1                   /* cross 8, doubled */
    umaal r1, lr, r5, r5                /* P[8] = z2[4]^2 + that + spill */
    umaal r2, r12, r3, r9               /* cross 9: z2[2] * z2[7] */
    umaal r2, r7, r4, r6                /* cross 9: z2[3] * z2[6] */
    movs r3, #0
    umaal r2, r3, r5, r10               /* cross 9: z2[4] * z2[5] */
    adcs r2, r2                         /* cross 9, doubled */
    umaal r2, lr, r11, r11              /* P[9] = that + spill */
    umaal r12, r7, r4, r9               /* cross 10: z2[3] * z2[7] */
    umaal r12, r3, r5, r6               /* cross 10: z2[4] * z2[6] */
    adcs.w r12, r12, r12                /* cross 10, doubled */
    umaal r12, lr, r10, r10             /* P[10] = z2[5]^2 + that + spill */
    umaal r7, r3, r5, r9                /* cross 11: z2[4] * z2[7] */
    mov.w r4, #0
    umaal r7, r4, r10, r6               /* cross 11: z2[5] * z2[6] */
    adcs.w r5, r7, r7                   /* cross 11, doubled */
    umaal r5, lr, r11, r11              /* P[11] = that + spill */
    umaal r3, r4, r10, r9               /* cross 12: z2[5] * z2[7] */
    adcs.w r10, r3, r3                  /* cross 12, doubled */
    umaal r10, lr, r6, r6               /* P[12] = z2[6]^2 + that + spill */
    movs r3, #0
    umaal r4, r3, r6, r9                /* cross 13: z2[6] * z2[7] */
    adcs r4, r4                         /* cross 13, doubled */
    umaal r4, lr, r11, r11              /* P[13] = that + spill */
    adcs.w r11, r3, r3                  /* cross 14, doubled */
    umaal r11, lr, r9, r9               /* P[14] = z2[7]^2 + that + spill */
    adc r9, lr, #0                      /* P[15] = spill + the doubling's carry */
    /* z2 = P[0 to 7] + 38 * P[8 to 15]. */
    mov.w lr, #38
    mov.w r3, #0
    umaal r8, r3, r9, lr                /* top = P[7] + 38 * P[15] */
    and.w r9, lr, r8, asr #31           /* 38 * bit 255 */
    mul r3, r3, lr                      /* 38 * bits 256 and up */
    add.w r9, r3, r9, lsr #1            /* carry = 19 k */
    bic.w r8, r8, #0x80000000           /* top, without bit 255 */
    ldr r3, [sp, #0]                    /* P[0] */
    ldr r6, [sp, #4]                    /* P[1] */
    ldr.w r7, [sp, #8]                  /* P[2] */
    umaal r3, r9, r1, lr                /* P[0] + 38 * P[8] + carry */
    umaal r6, r9, r2, lr                /* P[1] + 38 * P[9] + carry */
    umaal r7, r9, r12, lr               /* P[2] + 38 * P[10] + carry */
    ldr r1, [sp, #12]                   /* P[3] */
    ldr r2, [sp, #16]                   /* P[4] */
    ldr.w r12, [sp, #20]                /* P[5] */
    str.w r3, [r0, #32]                 /* z2[0] */
    umaal r1, r9, r5, lr                /* P[3] + 38 * P[11] + carry */
    umaal r2, r9, r10, lr               /* P[4] + 38 * P[12] + carry */
    umaal r12, r9, r4, lr               /* P[5] + 38 * P[13] + carry */
    ldr r4, [sp, #24]                   /* P[6] */
    ldr r5, [r0, #28]                   /* x2[7] */
    ldr.w r10, [r0, #0]                 /* x2[0] */
    str r6, [r0, #36]                   /* z2[1] */
    umaal r4, r9, r11, lr               /* P[6] + 38 * P[14] + carry */
    add r8, r9                          /* top + carry */
    /* ---- E = AA - BB ----
     * x3 = x2 - z2 + k p. */
    mov.w r9, #1
    subs.w r11, r5, r8                  /* the difference of the top words */
    sbc.w lr, r9, r9                    /* -borrow */
    sub.w r9, r9, lr, lsl #1
    sub.w r9, r9, r11, lsr #31          /* k = 1 + 2 borrow - bit 255 */
    mov.w lr, #19
    mul r9, r9, lr                      /* extra = 19 k */
    orr.w r11, r11, #0x80000000         /* high = the difference + k 2^31 */
    mov.w lr, #0
    umaal r3, r9, lr, lr                /* z2[0] + extra */
    subs.w r3, r10, r3                  /* x2[0] - that */
    ldr r5, [r0, #4]                    /* x2[1] */
    str r3, [r0, #64]                   /* x3[0] */
    umaal r6, r9, lr, lr                /* z2[1] + extra */
    sbcs.w r3, r5, r6                   /* x2[1] - that */
    ldr r6, [r0, #8]                    /* x2[2] */
    str r3, [r0, #68]                   /* x3[1] */
    str r7, [r0, #40]                   /* z2[2] */
    umaal r7, r9, lr, lr                /* z2[2] + extra */
    sbcs.w r3, r6, r7                   /* x2[2] - that */
    ldr r7, [r0, #12]                   /* x2[3] */
    str r3, [r0, #72]                   /* x3[2] */
    str r1, [r0, #44]                   /* z2[3] */
    umaal r1, r9, lr, lr                /* z2[3] + extra */
    sbcs.w r1, r7, r1                   /* x2[3] - that */
    ldr r3, [r0, #16]                   /* x2[4] */
    str r1, [r0, #76]                   /* x3[3] */
    str r2, [r0, #48]                   /* z2[4] */
    umaal r2, r9, lr, lr                /* z2[4] + extra */
    sbcs.w r1, r3, r2                   /* x2[4] - that */
    ldr r2, [r0, #20]                   /* x2[5] */
    ldr r3, [r0, #24]                   /* x2[6] */
    str r1, [r0, #80]                   /* x3[4] */
    str.w r12, [r0, #52]                /* z2[5] */
    umaal r12, r9, lr, lr               /* z2[5] + extra */
    sbcs.w r1, r2, r12                  /* x2[5] - that */
    str.w r4, [r0, #56]                 /* z2[6] */
    umaal r4, r9, lr, lr                /* z2[6] + extra */
    sbcs.w r2, r3, r4                   /* x2[6] - that */
    sbc.w r3, r11, r9                   /* high - extra */
    /* ---- The new x2 = AA * BB ----
     * P = x2[0 to 3] * z2. */
    ldr r4, [r0, #32]                   /* z2[0] */
    ldr.w r9, [r0, #36]                 /* z2[1] */
    str r1, [r0, #84]                   /* x3[5] */
    umull r1, r11, r10, r4              /* column 0: x2[0] * z2[0] */
    umull r12, lr, r5, r4               /* column 1: x2[1] * z2[0] */
    str r2, [r0, #88]                   /* x3[6] */
    str r3, [r0, #92]                   /* x3[7] */
    umull r2, r3, r6, r4                /* column 2: x2[2] * z2[0] */
    str.w r1, [sp, #0]                  /* P[0] */
    umull r1, r4, r7, r4                /* column 3: x2[3] * z2[0] */
    umaal r12, r11, r10, r9             /* column 1: x2[0] * z2[1] */
    umaal r2, lr, r5, r9                /* column 2: x2[1] * z2[1] */
    umaal r1, r3, r6, r9                /* column 3: x2[2] * z2[1] */
    umaal r4, r3, r7, r9                /* column 4: x2[3] * z2[1] */
    ldr.w r9, [r0, #40]                 /* z2[2] */
    str.w r12, [sp, #4]                 /* P[1] */
    umaal r2, r11, r10, r9              /* column 2: x2[0] * z2[2] */
    umaal r1, lr, r5, r9                /* column 3: x2[1] * z2[2] */
    umaal r4, lr, r6, r9                /* column 4: x2[2] * z2[2] */
    umaal r3, lr, r7, r9                /* column 5: x2[3] * z2[2] */
    ldr.w r9, [r0, #44]                 /* z2[3] */
    ldr.w r12, [r0, #48]                /* z2[4] */
    str.w r2, [sp, #8]                  /* P[2] */
    umaal r1, r11, r10, r9              /* column 3: x2[0] * z2[3] */
    umaal r4, r11, r5, r9               /* column 4: x2[1] * z2[3] */
    umaal r3, r11, r6, r9               /* column 5: x2[2] * z2[3] */
    umaal lr, r11, r7, r9               /* column 6: x2[3] * z2[3] */
    mov.w r9, #0
    umaal r4, r9, r10, r12              /* column 4: x2[0] * z2[4] */
    umaal r3, r9, r5, r12               /* column 5: x2[1] * z2[4] */
    umaal lr, r9, r6, r12               /* column 6: x2[2] * z2[4] */
    umaal r11, r9, r7, r12              /* column 7: x2[3] * z2[4] */
    ldr r2, [r0, #52]                   /* z2[5] */
    ldr.w r12, [r0, #56]                /* z2[6] */
    str r1, [sp, #12]                   /* P[3] */
    mov.w r1, #0
    umaal r3, r1, r10, r2               /* column 5: x2[0] * z2[5] */
    umaal lr, r1, r5, r2                /* column 6: x2[1] * z2[5] */
    umaal r11, r1, r6, r2               /* column 7: x2[2] * z2[5] */
    umaal r9, r1, r7, r2                /* column 8: x2[3] * z2[5] */
    mov.w r2, #0
    umaal lr, r2, r10, r12              /* column 6: x2[0] * z2[6] */
    umaal r11, r2, r5, r12              /* column 7: x2[1] * z2[6] */
    umaal r9, r2, r6, r12               /* column 8: x2[2] * z2[6] */
    umaal r1, r2, r7, r12               /* column 9: x2[3] * z2[6] */
    mov.w r12, #0
    umaal r11, r12, r10, r8             /* column 7: x2[0] * z2[7] */
    umaal r9, r12, r5, r8               /* column 8: x2[1] * z2[7] */
    umaal r1, r12, r6, r8               /* column 9: x2[2] * z2[7] */
    umaal r2, r12, r7, r8               /* column 10: x2[3] * z2[7] */
    /* P += x2[4 to 7] * z2 * 2^128. */
    ldr r5, [r0, #16]                   /* x2[4] */
    ldr r6, [r0, #20]                   /* x2[5] */
    ldr.w r7, [r0, #24]                 /* x2[6] */
    ldr.w r10, [r0, #28]                /* x2[7] */
    str.w r8, [r0, #60]                 /* z2[7] */
    ldr.w r8, [r0, #32]                 /* z2[0] */
    str r1, [sp, #36]                   /* P[9] */
    movs r1, #0
    umaal r4, r1, r5, r8                /* column 4: x2[4] * z2[0] */
    str r2, [sp, #40]                   /* P[10] */
    movs r2, #0
    umaal r1, r2, r6, r8                /* column 5: x2[5] * z2[0] */
    str.w r12, [sp, #44]                /* P[11] */
    mov.w r12, #0
    umaal r2, r12, r7, r8               /* column 6: x2[6] * z2[0] */
    str r4, [sp, #16]                   /* P[4] */
    movs r4, #0
    umaal r12, r4, r10, r8              /* column 7: x2[7] * z2[0] */
    ldr.w r8, [r0, #36]                 /* z2[1] */
    umaal r1, r3, r5, r8                /* column 5: x2[4] * z2[1] */
    umaal r2, r3, r6, r8                /* column 6: x2[5] * z2[1] */
    umaal r12, r3, r7, r8               /* column 7: x2[6] * z2[1] */
    umaal r4, r3, r10, r8               /* column 8: x2[7] * z2[1] */
    ldr.w r8, [r0, #40]                 /* z2[2] */
    str.w r1, [sp, #20]                 /* P[5] */
    umaal r2, lr, r5, r8                /* column 6: x2[4] * z2[2] */
    umaal r12, lr, r6, r8               /* column 7: x2[5] * z2[2] */
    umaal r4, lr, r7, r8                /* column 8: x2[6] * z2[2] */
    umaal r3, lr, r10, r8               /* column 9: x2[7] * z2[2] */
    ldr r1, [r0, #44]                   /* z2[3] */
    ldr.w r8, [r0, #48]                 /* z2[4] */
    str r2, [sp, #24]                   /* P[6] */
    umaal r12, r11, r5, r1              /* column 7: x2[4] * z2[3] */
    umaal r4, r11, r6, r1               /* column 8: x2[5] * z2[3] */
    umaal r3, r11, r7, r1               /* column 9: x2[6] * z2[3] */
    umaal lr, r11, r10, r1              /* column 10: x2[7] * z2[3] */
    umaal r4, r9, r5, r8                /* column 8: x2[4] * z2[4] */
    umaal r3, r9, r6, r8                /* column 9: x2[5] * z2[4] */
    umaal lr, r9, r7, r8                /* column 10: x2[6] * z2[4] */
    umaal r11, r9, r10, r8              /* column 11: x2[7] * z2[4] */
    ldr r1, [r0, #52]                   /* z2[5] */
    ldr r2, [sp, #36]                   /* P[9] */
    ldr.w r8, [r0, #56]                 /* z2[6] */
    str.w r4, [sp, #32]                 /* P[8] */
    umaal r3, r2, r5, r1                /* column 9: x2[4] * z2[5] */
    umaal lr, r2, r6, r1                /* column 10: x2[5] * z2[5] */
    umaal r11, r2, r7, r1               /* column 11: x2[6] * z2[5] */
    umaal r9, r2, r10, r1               /* column 12: x2[7] * z2[5] */
    ldr r1, [sp, #40]                   /* P[10] */
    ldr r4, [r0, #60]                   /* z2[7] */
    umaal lr, r1, r5, r8                /* column 10: x2[4] * z2[6] */
    umaal r11, r1, r6, r8               /* column 11: x2[5] * z2[6] */
    umaal r9, r1, r7, r8                /* column 12: x2[6] * z2[6] */
    umaal r2, r1, r10, r8               /* column 13: x2[7] * z2[6] */
    ldr.w r8, [sp, #44]                 /* P[11] */
    umaal r11, r8, r5, r4               /* column 11: x2[4] * z2[7] */
    umaal r9, r8, r6, r4                /* column 12: x2[5] * z2[7] */
    umaal r2, r8, r7, r4                /* column 13: x2[6] * z2[7] */
    umaal r1, r8, r10, r4               /* column 14: x2[7] * z2[7] */
    /* x2 = P[0 to 7] + 38 * P[8 to 15]. */
    mov.w r10, #38
    mov.w r5, #0
    umaal r12, r5, r8, r10              /* top = P[7] + 38 * P[15] */
    and.w r8, r10, r12, asr #31         /* 38 * bit 255 */
    mul r5, r5, r10                     /* 38 * bits 256 and up */
    add.w r8, r5, r8, lsr #1            /* carry = 19 k */
    bic.w r12, r12, #0x80000000         /* top, without bit 255 */
    ldr r5, [sp, #32]                   /* P[8] */
    ldr r6, [sp, #0]                    /* P[0] */
    ldr r7, [sp, #4]                    /* P[1] */
    umaal r6, r8, r5, r10               /* P[0] + 38 * P[8] + carry */
    umaal r7, r8, r3, r10               /* P[1] + 38 * P[9] + carry */
    ldr r3, [sp, #8]                    /* P[2] */
    ldr r5, [sp, #12]                   /* P[3] */
    str r6, [r0, #0]                    /* x2[0] */
    umaal r3, r8, lr, r10               /* P[2] + 38 * P[10] + carry */
    umaal r5, r8, r11, r10              /* P[3] + 38 * P[11] + carry */
    ldr r6, [sp, #16]                   /* P[4] */
    ldr.w r11, [sp, #20]                /* P[5] */
    ldr.w lr, [sp, #24]                 /* P[6] */
    str r7, [r0, #4]                    /* x2[1] */
    umaal r6, r8, r9, r10               /* P[4] + 38 * P[12] + carry */
    umaal r11, r8, r2, r10              /* P[5] + 38 * P[13] + carry */
    umaal lr, r8, r1, r10               /* P[6] + 38 * P[14] + carry */
    add.w r1, r12, r8                   /* top + carry */
    /* ---- AA + a24 * E, as BB + (a24 + 1) * E ---- */
    movw r8, #56130                     /* factor = (486662 - 2) / 4 + 1 */
    movt r8, #1
    /* z3 = z2 + factor * x3. */
    ldr r2, [r0, #92]                   /* x3[7] */
    ldr r7, [r0, #64]                   /* x3[0] */
    ldr.w r9, [r0, #32]                 /* z2[0] */
    ldr.w r10, [r0, #68]                /* x3[1] */
    ldr.w r12, [r0, #36]                /* z2[1] */
    str r3, [r0, #8]                    /* x2[2] */
    movs r3, #0
    umaal r4, r3, r2, r8                /* top = z2[7] + factor * x3[7] */
    lsl.w r2, r3, #1
    orr.w r2, r2, r4, lsr #31           /* k = bits 255 and up */
    movs r3, #19
    muls r2, r3, r2                     /* carry = 19 k */
    bic.w r3, r4, #0x80000000           /* top, without bit 255 */
    umaal r9, r2, r7, r8                /* z2[0] + factor * x3[0] + carry */
    umaal r12, r2, r10, r8              /* z2[1] + factor * x3[1] + carry */
    ldr r4, [r0, #72]                   /* x3[2] */
    str r5, [r0, #12]                   /* x2[3] */
    ldr r5, [r0, #40]                   /* z2[2] */
    str r6, [r0, #16]                   /* x2[4] */
    umaal r5, r2, r4, r8                /* z2[2] + factor * x3[2] + carry */
    ldr.w r6, [r0, #76]                 /* x3[3] */
    str.w r11, [r0, #20]                /* x2[5] */
    ldr.w r11, [r0, #44]                /* z2[3] */
    str.w lr, [r0, #24]                 /* x2[6] */
    umaal r11, r2, r6, r8               /* z2[3] + factor * x3[3] + carry */
    ldr r6, [r0, #80]                   /* x3[4] */
    ldr.w lr, [r0, #48]                 /* z2[4] */
    str r1, [r0, #28]                   /* x2[7] */
    umaal lr, r2, r6, r8                /* z2[4] + factor * x3[4] + carry */
    ldr r1, [r0, #84]                   /* x3[5] */
    ldr r6, [r0, #52]                   /* z2[5] */
    str.w lr, [r0, #112]                /* z3[4] */
    umaal r6, r2, r1, r8                /* z2[5] + factor * x3[5] + carry */
    ldr r1, [r0, #88]                   /* x3[6] */
    ldr.w lr, [r0, #56]                 /* z2[6] */
    str r6, [r0, #116]                  /* z3[5] */
    umaal lr, r2, r1, r8                /* z2[6] + factor * x3[6] + carry */
    add.w r1, r3, r2                    /* top + carry */
    /* ---- The new z2 = E * (AA + a24 * E) ----
     * P = z3[0 to 3] * x3. */
    umull r2, r8, r9, r7                /* column 0: z3[0] * x3[0] */
    umull r3, r6, r12, r7               /* column 1: z3[1] * x3[0] */
    str.w lr, [r0, #120]                /* z3[6] */
    str r1, [r0, #124]                  /* z3[7] */
    umull r1, lr, r5, r7                /* column 2: z3[2] * x3[0] */
    str r2, [sp, #0]                    /* P[0] */
    umull r2, r7, r11, r7               /* column 3: z3[3] * x3[0] */
    umaal r3, r8, r9, r10               /* column 1: z3[0] * x3[1] */
    umaal r1, r6, r12, r10              /* column 2: z3[1] * x3[1] */
    umaal r2, lr, r5, r10               /* column 3: z3[2] * x3[1] */
    umaal r7, lr, r11, r10              /* column 4: z3[3] * x3[1] */
    umaal r1, r8, r9, r4                /* column 2: z3[0] * x3[2] */
    umaal r2, r6, r12, r4               /* column 3: z3[1] * x3[2] */
    umaal r7, r6, r5, r4                /* column 4: z3[2] * x3[2] */
    umaal lr, r6, r11, r4               /* column 5: z3[3] * x3[2] */
    ldr r4, [r0, #76]                   /* x3[3] */
    ldr.w r10, [r0, #80]                /* x3[4] */
    str r3, [sp, #4]                    /* P[1] */
    umaal r2, r8, r9, r4                /* column 3: z3[0] * x3[3] */
    umaal r7, r8, r12, r4               /* column 4: z3[1] * x3[3] */
    umaal lr, r8, r5, r4                /* column 5: z3[2] * x3[3] */
    umaal r6, r8, r11, r4               /* column 6: z3[3] * x3[3] */
    mov.w r3, #0
    umaal r7, r3, r9, r10               /* column 4: z3[0] * x3[4] */
    umaal lr, r3, r12, r10              /* column 5: z3[1] * x3[4] */
    umaal r6, r3, r5, r10               /* column 6: z3[2] * x3[4] */
    umaal r8, r3, r11, r10              /* column 7: z3[3] * x3[4] */
    ldr r4, [r0, #84]                   /* x3[5] */
    ldr.w r10, [r0, #88]                /* x3[6] */
    str r1, [sp, #8]                    /* P[2] */
    mov.w r1, #0
    umaal lr, r1, r9, r4                /* column 5: z3[0] * x3[5] */
    umaal r6, r1, r12, r4               /* column 6: z3[1] * x3[5] */
    umaal r8, r1, r5, r4                /* column 7: z3[2] * x3[5] */
    umaal r3, r1, r11, r4               /* column 8: z3[3] * x3[5] */
    mov.w r4, #0
    umaal r6, r4, r9, r10               /* column 6: z3[0] * x3[6] */
    umaal r8, r4, r12, r10              /* column 7: z3[1] * x3[6] */
    umaal r3, r4, r5, r10               /* column 8: z3[2] * x3[6] */
    umaal r1, r4, r11, r10              /* column 9: z3[3] * x3[6] */
    ldr.w r10, [r0, #92]                /* x3[7] */
    str r2, [sp, #12]                   /* P[3] */
    movs r2, #0
    umaal r8, r2, r9, r10               /* column 7: z3[0] * x3[7] */
    umaal r3, r2, r12, r10              /* column 8: z3[1] * x3[7] */
    umaal r1, r2, r5, r10               /* column 9: z3[2] * x3[7] */
    umaal r4, r2, r11, r10              /* column 10: z3[3] * x3[7] */
    /* P += z3[4 to 7] * x3 * 2^128. */
    ldr.w r5, [r0, #112]                /* z3[4] */
    ldr.w r9, [r0, #116]                /* z3[5] */
    ldr.w r10, [r0, #120]               /* z3[6] */
    ldr.w r11, [r0, #124]               /* z3[7] */
    ldr.w r12, [r0, #64]                /* x3[0] */
    str r1, [sp, #36]                   /* P[9] */
    movs r1, #0
    umaal r7, r1, r5, r12               /* column 4: z3[4] * x3[0] */
    str r4, [sp, #40]                   /* P[10] */
    movs r4, #0
    umaal r1, r4, r9, r12               /* column 5: z3[5] * x3[0] */
    str r2, [sp, #44]                   /* P[11] */
    movs r2, #0
    umaal r4, r2, r10, r12              /* column 6: z3[6] * x3[0] */
    str r7, [sp, #16]                   /* P[4] */
    movs r7, #0
    umaal r2, r7, r11, r12              /* column 7: z3[7] * x3[0] */
    ldr.w r12, [r0, #68]                /* x3[1] */
    umaal r1, lr, r5, r12               /* column 5: z3[4] * x3[1] */
    umaal r4, lr, r9, r12               /* column 6: z3[5] * x3[1] */
    umaal r2, lr, r10, r12              /* column 7: z3[6] * x3[1] */
    umaal r7, lr, r11, r12              /* column 8: z3[7] * x3[1] */
    ldr.w r12, [r0, #72]                /* x3[2] */
    str.w r1, [sp, #20]                 /* P[5] */
    umaal r4, r6, r5, r12               /* column 6: z3[4] * x3[2] */
    umaal r2, r6, r9, r12               /* column 7: z3[5] * x3[2] */
    umaal r7, r6, r10, r12              /* column 8: z3[6] * x3[2] */
    umaal lr, r6, r11, r12              /* column 9: z3[7] * x3[2] */
    ldr r1, [r0, #76]                   /* x3[3] */
    ldr.w r12, [r0, #80]                /* x3[4] */
    str r4, [sp, #24]                   /* P[6] */
    umaal r2, r8, r5, r1                /* column 7: z3[4] * x3[3] */
    umaal r7, r8, r9, r1                /* column 8: z3[5] * x3[3] */
    umaal lr, r8, r10, r1               /* column 9: z3[6] * x3[3] */
    umaal r6, r8, r11, r1               /* column 10: z3[7] * x3[3] */
    umaal r7, r3, r5, r12               /* column 8: z3[4] * x3[4] */
    umaal lr, r3, r9, r12               /* column 9: z3[5] * x3[4] */
    umaal r6, r3, r10, r12              /* column 10: z3[6] * x3[4] */
    umaal r8, r3, r11, r12              /* column 11: z3[7] * x3[4] */
    ldr r1, [r0, #84]                   /* x3[5] */
    ldr r4, [sp, #36]                   /* P[9] */
    ldr.w r12, [r0, #88]                /* x3[6] */
    str.w r7, [sp, #32]                 /* P[8] */
    umaal lr, r4, r5, r1                /* column 9: z3[4] * x3[5] */
    umaal r6, r4, r9, r1                /* column 10: z3[5] * x3[5] */
    umaal r8, r4, r10, r1               /* column 11: z3[6] * x3[5] */
    umaal r3, r4, r11, r1               /* column 12: z3[7] * x3[5] */
    ldr r1, [sp, #40]                   /* P[10] */
    ldr r7, [r0, #92]                   /* x3[7] */
    umaal r6, r1, r5, r12               /* column 10: z3[4] * x3[6] */
    umaal r8, r1, r9, r12               /* column 11: z3[5] * x3[6] */
    umaal r3, r1, r10, r12              /* column 12: z3[6] * x3[6] */
    umaal r4, r1, r11, r12              /* column 13: z3[7] * x3[6] */
    ldr.w r12, [sp, #44]                /* P[11] */
    umaal r8, r12, r5, r7               /* column 11: z3[4] * x3[7] */
    umaal r3, r12, r9, r7               /* column 12: z3[5] * x3[7] */
    umaal r4, r12, r10, r7              /* column 13: z3[6] * x3[7] */
    umaal r1, r12, r11, r7              /* column 14: z3[7] * x3[7] */
    /* z2 = P[0 to 7] + 38 * P[8 to 15]. */
    mov.w r9, #38
    mov.w r10, #0
    umaal r2, r10, r12, r9              /* top = P[7] + 38 * P[15] */
    and.w r11, r9, r2, asr #31          /* 38 * bit 255 */
    mul r10, r10, r9                    /* 38 * bits 256 and up */
    add.w r10, r10, r11, lsr #1         /* carry = 19 k */
    bic.w r11, r2, #0x80000000          /* top, without bit 255 */
    ldr r2, [sp, #32]                   /* P[8] */
    ldr r5, [sp, #0]                    /* P[0] */
    ldr.w r7, [sp, #4]                  /* P[1] */
    ldr.w r12, [sp, #8]                 /* P[2] */
    umaal r5, r10, r2, r9               /* P[0] + 38 * P[8] + carry */
    umaal r7, r10, lr, r9               /* P[1] + 38 * P[9] + carry */
    umaal r12, r10, r6, r9              /* P[2] + 38 * P[10] + carry */
    ldr r2, [sp, #12]                   /* P[3] */
    ldr r6, [sp, #16]                   /* P[4] */
    ldr.w lr, [sp, #20]                 /* P[5] */
    str.w r5, [r0, #32]                 /* z2[0] */
    umaal r2, r10, r8, r9               /* P[3] + 38 * P[11] + carry */
    umaal r6, r10, r3, r9               /* P[4] + 38 * P[12] + carry */
    umaal lr, r10, r4, r9               /* P[5] + 38 * P[13] + carry */
    ldr.w r3, [sp, #24]                 /* P[6] */
    ldr.w r8, [r0, #188]                /* da[7] */
    ldr.w r4, [r0, #220]                /* cb[7] */
    ldr.w r5, [r0, #160]                /* da[0] */
    str.w r7, [r0, #36]                 /* z2[1] */
    umaal r3, r10, r1, r9               /* P[6] + 38 * P[14] + carry */
    add.w r1, r11, r10                  /* top + carry */
    /* ---- DA + CB and DA - CB ----
     * (da, cb) = (da + cb, da - cb). The difference is the sum less 2 cb. */
    mov.w r9, #1
    subs.w r10, r8, r4                  /* the difference of the top words */
    sbc.w r11, r9, r9                   /* -borrow */
    sub.w r11, r9, r11, lsl #1
    sub.w r11, r11, r10, lsr #31        /* k = 1 + 2 borrow - bit 255 */
    mov.w r7, #19
    mul r11, r11, r7                    /* extra = 19 k */
    orr.w r10, r10, #0x80000000         /* high = the difference + k 2^31 */
    adds.w r8, r8, r4                   /* top = the sum of the top words */
    adc r4, r9, #-1                     /* its bit 256 */
    lsl.w r4, r4, #1
    orr.w r4, r4, r8, lsr #31           /* k = bits 255 and up */
    movs r7, #19
    muls r4, r7, r4                     /* carry = 19 k */
    bic.w r8, r8, #0x80000000           /* top, without bit 255 */
    add.w r11, r11, r4                  /* extra += what the sum gains */
    ldr.w r7, [r0, #192]                /* cb[0] */
    str.w r12, [r0, #40]                /* z2[2] */
    umaal r5, r4, r7, r9                /* sum = da[0] + cb[0] + carry */
    umaal r7, r11, r7, r9               /* 2 cb[0] + extra */
    subs.w r12, r5, r7                  /* sum - that */
    ldr.w r7, [r0, #164]                /* da[1] */
    str r2, [r0, #44]                   /* z2[3] */
    ldr.w r2, [r0, #196]                /* cb[1] */
    str r6, [r0, #48]                   /* z2[4] */
    umaal r7, r4, r2, r9                /* sum = da[1] + cb[1] + carry */
    umaal r2, r11, r2, r9               /* 2 cb[1] + extra */
    sbcs.w r2, r7, r2                   /* sum - that */
    ldr.w r6, [r0, #168]                /* da[2] */
    str.w lr, [r0, #52]                 /* z2[5] */
    ldr.w lr, [r0, #200]                /* cb[2] */
    str.w r3, [r0, #56]                 /* z2[6] */
    umaal r6, r4, lr, r9                /* sum = da[2] + cb[2] + carry */
    umaal lr, r11, lr, r9               /* 2 cb[2] + extra */
    sbcs.w lr, r6, lr                   /* sum - that */
    ldr.w r3, [r0, #172]                /* da[3] */
    str.w r1, [r0, #60]                 /* z2[7] */
    ldr.w r1, [r0, #204]                /* cb[3] */
    str.w r5, [r0, #160]                /* da[0] */
    umaal r3, r4, r1, r9                /* sum = da[3] + cb[3] + carry */
    umaal r1, r11, r1, r9               /* 2 cb[3] + extra */
    sbcs.w r1, r3, r1                   /* sum - that */
    ldr.w r5, [r0, #176]                /* da[4] */
    str.w r7, [r0, #164]                /* da[1] */
    ldr.w r7, [r0, #208]                /* cb[4] */
    str.w r6, [r0, #168]                /* da[2] */
    umaal r5, r4, r7, r9                /* sum = da[4] + cb[4] + carry */
    umaal r7, r11, r7, r9               /* 2 cb[4] + extra */
    sbcs.w r6, r5, r7                   /* sum - that */
    ldr.w r7, [r0, #180]                /* da[5] */
    str.w r3, [r0, #172]                /* da[3] */
    ldr.w r3, [r0, #212]                /* cb[5] */
    str.w r5, [r0, #176]                /* da[4] */
    umaal r7, r4, r3, r9                /* sum = da[5] + cb[5] + carry */
    umaal r3, r11, r3, r9               /* 2 cb[5] + extra */
    sbcs.w r3, r7, r3                   /* sum - that */
    ldr.w r5, [r0, #184]                /* da[6] */
    str.w r7, [r0, #180]                /* da[5] */
    ldr.w r7, [r0, #216]                /* cb[6] */
    str.w r12, [r0, #192]               /* cb[0] */
    umaal r5, r4, r7, r9                /* sum = da[6] + cb[6] + carry */
    umaal r7, r11, r7, r9               /* 2 cb[6] + extra */
    sbcs.w r9, r5, r7                   /* sum - that */
    add r8, r4                          /* top + carry */
    sbc.w r10, r10, r11
    add r10, r4                         /* high - extra + carry */
    /* ---- (DA - CB)^2 ----
     * P = cb^2. */
    mov.w r11, #0
    umull r4, r7, r12, r12              /* P[0] = cb[0]^2 */
    str.w r5, [r0, #184]                /* da[6] */
    str.w r8, [r0, #188]                /* da[7] */
    umull r8, r5, r12, r2               /* cross 1: cb[0] * cb[1] */
    adds.w r8, r8, r8                   /* cross 1, doubled */
    umaal r8, r7, r11, r11              /* P[1] = that + spill */
    str r4, [sp, #0]                    /* P[0] */
    movs r4, #0
    umaal r5, r4, r12, lr               /* cross 2: cb[0] * cb[2] */
    adcs r5, r5                         /* cross 2, doubled */
    umaal r5, r7, r2, r2                /* P[2] = cb[1]^2 + that + spill */
    str.w r8, [sp, #4]                  /* P[1] */
    str r5, [sp, #8]                    /* P[2] */
    umull r8, r5, r12, r1               /* cross 3: cb[0] * cb[3] */
    umaal r8, r4, r2, lr                /* cross 3: cb[1] * cb[2] */
    adcs.w r8, r8, r8                   /* cross 3, doubled */
    umaal r8, r7, r11, r11              /* P[3] = that + spill */
    umaal r5, r4, r12, r6               /* cross 4: cb[0] * cb[4] */
    str.w r8, [sp, #12]                 /* P[3] */
    mov.w r8, #0
    umaal r5, r8, r2, r1                /* cross 4: cb[1] * cb[3] */
    adcs r5, r5                         /* cross 4, doubled */
    umaal r5, r7, lr, lr                /* P[4] = cb[2]^2 + that + spill */
    str.w r3, [r0, #212]                /* cb[5] */
    str r5, [sp, #16]                   /* P[4] */
    umull r3, r5, r12, r3               /* cross 5: cb[0] * cb[5] */
    umaal r3, r4, r2, r6                /* cross 5: cb[1] * cb[4] */
    umaal r3, r8, lr, r1                /* cross 5: cb[2] * cb[3] */
    adcs.w r3, r3, r3                   /* cross 5, doubled */
    umaal r3, r7, r11, r11              /* P[5] = that + spill */
    umaal r5, r4, r12, r9               /* cross 6: cb[0] * cb[6] */
    str.w r1, [r0, #204]                /* cb[3] */
    ldr.w r1, [r0, #212]                /* cb[5] */
    str.w r9, [r0, #216]                /* cb[6] */
    umaal r5, r8, r2, r1                /* cross 6: cb[1] * cb[5] */
    mov.w r9, #0
    umaal r5, r9, lr, r6                /* cross 6: cb[2] * cb[4] */
    adcs r5, r5                         /* cross 6, doubled */
    str.w r6, [r0, #208]                /* cb[4] */
    ldr.w r6, [r0, #204]                /* cb[3] */
    str r3, [sp, #20]                   /* P[5] */
    umaal r5, r7, r6, r6                /* P[6] = cb[3]^2 + that + spill */
    umull r12, r3, r12, r10             /* cross 7: cb[0] * cb[7] */
    ldr.w r6, [r0, #216]                /* cb[6] */
    str.w r5, [sp, #24]                 /* P[6] */
    umaal r12, r4, r2, r6               /* cross 7: cb[1] * cb[6] */
    umaal r12, r8, lr, r1               /* cross 7: cb[2] * cb[5] */
    ldr.w r1, [r0, #204]                /* cb[3] */
    ldr.w r5, [r0, #208]                /* cb[4] */
    ldr.w r6, [r0, #216]                /* cb[6] */
    str.w r2, [r0, #196]                /* cb[1] */
    umaal r12, r9, r1, r5               /* cross 7: cb[3] * cb[4] */
    adcs.w r12, r12, r12                /* cross 7, doubled */
    umaal r12, r7, r11, r11             /* P[7] = that + spill */
    umaal r3, r4, r2, r10               /* cross 8: cb[1] * cb[7] */
    umaal r3, r8, lr, r6                /* cross 8: cb[2] * cb[6] */
    ldr.w r2, [r0, #212]                /* cb[5] */
    str.w lr, [r0, #200]                /* cb[2] */
    umaal r3, r9, r1, r2                /* cross 8: cb[3] * cb[5] */
    adcs.w r3, r3, r3                   /* cross 8, doubled */
    umaal r3, r7, r5, r5                /* P[8] = cb[4]^2 + that + spill */
    umaal r4, r8, lr, r10               /* cross 9: cb[2] * cb[7] */
    umaal r4, r9, r1, r6                /* cross 9: cb[3] * cb[6] */
    mov.w lr, #0
    umaal r4, lr, r5, r2                /* cross 9: cb[4] * cb[5] */
    adcs.w r4, r4, r4                   /* cross 9, doubled */
    umaal r4, r7, r11, r11              /* P[9] = that + spill */
    umaal r8, r9, r1, r10               /* cross 10: cb[3] * cb[7] */
    umaal r8, lr, r5, r6                /* cross 10: cb[4] * cb[6] */
    adcs.w r8, r8, r8                   /* cross 10, doubled */
    umaal r8, r7, r2, r2                /* P[10] = cb[5]^2 + that + spill */
    umaal r9, lr, r5, r10               /* cross 11: cb[4] * cb[7] */
    mov.w r1, #0
    umaal r9, r1, r2, r6                /* cross 11: cb[5] * cb[6] */
    adcs.w r9, r9, r9                   /* cross 11, doubled */
    umaal r9, r7, r11, r11              /* P[11] = that + spill */
    umaal lr, r1, r2, r10               /* cross 12: cb[5] * cb[7] */
    adcs.w lr, lr, lr                   /* cross 12, doubled */
    umaal lr, r7, r6, r6                /* P[12] = cb[6]^2 + that + spill */
    movs r2, #0
    umaal r1, r2, r6, r10               /* cross 13: cb[6] * cb[7] */
    adcs r1, r1                         /* cross 13, doubled */
    umaal r1, r7, r11, r11              /* P[13] = that + spill */
    adcs.w r11, r2, r2                  /* cross 14, doubled */
    umaal r11, r7, r10, r10             /* P[14] = cb[7]^2 + that + spill */
    adc r2, r7, #0                      /* P[15] = spill + the doubling's carry */
    /* z3 = P[0 to 7] + 38 * P[8 to 15]. */
    movs r5, #38
    movs r6, #0
    umaal r12, r6, r2, r5               /* top = P[7] + 38 * P[15] */
    and.w r2, r5, r12, asr #31          /* 38 * bit 255 */
    muls r6, r5, r6                     /* 38 * bits 256 and up */
    add.w r2, r6, r2, lsr #1            /* carry = 19 k */
    bic.w r12, r12, #0x80000000         /* top, without bit 255 */
    ldr r6, [sp, #0]                    /* P[0] */
    ldr.w r7, [sp, #4]                  /* P[1] */
    str.w r10, [r0, #220]               /* cb[7] */
    umaal r6, r2, r3, r5                /* P[0] + 38 * P[8] + carry */
    umaal r7, r2, r4, r5                /* P[1] + 38 * P[9] + carry */
    ldr r3, [sp, #8]                    /* P[2] */
    ldr r4, [sp, #12]                   /* P[3] */
    ldr.w r10, [sp, #16]                /* P[4] */
    umaal r3, r2, r8, r5                /* P[2] + 38 * P[10] + carry */
    umaal r4, r2, r9, r5                /* P[3] + 38 * P[11] + carry */
    umaal r10, r2, lr, r5               /* P[4] + 38 * P[12] + carry */
    ldr.w r8, [sp, #20]                 /* P[5] */
    ldr.w r9, [sp, #24]                 /* P[6] */
    ldr.w lr, [r0, #128]                /* u[0] */
    str.w r10, [r0, #112]               /* z3[4] */
    umaal r8, r2, r1, r5                /* P[5] + 38 * P[13] + carry */
    umaal r9, r2, r11, r5               /* P[6] + 38 * P[14] + carry */
    add.w r1, r12, r2                   /* top + carry */
    /* ---- The new z3 = u * (DA - CB)^2 ----
     * P = z3[0 to 3] * u. */
    umull r2, r10, r6, lr               /* column 0: z3[0] * u[0] */
    umull r5, r11, r7, lr               /* column 1: z3[1] * u[0] */
    str.w r8, [r0, #116]                /* z3[5] */
    umull r8, r12, r3, lr               /* column 2: z3[2] * u[0] */
    str.w r9, [r0, #120]                /* z3[6] */
    umull r9, lr, r4, lr                /* column 3: z3[3] * u[0] */
    str r1, [r0, #124]                  /* z3[7] */
    ldr.w r1, [r0, #132]                /* u[1] */
    str r2, [sp, #0]                    /* P[0] */
    umaal r5, r10, r6, r1               /* column 1: z3[0] * u[1] */
    umaal r8, r11, r7, r1               /* column 2: z3[1] * u[1] */
    umaal r9, r12, r3, r1               /* column 3: z3[2] * u[1] */
    umaal lr, r12, r4, r1               /* column 4: z3[3] * u[1] */
    ldr.w r1, [r0, #136]                /* u[2] */
    ldr.w r2, [r0, #140]                /* u[3] */
    str.w r5, [sp, #4]                  /* P[1] */
    umaal r8, r10, r6, r1               /* column 2: z3[0] * u[2] */
    umaal r9, r11, r7, r1               /* column 3: z3[1] * u[2] */
    umaal lr, r11, r3, r1               /* column 4: z3[2] * u[2] */
    umaal r12, r11, r4, r1              /* column 5: z3[3] * u[2] */
    umaal r9, r10, r6, r2               /* column 3: z3[0] * u[3] */
    umaal lr, r10, r7, r2               /* column 4: z3[1] * u[3] */
    umaal r12, r10, r3, r2              /* column 5: z3[2] * u[3] */
    umaal r11, r10, r4, r2              /* column 6: z3[3] * u[3] */
    ldr.w r1, [r0, #144]                /* u[4] */
    ldr.w r2, [r0, #148]                /* u[5] */
    ldr.w r5, [r0, #152]                /* u[6] */
    str.w r8, [sp, #8]                  /* P[2] */
    mov.w r8, #0
    umaal lr, r8, r6, r1                /* column 4: z3[0] * u[4] */
    umaal r12, r8, r7, r1               /* column 5: z3[1] * u[4] */
    umaal r11, r8, r3, r1               /* column 6: z3[2] * u[4] */
    umaal r10, r8, r4, r1               /* column 7: z3[3] * u[4] */
    mov.w r1, #0
    umaal r12, r1, r6, r2               /* column 5: z3[0] * u[5] */
    umaal r11, r1, r7, r2               /* column 6: z3[1] * u[5] */
    umaal r10, r1, r3, r2               /* column 7: z3[2] * u[5] */
    umaal r8, r1, r4, r2                /* column 8: z3[3] * u[5] */
    mov.w r2, #0
    umaal r11, r2, r6, r5               /* column 6: z3[0] * u[6] */
    umaal r10, r2, r7, r5               /* column 7: z3[1] * u[6] */
    umaal r8, r2, r3, r5                /* column 8: z3[2] * u[6] */
    umaal r1, r2, r4, r5                /* column 9: z3[3] * u[6] */
    ldr.w r5, [r0, #156]                /* u[7] */
    str.w r9, [sp, #12]                 /* P[3] */
    mov.w r9, #0
    umaal r10, r9, r6, r5               /* column 7: z3[0] * u[7] */
    umaal r8, r9, r7, r5                /* column 8: z3[1] * u[7] */
    umaal r1, r9, r3, r5                /* column 9: z3[2] * u[7] */
    umaal r2, r9, r4, r5                /* column 10: z3[3] * u[7] */
    /* P += z3[4 to 7] * u * 2^128. */
    ldr r3, [r0, #112]                  /* z3[4] */
    ldr r4, [r0, #116]                  /* z3[5] */
    ldr r5, [r0, #120]                  /* z3[6] */
    ldr r6, [r0, #124]                  /* z3[7] */
    ldr.w r7, [r0, #128]                /* u[0] */
    str r1, [sp, #36]                   /* P[9] */
    movs r1, #0
    umaal lr, r1, r3, r7                /* column 4: z3[4] * u[0] */
    str r2, [sp, #40]                   /* P[10] */
    movs r2, #0
    umaal r1, r2, r4, r7                /* column 5: z3[5] * u[0] */
    str.w r9, [sp, #44]                 /* P[11] */
    mov.w r9, #0
    umaal r2, r9, r5, r7                /* column 6: z3[6] * u[0] */
    str.w lr, [sp, #16]                 /* P[4] */
    mov.w lr, #0
    umaal r9, lr, r6, r7                /* column 7: z3[7] * u[0] */
    ldr.w r7, [r0, #132]                /* u[1] */
    umaal r1, r12, r3, r7               /* column 5: z3[4] * u[1] */
    umaal r2, r12, r4, r7               /* column 6: z3[5] * u[1] */
    umaal r9, r12, r5, r7               /* column 7: z3[6] * u[1] */
    umaal lr, r12, r6, r7               /* column 8: z3[7] * u[1] */
    ldr.w r7, [r0, #136]                /* u[2] */
    str.w r1, [sp, #20]                 /* P[5] */
    umaal r2, r11, r3, r7               /* column 6: z3[4] * u[2] */
    umaal r9, r11, r4, r7               /* column 7: z3[5] * u[2] */
    umaal lr, r11, r5, r7               /* column 8: z3[6] * u[2] */
    umaal r12, r11, r6, r7              /* column 9: z3[7] * u[2] */
    ldr.w r1, [r0, #140]                /* u[3] */
    ldr.w r7, [r0, #144]                /* u[4] */
    str.w r2, [sp, #24]                 /* P[6] */
    umaal r9, r10, r3, r1               /* column 7: z3[4] * u[3] */
    umaal lr, r10, r4, r1               /* column 8: z3[5] * u[3] */
    umaal r12, r10, r5, r1              /* column 9: z3[6] * u[3] */
    umaal r11, r10, r6, r1              /* column 10: z3[7] * u[3] */
    umaal lr, r8, r3, r7                /* column 8: z3[4] * u[4] */
    umaal r12, r8, r4, r7               /* column 9: z3[5] * u[4] */
    umaal r11, r8, r5, r7               /* column 10: z3[6] * u[4] */
    umaal r10, r8, r6, r7               /* column 11: z3[7] * u[4] */
    ldr.w r1, [r0, #148]                /* u[5] */
    ldr.w r2, [sp, #36]                 /* P[9] */
    ldr.w r7, [r0, #152]                /* u[6] */
    str.w lr, [sp, #32]                 /* P[8] */
    umaal r12, r2, r3, r1               /* column 9: z3[4] * u[5] */
    umaal r11, r2, r4, r1               /* column 10: z3[5] * u[5] */
    umaal r10, r2, r5, r1               /* column 11: z3[6] * u[5] */
    umaal r8, r2, r6, r1                /* column 12: z3[7] * u[5] */
    ldr.w r1, [sp, #40]                 /* P[10] */
    ldr.w lr, [r0, #156]                /* u[7] */
    umaal r11, r1, r3, r7               /* column 10: z3[4] * u[6] */
    umaal r10, r1, r4, r7               /* column 11: z3[5] * u[6] */
    umaal r8, r1, r5, r7                /* column 12: z3[6] * u[6] */
    umaal r2, r1, r6, r7                /* column 13: z3[7] * u[6] */
    ldr.w r7, [sp, #44]                 /* P[11] */
    umaal r10, r7, r3, lr               /* column 11: z3[4] * u[7] */
    umaal r8, r7, r4, lr                /* column 12: z3[5] * u[7] */
    umaal r2, r7, r5, lr                /* column 13: z3[6] * u[7] */
    umaal r1, r7, r6, lr                /* column 14: z3[7] * u[7] */
    /* z3 = P[0 to 7] + 38 * P[8 to 15]. */
    mov.w lr, #38
    mov.w r3, #0
    umaal r9, r3, r7, lr                /* top = P[7] + 38 * P[15] */
    and.w r4, lr, r9, asr #31           /* 38 * bit 255 */
    mul r3, r3, lr                      /* 38 * bits 256 and up */
    add.w r3, r3, r4, lsr #1            /* carry = 19 k */
    bic.w r9, r9, #0x80000000           /* top, without bit 255 */
    ldr r4, [sp, #32]                   /* P[8] */
    ldr r5, [sp, #0]                    /* P[0] */
    ldr r6, [sp, #4]                    /* P[1] */
    ldr r7, [sp, #8]                    /* P[2] */
    umaal r5, r3, r4, lr                /* P[0] + 38 * P[8] + carry */
    umaal r6, r3, r12, lr               /* P[1] + 38 * P[9] + carry */
    umaal r7, r3, r11, lr               /* P[2] + 38 * P[10] + carry */
    ldr r4, [sp, #12]                   /* P[3] */
    ldr.w r11, [sp, #16]                /* P[4] */
    ldr.w r12, [sp, #20]                /* P[5] */
    str r5, [r0, #96]                   /* z3[0] */
    umaal r4, r3, r10, lr               /* P[3] + 38 * P[11] + carry */
    umaal r11, r3, r8, lr               /* P[4] + 38 * P[12] + carry */
    umaal r12, r3, r2, lr               /* P[5] + 38 * P[13] + carry */
    ldr.w r2, [sp, #24]                 /* P[6] */
    ldr.w r8, [r0, #160]                /* da[0] */
    ldr.w r10, [r0, #164]               /* da[1] */
    ldr.w r5, [r0, #168]                /* da[2] */
    str.w r6, [r0, #100]                /* z3[1] */
    umaal r2, r3, r1, lr                /* P[6] + 38 * P[14] + carry */
    add.w r1, r9, r3                    /* top + carry */
    /* ---- The new x3 = (DA + CB)^2 ----
     * P = da^2. */
    mov.w r9, #0
    umull r3, lr, r8, r8                /* P[0] = da[0]^2 */
    str r7, [r0, #104]                  /* z3[2] */
    umull r6, r7, r8, r10               /* cross 1: da[0] * da[1] */
    adds r6, r6, r6                     /* cross 1, doubled */
    umaal r6, lr, r9, r9                /* P[1] = that + spill */
    str r4, [r0, #108]                  /* z3[3] */
    movs r4, #0
    umaal r7, r4, r8, r5                /* cross 2: da[0] * da[2] */
    adcs.w r7, r7, r7                   /* cross 2, doubled */
    umaal r7, lr, r10, r10              /* P[2] = da[1]^2 + that + spill */
    str.w r11, [r0, #112]               /* z3[4] */
    ldr.w r11, [r0, #172]               /* da[3] */
    str.w r12, [r0, #116]               /* z3[5] */
    str.w r2, [r0, #120]                /* z3[6] */
    umull r12, r2, r8, r11              /* cross 3: da[0] * da[3] */
    umaal r12, r4, r10, r5              /* cross 3: da[1] * da[2] */
    adcs.w r12, r12, r12                /* cross 3, doubled */
    umaal r12, lr, r9, r9               /* P[3] = that + spill */
    str r1, [r0, #124]                  /* z3[7] */
    ldr.w r1, [r0, #176]                /* da[4] */
    str r3, [sp, #0]                    /* P[0] */
    umaal r2, r4, r8, r1                /* cross 4: da[0] * da[4] */
    movs r3, #0
    umaal r2, r3, r10, r11              /* cross 4: da[1] * da[3] */
    adcs r2, r2                         /* cross 4, doubled */
    umaal r2, lr, r5, r5                /* P[4] = da[2]^2 + that + spill */
    str r6, [sp, #4]                    /* P[1] */
    ldr.w r6, [r0, #180]                /* da[5] */
    str r7, [sp, #8]                    /* P[2] */
    umull r6, r7, r8, r6                /* cross 5: da[0] * da[5] */
    umaal r6, r4, r10, r1               /* cross 5: da[1] * da[4] */
    umaal r6, r3, r5, r11               /* cross 5: da[2] * da[3] */
    adcs.w r6, r6, r6                   /* cross 5, doubled */
    umaal r6, lr, r9, r9                /* P[5] = that + spill */
    ldr.w r11, [r0, #184]               /* da[6] */
    str.w r12, [sp, #12]                /* P[3] */
    umaal r7, r4, r8, r11               /* cross 6: da[0] * da[6] */
    ldr.w r11, [r0, #180]               /* da[5] */
    ldr.w r12, [r0, #172]               /* da[3] */
    str r2, [sp, #16]                   /* P[4] */
    umaal r7, r3, r10, r11              /* cross 6: da[1] * da[5] */
    movs r2, #0
    umaal r7, r2, r5, r1                /* cross 6: da[2] * da[4] */
    adcs.w r1, r7, r7                   /* cross 6, doubled */
    umaal r1, lr, r12, r12              /* P[6] = da[3]^2 + that + spill */
    ldr.w r12, [r0, #188]               /* da[7] */
    ldr.w r7, [r0, #184]                /* da[6] */
    str.w r6, [sp, #20]                 /* P[5] */
    umull r8, r6, r8, r12               /* cross 7: da[0] * da[7] */
    umaal r8, r4, r10, r7               /* cross 7: da[1] * da[6] */
    umaal r8, r3, r5, r11               /* cross 7: da[2] * da[5] */
    ldr.w r11, [r0, #172]               /* da[3] */
    ldr.w r7, [r0, #176]                /* da[4] */
    str.w r1, [sp, #24]                 /* P[6] */
    umaal r8, r2, r11, r7               /* cross 7: da[3] * da[4] */
    adcs.w r8, r8, r8                   /* cross 7, doubled */
    umaal r8, lr, r9, r9                /* P[7] = that + spill */
    umaal r6, r4, r10, r12              /* cross 8: da[1] * da[7] */
    ldr.w r10, [r0, #184]               /* da[6] */
    ldr.w r1, [r0, #180]                /* da[5] */
    umaal r6, r3, r5, r10               /* cross 8: da[2] * da[6] */
    umaal r6, r2, r11, r1               /* cross 8: da[3] * da[5] */
    adcs.w r6, r6, r6                   /* cross 8, doubled */
    umaal r6, lr, r7, r7                /* P[8] = da[4]^2 + that + spill */
    umaal r4, r3, r5, r12               /* cross 9: da[2] * da[7] */
    umaal r4, r2, r11, r10              /* cross 9: da[3] * da[6] */
    movs r5, #0
    umaal r4, r5, r7, r1                /* cross 9: da[4] * da[5] */
    adcs r4, r4                         /* cross 9, doubled */
    umaal r4, lr, r9, r9                /* P[9] = that + spill */
    umaal r3, r2, r11, r12              /* cross 10: da[3] * da[7] */
    umaal r3, r5, r7, r10               /* cross 10: da[4] * da[6] */
    adcs.w r11, r3, r3                  /* cross 10, doubled */
    umaal r11, lr, r1, r1               /* P[10] = da[5]^2 + that + spill */
    umaal r2, r5, r7, r12               /* cross 11: da[4] * da[7] */
    movs r3, #0
    umaal r2, r3, r1, r10               /* cross 11: da[5] * da[6] */
    adcs r2, r2                         /* cross 11, doubled */
    umaal r2, lr, r9, r9                /* P[11] = that + spill */
    umaal r5, r3, r1, r12               /* cross 12: da[5] * da[7] */
    adcs.w r1, r5, r5                   /* cross 12, doubled */
    umaal r1, lr, r10, r10              /* P[12] = da[6]^2 + that + spill */
    mov.w r5, #0
    umaal r3, r5, r10, r12              /* cross 13: da[6] * da[7] */
    adcs.w r10, r3, r3                  /* cross 13, doubled */
    umaal r10, lr, r9, r9               /* P[13] = that + spill */
    adcs.w r9, r5, r5                   /* cross 14, doubled */
    umaal r9, lr, r12, r12              /* P[14] = da[7]^2 + that + spill */
    adc r12, lr, #0                     /* P[15] = spill + the doubling's carry */
    /* x3 = P[0 to 7] + 38 * P[8 to 15]. */
    mov.w lr, #38
    mov.w r3, #0
    umaal r8, r3, r12, lr               /* top = P[7] + 38 * P[15] */
    and.w r12, lr, r8, asr #31          /* 38 * bit 255 */
    mul r3, r3, lr                      /* 38 * bits 256 and up */
    add.w r12, r3, r12, lsr #1          /* carry = 19 k */
    bic.w r8, r8, #0x80000000           /* top, without bit 255 */
    ldr r3, [sp, #0]                    /* P[0] */
    ldr r5, [sp, #4]                    /* P[1] */
    ldr.w r7, [sp, #8]                  /* P[2] */
    umaal r3, r12, r6, lr               /* P[0] + 38 * P[8] + carry */
    umaal r5, r12, r4, lr               /* P[1] + 38 * P[9] + carry */
    umaal r7, r12, r11, lr              /* P[2] + 38 * P[10] + carry */
    ldr r4, [sp, #12]                   /* P[3] */
    ldr r6, [sp, #16]                   /* P[4] */
    ldr.w r11, [sp, #20]                /* P[5] */
    str.w r3, [r0, #64]                 /* x3[0] */
    umaal r4, r12, r2, lr               /* P[3] + 38 * P[11] + carry */
    umaal r6, r12, r1, lr               /* P[4] + 38 * P[12] + carry */
    umaal r11, r12, r10, lr             /* P[5] + 38 * P[13] + carry */
    ldr r1, [sp, #24]                   /* P[6] */
    str r5, [r0, #68]                   /* x3[1] */
    umaal r1, r12, r9, lr               /* P[6] + 38 * P[14] + carry */
    add.w r2, r8, r12                   /* top + carry */
    str r7, [r0, #72]                   /* x3[2] */
    str r4, [r0, #76]                   /* x3[3] */
    str r6, [r0, #80]                   /* x3[4] */
    str.w r11, [r0, #84]                /* x3[5] */
    str r1, [r0, #88]                   /* x3[6] */
    str.w r2, [r0, #92]                 /* x3[7] */
    add sp, #64
    .cfi_adjust_cfa_offset -64
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_ladder_step

#endif

/* The contract, from the table:
 * void pqm_field_swap_if(pqm_field *a, pqm_field *b, unsigned flag)
 * RFC 7748's cswap: swaps a and b if `flag` is 1.
 * In:      0 <= flag <= 1
 * Memory:  reads a, b; writes a, b
 *          what it writes overlaps no other argument
 * Secret:  a, b, flag
 * Twin:    src/arch/portable/field.c */
/* RFC 7748's cswap. Every word is loaded and stored, whatever the flag.
 * Arguments:  r0 = a, r1 = b, r2 = flag.
 * Destroys r2-r3, r12, lr and the flags. Saves no register. 4 bytes of stack. */
function pqm_field_swap_if
    push.w {lr}
    cfi_pushed lr
    rsb r2, r2, #0
    uadd8 r2, r2, r2                    /* each GE flag = flag */
    ldr r2, [r0, #0]                    /* a[0] */
    ldr r3, [r1, #0]                    /* b[0] */
    ldr.w r12, [r0, #4]                 /* a[1] */
    sel lr, r3, r2                      /* flag ? b[0] : a[0] */
    sel r2, r2, r3                      /* flag ? a[0] : b[0] */
    ldr.w r3, [r1, #4]                  /* b[1] */
    str.w lr, [r0, #0]                  /* a[0] */
    sel lr, r3, r12                     /* flag ? b[1] : a[1] */
    sel r3, r12, r3                     /* flag ? a[1] : b[1] */
    ldr.w r12, [r0, #8]                 /* a[2] */
    str r2, [r1, #0]                    /* b[0] */
    ldr r2, [r1, #8]                    /* b[2] */
    str.w lr, [r0, #4]                  /* a[1] */
    sel lr, r2, r12                     /* flag ? b[2] : a[2] */
    sel r2, r12, r2                     /* flag ? a[2] : b[2] */
    ldr.w r12, [r0, #12]                /* a[3] */
    str r3, [r1, #4]                    /* b[1] */
    ldr r3, [r1, #12]                   /* b[3] */
    str.w lr, [r0, #8]                  /* a[2] */
    sel lr, r3, r12                     /* flag ? b[3] : a[3] */
    sel r3, r12, r3                     /* flag ? a[3] : b[3] */
    ldr.w r12, [r0, #16]                /* a[4] */
    str r2, [r1, #8]                    /* b[2] */
    ldr r2, [r1, #16]                   /* b[4] */
    str.w lr, [r0, #12]                 /* a[3] */
    sel lr, r2, r12                     /* flag ? b[4] : a[4] */
    sel r2, r12, r2                     /* flag ? a[4] : b[4] */
    ldr.w r12, [r0, #20]                /* a[5] */
    str r3, [r1, #12]                   /* b[3] */
    ldr r3, [r1, #20]                   /* b[5] */
    str.w lr, [r0, #16]                 /* a[4] */
    sel lr, r3, r12                     /* flag ? b[5] : a[5] */
    sel r3, r12, r3                     /* flag ? a[5] : b[5] */
    ldr.w r12, [r0, #24]                /* a[6] */
    str r2, [r1, #16]                   /* b[4] */
    ldr r2, [r1, #24]                   /* b[6] */
    str.w lr, [r0, #20]                 /* a[5] */
    sel lr, r2, r12                     /* flag ? b[6] : a[6] */
    sel r2, r12, r2                     /* flag ? a[6] : b[6] */
    ldr.w r12, [r0, #28]                /* a[7] */
    str r3, [r1, #20]                   /* b[5] */
    ldr r3, [r1, #28]                   /* b[7] */
    str.w lr, [r0, #24]                 /* a[6] */
    sel lr, r3, r12                     /* flag ? b[7] : a[7] */
    sel r3, r12, r3                     /* flag ? a[7] : b[7] */
    str r2, [r1, #24]                   /* b[6] */
    str.w lr, [r0, #28]                 /* a[7] */
    str r3, [r1, #28]                   /* b[7] */
    pop {pc}
end pqm_field_swap_if

/* The contract, from the table:
 * void pqm_field_look_up(pqm_field *out, const PQM_FLASH pqm_field *table, unsigned index)
 * out = table[index], by reading all eight.
 * In:      0 <= index <= 7
 * Memory:  reads table; writes out
 *          what it writes overlaps no other argument
 * Secret:  out, index
 * Twin:    src/arch/portable/field.c */
/* The eight words stay in registers, and each entry up to the index replaces them in turn.
 * Arguments:  r0 = out, r1 = table, r2 = index.
 * Destroys r2-r3, r12, lr and the flags. Saves r4-r11. 36 bytes of stack. */
function pqm_field_look_up
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    mov.w r3, #0x01010101
    mul r2, r2, r3                      /* index, in each byte */
    ldr r3, [r1, #0]                    /* table[0][0] */
    ldr r4, [r1, #4]                    /* table[0][1] */
    ldr r5, [r1, #8]                    /* table[0][2] */
    ldr r6, [r1, #12]                   /* table[0][3] */
    ldr.w r7, [r1, #16]                 /* table[0][4] */
    ldr.w r8, [r1, #20]                 /* table[0][5] */
    ldr.w r9, [r1, #24]                 /* table[0][6] */
    ldr.w r10, [r1, #28]                /* table[0][7] */
    ldr.w r11, [r1, #32]                /* table[1][0] */
    ldr.w r12, [r1, #36]                /* table[1][1] */
    mov.w lr, #0x1010101                /* 1, in each byte */
    usub8 lr, r2, lr                    /* each GE flag = index >= 1 */
    sel r11, r11, r3                    /* out[0] = table[1][0], if so */
    sel r12, r12, r4                    /* out[1] = table[1][1], if so */
    ldr r3, [r1, #40]                   /* table[1][2] */
    ldr r4, [r1, #44]                   /* table[1][3] */
    ldr.w lr, [r1, #48]                 /* table[1][4] */
    sel r3, r3, r5                      /* out[2] = table[1][2], if so */
    sel r4, r4, r6                      /* out[3] = table[1][3], if so */
    sel lr, lr, r7                      /* out[4] = table[1][4], if so */
    ldr r5, [r1, #52]                   /* table[1][5] */
    ldr r6, [r1, #56]                   /* table[1][6] */
    ldr.w r7, [r1, #60]                 /* table[1][7] */
    sel r8, r5, r8                      /* out[5] = table[1][5], if so */
    sel r9, r6, r9                      /* out[6] = table[1][6], if so */
    sel r10, r7, r10                    /* out[7] = table[1][7], if so */
    mov.w r5, #0x2020202                /* 2, in each byte */
    usub8 r5, r2, r5                    /* each GE flag = index >= 2 */
    ldr r5, [r1, #64]                   /* table[2][0] */
    ldr r6, [r1, #68]                   /* table[2][1] */
    ldr.w r7, [r1, #72]                 /* table[2][2] */
    sel r11, r5, r11                    /* out[0] = table[2][0], if so */
    sel r12, r6, r12                    /* out[1] = table[2][1], if so */
    sel r3, r7, r3                      /* out[2] = table[2][2], if so */
    ldr r5, [r1, #76]                   /* table[2][3] */
    ldr r6, [r1, #80]                   /* table[2][4] */
    ldr.w r7, [r1, #84]                 /* table[2][5] */
    sel r4, r5, r4                      /* out[3] = table[2][3], if so */
    sel lr, r6, lr                      /* out[4] = table[2][4], if so */
    sel r8, r7, r8                      /* out[5] = table[2][5], if so */
    ldr r5, [r1, #88]                   /* table[2][6] */
    ldr r6, [r1, #92]                   /* table[2][7] */
    ldr.w r7, [r1, #96]                 /* table[3][0] */
    sel r9, r5, r9                      /* out[6] = table[2][6], if so */
    sel r10, r6, r10                    /* out[7] = table[2][7], if so */
    mov.w r5, #0x3030303                /* 3, in each byte */
    usub8 r5, r2, r5                    /* each GE flag = index >= 3 */
    sel r11, r7, r11                    /* out[0] = table[3][0], if so */
    ldr r5, [r1, #100]                  /* table[3][1] */
    ldr r6, [r1, #104]                  /* table[3][2] */
    ldr.w r7, [r1, #108]                /* table[3][3] */
    sel r12, r5, r12                    /* out[1] = table[3][1], if so */
    sel r3, r6, r3                      /* out[2] = table[3][2], if so */
    sel r4, r7, r4                      /* out[3] = table[3][3], if so */
    ldr r5, [r1, #112]                  /* table[3][4] */
    ldr r6, [r1, #116]                  /* table[3][5] */
    ldr.w r7, [r1, #120]                /* table[3][6] */
    sel lr, r5, lr                      /* out[4] = table[3][4], if so */
    sel r8, r6, r8                      /* out[5] = table[3][5], if so */
    sel r9, r7, r9                      /* out[6] = table[3][6], if so */
    ldr.w r5, [r1, #124]                /* table[3][7] */
    ldr.w r6, [r1, #128]                /* table[4][0] */
    ldr.w r7, [r1, #132]                /* table[4][1] */
    sel r10, r5, r10                    /* out[7] = table[3][7], if so */
    mov.w r5, #0x4040404                /* 4, in each byte */
    usub8 r5, r2, r5                    /* each GE flag = index >= 4 */
    sel r11, r6, r11                    /* out[0] = table[4][0], if so */
    sel r12, r7, r12                    /* out[1] = table[4][1], if so */
    ldr.w r5, [r1, #136]                /* table[4][2] */
    ldr.w r6, [r1, #140]                /* table[4][3] */
    ldr.w r7, [r1, #144]                /* table[4][4] */
    sel r3, r5, r3                      /* out[2] = table[4][2], if so */
    sel r4, r6, r4                      /* out[3] = table[4][3], if so */
    sel lr, r7, lr                      /* out[4] = table[4][4], if so */
    ldr.w r5, [r1, #148]                /* table[4][5] */
    ldr.w r6, [r1, #152]                /* table[4][6] */
    ldr.w r7, [r1, #156]                /* table[4][7] */
    sel r8, r5, r8                      /* out[5] = table[4][5], if so */
    sel r9, r6, r9                      /* out[6] = table[4][6], if so */
    sel r10, r7, r10                    /* out[7] = table[4][7], if so */
    mov.w r5, #0x5050505                /* 5, in each byte */
    usub8 r5, r2, r5                    /* each GE flag = index >= 5 */
    ldr.w r5, [r1, #160]                /* table[5][0] */
    ldr.w r6, [r1, #164]                /* table[5][1] */
    ldr.w r7, [r1, #168]                /* table[5][2] */
    sel r11, r5, r11                    /* out[0] = table[5][0], if so */
    sel r12, r6, r12                    /* out[1] = table[5][1], if so */
    sel r3, r7, r3                      /* out[2] = table[5][2], if so */
    ldr.w r5, [r1, #172]                /* table[5][3] */
    ldr.w r6, [r1, #176]                /* table[5][4] */
    ldr.w r7, [r1, #180]                /* table[5][5] */
    sel r4, r5, r4                      /* out[3] = table[5][3], if so */
    sel lr, r6, lr                      /* out[4] = table[5][4], if so */
    sel r8, r7, r8                      /* out[5] = table[5][5], if so */
    ldr.w r5, [r1, #184]                /* table[5][6] */
    ldr.w r6, [r1, #188]                /* table[5][7] */
    ldr.w r7, [r1, #192]                /* table[6][0] */
    sel r9, r5, r9                      /* out[6] = table[5][6], if so */
    sel r10, r6, r10                    /* out[7] = table[5][7], if so */
    mov.w r5, #0x6060606                /* 6, in each byte */
    usub8 r5, r2, r5                    /* each GE flag = index >= 6 */
    sel r11, r7, r11                    /* out[0] = table[6][0], if so */
    ldr.w r5, [r1, #196]                /* table[6][1] */
    ldr.w r6, [r1, #200]                /* table[6][2] */
    ldr.w r7, [r1, #204]                /* table[6][3] */
    sel r12, r5, r12                    /* out[1] = table[6][1], if so */
    sel r3, r6, r3                      /* out[2] = table[6][2], if so */
    sel r4, r7, r4                      /* out[3] = table[6][3], if so */
    ldr.w r5, [r1, #208]                /* table[6][4] */
    ldr.w r6, [r1, #212]                /* table[6][5] */
    ldr.w r7, [r1, #216]                /* table[6][6] */
    sel lr, r5, lr                      /* out[4] = table[6][4], if so */
    sel r8, r6, r8                      /* out[5] = table[6][5], if so */
    sel r9, r7, r9                      /* out[6] = table[6][6], if so */
    ldr.w r5, [r1, #220]                /* table[6][7] */
    ldr.w r6, [r1, #224]                /* table[7][0] */
    ldr.w r7, [r1, #228]                /* table[7][1] */
    sel r10, r5, r10                    /* out[7] = table[6][7], if so */
    mov.w r5, #0x7070707                /* 7, in each byte */
    usub8 r5, r2, r5                    /* each GE flag = index >= 7 */
    sel r5, r6, r11                     /* out[0] = table[7][0], if so */
    sel r6, r7, r12                     /* out[1] = table[7][1], if so */
    ldr.w r11, [r1, #232]               /* table[7][2] */
    ldr.w r12, [r1, #236]               /* table[7][3] */
    ldr.w r7, [r1, #240]                /* table[7][4] */
    sel r3, r11, r3                     /* out[2] = table[7][2], if so */
    sel r4, r12, r4                     /* out[3] = table[7][3], if so */
    sel r7, r7, lr                      /* out[4] = table[7][4], if so */
    ldr.w r11, [r1, #244]               /* table[7][5] */
    ldr.w r12, [r1, #248]               /* table[7][6] */
    ldr.w lr, [r1, #252]                /* table[7][7] */
    sel r8, r11, r8                     /* out[5] = table[7][5], if so */
    sel r9, r12, r9                     /* out[6] = table[7][6], if so */
    sel r10, lr, r10                    /* out[7] = table[7][7], if so */
    str r5, [r0, #0]                    /* out[0] */
    str r6, [r0, #4]                    /* out[1] */
    str r3, [r0, #8]                    /* out[2] */
    str r4, [r0, #12]                   /* out[3] */
    str.w r7, [r0, #16]                 /* out[4] */
    str.w r8, [r0, #20]                 /* out[5] */
    str.w r9, [r0, #24]                 /* out[6] */
    str.w r10, [r0, #28]                /* out[7] */
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_look_up

#endif
