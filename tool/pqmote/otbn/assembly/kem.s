/* Written by gen/otbn/programs.py. Edit that, and run `python -m gen`. */
/* clang-format off */
.text
/* FIPS 203 Algorithm 9, on the first polynomial. */
.globl pqm_ntt
pqm_ntt:
    la x2, kem_table
    li x3, 8
    bn.lid x3++, 0(x2)
    bn.lid x3++, 32(x2)
    bn.and w26, w9, w8
    bn.and w25, w9, w8 >> 16
    bn.and w24, w9, w8 >> 32
    bn.and w23, w9, w8 >> 48
    bn.lid x3++, 64(x2)
    bn.lid x3++, 96(x2)
    bn.xor w22, w9, w9 << 32
    bn.lid x3++, 128(x2)
    bn.lid x3++, 160(x2)
    loopi 2, 311
      li x3, 0
      bn.lid x3++, 0(x4)
      bn.lid x3++, 64(x4)
      bn.lid x3++, 128(x4)
      bn.lid x3++, 192(x4)
      bn.lid x3++, 256(x4)
      bn.lid x3++, 320(x4)
      bn.lid x3++, 384(x4)
      bn.lid x3++, 448(x4)
      bn.xor w0, w0, w10
      bn.add w0, w0, w11
      bn.xor w1, w1, w10
      bn.add w1, w1, w11
      bn.xor w2, w2, w10
      bn.add w2, w2, w11
      bn.xor w3, w3, w10
      bn.add w3, w3, w11
      bn.xor w4, w4, w10
      bn.add w4, w4, w11
      bn.xor w5, w5, w10
      bn.add w5, w5, w11
      bn.xor w6, w6, w10
      bn.add w6, w6, w11
      bn.xor w7, w7, w10
      bn.add w7, w7, w11
      /* layer 1 */
      bn.and w31, w22, w4
      bn.and w30, w22, w4 >> 16
      bn.mulqacc.z w31.0, w25.1, 0
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w4.0, w26.1, 0
      bn.mulqacc w4.1, w26.1, 64
      bn.mulqacc w4.2, w26.1, 128
      bn.mulqacc w4.3, w26.1, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w4, w0, w31
      bn.add w0, w0, w31
      bn.and w31, w22, w5
      bn.and w30, w22, w5 >> 16
      bn.mulqacc.z w31.0, w25.1, 0
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w5.0, w26.1, 0
      bn.mulqacc w5.1, w26.1, 64
      bn.mulqacc w5.2, w26.1, 128
      bn.mulqacc w5.3, w26.1, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w5, w1, w31
      bn.add w1, w1, w31
      bn.and w31, w22, w6
      bn.and w30, w22, w6 >> 16
      bn.mulqacc.z w31.0, w25.1, 0
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w6.0, w26.1, 0
      bn.mulqacc w6.1, w26.1, 64
      bn.mulqacc w6.2, w26.1, 128
      bn.mulqacc w6.3, w26.1, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w6, w2, w31
      bn.add w2, w2, w31
      bn.and w31, w22, w7
      bn.and w30, w22, w7 >> 16
      bn.mulqacc.z w31.0, w25.1, 0
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w7.0, w26.1, 0
      bn.mulqacc w7.1, w26.1, 64
      bn.mulqacc w7.2, w26.1, 128
      bn.mulqacc w7.3, w26.1, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w7, w3, w31
      bn.add w3, w3, w31
      /* layer 2 */
      bn.and w31, w22, w2
      bn.and w30, w22, w2 >> 16
      bn.mulqacc.z w31.0, w25.2, 0
      bn.mulqacc w31.1, w25.2, 64
      bn.mulqacc w31.2, w25.2, 128
      bn.mulqacc.wo w29, w31.3, w25.2, 192
      bn.mulqacc.z w30.0, w25.2, 0
      bn.mulqacc w30.1, w25.2, 64
      bn.mulqacc w30.2, w25.2, 128
      bn.mulqacc.wo w28, w30.3, w25.2, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w2.0, w26.2, 0
      bn.mulqacc w2.1, w26.2, 64
      bn.mulqacc w2.2, w26.2, 128
      bn.mulqacc w2.3, w26.2, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w2, w0, w31
      bn.add w0, w0, w31
      bn.and w31, w22, w3
      bn.and w30, w22, w3 >> 16
      bn.mulqacc.z w31.0, w25.2, 0
      bn.mulqacc w31.1, w25.2, 64
      bn.mulqacc w31.2, w25.2, 128
      bn.mulqacc.wo w29, w31.3, w25.2, 192
      bn.mulqacc.z w30.0, w25.2, 0
      bn.mulqacc w30.1, w25.2, 64
      bn.mulqacc w30.2, w25.2, 128
      bn.mulqacc.wo w28, w30.3, w25.2, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w3.0, w26.2, 0
      bn.mulqacc w3.1, w26.2, 64
      bn.mulqacc w3.2, w26.2, 128
      bn.mulqacc w3.3, w26.2, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w3, w1, w31
      bn.add w1, w1, w31
      bn.and w31, w22, w6
      bn.and w30, w22, w6 >> 16
      bn.mulqacc.z w31.0, w25.3, 0
      bn.mulqacc w31.1, w25.3, 64
      bn.mulqacc w31.2, w25.3, 128
      bn.mulqacc.wo w29, w31.3, w25.3, 192
      bn.mulqacc.z w30.0, w25.3, 0
      bn.mulqacc w30.1, w25.3, 64
      bn.mulqacc w30.2, w25.3, 128
      bn.mulqacc.wo w28, w30.3, w25.3, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w6.0, w26.3, 0
      bn.mulqacc w6.1, w26.3, 64
      bn.mulqacc w6.2, w26.3, 128
      bn.mulqacc w6.3, w26.3, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w6, w4, w31
      bn.add w4, w4, w31
      bn.and w31, w22, w7
      bn.and w30, w22, w7 >> 16
      bn.mulqacc.z w31.0, w25.3, 0
      bn.mulqacc w31.1, w25.3, 64
      bn.mulqacc w31.2, w25.3, 128
      bn.mulqacc.wo w29, w31.3, w25.3, 192
      bn.mulqacc.z w30.0, w25.3, 0
      bn.mulqacc w30.1, w25.3, 64
      bn.mulqacc w30.2, w25.3, 128
      bn.mulqacc.wo w28, w30.3, w25.3, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w7.0, w26.3, 0
      bn.mulqacc w7.1, w26.3, 64
      bn.mulqacc w7.2, w26.3, 128
      bn.mulqacc w7.3, w26.3, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w7, w5, w31
      bn.add w5, w5, w31
      /* layer 3 */
      bn.and w31, w22, w1
      bn.and w30, w22, w1 >> 16
      bn.mulqacc.z w31.0, w23.0, 0
      bn.mulqacc w31.1, w23.0, 64
      bn.mulqacc w31.2, w23.0, 128
      bn.mulqacc.wo w29, w31.3, w23.0, 192
      bn.mulqacc.z w30.0, w23.0, 0
      bn.mulqacc w30.1, w23.0, 64
      bn.mulqacc w30.2, w23.0, 128
      bn.mulqacc.wo w28, w30.3, w23.0, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w1.0, w24.0, 0
      bn.mulqacc w1.1, w24.0, 64
      bn.mulqacc w1.2, w24.0, 128
      bn.mulqacc w1.3, w24.0, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w1, w0, w31
      bn.add w0, w0, w31
      bn.and w31, w22, w3
      bn.and w30, w22, w3 >> 16
      bn.mulqacc.z w31.0, w23.1, 0
      bn.mulqacc w31.1, w23.1, 64
      bn.mulqacc w31.2, w23.1, 128
      bn.mulqacc.wo w29, w31.3, w23.1, 192
      bn.mulqacc.z w30.0, w23.1, 0
      bn.mulqacc w30.1, w23.1, 64
      bn.mulqacc w30.2, w23.1, 128
      bn.mulqacc.wo w28, w30.3, w23.1, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w3.0, w24.1, 0
      bn.mulqacc w3.1, w24.1, 64
      bn.mulqacc w3.2, w24.1, 128
      bn.mulqacc w3.3, w24.1, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w3, w2, w31
      bn.add w2, w2, w31
      bn.and w31, w22, w5
      bn.and w30, w22, w5 >> 16
      bn.mulqacc.z w31.0, w23.2, 0
      bn.mulqacc w31.1, w23.2, 64
      bn.mulqacc w31.2, w23.2, 128
      bn.mulqacc.wo w29, w31.3, w23.2, 192
      bn.mulqacc.z w30.0, w23.2, 0
      bn.mulqacc w30.1, w23.2, 64
      bn.mulqacc w30.2, w23.2, 128
      bn.mulqacc.wo w28, w30.3, w23.2, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w5.0, w24.2, 0
      bn.mulqacc w5.1, w24.2, 64
      bn.mulqacc w5.2, w24.2, 128
      bn.mulqacc w5.3, w24.2, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w5, w4, w31
      bn.add w4, w4, w31
      bn.and w31, w22, w7
      bn.and w30, w22, w7 >> 16
      bn.mulqacc.z w31.0, w23.3, 0
      bn.mulqacc w31.1, w23.3, 64
      bn.mulqacc w31.2, w23.3, 128
      bn.mulqacc.wo w29, w31.3, w23.3, 192
      bn.mulqacc.z w30.0, w23.3, 0
      bn.mulqacc w30.1, w23.3, 64
      bn.mulqacc w30.2, w23.3, 128
      bn.mulqacc.wo w28, w30.3, w23.3, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w7.0, w24.3, 0
      bn.mulqacc w7.1, w24.3, 64
      bn.mulqacc w7.2, w24.3, 128
      bn.mulqacc w7.3, w24.3, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w7, w6, w31
      bn.add w6, w6, w31
      li x3, 0
      bn.sid x3++, 0(x4)
      bn.sid x3++, 64(x4)
      bn.sid x3++, 128(x4)
      bn.sid x3++, 192(x4)
      bn.sid x3++, 256(x4)
      bn.sid x3++, 320(x4)
      bn.sid x3++, 384(x4)
      bn.sid x3++, 448(x4)
      addi x4, x4, 32
    addi x5, x2, 192
    li x6, 1
    li x7, 2
    li x3, 8
    bn.lid x3++, 704(x2)
    bn.xor w21, w9, w9 << 16
    li x3, 11
    bn.lid x3++, 736(x2)
    li x3, 14
    bn.lid x3++, 768(x2)
    bn.and w20, w12, w9 << 16
    loopi 8, 150
      bn.lid x0, -64(x4)
      bn.lid x6, -32(x4)
      bn.lid x7, 0(x5++)
      /* layer 4 */
      bn.and w26, w9, w2
      bn.and w25, w9, w2 >> 16
      bn.and w31, w22, w1
      bn.and w30, w22, w1 >> 16
      bn.mulqacc.z w31.0, w25.0, 0
      bn.mulqacc w31.1, w25.0, 64
      bn.mulqacc w31.2, w25.0, 128
      bn.mulqacc.wo w29, w31.3, w25.0, 192
      bn.mulqacc.z w30.0, w25.0, 0
      bn.mulqacc w30.1, w25.0, 64
      bn.mulqacc w30.2, w25.0, 128
      bn.mulqacc.wo w28, w30.3, w25.0, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w1.0, w26.0, 0
      bn.mulqacc w1.1, w26.0, 64
      bn.mulqacc w1.2, w26.0, 128
      bn.mulqacc w1.3, w26.0, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w1, w0, w31
      bn.add w0, w0, w31
      /* layer 5 */
      bn.xor w0, w0, w1 << 128
      bn.xor w1, w1, w0 >> 128
      bn.xor w0, w0, w1 << 128
      bn.and w31, w22, w1
      bn.and w30, w22, w1 >> 16
      bn.mulqacc.z w31.0, w25.1, 0
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.2, 128
      bn.mulqacc.wo w29, w31.3, w25.2, 192
      bn.mulqacc.z w30.0, w25.1, 0
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.2, 128
      bn.mulqacc.wo w28, w30.3, w25.2, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w1.0, w26.1, 0
      bn.mulqacc w1.1, w26.1, 64
      bn.mulqacc w1.2, w26.2, 128
      bn.mulqacc w1.3, w26.2, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w1, w0, w31
      bn.add w0, w0, w31
      /* layer 6 */
      bn.xor w31, w1, w0 >> 64
      bn.and w31, w31, w8
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 64
      bn.and w26, w9, w2 >> 32
      bn.and w25, w9, w2 >> 48
      bn.and w31, w22, w1
      bn.and w30, w22, w1 >> 16
      bn.mulqacc.z w31.0, w25.0, 0
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.2, 128
      bn.mulqacc.wo w29, w31.3, w25.3, 192
      bn.mulqacc.z w30.0, w25.0, 0
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.2, 128
      bn.mulqacc.wo w28, w30.3, w25.3, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w1.0, w26.0, 0
      bn.mulqacc w1.1, w26.1, 64
      bn.mulqacc w1.2, w26.2, 128
      bn.mulqacc w1.3, w26.3, 192
      bn.mulqacc w29.0, w13.0, 0
      bn.mulqacc w29.1, w13.0, 64
      bn.mulqacc w29.2, w13.0, 128
      bn.mulqacc.wo w31, w29.3, w13.0, 192
      bn.sub w1, w0, w31
      bn.add w0, w0, w31
      /* layer 7 */
      bn.xor w31, w1, w0 >> 16
      bn.and w31, w31, w22
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 16
      bn.xor w31, w1, w0 >> 32
      bn.and w31, w31, w21
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 32
      bn.rshi w31, w0, w0 >> 12
      bn.and w31, w31, w11
      bn.mulqacc.z w31.0, w13.0, 0
      bn.mulqacc w31.1, w13.0, 64
      bn.mulqacc w31.2, w13.0, 128
      bn.mulqacc.wo w31, w31.3, w13.0, 192
      bn.sub w0, w0, w31
      bn.add w0, w0, w14
      bn.lid x7, 0(x5++)
      bn.and w26, w9, w2
      bn.and w25, w9, w2 >> 16
      bn.and w24, w20, w2 >> 16
      bn.and w23, w9, w2 >> 48
      bn.and w31, w22, w1
      bn.and w30, w22, w1 >> 16
      bn.mulqacc.z w31.0, w25.0, 0
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.2, 128
      bn.mulqacc.wo w29, w31.3, w25.3, 192
      bn.mulqacc.z w30.0, w23.0, 0
      bn.mulqacc w30.1, w23.1, 64
      bn.mulqacc w30.2, w23.2, 128
      bn.mulqacc.wo w28, w30.3, w23.3, 192
      bn.or w29, w12, w29 >> 16
      bn.or w28, w22, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w31.0, w26.0, 0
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
      bn.sub w1, w0, w31
      bn.add w0, w0, w31
      bn.xor w31, w1, w0 >> 32
      bn.and w31, w31, w21
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 32
      bn.xor w31, w1, w0 >> 16
      bn.and w31, w31, w22
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 16
      bn.xor w31, w1, w0 >> 64
      bn.and w31, w31, w8
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 64
      bn.xor w0, w0, w1 << 128
      bn.xor w1, w1, w0 >> 128
      bn.xor w0, w0, w1 << 128
      bn.xor w0, w0, w10
      bn.xor w1, w1, w10
      bn.sid x0, -64(x4++)
      bn.sid x6, -64(x4++)
    ecall

