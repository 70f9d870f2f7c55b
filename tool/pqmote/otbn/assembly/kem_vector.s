/* Written by gen/otbn/programs.py. Edit that, and run `python -m gen`. */
/* clang-format off */
.text
/* FIPS 203 Algorithm 9, on the first polynomial. */
.globl pqm_ntt
pqm_ntt:
    la x2, kem_table
    bn.xor w25, w25, w25
    bn.not w25, w25
    bn.xor w25, w25, w25 << 128
    bn.xor w25, w25, w25 << 64
    addi x5, x2, 0
    li x3, -3327
    bn.broadcast w24, x3
    li x3, 3329
    bn.broadcast w23, x3
    li x6, 31
    li x7, 30
    li x8, 29
    bn.xor w22, w25, w25 << 32
    li x3, 65537
    bn.broadcast w21, x3
    li x3, 13316
    bn.broadcast w20, x3
    li x3, 436345346
    bn.broadcast w19, x3
    li x3, 0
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
    /* layer 1 */
    li x3, -758
    bn.broadcast w29, x3
    bn.rshiftvec w27, w8, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w8, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w8, w0, w28
    bn.addvec w0, w0, w28
    bn.rshiftvec w27, w9, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w9, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w9, w1, w28
    bn.addvec w1, w1, w28
    bn.rshiftvec w27, w10, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w10, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w10, w2, w28
    bn.addvec w2, w2, w28
    bn.rshiftvec w27, w11, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w11, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w11, w3, w28
    bn.addvec w3, w3, w28
    bn.rshiftvec w27, w12, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w12, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w12, w4, w28
    bn.addvec w4, w4, w28
    bn.rshiftvec w27, w13, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w13, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w13, w5, w28
    bn.addvec w5, w5, w28
    bn.rshiftvec w27, w14, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w14, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w14, w6, w28
    bn.addvec w6, w6, w28
    bn.rshiftvec w27, w15, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w15, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w15, w7, w28
    bn.addvec w7, w7, w28
    /* layer 2 */
    li x3, -359
    bn.broadcast w29, x3
    bn.rshiftvec w27, w4, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w4, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w4, w0, w28
    bn.addvec w0, w0, w28
    bn.rshiftvec w27, w5, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w5, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w5, w1, w28
    bn.addvec w1, w1, w28
    bn.rshiftvec w27, w6, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w6, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w6, w2, w28
    bn.addvec w2, w2, w28
    bn.rshiftvec w27, w7, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w7, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w7, w3, w28
    bn.addvec w3, w3, w28
    li x3, -1517
    bn.broadcast w29, x3
    bn.rshiftvec w27, w12, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w12, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w12, w8, w28
    bn.addvec w8, w8, w28
    bn.rshiftvec w27, w13, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w13, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w13, w9, w28
    bn.addvec w9, w9, w28
    bn.rshiftvec w27, w14, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w14, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w14, w10, w28
    bn.addvec w10, w10, w28
    bn.rshiftvec w27, w15, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w15, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w15, w11, w28
    bn.addvec w11, w11, w28
    /* layer 3 */
    li x3, 1493
    bn.broadcast w29, x3
    bn.rshiftvec w27, w2, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w2, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w2, w0, w28
    bn.addvec w0, w0, w28
    bn.rshiftvec w27, w3, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w3, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w3, w1, w28
    bn.addvec w1, w1, w28
    li x3, 1422
    bn.broadcast w29, x3
    bn.rshiftvec w27, w6, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w6, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w6, w4, w28
    bn.addvec w4, w4, w28
    bn.rshiftvec w27, w7, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w7, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w7, w5, w28
    bn.addvec w5, w5, w28
    li x3, 287
    bn.broadcast w29, x3
    bn.rshiftvec w27, w10, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w10, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w10, w8, w28
    bn.addvec w8, w8, w28
    bn.rshiftvec w27, w11, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w11, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w11, w9, w28
    bn.addvec w9, w9, w28
    li x3, 202
    bn.broadcast w29, x3
    bn.rshiftvec w27, w14, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w14, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w14, w12, w28
    bn.addvec w12, w12, w28
    bn.rshiftvec w27, w15, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w24
    bn.mulvec w26, w26, w23
    bn.subvec w27, w27, w26
    bn.mulvec w28, w15, w29
    bn.mulvec w26, w28, w24
    bn.mulvec w26, w26, w23
    bn.subvec w28, w28, w26
    bn.or w28, w27, w28 >> 16
    bn.subvec w15, w13, w28
    bn.addvec w13, w13, w28
    li x3, 0
    loopi 8, 83
      bn.movr x6, x3++
      bn.movr x7, x3++
      /* layer 4 */
      bn.lid x8, 0(x5++)
      bn.rshiftvec w27, w30, 16
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w24
      bn.mulvec w26, w26, w23
      bn.subvec w27, w27, w26
      bn.mulvec w28, w30, w29
      bn.mulvec w26, w28, w24
      bn.mulvec w26, w26, w23
      bn.subvec w28, w28, w26
      bn.or w28, w27, w28 >> 16
      bn.subvec w30, w31, w28
      bn.addvec w31, w31, w28
      /* layer 5 */
      bn.xor w31, w31, w30 << 128
      bn.xor w30, w30, w31 >> 128
      bn.xor w31, w31, w30 << 128
      bn.rshiftvec w29, w29, 16
      bn.rshiftvec w27, w30, 16
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w24
      bn.mulvec w26, w26, w23
      bn.subvec w27, w27, w26
      bn.mulvec w28, w30, w29
      bn.mulvec w26, w28, w24
      bn.mulvec w26, w26, w23
      bn.subvec w28, w28, w26
      bn.or w28, w27, w28 >> 16
      bn.subvec w30, w31, w28
      bn.addvec w31, w31, w28
      /* layer 6 */
      bn.xor w26, w30, w31 >> 64
      bn.and w26, w26, w25
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 64
      bn.lid x8, 0(x5++)
      bn.rshiftvec w27, w30, 16
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w24
      bn.mulvec w26, w26, w23
      bn.subvec w27, w27, w26
      bn.mulvec w28, w30, w29
      bn.mulvec w26, w28, w24
      bn.mulvec w26, w26, w23
      bn.subvec w28, w28, w26
      bn.or w28, w27, w28 >> 16
      bn.subvec w30, w31, w28
      bn.addvec w31, w31, w28
      /* layer 7 */
      bn.xor w26, w30, w31 >> 32
      bn.and w26, w26, w22
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 32
      bn.rshiftvec w26, w31, 15
      bn.and w26, w26, w21
      bn.mulvec32 w26, w26, w20
      bn.addvec w31, w31, w26
      bn.subvec w31, w31, w19
      bn.rshiftvec w29, w29, 16
      bn.rshiftvec w27, w30, 16
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w24
      bn.mulvec w26, w26, w23
      bn.subvec w27, w27, w26
      bn.mulvec w28, w30, w29
      bn.mulvec w26, w28, w24
      bn.mulvec w26, w26, w23
      bn.subvec w28, w28, w26
      bn.or w28, w27, w28 >> 16
      bn.subvec w30, w31, w28
      bn.addvec w31, w31, w28
      bn.xor w26, w30, w31 >> 32
      bn.and w26, w26, w22
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 32
      bn.xor w26, w30, w31 >> 64
      bn.and w26, w26, w25
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 64
      bn.xor w31, w31, w30 << 128
      bn.xor w30, w30, w31 >> 128
      bn.xor w31, w31, w30 << 128
      bn.sid x6, 0(x4++)
      bn.sid x7, 0(x4++)
    ecall

