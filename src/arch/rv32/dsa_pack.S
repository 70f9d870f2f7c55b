/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/rv32/dsa_pack.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-DSA's packing and unpacking: FIPS 204 Algorithms 16 to 19.
 *
 * Fields lie end to end, lowest bit first. Bytes move singly, since they may lie anywhere and a
 * small core may trap on a misaligned word. A register is a queue of bits between the two: they
 * join at its top, and leave from its bottom. The notes number bytes, fields and coefficients
 * from the start of a loop's turn. */
#include "../../common/config.h"

#ifdef PQM_DSA_PACK_BY_RV32
#include "asm.inc"

#ifdef PQM_SMALL

/* The contract, from the table:
 * void pqm_dsa_pack_eta2(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 3 bits is 2 - c.
 * In:      -5 <= c[i] <= 2
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 3 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 3 bits, and is top - c, where top is 2. A turn takes 8 coefficients and 24 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a6. Saves no register. No stack. */
function pqm_dsa_pack_eta2
    li a3, 2                            /* top */
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a4, 0(a1)                        /* c[0] */
    lw a5, 4(a1)                        /* c[1] */
    sub a4, a3, a4                      /* top - c[0] */
    sub a5, a3, a5                      /* top - c[1] */
    slli a5, a5, 3
    or a4, a4, a5                       /* c[1]'s field joins the 3-bit queue */
    lw a5, 8(a1)                        /* c[2] */
    lw a6, 12(a1)                       /* c[3] */
    sub a5, a3, a5                      /* top - c[2] */
    slli a5, a5, 6
    or a4, a4, a5                       /* c[2]'s field joins the 6-bit queue */
    sb a4, 0(a0)                        /* byte 0 */
    srli a4, a4, 8
    sub a5, a3, a6                      /* top - c[3] */
    slli a5, a5, 1
    or a4, a4, a5                       /* c[3]'s field joins the 1-bit queue */
    lw a5, 16(a1)                       /* c[4] */
    lw a6, 20(a1)                       /* c[5] */
    sub a5, a3, a5                      /* top - c[4] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[4]'s field joins the 4-bit queue */
    sub a5, a3, a6                      /* top - c[5] */
    slli a5, a5, 7
    or a4, a4, a5                       /* c[5]'s field joins the 7-bit queue */
    sb a4, 1(a0)                        /* byte 1 */
    srli a4, a4, 8
    lw a5, 24(a1)                       /* c[6] */
    lw a6, 28(a1)                       /* c[7] */
    sub a5, a3, a5                      /* top - c[6] */
    slli a5, a5, 2
    or a4, a4, a5                       /* c[6]'s field joins the 2-bit queue */
    sub a5, a3, a6                      /* top - c[7] */
    slli a5, a5, 5
    or a4, a4, a5                       /* c[7]'s field joins the 5-bit queue */
    sb a4, 2(a0)                        /* byte 2 */
    addi a0, a0, 3
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_eta2

/* The contract, from the table:
 * void pqm_dsa_unpack_eta2(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 3 bits is 2 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -5 <= c[i] <= 2
 * Memory:  reads bytes[count * 3 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 3 bits, and is top - c, where top is 2. A turn takes 8 coefficients and 24 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_dsa_unpack_eta2
    li a3, 2                            /* top */
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    andi a7, a4, 7                      /* field 0 */
    sub a7, a3, a7                      /* top - field 0 */
    sw a7, 0(a0)                        /* c[0] */
    srli a4, a4, 3
    andi a7, a4, 7                      /* field 1 */
    sub a7, a3, a7                      /* top - field 1 */
    sw a7, 4(a0)                        /* c[1] */
    srli a4, a4, 3
    slli a5, a5, 2
    or a4, a4, a5                       /* byte 1 joins the 2-bit queue */
    andi a5, a4, 7                      /* field 2 */
    sub a5, a3, a5                      /* top - field 2 */
    sw a5, 8(a0)                        /* c[2] */
    srli a4, a4, 3
    andi a5, a4, 7                      /* field 3 */
    sub a5, a3, a5                      /* top - field 3 */
    sw a5, 12(a0)                       /* c[3] */
    srli a4, a4, 3
    andi a5, a4, 7                      /* field 4 */
    sub a5, a3, a5                      /* top - field 4 */
    sw a5, 16(a0)                       /* c[4] */
    srli a4, a4, 3
    slli a6, a6, 1
    or a4, a4, a6                       /* byte 2 joins the 1-bit queue */
    andi a5, a4, 7                      /* field 5 */
    sub a5, a3, a5                      /* top - field 5 */
    sw a5, 20(a0)                       /* c[5] */
    srli a4, a4, 3
    andi a5, a4, 7                      /* field 6 */
    sub a5, a3, a5                      /* top - field 6 */
    sw a5, 24(a0)                       /* c[6] */
    srli a4, a4, 3
    sub a4, a3, a4                      /* top - field 7 */
    sw a4, 28(a0)                       /* c[7] */
    addi a1, a1, 3
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_eta2

/* The contract, from the table:
 * void pqm_dsa_pack_eta4(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 4 bits is 4 - c.
 * In:      -11 <= c[i] <= 4
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 4 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 4 bits, and is top - c, where top is 4. A turn takes 2 coefficients and 8 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a5. Saves no register. No stack. */
function pqm_dsa_pack_eta4
    li a3, 4                            /* top */
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a4, 0(a1)                        /* c[0] */
    lw a5, 4(a1)                        /* c[1] */
    sub a4, a3, a4                      /* top - c[0] */
    sub a5, a3, a5                      /* top - c[1] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[1]'s field joins the 4-bit queue */
    sb a4, 0(a0)                        /* byte 0 */
    addi a0, a0, 1
    addi a1, a1, 8
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_eta4

/* The contract, from the table:
 * void pqm_dsa_unpack_eta4(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 4 bits is 4 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -11 <= c[i] <= 4
 * Memory:  reads bytes[count * 4 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 4 bits, and is top - c, where top is 4. A turn takes 2 coefficients and 8 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a5. Saves no register. No stack. */
function pqm_dsa_unpack_eta4
    li a3, 4                            /* top */
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    andi a5, a4, 15                     /* field 0 */
    sub a5, a3, a5                      /* top - field 0 */
    sw a5, 0(a0)                        /* c[0] */
    srli a4, a4, 4
    sub a4, a3, a4                      /* top - field 1 */
    sw a4, 4(a0)                        /* c[1] */
    addi a1, a1, 1
    addi a0, a0, 8
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_eta4

/* The contract, from the table:
 * void pqm_dsa_pack_t0(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 13 bits is 4096 - c.
 * In:      -4095 <= c[i] <= 4096
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 13 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 13 bits, and is top - c, where top is 4096. A turn takes 8 coefficients and 104
 * bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a6. Saves no register. No stack. */
function pqm_dsa_pack_t0
    li a3, 4096                         /* top */
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a4, 0(a1)                        /* c[0] */
    lw a5, 4(a1)                        /* c[1] */
    sub a4, a3, a4                      /* top - c[0] */
    sb a4, 0(a0)                        /* byte 0 */
    srli a4, a4, 8
    sub a5, a3, a5                      /* top - c[1] */
    slli a5, a5, 5
    or a4, a4, a5                       /* c[1]'s field joins the 5-bit queue */
    sb a4, 1(a0)                        /* byte 1 */
    srli a4, a4, 8
    sb a4, 2(a0)                        /* byte 2 */
    srli a4, a4, 8
    lw a5, 8(a1)                        /* c[2] */
    lw a6, 12(a1)                       /* c[3] */
    sub a5, a3, a5                      /* top - c[2] */
    slli a5, a5, 2
    or a4, a4, a5                       /* c[2]'s field joins the 2-bit queue */
    sb a4, 3(a0)                        /* byte 3 */
    srli a4, a4, 8
    sub a5, a3, a6                      /* top - c[3] */
    slli a5, a5, 7
    or a4, a4, a5                       /* c[3]'s field joins the 7-bit queue */
    sb a4, 4(a0)                        /* byte 4 */
    srli a4, a4, 8
    sb a4, 5(a0)                        /* byte 5 */
    srli a4, a4, 8
    lw a5, 16(a1)                       /* c[4] */
    lw a6, 20(a1)                       /* c[5] */
    sub a5, a3, a5                      /* top - c[4] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[4]'s field joins the 4-bit queue */
    sb a4, 6(a0)                        /* byte 6 */
    srli a4, a4, 8
    sb a4, 7(a0)                        /* byte 7 */
    srli a4, a4, 8
    sub a5, a3, a6                      /* top - c[5] */
    slli a5, a5, 1
    or a4, a4, a5                       /* c[5]'s field joins the 1-bit queue */
    sb a4, 8(a0)                        /* byte 8 */
    srli a4, a4, 8
    lw a5, 24(a1)                       /* c[6] */
    lw a6, 28(a1)                       /* c[7] */
    sub a5, a3, a5                      /* top - c[6] */
    slli a5, a5, 6
    or a4, a4, a5                       /* c[6]'s field joins the 6-bit queue */
    sb a4, 9(a0)                        /* byte 9 */
    srli a4, a4, 8
    sb a4, 10(a0)                       /* byte 10 */
    srli a4, a4, 8
    sub a5, a3, a6                      /* top - c[7] */
    slli a5, a5, 3
    or a4, a4, a5                       /* c[7]'s field joins the 3-bit queue */
    sb a4, 11(a0)                       /* byte 11 */
    srli a4, a4, 8
    sb a4, 12(a0)                       /* byte 12 */
    addi a0, a0, 13
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_t0

