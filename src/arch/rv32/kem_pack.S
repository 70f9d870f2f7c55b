/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/rv32/kem_pack.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-KEM's compression and packing: FIPS 203 section 4.2.1, with Algorithms 5 and 6.
 *
 * x 2^32 / q modulo 2^32 is the fraction (x mod q) / q, whatever multiple of q is in x. Its top
 * bits, rounded, are the compressed value, so nothing is reduced first. For more than 5 bits, a
 * second product brings in 16 more bits of 2^32 / q.
 *
 * Fields lie end to end, lowest bit first. Bytes move singly, since they may lie anywhere and a
 * small core may trap on a misaligned word. A register is a queue of bits between the two: they
 * join at its top, and leave from its bottom. The notes number bytes, fields and coefficients
 * from the start of a loop's turn.
 *
 * Only the 12-bit packing reduces, as a product by 1. Products by a constant are Plantard's,
 * from the low half of products alone. Let w = -factor 2^32 mod q, and z = w / q mod 2^32, which
 * tables and registers hold for the factor. Then f = x z mod 2^32 satisfies
 *
 *   f q = x w + r 2^32,  where r = factor x mod q, centred.
 *
 * So r is the top of f q. We keep 20 bits of f, for that product to fit a word, which makes it
 * too low by up to q 2^12. Adding a half repairs that, for a centred w and any x with |x w| well
 * below 2^31. But if q 2^12 <= x w < 2^32, then x w itself repairs it, and four instructions are
 * enough. For those products w is taken from 2q to 3q. */
#include "../../common/config.h"

#ifdef PQM_KEM_PACK_BY_RV32
#include "asm.inc"

#ifdef PQM_SMALL

/* The contract, from the table:
 * void pqm_kem_pack1(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_1(Compress_1(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* A field is round(c 2^1 / q) mod 2^1. A turn takes 8 coefficients and 8 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_kem_pack1
    li a3, 1290167                      /* floor(2^32 / q) */
    li a4, 1073741824                   /* 2^30, for rounding */
    slli a2, a2, 1
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lh a5, 0(a1)                        /* c[0] */
    lh a6, 2(a1)                        /* c[1] */
    mul a5, a5, a3                      /* (c[0] mod q) / q */
    add a5, a5, a4
    srli a5, a5, 31                     /* c[0]'s field */
    mul a6, a6, a3                      /* (c[1] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 31                     /* c[1]'s field */
    slli a6, a6, 1
    or a5, a5, a6                       /* c[1]'s field joins the 1-bit queue */
    lh a6, 4(a1)                        /* c[2] */
    lh a7, 6(a1)                        /* c[3] */
    mul a6, a6, a3                      /* (c[2] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 31                     /* c[2]'s field */
    slli a6, a6, 2
    or a5, a5, a6                       /* c[2]'s field joins the 2-bit queue */
    mul a7, a7, a3                      /* (c[3] mod q) / q */
    add a7, a7, a4
    srli a7, a7, 31                     /* c[3]'s field */
    slli a7, a7, 3
    or a5, a5, a7                       /* c[3]'s field joins the 3-bit queue */
    lh a6, 8(a1)                        /* c[4] */
    lh a7, 10(a1)                       /* c[5] */
    mul a6, a6, a3                      /* (c[4] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 31                     /* c[4]'s field */
    slli a6, a6, 4
    or a5, a5, a6                       /* c[4]'s field joins the 4-bit queue */
    mul a7, a7, a3                      /* (c[5] mod q) / q */
    add a7, a7, a4
    srli a7, a7, 31                     /* c[5]'s field */
    slli a7, a7, 5
    or a5, a5, a7                       /* c[5]'s field joins the 5-bit queue */
    lh a6, 12(a1)                       /* c[6] */
    lh a7, 14(a1)                       /* c[7] */
    mul a6, a6, a3                      /* (c[6] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 31                     /* c[6]'s field */
    slli a6, a6, 6
    or a5, a5, a6                       /* c[6]'s field joins the 6-bit queue */
    mul a7, a7, a3                      /* (c[7] mod q) / q */
    add a7, a7, a4
    srli a7, a7, 31                     /* c[7]'s field */
    slli a7, a7, 7
    or a5, a5, a7                       /* c[7]'s field joins the 7-bit queue */
    sb a5, 0(a0)                        /* byte 0 */
    addi a0, a0, 1
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack1

/* The contract, from the table:
 * void pqm_kem_unpack1(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 section 4.2.1: Decompress_1(ByteDecode_1(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* c = round(field q / 2^1). A turn takes 8 coefficients and 8 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a5. Saves no register. No stack. */
function pqm_kem_unpack1
    li a3, 3329                         /* q */
    slli a2, a2, 1
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    andi a5, a4, 1                      /* field 0 */
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1                      /* round(field 0 * q / 2^1) */
    sh a5, 0(a0)                        /* c[0] */
    srli a4, a4, 1
    andi a5, a4, 1                      /* field 1 */
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1                      /* round(field 1 * q / 2^1) */
    sh a5, 2(a0)                        /* c[1] */
    srli a4, a4, 1
    andi a5, a4, 1                      /* field 2 */
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1                      /* round(field 2 * q / 2^1) */
    sh a5, 4(a0)                        /* c[2] */
    srli a4, a4, 1
    andi a5, a4, 1                      /* field 3 */
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1                      /* round(field 3 * q / 2^1) */
    sh a5, 6(a0)                        /* c[3] */
    srli a4, a4, 1
    andi a5, a4, 1                      /* field 4 */
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1                      /* round(field 4 * q / 2^1) */
    sh a5, 8(a0)                        /* c[4] */
    srli a4, a4, 1
    andi a5, a4, 1                      /* field 5 */
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1                      /* round(field 5 * q / 2^1) */
    sh a5, 10(a0)                       /* c[5] */
    srli a4, a4, 1
    andi a5, a4, 1                      /* field 6 */
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1                      /* round(field 6 * q / 2^1) */
    sh a5, 12(a0)                       /* c[6] */
    srli a4, a4, 1
    mul a4, a4, a3
    addi a4, a4, 1
    srli a4, a4, 1                      /* round(field 7 * q / 2^1) */
    sh a4, 14(a0)                       /* c[7] */
    addi a1, a1, 1
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack1

/* The contract, from the table:
 * void pqm_kem_pack4(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_4(Compress_4(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 4 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* A field is round(c 2^4 / q) mod 2^4. A turn takes 2 coefficients and 8 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a6. Saves no register. No stack. */
function pqm_kem_pack4
    li a3, 1290167                      /* floor(2^32 / q) */
    li a4, 134217728                    /* 2^27, for rounding */
    slli a2, a2, 1
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lh a5, 0(a1)                        /* c[0] */
    lh a6, 2(a1)                        /* c[1] */
    mul a5, a5, a3                      /* (c[0] mod q) / q */
    add a5, a5, a4
    srli a5, a5, 28                     /* c[0]'s field */
    mul a6, a6, a3                      /* (c[1] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 28                     /* c[1]'s field */
    slli a6, a6, 4
    or a5, a5, a6                       /* c[1]'s field joins the 4-bit queue */
    sb a5, 0(a0)                        /* byte 0 */
    addi a0, a0, 1
    addi a1, a1, 4
    bne a1, a2, 1b
    ret
end pqm_kem_pack4

/* The contract, from the table:
 * void pqm_kem_unpack4(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 section 4.2.1: Decompress_4(ByteDecode_4(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 4 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* c = round(field q / 2^4). A turn takes 2 coefficients and 8 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a5. Saves no register. No stack. */
function pqm_kem_unpack4
    li a3, 3329                         /* q */
    slli a2, a2, 1
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    andi a5, a4, 15                     /* field 0 */
    mul a5, a5, a3
    addi a5, a5, 8
    srli a5, a5, 4                      /* round(field 0 * q / 2^4) */
    sh a5, 0(a0)                        /* c[0] */
    srli a4, a4, 4
    mul a4, a4, a3
    addi a4, a4, 8
    srli a4, a4, 4                      /* round(field 1 * q / 2^4) */
    sh a4, 2(a0)                        /* c[1] */
    addi a1, a1, 1
    addi a0, a0, 4
    bne a0, a2, 1b
    ret
end pqm_kem_unpack4

