/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/otbn/programs.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-KEM's NTT, inverse NTT and products, for Earl Grey's OTBN.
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
 * This instruction set has no lanes. A register stands for the sum of its sixteen values times
 * 2^(16 * lane), modulo 2^256. Additions, subtractions and products with a scalar respect that
 * whatever the values are, even if one is negative and borrows from the next. Only masks and
 * shifts need each value to lie from 0 to 65535, and multiples of q are added beforehand to make
 * it so.
 *
 * The multiplier takes a 64-bit quarter of each register. wN.0 to wN.3 are the quarters:
 *
 *     lane       0  1  2  3 |  4  5  6  7 |  8  9 10 11 | 12 13 14 15
 *     quarter         0     |      1      |      2      |      3
 *
 * A product b * z is Shoup's, with a quotient z' that is stored beside z:
 *     z' = z * 2^16 / q, rounded,    h = (b * z') >> 16,    product = b * z - h * q.
 * Only h needs 32 bits for each value, so it is made for the even lanes and then for the odd
 * ones. The two are merged in a way that complements them, since the multiplier cannot subtract:
 *     ~h * q = -h * q - q.
 * So one sum has both products, and lane 0 comes out q lower than the others.
 *
 * To reduce is to take away q for each 4096 in a value. Values have an excess when they are all
 * too high by a known amount. Flipping the top bit of an int16 gives it an excess of 2^15. */

.text

/* The NTT, FIPS 203 Algorithm 9, in place. A butterfly is its lines 8 to 10.
 * In:        c, 256 of int16 in the 512 bytes at x4, with |c| <= 3328.
 * Out:       NTT(c) modulo q, in the standard's order, with |c| <= 13892. The contract allows
 *            15000.
 * Destroys:  x2-x7, w0-w14, w20-w26, w28-w31, ACC and FG0. */
