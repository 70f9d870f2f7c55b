/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/rv32/dsa_ntt.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-DSA's NTT and its inverse (FIPS 204 Algorithms 41 and 42), in place, with q = 8380417.
 *
 * The eight layers are numbered from 0 (len = 128) to 7 (len = 1). A pass is a loop that takes
 * coefficients through two or three layers in registers. zeta[k] is 1753^BitRev8(k) mod q. It
 * serves one block of 2 len coefficients, whose halves zeta[2k] and zeta[2k+1] serve in the next
 * layer.
 *
 *   Forward:  (a, b) <- (a + zeta[k] b, a - zeta[k] b)
 *   Inverse:  (a, b) <- (a + b, (b - a) (-1 / zeta[k]))
 *
 * A factor f comes with its ratio, ceil(f 2^32 / q), so a product is Barrett's: quotient =
 * floor(x ratio / 2^32), and then f x - quotient q. That takes one `mulh`, where Montgomery's
 * takes two. The two terms wrap round, but their difference is small, so it is exact. `mulh`
 * rounds down, so a product is from about 0 to about q, and is not centred. That matters only to
 * the one coefficient of each turn that meets no product. Once in each transform it is brought
 * back to that range, with x / 2^23 for its quotient.
 *
 * The factors -1 / zeta[k] of a layer are its zetas backwards, so the inverse reads the forward
 * table from its end. Its last pass has a table of its own, in which each coefficient meets just
 * one factor with s = 2^32 / 256 mod q in it: that is Algorithm 42's last product.
 *
 * In the notes, `new c[n]` is what a step makes of c[n], and later steps call that c[n] again.
 * Each bound is from a walk over these instructions with intervals, from the largest input that
 * the contract allows. */
#include "../../common/config.h"

#ifdef PQM_DSA_NTT_BY_RV32
#include "asm.inc"

#ifdef PQM_SMALL

/* Each factor's ratio. The high word of its product with q is the factor. For each pass, a row
 * for each value that its k takes.
 *   Pass 1: zeta[1], zeta[2], zeta[3]
 *   Pass 2: zeta[k], zeta[2k], zeta[2k+1]
 *   Pass 3: zeta[k], zeta[2k], zeta[2k+1]
 *   Pass 4: zeta[k], zeta[2k], zeta[2k+1] */
table twiddles
    .word 0x92e0bb0a, 0x73078efe, 0x72e78afd, 0x9e33e1bd, 0xed9ec1d6, 0x6c36b6d6
    .word 0xa7e8dee8, 0x51efdb53, 0x41100b81, 0x9fe85ed8, 0x7301c58c, 0xe14ae4f7
    .word 0x9e3461dd, 0x110765b8, 0xdab23ada, 0x990b69a9, 0x6e09d59a, 0x613a89e1
    .word 0x83e25f91, 0x53b76b34, 0x9271813c, 0x515bfa5c, 0xa0f8fafd, 0x40314fd4
    .word 0xccd84879, 0x712c382c, 0x236e6152, 0x94566270, 0x0c0a4a7b, 0x1c5ef184
    .word 0xf2bd1560, 0x2176b56b, 0x94e3a1bf, 0x14ab0699, 0x3f49fc01, 0x853af5b3
    .word 0xd730cc85, 0x6308a965, 0x41dc9aa3, 0x9d65922a, 0x68524dc3, 0x35be552a
    .word 0x345e0519, 0xe706c1e3, 0x92cf30a7, 0x4af67b09, 0x72c29bc2, 0xc4ddc9e9
    .word 0x2c9f0368, 0xcb8ceba4, 0x87560c75, 0xec5e8fcc, 0xa77e9c59, 0x6184a467
    .word 0x927c0bde, 0x1102b08b, 0x763a67ae, 0x5602ae00, 0x591dfacd, 0x38a103d0
    .word 0x45c31a3c, 0x6635e2ad, 0x38c510d3, 0x5ddf591b, 0x000db56e, 0xc4e0c0a7
    .word 0x2707337f, 0xaec2272d, 0xd386be09, 0xaf7e3e31, 0x5144c08e, 0xc99e6206
    .word 0x75ab47e7, 0xfe317461, 0x54b21bde, 0x7fca89a3, 0x241d4d0c, 0x02a9fa7a
    .word 0x9d8d3613, 0x1374db10, 0x86dec4a4, 0xa0a5ea3a, 0x8721b760, 0xb9d9dd04
    .word 0xf7a0d045, 0x9ba784aa, 0x8e74fa22, 0x4ca4908b, 0xff2681a3, 0x192061e7
    .word 0x3df4288f, 0x1ed55f1b, 0xb50840a7, 0x3b300f8e, 0xc388107e, 0x30c75d76
    .word 0x8b70830a, 0x872028fc, 0x8d287904, 0x55e0ad80, 0xcc85dfdf, 0x97d0e50a
    .word 0xa4da6d52, 0x51d07f7d, 0x8cde507b, 0xde1b6f20, 0x9386a683, 0x136d432a
    .word 0x7f04d037, 0xf8597a6e, 0xb4fe9e3e, 0x2eadaf0f, 0x8157a6e8, 0xc9da1ef5
    .word 0x0ebe617b, 0x42fd12bf, 0xcb3defe6, 0x231839c9, 0x48eead1a, 0x91ab9fc5
    .word 0xa582b162, 0xf7cca33a, 0x9ed866dd, 0xeeb8e85d, 0x7278011c, 0x4623ce68
    .word 0x052efbb5, 0x25e045c6, 0x8abe9290, 0x4b38a593, 0x619e9ee5, 0x50bc767d
    .word 0x9a24abf7, 0x264fefb0, 0xff9ee5bb, 0x80b9fd7e, 0x5b967ae8, 0x04552b43
    .word 0x95705eed, 0xfd45a770, 0x4cc42470, 0x3cb8f9c5, 0xd69c8f77, 0x12bb9ac2
    .word 0x9e551609, 0xd7f994b6, 0xbc3b495a, 0x350a3423, 0xf1fc9742, 0xc549bee6
    .word 0x0730ea2d, 0x7b6ae1c2, 0x95eff2d1, 0x9cb75a9e, 0x3e4a621c, 0xc693193a
    .word 0x6389939e, 0xe6fd2d7e, 0xbd703292, 0xb135e417, 0xce6926ad, 0x404f9f68
    .word 0x369df511, 0xb777da88, 0xc1df5a53, 0xb6f55bea, 0x11e87bfc, 0xdbf7441a
    .word 0xbb1fba79, 0x1020e219, 0xac322732, 0x6a5f5301, 0xd2e1c6cc, 0x3ce9b5f4
    .word 0x80390942, 0x4c1a8008, 0xd5714ea9, 0xd849b2bd, 0x0f840ee5, 0xdbb693ee
    .word 0xb7d858a7, 0xe9dbef29, 0xc7f5c1e1, 0xd7bf9436, 0xa353b9a8, 0xf5a98276
    .word 0x4b306182, 0x50e3ac4a, 0x5bf0a371, 0x5cbdc6b9, 0xb02f2269, 0x7eb99769
    .word 0x12f99640, 0x16e5cb46, 0x851d8c59, 0x772e0a95, 0x7998d342, 0x4e7a03e5
    .word 0xda875821, 0xcea655f9, 0x34a3e290, 0x59604760, 0x32df035c, 0x3df38867
    .word 0x671317f8, 0x238b7e99, 0x9913d3c3, 0x296f9b95, 0x7a06dec4, 0xffa31ac8
    .word 0xab3537f8, 0xd6225eec, 0x5c43e241, 0x51f7893f, 0x66bf5b0a, 0x0690640c
    .word 0xab1d800a, 0x10a8ea1a, 0xe8770bf3, 0x9612636d, 0x5edde2bb, 0xde4bb331
    .word 0x46a6b520, 0x0f85c352, 0xef15d999, 0xec0b4cfc, 0x1a467168, 0x68ca79cd
    .word 0xf1f9486f, 0x0448ba26, 0xd1bf2025, 0x0aa7c1dc, 0xbd40589c, 0x5f6c3e51
    .word 0xf5fc2f20, 0x480acc23, 0xbd01c2f7, 0x1ee3e6bc, 0xa3ead36e, 0xcb8e47fb
    .word 0xb815b7fe, 0x596223d7, 0xf400fa57, 0x8b59d15e, 0xf6be75b0, 0x6bdeb0d5
    .word 0xc547b864, 0x8696fcb2, 0x8cb8e921, 0xbbac7fa9, 0x3a0aaa37, 0xe81da199
    .word 0x354a4828, 0x2036294a, 0xe9a81633

/* The contract, from the table:
 * void pqm_dsa_forward_ntt(int32_t c[256])
 * FIPS 204 Algorithm 41, in place.
 * In:      |c[i]| <= 524288 (NTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 43000000 (NTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/dsa_ntt.c */
/* 4 passes. a0 moves along c, up to a2, and a1 along the twiddles. Where a block takes several
 * turns, a0 stops at a3, and as many of the block's twiddles as fit stay in registers.
 * Arguments:  a0 = c.
 * Destroys a0-a7, t0-t6. Saves s0. 16 bytes of stack. */
function pqm_dsa_forward_ntt
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw s0, 12(sp)
    cfi_saved s0
    lla a1, twiddles
    addi a2, a0, 1024                   /* the end of c */
    li a4, 8380417                      /* q */
    /* Layers 0 and 1 (len = 128 and 64). a0 points to c[n].
     * After them -17287217 <= c <= 17286460. */
    addi a0, a2, -1024                  /* the start of c */
    lw a5, 0(a1)                        /* the ratio of zeta[1] */
    lw a7, 4(a1)                        /* the ratio of zeta[2] */
    mulh a6, a5, a4                     /* zeta[1] */
    lw t1, 8(a1)                        /* the ratio of zeta[3] */
    mulh t0, a7, a4                     /* zeta[2] */
    mulh t2, t1, a4                     /* zeta[3] */
    addi a3, a0, 256                    /* 64 turns */
    .balign 4
2:
    lw t3, 0(a0)                        /* c[n] */
    lw t4, 256(a0)                      /* c[n+64] */
    lw t5, 512(a0)                      /* c[n+128] */
    lw t6, 768(a0)                      /* c[n+192] */
    mulh s0, t5, a5                     /* quotient of zeta[1] * c[n+128] */
    mul t5, t5, a6                      /* the product's low word */
    mul s0, s0, a4                      /* quotient * q */
    sub t5, t5, s0                      /* t = zeta[1] * c[n+128] */
    sub s0, t3, t5                      /* new c[n+128] = c[n] - t */
    add t3, t3, t5                      /* new c[n] = c[n] + t */
    mulh t5, t6, a5                     /* quotient of zeta[1] * c[n+192] */
    mul t6, t6, a6                      /* the product's low word */
    mul t5, t5, a4                      /* quotient * q */
    sub t6, t6, t5                      /* t = zeta[1] * c[n+192] */
    sub t5, t4, t6                      /* new c[n+192] = c[n+64] - t */
    add t4, t4, t6                      /* new c[n+64] = c[n+64] + t */
    mulh t6, t4, a7                     /* quotient of zeta[2] * c[n+64] */
    mul t4, t4, t0                      /* the product's low word */
    mul t6, t6, a4                      /* quotient * q */
    sub t4, t4, t6                      /* t = zeta[2] * c[n+64] */
    sub t6, t3, t4                      /* new c[n+64] = c[n] - t */
    add t3, t3, t4                      /* new c[n] = c[n] + t */
    mulh t4, t5, t1                     /* quotient of zeta[3] * c[n+192] */
    mul t5, t5, t2                      /* the product's low word */
    mul t4, t4, a4                      /* quotient * q */
    sub t5, t5, t4                      /* t = zeta[3] * c[n+192] */
    sub t4, s0, t5                      /* new c[n+192] = c[n+128] - t */
    add s0, s0, t5                      /* new c[n+128] = c[n+128] + t */
    sw t3, 0(a0)                        /* c[n] */
    sw t6, 256(a0)                      /* c[n+64] */
    sw s0, 512(a0)                      /* c[n+128] */
    sw t4, 768(a0)                      /* c[n+192] */
    addi a0, a0, 4                      /* n += 1 */
    bne a0, a3, 2b
    addi a1, a1, 12
    /* Layers 2 and 3 (len = 32 and 16). a0 points to c[n], and k = 4 + floor(n / 64).
     * After them -34114013 <= c <= 34049160. */
    addi a0, a2, -1024                  /* the start of c */
    .balign 4
1:
    lw a5, 0(a1)                        /* the ratio of zeta[k] */
    lw a7, 4(a1)                        /* the ratio of zeta[2k] */
    mulh a6, a5, a4                     /* zeta[k] */
    lw t1, 8(a1)                        /* the ratio of zeta[2k+1] */
    mulh t0, a7, a4                     /* zeta[2k] */
    mulh t2, t1, a4                     /* zeta[2k+1] */
    addi a3, a0, 64                     /* 16 turns */
    .balign 4
2:
    lw t3, 0(a0)                        /* c[n] */
    lw t4, 64(a0)                       /* c[n+16] */
    lw t5, 128(a0)                      /* c[n+32] */
    lw t6, 192(a0)                      /* c[n+48] */
    mulh s0, t5, a5                     /* quotient of zeta[k] * c[n+32] */
    mul t5, t5, a6                      /* the product's low word */
    mul s0, s0, a4                      /* quotient * q */
    sub t5, t5, s0                      /* t = zeta[k] * c[n+32] */
    sub s0, t3, t5                      /* new c[n+32] = c[n] - t */
    add t3, t3, t5                      /* new c[n] = c[n] + t */
    mulh t5, t6, a5                     /* quotient of zeta[k] * c[n+48] */
    mul t6, t6, a6                      /* the product's low word */
    mul t5, t5, a4                      /* quotient * q */
    sub t6, t6, t5                      /* t = zeta[k] * c[n+48] */
    sub t5, t4, t6                      /* new c[n+48] = c[n+16] - t */
    add t4, t4, t6                      /* new c[n+16] = c[n+16] + t */
    mulh t6, t4, a7                     /* quotient of zeta[2k] * c[n+16] */
    mul t4, t4, t0                      /* the product's low word */
    mul t6, t6, a4                      /* quotient * q */
    sub t4, t4, t6                      /* t = zeta[2k] * c[n+16] */
    sub t6, t3, t4                      /* new c[n+16] = c[n] - t */
    add t3, t3, t4                      /* new c[n] = c[n] + t */
    mulh t4, t5, t1                     /* quotient of zeta[2k+1] * c[n+48] */
    mul t5, t5, t2                      /* the product's low word */
    mul t4, t4, a4                      /* quotient * q */
    sub t5, t5, t4                      /* t = zeta[2k+1] * c[n+48] */
    sub t4, s0, t5                      /* new c[n+48] = c[n+32] - t */
    add s0, s0, t5                      /* new c[n+32] = c[n+32] + t */
    sw t3, 0(a0)                        /* c[n] */
    sw t6, 64(a0)                       /* c[n+16] */
    sw s0, 128(a0)                      /* c[n+32] */
    sw t4, 192(a0)                      /* c[n+48] */
    addi a0, a0, 4                      /* n += 1 */
    bne a0, a3, 2b
    addi a1, a1, 12
    addi a0, a0, 192                    /* the next block */
    bne a0, a2, 1b
    /* Layers 4 and 5 (len = 8 and 4). a0 points to c[n], and k = 16 + floor(n / 16).
     * After them -50966910 <= c <= 50811642. */
    addi a0, a2, -1024                  /* the start of c */
    .balign 4
