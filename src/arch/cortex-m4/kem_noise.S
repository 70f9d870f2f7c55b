/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/cortex_m4/kem_noise.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-KEM's noise: SamplePolyCBD, FIPS 203 Algorithm 8, added to a polynomial.
 *
 * Coefficient i gains x[i] - y[i], each a count of eta bits (lines 3 to 5). Both samplers add up
 * neighbouring bits across a whole word, and then take the differences several at a time with
 * the SIMD instructions. The notes number coefficients from the start of a loop's turn. */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

/* The contract, from the table:
 * void pqm_kem_add_cbd2(int16_t c[256], pqm_sponge *prf)
 * FIPS 203 Algorithm 8 with eta = 2 on the first 128 bytes of prf, added to c. It leaves prf fit
 * only to be wiped.
 * In:      |c[i]| <= 27000 (INTT_OUT)
 *          prf is a SHAKE256 fresh from pqm_sponge_init_seeded
 * Out:     c[i] moves by at most 2
 * Memory:  reads c, prf; writes c, prf
 *          what it writes overlaps no other argument
 * Secret:  c, prf
 * Twin:    src/arch/portable/kem_sample.c */
/* The counts come straight from the sponge's interleaved lanes (see keccak_permute.S), which are
 * never turned into bytes. A turn takes one lane, for 16 coefficients:
 *
 *   bit of the lane     4i         4i + 1     4i + 2       4i + 3
 *   is bit              2i of even 2i of odd  2i+1 of even 2i+1 of odd
 *   and counts towards  x[i]       x[i]       y[i]         y[i]
 *
 * In the loop, r0 moves along c, r1 along the lanes and r2 along their frames. r5 counts the
 * lanes.
 * Arguments:  r0 = c, r1 = prf, which starts with its lanes.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 40 bytes of stack, besides those of what
 * it calls. */
function pqm_kem_add_cbd2
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r3, r4, r5, r6, r7, r8, r9, r10, r11, lr
    /* One permutation gives all 128 bytes of the PRF's output. */
    mov r4, r0
    mov r5, r1
    mov r0, r1
    bl pqm_keccak_permute
    mov r0, r4
    mov r1, r5
    movs r5, #16
    address r2, pqm_keccak_frames
    mov.w r3, #0x55555555               /* every second bit */
    mov.w r4, #0x03030303               /* each byte's low two bits */
    .balign 4