/* The contract, from the table:
 * void pqm_kem_pack5(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_5(Compress_5(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 5 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* A field is round(c 2^5 / q) mod 2^5. A turn takes 8 coefficients and 40 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_kem_pack5
    li a3, 1290167                      /* floor(2^32 / q) */
    li a4, 67108864                     /* 2^26, for rounding */
    slli a2, a2, 1
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lh a5, 0(a1)                        /* c[0] */
    lh a6, 2(a1)                        /* c[1] */
    mul a5, a5, a3                      /* (c[0] mod q) / q */
    add a5, a5, a4
    srli a5, a5, 27                     /* c[0]'s field */
    mul a6, a6, a3                      /* (c[1] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 27                     /* c[1]'s field */
    slli a6, a6, 5
    or a5, a5, a6                       /* c[1]'s field joins the 5-bit queue */
    sb a5, 0(a0)                        /* byte 0 */
    srli a5, a5, 8
    lh a6, 4(a1)                        /* c[2] */
    lh a7, 6(a1)                        /* c[3] */
    mul a6, a6, a3                      /* (c[2] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 27                     /* c[2]'s field */
    slli a6, a6, 2
    or a5, a5, a6                       /* c[2]'s field joins the 2-bit queue */
    mul a7, a7, a3                      /* (c[3] mod q) / q */
    add a7, a7, a4
    srli a7, a7, 27                     /* c[3]'s field */
    slli a7, a7, 7
    or a5, a5, a7                       /* c[3]'s field joins the 7-bit queue */
    sb a5, 1(a0)                        /* byte 1 */
    srli a5, a5, 8
    lh a6, 8(a1)                        /* c[4] */
    lh a7, 10(a1)                       /* c[5] */
    mul a6, a6, a3                      /* (c[4] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 27                     /* c[4]'s field */
    slli a6, a6, 4
    or a5, a5, a6                       /* c[4]'s field joins the 4-bit queue */
    sb a5, 2(a0)                        /* byte 2 */
    srli a5, a5, 8
    mul a7, a7, a3                      /* (c[5] mod q) / q */
    add a7, a7, a4
    srli a7, a7, 27                     /* c[5]'s field */
    slli a7, a7, 1
    or a5, a5, a7                       /* c[5]'s field joins the 1-bit queue */
    lh a6, 12(a1)                       /* c[6] */
    lh a7, 14(a1)                       /* c[7] */
    mul a6, a6, a3                      /* (c[6] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 27                     /* c[6]'s field */
    slli a6, a6, 6
    or a5, a5, a6                       /* c[6]'s field joins the 6-bit queue */
    sb a5, 3(a0)                        /* byte 3 */
    srli a5, a5, 8
    mul a7, a7, a3                      /* (c[7] mod q) / q */
    add a7, a7, a4
    srli a7, a7, 27                     /* c[7]'s field */
    slli a7, a7, 3
    or a5, a5, a7                       /* c[7]'s field joins the 3-bit queue */
    sb a5, 4(a0)                        /* byte 4 */
    addi a0, a0, 5
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack5

/* The contract, from the table:
 * void pqm_kem_unpack5(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 section 4.2.1: Decompress_5(ByteDecode_5(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 5 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* c = round(field q / 2^5). A turn takes 8 coefficients and 40 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_kem_unpack5
    li a3, 3329                         /* q */
    slli a2, a2, 1
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    andi a7, a4, 31                     /* field 0 */
    mul a7, a7, a3
    addi a7, a7, 16
    srli a7, a7, 5                      /* round(field 0 * q / 2^5) */
    sh a7, 0(a0)                        /* c[0] */
    srli a4, a4, 5
    slli a5, a5, 3
    or a4, a4, a5                       /* byte 1 joins the 3-bit queue */
    andi a5, a4, 31                     /* field 1 */
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5                      /* round(field 1 * q / 2^5) */
    sh a5, 2(a0)                        /* c[1] */
    srli a4, a4, 5
    andi a5, a4, 31                     /* field 2 */
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5                      /* round(field 2 * q / 2^5) */
    sh a5, 4(a0)                        /* c[2] */
    srli a4, a4, 5
    slli a6, a6, 1
    or a4, a4, a6                       /* byte 2 joins the 1-bit queue */
    andi a5, a4, 31                     /* field 3 */
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5                      /* round(field 3 * q / 2^5) */
    sh a5, 6(a0)                        /* c[3] */
    srli a4, a4, 5
    lbu a5, 3(a1)                       /* byte 3 */
    lbu a6, 4(a1)                       /* byte 4 */
    slli a5, a5, 4
    or a4, a4, a5                       /* byte 3 joins the 4-bit queue */
    andi a5, a4, 31                     /* field 4 */
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5                      /* round(field 4 * q / 2^5) */
    sh a5, 8(a0)                        /* c[4] */
    srli a4, a4, 5
    andi a5, a4, 31                     /* field 5 */
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5                      /* round(field 5 * q / 2^5) */
    sh a5, 10(a0)                       /* c[5] */
    srli a4, a4, 5
    slli a6, a6, 2
    or a4, a4, a6                       /* byte 4 joins the 2-bit queue */
    andi a5, a4, 31                     /* field 6 */
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5                      /* round(field 6 * q / 2^5) */
    sh a5, 12(a0)                       /* c[6] */
    srli a4, a4, 5
    mul a4, a4, a3
    addi a4, a4, 16
    srli a4, a4, 5                      /* round(field 7 * q / 2^5) */
    sh a4, 14(a0)                       /* c[7] */
    addi a1, a1, 5
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack5

/* The contract, from the table:
 * void pqm_kem_pack10(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_10(Compress_10(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 10 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* A field is round(c 2^10 / q) mod 2^10. A turn takes 4 coefficients and 40 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a7, t0-t1. Saves no register. No stack. */
function pqm_kem_pack10
    li a3, 1290167                      /* floor(2^32 / q) */
    li a4, 2097152                      /* 2^21, for rounding */
    li a5, 26636                        /* round(2^48 / q) mod 2^16 */
    slli a2, a2, 1
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lh a6, 0(a1)                        /* c[0] */
    lh a7, 2(a1)                        /* c[1] */
    mul t0, a6, a3                      /* (c[0] mod q) / q */
    mul a6, a6, a5
    srai a6, a6, 16
    add t0, t0, a6                      /* the same, more exactly */
    add t0, t0, a4
    srli t0, t0, 22                     /* c[0]'s field */
    sb t0, 0(a0)                        /* byte 0 */
    srli t0, t0, 8
    mul a6, a7, a3                      /* (c[1] mod q) / q */
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7                      /* the same, more exactly */
    add a6, a6, a4
    srli a6, a6, 22                     /* c[1]'s field */
    slli a6, a6, 2
    or t0, t0, a6                       /* c[1]'s field joins the 2-bit queue */
    sb t0, 1(a0)                        /* byte 1 */
    srli t0, t0, 8
    lh a6, 4(a1)                        /* c[2] */
    lh a7, 6(a1)                        /* c[3] */
    mul t1, a6, a3                      /* (c[2] mod q) / q */
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6                      /* the same, more exactly */
    add t1, t1, a4
    srli t1, t1, 22                     /* c[2]'s field */
    slli t1, t1, 4
    or t0, t0, t1                       /* c[2]'s field joins the 4-bit queue */
    sb t0, 2(a0)                        /* byte 2 */
    srli t0, t0, 8
    mul a6, a7, a3                      /* (c[3] mod q) / q */
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7                      /* the same, more exactly */
    add a6, a6, a4
    srli a6, a6, 22                     /* c[3]'s field */
    slli a6, a6, 6
    or t0, t0, a6                       /* c[3]'s field joins the 6-bit queue */
    sb t0, 3(a0)                        /* byte 3 */
    srli t0, t0, 8
    sb t0, 4(a0)                        /* byte 4 */
    addi a0, a0, 5
    addi a1, a1, 8
    bne a1, a2, 1b
    ret
end pqm_kem_pack10

/* The contract, from the table:
 * void pqm_kem_unpack10(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 section 4.2.1: Decompress_10(ByteDecode_10(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 10 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* c = round(field q / 2^10). A turn takes 4 coefficients and 40 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a6. Saves no register. No stack. */
