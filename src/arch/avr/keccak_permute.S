/* Written by gen/avr/keccak.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"

table round_constants
    .byte 0x01, 0x01, 0x82, 0x81, 0x8a, 0x83, 0x00, 0xa3, 0x8b, 0x81, 0x01, 0x21, 0x81, 0xa3, 0x09, 0x83
    .byte 0x8a, 0x01, 0x88, 0x01, 0x09, 0xa1, 0x0a, 0x21, 0x8b, 0xa1, 0x8b, 0x03, 0x89, 0x83, 0x03, 0x83
    .byte 0x02, 0x83, 0x80, 0x03, 0x0a, 0x81, 0x0a, 0x23, 0x81, 0xa3, 0x80, 0x83, 0x01, 0x21, 0x08, 0xa3

/* Permutes the state at Y. It keeps Y, T and a zero r1, and no other register. */
function pqm_avr_keccak_rounds
    in r30, SPL
    in r31, SPH
    sbiw r30, 40
    set_sp r30, r31
    in r26, SPL
    in r27, SPH
    adiw r26, 1
    ldi r21, 1
2:
    ldd r4, Y+0
    ldd r5, Y+8
    com r5
    std Y+8, r5
    ldd r6, Y+16
    com r6
    std Y+16, r6
    ldd r7, Y+24
    ldd r8, Y+32
    ldd r0, Y+40
    eor r4, r0
    ldd r0, Y+48
    eor r5, r0
    ldd r0, Y+56
    eor r6, r0
    subi r28, 0xc0
    sbci r29, 0xff
    ldd r0, Y+0
    com r0
    std Y+0, r0
    eor r7, r0
    ldd r0, Y+8
    eor r8, r0
    ldd r0, Y+16
    eor r4, r0
    ldd r0, Y+24
    eor r5, r0
    ldd r0, Y+32
    com r0
    std Y+32, r0
    eor r6, r0
    ldd r0, Y+40
    eor r7, r0
    ldd r0, Y+48
    eor r8, r0
    ldd r0, Y+56
    eor r4, r0
    subi r28, 0xc0
    sbci r29, 0xff
    ldd r0, Y+0
    eor r5, r0
    ldd r0, Y+8
    com r0
    std Y+8, r0
    eor r6, r0
    ldd r0, Y+16
    eor r7, r0
    ldd r0, Y+24
    eor r8, r0
    ldd r0, Y+32
    com r0
    std Y+32, r0
    eor r4, r0
    ldd r0, Y+40
    eor r5, r0
    ldd r0, Y+48
    eor r6, r0
    ldd r0, Y+56
    eor r7, r0
    subi r28, 0xc0
    sbci r29, 0xff
    ldd r0, Y+0
    eor r8, r0
    st X+, r4
    st X+, r5
    st X+, r6
    st X+, r7
    st X+, r8
    subi r28, 0xbf
    sbci r29, 0x00
    lsl r21
    breq .+2
    rjmp 2b
    sbiw r28, 8
    table_address round_constants
    movw r2, r30