1:
    lw a5, 0(a1)                        /* the ratio of zeta[k] */
    lw a7, 4(a1)                        /* the ratio of zeta[2k] */
    mulh a6, a5, a4                     /* zeta[k] */
    lw t1, 8(a1)                        /* the ratio of zeta[2k+1] */
    mulh t0, a7, a4                     /* zeta[2k] */
    mulh t2, t1, a4                     /* zeta[2k+1] */
    addi a3, a0, 16                     /* 4 turns */
    .balign 4
2:
    lw t3, 0(a0)                        /* c[n] */
    lw t4, 16(a0)                       /* c[n+4] */
    lw t5, 32(a0)                       /* c[n+8] */
    lw t6, 48(a0)                       /* c[n+12] */
    mulh s0, t5, a5                     /* quotient of zeta[k] * c[n+8] */
    mul t5, t5, a6                      /* the product's low word */
    mul s0, s0, a4                      /* quotient * q */
    sub t5, t5, s0                      /* t = zeta[k] * c[n+8] */
    sub s0, t3, t5                      /* new c[n+8] = c[n] - t */
    add t3, t3, t5                      /* new c[n] = c[n] + t */
    mulh t5, t6, a5                     /* quotient of zeta[k] * c[n+12] */
    mul t6, t6, a6                      /* the product's low word */
    mul t5, t5, a4                      /* quotient * q */
    sub t6, t6, t5                      /* t = zeta[k] * c[n+12] */
    sub t5, t4, t6                      /* new c[n+12] = c[n+4] - t */
    add t4, t4, t6                      /* new c[n+4] = c[n+4] + t */
    mulh t6, t4, a7                     /* quotient of zeta[2k] * c[n+4] */
    mul t4, t4, t0                      /* the product's low word */
    mul t6, t6, a4                      /* quotient * q */
    sub t4, t4, t6                      /* t = zeta[2k] * c[n+4] */
    sub t6, t3, t4                      /* new c[n+4] = c[n] - t */
    add t3, t3, t4                      /* new c[n] = c[n] + t */
    mulh t4, t5, t1                     /* quotient of zeta[2k+1] * c[n+12] */
    mul t5, t5, t2                      /* the product's low word */
    mul t4, t4, a4                      /* quotient * q */
    sub t5, t5, t4                      /* t = zeta[2k+1] * c[n+12] */
    sub t4, s0, t5                      /* new c[n+12] = c[n+8] - t */
    add s0, s0, t5                      /* new c[n+8] = c[n+8] + t */
    sw t3, 0(a0)                        /* c[n] */
    sw t6, 16(a0)                       /* c[n+4] */
    sw s0, 32(a0)                       /* c[n+8] */
    sw t4, 48(a0)                       /* c[n+12] */
    addi a0, a0, 4                      /* n += 1 */
    bne a0, a3, 2b
    addi a1, a1, 12
    addi a0, a0, 48                     /* the next block */
    bne a0, a2, 1b
    /* Layers 6 and 7 (len = 2 and 1). a0 points to c[n], and k = 64 + floor(n / 4).
     * After them -16953045 <= c <= 25278805. */
    addi a0, a2, -1024                  /* the start of c */
    .balign 4
1:
    lw a5, 0(a0)                        /* c[n] */
    lw a6, 4(a0)                        /* c[n+1] */
    lw a7, 8(a0)                        /* c[n+2] */
    lw t0, 12(a0)                       /* c[n+3] */
    srai t1, a5, 23                     /* quotient of c[n] */
    mul t1, t1, a4                      /* quotient * q */
    lw t2, 0(a1)                        /* the ratio of zeta[k] */
    sub a5, a5, t1                      /* new c[n] = c[n], reduced */
    mulh t1, t2, a4                     /* zeta[k] */
    mulh t3, a7, t2                     /* quotient of zeta[k] * c[n+2] */
    mul a7, a7, t1                      /* the product's low word */
    mul t3, t3, a4                      /* quotient * q */
    sub a7, a7, t3                      /* t = zeta[k] * c[n+2] */
    sub t3, a5, a7                      /* new c[n+2] = c[n] - t */
    add a5, a5, a7                      /* new c[n] = c[n] + t */
    mulh a7, t0, t2                     /* quotient of zeta[k] * c[n+3] */
    mul t0, t0, t1                      /* the product's low word */
    mul a7, a7, a4                      /* quotient * q */
    sub t0, t0, a7                      /* t = zeta[k] * c[n+3] */
    sub a7, a6, t0                      /* new c[n+3] = c[n+1] - t */
    lw t1, 4(a1)                        /* the ratio of zeta[2k] */
    add a6, a6, t0                      /* new c[n+1] = c[n+1] + t */
    mulh t0, t1, a4                     /* zeta[2k] */
    mulh t1, a6, t1                     /* quotient of zeta[2k] * c[n+1] */
    mul a6, a6, t0                      /* the product's low word */
    mul t1, t1, a4                      /* quotient * q */
    sub a6, a6, t1                      /* t = zeta[2k] * c[n+1] */
    sub t0, a5, a6                      /* new c[n+1] = c[n] - t */
    lw t1, 8(a1)                        /* the ratio of zeta[2k+1] */
    add a5, a5, a6                      /* new c[n] = c[n] + t */
    mulh a6, t1, a4                     /* zeta[2k+1] */
    mulh t1, a7, t1                     /* quotient of zeta[2k+1] * c[n+3] */
    mul a7, a7, a6                      /* the product's low word */
    mul t1, t1, a4                      /* quotient * q */
    sub a7, a7, t1                      /* t = zeta[2k+1] * c[n+3] */
    sub a6, t3, a7                      /* new c[n+3] = c[n+2] - t */
    add t3, t3, a7                      /* new c[n+2] = c[n+2] + t */
    sw a5, 0(a0)                        /* c[n] */
    sw t0, 4(a0)                        /* c[n+1] */
    sw t3, 8(a0)                        /* c[n+2] */
    sw a6, 12(a0)                       /* c[n+3] */
    addi a1, a1, 12
    addi a0, a0, 16                     /* the next block */
    bne a0, a2, 1b
    lw s0, 12(sp)
    cfi_restored s0
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
end pqm_dsa_forward_ntt

/* The contract, from the table:
 * void pqm_dsa_quarter_ntt(int32_t c[64], size_t quarter)
 * The last six layers of FIPS 204 Algorithm 41, in place, on one of the four quarters that the
 * first two leave.
 * In:      |c[i]| <= 16800000 (QUARTER_IN)
 *          0 <= quarter <= 3
 * Out:     c is right modulo q
 *          |c[i]| <= 43000000 (NTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/dsa_ntt.c */
/* The forward transform's later passes, each over a quarter of its blocks. n counts from the
 * whole polynomial's start, so it begins at 64 quarter. a5 keeps the quarter. a0 moves along c,
 * up to a2, and a1 along the twiddles. Where a block takes several turns, a0 stops at a3, and as
 * many of the block's twiddles as fit stay in registers.
 * Arguments:  a0 = c, a1 = quarter.
 * Destroys a0-a7, t0-t6. Saves s0-s1. 16 bytes of stack. */
function pqm_dsa_quarter_ntt
    addi sp, sp, -16
    .cfi_def_cfa_offset 16
    sw s1, 12(sp)
    sw s0, 8(sp)
    cfi_saved s1, s0
    mv a5, a1
    addi a2, a0, 256                    /* the end of c */
    li a4, 8380417                      /* q */
    /* Layers 2 and 3 (len = 32 and 16). a0 points to c[n], and k = 4 + floor(n / 64).
     * After them -33628066 <= c <= 33618372. */
    lla a1, twiddles + 12               /* this pass's twiddles */
    li t0, 12                           /* the bytes of a quarter of them */
    mul t0, t0, a5
    add a1, a1, t0
    addi a0, a2, -256                   /* the start of c */
    lw a6, 0(a1)                        /* the ratio of zeta[k] */
    lw t0, 4(a1)                        /* the ratio of zeta[2k] */
    mulh a7, a6, a4                     /* zeta[k] */
    lw t2, 8(a1)                        /* the ratio of zeta[2k+1] */
    mulh t1, t0, a4                     /* zeta[2k] */
    mulh t3, t2, a4                     /* zeta[2k+1] */
    addi a3, a0, 64                     /* 16 turns */
    .balign 4
2:
    lw t4, 0(a0)                        /* c[n] */
    lw t5, 64(a0)                       /* c[n+16] */
    lw t6, 128(a0)                      /* c[n+32] */
    lw s0, 192(a0)                      /* c[n+48] */
    mulh s1, t6, a6                     /* quotient of zeta[k] * c[n+32] */
    mul t6, t6, a7                      /* the product's low word */
    mul s1, s1, a4                      /* quotient * q */
    sub t6, t6, s1                      /* t = zeta[k] * c[n+32] */
    sub s1, t4, t6                      /* new c[n+32] = c[n] - t */
    add t4, t4, t6                      /* new c[n] = c[n] + t */
    mulh t6, s0, a6                     /* quotient of zeta[k] * c[n+48] */
    mul s0, s0, a7                      /* the product's low word */
    mul t6, t6, a4                      /* quotient * q */
    sub s0, s0, t6                      /* t = zeta[k] * c[n+48] */
    sub t6, t5, s0                      /* new c[n+48] = c[n+16] - t */
    add t5, t5, s0                      /* new c[n+16] = c[n+16] + t */
    mulh s0, t5, t0                     /* quotient of zeta[2k] * c[n+16] */
    mul t5, t5, t1                      /* the product's low word */
    mul s0, s0, a4                      /* quotient * q */
    sub t5, t5, s0                      /* t = zeta[2k] * c[n+16] */
    sub s0, t4, t5                      /* new c[n+16] = c[n] - t */
    add t4, t4, t5                      /* new c[n] = c[n] + t */
    mulh t5, t6, t2                     /* quotient of zeta[2k+1] * c[n+48] */
    mul t6, t6, t3                      /* the product's low word */
    mul t5, t5, a4                      /* quotient * q */
    sub t6, t6, t5                      /* t = zeta[2k+1] * c[n+48] */
    sub t5, s1, t6                      /* new c[n+48] = c[n+32] - t */
    add s1, s1, t6                      /* new c[n+32] = c[n+32] + t */
    sw t4, 0(a0)                        /* c[n] */
    sw s0, 64(a0)                       /* c[n+16] */
    sw s1, 128(a0)                      /* c[n+32] */
    sw t5, 192(a0)                      /* c[n+48] */
    addi a0, a0, 4                      /* n += 1 */
    bne a0, a3, 2b
    addi a1, a1, 12
    /* Layers 4 and 5 (len = 8 and 4). a0 points to c[n], and k = 16 + floor(n / 16).
     * After them -50476906 <= c <= 50429078. */
    lla a1, twiddles + 60               /* this pass's twiddles */
    li t0, 48                           /* the bytes of a quarter of them */
    mul t0, t0, a5
    add a1, a1, t0
    addi a0, a2, -256                   /* the start of c */
    .balign 4
1:
    lw a6, 0(a1)                        /* the ratio of zeta[k] */
    lw t0, 4(a1)                        /* the ratio of zeta[2k] */
    mulh a7, a6, a4                     /* zeta[k] */
    lw t2, 8(a1)                        /* the ratio of zeta[2k+1] */
    mulh t1, t0, a4                     /* zeta[2k] */
    mulh t3, t2, a4                     /* zeta[2k+1] */
    addi a3, a0, 16                     /* 4 turns */
    .balign 4
2:
    lw t4, 0(a0)                        /* c[n] */
    lw t5, 16(a0)                       /* c[n+4] */
    lw t6, 32(a0)                       /* c[n+8] */
    lw s0, 48(a0)                       /* c[n+12] */
    mulh s1, t6, a6                     /* quotient of zeta[k] * c[n+8] */
    mul t6, t6, a7                      /* the product's low word */
    mul s1, s1, a4                      /* quotient * q */
    sub t6, t6, s1                      /* t = zeta[k] * c[n+8] */
    sub s1, t4, t6                      /* new c[n+8] = c[n] - t */
    add t4, t4, t6                      /* new c[n] = c[n] + t */
    mulh t6, s0, a6                     /* quotient of zeta[k] * c[n+12] */
    mul s0, s0, a7                      /* the product's low word */
    mul t6, t6, a4                      /* quotient * q */
    sub s0, s0, t6                      /* t = zeta[k] * c[n+12] */
    sub t6, t5, s0                      /* new c[n+12] = c[n+4] - t */
    add t5, t5, s0                      /* new c[n+4] = c[n+4] + t */
    mulh s0, t5, t0                     /* quotient of zeta[2k] * c[n+4] */
    mul t5, t5, t1                      /* the product's low word */
    mul s0, s0, a4                      /* quotient * q */
    sub t5, t5, s0                      /* t = zeta[2k] * c[n+4] */
    sub s0, t4, t5                      /* new c[n+4] = c[n] - t */
    add t4, t4, t5                      /* new c[n] = c[n] + t */
    mulh t5, t6, t2                     /* quotient of zeta[2k+1] * c[n+12] */
    mul t6, t6, t3                      /* the product's low word */
    mul t5, t5, a4                      /* quotient * q */
    sub t6, t6, t5                      /* t = zeta[2k+1] * c[n+12] */
    sub t5, s1, t6                      /* new c[n+12] = c[n+8] - t */
    add s1, s1, t6                      /* new c[n+8] = c[n+8] + t */
    sw t4, 0(a0)                        /* c[n] */
    sw s0, 16(a0)                       /* c[n+4] */
    sw s1, 32(a0)                       /* c[n+8] */
    sw t5, 48(a0)                       /* c[n+12] */
    addi a0, a0, 4                      /* n += 1 */
    bne a0, a3, 2b
    addi a1, a1, 12
    addi a0, a0, 48                     /* the next block */
    bne a0, a2, 1b
    /* Layers 6 and 7 (len = 2 and 1). a0 points to c[n], and k = 64 + floor(n / 4).
     * After them -16956454 <= c <= 25314555. */
    lla a1, twiddles + 252              /* this pass's twiddles */
    li t0, 192                          /* the bytes of a quarter of them */
    mul t0, t0, a5
    add a1, a1, t0
    addi a0, a2, -256                   /* the start of c */
    .balign 4