function pqm_kem_unpack10
    li a3, 3329                         /* q */
    slli a2, a2, 1
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    slli a5, a5, 8
    or a4, a4, a5                       /* byte 1 joins the 8-bit queue */
    andi a5, a4, 1023                   /* field 0 */
    mul a5, a5, a3
    addi a5, a5, 512
    srli a5, a5, 10                     /* round(field 0 * q / 2^10) */
    sh a5, 0(a0)                        /* c[0] */
    srli a4, a4, 10
    slli a6, a6, 6
    or a4, a4, a6                       /* byte 2 joins the 6-bit queue */
    andi a5, a4, 1023                   /* field 1 */
    mul a5, a5, a3
    addi a5, a5, 512
    srli a5, a5, 10                     /* round(field 1 * q / 2^10) */
    sh a5, 2(a0)                        /* c[1] */
    srli a4, a4, 10
    lbu a5, 3(a1)                       /* byte 3 */
    lbu a6, 4(a1)                       /* byte 4 */
    slli a5, a5, 4
    or a4, a4, a5                       /* byte 3 joins the 4-bit queue */
    andi a5, a4, 1023                   /* field 2 */
    mul a5, a5, a3
    addi a5, a5, 512
    srli a5, a5, 10                     /* round(field 2 * q / 2^10) */
    sh a5, 4(a0)                        /* c[2] */
    srli a4, a4, 10
    slli a6, a6, 2
    or a4, a4, a6                       /* byte 4 joins the 2-bit queue */
    mul a4, a4, a3
    addi a4, a4, 512
    srli a4, a4, 10                     /* round(field 3 * q / 2^10) */
    sh a4, 6(a0)                        /* c[3] */
    addi a1, a1, 5
    addi a0, a0, 8
    bne a0, a2, 1b
    ret
end pqm_kem_unpack10

/* The contract, from the table:
 * void pqm_kem_pack11(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_11(Compress_11(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 11 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* A field is round(c 2^11 / q) mod 2^11. A turn takes 8 coefficients and 88 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a7, t0-t1. Saves no register. No stack. */
function pqm_kem_pack11
    li a3, 1290167                      /* floor(2^32 / q) */
    li a4, 1048576                      /* 2^20, for rounding */
    li a5, 26636                        /* round(2^48 / q) mod 2^16 */
    slli a2, a2, 1
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lh a6, 0(a1)                        /* c[0] */
    lh a7, 2(a1)                        /* c[1] */
    mul t0, a6, a3                      /* (c[0] mod q) / q */
    mul a6, a6, a5
    srai a6, a6, 16
    add t0, t0, a6                      /* the same, more exactly */
    add t0, t0, a4
    srli t0, t0, 21                     /* c[0]'s field */
    sb t0, 0(a0)                        /* byte 0 */
    srli t0, t0, 8
    mul a6, a7, a3                      /* (c[1] mod q) / q */
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7                      /* the same, more exactly */
    add a6, a6, a4
    srli a6, a6, 21                     /* c[1]'s field */
    slli a6, a6, 3
    or t0, t0, a6                       /* c[1]'s field joins the 3-bit queue */
    sb t0, 1(a0)                        /* byte 1 */
    srli t0, t0, 8
    lh a6, 4(a1)                        /* c[2] */
    lh a7, 6(a1)                        /* c[3] */
    mul t1, a6, a3                      /* (c[2] mod q) / q */
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6                      /* the same, more exactly */
    add t1, t1, a4
    srli t1, t1, 21                     /* c[2]'s field */
    slli t1, t1, 6
    or t0, t0, t1                       /* c[2]'s field joins the 6-bit queue */
    sb t0, 2(a0)                        /* byte 2 */
    srli t0, t0, 8
    sb t0, 3(a0)                        /* byte 3 */
    srli t0, t0, 8
    mul a6, a7, a3                      /* (c[3] mod q) / q */
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7                      /* the same, more exactly */
    add a6, a6, a4
    srli a6, a6, 21                     /* c[3]'s field */
    slli a6, a6, 1
    or t0, t0, a6                       /* c[3]'s field joins the 1-bit queue */
    sb t0, 4(a0)                        /* byte 4 */
    srli t0, t0, 8
    lh a6, 8(a1)                        /* c[4] */
    lh a7, 10(a1)                       /* c[5] */
    mul t1, a6, a3                      /* (c[4] mod q) / q */
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6                      /* the same, more exactly */
    add t1, t1, a4
    srli t1, t1, 21                     /* c[4]'s field */
    slli t1, t1, 4
    or t0, t0, t1                       /* c[4]'s field joins the 4-bit queue */
    sb t0, 5(a0)                        /* byte 5 */
    srli t0, t0, 8
    mul a6, a7, a3                      /* (c[5] mod q) / q */
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7                      /* the same, more exactly */
    add a6, a6, a4
    srli a6, a6, 21                     /* c[5]'s field */
    slli a6, a6, 7
    or t0, t0, a6                       /* c[5]'s field joins the 7-bit queue */
    sb t0, 6(a0)                        /* byte 6 */
    srli t0, t0, 8
    sb t0, 7(a0)                        /* byte 7 */
    srli t0, t0, 8
    lh a6, 12(a1)                       /* c[6] */
    lh a7, 14(a1)                       /* c[7] */
    mul t1, a6, a3                      /* (c[6] mod q) / q */
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6                      /* the same, more exactly */
    add t1, t1, a4
    srli t1, t1, 21                     /* c[6]'s field */
    slli t1, t1, 2
    or t0, t0, t1                       /* c[6]'s field joins the 2-bit queue */
    sb t0, 8(a0)                        /* byte 8 */
    srli t0, t0, 8
    mul a6, a7, a3                      /* (c[7] mod q) / q */
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7                      /* the same, more exactly */
    add a6, a6, a4
    srli a6, a6, 21                     /* c[7]'s field */
    slli a6, a6, 5
    or t0, t0, a6                       /* c[7]'s field joins the 5-bit queue */
    sb t0, 9(a0)                        /* byte 9 */
    srli t0, t0, 8
    sb t0, 10(a0)                       /* byte 10 */
    addi a0, a0, 11
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack11

/* The contract, from the table:
 * void pqm_kem_unpack11(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 section 4.2.1: Decompress_11(ByteDecode_11(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 11 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* c = round(field q / 2^11). A turn takes 8 coefficients and 88 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_kem_unpack11
    li a3, 3329                         /* q */
    slli a2, a2, 1
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    slli a5, a5, 8
    or a4, a4, a5                       /* byte 1 joins the 8-bit queue */
    andi a5, a4, 2047                   /* field 0 */
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11                     /* round(field 0 * q / 2^11) */
    sh a5, 0(a0)                        /* c[0] */
    srli a4, a4, 11
    slli a6, a6, 5
    or a4, a4, a6                       /* byte 2 joins the 5-bit queue */
    andi a5, a4, 2047                   /* field 1 */
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11                     /* round(field 1 * q / 2^11) */
    sh a5, 2(a0)                        /* c[1] */
    srli a4, a4, 11
    lbu a5, 3(a1)                       /* byte 3 */
    lbu a6, 4(a1)                       /* byte 4 */
    lbu a7, 5(a1)                       /* byte 5 */
    slli a5, a5, 2
    or a4, a4, a5                       /* byte 3 joins the 2-bit queue */
    slli a6, a6, 10
    or a4, a4, a6                       /* byte 4 joins the 10-bit queue */
    andi a5, a4, 2047                   /* field 2 */
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11                     /* round(field 2 * q / 2^11) */
    sh a5, 4(a0)                        /* c[2] */
    srli a4, a4, 11
    slli a7, a7, 7
    or a4, a4, a7                       /* byte 5 joins the 7-bit queue */
    andi a5, a4, 2047                   /* field 3 */
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11                     /* round(field 3 * q / 2^11) */
    sh a5, 6(a0)                        /* c[3] */
    srli a4, a4, 11
    lbu a5, 6(a1)                       /* byte 6 */
    lbu a6, 7(a1)                       /* byte 7 */
    lbu a7, 8(a1)                       /* byte 8 */
    slli a5, a5, 4
    or a4, a4, a5                       /* byte 6 joins the 4-bit queue */
    andi a5, a4, 2047                   /* field 4 */
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11                     /* round(field 4 * q / 2^11) */
    sh a5, 8(a0)                        /* c[4] */
    srli a4, a4, 11
    slli a6, a6, 1
    or a4, a4, a6                       /* byte 7 joins the 1-bit queue */
    slli a7, a7, 9
    or a4, a4, a7                       /* byte 8 joins the 9-bit queue */
    andi a5, a4, 2047                   /* field 5 */
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11                     /* round(field 5 * q / 2^11) */
    sh a5, 10(a0)                       /* c[5] */
    srli a4, a4, 11
    lbu a5, 9(a1)                       /* byte 9 */
    lbu a6, 10(a1)                      /* byte 10 */
    slli a5, a5, 6
    or a4, a4, a5                       /* byte 9 joins the 6-bit queue */
    andi a5, a4, 2047                   /* field 6 */
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11                     /* round(field 6 * q / 2^11) */
    sh a5, 12(a0)                       /* c[6] */
    srli a4, a4, 11
    slli a6, a6, 3
    or a4, a4, a6                       /* byte 10 joins the 3-bit queue */
    mul a4, a4, a3
    addi a4, a4, 1024
    srli a4, a4, 11                     /* round(field 7 * q / 2^11) */
    sh a4, 14(a0)                       /* c[7] */
    addi a1, a1, 11
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack11

