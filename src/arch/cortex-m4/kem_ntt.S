/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/cortex_m4/kem_ntt.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-KEM's NTT and its inverse (FIPS 203 Algorithms 9 and 10), in place, with q = 3329.
 *
 * A word holds two neighbouring coefficients, and every step treats both alike. So in the notes,
 * c[n] stands for the word with c[n] in its bottom half and c[n+1] in its top. `new c[n]` is
 * what a step makes of it, and later steps call that c[n] again.
 *
 * The seven layers are numbered from 0 (len = 128) to 6 (len = 2). A pass is a loop that takes
 * words through two or three layers in registers. zeta[k] is 17^BitRev7(k) mod q. It serves one
 * block of 2 len coefficients, whose halves zeta[2k] and zeta[2k+1] serve in the next layer.
 *
 *   Forward, Algorithm 9 lines 8 to 10:   (a, b) <- (a + zeta[k] b, a - zeta[k] b)
 *   Inverse, Algorithm 10 lines 8 to 10:  (a, b) <- (a + b, (a - b) / zeta[k])
 *
 * Algorithm 10 takes the zetas backwards and multiplies b - a, which is the same: the zeta that
 * it takes for block k is -1 / zeta[k]. Its line 14, the product by s = 1/128 = 3303, is folded
 * into the first pass, in which each coefficient meets just one factor with s in it.
 *
 * Products by a constant f are Plantard's. In place of f, tables and registers hold z = w / q
 * mod 2^32, where w = -f 2^32 mod q, centred. SMULWB or SMULWT multiplies z by a coefficient x,
 * and the bottom half of its result is (f x mod q) / q as a signed 16-bit fraction. SMLABB
 * multiplies that by q and adds 2^15, which leaves f x mod q, centred, in the top half. That
 * holds for any 16-bit x, with no factor left over.
 *
 * Fractions add up, so two products can share a rounding. Paired layers use that. For words a,
 * b, c and d, a quarter of a block apart, the forward transform's two layers are:
 *
 *   (b, d) <- (zeta[2k] (b + zeta[k] d), zeta[2k+1] (b - zeta[k] d)), each multiplied out
 *   (a, c) <- (a + zeta[k] c, a - zeta[k] c)
 *   (a, b, c, d) <- (a + b, a - b, c + d, c - d)
 *
 * Where k is 1, zeta[1] zeta[2] is zeta[3] and -zeta[1] zeta[3] is zeta[2], so the notes name
 * those.
 *
 * The inverse takes the three steps backwards. Sums are not reduced, except that the inverse
 * multiplies some by 1 or s to keep them within 16 bits. Each bound is from a walk over these
 * instructions with intervals, from the largest input that the contract allows. */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

#ifdef PQM_SMALL

/* The contract, from the table:
 * void pqm_kem_forward_ntt(int16_t c[256])
 * FIPS 203 Algorithm 9, in place.
 * In:      |c[i]| <= 3328 (NTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 15000 (NTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/kem_ntt.c */
/* 3 passes. r0 moves along c, and r1 along the twiddles. r12 has q in its bottom half, and
 * counts a loop's turns in its top. lr is 2^15. Where a pass has an outer loop, r2 counts its
 * blocks.
 * Arguments:  r0 = c.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 36 bytes of stack. */
function pqm_kem_forward_ntt
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    address r1, forward_twiddles
    movw r12, #0xd01                    /* q */
    movw lr, #0x8000                    /* 2^15, for rounding */
    /* Layers 0 and 1 (len = 128 and 64). r0 points to c[n].
     * After them |c| <= 6657. */
    ldm r1!, {r4, r5, r6}               /* zeta[1], zeta[2], zeta[3] */
    movt r12, #31                       /* 32 turns */
    .balign 4