1:
    in r30, SPL
    in r31, SPH
    ldd r4, Z+2
    ldd r5, Z+7
    ldd r6, Z+12
    ldd r7, Z+17
    ldd r8, Z+22
    ldd r9, Z+27
    ldd r10, Z+32
    ldd r11, Z+37
    ldd r12, Z+5
    ldd r13, Z+10
    ldd r14, Z+15
    ldd r15, Z+20
    ldd r16, Z+25
    ldd r17, Z+30
    ldd r18, Z+35
    ldd r19, Z+40
    lsl r4
    rol r5
    rol r6
    rol r7
    rol r8
    rol r9
    rol r10
    rol r11
    adc r4, r1
    eor r4, r12
    eor r5, r13
    eor r6, r14
    eor r7, r15
    eor r8, r16
    eor r9, r17
    eor r10, r18
    eor r11, r19
    ldd r20, Y+0
    ldd r21, Y+1
    ldd r22, Y+2
    ldd r23, Y+3
    ldd r24, Y+4
    ldd r25, Y+5
    ldd r26, Y+6
    ldd r27, Y+7
    eor r20, r4
    eor r21, r5
    eor r22, r6
    eor r23, r7
    eor r24, r8
    eor r25, r9
    eor r26, r10
    eor r27, r11
    std Y+0, r20
    std Y+1, r21
    std Y+2, r22
    std Y+3, r23
    std Y+4, r24
    std Y+5, r25
    std Y+6, r26
    std Y+7, r27
    ldd r20, Y+40
    ldd r21, Y+41
    ldd r22, Y+42
    ldd r23, Y+43
    ldd r24, Y+44
    ldd r25, Y+45
    ldd r26, Y+46
    ldd r27, Y+47
    eor r20, r4
    eor r21, r5
    eor r22, r6
    eor r23, r7
    eor r24, r8
    eor r25, r9
    eor r26, r10
    eor r27, r11
    ldi r30, 16
    mul r20, r30
    mov r31, r0
    mov r20, r1
    mul r21, r30
    or r20, r0
    mov r21, r1
    mul r22, r30
    or r21, r0
    mov r22, r1
    mul r23, r30
    or r22, r0
    mov r23, r1
    mul r24, r30
    or r23, r0
    mov r24, r1
    mul r25, r30
    or r24, r0
    mov r25, r1
    mul r26, r30
    or r25, r0
    mov r26, r1
    mul r27, r30
    or r26, r0
    or r31, r1
    clr r1
    subi r28, 0x88
    sbci r29, 0xff
    ldd r27, Y+0
    std Y+0, r23
    ldd r23, Y+1
    std Y+1, r24
    ldd r24, Y+2
    std Y+2, r25
    ldd r25, Y+3
    std Y+3, r26
    ldd r26, Y+4
    std Y+4, r31
    ldd r31, Y+5
    std Y+5, r20
    ldd r20, Y+6
    std Y+6, r21
    ldd r21, Y+7
    std Y+7, r22
    eor r27, r4
    eor r23, r5
    eor r24, r6
    eor r25, r7
    eor r26, r8
    eor r31, r9
    eor r20, r10
    eor r21, r11
    lsl r27
    rol r23
    rol r24
    rol r25
    rol r26
    rol r31
    rol r20
    rol r21
    adc r27, r1
    ldd r22, Y+40
    std Y+40, r25
    ldd r25, Y+41
    std Y+41, r26
    ldd r26, Y+42
    std Y+42, r31
    ldd r31, Y+43
    std Y+43, r20
    ldd r20, Y+44
    std Y+44, r21
    ldd r21, Y+45
    std Y+45, r27
    ldd r27, Y+46
    std Y+46, r23
    ldd r23, Y+47
    std Y+47, r24
    eor r22, r4
    eor r25, r5
    eor r26, r6
    eor r31, r7
    eor r20, r8
    eor r21, r9
    eor r27, r10
    eor r23, r11
    lsl r22
    rol r25
    rol r26
    rol r31
    rol r20
    rol r21
    rol r27
    rol r23
    adc r22, r1
    lsl r22
    rol r25
    rol r26
    rol r31
    rol r20
    rol r21
    rol r27
    rol r23
    adc r22, r1
    subi r28, 0x60
    sbci r29, 0x00
    ldd r24, Y+56
    std Y+56, r27
    ldd r27, Y+57
    std Y+57, r23
    ldd r23, Y+58
    std Y+58, r22
    ldd r22, Y+59
    std Y+59, r25
    ldd r25, Y+60
    std Y+60, r26
    ldd r26, Y+61
    std Y+61, r31
    ldd r31, Y+62
    std Y+62, r20
    ldd r20, Y+63
    std Y+63, r21
    eor r24, r4
    eor r27, r5
    eor r23, r6
    eor r22, r7
    eor r25, r8
    eor r26, r9
    eor r31, r10
    eor r20, r11
    lsl r24
    rol r27
    rol r23
    rol r22
    rol r25
    rol r26
    rol r31
    rol r20
    adc r24, r1
    lsl r24
    rol r27
    rol r23
    rol r22
    rol r25
    rol r26
    rol r31
    rol r20
    adc r24, r1
    lsl r24
    rol r27
    rol r23
    rol r22
    rol r25
    rol r26
    rol r31
    rol r20
    adc r24, r1
    std Y+16, r24
    std Y+17, r27
    std Y+18, r23
    std Y+19, r22
    std Y+20, r25
    std Y+21, r26
    std Y+22, r31
    std Y+23, r20
    in r30, SPL
    in r31, SPH
    ldd r4, Z+3
    ldd r5, Z+8
    ldd r6, Z+13
    ldd r7, Z+18
    ldd r8, Z+23
    ldd r9, Z+28
    ldd r10, Z+33
    ldd r11, Z+38
    lsl r12
    rol r13
    rol r14
    rol r15
    rol r16
    rol r17
    rol r18
    rol r19
    adc r12, r1
    eor r12, r4
    eor r13, r5
    eor r14, r6
    eor r15, r7
    eor r16, r8
    eor r17, r9
    eor r18, r10
    eor r19, r11
    ldd r20, Y+0
    ldd r21, Y+1
    ldd r22, Y+2
    ldd r23, Y+3
    ldd r24, Y+4
    ldd r25, Y+5
    ldd r26, Y+6
    ldd r27, Y+7
    eor r20, r12
    eor r21, r13
    eor r22, r14
    eor r23, r15
    eor r24, r16
    eor r25, r17
    eor r26, r18
    eor r27, r19
    ldi r30, 16
    mul r20, r30
    mov r31, r0
    mov r20, r1
    mul r21, r30
    or r20, r0
    mov r21, r1
    mul r22, r30
    or r21, r0
    mov r22, r1
    mul r23, r30
    or r22, r0
    mov r23, r1
    mul r24, r30
    or r23, r0
    mov r24, r1
    mul r25, r30
    or r24, r0
    mov r25, r1
    mul r26, r30
    or r25, r0
    mov r26, r1
    mul r27, r30
    or r26, r0
    or r31, r1
    clr r1
    ldd r27, Y+40
    std Y+40, r24
    ldd r24, Y+41
    std Y+41, r25
    ldd r25, Y+42
    std Y+42, r26
    ldd r26, Y+43
    std Y+43, r31
    ldd r31, Y+44
    std Y+44, r20
    ldd r20, Y+45
    std Y+45, r21
    ldd r21, Y+46
    std Y+46, r22
    ldd r22, Y+47
    std Y+47, r23
    eor r27, r12
    eor r24, r13
    eor r25, r14
    eor r26, r15
    eor r31, r16
    eor r20, r17
    eor r21, r18
    eor r22, r19
    mov r0, r27
    lsr r0
    ror r22
    ror r21
    ror r20
    ror r31
    ror r26
    ror r25
    ror r24
    ror r27
    subi r28, 0x88
    sbci r29, 0xff
    ldd r23, Y+40
    std Y+40, r24
    ldd r24, Y+41
    std Y+41, r25
    ldd r25, Y+42
    std Y+42, r26
    ldd r26, Y+43
    std Y+43, r31
    ldd r31, Y+44
    std Y+44, r20
    ldd r20, Y+45
    std Y+45, r21
    ldd r21, Y+46
    std Y+46, r22
    ldd r22, Y+47
    std Y+47, r27
    eor r23, r12
    eor r24, r13
    eor r25, r14
    eor r26, r15
    eor r31, r16
    eor r20, r17
    eor r21, r18
    eor r22, r19
    ldd r27, Y+0
    std Y+0, r24
    ldd r24, Y+1
    std Y+1, r25
    ldd r25, Y+2
    std Y+2, r26
    ldd r26, Y+3
    std Y+3, r31
    ldd r31, Y+4
    std Y+4, r20
    ldd r20, Y+5
    std Y+5, r21
    ldd r21, Y+6
    std Y+6, r22
    ldd r22, Y+7
    std Y+7, r23
    eor r27, r12
    eor r24, r13
    eor r25, r14
    eor r26, r15
    eor r31, r16
    eor r20, r17
    eor r21, r18
    eor r22, r19
    mov r0, r27
    lsr r0
    ror r22
    ror r21
    ror r20
    ror r31
    ror r26
    ror r25
    ror r24
    ror r27
    lsr r0
    ror r22
    ror r21
    ror r20
    ror r31
    ror r26
    ror r25
    ror r24
    ror r27
    lsr r0
    ror r22
    ror r21
    ror r20
    ror r31
    ror r26
    ror r25
    ror r24
    ror r27
    subi r28, 0x78
    sbci r29, 0x00
    std Y+0, r20
    std Y+1, r21
    std Y+2, r22
    std Y+3, r27
    std Y+4, r24
    std Y+5, r25
    std Y+6, r26
    std Y+7, r31
    subi r28, 0xb0
    sbci r29, 0xff
    ldd r20, Y+0
    ldd r21, Y+1
    ldd r22, Y+2
    ldd r23, Y+3
    ldd r24, Y+4
    ldd r25, Y+5
    ldd r26, Y+6
    ldd r27, Y+7
    eor r20, r12
    eor r21, r13
    eor r22, r14
    eor r23, r15
    eor r24, r16
    eor r25, r17
    eor r26, r18
    eor r27, r19
    lsl r20
    rol r21
    rol r22
    rol r23
    rol r24
    rol r25
    rol r26
    rol r27
    adc r20, r1
    std Y+0, r25
    std Y+1, r26
    std Y+2, r27
    std Y+3, r20
    std Y+4, r21
    std Y+5, r22
    std Y+6, r23
    std Y+7, r24
    in r30, SPL
    in r31, SPH
    ldd r12, Z+1
    ldd r13, Z+6
    ldd r14, Z+11
    ldd r15, Z+16
    ldd r16, Z+21
    ldd r17, Z+26
    ldd r18, Z+31
    ldd r19, Z+36
    lsl r4
    rol r5
    rol r6
    rol r7
    rol r8
    rol r9
    rol r10
    rol r11
    adc r4, r1
    eor r4, r12
    eor r5, r13
    eor r6, r14
    eor r7, r15
    eor r8, r16
    eor r9, r17
    eor r10, r18
    eor r11, r19
    subi r28, 0x60
    sbci r29, 0x00
    ldd r20, Y+0
    ldd r21, Y+1
    ldd r22, Y+2
    ldd r23, Y+3
    ldd r24, Y+4
    ldd r25, Y+5
    ldd r26, Y+6
    ldd r27, Y+7
    eor r20, r4
    eor r21, r5
    eor r22, r6
    eor r23, r7
    eor r24, r8
    eor r25, r9
    eor r26, r10
    eor r27, r11
    lsl r20
    rol r21
    rol r22
    rol r23
    rol r24
    rol r25
    rol r26
    rol r27
    adc r20, r1
    subi r28, 0xb0
    sbci r29, 0xff
    ldd r31, Y+0
    std Y+0, r20
    ldd r20, Y+1
    std Y+1, r21
    ldd r21, Y+2
    std Y+2, r22
    ldd r22, Y+3
    std Y+3, r23
    ldd r23, Y+4
    std Y+4, r24
    ldd r24, Y+5
    std Y+5, r25
    ldd r25, Y+6
    std Y+6, r26
    ldd r26, Y+7
    std Y+7, r27
    eor r31, r4
    eor r20, r5
    eor r21, r6
    eor r22, r7
    eor r23, r8
    eor r24, r9
    eor r25, r10
    eor r26, r11
    lsl r31
    rol r20
    rol r21
    rol r22
    rol r23
    rol r24
    rol r25
    rol r26
    adc r31, r1
    lsl r31
    rol r20
    rol r21
    rol r22
    rol r23
    rol r24
    rol r25
    rol r26
    adc r31, r1
    ldd r27, Y+40
    std Y+40, r26
    ldd r26, Y+41
    std Y+41, r31
    ldd r31, Y+42
    std Y+42, r20
    ldd r20, Y+43
    std Y+43, r21
    ldd r21, Y+44
    std Y+44, r22
    ldd r22, Y+45
    std Y+45, r23
    ldd r23, Y+46
    std Y+46, r24
    ldd r24, Y+47
    std Y+47, r25
    eor r27, r4
    eor r26, r5
    eor r31, r6
    eor r20, r7
    eor r21, r8
    eor r22, r9
    eor r23, r10
    eor r24, r11
    mov r0, r27
    lsr r0
    ror r24
    ror r23
    ror r22
    ror r21
    ror r20
    ror r31
    ror r26
    ror r27
    lsr r0
    ror r24
    ror r23
    ror r22
    ror r21
    ror r20
    ror r31
    ror r26
    ror r27
    lsr r0
    ror r24
    ror r23
    ror r22
    ror r21
    ror r20
    ror r31
    ror r26
    ror r27
    subi r28, 0x50
    sbci r29, 0x00
    ldd r25, Y+40
    std Y+40, r31
    ldd r31, Y+41
    std Y+41, r20
    ldd r20, Y+42
    std Y+42, r21
    ldd r21, Y+43
    std Y+43, r22
    ldd r22, Y+44
    std Y+44, r23
    ldd r23, Y+45
    std Y+45, r24
    ldd r24, Y+46
    std Y+46, r27
    ldd r27, Y+47
    std Y+47, r26
    eor r25, r4
    eor r31, r5
    eor r20, r6
    eor r21, r7
    eor r22, r8
    eor r23, r9
    eor r24, r10
    eor r27, r11
    ldi r30, 16
    mul r25, r30
    mov r26, r0
    mov r25, r1
    mul r31, r30
    or r25, r0
    mov r31, r1
    mul r20, r30
    or r31, r0
    mov r20, r1
    mul r21, r30
    or r20, r0
    mov r21, r1
    mul r22, r30
    or r21, r0
    mov r22, r1
    mul r23, r30
    or r22, r0
    mov r23, r1
    mul r24, r30
    or r23, r0
    mov r24, r1
    mul r27, r30
    or r24, r0
    or r26, r1
    clr r1
    std Y+0, r20
    std Y+1, r21
    std Y+2, r22
    std Y+3, r23
    std Y+4, r24
    std Y+5, r26
    std Y+6, r25
    std Y+7, r31
    subi r28, 0x60
    sbci r29, 0xff
    ldd r20, Y+0
    ldd r21, Y+1
    ldd r22, Y+2
    ldd r23, Y+3
    ldd r24, Y+4
    ldd r25, Y+5
    ldd r26, Y+6
    ldd r27, Y+7
    eor r20, r4
    eor r21, r5
    eor r22, r6
    eor r23, r7
    eor r24, r8
    eor r25, r9
    eor r26, r10
    eor r27, r11
    lsl r20
    rol r21
    rol r22
    rol r23
    rol r24
    rol r25
    rol r26
    rol r27
    adc r20, r1
    lsl r20
    rol r21
    rol r22
    rol r23
    rol r24
    rol r25
    rol r26
    rol r27
    adc r20, r1
    std Y+0, r20
    std Y+1, r21
    std Y+2, r22
    std Y+3, r23
    std Y+4, r24
    std Y+5, r25
    std Y+6, r26
    std Y+7, r27
    in r30, SPL
    in r31, SPH
    ldd r4, Z+4
    ldd r5, Z+9
    ldd r6, Z+14
    ldd r7, Z+19
    ldd r8, Z+24
    ldd r9, Z+29
    ldd r10, Z+34
    ldd r11, Z+39
    lsl r12
    rol r13
    rol r14
    rol r15
    rol r16
    rol r17
    rol r18
    rol r19
    adc r12, r1
    eor r12, r4
    eor r13, r5
    eor r14, r6
    eor r15, r7
    eor r16, r8
    eor r17, r9
    eor r18, r10
    eor r19, r11
    subi r28, 0x88
    sbci r29, 0x00
    ldd r20, Y+0
    ldd r21, Y+1
    ldd r22, Y+2
    ldd r23, Y+3
    ldd r24, Y+4
    ldd r25, Y+5
    ldd r26, Y+6
    ldd r27, Y+7
    eor r20, r12
    eor r21, r13
    eor r22, r14
    eor r23, r15
    eor r24, r16
    eor r25, r17
    eor r26, r18
    eor r27, r19
    lsl r20
    rol r21
    rol r22
    rol r23
    rol r24
    rol r25
    rol r26
    rol r27
    adc r20, r1
    lsl r20
    rol r21
    rol r22
    rol r23
    rol r24
    rol r25
    rol r26
    rol r27
    adc r20, r1
    lsl r20
    rol r21
    rol r22
    rol r23
    rol r24
    rol r25
    rol r26
    rol r27
    adc r20, r1
    subi r28, 0xb0
    sbci r29, 0xff
    ldd r31, Y+40
    std Y+40, r25
    ldd r25, Y+41
    std Y+41, r26
    ldd r26, Y+42
    std Y+42, r27
    ldd r27, Y+43
    std Y+43, r20
    ldd r20, Y+44
    std Y+44, r21
    ldd r21, Y+45
    std Y+45, r22
    ldd r22, Y+46
    std Y+46, r23
    ldd r23, Y+47
    std Y+47, r24
    eor r31, r12
    eor r25, r13
    eor r26, r14
    eor r27, r15
    eor r20, r16
    eor r21, r17
    eor r22, r18
    eor r23, r19
    ldd r24, Y+0
    std Y+0, r23
    ldd r23, Y+1
    std Y+1, r31
    ldd r31, Y+2
    std Y+2, r25
    ldd r25, Y+3
    std Y+3, r26
    ldd r26, Y+4
    std Y+4, r27
    ldd r27, Y+5
    std Y+5, r20
    ldd r20, Y+6
    std Y+6, r21
    ldd r21, Y+7
    std Y+7, r22
    eor r24, r12
    eor r23, r13
    eor r31, r14
    eor r25, r15
    eor r26, r16
    eor r27, r17
    eor r20, r18
    eor r21, r19
    mov r0, r24
    lsr r0
    ror r21
    ror r20
    ror r27
    ror r26
    ror r25
    ror r31
    ror r23
    ror r24
    subi r28, 0xb0
    sbci r29, 0xff
    ldd r22, Y+0
    std Y+0, r25
    ldd r25, Y+1
    std Y+1, r26
    ldd r26, Y+2
    std Y+2, r27
    ldd r27, Y+3
    std Y+3, r20
    ldd r20, Y+4
    std Y+4, r21
    ldd r21, Y+5
    std Y+5, r24
    ldd r24, Y+6
    std Y+6, r23
    ldd r23, Y+7
    std Y+7, r31
    eor r22, r12
    eor r25, r13
    eor r26, r14
    eor r27, r15
    eor r20, r16
    eor r21, r17
    eor r24, r18
    eor r23, r19
    mov r0, r22
    lsr r0
    ror r23
    ror r24
    ror r21
    ror r20
    ror r27
    ror r26
    ror r25
    ror r22
    lsr r0
    ror r23
    ror r24
    ror r21
    ror r20
    ror r27
    ror r26
    ror r25
    ror r22
    subi r28, 0xb0
    sbci r29, 0x00
    std Y+16, r24
    std Y+17, r23
    std Y+18, r22
    std Y+19, r25
    std Y+20, r26
    std Y+21, r27
    std Y+22, r20
    std Y+23, r21
    ldd r20, Y+56
    ldd r21, Y+57
    ldd r22, Y+58
    ldd r23, Y+59
    ldd r24, Y+60
    ldd r25, Y+61
    ldd r26, Y+62
    ldd r27, Y+63
    eor r20, r12
    eor r21, r13
    eor r22, r14
    eor r23, r15
    eor r24, r16
    eor r25, r17
    eor r26, r18
    eor r27, r19
    ldi r30, 16
    mul r20, r30
    mov r31, r0
    mov r20, r1
    mul r21, r30
    or r20, r0
    mov r21, r1
    mul r22, r30
    or r21, r0
    mov r22, r1
    mul r23, r30
    or r22, r0
    mov r23, r1
    mul r24, r30
    or r23, r0
    mov r24, r1
    mul r25, r30
    or r24, r0
    mov r25, r1
    mul r26, r30
    or r25, r0
    mov r26, r1
    mul r27, r30
    or r26, r0
    or r31, r1
    clr r1
    std Y+56, r25
    std Y+57, r26
    std Y+58, r31
    std Y+59, r20
    std Y+60, r21
    std Y+61, r22
    std Y+62, r23
    std Y+63, r24
    in r30, SPL
    in r31, SPH
    ldd r12, Z+2
    ldd r13, Z+7
    ldd r14, Z+12
    ldd r15, Z+17
    ldd r16, Z+22
    ldd r17, Z+27
    ldd r18, Z+32
    ldd r19, Z+37
    lsl r4
    rol r5
    rol r6
    rol r7
    rol r8
    rol r9
    rol r10
    rol r11
    adc r4, r1
    eor r4, r12
    eor r5, r13
    eor r6, r14
    eor r7, r15
    eor r8, r16
    eor r9, r17
    eor r10, r18
    eor r11, r19
    ldd r20, Y+0
    ldd r21, Y+1
    ldd r22, Y+2
    ldd r23, Y+3
    ldd r24, Y+4
    ldd r25, Y+5
    ldd r26, Y+6
    ldd r27, Y+7
    eor r20, r4
    eor r21, r5
    eor r22, r6
    eor r23, r7
    eor r24, r8
    eor r25, r9
    eor r26, r10
    eor r27, r11
    mov r0, r20
    lsr r0
    ror r27
    ror r26
    ror r25
    ror r24
    ror r23
    ror r22
    ror r21
    ror r20
    lsr r0
    ror r27
    ror r26
    ror r25
    ror r24
    ror r23
    ror r22
    ror r21
    ror r20
    subi r28, 0x60
    sbci r29, 0xff
    ldd r31, Y+0
    std Y+0, r20
    ldd r20, Y+1
    std Y+1, r21
    ldd r21, Y+2
    std Y+2, r22
    ldd r22, Y+3
    std Y+3, r23
    ldd r23, Y+4
    std Y+4, r24
    ldd r24, Y+5
    std Y+5, r25
    ldd r25, Y+6
    std Y+6, r26
    ldd r26, Y+7
    std Y+7, r27
    eor r31, r4
    eor r20, r5
    eor r21, r6
    eor r22, r7
    eor r23, r8
    eor r24, r9
    eor r25, r10
    eor r26, r11
    mov r0, r31
    lsr r0
    ror r26
    ror r25
    ror r24
    ror r23
    ror r22
    ror r21
    ror r20
    ror r31
    lsr r0
    ror r26
    ror r25
    ror r24
    ror r23
    ror r22
    ror r21
    ror r20
    ror r31
    lsr r0
    ror r26
    ror r25
    ror r24
    ror r23
    ror r22
    ror r21
    ror r20
    ror r31
    subi r28, 0x78
    sbci r29, 0x00
    ldd r27, Y+0
    std Y+0, r31
    ldd r31, Y+1
    std Y+1, r20
    ldd r20, Y+2
    std Y+2, r21
    ldd r21, Y+3
    std Y+3, r22
    ldd r22, Y+4
    std Y+4, r23
    ldd r23, Y+5
    std Y+5, r24
    ldd r24, Y+6
    std Y+6, r25
    ldd r25, Y+7
    std Y+7, r26
    eor r27, r4
    eor r31, r5
    eor r20, r6
    eor r21, r7
    eor r22, r8
    eor r23, r9
    eor r24, r10
    eor r25, r11
    mov r0, r27
    lsr r0
    ror r25
    ror r24
    ror r23
    ror r22
    ror r21
    ror r20
    ror r31
    ror r27
    lsr r0
    ror r25
    ror r24
    ror r23
    ror r22
    ror r21
    ror r20
    ror r31
    ror r27
    ldd r26, Y+40
    std Y+40, r25
    ldd r25, Y+41
    std Y+41, r27
    ldd r27, Y+42
    std Y+42, r31
    ldd r31, Y+43
    std Y+43, r20
    ldd r20, Y+44
    std Y+44, r21
    ldd r21, Y+45
    std Y+45, r22
    ldd r22, Y+46
    std Y+46, r23
    ldd r23, Y+47
    std Y+47, r24
    eor r26, r4
    eor r25, r5
    eor r27, r6
    eor r31, r7
    eor r20, r8
    eor r21, r9
    eor r22, r10
    eor r23, r11
    lsl r26
    rol r25
    rol r27
    rol r31
    rol r20
    rol r21
    rol r22
    rol r23
    adc r26, r1
    lsl r26
    rol r25
    rol r27
    rol r31
    rol r20
    rol r21
    rol r22
    rol r23
    adc r26, r1
    lsl r26
    rol r25
    rol r27
    rol r31
    rol r20
    rol r21
    rol r22
    rol r23
    adc r26, r1
    sbiw r28, 40
    std Y+0, r31
    std Y+1, r20
    std Y+2, r21
    std Y+3, r22
    std Y+4, r23
    std Y+5, r26
    std Y+6, r25
    std Y+7, r27
    subi r28, 0x88
    sbci r29, 0xff
    ldd r20, Y+0
    ldd r21, Y+1
    ldd r22, Y+2
    ldd r23, Y+3
    ldd r24, Y+4
    ldd r25, Y+5
    ldd r26, Y+6
    ldd r27, Y+7
    eor r20, r4
    eor r21, r5
    eor r22, r6
    eor r23, r7
    eor r24, r8
    eor r25, r9
    eor r26, r10
    eor r27, r11
    mov r0, r20
    lsr r0
    ror r27
    ror r26
    ror r25
    ror r24
    ror r23
    ror r22
    ror r21
    ror r20
    std Y+0, r26
    std Y+1, r27
    std Y+2, r20
    std Y+3, r21
    std Y+4, r22
    std Y+5, r23
    std Y+6, r24
    std Y+7, r25
    subi r28, 0x88
    sbci r29, 0x00
    movw r30, r2
    table_read r20, r21
    movw r2, r30
    movw r30, r28
    subi r30, 0xc0
    sbci r31, 0xff
    in r26, SPL
    in r27, SPH
    adiw r26, 1
    lsl r20
