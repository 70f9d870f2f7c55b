/* Written by gen/msp430/dsa_arithmetic.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_MSP430
#include "asm.inc"

routine pqm_dsa_multiply_add_far
    save r4, r10
    mov #0xe001, r4
    mov #0x7f, r5
    mov #0x2001, r6
    mov #0x380, r7
    mov #RES0, r11
    push sr
    dint
    nop
1:
    move_next r14, MPYS32L
    move_next r14, MPYS32H
    move_next r13, OP2L
    move_next r13, OP2H
    nop
    nop
    nop
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov @r11+, r8
    mov @r11+, r9
    mov r6, &OP2L
    mov r7, &OP2H
    sub #8, r11
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov r4, &OP2L
    mov r5, &OP2H
    add @r12+, r8
    addc @r12+, r9
    nop
    sub @r11+, r8
    subc @r11+, r9
    move_next r14, MPYS32L
    move_next r14, MPYS32H
    move_next r13, OP2L
    move_next r13, OP2H
    sub #8, r11
    mov r8, -4(r12)
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov @r11+, r8
    mov r9, -2(r12)
    mov @r11+, r9
    mov r6, &OP2L
    mov r7, &OP2H
    sub #8, r11
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov r4, &OP2L
    mov r5, &OP2H
    add @r12+, r8
    addc @r12+, r9
    nop
    sub @r11+, r8
    subc @r11+, r9
    move_next r14, MPYS32L
    move_next r14, MPYS32H
    move_next r13, OP2L
    move_next r13, OP2H
    sub #8, r11
    mov r8, -4(r12)
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov @r11+, r8
    mov r9, -2(r12)
    mov @r11+, r9
    mov r6, &OP2L
    mov r7, &OP2H
    sub #8, r11
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov r4, &OP2L
    mov r5, &OP2H
    add @r12+, r8
    addc @r12+, r9
    nop
    sub @r11+, r8
    subc @r11+, r9
    move_next r14, MPYS32L
    move_next r14, MPYS32H
    move_next r13, OP2L
    move_next r13, OP2H
    sub #8, r11
    mov r8, -4(r12)
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov @r11+, r8
    mov r9, -2(r12)
    mov @r11+, r9
    mov r6, &OP2L
    mov r7, &OP2H
    sub #8, r11
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov r4, &OP2L
    mov r5, &OP2H
    add @r12+, r8
    addc @r12+, r9
    nop
    sub @r11+, r8
    subc @r11+, r9
    sub #8, r11
    mov r8, -4(r12)
    mov r9, -2(r12)
    mov @sp, sr
    sub #4, r15
    dint
    jnz 1b
    pop sr
    restore r4, r10
    return_far
end pqm_dsa_multiply_add_far
entry pqm_dsa_multiply_add

routine pqm_dsa_scale_add_far
    save r4, r10
    mov r15, r10
    mov 20(sp), r15
    mov #0xe001, r4
    mov #0x7f, r5
    mov #0x2001, r6
    mov #0x380, r7
    mov #RES0, r11
    push sr
    dint
    nop
1:
    mov r14, &MPYS32L
    mov r10, &MPYS32H
    move_next r13, OP2L
    move_next r13, OP2H
    nop
    nop
    nop
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov @r11+, r8
    mov @r11+, r9
    mov r6, &OP2L
    mov r7, &OP2H
    sub #8, r11
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov r4, &OP2L
    mov r5, &OP2H
    add @r12+, r8
    addc @r12+, r9
    nop
    sub @r11+, r8
    subc @r11+, r9
    mov r14, &MPYS32L
    mov r10, &MPYS32H
    move_next r13, OP2L
    move_next r13, OP2H
    sub #8, r11
    mov r8, -4(r12)
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov @r11+, r8
    mov r9, -2(r12)
    mov @r11+, r9
    mov r6, &OP2L
    mov r7, &OP2H
    sub #8, r11
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov r4, &OP2L
    mov r5, &OP2H
    add @r12+, r8
    addc @r12+, r9
    nop
    sub @r11+, r8
    subc @r11+, r9
    mov r14, &MPYS32L
    mov r10, &MPYS32H
    move_next r13, OP2L
    move_next r13, OP2H
    sub #8, r11
    mov r8, -4(r12)
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov @r11+, r8
    mov r9, -2(r12)
    mov @r11+, r9
    mov r6, &OP2L
    mov r7, &OP2H
    sub #8, r11
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov r4, &OP2L
    mov r5, &OP2H
    add @r12+, r8
    addc @r12+, r9
    nop
    sub @r11+, r8
    subc @r11+, r9
    mov r14, &MPYS32L
    mov r10, &MPYS32H
    move_next r13, OP2L
    move_next r13, OP2H
    sub #8, r11
    mov r8, -4(r12)
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov @r11+, r8
    mov r9, -2(r12)
    mov @r11+, r9
    mov r6, &OP2L
    mov r7, &OP2H
    sub #8, r11
    move_next r11, MPYS32L
    move_next r11, MPYS32H
    mov r4, &OP2L
    mov r5, &OP2H
    add @r12+, r8
    addc @r12+, r9
    nop
    sub @r11+, r8
    subc @r11+, r9
    sub #8, r11
    mov r8, -4(r12)
    mov r9, -2(r12)
    mov @sp, sr
    sub #4, r15
    dint
    jnz 1b
    pop sr
    restore r4, r10
    return_far
end pqm_dsa_scale_add_far
entry pqm_dsa_scale_add

routine pqm_dsa_add_sparse_far
    save r4, r10
    mov 20(sp), r11
    rla r15
    add r14, r15
    push r11
    push r15
    push r14
    push r12
    clr r15
1:
    clr r4
    clr r5
    clr r6
    clr r7
    clr r8
    clr r9
    clr r10
    clr r11
    mov 2(sp), r14
2:
    mov r15, r12
    sub @r14+, r12
    bit #256, r12
    mov.b r12, r12
    jnz 3f
    rla r12
    add r13, r12
    add @r12+, r4
    add @r12+, r5
    add @r12+, r6
    add @r12+, r7
    add @r12+, r8
    add @r12+, r9
    add @r12+, r10
    add @r12+, r11
    cmp 4(sp), r14
    jne 2b
    jmp 4f
3:
    rla r12
    add r13, r12
    sub @r12+, r4
    sub @r12+, r5
    sub @r12+, r6
    sub @r12+, r7
    sub @r12+, r8
    sub @r12+, r9
    sub @r12+, r10
    sub @r12+, r11
    cmp 4(sp), r14
    jne 2b
4:
    mov @sp, r12
    push sr
    dint
    nop
    mov 8(sp), &MPYS
    mov r4, &OP2
    add &RES0, 0(r12)
    addc &RES1, 2(r12)
    mov r5, &OP2
    add &RES0, 4(r12)
    addc &RES1, 6(r12)
    mov r6, &OP2
    add &RES0, 8(r12)
    addc &RES1, 10(r12)
    mov r7, &OP2
    add &RES0, 12(r12)
    addc &RES1, 14(r12)
    mov r8, &OP2
    add &RES0, 16(r12)
    addc &RES1, 18(r12)
    mov r9, &OP2
    add &RES0, 20(r12)
    addc &RES1, 22(r12)
    mov r10, &OP2
    add &RES0, 24(r12)
    addc &RES1, 26(r12)
    mov r11, &OP2
    add &RES0, 28(r12)
    addc &RES1, 30(r12)
    pop sr
    add #32, 0(sp)
    add.b #8, r15
    jnz 1b
    add #8, sp
    restore r4, r10
    return_far
end pqm_dsa_add_sparse_far
entry pqm_dsa_add_sparse

#endif
