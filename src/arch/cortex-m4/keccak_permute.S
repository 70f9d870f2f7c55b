/* Written by gen/cortex_m4/keccak.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

function pqm_keccak_permute
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    sub.w sp, sp, #68
    movw r1, #:lower16:round_constants
    movt r1, #:upper16:round_constants
    add.w r2, r1, #192
    str r2, [sp, #64]
    .balign 4
1:
    str.w r1, [sp, #60]
    ldr r1, [r0, #12]
    ldr r2, [r0, #52]
    ldr r3, [r0, #92]
    ldr.w r8, [r0, #132]
    ldr.w r9, [r0, #172]
    ldr r4, [r0, #24]
    ldr r5, [r0, #64]
    ldr r6, [r0, #104]
    ldr.w r10, [r0, #144]
    ldr.w r11, [r0, #184]
    ldr.w r7, [r0, #4]
    ldr.w r12, [r0, #44]
    ldr.w lr, [r0, #84]
    eor.w r1, r1, r2, ror #12
    eor.w r1, r1, r3, ror #14
    eor.w r8, r1, r8, ror #4
    eor.w r8, r9, r8, ror #9
    eor.w r9, r4, r5, ror #24
    eor.w r9, r6, r9, ror #22
    eor.w r9, r9, r10, ror #24
    eor.w r9, r9, r11, ror #16
    eor.w r1, r9, r8, ror #6
    eor.w r10, r7, r12, ror #14
    eor.w r10, r10, lr
    ldr r2, [r0, #124]
    ldr.w r11, [r0, #164]
    ldr r3, [r0, #16]
    ldr r4, [r0, #56]
    ldr r5, [r0, #96]
    ldr.w r12, [r0, #136]
    ldr.w lr, [r0, #176]
    ldr r6, [r0, #36]
    ldr r7, [r0, #76]
    str.w r1, [sp, #20]
    eor.w r10, r10, r2, ror #18
    eor.w r10, r10, r11, ror #28
    eor.w r1, r10, r9, ror #28
    eor.w r9, r3, r4, ror #25
    eor.w r9, r9, r5, ror #10
    eor.w r9, r9, r12, ror #22
    eor.w r9, r9, lr, ror #7
    eor.w r2, r10, r9, ror #5
    eor.w r10, r7, r6, ror #28
    ldr r3, [r0, #116]
    ldr.w r11, [r0, #156]
    ldr.w r12, [r0, #196]
    ldr r4, [r0, #8]
    ldr r5, [r0, #48]
    ldr r6, [r0, #88]
    ldr.w lr, [r0, #128]
    ldr.w r7, [r0, #168]
    str.w r1, [sp, #32]
    eor.w r10, r10, r3, ror #26
    eor.w r10, r10, r11, ror #3
    eor.w r10, r10, r12, ror #2
    eor.w r3, r10, r9, ror #9
    eor.w r9, r4, r5, ror #11
    eor.w r9, r9, r6, ror #14
    eor.w r9, r9, lr, ror #4
    eor.w r9, r7, r9, ror #10
    eor.w r4, r9, r10, ror #29
    ldr r5, [r0, #28]
    ldr r6, [r0, #68]
    ldr.w r7, [r0, #108]
    ldr.w r10, [r0, #148]
    ldr.w r11, [r0, #188]
    ldr.w r12, [r0, #0]
    ldr.w lr, [r0, #40]
    str.w r3, [sp, #24]
    eor.w r3, r5, r6, ror #24
    eor.w r3, r7, r3, ror #22
    eor.w r10, r3, r10, ror #24
    eor.w r10, r10, r11, ror #16
    eor.w r3, r10, r9, ror #5
    eor.w r9, r12, lr, ror #14
    ldr r5, [r0, #80]
    ldr r6, [r0, #120]
    ldr.w r11, [r0, #160]
    ldr.w r12, [r0, #20]
    ldr.w lr, [r0, #60]
    str.w r2, [sp, #12]
    eor.w r9, r9, r5, ror #31
    eor.w r9, r9, r6, ror #18
    eor.w r9, r9, r11, ror #28
    eor.w r5, r9, r10, ror #28
    eor.w r10, r12, lr, ror #25
    ldr r6, [r0, #100]
    ldr.w r12, [r0, #140]
    ldr.w lr, [r0, #180]
    str r4, [sp, #4]
    eor.w r10, r10, r6, ror #10
    eor.w r10, r10, r12, ror #21
    eor.w r10, r10, lr, ror #6
    eor.w r6, r9, r10, ror #5
    ldr.w r9, [r0, #32]
    ldr.w r12, [r0, #72]
    ldr.w lr, [r0, #112]
    str.w r3, [sp, #16]
    eor.w r9, r12, r9, ror #28
    eor.w r9, r9, lr, ror #27
    ldr.w r12, [r0, #152]
    ldr.w lr, [r0, #192]
    str.w r5, [sp, #36]
    eor.w r9, r9, r12, ror #4
    eor.w r9, r9, lr, ror #3
    eor.w r10, r9, r10, ror #10
    eor.w r8, r8, r9, ror #28
    eor.w r9, r1, r12, ror #1
    eor.w r11, r8, r11, ror #28
    ldr.w r12, [r0, #12]
    ldr.w lr, [r0, #56]
    str.w r8, [sp, #0]
    eor.w r8, r2, r12, ror #10
    bic.w r12, r8, r11, ror #24
    eor.w r2, r9, r12, ror #4
    eor.w r12, r3, lr, ror #3
    bic.w lr, r12, r8, ror #7
    eor.w lr, r11, lr, ror #1
    eor.w r7, r10, r7
    bic.w r11, r11, r9, ror #4
    eor.w r11, r7, r11, ror #8
    str.w r11, [r0, #56]
    bic.w r11, r7, r12, ror #9
    eor.w r8, r8, r11, ror #16
    bic.w r9, r9, r7, ror #20
    eor.w r7, r12, r9, ror #3
    ldr.w r9, [r0, #116]
    ldr.w r11, [r0, #124]
    ldr.w r12, [r0, #168]
    str.w r6, [sp, #8]
    eor.w r9, r5, r9, ror #23
    eor.w r11, r4, r11, ror #18
    eor.w r12, r6, r12
    bic.w r4, r12, r11, ror #12
    eor.w r4, r9, r4, ror #19
    ldr.w r5, [r0, #16]
    str.w r10, [sp, #28]
    eor.w r3, r3, r5, ror #10
    bic.w r5, r3, r12, ror #3
    eor.w r5, r11, r5, ror #17
    str r2, [r0, #108]
    eor.w r2, r2, r5, ror #16
    str r4, [r0, #16]
    ldr.w r4, [r0, #68]
    str.w lr, [r0, #152]
    eor.w r4, r10, r4, ror #14
    bic.w r11, r11, r9, ror #1
    eor.w r11, r4, r11, ror #11
    str r7, [r0, #12]
    eor.w r7, r11, r7, ror #24
    str r5, [r0, #68]
    bic.w r5, r4, r3, ror #28
    eor.w r5, r12, r5, ror #1
    eor.w r12, lr, r5, ror #8
    bic.w r9, r9, r4, ror #20
    eor.w r3, r3, r9, ror #16
    eor.w r9, r8, r3, ror #29
    ldr.w r4, [sp, #20]
    ldr.w lr, [r0, #100]
    str.w r8, [r0, #160]
    eor.w r8, r4, lr, ror #21
    ldr.w lr, [r0, #148]
    str.w r11, [r0, #168]
    eor.w r10, r10, lr, ror #24
    ldr.w r11, [r0, #192]
    ldr.w lr, [sp, #0]
    str.w r5, [r0, #116]
    eor.w r11, r1, r11
    bic.w r1, r11, r10, ror #25
    eor.w r1, r8, r1, ror #19
    ldr r5, [r0, #0]
    str r3, [r0, #124]
    eor.w r3, lr, r5
    bic.w r5, r3, r11, ror #24
    eor.w r5, r10, r5, ror #15
    eor.w r2, r2, r5, ror #22
    str r1, [r0, #100]
    ldr r1, [r0, #48]
    str.w r5, [r0, #148]
    eor.w r1, r6, r1, ror #21
    bic.w r10, r10, r8, ror #20
    eor.w r5, r1, r10, ror #7
    eor.w r10, r7, r5, ror #10
    bic.w r7, r1, r3, ror #22
    eor.w r11, r11, r7, ror #18
    eor.w r12, r12, r11, ror #1
    bic.w r8, r8, r1, ror #5
    eor.w r8, r3, r8, ror #5
    ldr r1, [sp, #60]
    str r5, [r0, #48]
    ldr r1, [r1, #0]
    ldr r3, [r0, #40]
    ldr.w r5, [r0, #88]
    ldr.w r7, [r0, #140]
    str.w r11, [r0, #192]
    eor.w r1, r8, r1
    eor.w r8, r1, r9, ror #31
    eor.w r9, lr, r3, ror #14
    eor.w r11, r6, r5, ror #24
    eor.w lr, r4, r7
    bic.w r3, lr, r11, ror #8
    eor.w r3, r9, r3, ror #5
    eor.w r10, r10, r3, ror #14
    ldr r5, [sp, #24]
    ldr.w r6, [r0, #184]
    ldr r7, [sp, #36]
    str.w r1, [r0, #0]
    eor.w r1, r5, r6, ror #15
    bic.w r6, r1, lr, ror #19
    eor.w r6, r11, r6, ror #5
    str r3, [r0, #88]
    ldr r3, [r0, #36]
    str.w r6, [r0, #140]
    eor.w r3, r7, r3, ror #25
    bic.w r11, r11, r9, ror #19
    eor.w r6, r3, r11, ror #9
    eor.w r8, r8, r6, ror #18
    bic.w r11, r3, r1, ror #14
    eor.w r11, lr, r11, ror #31
    eor.w lr, r2, r11, ror #24
    bic.w r9, r9, r3, ror #4
    eor.w r1, r1, r9, ror #14
    eor.w r9, r12, r1, ror #9
    ldr r2, [r0, #24]
    ldr r3, [sp, #32]
    ldr r7, [r0, #72]
    ldr.w r12, [sp, #4]
    str r6, [r0, #40]
    eor.w r2, r5, r2, ror #21
    eor.w r5, r3, r7, ror #29
    ldr r6, [r0, #84]
    ldr r7, [sp, #12]
    str.w r11, [r0, #184]
    eor.w r11, r12, r6
    bic.w r12, r11, r5, ror #23
    eor.w r6, r2, r12, ror #16
    eor.w r8, r8, r6, ror #14
    ldr.w r12, [r0, #132]
    str.w r1, [r0, #36]
    eor.w r12, r7, r12, ror #14
    bic.w r1, r12, r11, ror #21
    eor.w r1, r5, r1, ror #20
    eor.w r10, r10, r1, ror #21
    str.w r6, [r0, #84]
    ldr.w r6, [r0, #180]
    str.w r1, [r0, #132]
    eor.w r1, r4, r6, ror #17
    bic.w r5, r5, r2, ror #25
    eor.w r5, r1, r5, ror #25
    eor.w r6, r5, r9, ror #27
    bic.w r9, r1, r12, ror #13
    eor.w r9, r11, r9, ror #30
    bic.w r11, r2, r1, ror #14
    eor.w r1, r12, r11, ror #5
    eor.w r2, lr, r1, ror #14
    ldr.w r11, [r0, #112]
    ldr.w r12, [sp, #0]
    ldr.w lr, [r0, #120]
    str.w r5, [r0, #72]
    eor.w r11, r3, r11, ror #24
    eor.w lr, r12, lr, ror #18
    ldr.w r5, [r0, #172]
    str.w r9, [r0, #180]
    eor.w r9, r7, r5, ror #1
    bic.w r5, r9, lr, ror #13
    eor.w r5, r11, r5, ror #19
    str r1, [r0, #24]
    ldr r1, [r0, #20]
    str.w r8, [sp, #40]
    eor.w r8, r4, r1, ror #11
    bic.w r1, r8, r9, ror #3
    eor.w r1, lr, r1, ror #16
    ldr r4, [sp, #24]
    str.w r10, [sp, #44]
    ldr.w r10, [r0, #64]
    str r2, [sp, #52]
    eor.w r10, r4, r10, ror #13
    bic.w lr, lr, r11
    eor.w lr, r10, lr, ror #11
    bic.w r2, r10, r8, ror #27
    eor.w r2, r9, r2, ror #2
    bic.w r9, r11, r10, ror #21
    eor.w r4, r8, r9, ror #16
    ldr.w r8, [r0, #92]
    ldr.w r9, [sp, #16]
    ldr.w r10, [r0, #136]
    ldr.w r11, [sp, #28]
    str.w r6, [sp, #56]
    eor.w r8, r7, r8, ror #24
    eor.w r10, r9, r10
    ldr.w r6, [r0, #188]
    ldr r7, [r0, #32]
    str r5, [r0, #20]
    eor.w r5, r11, r6, ror #16
    bic.w r6, r5, r10, ror #20
    eor.w r6, r8, r6, ror #5
    eor.w r3, r3, r7, ror #25
    bic.w r7, r3, r5, ror #14
    eor.w r7, r10, r7, ror #30
    str r1, [r0, #64]
    eor.w r1, r1, r7, ror #8
    str.w r6, [r0, #136]
    ldr r6, [sp, #4]
    str.w r7, [r0, #188]
    ldr.w r7, [r0, #44]
    str.w lr, [r0, #172]
    eor.w r7, r6, r7, ror #14
    bic.w r10, r10, r8, ror #7
    eor.w r10, r7, r10, ror #6
    eor.w lr, lr, r10, ror #13
    str.w r10, [r0, #92]
    bic.w r10, r7, r3, ror #4
    eor.w r5, r5, r10, ror #14
    eor.w r10, r2, r5, ror #1
    bic.w r8, r8, r7, ror #19
    eor.w r3, r3, r8, ror #9
    eor.w r8, r4, r3, ror #22
    ldr r7, [r0, #80]
    str r2, [r0, #112]
    eor.w r12, r12, r7, ror #31
    ldr r2, [sp, #8]
    ldr.w r7, [r0, #128]
    str r4, [r0, #120]
    eor.w r4, r2, r7, ror #14
    ldr.w r7, [r0, #176]
    str.w r5, [r0, #32]
    eor.w r9, r9, r7, ror #17
    bic.w r5, r9, r4, ror #13
    eor.w r5, r12, r5, ror #30
    ldr r7, [r0, #28]
    str r3, [r0, #44]
    eor.w r11, r11, r7, ror #22
    bic.w r3, r11, r9, ror #15
    eor.w r3, r4, r3, ror #4
    eor.w r1, r1, r3, ror #30
    ldr r7, [sp, #36]
    str.w r5, [r0, #176]
    ldr r5, [r0, #76]
    str.w r3, [r0, #28]
    eor.w r3, r7, r5, ror #29
    bic.w r4, r4, r12, ror #21
    eor.w r4, r3, r4, ror #20
    eor.w lr, lr, r4, ror #21
    bic.w r5, r3, r11, ror #24
    eor.w r5, r9, r5, ror #25
    eor.w r9, r5, r10, ror #2
    bic.w r10, r12, r3, ror #23
    eor.w r3, r11, r10, ror #17
    eor.w r8, r8, r3, ror #18
    ldr.w r10, [sp, #20]
    ldr.w r11, [r0, #60]
    ldr.w r12, [sp, #24]
    str.w r4, [r0, #128]
    eor.w r10, r10, r11, ror #4
    ldr r4, [r0, #104]
    ldr.w r11, [r0, #156]
    str r5, [r0, #76]
    eor.w r12, r12, r4, ror #31
    eor.w r11, r7, r11
    bic.w r4, r11, r12, ror #20
    eor.w r4, r10, r4, ror #4
    eor.w lr, lr, r4, ror #23
    ldr.w r5, [r0, #164]
    ldr r7, [r0, #8]
    str r3, [r0, #80]
    eor.w r3, r6, r5, ror #28
    bic.w r5, r3, r11, ror #5
    eor.w r5, r12, r5, ror #7
    eor.w r2, r2, r7, ror #10
    bic.w r12, r12, r10, ror #8
    eor.w r12, r2, r12, ror #16
    eor.w r8, r8, r12, ror #4
    bic.w r7, r2, r3, ror #23
    eor.w r11, r11, r7, ror #4
    eor.w r1, r11, r1, ror #16
    bic.w r10, r10, r2, ror #8
    eor.w r10, r3, r10, ror #1
    eor.w r9, r9, r10, ror #26
    ldr r2, [r0, #4]
    ldr r3, [sp, #12]
    ldr r7, [r0, #52]
    str r4, [r0, #8]
    eor.w r2, r6, r2
    eor.w r3, r3, r7, ror #22
    ldr r4, [sp, #16]
    ldr r6, [r0, #96]
    ldr.w r7, [sp, #60]
    str.w r12, [r0, #164]
    eor.w r12, r4, r6, ror #20
    bic.w r4, r12, r3, ror #4
    eor.w r4, r2, r4, ror #6
    ldr r6, [r7, #4]
    ldr r7, [sp, #24]
    str.w r10, [r0, #156]
    eor.w r4, r4, r6
    eor.w r8, r4, r8, ror #28
    ldr.w r10, [r0, #144]
    ldr r6, [sp, #36]
    str r4, [r0, #4]
    eor.w r10, r7, r10, ror #23
    bic.w r4, r10, r12, ror #20
    eor.w r4, r3, r4, ror #8
    eor.w lr, lr, r4, ror #9
    ldr.w r7, [r0, #196]
    str.w r5, [r0, #60]
    eor.w r6, r6, r7, ror #31
    bic.w r3, r3, r2, ror #22
    eor.w r3, r6, r3, ror #17
    eor.w r9, r9, r3, ror #28
    bic.w r7, r6, r10, ror #25
    eor.w r7, r12, r7, ror #19
    bic.w r12, r2, r6, ror #25
    eor.w r10, r10, r12, ror #14
    eor.w r12, r1, r10, ror #22
    ldr r1, [sp, #52]
    ldr r2, [r0, #100]
    ldr.w r6, [r0, #180]
    str.w r3, [r0, #196]
    eor.w r3, r1, lr, ror #6
    eor.w r1, r8, r1, ror #28
    eor.w r2, r2, r6, ror #25
    str.w r10, [r0, #144]
    ldr.w r10, [r0, #56]
    str r3, [sp, #20]
    eor.w r10, r2, r10, ror #10
    ldr.w r2, [r0, #140]
    ldr r3, [r0, #16]
    str.w r7, [r0, #96]
    eor.w r10, r10, r2, ror #22
    eor.w r10, r10, r3, ror #7
    eor.w r2, r8, r10, ror #5
    eor.w r3, r9, r10, ror #9
    ldr.w r8, [sp, #44]
    ldr.w r10, [sp, #40]
    str.w r3, [sp, #24]
    eor.w r3, r8, r9, ror #29
    eor.w r8, r12, r8, ror #5
    eor.w r9, r10, r12, ror #28
    ldr.w r12, [r0, #176]
    str.w r1, [sp, #32]
    eor.w r12, r7, r12, ror #25
    eor.w r12, r12, r5, ror #10
    ldr.w r5, [r0, #136]
    ldr r7, [r0, #20]
    str r2, [sp, #12]
    eor.w r12, r12, r5, ror #21
    eor.w r12, r12, r7, ror #6
    eor.w r5, r10, r12, ror #5
    ldr r7, [sp, #56]
    ldr.w r10, [r0, #36]
    str r3, [sp, #4]
    eor.w r12, r7, r12, ror #10
    eor.w r7, lr, r7, ror #28
    eor.w r10, r1, r10, ror #1
    ldr.w lr, [r0, #124]
    str.w r8, [sp, #16]
    eor.w lr, r7, lr, ror #28
    eor.w r2, r2, r4, ror #10
    bic.w r4, r2, lr, ror #24
    eor.w r4, r10, r4, ror #4
    eor.w r6, r8, r6, ror #3
    str.w r7, [sp, #0]
    bic.w r7, r6, r2, ror #7
    eor.w r7, lr, r7, ror #1
    eor.w r11, r12, r11
    bic.w lr, lr, r10, ror #4
    eor.w lr, r11, lr, ror #8
    str.w lr, [r0, #180]
    bic.w lr, r11, r6, ror #9
    eor.w r2, r2, lr, ror #16
    bic.w r10, r10, r11, ror #20
    eor.w r6, r6, r10, ror #3
    ldr.w r10, [r0, #156]
    ldr.w r11, [r0, #44]
    ldr.w lr, [r0, #168]
    str.w r9, [sp, #36]
    eor.w r9, r9, r10, ror #23
    eor.w r10, r3, r11, ror #18
    eor.w r11, r5, lr
    bic.w lr, r11, r10, ror #12
    eor.w r3, r9, lr, ror #19
    ldr.w lr, [r0, #100]
    str.w r5, [sp, #8]
    eor.w r8, r8, lr, ror #10
    bic.w lr, r8, r11, ror #3
    eor.w lr, r10, lr, ror #17
    str r4, [r0, #104]
    eor.w r4, r4, lr, ror #16
    str r3, [r0, #100]
    ldr.w r3, [r0, #28]
    str.w r12, [sp, #28]
    eor.w r3, r12, r3, ror #14
    bic.w r10, r10, r9, ror #1
    eor.w r10, r3, r10, ror #11
    str.w r6, [r0, #52]
    eor.w r6, r10, r6, ror #24
    str.w lr, [r0, #28]
    bic.w lr, r3, r8, ror #28
    eor.w r11, r11, lr, ror #1
    eor.w lr, r7, r11, ror #8
    bic.w r9, r9, r3, ror #20
    eor.w r3, r8, r9, ror #16
    eor.w r8, r2, r3, ror #29
    ldr.w r9, [sp, #20]
    str r7, [r0, #36]
    ldr r7, [r0, #60]
    str.w r2, [r0, #124]
    eor.w r2, r9, r7, ror #21
    ldr.w r7, [r0, #188]
    str.w r10, [r0, #168]
    eor.w r10, r12, r7, ror #24
    ldr.w r7, [r0, #116]
    ldr.w r12, [sp, #0]
    str.w r11, [r0, #156]
    eor.w r11, r1, r7
    bic.w r1, r11, r10, ror #25
    eor.w r1, r2, r1, ror #19
    ldr r7, [r0, #0]
    str r3, [r0, #44]
    eor.w r3, r12, r7
    bic.w r7, r3, r11, ror #24
    eor.w r7, r10, r7, ror #15
    eor.w r4, r4, r7, ror #22
    str.w r1, [r0, #60]
    ldr.w r1, [r0, #132]
    str.w r7, [r0, #188]
    eor.w r1, r5, r1, ror #21
    bic.w r10, r10, r2, ror #20
    eor.w r10, r1, r10, ror #7
    eor.w r6, r6, r10, ror #10
    bic.w r7, r1, r3, ror #22
    eor.w r7, r11, r7, ror #18
    eor.w r11, lr, r7, ror #1
    bic.w lr, r2, r1, ror #5
    eor.w lr, r3, lr, ror #5
    ldr r1, [sp, #60]
    str.w r10, [r0, #132]
    ldr r1, [r1, #8]
    ldr r2, [r0, #84]
    ldr r3, [r0, #12]
    ldr.w r10, [r0, #136]
    str.w r7, [r0, #116]
    eor.w r1, lr, r1
    eor.w r8, r1, r8, ror #31
    eor.w r12, r12, r2, ror #14
    eor.w lr, r5, r3, ror #24
    eor.w r10, r9, r10
    bic.w r2, r10, lr, ror #8
    eor.w r2, r12, r2, ror #5
    eor.w r3, r6, r2, ror #14
    ldr r5, [sp, #24]
    ldr r6, [r0, #68]
    ldr r7, [sp, #36]
    str r1, [r0, #0]
    eor.w r1, r5, r6, ror #15
    bic.w r6, r1, r10, ror #19
    eor.w r6, lr, r6, ror #5
    str.w r2, [r0, #12]
    ldr.w r2, [r0, #196]
    str.w r6, [r0, #136]
    eor.w r2, r7, r2, ror #25
    bic.w lr, lr, r12, ror #19
    eor.w r6, r2, lr, ror #9
    eor.w r8, r8, r6, ror #18
    bic.w lr, r2, r1, ror #14
    eor.w r7, r10, lr, ror #31
    eor.w r10, r4, r7, ror #24
    bic.w r12, r12, r2, ror #4
    eor.w r12, r1, r12, ror #14
    eor.w r11, r11, r12, ror #9
    ldr.w lr, [r0, #148]
    ldr r1, [sp, #32]
    ldr r2, [r0, #72]
    ldr r4, [sp, #4]
    str r6, [r0, #84]
    eor.w lr, r5, lr, ror #21
    eor.w r2, r1, r2, ror #29
    ldr.w r5, [r0, #164]
    ldr r6, [sp, #12]
    str r7, [r0, #68]
    eor.w r4, r4, r5
    bic.w r5, r4, r2, ror #23
    eor.w r5, lr, r5, ror #16
    eor.w r7, r8, r5, ror #14
    ldr.w r8, [r0, #92]
    str.w r12, [r0, #196]
    eor.w r8, r6, r8, ror #14
    bic.w r12, r8, r4, ror #21
    eor.w r12, r2, r12, ror #20
    eor.w r3, r3, r12, ror #21
    str.w r5, [r0, #164]
    ldr.w r5, [r0, #20]
    str.w r12, [r0, #92]
    eor.w r12, r9, r5, ror #17
    bic.w r2, r2, lr, ror #25
    eor.w r2, r12, r2, ror #25
    eor.w r5, r2, r11, ror #27
    bic.w r11, r12, r8, ror #13
    eor.w r4, r4, r11, ror #30
    bic.w r11, lr, r12, ror #14
    eor.w r8, r8, r11, ror #5
    eor.w r10, r10, r8, ror #14
    ldr.w r11, [r0, #152]
    ldr.w r12, [sp, #0]
    ldr.w lr, [r0, #40]
    str.w r2, [r0, #72]
    eor.w r11, r1, r11, ror #24
    eor.w lr, r12, lr, ror #18
    ldr.w r2, [r0, #172]
    str.w r4, [r0, #20]
    eor.w r2, r6, r2, ror #1
    bic.w r4, r2, lr, ror #13
    eor.w r4, r11, r4, ror #19
    str.w r8, [r0, #148]
    ldr.w r8, [r0, #96]
    str.w r7, [sp, #40]
    eor.w r8, r9, r8, ror #11
    bic.w r9, r8, r2, ror #3
    eor.w r7, lr, r9, ror #16
    ldr.w r9, [sp, #24]
    str r3, [sp, #44]
    ldr r3, [r0, #24]
    str.w r10, [sp, #52]
    eor.w r9, r9, r3, ror #13
    bic.w r10, lr, r11
    eor.w r10, r9, r10, ror #11
    bic.w lr, r9, r8, ror #27
    eor.w lr, r2, lr, ror #2
    bic.w r9, r11, r9, ror #21
    eor.w r2, r8, r9, ror #16
    ldr.w r3, [r0, #8]
    ldr.w r8, [sp, #16]
    ldr.w r9, [r0, #140]
    ldr.w r11, [sp, #28]
    str r5, [sp, #56]
    eor.w r3, r6, r3, ror #24
    eor.w r9, r8, r9
    ldr r5, [r0, #64]
    ldr.w r6, [r0, #192]
    str.w r4, [r0, #96]
    eor.w r4, r11, r5, ror #16
    bic.w r5, r4, r9, ror #20
    eor.w r5, r3, r5, ror #5
    eor.w r1, r1, r6, ror #25
    bic.w r6, r1, r4, ror #14
    eor.w r6, r9, r6, ror #30
    str r7, [r0, #24]
    eor.w r7, r7, r6, ror #8
    str.w r5, [r0, #140]
    ldr r5, [sp, #4]
    str r6, [r0, #64]
    ldr r6, [r0, #80]
    str.w r10, [r0, #172]
    eor.w r6, r5, r6, ror #14
    bic.w r9, r9, r3, ror #7
    eor.w r9, r6, r9, ror #6
    eor.w r10, r10, r9, ror #13
    str.w r9, [r0, #8]
    bic.w r9, r6, r1, ror #4
    eor.w r9, r4, r9, ror #14
    eor.w r4, lr, r9, ror #1
    bic.w r3, r3, r6, ror #19
    eor.w r1, r1, r3, ror #9
    eor.w r3, r2, r1, ror #22
    ldr.w r6, [r0, #160]
    str.w lr, [r0, #152]
    eor.w r12, r12, r6, ror #31
    ldr r6, [sp, #8]
    ldr.w lr, [r0, #88]
    str r2, [r0, #40]
    eor.w lr, r6, lr, ror #14
    ldr.w r2, [r0, #16]
    str.w r9, [r0, #192]
    eor.w r8, r8, r2, ror #17
    bic.w r9, r8, lr, ror #13
    eor.w r2, r12, r9, ror #30
    ldr.w r9, [r0, #144]
    str.w r1, [r0, #80]
    eor.w r9, r11, r9, ror #22
    bic.w r11, r9, r8, ror #15
    eor.w r11, lr, r11, ror #4
    eor.w r1, r7, r11, ror #30
    ldr r7, [sp, #36]
    str r2, [r0, #16]
    ldr.w r2, [r0, #76]
    str.w r11, [r0, #144]
    eor.w r11, r7, r2, ror #29
    bic.w lr, lr, r12, ror #21
    eor.w r2, r11, lr, ror #20
    eor.w r10, r10, r2, ror #21
    bic.w lr, r11, r9, ror #24
    eor.w r8, r8, lr, ror #25
    eor.w lr, r8, r4, ror #2
    bic.w r11, r12, r11, ror #23
    eor.w r9, r9, r11, ror #17
    eor.w r11, r3, r9, ror #18
    ldr r3, [sp, #20]
    ldr.w r12, [r0, #176]
    ldr r4, [sp, #24]
    str r2, [r0, #88]
    eor.w r12, r3, r12, ror #4
    ldr r2, [r0, #108]
    ldr.w r3, [r0, #32]
    str.w r8, [r0, #76]
    eor.w r8, r4, r2, ror #31
    eor.w r2, r7, r3
    bic.w r3, r2, r8, ror #20
    eor.w r3, r12, r3, ror #4
    eor.w r10, r10, r3, ror #23
    ldr r4, [r0, #120]
    ldr r7, [r0, #48]
    str.w r9, [r0, #160]
    eor.w r9, r5, r4, ror #28
    bic.w r4, r9, r2, ror #5
    eor.w r4, r8, r4, ror #7
    eor.w r6, r6, r7, ror #10
    bic.w r8, r8, r12, ror #8
    eor.w r7, r6, r8, ror #16
    eor.w r8, r11, r7, ror #4
    bic.w r11, r6, r9, ror #23
    eor.w r11, r2, r11, ror #4
    eor.w r1, r11, r1, ror #16
    bic.w r12, r12, r6, ror #8
    eor.w r2, r9, r12, ror #1
    eor.w r9, lr, r2, ror #26
    ldr r6, [r0, #4]
    ldr.w r12, [sp, #12]
    ldr.w lr, [r0, #128]
    str r3, [r0, #48]
    eor.w r3, r5, r6
    eor.w r12, r12, lr, ror #22
    ldr r5, [sp, #16]
    ldr r6, [r0, #56]
    ldr.w lr, [sp, #60]
    str.w r7, [r0, #120]
    eor.w r5, r5, r6, ror #20
    bic.w r6, r5, r12, ror #4
    eor.w r6, r3, r6, ror #6
    ldr.w r7, [lr, #12]
    ldr.w lr, [sp, #24]
    str.w r2, [r0, #32]
    eor.w r2, r6, r7
    eor.w r8, r2, r8, ror #28
    ldr.w r6, [r0, #184]
    ldr r7, [sp, #36]
    str r2, [r0, #4]
    eor.w lr, lr, r6, ror #23
    bic.w r2, lr, r5, ror #20
    eor.w r2, r12, r2, ror #8
    eor.w r10, r10, r2, ror #9
    ldr.w r6, [r0, #112]
    str.w r4, [r0, #176]
    eor.w r6, r7, r6, ror #31
    bic.w r12, r12, r3, ror #22
    eor.w r7, r6, r12, ror #17
    eor.w r9, r9, r7, ror #28
    bic.w r12, r6, lr, ror #25
    eor.w r5, r5, r12, ror #19
    bic.w r12, r3, r6, ror #25
    eor.w r12, lr, r12, ror #14
    eor.w lr, r1, r12, ror #22
    ldr r1, [sp, #52]
    ldr r3, [r0, #60]
    ldr r6, [r0, #20]
    str r7, [r0, #112]
    eor.w r7, r1, r10, ror #6
    eor.w r1, r8, r1, ror #28
    eor.w r3, r3, r6, ror #25
    str.w r12, [r0, #184]
    ldr.w r12, [r0, #180]
    str r7, [sp, #20]
    eor.w r12, r3, r12, ror #10
    ldr.w r3, [r0, #136]
    ldr r7, [r0, #100]
    str.w r5, [r0, #56]
    eor.w r12, r12, r3, ror #22
    eor.w r12, r12, r7, ror #7
    eor.w r3, r8, r12, ror #5
    eor.w r7, r9, r12, ror #9
    ldr.w r8, [sp, #44]
    ldr.w r12, [sp, #40]
    str.w r7, [sp, #24]
    eor.w r7, r8, r9, ror #29
    eor.w r8, lr, r8, ror #5
    eor.w r9, r12, lr, ror #28
    ldr.w lr, [r0, #16]
    str.w r1, [sp, #32]
    eor.w lr, r5, lr, ror #25
    eor.w lr, lr, r4, ror #10
    ldr.w r4, [r0, #140]
    ldr r5, [r0, #96]
    str r3, [sp, #12]
    eor.w lr, lr, r4, ror #21
    eor.w lr, lr, r5, ror #6
    eor.w r4, r12, lr, ror #5
    ldr r5, [sp, #56]
    ldr.w r12, [r0, #196]
    str r7, [sp, #4]
    eor.w lr, r5, lr, ror #10
    eor.w r5, r10, r5, ror #28
    eor.w r10, r1, r12, ror #1
    ldr.w r12, [r0, #44]
    str.w r8, [sp, #16]
    eor.w r12, r5, r12, ror #28
    eor.w r2, r3, r2, ror #10
    bic.w r3, r2, r12, ror #24
    eor.w r3, r10, r3, ror #4
    eor.w r6, r8, r6, ror #3
    str.w r5, [sp, #0]
    bic.w r5, r6, r2, ror #7
    eor.w r5, r12, r5, ror #1
    eor.w r11, lr, r11
    bic.w r12, r12, r10, ror #4
    eor.w r12, r11, r12, ror #8
    str.w r12, [r0, #20]
    bic.w r12, r11, r6, ror #9
    eor.w r2, r2, r12, ror #16
    bic.w r10, r10, r11, ror #20
    eor.w r10, r6, r10, ror #3
    ldr.w r6, [r0, #32]
    ldr.w r11, [r0, #80]
    ldr.w r12, [r0, #168]
    str.w r9, [sp, #36]
    eor.w r9, r9, r6, ror #23
    eor.w r11, r7, r11, ror #18
    eor.w r12, r4, r12
    bic.w r6, r12, r11, ror #12
    eor.w r6, r9, r6, ror #19
    ldr r7, [r0, #60]
    str r4, [sp, #8]
    eor.w r8, r8, r7, ror #10
    bic.w r7, r8, r12, ror #3
    eor.w r7, r11, r7, ror #17
    str r3, [r0, #108]
    eor.w r3, r3, r7, ror #16
    str r6, [r0, #60]
    ldr.w r6, [r0, #144]
    str.w lr, [sp, #28]
    eor.w r6, lr, r6, ror #14
    bic.w r11, r11, r9, ror #1
    eor.w r11, r6, r11, ror #11
    str.w r10, [r0, #128]
    eor.w r10, r11, r10, ror #24
    str.w r7, [r0, #144]
    bic.w r7, r6, r8, ror #28
    eor.w r7, r12, r7, ror #1
    eor.w r12, r5, r7, ror #8
    bic.w r9, r9, r6, ror #20
    eor.w r6, r8, r9, ror #16
    eor.w r8, r2, r6, ror #29
    ldr.w r9, [sp, #20]
    str.w r5, [r0, #196]
    ldr.w r5, [r0, #176]
    str r2, [r0, #44]
    eor.w r2, r9, r5, ror #21
    ldr r5, [r0, #64]
    str.w r11, [r0, #168]
    eor.w r11, lr, r5, ror #24
    ldr.w lr, [r0, #156]
    ldr r5, [sp, #0]
    str r7, [r0, #32]
    eor.w lr, r1, lr
    bic.w r1, lr, r11, ror #25
    eor.w r1, r2, r1, ror #19
    ldr r7, [r0, #0]
    str r6, [r0, #80]
    eor.w r6, r5, r7
    bic.w r7, r6, lr, ror #24
    eor.w r7, r11, r7, ror #15
    eor.w r3, r3, r7, ror #22
    str.w r1, [r0, #176]
    ldr r1, [r0, #92]
    str r7, [r0, #64]
    eor.w r1, r4, r1, ror #21
    bic.w r11, r11, r2, ror #20
    eor.w r7, r1, r11, ror #7
    eor.w r10, r10, r7, ror #10
    bic.w r11, r1, r6, ror #22
    eor.w r11, lr, r11, ror #18
    eor.w r12, r12, r11, ror #1
    bic.w lr, r2, r1, ror #5
    eor.w lr, r6, lr, ror #5
    ldr r1, [sp, #60]
    str r7, [r0, #92]
    ldr r1, [r1, #16]
    ldr.w r2, [r0, #164]
    ldr r6, [r0, #52]
    ldr.w r7, [r0, #140]
    str.w r11, [r0, #156]
    eor.w r1, lr, r1
    eor.w r8, r1, r8, ror #31
    eor.w r11, r5, r2, ror #14
    eor.w lr, r4, r6, ror #24
    eor.w r2, r9, r7
    bic.w r4, r2, lr, ror #8
    eor.w r4, r11, r4, ror #5
    eor.w r10, r10, r4, ror #14
    ldr r5, [sp, #24]
    ldr r6, [r0, #28]
    ldr r7, [sp, #36]
    str r1, [r0, #0]
    eor.w r1, r5, r6, ror #15
    bic.w r6, r1, r2, ror #19
    eor.w r6, lr, r6, ror #5
    str r4, [r0, #52]
    ldr r4, [r0, #112]
    str.w r6, [r0, #140]
    eor.w r4, r7, r4, ror #25
    bic.w lr, lr, r11, ror #19
    eor.w lr, r4, lr, ror #9
    eor.w r8, r8, lr, ror #18
    bic.w r6, r4, r1, ror #14
    eor.w r2, r2, r6, ror #31
    eor.w r3, r3, r2, ror #24
    bic.w r11, r11, r4, ror #4
    eor.w r1, r1, r11, ror #14
    eor.w r11, r12, r1, ror #9
    ldr.w r12, [r0, #188]
    ldr r4, [sp, #32]
    ldr r6, [r0, #72]
    ldr.w r7, [sp, #4]
    str.w lr, [r0, #164]
    eor.w r12, r5, r12, ror #21
    eor.w lr, r4, r6, ror #29
    ldr r5, [r0, #120]
    ldr r6, [sp, #12]
    str.w r2, [r0, #28]
    eor.w r2, r7, r5
    bic.w r5, r2, lr, ror #23
    eor.w r5, r12, r5, ror #16
    eor.w r7, r8, r5, ror #14
    ldr.w r8, [r0, #8]
    str.w r1, [r0, #112]
    eor.w r8, r6, r8, ror #14
    bic.w r1, r8, r2, ror #21
    eor.w r1, lr, r1, ror #20
    eor.w r10, r10, r1, ror #21
    str r5, [r0, #120]
    ldr r5, [r0, #96]
    str.w r1, [r0, #8]
    eor.w r1, r9, r5, ror #17
    bic.w lr, lr, r12, ror #25
    eor.w r5, r1, lr, ror #25
    eor.w r11, r5, r11, ror #27
    bic.w lr, r1, r8, ror #13
    eor.w r2, r2, lr, ror #30
    bic.w r12, r12, r1, ror #14
    eor.w r8, r8, r12, ror #5
    eor.w r1, r3, r8, ror #14
    ldr r3, [r0, #36]
    ldr.w r12, [sp, #0]
    ldr.w lr, [r0, #84]
    str r5, [r0, #72]
    eor.w r3, r4, r3, ror #24
    eor.w lr, r12, lr, ror #18
    ldr.w r5, [r0, #172]
    str.w r2, [r0, #96]
    eor.w r2, r6, r5, ror #1
    bic.w r5, r2, lr, ror #13
    eor.w r5, r3, r5, ror #19
    str.w r8, [r0, #188]
    ldr.w r8, [r0, #56]
    str.w r7, [sp, #40]
    eor.w r8, r9, r8, ror #11
    bic.w r9, r8, r2, ror #3
    eor.w r9, lr, r9, ror #16
    ldr r7, [sp, #24]
    str.w r10, [sp, #44]
    ldr.w r10, [r0, #148]
    str r1, [sp, #52]
    eor.w r10, r7, r10, ror #13
    bic.w lr, lr, r3
    eor.w lr, r10, lr, ror #11
    bic.w r1, r10, r8, ror #27
    eor.w r1, r2, r1, ror #2
    bic.w r10, r3, r10, ror #21
    eor.w r2, r8, r10, ror #16
    ldr r3, [r0, #48]
    ldr r7, [sp, #16]
    ldr.w r8, [r0, #136]
    ldr.w r10, [sp, #28]
    str.w r11, [sp, #56]
    eor.w r11, r6, r3, ror #24
    eor.w r8, r7, r8
    ldr r3, [r0, #24]
    ldr r6, [r0, #116]
    str.w r5, [r0, #56]
    eor.w r3, r10, r3, ror #16
    bic.w r5, r3, r8, ror #20
    eor.w r5, r11, r5, ror #5
    eor.w r4, r4, r6, ror #25
    bic.w r6, r4, r3, ror #14
    eor.w r6, r8, r6, ror #30
    str.w r9, [r0, #148]
    eor.w r9, r9, r6, ror #8
    str.w r5, [r0, #136]
    ldr r5, [sp, #4]
    str r6, [r0, #24]
    ldr.w r6, [r0, #160]
    str.w lr, [r0, #172]
    eor.w r6, r5, r6, ror #14
    bic.w r8, r8, r11, ror #7
    eor.w r8, r6, r8, ror #6
    eor.w lr, lr, r8, ror #13
    str.w r8, [r0, #48]
    bic.w r8, r6, r4, ror #4
    eor.w r3, r3, r8, ror #14
    eor.w r8, r1, r3, ror #1
    bic.w r11, r11, r6, ror #19
    eor.w r11, r4, r11, ror #9
    eor.w r4, r2, r11, ror #22
    ldr r6, [r0, #124]
    str r1, [r0, #36]
    eor.w r12, r12, r6, ror #31
    ldr r1, [sp, #8]
    ldr r6, [r0, #12]
    str r2, [r0, #84]
    eor.w r2, r1, r6, ror #14
    ldr r6, [r0, #100]
    str.w r3, [r0, #116]
    eor.w r3, r7, r6, ror #17
    bic.w r6, r3, r2, ror #13
    eor.w r6, r12, r6, ror #30
    ldr.w r7, [r0, #184]
    str.w r11, [r0, #160]
    eor.w r10, r10, r7, ror #22
    bic.w r11, r10, r3, ror #15
    eor.w r11, r2, r11, ror #4
    eor.w r9, r9, r11, ror #30
    ldr r7, [sp, #36]
    str r6, [r0, #100]
    ldr.w r6, [r0, #76]
    str.w r11, [r0, #184]
    eor.w r11, r7, r6, ror #29
    bic.w r2, r2, r12, ror #21
    eor.w r2, r11, r2, ror #20
    eor.w lr, lr, r2, ror #21
    bic.w r6, r11, r10, ror #24
    eor.w r3, r3, r6, ror #25
    eor.w r8, r3, r8, ror #2
    bic.w r11, r12, r11, ror #23
    eor.w r6, r10, r11, ror #17
    eor.w r10, r4, r6, ror #18
    ldr r4, [sp, #20]
    ldr.w r11, [r0, #16]
    ldr.w r12, [sp, #24]
    str r2, [r0, #12]
    eor.w r11, r4, r11, ror #4
    ldr r2, [r0, #104]
    ldr.w r4, [r0, #192]
    str r3, [r0, #76]
    eor.w r12, r12, r2, ror #31
    eor.w r2, r7, r4
    bic.w r3, r2, r12, ror #20
    eor.w r3, r11, r3, ror #4
    eor.w lr, lr, r3, ror #23
    ldr r4, [r0, #40]
    ldr.w r7, [r0, #132]
    str r6, [r0, #124]
    eor.w r4, r5, r4, ror #28
    bic.w r6, r4, r2, ror #5
    eor.w r6, r12, r6, ror #7
    eor.w r1, r1, r7, ror #10
    bic.w r12, r12, r11, ror #8
    eor.w r7, r1, r12, ror #16
    eor.w r10, r10, r7, ror #4
    bic.w r12, r1, r4, ror #23
    eor.w r2, r2, r12, ror #4
    eor.w r9, r2, r9, ror #16
    bic.w r11, r11, r1, ror #8
    eor.w r11, r4, r11, ror #1
    eor.w r8, r8, r11, ror #26
    ldr r1, [r0, #4]
    ldr r4, [sp, #12]
    ldr.w r12, [r0, #88]
    str.w r3, [r0, #132]
    eor.w r1, r5, r1
    eor.w r12, r4, r12, ror #22
    ldr r3, [sp, #16]
    ldr.w r4, [r0, #180]
    ldr r5, [sp, #60]
    str.w r7, [r0, #40]
    eor.w r3, r3, r4, ror #20
    bic.w r4, r3, r12, ror #4
    eor.w r4, r1, r4, ror #6
    ldr r5, [r5, #20]
    ldr r7, [sp, #24]
    str r2, [r0, #104]
    eor.w r2, r4, r5
    eor.w r10, r2, r10, ror #28
    ldr r4, [r0, #68]
    ldr.w r5, [sp, #36]
    str.w r11, [r0, #192]
    eor.w r11, r7, r4, ror #23
    bic.w r4, r11, r3, ror #20
    eor.w r4, r12, r4, ror #8
    eor.w lr, lr, r4, ror #9
    ldr.w r7, [r0, #152]
    str.w r2, [r0, #4]
    eor.w r2, r5, r7, ror #31
    bic.w r12, r12, r1, ror #22
    eor.w r12, r2, r12, ror #17
    eor.w r8, r8, r12, ror #28
    bic.w r5, r2, r11, ror #25
    eor.w r3, r3, r5, ror #19
    bic.w r1, r1, r2, ror #25
    eor.w r1, r11, r1, ror #14
    eor.w r9, r9, r1, ror #22
    ldr r2, [sp, #52]
    ldr.w r11, [r0, #176]
    ldr r5, [r0, #96]
    ldr.w r7, [r0, #20]
    str.w r12, [r0, #152]
    eor.w r12, r2, lr, ror #6
    eor.w r2, r10, r2, ror #28
    eor.w r11, r11, r5, ror #25
    eor.w r11, r11, r7, ror #10
    ldr.w r7, [r0, #140]
    str r1, [r0, #68]
    eor.w r11, r11, r7, ror #22
    ldr r1, [r0, #60]
    ldr.w r7, [sp, #44]
    str.w r12, [sp, #20]
    eor.w r11, r11, r1, ror #7
    eor.w r1, r10, r11, ror #5
    eor.w r10, r8, r11, ror #9
    eor.w r8, r7, r8, ror #29
    eor.w r7, r9, r7, ror #5
    ldr.w r11, [sp, #40]
    ldr.w r12, [r0, #100]
    str.w r10, [sp, #24]
    eor.w r9, r11, r9, ror #28
    eor.w r10, r3, r12, ror #25
    eor.w r10, r10, r6, ror #10
    ldr.w r12, [r0, #136]
    str r6, [r0, #16]
    eor.w r10, r10, r12, ror #21
    ldr r6, [r0, #56]
    ldr.w r12, [sp, #56]
    str.w r3, [r0, #180]
    eor.w r10, r10, r6, ror #6
    eor.w r3, r11, r10, ror #5
    eor.w r10, r12, r10, ror #10
    eor.w r11, lr, r12, ror #28
    ldr r6, [r0, #112]
    ldr.w r12, [r0, #80]
    str r1, [sp, #12]
    eor.w lr, r2, r6, ror #1
    eor.w r12, r11, r12, ror #28
    eor.w r1, r1, r4, ror #10
    bic.w r4, r1, r12, ror #24
    eor.w r4, lr, r4, ror #4
    eor.w r5, r7, r5, ror #3
    bic.w r6, r5, r1, ror #7
    eor.w r6, r12, r6, ror #1
    str r6, [r0, #112]
    ldr r6, [r0, #104]
    str.w r7, [sp, #16]
    eor.w r6, r10, r6
    bic.w r12, r12, lr, ror #4
    eor.w r12, r6, r12, ror #8
    str.w r4, [r0, #104]
    bic.w r4, r6, r5, ror #9
    eor.w r1, r1, r4, ror #16
    bic.w lr, lr, r6, ror #20
    eor.w r4, r5, lr, ror #3
    ldr.w lr, [r0, #192]
    ldr.w r5, [r0, #160]
    ldr.w r6, [r0, #168]
    str.w r12, [r0, #96]
    eor.w r12, r9, lr, ror #23
    eor.w lr, r8, r5, ror #18
    eor.w r5, r3, r6
    bic.w r6, r5, lr, ror #12
    eor.w r6, r12, r6, ror #19
    str r1, [r0, #80]
    ldr.w r1, [r0, #176]
    str r4, [r0, #88]
    eor.w r1, r7, r1, ror #10
    bic.w r4, r1, r5, ror #3
    eor.w r4, lr, r4, ror #17
    ldr.w r7, [r0, #184]
    str.w r6, [r0, #176]
    eor.w r6, r10, r7, ror #14
    bic.w lr, lr, r12, ror #1
    eor.w lr, r6, lr, ror #11
    bic.w r7, r6, r1, ror #28
    eor.w r5, r5, r7, ror #1
    bic.w r12, r12, r6, ror #20
    eor.w r12, r1, r12, ror #16
    ldr r1, [sp, #20]
    ldr r6, [r0, #16]
    ldr.w r7, [r0, #24]
    str.w r4, [r0, #184]
    eor.w r4, r1, r6, ror #21
    eor.w r6, r10, r7, ror #24
    ldr.w r7, [r0, #32]
    str.w lr, [r0, #168]
    eor.w lr, r2, r7
    bic.w r7, lr, r6, ror #25
    eor.w r7, r4, r7, ror #19
    str.w r5, [r0, #192]
    ldr.w r5, [r0, #0]
    str.w r12, [r0, #160]
    eor.w r12, r11, r5
    bic.w r5, r12, lr, ror #24
    eor.w r5, r6, r5, ror #15
    str r7, [r0, #16]
    ldr r7, [r0, #8]
    str.w r5, [r0, #24]
    eor.w r5, r3, r7, ror #21
    bic.w r6, r6, r4, ror #20
    eor.w r6, r5, r6, ror #7
    bic.w r7, r5, r12, ror #22
    eor.w r7, lr, r7, ror #18
    bic.w lr, r4, r5, ror #5
    eor.w r12, r12, lr, ror #5
    ldr r4, [sp, #60]
    str r6, [r0, #8]
    ldr r4, [r4, #24]
    ldr r5, [r0, #120]
    ldr.w lr, [r0, #128]
    ldr.w r6, [r0, #136]
    str.w r7, [r0, #32]
    eor.w r4, r12, r4
    eor.w r12, r11, r5, ror #14
    eor.w lr, r3, lr, ror #24
    eor.w r5, r1, r6
    bic.w r6, r5, lr, ror #8
    eor.w r6, r12, r6, ror #5
    ldr r7, [sp, #24]
    str r3, [sp, #8]
    ldr.w r3, [r0, #144]
    str.w r4, [r0, #0]
    eor.w r3, r7, r3, ror #15
    bic.w r4, r3, r5, ror #19
    eor.w r4, lr, r4, ror #5
    str.w r6, [r0, #128]
    ldr.w r6, [r0, #152]
    str.w r4, [r0, #136]
    eor.w r4, r9, r6, ror #25
    bic.w lr, lr, r12, ror #19
    eor.w r6, r4, lr, ror #9
    bic.w lr, r4, r3, ror #14
    eor.w lr, r5, lr, ror #31
    bic.w r12, r12, r4, ror #4
    eor.w r12, r3, r12, ror #14
    ldr r3, [r0, #64]
    ldr r4, [r0, #72]
    ldr.w r5, [r0, #40]
    str.w r9, [sp, #36]
    eor.w r9, r7, r3, ror #21
    eor.w r3, r2, r4, ror #29
    eor.w r4, r8, r5
    bic.w r5, r4, r3, ror #23
    eor.w r5, r9, r5, ror #16
    str r6, [r0, #120]
    ldr r6, [sp, #12]
    str.w lr, [r0, #144]
    ldr.w lr, [r0, #48]
    str.w r12, [r0, #152]
    eor.w r12, r6, lr, ror #14
    bic.w lr, r12, r4, ror #21
    eor.w lr, r3, lr, ror #20
    str r5, [r0, #40]
    ldr r5, [r0, #56]
    str.w lr, [r0, #48]
    eor.w lr, r1, r5, ror #17
    bic.w r3, r3, r9, ror #25
    eor.w r3, lr, r3, ror #25
    bic.w r5, lr, r12, ror #13
    eor.w r4, r4, r5, ror #30
    bic.w r9, r9, lr, ror #14
    eor.w r5, r12, r9, ror #5
    ldr.w r9, [r0, #196]
    ldr.w r12, [r0, #164]
    ldr.w lr, [r0, #172]
    str.w r3, [r0, #72]
    eor.w r9, r2, r9, ror #24
    eor.w r12, r11, r12, ror #18
    eor.w lr, r6, lr, ror #1
    bic.w r3, lr, r12, ror #13
    eor.w r3, r9, r3, ror #19
    str r4, [r0, #56]
    ldr.w r4, [r0, #180]
    str r5, [r0, #64]
    eor.w r4, r1, r4, ror #11
    bic.w r5, r4, lr, ror #3
    eor.w r5, r12, r5, ror #16
    str.w r3, [r0, #180]
    ldr.w r3, [r0, #188]
    eor.w r3, r7, r3, ror #13
    bic.w r12, r12, r9
    eor.w r12, r3, r12, ror #11
    str.w r5, [r0, #188]
    bic.w r5, r3, r4, ror #27
    eor.w lr, lr, r5, ror #2
    bic.w r9, r9, r3, ror #21
    eor.w r9, r4, r9, ror #16
    ldr.w r3, [r0, #132]
    ldr.w r4, [sp, #16]
    ldr.w r5, [r0, #140]
    str.w r12, [r0, #172]
    eor.w r12, r6, r3, ror #24
    eor.w r3, r4, r5
    ldr.w r5, [r0, #148]
    str.w lr, [r0, #196]
    eor.w lr, r10, r5, ror #16
    bic.w r5, lr, r3, ror #20
    eor.w r5, r12, r5, ror #5
    str.w r9, [r0, #164]
    ldr.w r9, [r0, #156]
    str.w r5, [r0, #140]
    eor.w r9, r2, r9, ror #25
    bic.w r2, r9, lr, ror #14
    eor.w r2, r3, r2, ror #30
    ldr.w r5, [r0, #124]
    str.w r2, [r0, #148]
    eor.w r2, r8, r5, ror #14
    bic.w r3, r3, r12, ror #7
    eor.w r3, r2, r3, ror #6
    bic.w r5, r2, r9, ror #4
    eor.w lr, lr, r5, ror #14
    bic.w r12, r12, r2, ror #19
    eor.w r2, r9, r12, ror #9
    ldr.w r5, [r0, #44]
    ldr.w r9, [sp, #8]
    ldr.w r12, [r0, #52]
    str.w r3, [r0, #132]
    eor.w r11, r11, r5, ror #31
    eor.w r12, r9, r12, ror #14
    ldr r3, [r0, #60]
    ldr r5, [r0, #68]
    str.w lr, [r0, #156]
    eor.w lr, r4, r3, ror #17
    bic.w r3, lr, r12, ror #13
    eor.w r3, r11, r3, ror #30
    eor.w r10, r10, r5, ror #22
    bic.w r5, r10, lr, ror #15
    eor.w r5, r12, r5, ror #4
    str r2, [r0, #124]
    ldr r2, [sp, #36]
    str r3, [r0, #60]
    ldr r3, [r0, #76]
    str.w r5, [r0, #68]
    eor.w r3, r2, r3, ror #29
    bic.w r12, r12, r11, ror #21
    eor.w r5, r3, r12, ror #20
    bic.w r12, r3, r10, ror #24
    eor.w r12, lr, r12, ror #25
    bic.w r11, r11, r3, ror #23
    eor.w r3, r10, r11, ror #17
    ldr.w r10, [r0, #100]
    ldr.w r11, [r0, #108]
    ldr.w lr, [r0, #116]
    str.w r5, [r0, #52]
    eor.w r10, r1, r10, ror #4
    eor.w r11, r7, r11, ror #31
    eor.w lr, r2, lr
    bic.w r1, lr, r11, ror #20
    eor.w r1, r10, r1, ror #4
    ldr.w r5, [r0, #84]
    str.w r12, [r0, #76]
    eor.w r12, r8, r5, ror #28
    bic.w r5, r12, lr, ror #5
    eor.w r5, r11, r5, ror #7
    str r3, [r0, #44]
    ldr r3, [r0, #92]
    str.w r5, [r0, #100]
    eor.w r9, r9, r3, ror #10
    bic.w r11, r11, r10, ror #8
    eor.w r3, r9, r11, ror #16
    bic.w r11, r9, r12, ror #23
    eor.w r5, lr, r11, ror #4
    bic.w r9, r10, r9, ror #8
    eor.w r9, r12, r9, ror #1
    ldr.w r10, [r0, #4]
    ldr.w r11, [r0, #12]
    ldr.w r12, [r0, #20]
    ldr.w lr, [sp, #60]
    str.w r1, [r0, #92]
    eor.w r8, r8, r10
    eor.w r10, r6, r11, ror #22
    eor.w r11, r4, r12, ror #20
    bic.w r12, r11, r10, ror #4
    eor.w r12, r8, r12, ror #6
    ldr.w r1, [lr, #28]
    ldr r4, [r0, #28]
    ldr r6, [r0, #36]
    str.w r3, [r0, #84]
    eor.w r1, r12, r1
    eor.w r12, r7, r4, ror #23
    bic.w lr, r12, r11, ror #20
    eor.w r3, r10, lr, ror #8
    eor.w lr, r2, r6, ror #31
    bic.w r10, r10, r8, ror #22
    eor.w r2, lr, r10, ror #17
    bic.w r10, lr, r12, ror #25
    eor.w r4, r11, r10, ror #19
    bic.w r8, r8, lr, ror #25
    eor.w r6, r12, r8, ror #14
    str r5, [r0, #108]
    str.w r9, [r0, #116]
    str r1, [r0, #4]
    str r3, [r0, #12]
    str r2, [r0, #36]
    str r4, [r0, #20]
    str r6, [r0, #28]
    ldr r1, [sp, #60]
    ldr r2, [sp, #64]
    adds r1, #32
    cmp r1, r2
    bne 1b
    add sp, #68
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_keccak_permute

table round_constants
    .word 0x00000001, 0x00000000, 0x00000000, 0x00000089, 0x00000000, 0x8000008b
    .word 0x00000000, 0x80008080, 0x00000001, 0x0000008b, 0x00000001, 0x00008000
    .word 0x00000001, 0x80008088, 0x00000001, 0x80000082, 0x00000000, 0x0000000b
    .word 0x00000000, 0x0000000a, 0x00000001, 0x00008082, 0x00000000, 0x00008003
    .word 0x00000001, 0x0000808b, 0x00000001, 0x8000000b, 0x00000001, 0x8000008a
    .word 0x00000001, 0x80000081, 0x00000000, 0x80000081, 0x00000000, 0x80000008
    .word 0x00000000, 0x00000083, 0x00000000, 0x80008003, 0x00000001, 0x80008088
    .word 0x00000000, 0x80000088, 0x00000001, 0x00008000, 0x00000000, 0x80008082

.global pqm_keccak_frames
table pqm_keccak_frames
    .word 0x00000000, 0x0a0a1616, 0x06051a1b, 0x12110e0f, 0x19180708, 0x0e0e1212
    .word 0x16150a0b, 0x1f1e0102, 0x0a091617, 0x1d1c0304, 0x001f0001, 0x18180808
    .word 0x100f1011, 0x1c1b0405, 0x17170909, 0x12120e0e, 0x0e0e1212, 0x1b1b0505
    .word 0x14130c0d, 0x00000000, 0x1c1c0404, 0x01001f00, 0x0c0c1414, 0x0c0b1415
    .word 0x1f1f0101

#endif
