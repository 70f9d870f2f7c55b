/* Written by gen/avr/kem_ntt.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"

table layers_1_2
    .byte 0x7c, 0x0c, 0xf5, 0x0b, 0x3a, 0x05, 0x66, 0x0c, 0x04, 0x0c, 0xec, 0x08

table layers_3_4
    .byte 0x35, 0x02, 0x2b, 0x06, 0xaf, 0x08, 0xaa, 0x0d, 0x6d, 0x07, 0x92, 0x03, 0xd0, 0x05, 0x72, 0x06
    .byte 0xf2, 0x0a, 0xd7, 0x07, 0xc3, 0x03, 0x4a, 0x01, 0x6f, 0x0b, 0xe1, 0x02, 0x2a, 0x03, 0x3e, 0x04
    .byte 0x06, 0x09, 0xb1, 0x09, 0xbf, 0x02, 0x36, 0x01, 0xd5, 0x09, 0xc1, 0x08, 0x7a, 0x03, 0x44, 0x06

table layers_5_6
    .byte 0xea, 0x09, 0xc3, 0x03, 0xea, 0x02, 0x39, 0x05, 0xe7, 0x05, 0x74, 0x03, 0x44, 0x02, 0x2c, 0x08
    .byte 0x06, 0x02, 0x27, 0x0b, 0x79, 0x00, 0x09, 0x04, 0x9a, 0x0c, 0xf8, 0x02, 0xa4, 0x00, 0x0c, 0x08
    .byte 0x4f, 0x02, 0x2d, 0x06, 0x8f, 0x06, 0x81, 0x02, 0x51, 0x01, 0x19, 0x0c, 0x62, 0x00, 0x07, 0x07
    .byte 0x16, 0x03, 0x3c, 0x0a, 0xcf, 0x0c, 0xfc, 0x03, 0x68, 0x00, 0x07, 0x0d, 0xfc, 0x03, 0x4e, 0x06
    .byte 0x3f, 0x03, 0x3f, 0x0c, 0xd0, 0x07, 0x99, 0x0b, 0x54, 0x03, 0x41, 0x07, 0x24, 0x04, 0x51, 0x07
    .byte 0xfe, 0x06, 0x89, 0x09, 0x9a, 0x06, 0x81, 0x0d, 0x9b, 0x06, 0x82, 0x01, 0x6d, 0x03, 0x43, 0x06
    .byte 0x93, 0x08, 0xa8, 0x0b, 0x4e, 0x04, 0x54, 0x0a, 0x92, 0x04, 0x59, 0x0d, 0x5f, 0x00, 0x07, 0x04
    .byte 0xc2, 0x00, 0x0e, 0x0c, 0xde, 0x09, 0xc2, 0x04, 0xd7, 0x01, 0x24, 0x03, 0x92, 0x07, 0x95, 0x01
    .byte 0x24, 0x07, 0x8c, 0x08, 0x23, 0x08, 0xa0, 0x03, 0x8b, 0x0c, 0xf6, 0x0d, 0x48, 0x09, 0xb6, 0x0a
    .byte 0x48, 0x00, 0x05, 0x07, 0x35, 0x07, 0x8d, 0x0c, 0x37, 0x03, 0x3f, 0x04, 0x23, 0x05, 0x65, 0x02
    .byte 0x8f, 0x0b, 0xe3, 0x08, 0xcf, 0x0a, 0xd4, 0x0b, 0x69, 0x0a, 0xcc, 0x0d, 0x42, 0x03, 0x40, 0x02
    .byte 0x11, 0x02, 0x28, 0x09, 0xc1, 0x01, 0x22, 0x07, 0xa2, 0x04, 0x5b, 0x03, 0xbb, 0x0c, 0xfa, 0x09

.global pqm_avr_kem_last_layer
table pqm_avr_kem_last_layer
    .byte 0xff, 0x03, 0x4e, 0x09, 0x2c, 0x04, 0x52, 0x02, 0xd4, 0x0a, 0xd5, 0x03, 0x35, 0x09, 0xb5, 0x04
    .byte 0x83, 0x0b, 0xe2, 0x09, 0xc9, 0x07, 0x99, 0x04, 0x51, 0x0c, 0xf2, 0x07, 0xac, 0x07, 0x97, 0x01
    .byte 0x94, 0x04, 0x5a, 0x02, 0x34, 0x09, 0xb5, 0x03, 0x04, 0x04, 0x4f, 0x01, 0xef, 0x0b, 0xea, 0x0d
    .byte 0xc6, 0x01, 0x22, 0x0c, 0x5b, 0x0a, 0xcb, 0x0c, 0x19, 0x0b, 0xda, 0x07, 0x16, 0x07, 0x8b, 0x07
    .byte 0x7e, 0x0c, 0xf5, 0x0d, 0x82, 0x0c, 0xf6, 0x04, 0x2a, 0x06, 0x79, 0x05, 0x77, 0x07, 0x92, 0x0d
    .byte 0x72, 0x00, 0x08, 0x0a, 0xb7, 0x02, 0x35, 0x06, 0x90, 0x04, 0x59, 0x0b, 0x32, 0x08, 0xa1, 0x05
    .byte 0xb8, 0x02, 0x35, 0x07, 0x4f, 0x06, 0x7c, 0x03, 0x45, 0x05, 0x67, 0x0a, 0x49, 0x08, 0xa3, 0x02
    .byte 0xc8, 0x04, 0x5e, 0x02, 0x4d, 0x09, 0xb7, 0x02, 0xec, 0x07, 0x9b, 0x0d, 0xcf, 0x03, 0x4a, 0x0d
    .byte 0x87, 0x0a, 0xcf, 0x04, 0x50, 0x09, 0xb7, 0x05, 0x64, 0x08, 0xa5, 0x03, 0x09, 0x08, 0x9e, 0x03
    .byte 0xe4, 0x0a, 0xd6, 0x06, 0x3c, 0x00, 0x04, 0x08, 0x60, 0x09, 0xb8, 0x08, 0x82, 0x06, 0x80, 0x02
    .byte 0xaf, 0x09, 0xbe, 0x09, 0xe8, 0x06, 0x87, 0x0d, 0x2b, 0x03, 0x3e, 0x05, 0xc6, 0x02, 0x36, 0x08
    .byte 0x5f, 0x05, 0x69, 0x0a, 0xd5, 0x01, 0x24, 0x01, 0x43, 0x08, 0xa2, 0x09, 0x39, 0x06, 0x7a, 0x07
    .byte 0x29, 0x08, 0xa0, 0x09, 0xad, 0x0c, 0xf9, 0x08, 0xe2, 0x0c, 0xfd, 0x09, 0xb2, 0x0b, 0xe6, 0x04
    .byte 0xa9, 0x0b, 0xe5, 0x08, 0x5b, 0x04, 0x55, 0x0a, 0x2b, 0x05, 0x65, 0x0a, 0xbc, 0x01, 0x22, 0x02
    .byte 0x7c, 0x05, 0x6b, 0x0d, 0xa3, 0x02, 0x33, 0x0c, 0x70, 0x01, 0x1c, 0x04, 0xb1, 0x01, 0x21, 0x04
    .byte 0x5e, 0x03, 0x42, 0x04, 0x1f, 0x09, 0xb3, 0x08, 0xbc, 0x00, 0x0e, 0x06, 0x5b, 0x08, 0xa4, 0x07

table layers_1_2_scaled
    .byte 0x81, 0x00, 0x09, 0x0c, 0x3a, 0x05, 0x66, 0x0c, 0x04, 0x0c, 0xec, 0x08

#ifdef PQM_SMALL

function pqm_kem_forward_ntt
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r28, r24
    clr r14
    ldi r26, 13
    mov r15, r26
    table_address layers_1_2
    table_read r2, r3, r4, r5
    table_read r6, r7, r8, r9
    table_read r10, r11, r12, r13
    ldi r27, 64
1:
    ldd r16, Y+0
    ldd r17, Y+1
    subi r28, 0x80
    sbci r29, 0xff
    ldd r18, Y+0
    ldd r19, Y+1
    subi r28, 0x80
    sbci r29, 0xff
    ldd r20, Y+0
    ldd r21, Y+1
    subi r28, 0x80
    sbci r29, 0xff
    ldd r22, Y+0
    ldd r23, Y+1
    subi r16, 0xf6
    sbci r17, 0x7d
    subi r18, 0xf6
    sbci r19, 0x7d
    subi r20, 0xff
    sbci r21, 0xf2
    subi r22, 0xff
    sbci r23, 0xf2
    rcall 9f
    std Y+1, r23
    std Y+0, r22
    subi r28, 0x80
    sbci r29, 0x00
    std Y+1, r21
    std Y+0, r20
    subi r28, 0x80
    sbci r29, 0x00
    std Y+1, r19
    std Y+0, r18
    subi r28, 0x80
    sbci r29, 0x00
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    brne 1b
    subi r28, 0x80
    sbci r29, 0xfe
    subi r28, 0x00
    sbci r29, 0x02
    table_address layers_3_4
2:
    table_read r2, r3, r4, r5
    table_read r6, r7, r8, r9
    table_read r10, r11, r12, r13
    ldi r27, 16
1:
    ldd r16, Y+0
    ldd r17, Y+1
    ldd r18, Y+32
    ldd r19, Y+33
    subi r28, 0xc0
    sbci r29, 0xff
    ldd r20, Y+0
    ldd r21, Y+1
    ldd r22, Y+32
    ldd r23, Y+33
    rcall 9f
    std Y+33, r23
    std Y+32, r22
    std Y+1, r21
    std Y+0, r20
    subi r28, 0x40
    sbci r29, 0x00
    std Y+33, r19
    std Y+32, r18
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    brne 1b
    subi r28, 0xa0
    sbci r29, 0xff
    cpi r30, lo8(layers_3_4 + 48)
    breq .+2
    rjmp 2b
    subi r28, 0x00
    sbci r29, 0x02
    table_address layers_5_6
2:
    table_read r2, r3, r4, r5
    table_read r6, r7, r8, r9
    table_read r10, r11, r12, r13
    ldi r27, 4
1:
    ldd r16, Y+0
    ldd r17, Y+1
    ldd r18, Y+8
    ldd r19, Y+9
    ldd r20, Y+16
    ldd r21, Y+17
    ldd r22, Y+24
    ldd r23, Y+25
    rcall 9f
    std Y+25, r23
    std Y+24, r22
    std Y+17, r21
    std Y+16, r20
    std Y+9, r19
    std Y+8, r18
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    brne 1b
    adiw r28, 24
    cpi r30, lo8(layers_5_6 + 192)
    breq .+2
    rjmp 2b
    subi r28, 0x00
    sbci r29, 0x02
    table_address pqm_avr_kem_last_layer
2:
    table_read r2, r3, r4, r5
    ldi r27, 2
1:
    ldd r16, Y+0
    ldd r17, Y+1
    ldd r18, Y+4
    ldd r19, Y+5
    ldi r26, 20
    mul r17, r26
    sub r16, r1
    sbc r17, r14
    mul r1, r15
    sub r17, r0
    mul r18, r2
    movw r24, r0
    mul r19, r4
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r18, r3
    add r25, r0
    adc r26, r1
    mul r19, r5
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r18, r16
    add r16, r25
    adc r17, r26
    sub r18, r25
    sbc r19, r26
    std Y+5, r19
    std Y+4, r18
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    brne 1b
    adiw r28, 4
    cpi r30, lo8(pqm_avr_kem_last_layer + 256)
    breq .+2
    rjmp 2b
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
9:
    mul r20, r2
    movw r24, r0
    mul r21, r4
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r20, r3
    add r25, r0
    adc r26, r1
    mul r21, r5
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r20, r16
    add r16, r25
    adc r17, r26
    sub r20, r25
    sbc r21, r26
    mul r22, r2
    movw r24, r0
    mul r23, r4
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r22, r3
    add r25, r0
    adc r26, r1
    mul r23, r5
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r22, r18
    add r18, r25
    adc r19, r26
    sub r22, r25
    sbc r23, r26
    mul r18, r6
    movw r24, r0
    mul r19, r8
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r18, r7
    add r25, r0
    adc r26, r1
    mul r19, r9
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r18, r16
    add r16, r25
    adc r17, r26
    sub r18, r25
    sbc r19, r26
    mul r22, r10
    movw r24, r0
    mul r23, r12
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r22, r11
    add r25, r0
    adc r26, r1
    mul r23, r13
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r22, r20
    add r20, r25
    adc r21, r26
    sub r22, r25
    sbc r23, r26
    ret
end pqm_kem_forward_ntt

function pqm_kem_inverse_ntt
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r28, r24
    clr r14
    ldi r26, 13
    mov r15, r26
    subi r28, 0x08
    sbci r29, 0xfe
    table_address pqm_avr_kem_last_layer
2:
    table_read r2, r3, r4, r5
    ldi r27, 2
1:
    ldd r16, Y+0
    ldd r17, Y+1
    ldd r18, Y+4
    ldd r19, Y+5
    movw r24, r18
    sub r24, r16
    sbc r25, r17
    subi r24, 0xf6
    sbci r25, 0x7d
    add r16, r18
    adc r17, r19
    mul r24, r2
    mov r26, r0
    mov r18, r1
    mul r25, r4
    sub r26, r0
    sbc r18, r1
    sbc r19, r19
    mul r24, r3
    add r18, r0
    adc r19, r1
    mul r25, r5
    add r18, r0
    adc r19, r1
    mul r26, r15
    sub r18, r0
    sbc r19, r1
    subi r16, 0xf6
    sbci r17, 0x7d
    ldi r26, 20
    mul r17, r26
    sub r16, r1
    sbc r17, r14
    mul r1, r15
    sub r17, r0
    std Y+5, r19
    std Y+4, r18
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    brne 1b
    sbiw r28, 12
    cpi r30, lo8(pqm_avr_kem_last_layer + 256)
    breq .+2
    rjmp 2b
    subi r28, 0x18
    sbci r29, 0xfe
    table_address layers_5_6
2:
    table_read r2, r3, r4, r5
    table_read r6, r7, r8, r9
    table_read r10, r11, r12, r13
    ldi r27, 4
1:
    ldd r16, Y+0
    ldd r17, Y+1
    ldd r18, Y+8
    ldd r19, Y+9
    ldd r20, Y+16
    ldd r21, Y+17
    ldd r22, Y+24
    ldd r23, Y+25
    rcall 9f
    subi r16, 0xf6
    sbci r17, 0x7d
    ldi r26, 20
    mul r17, r26
    sub r16, r1
    sbc r17, r14
    mul r1, r15
    sub r17, r0
    subi r18, 0xf6
    sbci r19, 0x7d
    ldi r26, 20
    mul r19, r26
    sub r18, r1
    sbc r19, r14
    mul r1, r15
    sub r19, r0
    std Y+25, r23
    std Y+24, r22
    std Y+17, r21
    std Y+16, r20
    std Y+9, r19
    std Y+8, r18
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    brne 1b
    sbiw r28, 40
    cpi r30, lo8(layers_5_6 + 192)
    breq .+2
    rjmp 2b
    subi r28, 0x60
    sbci r29, 0xfe
    table_address layers_3_4
2:
    table_read r2, r3, r4, r5
    table_read r6, r7, r8, r9
    table_read r10, r11, r12, r13
    ldi r27, 16
1:
    ldd r16, Y+0
    ldd r17, Y+1
    ldd r18, Y+32
    ldd r19, Y+33
    subi r28, 0xc0
    sbci r29, 0xff
    ldd r20, Y+0
    ldd r21, Y+1
    ldd r22, Y+32
    ldd r23, Y+33
    rcall 9f
    subi r16, 0xf6
    sbci r17, 0x7d
    ldi r26, 20
    mul r17, r26
    sub r16, r1
    sbc r17, r14
    mul r1, r15
    sub r17, r0
    subi r18, 0xf6
    sbci r19, 0x7d
    ldi r26, 20
    mul r19, r26
    sub r18, r1
    sbc r19, r14
    mul r1, r15
    sub r19, r0
    std Y+33, r23
    std Y+32, r22
    std Y+1, r21
    std Y+0, r20
    subi r28, 0x40
    sbci r29, 0x00
    std Y+33, r19
    std Y+32, r18
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    brne 1b
    subi r28, 0xa0
    sbci r29, 0x00
    cpi r30, lo8(layers_3_4 + 48)
    breq .+2
    rjmp 2b
    subi r28, 0x80
    sbci r29, 0xff
    table_address layers_1_2_scaled
    table_read r2, r3, r4, r5
    table_read r6, r7, r8, r9
    table_read r10, r11, r12, r13
    ldi r27, 64
1:
    ldd r16, Y+0
    ldd r17, Y+1
    subi r28, 0x80
    sbci r29, 0xff
    ldd r18, Y+0
    ldd r19, Y+1
    subi r28, 0x80
    sbci r29, 0xff
    ldd r20, Y+0
    ldd r21, Y+1
    subi r28, 0x80
    sbci r29, 0xff
    ldd r22, Y+0
    ldd r23, Y+1
    rcall 9f
    ldi r26, 26
    mul r16, r26
    mov r16, r17
    lsl r16
    sbc r17, r17
    sub r16, r0
    sbc r17, r1
    ldi r26, 26
    mul r18, r26
    mov r18, r19
    lsl r18
    sbc r19, r19
    sub r18, r0
    sbc r19, r1
    std Y+1, r23
    std Y+0, r22
    subi r28, 0x80
    sbci r29, 0x00
    std Y+1, r21
    std Y+0, r20
    subi r28, 0x80
    sbci r29, 0x00
    std Y+1, r19
    std Y+0, r18
    subi r28, 0x80
    sbci r29, 0x00
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    brne 1b
    subi r28, 0x80
    sbci r29, 0x02
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
9:
    movw r24, r22
    sub r24, r20
    sbc r25, r21
    subi r24, 0xf6
    sbci r25, 0x7d
    add r20, r22
    adc r21, r23
    mul r24, r6
    mov r26, r0
    mov r22, r1
    mul r25, r8
    sub r26, r0
    sbc r22, r1
    sbc r23, r23
    mul r24, r7
    add r22, r0
    adc r23, r1
    mul r25, r9
    add r22, r0
    adc r23, r1
    mul r26, r15
    sub r22, r0
    sbc r23, r1
    movw r24, r18
    sub r24, r16
    sbc r25, r17
    subi r24, 0xf6
    sbci r25, 0x7d
    add r16, r18
    adc r17, r19
    mul r24, r10
    mov r26, r0
    mov r18, r1
    mul r25, r12
    sub r26, r0
    sbc r18, r1
    sbc r19, r19
    mul r24, r11
    add r18, r0
    adc r19, r1
    mul r25, r13
    add r18, r0
    adc r19, r1
    mul r26, r15
    sub r18, r0
    sbc r19, r1
    movw r24, r22
    sub r24, r18
    sbc r25, r19
    subi r24, 0xf6
    sbci r25, 0x7d
    add r18, r22
    adc r19, r23
    mul r24, r2
    mov r26, r0
    mov r22, r1
    mul r25, r4
    sub r26, r0
    sbc r22, r1
    sbc r23, r23
    mul r24, r3
    add r22, r0
    adc r23, r1
    mul r25, r5
    add r22, r0
    adc r23, r1
    mul r26, r15
    sub r22, r0
    sbc r23, r1
    movw r24, r20
    sub r24, r16
    sbc r25, r17
    subi r24, 0xf6
    sbci r25, 0x7d
    add r16, r20
    adc r17, r21
    mul r24, r2
    mov r26, r0
    mov r20, r1
    mul r25, r4
    sub r26, r0
    sbc r20, r1
    sbc r21, r21
    mul r24, r3
    add r20, r0
    adc r21, r1
    mul r25, r5
    add r20, r0
    adc r21, r1
    mul r26, r15
    sub r20, r0
    sbc r21, r1
    ret
end pqm_kem_inverse_ntt

#else

function pqm_kem_forward_ntt
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r28, r24
    clr r14
    ldi r26, 13
    mov r15, r26
    table_address layers_1_2
    table_read r2, r3, r4, r5
    table_read r6, r7, r8, r9
    table_read r10, r11, r12, r13
    ldi r27, 64
1:
    ldd r16, Y+0
    ldd r17, Y+1
    subi r28, 0x80
    sbci r29, 0xff
    ldd r18, Y+0
    ldd r19, Y+1
    subi r28, 0x80
    sbci r29, 0xff
    ldd r20, Y+0
    ldd r21, Y+1
    subi r28, 0x80
    sbci r29, 0xff
    ldd r22, Y+0
    ldd r23, Y+1
    subi r16, 0xf6
    sbci r17, 0x7d
    subi r18, 0xf6
    sbci r19, 0x7d
    subi r20, 0xff
    sbci r21, 0xf2
    subi r22, 0xff
    sbci r23, 0xf2
    mul r20, r2
    movw r24, r0
    mul r21, r4
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r20, r3
    add r25, r0
    adc r26, r1
    mul r21, r5
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r20, r16
    add r16, r25
    adc r17, r26
    sub r20, r25
    sbc r21, r26
    mul r22, r2
    movw r24, r0
    mul r23, r4
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r22, r3
    add r25, r0
    adc r26, r1
    mul r23, r5
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r22, r18
    add r18, r25
    adc r19, r26
    sub r22, r25
    sbc r23, r26
    mul r18, r6
    movw r24, r0
    mul r19, r8
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r18, r7
    add r25, r0
    adc r26, r1
    mul r19, r9
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r18, r16
    add r16, r25
    adc r17, r26
    sub r18, r25
    sbc r19, r26
    mul r22, r10
    movw r24, r0
    mul r23, r12
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r22, r11
    add r25, r0
    adc r26, r1
    mul r23, r13
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r22, r20
    add r20, r25
    adc r21, r26
    sub r22, r25
    sbc r23, r26
    std Y+1, r23
    std Y+0, r22
    subi r28, 0x80
    sbci r29, 0x00
    std Y+1, r21
    std Y+0, r20
    subi r28, 0x80
    sbci r29, 0x00
    std Y+1, r19
    std Y+0, r18
    subi r28, 0x80
    sbci r29, 0x00
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    breq .+2
    rjmp 1b
    subi r28, 0x80
    sbci r29, 0xfe
    subi r28, 0x00
    sbci r29, 0x02
    table_address layers_3_4
2:
    table_read r2, r3, r4, r5
    table_read r6, r7, r8, r9
    table_read r10, r11, r12, r13
    ldi r27, 16
1:
    ldd r16, Y+0
    ldd r17, Y+1
    ldd r18, Y+32
    ldd r19, Y+33
    subi r28, 0xc0
    sbci r29, 0xff
    ldd r20, Y+0
    ldd r21, Y+1
    ldd r22, Y+32
    ldd r23, Y+33
    mul r20, r2
    movw r24, r0
    mul r21, r4
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r20, r3
    add r25, r0
    adc r26, r1
    mul r21, r5
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r20, r16
    add r16, r25
    adc r17, r26
    sub r20, r25
    sbc r21, r26
    mul r22, r2
    movw r24, r0
    mul r23, r4
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r22, r3
    add r25, r0
    adc r26, r1
    mul r23, r5
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r22, r18
    add r18, r25
    adc r19, r26
    sub r22, r25
    sbc r23, r26
    mul r18, r6
    movw r24, r0
    mul r19, r8
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r18, r7
    add r25, r0
    adc r26, r1
    mul r19, r9
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r18, r16
    add r16, r25
    adc r17, r26
    sub r18, r25
    sbc r19, r26
    mul r22, r10
    movw r24, r0
    mul r23, r12
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r22, r11
    add r25, r0
    adc r26, r1
    mul r23, r13
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r22, r20
    add r20, r25
    adc r21, r26
    sub r22, r25
    sbc r23, r26
    std Y+33, r23
    std Y+32, r22
    std Y+1, r21
    std Y+0, r20
    subi r28, 0x40
    sbci r29, 0x00
    std Y+33, r19
    std Y+32, r18
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    breq .+2
    rjmp 1b
    subi r28, 0xa0
    sbci r29, 0xff
    cpi r30, lo8(layers_3_4 + 48)
    breq .+2
    rjmp 2b
    subi r28, 0x00
    sbci r29, 0x02
    table_address layers_5_6
2:
    table_read r2, r3, r4, r5
    table_read r6, r7, r8, r9
    table_read r10, r11, r12, r13
    ldi r27, 4
1:
    ldd r16, Y+0
    ldd r17, Y+1
    ldd r18, Y+8
    ldd r19, Y+9
    ldd r20, Y+16
    ldd r21, Y+17
    ldd r22, Y+24
    ldd r23, Y+25
    mul r20, r2
    movw r24, r0
    mul r21, r4
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r20, r3
    add r25, r0
    adc r26, r1
    mul r21, r5
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r20, r16
    add r16, r25
    adc r17, r26
    sub r20, r25
    sbc r21, r26
    mul r22, r2
    movw r24, r0
    mul r23, r4
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r22, r3
    add r25, r0
    adc r26, r1
    mul r23, r5
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r22, r18
    add r18, r25
    adc r19, r26
    sub r22, r25
    sbc r23, r26
    mul r18, r6
    movw r24, r0
    mul r19, r8
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r18, r7
    add r25, r0
    adc r26, r1
    mul r19, r9
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r18, r16
    add r16, r25
    adc r17, r26
    sub r18, r25
    sbc r19, r26
    mul r22, r10
    movw r24, r0
    mul r23, r12
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r22, r11
    add r25, r0
    adc r26, r1
    mul r23, r13
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r22, r20
    add r20, r25
    adc r21, r26
    sub r22, r25
    sbc r23, r26
    std Y+25, r23
    std Y+24, r22
    std Y+17, r21
    std Y+16, r20
    std Y+9, r19
    std Y+8, r18
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    breq .+2
    rjmp 1b
    adiw r28, 24
    cpi r30, lo8(layers_5_6 + 192)
    breq .+2
    rjmp 2b
    subi r28, 0x00
    sbci r29, 0x02
    table_address pqm_avr_kem_last_layer
2:
    table_read r2, r3, r4, r5
    ldi r27, 2
1:
    ldd r16, Y+0
    ldd r17, Y+1
    ldd r18, Y+4
    ldd r19, Y+5
    ldi r26, 20
    mul r17, r26
    sub r16, r1
    sbc r17, r14
    mul r1, r15
    sub r17, r0
    mul r18, r2
    movw r24, r0
    mul r19, r4
    sub r24, r0
    sbc r25, r1
    sbc r26, r26
    mul r18, r3
    add r25, r0
    adc r26, r1
    mul r19, r5
    add r25, r0
    adc r26, r1
    mul r24, r15
    sub r25, r0
    sbc r26, r1
    movw r18, r16
    add r16, r25
    adc r17, r26
    sub r18, r25
    sbc r19, r26
    std Y+5, r19
    std Y+4, r18
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    brne 1b
    adiw r28, 4
    cpi r30, lo8(pqm_avr_kem_last_layer + 256)
    breq .+2
    rjmp 2b
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_kem_forward_ntt

function pqm_kem_inverse_ntt
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r28, r24
    clr r14
    ldi r26, 13
    mov r15, r26
    subi r28, 0x08
    sbci r29, 0xfe
    table_address pqm_avr_kem_last_layer
2:
    table_read r2, r3, r4, r5
    ldi r27, 2
1:
    ldd r16, Y+0
    ldd r17, Y+1
    ldd r18, Y+4
    ldd r19, Y+5
    movw r24, r18
    sub r24, r16
    sbc r25, r17
    subi r24, 0xf6
    sbci r25, 0x7d
    add r16, r18
    adc r17, r19
    mul r24, r2
    mov r26, r0
    mov r18, r1
    mul r25, r4
    sub r26, r0
    sbc r18, r1
    sbc r19, r19
    mul r24, r3
    add r18, r0
    adc r19, r1
    mul r25, r5
    add r18, r0
    adc r19, r1
    mul r26, r15
    sub r18, r0
    sbc r19, r1
    subi r16, 0xf6
    sbci r17, 0x7d
    ldi r26, 20
    mul r17, r26
    sub r16, r1
    sbc r17, r14
    mul r1, r15
    sub r17, r0
    std Y+5, r19
    std Y+4, r18
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    brne 1b
    sbiw r28, 12
    cpi r30, lo8(pqm_avr_kem_last_layer + 256)
    breq .+2
    rjmp 2b
    subi r28, 0x18
    sbci r29, 0xfe
    table_address layers_5_6
2:
    table_read r2, r3, r4, r5
    table_read r6, r7, r8, r9
    table_read r10, r11, r12, r13
    ldi r27, 4
1:
    ldd r16, Y+0
    ldd r17, Y+1
    ldd r18, Y+8
    ldd r19, Y+9
    ldd r20, Y+16
    ldd r21, Y+17
    ldd r22, Y+24
    ldd r23, Y+25
    movw r24, r22
    sub r24, r20
    sbc r25, r21
    subi r24, 0xf6
    sbci r25, 0x7d
    add r20, r22
    adc r21, r23
    mul r24, r6
    mov r26, r0
    mov r22, r1
    mul r25, r8
    sub r26, r0
    sbc r22, r1
    sbc r23, r23
    mul r24, r7
    add r22, r0
    adc r23, r1
    mul r25, r9
    add r22, r0
    adc r23, r1
    mul r26, r15
    sub r22, r0
    sbc r23, r1
    movw r24, r18
    sub r24, r16
    sbc r25, r17
    subi r24, 0xf6
    sbci r25, 0x7d
    add r16, r18
    adc r17, r19
    mul r24, r10
    mov r26, r0
    mov r18, r1
    mul r25, r12
    sub r26, r0
    sbc r18, r1
    sbc r19, r19
    mul r24, r11
    add r18, r0
    adc r19, r1
    mul r25, r13
    add r18, r0
    adc r19, r1
    mul r26, r15
    sub r18, r0
    sbc r19, r1
    movw r24, r22
    sub r24, r18
    sbc r25, r19
    subi r24, 0xf6
    sbci r25, 0x7d
    add r18, r22
    adc r19, r23
    mul r24, r2
    mov r26, r0
    mov r22, r1
    mul r25, r4
    sub r26, r0
    sbc r22, r1
    sbc r23, r23
    mul r24, r3
    add r22, r0
    adc r23, r1
    mul r25, r5
    add r22, r0
    adc r23, r1
    mul r26, r15
    sub r22, r0
    sbc r23, r1
    movw r24, r20
    sub r24, r16
    sbc r25, r17
    subi r24, 0xf6
    sbci r25, 0x7d
    add r16, r20
    adc r17, r21
    mul r24, r2
    mov r26, r0
    mov r20, r1
    mul r25, r4
    sub r26, r0
    sbc r20, r1
    sbc r21, r21
    mul r24, r3
    add r20, r0
    adc r21, r1
    mul r25, r5
    add r20, r0
    adc r21, r1
    mul r26, r15
    sub r20, r0
    sbc r21, r1
    subi r16, 0xf6
    sbci r17, 0x7d
    ldi r26, 20
    mul r17, r26
    sub r16, r1
    sbc r17, r14
    mul r1, r15
    sub r17, r0
    subi r18, 0xf6
    sbci r19, 0x7d
    ldi r26, 20
    mul r19, r26
    sub r18, r1
    sbc r19, r14
    mul r1, r15
    sub r19, r0
    std Y+25, r23
    std Y+24, r22
    std Y+17, r21
    std Y+16, r20
    std Y+9, r19
    std Y+8, r18
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    breq .+2
    rjmp 1b
    sbiw r28, 40
    cpi r30, lo8(layers_5_6 + 192)
    breq .+2
    rjmp 2b
    subi r28, 0x60
    sbci r29, 0xfe
    table_address layers_3_4
2:
    table_read r2, r3, r4, r5
    table_read r6, r7, r8, r9
    table_read r10, r11, r12, r13
    ldi r27, 16
1:
    ldd r16, Y+0
    ldd r17, Y+1
    ldd r18, Y+32
    ldd r19, Y+33
    subi r28, 0xc0
    sbci r29, 0xff
    ldd r20, Y+0
    ldd r21, Y+1
    ldd r22, Y+32
    ldd r23, Y+33
    movw r24, r22
    sub r24, r20
    sbc r25, r21
    subi r24, 0xf6
    sbci r25, 0x7d
    add r20, r22
    adc r21, r23
    mul r24, r6
    mov r26, r0
    mov r22, r1
    mul r25, r8
    sub r26, r0
    sbc r22, r1
    sbc r23, r23
    mul r24, r7
    add r22, r0
    adc r23, r1
    mul r25, r9
    add r22, r0
    adc r23, r1
    mul r26, r15
    sub r22, r0
    sbc r23, r1
    movw r24, r18
    sub r24, r16
    sbc r25, r17
    subi r24, 0xf6
    sbci r25, 0x7d
    add r16, r18
    adc r17, r19
    mul r24, r10
    mov r26, r0
    mov r18, r1
    mul r25, r12
    sub r26, r0
    sbc r18, r1
    sbc r19, r19
    mul r24, r11
    add r18, r0
    adc r19, r1
    mul r25, r13
    add r18, r0
    adc r19, r1
    mul r26, r15
    sub r18, r0
    sbc r19, r1
    movw r24, r22
    sub r24, r18
    sbc r25, r19
    subi r24, 0xf6
    sbci r25, 0x7d
    add r18, r22
    adc r19, r23
    mul r24, r2
    mov r26, r0
    mov r22, r1
    mul r25, r4
    sub r26, r0
    sbc r22, r1
    sbc r23, r23
    mul r24, r3
    add r22, r0
    adc r23, r1
    mul r25, r5
    add r22, r0
    adc r23, r1
    mul r26, r15
    sub r22, r0
    sbc r23, r1
    movw r24, r20
    sub r24, r16
    sbc r25, r17
    subi r24, 0xf6
    sbci r25, 0x7d
    add r16, r20
    adc r17, r21
    mul r24, r2
    mov r26, r0
    mov r20, r1
    mul r25, r4
    sub r26, r0
    sbc r20, r1
    sbc r21, r21
    mul r24, r3
    add r20, r0
    adc r21, r1
    mul r25, r5
    add r20, r0
    adc r21, r1
    mul r26, r15
    sub r20, r0
    sbc r21, r1
    subi r16, 0xf6
    sbci r17, 0x7d
    ldi r26, 20
    mul r17, r26
    sub r16, r1
    sbc r17, r14
    mul r1, r15
    sub r17, r0
    subi r18, 0xf6
    sbci r19, 0x7d
    ldi r26, 20
    mul r19, r26
    sub r18, r1
    sbc r19, r14
    mul r1, r15
    sub r19, r0
    std Y+33, r23
    std Y+32, r22
    std Y+1, r21
    std Y+0, r20
    subi r28, 0x40
    sbci r29, 0x00
    std Y+33, r19
    std Y+32, r18
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    breq .+2
    rjmp 1b
    subi r28, 0xa0
    sbci r29, 0x00
    cpi r30, lo8(layers_3_4 + 48)
    breq .+2
    rjmp 2b
    subi r28, 0x80
    sbci r29, 0xff
    table_address layers_1_2_scaled
    table_read r2, r3, r4, r5
    table_read r6, r7, r8, r9
    table_read r10, r11, r12, r13
    ldi r27, 64
1:
    ldd r16, Y+0
    ldd r17, Y+1
    subi r28, 0x80
    sbci r29, 0xff
    ldd r18, Y+0
    ldd r19, Y+1
    subi r28, 0x80
    sbci r29, 0xff
    ldd r20, Y+0
    ldd r21, Y+1
    subi r28, 0x80
    sbci r29, 0xff
    ldd r22, Y+0
    ldd r23, Y+1
    movw r24, r22
    sub r24, r20
    sbc r25, r21
    subi r24, 0xf6
    sbci r25, 0x7d
    add r20, r22
    adc r21, r23
    mul r24, r6
    mov r26, r0
    mov r22, r1
    mul r25, r8
    sub r26, r0
    sbc r22, r1
    sbc r23, r23
    mul r24, r7
    add r22, r0
    adc r23, r1
    mul r25, r9
    add r22, r0
    adc r23, r1
    mul r26, r15
    sub r22, r0
    sbc r23, r1
    movw r24, r18
    sub r24, r16
    sbc r25, r17
    subi r24, 0xf6
    sbci r25, 0x7d
    add r16, r18
    adc r17, r19
    mul r24, r10
    mov r26, r0
    mov r18, r1
    mul r25, r12
    sub r26, r0
    sbc r18, r1
    sbc r19, r19
    mul r24, r11
    add r18, r0
    adc r19, r1
    mul r25, r13
    add r18, r0
    adc r19, r1
    mul r26, r15
    sub r18, r0
    sbc r19, r1
    movw r24, r22
    sub r24, r18
    sbc r25, r19
    subi r24, 0xf6
    sbci r25, 0x7d
    add r18, r22
    adc r19, r23
    mul r24, r2
    mov r26, r0
    mov r22, r1
    mul r25, r4
    sub r26, r0
    sbc r22, r1
    sbc r23, r23
    mul r24, r3
    add r22, r0
    adc r23, r1
    mul r25, r5
    add r22, r0
    adc r23, r1
    mul r26, r15
    sub r22, r0
    sbc r23, r1
    movw r24, r20
    sub r24, r16
    sbc r25, r17
    subi r24, 0xf6
    sbci r25, 0x7d
    add r16, r20
    adc r17, r21
    mul r24, r2
    mov r26, r0
    mov r20, r1
    mul r25, r4
    sub r26, r0
    sbc r20, r1
    sbc r21, r21
    mul r24, r3
    add r20, r0
    adc r21, r1
    mul r25, r5
    add r20, r0
    adc r21, r1
    mul r26, r15
    sub r20, r0
    sbc r21, r1
    ldi r26, 26
    mul r16, r26
    mov r16, r17
    lsl r16
    sbc r17, r17
    sub r16, r0
    sbc r17, r1
    ldi r26, 26
    mul r18, r26
    mov r18, r19
    lsl r18
    sbc r19, r19
    sub r18, r0
    sbc r19, r1
    std Y+1, r23
    std Y+0, r22
    subi r28, 0x80
    sbci r29, 0x00
    std Y+1, r21
    std Y+0, r20
    subi r28, 0x80
    sbci r29, 0x00
    std Y+1, r19
    std Y+0, r18
    subi r28, 0x80
    sbci r29, 0x00
    std Y+1, r17
    std Y+0, r16
    adiw r28, 2
    dec r27
    breq .+2
    rjmp 1b
    subi r28, 0x80
    sbci r29, 0x02
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_kem_inverse_ntt

#endif

#endif