/* The contract, from the table:
 * void pqm_kem_pack12(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_12(c mod q).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 12 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* A field is c mod q. Logical shifts make Plantard's product run from 0 to q - 1. A turn takes 2
 * coefficients and 24 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_kem_pack12
    li a3, 1290170                      /* Plantard's z for the factor 1 */
    li a4, 36619                        /* 11q */
    li a6, 3329                         /* q */
    slli a2, a2, 1
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lh a5, 0(a1)                        /* c[0] */
    lh a7, 2(a1)                        /* c[1] */
    add a5, a5, a4                      /* made large and positive */
    mul a5, a5, a3                      /* f, for c[0] mod q */
    srli a5, a5, 12
    mul a5, a5, a6                      /* f q */
    srli a5, a5, 20                     /* c[0]'s field = c[0] mod q */
    sb a5, 0(a0)                        /* byte 0 */
    srli a5, a5, 8
    add a7, a7, a4                      /* made large and positive */
    mul a7, a7, a3                      /* f, for c[1] mod q */
    srli a7, a7, 12
    mul a7, a7, a6                      /* f q */
    srli a7, a7, 20                     /* c[1]'s field = c[1] mod q */
    slli a7, a7, 4
    or a5, a5, a7                       /* c[1]'s field joins the 4-bit queue */
    sb a5, 1(a0)                        /* byte 1 */
    srli a5, a5, 8
    sb a5, 2(a0)                        /* byte 2 */
    addi a0, a0, 3
    addi a1, a1, 4
    bne a1, a2, 1b
    ret
end pqm_kem_pack12

/* The contract, from the table:
 * unsigned pqm_kem_unpack12(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 Algorithm 6 with d = 12, but with no reduction. Returns 0 if every field is below q,
 * and otherwise not.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 4095
 * Memory:  reads bytes[count * 12 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* a5 turns negative once a field is q or more. A turn takes 2 coefficients and 24 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7, t0-t1. Saves no register. No stack. */
function pqm_kem_unpack12
    li a4, 3328                         /* q - 1 */
    li a5, 0                            /* no excess yet */
    li a7, 4095                         /* 2^12 - 1 */
    slli a2, a2, 1
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a3, 0(a1)                       /* byte 0 */
    lbu a6, 1(a1)                       /* byte 1 */
    lbu t0, 2(a1)                       /* byte 2 */
    slli a6, a6, 8
    or a3, a3, a6                       /* byte 1 joins the 8-bit queue */
    and a6, a3, a7                      /* field 0 */
    sub t1, a4, a6                      /* negative, if field 0 >= q */
    or a5, a5, t1
    sh a6, 0(a0)                        /* c[0] */
    srli a3, a3, 12
    slli t0, t0, 4
    or a3, a3, t0                       /* byte 2 joins the 4-bit queue */
    sub a6, a4, a3                      /* negative, if field 1 >= q */
    or a5, a5, a6
    sh a3, 2(a0)                        /* c[1] */
    addi a1, a1, 3
    addi a0, a0, 4
    bne a0, a2, 1b
    srli a0, a5, 31                     /* its sign */
    ret
end pqm_kem_unpack12

#else

/* The contract, from the table:
 * void pqm_kem_pack1(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_1(Compress_1(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* A field is round(c 2^1 / q) mod 2^1. A turn takes 8 coefficients and 8 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_kem_pack1
    li a3, 1290167                      /* floor(2^32 / q) */
    li a4, 1073741824                   /* 2^30, for rounding */
    slli a2, a2, 1
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lh a5, 0(a1)                        /* c[0] */
    lh a6, 2(a1)                        /* c[1] */
    mul a5, a5, a3                      /* (c[0] mod q) / q */
    add a5, a5, a4
    srli a5, a5, 31                     /* c[0]'s field */
    mul a6, a6, a3                      /* (c[1] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 31                     /* c[1]'s field */
    slli a6, a6, 1
    or a5, a5, a6                       /* c[1]'s field joins the 1-bit queue */
    lh a6, 4(a1)                        /* c[2] */
    lh a7, 6(a1)                        /* c[3] */
    mul a6, a6, a3                      /* (c[2] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 31                     /* c[2]'s field */
    slli a6, a6, 2
    or a5, a5, a6                       /* c[2]'s field joins the 2-bit queue */
    mul a7, a7, a3                      /* (c[3] mod q) / q */
    add a7, a7, a4
    srli a7, a7, 31                     /* c[3]'s field */
    slli a7, a7, 3
    or a5, a5, a7                       /* c[3]'s field joins the 3-bit queue */
    lh a6, 8(a1)                        /* c[4] */
    lh a7, 10(a1)                       /* c[5] */
    mul a6, a6, a3                      /* (c[4] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 31                     /* c[4]'s field */
    slli a6, a6, 4
    or a5, a5, a6                       /* c[4]'s field joins the 4-bit queue */
    mul a7, a7, a3                      /* (c[5] mod q) / q */
    add a7, a7, a4
    srli a7, a7, 31                     /* c[5]'s field */
    slli a7, a7, 5
    or a5, a5, a7                       /* c[5]'s field joins the 5-bit queue */
    lh a6, 12(a1)                       /* c[6] */
    lh a7, 14(a1)                       /* c[7] */
    mul a6, a6, a3                      /* (c[6] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 31                     /* c[6]'s field */
    slli a6, a6, 6
    or a5, a5, a6                       /* c[6]'s field joins the 6-bit queue */
    mul a7, a7, a3                      /* (c[7] mod q) / q */
    add a7, a7, a4
    srli a7, a7, 31                     /* c[7]'s field */
    slli a7, a7, 7
    or a5, a5, a7                       /* c[7]'s field joins the 7-bit queue */
    sb a5, 0(a0)                        /* byte 0 */
    addi a0, a0, 1
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack1

/* The contract, from the table:
 * void pqm_kem_unpack1(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 section 4.2.1: Decompress_1(ByteDecode_1(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* c = round(field q / 2^1). A turn takes 8 coefficients and 8 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a5. Saves no register. No stack. */
function pqm_kem_unpack1
    li a3, 3329                         /* q */
    slli a2, a2, 1
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    andi a5, a4, 1                      /* field 0 */
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1                      /* round(field 0 * q / 2^1) */
    sh a5, 0(a0)                        /* c[0] */
    srli a4, a4, 1
    andi a5, a4, 1                      /* field 1 */
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1                      /* round(field 1 * q / 2^1) */
    sh a5, 2(a0)                        /* c[1] */
    srli a4, a4, 1
    andi a5, a4, 1                      /* field 2 */
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1                      /* round(field 2 * q / 2^1) */
    sh a5, 4(a0)                        /* c[2] */
    srli a4, a4, 1
    andi a5, a4, 1                      /* field 3 */
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1                      /* round(field 3 * q / 2^1) */
    sh a5, 6(a0)                        /* c[3] */
    srli a4, a4, 1
    andi a5, a4, 1                      /* field 4 */
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1                      /* round(field 4 * q / 2^1) */
    sh a5, 8(a0)                        /* c[4] */
    srli a4, a4, 1
    andi a5, a4, 1                      /* field 5 */
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1                      /* round(field 5 * q / 2^1) */
    sh a5, 10(a0)                       /* c[5] */
    srli a4, a4, 1
    andi a5, a4, 1                      /* field 6 */
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1                      /* round(field 6 * q / 2^1) */
    sh a5, 12(a0)                       /* c[6] */
    srli a4, a4, 1
    mul a4, a4, a3
    addi a4, a4, 1
    srli a4, a4, 1                      /* round(field 7 * q / 2^1) */
    sh a4, 14(a0)                       /* c[7] */
    addi a1, a1, 1
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack1

/* The contract, from the table:
 * void pqm_kem_pack4(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_4(Compress_4(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 4 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* A field is round(c 2^4 / q) mod 2^4. A turn takes 8 coefficients and 32 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a6. Saves no register. No stack. */