/* The contract, from the table:
 * void pqm_dsa_unpack_t0(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 13 bits is 4096 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -4095 <= c[i] <= 4096
 * Memory:  reads bytes[count * 13 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 13 bits, and is top - c, where top is 4096. A turn takes 8 coefficients and 104
 * bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7, t0. Saves no register. No stack. */
function pqm_dsa_unpack_t0
    li a3, 4096                         /* top */
    li a7, 8191                         /* 2^13 - 1 */
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    slli a5, a5, 8
    or a4, a4, a5                       /* byte 1 joins the 8-bit queue */
    and a5, a4, a7                      /* field 0 */
    sub a5, a3, a5                      /* top - field 0 */
    sw a5, 0(a0)                        /* c[0] */
    srli a4, a4, 13
    slli a6, a6, 3
    or a4, a4, a6                       /* byte 2 joins the 3-bit queue */
    lbu a5, 3(a1)                       /* byte 3 */
    lbu a6, 4(a1)                       /* byte 4 */
    lbu t0, 5(a1)                       /* byte 5 */
    slli a5, a5, 11
    or a4, a4, a5                       /* byte 3 joins the 11-bit queue */
    and a5, a4, a7                      /* field 1 */
    sub a5, a3, a5                      /* top - field 1 */
    sw a5, 4(a0)                        /* c[1] */
    srli a4, a4, 13
    slli a6, a6, 6
    or a4, a4, a6                       /* byte 4 joins the 6-bit queue */
    and a5, a4, a7                      /* field 2 */
    sub a5, a3, a5                      /* top - field 2 */
    sw a5, 8(a0)                        /* c[2] */
    srli a4, a4, 13
    slli t0, t0, 1
    or a4, a4, t0                       /* byte 5 joins the 1-bit queue */
    lbu a5, 6(a1)                       /* byte 6 */
    lbu a6, 7(a1)                       /* byte 7 */
    lbu t0, 8(a1)                       /* byte 8 */
    slli a5, a5, 9
    or a4, a4, a5                       /* byte 6 joins the 9-bit queue */
    and a5, a4, a7                      /* field 3 */
    sub a5, a3, a5                      /* top - field 3 */
    sw a5, 12(a0)                       /* c[3] */
    srli a4, a4, 13
    slli a6, a6, 4
    or a4, a4, a6                       /* byte 7 joins the 4-bit queue */
    slli t0, t0, 12
    or a4, a4, t0                       /* byte 8 joins the 12-bit queue */
    and a5, a4, a7                      /* field 4 */
    sub a5, a3, a5                      /* top - field 4 */
    sw a5, 16(a0)                       /* c[4] */
    srli a4, a4, 13
    lbu a5, 9(a1)                       /* byte 9 */
    lbu a6, 10(a1)                      /* byte 10 */
    lbu t0, 11(a1)                      /* byte 11 */
    slli a5, a5, 7
    or a4, a4, a5                       /* byte 9 joins the 7-bit queue */
    and a5, a4, a7                      /* field 5 */
    sub a5, a3, a5                      /* top - field 5 */
    sw a5, 20(a0)                       /* c[5] */
    srli a4, a4, 13
    slli a6, a6, 2
    or a4, a4, a6                       /* byte 10 joins the 2-bit queue */
    slli t0, t0, 10
    or a4, a4, t0                       /* byte 11 joins the 10-bit queue */
    and a5, a4, a7                      /* field 6 */
    sub a5, a3, a5                      /* top - field 6 */
    sw a5, 24(a0)                       /* c[6] */
    lbu a5, 12(a1)                      /* byte 12 */
    srli a4, a4, 13
    slli a5, a5, 5
    or a4, a4, a5                       /* byte 12 joins the 5-bit queue */
    sub a4, a3, a4                      /* top - field 7 */
    sw a4, 28(a0)                       /* c[7] */
    addi a1, a1, 13
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_t0

/* The contract, from the table:
 * void pqm_dsa_pack_t1(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 16: each field of 10 bits is c.
 * In:      0 <= c[i] <= 1023
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 10 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 10 bits, and is c itself. A turn takes 4 coefficients and 40 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a5. Saves no register. No stack. */
function pqm_dsa_pack_t1
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a3, 0(a1)                        /* c[0] */
    lw a4, 4(a1)                        /* c[1] */
    sb a3, 0(a0)                        /* byte 0 */
    srli a3, a3, 8
    slli a4, a4, 2
    or a3, a3, a4                       /* c[1]'s field joins the 2-bit queue */
    sb a3, 1(a0)                        /* byte 1 */
    srli a3, a3, 8
    lw a4, 8(a1)                        /* c[2] */
    lw a5, 12(a1)                       /* c[3] */
    slli a4, a4, 4
    or a3, a3, a4                       /* c[2]'s field joins the 4-bit queue */
    sb a3, 2(a0)                        /* byte 2 */
    srli a3, a3, 8
    slli a5, a5, 6
    or a3, a3, a5                       /* c[3]'s field joins the 6-bit queue */
    sb a3, 3(a0)                        /* byte 3 */
    srli a3, a3, 8
    sb a3, 4(a0)                        /* byte 4 */
    addi a0, a0, 5
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_t1

/* The contract, from the table:
 * void pqm_dsa_unpack_t1(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 18: each field of 10 bits is c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 1023
 * Memory:  reads bytes[count * 10 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 10 bits, and is c itself. A turn takes 4 coefficients and 40 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a5. Saves no register. No stack. */
function pqm_dsa_unpack_t1
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a3, 0(a1)                       /* byte 0 */
    lbu a4, 1(a1)                       /* byte 1 */
    lbu a5, 2(a1)                       /* byte 2 */
    slli a4, a4, 8
    or a3, a3, a4                       /* byte 1 joins the 8-bit queue */
    andi a4, a3, 1023                   /* field 0 */
    sw a4, 0(a0)                        /* c[0] */
    srli a3, a3, 10
    slli a5, a5, 6
    or a3, a3, a5                       /* byte 2 joins the 6-bit queue */
    andi a4, a3, 1023                   /* field 1 */
    sw a4, 4(a0)                        /* c[1] */
    srli a3, a3, 10
    lbu a4, 3(a1)                       /* byte 3 */
    lbu a5, 4(a1)                       /* byte 4 */
    slli a4, a4, 4
    or a3, a3, a4                       /* byte 3 joins the 4-bit queue */
    andi a4, a3, 1023                   /* field 2 */
    sw a4, 8(a0)                        /* c[2] */
    srli a3, a3, 10
    slli a5, a5, 2
    or a3, a3, a5                       /* byte 4 joins the 2-bit queue */
    sw a3, 12(a0)                       /* c[3] */
    addi a1, a1, 5
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_t1

/* The contract, from the table:
 * void pqm_dsa_pack_z18(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 18 bits is 131072 - c.
 * In:      -131071 <= c[i] <= 131072
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 18 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 18 bits, and is top - c, where top is 131072. A turn takes 4 coefficients and 72
 * bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a6. Saves no register. No stack. */
