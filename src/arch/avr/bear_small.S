/* Written by gen/avr/bignum/bear_small.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"

#ifdef PQM_SMALL

function pqm_bear_scan_u
    clr r24
    movw r2, r24
    movw r4, r24
    movw r6, r24
    movw r8, r24
    movw r10, r24
    movw r12, r24
    movw r14, r24
    rjmp 3f
2:
    ld r16, X+
    ld r17, X+
    ld r18, X+
    ld r19, X+
    ld r20, -Z
    mul r19, r20
    add r8, r0
    adc r9, r1
    adc r24, r25
    mul r18, r20
    add r7, r0
    adc r8, r1
    adc r15, r25
    mul r17, r20
    add r6, r0
    adc r7, r1
    adc r14, r25
    mul r16, r20
    add r5, r0
    adc r6, r1
    adc r13, r25
    ld r20, -Z
    mul r19, r20
    add r7, r0
    adc r8, r1
    adc r15, r25
    mul r18, r20
    add r6, r0
    adc r7, r1
    adc r14, r25
    mul r17, r20
    add r5, r0
    adc r6, r1
    adc r13, r25
    mul r16, r20
    add r4, r0
    adc r5, r1
    adc r12, r25
    ld r20, -Z
    mul r19, r20
    add r6, r0
    adc r7, r1
    adc r14, r25
    mul r18, r20
    add r5, r0
    adc r6, r1
    adc r13, r25
    mul r17, r20
    add r4, r0
    adc r5, r1
    adc r12, r25
    mul r16, r20
    add r3, r0
    adc r4, r1
    adc r11, r25
    ld r20, -Z
    mul r19, r20
    add r5, r0
    adc r6, r1
    adc r13, r25
    mul r18, r20
    add r4, r0
    adc r5, r1
    adc r12, r25
    mul r17, r20
    add r3, r0
    adc r4, r1
    adc r11, r25
    mul r16, r20
    add r2, r0
    adc r3, r1
    adc r10, r25
3:
    cpse r26, r21
    rjmp 2b
    add r4, r10
    adc r5, r11
    adc r6, r12
    adc r7, r13
    adc r8, r14
    adc r9, r15
    adc r24, r25
    clr r10
    ret
end pqm_bear_scan_u

function pqm_bear_scan_v
    movw r28, r26
    subi r28, 0x3c
    sbci r29, 0xff
    clr r24
    movw r2, r24
    movw r4, r24
    movw r6, r24
    movw r8, r24
    movw r10, r24
    movw r12, r24
    movw r14, r24
    rjmp 3f
2:
    ld r16, X+
    ld r17, X+
    ld r18, X+
    ld r19, X+
    lsr r22
    ld r20, Y+
    adc r16, r20
    ld r20, Y+
    adc r17, r20
    ld r20, Y+
    adc r18, r20
    ld r20, Y+
    adc r19, r20
    rol r22
    ld r20, -Z
    mul r19, r20
    add r8, r0
    adc r9, r1
    adc r24, r25
    mul r18, r20
    add r7, r0
    adc r8, r1
    adc r15, r25
    mul r17, r20
    add r6, r0
    adc r7, r1
    adc r14, r25
    mul r16, r20
    add r5, r0
    adc r6, r1
    adc r13, r25
    ld r20, -Z
    mul r19, r20
    add r7, r0
    adc r8, r1
    adc r15, r25
    mul r18, r20
    add r6, r0
    adc r7, r1
    adc r14, r25
    mul r17, r20
    add r5, r0
    adc r6, r1
    adc r13, r25
    mul r16, r20
    add r4, r0
    adc r5, r1
    adc r12, r25
    ld r20, -Z
    mul r19, r20
    add r6, r0
    adc r7, r1
    adc r14, r25
    mul r18, r20
    add r5, r0
    adc r6, r1
    adc r13, r25
    mul r17, r20
    add r4, r0
    adc r5, r1
    adc r12, r25
    mul r16, r20
    add r3, r0
    adc r4, r1
    adc r11, r25
    ld r20, -Z
    mul r19, r20
    add r5, r0
    adc r6, r1
    adc r13, r25
    mul r18, r20
    add r4, r0
    adc r5, r1
    adc r12, r25
    mul r17, r20
    add r3, r0
    adc r4, r1
    adc r11, r25
    mul r16, r20
    add r2, r0
    adc r3, r1
    adc r10, r25
3:
    cpse r26, r21
    rjmp 2b
    add r4, r10
    adc r5, r11
    adc r6, r12
    adc r7, r13
    adc r8, r14
    adc r9, r15
    adc r24, r25
    clr r10
    ret
end pqm_bear_scan_v

function pqm_bear_scan_w
    movw r28, r26
    subi r28, 0x3c
    sbci r29, 0xff
    clr r24
    movw r2, r24
    movw r4, r24
    movw r6, r24
    movw r8, r24
    movw r10, r24
    movw r12, r24
    movw r14, r24
    rjmp 3f
2:
    ld r16, X+
    ld r17, X+
    ld r18, X+
    ld r19, X+
    lsr r22
    ld r20, Y+
    sbc r16, r20
    ld r20, Y+
    sbc r17, r20
    ld r20, Y+
    sbc r18, r20
    ld r20, Y+
    sbc r19, r20
    rol r22
    ld r20, -Z
    mul r19, r20
    add r8, r0
    adc r9, r1
    adc r24, r25
    mul r18, r20
    add r7, r0
    adc r8, r1
    adc r15, r25
    mul r17, r20
    add r6, r0
    adc r7, r1
    adc r14, r25
    mul r16, r20
    add r5, r0
    adc r6, r1
    adc r13, r25
    ld r20, -Z
    mul r19, r20
    add r7, r0
    adc r8, r1
    adc r15, r25
    mul r18, r20
    add r6, r0
    adc r7, r1
    adc r14, r25
    mul r17, r20
    add r5, r0
    adc r6, r1
    adc r13, r25
    mul r16, r20
    add r4, r0
    adc r5, r1
    adc r12, r25
    ld r20, -Z
    mul r19, r20
    add r6, r0
    adc r7, r1
    adc r14, r25
    mul r18, r20
    add r5, r0
    adc r6, r1
    adc r13, r25
    mul r17, r20
    add r4, r0
    adc r5, r1
    adc r12, r25
    mul r16, r20
    add r3, r0
    adc r4, r1
    adc r11, r25
    ld r20, -Z
    mul r19, r20
    add r5, r0
    adc r6, r1
    adc r13, r25
    mul r18, r20
    add r4, r0
    adc r5, r1
    adc r12, r25
    mul r17, r20
    add r3, r0
    adc r4, r1
    adc r11, r25
    mul r16, r20
    add r2, r0
    adc r3, r1
    adc r10, r25
3:
    cpse r26, r21
    rjmp 2b
    add r4, r10
    adc r5, r11
    adc r6, r12
    adc r7, r13
    adc r8, r14
    adc r9, r15
    adc r24, r25
    clr r10
    ret
end pqm_bear_scan_w

function pqm_bear_column_add
    ldd r0, Y+0
    add r0, r2
    std Y+0, r0
    ldd r0, Y+1
    adc r0, r3
    std Y+1, r0
    ldd r0, Y+2
    adc r0, r4
    std Y+2, r0
    ldd r0, Y+3
    adc r0, r5
    std Y+3, r0
    ldd r0, Y+4
    adc r0, r6
    std Y+4, r0
    ldd r0, Y+5
    adc r0, r7
    std Y+5, r0
    ldd r0, Y+6
    adc r0, r8
    std Y+6, r0
    ldd r0, Y+7
    adc r0, r9
    std Y+7, r0
    ldd r0, Y+8
    adc r0, r24
    std Y+8, r0
    ldd r0, Y+9
    adc r0, r10
    std Y+9, r0
    ret
end pqm_bear_column_add

function pqm_bear_column_subtract
    ldd r0, Y+0
    sub r0, r2
    std Y+0, r0
    ldd r0, Y+1
    sbc r0, r3
    std Y+1, r0
    ldd r0, Y+2
    sbc r0, r4
    std Y+2, r0
    ldd r0, Y+3
    sbc r0, r5
    std Y+3, r0
    ldd r0, Y+4
    sbc r0, r6
    std Y+4, r0
    ldd r0, Y+5
    sbc r0, r7
    std Y+5, r0
    ldd r0, Y+6
    sbc r0, r8
    std Y+6, r0
    ldd r0, Y+7
    sbc r0, r9
    std Y+7, r0
    ldd r0, Y+8
    sbc r0, r24
    std Y+8, r0
    ldd r0, Y+9
    sbc r0, r10
    std Y+9, r0
    ret
end pqm_bear_column_subtract

function pqm_bear_settle
    ldd r2, Y+0
    ldd r3, Y+1
    ldd r4, Y+2
    ldd r5, Y+3
    ldd r6, Y+4
    ldd r7, Y+5
    ldd r8, Y+6
    ldd r9, Y+7
    ldd r24, Y+8
    ldd r10, Y+9
    ldd r16, Z+0
    ldd r17, Z+1
    ldd r18, Z+2
    ldd r19, Z+3
    add r2, r16
    adc r3, r17
    adc r4, r18
    adc r5, r19
    adc r6, r25
    adc r7, r25
    adc r8, r25
    adc r9, r25
    adc r24, r25
    adc r10, r25
    std Z+0, r2
    std Z+1, r3
    std Z+2, r4
    std Z+3, r5
    mov r20, r10
    lsl r20
    sbc r20, r20
    std Y+0, r6
    std Y+1, r7
    std Y+2, r8
    std Y+3, r9
    std Y+4, r24
    std Y+5, r10
    std Y+6, r20
    std Y+7, r20
    std Y+8, r20
    std Y+9, r20
    ret
end pqm_bear_settle

function pqm_bear_multiply_add
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    enter_frame 28
    std Y+23, r24
    std Y+24, r25
    std Y+25, r22
    std Y+26, r23
    std Y+27, r20
    std Y+28, r21
    clr r25
    std Y+1, r25
    std Y+2, r25
    std Y+3, r25
    std Y+4, r25
    std Y+5, r25
    std Y+6, r25
    std Y+7, r25
    std Y+8, r25
    std Y+9, r25
    std Y+10, r25
    std Y+11, r25
    std Y+12, r25
    std Y+13, r25
    std Y+14, r25
    std Y+15, r25
    std Y+16, r25
    std Y+17, r25
    std Y+18, r25
    std Y+19, r25
    std Y+20, r25
    std Y+21, r25
    std Y+22, r25
    clr r23
4:
    subi r23, -4
    in r28, SPL
    in r29, SPH
    ldd r26, Y+25
    ldd r27, Y+26
    subi r26, 0x3c
    sbci r27, 0xff
    ldd r30, Y+27
    ldd r31, Y+28
    add r30, r23
    adc r31, r25
    mov r21, r26
    add r21, r23
    clr r22
    call pqm_bear_scan_u
    in r28, SPL
    in r29, SPH
    adiw r28, 1
    call pqm_bear_column_add
    subi r30, 0x3c
    sbci r31, 0xff
    sub r21, r23
    subi r21, lo8(-196)
    call pqm_bear_scan_u
    in r28, SPL
    in r29, SPH
    adiw r28, 13
    call pqm_bear_column_add
    in r28, SPL
    in r29, SPH
    ldd r26, Y+25
    ldd r27, Y+26
    ldd r30, Y+27
    ldd r31, Y+28
    subi r30, 0x3c
    sbci r31, 0xff
    add r30, r23
    adc r31, r25
    mov r21, r26
    add r21, r23
    clr r22
    call pqm_bear_scan_v
    in r28, SPL
    in r29, SPH
    adiw r28, 12
    call pqm_bear_column_add
    subi r30, 0x3c
    sbci r31, 0xff
    sub r21, r23
    subi r21, lo8(-196)
    call pqm_bear_scan_v
    in r28, SPL
    in r29, SPH
    adiw r28, 2
    call pqm_bear_column_add
    in r28, SPL
    in r29, SPH
    adiw r28, 13
    call pqm_bear_column_add
    in r28, SPL
    in r29, SPH
    ldd r26, Y+27
    ldd r27, Y+28
    ldd r30, Y+25
    ldd r31, Y+26
    add r30, r23
    adc r31, r25
    mov r21, r26
    add r21, r23
    clr r22
    call pqm_bear_scan_w
    in r28, SPL
    in r29, SPH
    adiw r28, 1
    call pqm_bear_column_subtract
    in r28, SPL
    in r29, SPH
    adiw r28, 12
    call pqm_bear_column_add
    subi r30, 0x3c
    sbci r31, 0xff
    sub r21, r23
    subi r21, lo8(-196)
    call pqm_bear_scan_w
    neg r22
    ld r19, -Z
    and r19, r22
    ld r18, -Z
    and r18, r22
    ld r17, -Z
    and r17, r22
    ld r16, -Z
    and r16, r22
    sub r2, r16
    sbc r3, r17
    sbc r4, r18
    sbc r5, r19
    sbc r6, r25
    sbc r7, r25
    sbc r8, r25
    sbc r9, r25
    sbc r24, r25
    sbc r10, r25
    in r28, SPL
    in r29, SPH
    adiw r28, 2
    call pqm_bear_column_add
    in r28, SPL
    in r29, SPH
    ldd r30, Y+23
    ldd r31, Y+24
    add r30, r23
    adc r31, r25
    sbiw r30, 4
    in r28, SPL
    in r29, SPH
    adiw r28, 1
    call pqm_bear_settle
    subi r30, 0x3c
    sbci r31, 0xff
    in r28, SPL
    in r29, SPH
    adiw r28, 12
    call pqm_bear_settle
    cpi r23, 196
    breq .+2
    rjmp 4b
    in r28, SPL
    in r29, SPH
    ldd r3, Y+1
    ldd r4, Y+2
    ldd r5, Y+3
    ldd r6, Y+4
    ldd r7, Y+5
    ldd r8, Y+6
    ldd r10, Y+12
    ldd r11, Y+13
    ldd r12, Y+14
    ldd r13, Y+15
    ldd r14, Y+16
    ldd r15, Y+17
    ldd r9, Z+3
    subi r30, 0xc4
    sbci r31, 0x00
    ldd r2, Z+3
    subi r30, 0xc0
    sbci r31, 0x00
    movw r28, r30
    add r2, r9
    adc r3, r10
    adc r4, r11
    adc r5, r12
    adc r6, r13
    adc r7, r14
    adc r8, r15
    ldi r24, 1
    sub r9, r24
    sbc r10, r25
    sbc r11, r25
    sbc r12, r25
    sbc r13, r25
    sbc r14, r25
    sbc r15, r25
    mov r23, r15
    lsl r23
    sbc r23, r23
    clc
    ld r0, Y
    adc r0, r9
    st Y+, r0
    ld r0, Y
    adc r0, r10
    st Y+, r0
    ld r0, Y
    adc r0, r11
    st Y+, r0
    ld r0, Y
    adc r0, r12
    st Y+, r0
    ld r0, Y
    adc r0, r13
    st Y+, r0
    ld r0, Y
    adc r0, r14
    st Y+, r0
    ld r0, Y
    adc r0, r15
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ldi r24, 62
1:
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    dec r24
    brne 1b
    ldi r24, 1
    adc r24, r23
    st Y+, r24
    ldi r24, 2
    sub r2, r24
    sbc r3, r25
    sbc r4, r25
    sbc r5, r25
    sbc r6, r25
    sbc r7, r25
    sbc r8, r25
    mov r23, r8
    lsl r23
    sbc r23, r23
    clc
    ld r0, Y
    adc r0, r2
    st Y+, r0
    ld r0, Y
    adc r0, r3
    st Y+, r0
    ld r0, Y
    adc r0, r4
    st Y+, r0
    ld r0, Y
    adc r0, r5
    st Y+, r0
    ld r0, Y
    adc r0, r6
    st Y+, r0
    ld r0, Y
    adc r0, r7
    st Y+, r0
    ld r0, Y
    adc r0, r8
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ldi r24, 62
1:
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    dec r24
    brne 1b
    ldi r24, 1
    adc r24, r23
    st Y+, r24
    in r28, SPL
    in r29, SPH
    clr r1
    leave_frame 28
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_bear_multiply_add

#endif

#endif