function pqm_kem_pack4
    li a3, 1290167                      /* floor(2^32 / q) */
    li a4, 134217728                    /* 2^27, for rounding */
    slli a2, a2, 1
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lh a5, 0(a1)                        /* c[0] */
    lh a6, 2(a1)                        /* c[1] */
    mul a5, a5, a3                      /* (c[0] mod q) / q */
    add a5, a5, a4
    srli a5, a5, 28                     /* c[0]'s field */
    mul a6, a6, a3                      /* (c[1] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 28                     /* c[1]'s field */
    slli a6, a6, 4
    or a5, a5, a6                       /* c[1]'s field joins the 4-bit queue */
    sb a5, 0(a0)                        /* byte 0 */
    lh a5, 4(a1)                        /* c[2] */
    lh a6, 6(a1)                        /* c[3] */
    mul a5, a5, a3                      /* (c[2] mod q) / q */
    add a5, a5, a4
    srli a5, a5, 28                     /* c[2]'s field */
    mul a6, a6, a3                      /* (c[3] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 28                     /* c[3]'s field */
    slli a6, a6, 4
    or a5, a5, a6                       /* c[3]'s field joins the 4-bit queue */
    sb a5, 1(a0)                        /* byte 1 */
    lh a5, 8(a1)                        /* c[4] */
    lh a6, 10(a1)                       /* c[5] */
    mul a5, a5, a3                      /* (c[4] mod q) / q */
    add a5, a5, a4
    srli a5, a5, 28                     /* c[4]'s field */
    mul a6, a6, a3                      /* (c[5] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 28                     /* c[5]'s field */
    slli a6, a6, 4
    or a5, a5, a6                       /* c[5]'s field joins the 4-bit queue */
    sb a5, 2(a0)                        /* byte 2 */
    lh a5, 12(a1)                       /* c[6] */
    lh a6, 14(a1)                       /* c[7] */
    mul a5, a5, a3                      /* (c[6] mod q) / q */
    add a5, a5, a4
    srli a5, a5, 28                     /* c[6]'s field */
    mul a6, a6, a3                      /* (c[7] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 28                     /* c[7]'s field */
    slli a6, a6, 4
    or a5, a5, a6                       /* c[7]'s field joins the 4-bit queue */
    sb a5, 3(a0)                        /* byte 3 */
    addi a0, a0, 4
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack4

/* The contract, from the table:
 * void pqm_kem_unpack4(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 section 4.2.1: Decompress_4(ByteDecode_4(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 4 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* c = round(field q / 2^4). A turn takes 8 coefficients and 32 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_kem_unpack4
    li a3, 3329                         /* q */
    slli a2, a2, 1
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    andi a7, a4, 15                     /* field 0 */
    mul a7, a7, a3
    addi a7, a7, 8
    srli a7, a7, 4                      /* round(field 0 * q / 2^4) */
    sh a7, 0(a0)                        /* c[0] */
    srli a4, a4, 4
    mul a4, a4, a3
    addi a4, a4, 8
    srli a4, a4, 4                      /* round(field 1 * q / 2^4) */
    sh a4, 2(a0)                        /* c[1] */
    andi a4, a5, 15                     /* field 2 */
    mul a4, a4, a3
    addi a4, a4, 8
    srli a4, a4, 4                      /* round(field 2 * q / 2^4) */
    sh a4, 4(a0)                        /* c[2] */
    srli a5, a5, 4
    mul a5, a5, a3
    addi a5, a5, 8
    srli a5, a5, 4                      /* round(field 3 * q / 2^4) */
    sh a5, 6(a0)                        /* c[3] */
    andi a4, a6, 15                     /* field 4 */
    mul a4, a4, a3
    addi a4, a4, 8
    srli a4, a4, 4                      /* round(field 4 * q / 2^4) */
    sh a4, 8(a0)                        /* c[4] */
    srli a6, a6, 4
    mul a6, a6, a3
    addi a6, a6, 8
    srli a6, a6, 4                      /* round(field 5 * q / 2^4) */
    sh a6, 10(a0)                       /* c[5] */
    lbu a4, 3(a1)                       /* byte 3 */
    andi a5, a4, 15                     /* field 6 */
    mul a5, a5, a3
    addi a5, a5, 8
    srli a5, a5, 4                      /* round(field 6 * q / 2^4) */
    sh a5, 12(a0)                       /* c[6] */
    srli a4, a4, 4
    mul a4, a4, a3
    addi a4, a4, 8
    srli a4, a4, 4                      /* round(field 7 * q / 2^4) */
    sh a4, 14(a0)                       /* c[7] */
    addi a1, a1, 4
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack4

/* The contract, from the table:
 * void pqm_kem_pack5(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_5(Compress_5(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 5 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* A field is round(c 2^5 / q) mod 2^5. A turn takes 8 coefficients and 40 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_kem_pack5
    li a3, 1290167                      /* floor(2^32 / q) */
    li a4, 67108864                     /* 2^26, for rounding */
    slli a2, a2, 1
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lh a5, 0(a1)                        /* c[0] */
    lh a6, 2(a1)                        /* c[1] */
    mul a5, a5, a3                      /* (c[0] mod q) / q */
    add a5, a5, a4
    srli a5, a5, 27                     /* c[0]'s field */
    mul a6, a6, a3                      /* (c[1] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 27                     /* c[1]'s field */
    slli a6, a6, 5
    or a5, a5, a6                       /* c[1]'s field joins the 5-bit queue */
    sb a5, 0(a0)                        /* byte 0 */
    srli a5, a5, 8
    lh a6, 4(a1)                        /* c[2] */
    lh a7, 6(a1)                        /* c[3] */
    mul a6, a6, a3                      /* (c[2] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 27                     /* c[2]'s field */
    slli a6, a6, 2
    or a5, a5, a6                       /* c[2]'s field joins the 2-bit queue */
    mul a7, a7, a3                      /* (c[3] mod q) / q */
    add a7, a7, a4
    srli a7, a7, 27                     /* c[3]'s field */
    slli a7, a7, 7
    or a5, a5, a7                       /* c[3]'s field joins the 7-bit queue */
    sb a5, 1(a0)                        /* byte 1 */
    srli a5, a5, 8
    lh a6, 8(a1)                        /* c[4] */
    lh a7, 10(a1)                       /* c[5] */
    mul a6, a6, a3                      /* (c[4] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 27                     /* c[4]'s field */
    slli a6, a6, 4
    or a5, a5, a6                       /* c[4]'s field joins the 4-bit queue */
    sb a5, 2(a0)                        /* byte 2 */
    srli a5, a5, 8
    mul a7, a7, a3                      /* (c[5] mod q) / q */
    add a7, a7, a4
    srli a7, a7, 27                     /* c[5]'s field */
    slli a7, a7, 1
    or a5, a5, a7                       /* c[5]'s field joins the 1-bit queue */
    lh a6, 12(a1)                       /* c[6] */
    lh a7, 14(a1)                       /* c[7] */
    mul a6, a6, a3                      /* (c[6] mod q) / q */
    add a6, a6, a4
    srli a6, a6, 27                     /* c[6]'s field */
    slli a6, a6, 6
    or a5, a5, a6                       /* c[6]'s field joins the 6-bit queue */
    sb a5, 3(a0)                        /* byte 3 */
    srli a5, a5, 8
    mul a7, a7, a3                      /* (c[7] mod q) / q */
    add a7, a7, a4
    srli a7, a7, 27                     /* c[7]'s field */
    slli a7, a7, 3
    or a5, a5, a7                       /* c[7]'s field joins the 3-bit queue */
    sb a5, 4(a0)                        /* byte 4 */
    addi a0, a0, 5
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack5