/* FIPS 203 Algorithm 10, on the first polynomial. */
.globl pqm_intt
pqm_intt:
    la x2, kem_table
    addi x5, x2, 192
    li x3, 8
    bn.lid x3++, 160(x2)
    bn.lid x3++, 64(x2)
    li x6, 1
    bn.lid x3++, 704(x2)
    bn.lid x3++, 800(x2)
    bn.xor w22, w10, w10 << 32
    li x7, 2
    bn.xor w21, w10, w10 << 16
    bn.and w20, w22, w11 << 16
    bn.lid x3++, 832(x2)
    bn.xor w19, w20, w20 << 32
    bn.lid x3++, 864(x2)
    bn.lid x3++, 896(x2)
    bn.add w18, w12, w12
    bn.lid x3++, 736(x2)
    loopi 8, 179
      bn.lid x0, 0(x4)
      bn.xor w0, w0, w9
      bn.lid x6, 32(x4)
      bn.xor w1, w1, w9
      /* layer 7 */
      bn.xor w0, w0, w1 << 128
      bn.xor w1, w1, w0 >> 128
      bn.xor w0, w0, w1 << 128
      bn.xor w31, w1, w0 >> 64
      bn.and w31, w31, w10
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 64
      bn.xor w31, w1, w0 >> 16
      bn.and w31, w31, w11
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 16
      bn.xor w31, w1, w0 >> 32
      bn.and w31, w31, w22
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 32
      bn.lid x7, 480(x5)
      bn.and w26, w21, w2 >> 32
      bn.and w25, w21, w2 >> 48
      bn.and w24, w20, w2 << 16
      bn.and w23, w21, w2 >> 16
      bn.sub w27, w1, w0
      bn.add w0, w0, w1
      bn.add w27, w27, w12
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.3, 0
      bn.mulqacc w31.1, w25.2, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.0, 192
      bn.mulqacc.z w30.0, w23.3, 0
      bn.mulqacc w30.1, w23.2, 64
      bn.mulqacc w30.2, w23.1, 128
      bn.mulqacc.wo w28, w30.3, w23.0, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w31.0, w26.3, 0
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
      bn.add w0, w0, w13
      bn.add w1, w1, w14
      /* layer 6 */
      bn.xor w31, w1, w0 >> 32
      bn.and w31, w31, w22
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 32
      bn.xor w31, w1, w0 >> 16
      bn.and w31, w31, w11
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 16
      bn.lid x7, 448(x5)
      bn.and w26, w21, w2 >> 32
      bn.and w25, w21, w2 >> 48
      bn.sub w27, w1, w0
      bn.add w0, w0, w1
      bn.add w27, w27, w18
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.3, 0
      bn.mulqacc w31.1, w25.2, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.0, 192
      bn.mulqacc.z w30.0, w25.3, 0
      bn.mulqacc w30.1, w25.2, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.0, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.3, 0
      bn.mulqacc w27.1, w26.2, 64
      bn.mulqacc w27.2, w26.1, 128
      bn.mulqacc w27.3, w26.0, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w1, w29.3, w8.0, 192
      bn.rshi w31, w0, w0 >> 12
      bn.and w31, w31, w15
      bn.mulqacc.z w31.0, w8.0, 0
      bn.mulqacc w31.1, w8.0, 64
      bn.mulqacc w31.2, w8.0, 128
      bn.mulqacc.wo w31, w31.3, w8.0, 192
      bn.sub w0, w0, w31
      bn.add w1, w1, w14
      /* layer 5 */
      bn.xor w31, w1, w0 >> 64
      bn.and w31, w31, w10
      bn.xor w1, w1, w31
      bn.xor w0, w0, w31 << 64
      bn.and w26, w21, w2
      bn.and w25, w21, w2 >> 16
      bn.sub w27, w1, w0
      bn.add w0, w0, w1
      bn.add w27, w27, w12
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.2, 0
      bn.mulqacc w31.1, w25.2, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.2, 0
      bn.mulqacc w30.1, w25.2, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.2, 0
      bn.mulqacc w27.1, w26.2, 64
      bn.mulqacc w27.2, w26.1, 128
      bn.mulqacc w27.3, w26.1, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w1, w29.3, w8.0, 192
      bn.add w1, w1, w14
      /* layer 4, which also divides by 128 */
      bn.xor w0, w0, w1 << 128
      bn.xor w1, w1, w0 >> 128
      bn.xor w0, w0, w1 << 128
      bn.sub w27, w1, w0
      bn.add w0, w0, w1
      bn.add w27, w27, w18
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.3, 0
      bn.mulqacc w31.1, w25.3, 64
      bn.mulqacc w31.2, w25.3, 128
      bn.mulqacc.wo w29, w31.3, w25.3, 192
      bn.mulqacc.z w30.0, w25.3, 0
      bn.mulqacc w30.1, w25.3, 64
      bn.mulqacc w30.2, w25.3, 128
      bn.mulqacc.wo w28, w30.3, w25.3, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.3, 0
      bn.mulqacc w27.1, w26.3, 64
      bn.mulqacc w27.2, w26.3, 128
      bn.mulqacc w27.3, w26.3, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w1, w29.3, w8.0, 192
      bn.and w31, w11, w0
      bn.and w30, w11, w0 >> 16
      bn.mulqacc.z w31.0, w8.3, 0
      bn.mulqacc w31.1, w8.3, 64
      bn.mulqacc w31.2, w8.3, 128
      bn.mulqacc.wo w29, w31.3, w8.3, 192
      bn.mulqacc.z w30.0, w8.3, 0
      bn.mulqacc w30.1, w8.3, 64
      bn.mulqacc w30.2, w8.3, 128
      bn.mulqacc.wo w28, w30.3, w8.3, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w0.0, w8.2, 0
      bn.mulqacc w0.1, w8.2, 64
      bn.mulqacc w0.2, w8.2, 128
      bn.mulqacc w0.3, w8.2, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w0, w29.3, w8.0, 192
      bn.sid x0, 0(x4++)
      bn.sid x6, 0(x4++)
      addi x5, x5, -64
    li x3, 10
    bn.lid x3++, 0(x2)
    bn.and w26, w21, w10
    bn.and w25, w21, w10 >> 16
    bn.and w24, w21, w10 >> 32
    bn.and w23, w21, w10 >> 48
    li x3, 12
    bn.lid x3++, 928(x2)
    bn.add w22, w12, w12
    bn.add w20, w22, w22
    bn.lid x3++, 960(x2)
    bn.sub w18, w9, w20 << 16
    bn.lid x3++, 992(x2)
    bn.sub w17, w13, w12 << 16
    bn.lid x3++, 896(x2)
    loopi 2, 316
      li x3, 0
      bn.lid x3++, -512(x4)
      bn.lid x3++, -448(x4)
      bn.lid x3++, -384(x4)
      bn.lid x3++, -320(x4)
      bn.lid x3++, -256(x4)
      bn.lid x3++, -192(x4)
      bn.lid x3++, -128(x4)
      bn.lid x3++, -64(x4)
      /* layer 3 */
      bn.sub w27, w1, w0
      bn.add w0, w0, w1
      bn.add w27, w27, w12
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w23.3, 0
      bn.mulqacc w31.1, w23.3, 64
      bn.mulqacc w31.2, w23.3, 128
      bn.mulqacc.wo w29, w31.3, w23.3, 192
      bn.mulqacc.z w30.0, w23.3, 0
      bn.mulqacc w30.1, w23.3, 64
      bn.mulqacc w30.2, w23.3, 128
      bn.mulqacc.wo w28, w30.3, w23.3, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w24.3, 0
      bn.mulqacc w27.1, w24.3, 64
      bn.mulqacc w27.2, w24.3, 128
      bn.mulqacc w27.3, w24.3, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w1, w29.3, w8.0, 192
      bn.sub w27, w3, w2
      bn.add w2, w2, w3
      bn.add w27, w27, w12
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w23.2, 0
      bn.mulqacc w31.1, w23.2, 64
      bn.mulqacc w31.2, w23.2, 128
      bn.mulqacc.wo w29, w31.3, w23.2, 192
      bn.mulqacc.z w30.0, w23.2, 0
      bn.mulqacc w30.1, w23.2, 64
      bn.mulqacc w30.2, w23.2, 128
      bn.mulqacc.wo w28, w30.3, w23.2, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w24.2, 0
      bn.mulqacc w27.1, w24.2, 64
      bn.mulqacc w27.2, w24.2, 128
      bn.mulqacc w27.3, w24.2, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w3, w29.3, w8.0, 192
      bn.sub w27, w5, w4
      bn.add w4, w4, w5
      bn.add w27, w27, w12
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w23.1, 0
      bn.mulqacc w31.1, w23.1, 64
      bn.mulqacc w31.2, w23.1, 128
      bn.mulqacc.wo w29, w31.3, w23.1, 192
      bn.mulqacc.z w30.0, w23.1, 0
      bn.mulqacc w30.1, w23.1, 64
      bn.mulqacc w30.2, w23.1, 128
      bn.mulqacc.wo w28, w30.3, w23.1, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w24.1, 0
      bn.mulqacc w27.1, w24.1, 64
      bn.mulqacc w27.2, w24.1, 128
      bn.mulqacc w27.3, w24.1, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w5, w29.3, w8.0, 192
      bn.sub w27, w7, w6
      bn.add w6, w6, w7
      bn.add w27, w27, w12
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w23.0, 0
      bn.mulqacc w31.1, w23.0, 64
      bn.mulqacc w31.2, w23.0, 128
      bn.mulqacc.wo w29, w31.3, w23.0, 192
      bn.mulqacc.z w30.0, w23.0, 0
      bn.mulqacc w30.1, w23.0, 64
      bn.mulqacc w30.2, w23.0, 128
      bn.mulqacc.wo w28, w30.3, w23.0, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w24.0, 0
      bn.mulqacc w27.1, w24.0, 64
      bn.mulqacc w27.2, w24.0, 128
      bn.mulqacc w27.3, w24.0, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w7, w29.3, w8.0, 192
      /* layer 2 */
      bn.sub w27, w2, w0
      bn.add w0, w0, w2
      bn.add w27, w27, w22
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.3, 0
      bn.mulqacc w31.1, w25.3, 64
      bn.mulqacc w31.2, w25.3, 128
      bn.mulqacc.wo w29, w31.3, w25.3, 192
      bn.mulqacc.z w30.0, w25.3, 0
      bn.mulqacc w30.1, w25.3, 64
      bn.mulqacc w30.2, w25.3, 128
      bn.mulqacc.wo w28, w30.3, w25.3, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.3, 0
      bn.mulqacc w27.1, w26.3, 64
      bn.mulqacc w27.2, w26.3, 128
      bn.mulqacc w27.3, w26.3, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w2, w29.3, w8.0, 192
      bn.sub w27, w3, w1
      bn.add w1, w1, w3
      bn.add w27, w27, w12
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.3, 0
      bn.mulqacc w31.1, w25.3, 64
      bn.mulqacc w31.2, w25.3, 128
      bn.mulqacc.wo w29, w31.3, w25.3, 192
      bn.mulqacc.z w30.0, w25.3, 0
      bn.mulqacc w30.1, w25.3, 64
      bn.mulqacc w30.2, w25.3, 128
      bn.mulqacc.wo w28, w30.3, w25.3, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.3, 0
      bn.mulqacc w27.1, w26.3, 64
      bn.mulqacc w27.2, w26.3, 128
      bn.mulqacc w27.3, w26.3, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w3, w29.3, w8.0, 192
      bn.sub w27, w6, w4
      bn.add w4, w4, w6
      bn.add w27, w27, w22
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.2, 0
      bn.mulqacc w31.1, w25.2, 64
      bn.mulqacc w31.2, w25.2, 128
      bn.mulqacc.wo w29, w31.3, w25.2, 192
      bn.mulqacc.z w30.0, w25.2, 0
      bn.mulqacc w30.1, w25.2, 64
      bn.mulqacc w30.2, w25.2, 128
      bn.mulqacc.wo w28, w30.3, w25.2, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.2, 0
      bn.mulqacc w27.1, w26.2, 64
      bn.mulqacc w27.2, w26.2, 128
      bn.mulqacc w27.3, w26.2, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w6, w29.3, w8.0, 192
      bn.sub w27, w7, w5
      bn.add w5, w5, w7
      bn.add w27, w27, w12
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.2, 0
      bn.mulqacc w31.1, w25.2, 64
      bn.mulqacc w31.2, w25.2, 128
      bn.mulqacc.wo w29, w31.3, w25.2, 192
      bn.mulqacc.z w30.0, w25.2, 0
      bn.mulqacc w30.1, w25.2, 64
      bn.mulqacc w30.2, w25.2, 128
      bn.mulqacc.wo w28, w30.3, w25.2, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.2, 0
      bn.mulqacc w27.1, w26.2, 64
      bn.mulqacc w27.2, w26.2, 128
      bn.mulqacc w27.3, w26.2, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w7, w29.3, w8.0, 192
      /* layer 1 */
      bn.sub w27, w4, w0
      bn.add w0, w0, w4
      bn.add w27, w27, w20
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.1, 0
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.1, 0
      bn.mulqacc w27.1, w26.1, 64
      bn.mulqacc w27.2, w26.1, 128
      bn.mulqacc w27.3, w26.1, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w4, w29.3, w8.0, 192
      bn.sub w27, w5, w1
      bn.add w1, w1, w5
      bn.add w27, w27, w13
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.1, 0
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.1, 0
      bn.mulqacc w27.1, w26.1, 64
      bn.mulqacc w27.2, w26.1, 128
      bn.mulqacc w27.3, w26.1, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w5, w29.3, w8.0, 192
      bn.sub w27, w6, w2
      bn.add w2, w2, w6
      bn.add w27, w27, w12
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.1, 0
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.1, 0
      bn.mulqacc w27.1, w26.1, 64
      bn.mulqacc w27.2, w26.1, 128
      bn.mulqacc w27.3, w26.1, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w6, w29.3, w8.0, 192
      bn.sub w27, w7, w3
      bn.add w3, w3, w7
      bn.add w27, w27, w12
      bn.and w31, w11, w27
      bn.and w30, w11, w27 >> 16
      bn.mulqacc.z w31.0, w25.1, 0
      bn.mulqacc w31.1, w25.1, 64
      bn.mulqacc w31.2, w25.1, 128
      bn.mulqacc.wo w29, w31.3, w25.1, 192
      bn.mulqacc.z w30.0, w25.1, 0
      bn.mulqacc w30.1, w25.1, 64
      bn.mulqacc w30.2, w25.1, 128
      bn.mulqacc.wo w28, w30.3, w25.1, 192
      bn.or w29, w19, w29 >> 16
      bn.or w28, w11, w28
      bn.xor w29, w29, w28
      bn.mulqacc.z w27.0, w26.1, 0
      bn.mulqacc w27.1, w26.1, 64
      bn.mulqacc w27.2, w26.1, 128
      bn.mulqacc w27.3, w26.1, 192
      bn.mulqacc w29.0, w8.0, 0
      bn.mulqacc w29.1, w8.0, 64
      bn.mulqacc w29.2, w8.0, 128
      bn.mulqacc.wo w7, w29.3, w8.0, 192
      bn.add w0, w0, w18
      bn.xor w0, w0, w9
      bn.add w1, w1, w14
      bn.add w2, w2, w17
      bn.add w3, w3, w17
      bn.add w4, w4, w15
      bn.add w5, w5, w15
      bn.add w6, w6, w15
      bn.add w7, w7, w15
      li x3, 0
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

