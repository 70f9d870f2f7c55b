/* Written by gen/rv32/field.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_RV32_FIELD
#include "asm.inc"

function pqm_field_add_multiple
    lw a4, 28(a2)
    lw a5, 28(a1)
    mulhu a6, a4, a3
    mul a4, a4, a3
    add a4, a4, a5
    sltu a5, a4, a5
    add a6, a6, a5
    slli a6, a6, 1
    srli a5, a4, 31
    or a6, a6, a5
    li a5, 19
    mul a6, a6, a5
    slli a4, a4, 1
    srli a4, a4, 1
    lw a5, 0(a2)
    lw a7, 0(a1)
    mulhu t0, a5, a3
    mul a5, a5, a3
    add a5, a5, a7
    sltu a7, a5, a7
    add t0, t0, a7
    add a5, a5, a6
    sltu a6, a5, a6
    add t0, t0, a6
    sw a5, 0(a0)
    lw a5, 4(a2)
    lw a6, 4(a1)
    mulhu a7, a5, a3
    mul a5, a5, a3
    add a5, a5, a6
    sltu a6, a5, a6
    add a7, a7, a6
    add a5, a5, t0
    sltu a6, a5, t0
    add a7, a7, a6
    sw a5, 4(a0)
    lw a5, 8(a2)
    lw a6, 8(a1)
    mulhu t0, a5, a3
    mul a5, a5, a3
    add a5, a5, a6
    sltu a6, a5, a6
    add t0, t0, a6
    add a5, a5, a7
    sltu a6, a5, a7
    add t0, t0, a6
    sw a5, 8(a0)
    lw a5, 12(a2)
    lw a6, 12(a1)
    mulhu a7, a5, a3
    mul a5, a5, a3
    add a5, a5, a6
    sltu a6, a5, a6
    add a7, a7, a6
    add a5, a5, t0
    sltu a6, a5, t0
    add a7, a7, a6
    sw a5, 12(a0)
    lw a5, 16(a2)
    lw a6, 16(a1)
    mulhu t0, a5, a3
    mul a5, a5, a3
    add a5, a5, a6
    sltu a6, a5, a6
    add t0, t0, a6
    add a5, a5, a7
    sltu a6, a5, a7
    add t0, t0, a6
    sw a5, 16(a0)
    lw a5, 20(a2)
    lw a6, 20(a1)
    mulhu a7, a5, a3
    mul a5, a5, a3
    add a5, a5, a6
    sltu a6, a5, a6
    add a7, a7, a6
    add a5, a5, t0
    sltu a6, a5, t0
    add a7, a7, a6
    sw a5, 20(a0)
    lw a5, 24(a2)
    lw a6, 24(a1)
    mulhu t0, a5, a3
    mul a5, a5, a3
    add a5, a5, a6
    sltu a6, a5, a6
    add t0, t0, a6
    add a5, a5, a7
    sltu a6, a5, a7
    add t0, t0, a6
    sw a5, 24(a0)
    add a4, a4, t0
    sw a4, 28(a0)
    ret
end pqm_field_add_multiple

function pqm_field_subtract
    lw a3, 28(a1)
    lw a4, 28(a2)
    not a5, a3
    add a5, a5, a4
    sltu a3, a3, a4
    slli a3, a3, 1
    srli a4, a5, 31
    or a3, a3, a4
    li a4, 19
    mul a3, a3, a4
    slli a5, a5, 1
    srli a5, a5, 1
    lw a4, 0(a1)
    lw a6, 0(a2)
    lw a7, 4(a1)
    lw t0, 4(a2)
    sub t1, a4, a6
    sub t2, t1, a3
    sw t2, 0(a0)
    sltu a4, a4, a6
    sltu t1, t1, a3
    add a4, a4, t1
    lw a3, 8(a1)
    lw a6, 8(a2)
    sub t1, a7, t0
    sub t2, t1, a4
    sw t2, 4(a0)
    sltu a7, a7, t0
    sltu t1, t1, a4
    add a7, a7, t1
    lw a4, 12(a1)
    lw t0, 12(a2)
    sub t1, a3, a6
    sub t2, t1, a7
    sw t2, 8(a0)
    sltu a3, a3, a6
    sltu t1, t1, a7
    add a3, a3, t1
    lw a6, 16(a1)
    lw a7, 16(a2)
    sub t1, a4, t0
    sub t2, t1, a3
    sw t2, 12(a0)
    sltu a4, a4, t0
    sltu t1, t1, a3
    add a4, a4, t1
    lw a3, 20(a1)
    lw t0, 20(a2)
    sub t1, a6, a7
    sub t2, t1, a4
    sw t2, 16(a0)
    sltu a6, a6, a7
    sltu t1, t1, a4
    add a6, a6, t1
    lw a4, 24(a1)
    lw a7, 24(a2)
    sub t1, a3, t0
    sub t2, t1, a6
    sw t2, 20(a0)
    sltu a3, a3, t0
    sltu t1, t1, a6
    add a3, a3, t1
    sub a6, a4, a7
    sub t0, a6, a3
    sw t0, 24(a0)
    sltu a4, a4, a7
    sltu a6, a6, a3
    add a4, a4, a6
    not a5, a5
    sub a5, a5, a4
    sw a5, 28(a0)
    ret
end pqm_field_subtract

function pqm_field_butterfly
    lw a2, 28(a0)
    lw a3, 28(a1)
    not a4, a2
    add a4, a4, a3
    sltu a5, a2, a3
    slli a5, a5, 1
    srli a6, a4, 31
    or a5, a5, a6
    li a6, 19
    mul a5, a5, a6
    slli a4, a4, 1
    srli a4, a4, 1
    add a2, a2, a3
    sltu a3, a2, a3
    slli a3, a3, 1
    srli a6, a2, 31
    or a3, a3, a6
    li a6, 19
    mul a3, a3, a6
    slli a2, a2, 1
    srli a2, a2, 1
    lw a6, 0(a0)
    lw a7, 0(a1)
    lw t0, 4(a0)
    lw t1, 4(a1)
    add t2, a6, a7
    sltu t3, t2, a7
    add t2, t2, a3
    sltu a3, t2, a3
    add t3, t3, a3
    sw t2, 0(a0)
    sub a3, a6, a7
    sub t2, a3, a5
    sw t2, 0(a1)
    sltu a6, a6, a7
    sltu a3, a3, a5
    add a6, a6, a3
    lw a3, 8(a0)
    lw a5, 8(a1)
    add a7, t0, t1
    sltu t2, a7, t1
    add a7, a7, t3
    sltu t3, a7, t3
    add t2, t2, t3
    sw a7, 4(a0)
    sub a7, t0, t1
    sub t3, a7, a6
    sw t3, 4(a1)
    sltu t0, t0, t1
    sltu a7, a7, a6
    add t0, t0, a7
    lw a6, 12(a0)
    lw a7, 12(a1)
    add t1, a3, a5
    sltu t3, t1, a5
    add t1, t1, t2
    sltu t2, t1, t2
    add t3, t3, t2
    sw t1, 8(a0)
    sub t1, a3, a5
    sub t2, t1, t0
    sw t2, 8(a1)
    sltu a3, a3, a5
    sltu t1, t1, t0
    add a3, a3, t1
    lw a5, 16(a0)
    lw t0, 16(a1)
    add t1, a6, a7
    sltu t2, t1, a7
    add t1, t1, t3
    sltu t3, t1, t3
    add t2, t2, t3
    sw t1, 12(a0)
    sub t1, a6, a7
    sub t3, t1, a3
    sw t3, 12(a1)
    sltu a6, a6, a7
    sltu t1, t1, a3
    add a6, a6, t1
    lw a3, 20(a0)
    lw a7, 20(a1)
    add t1, a5, t0
    sltu t3, t1, t0
    add t1, t1, t2
    sltu t2, t1, t2
    add t3, t3, t2
    sw t1, 16(a0)
    sub t1, a5, t0
    sub t2, t1, a6
    sw t2, 16(a1)
    sltu a5, a5, t0
    sltu t1, t1, a6
    add a5, a5, t1
    lw a6, 24(a0)
    lw t0, 24(a1)
    add t1, a3, a7
    sltu t2, t1, a7
    add t1, t1, t3
    sltu t3, t1, t3
    add t2, t2, t3
    sw t1, 20(a0)
    sub t1, a3, a7
    sub t3, t1, a5
    sw t3, 20(a1)
    sltu a3, a3, a7
    sltu t1, t1, a5
    add a3, a3, t1
    add a5, a6, t0
    sltu a7, a5, t0
    add a5, a5, t2
    sltu t1, a5, t2
    add a7, a7, t1
    sw a5, 24(a0)
    sub a5, a6, t0
    sub t1, a5, a3
    sw t1, 24(a1)
    sltu a6, a6, t0
    sltu a5, a5, a3
    add a6, a6, a5
    not a4, a4
    sub a4, a4, a6
    sw a4, 28(a1)
    add a2, a2, a7
    sw a2, 28(a0)
    ret
end pqm_field_butterfly

function pqm_field_swap_if
    neg a2, a2
    addi a3, a0, 32
    .balign 4
1:
    lw a4, 0(a0)
    lw a5, 0(a1)
    lw a6, 4(a0)
    lw a7, 4(a1)
    xor t0, a4, a5
    and t0, t0, a2
    xor a4, a4, t0
    sw a4, 0(a0)
    xor a5, a5, t0
    sw a5, 0(a1)
    xor a4, a6, a7
    and a4, a4, a2
    xor a6, a6, a4
    sw a6, 4(a0)
    xor a7, a7, a4
    sw a7, 4(a1)
    lw a4, 8(a0)
    lw a5, 8(a1)
    lw a6, 12(a0)
    lw a7, 12(a1)
    xor t0, a4, a5
    and t0, t0, a2
    xor a4, a4, t0
    sw a4, 8(a0)
    xor a5, a5, t0
    sw a5, 8(a1)
    xor a4, a6, a7
    and a4, a4, a2
    xor a6, a6, a4
    sw a6, 12(a0)
    xor a7, a7, a4
    sw a7, 12(a1)
    addi a0, a0, 16
    addi a1, a1, 16
    bne a0, a3, 1b
    ret
end pqm_field_swap_if

function pqm_field_look_up
    li a7, 0
    li t0, 0
    li t1, 0
    li t2, 0
    li t3, 0
    li t4, 0
    li t5, 0
    li t6, 0
    addi a3, a1, 256
    .balign 4
1:
    seqz a4, a2
    neg a4, a4
    addi a2, a2, -1
    lw a5, 0(a1)
    lw a6, 4(a1)
    and a5, a5, a4
    or a7, a7, a5
    and a6, a6, a4
    or t0, t0, a6
    lw a5, 8(a1)
    lw a6, 12(a1)
    and a5, a5, a4
    or t1, t1, a5
    and a6, a6, a4
    or t2, t2, a6
    lw a5, 16(a1)
    lw a6, 20(a1)
    and a5, a5, a4
    or t3, t3, a5
    and a6, a6, a4
    or t4, t4, a6
    lw a5, 24(a1)
    lw a6, 28(a1)
    and a5, a5, a4
    or t5, t5, a5
    and a6, a6, a4
    or t6, t6, a6
    addi a1, a1, 32
    bne a1, a3, 1b
    sw a7, 0(a0)
    sw t0, 4(a0)
    sw t1, 8(a0)
    sw t2, 12(a0)
    sw t3, 16(a0)
    sw t4, 20(a0)
    sw t5, 24(a0)
    sw t6, 28(a0)
    ret
end pqm_field_look_up

#ifdef PQM_SMALL

function pqm_field_multiply
    addi sp, sp, -128
    sw ra, 124(sp)
    sw s11, 120(sp)
    sw s10, 116(sp)
    sw s9, 112(sp)
    sw s8, 108(sp)
    sw s7, 104(sp)
    sw s6, 100(sp)
    sw s5, 96(sp)
    sw s4, 92(sp)
    sw s3, 88(sp)
    sw s2, 84(sp)
    sw s1, 80(sp)
    sw s0, 76(sp)
    lw t4, 0(a2)
    lw t5, 4(a2)
    lw t6, 8(a2)
    lw s0, 12(a2)
    lw s1, 16(a2)
    lw s2, 20(a2)
    lw s3, 24(a2)
    lw s4, 28(a2)
    li a4, 0
    li a5, 0
    li a6, 0
    li a7, 0
    li t0, 0
    li t1, 0
    li t2, 0
    li t3, 0
    mv a2, sp
    addi a3, sp, 32
    .balign 4
1:
    lw s5, 0(a1)
    mulhu s8, s5, t4
    mul s6, s5, t4
    add s6, s6, a4
    sltu a4, s6, a4
    add s8, s8, a4
    mulhu s9, s5, t5
    mul a4, s5, t5
    add a4, a4, a5
    sltu a5, a4, a5
    add s7, s9, a5
    add a4, a4, s8
    sltu s10, a4, s8
    add s7, s7, s10
    mulhu s11, s5, t6
    mul ra, s5, t6
    add ra, ra, a6
    sltu a6, ra, a6
    add s9, s11, a6
    add a5, ra, s7
    sltu s7, a5, s7
    add ra, s9, s7
    mulhu s7, s5, s0
    mul a6, s5, s0
    add a6, a6, a7
    sltu a7, a6, a7
    add s7, s7, a7
    add a6, a6, ra
    sltu s11, a6, ra
    add s7, s7, s11
    mulhu s8, s5, s1
    mul a7, s5, s1
    add a7, a7, t0
    sltu t0, a7, t0
    add s8, s8, t0
    add a7, a7, s7
    sltu s7, a7, s7
    add s8, s8, s7
    mulhu s10, s5, s2
    mul t0, s5, s2
    add t0, t0, t1
    sltu t1, t0, t1
    add s10, s10, t1
    add t0, t0, s8
    sltu s11, t0, s8
    add s7, s10, s11
    mulhu s8, s5, s3
    mul t1, s5, s3
    add t1, t1, t2
    sltu t2, t1, t2
    add s9, s8, t2
    add t1, t1, s7
    sltu s11, t1, s7
    add s10, s9, s11
    mulhu ra, s5, s4
    mul s5, s5, s4
    add t2, s5, t3
    sltu s7, t2, t3
    add ra, ra, s7
    add t2, t2, s10
    sltu s10, t2, s10
    add t3, ra, s10
    sw s6, 0(a2)
    addi a1, a1, 4
    addi a2, a2, 4
    bne a2, a3, 1b
    sw a4, 0(a2)
    sw a5, 4(a2)
    sw a6, 8(a2)
    sw a7, 12(a2)
    sw t0, 16(a2)
    sw t1, 20(a2)
    sw t2, 24(a2)
    sw t3, 28(a2)
    mv a1, sp
    li a3, 38
    call ra, pqm_field_add_multiple
    lw ra, 124(sp)
    lw s11, 120(sp)
    lw s10, 116(sp)
    lw s9, 112(sp)
    lw s8, 108(sp)
    lw s7, 104(sp)
    lw s6, 100(sp)
    lw s5, 96(sp)
    lw s4, 92(sp)
    lw s3, 88(sp)
    lw s2, 84(sp)
    lw s1, 80(sp)
    lw s0, 76(sp)
    addi sp, sp, 128
    ret
end pqm_field_multiply

function pqm_field_square
    mv a2, a1
    tail pqm_field_multiply
end pqm_field_square

#else

function pqm_field_multiply
    addi sp, sp, -64
    sw s6, 60(sp)
    sw s5, 56(sp)
    sw s4, 52(sp)
    sw s3, 48(sp)
    sw s2, 44(sp)
    sw s1, 40(sp)
    sw s0, 36(sp)
    lw a3, 0(a2)
    lw a4, 4(a2)
    lw a5, 8(a2)
    lw a6, 12(a2)
    lw a7, 16(a2)
    lw t0, 20(a2)
    lw t1, 24(a2)
    lw t2, 0(a1)
    lw a2, 28(a2)
    mulhu t3, t2, a3
    mul t4, t2, a3
    mulhu t5, t2, a4
    mul t6, t2, a4
    add t6, t6, t3
    sltu t3, t6, t3
    add t5, t5, t3
    mulhu t3, t2, a5
    mul s0, t2, a5
    add s0, s0, t5
    sltu t5, s0, t5
    add t3, t3, t5
    mulhu t5, t2, a6
    mul s1, t2, a6
    add s1, s1, t3
    sltu t3, s1, t3
    add t5, t5, t3
    mulhu t3, t2, a7
    mul s2, t2, a7
    add s2, s2, t5
    sltu t5, s2, t5
    add t3, t3, t5
    mulhu t5, t2, t0
    mul s3, t2, t0
    add s3, s3, t3
    sltu t3, s3, t3
    add t5, t5, t3
    mulhu t3, t2, t1
    mul s4, t2, t1
    add s4, s4, t5
    sltu t5, s4, t5
    add t3, t3, t5
    mulhu t5, t2, a2
    mul t2, t2, a2
    add t2, t2, t3
    sltu t3, t2, t3
    add t5, t5, t3
    lw t3, 4(a1)
    sw t4, 0(sp)
    mulhu t4, t3, a3
    mul s5, t3, a3
    add s5, s5, t6
    sltu t6, s5, t6
    add t4, t4, t6
    mulhu t6, t3, a4
    mul s6, t3, a4
    add s6, s6, s0
    sltu s0, s6, s0
    add t6, t6, s0
    add s6, s6, t4
    sltu t4, s6, t4
    add t6, t6, t4
    mulhu t4, t3, a5
    mul s0, t3, a5
    add s0, s0, s1
    sltu s1, s0, s1
    add t4, t4, s1
    add s0, s0, t6
    sltu t6, s0, t6
    add t4, t4, t6
    mulhu t6, t3, a6
    mul s1, t3, a6
    add s1, s1, s2
    sltu s2, s1, s2
    add t6, t6, s2
    add s1, s1, t4
    sltu t4, s1, t4
    add t6, t6, t4
    mulhu t4, t3, a7
    mul s2, t3, a7
    add s2, s2, s3
    sltu s3, s2, s3
    add t4, t4, s3
    add s2, s2, t6
    sltu t6, s2, t6
    add t4, t4, t6
    mulhu t6, t3, t0
    mul s3, t3, t0
    add s3, s3, s4
    sltu s4, s3, s4
    add t6, t6, s4
    add s3, s3, t4
    sltu t4, s3, t4
    add t6, t6, t4
    mulhu t4, t3, t1
    mul s4, t3, t1
    add s4, s4, t2
    sltu t2, s4, t2
    add t4, t4, t2
    add s4, s4, t6
    sltu t2, s4, t6
    add t4, t4, t2
    mulhu t2, t3, a2
    mul t3, t3, a2
    add t3, t3, t5
    sltu t5, t3, t5
    add t2, t2, t5
    add t3, t3, t4
    sltu t4, t3, t4
    add t2, t2, t4
    lw t4, 8(a1)
    sw s5, 4(sp)
    mulhu t5, t4, a3
    mul t6, t4, a3
    add t6, t6, s6
    sltu s5, t6, s6
    add t5, t5, s5
    mulhu s5, t4, a4
    mul s6, t4, a4
    add s6, s6, s0
    sltu s0, s6, s0
    add s5, s5, s0
    add s6, s6, t5
    sltu t5, s6, t5
    add s5, s5, t5
    mulhu t5, t4, a5
    mul s0, t4, a5
    add s0, s0, s1
    sltu s1, s0, s1
    add t5, t5, s1
    add s0, s0, s5
    sltu s1, s0, s5
    add t5, t5, s1
    mulhu s1, t4, a6
    mul s5, t4, a6
    add s5, s5, s2
    sltu s2, s5, s2
    add s1, s1, s2
    add s5, s5, t5
    sltu t5, s5, t5
    add s1, s1, t5
    mulhu t5, t4, a7
    mul s2, t4, a7
    add s2, s2, s3
    sltu s3, s2, s3
    add t5, t5, s3
    add s2, s2, s1
    sltu s1, s2, s1
    add t5, t5, s1
    mulhu s1, t4, t0
    mul s3, t4, t0
    add s3, s3, s4
    sltu s4, s3, s4
    add s1, s1, s4
    add s3, s3, t5
    sltu t5, s3, t5
    add s1, s1, t5
    mulhu t5, t4, t1
    mul s4, t4, t1
    add s4, s4, t3
    sltu t3, s4, t3
    add t5, t5, t3
    add s4, s4, s1
    sltu t3, s4, s1
    add t5, t5, t3
    mulhu t3, t4, a2
    mul t4, t4, a2
    add t4, t4, t2
    sltu t2, t4, t2
    add t3, t3, t2
    add t4, t4, t5
    sltu t2, t4, t5
    add t3, t3, t2
    lw t2, 12(a1)
    sw t6, 8(sp)
    mulhu t5, t2, a3
    mul t6, t2, a3
    add t6, t6, s6
    sltu s1, t6, s6
    add t5, t5, s1
    mulhu s1, t2, a4
    mul s6, t2, a4
    add s6, s6, s0
    sltu s0, s6, s0
    add s1, s1, s0
    add s6, s6, t5
    sltu t5, s6, t5
    add s1, s1, t5
    mulhu t5, t2, a5
    mul s0, t2, a5
    add s0, s0, s5
    sltu s5, s0, s5
    add t5, t5, s5
    add s0, s0, s1
    sltu s1, s0, s1
    add t5, t5, s1
    mulhu s1, t2, a6
    mul s5, t2, a6
    add s5, s5, s2
    sltu s2, s5, s2
    add s1, s1, s2
    add s5, s5, t5
    sltu t5, s5, t5
    add s1, s1, t5
    mulhu t5, t2, a7
    mul s2, t2, a7
    add s2, s2, s3
    sltu s3, s2, s3
    add t5, t5, s3
    add s2, s2, s1
    sltu s1, s2, s1
    add t5, t5, s1
    mulhu s1, t2, t0
    mul s3, t2, t0
    add s3, s3, s4
    sltu s4, s3, s4
    add s1, s1, s4
    add s3, s3, t5
    sltu t5, s3, t5
    add s1, s1, t5
    mulhu t5, t2, t1
    mul s4, t2, t1
    add s4, s4, t4
    sltu t4, s4, t4
    add t5, t5, t4
    add s4, s4, s1
    sltu t4, s4, s1
    add t5, t5, t4
    mulhu t4, t2, a2
    mul t2, t2, a2
    add t2, t2, t3
    sltu t3, t2, t3
    add t4, t4, t3
    add t2, t2, t5
    sltu t3, t2, t5
    add t4, t4, t3
    lw t3, 16(a1)
    sw t6, 12(sp)
    mulhu t5, t3, a3
    mul t6, t3, a3
    add t6, t6, s6
    sltu s1, t6, s6
    add t5, t5, s1
    mulhu s1, t3, a4
    mul s6, t3, a4
    add s6, s6, s0
    sltu s0, s6, s0
    add s1, s1, s0
    add s6, s6, t5
    sltu t5, s6, t5
    add s1, s1, t5
    mulhu t5, t3, a5
    mul s0, t3, a5
    add s0, s0, s5
    sltu s5, s0, s5
    add t5, t5, s5
    add s0, s0, s1
    sltu s1, s0, s1
    add t5, t5, s1
    mulhu s1, t3, a6
    mul s5, t3, a6
    add s5, s5, s2
    sltu s2, s5, s2
    add s1, s1, s2
    add s5, s5, t5
    sltu t5, s5, t5
    add s1, s1, t5
    mulhu t5, t3, a7
    mul s2, t3, a7
    add s2, s2, s3
    sltu s3, s2, s3
    add t5, t5, s3
    add s2, s2, s1
    sltu s1, s2, s1
    add t5, t5, s1
    mulhu s1, t3, t0
    mul s3, t3, t0
    add s3, s3, s4
    sltu s4, s3, s4
    add s1, s1, s4
    add s3, s3, t5
    sltu t5, s3, t5
    add s1, s1, t5
    mulhu t5, t3, t1
    mul s4, t3, t1
    add s4, s4, t2
    sltu t2, s4, t2
    add t5, t5, t2
    add s4, s4, s1
    sltu t2, s4, s1
    add t5, t5, t2
    mulhu t2, t3, a2
    mul t3, t3, a2
    add t3, t3, t4
    sltu t4, t3, t4
    add t2, t2, t4
    add t3, t3, t5
    sltu t4, t3, t5
    add t2, t2, t4
    lw t4, 20(a1)
    sw t6, 16(sp)
    mulhu t5, t4, a3
    mul t6, t4, a3
    add t6, t6, s6
    sltu s1, t6, s6
    add t5, t5, s1
    mulhu s1, t4, a4
    mul s6, t4, a4
    add s6, s6, s0
    sltu s0, s6, s0
    add s1, s1, s0
    add s6, s6, t5
    sltu t5, s6, t5
    add s1, s1, t5
    mulhu t5, t4, a5
    mul s0, t4, a5
    add s0, s0, s5
    sltu s5, s0, s5
    add t5, t5, s5
    add s0, s0, s1
    sltu s1, s0, s1
    add t5, t5, s1
    mulhu s1, t4, a6
    mul s5, t4, a6
    add s5, s5, s2
    sltu s2, s5, s2
    add s1, s1, s2
    add s5, s5, t5
    sltu t5, s5, t5
    add s1, s1, t5
    mulhu t5, t4, a7
    mul s2, t4, a7
    add s2, s2, s3
    sltu s3, s2, s3
    add t5, t5, s3
    add s2, s2, s1
    sltu s1, s2, s1
    add t5, t5, s1
    mulhu s1, t4, t0
    mul s3, t4, t0
    add s3, s3, s4
    sltu s4, s3, s4
    add s1, s1, s4
    add s3, s3, t5
    sltu t5, s3, t5
    add s1, s1, t5
    mulhu t5, t4, t1
    mul s4, t4, t1
    add s4, s4, t3
    sltu t3, s4, t3
    add t5, t5, t3
    add s4, s4, s1
    sltu t3, s4, s1
    add t5, t5, t3
    mulhu t3, t4, a2
    mul t4, t4, a2
    add t4, t4, t2
    sltu t2, t4, t2
    add t3, t3, t2
    add t4, t4, t5
    sltu t2, t4, t5
    add t3, t3, t2
    lw t2, 24(a1)
    sw t6, 20(sp)
    mulhu t5, t2, a3
    mul t6, t2, a3
    add t6, t6, s6
    sltu s1, t6, s6
    add t5, t5, s1
    mulhu s1, t2, a4
    mul s6, t2, a4
    add s6, s6, s0
    sltu s0, s6, s0
    add s1, s1, s0
    add s6, s6, t5
    sltu t5, s6, t5
    add s1, s1, t5
    mulhu t5, t2, a5
    mul s0, t2, a5
    add s0, s0, s5
    sltu s5, s0, s5
    add t5, t5, s5
    add s0, s0, s1
    sltu s1, s0, s1
    add t5, t5, s1
    mulhu s1, t2, a6
    mul s5, t2, a6
    add s5, s5, s2
    sltu s2, s5, s2
    add s1, s1, s2
    add s5, s5, t5
    sltu t5, s5, t5
    add s1, s1, t5
    mulhu t5, t2, a7
    mul s2, t2, a7
    add s2, s2, s3
    sltu s3, s2, s3
    add t5, t5, s3
    add s2, s2, s1
    sltu s1, s2, s1
    add t5, t5, s1
    mulhu s1, t2, t0
    mul s3, t2, t0
    add s3, s3, s4
    sltu s4, s3, s4
    add s1, s1, s4
    add s3, s3, t5
    sltu t5, s3, t5
    add s1, s1, t5
    mulhu t5, t2, t1
    mul s4, t2, t1
    add s4, s4, t4
    sltu t4, s4, t4
    add t5, t5, t4
    add s4, s4, s1
    sltu t4, s4, s1
    add t5, t5, t4
    mulhu t4, t2, a2
    mul t2, t2, a2
    add t2, t2, t3
    sltu t3, t2, t3
    add t4, t4, t3
    add t2, t2, t5
    sltu t3, t2, t5
    add t4, t4, t3
    lw t3, 28(a1)
    sw t6, 24(sp)
    mulhu t5, t3, a3
    mul a3, t3, a3
    add a3, a3, s6
    sltu t6, a3, s6
    add t5, t5, t6
    mulhu t6, t3, a4
    mul a4, t3, a4
    add a4, a4, s0
    sltu s0, a4, s0
    add t6, t6, s0
    add a4, a4, t5
    sltu t5, a4, t5
    add t6, t6, t5
    mulhu t5, t3, a5
    mul a5, t3, a5
    add a5, a5, s5
    sltu s0, a5, s5
    add t5, t5, s0
    add a5, a5, t6
    sltu t6, a5, t6
    add t5, t5, t6
    mulhu t6, t3, a6
    mul a6, t3, a6
    add a6, a6, s2
    sltu s0, a6, s2
    add t6, t6, s0
    add a6, a6, t5
    sltu t5, a6, t5
    add t6, t6, t5
    mulhu t5, t3, a7
    mul a7, t3, a7
    add a7, a7, s3
    sltu s0, a7, s3
    add t5, t5, s0
    add a7, a7, t6
    sltu t6, a7, t6
    add t5, t5, t6
    mulhu t6, t3, t0
    mul t0, t3, t0
    add t0, t0, s4
    sltu s0, t0, s4
    add t6, t6, s0
    add t0, t0, t5
    sltu t5, t0, t5
    add t6, t6, t5
    mulhu t5, t3, t1
    mul t1, t3, t1
    add t1, t1, t2
    sltu t2, t1, t2
    add t5, t5, t2
    add t1, t1, t6
    sltu t2, t1, t6
    add t5, t5, t2
    mulhu t2, t3, a2
    mul t3, t3, a2
    add t3, t3, t4
    sltu a2, t3, t4
    add t2, t2, a2
    add t3, t3, t5
    sltu a2, t3, t5
    add t2, t2, a2
    sw a3, 28(sp)
    li a2, 38
    lw a3, 28(sp)
    mulhu t4, t2, a2
    mul t2, t2, a2
    add t2, t2, a3
    sltu a3, t2, a3
    add t4, t4, a3
    slli t4, t4, 1
    srli a3, t2, 31
    or t4, t4, a3
    li a3, 19
    mul t4, t4, a3
    slli t2, t2, 1
    srli t2, t2, 1
    lw a3, 0(sp)
    mulhu t5, a4, a2
    mul a4, a4, a2
    add a4, a4, a3
    sltu a3, a4, a3
    add t5, t5, a3
    add a4, a4, t4
    sltu a3, a4, t4
    add t5, t5, a3
    sw a4, 0(a0)
    lw a3, 4(sp)
    mulhu a4, a5, a2
    mul a5, a5, a2
    add a5, a5, a3
    sltu a3, a5, a3
    add a4, a4, a3
    add a5, a5, t5
    sltu a3, a5, t5
    add a4, a4, a3
    sw a5, 4(a0)
    lw a3, 8(sp)
    mulhu a5, a6, a2
    mul a6, a6, a2
    add a6, a6, a3
    sltu a3, a6, a3
    add a5, a5, a3
    add a6, a6, a4
    sltu a3, a6, a4
    add a5, a5, a3
    sw a6, 8(a0)
    lw a3, 12(sp)
    mulhu a4, a7, a2
    mul a7, a7, a2
    add a7, a7, a3
    sltu a3, a7, a3
    add a4, a4, a3
    add a7, a7, a5
    sltu a3, a7, a5
    add a4, a4, a3
    sw a7, 12(a0)
    lw a3, 16(sp)
    mulhu a5, t0, a2
    mul t0, t0, a2
    add t0, t0, a3
    sltu a3, t0, a3
    add a5, a5, a3
    add t0, t0, a4
    sltu a3, t0, a4
    add a5, a5, a3
    sw t0, 16(a0)
    lw a3, 20(sp)
    mulhu a4, t1, a2
    mul t1, t1, a2
    add t1, t1, a3
    sltu a3, t1, a3
    add a4, a4, a3
    add t1, t1, a5
    sltu a3, t1, a5
    add a4, a4, a3
    sw t1, 20(a0)
    lw a3, 24(sp)
    mulhu a5, t3, a2
    mul t3, t3, a2
    add t3, t3, a3
    sltu a2, t3, a3
    add a5, a5, a2
    add t3, t3, a4
    sltu a2, t3, a4
    add a5, a5, a2
    sw t3, 24(a0)
    add t2, t2, a5
    sw t2, 28(a0)
    lw s6, 60(sp)
    lw s5, 56(sp)
    lw s4, 52(sp)
    lw s3, 48(sp)
    lw s2, 44(sp)
    lw s1, 40(sp)
    lw s0, 36(sp)
    addi sp, sp, 64
    ret
end pqm_field_multiply

function pqm_field_square
    addi sp, sp, -64
    sw s5, 60(sp)
    sw s4, 56(sp)
    sw s3, 52(sp)
    sw s2, 48(sp)
    sw s1, 44(sp)
    sw s0, 40(sp)
    lw a2, 0(a1)
    lw a3, 4(a1)
    lw a4, 8(a1)
    lw a5, 12(a1)
    lw a6, 16(a1)
    lw a7, 20(a1)
    lw t0, 24(a1)
    lw t1, 28(a1)
    srli a3, a3, 31
    slli t2, a4, 1
    or a3, a3, t2
    srli a4, a4, 31
    slli t2, a5, 1
    or a4, a4, t2
    srli a5, a5, 31
    slli t2, a6, 1
    or a5, a5, t2
    srli a6, a6, 31
    slli t2, a7, 1
    or a6, a6, t2
    srli a7, a7, 31
    slli t2, t0, 1
    or a7, a7, t2
    srli t0, t0, 31
    slli t2, t1, 1
    or t0, t0, t2
    srai t1, t1, 31
    mulhu t2, a2, a2
    lw t3, 4(a1)
    mul t4, a2, a2
    slli t5, t3, 1
    mulhu t6, a2, t5
    mul t5, a2, t5
    add t5, t5, t2
    sltu t2, t5, t2
    add t6, t6, t2
    mulhu t2, a2, a3
    mul a3, a2, a3
    add a3, a3, t6
    sltu t6, a3, t6
    add t2, t2, t6
    mulhu t6, a2, a4
    mul s0, a2, a4
    add s0, s0, t2
    sltu t2, s0, t2
    add t6, t6, t2
    mulhu t2, a2, a5
    mul s1, a2, a5
    add s1, s1, t6
    sltu t6, s1, t6
    add t2, t2, t6
    mulhu t6, a2, a6
    mul s2, a2, a6
    add s2, s2, t2
    sltu t2, s2, t2
    add t6, t6, t2
    mulhu t2, a2, a7
    mul s3, a2, a7
    add s3, s3, t6
    sltu t6, s3, t6
    add t2, t2, t6
    mulhu t6, a2, t0
    mul s4, a2, t0
    add s4, s4, t2
    sltu t2, s4, t2
    add t6, t6, t2
    and a2, a2, t1
    add a2, a2, t6
    sltu t2, a2, t6
    sw t4, 0(sp)
    sw t5, 4(sp)
    mulhu t4, t3, t3
    mul t5, t3, t3
    add t5, t5, a3
    sltu a3, t5, a3
    lw t6, 8(a1)
    add t4, t4, a3
    slli a3, t6, 1
    mulhu s5, t3, a3
    mul a3, t3, a3
    add a3, a3, s0
    sltu s0, a3, s0
    add s5, s5, s0
    add a3, a3, t4
    sltu t4, a3, t4
    add s5, s5, t4
    mulhu t4, t3, a4
    mul a4, t3, a4
    add a4, a4, s1
    sltu s0, a4, s1
    add t4, t4, s0
    add a4, a4, s5
    sltu s0, a4, s5
    add t4, t4, s0
    mulhu s0, t3, a5
    mul s1, t3, a5
    add s1, s1, s2
    sltu s2, s1, s2
    add s0, s0, s2
    add s1, s1, t4
    sltu t4, s1, t4
    add s0, s0, t4
    mulhu t4, t3, a6
    mul s2, t3, a6
    add s2, s2, s3
    sltu s3, s2, s3
    add t4, t4, s3
    add s2, s2, s0
    sltu s0, s2, s0
    add t4, t4, s0
    mulhu s0, t3, a7
    mul s3, t3, a7
    add s3, s3, s4
    sltu s4, s3, s4
    add s0, s0, s4
    add s3, s3, t4
    sltu t4, s3, t4
    add s0, s0, t4
    mulhu t4, t3, t0
    mul s4, t3, t0
    add s4, s4, a2
    sltu a2, s4, a2
    add t4, t4, a2
    add s4, s4, s0
    sltu a2, s4, s0
    add t4, t4, a2
    and t3, t3, t1
    add t3, t3, t2
    sltu a2, t3, t2
    add t3, t3, t4
    sltu t2, t3, t4
    add a2, a2, t2
    sw t5, 8(sp)
    sw a3, 12(sp)
    mulhu a3, t6, t6
    mul t2, t6, t6
    add t2, t2, a4
    sltu a4, t2, a4
    lw t4, 12(a1)
    add a3, a3, a4
    slli a4, t4, 1
    mulhu t5, t6, a4
    mul a4, t6, a4
    add a4, a4, s1
    sltu s0, a4, s1
    add t5, t5, s0
    add a4, a4, a3
    sltu a3, a4, a3
    add t5, t5, a3
    mulhu a3, t6, a5
    mul a5, t6, a5
    add a5, a5, s2
    sltu s0, a5, s2
    add a3, a3, s0
    add a5, a5, t5
    sltu t5, a5, t5
    add a3, a3, t5
    mulhu t5, t6, a6
    mul s0, t6, a6
    add s0, s0, s3
    sltu s1, s0, s3
    add t5, t5, s1
    add s0, s0, a3
    sltu a3, s0, a3
    add t5, t5, a3
    mulhu a3, t6, a7
    mul s1, t6, a7
    add s1, s1, s4
    sltu s2, s1, s4
    add a3, a3, s2
    add s1, s1, t5
    sltu t5, s1, t5
    add a3, a3, t5
    mulhu t5, t6, t0
    mul s2, t6, t0
    add s2, s2, t3
    sltu t3, s2, t3
    add t5, t5, t3
    add s2, s2, a3
    sltu a3, s2, a3
    add t5, t5, a3
    and t6, t6, t1
    add t6, t6, a2
    sltu a2, t6, a2
    add t6, t6, t5
    sltu a3, t6, t5
    add a2, a2, a3
    sw t2, 16(sp)
    sw a4, 20(sp)
    mulhu a3, t4, t4
    mul a4, t4, t4
    add a4, a4, a5
    sltu a5, a4, a5
    lw t2, 16(a1)
    add a3, a3, a5
    slli a5, t2, 1
    mulhu t3, t4, a5
    mul a5, t4, a5
    add a5, a5, s0
    sltu t5, a5, s0
    add t3, t3, t5
    add a5, a5, a3
    sltu a3, a5, a3
    add t3, t3, a3
    mulhu a3, t4, a6
    mul a6, t4, a6
    add a6, a6, s1
    sltu t5, a6, s1
    add a3, a3, t5
    add a6, a6, t3
    sltu t3, a6, t3
    add a3, a3, t3
    mulhu t3, t4, a7
    mul t5, t4, a7
    add t5, t5, s2
    sltu s0, t5, s2
    add t3, t3, s0
    add t5, t5, a3
    sltu a3, t5, a3
    add t3, t3, a3
    mulhu a3, t4, t0
    mul s0, t4, t0
    add s0, s0, t6
    sltu t6, s0, t6
    add a3, a3, t6
    add s0, s0, t3
    sltu t3, s0, t3
    add a3, a3, t3
    and t4, t4, t1
    add t4, t4, a2
    sltu a2, t4, a2
    add t4, t4, a3
    sltu a3, t4, a3
    add a2, a2, a3
    sw a4, 24(sp)
    sw a5, 28(sp)
    mulhu a3, t2, t2
    mul a4, t2, t2
    add a4, a4, a6
    sltu a5, a4, a6
    lw a6, 20(a1)
    add a3, a3, a5
    slli a5, a6, 1
    mulhu t3, t2, a5
    mul a5, t2, a5
    add a5, a5, t5
    sltu t5, a5, t5
    add t3, t3, t5
    add a5, a5, a3
    sltu a3, a5, a3
    add t3, t3, a3
    mulhu a3, t2, a7
    mul a7, t2, a7
    add a7, a7, s0
    sltu t5, a7, s0
    add a3, a3, t5
    add a7, a7, t3
    sltu t3, a7, t3
    add a3, a3, t3
    mulhu t3, t2, t0
    mul t5, t2, t0
    add t5, t5, t4
    sltu t4, t5, t4
    add t3, t3, t4
    add t5, t5, a3
    sltu a3, t5, a3
    add t3, t3, a3
    and t2, t2, t1
    add t2, t2, a2
    sltu a2, t2, a2
    add t2, t2, t3
    sltu a3, t2, t3
    add a2, a2, a3
    mulhu a3, a6, a6
    mul t3, a6, a6
    add t3, t3, a7
    sltu a7, t3, a7
    lw t4, 24(a1)
    add a3, a3, a7
    slli a7, t4, 1
    mulhu t6, a6, a7
    mul a7, a6, a7
    add a7, a7, t5
    sltu t5, a7, t5
    add t6, t6, t5
    add a7, a7, a3
    sltu a3, a7, a3
    add t6, t6, a3
    mulhu a3, a6, t0
    mul t0, a6, t0
    add t0, t0, t2
    sltu t2, t0, t2
    add a3, a3, t2
    add t0, t0, t6
    sltu t2, t0, t6
    add a3, a3, t2
    and a6, a6, t1
    add a6, a6, a2
    sltu a2, a6, a2
    add a6, a6, a3
    sltu a3, a6, a3
    add a2, a2, a3
    mulhu a3, t4, t4
    mul t2, t4, t4
    add t2, t2, t0
    sltu t0, t2, t0
    lw t5, 28(a1)
    add a3, a3, t0
    slli t0, t5, 1
    mulhu t6, t4, t0
    mul t0, t4, t0
    add t0, t0, a6
    sltu a6, t0, a6
    add t6, t6, a6
    add t0, t0, a3
    sltu a3, t0, a3
    add t6, t6, a3
    and t4, t4, t1
    add t4, t4, a2
    sltu a2, t4, a2
    add t4, t4, t6
    sltu a3, t4, t6
    add a2, a2, a3
    mulhu a3, t5, t5
    mul t5, t5, t5
    add t5, t5, t4
    sltu a6, t5, t4
    add a3, a3, a6
    add a3, a3, a2
    li a2, 38
    lw a6, 28(sp)
    mulhu t1, a3, a2
    mul a3, a3, a2
    add a3, a3, a6
    sltu a6, a3, a6
    add t1, t1, a6
    slli t1, t1, 1
    srli a6, a3, 31
    or t1, t1, a6
    li a6, 19
    mul t1, t1, a6
    slli a3, a3, 1
    srli a3, a3, 1
    lw a6, 0(sp)
    mulhu t4, a4, a2
    mul a4, a4, a2
    add a4, a4, a6
    sltu a6, a4, a6
    add t4, t4, a6
    add a4, a4, t1
    sltu a6, a4, t1
    add t4, t4, a6
    sw a4, 0(a0)
    lw a4, 4(sp)
    mulhu a6, a5, a2
    mul a5, a5, a2
    add a5, a5, a4
    sltu a4, a5, a4
    add a6, a6, a4
    add a5, a5, t4
    sltu a4, a5, t4
    add a6, a6, a4
    sw a5, 4(a0)
    lw a4, 8(sp)
    mulhu a5, t3, a2
    mul t3, t3, a2
    add t3, t3, a4
    sltu a4, t3, a4
    add a5, a5, a4
    add t3, t3, a6
    sltu a4, t3, a6
    add a5, a5, a4
    sw t3, 8(a0)
    lw a4, 12(sp)
    mulhu a6, a7, a2
    mul a7, a7, a2
    add a7, a7, a4
    sltu a4, a7, a4
    add a6, a6, a4
    add a7, a7, a5
    sltu a4, a7, a5
    add a6, a6, a4
    sw a7, 12(a0)
    lw a4, 16(sp)
    mulhu a5, t2, a2
    mul t2, t2, a2
    add t2, t2, a4
    sltu a4, t2, a4
    add a5, a5, a4
    add t2, t2, a6
    sltu a4, t2, a6
    add a5, a5, a4
    sw t2, 16(a0)
    lw a4, 20(sp)
    mulhu a6, t0, a2
    mul t0, t0, a2
    add t0, t0, a4
    sltu a4, t0, a4
    add a6, a6, a4
    add t0, t0, a5
    sltu a4, t0, a5
    add a6, a6, a4
    sw t0, 20(a0)
    lw a4, 24(sp)
    mulhu a5, t5, a2
    mul t5, t5, a2
    add t5, t5, a4
    sltu a2, t5, a4
    add a5, a5, a2
    add t5, t5, a6
    sltu a2, t5, a6
    add a5, a5, a2
    sw t5, 24(a0)
    add a3, a3, a5
    sw a3, 28(a0)
    lw s5, 60(sp)
    lw s4, 56(sp)
    lw s3, 52(sp)
    lw s2, 48(sp)
    lw s1, 44(sp)
    lw s0, 40(sp)
    addi sp, sp, 64
    ret
end pqm_field_square

#endif

#endif
