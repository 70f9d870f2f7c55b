/* Written by gen/avr/bignum/bear_fast.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"

#ifndef PQM_SMALL

function pqm_bear_product_49
    clr r25
    ldi r24, 7
1:
    st Y+, r25
    st Y+, r25
    st Y+, r25
    st Y+, r25
    st Y+, r25
    st Y+, r25
    st Y+, r25
    dec r24
    brne 1b
    sbiw r28, 49
    ldi r24, 0xf7
1:
    ld r2, Z+
    ld r3, Z+
    ld r4, Z+
    ld r5, Z+
    ld r6, Z+
    ld r7, Z+
    ld r8, Z+
    clr r10
    clr r11
    movw r12, r10
    movw r14, r10
    movw r16, r10
    subi r24, -0x70
    rjmp 3f
2:
    ld r9, X+
    mul r9, r2
    movw r18, r0
    mul r9, r4
    movw r20, r0
    mul r9, r6
    movw r22, r0
    mul r9, r8
    mov r17, r1
    add r10, r18
    adc r11, r19
    adc r12, r20
    adc r13, r21
    adc r14, r22
    adc r15, r23
    adc r16, r0
    adc r17, r25
    mul r9, r3
    movw r18, r0
    mul r9, r5
    movw r20, r0
    mul r9, r7
    ldd r22, Y+0
    add r10, r22
    adc r11, r18
    adc r12, r19
    adc r13, r20
    adc r14, r21
    adc r15, r0
    adc r16, r1
    adc r17, r25
    st Y+, r10
    ld r9, X+
    mul r9, r2
    movw r18, r0
    mul r9, r4
    movw r20, r0
    mul r9, r6
    movw r22, r0
    mul r9, r8
    mov r10, r1
    add r11, r18
    adc r12, r19
    adc r13, r20
    adc r14, r21
    adc r15, r22
    adc r16, r23
    adc r17, r0
    adc r10, r25
    mul r9, r3
    movw r18, r0
    mul r9, r5
    movw r20, r0
    mul r9, r7
    ldd r22, Y+0
    add r11, r22
    adc r12, r18
    adc r13, r19
    adc r14, r20
    adc r15, r21
    adc r16, r0
    adc r17, r1
    adc r10, r25
    st Y+, r11
    ld r9, X+
    mul r9, r2
    movw r18, r0
    mul r9, r4
    movw r20, r0
    mul r9, r6
    movw r22, r0
    mul r9, r8
    mov r11, r1
    add r12, r18
    adc r13, r19
    adc r14, r20
    adc r15, r21
    adc r16, r22
    adc r17, r23
    adc r10, r0
    adc r11, r25
    mul r9, r3
    movw r18, r0
    mul r9, r5
    movw r20, r0
    mul r9, r7
    ldd r22, Y+0
    add r12, r22
    adc r13, r18
    adc r14, r19
    adc r15, r20
    adc r16, r21
    adc r17, r0
    adc r10, r1
    adc r11, r25
    st Y+, r12
    ld r9, X+
    mul r9, r2
    movw r18, r0
    mul r9, r4
    movw r20, r0
    mul r9, r6
    movw r22, r0
    mul r9, r8
    mov r12, r1
    add r13, r18
    adc r14, r19
    adc r15, r20
    adc r16, r21
    adc r17, r22
    adc r10, r23
    adc r11, r0
    adc r12, r25
    mul r9, r3
    movw r18, r0
    mul r9, r5
    movw r20, r0
    mul r9, r7
    ldd r22, Y+0
    add r13, r22
    adc r14, r18
    adc r15, r19
    adc r16, r20
    adc r17, r21
    adc r10, r0
    adc r11, r1
    adc r12, r25
    st Y+, r13
    ld r9, X+
    mul r9, r2
    movw r18, r0
    mul r9, r4
    movw r20, r0
    mul r9, r6
    movw r22, r0
    mul r9, r8
    mov r13, r1
    add r14, r18
    adc r15, r19
    adc r16, r20
    adc r17, r21
    adc r10, r22
    adc r11, r23
    adc r12, r0
    adc r13, r25
    mul r9, r3
    movw r18, r0
    mul r9, r5
    movw r20, r0
    mul r9, r7
    ldd r22, Y+0
    add r14, r22
    adc r15, r18
    adc r16, r19
    adc r17, r20
    adc r10, r21
    adc r11, r0
    adc r12, r1
    adc r13, r25
    st Y+, r14
    ld r9, X+
    mul r9, r2
    movw r18, r0
    mul r9, r4
    movw r20, r0
    mul r9, r6
    movw r22, r0
    mul r9, r8
    mov r14, r1
    add r15, r18
    adc r16, r19
    adc r17, r20
    adc r10, r21
    adc r11, r22
    adc r12, r23
    adc r13, r0
    adc r14, r25
    mul r9, r3
    movw r18, r0
    mul r9, r5
    movw r20, r0
    mul r9, r7
    ldd r22, Y+0
    add r15, r22
    adc r16, r18
    adc r17, r19
    adc r10, r20
    adc r11, r21
    adc r12, r0
    adc r13, r1
    adc r14, r25
    st Y+, r15
    ld r9, X+
    mul r9, r2
    movw r18, r0
    mul r9, r4
    movw r20, r0
    mul r9, r6
    movw r22, r0
    mul r9, r8
    mov r15, r1
    add r16, r18
    adc r17, r19
    adc r10, r20
    adc r11, r21
    adc r12, r22
    adc r13, r23
    adc r14, r0
    adc r15, r25
    mul r9, r3
    movw r18, r0
    mul r9, r5
    movw r20, r0
    mul r9, r7
    ldd r22, Y+0
    add r16, r22
    adc r17, r18
    adc r10, r19
    adc r11, r20
    adc r12, r21
    adc r13, r0
    adc r14, r1
    adc r15, r25
    st Y+, r16
3:
    ld r9, X+
    mul r9, r2
    movw r18, r0
    mul r9, r4
    movw r20, r0
    mul r9, r6
    movw r22, r0
    mul r9, r8
    mov r16, r1
    add r17, r18
    adc r10, r19
    adc r11, r20
    adc r12, r21
    adc r13, r22
    adc r14, r23
    adc r15, r0
    adc r16, r25
    mul r9, r3
    movw r18, r0
    mul r9, r5
    movw r20, r0
    mul r9, r7
    ldd r22, Y+0
    add r17, r22
    adc r10, r18
    adc r11, r19
    adc r12, r20
    adc r13, r21
    adc r14, r0
    adc r15, r1
    adc r16, r25
    st Y+, r17
    subi r24, 0x10
    brcs .+2
    rjmp 2b
    std Y+0, r10
    std Y+1, r11
    std Y+2, r12
    std Y+3, r13
    std Y+4, r14
    std Y+5, r15
    std Y+6, r16
    sbiw r26, 49
    sbiw r28, 42
    dec r24
    cpi r24, 0xf0
    breq .+2
    rjmp 1b
    ret
end pqm_bear_product_49

function pqm_bear_distance
    mov r21, r24
    movw r18, r28
    clc
1:
    ld r9, X+
    ld r10, X+
    ld r11, X+
    ld r12, X+
    ld r13, X+
    ld r14, X+
    ld r15, X+
    ld r0, Z+
    sbc r9, r0
    ld r0, Z+
    sbc r10, r0
    ld r0, Z+
    sbc r11, r0
    ld r0, Z+
    sbc r12, r0
    ld r0, Z+
    sbc r13, r0
    ld r0, Z+
    sbc r14, r0
    ld r0, Z+
    sbc r15, r0
    st Y+, r9
    st Y+, r10
    st Y+, r11
    st Y+, r12
    st Y+, r13
    st Y+, r14
    st Y+, r15
    dec r24
    brne 1b
    sbc r22, r22
    eor r23, r22
    movw r28, r18
    clc
1:
    ldd r9, Y+0
    ldd r10, Y+1
    ldd r11, Y+2
    ldd r12, Y+3
    ldd r13, Y+4
    ldd r14, Y+5
    ldd r15, Y+6
    eor r9, r22
    sbc r9, r22
    eor r10, r22
    sbc r10, r22
    eor r11, r22
    sbc r11, r22
    eor r12, r22
    sbc r12, r22
    eor r13, r22
    sbc r13, r22
    eor r14, r22
    sbc r14, r22
    eor r15, r22
    sbc r15, r22
    st Y+, r9
    st Y+, r10
    st Y+, r11
    st Y+, r12
    st Y+, r13
    st Y+, r14
    st Y+, r15
    dec r21
    brne 1b
    ret
end pqm_bear_distance

function pqm_bear_propagate
    clc
1:
    ldd r9, Z+0
    ldd r10, Z+1
    ldd r11, Z+2
    ldd r12, Z+3
    ldd r13, Z+4
    ldd r14, Z+5
    ldd r15, Z+6
    adc r9, r17
    adc r10, r21
    adc r11, r21
    adc r12, r21
    adc r13, r21
    adc r14, r21
    adc r15, r21
    st Z+, r9
    st Z+, r10
    st Z+, r11
    st Z+, r12
    st Z+, r13
    st Z+, r14
    st Z+, r15
    mov r17, r21
    dec r24
    brne 1b
    ret
end pqm_bear_propagate

function pqm_bear_product_98
    movw r18, r28
    enter_frame 105
    std Y+1, r26
    std Y+2, r27
    std Y+3, r30
    std Y+4, r31
    std Y+5, r18
    std Y+6, r19
    movw r16, r30
    movw r28, r18
    ldi r23, 0xff
    movw r30, r26
    adiw r30, 49
    ldi r24, 7
    call pqm_bear_distance
    movw r26, r16
    movw r30, r26
    adiw r30, 49
    ldi r24, 7
    call pqm_bear_distance
    in r28, SPL
    in r29, SPH
    std Y+7, r23
    ldd r26, Y+5
    ldd r27, Y+6
    ldd r30, Y+5
    ldd r31, Y+6
    adiw r30, 49
    adiw r28, 8
    call pqm_bear_product_49
    in r28, SPL
    in r29, SPH
    ldd r26, Y+1
    ldd r27, Y+2
    ldd r30, Y+3
    ldd r31, Y+4
    ldd r18, Y+5
    ldd r19, Y+6
    movw r28, r18
    call pqm_bear_product_49
    in r28, SPL
    in r29, SPH
    ldd r26, Y+1
    ldd r27, Y+2
    adiw r26, 49
    ldd r30, Y+3
    ldd r31, Y+4
    adiw r30, 49
    ldd r18, Y+5
    ldd r19, Y+6
    movw r28, r18
    subi r28, 0x9e
    sbci r29, 0xff
    call pqm_bear_product_49
    in r28, SPL
    in r29, SPH
    ldd r23, Y+7
    ldd r30, Y+5
    ldd r31, Y+6
    adiw r28, 8
    clr r25
    clr r16
    clr r17
    clr r18
    clr r19
    clr r20
    sub r18, r23
    ldi r24, 7
1:
    ldd r2, Z+49
    ldd r3, Z+50
    ldd r4, Z+51
    ldd r5, Z+52
    ldd r6, Z+53
    ldd r7, Z+54
    ldd r8, Z+55
    subi r30, 0x9e
    sbci r31, 0xff
    ldd r9, Z+0
    ldd r10, Z+1
    ldd r11, Z+2
    ldd r12, Z+3
    ldd r13, Z+4
    ldd r14, Z+5
    ldd r15, Z+6
    lsr r16
    adc r2, r9
    adc r3, r10
    adc r4, r11
    adc r5, r12
    adc r6, r13
    adc r7, r14
    adc r8, r15
    rol r16
    ldd r9, Z+49
    ldd r10, Z+50
    ldd r11, Z+51
    ldd r12, Z+52
    ldd r13, Z+53
    ldd r14, Z+54
    ldd r15, Z+55
    lsr r19
    adc r9, r2
    adc r10, r3
    adc r11, r4
    adc r12, r5
    adc r13, r6
    adc r14, r7
    adc r15, r8
    rol r19
    lsr r20
    ldd r0, Y+49
    eor r0, r23
    adc r9, r0
    ldd r0, Y+50
    eor r0, r23
    adc r10, r0
    ldd r0, Y+51
    eor r0, r23
    adc r11, r0
    ldd r0, Y+52
    eor r0, r23
    adc r12, r0
    ldd r0, Y+53
    eor r0, r23
    adc r13, r0
    ldd r0, Y+54
    eor r0, r23
    adc r14, r0
    ldd r0, Y+55
    eor r0, r23
    adc r15, r0
    rol r20
    std Z+0, r9
    std Z+1, r10
    std Z+2, r11
    std Z+3, r12
    std Z+4, r13
    std Z+5, r14
    std Z+6, r15
    subi r30, 0x62
    sbci r31, 0x00
    ldd r9, Z+0
    ldd r10, Z+1
    ldd r11, Z+2
    ldd r12, Z+3
    ldd r13, Z+4
    ldd r14, Z+5
    ldd r15, Z+6
    lsr r17
    adc r9, r2
    adc r10, r3
    adc r11, r4
    adc r12, r5
    adc r13, r6
    adc r14, r7
    adc r15, r8
    rol r17
    lsr r18
    ldd r0, Y+0
    eor r0, r23
    adc r9, r0
    ldd r0, Y+1
    eor r0, r23
    adc r10, r0
    ldd r0, Y+2
    eor r0, r23
    adc r11, r0
    ldd r0, Y+3
    eor r0, r23
    adc r12, r0
    ldd r0, Y+4
    eor r0, r23
    adc r13, r0
    ldd r0, Y+5
    eor r0, r23
    adc r14, r0
    ldd r0, Y+6
    eor r0, r23
    adc r15, r0
    rol r18
    std Z+49, r9
    std Z+50, r10
    std Z+51, r11
    std Z+52, r12
    std Z+53, r13
    std Z+54, r14
    std Z+55, r15
    adiw r30, 7
    adiw r28, 7
    dec r24
    breq .+2
    rjmp 1b
    adiw r30, 49
    add r17, r16
    add r17, r18
    add r19, r16
    add r19, r20
    add r19, r23
    clr r21
    ldi r24, 7
    call pqm_bear_propagate
    mov r17, r19
    adc r17, r25
    mov r21, r17
    lsl r21
    sbc r21, r21
    ldi r24, 7
    call pqm_bear_propagate
    in r28, SPL
    in r29, SPH
    leave_frame 105
    ret
end pqm_bear_product_98

function pqm_bear_product_196
    movw r18, r28
    enter_frame 203
    std Y+1, r26
    std Y+2, r27
    std Y+3, r30
    std Y+4, r31
    std Y+5, r18
    std Y+6, r19
    movw r16, r30
    movw r28, r18
    ldi r23, 0xff
    movw r30, r26
    subi r30, 0x9e
    sbci r31, 0xff
    ldi r24, 14
    call pqm_bear_distance
    movw r26, r16
    movw r30, r26
    subi r30, 0x9e
    sbci r31, 0xff
    ldi r24, 14
    call pqm_bear_distance
    in r28, SPL
    in r29, SPH
    std Y+7, r23
    ldd r26, Y+5
    ldd r27, Y+6
    ldd r30, Y+5
    ldd r31, Y+6
    subi r30, 0x9e
    sbci r31, 0xff
    adiw r28, 8
    call pqm_bear_product_98
    in r28, SPL
    in r29, SPH
    ldd r26, Y+1
    ldd r27, Y+2
    ldd r30, Y+3
    ldd r31, Y+4
    ldd r18, Y+5
    ldd r19, Y+6
    movw r28, r18
    call pqm_bear_product_98
    in r28, SPL
    in r29, SPH
    ldd r26, Y+1
    ldd r27, Y+2
    subi r26, 0x9e
    sbci r27, 0xff
    ldd r30, Y+3
    ldd r31, Y+4
    subi r30, 0x9e
    sbci r31, 0xff
    ldd r18, Y+5
    ldd r19, Y+6
    movw r28, r18
    subi r28, 0x3c
    sbci r29, 0xff
    call pqm_bear_product_98
    in r28, SPL
    in r29, SPH
    ldd r23, Y+7
    ldd r30, Y+5
    ldd r31, Y+6
    adiw r28, 8
    clr r25
    clr r16
    clr r17
    clr r18
    clr r19
    clr r20
    sub r18, r23
    ldi r24, 14
1:
    subi r30, 0x9e
    sbci r31, 0xff
    ldd r2, Z+0
    ldd r3, Z+1
    ldd r4, Z+2
    ldd r5, Z+3
    ldd r6, Z+4
    ldd r7, Z+5
    ldd r8, Z+6
    subi r30, 0x9e
    sbci r31, 0xff
    ldd r9, Z+0
    ldd r10, Z+1
    ldd r11, Z+2
    ldd r12, Z+3
    ldd r13, Z+4
    ldd r14, Z+5
    ldd r15, Z+6
    lsr r16
    adc r2, r9
    adc r3, r10
    adc r4, r11
    adc r5, r12
    adc r6, r13
    adc r7, r14
    adc r8, r15
    rol r16
    subi r30, 0x9e
    sbci r31, 0xff
    ldd r9, Z+0
    ldd r10, Z+1
    ldd r11, Z+2
    ldd r12, Z+3
    ldd r13, Z+4
    ldd r14, Z+5
    ldd r15, Z+6
    lsr r19
    adc r9, r2
    adc r10, r3
    adc r11, r4
    adc r12, r5
    adc r13, r6
    adc r14, r7
    adc r15, r8
    rol r19
    subi r28, 0x9e
    sbci r29, 0xff
    lsr r20
    ldd r0, Y+0
    eor r0, r23
    adc r9, r0
    ldd r0, Y+1
    eor r0, r23
    adc r10, r0
    ldd r0, Y+2
    eor r0, r23
    adc r11, r0
    ldd r0, Y+3
    eor r0, r23
    adc r12, r0
    ldd r0, Y+4
    eor r0, r23
    adc r13, r0
    ldd r0, Y+5
    eor r0, r23
    adc r14, r0
    ldd r0, Y+6
    eor r0, r23
    adc r15, r0
    rol r20
    subi r30, 0x62
    sbci r31, 0x00
    std Z+0, r9
    std Z+1, r10
    std Z+2, r11
    std Z+3, r12
    std Z+4, r13
    std Z+5, r14
    std Z+6, r15
    subi r30, 0xc4
    sbci r31, 0x00
    ldd r9, Z+0
    ldd r10, Z+1
    ldd r11, Z+2
    ldd r12, Z+3
    ldd r13, Z+4
    ldd r14, Z+5
    ldd r15, Z+6
    lsr r17
    adc r9, r2
    adc r10, r3
    adc r11, r4
    adc r12, r5
    adc r13, r6
    adc r14, r7
    adc r15, r8
    rol r17
    subi r28, 0x62
    sbci r29, 0x00
    lsr r18
    ldd r0, Y+0
    eor r0, r23
    adc r9, r0
    ldd r0, Y+1
    eor r0, r23
    adc r10, r0
    ldd r0, Y+2
    eor r0, r23
    adc r11, r0
    ldd r0, Y+3
    eor r0, r23
    adc r12, r0
    ldd r0, Y+4
    eor r0, r23
    adc r13, r0
    ldd r0, Y+5
    eor r0, r23
    adc r14, r0
    ldd r0, Y+6
    eor r0, r23
    adc r15, r0
    rol r18
    subi r30, 0x9e
    sbci r31, 0xff
    std Z+0, r9
    std Z+1, r10
    std Z+2, r11
    std Z+3, r12
    std Z+4, r13
    std Z+5, r14
    std Z+6, r15
    subi r30, 0x5b
    sbci r31, 0x00
    adiw r28, 7
    dec r24
    breq .+2
    rjmp 1b
    subi r30, 0x9e
    sbci r31, 0xff
    add r17, r16
    add r17, r18
    add r19, r16
    add r19, r20
    add r19, r23
    clr r21
    ldi r24, 14
    call pqm_bear_propagate
    mov r17, r19
    adc r17, r25
    mov r21, r17
    lsl r21
    sbc r21, r21
    ldi r24, 14
    call pqm_bear_propagate
    in r28, SPL
    in r29, SPH
    leave_frame 203
    ret
end pqm_bear_product_196

function pqm_bear_accumulate
    ldi r24, 39
    mov r0, r23
    lsr r0
1:
    ldd r2, Z+0
    ldd r3, Z+1
    ldd r4, Z+2
    ldd r5, Z+3
    ldd r6, Z+4
    ld r0, X+
    eor r0, r23
    adc r2, r0
    ld r0, X+
    eor r0, r23
    adc r3, r0
    ld r0, X+
    eor r0, r23
    adc r4, r0
    ld r0, X+
    eor r0, r23
    adc r5, r0
    ld r0, X+
    eor r0, r23
    adc r6, r0
    st Z+, r2
    st Z+, r3
    st Z+, r4
    st Z+, r5
    st Z+, r6
    dec r24
    brne 1b
    ldd r0, Z+0
    adc r0, r23
    std Z+0, r0
    ret
end pqm_bear_accumulate

function pqm_bear_multiply_add
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    enter_frame 399
    std Y+1, r24
    std Y+2, r25
    std Y+3, r22
    std Y+4, r23
    std Y+5, r20
    std Y+6, r21
    ldd r26, Y+3
    ldd r27, Y+4
    ldd r30, Y+5
    ldd r31, Y+6
    adiw r28, 8
    call pqm_bear_product_196
    in r28, SPL
    in r29, SPH
    clr r23
    movw r26, r28
    adiw r26, 8
    ldd r30, Y+1
    ldd r31, Y+2
    subi r30, 0x3c
    sbci r31, 0xff
    call pqm_bear_accumulate
    movw r26, r28
    subi r26, 0x35
    sbci r27, 0xff
    ldd r30, Y+1
    ldd r31, Y+2
    call pqm_bear_accumulate
    movw r26, r28
    subi r26, 0x35
    sbci r27, 0xff
    ldd r30, Y+1
    ldd r31, Y+2
    subi r30, 0x3c
    sbci r31, 0xff
    call pqm_bear_accumulate
    ldd r26, Y+3
    ldd r27, Y+4
    subi r26, 0x3c
    sbci r27, 0xff
    ldd r30, Y+5
    ldd r31, Y+6
    subi r30, 0x3c
    sbci r31, 0xff
    adiw r28, 8
    call pqm_bear_product_196
    in r28, SPL
    in r29, SPH
    clr r23
    movw r26, r28
    adiw r26, 8
    ldd r30, Y+1
    ldd r31, Y+2
    call pqm_bear_accumulate
    movw r26, r28
    subi r26, 0x35
    sbci r27, 0xff
    ldd r30, Y+1
    ldd r31, Y+2
    subi r30, 0x3c
    sbci r31, 0xff
    call pqm_bear_accumulate
    movw r26, r28
    adiw r26, 8
    ldd r30, Y+1
    ldd r31, Y+2
    subi r30, 0x3c
    sbci r31, 0xff
    call pqm_bear_accumulate
    movw r26, r28
    subi r26, 0x35
    sbci r27, 0xff
    ldd r30, Y+1
    ldd r31, Y+2
    call pqm_bear_accumulate
    movw r26, r28
    subi r26, 0x35
    sbci r27, 0xff
    ldd r30, Y+1
    ldd r31, Y+2
    subi r30, 0x3c
    sbci r31, 0xff
    call pqm_bear_accumulate
    ldd r16, Y+5
    ldd r17, Y+6
    ldd r26, Y+3
    ldd r27, Y+4
    movw r28, r26
    ldi r23, 0xff
    movw r30, r26
    subi r30, 0x3c
    sbci r31, 0xff
    ldi r24, 28
    call pqm_bear_distance
    movw r26, r16
    movw r30, r26
    subi r30, 0x3c
    sbci r31, 0xff
    ldi r24, 28
    call pqm_bear_distance
    in r28, SPL
    in r29, SPH
    std Y+7, r23
    ldd r26, Y+3
    ldd r27, Y+4
    ldd r30, Y+3
    ldd r31, Y+4
    subi r30, 0x3c
    sbci r31, 0xff
    adiw r28, 8
    call pqm_bear_product_196
    in r28, SPL
    in r29, SPH
    ldd r23, Y+7
    movw r26, r28
    adiw r26, 8
    ldd r30, Y+1
    ldd r31, Y+2
    call pqm_bear_accumulate
    movw r26, r28
    subi r26, 0x35
    sbci r27, 0xff
    ldd r30, Y+1
    ldd r31, Y+2
    subi r30, 0x3c
    sbci r31, 0xff
    call pqm_bear_accumulate
    ldd r30, Y+1
    ldd r31, Y+2
    movw r28, r30
    subi r30, 0x3d
    sbci r31, 0xff
    ldd r2, Z+0
    subi r30, 0x3c
    sbci r31, 0xff
    ldd r3, Z+0
    clr r25
    add r2, r3
    ldi r24, 1
    sub r3, r24
    mov r23, r3
    lsl r23
    sbc r23, r23
    clc
    ld r0, Y
    adc r0, r3
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ldi r24, 64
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
    mov r23, r2
    lsl r23
    sbc r23, r23
    clc
    ld r0, Y
    adc r0, r2
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ld r0, Y
    adc r0, r23
    st Y+, r0
    ldi r24, 64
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
    leave_frame 399
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_bear_multiply_add

#endif

#endif
