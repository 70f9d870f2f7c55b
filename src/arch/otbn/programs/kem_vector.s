/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/otbn/programs.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-KEM's NTT, inverse NTT and products, with Urquhart and Stajano's vector instructions.
 *
 * src/kernels/kem.h has the contracts that these meet, and start.s says how they are entered.
 * q = 3329, and zeta[i] = 17^BitRev7(i) mod q. Layer 1 has len = 128, and layer 7 has len = 2.
 * Division of an index rounds down.
 *
 * A row is sixteen coefficients of 16 bits, which fill a wide register: row r starts with
 * c[16r], in the lowest bits. Pair p is rows 2p and 2p + 1. In layers 5 to 7 both inputs of a
 * butterfly start in one row, so the rows of a pair exchange blocks until each has one input. To
 * exchange blocks of x and y is to swap the odd blocks of x with the even blocks of y:
 *
 *     x:  x0 x1 x2 x3 ...    becomes    x0 y0 x2 y2 ...
 *     y:  y0 y1 y2 y3 ...               x1 y1 x3 y3 ...
 *
 * The bounds of the NTTs are computed by the generator, as it writes their instructions.
 *
 * A register is sixteen signed lanes of 16 bits, or eight words of two lanes each:
 *
 *     lane    0  1 |  2  3 |  4  5 |  6  7 |  8  9 | 10 11 | 12 13 | 14 15
 *     word      0  |   1   |   2   |   3   |   4   |   5   |   6   |   7
 *
 * bn.addvec and bn.subvec work on lanes. bn.rshiftvec, bn.mulvec32 and bn.broadcast work on
 * words. bn.mulvec multiplies the even lanes, as signed numbers, and each product fills its
 * word.
 *
 * A product b * z is Montgomery's. The twiddle is stored as Z = z * 2^16 mod q, centred:
 *     m = b * Z / q modulo 2^16,    b * z = (b * Z >> 16) - (m * q >> 16) modulo q.
 * That is done for the odd lanes and then for the even ones, so sixteen butterflies take 12
 * cycles. */

.text

/* The NTT, FIPS 203 Algorithm 9, in place. A butterfly is its lines 8 to 10.
 * In:        c, 256 of int16 in the 512 bytes at x4, with |c| <= 3328.
 * Out:       NTT(c) modulo q, in the standard's order, with |c| <= 9882. The contract allows
 *            15000.
 * Destroys:  x2-x8, w0-w15, w19-w31 and FG0. */
