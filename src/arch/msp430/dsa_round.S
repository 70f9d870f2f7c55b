/* Written by gen/msp430/dsa_round.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_MSP430
#include "asm.inc"

routine pqm_dsa_power2round_far
    save r6, r10
    push r15
    push sr
    dint
    nop
1:
    mov #0xe001, &MPYS32L
    mov #0x7f, &MPYS32H
    mov @r14+, r6
    mov @r14+, r7
    mov r7, r8
    add #64, r8
    shift_signed 4, r8
    shift_signed 3, r8
    mov r8, &OP2
    sub &RES0, r6
    subc &RES1, r7
    mov r7, r8
    swpb r8
    sxt r8
    mov r8, &OP2
    sub &RES0, r6
    subc &RES1, r7
    mov @r14+, r9
    mov @r14+, r10
    mov r10, r11
    add #64, r11
    shift_signed 4, r11
    shift_signed 3, r11
    mov r11, &OP2
    sub &RES0, r9
    subc &RES1, r10
    mov r10, r11
    swpb r11
    sxt r11
    mov r11, &OP2
    sub &RES0, r9
    subc &RES1, r10
    add #0xfff, r6
    addc #0x0, r7
    mov r6, r8
    and #0x1fff, r8
    add r6, r6
    addc r7, r7
    add r6, r6
    addc r7, r7
    add r6, r6
    addc r7, r7
    mov r7, 0(r12)
    mov #0, 2(r12)
    sub #4095, r8
    subc r6, r6
    mov r8, 0(r13)
    mov r6, 2(r13)
    add #0xfff, r9
    addc #0x0, r10
    mov r9, r11
    and #0x1fff, r11
    add r9, r9
    addc r10, r10
    add r9, r9
    addc r10, r10
    add r9, r9
    addc r10, r10
    mov r10, 4(r12)
    mov #0, 6(r12)
    sub #4095, r11
    subc r9, r9
    mov r11, 4(r13)
    mov r9, 6(r13)
    add #8, r12
    add #8, r13
    mov @sp, sr
    sub #2, 2(sp)
    dint
    jnz 1b
    pop sr
    incd sp
    restore r6, r10
    return_far
end pqm_dsa_power2round_far
entry pqm_dsa_power2round

routine pqm_dsa_decompose88_far
    save r6, r10
    push r15
    push sr
    dint
    nop
1:
    mov #0xe001, &MPYS32L
    mov #0x7f, &MPYS32H
    mov @r14+, r6
    mov @r14+, r7
    add #0x7400, r6
    addc #0x1, r7
    mov r7, r8
    add #64, r8
    shift_signed 4, r8
    shift_signed 3, r8
    mov r8, &OP2
    sub &RES0, r6
    subc &RES1, r7
    mov r7, r8
    swpb r8
    sxt r8
    mov r8, &OP2
    sub &RES0, r6
    subc &RES1, r7
    mov @r14+, r9
    mov @r14+, r10
    add #0x7400, r9
    addc #0x1, r10
    mov r10, r11
    add #64, r11
    shift_signed 4, r11
    shift_signed 3, r11
    mov r11, &OP2
    sub &RES0, r9
    subc &RES1, r10
    mov r10, r11
    swpb r11
    sxt r11
    mov r11, &OP2
    sub &RES0, r9
    subc &RES1, r10
    mov #0x582, &MPYS32L
    mov #0x5816, &MPYS32H
    sub #0x1, r6
    subc #0x0, r7
    mov r6, &OP2L
    mov r7, &OP2H
    sub #0x73ff, r6
    subc #0x1, r7
    sub #0x1, r9
    subc #0x0, r10
    mov &RES3, r8
    mov r9, &OP2L
    mov r10, &OP2H
    cmp #-1, r8
    adc r8
    sub #0x73ff, r9
    subc #0x1, r10
    mov &RES3, r11
    mov #0xe800, &MPYS32L
    mov #0x2, &MPYS32H
    mov r8, &OP2
    sub &RES0, r6
    subc &RES1, r7
    cmp #-1, r11
    adc r11
    mov r11, &OP2
    sub &RES0, r9
    subc &RES1, r10
    mov r8, 0(r12)
    mov #0, 2(r12)
    mov r6, 0(r13)
    mov r7, 2(r13)
    mov r11, 4(r12)
    mov #0, 6(r12)
    mov r9, 4(r13)
    mov r10, 6(r13)
    add #8, r12
    add #8, r13
    mov @sp, sr
    sub #2, 2(sp)
    dint
    jnz 1b
    pop sr
    incd sp
    restore r6, r10
    return_far
end pqm_dsa_decompose88_far
entry pqm_dsa_decompose88

routine pqm_dsa_decompose32_far
    save r6, r10
    push r15
    push sr
    dint
    nop
1:
    mov #0xe001, &MPYS32L
    mov #0x7f, &MPYS32H
    mov @r14+, r6
    mov @r14+, r7
    add #0xff00, r6
    addc #0x3, r7
    mov r7, r8
    add #64, r8
    shift_signed 4, r8
    shift_signed 3, r8
    mov r8, &OP2
    sub &RES0, r6
    subc &RES1, r7
    mov r7, r8
    swpb r8
    sxt r8
    mov r8, &OP2
    sub &RES0, r6
    subc &RES1, r7
    mov @r14+, r9
    mov @r14+, r10
    add #0xff00, r9
    addc #0x3, r10
    mov r10, r11
    add #64, r11
    shift_signed 4, r11
    shift_signed 3, r11
    mov r11, &OP2
    sub &RES0, r9
    subc &RES1, r10
    mov r10, r11
    swpb r11
    sxt r11
    mov r11, &OP2
    sub &RES0, r9
    subc &RES1, r10
    mov #0x201, &MPYS32L
    mov #0x2008, &MPYS32H
    sub #0x1, r6
    subc #0x0, r7
    mov r6, &OP2L
    mov r7, &OP2H
    sub #0xfeff, r6
    subc #0x3, r7
    sub #0x1, r9
    subc #0x0, r10
    mov &RES3, r8
    mov r9, &OP2L
    mov r10, &OP2H
    cmp #-1, r8
    adc r8
    mov r8, 0(r12)
    mov &RES3, r11
    mov #0xfe00, &MPYS32L
    mov #0x7, &MPYS32H
    mov r8, &OP2
    sub &RES0, r6
    subc &RES1, r7
    cmp #-1, r11
    adc r11
    mov r11, &OP2
    sub #0xfeff, r9
    subc #0x3, r10
    sub &RES0, r9
    subc &RES1, r10
    mov #0, 2(r12)
    mov r6, 0(r13)
    mov r7, 2(r13)
    mov r11, 4(r12)
    mov #0, 6(r12)
    mov r9, 4(r13)
    mov r10, 6(r13)
    add #8, r12
    add #8, r13
    mov @sp, sr
    sub #2, 2(sp)
    dint
    jnz 1b
    pop sr
    incd sp
    restore r6, r10
    return_far
end pqm_dsa_decompose32_far
entry pqm_dsa_decompose32

routine pqm_dsa_any_reaches_far
    save r7, r10
    mov r14, r10
    mov r15, r11
    sub #0x1, r14
    subc #0x0, r15
    add r14, r10
    addc r15, r11
    clr r7
1:
    mov @r12+, r8
    mov @r12+, r9
    add r14, r8
    addc r15, r9
    sub r10, r8
    subc r11, r9
    adc r7
    mov @r12+, r8
    mov @r12+, r9
    add r14, r8
    addc r15, r9
    sub r10, r8
    subc r11, r9
    adc r7
    mov @r12+, r8
    mov @r12+, r9
    add r14, r8
    addc r15, r9
    sub r10, r8
    subc r11, r9
    adc r7
    mov @r12+, r8
    mov @r12+, r9
    add r14, r8
    addc r15, r9
    sub r10, r8
    subc r11, r9
    adc r7
    sub #4, r13
    jnz 1b
    cmp #1, r7
    clr r12
    adc r12
    restore r7, r10
    return_far
end pqm_dsa_any_reaches_far
entry pqm_dsa_any_reaches

#endif
