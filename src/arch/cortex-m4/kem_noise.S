/* Written by gen/cortex_m4/kem_noise.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

function pqm_kem_add_cbd2
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    mov r4, r0
    mov r5, r1
    mov r0, r1
    bl pqm_keccak_permute
    mov r0, r4
    mov r1, r5
    movs r5, #16
    movw r2, #:lower16:pqm_keccak_frames
    movt r2, #:upper16:pqm_keccak_frames
    mov.w r3, #0x55555555
    mov.w r4, #0x03030303
    .balign 4
1:
    ldr.w r6, [r1, #0]
    ldrb.w r7, [r2, #2]
    ldr.w r8, [r1, #4]
    ldrb.w r9, [r2, #3]
    ldr.w r10, [r0, #0]
    ldr.w r11, [r0, #8]
    ldr.w r12, [r0, #16]
    ror.w lr, r6, r7
    ror.w r8, r8, r9
    and.w r9, r3, lr
    and.w r6, r3, r8
    add r9, r6
    and.w lr, r3, lr, lsr #1
    and.w r8, r3, r8, lsr #1
    add r8, lr
    and.w lr, r4, r9
    and.w r6, r4, r8
    ssub8 lr, lr, r6
    and.w r6, r4, r9, lsr #2
    and.w r7, r4, r8, lsr #2
    ssub8 r6, r6, r7
    pkhbt r7, lr, r6, lsl #16
    sxtab16 r10, r10, r7
    sxtab16 r7, r11, r7, ror #8
    pkhtb r11, r6, lr, asr #16
    sxtab16 r6, r12, r11
    ldr.w r12, [r0, #24]
    ldr.w lr, [r0, #4]
    str.w r10, [r0, #0]
    sxtab16 r10, r12, r11, ror #8
    and.w r11, r4, r9, lsr #4
    and.w r12, r4, r8, lsr #4
    ssub8 r11, r11, r12
    and.w r9, r4, r9, lsr #6
    and.w r8, r4, r8, lsr #6
    ssub8 r8, r9, r8
    pkhbt r9, r11, r8, lsl #16
    sxtab16 r12, lr, r9
    ldr.w lr, [r0, #12]
    str.w r7, [r0, #8]
    sxtab16 r7, lr, r9, ror #8
    pkhtb r8, r8, r11, asr #16
    ldr.w r9, [r0, #20]
    ldr.w r11, [r0, #28]
    str.w r6, [r0, #16]
    sxtab16 r6, r9, r8
    sxtab16 r8, r11, r8, ror #8
    str.w r10, [r0, #24]
    str.w r12, [r0, #4]
    str r7, [r0, #12]
    str r6, [r0, #20]
    str.w r8, [r0, #28]
    adds r0, #32
    adds r1, #8
    adds r2, #4
    subs r5, #1
    bne 1b
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_kem_add_cbd2

function pqm_kem_add_cbd3
    push.w {r4, r5, r6, r7, lr}
    movw r3, #0x9249
    movt r3, #0x24
    movw r4, #0x3
    movt r4, #0x3
    .balign 4
1:
    ldr r5, [r1, #0]
    ldr r6, [r0, #0]
    ubfx r12, r5, #0, #24
    and.w lr, r3, r12
    and.w r7, r3, r12, lsr #1
    add lr, r7
    and.w r12, r3, r12, lsr #2
    add r12, lr
    pkhbt lr, r12, r12, lsl #10
    and.w r7, r4, lr
    uadd16 r6, r6, r7
    and.w lr, r4, lr, lsr #3
    usub16 r6, r6, lr
    lsr.w r12, r12, #12
    pkhbt r12, r12, r12, lsl #10
    ldr r7, [r0, #4]
    ldr.w lr, [r1, #4]
    str r6, [r0, #0]
    and.w r6, r4, r12
    uadd16 r6, r7, r6
    and.w r12, r4, r12, lsr #3
    usub16 r6, r6, r12
    lsr.w r12, r5, #24
    bfi r12, lr, #8, #16
    and.w r5, r3, r12
    and.w r7, r3, r12, lsr #1
    add r5, r7
    and.w r12, r3, r12, lsr #2
    add r12, r5
    pkhbt r5, r12, r12, lsl #10
    ldr r7, [r0, #8]
    str r6, [r0, #4]
    and.w r6, r4, r5
    uadd16 r6, r7, r6
    and.w r5, r4, r5, lsr #3
    usub16 r5, r6, r5
    lsr.w r12, r12, #12
    pkhbt r12, r12, r12, lsl #10
    ldr r6, [r0, #12]
    ldr r7, [r1, #8]
    str.w r5, [r0, #8]
    and.w r5, r4, r12
    uadd16 r5, r6, r5
    and.w r12, r4, r12, lsr #3
    usub16 r5, r5, r12
    lsr.w r12, lr, #16
    bfi r12, r7, #16, #8
    and.w lr, r3, r12
    and.w r6, r3, r12, lsr #1
    add lr, r6
    and.w r12, r3, r12, lsr #2
    add r12, lr
    pkhbt lr, r12, r12, lsl #10
    ldr r6, [r0, #16]
    str r5, [r0, #12]
    and.w r5, r4, lr
    uadd16 r5, r6, r5
    and.w lr, r4, lr, lsr #3
    usub16 r5, r5, lr
    lsr.w r12, r12, #12
    pkhbt r12, r12, r12, lsl #10
    ldr r6, [r0, #20]
    ldr.w lr, [r0, #24]
    str r5, [r0, #16]
    and.w r5, r4, r12
    uadd16 r5, r6, r5
    and.w r12, r4, r12, lsr #3
    usub16 r5, r5, r12
    ubfx r12, r7, #8, #24
    and.w r6, r3, r12
    and.w r7, r3, r12, lsr #1
    add r6, r7
    and.w r12, r3, r12, lsr #2
    add r12, r6
    pkhbt r6, r12, r12, lsl #10
    and.w r7, r4, r6
    uadd16 lr, lr, r7
    and.w r6, r4, r6, lsr #3
    usub16 r6, lr, r6
    lsr.w r12, r12, #12
    pkhbt r12, r12, r12, lsl #10
    ldr r7, [r0, #28]
    str r5, [r0, #20]
    and.w lr, r4, r12
    uadd16 lr, r7, lr
    and.w r12, r4, r12, lsr #3
    usub16 r5, lr, r12
    str r6, [r0, #24]
    str r5, [r0, #28]
    adds r0, #32
    adds r1, #12
    subs r2, #16
    bne 1b
    pop {r4, r5, r6, r7, pc}
end pqm_kem_add_cbd3

#endif
