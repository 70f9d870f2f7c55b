/* Written by gen/rv32/kem_pack.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_RV32_KEM_PACK
#include "asm.inc"

#ifdef PQM_SMALL

function pqm_kem_pack1
    li a3, 1290167
    li a4, 1073741824
    slli a2, a2, 1
    add a2, a2, a1
    .balign 4
1:
    lh a5, 0(a1)
    lh a6, 2(a1)
    mul a5, a5, a3
    add a5, a5, a4
    srli a5, a5, 31
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 31
    slli a6, a6, 1
    or a5, a5, a6
    lh a6, 4(a1)
    lh a7, 6(a1)
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 31
    slli a6, a6, 2
    or a5, a5, a6
    mul a7, a7, a3
    add a7, a7, a4
    srli a7, a7, 31
    slli a7, a7, 3
    or a5, a5, a7
    lh a6, 8(a1)
    lh a7, 10(a1)
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 31
    slli a6, a6, 4
    or a5, a5, a6
    mul a7, a7, a3
    add a7, a7, a4
    srli a7, a7, 31
    slli a7, a7, 5
    or a5, a5, a7
    lh a6, 12(a1)
    lh a7, 14(a1)
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 31
    slli a6, a6, 6
    or a5, a5, a6
    mul a7, a7, a3
    add a7, a7, a4
    srli a7, a7, 31
    slli a7, a7, 7
    or a5, a5, a7
    sb a5, 0(a0)
    addi a0, a0, 1
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack1

function pqm_kem_unpack1
    li a3, 3329
    slli a2, a2, 1
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    andi a5, a4, 1
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1
    sh a5, 0(a0)
    srli a4, a4, 1
    andi a5, a4, 1
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1
    sh a5, 2(a0)
    srli a4, a4, 1
    andi a5, a4, 1
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1
    sh a5, 4(a0)
    srli a4, a4, 1
    andi a5, a4, 1
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1
    sh a5, 6(a0)
    srli a4, a4, 1
    andi a5, a4, 1
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1
    sh a5, 8(a0)
    srli a4, a4, 1
    andi a5, a4, 1
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1
    sh a5, 10(a0)
    srli a4, a4, 1
    andi a5, a4, 1
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1
    sh a5, 12(a0)
    srli a4, a4, 1
    mul a4, a4, a3
    addi a4, a4, 1
    srli a4, a4, 1
    sh a4, 14(a0)
    addi a1, a1, 1
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack1

function pqm_kem_pack4
    li a3, 1290167
    li a4, 134217728
    slli a2, a2, 1
    add a2, a2, a1
    .balign 4
1:
    lh a5, 0(a1)
    lh a6, 2(a1)
    mul a5, a5, a3
    add a5, a5, a4
    srli a5, a5, 28
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 28
    slli a6, a6, 4
    or a5, a5, a6
    sb a5, 0(a0)
    addi a0, a0, 1
    addi a1, a1, 4
    bne a1, a2, 1b
    ret
end pqm_kem_pack4

function pqm_kem_unpack4
    li a3, 3329
    slli a2, a2, 1
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    andi a5, a4, 15
    mul a5, a5, a3
    addi a5, a5, 8
    srli a5, a5, 4
    sh a5, 0(a0)
    srli a4, a4, 4
    mul a4, a4, a3
    addi a4, a4, 8
    srli a4, a4, 4
    sh a4, 2(a0)
    addi a1, a1, 1
    addi a0, a0, 4
    bne a0, a2, 1b
    ret
end pqm_kem_unpack4

function pqm_kem_pack5
    li a3, 1290167
    li a4, 67108864
    slli a2, a2, 1
    add a2, a2, a1
    .balign 4
1:
    lh a5, 0(a1)
    lh a6, 2(a1)
    mul a5, a5, a3
    add a5, a5, a4
    srli a5, a5, 27
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 27
    slli a6, a6, 5
    or a5, a5, a6
    sb a5, 0(a0)
    srli a5, a5, 8
    lh a6, 4(a1)
    lh a7, 6(a1)
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 27
    slli a6, a6, 2
    or a5, a5, a6
    mul a7, a7, a3
    add a7, a7, a4
    srli a7, a7, 27
    slli a7, a7, 7
    or a5, a5, a7
    sb a5, 1(a0)
    srli a5, a5, 8
    lh a6, 8(a1)
    lh a7, 10(a1)
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 27
    slli a6, a6, 4
    or a5, a5, a6
    sb a5, 2(a0)
    srli a5, a5, 8
    mul a7, a7, a3
    add a7, a7, a4
    srli a7, a7, 27
    slli a7, a7, 1
    or a5, a5, a7
    lh a6, 12(a1)
    lh a7, 14(a1)
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 27
    slli a6, a6, 6
    or a5, a5, a6
    sb a5, 3(a0)
    srli a5, a5, 8
    mul a7, a7, a3
    add a7, a7, a4
    srli a7, a7, 27
    slli a7, a7, 3
    or a5, a5, a7
    sb a5, 4(a0)
    addi a0, a0, 5
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack5

function pqm_kem_unpack5
    li a3, 3329
    slli a2, a2, 1
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    andi a7, a4, 31
    mul a7, a7, a3
    addi a7, a7, 16
    srli a7, a7, 5
    sh a7, 0(a0)
    srli a4, a4, 5
    slli a5, a5, 3
    or a4, a4, a5
    andi a5, a4, 31
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5
    sh a5, 2(a0)
    srli a4, a4, 5
    andi a5, a4, 31
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5
    sh a5, 4(a0)
    srli a4, a4, 5
    slli a6, a6, 1
    or a4, a4, a6
    andi a5, a4, 31
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5
    sh a5, 6(a0)
    srli a4, a4, 5
    lbu a5, 3(a1)
    lbu a6, 4(a1)
    slli a5, a5, 4
    or a4, a4, a5
    andi a5, a4, 31
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5
    sh a5, 8(a0)
    srli a4, a4, 5
    andi a5, a4, 31
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5
    sh a5, 10(a0)
    srli a4, a4, 5
    slli a6, a6, 2
    or a4, a4, a6
    andi a5, a4, 31
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5
    sh a5, 12(a0)
    srli a4, a4, 5
    mul a4, a4, a3
    addi a4, a4, 16
    srli a4, a4, 5
    sh a4, 14(a0)
    addi a1, a1, 5
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack5

function pqm_kem_pack10
    li a3, 1290167
    li a4, 2097152
    li a5, 26636
    slli a2, a2, 1
    add a2, a2, a1
    .balign 4
1:
    lh a6, 0(a1)
    lh a7, 2(a1)
    mul t0, a6, a3
    mul a6, a6, a5
    srai a6, a6, 16
    add t0, t0, a6
    add t0, t0, a4
    srli t0, t0, 22
    sb t0, 0(a0)
    srli t0, t0, 8
    mul a6, a7, a3
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7
    add a6, a6, a4
    srli a6, a6, 22
    slli a6, a6, 2
    or t0, t0, a6
    sb t0, 1(a0)
    srli t0, t0, 8
    lh a6, 4(a1)
    lh a7, 6(a1)
    mul t1, a6, a3
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6
    add t1, t1, a4
    srli t1, t1, 22
    slli t1, t1, 4
    or t0, t0, t1
    sb t0, 2(a0)
    srli t0, t0, 8
    mul a6, a7, a3
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7
    add a6, a6, a4
    srli a6, a6, 22
    slli a6, a6, 6
    or t0, t0, a6
    sb t0, 3(a0)
    srli t0, t0, 8
    sb t0, 4(a0)
    addi a0, a0, 5
    addi a1, a1, 8
    bne a1, a2, 1b
    ret
end pqm_kem_pack10

function pqm_kem_unpack10
    li a3, 3329
    slli a2, a2, 1
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    slli a5, a5, 8
    or a4, a4, a5
    andi a5, a4, 1023
    mul a5, a5, a3
    addi a5, a5, 512
    srli a5, a5, 10
    sh a5, 0(a0)
    srli a4, a4, 10
    slli a6, a6, 6
    or a4, a4, a6
    andi a5, a4, 1023
    mul a5, a5, a3
    addi a5, a5, 512
    srli a5, a5, 10
    sh a5, 2(a0)
    srli a4, a4, 10
    lbu a5, 3(a1)
    lbu a6, 4(a1)
    slli a5, a5, 4
    or a4, a4, a5
    andi a5, a4, 1023
    mul a5, a5, a3
    addi a5, a5, 512
    srli a5, a5, 10
    sh a5, 4(a0)
    srli a4, a4, 10
    slli a6, a6, 2
    or a4, a4, a6
    mul a4, a4, a3
    addi a4, a4, 512
    srli a4, a4, 10
    sh a4, 6(a0)
    addi a1, a1, 5
    addi a0, a0, 8
    bne a0, a2, 1b
    ret
end pqm_kem_unpack10

function pqm_kem_pack11
    li a3, 1290167
    li a4, 1048576
    li a5, 26636
    slli a2, a2, 1
    add a2, a2, a1
    .balign 4
1:
    lh a6, 0(a1)
    lh a7, 2(a1)
    mul t0, a6, a3
    mul a6, a6, a5
    srai a6, a6, 16
    add t0, t0, a6
    add t0, t0, a4
    srli t0, t0, 21
    sb t0, 0(a0)
    srli t0, t0, 8
    mul a6, a7, a3
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7
    add a6, a6, a4
    srli a6, a6, 21
    slli a6, a6, 3
    or t0, t0, a6
    sb t0, 1(a0)
    srli t0, t0, 8
    lh a6, 4(a1)
    lh a7, 6(a1)
    mul t1, a6, a3
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6
    add t1, t1, a4
    srli t1, t1, 21
    slli t1, t1, 6
    or t0, t0, t1
    sb t0, 2(a0)
    srli t0, t0, 8
    sb t0, 3(a0)
    srli t0, t0, 8
    mul a6, a7, a3
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7
    add a6, a6, a4
    srli a6, a6, 21
    slli a6, a6, 1
    or t0, t0, a6
    sb t0, 4(a0)
    srli t0, t0, 8
    lh a6, 8(a1)
    lh a7, 10(a1)
    mul t1, a6, a3
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6
    add t1, t1, a4
    srli t1, t1, 21
    slli t1, t1, 4
    or t0, t0, t1
    sb t0, 5(a0)
    srli t0, t0, 8
    mul a6, a7, a3
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7
    add a6, a6, a4
    srli a6, a6, 21
    slli a6, a6, 7
    or t0, t0, a6
    sb t0, 6(a0)
    srli t0, t0, 8
    sb t0, 7(a0)
    srli t0, t0, 8
    lh a6, 12(a1)
    lh a7, 14(a1)
    mul t1, a6, a3
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6
    add t1, t1, a4
    srli t1, t1, 21
    slli t1, t1, 2
    or t0, t0, t1
    sb t0, 8(a0)
    srli t0, t0, 8
    mul a6, a7, a3
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7
    add a6, a6, a4
    srli a6, a6, 21
    slli a6, a6, 5
    or t0, t0, a6
    sb t0, 9(a0)
    srli t0, t0, 8
    sb t0, 10(a0)
    addi a0, a0, 11
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack11

function pqm_kem_unpack11
    li a3, 3329
    slli a2, a2, 1
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    slli a5, a5, 8
    or a4, a4, a5
    andi a5, a4, 2047
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11
    sh a5, 0(a0)
    srli a4, a4, 11
    slli a6, a6, 5
    or a4, a4, a6
    andi a5, a4, 2047
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11
    sh a5, 2(a0)
    srli a4, a4, 11
    lbu a5, 3(a1)
    lbu a6, 4(a1)
    lbu a7, 5(a1)
    slli a5, a5, 2
    or a4, a4, a5
    slli a6, a6, 10
    or a4, a4, a6
    andi a5, a4, 2047
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11
    sh a5, 4(a0)
    srli a4, a4, 11
    slli a7, a7, 7
    or a4, a4, a7
    andi a5, a4, 2047
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11
    sh a5, 6(a0)
    srli a4, a4, 11
    lbu a5, 6(a1)
    lbu a6, 7(a1)
    lbu a7, 8(a1)
    slli a5, a5, 4
    or a4, a4, a5
    andi a5, a4, 2047
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11
    sh a5, 8(a0)
    srli a4, a4, 11
    slli a6, a6, 1
    or a4, a4, a6
    slli a7, a7, 9
    or a4, a4, a7
    andi a5, a4, 2047
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11
    sh a5, 10(a0)
    srli a4, a4, 11
    lbu a5, 9(a1)
    lbu a6, 10(a1)
    slli a5, a5, 6
    or a4, a4, a5
    andi a5, a4, 2047
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11
    sh a5, 12(a0)
    srli a4, a4, 11
    slli a6, a6, 3
    or a4, a4, a6
    mul a4, a4, a3
    addi a4, a4, 1024
    srli a4, a4, 11
    sh a4, 14(a0)
    addi a1, a1, 11
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack11

function pqm_kem_pack12
    li a3, 1290170
    li a4, 36619
    li a6, 3329
    slli a2, a2, 1
    add a2, a2, a1
    .balign 4
1:
    lh a5, 0(a1)
    lh a7, 2(a1)
    add a5, a5, a4
    mul a5, a5, a3
    srli a5, a5, 12
    mul a5, a5, a6
    srli a5, a5, 20
    sb a5, 0(a0)
    srli a5, a5, 8
    add a7, a7, a4
    mul a7, a7, a3
    srli a7, a7, 12
    mul a7, a7, a6
    srli a7, a7, 20
    slli a7, a7, 4
    or a5, a5, a7
    sb a5, 1(a0)
    srli a5, a5, 8
    sb a5, 2(a0)
    addi a0, a0, 3
    addi a1, a1, 4
    bne a1, a2, 1b
    ret
end pqm_kem_pack12

function pqm_kem_unpack12
    li a4, 3328
    li a5, 0
    li a7, 4095
    slli a2, a2, 1
    add a2, a2, a0
    .balign 4
1:
    lbu a3, 0(a1)
    lbu a6, 1(a1)
    lbu t0, 2(a1)
    slli a6, a6, 8
    or a3, a3, a6
    and a6, a3, a7
    sub t1, a4, a6
    or a5, a5, t1
    sh a6, 0(a0)
    srli a3, a3, 12
    slli t0, t0, 4
    or a3, a3, t0
    sub a6, a4, a3
    or a5, a5, a6
    sh a3, 2(a0)
    addi a1, a1, 3
    addi a0, a0, 4
    bne a0, a2, 1b
    srli a0, a5, 31
    ret
end pqm_kem_unpack12

#else

function pqm_kem_pack1
    li a3, 1290167
    li a4, 1073741824
    slli a2, a2, 1
    add a2, a2, a1
    .balign 4
1:
    lh a5, 0(a1)
    lh a6, 2(a1)
    mul a5, a5, a3
    add a5, a5, a4
    srli a5, a5, 31
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 31
    slli a6, a6, 1
    or a5, a5, a6
    lh a6, 4(a1)
    lh a7, 6(a1)
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 31
    slli a6, a6, 2
    or a5, a5, a6
    mul a7, a7, a3
    add a7, a7, a4
    srli a7, a7, 31
    slli a7, a7, 3
    or a5, a5, a7
    lh a6, 8(a1)
    lh a7, 10(a1)
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 31
    slli a6, a6, 4
    or a5, a5, a6
    mul a7, a7, a3
    add a7, a7, a4
    srli a7, a7, 31
    slli a7, a7, 5
    or a5, a5, a7
    lh a6, 12(a1)
    lh a7, 14(a1)
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 31
    slli a6, a6, 6
    or a5, a5, a6
    mul a7, a7, a3
    add a7, a7, a4
    srli a7, a7, 31
    slli a7, a7, 7
    or a5, a5, a7
    sb a5, 0(a0)
    addi a0, a0, 1
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack1

function pqm_kem_unpack1
    li a3, 3329
    slli a2, a2, 1
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    andi a5, a4, 1
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1
    sh a5, 0(a0)
    srli a4, a4, 1
    andi a5, a4, 1
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1
    sh a5, 2(a0)
    srli a4, a4, 1
    andi a5, a4, 1
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1
    sh a5, 4(a0)
    srli a4, a4, 1
    andi a5, a4, 1
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1
    sh a5, 6(a0)
    srli a4, a4, 1
    andi a5, a4, 1
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1
    sh a5, 8(a0)
    srli a4, a4, 1
    andi a5, a4, 1
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1
    sh a5, 10(a0)
    srli a4, a4, 1
    andi a5, a4, 1
    mul a5, a5, a3
    addi a5, a5, 1
    srli a5, a5, 1
    sh a5, 12(a0)
    srli a4, a4, 1
    mul a4, a4, a3
    addi a4, a4, 1
    srli a4, a4, 1
    sh a4, 14(a0)
    addi a1, a1, 1
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack1

function pqm_kem_pack4
    li a3, 1290167
    li a4, 134217728
    slli a2, a2, 1
    add a2, a2, a1
    .balign 4
1:
    lh a5, 0(a1)
    lh a6, 2(a1)
    mul a5, a5, a3
    add a5, a5, a4
    srli a5, a5, 28
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 28
    slli a6, a6, 4
    or a5, a5, a6
    sb a5, 0(a0)
    lh a5, 4(a1)
    lh a6, 6(a1)
    mul a5, a5, a3
    add a5, a5, a4
    srli a5, a5, 28
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 28
    slli a6, a6, 4
    or a5, a5, a6
    sb a5, 1(a0)
    lh a5, 8(a1)
    lh a6, 10(a1)
    mul a5, a5, a3
    add a5, a5, a4
    srli a5, a5, 28
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 28
    slli a6, a6, 4
    or a5, a5, a6
    sb a5, 2(a0)
    lh a5, 12(a1)
    lh a6, 14(a1)
    mul a5, a5, a3
    add a5, a5, a4
    srli a5, a5, 28
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 28
    slli a6, a6, 4
    or a5, a5, a6
    sb a5, 3(a0)
    addi a0, a0, 4
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack4

function pqm_kem_unpack4
    li a3, 3329
    slli a2, a2, 1
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    andi a7, a4, 15
    mul a7, a7, a3
    addi a7, a7, 8
    srli a7, a7, 4
    sh a7, 0(a0)
    srli a4, a4, 4
    mul a4, a4, a3
    addi a4, a4, 8
    srli a4, a4, 4
    sh a4, 2(a0)
    andi a4, a5, 15
    mul a4, a4, a3
    addi a4, a4, 8
    srli a4, a4, 4
    sh a4, 4(a0)
    srli a5, a5, 4
    mul a5, a5, a3
    addi a5, a5, 8
    srli a5, a5, 4
    sh a5, 6(a0)
    andi a4, a6, 15
    mul a4, a4, a3
    addi a4, a4, 8
    srli a4, a4, 4
    sh a4, 8(a0)
    srli a6, a6, 4
    mul a6, a6, a3
    addi a6, a6, 8
    srli a6, a6, 4
    sh a6, 10(a0)
    lbu a4, 3(a1)
    andi a5, a4, 15
    mul a5, a5, a3
    addi a5, a5, 8
    srli a5, a5, 4
    sh a5, 12(a0)
    srli a4, a4, 4
    mul a4, a4, a3
    addi a4, a4, 8
    srli a4, a4, 4
    sh a4, 14(a0)
    addi a1, a1, 4
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack4

function pqm_kem_pack5
    li a3, 1290167
    li a4, 67108864
    slli a2, a2, 1
    add a2, a2, a1
    .balign 4
1:
    lh a5, 0(a1)
    lh a6, 2(a1)
    mul a5, a5, a3
    add a5, a5, a4
    srli a5, a5, 27
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 27
    slli a6, a6, 5
    or a5, a5, a6
    sb a5, 0(a0)
    srli a5, a5, 8
    lh a6, 4(a1)
    lh a7, 6(a1)
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 27
    slli a6, a6, 2
    or a5, a5, a6
    mul a7, a7, a3
    add a7, a7, a4
    srli a7, a7, 27
    slli a7, a7, 7
    or a5, a5, a7
    sb a5, 1(a0)
    srli a5, a5, 8
    lh a6, 8(a1)
    lh a7, 10(a1)
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 27
    slli a6, a6, 4
    or a5, a5, a6
    sb a5, 2(a0)
    srli a5, a5, 8
    mul a7, a7, a3
    add a7, a7, a4
    srli a7, a7, 27
    slli a7, a7, 1
    or a5, a5, a7
    lh a6, 12(a1)
    lh a7, 14(a1)
    mul a6, a6, a3
    add a6, a6, a4
    srli a6, a6, 27
    slli a6, a6, 6
    or a5, a5, a6
    sb a5, 3(a0)
    srli a5, a5, 8
    mul a7, a7, a3
    add a7, a7, a4
    srli a7, a7, 27
    slli a7, a7, 3
    or a5, a5, a7
    sb a5, 4(a0)
    addi a0, a0, 5
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack5

function pqm_kem_unpack5
    li a3, 3329
    slli a2, a2, 1
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    andi a7, a4, 31
    mul a7, a7, a3
    addi a7, a7, 16
    srli a7, a7, 5
    sh a7, 0(a0)
    srli a4, a4, 5
    slli a5, a5, 3
    or a4, a4, a5
    andi a5, a4, 31
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5
    sh a5, 2(a0)
    srli a4, a4, 5
    andi a5, a4, 31
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5
    sh a5, 4(a0)
    srli a4, a4, 5
    slli a6, a6, 1
    or a4, a4, a6
    andi a5, a4, 31
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5
    sh a5, 6(a0)
    srli a4, a4, 5
    lbu a5, 3(a1)
    lbu a6, 4(a1)
    slli a5, a5, 4
    or a4, a4, a5
    andi a5, a4, 31
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5
    sh a5, 8(a0)
    srli a4, a4, 5
    andi a5, a4, 31
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5
    sh a5, 10(a0)
    srli a4, a4, 5
    slli a6, a6, 2
    or a4, a4, a6
    andi a5, a4, 31
    mul a5, a5, a3
    addi a5, a5, 16
    srli a5, a5, 5
    sh a5, 12(a0)
    srli a4, a4, 5
    mul a4, a4, a3
    addi a4, a4, 16
    srli a4, a4, 5
    sh a4, 14(a0)
    addi a1, a1, 5
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack5

function pqm_kem_pack10
    li a3, 1290167
    li a4, 2097152
    li a5, 26636
    slli a2, a2, 1
    add a2, a2, a1
    .balign 4
1:
    lh a6, 0(a1)
    lh a7, 2(a1)
    mul t0, a6, a3
    mul a6, a6, a5
    srai a6, a6, 16
    add t0, t0, a6
    add t0, t0, a4
    srli t0, t0, 22
    sb t0, 0(a0)
    srli t0, t0, 8
    mul a6, a7, a3
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7
    add a6, a6, a4
    srli a6, a6, 22
    slli a6, a6, 2
    or t0, t0, a6
    sb t0, 1(a0)
    srli t0, t0, 8
    lh a6, 4(a1)
    lh a7, 6(a1)
    mul t1, a6, a3
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6
    add t1, t1, a4
    srli t1, t1, 22
    slli t1, t1, 4
    or t0, t0, t1
    sb t0, 2(a0)
    srli t0, t0, 8
    mul a6, a7, a3
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7
    add a6, a6, a4
    srli a6, a6, 22
    slli a6, a6, 6
    or t0, t0, a6
    sb t0, 3(a0)
    srli t0, t0, 8
    sb t0, 4(a0)
    lh a6, 8(a1)
    lh a7, 10(a1)
    mul t0, a6, a3
    mul a6, a6, a5
    srai a6, a6, 16
    add t0, t0, a6
    add t0, t0, a4
    srli t0, t0, 22
    sb t0, 5(a0)
    srli t0, t0, 8
    mul a6, a7, a3
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7
    add a6, a6, a4
    srli a6, a6, 22
    slli a6, a6, 2
    or t0, t0, a6
    sb t0, 6(a0)
    srli t0, t0, 8
    lh a6, 12(a1)
    lh a7, 14(a1)
    mul t1, a6, a3
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6
    add t1, t1, a4
    srli t1, t1, 22
    slli t1, t1, 4
    or t0, t0, t1
    sb t0, 7(a0)
    srli t0, t0, 8
    mul a6, a7, a3
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7
    add a6, a6, a4
    srli a6, a6, 22
    slli a6, a6, 6
    or t0, t0, a6
    sb t0, 8(a0)
    srli t0, t0, 8
    sb t0, 9(a0)
    addi a0, a0, 10
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack10

function pqm_kem_unpack10
    li a3, 3329
    slli a2, a2, 1
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    slli a5, a5, 8
    or a4, a4, a5
    andi a5, a4, 1023
    mul a5, a5, a3
    addi a5, a5, 512
    srli a5, a5, 10
    sh a5, 0(a0)
    srli a4, a4, 10
    slli a6, a6, 6
    or a4, a4, a6
    andi a5, a4, 1023
    mul a5, a5, a3
    addi a5, a5, 512
    srli a5, a5, 10
    sh a5, 2(a0)
    srli a4, a4, 10
    lbu a5, 3(a1)
    lbu a6, 4(a1)
    lbu a7, 5(a1)
    slli a5, a5, 4
    or a4, a4, a5
    andi a5, a4, 1023
    mul a5, a5, a3
    addi a5, a5, 512
    srli a5, a5, 10
    sh a5, 4(a0)
    srli a4, a4, 10
    slli a6, a6, 2
    or a4, a4, a6
    mul a4, a4, a3
    addi a4, a4, 512
    srli a4, a4, 10
    sh a4, 6(a0)
    lbu a4, 6(a1)
    lbu a5, 7(a1)
    lbu a6, 8(a1)
    slli a4, a4, 8
    or a7, a7, a4
    andi a4, a7, 1023
    mul a4, a4, a3
    addi a4, a4, 512
    srli a4, a4, 10
    sh a4, 8(a0)
    srli a7, a7, 10
    slli a5, a5, 6
    or a7, a7, a5
    andi a4, a7, 1023
    mul a4, a4, a3
    addi a4, a4, 512
    srli a4, a4, 10
    sh a4, 10(a0)
    srli a7, a7, 10
    slli a6, a6, 4
    or a7, a7, a6
    andi a4, a7, 1023
    mul a4, a4, a3
    addi a4, a4, 512
    srli a4, a4, 10
    sh a4, 12(a0)
    lbu a4, 9(a1)
    srli a7, a7, 10
    slli a4, a4, 2
    or a7, a7, a4
    mul a7, a7, a3
    addi a7, a7, 512
    srli a7, a7, 10
    sh a7, 14(a0)
    addi a1, a1, 10
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack10

function pqm_kem_pack11
    li a3, 1290167
    li a4, 1048576
    li a5, 26636
    slli a2, a2, 1
    add a2, a2, a1
    .balign 4
1:
    lh a6, 0(a1)
    lh a7, 2(a1)
    mul t0, a6, a3
    mul a6, a6, a5
    srai a6, a6, 16
    add t0, t0, a6
    add t0, t0, a4
    srli t0, t0, 21
    sb t0, 0(a0)
    srli t0, t0, 8
    mul a6, a7, a3
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7
    add a6, a6, a4
    srli a6, a6, 21
    slli a6, a6, 3
    or t0, t0, a6
    sb t0, 1(a0)
    srli t0, t0, 8
    lh a6, 4(a1)
    lh a7, 6(a1)
    mul t1, a6, a3
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6
    add t1, t1, a4
    srli t1, t1, 21
    slli t1, t1, 6
    or t0, t0, t1
    sb t0, 2(a0)
    srli t0, t0, 8
    sb t0, 3(a0)
    srli t0, t0, 8
    mul a6, a7, a3
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7
    add a6, a6, a4
    srli a6, a6, 21
    slli a6, a6, 1
    or t0, t0, a6
    sb t0, 4(a0)
    srli t0, t0, 8
    lh a6, 8(a1)
    lh a7, 10(a1)
    mul t1, a6, a3
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6
    add t1, t1, a4
    srli t1, t1, 21
    slli t1, t1, 4
    or t0, t0, t1
    sb t0, 5(a0)
    srli t0, t0, 8
    mul a6, a7, a3
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7
    add a6, a6, a4
    srli a6, a6, 21
    slli a6, a6, 7
    or t0, t0, a6
    sb t0, 6(a0)
    srli t0, t0, 8
    sb t0, 7(a0)
    srli t0, t0, 8
    lh a6, 12(a1)
    lh a7, 14(a1)
    mul t1, a6, a3
    mul a6, a6, a5
    srai a6, a6, 16
    add t1, t1, a6
    add t1, t1, a4
    srli t1, t1, 21
    slli t1, t1, 2
    or t0, t0, t1
    sb t0, 8(a0)
    srli t0, t0, 8
    mul a6, a7, a3
    mul a7, a7, a5
    srai a7, a7, 16
    add a6, a6, a7
    add a6, a6, a4
    srli a6, a6, 21
    slli a6, a6, 5
    or t0, t0, a6
    sb t0, 9(a0)
    srli t0, t0, 8
    sb t0, 10(a0)
    addi a0, a0, 11
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack11

function pqm_kem_unpack11
    li a3, 3329
    slli a2, a2, 1
    add a2, a2, a0
    .balign 4
1:
    lbu a4, 0(a1)
    lbu a5, 1(a1)
    lbu a6, 2(a1)
    slli a5, a5, 8
    or a4, a4, a5
    andi a5, a4, 2047
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11
    sh a5, 0(a0)
    srli a4, a4, 11
    slli a6, a6, 5
    or a4, a4, a6
    andi a5, a4, 2047
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11
    sh a5, 2(a0)
    srli a4, a4, 11
    lbu a5, 3(a1)
    lbu a6, 4(a1)
    lbu a7, 5(a1)
    slli a5, a5, 2
    or a4, a4, a5
    slli a6, a6, 10
    or a4, a4, a6
    andi a5, a4, 2047
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11
    sh a5, 4(a0)
    srli a4, a4, 11
    slli a7, a7, 7
    or a4, a4, a7
    andi a5, a4, 2047
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11
    sh a5, 6(a0)
    srli a4, a4, 11
    lbu a5, 6(a1)
    lbu a6, 7(a1)
    lbu a7, 8(a1)
    slli a5, a5, 4
    or a4, a4, a5
    andi a5, a4, 2047
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11
    sh a5, 8(a0)
    srli a4, a4, 11
    slli a6, a6, 1
    or a4, a4, a6
    slli a7, a7, 9
    or a4, a4, a7
    andi a5, a4, 2047
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11
    sh a5, 10(a0)
    srli a4, a4, 11
    lbu a5, 9(a1)
    lbu a6, 10(a1)
    slli a5, a5, 6
    or a4, a4, a5
    andi a5, a4, 2047
    mul a5, a5, a3
    addi a5, a5, 1024
    srli a5, a5, 11
    sh a5, 12(a0)
    srli a4, a4, 11
    slli a6, a6, 3
    or a4, a4, a6
    mul a4, a4, a3
    addi a4, a4, 1024
    srli a4, a4, 11
    sh a4, 14(a0)
    addi a1, a1, 11
    addi a0, a0, 16
    bne a0, a2, 1b
    ret
end pqm_kem_unpack11

function pqm_kem_pack12
    li a3, 1290170
    li a4, 36619
    li a6, 3329
    slli a2, a2, 1
    add a2, a2, a1
    .balign 4
1:
    lh a5, 0(a1)
    lh a7, 2(a1)
    add a5, a5, a4
    mul a5, a5, a3
    srli a5, a5, 12
    mul a5, a5, a6
    srli a5, a5, 20
    sb a5, 0(a0)
    srli a5, a5, 8
    add a7, a7, a4
    mul a7, a7, a3
    srli a7, a7, 12
    mul a7, a7, a6
    srli a7, a7, 20
    slli a7, a7, 4
    or a5, a5, a7
    sb a5, 1(a0)
    srli a5, a5, 8
    sb a5, 2(a0)
    lh a5, 4(a1)
    lh a7, 6(a1)
    add a5, a5, a4
    mul a5, a5, a3
    srli a5, a5, 12
    mul a5, a5, a6
    srli a5, a5, 20
    sb a5, 3(a0)
    srli a5, a5, 8
    add a7, a7, a4
    mul a7, a7, a3
    srli a7, a7, 12
    mul a7, a7, a6
    srli a7, a7, 20
    slli a7, a7, 4
    or a5, a5, a7
    sb a5, 4(a0)
    srli a5, a5, 8
    sb a5, 5(a0)
    lh a5, 8(a1)
    lh a7, 10(a1)
    add a5, a5, a4
    mul a5, a5, a3
    srli a5, a5, 12
    mul a5, a5, a6
    srli a5, a5, 20
    sb a5, 6(a0)
    srli a5, a5, 8
    add a7, a7, a4
    mul a7, a7, a3
    srli a7, a7, 12
    mul a7, a7, a6
    srli a7, a7, 20
    slli a7, a7, 4
    or a5, a5, a7
    sb a5, 7(a0)
    srli a5, a5, 8
    sb a5, 8(a0)
    lh a5, 12(a1)
    lh a7, 14(a1)
    add a5, a5, a4
    mul a5, a5, a3
    srli a5, a5, 12
    mul a5, a5, a6
    srli a5, a5, 20
    sb a5, 9(a0)
    srli a5, a5, 8
    add a7, a7, a4
    mul a7, a7, a3
    srli a7, a7, 12
    mul a7, a7, a6
    srli a7, a7, 20
    slli a7, a7, 4
    or a5, a5, a7
    sb a5, 10(a0)
    srli a5, a5, 8
    sb a5, 11(a0)
    addi a0, a0, 12
    addi a1, a1, 16
    bne a1, a2, 1b
    ret
end pqm_kem_pack12

function pqm_kem_unpack12
    li a4, 3328
    li a5, 0
    li a7, 4095
    slli a2, a2, 1
    add a2, a2, a0
    .balign 4
1:
    lbu a3, 0(a1)
    lbu a6, 1(a1)
    lbu t0, 2(a1)
    slli a6, a6, 8
    or a3, a3, a6
    and a6, a3, a7
    sub t1, a4, a6
    or a5, a5, t1
    sh a6, 0(a0)
    srli a3, a3, 12
    slli t0, t0, 4
    or a3, a3, t0
    sub a6, a4, a3
    or a5, a5, a6
    sh a3, 2(a0)
    lbu a3, 3(a1)
    lbu a6, 4(a1)
    lbu t0, 5(a1)
    slli a6, a6, 8
    or a3, a3, a6
    and a6, a3, a7
    sub t1, a4, a6
    or a5, a5, t1
    sh a6, 4(a0)
    srli a3, a3, 12
    slli t0, t0, 4
    or a3, a3, t0
    sub a6, a4, a3
    or a5, a5, a6
    sh a3, 6(a0)
    lbu a3, 6(a1)
    lbu a6, 7(a1)
    lbu t0, 8(a1)
    slli a6, a6, 8
    or a3, a3, a6
    and a6, a3, a7
    sub t1, a4, a6
    or a5, a5, t1
    sh a6, 8(a0)
    srli a3, a3, 12
    slli t0, t0, 4
    or a3, a3, t0
    sub a6, a4, a3
    or a5, a5, a6
    sh a3, 10(a0)
    lbu a3, 9(a1)
    lbu a6, 10(a1)
    lbu t0, 11(a1)
    slli a6, a6, 8
    or a3, a3, a6
    and a6, a3, a7
    sub t1, a4, a6
    or a5, a5, t1
    sh a6, 12(a0)
    srli a3, a3, 12
    slli t0, t0, 4
    or a3, a3, t0
    sub a6, a4, a3
    or a5, a5, a6
    sh a3, 14(a0)
    addi a1, a1, 12
    addi a0, a0, 16
    bne a0, a2, 1b
    srli a0, a5, 31
    ret
end pqm_kem_unpack12

#endif

#endif