1:
    lw a6, 0(a0)                        /* c[n] */
    lw a7, 4(a0)                        /* c[n+1] */
    lw t0, 8(a0)                        /* c[n+2] */
    lw t1, 12(a0)                       /* c[n+3] */
    srai t2, a6, 23                     /* quotient of c[n] */
    mul t2, t2, a4                      /* quotient * q */
    lw t3, 0(a1)                        /* the ratio of zeta[k] */
    sub a6, a6, t2                      /* new c[n] = c[n], reduced */
    mulh t2, t3, a4                     /* zeta[k] */
    mulh t4, t0, t3                     /* quotient of zeta[k] * c[n+2] */
    mul t0, t0, t2                      /* the product's low word */
    mul t4, t4, a4                      /* quotient * q */
    sub t0, t0, t4                      /* t = zeta[k] * c[n+2] */
    sub t4, a6, t0                      /* new c[n+2] = c[n] - t */
    add a6, a6, t0                      /* new c[n] = c[n] + t */
    mulh t0, t1, t3                     /* quotient of zeta[k] * c[n+3] */
    mul t1, t1, t2                      /* the product's low word */
    mul t0, t0, a4                      /* quotient * q */
    sub t1, t1, t0                      /* t = zeta[k] * c[n+3] */
    sub t0, a7, t1                      /* new c[n+3] = c[n+1] - t */
    lw t2, 4(a1)                        /* the ratio of zeta[2k] */
    add a7, a7, t1                      /* new c[n+1] = c[n+1] + t */
    mulh t1, t2, a4                     /* zeta[2k] */
    mulh t2, a7, t2                     /* quotient of zeta[2k] * c[n+1] */
    mul a7, a7, t1                      /* the product's low word */
    mul t2, t2, a4                      /* quotient * q */
    sub a7, a7, t2                      /* t = zeta[2k] * c[n+1] */
    sub t1, a6, a7                      /* new c[n+1] = c[n] - t */
    lw t2, 8(a1)                        /* the ratio of zeta[2k+1] */
    add a6, a6, a7                      /* new c[n] = c[n] + t */
    mulh a7, t2, a4                     /* zeta[2k+1] */
    mulh t2, t0, t2                     /* quotient of zeta[2k+1] * c[n+3] */
    mul t0, t0, a7                      /* the product's low word */
    mul t2, t2, a4                      /* quotient * q */
    sub t0, t0, t2                      /* t = zeta[2k+1] * c[n+3] */
    sub a7, t4, t0                      /* new c[n+3] = c[n+2] - t */
    add t4, t4, t0                      /* new c[n+2] = c[n+2] + t */
    sw a6, 0(a0)                        /* c[n] */
    sw t1, 4(a0)                        /* c[n+1] */
    sw t4, 8(a0)                        /* c[n+2] */
    sw a7, 12(a0)                       /* c[n+3] */
    addi a1, a1, 12
    addi a0, a0, 16                     /* the next block */
    bne a0, a2, 1b
    lw s1, 12(sp)
    lw s0, 8(sp)
    cfi_restored s1, s0
    addi sp, sp, 16
    .cfi_def_cfa_offset 0
    ret
end pqm_dsa_quarter_ntt

/* For the inverse's last pass: -s/zeta[2], -s/zeta[3], -s/zeta[1], -1/zeta[1], s. Each factor's
 * ratio. The high word of its product with q is the factor. */
table scaled_twiddles
    .word 0xfcf02610, 0xfdb04e19, 0x0900ca21, 0x92e0bb0a, 0x00801c07

/* The contract, from the table:
 * void pqm_dsa_inverse_ntt(int32_t c[256])
 * FIPS 204 Algorithm 42, in place, times 2^32. That cancels the factor that products carry.
 * In:      |c[i]| <= 29960000 (INTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 550000000 (INTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/dsa_ntt.c */
/* 4 passes. a0 moves along c, up to a2, and a1 along the twiddles. Where a block takes several
 * turns, a0 stops at a3, and as many of the block's twiddles as fit stay in registers.
 * Arguments:  a0 = c.
 * Destroys a0-a7, t0-t6. Saves s0-s4. 32 bytes of stack. */
function pqm_dsa_inverse_ntt
    addi sp, sp, -32
    .cfi_def_cfa_offset 32
    sw s4, 28(sp)
    sw s3, 24(sp)
    sw s2, 20(sp)
    sw s1, 16(sp)
    sw s0, 12(sp)
    cfi_saved s4, s3, s2, s1, s0
    lla a1, twiddles + 1020             /* the table's end */
    addi a2, a0, 1024                   /* the end of c */
    li a4, 8380417                      /* q */
    /* Layers 7 and 6 (len = 1 and 2). a0 points to c[n], and k = 64 + floor(n / 4).
     * After them -232598 <= c <= 16985888. */
    addi a0, a2, -1024                  /* the start of c */
    .balign 4
1:
    lw a5, 0(a0)                        /* c[n] */
    lw a6, 4(a0)                        /* c[n+1] */
    lw a7, 8(a0)                        /* c[n+2] */
    lw t0, -4(a1)                       /* the ratio of -1/zeta[2k] */
    lw t1, 12(a0)                       /* c[n+3] */
    mulh t2, t0, a4                     /* -1/zeta[2k] */
    sub t3, a6, a5                      /* t = c[n+1] - c[n] */
    add a6, a6, a5                      /* new c[n] = c[n] + c[n+1] */
    mulh a5, t3, t0                     /* quotient of -1/zeta[2k] * t */
    mul t3, t3, t2                      /* the product's low word */
    mul a5, a5, a4                      /* quotient * q */
    lw t0, -8(a1)                       /* the ratio of -1/zeta[2k+1] */
    sub t3, t3, a5                      /* new c[n+1] = -1/zeta[2k] * t */
    mulh a5, t0, a4                     /* -1/zeta[2k+1] */
    sub t2, t1, a7                      /* t = c[n+3] - c[n+2] */
    add t1, t1, a7                      /* new c[n+2] = c[n+2] + c[n+3] */
    mulh a7, t2, t0                     /* quotient of -1/zeta[2k+1] * t */
    mul t2, t2, a5                      /* the product's low word */
    mul a7, a7, a4                      /* quotient * q */
    lw a5, -12(a1)                      /* the ratio of -1/zeta[k] */
    sub t2, t2, a7                      /* new c[n+3] = -1/zeta[2k+1] * t */
    mulh a7, a5, a4                     /* -1/zeta[k] */
    sub t0, t1, a6                      /* t = c[n+2] - c[n] */
    add t1, t1, a6                      /* new c[n] = c[n] + c[n+2] */
    mulh a6, t0, a5                     /* quotient of -1/zeta[k] * t */
    mul t0, t0, a7                      /* the product's low word */
    mul a6, a6, a4                      /* quotient * q */
    sub t0, t0, a6                      /* new c[n+2] = -1/zeta[k] * t */
    sub a6, t2, t3                      /* t = c[n+3] - c[n+1] */
    add t2, t2, t3                      /* new c[n+1] = c[n+1] + c[n+3] */
    mulh a5, a6, a5                     /* quotient of -1/zeta[k] * t */
    mul a6, a6, a7                      /* the product's low word */
    mul a5, a5, a4                      /* quotient * q */
    sub a6, a6, a5                      /* new c[n+3] = -1/zeta[k] * t */
    srai a5, t1, 23                     /* quotient of c[n] */
    mul a5, a5, a4                      /* quotient * q */
    sub t1, t1, a5                      /* new c[n] = c[n], reduced */
    sw t1, 0(a0)                        /* c[n] */
    sw t2, 4(a0)                        /* c[n+1] */
    sw t0, 8(a0)                        /* c[n+2] */
    sw a6, 12(a0)                       /* c[n+3] */
    addi a1, a1, -12
    addi a0, a0, 16                     /* the next block */
    bne a0, a2, 1b
    /* Layers 5 and 4 (len = 4 and 8). a0 points to c[n], and k = 16 + floor(n / 16).
     * After them -686753 <= c <= 67684375. */
    addi a0, a2, -1024                  /* the start of c */
    .balign 4
1:
    lw a5, -4(a1)                       /* the ratio of -1/zeta[2k] */
    lw a7, -8(a1)                       /* the ratio of -1/zeta[2k+1] */
    mulh a6, a5, a4                     /* -1/zeta[2k] */
    lw t1, -12(a1)                      /* the ratio of -1/zeta[k] */
    mulh t0, a7, a4                     /* -1/zeta[2k+1] */
    mulh t2, t1, a4                     /* -1/zeta[k] */
    addi a3, a0, 16                     /* 4 turns */
    .balign 4
2:
    lw t3, 0(a0)                        /* c[n] */
    lw t4, 16(a0)                       /* c[n+4] */
    lw t5, 32(a0)                       /* c[n+8] */
    lw t6, 48(a0)                       /* c[n+12] */
    sub s0, t4, t3                      /* t = c[n+4] - c[n] */
    add t4, t4, t3                      /* new c[n] = c[n] + c[n+4] */
    mulh t3, s0, a5                     /* quotient of -1/zeta[2k] * t */
    mul s0, s0, a6                      /* the product's low word */
    mul t3, t3, a4                      /* quotient * q */
    sub s0, s0, t3                      /* new c[n+4] = -1/zeta[2k] * t */
    sub t3, t6, t5                      /* t = c[n+12] - c[n+8] */
    add t6, t6, t5                      /* new c[n+8] = c[n+8] + c[n+12] */
    mulh t5, t3, a7                     /* quotient of -1/zeta[2k+1] * t */
    mul t3, t3, t0                      /* the product's low word */
    mul t5, t5, a4                      /* quotient * q */
    sub t3, t3, t5                      /* new c[n+12] = -1/zeta[2k+1] * t */
    sub t5, t6, t4                      /* t = c[n+8] - c[n] */
    add t6, t6, t4                      /* new c[n] = c[n] + c[n+8] */
    mulh t4, t5, t1                     /* quotient of -1/zeta[k] * t */
    mul t5, t5, t2                      /* the product's low word */
    mul t4, t4, a4                      /* quotient * q */
    sub t5, t5, t4                      /* new c[n+8] = -1/zeta[k] * t */
    sub t4, t3, s0                      /* t = c[n+12] - c[n+4] */
    add t3, t3, s0                      /* new c[n+4] = c[n+4] + c[n+12] */
    mulh s0, t4, t1                     /* quotient of -1/zeta[k] * t */
    mul t4, t4, t2                      /* the product's low word */
    mul s0, s0, a4                      /* quotient * q */
    sub t4, t4, s0                      /* new c[n+12] = -1/zeta[k] * t */
    sw t6, 0(a0)                        /* c[n] */
    sw t3, 16(a0)                       /* c[n+4] */
    sw t5, 32(a0)                       /* c[n+8] */
    sw t4, 48(a0)                       /* c[n+12] */
    addi a0, a0, 4                      /* n += 1 */
    bne a0, a3, 2b
    addi a1, a1, -12
    addi a0, a0, 48                     /* the next block */
    bne a0, a2, 1b
    /* Layers 3 and 2 (len = 16 and 32). a0 points to c[n], and k = 4 + floor(n / 64).
     * After them -2176680 <= c <= 270350024. */
    addi a0, a2, -1024                  /* the start of c */
    .balign 4
1:
    lw a5, -4(a1)                       /* the ratio of -1/zeta[2k] */
    lw a7, -8(a1)                       /* the ratio of -1/zeta[2k+1] */
    mulh a6, a5, a4                     /* -1/zeta[2k] */
    lw t1, -12(a1)                      /* the ratio of -1/zeta[k] */
    mulh t0, a7, a4                     /* -1/zeta[2k+1] */
    mulh t2, t1, a4                     /* -1/zeta[k] */
    addi a3, a0, 64                     /* 16 turns */
    .balign 4
2:
    lw t3, 0(a0)                        /* c[n] */
    lw t4, 64(a0)                       /* c[n+16] */
    lw t5, 128(a0)                      /* c[n+32] */
    lw t6, 192(a0)                      /* c[n+48] */
    sub s0, t4, t3                      /* t = c[n+16] - c[n] */
    add t4, t4, t3                      /* new c[n] = c[n] + c[n+16] */
    mulh t3, s0, a5                     /* quotient of -1/zeta[2k] * t */
    mul s0, s0, a6                      /* the product's low word */
    mul t3, t3, a4                      /* quotient * q */
    sub s0, s0, t3                      /* new c[n+16] = -1/zeta[2k] * t */
    sub t3, t6, t5                      /* t = c[n+48] - c[n+32] */
    add t6, t6, t5                      /* new c[n+32] = c[n+32] + c[n+48] */
    mulh t5, t3, a7                     /* quotient of -1/zeta[2k+1] * t */
    mul t3, t3, t0                      /* the product's low word */
    mul t5, t5, a4                      /* quotient * q */
    sub t3, t3, t5                      /* new c[n+48] = -1/zeta[2k+1] * t */
    sub t5, t6, t4                      /* t = c[n+32] - c[n] */
    add t6, t6, t4                      /* new c[n] = c[n] + c[n+32] */
    mulh t4, t5, t1                     /* quotient of -1/zeta[k] * t */
    mul t5, t5, t2                      /* the product's low word */
    mul t4, t4, a4                      /* quotient * q */
    sub t5, t5, t4                      /* new c[n+32] = -1/zeta[k] * t */
    sub t4, t3, s0                      /* t = c[n+48] - c[n+16] */
    add t3, t3, s0                      /* new c[n+16] = c[n+16] + c[n+48] */
    mulh s0, t4, t1                     /* quotient of -1/zeta[k] * t */
    mul t4, t4, t2                      /* the product's low word */
    mul s0, s0, a4                      /* quotient * q */
    sub t4, t4, s0                      /* new c[n+48] = -1/zeta[k] * t */
    sw t6, 0(a0)                        /* c[n] */
    sw t3, 64(a0)                       /* c[n+16] */
    sw t5, 128(a0)                      /* c[n+32] */
    sw t4, 192(a0)                      /* c[n+48] */
    addi a0, a0, 4                      /* n += 1 */
    bne a0, a3, 2b
    addi a1, a1, -12
    addi a0, a0, 192                    /* the next block */
    bne a0, a2, 1b
    /* Layers 1 and 0 (len = 64 and 128). a0 points to c[n].
     * After them -2097342 <= c <= 17405661. */
    lla a1, scaled_twiddles
    addi a0, a2, -1024                  /* the start of c */
    lw a5, 0(a1)                        /* the ratio of -s/zeta[2] */
    lw a7, 4(a1)                        /* the ratio of -s/zeta[3] */
    mulh a6, a5, a4                     /* -s/zeta[2] */
    lw t1, 8(a1)                        /* the ratio of -s/zeta[1] */
    mulh t0, a7, a4                     /* -s/zeta[3] */
    lw t3, 12(a1)                       /* the ratio of -1/zeta[1] */
    mulh t2, t1, a4                     /* -s/zeta[1] */
    lw t5, 16(a1)                       /* the ratio of s */
    mulh t4, t3, a4                     /* -1/zeta[1] */
    mulh t6, t5, a4                     /* s */
    addi a3, a0, 256                    /* 64 turns */
    .balign 4