2:
    ror r20
    ldd r4, Y+8
    ldd r5, Y+16
    ldd r8, Y+0
    ldd r9, Y+24
    ldd r10, Y+32
    movw r6, r4
    com r7
    or r6, r5
    eor r6, r8
    or r7, r9
    eor r7, r4
    and r4, r8
    eor r4, r10
    or r8, r10
    eor r8, r9
    and r9, r10
    eor r9, r5
    eor r6, r20
    clr r20
    std Y+0, r6
    std Y+8, r7
    std Y+16, r9
    std Y+24, r8
    std Y+32, r4
    ldd r12, Z+8
    ldd r13, Y+40
    ldd r16, Z+0
    ldd r17, Y+48
    ldd r18, Y+56
    movw r14, r12
    or r14, r13
    eor r14, r16
    and r15, r17
    eor r15, r12
    and r12, r16
    eor r12, r18
    or r16, r18
    eor r16, r17
    com r18
    or r17, r18
    eor r17, r13
    std Y+40, r14
    std Y+48, r15
    std Y+56, r17
    st Z+, r16
    std Z+7, r12
    eor r6, r14
    eor r7, r15
    eor r9, r17
    eor r8, r16
    eor r4, r12
    ldd r12, Z+31
    ldd r13, Z+39
    ldd r16, Z+23
    ldd r17, Z+47
    ldd r18, Z+15
    movw r14, r12
    or r14, r13
    eor r14, r16
    and r15, r17
    eor r15, r12
    com r17
    and r12, r16
    eor r12, r18
    or r16, r18
    eor r16, r17
    and r17, r18
    eor r17, r13
    std Z+15, r14
    std Z+23, r15
    std Z+31, r17
    std Z+39, r16
    std Z+47, r12
    eor r6, r14
    eor r7, r15
    eor r9, r17
    eor r8, r16
    eor r4, r12
    ldd r12, Z+55
    ldd r13, Z+63
    subi r28, 0x78
    sbci r29, 0xff
    ldd r16, Y+16
    ldd r17, Y+0
    ldd r18, Y+8
    movw r14, r12
    and r14, r13
    eor r14, r16
    or r15, r17
    eor r15, r12
    com r17
    or r12, r16
    eor r12, r18
    and r16, r18
    eor r16, r17
    or r17, r18
    eor r17, r13
    std Z+55, r14
    std Z+63, r15
    std Y+0, r17
    std Y+8, r16
    std Y+16, r12
    eor r6, r14
    eor r7, r15
    eor r9, r17
    eor r8, r16
    eor r4, r12
    ldd r12, Y+56
    ldd r13, Y+48
    ldd r16, Y+40
    ldd r17, Y+24
    ldd r18, Y+32
    movw r14, r12
    com r13
    and r14, r13
    eor r14, r16
    and r15, r16
    eor r15, r18
    or r16, r18
    eor r16, r17
    and r18, r17
    eor r18, r12
    or r12, r17
    eor r12, r13
    std Y+24, r14
    std Y+32, r12
    std Y+40, r18
    std Y+48, r16
    std Y+56, r15
    eor r6, r14
    eor r7, r12
    eor r9, r18
    eor r8, r16
    eor r4, r15
    st X+, r6
    st X+, r7
    st X+, r9
    st X+, r8
    st X+, r4
    subi r28, 0x87
    sbci r29, 0x00
    lsl r21
    breq .+2
    rjmp 2b
    sbiw r28, 8
    ldi r30, lo8(round_constants + 48)
    cp r2, r30
    breq .+2
    rjmp 1b
    ldi r21, 1
2:
    ldd r0, Y+8
    com r0
    std Y+8, r0
    ldd r0, Y+16
    com r0
    std Y+16, r0
    subi r28, 0xc0
    sbci r29, 0xff
    ldd r0, Y+0
    com r0
    std Y+0, r0
    ldd r0, Y+32
    com r0
    std Y+32, r0
    subi r28, 0xb8
    sbci r29, 0xff
    ldd r0, Y+0
    com r0
    std Y+0, r0
    ldd r0, Y+24
    com r0
    std Y+24, r0
    subi r28, 0x87
    sbci r29, 0x00
    lsl r21
    brne 2b
    sbiw r28, 8
    in r30, SPL
    in r31, SPH
    adiw r30, 40
    set_sp r30, r31
    ret
end pqm_avr_keccak_rounds

function pqm_keccak_permute
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r28, r24
    call pqm_avr_keccak_rounds
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_keccak_permute

#endif