/* The contract, from the table:
 * void pqm_kem_unpack5(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 section 4.2.1: Decompress_5(ByteDecode_5(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 5 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* c = round(field q / 2^5). A turn takes 8 coefficients and 40 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_kem_unpack5
    li a3, 3329                         /* q */
    slli a2, a2, 1
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    andi a7, a4, 31                     /* field 0 */
    mul a7, a7, a3
    addi a7, a7, 16
    srli a7, a7, 5                      /* round(field 0 * q / 2^5) */
    sh a7, 0(a0)                        /* c[0] */
    srli a4, a4, 5
    slli a5, a5, 3
    or a4, a4, a5                       /* byte 1 joins the 3-bit queue */
    andi a5, a4, 31                     /* field 1 */
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5                      /* round(field 1 * q / 2^5) */
    sh a5, 2(a0)                        /* c[1] */
    srli a4, a4, 5
    andi a5, a4, 31                     /* field 2 */
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5                      /* round(field 2 * q / 2^5) */
    sh a5, 4(a0)                        /* c[2] */
    srli a4, a4, 5
    slli a6, a6, 1
    or a4, a4, a6                       /* byte 2 joins the 1-bit queue */
    andi a5, a4, 31                     /* field 3 */
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5                      /* round(field 3 * q / 2^5) */
    sh a5, 6(a0)                        /* c[3] */
    srli a4, a4, 5
    lbu a5, 3(a1)                       /* byte 3 */
    lbu a6, 4(a1)                       /* byte 4 */
    slli a5, a5, 4
    or a4, a4, a5                       /* byte 3 joins the 4-bit queue */
    andi a5, a4, 31                     /* field 4 */
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5                      /* round(field 4 * q / 2^5) */
    sh a5, 8(a0)                        /* c[4] */
    srli a4, a4, 5
    andi a5, a4, 31                     /* field 5 */
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5                      /* round(field 5 * q / 2^5) */
    sh a5, 10(a0)                       /* c[5] */
    srli a4, a4, 5
    slli a6, a6, 2
    or a4, a4, a6                       /* byte 4 joins the 2-bit queue */
    andi a5, a4, 31                     /* field 6 */
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5                      /* round(field 6 * q / 2^5) */
    sh a5, 12(a0)                       /* c[6] */
    srli a4, a4, 5
    mul a4, a4, a3
    addi a4, a4, 16
    srli a4, a4, 5                      /* round(field 7 * q / 2^5) */
    sh a4, 14(a0)                       /* c[7] */
    addi a1, a1, 5
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack5

/* The contract, from the table:
 * void pqm_kem_pack10(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_10(Compress_10(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 10 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* A field is round(c 2^10 / q) mod 2^10. A turn takes 8 coefficients and 80 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a7, t0-t1. Saves no register. No stack. */
function pqm_kem_pack10
    li a3, 1290167                      /* floor(2^32 / q) */
    li a4, 2097152                      /* 2^21, for rounding */
    li a5, 26636                        /* round(2^48 / q) mod 2^16 */
    slli a2, a2, 1
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lh a6, 0(a1)                        /* c[0] */
    lh a7, 2(a1)                        /* c[1] */
    mul t0, a6, a3                      /* (c[0] mod q) / q */
    mul a6, a6, a5
    srai a6, a6, 16
    add t0, t0, a6                      /* the same, more exactly */
    add t0, t0, a4
    srli t0, t0, 22                     /* c[0]'s field */
    sb t0, 0(a0)                        /* byte 0 */
    srli t0, t0, 8
    mul a6, a7, a3                      /* (c[1] mod q) / q */
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7                      /* the same, more exactly */
    add a6, a6, a4
    srli a6, a6, 22                     /* c[1]'s field */
    slli a6, a6, 2
    or t0, t0, a6                       /* c[1]'s field joins the 2-bit queue */
    sb t0, 1(a0)                        /* byte 1 */
    srli t0, t0, 8
    lh a6, 4(a1)                        /* c[2] */
    lh a7, 6(a1)                        /* c[3] */
    mul t1, a6, a3                      /* (c[2] mod q) / q */
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6                      /* the same, more exactly */
    add t1, t1, a4
    srli t1, t1, 22                     /* c[2]'s field */
    slli t1, t1, 4
    or t0, t0, t1                       /* c[2]'s field joins the 4-bit queue */
    sb t0, 2(a0)                        /* byte 2 */
    srli t0, t0, 8
    mul a6, a7, a3                      /* (c[3] mod q) / q */
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7                      /* the same, more exactly */
    add a6, a6, a4
    srli a6, a6, 22                     /* c[3]'s field */
    slli a6, a6, 6
    or t0, t0, a6                       /* c[3]'s field joins the 6-bit queue */
    sb t0, 3(a0)                        /* byte 3 */
    srli t0, t0, 8
    sb t0, 4(a0)                        /* byte 4 */
    lh a6, 8(a1)                        /* c[4] */
    lh a7, 10(a1)                       /* c[5] */
    mul t0, a6, a3                      /* (c[4] mod q) / q */
    mul a6, a6, a5
    srai a6, a6, 16
    add t0, t0, a6                      /* the same, more exactly */
    add t0, t0, a4
    srli t0, t0, 22                     /* c[4]'s field */
    sb t0, 5(a0)                        /* byte 5 */
    srli t0, t0, 8
    mul a6, a7, a3                      /* (c[5] mod q) / q */
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7                      /* the same, more exactly */
    add a6, a6, a4
    srli a6, a6, 22                     /* c[5]'s field */
    slli a6, a6, 2
    or t0, t0, a6                       /* c[5]'s field joins the 2-bit queue */
    sb t0, 6(a0)                        /* byte 6 */
    srli t0, t0, 8
    lh a6, 12(a1)                       /* c[6] */
    lh a7, 14(a1)                       /* c[7] */
    mul t1, a6, a3                      /* (c[6] mod q) / q */
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6                      /* the same, more exactly */
    add t1, t1, a4
    srli t1, t1, 22                     /* c[6]'s field */
    slli t1, t1, 4
    or t0, t0, t1                       /* c[6]'s field joins the 4-bit queue */
    sb t0, 7(a0)                        /* byte 7 */
    srli t0, t0, 8
    mul a6, a7, a3                      /* (c[7] mod q) / q */
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7                      /* the same, more exactly */
    add a6, a6, a4
    srli a6, a6, 22                     /* c[7]'s field */
    slli a6, a6, 6
    or t0, t0, a6                       /* c[7]'s field joins the 6-bit queue */
    sb t0, 8(a0)                        /* byte 8 */
    srli t0, t0, 8
    sb t0, 9(a0)                        /* byte 9 */
    addi a0, a0, 10
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack10

/* The contract, from the table:
 * void pqm_kem_unpack10(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 section 4.2.1: Decompress_10(ByteDecode_10(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 10 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* c = round(field q / 2^10). A turn takes 8 coefficients and 80 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_kem_unpack10
    li a3, 3329                         /* q */
    slli a2, a2, 1
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    slli a5, a5, 8
    or a4, a4, a5                       /* byte 1 joins the 8-bit queue */
    andi a5, a4, 1023                   /* field 0 */
    mul a5, a5, a3
    addi a5, a5, 512
    srli a5, a5, 10                     /* round(field 0 * q / 2^10) */
    sh a5, 0(a0)                        /* c[0] */
    srli a4, a4, 10
    slli a6, a6, 6
    or a4, a4, a6                       /* byte 2 joins the 6-bit queue */
    andi a5, a4, 1023                   /* field 1 */
    mul a5, a5, a3
    addi a5, a5, 512
    srli a5, a5, 10                     /* round(field 1 * q / 2^10) */
    sh a5, 2(a0)                        /* c[1] */
    srli a4, a4, 10
    lbu a5, 3(a1)                       /* byte 3 */
    lbu a6, 4(a1)                       /* byte 4 */
    lbu a7, 5(a1)                       /* byte 5 */
    slli a5, a5, 4
    or a4, a4, a5                       /* byte 3 joins the 4-bit queue */
    andi a5, a4, 1023                   /* field 2 */
    mul a5, a5, a3
    addi a5, a5, 512
    srli a5, a5, 10                     /* round(field 2 * q / 2^10) */
    sh a5, 4(a0)                        /* c[2] */
    srli a4, a4, 10
    slli a6, a6, 2
    or a4, a4, a6                       /* byte 4 joins the 2-bit queue */
    mul a4, a4, a3
    addi a4, a4, 512
    srli a4, a4, 10                     /* round(field 3 * q / 2^10) */
    sh a4, 6(a0)                        /* c[3] */
    lbu a4, 6(a1)                       /* byte 6 */
    lbu a5, 7(a1)                       /* byte 7 */
    lbu a6, 8(a1)                       /* byte 8 */
    slli a4, a4, 8
    or a7, a7, a4                       /* byte 6 joins the 8-bit queue */
    andi a4, a7, 1023                   /* field 4 */
    mul a4, a4, a3
    addi a4, a4, 512
    srli a4, a4, 10                     /* round(field 4 * q / 2^10) */
    sh a4, 8(a0)                        /* c[4] */
    srli a7, a7, 10
    slli a5, a5, 6
    or a7, a7, a5                       /* byte 7 joins the 6-bit queue */
    andi a4, a7, 1023                   /* field 5 */
    mul a4, a4, a3
    addi a4, a4, 512
    srli a4, a4, 10                     /* round(field 5 * q / 2^10) */
    sh a4, 10(a0)                       /* c[5] */
    srli a7, a7, 10
    slli a6, a6, 4
    or a7, a7, a6                       /* byte 8 joins the 4-bit queue */
    andi a4, a7, 1023                   /* field 6 */
    mul a4, a4, a3
    addi a4, a4, 512
    srli a4, a4, 10                     /* round(field 6 * q / 2^10) */
    sh a4, 12(a0)                       /* c[6] */
    lbu a4, 9(a1)                       /* byte 9 */
    srli a7, a7, 10
    slli a4, a4, 2
    or a7, a7, a4                       /* byte 9 joins the 2-bit queue */
    mul a7, a7, a3
    addi a7, a7, 512
    srli a7, a7, 10                     /* round(field 7 * q / 2^10) */
    sh a7, 14(a0)                       /* c[7] */
    addi a1, a1, 10
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack10