.globl pqm_ntt
pqm_ntt:
    la x2, kem_table

    /* Layers 1 to 3, on the even rows and then on the odd ones: in turn j, wN is row 2N + j. */
    li x3, 8
    bn.lid x3++, 0(x2)                          /* w8 = zeta[0..3] | zeta[4..7] */
    bn.lid x3++, 32(x2)                         /* w9 = ones in lane 0 of each quarter */
    bn.and w26, w9, w8                          /* z of the first set */
    bn.and w25, w9, w8 >> 16                    /* their z' */
    bn.and w24, w9, w8 >> 32                    /* z of the second set */
    bn.and w23, w9, w8 >> 48                    /* their z' */
    bn.lid x3++, 64(x2)                         /* w10 = 2^15 in each lane */
    bn.lid x3++, 96(x2)                         /* w11 = 10q - 2^15 in each lane */
    bn.xor w22, w9, w9 << 32                    /* w22 = ones in the even lanes */
    bn.lid x3++, 128(x2)                        /* w12 = ones in the odd lanes */
    bn.lid x3++, 160(x2)                        /* w13 = q | 2^64/q | 1/128 | its quotient */
    loopi 2, 311                                /* for j = 0, 1 */
      li x3, 0                                  /* load w0-w7 */
      bn.lid x3++, 0(x4)
      bn.lid x3++, 64(x4)
      bn.lid x3++, 128(x4)
      bn.lid x3++, 192(x4)
      bn.lid x3++, 256(x4)
      bn.lid x3++, 320(x4)
      bn.lid x3++, 384(x4)
      bn.lid x3++, 448(x4)

      /* Add a multiple of q near 2^15, which leaves room to grow both ways. */
      bn.xor w0, w0, w10                        /* int16 to an excess of 2^15 */
      bn.add w0, w0, w11                        /* round the excess up to a multiple of q */
      bn.xor w1, w1, w10                        /* int16 to an excess of 2^15 */
      bn.add w1, w1, w11                        /* round the excess up to a multiple of q */
      bn.xor w2, w2, w10                        /* int16 to an excess of 2^15 */
      bn.add w2, w2, w11                        /* round the excess up to a multiple of q */
      bn.xor w3, w3, w10                        /* int16 to an excess of 2^15 */
      bn.add w3, w3, w11                        /* round the excess up to a multiple of q */
      bn.xor w4, w4, w10                        /* int16 to an excess of 2^15 */
      bn.add w4, w4, w11                        /* round the excess up to a multiple of q */
      bn.xor w5, w5, w10                        /* int16 to an excess of 2^15 */
      bn.add w5, w5, w11                        /* round the excess up to a multiple of q */
      bn.xor w6, w6, w10                        /* int16 to an excess of 2^15 */
      bn.add w6, w6, w11                        /* round the excess up to a multiple of q */
      bn.xor w7, w7, w10                        /* int16 to an excess of 2^15 */
      bn.add w7, w7, w11                        /* round the excess up to a multiple of q */

      /* Bounds:  w0, w1, w2, w3, w4, w5, w6, w7 in [29962, 36618] */

      /* Layer 1. */

      /* Butterfly of w0 and w4, with z = zeta[1]. */
      bn.and w31, w22, w4                       /* split w4 into even and odd lanes */
      bn.and w30, w22, w4 >> 16
      bn.mulqacc.z w31.0, w25.1, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w4.0, w26.1, 0               /* w31 = w4 * z - h * q */
      bn.mulqacc w4.1, w26.1, 64
      bn.mulqacc w4.2, w26.1, 128
      bn.mulqacc w4.3, w26.1, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w4, w0, w31                        /* w4 = w0 - w31 */
      bn.add w0, w0, w31                        /* w0 = w0 + w31 */

      /* Butterfly of w1 and w5, with z = zeta[1]. */
      bn.and w31, w22, w5                       /* split w5 into even and odd lanes */
      bn.and w30, w22, w5 >> 16
      bn.mulqacc.z w31.0, w25.1, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w5.0, w26.1, 0               /* w31 = w5 * z - h * q */
      bn.mulqacc w5.1, w26.1, 64
      bn.mulqacc w5.2, w26.1, 128
      bn.mulqacc w5.3, w26.1, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w5, w1, w31                        /* w5 = w1 - w31 */
      bn.add w1, w1, w31                        /* w1 = w1 + w31 */

      /* Butterfly of w2 and w6, with z = zeta[1]. */
      bn.and w31, w22, w6                       /* split w6 into even and odd lanes */
      bn.and w30, w22, w6 >> 16
      bn.mulqacc.z w31.0, w25.1, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w6.0, w26.1, 0               /* w31 = w6 * z - h * q */
      bn.mulqacc w6.1, w26.1, 64
      bn.mulqacc w6.2, w26.1, 128
      bn.mulqacc w6.3, w26.1, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w6, w2, w31                        /* w6 = w2 - w31 */
      bn.add w2, w2, w31                        /* w2 = w2 + w31 */

      /* Butterfly of w3 and w7, with z = zeta[1]. */
      bn.and w31, w22, w7                       /* split w7 into even and odd lanes */
      bn.and w30, w22, w7 >> 16
      bn.mulqacc.z w31.0, w25.1, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w7.0, w26.1, 0               /* w31 = w7 * z - h * q */
      bn.mulqacc w7.1, w26.1, 64
      bn.mulqacc w7.2, w26.1, 128
      bn.mulqacc w7.3, w26.1, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w7, w3, w31                        /* w7 = w3 - w31 */
      bn.add w3, w3, w31                        /* w3 = w3 + w31 */

      /* Bounds:  w0, w1, w2, w3, w4, w5, w6, w7 in [25703, 40877] */

      /* Layer 2. */

      /* Butterfly of w0 and w2, with z = zeta[2]. */
      bn.and w31, w22, w2                       /* split w2 into even and odd lanes */
      bn.and w30, w22, w2 >> 16
      bn.mulqacc.z w31.0, w25.2, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.2, 64
      bn.mulqacc w31.2, w25.2, 128
      bn.mulqacc.wo w29, w31.3, w25.2, 192
      bn.mulqacc.z w30.0, w25.2, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.2, 64
      bn.mulqacc w30.2, w25.2, 128
      bn.mulqacc.wo w28, w30.3, w25.2, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w2.0, w26.2, 0               /* w31 = w2 * z - h * q */
      bn.mulqacc w2.1, w26.2, 64
      bn.mulqacc w2.2, w26.2, 128
      bn.mulqacc w2.3, w26.2, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w2, w0, w31                        /* w2 = w0 - w31 */
      bn.add w0, w0, w31                        /* w0 = w0 + w31 */

      /* Butterfly of w1 and w3, with z = zeta[2]. */
      bn.and w31, w22, w3                       /* split w3 into even and odd lanes */
      bn.and w30, w22, w3 >> 16
      bn.mulqacc.z w31.0, w25.2, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.2, 64
      bn.mulqacc w31.2, w25.2, 128
      bn.mulqacc.wo w29, w31.3, w25.2, 192
      bn.mulqacc.z w30.0, w25.2, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.2, 64
      bn.mulqacc w30.2, w25.2, 128
      bn.mulqacc.wo w28, w30.3, w25.2, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w3.0, w26.2, 0               /* w31 = w3 * z - h * q */
      bn.mulqacc w3.1, w26.2, 64
      bn.mulqacc w3.2, w26.2, 128
      bn.mulqacc w3.3, w26.2, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w3, w1, w31                        /* w3 = w1 - w31 */
      bn.add w1, w1, w31                        /* w1 = w1 + w31 */

      /* Butterfly of w4 and w6, with z = zeta[3]. */
      bn.and w31, w22, w6                       /* split w6 into even and odd lanes */
      bn.and w30, w22, w6 >> 16
      bn.mulqacc.z w31.0, w25.3, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.3, 64
      bn.mulqacc w31.2, w25.3, 128
      bn.mulqacc.wo w29, w31.3, w25.3, 192
      bn.mulqacc.z w30.0, w25.3, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.3, 64
      bn.mulqacc w30.2, w25.3, 128
      bn.mulqacc.wo w28, w30.3, w25.3, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w6.0, w26.3, 0               /* w31 = w6 * z - h * q */
      bn.mulqacc w6.1, w26.3, 64
      bn.mulqacc w6.2, w26.3, 128
      bn.mulqacc w6.3, w26.3, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w6, w4, w31                        /* w6 = w4 - w31 */
      bn.add w4, w4, w31                        /* w4 = w4 + w31 */

      /* Butterfly of w5 and w7, with z = zeta[3]. */
      bn.and w31, w22, w7                       /* split w7 into even and odd lanes */
      bn.and w30, w22, w7 >> 16
      bn.mulqacc.z w31.0, w25.3, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.3, 64
      bn.mulqacc w31.2, w25.3, 128
      bn.mulqacc.wo w29, w31.3, w25.3, 192
      bn.mulqacc.z w30.0, w25.3, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.3, 64
      bn.mulqacc w30.2, w25.3, 128
      bn.mulqacc.wo w28, w30.3, w25.3, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w7.0, w26.3, 0               /* w31 = w7 * z - h * q */
      bn.mulqacc w7.1, w26.3, 64
      bn.mulqacc w7.2, w26.3, 128
      bn.mulqacc w7.3, w26.3, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w7, w5, w31                        /* w7 = w5 - w31 */
      bn.add w5, w5, w31                        /* w5 = w5 + w31 */

      /* Bounds:  w0, w1, w6, w7 in [21336, 45244]
       *          w2, w3, w4, w5 in [24665, 41915] */

      /* Layer 3. */

      /* Butterfly of w0 and w1, with z = zeta[4]. */
      bn.and w31, w22, w1                       /* split w1 into even and odd lanes */
      bn.and w30, w22, w1 >> 16
      bn.mulqacc.z w31.0, w23.0, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w23.0, 64
      bn.mulqacc w31.2, w23.0, 128
      bn.mulqacc.wo w29, w31.3, w23.0, 192
      bn.mulqacc.z w30.0, w23.0, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w23.0, 64
      bn.mulqacc w30.2, w23.0, 128
      bn.mulqacc.wo w28, w30.3, w23.0, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w1.0, w24.0, 0               /* w31 = w1 * z - h * q */
      bn.mulqacc w1.1, w24.0, 64
      bn.mulqacc w1.2, w24.0, 128
      bn.mulqacc w1.3, w24.0, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w1, w0, w31                        /* w1 = w0 - w31 */
      bn.add w0, w0, w31                        /* w0 = w0 + w31 */

      /* Butterfly of w2 and w3, with z = zeta[5]. */
      bn.and w31, w22, w3                       /* split w3 into even and odd lanes */
      bn.and w30, w22, w3 >> 16
      bn.mulqacc.z w31.0, w23.1, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w23.1, 64
      bn.mulqacc w31.2, w23.1, 128
      bn.mulqacc.wo w29, w31.3, w23.1, 192
      bn.mulqacc.z w30.0, w23.1, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w23.1, 64
      bn.mulqacc w30.2, w23.1, 128
      bn.mulqacc.wo w28, w30.3, w23.1, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w3.0, w24.1, 0               /* w31 = w3 * z - h * q */
      bn.mulqacc w3.1, w24.1, 64
      bn.mulqacc w3.2, w24.1, 128
      bn.mulqacc w3.3, w24.1, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w3, w2, w31                        /* w3 = w2 - w31 */
      bn.add w2, w2, w31                        /* w2 = w2 + w31 */

      /* Butterfly of w4 and w5, with z = zeta[6]. */
      bn.and w31, w22, w5                       /* split w5 into even and odd lanes */
      bn.and w30, w22, w5 >> 16
      bn.mulqacc.z w31.0, w23.2, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w23.2, 64
      bn.mulqacc w31.2, w23.2, 128
      bn.mulqacc.wo w29, w31.3, w23.2, 192
      bn.mulqacc.z w30.0, w23.2, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w23.2, 64
      bn.mulqacc w30.2, w23.2, 128
      bn.mulqacc.wo w28, w30.3, w23.2, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w5.0, w24.2, 0               /* w31 = w5 * z - h * q */
      bn.mulqacc w5.1, w24.2, 64
      bn.mulqacc w5.2, w24.2, 128
      bn.mulqacc w5.3, w24.2, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w5, w4, w31                        /* w5 = w4 - w31 */
      bn.add w4, w4, w31                        /* w4 = w4 + w31 */

      /* Butterfly of w6 and w7, with z = zeta[7]. */
      bn.and w31, w22, w7                       /* split w7 into even and odd lanes */
      bn.and w30, w22, w7 >> 16
      bn.mulqacc.z w31.0, w23.3, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w23.3, 64
      bn.mulqacc w31.2, w23.3, 128
      bn.mulqacc.wo w29, w31.3, w23.3, 192
      bn.mulqacc.z w30.0, w23.3, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w23.3, 64
      bn.mulqacc w30.2, w23.3, 128
      bn.mulqacc.wo w28, w30.3, w23.3, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w7.0, w24.3, 0               /* w31 = w7 * z - h * q */
      bn.mulqacc w7.1, w24.3, 64
      bn.mulqacc w7.2, w24.3, 128
      bn.mulqacc w7.3, w24.3, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w7, w6, w31                        /* w7 = w6 - w31 */
      bn.add w6, w6, w31                        /* w6 = w6 + w31 */

      /* Bounds:  w0, w7 in [16858, 49722]
       *          w1, w6 in [20187, 46393]
       *          w2, w3, w4, w5 in [20272, 46308] */
      li x3, 0                                  /* store w0-w7 */
      bn.sid x3++, 0(x4)
      bn.sid x3++, 64(x4)
      bn.sid x3++, 128(x4)
      bn.sid x3++, 192(x4)
      bn.sid x3++, 256(x4)
      bn.sid x3++, 320(x4)
      bn.sid x3++, 384(x4)
      bn.sid x3++, 448(x4)
      addi x4, x4, 32

    /* Layers 4 to 7, a pair of rows at a time. x4 is two rows ahead of it.
     * w22 still holds ones in the even lanes.
     * w12 still holds ones in the odd lanes.
     * w10 still holds 2^15 in each lane.
     * w9 still holds ones in lane 0 of each quarter.
     * w13 still holds q | 2^64/q | 1/128 | its quotient. */
    addi x5, x2, 192                            /* points at pair 0's twiddles */
    li x6, 1                                    /* names w1 */
    li x7, 2                                    /* names w2 */
    li x3, 8
    bn.lid x3++, 704(x2)                        /* w8 = ones in the even 64-bit blocks */
    bn.xor w21, w9, w9 << 16                    /* w21 = ones in the even 32-bit blocks */
    li x3, 11
    bn.lid x3++, 736(x2)                        /* w11 = 15 in each lane */
    li x3, 14
    bn.lid x3++, 768(x2)                        /* w14 = -2q + 2^15 in each lane */
    bn.and w20, w12, w9 << 16                   /* w20 = ones in lane 1 of each quarter */
    loopi 8, 150                                /* for each pair p; n numbers the quarters */
      bn.lid x0, -64(x4)                        /* w0 = row 2p */
      bn.lid x6, -32(x4)                        /* w1 = row 2p + 1 */
      bn.lid x7, 0(x5++)                        /* w2 = the twiddles of layers 4 to 6 */

      /* Layer 4. */

      /* The lanes hold c[32p + i] for these i:
       *    w0:   0  1  2  3 |  4  5  6  7 |  8  9 10 11 | 12 13 14 15
       *    w1:  16 17 18 19 | 20 21 22 23 | 24 25 26 27 | 28 29 30 31 */
      bn.and w26, w9, w2                        /* z of the first set */
      bn.and w25, w9, w2 >> 16                  /* their z' */

      /* Butterfly of w0 and w1, with z = zeta[8 + p]. */
      bn.and w31, w22, w1                       /* split w1 into even and odd lanes */
      bn.and w30, w22, w1 >> 16
      bn.mulqacc.z w31.0, w25.0, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.0, 64
      bn.mulqacc w31.2, w25.0, 128
      bn.mulqacc.wo w29, w31.3, w25.0, 192
      bn.mulqacc.z w30.0, w25.0, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.0, 64
      bn.mulqacc w30.2, w25.0, 128
      bn.mulqacc.wo w28, w30.3, w25.0, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w1.0, w26.0, 0               /* w31 = w1 * z - h * q */
      bn.mulqacc w1.1, w26.0, 64
      bn.mulqacc w1.2, w26.0, 128
      bn.mulqacc w1.3, w26.0, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w1, w0, w31                        /* w1 = w0 - w31 */
      bn.add w0, w0, w31                        /* w0 = w0 + w31 */

      /* Bounds:  w0, w1 in [12267, 54313] */

      /* Layer 5. */
      bn.xor w0, w0, w1 << 128                  /* exchange 128-bit blocks of w0 and w1 */
      bn.xor w1, w1, w0 >> 128
      bn.xor w0, w0, w1 << 128

      /* The lanes hold c[32p + i] for these i:
       *    w0:   0  1  2  3 |  4  5  6  7 | 16 17 18 19 | 20 21 22 23
       *    w1:   8  9 10 11 | 12 13 14 15 | 24 25 26 27 | 28 29 30 31 */

      /* Butterfly of w0 and w1, with z = zeta[16 + 2p + n / 2]. */
      bn.and w31, w22, w1                       /* split w1 into even and odd lanes */
      bn.and w30, w22, w1 >> 16
      bn.mulqacc.z w31.0, w25.1, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.2, 128
      bn.mulqacc.wo w29, w31.3, w25.2, 192
      bn.mulqacc.z w30.0, w25.1, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.2, 128
      bn.mulqacc.wo w28, w30.3, w25.2, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w1.0, w26.1, 0               /* w31 = w1 * z - h * q */
      bn.mulqacc w1.1, w26.1, 64
      bn.mulqacc w1.2, w26.2, 128
      bn.mulqacc w1.3, w26.2, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w1, w0, w31                        /* w1 = w0 - w31 */
      bn.add w0, w0, w31                        /* w0 = w0 + w31 */

      /* Bounds:  w0, w1 in [7559, 59021] */

      /* Layer 6. */
      bn.xor w31, w1, w0 >> 64                  /* exchange 64-bit blocks of w0 and w1 */
      bn.and w31, w31, w8
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 64

      /* The lanes hold c[32p + i] for these i:
       *    w0:   0  1  2  3 |  8  9 10 11 | 16 17 18 19 | 24 25 26 27
       *    w1:   4  5  6  7 | 12 13 14 15 | 20 21 22 23 | 28 29 30 31 */
      bn.and w26, w9, w2 >> 32                  /* z of the second set */
      bn.and w25, w9, w2 >> 48                  /* their z' */

      /* Butterfly of w0 and w1, with z = zeta[32 + 4p + n]. */
      bn.and w31, w22, w1                       /* split w1 into even and odd lanes */
      bn.and w30, w22, w1 >> 16
      bn.mulqacc.z w31.0, w25.0, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.2, 128
      bn.mulqacc.wo w29, w31.3, w25.3, 192
      bn.mulqacc.z w30.0, w25.0, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.2, 128
      bn.mulqacc.wo w28, w30.3, w25.3, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w1.0, w26.0, 0               /* w31 = w1 * z - h * q */
      bn.mulqacc w1.1, w26.1, 64
      bn.mulqacc w1.2, w26.2, 128
      bn.mulqacc w1.3, w26.3, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w1, w0, w31                        /* w1 = w0 - w31 */
      bn.add w0, w0, w31                        /* w0 = w0 + w31 */

      /* Bounds:  w0, w1 in [2731, 63849] */

      /* Layer 7. */
      bn.xor w31, w1, w0 >> 16                  /* exchange 16-bit blocks of w0 and w1 */
      bn.and w31, w31, w22
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 16
      bn.xor w31, w1, w0 >> 32                  /* exchange 32-bit blocks of w0 and w1 */
      bn.and w31, w31, w21
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 32

      /* The lanes hold c[32p + i] for these i:
       *    w0:   0  4  1  5 |  8 12  9 13 | 16 20 17 21 | 24 28 25 29
       *    w1:   2  6  3  7 | 10 14 11 15 | 18 22 19 23 | 26 30 27 31 */
      bn.rshi w31, w0, w0 >> 12                 /* reduce: w0 -= (w0 >> 12) * q */
      bn.and w31, w31, w11
      bn.mulqacc.z w31.0, w13.0, 0
      bn.mulqacc w31.1, w13.0, 64
      bn.mulqacc w31.2, w13.0, 128
      bn.mulqacc.wo w31, w31.3, w13.0, 192
      bn.sub w0, w0, w31
      bn.add w0, w0, w14                        /* centre on 0, with an excess of 2^15 */
      bn.lid x7, 0(x5++)                        /* w2 = the twiddles of layer 7 */
      bn.and w26, w9, w2                        /* z of the first set */
      bn.and w25, w9, w2 >> 16                  /* their z' */
      bn.and w24, w20, w2 >> 16                 /* z of the second set, times 2^16 */
      bn.and w23, w9, w2 >> 48                  /* their z' */

      /* Butterfly of w0 and w1, with z = zeta[64 + 8p + 2n] in the even lanes,
       * and zeta[65 + 8p + 2n] in the odd ones. */
      bn.and w31, w22, w1                       /* split w1 into even and odd lanes */
      bn.and w30, w22, w1 >> 16
      bn.mulqacc.z w31.0, w25.0, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.2, 128
      bn.mulqacc.wo w29, w31.3, w25.3, 192
      bn.mulqacc.z w30.0, w23.0, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w23.1, 64
      bn.mulqacc w30.2, w23.2, 128
      bn.mulqacc.wo w28, w30.3, w23.3, 192
      bn.or w29, w12, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w31.0, w26.0, 0              /* w31 = w1 * z - h * q */
      bn.mulqacc w31.1, w26.1, 64
      bn.mulqacc w31.2, w26.2, 128
      bn.mulqacc w31.3, w26.3, 192
      bn.mulqacc w30.0, w24.0, 0
      bn.mulqacc w30.1, w24.1, 64
      bn.mulqacc w30.2, w24.2, 128
      bn.mulqacc w30.3, w24.3, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w1, w0, w31                        /* w1 = w0 - w31 */
      bn.add w0, w0, w31                        /* w0 = w0 + w31 */

      /* Bounds:  w0, w1 in [21160, 46660] */

      /* Put the coefficients back in order. Both rows have the excess of 2^15. */
      bn.xor w31, w1, w0 >> 32                  /* exchange 32-bit blocks of w0 and w1 */
      bn.and w31, w31, w21
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 32
      bn.xor w31, w1, w0 >> 16                  /* exchange 16-bit blocks of w0 and w1 */
      bn.and w31, w31, w22
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 16
      bn.xor w31, w1, w0 >> 64                  /* exchange 64-bit blocks of w0 and w1 */
      bn.and w31, w31, w8
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 64
      bn.xor w0, w0, w1 << 128                  /* exchange 128-bit blocks of w0 and w1 */
      bn.xor w1, w1, w0 >> 128
      bn.xor w0, w0, w1 << 128
      bn.xor w0, w0, w10                        /* an excess of 2^15 to int16 */
      bn.xor w1, w1, w10                        /* an excess of 2^15 to int16 */
      bn.sid x0, -64(x4++)                      /* row 2p = w0 */
      bn.sid x6, -64(x4++)                      /* row 2p + 1 = w1 */
    ecall