1:
    ldr.w r2, [r0, #0]                  /* c[n] */
    ldr.w r8, [r0, #256]                /* c[n+128] */
    ldr.w r9, [r0, #128]                /* c[n+64] */
    ldr.w r10, [r0, #384]               /* c[n+192] */
    smulwb r11, r4, r8                  /* zeta[1] * c[n+128], bottom */
    smulwt r8, r4, r8                   /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r11, asr #16          /* t = both */
    uadd16 r11, r2, r8                  /* new c[n] = c[n] + t */
    usub16 r8, r2, r8                   /* new c[n+128] = c[n] - t */
    smulwb r2, r4, r10                  /* zeta[1] * c[n+192], bottom */
    smulwt r10, r4, r10                 /* the same, top */
    smlabb r2, r2, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r2, asr #16         /* t = both */
    uadd16 r2, r9, r10                  /* new c[n+64] = c[n+64] + t */
    usub16 r9, r9, r10                  /* new c[n+192] = c[n+64] - t */
    smulwb r10, r5, r2                  /* zeta[2] * c[n+64], bottom */
    smulwt r2, r5, r2                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r10, r2, r10, asr #16         /* t = both */
    uadd16 r2, r11, r10                 /* new c[n] = c[n] + t */
    usub16 r10, r11, r10                /* new c[n+64] = c[n] - t */
    smulwb r11, r6, r9                  /* zeta[3] * c[n+192], bottom */
    smulwt r9, r6, r9                   /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r11, asr #16          /* t = both */
    uadd16 r11, r8, r9                  /* new c[n+128] = c[n+128] + t */
    usub16 r8, r8, r9                   /* new c[n+192] = c[n+128] - t */
    str.w r2, [r0, #0]                  /* c[n] */
    str.w r10, [r0, #128]               /* c[n+64] */
    str.w r11, [r0, #256]               /* c[n+128] */
    str.w r8, [r0, #384]                /* c[n+192] */
    adds r0, #4                         /* n += 2 */
    subs.w r12, r12, #1 << 16           /* one turn fewer */
    bpl 1b
    subs r0, #128                       /* n = 0 */
    /* Layers 2 and 3 (len = 32 and 16). r0 points to c[n], and k = 4 + floor(n / 64).
     * After them |c| <= 9986. */
    movs r2, #4
    .balign 4
2:
    ldm r1!, {r4, r5, r6}               /* zeta[k], zeta[2k], zeta[2k+1] */
    movt r12, #7                        /* 8 turns */
    .balign 4
1:
    ldr r3, [r0, #0]                    /* c[n] */
    ldr r7, [r0, #64]                   /* c[n+32] */
    ldr.w r8, [r0, #32]                 /* c[n+16] */
    ldr.w r9, [r0, #96]                 /* c[n+48] */
    smulwb r10, r4, r7                  /* zeta[k] * c[n+32], bottom */
    smulwt r11, r4, r7                  /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r10, r11, r10, asr #16        /* t = both */
    uadd16 r11, r3, r10                 /* new c[n] = c[n] + t */
    usub16 r10, r3, r10                 /* new c[n+32] = c[n] - t */
    smulwb r3, r4, r9                   /* zeta[k] * c[n+48], bottom */
    smulwt r9, r4, r9                   /* the same, top */
    smlabb r3, r3, r12, lr              /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r3, asr #16           /* t = both */
    uadd16 r3, r8, r9                   /* new c[n+16] = c[n+16] + t */
    usub16 r8, r8, r9                   /* new c[n+48] = c[n+16] - t */
    smulwb r9, r5, r3                   /* zeta[2k] * c[n+16], bottom */
    smulwt r3, r5, r3                   /* the same, top */
    smlabb r9, r9, r12, lr              /* bottom mod q */
    smlabb r3, r3, r12, lr              /* top mod q */
    pkhtb r9, r3, r9, asr #16           /* t = both */
    uadd16 r3, r11, r9                  /* new c[n] = c[n] + t */
    usub16 r7, r11, r9                  /* new c[n+16] = c[n] - t */
    smulwb r9, r6, r8                   /* zeta[2k+1] * c[n+48], bottom */
    smulwt r8, r6, r8                   /* the same, top */
    smlabb r9, r9, r12, lr              /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r9, asr #16           /* t = both */
    uadd16 r9, r10, r8                  /* new c[n+32] = c[n+32] + t */
    usub16 r8, r10, r8                  /* new c[n+48] = c[n+32] - t */
    str r3, [r0, #0]                    /* c[n] */
    str r7, [r0, #32]                   /* c[n+16] */
    str.w r9, [r0, #64]                 /* c[n+32] */
    str.w r8, [r0, #96]                 /* c[n+48] */
    adds r0, #4                         /* n += 2 */
    subs.w r12, r12, #1 << 16           /* one turn fewer */
    bpl 1b
    adds r0, #96                        /* the next block */
    subs r2, #1
    bne 2b
    subw r0, r0, #512                   /* n = 0 */
    /* Layers 4, 5 and 6 (len = 8, 4 and 2). r0 points to c[n], and k = 16 + floor(n / 16).
     * After them |c| <= 14980. */
    movt r12, #15                       /* 16 turns */
    .balign 4
1:
    ldr r2, [r0, #0]                    /* c[n] */
    ldr r3, [r0, #16]                   /* c[n+8] */
    ldr r4, [r1, #0]                    /* zeta[k] */
    ldr r5, [r0, #4]                    /* c[n+2] */
    ldr r6, [r0, #20]                   /* c[n+10] */
    ldr r7, [r0, #8]                    /* c[n+4] */
    ldr.w r8, [r0, #24]                 /* c[n+12] */
    ldr.w r9, [r0, #12]                 /* c[n+6] */
    ldr.w r10, [r0, #28]                /* c[n+14] */
    smulwb r11, r4, r3                  /* zeta[k] * c[n+8], bottom */
    smulwt r3, r4, r3                   /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r3, r3, r12, lr              /* top mod q */
    pkhtb r11, r3, r11, asr #16         /* t = both */
    uadd16 r3, r2, r11                  /* new c[n] = c[n] + t */
    usub16 r11, r2, r11                 /* new c[n+8] = c[n] - t */
    smulwb r2, r4, r6                   /* zeta[k] * c[n+10], bottom */
    smulwt r6, r4, r6                   /* the same, top */
    smlabb r2, r2, r12, lr              /* bottom mod q */
    smlabb r6, r6, r12, lr              /* top mod q */
    pkhtb r2, r6, r2, asr #16           /* t = both */
    uadd16 r6, r5, r2                   /* new c[n+2] = c[n+2] + t */
    usub16 r2, r5, r2                   /* new c[n+10] = c[n+2] - t */
    smulwb r5, r4, r8                   /* zeta[k] * c[n+12], bottom */
    smulwt r8, r4, r8                   /* the same, top */
    smlabb r5, r5, r12, lr              /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r5, asr #16           /* t = both */
    uadd16 r5, r7, r8                   /* new c[n+4] = c[n+4] + t */
    usub16 r8, r7, r8                   /* new c[n+12] = c[n+4] - t */
    smulwb r7, r4, r10                  /* zeta[k] * c[n+14], bottom */
    smulwt r10, r4, r10                 /* the same, top */
    smlabb r4, r7, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r4, asr #16         /* t = both */
    uadd16 r4, r9, r10                  /* new c[n+6] = c[n+6] + t */
    usub16 r9, r9, r10                  /* new c[n+14] = c[n+6] - t */
    ldr.w r7, [r1, #4]                  /* zeta[2k] */
    smulwb r10, r7, r5                  /* zeta[2k] * c[n+4], bottom */
    smulwt r5, r7, r5                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r5, r5, r12, lr              /* top mod q */
    pkhtb r10, r5, r10, asr #16         /* t = both */
    uadd16 r5, r3, r10                  /* new c[n] = c[n] + t */
    usub16 r10, r3, r10                 /* new c[n+4] = c[n] - t */
    smulwb r3, r7, r4                   /* zeta[2k] * c[n+6], bottom */
    smulwt r4, r7, r4                   /* the same, top */
    smlabb r3, r3, r12, lr              /* bottom mod q */
    smlabb r4, r4, r12, lr              /* top mod q */
    pkhtb r3, r4, r3, asr #16           /* t = both */
    uadd16 r4, r6, r3                   /* new c[n+2] = c[n+2] + t */
    usub16 r3, r6, r3                   /* new c[n+6] = c[n+2] - t */
    ldr.w r6, [r1, #8]                  /* zeta[4k] */
    smulwb r7, r6, r4                   /* zeta[4k] * c[n+2], bottom */
    smulwt r4, r6, r4                   /* the same, top */
    smlabb r6, r7, r12, lr              /* bottom mod q */
    smlabb r4, r4, r12, lr              /* top mod q */
    pkhtb r4, r4, r6, asr #16           /* t = both */
    uadd16 r6, r5, r4                   /* new c[n] = c[n] + t */
    usub16 r4, r5, r4                   /* new c[n+2] = c[n] - t */
    ldr r5, [r1, #12]                   /* zeta[4k+1] */
    ldr r7, [r1, #16]                   /* zeta[2k+1] */
    str.w r6, [r0, #0]                  /* c[n] */
    smulwb r6, r5, r3                   /* zeta[4k+1] * c[n+6], bottom */
    smulwt r3, r5, r3                   /* the same, top */
    smlabb r5, r6, r12, lr              /* bottom mod q */
    smlabb r3, r3, r12, lr              /* top mod q */
    pkhtb r3, r3, r5, asr #16           /* t = both */
    uadd16 r5, r10, r3                  /* new c[n+4] = c[n+4] + t */
    usub16 r3, r10, r3                  /* new c[n+6] = c[n+4] - t */
    smulwb r10, r7, r8                  /* zeta[2k+1] * c[n+12], bottom */
    smulwt r8, r7, r8                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r10, asr #16          /* t = both */
    uadd16 r10, r11, r8                 /* new c[n+8] = c[n+8] + t */
    usub16 r8, r11, r8                  /* new c[n+12] = c[n+8] - t */
    smulwb r11, r7, r9                  /* zeta[2k+1] * c[n+14], bottom */
    smulwt r9, r7, r9                   /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r11, asr #16          /* t = both */
    uadd16 r11, r2, r9                  /* new c[n+10] = c[n+10] + t */
    usub16 r9, r2, r9                   /* new c[n+14] = c[n+10] - t */
    ldr r2, [r1, #20]                   /* zeta[4k+2] */
    ldr r6, [r1, #24]                   /* zeta[4k+3] */
    str.w r4, [r0, #4]                  /* c[n+2] */
    smulwb r4, r2, r11                  /* zeta[4k+2] * c[n+10], bottom */
    smulwt r11, r2, r11                 /* the same, top */
    smlabb r2, r4, r12, lr              /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r11, r11, r2, asr #16         /* t = both */
    uadd16 r2, r10, r11                 /* new c[n+8] = c[n+8] + t */
    usub16 r4, r10, r11                 /* new c[n+10] = c[n+8] - t */
    smulwb r10, r6, r9                  /* zeta[4k+3] * c[n+14], bottom */
    smulwt r9, r6, r9                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r10, asr #16          /* t = both */
    uadd16 r6, r8, r9                   /* new c[n+12] = c[n+12] + t */
    usub16 r7, r8, r9                   /* new c[n+14] = c[n+12] - t */
    str r5, [r0, #8]                    /* c[n+4] */
    str r3, [r0, #12]                   /* c[n+6] */
    str r2, [r0, #16]                   /* c[n+8] */
    str r4, [r0, #20]                   /* c[n+10] */
    str r6, [r0, #24]                   /* c[n+12] */
    str r7, [r0, #28]                   /* c[n+14] */
    adds r0, #32                        /* n += 16 */
    adds r1, #28
    subs.w r12, r12, #1 << 16           /* one turn fewer */
    bpl 1b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_kem_forward_ntt

/* Plantard's z for each factor: for each pass, a row for each value that its k takes.
 *   Pass 1, 1 x 3: zeta[1], zeta[2], zeta[3]
 *   Pass 2, 4 x 3: zeta[k], zeta[2k], zeta[2k+1]
 *   Pass 3, 16 x 7: zeta[k], zeta[2k], zeta[4k], zeta[4k+1], zeta[2k+1], zeta[4k+2], zeta[4k+3] */
table forward_twiddles
    .word 0x84f5c5b6, 0xc666e465, 0xfcec8b58, 0xcb2b72d0, 0x51aaf2da, 0x93922fd5
    .word 0x30726d5a, 0x0ed77945, 0x3d4a0dff, 0x91e11612, 0xd63e49fa, 0xfab1a391
    .word 0x41360f89, 0x2bc18ea6, 0x864470e4, 0x16c32c10, 0x16395e0c, 0x014eab2e
    .word 0xd4522111, 0x19743224, 0x2cd52aae, 0xcbb540d4, 0xbc2c9a1c, 0xfa27d58d
    .word 0x7de29fcc, 0x379942fb, 0x87094e0e, 0xaff27732, 0x54970813, 0x66f8144d
    .word 0x5c0c9c91, 0x6c5a2074, 0xccb52d24, 0xb12d72a8, 0xfc4f0d9c, 0x11eaedee
    .word 0x71811d74, 0xaf19ea50, 0x3a22e99f, 0xa5cbdca0, 0x9e078944, 0xe7da790a
    .word 0xea8b7f1e, 0xea3cc040, 0x31fc27ae, 0x82f5ed15, 0x7ef63bd4, 0x9807ff63
    .word 0xd6795921, 0x8992f4b2, 0x044e701f, 0xc13fe764, 0x8e08c440, 0x4935720b
    .word 0x3099ccc9, 0x7059d1b5, 0xcea1560d, 0xac4184ce, 0xdc518393, 0x483585bb
    .word 0xb17c3186, 0x0289a6a4, 0xbb67bcf1, 0xb7a31ad7, 0x6681f601, 0x658209b0
    .word 0x385e2025, 0xb3b7194d, 0x934370f7, 0x149bf401, 0x314afa3c, 0x6da8cba2
    .word 0xb254be68, 0x79cf3ed4, 0xb0b7545c, 0x6e59f914, 0x9ca52e5f, 0xf79e2ee9
    .word 0xa1074e35, 0x3e0eeb29, 0x1cd665a9, 0xc4049d2f, 0x22c23fd4, 0xa0b88f57
    .word 0x7e801d88, 0x2924384a, 0x6e95083a, 0x51bea291, 0x1887f58b, 0xdc8c92ba
    .word 0xd53e5daa, 0x3a369957, 0xdda02ec1, 0x75f6ed01, 0xa169bcca, 0x2b2410eb
    .word 0xb8b6b6de, 0xbda2a4b8, 0xc77a806c, 0xb805896c, 0xcb8de165, 0xd7a0a4e0
    .word 0x53f98a58, 0xc93f49e7, 0x1efd9db9, 0x4ee63d0f, 0xdd651f9b, 0x71e38c09
    .word 0x57e58be2, 0xa555be54, 0x31d4c83f, 0xd565bd19, 0x442224c2, 0x97ccf03c
    .word 0xbe402274, 0x846bf7b2, 0x5d33e851, 0xef28ae1a, 0x901c4c98, 0x4f214c35
    .word 0x3f228731, 0x5e5b3410, 0xa24249ac, 0xe1b38fba, 0x45fa9df4, 0x440e750b
    .word 0xa5a47d31

/* The contract, from the table:
 * void pqm_kem_inverse_ntt(int16_t c[256])
 * FIPS 203 Algorithm 10, in place.
 * In:      |c[i]| <= 7920 (INTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 27000 (INTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/kem_ntt.c */
/* 3 passes. r0 moves along c, and r1 along the twiddles. r12 has q in its bottom half, and
 * counts a loop's turns in its top. lr is 2^15. Where a pass has an outer loop, r2 counts its
 * blocks.
 * Arguments:  r0 = c.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 36 bytes of stack. */
function pqm_kem_inverse_ntt
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    address r1, inverse_twiddles
    movw r12, #0xd01                    /* q */
    movw lr, #0x8000                    /* 2^15, for rounding */
    /* Layers 6 and 5 (len = 2 and 4). r0 points to c[n], and k = 32 + floor(n / 8).
     * After them |c| <= 3329. */
    movw r3, #0x275f                    /* z for the factor s */
    movt r3, #0xfe00
    movt r12, #31                       /* 32 turns */
    .balign 4
1:
    ldr r2, [r0, #0]                    /* c[n] */
    ldr r4, [r0, #4]                    /* c[n+2] */
    ldr r5, [r1, #0]                    /* s/zeta[2k] */
    ldr r6, [r0, #8]                    /* c[n+4] */
    ldr.w r7, [r0, #12]                 /* c[n+6] */
    ldr.w r8, [r1, #4]                  /* s/zeta[2k+1] */
    ldr.w r9, [r1, #8]                  /* s/zeta[k] */
    ldr.w r10, [r1, #12]                /* 1/zeta[k] */
    uadd16 r11, r2, r4                  /* new c[n] = c[n] + c[n+2] */
    usub16 r2, r2, r4                   /* t = c[n] - c[n+2] */
    smulwb r4, r5, r2                   /* s/zeta[2k] * t, bottom */
    smulwt r2, r5, r2                   /* the same, top */
    smlabb r4, r4, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r4, asr #16           /* new c[n+2] = both */
    uadd16 r4, r6, r7                   /* new c[n+4] = c[n+4] + c[n+6] */
    usub16 r5, r6, r7                   /* t = c[n+4] - c[n+6] */
    smulwb r6, r8, r5                   /* s/zeta[2k+1] * t, bottom */
    smulwt r8, r8, r5                   /* the same, top */
    smlabb r5, r6, r12, lr              /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r5, asr #16           /* new c[n+6] = both */
    uadd16 r5, r11, r4                  /* new c[n] = c[n] + c[n+4] */
    usub16 r11, r11, r4                 /* t = c[n] - c[n+4] */
    smulwb r4, r9, r11                  /* s/zeta[k] * t, bottom */
    smulwt r9, r9, r11                  /* the same, top */
    smlabb r11, r4, r12, lr             /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r4, r9, r11, asr #16          /* new c[n+4] = both */
    uadd16 r6, r2, r8                   /* new c[n+2] = c[n+2] + c[n+6] */
    usub16 r8, r2, r8                   /* t = c[n+2] - c[n+6] */
    smulwb r9, r10, r8                  /* 1/zeta[k] * t, bottom */
    smulwt r8, r10, r8                  /* the same, top */
    smlabb r9, r9, r12, lr              /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r2, r8, r9, asr #16           /* new c[n+6] = both */
    smulwb r8, r3, r5                   /* s * c[n], bottom */
    smulwt r9, r3, r5                   /* the same, top */
    smlabb r8, r8, r12, lr              /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r5, r9, r8, asr #16           /* new c[n] = both */
    str r4, [r0, #8]                    /* c[n+4] */
    str r6, [r0, #4]                    /* c[n+2] */
    str r2, [r0, #12]                   /* c[n+6] */
    str r5, [r0, #0]                    /* c[n] */
    adds r0, #16                        /* n += 8 */
    adds r1, #16
    subs.w r12, r12, #1 << 16           /* one turn fewer */
    bpl 1b
    subw r0, r0, #512                   /* n = 0 */
    /* Layers 4 and 3 (len = 8 and 16). r0 points to c[n], and k = 8 + floor(n / 32).
     * After them |c| <= 3329. */
    movw r3, #0xafb7                    /* z for the factor 1 */
    movt r3, #0x13
    movs r2, #8
    .balign 4
2:
    ldm r1!, {r4, r5, r6}               /* 1/zeta[2k], 1/zeta[2k+1], 1/zeta[k] */
    movt r12, #3                        /* 4 turns */
    .balign 4
1:
    ldr.w r7, [r0, #0]                  /* c[n] */
    ldr.w r8, [r0, #16]                 /* c[n+8] */
    ldr.w r9, [r0, #32]                 /* c[n+16] */
    ldr.w r10, [r0, #48]                /* c[n+24] */
    uadd16 r11, r7, r8                  /* new c[n] = c[n] + c[n+8] */
    usub16 r8, r7, r8                   /* t = c[n] - c[n+8] */
    smulwb r7, r4, r8                   /* 1/zeta[2k] * t, bottom */
    smulwt r8, r4, r8                   /* the same, top */
    smlabb r7, r7, r12, lr              /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r7, asr #16           /* new c[n+8] = both */
    uadd16 r7, r9, r10                  /* new c[n+16] = c[n+16] + c[n+24] */
    usub16 r9, r9, r10                  /* t = c[n+16] - c[n+24] */
    smulwb r10, r5, r9                  /* 1/zeta[2k+1] * t, bottom */
    smulwt r9, r5, r9                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r10, asr #16          /* new c[n+24] = both */
    uadd16 r10, r11, r7                 /* new c[n] = c[n] + c[n+16] */
    usub16 r11, r11, r7                 /* t = c[n] - c[n+16] */
    smulwb r7, r6, r11                  /* 1/zeta[k] * t, bottom */
    smulwt r11, r6, r11                 /* the same, top */
    smlabb r7, r7, r12, lr              /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r7, r11, r7, asr #16          /* new c[n+16] = both */
    uadd16 r11, r8, r9                  /* new c[n+8] = c[n+8] + c[n+24] */
    usub16 r8, r8, r9                   /* t = c[n+8] - c[n+24] */
    smulwb r9, r6, r8                   /* 1/zeta[k] * t, bottom */
    smulwt r8, r6, r8                   /* the same, top */
    smlabb r9, r9, r12, lr              /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r9, asr #16           /* new c[n+24] = both */
    smulwb r9, r3, r10                  /* 1 * c[n], bottom */
    smulwt r10, r3, r10                 /* the same, top */
    smlabb r9, r9, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r9, r10, r9, asr #16          /* new c[n] = both */
    str.w r7, [r0, #32]                 /* c[n+16] */
    str.w r11, [r0, #16]                /* c[n+8] */
    str.w r8, [r0, #48]                 /* c[n+24] */
    str.w r9, [r0, #0]                  /* c[n] */
    adds r0, #4                         /* n += 2 */
    subs.w r12, r12, #1 << 16           /* one turn fewer */
    bpl 1b
    adds r0, #48                        /* the next block */
    subs r2, #1
    bne 2b
    subw r0, r0, #512                   /* n = 0 */
    /* Layers 2, 1 and 0 (len = 32, 64 and 128). r0 points to c[n].
     * After them |c| <= 26632. */
    movt r12, #15                       /* 16 turns */
    .balign 4
1:
    ldr r2, [r0, #0]                    /* c[n] */
    ldr r3, [r0, #64]                   /* c[n+32] */
    ldr r4, [r1, #0]                    /* 1/zeta[4] */
    ldr.w r8, [r0, #128]                /* c[n+64] */
    ldr.w r9, [r0, #192]                /* c[n+96] */
    ldr r5, [r1, #4]                    /* 1/zeta[5] */
    ldr.w r6, [r1, #8]                  /* 1/zeta[2] */
    ldr.w r10, [r0, #256]               /* c[n+128] */
    ldr.w r11, [r0, #320]               /* c[n+160] */
    uadd16 r7, r2, r3                   /* new c[n] = c[n] + c[n+32] */
    usub16 r2, r2, r3                   /* t = c[n] - c[n+32] */
    smulwb r3, r4, r2                   /* 1/zeta[4] * t, bottom */
    smulwt r2, r4, r2                   /* the same, top */
    smlabb r3, r3, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r3, asr #16           /* new c[n+32] = both */
    uadd16 r3, r8, r9                   /* new c[n+64] = c[n+64] + c[n+96] */
    usub16 r8, r8, r9                   /* t = c[n+64] - c[n+96] */
    smulwb r9, r5, r8                   /* 1/zeta[5] * t, bottom */
    smulwt r8, r5, r8                   /* the same, top */
    smlabb r9, r9, r12, lr              /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r9, asr #16           /* new c[n+96] = both */
    uadd16 r9, r7, r3                   /* new c[n] = c[n] + c[n+64] */
    usub16 r3, r7, r3                   /* t = c[n] - c[n+64] */
    smulwb r4, r6, r3                   /* 1/zeta[2] * t, bottom */
    smulwt r3, r6, r3                   /* the same, top */
    smlabb r4, r4, r12, lr              /* bottom mod q */
    smlabb r3, r3, r12, lr              /* top mod q */
    pkhtb r3, r3, r4, asr #16           /* new c[n+64] = both */
    uadd16 r4, r2, r8                   /* new c[n+32] = c[n+32] + c[n+96] */
    usub16 r8, r2, r8                   /* t = c[n+32] - c[n+96] */
    smulwb r2, r6, r8                   /* 1/zeta[2] * t, bottom */
    smulwt r8, r6, r8                   /* the same, top */
    smlabb r2, r2, r12, lr              /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r2, asr #16           /* new c[n+96] = both */
    uadd16 r2, r10, r11                 /* new c[n+128] = c[n+128] + c[n+160] */
    usub16 r10, r10, r11                /* t = c[n+128] - c[n+160] */
    ldr.w r5, [r1, #12]                 /* 1/zeta[6] */
    ldr.w r11, [r0, #384]               /* c[n+192] */
    ldr.w r6, [r0, #448]                /* c[n+224] */
    smulwb r7, r5, r10                  /* 1/zeta[6] * t, bottom */
    smulwt r10, r5, r10                 /* the same, top */
    smlabb r5, r7, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r5, asr #16         /* new c[n+160] = both */
    uadd16 r5, r11, r6                  /* new c[n+192] = c[n+192] + c[n+224] */
    usub16 r11, r11, r6                 /* t = c[n+192] - c[n+224] */
    ldr.w r6, [r1, #16]                 /* 1/zeta[7] */
    smulwb r7, r6, r11                  /* 1/zeta[7] * t, bottom */
    smulwt r11, r6, r11                 /* the same, top */
    smlabb r6, r7, r12, lr              /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r11, r11, r6, asr #16         /* new c[n+224] = both */
    uadd16 r6, r2, r5                   /* new c[n+128] = c[n+128] + c[n+192] */
    usub16 r2, r2, r5                   /* t = c[n+128] - c[n+192] */
    ldr.w r5, [r1, #20]                 /* 1/zeta[3] */
    smulwb r7, r5, r2                   /* 1/zeta[3] * t, bottom */
    smulwt r2, r5, r2                   /* the same, top */
    smlabb r7, r7, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r7, asr #16           /* new c[n+192] = both */
    uadd16 r7, r10, r11                 /* new c[n+160] = c[n+160] + c[n+224] */
    usub16 r10, r10, r11                /* t = c[n+160] - c[n+224] */
    smulwb r11, r5, r10                 /* 1/zeta[3] * t, bottom */
    smulwt r10, r5, r10                 /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r11, asr #16        /* new c[n+224] = both */
    uadd16 r5, r9, r6                   /* new c[n] = c[n] + c[n+128] */
    usub16 r9, r9, r6                   /* t = c[n] - c[n+128] */
    ldr r6, [r1, #24]                   /* 1/zeta[1] */
    str r5, [r0, #0]                    /* c[n] */
    smulwb r11, r6, r9                  /* 1/zeta[1] * t, bottom */
    smulwt r9, r6, r9                   /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r11, asr #16          /* new c[n+128] = both */
    uadd16 r5, r4, r7                   /* new c[n+32] = c[n+32] + c[n+160] */
    usub16 r11, r4, r7                  /* t = c[n+32] - c[n+160] */
    smulwb r4, r6, r11                  /* 1/zeta[1] * t, bottom */
    smulwt r11, r6, r11                 /* the same, top */
    smlabb r4, r4, r12, lr              /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r11, r11, r4, asr #16         /* new c[n+160] = both */
    uadd16 r4, r3, r2                   /* new c[n+64] = c[n+64] + c[n+192] */
    usub16 r2, r3, r2                   /* t = c[n+64] - c[n+192] */
    smulwb r3, r6, r2                   /* 1/zeta[1] * t, bottom */
    smulwt r2, r6, r2                   /* the same, top */
    smlabb r3, r3, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r3, asr #16           /* new c[n+192] = both */
    uadd16 r3, r8, r10                  /* new c[n+96] = c[n+96] + c[n+224] */
    usub16 r8, r8, r10                  /* t = c[n+96] - c[n+224] */
    smulwb r10, r6, r8                  /* 1/zeta[1] * t, bottom */
    smulwt r8, r6, r8                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r10, asr #16          /* new c[n+224] = both */
    str.w r9, [r0, #256]                /* c[n+128] */
    str.w r5, [r0, #64]                 /* c[n+32] */
    str.w r11, [r0, #320]               /* c[n+160] */
    str.w r4, [r0, #128]                /* c[n+64] */
    str.w r2, [r0, #384]                /* c[n+192] */
    str.w r3, [r0, #192]                /* c[n+96] */
    str.w r8, [r0, #448]                /* c[n+224] */
    adds r0, #4                         /* n += 2 */
    subs.w r12, r12, #1 << 16           /* one turn fewer */
    bpl 1b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_kem_inverse_ntt

/* Plantard's z for each factor: for each pass, a row for each value that its k takes.
 *   Pass 1, 32 x 4: s/zeta[2k], s/zeta[2k+1], s/zeta[k], 1/zeta[k]
 *   Pass 2, 8 x 3: 1/zeta[2k], 1/zeta[2k+1], 1/zeta[k]
 *   Pass 3, 1 x 7: 1/zeta[4], 1/zeta[5], 1/zeta[2], 1/zeta[6], 1/zeta[7], 1/zeta[3], 1/zeta[1] */
table inverse_twiddles
    .word 0xd2b4b706, 0xe977e316, 0x1b740ac4, 0xba05620c, 0xec3c98e1, 0x7abb7b6d
    .word 0x95434998, 0xa1a4cbf0, 0x0961bd68, 0xa2dfc767, 0x4a21aea4, 0x10d751e6
    .word 0x7745982f, 0x72f72811, 0x52837fbb, 0x41bfdd8c, 0xeb77bbb6, 0xac553486
    .word 0x0f9c5670, 0xce2b37c1, 0xcab55483, 0xed5034e8, 0x911c38e8, 0x8e1c73f7
    .word 0x03623386, 0x25c204c5, 0x706d816c, 0x36c0b619, 0x87580ceb, 0xe650beb6
    .word 0xac68e43d, 0x34721e9b, 0x42710aff, 0x4284bab7, 0xc28e9292, 0x47494922
    .word 0x61a9b7de, 0x64bd2c86, 0xfb141226, 0x8a0912ff, 0xe98b92cd, 0xa8558345
    .word 0x6646e6db, 0x23736d46, 0x7dcef015, 0x4d5c82bb, 0x3b22d5f0, 0x916af7c6
    .word 0xd902ffc5, 0x52be8ee1, 0x87ba7b80, 0xdd3dc02c, 0xe877f6c6, 0xedc65335
    .word 0x4d83e22a, 0xc1f114d7, 0x2610c3a2, 0xe8c6b5a3, 0x35234c0e, 0x91a606ec
    .word 0xf29e9157, 0x5f0c6182, 0x1c9b5683, 0x4dab4198, 0x019d6a0c, 0x17d6c818
    .word 0xf4d9791e, 0x6cbc8f09, 0x409891cd, 0xb98f43c0, 0x4f34fbed, 0x9a7df650
    .word 0xa690b9ca, 0x08893086, 0x41faecb3, 0xfd76595c, 0x069d079d, 0x556f94f5
    .word 0x60475cf9, 0x23ae7c6d, 0xfc62bd54, 0x691f4c5d, 0xef9ecc66, 0xcf663337
    .word 0x6f6d951c, 0x6ce3ee78, 0xa07d8031, 0x3ec0189c, 0xf8ecda17, 0xc8530d4e
    .word 0x70cff001, 0x67f8009d, 0xe5021388, 0x4cfa1426, 0x139c07b1, 0xce03d852
    .word 0xd22ae902, 0x8c304b0e, 0x0cc3f0ed, 0x61f876bc, 0xd6b46847, 0xe78bba2d
    .word 0xc8a1cc2b, 0x50e615b0, 0xd1dc2a24, 0xa00761e5, 0xfe9da51b, 0x4ed28d58
    .word 0xca6695a6, 0x01274bbf, 0x5947e6c7, 0xa3f3636f, 0x9756d1f0, 0xdea01b12
    .word 0xb6f1ed64, 0x78f6b1f2, 0xa590cd7a, 0xc9043ac0, 0x680bb055, 0x05d82a73
    .word 0xb068957e, 0x8da655ab, 0x95cd179c, 0xe68bcddc, 0x90575bbe, 0x21fd62aa
    .word 0x41d38d44, 0xe9c6a1f4, 0xc0dd78cf, 0x68330fc4, 0x79bb8f1c, 0x229ae065
    .word 0x47fa7694, 0xd43e715a, 0x225fd13f, 0xd6dbc7b6, 0x054e5c6f, 0x5ef8b1cb
    .word 0x9257345e, 0x29c1b606, 0x997e09ff, 0x53be7b32, 0xc2b5f201, 0xfbb18fe1
    .word 0x15c33fc0, 0xf12886bb, 0x8e7ee28c, 0x9907ebb3, 0x6c6dd02b, 0x43d365e4
    .word 0xe93cd3f0, 0xae550d26, 0xbec9f077, 0x6e1ee9ee, 0x031374a8, 0xcf8d92a6
    .word 0x34d48d30, 0x39991b9b, 0x7b0a3a4a

#else

/* The contract, from the table:
 * void pqm_kem_forward_ntt(int16_t c[256])
 * FIPS 203 Algorithm 9, in place.
 * In:      |c[i]| <= 3328 (NTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 15000 (NTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/kem_ntt.c */
/* 3 passes. r0 moves along c, and r1 along the twiddles. r12 has q in its bottom half, and
 * counts a loop's turns in its top. lr is 2^15. Where a pass has an outer loop, r2 counts its
 * blocks.
 * Arguments:  r0 = c.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 36 bytes of stack. */
function pqm_kem_forward_ntt
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    address r1, forward_twiddles
    movw r12, #0xd01                    /* q */
    movw lr, #0x8000                    /* 2^15, for rounding */
    /* Layers 0 and 1 (len = 128 and 64), paired. r0 points to c[n].
     * After them |c| <= 6657. */
    ldm r1!, {r4, r5, r6}               /* zeta[2], zeta[3], zeta[1] */
    movt r12, #7                        /* 8 turns */
    .balign 4
1:
    ldr.w r8, [r0, #128]                /* c[n+64] */
    ldr.w r9, [r0, #384]                /* c[n+192] */
    ldr.w r2, [r0, #0]                  /* c[n] */
    ldr.w r10, [r0, #256]               /* c[n+128] */
    ldr.w r11, [r0, #132]               /* c[n+66] */
    smulwb r3, r4, r8                   /* zeta[2] * c[n+64], bottom */
    smulwt r7, r4, r8                   /* the same, top */
    smlawb r3, r5, r9, r3               /* plus zeta[3] * c[n+192], bottom */
    smlawt r7, r5, r9, r7               /* the same, top */
    smlabb r3, r3, r12, lr              /* bottom mod q */
    smlabb r7, r7, r12, lr              /* top mod q */
    pkhtb r3, r7, r3, asr #16           /* new c[n+64] = both */
    smulwb r7, r5, r8                   /* zeta[3] * c[n+64], bottom */
    smulwt r8, r5, r8                   /* the same, top */
    smlawb r7, r4, r9, r7               /* plus zeta[2] * c[n+192], bottom */
    smlawt r8, r4, r9, r8               /* the same, top */
    smlabb r9, r7, r12, lr              /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r9, asr #16           /* new c[n+192] = both */
    smulwb r9, r6, r10                  /* zeta[1] * c[n+128], bottom */
    smulwt r10, r6, r10                 /* the same, top */
    smlabb r9, r9, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r9, r10, r9, asr #16          /* t = both */
    uadd16 r10, r2, r9                  /* new c[n] = c[n] + t */
    usub16 r9, r2, r9                   /* new c[n+128] = c[n] - t */
    uadd16 r2, r10, r3                  /* new c[n] = c[n] + c[n+64] */
    usub16 r10, r10, r3                 /* new c[n+64] = c[n] - c[n+64] */
    uadd16 r3, r9, r8                   /* new c[n+128] = c[n+128] + c[n+192] */
    usub16 r8, r9, r8                   /* new c[n+192] = c[n+128] - c[n+192] */
    ldr.w r9, [r0, #388]                /* c[n+194] */
    ldr r7, [r0, #4]                    /* c[n+2] */
    str r2, [r0, #0]                    /* c[n] */
    smulwb r2, r4, r11                  /* zeta[2] * c[n+66], bottom */
    str.w r10, [r0, #128]               /* c[n+64] */
    smulwt r10, r4, r11                 /* the same, top */
    smlawb r2, r5, r9, r2               /* plus zeta[3] * c[n+194], bottom */
    smlawt r10, r5, r9, r10             /* the same, top */
    smlabb r2, r2, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r2, asr #16         /* new c[n+66] = both */
    smulwb r2, r5, r11                  /* zeta[3] * c[n+66], bottom */
    smulwt r11, r5, r11                 /* the same, top */
    smlawb r2, r4, r9, r2               /* plus zeta[2] * c[n+194], bottom */
    smlawt r9, r4, r9, r11              /* the same, top */
    smlabb r11, r2, r12, lr             /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r11, asr #16          /* new c[n+194] = both */
    ldr.w r11, [r0, #260]               /* c[n+130] */
    ldr.w r2, [r0, #136]                /* c[n+68] */
    str.w r3, [r0, #256]                /* c[n+128] */
    smulwb r3, r6, r11                  /* zeta[1] * c[n+130], bottom */
    smulwt r11, r6, r11                 /* the same, top */
    smlabb r3, r3, r12, lr              /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r11, r11, r3, asr #16         /* t = both */
    uadd16 r3, r7, r11                  /* new c[n+2] = c[n+2] + t */
    usub16 r11, r7, r11                 /* new c[n+130] = c[n+2] - t */
    uadd16 r7, r3, r10                  /* new c[n+2] = c[n+2] + c[n+66] */
    usub16 r10, r3, r10                 /* new c[n+66] = c[n+2] - c[n+66] */
    uadd16 r3, r11, r9                  /* new c[n+130] = c[n+130] + c[n+194] */
    usub16 r9, r11, r9                  /* new c[n+194] = c[n+130] - c[n+194] */
    ldr.w r11, [r0, #392]               /* c[n+196] */
    str.w r8, [r0, #384]                /* c[n+192] */
    smulwb r8, r4, r2                   /* zeta[2] * c[n+68], bottom */
    str.w r7, [r0, #4]                  /* c[n+2] */
    smulwt r7, r4, r2                   /* the same, top */
    smlawb r8, r5, r11, r8              /* plus zeta[3] * c[n+196], bottom */
    smlawt r7, r5, r11, r7              /* the same, top */
    smlabb r8, r8, r12, lr              /* bottom mod q */
    smlabb r7, r7, r12, lr              /* top mod q */
    pkhtb r8, r7, r8, asr #16           /* new c[n+68] = both */
    smulwb r7, r5, r2                   /* zeta[3] * c[n+68], bottom */
    smulwt r2, r5, r2                   /* the same, top */
    smlawb r7, r4, r11, r7              /* plus zeta[2] * c[n+196], bottom */
    smlawt r11, r4, r11, r2             /* the same, top */
    smlabb r2, r7, r12, lr              /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r11, r11, r2, asr #16         /* new c[n+196] = both */
    ldr.w r2, [r0, #8]                  /* c[n+4] */
    ldr.w r7, [r0, #264]                /* c[n+132] */
    str.w r10, [r0, #132]               /* c[n+66] */
    smulwb r10, r6, r7                  /* zeta[1] * c[n+132], bottom */
    smulwt r7, r6, r7                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r7, r7, r12, lr              /* top mod q */
    pkhtb r10, r7, r10, asr #16         /* t = both */
    uadd16 r7, r2, r10                  /* new c[n+4] = c[n+4] + t */
    usub16 r10, r2, r10                 /* new c[n+132] = c[n+4] - t */
    uadd16 r2, r7, r8                   /* new c[n+4] = c[n+4] + c[n+68] */
    usub16 r8, r7, r8                   /* new c[n+68] = c[n+4] - c[n+68] */
    uadd16 r7, r10, r11                 /* new c[n+132] = c[n+132] + c[n+196] */
    usub16 r10, r10, r11                /* new c[n+196] = c[n+132] - c[n+196] */
    ldr.w r11, [r0, #140]               /* c[n+70] */
    str.w r3, [r0, #260]                /* c[n+130] */
    ldr.w r3, [r0, #396]                /* c[n+198] */
    str.w r9, [r0, #388]                /* c[n+194] */
    smulwb r9, r4, r11                  /* zeta[2] * c[n+70], bottom */
    str.w r2, [r0, #8]                  /* c[n+4] */
    smulwt r2, r4, r11                  /* the same, top */
    smlawb r9, r5, r3, r9               /* plus zeta[3] * c[n+198], bottom */
    smlawt r2, r5, r3, r2               /* the same, top */
    smlabb r9, r9, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r9, r2, r9, asr #16           /* new c[n+70] = both */
    smulwb r2, r5, r11                  /* zeta[3] * c[n+70], bottom */
    smulwt r11, r5, r11                 /* the same, top */
    smlawb r2, r4, r3, r2               /* plus zeta[2] * c[n+198], bottom */
    smlawt r11, r4, r3, r11             /* the same, top */
    smlabb r2, r2, r12, lr              /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r11, r11, r2, asr #16         /* new c[n+198] = both */
    ldr.w r2, [r0, #12]                 /* c[n+6] */
    ldr.w r3, [r0, #268]                /* c[n+134] */
    str.w r8, [r0, #136]                /* c[n+68] */
    smulwb r8, r6, r3                   /* zeta[1] * c[n+134], bottom */
    smulwt r3, r6, r3                   /* the same, top */
    smlabb r8, r8, r12, lr              /* bottom mod q */
    smlabb r3, r3, r12, lr              /* top mod q */
    pkhtb r8, r3, r8, asr #16           /* t = both */
    uadd16 r3, r2, r8                   /* new c[n+6] = c[n+6] + t */
    usub16 r8, r2, r8                   /* new c[n+134] = c[n+6] - t */
    uadd16 r2, r3, r9                   /* new c[n+6] = c[n+6] + c[n+70] */
    usub16 r9, r3, r9                   /* new c[n+70] = c[n+6] - c[n+70] */
    uadd16 r3, r8, r11                  /* new c[n+134] = c[n+134] + c[n+198] */
    usub16 r8, r8, r11                  /* new c[n+198] = c[n+134] - c[n+198] */
    str.w r7, [r0, #264]                /* c[n+132] */
    str.w r10, [r0, #392]               /* c[n+196] */
    str.w r2, [r0, #12]                 /* c[n+6] */
    str.w r9, [r0, #140]                /* c[n+70] */
    str.w r3, [r0, #268]                /* c[n+134] */
    str.w r8, [r0, #396]                /* c[n+198] */
    adds r0, #16                        /* n += 8 */
    subs.w r12, r12, #1 << 16           /* one turn fewer */
    bpl 1b
    subs r0, #128                       /* n = 0 */
    /* Layers 2 and 3 (len = 32 and 16), paired. r0 points to c[n], and k = 4 + floor(n / 64).
     * After them |c| <= 9986. */
    movs r2, #4
    .balign 4
2:
    movt r12, #1                        /* 2 turns */
    .balign 4
1:
    ldr r3, [r0, #32]                   /* c[n+16] */
    ldr r4, [r0, #96]                   /* c[n+48] */
    ldr r5, [r1, #0]                    /* zeta[2k] */
    ldr r6, [r1, #4]                    /* zeta[k]*zeta[2k] */
    ldr.w r7, [r1, #8]                  /* zeta[2k+1] */
    ldr.w r8, [r1, #12]                 /* -zeta[k]*zeta[2k+1] */
    ldr.w r9, [r0, #0]                  /* c[n] */
    smulwb r10, r5, r3                  /* zeta[2k] * c[n+16], bottom */
    smulwt r11, r5, r3                  /* the same, top */
    smlawb r10, r6, r4, r10             /* plus zeta[k]*zeta[2k] * c[n+48], bottom */
    smlawt r11, r6, r4, r11             /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r10, r11, r10, asr #16        /* new c[n+16] = both */
    smulwb r11, r7, r3                  /* zeta[2k+1] * c[n+16], bottom */
    smulwt r3, r7, r3                   /* the same, top */
    smlawb r11, r8, r4, r11             /* plus -zeta[k]*zeta[2k+1] * c[n+48], bottom */
    smlawt r8, r8, r4, r3               /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r11, asr #16          /* new c[n+48] = both */
    ldr r3, [r0, #64]                   /* c[n+32] */
    ldr r4, [r1, #16]                   /* zeta[k] */
    smulwb r11, r4, r3                  /* zeta[k] * c[n+32], bottom */
    smulwt r3, r4, r3                   /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r3, r3, r12, lr              /* top mod q */
    pkhtb r11, r3, r11, asr #16         /* t = both */
    uadd16 r3, r9, r11                  /* new c[n] = c[n] + t */
    usub16 r9, r9, r11                  /* new c[n+32] = c[n] - t */
    uadd16 r11, r3, r10                 /* new c[n] = c[n] + c[n+16] */
    usub16 r3, r3, r10                  /* new c[n+16] = c[n] - c[n+16] */
    uadd16 r10, r9, r8                  /* new c[n+32] = c[n+32] + c[n+48] */
    usub16 r8, r9, r8                   /* new c[n+48] = c[n+32] - c[n+48] */
    ldr.w r9, [r0, #36]                 /* c[n+18] */
    str.w r11, [r0, #0]                 /* c[n] */
    ldr.w r11, [r0, #100]               /* c[n+50] */
    str.w r3, [r0, #32]                 /* c[n+16] */
    smulwb r3, r5, r9                   /* zeta[2k] * c[n+18], bottom */
    smulwt r5, r5, r9                   /* the same, top */
    smlawb r3, r6, r11, r3              /* plus zeta[k]*zeta[2k] * c[n+50], bottom */
    smlawt r5, r6, r11, r5              /* the same, top */
    smlabb r3, r3, r12, lr              /* bottom mod q */
    smlabb r5, r5, r12, lr              /* top mod q */
    pkhtb r3, r5, r3, asr #16           /* new c[n+18] = both */
    smulwb r5, r7, r9                   /* zeta[2k+1] * c[n+18], bottom */
    smulwt r9, r7, r9                   /* the same, top */
    ldr.w r7, [r1, #12]                 /* -zeta[k]*zeta[2k+1] */
    str.w r10, [r0, #64]                /* c[n+32] */
    smlawb r10, r7, r11, r5             /* plus -zeta[k]*zeta[2k+1] * c[n+50], bottom */
    smlawt r9, r7, r11, r9              /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r10, asr #16          /* new c[n+50] = both */
    ldr.w r5, [r0, #4]                  /* c[n+2] */
    ldr.w r10, [r0, #68]                /* c[n+34] */
    ldr.w r11, [r0, #40]                /* c[n+20] */
    str.w r8, [r0, #96]                 /* c[n+48] */
    smulwb r8, r4, r10                  /* zeta[k] * c[n+34], bottom */
    smulwt r10, r4, r10                 /* the same, top */
    smlabb r8, r8, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r8, r10, r8, asr #16          /* t = both */
    uadd16 r10, r5, r8                  /* new c[n+2] = c[n+2] + t */
    usub16 r8, r5, r8                   /* new c[n+34] = c[n+2] - t */
    uadd16 r5, r10, r3                  /* new c[n+2] = c[n+2] + c[n+18] */
    usub16 r3, r10, r3                  /* new c[n+18] = c[n+2] - c[n+18] */
    uadd16 r10, r8, r9                  /* new c[n+34] = c[n+34] + c[n+50] */
    usub16 r8, r8, r9                   /* new c[n+50] = c[n+34] - c[n+50] */
    ldr.w r9, [r0, #104]                /* c[n+52] */
    str r5, [r0, #4]                    /* c[n+2] */
    ldr r5, [r1, #0]                    /* zeta[2k] */
    str.w r3, [r0, #36]                 /* c[n+18] */
    smulwb r3, r5, r11                  /* zeta[2k] * c[n+20], bottom */
    smulwt r5, r5, r11                  /* the same, top */
    smlawb r3, r6, r9, r3               /* plus zeta[k]*zeta[2k] * c[n+52], bottom */
    smlawt r5, r6, r9, r5               /* the same, top */
    smlabb r3, r3, r12, lr              /* bottom mod q */
    smlabb r5, r5, r12, lr              /* top mod q */
    pkhtb r3, r5, r3, asr #16           /* new c[n+20] = both */
    ldr.w r5, [r1, #8]                  /* zeta[2k+1] */
    str.w r10, [r0, #68]                /* c[n+34] */
    smulwb r10, r5, r11                 /* zeta[2k+1] * c[n+20], bottom */
    smulwt r11, r5, r11                 /* the same, top */
    smlawb r10, r7, r9, r10             /* plus -zeta[k]*zeta[2k+1] * c[n+52], bottom */
    smlawt r9, r7, r9, r11              /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r10, asr #16          /* new c[n+52] = both */
    ldr.w r10, [r0, #8]                 /* c[n+4] */
    ldr.w r11, [r0, #72]                /* c[n+36] */
    str.w r8, [r0, #100]                /* c[n+50] */
    smulwb r8, r4, r11                  /* zeta[k] * c[n+36], bottom */
    smulwt r11, r4, r11                 /* the same, top */
    smlabb r8, r8, r12, lr              /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r8, r11, r8, asr #16          /* t = both */
    uadd16 r11, r10, r8                 /* new c[n+4] = c[n+4] + t */
    usub16 r8, r10, r8                  /* new c[n+36] = c[n+4] - t */
    uadd16 r10, r11, r3                 /* new c[n+4] = c[n+4] + c[n+20] */
    usub16 r3, r11, r3                  /* new c[n+20] = c[n+4] - c[n+20] */
    uadd16 r11, r8, r9                  /* new c[n+36] = c[n+36] + c[n+52] */
    usub16 r8, r8, r9                   /* new c[n+52] = c[n+36] - c[n+52] */
    ldr.w r9, [r0, #44]                 /* c[n+22] */
    str.w r10, [r0, #8]                 /* c[n+4] */
    ldr.w r10, [r0, #108]               /* c[n+54] */
    str r3, [r0, #40]                   /* c[n+20] */
    ldr r3, [r1, #0]                    /* zeta[2k] */
    str.w r11, [r0, #72]                /* c[n+36] */
    smulwb r11, r3, r9                  /* zeta[2k] * c[n+22], bottom */
    smulwt r3, r3, r9                   /* the same, top */
    smlawb r11, r6, r10, r11            /* plus zeta[k]*zeta[2k] * c[n+54], bottom */
    smlawt r3, r6, r10, r3              /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r3, r3, r12, lr              /* top mod q */
    pkhtb r11, r3, r11, asr #16         /* new c[n+22] = both */
    smulwb r3, r5, r9                   /* zeta[2k+1] * c[n+22], bottom */
    smulwt r9, r5, r9                   /* the same, top */
    smlawb r3, r7, r10, r3              /* plus -zeta[k]*zeta[2k+1] * c[n+54], bottom */
    smlawt r9, r7, r10, r9              /* the same, top */
    smlabb r10, r3, r12, lr             /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r10, asr #16          /* new c[n+54] = both */
    ldr r3, [r0, #12]                   /* c[n+6] */
    ldr r5, [r0, #76]                   /* c[n+38] */
    str.w r8, [r0, #104]                /* c[n+52] */
    smulwb r8, r4, r5                   /* zeta[k] * c[n+38], bottom */
    smulwt r10, r4, r5                  /* the same, top */
    smlabb r8, r8, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r8, r10, r8, asr #16          /* t = both */
    uadd16 r10, r3, r8                  /* new c[n+6] = c[n+6] + t */
    usub16 r8, r3, r8                   /* new c[n+38] = c[n+6] - t */
    uadd16 r3, r10, r11                 /* new c[n+6] = c[n+6] + c[n+22] */
    usub16 r4, r10, r11                 /* new c[n+22] = c[n+6] - c[n+22] */
    uadd16 r5, r8, r9                   /* new c[n+38] = c[n+38] + c[n+54] */
    usub16 r6, r8, r9                   /* new c[n+54] = c[n+38] - c[n+54] */
    str r3, [r0, #12]                   /* c[n+6] */
    str r4, [r0, #44]                   /* c[n+22] */
    str r5, [r0, #76]                   /* c[n+38] */
    str r6, [r0, #108]                  /* c[n+54] */
    adds r0, #16                        /* n += 8 */
    subs.w r12, r12, #1 << 16           /* one turn fewer */
    bpl 1b
    adds r1, #20
    adds r0, #96                        /* the next block */
    subs r2, #1
    bne 2b
    subw r0, r0, #512                   /* n = 0 */
    /* Layers 4, 5 and 6 (len = 8, 4 and 2). r0 points to c[n], and k = 16 + floor(n / 16).
     * After them |c| <= 14980. */
    movt r12, #7                        /* 8 turns */
    .balign 4
1:
    ldr r2, [r0, #0]                    /* c[n] */
    ldr r3, [r0, #16]                   /* c[n+8] */
    ldr r4, [r1, #0]                    /* zeta[k] */
    ldr r5, [r0, #4]                    /* c[n+2] */
    ldr r6, [r0, #20]                   /* c[n+10] */
    ldr r7, [r0, #8]                    /* c[n+4] */
    ldr.w r8, [r0, #24]                 /* c[n+12] */
    ldr.w r9, [r0, #12]                 /* c[n+6] */
    ldr.w r10, [r0, #28]                /* c[n+14] */
    smulwb r11, r4, r3                  /* zeta[k] * c[n+8], bottom */
    smulwt r3, r4, r3                   /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r3, r3, r12, lr              /* top mod q */
    pkhtb r11, r3, r11, asr #16         /* t = both */
    uadd16 r3, r2, r11                  /* new c[n] = c[n] + t */
    usub16 r11, r2, r11                 /* new c[n+8] = c[n] - t */
    smulwb r2, r4, r6                   /* zeta[k] * c[n+10], bottom */
    smulwt r6, r4, r6                   /* the same, top */
    smlabb r2, r2, r12, lr              /* bottom mod q */
    smlabb r6, r6, r12, lr              /* top mod q */
    pkhtb r2, r6, r2, asr #16           /* t = both */
    uadd16 r6, r5, r2                   /* new c[n+2] = c[n+2] + t */
    usub16 r2, r5, r2                   /* new c[n+10] = c[n+2] - t */
    smulwb r5, r4, r8                   /* zeta[k] * c[n+12], bottom */
    smulwt r8, r4, r8                   /* the same, top */
    smlabb r5, r5, r12, lr              /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r5, asr #16           /* t = both */
    uadd16 r5, r7, r8                   /* new c[n+4] = c[n+4] + t */
    usub16 r8, r7, r8                   /* new c[n+12] = c[n+4] - t */
    smulwb r7, r4, r10                  /* zeta[k] * c[n+14], bottom */
    smulwt r10, r4, r10                 /* the same, top */
    smlabb r4, r7, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r4, asr #16         /* t = both */
    uadd16 r4, r9, r10                  /* new c[n+6] = c[n+6] + t */
    usub16 r9, r9, r10                  /* new c[n+14] = c[n+6] - t */
    ldr.w r7, [r1, #4]                  /* zeta[2k] */
    smulwb r10, r7, r5                  /* zeta[2k] * c[n+4], bottom */
    smulwt r5, r7, r5                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r5, r5, r12, lr              /* top mod q */
    pkhtb r10, r5, r10, asr #16         /* t = both */
    uadd16 r5, r3, r10                  /* new c[n] = c[n] + t */
    usub16 r10, r3, r10                 /* new c[n+4] = c[n] - t */
    smulwb r3, r7, r4                   /* zeta[2k] * c[n+6], bottom */
    smulwt r4, r7, r4                   /* the same, top */
    smlabb r3, r3, r12, lr              /* bottom mod q */
    smlabb r4, r4, r12, lr              /* top mod q */
    pkhtb r3, r4, r3, asr #16           /* t = both */
    uadd16 r4, r6, r3                   /* new c[n+2] = c[n+2] + t */
    usub16 r3, r6, r3                   /* new c[n+6] = c[n+2] - t */
    ldr.w r6, [r1, #8]                  /* zeta[4k] */
    smulwb r7, r6, r4                   /* zeta[4k] * c[n+2], bottom */
    smulwt r4, r6, r4                   /* the same, top */
    smlabb r6, r7, r12, lr              /* bottom mod q */
    smlabb r4, r4, r12, lr              /* top mod q */
    pkhtb r4, r4, r6, asr #16           /* t = both */
    uadd16 r6, r5, r4                   /* new c[n] = c[n] + t */
    usub16 r4, r5, r4                   /* new c[n+2] = c[n] - t */
    ldr r5, [r1, #12]                   /* zeta[4k+1] */
    ldr r7, [r1, #16]                   /* zeta[2k+1] */
    str.w r6, [r0, #0]                  /* c[n] */
    smulwb r6, r5, r3                   /* zeta[4k+1] * c[n+6], bottom */
    smulwt r3, r5, r3                   /* the same, top */
    smlabb r5, r6, r12, lr              /* bottom mod q */
    smlabb r3, r3, r12, lr              /* top mod q */
    pkhtb r3, r3, r5, asr #16           /* t = both */
    uadd16 r5, r10, r3                  /* new c[n+4] = c[n+4] + t */
    usub16 r3, r10, r3                  /* new c[n+6] = c[n+4] - t */
    smulwb r10, r7, r8                  /* zeta[2k+1] * c[n+12], bottom */
    smulwt r8, r7, r8                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r10, asr #16          /* t = both */
    uadd16 r10, r11, r8                 /* new c[n+8] = c[n+8] + t */
    usub16 r8, r11, r8                  /* new c[n+12] = c[n+8] - t */
    smulwb r11, r7, r9                  /* zeta[2k+1] * c[n+14], bottom */
    smulwt r9, r7, r9                   /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r11, asr #16          /* t = both */
    uadd16 r11, r2, r9                  /* new c[n+10] = c[n+10] + t */
    usub16 r9, r2, r9                   /* new c[n+14] = c[n+10] - t */
    ldr r2, [r1, #20]                   /* zeta[4k+2] */
    ldr r6, [r1, #24]                   /* zeta[4k+3] */
    ldr r7, [r0, #32]                   /* c[n+16] */
    str r4, [r0, #4]                    /* c[n+2] */
    smulwb r4, r2, r11                  /* zeta[4k+2] * c[n+10], bottom */
    smulwt r11, r2, r11                 /* the same, top */
    smlabb r2, r4, r12, lr              /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r11, r11, r2, asr #16         /* t = both */
    uadd16 r2, r10, r11                 /* new c[n+8] = c[n+8] + t */
    usub16 r4, r10, r11                 /* new c[n+10] = c[n+8] - t */
    smulwb r10, r6, r9                  /* zeta[4k+3] * c[n+14], bottom */
    smulwt r9, r6, r9                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r10, asr #16          /* t = both */
    uadd16 r6, r8, r9                   /* new c[n+12] = c[n+12] + t */
    usub16 r8, r8, r9                   /* new c[n+14] = c[n+12] - t */
    ldr.w r9, [r0, #48]                 /* c[n+24] */
    ldr.w r10, [r1, #28]                /* zeta[k+1] */
    ldr.w r11, [r0, #36]                /* c[n+18] */
    str.w r5, [r0, #8]                  /* c[n+4] */
    smulwb r5, r10, r9                  /* zeta[k+1] * c[n+24], bottom */
    smulwt r9, r10, r9                  /* the same, top */
    smlabb r5, r5, r12, lr              /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r5, asr #16           /* t = both */
    uadd16 r5, r7, r9                   /* new c[n+16] = c[n+16] + t */
    usub16 r9, r7, r9                   /* new c[n+24] = c[n+16] - t */
    ldr r7, [r0, #52]                   /* c[n+26] */
    str r3, [r0, #12]                   /* c[n+6] */
    smulwb r3, r10, r7                  /* zeta[k+1] * c[n+26], bottom */
    smulwt r7, r10, r7                  /* the same, top */
    smlabb r3, r3, r12, lr              /* bottom mod q */
    smlabb r7, r7, r12, lr              /* top mod q */
    pkhtb r3, r7, r3, asr #16           /* t = both */
    uadd16 r7, r11, r3                  /* new c[n+18] = c[n+18] + t */
    usub16 r11, r11, r3                 /* new c[n+26] = c[n+18] - t */
    ldr r3, [r0, #40]                   /* c[n+20] */
    str r2, [r0, #16]                   /* c[n+8] */
    ldr r2, [r0, #56]                   /* c[n+28] */
    str r4, [r0, #20]                   /* c[n+10] */
    smulwb r4, r10, r2                  /* zeta[k+1] * c[n+28], bottom */
    smulwt r2, r10, r2                  /* the same, top */
    smlabb r4, r4, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r4, asr #16           /* t = both */
    uadd16 r4, r3, r2                   /* new c[n+20] = c[n+20] + t */
    usub16 r2, r3, r2                   /* new c[n+28] = c[n+20] - t */
    ldr r3, [r0, #44]                   /* c[n+22] */
    str r6, [r0, #24]                   /* c[n+12] */
    ldr.w r6, [r0, #60]                 /* c[n+30] */
    str.w r8, [r0, #28]                 /* c[n+14] */
    smulwb r8, r10, r6                  /* zeta[k+1] * c[n+30], bottom */
    smulwt r10, r10, r6                 /* the same, top */
    smlabb r8, r8, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r8, r10, r8, asr #16          /* t = both */
    uadd16 r10, r3, r8                  /* new c[n+22] = c[n+22] + t */
    usub16 r8, r3, r8                   /* new c[n+30] = c[n+22] - t */
    ldr.w r3, [r1, #32]                 /* zeta[2k+2] */
    smulwb r6, r3, r4                   /* zeta[2k+2] * c[n+20], bottom */
    smulwt r4, r3, r4                   /* the same, top */
    smlabb r6, r6, r12, lr              /* bottom mod q */
    smlabb r4, r4, r12, lr              /* top mod q */
    pkhtb r4, r4, r6, asr #16           /* t = both */
    uadd16 r6, r5, r4                   /* new c[n+16] = c[n+16] + t */
    usub16 r4, r5, r4                   /* new c[n+20] = c[n+16] - t */
    smulwb r5, r3, r10                  /* zeta[2k+2] * c[n+22], bottom */
    smulwt r10, r3, r10                 /* the same, top */
    smlabb r3, r5, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r3, asr #16         /* t = both */
    uadd16 r3, r7, r10                  /* new c[n+18] = c[n+18] + t */
    usub16 r10, r7, r10                 /* new c[n+22] = c[n+18] - t */
    ldr.w r5, [r1, #36]                 /* zeta[4k+4] */
    smulwb r7, r5, r3                   /* zeta[4k+4] * c[n+18], bottom */
    smulwt r3, r5, r3                   /* the same, top */
    smlabb r5, r7, r12, lr              /* bottom mod q */
    smlabb r3, r3, r12, lr              /* top mod q */
    pkhtb r3, r3, r5, asr #16           /* t = both */
    uadd16 r5, r6, r3                   /* new c[n+16] = c[n+16] + t */
    usub16 r3, r6, r3                   /* new c[n+18] = c[n+16] - t */
    ldr r6, [r1, #40]                   /* zeta[4k+5] */
    ldr r7, [r1, #44]                   /* zeta[2k+3] */
    str.w r5, [r0, #32]                 /* c[n+16] */
    smulwb r5, r6, r10                  /* zeta[4k+5] * c[n+22], bottom */
    smulwt r10, r6, r10                 /* the same, top */
    smlabb r5, r5, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r5, asr #16         /* t = both */
    uadd16 r5, r4, r10                  /* new c[n+20] = c[n+20] + t */
    usub16 r4, r4, r10                  /* new c[n+22] = c[n+20] - t */
    smulwb r10, r7, r2                  /* zeta[2k+3] * c[n+28], bottom */
    smulwt r2, r7, r2                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r10, r2, r10, asr #16         /* t = both */
    uadd16 r2, r9, r10                  /* new c[n+24] = c[n+24] + t */
    usub16 r9, r9, r10                  /* new c[n+28] = c[n+24] - t */
    smulwb r10, r7, r8                  /* zeta[2k+3] * c[n+30], bottom */
    smulwt r8, r7, r8                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r10, asr #16          /* t = both */
    uadd16 r10, r11, r8                 /* new c[n+26] = c[n+26] + t */
    usub16 r8, r11, r8                  /* new c[n+30] = c[n+26] - t */
    ldr r6, [r1, #48]                   /* zeta[4k+6] */
    ldr r7, [r1, #52]                   /* zeta[4k+7] */
    str.w r3, [r0, #36]                 /* c[n+18] */
    smulwb r11, r6, r10                 /* zeta[4k+6] * c[n+26], bottom */
    smulwt r10, r6, r10                 /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r11, asr #16        /* t = both */
    uadd16 r3, r2, r10                  /* new c[n+24] = c[n+24] + t */
    usub16 r2, r2, r10                  /* new c[n+26] = c[n+24] - t */
    smulwb r10, r7, r8                  /* zeta[4k+7] * c[n+30], bottom */
    smulwt r8, r7, r8                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r10, asr #16          /* t = both */
    uadd16 r6, r9, r8                   /* new c[n+28] = c[n+28] + t */
    usub16 r7, r9, r8                   /* new c[n+30] = c[n+28] - t */
    str r5, [r0, #40]                   /* c[n+20] */
    str r4, [r0, #44]                   /* c[n+22] */
    str r3, [r0, #48]                   /* c[n+24] */
    str r2, [r0, #52]                   /* c[n+26] */
    str r6, [r0, #56]                   /* c[n+28] */
    str r7, [r0, #60]                   /* c[n+30] */
    adds r0, #64                        /* n += 32 */
    adds r1, #56
    subs.w r12, r12, #1 << 16           /* one turn fewer */
    bpl 1b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_kem_forward_ntt

/* Plantard's z for each factor: for each pass, a row for each value that its k takes.
 *   Pass 1, 1 x 3: zeta[2], zeta[3], zeta[1]
 *   Pass 2, 4 x 5: zeta[2k], zeta[k]*zeta[2k], zeta[2k+1], -zeta[k]*zeta[2k+1], zeta[k]
 *   Pass 3, 8 x 14: zeta[k], zeta[2k], zeta[4k], zeta[4k+1], zeta[2k+1], zeta[4k+2], zeta[4k+3],
 *   zeta[k+1], zeta[2k+2], zeta[4k+4], zeta[4k+5], zeta[2k+3], zeta[4k+6], zeta[4k+7] */
table forward_twiddles
    .word 0xc666e465, 0xfcec8b58, 0x84f5c5b6, 0x51aaf2da, 0xd63e49fa, 0x93922fd5
    .word 0x054e5c6f, 0xcb2b72d0, 0x0ed77945, 0x864470e4, 0x3d4a0dff, 0x2bc18ea6
    .word 0x30726d5a, 0xd63e49fa, 0x93922fd5, 0xfab1a391, 0x51aaf2da, 0x91e11612
    .word 0x2bc18ea6, 0xf12886bb, 0x864470e4, 0x3d4a0dff, 0x41360f89, 0x16c32c10
    .word 0x16395e0c, 0x014eab2e, 0xd4522111, 0x19743224, 0x2cd52aae, 0xcbb540d4
    .word 0xbc2c9a1c, 0xfa27d58d, 0x7de29fcc, 0x379942fb, 0x87094e0e, 0xaff27732
    .word 0x54970813, 0x66f8144d, 0x5c0c9c91, 0x6c5a2074, 0xccb52d24, 0xb12d72a8
    .word 0xfc4f0d9c, 0x11eaedee, 0x71811d74, 0xaf19ea50, 0x3a22e99f, 0xa5cbdca0
    .word 0x9e078944, 0xe7da790a, 0xea8b7f1e, 0xea3cc040, 0x31fc27ae, 0x82f5ed15
    .word 0x7ef63bd4, 0x9807ff63, 0xd6795921, 0x8992f4b2, 0x044e701f, 0xc13fe764
    .word 0x8e08c440, 0x4935720b, 0x3099ccc9, 0x7059d1b5, 0xcea1560d, 0xac4184ce
    .word 0xdc518393, 0x483585bb, 0xb17c3186, 0x0289a6a4, 0xbb67bcf1, 0xb7a31ad7
    .word 0x6681f601, 0x658209b0, 0x385e2025, 0xb3b7194d, 0x934370f7, 0x149bf401
    .word 0x314afa3c, 0x6da8cba2, 0xb254be68, 0x79cf3ed4, 0xb0b7545c, 0x6e59f914
    .word 0x9ca52e5f, 0xf79e2ee9, 0xa1074e35, 0x3e0eeb29, 0x1cd665a9, 0xc4049d2f
    .word 0x22c23fd4, 0xa0b88f57, 0x7e801d88, 0x2924384a, 0x6e95083a, 0x51bea291
    .word 0x1887f58b, 0xdc8c92ba, 0xd53e5daa, 0x3a369957, 0xdda02ec1, 0x75f6ed01
    .word 0xa169bcca, 0x2b2410eb, 0xb8b6b6de, 0xbda2a4b8, 0xc77a806c, 0xb805896c
    .word 0xcb8de165, 0xd7a0a4e0, 0x53f98a58, 0xc93f49e7, 0x1efd9db9, 0x4ee63d0f
    .word 0xdd651f9b, 0x71e38c09, 0x57e58be2, 0xa555be54, 0x31d4c83f, 0xd565bd19
    .word 0x442224c2, 0x97ccf03c, 0xbe402274, 0x846bf7b2, 0x5d33e851, 0xef28ae1a
    .word 0x901c4c98, 0x4f214c35, 0x3f228731, 0x5e5b3410, 0xa24249ac, 0xe1b38fba
    .word 0x45fa9df4, 0x440e750b, 0xa5a47d31

/* The contract, from the table:
 * void pqm_kem_inverse_ntt(int16_t c[256])
 * FIPS 203 Algorithm 10, in place.
 * In:      |c[i]| <= 7920 (INTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 27000 (INTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/kem_ntt.c */
/* 3 passes. r0 moves along c, and r1 along the twiddles. r12 has q in its bottom half, and
 * counts a loop's turns in its top. lr is 2^15. Where a pass has an outer loop, r2 counts its
 * blocks.
 * Arguments:  r0 = c.
 * Destroys r0-r3, r12, lr and the flags. Saves r4-r11. 36 bytes of stack. */
function pqm_kem_inverse_ntt
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    cfi_pushed r4, r5, r6, r7, r8, r9, r10, r11, lr
    address r1, inverse_twiddles
    movw r12, #0xd01                    /* q */
    movw lr, #0x8000                    /* 2^15, for rounding */
    /* Layers 6, 5 and 4 (len = 2, 4 and 8). r0 points to c[n], and k = 16 + floor(n / 16).
     * After them |c| <= 6659. */
    movt r12, #7                        /* 8 turns */
    .balign 4
1:
    ldr r2, [r0, #0]                    /* c[n] */
    ldr r3, [r0, #4]                    /* c[n+2] */
    ldr r4, [r1, #0]                    /* s/zeta[4k] */
    ldr r5, [r0, #8]                    /* c[n+4] */
    ldr r6, [r0, #12]                   /* c[n+6] */
    ldr r7, [r1, #4]                    /* s/zeta[4k+1] */
    ldr.w r8, [r1, #8]                  /* s/zeta[2k] */
    ldr.w r9, [r1, #12]                 /* 1/zeta[2k] */
    ldr.w r10, [r0, #16]                /* c[n+8] */
    uadd16 r11, r2, r3                  /* new c[n] = c[n] + c[n+2] */
    usub16 r2, r2, r3                   /* t = c[n] - c[n+2] */
    smulwb r3, r4, r2                   /* s/zeta[4k] * t, bottom */
    smulwt r2, r4, r2                   /* the same, top */
    smlabb r3, r3, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r3, asr #16           /* new c[n+2] = both */
    uadd16 r3, r5, r6                   /* new c[n+4] = c[n+4] + c[n+6] */
    usub16 r4, r5, r6                   /* t = c[n+4] - c[n+6] */
    smulwb r5, r7, r4                   /* s/zeta[4k+1] * t, bottom */
    smulwt r4, r7, r4                   /* the same, top */
    smlabb r5, r5, r12, lr              /* bottom mod q */
    smlabb r4, r4, r12, lr              /* top mod q */
    pkhtb r4, r4, r5, asr #16           /* new c[n+6] = both */
    uadd16 r5, r11, r3                  /* new c[n] = c[n] + c[n+4] */
    usub16 r11, r11, r3                 /* t = c[n] - c[n+4] */
    smulwb r3, r8, r11                  /* s/zeta[2k] * t, bottom */
    smulwt r8, r8, r11                  /* the same, top */
    smlabb r11, r3, r12, lr             /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r11, asr #16          /* new c[n+4] = both */
    uadd16 r11, r2, r4                  /* new c[n+2] = c[n+2] + c[n+6] */
    usub16 r2, r2, r4                   /* t = c[n+2] - c[n+6] */
    smulwb r3, r9, r2                   /* 1/zeta[2k] * t, bottom */
    smulwt r9, r9, r2                   /* the same, top */
    smlabb r2, r3, r12, lr              /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r2, asr #16           /* new c[n+6] = both */
    ldr r2, [r0, #20]                   /* c[n+10] */
    ldr r3, [r1, #16]                   /* s/zeta[4k+2] */
    ldr r4, [r0, #24]                   /* c[n+12] */
    ldr r6, [r0, #28]                   /* c[n+14] */
    uadd16 r7, r10, r2                  /* new c[n+8] = c[n+8] + c[n+10] */
    usub16 r10, r10, r2                 /* t = c[n+8] - c[n+10] */
    smulwb r2, r3, r10                  /* s/zeta[4k+2] * t, bottom */
    smulwt r10, r3, r10                 /* the same, top */
    smlabb r2, r2, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r2, asr #16         /* new c[n+10] = both */
    uadd16 r2, r4, r6                   /* new c[n+12] = c[n+12] + c[n+14] */
    usub16 r3, r4, r6                   /* t = c[n+12] - c[n+14] */
    ldr.w r4, [r1, #20]                 /* s/zeta[4k+3] */
    smulwb r6, r4, r3                   /* s/zeta[4k+3] * t, bottom */
    smulwt r3, r4, r3                   /* the same, top */
    smlabb r4, r6, r12, lr              /* bottom mod q */
    smlabb r3, r3, r12, lr              /* top mod q */
    pkhtb r3, r3, r4, asr #16           /* new c[n+14] = both */
    uadd16 r4, r7, r2                   /* new c[n+8] = c[n+8] + c[n+12] */
    usub16 r2, r7, r2                   /* t = c[n+8] - c[n+12] */
    ldr.w r6, [r1, #24]                 /* s/zeta[2k+1] */
    smulwb r7, r6, r2                   /* s/zeta[2k+1] * t, bottom */
    smulwt r2, r6, r2                   /* the same, top */
    smlabb r6, r7, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r6, asr #16           /* new c[n+12] = both */
    uadd16 r6, r10, r3                  /* new c[n+10] = c[n+10] + c[n+14] */
    usub16 r10, r10, r3                 /* t = c[n+10] - c[n+14] */
    ldr.w r3, [r1, #28]                 /* 1/zeta[2k+1] */
    smulwb r7, r3, r10                  /* 1/zeta[2k+1] * t, bottom */
    smulwt r10, r3, r10                 /* the same, top */
    smlabb r3, r7, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r3, asr #16         /* new c[n+14] = both */
    uadd16 r3, r11, r6                  /* new c[n+2] = c[n+2] + c[n+10] */
    usub16 r11, r11, r6                 /* t = c[n+2] - c[n+10] */
    ldr r6, [r1, #32]                   /* 1/zeta[k] */
    ldr r7, [r1, #36]                   /* s */
    str.w r3, [r0, #4]                  /* c[n+2] */
    smulwb r3, r6, r11                  /* 1/zeta[k] * t, bottom */
    smulwt r11, r6, r11                 /* the same, top */
    smlabb r3, r3, r12, lr              /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r3, r11, r3, asr #16          /* new c[n+10] = both */
    uadd16 r11, r8, r2                  /* new c[n+4] = c[n+4] + c[n+12] */
    usub16 r8, r8, r2                   /* t = c[n+4] - c[n+12] */
    smulwb r2, r6, r8                   /* 1/zeta[k] * t, bottom */
    smulwt r8, r6, r8                   /* the same, top */
    smlabb r2, r2, r12, lr              /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r2, r8, r2, asr #16           /* new c[n+12] = both */
    uadd16 r8, r9, r10                  /* new c[n+6] = c[n+6] + c[n+14] */
    usub16 r9, r9, r10                  /* t = c[n+6] - c[n+14] */
    smulwb r10, r6, r9                  /* 1/zeta[k] * t, bottom */
    smulwt r9, r6, r9                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r6, r9, r10, asr #16          /* new c[n+14] = both */
    smulwb r9, r7, r5                   /* s * c[n], bottom */
    smulwt r10, r7, r5                  /* the same, top */
    smlawb r9, r7, r4, r9               /* plus s * c[n+8], bottom */
    smlawt r10, r7, r4, r10             /* the same, top */
    smlabb r9, r9, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r7, r10, r9, asr #16          /* new c[n] = both */
    ldr.w r9, [r1, #40]                 /* s/zeta[k] */
    ldr.w r10, [r1, #44]                /* -s/zeta[k] */
    str.w r3, [r0, #20]                 /* c[n+10] */
    smulwb r3, r9, r5                   /* s/zeta[k] * c[n], bottom */
    smulwt r9, r9, r5                   /* the same, top */
    smlawb r3, r10, r4, r3              /* plus -s/zeta[k] * c[n+8], bottom */
    smlawt r9, r10, r4, r9              /* the same, top */
    smlabb r10, r3, r12, lr             /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r3, r9, r10, asr #16          /* new c[n+8] = both */
    ldr r4, [r0, #32]                   /* c[n+16] */
    ldr r5, [r0, #36]                   /* c[n+18] */
    ldr.w r9, [r1, #48]                 /* s/zeta[4k+4] */
    ldr.w r10, [r0, #40]                /* c[n+20] */
    str.w r11, [r0, #8]                 /* c[n+4] */
    uadd16 r11, r4, r5                  /* new c[n+16] = c[n+16] + c[n+18] */
    usub16 r4, r4, r5                   /* t = c[n+16] - c[n+18] */
    smulwb r5, r9, r4                   /* s/zeta[4k+4] * t, bottom */
    smulwt r9, r9, r4                   /* the same, top */
    smlabb r4, r5, r12, lr              /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r4, asr #16           /* new c[n+18] = both */
    ldr r4, [r0, #44]                   /* c[n+22] */
    ldr r5, [r1, #52]                   /* s/zeta[4k+5] */
    str.w r2, [r0, #24]                 /* c[n+12] */
    uadd16 r2, r10, r4                  /* new c[n+20] = c[n+20] + c[n+22] */
    usub16 r10, r10, r4                 /* t = c[n+20] - c[n+22] */
    smulwb r4, r5, r10                  /* s/zeta[4k+5] * t, bottom */
    smulwt r10, r5, r10                 /* the same, top */
    smlabb r4, r4, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r4, asr #16         /* new c[n+22] = both */
    uadd16 r4, r11, r2                  /* new c[n+16] = c[n+16] + c[n+20] */
    usub16 r11, r11, r2                 /* t = c[n+16] - c[n+20] */
    ldr r2, [r1, #56]                   /* s/zeta[2k+2] */
    ldr r5, [r1, #60]                   /* 1/zeta[2k+2] */
    str.w r8, [r0, #12]                 /* c[n+6] */
    smulwb r8, r2, r11                  /* s/zeta[2k+2] * t, bottom */
    smulwt r11, r2, r11                 /* the same, top */
    smlabb r8, r8, r12, lr              /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r8, r11, r8, asr #16          /* new c[n+20] = both */
    uadd16 r11, r9, r10                 /* new c[n+18] = c[n+18] + c[n+22] */
    usub16 r9, r9, r10                  /* t = c[n+18] - c[n+22] */
    smulwb r10, r5, r9                  /* 1/zeta[2k+2] * t, bottom */
    smulwt r9, r5, r9                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r10, asr #16          /* new c[n+22] = both */
    ldr r2, [r0, #48]                   /* c[n+24] */
    ldr r5, [r0, #52]                   /* c[n+26] */
    ldr.w r10, [r1, #64]                /* s/zeta[4k+6] */
    str.w r6, [r0, #28]                 /* c[n+14] */
    uadd16 r6, r2, r5                   /* new c[n+24] = c[n+24] + c[n+26] */
    usub16 r2, r2, r5                   /* t = c[n+24] - c[n+26] */
    smulwb r5, r10, r2                  /* s/zeta[4k+6] * t, bottom */
    smulwt r10, r10, r2                 /* the same, top */
    smlabb r2, r5, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r2, asr #16         /* new c[n+26] = both */
    ldr r2, [r0, #56]                   /* c[n+28] */
    ldr r5, [r0, #60]                   /* c[n+30] */
    str r7, [r0, #0]                    /* c[n] */
    uadd16 r7, r2, r5                   /* new c[n+28] = c[n+28] + c[n+30] */
    usub16 r2, r2, r5                   /* t = c[n+28] - c[n+30] */
    ldr r5, [r1, #68]                   /* s/zeta[4k+7] */
    str.w r3, [r0, #16]                 /* c[n+8] */
    smulwb r3, r5, r2                   /* s/zeta[4k+7] * t, bottom */
    smulwt r2, r5, r2                   /* the same, top */
    smlabb r3, r3, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r3, asr #16           /* new c[n+30] = both */
    uadd16 r3, r6, r7                   /* new c[n+24] = c[n+24] + c[n+28] */
    usub16 r5, r6, r7                   /* t = c[n+24] - c[n+28] */
    ldr.w r6, [r1, #72]                 /* s/zeta[2k+3] */
    smulwb r7, r6, r5                   /* s/zeta[2k+3] * t, bottom */
    smulwt r5, r6, r5                   /* the same, top */
    smlabb r6, r7, r12, lr              /* bottom mod q */
    smlabb r5, r5, r12, lr              /* top mod q */
    pkhtb r5, r5, r6, asr #16           /* new c[n+28] = both */
    uadd16 r6, r10, r2                  /* new c[n+26] = c[n+26] + c[n+30] */
    usub16 r10, r10, r2                 /* t = c[n+26] - c[n+30] */
    ldr.w r2, [r1, #76]                 /* 1/zeta[2k+3] */
    smulwb r7, r2, r10                  /* 1/zeta[2k+3] * t, bottom */
    smulwt r10, r2, r10                 /* the same, top */
    smlabb r2, r7, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r2, asr #16         /* new c[n+30] = both */
    uadd16 r2, r11, r6                  /* new c[n+18] = c[n+18] + c[n+26] */
    usub16 r11, r11, r6                 /* t = c[n+18] - c[n+26] */
    ldr r6, [r1, #80]                   /* 1/zeta[k+1] */
    ldr r7, [r1, #36]                   /* s */
    str.w r2, [r0, #36]                 /* c[n+18] */
    smulwb r2, r6, r11                  /* 1/zeta[k+1] * t, bottom */
    smulwt r11, r6, r11                 /* the same, top */
    smlabb r2, r2, r12, lr              /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r2, r11, r2, asr #16          /* new c[n+26] = both */
    uadd16 r11, r8, r5                  /* new c[n+20] = c[n+20] + c[n+28] */
    usub16 r8, r8, r5                   /* t = c[n+20] - c[n+28] */
    smulwb r5, r6, r8                   /* 1/zeta[k+1] * t, bottom */
    smulwt r8, r6, r8                   /* the same, top */
    smlabb r5, r5, r12, lr              /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r5, r8, r5, asr #16           /* new c[n+28] = both */
    uadd16 r8, r9, r10                  /* new c[n+22] = c[n+22] + c[n+30] */
    usub16 r9, r9, r10                  /* t = c[n+22] - c[n+30] */
    smulwb r10, r6, r9                  /* 1/zeta[k+1] * t, bottom */
    smulwt r9, r6, r9                   /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r6, r9, r10, asr #16          /* new c[n+30] = both */
    smulwb r9, r7, r4                   /* s * c[n+16], bottom */
    smulwt r10, r7, r4                  /* the same, top */
    smlawb r9, r7, r3, r9               /* plus s * c[n+24], bottom */
    smlawt r10, r7, r3, r10             /* the same, top */
    smlabb r9, r9, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r7, r10, r9, asr #16          /* new c[n+16] = both */
    ldr.w r9, [r1, #84]                 /* s/zeta[k+1] */
    ldr.w r10, [r1, #88]                /* -s/zeta[k+1] */
    str.w r2, [r0, #52]                 /* c[n+26] */
    smulwb r2, r9, r4                   /* s/zeta[k+1] * c[n+16], bottom */
    smulwt r9, r9, r4                   /* the same, top */
    smlawb r2, r10, r3, r2              /* plus -s/zeta[k+1] * c[n+24], bottom */
    smlawt r9, r10, r3, r9              /* the same, top */
    smlabb r10, r2, r12, lr             /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r2, r9, r10, asr #16          /* new c[n+24] = both */
    str.w r11, [r0, #40]                /* c[n+20] */
    str r5, [r0, #56]                   /* c[n+28] */
    str.w r8, [r0, #44]                 /* c[n+22] */
    str r6, [r0, #60]                   /* c[n+30] */
    str r7, [r0, #32]                   /* c[n+16] */
    str r2, [r0, #48]                   /* c[n+24] */
    adds r0, #64                        /* n += 32 */
    adds r1, #92
    subs.w r12, r12, #1 << 16           /* one turn fewer */
    bpl 1b
    subw r0, r0, #512                   /* n = 0 */
    /* Layers 3 and 2 (len = 16 and 32), paired. r0 points to c[n], and k = 4 + floor(n / 64).
     * After them |c| <= 6656. */
    movw r3, #0xafb7                    /* z for the factor 1 */
    movt r3, #0x13
    movt r12, #3                        /* 4 turns */
    .balign 4
1:
    ldr r2, [r0, #0]                    /* c[n] */
    ldr r4, [r0, #32]                   /* c[n+16] */
    ldr r5, [r0, #64]                   /* c[n+32] */
    ldr r6, [r0, #96]                   /* c[n+48] */
    ldr.w r7, [r1, #0]                  /* 1/zeta[k] */
    ldr.w r8, [r1, #4]                  /* 1/zeta[2k] */
    ldr.w r9, [r1, #8]                  /* 1/zeta[2k+1] */
    ldr.w r10, [r1, #12]                /* 1/zeta[k]/zeta[2k] */
    uadd16 r11, r2, r4                  /* new c[n] = c[n] + c[n+16] */
    usub16 r2, r2, r4                   /* new c[n+16] = c[n] - c[n+16] */
    uadd16 r4, r5, r6                   /* new c[n+32] = c[n+32] + c[n+48] */
    usub16 r5, r5, r6                   /* new c[n+48] = c[n+32] - c[n+48] */
    uadd16 r6, r11, r4                  /* new c[n] = c[n] + c[n+32] */
    usub16 r11, r11, r4                 /* t = c[n] - c[n+32] */
    smulwb r4, r7, r11                  /* 1/zeta[k] * t, bottom */
    smulwt r11, r7, r11                 /* the same, top */
    smlabb r4, r4, r12, lr              /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r4, r11, r4, asr #16          /* new c[n+32] = both */
    smulwb r11, r8, r2                  /* 1/zeta[2k] * c[n+16], bottom */
    str.w r6, [r0, #0]                  /* c[n] */
    smulwt r6, r8, r2                   /* the same, top */
    smlawb r11, r9, r5, r11             /* plus 1/zeta[2k+1] * c[n+48], bottom */
    smlawt r6, r9, r5, r6               /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r6, r6, r12, lr              /* top mod q */
    pkhtb r6, r6, r11, asr #16          /* new c[n+16] = both */
    smulwb r11, r10, r2                 /* 1/zeta[k]/zeta[2k] * c[n+16], bottom */
    smulwt r2, r10, r2                  /* the same, top */
    str r4, [r0, #64]                   /* c[n+32] */
    ldr r4, [r1, #16]                   /* -1/zeta[k]/zeta[2k+1] */
    str.w r6, [r0, #32]                 /* c[n+16] */
    smlawb r11, r4, r5, r11             /* plus -1/zeta[k]/zeta[2k+1] * c[n+48], bottom */
    smlawt r2, r4, r5, r2               /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r11, asr #16          /* new c[n+48] = both */
    ldr r4, [r0, #4]                    /* c[n+2] */
    ldr r5, [r0, #36]                   /* c[n+18] */
    ldr r6, [r0, #68]                   /* c[n+34] */
    ldr.w r11, [r0, #100]               /* c[n+50] */
    str r2, [r0, #96]                   /* c[n+48] */
    uadd16 r2, r4, r5                   /* new c[n+2] = c[n+2] + c[n+18] */
    usub16 r4, r4, r5                   /* new c[n+18] = c[n+2] - c[n+18] */
    uadd16 r5, r6, r11                  /* new c[n+34] = c[n+34] + c[n+50] */
    usub16 r11, r6, r11                 /* new c[n+50] = c[n+34] - c[n+50] */
    uadd16 r6, r2, r5                   /* new c[n+2] = c[n+2] + c[n+34] */
    usub16 r2, r2, r5                   /* t = c[n+2] - c[n+34] */
    smulwb r5, r7, r2                   /* 1/zeta[k] * t, bottom */
    smulwt r2, r7, r2                   /* the same, top */
    smlabb r5, r5, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r5, asr #16           /* new c[n+34] = both */
    smulwb r5, r8, r4                   /* 1/zeta[2k] * c[n+18], bottom */
    str.w r2, [r0, #68]                 /* c[n+34] */
    smulwt r2, r8, r4                   /* the same, top */
    smlawb r5, r9, r11, r5              /* plus 1/zeta[2k+1] * c[n+50], bottom */
    smlawt r2, r9, r11, r2              /* the same, top */
    smlabb r5, r5, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r5, asr #16           /* new c[n+18] = both */
    smulwb r5, r10, r4                  /* 1/zeta[k]/zeta[2k] * c[n+18], bottom */
    smulwt r10, r10, r4                 /* the same, top */
    ldr r4, [r1, #16]                   /* -1/zeta[k]/zeta[2k+1] */
    str r2, [r0, #36]                   /* c[n+18] */
    smlawb r2, r4, r11, r5              /* plus -1/zeta[k]/zeta[2k+1] * c[n+50], bottom */
    smlawt r10, r4, r11, r10            /* the same, top */
    smlabb r11, r2, r12, lr             /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r2, r10, r11, asr #16         /* new c[n+50] = both */
    smulwb r10, r3, r6                  /* 1 * c[n+2], bottom */
    smulwt r11, r3, r6                  /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r5, r11, r10, asr #16         /* new c[n+2] = both */
    ldr r6, [r0, #8]                    /* c[n+4] */
    ldr.w r10, [r0, #40]                /* c[n+20] */
    ldr.w r11, [r0, #72]                /* c[n+36] */
    str r2, [r0, #100]                  /* c[n+50] */
    uadd16 r2, r6, r10                  /* new c[n+4] = c[n+4] + c[n+20] */
    usub16 r10, r6, r10                 /* new c[n+20] = c[n+4] - c[n+20] */
    ldr r6, [r0, #104]                  /* c[n+52] */
    str r5, [r0, #4]                    /* c[n+2] */
    uadd16 r5, r11, r6                  /* new c[n+36] = c[n+36] + c[n+52] */
    usub16 r11, r11, r6                 /* new c[n+52] = c[n+36] - c[n+52] */
    uadd16 r6, r2, r5                   /* new c[n+4] = c[n+4] + c[n+36] */
    usub16 r2, r2, r5                   /* t = c[n+4] - c[n+36] */
    smulwb r5, r7, r2                   /* 1/zeta[k] * t, bottom */
    smulwt r2, r7, r2                   /* the same, top */
    smlabb r5, r5, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r5, asr #16           /* new c[n+36] = both */
    smulwb r5, r8, r10                  /* 1/zeta[2k] * c[n+20], bottom */
    str.w r2, [r0, #72]                 /* c[n+36] */
    smulwt r2, r8, r10                  /* the same, top */
    smlawb r5, r9, r11, r5              /* plus 1/zeta[2k+1] * c[n+52], bottom */
    smlawt r2, r9, r11, r2              /* the same, top */
    smlabb r5, r5, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r5, asr #16           /* new c[n+20] = both */
    ldr r5, [r1, #12]                   /* 1/zeta[k]/zeta[2k] */
    str r2, [r0, #40]                   /* c[n+20] */
    smulwb r2, r5, r10                  /* 1/zeta[k]/zeta[2k] * c[n+20], bottom */
    smulwt r10, r5, r10                 /* the same, top */
    smlawb r2, r4, r11, r2              /* plus -1/zeta[k]/zeta[2k+1] * c[n+52], bottom */
    smlawt r10, r4, r11, r10            /* the same, top */
    smlabb r11, r2, r12, lr             /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r2, r10, r11, asr #16         /* new c[n+52] = both */
    smulwb r10, r3, r6                  /* 1 * c[n+4], bottom */
    smulwt r11, r3, r6                  /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r4, r11, r10, asr #16         /* new c[n+4] = both */
    ldr r6, [r0, #12]                   /* c[n+6] */
    ldr.w r10, [r0, #44]                /* c[n+22] */
    ldr.w r11, [r0, #76]                /* c[n+38] */
    str r2, [r0, #104]                  /* c[n+52] */
    uadd16 r2, r6, r10                  /* new c[n+6] = c[n+6] + c[n+22] */
    usub16 r10, r6, r10                 /* new c[n+22] = c[n+6] - c[n+22] */
    ldr r6, [r0, #108]                  /* c[n+54] */
    str r4, [r0, #8]                    /* c[n+4] */
    uadd16 r4, r11, r6                  /* new c[n+38] = c[n+38] + c[n+54] */
    usub16 r11, r11, r6                 /* new c[n+54] = c[n+38] - c[n+54] */
    uadd16 r6, r2, r4                   /* new c[n+6] = c[n+6] + c[n+38] */
    usub16 r2, r2, r4                   /* t = c[n+6] - c[n+38] */
    smulwb r4, r7, r2                   /* 1/zeta[k] * t, bottom */
    smulwt r2, r7, r2                   /* the same, top */
    smlabb r4, r4, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r4, asr #16           /* new c[n+38] = both */
    smulwb r4, r8, r10                  /* 1/zeta[2k] * c[n+22], bottom */
    str.w r2, [r0, #76]                 /* c[n+38] */
    smulwt r2, r8, r10                  /* the same, top */
    smlawb r4, r9, r11, r4              /* plus 1/zeta[2k+1] * c[n+54], bottom */
    smlawt r2, r9, r11, r2              /* the same, top */
    smlabb r4, r4, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r4, asr #16           /* new c[n+22] = both */
    smulwb r4, r5, r10                  /* 1/zeta[k]/zeta[2k] * c[n+22], bottom */
    smulwt r10, r5, r10                 /* the same, top */
    ldr r5, [r1, #16]                   /* -1/zeta[k]/zeta[2k+1] */
    str r2, [r0, #44]                   /* c[n+22] */
    smlawb r2, r5, r11, r4              /* plus -1/zeta[k]/zeta[2k+1] * c[n+54], bottom */
    smlawt r10, r5, r11, r10            /* the same, top */
    smlabb r11, r2, r12, lr             /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r2, r10, r11, asr #16         /* new c[n+54] = both */
    smulwb r10, r3, r6                  /* 1 * c[n+6], bottom */
    smulwt r11, r3, r6                  /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r4, r11, r10, asr #16         /* new c[n+6] = both */
    ldr r6, [r0, #16]                   /* c[n+8] */
    ldr.w r10, [r0, #48]                /* c[n+24] */
    ldr.w r11, [r0, #80]                /* c[n+40] */
    str r2, [r0, #108]                  /* c[n+54] */
    uadd16 r2, r6, r10                  /* new c[n+8] = c[n+8] + c[n+24] */
    usub16 r10, r6, r10                 /* new c[n+24] = c[n+8] - c[n+24] */
    ldr r6, [r0, #112]                  /* c[n+56] */
    str r4, [r0, #12]                   /* c[n+6] */
    uadd16 r4, r11, r6                  /* new c[n+40] = c[n+40] + c[n+56] */
    usub16 r11, r11, r6                 /* new c[n+56] = c[n+40] - c[n+56] */
    uadd16 r6, r2, r4                   /* new c[n+8] = c[n+8] + c[n+40] */
    usub16 r2, r2, r4                   /* t = c[n+8] - c[n+40] */
    smulwb r4, r7, r2                   /* 1/zeta[k] * t, bottom */
    smulwt r2, r7, r2                   /* the same, top */
    smlabb r4, r4, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r4, asr #16           /* new c[n+40] = both */
    smulwb r4, r8, r10                  /* 1/zeta[2k] * c[n+24], bottom */
    str.w r6, [r0, #16]                 /* c[n+8] */
    smulwt r6, r8, r10                  /* the same, top */
    smlawb r4, r9, r11, r4              /* plus 1/zeta[2k+1] * c[n+56], bottom */
    smlawt r6, r9, r11, r6              /* the same, top */
    smlabb r4, r4, r12, lr              /* bottom mod q */
    smlabb r6, r6, r12, lr              /* top mod q */
    pkhtb r4, r6, r4, asr #16           /* new c[n+24] = both */
    ldr r6, [r1, #12]                   /* 1/zeta[k]/zeta[2k] */
    str r2, [r0, #80]                   /* c[n+40] */
    smulwb r2, r6, r10                  /* 1/zeta[k]/zeta[2k] * c[n+24], bottom */
    smulwt r10, r6, r10                 /* the same, top */
    smlawb r2, r5, r11, r2              /* plus -1/zeta[k]/zeta[2k+1] * c[n+56], bottom */
    smlawt r10, r5, r11, r10            /* the same, top */
    smlabb r11, r2, r12, lr             /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r2, r10, r11, asr #16         /* new c[n+56] = both */
    ldr r5, [r0, #20]                   /* c[n+10] */
    ldr.w r10, [r0, #52]                /* c[n+26] */
    ldr.w r11, [r0, #84]                /* c[n+42] */
    str r4, [r0, #48]                   /* c[n+24] */
    uadd16 r4, r5, r10                  /* new c[n+10] = c[n+10] + c[n+26] */
    usub16 r10, r5, r10                 /* new c[n+26] = c[n+10] - c[n+26] */
    ldr r5, [r0, #116]                  /* c[n+58] */
    str r2, [r0, #112]                  /* c[n+56] */
    uadd16 r2, r11, r5                  /* new c[n+42] = c[n+42] + c[n+58] */
    usub16 r11, r11, r5                 /* new c[n+58] = c[n+42] - c[n+58] */
    uadd16 r5, r4, r2                   /* new c[n+10] = c[n+10] + c[n+42] */
    usub16 r2, r4, r2                   /* t = c[n+10] - c[n+42] */
    smulwb r4, r7, r2                   /* 1/zeta[k] * t, bottom */
    smulwt r2, r7, r2                   /* the same, top */
    smlabb r4, r4, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r4, asr #16           /* new c[n+42] = both */
    smulwb r4, r8, r10                  /* 1/zeta[2k] * c[n+26], bottom */
    str.w r5, [r0, #20]                 /* c[n+10] */
    smulwt r5, r8, r10                  /* the same, top */
    smlawb r4, r9, r11, r4              /* plus 1/zeta[2k+1] * c[n+58], bottom */
    smlawt r5, r9, r11, r5              /* the same, top */
    smlabb r4, r4, r12, lr              /* bottom mod q */
    smlabb r5, r5, r12, lr              /* top mod q */
    pkhtb r4, r5, r4, asr #16           /* new c[n+26] = both */
    smulwb r5, r6, r10                  /* 1/zeta[k]/zeta[2k] * c[n+26], bottom */
    smulwt r10, r6, r10                 /* the same, top */
    str r2, [r0, #84]                   /* c[n+42] */
    ldr r2, [r1, #16]                   /* -1/zeta[k]/zeta[2k+1] */
    str.w r4, [r0, #52]                 /* c[n+26] */
    smlawb r4, r2, r11, r5              /* plus -1/zeta[k]/zeta[2k+1] * c[n+58], bottom */
    smlawt r10, r2, r11, r10            /* the same, top */
    smlabb r11, r4, r12, lr             /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r2, r10, r11, asr #16         /* new c[n+58] = both */
    ldr r4, [r0, #24]                   /* c[n+12] */
    ldr r5, [r0, #56]                   /* c[n+28] */
    ldr.w r10, [r0, #88]                /* c[n+44] */
    ldr.w r11, [r0, #120]               /* c[n+60] */
    str.w r2, [r0, #116]                /* c[n+58] */
    uadd16 r2, r4, r5                   /* new c[n+12] = c[n+12] + c[n+28] */
    usub16 r4, r4, r5                   /* new c[n+28] = c[n+12] - c[n+28] */
    uadd16 r5, r10, r11                 /* new c[n+44] = c[n+44] + c[n+60] */
    usub16 r10, r10, r11                /* new c[n+60] = c[n+44] - c[n+60] */
    uadd16 r11, r2, r5                  /* new c[n+12] = c[n+12] + c[n+44] */
    usub16 r2, r2, r5                   /* t = c[n+12] - c[n+44] */
    smulwb r5, r7, r2                   /* 1/zeta[k] * t, bottom */
    smulwt r2, r7, r2                   /* the same, top */
    smlabb r5, r5, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r5, asr #16           /* new c[n+44] = both */
    smulwb r5, r8, r4                   /* 1/zeta[2k] * c[n+28], bottom */
    str.w r11, [r0, #24]                /* c[n+12] */
    smulwt r11, r8, r4                  /* the same, top */
    smlawb r5, r9, r10, r5              /* plus 1/zeta[2k+1] * c[n+60], bottom */
    smlawt r11, r9, r10, r11            /* the same, top */
    smlabb r5, r5, r12, lr              /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r5, r11, r5, asr #16          /* new c[n+28] = both */
    smulwb r11, r6, r4                  /* 1/zeta[k]/zeta[2k] * c[n+28], bottom */
    smulwt r4, r6, r4                   /* the same, top */
    str r2, [r0, #88]                   /* c[n+44] */
    ldr r2, [r1, #16]                   /* -1/zeta[k]/zeta[2k+1] */
    str.w r5, [r0, #56]                 /* c[n+28] */
    smlawb r11, r2, r10, r11            /* plus -1/zeta[k]/zeta[2k+1] * c[n+60], bottom */
    smlawt r10, r2, r10, r4             /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r2, r10, r11, asr #16         /* new c[n+60] = both */
    ldr r4, [r0, #28]                   /* c[n+14] */
    ldr r5, [r0, #60]                   /* c[n+30] */
    ldr.w r10, [r0, #92]                /* c[n+46] */
    ldr.w r11, [r0, #124]               /* c[n+62] */
    str.w r2, [r0, #120]                /* c[n+60] */
    uadd16 r2, r4, r5                   /* new c[n+14] = c[n+14] + c[n+30] */
    usub16 r4, r4, r5                   /* new c[n+30] = c[n+14] - c[n+30] */
    uadd16 r5, r10, r11                 /* new c[n+46] = c[n+46] + c[n+62] */
    usub16 r10, r10, r11                /* new c[n+62] = c[n+46] - c[n+62] */
    uadd16 r11, r2, r5                  /* new c[n+14] = c[n+14] + c[n+46] */
    usub16 r2, r2, r5                   /* t = c[n+14] - c[n+46] */
    smulwb r5, r7, r2                   /* 1/zeta[k] * t, bottom */
    smulwt r2, r7, r2                   /* the same, top */
    smlabb r5, r5, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r5, asr #16           /* new c[n+46] = both */
    smulwb r5, r8, r4                   /* 1/zeta[2k] * c[n+30], bottom */
    smulwt r8, r8, r4                   /* the same, top */
    smlawb r5, r9, r10, r5              /* plus 1/zeta[2k+1] * c[n+62], bottom */
    smlawt r8, r9, r10, r8              /* the same, top */
    smlabb r9, r5, r12, lr              /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r5, r8, r9, asr #16           /* new c[n+30] = both */
    smulwb r8, r6, r4                   /* 1/zeta[k]/zeta[2k] * c[n+30], bottom */
    smulwt r9, r6, r4                   /* the same, top */
    ldr.w r4, [r1, #16]                 /* -1/zeta[k]/zeta[2k+1] */
    str.w r11, [r0, #28]                /* c[n+14] */
    smlawb r8, r4, r10, r8              /* plus -1/zeta[k]/zeta[2k+1] * c[n+62], bottom */
    smlawt r9, r4, r10, r9              /* the same, top */
    smlabb r8, r8, r12, lr              /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r4, r9, r8, asr #16           /* new c[n+62] = both */
    str r2, [r0, #92]                   /* c[n+46] */
    str r5, [r0, #60]                   /* c[n+30] */
    str.w r4, [r0, #124]                /* c[n+62] */
    adds r0, #128                       /* n += 64 */
    adds r1, #20
    subs.w r12, r12, #1 << 16           /* one turn fewer */
    bpl 1b
    subw r0, r0, #512                   /* n = 0 */
    /* Layers 1 and 0 (len = 64 and 128), paired. r0 points to c[n].
     * After them |c| <= 26624. */
    ldm r1!, {r4, r5, r6}               /* 1/zeta[1], 1/zeta[2], 1/zeta[3] */
    movt r12, #7                        /* 8 turns */
    .balign 4
1:
    ldr.w r2, [r0, #0]                  /* c[n] */
    ldr.w r8, [r0, #128]                /* c[n+64] */
    ldr.w r9, [r0, #256]                /* c[n+128] */
    ldr.w r10, [r0, #384]               /* c[n+192] */
    ldr.w r3, [r0, #4]                  /* c[n+2] */
    ldr.w r11, [r0, #132]               /* c[n+66] */
    uadd16 r7, r2, r8                   /* new c[n] = c[n] + c[n+64] */
    usub16 r8, r2, r8                   /* new c[n+64] = c[n] - c[n+64] */
    uadd16 r2, r9, r10                  /* new c[n+128] = c[n+128] + c[n+192] */
    usub16 r9, r9, r10                  /* new c[n+192] = c[n+128] - c[n+192] */
    uadd16 r10, r7, r2                  /* new c[n] = c[n] + c[n+128] */
    usub16 r2, r7, r2                   /* t = c[n] - c[n+128] */
    smulwb r7, r4, r2                   /* 1/zeta[1] * t, bottom */
    smulwt r2, r4, r2                   /* the same, top */
    smlabb r7, r7, r12, lr              /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r2, r2, r7, asr #16           /* new c[n+128] = both */
    smulwb r7, r5, r8                   /* 1/zeta[2] * c[n+64], bottom */
    str.w r10, [r0, #0]                 /* c[n] */
    smulwt r10, r5, r8                  /* the same, top */
    smlawb r7, r6, r9, r7               /* plus 1/zeta[3] * c[n+192], bottom */
    smlawt r10, r6, r9, r10             /* the same, top */
    smlabb r7, r7, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r7, asr #16         /* new c[n+64] = both */
    smulwb r7, r6, r8                   /* 1/zeta[3] * c[n+64], bottom */
    smulwt r8, r6, r8                   /* the same, top */
    smlawb r7, r5, r9, r7               /* plus 1/zeta[2] * c[n+192], bottom */
    smlawt r8, r5, r9, r8               /* the same, top */
    smlabb r9, r7, r12, lr              /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r9, asr #16           /* new c[n+192] = both */
    uadd16 r9, r3, r11                  /* new c[n+2] = c[n+2] + c[n+66] */
    usub16 r11, r3, r11                 /* new c[n+66] = c[n+2] - c[n+66] */
    ldr.w r3, [r0, #260]                /* c[n+130] */
    ldr.w r7, [r0, #388]                /* c[n+194] */
    str.w r2, [r0, #256]                /* c[n+128] */
    uadd16 r2, r3, r7                   /* new c[n+130] = c[n+130] + c[n+194] */
    usub16 r3, r3, r7                   /* new c[n+194] = c[n+130] - c[n+194] */
    uadd16 r7, r9, r2                   /* new c[n+2] = c[n+2] + c[n+130] */
    usub16 r9, r9, r2                   /* t = c[n+2] - c[n+130] */
    smulwb r2, r4, r9                   /* 1/zeta[1] * t, bottom */
    smulwt r9, r4, r9                   /* the same, top */
    smlabb r2, r2, r12, lr              /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r2, asr #16           /* new c[n+130] = both */
    smulwb r2, r5, r11                  /* 1/zeta[2] * c[n+66], bottom */
    str.w r10, [r0, #128]               /* c[n+64] */
    smulwt r10, r5, r11                 /* the same, top */
    smlawb r2, r6, r3, r2               /* plus 1/zeta[3] * c[n+194], bottom */
    smlawt r10, r6, r3, r10             /* the same, top */
    smlabb r2, r2, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r10, r10, r2, asr #16         /* new c[n+66] = both */
    smulwb r2, r6, r11                  /* 1/zeta[3] * c[n+66], bottom */
    smulwt r11, r6, r11                 /* the same, top */
    smlawb r2, r5, r3, r2               /* plus 1/zeta[2] * c[n+194], bottom */
    smlawt r11, r5, r3, r11             /* the same, top */
    smlabb r2, r2, r12, lr              /* bottom mod q */
    smlabb r11, r11, r12, lr            /* top mod q */
    pkhtb r11, r11, r2, asr #16         /* new c[n+194] = both */
    ldr.w r2, [r0, #8]                  /* c[n+4] */
    ldr.w r3, [r0, #136]                /* c[n+68] */
    str.w r8, [r0, #384]                /* c[n+192] */
    uadd16 r8, r2, r3                   /* new c[n+4] = c[n+4] + c[n+68] */
    usub16 r2, r2, r3                   /* new c[n+68] = c[n+4] - c[n+68] */
    ldr.w r3, [r0, #264]                /* c[n+132] */
    str.w r7, [r0, #4]                  /* c[n+2] */
    ldr.w r7, [r0, #392]                /* c[n+196] */
    str.w r9, [r0, #260]                /* c[n+130] */
    uadd16 r9, r3, r7                   /* new c[n+132] = c[n+132] + c[n+196] */
    usub16 r3, r3, r7                   /* new c[n+196] = c[n+132] - c[n+196] */
    uadd16 r7, r8, r9                   /* new c[n+4] = c[n+4] + c[n+132] */
    usub16 r8, r8, r9                   /* t = c[n+4] - c[n+132] */
    smulwb r9, r4, r8                   /* 1/zeta[1] * t, bottom */
    smulwt r8, r4, r8                   /* the same, top */
    smlabb r9, r9, r12, lr              /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r9, asr #16           /* new c[n+132] = both */
    smulwb r9, r5, r2                   /* 1/zeta[2] * c[n+68], bottom */
    str.w r10, [r0, #132]               /* c[n+66] */
    smulwt r10, r5, r2                  /* the same, top */
    smlawb r9, r6, r3, r9               /* plus 1/zeta[3] * c[n+196], bottom */
    smlawt r10, r6, r3, r10             /* the same, top */
    smlabb r9, r9, r12, lr              /* bottom mod q */
    smlabb r10, r10, r12, lr            /* top mod q */
    pkhtb r9, r10, r9, asr #16          /* new c[n+68] = both */
    smulwb r10, r6, r2                  /* 1/zeta[3] * c[n+68], bottom */
    smulwt r2, r6, r2                   /* the same, top */
    smlawb r10, r5, r3, r10             /* plus 1/zeta[2] * c[n+196], bottom */
    smlawt r2, r5, r3, r2               /* the same, top */
    smlabb r10, r10, r12, lr            /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r10, r2, r10, asr #16         /* new c[n+196] = both */
    ldr.w r2, [r0, #12]                 /* c[n+6] */
    ldr.w r3, [r0, #140]                /* c[n+70] */
    str.w r11, [r0, #388]               /* c[n+194] */
    uadd16 r11, r2, r3                  /* new c[n+6] = c[n+6] + c[n+70] */
    usub16 r2, r2, r3                   /* new c[n+70] = c[n+6] - c[n+70] */
    ldr.w r3, [r0, #268]                /* c[n+134] */
    str.w r7, [r0, #8]                  /* c[n+4] */
    ldr.w r7, [r0, #396]                /* c[n+198] */
    str.w r8, [r0, #264]                /* c[n+132] */
    uadd16 r8, r3, r7                   /* new c[n+134] = c[n+134] + c[n+198] */
    usub16 r3, r3, r7                   /* new c[n+198] = c[n+134] - c[n+198] */
    uadd16 r7, r11, r8                  /* new c[n+6] = c[n+6] + c[n+134] */
    usub16 r8, r11, r8                  /* t = c[n+6] - c[n+134] */
    smulwb r11, r4, r8                  /* 1/zeta[1] * t, bottom */
    smulwt r8, r4, r8                   /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r8, r8, r12, lr              /* top mod q */
    pkhtb r8, r8, r11, asr #16          /* new c[n+134] = both */
    smulwb r11, r5, r2                  /* 1/zeta[2] * c[n+70], bottom */
    str.w r9, [r0, #136]                /* c[n+68] */
    smulwt r9, r5, r2                   /* the same, top */
    smlawb r11, r6, r3, r11             /* plus 1/zeta[3] * c[n+198], bottom */
    smlawt r9, r6, r3, r9               /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r9, r9, r12, lr              /* top mod q */
    pkhtb r9, r9, r11, asr #16          /* new c[n+70] = both */
    smulwb r11, r6, r2                  /* 1/zeta[3] * c[n+70], bottom */
    smulwt r2, r6, r2                   /* the same, top */
    smlawb r11, r5, r3, r11             /* plus 1/zeta[2] * c[n+198], bottom */
    smlawt r2, r5, r3, r2               /* the same, top */
    smlabb r11, r11, r12, lr            /* bottom mod q */
    smlabb r2, r2, r12, lr              /* top mod q */
    pkhtb r11, r2, r11, asr #16         /* new c[n+198] = both */
    str.w r10, [r0, #392]               /* c[n+196] */
    str.w r7, [r0, #12]                 /* c[n+6] */
    str.w r8, [r0, #268]                /* c[n+134] */
    str.w r9, [r0, #140]                /* c[n+70] */
    str.w r11, [r0, #396]               /* c[n+198] */
    adds r0, #16                        /* n += 8 */
    subs.w r12, r12, #1 << 16           /* one turn fewer */
    bpl 1b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_kem_inverse_ntt

/* Plantard's z for each factor: for each pass, a row for each value that its k takes.
 *   Pass 1, 8 x 23: s/zeta[4k], s/zeta[4k+1], s/zeta[2k], 1/zeta[2k], s/zeta[4k+2],
 *   s/zeta[4k+3], s/zeta[2k+1], 1/zeta[2k+1], 1/zeta[k], s, s/zeta[k], -s/zeta[k], s/zeta[4k+4],
 *   s/zeta[4k+5], s/zeta[2k+2], 1/zeta[2k+2], s/zeta[4k+6], s/zeta[4k+7], s/zeta[2k+3],
 *   1/zeta[2k+3], 1/zeta[k+1], s/zeta[k+1], -s/zeta[k+1]
 *   Pass 2, 4 x 5: 1/zeta[k], 1/zeta[2k], 1/zeta[2k+1], 1/zeta[k]/zeta[2k],
 *   -1/zeta[k]/zeta[2k+1]
 *   Pass 3, 1 x 3: 1/zeta[1], 1/zeta[2], 1/zeta[3] */
table inverse_twiddles
    .word 0xd2b4b706, 0xe977e316, 0x1b740ac4, 0xba05620c, 0xec3c98e1, 0x7abb7b6d
    .word 0x95434998, 0xa1a4cbf0, 0xc0dd78cf, 0xfe00275f, 0x6981baf2, 0x967e450e
    .word 0x0961bd68, 0xa2dfc767, 0x4a21aea4, 0x10d751e6, 0x7745982f, 0x72f72811
    .word 0x52837fbb, 0x41bfdd8c, 0x68330fc4, 0x6ad06620, 0x952f99e0, 0xeb77bbb6
    .word 0xac553486, 0x0f9c5670, 0xce2b37c1, 0xcab55483, 0xed5034e8, 0x911c38e8
    .word 0x8e1c73f7, 0x229ae065, 0xfe00275f, 0x7c4535c1, 0x83baca3f, 0x03623386
    .word 0x25c204c5, 0x706d816c, 0x36c0b619, 0x87580ceb, 0xe650beb6, 0xac68e43d
    .word 0x34721e9b, 0x47fa7694, 0xb08ff4ed, 0x4f700b13, 0x42710aff, 0x4284bab7
    .word 0xc28e9292, 0x47494922, 0x61a9b7de, 0x64bd2c86, 0xfb141226, 0x8a0912ff
    .word 0x225fd13f, 0xfe00275f, 0x8244bfa2, 0x7dbb405e, 0xe98b92cd, 0xa8558345
    .word 0x6646e6db, 0x23736d46, 0x7dcef015, 0x4d5c82bb, 0x3b22d5f0, 0x916af7c6
    .word 0xd6dbc7b6, 0x2dadb78f, 0xd2524871, 0xd902ffc5, 0x52be8ee1, 0x87ba7b80
    .word 0xdd3dc02c, 0xe877f6c6, 0xedc65335, 0x4d83e22a, 0xc1f114d7, 0x5ef8b1cb
    .word 0xfe00275f, 0x5abdf164, 0xa5420e9c, 0x2610c3a2, 0xe8c6b5a3, 0x35234c0e
    .word 0x91a606ec, 0xf29e9157, 0x5f0c6182, 0x1c9b5683, 0x4dab4198, 0x9257345e
    .word 0x2324ae69, 0xdcdb5197, 0x019d6a0c, 0x17d6c818, 0xf4d9791e, 0x6cbc8f09
    .word 0x409891cd, 0xb98f43c0, 0x4f34fbed, 0x9a7df650, 0x997e09ff, 0xfe00275f
    .word 0x6932fc14, 0x96cd03ec, 0xa690b9ca, 0x08893086, 0x41faecb3, 0xfd76595c
    .word 0x069d079d, 0x556f94f5, 0x60475cf9, 0x23ae7c6d, 0x53be7b32, 0x7ea77cf6
    .word 0x8158830a, 0xfc62bd54, 0x691f4c5d, 0xef9ecc66, 0xcf663337, 0x6f6d951c
    .word 0x6ce3ee78, 0xa07d8031, 0x3ec0189c, 0xfbb18fe1, 0xfe00275f, 0x6ff76320
    .word 0x90089ce0, 0xf8ecda17, 0xc8530d4e, 0x70cff001, 0x67f8009d, 0xe5021388
    .word 0x4cfa1426, 0x139c07b1, 0xce03d852, 0x15c33fc0, 0xca2b8680, 0x35d47980
    .word 0xd22ae902, 0x8c304b0e, 0x0cc3f0ed, 0x61f876bc, 0xd6b46847, 0xe78bba2d
    .word 0xc8a1cc2b, 0x50e615b0, 0x8e7ee28c, 0xfe00275f, 0x871cfdc5, 0x78e3023b
    .word 0xd1dc2a24, 0xa00761e5, 0xfe9da51b, 0x4ed28d58, 0xca6695a6, 0x01274bbf
    .word 0x5947e6c7, 0xa3f3636f, 0x9907ebb3, 0x75320fd7, 0x8acdf029, 0x9756d1f0
    .word 0xdea01b12, 0xb6f1ed64, 0x78f6b1f2, 0xa590cd7a, 0xc9043ac0, 0x680bb055
    .word 0x05d82a73, 0x43d365e4, 0xfe00275f, 0x1c87a6cc, 0xe3785934, 0xb068957e
    .word 0x8da655ab, 0x95cd179c, 0xe68bcddc, 0x90575bbe, 0x21fd62aa, 0x41d38d44
    .word 0xe9c6a1f4, 0xe93cd3f0, 0x4fd279a8, 0xb02d8658, 0xbec9f077, 0x79bb8f1c
    .word 0xd43e715a, 0xc2b5f201, 0x0ed77945, 0x6e1ee9ee, 0x054e5c6f, 0x29c1b606
    .word 0xae550d26, 0x6c6dd02b, 0xcf8d92a6, 0xc2b5f201, 0xf12886bb, 0xd43e715a
    .word 0x79bb8f1c, 0x34d48d30, 0x6c6dd02b, 0xae550d26, 0xfab1a391, 0x29c1b606
    .word 0x7b0a3a4a, 0x031374a8, 0x39991b9b

#endif

#endif