.globl pqm_ntt
pqm_ntt:
    la x2, kem_table
    bn.xor w25, w25, w25
    bn.not w25, w25
    bn.xor w25, w25, w25 << 128
    bn.xor w25, w25, w25 << 64                  /* w25 = ones in the even 64-bit blocks */
    addi x5, x2, 0                              /* points at pair 0's twiddles */
    li x3, -3327
    bn.broadcast w24, x3                        /* w24 = 1 / q modulo 2^16 */
    li x3, 3329
    bn.broadcast w23, x3                        /* w23 = q */
    li x6, 31                                   /* names w31 */
    li x7, 30                                   /* names w30 */
    li x8, 29                                   /* names w29 */
    bn.xor w22, w25, w25 << 32                  /* w22 = ones in the even 32-bit blocks */
    li x3, 65537
    bn.broadcast w21, x3                        /* w21 = 1 in each lane */
    li x3, 13316
    bn.broadcast w20, x3                        /* w20 = 2 * 2q */
    li x3, 436345346
    bn.broadcast w19, x3                        /* w19 = 2q in each lane */

    /* Layers 1 to 3 run on the whole polynomial. wN is row N. */
    li x3, 0                                    /* load w0-w15 */
    bn.lid x3++, 0(x4)
    bn.lid x3++, 32(x4)
    bn.lid x3++, 64(x4)
    bn.lid x3++, 96(x4)
    bn.lid x3++, 128(x4)
    bn.lid x3++, 160(x4)
    bn.lid x3++, 192(x4)
    bn.lid x3++, 224(x4)
    bn.lid x3++, 256(x4)
    bn.lid x3++, 288(x4)
    bn.lid x3++, 320(x4)
    bn.lid x3++, 352(x4)
    bn.lid x3++, 384(x4)
    bn.lid x3++, 416(x4)
    bn.lid x3++, 448(x4)
    bn.lid x3++, 480(x4)

    /* Layer 1. */
    li x3, -758                                 /* z = zeta[1] */
    bn.broadcast w29, x3
    bn.rshiftvec w27, w8, 16                    /* the odd lanes of w8 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w8, w29                      /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w8 * z */
    bn.subvec w8, w0, w28                       /* butterfly of w0 and w8 */
    bn.addvec w0, w0, w28
    bn.rshiftvec w27, w9, 16                    /* the odd lanes of w9 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w9, w29                      /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w9 * z */
    bn.subvec w9, w1, w28                       /* butterfly of w1 and w9 */
    bn.addvec w1, w1, w28
    bn.rshiftvec w27, w10, 16                   /* the odd lanes of w10 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w10, w29                     /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w10 * z */
    bn.subvec w10, w2, w28                      /* butterfly of w2 and w10 */
    bn.addvec w2, w2, w28
    bn.rshiftvec w27, w11, 16                   /* the odd lanes of w11 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w11, w29                     /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w11 * z */
    bn.subvec w11, w3, w28                      /* butterfly of w3 and w11 */
    bn.addvec w3, w3, w28
    bn.rshiftvec w27, w12, 16                   /* the odd lanes of w12 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w12, w29                     /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w12 * z */
    bn.subvec w12, w4, w28                      /* butterfly of w4 and w12 */
    bn.addvec w4, w4, w28
    bn.rshiftvec w27, w13, 16                   /* the odd lanes of w13 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w13, w29                     /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w13 * z */
    bn.subvec w13, w5, w28                      /* butterfly of w5 and w13 */
    bn.addvec w5, w5, w28
    bn.rshiftvec w27, w14, 16                   /* the odd lanes of w14 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w14, w29                     /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w14 * z */
    bn.subvec w14, w6, w28                      /* butterfly of w6 and w14 */
    bn.addvec w6, w6, w28
    bn.rshiftvec w27, w15, 16                   /* the odd lanes of w15 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w15, w29                     /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w15 * z */
    bn.subvec w15, w7, w28                      /* butterfly of w7 and w15 */
    bn.addvec w7, w7, w28

    /* Now |c| <= 5077. */

    /* Layer 2. */
    li x3, -359                                 /* z = zeta[2] */
    bn.broadcast w29, x3
    bn.rshiftvec w27, w4, 16                    /* the odd lanes of w4 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w4, w29                      /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w4 * z */
    bn.subvec w4, w0, w28                       /* butterfly of w0 and w4 */
    bn.addvec w0, w0, w28
    bn.rshiftvec w27, w5, 16                    /* the odd lanes of w5 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w5, w29                      /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w5 * z */
    bn.subvec w5, w1, w28                       /* butterfly of w1 and w5 */
    bn.addvec w1, w1, w28
    bn.rshiftvec w27, w6, 16                    /* the odd lanes of w6 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w6, w29                      /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w6 * z */
    bn.subvec w6, w2, w28                       /* butterfly of w2 and w6 */
    bn.addvec w2, w2, w28
    bn.rshiftvec w27, w7, 16                    /* the odd lanes of w7 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w7, w29                      /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w7 * z */
    bn.subvec w7, w3, w28                       /* butterfly of w3 and w7 */
    bn.addvec w3, w3, w28
    li x3, -1517                                /* z = zeta[3] */
    bn.broadcast w29, x3
    bn.rshiftvec w27, w12, 16                   /* the odd lanes of w12 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w12, w29                     /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w12 * z */
    bn.subvec w12, w8, w28                      /* butterfly of w8 and w12 */
    bn.addvec w8, w8, w28
    bn.rshiftvec w27, w13, 16                   /* the odd lanes of w13 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w13, w29                     /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w13 * z */
    bn.subvec w13, w9, w28                      /* butterfly of w9 and w13 */
    bn.addvec w9, w9, w28
    bn.rshiftvec w27, w14, 16                   /* the odd lanes of w14 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w14, w29                     /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w14 * z */
    bn.subvec w14, w10, w28                     /* butterfly of w10 and w14 */
    bn.addvec w10, w10, w28
    bn.rshiftvec w27, w15, 16                   /* the odd lanes of w15 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w15, w29                     /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w15 * z */
    bn.subvec w15, w11, w28                     /* butterfly of w11 and w15 */
    bn.addvec w11, w11, w28

    /* Now |c| <= 6870. */

    /* Layer 3. */
    li x3, 1493                                 /* z = zeta[4] */
    bn.broadcast w29, x3
    bn.rshiftvec w27, w2, 16                    /* the odd lanes of w2 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w2, w29                      /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w2 * z */
    bn.subvec w2, w0, w28                       /* butterfly of w0 and w2 */
    bn.addvec w0, w0, w28
    bn.rshiftvec w27, w3, 16                    /* the odd lanes of w3 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w3, w29                      /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w3 * z */
    bn.subvec w3, w1, w28                       /* butterfly of w1 and w3 */
    bn.addvec w1, w1, w28
    li x3, 1422                                 /* z = zeta[5] */
    bn.broadcast w29, x3
    bn.rshiftvec w27, w6, 16                    /* the odd lanes of w6 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w6, w29                      /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w6 * z */
    bn.subvec w6, w4, w28                       /* butterfly of w4 and w6 */
    bn.addvec w4, w4, w28
    bn.rshiftvec w27, w7, 16                    /* the odd lanes of w7 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w7, w29                      /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w7 * z */
    bn.subvec w7, w5, w28                       /* butterfly of w5 and w7 */
    bn.addvec w5, w5, w28
    li x3, 287                                  /* z = zeta[6] */
    bn.broadcast w29, x3
    bn.rshiftvec w27, w10, 16                   /* the odd lanes of w10 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w10, w29                     /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w10 * z */
    bn.subvec w10, w8, w28                      /* butterfly of w8 and w10 */
    bn.addvec w8, w8, w28
    bn.rshiftvec w27, w11, 16                   /* the odd lanes of w11 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w11, w29                     /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w11 * z */
    bn.subvec w11, w9, w28                      /* butterfly of w9 and w11 */
    bn.addvec w9, w9, w28
    li x3, 202                                  /* z = zeta[7] */
    bn.broadcast w29, x3
    bn.rshiftvec w27, w14, 16                   /* the odd lanes of w14 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w14, w29                     /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w14 * z */
    bn.subvec w14, w12, w28                     /* butterfly of w12 and w14 */
    bn.addvec w12, w12, w28
    bn.rshiftvec w27, w15, 16                   /* the odd lanes of w15 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w15, w29                     /* the even lanes */
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16                   /* w28 = w15 * z */
    bn.subvec w15, w13, w28                     /* butterfly of w13 and w15 */
    bn.addvec w13, w13, w28

    /* Now |c| <= 8708. */
    li x3, 0
    loopi 8, 83                                 /* layers 4 to 7, for each pair p */
      bn.movr x6, x3++                          /* w31 = row 2p */
      bn.movr x7, x3++                          /* w30 = row 2p + 1 */

      /* Layer 4. */

      /* The lanes hold c[32p + i] for these i:
       *   w31:   0  1  2  3 |  4  5  6  7 |  8  9 10 11 | 12 13 14 15
       *   w30:  16 17 18 19 | 20 21 22 23 | 24 25 26 27 | 28 29 30 31
       * Word n has z = zeta[8 + p]. */
      bn.lid x8, 0(x5++)                        /* w29 = this layer's twiddles, and the next's */
      bn.rshiftvec w27, w30, 16                 /* the odd lanes of w30 * z */
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w24
      bn.mulvec w26, w26, w23
      bn.subvec w27, w27, w26
      bn.mulvec w28, w30, w29                   /* the even lanes */
      bn.mulvec w26, w28, w24
      bn.mulvec w26, w26, w23
      bn.subvec w28, w28, w26
      bn.or w28, w27, w28 >> 16                 /* w28 = w30 * z */
      bn.subvec w30, w31, w28                   /* butterfly of w31 and w30 */
      bn.addvec w31, w31, w28

      /* Now |c| <= 10593. */

      /* Layer 5. */
      bn.xor w31, w31, w30 << 128               /* exchange 128-bit blocks of w31 and w30 */
      bn.xor w30, w30, w31 >> 128
      bn.xor w31, w31, w30 << 128

      /* The lanes hold c[32p + i] for these i:
       *   w31:   0  1  2  3 |  4  5  6  7 | 16 17 18 19 | 20 21 22 23
       *   w30:   8  9 10 11 | 12 13 14 15 | 24 25 26 27 | 28 29 30 31
       * Word n has z = zeta[16 + (8p + n) / 4]. */
      bn.rshiftvec w29, w29, 16                 /* this layer's twiddles */
      bn.rshiftvec w27, w30, 16                 /* the odd lanes of w30 * z */
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w24
      bn.mulvec w26, w26, w23
      bn.subvec w27, w27, w26
      bn.mulvec w28, w30, w29                   /* the even lanes */
      bn.mulvec w26, w28, w24
      bn.mulvec w26, w26, w23
      bn.subvec w28, w28, w26
      bn.or w28, w27, w28 >> 16                 /* w28 = w30 * z */
      bn.subvec w30, w31, w28                   /* butterfly of w31 and w30 */
      bn.addvec w31, w31, w28

      /* Now |c| <= 12526. */

      /* Layer 6. */
      bn.xor w26, w30, w31 >> 64                /* exchange 64-bit blocks of w31 and w30 */
      bn.and w26, w26, w25
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 64

      /* The lanes hold c[32p + i] for these i:
       *   w31:   0  1  2  3 |  8  9 10 11 | 16 17 18 19 | 24 25 26 27
       *   w30:   4  5  6  7 | 12 13 14 15 | 20 21 22 23 | 28 29 30 31
       * Word n has z = zeta[32 + (8p + n) / 2]. */
      bn.lid x8, 0(x5++)                        /* w29 = this layer's twiddles, and the next's */
      bn.rshiftvec w27, w30, 16                 /* the odd lanes of w30 * z */
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w24
      bn.mulvec w26, w26, w23
      bn.subvec w27, w27, w26
      bn.mulvec w28, w30, w29                   /* the even lanes */
      bn.mulvec w26, w28, w24
      bn.mulvec w26, w26, w23
      bn.subvec w28, w28, w26
      bn.or w28, w27, w28 >> 16                 /* w28 = w30 * z */
      bn.subvec w30, w31, w28                   /* butterfly of w31 and w30 */
      bn.addvec w31, w31, w28

      /* Now |c| <= 14508. */

      /* Layer 7. */
      bn.xor w26, w30, w31 >> 32                /* exchange 32-bit blocks of w31 and w30 */
      bn.and w26, w26, w22
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 32
      bn.rshiftvec w26, w31, 15                 /* move each lane of w31 towards 0 by 2q */
      bn.and w26, w26, w21
      bn.mulvec32 w26, w26, w20
      bn.addvec w31, w31, w26
      bn.subvec w31, w31, w19

      /* The lanes hold c[32p + i] for these i:
       *   w31:   0  1  4  5 |  8  9 12 13 | 16 17 20 21 | 24 25 28 29
       *   w30:   2  3  6  7 | 10 11 14 15 | 18 19 22 23 | 26 27 30 31
       * Word n has z = zeta[64 + (8p + n)]. */
      bn.rshiftvec w29, w29, 16                 /* this layer's twiddles */
      bn.rshiftvec w27, w30, 16                 /* the odd lanes of w30 * z */
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w24
      bn.mulvec w26, w26, w23
      bn.subvec w27, w27, w26
      bn.mulvec w28, w30, w29                   /* the even lanes */
      bn.mulvec w26, w28, w24
      bn.mulvec w26, w26, w23
      bn.subvec w28, w28, w26
      bn.or w28, w27, w28 >> 16                 /* w28 = w30 * z */
      bn.subvec w30, w31, w28                   /* butterfly of w31 and w30 */
      bn.addvec w31, w31, w28

      /* Now |c| <= 9882. */

      /* Put the coefficients back in order. */
      bn.xor w26, w30, w31 >> 32                /* exchange 32-bit blocks of w31 and w30 */
      bn.and w26, w26, w22
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 32
      bn.xor w26, w30, w31 >> 64                /* exchange 64-bit blocks of w31 and w30 */
      bn.and w26, w26, w25
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 64
      bn.xor w31, w31, w30 << 128               /* exchange 128-bit blocks of w31 and w30 */
      bn.xor w30, w30, w31 >> 128
      bn.xor w31, w31, w30 << 128
      bn.sid x6, 0(x4++)                        /* row 2p = w31 */
      bn.sid x7, 0(x4++)                        /* row 2p + 1 = w30 */
    ecall