2:
    lw s0, 0(a0)                        /* c[n] */
    lw s1, 256(a0)                      /* c[n+64] */
    lw s2, 512(a0)                      /* c[n+128] */
    lw s3, 768(a0)                      /* c[n+192] */
    sub s4, s1, s0                      /* t = c[n+64] - c[n] */
    add s1, s1, s0                      /* new c[n] = c[n] + c[n+64] */
    mulh s0, s4, a5                     /* quotient of -s/zeta[2] * t */
    mul s4, s4, a6                      /* the product's low word */
    mul s0, s0, a4                      /* quotient * q */
    sub s4, s4, s0                      /* new c[n+64] = -s/zeta[2] * t */
    sub s0, s3, s2                      /* t = c[n+192] - c[n+128] */
    add s3, s3, s2                      /* new c[n+128] = c[n+128] + c[n+192] */
    mulh s2, s0, a7                     /* quotient of -s/zeta[3] * t */
    mul s0, s0, t0                      /* the product's low word */
    mul s2, s2, a4                      /* quotient * q */
    sub s0, s0, s2                      /* new c[n+192] = -s/zeta[3] * t */
    sub s2, s3, s1                      /* t = c[n+128] - c[n] */
    add s3, s3, s1                      /* new c[n] = c[n] + c[n+128] */
    mulh s1, s2, t1                     /* quotient of -s/zeta[1] * t */
    mul s2, s2, t2                      /* the product's low word */
    mul s1, s1, a4                      /* quotient * q */
    sub s2, s2, s1                      /* new c[n+128] = -s/zeta[1] * t */
    sub s1, s0, s4                      /* t = c[n+192] - c[n+64] */
    add s0, s0, s4                      /* new c[n+64] = c[n+64] + c[n+192] */
    mulh s4, s1, t3                     /* quotient of -1/zeta[1] * t */
    mul s1, s1, t4                      /* the product's low word */
    mul s4, s4, a4                      /* quotient * q */
    sub s1, s1, s4                      /* new c[n+192] = -1/zeta[1] * t */
    mulh s4, s3, t5                     /* quotient of s * c[n] */
    mul s3, s3, t6                      /* the product's low word */
    mul s4, s4, a4                      /* quotient * q */
    sub s3, s3, s4                      /* new c[n] = s * c[n] */
    sw s3, 0(a0)                        /* c[n] */
    sw s0, 256(a0)                      /* c[n+64] */
    sw s2, 512(a0)                      /* c[n+128] */
    sw s1, 768(a0)                      /* c[n+192] */
    addi a0, a0, 4                      /* n += 1 */
    bne a0, a3, 2b
    addi a1, a1, 20
    lw s4, 28(sp)
    lw s3, 24(sp)
    lw s2, 20(sp)
    lw s1, 16(sp)
    lw s0, 12(sp)
    cfi_restored s4, s3, s2, s1, s0
    addi sp, sp, 32
    .cfi_def_cfa_offset 0
    ret
end pqm_dsa_inverse_ntt

#else

/* Two words for each factor: its ratio, and itself, centred. For each pass, a row for each value
 * that its k takes.
 *   Pass 1: zeta[1], zeta[2], zeta[3]
 *   Pass 2: zeta[k], zeta[2k], zeta[4k], zeta[4k+1], zeta[2k+1], zeta[4k+2], zeta[4k+3]
 *   Pass 3: zeta[k], zeta[2k], zeta[4k], zeta[4k+1], zeta[2k+1], zeta[4k+2], zeta[4k+3] */
table twiddles
    .word 0x92e0bb0a, 0xffc97e01, 0x73078efe, 0x00397567, 0x72e78afd, 0x00396569
    .word 0x9e33e1bd, 0xffcf262a, 0xed9ec1d6, 0xfff6d1ad, 0x990b69a9, 0xffcc9293
    .word 0x83e25f91, 0xffc200b3, 0x6c36b6d6, 0x00360dd5, 0x515bfa5c, 0x0028a3d2
    .word 0xccd84879, 0xffe67289, 0xa7e8dee8, 0xffd3ff72, 0x51efdb53, 0x0028edb0
    .word 0x94566270, 0xffca38a6, 0xf2bd1560, 0xfff96033, 0x41100b81, 0x00207fe4
    .word 0x14ab0699, 0x000a52ee, 0xd730cc85, 0xffeb9d80, 0x9fe85ed8, 0xffd00032
    .word 0x7301c58c, 0x00397283, 0x9d65922a, 0xffcebf1c, 0x345e0519, 0x001a2877
    .word 0xe14ae4f7, 0xfff0a949, 0x4af67b09, 0x002571df, 0x2c9f0368, 0x001649ee
    .word 0x9e3461dd, 0xffcf266a, 0x110765b8, 0x00088192, 0xec5e8fcc, 0xfff631bc
    .word 0x927c0bde, 0xffc94bb6, 0xdab23ada, 0xffed5dc7, 0x5602ae00, 0x002af697
    .word 0x45c31a3c, 0x0022d8d5, 0x6e09d59a, 0x0036f72a, 0x5ddf591b, 0x002ee3f1
    .word 0x000db56e, 0x000006d9, 0xc4e0c0a7, 0xffe277c4, 0x2707337f, 0x00137eb9
    .word 0xaec2272d, 0xffd76b3b, 0xd386be09, 0xffe9c8ee, 0x613a89e1, 0x0030911e
    .word 0xaf7e3e31, 0xffd7c92f, 0x5144c08e, 0x00289838, 0xc99e6206, 0xffe4d5fd
    .word 0x75ab47e7, 0x003ac6ef, 0xfe317461, 0xffff18f4, 0x54b21bde, 0x002a4e78
    .word 0x53b76b34, 0x0029d13f, 0x7fca89a3, 0x003fd54c, 0x241d4d0c, 0x00120a23
    .word 0x02a9fa7a, 0x000154a8, 0x9d8d3613, 0xffced2e9, 0x1374db10, 0x0009b7ff
    .word 0x86dec4a4, 0xffc37e86, 0x9271813c, 0xffc94672, 0xa0a5ea3a, 0xffd05ee0
    .word 0x8721b760, 0xffc39ff7, 0xb9d9dd04, 0xffdcf5b3, 0xf7a0d045, 0xfffbd174
    .word 0x9ba784aa, 0xffcde04d, 0x8e74fa22, 0xffc748ae, 0xa0f8fafd, 0xffd0885e
    .word 0x4ca4908b, 0x002648b4, 0xff2681a3, 0xffff935c, 0x192061e7, 0x000c8d0d
    .word 0x3df4288f, 0x001ef256, 0x1ed55f1b, 0x000f66d5, 0xb50840a7, 0xffda8d7f
    .word 0x40314fd4, 0x002010a2, 0x3b300f8e, 0x001d90a2, 0xc388107e, 0xffe1cb97
    .word 0x30c75d76, 0x00185d96, 0x8b70830a, 0xffc5c6d3, 0x872028fc, 0xffc39f30
    .word 0x8d287904, 0xffc6a297, 0x712c382c, 0x003887f7, 0x55e0ad80, 0x002ae59b
    .word 0xcc85dfdf, 0xffe6495f, 0x97d0e50a, 0xffcbf578, 0xa4da6d52, 0xffd2789b
    .word 0x51d07f7d, 0x0028de06, 0x8cde507b, 0xffc67d8c, 0x236e6152, 0x0011b2c3
    .word 0xde1b6f20, 0xffef11f4, 0x9386a683, 0xffc9d0e2, 0x136d432a, 0x0009b434
    .word 0x7f04d037, 0x003f7288, 0xf8597a6e, 0xfffc2db2, 0xb4fe9e3e, 0xffda88af
    .word 0x0c0a4a7b, 0x000603a4, 0x2eadaf0f, 0x00175102, 0x8157a6e8, 0xffc0bba8
    .word 0xc9da1ef5, 0xffe4f3d4, 0x0ebe617b, 0x00075d59, 0x42fd12bf, 0x0021762a
    .word 0xcb3defe6, 0xffe5a590, 0x1c5ef184, 0x000e2bed, 0x231839c9, 0x001187ba
    .word 0x48eead1a, 0x00246e39, 0x91ab9fc5, 0xffc8e39a, 0xa582b162, 0xffd2cca8
    .word 0xf7cca33a, 0xfffbe758, 0x9ed866dd, 0xffcf7858, 0x2176b56b, 0x0010b72c
    .word 0xeeb8e85d, 0xfff75e9d, 0x7278011c, 0x00392db2, 0x4623ce68, 0x00230923
    .word 0x052efbb5, 0x000296d8, 0x25e045c6, 0x0012eb67, 0x8abe9290, 0xffc56df1
    .word 0x94e3a1bf, 0xffca7f34, 0x4b38a593, 0x002592ec, 0x619e9ee5, 0x0030c31c
    .word 0x50bc767d, 0x00285424, 0x9a24abf7, 0xffcd1f11, 0x264fefb0, 0x0013232e
    .word 0xff9ee5bb, 0xffffcf7f, 0x3f49fc01, 0x001f9d15, 0x80b9fd7e, 0xffc06ce7
    .word 0x5b967ae8, 0x002dbfcb, 0x04552b43, 0x00022a0b, 0x95705eed, 0xffcac581
    .word 0xfd45a770, 0xfffea32b, 0x4cc42470, 0x0026587a, 0x853af5b3, 0xffc2acd3
    .word 0x3cb8f9c5, 0x001e54e6, 0xd69c8f77, 0xffeb5374, 0x12bb9ac2, 0x00095b76
    .word 0x9e551609, 0xffcf36c0, 0xd7f994b6, 0xffec01cb, 0xbc3b495a, 0xffde261d
    .word 0x6308a965, 0x003177f4, 0x350a3423, 0x001a7e79, 0xf1fc9742, 0xfff9000c
    .word 0xc549bee6, 0xffe2ac36, 0x0730ea2d, 0x0003978f, 0x7b6ae1c2, 0x003da604
    .word 0x95eff2d1, 0xffcb053b, 0x41dc9aa3, 0x0020e612, 0x9cb75a9e, 0xffce6816
    .word 0x3e4a621c, 0x001f1d68, 0xc693193a, 0xffe350ba, 0x6389939e, 0x0031b859
    .word 0xe6fd2d7e, 0xfff381b7, 0xbd703292, 0xffdec06b, 0x68524dc3, 0x00341c1d
    .word 0xb135e417, 0xffd8a4cb, 0xce6926ad, 0xffe73ac6, 0x404f9f68, 0x00201fc6
    .word 0x369df511, 0x001b4827, 0xb777da88, 0xffdbc4fe, 0xc1df5a53, 0xffe0f771
    .word 0x35be552a, 0x001ad873, 0xb6f55bea, 0xffdb83cf, 0x11e87bfc, 0x0008f201
    .word 0xdbf7441a, 0xffee0023, 0xbb1fba79, 0xffdd9879, 0x1020e219, 0x00080e6d
    .word 0xac322732, 0xffd6238d, 0xe706c1e3, 0xfff38680, 0x6a5f5301, 0x0035225e
    .word 0xd2e1c6cc, 0xffe97687, 0x3ce9b5f4, 0x001e6d3e, 0x80390942, 0xffc02c7d
    .word 0x4c1a8008, 0x002603bd, 0xd5714ea9, 0xffeabdf9, 0x92cf30a7, 0xffc9753e
    .word 0xd849b2bd, 0xffec29d0, 0x0f840ee5, 0x0007c017, 0xdbb693ee, 0xffeddfd3
    .word 0xb7d858a7, 0xffdbf531, 0xe9dbef29, 0xfff4f0bc, 0xc7f5c1e1, 0xffe401e2
    .word 0x72c29bc2, 0x003952f6, 0xd7bf9436, 0xffebe4d2, 0xa353b9a8, 0xffd1b572
    .word 0xf5a98276, 0xfffad60c, 0x4b306182, 0x00258ecb, 0x50e3ac4a, 0x002867ba
    .word 0x5bf0a371, 0x002decd4, 0xc4ddc9e9, 0xffe27649, 0x5cbdc6b9, 0x002e534c
    .word 0xb02f2269, 0xffd8218b, 0x7eb99769, 0x003f4cf5, 0x12f99640, 0x00097a6c
    .word 0x16e5cb46, 0x000b7009, 0x851d8c59, 0xffc29e22, 0xcb8ceba4, 0xffe5cd04
    .word 0x772e0a95, 0x003b8820, 0x7998d342, 0x003cbd37, 0x4e7a03e5, 0x00273333
    .word 0xda875821, 0xffed485b, 0xcea655f9, 0xffe75956, 0x34a3e290, 0x001a4b5d
    .word 0x87560c75, 0xffc3ba1b, 0x59604760, 0x002ca4f8, 0x32df035c, 0x00196926
    .word 0x3df38867, 0x001ef206, 0x671317f8, 0x00337caa, 0x238b7e99, 0x0011c14e
    .word 0x9913d3c3, 0xffcc96c7, 0xa77e9c59, 0xffd3ca5e, 0x296f9b95, 0x0014b2a0
    .word 0x7a06dec4, 0x003cf42f, 0xffa31ac8, 0xffffd199, 0xab3537f8, 0xffd5a535
    .word 0xd6225eec, 0xffeb166b, 0x5c43e241, 0x002e1669, 0x6184a467, 0x0030b622
    .word 0x51f7893f, 0x0028f186, 0x66bf5b0a, 0x003352d6, 0x0690640c, 0x00034760
    .word 0xab1d800a, 0xffd5995c, 0x10a8ea1a, 0x00085260, 0xe8770bf3, 0xfff43e77
    .word 0x1102b08b, 0x00087f38, 0x9612636d, 0xffcb166f, 0x5edde2bb, 0x002f6316
    .word 0xde4bb331, 0xffef2a10, 0x46a6b520, 0x00234a86, 0x0f85c352, 0x0007c0f1
    .word 0xef15d999, 0xfff78d0a, 0x763a67ae, 0x003b0e6d, 0xec0b4cfc, 0xfff60825
    .word 0x1a467168, 0x000d1ff0, 0x68ca79cd, 0x00345824, 0xf1f9486f, 0xfff8fe65
    .word 0x0448ba26, 0x000223d4, 0xd1bf2025, 0xffe8e558, 0x591dfacd, 0x002c83da
    .word 0x0aa7c1dc, 0x0005528c, 0xbd40589c, 0xffdea884, 0x5f6c3e51, 0x002faa32
    .word 0xf5fc2f20, 0xfffaff58, 0x480acc23, 0x0023fc65, 0xbd01c2f7, 0xffde8941
    .word 0x38a103d0, 0x001c496e, 0x1ee3e6bc, 0x000f6e17, 0xa3ead36e, 0xffd200ec
    .word 0xcb8e47fb, 0xffe5cdb2, 0xb815b7fe, 0xffdc13d9, 0x596223d7, 0x002ca5e6
    .word 0xf400fa57, 0xfffa01fd, 0x6635e2ad, 0x00330e2b, 0x8b59d15e, 0xffc5bb7d
    .word 0xf6be75b0, 0xfffb6063, 0x6bdeb0d5, 0x0035e1dd, 0xc547b864, 0xffe2ab33
    .word 0x8696fcb2, 0xffc35aab, 0x8cb8e921, 0xffc66add, 0x38c510d3, 0x001c5b70
    .word 0xbbac7fa9, 0xffdddeca, 0x3a0aaa37, 0x001cfe14, 0xe81da199, 0xfff411cd
    .word 0x354a4828, 0x001a9e7b, 0x2036294a, 0x0010170e, 0xe9a81633, 0xfff4d6d6