function pqm_dsa_pack_z18
    li a3, 131072                       /* top */
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a4, 0(a1)                        /* c[0] */
    lw a5, 4(a1)                        /* c[1] */
    sub a4, a3, a4                      /* top - c[0] */
    sb a4, 0(a0)                        /* byte 0 */
    srli a4, a4, 8
    sb a4, 1(a0)                        /* byte 1 */
    srli a4, a4, 8
    sub a5, a3, a5                      /* top - c[1] */
    slli a5, a5, 2
    or a4, a4, a5                       /* c[1]'s field joins the 2-bit queue */
    sb a4, 2(a0)                        /* byte 2 */
    srli a4, a4, 8
    sb a4, 3(a0)                        /* byte 3 */
    srli a4, a4, 8
    lw a5, 8(a1)                        /* c[2] */
    lw a6, 12(a1)                       /* c[3] */
    sub a5, a3, a5                      /* top - c[2] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[2]'s field joins the 4-bit queue */
    sb a4, 4(a0)                        /* byte 4 */
    srli a4, a4, 8
    sb a4, 5(a0)                        /* byte 5 */
    srli a4, a4, 8
    sub a5, a3, a6                      /* top - c[3] */
    slli a5, a5, 6
    or a4, a4, a5                       /* c[3]'s field joins the 6-bit queue */
    sb a4, 6(a0)                        /* byte 6 */
    srli a4, a4, 8
    sb a4, 7(a0)                        /* byte 7 */
    srli a4, a4, 8
    sb a4, 8(a0)                        /* byte 8 */
    addi a0, a0, 9
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_z18

/* The contract, from the table:
 * void pqm_dsa_unpack_z18(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 18 bits is 131072 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -131071 <= c[i] <= 131072
 * Memory:  reads bytes[count * 18 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 18 bits, and is top - c, where top is 131072. A turn takes 4 coefficients and 72
 * bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7, t0. Saves no register. No stack. */
function pqm_dsa_unpack_z18
    li a3, 131072                       /* top */
    li a7, 262143                       /* 2^18 - 1 */
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    slli a5, a5, 8
    or a4, a4, a5                       /* byte 1 joins the 8-bit queue */
    slli a6, a6, 16
    or a4, a4, a6                       /* byte 2 joins the 16-bit queue */
    and a5, a4, a7                      /* field 0 */
    sub a5, a3, a5                      /* top - field 0 */
    sw a5, 0(a0)                        /* c[0] */
    srli a4, a4, 18
    lbu a5, 3(a1)                       /* byte 3 */
    lbu a6, 4(a1)                       /* byte 4 */
    lbu t0, 5(a1)                       /* byte 5 */
    slli a5, a5, 6
    or a4, a4, a5                       /* byte 3 joins the 6-bit queue */
    slli a6, a6, 14
    or a4, a4, a6                       /* byte 4 joins the 14-bit queue */
    and a5, a4, a7                      /* field 1 */
    sub a5, a3, a5                      /* top - field 1 */
    sw a5, 4(a0)                        /* c[1] */
    srli a4, a4, 18
    slli t0, t0, 4
    or a4, a4, t0                       /* byte 5 joins the 4-bit queue */
    lbu a5, 6(a1)                       /* byte 6 */
    lbu a6, 7(a1)                       /* byte 7 */
    lbu t0, 8(a1)                       /* byte 8 */
    slli a5, a5, 12
    or a4, a4, a5                       /* byte 6 joins the 12-bit queue */
    and a5, a4, a7                      /* field 2 */
    sub a5, a3, a5                      /* top - field 2 */
    sw a5, 8(a0)                        /* c[2] */
    srli a4, a4, 18
    slli a6, a6, 2
    or a4, a4, a6                       /* byte 7 joins the 2-bit queue */
    slli t0, t0, 10
    or a4, a4, t0                       /* byte 8 joins the 10-bit queue */
    sub a4, a3, a4                      /* top - field 3 */
    sw a4, 12(a0)                       /* c[3] */
    addi a1, a1, 9
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_z18

/* The contract, from the table:
 * void pqm_dsa_pack_z20(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 20 bits is 524288 - c.
 * In:      -524287 <= c[i] <= 524288
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 20 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 20 bits, and is top - c, where top is 524288. A turn takes 2 coefficients and 40
 * bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a5. Saves no register. No stack. */
function pqm_dsa_pack_z20
    li a3, 524288                       /* top */
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a4, 0(a1)                        /* c[0] */
    lw a5, 4(a1)                        /* c[1] */
    sub a4, a3, a4                      /* top - c[0] */
    sb a4, 0(a0)                        /* byte 0 */
    srli a4, a4, 8
    sb a4, 1(a0)                        /* byte 1 */
    srli a4, a4, 8
    sub a5, a3, a5                      /* top - c[1] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[1]'s field joins the 4-bit queue */
    sb a4, 2(a0)                        /* byte 2 */
    srli a4, a4, 8
    sb a4, 3(a0)                        /* byte 3 */
    srli a4, a4, 8
    sb a4, 4(a0)                        /* byte 4 */
    addi a0, a0, 5
    addi a1, a1, 8
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_z20

/* The contract, from the table:
 * void pqm_dsa_unpack_z20(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 20 bits is 524288 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -524287 <= c[i] <= 524288
 * Memory:  reads bytes[count * 20 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 20 bits, and is top - c, where top is 524288. A turn takes 2 coefficients and 40
 * bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_dsa_unpack_z20
    li a3, 524288                       /* top */
    li a7, 1048575                      /* 2^20 - 1 */
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    slli a5, a5, 8
    or a4, a4, a5                       /* byte 1 joins the 8-bit queue */
    slli a6, a6, 16
    or a4, a4, a6                       /* byte 2 joins the 16-bit queue */
    and a5, a4, a7                      /* field 0 */
    sub a5, a3, a5                      /* top - field 0 */
    sw a5, 0(a0)                        /* c[0] */
    srli a4, a4, 20
    lbu a5, 3(a1)                       /* byte 3 */
    lbu a6, 4(a1)                       /* byte 4 */
    slli a5, a5, 4
    or a4, a4, a5                       /* byte 3 joins the 4-bit queue */
    slli a6, a6, 12
    or a4, a4, a6                       /* byte 4 joins the 12-bit queue */
    sub a4, a3, a4                      /* top - field 1 */
    sw a4, 4(a0)                        /* c[1] */
    addi a1, a1, 5
    addi a0, a0, 8
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_z20

/* The contract, from the table:
 * void pqm_dsa_pack_w4(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 16: each field of 4 bits is c.
 * In:      0 <= c[i] <= 15
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 4 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 4 bits, and is c itself. A turn takes 2 coefficients and 8 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a4. Saves no register. No stack. */
function pqm_dsa_pack_w4
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a3, 4(a1)                        /* c[1] */
    lw a4, 0(a1)                        /* c[0] */
    slli a3, a3, 4
    or a4, a4, a3                       /* c[1]'s field joins the 4-bit queue */
    sb a4, 0(a0)                        /* byte 0 */
    addi a0, a0, 1
    addi a1, a1, 8
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_w4

/* The contract, from the table:
 * void pqm_dsa_unpack_w4(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 18: each field of 4 bits is c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 15
 * Memory:  reads bytes[count * 4 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 4 bits, and is c itself. A turn takes 2 coefficients and 8 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a4. Saves no register. No stack. */
function pqm_dsa_unpack_w4
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a3, 0(a1)                       /* byte 0 */
    andi a4, a3, 15                     /* field 0 */
    sw a4, 0(a0)                        /* c[0] */
    srli a3, a3, 4
    sw a3, 4(a0)                        /* c[1] */
    addi a1, a1, 1
    addi a0, a0, 8
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_w4

/* The contract, from the table:
 * void pqm_dsa_pack_w6(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 16: each field of 6 bits is c.
 * In:      0 <= c[i] <= 63
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 6 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 6 bits, and is c itself. A turn takes 4 coefficients and 24 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a5. Saves no register. No stack. */
function pqm_dsa_pack_w6
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a3, 4(a1)                        /* c[1] */
    lw a4, 0(a1)                        /* c[0] */
    slli a3, a3, 6
    or a4, a4, a3                       /* c[1]'s field joins the 6-bit queue */
    sb a4, 0(a0)                        /* byte 0 */
    srli a4, a4, 8
    lw a3, 8(a1)                        /* c[2] */
    lw a5, 12(a1)                       /* c[3] */
    slli a3, a3, 4
    or a4, a4, a3                       /* c[2]'s field joins the 4-bit queue */
    sb a4, 1(a0)                        /* byte 1 */
    srli a4, a4, 8
    slli a5, a5, 2
    or a4, a4, a5                       /* c[3]'s field joins the 2-bit queue */
    sb a4, 2(a0)                        /* byte 2 */
    addi a0, a0, 3
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_w6

/* The contract, from the table:
 * void pqm_dsa_unpack_w6(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 18: each field of 6 bits is c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 63
 * Memory:  reads bytes[count * 6 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 6 bits, and is c itself. A turn takes 4 coefficients and 24 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a6. Saves no register. No stack. */