/* The inverse NTT, FIPS 203 Algorithm 10, in place. A butterfly is its lines 8 to 10, and the
 * division by 128 of line 14 is done on the way.
 * In:        c, 256 of int16 in the 512 bytes at x4, with |c| <= 7920.
 * Out:       NTT^-1(c) modulo q, with |c| <= 19974. The contract allows 27000.
 * Destroys:  x2-x8, w0-w15, w18-w31 and FG0. */
.globl pqm_intt
pqm_intt:
    la x2, kem_table
    bn.xor w25, w25, w25
    bn.not w25, w25
    bn.xor w25, w25, w25 << 128
    bn.xor w25, w25, w25 << 64                  /* w25 = ones in the even 64-bit blocks */
    addi x5, x2, 512                            /* points at pair 0's twiddles */
    li x6, 31                                   /* names w31 */
    li x7, 30                                   /* names w30 */
    bn.xor w24, w25, w25 << 32                  /* w24 = ones in the even 32-bit blocks */
    li x8, 29                                   /* names w29 */
    li x3, -3327
    bn.broadcast w23, x3                        /* w23 = 1 / q modulo 2^16 */
    li x3, 3329
    bn.broadcast w22, x3                        /* w22 = q */
    li x3, 512
    bn.broadcast w21, x3                        /* w21 = 2^16 / 128 modulo q */
    li x3, 65537
    bn.broadcast w20, x3                        /* w20 = 1 in each lane */
    li x3, 19974
    bn.broadcast w19, x3                        /* w19 = 2 * 3q */
    li x3, 654518019
    bn.broadcast w18, x3                        /* w18 = 3q in each lane */
    li x3, 0
    loopi 8, 88                                 /* layers 7 to 4, for each pair p */
      bn.lid x6, 0(x4++)                        /* w31 = row 2p */
      bn.lid x7, 0(x4++)                        /* w30 = row 2p + 1 */
      bn.xor w31, w31, w30 << 128               /* exchange 128-bit blocks of w31 and w30 */
      bn.xor w30, w30, w31 >> 128
      bn.xor w31, w31, w30 << 128
      bn.xor w26, w30, w31 >> 64                /* exchange 64-bit blocks of w31 and w30 */
      bn.and w26, w26, w25
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 64
      bn.xor w26, w30, w31 >> 32                /* exchange 32-bit blocks of w31 and w30 */
      bn.and w26, w26, w24
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 32

      /* Layer 7. */

      /* The lanes hold c[32p + i] for these i:
       *   w31:   0  1  4  5 |  8  9 12 13 | 16 17 20 21 | 24 25 28 29
       *   w30:   2  3  6  7 | 10 11 14 15 | 18 19 22 23 | 26 27 30 31
       * Word n has z = zeta[127 - (8p + n)]. */
      bn.lid x8, 0(x5++)                        /* w29 = this layer's twiddles, and the next's */
      bn.subvec w28, w30, w31                   /* butterfly of w31 and w30 */
      bn.addvec w31, w31, w30
      bn.rshiftvec w27, w28, 16                 /* the odd lanes of w28 * z */
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w23
      bn.mulvec w26, w26, w22
      bn.subvec w27, w27, w26
      bn.mulvec w30, w28, w29                   /* the even lanes */
      bn.mulvec w26, w30, w23
      bn.mulvec w26, w26, w22
      bn.subvec w30, w30, w26
      bn.or w30, w27, w30 >> 16                 /* w30 = w28 * z */

      /* Now |c| <= 15840. In order from w31, the rows are within 15840, 2066. */
      bn.xor w26, w30, w31 >> 32                /* exchange 32-bit blocks of w31 and w30 */
      bn.and w26, w26, w24
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 32

      /* Layer 6. */

      /* The lanes hold c[32p + i] for these i:
       *   w31:   0  1  2  3 |  8  9 10 11 | 16 17 18 19 | 24 25 26 27
       *   w30:   4  5  6  7 | 12 13 14 15 | 20 21 22 23 | 28 29 30 31
       * Word n has z = zeta[63 - (8p + n) / 2]/128. */
      bn.rshiftvec w29, w29, 16                 /* this layer's twiddles */
      bn.subvec w28, w30, w31                   /* butterfly of w31 and w30 */
      bn.addvec w31, w31, w30
      bn.rshiftvec w27, w28, 16                 /* the odd lanes of w28 * z */
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w23
      bn.mulvec w26, w26, w22
      bn.subvec w27, w27, w26
      bn.mulvec w30, w28, w29                   /* the even lanes */
      bn.mulvec w26, w30, w23
      bn.mulvec w26, w26, w22
      bn.subvec w30, w30, w26
      bn.or w30, w27, w30 >> 16                 /* w30 = w28 * z */

      /* Divide the sum too, with z = 1/128. That serves as its reduction. */
      bn.rshiftvec w27, w31, 16                 /* the odd lanes of w31 * z */
      bn.mulvec w27, w27, w21
      bn.mulvec w26, w27, w23
      bn.mulvec w26, w26, w22
      bn.subvec w27, w27, w26
      bn.mulvec w31, w31, w21                   /* the even lanes */
      bn.mulvec w26, w31, w23
      bn.mulvec w26, w26, w22
      bn.subvec w31, w31, w26
      bn.or w31, w27, w31 >> 16                 /* w31 = w31 * z */

      /* Now |c| <= 2468. */
      bn.xor w26, w30, w31 >> 64                /* exchange 64-bit blocks of w31 and w30 */
      bn.and w26, w26, w25
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 64

      /* Layer 5. */

      /* The lanes hold c[32p + i] for these i:
       *   w31:   0  1  2  3 |  4  5  6  7 | 16 17 18 19 | 20 21 22 23
       *   w30:   8  9 10 11 | 12 13 14 15 | 24 25 26 27 | 28 29 30 31
       * Word n has z = zeta[31 - (8p + n) / 4]. */
      bn.lid x8, 0(x5++)                        /* w29 = this layer's twiddles, and the next's */
      bn.subvec w28, w30, w31                   /* butterfly of w31 and w30 */
      bn.addvec w31, w31, w30
      bn.rshiftvec w27, w28, 16                 /* the odd lanes of w28 * z */
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w23
      bn.mulvec w26, w26, w22
      bn.subvec w27, w27, w26
      bn.mulvec w30, w28, w29                   /* the even lanes */
      bn.mulvec w26, w30, w23
      bn.mulvec w26, w26, w22
      bn.subvec w30, w30, w26
      bn.or w30, w27, w30 >> 16                 /* w30 = w28 * z */

      /* Now |c| <= 4936. In order from w31, the rows are within 4936, 1789. */
      bn.xor w31, w31, w30 << 128               /* exchange 128-bit blocks of w31 and w30 */
      bn.xor w30, w30, w31 >> 128
      bn.xor w31, w31, w30 << 128

      /* Layer 4. */

      /* The lanes hold c[32p + i] for these i:
       *   w31:   0  1  2  3 |  4  5  6  7 |  8  9 10 11 | 12 13 14 15
       *   w30:  16 17 18 19 | 20 21 22 23 | 24 25 26 27 | 28 29 30 31
       * Word n has z = zeta[15 - p]. */
      bn.rshiftvec w29, w29, 16                 /* this layer's twiddles */
      bn.subvec w28, w30, w31                   /* butterfly of w31 and w30 */
      bn.addvec w31, w31, w30
      bn.rshiftvec w27, w28, 16                 /* the odd lanes of w28 * z */
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w23
      bn.mulvec w26, w26, w22
      bn.subvec w27, w27, w26
      bn.mulvec w30, w28, w29                   /* the even lanes */
      bn.mulvec w26, w30, w23
      bn.mulvec w26, w26, w22
      bn.subvec w30, w30, w26
      bn.or w30, w27, w30 >> 16                 /* w30 = w28 * z */

      /* Now |c| <= 9872. In order from w31, the rows are within 9872, 1915. */
      bn.movr x3++, x6                          /* the register of row 2p = w31 */
      bn.movr x3++, x7                          /* the register of row 2p + 1 = w30 */

    /* Layers 3 to 1 run on the whole polynomial. wN is row N. */

    /* Layer 3. */
    li x3, 202                                  /* z = zeta[7] */
    bn.broadcast w29, x3
    bn.subvec w28, w2, w0                       /* butterfly of w0 and w2 */
    bn.addvec w0, w0, w2
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w2, w28, w29                      /* the even lanes */
    bn.mulvec w26, w2, w23
    bn.mulvec w26, w26, w22
    bn.subvec w2, w2, w26
    bn.or w2, w27, w2 >> 16                     /* w2 = w28 * z */
    bn.subvec w28, w3, w1                       /* butterfly of w1 and w3 */
    bn.addvec w1, w1, w3
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w3, w28, w29                      /* the even lanes */
    bn.mulvec w26, w3, w23
    bn.mulvec w26, w26, w22
    bn.subvec w3, w3, w26
    bn.or w3, w27, w3 >> 16                     /* w3 = w28 * z */
    li x3, 287                                  /* z = zeta[6] */
    bn.broadcast w29, x3
    bn.subvec w28, w6, w4                       /* butterfly of w4 and w6 */
    bn.addvec w4, w4, w6
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w6, w28, w29                      /* the even lanes */
    bn.mulvec w26, w6, w23
    bn.mulvec w26, w26, w22
    bn.subvec w6, w6, w26
    bn.or w6, w27, w6 >> 16                     /* w6 = w28 * z */
    bn.subvec w28, w7, w5                       /* butterfly of w5 and w7 */
    bn.addvec w5, w5, w7
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w7, w28, w29                      /* the even lanes */
    bn.mulvec w26, w7, w23
    bn.mulvec w26, w26, w22
    bn.subvec w7, w7, w26
    bn.or w7, w27, w7 >> 16                     /* w7 = w28 * z */
    li x3, 1422                                 /* z = zeta[5] */
    bn.broadcast w29, x3
    bn.subvec w28, w10, w8                      /* butterfly of w8 and w10 */
    bn.addvec w8, w8, w10
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w10, w28, w29                     /* the even lanes */
    bn.mulvec w26, w10, w23
    bn.mulvec w26, w26, w22
    bn.subvec w10, w10, w26
    bn.or w10, w27, w10 >> 16                   /* w10 = w28 * z */
    bn.subvec w28, w11, w9                      /* butterfly of w9 and w11 */
    bn.addvec w9, w9, w11
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w11, w28, w29                     /* the even lanes */
    bn.mulvec w26, w11, w23
    bn.mulvec w26, w26, w22
    bn.subvec w11, w11, w26
    bn.or w11, w27, w11 >> 16                   /* w11 = w28 * z */
    li x3, 1493                                 /* z = zeta[4] */
    bn.broadcast w29, x3
    bn.subvec w28, w14, w12                     /* butterfly of w12 and w14 */
    bn.addvec w12, w12, w14
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w14, w28, w29                     /* the even lanes */
    bn.mulvec w26, w14, w23
    bn.mulvec w26, w26, w22
    bn.subvec w14, w14, w26
    bn.or w14, w27, w14 >> 16                   /* w14 = w28 * z */
    bn.subvec w28, w15, w13                     /* butterfly of w13 and w15 */
    bn.addvec w13, w13, w15
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w15, w28, w29                     /* the even lanes */
    bn.mulvec w26, w15, w23
    bn.mulvec w26, w26, w22
    bn.subvec w15, w15, w26
    bn.or w15, w27, w15 >> 16                   /* w15 = w28 * z */

    /* Now |c| <= 19744. In order from w0, the rows are within 19744, 3830, 2165, 1761, 19744,
     * 3830, 2165, 1761, 19744, 3830, 2165, 1761, 19744, 3830, 2165, 1761. */

    /* Layer 2. */
    li x3, -1517                                /* z = zeta[3] */
    bn.broadcast w29, x3
    bn.rshiftvec w26, w0, 15                    /* move each lane of w0 towards 0 by 3q */
    bn.and w26, w26, w20
    bn.mulvec32 w26, w26, w19
    bn.addvec w0, w0, w26
    bn.subvec w0, w0, w18
    bn.rshiftvec w26, w4, 15                    /* move each lane of w4 towards 0 by 3q */
    bn.and w26, w26, w20
    bn.mulvec32 w26, w26, w19
    bn.addvec w4, w4, w26
    bn.subvec w4, w4, w18
    bn.subvec w28, w4, w0                       /* butterfly of w0 and w4 */
    bn.addvec w0, w0, w4
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w4, w28, w29                      /* the even lanes */
    bn.mulvec w26, w4, w23
    bn.mulvec w26, w26, w22
    bn.subvec w4, w4, w26
    bn.or w4, w27, w4 >> 16                     /* w4 = w28 * z */
    bn.subvec w28, w5, w1                       /* butterfly of w1 and w5 */
    bn.addvec w1, w1, w5
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w5, w28, w29                      /* the even lanes */
    bn.mulvec w26, w5, w23
    bn.mulvec w26, w26, w22
    bn.subvec w5, w5, w26
    bn.or w5, w27, w5 >> 16                     /* w5 = w28 * z */
    bn.subvec w28, w6, w2                       /* butterfly of w2 and w6 */
    bn.addvec w2, w2, w6
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w6, w28, w29                      /* the even lanes */
    bn.mulvec w26, w6, w23
    bn.mulvec w26, w26, w22
    bn.subvec w6, w6, w26
    bn.or w6, w27, w6 >> 16                     /* w6 = w28 * z */
    bn.subvec w28, w7, w3                       /* butterfly of w3 and w7 */
    bn.addvec w3, w3, w7
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w7, w28, w29                      /* the even lanes */
    bn.mulvec w26, w7, w23
    bn.mulvec w26, w26, w22
    bn.subvec w7, w7, w26
    bn.or w7, w27, w7 >> 16                     /* w7 = w28 * z */
    li x3, -359                                 /* z = zeta[2] */
    bn.broadcast w29, x3
    bn.rshiftvec w26, w8, 15                    /* move each lane of w8 towards 0 by 3q */
    bn.and w26, w26, w20
    bn.mulvec32 w26, w26, w19
    bn.addvec w8, w8, w26
    bn.subvec w8, w8, w18
    bn.rshiftvec w26, w12, 15                   /* move each lane of w12 towards 0 by 3q */
    bn.and w26, w26, w20
    bn.mulvec32 w26, w26, w19
    bn.addvec w12, w12, w26
    bn.subvec w12, w12, w18
    bn.subvec w28, w12, w8                      /* butterfly of w8 and w12 */
    bn.addvec w8, w8, w12
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w12, w28, w29                     /* the even lanes */
    bn.mulvec w26, w12, w23
    bn.mulvec w26, w26, w22
    bn.subvec w12, w12, w26
    bn.or w12, w27, w12 >> 16                   /* w12 = w28 * z */
    bn.subvec w28, w13, w9                      /* butterfly of w9 and w13 */
    bn.addvec w9, w9, w13
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w13, w28, w29                     /* the even lanes */
    bn.mulvec w26, w13, w23
    bn.mulvec w26, w26, w22
    bn.subvec w13, w13, w26
    bn.or w13, w27, w13 >> 16                   /* w13 = w28 * z */
    bn.subvec w28, w14, w10                     /* butterfly of w10 and w14 */
    bn.addvec w10, w10, w14
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w14, w28, w29                     /* the even lanes */
    bn.mulvec w26, w14, w23
    bn.mulvec w26, w26, w22
    bn.subvec w14, w14, w26
    bn.or w14, w27, w14 >> 16                   /* w14 = w28 * z */
    bn.subvec w28, w15, w11                     /* butterfly of w11 and w15 */
    bn.addvec w11, w11, w15
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w15, w28, w29                     /* the even lanes */
    bn.mulvec w26, w15, w23
    bn.mulvec w26, w26, w22
    bn.subvec w15, w15, w26
    bn.or w15, w27, w15 >> 16                   /* w15 = w28 * z */

    /* Now |c| <= 19974. In order from w0, the rows are within 19974, 7660, 4330, 3522, 2171,
     * 1858, 1774, 1753, 19974, 7660, 4330, 3522, 2171, 1858, 1774, 1753. */

    /* Layer 1. */
    li x3, -758                                 /* z = zeta[1] */
    bn.broadcast w29, x3
    bn.rshiftvec w26, w0, 15                    /* move each lane of w0 towards 0 by 3q */
    bn.and w26, w26, w20
    bn.mulvec32 w26, w26, w19
    bn.addvec w0, w0, w26
    bn.subvec w0, w0, w18
    bn.rshiftvec w26, w8, 15                    /* move each lane of w8 towards 0 by 3q */
    bn.and w26, w26, w20
    bn.mulvec32 w26, w26, w19
    bn.addvec w8, w8, w26
    bn.subvec w8, w8, w18
    bn.subvec w28, w8, w0                       /* butterfly of w0 and w8 */
    bn.addvec w0, w0, w8
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w8, w28, w29                      /* the even lanes */
    bn.mulvec w26, w8, w23
    bn.mulvec w26, w26, w22
    bn.subvec w8, w8, w26
    bn.or w8, w27, w8 >> 16                     /* w8 = w28 * z */
    bn.subvec w28, w9, w1                       /* butterfly of w1 and w9 */
    bn.addvec w1, w1, w9
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w9, w28, w29                      /* the even lanes */
    bn.mulvec w26, w9, w23
    bn.mulvec w26, w26, w22
    bn.subvec w9, w9, w26
    bn.or w9, w27, w9 >> 16                     /* w9 = w28 * z */
    bn.subvec w28, w10, w2                      /* butterfly of w2 and w10 */
    bn.addvec w2, w2, w10
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w10, w28, w29                     /* the even lanes */
    bn.mulvec w26, w10, w23
    bn.mulvec w26, w26, w22
    bn.subvec w10, w10, w26
    bn.or w10, w27, w10 >> 16                   /* w10 = w28 * z */
    bn.subvec w28, w11, w3                      /* butterfly of w3 and w11 */
    bn.addvec w3, w3, w11
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w11, w28, w29                     /* the even lanes */
    bn.mulvec w26, w11, w23
    bn.mulvec w26, w26, w22
    bn.subvec w11, w11, w26
    bn.or w11, w27, w11 >> 16                   /* w11 = w28 * z */
    bn.subvec w28, w12, w4                      /* butterfly of w4 and w12 */
    bn.addvec w4, w4, w12
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w12, w28, w29                     /* the even lanes */
    bn.mulvec w26, w12, w23
    bn.mulvec w26, w26, w22
    bn.subvec w12, w12, w26
    bn.or w12, w27, w12 >> 16                   /* w12 = w28 * z */
    bn.subvec w28, w13, w5                      /* butterfly of w5 and w13 */
    bn.addvec w5, w5, w13
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w13, w28, w29                     /* the even lanes */
    bn.mulvec w26, w13, w23
    bn.mulvec w26, w26, w22
    bn.subvec w13, w13, w26
    bn.or w13, w27, w13 >> 16                   /* w13 = w28 * z */
    bn.subvec w28, w14, w6                      /* butterfly of w6 and w14 */
    bn.addvec w6, w6, w14
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w14, w28, w29                     /* the even lanes */
    bn.mulvec w26, w14, w23
    bn.mulvec w26, w26, w22
    bn.subvec w14, w14, w26
    bn.or w14, w27, w14 >> 16                   /* w14 = w28 * z */
    bn.subvec w28, w15, w7                      /* butterfly of w7 and w15 */
    bn.addvec w7, w7, w15
    bn.rshiftvec w27, w28, 16                   /* the odd lanes of w28 * z */
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w15, w28, w29                     /* the even lanes */
    bn.mulvec w26, w15, w23
    bn.mulvec w26, w26, w22
    bn.subvec w15, w15, w26
    bn.or w15, w27, w15 >> 16                   /* w15 = w28 * z */

    /* Now |c| <= 19974. In order from w0, the rows are within 19974, 15320, 8660, 7044, 4342,
     * 3716, 3548, 3506, 2171, 2053, 1884, 1843, 1774, 1758, 1754, 1753. */
    li x3, 0                                    /* store w0-w15 */
    bn.sid x3++, -512(x4)
    bn.sid x3++, -480(x4)
    bn.sid x3++, -448(x4)
    bn.sid x3++, -416(x4)
    bn.sid x3++, -384(x4)
    bn.sid x3++, -352(x4)
    bn.sid x3++, -320(x4)
    bn.sid x3++, -288(x4)
    bn.sid x3++, -256(x4)
    bn.sid x3++, -224(x4)
    bn.sid x3++, -192(x4)
    bn.sid x3++, -160(x4)
    bn.sid x3++, -128(x4)
    bn.sid x3++, -96(x4)
    bn.sid x3++, -64(x4)
    bn.sid x3++, -32(x4)
    ecall