/* The inverse NTT, FIPS 203 Algorithm 10, in place. A butterfly is its lines 8 to 10, and the
 * division by 128 of line 14 is done on the way.
 * In:        c, 256 of int16 in the 512 bytes at x4, with |c| <= 7920.
 * Out:       NTT^-1(c) modulo q, with |c| <= 26632. The contract allows 27000.
 * Destroys:  x2-x7, w0-w15, w17-w31, ACC and FG0. */
.globl pqm_intt
pqm_intt:
    la x2, kem_table

    /* Layers 7 to 4, a pair of rows at a time. Pair p reads pair 7 - p's twiddles. */
    addi x5, x2, 192                            /* points at pair 0's twiddles */
    li x3, 8
    bn.lid x3++, 160(x2)                        /* w8 = q | 2^64/q | 1/128 | its quotient */
    bn.lid x3++, 64(x2)                         /* w9 = 2^15 in each lane */
    li x6, 1                                    /* names w1 */
    bn.lid x3++, 704(x2)                        /* w10 = ones in the even 64-bit blocks */
    bn.lid x3++, 800(x2)                        /* w11 = ones in the even 16-bit blocks */
    bn.xor w22, w10, w10 << 32                  /* w22 = ones in the even 32-bit blocks */
    li x7, 2                                    /* names w2 */
    bn.xor w21, w10, w10 << 16                  /* w21 = ones in lane 0 of each quarter */
    bn.and w20, w22, w11 << 16                  /* w20 = ones in lane 1 of each quarter */
    bn.lid x3++, 832(x2)                        /* w12 = 5q in each lane */
    bn.xor w19, w20, w20 << 32                  /* w19 = ones in the odd lanes */
    bn.lid x3++, 864(x2)                        /* w13 = 5q - 2^16 in each lane */
    bn.lid x3++, 896(x2)                        /* w14 = q in each lane, but lane 0: 2q */
    bn.add w18, w12, w12                        /* w18 = 10q in each lane */
    bn.lid x3++, 736(x2)                        /* w15 = 15 in each lane */
    loopi 8, 179                                /* for each pair p; n numbers the quarters */
      bn.lid x0, 0(x4)                          /* w0 = row 2p */
      bn.xor w0, w0, w9                         /* int16 to an excess of 2^15 */
      bn.lid x6, 32(x4)                         /* w1 = row 2p + 1 */
      bn.xor w1, w1, w9                         /* int16 to an excess of 2^15 */

      /* Layer 7. */
      bn.xor w0, w0, w1 << 128                  /* exchange 128-bit blocks of w0 and w1 */
      bn.xor w1, w1, w0 >> 128
      bn.xor w0, w0, w1 << 128
      bn.xor w31, w1, w0 >> 64                  /* exchange 64-bit blocks of w0 and w1 */
      bn.and w31, w31, w10
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 64
      bn.xor w31, w1, w0 >> 16                  /* exchange 16-bit blocks of w0 and w1 */
      bn.and w31, w31, w11
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 16
      bn.xor w31, w1, w0 >> 32                  /* exchange 32-bit blocks of w0 and w1 */
      bn.and w31, w31, w22
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 32

      /* The lanes hold c[32p + i] for these i:
       *    w0:   0  4  1  5 |  8 12  9 13 | 16 20 17 21 | 24 28 25 29
       *    w1:   2  6  3  7 | 10 14 11 15 | 18 22 19 23 | 26 30 27 31 */
      bn.lid x7, 480(x5)                        /* w2 = the twiddles of layer 7 */
      bn.and w26, w21, w2 >> 32                 /* z of the second set */
      bn.and w25, w21, w2 >> 48                 /* their z' */
      bn.and w24, w20, w2 << 16                 /* z of the first set, times 2^16 */
      bn.and w23, w21, w2 >> 16                 /* their z' */

      /* Butterfly of w0 and w1, with z = zeta[127 - 8p - 2n] in the even lanes,
       * and zeta[126 - 8p - 2n] in the odd ones. */
      bn.sub w27, w1, w0                        /* w27 = w1 - w0 */
      bn.add w0, w0, w1                         /* w0 = w0 + w1 */
      bn.add w27, w27, w12                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.3, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.2, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.0, 192
      bn.mulqacc.z w30.0, w23.3, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w23.2, 64
      bn.mulqacc w30.2, w23.1, 128
      bn.mulqacc.wo w28, w30.3, w23.0, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w31.0, w26.3, 0              /* w1 = w27 * z - h * q */
      bn.mulqacc w31.1, w26.2, 64
      bn.mulqacc w31.2, w26.1, 128
      bn.mulqacc w31.3, w26.0, 192
      bn.mulqacc w30.0, w24.3, 0
      bn.mulqacc w30.1, w24.2, 64
      bn.mulqacc w30.2, w24.1, 128
      bn.mulqacc w30.3, w24.0, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w1, w29.3, w8.0, 192
      bn.add w0, w0, w13                        /* drop the excess of 2^16, and make it >= 0 */
      bn.add w1, w1, w14                        /* make it >= 0 */

      /* Bounds:  w0 in [805, 32485]
       *          w1 in [2504, 7483] */

      /* Layer 6. */
      bn.xor w31, w1, w0 >> 32                  /* exchange 32-bit blocks of w0 and w1 */
      bn.and w31, w31, w22
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 32
      bn.xor w31, w1, w0 >> 16                  /* exchange 16-bit blocks of w0 and w1 */
      bn.and w31, w31, w11
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 16

      /* The lanes hold c[32p + i] for these i:
       *    w0:   0  1  2  3 |  8  9 10 11 | 16 17 18 19 | 24 25 26 27
       *    w1:   4  5  6  7 | 12 13 14 15 | 20 21 22 23 | 28 29 30 31 */
      bn.lid x7, 448(x5)                        /* w2 = the twiddles of layers 4 to 6 */
      bn.and w26, w21, w2 >> 32                 /* z of the second set */
      bn.and w25, w21, w2 >> 48                 /* their z' */

      /* Butterfly of w0 and w1, with z = zeta[63 - 4p - n]. */
      bn.sub w27, w1, w0                        /* w27 = w1 - w0 */
      bn.add w0, w0, w1                         /* w0 = w0 + w1 */
      bn.add w27, w27, w18                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.3, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.2, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.0, 192
      bn.mulqacc.z w30.0, w25.3, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.2, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.0, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.3, 0              /* w1 = w27 * z - h * q */
      bn.mulqacc w27.1, w26.2, 64
      bn.mulqacc w27.2, w26.1, 128
      bn.mulqacc w27.3, w26.0, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w1, w29.3, w8.0, 192
      bn.rshi w31, w0, w0 >> 12                 /* reduce: w0 -= (w0 >> 12) * q */
      bn.and w31, w31, w15
      bn.mulqacc.z w31.0, w8.0, 0
      bn.mulqacc w31.1, w8.0, 64
      bn.mulqacc w31.2, w8.0, 128
      bn.mulqacc.wo w31, w31.3, w8.0, 192
      bn.sub w0, w0, w31
      bn.add w1, w1, w14                        /* make it >= 0 */

      /* Bounds:  w0 in [0, 15600]
       *          w1 in [1679, 8308] */

      /* Layer 5. */
      bn.xor w31, w1, w0 >> 64                  /* exchange 64-bit blocks of w0 and w1 */
      bn.and w31, w31, w10
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 64

      /* The lanes hold c[32p + i] for these i:
       *    w0:   0  1  2  3 |  4  5  6  7 | 16 17 18 19 | 20 21 22 23
       *    w1:   8  9 10 11 | 12 13 14 15 | 24 25 26 27 | 28 29 30 31 */
      bn.and w26, w21, w2                       /* z of the first set */
      bn.and w25, w21, w2 >> 16                 /* their z' */

      /* Butterfly of w0 and w1, with z = zeta[31 - 2p - n / 2]. */
      bn.sub w27, w1, w0                        /* w27 = w1 - w0 */
      bn.add w0, w0, w1                         /* w0 = w0 + w1 */
      bn.add w27, w27, w12                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.2, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.2, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.2, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.2, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.2, 0              /* w1 = w27 * z - h * q */
      bn.mulqacc w27.1, w26.2, 64
      bn.mulqacc w27.2, w26.1, 128
      bn.mulqacc w27.3, w26.1, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w1, w29.3, w8.0, 192
      bn.add w1, w1, w14                        /* make it >= 0 */

      /* Bounds:  w0 in [0, 31200]
       *          w1 in [2511, 7476] */

      /* Layer 4. */
      bn.xor w0, w0, w1 << 128                  /* exchange 128-bit blocks of w0 and w1 */
      bn.xor w1, w1, w0 >> 128
      bn.xor w0, w0, w1 << 128

      /* The lanes hold c[32p + i] for these i:
       *    w0:   0  1  2  3 |  4  5  6  7 |  8  9 10 11 | 12 13 14 15
       *    w1:  16 17 18 19 | 20 21 22 23 | 24 25 26 27 | 28 29 30 31 */

      /* Butterfly of w0 and w1, with z = zeta[15 - p]/128. */
      bn.sub w27, w1, w0                        /* w27 = w1 - w0 */
      bn.add w0, w0, w1                         /* w0 = w0 + w1 */
      bn.add w27, w27, w18                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.3, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.3, 64
      bn.mulqacc w31.2, w25.3, 128
      bn.mulqacc.wo w29, w31.3, w25.3, 192
      bn.mulqacc.z w30.0, w25.3, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.3, 64
      bn.mulqacc w30.2, w25.3, 128
      bn.mulqacc.wo w28, w30.3, w25.3, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.3, 0              /* w1 = w27 * z - h * q */
      bn.mulqacc w27.1, w26.3, 64
      bn.mulqacc w27.2, w26.3, 128
      bn.mulqacc w27.3, w26.3, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w1, w29.3, w8.0, 192

      /* Divide the sum too, with z = 1/128. */
      bn.and w31, w11, w0                       /* split w0 into even and odd lanes */
      bn.and w30, w11, w0 >> 16
      bn.mulqacc.z w31.0, w8.3, 0               /* even lanes * z' */
      bn.mulqacc w31.1, w8.3, 64
      bn.mulqacc w31.2, w8.3, 128
      bn.mulqacc.wo w29, w31.3, w8.3, 192
      bn.mulqacc.z w30.0, w8.3, 0               /* odd lanes * z' */
      bn.mulqacc w30.1, w8.3, 64
      bn.mulqacc w30.2, w8.3, 128
      bn.mulqacc.wo w28, w30.3, w8.3, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w0.0, w8.2, 0                /* w0 = w0 * z - h * q */
      bn.mulqacc w0.1, w8.2, 64
      bn.mulqacc w0.2, w8.2, 128
      bn.mulqacc w0.3, w8.2, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w0, w29.3, w8.0, 192

      /* Bounds:  w0 in [-3329, 6498]
       *          w1 in [-3329, 6604] */
      bn.sid x0, 0(x4++)                        /* row 2p = w0 */
      bn.sid x6, 0(x4++)                        /* row 2p + 1 = w1 */
      addi x5, x5, -64

    /* Layers 3 to 1, on the even rows and then on the odd ones: in turn j, wN is row 2N + j. x4
     * starts at the polynomial's end.
     * w11 still holds ones in the even lanes.
     * w19 still holds ones in the odd lanes.
     * w9 still holds 2^15 in each lane.
     * w21 still holds ones in lane 0 of each quarter.
     * w8 still holds q | 2^64/q | 1/128 | its quotient. */
    li x3, 10
    bn.lid x3++, 0(x2)                          /* w10 = zeta[0..3] | zeta[4..7] */
    bn.and w26, w21, w10                        /* z of the first set */
    bn.and w25, w21, w10 >> 16                  /* their z' */
    bn.and w24, w21, w10 >> 32                  /* z of the second set */
    bn.and w23, w21, w10 >> 48                  /* their z' */
    li x3, 12
    bn.lid x3++, 928(x2)                        /* w12 = 2q in each lane */
    bn.add w22, w12, w12                        /* w22 = 4q in each lane */
    bn.add w20, w22, w22                        /* w20 = 8q in each lane */
    bn.lid x3++, 960(x2)                        /* w13 = 3q in each lane */
    bn.sub w18, w9, w20 << 16                   /* w18 = -8q + 2^15 in each lane, but lane 0: 2^15 */
    bn.lid x3++, 992(x2)                        /* w14 = q in each lane, but lane 0: 5q */
    bn.sub w17, w13, w12 << 16                  /* w17 = q in each lane, but lane 0: 3q */
    bn.lid x3++, 896(x2)                        /* w15 = q in each lane, but lane 0: 2q */
    loopi 2, 316                                /* for j = 0, 1 */
      li x3, 0                                  /* load w0-w7 */
      bn.lid x3++, -512(x4)
      bn.lid x3++, -448(x4)
      bn.lid x3++, -384(x4)
      bn.lid x3++, -320(x4)
      bn.lid x3++, -256(x4)
      bn.lid x3++, -192(x4)
      bn.lid x3++, -128(x4)
      bn.lid x3++, -64(x4)

      /* Layer 3. */

      /* Butterfly of w0 and w1, with z = zeta[7]. */
      bn.sub w27, w1, w0                        /* w27 = w1 - w0 */
      bn.add w0, w0, w1                         /* w0 = w0 + w1 */
      bn.add w27, w27, w12                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w23.3, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w23.3, 64
      bn.mulqacc w31.2, w23.3, 128
      bn.mulqacc.wo w29, w31.3, w23.3, 192
      bn.mulqacc.z w30.0, w23.3, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w23.3, 64
      bn.mulqacc w30.2, w23.3, 128
      bn.mulqacc.wo w28, w30.3, w23.3, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w24.3, 0              /* w1 = w27 * z - h * q */
      bn.mulqacc w27.1, w24.3, 64
      bn.mulqacc w27.2, w24.3, 128
      bn.mulqacc w27.3, w24.3, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w1, w29.3, w8.0, 192

      /* Butterfly of w2 and w3, with z = zeta[6]. */
      bn.sub w27, w3, w2                        /* w27 = w3 - w2 */
      bn.add w2, w2, w3                         /* w2 = w2 + w3 */
      bn.add w27, w27, w12                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w23.2, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w23.2, 64
      bn.mulqacc w31.2, w23.2, 128
      bn.mulqacc.wo w29, w31.3, w23.2, 192
      bn.mulqacc.z w30.0, w23.2, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w23.2, 64
      bn.mulqacc w30.2, w23.2, 128
      bn.mulqacc.wo w28, w30.3, w23.2, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w24.2, 0              /* w3 = w27 * z - h * q */
      bn.mulqacc w27.1, w24.2, 64
      bn.mulqacc w27.2, w24.2, 128
      bn.mulqacc w27.3, w24.2, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w3, w29.3, w8.0, 192

      /* Butterfly of w4 and w5, with z = zeta[5]. */
      bn.sub w27, w5, w4                        /* w27 = w5 - w4 */
      bn.add w4, w4, w5                         /* w4 = w4 + w5 */
      bn.add w27, w27, w12                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w23.1, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w23.1, 64
      bn.mulqacc w31.2, w23.1, 128
      bn.mulqacc.wo w29, w31.3, w23.1, 192
      bn.mulqacc.z w30.0, w23.1, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w23.1, 64
      bn.mulqacc w30.2, w23.1, 128
      bn.mulqacc.wo w28, w30.3, w23.1, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w24.1, 0              /* w5 = w27 * z - h * q */
      bn.mulqacc w27.1, w24.1, 64
      bn.mulqacc w27.2, w24.1, 128
      bn.mulqacc w27.3, w24.1, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w5, w29.3, w8.0, 192

      /* Butterfly of w6 and w7, with z = zeta[4]. */
      bn.sub w27, w7, w6                        /* w27 = w7 - w6 */
      bn.add w6, w6, w7                         /* w6 = w6 + w7 */
      bn.add w27, w27, w12                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w23.0, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w23.0, 64
      bn.mulqacc w31.2, w23.0, 128
      bn.mulqacc.wo w29, w31.3, w23.0, 192
      bn.mulqacc.z w30.0, w23.0, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w23.0, 64
      bn.mulqacc w30.2, w23.0, 128
      bn.mulqacc.wo w28, w30.3, w23.0, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w24.0, 0              /* w7 = w27 * z - h * q */
      bn.mulqacc w27.1, w24.0, 64
      bn.mulqacc w27.2, w24.0, 128
      bn.mulqacc w27.3, w24.0, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w7, w29.3, w8.0, 192

      /* Bounds:  w0, w2, w4, w6 in [-6658, 13208]
       *          w1, w3, w5, w7 in [-3665, 3665] */

      /* Layer 2. */

      /* Butterfly of w0 and w2, with z = zeta[3]. */
      bn.sub w27, w2, w0                        /* w27 = w2 - w0 */
      bn.add w0, w0, w2                         /* w0 = w0 + w2 */
      bn.add w27, w27, w22                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.3, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.3, 64
      bn.mulqacc w31.2, w25.3, 128
      bn.mulqacc.wo w29, w31.3, w25.3, 192
      bn.mulqacc.z w30.0, w25.3, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.3, 64
      bn.mulqacc w30.2, w25.3, 128
      bn.mulqacc.wo w28, w30.3, w25.3, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.3, 0              /* w2 = w27 * z - h * q */
      bn.mulqacc w27.1, w26.3, 64
      bn.mulqacc w27.2, w26.3, 128
      bn.mulqacc w27.3, w26.3, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w2, w29.3, w8.0, 192

      /* Butterfly of w1 and w3, with z = zeta[3]. */
      bn.sub w27, w3, w1                        /* w27 = w3 - w1 */
      bn.add w1, w1, w3                         /* w1 = w1 + w3 */
      bn.add w27, w27, w12                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.3, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.3, 64
      bn.mulqacc w31.2, w25.3, 128
      bn.mulqacc.wo w29, w31.3, w25.3, 192
      bn.mulqacc.z w30.0, w25.3, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.3, 64
      bn.mulqacc w30.2, w25.3, 128
      bn.mulqacc.wo w28, w30.3, w25.3, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.3, 0              /* w3 = w27 * z - h * q */
      bn.mulqacc w27.1, w26.3, 64
      bn.mulqacc w27.2, w26.3, 128
      bn.mulqacc w27.3, w26.3, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w3, w29.3, w8.0, 192

      /* Butterfly of w4 and w6, with z = zeta[2]. */
      bn.sub w27, w6, w4                        /* w27 = w6 - w4 */
      bn.add w4, w4, w6                         /* w4 = w4 + w6 */
      bn.add w27, w27, w22                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.2, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.2, 64
      bn.mulqacc w31.2, w25.2, 128
      bn.mulqacc.wo w29, w31.3, w25.2, 192
      bn.mulqacc.z w30.0, w25.2, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.2, 64
      bn.mulqacc w30.2, w25.2, 128
      bn.mulqacc.wo w28, w30.3, w25.2, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.2, 0              /* w6 = w27 * z - h * q */
      bn.mulqacc w27.1, w26.2, 64
      bn.mulqacc w27.2, w26.2, 128
      bn.mulqacc w27.3, w26.2, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w6, w29.3, w8.0, 192

      /* Butterfly of w5 and w7, with z = zeta[2]. */
      bn.sub w27, w7, w5                        /* w27 = w7 - w5 */
      bn.add w5, w5, w7                         /* w5 = w5 + w7 */
      bn.add w27, w27, w12                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.2, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.2, 64
      bn.mulqacc w31.2, w25.2, 128
      bn.mulqacc.wo w29, w31.3, w25.2, 192
      bn.mulqacc.z w30.0, w25.2, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.2, 64
      bn.mulqacc w30.2, w25.2, 128
      bn.mulqacc.wo w28, w30.3, w25.2, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.2, 0              /* w7 = w27 * z - h * q */
      bn.mulqacc w27.1, w26.2, 64
      bn.mulqacc w27.2, w26.2, 128
      bn.mulqacc w27.3, w26.2, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w7, w29.3, w8.0, 192

      /* Bounds:  w0, w4 in [-13316, 26416]
       *          w1, w5 in [-7330, 7330]
       *          w2, w6 in [-4002, 4002]
       *          w3, w7 in [-3599, 3599] */

      /* Layer 1. */

      /* Butterfly of w0 and w4, with z = zeta[1]. */
      bn.sub w27, w4, w0                        /* w27 = w4 - w0 */
      bn.add w0, w0, w4                         /* w0 = w0 + w4 */
      bn.add w27, w27, w20                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.1, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.1, 0              /* w4 = w27 * z - h * q */
      bn.mulqacc w27.1, w26.1, 64
      bn.mulqacc w27.2, w26.1, 128
      bn.mulqacc w27.3, w26.1, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w4, w29.3, w8.0, 192

      /* Butterfly of w1 and w5, with z = zeta[1]. */
      bn.sub w27, w5, w1                        /* w27 = w5 - w1 */
      bn.add w1, w1, w5                         /* w1 = w1 + w5 */
      bn.add w27, w27, w13                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.1, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.1, 0              /* w5 = w27 * z - h * q */
      bn.mulqacc w27.1, w26.1, 64
      bn.mulqacc w27.2, w26.1, 128
      bn.mulqacc w27.3, w26.1, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w5, w29.3, w8.0, 192

      /* Butterfly of w2 and w6, with z = zeta[1]. */
      bn.sub w27, w6, w2                        /* w27 = w6 - w2 */
      bn.add w2, w2, w6                         /* w2 = w2 + w6 */
      bn.add w27, w27, w12                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.1, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.1, 0              /* w6 = w27 * z - h * q */
      bn.mulqacc w27.1, w26.1, 64
      bn.mulqacc w27.2, w26.1, 128
      bn.mulqacc w27.3, w26.1, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w6, w29.3, w8.0, 192

      /* Butterfly of w3 and w7, with z = zeta[1]. */
      bn.sub w27, w7, w3                        /* w27 = w7 - w3 */
      bn.add w3, w3, w7                         /* w3 = w3 + w7 */
      bn.add w27, w27, w12                      /* make it >= 0 */
      bn.and w31, w11, w27                      /* split w27 into even and odd lanes */
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.1, 0              /* even lanes * z' */
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0              /* odd lanes * z' */
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w19, w29 >> 16                 /* merge their high halves into ~h */
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.1, 0              /* w7 = w27 * z - h * q */
      bn.mulqacc w27.1, w26.1, 64
      bn.mulqacc w27.2, w26.1, 128
      bn.mulqacc w27.3, w26.1, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w7, w29.3, w8.0, 192

      /* Bounds:  w0 in [-26632, 52832]
       *          w1 in [-14660, 14660]
       *          w2 in [-8004, 8004]
       *          w3 in [-7198, 7198]
       *          w4 in [-4676, 4676]
       *          w5 in [-3785, 3785]
       *          w6 in [-3616, 3616]
       *          w7 in [-3596, 3596] */

      /* Make each lane an int16. Only w0 needs negative values to fit. */
      bn.add w0, w0, w18                        /* centre on 0, with an excess of 2^15 */
      bn.xor w0, w0, w9                         /* an excess of 2^15 to int16 */
      bn.add w1, w1, w14                        /* make it >= 0 */
      bn.add w2, w2, w17                        /* make it >= 0 */
      bn.add w3, w3, w17                        /* make it >= 0 */
      bn.add w4, w4, w15                        /* make it >= 0 */
      bn.add w5, w5, w15                        /* make it >= 0 */
      bn.add w6, w6, w15                        /* make it >= 0 */
      bn.add w7, w7, w15                        /* make it >= 0 */
      li x3, 0                                  /* store w0-w7 */
      bn.sid x3++, -512(x4)
      bn.sid x3++, -448(x4)
      bn.sid x3++, -384(x4)
      bn.sid x3++, -320(x4)
      bn.sid x3++, -256(x4)
      bn.sid x3++, -192(x4)
      bn.sid x3++, -128(x4)
      bn.sid x3++, -64(x4)
      addi x4, x4, 32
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
 * Out:       sum + a * b modulo q, in the place of sum. Each coefficient moves by at most 1664.
 *            The contract allows 1980.
 * Destroys:  x2-x7, w0-w17, w24-w26, w28-w31, ACC and FG0. */