/* FIPS 203 Algorithm 10, on the first polynomial. */
.globl pqm_intt
pqm_intt:
    la x2, kem_table
    bn.xor w25, w25, w25
    bn.not w25, w25
    bn.xor w25, w25, w25 << 128
    bn.xor w25, w25, w25 << 64
    addi x5, x2, 512
    li x6, 31
    li x7, 30
    bn.xor w24, w25, w25 << 32
    li x8, 29
    li x3, -3327
    bn.broadcast w23, x3
    li x3, 3329
    bn.broadcast w22, x3
    li x3, 512
    bn.broadcast w21, x3
    li x3, 65537
    bn.broadcast w20, x3
    li x3, 19974
    bn.broadcast w19, x3
    li x3, 654518019
    bn.broadcast w18, x3
    li x3, 0
    loopi 8, 88
      bn.lid x6, 0(x4++)
      bn.lid x7, 0(x4++)
      bn.xor w31, w31, w30 << 128
      bn.xor w30, w30, w31 >> 128
      bn.xor w31, w31, w30 << 128
      bn.xor w26, w30, w31 >> 64
      bn.and w26, w26, w25
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 64
      bn.xor w26, w30, w31 >> 32
      bn.and w26, w26, w24
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 32
      /* layer 7 */
      bn.lid x8, 0(x5++)
      bn.subvec w28, w30, w31
      bn.addvec w31, w31, w30
      bn.rshiftvec w27, w28, 16
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w23
      bn.mulvec w26, w26, w22
      bn.subvec w27, w27, w26
      bn.mulvec w30, w28, w29
      bn.mulvec w26, w30, w23
      bn.mulvec w26, w26, w22
      bn.subvec w30, w30, w26
      bn.or w30, w27, w30 >> 16
      bn.xor w26, w30, w31 >> 32
      bn.and w26, w26, w24
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 32
      /* layer 6 */
      bn.rshiftvec w29, w29, 16
      bn.subvec w28, w30, w31
      bn.addvec w31, w31, w30
      bn.rshiftvec w27, w28, 16
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w23
      bn.mulvec w26, w26, w22
      bn.subvec w27, w27, w26
      bn.mulvec w30, w28, w29
      bn.mulvec w26, w30, w23
      bn.mulvec w26, w26, w22
      bn.subvec w30, w30, w26
      bn.or w30, w27, w30 >> 16
      bn.rshiftvec w27, w31, 16
      bn.mulvec w27, w27, w21
      bn.mulvec w26, w27, w23
      bn.mulvec w26, w26, w22
      bn.subvec w27, w27, w26
      bn.mulvec w31, w31, w21
      bn.mulvec w26, w31, w23
      bn.mulvec w26, w26, w22
      bn.subvec w31, w31, w26
      bn.or w31, w27, w31 >> 16
      bn.xor w26, w30, w31 >> 64
      bn.and w26, w26, w25
      bn.xor w30, w30, w26
      bn.xor w31, w31, w26 << 64
      /* layer 5 */
      bn.lid x8, 0(x5++)
      bn.subvec w28, w30, w31
      bn.addvec w31, w31, w30
      bn.rshiftvec w27, w28, 16
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w23
      bn.mulvec w26, w26, w22
      bn.subvec w27, w27, w26
      bn.mulvec w30, w28, w29
      bn.mulvec w26, w30, w23
      bn.mulvec w26, w26, w22
      bn.subvec w30, w30, w26
      bn.or w30, w27, w30 >> 16
      bn.xor w31, w31, w30 << 128
      bn.xor w30, w30, w31 >> 128
      bn.xor w31, w31, w30 << 128
      /* layer 4 */
      bn.rshiftvec w29, w29, 16
      bn.subvec w28, w30, w31
      bn.addvec w31, w31, w30
      bn.rshiftvec w27, w28, 16
      bn.mulvec w27, w27, w29
      bn.mulvec w26, w27, w23
      bn.mulvec w26, w26, w22
      bn.subvec w27, w27, w26
      bn.mulvec w30, w28, w29
      bn.mulvec w26, w30, w23
      bn.mulvec w26, w26, w22
      bn.subvec w30, w30, w26
      bn.or w30, w27, w30 >> 16
      bn.movr x3++, x6
      bn.movr x3++, x7
    /* layer 3 */
    li x3, 202
    bn.broadcast w29, x3
    bn.subvec w28, w2, w0
    bn.addvec w0, w0, w2
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w2, w28, w29
    bn.mulvec w26, w2, w23
    bn.mulvec w26, w26, w22
    bn.subvec w2, w2, w26
    bn.or w2, w27, w2 >> 16
    bn.subvec w28, w3, w1
    bn.addvec w1, w1, w3
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w3, w28, w29
    bn.mulvec w26, w3, w23
    bn.mulvec w26, w26, w22
    bn.subvec w3, w3, w26
    bn.or w3, w27, w3 >> 16
    li x3, 287
    bn.broadcast w29, x3
    bn.subvec w28, w6, w4
    bn.addvec w4, w4, w6
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w6, w28, w29
    bn.mulvec w26, w6, w23
    bn.mulvec w26, w26, w22
    bn.subvec w6, w6, w26
    bn.or w6, w27, w6 >> 16
    bn.subvec w28, w7, w5
    bn.addvec w5, w5, w7
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w7, w28, w29
    bn.mulvec w26, w7, w23
    bn.mulvec w26, w26, w22
    bn.subvec w7, w7, w26
    bn.or w7, w27, w7 >> 16
    li x3, 1422
    bn.broadcast w29, x3
    bn.subvec w28, w10, w8
    bn.addvec w8, w8, w10
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w10, w28, w29
    bn.mulvec w26, w10, w23
    bn.mulvec w26, w26, w22
    bn.subvec w10, w10, w26
    bn.or w10, w27, w10 >> 16
    bn.subvec w28, w11, w9
    bn.addvec w9, w9, w11
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w11, w28, w29
    bn.mulvec w26, w11, w23
    bn.mulvec w26, w26, w22
    bn.subvec w11, w11, w26
    bn.or w11, w27, w11 >> 16
    li x3, 1493
    bn.broadcast w29, x3
    bn.subvec w28, w14, w12
    bn.addvec w12, w12, w14
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w14, w28, w29
    bn.mulvec w26, w14, w23
    bn.mulvec w26, w26, w22
    bn.subvec w14, w14, w26
    bn.or w14, w27, w14 >> 16
    bn.subvec w28, w15, w13
    bn.addvec w13, w13, w15
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w15, w28, w29
    bn.mulvec w26, w15, w23
    bn.mulvec w26, w26, w22
    bn.subvec w15, w15, w26
    bn.or w15, w27, w15 >> 16
    /* layer 2 */
    li x3, -1517
    bn.broadcast w29, x3
    bn.rshiftvec w26, w0, 15
    bn.and w26, w26, w20
    bn.mulvec32 w26, w26, w19
    bn.addvec w0, w0, w26
    bn.subvec w0, w0, w18
    bn.rshiftvec w26, w4, 15
    bn.and w26, w26, w20
    bn.mulvec32 w26, w26, w19
    bn.addvec w4, w4, w26
    bn.subvec w4, w4, w18
    bn.subvec w28, w4, w0
    bn.addvec w0, w0, w4
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w4, w28, w29
    bn.mulvec w26, w4, w23
    bn.mulvec w26, w26, w22
    bn.subvec w4, w4, w26
    bn.or w4, w27, w4 >> 16
    bn.subvec w28, w5, w1
    bn.addvec w1, w1, w5
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w5, w28, w29
    bn.mulvec w26, w5, w23
    bn.mulvec w26, w26, w22
    bn.subvec w5, w5, w26
    bn.or w5, w27, w5 >> 16
    bn.subvec w28, w6, w2
    bn.addvec w2, w2, w6
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w6, w28, w29
    bn.mulvec w26, w6, w23
    bn.mulvec w26, w26, w22
    bn.subvec w6, w6, w26
    bn.or w6, w27, w6 >> 16
    bn.subvec w28, w7, w3
    bn.addvec w3, w3, w7
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w7, w28, w29
    bn.mulvec w26, w7, w23
    bn.mulvec w26, w26, w22
    bn.subvec w7, w7, w26
    bn.or w7, w27, w7 >> 16
    li x3, -359
    bn.broadcast w29, x3
    bn.rshiftvec w26, w8, 15
    bn.and w26, w26, w20
    bn.mulvec32 w26, w26, w19
    bn.addvec w8, w8, w26
    bn.subvec w8, w8, w18
    bn.rshiftvec w26, w12, 15
    bn.and w26, w26, w20
    bn.mulvec32 w26, w26, w19
    bn.addvec w12, w12, w26
    bn.subvec w12, w12, w18
    bn.subvec w28, w12, w8
    bn.addvec w8, w8, w12
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w12, w28, w29
    bn.mulvec w26, w12, w23
    bn.mulvec w26, w26, w22
    bn.subvec w12, w12, w26
    bn.or w12, w27, w12 >> 16
    bn.subvec w28, w13, w9
    bn.addvec w9, w9, w13
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w13, w28, w29
    bn.mulvec w26, w13, w23
    bn.mulvec w26, w26, w22
    bn.subvec w13, w13, w26
    bn.or w13, w27, w13 >> 16
    bn.subvec w28, w14, w10
    bn.addvec w10, w10, w14
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w14, w28, w29
    bn.mulvec w26, w14, w23
    bn.mulvec w26, w26, w22
    bn.subvec w14, w14, w26
    bn.or w14, w27, w14 >> 16
    bn.subvec w28, w15, w11
    bn.addvec w11, w11, w15
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w15, w28, w29
    bn.mulvec w26, w15, w23
    bn.mulvec w26, w26, w22
    bn.subvec w15, w15, w26
    bn.or w15, w27, w15 >> 16
    /* layer 1 */
    li x3, -758
    bn.broadcast w29, x3
    bn.rshiftvec w26, w0, 15
    bn.and w26, w26, w20
    bn.mulvec32 w26, w26, w19
    bn.addvec w0, w0, w26
    bn.subvec w0, w0, w18
    bn.rshiftvec w26, w8, 15
    bn.and w26, w26, w20
    bn.mulvec32 w26, w26, w19
    bn.addvec w8, w8, w26
    bn.subvec w8, w8, w18
    bn.subvec w28, w8, w0
    bn.addvec w0, w0, w8
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w8, w28, w29
    bn.mulvec w26, w8, w23
    bn.mulvec w26, w26, w22
    bn.subvec w8, w8, w26
    bn.or w8, w27, w8 >> 16
    bn.subvec w28, w9, w1
    bn.addvec w1, w1, w9
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w9, w28, w29
    bn.mulvec w26, w9, w23
    bn.mulvec w26, w26, w22
    bn.subvec w9, w9, w26
    bn.or w9, w27, w9 >> 16
    bn.subvec w28, w10, w2
    bn.addvec w2, w2, w10
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w10, w28, w29
    bn.mulvec w26, w10, w23
    bn.mulvec w26, w26, w22
    bn.subvec w10, w10, w26
    bn.or w10, w27, w10 >> 16
    bn.subvec w28, w11, w3
    bn.addvec w3, w3, w11
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w11, w28, w29
    bn.mulvec w26, w11, w23
    bn.mulvec w26, w26, w22
    bn.subvec w11, w11, w26
    bn.or w11, w27, w11 >> 16
    bn.subvec w28, w12, w4
    bn.addvec w4, w4, w12
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w12, w28, w29
    bn.mulvec w26, w12, w23
    bn.mulvec w26, w26, w22
    bn.subvec w12, w12, w26
    bn.or w12, w27, w12 >> 16
    bn.subvec w28, w13, w5
    bn.addvec w5, w5, w13
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w13, w28, w29
    bn.mulvec w26, w13, w23
    bn.mulvec w26, w26, w22
    bn.subvec w13, w13, w26
    bn.or w13, w27, w13 >> 16
    bn.subvec w28, w14, w6
    bn.addvec w6, w6, w14
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w14, w28, w29
    bn.mulvec w26, w14, w23
    bn.mulvec w26, w26, w22
    bn.subvec w14, w14, w26
    bn.or w14, w27, w14 >> 16
    bn.subvec w28, w15, w7
    bn.addvec w7, w7, w15
    bn.rshiftvec w27, w28, 16
    bn.mulvec w27, w27, w29
    bn.mulvec w26, w27, w23
    bn.mulvec w26, w26, w22
    bn.subvec w27, w27, w26
    bn.mulvec w15, w28, w29
    bn.mulvec w26, w15, w23
    bn.mulvec w26, w26, w22
    bn.subvec w15, w15, w26
    bn.or w15, w27, w15 >> 16
    li x3, 0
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