function pqm_dsa_unpack_w6
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a3, 0(a1)                       /* byte 0 */
    lbu a4, 1(a1)                       /* byte 1 */
    lbu a5, 2(a1)                       /* byte 2 */
    andi a6, a3, 63                     /* field 0 */
    sw a6, 0(a0)                        /* c[0] */
    srli a3, a3, 6
    slli a4, a4, 2
    or a3, a3, a4                       /* byte 1 joins the 2-bit queue */
    andi a4, a3, 63                     /* field 1 */
    sw a4, 4(a0)                        /* c[1] */
    srli a3, a3, 6
    slli a5, a5, 4
    or a3, a3, a5                       /* byte 2 joins the 4-bit queue */
    andi a4, a3, 63                     /* field 2 */
    sw a4, 8(a0)                        /* c[2] */
    srli a3, a3, 6
    sw a3, 12(a0)                       /* c[3] */
    addi a1, a1, 3
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_w6

#else

/* The contract, from the table:
 * void pqm_dsa_pack_eta2(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 3 bits is 2 - c.
 * In:      -5 <= c[i] <= 2
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 3 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 3 bits, and is top - c, where top is 2. A turn takes 8 coefficients and 24 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a6. Saves no register. No stack. */
function pqm_dsa_pack_eta2
    li a3, 2                            /* top */
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a4, 0(a1)                        /* c[0] */
    lw a5, 4(a1)                        /* c[1] */
    sub a4, a3, a4                      /* top - c[0] */
    sub a5, a3, a5                      /* top - c[1] */
    slli a5, a5, 3
    or a4, a4, a5                       /* c[1]'s field joins the 3-bit queue */
    lw a5, 8(a1)                        /* c[2] */
    lw a6, 12(a1)                       /* c[3] */
    sub a5, a3, a5                      /* top - c[2] */
    slli a5, a5, 6
    or a4, a4, a5                       /* c[2]'s field joins the 6-bit queue */
    sb a4, 0(a0)                        /* byte 0 */
    srli a4, a4, 8
    sub a5, a3, a6                      /* top - c[3] */
    slli a5, a5, 1
    or a4, a4, a5                       /* c[3]'s field joins the 1-bit queue */
    lw a5, 16(a1)                       /* c[4] */
    lw a6, 20(a1)                       /* c[5] */
    sub a5, a3, a5                      /* top - c[4] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[4]'s field joins the 4-bit queue */
    sub a5, a3, a6                      /* top - c[5] */
    slli a5, a5, 7
    or a4, a4, a5                       /* c[5]'s field joins the 7-bit queue */
    sb a4, 1(a0)                        /* byte 1 */
    srli a4, a4, 8
    lw a5, 24(a1)                       /* c[6] */
    lw a6, 28(a1)                       /* c[7] */
    sub a5, a3, a5                      /* top - c[6] */
    slli a5, a5, 2
    or a4, a4, a5                       /* c[6]'s field joins the 2-bit queue */
    sub a5, a3, a6                      /* top - c[7] */
    slli a5, a5, 5
    or a4, a4, a5                       /* c[7]'s field joins the 5-bit queue */
    sb a4, 2(a0)                        /* byte 2 */
    addi a0, a0, 3
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_eta2

/* The contract, from the table:
 * void pqm_dsa_unpack_eta2(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 3 bits is 2 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -5 <= c[i] <= 2
 * Memory:  reads bytes[count * 3 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 3 bits, and is top - c, where top is 2. A turn takes 8 coefficients and 24 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_dsa_unpack_eta2
    li a3, 2                            /* top */
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    andi a7, a4, 7                      /* field 0 */
    sub a7, a3, a7                      /* top - field 0 */
    sw a7, 0(a0)                        /* c[0] */
    srli a4, a4, 3
    andi a7, a4, 7                      /* field 1 */
    sub a7, a3, a7                      /* top - field 1 */
    sw a7, 4(a0)                        /* c[1] */
    srli a4, a4, 3
    slli a5, a5, 2
    or a4, a4, a5                       /* byte 1 joins the 2-bit queue */
    andi a5, a4, 7                      /* field 2 */
    sub a5, a3, a5                      /* top - field 2 */
    sw a5, 8(a0)                        /* c[2] */
    srli a4, a4, 3
    andi a5, a4, 7                      /* field 3 */
    sub a5, a3, a5                      /* top - field 3 */
    sw a5, 12(a0)                       /* c[3] */
    srli a4, a4, 3
    andi a5, a4, 7                      /* field 4 */
    sub a5, a3, a5                      /* top - field 4 */
    sw a5, 16(a0)                       /* c[4] */
    srli a4, a4, 3
    slli a6, a6, 1
    or a4, a4, a6                       /* byte 2 joins the 1-bit queue */
    andi a5, a4, 7                      /* field 5 */
    sub a5, a3, a5                      /* top - field 5 */
    sw a5, 20(a0)                       /* c[5] */
    srli a4, a4, 3
    andi a5, a4, 7                      /* field 6 */
    sub a5, a3, a5                      /* top - field 6 */
    sw a5, 24(a0)                       /* c[6] */
    srli a4, a4, 3
    sub a4, a3, a4                      /* top - field 7 */
    sw a4, 28(a0)                       /* c[7] */
    addi a1, a1, 3
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_eta2

/* The contract, from the table:
 * void pqm_dsa_pack_eta4(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 4 bits is 4 - c.
 * In:      -11 <= c[i] <= 4
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 4 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 4 bits, and is top - c, where top is 4. A turn takes 8 coefficients and 32 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a5. Saves no register. No stack. */
function pqm_dsa_pack_eta4
    li a3, 4                            /* top */
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a4, 0(a1)                        /* c[0] */
    lw a5, 4(a1)                        /* c[1] */
    sub a4, a3, a4                      /* top - c[0] */
    sub a5, a3, a5                      /* top - c[1] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[1]'s field joins the 4-bit queue */
    sb a4, 0(a0)                        /* byte 0 */
    lw a4, 8(a1)                        /* c[2] */
    lw a5, 12(a1)                       /* c[3] */
    sub a4, a3, a4                      /* top - c[2] */
    sub a5, a3, a5                      /* top - c[3] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[3]'s field joins the 4-bit queue */
    sb a4, 1(a0)                        /* byte 1 */
    lw a4, 16(a1)                       /* c[4] */
    lw a5, 20(a1)                       /* c[5] */
    sub a4, a3, a4                      /* top - c[4] */
    sub a5, a3, a5                      /* top - c[5] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[5]'s field joins the 4-bit queue */
    sb a4, 2(a0)                        /* byte 2 */
    lw a4, 24(a1)                       /* c[6] */
    lw a5, 28(a1)                       /* c[7] */
    sub a4, a3, a4                      /* top - c[6] */
    sub a5, a3, a5                      /* top - c[7] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[7]'s field joins the 4-bit queue */
    sb a4, 3(a0)                        /* byte 3 */
    addi a0, a0, 4
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_eta4

/* The contract, from the table:
 * void pqm_dsa_unpack_eta4(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 4 bits is 4 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -11 <= c[i] <= 4
 * Memory:  reads bytes[count * 4 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 4 bits, and is top - c, where top is 4. A turn takes 8 coefficients and 32 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7. Saves no register. No stack. */
function pqm_dsa_unpack_eta4
    li a3, 4                            /* top */
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    andi a7, a4, 15                     /* field 0 */
    sub a7, a3, a7                      /* top - field 0 */
    sw a7, 0(a0)                        /* c[0] */
    srli a4, a4, 4
    sub a4, a3, a4                      /* top - field 1 */
    sw a4, 4(a0)                        /* c[1] */
    andi a4, a5, 15                     /* field 2 */
    sub a4, a3, a4                      /* top - field 2 */
    sw a4, 8(a0)                        /* c[2] */
    srli a5, a5, 4
    sub a4, a3, a5                      /* top - field 3 */
    sw a4, 12(a0)                       /* c[3] */
    andi a4, a6, 15                     /* field 4 */
    sub a4, a3, a4                      /* top - field 4 */
    sw a4, 16(a0)                       /* c[4] */
    srli a6, a6, 4
    sub a4, a3, a6                      /* top - field 5 */
    sw a4, 20(a0)                       /* c[5] */
    lbu a4, 3(a1)                       /* byte 3 */
    andi a5, a4, 15                     /* field 6 */
    sub a5, a3, a5                      /* top - field 6 */
    sw a5, 24(a0)                       /* c[6] */
    srli a4, a4, 4
    sub a4, a3, a4                      /* top - field 7 */
    sw a4, 28(a0)                       /* c[7] */
    addi a1, a1, 4
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_eta4

/* The contract, from the table:
 * void pqm_dsa_pack_t0(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 13 bits is 4096 - c.
 * In:      -4095 <= c[i] <= 4096
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 13 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 13 bits, and is top - c, where top is 4096. A turn takes 8 coefficients and 104
 * bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a6. Saves no register. No stack. */