/* The contract, from the table:
 * void pqm_kem_pack11(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_11(Compress_11(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 11 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* A field is round(c 2^11 / q) mod 2^11. A turn takes 8 coefficients and 88 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a7, t0-t1. Saves no register. No stack. */
function pqm_kem_pack11
    li a3, 1290167                      /* floor(2^32 / q) */
    li a4, 1048576                      /* 2^20, for rounding */
    li a5, 26636                        /* round(2^48 / q) mod 2^16 */
    slli a2, a2, 1
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lh a6, 0(a1)                        /* c[0] */
    lh a7, 2(a1)                        /* c[1] */
    mul t0, a6, a3                      /* (c[0] mod q) / q */
    mul a6, a6, a5
    srai a6, a6, 16
    add t0, t0, a6                      /* the same, more exactly */
    add t0, t0, a4
    srli t0, t0, 21                     /* c[0]'s field */
    sb t0, 0(a0)                        /* byte 0 */
    srli t0, t0, 8
    mul a6, a7, a3                      /* (c[1] mod q) / q */
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7                      /* the same, more exactly */
    add a6, a6, a4
    srli a6, a6, 21                     /* c[1]'s field */
    slli a6, a6, 3
    or t0, t0, a6                       /* c[1]'s field joins the 3-bit queue */
    sb t0, 1(a0)                        /* byte 1 */
    srli t0, t0, 8
    lh a6, 4(a1)                        /* c[2] */
    lh a7, 6(a1)                        /* c[3] */
    mul t1, a6, a3                      /* (c[2] mod q) / q */
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6                      /* the same, more exactly */
    add t1, t1, a4
    srli t1, t1, 21                     /* c[2]'s field */
    slli t1, t1, 6
    or t0, t0, t1                       /* c[2]'s field joins the 6-bit queue */
    sb t0, 2(a0)                        /* byte 2 */
    srli t0, t0, 8
    sb t0, 3(a0)                        /* byte 3 */
    srli t0, t0, 8
    mul a6, a7, a3                      /* (c[3] mod q) / q */
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7                      /* the same, more exactly */
    add a6, a6, a4
    srli a6, a6, 21                     /* c[3]'s field */
    slli a6, a6, 1
    or t0, t0, a6                       /* c[3]'s field joins the 1-bit queue */
    sb t0, 4(a0)                        /* byte 4 */
    srli t0, t0, 8
    lh a6, 8(a1)                        /* c[4] */
    lh a7, 10(a1)                       /* c[5] */
    mul t1, a6, a3                      /* (c[4] mod q) / q */
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6                      /* the same, more exactly */
    add t1, t1, a4
    srli t1, t1, 21                     /* c[4]'s field */
    slli t1, t1, 4
    or t0, t0, t1                       /* c[4]'s field joins the 4-bit queue */
    sb t0, 5(a0)                        /* byte 5 */
    srli t0, t0, 8
    mul a6, a7, a3                      /* (c[5] mod q) / q */
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7                      /* the same, more exactly */
    add a6, a6, a4
    srli a6, a6, 21                     /* c[5]'s field */
    slli a6, a6, 7
    or t0, t0, a6                       /* c[5]'s field joins the 7-bit queue */
    sb t0, 6(a0)                        /* byte 6 */
    srli t0, t0, 8
    sb t0, 7(a0)                        /* byte 7 */
    srli t0, t0, 8
    lh a6, 12(a1)                       /* c[6] */
    lh a7, 14(a1)                       /* c[7] */
    mul t1, a6, a3                      /* (c[6] mod q) / q */
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6                      /* the same, more exactly */
    add t1, t1, a4
    srli t1, t1, 21                     /* c[6]'s field */
    slli t1, t1, 2
    or t0, t0, t1                       /* c[6]'s field joins the 2-bit queue */
    sb t0, 8(a0)                        /* byte 8 */
    srli t0, t0, 8
    mul a6, a7, a3                      /* (c[7] mod q) / q */
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7                      /* the same, more exactly */
    add a6, a6, a4
    srli a6, a6, 21                     /* c[7]'s field */
    slli a6, a6, 5
    or t0, t0, a6                       /* c[7]'s field joins the 5-bit queue */
    sb t0, 9(a0)                        /* byte 9 */
    srli t0, t0, 8
    sb t0, 10(a0)                       /* byte 10 */
    addi a0, a0, 11
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack11

/* The contract, from the table:
 * void pqm_kem_unpack11(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 section 4.2.1: Decompress_11(ByteDecode_11(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 11 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* c = round(field q / 2^11). A turn takes 8 coefficients and 88 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_kem_unpack11
    li a3, 3329                         /* q */
    slli a2, a2, 1
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    slli a5, a5, 8
    or a4, a4, a5                       /* byte 1 joins the 8-bit queue */
    andi a5, a4, 2047                   /* field 0 */
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11                     /* round(field 0 * q / 2^11) */
    sh a5, 0(a0)                        /* c[0] */
    srli a4, a4, 11
    slli a6, a6, 5
    or a4, a4, a6                       /* byte 2 joins the 5-bit queue */
    andi a5, a4, 2047                   /* field 1 */
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11                     /* round(field 1 * q / 2^11) */
    sh a5, 2(a0)                        /* c[1] */
    srli a4, a4, 11
    lbu a5, 3(a1)                       /* byte 3 */
    lbu a6, 4(a1)                       /* byte 4 */
    lbu a7, 5(a1)                       /* byte 5 */
    slli a5, a5, 2
    or a4, a4, a5                       /* byte 3 joins the 2-bit queue */
    slli a6, a6, 10
    or a4, a4, a6                       /* byte 4 joins the 10-bit queue */
    andi a5, a4, 2047                   /* field 2 */
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11                     /* round(field 2 * q / 2^11) */
    sh a5, 4(a0)                        /* c[2] */
    srli a4, a4, 11
    slli a7, a7, 7
    or a4, a4, a7                       /* byte 5 joins the 7-bit queue */
    andi a5, a4, 2047                   /* field 3 */
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11                     /* round(field 3 * q / 2^11) */
    sh a5, 6(a0)                        /* c[3] */
    srli a4, a4, 11
    lbu a5, 6(a1)                       /* byte 6 */
    lbu a6, 7(a1)                       /* byte 7 */
    lbu a7, 8(a1)                       /* byte 8 */
    slli a5, a5, 4
    or a4, a4, a5                       /* byte 6 joins the 4-bit queue */
    andi a5, a4, 2047                   /* field 4 */
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11                     /* round(field 4 * q / 2^11) */
    sh a5, 8(a0)                        /* c[4] */
    srli a4, a4, 11
    slli a6, a6, 1
    or a4, a4, a6                       /* byte 7 joins the 1-bit queue */
    slli a7, a7, 9
    or a4, a4, a7                       /* byte 8 joins the 9-bit queue */
    andi a5, a4, 2047                   /* field 5 */
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11                     /* round(field 5 * q / 2^11) */
    sh a5, 10(a0)                       /* c[5] */
    srli a4, a4, 11
    lbu a5, 9(a1)                       /* byte 9 */
    lbu a6, 10(a1)                      /* byte 10 */
    slli a5, a5, 6
    or a4, a4, a5                       /* byte 9 joins the 6-bit queue */
    andi a5, a4, 2047                   /* field 6 */
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11                     /* round(field 6 * q / 2^11) */
    sh a5, 12(a0)                       /* c[6] */
    srli a4, a4, 11
    slli a6, a6, 3
    or a4, a4, a6                       /* byte 10 joins the 3-bit queue */
    mul a4, a4, a3
    addi a4, a4, 1024
    srli a4, a4, 11                     /* round(field 7 * q / 2^11) */
    sh a4, 14(a0)                       /* c[7] */
    addi a1, a1, 11
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack11

