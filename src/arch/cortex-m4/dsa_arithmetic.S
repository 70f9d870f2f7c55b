/* Written by gen/cortex_m4/dsa_arithmetic.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

#ifdef PQM_SMALL

function pqm_dsa_multiply_add
    push.w {r4, r5, r6, r7, r8, lr}
    movw r12, #0xe001
    movt r12, #0x7f
    movw r4, #0xdfff
    movt r4, #0xfc7f
    movw r5, #0x0
    .balign 4
1:
    ldr r6, [r0, #0]
    ldr r7, [r1, #0]
    ldr.w lr, [r2, #0]
    ldr.w r8, [r0, #4]
    smlal r5, r6, r7, lr
    mul lr, r5, r4
    smlal r5, r6, lr, r12
    ldr r7, [r1, #4]
    ldr.w lr, [r2, #4]
    str r6, [r0, #0]
    smlal r5, r8, r7, lr
    mul lr, r5, r4
    smlal r5, r8, lr, r12
    ldr r6, [r0, #8]
    ldr r7, [r1, #8]
    ldr.w lr, [r2, #8]
    str.w r8, [r0, #4]
    smlal r5, r6, r7, lr
    mul lr, r5, r4
    smlal r5, r6, lr, r12
    ldr r7, [r0, #12]
    ldr.w lr, [r1, #12]
    ldr.w r8, [r2, #12]
    str r6, [r0, #8]
    smlal r5, r7, lr, r8
    mul lr, r5, r4
    smlal r5, r7, lr, r12
    str.w r7, [r0, #12]
    adds r0, #16
    adds r1, #16
    adds r2, #16
    subs r3, #4
    bne 1b
    pop {r4, r5, r6, r7, r8, pc}
end pqm_dsa_multiply_add

function pqm_dsa_any_reaches
    push.w {r4, r5, r6, lr}
    movw r3, #0x0
    subs r2, #1
    add r12, r2, r2
    add r12, r12, #1
    .balign 4
1:
    ldr r4, [r0, #0]
    ldr r5, [r0, #4]
    ldr r6, [r0, #8]
    ldr.w lr, [r0, #12]
    add r4, r2
    cmp.w r4, r12
    adc r3, r3, #0
    add.w r4, r5, r2
    cmp.w r4, r12
    adc r3, r3, #0
    add.w r4, r6, r2
    cmp.w r4, r12
    adc r3, r3, #0
    add.w lr, lr, r2
    cmp.w lr, r12
    adc r3, r3, #0
    adds r0, #16
    subs r1, #4
    bne 1b
    negs r0, r3
    lsrs r0, #31
    pop {r4, r5, r6, pc}
end pqm_dsa_any_reaches

function pqm_dsa_power2round
    push.w {r4, r5, r6, r7, lr}
    movw r12, #0xe001
    movt r12, #0x7f
    movw r4, #0x200
    .balign 4
1:
    ldr r5, [r2, #0]
    ldr r6, [r2, #4]
    smmulr lr, r5, r4
    mls lr, lr, r12, r5
    and.w r5, r12, lr, asr #31
    add lr, r5
    addw r5, lr, #4095
    lsrs r5, r5, #13
    sub.w r7, lr, r5, lsl #13
    smmulr lr, r6, r4
    mls lr, lr, r12, r6
    and.w r6, r12, lr, asr #31
    add lr, r6
    addw r6, lr, #4095
    lsrs r6, r6, #13
    sub.w lr, lr, r6, lsl #13
    str r5, [r0, #0]
    str r7, [r1, #0]
    str.w r6, [r0, #4]
    str.w lr, [r1, #4]
    adds r0, #8
    adds r1, #8
    adds r2, #8
    subs r3, #2
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_dsa_power2round

function pqm_dsa_decompose88
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw r12, #0xe001
    movt r12, #0x7f
    movw r4, #0x200
    movw r5, #0xe800
    movt r5, #0x2
    movw r6, #0x4d1
    movt r6, #0x5816
    movw r7, #0x8000
    movw r8, #0x2c
    .balign 4
1:
    ldr.w lr, [r2, #0]
    ldr.w r9, [r2, #4]
    smmulr r10, lr, r4
    mls lr, r10, r12, lr
    smmla r10, lr, r6, r7
    asr.w r10, r10, #16
    mls lr, r10, r5, lr
    add.w lr, lr, r10, lsr #31
    and.w r11, r8, r10, asr #31
    add.w r10, r10, r11
    smmulr r11, r9, r4
    mls r9, r11, r12, r9
    smmla r11, r9, r6, r7
    asr.w r11, r11, #16
    mls r9, r11, r5, r9
    add.w r9, r9, r11, lsr #31
    str.w lr, [r1, #0]
    and.w lr, r8, r11, asr #31
    add.w lr, r11, lr
    str.w r10, [r0, #0]
    str.w r9, [r1, #4]
    str.w lr, [r0, #4]
    adds r0, #8
    adds r1, #8
    adds r2, #8
    subs r3, #2
    bne 1b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_dsa_decompose88

function pqm_dsa_decompose32
    push.w {r4, r5, r6, r7, r8, r9, r10, lr}
    movw r12, #0xe001
    movt r12, #0x7f
    movw r4, #0x200
    movw r5, #0xfe00
    movt r5, #0x7
    movw r6, #0x1c0
    movt r6, #0x2008
    movw r7, #0x8000
    .balign 4
1:
    ldr.w lr, [r2, #0]
    ldr.w r8, [r2, #4]
    smmulr r9, lr, r4
    mls lr, r9, r12, lr
    smmla r9, lr, r6, r7
    asr.w r9, r9, #16
    mls lr, r9, r5, lr
    add.w lr, lr, r9, lsr #31
    and.w r9, r9, #15
    smmulr r10, r8, r4
    mls r8, r10, r12, r8
    smmla r10, r8, r6, r7
    asr.w r10, r10, #16
    mls r8, r10, r5, r8
    add.w r8, r8, r10, lsr #31
    and.w r10, r10, #15
    str.w lr, [r1, #0]
    str.w r9, [r0, #0]
    str.w r8, [r1, #4]
    str.w r10, [r0, #4]
    adds r0, #8
    adds r1, #8
    adds r2, #8
    subs r3, #2
    bne 1b
    pop {r4, r5, r6, r7, r8, r9, r10, pc}
end pqm_dsa_decompose32

#else

function pqm_dsa_multiply_add
    push.w {r4, r5, r6, r7, r8, lr}
    movw r12, #0xe001
    movt r12, #0x7f
    movw r4, #0xdfff
    movt r4, #0xfc7f
    movw r5, #0x0
    .balign 4
1:
    ldr r6, [r0, #0]
    ldr r7, [r1, #0]
    ldr.w lr, [r2, #0]
    ldr.w r8, [r0, #4]
    smlal r5, r6, r7, lr
    mul lr, r5, r4
    smlal r5, r6, lr, r12
    ldr r7, [r1, #4]
    ldr.w lr, [r2, #4]
    str r6, [r0, #0]
    smlal r5, r8, r7, lr
    mul lr, r5, r4
    smlal r5, r8, lr, r12
    ldr r6, [r0, #8]
    ldr r7, [r1, #8]
    ldr.w lr, [r2, #8]
    str.w r8, [r0, #4]
    smlal r5, r6, r7, lr
    mul lr, r5, r4
    smlal r5, r6, lr, r12
    ldr r7, [r0, #12]
    ldr.w lr, [r1, #12]
    ldr.w r8, [r2, #12]
    str r6, [r0, #8]
    smlal r5, r7, lr, r8
    mul lr, r5, r4
    smlal r5, r7, lr, r12
    ldr r6, [r0, #16]
    ldr.w lr, [r1, #16]
    ldr.w r8, [r2, #16]
    str r7, [r0, #12]
    smlal r5, r6, lr, r8
    mul lr, r5, r4
    smlal r5, r6, lr, r12
    ldr r7, [r0, #20]
    ldr.w lr, [r1, #20]
    ldr.w r8, [r2, #20]
    str r6, [r0, #16]
    smlal r5, r7, lr, r8
    mul lr, r5, r4
    smlal r5, r7, lr, r12
    ldr r6, [r0, #24]
    ldr.w lr, [r1, #24]
    ldr.w r8, [r2, #24]
    str r7, [r0, #20]
    smlal r5, r6, lr, r8
    mul lr, r5, r4
    smlal r5, r6, lr, r12
    ldr r7, [r0, #28]
    ldr.w lr, [r1, #28]
    ldr.w r8, [r2, #28]
    str r6, [r0, #24]
    smlal r5, r7, lr, r8
    mul lr, r5, r4
    smlal r5, r7, lr, r12
    ldr r6, [r0, #32]
    ldr.w lr, [r1, #32]
    ldr.w r8, [r2, #32]
    str r7, [r0, #28]
    smlal r5, r6, lr, r8
    mul lr, r5, r4
    smlal r5, r6, lr, r12
    ldr r7, [r0, #36]
    ldr.w lr, [r1, #36]
    ldr.w r8, [r2, #36]
    str r6, [r0, #32]
    smlal r5, r7, lr, r8
    mul lr, r5, r4
    smlal r5, r7, lr, r12
    ldr r6, [r0, #40]
    ldr.w lr, [r1, #40]
    ldr.w r8, [r2, #40]
    str r7, [r0, #36]
    smlal r5, r6, lr, r8
    mul lr, r5, r4
    smlal r5, r6, lr, r12
    ldr r7, [r0, #44]
    ldr.w lr, [r1, #44]
    ldr.w r8, [r2, #44]
    str r6, [r0, #40]
    smlal r5, r7, lr, r8
    mul lr, r5, r4
    smlal r5, r7, lr, r12
    ldr r6, [r0, #48]
    ldr.w lr, [r1, #48]
    ldr.w r8, [r2, #48]
    str r7, [r0, #44]
    smlal r5, r6, lr, r8
    mul lr, r5, r4
    smlal r5, r6, lr, r12
    ldr r7, [r0, #52]
    ldr.w lr, [r1, #52]
    ldr.w r8, [r2, #52]
    str r6, [r0, #48]
    smlal r5, r7, lr, r8
    mul lr, r5, r4
    smlal r5, r7, lr, r12
    ldr r6, [r0, #56]
    ldr.w lr, [r1, #56]
    ldr.w r8, [r2, #56]
    str r7, [r0, #52]
    smlal r5, r6, lr, r8
    mul lr, r5, r4
    smlal r5, r6, lr, r12
    ldr r7, [r0, #60]
    ldr.w lr, [r1, #60]
    ldr.w r8, [r2, #60]
    str r6, [r0, #56]
    smlal r5, r7, lr, r8
    mul lr, r5, r4
    smlal r5, r7, lr, r12
    str.w r7, [r0, #60]
    adds r0, #64
    adds r1, #64
    adds r2, #64
    subs r3, #16
    bne 1b
    pop {r4, r5, r6, r7, r8, pc}
end pqm_dsa_multiply_add

function pqm_dsa_any_reaches
    push.w {r4, r5, r6, lr}
    movw r3, #0x0
    subs r2, #1
    add r12, r2, r2
    add r12, r12, #1
    .balign 4
1:
    ldr r4, [r0, #0]
    ldr r5, [r0, #4]
    ldr r6, [r0, #8]
    ldr.w lr, [r0, #12]
    add r4, r2
    cmp.w r4, r12
    adc r3, r3, #0
    add.w r4, r5, r2
    cmp.w r4, r12
    adc r3, r3, #0
    add.w r4, r6, r2
    cmp.w r4, r12
    adc r3, r3, #0
    add lr, r2
    cmp.w lr, r12
    adc r3, r3, #0
    ldr r4, [r0, #16]
    ldr r5, [r0, #20]
    ldr r6, [r0, #24]
    ldr.w lr, [r0, #28]
    add.w r4, r4, r2
    cmp.w r4, r12
    adc r3, r3, #0
    add.w r4, r5, r2
    cmp.w r4, r12
    adc r3, r3, #0
    add.w r4, r6, r2
    cmp.w r4, r12
    adc r3, r3, #0
    add lr, r2
    cmp.w lr, r12
    adc r3, r3, #0
    ldr r4, [r0, #32]
    ldr r5, [r0, #36]
    ldr r6, [r0, #40]
    ldr.w lr, [r0, #44]
    add.w r4, r4, r2
    cmp.w r4, r12
    adc r3, r3, #0
    add.w r4, r5, r2
    cmp.w r4, r12
    adc r3, r3, #0
    add.w r4, r6, r2
    cmp.w r4, r12
    adc r3, r3, #0
    add lr, r2
    cmp.w lr, r12
    adc r3, r3, #0
    ldr r4, [r0, #48]
    ldr r5, [r0, #52]
    ldr r6, [r0, #56]
    ldr.w lr, [r0, #60]
    add.w r4, r4, r2
    cmp.w r4, r12
    adc r3, r3, #0
    add.w r4, r5, r2
    cmp.w r4, r12
    adc r3, r3, #0
    add.w r4, r6, r2
    cmp.w r4, r12
    adc r3, r3, #0
    add.w lr, lr, r2
    cmp.w lr, r12
    adc r3, r3, #0
    adds r0, #64
    subs r1, #16
    bne 1b
    negs r0, r3
    lsrs r0, #31
    pop {r4, r5, r6, pc}
end pqm_dsa_any_reaches

function pqm_dsa_power2round
    push.w {r4, r5, r6, r7, lr}
    movw r12, #0xe001
    movt r12, #0x7f
    movw r4, #0x200
    .balign 4
1:
    ldr r5, [r2, #0]
    ldr r6, [r2, #4]
    ldr.w r7, [r2, #8]
    smmulr lr, r5, r4
    mls lr, lr, r12, r5
    and.w r5, r12, lr, asr #31
    add lr, r5
    addw r5, lr, #4095
    lsrs r5, r5, #13
    sub.w lr, lr, r5, lsl #13
    str.w r5, [r0, #0]
    smmulr r5, r6, r4
    mls r5, r5, r12, r6
    and.w r6, r12, r5, asr #31
    add r5, r6
    addw r6, r5, #4095
    lsrs r6, r6, #13
    sub.w r5, r5, r6, lsl #13
    str.w lr, [r1, #0]
    smmulr lr, r7, r4
    mls lr, lr, r12, r7
    and.w r7, r12, lr, asr #31
    add lr, r7
    addw r7, lr, #4095
    lsrs r7, r7, #13
    sub.w lr, lr, r7, lsl #13
    str r6, [r0, #4]
    ldr r6, [r2, #12]
    str.w r5, [r1, #4]
    smmulr r5, r6, r4
    mls r5, r5, r12, r6
    and.w r6, r12, r5, asr #31
    add r5, r6
    addw r6, r5, #4095
    lsrs r6, r6, #13
    sub.w r5, r5, r6, lsl #13
    str r7, [r0, #8]
    ldr r7, [r2, #16]
    str.w lr, [r1, #8]
    smmulr lr, r7, r4
    mls lr, lr, r12, r7
    and.w r7, r12, lr, asr #31
    add lr, r7
    addw r7, lr, #4095
    lsrs r7, r7, #13
    sub.w lr, lr, r7, lsl #13
    str r6, [r0, #12]
    ldr r6, [r2, #20]
    str.w r5, [r1, #12]
    smmulr r5, r6, r4
    mls r5, r5, r12, r6
    and.w r6, r12, r5, asr #31
    add r5, r6
    addw r6, r5, #4095
    lsrs r6, r6, #13
    sub.w r5, r5, r6, lsl #13
    str r7, [r0, #16]
    ldr r7, [r2, #24]
    str.w lr, [r1, #16]
    smmulr lr, r7, r4
    mls lr, lr, r12, r7
    and.w r7, r12, lr, asr #31
    add lr, r7
    addw r7, lr, #4095
    lsrs r7, r7, #13
    sub.w lr, lr, r7, lsl #13
    str r6, [r0, #20]
    ldr r6, [r2, #28]
    str.w r5, [r1, #20]
    smmulr r5, r6, r4
    mls r5, r5, r12, r6
    and.w r6, r12, r5, asr #31
    add r5, r6
    addw r6, r5, #4095
    lsrs r6, r6, #13
    sub.w r5, r5, r6, lsl #13
    str r7, [r0, #24]
    str.w lr, [r1, #24]
    str r6, [r0, #28]
    str.w r5, [r1, #28]
    adds r0, #32
    adds r1, #32
    adds r2, #32
    subs r3, #8
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_dsa_power2round

function pqm_dsa_decompose88
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw r12, #0xe001
    movt r12, #0x7f
    movw r4, #0x200
    movw r5, #0xe800
    movt r5, #0x2
    movw r6, #0x4d1
    movt r6, #0x5816
    movw r7, #0x8000
    movw r8, #0x2c
    .balign 4
1:
    ldr.w lr, [r2, #0]
    ldr.w r9, [r2, #4]
    ldr.w r10, [r2, #8]
    smmulr r11, lr, r4
    mls lr, r11, r12, lr
    smmla r11, lr, r6, r7
    asr.w r11, r11, #16
    mls lr, r11, r5, lr
    add.w lr, lr, r11, lsr #31
    str.w lr, [r1, #0]
    and.w lr, r8, r11, asr #31
    add.w lr, r11, lr
    smmulr r11, r9, r4
    mls r9, r11, r12, r9
    smmla r11, r9, r6, r7
    asr.w r11, r11, #16
    mls r9, r11, r5, r9
    add.w r9, r9, r11, lsr #31
    str.w lr, [r0, #0]
    and.w lr, r8, r11, asr #31
    add.w lr, r11, lr
    smmulr r11, r10, r4
    mls r10, r11, r12, r10
    smmla r11, r10, r6, r7
    asr.w r11, r11, #16
    mls r10, r11, r5, r10
    add.w r10, r10, r11, lsr #31
    str.w r9, [r1, #4]
    and.w r9, r8, r11, asr #31
    add.w r9, r11, r9
    ldr.w r11, [r2, #12]
    str.w lr, [r0, #4]
    smmulr lr, r11, r4
    mls lr, lr, r12, r11
    smmla r11, lr, r6, r7
    asr.w r11, r11, #16
    mls lr, r11, r5, lr
    add.w lr, lr, r11, lsr #31
    str.w r10, [r1, #8]
    and.w r10, r8, r11, asr #31
    add.w r10, r11, r10
    ldr.w r11, [r2, #16]
    str.w r9, [r0, #8]
    smmulr r9, r11, r4
    mls r9, r9, r12, r11
    smmla r11, r9, r6, r7
    asr.w r11, r11, #16
    mls r9, r11, r5, r9
    add.w r9, r9, r11, lsr #31
    str.w lr, [r1, #12]
    and.w lr, r8, r11, asr #31
    add.w lr, r11, lr
    ldr.w r11, [r2, #20]
    str.w r10, [r0, #12]
    smmulr r10, r11, r4
    mls r10, r10, r12, r11
    smmla r11, r10, r6, r7
    asr.w r11, r11, #16
    mls r10, r11, r5, r10
    add.w r10, r10, r11, lsr #31
    str.w r9, [r1, #16]
    and.w r9, r8, r11, asr #31
    add.w r9, r11, r9
    ldr.w r11, [r2, #24]
    str.w lr, [r0, #16]
    smmulr lr, r11, r4
    mls lr, lr, r12, r11
    smmla r11, lr, r6, r7
    asr.w r11, r11, #16
    mls lr, r11, r5, lr
    add.w lr, lr, r11, lsr #31
    str.w r10, [r1, #20]
    and.w r10, r8, r11, asr #31
    add.w r10, r11, r10
    ldr.w r11, [r2, #28]
    str.w r9, [r0, #20]
    smmulr r9, r11, r4
    mls r9, r9, r12, r11
    smmla r11, r9, r6, r7
    asr.w r11, r11, #16
    mls r9, r11, r5, r9
    add.w r9, r9, r11, lsr #31
    str.w lr, [r1, #24]
    and.w lr, r8, r11, asr #31
    add.w lr, r11, lr
    str.w r10, [r0, #24]
    str.w r9, [r1, #28]
    str.w lr, [r0, #28]
    adds r0, #32
    adds r1, #32
    adds r2, #32
    subs r3, #8
    bne 1b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_dsa_decompose88

function pqm_dsa_decompose32
    push.w {r4, r5, r6, r7, r8, r9, r10, lr}
    movw r12, #0xe001
    movt r12, #0x7f
    movw r4, #0x200
    movw r5, #0xfe00
    movt r5, #0x7
    movw r6, #0x1c0
    movt r6, #0x2008
    movw r7, #0x8000
    .balign 4
1:
    ldr.w lr, [r2, #0]
    ldr.w r8, [r2, #4]
    ldr.w r9, [r2, #8]
    smmulr r10, lr, r4
    mls lr, r10, r12, lr
    smmla r10, lr, r6, r7
    asr.w r10, r10, #16
    mls lr, r10, r5, lr
    add.w lr, lr, r10, lsr #31
    and.w r10, r10, #15
    str.w lr, [r1, #0]
    smmulr lr, r8, r4
    mls lr, lr, r12, r8
    smmla r8, lr, r6, r7
    asr.w r8, r8, #16
    mls lr, r8, r5, lr
    add.w lr, lr, r8, lsr #31
    and.w r8, r8, #15
    str.w r10, [r0, #0]
    smmulr r10, r9, r4
    mls r9, r10, r12, r9
    smmla r10, r9, r6, r7
    asr.w r10, r10, #16
    mls r9, r10, r5, r9
    add.w r9, r9, r10, lsr #31
    and.w r10, r10, #15
    str.w lr, [r1, #4]
    ldr.w lr, [r2, #12]
    str.w r8, [r0, #4]
    smmulr r8, lr, r4
    mls lr, r8, r12, lr
    smmla r8, lr, r6, r7
    asr.w r8, r8, #16
    mls lr, r8, r5, lr
    add.w lr, lr, r8, lsr #31
    and.w r8, r8, #15
    str.w r9, [r1, #8]
    ldr.w r9, [r2, #16]
    str.w r10, [r0, #8]
    smmulr r10, r9, r4
    mls r9, r10, r12, r9
    smmla r10, r9, r6, r7
    asr.w r10, r10, #16
    mls r9, r10, r5, r9
    add.w r9, r9, r10, lsr #31
    and.w r10, r10, #15
    str.w lr, [r1, #12]
    ldr.w lr, [r2, #20]
    str.w r8, [r0, #12]
    smmulr r8, lr, r4
    mls lr, r8, r12, lr
    smmla r8, lr, r6, r7
    asr.w r8, r8, #16
    mls lr, r8, r5, lr
    add.w lr, lr, r8, lsr #31
    and.w r8, r8, #15
    str.w r9, [r1, #16]
    ldr.w r9, [r2, #24]
    str.w r10, [r0, #16]
    smmulr r10, r9, r4
    mls r9, r10, r12, r9
    smmla r10, r9, r6, r7
    asr.w r10, r10, #16
    mls r9, r10, r5, r9
    add.w r9, r9, r10, lsr #31
    and.w r10, r10, #15
    str.w lr, [r1, #20]
    ldr.w lr, [r2, #28]
    str.w r8, [r0, #20]
    smmulr r8, lr, r4
    mls lr, r8, r12, lr
    smmla r8, lr, r6, r7
    asr.w r8, r8, #16
    mls lr, r8, r5, lr
    add.w lr, lr, r8, lsr #31
    and.w r8, r8, #15
    str.w r9, [r1, #24]
    str.w r10, [r0, #24]
    str.w lr, [r1, #28]
    str.w r8, [r0, #28]
    adds r0, #32
    adds r1, #32
    adds r2, #32
    subs r3, #8
    bne 1b
    pop {r4, r5, r6, r7, r8, r9, r10, pc}
end pqm_dsa_decompose32

#endif

function pqm_dsa_scale_add
    push.w {r4, r5, r6, r7, r8, lr}
    movw r12, #0xe001
    movt r12, #0x7f
    movw r4, #0xdfff
    movt r4, #0xfc7f
    movw r5, #0x0
    .balign 4
1:
    ldr r6, [r0, #0]
    ldr r7, [r1, #0]
    ldr.w lr, [r0, #4]
    ldr.w r8, [r1, #4]
    smlal r5, r6, r7, r2
    mul r7, r5, r4
    smlal r5, r6, r7, r12
    smlal r5, lr, r8, r2
    mul r8, r5, r4
    smlal r5, lr, r8, r12
    ldr r7, [r0, #8]
    ldr.w r8, [r1, #8]
    str r6, [r0, #0]
    smlal r5, r7, r8, r2
    mul r8, r5, r4
    smlal r5, r7, r8, r12
    ldr.w r6, [r0, #12]
    ldr.w r8, [r1, #12]
    str.w lr, [r0, #4]
    smlal r5, r6, r8, r2
    mul lr, r5, r4
    smlal r5, r6, lr, r12
    ldr.w lr, [r0, #16]
    ldr.w r8, [r1, #16]
    str.w r7, [r0, #8]
    smlal r5, lr, r8, r2
    mul r8, r5, r4
    smlal r5, lr, r8, r12
    ldr r7, [r0, #20]
    ldr.w r8, [r1, #20]
    str r6, [r0, #12]
    smlal r5, r7, r8, r2
    mul r8, r5, r4
    smlal r5, r7, r8, r12
    ldr.w r6, [r0, #24]
    ldr.w r8, [r1, #24]
    str.w lr, [r0, #16]
    smlal r5, r6, r8, r2
    mul lr, r5, r4
    smlal r5, r6, lr, r12
    ldr.w lr, [r0, #28]
    ldr.w r8, [r1, #28]
    str.w r7, [r0, #20]
    smlal r5, lr, r8, r2
    mul r8, r5, r4
    smlal r5, lr, r8, r12
    str.w r6, [r0, #24]
    str.w lr, [r0, #28]
    adds r0, #32
    adds r1, #32
    subs r3, #8
    bne 1b
    pop {r4, r5, r6, r7, r8, pc}
end pqm_dsa_scale_add

function pqm_dsa_eta2_candidates
    push.w {r4, r5, r6, r7, lr}
    movw r12, #0x202
    movt r12, #0x202
    movw r4, #0xd
    .balign 4
1:
    ldr.w r5, [r2, #0]
    and.w lr, r5, r5, lsr #1
    and.w lr, lr, lr, lsr #2
    and.w r6, lr, #0x11111111
    lsr.w lr, r5, #4
    and.w r5, r5, #0x0f0f0f0f
    mul r7, r5, r4
    lsrs r7, r7, #6
    and.w r7, r7, #0x03030303
    add.w r7, r7, r7, lsl #2
    subs r5, r5, r7
    ssub8 r5, r12, r5
    and.w lr, lr, #0x0f0f0f0f
    mul r7, lr, r4
    lsr.w r7, r7, #6
    and.w r7, r7, #0x03030303
    add.w r7, r7, r7, lsl #2
    sub.w lr, lr, r7
    ssub8 r7, r12, lr
    str r6, [r1, #0]
    str r5, [r0, #0]
    str.w r7, [r0, #4]
    adds r0, #8
    adds r1, #4
    adds r2, #4
    subs r3, #1
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_dsa_eta2_candidates

function pqm_dsa_eta4_candidates
    push.w {r4, r5, r6, lr}
    movw r12, #0x404
    movt r12, #0x404
    .balign 4
1:
    ldr.w r4, [r2, #0]
    orr.w lr, r4, r4, lsr #1
    orr.w lr, lr, r4, lsr #2
    and.w lr, lr, r4, lsr #3
    and.w r5, lr, #0x11111111
    lsr.w lr, r4, #4
    and.w r4, r4, #0x0f0f0f0f
    ssub8 r4, r12, r4
    and.w lr, lr, #0x0f0f0f0f
    ssub8 r6, r12, lr
    str r5, [r1, #0]
    str r4, [r0, #0]
    str.w r6, [r0, #4]
    adds r0, #8
    adds r1, #4
    adds r2, #4
    subs r3, #1
    bne 1b
    pop {r4, r5, r6, pc}
end pqm_dsa_eta4_candidates

#endif