function pqm_dsa_pack_t0
    li a3, 4096                         /* top */
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a4, 0(a1)                        /* c[0] */
    lw a5, 4(a1)                        /* c[1] */
    sub a4, a3, a4                      /* top - c[0] */
    sb a4, 0(a0)                        /* byte 0 */
    srli a4, a4, 8
    sub a5, a3, a5                      /* top - c[1] */
    slli a5, a5, 5
    or a4, a4, a5                       /* c[1]'s field joins the 5-bit queue */
    sb a4, 1(a0)                        /* byte 1 */
    srli a4, a4, 8
    sb a4, 2(a0)                        /* byte 2 */
    srli a4, a4, 8
    lw a5, 8(a1)                        /* c[2] */
    lw a6, 12(a1)                       /* c[3] */
    sub a5, a3, a5                      /* top - c[2] */
    slli a5, a5, 2
    or a4, a4, a5                       /* c[2]'s field joins the 2-bit queue */
    sb a4, 3(a0)                        /* byte 3 */
    srli a4, a4, 8
    sub a5, a3, a6                      /* top - c[3] */
    slli a5, a5, 7
    or a4, a4, a5                       /* c[3]'s field joins the 7-bit queue */
    sb a4, 4(a0)                        /* byte 4 */
    srli a4, a4, 8
    sb a4, 5(a0)                        /* byte 5 */
    srli a4, a4, 8
    lw a5, 16(a1)                       /* c[4] */
    lw a6, 20(a1)                       /* c[5] */
    sub a5, a3, a5                      /* top - c[4] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[4]'s field joins the 4-bit queue */
    sb a4, 6(a0)                        /* byte 6 */
    srli a4, a4, 8
    sb a4, 7(a0)                        /* byte 7 */
    srli a4, a4, 8
    sub a5, a3, a6                      /* top - c[5] */
    slli a5, a5, 1
    or a4, a4, a5                       /* c[5]'s field joins the 1-bit queue */
    sb a4, 8(a0)                        /* byte 8 */
    srli a4, a4, 8
    lw a5, 24(a1)                       /* c[6] */
    lw a6, 28(a1)                       /* c[7] */
    sub a5, a3, a5                      /* top - c[6] */
    slli a5, a5, 6
    or a4, a4, a5                       /* c[6]'s field joins the 6-bit queue */
    sb a4, 9(a0)                        /* byte 9 */
    srli a4, a4, 8
    sb a4, 10(a0)                       /* byte 10 */
    srli a4, a4, 8
    sub a5, a3, a6                      /* top - c[7] */
    slli a5, a5, 3
    or a4, a4, a5                       /* c[7]'s field joins the 3-bit queue */
    sb a4, 11(a0)                       /* byte 11 */
    srli a4, a4, 8
    sb a4, 12(a0)                       /* byte 12 */
    addi a0, a0, 13
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_t0

/* The contract, from the table:
 * void pqm_dsa_unpack_t0(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 13 bits is 4096 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -4095 <= c[i] <= 4096
 * Memory:  reads bytes[count * 13 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 13 bits, and is top - c, where top is 4096. A turn takes 8 coefficients and 104
 * bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7, t0. Saves no register. No stack. */
function pqm_dsa_unpack_t0
    li a3, 4096                         /* top */
    li a7, 8191                         /* 2^13 - 1 */
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    slli a5, a5, 8
    or a4, a4, a5                       /* byte 1 joins the 8-bit queue */
    and a5, a4, a7                      /* field 0 */
    sub a5, a3, a5                      /* top - field 0 */
    sw a5, 0(a0)                        /* c[0] */
    srli a4, a4, 13
    slli a6, a6, 3
    or a4, a4, a6                       /* byte 2 joins the 3-bit queue */
    lbu a5, 3(a1)                       /* byte 3 */
    lbu a6, 4(a1)                       /* byte 4 */
    lbu t0, 5(a1)                       /* byte 5 */
    slli a5, a5, 11
    or a4, a4, a5                       /* byte 3 joins the 11-bit queue */
    and a5, a4, a7                      /* field 1 */
    sub a5, a3, a5                      /* top - field 1 */
    sw a5, 4(a0)                        /* c[1] */
    srli a4, a4, 13
    slli a6, a6, 6
    or a4, a4, a6                       /* byte 4 joins the 6-bit queue */
    and a5, a4, a7                      /* field 2 */
    sub a5, a3, a5                      /* top - field 2 */
    sw a5, 8(a0)                        /* c[2] */
    srli a4, a4, 13
    slli t0, t0, 1
    or a4, a4, t0                       /* byte 5 joins the 1-bit queue */
    lbu a5, 6(a1)                       /* byte 6 */
    lbu a6, 7(a1)                       /* byte 7 */
    lbu t0, 8(a1)                       /* byte 8 */
    slli a5, a5, 9
    or a4, a4, a5                       /* byte 6 joins the 9-bit queue */
    and a5, a4, a7                      /* field 3 */
    sub a5, a3, a5                      /* top - field 3 */
    sw a5, 12(a0)                       /* c[3] */
    srli a4, a4, 13
    slli a6, a6, 4
    or a4, a4, a6                       /* byte 7 joins the 4-bit queue */
    slli t0, t0, 12
    or a4, a4, t0                       /* byte 8 joins the 12-bit queue */
    and a5, a4, a7                      /* field 4 */
    sub a5, a3, a5                      /* top - field 4 */
    sw a5, 16(a0)                       /* c[4] */
    srli a4, a4, 13
    lbu a5, 9(a1)                       /* byte 9 */
    lbu a6, 10(a1)                      /* byte 10 */
    lbu t0, 11(a1)                      /* byte 11 */
    slli a5, a5, 7
    or a4, a4, a5                       /* byte 9 joins the 7-bit queue */
    and a5, a4, a7                      /* field 5 */
    sub a5, a3, a5                      /* top - field 5 */
    sw a5, 20(a0)                       /* c[5] */
    srli a4, a4, 13
    slli a6, a6, 2
    or a4, a4, a6                       /* byte 10 joins the 2-bit queue */
    slli t0, t0, 10
    or a4, a4, t0                       /* byte 11 joins the 10-bit queue */
    and a5, a4, a7                      /* field 6 */
    sub a5, a3, a5                      /* top - field 6 */
    sw a5, 24(a0)                       /* c[6] */
    lbu a5, 12(a1)                      /* byte 12 */
    srli a4, a4, 13
    slli a5, a5, 5
    or a4, a4, a5                       /* byte 12 joins the 5-bit queue */
    sub a4, a3, a4                      /* top - field 7 */
    sw a4, 28(a0)                       /* c[7] */
    addi a1, a1, 13
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_t0

/* The contract, from the table:
 * void pqm_dsa_pack_t1(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 16: each field of 10 bits is c.
 * In:      0 <= c[i] <= 1023
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 10 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 10 bits, and is c itself. A turn takes 8 coefficients and 80 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a5. Saves no register. No stack. */
function pqm_dsa_pack_t1
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a3, 0(a1)                        /* c[0] */
    lw a4, 4(a1)                        /* c[1] */
    sb a3, 0(a0)                        /* byte 0 */
    srli a3, a3, 8
    slli a4, a4, 2
    or a3, a3, a4                       /* c[1]'s field joins the 2-bit queue */
    sb a3, 1(a0)                        /* byte 1 */
    srli a3, a3, 8
    lw a4, 8(a1)                        /* c[2] */
    lw a5, 12(a1)                       /* c[3] */
    slli a4, a4, 4
    or a3, a3, a4                       /* c[2]'s field joins the 4-bit queue */
    sb a3, 2(a0)                        /* byte 2 */
    srli a3, a3, 8
    slli a5, a5, 6
    or a3, a3, a5                       /* c[3]'s field joins the 6-bit queue */
    sb a3, 3(a0)                        /* byte 3 */
    srli a3, a3, 8
    sb a3, 4(a0)                        /* byte 4 */
    lw a3, 16(a1)                       /* c[4] */
    lw a4, 20(a1)                       /* c[5] */
    sb a3, 5(a0)                        /* byte 5 */
    srli a3, a3, 8
    slli a4, a4, 2
    or a3, a3, a4                       /* c[5]'s field joins the 2-bit queue */
    sb a3, 6(a0)                        /* byte 6 */
    srli a3, a3, 8
    lw a4, 24(a1)                       /* c[6] */
    lw a5, 28(a1)                       /* c[7] */
    slli a4, a4, 4
    or a3, a3, a4                       /* c[6]'s field joins the 4-bit queue */
    sb a3, 7(a0)                        /* byte 7 */
    srli a3, a3, 8
    slli a5, a5, 6
    or a3, a3, a5                       /* c[7]'s field joins the 6-bit queue */
    sb a3, 8(a0)                        /* byte 8 */
    srli a3, a3, 8
    sb a3, 9(a0)                        /* byte 9 */
    addi a0, a0, 10
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_t1