/* Adds a product in the NTT domain to a sum: FIPS 203 Algorithm 11, on coefficients `first` to
 * `first + count - 1`. Algorithm 12 makes of each two neighbours
 *     c0 = a0 b0 + a1 b1 gamma,  c1 = a0 b1 + a1 b0.
 * Of four neighbours from 4i, the first two have gamma = zeta[64 + i], and the others its
 * negative.
 * In:        The words `first` at x4 + 1540 and `count` at x4 + 1544. They are multiples of 32,
 *            with count > 0 and first + count <= 256.
 *            Three arrays of `count` int16, which each start with coefficient `first`:
 *              sum at x4, with |sum| <= 20940
 *              a at x4 + 512, with |a| <= 22920
 *              b at x4 + 1024, with |b| <= 15000
 * Out:       sum + a * b modulo q, in the place of sum. Each coefficient moves by at most 1665.
 *            The contract allows 1980.
 * Destroys:  x2-x8, w0-w7, w26-w31 and FG0. */
.globl pqm_multiply_add
pqm_multiply_add:
    la x2, kem_table

    /* A word holds a0 and a1, or b0 and b1. A sum x of two 32-bit terms is reduced through the
     * fractional part of x / q, whose first 16 bits, taken as signed, times q give the centred
     * remainder:
     *     2^48 / q = 2^16 u + v,    fraction = x u + (x >> 16) v, modulo 2^32.
     *
     * No addition carries between halves, so those 16 bits are at most 4 too low and 1 too high.
     * The remainder is right if they are up to 2^16 / q = 19 too high, so 11 is added. */
    addi x5, x2, 1024                           /* points at pair 0's gammas */
    li x7, 2                                    /* names w2 */
    li x8, 1                                    /* names w1 */
    li x3, 26636
    bn.broadcast w31, x3                        /* w31 = v = round(2^48 / q) - 2^16 u */
    li x3, 1290167
    bn.broadcast w30, x3                        /* w30 = u = round(2^32 / q) */
    li x3, 11
    bn.broadcast w29, x3                        /* w29 = the fraction's correction */
    li x3, 3329
    bn.broadcast w28, x3                        /* w28 = q */
    li x3, -3327
    bn.broadcast w27, x3                        /* w27 = 1 / q modulo 2^16 */
    li x3, -65536
    bn.broadcast w26, x3                        /* w26 = ones in the odd lanes */
    lw x6, 1540(x4)                             /* skip 32 bytes for each 32 before `first` */
    add x5, x5, x6
    lw x6, 1544(x4)
    srli x6, x6, 5                              /* count / 32 */
    loop x6, 80                                 /* for each pair of rows */
      bn.lid x7, 0(x5++)                        /* w2 = the gammas of both rows */

      /* The first row. */
      bn.lid x0, 512(x4)                        /* w0 = a row of a */
      bn.lid x8, 1024(x4)                       /* w1 = a row of b */
      bn.rshiftvec w3, w0, 16                   /* a1 */
      bn.rshiftvec w4, w1, 16                   /* b1 */
      bn.mulvec w6, w0, w4                      /* a0 b1 */
      bn.mulvec w5, w3, w1                      /* a1 b0 */
      bn.addvec w7, w6, w5                      /* x, their sum */
      bn.rshiftvec w7, w7, 16
      bn.mulvec w7, w7, w31                     /* (x >> 16) v */
      bn.mulvec32 w6, w6, w30                   /* + a term * u */
      bn.addvec w7, w7, w6
      bn.mulvec32 w5, w5, w30                   /* + a term * u */
      bn.addvec w7, w7, w5
      bn.rshiftvec w7, w7, 16                   /* 16 bits of the fraction */
      bn.addvec w7, w7, w29
      bn.mulvec w6, w7, w28                     /* c1, in the high halves */
      bn.mulvec w4, w4, w2                      /* b1 gamma, at most 2045 */
      bn.mulvec w7, w4, w27
      bn.mulvec w7, w7, w28
      bn.subvec w4, w4, w7
      bn.rshiftvec w4, w4, 16
      bn.mulvec w5, w0, w1                      /* a0 b0 */
      bn.mulvec w3, w3, w4                      /* a1 b1 gamma */
      bn.addvec w7, w5, w3                      /* x, their sum */
      bn.rshiftvec w7, w7, 16
      bn.mulvec w7, w7, w31                     /* (x >> 16) v */
      bn.mulvec32 w5, w5, w30                   /* + a term * u */
      bn.addvec w7, w7, w5
      bn.mulvec32 w3, w3, w30                   /* + a term * u */
      bn.addvec w7, w7, w3
      bn.rshiftvec w7, w7, 16                   /* 16 bits of the fraction */
      bn.addvec w7, w7, w29
      bn.mulvec w5, w7, w28                     /* c0, in the high halves */
      bn.rshiftvec w5, w5, 16                   /* c0, in the even lanes */
      bn.and w6, w6, w26                        /* c1, in the odd lanes */
      bn.lid x0, 0(x4)                          /* w0 = a row of the sum */
      bn.addvec w0, w0, w5
      bn.addvec w0, w0, w6
      bn.sid x0, 0(x4++)                        /* that row of the sum = w0 */

      /* The second row. */
      bn.rshiftvec w2, w2, 16                   /* its gammas */
      bn.lid x0, 512(x4)                        /* w0 = a row of a */
      bn.lid x8, 1024(x4)                       /* w1 = a row of b */
      bn.rshiftvec w3, w0, 16                   /* a1 */
      bn.rshiftvec w4, w1, 16                   /* b1 */
      bn.mulvec w6, w0, w4                      /* a0 b1 */
      bn.mulvec w5, w3, w1                      /* a1 b0 */
      bn.addvec w7, w6, w5                      /* x, their sum */
      bn.rshiftvec w7, w7, 16
      bn.mulvec w7, w7, w31                     /* (x >> 16) v */
      bn.mulvec32 w6, w6, w30                   /* + a term * u */
      bn.addvec w7, w7, w6
      bn.mulvec32 w5, w5, w30                   /* + a term * u */
      bn.addvec w7, w7, w5
      bn.rshiftvec w7, w7, 16                   /* 16 bits of the fraction */
      bn.addvec w7, w7, w29
      bn.mulvec w6, w7, w28                     /* c1, in the high halves */
      bn.mulvec w4, w4, w2                      /* b1 gamma, at most 2045 */
      bn.mulvec w7, w4, w27
      bn.mulvec w7, w7, w28
      bn.subvec w4, w4, w7
      bn.rshiftvec w4, w4, 16
      bn.mulvec w5, w0, w1                      /* a0 b0 */
      bn.mulvec w3, w3, w4                      /* a1 b1 gamma */
      bn.addvec w7, w5, w3                      /* x, their sum */
      bn.rshiftvec w7, w7, 16
      bn.mulvec w7, w7, w31                     /* (x >> 16) v */
      bn.mulvec32 w5, w5, w30                   /* + a term * u */
      bn.addvec w7, w7, w5
      bn.mulvec32 w3, w3, w30                   /* + a term * u */
      bn.addvec w7, w7, w3
      bn.rshiftvec w7, w7, 16                   /* 16 bits of the fraction */
      bn.addvec w7, w7, w29
      bn.mulvec w5, w7, w28                     /* c0, in the high halves */
      bn.rshiftvec w5, w5, 16                   /* c0, in the even lanes */
      bn.and w6, w6, w26                        /* c1, in the odd lanes */
      bn.lid x0, 0(x4)                          /* w0 = a row of the sum */
      bn.addvec w0, w0, w5
      bn.addvec w0, w0, w6
      bn.sid x0, 0(x4++)                        /* that row of the sum = w0 */
    ecall

