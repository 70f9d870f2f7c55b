/* Written by gen/avr/kem_pack.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"

function pqm_kem_pack1
    save r12, r13, r14, r15, r16, r17
    movw r26, r24
    movw r30, r22
    movw r24, r20
    clr r14
    ldi r18, 13
    mov r15, r18
1:
    rcall 9f
    mov r23, r20
    rcall 9f
    lsl r20
    or r20, r23
    mov r23, r20
    rcall 9f
    lsl r20
    lsl r20
    or r20, r23
    mov r23, r20
    rcall 9f
    lsl r20
    lsl r20
    lsl r20
    or r20, r23
    mov r23, r20
    rcall 9f
    swap r20
    or r20, r23
    mov r23, r20
    rcall 9f
    clr r19
    lsr r20
    ror r19
    lsr r20
    ror r19
    lsr r20
    ror r19
    or r19, r23
    mov r23, r19
    rcall 9f
    clr r19
    lsr r20
    ror r19
    lsr r20
    ror r19
    or r19, r23
    mov r23, r19
    rcall 9f
    clr r19
    lsr r20
    ror r19
    or r19, r23
    st X+, r19
    sbiw r24, 8
    brne 1b
    clr r1
    restore r12, r13, r14, r15, r16, r17
    ret
9:
    ld r12, Z+
    ld r13, Z+
    ldi r18, 0x80
    eor r13, r18
    ldi r18, 0x5f
    mul r12, r18
    movw r16, r0
    ldi r18, 0x6f
    mul r13, r18
    add r16, r0
    adc r17, r1
    ldi r18, 0x27
    mul r12, r18
    add r17, r0
    mov r19, r1
    adc r19, r14
    ldi r18, 0x5f
    mul r13, r18
    add r17, r0
    adc r19, r1
    ldi r18, 0x27
    mul r13, r18
    add r19, r0
    mov r20, r1
    adc r20, r14
    subi r16, 0x68
    sbci r17, 0xb7
    sbci r19, 0x2f
    sbci r20, 0xff
    andi r20, 0x01
    ret
end pqm_kem_pack1

function pqm_kem_unpack1
    save r14, r15
    movw r30, r24
    movw r26, r22
    movw r24, r20
    clr r14
    ldi r18, 13
    mov r15, r18
1:
    ld r23, X+
    ldi r18, 8
2:
    lsr r23
    sbc r20, r20
    mov r21, r20
    andi r20, 0x81
    andi r21, 0x06
    st Z+, r20
    st Z+, r21
    dec r18
    brne 2b
    sbiw r24, 8
    brne 1b
    restore r14, r15
    ret
end pqm_kem_unpack1

function pqm_kem_pack4
    save r12, r13, r14, r15, r16, r17
    movw r26, r24
    movw r30, r22
    movw r24, r20
    clr r14
    ldi r18, 13
    mov r15, r18
1:
    rcall 9f
    mov r23, r20
    rcall 9f
    swap r20
    or r20, r23
    st X+, r20
    sbiw r24, 2
    brne 1b
    clr r1
    restore r12, r13, r14, r15, r16, r17
    ret
9:
    ld r12, Z+
    ld r13, Z+
    ldi r18, 0x80
    eor r13, r18
    ldi r18, 0xfb
    mul r12, r18
    movw r16, r0
    ldi r18, 0x77
    mul r13, r18
    add r16, r0
    adc r17, r1
    mov r19, r14
    adc r19, r14
    ldi r18, 0x3a
    mul r12, r18
    add r17, r0
    adc r19, r1
    ldi r18, 0xfb
    mul r13, r18
    add r17, r0
    adc r19, r1
    mov r20, r14
    adc r20, r14
    ldi r18, 0x01
    mul r12, r18
    add r19, r0
    adc r20, r1
    ldi r18, 0x3a
    mul r13, r18
    add r19, r0
    adc r20, r1
    ldi r18, 0x01
    mul r13, r18
    add r20, r0
    subi r16, 0x40
    sbci r17, 0xbb
    sbci r19, 0xfd
    sbci r20, 0xfc
    andi r20, 0x0f
    ret
end pqm_kem_pack4

function pqm_kem_unpack4
    save r14, r15
    movw r30, r24
    movw r26, r22
    movw r24, r20
    clr r14
    ldi r18, 13
    mov r15, r18
1:
    ld r20, X+
    mov r23, r20
    swap r20
    andi r20, 0xf0
    mul r20, r15
    lsl r20
    adc r0, r14
    adc r1, r14
    st Z+, r0
    st Z+, r1
    mov r20, r23
    andi r20, 0xf0
    mul r20, r15
    lsl r20
    adc r0, r14
    adc r1, r14
    st Z+, r0
    st Z+, r1
    sbiw r24, 2
    brne 1b
    clr r1
    restore r14, r15
    ret
end pqm_kem_unpack4

function pqm_kem_pack5
    save r12, r13, r14, r15, r16, r17
    movw r26, r24
    movw r30, r22
    movw r24, r20
    clr r14
    ldi r18, 13
    mov r15, r18
1:
    rcall 9f
    mov r23, r20
    rcall 9f
    clr r19
    lsr r20
    ror r19
    lsr r20
    ror r19
    lsr r20
    ror r19
    or r19, r23
    st X+, r19
    mov r23, r20
    rcall 9f
    lsl r20
    lsl r20
    or r20, r23
    mov r23, r20
    rcall 9f
    clr r19
    lsr r20
    ror r19
    or r19, r23
    st X+, r19
    mov r23, r20
    rcall 9f
    clr r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    or r20, r23
    st X+, r20
    mov r23, r21
    rcall 9f
    lsl r20
    or r20, r23
    mov r23, r20
    rcall 9f
    clr r19
    lsr r20
    ror r19
    lsr r20
    ror r19
    or r19, r23
    st X+, r19
    mov r23, r20
    rcall 9f
    lsl r20
    lsl r20
    lsl r20
    or r20, r23
    st X+, r20
    sbiw r24, 8
    brne 1b
    clr r1
    restore r12, r13, r14, r15, r16, r17
    ret
9:
    ld r12, Z+
    ld r13, Z+
    ldi r18, 0x80
    eor r13, r18
    ldi r18, 0xf7
    mul r12, r18
    movw r16, r0
    ldi r18, 0xed
    mul r13, r18
    add r16, r0
    adc r17, r1
    mov r19, r14
    adc r19, r14
    ldi r18, 0x75
    mul r12, r18
    add r17, r0
    adc r19, r1
    ldi r18, 0xf6
    mul r13, r18
    add r17, r0
    adc r19, r1
    mov r20, r14
    adc r20, r14
    ldi r18, 0x02
    mul r12, r18
    add r19, r0
    adc r20, r1
    ldi r18, 0x75
    mul r13, r18
    add r19, r0
    adc r20, r1
    ldi r18, 0x02
    mul r13, r18
    add r20, r0
    subi r16, 0x81
    sbci r17, 0x76
    sbci r19, 0x7b
    sbci r20, 0xfa
    andi r20, 0x1f
    ret
end pqm_kem_pack5

function pqm_kem_unpack5
    save r14, r15
    movw r30, r24
    movw r26, r22
    movw r24, r20
    clr r14
    ldi r18, 13
    mov r15, r18
1:
    ld r20, X+
    mov r23, r20
    lsl r20
    lsl r20
    lsl r20
    andi r20, 0xf8
    mul r20, r15
    lsl r20
    adc r0, r14
    adc r1, r14
    st Z+, r0
    st Z+, r1
    mov r20, r23
    ld r21, X+
    mov r23, r21
    lsr r21
    ror r20
    lsr r21
    ror r20
    andi r20, 0xf8
    mul r20, r15
    lsl r20
    adc r0, r14
    adc r1, r14
    st Z+, r0
    st Z+, r1
    mov r20, r23
    mov r23, r20
    lsl r20
    andi r20, 0xf8
    mul r20, r15
    lsl r20
    adc r0, r14
    adc r1, r14
    st Z+, r0
    st Z+, r1
    mov r19, r23
    ld r20, X+
    mov r23, r20
    lsl r19
    rol r20
    lsl r19
    rol r20
    lsl r19
    rol r20
    lsl r19
    rol r20
    andi r20, 0xf8
    mul r20, r15
    lsl r20
    adc r0, r14
    adc r1, r14
    st Z+, r0
    st Z+, r1
    mov r20, r23
    ld r21, X+
    mov r23, r21
    lsr r21
    ror r20
    andi r20, 0xf8
    mul r20, r15
    lsl r20
    adc r0, r14
    adc r1, r14
    st Z+, r0
    st Z+, r1
    mov r20, r23
    mov r23, r20
    lsl r20
    lsl r20
    andi r20, 0xf8
    mul r20, r15
    lsl r20
    adc r0, r14
    adc r1, r14
    st Z+, r0
    st Z+, r1
    mov r20, r23
    ld r21, X+
    mov r23, r21
    lsr r21
    ror r20
    lsr r21
    ror r20
    lsr r21
    ror r20
    andi r20, 0xf8
    mul r20, r15
    lsl r20
    adc r0, r14
    adc r1, r14
    st Z+, r0
    st Z+, r1
    mov r20, r23
    andi r20, 0xf8
    mul r20, r15
    lsl r20
    adc r0, r14
    adc r1, r14
    st Z+, r0
    st Z+, r1
    sbiw r24, 8
    breq .+2
    rjmp 1b
    clr r1
    restore r14, r15
    ret
end pqm_kem_unpack5

function pqm_kem_pack10
    save r12, r13, r14, r15, r16, r17
    movw r26, r24
    movw r30, r22
    movw r24, r20
    clr r14
    ldi r18, 13
    mov r15, r18
1:
    rcall 9f
    st X+, r20
    mov r23, r21
    rcall 9f
    lsl r20
    rol r21
    lsl r20
    rol r21
    or r20, r23
    st X+, r20
    mov r23, r21
    rcall 9f
    lsl r20
    rol r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    or r20, r23
    st X+, r20
    mov r23, r21
    rcall 9f
    clr r19
    lsr r21
    ror r20
    ror r19
    lsr r21
    ror r20
    ror r19
    or r19, r23
    st X+, r19
    st X+, r20
    sbiw r24, 4
    brne 1b
    clr r1
    restore r12, r13, r14, r15, r16, r17
    ret
9:
    ld r12, Z+
    ld r13, Z+
    ldi r18, 0x80
    eor r13, r18
    ldi r18, 0xde
    mul r12, r18
    movw r16, r0
    ldi r18, 0xa0
    mul r13, r18
    add r16, r0
    adc r17, r1
    mov r19, r14
    adc r19, r14
    ldi r18, 0xbe
    mul r12, r18
    add r17, r0
    adc r19, r1
    ldi r18, 0xdd
    mul r13, r18
    add r17, r0
    adc r19, r1
    mov r20, r14
    adc r20, r14
    ldi r18, 0x4e
    mul r12, r18
    add r19, r0
    adc r20, r1
    ldi r18, 0xbe
    mul r13, r18
    add r19, r0
    adc r20, r1
    mov r21, r14
    adc r21, r14
    ldi r18, 0x4e
    mul r13, r18
    add r20, r0
    adc r21, r1
    subi r16, 0x17
    sbci r17, 0xd0
    sbci r19, 0xee
    sbci r20, 0x5e
    sbci r21, 0xff
    andi r21, 0x03
    ret
end pqm_kem_pack10

function pqm_kem_unpack10
    save r14, r15
    movw r30, r24
    movw r26, r22
    movw r24, r20
    clr r14
    ldi r18, 13
    mov r15, r18
1:
    ld r21, X+
    ld r22, X+
    mov r23, r22
    lsr r22
    ror r21
    ror r20
    lsr r22
    ror r21
    ror r20
    andi r20, 0xc0
    mul r21, r15
    movw r18, r0
    mul r20, r15
    add r0, r21
    adc r1, r14
    lsl r0
    adc r18, r1
    adc r19, r14
    st Z+, r18
    st Z+, r19
    mov r20, r23
    ld r21, X+
    mov r23, r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    andi r20, 0xc0
    mul r21, r15
    movw r18, r0
    mul r20, r15
    add r0, r21
    adc r1, r14
    lsl r0
    adc r18, r1
    adc r19, r14
    st Z+, r18
    st Z+, r19
    mov r20, r23
    ld r21, X+
    mov r23, r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    andi r20, 0xc0
    mul r21, r15
    movw r18, r0
    mul r20, r15
    add r0, r21
    adc r1, r14
    lsl r0
    adc r18, r1
    adc r19, r14
    st Z+, r18
    st Z+, r19
    mov r20, r23
    ld r21, X+
    andi r20, 0xc0
    mul r21, r15
    movw r18, r0
    mul r20, r15
    add r0, r21
    adc r1, r14
    lsl r0
    adc r18, r1
    adc r19, r14
    st Z+, r18
    st Z+, r19
    sbiw r24, 4
    breq .+2
    rjmp 1b
    clr r1
    restore r14, r15
    ret
end pqm_kem_unpack10

function pqm_kem_pack11
    save r12, r13, r14, r15, r16, r17
    movw r26, r24
    movw r30, r22
    movw r24, r20
    clr r14
    ldi r18, 13
    mov r15, r18
1:
    rcall 9f
    st X+, r20
    mov r23, r21
    rcall 9f
    lsl r20
    rol r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    or r20, r23
    st X+, r20
    mov r23, r21
    rcall 9f
    clr r19
    lsr r21
    ror r20
    ror r19
    lsr r21
    ror r20
    ror r19
    or r19, r23
    st X+, r19
    st X+, r20
    mov r23, r21
    rcall 9f
    lsl r20
    rol r21
    or r20, r23
    st X+, r20
    mov r23, r21
    rcall 9f
    lsl r20
    rol r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    or r20, r23
    st X+, r20
    mov r23, r21
    rcall 9f
    clr r19
    lsr r21
    ror r20
    ror r19
    or r19, r23
    st X+, r19
    st X+, r20
    mov r23, r21
    rcall 9f
    lsl r20
    rol r21
    lsl r20
    rol r21
    or r20, r23
    st X+, r20
    mov r23, r21
    rcall 9f
    clr r19
    lsr r21
    ror r20
    ror r19
    lsr r21
    ror r20
    ror r19
    lsr r21
    ror r20
    ror r19
    or r19, r23
    st X+, r19
    st X+, r20
    sbiw r24, 8
    breq .+2
    rjmp 1b
    clr r1
    restore r12, r13, r14, r15, r16, r17
    ret
9:
    ld r12, Z+
    ld r13, Z+
    ldi r18, 0x80
    eor r13, r18
    ldi r18, 0xbb
    mul r12, r18
    movw r16, r0
    ldi r18, 0x40
    mul r13, r18
    add r16, r0
    adc r17, r1
    ldi r18, 0x7d
    mul r12, r18
    add r17, r0
    mov r19, r1
    adc r19, r14
    ldi r18, 0xbb
    mul r13, r18
    add r17, r0
    adc r19, r1
    mov r20, r14
    adc r20, r14
    ldi r18, 0x9d
    mul r12, r18
    add r19, r0
    adc r20, r1
    ldi r18, 0x7d
    mul r13, r18
    add r19, r0
    adc r20, r1
    mov r21, r14
    adc r21, r14
    ldi r18, 0x9d
    mul r13, r18
    add r20, r0
    adc r21, r1
    subi r16, 0x2f
    sbci r17, 0xa0
    sbci r19, 0x5d
    sbci r20, 0xbe
    sbci r21, 0xfe
    andi r21, 0x07
    ret
end pqm_kem_pack11

function pqm_kem_unpack11
    save r14, r15
    movw r30, r24
    movw r26, r22
    movw r24, r20
    clr r14
    ldi r18, 13
    mov r15, r18
1:
    ld r21, X+
    ld r22, X+
    mov r23, r22
    lsr r22
    ror r21
    ror r20
    lsr r22
    ror r21
    ror r20
    lsr r22
    ror r21
    ror r20
    andi r20, 0xe0
    mul r21, r15
    movw r18, r0
    mul r20, r15
    add r0, r21
    adc r1, r14
    lsl r0
    adc r18, r1
    adc r19, r14
    st Z+, r18
    st Z+, r19
    mov r20, r23
    ld r21, X+
    mov r23, r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    andi r20, 0xe0
    mul r21, r15
    movw r18, r0
    mul r20, r15
    add r0, r21
    adc r1, r14
    lsl r0
    adc r18, r1
    adc r19, r14
    st Z+, r18
    st Z+, r19
    mov r20, r23
    ld r21, X+
    ld r22, X+
    mov r23, r22
    lsr r22
    ror r21
    ror r20
    andi r20, 0xe0
    mul r21, r15
    movw r18, r0
    mul r20, r15
    add r0, r21
    adc r1, r14
    lsl r0
    adc r18, r1
    adc r19, r14
    st Z+, r18
    st Z+, r19
    mov r20, r23
    ld r21, X+
    mov r23, r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    andi r20, 0xe0
    mul r21, r15
    movw r18, r0
    mul r20, r15
    add r0, r21
    adc r1, r14
    lsl r0
    adc r18, r1
    adc r19, r14
    st Z+, r18
    st Z+, r19
    mov r20, r23
    ld r21, X+
    mov r23, r21
    lsl r20
    rol r21
    andi r20, 0xe0
    mul r21, r15
    movw r18, r0
    mul r20, r15
    add r0, r21
    adc r1, r14
    lsl r0
    adc r18, r1
    adc r19, r14
    st Z+, r18
    st Z+, r19
    mov r20, r23
    ld r21, X+
    ld r22, X+
    mov r23, r22
    lsr r22
    ror r21
    ror r20
    lsr r22
    ror r21
    ror r20
    andi r20, 0xe0
    mul r21, r15
    movw r18, r0
    mul r20, r15
    add r0, r21
    adc r1, r14
    lsl r0
    adc r18, r1
    adc r19, r14
    st Z+, r18
    st Z+, r19
    mov r20, r23
    ld r21, X+
    mov r23, r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    andi r20, 0xe0
    mul r21, r15
    movw r18, r0
    mul r20, r15
    add r0, r21
    adc r1, r14
    lsl r0
    adc r18, r1
    adc r19, r14
    st Z+, r18
    st Z+, r19
    mov r20, r23
    ld r21, X+
    andi r20, 0xe0
    mul r21, r15
    movw r18, r0
    mul r20, r15
    add r0, r21
    adc r1, r14
    lsl r0
    adc r18, r1
    adc r19, r14
    st Z+, r18
    st Z+, r19
    sbiw r24, 8
    breq .+2
    rjmp 1b
    clr r1
    restore r14, r15
    ret
end pqm_kem_unpack11

function pqm_kem_pack12
    save r14, r15
    movw r26, r24
    movw r30, r22
    movw r24, r20
    clr r14
    ldi r18, 13
    mov r15, r18
1:
    rcall 9f
    st X+, r20
    mov r23, r21
    rcall 9f
    lsl r20
    rol r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    lsl r20
    rol r21
    or r20, r23
    st X+, r20
    st X+, r21
    sbiw r24, 2
    brne 1b
    clr r1
    restore r14, r15
    ret
9:
    ld r20, Z+
    ld r21, Z+
    subi r21, 0x80
    ldi r18, 20
    mul r21, r18
    sub r20, r1
    sbc r21, r14
    mul r1, r15
    sub r21, r0
    subi r20, 0xf7
    sbci r21, 0x0a
    mov r18, r21
    lsl r18
    sbc r18, r18
    and r18, r15
    adc r20, r14
    adc r21, r18
    mov r18, r21
    lsl r18
    sbc r18, r18
    and r18, r15
    adc r20, r14
    adc r21, r18
    ret
end pqm_kem_pack12

function pqm_kem_unpack12
    movw r30, r24
    movw r26, r22
    movw r24, r20
    ldi r18, 0xff
1:
    ld r20, X+
    ld r21, X+
    mov r23, r21
    andi r21, 0x0f
    st Z+, r20
    st Z+, r21
    subi r20, 1
    sbci r21, 13
    sbc r0, r0
    and r18, r0
    mov r19, r23
    ld r20, X+
    lsl r19
    rol r20
    rol r21
    lsl r19
    rol r20
    rol r21
    lsl r19
    rol r20
    rol r21
    lsl r19
    rol r20
    rol r21
    andi r21, 0x0f
    st Z+, r20
    st Z+, r21
    subi r20, 1
    sbci r21, 13
    sbc r0, r0
    and r18, r0
    sbiw r24, 2
    brne 1b
    com r18
    mov r24, r18
    ret
end pqm_kem_unpack12

function pqm_kem_add_cbd2
    save r22, r23, r24, r25
    movw r24, r22
    call pqm_keccak_permute
    restore r26, r27, r30, r31
    ldi r24, 0x00
    ldi r25, 0x01
1:
    clr r18
    ld r0, X+
    lsr r0
    adc r18, r1
    lsr r0
    adc r18, r1
    lsr r0
    sbc r18, r1
    lsr r0
    sbc r18, r1
    mov r19, r18
    lsl r19
    sbc r19, r19
    ld r20, Z
    ldd r21, Z+1
    add r20, r18
    adc r21, r19
    st Z+, r20
    st Z+, r21
    clr r18
    lsr r0
    adc r18, r1
    lsr r0
    adc r18, r1
    lsr r0
    sbc r18, r1
    lsr r0
    sbc r18, r1
    mov r19, r18
    lsl r19
    sbc r19, r19
    ld r20, Z
    ldd r21, Z+1
    add r20, r18
    adc r21, r19
    st Z+, r20
    st Z+, r21
    sbiw r24, 2
    brne 1b
    ret
end pqm_kem_add_cbd2

function pqm_kem_add_cbd3
    movw r30, r24
    movw r26, r22
    movw r24, r20
1:
    clr r18
    ld r0, X+
    lsr r0
    adc r18, r1
    lsr r0
    adc r18, r1
    lsr r0
    adc r18, r1
    lsr r0
    sbc r18, r1
    lsr r0
    sbc r18, r1
    lsr r0
    sbc r18, r1
    mov r19, r18
    lsl r19
    sbc r19, r19
    ld r20, Z
    ldd r21, Z+1
    add r20, r18
    adc r21, r19
    st Z+, r20
    st Z+, r21
    clr r18
    lsr r0
    adc r18, r1
    lsr r0
    adc r18, r1
    ld r0, X+
    lsr r0
    adc r18, r1
    lsr r0
    sbc r18, r1
    lsr r0
    sbc r18, r1
    lsr r0
    sbc r18, r1
    mov r19, r18
    lsl r19
    sbc r19, r19
    ld r20, Z
    ldd r21, Z+1
    add r20, r18
    adc r21, r19
    st Z+, r20
    st Z+, r21
    clr r18
    lsr r0
    adc r18, r1
    lsr r0
    adc r18, r1
    lsr r0
    adc r18, r1
    lsr r0
    sbc r18, r1
    ld r0, X+
    lsr r0
    sbc r18, r1
    lsr r0
    sbc r18, r1
    mov r19, r18
    lsl r19
    sbc r19, r19
    ld r20, Z
    ldd r21, Z+1
    add r20, r18
    adc r21, r19
    st Z+, r20
    st Z+, r21
    clr r18
    lsr r0
    adc r18, r1
    lsr r0
    adc r18, r1
    lsr r0
    adc r18, r1
    lsr r0
    sbc r18, r1
    lsr r0
    sbc r18, r1
    lsr r0
    sbc r18, r1
    mov r19, r18
    lsl r19
    sbc r19, r19
    ld r20, Z
    ldd r21, Z+1
    add r20, r18
    adc r21, r19
    st Z+, r20
    st Z+, r21
    sbiw r24, 4
    breq .+2
    rjmp 1b
    ret
end pqm_kem_add_cbd3

#endif
