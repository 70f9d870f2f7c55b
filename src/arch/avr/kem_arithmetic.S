/* Written by gen/avr/kem_arithmetic.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"

/* FIPS 203 Algorithm 12: the pair at Y+ gains r16..r19, unsigned, times that at X+. */
function pqm_avr_kem_multiply_pair
    ld r20, X+
    ld r21, X+
    ld r22, X+
    ld r23, X+
    subi r20, 0xfb
    sbci r21, 0xbe
    subi r22, 0xfb
    sbci r23, 0xbe
    mul r18, r20
    movw r6, r0
    mul r19, r21
    movw r8, r0
    mul r16, r22
    add r6, r0
    adc r7, r1
    adc r8, r14
    adc r9, r14
    mul r16, r23
    add r7, r0
    adc r8, r1
    adc r9, r14
    mul r17, r22
    add r7, r0
    adc r8, r1
    adc r9, r14
    mul r18, r21
    add r7, r0
    adc r8, r1
    adc r9, r14
    mul r19, r20
    add r7, r0
    adc r8, r1
    adc r9, r14
    mul r17, r23
    add r8, r0
    adc r9, r1
    mul r6, r15
    sub r7, r0
    sbc r8, r1
    sbc r9, r14
    mul r7, r15
    sub r8, r0
    sbc r9, r1
    brts 1f
    table_read r2, r3, r4, r5
1:
    mul r22, r2
    mov r13, r0
    mov r24, r1
    mul r23, r4
    sub r13, r0
    sbc r24, r1
    sbc r25, r25
    mul r22, r3
    add r24, r0
    adc r25, r1
    mul r23, r5
    add r24, r0
    adc r25, r1
    mul r13, r15
    sub r24, r0
    sbc r25, r1
    brts 2f
    set
    rjmp 3f
2:
    clt
    com r25
    neg r24
    sbci r25, 0xff
3:
    subi r24, 0xfe
    sbci r25, 0xe5
    mul r18, r24
    movw r6, r0
    mul r19, r25
    movw r22, r0
    mul r16, r20
    add r6, r0
    adc r7, r1
    adc r22, r14
    adc r23, r14
    mul r16, r21
    add r7, r0
    adc r22, r1
    adc r23, r14
    mul r17, r20
    add r7, r0
    adc r22, r1
    adc r23, r14
    mul r18, r25
    add r7, r0
    adc r22, r1
    adc r23, r14
    mul r19, r24
    add r7, r0
    adc r22, r1
    adc r23, r14
    mul r17, r21
    add r22, r0
    adc r23, r1
    mul r6, r15
    sub r7, r0
    sbc r22, r1
    sbc r23, r14
    mul r7, r15
    sub r22, r0
    sbc r23, r1
    ldi r16, 0x51
    ldi r17, 0x09
    ldi r18, 0xb7
    ldi r19, 0x06
    subi r22, 0xff
    sbci r23, 0xf2
    mul r22, r16
    mov r13, r0
    mov r24, r1
    mul r23, r18
    sub r13, r0
    sbc r24, r1
    sbc r25, r25
    mul r22, r17
    add r24, r0
    adc r25, r1
    mul r23, r19
    add r24, r0
    adc r25, r1
    mul r13, r15
    sub r24, r0
    sbc r25, r1
    mov r20, r25
    subi r20, -19
    ldi r21, 20
    mul r20, r21
    sub r24, r1
    sbc r25, r14
    mul r1, r15
    sub r25, r0
    subi r24, 0xff
    sbci r25, 0xf2
    ld r20, Y
    ldd r21, Y+1
    add r20, r24
    adc r21, r25
    st Y+, r20
    st Y+, r21
    movw r22, r8
    subi r22, 0xff
    sbci r23, 0xf2
    mul r22, r16
    mov r13, r0
    mov r24, r1
    mul r23, r18
    sub r13, r0
    sbc r24, r1
    sbc r25, r25
    mul r22, r17
    add r24, r0
    adc r25, r1
    mul r23, r19
    add r24, r0
    adc r25, r1
    mul r13, r15
    sub r24, r0
    sbc r25, r1
    mov r20, r25
    subi r20, -19
    ldi r21, 20
    mul r20, r21
    sub r24, r1
    sbc r25, r14
    mul r1, r15
    sub r25, r0
    subi r24, 0xff
    sbci r25, 0xf2
    ld r20, Y
    ldd r21, Y+1
    add r20, r24
    adc r21, r25
    st Y+, r20
    st Y+, r21
    ret