/* Adds the product of the second and third polynomials to the first. They hold the
 * coefficients from the second argument on, and the third says how many: multiples of 32. */
.globl pqm_multiply_add
pqm_multiply_add:
    la x2, kem_table
    addi x5, x2, 192
    li x7, 1
    li x3, 8
    bn.lid x3++, 64(x2)
    bn.lid x3++, 1024(x2)
    bn.lid x3++, 800(x2)
    bn.lid x3++, 1056(x2)
    bn.lid x3++, 1088(x2)
    bn.and w26, w10, w11
    bn.lid x3++, 704(x2)
    bn.lid x3++, 160(x2)
    bn.lid x3++, 1120(x2)
    bn.and w25, w10, w11 << 16
    bn.and w24, w8, w10
    bn.lid x3++, 128(x2)
    bn.lid x3++, 1152(x2)
    lw x6, 1540(x4)
    add x5, x5, x6
    add x5, x5, x6
    lw x6, 1544(x4)
    srli x6, x6, 5
    loop x6, 95
      bn.lid x7, 32(x5)
      loopi 2, 92
        bn.lid x0, 512(x4)
        bn.xor w0, w0, w8
        bn.add w0, w0, w9
        bn.and w2, w10, w0
        bn.and w3, w10, w0 >> 16
        bn.xor w31, w3, w2 >> 32
        bn.and w31, w31, w11
        bn.xor w3, w3, w31
        bn.xor w2, w2, w31 << 32
        bn.lid x0, 1024(x4)
        bn.xor w0, w0, w8
        bn.add w0, w0, w12
        bn.and w4, w10, w0
        bn.and w5, w10, w0 >> 16
        bn.xor w31, w5, w4 >> 32
        bn.and w31, w31, w11
        bn.xor w5, w5, w31
        bn.xor w4, w4, w31 << 32
        bn.and w6, w26, w1
        bn.and w7, w26, w1 >> 32
        bn.rshi w1, w1, w1 >> 128
        bn.mulqacc.z w2.0, w4.0, 0
        bn.mulqacc.wo w31, w2.2, w4.2, 128
        bn.mulqacc.z w2.1, w4.1, 0
        bn.mulqacc.wo w30, w2.3, w4.3, 128
        bn.mulqacc.z w31.1, w6.0, 0
        bn.mulqacc w30.1, w7.0, 64
        bn.mulqacc w31.3, w6.1, 128
        bn.mulqacc.wo w28, w30.3, w7.1, 192
        bn.and w31, w31, w13
        bn.and w30, w30, w13
        bn.or w29, w31, w30 << 64
        bn.and w2, w11, w29
        bn.and w4, w11, w29 >> 32
        bn.add w2, w2, w28
        bn.mulqacc.z w2.0, w14.1, 0
        bn.mulqacc w2.1, w14.1, 64
        bn.mulqacc w2.2, w14.1, 128
        bn.mulqacc.wo w2, w2.3, w14.1, 192
        bn.mulqacc.z w4.0, w14.1, 0
        bn.mulqacc w4.1, w14.1, 64
        bn.mulqacc w4.2, w14.1, 128
        bn.mulqacc.wo w4, w4.3, w14.1, 192
        bn.sub w6, w15, w6
        bn.sub w7, w15, w7
        bn.mulqacc.z w3.0, w5.0, 0
        bn.mulqacc.wo w31, w3.2, w5.2, 128
        bn.mulqacc.z w3.1, w5.1, 0
        bn.mulqacc.wo w30, w3.3, w5.3, 128
        bn.mulqacc.z w31.1, w6.0, 0
        bn.mulqacc w30.1, w7.0, 64
        bn.mulqacc w31.3, w6.1, 128
        bn.mulqacc.wo w28, w30.3, w7.1, 192
        bn.and w31, w31, w13
        bn.and w30, w30, w13
        bn.or w29, w31, w30 << 64
        bn.and w3, w11, w29
        bn.and w5, w11, w29 >> 32
        bn.add w3, w3, w28
        bn.mulqacc.z w3.0, w14.1, 0
        bn.mulqacc w3.1, w14.1, 64
        bn.mulqacc w3.2, w14.1, 128
        bn.mulqacc.wo w3, w3.3, w14.1, 192
        bn.mulqacc.z w5.0, w14.1, 0
        bn.mulqacc w5.1, w14.1, 64
        bn.mulqacc w5.2, w14.1, 128
        bn.mulqacc.wo w5, w5.3, w14.1, 192
        bn.and w2, w26, w2 >> 48
        bn.and w3, w25, w3 >> 16
        bn.or w2, w2, w3
        bn.xor w2, w2, w24
        bn.mulqacc.z w2.0, w14.0, 0
        bn.mulqacc w2.1, w14.0, 64
        bn.mulqacc w2.2, w14.0, 128
        bn.mulqacc.wo w2, w2.3, w14.0, 192
        bn.and w4, w26, w4 >> 48
        bn.and w5, w25, w5 >> 16
        bn.or w4, w4, w5
        bn.xor w4, w4, w24
        bn.mulqacc.z w4.0, w14.0, 0
        bn.mulqacc w4.1, w14.0, 64
        bn.mulqacc w4.2, w14.0, 128
        bn.mulqacc.wo w4, w4.3, w14.0, 192
        bn.and w2, w10, w2 >> 16
        bn.and w4, w16, w4
        bn.lid x0, 0(x4)
        bn.xor w0, w0, w8
        bn.add w0, w0, w2
        bn.add w0, w0, w4
        bn.sub w0, w0, w17
        bn.xor w0, w0, w8
        bn.sid x0, 0(x4++)
      addi x5, x5, 64
    ecall