/* The contract, from the table:
 * void pqm_dsa_forward_ntt(int32_t c[256])
 * FIPS 204 Algorithm 41, in place.
 * In:      |c[i]| <= 524288 (NTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 43000000 (NTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/dsa_ntt.c */
/* 3 passes. a0 moves along c, up to a2, and a1 along the twiddles. Where a block takes several
 * turns, a0 stops at a3, and as many of the block's twiddles as fit stay in registers.
 * Arguments:  a0 = c.
 * Destroys a0-a7, t0-t6. Saves s0-s9. 48 bytes of stack. */
function pqm_dsa_forward_ntt
    addi sp, sp, -48
    .cfi_def_cfa_offset 48
    sw s9, 44(sp)
    sw s8, 40(sp)
    sw s7, 36(sp)
    sw s6, 32(sp)
    sw s5, 28(sp)
    sw s4, 24(sp)
    sw s3, 20(sp)
    sw s2, 16(sp)
    sw s1, 12(sp)
    sw s0, 8(sp)
    cfi_saved s9, s8, s7, s6, s5, s4, s3, s2, s1, s0
    lla a1, twiddles
    addi a2, a0, 1024                   /* the end of c */
    li a4, 8380417                      /* q */
    /* Layers 0 and 1 (len = 128 and 64). a0 points to c[n].
     * After them -17287217 <= c <= 17286460. */
    addi a0, a2, -1024                  /* the start of c */
    lw a5, 0(a1)                        /* the ratio of zeta[1] */
    lw a6, 4(a1)                        /* zeta[1] */
    lw a7, 8(a1)                        /* the ratio of zeta[2] */
    lw t0, 12(a1)                       /* zeta[2] */
    lw t1, 16(a1)                       /* the ratio of zeta[3] */
    lw t2, 20(a1)                       /* zeta[3] */
    addi a3, a0, 256                    /* 64 turns */
    .balign 4
2:
    lw t3, 0(a0)                        /* c[n] */
    lw t4, 256(a0)                      /* c[n+64] */
    lw t5, 512(a0)                      /* c[n+128] */
    lw t6, 768(a0)                      /* c[n+192] */
    mulh s0, t5, a5                     /* quotient of zeta[1] * c[n+128] */
    mul t5, t5, a6                      /* the product's low word */
    mul s0, s0, a4                      /* quotient * q */
    sub t5, t5, s0                      /* t = zeta[1] * c[n+128] */
    sub s0, t3, t5                      /* new c[n+128] = c[n] - t */
    add t3, t3, t5                      /* new c[n] = c[n] + t */
    mulh t5, t6, a5                     /* quotient of zeta[1] * c[n+192] */
    mul t6, t6, a6                      /* the product's low word */
    mul t5, t5, a4                      /* quotient * q */
    sub t6, t6, t5                      /* t = zeta[1] * c[n+192] */
    sub t5, t4, t6                      /* new c[n+192] = c[n+64] - t */
    add t4, t4, t6                      /* new c[n+64] = c[n+64] + t */
    mulh t6, t4, a7                     /* quotient of zeta[2] * c[n+64] */
    mul t4, t4, t0                      /* the product's low word */
    mul t6, t6, a4                      /* quotient * q */
    sub t4, t4, t6                      /* t = zeta[2] * c[n+64] */
    sub t6, t3, t4                      /* new c[n+64] = c[n] - t */
    add t3, t3, t4                      /* new c[n] = c[n] + t */
    mulh t4, t5, t1                     /* quotient of zeta[3] * c[n+192] */
    mul t5, t5, t2                      /* the product's low word */
    mul t4, t4, a4                      /* quotient * q */
    sub t5, t5, t4                      /* t = zeta[3] * c[n+192] */
    sub t4, s0, t5                      /* new c[n+192] = c[n+128] - t */
    add s0, s0, t5                      /* new c[n+128] = c[n+128] + t */
    sw t3, 0(a0)                        /* c[n] */
    sw t6, 256(a0)                      /* c[n+64] */
    sw s0, 512(a0)                      /* c[n+128] */
    sw t4, 768(a0)                      /* c[n+192] */
    addi a0, a0, 4                      /* n += 1 */
    bne a0, a3, 2b
    addi a1, a1, 24
    /* Layers 2, 3 and 4 (len = 32, 16 and 8). a0 points to c[n], and k = 4 + floor(n / 64).
     * After them -42558770 <= c <= 42430370. */
    addi a0, a2, -1024                  /* the start of c */
    .balign 4
1:
    lw a5, 0(a1)                        /* the ratio of zeta[k] */
    lw a6, 4(a1)                        /* zeta[k] */
    lw a7, 8(a1)                        /* the ratio of zeta[2k] */
    lw t0, 12(a1)                       /* zeta[2k] */
    lw t1, 16(a1)                       /* the ratio of zeta[4k] */
    lw t2, 20(a1)                       /* zeta[4k] */
    lw t3, 24(a1)                       /* the ratio of zeta[4k+1] */
    lw t4, 28(a1)                       /* zeta[4k+1] */
    lw t5, 32(a1)                       /* the ratio of zeta[2k+1] */
    lw t6, 36(a1)                       /* zeta[2k+1] */
    addi a3, a0, 32                     /* 8 turns */
    .balign 4
2:
    lw s0, 0(a0)                        /* c[n] */
    lw s1, 32(a0)                       /* c[n+8] */
    lw s2, 64(a0)                       /* c[n+16] */
    lw s3, 96(a0)                       /* c[n+24] */
    lw s4, 128(a0)                      /* c[n+32] */
    lw s5, 160(a0)                      /* c[n+40] */
    lw s6, 192(a0)                      /* c[n+48] */
    lw s7, 224(a0)                      /* c[n+56] */
    mulh s8, s4, a5                     /* quotient of zeta[k] * c[n+32] */
    mul s4, s4, a6                      /* the product's low word */
    mul s8, s8, a4                      /* quotient * q */
    sub s4, s4, s8                      /* t = zeta[k] * c[n+32] */
    sub s8, s0, s4                      /* new c[n+32] = c[n] - t */
    add s0, s0, s4                      /* new c[n] = c[n] + t */
    mulh s4, s5, a5                     /* quotient of zeta[k] * c[n+40] */
    mul s5, s5, a6                      /* the product's low word */
    mul s4, s4, a4                      /* quotient * q */
    sub s5, s5, s4                      /* t = zeta[k] * c[n+40] */
    sub s4, s1, s5                      /* new c[n+40] = c[n+8] - t */
    add s1, s1, s5                      /* new c[n+8] = c[n+8] + t */
    mulh s5, s6, a5                     /* quotient of zeta[k] * c[n+48] */
    mul s6, s6, a6                      /* the product's low word */
    mul s5, s5, a4                      /* quotient * q */
    sub s6, s6, s5                      /* t = zeta[k] * c[n+48] */
    sub s5, s2, s6                      /* new c[n+48] = c[n+16] - t */
    add s2, s2, s6                      /* new c[n+16] = c[n+16] + t */
    mulh s6, s7, a5                     /* quotient of zeta[k] * c[n+56] */
    mul s7, s7, a6                      /* the product's low word */
    mul s6, s6, a4                      /* quotient * q */
    sub s7, s7, s6                      /* t = zeta[k] * c[n+56] */
    sub s6, s3, s7                      /* new c[n+56] = c[n+24] - t */
    add s3, s3, s7                      /* new c[n+24] = c[n+24] + t */
    mulh s7, s2, a7                     /* quotient of zeta[2k] * c[n+16] */
    mul s2, s2, t0                      /* the product's low word */
    mul s7, s7, a4                      /* quotient * q */
    sub s2, s2, s7                      /* t = zeta[2k] * c[n+16] */
    sub s7, s0, s2                      /* new c[n+16] = c[n] - t */
    add s0, s0, s2                      /* new c[n] = c[n] + t */
    mulh s2, s3, a7                     /* quotient of zeta[2k] * c[n+24] */
    mul s3, s3, t0                      /* the product's low word */
    mul s2, s2, a4                      /* quotient * q */
    sub s3, s3, s2                      /* t = zeta[2k] * c[n+24] */
    sub s2, s1, s3                      /* new c[n+24] = c[n+8] - t */
    add s1, s1, s3                      /* new c[n+8] = c[n+8] + t */
    mulh s3, s1, t1                     /* quotient of zeta[4k] * c[n+8] */
    mul s1, s1, t2                      /* the product's low word */
    mul s3, s3, a4                      /* quotient * q */
    sub s1, s1, s3                      /* t = zeta[4k] * c[n+8] */
    sub s3, s0, s1                      /* new c[n+8] = c[n] - t */
    add s0, s0, s1                      /* new c[n] = c[n] + t */
    mulh s1, s2, t3                     /* quotient of zeta[4k+1] * c[n+24] */
    mul s2, s2, t4                      /* the product's low word */
    mul s1, s1, a4                      /* quotient * q */
    sub s2, s2, s1                      /* t = zeta[4k+1] * c[n+24] */
    sub s1, s7, s2                      /* new c[n+24] = c[n+16] - t */
    add s7, s7, s2                      /* new c[n+16] = c[n+16] + t */
    mulh s2, s5, t5                     /* quotient of zeta[2k+1] * c[n+48] */
    mul s5, s5, t6                      /* the product's low word */
    mul s2, s2, a4                      /* quotient * q */
    sub s5, s5, s2                      /* t = zeta[2k+1] * c[n+48] */
    sub s2, s8, s5                      /* new c[n+48] = c[n+32] - t */
    add s8, s8, s5                      /* new c[n+32] = c[n+32] + t */
    mulh s5, s6, t5                     /* quotient of zeta[2k+1] * c[n+56] */
    mul s6, s6, t6                      /* the product's low word */
    mul s5, s5, a4                      /* quotient * q */
    sub s6, s6, s5                      /* t = zeta[2k+1] * c[n+56] */
    sub s5, s4, s6                      /* new c[n+56] = c[n+40] - t */
    add s4, s4, s6                      /* new c[n+40] = c[n+40] + t */
    lw s6, 40(a1)                       /* the ratio of zeta[4k+2] */
    lw s9, 44(a1)                       /* zeta[4k+2] */
    mulh s6, s4, s6                     /* quotient of zeta[4k+2] * c[n+40] */
    mul s4, s4, s9                      /* the product's low word */
    mul s6, s6, a4                      /* quotient * q */
    sub s4, s4, s6                      /* t = zeta[4k+2] * c[n+40] */
    sub s6, s8, s4                      /* new c[n+40] = c[n+32] - t */
    add s8, s8, s4                      /* new c[n+32] = c[n+32] + t */
    lw s4, 48(a1)                       /* the ratio of zeta[4k+3] */
    lw s9, 52(a1)                       /* zeta[4k+3] */
    mulh s4, s5, s4                     /* quotient of zeta[4k+3] * c[n+56] */
    mul s5, s5, s9                      /* the product's low word */
    mul s4, s4, a4                      /* quotient * q */
    sub s5, s5, s4                      /* t = zeta[4k+3] * c[n+56] */
    sub s4, s2, s5                      /* new c[n+56] = c[n+48] - t */
    add s2, s2, s5                      /* new c[n+48] = c[n+48] + t */
    sw s0, 0(a0)                        /* c[n] */
    sw s3, 32(a0)                       /* c[n+8] */
    sw s7, 64(a0)                       /* c[n+16] */
    sw s1, 96(a0)                       /* c[n+24] */
    sw s8, 128(a0)                      /* c[n+32] */
    sw s6, 160(a0)                      /* c[n+40] */
    sw s2, 192(a0)                      /* c[n+48] */
    sw s4, 224(a0)                      /* c[n+56] */
    addi a0, a0, 4                      /* n += 1 */
    bne a0, a3, 2b
    addi a1, a1, 56
    addi a0, a0, 224                    /* the next block */
    bne a0, a2, 1b
    /* Layers 5, 6 and 7 (len = 4, 2 and 1). a0 points to c[n], and k = 32 + floor(n / 8).
     * After them -25352975 <= c <= 33688145. */
    addi a0, a2, -1024                  /* the start of c */
    .balign 4