/* The contract, from the table:
 * void pqm_dsa_unpack_t1(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 18: each field of 10 bits is c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 1023
 * Memory:  reads bytes[count * 10 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 10 bits, and is c itself. A turn takes 8 coefficients and 80 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a6. Saves no register. No stack. */
function pqm_dsa_unpack_t1
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a3, 0(a1)                       /* byte 0 */
    lbu a4, 1(a1)                       /* byte 1 */
    lbu a5, 2(a1)                       /* byte 2 */
    slli a4, a4, 8
    or a3, a3, a4                       /* byte 1 joins the 8-bit queue */
    andi a4, a3, 1023                   /* field 0 */
    sw a4, 0(a0)                        /* c[0] */
    srli a3, a3, 10
    slli a5, a5, 6
    or a3, a3, a5                       /* byte 2 joins the 6-bit queue */
    andi a4, a3, 1023                   /* field 1 */
    sw a4, 4(a0)                        /* c[1] */
    srli a3, a3, 10
    lbu a4, 3(a1)                       /* byte 3 */
    lbu a5, 4(a1)                       /* byte 4 */
    lbu a6, 5(a1)                       /* byte 5 */
    slli a4, a4, 4
    or a3, a3, a4                       /* byte 3 joins the 4-bit queue */
    andi a4, a3, 1023                   /* field 2 */
    sw a4, 8(a0)                        /* c[2] */
    srli a3, a3, 10
    slli a5, a5, 2
    or a3, a3, a5                       /* byte 4 joins the 2-bit queue */
    sw a3, 12(a0)                       /* c[3] */
    lbu a3, 6(a1)                       /* byte 6 */
    lbu a4, 7(a1)                       /* byte 7 */
    lbu a5, 8(a1)                       /* byte 8 */
    slli a3, a3, 8
    or a6, a6, a3                       /* byte 6 joins the 8-bit queue */
    andi a3, a6, 1023                   /* field 4 */
    sw a3, 16(a0)                       /* c[4] */
    srli a6, a6, 10
    slli a4, a4, 6
    or a6, a6, a4                       /* byte 7 joins the 6-bit queue */
    andi a3, a6, 1023                   /* field 5 */
    sw a3, 20(a0)                       /* c[5] */
    srli a6, a6, 10
    slli a5, a5, 4
    or a6, a6, a5                       /* byte 8 joins the 4-bit queue */
    andi a3, a6, 1023                   /* field 6 */
    sw a3, 24(a0)                       /* c[6] */
    lbu a3, 9(a1)                       /* byte 9 */
    srli a6, a6, 10
    slli a3, a3, 2
    or a6, a6, a3                       /* byte 9 joins the 2-bit queue */
    sw a6, 28(a0)                       /* c[7] */
    addi a1, a1, 10
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_t1

/* The contract, from the table:
 * void pqm_dsa_pack_z18(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 18 bits is 131072 - c.
 * In:      -131071 <= c[i] <= 131072
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 18 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 18 bits, and is top - c, where top is 131072. A turn takes 8 coefficients and 144
 * bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a6. Saves no register. No stack. */
function pqm_dsa_pack_z18
    li a3, 131072                       /* top */
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a4, 0(a1)                        /* c[0] */
    lw a5, 4(a1)                        /* c[1] */
    sub a4, a3, a4                      /* top - c[0] */
    sb a4, 0(a0)                        /* byte 0 */
    srli a4, a4, 8
    sb a4, 1(a0)                        /* byte 1 */
    srli a4, a4, 8
    sub a5, a3, a5                      /* top - c[1] */
    slli a5, a5, 2
    or a4, a4, a5                       /* c[1]'s field joins the 2-bit queue */
    sb a4, 2(a0)                        /* byte 2 */
    srli a4, a4, 8
    sb a4, 3(a0)                        /* byte 3 */
    srli a4, a4, 8
    lw a5, 8(a1)                        /* c[2] */
    lw a6, 12(a1)                       /* c[3] */
    sub a5, a3, a5                      /* top - c[2] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[2]'s field joins the 4-bit queue */
    sb a4, 4(a0)                        /* byte 4 */
    srli a4, a4, 8
    sb a4, 5(a0)                        /* byte 5 */
    srli a4, a4, 8
    sub a5, a3, a6                      /* top - c[3] */
    slli a5, a5, 6
    or a4, a4, a5                       /* c[3]'s field joins the 6-bit queue */
    sb a4, 6(a0)                        /* byte 6 */
    srli a4, a4, 8
    sb a4, 7(a0)                        /* byte 7 */
    srli a4, a4, 8
    sb a4, 8(a0)                        /* byte 8 */
    lw a4, 16(a1)                       /* c[4] */
    lw a5, 20(a1)                       /* c[5] */
    sub a4, a3, a4                      /* top - c[4] */
    sb a4, 9(a0)                        /* byte 9 */
    srli a4, a4, 8
    sb a4, 10(a0)                       /* byte 10 */
    srli a4, a4, 8
    sub a5, a3, a5                      /* top - c[5] */
    slli a5, a5, 2
    or a4, a4, a5                       /* c[5]'s field joins the 2-bit queue */
    sb a4, 11(a0)                       /* byte 11 */
    srli a4, a4, 8
    sb a4, 12(a0)                       /* byte 12 */
    srli a4, a4, 8
    lw a5, 24(a1)                       /* c[6] */
    lw a6, 28(a1)                       /* c[7] */
    sub a5, a3, a5                      /* top - c[6] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[6]'s field joins the 4-bit queue */
    sb a4, 13(a0)                       /* byte 13 */
    srli a4, a4, 8
    sb a4, 14(a0)                       /* byte 14 */
    srli a4, a4, 8
    sub a5, a3, a6                      /* top - c[7] */
    slli a5, a5, 6
    or a4, a4, a5                       /* c[7]'s field joins the 6-bit queue */
    sb a4, 15(a0)                       /* byte 15 */
    srli a4, a4, 8
    sb a4, 16(a0)                       /* byte 16 */
    srli a4, a4, 8
    sb a4, 17(a0)                       /* byte 17 */
    addi a0, a0, 18
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_z18

/* The contract, from the table:
 * void pqm_dsa_unpack_z18(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 18 bits is 131072 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -131071 <= c[i] <= 131072
 * Memory:  reads bytes[count * 18 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 18 bits, and is top - c, where top is 131072. A turn takes 8 coefficients and 144
 * bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7, t0. Saves no register. No stack. */
function pqm_dsa_unpack_z18
    li a3, 131072                       /* top */
    li a7, 262143                       /* 2^18 - 1 */
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    slli a5, a5, 8
    or a4, a4, a5                       /* byte 1 joins the 8-bit queue */
    slli a6, a6, 16
    or a4, a4, a6                       /* byte 2 joins the 16-bit queue */
    and a5, a4, a7                      /* field 0 */
    sub a5, a3, a5                      /* top - field 0 */
    sw a5, 0(a0)                        /* c[0] */
    srli a4, a4, 18
    lbu a5, 3(a1)                       /* byte 3 */
    lbu a6, 4(a1)                       /* byte 4 */
    lbu t0, 5(a1)                       /* byte 5 */
    slli a5, a5, 6
    or a4, a4, a5                       /* byte 3 joins the 6-bit queue */
    slli a6, a6, 14
    or a4, a4, a6                       /* byte 4 joins the 14-bit queue */
    and a5, a4, a7                      /* field 1 */
    sub a5, a3, a5                      /* top - field 1 */
    sw a5, 4(a0)                        /* c[1] */
    srli a4, a4, 18
    slli t0, t0, 4
    or a4, a4, t0                       /* byte 5 joins the 4-bit queue */
    lbu a5, 6(a1)                       /* byte 6 */
    lbu a6, 7(a1)                       /* byte 7 */
    lbu t0, 8(a1)                       /* byte 8 */
    slli a5, a5, 12
    or a4, a4, a5                       /* byte 6 joins the 12-bit queue */
    and a5, a4, a7                      /* field 2 */
    sub a5, a3, a5                      /* top - field 2 */
    sw a5, 8(a0)                        /* c[2] */
    srli a4, a4, 18
    slli a6, a6, 2
    or a4, a4, a6                       /* byte 7 joins the 2-bit queue */
    slli t0, t0, 10
    or a4, a4, t0                       /* byte 8 joins the 10-bit queue */
    sub a4, a3, a4                      /* top - field 3 */
    sw a4, 12(a0)                       /* c[3] */
    lbu a4, 9(a1)                       /* byte 9 */
    lbu a5, 10(a1)                      /* byte 10 */
    lbu a6, 11(a1)                      /* byte 11 */
    slli a5, a5, 8
    or a4, a4, a5                       /* byte 10 joins the 8-bit queue */
    slli a6, a6, 16
    or a4, a4, a6                       /* byte 11 joins the 16-bit queue */
    and a5, a4, a7                      /* field 4 */
    sub a5, a3, a5                      /* top - field 4 */
    sw a5, 16(a0)                       /* c[4] */
    srli a4, a4, 18
    lbu a5, 12(a1)                      /* byte 12 */
    lbu a6, 13(a1)                      /* byte 13 */
    lbu t0, 14(a1)                      /* byte 14 */
    slli a5, a5, 6
    or a4, a4, a5                       /* byte 12 joins the 6-bit queue */
    slli a6, a6, 14
    or a4, a4, a6                       /* byte 13 joins the 14-bit queue */
    and a5, a4, a7                      /* field 5 */
    sub a5, a3, a5                      /* top - field 5 */
    sw a5, 20(a0)                       /* c[5] */
    srli a4, a4, 18
    slli t0, t0, 4
    or a4, a4, t0                       /* byte 14 joins the 4-bit queue */
    lbu a5, 15(a1)                      /* byte 15 */
    lbu a6, 16(a1)                      /* byte 16 */
    lbu t0, 17(a1)                      /* byte 17 */
    slli a5, a5, 12
    or a4, a4, a5                       /* byte 15 joins the 12-bit queue */
    and a5, a4, a7                      /* field 6 */
    sub a5, a3, a5                      /* top - field 6 */
    sw a5, 24(a0)                       /* c[6] */
    srli a4, a4, 18
    slli a6, a6, 2
    or a4, a4, a6                       /* byte 16 joins the 2-bit queue */
    slli t0, t0, 10
    or a4, a4, t0                       /* byte 17 joins the 10-bit queue */
    sub a4, a3, a4                      /* top - field 7 */
    sw a4, 28(a0)                       /* c[7] */
    addi a1, a1, 18
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_z18