/* The contract, from the table:
 * void pqm_kem_pack12(uint8_t *bytes, const int16_t *c, size_t count)
 * FIPS 203 section 4.2.1: ByteEncode_12(c mod q).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 12 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/kem_pack.c */
/* A field is c mod q. Logical shifts make Plantard's product run from 0 to q - 1. A turn takes 8
 * coefficients and 96 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_kem_pack12
    li a3, 1290170                      /* Plantard's z for the factor 1 */
    li a4, 36619                        /* 11q */
    li a6, 3329                         /* q */
    slli a2, a2, 1
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lh a5, 0(a1)                        /* c[0] */
    lh a7, 2(a1)                        /* c[1] */
    add a5, a5, a4                      /* made large and positive */
    mul a5, a5, a3                      /* f, for c[0] mod q */
    srli a5, a5, 12
    mul a5, a5, a6                      /* f q */
    srli a5, a5, 20                     /* c[0]'s field = c[0] mod q */
    sb a5, 0(a0)                        /* byte 0 */
    srli a5, a5, 8
    add a7, a7, a4                      /* made large and positive */
    mul a7, a7, a3                      /* f, for c[1] mod q */
    srli a7, a7, 12
    mul a7, a7, a6                      /* f q */
    srli a7, a7, 20                     /* c[1]'s field = c[1] mod q */
    slli a7, a7, 4
    or a5, a5, a7                       /* c[1]'s field joins the 4-bit queue */
    sb a5, 1(a0)                        /* byte 1 */
    srli a5, a5, 8
    sb a5, 2(a0)                        /* byte 2 */
    lh a5, 4(a1)                        /* c[2] */
    lh a7, 6(a1)                        /* c[3] */
    add a5, a5, a4                      /* made large and positive */
    mul a5, a5, a3                      /* f, for c[2] mod q */
    srli a5, a5, 12
    mul a5, a5, a6                      /* f q */
    srli a5, a5, 20                     /* c[2]'s field = c[2] mod q */
    sb a5, 3(a0)                        /* byte 3 */
    srli a5, a5, 8
    add a7, a7, a4                      /* made large and positive */
    mul a7, a7, a3                      /* f, for c[3] mod q */
    srli a7, a7, 12
    mul a7, a7, a6                      /* f q */
    srli a7, a7, 20                     /* c[3]'s field = c[3] mod q */
    slli a7, a7, 4
    or a5, a5, a7                       /* c[3]'s field joins the 4-bit queue */
    sb a5, 4(a0)                        /* byte 4 */
    srli a5, a5, 8
    sb a5, 5(a0)                        /* byte 5 */
    lh a5, 8(a1)                        /* c[4] */
    lh a7, 10(a1)                       /* c[5] */
    add a5, a5, a4                      /* made large and positive */
    mul a5, a5, a3                      /* f, for c[4] mod q */
    srli a5, a5, 12
    mul a5, a5, a6                      /* f q */
    srli a5, a5, 20                     /* c[4]'s field = c[4] mod q */
    sb a5, 6(a0)                        /* byte 6 */
    srli a5, a5, 8
    add a7, a7, a4                      /* made large and positive */
    mul a7, a7, a3                      /* f, for c[5] mod q */
    srli a7, a7, 12
    mul a7, a7, a6                      /* f q */
    srli a7, a7, 20                     /* c[5]'s field = c[5] mod q */
    slli a7, a7, 4
    or a5, a5, a7                       /* c[5]'s field joins the 4-bit queue */
    sb a5, 7(a0)                        /* byte 7 */
    srli a5, a5, 8
    sb a5, 8(a0)                        /* byte 8 */
    lh a5, 12(a1)                       /* c[6] */
    lh a7, 14(a1)                       /* c[7] */
    add a5, a5, a4                      /* made large and positive */
    mul a5, a5, a3                      /* f, for c[6] mod q */
    srli a5, a5, 12
    mul a5, a5, a6                      /* f q */
    srli a5, a5, 20                     /* c[6]'s field = c[6] mod q */
    sb a5, 9(a0)                        /* byte 9 */
    srli a5, a5, 8
    add a7, a7, a4                      /* made large and positive */
    mul a7, a7, a3                      /* f, for c[7] mod q */
    srli a7, a7, 12
    mul a7, a7, a6                      /* f q */
    srli a7, a7, 20                     /* c[7]'s field = c[7] mod q */
    slli a7, a7, 4
    or a5, a5, a7                       /* c[7]'s field joins the 4-bit queue */
    sb a5, 10(a0)                       /* byte 10 */
    srli a5, a5, 8
    sb a5, 11(a0)                       /* byte 11 */
    addi a0, a0, 12
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack12

/* The contract, from the table:
 * unsigned pqm_kem_unpack12(int16_t *c, const uint8_t *bytes, size_t count)
 * FIPS 203 Algorithm 6 with d = 12, but with no reduction. Returns 0 if every field is below q,
 * and otherwise not.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 4095
 * Memory:  reads bytes[count * 12 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/kem_pack.c */
/* a5 turns negative once a field is q or more. A turn takes 8 coefficients and 96 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7, t0-t1. Saves no register. No stack. */
function pqm_kem_unpack12
    li a4, 3328                         /* q - 1 */
    li a5, 0                            /* no excess yet */
    li a7, 4095                         /* 2^12 - 1 */
    slli a2, a2, 1
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a3, 0(a1)                       /* byte 0 */
    lbu a6, 1(a1)                       /* byte 1 */
    lbu t0, 2(a1)                       /* byte 2 */
    slli a6, a6, 8
    or a3, a3, a6                       /* byte 1 joins the 8-bit queue */
    and a6, a3, a7                      /* field 0 */
    sub t1, a4, a6                      /* negative, if field 0 >= q */
    or a5, a5, t1
    sh a6, 0(a0)                        /* c[0] */
    srli a3, a3, 12
    slli t0, t0, 4
    or a3, a3, t0                       /* byte 2 joins the 4-bit queue */
    sub a6, a4, a3                      /* negative, if field 1 >= q */
    or a5, a5, a6
    sh a3, 2(a0)                        /* c[1] */
    lbu a3, 3(a1)                       /* byte 3 */
    lbu a6, 4(a1)                       /* byte 4 */
    lbu t0, 5(a1)                       /* byte 5 */
    slli a6, a6, 8
    or a3, a3, a6                       /* byte 4 joins the 8-bit queue */
    and a6, a3, a7                      /* field 2 */
    sub t1, a4, a6                      /* negative, if field 2 >= q */
    or a5, a5, t1
    sh a6, 4(a0)                        /* c[2] */
    srli a3, a3, 12
    slli t0, t0, 4
    or a3, a3, t0                       /* byte 5 joins the 4-bit queue */
    sub a6, a4, a3                      /* negative, if field 3 >= q */
    or a5, a5, a6
    sh a3, 6(a0)                        /* c[3] */
    lbu a3, 6(a1)                       /* byte 6 */
    lbu a6, 7(a1)                       /* byte 7 */
    lbu t0, 8(a1)                       /* byte 8 */
    slli a6, a6, 8
    or a3, a3, a6                       /* byte 7 joins the 8-bit queue */
    and a6, a3, a7                      /* field 4 */
    sub t1, a4, a6                      /* negative, if field 4 >= q */
    or a5, a5, t1
    sh a6, 8(a0)                        /* c[4] */
    srli a3, a3, 12
    slli t0, t0, 4
    or a3, a3, t0                       /* byte 8 joins the 4-bit queue */
    sub a6, a4, a3                      /* negative, if field 5 >= q */
    or a5, a5, a6
    sh a3, 10(a0)                       /* c[5] */
    lbu a3, 9(a1)                       /* byte 9 */
    lbu a6, 10(a1)                      /* byte 10 */
    lbu t0, 11(a1)                      /* byte 11 */
    slli a6, a6, 8
    or a3, a3, a6                       /* byte 10 joins the 8-bit queue */
    and a6, a3, a7                      /* field 6 */
    sub t1, a4, a6                      /* negative, if field 6 >= q */
    or a5, a5, t1
    sh a6, 12(a0)                       /* c[6] */
    srli a3, a3, 12
    slli t0, t0, 4
    or a3, a3, t0                       /* byte 11 joins the 4-bit queue */
    sub a6, a4, a3                      /* negative, if field 7 >= q */
    or a5, a5, a6
    sh a3, 14(a0)                       /* c[7] */
    addi a1, a1, 12
    addi a0, a0, 16
    bne a0, a2, 1b
    srli a0, a5, 31                     /* its sign */
    ret
end pqm_kem_unpack12

#endif

#endif