1:
    ldr.w r6, [r1, #0]                  /* the even word */
    ldrb.w r7, [r2, #2]                 /* its rotation */
    ldr.w r8, [r1, #4]                  /* the odd word */
    ldrb.w r9, [r2, #3]                 /* its rotation */
    ldr.w r10, [r0, #0]                 /* c[0, 1] */
    ldr.w r11, [r0, #8]                 /* c[4, 5] */
    ldr.w r12, [r0, #16]                /* c[8, 9] */
    ror.w lr, r6, r7                    /* even, out of its frame */
    ror.w r8, r8, r9                    /* odd, out of its frame */
    and.w r9, r3, lr                    /* even's share of x */
    and.w r6, r3, r8                    /* odd's share of x */
    add r9, r6                          /* x[0 to 15], two bits each */
    and.w lr, r3, lr, lsr #1            /* even's share of y */
    and.w r8, r3, r8, lsr #1            /* odd's share of y */
    add r8, lr                          /* y[0 to 15], two bits each */
    and.w lr, r4, r9                    /* x[0, 4, 8, 12] */
    and.w r6, r4, r8                    /* y[0, 4, 8, 12] */
    ssub8 lr, lr, r6                    /* x - y, in signed bytes */
    and.w r6, r4, r9, lsr #2            /* x[1, 5, 9, 13] */
    and.w r7, r4, r8, lsr #2            /* y[1, 5, 9, 13] */
    ssub8 r6, r6, r7                    /* x - y, in signed bytes */
    pkhbt r7, lr, r6, lsl #16           /* those for 0, 4, 1, 5 */
    sxtab16 r10, r10, r7                /* c[0, 1] += x - y */
    sxtab16 r7, r11, r7, ror #8         /* c[4, 5] += x - y */
    pkhtb r11, r6, lr, asr #16          /* those for 8, 12, 9, 13 */
    sxtab16 r6, r12, r11                /* c[8, 9] += x - y */
    ldr.w r12, [r0, #24]                /* c[12, 13] */
    ldr.w lr, [r0, #4]                  /* c[2, 3] */
    str.w r10, [r0, #0]                 /* c[0, 1] */
    sxtab16 r10, r12, r11, ror #8       /* c[12, 13] += x - y */
    and.w r11, r4, r9, lsr #4           /* x[2, 6, 10, 14] */
    and.w r12, r4, r8, lsr #4           /* y[2, 6, 10, 14] */
    ssub8 r11, r11, r12                 /* x - y, in signed bytes */
    and.w r9, r4, r9, lsr #6            /* x[3, 7, 11, 15] */
    and.w r8, r4, r8, lsr #6            /* y[3, 7, 11, 15] */
    ssub8 r8, r9, r8                    /* x - y, in signed bytes */
    pkhbt r9, r11, r8, lsl #16          /* those for 2, 6, 3, 7 */
    sxtab16 r12, lr, r9                 /* c[2, 3] += x - y */
    ldr.w lr, [r0, #12]                 /* c[6, 7] */
    str.w r7, [r0, #8]                  /* c[4, 5] */
    sxtab16 r7, lr, r9, ror #8          /* c[6, 7] += x - y */
    pkhtb r8, r8, r11, asr #16          /* those for 10, 14, 11, 15 */
    ldr.w r9, [r0, #20]                 /* c[10, 11] */
    ldr.w r11, [r0, #28]                /* c[14, 15] */
    str.w r6, [r0, #16]                 /* c[8, 9] */
    sxtab16 r6, r9, r8                  /* c[10, 11] += x - y */
    sxtab16 r8, r11, r8, ror #8         /* c[14, 15] += x - y */
    str.w r10, [r0, #24]                /* c[12, 13] */
    str.w r12, [r0, #4]                 /* c[2, 3] */
    str r7, [r0, #12]                   /* c[6, 7] */
    str r6, [r0, #20]                   /* c[10, 11] */
    str.w r8, [r0, #28]                 /* c[14, 15] */
    adds r0, #32
    adds r1, #8
    adds r2, #4
    subs r5, #1
    bne 1b
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_kem_add_cbd2

/* The contract, from the table:
 * void pqm_kem_add_cbd3(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 Algorithm 8 with eta = 3, added to c.
 * In:      |c[i]| <= 27000 (INTT_OUT)
 *          count is a multiple of 32 from 32 to 256
 * Out:     c[i] moves by at most 3
 * Memory:  reads c[count], bytes[count * 3 / 4]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_sample.c */
/* 24 bits become eight counts of three bits each: from the bottom, x[0], y[0], x[1] and so on. A
 * turn takes 16 coefficients and 12 bytes.
 * Arguments:  r0 = c, r1 = bytes, r2 = count.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r7. 20 bytes of stack. */
function pqm_kem_add_cbd3
    push.w {r4, r5, r6, r7, lr}
    cfi_pushed r4, r5, r6, r7, lr
    movw r3, #0x9249                    /* every third bit of 24 */
    movt r3, #0x24
    movw r4, #0x3                       /* each half's low two bits */
    movt r4, #0x3
    .balign 4
1:
    ldr r5, [r1, #0]                    /* word 0 */
    ldr r6, [r0, #0]                    /* c[0, 1] */
    ubfx r12, r5, #0, #24               /* b = bits 0 to 23 */
    and.w lr, r3, r12                   /* the first bit of each three */
    and.w r7, r3, r12, lsr #1           /* the second */
    add lr, r7
    and.w r12, r3, r12, lsr #2          /* the third */
    add r12, lr                         /* x and y for c[0 to 3] */
    pkhbt lr, r12, r12, lsl #10         /* a coefficient to each half */
    and.w r7, r4, lr                    /* x */
    uadd16 r6, r6, r7                   /* c[0, 1] += x */
    and.w lr, r4, lr, lsr #3            /* y */
    usub16 r6, r6, lr                   /* c[0, 1] -= y */
    lsr.w r12, r12, #12                 /* x and y for c[2, 3] */
    pkhbt r12, r12, r12, lsl #10        /* a coefficient to each half */
    ldr r7, [r0, #4]                    /* c[2, 3] */
    ldr.w lr, [r1, #4]                  /* word 1 */
    str r6, [r0, #0]                    /* c[0, 1] */
    and.w r6, r4, r12                   /* x */
    uadd16 r6, r7, r6                   /* c[2, 3] += x */
    and.w r12, r4, r12, lsr #3          /* y */
    usub16 r6, r6, r12                  /* c[2, 3] -= y */
    lsr.w r12, r5, #24                  /* b = bits 24 to 47 */
    bfi r12, lr, #8, #16                /* the rest of b */
    and.w r5, r3, r12                   /* the first bit of each three */
    and.w r7, r3, r12, lsr #1           /* the second */
    add r5, r7
    and.w r12, r3, r12, lsr #2          /* the third */
    add r12, r5                         /* x and y for c[4 to 7] */
    pkhbt r5, r12, r12, lsl #10         /* a coefficient to each half */
    ldr r7, [r0, #8]                    /* c[4, 5] */
    str r6, [r0, #4]                    /* c[2, 3] */
    and.w r6, r4, r5                    /* x */
    uadd16 r6, r7, r6                   /* c[4, 5] += x */
    and.w r5, r4, r5, lsr #3            /* y */
    usub16 r5, r6, r5                   /* c[4, 5] -= y */
    lsr.w r12, r12, #12                 /* x and y for c[6, 7] */
    pkhbt r12, r12, r12, lsl #10        /* a coefficient to each half */
    ldr r6, [r0, #12]                   /* c[6, 7] */
    ldr r7, [r1, #8]                    /* word 2 */
    str.w r5, [r0, #8]                  /* c[4, 5] */
    and.w r5, r4, r12                   /* x */
    uadd16 r5, r6, r5                   /* c[6, 7] += x */
    and.w r12, r4, r12, lsr #3          /* y */
    usub16 r5, r5, r12                  /* c[6, 7] -= y */
    lsr.w r12, lr, #16                  /* b = bits 48 to 71 */
    bfi r12, r7, #16, #8                /* the rest of b */
    and.w lr, r3, r12                   /* the first bit of each three */
    and.w r6, r3, r12, lsr #1           /* the second */
    add lr, r6
    and.w r12, r3, r12, lsr #2          /* the third */
    add r12, lr                         /* x and y for c[8 to 11] */
    pkhbt lr, r12, r12, lsl #10         /* a coefficient to each half */
    ldr r6, [r0, #16]                   /* c[8, 9] */
    str r5, [r0, #12]                   /* c[6, 7] */
    and.w r5, r4, lr                    /* x */
    uadd16 r5, r6, r5                   /* c[8, 9] += x */
    and.w lr, r4, lr, lsr #3            /* y */
    usub16 r5, r5, lr                   /* c[8, 9] -= y */
    lsr.w r12, r12, #12                 /* x and y for c[10, 11] */
    pkhbt r12, r12, r12, lsl #10        /* a coefficient to each half */
    ldr r6, [r0, #20]                   /* c[10, 11] */
    ldr.w lr, [r0, #24]                 /* c[12, 13] */
    str r5, [r0, #16]                   /* c[8, 9] */
    and.w r5, r4, r12                   /* x */
    uadd16 r5, r6, r5                   /* c[10, 11] += x */
    and.w r12, r4, r12, lsr #3          /* y */
    usub16 r5, r5, r12                  /* c[10, 11] -= y */
    ubfx r12, r7, #8, #24               /* b = bits 72 to 95 */
    and.w r6, r3, r12                   /* the first bit of each three */
    and.w r7, r3, r12, lsr #1           /* the second */
    add r6, r7
    and.w r12, r3, r12, lsr #2          /* the third */
    add r12, r6                         /* x and y for c[12 to 15] */
    pkhbt r6, r12, r12, lsl #10         /* a coefficient to each half */
    and.w r7, r4, r6                    /* x */
    uadd16 lr, lr, r7                   /* c[12, 13] += x */
    and.w r6, r4, r6, lsr #3            /* y */
    usub16 r6, lr, r6                   /* c[12, 13] -= y */
    lsr.w r12, r12, #12                 /* x and y for c[14, 15] */
    pkhbt r12, r12, r12, lsl #10        /* a coefficient to each half */
    ldr r7, [r0, #28]                   /* c[14, 15] */
    str r5, [r0, #20]                   /* c[10, 11] */
    and.w lr, r4, r12                   /* x */
    uadd16 lr, r7, lr                   /* c[14, 15] += x */
    and.w r12, r4, r12, lsr #3          /* y */
    usub16 r5, lr, r12                  /* c[14, 15] -= y */
    str r6, [r0, #24]                   /* c[12, 13] */
    str r5, [r0, #28]                   /* c[14, 15] */
    adds r0, #32
    adds r1, #12
    subs r2, #16                        /* what is left to do */
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_add_cbd3

#endif