/* The contract, from the table:
 * void pqm_dsa_pack_z20(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 17: each field of 20 bits is 524288 - c.
 * In:      -524287 <= c[i] <= 524288
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 20 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 20 bits, and is top - c, where top is 524288. A turn takes 8 coefficients and 160
 * bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a5. Saves no register. No stack. */
function pqm_dsa_pack_z20
    li a3, 524288                       /* top */
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a4, 0(a1)                        /* c[0] */
    lw a5, 4(a1)                        /* c[1] */
    sub a4, a3, a4                      /* top - c[0] */
    sb a4, 0(a0)                        /* byte 0 */
    srli a4, a4, 8
    sb a4, 1(a0)                        /* byte 1 */
    srli a4, a4, 8
    sub a5, a3, a5                      /* top - c[1] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[1]'s field joins the 4-bit queue */
    sb a4, 2(a0)                        /* byte 2 */
    srli a4, a4, 8
    sb a4, 3(a0)                        /* byte 3 */
    srli a4, a4, 8
    sb a4, 4(a0)                        /* byte 4 */
    lw a4, 8(a1)                        /* c[2] */
    lw a5, 12(a1)                       /* c[3] */
    sub a4, a3, a4                      /* top - c[2] */
    sb a4, 5(a0)                        /* byte 5 */
    srli a4, a4, 8
    sb a4, 6(a0)                        /* byte 6 */
    srli a4, a4, 8
    sub a5, a3, a5                      /* top - c[3] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[3]'s field joins the 4-bit queue */
    sb a4, 7(a0)                        /* byte 7 */
    srli a4, a4, 8
    sb a4, 8(a0)                        /* byte 8 */
    srli a4, a4, 8
    sb a4, 9(a0)                        /* byte 9 */
    lw a4, 16(a1)                       /* c[4] */
    lw a5, 20(a1)                       /* c[5] */
    sub a4, a3, a4                      /* top - c[4] */
    sb a4, 10(a0)                       /* byte 10 */
    srli a4, a4, 8
    sb a4, 11(a0)                       /* byte 11 */
    srli a4, a4, 8
    sub a5, a3, a5                      /* top - c[5] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[5]'s field joins the 4-bit queue */
    sb a4, 12(a0)                       /* byte 12 */
    srli a4, a4, 8
    sb a4, 13(a0)                       /* byte 13 */
    srli a4, a4, 8
    sb a4, 14(a0)                       /* byte 14 */
    lw a4, 24(a1)                       /* c[6] */
    lw a5, 28(a1)                       /* c[7] */
    sub a4, a3, a4                      /* top - c[6] */
    sb a4, 15(a0)                       /* byte 15 */
    srli a4, a4, 8
    sb a4, 16(a0)                       /* byte 16 */
    srli a4, a4, 8
    sub a5, a3, a5                      /* top - c[7] */
    slli a5, a5, 4
    or a4, a4, a5                       /* c[7]'s field joins the 4-bit queue */
    sb a4, 17(a0)                       /* byte 17 */
    srli a4, a4, 8
    sb a4, 18(a0)                       /* byte 18 */
    srli a4, a4, 8
    sb a4, 19(a0)                       /* byte 19 */
    addi a0, a0, 20
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_z20

/* The contract, from the table:
 * void pqm_dsa_unpack_z20(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 19: each field of 20 bits is 524288 - c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     -524287 <= c[i] <= 524288
 * Memory:  reads bytes[count * 20 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 20 bits, and is top - c, where top is 524288. A turn takes 8 coefficients and 160
 * bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a7, t0. Saves no register. No stack. */
function pqm_dsa_unpack_z20
    li a3, 524288                       /* top */
    li a7, 1048575                      /* 2^20 - 1 */
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a4, 0(a1)                       /* byte 0 */
    lbu a5, 1(a1)                       /* byte 1 */
    lbu a6, 2(a1)                       /* byte 2 */
    slli a5, a5, 8
    or a4, a4, a5                       /* byte 1 joins the 8-bit queue */
    slli a6, a6, 16
    or a4, a4, a6                       /* byte 2 joins the 16-bit queue */
    and a5, a4, a7                      /* field 0 */
    sub a5, a3, a5                      /* top - field 0 */
    sw a5, 0(a0)                        /* c[0] */
    srli a4, a4, 20
    lbu a5, 3(a1)                       /* byte 3 */
    lbu a6, 4(a1)                       /* byte 4 */
    lbu t0, 5(a1)                       /* byte 5 */
    slli a5, a5, 4
    or a4, a4, a5                       /* byte 3 joins the 4-bit queue */
    slli a6, a6, 12
    or a4, a4, a6                       /* byte 4 joins the 12-bit queue */
    sub a4, a3, a4                      /* top - field 1 */
    sw a4, 4(a0)                        /* c[1] */
    lbu a4, 6(a1)                       /* byte 6 */
    lbu a5, 7(a1)                       /* byte 7 */
    lbu a6, 8(a1)                       /* byte 8 */
    slli a4, a4, 8
    or t0, t0, a4                       /* byte 6 joins the 8-bit queue */
    slli a5, a5, 16
    or t0, t0, a5                       /* byte 7 joins the 16-bit queue */
    and a4, t0, a7                      /* field 2 */
    sub a4, a3, a4                      /* top - field 2 */
    sw a4, 8(a0)                        /* c[2] */
    srli t0, t0, 20
    slli a6, a6, 4
    or t0, t0, a6                       /* byte 8 joins the 4-bit queue */
    lbu a4, 9(a1)                       /* byte 9 */
    lbu a5, 10(a1)                      /* byte 10 */
    lbu a6, 11(a1)                      /* byte 11 */
    slli a4, a4, 12
    or t0, t0, a4                       /* byte 9 joins the 12-bit queue */
    sub a4, a3, t0                      /* top - field 3 */
    sw a4, 12(a0)                       /* c[3] */
    slli a6, a6, 8
    or a5, a5, a6                       /* byte 11 joins the 8-bit queue */
    lbu a4, 12(a1)                      /* byte 12 */
    lbu a6, 13(a1)                      /* byte 13 */
    lbu t0, 14(a1)                      /* byte 14 */
    slli a4, a4, 16
    or a5, a5, a4                       /* byte 12 joins the 16-bit queue */
    and a4, a5, a7                      /* field 4 */
    sub a4, a3, a4                      /* top - field 4 */
    sw a4, 16(a0)                       /* c[4] */
    srli a5, a5, 20
    slli a6, a6, 4
    or a5, a5, a6                       /* byte 13 joins the 4-bit queue */
    slli t0, t0, 12
    or a5, a5, t0                       /* byte 14 joins the 12-bit queue */
    sub a4, a3, a5                      /* top - field 5 */
    sw a4, 20(a0)                       /* c[5] */
    lbu a4, 15(a1)                      /* byte 15 */
    lbu a5, 16(a1)                      /* byte 16 */
    lbu a6, 17(a1)                      /* byte 17 */
    slli a5, a5, 8
    or a4, a4, a5                       /* byte 16 joins the 8-bit queue */
    slli a6, a6, 16
    or a4, a4, a6                       /* byte 17 joins the 16-bit queue */
    and a5, a4, a7                      /* field 6 */
    sub a5, a3, a5                      /* top - field 6 */
    sw a5, 24(a0)                       /* c[6] */
    srli a4, a4, 20
    lbu a5, 18(a1)                      /* byte 18 */
    lbu a6, 19(a1)                      /* byte 19 */
    slli a5, a5, 4
    or a4, a4, a5                       /* byte 18 joins the 4-bit queue */
    slli a6, a6, 12
    or a4, a4, a6                       /* byte 19 joins the 12-bit queue */
    sub a4, a3, a4                      /* top - field 7 */
    sw a4, 28(a0)                       /* c[7] */
    addi a1, a1, 20
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_z20

