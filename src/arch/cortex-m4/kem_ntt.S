/* Written by gen/cortex_m4/kem_ntt.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

#ifdef PQM_SMALL

function pqm_kem_forward_ntt
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw r1, #:lower16:forward_twiddles
    movt r1, #:upper16:forward_twiddles
    movw r12, #0xd01
    movw lr, #0x8000
/* Layers 0 to 1. */
    ldm r1!, {r4, r5, r6}
    movt r12, #31
    .balign 4
1:
    ldr.w r2, [r0, #0]
    ldr.w r8, [r0, #256]
    ldr.w r9, [r0, #128]
    ldr.w r10, [r0, #384]
    smulwb r11, r4, r8
    smulwt r8, r4, r8
    smlabb r11, r11, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r11, asr #16
    uadd16 r11, r2, r8
    usub16 r8, r2, r8
    smulwb r2, r4, r10
    smulwt r10, r4, r10
    smlabb r2, r2, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r2, asr #16
    uadd16 r2, r9, r10
    usub16 r9, r9, r10
    smulwb r10, r5, r2
    smulwt r2, r5, r2
    smlabb r10, r10, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r10, r2, r10, asr #16
    uadd16 r2, r11, r10
    usub16 r10, r11, r10
    smulwb r11, r6, r9
    smulwt r9, r6, r9
    smlabb r11, r11, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r11, asr #16
    uadd16 r11, r8, r9
    usub16 r8, r8, r9
    str.w r2, [r0, #0]
    str.w r10, [r0, #128]
    str.w r11, [r0, #256]
    str.w r8, [r0, #384]
    adds r0, #4
    subs.w r12, r12, #1 << 16
    bpl 1b
    subs r0, #128
/* Layers 2 to 3. */
    movs r2, #4
    .balign 4
2:
    ldm r1!, {r4, r5, r6}
    movt r12, #7
    .balign 4
1:
    ldr r3, [r0, #0]
    ldr r7, [r0, #64]
    ldr.w r8, [r0, #32]
    ldr.w r9, [r0, #96]
    smulwb r10, r4, r7
    smulwt r11, r4, r7
    smlabb r10, r10, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r10, r11, r10, asr #16
    uadd16 r11, r3, r10
    usub16 r10, r3, r10
    smulwb r3, r4, r9
    smulwt r9, r4, r9
    smlabb r3, r3, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r3, asr #16
    uadd16 r3, r8, r9
    usub16 r8, r8, r9
    smulwb r9, r5, r3
    smulwt r3, r5, r3
    smlabb r9, r9, r12, lr
    smlabb r3, r3, r12, lr
    pkhtb r9, r3, r9, asr #16
    uadd16 r3, r11, r9
    usub16 r7, r11, r9
    smulwb r9, r6, r8
    smulwt r8, r6, r8
    smlabb r9, r9, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r9, asr #16
    uadd16 r9, r10, r8
    usub16 r8, r10, r8
    str r3, [r0, #0]
    str r7, [r0, #32]
    str.w r9, [r0, #64]
    str.w r8, [r0, #96]
    adds r0, #4
    subs.w r12, r12, #1 << 16
    bpl 1b
    adds r0, #96
    subs r2, #1
    bne 2b
    subw r0, r0, #512
/* Layers 4 to 6. */
    movt r12, #15
    .balign 4
1:
    ldr r2, [r0, #0]
    ldr r3, [r0, #16]
    ldr r4, [r1, #0]
    ldr r5, [r0, #4]
    ldr r6, [r0, #20]
    ldr r7, [r0, #8]
    ldr.w r8, [r0, #24]
    ldr.w r9, [r0, #12]
    ldr.w r10, [r0, #28]
    smulwb r11, r4, r3
    smulwt r3, r4, r3
    smlabb r11, r11, r12, lr
    smlabb r3, r3, r12, lr
    pkhtb r11, r3, r11, asr #16
    uadd16 r3, r2, r11
    usub16 r11, r2, r11
    smulwb r2, r4, r6
    smulwt r6, r4, r6
    smlabb r2, r2, r12, lr
    smlabb r6, r6, r12, lr
    pkhtb r2, r6, r2, asr #16
    uadd16 r6, r5, r2
    usub16 r2, r5, r2
    smulwb r5, r4, r8
    smulwt r8, r4, r8
    smlabb r5, r5, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r5, asr #16
    uadd16 r5, r7, r8
    usub16 r8, r7, r8
    smulwb r7, r4, r10
    smulwt r10, r4, r10
    smlabb r4, r7, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r4, asr #16
    uadd16 r4, r9, r10
    usub16 r9, r9, r10
    ldr.w r7, [r1, #4]
    smulwb r10, r7, r5
    smulwt r5, r7, r5
    smlabb r10, r10, r12, lr
    smlabb r5, r5, r12, lr
    pkhtb r10, r5, r10, asr #16
    uadd16 r5, r3, r10
    usub16 r10, r3, r10
    smulwb r3, r7, r4
    smulwt r4, r7, r4
    smlabb r3, r3, r12, lr
    smlabb r4, r4, r12, lr
    pkhtb r3, r4, r3, asr #16
    uadd16 r4, r6, r3
    usub16 r3, r6, r3
    ldr.w r6, [r1, #8]
    smulwb r7, r6, r4
    smulwt r4, r6, r4
    smlabb r6, r7, r12, lr
    smlabb r4, r4, r12, lr
    pkhtb r4, r4, r6, asr #16
    uadd16 r6, r5, r4
    usub16 r4, r5, r4
    ldr r5, [r1, #12]
    ldr r7, [r1, #16]
    str.w r6, [r0, #0]
    smulwb r6, r5, r3
    smulwt r3, r5, r3
    smlabb r5, r6, r12, lr
    smlabb r3, r3, r12, lr
    pkhtb r3, r3, r5, asr #16
    uadd16 r5, r10, r3
    usub16 r3, r10, r3
    smulwb r10, r7, r8
    smulwt r8, r7, r8
    smlabb r10, r10, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r10, asr #16
    uadd16 r10, r11, r8
    usub16 r8, r11, r8
    smulwb r11, r7, r9
    smulwt r9, r7, r9
    smlabb r11, r11, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r11, asr #16
    uadd16 r11, r2, r9
    usub16 r9, r2, r9
    ldr r2, [r1, #20]
    ldr r6, [r1, #24]
    str.w r4, [r0, #4]
    smulwb r4, r2, r11
    smulwt r11, r2, r11
    smlabb r2, r4, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r11, r11, r2, asr #16
    uadd16 r2, r10, r11
    usub16 r4, r10, r11
    smulwb r10, r6, r9
    smulwt r9, r6, r9
    smlabb r10, r10, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r10, asr #16
    uadd16 r6, r8, r9
    usub16 r7, r8, r9
    str r5, [r0, #8]
    str r3, [r0, #12]
    str r2, [r0, #16]
    str r4, [r0, #20]
    str r6, [r0, #24]
    str r7, [r0, #28]
    adds r0, #32
    adds r1, #28
    subs.w r12, r12, #1 << 16
    bpl 1b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_kem_forward_ntt

table forward_twiddles
    .word 0x84f5c5b6, 0xc666e465, 0xfcec8b58, 0xcb2b72d0, 0x51aaf2da, 0x93922fd5
    .word 0x30726d5a, 0x0ed77945, 0x3d4a0dff, 0x91e11612, 0xd63e49fa, 0xfab1a391
    .word 0x41360f89, 0x2bc18ea6, 0x864470e4, 0x16c32c10, 0x16395e0c, 0x014eab2e
    .word 0xd4522111, 0x19743224, 0x2cd52aae, 0xcbb540d4, 0xbc2c9a1c, 0xfa27d58d
    .word 0x7de29fcc, 0x379942fb, 0x87094e0e, 0xaff27732, 0x54970813, 0x66f8144d
    .word 0x5c0c9c91, 0x6c5a2074, 0xccb52d24, 0xb12d72a8, 0xfc4f0d9c, 0x11eaedee
    .word 0x71811d74, 0xaf19ea50, 0x3a22e99f, 0xa5cbdca0, 0x9e078944, 0xe7da790a
    .word 0xea8b7f1e, 0xea3cc040, 0x31fc27ae, 0x82f5ed15, 0x7ef63bd4, 0x9807ff63
    .word 0xd6795921, 0x8992f4b2, 0x044e701f, 0xc13fe764, 0x8e08c440, 0x4935720b
    .word 0x3099ccc9, 0x7059d1b5, 0xcea1560d, 0xac4184ce, 0xdc518393, 0x483585bb
    .word 0xb17c3186, 0x0289a6a4, 0xbb67bcf1, 0xb7a31ad7, 0x6681f601, 0x658209b0
    .word 0x385e2025, 0xb3b7194d, 0x934370f7, 0x149bf401, 0x314afa3c, 0x6da8cba2
    .word 0xb254be68, 0x79cf3ed4, 0xb0b7545c, 0x6e59f914, 0x9ca52e5f, 0xf79e2ee9
    .word 0xa1074e35, 0x3e0eeb29, 0x1cd665a9, 0xc4049d2f, 0x22c23fd4, 0xa0b88f57
    .word 0x7e801d88, 0x2924384a, 0x6e95083a, 0x51bea291, 0x1887f58b, 0xdc8c92ba
    .word 0xd53e5daa, 0x3a369957, 0xdda02ec1, 0x75f6ed01, 0xa169bcca, 0x2b2410eb
    .word 0xb8b6b6de, 0xbda2a4b8, 0xc77a806c, 0xb805896c, 0xcb8de165, 0xd7a0a4e0
    .word 0x53f98a58, 0xc93f49e7, 0x1efd9db9, 0x4ee63d0f, 0xdd651f9b, 0x71e38c09
    .word 0x57e58be2, 0xa555be54, 0x31d4c83f, 0xd565bd19, 0x442224c2, 0x97ccf03c
    .word 0xbe402274, 0x846bf7b2, 0x5d33e851, 0xef28ae1a, 0x901c4c98, 0x4f214c35
    .word 0x3f228731, 0x5e5b3410, 0xa24249ac, 0xe1b38fba, 0x45fa9df4, 0x440e750b
    .word 0xa5a47d31

function pqm_kem_inverse_ntt
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw r1, #:lower16:inverse_twiddles
    movt r1, #:upper16:inverse_twiddles
    movw r12, #0xd01
    movw lr, #0x8000
/* Layers 5 to 6. */
    movw r3, #0x275f
    movt r3, #0xfe00
    movt r12, #31
    .balign 4
1:
    ldr r2, [r0, #0]
    ldr r4, [r0, #4]
    ldr r5, [r1, #0]
    ldr r6, [r0, #8]
    ldr.w r7, [r0, #12]
    ldr.w r8, [r1, #4]
    ldr.w r9, [r1, #8]
    ldr.w r10, [r1, #12]
    uadd16 r11, r2, r4
    usub16 r2, r2, r4
    smulwb r4, r5, r2
    smulwt r2, r5, r2
    smlabb r4, r4, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r4, asr #16
    uadd16 r4, r6, r7
    usub16 r5, r6, r7
    smulwb r6, r8, r5
    smulwt r8, r8, r5
    smlabb r5, r6, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r5, asr #16
    uadd16 r5, r11, r4
    usub16 r11, r11, r4
    smulwb r4, r9, r11
    smulwt r9, r9, r11
    smlabb r11, r4, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r4, r9, r11, asr #16
    uadd16 r6, r2, r8
    usub16 r8, r2, r8
    smulwb r9, r10, r8
    smulwt r8, r10, r8
    smlabb r9, r9, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r2, r8, r9, asr #16
    smulwb r8, r3, r5
    smulwt r9, r3, r5
    smlabb r8, r8, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r5, r9, r8, asr #16
    str r4, [r0, #8]
    str r6, [r0, #4]
    str r2, [r0, #12]
    str r5, [r0, #0]
    adds r0, #16
    adds r1, #16
    subs.w r12, r12, #1 << 16
    bpl 1b
    subw r0, r0, #512
/* Layers 3 to 4. */
    movw r3, #0xafb7
    movt r3, #0x13
    movs r2, #8
    .balign 4
2:
    ldm r1!, {r4, r5, r6}
    movt r12, #3
    .balign 4
1:
    ldr.w r7, [r0, #0]
    ldr.w r8, [r0, #16]
    ldr.w r9, [r0, #32]
    ldr.w r10, [r0, #48]
    uadd16 r11, r7, r8
    usub16 r8, r7, r8
    smulwb r7, r4, r8
    smulwt r8, r4, r8
    smlabb r7, r7, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r7, asr #16
    uadd16 r7, r9, r10
    usub16 r9, r9, r10
    smulwb r10, r5, r9
    smulwt r9, r5, r9
    smlabb r10, r10, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r10, asr #16
    uadd16 r10, r11, r7
    usub16 r11, r11, r7
    smulwb r7, r6, r11
    smulwt r11, r6, r11
    smlabb r7, r7, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r7, r11, r7, asr #16
    uadd16 r11, r8, r9
    usub16 r8, r8, r9
    smulwb r9, r6, r8
    smulwt r8, r6, r8
    smlabb r9, r9, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r9, asr #16
    smulwb r9, r3, r10
    smulwt r10, r3, r10
    smlabb r9, r9, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r9, r10, r9, asr #16
    str.w r7, [r0, #32]
    str.w r11, [r0, #16]
    str.w r8, [r0, #48]
    str.w r9, [r0, #0]
    adds r0, #4
    subs.w r12, r12, #1 << 16
    bpl 1b
    adds r0, #48
    subs r2, #1
    bne 2b
    subw r0, r0, #512
/* Layers 0 to 2. */
    movt r12, #15
    .balign 4
1:
    ldr r2, [r0, #0]
    ldr r3, [r0, #64]
    ldr r4, [r1, #0]
    ldr.w r8, [r0, #128]
    ldr.w r9, [r0, #192]
    ldr r5, [r1, #4]
    ldr.w r6, [r1, #8]
    ldr.w r10, [r0, #256]
    ldr.w r11, [r0, #320]
    uadd16 r7, r2, r3
    usub16 r2, r2, r3
    smulwb r3, r4, r2
    smulwt r2, r4, r2
    smlabb r3, r3, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r3, asr #16
    uadd16 r3, r8, r9
    usub16 r8, r8, r9
    smulwb r9, r5, r8
    smulwt r8, r5, r8
    smlabb r9, r9, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r9, asr #16
    uadd16 r9, r7, r3
    usub16 r3, r7, r3
    smulwb r4, r6, r3
    smulwt r3, r6, r3
    smlabb r4, r4, r12, lr
    smlabb r3, r3, r12, lr
    pkhtb r3, r3, r4, asr #16
    uadd16 r4, r2, r8
    usub16 r8, r2, r8
    smulwb r2, r6, r8
    smulwt r8, r6, r8
    smlabb r2, r2, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r2, asr #16
    uadd16 r2, r10, r11
    usub16 r10, r10, r11
    ldr.w r5, [r1, #12]
    ldr.w r11, [r0, #384]
    ldr.w r6, [r0, #448]
    smulwb r7, r5, r10
    smulwt r10, r5, r10
    smlabb r5, r7, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r5, asr #16
    uadd16 r5, r11, r6
    usub16 r11, r11, r6
    ldr.w r6, [r1, #16]
    smulwb r7, r6, r11
    smulwt r11, r6, r11
    smlabb r6, r7, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r11, r11, r6, asr #16
    uadd16 r6, r2, r5
    usub16 r2, r2, r5
    ldr.w r5, [r1, #20]
    smulwb r7, r5, r2
    smulwt r2, r5, r2
    smlabb r7, r7, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r7, asr #16
    uadd16 r7, r10, r11
    usub16 r10, r10, r11
    smulwb r11, r5, r10
    smulwt r10, r5, r10
    smlabb r11, r11, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r11, asr #16
    uadd16 r5, r9, r6
    usub16 r9, r9, r6
    ldr r6, [r1, #24]
    str r5, [r0, #0]
    smulwb r11, r6, r9
    smulwt r9, r6, r9
    smlabb r11, r11, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r11, asr #16
    uadd16 r5, r4, r7
    usub16 r11, r4, r7
    smulwb r4, r6, r11
    smulwt r11, r6, r11
    smlabb r4, r4, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r11, r11, r4, asr #16
    uadd16 r4, r3, r2
    usub16 r2, r3, r2
    smulwb r3, r6, r2
    smulwt r2, r6, r2
    smlabb r3, r3, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r3, asr #16
    uadd16 r3, r8, r10
    usub16 r8, r8, r10
    smulwb r10, r6, r8
    smulwt r8, r6, r8
    smlabb r10, r10, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r10, asr #16
    str.w r9, [r0, #256]
    str.w r5, [r0, #64]
    str.w r11, [r0, #320]
    str.w r4, [r0, #128]
    str.w r2, [r0, #384]
    str.w r3, [r0, #192]
    str.w r8, [r0, #448]
    adds r0, #4
    subs.w r12, r12, #1 << 16
    bpl 1b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_kem_inverse_ntt

table inverse_twiddles
    .word 0xd2b4b706, 0xe977e316, 0x1b740ac4, 0xba05620c, 0xec3c98e1, 0x7abb7b6d
    .word 0x95434998, 0xa1a4cbf0, 0x0961bd68, 0xa2dfc767, 0x4a21aea4, 0x10d751e6
    .word 0x7745982f, 0x72f72811, 0x52837fbb, 0x41bfdd8c, 0xeb77bbb6, 0xac553486
    .word 0x0f9c5670, 0xce2b37c1, 0xcab55483, 0xed5034e8, 0x911c38e8, 0x8e1c73f7
    .word 0x03623386, 0x25c204c5, 0x706d816c, 0x36c0b619, 0x87580ceb, 0xe650beb6
    .word 0xac68e43d, 0x34721e9b, 0x42710aff, 0x4284bab7, 0xc28e9292, 0x47494922
    .word 0x61a9b7de, 0x64bd2c86, 0xfb141226, 0x8a0912ff, 0xe98b92cd, 0xa8558345
    .word 0x6646e6db, 0x23736d46, 0x7dcef015, 0x4d5c82bb, 0x3b22d5f0, 0x916af7c6
    .word 0xd902ffc5, 0x52be8ee1, 0x87ba7b80, 0xdd3dc02c, 0xe877f6c6, 0xedc65335
    .word 0x4d83e22a, 0xc1f114d7, 0x2610c3a2, 0xe8c6b5a3, 0x35234c0e, 0x91a606ec
    .word 0xf29e9157, 0x5f0c6182, 0x1c9b5683, 0x4dab4198, 0x019d6a0c, 0x17d6c818
    .word 0xf4d9791e, 0x6cbc8f09, 0x409891cd, 0xb98f43c0, 0x4f34fbed, 0x9a7df650
    .word 0xa690b9ca, 0x08893086, 0x41faecb3, 0xfd76595c, 0x069d079d, 0x556f94f5
    .word 0x60475cf9, 0x23ae7c6d, 0xfc62bd54, 0x691f4c5d, 0xef9ecc66, 0xcf663337
    .word 0x6f6d951c, 0x6ce3ee78, 0xa07d8031, 0x3ec0189c, 0xf8ecda17, 0xc8530d4e
    .word 0x70cff001, 0x67f8009d, 0xe5021388, 0x4cfa1426, 0x139c07b1, 0xce03d852
    .word 0xd22ae902, 0x8c304b0e, 0x0cc3f0ed, 0x61f876bc, 0xd6b46847, 0xe78bba2d
    .word 0xc8a1cc2b, 0x50e615b0, 0xd1dc2a24, 0xa00761e5, 0xfe9da51b, 0x4ed28d58
    .word 0xca6695a6, 0x01274bbf, 0x5947e6c7, 0xa3f3636f, 0x9756d1f0, 0xdea01b12
    .word 0xb6f1ed64, 0x78f6b1f2, 0xa590cd7a, 0xc9043ac0, 0x680bb055, 0x05d82a73
    .word 0xb068957e, 0x8da655ab, 0x95cd179c, 0xe68bcddc, 0x90575bbe, 0x21fd62aa
    .word 0x41d38d44, 0xe9c6a1f4, 0xc0dd78cf, 0x68330fc4, 0x79bb8f1c, 0x229ae065
    .word 0x47fa7694, 0xd43e715a, 0x225fd13f, 0xd6dbc7b6, 0x054e5c6f, 0x5ef8b1cb
    .word 0x9257345e, 0x29c1b606, 0x997e09ff, 0x53be7b32, 0xc2b5f201, 0xfbb18fe1
    .word 0x15c33fc0, 0xf12886bb, 0x8e7ee28c, 0x9907ebb3, 0x6c6dd02b, 0x43d365e4
    .word 0xe93cd3f0, 0xae550d26, 0xbec9f077, 0x6e1ee9ee, 0x031374a8, 0xcf8d92a6
    .word 0x34d48d30, 0x39991b9b, 0x7b0a3a4a

#else

function pqm_kem_forward_ntt
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw r1, #:lower16:forward_twiddles
    movt r1, #:upper16:forward_twiddles
    movw r12, #0xd01
    movw lr, #0x8000
/* Layers 0 to 1. */
    ldm r1!, {r4, r5, r6}
    movt r12, #7
    .balign 4
1:
    ldr.w r8, [r0, #128]
    ldr.w r9, [r0, #384]
    ldr.w r2, [r0, #0]
    ldr.w r10, [r0, #256]
    ldr.w r11, [r0, #132]
    smulwb r3, r4, r8
    smulwt r7, r4, r8
    smlawb r3, r5, r9, r3
    smlawt r7, r5, r9, r7
    smlabb r3, r3, r12, lr
    smlabb r7, r7, r12, lr
    pkhtb r3, r7, r3, asr #16
    smulwb r7, r5, r8
    smulwt r8, r5, r8
    smlawb r7, r4, r9, r7
    smlawt r8, r4, r9, r8
    smlabb r9, r7, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r9, asr #16
    smulwb r9, r6, r10
    smulwt r10, r6, r10
    smlabb r9, r9, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r9, r10, r9, asr #16
    uadd16 r10, r2, r9
    usub16 r9, r2, r9
    uadd16 r2, r10, r3
    usub16 r10, r10, r3
    uadd16 r3, r9, r8
    usub16 r8, r9, r8
    ldr.w r9, [r0, #388]
    ldr r7, [r0, #4]
    str r2, [r0, #0]
    smulwb r2, r4, r11
    str.w r10, [r0, #128]
    smulwt r10, r4, r11
    smlawb r2, r5, r9, r2
    smlawt r10, r5, r9, r10
    smlabb r2, r2, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r2, asr #16
    smulwb r2, r5, r11
    smulwt r11, r5, r11
    smlawb r2, r4, r9, r2
    smlawt r9, r4, r9, r11
    smlabb r11, r2, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r11, asr #16
    ldr.w r11, [r0, #260]
    ldr.w r2, [r0, #136]
    str.w r3, [r0, #256]
    smulwb r3, r6, r11
    smulwt r11, r6, r11
    smlabb r3, r3, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r11, r11, r3, asr #16
    uadd16 r3, r7, r11
    usub16 r11, r7, r11
    uadd16 r7, r3, r10
    usub16 r10, r3, r10
    uadd16 r3, r11, r9
    usub16 r9, r11, r9
    ldr.w r11, [r0, #392]
    str.w r8, [r0, #384]
    smulwb r8, r4, r2
    str.w r7, [r0, #4]
    smulwt r7, r4, r2
    smlawb r8, r5, r11, r8
    smlawt r7, r5, r11, r7
    smlabb r8, r8, r12, lr
    smlabb r7, r7, r12, lr
    pkhtb r8, r7, r8, asr #16
    smulwb r7, r5, r2
    smulwt r2, r5, r2
    smlawb r7, r4, r11, r7
    smlawt r11, r4, r11, r2
    smlabb r2, r7, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r11, r11, r2, asr #16
    ldr.w r2, [r0, #8]
    ldr.w r7, [r0, #264]
    str.w r10, [r0, #132]
    smulwb r10, r6, r7
    smulwt r7, r6, r7
    smlabb r10, r10, r12, lr
    smlabb r7, r7, r12, lr
    pkhtb r10, r7, r10, asr #16
    uadd16 r7, r2, r10
    usub16 r10, r2, r10
    uadd16 r2, r7, r8
    usub16 r8, r7, r8
    uadd16 r7, r10, r11
    usub16 r10, r10, r11
    ldr.w r11, [r0, #140]
    str.w r3, [r0, #260]
    ldr.w r3, [r0, #396]
    str.w r9, [r0, #388]
    smulwb r9, r4, r11
    str.w r2, [r0, #8]
    smulwt r2, r4, r11
    smlawb r9, r5, r3, r9
    smlawt r2, r5, r3, r2
    smlabb r9, r9, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r9, r2, r9, asr #16
    smulwb r2, r5, r11
    smulwt r11, r5, r11
    smlawb r2, r4, r3, r2
    smlawt r11, r4, r3, r11
    smlabb r2, r2, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r11, r11, r2, asr #16
    ldr.w r2, [r0, #12]
    ldr.w r3, [r0, #268]
    str.w r8, [r0, #136]
    smulwb r8, r6, r3
    smulwt r3, r6, r3
    smlabb r8, r8, r12, lr
    smlabb r3, r3, r12, lr
    pkhtb r8, r3, r8, asr #16
    uadd16 r3, r2, r8
    usub16 r8, r2, r8
    uadd16 r2, r3, r9
    usub16 r9, r3, r9
    uadd16 r3, r8, r11
    usub16 r8, r8, r11
    str.w r7, [r0, #264]
    str.w r10, [r0, #392]
    str.w r2, [r0, #12]
    str.w r9, [r0, #140]
    str.w r3, [r0, #268]
    str.w r8, [r0, #396]
    adds r0, #16
    subs.w r12, r12, #1 << 16
    bpl 1b
    subs r0, #128
/* Layers 2 to 3. */
    movs r2, #4
    .balign 4
2:
    movt r12, #1
    .balign 4
1:
    ldr r3, [r0, #32]
    ldr r4, [r0, #96]
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ldr.w r8, [r1, #12]
    ldr.w r9, [r0, #0]
    smulwb r10, r5, r3
    smulwt r11, r5, r3
    smlawb r10, r6, r4, r10
    smlawt r11, r6, r4, r11
    smlabb r10, r10, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r10, r11, r10, asr #16
    smulwb r11, r7, r3
    smulwt r3, r7, r3
    smlawb r11, r8, r4, r11
    smlawt r8, r8, r4, r3
    smlabb r11, r11, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r11, asr #16
    ldr r3, [r0, #64]
    ldr r4, [r1, #16]
    smulwb r11, r4, r3
    smulwt r3, r4, r3
    smlabb r11, r11, r12, lr
    smlabb r3, r3, r12, lr
    pkhtb r11, r3, r11, asr #16
    uadd16 r3, r9, r11
    usub16 r9, r9, r11
    uadd16 r11, r3, r10
    usub16 r3, r3, r10
    uadd16 r10, r9, r8
    usub16 r8, r9, r8
    ldr.w r9, [r0, #36]
    str.w r11, [r0, #0]
    ldr.w r11, [r0, #100]
    str.w r3, [r0, #32]
    smulwb r3, r5, r9
    smulwt r5, r5, r9
    smlawb r3, r6, r11, r3
    smlawt r5, r6, r11, r5
    smlabb r3, r3, r12, lr
    smlabb r5, r5, r12, lr
    pkhtb r3, r5, r3, asr #16
    smulwb r5, r7, r9
    smulwt r9, r7, r9
    ldr.w r7, [r1, #12]
    str.w r10, [r0, #64]
    smlawb r10, r7, r11, r5
    smlawt r9, r7, r11, r9
    smlabb r10, r10, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r10, asr #16
    ldr.w r5, [r0, #4]
    ldr.w r10, [r0, #68]
    ldr.w r11, [r0, #40]
    str.w r8, [r0, #96]
    smulwb r8, r4, r10
    smulwt r10, r4, r10
    smlabb r8, r8, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r8, r10, r8, asr #16
    uadd16 r10, r5, r8
    usub16 r8, r5, r8
    uadd16 r5, r10, r3
    usub16 r3, r10, r3
    uadd16 r10, r8, r9
    usub16 r8, r8, r9
    ldr.w r9, [r0, #104]
    str r5, [r0, #4]
    ldr r5, [r1, #0]
    str.w r3, [r0, #36]
    smulwb r3, r5, r11
    smulwt r5, r5, r11
    smlawb r3, r6, r9, r3
    smlawt r5, r6, r9, r5
    smlabb r3, r3, r12, lr
    smlabb r5, r5, r12, lr
    pkhtb r3, r5, r3, asr #16
    ldr.w r5, [r1, #8]
    str.w r10, [r0, #68]
    smulwb r10, r5, r11
    smulwt r11, r5, r11
    smlawb r10, r7, r9, r10
    smlawt r9, r7, r9, r11
    smlabb r10, r10, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r10, asr #16
    ldr.w r10, [r0, #8]
    ldr.w r11, [r0, #72]
    str.w r8, [r0, #100]
    smulwb r8, r4, r11
    smulwt r11, r4, r11
    smlabb r8, r8, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r8, r11, r8, asr #16
    uadd16 r11, r10, r8
    usub16 r8, r10, r8
    uadd16 r10, r11, r3
    usub16 r3, r11, r3
    uadd16 r11, r8, r9
    usub16 r8, r8, r9
    ldr.w r9, [r0, #44]
    str.w r10, [r0, #8]
    ldr.w r10, [r0, #108]
    str r3, [r0, #40]
    ldr r3, [r1, #0]
    str.w r11, [r0, #72]
    smulwb r11, r3, r9
    smulwt r3, r3, r9
    smlawb r11, r6, r10, r11
    smlawt r3, r6, r10, r3
    smlabb r11, r11, r12, lr
    smlabb r3, r3, r12, lr
    pkhtb r11, r3, r11, asr #16
    smulwb r3, r5, r9
    smulwt r9, r5, r9
    smlawb r3, r7, r10, r3
    smlawt r9, r7, r10, r9
    smlabb r10, r3, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r10, asr #16
    ldr r3, [r0, #12]
    ldr r5, [r0, #76]
    str.w r8, [r0, #104]
    smulwb r8, r4, r5
    smulwt r10, r4, r5
    smlabb r8, r8, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r8, r10, r8, asr #16
    uadd16 r10, r3, r8
    usub16 r8, r3, r8
    uadd16 r3, r10, r11
    usub16 r4, r10, r11
    uadd16 r5, r8, r9
    usub16 r6, r8, r9
    str r3, [r0, #12]
    str r4, [r0, #44]
    str r5, [r0, #76]
    str r6, [r0, #108]
    adds r0, #16
    subs.w r12, r12, #1 << 16
    bpl 1b
    adds r1, #20
    adds r0, #96
    subs r2, #1
    bne 2b
    subw r0, r0, #512
/* Layers 4 to 6. */
    movt r12, #7
    .balign 4
1:
    ldr r2, [r0, #0]
    ldr r3, [r0, #16]
    ldr r4, [r1, #0]
    ldr r5, [r0, #4]
    ldr r6, [r0, #20]
    ldr r7, [r0, #8]
    ldr.w r8, [r0, #24]
    ldr.w r9, [r0, #12]
    ldr.w r10, [r0, #28]
    smulwb r11, r4, r3
    smulwt r3, r4, r3
    smlabb r11, r11, r12, lr
    smlabb r3, r3, r12, lr
    pkhtb r11, r3, r11, asr #16
    uadd16 r3, r2, r11
    usub16 r11, r2, r11
    smulwb r2, r4, r6
    smulwt r6, r4, r6
    smlabb r2, r2, r12, lr
    smlabb r6, r6, r12, lr
    pkhtb r2, r6, r2, asr #16
    uadd16 r6, r5, r2
    usub16 r2, r5, r2
    smulwb r5, r4, r8
    smulwt r8, r4, r8
    smlabb r5, r5, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r5, asr #16
    uadd16 r5, r7, r8
    usub16 r8, r7, r8
    smulwb r7, r4, r10
    smulwt r10, r4, r10
    smlabb r4, r7, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r4, asr #16
    uadd16 r4, r9, r10
    usub16 r9, r9, r10
    ldr.w r7, [r1, #4]
    smulwb r10, r7, r5
    smulwt r5, r7, r5
    smlabb r10, r10, r12, lr
    smlabb r5, r5, r12, lr
    pkhtb r10, r5, r10, asr #16
    uadd16 r5, r3, r10
    usub16 r10, r3, r10
    smulwb r3, r7, r4
    smulwt r4, r7, r4
    smlabb r3, r3, r12, lr
    smlabb r4, r4, r12, lr
    pkhtb r3, r4, r3, asr #16
    uadd16 r4, r6, r3
    usub16 r3, r6, r3
    ldr.w r6, [r1, #8]
    smulwb r7, r6, r4
    smulwt r4, r6, r4
    smlabb r6, r7, r12, lr
    smlabb r4, r4, r12, lr
    pkhtb r4, r4, r6, asr #16
    uadd16 r6, r5, r4
    usub16 r4, r5, r4
    ldr r5, [r1, #12]
    ldr r7, [r1, #16]
    str.w r6, [r0, #0]
    smulwb r6, r5, r3
    smulwt r3, r5, r3
    smlabb r5, r6, r12, lr
    smlabb r3, r3, r12, lr
    pkhtb r3, r3, r5, asr #16
    uadd16 r5, r10, r3
    usub16 r3, r10, r3
    smulwb r10, r7, r8
    smulwt r8, r7, r8
    smlabb r10, r10, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r10, asr #16
    uadd16 r10, r11, r8
    usub16 r8, r11, r8
    smulwb r11, r7, r9
    smulwt r9, r7, r9
    smlabb r11, r11, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r11, asr #16
    uadd16 r11, r2, r9
    usub16 r9, r2, r9
    ldr r2, [r1, #20]
    ldr r6, [r1, #24]
    ldr r7, [r0, #32]
    str r4, [r0, #4]
    smulwb r4, r2, r11
    smulwt r11, r2, r11
    smlabb r2, r4, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r11, r11, r2, asr #16
    uadd16 r2, r10, r11
    usub16 r4, r10, r11
    smulwb r10, r6, r9
    smulwt r9, r6, r9
    smlabb r10, r10, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r10, asr #16
    uadd16 r6, r8, r9
    usub16 r8, r8, r9
    ldr.w r9, [r0, #48]
    ldr.w r10, [r1, #28]
    ldr.w r11, [r0, #36]
    str.w r5, [r0, #8]
    smulwb r5, r10, r9
    smulwt r9, r10, r9
    smlabb r5, r5, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r5, asr #16
    uadd16 r5, r7, r9
    usub16 r9, r7, r9
    ldr r7, [r0, #52]
    str r3, [r0, #12]
    smulwb r3, r10, r7
    smulwt r7, r10, r7
    smlabb r3, r3, r12, lr
    smlabb r7, r7, r12, lr
    pkhtb r3, r7, r3, asr #16
    uadd16 r7, r11, r3
    usub16 r11, r11, r3
    ldr r3, [r0, #40]
    str r2, [r0, #16]
    ldr r2, [r0, #56]
    str r4, [r0, #20]
    smulwb r4, r10, r2
    smulwt r2, r10, r2
    smlabb r4, r4, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r4, asr #16
    uadd16 r4, r3, r2
    usub16 r2, r3, r2
    ldr r3, [r0, #44]
    str r6, [r0, #24]
    ldr.w r6, [r0, #60]
    str.w r8, [r0, #28]
    smulwb r8, r10, r6
    smulwt r10, r10, r6
    smlabb r8, r8, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r8, r10, r8, asr #16
    uadd16 r10, r3, r8
    usub16 r8, r3, r8
    ldr.w r3, [r1, #32]
    smulwb r6, r3, r4
    smulwt r4, r3, r4
    smlabb r6, r6, r12, lr
    smlabb r4, r4, r12, lr
    pkhtb r4, r4, r6, asr #16
    uadd16 r6, r5, r4
    usub16 r4, r5, r4
    smulwb r5, r3, r10
    smulwt r10, r3, r10
    smlabb r3, r5, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r3, asr #16
    uadd16 r3, r7, r10
    usub16 r10, r7, r10
    ldr.w r5, [r1, #36]
    smulwb r7, r5, r3
    smulwt r3, r5, r3
    smlabb r5, r7, r12, lr
    smlabb r3, r3, r12, lr
    pkhtb r3, r3, r5, asr #16
    uadd16 r5, r6, r3
    usub16 r3, r6, r3
    ldr r6, [r1, #40]
    ldr r7, [r1, #44]
    str.w r5, [r0, #32]
    smulwb r5, r6, r10
    smulwt r10, r6, r10
    smlabb r5, r5, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r5, asr #16
    uadd16 r5, r4, r10
    usub16 r4, r4, r10
    smulwb r10, r7, r2
    smulwt r2, r7, r2
    smlabb r10, r10, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r10, r2, r10, asr #16
    uadd16 r2, r9, r10
    usub16 r9, r9, r10
    smulwb r10, r7, r8
    smulwt r8, r7, r8
    smlabb r10, r10, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r10, asr #16
    uadd16 r10, r11, r8
    usub16 r8, r11, r8
    ldr r6, [r1, #48]
    ldr r7, [r1, #52]
    str.w r3, [r0, #36]
    smulwb r11, r6, r10
    smulwt r10, r6, r10
    smlabb r11, r11, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r11, asr #16
    uadd16 r3, r2, r10
    usub16 r2, r2, r10
    smulwb r10, r7, r8
    smulwt r8, r7, r8
    smlabb r10, r10, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r10, asr #16
    uadd16 r6, r9, r8
    usub16 r7, r9, r8
    str r5, [r0, #40]
    str r4, [r0, #44]
    str r3, [r0, #48]
    str r2, [r0, #52]
    str r6, [r0, #56]
    str r7, [r0, #60]
    adds r0, #64
    adds r1, #56
    subs.w r12, r12, #1 << 16
    bpl 1b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_kem_forward_ntt

table forward_twiddles
    .word 0xc666e465, 0xfcec8b58, 0x84f5c5b6, 0x51aaf2da, 0xd63e49fa, 0x93922fd5
    .word 0x054e5c6f, 0xcb2b72d0, 0x0ed77945, 0x864470e4, 0x3d4a0dff, 0x2bc18ea6
    .word 0x30726d5a, 0xd63e49fa, 0x93922fd5, 0xfab1a391, 0x51aaf2da, 0x91e11612
    .word 0x2bc18ea6, 0xf12886bb, 0x864470e4, 0x3d4a0dff, 0x41360f89, 0x16c32c10
    .word 0x16395e0c, 0x014eab2e, 0xd4522111, 0x19743224, 0x2cd52aae, 0xcbb540d4
    .word 0xbc2c9a1c, 0xfa27d58d, 0x7de29fcc, 0x379942fb, 0x87094e0e, 0xaff27732
    .word 0x54970813, 0x66f8144d, 0x5c0c9c91, 0x6c5a2074, 0xccb52d24, 0xb12d72a8
    .word 0xfc4f0d9c, 0x11eaedee, 0x71811d74, 0xaf19ea50, 0x3a22e99f, 0xa5cbdca0
    .word 0x9e078944, 0xe7da790a, 0xea8b7f1e, 0xea3cc040, 0x31fc27ae, 0x82f5ed15
    .word 0x7ef63bd4, 0x9807ff63, 0xd6795921, 0x8992f4b2, 0x044e701f, 0xc13fe764
    .word 0x8e08c440, 0x4935720b, 0x3099ccc9, 0x7059d1b5, 0xcea1560d, 0xac4184ce
    .word 0xdc518393, 0x483585bb, 0xb17c3186, 0x0289a6a4, 0xbb67bcf1, 0xb7a31ad7
    .word 0x6681f601, 0x658209b0, 0x385e2025, 0xb3b7194d, 0x934370f7, 0x149bf401
    .word 0x314afa3c, 0x6da8cba2, 0xb254be68, 0x79cf3ed4, 0xb0b7545c, 0x6e59f914
    .word 0x9ca52e5f, 0xf79e2ee9, 0xa1074e35, 0x3e0eeb29, 0x1cd665a9, 0xc4049d2f
    .word 0x22c23fd4, 0xa0b88f57, 0x7e801d88, 0x2924384a, 0x6e95083a, 0x51bea291
    .word 0x1887f58b, 0xdc8c92ba, 0xd53e5daa, 0x3a369957, 0xdda02ec1, 0x75f6ed01
    .word 0xa169bcca, 0x2b2410eb, 0xb8b6b6de, 0xbda2a4b8, 0xc77a806c, 0xb805896c
    .word 0xcb8de165, 0xd7a0a4e0, 0x53f98a58, 0xc93f49e7, 0x1efd9db9, 0x4ee63d0f
    .word 0xdd651f9b, 0x71e38c09, 0x57e58be2, 0xa555be54, 0x31d4c83f, 0xd565bd19
    .word 0x442224c2, 0x97ccf03c, 0xbe402274, 0x846bf7b2, 0x5d33e851, 0xef28ae1a
    .word 0x901c4c98, 0x4f214c35, 0x3f228731, 0x5e5b3410, 0xa24249ac, 0xe1b38fba
    .word 0x45fa9df4, 0x440e750b, 0xa5a47d31

function pqm_kem_inverse_ntt
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw r1, #:lower16:inverse_twiddles
    movt r1, #:upper16:inverse_twiddles
    movw r12, #0xd01
    movw lr, #0x8000
/* Layers 4 to 6. */
    movt r12, #7
    .balign 4
1:
    ldr r2, [r0, #0]
    ldr r3, [r0, #4]
    ldr r4, [r1, #0]
    ldr r5, [r0, #8]
    ldr r6, [r0, #12]
    ldr r7, [r1, #4]
    ldr.w r8, [r1, #8]
    ldr.w r9, [r1, #12]
    ldr.w r10, [r0, #16]
    uadd16 r11, r2, r3
    usub16 r2, r2, r3
    smulwb r3, r4, r2
    smulwt r2, r4, r2
    smlabb r3, r3, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r3, asr #16
    uadd16 r3, r5, r6
    usub16 r4, r5, r6
    smulwb r5, r7, r4
    smulwt r4, r7, r4
    smlabb r5, r5, r12, lr
    smlabb r4, r4, r12, lr
    pkhtb r4, r4, r5, asr #16
    uadd16 r5, r11, r3
    usub16 r11, r11, r3
    smulwb r3, r8, r11
    smulwt r8, r8, r11
    smlabb r11, r3, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r11, asr #16
    uadd16 r11, r2, r4
    usub16 r2, r2, r4
    smulwb r3, r9, r2
    smulwt r9, r9, r2
    smlabb r2, r3, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r2, asr #16
    ldr r2, [r0, #20]
    ldr r3, [r1, #16]
    ldr r4, [r0, #24]
    ldr r6, [r0, #28]
    uadd16 r7, r10, r2
    usub16 r10, r10, r2
    smulwb r2, r3, r10
    smulwt r10, r3, r10
    smlabb r2, r2, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r2, asr #16
    uadd16 r2, r4, r6
    usub16 r3, r4, r6
    ldr.w r4, [r1, #20]
    smulwb r6, r4, r3
    smulwt r3, r4, r3
    smlabb r4, r6, r12, lr
    smlabb r3, r3, r12, lr
    pkhtb r3, r3, r4, asr #16
    uadd16 r4, r7, r2
    usub16 r2, r7, r2
    ldr.w r6, [r1, #24]
    smulwb r7, r6, r2
    smulwt r2, r6, r2
    smlabb r6, r7, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r6, asr #16
    uadd16 r6, r10, r3
    usub16 r10, r10, r3
    ldr.w r3, [r1, #28]
    smulwb r7, r3, r10
    smulwt r10, r3, r10
    smlabb r3, r7, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r3, asr #16
    uadd16 r3, r11, r6
    usub16 r11, r11, r6
    ldr r6, [r1, #32]
    ldr r7, [r1, #36]
    str.w r3, [r0, #4]
    smulwb r3, r6, r11
    smulwt r11, r6, r11
    smlabb r3, r3, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r3, r11, r3, asr #16
    uadd16 r11, r8, r2
    usub16 r8, r8, r2
    smulwb r2, r6, r8
    smulwt r8, r6, r8
    smlabb r2, r2, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r2, r8, r2, asr #16
    uadd16 r8, r9, r10
    usub16 r9, r9, r10
    smulwb r10, r6, r9
    smulwt r9, r6, r9
    smlabb r10, r10, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r6, r9, r10, asr #16
    smulwb r9, r7, r5
    smulwt r10, r7, r5
    smlawb r9, r7, r4, r9
    smlawt r10, r7, r4, r10
    smlabb r9, r9, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r7, r10, r9, asr #16
    ldr.w r9, [r1, #40]
    ldr.w r10, [r1, #44]
    str.w r3, [r0, #20]
    smulwb r3, r9, r5
    smulwt r9, r9, r5
    smlawb r3, r10, r4, r3
    smlawt r9, r10, r4, r9
    smlabb r10, r3, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r3, r9, r10, asr #16
    ldr r4, [r0, #32]
    ldr r5, [r0, #36]
    ldr.w r9, [r1, #48]
    ldr.w r10, [r0, #40]
    str.w r11, [r0, #8]
    uadd16 r11, r4, r5
    usub16 r4, r4, r5
    smulwb r5, r9, r4
    smulwt r9, r9, r4
    smlabb r4, r5, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r4, asr #16
    ldr r4, [r0, #44]
    ldr r5, [r1, #52]
    str.w r2, [r0, #24]
    uadd16 r2, r10, r4
    usub16 r10, r10, r4
    smulwb r4, r5, r10
    smulwt r10, r5, r10
    smlabb r4, r4, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r4, asr #16
    uadd16 r4, r11, r2
    usub16 r11, r11, r2
    ldr r2, [r1, #56]
    ldr r5, [r1, #60]
    str.w r8, [r0, #12]
    smulwb r8, r2, r11
    smulwt r11, r2, r11
    smlabb r8, r8, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r8, r11, r8, asr #16
    uadd16 r11, r9, r10
    usub16 r9, r9, r10
    smulwb r10, r5, r9
    smulwt r9, r5, r9
    smlabb r10, r10, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r10, asr #16
    ldr r2, [r0, #48]
    ldr r5, [r0, #52]
    ldr.w r10, [r1, #64]
    str.w r6, [r0, #28]
    uadd16 r6, r2, r5
    usub16 r2, r2, r5
    smulwb r5, r10, r2
    smulwt r10, r10, r2
    smlabb r2, r5, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r2, asr #16
    ldr r2, [r0, #56]
    ldr r5, [r0, #60]
    str r7, [r0, #0]
    uadd16 r7, r2, r5
    usub16 r2, r2, r5
    ldr r5, [r1, #68]
    str.w r3, [r0, #16]
    smulwb r3, r5, r2
    smulwt r2, r5, r2
    smlabb r3, r3, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r3, asr #16
    uadd16 r3, r6, r7
    usub16 r5, r6, r7
    ldr.w r6, [r1, #72]
    smulwb r7, r6, r5
    smulwt r5, r6, r5
    smlabb r6, r7, r12, lr
    smlabb r5, r5, r12, lr
    pkhtb r5, r5, r6, asr #16
    uadd16 r6, r10, r2
    usub16 r10, r10, r2
    ldr.w r2, [r1, #76]
    smulwb r7, r2, r10
    smulwt r10, r2, r10
    smlabb r2, r7, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r2, asr #16
    uadd16 r2, r11, r6
    usub16 r11, r11, r6
    ldr r6, [r1, #80]
    ldr r7, [r1, #36]
    str.w r2, [r0, #36]
    smulwb r2, r6, r11
    smulwt r11, r6, r11
    smlabb r2, r2, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r2, r11, r2, asr #16
    uadd16 r11, r8, r5
    usub16 r8, r8, r5
    smulwb r5, r6, r8
    smulwt r8, r6, r8
    smlabb r5, r5, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r5, r8, r5, asr #16
    uadd16 r8, r9, r10
    usub16 r9, r9, r10
    smulwb r10, r6, r9
    smulwt r9, r6, r9
    smlabb r10, r10, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r6, r9, r10, asr #16
    smulwb r9, r7, r4
    smulwt r10, r7, r4
    smlawb r9, r7, r3, r9
    smlawt r10, r7, r3, r10
    smlabb r9, r9, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r7, r10, r9, asr #16
    ldr.w r9, [r1, #84]
    ldr.w r10, [r1, #88]
    str.w r2, [r0, #52]
    smulwb r2, r9, r4
    smulwt r9, r9, r4
    smlawb r2, r10, r3, r2
    smlawt r9, r10, r3, r9
    smlabb r10, r2, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r2, r9, r10, asr #16
    str.w r11, [r0, #40]
    str r5, [r0, #56]
    str.w r8, [r0, #44]
    str r6, [r0, #60]
    str r7, [r0, #32]
    str r2, [r0, #48]
    adds r0, #64
    adds r1, #92
    subs.w r12, r12, #1 << 16
    bpl 1b
    subw r0, r0, #512
/* Layers 2 to 3. */
    movw r3, #0xafb7
    movt r3, #0x13
    movt r12, #3
    .balign 4
1:
    ldr r2, [r0, #0]
    ldr r4, [r0, #32]
    ldr r5, [r0, #64]
    ldr r6, [r0, #96]
    ldr.w r7, [r1, #0]
    ldr.w r8, [r1, #4]
    ldr.w r9, [r1, #8]
    ldr.w r10, [r1, #12]
    uadd16 r11, r2, r4
    usub16 r2, r2, r4
    uadd16 r4, r5, r6
    usub16 r5, r5, r6
    uadd16 r6, r11, r4
    usub16 r11, r11, r4
    smulwb r4, r7, r11
    smulwt r11, r7, r11
    smlabb r4, r4, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r4, r11, r4, asr #16
    smulwb r11, r8, r2
    str.w r6, [r0, #0]
    smulwt r6, r8, r2
    smlawb r11, r9, r5, r11
    smlawt r6, r9, r5, r6
    smlabb r11, r11, r12, lr
    smlabb r6, r6, r12, lr
    pkhtb r6, r6, r11, asr #16
    smulwb r11, r10, r2
    smulwt r2, r10, r2
    str r4, [r0, #64]
    ldr r4, [r1, #16]
    str.w r6, [r0, #32]
    smlawb r11, r4, r5, r11
    smlawt r2, r4, r5, r2
    smlabb r11, r11, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r11, asr #16
    ldr r4, [r0, #4]
    ldr r5, [r0, #36]
    ldr r6, [r0, #68]
    ldr.w r11, [r0, #100]
    str r2, [r0, #96]
    uadd16 r2, r4, r5
    usub16 r4, r4, r5
    uadd16 r5, r6, r11
    usub16 r11, r6, r11
    uadd16 r6, r2, r5
    usub16 r2, r2, r5
    smulwb r5, r7, r2
    smulwt r2, r7, r2
    smlabb r5, r5, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r5, asr #16
    smulwb r5, r8, r4
    str.w r2, [r0, #68]
    smulwt r2, r8, r4
    smlawb r5, r9, r11, r5
    smlawt r2, r9, r11, r2
    smlabb r5, r5, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r5, asr #16
    smulwb r5, r10, r4
    smulwt r10, r10, r4
    ldr r4, [r1, #16]
    str r2, [r0, #36]
    smlawb r2, r4, r11, r5
    smlawt r10, r4, r11, r10
    smlabb r11, r2, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r2, r10, r11, asr #16
    smulwb r10, r3, r6
    smulwt r11, r3, r6
    smlabb r10, r10, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r5, r11, r10, asr #16
    ldr r6, [r0, #8]
    ldr.w r10, [r0, #40]
    ldr.w r11, [r0, #72]
    str r2, [r0, #100]
    uadd16 r2, r6, r10
    usub16 r10, r6, r10
    ldr r6, [r0, #104]
    str r5, [r0, #4]
    uadd16 r5, r11, r6
    usub16 r11, r11, r6
    uadd16 r6, r2, r5
    usub16 r2, r2, r5
    smulwb r5, r7, r2
    smulwt r2, r7, r2
    smlabb r5, r5, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r5, asr #16
    smulwb r5, r8, r10
    str.w r2, [r0, #72]
    smulwt r2, r8, r10
    smlawb r5, r9, r11, r5
    smlawt r2, r9, r11, r2
    smlabb r5, r5, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r5, asr #16
    ldr r5, [r1, #12]
    str r2, [r0, #40]
    smulwb r2, r5, r10
    smulwt r10, r5, r10
    smlawb r2, r4, r11, r2
    smlawt r10, r4, r11, r10
    smlabb r11, r2, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r2, r10, r11, asr #16
    smulwb r10, r3, r6
    smulwt r11, r3, r6
    smlabb r10, r10, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r4, r11, r10, asr #16
    ldr r6, [r0, #12]
    ldr.w r10, [r0, #44]
    ldr.w r11, [r0, #76]
    str r2, [r0, #104]
    uadd16 r2, r6, r10
    usub16 r10, r6, r10
    ldr r6, [r0, #108]
    str r4, [r0, #8]
    uadd16 r4, r11, r6
    usub16 r11, r11, r6
    uadd16 r6, r2, r4
    usub16 r2, r2, r4
    smulwb r4, r7, r2
    smulwt r2, r7, r2
    smlabb r4, r4, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r4, asr #16
    smulwb r4, r8, r10
    str.w r2, [r0, #76]
    smulwt r2, r8, r10
    smlawb r4, r9, r11, r4
    smlawt r2, r9, r11, r2
    smlabb r4, r4, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r4, asr #16
    smulwb r4, r5, r10
    smulwt r10, r5, r10
    ldr r5, [r1, #16]
    str r2, [r0, #44]
    smlawb r2, r5, r11, r4
    smlawt r10, r5, r11, r10
    smlabb r11, r2, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r2, r10, r11, asr #16
    smulwb r10, r3, r6
    smulwt r11, r3, r6
    smlabb r10, r10, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r4, r11, r10, asr #16
    ldr r6, [r0, #16]
    ldr.w r10, [r0, #48]
    ldr.w r11, [r0, #80]
    str r2, [r0, #108]
    uadd16 r2, r6, r10
    usub16 r10, r6, r10
    ldr r6, [r0, #112]
    str r4, [r0, #12]
    uadd16 r4, r11, r6
    usub16 r11, r11, r6
    uadd16 r6, r2, r4
    usub16 r2, r2, r4
    smulwb r4, r7, r2
    smulwt r2, r7, r2
    smlabb r4, r4, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r4, asr #16
    smulwb r4, r8, r10
    str.w r6, [r0, #16]
    smulwt r6, r8, r10
    smlawb r4, r9, r11, r4
    smlawt r6, r9, r11, r6
    smlabb r4, r4, r12, lr
    smlabb r6, r6, r12, lr
    pkhtb r4, r6, r4, asr #16
    ldr r6, [r1, #12]
    str r2, [r0, #80]
    smulwb r2, r6, r10
    smulwt r10, r6, r10
    smlawb r2, r5, r11, r2
    smlawt r10, r5, r11, r10
    smlabb r11, r2, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r2, r10, r11, asr #16
    ldr r5, [r0, #20]
    ldr.w r10, [r0, #52]
    ldr.w r11, [r0, #84]
    str r4, [r0, #48]
    uadd16 r4, r5, r10
    usub16 r10, r5, r10
    ldr r5, [r0, #116]
    str r2, [r0, #112]
    uadd16 r2, r11, r5
    usub16 r11, r11, r5
    uadd16 r5, r4, r2
    usub16 r2, r4, r2
    smulwb r4, r7, r2
    smulwt r2, r7, r2
    smlabb r4, r4, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r4, asr #16
    smulwb r4, r8, r10
    str.w r5, [r0, #20]
    smulwt r5, r8, r10
    smlawb r4, r9, r11, r4
    smlawt r5, r9, r11, r5
    smlabb r4, r4, r12, lr
    smlabb r5, r5, r12, lr
    pkhtb r4, r5, r4, asr #16
    smulwb r5, r6, r10
    smulwt r10, r6, r10
    str r2, [r0, #84]
    ldr r2, [r1, #16]
    str.w r4, [r0, #52]
    smlawb r4, r2, r11, r5
    smlawt r10, r2, r11, r10
    smlabb r11, r4, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r2, r10, r11, asr #16
    ldr r4, [r0, #24]
    ldr r5, [r0, #56]
    ldr.w r10, [r0, #88]
    ldr.w r11, [r0, #120]
    str.w r2, [r0, #116]
    uadd16 r2, r4, r5
    usub16 r4, r4, r5
    uadd16 r5, r10, r11
    usub16 r10, r10, r11
    uadd16 r11, r2, r5
    usub16 r2, r2, r5
    smulwb r5, r7, r2
    smulwt r2, r7, r2
    smlabb r5, r5, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r5, asr #16
    smulwb r5, r8, r4
    str.w r11, [r0, #24]
    smulwt r11, r8, r4
    smlawb r5, r9, r10, r5
    smlawt r11, r9, r10, r11
    smlabb r5, r5, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r5, r11, r5, asr #16
    smulwb r11, r6, r4
    smulwt r4, r6, r4
    str r2, [r0, #88]
    ldr r2, [r1, #16]
    str.w r5, [r0, #56]
    smlawb r11, r2, r10, r11
    smlawt r10, r2, r10, r4
    smlabb r11, r11, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r2, r10, r11, asr #16
    ldr r4, [r0, #28]
    ldr r5, [r0, #60]
    ldr.w r10, [r0, #92]
    ldr.w r11, [r0, #124]
    str.w r2, [r0, #120]
    uadd16 r2, r4, r5
    usub16 r4, r4, r5
    uadd16 r5, r10, r11
    usub16 r10, r10, r11
    uadd16 r11, r2, r5
    usub16 r2, r2, r5
    smulwb r5, r7, r2
    smulwt r2, r7, r2
    smlabb r5, r5, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r5, asr #16
    smulwb r5, r8, r4
    smulwt r8, r8, r4
    smlawb r5, r9, r10, r5
    smlawt r8, r9, r10, r8
    smlabb r9, r5, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r5, r8, r9, asr #16
    smulwb r8, r6, r4
    smulwt r9, r6, r4
    ldr.w r4, [r1, #16]
    str.w r11, [r0, #28]
    smlawb r8, r4, r10, r8
    smlawt r9, r4, r10, r9
    smlabb r8, r8, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r4, r9, r8, asr #16
    str r2, [r0, #92]
    str r5, [r0, #60]
    str.w r4, [r0, #124]
    adds r0, #128
    adds r1, #20
    subs.w r12, r12, #1 << 16
    bpl 1b
    subw r0, r0, #512
/* Layers 0 to 1. */
    ldm r1!, {r4, r5, r6}
    movt r12, #7
    .balign 4
1:
    ldr.w r2, [r0, #0]
    ldr.w r8, [r0, #128]
    ldr.w r9, [r0, #256]
    ldr.w r10, [r0, #384]
    ldr.w r3, [r0, #4]
    ldr.w r11, [r0, #132]
    uadd16 r7, r2, r8
    usub16 r8, r2, r8
    uadd16 r2, r9, r10
    usub16 r9, r9, r10
    uadd16 r10, r7, r2
    usub16 r2, r7, r2
    smulwb r7, r4, r2
    smulwt r2, r4, r2
    smlabb r7, r7, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r2, r2, r7, asr #16
    smulwb r7, r5, r8
    str.w r10, [r0, #0]
    smulwt r10, r5, r8
    smlawb r7, r6, r9, r7
    smlawt r10, r6, r9, r10
    smlabb r7, r7, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r7, asr #16
    smulwb r7, r6, r8
    smulwt r8, r6, r8
    smlawb r7, r5, r9, r7
    smlawt r8, r5, r9, r8
    smlabb r9, r7, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r9, asr #16
    uadd16 r9, r3, r11
    usub16 r11, r3, r11
    ldr.w r3, [r0, #260]
    ldr.w r7, [r0, #388]
    str.w r2, [r0, #256]
    uadd16 r2, r3, r7
    usub16 r3, r3, r7
    uadd16 r7, r9, r2
    usub16 r9, r9, r2
    smulwb r2, r4, r9
    smulwt r9, r4, r9
    smlabb r2, r2, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r2, asr #16
    smulwb r2, r5, r11
    str.w r10, [r0, #128]
    smulwt r10, r5, r11
    smlawb r2, r6, r3, r2
    smlawt r10, r6, r3, r10
    smlabb r2, r2, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r10, r10, r2, asr #16
    smulwb r2, r6, r11
    smulwt r11, r6, r11
    smlawb r2, r5, r3, r2
    smlawt r11, r5, r3, r11
    smlabb r2, r2, r12, lr
    smlabb r11, r11, r12, lr
    pkhtb r11, r11, r2, asr #16
    ldr.w r2, [r0, #8]
    ldr.w r3, [r0, #136]
    str.w r8, [r0, #384]
    uadd16 r8, r2, r3
    usub16 r2, r2, r3
    ldr.w r3, [r0, #264]
    str.w r7, [r0, #4]
    ldr.w r7, [r0, #392]
    str.w r9, [r0, #260]
    uadd16 r9, r3, r7
    usub16 r3, r3, r7
    uadd16 r7, r8, r9
    usub16 r8, r8, r9
    smulwb r9, r4, r8
    smulwt r8, r4, r8
    smlabb r9, r9, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r9, asr #16
    smulwb r9, r5, r2
    str.w r10, [r0, #132]
    smulwt r10, r5, r2
    smlawb r9, r6, r3, r9
    smlawt r10, r6, r3, r10
    smlabb r9, r9, r12, lr
    smlabb r10, r10, r12, lr
    pkhtb r9, r10, r9, asr #16
    smulwb r10, r6, r2
    smulwt r2, r6, r2
    smlawb r10, r5, r3, r10
    smlawt r2, r5, r3, r2
    smlabb r10, r10, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r10, r2, r10, asr #16
    ldr.w r2, [r0, #12]
    ldr.w r3, [r0, #140]
    str.w r11, [r0, #388]
    uadd16 r11, r2, r3
    usub16 r2, r2, r3
    ldr.w r3, [r0, #268]
    str.w r7, [r0, #8]
    ldr.w r7, [r0, #396]
    str.w r8, [r0, #264]
    uadd16 r8, r3, r7
    usub16 r3, r3, r7
    uadd16 r7, r11, r8
    usub16 r8, r11, r8
    smulwb r11, r4, r8
    smulwt r8, r4, r8
    smlabb r11, r11, r12, lr
    smlabb r8, r8, r12, lr
    pkhtb r8, r8, r11, asr #16
    smulwb r11, r5, r2
    str.w r9, [r0, #136]
    smulwt r9, r5, r2
    smlawb r11, r6, r3, r11
    smlawt r9, r6, r3, r9
    smlabb r11, r11, r12, lr
    smlabb r9, r9, r12, lr
    pkhtb r9, r9, r11, asr #16
    smulwb r11, r6, r2
    smulwt r2, r6, r2
    smlawb r11, r5, r3, r11
    smlawt r2, r5, r3, r2
    smlabb r11, r11, r12, lr
    smlabb r2, r2, r12, lr
    pkhtb r11, r2, r11, asr #16
    str.w r10, [r0, #392]
    str.w r7, [r0, #12]
    str.w r8, [r0, #268]
    str.w r9, [r0, #140]
    str.w r11, [r0, #396]
    adds r0, #16
    subs.w r12, r12, #1 << 16
    bpl 1b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_kem_inverse_ntt

table inverse_twiddles
    .word 0xd2b4b706, 0xe977e316, 0x1b740ac4, 0xba05620c, 0xec3c98e1, 0x7abb7b6d
    .word 0x95434998, 0xa1a4cbf0, 0xc0dd78cf, 0xfe00275f, 0x6981baf2, 0x967e450e
    .word 0x0961bd68, 0xa2dfc767, 0x4a21aea4, 0x10d751e6, 0x7745982f, 0x72f72811
    .word 0x52837fbb, 0x41bfdd8c, 0x68330fc4, 0x6ad06620, 0x952f99e0, 0xeb77bbb6
    .word 0xac553486, 0x0f9c5670, 0xce2b37c1, 0xcab55483, 0xed5034e8, 0x911c38e8
    .word 0x8e1c73f7, 0x229ae065, 0xfe00275f, 0x7c4535c1, 0x83baca3f, 0x03623386
    .word 0x25c204c5, 0x706d816c, 0x36c0b619, 0x87580ceb, 0xe650beb6, 0xac68e43d
    .word 0x34721e9b, 0x47fa7694, 0xb08ff4ed, 0x4f700b13, 0x42710aff, 0x4284bab7
    .word 0xc28e9292, 0x47494922, 0x61a9b7de, 0x64bd2c86, 0xfb141226, 0x8a0912ff
    .word 0x225fd13f, 0xfe00275f, 0x8244bfa2, 0x7dbb405e, 0xe98b92cd, 0xa8558345
    .word 0x6646e6db, 0x23736d46, 0x7dcef015, 0x4d5c82bb, 0x3b22d5f0, 0x916af7c6
    .word 0xd6dbc7b6, 0x2dadb78f, 0xd2524871, 0xd902ffc5, 0x52be8ee1, 0x87ba7b80
    .word 0xdd3dc02c, 0xe877f6c6, 0xedc65335, 0x4d83e22a, 0xc1f114d7, 0x5ef8b1cb
    .word 0xfe00275f, 0x5abdf164, 0xa5420e9c, 0x2610c3a2, 0xe8c6b5a3, 0x35234c0e
    .word 0x91a606ec, 0xf29e9157, 0x5f0c6182, 0x1c9b5683, 0x4dab4198, 0x9257345e
    .word 0x2324ae69, 0xdcdb5197, 0x019d6a0c, 0x17d6c818, 0xf4d9791e, 0x6cbc8f09
    .word 0x409891cd, 0xb98f43c0, 0x4f34fbed, 0x9a7df650, 0x997e09ff, 0xfe00275f
    .word 0x6932fc14, 0x96cd03ec, 0xa690b9ca, 0x08893086, 0x41faecb3, 0xfd76595c
    .word 0x069d079d, 0x556f94f5, 0x60475cf9, 0x23ae7c6d, 0x53be7b32, 0x7ea77cf6
    .word 0x8158830a, 0xfc62bd54, 0x691f4c5d, 0xef9ecc66, 0xcf663337, 0x6f6d951c
    .word 0x6ce3ee78, 0xa07d8031, 0x3ec0189c, 0xfbb18fe1, 0xfe00275f, 0x6ff76320
    .word 0x90089ce0, 0xf8ecda17, 0xc8530d4e, 0x70cff001, 0x67f8009d, 0xe5021388
    .word 0x4cfa1426, 0x139c07b1, 0xce03d852, 0x15c33fc0, 0xca2b8680, 0x35d47980
    .word 0xd22ae902, 0x8c304b0e, 0x0cc3f0ed, 0x61f876bc, 0xd6b46847, 0xe78bba2d
    .word 0xc8a1cc2b, 0x50e615b0, 0x8e7ee28c, 0xfe00275f, 0x871cfdc5, 0x78e3023b
    .word 0xd1dc2a24, 0xa00761e5, 0xfe9da51b, 0x4ed28d58, 0xca6695a6, 0x01274bbf
    .word 0x5947e6c7, 0xa3f3636f, 0x9907ebb3, 0x75320fd7, 0x8acdf029, 0x9756d1f0
    .word 0xdea01b12, 0xb6f1ed64, 0x78f6b1f2, 0xa590cd7a, 0xc9043ac0, 0x680bb055
    .word 0x05d82a73, 0x43d365e4, 0xfe00275f, 0x1c87a6cc, 0xe3785934, 0xb068957e
    .word 0x8da655ab, 0x95cd179c, 0xe68bcddc, 0x90575bbe, 0x21fd62aa, 0x41d38d44
    .word 0xe9c6a1f4, 0xe93cd3f0, 0x4fd279a8, 0xb02d8658, 0xbec9f077, 0x79bb8f1c
    .word 0xd43e715a, 0xc2b5f201, 0x0ed77945, 0x6e1ee9ee, 0x054e5c6f, 0x29c1b606
    .word 0xae550d26, 0x6c6dd02b, 0xcf8d92a6, 0xc2b5f201, 0xf12886bb, 0xd43e715a
    .word 0x79bb8f1c, 0x34d48d30, 0x6c6dd02b, 0xae550d26, 0xfab1a391, 0x29c1b606
    .word 0x7b0a3a4a, 0x031374a8, 0x39991b9b

#endif

#endif
