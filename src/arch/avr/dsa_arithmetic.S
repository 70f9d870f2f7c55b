/* Written by gen/avr/dsa_arithmetic.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"

function pqm_dsa_multiply_add
    save r2, r3, r4, r5, r6, r7, r8, r14, r16, r17, r28, r29
    movw r28, r24
    movw r26, r22
    movw r30, r20
    movw r24, r18
    clr r14
1:
    ld r20, Z+
    ld r21, Z+
    ld r22, Z+
    ld r23, Z+
    subi r20, 0xfa
    sbci r21, 0xbf
    sbci r22, 0x00
    sbci r23, 0xfd
    ld r16, X+
    ld r17, X+
    ld r18, X+
    adiw r26, 1
    subi r16, 0xff
    sbci r17, 0x1f
    sbci r18, 0x80
    mul r16, r20
    movw r2, r0
    mul r16, r21
    add r3, r0
    mov r4, r1
    adc r4, r14
    mul r17, r20
    add r3, r0
    adc r4, r1
    mov r5, r14
    adc r5, r14
    mul r16, r22
    add r4, r0
    adc r5, r1
    mul r17, r21
    add r4, r0
    adc r5, r1
    mov r6, r14
    adc r6, r14
    mul r18, r20
    add r4, r0
    adc r5, r1
    adc r6, r14
    mul r16, r23
    add r5, r0
    adc r6, r1
    mov r7, r14
    adc r7, r14
    mul r17, r22
    add r5, r0
    adc r6, r1
    adc r7, r14
    mul r18, r21
    add r5, r0
    adc r6, r1
    adc r7, r14
    mul r17, r23
    add r6, r0
    adc r7, r1
    mov r8, r14
    adc r8, r14
    mul r18, r22
    add r6, r0
    adc r7, r1
    adc r8, r14
    mul r18, r23
    add r7, r0
    adc r8, r1
    ldi r16, 0xe0
    ldi r17, 0x7f
    mul r2, r16
    sub r3, r0
    sbc r4, r1
    sbc r5, r14
    sbc r6, r14
    sbc r7, r14
    sbc r8, r14
    mul r2, r17
    sub r4, r0
    sbc r5, r1
    sbc r6, r14
    sbc r7, r14
    sbc r8, r14
    mul r3, r16
    sub r4, r0
    sbc r5, r1
    sbc r6, r14
    sbc r7, r14
    sbc r8, r14
    mul r3, r17
    sub r5, r0
    sbc r6, r1
    sbc r7, r14
    sbc r8, r14
    mul r4, r16
    sub r5, r0
    sbc r6, r1
    sbc r7, r14
    sbc r8, r14
    mul r4, r17
    sub r6, r0
    sbc r7, r1
    sbc r8, r14
    mul r5, r16
    sub r6, r0
    sbc r7, r1
    sbc r8, r14
    mul r5, r17
    sub r7, r0
    sbc r8, r1
    mov r18, r8
    subi r18, 0x80
    cpi r18, 0x40
    sbc r16, r16
    mov r17, r16
    andi r16, 0xe0
    andi r17, 0x7f
    adc r6, r14
    adc r7, r16
    adc r8, r17
    mov r16, r8
    lsl r16
    sbc r16, r16
    ld r0, Y
    add r0, r6
    st Y+, r0
    ld r0, Y
    adc r0, r7
    st Y+, r0
    ld r0, Y
    adc r0, r8
    st Y+, r0
    ld r0, Y
    adc r0, r16
    st Y+, r0
    sbiw r24, 1
    breq .+2
    rjmp 1b
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r14, r16, r17, r28, r29
    ret
end pqm_dsa_multiply_add

function pqm_dsa_scale_add
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r12, r13, r14, r16, r17, r28, r29
    movw r28, r24
    movw r26, r22
    movw r24, r16
    movw r16, r18
    movw r18, r20
    clr r14
    ldi r22, 0xe0
    ldi r23, 0x7f
    subi r16, 0xfa
    sbci r17, 0xbf
    sbci r18, 0x00
    sbci r19, 0xfd
    mul r16, r22
    sub r17, r0
    sbc r18, r1
    sbc r19, r14
    mul r16, r23
    sub r18, r0
    sbc r19, r1
    subi r17, 0xff
    sbci r18, 0x1f
    sbci r19, 0x80
    mov r2, r17
    mov r3, r18
    mov r4, r19
    clr r20
    mul r17, r22
    sub r18, r0
    sbc r19, r1
    sbc r20, r14
    mul r17, r23
    sub r19, r0
    sbc r20, r1
    subi r18, 0xff
    sbci r19, 0x1f
    sbci r20, 0x80
    mov r5, r18
    mov r6, r19
    mov r7, r20
    clr r21
    mul r18, r22
    sub r19, r0
    sbc r20, r1
    sbc r21, r14
    mul r18, r23
    sub r20, r0
    sbc r21, r1
    subi r19, 0xff
    sbci r20, 0x1f
    sbci r21, 0x80
    mov r8, r19
    mov r9, r20
    mov r10, r21
1:
    ld r16, X+
    ld r17, X+
    ld r18, X+
    adiw r26, 1
    subi r16, 0xff
    sbci r17, 0x1f
    sbci r18, 0x80
    mul r18, r2
    movw r12, r0
    mul r18, r4
    movw r30, r0
    mul r16, r8
    add r12, r0
    adc r13, r1
    adc r30, r14
    adc r31, r14
    mul r17, r5
    add r12, r0
    adc r13, r1
    adc r30, r14
    adc r31, r14
    mul r16, r9
    add r13, r0
    adc r30, r1
    adc r31, r14
    mul r17, r6
    add r13, r0
    adc r30, r1
    adc r31, r14
    mul r18, r3
    add r13, r0
    adc r30, r1
    adc r31, r14
    mov r19, r14
    adc r19, r14
    mul r16, r10
    add r30, r0
    adc r31, r1
    adc r19, r14
    mul r17, r7
    add r30, r0
    adc r31, r1
    adc r19, r14
    mul r12, r22
    sub r13, r0
    sbc r30, r1
    sbc r31, r14
    sbc r19, r14
    mul r12, r23
    sub r30, r0
    sbc r31, r1
    sbc r19, r14
    mov r16, r31
    subi r16, 0xc0
    sbci r19, 0xff
    lsl r16
    rol r19
    mulsu r19, r22
    sbc r0, r14
    sub r13, r19
    sbc r30, r0
    sbc r31, r1
    mul r19, r23
    sub r31, r0
    mov r16, r31
    lsl r16
    sbc r16, r16
    ld r0, Y
    add r0, r13
    st Y+, r0
    ld r0, Y
    adc r0, r30
    st Y+, r0
    ld r0, Y
    adc r0, r31
    st Y+, r0
    ld r0, Y
    adc r0, r16
    st Y+, r0
    sbiw r24, 1
    breq .+2
    rjmp 1b
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r12, r13, r14, r16, r17, r28, r29
    ret
end pqm_dsa_scale_add

#endif
