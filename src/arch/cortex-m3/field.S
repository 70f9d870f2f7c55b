/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/cortex_m3/field.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* X25519's field, the integers modulo p = 2^255 - 19, with no long product, since the
 * Cortex-M3's would end early.
 *
 * An element is any number below 2^256. a[n] is its word n, and a.h[n] its halfword n, lowest
 * first.
 *
 * Products. The product of two halves is a word, and belongs at halfword i + j. A `row` is one
 * half of b times every second half of a, four of them. Its products lie end to end, so one
 * chain of carries adds them to their `columns`, at two cycles each. The row's top column is
 * new, and has room for the carry. Its bottom column is then finished, and joins the sum on the
 * stack. The carry from that goes into the next row. A `strip` is the rows for every second half
 * of b.
 *
 * In `fast`, the strips with an odd i + j are summed first, in O. The others add to O 2^16,
 * whose words they read from two bytes below, and leave the whole product P. A square sums the
 * products of two different halves so, doubles them, and adds the halves' squares. In `small`,
 * one loop adds each strip to P, at whichever halfword it starts.
 *
 * Reduction. 2^255 is 19, and 2^256 is 38, so P is its low eight words plus 38 times its high
 * eight, H. The top word is worked out first. What that has from bit 255 up, k, starts the chain
 * from the bottom as 19 k. The top word then has 31 bits, and room for the carry that reaches
 * it. A word's product by a small factor is made from its pieces, each of which passes its
 * `spill` to the next. */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M3
#include "asm.inc"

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
/* A loop over the eight strips. r0 is where one starts in P, and r1 and r2 point to its first
 * halves, x.h[0] and y.h[0]. P is on the stack, and out at [sp, #68].
 * Arguments:  r0 = out, r1 = a, r2 = b.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 108 bytes of stack. */