.globl pqm_multiply_add
pqm_multiply_add:
    la x2, kem_table

    /* One 64-bit multiplication gives all three terms of Algorithm 12:
     *     (a0 + 2^32 a1)(b0 + 2^32 b1) = a0 b0 + 2^32 (a0 b1 + a1 b0) + 2^64 a1 b1.
     * Each coefficient x is then reduced through the fractional part of x / q. Multiplying by
     * 2^64 / q leaves that at the top of a quarter, and its first 16 bits times q give the
     * remainder. What a quarter spills into the next is too small to change the remainder. */
    addi x5, x2, 192                            /* points at pair 0's twiddles */
    li x7, 1                                    /* names w1 */
    li x3, 8
    bn.lid x3++, 64(x2)                         /* w8 = 2^15 in each lane */
    bn.lid x3++, 1024(x2)                       /* w9 = 7q - 2^15 in each lane */
    bn.lid x3++, 800(x2)                        /* w10 = ones in the even lanes */
    bn.lid x3++, 1056(x2)                       /* w11 = ones in the even 32-bit blocks */
    bn.lid x3++, 1088(x2)                       /* w12 = 5q - 2^15 in each lane */
    bn.and w26, w10, w11                        /* w26 = ones in lane 0 of each quarter */
    bn.lid x3++, 704(x2)                        /* w13 = ones in the even 64-bit blocks */
    bn.lid x3++, 160(x2)                        /* w14 = q | 2^64/q | 1/128 | its quotient */
    bn.lid x3++, 1120(x2)                       /* w15 = q in each quarter */
    bn.and w25, w10, w11 << 16                  /* w25 = ones in lane 2 of each quarter */
    bn.and w24, w8, w10                         /* w24 = 2^15 in the even lanes */
    bn.lid x3++, 128(x2)                        /* w16 = ones in the odd lanes */
    bn.lid x3++, 1152(x2)                       /* w17 = (q - 1) / 2 in each lane */
    lw x6, 1540(x4)                             /* skip 64 bytes for each 32 before `first` */
    add x5, x5, x6
    add x5, x5, x6
    lw x6, 1544(x4)
    srli x6, x6, 5                              /* count / 32 */
    loop x6, 95                                 /* for each pair of rows */
      bn.lid x7, 32(x5)                         /* w1 = its twiddles of layer 7 */
      loopi 2, 92                               /* for each row r of the pair */

        /* Spread a into 32-bit lanes. Each quarter's first two go to w2, and its last two to w3. */
        bn.lid x0, 512(x4)                      /* w0 = a row of a */
        bn.xor w0, w0, w8                       /* int16 to an excess of 2^15 */
        bn.add w0, w0, w9                       /* drop the excess of 2^15, and make it >= 0 */
        bn.and w2, w10, w0                      /* now 383 <= a <= 46223 */
        bn.and w3, w10, w0 >> 16
        bn.xor w31, w3, w2 >> 32                /* exchange 32-bit blocks of w2 and w3 */
        bn.and w31, w31, w11
        bn.xor w3, w3, w31
        bn.xor w2, w2, w31 << 32

        /* Spread b into 32-bit lanes. Each quarter's first two go to w4, and its last two to w5. */
        bn.lid x0, 1024(x4)                     /* w0 = a row of b */
        bn.xor w0, w0, w8                       /* int16 to an excess of 2^15 */
        bn.add w0, w0, w12                      /* drop the excess of 2^15, and make it >= 0 */
        bn.and w4, w10, w0                      /* now 1645 <= b <= 31645 */
        bn.and w5, w10, w0 >> 16
        bn.xor w31, w5, w4 >> 32                /* exchange 32-bit blocks of w4 and w5 */
        bn.and w31, w31, w11
        bn.xor w5, w5, w31
        bn.xor w4, w4, w31 << 32

        /* Quarter n has gamma = zeta[64 + 4r + n]: w6.0, w7.0, w6.1, w7.1. */
        bn.and w6, w26, w1
        bn.and w7, w26, w1 >> 32
        bn.rshi w1, w1, w1 >> 128               /* bring down the next row's */

        /* Algorithm 12 on each quarter of w2 and w4, which become c0 / q and c1 / q. */
        bn.mulqacc.z w2.0, w4.0, 0              /* the three terms of quarters 0 and 2 */
        bn.mulqacc.wo w31, w2.2, w4.2, 128
        bn.mulqacc.z w2.1, w4.1, 0              /* the three terms of quarters 1 and 3 */
        bn.mulqacc.wo w30, w2.3, w4.3, 128
        bn.mulqacc.z w31.1, w6.0, 0             /* a1 b1 gamma */
        bn.mulqacc w30.1, w7.0, 64
        bn.mulqacc w31.3, w6.1, 128
        bn.mulqacc.wo w28, w30.3, w7.1, 192
        bn.and w31, w31, w13                    /* gather the other two terms */
        bn.and w30, w30, w13
        bn.or w29, w31, w30 << 64
        bn.and w2, w11, w29                     /* a0 b0 */
        bn.and w4, w11, w29 >> 32               /* c1 = a0 b1 + a1 b0 */
        bn.add w2, w2, w28                      /* c0 = a0 b0 + a1 b1 gamma */
        bn.mulqacc.z w2.0, w14.1, 0             /* c0 * (2^64 / q) */
        bn.mulqacc w2.1, w14.1, 64
        bn.mulqacc w2.2, w14.1, 128
        bn.mulqacc.wo w2, w2.3, w14.1, 192
        bn.mulqacc.z w4.0, w14.1, 0             /* c1 * (2^64 / q) */
        bn.mulqacc w4.1, w14.1, 64
        bn.mulqacc w4.2, w14.1, 128
        bn.mulqacc.wo w4, w4.3, w14.1, 192
        bn.sub w6, w15, w6                      /* gamma = q - gamma */
        bn.sub w7, w15, w7                      /* gamma = q - gamma */

        /* Algorithm 12 on each quarter of w3 and w5, which become c0 / q and c1 / q. */
        bn.mulqacc.z w3.0, w5.0, 0              /* the three terms of quarters 0 and 2 */
        bn.mulqacc.wo w31, w3.2, w5.2, 128
        bn.mulqacc.z w3.1, w5.1, 0              /* the three terms of quarters 1 and 3 */
        bn.mulqacc.wo w30, w3.3, w5.3, 128
        bn.mulqacc.z w31.1, w6.0, 0             /* a1 b1 gamma */
        bn.mulqacc w30.1, w7.0, 64
        bn.mulqacc w31.3, w6.1, 128
        bn.mulqacc.wo w28, w30.3, w7.1, 192
        bn.and w31, w31, w13                    /* gather the other two terms */
        bn.and w30, w30, w13
        bn.or w29, w31, w30 << 64
        bn.and w3, w11, w29                     /* a0 b0 */
        bn.and w5, w11, w29 >> 32               /* c1 = a0 b1 + a1 b0 */
        bn.add w3, w3, w28                      /* c0 = a0 b0 + a1 b1 gamma */
        bn.mulqacc.z w3.0, w14.1, 0             /* c0 * (2^64 / q) */
        bn.mulqacc w3.1, w14.1, 64
        bn.mulqacc w3.2, w14.1, 128
        bn.mulqacc.wo w3, w3.3, w14.1, 192
        bn.mulqacc.z w5.0, w14.1, 0             /* c1 * (2^64 / q) */
        bn.mulqacc w5.1, w14.1, 64
        bn.mulqacc w5.2, w14.1, 128
        bn.mulqacc.wo w5, w5.3, w14.1, 192

        /* Leave (c0 + (q - 1) / 2) mod q in the odd lanes of w2. */
        bn.and w2, w26, w2 >> 48                /* 16 bits of each fraction */
        bn.and w3, w25, w3 >> 16
        bn.or w2, w2, w3
        bn.xor w2, w2, w24                      /* add 1/2, so rounding down is exact */
        bn.mulqacc.z w2.0, w14.0, 0             /* times q */
        bn.mulqacc w2.1, w14.0, 64
        bn.mulqacc w2.2, w14.0, 128
        bn.mulqacc.wo w2, w2.3, w14.0, 192

        /* Leave (c1 + (q - 1) / 2) mod q in the odd lanes of w4. */
        bn.and w4, w26, w4 >> 48                /* 16 bits of each fraction */
        bn.and w5, w25, w5 >> 16
        bn.or w4, w4, w5
        bn.xor w4, w4, w24                      /* add 1/2, so rounding down is exact */
        bn.mulqacc.z w4.0, w14.0, 0             /* times q */
        bn.mulqacc w4.1, w14.0, 64
        bn.mulqacc w4.2, w14.0, 128
        bn.mulqacc.wo w4, w4.3, w14.0, 192

        /* Add them to the sum. */
        bn.and w2, w10, w2 >> 16                /* c0, in the even lanes */
        bn.and w4, w16, w4                      /* c1, in the odd lanes */
        bn.lid x0, 0(x4)                        /* w0 = a row of the sum */
        bn.xor w0, w0, w8                       /* int16 to an excess of 2^15 */
        bn.add w0, w0, w2
        bn.add w0, w0, w4
        bn.sub w0, w0, w17                      /* it has moved by at most 1664 */
        bn.xor w0, w0, w8                       /* an excess of 2^15 to int16 */
        bn.sid x0, 0(x4++)                      /* that row of the sum = w0 */
      addi x5, x5, 64
    ecall

