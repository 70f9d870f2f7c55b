/* Written by gen/rv32/dsa_window.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_RV32_DSA
#include "asm.inc"

function pqm_rv32_sum_window
    addi sp, sp, -48
    sw s8, 44(sp)
    sw s7, 40(sp)
    sw s6, 36(sp)
    sw s5, 32(sp)
    sw s4, 28(sp)
    sw s3, 24(sp)
    sw s2, 20(sp)
    sw s1, 16(sp)
    sw s0, 12(sp)
    slli a4, a4, 1
    add a4, a4, a3
    li t0, 0
    li t1, 0
    li t2, 0
    li t3, 0
    li t4, 0
    li t5, 0
    li t6, 0
    li s0, 0
    li s1, 0
    li s2, 0
    li s3, 0
    li s4, 0
    li s5, 0
    li s6, 0
    li s7, 0
    li s8, 0
    .balign 4
1:
    lhu a6, 0(a3)
    addi a3, a3, 2
2:
    bltu a0, a6, 3f
    sub a5, a0, a6
    slli a5, a5, 2
    add a5, a5, a2
    lw a6, 0(a5)
    lw a7, 4(a5)
    add t0, t0, a6
    add t1, t1, a7
    lw a6, 8(a5)
    lw a7, 12(a5)
    add t2, t2, a6
    add t3, t3, a7
    lw a6, 16(a5)
    lw a7, 20(a5)
    add t4, t4, a6
    add t5, t5, a7
    lw a6, 24(a5)
    lw a7, 28(a5)
    add t6, t6, a6
    add s0, s0, a7
    lw a6, 32(a5)
    lw a7, 36(a5)
    add s1, s1, a6
    add s2, s2, a7
    lw a6, 40(a5)
    lw a7, 44(a5)
    add s3, s3, a6
    add s4, s4, a7
    lw a6, 48(a5)
    lw a7, 52(a5)
    add s5, s5, a6
    add s6, s6, a7
    lw a6, 56(a5)
    lw a7, 60(a5)
    add s7, s7, a6
    add s8, s8, a7
    bne a3, a4, 1b
    sw t0, 0(a1)
    sw t1, 4(a1)
    sw t2, 8(a1)
    sw t3, 12(a1)
    sw t4, 16(a1)
    sw t5, 20(a1)
    sw t6, 24(a1)
    sw s0, 28(a1)
    sw s1, 32(a1)
    sw s2, 36(a1)
    sw s3, 40(a1)
    sw s4, 44(a1)
    sw s5, 48(a1)
    sw s6, 52(a1)
    sw s7, 56(a1)
    sw s8, 60(a1)
    lw s8, 44(sp)
    lw s7, 40(sp)
    lw s6, 36(sp)
    lw s5, 32(sp)
    lw s4, 28(sp)
    lw s3, 24(sp)
    lw s2, 20(sp)
    lw s1, 16(sp)
    lw s0, 12(sp)
    addi sp, sp, 48
    ret
3:
    li a5, 32768
    addi a0, a0, 128
    add a7, t0, a5
    srai a7, a7, 16
    slli t0, t0, 16
    sub t0, a7, t0
    add a7, t1, a5
    srai a7, a7, 16
    slli t1, t1, 16
    sub t1, a7, t1
    add a7, t2, a5
    srai a7, a7, 16
    slli t2, t2, 16
    sub t2, a7, t2
    add a7, t3, a5
    srai a7, a7, 16
    slli t3, t3, 16
    sub t3, a7, t3
    add a7, t4, a5
    srai a7, a7, 16
    slli t4, t4, 16
    sub t4, a7, t4
    add a7, t5, a5
    srai a7, a7, 16
    slli t5, t5, 16
    sub t5, a7, t5
    add a7, t6, a5
    srai a7, a7, 16
    slli t6, t6, 16
    sub t6, a7, t6
    add a7, s0, a5
    srai a7, a7, 16
    slli s0, s0, 16
    sub s0, a7, s0
    add a7, s1, a5
    srai a7, a7, 16
    slli s1, s1, 16
    sub s1, a7, s1
    add a7, s2, a5
    srai a7, a7, 16
    slli s2, s2, 16
    sub s2, a7, s2
    add a7, s3, a5
    srai a7, a7, 16
    slli s3, s3, 16
    sub s3, a7, s3
    add a7, s4, a5
    srai a7, a7, 16
    slli s4, s4, 16
    sub s4, a7, s4
    add a7, s5, a5
    srai a7, a7, 16
    slli s5, s5, 16
    sub s5, a7, s5
    add a7, s6, a5
    srai a7, a7, 16
    slli s6, s6, 16
    sub s6, a7, s6
    add a7, s7, a5
    srai a7, a7, 16
    slli s7, s7, 16
    sub s7, a7, s7
    add a7, s8, a5
    srai a7, a7, 16
    slli s8, s8, 16
    sub s8, a7, s8
    j 2b
end pqm_rv32_sum_window

#endif
