/* Written by gen/otbn/keccak.py. Edit that, and run `python -m gen`. */
/* clang-format off */
.text
/* Permutes the first 200 bytes of the operands. It reads and writes 224. */
.globl pqm_keccak
pqm_keccak:
    la x2, keccak_table
    li x5, 25
    addi x6, x2, 0
    li x3, 30
    bn.lid x3++, 192(x2)
    li x7, 31
    li x8, 24
    bn.xor w26, w26, w26
    bn.not w26, w26
    bn.and w26, w26, w26 >> 192
    bn.lid x5, 0(x4)
    bn.and w0, w26, w25
    bn.or w0, w0, w0 << 64
    bn.or w0, w0, w0 << 128
    bn.and w1, w26, w25 >> 64
    bn.or w1, w1, w1 << 64
    bn.or w1, w1, w1 << 128
    bn.and w2, w26, w25 >> 128
    bn.or w2, w2, w2 << 64
    bn.or w2, w2, w2 << 128
    bn.and w3, w26, w25 >> 192
    bn.or w3, w3, w3 << 64
    bn.or w3, w3, w3 << 128
    bn.lid x5, 32(x4)
    bn.and w4, w26, w25
    bn.or w4, w4, w4 << 64
    bn.or w4, w4, w4 << 128
    bn.and w5, w26, w25 >> 64
    bn.or w5, w5, w5 << 64
    bn.or w5, w5, w5 << 128
    bn.and w6, w26, w25 >> 128
    bn.or w6, w6, w6 << 64
    bn.or w6, w6, w6 << 128
    bn.and w7, w26, w25 >> 192
    bn.or w7, w7, w7 << 64
    bn.or w7, w7, w7 << 128
    bn.lid x5, 64(x4)
    bn.and w8, w26, w25
    bn.or w8, w8, w8 << 64
    bn.or w8, w8, w8 << 128
    bn.and w9, w26, w25 >> 64
    bn.or w9, w9, w9 << 64
    bn.or w9, w9, w9 << 128
    bn.and w10, w26, w25 >> 128
    bn.or w10, w10, w10 << 64
    bn.or w10, w10, w10 << 128
    bn.and w11, w26, w25 >> 192
    bn.or w11, w11, w11 << 64
    bn.or w11, w11, w11 << 128
    bn.lid x5, 96(x4)
    bn.and w12, w26, w25
    bn.or w12, w12, w12 << 64
    bn.or w12, w12, w12 << 128
    bn.and w13, w26, w25 >> 64
    bn.or w13, w13, w13 << 64
    bn.or w13, w13, w13 << 128
    bn.and w14, w26, w25 >> 128
    bn.or w14, w14, w14 << 64
    bn.or w14, w14, w14 << 128
    bn.and w15, w26, w25 >> 192
    bn.or w15, w15, w15 << 64
    bn.or w15, w15, w15 << 128
    bn.lid x5, 128(x4)
    bn.and w16, w26, w25
    bn.or w16, w16, w16 << 64
    bn.or w16, w16, w16 << 128
    bn.and w17, w26, w25 >> 64
    bn.or w17, w17, w17 << 64
    bn.or w17, w17, w17 << 128
    bn.and w18, w26, w25 >> 128
    bn.or w18, w18, w18 << 64
    bn.or w18, w18, w18 << 128
    bn.and w19, w26, w25 >> 192
    bn.or w19, w19, w19 << 64
    bn.or w19, w19, w19 << 128
    bn.lid x5, 160(x4)
    bn.and w20, w26, w25
    bn.or w20, w20, w20 << 64
    bn.or w20, w20, w20 << 128
    bn.and w21, w26, w25 >> 64
    bn.or w21, w21, w21 << 64
    bn.or w21, w21, w21 << 128
    bn.and w22, w26, w25 >> 128
    bn.or w22, w22, w22 << 64
    bn.or w22, w22, w22 << 128
    bn.and w23, w26, w25 >> 192
    bn.or w23, w23, w23 << 64
    bn.or w23, w23, w23 << 128
    bn.lid x5, 192(x4)
    bn.and w24, w26, w25
    bn.or w24, w24, w24 << 64
    bn.or w24, w24, w24 << 128
    bn.not w20, w20
    bn.not w1, w1
    bn.not w2, w2
    bn.not w12, w12
    bn.not w17, w17
    bn.not w8, w8
    bn.lid x7, 0(x6++)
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
        bn.rshi w26, w27, w27 >> 63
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
        bn.rshi w25, w29, w29 >> 63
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
        bn.rshi w28, w28, w28 >> 63
        bn.xor w28, w28, w25
        bn.xor w4, w4, w28
        bn.xor w9, w9, w28
        bn.xor w14, w14, w28
        bn.xor w19, w19, w28
        bn.xor w24, w24, w28
        bn.rshi w28, w25, w25 >> 63
        bn.xor w28, w28, w29
        bn.xor w2, w2, w28
        bn.xor w7, w7, w28
        bn.xor w12, w12, w28
        bn.xor w17, w17, w28
        bn.xor w22, w22, w28
        bn.rshi w28, w26, w26 >> 63
        bn.xor w28, w28, w27
        bn.xor w3, w3, w28
        bn.xor w8, w8, w28
        bn.xor w13, w13, w28
        bn.xor w18, w18, w28
        bn.xor w23, w23, w28
        /* rho and pi */
        bn.rshi w25, w6, w6 >> 20
        bn.rshi w6, w9, w9 >> 44
        bn.rshi w9, w22, w22 >> 3
        bn.rshi w22, w14, w14 >> 25
        bn.rshi w14, w20, w20 >> 46
        bn.rshi w20, w2, w2 >> 2
        bn.rshi w2, w12, w12 >> 21
        bn.rshi w12, w13, w13 >> 39
        bn.rshi w13, w19, w19 >> 56
        bn.rshi w19, w23, w23 >> 8
        bn.rshi w23, w15, w15 >> 23
        bn.rshi w15, w4, w4 >> 37
        bn.rshi w4, w24, w24 >> 50
        bn.rshi w24, w21, w21 >> 62
        bn.rshi w21, w8, w8 >> 9
        bn.rshi w8, w16, w16 >> 19
        bn.rshi w16, w5, w5 >> 28
        bn.rshi w5, w3, w3 >> 36
        bn.rshi w3, w18, w18 >> 43
        bn.rshi w18, w17, w17 >> 49
        bn.rshi w17, w11, w11 >> 54
        bn.rshi w11, w7, w7 >> 58
        bn.rshi w7, w10, w10 >> 61
        bn.rshi w10, w1, w1 >> 63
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
        bn.rshi w31, w31, w31 >> 9
      bn.lid x7, 0(x6++)
    bn.not w20, w20
    bn.not w1, w1
    bn.not w2, w2
    bn.not w12, w12
    bn.not w17, w17
    bn.not w8, w8
    bn.rshi w25, w1, w0 >> 64
    bn.rshi w25, w2, w25 >> 64
    bn.rshi w25, w3, w25 >> 64
    bn.sid x5, 0(x4)
    bn.rshi w25, w5, w4 >> 64
    bn.rshi w25, w6, w25 >> 64
    bn.rshi w25, w7, w25 >> 64
    bn.sid x5, 32(x4)
    bn.rshi w25, w9, w8 >> 64
    bn.rshi w25, w10, w25 >> 64
    bn.rshi w25, w11, w25 >> 64
    bn.sid x5, 64(x4)
    bn.rshi w25, w13, w12 >> 64
    bn.rshi w25, w14, w25 >> 64
    bn.rshi w25, w15, w25 >> 64
    bn.sid x5, 96(x4)
    bn.rshi w25, w17, w16 >> 64
    bn.rshi w25, w18, w25 >> 64
    bn.rshi w25, w19, w25 >> 64
    bn.sid x5, 128(x4)
    bn.rshi w25, w21, w20 >> 64
    bn.rshi w25, w22, w25 >> 64
    bn.rshi w25, w23, w25 >> 64
    bn.sid x5, 160(x4)
    bn.sid x8, 192(x4)
    ecall

.data
.balign 32
keccak_table:
    .word 0x072b0401, 0x04000402, 0x072b0401, 0x04000402, 0x072b0401, 0x04000402, 0x072b0401, 0x04000402
    .word 0x4e06828b, 0x00020502, 0x4e06828b, 0x00020502, 0x4e06828b, 0x00020502, 0x4e06828b, 0x00020502
    .word 0x5025108a, 0x04020002, 0x5025108a, 0x04020002, 0x5025108a, 0x04020002, 0x5025108a, 0x04020002
    .word 0x9e27978b, 0x00000402, 0x9e27978b, 0x00000402, 0x9e27978b, 0x00000402, 0x9e27978b, 0x00000402
    .word 0x54298102, 0x84000002, 0x54298102, 0x84000002, 0x54298102, 0x84000002, 0x54298102, 0x84000002
    .word 0xc5058181, 0x84020400, 0xc5058181, 0x84020400, 0xc5058181, 0x84020400, 0xc5058181, 0x84020400
    .word 0x8000808b, 0x80000000, 0x8000808b, 0x80000000, 0x8000808b, 0x80000000, 0x8000808b, 0x80000000
