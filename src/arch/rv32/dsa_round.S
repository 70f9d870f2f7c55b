/* Written by gen/rv32/dsa_round.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_RV32_DSA
#include "asm.inc"

#ifdef PQM_SMALL

function pqm_dsa_power2round
    li a4, 8380417
    li a5, 4194304
    li a6, 0
    li a7, 4095
    li t0, 8192
    slli a3, a3, 2
    add a3, a3, a2
    .balign 4
1:
    lw t1, 0(a2)
    lw t2, 4(a2)
    add t3, t1, a5
    srai t3, t3, 23
    mul t3, t3, a4
    sub t1, t1, t3
    slt t3, t1, a6
    mul t3, t3, a4
    add t1, t1, t3
    add t3, t1, a7
    srli t3, t3, 13
    sw t3, 0(a0)
    mul t3, t3, t0
    sub t1, t1, t3
    sw t1, 0(a1)
    add t1, t2, a5
    srai t1, t1, 23
    mul t1, t1, a4
    sub t2, t2, t1
    slt t1, t2, a6
    mul t1, t1, a4
    add t2, t2, t1
    add t1, t2, a7
    srli t1, t1, 13
    sw t1, 4(a0)
    mul t1, t1, t0
    sub t2, t2, t1
    sw t2, 4(a1)
    addi a0, a0, 8
    addi a1, a1, 8
    addi a2, a2, 8
    bne a2, a3, 1b
    ret
end pqm_dsa_power2round

function pqm_dsa_decompose88
    li a4, 8380417
    li a5, 4194304
    li a6, -95232
    li a7, 95743
    li t0, 190464
    li t1, 180400
    slli a3, a3, 2
    add a3, a3, a2
    .balign 4
1:
    lw t2, 0(a2)
    lw t3, 4(a2)
    add t4, t2, a5
    srai t4, t4, 23
    mul t4, t4, a4
    sub t2, t2, t4
    slt t4, t2, a6
    mul t4, t4, a4
    add t2, t2, t4
    add t4, t2, a7
    srli t4, t4, 9
    mul t4, t4, t1
    srli t4, t4, 26
    sw t4, 0(a0)
    mul t4, t4, t0
    sub t2, t2, t4
    sw t2, 0(a1)
    add t2, t3, a5
    srai t2, t2, 23
    mul t2, t2, a4
    sub t3, t3, t2
    slt t2, t3, a6
    mul t2, t2, a4
    add t3, t3, t2
    add t2, t3, a7
    srli t2, t2, 9
    mul t2, t2, t1
    srli t2, t2, 26
    sw t2, 4(a0)
    mul t2, t2, t0
    sub t3, t3, t2
    sw t3, 4(a1)
    addi a0, a0, 8
    addi a1, a1, 8
    addi a2, a2, 8
    bne a2, a3, 1b
    ret
end pqm_dsa_decompose88

function pqm_dsa_decompose32
    li a4, 8380417
    li a5, 4194304
    li a6, -261888
    li a7, 262399
    li t0, 523776
    li t1, 65600
    slli a3, a3, 2
    add a3, a3, a2
    .balign 4
1:
    lw t2, 0(a2)
    lw t3, 4(a2)
    add t4, t2, a5
    srai t4, t4, 23
    mul t4, t4, a4
    sub t2, t2, t4
    slt t4, t2, a6
    mul t4, t4, a4
    add t2, t2, t4
    add t4, t2, a7
    srli t4, t4, 9
    mul t4, t4, t1
    srli t4, t4, 26
    sw t4, 0(a0)
    mul t4, t4, t0
    sub t2, t2, t4
    sw t2, 0(a1)
    add t2, t3, a5
    srai t2, t2, 23
    mul t2, t2, a4
    sub t3, t3, t2
    slt t2, t3, a6
    mul t2, t2, a4
    add t3, t3, t2
    add t2, t3, a7
    srli t2, t2, 9
    mul t2, t2, t1
    srli t2, t2, 26
    sw t2, 4(a0)
    mul t2, t2, t0
    sub t3, t3, t2
    sw t3, 4(a1)
    addi a0, a0, 8
    addi a1, a1, 8
    addi a2, a2, 8
    bne a2, a3, 1b
    ret
end pqm_dsa_decompose32

function pqm_dsa_any_reaches
    addi a2, a2, -1
    slli a3, a2, 1
    li a4, 0
    slli a1, a1, 2
    add a1, a1, a0
    .balign 4
1:
    lw a5, 0(a0)
    lw a6, 4(a0)
    add a5, a5, a2
    sltu a5, a3, a5
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6
    or a4, a4, a5
    lw a5, 8(a0)
    lw a6, 12(a0)
    add a5, a5, a2
    sltu a5, a3, a5
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6
    or a4, a4, a5
    addi a0, a0, 16
    bne a0, a1, 1b
    mv a0, a4
    ret
end pqm_dsa_any_reaches

#else

function pqm_dsa_power2round
    li a4, 8380417
    li a5, 4194304
    li a6, 0
    li a7, 4095
    li t0, 8192
    slli a3, a3, 2
    add a3, a3, a2
    .balign 4
1:
    lw t1, 0(a2)
    lw t2, 4(a2)
    add t3, t1, a5
    srai t3, t3, 23
    mul t3, t3, a4
    sub t1, t1, t3
    slt t3, t1, a6
    mul t3, t3, a4
    add t1, t1, t3
    add t3, t1, a7
    srli t3, t3, 13
    sw t3, 0(a0)
    mul t3, t3, t0
    sub t1, t1, t3
    sw t1, 0(a1)
    add t1, t2, a5
    srai t1, t1, 23
    mul t1, t1, a4
    sub t2, t2, t1
    slt t1, t2, a6
    mul t1, t1, a4
    add t2, t2, t1
    add t1, t2, a7
    srli t1, t1, 13
    sw t1, 4(a0)
    mul t1, t1, t0
    sub t2, t2, t1
    sw t2, 4(a1)
    lw t1, 8(a2)
    lw t2, 12(a2)
    add t3, t1, a5
    srai t3, t3, 23
    mul t3, t3, a4
    sub t1, t1, t3
    slt t3, t1, a6
    mul t3, t3, a4
    add t1, t1, t3
    add t3, t1, a7
    srli t3, t3, 13
    sw t3, 8(a0)
    mul t3, t3, t0
    sub t1, t1, t3
    sw t1, 8(a1)
    add t1, t2, a5
    srai t1, t1, 23
    mul t1, t1, a4
    sub t2, t2, t1
    slt t1, t2, a6
    mul t1, t1, a4
    add t2, t2, t1
    add t1, t2, a7
    srli t1, t1, 13
    sw t1, 12(a0)
    mul t1, t1, t0
    sub t2, t2, t1
    sw t2, 12(a1)
    lw t1, 16(a2)
    lw t2, 20(a2)
    add t3, t1, a5
    srai t3, t3, 23
    mul t3, t3, a4
    sub t1, t1, t3
    slt t3, t1, a6
    mul t3, t3, a4
    add t1, t1, t3
    add t3, t1, a7
    srli t3, t3, 13
    sw t3, 16(a0)
    mul t3, t3, t0
    sub t1, t1, t3
    sw t1, 16(a1)
    add t1, t2, a5
    srai t1, t1, 23
    mul t1, t1, a4
    sub t2, t2, t1
    slt t1, t2, a6
    mul t1, t1, a4
    add t2, t2, t1
    add t1, t2, a7
    srli t1, t1, 13
    sw t1, 20(a0)
    mul t1, t1, t0
    sub t2, t2, t1
    sw t2, 20(a1)
    lw t1, 24(a2)
    lw t2, 28(a2)
    add t3, t1, a5
    srai t3, t3, 23
    mul t3, t3, a4
    sub t1, t1, t3
    slt t3, t1, a6
    mul t3, t3, a4
    add t1, t1, t3
    add t3, t1, a7
    srli t3, t3, 13
    sw t3, 24(a0)
    mul t3, t3, t0
    sub t1, t1, t3
    sw t1, 24(a1)
    add t1, t2, a5
    srai t1, t1, 23
    mul t1, t1, a4
    sub t2, t2, t1
    slt t1, t2, a6
    mul t1, t1, a4
    add t2, t2, t1
    add t1, t2, a7
    srli t1, t1, 13
    sw t1, 28(a0)
    mul t1, t1, t0
    sub t2, t2, t1
    sw t2, 28(a1)
    addi a0, a0, 32
    addi a1, a1, 32
    addi a2, a2, 32
    bne a2, a3, 1b
    ret
end pqm_dsa_power2round

function pqm_dsa_decompose88
    li a4, 8380417
    li a5, 4194304
    li a6, -95232
    li a7, 95743
    li t0, 190464
    li t1, 180400
    slli a3, a3, 2
    add a3, a3, a2
    .balign 4
1:
    lw t2, 0(a2)
    lw t3, 4(a2)
    add t4, t2, a5
    srai t4, t4, 23
    mul t4, t4, a4
    sub t2, t2, t4
    slt t4, t2, a6
    mul t4, t4, a4
    add t2, t2, t4
    add t4, t2, a7
    srli t4, t4, 9
    mul t4, t4, t1
    srli t4, t4, 26
    sw t4, 0(a0)
    mul t4, t4, t0
    sub t2, t2, t4
    sw t2, 0(a1)
    add t2, t3, a5
    srai t2, t2, 23
    mul t2, t2, a4
    sub t3, t3, t2
    slt t2, t3, a6
    mul t2, t2, a4
    add t3, t3, t2
    add t2, t3, a7
    srli t2, t2, 9
    mul t2, t2, t1
    srli t2, t2, 26
    sw t2, 4(a0)
    mul t2, t2, t0
    sub t3, t3, t2
    sw t3, 4(a1)
    lw t2, 8(a2)
    lw t3, 12(a2)
    add t4, t2, a5
    srai t4, t4, 23
    mul t4, t4, a4
    sub t2, t2, t4
    slt t4, t2, a6
    mul t4, t4, a4
    add t2, t2, t4
    add t4, t2, a7
    srli t4, t4, 9
    mul t4, t4, t1
    srli t4, t4, 26
    sw t4, 8(a0)
    mul t4, t4, t0
    sub t2, t2, t4
    sw t2, 8(a1)
    add t2, t3, a5
    srai t2, t2, 23
    mul t2, t2, a4
    sub t3, t3, t2
    slt t2, t3, a6
    mul t2, t2, a4
    add t3, t3, t2
    add t2, t3, a7
    srli t2, t2, 9
    mul t2, t2, t1
    srli t2, t2, 26
    sw t2, 12(a0)
    mul t2, t2, t0
    sub t3, t3, t2
    sw t3, 12(a1)
    lw t2, 16(a2)
    lw t3, 20(a2)
    add t4, t2, a5
    srai t4, t4, 23
    mul t4, t4, a4
    sub t2, t2, t4
    slt t4, t2, a6
    mul t4, t4, a4
    add t2, t2, t4
    add t4, t2, a7
    srli t4, t4, 9
    mul t4, t4, t1
    srli t4, t4, 26
    sw t4, 16(a0)
    mul t4, t4, t0
    sub t2, t2, t4
    sw t2, 16(a1)
    add t2, t3, a5
    srai t2, t2, 23
    mul t2, t2, a4
    sub t3, t3, t2
    slt t2, t3, a6
    mul t2, t2, a4
    add t3, t3, t2
    add t2, t3, a7
    srli t2, t2, 9
    mul t2, t2, t1
    srli t2, t2, 26
    sw t2, 20(a0)
    mul t2, t2, t0
    sub t3, t3, t2
    sw t3, 20(a1)
    lw t2, 24(a2)
    lw t3, 28(a2)
    add t4, t2, a5
    srai t4, t4, 23
    mul t4, t4, a4
    sub t2, t2, t4
    slt t4, t2, a6
    mul t4, t4, a4
    add t2, t2, t4
    add t4, t2, a7
    srli t4, t4, 9
    mul t4, t4, t1
    srli t4, t4, 26
    sw t4, 24(a0)
    mul t4, t4, t0
    sub t2, t2, t4
    sw t2, 24(a1)
    add t2, t3, a5
    srai t2, t2, 23
    mul t2, t2, a4
    sub t3, t3, t2
    slt t2, t3, a6
    mul t2, t2, a4
    add t3, t3, t2
    add t2, t3, a7
    srli t2, t2, 9
    mul t2, t2, t1
    srli t2, t2, 26
    sw t2, 28(a0)
    mul t2, t2, t0
    sub t3, t3, t2
    sw t3, 28(a1)
    addi a0, a0, 32
    addi a1, a1, 32
    addi a2, a2, 32
    bne a2, a3, 1b
    ret
end pqm_dsa_decompose88

function pqm_dsa_decompose32
    li a4, 8380417
    li a5, 4194304
    li a6, -261888
    li a7, 262399
    li t0, 523776
    li t1, 65600
    slli a3, a3, 2
    add a3, a3, a2
    .balign 4
1:
    lw t2, 0(a2)
    lw t3, 4(a2)
    add t4, t2, a5
    srai t4, t4, 23
    mul t4, t4, a4
    sub t2, t2, t4
    slt t4, t2, a6
    mul t4, t4, a4
    add t2, t2, t4
    add t4, t2, a7
    srli t4, t4, 9
    mul t4, t4, t1
    srli t4, t4, 26
    sw t4, 0(a0)
    mul t4, t4, t0
    sub t2, t2, t4
    sw t2, 0(a1)
    add t2, t3, a5
    srai t2, t2, 23
    mul t2, t2, a4
    sub t3, t3, t2
    slt t2, t3, a6
    mul t2, t2, a4
    add t3, t3, t2
    add t2, t3, a7
    srli t2, t2, 9
    mul t2, t2, t1
    srli t2, t2, 26
    sw t2, 4(a0)
    mul t2, t2, t0
    sub t3, t3, t2
    sw t3, 4(a1)
    lw t2, 8(a2)
    lw t3, 12(a2)
    add t4, t2, a5
    srai t4, t4, 23
    mul t4, t4, a4
    sub t2, t2, t4
    slt t4, t2, a6
    mul t4, t4, a4
    add t2, t2, t4
    add t4, t2, a7
    srli t4, t4, 9
    mul t4, t4, t1
    srli t4, t4, 26
    sw t4, 8(a0)
    mul t4, t4, t0
    sub t2, t2, t4
    sw t2, 8(a1)
    add t2, t3, a5
    srai t2, t2, 23
    mul t2, t2, a4
    sub t3, t3, t2
    slt t2, t3, a6
    mul t2, t2, a4
    add t3, t3, t2
    add t2, t3, a7
    srli t2, t2, 9
    mul t2, t2, t1
    srli t2, t2, 26
    sw t2, 12(a0)
    mul t2, t2, t0
    sub t3, t3, t2
    sw t3, 12(a1)
    lw t2, 16(a2)
    lw t3, 20(a2)
    add t4, t2, a5
    srai t4, t4, 23
    mul t4, t4, a4
    sub t2, t2, t4
    slt t4, t2, a6
    mul t4, t4, a4
    add t2, t2, t4
    add t4, t2, a7
    srli t4, t4, 9
    mul t4, t4, t1
    srli t4, t4, 26
    sw t4, 16(a0)
    mul t4, t4, t0
    sub t2, t2, t4
    sw t2, 16(a1)
    add t2, t3, a5
    srai t2, t2, 23
    mul t2, t2, a4
    sub t3, t3, t2
    slt t2, t3, a6
    mul t2, t2, a4
    add t3, t3, t2
    add t2, t3, a7
    srli t2, t2, 9
    mul t2, t2, t1
    srli t2, t2, 26
    sw t2, 20(a0)
    mul t2, t2, t0
    sub t3, t3, t2
    sw t3, 20(a1)
    lw t2, 24(a2)
    lw t3, 28(a2)
    add t4, t2, a5
    srai t4, t4, 23
    mul t4, t4, a4
    sub t2, t2, t4
    slt t4, t2, a6
    mul t4, t4, a4
    add t2, t2, t4
    add t4, t2, a7
    srli t4, t4, 9
    mul t4, t4, t1
    srli t4, t4, 26
    sw t4, 24(a0)
    mul t4, t4, t0
    sub t2, t2, t4
    sw t2, 24(a1)
    add t2, t3, a5
    srai t2, t2, 23
    mul t2, t2, a4
    sub t3, t3, t2
    slt t2, t3, a6
    mul t2, t2, a4
    add t3, t3, t2
    add t2, t3, a7
    srli t2, t2, 9
    mul t2, t2, t1
    srli t2, t2, 26
    sw t2, 28(a0)
    mul t2, t2, t0
    sub t3, t3, t2
    sw t3, 28(a1)
    addi a0, a0, 32
    addi a1, a1, 32
    addi a2, a2, 32
    bne a2, a3, 1b
    ret
end pqm_dsa_decompose32

function pqm_dsa_any_reaches
    addi a2, a2, -1
    slli a3, a2, 1
    li a4, 0
    slli a1, a1, 2
    add a1, a1, a0
    .balign 4
1:
    lw a5, 0(a0)
    lw a6, 4(a0)
    add a5, a5, a2
    sltu a5, a3, a5
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6
    or a4, a4, a5
    lw a5, 8(a0)
    lw a6, 12(a0)
    add a5, a5, a2
    sltu a5, a3, a5
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6
    or a4, a4, a5
    lw a5, 16(a0)
    lw a6, 20(a0)
    add a5, a5, a2
    sltu a5, a3, a5
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6
    or a4, a4, a5
    lw a5, 24(a0)
    lw a6, 28(a0)
    add a5, a5, a2
    sltu a5, a3, a5
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6
    or a4, a4, a5
    lw a5, 32(a0)
    lw a6, 36(a0)
    add a5, a5, a2
    sltu a5, a3, a5
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6
    or a4, a4, a5
    lw a5, 40(a0)
    lw a6, 44(a0)
    add a5, a5, a2
    sltu a5, a3, a5
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6
    or a4, a4, a5
    lw a5, 48(a0)
    lw a6, 52(a0)
    add a5, a5, a2
    sltu a5, a3, a5
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6
    or a4, a4, a5
    lw a5, 56(a0)
    lw a6, 60(a0)
    add a5, a5, a2
    sltu a5, a3, a5
    or a4, a4, a5
    add a6, a6, a2
    sltu a5, a3, a6
    or a4, a4, a5
    addi a0, a0, 64
    bne a0, a1, 1b
    mv a0, a4
    ret
end pqm_dsa_any_reaches

#endif

#endif
