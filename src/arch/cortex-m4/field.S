/* Written by gen/cortex_m4/field.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

#ifdef PQM_SMALL

function pqm_m4_multiply
    push.w {lr}
    sub.w sp, sp, #64
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr r5, [r1, #8]
    ldr r6, [r1, #12]
    ldr.w r7, [r2, #0]
    ldr.w r8, [r2, #4]
    umull r9, r10, r3, r7
    umull r11, r12, r4, r7
    mov.w lr, #0
    umaal r12, lr, r5, r7
    str.w r9, [sp, #0]
    mov.w r9, #0
    umaal lr, r9, r6, r7
    umaal r11, r10, r3, r8
    umaal r12, r10, r4, r8
    umaal lr, r10, r5, r8
    umaal r9, r10, r6, r8
    ldr.w r7, [r2, #8]
    ldr.w r8, [r2, #12]
    str.w r11, [sp, #4]
    mov.w r11, #0
    umaal r12, r11, r3, r7
    umaal lr, r11, r4, r7
    umaal r9, r11, r5, r7
    umaal r10, r11, r6, r7
    mov.w r7, #0
    umaal lr, r7, r3, r8
    umaal r9, r7, r4, r8
    umaal r10, r7, r5, r8
    umaal r11, r7, r6, r8
    ldr.w r8, [r2, #16]
    str.w r12, [sp, #8]
    mov.w r12, #0
    umaal r9, r12, r3, r8
    umaal r10, r12, r4, r8
    umaal r11, r12, r5, r8
    umaal r7, r12, r6, r8
    ldr.w r8, [r2, #20]
    str.w lr, [sp, #12]
    mov.w lr, #0
    umaal r10, lr, r3, r8
    umaal r11, lr, r4, r8
    umaal r7, lr, r5, r8
    umaal r12, lr, r6, r8
    ldr.w r8, [r2, #24]
    str.w r10, [sp, #20]
    mov.w r10, #0
    umaal r11, r10, r3, r8
    umaal r7, r10, r4, r8
    umaal r12, r10, r5, r8
    umaal lr, r10, r6, r8
    ldr.w r8, [r2, #28]
    str.w r11, [sp, #24]
    mov.w r11, #0
    umaal r7, r11, r3, r8
    umaal r12, r11, r4, r8
    umaal lr, r11, r5, r8
    umaal r10, r11, r6, r8
    ldr r3, [r1, #16]
    ldr r4, [r1, #20]
    ldr r5, [r1, #24]
    ldr r6, [r1, #28]
    ldr.w r8, [r2, #0]
    str r7, [sp, #28]
    movs r7, #0
    umaal r9, r7, r3, r8
    str.w r12, [sp, #32]
    mov.w r12, #0
    umaal r7, r12, r4, r8
    str.w lr, [sp, #36]
    mov.w lr, #0
    umaal r12, lr, r5, r8
    str.w r10, [sp, #40]
    mov.w r10, #0
    umaal lr, r10, r6, r8
    ldr.w r8, [r2, #4]
    str.w r11, [sp, #44]
    ldr.w r11, [sp, #20]
    str.w r9, [sp, #16]
    umaal r7, r11, r3, r8
    umaal r12, r11, r4, r8
    umaal lr, r11, r5, r8
    umaal r10, r11, r6, r8
    ldr.w r8, [r2, #8]
    ldr.w r9, [sp, #24]
    str.w r7, [sp, #20]
    umaal r12, r9, r3, r8
    umaal lr, r9, r4, r8
    umaal r10, r9, r5, r8
    umaal r11, r9, r6, r8
    ldr.w r7, [r2, #12]
    ldr.w r8, [sp, #28]
    str.w r12, [sp, #24]
    umaal lr, r8, r3, r7
    umaal r10, r8, r4, r7
    umaal r11, r8, r5, r7
    umaal r9, r8, r6, r7
    ldr.w r7, [r2, #16]
    ldr.w r12, [sp, #32]
    str.w lr, [sp, #28]
    umaal r10, r12, r3, r7
    umaal r11, r12, r4, r7
    umaal r9, r12, r5, r7
    umaal r8, r12, r6, r7
    ldr.w r7, [r2, #20]
    ldr.w lr, [sp, #36]
    str.w r10, [sp, #32]
    umaal r11, lr, r3, r7
    umaal r9, lr, r4, r7
    umaal r8, lr, r5, r7
    umaal r12, lr, r6, r7
    ldr.w r7, [r2, #24]
    ldr.w r10, [sp, #40]
    str.w r11, [sp, #36]
    umaal r9, r10, r3, r7
    umaal r8, r10, r4, r7
    umaal r12, r10, r5, r7
    umaal lr, r10, r6, r7
    ldr.w r7, [r2, #28]
    ldr.w r11, [sp, #44]
    umaal r8, r11, r3, r7
    umaal r12, r11, r4, r7
    umaal lr, r11, r5, r7
    umaal r10, r11, r6, r7
    movs r3, #38
    ldr r4, [sp, #28]
    ldr r5, [sp, #32]
    ldr r6, [sp, #0]
    movs r7, #0
    umaal r4, r7, r11, r3
    and.w r11, r3, r4, asr #31
    muls r7, r3, r7
    add.w r11, r7, r11, lsr #1
    bic.w r4, r4, #0x80000000
    umaal r6, r11, r5, r3
    ldr r5, [sp, #36]
    ldr r7, [sp, #4]
    str r6, [r0, #0]
    umaal r7, r11, r5, r3
    ldr r5, [sp, #8]
    ldr r6, [sp, #12]
    str r7, [r0, #4]
    umaal r5, r11, r9, r3
    umaal r6, r11, r8, r3
    ldr r7, [sp, #16]
    ldr.w r8, [sp, #20]
    ldr.w r9, [sp, #24]
    str r5, [r0, #8]
    umaal r7, r11, r12, r3
    umaal r8, r11, lr, r3
    umaal r9, r11, r10, r3
    add.w r3, r4, r11
    str r6, [r0, #12]
    str r7, [r0, #16]
    str.w r8, [r0, #20]
    str.w r9, [r0, #24]
    str.w r3, [r0, #28]
    add sp, #64
    pop {pc}
end pqm_m4_multiply

function pqm_field_multiply
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    bl pqm_m4_multiply
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_multiply

function pqm_m4_square
    push.w {lr}
    sub.w sp, sp, #64
    mov.w r8, #0
    ldr r2, [r1, #0]
    ldr r3, [r1, #4]
    ldr r4, [r1, #8]
    ldr r5, [r1, #12]
    ldr r6, [r1, #16]
    ldr r7, [r1, #20]
    ldr.w r9, [r1, #24]
    umull r10, r11, r2, r2
    umull r12, lr, r2, r3
    adds.w r12, r12, r12
    umaal r12, r11, r8, r8
    str.w r10, [sp, #0]
    mov.w r10, #0
    umaal lr, r10, r2, r4
    adcs.w lr, lr, lr
    umaal lr, r11, r3, r3
    str.w r12, [sp, #4]
    str.w lr, [sp, #8]
    umull r12, lr, r2, r5
    umaal r12, r10, r3, r4
    adcs.w r12, r12, r12
    umaal r12, r11, r8, r8
    umaal lr, r10, r2, r6
    str.w r12, [sp, #12]
    mov.w r12, #0
    umaal lr, r12, r3, r5
    adcs.w lr, lr, lr
    umaal lr, r11, r4, r4
    str.w lr, [sp, #16]
    umull lr, r7, r2, r7
    umaal lr, r10, r3, r6
    umaal lr, r12, r4, r5
    adcs.w lr, lr, lr
    umaal lr, r11, r8, r8
    umaal r7, r10, r2, r9
    ldr.w r9, [r1, #20]
    str.w lr, [sp, #20]
    umaal r7, r12, r3, r9
    mov.w lr, #0
    umaal r7, lr, r4, r6
    adcs.w r6, r7, r7
    umaal r6, r11, r5, r5
    ldr r5, [r1, #28]
    ldr r7, [r1, #24]
    str.w r6, [sp, #24]
    umull r2, r6, r2, r5
    umaal r2, r10, r3, r7
    umaal r2, r12, r4, r9
    ldr r7, [r1, #12]
    ldr.w r9, [r1, #16]
    umaal r2, lr, r7, r9
    adcs r2, r2
    umaal r2, r11, r8, r8
    umaal r6, r10, r3, r5
    ldr r3, [r1, #24]
    ldr r5, [r1, #20]
    str.w r2, [sp, #28]
    umaal r6, r12, r4, r3
    umaal r6, lr, r7, r5
    adcs.w r2, r6, r6
    umaal r2, r11, r9, r9
    ldr r6, [r1, #28]
    umaal r10, r12, r4, r6
    umaal r10, lr, r7, r3
    movs r4, #0
    umaal r10, r4, r9, r5
    adcs.w r10, r10, r10
    umaal r10, r11, r8, r8
    umaal r12, lr, r7, r6
    umaal r12, r4, r9, r3
    adcs.w r12, r12, r12
    umaal r12, r11, r5, r5
    umaal lr, r4, r9, r6
    mov.w r9, #0
    umaal lr, r9, r5, r3
    adcs.w lr, lr, lr
    umaal lr, r11, r8, r8
    umaal r4, r9, r5, r6
    adcs r4, r4
    umaal r4, r11, r3, r3
    movs r5, #0
    umaal r9, r5, r3, r6
    adcs.w r9, r9, r9
    umaal r9, r11, r8, r8
    adcs.w r8, r5, r5
    umaal r8, r11, r6, r6
    adc r11, r11, #0
    movs r3, #38
    ldr r5, [sp, #28]
    ldr r6, [sp, #0]
    movs r7, #0
    umaal r5, r7, r11, r3
    and.w r11, r3, r5, asr #31
    mul r7, r7, r3
    add.w r11, r7, r11, lsr #1
    bic.w r5, r5, #0x80000000
    umaal r6, r11, r2, r3
    ldr r2, [sp, #4]
    ldr r7, [sp, #8]
    str r6, [r0, #0]
    umaal r2, r11, r10, r3
    umaal r7, r11, r12, r3
    ldr r6, [sp, #12]
    ldr.w r10, [sp, #16]
    ldr.w r12, [sp, #20]
    str.w r2, [r0, #4]
    umaal r6, r11, lr, r3
    umaal r10, r11, r4, r3
    umaal r12, r11, r9, r3
    ldr r2, [sp, #24]
    str r7, [r0, #8]
    umaal r2, r11, r8, r3
    add.w r3, r5, r11
    str r6, [r0, #12]
    str.w r10, [r0, #16]
    str.w r12, [r0, #20]
    str r2, [r0, #24]
    str.w r3, [r0, #28]
    add sp, #64
    pop {pc}
end pqm_m4_square

function pqm_field_square
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    bl pqm_m4_square
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_square

function pqm_m4_subtract
    push.w {lr}
    ldr r3, [r1, #28]
    ldr r4, [r2, #28]
    ldr r5, [r1, #0]
    ldr r6, [r2, #0]
    ldr.w r7, [r1, #4]
    ldr.w r8, [r2, #4]
    ldr.w r9, [r1, #8]
    ldr.w r10, [r2, #8]
    ldr.w r11, [r1, #12]
    ldr.w r12, [r2, #12]
    mov.w lr, #1
    subs.w r3, r3, r4
    sbc.w r4, lr, lr
    sub.w lr, lr, r4, lsl #1
    sub.w lr, lr, r3, lsr #31
    movs r4, #19
    mul lr, lr, r4
    orr.w r3, r3, #0x80000000
    movs r4, #0
    umaal r6, lr, r4, r4
    subs.w r5, r5, r6
    umaal r8, lr, r4, r4
    sbcs.w r6, r7, r8
    umaal r10, lr, r4, r4
    sbcs.w r7, r9, r10
    umaal r12, lr, r4, r4
    sbcs.w r8, r11, r12
    ldr.w r9, [r1, #16]
    ldr.w r10, [r2, #16]
    ldr.w r11, [r1, #20]
    ldr.w r12, [r2, #20]
    str.w r5, [r0, #0]
    umaal r10, lr, r4, r4
    sbcs.w r5, r9, r10
    umaal r12, lr, r4, r4
    sbcs.w r9, r11, r12
    ldr.w r10, [r1, #24]
    ldr.w r11, [r2, #24]
    str.w r6, [r0, #4]
    umaal r11, lr, r4, r4
    sbcs.w r4, r10, r11
    sbc.w r3, r3, lr
    str r7, [r0, #8]
    str.w r8, [r0, #12]
    str r5, [r0, #16]
    str.w r9, [r0, #20]
    str r4, [r0, #24]
    str r3, [r0, #28]
    pop {pc}
end pqm_m4_subtract

function pqm_field_subtract
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    bl pqm_m4_subtract
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_subtract

function pqm_m4_butterfly
    push.w {lr}
    ldr r2, [r0, #28]
    ldr r3, [r1, #28]
    ldr r4, [r0, #0]
    ldr r5, [r1, #0]
    ldr r6, [r0, #4]
    ldr r7, [r1, #4]
    ldr.w r8, [r0, #8]
    ldr.w r9, [r1, #8]
    mov.w r10, #1
    subs.w r11, r2, r3
    sbc.w r12, r10, r10
    sub.w r12, r10, r12, lsl #1
    sub.w r12, r12, r11, lsr #31
    mov.w lr, #19
    mul r12, r12, lr
    orr.w r11, r11, #0x80000000
    adds.w lr, r2, r3
    adc r2, r10, #-1
    lsl.w r2, r2, #1
    orr.w r2, r2, lr, lsr #31
    movs r3, #19
    muls r2, r3, r2
    bic.w lr, lr, #0x80000000
    add r12, r2
    umaal r4, r2, r5, r10
    umaal r5, r12, r5, r10
    subs r3, r4, r5
    umaal r6, r2, r7, r10
    umaal r7, r12, r7, r10
    sbcs.w r5, r6, r7
    umaal r8, r2, r9, r10
    umaal r9, r12, r9, r10
    sbcs.w r7, r8, r9
    ldr.w r9, [r0, #12]
    str r4, [r0, #0]
    ldr r4, [r1, #12]
    str.w r3, [r1, #0]
    umaal r9, r2, r4, r10
    umaal r4, r12, r4, r10
    sbcs.w r3, r9, r4
    ldr r4, [r0, #16]
    str r6, [r0, #4]
    ldr r6, [r1, #16]
    str r5, [r1, #4]
    umaal r4, r2, r6, r10
    umaal r6, r12, r6, r10
    sbcs.w r5, r4, r6
    ldr r6, [r0, #20]
    str.w r8, [r0, #8]
    ldr.w r8, [r1, #20]
    str r7, [r1, #8]
    umaal r6, r2, r8, r10
    umaal r8, r12, r8, r10
    sbcs.w r7, r6, r8
    ldr.w r8, [r0, #24]
    str.w r9, [r0, #12]
    ldr.w r9, [r1, #24]
    str.w r3, [r1, #12]
    umaal r8, r2, r9, r10
    umaal r9, r12, r9, r10
    sbcs.w r3, r8, r9
    add.w r9, lr, r2
    sbc.w r10, r11, r12
    add r2, r10
    str r4, [r0, #16]
    str r5, [r1, #16]
    str r6, [r0, #20]
    str r7, [r1, #20]
    str.w r8, [r0, #24]
    str r3, [r1, #24]
    str.w r9, [r0, #28]
    str.w r2, [r1, #28]
    pop {pc}
end pqm_m4_butterfly

function pqm_field_butterfly
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    bl pqm_m4_butterfly
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_butterfly

function pqm_m4_add_multiple
    push.w {lr}
    mov r8, r3
    ldr r4, [r2, #28]
    ldr r5, [r1, #28]
    ldr r6, [r2, #0]
    ldr.w r7, [r1, #0]
    ldr.w r9, [r2, #4]
    ldr.w r10, [r1, #4]
    ldr.w r11, [r2, #8]
    ldr.w r12, [r1, #8]
    mov.w lr, #0
    umaal r5, lr, r4, r8
    lsl.w lr, lr, #1
    orr.w lr, lr, r5, lsr #31
    mov.w r4, #19
    mul lr, lr, r4
    bic.w r4, r5, #0x80000000
    umaal r7, lr, r6, r8
    umaal r10, lr, r9, r8
    umaal r12, lr, r11, r8
    ldr r5, [r2, #12]
    ldr r6, [r1, #12]
    ldr.w r9, [r2, #16]
    ldr.w r11, [r1, #16]
    str r7, [r0, #0]
    umaal r6, lr, r5, r8
    umaal r11, lr, r9, r8
    ldr r5, [r2, #20]
    ldr.w r7, [r1, #20]
    ldr.w r9, [r2, #24]
    str.w r10, [r0, #4]
    umaal r7, lr, r5, r8
    ldr r5, [r1, #24]
    str.w r12, [r0, #8]
    umaal r5, lr, r9, r8
    add r4, lr
    str r6, [r0, #12]
    str.w r11, [r0, #16]
    str r7, [r0, #20]
    str r5, [r0, #24]
    str r4, [r0, #28]
    pop {pc}
end pqm_m4_add_multiple

function pqm_field_add_multiple
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    bl pqm_m4_add_multiple
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_add_multiple

function pqm_field_ladder_step
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub.w sp, sp, #8
    strd r0, r1, [sp]
    ldr r0, [sp]
    add.w r1, r0, #32
    bl pqm_m4_butterfly
    ldr r0, [sp]
    add.w r1, r0, #96
    add.w r0, r0, #64
    bl pqm_m4_butterfly
    ldr r0, [sp]
    add.w r2, r0, #0
    add.w r1, r0, #96
    add.w r0, r0, #160
    bl pqm_m4_multiply
    ldr r0, [sp]
    add.w r2, r0, #32
    add.w r1, r0, #64
    add.w r0, r0, #192
    bl pqm_m4_multiply
    ldrd r0, r1, [sp]
    rsb r1, r1, #0
    uadd8 r1, r1, r1
    add.w r1, r0, #64
    .balign 4
1:
    ldr r2, [r0, #64]
    ldr r3, [r0, #0]
    ldr r4, [r0, #68]
    ldr r5, [r0, #4]
    ldr r6, [r0, #72]
    ldr r7, [r0, #8]
    sel r2, r2, r3
    sel r3, r4, r5
    sel r4, r6, r7
    ldr r5, [r0, #76]
    ldr r6, [r0, #12]
    str r2, [r0, #0]
    sel r2, r5, r6
    str r3, [r0, #4]
    str r4, [r0, #8]
    str r2, [r0, #12]
    adds r0, #16
    cmp r0, r1
    bne 1b
    ldr r0, [sp]
    add.w r1, r0, #192
    add.w r0, r0, #160
    bl pqm_m4_butterfly
    ldr r0, [sp]
    add.w r1, r0, #160
    add.w r0, r0, #64
    bl pqm_m4_square
    ldr r0, [sp]
    add.w r1, r0, #192
    add.w r0, r0, #192
    bl pqm_m4_square
    ldr r0, [sp]
    add.w r2, r0, #128
    add.w r1, r0, #192
    add.w r0, r0, #96
    bl pqm_m4_multiply
    ldr r0, [sp]
    add.w r1, r0, #0
    bl pqm_m4_square
    ldr r0, [sp]
    add.w r1, r0, #32
    add.w r0, r0, #32
    bl pqm_m4_square
    ldr r0, [sp]
    add.w r2, r0, #32
    add.w r1, r0, #0
    add.w r0, r0, #160
    bl pqm_m4_subtract
    ldr r0, [sp]
    add.w r2, r0, #32
    add.w r1, r0, #0
    bl pqm_m4_multiply
    movw r3, #0xdb42
    movt r3, #0x1
    ldr r0, [sp]
    add.w r2, r0, #160
    add.w r1, r0, #32
    add.w r0, r0, #32
    bl pqm_m4_add_multiple
    ldr r0, [sp]
    add.w r2, r0, #160
    add.w r1, r0, #32
    add.w r0, r0, #32
    bl pqm_m4_multiply
    add sp, #8
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_ladder_step

#else

function pqm_field_multiply
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub.w sp, sp, #64
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr r5, [r1, #8]
    ldr r6, [r1, #12]
    ldr.w r7, [r2, #0]
    ldr.w r8, [r2, #4]
    umull r9, r10, r3, r7
    umull r11, r12, r4, r7
    mov.w lr, #0
    umaal r12, lr, r5, r7
    str.w r9, [sp, #0]
    mov.w r9, #0
    umaal lr, r9, r6, r7
    umaal r11, r10, r3, r8
    umaal r12, r10, r4, r8
    umaal lr, r10, r5, r8
    umaal r9, r10, r6, r8
    ldr.w r7, [r2, #8]
    ldr.w r8, [r2, #12]
    str.w r11, [sp, #4]
    mov.w r11, #0
    umaal r12, r11, r3, r7
    umaal lr, r11, r4, r7
    umaal r9, r11, r5, r7
    umaal r10, r11, r6, r7
    mov.w r7, #0
    umaal lr, r7, r3, r8
    umaal r9, r7, r4, r8
    umaal r10, r7, r5, r8
    umaal r11, r7, r6, r8
    ldr.w r8, [r2, #16]
    str.w r12, [sp, #8]
    mov.w r12, #0
    umaal r9, r12, r3, r8
    umaal r10, r12, r4, r8
    umaal r11, r12, r5, r8
    umaal r7, r12, r6, r8
    ldr.w r8, [r2, #20]
    str.w lr, [sp, #12]
    mov.w lr, #0
    umaal r10, lr, r3, r8
    umaal r11, lr, r4, r8
    umaal r7, lr, r5, r8
    umaal r12, lr, r6, r8
    ldr.w r8, [r2, #24]
    str.w r10, [sp, #20]
    mov.w r10, #0
    umaal r11, r10, r3, r8
    umaal r7, r10, r4, r8
    umaal r12, r10, r5, r8
    umaal lr, r10, r6, r8
    ldr.w r8, [r2, #28]
    str.w r11, [sp, #24]
    mov.w r11, #0
    umaal r7, r11, r3, r8
    umaal r12, r11, r4, r8
    umaal lr, r11, r5, r8
    umaal r10, r11, r6, r8
    ldr r3, [r1, #16]
    ldr r4, [r1, #20]
    ldr r5, [r1, #24]
    ldr r6, [r1, #28]
    ldr.w r8, [r2, #0]
    str r7, [sp, #28]
    movs r7, #0
    umaal r9, r7, r3, r8
    str.w r12, [sp, #32]
    mov.w r12, #0
    umaal r7, r12, r4, r8
    str.w lr, [sp, #36]
    mov.w lr, #0
    umaal r12, lr, r5, r8
    str.w r10, [sp, #40]
    mov.w r10, #0
    umaal lr, r10, r6, r8
    ldr.w r8, [r2, #4]
    str.w r11, [sp, #44]
    ldr.w r11, [sp, #20]
    str.w r9, [sp, #16]
    umaal r7, r11, r3, r8
    umaal r12, r11, r4, r8
    umaal lr, r11, r5, r8
    umaal r10, r11, r6, r8
    ldr.w r8, [r2, #8]
    ldr.w r9, [sp, #24]
    str.w r7, [sp, #20]
    umaal r12, r9, r3, r8
    umaal lr, r9, r4, r8
    umaal r10, r9, r5, r8
    umaal r11, r9, r6, r8
    ldr.w r7, [r2, #12]
    ldr.w r8, [sp, #28]
    str.w r12, [sp, #24]
    umaal lr, r8, r3, r7
    umaal r10, r8, r4, r7
    umaal r11, r8, r5, r7
    umaal r9, r8, r6, r7
    ldr.w r7, [r2, #16]
    ldr.w r12, [sp, #32]
    str.w lr, [sp, #28]
    umaal r10, r12, r3, r7
    umaal r11, r12, r4, r7
    umaal r9, r12, r5, r7
    umaal r8, r12, r6, r7
    ldr.w r7, [r2, #20]
    ldr.w lr, [sp, #36]
    str.w r10, [sp, #32]
    umaal r11, lr, r3, r7
    umaal r9, lr, r4, r7
    umaal r8, lr, r5, r7
    umaal r12, lr, r6, r7
    ldr.w r7, [r2, #24]
    ldr.w r10, [sp, #40]
    str.w r11, [sp, #36]
    umaal r9, r10, r3, r7
    umaal r8, r10, r4, r7
    umaal r12, r10, r5, r7
    umaal lr, r10, r6, r7
    ldr.w r7, [r2, #28]
    ldr.w r11, [sp, #44]
    umaal r8, r11, r3, r7
    umaal r12, r11, r4, r7
    umaal lr, r11, r5, r7
    umaal r10, r11, r6, r7
    movs r3, #38
    ldr r4, [sp, #28]
    ldr r5, [sp, #32]
    ldr r6, [sp, #0]
    movs r7, #0
    umaal r4, r7, r11, r3
    and.w r11, r3, r4, asr #31
    muls r7, r3, r7
    add.w r11, r7, r11, lsr #1
    bic.w r4, r4, #0x80000000
    umaal r6, r11, r5, r3
    ldr r5, [sp, #36]
    ldr r7, [sp, #4]
    str r6, [r0, #0]
    umaal r7, r11, r5, r3
    ldr r5, [sp, #8]
    ldr r6, [sp, #12]
    str r7, [r0, #4]
    umaal r5, r11, r9, r3
    umaal r6, r11, r8, r3
    ldr r7, [sp, #16]
    ldr.w r8, [sp, #20]
    ldr.w r9, [sp, #24]
    str r5, [r0, #8]
    umaal r7, r11, r12, r3
    umaal r8, r11, lr, r3
    umaal r9, r11, r10, r3
    add.w r3, r4, r11
    str r6, [r0, #12]
    str r7, [r0, #16]
    str.w r8, [r0, #20]
    str.w r9, [r0, #24]
    str.w r3, [r0, #28]
    add sp, #64
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_multiply

function pqm_field_square
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub.w sp, sp, #64
    mov.w r8, #0
    ldr r2, [r1, #0]
    ldr r3, [r1, #4]
    ldr r4, [r1, #8]
    ldr r5, [r1, #12]
    ldr r6, [r1, #16]
    ldr r7, [r1, #20]
    ldr.w r9, [r1, #24]
    umull r10, r11, r2, r2
    umull r12, lr, r2, r3
    adds.w r12, r12, r12
    umaal r12, r11, r8, r8
    str.w r10, [sp, #0]
    mov.w r10, #0
    umaal lr, r10, r2, r4
    adcs.w lr, lr, lr
    umaal lr, r11, r3, r3
    str.w r12, [sp, #4]
    str.w lr, [sp, #8]
    umull r12, lr, r2, r5
    umaal r12, r10, r3, r4
    adcs.w r12, r12, r12
    umaal r12, r11, r8, r8
    umaal lr, r10, r2, r6
    str.w r12, [sp, #12]
    mov.w r12, #0
    umaal lr, r12, r3, r5
    adcs.w lr, lr, lr
    umaal lr, r11, r4, r4
    str.w lr, [sp, #16]
    umull lr, r7, r2, r7
    umaal lr, r10, r3, r6
    umaal lr, r12, r4, r5
    adcs.w lr, lr, lr
    umaal lr, r11, r8, r8
    umaal r7, r10, r2, r9
    ldr.w r9, [r1, #20]
    str.w lr, [sp, #20]
    umaal r7, r12, r3, r9
    mov.w lr, #0
    umaal r7, lr, r4, r6
    adcs.w r6, r7, r7
    umaal r6, r11, r5, r5
    ldr r5, [r1, #28]
    ldr r7, [r1, #24]
    str.w r6, [sp, #24]
    umull r2, r6, r2, r5
    umaal r2, r10, r3, r7
    umaal r2, r12, r4, r9
    ldr r7, [r1, #12]
    ldr.w r9, [r1, #16]
    umaal r2, lr, r7, r9
    adcs r2, r2
    umaal r2, r11, r8, r8
    umaal r6, r10, r3, r5
    ldr r3, [r1, #24]
    ldr r5, [r1, #20]
    str.w r2, [sp, #28]
    umaal r6, r12, r4, r3
    umaal r6, lr, r7, r5
    adcs.w r2, r6, r6
    umaal r2, r11, r9, r9
    ldr r6, [r1, #28]
    umaal r10, r12, r4, r6
    umaal r10, lr, r7, r3
    movs r4, #0
    umaal r10, r4, r9, r5
    adcs.w r10, r10, r10
    umaal r10, r11, r8, r8
    umaal r12, lr, r7, r6
    umaal r12, r4, r9, r3
    adcs.w r12, r12, r12
    umaal r12, r11, r5, r5
    umaal lr, r4, r9, r6
    mov.w r9, #0
    umaal lr, r9, r5, r3
    adcs.w lr, lr, lr
    umaal lr, r11, r8, r8
    umaal r4, r9, r5, r6
    adcs r4, r4
    umaal r4, r11, r3, r3
    movs r5, #0
    umaal r9, r5, r3, r6
    adcs.w r9, r9, r9
    umaal r9, r11, r8, r8
    adcs.w r8, r5, r5
    umaal r8, r11, r6, r6
    adc r11, r11, #0
    movs r3, #38
    ldr r5, [sp, #28]
    ldr r6, [sp, #0]
    movs r7, #0
    umaal r5, r7, r11, r3
    and.w r11, r3, r5, asr #31
    mul r7, r7, r3
    add.w r11, r7, r11, lsr #1
    bic.w r5, r5, #0x80000000
    umaal r6, r11, r2, r3
    ldr r2, [sp, #4]
    ldr r7, [sp, #8]
    str r6, [r0, #0]
    umaal r2, r11, r10, r3
    umaal r7, r11, r12, r3
    ldr r6, [sp, #12]
    ldr.w r10, [sp, #16]
    ldr.w r12, [sp, #20]
    str.w r2, [r0, #4]
    umaal r6, r11, lr, r3
    umaal r10, r11, r4, r3
    umaal r12, r11, r9, r3
    ldr r2, [sp, #24]
    str r7, [r0, #8]
    umaal r2, r11, r8, r3
    add.w r3, r5, r11
    str r6, [r0, #12]
    str.w r10, [r0, #16]
    str.w r12, [r0, #20]
    str r2, [r0, #24]
    str.w r3, [r0, #28]
    add sp, #64
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_square

function pqm_field_subtract
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    ldr r3, [r1, #28]
    ldr r4, [r2, #28]
    ldr r5, [r1, #0]
    ldr r6, [r2, #0]
    ldr.w r7, [r1, #4]
    ldr.w r8, [r2, #4]
    ldr.w r9, [r1, #8]
    ldr.w r10, [r2, #8]
    ldr.w r11, [r1, #12]
    ldr.w r12, [r2, #12]
    mov.w lr, #1
    subs.w r3, r3, r4
    sbc.w r4, lr, lr
    sub.w lr, lr, r4, lsl #1
    sub.w lr, lr, r3, lsr #31
    movs r4, #19
    mul lr, lr, r4
    orr.w r3, r3, #0x80000000
    movs r4, #0
    umaal r6, lr, r4, r4
    subs.w r5, r5, r6
    umaal r8, lr, r4, r4
    sbcs.w r6, r7, r8
    umaal r10, lr, r4, r4
    sbcs.w r7, r9, r10
    umaal r12, lr, r4, r4
    sbcs.w r8, r11, r12
    ldr.w r9, [r1, #16]
    ldr.w r10, [r2, #16]
    ldr.w r11, [r1, #20]
    ldr.w r12, [r2, #20]
    str.w r5, [r0, #0]
    umaal r10, lr, r4, r4
    sbcs.w r5, r9, r10
    umaal r12, lr, r4, r4
    sbcs.w r9, r11, r12
    ldr.w r10, [r1, #24]
    ldr.w r11, [r2, #24]
    str.w r6, [r0, #4]
    umaal r11, lr, r4, r4
    sbcs.w r4, r10, r11
    sbc.w r3, r3, lr
    str r7, [r0, #8]
    str.w r8, [r0, #12]
    str r5, [r0, #16]
    str.w r9, [r0, #20]
    str r4, [r0, #24]
    str r3, [r0, #28]
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_subtract

function pqm_field_butterfly
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    ldr r2, [r0, #28]
    ldr r3, [r1, #28]
    ldr r4, [r0, #0]
    ldr r5, [r1, #0]
    ldr r6, [r0, #4]
    ldr r7, [r1, #4]
    ldr.w r8, [r0, #8]
    ldr.w r9, [r1, #8]
    mov.w r10, #1
    subs.w r11, r2, r3
    sbc.w r12, r10, r10
    sub.w r12, r10, r12, lsl #1
    sub.w r12, r12, r11, lsr #31
    mov.w lr, #19
    mul r12, r12, lr
    orr.w r11, r11, #0x80000000
    adds.w lr, r2, r3
    adc r2, r10, #-1
    lsl.w r2, r2, #1
    orr.w r2, r2, lr, lsr #31
    movs r3, #19
    muls r2, r3, r2
    bic.w lr, lr, #0x80000000
    add r12, r2
    umaal r4, r2, r5, r10
    umaal r5, r12, r5, r10
    subs r3, r4, r5
    umaal r6, r2, r7, r10
    umaal r7, r12, r7, r10
    sbcs.w r5, r6, r7
    umaal r8, r2, r9, r10
    umaal r9, r12, r9, r10
    sbcs.w r7, r8, r9
    ldr.w r9, [r0, #12]
    str r4, [r0, #0]
    ldr r4, [r1, #12]
    str.w r3, [r1, #0]
    umaal r9, r2, r4, r10
    umaal r4, r12, r4, r10
    sbcs.w r3, r9, r4
    ldr r4, [r0, #16]
    str r6, [r0, #4]
    ldr r6, [r1, #16]
    str r5, [r1, #4]
    umaal r4, r2, r6, r10
    umaal r6, r12, r6, r10
    sbcs.w r5, r4, r6
    ldr r6, [r0, #20]
    str.w r8, [r0, #8]
    ldr.w r8, [r1, #20]
    str r7, [r1, #8]
    umaal r6, r2, r8, r10
    umaal r8, r12, r8, r10
    sbcs.w r7, r6, r8
    ldr.w r8, [r0, #24]
    str.w r9, [r0, #12]
    ldr.w r9, [r1, #24]
    str.w r3, [r1, #12]
    umaal r8, r2, r9, r10
    umaal r9, r12, r9, r10
    sbcs.w r3, r8, r9
    add.w r9, lr, r2
    sbc.w r10, r11, r12
    add r2, r10
    str r4, [r0, #16]
    str r5, [r1, #16]
    str r6, [r0, #20]
    str r7, [r1, #20]
    str.w r8, [r0, #24]
    str r3, [r1, #24]
    str.w r9, [r0, #28]
    str.w r2, [r1, #28]
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_butterfly

function pqm_field_add_multiple
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    mov r8, r3
    ldr r4, [r2, #28]
    ldr r5, [r1, #28]
    ldr r6, [r2, #0]
    ldr.w r7, [r1, #0]
    ldr.w r9, [r2, #4]
    ldr.w r10, [r1, #4]
    ldr.w r11, [r2, #8]
    ldr.w r12, [r1, #8]
    mov.w lr, #0
    umaal r5, lr, r4, r8
    lsl.w lr, lr, #1
    orr.w lr, lr, r5, lsr #31
    mov.w r4, #19
    mul lr, lr, r4
    bic.w r4, r5, #0x80000000
    umaal r7, lr, r6, r8
    umaal r10, lr, r9, r8
    umaal r12, lr, r11, r8
    ldr r5, [r2, #12]
    ldr r6, [r1, #12]
    ldr.w r9, [r2, #16]
    ldr.w r11, [r1, #16]
    str r7, [r0, #0]
    umaal r6, lr, r5, r8
    umaal r11, lr, r9, r8
    ldr r5, [r2, #20]
    ldr.w r7, [r1, #20]
    ldr.w r9, [r2, #24]
    str.w r10, [r0, #4]
    umaal r7, lr, r5, r8
    ldr r5, [r1, #24]
    str.w r12, [r0, #8]
    umaal r5, lr, r9, r8
    add r4, lr
    str r6, [r0, #12]
    str.w r11, [r0, #16]
    str r7, [r0, #20]
    str r5, [r0, #24]
    str r4, [r0, #28]
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_add_multiple

function pqm_field_ladder_step
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub.w sp, sp, #64
    rsb r1, r1, #0
    uadd8 r1, r1, r1
    ldr r1, [r0, #28]
    ldr r2, [r0, #60]
    ldr r3, [r0, #0]
    ldr r4, [r0, #32]
    ldr r5, [r0, #4]
    ldr r6, [r0, #36]
    ldr.w r7, [r0, #8]
    ldr.w r8, [r0, #40]
    ldr.w r9, [r0, #12]
    mov.w r10, #1
    subs.w r11, r1, r2
    sbc.w r12, r10, r10
    sub.w r12, r10, r12, lsl #1
    sub.w r12, r12, r11, lsr #31
    mov.w lr, #19
    mul r12, r12, lr
    orr.w r11, r11, #0x80000000
    adds.w lr, r1, r2
    adc r1, r10, #-1
    lsl.w r1, r1, #1
    orr.w r1, r1, lr, lsr #31
    movs r2, #19
    muls r1, r2, r1
    bic.w lr, lr, #0x80000000
    add r12, r1
    umaal r3, r1, r4, r10
    umaal r4, r12, r4, r10
    subs r2, r3, r4
    umaal r5, r1, r6, r10
    umaal r6, r12, r6, r10
    sbcs.w r4, r5, r6
    umaal r7, r1, r8, r10
    umaal r8, r12, r8, r10
    sbcs.w r6, r7, r8
    ldr.w r8, [r0, #44]
    str.w r3, [r0, #0]
    umaal r9, r1, r8, r10
    umaal r8, r12, r8, r10
    sbcs.w r3, r9, r8
    ldr.w r8, [r0, #16]
    str r2, [r0, #32]
    ldr r2, [r0, #48]
    str.w r4, [r0, #36]
    umaal r8, r1, r2, r10
    umaal r2, r12, r2, r10
    sbcs.w r2, r8, r2
    ldr r4, [r0, #20]
    str r7, [r0, #8]
    ldr r7, [r0, #52]
    str r6, [r0, #40]
    umaal r4, r1, r7, r10
    umaal r7, r12, r7, r10
    sbcs.w r6, r4, r7
    ldr r7, [r0, #24]
    str.w r9, [r0, #12]
    ldr.w r9, [r0, #56]
    str r3, [r0, #44]
    umaal r7, r1, r9, r10
    umaal r9, r12, r9, r10
    sbcs.w r3, r7, r9
    add.w r9, lr, r1
    sbc.w r10, r11, r12
    add.w r1, r10, r1
    ldr.w r10, [r0, #92]
    ldr.w r11, [r0, #124]
    ldr.w r12, [r0, #64]
    ldr.w lr, [r0, #96]
    str r2, [r0, #48]
    movs r2, #1
    str r4, [r0, #20]
    subs.w r4, r10, r11
    str r6, [r0, #52]
    sbc.w r6, r2, r2
    sub.w r6, r2, r6, lsl #1
    sub.w r6, r6, r4, lsr #31
    str r7, [r0, #24]
    movs r7, #19
    mul r6, r6, r7
    orr.w r4, r4, #0x80000000
    adds.w r10, r10, r11
    adc r11, r2, #-1
    lsl.w r11, r11, #1
    orr.w r11, r11, r10, lsr #31
    movs r7, #19
    mul r11, r11, r7
    bic.w r10, r10, #0x80000000
    add r6, r11
    umaal r12, r11, lr, r2
    umaal lr, r6, lr, r2
    subs.w r7, r12, lr
    ldr.w lr, [r0, #68]
    str r3, [r0, #56]
    ldr r3, [r0, #100]
    str.w r9, [r0, #28]
    umaal lr, r11, r3, r2
    umaal r3, r6, r3, r2
    sbcs.w r3, lr, r3
    ldr.w r9, [r0, #72]
    str r1, [r0, #60]
    ldr r1, [r0, #104]
    str.w r12, [r0, #64]
    umaal r9, r11, r1, r2
    umaal r1, r6, r1, r2
    sbcs.w r1, r9, r1
    ldr.w r12, [r0, #76]
    str.w lr, [r0, #68]
    ldr.w lr, [r0, #108]
    str.w r9, [r0, #72]
    umaal r12, r11, lr, r2
    umaal lr, r6, lr, r2
    sbcs.w r9, r12, lr
    ldr.w lr, [r0, #80]
    str.w r12, [r0, #76]
    ldr.w r12, [r0, #112]
    str.w r5, [r0, #4]
    umaal lr, r11, r12, r2
    umaal r12, r6, r12, r2
    sbcs.w r12, lr, r12
    str.w lr, [r0, #80]
    ldr.w lr, [r0, #84]
    str.w r12, [r0, #112]
    ldr.w r12, [r0, #116]
    str.w r8, [r0, #16]
    umaal lr, r11, r12, r2
    umaal r12, r6, r12, r2
    sbcs.w r12, lr, r12
    str.w lr, [r0, #84]
    ldr.w lr, [r0, #88]
    str.w r12, [r0, #116]
    ldr.w r12, [r0, #120]
    str.w r7, [r0, #96]
    umaal lr, r11, r12, r2
    umaal r12, r6, r12, r2
    sbcs.w r2, lr, r12
    add r10, r11
    sbc.w r12, r4, r6
    add.w r4, r12, r11
    ldr r6, [r0, #0]
    str.w lr, [r0, #88]
    umull r11, r12, r7, r6
    str r2, [r0, #120]
    umull r2, lr, r3, r6
    str.w r10, [r0, #92]
    str r4, [r0, #124]
    umull r4, r10, r1, r6
    str.w r11, [sp, #0]
    umull r6, r11, r9, r6
    umaal r2, r12, r7, r5
    umaal r4, lr, r3, r5
    umaal r6, r10, r1, r5
    umaal r11, r10, r9, r5
    ldr r5, [r0, #8]
    str r2, [sp, #4]
    umaal r4, r12, r7, r5
    umaal r6, lr, r3, r5
    umaal r11, lr, r1, r5
    umaal r10, lr, r9, r5
    ldr r2, [r0, #12]
    ldr r5, [r0, #20]
    str.w r4, [sp, #8]
    umaal r6, r12, r7, r2
    umaal r11, r12, r3, r2
    umaal r10, r12, r1, r2
    umaal lr, r12, r9, r2
    mov.w r2, #0
    umaal r11, r2, r7, r8
    umaal r10, r2, r3, r8
    umaal lr, r2, r1, r8
    umaal r12, r2, r9, r8
    mov.w r4, #0
    umaal r10, r4, r7, r5
    umaal lr, r4, r3, r5
    umaal r12, r4, r1, r5
    umaal r2, r4, r9, r5
    ldr r5, [r0, #24]
    ldr.w r8, [r0, #28]
    str r6, [sp, #12]
    mov.w r6, #0
    umaal lr, r6, r7, r5
    umaal r12, r6, r3, r5
    umaal r2, r6, r1, r5
    umaal r4, r6, r9, r5
    mov.w r5, #0
    umaal r12, r5, r7, r8
    umaal r2, r5, r3, r8
    umaal r4, r5, r1, r8
    umaal r6, r5, r9, r8
    ldr r7, [r0, #112]
    ldr.w r8, [r0, #116]
    str r3, [r0, #100]
    ldr r3, [r0, #120]
    str r1, [r0, #104]
    ldr r1, [r0, #124]
    str.w r9, [r0, #108]
    ldr.w r9, [r0, #0]
    str r4, [sp, #36]
    movs r4, #0
    umaal r11, r4, r7, r9
    str r6, [sp, #40]
    movs r6, #0
    umaal r4, r6, r8, r9
    str r5, [sp, #44]
    mov.w r5, #0
    umaal r6, r5, r3, r9
    str.w r11, [sp, #16]
    mov.w r11, #0
    umaal r5, r11, r1, r9
    ldr.w r9, [r0, #4]
    umaal r4, r10, r7, r9
    umaal r6, r10, r8, r9
    umaal r5, r10, r3, r9
    umaal r11, r10, r1, r9
    ldr.w r9, [r0, #8]
    str.w r4, [sp, #20]
    umaal r6, lr, r7, r9
    umaal r5, lr, r8, r9
    umaal r11, lr, r3, r9
    umaal r10, lr, r1, r9
    ldr r4, [r0, #12]
    ldr.w r9, [r0, #16]
    str r6, [sp, #24]
    umaal r5, r12, r7, r4
    umaal r11, r12, r8, r4
    umaal r10, r12, r3, r4
    umaal lr, r12, r1, r4
    umaal r11, r2, r7, r9
    umaal r10, r2, r8, r9
    umaal lr, r2, r3, r9
    umaal r12, r2, r1, r9
    ldr r4, [r0, #20]
    ldr r6, [sp, #36]
    ldr.w r9, [r0, #24]
    str.w r11, [sp, #32]
    umaal r10, r6, r7, r4
    umaal lr, r6, r8, r4
    umaal r12, r6, r3, r4
    umaal r2, r6, r1, r4
    ldr.w r4, [sp, #40]
    ldr.w r11, [r0, #28]
    umaal lr, r4, r7, r9
    umaal r12, r4, r8, r9
    umaal r2, r4, r3, r9
    umaal r6, r4, r1, r9
    ldr.w r9, [sp, #44]
    umaal r12, r9, r7, r11
    umaal r2, r9, r8, r11
    umaal r6, r9, r3, r11
    umaal r4, r9, r1, r11
    mov.w r8, #38
    mov.w r11, #0
    umaal r5, r11, r9, r8
    and.w r9, r8, r5, asr #31
    mul r11, r11, r8
    add.w r9, r11, r9, lsr #1
    bic.w r11, r5, #0x80000000
    ldr r1, [sp, #32]
    ldr r3, [sp, #0]
    ldr r5, [sp, #4]
    ldr r7, [sp, #8]
    umaal r3, r9, r1, r8
    umaal r5, r9, r10, r8
    umaal r7, r9, lr, r8
    ldr.w r1, [sp, #12]
    ldr.w r10, [sp, #16]
    ldr.w lr, [sp, #20]
    str.w r3, [r0, #160]
    umaal r1, r9, r12, r8
    umaal r10, r9, r2, r8
    umaal lr, r9, r6, r8
    ldr r2, [sp, #24]
    ldr r3, [r0, #64]
    ldr.w r6, [r0, #68]
    ldr.w r12, [r0, #72]
    str.w r5, [r0, #164]
    umaal r2, r9, r4, r8
    add.w r8, r11, r9
    ldr r4, [r0, #76]
    ldr r5, [r0, #32]
    ldr.w r9, [r0, #36]
    ldr.w r11, [r0, #40]
    str.w r7, [r0, #168]
    str.w r1, [r0, #172]
    umull r1, r7, r3, r5
    str.w r10, [r0, #176]
    str.w lr, [r0, #180]
    umull r10, lr, r6, r5
    str.w r2, [r0, #184]
    str.w r8, [r0, #188]
    umull r2, r8, r12, r5
    str.w r1, [sp, #0]
    umull r1, r5, r4, r5
    umaal r10, r7, r3, r9
    umaal r2, lr, r6, r9
    umaal r1, r8, r12, r9
    umaal r5, r8, r4, r9
    umaal r2, r7, r3, r11
    umaal r1, lr, r6, r11
    umaal r5, lr, r12, r11
    umaal r8, lr, r4, r11
    ldr.w r9, [r0, #44]
    ldr.w r11, [r0, #48]
    str.w r10, [sp, #4]
    umaal r1, r7, r3, r9
    umaal r5, r7, r6, r9
    umaal r8, r7, r12, r9
    umaal lr, r7, r4, r9
    mov.w r9, #0
    umaal r5, r9, r3, r11
    umaal r8, r9, r6, r11
    umaal lr, r9, r12, r11
    umaal r7, r9, r4, r11
    ldr.w r10, [r0, #52]
    ldr.w r11, [r0, #56]
    str r2, [sp, #8]
    movs r2, #0
    umaal r8, r2, r3, r10
    umaal lr, r2, r6, r10
    umaal r7, r2, r12, r10
    umaal r9, r2, r4, r10
    mov.w r10, #0
    umaal lr, r10, r3, r11
    umaal r7, r10, r6, r11
    umaal r9, r10, r12, r11
    umaal r2, r10, r4, r11
    ldr.w r11, [r0, #60]
    str r1, [sp, #12]
    movs r1, #0
    umaal r7, r1, r3, r11
    umaal r9, r1, r6, r11
    umaal r2, r1, r12, r11
    umaal r10, r1, r4, r11
    ldr r3, [r0, #80]
    ldr r4, [r0, #84]
    ldr r6, [r0, #88]
    ldr.w r11, [r0, #92]
    ldr.w r12, [r0, #32]
    str r2, [sp, #36]
    mov.w r2, #0
    umaal r5, r2, r3, r12
    str.w r10, [sp, #40]
    mov.w r10, #0
    umaal r2, r10, r4, r12
    str r1, [sp, #44]
    movs r1, #0
    umaal r10, r1, r6, r12
    str r5, [sp, #16]
    movs r5, #0
    umaal r1, r5, r11, r12
    ldr.w r12, [r0, #36]
    umaal r2, r8, r3, r12
    umaal r10, r8, r4, r12
    umaal r1, r8, r6, r12
    umaal r5, r8, r11, r12
    ldr.w r12, [r0, #40]
    str.w r2, [sp, #20]
    umaal r10, lr, r3, r12
    umaal r1, lr, r4, r12
    umaal r5, lr, r6, r12
    umaal r8, lr, r11, r12
    ldr.w r2, [r0, #44]
    ldr.w r12, [r0, #48]
    str.w r10, [sp, #24]
    umaal r1, r7, r3, r2
    umaal r5, r7, r4, r2
    umaal r8, r7, r6, r2
    umaal lr, r7, r11, r2
    umaal r5, r9, r3, r12
    umaal r8, r9, r4, r12
    umaal lr, r9, r6, r12
    umaal r7, r9, r11, r12
    ldr r2, [r0, #52]
    ldr.w r10, [sp, #36]
    ldr.w r12, [r0, #56]
    str r5, [sp, #32]
    umaal r8, r10, r3, r2
    umaal lr, r10, r4, r2
    umaal r7, r10, r6, r2
    umaal r9, r10, r11, r2
    ldr r2, [sp, #40]
    ldr r5, [r0, #60]
    umaal lr, r2, r3, r12
    umaal r7, r2, r4, r12
    umaal r9, r2, r6, r12
    umaal r10, r2, r11, r12
    ldr.w r12, [sp, #44]
    umaal r7, r12, r3, r5
    umaal r9, r12, r4, r5
    umaal r10, r12, r6, r5
    umaal r2, r12, r11, r5
    mov.w r11, #38
    mov.w r5, #0
    umaal r1, r5, r12, r11
    and.w r12, r11, r1, asr #31
    mul r5, r5, r11
    add.w r12, r5, r12, lsr #1
    bic.w r1, r1, #0x80000000
    ldr r5, [sp, #32]
    ldr r6, [sp, #0]
    umaal r6, r12, r5, r11
    ldr r5, [sp, #4]
    str.w r6, [r0, #192]
    umaal r5, r12, r8, r11
    ldr r6, [sp, #8]
    ldr.w r8, [sp, #12]
    str.w r5, [r0, #196]
    umaal r6, r12, lr, r11
    umaal r8, r12, r7, r11
    ldr r5, [sp, #16]
    ldr r7, [sp, #20]
    ldr.w lr, [sp, #24]
    str.w r6, [r0, #200]
    umaal r5, r12, r9, r11
    umaal r7, r12, r10, r11
    umaal lr, r12, r2, r11
    add.w r9, r1, r12
    ldr r1, [r0, #64]
    ldr r2, [r0, #0]
    ldr.w r6, [r0, #68]
    ldr.w r10, [r0, #4]
    ldr.w r11, [r0, #72]
    ldr.w r12, [r0, #8]
    str.w r8, [r0, #204]
    sel r8, r1, r2
    sel r10, r6, r10
    sel r11, r11, r12
    ldr r1, [r0, #76]
    ldr r2, [r0, #12]
    ldr.w r6, [r0, #16]
    ldr.w r12, [r0, #20]
    str.w r5, [r0, #208]
    sel r1, r1, r2
    sel r2, r3, r6
    sel r3, r4, r12
    ldr r4, [r0, #88]
    ldr r5, [r0, #24]
    ldr.w r6, [r0, #92]
    ldr.w r12, [r0, #28]
    str.w r7, [r0, #212]
    sel r4, r4, r5
    sel r12, r6, r12
    mov.w r5, #0
    umull r6, r7, r8, r8
    str.w lr, [r0, #216]
    str.w r9, [r0, #220]
    umull r9, lr, r8, r10
    adds.w r9, r9, r9
    umaal r9, r7, r5, r5
    str r2, [r0, #16]
    movs r2, #0
    umaal lr, r2, r8, r11
    adcs.w lr, lr, lr
    umaal lr, r7, r10, r10
    str.w r6, [sp, #0]
    str.w r9, [sp, #4]
    umull r9, r6, r8, r1
    umaal r9, r2, r10, r11
    adcs.w r9, r9, r9
    umaal r9, r7, r5, r5
    str.w lr, [sp, #8]
    ldr.w lr, [r0, #16]
    str.w r9, [sp, #12]
    umaal r6, r2, r8, lr
    mov.w r9, #0
    umaal r6, r9, r10, r1
    adcs r6, r6
    umaal r6, r7, r11, r11
    str r3, [r0, #20]
    str.w r6, [sp, #16]
    umull r3, r6, r8, r3
    umaal r3, r2, r10, lr
    umaal r3, r9, r11, r1
    adcs r3, r3
    umaal r3, r7, r5, r5
    umaal r6, r2, r8, r4
    str r1, [r0, #12]
    ldr r1, [r0, #20]
    str r4, [r0, #24]
    umaal r6, r9, r10, r1
    movs r4, #0
    umaal r6, r4, r11, lr
    adcs r6, r6
    ldr.w lr, [r0, #12]
    str r3, [sp, #20]
    umaal r6, r7, lr, lr
    umull r8, lr, r8, r12
    ldr r3, [r0, #24]
    str r6, [sp, #24]
    umaal r8, r2, r10, r3
    umaal r8, r9, r11, r1
    ldr r1, [r0, #12]
    ldr r3, [r0, #16]
    ldr r6, [r0, #24]
    umaal r8, r4, r1, r3
    adcs.w r8, r8, r8
    umaal r8, r7, r5, r5
    umaal lr, r2, r10, r12
    umaal lr, r9, r11, r6
    ldr.w r10, [r0, #20]
    umaal lr, r4, r1, r10
    adcs.w lr, lr, lr
    umaal lr, r7, r3, r3
    umaal r2, r9, r11, r12
    umaal r2, r4, r1, r6
    mov.w r11, #0
    umaal r2, r11, r3, r10
    adcs.w r2, r2, r2
    umaal r2, r7, r5, r5
    umaal r9, r4, r1, r12
    umaal r9, r11, r3, r6
    adcs.w r9, r9, r9
    umaal r9, r7, r10, r10
    umaal r4, r11, r3, r12
    mov.w r1, #0
    umaal r4, r1, r10, r6
    adcs.w r3, r4, r4
    umaal r3, r7, r5, r5
    umaal r11, r1, r10, r12
    adcs.w r10, r11, r11
    umaal r10, r7, r6, r6
    mov.w r11, #0
    umaal r1, r11, r6, r12
    adcs.w r1, r1, r1
    umaal r1, r7, r5, r5
    adcs.w r11, r11, r11
    umaal r11, r7, r12, r12
    adc r12, r7, #0
    movs r4, #38
    movs r5, #0
    umaal r8, r5, r12, r4
    and.w r12, r4, r8, asr #31
    muls r5, r4, r5
    add.w r12, r5, r12, lsr #1
    bic.w r8, r8, #0x80000000
    ldr r5, [sp, #0]
    ldr r6, [sp, #4]
    ldr r7, [sp, #8]
    umaal r5, r12, lr, r4
    umaal r6, r12, r2, r4
    umaal r7, r12, r9, r4
    ldr r2, [sp, #12]
    ldr.w r9, [sp, #16]
    ldr.w lr, [sp, #20]
    str r5, [r0, #0]
    umaal r2, r12, r3, r4
    umaal r9, r12, r10, r4
    umaal lr, r12, r1, r4
    ldr r1, [sp, #24]
    ldr r3, [r0, #96]
    ldr r5, [r0, #32]
    ldr.w r10, [r0, #100]
    str r6, [r0, #4]
    umaal r1, r12, r11, r4
    add.w r4, r8, r12
    sel r8, r3, r5
    ldr r3, [r0, #36]
    ldr r5, [r0, #104]
    ldr r6, [r0, #40]
    ldr.w r11, [r0, #108]
    ldr.w r12, [r0, #44]
    str r7, [r0, #8]
    sel r10, r10, r3
    sel r3, r5, r6
    sel r5, r11, r12
    ldr r6, [r0, #112]
    ldr r7, [r0, #48]
    ldr.w r11, [r0, #116]
    ldr.w r12, [r0, #52]
    str r2, [r0, #12]
    sel r2, r6, r7
    sel r6, r11, r12
    ldr r7, [r0, #120]
    ldr.w r11, [r0, #56]
    ldr.w r12, [r0, #124]
    str.w r9, [r0, #16]
    sel r7, r7, r11
    ldr.w r9, [r0, #60]
    str.w lr, [r0, #20]
    sel r9, r12, r9
    mov.w r11, #0
    umull r12, lr, r8, r8
    str r1, [r0, #24]
    str r4, [r0, #28]
    umull r1, r4, r8, r10
    adds r1, r1, r1
    umaal r1, lr, r11, r11
    str r2, [r0, #48]
    movs r2, #0
    umaal r4, r2, r8, r3
    adcs r4, r4
    umaal r4, lr, r10, r10
    str.w r12, [sp, #0]
    str.w r1, [sp, #4]
    umull r12, r1, r8, r5
    umaal r12, r2, r10, r3
    adcs.w r12, r12, r12
    umaal r12, lr, r11, r11
    str r4, [sp, #8]
    ldr r4, [r0, #48]
    str.w r12, [sp, #12]
    umaal r1, r2, r8, r4
    mov.w r12, #0
    umaal r1, r12, r10, r5
    adcs r1, r1
    umaal r1, lr, r3, r3
    str r6, [r0, #52]
    str.w r1, [sp, #16]
    umull r1, r6, r8, r6
    umaal r1, r2, r10, r4
    umaal r1, r12, r3, r5
    adcs r1, r1
    umaal r1, lr, r11, r11
    umaal r6, r2, r8, r7
    str r5, [r0, #44]
    ldr r5, [r0, #52]
    str r7, [r0, #56]
    umaal r6, r12, r10, r5
    movs r7, #0
    umaal r6, r7, r3, r4
    adcs.w r4, r6, r6
    ldr r6, [r0, #44]
    str r1, [sp, #20]
    umaal r4, lr, r6, r6
    umull r8, r1, r8, r9
    ldr r6, [r0, #56]
    str r4, [sp, #24]
    umaal r8, r2, r10, r6
    umaal r8, r12, r3, r5
    ldr r4, [r0, #44]
    ldr r5, [r0, #48]
    ldr r6, [r0, #56]
    umaal r8, r7, r4, r5
    adcs.w r8, r8, r8
    umaal r8, lr, r11, r11
    umaal r1, r2, r10, r9
    umaal r1, r12, r3, r6
    ldr.w r10, [r0, #52]
    umaal r1, r7, r4, r10
    adcs.w r1, r1, r1
    umaal r1, lr, r5, r5
    umaal r2, r12, r3, r9
    umaal r2, r7, r4, r6
    movs r3, #0
    umaal r2, r3, r5, r10
    adcs r2, r2
    umaal r2, lr, r11, r11
    umaal r12, r7, r4, r9
    umaal r12, r3, r5, r6
    adcs.w r12, r12, r12
    umaal r12, lr, r10, r10
    umaal r7, r3, r5, r9
    mov.w r4, #0
    umaal r7, r4, r10, r6
    adcs.w r5, r7, r7
    umaal r5, lr, r11, r11
    umaal r3, r4, r10, r9
    adcs.w r10, r3, r3
    umaal r10, lr, r6, r6
    movs r3, #0
    umaal r4, r3, r6, r9
    adcs r4, r4
    umaal r4, lr, r11, r11
    adcs.w r11, r3, r3
    umaal r11, lr, r9, r9
    adc r9, lr, #0
    mov.w lr, #38
    mov.w r3, #0
    umaal r8, r3, r9, lr
    and.w r9, lr, r8, asr #31
    mul r3, r3, lr
    add.w r9, r3, r9, lsr #1
    bic.w r8, r8, #0x80000000
    ldr r3, [sp, #0]
    ldr r6, [sp, #4]
    ldr.w r7, [sp, #8]
    umaal r3, r9, r1, lr
    umaal r6, r9, r2, lr
    umaal r7, r9, r12, lr
    ldr r1, [sp, #12]
    ldr r2, [sp, #16]
    ldr.w r12, [sp, #20]
    str.w r3, [r0, #32]
    umaal r1, r9, r5, lr
    umaal r2, r9, r10, lr
    umaal r12, r9, r4, lr
    ldr r4, [sp, #24]
    ldr r5, [r0, #28]
    ldr.w r10, [r0, #0]
    str r6, [r0, #36]
    umaal r4, r9, r11, lr
    add r8, r9
    mov.w r9, #1
    subs.w r11, r5, r8
    sbc.w lr, r9, r9
    sub.w r9, r9, lr, lsl #1
    sub.w r9, r9, r11, lsr #31
    mov.w lr, #19
    mul r9, r9, lr
    orr.w r11, r11, #0x80000000
    mov.w lr, #0
    umaal r3, r9, lr, lr
    subs.w r3, r10, r3
    ldr r5, [r0, #4]
    str r3, [r0, #64]
    umaal r6, r9, lr, lr
    sbcs.w r3, r5, r6
    ldr r6, [r0, #8]
    str r3, [r0, #68]
    str r7, [r0, #40]
    umaal r7, r9, lr, lr
    sbcs.w r3, r6, r7
    ldr r7, [r0, #12]
    str r3, [r0, #72]
    str r1, [r0, #44]
    umaal r1, r9, lr, lr
    sbcs.w r1, r7, r1
    ldr r3, [r0, #16]
    str r1, [r0, #76]
    str r2, [r0, #48]
    umaal r2, r9, lr, lr
    sbcs.w r1, r3, r2
    ldr r2, [r0, #20]
    ldr r3, [r0, #24]
    str r1, [r0, #80]
    str.w r12, [r0, #52]
    umaal r12, r9, lr, lr
    sbcs.w r1, r2, r12
    str.w r4, [r0, #56]
    umaal r4, r9, lr, lr
    sbcs.w r2, r3, r4
    sbc.w r3, r11, r9
    ldr r4, [r0, #32]
    ldr.w r9, [r0, #36]
    str r1, [r0, #84]
    umull r1, r11, r10, r4
    umull r12, lr, r5, r4
    str r2, [r0, #88]
    str r3, [r0, #92]
    umull r2, r3, r6, r4
    str.w r1, [sp, #0]
    umull r1, r4, r7, r4
    umaal r12, r11, r10, r9
    umaal r2, lr, r5, r9
    umaal r1, r3, r6, r9
    umaal r4, r3, r7, r9
    ldr.w r9, [r0, #40]
    str.w r12, [sp, #4]
    umaal r2, r11, r10, r9
    umaal r1, lr, r5, r9
    umaal r4, lr, r6, r9
    umaal r3, lr, r7, r9
    ldr.w r9, [r0, #44]
    ldr.w r12, [r0, #48]
    str.w r2, [sp, #8]
    umaal r1, r11, r10, r9
    umaal r4, r11, r5, r9
    umaal r3, r11, r6, r9
    umaal lr, r11, r7, r9
    mov.w r9, #0
    umaal r4, r9, r10, r12
    umaal r3, r9, r5, r12
    umaal lr, r9, r6, r12
    umaal r11, r9, r7, r12
    ldr r2, [r0, #52]
    ldr.w r12, [r0, #56]
    str r1, [sp, #12]
    mov.w r1, #0
    umaal r3, r1, r10, r2
    umaal lr, r1, r5, r2
    umaal r11, r1, r6, r2
    umaal r9, r1, r7, r2
    mov.w r2, #0
    umaal lr, r2, r10, r12
    umaal r11, r2, r5, r12
    umaal r9, r2, r6, r12
    umaal r1, r2, r7, r12
    mov.w r12, #0
    umaal r11, r12, r10, r8
    umaal r9, r12, r5, r8
    umaal r1, r12, r6, r8
    umaal r2, r12, r7, r8
    ldr r5, [r0, #16]
    ldr r6, [r0, #20]
    ldr.w r7, [r0, #24]
    ldr.w r10, [r0, #28]
    str.w r8, [r0, #60]
    ldr.w r8, [r0, #32]
    str r1, [sp, #36]
    movs r1, #0
    umaal r4, r1, r5, r8
    str r2, [sp, #40]
    movs r2, #0
    umaal r1, r2, r6, r8
    str.w r12, [sp, #44]
    mov.w r12, #0
    umaal r2, r12, r7, r8
    str r4, [sp, #16]
    movs r4, #0
    umaal r12, r4, r10, r8
    ldr.w r8, [r0, #36]
    umaal r1, r3, r5, r8
    umaal r2, r3, r6, r8
    umaal r12, r3, r7, r8
    umaal r4, r3, r10, r8
    ldr.w r8, [r0, #40]
    str.w r1, [sp, #20]
    umaal r2, lr, r5, r8
    umaal r12, lr, r6, r8
    umaal r4, lr, r7, r8
    umaal r3, lr, r10, r8
    ldr r1, [r0, #44]
    ldr.w r8, [r0, #48]
    str r2, [sp, #24]
    umaal r12, r11, r5, r1
    umaal r4, r11, r6, r1
    umaal r3, r11, r7, r1
    umaal lr, r11, r10, r1
    umaal r4, r9, r5, r8
    umaal r3, r9, r6, r8
    umaal lr, r9, r7, r8
    umaal r11, r9, r10, r8
    ldr r1, [r0, #52]
    ldr r2, [sp, #36]
    ldr.w r8, [r0, #56]
    str.w r4, [sp, #32]
    umaal r3, r2, r5, r1
    umaal lr, r2, r6, r1
    umaal r11, r2, r7, r1
    umaal r9, r2, r10, r1
    ldr r1, [sp, #40]
    ldr r4, [r0, #60]
    umaal lr, r1, r5, r8
    umaal r11, r1, r6, r8
    umaal r9, r1, r7, r8
    umaal r2, r1, r10, r8
    ldr.w r8, [sp, #44]
    umaal r11, r8, r5, r4
    umaal r9, r8, r6, r4
    umaal r2, r8, r7, r4
    umaal r1, r8, r10, r4
    mov.w r10, #38
    mov.w r5, #0
    umaal r12, r5, r8, r10
    and.w r8, r10, r12, asr #31
    mul r5, r5, r10
    add.w r8, r5, r8, lsr #1
    bic.w r12, r12, #0x80000000
    ldr r5, [sp, #32]
    ldr r6, [sp, #0]
    ldr r7, [sp, #4]
    umaal r6, r8, r5, r10
    umaal r7, r8, r3, r10
    ldr r3, [sp, #8]
    ldr r5, [sp, #12]
    str r6, [r0, #0]
    umaal r3, r8, lr, r10
    umaal r5, r8, r11, r10
    ldr r6, [sp, #16]
    ldr.w r11, [sp, #20]
    ldr.w lr, [sp, #24]
    str r7, [r0, #4]
    umaal r6, r8, r9, r10
    umaal r11, r8, r2, r10
    umaal lr, r8, r1, r10
    add.w r1, r12, r8
    movw r8, #56130
    movt r8, #1
    ldr r2, [r0, #92]
    ldr r7, [r0, #64]
    ldr.w r9, [r0, #32]
    ldr.w r10, [r0, #68]
    ldr.w r12, [r0, #36]
    str r3, [r0, #8]
    movs r3, #0
    umaal r4, r3, r2, r8
    lsl.w r2, r3, #1
    orr.w r2, r2, r4, lsr #31
    movs r3, #19
    muls r2, r3, r2
    bic.w r3, r4, #0x80000000
    umaal r9, r2, r7, r8
    umaal r12, r2, r10, r8
    ldr r4, [r0, #72]
    str r5, [r0, #12]
    ldr r5, [r0, #40]
    str r6, [r0, #16]
    umaal r5, r2, r4, r8
    ldr.w r6, [r0, #76]
    str.w r11, [r0, #20]
    ldr.w r11, [r0, #44]
    str.w lr, [r0, #24]
    umaal r11, r2, r6, r8
    ldr r6, [r0, #80]
    ldr.w lr, [r0, #48]
    str r1, [r0, #28]
    umaal lr, r2, r6, r8
    ldr r1, [r0, #84]
    ldr r6, [r0, #52]
    str.w lr, [r0, #112]
    umaal r6, r2, r1, r8
    ldr r1, [r0, #88]
    ldr.w lr, [r0, #56]
    str r6, [r0, #116]
    umaal lr, r2, r1, r8
    add.w r1, r3, r2
    umull r2, r8, r9, r7
    umull r3, r6, r12, r7
    str.w lr, [r0, #120]
    str r1, [r0, #124]
    umull r1, lr, r5, r7
    str r2, [sp, #0]
    umull r2, r7, r11, r7
    umaal r3, r8, r9, r10
    umaal r1, r6, r12, r10
    umaal r2, lr, r5, r10
    umaal r7, lr, r11, r10
    umaal r1, r8, r9, r4
    umaal r2, r6, r12, r4
    umaal r7, r6, r5, r4
    umaal lr, r6, r11, r4
    ldr r4, [r0, #76]
    ldr.w r10, [r0, #80]
    str r3, [sp, #4]
    umaal r2, r8, r9, r4
    umaal r7, r8, r12, r4
    umaal lr, r8, r5, r4
    umaal r6, r8, r11, r4
    mov.w r3, #0
    umaal r7, r3, r9, r10
    umaal lr, r3, r12, r10
    umaal r6, r3, r5, r10
    umaal r8, r3, r11, r10
    ldr r4, [r0, #84]
    ldr.w r10, [r0, #88]
    str r1, [sp, #8]
    mov.w r1, #0
    umaal lr, r1, r9, r4
    umaal r6, r1, r12, r4
    umaal r8, r1, r5, r4
    umaal r3, r1, r11, r4
    mov.w r4, #0
    umaal r6, r4, r9, r10
    umaal r8, r4, r12, r10
    umaal r3, r4, r5, r10
    umaal r1, r4, r11, r10
    ldr.w r10, [r0, #92]
    str r2, [sp, #12]
    movs r2, #0
    umaal r8, r2, r9, r10
    umaal r3, r2, r12, r10
    umaal r1, r2, r5, r10
    umaal r4, r2, r11, r10
    ldr.w r5, [r0, #112]
    ldr.w r9, [r0, #116]
    ldr.w r10, [r0, #120]
    ldr.w r11, [r0, #124]
    ldr.w r12, [r0, #64]
    str r1, [sp, #36]
    movs r1, #0
    umaal r7, r1, r5, r12
    str r4, [sp, #40]
    movs r4, #0
    umaal r1, r4, r9, r12
    str r2, [sp, #44]
    movs r2, #0
    umaal r4, r2, r10, r12
    str r7, [sp, #16]
    movs r7, #0
    umaal r2, r7, r11, r12
    ldr.w r12, [r0, #68]
    umaal r1, lr, r5, r12
    umaal r4, lr, r9, r12
    umaal r2, lr, r10, r12
    umaal r7, lr, r11, r12
    ldr.w r12, [r0, #72]
    str.w r1, [sp, #20]
    umaal r4, r6, r5, r12
    umaal r2, r6, r9, r12
    umaal r7, r6, r10, r12
    umaal lr, r6, r11, r12
    ldr r1, [r0, #76]
    ldr.w r12, [r0, #80]
    str r4, [sp, #24]
    umaal r2, r8, r5, r1
    umaal r7, r8, r9, r1
    umaal lr, r8, r10, r1
    umaal r6, r8, r11, r1
    umaal r7, r3, r5, r12
    umaal lr, r3, r9, r12
    umaal r6, r3, r10, r12
    umaal r8, r3, r11, r12
    ldr r1, [r0, #84]
    ldr r4, [sp, #36]
    ldr.w r12, [r0, #88]
    str.w r7, [sp, #32]
    umaal lr, r4, r5, r1
    umaal r6, r4, r9, r1
    umaal r8, r4, r10, r1
    umaal r3, r4, r11, r1
    ldr r1, [sp, #40]
    ldr r7, [r0, #92]
    umaal r6, r1, r5, r12
    umaal r8, r1, r9, r12
    umaal r3, r1, r10, r12
    umaal r4, r1, r11, r12
    ldr.w r12, [sp, #44]
    umaal r8, r12, r5, r7
    umaal r3, r12, r9, r7
    umaal r4, r12, r10, r7
    umaal r1, r12, r11, r7
    mov.w r9, #38
    mov.w r10, #0
    umaal r2, r10, r12, r9
    and.w r11, r9, r2, asr #31
    mul r10, r10, r9
    add.w r10, r10, r11, lsr #1
    bic.w r11, r2, #0x80000000
    ldr r2, [sp, #32]
    ldr r5, [sp, #0]
    ldr.w r7, [sp, #4]
    ldr.w r12, [sp, #8]
    umaal r5, r10, r2, r9
    umaal r7, r10, lr, r9
    umaal r12, r10, r6, r9
    ldr r2, [sp, #12]
    ldr r6, [sp, #16]
    ldr.w lr, [sp, #20]
    str.w r5, [r0, #32]
    umaal r2, r10, r8, r9
    umaal r6, r10, r3, r9
    umaal lr, r10, r4, r9
    ldr.w r3, [sp, #24]
    ldr.w r8, [r0, #188]
    ldr.w r4, [r0, #220]
    ldr.w r5, [r0, #160]
    str.w r7, [r0, #36]
    umaal r3, r10, r1, r9
    add.w r1, r11, r10
    mov.w r9, #1
    subs.w r10, r8, r4
    sbc.w r11, r9, r9
    sub.w r11, r9, r11, lsl #1
    sub.w r11, r11, r10, lsr #31
    mov.w r7, #19
    mul r11, r11, r7
    orr.w r10, r10, #0x80000000
    adds.w r8, r8, r4
    adc r4, r9, #-1
    lsl.w r4, r4, #1
    orr.w r4, r4, r8, lsr #31
    movs r7, #19
    muls r4, r7, r4
    bic.w r8, r8, #0x80000000
    add.w r11, r11, r4
    ldr.w r7, [r0, #192]
    str.w r12, [r0, #40]
    umaal r5, r4, r7, r9
    umaal r7, r11, r7, r9
    subs.w r12, r5, r7
    ldr.w r7, [r0, #164]
    str r2, [r0, #44]
    ldr.w r2, [r0, #196]
    str r6, [r0, #48]
    umaal r7, r4, r2, r9
    umaal r2, r11, r2, r9
    sbcs.w r2, r7, r2
    ldr.w r6, [r0, #168]
    str.w lr, [r0, #52]
    ldr.w lr, [r0, #200]
    str.w r3, [r0, #56]
    umaal r6, r4, lr, r9
    umaal lr, r11, lr, r9
    sbcs.w lr, r6, lr
    ldr.w r3, [r0, #172]
    str.w r1, [r0, #60]
    ldr.w r1, [r0, #204]
    str.w r5, [r0, #160]
    umaal r3, r4, r1, r9
    umaal r1, r11, r1, r9
    sbcs.w r1, r3, r1
    ldr.w r5, [r0, #176]
    str.w r7, [r0, #164]
    ldr.w r7, [r0, #208]
    str.w r6, [r0, #168]
    umaal r5, r4, r7, r9
    umaal r7, r11, r7, r9
    sbcs.w r6, r5, r7
    ldr.w r7, [r0, #180]
    str.w r3, [r0, #172]
    ldr.w r3, [r0, #212]
    str.w r5, [r0, #176]
    umaal r7, r4, r3, r9
    umaal r3, r11, r3, r9
    sbcs.w r3, r7, r3
    ldr.w r5, [r0, #184]
    str.w r7, [r0, #180]
    ldr.w r7, [r0, #216]
    str.w r12, [r0, #192]
    umaal r5, r4, r7, r9
    umaal r7, r11, r7, r9
    sbcs.w r9, r5, r7
    add r8, r4
    sbc.w r10, r10, r11
    add r10, r4
    mov.w r11, #0
    umull r4, r7, r12, r12
    str.w r5, [r0, #184]
    str.w r8, [r0, #188]
    umull r8, r5, r12, r2
    adds.w r8, r8, r8
    umaal r8, r7, r11, r11
    str r4, [sp, #0]
    movs r4, #0
    umaal r5, r4, r12, lr
    adcs r5, r5
    umaal r5, r7, r2, r2
    str.w r8, [sp, #4]
    str r5, [sp, #8]
    umull r8, r5, r12, r1
    umaal r8, r4, r2, lr
    adcs.w r8, r8, r8
    umaal r8, r7, r11, r11
    umaal r5, r4, r12, r6
    str.w r8, [sp, #12]
    mov.w r8, #0
    umaal r5, r8, r2, r1
    adcs r5, r5
    umaal r5, r7, lr, lr
    str.w r3, [r0, #212]
    str r5, [sp, #16]
    umull r3, r5, r12, r3
    umaal r3, r4, r2, r6
    umaal r3, r8, lr, r1
    adcs.w r3, r3, r3
    umaal r3, r7, r11, r11
    umaal r5, r4, r12, r9
    str.w r1, [r0, #204]
    ldr.w r1, [r0, #212]
    str.w r9, [r0, #216]
    umaal r5, r8, r2, r1
    mov.w r9, #0
    umaal r5, r9, lr, r6
    adcs r5, r5
    str.w r6, [r0, #208]
    ldr.w r6, [r0, #204]
    str r3, [sp, #20]
    umaal r5, r7, r6, r6
    umull r12, r3, r12, r10
    ldr.w r6, [r0, #216]
    str.w r5, [sp, #24]
    umaal r12, r4, r2, r6
    umaal r12, r8, lr, r1
    ldr.w r1, [r0, #204]
    ldr.w r5, [r0, #208]
    ldr.w r6, [r0, #216]
    str.w r2, [r0, #196]
    umaal r12, r9, r1, r5
    adcs.w r12, r12, r12
    umaal r12, r7, r11, r11
    umaal r3, r4, r2, r10
    umaal r3, r8, lr, r6
    ldr.w r2, [r0, #212]
    str.w lr, [r0, #200]
    umaal r3, r9, r1, r2
    adcs.w r3, r3, r3
    umaal r3, r7, r5, r5
    umaal r4, r8, lr, r10
    umaal r4, r9, r1, r6
    mov.w lr, #0
    umaal r4, lr, r5, r2
    adcs.w r4, r4, r4
    umaal r4, r7, r11, r11
    umaal r8, r9, r1, r10
    umaal r8, lr, r5, r6
    adcs.w r8, r8, r8
    umaal r8, r7, r2, r2
    umaal r9, lr, r5, r10
    mov.w r1, #0
    umaal r9, r1, r2, r6
    adcs.w r9, r9, r9
    umaal r9, r7, r11, r11
    umaal lr, r1, r2, r10
    adcs.w lr, lr, lr
    umaal lr, r7, r6, r6
    movs r2, #0
    umaal r1, r2, r6, r10
    adcs r1, r1
    umaal r1, r7, r11, r11
    adcs.w r11, r2, r2
    umaal r11, r7, r10, r10
    adc r2, r7, #0
    movs r5, #38
    movs r6, #0
    umaal r12, r6, r2, r5
    and.w r2, r5, r12, asr #31
    muls r6, r5, r6
    add.w r2, r6, r2, lsr #1
    bic.w r12, r12, #0x80000000
    ldr r6, [sp, #0]
    ldr.w r7, [sp, #4]
    str.w r10, [r0, #220]
    umaal r6, r2, r3, r5
    umaal r7, r2, r4, r5
    ldr r3, [sp, #8]
    ldr r4, [sp, #12]
    ldr.w r10, [sp, #16]
    umaal r3, r2, r8, r5
    umaal r4, r2, r9, r5
    umaal r10, r2, lr, r5
    ldr.w r8, [sp, #20]
    ldr.w r9, [sp, #24]
    ldr.w lr, [r0, #128]
    str.w r10, [r0, #112]
    umaal r8, r2, r1, r5
    umaal r9, r2, r11, r5
    add.w r1, r12, r2
    umull r2, r10, r6, lr
    umull r5, r11, r7, lr
    str.w r8, [r0, #116]
    umull r8, r12, r3, lr
    str.w r9, [r0, #120]
    umull r9, lr, r4, lr
    str r1, [r0, #124]
    ldr.w r1, [r0, #132]
    str r2, [sp, #0]
    umaal r5, r10, r6, r1
    umaal r8, r11, r7, r1
    umaal r9, r12, r3, r1
    umaal lr, r12, r4, r1
    ldr.w r1, [r0, #136]
    ldr.w r2, [r0, #140]
    str.w r5, [sp, #4]
    umaal r8, r10, r6, r1
    umaal r9, r11, r7, r1
    umaal lr, r11, r3, r1
    umaal r12, r11, r4, r1
    umaal r9, r10, r6, r2
    umaal lr, r10, r7, r2
    umaal r12, r10, r3, r2
    umaal r11, r10, r4, r2
    ldr.w r1, [r0, #144]
    ldr.w r2, [r0, #148]
    ldr.w r5, [r0, #152]
    str.w r8, [sp, #8]
    mov.w r8, #0
    umaal lr, r8, r6, r1
    umaal r12, r8, r7, r1
    umaal r11, r8, r3, r1
    umaal r10, r8, r4, r1
    mov.w r1, #0
    umaal r12, r1, r6, r2
    umaal r11, r1, r7, r2
    umaal r10, r1, r3, r2
    umaal r8, r1, r4, r2
    mov.w r2, #0
    umaal r11, r2, r6, r5
    umaal r10, r2, r7, r5
    umaal r8, r2, r3, r5
    umaal r1, r2, r4, r5
    ldr.w r5, [r0, #156]
    str.w r9, [sp, #12]
    mov.w r9, #0
    umaal r10, r9, r6, r5
    umaal r8, r9, r7, r5
    umaal r1, r9, r3, r5
    umaal r2, r9, r4, r5
    ldr r3, [r0, #112]
    ldr r4, [r0, #116]
    ldr r5, [r0, #120]
    ldr r6, [r0, #124]
    ldr.w r7, [r0, #128]
    str r1, [sp, #36]
    movs r1, #0
    umaal lr, r1, r3, r7
    str r2, [sp, #40]
    movs r2, #0
    umaal r1, r2, r4, r7
    str.w r9, [sp, #44]
    mov.w r9, #0
    umaal r2, r9, r5, r7
    str.w lr, [sp, #16]
    mov.w lr, #0
    umaal r9, lr, r6, r7
    ldr.w r7, [r0, #132]
    umaal r1, r12, r3, r7
    umaal r2, r12, r4, r7
    umaal r9, r12, r5, r7
    umaal lr, r12, r6, r7
    ldr.w r7, [r0, #136]
    str.w r1, [sp, #20]
    umaal r2, r11, r3, r7
    umaal r9, r11, r4, r7
    umaal lr, r11, r5, r7
    umaal r12, r11, r6, r7
    ldr.w r1, [r0, #140]
    ldr.w r7, [r0, #144]
    str.w r2, [sp, #24]
    umaal r9, r10, r3, r1
    umaal lr, r10, r4, r1
    umaal r12, r10, r5, r1
    umaal r11, r10, r6, r1
    umaal lr, r8, r3, r7
    umaal r12, r8, r4, r7
    umaal r11, r8, r5, r7
    umaal r10, r8, r6, r7
    ldr.w r1, [r0, #148]
    ldr.w r2, [sp, #36]
    ldr.w r7, [r0, #152]
    str.w lr, [sp, #32]
    umaal r12, r2, r3, r1
    umaal r11, r2, r4, r1
    umaal r10, r2, r5, r1
    umaal r8, r2, r6, r1
    ldr.w r1, [sp, #40]
    ldr.w lr, [r0, #156]
    umaal r11, r1, r3, r7
    umaal r10, r1, r4, r7
    umaal r8, r1, r5, r7
    umaal r2, r1, r6, r7
    ldr.w r7, [sp, #44]
    umaal r10, r7, r3, lr
    umaal r8, r7, r4, lr
    umaal r2, r7, r5, lr
    umaal r1, r7, r6, lr
    mov.w lr, #38
    mov.w r3, #0
    umaal r9, r3, r7, lr
    and.w r4, lr, r9, asr #31
    mul r3, r3, lr
    add.w r3, r3, r4, lsr #1
    bic.w r9, r9, #0x80000000
    ldr r4, [sp, #32]
    ldr r5, [sp, #0]
    ldr r6, [sp, #4]
    ldr r7, [sp, #8]
    umaal r5, r3, r4, lr
    umaal r6, r3, r12, lr
    umaal r7, r3, r11, lr
    ldr r4, [sp, #12]
    ldr.w r11, [sp, #16]
    ldr.w r12, [sp, #20]
    str r5, [r0, #96]
    umaal r4, r3, r10, lr
    umaal r11, r3, r8, lr
    umaal r12, r3, r2, lr
    ldr.w r2, [sp, #24]
    ldr.w r8, [r0, #160]
    ldr.w r10, [r0, #164]
    ldr.w r5, [r0, #168]
    str.w r6, [r0, #100]
    umaal r2, r3, r1, lr
    add.w r1, r9, r3
    mov.w r9, #0
    umull r3, lr, r8, r8
    str r7, [r0, #104]
    umull r6, r7, r8, r10
    adds r6, r6, r6
    umaal r6, lr, r9, r9
    str r4, [r0, #108]
    movs r4, #0
    umaal r7, r4, r8, r5
    adcs.w r7, r7, r7
    umaal r7, lr, r10, r10
    str.w r11, [r0, #112]
    ldr.w r11, [r0, #172]
    str.w r12, [r0, #116]
    str.w r2, [r0, #120]
    umull r12, r2, r8, r11
    umaal r12, r4, r10, r5
    adcs.w r12, r12, r12
    umaal r12, lr, r9, r9
    str r1, [r0, #124]
    ldr.w r1, [r0, #176]
    str r3, [sp, #0]
    umaal r2, r4, r8, r1
    movs r3, #0
    umaal r2, r3, r10, r11
    adcs r2, r2
    umaal r2, lr, r5, r5
    str r6, [sp, #4]
    ldr.w r6, [r0, #180]
    str r7, [sp, #8]
    umull r6, r7, r8, r6
    umaal r6, r4, r10, r1
    umaal r6, r3, r5, r11
    adcs.w r6, r6, r6
    umaal r6, lr, r9, r9
    ldr.w r11, [r0, #184]
    str.w r12, [sp, #12]
    umaal r7, r4, r8, r11
    ldr.w r11, [r0, #180]
    ldr.w r12, [r0, #172]
    str r2, [sp, #16]
    umaal r7, r3, r10, r11
    movs r2, #0
    umaal r7, r2, r5, r1
    adcs.w r1, r7, r7
    umaal r1, lr, r12, r12
    ldr.w r12, [r0, #188]
    ldr.w r7, [r0, #184]
    str.w r6, [sp, #20]
    umull r8, r6, r8, r12
    umaal r8, r4, r10, r7
    umaal r8, r3, r5, r11
    ldr.w r11, [r0, #172]
    ldr.w r7, [r0, #176]
    str.w r1, [sp, #24]
    umaal r8, r2, r11, r7
    adcs.w r8, r8, r8
    umaal r8, lr, r9, r9
    umaal r6, r4, r10, r12
    ldr.w r10, [r0, #184]
    ldr.w r1, [r0, #180]
    umaal r6, r3, r5, r10
    umaal r6, r2, r11, r1
    adcs.w r6, r6, r6
    umaal r6, lr, r7, r7
    umaal r4, r3, r5, r12
    umaal r4, r2, r11, r10
    movs r5, #0
    umaal r4, r5, r7, r1
    adcs r4, r4
    umaal r4, lr, r9, r9
    umaal r3, r2, r11, r12
    umaal r3, r5, r7, r10
    adcs.w r11, r3, r3
    umaal r11, lr, r1, r1
    umaal r2, r5, r7, r12
    movs r3, #0
    umaal r2, r3, r1, r10
    adcs r2, r2
    umaal r2, lr, r9, r9
    umaal r5, r3, r1, r12
    adcs.w r1, r5, r5
    umaal r1, lr, r10, r10
    mov.w r5, #0
    umaal r3, r5, r10, r12
    adcs.w r10, r3, r3
    umaal r10, lr, r9, r9
    adcs.w r9, r5, r5
    umaal r9, lr, r12, r12
    adc r12, lr, #0
    mov.w lr, #38
    mov.w r3, #0
    umaal r8, r3, r12, lr
    and.w r12, lr, r8, asr #31
    mul r3, r3, lr
    add.w r12, r3, r12, lsr #1
    bic.w r8, r8, #0x80000000
    ldr r3, [sp, #0]
    ldr r5, [sp, #4]
    ldr.w r7, [sp, #8]
    umaal r3, r12, r6, lr
    umaal r5, r12, r4, lr
    umaal r7, r12, r11, lr
    ldr r4, [sp, #12]
    ldr r6, [sp, #16]
    ldr.w r11, [sp, #20]
    str.w r3, [r0, #64]
    umaal r4, r12, r2, lr
    umaal r6, r12, r1, lr
    umaal r11, r12, r10, lr
    ldr r1, [sp, #24]
    str r5, [r0, #68]
    umaal r1, r12, r9, lr
    add.w r2, r8, r12
    str r7, [r0, #72]
    str r4, [r0, #76]
    str r6, [r0, #80]
    str.w r11, [r0, #84]
    str r1, [r0, #88]
    str.w r2, [r0, #92]
    add sp, #64
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_ladder_step

#endif

function pqm_field_swap_if
    push.w {lr}
    rsb r2, r2, #0
    uadd8 r2, r2, r2
    ldr r2, [r0, #0]
    ldr r3, [r1, #0]
    ldr.w r12, [r0, #4]
    sel lr, r3, r2
    sel r2, r2, r3
    ldr.w r3, [r1, #4]
    str.w lr, [r0, #0]
    sel lr, r3, r12
    sel r3, r12, r3
    ldr.w r12, [r0, #8]
    str r2, [r1, #0]
    ldr r2, [r1, #8]
    str.w lr, [r0, #4]
    sel lr, r2, r12
    sel r2, r12, r2
    ldr.w r12, [r0, #12]
    str r3, [r1, #4]
    ldr r3, [r1, #12]
    str.w lr, [r0, #8]
    sel lr, r3, r12
    sel r3, r12, r3
    ldr.w r12, [r0, #16]
    str r2, [r1, #8]
    ldr r2, [r1, #16]
    str.w lr, [r0, #12]
    sel lr, r2, r12
    sel r2, r12, r2
    ldr.w r12, [r0, #20]
    str r3, [r1, #12]
    ldr r3, [r1, #20]
    str.w lr, [r0, #16]
    sel lr, r3, r12
    sel r3, r12, r3
    ldr.w r12, [r0, #24]
    str r2, [r1, #16]
    ldr r2, [r1, #24]
    str.w lr, [r0, #20]
    sel lr, r2, r12
    sel r2, r12, r2
    ldr.w r12, [r0, #28]
    str r3, [r1, #20]
    ldr r3, [r1, #28]
    str.w lr, [r0, #24]
    sel lr, r3, r12
    sel r3, r12, r3
    str r2, [r1, #24]
    str.w lr, [r0, #28]
    str r3, [r1, #28]
    pop {pc}
end pqm_field_swap_if

function pqm_field_look_up
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    mov.w r3, #0x01010101
    mul r2, r2, r3
    ldr r3, [r1, #0]
    ldr r4, [r1, #4]
    ldr r5, [r1, #8]
    ldr r6, [r1, #12]
    ldr.w r7, [r1, #16]
    ldr.w r8, [r1, #20]
    ldr.w r9, [r1, #24]
    ldr.w r10, [r1, #28]
    ldr.w r11, [r1, #32]
    ldr.w r12, [r1, #36]
    mov.w lr, #0x1010101
    usub8 lr, r2, lr
    sel r11, r11, r3
    sel r12, r12, r4
    ldr r3, [r1, #40]
    ldr r4, [r1, #44]
    ldr.w lr, [r1, #48]
    sel r3, r3, r5
    sel r4, r4, r6
    sel lr, lr, r7
    ldr r5, [r1, #52]
    ldr r6, [r1, #56]
    ldr.w r7, [r1, #60]
    sel r8, r5, r8
    sel r9, r6, r9
    sel r10, r7, r10
    mov.w r5, #0x2020202
    usub8 r5, r2, r5
    ldr r5, [r1, #64]
    ldr r6, [r1, #68]
    ldr.w r7, [r1, #72]
    sel r11, r5, r11
    sel r12, r6, r12
    sel r3, r7, r3
    ldr r5, [r1, #76]
    ldr r6, [r1, #80]
    ldr.w r7, [r1, #84]
    sel r4, r5, r4
    sel lr, r6, lr
    sel r8, r7, r8
    ldr r5, [r1, #88]
    ldr r6, [r1, #92]
    ldr.w r7, [r1, #96]
    sel r9, r5, r9
    sel r10, r6, r10
    mov.w r5, #0x3030303
    usub8 r5, r2, r5
    sel r11, r7, r11
    ldr r5, [r1, #100]
    ldr r6, [r1, #104]
    ldr.w r7, [r1, #108]
    sel r12, r5, r12
    sel r3, r6, r3
    sel r4, r7, r4
    ldr r5, [r1, #112]
    ldr r6, [r1, #116]
    ldr.w r7, [r1, #120]
    sel lr, r5, lr
    sel r8, r6, r8
    sel r9, r7, r9
    ldr.w r5, [r1, #124]
    ldr.w r6, [r1, #128]
    ldr.w r7, [r1, #132]
    sel r10, r5, r10
    mov.w r5, #0x4040404
    usub8 r5, r2, r5
    sel r11, r6, r11
    sel r12, r7, r12
    ldr.w r5, [r1, #136]
    ldr.w r6, [r1, #140]
    ldr.w r7, [r1, #144]
    sel r3, r5, r3
    sel r4, r6, r4
    sel lr, r7, lr
    ldr.w r5, [r1, #148]
    ldr.w r6, [r1, #152]
    ldr.w r7, [r1, #156]
    sel r8, r5, r8
    sel r9, r6, r9
    sel r10, r7, r10
    mov.w r5, #0x5050505
    usub8 r5, r2, r5
    ldr.w r5, [r1, #160]
    ldr.w r6, [r1, #164]
    ldr.w r7, [r1, #168]
    sel r11, r5, r11
    sel r12, r6, r12
    sel r3, r7, r3
    ldr.w r5, [r1, #172]
    ldr.w r6, [r1, #176]
    ldr.w r7, [r1, #180]
    sel r4, r5, r4
    sel lr, r6, lr
    sel r8, r7, r8
    ldr.w r5, [r1, #184]
    ldr.w r6, [r1, #188]
    ldr.w r7, [r1, #192]
    sel r9, r5, r9
    sel r10, r6, r10
    mov.w r5, #0x6060606
    usub8 r5, r2, r5
    sel r11, r7, r11
    ldr.w r5, [r1, #196]
    ldr.w r6, [r1, #200]
    ldr.w r7, [r1, #204]
    sel r12, r5, r12
    sel r3, r6, r3
    sel r4, r7, r4
    ldr.w r5, [r1, #208]
    ldr.w r6, [r1, #212]
    ldr.w r7, [r1, #216]
    sel lr, r5, lr
    sel r8, r6, r8
    sel r9, r7, r9
    ldr.w r5, [r1, #220]
    ldr.w r6, [r1, #224]
    ldr.w r7, [r1, #228]
    sel r10, r5, r10
    mov.w r5, #0x7070707
    usub8 r5, r2, r5
    sel r5, r6, r11
    sel r6, r7, r12
    ldr.w r11, [r1, #232]
    ldr.w r12, [r1, #236]
    ldr.w r7, [r1, #240]
    sel r3, r11, r3
    sel r4, r12, r4
    sel r7, r7, lr
    ldr.w r11, [r1, #244]
    ldr.w r12, [r1, #248]
    ldr.w lr, [r1, #252]
    sel r8, r11, r8
    sel r9, r12, r9
    sel r10, lr, r10
    str r5, [r0, #0]
    str r6, [r0, #4]
    str r3, [r0, #8]
    str r4, [r0, #12]
    str.w r7, [r0, #16]
    str.w r8, [r0, #20]
    str.w r9, [r0, #24]
    str.w r10, [r0, #28]
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_field_look_up

#endif