/* Adds the product of the second and third polynomials to the first. They hold the
 * coefficients from the second argument on, and the third says how many: multiples of 32. */
.globl pqm_multiply_add
pqm_multiply_add:
    la x2, kem_table
    addi x5, x2, 1024
    li x7, 2
    li x8, 1
    li x3, 26636
    bn.broadcast w31, x3
    li x3, 1290167
    bn.broadcast w30, x3
    li x3, 11
    bn.broadcast w29, x3
    li x3, 3329
    bn.broadcast w28, x3
    li x3, -3327
    bn.broadcast w27, x3
    li x3, -65536
    bn.broadcast w26, x3
    lw x6, 1540(x4)
    add x5, x5, x6
    lw x6, 1544(x4)
    srli x6, x6, 5
    loop x6, 80
      bn.lid x7, 0(x5++)
      bn.lid x0, 512(x4)
      bn.lid x8, 1024(x4)
      bn.rshiftvec w3, w0, 16
      bn.rshiftvec w4, w1, 16
      bn.mulvec w6, w0, w4
      bn.mulvec w5, w3, w1
      bn.addvec w7, w6, w5
      bn.rshiftvec w7, w7, 16
      bn.mulvec w7, w7, w31
      bn.mulvec32 w6, w6, w30
      bn.addvec w7, w7, w6
      bn.mulvec32 w5, w5, w30
      bn.addvec w7, w7, w5
      bn.rshiftvec w7, w7, 16
      bn.addvec w7, w7, w29
      bn.mulvec w6, w7, w28
      bn.mulvec w4, w4, w2
      bn.mulvec w7, w4, w27
      bn.mulvec w7, w7, w28
      bn.subvec w4, w4, w7
      bn.rshiftvec w4, w4, 16
      bn.mulvec w5, w0, w1
      bn.mulvec w3, w3, w4
      bn.addvec w7, w5, w3
      bn.rshiftvec w7, w7, 16
      bn.mulvec w7, w7, w31
      bn.mulvec32 w5, w5, w30
      bn.addvec w7, w7, w5
      bn.mulvec32 w3, w3, w30
      bn.addvec w7, w7, w3
      bn.rshiftvec w7, w7, 16
      bn.addvec w7, w7, w29
      bn.mulvec w5, w7, w28
      bn.rshiftvec w5, w5, 16
      bn.and w6, w6, w26
      bn.lid x0, 0(x4)
      bn.addvec w0, w0, w5
      bn.addvec w0, w0, w6
      bn.sid x0, 0(x4++)
      bn.rshiftvec w2, w2, 16
      bn.lid x0, 512(x4)
      bn.lid x8, 1024(x4)
      bn.rshiftvec w3, w0, 16
      bn.rshiftvec w4, w1, 16
      bn.mulvec w6, w0, w4
      bn.mulvec w5, w3, w1
      bn.addvec w7, w6, w5
      bn.rshiftvec w7, w7, 16
      bn.mulvec w7, w7, w31
      bn.mulvec32 w6, w6, w30
      bn.addvec w7, w7, w6
      bn.mulvec32 w5, w5, w30
      bn.addvec w7, w7, w5
      bn.rshiftvec w7, w7, 16
      bn.addvec w7, w7, w29
      bn.mulvec w6, w7, w28
      bn.mulvec w4, w4, w2
      bn.mulvec w7, w4, w27
      bn.mulvec w7, w7, w28
      bn.subvec w4, w4, w7
      bn.rshiftvec w4, w4, 16
      bn.mulvec w5, w0, w1
      bn.mulvec w3, w3, w4
      bn.addvec w7, w5, w3
      bn.rshiftvec w7, w7, 16
      bn.mulvec w7, w7, w31
      bn.mulvec32 w5, w5, w30
      bn.addvec w7, w7, w5
      bn.mulvec32 w3, w3, w30
      bn.addvec w7, w7, w3
      bn.rshiftvec w7, w7, 16
      bn.addvec w7, w7, w29
      bn.mulvec w5, w7, w28
      bn.rshiftvec w5, w5, 16
      bn.and w6, w6, w26
      bn.lid x0, 0(x4)
      bn.addvec w0, w0, w5
      bn.addvec w0, w0, w6
      bn.sid x0, 0(x4++)
    ecall