end pqm_avr_kem_multiply_pair

function pqm_kem_multiply_add
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r28, r24
    movw r10, r22
    movw r26, r20
    table_entry pqm_avr_kem_last_layer, r18, r19
    lsr r17
    ror r16
    mov r12, r16
    clt
    clr r14
    ldi r16, 13
    mov r15, r16
1:
    movw r24, r26
    movw r26, r10
    ld r16, X+
    ld r17, X+
    ld r18, X+
    ld r19, X+
    movw r10, r26
    movw r26, r24
    subi r16, 0xf9
    sbci r17, 0xa4
    subi r18, 0xf9
    sbci r19, 0xa4
    call pqm_avr_kem_multiply_pair
    dec r12
    breq .+2
    rjmp 1b
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_kem_multiply_add

function pqm_kem_add_matrix_product
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    enter_frame 203
    movw r2, r24
    movw r4, r16
    mov r16, r18
    mov r17, r20
    movw r20, r22
    ldi r18, 2
    mov r14, r18
    ldi r18, 32
    ldi r22, 168
    movw r24, r28
    adiw r24, 1
    call pqm_sponge_init_seeded
    subi r28, 0x57
    sbci r29, 0xff
    movw r10, r28
    clr r12
    movw r28, r2
    movw r26, r4
    table_address pqm_avr_kem_last_layer
    clt
1:
    rcall 9f
    movw r16, r18
    rcall 9f
    call pqm_avr_kem_multiply_pair
    brts 1b
    cpi r30, lo8(pqm_avr_kem_last_layer + 256)
    breq .+2
    rjmp 1b
    clr r1
    in r28, SPL
    in r29, SPH
    leave_frame 203
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
9:
3:
    tst r12
    brne 4f
    save r2, r3, r4, r5, r16, r17, r26, r27, r28, r29
    save_table_place
    movw r28, r10
    subi r28, 0xa8
    sbci r29, 0x00
    clr r1
    call pqm_avr_keccak_rounds
    movw r10, r28
    restore_table_place
    restore r2, r3, r4, r5, r16, r17, r26, r27, r28, r29
    clr r14
    ldi r18, 13
    mov r15, r18
    ldi r18, 112
    mov r12, r18
4:
    movw r24, r26
    movw r26, r10
    ld r18, X+
    ld r19, X
    sbrs r12, 0
    rjmp 5f
    adiw r26, 1
    lsr r19
    ror r18
    lsr r19
    ror r18
    lsr r19
    ror r18
    lsr r19
    ror r18
5:
    andi r19, 0x0f
    movw r10, r26
    movw r26, r24
    dec r12
    cpi r18, 1
    cpc r19, r15
    brsh 3b
    ret
end pqm_kem_add_matrix_product

function pqm_kem_add_256
    movw r30, r24
    movw r26, r22
    clr r24
1:
    ld r18, Z
    ldd r19, Z+1
    ld r20, X+
    ld r21, X+
    add r18, r20
    adc r19, r21
    st Z+, r18
    st Z+, r19
    dec r24
    brne 1b
    ret
end pqm_kem_add_256

function pqm_kem_subtract_256
    movw r30, r24
    movw r26, r22
    clr r24
1:
    ld r18, Z
    ldd r19, Z+1
    ld r20, X+
    ld r21, X+
    sub r18, r20
    sbc r19, r21
    st Z+, r18
    st Z+, r19
    dec r24
    brne 1b
    ret
end pqm_kem_subtract_256

#endif