1:
    lw a5, 0(a0)                        /* c[n] */
    lw a6, 4(a0)                        /* c[n+1] */
    lw a7, 8(a0)                        /* c[n+2] */
    lw t0, 12(a0)                       /* c[n+3] */
    lw t1, 16(a0)                       /* c[n+4] */
    lw t2, 20(a0)                       /* c[n+5] */
    lw t3, 24(a0)                       /* c[n+6] */
    lw t4, 28(a0)                       /* c[n+7] */
    srai t5, a5, 23                     /* quotient of c[n] */
    mul t5, t5, a4                      /* quotient * q */
    sub a5, a5, t5                      /* new c[n] = c[n], reduced */
    lw t5, 0(a1)                        /* the ratio of zeta[k] */
    lw t6, 4(a1)                        /* zeta[k] */
    mulh s0, t1, t5                     /* quotient of zeta[k] * c[n+4] */
    mul t1, t1, t6                      /* the product's low word */
    mul s0, s0, a4                      /* quotient * q */
    sub t1, t1, s0                      /* t = zeta[k] * c[n+4] */
    sub s0, a5, t1                      /* new c[n+4] = c[n] - t */
    add a5, a5, t1                      /* new c[n] = c[n] + t */
    mulh t1, t2, t5                     /* quotient of zeta[k] * c[n+5] */
    mul t2, t2, t6                      /* the product's low word */
    mul t1, t1, a4                      /* quotient * q */
    sub t2, t2, t1                      /* t = zeta[k] * c[n+5] */
    sub t1, a6, t2                      /* new c[n+5] = c[n+1] - t */
    add a6, a6, t2                      /* new c[n+1] = c[n+1] + t */
    mulh t2, t3, t5                     /* quotient of zeta[k] * c[n+6] */
    mul t3, t3, t6                      /* the product's low word */
    mul t2, t2, a4                      /* quotient * q */
    sub t3, t3, t2                      /* t = zeta[k] * c[n+6] */
    sub t2, a7, t3                      /* new c[n+6] = c[n+2] - t */
    add a7, a7, t3                      /* new c[n+2] = c[n+2] + t */
    mulh t3, t4, t5                     /* quotient of zeta[k] * c[n+7] */
    mul t4, t4, t6                      /* the product's low word */
    mul t3, t3, a4                      /* quotient * q */
    sub t4, t4, t3                      /* t = zeta[k] * c[n+7] */
    sub t3, t0, t4                      /* new c[n+7] = c[n+3] - t */
    add t0, t0, t4                      /* new c[n+3] = c[n+3] + t */
    lw t4, 8(a1)                        /* the ratio of zeta[2k] */
    lw t5, 12(a1)                       /* zeta[2k] */
    mulh t6, a7, t4                     /* quotient of zeta[2k] * c[n+2] */
    mul a7, a7, t5                      /* the product's low word */
    mul t6, t6, a4                      /* quotient * q */
    sub a7, a7, t6                      /* t = zeta[2k] * c[n+2] */
    sub t6, a5, a7                      /* new c[n+2] = c[n] - t */
    add a5, a5, a7                      /* new c[n] = c[n] + t */
    mulh a7, t0, t4                     /* quotient of zeta[2k] * c[n+3] */
    mul t0, t0, t5                      /* the product's low word */
    mul a7, a7, a4                      /* quotient * q */
    sub t0, t0, a7                      /* t = zeta[2k] * c[n+3] */
    sub a7, a6, t0                      /* new c[n+3] = c[n+1] - t */
    add a6, a6, t0                      /* new c[n+1] = c[n+1] + t */
    lw t0, 16(a1)                       /* the ratio of zeta[4k] */
    lw t4, 20(a1)                       /* zeta[4k] */
    mulh t0, a6, t0                     /* quotient of zeta[4k] * c[n+1] */
    mul a6, a6, t4                      /* the product's low word */
    mul t0, t0, a4                      /* quotient * q */
    sub a6, a6, t0                      /* t = zeta[4k] * c[n+1] */
    sub t0, a5, a6                      /* new c[n+1] = c[n] - t */
    add a5, a5, a6                      /* new c[n] = c[n] + t */
    lw a6, 24(a1)                       /* the ratio of zeta[4k+1] */
    lw t4, 28(a1)                       /* zeta[4k+1] */
    mulh a6, a7, a6                     /* quotient of zeta[4k+1] * c[n+3] */
    mul a7, a7, t4                      /* the product's low word */
    mul a6, a6, a4                      /* quotient * q */
    sub a7, a7, a6                      /* t = zeta[4k+1] * c[n+3] */
    sub a6, t6, a7                      /* new c[n+3] = c[n+2] - t */
    add t6, t6, a7                      /* new c[n+2] = c[n+2] + t */
    lw a7, 32(a1)                       /* the ratio of zeta[2k+1] */
    lw t4, 36(a1)                       /* zeta[2k+1] */
    mulh t5, t2, a7                     /* quotient of zeta[2k+1] * c[n+6] */
    mul t2, t2, t4                      /* the product's low word */
    mul t5, t5, a4                      /* quotient * q */
    sub t2, t2, t5                      /* t = zeta[2k+1] * c[n+6] */
    sub t5, s0, t2                      /* new c[n+6] = c[n+4] - t */
    add s0, s0, t2                      /* new c[n+4] = c[n+4] + t */
    mulh a7, t3, a7                     /* quotient of zeta[2k+1] * c[n+7] */
    mul t3, t3, t4                      /* the product's low word */
    mul a7, a7, a4                      /* quotient * q */
    sub t3, t3, a7                      /* t = zeta[2k+1] * c[n+7] */
    sub a7, t1, t3                      /* new c[n+7] = c[n+5] - t */
    add t1, t1, t3                      /* new c[n+5] = c[n+5] + t */
    lw t2, 40(a1)                       /* the ratio of zeta[4k+2] */
    lw t3, 44(a1)                       /* zeta[4k+2] */
    mulh t2, t1, t2                     /* quotient of zeta[4k+2] * c[n+5] */
    mul t1, t1, t3                      /* the product's low word */
    mul t2, t2, a4                      /* quotient * q */
    sub t1, t1, t2                      /* t = zeta[4k+2] * c[n+5] */
    sub t2, s0, t1                      /* new c[n+5] = c[n+4] - t */
    add s0, s0, t1                      /* new c[n+4] = c[n+4] + t */
    lw t1, 48(a1)                       /* the ratio of zeta[4k+3] */
    lw t3, 52(a1)                       /* zeta[4k+3] */
    mulh t1, a7, t1                     /* quotient of zeta[4k+3] * c[n+7] */
    mul a7, a7, t3                      /* the product's low word */
    mul t1, t1, a4                      /* quotient * q */
    sub a7, a7, t1                      /* t = zeta[4k+3] * c[n+7] */
    sub t1, t5, a7                      /* new c[n+7] = c[n+6] - t */
    add t5, t5, a7                      /* new c[n+6] = c[n+6] + t */
    sw a5, 0(a0)                        /* c[n] */
    sw t0, 4(a0)                        /* c[n+1] */
    sw t6, 8(a0)                        /* c[n+2] */
    sw a6, 12(a0)                       /* c[n+3] */
    sw s0, 16(a0)                       /* c[n+4] */
    sw t2, 20(a0)                       /* c[n+5] */
    sw t5, 24(a0)                       /* c[n+6] */
    sw t1, 28(a0)                       /* c[n+7] */
    addi a1, a1, 56
    addi a0, a0, 32                     /* the next block */
    bne a0, a2, 1b
    lw s9, 44(sp)
    lw s8, 40(sp)
    lw s7, 36(sp)
    lw s6, 32(sp)
    lw s5, 28(sp)
    lw s4, 24(sp)
    lw s3, 20(sp)
    lw s2, 16(sp)
    lw s1, 12(sp)
    lw s0, 8(sp)
    cfi_restored s9, s8, s7, s6, s5, s4, s3, s2, s1, s0
    addi sp, sp, 48
    .cfi_def_cfa_offset 0
    ret
end pqm_dsa_forward_ntt

/* The contract, from the table:
 * void pqm_dsa_quarter_ntt(int32_t c[64], size_t quarter)
 * The last six layers of FIPS 204 Algorithm 41, in place, on one of the four quarters that the
 * first two leave.
 * In:      |c[i]| <= 16800000 (QUARTER_IN)
 *          0 <= quarter <= 3
 * Out:     c is right modulo q
 *          |c[i]| <= 43000000 (NTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/dsa_ntt.c */
/* The forward transform's later passes, each over a quarter of its blocks. n counts from the
 * whole polynomial's start, so it begins at 64 quarter. a5 keeps the quarter. a0 moves along c,
 * up to a2, and a1 along the twiddles. Where a block takes several turns, a0 stops at a3, and as
 * many of the block's twiddles as fit stay in registers.
 * Arguments:  a0 = c, a1 = quarter.
 * Destroys a0-a7, t0-t6. Saves s0-s10. 48 bytes of stack. */
function pqm_dsa_quarter_ntt
    addi sp, sp, -48
    .cfi_def_cfa_offset 48
    sw s10, 44(sp)
    sw s9, 40(sp)
    sw s8, 36(sp)
    sw s7, 32(sp)
    sw s6, 28(sp)
    sw s5, 24(sp)
    sw s4, 20(sp)
    sw s3, 16(sp)
    sw s2, 12(sp)
    sw s1, 8(sp)
    sw s0, 4(sp)
    cfi_saved s10, s9, s8, s7, s6, s5, s4, s3, s2, s1, s0
    mv a5, a1
    addi a2, a0, 256                    /* the end of c */
    li a4, 8380417                      /* q */
    /* Layers 2, 3 and 4 (len = 32, 16 and 8). a0 points to c[n], and k = 4 + floor(n / 64).
     * After them -42069085 <= c <= 42021001. */
    lla a1, twiddles + 24               /* this pass's twiddles */
    li t0, 56                           /* the bytes of a quarter of them */
    mul t0, t0, a5
    add a1, a1, t0
    addi a0, a2, -256                   /* the start of c */
    lw a6, 0(a1)                        /* the ratio of zeta[k] */
    lw a7, 4(a1)                        /* zeta[k] */
    lw t0, 8(a1)                        /* the ratio of zeta[2k] */
    lw t1, 12(a1)                       /* zeta[2k] */
    lw t2, 16(a1)                       /* the ratio of zeta[4k] */
    lw t3, 20(a1)                       /* zeta[4k] */
    lw t4, 24(a1)                       /* the ratio of zeta[4k+1] */
    lw t5, 28(a1)                       /* zeta[4k+1] */
    lw t6, 32(a1)                       /* the ratio of zeta[2k+1] */
    lw s0, 36(a1)                       /* zeta[2k+1] */
    addi a3, a0, 32                     /* 8 turns */
    .balign 4
2:
    lw s1, 0(a0)                        /* c[n] */
    lw s2, 32(a0)                       /* c[n+8] */
    lw s3, 64(a0)                       /* c[n+16] */
    lw s4, 96(a0)                       /* c[n+24] */
    lw s5, 128(a0)                      /* c[n+32] */
    lw s6, 160(a0)                      /* c[n+40] */
    lw s7, 192(a0)                      /* c[n+48] */
    lw s8, 224(a0)                      /* c[n+56] */
    mulh s9, s5, a6                     /* quotient of zeta[k] * c[n+32] */
    mul s5, s5, a7                      /* the product's low word */
    mul s9, s9, a4                      /* quotient * q */
    sub s5, s5, s9                      /* t = zeta[k] * c[n+32] */
    sub s9, s1, s5                      /* new c[n+32] = c[n] - t */
    add s1, s1, s5                      /* new c[n] = c[n] + t */
    mulh s5, s6, a6                     /* quotient of zeta[k] * c[n+40] */
    mul s6, s6, a7                      /* the product's low word */
    mul s5, s5, a4                      /* quotient * q */
    sub s6, s6, s5                      /* t = zeta[k] * c[n+40] */
    sub s5, s2, s6                      /* new c[n+40] = c[n+8] - t */
    add s2, s2, s6                      /* new c[n+8] = c[n+8] + t */
    mulh s6, s7, a6                     /* quotient of zeta[k] * c[n+48] */
    mul s7, s7, a7                      /* the product's low word */
    mul s6, s6, a4                      /* quotient * q */
    sub s7, s7, s6                      /* t = zeta[k] * c[n+48] */
    sub s6, s3, s7                      /* new c[n+48] = c[n+16] - t */
    add s3, s3, s7                      /* new c[n+16] = c[n+16] + t */
    mulh s7, s8, a6                     /* quotient of zeta[k] * c[n+56] */
    mul s8, s8, a7                      /* the product's low word */
    mul s7, s7, a4                      /* quotient * q */
    sub s8, s8, s7                      /* t = zeta[k] * c[n+56] */
    sub s7, s4, s8                      /* new c[n+56] = c[n+24] - t */
    add s4, s4, s8                      /* new c[n+24] = c[n+24] + t */
    mulh s8, s3, t0                     /* quotient of zeta[2k] * c[n+16] */
    mul s3, s3, t1                      /* the product's low word */
    mul s8, s8, a4                      /* quotient * q */
    sub s3, s3, s8                      /* t = zeta[2k] * c[n+16] */
    sub s8, s1, s3                      /* new c[n+16] = c[n] - t */
    add s1, s1, s3                      /* new c[n] = c[n] + t */
    mulh s3, s4, t0                     /* quotient of zeta[2k] * c[n+24] */
    mul s4, s4, t1                      /* the product's low word */
    mul s3, s3, a4                      /* quotient * q */
    sub s4, s4, s3                      /* t = zeta[2k] * c[n+24] */
    sub s3, s2, s4                      /* new c[n+24] = c[n+8] - t */
    add s2, s2, s4                      /* new c[n+8] = c[n+8] + t */
    mulh s4, s2, t2                     /* quotient of zeta[4k] * c[n+8] */
    mul s2, s2, t3                      /* the product's low word */
    mul s4, s4, a4                      /* quotient * q */
    sub s2, s2, s4                      /* t = zeta[4k] * c[n+8] */
    sub s4, s1, s2                      /* new c[n+8] = c[n] - t */
    add s1, s1, s2                      /* new c[n] = c[n] + t */
    mulh s2, s3, t4                     /* quotient of zeta[4k+1] * c[n+24] */
    mul s3, s3, t5                      /* the product's low word */
    mul s2, s2, a4                      /* quotient * q */
    sub s3, s3, s2                      /* t = zeta[4k+1] * c[n+24] */
    sub s2, s8, s3                      /* new c[n+24] = c[n+16] - t */
    add s8, s8, s3                      /* new c[n+16] = c[n+16] + t */
    mulh s3, s6, t6                     /* quotient of zeta[2k+1] * c[n+48] */
    mul s6, s6, s0                      /* the product's low word */
    mul s3, s3, a4                      /* quotient * q */
    sub s6, s6, s3                      /* t = zeta[2k+1] * c[n+48] */
    sub s3, s9, s6                      /* new c[n+48] = c[n+32] - t */
    add s9, s9, s6                      /* new c[n+32] = c[n+32] + t */
    mulh s6, s7, t6                     /* quotient of zeta[2k+1] * c[n+56] */
    mul s7, s7, s0                      /* the product's low word */
    mul s6, s6, a4                      /* quotient * q */
    sub s7, s7, s6                      /* t = zeta[2k+1] * c[n+56] */
    sub s6, s5, s7                      /* new c[n+56] = c[n+40] - t */
    add s5, s5, s7                      /* new c[n+40] = c[n+40] + t */
    lw s7, 40(a1)                       /* the ratio of zeta[4k+2] */
    lw s10, 44(a1)                      /* zeta[4k+2] */
    mulh s7, s5, s7                     /* quotient of zeta[4k+2] * c[n+40] */
    mul s5, s5, s10                     /* the product's low word */
    mul s7, s7, a4                      /* quotient * q */
    sub s5, s5, s7                      /* t = zeta[4k+2] * c[n+40] */
    sub s7, s9, s5                      /* new c[n+40] = c[n+32] - t */
    add s9, s9, s5                      /* new c[n+32] = c[n+32] + t */
    lw s5, 48(a1)                       /* the ratio of zeta[4k+3] */
    lw s10, 52(a1)                      /* zeta[4k+3] */
    mulh s5, s6, s5                     /* quotient of zeta[4k+3] * c[n+56] */
    mul s6, s6, s10                     /* the product's low word */
    mul s5, s5, a4                      /* quotient * q */
    sub s6, s6, s5                      /* t = zeta[4k+3] * c[n+56] */
    sub s5, s3, s6                      /* new c[n+56] = c[n+48] - t */
    add s3, s3, s6                      /* new c[n+48] = c[n+48] + t */
    sw s1, 0(a0)                        /* c[n] */
    sw s4, 32(a0)                       /* c[n+8] */
    sw s8, 64(a0)                       /* c[n+16] */
    sw s2, 96(a0)                       /* c[n+24] */
    sw s9, 128(a0)                      /* c[n+32] */
    sw s7, 160(a0)                      /* c[n+40] */
    sw s3, 192(a0)                      /* c[n+48] */
    sw s5, 224(a0)                      /* c[n+56] */
    addi a0, a0, 4                      /* n += 1 */
    bne a0, a3, 2b
    addi a1, a1, 56
    /* Layers 5, 6 and 7 (len = 4, 2 and 1). a0 points to c[n], and k = 32 + floor(n / 8).
     * After them -25372355 <= c <= 33732504. */
    lla a1, twiddles + 248              /* this pass's twiddles */
    li t0, 448                          /* the bytes of a quarter of them */
    mul t0, t0, a5
    add a1, a1, t0
    addi a0, a2, -256                   /* the start of c */
    .balign 4