.data
.balign 32
kem_table:
    .word 0x023dff55, 0x023dff55, 0x023dff55, 0x023dff55, 0xfad3ff55, 0xfad3ff55, 0xfad3ff55, 0xfad3ff55
    .word 0xfbb104c7, 0x01ae04c7, 0x022b028c, 0x034b028c, 0xfb1dfdd8, 0x0367fdd8, 0x060e03f7, 0x006903f7
    .word 0x0108026e, 0x0108026e, 0x0108026e, 0x0108026e, 0x017f026e, 0x017f026e, 0x017f026e, 0x017f026e
    .word 0x01a6faf3, 0x024bfaf3, 0x00b105d3, 0xff1505d3, 0xfeddfee6, 0xfe34fee6, 0x0626f9f8, 0x0675f9f8
    .word 0xfcc30629, 0xfcc30629, 0xfcc30629, 0xfcc30629, 0x05b20629, 0x05b20629, 0x05b20629, 0x05b20629
    .word 0xff0a0204, 0x030a0204, 0x0487fff8, 0xff6dfff8, 0xfcf7fec0, 0x05cbfec0, 0xfda6fd66, 0x045ffd66
    .word 0xf9be00b6, 0xf9be00b6, 0xf9be00b6, 0xf9be00b6, 0xff7e00b6, 0xff7e00b6, 0xff7e00b6, 0xff7e00b6
    .word 0xf9caf9ae, 0x0284f9ae, 0xfc98fb76, 0x015dfb76, 0x01a2007e, 0x0149007e, 0xff6405bd, 0xffb505bd
    .word 0xfd5703c2, 0xfd5703c2, 0xfd5703c2, 0xfd5703c2, 0x03f903c2, 0x03f903c2, 0x03f903c2, 0x03f903c2
    .word 0x0331fcab, 0x0449fcab, 0x025bffa6, 0x0262ffa6, 0x052afef1, 0xfafbfef1, 0xfa47033e, 0x0180033e
    .word 0x02dcfb4e, 0x02dcfb4e, 0x02dcfb4e, 0x02dcfb4e, 0x0260fb4e, 0x0260fb4e, 0x0260fb4e, 0x0260fb4e
    .word 0xfb41006b, 0xff78006b, 0x04c2fa73, 0xfac9fa73, 0xfc96ff09, 0x00dcff09, 0xfb5dfc49, 0xf985fc49
    .word 0xf9fafa3e, 0xf9fafa3e, 0xf9fafa3e, 0xf9fafa3e, 0x019bfa3e, 0x019bfa3e, 0x019bfa3e, 0x019bfa3e
    .word 0xfb5ffe72, 0xfa06fe72, 0xfb0203c1, 0x031a03c1, 0xfa1afa1c, 0xfcaafa1c, 0xfc9afd2b, 0x01defd2b
    .word 0xff3305bc, 0xff3305bc, 0xff3305bc, 0xff3305bc, 0xf9dd05bc, 0xf9dd05bc, 0xf9dd05bc, 0xf9dd05bc
    .word 0xff9401c0, 0xfecc01c0, 0x03e4fbd7, 0x03dffbd7, 0x03be02a5, 0xfa4c02a5, 0x05f2fb05, 0x065cfb05
    .word 0xff74065c, 0xff7405f2, 0xfc43fa4c, 0xfc4303be, 0x042203df, 0x042203e4, 0xf983fecc, 0xf983ff94
    .word 0x05bcf9dd, 0x05bcf9dd, 0x05bcf9dd, 0x05bcf9dd, 0x05bcff33, 0x05bcff33, 0x05bcff33, 0x05bcff33
    .word 0xfb9c01de, 0xfb9cfc9a, 0xfd1cfcaa, 0xfd1cfa1a, 0x066e031a, 0x066efb02, 0x0169fa06, 0x0169fb5f
    .word 0xfa3e019b, 0xfa3e019b, 0xfa3e019b, 0xfa3e019b, 0xfa3ef9fa, 0xfa3ef9fa, 0xfa3ef9fa, 0xfa3ef9fa
    .word 0x058ff985, 0x058ffb5d, 0xff1400dc, 0xff14fc96, 0x0147fac9, 0x014704c2, 0x0223ff78, 0x0223fb41
    .word 0xfb4e0260, 0xfb4e0260, 0xfb4e0260, 0xfb4e0260, 0xfb4e02dc, 0xfb4e02dc, 0xfb4e02dc, 0xfb4e02dc
    .word 0xf9ba0180, 0xf9bafa47, 0x0184fafb, 0x0184052a, 0xfc230262, 0xfc23025b, 0xfb9b0449, 0xfb9b0331
    .word 0x03c203f9, 0x03c203f9, 0x03c203f9, 0x03c203f9, 0x03c2fd57, 0x03c2fd57, 0x03c2fd57, 0x03c2fd57
    .word 0xf9d9ffb5, 0xf9d9ff64, 0x00350149, 0x003501a2, 0x00fb015d, 0x00fbfc98, 0xfb470284, 0xfb47f9ca
    .word 0x00b6ff7e, 0x00b6ff7e, 0x00b6ff7e, 0x00b6ff7e, 0x00b6f9be, 0x00b6f9be, 0x00b6f9be, 0x00b6f9be
    .word 0x029f045f, 0x029ffda6, 0x067e05cb, 0x067efcf7, 0x00d0ff6d, 0x00d00487, 0xff9c030a, 0xff9cff0a
    .word 0x062905b2, 0x062905b2, 0x062905b2, 0x062905b2, 0x0629fcc3, 0x0629fcc3, 0x0629fcc3, 0x0629fcc3
    .word 0x00c40675, 0x00c40626, 0x02a2fe34, 0x02a2fedd, 0x049eff15, 0x049e00b1, 0x0148024b, 0x014801a6
    .word 0x026e017f, 0x026e017f, 0x026e017f, 0x026e017f, 0x026e0108, 0x026e0108, 0x026e0108, 0x026e0108
    .word 0x00f20069, 0x00f2060e, 0x040c0367, 0x040cfb1d, 0xfecd034b, 0xfecd022b, 0x05d401ae, 0x05d4fbb1
    .word 0xff55fad3, 0xff55fad3, 0xff55fad3, 0xff55fad3, 0xff55023d, 0xff55023d, 0xff55023d, 0xff55023d
    .word 0xfb1dfbb1, 0x04e3044f, 0x036701ae, 0xfc99fe52, 0x060e022b, 0xf9f2fdd5, 0x0069034b, 0xff97fcb5
    .word 0xfedd01a6, 0x0123fe5a, 0xfe34024b, 0x01ccfdb5, 0x062600b1, 0xf9daff4f, 0x0675ff15, 0xf98b00eb
    .word 0xfcf7ff0a, 0x030900f6, 0x05cb030a, 0xfa35fcf6, 0xfda60487, 0x025afb79, 0x045fff6d, 0xfba10093
    .word 0x01a2f9ca, 0xfe5e0636, 0x01490284, 0xfeb7fd7c, 0xff64fc98, 0x009c0368, 0xffb5015d, 0x004bfea3
    .word 0x052a0331, 0xfad6fccf, 0xfafb0449, 0x0505fbb7, 0xfa47025b, 0x05b9fda5, 0x01800262, 0xfe80fd9e
    .word 0xfc96fb41, 0x036a04bf, 0x00dcff78, 0xff240088, 0xfb5d04c2, 0x04a3fb3e, 0xf985fac9, 0x067b0537
    .word 0xfa1afb5f, 0x05e604a1, 0xfcaafa06, 0x035605fa, 0xfc9afb02, 0x036604fe, 0x01de031a, 0xfe22fce6
    .word 0x03beff94, 0xfc42006c, 0xfa4cfecc, 0x05b40134, 0x05f203e4, 0xfa0efc1c, 0x065c03df, 0xf9a4fc21