function pqm_field_multiply
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    sub.w sp, sp, #72
    .cfi_adjust_cfa_offset 72
    str.w r0, [sp, #68]                 /* out */
    movs r4, #0
    movs r3, #64
    .balign 4
1:
    str r4, [sp, r3]                    /* P = 0 */
    subs r3, #4
    bpl 1b
    mov r0, sp
    movs r3, #0                         /* the strip's number */
    .balign 4
1:
    ldrh r4, [r1, #0]                   /* x.h[0] */
    ldrh r5, [r1, #4]                   /* x.h[2] */
    ldrh r6, [r1, #8]                   /* x.h[4] */
    ldrh r7, [r1, #12]                  /* x.h[6] */
    ldrh.w r8, [r2, #0]                 /* y.h[0] */
    ldrh.w r9, [r2, #4]                 /* y.h[2] */
    ldr.w r10, [r0, #0]                 /* sum[0] */
    mul r11, r4, r8                     /* x.h[0] * y.h[0] */
    mul r12, r5, r8                     /* x.h[2] * y.h[0] */
    mul lr, r6, r8                      /* x.h[4] * y.h[0] */
    mul r8, r7, r8                      /* x.h[6] * y.h[0] */
    adds.w r10, r11, r10                /* sum[0] += column 0 */
    str.w r10, [r0, #0]                 /* sum[0] */
    mul r10, r4, r9                     /* x.h[0] * y.h[2] */
    adcs.w r10, r12, r10                /* column 1 */
    mul r11, r5, r9                     /* x.h[2] * y.h[2] */
    adcs.w r11, lr, r11                 /* column 2 */
    mul r12, r6, r9                     /* x.h[4] * y.h[2] */
    adcs.w r8, r8, r12                  /* column 3 */
    mul r9, r7, r9                      /* x.h[6] * y.h[2] */
    adcs r9, r9, #0                     /* column 4 */
    ldrh.w r12, [r2, #8]                /* y.h[4] */
    ldr.w lr, [r0, #4]                  /* sum[1] */
    adds.w r10, r10, lr                 /* sum[1] += column 1 */
    str.w r10, [r0, #4]                 /* sum[1] */
    mul r10, r4, r12                    /* x.h[0] * y.h[4] */
    adcs.w r10, r11, r10                /* column 2 */
    mul r11, r5, r12                    /* x.h[2] * y.h[4] */
    adcs.w r8, r8, r11                  /* column 3 */
    mul r11, r6, r12                    /* x.h[4] * y.h[4] */
    adcs.w r9, r9, r11                  /* column 4 */
    mul r11, r7, r12                    /* x.h[6] * y.h[4] */
    adcs r11, r11, #0                   /* column 5 */
    ldrh.w r12, [r2, #12]               /* y.h[6] */
    ldr.w lr, [r0, #8]                  /* sum[2] */
    adds.w r10, r10, lr                 /* sum[2] += column 2 */
    str.w r10, [r0, #8]                 /* sum[2] */
    mul r10, r4, r12                    /* x.h[0] * y.h[6] */
    adcs.w r8, r8, r10                  /* column 3 */
    mul r10, r5, r12                    /* x.h[2] * y.h[6] */
    adcs.w r9, r9, r10                  /* column 4 */
    mul r10, r6, r12                    /* x.h[4] * y.h[6] */
    adcs.w r10, r11, r10                /* column 5 */
    mul r11, r7, r12                    /* x.h[6] * y.h[6] */
    adcs r11, r11, #0                   /* column 6 */
    ldrh.w r12, [r2, #16]               /* y.h[8] */
    ldr.w lr, [r0, #12]                 /* sum[3] */
    adds.w r8, r8, lr                   /* sum[3] += column 3 */
    str.w r8, [r0, #12]                 /* sum[3] */
    mul r8, r4, r12                     /* x.h[0] * y.h[8] */
    adcs.w r8, r9, r8                   /* column 4 */
    mul r9, r5, r12                     /* x.h[2] * y.h[8] */
    adcs.w r9, r10, r9                  /* column 5 */
    mul r10, r6, r12                    /* x.h[4] * y.h[8] */
    adcs.w r10, r11, r10                /* column 6 */
    mul r11, r7, r12                    /* x.h[6] * y.h[8] */
    adcs r11, r11, #0                   /* column 7 */
    ldrh.w r12, [r2, #20]               /* y.h[10] */
    ldr.w lr, [r0, #16]                 /* sum[4] */
    adds.w r8, r8, lr                   /* sum[4] += column 4 */
    str.w r8, [r0, #16]                 /* sum[4] */
    mul r8, r4, r12                     /* x.h[0] * y.h[10] */
    adcs.w r8, r9, r8                   /* column 5 */
    mul r9, r5, r12                     /* x.h[2] * y.h[10] */
    adcs.w r9, r10, r9                  /* column 6 */
    mul r10, r6, r12                    /* x.h[4] * y.h[10] */
    adcs.w r10, r11, r10                /* column 7 */
    mul r11, r7, r12                    /* x.h[6] * y.h[10] */
    adcs r11, r11, #0                   /* column 8 */
    ldrh.w r12, [r2, #24]               /* y.h[12] */
    ldr.w lr, [r0, #20]                 /* sum[5] */
    adds.w r8, r8, lr                   /* sum[5] += column 5 */
    str.w r8, [r0, #20]                 /* sum[5] */
    mul r8, r4, r12                     /* x.h[0] * y.h[12] */
    adcs.w r8, r9, r8                   /* column 6 */
    mul r9, r5, r12                     /* x.h[2] * y.h[12] */
    adcs.w r9, r10, r9                  /* column 7 */
    mul r10, r6, r12                    /* x.h[4] * y.h[12] */
    adcs.w r10, r11, r10                /* column 8 */
    mul r11, r7, r12                    /* x.h[6] * y.h[12] */
    adcs r11, r11, #0                   /* column 9 */
    ldrh.w r12, [r2, #28]               /* y.h[14] */
    ldr.w lr, [r0, #24]                 /* sum[6] */
    adds.w r8, r8, lr                   /* sum[6] += column 6 */
    str.w r8, [r0, #24]                 /* sum[6] */
    mul r8, r4, r12                     /* x.h[0] * y.h[14] */
    adcs.w r8, r9, r8                   /* column 7 */
    mul r9, r5, r12                     /* x.h[2] * y.h[14] */
    adcs.w r9, r10, r9                  /* column 8 */
    mul r10, r6, r12                    /* x.h[4] * y.h[14] */
    adcs.w r10, r11, r10                /* column 9 */
    mul r11, r7, r12                    /* x.h[6] * y.h[14] */
    adcs r11, r11, #0                   /* column 10 */
    ldr r4, [r0, #28]                   /* sum[7] */
    ldr r5, [r0, #32]                   /* sum[8] */
    ldr r6, [r0, #36]                   /* sum[9] */
    ldr r7, [r0, #40]                   /* sum[10] */
    ldr.w r12, [r0, #44]                /* sum[11] */
    adds.w r4, r8, r4                   /* sum[7] += column 7 */
    str r4, [r0, #28]                   /* sum[7] */
    adcs.w r4, r9, r5                   /* sum[8] += column 8 */
    str r4, [r0, #32]                   /* sum[8] */
    adcs.w r4, r10, r6                  /* sum[9] += column 9 */
    str r4, [r0, #36]                   /* sum[9] */
    adcs.w r4, r11, r7                  /* sum[10] += column 10 */
    str r4, [r0, #40]                   /* sum[10] */
    adcs r4, r12, #0
    str.w r4, [r0, #44]                 /* sum[11] */
    /* y starts at b.h[1] and at b.h[0] in turn. After both, x starts at a.h[1], a.h[8] and
     * a.h[9]. */
    adds r3, #1
    and.w r4, r3, #1
    lsls r4, #2
    subs r4, #2                         /* y moves up or down by a half */
    add r2, r4
    add r0, r4
    rsb r4, r4, #2                      /* x moves up by a half if y moved down, */
    lsrs r4, #1
    cmp r3, #4
    it eq
    moveq r4, #14                       /* or by seven, after four strips */
    add r1, r4
    add r0, r4
    cmp r3, #8
    bne 1b
    ldr.w r0, [sp, #68]                 /* out */
    /* out = P[0 to 7] + 38 H. */
    mov.w r8, #38                       /* factor */
    ldrh.w r1, [sp, #60]                /* H.h[14] */
    ldrh.w r2, [sp, #62]                /* H.h[15] */
    ldr r3, [sp, #28]                   /* P[7] */
    ldrh.w r4, [sp, #32]                /* H.h[0] */
    ldrh.w r5, [sp, #34]                /* H.h[1] */
    ldr r6, [sp, #0]                    /* P[0] */
    ldrh.w r7, [sp, #36]                /* H.h[2] */
    ldrh.w r9, [sp, #38]                /* H.h[3] */
    ldr.w r10, [sp, #4]                 /* P[1] */
    ldrh.w r11, [sp, #40]               /* H.h[4] */
    ldrh.w r12, [sp, #42]               /* H.h[5] */
    mul lr, r1, r8
    mul r1, r2, r8
    add.w r1, r1, lr, lsr #16           /* plus the spill */
    bfi lr, r1, #16, #16                /* the pieces of factor * H[7], joined */
    lsr.w r1, r1, #16
    adds.w lr, lr, r3                   /* top = that + P[7] */
    adc r1, r1, #0                      /* bits 256 and up */
    lsl.w r1, r1, #1
    orr.w r1, r1, lr, lsr #31           /* k = bits 255 and up */
    bic.w lr, lr, #0x80000000           /* top, without bit 255 */
    add.w r2, r1, r1, lsl #1
    add.w r1, r2, r1, lsl #4            /* 19 k */
    mul r2, r4, r8
    add.w r1, r2, r1                    /* plus the spill */
    mul r2, r5, r8
    add.w r2, r2, r1, lsr #16           /* plus the spill */
    bfi r1, r2, #16, #16                /* the pieces of factor * H[0], joined */
    adds r1, r1, r6                     /* plus P[0] */
    str r1, [r0, #0]                    /* out[0] */
    mul r1, r7, r8
    add.w r1, r1, r2, lsr #16           /* plus the spill */
    mul r9, r9, r8
    add.w r9, r9, r1, lsr #16           /* plus the spill */
    bfi r1, r9, #16, #16                /* the pieces of factor * H[1], joined */
    adcs.w r1, r1, r10                  /* plus P[1] */
    str.w r1, [r0, #4]                  /* out[1] */
    mul r10, r11, r8
    add.w r9, r10, r9, lsr #16          /* plus the spill */
    mul r10, r12, r8
    add.w r10, r10, r9, lsr #16         /* plus the spill */
    bfi r9, r10, #16, #16               /* the pieces of factor * H[2], joined */
    ldr r1, [sp, #8]                    /* P[2] */
    ldrh.w r2, [sp, #44]                /* H.h[6] */
    ldrh.w r3, [sp, #46]                /* H.h[7] */
    ldr r4, [sp, #12]                   /* P[3] */
    ldrh.w r5, [sp, #48]                /* H.h[8] */
    ldrh.w r6, [sp, #50]                /* H.h[9] */
    ldr.w r7, [sp, #16]                 /* P[4] */
    ldrh.w r11, [sp, #52]               /* H.h[10] */
    ldrh.w r12, [sp, #54]               /* H.h[11] */
    adcs.w r1, r9, r1                   /* plus P[2] */
    str.w r1, [r0, #8]                  /* out[2] */
    mul r9, r2, r8
    add.w r9, r9, r10, lsr #16          /* plus the spill */
    mul r10, r3, r8
    add.w r10, r10, r9, lsr #16         /* plus the spill */
    bfi r9, r10, #16, #16               /* the pieces of factor * H[3], joined */
    adcs.w r1, r9, r4                   /* plus P[3] */
    str.w r1, [r0, #12]                 /* out[3] */
    mul r9, r5, r8
    add.w r9, r9, r10, lsr #16          /* plus the spill */
    mul r10, r6, r8
    add.w r10, r10, r9, lsr #16         /* plus the spill */
    bfi r9, r10, #16, #16               /* the pieces of factor * H[4], joined */
    adcs.w r1, r9, r7                   /* plus P[4] */
    str.w r1, [r0, #16]                 /* out[4] */
    mul r9, r11, r8
    add.w r9, r9, r10, lsr #16          /* plus the spill */
    mul r10, r12, r8
    add.w r10, r10, r9, lsr #16         /* plus the spill */
    bfi r9, r10, #16, #16               /* the pieces of factor * H[5], joined */
    ldr r1, [sp, #20]                   /* P[5] */
    ldrh.w r2, [sp, #56]                /* H.h[12] */
    ldrh.w r3, [sp, #58]                /* H.h[13] */
    ldr r4, [sp, #24]                   /* P[6] */
    adcs.w r1, r9, r1                   /* plus P[5] */
    str.w r1, [r0, #20]                 /* out[5] */
    mul r9, r2, r8
    add.w r9, r9, r10, lsr #16          /* plus the spill */
    mul r8, r3, r8
    add.w r8, r8, r9, lsr #16           /* plus the spill */
    bfi r9, r8, #16, #16                /* the pieces of factor * H[6], joined */
    adcs.w r1, r9, r4                   /* plus P[6] */
    str r1, [r0, #24]                   /* out[6] */
    adc r1, lr, r8, lsr #16             /* top + the spill and the carry */
    str r1, [r0, #28]                   /* out[7] */
    add sp, #72
    .cfi_adjust_cfa_offset -72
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
/* It goes on to pqm_field_multiply, with b = a.
 * Arguments:  r0 = out, r1 = a. */
function pqm_field_square
    mov r2, r1
    b.w pqm_field_multiply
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
/* Eight strips. P is on the stack, and out at [sp, #68].
 * Arguments:  r0 = out, r1 = a, r2 = b.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 108 bytes of stack. */
function pqm_field_multiply
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    sub.w sp, sp, #72
    .cfi_adjust_cfa_offset 72
    str.w r0, [sp, #68]                 /* out */
    /* O += a.h[0, 2, 4, 6] times b.h[1] and every second half above. */
    ldrh r0, [r1, #0]                   /* a.h[0] */
    ldrh r3, [r1, #4]                   /* a.h[2] */
    ldrh r4, [r1, #8]                   /* a.h[4] */
    ldrh r5, [r1, #12]                  /* a.h[6] */
    ldrh r6, [r2, #2]                   /* b.h[1] */
    ldrh r7, [r2, #6]                   /* b.h[3] */
    ldrh.w r8, [r2, #10]                /* b.h[5] */
    ldrh.w r9, [r2, #14]                /* b.h[7] */
    ldrh.w r10, [r2, #18]               /* b.h[9] */
    mul r11, r0, r6                     /* a.h[0] * b.h[1] */
    mul r12, r3, r6                     /* a.h[2] * b.h[1] */
    mul lr, r4, r6                      /* a.h[4] * b.h[1] */
    mul r6, r5, r6                      /* a.h[6] * b.h[1] */
    str.w r11, [sp, #4]                 /* O[0] */
    mul r11, r0, r7                     /* a.h[0] * b.h[3] */
    adds.w r11, r12, r11                /* column 1 */
    mul r12, r3, r7                     /* a.h[2] * b.h[3] */
    adcs.w r12, lr, r12                 /* column 2 */
    mul lr, r4, r7                      /* a.h[4] * b.h[3] */
    adcs.w lr, r6, lr                   /* column 3 */
    mul r6, r5, r7                      /* a.h[6] * b.h[3] */
    adcs r6, r6, #0                     /* column 4 */
    str.w r11, [sp, #8]                 /* O[1] */
    mul r11, r0, r8                     /* a.h[0] * b.h[5] */
    adds.w r7, r12, r11                 /* column 2 */
    mul r11, r3, r8                     /* a.h[2] * b.h[5] */
    adcs.w r11, lr, r11                 /* column 3 */
    mul r12, r4, r8                     /* a.h[4] * b.h[5] */
    adcs.w r12, r6, r12                 /* column 4 */
    mul r8, r5, r8                      /* a.h[6] * b.h[5] */
    adcs r8, r8, #0                     /* column 5 */
    str.w r7, [sp, #12]                 /* O[2] */
    mul lr, r0, r9                      /* a.h[0] * b.h[7] */
    adds.w r6, r11, lr                  /* column 3 */
    mul r11, r3, r9                     /* a.h[2] * b.h[7] */
    adcs.w r11, r12, r11                /* column 4 */
    mul r12, r4, r9                     /* a.h[4] * b.h[7] */
    adcs.w r8, r8, r12                  /* column 5 */
    mul r9, r5, r9                      /* a.h[6] * b.h[7] */
    adcs r9, r9, #0                     /* column 6 */
    str.w r6, [sp, #16]                 /* O[3] */
    mul r12, r0, r10                    /* a.h[0] * b.h[9] */
    adds.w r6, r11, r12                 /* column 4 */
    mul r11, r3, r10                    /* a.h[2] * b.h[9] */
    adcs.w r8, r8, r11                  /* column 5 */
    mul r11, r4, r10                    /* a.h[4] * b.h[9] */
    adcs.w r9, r9, r11                  /* column 6 */
    mul r10, r5, r10                    /* a.h[6] * b.h[9] */
    adcs r10, r10, #0                   /* column 7 */
    ldrh r7, [r2, #22]                  /* b.h[11] */
    ldrh.w r11, [r2, #26]               /* b.h[13] */
    ldrh.w r12, [r2, #30]               /* b.h[15] */
    str r6, [sp, #20]                   /* O[4] */
    mul lr, r0, r7                      /* a.h[0] * b.h[11] */
    adds.w r6, r8, lr                   /* column 5 */
    mul r8, r3, r7                      /* a.h[2] * b.h[11] */
    adcs.w r8, r9, r8                   /* column 6 */
    mul r9, r4, r7                      /* a.h[4] * b.h[11] */
    adcs.w r9, r10, r9                  /* column 7 */
    mul r10, r5, r7                     /* a.h[6] * b.h[11] */
    adcs r10, r10, #0                   /* column 8 */
    str.w r6, [sp, #24]                 /* O[5] */
    mul lr, r0, r11                     /* a.h[0] * b.h[13] */
    adds.w r6, r8, lr                   /* column 6 */
    mul r8, r3, r11                     /* a.h[2] * b.h[13] */
    adcs.w r8, r9, r8                   /* column 7 */
    mul r9, r4, r11                     /* a.h[4] * b.h[13] */
    adcs.w r9, r10, r9                  /* column 8 */
    mul r10, r5, r11                    /* a.h[6] * b.h[13] */
    adcs r10, r10, #0                   /* column 9 */
    str.w r6, [sp, #28]                 /* O[6] */
    mul r11, r0, r12                    /* a.h[0] * b.h[15] */
    adds.w r0, r8, r11                  /* column 7 */
    mul r8, r3, r12                     /* a.h[2] * b.h[15] */
    adcs.w r3, r9, r8                   /* column 8 */
    mul r8, r4, r12                     /* a.h[4] * b.h[15] */
    adcs.w r4, r10, r8                  /* column 9 */
    mul r8, r5, r12                     /* a.h[6] * b.h[15] */
    adcs r5, r8, #0                     /* column 10 */
    str r0, [sp, #32]                   /* O[7] */
    str r3, [sp, #36]                   /* O[8] */
    str r4, [sp, #40]                   /* O[9] */
    str r5, [sp, #44]                   /* O[10] */
    /* O += a.h[1, 3, 5, 7] times b.h[0] and every second half above. */
    ldrh r0, [r1, #2]                   /* a.h[1] */
    ldrh r3, [r1, #6]                   /* a.h[3] */
    ldrh r4, [r1, #10]                  /* a.h[5] */
    ldrh r5, [r1, #14]                  /* a.h[7] */
    ldrh r6, [r2, #0]                   /* b.h[0] */
    ldrh r7, [r2, #4]                   /* b.h[2] */
    ldr.w r8, [sp, #4]                  /* O[0] */
    ldrh.w r9, [r2, #8]                 /* b.h[4] */
    ldr.w r10, [sp, #8]                 /* O[1] */
    mul r11, r0, r6                     /* a.h[1] * b.h[0] */
    mul r12, r3, r6                     /* a.h[3] * b.h[0] */
    mul lr, r4, r6                      /* a.h[5] * b.h[0] */
    mul r6, r5, r6                      /* a.h[7] * b.h[0] */
    adds.w r8, r11, r8                  /* O[0] += column 0 */
    str.w r8, [sp, #4]                  /* O[0] */
    mul r8, r0, r7                      /* a.h[1] * b.h[2] */
    adcs.w r8, r12, r8                  /* column 1 */
    mul r11, r3, r7                     /* a.h[3] * b.h[2] */
    adcs.w r11, lr, r11                 /* column 2 */
    mul r12, r4, r7                     /* a.h[5] * b.h[2] */
    adcs.w r12, r6, r12                 /* column 3 */
    mul lr, r5, r7                      /* a.h[7] * b.h[2] */
    adcs lr, lr, #0                     /* column 4 */
    adds.w r6, r8, r10                  /* O[1] += column 1 */
    str.w r6, [sp, #8]                  /* O[1] */
    mul r8, r0, r9                      /* a.h[1] * b.h[4] */
    adcs.w r8, r11, r8                  /* column 2 */
    mul r10, r3, r9                     /* a.h[3] * b.h[4] */
    adcs.w r10, r12, r10                /* column 3 */
    mul r11, r4, r9                     /* a.h[5] * b.h[4] */
    adcs.w r11, lr, r11                 /* column 4 */
    mul r9, r5, r9                      /* a.h[7] * b.h[4] */
    adcs r9, r9, #0                     /* column 5 */
    ldrh r6, [r2, #12]                  /* b.h[6] */
    ldr r7, [sp, #12]                   /* O[2] */
    ldrh.w r12, [r2, #16]               /* b.h[8] */
    ldr.w lr, [sp, #16]                 /* O[3] */
    adds.w r7, r8, r7                   /* O[2] += column 2 */
    str.w r7, [sp, #12]                 /* O[2] */
    mul r8, r0, r6                      /* a.h[1] * b.h[6] */
    adcs.w r8, r10, r8                  /* column 3 */
    mul r10, r3, r6                     /* a.h[3] * b.h[6] */
    adcs.w r10, r11, r10                /* column 4 */
    mul r11, r4, r6                     /* a.h[5] * b.h[6] */
    adcs.w r9, r9, r11                  /* column 5 */
    mul r11, r5, r6                     /* a.h[7] * b.h[6] */
    adcs r11, r11, #0                   /* column 6 */
    adds.w r6, r8, lr                   /* O[3] += column 3 */
    str.w r6, [sp, #16]                 /* O[3] */
    mul r8, r0, r12                     /* a.h[1] * b.h[8] */
    adcs.w r8, r10, r8                  /* column 4 */
    mul r10, r3, r12                    /* a.h[3] * b.h[8] */
    adcs.w r9, r9, r10                  /* column 5 */
    mul r10, r4, r12                    /* a.h[5] * b.h[8] */
    adcs.w r10, r11, r10                /* column 6 */
    mul r11, r5, r12                    /* a.h[7] * b.h[8] */
    adcs r11, r11, #0                   /* column 7 */
    ldrh r6, [r2, #20]                  /* b.h[10] */
    ldr r7, [sp, #20]                   /* O[4] */
    ldrh.w r12, [r2, #24]               /* b.h[12] */
    ldr.w lr, [sp, #24]                 /* O[5] */
    adds.w r7, r8, r7                   /* O[4] += column 4 */
    str.w r7, [sp, #20]                 /* O[4] */
    mul r8, r0, r6                      /* a.h[1] * b.h[10] */
    adcs.w r8, r9, r8                   /* column 5 */
    mul r9, r3, r6                      /* a.h[3] * b.h[10] */
    adcs.w r9, r10, r9                  /* column 6 */
    mul r10, r4, r6                     /* a.h[5] * b.h[10] */
    adcs.w r10, r11, r10                /* column 7 */
    mul r11, r5, r6                     /* a.h[7] * b.h[10] */
    adcs r11, r11, #0                   /* column 8 */
    adds.w r6, r8, lr                   /* O[5] += column 5 */
    str.w r6, [sp, #24]                 /* O[5] */
    mul r8, r0, r12                     /* a.h[1] * b.h[12] */
    adcs.w r8, r9, r8                   /* column 6 */
    mul r9, r3, r12                     /* a.h[3] * b.h[12] */
    adcs.w r9, r10, r9                  /* column 7 */
    mul r10, r4, r12                    /* a.h[5] * b.h[12] */
    adcs.w r10, r11, r10                /* column 8 */
    mul r11, r5, r12                    /* a.h[7] * b.h[12] */
    adcs r11, r11, #0                   /* column 9 */
    ldrh r6, [r2, #28]                  /* b.h[14] */
    ldr r7, [sp, #28]                   /* O[6] */
    ldr.w r12, [sp, #32]                /* O[7] */
    ldr.w lr, [sp, #36]                 /* O[8] */
    adds.w r7, r8, r7                   /* O[6] += column 6 */
    str.w r7, [sp, #28]                 /* O[6] */
    mul r8, r0, r6                      /* a.h[1] * b.h[14] */
    adcs.w r8, r9, r8                   /* column 7 */
    mul r9, r3, r6                      /* a.h[3] * b.h[14] */
    adcs.w r9, r10, r9                  /* column 8 */
    mul r10, r4, r6                     /* a.h[5] * b.h[14] */
    adcs.w r10, r11, r10                /* column 9 */
    mul r11, r5, r6                     /* a.h[7] * b.h[14] */
    adcs r11, r11, #0                   /* column 10 */
    adds.w r0, r8, r12                  /* O[7] += column 7 */
    str r0, [sp, #32]                   /* O[7] */
    adcs.w r0, r9, lr                   /* O[8] += column 8 */
    str r0, [sp, #36]                   /* O[8] */
    ldr r0, [sp, #40]                   /* O[9] */
    ldr r3, [sp, #44]                   /* O[10] */
    adcs.w r0, r10, r0                  /* O[9] += column 9 */
    str r0, [sp, #40]                   /* O[9] */
    adcs.w r0, r11, r3                  /* O[10] += column 10 */
    str r0, [sp, #44]                   /* O[10] */
    mov.w r8, #0
    adcs r0, r8, #0                     /* the last carry */
    str.w r0, [sp, #48]                 /* O[11] */
    /* O += a.h[8, 10, 12, 14] times b.h[1] and every second half above. */
    ldrh r0, [r1, #16]                  /* a.h[8] */
    ldrh r3, [r1, #20]                  /* a.h[10] */
    ldrh r4, [r1, #24]                  /* a.h[12] */
    ldrh r5, [r1, #28]                  /* a.h[14] */
    ldrh r6, [r2, #2]                   /* b.h[1] */
    ldrh r7, [r2, #6]                   /* b.h[3] */
    ldr.w r8, [sp, #20]                 /* O[4] */
    ldrh.w r9, [r2, #10]                /* b.h[5] */
    ldr.w r10, [sp, #24]                /* O[5] */
    mul r11, r0, r6                     /* a.h[8] * b.h[1] */
    mul r12, r3, r6                     /* a.h[10] * b.h[1] */
    mul lr, r4, r6                      /* a.h[12] * b.h[1] */
    mul r6, r5, r6                      /* a.h[14] * b.h[1] */
    adds.w r8, r11, r8                  /* O[4] += column 4 */
    str.w r8, [sp, #20]                 /* O[4] */
    mul r8, r0, r7                      /* a.h[8] * b.h[3] */
    adcs.w r8, r12, r8                  /* column 5 */
    mul r11, r3, r7                     /* a.h[10] * b.h[3] */
    adcs.w r11, lr, r11                 /* column 6 */
    mul r12, r4, r7                     /* a.h[12] * b.h[3] */
    adcs.w r12, r6, r12                 /* column 7 */
    mul lr, r5, r7                      /* a.h[14] * b.h[3] */
    adcs lr, lr, #0                     /* column 8 */
    adds.w r6, r8, r10                  /* O[5] += column 5 */
    str.w r6, [sp, #24]                 /* O[5] */
    mul r8, r0, r9                      /* a.h[8] * b.h[5] */
    adcs.w r8, r11, r8                  /* column 6 */
    mul r10, r3, r9                     /* a.h[10] * b.h[5] */
    adcs.w r10, r12, r10                /* column 7 */
    mul r11, r4, r9                     /* a.h[12] * b.h[5] */
    adcs.w r11, lr, r11                 /* column 8 */
    mul r9, r5, r9                      /* a.h[14] * b.h[5] */
    adcs r9, r9, #0                     /* column 9 */
    ldrh r6, [r2, #14]                  /* b.h[7] */
    ldr r7, [sp, #28]                   /* O[6] */
    ldrh.w r12, [r2, #18]               /* b.h[9] */
    ldr.w lr, [sp, #32]                 /* O[7] */
    adds.w r7, r8, r7                   /* O[6] += column 6 */
    str.w r7, [sp, #28]                 /* O[6] */
    mul r8, r0, r6                      /* a.h[8] * b.h[7] */
    adcs.w r8, r10, r8                  /* column 7 */
    mul r10, r3, r6                     /* a.h[10] * b.h[7] */
    adcs.w r10, r11, r10                /* column 8 */
    mul r11, r4, r6                     /* a.h[12] * b.h[7] */
    adcs.w r9, r9, r11                  /* column 9 */
    mul r11, r5, r6                     /* a.h[14] * b.h[7] */
    adcs r11, r11, #0                   /* column 10 */
    adds.w r6, r8, lr                   /* O[7] += column 7 */
    str.w r6, [sp, #32]                 /* O[7] */
    mul r8, r0, r12                     /* a.h[8] * b.h[9] */
    adcs.w r8, r10, r8                  /* column 8 */
    mul r10, r3, r12                    /* a.h[10] * b.h[9] */
    adcs.w r9, r9, r10                  /* column 9 */
    mul r10, r4, r12                    /* a.h[12] * b.h[9] */
    adcs.w r10, r11, r10                /* column 10 */
    mul r11, r5, r12                    /* a.h[14] * b.h[9] */
    adcs r11, r11, #0                   /* column 11 */
    ldrh r6, [r2, #22]                  /* b.h[11] */
    ldr r7, [sp, #36]                   /* O[8] */
    ldrh.w r12, [r2, #26]               /* b.h[13] */
    ldr.w lr, [sp, #40]                 /* O[9] */
    adds.w r7, r8, r7                   /* O[8] += column 8 */
    str.w r7, [sp, #36]                 /* O[8] */
    mul r8, r0, r6                      /* a.h[8] * b.h[11] */
    adcs.w r8, r9, r8                   /* column 9 */
    mul r9, r3, r6                      /* a.h[10] * b.h[11] */
    adcs.w r9, r10, r9                  /* column 10 */
    mul r10, r4, r6                     /* a.h[12] * b.h[11] */
    adcs.w r10, r11, r10                /* column 11 */
    mul r11, r5, r6                     /* a.h[14] * b.h[11] */
    adcs r11, r11, #0                   /* column 12 */
    adds.w r6, r8, lr                   /* O[9] += column 9 */
    str.w r6, [sp, #40]                 /* O[9] */
    mul r8, r0, r12                     /* a.h[8] * b.h[13] */
    adcs.w r8, r9, r8                   /* column 10 */
    mul r9, r3, r12                     /* a.h[10] * b.h[13] */
    adcs.w r9, r10, r9                  /* column 11 */
    mul r10, r4, r12                    /* a.h[12] * b.h[13] */
    adcs.w r10, r11, r10                /* column 12 */
    mul r11, r5, r12                    /* a.h[14] * b.h[13] */
    adcs r11, r11, #0                   /* column 13 */
    ldrh r6, [r2, #30]                  /* b.h[15] */
    ldr r7, [sp, #44]                   /* O[10] */
    ldr.w r12, [sp, #48]                /* O[11] */
    adds.w r7, r8, r7                   /* O[10] += column 10 */
    str.w r7, [sp, #44]                 /* O[10] */
    mul r8, r0, r6                      /* a.h[8] * b.h[15] */
    adcs.w r8, r9, r8                   /* column 11 */
    mul r9, r3, r6                      /* a.h[10] * b.h[15] */
    adcs.w r9, r10, r9                  /* column 12 */
    mul r10, r4, r6                     /* a.h[12] * b.h[15] */
    adcs.w r10, r11, r10                /* column 13 */
    mul r11, r5, r6                     /* a.h[14] * b.h[15] */
    adcs r11, r11, #0                   /* column 14 */
    adds.w r0, r8, r12                  /* O[11] += column 11 */
    str r0, [sp, #48]                   /* O[11] */
    adcs r0, r9, #0                     /* O[12] += column 12 */
    str r0, [sp, #52]                   /* O[12] */
    adcs r0, r10, #0                    /* O[13] += column 13 */
    str r0, [sp, #56]                   /* O[13] */
    adcs r0, r11, #0                    /* O[14] += column 14 */
    str r0, [sp, #60]                   /* O[14] */
    mov.w r8, #0
    adcs r0, r8, #0                     /* the last carry */
    str.w r0, [sp, #64]                 /* O[15] */
    /* O += a.h[9, 11, 13, 15] times b.h[0] and every second half above. */
    ldrh r0, [r1, #18]                  /* a.h[9] */
    ldrh r3, [r1, #22]                  /* a.h[11] */
    ldrh r4, [r1, #26]                  /* a.h[13] */
    ldrh r5, [r1, #30]                  /* a.h[15] */
    ldrh r6, [r2, #0]                   /* b.h[0] */
    ldrh r7, [r2, #4]                   /* b.h[2] */
    ldr.w r8, [sp, #20]                 /* O[4] */
    ldrh.w r9, [r2, #8]                 /* b.h[4] */
    ldr.w r10, [sp, #24]                /* O[5] */
    mul r11, r0, r6                     /* a.h[9] * b.h[0] */
    mul r12, r3, r6                     /* a.h[11] * b.h[0] */
    mul lr, r4, r6                      /* a.h[13] * b.h[0] */
    mul r6, r5, r6                      /* a.h[15] * b.h[0] */
    adds.w r8, r11, r8                  /* O[4] += column 4 */
    str.w r8, [sp, #20]                 /* O[4] */
    mul r8, r0, r7                      /* a.h[9] * b.h[2] */
    adcs.w r8, r12, r8                  /* column 5 */
    mul r11, r3, r7                     /* a.h[11] * b.h[2] */
    adcs.w r11, lr, r11                 /* column 6 */
    mul r12, r4, r7                     /* a.h[13] * b.h[2] */
    adcs.w r12, r6, r12                 /* column 7 */
    mul lr, r5, r7                      /* a.h[15] * b.h[2] */
    adcs lr, lr, #0                     /* column 8 */
    adds.w r6, r8, r10                  /* O[5] += column 5 */
    str.w r6, [sp, #24]                 /* O[5] */
    mul r8, r0, r9                      /* a.h[9] * b.h[4] */
    adcs.w r8, r11, r8                  /* column 6 */
    mul r10, r3, r9                     /* a.h[11] * b.h[4] */
    adcs.w r10, r12, r10                /* column 7 */
    mul r11, r4, r9                     /* a.h[13] * b.h[4] */
    adcs.w r11, lr, r11                 /* column 8 */
    mul r9, r5, r9                      /* a.h[15] * b.h[4] */
    adcs r9, r9, #0                     /* column 9 */
    ldrh r6, [r2, #12]                  /* b.h[6] */
    ldr r7, [sp, #28]                   /* O[6] */
    ldrh.w r12, [r2, #16]               /* b.h[8] */
    ldr.w lr, [sp, #32]                 /* O[7] */
    adds.w r7, r8, r7                   /* O[6] += column 6 */
    str.w r7, [sp, #28]                 /* O[6] */
    mul r8, r0, r6                      /* a.h[9] * b.h[6] */
    adcs.w r8, r10, r8                  /* column 7 */
    mul r10, r3, r6                     /* a.h[11] * b.h[6] */
    adcs.w r10, r11, r10                /* column 8 */
    mul r11, r4, r6                     /* a.h[13] * b.h[6] */
    adcs.w r9, r9, r11                  /* column 9 */
    mul r11, r5, r6                     /* a.h[15] * b.h[6] */
    adcs r11, r11, #0                   /* column 10 */
    adds.w r6, r8, lr                   /* O[7] += column 7 */
    str.w r6, [sp, #32]                 /* O[7] */
    mul r8, r0, r12                     /* a.h[9] * b.h[8] */
    adcs.w r8, r10, r8                  /* column 8 */
    mul r10, r3, r12                    /* a.h[11] * b.h[8] */
    adcs.w r9, r9, r10                  /* column 9 */
    mul r10, r4, r12                    /* a.h[13] * b.h[8] */
    adcs.w r10, r11, r10                /* column 10 */
    mul r11, r5, r12                    /* a.h[15] * b.h[8] */
    adcs r11, r11, #0                   /* column 11 */
    ldrh r6, [r2, #20]                  /* b.h[10] */
    ldr r7, [sp, #36]                   /* O[8] */
    ldrh.w r12, [r2, #24]               /* b.h[12] */
    ldr.w lr, [sp, #40]                 /* O[9] */
    adds.w r7, r8, r7                   /* O[8] += column 8 */
    str.w r7, [sp, #36]                 /* O[8] */
    mul r8, r0, r6                      /* a.h[9] * b.h[10] */
    adcs.w r8, r9, r8                   /* column 9 */
    mul r9, r3, r6                      /* a.h[11] * b.h[10] */
    adcs.w r9, r10, r9                  /* column 10 */
    mul r10, r4, r6                     /* a.h[13] * b.h[10] */
    adcs.w r10, r11, r10                /* column 11 */
    mul r11, r5, r6                     /* a.h[15] * b.h[10] */
    adcs r11, r11, #0                   /* column 12 */
    adds.w r6, r8, lr                   /* O[9] += column 9 */
    str.w r6, [sp, #40]                 /* O[9] */
    mul r8, r0, r12                     /* a.h[9] * b.h[12] */
    adcs.w r8, r9, r8                   /* column 10 */
    mul r9, r3, r12                     /* a.h[11] * b.h[12] */
    adcs.w r9, r10, r9                  /* column 11 */
    mul r10, r4, r12                    /* a.h[13] * b.h[12] */
    adcs.w r10, r11, r10                /* column 12 */
    mul r11, r5, r12                    /* a.h[15] * b.h[12] */
    adcs r11, r11, #0                   /* column 13 */
    ldrh r6, [r2, #28]                  /* b.h[14] */
    ldr r7, [sp, #44]                   /* O[10] */
    ldr.w r12, [sp, #48]                /* O[11] */
    ldr.w lr, [sp, #52]                 /* O[12] */
    adds.w r7, r8, r7                   /* O[10] += column 10 */
    str.w r7, [sp, #44]                 /* O[10] */
    mul r8, r0, r6                      /* a.h[9] * b.h[14] */
    adcs.w r8, r9, r8                   /* column 11 */
    mul r9, r3, r6                      /* a.h[11] * b.h[14] */
    adcs.w r9, r10, r9                  /* column 12 */
    mul r10, r4, r6                     /* a.h[13] * b.h[14] */
    adcs.w r10, r11, r10                /* column 13 */
    mul r11, r5, r6                     /* a.h[15] * b.h[14] */
    adcs r11, r11, #0                   /* column 14 */
    adds.w r0, r8, r12                  /* O[11] += column 11 */
    str r0, [sp, #48]                   /* O[11] */
    adcs.w r0, r9, lr                   /* O[12] += column 12 */
    str r0, [sp, #52]                   /* O[12] */
    ldr r0, [sp, #56]                   /* O[13] */
    ldr r3, [sp, #60]                   /* O[14] */
    ldr r4, [sp, #64]                   /* O[15] */
    adcs.w r0, r10, r0                  /* O[13] += column 13 */
    str r0, [sp, #56]                   /* O[13] */
    adcs.w r0, r11, r3                  /* O[14] += column 14 */
    str r0, [sp, #60]                   /* O[14] */
    adcs r0, r4, #0
    str r0, [sp, #64]                   /* O[15] */
    /* P = O 2^16. Only its first word is moved; the others are read where they lie. */
    ldr.w r0, [sp, #4]
    lsl.w r0, r0, #16
    str.w r0, [sp, #0]                  /* P[0] */
    /* P += a.h[0, 2, 4, 6] times b.h[0] and every second half above. */
    ldrh r0, [r1, #0]                   /* a.h[0] */
    ldrh r3, [r1, #4]                   /* a.h[2] */
    ldrh r4, [r1, #8]                   /* a.h[4] */
    ldrh r5, [r1, #12]                  /* a.h[6] */
    ldrh r6, [r2, #0]                   /* b.h[0] */
    ldrh r7, [r2, #4]                   /* b.h[2] */
    ldr.w r8, [sp, #0]                  /* P[0] */
    ldrh.w r9, [r2, #8]                 /* b.h[4] */
    ldr.w r10, [sp, #6]                 /* P[1] */
    mul r11, r0, r6                     /* a.h[0] * b.h[0] */
    mul r12, r3, r6                     /* a.h[2] * b.h[0] */
    mul lr, r4, r6                      /* a.h[4] * b.h[0] */
    mul r6, r5, r6                      /* a.h[6] * b.h[0] */
    adds.w r8, r11, r8                  /* P[0] += column 0 */
    str.w r8, [sp, #0]                  /* P[0] */
    mul r8, r0, r7                      /* a.h[0] * b.h[2] */
    adcs.w r8, r12, r8                  /* column 1 */
    mul r11, r3, r7                     /* a.h[2] * b.h[2] */
    adcs.w r11, lr, r11                 /* column 2 */
    mul r12, r4, r7                     /* a.h[4] * b.h[2] */
    adcs.w r12, r6, r12                 /* column 3 */
    mul lr, r5, r7                      /* a.h[6] * b.h[2] */
    adcs lr, lr, #0                     /* column 4 */
    adds.w r6, r8, r10                  /* P[1] += column 1 */
    str.w r6, [sp, #4]                  /* P[1] */
    mul r8, r0, r9                      /* a.h[0] * b.h[4] */
    adcs.w r8, r11, r8                  /* column 2 */
    mul r10, r3, r9                     /* a.h[2] * b.h[4] */
    adcs.w r10, r12, r10                /* column 3 */
    mul r11, r4, r9                     /* a.h[4] * b.h[4] */
    adcs.w r11, lr, r11                 /* column 4 */
    mul r9, r5, r9                      /* a.h[6] * b.h[4] */
    adcs r9, r9, #0                     /* column 5 */
    ldrh r6, [r2, #12]                  /* b.h[6] */
    ldr r7, [sp, #10]                   /* P[2] */
    ldrh.w r12, [r2, #16]               /* b.h[8] */
    ldr.w lr, [sp, #14]                 /* P[3] */
    adds.w r7, r8, r7                   /* P[2] += column 2 */
    str.w r7, [sp, #8]                  /* P[2] */
    mul r8, r0, r6                      /* a.h[0] * b.h[6] */
    adcs.w r8, r10, r8                  /* column 3 */
    mul r10, r3, r6                     /* a.h[2] * b.h[6] */
    adcs.w r10, r11, r10                /* column 4 */
    mul r11, r4, r6                     /* a.h[4] * b.h[6] */
    adcs.w r9, r9, r11                  /* column 5 */
    mul r11, r5, r6                     /* a.h[6] * b.h[6] */
    adcs r11, r11, #0                   /* column 6 */
    adds.w r6, r8, lr                   /* P[3] += column 3 */
    str.w r6, [sp, #12]                 /* P[3] */
    mul r8, r0, r12                     /* a.h[0] * b.h[8] */
    adcs.w r8, r10, r8                  /* column 4 */
    mul r10, r3, r12                    /* a.h[2] * b.h[8] */
    adcs.w r9, r9, r10                  /* column 5 */
    mul r10, r4, r12                    /* a.h[4] * b.h[8] */
    adcs.w r10, r11, r10                /* column 6 */
    mul r11, r5, r12                    /* a.h[6] * b.h[8] */
    adcs r11, r11, #0                   /* column 7 */
    ldrh r6, [r2, #20]                  /* b.h[10] */
    ldr r7, [sp, #18]                   /* P[4] */
    ldrh.w r12, [r2, #24]               /* b.h[12] */
    ldr.w lr, [sp, #22]                 /* P[5] */
    adds.w r7, r8, r7                   /* P[4] += column 4 */
    str.w r7, [sp, #16]                 /* P[4] */
    mul r8, r0, r6                      /* a.h[0] * b.h[10] */
    adcs.w r8, r9, r8                   /* column 5 */
    mul r9, r3, r6                      /* a.h[2] * b.h[10] */
    adcs.w r9, r10, r9                  /* column 6 */
    mul r10, r4, r6                     /* a.h[4] * b.h[10] */
    adcs.w r10, r11, r10                /* column 7 */
    mul r11, r5, r6                     /* a.h[6] * b.h[10] */
    adcs r11, r11, #0                   /* column 8 */
    adds.w r6, r8, lr                   /* P[5] += column 5 */
    str.w r6, [sp, #20]                 /* P[5] */
    mul r8, r0, r12                     /* a.h[0] * b.h[12] */
    adcs.w r8, r9, r8                   /* column 6 */
    mul r9, r3, r12                     /* a.h[2] * b.h[12] */
    adcs.w r9, r10, r9                  /* column 7 */
    mul r10, r4, r12                    /* a.h[4] * b.h[12] */
    adcs.w r10, r11, r10                /* column 8 */
    mul r11, r5, r12                    /* a.h[6] * b.h[12] */
    adcs r11, r11, #0                   /* column 9 */
    ldrh r6, [r2, #28]                  /* b.h[14] */
    ldr r7, [sp, #26]                   /* P[6] */
    ldr.w r12, [sp, #30]                /* P[7] */
    ldr.w lr, [sp, #34]                 /* P[8] */
    adds.w r7, r8, r7                   /* P[6] += column 6 */
    str.w r7, [sp, #24]                 /* P[6] */
    mul r8, r0, r6                      /* a.h[0] * b.h[14] */
    adcs.w r8, r9, r8                   /* column 7 */
    mul r9, r3, r6                      /* a.h[2] * b.h[14] */
    adcs.w r9, r10, r9                  /* column 8 */
    mul r10, r4, r6                     /* a.h[4] * b.h[14] */
    adcs.w r10, r11, r10                /* column 9 */
    mul r11, r5, r6                     /* a.h[6] * b.h[14] */
    adcs r11, r11, #0                   /* column 10 */
    adds.w r0, r8, r12                  /* P[7] += column 7 */
    str r0, [sp, #28]                   /* P[7] */
    adcs.w r0, r9, lr                   /* P[8] += column 8 */
    str r0, [sp, #32]                   /* P[8] */
    ldr r0, [sp, #38]                   /* P[9] */
    ldr r3, [sp, #42]                   /* P[10] */
    ldr r4, [sp, #46]                   /* P[11] */
    ldr r5, [sp, #50]                   /* P[12] */
    ldr r6, [sp, #54]                   /* P[13] */
    ldr r7, [sp, #58]                   /* P[14] */
    ldr.w r8, [sp, #62]                 /* P[15] */
    adcs.w r0, r10, r0                  /* P[9] += column 9 */
    str r0, [sp, #36]                   /* P[9] */
    adcs.w r0, r11, r3                  /* P[10] += column 10 */
    str r0, [sp, #40]                   /* P[10] */
    adcs r0, r4, #0
    str r0, [sp, #44]                   /* P[11] */
    adcs r0, r5, #0
    str r0, [sp, #48]                   /* P[12] */
    adcs r0, r6, #0
    str r0, [sp, #52]                   /* P[13] */
    adcs r0, r7, #0
    str r0, [sp, #56]                   /* P[14] */
    adcs r0, r8, #0
    str.w r0, [sp, #60]                 /* P[15] */
    /* P += a.h[1, 3, 5, 7] times b.h[1] and every second half above. */
    ldrh r0, [r1, #2]                   /* a.h[1] */
    ldrh r3, [r1, #6]                   /* a.h[3] */
    ldrh r4, [r1, #10]                  /* a.h[5] */
    ldrh r5, [r1, #14]                  /* a.h[7] */
    ldrh r6, [r2, #2]                   /* b.h[1] */
    ldrh r7, [r2, #6]                   /* b.h[3] */
    ldr.w r8, [sp, #4]                  /* P[1] */
    ldrh.w r9, [r2, #10]                /* b.h[5] */
    ldr.w r10, [sp, #8]                 /* P[2] */
    mul r11, r0, r6                     /* a.h[1] * b.h[1] */
    mul r12, r3, r6                     /* a.h[3] * b.h[1] */
    mul lr, r4, r6                      /* a.h[5] * b.h[1] */
    mul r6, r5, r6                      /* a.h[7] * b.h[1] */
    adds.w r8, r11, r8                  /* P[1] += column 1 */
    str.w r8, [sp, #4]                  /* P[1] */
    mul r8, r0, r7                      /* a.h[1] * b.h[3] */
    adcs.w r8, r12, r8                  /* column 2 */
    mul r11, r3, r7                     /* a.h[3] * b.h[3] */
    adcs.w r11, lr, r11                 /* column 3 */
    mul r12, r4, r7                     /* a.h[5] * b.h[3] */
    adcs.w r12, r6, r12                 /* column 4 */
    mul lr, r5, r7                      /* a.h[7] * b.h[3] */
    adcs lr, lr, #0                     /* column 5 */
    adds.w r6, r8, r10                  /* P[2] += column 2 */
    str.w r6, [sp, #8]                  /* P[2] */
    mul r8, r0, r9                      /* a.h[1] * b.h[5] */
    adcs.w r8, r11, r8                  /* column 3 */
    mul r10, r3, r9                     /* a.h[3] * b.h[5] */
    adcs.w r10, r12, r10                /* column 4 */
    mul r11, r4, r9                     /* a.h[5] * b.h[5] */
    adcs.w r11, lr, r11                 /* column 5 */
    mul r9, r5, r9                      /* a.h[7] * b.h[5] */
    adcs r9, r9, #0                     /* column 6 */
    ldrh r6, [r2, #14]                  /* b.h[7] */
    ldr r7, [sp, #12]                   /* P[3] */
    ldrh.w r12, [r2, #18]               /* b.h[9] */
    ldr.w lr, [sp, #16]                 /* P[4] */
    adds.w r7, r8, r7                   /* P[3] += column 3 */
    str.w r7, [sp, #12]                 /* P[3] */
    mul r8, r0, r6                      /* a.h[1] * b.h[7] */
    adcs.w r8, r10, r8                  /* column 4 */
    mul r10, r3, r6                     /* a.h[3] * b.h[7] */
    adcs.w r10, r11, r10                /* column 5 */
    mul r11, r4, r6                     /* a.h[5] * b.h[7] */
    adcs.w r9, r9, r11                  /* column 6 */
    mul r11, r5, r6                     /* a.h[7] * b.h[7] */
    adcs r11, r11, #0                   /* column 7 */
    adds.w r6, r8, lr                   /* P[4] += column 4 */
    str.w r6, [sp, #16]                 /* P[4] */
    mul r8, r0, r12                     /* a.h[1] * b.h[9] */
    adcs.w r8, r10, r8                  /* column 5 */
    mul r10, r3, r12                    /* a.h[3] * b.h[9] */
    adcs.w r9, r9, r10                  /* column 6 */
    mul r10, r4, r12                    /* a.h[5] * b.h[9] */
    adcs.w r10, r11, r10                /* column 7 */
    mul r11, r5, r12                    /* a.h[7] * b.h[9] */
    adcs r11, r11, #0                   /* column 8 */
    ldrh r6, [r2, #22]                  /* b.h[11] */
    ldr r7, [sp, #20]                   /* P[5] */
    ldrh.w r12, [r2, #26]               /* b.h[13] */
    ldr.w lr, [sp, #24]                 /* P[6] */
    adds.w r7, r8, r7                   /* P[5] += column 5 */
    str.w r7, [sp, #20]                 /* P[5] */
    mul r8, r0, r6                      /* a.h[1] * b.h[11] */
    adcs.w r8, r9, r8                   /* column 6 */
    mul r9, r3, r6                      /* a.h[3] * b.h[11] */
    adcs.w r9, r10, r9                  /* column 7 */
    mul r10, r4, r6                     /* a.h[5] * b.h[11] */
    adcs.w r10, r11, r10                /* column 8 */
    mul r11, r5, r6                     /* a.h[7] * b.h[11] */
    adcs r11, r11, #0                   /* column 9 */
    adds.w r6, r8, lr                   /* P[6] += column 6 */
    str.w r6, [sp, #24]                 /* P[6] */
    mul r8, r0, r12                     /* a.h[1] * b.h[13] */
    adcs.w r8, r9, r8                   /* column 7 */
    mul r9, r3, r12                     /* a.h[3] * b.h[13] */
    adcs.w r9, r10, r9                  /* column 8 */
    mul r10, r4, r12                    /* a.h[5] * b.h[13] */
    adcs.w r10, r11, r10                /* column 9 */
    mul r11, r5, r12                    /* a.h[7] * b.h[13] */
    adcs r11, r11, #0                   /* column 10 */
    ldrh r6, [r2, #30]                  /* b.h[15] */
    ldr r7, [sp, #28]                   /* P[7] */
    ldr.w r12, [sp, #32]                /* P[8] */
    ldr.w lr, [sp, #36]                 /* P[9] */
    adds.w r7, r8, r7                   /* P[7] += column 7 */
    str.w r7, [sp, #28]                 /* P[7] */
    mul r8, r0, r6                      /* a.h[1] * b.h[15] */
    adcs.w r8, r9, r8                   /* column 8 */
    mul r9, r3, r6                      /* a.h[3] * b.h[15] */
    adcs.w r9, r10, r9                  /* column 9 */
    mul r10, r4, r6                     /* a.h[5] * b.h[15] */
    adcs.w r10, r11, r10                /* column 10 */
    mul r11, r5, r6                     /* a.h[7] * b.h[15] */
    adcs r11, r11, #0                   /* column 11 */
    adds.w r0, r8, r12                  /* P[8] += column 8 */
    str r0, [sp, #32]                   /* P[8] */
    adcs.w r0, r9, lr                   /* P[9] += column 9 */
    str r0, [sp, #36]                   /* P[9] */
    ldr r0, [sp, #40]                   /* P[10] */
    ldr r3, [sp, #44]                   /* P[11] */
    ldr r4, [sp, #48]                   /* P[12] */
    ldr r5, [sp, #52]                   /* P[13] */
    ldr r6, [sp, #56]                   /* P[14] */
    ldr r7, [sp, #60]                   /* P[15] */
    adcs.w r0, r10, r0                  /* P[10] += column 10 */
    str r0, [sp, #40]                   /* P[10] */
    adcs.w r0, r11, r3                  /* P[11] += column 11 */
    str r0, [sp, #44]                   /* P[11] */
    adcs r0, r4, #0
    str r0, [sp, #48]                   /* P[12] */
    adcs r0, r5, #0
    str r0, [sp, #52]                   /* P[13] */
    adcs r0, r6, #0
    str r0, [sp, #56]                   /* P[14] */
    adcs r0, r7, #0
    str r0, [sp, #60]                   /* P[15] */
    /* P += a.h[8, 10, 12, 14] times b.h[0] and every second half above. */
    ldrh r0, [r1, #16]                  /* a.h[8] */
    ldrh r3, [r1, #20]                  /* a.h[10] */
    ldrh r4, [r1, #24]                  /* a.h[12] */
    ldrh r5, [r1, #28]                  /* a.h[14] */
    ldrh r6, [r2, #0]                   /* b.h[0] */
    ldrh r7, [r2, #4]                   /* b.h[2] */
    ldr.w r8, [sp, #16]                 /* P[4] */
    ldrh.w r9, [r2, #8]                 /* b.h[4] */
    ldr.w r10, [sp, #20]                /* P[5] */
    mul r11, r0, r6                     /* a.h[8] * b.h[0] */
    mul r12, r3, r6                     /* a.h[10] * b.h[0] */
    mul lr, r4, r6                      /* a.h[12] * b.h[0] */
    mul r6, r5, r6                      /* a.h[14] * b.h[0] */
    adds.w r8, r11, r8                  /* P[4] += column 4 */
    str.w r8, [sp, #16]                 /* P[4] */
    mul r8, r0, r7                      /* a.h[8] * b.h[2] */
    adcs.w r8, r12, r8                  /* column 5 */
    mul r11, r3, r7                     /* a.h[10] * b.h[2] */
    adcs.w r11, lr, r11                 /* column 6 */
    mul r12, r4, r7                     /* a.h[12] * b.h[2] */
    adcs.w r12, r6, r12                 /* column 7 */
    mul lr, r5, r7                      /* a.h[14] * b.h[2] */
    adcs lr, lr, #0                     /* column 8 */
    adds.w r6, r8, r10                  /* P[5] += column 5 */
    str.w r6, [sp, #20]                 /* P[5] */
    mul r8, r0, r9                      /* a.h[8] * b.h[4] */
    adcs.w r8, r11, r8                  /* column 6 */
    mul r10, r3, r9                     /* a.h[10] * b.h[4] */
    adcs.w r10, r12, r10                /* column 7 */
    mul r11, r4, r9                     /* a.h[12] * b.h[4] */
    adcs.w r11, lr, r11                 /* column 8 */
    mul r9, r5, r9                      /* a.h[14] * b.h[4] */
    adcs r9, r9, #0                     /* column 9 */
    ldrh r6, [r2, #12]                  /* b.h[6] */
    ldr r7, [sp, #24]                   /* P[6] */
    ldrh.w r12, [r2, #16]               /* b.h[8] */
    ldr.w lr, [sp, #28]                 /* P[7] */
    adds.w r7, r8, r7                   /* P[6] += column 6 */
    str.w r7, [sp, #24]                 /* P[6] */
    mul r8, r0, r6                      /* a.h[8] * b.h[6] */
    adcs.w r8, r10, r8                  /* column 7 */
    mul r10, r3, r6                     /* a.h[10] * b.h[6] */
    adcs.w r10, r11, r10                /* column 8 */
    mul r11, r4, r6                     /* a.h[12] * b.h[6] */
    adcs.w r9, r9, r11                  /* column 9 */
    mul r11, r5, r6                     /* a.h[14] * b.h[6] */
    adcs r11, r11, #0                   /* column 10 */
    adds.w r6, r8, lr                   /* P[7] += column 7 */
    str.w r6, [sp, #28]                 /* P[7] */
    mul r8, r0, r12                     /* a.h[8] * b.h[8] */
    adcs.w r8, r10, r8                  /* column 8 */
    mul r10, r3, r12                    /* a.h[10] * b.h[8] */
    adcs.w r9, r9, r10                  /* column 9 */
    mul r10, r4, r12                    /* a.h[12] * b.h[8] */
    adcs.w r10, r11, r10                /* column 10 */
    mul r11, r5, r12                    /* a.h[14] * b.h[8] */
    adcs r11, r11, #0                   /* column 11 */
    ldrh r6, [r2, #20]                  /* b.h[10] */
    ldr r7, [sp, #32]                   /* P[8] */
    ldrh.w r12, [r2, #24]               /* b.h[12] */
    ldr.w lr, [sp, #36]                 /* P[9] */
    adds.w r7, r8, r7                   /* P[8] += column 8 */
    str.w r7, [sp, #32]                 /* P[8] */
    mul r8, r0, r6                      /* a.h[8] * b.h[10] */
    adcs.w r8, r9, r8                   /* column 9 */
    mul r9, r3, r6                      /* a.h[10] * b.h[10] */
    adcs.w r9, r10, r9                  /* column 10 */
    mul r10, r4, r6                     /* a.h[12] * b.h[10] */
    adcs.w r10, r11, r10                /* column 11 */
    mul r11, r5, r6                     /* a.h[14] * b.h[10] */
    adcs r11, r11, #0                   /* column 12 */
    adds.w r6, r8, lr                   /* P[9] += column 9 */
    str.w r6, [sp, #36]                 /* P[9] */
    mul r8, r0, r12                     /* a.h[8] * b.h[12] */
    adcs.w r8, r9, r8                   /* column 10 */
    mul r9, r3, r12                     /* a.h[10] * b.h[12] */
    adcs.w r9, r10, r9                  /* column 11 */
    mul r10, r4, r12                    /* a.h[12] * b.h[12] */
    adcs.w r10, r11, r10                /* column 12 */
    mul r11, r5, r12                    /* a.h[14] * b.h[12] */
    adcs r11, r11, #0                   /* column 13 */
    ldrh r6, [r2, #28]                  /* b.h[14] */
    ldr r7, [sp, #40]                   /* P[10] */
    ldr.w r12, [sp, #44]                /* P[11] */
    ldr.w lr, [sp, #48]                 /* P[12] */
    adds.w r7, r8, r7                   /* P[10] += column 10 */
    str.w r7, [sp, #40]                 /* P[10] */
    mul r8, r0, r6                      /* a.h[8] * b.h[14] */
    adcs.w r8, r9, r8                   /* column 11 */
    mul r9, r3, r6                      /* a.h[10] * b.h[14] */
    adcs.w r9, r10, r9                  /* column 12 */
    mul r10, r4, r6                     /* a.h[12] * b.h[14] */
    adcs.w r10, r11, r10                /* column 13 */
    mul r11, r5, r6                     /* a.h[14] * b.h[14] */
    adcs r11, r11, #0                   /* column 14 */
    adds.w r0, r8, r12                  /* P[11] += column 11 */
    str r0, [sp, #44]                   /* P[11] */
    adcs.w r0, r9, lr                   /* P[12] += column 12 */
    str r0, [sp, #48]                   /* P[12] */
    ldr r0, [sp, #52]                   /* P[13] */
    ldr r3, [sp, #56]                   /* P[14] */
    ldr r4, [sp, #60]                   /* P[15] */
    adcs.w r0, r10, r0                  /* P[13] += column 13 */
    str r0, [sp, #52]                   /* P[13] */
    adcs.w r0, r11, r3                  /* P[14] += column 14 */
    str r0, [sp, #56]                   /* P[14] */
    adcs r0, r4, #0
    str r0, [sp, #60]                   /* P[15] */
    /* P += a.h[9, 11, 13, 15] times b.h[1] and every second half above. */
    ldrh r0, [r1, #18]                  /* a.h[9] */
    ldrh r3, [r1, #22]                  /* a.h[11] */
    ldrh r4, [r1, #26]                  /* a.h[13] */
    ldrh r5, [r1, #30]                  /* a.h[15] */
    ldrh r6, [r2, #2]                   /* b.h[1] */
    ldrh r7, [r2, #6]                   /* b.h[3] */
    ldr.w r8, [sp, #20]                 /* P[5] */
    ldrh.w r9, [r2, #10]                /* b.h[5] */
    ldr.w r10, [sp, #24]                /* P[6] */
    mul r11, r0, r6                     /* a.h[9] * b.h[1] */
    mul r12, r3, r6                     /* a.h[11] * b.h[1] */
    mul lr, r4, r6                      /* a.h[13] * b.h[1] */
    mul r6, r5, r6                      /* a.h[15] * b.h[1] */
    adds.w r8, r11, r8                  /* P[5] += column 5 */
    str.w r8, [sp, #20]                 /* P[5] */
    mul r8, r0, r7                      /* a.h[9] * b.h[3] */
    adcs.w r8, r12, r8                  /* column 6 */
    mul r11, r3, r7                     /* a.h[11] * b.h[3] */
    adcs.w r11, lr, r11                 /* column 7 */
    mul r12, r4, r7                     /* a.h[13] * b.h[3] */
    adcs.w r12, r6, r12                 /* column 8 */
    mul lr, r5, r7                      /* a.h[15] * b.h[3] */
    adcs lr, lr, #0                     /* column 9 */
    adds.w r6, r8, r10                  /* P[6] += column 6 */
    str.w r6, [sp, #24]                 /* P[6] */
    mul r8, r0, r9                      /* a.h[9] * b.h[5] */
    adcs.w r8, r11, r8                  /* column 7 */
    mul r10, r3, r9                     /* a.h[11] * b.h[5] */
    adcs.w r10, r12, r10                /* column 8 */
    mul r11, r4, r9                     /* a.h[13] * b.h[5] */
    adcs.w r11, lr, r11                 /* column 9 */
    mul r9, r5, r9                      /* a.h[15] * b.h[5] */
    adcs r9, r9, #0                     /* column 10 */
    ldrh r6, [r2, #14]                  /* b.h[7] */
    ldr r7, [sp, #28]                   /* P[7] */
    ldrh.w r12, [r2, #18]               /* b.h[9] */
    ldr.w lr, [sp, #32]                 /* P[8] */
    adds.w r7, r8, r7                   /* P[7] += column 7 */
    str.w r7, [sp, #28]                 /* P[7] */
    mul r8, r0, r6                      /* a.h[9] * b.h[7] */
    adcs.w r8, r10, r8                  /* column 8 */
    mul r10, r3, r6                     /* a.h[11] * b.h[7] */
    adcs.w r10, r11, r10                /* column 9 */
    mul r11, r4, r6                     /* a.h[13] * b.h[7] */
    adcs.w r9, r9, r11                  /* column 10 */
    mul r11, r5, r6                     /* a.h[15] * b.h[7] */
    adcs r11, r11, #0                   /* column 11 */
    adds.w r6, r8, lr                   /* P[8] += column 8 */
    str.w r6, [sp, #32]                 /* P[8] */
    mul r8, r0, r12                     /* a.h[9] * b.h[9] */
    adcs.w r8, r10, r8                  /* column 9 */
    mul r10, r3, r12                    /* a.h[11] * b.h[9] */
    adcs.w r9, r9, r10                  /* column 10 */
    mul r10, r4, r12                    /* a.h[13] * b.h[9] */
    adcs.w r10, r11, r10                /* column 11 */
    mul r11, r5, r12                    /* a.h[15] * b.h[9] */
    adcs r11, r11, #0                   /* column 12 */
    ldrh r6, [r2, #22]                  /* b.h[11] */
    ldr r7, [sp, #36]                   /* P[9] */
    ldrh.w r12, [r2, #26]               /* b.h[13] */
    ldr.w lr, [sp, #40]                 /* P[10] */
    adds.w r7, r8, r7                   /* P[9] += column 9 */
    str.w r7, [sp, #36]                 /* P[9] */
    mul r8, r0, r6                      /* a.h[9] * b.h[11] */
    adcs.w r8, r9, r8                   /* column 10 */
    mul r9, r3, r6                      /* a.h[11] * b.h[11] */
    adcs.w r9, r10, r9                  /* column 11 */
    mul r10, r4, r6                     /* a.h[13] * b.h[11] */
    adcs.w r10, r11, r10                /* column 12 */
    mul r11, r5, r6                     /* a.h[15] * b.h[11] */
    adcs r11, r11, #0                   /* column 13 */
    adds.w r6, r8, lr                   /* P[10] += column 10 */
    str.w r6, [sp, #40]                 /* P[10] */
    mul r8, r0, r12                     /* a.h[9] * b.h[13] */
    adcs.w r8, r9, r8                   /* column 11 */
    mul r9, r3, r12                     /* a.h[11] * b.h[13] */
    adcs.w r9, r10, r9                  /* column 12 */
    mul r10, r4, r12                    /* a.h[13] * b.h[13] */
    adcs.w r10, r11, r10                /* column 13 */
    mul r11, r5, r12                    /* a.h[15] * b.h[13] */
    adcs r11, r11, #0                   /* column 14 */
    ldrh r6, [r2, #30]                  /* b.h[15] */
    ldr r7, [sp, #44]                   /* P[11] */
    ldr.w r12, [sp, #48]                /* P[12] */
    ldr.w lr, [sp, #52]                 /* P[13] */
    adds.w r7, r8, r7                   /* P[11] += column 11 */
    str.w r7, [sp, #44]                 /* P[11] */
    mul r8, r0, r6                      /* a.h[9] * b.h[15] */
    adcs.w r8, r9, r8                   /* column 12 */
    mul r9, r3, r6                      /* a.h[11] * b.h[15] */
    adcs.w r9, r10, r9                  /* column 13 */
    mul r10, r4, r6                     /* a.h[13] * b.h[15] */
    adcs.w r10, r11, r10                /* column 14 */
    mul r11, r5, r6                     /* a.h[15] * b.h[15] */
    adcs r11, r11, #0                   /* column 15 */
    adds.w r0, r8, r12                  /* P[12] += column 12 */
    str r0, [sp, #48]                   /* P[12] */
    adcs.w r0, r9, lr                   /* P[13] += column 13 */
    str r0, [sp, #52]                   /* P[13] */
    ldr r0, [sp, #56]                   /* P[14] */
    ldr r3, [sp, #60]                   /* P[15] */
    adcs.w r0, r10, r0                  /* P[14] += column 14 */
    str r0, [sp, #56]                   /* P[14] */
    adcs.w r0, r11, r3                  /* P[15] += column 15 */
    str r0, [sp, #60]                   /* P[15] */
    ldr.w r0, [sp, #68]                 /* out */
    /* out = P[0 to 7] + 38 H. */
    mov.w r8, #38                       /* factor */
    ldrh.w r1, [sp, #60]                /* H.h[14] */
    ldrh.w r2, [sp, #62]                /* H.h[15] */
    ldr r3, [sp, #28]                   /* P[7] */
    ldrh.w r4, [sp, #32]                /* H.h[0] */
    ldrh.w r5, [sp, #34]                /* H.h[1] */
    ldr r6, [sp, #0]                    /* P[0] */
    ldrh.w r7, [sp, #36]                /* H.h[2] */
    ldrh.w r9, [sp, #38]                /* H.h[3] */
    ldr.w r10, [sp, #4]                 /* P[1] */
    ldrh.w r11, [sp, #40]               /* H.h[4] */
    ldrh.w r12, [sp, #42]               /* H.h[5] */
    mul lr, r1, r8
    mul r1, r2, r8
    add.w r1, r1, lr, lsr #16           /* plus the spill */
    bfi lr, r1, #16, #16                /* the pieces of factor * H[7], joined */
    lsr.w r1, r1, #16
    adds.w lr, lr, r3                   /* top = that + P[7] */
    adc r1, r1, #0                      /* bits 256 and up */
    lsl.w r1, r1, #1
    orr.w r1, r1, lr, lsr #31           /* k = bits 255 and up */
    bic.w lr, lr, #0x80000000           /* top, without bit 255 */
    add.w r2, r1, r1, lsl #1
    add.w r1, r2, r1, lsl #4            /* 19 k */
    mul r2, r4, r8
    add.w r1, r2, r1                    /* plus the spill */
    mul r2, r5, r8
    add.w r2, r2, r1, lsr #16           /* plus the spill */
    bfi r1, r2, #16, #16                /* the pieces of factor * H[0], joined */
    adds r1, r1, r6                     /* plus P[0] */
    str r1, [r0, #0]                    /* out[0] */
    mul r1, r7, r8
    add.w r1, r1, r2, lsr #16           /* plus the spill */
    mul r9, r9, r8
    add.w r9, r9, r1, lsr #16           /* plus the spill */
    bfi r1, r9, #16, #16                /* the pieces of factor * H[1], joined */
    adcs.w r1, r1, r10                  /* plus P[1] */
    str.w r1, [r0, #4]                  /* out[1] */
    mul r10, r11, r8
    add.w r9, r10, r9, lsr #16          /* plus the spill */
    mul r10, r12, r8
    add.w r10, r10, r9, lsr #16         /* plus the spill */
    bfi r9, r10, #16, #16               /* the pieces of factor * H[2], joined */
    ldr r1, [sp, #8]                    /* P[2] */
    ldrh.w r2, [sp, #44]                /* H.h[6] */
    ldrh.w r3, [sp, #46]                /* H.h[7] */
    ldr r4, [sp, #12]                   /* P[3] */
    ldrh.w r5, [sp, #48]                /* H.h[8] */
    ldrh.w r6, [sp, #50]                /* H.h[9] */
    ldr.w r7, [sp, #16]                 /* P[4] */
    ldrh.w r11, [sp, #52]               /* H.h[10] */
    ldrh.w r12, [sp, #54]               /* H.h[11] */
    adcs.w r1, r9, r1                   /* plus P[2] */
    str.w r1, [r0, #8]                  /* out[2] */
    mul r9, r2, r8
    add.w r9, r9, r10, lsr #16          /* plus the spill */
    mul r10, r3, r8
    add.w r10, r10, r9, lsr #16         /* plus the spill */
    bfi r9, r10, #16, #16               /* the pieces of factor * H[3], joined */
    adcs.w r1, r9, r4                   /* plus P[3] */
    str.w r1, [r0, #12]                 /* out[3] */
    mul r9, r5, r8
    add.w r9, r9, r10, lsr #16          /* plus the spill */
    mul r10, r6, r8
    add.w r10, r10, r9, lsr #16         /* plus the spill */
    bfi r9, r10, #16, #16               /* the pieces of factor * H[4], joined */
    adcs.w r1, r9, r7                   /* plus P[4] */
    str.w r1, [r0, #16]                 /* out[4] */
    mul r9, r11, r8
    add.w r9, r9, r10, lsr #16          /* plus the spill */
    mul r10, r12, r8
    add.w r10, r10, r9, lsr #16         /* plus the spill */
    bfi r9, r10, #16, #16               /* the pieces of factor * H[5], joined */
    ldr r1, [sp, #20]                   /* P[5] */
    ldrh.w r2, [sp, #56]                /* H.h[12] */
    ldrh.w r3, [sp, #58]                /* H.h[13] */
    ldr r4, [sp, #24]                   /* P[6] */
    adcs.w r1, r9, r1                   /* plus P[5] */
    str.w r1, [r0, #20]                 /* out[5] */
    mul r9, r2, r8
    add.w r9, r9, r10, lsr #16          /* plus the spill */
    mul r8, r3, r8
    add.w r8, r8, r9, lsr #16           /* plus the spill */
    bfi r9, r8, #16, #16                /* the pieces of factor * H[6], joined */
    adcs.w r1, r9, r4                   /* plus P[6] */
    str r1, [r0, #24]                   /* out[6] */
    adc r1, lr, r8, lsr #16             /* top + the spill and the carry */
    str r1, [r0, #28]                   /* out[7] */
    add sp, #72
    .cfi_adjust_cfa_offset -72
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
/* Two whole strips, and four that are cut to triangles. P is on the stack, and out at [sp, #68].
 * Arguments:  r0 = out, r1 = a.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 108 bytes of stack. */
function pqm_field_square
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    sub.w sp, sp, #72
    .cfi_adjust_cfa_offset 72
    str.w r0, [sp, #68]                 /* out */
    /* O += a.h[0, 2, 4, 6] times a.h[1] and every second half above. */
    ldrh r0, [r1, #0]                   /* a.h[0] */
    ldrh r2, [r1, #4]                   /* a.h[2] */
    ldrh r3, [r1, #8]                   /* a.h[4] */
    ldrh r4, [r1, #12]                  /* a.h[6] */
    ldrh r5, [r1, #2]                   /* a.h[1] */
    ldrh r6, [r1, #6]                   /* a.h[3] */
    ldrh.w r7, [r1, #10]                /* a.h[5] */
    ldrh.w r8, [r1, #14]                /* a.h[7] */
    ldrh.w r9, [r1, #18]                /* a.h[9] */
    mul r10, r0, r5                     /* a.h[0] * a.h[1] */
    mul r11, r2, r5                     /* a.h[2] * a.h[1] */
    mul r12, r3, r5                     /* a.h[4] * a.h[1] */
    mul lr, r4, r5                      /* a.h[6] * a.h[1] */
    str.w r10, [sp, #4]                 /* O[0] */
    mul r10, r0, r6                     /* a.h[0] * a.h[3] */
    adds.w r5, r11, r10                 /* column 1 */
    mul r10, r2, r6                     /* a.h[2] * a.h[3] */
    adcs.w r10, r12, r10                /* column 2 */
    mul r11, r3, r6                     /* a.h[4] * a.h[3] */
    adcs.w r11, lr, r11                 /* column 3 */
    mul r12, r4, r6                     /* a.h[6] * a.h[3] */
    adcs r12, r12, #0                   /* column 4 */
    str.w r5, [sp, #8]                  /* O[1] */
    mul lr, r0, r7                      /* a.h[0] * a.h[5] */
    adds.w r5, r10, lr                  /* column 2 */
    mul r10, r2, r7                     /* a.h[2] * a.h[5] */
    adcs.w r10, r11, r10                /* column 3 */
    mul r11, r3, r7                     /* a.h[4] * a.h[5] */
    adcs.w r11, r12, r11                /* column 4 */
    mul r12, r4, r7                     /* a.h[6] * a.h[5] */
    adcs r12, r12, #0                   /* column 5 */
    str.w r5, [sp, #12]                 /* O[2] */
    mul lr, r0, r8                      /* a.h[0] * a.h[7] */
    adds.w r5, r10, lr                  /* column 3 */
    mul r10, r2, r8                     /* a.h[2] * a.h[7] */
    adcs.w r10, r11, r10                /* column 4 */
    mul r11, r3, r8                     /* a.h[4] * a.h[7] */
    adcs.w r11, r12, r11                /* column 5 */
    mul r8, r4, r8                      /* a.h[6] * a.h[7] */
    adcs r8, r8, #0                     /* column 6 */
    str.w r5, [sp, #16]                 /* O[3] */
    mul r12, r0, r9                     /* a.h[0] * a.h[9] */
    adds.w r5, r10, r12                 /* column 4 */
    mul r10, r2, r9                     /* a.h[2] * a.h[9] */
    adcs.w r10, r11, r10                /* column 5 */
    mul r11, r3, r9                     /* a.h[4] * a.h[9] */
    adcs.w r8, r8, r11                  /* column 6 */
    mul r9, r4, r9                      /* a.h[6] * a.h[9] */
    adcs r9, r9, #0                     /* column 7 */
    ldrh r6, [r1, #22]                  /* a.h[11] */
    ldrh r7, [r1, #26]                  /* a.h[13] */
    ldrh.w r11, [r1, #30]               /* a.h[15] */
    str.w r5, [sp, #20]                 /* O[4] */
    mul r12, r0, r6                     /* a.h[0] * a.h[11] */
    adds.w r5, r10, r12                 /* column 5 */
    mul r10, r2, r6                     /* a.h[2] * a.h[11] */
    adcs.w r8, r8, r10                  /* column 6 */
    mul r10, r3, r6                     /* a.h[4] * a.h[11] */
    adcs.w r9, r9, r10                  /* column 7 */
    mul r10, r4, r6                     /* a.h[6] * a.h[11] */
    adcs r10, r10, #0                   /* column 8 */
    str.w r5, [sp, #24]                 /* O[5] */
    mul r12, r0, r7                     /* a.h[0] * a.h[13] */
    adds.w r5, r8, r12                  /* column 6 */
    mul r8, r2, r7                      /* a.h[2] * a.h[13] */
    adcs.w r8, r9, r8                   /* column 7 */
    mul r9, r3, r7                      /* a.h[4] * a.h[13] */
    adcs.w r9, r10, r9                  /* column 8 */
    mul r10, r4, r7                     /* a.h[6] * a.h[13] */
    adcs r10, r10, #0                   /* column 9 */
    str.w r5, [sp, #28]                 /* O[6] */
    mul r12, r0, r11                    /* a.h[0] * a.h[15] */
    adds.w r0, r8, r12                  /* column 7 */
    mul r8, r2, r11                     /* a.h[2] * a.h[15] */
    adcs.w r2, r9, r8                   /* column 8 */
    mul r8, r3, r11                     /* a.h[4] * a.h[15] */
    adcs.w r3, r10, r8                  /* column 9 */
    mul r8, r4, r11                     /* a.h[6] * a.h[15] */
    adcs r4, r8, #0                     /* column 10 */
    str r0, [sp, #32]                   /* O[7] */
    str r2, [sp, #36]                   /* O[8] */
    str r3, [sp, #40]                   /* O[9] */
    str r4, [sp, #44]                   /* O[10] */
    /* O += a.h[8, 10, 12, 14] times a.h[1] and every second half above. */
    ldrh r0, [r1, #16]                  /* a.h[8] */
    ldrh r2, [r1, #20]                  /* a.h[10] */
    ldrh r3, [r1, #24]                  /* a.h[12] */
    ldrh r4, [r1, #28]                  /* a.h[14] */
    ldrh r5, [r1, #2]                   /* a.h[1] */
    ldrh r6, [r1, #6]                   /* a.h[3] */
    ldr.w r7, [sp, #20]                 /* O[4] */
    ldrh.w r8, [r1, #10]                /* a.h[5] */
    ldr.w r9, [sp, #24]                 /* O[5] */
    ldrh.w r10, [r1, #14]               /* a.h[7] */
    mul r11, r0, r5                     /* a.h[8] * a.h[1] */
    mul r12, r2, r5                     /* a.h[10] * a.h[1] */
    mul lr, r3, r5                      /* a.h[12] * a.h[1] */
    muls r5, r4, r5                     /* a.h[14] * a.h[1] */
    adds.w r7, r11, r7                  /* O[4] += column 4 */
    str r7, [sp, #20]                   /* O[4] */
    mul r11, r0, r6                     /* a.h[8] * a.h[3] */
    adcs.w r11, r12, r11                /* column 5 */
    mul r12, r2, r6                     /* a.h[10] * a.h[3] */
    adcs.w r12, lr, r12                 /* column 6 */
    mul lr, r3, r6                      /* a.h[12] * a.h[3] */
    adcs.w lr, r5, lr                   /* column 7 */
    mul r5, r4, r6                      /* a.h[14] * a.h[3] */
    adcs r5, r5, #0                     /* column 8 */
    adds.w r6, r11, r9                  /* O[5] += column 5 */
    str.w r6, [sp, #24]                 /* O[5] */
    mul r9, r0, r8                      /* a.h[8] * a.h[5] */
    adcs.w r9, r12, r9                  /* column 6 */
    mul r11, r2, r8                     /* a.h[10] * a.h[5] */
    adcs.w r11, lr, r11                 /* column 7 */
    mul r12, r3, r8                     /* a.h[12] * a.h[5] */
    adcs.w r12, r5, r12                 /* column 8 */
    mul r8, r4, r8                      /* a.h[14] * a.h[5] */
    adcs r8, r8, #0                     /* column 9 */
    ldr r5, [sp, #28]                   /* O[6] */
    ldrh r6, [r1, #18]                  /* a.h[9] */
    ldr r7, [sp, #32]                   /* O[7] */
    ldrh.w lr, [r1, #22]                /* a.h[11] */
    adds.w r5, r9, r5                   /* O[6] += column 6 */
    str r5, [sp, #28]                   /* O[6] */
    mul r9, r0, r10                     /* a.h[8] * a.h[7] */
    adcs.w r9, r11, r9                  /* column 7 */
    mul r11, r2, r10                    /* a.h[10] * a.h[7] */
    adcs.w r11, r12, r11                /* column 8 */
    mul r12, r3, r10                    /* a.h[12] * a.h[7] */
    adcs.w r8, r8, r12                  /* column 9 */
    mul r10, r4, r10                    /* a.h[14] * a.h[7] */
    adcs r10, r10, #0                   /* column 10 */
    adds.w r5, r9, r7                   /* O[7] += column 7 */
    str.w r5, [sp, #32]                 /* O[7] */
    mul r9, r0, r6                      /* a.h[8] * a.h[9] */
    adcs.w r9, r11, r9                  /* column 8 */
    mul r11, r2, r6                     /* a.h[10] * a.h[9] */
    adcs.w r8, r8, r11                  /* column 9 */
    mul r11, r3, r6                     /* a.h[12] * a.h[9] */
    adcs.w r10, r10, r11                /* column 10 */
    mul r11, r4, r6                     /* a.h[14] * a.h[9] */
    adcs r11, r11, #0                   /* column 11 */
    ldr r5, [sp, #36]                   /* O[8] */
    ldrh r6, [r1, #26]                  /* a.h[13] */
    ldr r7, [sp, #40]                   /* O[9] */
    ldrh.w r12, [r1, #30]               /* a.h[15] */
    adds.w r5, r9, r5                   /* O[8] += column 8 */
    str r5, [sp, #36]                   /* O[8] */
    mul r9, r0, lr                      /* a.h[8] * a.h[11] */
    adcs.w r8, r8, r9                   /* column 9 */
    mul r9, r2, lr                      /* a.h[10] * a.h[11] */
    adcs.w r9, r10, r9                  /* column 10 */
    mul r10, r3, lr                     /* a.h[12] * a.h[11] */
    adcs.w r10, r11, r10                /* column 11 */
    mul r11, r4, lr                     /* a.h[14] * a.h[11] */
    adcs r11, r11, #0                   /* column 12 */
    adds.w r5, r8, r7                   /* O[9] += column 9 */
    str.w r5, [sp, #40]                 /* O[9] */
    mul r8, r0, r6                      /* a.h[8] * a.h[13] */
    adcs.w r8, r9, r8                   /* column 10 */
    mul r9, r2, r6                      /* a.h[10] * a.h[13] */
    adcs.w r9, r10, r9                  /* column 11 */
    mul r10, r3, r6                     /* a.h[12] * a.h[13] */
    adcs.w r10, r11, r10                /* column 12 */
    mul r11, r4, r6                     /* a.h[14] * a.h[13] */
    adcs r11, r11, #0                   /* column 13 */
    ldr r5, [sp, #44]                   /* O[10] */
    adds.w r5, r8, r5                   /* O[10] += column 10 */
    str r5, [sp, #44]                   /* O[10] */
    mul r8, r0, r12                     /* a.h[8] * a.h[15] */
    adcs.w r0, r9, r8                   /* column 11 */
    mul r8, r2, r12                     /* a.h[10] * a.h[15] */
    adcs.w r2, r10, r8                  /* column 12 */
    mul r8, r3, r12                     /* a.h[12] * a.h[15] */
    adcs.w r3, r11, r8                  /* column 13 */
    mul r8, r4, r12                     /* a.h[14] * a.h[15] */
    adcs r4, r8, #0                     /* column 14 */
    str r0, [sp, #48]                   /* O[11] */
    str r2, [sp, #52]                   /* O[12] */
    str r3, [sp, #56]                   /* O[13] */
    str r4, [sp, #60]                   /* O[14] */
    /* P = O 2^16. Only its first word is moved; the others are read where they lie. */
    ldr.w r0, [sp, #4]
    lsl.w r0, r0, #16
    str.w r0, [sp, #0]                  /* P[0] */
    mov.w r0, #0
    str.w r0, [sp, #64]                 /* O[15] */
    /* P += a.h[0, 2, 4, 6] times a.h[2] and every second half above. */
    ldrh r0, [r1, #0]                   /* a.h[0] */
    ldrh r2, [r1, #4]                   /* a.h[2] */
    ldrh r3, [r1, #8]                   /* a.h[4] */
    ldr r4, [sp, #6]                    /* P[1] */
    ldrh r5, [r1, #12]                  /* a.h[6] */
    ldr r6, [sp, #10]                   /* P[2] */
    ldrh.w r7, [r1, #16]                /* a.h[8] */
    ldr.w r8, [sp, #14]                 /* P[3] */
    ldrh.w r9, [r1, #20]                /* a.h[10] */
    ldr.w r10, [sp, #18]                /* P[4] */
    mul r11, r0, r2                     /* a.h[0] * a.h[2] */
    adds.w r4, r11, r4                  /* P[1] += column 1 */
    str.w r4, [sp, #4]                  /* P[1] */
    mul r11, r0, r3                     /* a.h[0] * a.h[4] */
    adcs r11, r11, #0                   /* column 2 */
    mul r12, r2, r3                     /* a.h[2] * a.h[4] */
    adds.w r4, r11, r6                  /* P[2] += column 2 */
    str.w r4, [sp, #8]                  /* P[2] */
    mul r11, r0, r5                     /* a.h[0] * a.h[6] */
    adcs.w r11, r12, r11                /* column 3 */
    mul r12, r2, r5                     /* a.h[2] * a.h[6] */
    adcs r12, r12, #0                   /* column 4 */
    mul lr, r3, r5                      /* a.h[4] * a.h[6] */
    adds.w r4, r11, r8                  /* P[3] += column 3 */
    str.w r4, [sp, #12]                 /* P[3] */
    mul r8, r0, r7                      /* a.h[0] * a.h[8] */
    adcs.w r8, r12, r8                  /* column 4 */
    mul r11, r2, r7                     /* a.h[2] * a.h[8] */
    adcs.w r11, lr, r11                 /* column 5 */
    mul r12, r3, r7                     /* a.h[4] * a.h[8] */
    adcs r12, r12, #0                   /* column 6 */
    mul lr, r5, r7                      /* a.h[6] * a.h[8] */
    adds.w r4, r8, r10                  /* P[4] += column 4 */
    str.w r4, [sp, #16]                 /* P[4] */
    mul r8, r0, r9                      /* a.h[0] * a.h[10] */
    adcs.w r8, r11, r8                  /* column 5 */
    mul r10, r2, r9                     /* a.h[2] * a.h[10] */
    adcs.w r10, r12, r10                /* column 6 */
    mul r11, r3, r9                     /* a.h[4] * a.h[10] */
    adcs.w r11, lr, r11                 /* column 7 */
    mul r9, r5, r9                      /* a.h[6] * a.h[10] */
    adcs r9, r9, #0                     /* column 8 */
    ldrh r4, [r1, #24]                  /* a.h[12] */
    ldr r6, [sp, #22]                   /* P[5] */
    ldrh.w r7, [r1, #28]                /* a.h[14] */
    ldr.w r12, [sp, #26]                /* P[6] */
    ldr.w lr, [sp, #30]                 /* P[7] */
    adds.w r6, r8, r6                   /* P[5] += column 5 */
    str.w r6, [sp, #20]                 /* P[5] */
    mul r8, r0, r4                      /* a.h[0] * a.h[12] */
    adcs.w r8, r10, r8                  /* column 6 */
    mul r10, r2, r4                     /* a.h[2] * a.h[12] */
    adcs.w r10, r11, r10                /* column 7 */
    mul r11, r3, r4                     /* a.h[4] * a.h[12] */
    adcs.w r9, r9, r11                  /* column 8 */
    mul r11, r5, r4                     /* a.h[6] * a.h[12] */
    adcs r11, r11, #0                   /* column 9 */
    adds.w r4, r8, r12                  /* P[6] += column 6 */
    str.w r4, [sp, #24]                 /* P[6] */
    mul r8, r0, r7                      /* a.h[0] * a.h[14] */
    adcs.w r8, r10, r8                  /* column 7 */
    mul r10, r2, r7                     /* a.h[2] * a.h[14] */
    adcs.w r9, r9, r10                  /* column 8 */
    mul r10, r3, r7                     /* a.h[4] * a.h[14] */
    adcs.w r10, r11, r10                /* column 9 */
    mul r11, r5, r7                     /* a.h[6] * a.h[14] */
    adcs r11, r11, #0                   /* column 10 */
    adds.w r0, r8, lr                   /* P[7] += column 7 */
    str r0, [sp, #28]                   /* P[7] */
    ldr r0, [sp, #34]                   /* P[8] */
    ldr r2, [sp, #38]                   /* P[9] */
    ldr r3, [sp, #42]                   /* P[10] */
    ldr r4, [sp, #46]                   /* P[11] */
    ldr r5, [sp, #50]                   /* P[12] */
    ldr r6, [sp, #54]                   /* P[13] */
    ldr r7, [sp, #58]                   /* P[14] */
    ldr.w r8, [sp, #62]                 /* P[15] */
    adcs.w r0, r9, r0                   /* P[8] += column 8 */
    str r0, [sp, #32]                   /* P[8] */
    adcs.w r0, r10, r2                  /* P[9] += column 9 */
    str r0, [sp, #36]                   /* P[9] */
    adcs.w r0, r11, r3                  /* P[10] += column 10 */
    str r0, [sp, #40]                   /* P[10] */
    adcs r0, r4, #0
    str r0, [sp, #44]                   /* P[11] */
    adcs r0, r5, #0
    str r0, [sp, #48]                   /* P[12] */
    adcs r0, r6, #0
    str r0, [sp, #52]                   /* P[13] */
    adcs r0, r7, #0
    str r0, [sp, #56]                   /* P[14] */
    adcs r0, r8, #0
    str r0, [sp, #60]                   /* P[15] */
    /* P += a.h[1, 3, 5, 7] times a.h[3] and every second half above. */
    ldrh r0, [r1, #2]                   /* a.h[1] */
    ldrh r2, [r1, #6]                   /* a.h[3] */
    ldrh r3, [r1, #10]                  /* a.h[5] */
    ldr r4, [sp, #8]                    /* P[2] */
    ldrh r5, [r1, #14]                  /* a.h[7] */
    ldr r6, [sp, #12]                   /* P[3] */
    ldrh.w r7, [r1, #18]                /* a.h[9] */
    ldr.w r8, [sp, #16]                 /* P[4] */
    ldrh.w r9, [r1, #22]                /* a.h[11] */
    ldr.w r10, [sp, #20]                /* P[5] */
    mul r11, r0, r2                     /* a.h[1] * a.h[3] */
    adds.w r4, r11, r4                  /* P[2] += column 2 */
    str.w r4, [sp, #8]                  /* P[2] */
    mul r11, r0, r3                     /* a.h[1] * a.h[5] */
    adcs r11, r11, #0                   /* column 3 */
    mul r12, r2, r3                     /* a.h[3] * a.h[5] */
    adds.w r4, r11, r6                  /* P[3] += column 3 */
    str.w r4, [sp, #12]                 /* P[3] */
    mul r11, r0, r5                     /* a.h[1] * a.h[7] */
    adcs.w r11, r12, r11                /* column 4 */
    mul r12, r2, r5                     /* a.h[3] * a.h[7] */
    adcs r12, r12, #0                   /* column 5 */
    mul lr, r3, r5                      /* a.h[5] * a.h[7] */
    adds.w r4, r11, r8                  /* P[4] += column 4 */
    str.w r4, [sp, #16]                 /* P[4] */
    mul r8, r0, r7                      /* a.h[1] * a.h[9] */
    adcs.w r8, r12, r8                  /* column 5 */
    mul r11, r2, r7                     /* a.h[3] * a.h[9] */
    adcs.w r11, lr, r11                 /* column 6 */
    mul r12, r3, r7                     /* a.h[5] * a.h[9] */
    adcs r12, r12, #0                   /* column 7 */
    mul lr, r5, r7                      /* a.h[7] * a.h[9] */
    adds.w r4, r8, r10                  /* P[5] += column 5 */
    str.w r4, [sp, #20]                 /* P[5] */
    mul r8, r0, r9                      /* a.h[1] * a.h[11] */
    adcs.w r8, r11, r8                  /* column 6 */
    mul r10, r2, r9                     /* a.h[3] * a.h[11] */
    adcs.w r10, r12, r10                /* column 7 */
    mul r11, r3, r9                     /* a.h[5] * a.h[11] */
    adcs.w r11, lr, r11                 /* column 8 */
    mul r9, r5, r9                      /* a.h[7] * a.h[11] */
    adcs r9, r9, #0                     /* column 9 */
    ldrh r4, [r1, #26]                  /* a.h[13] */
    ldr r6, [sp, #24]                   /* P[6] */
    ldrh.w r7, [r1, #30]                /* a.h[15] */
    ldr.w r12, [sp, #28]                /* P[7] */
    ldr.w lr, [sp, #32]                 /* P[8] */
    adds.w r6, r8, r6                   /* P[6] += column 6 */
    str.w r6, [sp, #24]                 /* P[6] */
    mul r8, r0, r4                      /* a.h[1] * a.h[13] */
    adcs.w r8, r10, r8                  /* column 7 */
    mul r10, r2, r4                     /* a.h[3] * a.h[13] */
    adcs.w r10, r11, r10                /* column 8 */
    mul r11, r3, r4                     /* a.h[5] * a.h[13] */
    adcs.w r9, r9, r11                  /* column 9 */
    mul r11, r5, r4                     /* a.h[7] * a.h[13] */
    adcs r11, r11, #0                   /* column 10 */
    adds.w r4, r8, r12                  /* P[7] += column 7 */
    str.w r4, [sp, #28]                 /* P[7] */
    mul r8, r0, r7                      /* a.h[1] * a.h[15] */
    adcs.w r8, r10, r8                  /* column 8 */
    mul r10, r2, r7                     /* a.h[3] * a.h[15] */
    adcs.w r9, r9, r10                  /* column 9 */
    mul r10, r3, r7                     /* a.h[5] * a.h[15] */
    adcs.w r10, r11, r10                /* column 10 */
    mul r11, r5, r7                     /* a.h[7] * a.h[15] */
    adcs r11, r11, #0                   /* column 11 */
    adds.w r0, r8, lr                   /* P[8] += column 8 */
    str r0, [sp, #32]                   /* P[8] */
    ldr r0, [sp, #36]                   /* P[9] */
    ldr r2, [sp, #40]                   /* P[10] */
    ldr r3, [sp, #44]                   /* P[11] */
    ldr r4, [sp, #48]                   /* P[12] */
    ldr r5, [sp, #52]                   /* P[13] */
    ldr r6, [sp, #56]                   /* P[14] */
    ldr r7, [sp, #60]                   /* P[15] */
    adcs.w r0, r9, r0                   /* P[9] += column 9 */
    str r0, [sp, #36]                   /* P[9] */
    adcs.w r0, r10, r2                  /* P[10] += column 10 */
    str r0, [sp, #40]                   /* P[10] */
    adcs.w r0, r11, r3                  /* P[11] += column 11 */
    str r0, [sp, #44]                   /* P[11] */
    adcs r0, r4, #0
    str r0, [sp, #48]                   /* P[12] */
    adcs r0, r5, #0
    str r0, [sp, #52]                   /* P[13] */
    adcs r0, r6, #0
    str r0, [sp, #56]                   /* P[14] */
    adcs r0, r7, #0
    str.w r0, [sp, #60]                 /* P[15] */
    /* P += a.h[8, 10, 12] times a.h[10] and every second half above. */
    ldrh r0, [r1, #16]                  /* a.h[8] */
    ldrh r2, [r1, #20]                  /* a.h[10] */
    ldrh r3, [r1, #24]                  /* a.h[12] */
    ldr r4, [sp, #36]                   /* P[9] */
    ldrh r5, [r1, #28]                  /* a.h[14] */
    ldr r6, [sp, #40]                   /* P[10] */
    ldr.w r7, [sp, #44]                 /* P[11] */
    ldr.w r8, [sp, #48]                 /* P[12] */
    ldr.w r9, [sp, #52]                 /* P[13] */
    ldr.w r10, [sp, #56]                /* P[14] */
    ldr.w r11, [sp, #60]                /* P[15] */
    mul r12, r0, r2                     /* a.h[8] * a.h[10] */
    adds.w r4, r12, r4                  /* P[9] += column 9 */
    str.w r4, [sp, #36]                 /* P[9] */
    mul r12, r0, r3                     /* a.h[8] * a.h[12] */
    adcs r12, r12, #0                   /* column 10 */
    mul lr, r2, r3                      /* a.h[10] * a.h[12] */
    adds.w r4, r12, r6                  /* P[10] += column 10 */
    str.w r4, [sp, #40]                 /* P[10] */
    mul r12, r0, r5                     /* a.h[8] * a.h[14] */
    adcs.w r12, lr, r12                 /* column 11 */
    mul lr, r2, r5                      /* a.h[10] * a.h[14] */
    adcs lr, lr, #0                     /* column 12 */
    mul r0, r3, r5                      /* a.h[12] * a.h[14] */
    adds.w r2, r12, r7                  /* P[11] += column 11 */
    str r2, [sp, #44]                   /* P[11] */
    adcs.w r2, lr, r8                   /* P[12] += column 12 */
    str r2, [sp, #48]                   /* P[12] */
    adcs.w r0, r0, r9                   /* P[13] += column 13 */
    str r0, [sp, #52]                   /* P[13] */
    adcs r0, r10, #0
    str r0, [sp, #56]                   /* P[14] */
    adcs r0, r11, #0
    str.w r0, [sp, #60]                 /* P[15] */
    /* P += a.h[9, 11, 13] times a.h[11] and every second half above. */
    ldrh r0, [r1, #18]                  /* a.h[9] */
    ldrh r2, [r1, #22]                  /* a.h[11] */
    ldrh r3, [r1, #26]                  /* a.h[13] */
    ldr r4, [sp, #40]                   /* P[10] */
    ldrh r5, [r1, #30]                  /* a.h[15] */
    ldr r6, [sp, #44]                   /* P[11] */
    ldr.w r7, [sp, #48]                 /* P[12] */
    ldr.w r8, [sp, #52]                 /* P[13] */
    ldr.w r9, [sp, #56]                 /* P[14] */
    ldr.w r10, [sp, #60]                /* P[15] */
    mul r11, r0, r2                     /* a.h[9] * a.h[11] */
    adds.w r4, r11, r4                  /* P[10] += column 10 */
    str.w r4, [sp, #40]                 /* P[10] */
    mul r11, r0, r3                     /* a.h[9] * a.h[13] */
    adcs r11, r11, #0                   /* column 11 */
    mul r12, r2, r3                     /* a.h[11] * a.h[13] */
    adds.w r4, r11, r6                  /* P[11] += column 11 */
    str.w r4, [sp, #44]                 /* P[11] */
    mul r11, r0, r5                     /* a.h[9] * a.h[15] */
    adcs.w r11, r12, r11                /* column 12 */
    mul r12, r2, r5                     /* a.h[11] * a.h[15] */
    adcs r12, r12, #0                   /* column 13 */
    mul lr, r3, r5                      /* a.h[13] * a.h[15] */
    adds.w r0, r11, r7                  /* P[12] += column 12 */
    str r0, [sp, #48]                   /* P[12] */
    adcs.w r0, r12, r8                  /* P[13] += column 13 */
    str r0, [sp, #52]                   /* P[13] */
    adcs.w r0, lr, r9                   /* P[14] += column 14 */
    str r0, [sp, #56]                   /* P[14] */
    adcs r0, r10, #0
    str r0, [sp, #60]                   /* P[15] */
    /* P = 2 P + the halves' squares. */
    ldrh r0, [r1, #0]                   /* a.h[0] */
    ldr r2, [sp, #0]                    /* P[0] */
    ldrh r3, [r1, #2]                   /* a.h[1] */
    ldr r4, [sp, #4]                    /* P[1] */
    ldrh r5, [r1, #4]                   /* a.h[2] */
    ldr r6, [sp, #8]                    /* P[2] */
    ldrh.w r7, [r1, #6]                 /* a.h[3] */
    ldr.w r8, [sp, #12]                 /* P[3] */
    ldrh.w r9, [r1, #8]                 /* a.h[4] */
    ldr.w r10, [sp, #16]                /* P[4] */
    ldrh.w r11, [r1, #10]               /* a.h[5] */
    ldr.w r12, [sp, #20]                /* P[5] */
    ldrh.w lr, [r1, #12]                /* a.h[6] */
    muls r0, r0, r0                     /* a.h[0]^2 */
    adds.w r0, r0, r2, lsl #1           /* plus 2 P[0] */
    str r0, [sp, #0]                    /* P[0] */
    mul r0, r3, r3                      /* a.h[1]^2 */
    add.w r0, r0, r2, lsr #31           /* plus the bit doubled out of the last word */
    adcs.w r0, r0, r4, lsl #1           /* plus 2 P[1] */
    str.w r0, [sp, #4]                  /* P[1] */
    mul r0, r5, r5                      /* a.h[2]^2 */
    add.w r0, r0, r4, lsr #31           /* plus the bit doubled out of the last word */
    adcs.w r0, r0, r6, lsl #1           /* plus 2 P[2] */
    str.w r0, [sp, #8]                  /* P[2] */
    mul r0, r7, r7                      /* a.h[3]^2 */
    add.w r0, r0, r6, lsr #31           /* plus the bit doubled out of the last word */
    adcs.w r0, r0, r8, lsl #1           /* plus 2 P[3] */
    str.w r0, [sp, #12]                 /* P[3] */
    mul r9, r9, r9                      /* a.h[4]^2 */
    add.w r8, r9, r8, lsr #31           /* plus the bit doubled out of the last word */
    adcs.w r0, r8, r10, lsl #1          /* plus 2 P[4] */
    str.w r0, [sp, #16]                 /* P[4] */
    mul r8, r11, r11                    /* a.h[5]^2 */
    add.w r8, r8, r10, lsr #31          /* plus the bit doubled out of the last word */
    adcs.w r0, r8, r12, lsl #1          /* plus 2 P[5] */
    str r0, [sp, #20]                   /* P[5] */
    ldr r0, [sp, #24]                   /* P[6] */
    ldrh r2, [r1, #14]                  /* a.h[7] */
    ldr r3, [sp, #28]                   /* P[7] */
    ldrh r4, [r1, #16]                  /* a.h[8] */
    ldr r5, [sp, #32]                   /* P[8] */
    ldrh r6, [r1, #18]                  /* a.h[9] */
    ldr r7, [sp, #36]                   /* P[9] */
    ldrh.w r8, [r1, #20]                /* a.h[10] */
    ldr.w r9, [sp, #40]                 /* P[10] */
    ldrh.w r10, [r1, #22]               /* a.h[11] */
    ldr.w r11, [sp, #44]                /* P[11] */
    mul lr, lr, lr                      /* a.h[6]^2 */
    add.w r12, lr, r12, lsr #31         /* plus the bit doubled out of the last word */
    adcs.w r12, r12, r0, lsl #1         /* plus 2 P[6] */
    str.w r12, [sp, #24]                /* P[6] */
    mul r12, r2, r2                     /* a.h[7]^2 */
    add.w r12, r12, r0, lsr #31         /* plus the bit doubled out of the last word */
    adcs.w r0, r12, r3, lsl #1          /* plus 2 P[7] */
    str.w r0, [sp, #28]                 /* P[7] */
    mul r12, r4, r4                     /* a.h[8]^2 */
    add.w r12, r12, r3, lsr #31         /* plus the bit doubled out of the last word */
    adcs.w r0, r12, r5, lsl #1          /* plus 2 P[8] */
    str.w r0, [sp, #32]                 /* P[8] */
    mul r12, r6, r6                     /* a.h[9]^2 */
    add.w r12, r12, r5, lsr #31         /* plus the bit doubled out of the last word */
    adcs.w r0, r12, r7, lsl #1          /* plus 2 P[9] */
    str.w r0, [sp, #36]                 /* P[9] */
    mul r8, r8, r8                      /* a.h[10]^2 */
    add.w r8, r8, r7, lsr #31           /* plus the bit doubled out of the last word */
    adcs.w r0, r8, r9, lsl #1           /* plus 2 P[10] */
    str.w r0, [sp, #40]                 /* P[10] */
    mul r8, r10, r10                    /* a.h[11]^2 */
    add.w r8, r8, r9, lsr #31           /* plus the bit doubled out of the last word */
    adcs.w r0, r8, r11, lsl #1          /* plus 2 P[11] */
    str r0, [sp, #44]                   /* P[11] */
    ldrh r0, [r1, #24]                  /* a.h[12] */
    ldr r2, [sp, #48]                   /* P[12] */
    ldrh r3, [r1, #26]                  /* a.h[13] */
    ldr r4, [sp, #52]                   /* P[13] */
    ldrh r5, [r1, #28]                  /* a.h[14] */
    ldr r6, [sp, #56]                   /* P[14] */
    ldrh r7, [r1, #30]                  /* a.h[15] */
    ldr.w r8, [sp, #60]                 /* P[15] */
    mul r9, r0, r0                      /* a.h[12]^2 */
    add.w r9, r9, r11, lsr #31          /* plus the bit doubled out of the last word */
    adcs.w r0, r9, r2, lsl #1           /* plus 2 P[12] */
    str.w r0, [sp, #48]                 /* P[12] */
    mul r9, r3, r3                      /* a.h[13]^2 */
    add.w r9, r9, r2, lsr #31           /* plus the bit doubled out of the last word */
    adcs.w r0, r9, r4, lsl #1           /* plus 2 P[13] */
    str.w r0, [sp, #52]                 /* P[13] */
    mul r9, r5, r5                      /* a.h[14]^2 */
    add.w r9, r9, r4, lsr #31           /* plus the bit doubled out of the last word */
    adcs.w r0, r9, r6, lsl #1           /* plus 2 P[14] */
    str.w r0, [sp, #56]                 /* P[14] */
    mul r9, r7, r7                      /* a.h[15]^2 */
    add.w r9, r9, r6, lsr #31           /* plus the bit doubled out of the last word */
    adcs.w r0, r9, r8, lsl #1           /* plus 2 P[15] */
    str.w r0, [sp, #60]                 /* P[15] */
    ldr.w r0, [sp, #68]                 /* out */
    /* out = P[0 to 7] + 38 H. */
    mov.w r8, #38                       /* factor */
    ldrh.w r1, [sp, #60]                /* H.h[14] */
    ldrh.w r2, [sp, #62]                /* H.h[15] */
    ldr r3, [sp, #28]                   /* P[7] */
    ldrh.w r4, [sp, #32]                /* H.h[0] */
    ldrh.w r5, [sp, #34]                /* H.h[1] */
    ldr r6, [sp, #0]                    /* P[0] */
    ldrh.w r7, [sp, #36]                /* H.h[2] */
    ldrh.w r9, [sp, #38]                /* H.h[3] */
    ldr.w r10, [sp, #4]                 /* P[1] */
    ldrh.w r11, [sp, #40]               /* H.h[4] */
    ldrh.w r12, [sp, #42]               /* H.h[5] */
    mul lr, r1, r8
    mul r1, r2, r8
    add.w r1, r1, lr, lsr #16           /* plus the spill */
    bfi lr, r1, #16, #16                /* the pieces of factor * H[7], joined */
    lsr.w r1, r1, #16
    adds.w lr, lr, r3                   /* top = that + P[7] */
    adc r1, r1, #0                      /* bits 256 and up */
    lsl.w r1, r1, #1
    orr.w r1, r1, lr, lsr #31           /* k = bits 255 and up */
    bic.w lr, lr, #0x80000000           /* top, without bit 255 */
    add.w r2, r1, r1, lsl #1
    add.w r1, r2, r1, lsl #4            /* 19 k */
    mul r2, r4, r8
    add.w r1, r2, r1                    /* plus the spill */
    mul r2, r5, r8
    add.w r2, r2, r1, lsr #16           /* plus the spill */
    bfi r1, r2, #16, #16                /* the pieces of factor * H[0], joined */
    adds r1, r1, r6                     /* plus P[0] */
    str r1, [r0, #0]                    /* out[0] */
    mul r1, r7, r8
    add.w r1, r1, r2, lsr #16           /* plus the spill */
    mul r9, r9, r8
    add.w r9, r9, r1, lsr #16           /* plus the spill */
    bfi r1, r9, #16, #16                /* the pieces of factor * H[1], joined */
    adcs.w r1, r1, r10                  /* plus P[1] */
    str.w r1, [r0, #4]                  /* out[1] */
    mul r10, r11, r8
    add.w r9, r10, r9, lsr #16          /* plus the spill */
    mul r10, r12, r8
    add.w r10, r10, r9, lsr #16         /* plus the spill */
    bfi r9, r10, #16, #16               /* the pieces of factor * H[2], joined */
    ldr r1, [sp, #8]                    /* P[2] */
    ldrh.w r2, [sp, #44]                /* H.h[6] */
    ldrh.w r3, [sp, #46]                /* H.h[7] */
    ldr r4, [sp, #12]                   /* P[3] */
    ldrh.w r5, [sp, #48]                /* H.h[8] */
    ldrh.w r6, [sp, #50]                /* H.h[9] */
    ldr.w r7, [sp, #16]                 /* P[4] */
    ldrh.w r11, [sp, #52]               /* H.h[10] */
    ldrh.w r12, [sp, #54]               /* H.h[11] */
    adcs.w r1, r9, r1                   /* plus P[2] */
    str.w r1, [r0, #8]                  /* out[2] */
    mul r9, r2, r8
    add.w r9, r9, r10, lsr #16          /* plus the spill */
    mul r10, r3, r8
    add.w r10, r10, r9, lsr #16         /* plus the spill */
    bfi r9, r10, #16, #16               /* the pieces of factor * H[3], joined */
    adcs.w r1, r9, r4                   /* plus P[3] */
    str.w r1, [r0, #12]                 /* out[3] */
    mul r9, r5, r8
    add.w r9, r9, r10, lsr #16          /* plus the spill */
    mul r10, r6, r8
    add.w r10, r10, r9, lsr #16         /* plus the spill */
    bfi r9, r10, #16, #16               /* the pieces of factor * H[4], joined */
    adcs.w r1, r9, r7                   /* plus P[4] */
    str.w r1, [r0, #16]                 /* out[4] */
    mul r9, r11, r8
    add.w r9, r9, r10, lsr #16          /* plus the spill */
    mul r10, r12, r8
    add.w r10, r10, r9, lsr #16         /* plus the spill */
    bfi r9, r10, #16, #16               /* the pieces of factor * H[5], joined */
    ldr r1, [sp, #20]                   /* P[5] */
    ldrh.w r2, [sp, #56]                /* H.h[12] */
    ldrh.w r3, [sp, #58]                /* H.h[13] */
    ldr r4, [sp, #24]                   /* P[6] */
    adcs.w r1, r9, r1                   /* plus P[5] */
    str.w r1, [r0, #20]                 /* out[5] */
    mul r9, r2, r8
    add.w r9, r9, r10, lsr #16          /* plus the spill */
    mul r8, r3, r8
    add.w r8, r8, r9, lsr #16           /* plus the spill */
    bfi r9, r8, #16, #16                /* the pieces of factor * H[6], joined */
    adcs.w r1, r9, r4                   /* plus P[6] */
    str r1, [r0, #24]                   /* out[6] */
    adc r1, lr, r8, lsr #16             /* top + the spill and the carry */
    str r1, [r0, #28]                   /* out[7] */
    add sp, #72
    .cfi_adjust_cfa_offset -72
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_square

#endif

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
/* Two chains of borrows.
 * Arguments:  r0 = out, r1 = a, r2 = b.
 * Destroys r3, r12, lr and the flags. Saves r4-r11. 36 bytes of stack. */
function pqm_field_subtract
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    /* out = a - b + k p, for the k that sets bit 255 before 19 k is taken off. */
    ldr r3, [r1, #0]                    /* a[0] */
    ldr r4, [r2, #0]                    /* b[0] */
    ldr r5, [r1, #4]                    /* a[1] */
    ldr r6, [r2, #4]                    /* b[1] */
    ldr.w r7, [r1, #8]                  /* a[2] */
    ldr.w r8, [r2, #8]                  /* b[2] */
    ldr.w r9, [r1, #12]                 /* a[3] */
    ldr.w r10, [r2, #12]                /* b[3] */
    ldr.w r11, [r1, #16]                /* a[4] */
    ldr.w r12, [r2, #16]                /* b[4] */
    ldr.w lr, [r1, #20]                 /* a[5] */
    subs.w r3, r3, r4                   /* a[0] - b[0] */
    sbcs.w r4, r5, r6                   /* a[1] - b[1] */
    sbcs.w r8, r7, r8                   /* a[2] - b[2] */
    sbcs.w r9, r9, r10                  /* a[3] - b[3] */
    sbcs.w r10, r11, r12                /* a[4] - b[4] */
    ldr r5, [r2, #20]                   /* b[5] */
    ldr r6, [r1, #24]                   /* a[6] */
    ldr.w r7, [r2, #24]                 /* b[6] */
    ldr.w r11, [r1, #28]                /* a[7] */
    ldr.w r12, [r2, #28]                /* b[7] */
    sbcs.w lr, lr, r5                   /* a[5] - b[5] */
    sbcs.w r5, r6, r7                   /* a[6] - b[6] */
    sbcs.w r11, r11, r12                /* a[7] - b[7] */
    sbc.w r12, r11, r11                 /* -borrow */
    mvn.w r6, r11, lsr #31
    sub.w r12, r6, r12, lsl #1
    add.w r12, r12, #2                  /* k = 1 + 2 borrow - bit 255 */
    orr.w r11, r11, #0x80000000         /* plus k 2^255 */
    add.w r6, r12, r12, lsl #1
    add.w r12, r6, r12, lsl #4          /* 19 k */
    subs.w r3, r3, r12
    str r3, [r0, #0]                    /* out[0] */
    sbcs r3, r4, #0
    str r3, [r0, #4]                    /* out[1] */
    sbcs r3, r8, #0
    str r3, [r0, #8]                    /* out[2] */
    sbcs r3, r9, #0
    str r3, [r0, #12]                   /* out[3] */
    sbcs r3, r10, #0
    str r3, [r0, #16]                   /* out[4] */
    sbcs r3, lr, #0
    str r3, [r0, #20]                   /* out[5] */
    sbcs r3, r5, #0
    str r3, [r0, #24]                   /* out[6] */
    sbcs r3, r11, #0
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
/* The sum waits on the stack for the difference.
 * Arguments:  r0 = a, r1 = b.
 * Destroys r2-r3, r12, lr and the flags. Saves r4-r11. 68 bytes of stack. */
function pqm_field_butterfly
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    sub.w sp, sp, #32
    .cfi_adjust_cfa_offset 32
    /* sum = a + b, less p for each 2^255 that it has. */
    ldr r2, [r0, #0]                    /* a[0] */
    ldr r3, [r1, #0]                    /* b[0] */
    ldr r4, [r0, #4]                    /* a[1] */
    ldr r5, [r1, #4]                    /* b[1] */
    ldr r6, [r0, #8]                    /* a[2] */
    ldr r7, [r1, #8]                    /* b[2] */
    ldr.w r8, [r0, #12]                 /* a[3] */
    ldr.w r9, [r1, #12]                 /* b[3] */
    ldr.w r10, [r0, #16]                /* a[4] */
    ldr.w r11, [r1, #16]                /* b[4] */
    ldr.w r12, [r0, #20]                /* a[5] */
    ldr.w lr, [r1, #20]                 /* b[5] */
    adds r3, r2, r3                     /* a[0] + b[0] */
    adcs.w r5, r4, r5                   /* a[1] + b[1] */
    adcs r6, r7                         /* a[2] + b[2] */
    adcs.w r8, r8, r9                   /* a[3] + b[3] */
    adcs.w r9, r10, r11                 /* a[4] + b[4] */
    adcs.w r10, r12, lr                 /* a[5] + b[5] */
    ldr.w r7, [r0, #24]                 /* a[6] */
    ldr.w r11, [r1, #24]                /* b[6] */
    ldr.w r12, [r0, #28]                /* a[7] */
    ldr.w lr, [r1, #28]                 /* b[7] */
    adcs.w r11, r7, r11                 /* a[6] + b[6] */
    adcs.w r12, r12, lr                 /* a[7] + b[7] */
    mov.w lr, #0
    adcs lr, lr, #0                     /* bit 256 */
    lsl.w lr, lr, #1
    orr.w lr, lr, r12, lsr #31          /* k = bits 255 and up */
    bic.w r12, r12, #0x80000000         /* top, without bit 255 */
    add.w r7, lr, lr, lsl #1
    add.w lr, r7, lr, lsl #4            /* 19 k */
    adds.w r3, r3, lr
    adcs r5, r5, #0
    adcs r6, r6, #0
    str r6, [sp, #8]                    /* sum[2] */
    adcs r6, r8, #0
    str r6, [sp, #12]                   /* sum[3] */
    adcs r6, r9, #0
    str r6, [sp, #16]                   /* sum[4] */
    adcs r6, r10, #0
    str r6, [sp, #20]                   /* sum[5] */
    adcs r6, r11, #0
    str r6, [sp, #24]                   /* sum[6] */
    adcs r6, r12, #0
    str r6, [sp, #28]                   /* sum[7] */
    /* b = a - b + k p, for the k that sets bit 255 before 19 k is taken off. */
    ldr r6, [r1, #0]                    /* b[0] */
    ldr r7, [r1, #4]                    /* b[1] */
    ldr.w r8, [r0, #8]                  /* a[2] */
    ldr.w r9, [r1, #8]                  /* b[2] */
    ldr.w r10, [r0, #12]                /* a[3] */
    ldr.w r11, [r1, #12]                /* b[3] */
    ldr.w r12, [r0, #16]                /* a[4] */
    ldr.w lr, [r1, #16]                 /* b[4] */
    subs r2, r2, r6                     /* a[0] - b[0] */
    sbcs r4, r7                         /* a[1] - b[1] */
    sbcs.w r8, r8, r9                   /* a[2] - b[2] */
    sbcs.w r9, r10, r11                 /* a[3] - b[3] */
    sbcs.w r10, r12, lr                 /* a[4] - b[4] */
    ldr r6, [r0, #20]                   /* a[5] */
    ldr r7, [r1, #20]                   /* b[5] */
    ldr.w r11, [r0, #24]                /* a[6] */
    ldr.w r12, [r1, #24]                /* b[6] */
    ldr.w lr, [r0, #28]                 /* a[7] */
    sbcs r6, r7                         /* a[5] - b[5] */
    sbcs.w r11, r11, r12                /* a[6] - b[6] */
    ldr r7, [r1, #28]                   /* b[7] */
    sbcs.w r12, lr, r7                  /* a[7] - b[7] */
    sbc.w lr, r12, r12                  /* -borrow */
    mvn.w r7, r12, lsr #31
    sub.w lr, r7, lr, lsl #1
    add.w lr, lr, #2                    /* k = 1 + 2 borrow - bit 255 */
    orr.w r12, r12, #0x80000000         /* plus k 2^255 */
    add.w r7, lr, lr, lsl #1
    add.w lr, r7, lr, lsl #4            /* 19 k */
    subs.w r2, r2, lr
    str r2, [r1, #0]                    /* b[0] */
    sbcs r2, r4, #0
    str r2, [r1, #4]                    /* b[1] */
    sbcs r2, r8, #0
    str r2, [r1, #8]                    /* b[2] */
    sbcs r2, r9, #0
    str r2, [r1, #12]                   /* b[3] */
    sbcs r2, r10, #0
    str r2, [r1, #16]                   /* b[4] */
    sbcs r2, r6, #0
    str r2, [r1, #20]                   /* b[5] */
    sbcs r2, r11, #0
    str r2, [r1, #24]                   /* b[6] */
    sbcs r2, r12, #0
    str r2, [r1, #28]                   /* b[7] */
    str r3, [r0, #0]                    /* a[0] */
    str r5, [r0, #4]                    /* a[1] */
    ldr r2, [sp, #8]                    /* sum[2] */
    ldr r3, [sp, #12]                   /* sum[3] */
    ldr r4, [sp, #16]                   /* sum[4] */
    ldr r5, [sp, #20]                   /* sum[5] */
    ldr r6, [sp, #24]                   /* sum[6] */
    ldr r7, [sp, #28]                   /* sum[7] */
    str r2, [r0, #8]                    /* a[2] */
    str r3, [r0, #12]                   /* a[3] */
    str r4, [r0, #16]                   /* a[4] */
    str r5, [r0, #20]                   /* a[5] */
    str r6, [r0, #24]                   /* a[6] */
    str r7, [r0, #28]                   /* a[7] */
    add sp, #32
    .cfi_adjust_cfa_offset -32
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
/* As the reduction, with three pieces to a word.
 * Arguments:  r0 = out, r1 = a, r2 = b, r3 = factor.
 * Destroys the flags. Saves r4-r10. 32 bytes of stack. */
function pqm_field_add_multiple
    push.w {r4, r5, r6, r7, r8, r9, r10, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, lr
    mov r8, r3                          /* factor */
    ldr r4, [r2, #28]                   /* b[7] */
    ldr r5, [r1, #28]                   /* a[7] */
    ldr r6, [r2, #0]                    /* b[0] */
    ldr.w r7, [r1, #0]                  /* a[0] */
    ubfx r9, r4, #0, #11
    ubfx r10, r4, #11, #11
    ubfx r4, r4, #22, #10
    mul r9, r9, r8
    mul r10, r10, r8
    add.w r10, r10, r9, lsr #11         /* plus the spill */
    mul r4, r4, r8
    add.w r4, r4, r10, lsr #11          /* plus the spill */
    bfi r9, r10, #11, #11               /* the pieces of factor * b[7], joined */
    bfi r9, r4, #22, #10                /* the pieces of factor * b[7], joined */
    lsr.w r10, r4, #10
    adds.w r9, r9, r5                   /* top = that + a[7] */
    adc r10, r10, #0                    /* bits 256 and up */
    lsl.w r10, r10, #1
    orr.w r10, r10, r9, lsr #31         /* k = bits 255 and up */
    bic.w r9, r9, #0x80000000           /* top, without bit 255 */
    add.w r4, r10, r10, lsl #1
    add.w r10, r4, r10, lsl #4          /* 19 k */
    ubfx r4, r6, #0, #11
    ubfx r5, r6, #11, #11
    ubfx r6, r6, #22, #10
    mul r4, r4, r8
    add.w r10, r4, r10                  /* plus the spill */
    mul r4, r5, r8
    add.w r4, r4, r10, lsr #11          /* plus the spill */
    mul r5, r6, r8
    add.w r5, r5, r4, lsr #11           /* plus the spill */
    bfi r10, r4, #11, #11               /* the pieces of factor * b[0], joined */
    bfi r10, r5, #22, #10               /* the pieces of factor * b[0], joined */
    adds.w r4, r10, r7                  /* plus a[0] */
    str r4, [r0, #0]                    /* out[0] */
    ldr r4, [r2, #4]                    /* b[1] */
    ldr.w r6, [r1, #4]                  /* a[1] */
    ubfx r10, r4, #0, #11
    ubfx r7, r4, #11, #11
    ubfx r4, r4, #22, #10
    mul r10, r10, r8
    add.w r10, r10, r5, lsr #10         /* plus the spill */
    mul r5, r7, r8
    add.w r5, r5, r10, lsr #11          /* plus the spill */
    mul r4, r4, r8
    add.w r4, r4, r5, lsr #11           /* plus the spill */
    bfi r10, r5, #11, #11               /* the pieces of factor * b[1], joined */
    bfi r10, r4, #22, #10               /* the pieces of factor * b[1], joined */
    adcs.w r5, r10, r6                  /* plus a[1] */
    str r5, [r0, #4]                    /* out[1] */
    ldr r5, [r2, #8]                    /* b[2] */
    ldr.w r6, [r1, #8]                  /* a[2] */
    ubfx r10, r5, #0, #11
    ubfx r7, r5, #11, #11
    ubfx r5, r5, #22, #10
    mul r10, r10, r8
    add.w r10, r10, r4, lsr #10         /* plus the spill */
    mul r4, r7, r8
    add.w r4, r4, r10, lsr #11          /* plus the spill */
    mul r5, r5, r8
    add.w r5, r5, r4, lsr #11           /* plus the spill */
    bfi r10, r4, #11, #11               /* the pieces of factor * b[2], joined */
    bfi r10, r5, #22, #10               /* the pieces of factor * b[2], joined */
    adcs.w r4, r10, r6                  /* plus a[2] */
    str r4, [r0, #8]                    /* out[2] */
    ldr r4, [r2, #12]                   /* b[3] */
    ldr.w r6, [r1, #12]                 /* a[3] */
    ubfx r10, r4, #0, #11
    ubfx r7, r4, #11, #11
    ubfx r4, r4, #22, #10
    mul r10, r10, r8
    add.w r10, r10, r5, lsr #10         /* plus the spill */
    mul r5, r7, r8
    add.w r5, r5, r10, lsr #11          /* plus the spill */
    mul r4, r4, r8
    add.w r4, r4, r5, lsr #11           /* plus the spill */
    bfi r10, r5, #11, #11               /* the pieces of factor * b[3], joined */
    bfi r10, r4, #22, #10               /* the pieces of factor * b[3], joined */
    adcs.w r5, r10, r6                  /* plus a[3] */
    str r5, [r0, #12]                   /* out[3] */
    ldr r5, [r2, #16]                   /* b[4] */
    ldr.w r6, [r1, #16]                 /* a[4] */
    ubfx r10, r5, #0, #11
    ubfx r7, r5, #11, #11
    ubfx r5, r5, #22, #10
    mul r10, r10, r8
    add.w r10, r10, r4, lsr #10         /* plus the spill */
    mul r4, r7, r8
    add.w r4, r4, r10, lsr #11          /* plus the spill */
    mul r5, r5, r8
    add.w r5, r5, r4, lsr #11           /* plus the spill */
    bfi r10, r4, #11, #11               /* the pieces of factor * b[4], joined */
    bfi r10, r5, #22, #10               /* the pieces of factor * b[4], joined */
    adcs.w r4, r10, r6                  /* plus a[4] */
    str r4, [r0, #16]                   /* out[4] */
    ldr r4, [r2, #20]                   /* b[5] */
    ldr.w r6, [r1, #20]                 /* a[5] */
    ubfx r10, r4, #0, #11
    ubfx r7, r4, #11, #11
    ubfx r4, r4, #22, #10
    mul r10, r10, r8
    add.w r10, r10, r5, lsr #10         /* plus the spill */
    mul r5, r7, r8
    add.w r5, r5, r10, lsr #11          /* plus the spill */
    mul r4, r4, r8
    add.w r4, r4, r5, lsr #11           /* plus the spill */
    bfi r10, r5, #11, #11               /* the pieces of factor * b[5], joined */
    bfi r10, r4, #22, #10               /* the pieces of factor * b[5], joined */
    adcs.w r5, r10, r6                  /* plus a[5] */
    str r5, [r0, #20]                   /* out[5] */
    ldr r5, [r2, #24]                   /* b[6] */
    ldr.w r6, [r1, #24]                 /* a[6] */
    ubfx r10, r5, #0, #11
    ubfx r7, r5, #11, #11
    ubfx r5, r5, #22, #10
    mul r10, r10, r8
    add.w r10, r10, r4, lsr #10         /* plus the spill */
    mul r4, r7, r8
    add.w r4, r4, r10, lsr #11          /* plus the spill */
    mul r8, r5, r8
    add.w r8, r8, r4, lsr #11           /* plus the spill */
    bfi r10, r4, #11, #11               /* the pieces of factor * b[6], joined */
    bfi r10, r8, #22, #10               /* the pieces of factor * b[6], joined */
    adcs.w r4, r10, r6                  /* plus a[6] */
    str r4, [r0, #24]                   /* out[6] */
    adc r4, r9, r8, lsr #10             /* top + the spill and the carry */
    str r4, [r0, #28]                   /* out[7] */
    pop {r4, r5, r6, r7, r8, r9, r10, pc}
end pqm_field_add_multiple

/* The contract, from the table:
 * void pqm_field_swap_if(pqm_field *a, pqm_field *b, unsigned flag)
 * RFC 7748's cswap: swaps a and b if `flag` is 1.
 * In:      0 <= flag <= 1
 * Memory:  reads a, b; writes a, b
 *          what it writes overlaps no other argument
 * Secret:  a, b, flag
 * Twin:    src/arch/portable/field.c */
/* Every word is loaded and stored, whatever the flag.
 * Arguments:  r0 = a, r1 = b, r2 = flag.
 * Destroys r3 and the flags. Saves r4-r6. 16 bytes of stack. */
function pqm_field_swap_if
    push.w {r4, r5, r6, lr}
    cfi_pushed r4, r5, r6, lr
    rsb r3, r2, #0                      /* all ones, if flag is 1 */
    ldr r4, [r0, #0]                    /* a[0] */
    ldr r5, [r1, #0]                    /* b[0] */
    eor.w r6, r4, r5
    and.w r6, r6, r3                    /* where they differ, if so */
    eor.w r4, r4, r6
    str r4, [r0, #0]                    /* a[0] */
    eor.w r4, r5, r6
    str r4, [r1, #0]                    /* b[0] */
    ldr r4, [r0, #4]                    /* a[1] */
    ldr r5, [r1, #4]                    /* b[1] */
    eor.w r6, r4, r5
    and.w r6, r6, r3                    /* where they differ, if so */
    eor.w r4, r4, r6
    str r4, [r0, #4]                    /* a[1] */
    eor.w r4, r5, r6
    str r4, [r1, #4]                    /* b[1] */
    ldr r4, [r0, #8]                    /* a[2] */
    ldr r5, [r1, #8]                    /* b[2] */
    eor.w r6, r4, r5
    and.w r6, r6, r3                    /* where they differ, if so */
    eor.w r4, r4, r6
    str r4, [r0, #8]                    /* a[2] */
    eor.w r4, r5, r6
    str r4, [r1, #8]                    /* b[2] */
    ldr r4, [r0, #12]                   /* a[3] */
    ldr r5, [r1, #12]                   /* b[3] */
    eor.w r6, r4, r5
    and.w r6, r6, r3                    /* where they differ, if so */
    eor.w r4, r4, r6
    str r4, [r0, #12]                   /* a[3] */
    eor.w r4, r5, r6
    str r4, [r1, #12]                   /* b[3] */
    ldr r4, [r0, #16]                   /* a[4] */
    ldr r5, [r1, #16]                   /* b[4] */
    eor.w r6, r4, r5
    and.w r6, r6, r3                    /* where they differ, if so */
    eor.w r4, r4, r6
    str r4, [r0, #16]                   /* a[4] */
    eor.w r4, r5, r6
    str r4, [r1, #16]                   /* b[4] */
    ldr r4, [r0, #20]                   /* a[5] */
    ldr r5, [r1, #20]                   /* b[5] */
    eor.w r6, r4, r5
    and.w r6, r6, r3                    /* where they differ, if so */
    eor.w r4, r4, r6
    str r4, [r0, #20]                   /* a[5] */
    eor.w r4, r5, r6
    str r4, [r1, #20]                   /* b[5] */
    ldr r4, [r0, #24]                   /* a[6] */
    ldr r5, [r1, #24]                   /* b[6] */
    eor.w r6, r4, r5
    and.w r6, r6, r3                    /* where they differ, if so */
    eor.w r4, r4, r6
    str r4, [r0, #24]                   /* a[6] */
    eor.w r4, r5, r6
    str r4, [r1, #24]                   /* b[6] */
    ldr r4, [r0, #28]                   /* a[7] */
    ldr r5, [r1, #28]                   /* b[7] */
    eor.w r6, r4, r5
    and.w r3, r6, r3                    /* where they differ, if so */
    eor.w r4, r4, r3
    str r4, [r0, #28]                   /* a[7] */
    eor.w r3, r5, r3
    str r3, [r1, #28]                   /* b[7] */
    pop {r4, r5, r6, pc}
end pqm_field_swap_if

/* The contract, from the table:
 * void pqm_field_look_up(pqm_field *out, const PQM_FLASH pqm_field *table, unsigned index)
 * out = table[index], by reading all eight.
 * In:      0 <= index <= 7
 * Memory:  reads table; writes out
 *          what it writes overlaps no other argument
 * Secret:  out, index
 * Twin:    src/arch/portable/field.c */
/* r4 to r11 gather the OR of every entry under a mask. r2 counts down from the index, and is 0
 * at its entry.
 * Arguments:  r0 = out, r1 = table, r2 = index.
 * Destroys r1-r3, r12, lr and the flags. Saves r4-r11. 40 bytes of stack. */
function pqm_field_look_up
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    sub.w sp, sp, #4
    .cfi_adjust_cfa_offset 4
    add.w r3, r1, #256
    str r3, [sp]
    mov.w r4, #0
    mov.w r5, #0
    mov.w r6, #0
    mov.w r7, #0
    mov.w r8, #0
    mov.w r9, #0
    mov.w r10, #0
    mov.w r11, #0
    .balign 4
1:
    cmp.w r2, #1
    sbc.w r3, r3, r3                    /* all ones, if this is the entry */
    ldm r1!, {r12, lr}
    and.w r12, r12, r3
    and.w lr, lr, r3
    orr.w r4, r4, r12
    orr.w r5, r5, lr
    ldm r1!, {r12, lr}
    and.w r12, r12, r3
    and.w lr, lr, r3
    orr.w r6, r6, r12
    orr.w r7, r7, lr
    ldm r1!, {r12, lr}
    and.w r12, r12, r3
    and.w lr, lr, r3
    orr.w r8, r8, r12
    orr.w r9, r9, lr
    ldm r1!, {r12, lr}
    and.w r12, r12, r3
    and.w lr, lr, r3
    orr.w r10, r10, r12
    orr.w r11, r11, lr
    subs r2, #1
    ldr r3, [sp]                        /* the table's end */
    cmp r1, r3
    bne 1b
    stm r0, {r4, r5, r6, r7, r8, r9, r10, r11}
    add sp, #4
    .cfi_adjust_cfa_offset -4
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_look_up

#endif