.data
.balign 32
/* Masks, offsets and twiddles. An offset's row is the sum of its values times 2^(16 * lane), so
 * a negative one borrows from the next lane. 1/128 is modulo q.
 *
 * A row of twiddles has two sets of four, written `first set | second set`. Quarter n holds four
 * 16-bit fields: the nth twiddle z of the first set, its quotient z', and the same of the second
 * set. The quotient is rounded to the nearest, but down where z includes 1/128. Each pair of the
 * polynomial's rows has two such rows. The inverse NTT reads them backwards, and the products
 * take their gammas from those of layer 7.
 * Each row is one wide register, lowest word first, under its offset. */
kem_table:
    /* 0: zeta[0..3] | zeta[4..7] */
    .word 0x00140001, 0xcb2b0a52, 0x84f606c1, 0x30720276, 0xc6670a14, 0x91e10769, 0xfced0cd9, 0x41360350
    /* 32: ones in lane 0 of each quarter */
    .word 0x0000ffff, 0x00000000, 0x0000ffff, 0x00000000, 0x0000ffff, 0x00000000, 0x0000ffff, 0x00000000
    /* 64: 2^15 in each lane */
    .word 0x80008000, 0x80008000, 0x80008000, 0x80008000, 0x80008000, 0x80008000, 0x80008000, 0x80008000
    /* 96: 10q - 2^15 in each lane */
    .word 0x020a020a, 0x020a020a, 0x020a020a, 0x020a020a, 0x020a020a, 0x020a020a, 0x020a020a, 0x020a020a
    /* 128: ones in the odd lanes */
    .word 0xffff0000, 0xffff0000, 0xffff0000, 0xffff0000, 0xffff0000, 0xffff0000, 0xffff0000, 0xffff0000
    /* 160: q | 2^64/q | 1/128 | its quotient */
    .word 0x00000d01, 0x00000000, 0x680bb054, 0x0013afb7, 0x00000ce7, 0x00000000, 0x0000fe00, 0x00000000
    /* 192: pair 0, layers 4 to 6: zeta[8], zeta[16, 17], zeta[8]/128 | zeta[32..35] */
    .word 0x51ab0426, 0x16390121, 0x16c30128, 0x1974014b, 0xbc2d098f, 0xfa280cb5, 0xb4a3092d, 0x870906dc
    /* 224: pair 0, layer 7: zeta[64, 66, 68, 70] | zeta[65, 67, 69, 71] */
    .word 0x014f0011, 0xd4520ac9, 0x2cd50247, 0xcbb50a59, 0x7de30665, 0x379902d3, 0xaff208f0, 0x5497044c
    /* 256: pair 1, layers 4 to 6: zeta[9], zeta[18, 19], zeta[9]/128 | zeta[36..39] */
    .word 0x9392077f, 0x5c0d04ad, 0x66f8053b, 0xb12d0900, 0x718105c4, 0xaf1a08e5, 0x03270029, 0x9e080807
    /* 288: pair 1, layer 7: zeta[72, 74, 76, 78] | zeta[73, 75, 77, 79] */
    .word 0x6c5a0581, 0xccb50a66, 0xfc4f0cd1, 0x11eb00e9, 0x3a2302f4, 0xa5cc086c, 0xe7da0bc7, 0xea8b0bea
    /* 320: pair 2, layers 4 to 6: zeta[10], zeta[20, 21], zeta[10]/128 | zeta[40..43] */
    .word 0x0ed700c1, 0x31fc028a, 0xea3d0be6, 0x980807b9, 0x044e0038, 0xc14009d1, 0x7e1d0668, 0x309a0278
    /* 352: pair 2, layer 7: zeta[80, 82, 84, 86] | zeta[81, 83, 85, 87] */
    .word 0x82f606a7, 0x7ef60673, 0xd6790ae5, 0x899306fd, 0x8e090737, 0x493503b8, 0x705a05b5, 0xcea10a7f
    /* 384: pair 3, layers 4 to 6: zeta[11], zeta[22, 23], zeta[11]/128 | zeta[44..47] */
    .word 0x3d4a031d, 0xdc520b31, 0xac4208c0, 0x028a0021, 0x66820535, 0x65820528, 0xc67a0a15, 0x9343077b
    /* 416: pair 3, layer 7: zeta[88, 90, 92, 94] | zeta[89, 91, 93, 95] */
    .word 0x483603ab, 0xb17c0904, 0xbb680985, 0xb7a30954, 0x385e02dd, 0xb3b70921, 0x149c010c, 0x314b0281
    /* 448: pair 4, layers 4 to 6: zeta[12], zeta[24, 25], zeta[12]/128 | zeta[48..51] */
    .word 0xd63e0ae2, 0xb255090f, 0x6da90592, 0x6e5a059b, 0xa107082e, 0x3e0f0327, 0x3dac0322, 0x22c201c4
    /* 480: pair 4, layer 7: zeta[96, 98, 100, 102] | zeta[97, 99, 101, 103] */
    .word 0x79cf0630, 0xb0b708fa, 0x9ca507f5, 0xf79e0c94, 0x1cd60177, 0xc40509f5, 0xa0b9082a, 0x7e80066d
    /* 512: pair 5, layers 4 to 6: zeta[13], zeta[26, 27], zeta[13]/128 | zeta[52..55] */
    .word 0xfab20cbc, 0x6e95059e, 0x29240217, 0xdc8d0b34, 0xdda00b42, 0x75f705fe, 0x89f50702, 0xb8b70962
    /* 544: pair 5, layer 7: zeta[104, 106, 108, 110] | zeta[105, 107, 109, 111] */
    .word 0x51bf0427, 0x1888013f, 0xd53e0ad5, 0x3a3702f5, 0xa16a0833, 0x2b240231, 0xbda309a2, 0xc77b0a22
    /* 576: pair 6, layers 4 to 6: zeta[14], zeta[28, 29], zeta[14]/128 | zeta[56..59] */
    .word 0x2bc20239, 0xcb8e0a57, 0xb8060959, 0xc93f0a39, 0xdd650b3f, 0x71e405c9, 0x8e57073b, 0x31d50288
    /* 608: pair 6, layer 7: zeta[112, 114, 116, 118] | zeta[113, 115, 117, 119] */
    .word 0xd7a10af4, 0x53fa0444, 0x1efe0193, 0x4ee60402, 0x57e60477, 0xa5560866, 0xd5660ad7, 0x44220376
    /* 640: pair 7, layers 4 to 6: zeta[15], zeta[30, 31], zeta[15]/128 | zeta[60..63] */
    .word 0x864406d2, 0xbe4009aa, 0x97cd07b6, 0xef290c26, 0x3f230335, 0x5e5b04cb, 0x5d0c04ba, 0x45fb038e
    /* 672: pair 7, layer 7: zeta[120, 122, 124, 126] | zeta[121, 123, 125, 127] */
    .word 0x846c06ba, 0x5d3404bc, 0x901c0752, 0x4f210405, 0xa242083e, 0xe1b40b77, 0x440e0375, 0xa5a4086a
    /* 704: ones in the even 64-bit blocks */
    .word 0xffffffff, 0xffffffff, 0x00000000, 0x00000000, 0xffffffff, 0xffffffff, 0x00000000, 0x00000000
    /* 736: 15 in each lane */
    .word 0x000f000f, 0x000f000f, 0x000f000f, 0x000f000f, 0x000f000f, 0x000f000f, 0x000f000f, 0x000f000f
    /* 768: -2q + 2^15 in each lane */
    .word 0x65fe65fe, 0x65fe65fe, 0x65fe65fe, 0x65fe65fe, 0x65fe65fe, 0x65fe65fe, 0x65fe65fe, 0x65fe65fe
    /* 800: ones in the even lanes */
    .word 0x0000ffff, 0x0000ffff, 0x0000ffff, 0x0000ffff, 0x0000ffff, 0x0000ffff, 0x0000ffff, 0x0000ffff
    /* 832: 5q in each lane */
    .word 0x41054105, 0x41054105, 0x41054105, 0x41054105, 0x41054105, 0x41054105, 0x41054105, 0x41054105
    /* 864: 5q - 2^16 in each lane */
    .word 0x41044105, 0x41044104, 0x41044104, 0x41044104, 0x41044104, 0x41044104, 0x41044104, 0x41044104
    /* 896: q in each lane, but lane 0: 2q */
    .word 0x0d011a02, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01
    /* 928: 2q in each lane */
    .word 0x1a021a02, 0x1a021a02, 0x1a021a02, 0x1a021a02, 0x1a021a02, 0x1a021a02, 0x1a021a02, 0x1a021a02
    /* 960: 3q in each lane */
    .word 0x27032703, 0x27032703, 0x27032703, 0x27032703, 0x27032703, 0x27032703, 0x27032703, 0x27032703
    /* 992: q in each lane, but lane 0: 5q */
    .word 0x0d014105, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01
    /* 1024: 7q - 2^15 in each lane */
    .word 0xdb06db07, 0xdb06db06, 0xdb06db06, 0xdb06db06, 0xdb06db06, 0xdb06db06, 0xdb06db06, 0xdb06db06
    /* 1056: ones in the even 32-bit blocks */
    .word 0xffffffff, 0x00000000, 0xffffffff, 0x00000000, 0xffffffff, 0x00000000, 0xffffffff, 0x00000000
    /* 1088: 5q - 2^15 in each lane */
    .word 0xc104c105, 0xc104c104, 0xc104c104, 0xc104c104, 0xc104c104, 0xc104c104, 0xc104c104, 0xc104c104
    /* 1120: q in each quarter */
    .word 0x00000d01, 0x00000000, 0x00000d01, 0x00000000, 0x00000d01, 0x00000000, 0x00000d01, 0x00000000
    /* 1152: (q - 1) / 2 in each lane */
    .word 0x06800680, 0x06800680, 0x06800680, 0x06800680, 0x06800680, 0x06800680, 0x06800680, 0x06800680
