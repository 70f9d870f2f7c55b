/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/otbn/keccak.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* Keccak-f[1600], for either instruction set. start.s says how it is entered.
 *
 * Lane A[x,y] has the wide register w(x + 5y), which holds it four times over:
 *
 *     | A[x,y] | A[x,y] | A[x,y] | A[x,y] |
 *
 * A rotation of the register is then a rotation of the lane. It is one bn.rshi, which also moves
 * the lane, so rho and pi take 24 cycles together. w25-w29 are spare. In the notes, <<< rotates
 * left.
 *
 * OTBN has no and-not, so six lanes are kept complemented during the rounds. Chi then needs one
 * NOT for each plane, and otherwise ANDs and ORs (Bertoni et al., "Keccak implementation
 * overview", section 2.2). The notes name what the registers hold, whether it is complemented or
 * not. */

.text

/* Keccak-f[1600], FIPS 202 section 3.4, in place.
 * In:        The state, in 200 bytes at x4: A[x,y] is the little-endian lane at 8(x + 5y). The
 *            24 bytes after it are loaded and ignored.
 * Out:       The permuted state. Those 24 bytes hold copies of A[4,4].
 * Destroys:  x2-x8, w0-w31 and FG0. */
.globl pqm_keccak
pqm_keccak:
    la x2, keccak_table
    li x5, 25                                   /* names w25 */
    addi x6, x2, 0                              /* points at the round constants */
    li x3, 30
    bn.lid x3++, 192(x2)                        /* w30 = ones at bits 2^j - 1 */
    li x7, 31                                   /* names w31 */
    li x8, 24                                   /* names w24 */

    /* Copy each lane into the four quarters of its register. */
    bn.xor w26, w26, w26
    bn.not w26, w26
    bn.and w26, w26, w26 >> 192                 /* w26 = ones in the lowest 64 bits */
    bn.lid x5, 0(x4)                            /* w25 = row 0 of the state */
    bn.and w0, w26, w25                         /* A[0,0] */
    bn.or w0, w0, w0 << 64
    bn.or w0, w0, w0 << 128
    bn.and w1, w26, w25 >> 64                   /* A[1,0] */
    bn.or w1, w1, w1 << 64
    bn.or w1, w1, w1 << 128
    bn.and w2, w26, w25 >> 128                  /* A[2,0] */
    bn.or w2, w2, w2 << 64
    bn.or w2, w2, w2 << 128
    bn.and w3, w26, w25 >> 192                  /* A[3,0] */
    bn.or w3, w3, w3 << 64
    bn.or w3, w3, w3 << 128
    bn.lid x5, 32(x4)                           /* w25 = row 1 of the state */
    bn.and w4, w26, w25                         /* A[4,0] */
    bn.or w4, w4, w4 << 64
    bn.or w4, w4, w4 << 128
    bn.and w5, w26, w25 >> 64                   /* A[0,1] */
    bn.or w5, w5, w5 << 64
    bn.or w5, w5, w5 << 128
    bn.and w6, w26, w25 >> 128                  /* A[1,1] */
    bn.or w6, w6, w6 << 64
    bn.or w6, w6, w6 << 128
    bn.and w7, w26, w25 >> 192                  /* A[2,1] */
    bn.or w7, w7, w7 << 64
    bn.or w7, w7, w7 << 128
    bn.lid x5, 64(x4)                           /* w25 = row 2 of the state */
    bn.and w8, w26, w25                         /* A[3,1] */
    bn.or w8, w8, w8 << 64
    bn.or w8, w8, w8 << 128
    bn.and w9, w26, w25 >> 64                   /* A[4,1] */
    bn.or w9, w9, w9 << 64
    bn.or w9, w9, w9 << 128
    bn.and w10, w26, w25 >> 128                 /* A[0,2] */
    bn.or w10, w10, w10 << 64
    bn.or w10, w10, w10 << 128
    bn.and w11, w26, w25 >> 192                 /* A[1,2] */
    bn.or w11, w11, w11 << 64
    bn.or w11, w11, w11 << 128
    bn.lid x5, 96(x4)                           /* w25 = row 3 of the state */
    bn.and w12, w26, w25                        /* A[2,2] */
    bn.or w12, w12, w12 << 64
    bn.or w12, w12, w12 << 128
    bn.and w13, w26, w25 >> 64                  /* A[3,2] */
    bn.or w13, w13, w13 << 64
    bn.or w13, w13, w13 << 128
    bn.and w14, w26, w25 >> 128                 /* A[4,2] */
    bn.or w14, w14, w14 << 64
    bn.or w14, w14, w14 << 128
    bn.and w15, w26, w25 >> 192                 /* A[0,3] */
    bn.or w15, w15, w15 << 64
    bn.or w15, w15, w15 << 128
    bn.lid x5, 128(x4)                          /* w25 = row 4 of the state */
    bn.and w16, w26, w25                        /* A[1,3] */
    bn.or w16, w16, w16 << 64
    bn.or w16, w16, w16 << 128
    bn.and w17, w26, w25 >> 64                  /* A[2,3] */
    bn.or w17, w17, w17 << 64
    bn.or w17, w17, w17 << 128
    bn.and w18, w26, w25 >> 128                 /* A[3,3] */
    bn.or w18, w18, w18 << 64
    bn.or w18, w18, w18 << 128
    bn.and w19, w26, w25 >> 192                 /* A[4,3] */
    bn.or w19, w19, w19 << 64
    bn.or w19, w19, w19 << 128
    bn.lid x5, 160(x4)                          /* w25 = row 5 of the state */
    bn.and w20, w26, w25                        /* A[0,4] */
    bn.or w20, w20, w20 << 64
    bn.or w20, w20, w20 << 128
    bn.and w21, w26, w25 >> 64                  /* A[1,4] */
    bn.or w21, w21, w21 << 64
    bn.or w21, w21, w21 << 128
    bn.and w22, w26, w25 >> 128                 /* A[2,4] */
    bn.or w22, w22, w22 << 64
    bn.or w22, w22, w22 << 128
    bn.and w23, w26, w25 >> 192                 /* A[3,4] */
    bn.or w23, w23, w23 << 64
    bn.or w23, w23, w23 << 128
    bn.lid x5, 192(x4)                          /* w25 = row 6 of the state */
    bn.and w24, w26, w25                        /* A[4,4] */
    bn.or w24, w24, w24 << 64
    bn.or w24, w24, w24 << 128
    bn.not w20, w20                             /* complement A[0,4] */
    bn.not w1, w1                               /* complement A[1,0] */
    bn.not w2, w2                               /* complement A[2,0] */
    bn.not w12, w12                             /* complement A[2,2] */
    bn.not w17, w17                             /* complement A[2,3] */
    bn.not w8, w8                               /* complement A[3,1] */

    /* The 24 rounds, FIPS 202 Algorithm 7. */
    bn.lid x7, 0(x6++)                          /* w31 = the first 4 rounds' constants */
    loopi 6, 139                                /* for each row of constants */
      loopi 4, 137                              /* for each round in it */

        /* Theta, FIPS 202 Algorithm 1. */
        bn.xor w29, w1, w6                      /* C[1] = the xor of A[1,y] */
        bn.xor w29, w29, w11
        bn.xor w29, w29, w16
        bn.xor w29, w29, w21
        bn.xor w28, w0, w5                      /* C[0] = the xor of A[0,y] */
        bn.xor w28, w28, w10
        bn.xor w28, w28, w15
        bn.xor w28, w28, w20
        bn.xor w27, w2, w7                      /* C[2] = the xor of A[2,y] */
        bn.xor w27, w27, w12
        bn.xor w27, w27, w17
        bn.xor w27, w27, w22
        bn.rshi w26, w27, w27 >> 63             /* D[1] = C[0] ^ (C[2] <<< 1) */
        bn.xor w26, w26, w28
        bn.xor w1, w1, w26                      /* A[1,y] ^= D[1] */
        bn.xor w6, w6, w26
        bn.xor w11, w11, w26
        bn.xor w16, w16, w26
        bn.xor w21, w21, w26
        bn.xor w26, w4, w9                      /* C[4] = the xor of A[4,y] */
        bn.xor w26, w26, w14
        bn.xor w26, w26, w19
        bn.xor w26, w26, w24
        bn.rshi w25, w29, w29 >> 63             /* D[0] = C[4] ^ (C[1] <<< 1) */
        bn.xor w25, w25, w26
        bn.xor w0, w0, w25                      /* A[0,y] ^= D[0] */
        bn.xor w5, w5, w25
        bn.xor w10, w10, w25
        bn.xor w15, w15, w25
        bn.xor w20, w20, w25
        bn.xor w25, w3, w8                      /* C[3] = the xor of A[3,y] */
        bn.xor w25, w25, w13
        bn.xor w25, w25, w18
        bn.xor w25, w25, w23
        bn.rshi w28, w28, w28 >> 63             /* D[4] = C[3] ^ (C[0] <<< 1) */
        bn.xor w28, w28, w25
        bn.xor w4, w4, w28                      /* A[4,y] ^= D[4] */
        bn.xor w9, w9, w28
        bn.xor w14, w14, w28
        bn.xor w19, w19, w28
        bn.xor w24, w24, w28
        bn.rshi w28, w25, w25 >> 63             /* D[2] = C[1] ^ (C[3] <<< 1) */
        bn.xor w28, w28, w29
        bn.xor w2, w2, w28                      /* A[2,y] ^= D[2] */
        bn.xor w7, w7, w28
        bn.xor w12, w12, w28
        bn.xor w17, w17, w28
        bn.xor w22, w22, w28
        bn.rshi w28, w26, w26 >> 63             /* D[3] = C[2] ^ (C[4] <<< 1) */
        bn.xor w28, w28, w27
        bn.xor w3, w3, w28                      /* A[3,y] ^= D[3] */
        bn.xor w8, w8, w28
        bn.xor w13, w13, w28
        bn.xor w18, w18, w28
        bn.xor w23, w23, w28

        /* Rho and pi, Algorithms 2 and 3. B[x,y] takes the register of A[x,y], but B[1,0] takes
         * w25. B[0,0] is A[0,0]. */
        bn.rshi w25, w6, w6 >> 20               /* B[1,0] = A[1,1] <<< 44 */
        bn.rshi w6, w9, w9 >> 44                /* B[1,1] = A[4,1] <<< 20 */
        bn.rshi w9, w22, w22 >> 3               /* B[4,1] = A[2,4] <<< 61 */
        bn.rshi w22, w14, w14 >> 25             /* B[2,4] = A[4,2] <<< 39 */
        bn.rshi w14, w20, w20 >> 46             /* B[4,2] = A[0,4] <<< 18 */
        bn.rshi w20, w2, w2 >> 2                /* B[0,4] = A[2,0] <<< 62 */
        bn.rshi w2, w12, w12 >> 21              /* B[2,0] = A[2,2] <<< 43 */
        bn.rshi w12, w13, w13 >> 39             /* B[2,2] = A[3,2] <<< 25 */
        bn.rshi w13, w19, w19 >> 56             /* B[3,2] = A[4,3] <<< 8 */
        bn.rshi w19, w23, w23 >> 8              /* B[4,3] = A[3,4] <<< 56 */
        bn.rshi w23, w15, w15 >> 23             /* B[3,4] = A[0,3] <<< 41 */
        bn.rshi w15, w4, w4 >> 37               /* B[0,3] = A[4,0] <<< 27 */
        bn.rshi w4, w24, w24 >> 50              /* B[4,0] = A[4,4] <<< 14 */
        bn.rshi w24, w21, w21 >> 62             /* B[4,4] = A[1,4] <<< 2 */
        bn.rshi w21, w8, w8 >> 9                /* B[1,4] = A[3,1] <<< 55 */
        bn.rshi w8, w16, w16 >> 19              /* B[3,1] = A[1,3] <<< 45 */
        bn.rshi w16, w5, w5 >> 28               /* B[1,3] = A[0,1] <<< 36 */
        bn.rshi w5, w3, w3 >> 36                /* B[0,1] = A[3,0] <<< 28 */
        bn.rshi w3, w18, w18 >> 43              /* B[3,0] = A[3,3] <<< 21 */
        bn.rshi w18, w17, w17 >> 49             /* B[3,3] = A[2,3] <<< 15 */
        bn.rshi w17, w11, w11 >> 54             /* B[2,3] = A[1,2] <<< 10 */
        bn.rshi w11, w7, w7 >> 58               /* B[1,2] = A[2,1] <<< 6 */
        bn.rshi w7, w10, w10 >> 61              /* B[2,1] = A[0,2] <<< 3 */
        bn.rshi w10, w1, w1 >> 63               /* B[0,2] = A[1,0] <<< 1 */

        /* Chi, Algorithm 4, on plane 0. Complemented: B[0,0], B[2,0], B[3,0], A[1,0], A[2,0]. */
        bn.not w26, w2                          /* ~B[2,0] */
        bn.or w27, w4, w0                       /* t3 = B[4,0] | B[0,0] */
        bn.and w28, w0, w25                     /* t4 = B[0,0] & B[1,0] */
        bn.or w29, w25, w2                      /* t0 = B[1,0] | B[2,0] */
        bn.xor w0, w0, w29                      /* A[0,0] = B[0,0] ^ t0 */
        bn.or w29, w26, w3                      /* t1 = ~B[2,0] | B[3,0] */
        bn.xor w1, w25, w29                     /* A[1,0] = B[1,0] ^ t1 */
        bn.and w29, w3, w4                      /* t2 = B[3,0] & B[4,0] */
        bn.xor w2, w2, w29                      /* A[2,0] = B[2,0] ^ t2 */
        bn.xor w3, w3, w27                      /* A[3,0] = B[3,0] ^ t3 */
        bn.xor w4, w4, w28                      /* A[4,0] = B[4,0] ^ t4 */

        /* Chi, Algorithm 4, on plane 1. Complemented: B[0,1], B[2,1], A[3,1]. */
        bn.not w26, w9                          /* ~B[4,1] */
        bn.or w27, w9, w5                       /* t3 = B[4,1] | B[0,1] */
        bn.and w28, w5, w6                      /* t4 = B[0,1] & B[1,1] */
        bn.or w29, w6, w7                       /* t0 = B[1,1] | B[2,1] */
        bn.xor w5, w5, w29                      /* A[0,1] = B[0,1] ^ t0 */
        bn.and w29, w7, w8                      /* t1 = B[2,1] & B[3,1] */
        bn.xor w6, w6, w29                      /* A[1,1] = B[1,1] ^ t1 */
        bn.or w29, w8, w26                      /* t2 = B[3,1] | ~B[4,1] */
        bn.xor w7, w7, w29                      /* A[2,1] = B[2,1] ^ t2 */
        bn.xor w8, w8, w27                      /* A[3,1] = B[3,1] ^ t3 */
        bn.xor w9, w9, w28                      /* A[4,1] = B[4,1] ^ t4 */

        /* Chi, Algorithm 4, on plane 2. Complemented: B[0,2], B[2,2], A[2,2]. */
        bn.not w26, w13                         /* ~B[3,2] */
        bn.or w27, w14, w10                     /* t3 = B[4,2] | B[0,2] */
        bn.and w28, w10, w11                    /* t4 = B[0,2] & B[1,2] */
        bn.or w29, w11, w12                     /* t0 = B[1,2] | B[2,2] */
        bn.xor w10, w10, w29                    /* A[0,2] = B[0,2] ^ t0 */
        bn.and w29, w12, w13                    /* t1 = B[2,2] & B[3,2] */
        bn.xor w11, w11, w29                    /* A[1,2] = B[1,2] ^ t1 */
        bn.and w29, w26, w14                    /* t2 = ~B[3,2] & B[4,2] */
        bn.xor w12, w12, w29                    /* A[2,2] = B[2,2] ^ t2 */
        bn.xor w13, w26, w27                    /* A[3,2] = ~B[3,2] ^ t3 */
        bn.xor w14, w14, w28                    /* A[4,2] = B[4,2] ^ t4 */

        /* Chi, Algorithm 4, on plane 3. Complemented: B[1,3], B[3,3], B[4,3], A[2,3]. */
        bn.not w26, w18                         /* ~B[3,3] */
        bn.and w27, w19, w15                    /* t3 = B[4,3] & B[0,3] */
        bn.or w28, w15, w16                     /* t4 = B[0,3] | B[1,3] */
        bn.and w29, w16, w17                    /* t0 = B[1,3] & B[2,3] */
        bn.xor w15, w15, w29                    /* A[0,3] = B[0,3] ^ t0 */
        bn.or w29, w17, w18                     /* t1 = B[2,3] | B[3,3] */
        bn.xor w16, w16, w29                    /* A[1,3] = B[1,3] ^ t1 */
        bn.or w29, w26, w19                     /* t2 = ~B[3,3] | B[4,3] */
        bn.xor w17, w17, w29                    /* A[2,3] = B[2,3] ^ t2 */
        bn.xor w18, w26, w27                    /* A[3,3] = ~B[3,3] ^ t3 */
        bn.xor w19, w19, w28                    /* A[4,3] = B[4,3] ^ t4 */

        /* Chi, Algorithm 4, on plane 4. Complemented: B[0,4], B[3,4], A[0,4]. */
        bn.not w26, w21                         /* ~B[1,4] */
        bn.or w27, w24, w20                     /* t3 = B[4,4] | B[0,4] */
        bn.and w28, w20, w21                    /* t4 = B[0,4] & B[1,4] */
        bn.and w29, w26, w22                    /* t0 = ~B[1,4] & B[2,4] */
        bn.xor w20, w20, w29                    /* A[0,4] = B[0,4] ^ t0 */
        bn.or w29, w22, w23                     /* t1 = B[2,4] | B[3,4] */
        bn.xor w21, w26, w29                    /* A[1,4] = ~B[1,4] ^ t1 */
        bn.and w29, w23, w24                    /* t2 = B[3,4] & B[4,4] */
        bn.xor w22, w22, w29                    /* A[2,4] = B[2,4] ^ t2 */
        bn.xor w23, w23, w27                    /* A[3,4] = B[3,4] ^ t3 */
        bn.xor w24, w24, w28                    /* A[4,4] = B[4,4] ^ t4 */

        /* Iota, Algorithm 6. */
        bn.and w25, w31, w30                    /* RC, this round's constant */
        bn.xor w0, w0, w25                      /* A[0,0] ^= RC */
        bn.rshi w31, w31, w31 >> 9              /* bring the next round's under the mask */
      bn.lid x7, 0(x6++)                        /* w31 = the next row; the last is not used */
    bn.not w20, w20                             /* complement A[0,4] */
    bn.not w1, w1                               /* complement A[1,0] */
    bn.not w2, w2                               /* complement A[2,0] */
    bn.not w12, w12                             /* complement A[2,2] */
    bn.not w17, w17                             /* complement A[2,3] */
    bn.not w8, w8                               /* complement A[3,1] */

    /* Shift the lanes into w25 from the top, and store each four. */
    bn.rshi w25, w1, w0 >> 64
    bn.rshi w25, w2, w25 >> 64
    bn.rshi w25, w3, w25 >> 64
    bn.sid x5, 0(x4)                            /* row 0 of the state = w25 */
    bn.rshi w25, w5, w4 >> 64
    bn.rshi w25, w6, w25 >> 64
    bn.rshi w25, w7, w25 >> 64
    bn.sid x5, 32(x4)                           /* row 1 of the state = w25 */
    bn.rshi w25, w9, w8 >> 64
    bn.rshi w25, w10, w25 >> 64
    bn.rshi w25, w11, w25 >> 64
    bn.sid x5, 64(x4)                           /* row 2 of the state = w25 */
    bn.rshi w25, w13, w12 >> 64
    bn.rshi w25, w14, w25 >> 64
    bn.rshi w25, w15, w25 >> 64
    bn.sid x5, 96(x4)                           /* row 3 of the state = w25 */
    bn.rshi w25, w17, w16 >> 64
    bn.rshi w25, w18, w25 >> 64
    bn.rshi w25, w19, w25 >> 64
    bn.sid x5, 128(x4)                          /* row 4 of the state = w25 */
    bn.rshi w25, w21, w20 >> 64
    bn.rshi w25, w22, w25 >> 64
    bn.rshi w25, w23, w25 >> 64
    bn.sid x5, 160(x4)                          /* row 5 of the state = w25 */
    bn.sid x8, 192(x4)                          /* row 6 of the state = w24 */
    ecall

.data
.balign 32
/* Only bits 2^j - 1 of a round constant can be set, for j from 0 to 6, so several constants are
 * overlaid in one lane. Its nth, from 0, is what those bits show once the lane is rotated right
 * by 9n. A row holds such a lane four times over.
 * Each row is one wide register, lowest word first, under its offset. */
keccak_table:
    /* 0: the constants of rounds 0 to 3 */
    .word 0x072b0401, 0x04000402, 0x072b0401, 0x04000402, 0x072b0401, 0x04000402, 0x072b0401, 0x04000402
    /* 32: the constants of rounds 4 to 7 */
    .word 0x4e06828b, 0x00020502, 0x4e06828b, 0x00020502, 0x4e06828b, 0x00020502, 0x4e06828b, 0x00020502
    /* 64: the constants of rounds 8 to 11 */
    .word 0x5025108a, 0x04020002, 0x5025108a, 0x04020002, 0x5025108a, 0x04020002, 0x5025108a, 0x04020002
    /* 96: the constants of rounds 12 to 15 */
    .word 0x9e27978b, 0x00000402, 0x9e27978b, 0x00000402, 0x9e27978b, 0x00000402, 0x9e27978b, 0x00000402
    /* 128: the constants of rounds 16 to 19 */
    .word 0x54298102, 0x84000002, 0x54298102, 0x84000002, 0x54298102, 0x84000002, 0x54298102, 0x84000002
    /* 160: the constants of rounds 20 to 23 */
    .word 0xc5058181, 0x84020400, 0xc5058181, 0x84020400, 0xc5058181, 0x84020400, 0xc5058181, 0x84020400
    /* 192: ones at bits 2^j - 1 */
    .word 0x8000808b, 0x80000000, 0x8000808b, 0x80000000, 0x8000808b, 0x80000000, 0x8000808b, 0x80000000