1:
    lw a6, 0(a0)                        /* c[n] */
    lw a7, 4(a0)                        /* c[n+1] */
    lw t0, 8(a0)                        /* c[n+2] */
    lw t1, 12(a0)                       /* c[n+3] */
    lw t2, 16(a0)                       /* c[n+4] */
    lw t3, 20(a0)                       /* c[n+5] */
    lw t4, 24(a0)                       /* c[n+6] */
    lw t5, 28(a0)                       /* c[n+7] */
    srai t6, a6, 23                     /* quotient of c[n] */
    mul t6, t6, a4                      /* quotient * q */
    sub a6, a6, t6                      /* new c[n] = c[n], reduced */
    lw t6, 0(a1)                        /* the ratio of zeta[k] */
    lw s0, 4(a1)                        /* zeta[k] */
    mulh s1, t2, t6                     /* quotient of zeta[k] * c[n+4] */
    mul t2, t2, s0                      /* the product's low word */
    mul s1, s1, a4                      /* quotient * q */
    sub t2, t2, s1                      /* t = zeta[k] * c[n+4] */
    sub s1, a6, t2                      /* new c[n+4] = c[n] - t */
    add a6, a6, t2                      /* new c[n] = c[n] + t */
    mulh t2, t3, t6                     /* quotient of zeta[k] * c[n+5] */
    mul t3, t3, s0                      /* the product's low word */
    mul t2, t2, a4                      /* quotient * q */
    sub t3, t3, t2                      /* t = zeta[k] * c[n+5] */
    sub t2, a7, t3                      /* new c[n+5] = c[n+1] - t */
    add a7, a7, t3                      /* new c[n+1] = c[n+1] + t */
    mulh t3, t4, t6                     /* quotient of zeta[k] * c[n+6] */
    mul t4, t4, s0                      /* the product's low word */
    mul t3, t3, a4                      /* quotient * q */
    sub t4, t4, t3                      /* t = zeta[k] * c[n+6] */
    sub t3, t0, t4                      /* new c[n+6] = c[n+2] - t */
    add t0, t0, t4                      /* new c[n+2] = c[n+2] + t */
    mulh t4, t5, t6                     /* quotient of zeta[k] * c[n+7] */
    mul t5, t5, s0                      /* the product's low word */
    mul t4, t4, a4                      /* quotient * q */
    sub t5, t5, t4                      /* t = zeta[k] * c[n+7] */
    sub t4, t1, t5                      /* new c[n+7] = c[n+3] - t */
    add t1, t1, t5                      /* new c[n+3] = c[n+3] + t */
    lw t5, 8(a1)                        /* the ratio of zeta[2k] */
    lw t6, 12(a1)                       /* zeta[2k] */
    mulh s0, t0, t5                     /* quotient of zeta[2k] * c[n+2] */
    mul t0, t0, t6                      /* the product's low word */
    mul s0, s0, a4                      /* quotient * q */
    sub t0, t0, s0                      /* t = zeta[2k] * c[n+2] */
    sub s0, a6, t0                      /* new c[n+2] = c[n] - t */
    add a6, a6, t0                      /* new c[n] = c[n] + t */
    mulh t0, t1, t5                     /* quotient of zeta[2k] * c[n+3] */
    mul t1, t1, t6                      /* the product's low word */
    mul t0, t0, a4                      /* quotient * q */
    sub t1, t1, t0                      /* t = zeta[2k] * c[n+3] */
    sub t0, a7, t1                      /* new c[n+3] = c[n+1] - t */
    add a7, a7, t1                      /* new c[n+1] = c[n+1] + t */
    lw t1, 16(a1)                       /* the ratio of zeta[4k] */
    lw t5, 20(a1)                       /* zeta[4k] */
    mulh t1, a7, t1                     /* quotient of zeta[4k] * c[n+1] */
    mul a7, a7, t5                      /* the product's low word */
    mul t1, t1, a4                      /* quotient * q */
    sub a7, a7, t1                      /* t = zeta[4k] * c[n+1] */
    sub t1, a6, a7                      /* new c[n+1] = c[n] - t */
    add a6, a6, a7                      /* new c[n] = c[n] + t */
    lw a7, 24(a1)                       /* the ratio of zeta[4k+1] */
    lw t5, 28(a1)                       /* zeta[4k+1] */
    mulh a7, t0, a7                     /* quotient of zeta[4k+1] * c[n+3] */
    mul t0, t0, t5                      /* the product's low word */
    mul a7, a7, a4                      /* quotient * q */
    sub t0, t0, a7                      /* t = zeta[4k+1] * c[n+3] */
    sub a7, s0, t0                      /* new c[n+3] = c[n+2] - t */
    add s0, s0, t0                      /* new c[n+2] = c[n+2] + t */
    lw t0, 32(a1)                       /* the ratio of zeta[2k+1] */
    lw t5, 36(a1)                       /* zeta[2k+1] */
    mulh t6, t3, t0                     /* quotient of zeta[2k+1] * c[n+6] */
    mul t3, t3, t5                      /* the product's low word */
    mul t6, t6, a4                      /* quotient * q */
    sub t3, t3, t6                      /* t = zeta[2k+1] * c[n+6] */
    sub t6, s1, t3                      /* new c[n+6] = c[n+4] - t */
    add s1, s1, t3                      /* new c[n+4] = c[n+4] + t */
    mulh t0, t4, t0                     /* quotient of zeta[2k+1] * c[n+7] */
    mul t4, t4, t5                      /* the product's low word */
    mul t0, t0, a4                      /* quotient * q */
    sub t4, t4, t0                      /* t = zeta[2k+1] * c[n+7] */
    sub t0, t2, t4                      /* new c[n+7] = c[n+5] - t */
    add t2, t2, t4                      /* new c[n+5] = c[n+5] + t */
    lw t3, 40(a1)                       /* the ratio of zeta[4k+2] */
    lw t4, 44(a1)                       /* zeta[4k+2] */
    mulh t3, t2, t3                     /* quotient of zeta[4k+2] * c[n+5] */
    mul t2, t2, t4                      /* the product's low word */
    mul t3, t3, a4                      /* quotient * q */
    sub t2, t2, t3                      /* t = zeta[4k+2] * c[n+5] */
    sub t3, s1, t2                      /* new c[n+5] = c[n+4] - t */
    add s1, s1, t2                      /* new c[n+4] = c[n+4] + t */
    lw t2, 48(a1)                       /* the ratio of zeta[4k+3] */
    lw t4, 52(a1)                       /* zeta[4k+3] */
    mulh t2, t0, t2                     /* quotient of zeta[4k+3] * c[n+7] */
    mul t0, t0, t4                      /* the product's low word */
    mul t2, t2, a4                      /* quotient * q */
    sub t0, t0, t2                      /* t = zeta[4k+3] * c[n+7] */
    sub t2, t6, t0                      /* new c[n+7] = c[n+6] - t */
    add t6, t6, t0                      /* new c[n+6] = c[n+6] + t */
    sw a6, 0(a0)                        /* c[n] */
    sw t1, 4(a0)                        /* c[n+1] */
    sw s0, 8(a0)                        /* c[n+2] */
    sw a7, 12(a0)                       /* c[n+3] */
    sw s1, 16(a0)                       /* c[n+4] */
    sw t3, 20(a0)                       /* c[n+5] */
    sw t6, 24(a0)                       /* c[n+6] */
    sw t2, 28(a0)                       /* c[n+7] */
    addi a1, a1, 56
    addi a0, a0, 32                     /* the next block */
    bne a0, a2, 1b
    lw s10, 44(sp)
    lw s9, 40(sp)
    lw s8, 36(sp)
    lw s7, 32(sp)
    lw s6, 28(sp)
    lw s5, 24(sp)
    lw s4, 20(sp)
    lw s3, 16(sp)
    lw s2, 12(sp)
    lw s1, 8(sp)
    lw s0, 4(sp)
    cfi_restored s10, s9, s8, s7, s6, s5, s4, s3, s2, s1, s0
    addi sp, sp, 48
    .cfi_def_cfa_offset 0
    ret
end pqm_dsa_quarter_ntt

/* For the inverse's last pass: -s/zeta[2], -s/zeta[3], -s/zeta[1], -1/zeta[1], s. Two words for
 * each factor: its ratio, and itself, centred. */
table scaled_twiddles
    .word 0xfcf02610, 0xfffe7875, 0xfdb04e19, 0xfffed871, 0x0900ca21, 0x00047f45
    .word 0x92e0bb0a, 0xffc97e01, 0x00801c07, 0x00003ffe

/* The contract, from the table:
 * void pqm_dsa_inverse_ntt(int32_t c[256])
 * FIPS 204 Algorithm 42, in place, times 2^32. That cancels the factor that products carry.
 * In:      |c[i]| <= 29960000 (INTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 550000000 (INTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/dsa_ntt.c */
/* 3 passes. a0 moves along c, up to a2, and a1 along the twiddles. Where a block takes several
 * turns, a0 stops at a3, and as many of the block's twiddles as fit stay in registers.
 * Arguments:  a0 = c.
 * Destroys a0-a7, t0-t6. Saves s0-s10. 48 bytes of stack. */
function pqm_dsa_inverse_ntt
    addi sp, sp, -48
    .cfi_def_cfa_offset 48
    sw s10, 44(sp)
    sw s9, 40(sp)
    sw s8, 36(sp)
    sw s7, 32(sp)
    sw s6, 28(sp)
    sw s5, 24(sp)
    sw s4, 20(sp)
    sw s3, 16(sp)
    sw s2, 12(sp)
    sw s1, 8(sp)
    sw s0, 4(sp)
    cfi_saved s10, s9, s8, s7, s6, s5, s4, s3, s2, s1, s0
    lla a1, twiddles + 2040             /* the table's end */
    addi a2, a0, 1024                   /* the end of c */
    li a4, 8380417                      /* q */
    /* Layers 7, 6 and 5 (len = 1, 2 and 4). a0 points to c[n], and k = 32 + floor(n / 8).
     * After them -462323 <= c <= 33926717. */
    addi a0, a2, -1024                  /* the start of c */
    .balign 4
1:
    lw a5, 0(a0)                        /* c[n] */
    lw a6, 4(a0)                        /* c[n+1] */
    lw a7, 8(a0)                        /* c[n+2] */
    lw t0, 12(a0)                       /* c[n+3] */
    lw t1, 16(a0)                       /* c[n+4] */
    lw t2, 20(a0)                       /* c[n+5] */
    lw t3, 24(a0)                       /* c[n+6] */
    lw t4, 28(a0)                       /* c[n+7] */
    lw t5, -8(a1)                       /* the ratio of -1/zeta[4k] */
    lw t6, -4(a1)                       /* -1/zeta[4k] */
    sub s0, a6, a5                      /* t = c[n+1] - c[n] */
    add a6, a6, a5                      /* new c[n] = c[n] + c[n+1] */
    mulh a5, s0, t5                     /* quotient of -1/zeta[4k] * t */
    mul s0, s0, t6                      /* the product's low word */
    mul a5, a5, a4                      /* quotient * q */
    sub s0, s0, a5                      /* new c[n+1] = -1/zeta[4k] * t */
    lw a5, -16(a1)                      /* the ratio of -1/zeta[4k+1] */
    lw t5, -12(a1)                      /* -1/zeta[4k+1] */
    sub t6, t0, a7                      /* t = c[n+3] - c[n+2] */
    add t0, t0, a7                      /* new c[n+2] = c[n+2] + c[n+3] */
    mulh a5, t6, a5                     /* quotient of -1/zeta[4k+1] * t */
    mul t6, t6, t5                      /* the product's low word */
    mul a5, a5, a4                      /* quotient * q */
    sub t6, t6, a5                      /* new c[n+3] = -1/zeta[4k+1] * t */
    lw a5, -24(a1)                      /* the ratio of -1/zeta[2k] */
    lw a7, -20(a1)                      /* -1/zeta[2k] */
    sub t5, t0, a6                      /* t = c[n+2] - c[n] */
    add t0, t0, a6                      /* new c[n] = c[n] + c[n+2] */
    mulh a6, t5, a5                     /* quotient of -1/zeta[2k] * t */
    mul t5, t5, a7                      /* the product's low word */
    mul a6, a6, a4                      /* quotient * q */
    sub t5, t5, a6                      /* new c[n+2] = -1/zeta[2k] * t */
    sub a6, t6, s0                      /* t = c[n+3] - c[n+1] */
    add t6, t6, s0                      /* new c[n+1] = c[n+1] + c[n+3] */
    mulh a5, a6, a5                     /* quotient of -1/zeta[2k] * t */
    mul a6, a6, a7                      /* the product's low word */
    mul a5, a5, a4                      /* quotient * q */
    sub a6, a6, a5                      /* new c[n+3] = -1/zeta[2k] * t */
    lw a5, -32(a1)                      /* the ratio of -1/zeta[4k+2] */
    lw a7, -28(a1)                      /* -1/zeta[4k+2] */
    sub s0, t2, t1                      /* t = c[n+5] - c[n+4] */
    add t2, t2, t1                      /* new c[n+4] = c[n+4] + c[n+5] */
    mulh a5, s0, a5                     /* quotient of -1/zeta[4k+2] * t */
    mul s0, s0, a7                      /* the product's low word */
    mul a5, a5, a4                      /* quotient * q */
    sub s0, s0, a5                      /* new c[n+5] = -1/zeta[4k+2] * t */
    lw a5, -40(a1)                      /* the ratio of -1/zeta[4k+3] */
    lw a7, -36(a1)                      /* -1/zeta[4k+3] */
    sub t1, t4, t3                      /* t = c[n+7] - c[n+6] */
    add t4, t4, t3                      /* new c[n+6] = c[n+6] + c[n+7] */
    mulh a5, t1, a5                     /* quotient of -1/zeta[4k+3] * t */
    mul t1, t1, a7                      /* the product's low word */
    mul a5, a5, a4                      /* quotient * q */
    sub t1, t1, a5                      /* new c[n+7] = -1/zeta[4k+3] * t */
    lw a5, -48(a1)                      /* the ratio of -1/zeta[2k+1] */
    lw a7, -44(a1)                      /* -1/zeta[2k+1] */
    sub t3, t4, t2                      /* t = c[n+6] - c[n+4] */
    add t4, t4, t2                      /* new c[n+4] = c[n+4] + c[n+6] */
    mulh t2, t3, a5                     /* quotient of -1/zeta[2k+1] * t */
    mul t3, t3, a7                      /* the product's low word */
    mul t2, t2, a4                      /* quotient * q */
    sub t3, t3, t2                      /* new c[n+6] = -1/zeta[2k+1] * t */
    sub t2, t1, s0                      /* t = c[n+7] - c[n+5] */
    add t1, t1, s0                      /* new c[n+5] = c[n+5] + c[n+7] */
    mulh a5, t2, a5                     /* quotient of -1/zeta[2k+1] * t */
    mul t2, t2, a7                      /* the product's low word */
    mul a5, a5, a4                      /* quotient * q */
    sub t2, t2, a5                      /* new c[n+7] = -1/zeta[2k+1] * t */
    lw a5, -56(a1)                      /* the ratio of -1/zeta[k] */
    lw a7, -52(a1)                      /* -1/zeta[k] */
    sub s0, t4, t0                      /* t = c[n+4] - c[n] */
    add t4, t4, t0                      /* new c[n] = c[n] + c[n+4] */
    mulh t0, s0, a5                     /* quotient of -1/zeta[k] * t */
    mul s0, s0, a7                      /* the product's low word */
    mul t0, t0, a4                      /* quotient * q */
    sub s0, s0, t0                      /* new c[n+4] = -1/zeta[k] * t */
    sub t0, t1, t6                      /* t = c[n+5] - c[n+1] */
    add t1, t1, t6                      /* new c[n+1] = c[n+1] + c[n+5] */
    mulh t6, t0, a5                     /* quotient of -1/zeta[k] * t */
    mul t0, t0, a7                      /* the product's low word */
    mul t6, t6, a4                      /* quotient * q */
    sub t0, t0, t6                      /* new c[n+5] = -1/zeta[k] * t */
    sub t6, t3, t5                      /* t = c[n+6] - c[n+2] */
    add t3, t3, t5                      /* new c[n+2] = c[n+2] + c[n+6] */
    mulh t5, t6, a5                     /* quotient of -1/zeta[k] * t */
    mul t6, t6, a7                      /* the product's low word */
    mul t5, t5, a4                      /* quotient * q */
    sub t6, t6, t5                      /* new c[n+6] = -1/zeta[k] * t */
    sub t5, t2, a6                      /* t = c[n+7] - c[n+3] */
    add t2, t2, a6                      /* new c[n+3] = c[n+3] + c[n+7] */
    mulh a5, t5, a5                     /* quotient of -1/zeta[k] * t */
    mul t5, t5, a7                      /* the product's low word */
    mul a5, a5, a4                      /* quotient * q */
    sub t5, t5, a5                      /* new c[n+7] = -1/zeta[k] * t */
    srai a5, t4, 23                     /* quotient of c[n] */
    mul a5, a5, a4                      /* quotient * q */
    sub t4, t4, a5                      /* new c[n] = c[n], reduced */
    sw t4, 0(a0)                        /* c[n] */
    sw t1, 4(a0)                        /* c[n+1] */
    sw t3, 8(a0)                        /* c[n+2] */
    sw t2, 12(a0)                       /* c[n+3] */
    sw s0, 16(a0)                       /* c[n+4] */
    sw t0, 20(a0)                       /* c[n+5] */
    sw t6, 24(a0)                       /* c[n+6] */
    sw t5, 28(a0)                       /* c[n+7] */
    addi a1, a1, -56
    addi a0, a0, 32                     /* the next block */
    bne a0, a2, 1b
    /* Layers 4, 3 and 2 (len = 8, 16 and 32). a0 points to c[n], and k = 4 + floor(n / 64).
     * After them -2426724 <= c <= 270350027. */
    addi a0, a2, -1024                  /* the start of c */
    .balign 4