.data
.balign 32
kem_table:
    .word 0x00140001, 0xcb2b0a52, 0x84f606c1, 0x30720276, 0xc6670a14, 0x91e10769, 0xfced0cd9, 0x41360350
    .word 0x0000ffff, 0x00000000, 0x0000ffff, 0x00000000, 0x0000ffff, 0x00000000, 0x0000ffff, 0x00000000
    .word 0x80008000, 0x80008000, 0x80008000, 0x80008000, 0x80008000, 0x80008000, 0x80008000, 0x80008000
    .word 0x020a020a, 0x020a020a, 0x020a020a, 0x020a020a, 0x020a020a, 0x020a020a, 0x020a020a, 0x020a020a
    .word 0xffff0000, 0xffff0000, 0xffff0000, 0xffff0000, 0xffff0000, 0xffff0000, 0xffff0000, 0xffff0000
    .word 0x00000d01, 0x00000000, 0x680bb054, 0x0013afb7, 0x00000ce7, 0x00000000, 0x0000fe00, 0x00000000
    .word 0x51ab0426, 0x16390121, 0x16c30128, 0x1974014b, 0xbc2d098f, 0xfa280cb5, 0xb4a3092d, 0x870906dc
    .word 0x014f0011, 0xd4520ac9, 0x2cd50247, 0xcbb50a59, 0x7de30665, 0x379902d3, 0xaff208f0, 0x5497044c
    .word 0x9392077f, 0x5c0d04ad, 0x66f8053b, 0xb12d0900, 0x718105c4, 0xaf1a08e5, 0x03270029, 0x9e080807
    .word 0x6c5a0581, 0xccb50a66, 0xfc4f0cd1, 0x11eb00e9, 0x3a2302f4, 0xa5cc086c, 0xe7da0bc7, 0xea8b0bea
    .word 0x0ed700c1, 0x31fc028a, 0xea3d0be6, 0x980807b9, 0x044e0038, 0xc14009d1, 0x7e1d0668, 0x309a0278
    .word 0x82f606a7, 0x7ef60673, 0xd6790ae5, 0x899306fd, 0x8e090737, 0x493503b8, 0x705a05b5, 0xcea10a7f
    .word 0x3d4a031d, 0xdc520b31, 0xac4208c0, 0x028a0021, 0x66820535, 0x65820528, 0xc67a0a15, 0x9343077b
    .word 0x483603ab, 0xb17c0904, 0xbb680985, 0xb7a30954, 0x385e02dd, 0xb3b70921, 0x149c010c, 0x314b0281
    .word 0xd63e0ae2, 0xb255090f, 0x6da90592, 0x6e5a059b, 0xa107082e, 0x3e0f0327, 0x3dac0322, 0x22c201c4
    .word 0x79cf0630, 0xb0b708fa, 0x9ca507f5, 0xf79e0c94, 0x1cd60177, 0xc40509f5, 0xa0b9082a, 0x7e80066d
    .word 0xfab20cbc, 0x6e95059e, 0x29240217, 0xdc8d0b34, 0xdda00b42, 0x75f705fe, 0x89f50702, 0xb8b70962
    .word 0x51bf0427, 0x1888013f, 0xd53e0ad5, 0x3a3702f5, 0xa16a0833, 0x2b240231, 0xbda309a2, 0xc77b0a22
    .word 0x2bc20239, 0xcb8e0a57, 0xb8060959, 0xc93f0a39, 0xdd650b3f, 0x71e405c9, 0x8e57073b, 0x31d50288
    .word 0xd7a10af4, 0x53fa0444, 0x1efe0193, 0x4ee60402, 0x57e60477, 0xa5560866, 0xd5660ad7, 0x44220376
    .word 0x864406d2, 0xbe4009aa, 0x97cd07b6, 0xef290c26, 0x3f230335, 0x5e5b04cb, 0x5d0c04ba, 0x45fb038e
    .word 0x846c06ba, 0x5d3404bc, 0x901c0752, 0x4f210405, 0xa242083e, 0xe1b40b77, 0x440e0375, 0xa5a4086a
    .word 0xffffffff, 0xffffffff, 0x00000000, 0x00000000, 0xffffffff, 0xffffffff, 0x00000000, 0x00000000
    .word 0x000f000f, 0x000f000f, 0x000f000f, 0x000f000f, 0x000f000f, 0x000f000f, 0x000f000f, 0x000f000f
    .word 0x65fe65fe, 0x65fe65fe, 0x65fe65fe, 0x65fe65fe, 0x65fe65fe, 0x65fe65fe, 0x65fe65fe, 0x65fe65fe
    .word 0x0000ffff, 0x0000ffff, 0x0000ffff, 0x0000ffff, 0x0000ffff, 0x0000ffff, 0x0000ffff, 0x0000ffff
    .word 0x41054105, 0x41054105, 0x41054105, 0x41054105, 0x41054105, 0x41054105, 0x41054105, 0x41054105
    .word 0x41044105, 0x41044104, 0x41044104, 0x41044104, 0x41044104, 0x41044104, 0x41044104, 0x41044104
    .word 0x0d011a02, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01
    .word 0x1a021a02, 0x1a021a02, 0x1a021a02, 0x1a021a02, 0x1a021a02, 0x1a021a02, 0x1a021a02, 0x1a021a02
    .word 0x27032703, 0x27032703, 0x27032703, 0x27032703, 0x27032703, 0x27032703, 0x27032703, 0x27032703
    .word 0x0d014105, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01, 0x0d010d01
    .word 0xdb06db07, 0xdb06db06, 0xdb06db06, 0xdb06db06, 0xdb06db06, 0xdb06db06, 0xdb06db06, 0xdb06db06
    .word 0xffffffff, 0x00000000, 0xffffffff, 0x00000000, 0xffffffff, 0x00000000, 0xffffffff, 0x00000000
    .word 0xc104c105, 0xc104c104, 0xc104c104, 0xc104c104, 0xc104c104, 0xc104c104, 0xc104c104, 0xc104c104
    .word 0x00000d01, 0x00000000, 0x00000d01, 0x00000000, 0x00000d01, 0x00000000, 0x00000d01, 0x00000000
    .word 0x06800680, 0x06800680, 0x06800680, 0x06800680, 0x06800680, 0x06800680, 0x06800680, 0x06800680
