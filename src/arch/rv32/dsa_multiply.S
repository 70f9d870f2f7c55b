/* Written by gen/rv32/dsa_multiply.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_RV32_DSA
#include "asm.inc"

#ifdef PQM_SMALL

function pqm_dsa_multiply_add
    li a4, 8380417
    li a5, 58728449
    slli a3, a3, 2
    add a3, a3, a0
    .balign 4
1:
    lw a6, 0(a1)
    lw a7, 0(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 0(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 0(a0)
    lw a6, 4(a1)
    lw a7, 4(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 4(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 4(a0)
    addi a1, a1, 8
    addi a2, a2, 8
    addi a0, a0, 8
    bne a0, a3, 1b
    ret
end pqm_dsa_multiply_add

function pqm_dsa_scale_add
    li a4, 8380417
    li a5, 58728449
    mul a5, a5, a2
    slli a3, a3, 2
    add a3, a3, a0
    .balign 4
1:
    lw a6, 0(a1)
    lw a7, 4(a1)
    mul t0, a6, a5
    lw t1, 0(a0)
    mulh a6, a6, a2
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 0(a0)
    mul a6, a7, a5
    lw t0, 4(a0)
    mulh a7, a7, a2
    mulh a6, a6, a4
    sub a7, a7, a6
    add t0, t0, a7
    sw t0, 4(a0)
    addi a1, a1, 8
    addi a0, a0, 8
    bne a0, a3, 1b
    ret
end pqm_dsa_scale_add

#else

function pqm_dsa_multiply_add
    li a4, 8380417
    li a5, 58728449
    slli a3, a3, 2
    add a3, a3, a0
    .balign 4
1:
    lw a6, 0(a1)
    lw a7, 0(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 0(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 0(a0)
    lw a6, 4(a1)
    lw a7, 4(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 4(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 4(a0)
    lw a6, 8(a1)
    lw a7, 8(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 8(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 8(a0)
    lw a6, 12(a1)
    lw a7, 12(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 12(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 12(a0)
    lw a6, 16(a1)
    lw a7, 16(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 16(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 16(a0)
    lw a6, 20(a1)
    lw a7, 20(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 20(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 20(a0)
    lw a6, 24(a1)
    lw a7, 24(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 24(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 24(a0)
    lw a6, 28(a1)
    lw a7, 28(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 28(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 28(a0)
    lw a6, 32(a1)
    lw a7, 32(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 32(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 32(a0)
    lw a6, 36(a1)
    lw a7, 36(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 36(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 36(a0)
    lw a6, 40(a1)
    lw a7, 40(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 40(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 40(a0)
    lw a6, 44(a1)
    lw a7, 44(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 44(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 44(a0)
    lw a6, 48(a1)
    lw a7, 48(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 48(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 48(a0)
    lw a6, 52(a1)
    lw a7, 52(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 52(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 52(a0)
    lw a6, 56(a1)
    lw a7, 56(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 56(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 56(a0)
    lw a6, 60(a1)
    lw a7, 60(a2)
    mul t0, a6, a5
    mul t0, t0, a7
    lw t1, 60(a0)
    mulh a6, a6, a7
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 60(a0)
    addi a1, a1, 64
    addi a2, a2, 64
    addi a0, a0, 64
    bne a0, a3, 1b
    ret
end pqm_dsa_multiply_add

function pqm_dsa_scale_add
    li a4, 8380417
    li a5, 58728449
    mul a5, a5, a2
    slli a3, a3, 2
    add a3, a3, a0
    .balign 4
1:
    lw a6, 0(a1)
    lw a7, 4(a1)
    mul t0, a6, a5
    lw t1, 0(a0)
    mulh a6, a6, a2
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 0(a0)
    mul a6, a7, a5
    lw t0, 4(a0)
    mulh a7, a7, a2
    mulh a6, a6, a4
    sub a7, a7, a6
    add t0, t0, a7
    sw t0, 4(a0)
    lw a6, 8(a1)
    lw a7, 12(a1)
    mul t0, a6, a5
    lw t1, 8(a0)
    mulh a6, a6, a2
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 8(a0)
    mul a6, a7, a5
    lw t0, 12(a0)
    mulh a7, a7, a2
    mulh a6, a6, a4
    sub a7, a7, a6
    add t0, t0, a7
    sw t0, 12(a0)
    lw a6, 16(a1)
    lw a7, 20(a1)
    mul t0, a6, a5
    lw t1, 16(a0)
    mulh a6, a6, a2
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 16(a0)
    mul a6, a7, a5
    lw t0, 20(a0)
    mulh a7, a7, a2
    mulh a6, a6, a4
    sub a7, a7, a6
    add t0, t0, a7
    sw t0, 20(a0)
    lw a6, 24(a1)
    lw a7, 28(a1)
    mul t0, a6, a5
    lw t1, 24(a0)
    mulh a6, a6, a2
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 24(a0)
    mul a6, a7, a5
    lw t0, 28(a0)
    mulh a7, a7, a2
    mulh a6, a6, a4
    sub a7, a7, a6
    add t0, t0, a7
    sw t0, 28(a0)
    lw a6, 32(a1)
    lw a7, 36(a1)
    mul t0, a6, a5
    lw t1, 32(a0)
    mulh a6, a6, a2
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 32(a0)
    mul a6, a7, a5
    lw t0, 36(a0)
    mulh a7, a7, a2
    mulh a6, a6, a4
    sub a7, a7, a6
    add t0, t0, a7
    sw t0, 36(a0)
    lw a6, 40(a1)
    lw a7, 44(a1)
    mul t0, a6, a5
    lw t1, 40(a0)
    mulh a6, a6, a2
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 40(a0)
    mul a6, a7, a5
    lw t0, 44(a0)
    mulh a7, a7, a2
    mulh a6, a6, a4
    sub a7, a7, a6
    add t0, t0, a7
    sw t0, 44(a0)
    lw a6, 48(a1)
    lw a7, 52(a1)
    mul t0, a6, a5
    lw t1, 48(a0)
    mulh a6, a6, a2
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 48(a0)
    mul a6, a7, a5
    lw t0, 52(a0)
    mulh a7, a7, a2
    mulh a6, a6, a4
    sub a7, a7, a6
    add t0, t0, a7
    sw t0, 52(a0)
    lw a6, 56(a1)
    lw a7, 60(a1)
    mul t0, a6, a5
    lw t1, 56(a0)
    mulh a6, a6, a2
    mulh t0, t0, a4
    sub a6, a6, t0
    add t1, t1, a6
    sw t1, 56(a0)
    mul a6, a7, a5
    lw t0, 60(a0)
    mulh a7, a7, a2
    mulh a6, a6, a4
    sub a7, a7, a6
    add t0, t0, a7
    sw t0, 60(a0)
    addi a1, a1, 64
    addi a0, a0, 64
    bne a0, a3, 1b
    ret
end pqm_dsa_scale_add

#endif

#endif
