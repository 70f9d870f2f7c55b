/* Written by gen/avr/dsa_round.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"

function pqm_dsa_power2round
    save r14, r16, r17, r28, r29
    movw r26, r24
    movw r28, r22
    movw r30, r20
    movw r24, r18
    clr r14
1:
    ld r16, Z+
    ld r17, Z+
    ld r18, Z+
    ld r19, Z+
    subi r16, 0x00
    sbci r17, 0xff
    sbci r18, 0x1f
    sbci r19, 0x80
    mov r20, r19
    clr r19
    ldi r21, 0xfe
    mul r20, r21
    add r16, r0
    adc r17, r1
    adc r18, r14
    adc r19, r14
    ldi r21, 0x3f
    mul r20, r21
    add r17, r0
    adc r18, r1
    adc r19, r14
    subi r16, 0x01
    sbci r17, 0xe0
    sbci r18, 0x7f
    sbci r19, 0x00
    sbc r20, r20
    mov r21, r20
    andi r20, 0xe0
    andi r21, 0x7f
    adc r16, r14
    adc r17, r20
    adc r18, r21
    adc r19, r14
    subi r16, 0x01
    sbci r17, 0xe0
    sbci r18, 0x7f
    sbci r19, 0x00
    sbc r20, r20
    mov r21, r20
    andi r20, 0xe0
    andi r21, 0x7f
    adc r16, r14
    adc r17, r20
    adc r18, r21
    adc r19, r14
    subi r16, 0x01
    sbci r17, 0xf0
    sbci r18, 0xff
    mov r21, r17
    clr r20
    lsl r21
    rol r18
    rol r20
    lsl r21
    rol r18
    rol r20
    lsl r21
    rol r18
    rol r20
    mov r22, r18
    andi r17, 0x1f
    clr r18
    subi r16, 0xff
    sbci r17, 0x0f
    sbci r18, 0x00
    sbci r19, 0x00
    st X+, r22
    st X+, r20
    st X+, r14
    st X+, r14
    st Y+, r16
    st Y+, r17
    st Y+, r18
    st Y+, r19
    sbiw r24, 1
    breq .+2
    rjmp 1b
    clr r1
    restore r14, r16, r17, r28, r29
    ret
end pqm_dsa_power2round

function pqm_dsa_decompose88
    save r2, r3, r4, r5, r14, r16, r17, r28, r29
    movw r26, r24
    movw r28, r22
    movw r30, r20
    movw r24, r18
    clr r14
1:
    ld r16, Z+
    ld r17, Z+
    ld r18, Z+
    ld r19, Z+
    subi r16, 0x00
    sbci r17, 0x8b
    sbci r18, 0x1e
    sbci r19, 0x80
    mov r20, r19
    clr r19
    ldi r21, 0xfe
    mul r20, r21
    add r16, r0
    adc r17, r1
    adc r18, r14
    adc r19, r14
    ldi r21, 0x3f
    mul r20, r21
    add r17, r0
    adc r18, r1
    adc r19, r14
    subi r16, 0x01
    sbci r17, 0xe0
    sbci r18, 0x7f
    sbci r19, 0x00
    sbc r20, r20
    mov r21, r20
    andi r20, 0xe0
    andi r21, 0x7f
    adc r16, r14
    adc r17, r20
    adc r18, r21
    adc r19, r14
    subi r16, 0x01
    sbci r17, 0xe0
    sbci r18, 0x7f
    sbci r19, 0x00
    sbc r20, r20
    mov r21, r20
    andi r20, 0xe0
    andi r21, 0x7f
    adc r16, r14
    adc r17, r20
    adc r18, r21
    adc r19, r14
    mov r20, r17
    mov r21, r18
    cpi r16, 1
    sbc r20, r14
    sbc r21, r14
    adc r20, r14
    adc r21, r14
    ori r20, 1
    ldi r22, 0x16
    mul r20, r22
    movw r2, r0
    ldi r22, 0x58
    mul r21, r22
    movw r4, r0
    ldi r22, 0x58
    mul r20, r22
    add r3, r0
    adc r4, r1
    adc r5, r14
    ldi r22, 0x16
    mul r21, r22
    add r3, r0
    adc r4, r1
    adc r5, r14
    ldi r22, 0xe8
    mul r5, r22
    movw r20, r0
    ldi r22, 0x02
    mul r5, r22
    add r21, r0
    sub r17, r20
    sbc r18, r21
    subi r16, 0x00
    sbci r17, 0x74
    sbci r18, 0x01
    sbci r19, 0x00
    st X+, r5
    st X+, r14
    st X+, r14
    st X+, r14
    st Y+, r16
    st Y+, r17
    st Y+, r18
    st Y+, r19
    sbiw r24, 1
    breq .+2
    rjmp 1b
    clr r1
    restore r2, r3, r4, r5, r14, r16, r17, r28, r29
    ret
end pqm_dsa_decompose88

function pqm_dsa_decompose32
    save r2, r3, r4, r5, r14, r16, r17, r28, r29
    movw r26, r24
    movw r28, r22
    movw r30, r20
    movw r24, r18
    clr r14
1:
    ld r16, Z+
    ld r17, Z+
    ld r18, Z+
    ld r19, Z+
    subi r16, 0x00
    sbci r17, 0x00
    sbci r18, 0x1c
    sbci r19, 0x80
    mov r20, r19
    clr r19
    ldi r21, 0xfe
    mul r20, r21
    add r16, r0
    adc r17, r1
    adc r18, r14
    adc r19, r14
    ldi r21, 0x3f
    mul r20, r21
    add r17, r0
    adc r18, r1
    adc r19, r14
    subi r16, 0x01
    sbci r17, 0xe0
    sbci r18, 0x7f
    sbci r19, 0x00
    sbc r20, r20
    mov r21, r20
    andi r20, 0xe0
    andi r21, 0x7f
    adc r16, r14
    adc r17, r20
    adc r18, r21
    adc r19, r14
    subi r16, 0x01
    sbci r17, 0xe0
    sbci r18, 0x7f
    sbci r19, 0x00
    sbc r20, r20
    mov r21, r20
    andi r20, 0xe0
    andi r21, 0x7f
    adc r16, r14
    adc r17, r20
    adc r18, r21
    adc r19, r14
    mov r20, r17
    mov r21, r18
    cpi r16, 1
    sbc r20, r14
    sbc r21, r14
    adc r20, r14
    adc r21, r14
    ori r20, 1
    ldi r22, 0x08
    mul r20, r22
    movw r2, r0
    ldi r22, 0x20
    mul r21, r22
    movw r4, r0
    ldi r22, 0x20
    mul r20, r22
    add r3, r0
    adc r4, r1
    adc r5, r14
    ldi r22, 0x08
    mul r21, r22
    add r3, r0
    adc r4, r1
    adc r5, r14
    ldi r22, 0xfe
    mul r5, r22
    movw r20, r0
    ldi r22, 0x07
    mul r5, r22
    add r21, r0
    sub r17, r20
    sbc r18, r21
    subi r16, 0x00
    sbci r17, 0xff
    sbci r18, 0x03
    sbci r19, 0x00
    st X+, r5
    st X+, r14
    st X+, r14
    st X+, r14
    st Y+, r16
    st Y+, r17
    st Y+, r18
    st Y+, r19
    sbiw r24, 1
    breq .+2
    rjmp 1b
    clr r1
    restore r2, r3, r4, r5, r14, r16, r17, r28, r29
    ret
end pqm_dsa_decompose32

function pqm_dsa_any_reaches
    save r12, r13, r14, r15, r16, r17
    movw r30, r24
    movw r24, r22
    movw r12, r18
    movw r14, r20
    subi r18, 0x01
    sbci r19, 0x00
    sbci r20, 0x00
    sbci r21, 0x00
    add r12, r18
    adc r13, r19
    adc r14, r20
    adc r15, r21
    ldi r26, 1
1:
    ld r16, Z+
    ld r17, Z+
    ld r22, Z+
    ld r23, Z+
    add r16, r18
    adc r17, r19
    adc r22, r20
    adc r23, r21
    cp r16, r12
    cpc r17, r13
    cpc r22, r14
    cpc r23, r15
    sbc r0, r0
    and r26, r0
    sbiw r24, 1
    brne 1b
    ldi r24, 1
    eor r24, r26
    restore r12, r13, r14, r15, r16, r17
    ret
end pqm_dsa_any_reaches

#endif
