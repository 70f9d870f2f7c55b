/* Written by gen/msp430/kem_pack.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_MSP430
#include "asm.inc"

routine pqm_kem_pack1_far
    push sr
    dint
    nop
1:
    mov #0xafb7, &MPYS32L
    mov #0x13, &MPYS32H
2:
    move_next r13, OP2
    mov #0x4000, r15
    add &RES1, r15
    rla r15
    rrc.b r11
    dec r14
    bit #7, r14
    jnz 2b
    mov.b r11, 0(r12)
    inc r12
    mov @sp, sr
    tst r14
    dint
    jnz 1b
    pop sr
    return_far
end pqm_kem_pack1_far
entry pqm_kem_pack1

routine pqm_kem_unpack1_far
1:
    mov.b @r13+, r11
    inv r11
2:
    rra r11
    subc r15, r15
    and #1665, r15
    mov r15, 0(r12)
    add #2, r12
    dec r14
    bit #7, r14
    jnz 2b
    tst r14
    jnz 1b
    return_far
end pqm_kem_unpack1_far
entry pqm_kem_unpack1

routine pqm_kem_pack4_far
    save r8, r10
    push r14
    push sr
    dint
    nop
1:
    mov #0xfb77, &MPYS32L
    mov #0x13a, &MPYS32H
    move_next r13, OP2
    nop
    nop
    mov &RES1, r8
    rla r8
    mov &RES2, r8
    addc #0, r8
    move_next r13, OP2
    and #15, r8
    mov &RES1, r9
    rla r9
    mov &RES2, r9
    addc #0, r9
    move_next r13, OP2
    and #15, r9
    mov &RES1, r10
    rla r10
    mov &RES2, r10
    addc #0, r10
    move_next r13, OP2
    and #15, r10
    mov &RES1, r11
    rla r11
    mov &RES2, r11
    addc #0, r11
    and #15, r11
    mov r8, r14
    mov r9, r15
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 0(r12)
    mov r10, r14
    mov r11, r15
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 1(r12)
    add #2, r12
    mov @sp, sr
    sub #4, 2(sp)
    dint
    jnz 1b
    pop sr
    incd sp
    restore r8, r10
    return_far
end pqm_kem_pack4_far
entry pqm_kem_pack4

routine pqm_kem_unpack4_far
    push r14
    push sr
    dint
    nop
1:
    mov #0x1000, &MPY32L
    mov #0xd0, &MPY32H
    mov.b @r13, r14
    and #15, r14
    mov r14, &OP2
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b @r13, r14
    shift_right 4, r14
    mov r14, &OP2
    mov r11, 0(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 1(r13), r14
    and #15, r14
    mov r14, &OP2
    mov r11, 2(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 1(r13), r14
    shift_right 4, r14
    mov r14, &OP2
    mov r11, 4(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov r11, 6(r12)
    add #8, r12
    add #2, r13
    mov @sp, sr
    sub #4, 2(sp)
    dint
    jnz 1b
    pop sr
    incd sp
    return_far
end pqm_kem_unpack4_far
entry pqm_kem_unpack4

routine pqm_kem_pack5_far
    save r4, r10
    push r14
    push sr
    dint
    nop
1:
    mov #0xf6ed, &MPYS32L
    mov #0x275, &MPYS32H
    move_next r13, OP2
    nop
    nop
    mov &RES1, r4
    rla r4
    mov &RES2, r4
    addc #0, r4
    move_next r13, OP2
    and #31, r4
    mov &RES1, r5
    rla r5
    mov &RES2, r5
    addc #0, r5
    move_next r13, OP2
    and #31, r5
    mov &RES1, r6
    rla r6
    mov &RES2, r6
    addc #0, r6
    move_next r13, OP2
    and #31, r6
    mov &RES1, r7
    rla r7
    mov &RES2, r7
    addc #0, r7
    move_next r13, OP2
    and #31, r7
    mov &RES1, r8
    rla r8
    mov &RES2, r8
    addc #0, r8
    move_next r13, OP2
    and #31, r8
    mov &RES1, r9
    rla r9
    mov &RES2, r9
    addc #0, r9
    move_next r13, OP2
    and #31, r9
    mov &RES1, r10
    rla r10
    mov &RES2, r10
    addc #0, r10
    move_next r13, OP2
    and #31, r10
    mov &RES1, r11
    rla r11
    mov &RES2, r11
    addc #0, r11
    and #31, r11
    mov r4, r14
    mov r5, r15
    shift_left 4, r15
    shift_left 1, r15
    bis r15, r14
    mov.b r14, 0(r12)
    mov r5, r14
    shift_right 3, r14
    mov r6, r15
    shift_left 2, r15
    bis r15, r14
    mov r7, r15
    shift_left 4, r15
    shift_left 3, r15
    bis r15, r14
    mov.b r14, 1(r12)
    mov r7, r14
    shift_right 1, r14
    mov r8, r15
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 2(r12)
    mov r8, r14
    shift_right 4, r14
    mov r9, r15
    shift_left 1, r15
    bis r15, r14
    mov r10, r15
    shift_left 4, r15
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 3(r12)
    mov r10, r14
    shift_right 2, r14
    mov r11, r15
    shift_left 3, r15
    bis r15, r14
    mov.b r14, 4(r12)
    add #5, r12
    mov @sp, sr
    sub #8, 2(sp)
    dint
    jnz 1b
    pop sr
    incd sp
    restore r4, r10
    return_far
end pqm_kem_pack5_far
entry pqm_kem_pack5

routine pqm_kem_unpack5_far
    push r14
    push sr
    dint
    nop
1:
    mov #0x800, &MPY32L
    mov #0x68, &MPY32H
    mov.b @r13, r14
    and #31, r14
    mov r14, &OP2
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b @r13, r14
    mov.b 1(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    shift_right 1, r14
    and #31, r14
    mov r14, &OP2
    mov r11, 0(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 1(r13), r14
    shift_right 2, r14
    and #31, r14
    mov r14, &OP2
    mov r11, 2(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 1(r13), r14
    mov.b 2(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    shift_right 3, r14
    and #31, r14
    mov r14, &OP2
    mov r11, 4(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 2(r13), r14
    mov.b 3(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    and #31, r14
    mov r14, &OP2
    mov r11, 6(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 3(r13), r14
    shift_right 1, r14
    and #31, r14
    mov r14, &OP2
    mov r11, 8(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 3(r13), r14
    mov.b 4(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    shift_right 2, r14
    and #31, r14
    mov r14, &OP2
    mov r11, 10(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 4(r13), r14
    shift_right 3, r14
    mov r14, &OP2
    mov r11, 12(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov r11, 14(r12)
    add #16, r12
    add #5, r13
    mov @sp, sr
    sub #8, 2(sp)
    dint
    jnz 1b
    pop sr
    incd sp
    return_far
end pqm_kem_unpack5_far
entry pqm_kem_unpack5

routine pqm_kem_pack10_far
    save r8, r10
    push r14
    push sr
    dint
    nop
1:
    mov #0xdda0, &MPYS32L
    mov #0x4ebe, &MPYS32H
    move_next r13, OP2
    nop
    nop
    mov &RES1, r8
    rla r8
    mov &RES2, r8
    addc #0, r8
    move_next r13, OP2
    and #1023, r8
    mov &RES1, r9
    rla r9
    mov &RES2, r9
    addc #0, r9
    move_next r13, OP2
    and #1023, r9
    mov &RES1, r10
    rla r10
    mov &RES2, r10
    addc #0, r10
    move_next r13, OP2
    and #1023, r10
    mov &RES1, r11
    rla r11
    mov &RES2, r11
    addc #0, r11
    and #1023, r11
    mov r8, r14
    mov.b r14, 0(r12)
    mov r8, r14
    swpb r14
    mov.b r14, r14
    mov r9, r15
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 1(r12)
    mov r9, r14
    shift_right 4, r14
    shift_right 2, r14
    mov r10, r15
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 2(r12)
    mov r10, r14
    shift_right 4, r14
    mov r11, r15
    shift_left 4, r15
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 3(r12)
    mov r11, r14
    shift_right 2, r14
    mov.b r14, 4(r12)
    add #5, r12
    mov @sp, sr
    sub #4, 2(sp)
    dint
    jnz 1b
    pop sr
    incd sp
    restore r8, r10
    return_far
end pqm_kem_pack10_far
entry pqm_kem_pack10

routine pqm_kem_unpack10_far
    push r14
    push sr
    dint
    nop
1:
    mov #0x4040, &MPY32L
    mov #0x3, &MPY32H
    mov.b @r13, r14
    mov.b 1(r13), r15
    swpb r15
    bis r15, r14
    and #1023, r14
    mov r14, &OP2
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 1(r13), r14
    mov.b 2(r13), r15
    swpb r15
    bis r15, r14
    shift_right 2, r14
    and #1023, r14
    mov r14, &OP2
    mov r11, 0(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 2(r13), r14
    mov.b 3(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    and #1023, r14
    mov r14, &OP2
    mov r11, 2(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 3(r13), r14
    mov.b 4(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    shift_right 2, r14
    mov r14, &OP2
    mov r11, 4(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov r11, 6(r12)
    add #8, r12
    add #5, r13
    mov @sp, sr
    sub #4, 2(sp)
    dint
    jnz 1b
    pop sr
    incd sp
    return_far
end pqm_kem_unpack10_far
entry pqm_kem_unpack10

routine pqm_kem_pack11_far
    save r4, r10
    push r14
    push sr
    dint
    nop
1:
    mov #0xbb40, &MPYS32L
    mov #0x9d7d, &MPYS32H
    move_next r13, OP2
    nop
    nop
    mov &RES1, r4
    rla r4
    mov &RES2, r4
    addc -2(r13), r4
    move_next r13, OP2
    and #2047, r4
    mov &RES1, r5
    rla r5
    mov &RES2, r5
    addc -2(r13), r5
    move_next r13, OP2
    and #2047, r5
    mov &RES1, r6
    rla r6
    mov &RES2, r6
    addc -2(r13), r6
    move_next r13, OP2
    and #2047, r6
    mov &RES1, r7
    rla r7
    mov &RES2, r7
    addc -2(r13), r7
    move_next r13, OP2
    and #2047, r7
    mov &RES1, r8
    rla r8
    mov &RES2, r8
    addc -2(r13), r8
    move_next r13, OP2
    and #2047, r8
    mov &RES1, r9
    rla r9
    mov &RES2, r9
    addc -2(r13), r9
    move_next r13, OP2
    and #2047, r9
    mov &RES1, r10
    rla r10
    mov &RES2, r10
    addc -2(r13), r10
    move_next r13, OP2
    and #2047, r10
    mov &RES1, r11
    rla r11
    mov &RES2, r11
    addc -2(r13), r11
    and #2047, r11
    mov r4, r14
    mov.b r14, 0(r12)
    mov r4, r14
    swpb r14
    mov.b r14, r14
    mov r5, r15
    shift_left 3, r15
    bis r15, r14
    mov.b r14, 1(r12)
    mov r5, r14
    shift_right 4, r14
    shift_right 1, r14
    mov r6, r15
    shift_left 4, r15
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 2(r12)
    mov r6, r14
    shift_right 2, r14
    mov.b r14, 3(r12)
    mov r6, r14
    swpb r14
    mov.b r14, r14
    shift_right 2, r14
    mov r7, r15
    shift_left 1, r15
    bis r15, r14
    mov.b r14, 4(r12)
    mov r7, r14
    shift_right 4, r14
    shift_right 3, r14
    mov r8, r15
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 5(r12)
    mov r8, r14
    shift_right 4, r14
    mov r9, r15
    shift_left 4, r15
    shift_left 3, r15
    bis r15, r14
    mov.b r14, 6(r12)
    mov r9, r14
    shift_right 1, r14
    mov.b r14, 7(r12)
    mov r9, r14
    swpb r14
    mov.b r14, r14
    shift_right 1, r14
    mov r10, r15
    shift_left 2, r15
    bis r15, r14
    mov.b r14, 8(r12)
    mov r10, r14
    shift_right 4, r14
    shift_right 2, r14
    mov r11, r15
    shift_left 4, r15
    shift_left 1, r15
    bis r15, r14
    mov.b r14, 9(r12)
    mov r11, r14
    shift_right 3, r14
    mov.b r14, 10(r12)
    add #11, r12
    mov @sp, sr
    sub #8, 2(sp)
    dint
    jnz 1b
    pop sr
    incd sp
    restore r4, r10
    return_far
end pqm_kem_pack11_far
entry pqm_kem_pack11

routine pqm_kem_unpack11_far
    push r14
    push sr
    dint
    nop
1:
    mov #0xa020, &MPY32L
    mov #0x1, &MPY32H
    mov.b @r13, r14
    mov.b 1(r13), r15
    swpb r15
    bis r15, r14
    and #2047, r14
    mov r14, &OP2
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 1(r13), r14
    mov.b 2(r13), r15
    swpb r15
    bis r15, r14
    shift_right 3, r14
    and #2047, r14
    mov r14, &OP2
    mov r11, 0(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 3(r13), r14
    mov.b 4(r13), r15
    swpb r15
    bis r15, r14
    shift_left 2, r14
    mov.b 2(r13), r15
    shift_right 4, r15
    shift_right 2, r15
    bis r15, r14
    and #2047, r14
    mov r14, &OP2
    mov r11, 2(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 4(r13), r14
    mov.b 5(r13), r15
    swpb r15
    bis r15, r14
    shift_right 1, r14
    and #2047, r14
    mov r14, &OP2
    mov r11, 4(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 5(r13), r14
    mov.b 6(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    and #2047, r14
    mov r14, &OP2
    mov r11, 6(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 7(r13), r14
    mov.b 8(r13), r15
    swpb r15
    bis r15, r14
    shift_left 1, r14
    mov.b 6(r13), r15
    shift_right 4, r15
    shift_right 3, r15
    bis r15, r14
    and #2047, r14
    mov r14, &OP2
    mov r11, 8(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 8(r13), r14
    mov.b 9(r13), r15
    swpb r15
    bis r15, r14
    shift_right 2, r14
    and #2047, r14
    mov r14, &OP2
    mov r11, 10(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov.b 9(r13), r14
    mov.b 10(r13), r15
    swpb r15
    bis r15, r14
    shift_right 4, r14
    shift_right 1, r14
    mov r14, &OP2
    mov r11, 12(r12)
    mov &RES0, r11
    rla r11
    mov &RES1, r11
    addc #0, r11
    mov r11, 14(r12)
    add #16, r12
    add #11, r13
    mov @sp, sr
    sub #8, 2(sp)
    dint
    jnz 1b
    pop sr
    incd sp
    return_far
end pqm_kem_unpack11_far
entry pqm_kem_unpack11

routine pqm_kem_pack12_far
    save r8, r10
    push r14
    push sr
    dint
    nop
1:
    mov #0xafb7, &MPYS32L
    mov #0x13, &MPYS32H
    move_next r13, OP2
    mov #2, r8
    mov #2, r9
    add &RES1, r8
    move_next r13, OP2
    mov #2, r10
    mov #2, r11
    add &RES1, r9
    move_next r13, OP2
    nop
    nop
    add &RES1, r10
    move_next r13, OP2
    nop
    nop
    add &RES1, r11
    mov #3329, &MPY
    mov r8, &OP2
    mov &RES1, r8
    mov r9, &OP2
    mov &RES1, r9
    mov r10, &OP2
    mov &RES1, r10
    mov r11, &OP2
    mov &RES1, r11
    mov r8, r14
    mov.b r14, 0(r12)
    mov r8, r14
    swpb r14
    mov.b r14, r14
    mov r9, r15
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 1(r12)
    mov r9, r14
    shift_right 4, r14
    mov.b r14, 2(r12)
    mov r10, r14
    mov.b r14, 3(r12)
    mov r10, r14
    swpb r14
    mov.b r14, r14
    mov r11, r15
    shift_left 4, r15
    bis r15, r14
    mov.b r14, 4(r12)
    mov r11, r14
    shift_right 4, r14
    mov.b r14, 5(r12)
    add #6, r12
    mov @sp, sr
    sub #4, 2(sp)
    dint
    jnz 1b
    pop sr
    incd sp
    restore r8, r10
    return_far
end pqm_kem_pack12_far
entry pqm_kem_pack12

routine pqm_kem_unpack12_far
    save r10, r10
    clr r11
1:
    mov.b @r13, r10
    mov.b 1(r13), r15
    swpb r15
    bis r15, r10
    and #4095, r10
    mov r10, 0(r12)
    cmp #3329, r10
    adc r11
    mov.b 1(r13), r10
    mov.b 2(r13), r15
    swpb r15
    bis r15, r10
    shift_right 4, r10
    mov r10, 2(r12)
    cmp #3329, r10
    adc r11
    mov.b 3(r13), r10
    mov.b 4(r13), r15
    swpb r15
    bis r15, r10
    and #4095, r10
    mov r10, 4(r12)
    cmp #3329, r10
    adc r11
    mov.b 4(r13), r10
    mov.b 5(r13), r15
    swpb r15
    bis r15, r10
    shift_right 4, r10
    mov r10, 6(r12)
    cmp #3329, r10
    adc r11
    add #8, r12
    add #6, r13
    sub #4, r14
    jnz 1b
    cmp #1, r11
    clr r12
    adc r12
    restore r10, r10
    return_far
end pqm_kem_unpack12_far
entry pqm_kem_unpack12

#endif