/* The contract, from the table:
 * void pqm_dsa_pack_w4(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 16: each field of 4 bits is c.
 * In:      0 <= c[i] <= 15
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 4 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 4 bits, and is c itself. A turn takes 8 coefficients and 32 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a4. Saves no register. No stack. */
function pqm_dsa_pack_w4
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a3, 4(a1)                        /* c[1] */
    lw a4, 0(a1)                        /* c[0] */
    slli a3, a3, 4
    or a4, a4, a3                       /* c[1]'s field joins the 4-bit queue */
    sb a4, 0(a0)                        /* byte 0 */
    lw a3, 12(a1)                       /* c[3] */
    lw a4, 8(a1)                        /* c[2] */
    slli a3, a3, 4
    or a4, a4, a3                       /* c[3]'s field joins the 4-bit queue */
    sb a4, 1(a0)                        /* byte 1 */
    lw a3, 20(a1)                       /* c[5] */
    lw a4, 16(a1)                       /* c[4] */
    slli a3, a3, 4
    or a4, a4, a3                       /* c[5]'s field joins the 4-bit queue */
    sb a4, 2(a0)                        /* byte 2 */
    lw a3, 28(a1)                       /* c[7] */
    lw a4, 24(a1)                       /* c[6] */
    slli a3, a3, 4
    or a4, a4, a3                       /* c[7]'s field joins the 4-bit queue */
    sb a4, 3(a0)                        /* byte 3 */
    addi a0, a0, 4
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_w4

/* The contract, from the table:
 * void pqm_dsa_unpack_w4(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 18: each field of 4 bits is c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 15
 * Memory:  reads bytes[count * 4 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 4 bits, and is c itself. A turn takes 8 coefficients and 32 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a6. Saves no register. No stack. */
function pqm_dsa_unpack_w4
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a3, 0(a1)                       /* byte 0 */
    lbu a4, 1(a1)                       /* byte 1 */
    lbu a5, 2(a1)                       /* byte 2 */
    andi a6, a3, 15                     /* field 0 */
    sw a6, 0(a0)                        /* c[0] */
    srli a3, a3, 4
    sw a3, 4(a0)                        /* c[1] */
    andi a3, a4, 15                     /* field 2 */
    sw a3, 8(a0)                        /* c[2] */
    srli a4, a4, 4
    sw a4, 12(a0)                       /* c[3] */
    andi a3, a5, 15                     /* field 4 */
    sw a3, 16(a0)                       /* c[4] */
    srli a5, a5, 4
    sw a5, 20(a0)                       /* c[5] */
    lbu a3, 3(a1)                       /* byte 3 */
    andi a4, a3, 15                     /* field 6 */
    sw a4, 24(a0)                       /* c[6] */
    srli a3, a3, 4
    sw a3, 28(a0)                       /* c[7] */
    addi a1, a1, 4
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_w4

/* The contract, from the table:
 * void pqm_dsa_pack_w6(uint8_t *bytes, const int32_t *c, size_t count)
 * FIPS 204 Algorithm 16: each field of 6 bits is c.
 * In:      0 <= c[i] <= 63
 *          count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 6 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 6 bits, and is c itself. A turn takes 8 coefficients and 48 bits.
 * Arguments:  a0 = bytes, a1 = c, a2 = count.
 * Destroys a0-a5. Saves no register. No stack. */
function pqm_dsa_pack_w6
    slli a2, a2, 2
    add a2, a2, a1                      /* where a1 ends */
    .balign 4
1:
    lw a3, 4(a1)                        /* c[1] */
    lw a4, 0(a1)                        /* c[0] */
    slli a3, a3, 6
    or a4, a4, a3                       /* c[1]'s field joins the 6-bit queue */
    sb a4, 0(a0)                        /* byte 0 */
    srli a4, a4, 8
    lw a3, 8(a1)                        /* c[2] */
    lw a5, 12(a1)                       /* c[3] */
    slli a3, a3, 4
    or a4, a4, a3                       /* c[2]'s field joins the 4-bit queue */
    sb a4, 1(a0)                        /* byte 1 */
    srli a4, a4, 8
    slli a5, a5, 2
    or a4, a4, a5                       /* c[3]'s field joins the 2-bit queue */
    sb a4, 2(a0)                        /* byte 2 */
    lw a3, 20(a1)                       /* c[5] */
    lw a4, 16(a1)                       /* c[4] */
    slli a3, a3, 6
    or a4, a4, a3                       /* c[5]'s field joins the 6-bit queue */
    sb a4, 3(a0)                        /* byte 3 */
    srli a4, a4, 8
    lw a3, 24(a1)                       /* c[6] */
    lw a5, 28(a1)                       /* c[7] */
    slli a3, a3, 4
    or a4, a4, a3                       /* c[6]'s field joins the 4-bit queue */
    sb a4, 4(a0)                        /* byte 4 */
    srli a4, a4, 8
    slli a5, a5, 2
    or a4, a4, a5                       /* c[7]'s field joins the 2-bit queue */
    sb a4, 5(a0)                        /* byte 5 */
    addi a0, a0, 6
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_w6

/* The contract, from the table:
 * void pqm_dsa_unpack_w6(int32_t *c, const uint8_t *bytes, size_t count)
 * FIPS 204 Algorithm 18: each field of 6 bits is c.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 63
 * Memory:  reads bytes[count * 6 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes
 * Twin:    src/arch/portable/dsa_pack.c */
/* A field has 6 bits, and is c itself. A turn takes 8 coefficients and 48 bits.
 * Arguments:  a0 = c, a1 = bytes, a2 = count.
 * Destroys a0-a6. Saves no register. No stack. */
function pqm_dsa_unpack_w6
    slli a2, a2, 2
    add a2, a2, a0                      /* where a0 ends */
    .balign 4
1:
    lbu a3, 0(a1)                       /* byte 0 */
    lbu a4, 1(a1)                       /* byte 1 */
    lbu a5, 2(a1)                       /* byte 2 */
    andi a6, a3, 63                     /* field 0 */
    sw a6, 0(a0)                        /* c[0] */
    srli a3, a3, 6
    slli a4, a4, 2
    or a3, a3, a4                       /* byte 1 joins the 2-bit queue */
    andi a4, a3, 63                     /* field 1 */
    sw a4, 4(a0)                        /* c[1] */
    srli a3, a3, 6
    slli a5, a5, 4
    or a3, a3, a5                       /* byte 2 joins the 4-bit queue */
    andi a4, a3, 63                     /* field 2 */
    sw a4, 8(a0)                        /* c[2] */
    srli a3, a3, 6
    sw a3, 12(a0)                       /* c[3] */
    lbu a3, 3(a1)                       /* byte 3 */
    lbu a4, 4(a1)                       /* byte 4 */
    lbu a5, 5(a1)                       /* byte 5 */
    andi a6, a3, 63                     /* field 4 */
    sw a6, 16(a0)                       /* c[4] */
    srli a3, a3, 6
    slli a4, a4, 2
    or a3, a3, a4                       /* byte 4 joins the 2-bit queue */
    andi a4, a3, 63                     /* field 5 */
    sw a4, 20(a0)                       /* c[5] */
    srli a3, a3, 6
    slli a5, a5, 4
    or a3, a3, a5                       /* byte 5 joins the 4-bit queue */
    andi a4, a3, 63                     /* field 6 */
    sw a4, 24(a0)                       /* c[6] */
    srli a3, a3, 6
    sw a3, 28(a0)                       /* c[7] */
    addi a1, a1, 6
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_w6

#endif

#endif