.data
.balign 32
/* Twiddles, each times 2^16 modulo q, and centred. A row has two sets of eight, written `even
 * lanes | odd lanes`, and word n holds the nth of each. Where a set names fewer than eight, each
 * fills as many neighbouring words as its share. +-zeta[i] is two words: zeta[i], and then its
 * negative. 1/128 is modulo q.
 * Each row is one wide register, lowest word first, under its offset. */
kem_table:
    /* 0: NTT, pair 0, layers 4 and 5: zeta[8] | zeta[16..17] */
    .word 0x023dff55, 0x023dff55, 0x023dff55, 0x023dff55, 0xfad3ff55, 0xfad3ff55, 0xfad3ff55, 0xfad3ff55
    /* 32: NTT, pair 0, layers 6 and 7: zeta[32..35] | zeta[64..71] */
    .word 0xfbb104c7, 0x01ae04c7, 0x022b028c, 0x034b028c, 0xfb1dfdd8, 0x0367fdd8, 0x060e03f7, 0x006903f7
    /* 64: NTT, pair 1, layers 4 and 5: zeta[9] | zeta[18..19] */
    .word 0x0108026e, 0x0108026e, 0x0108026e, 0x0108026e, 0x017f026e, 0x017f026e, 0x017f026e, 0x017f026e
    /* 96: NTT, pair 1, layers 6 and 7: zeta[36..39] | zeta[72..79] */
    .word 0x01a6faf3, 0x024bfaf3, 0x00b105d3, 0xff1505d3, 0xfeddfee6, 0xfe34fee6, 0x0626f9f8, 0x0675f9f8
    /* 128: NTT, pair 2, layers 4 and 5: zeta[10] | zeta[20..21] */
    .word 0xfcc30629, 0xfcc30629, 0xfcc30629, 0xfcc30629, 0x05b20629, 0x05b20629, 0x05b20629, 0x05b20629
    /* 160: NTT, pair 2, layers 6 and 7: zeta[40..43] | zeta[80..87] */
    .word 0xff0a0204, 0x030a0204, 0x0487fff8, 0xff6dfff8, 0xfcf7fec0, 0x05cbfec0, 0xfda6fd66, 0x045ffd66
    /* 192: NTT, pair 3, layers 4 and 5: zeta[11] | zeta[22..23] */
    .word 0xf9be00b6, 0xf9be00b6, 0xf9be00b6, 0xf9be00b6, 0xff7e00b6, 0xff7e00b6, 0xff7e00b6, 0xff7e00b6
    /* 224: NTT, pair 3, layers 6 and 7: zeta[44..47] | zeta[88..95] */
    .word 0xf9caf9ae, 0x0284f9ae, 0xfc98fb76, 0x015dfb76, 0x01a2007e, 0x0149007e, 0xff6405bd, 0xffb505bd
    /* 256: NTT, pair 4, layers 4 and 5: zeta[12] | zeta[24..25] */
    .word 0xfd5703c2, 0xfd5703c2, 0xfd5703c2, 0xfd5703c2, 0x03f903c2, 0x03f903c2, 0x03f903c2, 0x03f903c2
    /* 288: NTT, pair 4, layers 6 and 7: zeta[48..51] | zeta[96..103] */
    .word 0x0331fcab, 0x0449fcab, 0x025bffa6, 0x0262ffa6, 0x052afef1, 0xfafbfef1, 0xfa47033e, 0x0180033e
    /* 320: NTT, pair 5, layers 4 and 5: zeta[13] | zeta[26..27] */
    .word 0x02dcfb4e, 0x02dcfb4e, 0x02dcfb4e, 0x02dcfb4e, 0x0260fb4e, 0x0260fb4e, 0x0260fb4e, 0x0260fb4e
    /* 352: NTT, pair 5, layers 6 and 7: zeta[52..55] | zeta[104..111] */
    .word 0xfb41006b, 0xff78006b, 0x04c2fa73, 0xfac9fa73, 0xfc96ff09, 0x00dcff09, 0xfb5dfc49, 0xf985fc49
    /* 384: NTT, pair 6, layers 4 and 5: zeta[14] | zeta[28..29] */
    .word 0xf9fafa3e, 0xf9fafa3e, 0xf9fafa3e, 0xf9fafa3e, 0x019bfa3e, 0x019bfa3e, 0x019bfa3e, 0x019bfa3e
    /* 416: NTT, pair 6, layers 6 and 7: zeta[56..59] | zeta[112..119] */
    .word 0xfb5ffe72, 0xfa06fe72, 0xfb0203c1, 0x031a03c1, 0xfa1afa1c, 0xfcaafa1c, 0xfc9afd2b, 0x01defd2b
    /* 448: NTT, pair 7, layers 4 and 5: zeta[15] | zeta[30..31] */
    .word 0xff3305bc, 0xff3305bc, 0xff3305bc, 0xff3305bc, 0xf9dd05bc, 0xf9dd05bc, 0xf9dd05bc, 0xf9dd05bc
    /* 480: NTT, pair 7, layers 6 and 7: zeta[60..63] | zeta[120..127] */
    .word 0xff9401c0, 0xfecc01c0, 0x03e4fbd7, 0x03dffbd7, 0x03be02a5, 0xfa4c02a5, 0x05f2fb05, 0x065cfb05
    /* 512: inverse, pair 0, layers 7 and 6: zeta[127..120] | zeta[63..60]/128 */
    .word 0xff74065c, 0xff7405f2, 0xfc43fa4c, 0xfc4303be, 0x042203df, 0x042203e4, 0xf983fecc, 0xf983ff94
    /* 544: inverse, pair 0, layers 5 and 4: zeta[31..30] | zeta[15] */
    .word 0x05bcf9dd, 0x05bcf9dd, 0x05bcf9dd, 0x05bcf9dd, 0x05bcff33, 0x05bcff33, 0x05bcff33, 0x05bcff33
    /* 576: inverse, pair 1, layers 7 and 6: zeta[119..112] | zeta[59..56]/128 */
    .word 0xfb9c01de, 0xfb9cfc9a, 0xfd1cfcaa, 0xfd1cfa1a, 0x066e031a, 0x066efb02, 0x0169fa06, 0x0169fb5f
    /* 608: inverse, pair 1, layers 5 and 4: zeta[29..28] | zeta[14] */
    .word 0xfa3e019b, 0xfa3e019b, 0xfa3e019b, 0xfa3e019b, 0xfa3ef9fa, 0xfa3ef9fa, 0xfa3ef9fa, 0xfa3ef9fa
    /* 640: inverse, pair 2, layers 7 and 6: zeta[111..104] | zeta[55..52]/128 */
    .word 0x058ff985, 0x058ffb5d, 0xff1400dc, 0xff14fc96, 0x0147fac9, 0x014704c2, 0x0223ff78, 0x0223fb41
    /* 672: inverse, pair 2, layers 5 and 4: zeta[27..26] | zeta[13] */
    .word 0xfb4e0260, 0xfb4e0260, 0xfb4e0260, 0xfb4e0260, 0xfb4e02dc, 0xfb4e02dc, 0xfb4e02dc, 0xfb4e02dc
    /* 704: inverse, pair 3, layers 7 and 6: zeta[103..96] | zeta[51..48]/128 */
    .word 0xf9ba0180, 0xf9bafa47, 0x0184fafb, 0x0184052a, 0xfc230262, 0xfc23025b, 0xfb9b0449, 0xfb9b0331
    /* 736: inverse, pair 3, layers 5 and 4: zeta[25..24] | zeta[12] */
    .word 0x03c203f9, 0x03c203f9, 0x03c203f9, 0x03c203f9, 0x03c2fd57, 0x03c2fd57, 0x03c2fd57, 0x03c2fd57
    /* 768: inverse, pair 4, layers 7 and 6: zeta[95..88] | zeta[47..44]/128 */
    .word 0xf9d9ffb5, 0xf9d9ff64, 0x00350149, 0x003501a2, 0x00fb015d, 0x00fbfc98, 0xfb470284, 0xfb47f9ca
    /* 800: inverse, pair 4, layers 5 and 4: zeta[23..22] | zeta[11] */
    .word 0x00b6ff7e, 0x00b6ff7e, 0x00b6ff7e, 0x00b6ff7e, 0x00b6f9be, 0x00b6f9be, 0x00b6f9be, 0x00b6f9be
    /* 832: inverse, pair 5, layers 7 and 6: zeta[87..80] | zeta[43..40]/128 */
    .word 0x029f045f, 0x029ffda6, 0x067e05cb, 0x067efcf7, 0x00d0ff6d, 0x00d00487, 0xff9c030a, 0xff9cff0a
    /* 864: inverse, pair 5, layers 5 and 4: zeta[21..20] | zeta[10] */
    .word 0x062905b2, 0x062905b2, 0x062905b2, 0x062905b2, 0x0629fcc3, 0x0629fcc3, 0x0629fcc3, 0x0629fcc3
    /* 896: inverse, pair 6, layers 7 and 6: zeta[79..72] | zeta[39..36]/128 */
    .word 0x00c40675, 0x00c40626, 0x02a2fe34, 0x02a2fedd, 0x049eff15, 0x049e00b1, 0x0148024b, 0x014801a6
    /* 928: inverse, pair 6, layers 5 and 4: zeta[19..18] | zeta[9] */
    .word 0x026e017f, 0x026e017f, 0x026e017f, 0x026e017f, 0x026e0108, 0x026e0108, 0x026e0108, 0x026e0108
    /* 960: inverse, pair 7, layers 7 and 6: zeta[71..64] | zeta[35..32]/128 */
    .word 0x00f20069, 0x00f2060e, 0x040c0367, 0x040cfb1d, 0xfecd034b, 0xfecd022b, 0x05d401ae, 0x05d4fbb1
    /* 992: inverse, pair 7, layers 5 and 4: zeta[17..16] | zeta[8] */
    .word 0xff55fad3, 0xff55fad3, 0xff55fad3, 0xff55fad3, 0xff55023d, 0xff55023d, 0xff55023d, 0xff55023d
    /* 1024: gammas of pair 0: +-zeta[64..67] | +-zeta[68..71] */
    .word 0xfb1dfbb1, 0x04e3044f, 0x036701ae, 0xfc99fe52, 0x060e022b, 0xf9f2fdd5, 0x0069034b, 0xff97fcb5
    /* 1056: gammas of pair 1: +-zeta[72..75] | +-zeta[76..79] */
    .word 0xfedd01a6, 0x0123fe5a, 0xfe34024b, 0x01ccfdb5, 0x062600b1, 0xf9daff4f, 0x0675ff15, 0xf98b00eb
    /* 1088: gammas of pair 2: +-zeta[80..83] | +-zeta[84..87] */
    .word 0xfcf7ff0a, 0x030900f6, 0x05cb030a, 0xfa35fcf6, 0xfda60487, 0x025afb79, 0x045fff6d, 0xfba10093
    /* 1120: gammas of pair 3: +-zeta[88..91] | +-zeta[92..95] */
    .word 0x01a2f9ca, 0xfe5e0636, 0x01490284, 0xfeb7fd7c, 0xff64fc98, 0x009c0368, 0xffb5015d, 0x004bfea3
    /* 1152: gammas of pair 4: +-zeta[96..99] | +-zeta[100..103] */
    .word 0x052a0331, 0xfad6fccf, 0xfafb0449, 0x0505fbb7, 0xfa47025b, 0x05b9fda5, 0x01800262, 0xfe80fd9e
    /* 1184: gammas of pair 5: +-zeta[104..107] | +-zeta[108..111] */
    .word 0xfc96fb41, 0x036a04bf, 0x00dcff78, 0xff240088, 0xfb5d04c2, 0x04a3fb3e, 0xf985fac9, 0x067b0537
    /* 1216: gammas of pair 6: +-zeta[112..115] | +-zeta[116..119] */
    .word 0xfa1afb5f, 0x05e604a1, 0xfcaafa06, 0x035605fa, 0xfc9afb02, 0x036604fe, 0x01de031a, 0xfe22fce6
    /* 1248: gammas of pair 7: +-zeta[120..123] | +-zeta[124..127] */
    .word 0x03beff94, 0xfc42006c, 0xfa4cfecc, 0x05b40134, 0x05f203e4, 0xfa0efc1c, 0x065c03df, 0xf9a4fc21
