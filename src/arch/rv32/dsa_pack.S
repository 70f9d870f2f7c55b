/* Written by gen/rv32/dsa_pack.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_RV32_DSA
#include "asm.inc"

#ifdef PQM_SMALL

function pqm_dsa_pack_eta2
    li a3, 2
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    sub a4, a3, a4
    sub a5, a3, a5
    slli a5, a5, 3
    or a4, a4, a5
    lw a5, 8(a1)
    lw a6, 12(a1)
    sub a5, a3, a5
    slli a5, a5, 6
    or a4, a4, a5
    sb a4, 0(a0)
    srli a4, a4, 8
    sub a5, a3, a6
    slli a5, a5, 1
    or a4, a4, a5
    lw a5, 16(a1)
    lw a6, 20(a1)
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sub a5, a3, a6
    slli a5, a5, 7
    or a4, a4, a5
    sb a4, 1(a0)
    srli a4, a4, 8
    lw a5, 24(a1)
    lw a6, 28(a1)
    sub a5, a3, a5
    slli a5, a5, 2
    or a4, a4, a5
    sub a5, a3, a6
    slli a5, a5, 5
    or a4, a4, a5
    sb a4, 2(a0)
    addi a0, a0, 3
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_eta2

function pqm_dsa_unpack_eta2
    li a3, 2
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    andi a7, a4, 7
    sub a7, a3, a7
    sw a7, 0(a0)
    srli a4, a4, 3
    andi a7, a4, 7
    sub a7, a3, a7
    sw a7, 4(a0)
    srli a4, a4, 3
    slli a5, a5, 2
    or a4, a4, a5
    andi a5, a4, 7
    sub a5, a3, a5
    sw a5, 8(a0)
    srli a4, a4, 3
    andi a5, a4, 7
    sub a5, a3, a5
    sw a5, 12(a0)
    srli a4, a4, 3
    andi a5, a4, 7
    sub a5, a3, a5
    sw a5, 16(a0)
    srli a4, a4, 3
    slli a6, a6, 1
    or a4, a4, a6
    andi a5, a4, 7
    sub a5, a3, a5
    sw a5, 20(a0)
    srli a4, a4, 3
    andi a5, a4, 7
    sub a5, a3, a5
    sw a5, 24(a0)
    srli a4, a4, 3
    sub a4, a3, a4
    sw a4, 28(a0)
    addi a1, a1, 3
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_eta2

function pqm_dsa_pack_eta4
    li a3, 4
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    sub a4, a3, a4
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sb a4, 0(a0)
    addi a0, a0, 1
    addi a1, a1, 8
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_eta4

function pqm_dsa_unpack_eta4
    li a3, 4
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    andi a5, a4, 15
    sub a5, a3, a5
    sw a5, 0(a0)
    srli a4, a4, 4
    sub a4, a3, a4
    sw a4, 4(a0)
    addi a1, a1, 1
    addi a0, a0, 8
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_eta4

function pqm_dsa_pack_t0
    li a3, 4096
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    sub a4, a3, a4
    sb a4, 0(a0)
    srli a4, a4, 8
    sub a5, a3, a5
    slli a5, a5, 5
    or a4, a4, a5
    sb a4, 1(a0)
    srli a4, a4, 8
    sb a4, 2(a0)
    srli a4, a4, 8
    lw a5, 8(a1)
    lw a6, 12(a1)
    sub a5, a3, a5
    slli a5, a5, 2
    or a4, a4, a5
    sb a4, 3(a0)
    srli a4, a4, 8
    sub a5, a3, a6
    slli a5, a5, 7
    or a4, a4, a5
    sb a4, 4(a0)
    srli a4, a4, 8
    sb a4, 5(a0)
    srli a4, a4, 8
    lw a5, 16(a1)
    lw a6, 20(a1)
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sb a4, 6(a0)
    srli a4, a4, 8
    sb a4, 7(a0)
    srli a4, a4, 8
    sub a5, a3, a6
    slli a5, a5, 1
    or a4, a4, a5
    sb a4, 8(a0)
    srli a4, a4, 8
    lw a5, 24(a1)
    lw a6, 28(a1)
    sub a5, a3, a5
    slli a5, a5, 6
    or a4, a4, a5
    sb a4, 9(a0)
    srli a4, a4, 8
    sb a4, 10(a0)
    srli a4, a4, 8
    sub a5, a3, a6
    slli a5, a5, 3
    or a4, a4, a5
    sb a4, 11(a0)
    srli a4, a4, 8
    sb a4, 12(a0)
    addi a0, a0, 13
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_t0

function pqm_dsa_unpack_t0
    li a3, 4096
    li a7, 8191
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    slli a5, a5, 8
    or a4, a4, a5
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 0(a0)
    srli a4, a4, 13
    slli a6, a6, 3
    or a4, a4, a6
    lbu a5, 3(a1)
    lbu a6, 4(a1)
    lbu t0, 5(a1)
    slli a5, a5, 11
    or a4, a4, a5
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 4(a0)
    srli a4, a4, 13
    slli a6, a6, 6
    or a4, a4, a6
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 8(a0)
    srli a4, a4, 13
    slli t0, t0, 1
    or a4, a4, t0
    lbu a5, 6(a1)
    lbu a6, 7(a1)
    lbu t0, 8(a1)
    slli a5, a5, 9
    or a4, a4, a5
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 12(a0)
    srli a4, a4, 13
    slli a6, a6, 4
    or a4, a4, a6
    slli t0, t0, 12
    or a4, a4, t0
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 16(a0)
    srli a4, a4, 13
    lbu a5, 9(a1)
    lbu a6, 10(a1)
    lbu t0, 11(a1)
    slli a5, a5, 7
    or a4, a4, a5
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 20(a0)
    srli a4, a4, 13
    slli a6, a6, 2
    or a4, a4, a6
    slli t0, t0, 10
    or a4, a4, t0
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 24(a0)
    lbu a5, 12(a1)
    srli a4, a4, 13
    slli a5, a5, 5
    or a4, a4, a5
    sub a4, a3, a4
    sw a4, 28(a0)
    addi a1, a1, 13
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_t0

function pqm_dsa_pack_t1
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a3, 0(a1)
    lw a4, 4(a1)
    sb a3, 0(a0)
    srli a3, a3, 8
    slli a4, a4, 2
    or a3, a3, a4
    sb a3, 1(a0)
    srli a3, a3, 8
    lw a4, 8(a1)
    lw a5, 12(a1)
    slli a4, a4, 4
    or a3, a3, a4
    sb a3, 2(a0)
    srli a3, a3, 8
    slli a5, a5, 6
    or a3, a3, a5
    sb a3, 3(a0)
    srli a3, a3, 8
    sb a3, 4(a0)
    addi a0, a0, 5
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_t1

function pqm_dsa_unpack_t1
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a3, 0(a1)
    lbu a4, 1(a1)
    lbu a5, 2(a1)
    slli a4, a4, 8
    or a3, a3, a4
    andi a4, a3, 1023
    sw a4, 0(a0)
    srli a3, a3, 10
    slli a5, a5, 6
    or a3, a3, a5
    andi a4, a3, 1023
    sw a4, 4(a0)
    srli a3, a3, 10
    lbu a4, 3(a1)
    lbu a5, 4(a1)
    slli a4, a4, 4
    or a3, a3, a4
    andi a4, a3, 1023
    sw a4, 8(a0)
    srli a3, a3, 10
    slli a5, a5, 2
    or a3, a3, a5
    sw a3, 12(a0)
    addi a1, a1, 5
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_t1

function pqm_dsa_pack_z18
    li a3, 131072
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    sub a4, a3, a4
    sb a4, 0(a0)
    srli a4, a4, 8
    sb a4, 1(a0)
    srli a4, a4, 8
    sub a5, a3, a5
    slli a5, a5, 2
    or a4, a4, a5
    sb a4, 2(a0)
    srli a4, a4, 8
    sb a4, 3(a0)
    srli a4, a4, 8
    lw a5, 8(a1)
    lw a6, 12(a1)
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sb a4, 4(a0)
    srli a4, a4, 8
    sb a4, 5(a0)
    srli a4, a4, 8
    sub a5, a3, a6
    slli a5, a5, 6
    or a4, a4, a5
    sb a4, 6(a0)
    srli a4, a4, 8
    sb a4, 7(a0)
    srli a4, a4, 8
    sb a4, 8(a0)
    addi a0, a0, 9
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_z18

function pqm_dsa_unpack_z18
    li a3, 131072
    li a7, 262143
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    slli a5, a5, 8
    or a4, a4, a5
    slli a6, a6, 16
    or a4, a4, a6
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 0(a0)
    srli a4, a4, 18
    lbu a5, 3(a1)
    lbu a6, 4(a1)
    lbu t0, 5(a1)
    slli a5, a5, 6
    or a4, a4, a5
    slli a6, a6, 14
    or a4, a4, a6
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 4(a0)
    srli a4, a4, 18
    slli t0, t0, 4
    or a4, a4, t0
    lbu a5, 6(a1)
    lbu a6, 7(a1)
    lbu t0, 8(a1)
    slli a5, a5, 12
    or a4, a4, a5
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 8(a0)
    srli a4, a4, 18
    slli a6, a6, 2
    or a4, a4, a6
    slli t0, t0, 10
    or a4, a4, t0
    sub a4, a3, a4
    sw a4, 12(a0)
    addi a1, a1, 9
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_z18

function pqm_dsa_pack_z20
    li a3, 524288
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    sub a4, a3, a4
    sb a4, 0(a0)
    srli a4, a4, 8
    sb a4, 1(a0)
    srli a4, a4, 8
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sb a4, 2(a0)
    srli a4, a4, 8
    sb a4, 3(a0)
    srli a4, a4, 8
    sb a4, 4(a0)
    addi a0, a0, 5
    addi a1, a1, 8
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_z20

function pqm_dsa_unpack_z20
    li a3, 524288
    li a7, 1048575
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    slli a5, a5, 8
    or a4, a4, a5
    slli a6, a6, 16
    or a4, a4, a6
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 0(a0)
    srli a4, a4, 20
    lbu a5, 3(a1)
    lbu a6, 4(a1)
    slli a5, a5, 4
    or a4, a4, a5
    slli a6, a6, 12
    or a4, a4, a6
    sub a4, a3, a4
    sw a4, 4(a0)
    addi a1, a1, 5
    addi a0, a0, 8
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_z20

function pqm_dsa_pack_w4
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a3, 4(a1)
    lw a4, 0(a1)
    slli a3, a3, 4
    or a4, a4, a3
    sb a4, 0(a0)
    addi a0, a0, 1
    addi a1, a1, 8
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_w4

function pqm_dsa_unpack_w4
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a3, 0(a1)
    andi a4, a3, 15
    sw a4, 0(a0)
    srli a3, a3, 4
    sw a3, 4(a0)
    addi a1, a1, 1
    addi a0, a0, 8
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_w4

function pqm_dsa_pack_w6
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a3, 4(a1)
    lw a4, 0(a1)
    slli a3, a3, 6
    or a4, a4, a3
    sb a4, 0(a0)
    srli a4, a4, 8
    lw a3, 8(a1)
    lw a5, 12(a1)
    slli a3, a3, 4
    or a4, a4, a3
    sb a4, 1(a0)
    srli a4, a4, 8
    slli a5, a5, 2
    or a4, a4, a5
    sb a4, 2(a0)
    addi a0, a0, 3
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_w6

function pqm_dsa_unpack_w6
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a3, 0(a1)
    lbu a4, 1(a1)
    lbu a5, 2(a1)
    andi a6, a3, 63
    sw a6, 0(a0)
    srli a3, a3, 6
    slli a4, a4, 2
    or a3, a3, a4
    andi a4, a3, 63
    sw a4, 4(a0)
    srli a3, a3, 6
    slli a5, a5, 4
    or a3, a3, a5
    andi a4, a3, 63
    sw a4, 8(a0)
    srli a3, a3, 6
    sw a3, 12(a0)
    addi a1, a1, 3
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_w6

#else

function pqm_dsa_pack_eta2
    li a3, 2
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    sub a4, a3, a4
    sub a5, a3, a5
    slli a5, a5, 3
    or a4, a4, a5
    lw a5, 8(a1)
    lw a6, 12(a1)
    sub a5, a3, a5
    slli a5, a5, 6
    or a4, a4, a5
    sb a4, 0(a0)
    srli a4, a4, 8
    sub a5, a3, a6
    slli a5, a5, 1
    or a4, a4, a5
    lw a5, 16(a1)
    lw a6, 20(a1)
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sub a5, a3, a6
    slli a5, a5, 7
    or a4, a4, a5
    sb a4, 1(a0)
    srli a4, a4, 8
    lw a5, 24(a1)
    lw a6, 28(a1)
    sub a5, a3, a5
    slli a5, a5, 2
    or a4, a4, a5
    sub a5, a3, a6
    slli a5, a5, 5
    or a4, a4, a5
    sb a4, 2(a0)
    addi a0, a0, 3
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_eta2

function pqm_dsa_unpack_eta2
    li a3, 2
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    andi a7, a4, 7
    sub a7, a3, a7
    sw a7, 0(a0)
    srli a4, a4, 3
    andi a7, a4, 7
    sub a7, a3, a7
    sw a7, 4(a0)
    srli a4, a4, 3
    slli a5, a5, 2
    or a4, a4, a5
    andi a5, a4, 7
    sub a5, a3, a5
    sw a5, 8(a0)
    srli a4, a4, 3
    andi a5, a4, 7
    sub a5, a3, a5
    sw a5, 12(a0)
    srli a4, a4, 3
    andi a5, a4, 7
    sub a5, a3, a5
    sw a5, 16(a0)
    srli a4, a4, 3
    slli a6, a6, 1
    or a4, a4, a6
    andi a5, a4, 7
    sub a5, a3, a5
    sw a5, 20(a0)
    srli a4, a4, 3
    andi a5, a4, 7
    sub a5, a3, a5
    sw a5, 24(a0)
    srli a4, a4, 3
    sub a4, a3, a4
    sw a4, 28(a0)
    addi a1, a1, 3
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_eta2

function pqm_dsa_pack_eta4
    li a3, 4
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    sub a4, a3, a4
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sb a4, 0(a0)
    lw a4, 8(a1)
    lw a5, 12(a1)
    sub a4, a3, a4
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sb a4, 1(a0)
    lw a4, 16(a1)
    lw a5, 20(a1)
    sub a4, a3, a4
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sb a4, 2(a0)
    lw a4, 24(a1)
    lw a5, 28(a1)
    sub a4, a3, a4
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sb a4, 3(a0)
    addi a0, a0, 4
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_eta4

function pqm_dsa_unpack_eta4
    li a3, 4
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    andi a7, a4, 15
    sub a7, a3, a7
    sw a7, 0(a0)
    srli a4, a4, 4
    sub a4, a3, a4
    sw a4, 4(a0)
    andi a4, a5, 15
    sub a4, a3, a4
    sw a4, 8(a0)
    srli a5, a5, 4
    sub a4, a3, a5
    sw a4, 12(a0)
    andi a4, a6, 15
    sub a4, a3, a4
    sw a4, 16(a0)
    srli a6, a6, 4
    sub a4, a3, a6
    sw a4, 20(a0)
    lbu a4, 3(a1)
    andi a5, a4, 15
    sub a5, a3, a5
    sw a5, 24(a0)
    srli a4, a4, 4
    sub a4, a3, a4
    sw a4, 28(a0)
    addi a1, a1, 4
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_eta4

function pqm_dsa_pack_t0
    li a3, 4096
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    sub a4, a3, a4
    sb a4, 0(a0)
    srli a4, a4, 8
    sub a5, a3, a5
    slli a5, a5, 5
    or a4, a4, a5
    sb a4, 1(a0)
    srli a4, a4, 8
    sb a4, 2(a0)
    srli a4, a4, 8
    lw a5, 8(a1)
    lw a6, 12(a1)
    sub a5, a3, a5
    slli a5, a5, 2
    or a4, a4, a5
    sb a4, 3(a0)
    srli a4, a4, 8
    sub a5, a3, a6
    slli a5, a5, 7
    or a4, a4, a5
    sb a4, 4(a0)
    srli a4, a4, 8
    sb a4, 5(a0)
    srli a4, a4, 8
    lw a5, 16(a1)
    lw a6, 20(a1)
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sb a4, 6(a0)
    srli a4, a4, 8
    sb a4, 7(a0)
    srli a4, a4, 8
    sub a5, a3, a6
    slli a5, a5, 1
    or a4, a4, a5
    sb a4, 8(a0)
    srli a4, a4, 8
    lw a5, 24(a1)
    lw a6, 28(a1)
    sub a5, a3, a5
    slli a5, a5, 6
    or a4, a4, a5
    sb a4, 9(a0)
    srli a4, a4, 8
    sb a4, 10(a0)
    srli a4, a4, 8
    sub a5, a3, a6
    slli a5, a5, 3
    or a4, a4, a5
    sb a4, 11(a0)
    srli a4, a4, 8
    sb a4, 12(a0)
    addi a0, a0, 13
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_t0

function pqm_dsa_unpack_t0
    li a3, 4096
    li a7, 8191
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    slli a5, a5, 8
    or a4, a4, a5
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 0(a0)
    srli a4, a4, 13
    slli a6, a6, 3
    or a4, a4, a6
    lbu a5, 3(a1)
    lbu a6, 4(a1)
    lbu t0, 5(a1)
    slli a5, a5, 11
    or a4, a4, a5
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 4(a0)
    srli a4, a4, 13
    slli a6, a6, 6
    or a4, a4, a6
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 8(a0)
    srli a4, a4, 13
    slli t0, t0, 1
    or a4, a4, t0
    lbu a5, 6(a1)
    lbu a6, 7(a1)
    lbu t0, 8(a1)
    slli a5, a5, 9
    or a4, a4, a5
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 12(a0)
    srli a4, a4, 13
    slli a6, a6, 4
    or a4, a4, a6
    slli t0, t0, 12
    or a4, a4, t0
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 16(a0)
    srli a4, a4, 13
    lbu a5, 9(a1)
    lbu a6, 10(a1)
    lbu t0, 11(a1)
    slli a5, a5, 7
    or a4, a4, a5
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 20(a0)
    srli a4, a4, 13
    slli a6, a6, 2
    or a4, a4, a6
    slli t0, t0, 10
    or a4, a4, t0
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 24(a0)
    lbu a5, 12(a1)
    srli a4, a4, 13
    slli a5, a5, 5
    or a4, a4, a5
    sub a4, a3, a4
    sw a4, 28(a0)
    addi a1, a1, 13
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_t0

function pqm_dsa_pack_t1
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a3, 0(a1)
    lw a4, 4(a1)
    sb a3, 0(a0)
    srli a3, a3, 8
    slli a4, a4, 2
    or a3, a3, a4
    sb a3, 1(a0)
    srli a3, a3, 8
    lw a4, 8(a1)
    lw a5, 12(a1)
    slli a4, a4, 4
    or a3, a3, a4
    sb a3, 2(a0)
    srli a3, a3, 8
    slli a5, a5, 6
    or a3, a3, a5
    sb a3, 3(a0)
    srli a3, a3, 8
    sb a3, 4(a0)
    lw a3, 16(a1)
    lw a4, 20(a1)
    sb a3, 5(a0)
    srli a3, a3, 8
    slli a4, a4, 2
    or a3, a3, a4
    sb a3, 6(a0)
    srli a3, a3, 8
    lw a4, 24(a1)
    lw a5, 28(a1)
    slli a4, a4, 4
    or a3, a3, a4
    sb a3, 7(a0)
    srli a3, a3, 8
    slli a5, a5, 6
    or a3, a3, a5
    sb a3, 8(a0)
    srli a3, a3, 8
    sb a3, 9(a0)
    addi a0, a0, 10
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_t1

function pqm_dsa_unpack_t1
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a3, 0(a1)
    lbu a4, 1(a1)
    lbu a5, 2(a1)
    slli a4, a4, 8
    or a3, a3, a4
    andi a4, a3, 1023
    sw a4, 0(a0)
    srli a3, a3, 10
    slli a5, a5, 6
    or a3, a3, a5
    andi a4, a3, 1023
    sw a4, 4(a0)
    srli a3, a3, 10
    lbu a4, 3(a1)
    lbu a5, 4(a1)
    lbu a6, 5(a1)
    slli a4, a4, 4
    or a3, a3, a4
    andi a4, a3, 1023
    sw a4, 8(a0)
    srli a3, a3, 10
    slli a5, a5, 2
    or a3, a3, a5
    sw a3, 12(a0)
    lbu a3, 6(a1)
    lbu a4, 7(a1)
    lbu a5, 8(a1)
    slli a3, a3, 8
    or a6, a6, a3
    andi a3, a6, 1023
    sw a3, 16(a0)
    srli a6, a6, 10
    slli a4, a4, 6
    or a6, a6, a4
    andi a3, a6, 1023
    sw a3, 20(a0)
    srli a6, a6, 10
    slli a5, a5, 4
    or a6, a6, a5
    andi a3, a6, 1023
    sw a3, 24(a0)
    lbu a3, 9(a1)
    srli a6, a6, 10
    slli a3, a3, 2
    or a6, a6, a3
    sw a6, 28(a0)
    addi a1, a1, 10
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_t1

function pqm_dsa_pack_z18
    li a3, 131072
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    sub a4, a3, a4
    sb a4, 0(a0)
    srli a4, a4, 8
    sb a4, 1(a0)
    srli a4, a4, 8
    sub a5, a3, a5
    slli a5, a5, 2
    or a4, a4, a5
    sb a4, 2(a0)
    srli a4, a4, 8
    sb a4, 3(a0)
    srli a4, a4, 8
    lw a5, 8(a1)
    lw a6, 12(a1)
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sb a4, 4(a0)
    srli a4, a4, 8
    sb a4, 5(a0)
    srli a4, a4, 8
    sub a5, a3, a6
    slli a5, a5, 6
    or a4, a4, a5
    sb a4, 6(a0)
    srli a4, a4, 8
    sb a4, 7(a0)
    srli a4, a4, 8
    sb a4, 8(a0)
    lw a4, 16(a1)
    lw a5, 20(a1)
    sub a4, a3, a4
    sb a4, 9(a0)
    srli a4, a4, 8
    sb a4, 10(a0)
    srli a4, a4, 8
    sub a5, a3, a5
    slli a5, a5, 2
    or a4, a4, a5
    sb a4, 11(a0)
    srli a4, a4, 8
    sb a4, 12(a0)
    srli a4, a4, 8
    lw a5, 24(a1)
    lw a6, 28(a1)
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sb a4, 13(a0)
    srli a4, a4, 8
    sb a4, 14(a0)
    srli a4, a4, 8
    sub a5, a3, a6
    slli a5, a5, 6
    or a4, a4, a5
    sb a4, 15(a0)
    srli a4, a4, 8
    sb a4, 16(a0)
    srli a4, a4, 8
    sb a4, 17(a0)
    addi a0, a0, 18
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_z18

function pqm_dsa_unpack_z18
    li a3, 131072
    li a7, 262143
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    slli a5, a5, 8
    or a4, a4, a5
    slli a6, a6, 16
    or a4, a4, a6
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 0(a0)
    srli a4, a4, 18
    lbu a5, 3(a1)
    lbu a6, 4(a1)
    lbu t0, 5(a1)
    slli a5, a5, 6
    or a4, a4, a5
    slli a6, a6, 14
    or a4, a4, a6
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 4(a0)
    srli a4, a4, 18
    slli t0, t0, 4
    or a4, a4, t0
    lbu a5, 6(a1)
    lbu a6, 7(a1)
    lbu t0, 8(a1)
    slli a5, a5, 12
    or a4, a4, a5
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 8(a0)
    srli a4, a4, 18
    slli a6, a6, 2
    or a4, a4, a6
    slli t0, t0, 10
    or a4, a4, t0
    sub a4, a3, a4
    sw a4, 12(a0)
    lbu a4, 9(a1)
    lbu a5, 10(a1)
    lbu a6, 11(a1)
    slli a5, a5, 8
    or a4, a4, a5
    slli a6, a6, 16
    or a4, a4, a6
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 16(a0)
    srli a4, a4, 18
    lbu a5, 12(a1)
    lbu a6, 13(a1)
    lbu t0, 14(a1)
    slli a5, a5, 6
    or a4, a4, a5
    slli a6, a6, 14
    or a4, a4, a6
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 20(a0)
    srli a4, a4, 18
    slli t0, t0, 4
    or a4, a4, t0
    lbu a5, 15(a1)
    lbu a6, 16(a1)
    lbu t0, 17(a1)
    slli a5, a5, 12
    or a4, a4, a5
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 24(a0)
    srli a4, a4, 18
    slli a6, a6, 2
    or a4, a4, a6
    slli t0, t0, 10
    or a4, a4, t0
    sub a4, a3, a4
    sw a4, 28(a0)
    addi a1, a1, 18
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_z18

function pqm_dsa_pack_z20
    li a3, 524288
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a4, 0(a1)
    lw a5, 4(a1)
    sub a4, a3, a4
    sb a4, 0(a0)
    srli a4, a4, 8
    sb a4, 1(a0)
    srli a4, a4, 8
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sb a4, 2(a0)
    srli a4, a4, 8
    sb a4, 3(a0)
    srli a4, a4, 8
    sb a4, 4(a0)
    lw a4, 8(a1)
    lw a5, 12(a1)
    sub a4, a3, a4
    sb a4, 5(a0)
    srli a4, a4, 8
    sb a4, 6(a0)
    srli a4, a4, 8
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sb a4, 7(a0)
    srli a4, a4, 8
    sb a4, 8(a0)
    srli a4, a4, 8
    sb a4, 9(a0)
    lw a4, 16(a1)
    lw a5, 20(a1)
    sub a4, a3, a4
    sb a4, 10(a0)
    srli a4, a4, 8
    sb a4, 11(a0)
    srli a4, a4, 8
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sb a4, 12(a0)
    srli a4, a4, 8
    sb a4, 13(a0)
    srli a4, a4, 8
    sb a4, 14(a0)
    lw a4, 24(a1)
    lw a5, 28(a1)
    sub a4, a3, a4
    sb a4, 15(a0)
    srli a4, a4, 8
    sb a4, 16(a0)
    srli a4, a4, 8
    sub a5, a3, a5
    slli a5, a5, 4
    or a4, a4, a5
    sb a4, 17(a0)
    srli a4, a4, 8
    sb a4, 18(a0)
    srli a4, a4, 8
    sb a4, 19(a0)
    addi a0, a0, 20
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_z20

function pqm_dsa_unpack_z20
    li a3, 524288
    li a7, 1048575
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    slli a5, a5, 8
    or a4, a4, a5
    slli a6, a6, 16
    or a4, a4, a6
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 0(a0)
    srli a4, a4, 20
    lbu a5, 3(a1)
    lbu a6, 4(a1)
    lbu t0, 5(a1)
    slli a5, a5, 4
    or a4, a4, a5
    slli a6, a6, 12
    or a4, a4, a6
    sub a4, a3, a4
    sw a4, 4(a0)
    lbu a4, 6(a1)
    lbu a5, 7(a1)
    lbu a6, 8(a1)
    slli a4, a4, 8
    or t0, t0, a4
    slli a5, a5, 16
    or t0, t0, a5
    and a4, t0, a7
    sub a4, a3, a4
    sw a4, 8(a0)
    srli t0, t0, 20
    slli a6, a6, 4
    or t0, t0, a6
    lbu a4, 9(a1)
    lbu a5, 10(a1)
    lbu a6, 11(a1)
    slli a4, a4, 12
    or t0, t0, a4
    sub a4, a3, t0
    sw a4, 12(a0)
    slli a6, a6, 8
    or a5, a5, a6
    lbu a4, 12(a1)
    lbu a6, 13(a1)
    lbu t0, 14(a1)
    slli a4, a4, 16
    or a5, a5, a4
    and a4, a5, a7
    sub a4, a3, a4
    sw a4, 16(a0)
    srli a5, a5, 20
    slli a6, a6, 4
    or a5, a5, a6
    slli t0, t0, 12
    or a5, a5, t0
    sub a4, a3, a5
    sw a4, 20(a0)
    lbu a4, 15(a1)
    lbu a5, 16(a1)
    lbu a6, 17(a1)
    slli a5, a5, 8
    or a4, a4, a5
    slli a6, a6, 16
    or a4, a4, a6
    and a5, a4, a7
    sub a5, a3, a5
    sw a5, 24(a0)
    srli a4, a4, 20
    lbu a5, 18(a1)
    lbu a6, 19(a1)
    slli a5, a5, 4
    or a4, a4, a5
    slli a6, a6, 12
    or a4, a4, a6
    sub a4, a3, a4
    sw a4, 28(a0)
    addi a1, a1, 20
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_z20

function pqm_dsa_pack_w4
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a3, 4(a1)
    lw a4, 0(a1)
    slli a3, a3, 4
    or a4, a4, a3
    sb a4, 0(a0)
    lw a3, 12(a1)
    lw a4, 8(a1)
    slli a3, a3, 4
    or a4, a4, a3
    sb a4, 1(a0)
    lw a3, 20(a1)
    lw a4, 16(a1)
    slli a3, a3, 4
    or a4, a4, a3
    sb a4, 2(a0)
    lw a3, 28(a1)
    lw a4, 24(a1)
    slli a3, a3, 4
    or a4, a4, a3
    sb a4, 3(a0)
    addi a0, a0, 4
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_w4

function pqm_dsa_unpack_w4
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a3, 0(a1)
    lbu a4, 1(a1)
    lbu a5, 2(a1)
    andi a6, a3, 15
    sw a6, 0(a0)
    srli a3, a3, 4
    sw a3, 4(a0)
    andi a3, a4, 15
    sw a3, 8(a0)
    srli a4, a4, 4
    sw a4, 12(a0)
    andi a3, a5, 15
    sw a3, 16(a0)
    srli a5, a5, 4
    sw a5, 20(a0)
    lbu a3, 3(a1)
    andi a4, a3, 15
    sw a4, 24(a0)
    srli a3, a3, 4
    sw a3, 28(a0)
    addi a1, a1, 4
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_w4

function pqm_dsa_pack_w6
    slli a2, a2, 2
    add a2, a2, a1
    .balign 4
1:
    lw a3, 4(a1)
    lw a4, 0(a1)
    slli a3, a3, 6
    or a4, a4, a3
    sb a4, 0(a0)
    srli a4, a4, 8
    lw a3, 8(a1)
    lw a5, 12(a1)
    slli a3, a3, 4
    or a4, a4, a3
    sb a4, 1(a0)
    srli a4, a4, 8
    slli a5, a5, 2
    or a4, a4, a5
    sb a4, 2(a0)
    lw a3, 20(a1)
    lw a4, 16(a1)
    slli a3, a3, 6
    or a4, a4, a3
    sb a4, 3(a0)
    srli a4, a4, 8
    lw a3, 24(a1)
    lw a5, 28(a1)
    slli a3, a3, 4
    or a4, a4, a3
    sb a4, 4(a0)
    srli a4, a4, 8
    slli a5, a5, 2
    or a4, a4, a5
    sb a4, 5(a0)
    addi a0, a0, 6
    addi a1, a1, 32
    bne a1, a2, 1b
    ret
end pqm_dsa_pack_w6

function pqm_dsa_unpack_w6
    slli a2, a2, 2
    add a2, a2, a0
    .balign 4
1:
    lbu a3, 0(a1)
    lbu a4, 1(a1)
    lbu a5, 2(a1)
    andi a6, a3, 63
    sw a6, 0(a0)
    srli a3, a3, 6
    slli a4, a4, 2
    or a3, a3, a4
    andi a4, a3, 63
    sw a4, 4(a0)
    srli a3, a3, 6
    slli a5, a5, 4
    or a3, a3, a5
    andi a4, a3, 63
    sw a4, 8(a0)
    srli a3, a3, 6
    sw a3, 12(a0)
    lbu a3, 3(a1)
    lbu a4, 4(a1)
    lbu a5, 5(a1)
    andi a6, a3, 63
    sw a6, 16(a0)
    srli a3, a3, 6
    slli a4, a4, 2
    or a3, a3, a4
    andi a4, a3, 63
    sw a4, 20(a0)
    srli a3, a3, 6
    slli a5, a5, 4
    or a3, a3, a5
    andi a4, a3, 63
    sw a4, 24(a0)
    srli a3, a3, 6
    sw a3, 28(a0)
    addi a1, a1, 6
    addi a0, a0, 32
    bne a0, a2, 1b
    ret
end pqm_dsa_unpack_w6

#endif

#endif
