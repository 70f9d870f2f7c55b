/* Written by gen/cortex_m4/dsa_ntt.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_CORTEX_M4
#include "asm.inc"

#ifdef PQM_SMALL

function pqm_dsa_quarter_ntt
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw r2, #:lower16:quarter_twiddles
    movt r2, #:upper16:quarter_twiddles
    movw r3, #0xfc
    mla r1, r1, r3, r2
    movw r2, #0xe001
    movt r2, #0x7f
/* Layers 2 and 3. */
    movs r3, #1
    .balign 4
2:
    .balign 4
1:
    ldr r4, [r0, #0]
    ldr.w r8, [r0, #128]
    ldr r5, [r1, #0]
    ldr r6, [r0, #64]
    ldr.w r9, [r0, #192]
    ldr r7, [r1, #4]
    ldr.w r10, [r1, #8]
    smmulr r11, r8, r5
    smmulr r12, r5, r2
    mla r8, r8, r12, r4
    mls r8, r11, r2, r8
    rsb r11, r8, r4, lsl #1
    smmulr r12, r9, r5
    smmulr lr, r5, r2
    mla r9, r9, lr, r6
    mls r9, r12, r2, r9
    rsb r12, r9, r6, lsl #1
    smmulr lr, r9, r7
    smmulr r4, r7, r2
    mla r9, r9, r4, r8
    mls r4, lr, r2, r9
    rsb r5, r4, r8, lsl #1
    smmulr r8, r12, r10
    smmulr r9, r10, r2
    mla r9, r12, r9, r11
    mls r8, r8, r2, r9
    rsb r9, r8, r11, lsl #1
    str r4, [r0, #0]
    str r5, [r0, #64]
    str.w r8, [r0, #128]
    str.w r9, [r0, #192]
    adds r0, #4
    adds.w r3, r3, #0x10000000
    bcc 1b
    adds r0, #192
    adds r1, #12
    subs r3, #1
    bne 2b
    subw r0, r0, #256
/* Layers 4 and 5. */
    movs r3, #4
    .balign 4
2:
    .balign 4
1:
    ldr r4, [r0, #0]
    ldr r5, [r0, #32]
    ldr r6, [r1, #0]
    ldr r7, [r0, #16]
    ldr.w r8, [r0, #48]
    ldr.w r9, [r1, #4]
    ldr.w r10, [r1, #8]
    smmulr r11, r5, r6
    smmulr r12, r6, r2
    mla r12, r5, r12, r4
    mls r11, r11, r2, r12
    rsb r12, r11, r4, lsl #1
    smmulr lr, r8, r6
    smmulr r4, r6, r2
    mla r8, r8, r4, r7
    mls r8, lr, r2, r8
    rsb lr, r8, r7, lsl #1
    smmulr r4, r8, r9
    smmulr r9, r9, r2
    mla r8, r8, r9, r11
    mls r4, r4, r2, r8
    rsb r5, r4, r11, lsl #1
    smmulr r8, lr, r10
    smmulr r9, r10, r2
    mla r9, lr, r9, r12
    mls r6, r8, r2, r9
    rsb r7, r6, r12, lsl #1
    str r4, [r0, #0]
    str r5, [r0, #16]
    str r6, [r0, #32]
    str r7, [r0, #48]
    adds r0, #4
    adds.w r3, r3, #0x40000000
    bcc 1b
    adds r0, #48
    adds r1, #12
    subs r3, #1
    bne 2b
    subw r0, r0, #256
/* Layers 6 and 7. */
    movs r3, #16
    .balign 4
2:
    ldr r4, [r0, #0]
    ldr r5, [r0, #8]
    ldr r6, [r1, #0]
    ldr r7, [r0, #4]
    ldr.w r8, [r0, #12]
    ldr.w r9, [r1, #4]
    ldr.w r10, [r1, #8]
    smmulr r11, r5, r6
    smmulr r12, r6, r2
    mla r12, r5, r12, r4
    mls r11, r11, r2, r12
    rsb r12, r11, r4, lsl #1
    smmulr lr, r8, r6
    smmulr r4, r6, r2
    mla r8, r8, r4, r7
    mls r8, lr, r2, r8
    rsb lr, r8, r7, lsl #1
    smmulr r4, r8, r9
    smmulr r9, r9, r2
    mla r8, r8, r9, r11
    mls r4, r4, r2, r8
    rsb r5, r4, r11, lsl #1
    smmulr r8, lr, r10
    smmulr r9, r10, r2
    mla r9, lr, r9, r12
    mls r6, r8, r2, r9
    rsb r7, r6, r12, lsl #1
    str r4, [r0, #0]
    str r5, [r0, #4]
    str r6, [r0, #8]
    str r7, [r0, #12]
    adds r0, #16
    adds r1, #12
    subs r3, #1
    bne 2b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_dsa_quarter_ntt

table quarter_twiddles
    .word 0x9e33e1bc, 0xed9ec1d5, 0x6c36b6d5, 0x990b69a8, 0x6e09d599, 0x613a89e0
    .word 0x83e25f90, 0x53b76b33, 0x9271813b, 0x515bfa5c, 0xa0f8fafd, 0x40314fd4
    .word 0xccd84878, 0x712c382c, 0x236e6151, 0x5ddf591b, 0x000db56d, 0xc4e0c0a6
    .word 0x2707337f, 0xaec2272c, 0xd386be08, 0xaf7e3e31, 0x5144c08e, 0xc99e6205
    .word 0x75ab47e7, 0xfe317461, 0x54b21bde, 0x7fca89a3, 0x241d4d0b, 0x02a9fa79
    .word 0x9d8d3612, 0x1374db10, 0x86dec4a3, 0xa0a5ea39, 0x8721b760, 0xb9d9dd04
    .word 0xf7a0d045, 0x9ba784aa, 0x8e74fa22, 0x4ca4908b, 0xff2681a2, 0x192061e6
    .word 0x3df4288e, 0x1ed55f1a, 0xb50840a6, 0x3b300f8e, 0xc388107d, 0x30c75d76
    .word 0x8b70830a, 0x872028fc, 0x8d287904, 0x55e0ad80, 0xcc85dfdf, 0x97d0e50a
    .word 0xa4da6d52, 0x51d07f7c, 0x8cde507a, 0xde1b6f20, 0x9386a683, 0x136d432a
    .word 0x7f04d036, 0xf8597a6e, 0xb4fe9e3e, 0xa7e8dee8, 0x51efdb53, 0x41100b81
    .word 0x94566270, 0x0c0a4a7b, 0x1c5ef184, 0xf2bd1560, 0x2176b56a, 0x94e3a1bf
    .word 0x14ab0698, 0x3f49fc00, 0x853af5b3, 0xd730cc85, 0x6308a964, 0x41dc9aa3
    .word 0x2eadaf0e, 0x8157a6e7, 0xc9da1ef4, 0x0ebe617b, 0x42fd12bf, 0xcb3defe5
    .word 0x231839c8, 0x48eead19, 0x91ab9fc5, 0xa582b161, 0xf7cca339, 0x9ed866dc
    .word 0xeeb8e85d, 0x7278011b, 0x4623ce67, 0x052efbb5, 0x25e045c6, 0x8abe928f
    .word 0x4b38a593, 0x619e9ee4, 0x50bc767c, 0x9a24abf7, 0x264fefaf, 0xff9ee5ba
    .word 0x80b9fd7e, 0x5b967ae8, 0x04552b42, 0x95705eed, 0xfd45a76f, 0x4cc42470
    .word 0x3cb8f9c5, 0xd69c8f77, 0x12bb9ac1, 0x9e551609, 0xd7f994b5, 0xbc3b495a
    .word 0x350a3423, 0xf1fc9742, 0xc549bee5, 0x0730ea2c, 0x7b6ae1c2, 0x95eff2d1
    .word 0x9cb75a9d, 0x3e4a621c, 0xc6931939, 0x6389939e, 0xe6fd2d7d, 0xbd703292
    .word 0x9fe85ed8, 0x7301c58b, 0xe14ae4f7, 0x9d65922a, 0x68524dc3, 0x35be552a
    .word 0x345e0519, 0xe706c1e2, 0x92cf30a7, 0x4af67b09, 0x72c29bc1, 0xc4ddc9e9
    .word 0x2c9f0368, 0xcb8ceba4, 0x87560c74, 0xb135e417, 0xce6926ad, 0x404f9f67
    .word 0x369df510, 0xb777da88, 0xc1df5a53, 0xb6f55be9, 0x11e87bfb, 0xdbf74419
    .word 0xbb1fba78, 0x1020e218, 0xac322731, 0x6a5f5300, 0xd2e1c6cc, 0x3ce9b5f4
    .word 0x80390942, 0x4c1a8008, 0xd5714ea9, 0xd849b2bc, 0x0f840ee5, 0xdbb693ee
    .word 0xb7d858a6, 0xe9dbef28, 0xc7f5c1e1, 0xd7bf9436, 0xa353b9a8, 0xf5a98275
    .word 0x4b306182, 0x50e3ac49, 0x5bf0a371, 0x5cbdc6b8, 0xb02f2268, 0x7eb99768
    .word 0x12f99640, 0x16e5cb45, 0x851d8c59, 0x772e0a94, 0x7998d342, 0x4e7a03e4
    .word 0xda875821, 0xcea655f8, 0x34a3e28f, 0x5960475f, 0x32df035b, 0x3df38866
    .word 0x671317f8, 0x238b7e99, 0x9913d3c3, 0x9e3461dc, 0x110765b7, 0xdab23ad9
    .word 0xec5e8fcb, 0xa77e9c58, 0x6184a466, 0x927c0bde, 0x1102b08a, 0x763a67ad
    .word 0x5602adff, 0x591dfacc, 0x38a103d0, 0x45c31a3b, 0x6635e2ac, 0x38c510d3
    .word 0x296f9b94, 0x7a06dec4, 0xffa31ac7, 0xab3537f8, 0xd6225eeb, 0x5c43e240
    .word 0x51f7893e, 0x66bf5b09, 0x0690640c, 0xab1d800a, 0x10a8ea19, 0xe8770bf2
    .word 0x9612636d, 0x5edde2bb, 0xde4bb330, 0x46a6b520, 0x0f85c352, 0xef15d998
    .word 0xec0b4cfb, 0x1a467168, 0x68ca79cd, 0xf1f9486e, 0x0448ba26, 0xd1bf2025
    .word 0x0aa7c1db, 0xbd40589c, 0x5f6c3e51, 0xf5fc2f20, 0x480acc23, 0xbd01c2f7
    .word 0x1ee3e6bc, 0xa3ead36d, 0xcb8e47fb, 0xb815b7fe, 0x596223d6, 0xf400fa57
    .word 0x8b59d15e, 0xf6be75b0, 0x6bdeb0d4, 0xc547b864, 0x8696fcb2, 0x8cb8e921
    .word 0xbbac7fa9, 0x3a0aaa36, 0xe81da198, 0x354a4827, 0x2036294a, 0xe9a81632

function pqm_dsa_forward_ntt
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw r1, #:lower16:head_twiddles
    movt r1, #:upper16:head_twiddles
    movw r2, #0xe001
    movt r2, #0x7f
/* Layers 0 and 1. */
    movs r3, #1
    .balign 4
2:
    .balign 4
1:
    ldr r4, [r0, #0]
    ldr.w r8, [r0, #512]
    ldr r5, [r1, #0]
    ldr.w r9, [r0, #256]
    ldr.w r10, [r0, #768]
    ldr r6, [r1, #4]
    ldr r7, [r1, #8]
    smmulr r11, r8, r5
    smmulr r12, r5, r2
    mla r8, r8, r12, r4
    mls r8, r11, r2, r8
    rsb r11, r8, r4, lsl #1
    smmulr r12, r10, r5
    smmulr lr, r5, r2
    mla r10, r10, lr, r9
    mls r10, r12, r2, r10
    rsb r9, r10, r9, lsl #1
    smmulr r12, r10, r6
    smmulr lr, r6, r2
    mla r10, r10, lr, r8
    mls r4, r12, r2, r10
    rsb r8, r4, r8, lsl #1
    smmulr r10, r9, r7
    smmulr r12, r7, r2
    mla r9, r9, r12, r11
    mls r9, r10, r2, r9
    rsb r10, r9, r11, lsl #1
    str.w r4, [r0, #0]
    str.w r8, [r0, #256]
    str.w r9, [r0, #512]
    str.w r10, [r0, #768]
    adds r0, #4
    adds.w r3, r3, #0x4000000
    bcc 1b
    addw r0, r0, #768
    adds r1, #12
    subs r3, #1
    bne 2b
    subw r0, r0, #1024
    mov r4, r0
    movs r5, #0
    .balign 4
1:
    add r0, r4, r5, lsl #8
    mov r1, r5
    bl pqm_dsa_quarter_ntt
    adds r5, #1
    cmp r5, #4
    bne 1b
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_dsa_forward_ntt

table head_twiddles
    .word 0x92e0bb09, 0x73078efe, 0x72e78afd

function pqm_dsa_inverse_ntt
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw r1, #:lower16:inverse_twiddles
    movt r1, #:upper16:inverse_twiddles
    movw r12, #0xdfff
    movt r12, #0xfc7f
    movw lr, #0xa3fa
    movw r2, #0xe001
    movt r2, #0x7f
/* Layers 6 and 7. */
    movs r3, #64
    .balign 4
2:
    ldr r4, [r0, #0]
    ldr r5, [r0, #4]
    ldr r6, [r0, #8]
    ldr r7, [r0, #12]
    ldr.w r8, [r1, #0]
    ldr.w r9, [r1, #4]
    ldr.w r10, [r1, #8]
    add.w r11, r4, r5
    subs r4, r4, r5
    adds r5, r6, r7
    sub.w r6, r6, r7
    add.w r7, r11, r5
    sub.w r11, r11, r5
    smull r8, r5, r11, r8
    mul r11, r8, r12
    smlal r8, r5, r11, r2
    smull r8, r9, r4, r9
    smlal r8, r9, r6, r10
    mul r10, r8, r12
    smlal r8, r9, r10, r2
    ldr.w r8, [r1, #12]
    ldr.w r10, [r1, #16]
    str.w r5, [r0, #8]
    smull r8, r4, r4, r8
    smlal r8, r4, r6, r10
    mul r10, r8, r12
    smlal r8, r4, r10, r2
    smull r8, r5, r7, lr
    mul r10, r8, r12
    smlal r8, r5, r10, r2
    str.w r9, [r0, #4]
    str r4, [r0, #12]
    str r5, [r0, #0]
    adds r0, #16
    adds r1, #20
    subs r3, #1
    bne 2b
    subw r0, r0, #1024
/* Layers 4 and 5. */
    movs r3, #16
    .balign 4
2:
    .balign 4
1:
    ldr r4, [r0, #0]
    ldr r5, [r0, #16]
    ldr r6, [r0, #32]
    ldr r7, [r0, #48]
    ldr.w r8, [r1, #0]
    ldr.w r9, [r1, #4]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    add.w lr, r4, r5
    subs r4, r4, r5
    adds r5, r6, r7
    sub.w r6, r6, r7
    add.w r7, lr, r5
    sub.w lr, lr, r5
    smull r8, r5, lr, r8
    mul lr, r8, r12
    smlal r8, r5, lr, r2
    smull r8, r9, r4, r9
    smlal r8, r9, r6, r10
    mul r10, r8, r12
    smlal r8, r9, r10, r2
    smull r8, r4, r4, r11
    ldr.w r10, [r1, #16]
    str.w r7, [r0, #0]
    smlal r8, r4, r6, r10
    mul r10, r8, r12
    smlal r8, r4, r10, r2
    str r5, [r0, #32]
    str.w r9, [r0, #16]
    str r4, [r0, #48]
    adds r0, #4
    adds.w r3, r3, #0x40000000
    bcc 1b
    adds r0, #48
    adds r1, #20
    subs r3, #1
    bne 2b
    subw r0, r0, #1024
/* Layers 2 and 3. */
    movs r3, #4
    .balign 4
2:
    .balign 4
1:
    ldr r4, [r0, #0]
    ldr r5, [r0, #64]
    ldr.w r8, [r0, #128]
    ldr.w r9, [r0, #192]
    ldr r6, [r1, #0]
    ldr r7, [r1, #4]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    add.w lr, r4, r5
    sub.w r4, r4, r5
    add.w r5, r8, r9
    sub.w r8, r8, r9
    add.w r9, lr, r5
    sub.w lr, lr, r5
    smull lr, r5, lr, r6
    mul r6, lr, r12
    smlal lr, r5, r6, r2
    smull lr, r6, r4, r7
    smlal lr, r6, r8, r10
    mul r10, lr, r12
    smlal lr, r6, r10, r2
    smull r10, r11, r4, r11
    ldr.w r4, [r1, #16]
    str.w r9, [r0, #0]
    smlal r10, r11, r8, r4
    mul r8, r10, r12
    smlal r10, r11, r8, r2
    str.w r5, [r0, #128]
    str.w r6, [r0, #64]
    str.w r11, [r0, #192]
    adds r0, #4
    adds.w r3, r3, #0x10000000
    bcc 1b
    adds r0, #192
    adds r1, #20
    subs r3, #1
    bne 2b
    subw r0, r0, #1024
/* Layers 0 and 1. */
    movs r3, #1
    .balign 4
2:
    .balign 4
1:
    ldr.w r4, [r0, #0]
    ldr.w r8, [r0, #256]
    ldr.w r9, [r0, #512]
    ldr.w r10, [r0, #768]
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    add.w r11, r4, r8
    sub.w r8, r4, r8
    add.w lr, r9, r10
    sub.w r9, r9, r10
    add.w r4, r11, lr
    sub.w r10, r11, lr
    smull r10, r11, r10, r5
    mul lr, r10, r12
    smlal r10, r11, lr, r2
    smull r10, lr, r8, r6
    smlal r10, lr, r9, r7
    mul r5, r10, r12
    smlal r10, lr, r5, r2
    smull r8, r10, r8, r7
    smlal r8, r10, r9, r6
    mul r9, r8, r12
    smlal r8, r10, r9, r2
    str.w r4, [r0, #0]
    str.w r11, [r0, #512]
    str.w lr, [r0, #256]
    str.w r10, [r0, #768]
    adds r0, #4
    adds.w r3, r3, #0x4000000
    bcc 1b
    addw r0, r0, #768
    adds r1, #12
    subs r3, #1
    bne 2b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_dsa_inverse_ntt

table inverse_twiddles
    .word 0xffd4cd04, 0xffe5e2b4, 0x000766f6, 0xffc82bdf, 0xffe3a1bb, 0xfff224f8
    .word 0x003a8782, 0xffc3a9a5, 0xffe77856, 0x00359794, 0xffd6d195, 0xffeb8357
    .word 0x0036c63e, 0x0030aba9, 0x001278b2, 0xffdd0636, 0xffeefc46, 0xffe29064
    .word 0x0019f08e, 0x0035e326, 0x00334506, 0x000bd03f, 0x001ca4a5, 0x00129c08
    .word 0xffd7dabd, 0xffdccc53, 0xffcfa894, 0x0033fa8d, 0xffdf6d6c, 0xffc53308
    .word 0x001ad5a6, 0x0026889d, 0xffe2c483, 0x0016451f, 0x00372546, 0xffe3e61b
    .word 0xfff2524b, 0x001b5857, 0xffdf673c, 0xffddea35, 0xfffcb962, 0x003ce270
    .word 0xffc149b6, 0x000b93d5, 0x0024d931, 0x00257016, 0xffdf63f7, 0x003e7075
    .word 0xffe7600d, 0x003bc6f1, 0xffedf465, 0xffcd9b66, 0xffd60b97, 0xffffa449
    .word 0x000f6b31, 0xffde66c0, 0xffdb86c9, 0x0009f748, 0xfff5206b, 0x0038e7e5
    .word 0x000e51c9, 0x00178bb7, 0x0016f8ec, 0x00143c8f, 0x0029fed1, 0x002be5a5
    .word 0xffd3b074, 0xffe91ad4, 0xffe6bf44, 0xffd8339e, 0xfff5b4ee, 0xffd65d8f
    .word 0xffffffb1, 0x001b40ad, 0x0015448b, 0x003c6a4b, 0xffc0655a, 0x003aab44
    .word 0x0025a841, 0xffe7137e, 0x00178602, 0xfff16abd, 0x003c0699, 0x0033335a
    .word 0xffd59278, 0x00353710, 0x00381bd3, 0x00297f7a, 0xffc8b65e, 0xffe4c943
    .word 0x00354e22, 0x001f51e6, 0x00246068, 0x0015bda5, 0xfff6580c, 0x00261d17
    .word 0xffd63976, 0xfff9212d, 0xffc66e72, 0xffcc4070, 0xffc6daaf, 0x00185e16
    .word 0x00298ae1, 0xffd1c117, 0x00243ca8, 0xffcc9f2f, 0x0009aaea, 0xfff78a22
    .word 0x001c051f, 0xffd0f8b9, 0xffe25ceb, 0xffff77dc, 0x00057a2c, 0x00234490
    .word 0xfff12d10, 0x0029bb24, 0x00152da9, 0x00187d50, 0xffde92e7, 0xffee255e
    .word 0xffdb2cee, 0x001fbf67, 0xffcb0639, 0xfff0d789, 0xffd36f74, 0xffeda170
    .word 0x0017bbb4, 0xffe1ce7a, 0x0003db41, 0xffde1e14, 0x003ba516, 0x00351494
    .word 0xffe7532d, 0x003fc546, 0x0010480f, 0x00367a57, 0xffda7e78, 0x0026ee44
    .word 0xffc54a56, 0x001937d1, 0x0007a2b8, 0xfff40ba0, 0x0027ece3, 0x003658c3
    .word 0xffcabd31, 0x000d6c11, 0xffe01dbd, 0x003df37f, 0xffcf5605, 0xffc84db3
    .word 0x000b57e6, 0x003aa0db, 0xffc2777e, 0x000408be, 0xfffa64f5, 0xffd09e4a
    .word 0x003fcfd6, 0x003cc8e1, 0x0013f59a, 0x0027e39d, 0x00194dd8, 0xffc82bdf
    .word 0x001c5e45, 0x003ce270, 0x003eb64a, 0x001b18ec, 0x00359794, 0xffe77856
    .word 0x003e7075, 0xffdf63f7, 0xffea95f5, 0xffe60f72, 0x0035e326, 0xffdb86c9
    .word 0xfff608b8, 0xffda74cf, 0x0030aba9, 0xffed874e, 0x0032649a, 0xffd60b97
    .word 0x0019e9f1, 0x00372546, 0x0016451f, 0xffd65d8f, 0x0000004f, 0xfff62c49
    .word 0x002098c4, 0xffddea35, 0x003aab44, 0xffc0655a, 0xffc1f8c4, 0x00129c08
    .word 0x00282543, 0x0016f8ec, 0x00178bb7, 0xffeeffe4, 0xffc53308, 0xffdf6d6c
    .word 0x002c4f8c, 0xffe91ad4, 0x000f5528, 0x001940bc, 0xffd8339e, 0xffeb8357
    .word 0xffc939c2, 0x003c91b7, 0x00143c8f, 0xffd6012f, 0xffe29064, 0xffeefc46
    .word 0x0002ec62, 0x0015448b, 0x001b40ad, 0x000766f6, 0xffe5e2b4, 0x0011b89d
    .word 0xffda57bf, 0xffe7137e, 0xffc5787e, 0xffc3a9a5, 0x0013b1fa, 0x000b93d5
    .word 0xffdb26cf, 0xffcfa894, 0xffcc0573, 0x0026bcd7, 0x003bc6f1, 0xffe7600d
    .word 0xfff42fc1, 0x001ca4a5, 0x0030f588, 0x000adf95, 0x0038e7e5, 0xffe2c483
    .word 0x0026889d, 0xffe9fbf2, 0xffffa449, 0xfff094cf, 0x000dadb5, 0x001b5857
    .word 0xfff2608c, 0x0010480f, 0x003fc546, 0x00185e16, 0xffd6751f, 0xffd0c602
    .word 0x003ab5aa, 0x001937d1, 0xfff78a22, 0x0009aaea, 0xfff78d40, 0xfff0d789
    .word 0x002c908c, 0x00152da9, 0xffe782b0, 0x000a0ca4, 0xffde1e14, 0x0003db41
    .word 0x00008824, 0x00057a2c, 0x00185249, 0x0030a9fb, 0xffc84db3, 0x00381bd3
    .word 0xffd68086, 0xffcca1b5, 0x003658c3, 0x003542cf, 0x000e9543, 0x003c0699
    .word 0x0004ddb3, 0xfffa64f5, 0x000408be, 0x00246068, 0x001f51e6, 0x002f9550
    .word 0xffec0a66, 0x0027e39d, 0x0029c68a, 0xfff9212d, 0xffe4335b, 0x0033335a
    .word 0x002a6d88, 0x00351494, 0x0018acd3, 0x003cdc2d, 0xffe4c943, 0xffc8b65e
    .word 0x0026ee44, 0xffda7e78, 0x001d4e67, 0x0039918e, 0xffcc4070, 0xffcb0639
    .word 0x001fbf67, 0x001f41a3, 0x0015bda5, 0x0009a7f4, 0xffe8444c, 0xffe1ce7a
    .word 0x0003f8f9, 0xfff12d10, 0x00234490, 0xffe01dbd, 0xffc20c81, 0x001e8789
    .word 0x00216d19, 0xffee255e, 0x000bf460, 0x0027ece3, 0x00268d56, 0xffd1c117
    .word 0xffdbc358, 0xffc2777e, 0x003aa0db, 0x000f0fc7, 0xffd0f8b9, 0x001c051f
    .word 0xffc0302a, 0x003cc8e1, 0xfffbba3b, 0x002ab0d3, 0xffe062ac, 0x00083aa3
    .word 0x0023d69c, 0xffc2cdff, 0x002703d0, 0xffc47acc, 0xffc9fc00, 0x000495b3
    .word 0x00004bde, 0xffc4c7ad, 0xfff1708a, 0x002e7184, 0xffc51585, 0xffe52fcb
    .word 0xfff7e466, 0xfff39c58, 0xffd43e41, 0xffc9756a, 0x00320368, 0xffc78c74
    .word 0x00186ba4, 0xffca213b, 0x002ef4cd, 0x00155b09, 0x0020a9e9, 0xffca7bc1
    .word 0xffd6b599, 0xfffe89e0, 0x003ae519, 0x003a50a7, 0xffca81e2, 0x0026b82c
    .word 0xffc44151, 0x0020522a, 0x0019152a, 0x0019edc3, 0xffc9302c, 0x00195afd
    .word 0x00202c85, 0x00083aa3, 0xffdc2964, 0xffc4c7ad, 0x000e8f76, 0xffd80698
    .word 0x000495b3, 0xffc9fc00, 0xfff39c58, 0xfff7e466, 0x00111560, 0x002bc1bf
    .word 0xffc9756a, 0xffe062ac, 0x002ab0d3, 0x00086270, 0x002e7184, 0x003aea7b
    .word 0xffd8fc30, 0xffc47acc, 0xffc94878, 0xffc44151, 0x0026b82c, 0x0020a9e9
    .word 0x0035843f, 0x00107a5c, 0x0036cfd4, 0x00195afd, 0x0038738c, 0x00186ba4
    .word 0xfff05f90, 0xffca213b, 0xffd10b33, 0xffca81e2, 0x003a50a7, 0xffd669a8
    .word 0xfffe89e0, 0xffd6b599, 0xffe6ead6, 0x0019edc3, 0xfff8e1dc, 0xffd71ad9
    .word 0xffd085b7, 0x001feb81, 0xfffa84ad, 0x000d5ed8, 0x002c04f7, 0xffd0658b
    .word 0xffe421d5, 0xffdc16d5, 0x000bdee8, 0x001feb81, 0x00057b53, 0xffd085b7
    .word 0xffd71ad9, 0xfffc61bc, 0xffdc16d5, 0xffe421d5, 0xffd3fb09, 0xffd0658b
    .word 0xffff9b09, 0x0007eafd, 0x0027cefe

#else

function pqm_dsa_quarter_ntt
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw r2, #:lower16:quarter_twiddles
    movt r2, #:upper16:quarter_twiddles
    movw r3, #0x1f8
    mla r1, r1, r3, r2
    movw r2, #0xe001
    movt r2, #0x7f
/* Layers 2 and 3. */
    movs r3, #1
    .balign 4
2:
    .balign 4
1:
    ldr r4, [r0, #0]
    ldr.w r8, [r0, #128]
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr r7, [r0, #64]
    ldr.w r9, [r0, #192]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    ldr.w r12, [r1, #16]
    smmulr lr, r8, r5
    mla r8, r8, r6, r4
    mls r8, lr, r2, r8
    rsb lr, r8, r4, lsl #1
    smmulr r4, r9, r5
    mla r9, r9, r6, r7
    mls r9, r4, r2, r9
    rsb r4, r9, r7, lsl #1
    smmulr r7, r9, r10
    mla r9, r9, r11, r8
    mls r7, r7, r2, r9
    rsb r8, r7, r8, lsl #1
    smmulr r9, r4, r12
    str r7, [r0, #0]
    ldr r7, [r1, #20]
    str.w r8, [r0, #64]
    mla r8, r4, r7, lr
    mls r8, r9, r2, r8
    rsb r9, r8, lr, lsl #1
    ldr r4, [r0, #4]
    ldr.w lr, [r0, #132]
    ldr r7, [r0, #68]
    str.w r8, [r0, #128]
    smmulr r8, lr, r5
    mla lr, lr, r6, r4
    mls r8, r8, r2, lr
    rsb lr, r8, r4, lsl #1
    ldr.w r4, [r0, #196]
    str.w r9, [r0, #192]
    smmulr r9, r4, r5
    mla r4, r4, r6, r7
    mls r9, r9, r2, r4
    rsb r4, r9, r7, lsl #1
    smmulr r7, r9, r10
    mla r9, r9, r11, r8
    mls r7, r7, r2, r9
    rsb r8, r7, r8, lsl #1
    smmulr r9, r4, r12
    str r7, [r0, #4]
    ldr r7, [r1, #20]
    str.w r8, [r0, #68]
    mla r8, r4, r7, lr
    mls r8, r9, r2, r8
    rsb r9, r8, lr, lsl #1
    ldr r4, [r0, #8]
    ldr.w lr, [r0, #136]
    ldr r7, [r0, #72]
    str.w r8, [r0, #132]
    smmulr r8, lr, r5
    mla lr, lr, r6, r4
    mls r8, r8, r2, lr
    rsb lr, r8, r4, lsl #1
    ldr.w r4, [r0, #200]
    str.w r9, [r0, #196]
    smmulr r9, r4, r5
    mla r4, r4, r6, r7
    mls r9, r9, r2, r4
    rsb r4, r9, r7, lsl #1
    smmulr r7, r9, r10
    mla r9, r9, r11, r8
    mls r7, r7, r2, r9
    rsb r8, r7, r8, lsl #1
    smmulr r9, r4, r12
    str r7, [r0, #8]
    ldr r7, [r1, #20]
    str.w r8, [r0, #72]
    mla r8, r4, r7, lr
    mls r8, r9, r2, r8
    rsb r9, r8, lr, lsl #1
    ldr r4, [r0, #12]
    ldr.w lr, [r0, #140]
    ldr r7, [r0, #76]
    str.w r8, [r0, #136]
    smmulr r8, lr, r5
    mla lr, lr, r6, r4
    mls r8, r8, r2, lr
    rsb lr, r8, r4, lsl #1
    ldr.w r4, [r0, #204]
    str.w r9, [r0, #200]
    smmulr r9, r4, r5
    mla r4, r4, r6, r7
    mls r9, r9, r2, r4
    rsb r4, r9, r7, lsl #1
    smmulr r7, r9, r10
    mla r9, r9, r11, r8
    mls r7, r7, r2, r9
    rsb r8, r7, r8, lsl #1
    smmulr r9, r4, r12
    str r7, [r0, #12]
    ldr r7, [r1, #20]
    str.w r8, [r0, #76]
    mla r8, r4, r7, lr
    mls r8, r9, r2, r8
    rsb r9, r8, lr, lsl #1
    ldr r4, [r0, #16]
    ldr.w lr, [r0, #144]
    ldr r7, [r0, #80]
    str.w r8, [r0, #140]
    smmulr r8, lr, r5
    mla lr, lr, r6, r4
    mls r8, r8, r2, lr
    rsb lr, r8, r4, lsl #1
    ldr.w r4, [r0, #208]
    str.w r9, [r0, #204]
    smmulr r9, r4, r5
    mla r4, r4, r6, r7
    mls r9, r9, r2, r4
    rsb r4, r9, r7, lsl #1
    smmulr r7, r9, r10
    mla r9, r9, r11, r8
    mls r7, r7, r2, r9
    rsb r8, r7, r8, lsl #1
    smmulr r9, r4, r12
    str r7, [r0, #16]
    ldr r7, [r1, #20]
    str.w r8, [r0, #80]
    mla r8, r4, r7, lr
    mls r8, r9, r2, r8
    rsb r9, r8, lr, lsl #1
    ldr r4, [r0, #20]
    ldr.w lr, [r0, #148]
    ldr r7, [r0, #84]
    str.w r8, [r0, #144]
    smmulr r8, lr, r5
    mla lr, lr, r6, r4
    mls r8, r8, r2, lr
    rsb lr, r8, r4, lsl #1
    ldr.w r4, [r0, #212]
    str.w r9, [r0, #208]
    smmulr r9, r4, r5
    mla r4, r4, r6, r7
    mls r9, r9, r2, r4
    rsb r4, r9, r7, lsl #1
    smmulr r7, r9, r10
    mla r9, r9, r11, r8
    mls r7, r7, r2, r9
    rsb r8, r7, r8, lsl #1
    smmulr r9, r4, r12
    str r7, [r0, #20]
    ldr r7, [r1, #20]
    str.w r8, [r0, #84]
    mla r8, r4, r7, lr
    mls r8, r9, r2, r8
    rsb r9, r8, lr, lsl #1
    ldr r4, [r0, #24]
    ldr.w lr, [r0, #152]
    ldr r7, [r0, #88]
    str.w r8, [r0, #148]
    smmulr r8, lr, r5
    mla lr, lr, r6, r4
    mls r8, r8, r2, lr
    rsb lr, r8, r4, lsl #1
    ldr.w r4, [r0, #216]
    str.w r9, [r0, #212]
    smmulr r9, r4, r5
    mla r4, r4, r6, r7
    mls r9, r9, r2, r4
    rsb r4, r9, r7, lsl #1
    smmulr r7, r9, r10
    mla r9, r9, r11, r8
    mls r7, r7, r2, r9
    rsb r8, r7, r8, lsl #1
    smmulr r9, r4, r12
    str r7, [r0, #24]
    ldr r7, [r1, #20]
    str.w r8, [r0, #88]
    mla r8, r4, r7, lr
    mls r8, r9, r2, r8
    rsb r9, r8, lr, lsl #1
    ldr r4, [r0, #28]
    ldr.w lr, [r0, #156]
    ldr r7, [r0, #92]
    str.w r8, [r0, #152]
    smmulr r8, lr, r5
    mla lr, lr, r6, r4
    mls r8, r8, r2, lr
    rsb lr, r8, r4, lsl #1
    ldr.w r4, [r0, #220]
    str.w r9, [r0, #216]
    smmulr r9, r4, r5
    mla r4, r4, r6, r7
    mls r9, r9, r2, r4
    rsb r4, r9, r7, lsl #1
    smmulr r10, r9, r10
    mla r9, r9, r11, r8
    mls r5, r10, r2, r9
    rsb r6, r5, r8, lsl #1
    smmulr r8, r4, r12
    ldr r7, [r1, #20]
    str r5, [r0, #28]
    mla r9, r4, r7, lr
    mls r8, r8, r2, r9
    rsb r9, r8, lr, lsl #1
    str.w r6, [r0, #92]
    str.w r8, [r0, #156]
    str.w r9, [r0, #220]
    adds r0, #32
    adds.w r3, r3, #0x80000000
    bcc 1b
    adds r0, #192
    adds r1, #24
    subs r3, #1
    bne 2b
    subw r0, r0, #256
/* Layers 4 and 5. */
    movs r3, #2
    .balign 4
2:
    ldr r4, [r0, #0]
    ldr r5, [r0, #32]
    ldr r6, [r1, #0]
    ldr r7, [r1, #4]
    ldr.w r8, [r0, #16]
    ldr.w r9, [r0, #48]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    ldr.w r12, [r1, #16]
    smmulr lr, r5, r6
    mla r5, r5, r7, r4
    mls lr, lr, r2, r5
    rsb r4, lr, r4, lsl #1
    smmulr r5, r9, r6
    mla r9, r9, r7, r8
    mls r9, r5, r2, r9
    rsb r8, r9, r8, lsl #1
    smmulr r5, r9, r10
    mla r9, r9, r11, lr
    mls r5, r5, r2, r9
    rsb r9, r5, lr, lsl #1
    smmulr lr, r8, r12
    str r5, [r0, #0]
    ldr r5, [r1, #20]
    str.w r9, [r0, #16]
    mla r8, r8, r5, r4
    mls r5, lr, r2, r8
    rsb r4, r5, r4, lsl #1
    ldr.w r8, [r0, #4]
    ldr.w r9, [r0, #36]
    ldr.w lr, [r0, #20]
    str.w r5, [r0, #32]
    smmulr r5, r9, r6
    mla r9, r9, r7, r8
    mls r9, r5, r2, r9
    rsb r8, r9, r8, lsl #1
    ldr r5, [r0, #52]
    str r4, [r0, #48]
    smmulr r4, r5, r6
    mla r5, r5, r7, lr
    mls r4, r4, r2, r5
    rsb lr, r4, lr, lsl #1
    smmulr r5, r4, r10
    mla r4, r4, r11, r9
    mls r4, r5, r2, r4
    rsb r5, r4, r9, lsl #1
    smmulr r9, lr, r12
    str r4, [r0, #4]
    ldr r4, [r1, #20]
    str.w r5, [r0, #20]
    mla lr, lr, r4, r8
    mls r4, r9, r2, lr
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #8]
    ldr.w r9, [r0, #40]
    ldr.w lr, [r0, #24]
    str.w r4, [r0, #36]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r9, r4, r2, r9
    rsb r8, r9, r8, lsl #1
    ldr r4, [r0, #56]
    str r5, [r0, #52]
    smmulr r5, r4, r6
    mla r4, r4, r7, lr
    mls r4, r5, r2, r4
    rsb lr, r4, lr, lsl #1
    smmulr r5, r4, r10
    mla r4, r4, r11, r9
    mls r4, r5, r2, r4
    rsb r5, r4, r9, lsl #1
    smmulr r9, lr, r12
    str r4, [r0, #8]
    ldr r4, [r1, #20]
    str.w r5, [r0, #24]
    mla lr, lr, r4, r8
    mls r4, r9, r2, lr
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #12]
    ldr.w r9, [r0, #44]
    ldr.w lr, [r0, #28]
    str.w r4, [r0, #40]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r9, r4, r2, r9
    rsb r8, r9, r8, lsl #1
    ldr r4, [r0, #60]
    str r5, [r0, #56]
    smmulr r5, r4, r6
    mla r4, r4, r7, lr
    mls r4, r5, r2, r4
    rsb lr, r4, lr, lsl #1
    smmulr r10, r4, r10
    mla r11, r4, r11, r9
    mls r4, r10, r2, r11
    rsb r5, r4, r9, lsl #1
    smmulr r9, lr, r12
    ldr r6, [r1, #20]
    ldr r7, [r0, #64]
    ldr.w r10, [r0, #96]
    ldr.w r11, [r1, #24]
    ldr.w r12, [r1, #28]
    str.w r4, [r0, #12]
    mla lr, lr, r6, r8
    mls r4, r9, r2, lr
    rsb r6, r4, r8, lsl #1
    smmulr r8, r10, r11
    mla r9, r10, r12, r7
    mls r8, r8, r2, r9
    rsb r9, r8, r7, lsl #1
    ldr r7, [r0, #80]
    ldr.w r10, [r0, #112]
    ldr.w lr, [r1, #32]
    str r5, [r0, #28]
    smmulr r5, r10, r11
    mla r10, r10, r12, r7
    mls r10, r5, r2, r10
    rsb r5, r10, r7, lsl #1
    smmulr r7, r10, lr
    str r4, [r0, #44]
    ldr r4, [r1, #36]
    str.w r6, [r0, #60]
    mla r10, r10, r4, r8
    mls r6, r7, r2, r10
    rsb r7, r6, r8, lsl #1
    ldr.w r8, [r1, #40]
    ldr.w r10, [r1, #44]
    str.w r6, [r0, #64]
    smmulr r6, r5, r8
    mla r10, r5, r10, r9
    mls r5, r6, r2, r10
    rsb r6, r5, r9, lsl #1
    ldr.w r9, [r0, #68]
    ldr.w r10, [r0, #100]
    str.w r7, [r0, #80]
    smmulr r7, r10, r11
    mla r10, r10, r12, r9
    mls r10, r7, r2, r10
    rsb r9, r10, r9, lsl #1
    ldr r7, [r0, #84]
    str r5, [r0, #96]
    ldr r5, [r0, #116]
    str r6, [r0, #112]
    smmulr r6, r5, r11
    mla r5, r5, r12, r7
    mls r5, r6, r2, r5
    rsb r6, r5, r7, lsl #1
    smmulr r7, r5, lr
    mla r5, r5, r4, r10
    mls r5, r7, r2, r5
    rsb r7, r5, r10, lsl #1
    smmulr r10, r6, r8
    str r5, [r0, #68]
    ldr r5, [r1, #44]
    str.w r7, [r0, #84]
    mla r5, r6, r5, r9
    mls r5, r10, r2, r5
    rsb r6, r5, r9, lsl #1
    ldr r7, [r0, #72]
    ldr.w r9, [r0, #104]
    ldr.w r10, [r0, #88]
    str r5, [r0, #100]
    smmulr r5, r9, r11
    mla r9, r9, r12, r7
    mls r9, r5, r2, r9
    rsb r5, r9, r7, lsl #1
    ldr r7, [r0, #120]
    str r6, [r0, #116]
    smmulr r6, r7, r11
    mla r7, r7, r12, r10
    mls r6, r6, r2, r7
    rsb r10, r6, r10, lsl #1
    smmulr r7, r6, lr
    mla r6, r6, r4, r9
    mls r6, r7, r2, r6
    rsb r7, r6, r9, lsl #1
    smmulr r9, r10, r8
    str r6, [r0, #72]
    ldr r6, [r1, #44]
    str.w r7, [r0, #88]
    mla r10, r10, r6, r5
    mls r6, r9, r2, r10
    rsb r5, r6, r5, lsl #1
    ldr r7, [r0, #76]
    ldr.w r9, [r0, #108]
    ldr.w r10, [r0, #92]
    str r6, [r0, #104]
    smmulr r6, r9, r11
    mla r9, r9, r12, r7
    mls r9, r6, r2, r9
    rsb r6, r9, r7, lsl #1
    ldr r7, [r0, #124]
    str r5, [r0, #120]
    smmulr r11, r7, r11
    mla r12, r7, r12, r10
    mls r11, r11, r2, r12
    rsb r10, r11, r10, lsl #1
    smmulr r12, r11, lr
    mla r11, r11, r4, r9
    mls r4, r12, r2, r11
    rsb r5, r4, r9, lsl #1
    smmulr r8, r10, r8
    ldr r7, [r1, #44]
    str r4, [r0, #76]
    mla r9, r10, r7, r6
    mls r4, r8, r2, r9
    rsb r6, r4, r6, lsl #1
    str r5, [r0, #92]
    str r4, [r0, #108]
    str.w r6, [r0, #124]
    adds r0, #128
    adds r1, #48
    subs r3, #1
    bne 2b
    subw r0, r0, #256
/* Layers 6 and 7. */
    movs r3, #2
    .balign 4
2:
    ldr r4, [r0, #0]
    ldr r5, [r0, #8]
    ldr r6, [r1, #0]
    ldr r7, [r1, #4]
    ldr.w r8, [r0, #4]
    ldr.w r9, [r0, #12]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    ldr.w r12, [r1, #16]
    smmulr lr, r5, r6
    mla r5, r5, r7, r4
    mls lr, lr, r2, r5
    rsb r4, lr, r4, lsl #1
    smmulr r5, r9, r6
    mla r9, r9, r7, r8
    mls r9, r5, r2, r9
    rsb r8, r9, r8, lsl #1
    smmulr r10, r9, r10
    mla r9, r9, r11, lr
    mls r5, r10, r2, r9
    rsb r6, r5, lr, lsl #1
    smmulr r9, r8, r12
    ldr.w r7, [r1, #20]
    ldr.w r10, [r0, #16]
    ldr.w r11, [r0, #24]
    ldr.w r12, [r1, #24]
    ldr.w lr, [r1, #28]
    str.w r5, [r0, #0]
    mla r8, r8, r7, r4
    mls r5, r9, r2, r8
    rsb r4, r5, r4, lsl #1
    smmulr r8, r11, r12
    mla r9, r11, lr, r10
    mls r8, r8, r2, r9
    rsb r9, r8, r10, lsl #1
    ldr r7, [r0, #20]
    ldr.w r10, [r0, #28]
    ldr.w r11, [r1, #32]
    str r6, [r0, #4]
    smmulr r12, r10, r12
    mla r10, r10, lr, r7
    mls r10, r12, r2, r10
    rsb r12, r10, r7, lsl #1
    smmulr r11, r10, r11
    ldr r6, [r1, #36]
    ldr r7, [r1, #40]
    ldr.w lr, [r1, #44]
    str.w r5, [r0, #8]
    mla r10, r10, r6, r8
    mls r5, r11, r2, r10
    rsb r6, r5, r8, lsl #1
    smmulr r8, r12, r7
    mla r10, r12, lr, r9
    mls r7, r8, r2, r10
    rsb r8, r7, r9, lsl #1
    ldr.w r9, [r0, #32]
    ldr.w r10, [r0, #40]
    ldr.w r11, [r1, #48]
    ldr.w r12, [r1, #52]
    ldr.w lr, [r0, #36]
    str.w r4, [r0, #12]
    smmulr r4, r10, r11
    mla r10, r10, r12, r9
    mls r10, r4, r2, r10
    rsb r9, r10, r9, lsl #1
    ldr r4, [r0, #44]
    str r5, [r0, #16]
    smmulr r11, r4, r11
    mla r12, r4, r12, lr
    mls r11, r11, r2, r12
    rsb r12, r11, lr, lsl #1
    ldr r4, [r1, #56]
    ldr r5, [r1, #60]
    ldr.w lr, [r1, #64]
    str.w r6, [r0, #20]
    smmulr r4, r11, r4
    mla r11, r11, r5, r10
    mls r4, r4, r2, r11
    rsb r5, r4, r10, lsl #1
    smmulr r10, r12, lr
    ldr r6, [r1, #68]
    ldr.w r11, [r0, #48]
    ldr.w lr, [r0, #56]
    str r7, [r0, #24]
    mla r12, r12, r6, r9
    mls r6, r10, r2, r12
    rsb r7, r6, r9, lsl #1
    ldr.w r9, [r1, #72]
    ldr.w r10, [r1, #76]
    ldr.w r12, [r0, #52]
    str.w r8, [r0, #28]
    smmulr r8, lr, r9
    mla lr, lr, r10, r11
    mls r8, r8, r2, lr
    rsb r11, r8, r11, lsl #1
    ldr.w lr, [r0, #60]
    str.w r4, [r0, #32]
    smmulr r9, lr, r9
    mla r10, lr, r10, r12
    mls r9, r9, r2, r10
    rsb r10, r9, r12, lsl #1
    ldr r4, [r1, #80]
    ldr.w r12, [r1, #84]
    ldr.w lr, [r1, #88]
    str r5, [r0, #36]
    smmulr r4, r9, r4
    mla r9, r9, r12, r8
    mls r4, r4, r2, r9
    rsb r5, r4, r8, lsl #1
    smmulr r8, r10, lr
    ldr.w r9, [r1, #92]
    ldr.w r12, [r0, #64]
    ldr.w lr, [r0, #72]
    str.w r6, [r0, #40]
    mla r9, r10, r9, r11
    mls r6, r8, r2, r9
    rsb r8, r6, r11, lsl #1
    ldr.w r9, [r1, #96]
    ldr.w r10, [r1, #100]
    ldr.w r11, [r0, #68]
    str.w r7, [r0, #44]
    smmulr r7, lr, r9
    mla lr, lr, r10, r12
    mls lr, r7, r2, lr
    rsb r12, lr, r12, lsl #1
    ldr r7, [r0, #76]
    str r4, [r0, #48]
    smmulr r9, r7, r9
    mla r10, r7, r10, r11
    mls r9, r9, r2, r10
    rsb r10, r9, r11, lsl #1
    ldr r4, [r1, #104]
    ldr r7, [r1, #108]
    ldr.w r11, [r1, #112]
    str.w r5, [r0, #52]
    smmulr r4, r9, r4
    mla r9, r9, r7, lr
    mls r4, r4, r2, r9
    rsb r5, r4, lr, lsl #1
    smmulr r9, r10, r11
    ldr r7, [r1, #116]
    ldr.w r11, [r0, #80]
    ldr.w lr, [r0, #88]
    str r6, [r0, #56]
    mla r10, r10, r7, r12
    mls r6, r9, r2, r10
    rsb r7, r6, r12, lsl #1
    ldr.w r9, [r1, #120]
    ldr.w r10, [r1, #124]
    ldr.w r12, [r0, #84]
    str.w r8, [r0, #60]
    smmulr r8, lr, r9
    mla lr, lr, r10, r11
    mls r8, r8, r2, lr
    rsb r11, r8, r11, lsl #1
    ldr.w lr, [r0, #92]
    str.w r4, [r0, #64]
    smmulr r9, lr, r9
    mla r10, lr, r10, r12
    mls r9, r9, r2, r10
    rsb r10, r9, r12, lsl #1
    ldr.w r12, [r1, #128]
    ldr.w lr, [r1, #132]
    ldr.w r4, [r1, #136]
    str.w r5, [r0, #68]
    smmulr r12, r9, r12
    mla r9, r9, lr, r8
    mls r5, r12, r2, r9
    rsb r8, r5, r8, lsl #1
    smmulr r9, r10, r4
    ldr.w r12, [r1, #140]
    ldr r4, [r0, #96]
    ldr.w lr, [r0, #104]
    str r6, [r0, #72]
    mla r10, r10, r12, r11
    mls r6, r9, r2, r10
    rsb r9, r6, r11, lsl #1
    ldr.w r10, [r1, #144]
    ldr.w r11, [r1, #148]
    ldr.w r12, [r0, #100]
    str.w r7, [r0, #76]
    smmulr r7, lr, r10
    mla lr, lr, r11, r4
    mls lr, r7, r2, lr
    rsb r4, lr, r4, lsl #1
    ldr r7, [r0, #108]
    str r5, [r0, #80]
    smmulr r10, r7, r10
    mla r11, r7, r11, r12
    mls r10, r10, r2, r11
    rsb r11, r10, r12, lsl #1
    ldr.w r12, [r1, #152]
    ldr.w r5, [r1, #156]
    ldr.w r7, [r1, #160]
    str.w r8, [r0, #84]
    smmulr r8, r10, r12
    mla r10, r10, r5, lr
    mls r5, r8, r2, r10
    rsb r8, r5, lr, lsl #1
    smmulr r10, r11, r7
    ldr.w r12, [r1, #164]
    ldr r7, [r0, #112]
    ldr.w lr, [r0, #120]
    str r6, [r0, #88]
    mla r11, r11, r12, r4
    mls r6, r10, r2, r11
    rsb r4, r6, r4, lsl #1
    ldr.w r10, [r1, #168]
    ldr.w r11, [r1, #172]
    ldr.w r12, [r0, #116]
    str.w r9, [r0, #92]
    smmulr r9, lr, r10
    mla lr, lr, r11, r7
    mls r9, r9, r2, lr
    rsb lr, r9, r7, lsl #1
    ldr r7, [r0, #124]
    str r5, [r0, #96]
    smmulr r10, r7, r10
    mla r11, r7, r11, r12
    mls r10, r10, r2, r11
    rsb r11, r10, r12, lsl #1
    ldr.w r12, [r1, #176]
    ldr.w r5, [r1, #180]
    ldr.w r7, [r1, #184]
    str.w r8, [r0, #100]
    smmulr r8, r10, r12
    mla r10, r10, r5, r9
    mls r5, r8, r2, r10
    rsb r8, r5, r9, lsl #1
    smmulr r9, r11, r7
    ldr.w r10, [r1, #188]
    str.w r6, [r0, #104]
    mla r10, r11, r10, lr
    mls r6, r9, r2, r10
    rsb r7, r6, lr, lsl #1
    str r4, [r0, #108]
    str r5, [r0, #112]
    str.w r8, [r0, #116]
    str r6, [r0, #120]
    str r7, [r0, #124]
    adds r0, #128
    adds r1, #192
    subs r3, #1
    bne 2b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_dsa_quarter_ntt

table quarter_twiddles
    .word 0x9e33e1bc, 0xffcf262a, 0xed9ec1d5, 0xfff6d1ad, 0x6c36b6d5, 0x00360dd5
    .word 0x990b69a8, 0xffcc9293, 0x6e09d599, 0x0036f72a, 0x613a89e0, 0x0030911e
    .word 0x83e25f90, 0xffc200b3, 0x53b76b33, 0x0029d13f, 0x9271813b, 0xffc94672
    .word 0x515bfa5c, 0x0028a3d2, 0xa0f8fafd, 0xffd0885e, 0x40314fd4, 0x002010a2
    .word 0xccd84878, 0xffe67289, 0x712c382c, 0x003887f7, 0x236e6151, 0x0011b2c3
    .word 0x5ddf591b, 0x002ee3f1, 0x000db56d, 0x000006d9, 0xc4e0c0a6, 0xffe277c4
    .word 0x2707337f, 0x00137eb9, 0xaec2272c, 0xffd76b3b, 0xd386be08, 0xffe9c8ee
    .word 0xaf7e3e31, 0xffd7c92f, 0x5144c08e, 0x00289838, 0xc99e6205, 0xffe4d5fd
    .word 0x75ab47e7, 0x003ac6ef, 0xfe317461, 0xffff18f4, 0x54b21bde, 0x002a4e78
    .word 0x7fca89a3, 0x003fd54c, 0x241d4d0b, 0x00120a23, 0x02a9fa79, 0x000154a8
    .word 0x9d8d3612, 0xffced2e9, 0x1374db10, 0x0009b7ff, 0x86dec4a3, 0xffc37e86
    .word 0xa0a5ea39, 0xffd05ee0, 0x8721b760, 0xffc39ff7, 0xb9d9dd04, 0xffdcf5b3
    .word 0xf7a0d045, 0xfffbd174, 0x9ba784aa, 0xffcde04d, 0x8e74fa22, 0xffc748ae
    .word 0x4ca4908b, 0x002648b4, 0xff2681a2, 0xffff935c, 0x192061e6, 0x000c8d0d
    .word 0x3df4288e, 0x001ef256, 0x1ed55f1a, 0x000f66d5, 0xb50840a6, 0xffda8d7f
    .word 0x3b300f8e, 0x001d90a2, 0xc388107d, 0xffe1cb97, 0x30c75d76, 0x00185d96
    .word 0x8b70830a, 0xffc5c6d3, 0x872028fc, 0xffc39f30, 0x8d287904, 0xffc6a297
    .word 0x55e0ad80, 0x002ae59b, 0xcc85dfdf, 0xffe6495f, 0x97d0e50a, 0xffcbf578
    .word 0xa4da6d52, 0xffd2789b, 0x51d07f7c, 0x0028de06, 0x8cde507a, 0xffc67d8c
    .word 0xde1b6f20, 0xffef11f4, 0x9386a683, 0xffc9d0e2, 0x136d432a, 0x0009b434
    .word 0x7f04d036, 0x003f7288, 0xf8597a6e, 0xfffc2db2, 0xb4fe9e3e, 0xffda88af
    .word 0xa7e8dee8, 0xffd3ff72, 0x51efdb53, 0x0028edb0, 0x41100b81, 0x00207fe4
    .word 0x94566270, 0xffca38a6, 0x0c0a4a7b, 0x000603a4, 0x1c5ef184, 0x000e2bed
    .word 0xf2bd1560, 0xfff96033, 0x2176b56a, 0x0010b72c, 0x94e3a1bf, 0xffca7f34
    .word 0x14ab0698, 0x000a52ee, 0x3f49fc00, 0x001f9d15, 0x853af5b3, 0xffc2acd3
    .word 0xd730cc85, 0xffeb9d80, 0x6308a964, 0x003177f4, 0x41dc9aa3, 0x0020e612
    .word 0x2eadaf0e, 0x00175102, 0x8157a6e7, 0xffc0bba8, 0xc9da1ef4, 0xffe4f3d4
    .word 0x0ebe617b, 0x00075d59, 0x42fd12bf, 0x0021762a, 0xcb3defe5, 0xffe5a590
    .word 0x231839c8, 0x001187ba, 0x48eead19, 0x00246e39, 0x91ab9fc5, 0xffc8e39a
    .word 0xa582b161, 0xffd2cca8, 0xf7cca339, 0xfffbe758, 0x9ed866dc, 0xffcf7858
    .word 0xeeb8e85d, 0xfff75e9d, 0x7278011b, 0x00392db2, 0x4623ce67, 0x00230923
    .word 0x052efbb5, 0x000296d8, 0x25e045c6, 0x0012eb67, 0x8abe928f, 0xffc56df1
    .word 0x4b38a593, 0x002592ec, 0x619e9ee4, 0x0030c31c, 0x50bc767c, 0x00285424
    .word 0x9a24abf7, 0xffcd1f11, 0x264fefaf, 0x0013232e, 0xff9ee5ba, 0xffffcf7f
    .word 0x80b9fd7e, 0xffc06ce7, 0x5b967ae8, 0x002dbfcb, 0x04552b42, 0x00022a0b
    .word 0x95705eed, 0xffcac581, 0xfd45a76f, 0xfffea32b, 0x4cc42470, 0x0026587a
    .word 0x3cb8f9c5, 0x001e54e6, 0xd69c8f77, 0xffeb5374, 0x12bb9ac1, 0x00095b76
    .word 0x9e551609, 0xffcf36c0, 0xd7f994b5, 0xffec01cb, 0xbc3b495a, 0xffde261d
    .word 0x350a3423, 0x001a7e79, 0xf1fc9742, 0xfff9000c, 0xc549bee5, 0xffe2ac36
    .word 0x0730ea2c, 0x0003978f, 0x7b6ae1c2, 0x003da604, 0x95eff2d1, 0xffcb053b
    .word 0x9cb75a9d, 0xffce6816, 0x3e4a621c, 0x001f1d68, 0xc6931939, 0xffe350ba
    .word 0x6389939e, 0x0031b859, 0xe6fd2d7d, 0xfff381b7, 0xbd703292, 0xffdec06b
    .word 0x9fe85ed8, 0xffd00032, 0x7301c58b, 0x00397283, 0xe14ae4f7, 0xfff0a949
    .word 0x9d65922a, 0xffcebf1c, 0x68524dc3, 0x00341c1d, 0x35be552a, 0x001ad873
    .word 0x345e0519, 0x001a2877, 0xe706c1e2, 0xfff38680, 0x92cf30a7, 0xffc9753e
    .word 0x4af67b09, 0x002571df, 0x72c29bc1, 0x003952f6, 0xc4ddc9e9, 0xffe27649
    .word 0x2c9f0368, 0x001649ee, 0xcb8ceba4, 0xffe5cd04, 0x87560c74, 0xffc3ba1b
    .word 0xb135e417, 0xffd8a4cb, 0xce6926ad, 0xffe73ac6, 0x404f9f67, 0x00201fc6
    .word 0x369df510, 0x001b4827, 0xb777da88, 0xffdbc4fe, 0xc1df5a53, 0xffe0f771
    .word 0xb6f55be9, 0xffdb83cf, 0x11e87bfb, 0x0008f201, 0xdbf74419, 0xffee0023
    .word 0xbb1fba78, 0xffdd9879, 0x1020e218, 0x00080e6d, 0xac322731, 0xffd6238d
    .word 0x6a5f5300, 0x0035225e, 0xd2e1c6cc, 0xffe97687, 0x3ce9b5f4, 0x001e6d3e
    .word 0x80390942, 0xffc02c7d, 0x4c1a8008, 0x002603bd, 0xd5714ea9, 0xffeabdf9
    .word 0xd849b2bc, 0xffec29d0, 0x0f840ee5, 0x0007c017, 0xdbb693ee, 0xffeddfd3
    .word 0xb7d858a6, 0xffdbf531, 0xe9dbef28, 0xfff4f0bc, 0xc7f5c1e1, 0xffe401e2
    .word 0xd7bf9436, 0xffebe4d2, 0xa353b9a8, 0xffd1b572, 0xf5a98275, 0xfffad60c
    .word 0x4b306182, 0x00258ecb, 0x50e3ac49, 0x002867ba, 0x5bf0a371, 0x002decd4
    .word 0x5cbdc6b8, 0x002e534c, 0xb02f2268, 0xffd8218b, 0x7eb99768, 0x003f4cf5
    .word 0x12f99640, 0x00097a6c, 0x16e5cb45, 0x000b7009, 0x851d8c59, 0xffc29e22
    .word 0x772e0a94, 0x003b8820, 0x7998d342, 0x003cbd37, 0x4e7a03e4, 0x00273333
    .word 0xda875821, 0xffed485b, 0xcea655f8, 0xffe75956, 0x34a3e28f, 0x001a4b5d
    .word 0x5960475f, 0x002ca4f8, 0x32df035b, 0x00196926, 0x3df38866, 0x001ef206
    .word 0x671317f8, 0x00337caa, 0x238b7e99, 0x0011c14e, 0x9913d3c3, 0xffcc96c7
    .word 0x9e3461dc, 0xffcf266a, 0x110765b7, 0x00088192, 0xdab23ad9, 0xffed5dc7
    .word 0xec5e8fcb, 0xfff631bc, 0xa77e9c58, 0xffd3ca5e, 0x6184a466, 0x0030b622
    .word 0x927c0bde, 0xffc94bb6, 0x1102b08a, 0x00087f38, 0x763a67ad, 0x003b0e6d
    .word 0x5602adff, 0x002af697, 0x591dfacc, 0x002c83da, 0x38a103d0, 0x001c496e
    .word 0x45c31a3b, 0x0022d8d5, 0x6635e2ac, 0x00330e2b, 0x38c510d3, 0x001c5b70
    .word 0x296f9b94, 0x0014b2a0, 0x7a06dec4, 0x003cf42f, 0xffa31ac7, 0xffffd199
    .word 0xab3537f8, 0xffd5a535, 0xd6225eeb, 0xffeb166b, 0x5c43e240, 0x002e1669
    .word 0x51f7893e, 0x0028f186, 0x66bf5b09, 0x003352d6, 0x0690640c, 0x00034760
    .word 0xab1d800a, 0xffd5995c, 0x10a8ea19, 0x00085260, 0xe8770bf2, 0xfff43e77
    .word 0x9612636d, 0xffcb166f, 0x5edde2bb, 0x002f6316, 0xde4bb330, 0xffef2a10
    .word 0x46a6b520, 0x00234a86, 0x0f85c352, 0x0007c0f1, 0xef15d998, 0xfff78d0a
    .word 0xec0b4cfb, 0xfff60825, 0x1a467168, 0x000d1ff0, 0x68ca79cd, 0x00345824
    .word 0xf1f9486e, 0xfff8fe65, 0x0448ba26, 0x000223d4, 0xd1bf2025, 0xffe8e558
    .word 0x0aa7c1db, 0x0005528c, 0xbd40589c, 0xffdea884, 0x5f6c3e51, 0x002faa32
    .word 0xf5fc2f20, 0xfffaff58, 0x480acc23, 0x0023fc65, 0xbd01c2f7, 0xffde8941
    .word 0x1ee3e6bc, 0x000f6e17, 0xa3ead36d, 0xffd200ec, 0xcb8e47fb, 0xffe5cdb2
    .word 0xb815b7fe, 0xffdc13d9, 0x596223d6, 0x002ca5e6, 0xf400fa57, 0xfffa01fd
    .word 0x8b59d15e, 0xffc5bb7d, 0xf6be75b0, 0xfffb6063, 0x6bdeb0d4, 0x0035e1dd
    .word 0xc547b864, 0xffe2ab33, 0x8696fcb2, 0xffc35aab, 0x8cb8e921, 0xffc66add
    .word 0xbbac7fa9, 0xffdddeca, 0x3a0aaa36, 0x001cfe14, 0xe81da198, 0xfff411cd
    .word 0x354a4827, 0x001a9e7b, 0x2036294a, 0x0010170e, 0xe9a81632, 0xfff4d6d6

function pqm_dsa_forward_ntt
    push.w {r3, r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw r1, #:lower16:head_twiddles
    movt r1, #:upper16:head_twiddles
    movw r2, #0xe001
    movt r2, #0x7f
/* Layers 0 and 1. */
    movs r3, #1
    .balign 4
2:
    .balign 4
1:
    ldr r4, [r0, #0]
    ldr.w r8, [r0, #512]
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r9, [r0, #256]
    ldr.w r10, [r0, #768]
    ldr r7, [r1, #8]
    ldr.w r11, [r1, #12]
    ldr.w r12, [r1, #16]
    smmulr lr, r8, r5
    mla r8, r8, r6, r4
    mls r8, lr, r2, r8
    rsb lr, r8, r4, lsl #1
    smmulr r4, r10, r5
    mla r10, r10, r6, r9
    mls r10, r4, r2, r10
    rsb r9, r10, r9, lsl #1
    smmulr r4, r10, r7
    mla r10, r10, r11, r8
    mls r4, r4, r2, r10
    rsb r8, r4, r8, lsl #1
    smmulr r10, r9, r12
    str r4, [r0, #0]
    ldr r4, [r1, #20]
    str.w r8, [r0, #256]
    mla r8, r9, r4, lr
    mls r8, r10, r2, r8
    rsb r9, r8, lr, lsl #1
    ldr.w r4, [r0, #4]
    ldr.w r10, [r0, #516]
    ldr.w lr, [r0, #260]
    str.w r8, [r0, #512]
    smmulr r8, r10, r5
    mla r10, r10, r6, r4
    mls r8, r8, r2, r10
    rsb r10, r8, r4, lsl #1
    ldr.w r4, [r0, #772]
    str.w r9, [r0, #768]
    smmulr r9, r4, r5
    mla r4, r4, r6, lr
    mls r9, r9, r2, r4
    rsb lr, r9, lr, lsl #1
    smmulr r4, r9, r7
    mla r9, r9, r11, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    smmulr r9, lr, r12
    str r4, [r0, #4]
    ldr r4, [r1, #20]
    str.w r8, [r0, #260]
    mla r8, lr, r4, r10
    mls r8, r9, r2, r8
    rsb r9, r8, r10, lsl #1
    ldr.w r4, [r0, #8]
    ldr.w r10, [r0, #520]
    ldr.w lr, [r0, #264]
    str.w r8, [r0, #516]
    smmulr r8, r10, r5
    mla r10, r10, r6, r4
    mls r8, r8, r2, r10
    rsb r10, r8, r4, lsl #1
    ldr.w r4, [r0, #776]
    str.w r9, [r0, #772]
    smmulr r9, r4, r5
    mla r4, r4, r6, lr
    mls r9, r9, r2, r4
    rsb lr, r9, lr, lsl #1
    smmulr r4, r9, r7
    mla r9, r9, r11, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    smmulr r9, lr, r12
    str r4, [r0, #8]
    ldr r4, [r1, #20]
    str.w r8, [r0, #264]
    mla r8, lr, r4, r10
    mls r8, r9, r2, r8
    rsb r9, r8, r10, lsl #1
    ldr.w r4, [r0, #12]
    ldr.w r10, [r0, #524]
    ldr.w lr, [r0, #268]
    str.w r8, [r0, #520]
    smmulr r8, r10, r5
    mla r10, r10, r6, r4
    mls r8, r8, r2, r10
    rsb r10, r8, r4, lsl #1
    ldr.w r4, [r0, #780]
    str.w r9, [r0, #776]
    smmulr r9, r4, r5
    mla r4, r4, r6, lr
    mls r9, r9, r2, r4
    rsb lr, r9, lr, lsl #1
    smmulr r4, r9, r7
    mla r9, r9, r11, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    smmulr r9, lr, r12
    str r4, [r0, #12]
    ldr r4, [r1, #20]
    str.w r8, [r0, #268]
    mla r8, lr, r4, r10
    mls r8, r9, r2, r8
    rsb r9, r8, r10, lsl #1
    ldr.w r4, [r0, #16]
    ldr.w r10, [r0, #528]
    ldr.w lr, [r0, #272]
    str.w r8, [r0, #524]
    smmulr r8, r10, r5
    mla r10, r10, r6, r4
    mls r8, r8, r2, r10
    rsb r10, r8, r4, lsl #1
    ldr.w r4, [r0, #784]
    str.w r9, [r0, #780]
    smmulr r9, r4, r5
    mla r4, r4, r6, lr
    mls r9, r9, r2, r4
    rsb lr, r9, lr, lsl #1
    smmulr r4, r9, r7
    mla r9, r9, r11, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    smmulr r9, lr, r12
    str r4, [r0, #16]
    ldr r4, [r1, #20]
    str.w r8, [r0, #272]
    mla r8, lr, r4, r10
    mls r8, r9, r2, r8
    rsb r9, r8, r10, lsl #1
    ldr.w r4, [r0, #20]
    ldr.w r10, [r0, #532]
    ldr.w lr, [r0, #276]
    str.w r8, [r0, #528]
    smmulr r8, r10, r5
    mla r10, r10, r6, r4
    mls r8, r8, r2, r10
    rsb r10, r8, r4, lsl #1
    ldr.w r4, [r0, #788]
    str.w r9, [r0, #784]
    smmulr r9, r4, r5
    mla r4, r4, r6, lr
    mls r9, r9, r2, r4
    rsb lr, r9, lr, lsl #1
    smmulr r4, r9, r7
    mla r9, r9, r11, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    smmulr r9, lr, r12
    str r4, [r0, #20]
    ldr r4, [r1, #20]
    str.w r8, [r0, #276]
    mla r8, lr, r4, r10
    mls r8, r9, r2, r8
    rsb r9, r8, r10, lsl #1
    ldr.w r4, [r0, #24]
    ldr.w r10, [r0, #536]
    ldr.w lr, [r0, #280]
    str.w r8, [r0, #532]
    smmulr r8, r10, r5
    mla r10, r10, r6, r4
    mls r8, r8, r2, r10
    rsb r10, r8, r4, lsl #1
    ldr.w r4, [r0, #792]
    str.w r9, [r0, #788]
    smmulr r9, r4, r5
    mla r4, r4, r6, lr
    mls r9, r9, r2, r4
    rsb lr, r9, lr, lsl #1
    smmulr r4, r9, r7
    mla r9, r9, r11, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    smmulr r9, lr, r12
    str r4, [r0, #24]
    ldr r4, [r1, #20]
    str.w r8, [r0, #280]
    mla r8, lr, r4, r10
    mls r8, r9, r2, r8
    rsb r9, r8, r10, lsl #1
    ldr.w r4, [r0, #28]
    ldr.w r10, [r0, #540]
    ldr.w lr, [r0, #284]
    str.w r8, [r0, #536]
    smmulr r8, r10, r5
    mla r10, r10, r6, r4
    mls r8, r8, r2, r10
    rsb r10, r8, r4, lsl #1
    ldr.w r4, [r0, #796]
    str.w r9, [r0, #792]
    smmulr r9, r4, r5
    mla r4, r4, r6, lr
    mls r9, r9, r2, r4
    rsb lr, r9, lr, lsl #1
    smmulr r4, r9, r7
    mla r9, r9, r11, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    smmulr r9, lr, r12
    ldr r5, [r1, #20]
    str r4, [r0, #28]
    mla r11, lr, r5, r10
    mls r9, r9, r2, r11
    rsb r10, r9, r10, lsl #1
    str.w r8, [r0, #284]
    str.w r9, [r0, #540]
    str.w r10, [r0, #796]
    adds r0, #32
    adds.w r3, r3, #0x20000000
    bcc 1b
    addw r0, r0, #768
    adds r1, #24
    subs r3, #1
    bne 2b
    subw r0, r0, #1024
    mov r4, r0
    movs r5, #0
    .balign 4
1:
    add r0, r4, r5, lsl #8
    mov r1, r5
    bl pqm_dsa_quarter_ntt
    adds r5, #1
    cmp r5, #4
    bne 1b
    pop {r3, r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_dsa_forward_ntt

table head_twiddles
    .word 0x92e0bb09, 0xffc97e01, 0x73078efe, 0x00397567, 0x72e78afd, 0x00396569

function pqm_dsa_inverse_ntt
    push.w {r4, r5, r6, r7, r8, r9, r10, r11, lr}
    movw r1, #:lower16:inverse_twiddles
    movt r1, #:upper16:inverse_twiddles
    movw r12, #0xdfff
    movt r12, #0xfc7f
    movw lr, #0xa3fa
    movw r2, #0xe001
    movt r2, #0x7f
/* Layers 6 and 7. */
    movs r3, #8
    .balign 4
2:
    ldr r4, [r0, #0]
    ldr r5, [r0, #4]
    ldr r6, [r0, #8]
    ldr r7, [r0, #12]
    ldr.w r8, [r1, #0]
    ldr.w r9, [r1, #4]
    ldr.w r10, [r1, #8]
    add.w r11, r4, r5
    subs r4, r4, r5
    adds r5, r6, r7
    sub.w r6, r6, r7
    add.w r7, r11, r5
    sub.w r11, r11, r5
    smull r8, r5, r11, r8
    mul r11, r8, r12
    smlal r8, r5, r11, r2
    smull r8, r9, r4, r9
    smlal r8, r9, r6, r10
    mul r10, r8, r12
    smlal r8, r9, r10, r2
    ldr.w r8, [r1, #12]
    ldr.w r10, [r1, #16]
    ldr.w r11, [r0, #16]
    str.w r5, [r0, #8]
    smull r8, r4, r4, r8
    smlal r8, r4, r6, r10
    mul r10, r8, r12
    smlal r8, r4, r10, r2
    smull r8, r5, r7, lr
    mul r10, r8, r12
    smlal r8, r5, r10, r2
    ldr r6, [r0, #20]
    ldr r7, [r0, #24]
    ldr.w r8, [r0, #28]
    ldr.w r10, [r1, #20]
    str.w r9, [r0, #4]
    add.w r9, r11, r6
    sub.w r11, r11, r6
    add.w r6, r7, r8
    sub.w r8, r7, r8
    add.w r7, r9, r6
    sub.w r9, r9, r6
    smull r9, r6, r9, r10
    mul r10, r9, r12
    smlal r9, r6, r10, r2
    ldr.w r9, [r1, #24]
    ldr.w r10, [r1, #28]
    str.w r4, [r0, #12]
    smull r9, r4, r11, r9
    smlal r9, r4, r8, r10
    mul r10, r9, r12
    smlal r9, r4, r10, r2
    ldr.w r9, [r1, #32]
    ldr.w r10, [r1, #36]
    str.w r5, [r0, #0]
    smull r9, r5, r11, r9
    smlal r9, r5, r8, r10
    mul r8, r9, r12
    smlal r9, r5, r8, r2
    smull r8, r7, r7, lr
    mul r9, r8, r12
    smlal r8, r7, r9, r2
    ldr.w r8, [r0, #32]
    ldr.w r9, [r0, #36]
    ldr.w r10, [r0, #40]
    ldr.w r11, [r0, #44]
    str.w r6, [r0, #24]
    add.w r6, r8, r9
    sub.w r8, r8, r9
    add.w r9, r10, r11
    sub.w r10, r10, r11
    add.w r11, r6, r9
    sub.w r9, r6, r9
    ldr r6, [r1, #40]
    str r4, [r0, #20]
    smull r9, r4, r9, r6
    mul r6, r9, r12
    smlal r9, r4, r6, r2
    ldr r6, [r1, #44]
    ldr.w r9, [r1, #48]
    str r5, [r0, #28]
    smull r5, r6, r8, r6
    smlal r5, r6, r10, r9
    mul r9, r5, r12
    smlal r5, r6, r9, r2
    ldr r5, [r1, #52]
    ldr.w r9, [r1, #56]
    str r7, [r0, #16]
    smull r8, r5, r8, r5
    smlal r8, r5, r10, r9
    mul r9, r8, r12
    smlal r8, r5, r9, r2
    smull r8, r7, r11, lr
    mul r9, r8, r12
    smlal r8, r7, r9, r2
    ldr.w r8, [r0, #48]
    ldr.w r9, [r0, #52]
    ldr.w r10, [r0, #56]
    ldr.w r11, [r0, #60]
    str.w r4, [r0, #40]
    add.w r4, r8, r9
    sub.w r8, r8, r9
    add.w r9, r10, r11
    sub.w r10, r10, r11
    add.w r11, r4, r9
    sub.w r9, r4, r9
    ldr r4, [r1, #60]
    str r6, [r0, #36]
    smull r9, r4, r9, r4
    mul r6, r9, r12
    smlal r9, r4, r6, r2
    ldr r6, [r1, #64]
    ldr.w r9, [r1, #68]
    str r5, [r0, #44]
    smull r5, r6, r8, r6
    smlal r5, r6, r10, r9
    mul r9, r5, r12
    smlal r5, r6, r9, r2
    ldr r5, [r1, #72]
    ldr.w r9, [r1, #76]
    str r7, [r0, #32]
    smull r8, r5, r8, r5
    smlal r8, r5, r10, r9
    mul r9, r8, r12
    smlal r8, r5, r9, r2
    smull r8, r7, r11, lr
    mul r9, r8, r12
    smlal r8, r7, r9, r2
    ldr.w r8, [r0, #64]
    ldr.w r9, [r0, #68]
    ldr.w r10, [r0, #72]
    ldr.w r11, [r0, #76]
    str.w r4, [r0, #56]
    add.w r4, r8, r9
    sub.w r8, r8, r9
    add.w r9, r10, r11
    sub.w r10, r10, r11
    add.w r11, r4, r9
    sub.w r9, r4, r9
    ldr r4, [r1, #80]
    str r6, [r0, #52]
    smull r9, r4, r9, r4
    mul r6, r9, r12
    smlal r9, r4, r6, r2
    ldr r6, [r1, #84]
    ldr.w r9, [r1, #88]
    str r5, [r0, #60]
    smull r5, r6, r8, r6
    smlal r5, r6, r10, r9
    mul r9, r5, r12
    smlal r5, r6, r9, r2
    ldr r5, [r1, #92]
    ldr.w r9, [r1, #96]
    str r7, [r0, #48]
    smull r8, r5, r8, r5
    smlal r8, r5, r10, r9
    mul r9, r8, r12
    smlal r8, r5, r9, r2
    smull r8, r7, r11, lr
    mul r9, r8, r12
    smlal r8, r7, r9, r2
    ldr.w r8, [r0, #80]
    ldr.w r9, [r0, #84]
    ldr.w r10, [r0, #88]
    ldr.w r11, [r0, #92]
    str.w r4, [r0, #72]
    add.w r4, r8, r9
    sub.w r8, r8, r9
    add.w r9, r10, r11
    sub.w r10, r10, r11
    add.w r11, r4, r9
    sub.w r9, r4, r9
    ldr r4, [r1, #100]
    str r6, [r0, #68]
    smull r9, r4, r9, r4
    mul r6, r9, r12
    smlal r9, r4, r6, r2
    ldr r6, [r1, #104]
    ldr.w r9, [r1, #108]
    str r5, [r0, #76]
    smull r5, r6, r8, r6
    smlal r5, r6, r10, r9
    mul r9, r5, r12
    smlal r5, r6, r9, r2
    ldr r5, [r1, #112]
    ldr.w r9, [r1, #116]
    str r7, [r0, #64]
    smull r8, r5, r8, r5
    smlal r8, r5, r10, r9
    mul r9, r8, r12
    smlal r8, r5, r9, r2
    smull r8, r7, r11, lr
    mul r9, r8, r12
    smlal r8, r7, r9, r2
    ldr.w r8, [r0, #96]
    ldr.w r9, [r0, #100]
    ldr.w r10, [r0, #104]
    ldr.w r11, [r0, #108]
    str.w r4, [r0, #88]
    add.w r4, r8, r9
    sub.w r8, r8, r9
    add.w r9, r10, r11
    sub.w r10, r10, r11
    add.w r11, r4, r9
    sub.w r9, r4, r9
    ldr r4, [r1, #120]
    str r6, [r0, #84]
    smull r9, r4, r9, r4
    mul r6, r9, r12
    smlal r9, r4, r6, r2
    ldr r6, [r1, #124]
    ldr.w r9, [r1, #128]
    str r5, [r0, #92]
    smull r5, r6, r8, r6
    smlal r5, r6, r10, r9
    mul r9, r5, r12
    smlal r5, r6, r9, r2
    ldr.w r9, [r1, #132]
    ldr.w r5, [r1, #136]
    str.w r7, [r0, #80]
    smull r8, r7, r8, r9
    smlal r8, r7, r10, r5
    mul r9, r8, r12
    smlal r8, r7, r9, r2
    smull r8, r5, r11, lr
    mul r9, r8, r12
    smlal r8, r5, r9, r2
    ldr.w r8, [r0, #112]
    ldr.w r9, [r0, #116]
    ldr.w r10, [r0, #120]
    ldr.w r11, [r0, #124]
    str.w r4, [r0, #104]
    add.w r4, r8, r9
    sub.w r8, r8, r9
    add.w r9, r10, r11
    sub.w r10, r10, r11
    add.w r11, r4, r9
    sub.w r9, r4, r9
    ldr.w r4, [r1, #140]
    str.w r6, [r0, #100]
    smull r9, r4, r9, r4
    mul r6, r9, r12
    smlal r9, r4, r6, r2
    ldr.w r9, [r1, #144]
    ldr.w r6, [r1, #148]
    str.w r7, [r0, #108]
    smull r9, r7, r8, r9
    smlal r9, r7, r10, r6
    mul r6, r9, r12
    smlal r9, r7, r6, r2
    ldr.w r9, [r1, #152]
    ldr.w r6, [r1, #156]
    str.w r5, [r0, #96]
    smull r8, r5, r8, r9
    smlal r8, r5, r10, r6
    mul r9, r8, r12
    smlal r8, r5, r9, r2
    smull r8, r6, r11, lr
    mul r9, r8, r12
    smlal r8, r6, r9, r2
    str r4, [r0, #120]
    str r7, [r0, #116]
    str r5, [r0, #124]
    str r6, [r0, #112]
    adds r0, #128
    adds r1, #160
    subs r3, #1
    bne 2b
    subw r0, r0, #1024
/* Layers 4 and 5. */
    movs r3, #8
    .balign 4
2:
    ldr r4, [r0, #0]
    ldr r5, [r0, #16]
    ldr r6, [r0, #32]
    ldr r7, [r0, #48]
    ldr.w r8, [r1, #0]
    ldr.w r9, [r1, #4]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    add.w lr, r4, r5
    subs r4, r4, r5
    adds r5, r6, r7
    sub.w r6, r6, r7
    add.w r7, lr, r5
    sub.w lr, lr, r5
    smull lr, r5, lr, r8
    str.w r7, [r0, #0]
    mul r7, lr, r12
    smlal lr, r5, r7, r2
    smull lr, r7, r4, r9
    smlal lr, r7, r6, r10
    str.w r5, [r0, #32]
    mul r5, lr, r12
    smlal lr, r7, r5, r2
    smull lr, r4, r4, r11
    ldr r5, [r1, #16]
    str r7, [r0, #16]
    smlal lr, r4, r6, r5
    mul r5, lr, r12
    smlal lr, r4, r5, r2
    ldr r5, [r0, #4]
    ldr r6, [r0, #20]
    ldr r7, [r0, #36]
    ldr.w lr, [r0, #52]
    str r4, [r0, #48]
    adds r4, r5, r6
    subs r5, r5, r6
    add.w r6, r7, lr
    sub.w lr, r7, lr
    adds r7, r4, r6
    subs r4, r4, r6
    smull r4, r6, r4, r8
    str.w r7, [r0, #4]
    mul r7, r4, r12
    smlal r4, r6, r7, r2
    smull r4, r7, r5, r9
    smlal r4, r7, lr, r10
    str.w r6, [r0, #36]
    mul r6, r4, r12
    smlal r4, r7, r6, r2
    smull r4, r5, r5, r11
    ldr r6, [r1, #16]
    str r7, [r0, #20]
    smlal r4, r5, lr, r6
    mul lr, r4, r12
    smlal r4, r5, lr, r2
    ldr r4, [r0, #8]
    ldr r6, [r0, #24]
    ldr r7, [r0, #40]
    ldr.w lr, [r0, #56]
    str r5, [r0, #52]
    adds r5, r4, r6
    subs r4, r4, r6
    add.w r6, r7, lr
    sub.w lr, r7, lr
    adds r7, r5, r6
    subs r5, r5, r6
    smull r5, r6, r5, r8
    str.w r7, [r0, #8]
    mul r7, r5, r12
    smlal r5, r6, r7, r2
    smull r5, r7, r4, r9
    smlal r5, r7, lr, r10
    str.w r6, [r0, #40]
    mul r6, r5, r12
    smlal r5, r7, r6, r2
    smull r4, r5, r4, r11
    ldr r6, [r1, #16]
    str r7, [r0, #24]
    smlal r4, r5, lr, r6
    mul lr, r4, r12
    smlal r4, r5, lr, r2
    ldr r4, [r0, #12]
    ldr r6, [r0, #28]
    ldr r7, [r0, #44]
    ldr.w lr, [r0, #60]
    str r5, [r0, #56]
    adds r5, r4, r6
    subs r4, r4, r6
    add.w r6, r7, lr
    sub.w lr, r7, lr
    adds r7, r5, r6
    subs r5, r5, r6
    smull r8, r5, r5, r8
    mul r6, r8, r12
    smlal r8, r5, r6, r2
    smull r8, r6, r4, r9
    smlal r8, r6, lr, r10
    mul r9, r8, r12
    smlal r8, r6, r9, r2
    smull r8, r4, r4, r11
    ldr.w r9, [r1, #16]
    ldr.w r10, [r0, #64]
    ldr.w r11, [r0, #80]
    str.w r7, [r0, #12]
    smlal r8, r4, lr, r9
    mul r9, r8, r12
    smlal r8, r4, r9, r2
    add.w r8, r10, r11
    sub.w r9, r10, r11
    ldr.w r7, [r0, #96]
    ldr.w r10, [r0, #112]
    ldr.w r11, [r1, #20]
    ldr.w lr, [r1, #24]
    str.w r5, [r0, #44]
    add.w r5, r7, r10
    sub.w r10, r7, r10
    add.w r7, r8, r5
    sub.w r8, r8, r5
    smull r8, r5, r8, r11
    str.w r6, [r0, #28]
    mul r6, r8, r12
    smlal r8, r5, r6, r2
    smull r8, r6, r9, lr
    str r4, [r0, #60]
    ldr r4, [r1, #28]
    str.w r7, [r0, #64]
    smlal r8, r6, r10, r4
    mul r7, r8, r12
    smlal r8, r6, r7, r2
    ldr r7, [r1, #32]
    ldr.w r8, [r1, #36]
    str r5, [r0, #96]
    smull r9, r5, r9, r7
    smlal r9, r5, r10, r8
    mul r8, r9, r12
    smlal r9, r5, r8, r2
    ldr.w r8, [r0, #68]
    ldr.w r9, [r0, #84]
    ldr.w r10, [r0, #100]
    str.w r6, [r0, #80]
    add.w r6, r8, r9
    sub.w r8, r8, r9
    ldr.w r9, [r0, #116]
    str.w r5, [r0, #112]
    add.w r5, r10, r9
    sub.w r9, r10, r9
    add.w r10, r6, r5
    sub.w r5, r6, r5
    smull r5, r6, r5, r11
    str.w r10, [r0, #68]
    mul r10, r5, r12
    smlal r5, r6, r10, r2
    smull r10, r5, r8, lr
    smlal r10, r5, r9, r4
    str.w r6, [r0, #100]
    mul r6, r10, r12
    smlal r10, r5, r6, r2
    smull r8, r6, r8, r7
    ldr.w r10, [r1, #36]
    str.w r5, [r0, #84]
    smlal r8, r6, r9, r10
    mul r9, r8, r12
    smlal r8, r6, r9, r2
    ldr.w r5, [r0, #72]
    ldr.w r8, [r0, #88]
    ldr.w r9, [r0, #104]
    ldr.w r10, [r0, #120]
    str.w r6, [r0, #116]
    add.w r6, r5, r8
    sub.w r8, r5, r8
    add.w r5, r9, r10
    sub.w r9, r9, r10
    add.w r10, r6, r5
    sub.w r5, r6, r5
    smull r5, r6, r5, r11
    str.w r10, [r0, #72]
    mul r10, r5, r12
    smlal r5, r6, r10, r2
    smull r10, r5, r8, lr
    smlal r10, r5, r9, r4
    str.w r6, [r0, #104]
    mul r6, r10, r12
    smlal r10, r5, r6, r2
    smull r8, r6, r8, r7
    ldr.w r10, [r1, #36]
    str.w r5, [r0, #88]
    smlal r8, r6, r9, r10
    mul r9, r8, r12
    smlal r8, r6, r9, r2
    ldr.w r5, [r0, #76]
    ldr.w r8, [r0, #92]
    ldr.w r9, [r0, #108]
    ldr.w r10, [r0, #124]
    str.w r6, [r0, #120]
    add.w r6, r5, r8
    sub.w r8, r5, r8
    add.w r5, r9, r10
    sub.w r9, r9, r10
    add.w r10, r6, r5
    sub.w r5, r6, r5
    smull r11, r5, r5, r11
    mul r6, r11, r12
    smlal r11, r5, r6, r2
    smull r11, r6, r8, lr
    smlal r11, r6, r9, r4
    mul lr, r11, r12
    smlal r11, r6, lr, r2
    smull r8, r4, r8, r7
    ldr.w r7, [r1, #36]
    str.w r10, [r0, #76]
    smlal r8, r4, r9, r7
    mul r9, r8, r12
    smlal r8, r4, r9, r2
    str r5, [r0, #108]
    str r6, [r0, #92]
    str.w r4, [r0, #124]
    adds r0, #128
    adds r1, #40
    subs r3, #1
    bne 2b
    subw r0, r0, #1024
/* Layers 2 and 3. */
    movs r3, #4
    .balign 4
2:
    .balign 4
1:
    ldr r4, [r0, #0]
    ldr r5, [r0, #64]
    ldr.w r8, [r0, #128]
    ldr.w r9, [r0, #192]
    ldr r6, [r1, #0]
    ldr r7, [r1, #4]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    add.w lr, r4, r5
    sub.w r4, r4, r5
    add.w r5, r8, r9
    sub.w r8, r8, r9
    add.w r9, lr, r5
    sub.w lr, lr, r5
    smull lr, r5, lr, r6
    str.w r9, [r0, #0]
    mul r9, lr, r12
    smlal lr, r5, r9, r2
    smull r9, lr, r4, r7
    smlal r9, lr, r8, r10
    str.w r5, [r0, #128]
    mul r5, r9, r12
    smlal r9, lr, r5, r2
    smull r9, r4, r4, r11
    ldr.w r5, [r1, #16]
    str.w lr, [r0, #64]
    smlal r9, r4, r8, r5
    mul r8, r9, r12
    smlal r9, r4, r8, r2
    ldr.w r5, [r0, #4]
    ldr.w r8, [r0, #68]
    ldr.w r9, [r0, #132]
    ldr.w lr, [r0, #196]
    str.w r4, [r0, #192]
    add.w r4, r5, r8
    sub.w r8, r5, r8
    add.w r5, r9, lr
    sub.w r9, r9, lr
    add.w lr, r4, r5
    sub.w r4, r4, r5
    smull r4, r5, r4, r6
    str.w lr, [r0, #4]
    mul lr, r4, r12
    smlal r4, r5, lr, r2
    smull lr, r4, r8, r7
    smlal lr, r4, r9, r10
    str.w r5, [r0, #132]
    mul r5, lr, r12
    smlal lr, r4, r5, r2
    smull r8, lr, r8, r11
    ldr r5, [r1, #16]
    str r4, [r0, #68]
    smlal r8, lr, r9, r5
    mul r9, r8, r12
    smlal r8, lr, r9, r2
    ldr r4, [r0, #8]
    ldr r5, [r0, #72]
    ldr.w r8, [r0, #136]
    ldr.w r9, [r0, #200]
    str.w lr, [r0, #196]
    add.w lr, r4, r5
    sub.w r4, r4, r5
    add.w r5, r8, r9
    sub.w r8, r8, r9
    add.w r9, lr, r5
    sub.w lr, lr, r5
    smull lr, r5, lr, r6
    str.w r9, [r0, #8]
    mul r9, lr, r12
    smlal lr, r5, r9, r2
    smull r9, lr, r4, r7
    smlal r9, lr, r8, r10
    str.w r5, [r0, #136]
    mul r5, r9, r12
    smlal r9, lr, r5, r2
    smull r9, r4, r4, r11
    ldr.w r5, [r1, #16]
    str.w lr, [r0, #72]
    smlal r9, r4, r8, r5
    mul r8, r9, r12
    smlal r9, r4, r8, r2
    ldr.w r5, [r0, #12]
    ldr.w r8, [r0, #76]
    ldr.w r9, [r0, #140]
    ldr.w lr, [r0, #204]
    str.w r4, [r0, #200]
    add.w r4, r5, r8
    sub.w r8, r5, r8
    add.w r5, r9, lr
    sub.w r9, r9, lr
    add.w lr, r4, r5
    sub.w r4, r4, r5
    smull r4, r5, r4, r6
    str.w lr, [r0, #12]
    mul lr, r4, r12
    smlal r4, r5, lr, r2
    smull lr, r4, r8, r7
    smlal lr, r4, r9, r10
    str.w r5, [r0, #140]
    mul r5, lr, r12
    smlal lr, r4, r5, r2
    smull r8, lr, r8, r11
    ldr r5, [r1, #16]
    str r4, [r0, #76]
    smlal r8, lr, r9, r5
    mul r9, r8, r12
    smlal r8, lr, r9, r2
    ldr r4, [r0, #16]
    ldr r5, [r0, #80]
    ldr.w r8, [r0, #144]
    ldr.w r9, [r0, #208]
    str.w lr, [r0, #204]
    add.w lr, r4, r5
    sub.w r4, r4, r5
    add.w r5, r8, r9
    sub.w r8, r8, r9
    add.w r9, lr, r5
    sub.w lr, lr, r5
    smull lr, r5, lr, r6
    str.w r9, [r0, #16]
    mul r9, lr, r12
    smlal lr, r5, r9, r2
    smull r9, lr, r4, r7
    smlal r9, lr, r8, r10
    str.w r5, [r0, #144]
    mul r5, r9, r12
    smlal r9, lr, r5, r2
    smull r9, r4, r4, r11
    ldr.w r5, [r1, #16]
    str.w lr, [r0, #80]
    smlal r9, r4, r8, r5
    mul r8, r9, r12
    smlal r9, r4, r8, r2
    ldr.w r5, [r0, #20]
    ldr.w r8, [r0, #84]
    ldr.w r9, [r0, #148]
    ldr.w lr, [r0, #212]
    str.w r4, [r0, #208]
    add.w r4, r5, r8
    sub.w r8, r5, r8
    add.w r5, r9, lr
    sub.w r9, r9, lr
    add.w lr, r4, r5
    sub.w r4, r4, r5
    smull r4, r5, r4, r6
    str.w lr, [r0, #20]
    mul lr, r4, r12
    smlal r4, r5, lr, r2
    smull lr, r4, r8, r7
    smlal lr, r4, r9, r10
    str.w r5, [r0, #148]
    mul r5, lr, r12
    smlal lr, r4, r5, r2
    smull r8, lr, r8, r11
    ldr r5, [r1, #16]
    str r4, [r0, #84]
    smlal r8, lr, r9, r5
    mul r9, r8, r12
    smlal r8, lr, r9, r2
    ldr r4, [r0, #24]
    ldr r5, [r0, #88]
    ldr.w r8, [r0, #152]
    ldr.w r9, [r0, #216]
    str.w lr, [r0, #212]
    add.w lr, r4, r5
    sub.w r4, r4, r5
    add.w r5, r8, r9
    sub.w r8, r8, r9
    add.w r9, lr, r5
    sub.w lr, lr, r5
    smull lr, r5, lr, r6
    str.w r9, [r0, #24]
    mul r9, lr, r12
    smlal lr, r5, r9, r2
    smull r9, lr, r4, r7
    smlal r9, lr, r8, r10
    str.w r5, [r0, #152]
    mul r5, r9, r12
    smlal r9, lr, r5, r2
    smull r9, r4, r4, r11
    ldr.w r5, [r1, #16]
    str.w lr, [r0, #88]
    smlal r9, r4, r8, r5
    mul r8, r9, r12
    smlal r9, r4, r8, r2
    ldr.w r5, [r0, #28]
    ldr.w r8, [r0, #92]
    ldr.w r9, [r0, #156]
    ldr.w lr, [r0, #220]
    str.w r4, [r0, #216]
    add.w r4, r5, r8
    sub.w r8, r5, r8
    add.w r5, r9, lr
    sub.w r9, r9, lr
    add.w lr, r4, r5
    sub.w r4, r4, r5
    smull r4, r5, r4, r6
    mul r6, r4, r12
    smlal r4, r5, r6, r2
    smull r4, r6, r8, r7
    smlal r4, r6, r9, r10
    mul r10, r4, r12
    smlal r4, r6, r10, r2
    smull r8, r10, r8, r11
    ldr.w r4, [r1, #16]
    str.w lr, [r0, #28]
    smlal r8, r10, r9, r4
    mul r9, r8, r12
    smlal r8, r10, r9, r2
    str.w r5, [r0, #156]
    str.w r6, [r0, #92]
    str.w r10, [r0, #220]
    adds r0, #32
    adds.w r3, r3, #0x80000000
    bcc 1b
    adds r0, #192
    adds r1, #20
    subs r3, #1
    bne 2b
    subw r0, r0, #1024
/* Layers 0 and 1. */
    movs r3, #1
    .balign 4
2:
    .balign 4
1:
    ldr.w r4, [r0, #0]
    ldr.w r8, [r0, #256]
    ldr.w r9, [r0, #512]
    ldr.w r10, [r0, #768]
    ldr r5, [r1, #0]
    ldr r6, [r1, #4]
    ldr.w r7, [r1, #8]
    ldr.w r11, [r0, #4]
    add.w lr, r4, r8
    sub.w r8, r4, r8
    add.w r4, r9, r10
    sub.w r9, r9, r10
    add.w r10, lr, r4
    sub.w lr, lr, r4
    smull lr, r4, lr, r5
    str.w r10, [r0, #0]
    mul r10, lr, r12
    smlal lr, r4, r10, r2
    smull r10, lr, r8, r6
    smlal r10, lr, r9, r7
    str.w r4, [r0, #512]
    mul r4, r10, r12
    smlal r10, lr, r4, r2
    smull r8, r10, r8, r7
    smlal r8, r10, r9, r6
    mul r9, r8, r12
    smlal r8, r10, r9, r2
    ldr.w r8, [r0, #260]
    ldr.w r9, [r0, #516]
    ldr.w r4, [r0, #772]
    str.w lr, [r0, #256]
    add.w lr, r11, r8
    sub.w r8, r11, r8
    add.w r11, r9, r4
    sub.w r9, r9, r4
    add.w r4, lr, r11
    sub.w r11, lr, r11
    smull r11, lr, r11, r5
    str.w r10, [r0, #768]
    mul r10, r11, r12
    smlal r11, lr, r10, r2
    smull r10, r11, r8, r6
    smlal r10, r11, r9, r7
    str.w r4, [r0, #4]
    mul r4, r10, r12
    smlal r10, r11, r4, r2
    smull r8, r10, r8, r7
    smlal r8, r10, r9, r6
    mul r9, r8, r12
    smlal r8, r10, r9, r2
    ldr.w r4, [r0, #8]
    ldr.w r8, [r0, #264]
    ldr.w r9, [r0, #520]
    str.w lr, [r0, #516]
    add.w lr, r4, r8
    sub.w r8, r4, r8
    ldr.w r4, [r0, #776]
    str.w r11, [r0, #260]
    add.w r11, r9, r4
    sub.w r9, r9, r4
    add.w r4, lr, r11
    sub.w r11, lr, r11
    smull r11, lr, r11, r5
    str.w r10, [r0, #772]
    mul r10, r11, r12
    smlal r11, lr, r10, r2
    smull r10, r11, r8, r6
    smlal r10, r11, r9, r7
    str.w r4, [r0, #8]
    mul r4, r10, r12
    smlal r10, r11, r4, r2
    smull r8, r10, r8, r7
    smlal r8, r10, r9, r6
    mul r9, r8, r12
    smlal r8, r10, r9, r2
    ldr.w r4, [r0, #12]
    ldr.w r8, [r0, #268]
    ldr.w r9, [r0, #524]
    str.w lr, [r0, #520]
    add.w lr, r4, r8
    sub.w r8, r4, r8
    ldr.w r4, [r0, #780]
    str.w r11, [r0, #264]
    add.w r11, r9, r4
    sub.w r9, r9, r4
    add.w r4, lr, r11
    sub.w r11, lr, r11
    smull r11, lr, r11, r5
    str.w r10, [r0, #776]
    mul r10, r11, r12
    smlal r11, lr, r10, r2
    smull r10, r11, r8, r6
    smlal r10, r11, r9, r7
    str.w r4, [r0, #12]
    mul r4, r10, r12
    smlal r10, r11, r4, r2
    smull r8, r10, r8, r7
    smlal r8, r10, r9, r6
    mul r9, r8, r12
    smlal r8, r10, r9, r2
    ldr.w r4, [r0, #16]
    ldr.w r8, [r0, #272]
    ldr.w r9, [r0, #528]
    str.w lr, [r0, #524]
    add.w lr, r4, r8
    sub.w r8, r4, r8
    ldr.w r4, [r0, #784]
    str.w r11, [r0, #268]
    add.w r11, r9, r4
    sub.w r9, r9, r4
    add.w r4, lr, r11
    sub.w r11, lr, r11
    smull r11, lr, r11, r5
    str.w r10, [r0, #780]
    mul r10, r11, r12
    smlal r11, lr, r10, r2
    smull r10, r11, r8, r6
    smlal r10, r11, r9, r7
    str.w r4, [r0, #16]
    mul r4, r10, r12
    smlal r10, r11, r4, r2
    smull r8, r10, r8, r7
    smlal r8, r10, r9, r6
    mul r9, r8, r12
    smlal r8, r10, r9, r2
    ldr.w r4, [r0, #20]
    ldr.w r8, [r0, #276]
    ldr.w r9, [r0, #532]
    str.w lr, [r0, #528]
    add.w lr, r4, r8
    sub.w r8, r4, r8
    ldr.w r4, [r0, #788]
    str.w r11, [r0, #272]
    add.w r11, r9, r4
    sub.w r9, r9, r4
    add.w r4, lr, r11
    sub.w r11, lr, r11
    smull r11, lr, r11, r5
    str.w r10, [r0, #784]
    mul r10, r11, r12
    smlal r11, lr, r10, r2
    smull r10, r11, r8, r6
    smlal r10, r11, r9, r7
    str.w r4, [r0, #20]
    mul r4, r10, r12
    smlal r10, r11, r4, r2
    smull r8, r10, r8, r7
    smlal r8, r10, r9, r6
    mul r9, r8, r12
    smlal r8, r10, r9, r2
    ldr.w r4, [r0, #24]
    ldr.w r8, [r0, #280]
    ldr.w r9, [r0, #536]
    str.w lr, [r0, #532]
    add.w lr, r4, r8
    sub.w r8, r4, r8
    ldr.w r4, [r0, #792]
    str.w r11, [r0, #276]
    add.w r11, r9, r4
    sub.w r9, r9, r4
    add.w r4, lr, r11
    sub.w r11, lr, r11
    smull r11, lr, r11, r5
    str.w r10, [r0, #788]
    mul r10, r11, r12
    smlal r11, lr, r10, r2
    smull r10, r11, r8, r6
    smlal r10, r11, r9, r7
    str.w r4, [r0, #24]
    mul r4, r10, r12
    smlal r10, r11, r4, r2
    smull r8, r10, r8, r7
    smlal r8, r10, r9, r6
    mul r9, r8, r12
    smlal r8, r10, r9, r2
    ldr.w r4, [r0, #28]
    ldr.w r8, [r0, #284]
    ldr.w r9, [r0, #540]
    str.w lr, [r0, #536]
    add.w lr, r4, r8
    sub.w r8, r4, r8
    ldr.w r4, [r0, #796]
    str.w r11, [r0, #280]
    add.w r11, r9, r4
    sub.w r9, r9, r4
    add.w r4, lr, r11
    sub.w r11, lr, r11
    smull r11, lr, r11, r5
    mul r5, r11, r12
    smlal r11, lr, r5, r2
    smull r11, r5, r8, r6
    smlal r11, r5, r9, r7
    str.w r10, [r0, #792]
    mul r10, r11, r12
    smlal r11, r5, r10, r2
    smull r8, r10, r8, r7
    smlal r8, r10, r9, r6
    mul r9, r8, r12
    smlal r8, r10, r9, r2
    str.w r4, [r0, #28]
    str.w lr, [r0, #540]
    str.w r5, [r0, #284]
    str.w r10, [r0, #796]
    adds r0, #32
    adds.w r3, r3, #0x20000000
    bcc 1b
    addw r0, r0, #768
    adds r1, #12
    subs r3, #1
    bne 2b
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_dsa_inverse_ntt

table inverse_twiddles
    .word 0xffd4cd04, 0xffe5e2b4, 0x000766f6, 0xffc82bdf, 0xffe3a1bb, 0xfff224f8
    .word 0x003a8782, 0xffc3a9a5, 0xffe77856, 0x00359794, 0xffd6d195, 0xffeb8357
    .word 0x0036c63e, 0x0030aba9, 0x001278b2, 0xffdd0636, 0xffeefc46, 0xffe29064
    .word 0x0019f08e, 0x0035e326, 0x00334506, 0x000bd03f, 0x001ca4a5, 0x00129c08
    .word 0xffd7dabd, 0xffdccc53, 0xffcfa894, 0x0033fa8d, 0xffdf6d6c, 0xffc53308
    .word 0x001ad5a6, 0x0026889d, 0xffe2c483, 0x0016451f, 0x00372546, 0xffe3e61b
    .word 0xfff2524b, 0x001b5857, 0xffdf673c, 0xffddea35, 0xfffcb962, 0x003ce270
    .word 0xffc149b6, 0x000b93d5, 0x0024d931, 0x00257016, 0xffdf63f7, 0x003e7075
    .word 0xffe7600d, 0x003bc6f1, 0xffedf465, 0xffcd9b66, 0xffd60b97, 0xffffa449
    .word 0x000f6b31, 0xffde66c0, 0xffdb86c9, 0x0009f748, 0xfff5206b, 0x0038e7e5
    .word 0x000e51c9, 0x00178bb7, 0x0016f8ec, 0x00143c8f, 0x0029fed1, 0x002be5a5
    .word 0xffd3b074, 0xffe91ad4, 0xffe6bf44, 0xffd8339e, 0xfff5b4ee, 0xffd65d8f
    .word 0xffffffb1, 0x001b40ad, 0x0015448b, 0x003c6a4b, 0xffc0655a, 0x003aab44
    .word 0x0025a841, 0xffe7137e, 0x00178602, 0xfff16abd, 0x003c0699, 0x0033335a
    .word 0xffd59278, 0x00353710, 0x00381bd3, 0x00297f7a, 0xffc8b65e, 0xffe4c943
    .word 0x00354e22, 0x001f51e6, 0x00246068, 0x0015bda5, 0xfff6580c, 0x00261d17
    .word 0xffd63976, 0xfff9212d, 0xffc66e72, 0xffcc4070, 0xffc6daaf, 0x00185e16
    .word 0x00298ae1, 0xffd1c117, 0x00243ca8, 0xffcc9f2f, 0x0009aaea, 0xfff78a22
    .word 0x001c051f, 0xffd0f8b9, 0xffe25ceb, 0xffff77dc, 0x00057a2c, 0x00234490
    .word 0xfff12d10, 0x0029bb24, 0x00152da9, 0x00187d50, 0xffde92e7, 0xffee255e
    .word 0xffdb2cee, 0x001fbf67, 0xffcb0639, 0xfff0d789, 0xffd36f74, 0xffeda170
    .word 0x0017bbb4, 0xffe1ce7a, 0x0003db41, 0xffde1e14, 0x003ba516, 0x00351494
    .word 0xffe7532d, 0x003fc546, 0x0010480f, 0x00367a57, 0xffda7e78, 0x0026ee44
    .word 0xffc54a56, 0x001937d1, 0x0007a2b8, 0xfff40ba0, 0x0027ece3, 0x003658c3
    .word 0xffcabd31, 0x000d6c11, 0xffe01dbd, 0x003df37f, 0xffcf5605, 0xffc84db3
    .word 0x000b57e6, 0x003aa0db, 0xffc2777e, 0x000408be, 0xfffa64f5, 0xffd09e4a
    .word 0x003fcfd6, 0x003cc8e1, 0x0013f59a, 0x0027e39d, 0x00194dd8, 0xffc82bdf
    .word 0x001c5e45, 0x003ce270, 0x003eb64a, 0x001b18ec, 0x00359794, 0xffe77856
    .word 0x003e7075, 0xffdf63f7, 0xffea95f5, 0xffe60f72, 0x0035e326, 0xffdb86c9
    .word 0xfff608b8, 0xffda74cf, 0x0030aba9, 0xffed874e, 0x0032649a, 0xffd60b97
    .word 0x0019e9f1, 0x00372546, 0x0016451f, 0xffd65d8f, 0x0000004f, 0xfff62c49
    .word 0x002098c4, 0xffddea35, 0x003aab44, 0xffc0655a, 0xffc1f8c4, 0x00129c08
    .word 0x00282543, 0x0016f8ec, 0x00178bb7, 0xffeeffe4, 0xffc53308, 0xffdf6d6c
    .word 0x002c4f8c, 0xffe91ad4, 0x000f5528, 0x001940bc, 0xffd8339e, 0xffeb8357
    .word 0xffc939c2, 0x003c91b7, 0x00143c8f, 0xffd6012f, 0xffe29064, 0xffeefc46
    .word 0x0002ec62, 0x0015448b, 0x001b40ad, 0x000766f6, 0xffe5e2b4, 0x0011b89d
    .word 0xffda57bf, 0xffe7137e, 0xffc5787e, 0xffc3a9a5, 0x0013b1fa, 0x000b93d5
    .word 0xffdb26cf, 0xffcfa894, 0xffcc0573, 0x0026bcd7, 0x003bc6f1, 0xffe7600d
    .word 0xfff42fc1, 0x001ca4a5, 0x0030f588, 0x000adf95, 0x0038e7e5, 0xffe2c483
    .word 0x0026889d, 0xffe9fbf2, 0xffffa449, 0xfff094cf, 0x000dadb5, 0x001b5857
    .word 0xfff2608c, 0x0010480f, 0x003fc546, 0x00185e16, 0xffd6751f, 0xffd0c602
    .word 0x003ab5aa, 0x001937d1, 0xfff78a22, 0x0009aaea, 0xfff78d40, 0xfff0d789
    .word 0x002c908c, 0x00152da9, 0xffe782b0, 0x000a0ca4, 0xffde1e14, 0x0003db41
    .word 0x00008824, 0x00057a2c, 0x00185249, 0x0030a9fb, 0xffc84db3, 0x00381bd3
    .word 0xffd68086, 0xffcca1b5, 0x003658c3, 0x003542cf, 0x000e9543, 0x003c0699
    .word 0x0004ddb3, 0xfffa64f5, 0x000408be, 0x00246068, 0x001f51e6, 0x002f9550
    .word 0xffec0a66, 0x0027e39d, 0x0029c68a, 0xfff9212d, 0xffe4335b, 0x0033335a
    .word 0x002a6d88, 0x00351494, 0x0018acd3, 0x003cdc2d, 0xffe4c943, 0xffc8b65e
    .word 0x0026ee44, 0xffda7e78, 0x001d4e67, 0x0039918e, 0xffcc4070, 0xffcb0639
    .word 0x001fbf67, 0x001f41a3, 0x0015bda5, 0x0009a7f4, 0xffe8444c, 0xffe1ce7a
    .word 0x0003f8f9, 0xfff12d10, 0x00234490, 0xffe01dbd, 0xffc20c81, 0x001e8789
    .word 0x00216d19, 0xffee255e, 0x000bf460, 0x0027ece3, 0x00268d56, 0xffd1c117
    .word 0xffdbc358, 0xffc2777e, 0x003aa0db, 0x000f0fc7, 0xffd0f8b9, 0x001c051f
    .word 0xffc0302a, 0x003cc8e1, 0xfffbba3b, 0x002ab0d3, 0xffe062ac, 0x00083aa3
    .word 0x0023d69c, 0xffc2cdff, 0x002703d0, 0xffc47acc, 0xffc9fc00, 0x000495b3
    .word 0x00004bde, 0xffc4c7ad, 0xfff1708a, 0x002e7184, 0xffc51585, 0xffe52fcb
    .word 0xfff7e466, 0xfff39c58, 0xffd43e41, 0xffc9756a, 0x00320368, 0xffc78c74
    .word 0x00186ba4, 0xffca213b, 0x002ef4cd, 0x00155b09, 0x0020a9e9, 0xffca7bc1
    .word 0xffd6b599, 0xfffe89e0, 0x003ae519, 0x003a50a7, 0xffca81e2, 0x0026b82c
    .word 0xffc44151, 0x0020522a, 0x0019152a, 0x0019edc3, 0xffc9302c, 0x00195afd
    .word 0x00202c85, 0x00083aa3, 0xffdc2964, 0xffc4c7ad, 0x000e8f76, 0xffd80698
    .word 0x000495b3, 0xffc9fc00, 0xfff39c58, 0xfff7e466, 0x00111560, 0x002bc1bf
    .word 0xffc9756a, 0xffe062ac, 0x002ab0d3, 0x00086270, 0x002e7184, 0x003aea7b
    .word 0xffd8fc30, 0xffc47acc, 0xffc94878, 0xffc44151, 0x0026b82c, 0x0020a9e9
    .word 0x0035843f, 0x00107a5c, 0x0036cfd4, 0x00195afd, 0x0038738c, 0x00186ba4
    .word 0xfff05f90, 0xffca213b, 0xffd10b33, 0xffca81e2, 0x003a50a7, 0xffd669a8
    .word 0xfffe89e0, 0xffd6b599, 0xffe6ead6, 0x0019edc3, 0xfff8e1dc, 0xffd71ad9
    .word 0xffd085b7, 0x001feb81, 0xfffa84ad, 0x000d5ed8, 0x002c04f7, 0xffd0658b
    .word 0xffe421d5, 0xffdc16d5, 0x000bdee8, 0x001feb81, 0x00057b53, 0xffd085b7
    .word 0xffd71ad9, 0xfffc61bc, 0xffdc16d5, 0xffe421d5, 0xffd3fb09, 0xffd0658b
    .word 0xffff9b09, 0x0007eafd, 0x0027cefe

#endif

#endif
