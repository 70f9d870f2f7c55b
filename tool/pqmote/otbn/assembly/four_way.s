/* Written by gen/otbn/four_way.py. Edit that, and run `python -m gen`. */
/* clang-format off */
.text
/* Permutes four states, which lie 224 bytes apart among the operands.
 * Their round constants must follow them. */
.globl pqm_four_keccaks
pqm_four_keccaks:
    la x2, pqm_operands
    bn.xor w31, w31, w31
    bn.not w31, w31
    bn.xor w31, w31, w31 << 128
    bn.xor w31, w31, w31 << 64
    bn.xor w30, w31, w31 << 32
    bn.xor w29, w30, w30 << 16
    bn.xor w28, w29, w29 << 8
    bn.rshi w27, w28, w28 >> 252
    bn.xor w27, w28, w27
    bn.rshi w26, w27, w27 >> 254
    bn.xor w26, w27, w26
    bn.rshi w25, w26, w26 >> 255
    bn.xor w25, w26, w25
    loopi 7, 85
      li x3, 0
      bn.lid x3++, 0(x4)
      bn.lid x3++, 224(x4)
      bn.lid x3++, 448(x4)
      bn.lid x3++, 672(x4)
      bn.rshi w24, w0, w0 >> 1
      bn.xor w24, w1, w24
      bn.and w24, w24, w25
      bn.xor w1, w1, w24
      bn.rshi w24, w24, w24 >> 255
      bn.xor w0, w0, w24
      bn.rshi w24, w2, w2 >> 1
      bn.xor w24, w3, w24
      bn.and w24, w24, w25
      bn.xor w3, w3, w24
      bn.rshi w24, w24, w24 >> 255
      bn.xor w2, w2, w24
      bn.rshi w24, w0, w0 >> 4
      bn.xor w24, w1, w24
      bn.and w24, w24, w27
      bn.xor w1, w1, w24
      bn.rshi w24, w24, w24 >> 252
      bn.xor w0, w0, w24
      bn.rshi w24, w2, w2 >> 4
      bn.xor w24, w3, w24
      bn.and w24, w24, w27
      bn.xor w3, w3, w24
      bn.rshi w24, w24, w24 >> 252
      bn.xor w2, w2, w24
      bn.xor w24, w1, w0 >> 16
      bn.and w24, w24, w29
      bn.xor w1, w1, w24
      bn.xor w0, w0, w24 << 16
      bn.xor w24, w3, w2 >> 16
      bn.and w24, w24, w29
      bn.xor w3, w3, w24
      bn.xor w2, w2, w24 << 16
      bn.xor w24, w1, w0 >> 64
      bn.and w24, w24, w31
      bn.xor w1, w1, w24
      bn.xor w0, w0, w24 << 64
      bn.xor w24, w3, w2 >> 64
      bn.and w24, w24, w31
      bn.xor w3, w3, w24
      bn.xor w2, w2, w24 << 64
      bn.rshi w24, w0, w0 >> 2
      bn.xor w24, w2, w24
      bn.and w24, w24, w26
      bn.xor w2, w2, w24
      bn.rshi w24, w24, w24 >> 254
      bn.xor w0, w0, w24
      bn.rshi w24, w1, w1 >> 2
      bn.xor w24, w3, w24
      bn.and w24, w24, w26
      bn.xor w3, w3, w24
      bn.rshi w24, w24, w24 >> 254
      bn.xor w1, w1, w24
      bn.xor w24, w2, w0 >> 8
      bn.and w24, w24, w28
      bn.xor w2, w2, w24
      bn.xor w0, w0, w24 << 8
      bn.xor w24, w3, w1 >> 8
      bn.and w24, w24, w28
      bn.xor w3, w3, w24
      bn.xor w1, w1, w24 << 8
      bn.xor w24, w2, w0 >> 32
      bn.and w24, w24, w30
      bn.xor w2, w2, w24
      bn.xor w0, w0, w24 << 32
      bn.xor w24, w3, w1 >> 32
      bn.and w24, w24, w30
      bn.xor w3, w3, w24
      bn.xor w1, w1, w24 << 32
      bn.xor w0, w0, w2 << 128
      bn.xor w2, w2, w0 >> 128
      bn.xor w0, w0, w2 << 128
      bn.xor w1, w1, w3 << 128
      bn.xor w3, w3, w1 >> 128
      bn.xor w1, w1, w3 << 128
      li x3, 0
      bn.sid x3++, 0(x4)
      bn.sid x3++, 224(x4)
      bn.sid x3++, 448(x4)
      bn.sid x3++, 672(x4)
      addi x4, x4, 32
    addi x4, x4, -224
    addi x5, x2, 896
    li x3, 30
    bn.lid x3++, 1088(x2)
    li x6, 31
    li x3, 0
    bn.lid x3++, 0(x4)
    bn.lid x3++, 224(x4)
    bn.lid x3++, 448(x4)
    bn.lid x3++, 672(x4)
    bn.lid x3++, 32(x4)
    bn.lid x3++, 256(x4)
    bn.lid x3++, 480(x4)
    bn.lid x3++, 704(x4)
    bn.lid x3++, 64(x4)
    bn.lid x3++, 288(x4)
    bn.lid x3++, 512(x4)
    bn.lid x3++, 736(x4)
    bn.lid x3++, 96(x4)
    bn.lid x3++, 320(x4)
    bn.lid x3++, 544(x4)
    bn.lid x3++, 768(x4)
    bn.lid x3++, 128(x4)
    bn.lid x3++, 352(x4)
    bn.lid x3++, 576(x4)
    bn.lid x3++, 800(x4)
    bn.lid x3++, 160(x4)
    bn.lid x3++, 384(x4)
    bn.lid x3++, 608(x4)
    bn.lid x3++, 832(x4)
    bn.lid x3++, 192(x4)
    bn.not w20, w20
    bn.not w1, w1
    bn.not w2, w2
    bn.not w12, w12
    bn.not w17, w17
    bn.not w8, w8
    bn.lid x6, 0(x5++)
    loopi 6, 139
      loopi 4, 137
        /* theta */
        bn.xor w29, w1, w6
        bn.xor w29, w29, w11
        bn.xor w29, w29, w16
        bn.xor w29, w29, w21
        bn.xor w28, w0, w5
        bn.xor w28, w28, w10
        bn.xor w28, w28, w15
        bn.xor w28, w28, w20
        bn.xor w27, w2, w7
        bn.xor w27, w27, w12
        bn.xor w27, w27, w17
        bn.xor w27, w27, w22
        bn.rshi w26, w27, w27 >> 252
        bn.xor w26, w26, w28
        bn.xor w1, w1, w26
        bn.xor w6, w6, w26
        bn.xor w11, w11, w26
        bn.xor w16, w16, w26
        bn.xor w21, w21, w26
        bn.xor w26, w4, w9
        bn.xor w26, w26, w14
        bn.xor w26, w26, w19
        bn.xor w26, w26, w24
        bn.rshi w25, w29, w29 >> 252
        bn.xor w25, w25, w26
        bn.xor w0, w0, w25
        bn.xor w5, w5, w25
        bn.xor w10, w10, w25
        bn.xor w15, w15, w25
        bn.xor w20, w20, w25
        bn.xor w25, w3, w8
        bn.xor w25, w25, w13
        bn.xor w25, w25, w18
        bn.xor w25, w25, w23
        bn.rshi w28, w28, w28 >> 252
        bn.xor w28, w28, w25
        bn.xor w4, w4, w28
        bn.xor w9, w9, w28
        bn.xor w14, w14, w28
        bn.xor w19, w19, w28
        bn.xor w24, w24, w28
        bn.rshi w28, w25, w25 >> 252
        bn.xor w28, w28, w29
        bn.xor w2, w2, w28
        bn.xor w7, w7, w28
        bn.xor w12, w12, w28
        bn.xor w17, w17, w28
        bn.xor w22, w22, w28
        bn.rshi w28, w26, w26 >> 252
        bn.xor w28, w28, w27
        bn.xor w3, w3, w28
        bn.xor w8, w8, w28
        bn.xor w13, w13, w28
        bn.xor w18, w18, w28
        bn.xor w23, w23, w28
        /* rho and pi */
        bn.rshi w25, w6, w6 >> 80
        bn.rshi w6, w9, w9 >> 176
        bn.rshi w9, w22, w22 >> 12
        bn.rshi w22, w14, w14 >> 100
        bn.rshi w14, w20, w20 >> 184
        bn.rshi w20, w2, w2 >> 8
        bn.rshi w2, w12, w12 >> 84
        bn.rshi w12, w13, w13 >> 156
        bn.rshi w13, w19, w19 >> 224
        bn.rshi w19, w23, w23 >> 32
        bn.rshi w23, w15, w15 >> 92
        bn.rshi w15, w4, w4 >> 148
        bn.rshi w4, w24, w24 >> 200
        bn.rshi w24, w21, w21 >> 248
        bn.rshi w21, w8, w8 >> 36
        bn.rshi w8, w16, w16 >> 76
        bn.rshi w16, w5, w5 >> 112
        bn.rshi w5, w3, w3 >> 144
        bn.rshi w3, w18, w18 >> 172
        bn.rshi w18, w17, w17 >> 196
        bn.rshi w17, w11, w11 >> 216
        bn.rshi w11, w7, w7 >> 232
        bn.rshi w7, w10, w10 >> 244
        bn.rshi w10, w1, w1 >> 252
        /* chi */
        bn.not w26, w2
        bn.or w27, w4, w0
        bn.and w28, w0, w25
        bn.or w29, w25, w2
        bn.xor w0, w0, w29
        bn.or w29, w26, w3
        bn.xor w1, w25, w29
        bn.and w29, w3, w4
        bn.xor w2, w2, w29
        bn.xor w3, w3, w27
        bn.xor w4, w4, w28
        bn.not w26, w9
        bn.or w27, w9, w5
        bn.and w28, w5, w6
        bn.or w29, w6, w7
        bn.xor w5, w5, w29
        bn.and w29, w7, w8
        bn.xor w6, w6, w29
        bn.or w29, w8, w26
        bn.xor w7, w7, w29
        bn.xor w8, w8, w27
        bn.xor w9, w9, w28
        bn.not w26, w13
        bn.or w27, w14, w10
        bn.and w28, w10, w11
        bn.or w29, w11, w12
        bn.xor w10, w10, w29
        bn.and w29, w12, w13
        bn.xor w11, w11, w29
        bn.and w29, w26, w14
        bn.xor w12, w12, w29
        bn.xor w13, w26, w27
        bn.xor w14, w14, w28
        bn.not w26, w18
        bn.and w27, w19, w15
        bn.or w28, w15, w16
        bn.and w29, w16, w17
        bn.xor w15, w15, w29
        bn.or w29, w17, w18
        bn.xor w16, w16, w29
        bn.or w29, w26, w19
        bn.xor w17, w17, w29
        bn.xor w18, w26, w27
        bn.xor w19, w19, w28
        bn.not w26, w21
        bn.or w27, w24, w20
        bn.and w28, w20, w21
        bn.and w29, w26, w22
        bn.xor w20, w20, w29
        bn.or w29, w22, w23
        bn.xor w21, w26, w29
        bn.and w29, w23, w24
        bn.xor w22, w22, w29
        bn.xor w23, w23, w27
        bn.xor w24, w24, w28
        /* iota */
        bn.and w25, w31, w30
        bn.xor w0, w0, w25
        bn.rshi w31, w31, w31 >> 36
      bn.lid x6, 0(x5++)
    bn.not w20, w20
    bn.not w1, w1
    bn.not w2, w2
    bn.not w12, w12
    bn.not w17, w17
    bn.not w8, w8
    li x3, 0
    bn.sid x3++, 0(x4)
    bn.sid x3++, 224(x4)
    bn.sid x3++, 448(x4)
    bn.sid x3++, 672(x4)
    bn.sid x3++, 32(x4)
    bn.sid x3++, 256(x4)
    bn.sid x3++, 480(x4)
    bn.sid x3++, 704(x4)
    bn.sid x3++, 64(x4)
    bn.sid x3++, 288(x4)
    bn.sid x3++, 512(x4)
    bn.sid x3++, 736(x4)
    bn.sid x3++, 96(x4)
    bn.sid x3++, 320(x4)
    bn.sid x3++, 544(x4)
    bn.sid x3++, 768(x4)
    bn.sid x3++, 128(x4)
    bn.sid x3++, 352(x4)
    bn.sid x3++, 576(x4)
    bn.sid x3++, 800(x4)
    bn.sid x3++, 160(x4)
    bn.sid x3++, 384(x4)
    bn.sid x3++, 608(x4)
    bn.sid x3++, 832(x4)
    bn.sid x3++, 192(x4)
    bn.xor w31, w31, w31
    bn.not w31, w31
    bn.xor w31, w31, w31 << 128
    bn.xor w31, w31, w31 << 64
    bn.xor w30, w31, w31 << 32
    bn.xor w29, w30, w30 << 16
    bn.xor w28, w29, w29 << 8
    bn.rshi w27, w28, w28 >> 252
    bn.xor w27, w28, w27
    bn.rshi w26, w27, w27 >> 254
    bn.xor w26, w27, w26
    bn.rshi w25, w26, w26 >> 255
    bn.xor w25, w26, w25
    loopi 7, 85
      li x3, 0
      bn.lid x3++, 0(x4)
      bn.lid x3++, 224(x4)
      bn.lid x3++, 448(x4)
      bn.lid x3++, 672(x4)
      bn.xor w1, w1, w3 << 128
      bn.xor w3, w3, w1 >> 128
      bn.xor w1, w1, w3 << 128
      bn.xor w0, w0, w2 << 128
      bn.xor w2, w2, w0 >> 128
      bn.xor w0, w0, w2 << 128
      bn.xor w24, w3, w1 >> 32
      bn.and w24, w24, w30
      bn.xor w3, w3, w24
      bn.xor w1, w1, w24 << 32
      bn.xor w24, w2, w0 >> 32
      bn.and w24, w24, w30
      bn.xor w2, w2, w24
      bn.xor w0, w0, w24 << 32
      bn.xor w24, w3, w1 >> 8
      bn.and w24, w24, w28
      bn.xor w3, w3, w24
      bn.xor w1, w1, w24 << 8
      bn.xor w24, w2, w0 >> 8
      bn.and w24, w24, w28
      bn.xor w2, w2, w24
      bn.xor w0, w0, w24 << 8
      bn.rshi w24, w1, w1 >> 2
      bn.xor w24, w3, w24
      bn.and w24, w24, w26
      bn.xor w3, w3, w24
      bn.rshi w24, w24, w24 >> 254
      bn.xor w1, w1, w24
      bn.rshi w24, w0, w0 >> 2
      bn.xor w24, w2, w24
      bn.and w24, w24, w26
      bn.xor w2, w2, w24
      bn.rshi w24, w24, w24 >> 254
      bn.xor w0, w0, w24
      bn.xor w24, w3, w2 >> 64
      bn.and w24, w24, w31
      bn.xor w3, w3, w24
      bn.xor w2, w2, w24 << 64
      bn.xor w24, w1, w0 >> 64
      bn.and w24, w24, w31
      bn.xor w1, w1, w24
      bn.xor w0, w0, w24 << 64
      bn.xor w24, w3, w2 >> 16
      bn.and w24, w24, w29
      bn.xor w3, w3, w24
      bn.xor w2, w2, w24 << 16
      bn.xor w24, w1, w0 >> 16
      bn.and w24, w24, w29
      bn.xor w1, w1, w24
      bn.xor w0, w0, w24 << 16
      bn.rshi w24, w2, w2 >> 4
      bn.xor w24, w3, w24
      bn.and w24, w24, w27
      bn.xor w3, w3, w24
      bn.rshi w24, w24, w24 >> 252
      bn.xor w2, w2, w24
      bn.rshi w24, w0, w0 >> 4
      bn.xor w24, w1, w24
      bn.and w24, w24, w27
      bn.xor w1, w1, w24
      bn.rshi w24, w24, w24 >> 252
      bn.xor w0, w0, w24
      bn.rshi w24, w2, w2 >> 1
      bn.xor w24, w3, w24
      bn.and w24, w24, w25
      bn.xor w3, w3, w24
      bn.rshi w24, w24, w24 >> 255
      bn.xor w2, w2, w24
      bn.rshi w24, w0, w0 >> 1
      bn.xor w24, w1, w24
      bn.and w24, w24, w25
      bn.xor w1, w1, w24
      bn.rshi w24, w24, w24 >> 255
      bn.xor w0, w0, w24
      li x3, 0
      bn.sid x3++, 0(x4)
      bn.sid x3++, 224(x4)
      bn.sid x3++, 448(x4)
      bn.sid x3++, 672(x4)
      addi x4, x4, 32
    addi x4, x4, -224
    ecall