1:
    lw a5, -8(a1)                       /* the ratio of -1/zeta[4k] */
    lw a6, -4(a1)                       /* -1/zeta[4k] */
    lw a7, -16(a1)                      /* the ratio of -1/zeta[4k+1] */
    lw t0, -12(a1)                      /* -1/zeta[4k+1] */
    lw t1, -24(a1)                      /* the ratio of -1/zeta[2k] */
    lw t2, -20(a1)                      /* -1/zeta[2k] */
    lw t3, -32(a1)                      /* the ratio of -1/zeta[4k+2] */
    lw t4, -28(a1)                      /* -1/zeta[4k+2] */
    lw t5, -40(a1)                      /* the ratio of -1/zeta[4k+3] */
    lw t6, -36(a1)                      /* -1/zeta[4k+3] */
    addi a3, a0, 32                     /* 8 turns */
    .balign 4
2:
    lw s0, 0(a0)                        /* c[n] */
    lw s1, 32(a0)                       /* c[n+8] */
    lw s2, 64(a0)                       /* c[n+16] */
    lw s3, 96(a0)                       /* c[n+24] */
    lw s4, 128(a0)                      /* c[n+32] */
    lw s5, 160(a0)                      /* c[n+40] */
    lw s6, 192(a0)                      /* c[n+48] */
    lw s7, 224(a0)                      /* c[n+56] */
    sub s8, s1, s0                      /* t = c[n+8] - c[n] */
    add s1, s1, s0                      /* new c[n] = c[n] + c[n+8] */
    mulh s0, s8, a5                     /* quotient of -1/zeta[4k] * t */
    mul s8, s8, a6                      /* the product's low word */
    mul s0, s0, a4                      /* quotient * q */
    sub s8, s8, s0                      /* new c[n+8] = -1/zeta[4k] * t */
    sub s0, s3, s2                      /* t = c[n+24] - c[n+16] */
    add s3, s3, s2                      /* new c[n+16] = c[n+16] + c[n+24] */
    mulh s2, s0, a7                     /* quotient of -1/zeta[4k+1] * t */
    mul s0, s0, t0                      /* the product's low word */
    mul s2, s2, a4                      /* quotient * q */
    sub s0, s0, s2                      /* new c[n+24] = -1/zeta[4k+1] * t */
    sub s2, s3, s1                      /* t = c[n+16] - c[n] */
    add s3, s3, s1                      /* new c[n] = c[n] + c[n+16] */
    mulh s1, s2, t1                     /* quotient of -1/zeta[2k] * t */
    mul s2, s2, t2                      /* the product's low word */
    mul s1, s1, a4                      /* quotient * q */
    sub s2, s2, s1                      /* new c[n+16] = -1/zeta[2k] * t */
    sub s1, s0, s8                      /* t = c[n+24] - c[n+8] */
    add s0, s0, s8                      /* new c[n+8] = c[n+8] + c[n+24] */
    mulh s8, s1, t1                     /* quotient of -1/zeta[2k] * t */
    mul s1, s1, t2                      /* the product's low word */
    mul s8, s8, a4                      /* quotient * q */
    sub s1, s1, s8                      /* new c[n+24] = -1/zeta[2k] * t */
    sub s8, s5, s4                      /* t = c[n+40] - c[n+32] */
    add s5, s5, s4                      /* new c[n+32] = c[n+32] + c[n+40] */
    mulh s4, s8, t3                     /* quotient of -1/zeta[4k+2] * t */
    mul s8, s8, t4                      /* the product's low word */
    mul s4, s4, a4                      /* quotient * q */
    sub s8, s8, s4                      /* new c[n+40] = -1/zeta[4k+2] * t */
    sub s4, s7, s6                      /* t = c[n+56] - c[n+48] */
    add s7, s7, s6                      /* new c[n+48] = c[n+48] + c[n+56] */
    mulh s6, s4, t5                     /* quotient of -1/zeta[4k+3] * t */
    mul s4, s4, t6                      /* the product's low word */
    mul s6, s6, a4                      /* quotient * q */
    sub s4, s4, s6                      /* new c[n+56] = -1/zeta[4k+3] * t */
    lw s6, -48(a1)                      /* the ratio of -1/zeta[2k+1] */
    lw s9, -44(a1)                      /* -1/zeta[2k+1] */
    sub s10, s7, s5                     /* t = c[n+48] - c[n+32] */
    add s7, s7, s5                      /* new c[n+32] = c[n+32] + c[n+48] */
    mulh s5, s10, s6                    /* quotient of -1/zeta[2k+1] * t */
    mul s10, s10, s9                    /* the product's low word */
    mul s5, s5, a4                      /* quotient * q */
    sub s10, s10, s5                    /* new c[n+48] = -1/zeta[2k+1] * t */
    sub s5, s4, s8                      /* t = c[n+56] - c[n+40] */
    add s4, s4, s8                      /* new c[n+40] = c[n+40] + c[n+56] */
    mulh s6, s5, s6                     /* quotient of -1/zeta[2k+1] * t */
    mul s5, s5, s9                      /* the product's low word */
    mul s6, s6, a4                      /* quotient * q */
    sub s5, s5, s6                      /* new c[n+56] = -1/zeta[2k+1] * t */
    lw s6, -56(a1)                      /* the ratio of -1/zeta[k] */
    lw s8, -52(a1)                      /* -1/zeta[k] */
    sub s9, s7, s3                      /* t = c[n+32] - c[n] */
    add s7, s7, s3                      /* new c[n] = c[n] + c[n+32] */
    mulh s3, s9, s6                     /* quotient of -1/zeta[k] * t */
    mul s9, s9, s8                      /* the product's low word */
    mul s3, s3, a4                      /* quotient * q */
    sub s9, s9, s3                      /* new c[n+32] = -1/zeta[k] * t */
    sub s3, s4, s0                      /* t = c[n+40] - c[n+8] */
    add s4, s4, s0                      /* new c[n+8] = c[n+8] + c[n+40] */
    mulh s0, s3, s6                     /* quotient of -1/zeta[k] * t */
    mul s3, s3, s8                      /* the product's low word */
    mul s0, s0, a4                      /* quotient * q */
    sub s3, s3, s0                      /* new c[n+40] = -1/zeta[k] * t */
    sub s0, s10, s2                     /* t = c[n+48] - c[n+16] */
    add s10, s10, s2                    /* new c[n+16] = c[n+16] + c[n+48] */
    mulh s2, s0, s6                     /* quotient of -1/zeta[k] * t */
    mul s0, s0, s8                      /* the product's low word */
    mul s2, s2, a4                      /* quotient * q */
    sub s0, s0, s2                      /* new c[n+48] = -1/zeta[k] * t */
    sub s2, s5, s1                      /* t = c[n+56] - c[n+24] */
    add s5, s5, s1                      /* new c[n+24] = c[n+24] + c[n+56] */
    mulh s1, s2, s6                     /* quotient of -1/zeta[k] * t */
    mul s2, s2, s8                      /* the product's low word */
    mul s1, s1, a4                      /* quotient * q */
    sub s2, s2, s1                      /* new c[n+56] = -1/zeta[k] * t */
    sw s7, 0(a0)                        /* c[n] */
    sw s4, 32(a0)                       /* c[n+8] */
    sw s10, 64(a0)                      /* c[n+16] */
    sw s5, 96(a0)                       /* c[n+24] */
    sw s9, 128(a0)                      /* c[n+32] */
    sw s3, 160(a0)                      /* c[n+40] */
    sw s0, 192(a0)                      /* c[n+48] */
    sw s2, 224(a0)                      /* c[n+56] */
    addi a0, a0, 4                      /* n += 1 */
    bne a0, a3, 2b
    addi a1, a1, -56
    addi a0, a0, 224                    /* the next block */
    bne a0, a2, 1b
    /* Layers 1 and 0 (len = 64 and 128). a0 points to c[n].
     * After them -2097342 <= c <= 17405661. */
    lla a1, scaled_twiddles
    addi a0, a2, -1024                  /* the start of c */
    lw a5, 0(a1)                        /* the ratio of -s/zeta[2] */
    lw a6, 4(a1)                        /* -s/zeta[2] */
    lw a7, 8(a1)                        /* the ratio of -s/zeta[3] */
    lw t0, 12(a1)                       /* -s/zeta[3] */
    lw t1, 16(a1)                       /* the ratio of -s/zeta[1] */
    lw t2, 20(a1)                       /* -s/zeta[1] */
    lw t3, 24(a1)                       /* the ratio of -1/zeta[1] */
    lw t4, 28(a1)                       /* -1/zeta[1] */
    lw t5, 32(a1)                       /* the ratio of s */
    lw t6, 36(a1)                       /* s */
    addi a3, a0, 256                    /* 64 turns */
    .balign 4
2:
    lw s0, 0(a0)                        /* c[n] */
    lw s1, 256(a0)                      /* c[n+64] */
    lw s2, 512(a0)                      /* c[n+128] */
    lw s3, 768(a0)                      /* c[n+192] */
    sub s4, s1, s0                      /* t = c[n+64] - c[n] */
    add s1, s1, s0                      /* new c[n] = c[n] + c[n+64] */
    mulh s0, s4, a5                     /* quotient of -s/zeta[2] * t */
    mul s4, s4, a6                      /* the product's low word */
    mul s0, s0, a4                      /* quotient * q */
    sub s4, s4, s0                      /* new c[n+64] = -s/zeta[2] * t */
    sub s0, s3, s2                      /* t = c[n+192] - c[n+128] */
    add s3, s3, s2                      /* new c[n+128] = c[n+128] + c[n+192] */
    mulh s2, s0, a7                     /* quotient of -s/zeta[3] * t */
    mul s0, s0, t0                      /* the product's low word */
    mul s2, s2, a4                      /* quotient * q */
    sub s0, s0, s2                      /* new c[n+192] = -s/zeta[3] * t */
    sub s2, s3, s1                      /* t = c[n+128] - c[n] */
    add s3, s3, s1                      /* new c[n] = c[n] + c[n+128] */
    mulh s1, s2, t1                     /* quotient of -s/zeta[1] * t */
    mul s2, s2, t2                      /* the product's low word */
    mul s1, s1, a4                      /* quotient * q */
    sub s2, s2, s1                      /* new c[n+128] = -s/zeta[1] * t */
    sub s1, s0, s4                      /* t = c[n+192] - c[n+64] */
    add s0, s0, s4                      /* new c[n+64] = c[n+64] + c[n+192] */
    mulh s4, s1, t3                     /* quotient of -1/zeta[1] * t */
    mul s1, s1, t4                      /* the product's low word */
    mul s4, s4, a4                      /* quotient * q */
    sub s1, s1, s4                      /* new c[n+192] = -1/zeta[1] * t */
    mulh s4, s3, t5                     /* quotient of s * c[n] */
    mul s3, s3, t6                      /* the product's low word */
    mul s4, s4, a4                      /* quotient * q */
    sub s3, s3, s4                      /* new c[n] = s * c[n] */
    sw s3, 0(a0)                        /* c[n] */
    sw s0, 256(a0)                      /* c[n+64] */
    sw s2, 512(a0)                      /* c[n+128] */
    sw s1, 768(a0)                      /* c[n+192] */
    addi a0, a0, 4                      /* n += 1 */
    bne a0, a3, 2b
    addi a1, a1, 40
    lw s10, 44(sp)
    lw s9, 40(sp)
    lw s8, 36(sp)
    lw s7, 32(sp)
    lw s6, 28(sp)
    lw s5, 24(sp)
    lw s4, 20(sp)
    lw s3, 16(sp)
    lw s2, 12(sp)
    lw s1, 8(sp)
    lw s0, 4(sp)
    cfi_restored s10, s9, s8, s7, s6, s5, s4, s3, s2, s1, s0
    addi sp, sp, 48
    .cfi_def_cfa_offset 0
    ret
end pqm_dsa_inverse_ntt

#endif

#endif
