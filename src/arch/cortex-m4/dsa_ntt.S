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
    ldr.w r4, [r0, #0]
    ldr.w r5, [r0, #128]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r0, #64]
    ldr.w r8, [r0, #192]
    ldr.w r9, [r1, #4]
    ldr.w r10, [r1, #8]
    smmulr r11, r5, r6
    smmulr r12, r6, r2
    mla r5, r5, r12, r4
    mls r5, r11, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr r11, r8, r6
    smmulr r6, r6, r2
    mla r6, r8, r6, r7
    mls r6, r11, r2, r6
    rsb r7, r6, r7, lsl #1
    smmulr r8, r6, r9
    smmulr r9, r9, r2
    mla r6, r6, r9, r5
    mls r6, r8, r2, r6
    rsb r5, r6, r5, lsl #1
    smmulr r8, r7, r10
    smmulr r9, r10, r2
    mla r7, r7, r9, r4
    mls r7, r8, r2, r7
    rsb r4, r7, r4, lsl #1
    str.w r6, [r0, #0]
    str.w r5, [r0, #64]
    str.w r7, [r0, #128]
    str.w r4, [r0, #192]
    addw r0, r0, #4
    adds.w r3, r3, #0x10000000
    bcc 1b
    addw r0, r0, #192
    addw r1, r1, #12
    subs r3, #1
    bne 2b
    subw r0, r0, #256
    /* Layers 4 and 5. */
    movs r3, #4
    .balign 4
2:
    .balign 4
1:
    ldr.w r4, [r0, #0]
    ldr.w r5, [r0, #32]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r0, #16]
    ldr.w r8, [r0, #48]
    ldr.w r9, [r1, #4]
    ldr.w r10, [r1, #8]
    smmulr r11, r5, r6
    smmulr r12, r6, r2
    mla r5, r5, r12, r4
    mls r5, r11, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr r11, r8, r6
    smmulr r6, r6, r2
    mla r6, r8, r6, r7
    mls r6, r11, r2, r6
    rsb r7, r6, r7, lsl #1
    smmulr r8, r6, r9
    smmulr r9, r9, r2
    mla r6, r6, r9, r5
    mls r6, r8, r2, r6
    rsb r5, r6, r5, lsl #1
    smmulr r8, r7, r10
    smmulr r9, r10, r2
    mla r7, r7, r9, r4
    mls r7, r8, r2, r7
    rsb r4, r7, r4, lsl #1
    str.w r6, [r0, #0]
    str.w r5, [r0, #16]
    str.w r7, [r0, #32]
    str.w r4, [r0, #48]
    addw r0, r0, #4
    adds.w r3, r3, #0x40000000
    bcc 1b
    addw r0, r0, #48
    addw r1, r1, #12
    subs r3, #1
    bne 2b
    subw r0, r0, #256
    /* Layers 6 and 7. */
    movs r3, #16
    .balign 4
2:
    ldr.w r4, [r0, #0]
    ldr.w r5, [r0, #8]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r0, #4]
    ldr.w r8, [r0, #12]
    ldr.w r9, [r1, #4]
    ldr.w r10, [r1, #8]
    smmulr r11, r5, r6
    smmulr r12, r6, r2
    mla r5, r5, r12, r4
    mls r5, r11, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr r11, r8, r6
    smmulr r6, r6, r2
    mla r6, r8, r6, r7
    mls r6, r11, r2, r6
    rsb r7, r6, r7, lsl #1
    smmulr r8, r6, r9
    smmulr r9, r9, r2
    mla r6, r6, r9, r5
    mls r6, r8, r2, r6
    rsb r5, r6, r5, lsl #1
    smmulr r8, r7, r10
    smmulr r9, r10, r2
    mla r7, r7, r9, r4
    mls r7, r8, r2, r7
    rsb r4, r7, r4, lsl #1
    str.w r6, [r0, #0]
    str.w r5, [r0, #4]
    str.w r7, [r0, #8]
    str.w r4, [r0, #12]
    addw r0, r0, #16
    addw r1, r1, #12
    subs r3, #1
    bne 2b
    subw r0, r0, #256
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
    ldr.w r4, [r0, #0]
    ldr.w r5, [r0, #512]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r0, #256]
    ldr.w r8, [r0, #768]
    ldr.w r9, [r1, #4]
    ldr.w r10, [r1, #8]
    smmulr r11, r5, r6
    smmulr r12, r6, r2
    mla r5, r5, r12, r4
    mls r5, r11, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr r11, r8, r6
    smmulr r6, r6, r2
    mla r6, r8, r6, r7
    mls r6, r11, r2, r6
    rsb r7, r6, r7, lsl #1
    smmulr r8, r6, r9
    smmulr r9, r9, r2
    mla r6, r6, r9, r5
    mls r6, r8, r2, r6
    rsb r5, r6, r5, lsl #1
    smmulr r8, r7, r10
    smmulr r9, r10, r2
    mla r7, r7, r9, r4
    mls r7, r8, r2, r7
    rsb r4, r7, r4, lsl #1
    str.w r6, [r0, #0]
    str.w r5, [r0, #256]
    str.w r7, [r0, #512]
    str.w r4, [r0, #768]
    addw r0, r0, #4
    adds.w r3, r3, #0x4000000
    bcc 1b
    addw r0, r0, #768
    addw r1, r1, #12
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
    movw r2, #0xe001
    movt r2, #0x7f
    /* Layers 6 and 7. */
    movs r3, #64
    .balign 4
2:
    ldr.w r4, [r0, #0]
    ldr.w r5, [r0, #4]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r0, #8]
    ldr.w r8, [r0, #12]
    ldr.w r9, [r1, #4]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    ldr.w r12, [r1, #16]
    add.w lr, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r6
    smmulr r6, r6, r2
    mul r4, r4, r6
    mls r4, r5, r2, r4
    add.w r5, r7, r8
    sub.w r6, r7, r8
    smmulr r7, r6, r9
    smmulr r8, r9, r2
    mul r6, r6, r8
    mls r6, r7, r2, r6
    add.w r7, lr, r5
    sub.w r5, lr, r5
    smmulr r8, r5, r10
    smmulr r9, r10, r2
    mul r5, r5, r9
    mls r5, r8, r2, r5
    add.w r8, r4, r6
    sub.w r4, r4, r6
    smmulr r6, r4, r11
    smmulr r9, r11, r2
    mul r4, r4, r9
    mls r4, r6, r2, r4
    smmulr r6, r7, r12
    smmulr r9, r12, r2
    mul r7, r7, r9
    mls r6, r6, r2, r7
    str.w r5, [r0, #8]
    str.w r8, [r0, #4]
    str.w r4, [r0, #12]
    str.w r6, [r0, #0]
    addw r0, r0, #16
    addw r1, r1, #20
    subs r3, #1
    bne 2b
    subw r0, r0, #1024
    /* Layers 4 and 5. */
    movs r3, #16
    .balign 4
2:
    .balign 4
1:
    ldr.w r4, [r0, #0]
    ldr.w r5, [r0, #16]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r0, #32]
    ldr.w r8, [r0, #48]
    ldr.w r9, [r1, #4]
    ldr.w r10, [r1, #8]
    add.w r11, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r6
    smmulr r6, r6, r2
    mul r4, r4, r6
    mls r4, r5, r2, r4
    add.w r5, r7, r8
    sub.w r6, r7, r8
    smmulr r7, r6, r9
    smmulr r8, r9, r2
    mul r6, r6, r8
    mls r6, r7, r2, r6
    add.w r7, r11, r5
    sub.w r5, r11, r5
    smmulr r8, r5, r10
    smmulr r9, r10, r2
    mul r5, r5, r9
    mls r5, r8, r2, r5
    add.w r8, r4, r6
    sub.w r4, r4, r6
    smmulr r6, r4, r10
    smmulr r9, r10, r2
    mul r4, r4, r9
    mls r4, r6, r2, r4
    str.w r7, [r0, #0]
    str.w r5, [r0, #32]
    str.w r8, [r0, #16]
    str.w r4, [r0, #48]
    addw r0, r0, #4
    adds.w r3, r3, #0x40000000
    bcc 1b
    addw r0, r0, #48
    addw r1, r1, #12
    subs r3, #1
    bne 2b
    subw r0, r0, #1024
    /* Layers 2 and 3. */
    movs r3, #4
    .balign 4
2:
    .balign 4
1:
    ldr.w r4, [r0, #0]
    ldr.w r5, [r0, #64]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r0, #128]
    ldr.w r8, [r0, #192]
    ldr.w r9, [r1, #4]
    ldr.w r10, [r1, #8]
    add.w r11, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r6
    smmulr r6, r6, r2
    mul r4, r4, r6
    mls r4, r5, r2, r4
    add.w r5, r7, r8
    sub.w r6, r7, r8
    smmulr r7, r6, r9
    smmulr r8, r9, r2
    mul r6, r6, r8
    mls r6, r7, r2, r6
    add.w r7, r11, r5
    sub.w r5, r11, r5
    smmulr r8, r5, r10
    smmulr r9, r10, r2
    mul r5, r5, r9
    mls r5, r8, r2, r5
    add.w r8, r4, r6
    sub.w r4, r4, r6
    smmulr r6, r4, r10
    smmulr r9, r10, r2
    mul r4, r4, r9
    mls r4, r6, r2, r4
    str.w r7, [r0, #0]
    str.w r5, [r0, #128]
    str.w r8, [r0, #64]
    str.w r4, [r0, #192]
    addw r0, r0, #4
    adds.w r3, r3, #0x10000000
    bcc 1b
    addw r0, r0, #192
    addw r1, r1, #12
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
    ldr.w r5, [r0, #256]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r0, #512]
    ldr.w r8, [r0, #768]
    ldr.w r9, [r1, #4]
    ldr.w r10, [r1, #8]
    add.w r11, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r6
    smmulr r6, r6, r2
    mul r4, r4, r6
    mls r4, r5, r2, r4
    add.w r5, r7, r8
    sub.w r6, r7, r8
    smmulr r7, r6, r9
    smmulr r8, r9, r2
    mul r6, r6, r8
    mls r6, r7, r2, r6
    add.w r7, r11, r5
    sub.w r5, r11, r5
    smmulr r8, r5, r10
    smmulr r9, r10, r2
    mul r5, r5, r9
    mls r5, r8, r2, r5
    add.w r8, r4, r6
    sub.w r4, r4, r6
    smmulr r6, r4, r10
    smmulr r9, r10, r2
    mul r4, r4, r9
    mls r4, r6, r2, r4
    str.w r7, [r0, #0]
    str.w r5, [r0, #512]
    str.w r8, [r0, #256]
    str.w r4, [r0, #768]
    addw r0, r0, #4
    adds.w r3, r3, #0x4000000
    bcc 1b
    addw r0, r0, #768
    addw r1, r1, #12
    subs r3, #1
    bne 2b
    subw r0, r0, #1024
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_dsa_inverse_ntt

table inverse_twiddles
    .word 0xcdc39d4c, 0xb619d90a, 0xd88ab2fc, 0xcab5b7d9, 0x00801c06, 0x67d5387e
    .word 0xc987b65b, 0x576edb08, 0x44538057, 0x00801c06, 0xdf299ca9, 0x4e0179c2
    .word 0x9c768e6b, 0x3ab8479c, 0x00801c06, 0x2b8843ba, 0x5010ef9c, 0xa25c39ca
    .word 0x74a62ea2, 0x00801c06, 0xa96c4fc1, 0x29cebb5b, 0x022bfafa, 0x47ea4802
    .word 0x00801c06, 0x051dd76c, 0x92fa6573, 0x4418d3ad, 0xe11c1944, 0x00801c06
    .word 0x0945d763, 0xdd0cdb7d, 0xe0306a5a, 0x0a03d0e0, 0x00801c06, 0xaf444db5
    .word 0x6459c7a9, 0x24d8b9e5, 0xf5583e25, 0x00801c06, 0xdb751d90, 0xda07f64a
    .word 0x91d7069e, 0x0e06b792, 0x00801c06, 0x3321bc09, 0x9832ef8b, 0x04d7cfea
    .word 0x13f4b305, 0x00801c06, 0x67c5a49a, 0xae371469, 0xe0056b9b, 0xb9594ae0
    .word 0x00801c06, 0xcfcb5937, 0x450d08b8, 0x93499940, 0x69ed9c93, 0x00801c06
    .word 0x0df19449, 0xe6cb8714, 0xf6388e37, 0x54e27ff6, 0x00801c06, 0xf41dcf8c
    .word 0xf6bc652c, 0xc19f7a5b, 0xae0876c2, 0x00801c06, 0xbff7c271, 0x1489e04f
    .word 0x086c8b12, 0x54cac808, 0x00801c06, 0x38945aa6, 0x3c5cd4bc, 0x6bfa35b5
    .word 0xd690646c, 0x00801c06, 0x3d36f543, 0x6770d967, 0x082839fe, 0x98ece808
    .word 0x00801c06, 0x99cd842d, 0xa4e74086, 0xa0e8c8f0, 0xa69fb8a1, 0x00801c06
    .word 0x70a3ee1a, 0x07ce9f98, 0xdf0671de, 0x2578a7df, 0x00801c06, 0x1bfb068a
    .word 0xbe613ed3, 0x6bb702e9, 0x88d1f56c, 0x00801c06, 0xa724e1ea, 0xbafa551f
    .word 0xc0634551, 0xed0669c0, 0x00801c06, 0x97991516, 0x97c435de, 0x47cd80d1
    .word 0xa3423948, 0x00801c06, 0x8f050824, 0xb6b505d4, 0x7e004315, 0xb4cf9e7e
    .word 0x00801c06, 0x8ab5b257, 0x583d82b0, 0xca71c4dc, 0x28406bca, 0x00801c06
    .word 0x1f736099, 0xd7edd9c7, 0x59871312, 0x4827a75a, 0x00801c06, 0x1271c44c
    .word 0x1b4ef186, 0x43e45e90, 0x27b64d44, 0x00801c06, 0x57386b6c, 0xf8330cd3
    .word 0xbe219aea, 0x7fc6f6be, 0x00801c06, 0x0c568188, 0x341091bc, 0xfffea5a9
    .word 0x95a0ad00, 0x00801c06, 0xce97f460, 0xe7bbb31d, 0x87a15d48, 0x44e04588
    .word 0x00801c06, 0xe6e84243, 0x04d22c81, 0x16f073ef, 0x490aa417, 0x00801c06
    .word 0xad29ff25, 0x784dc882, 0xeff7e81a, 0xc9620af0, 0x00801c06, 0x98c5702a
    .word 0x5327171f, 0xe96621b6, 0x4eca1be9, 0x00801c06, 0x6e3bf421, 0x829b01bb
    .word 0x622bb228, 0x9c766c62, 0x00801c06, 0xc6d7e86c, 0xe40dc7aa, 0x62c76714
    .word 0x6348a563, 0x00801c06, 0x2f2bb08e, 0x3e655cda, 0xd3d6ca0b, 0xf8cf15d4
    .word 0x00801c06, 0x1ada3457, 0xbe28b8b2, 0xdd0bab31, 0xcaf5cbdd, 0x00801c06
    .word 0xa6201aba, 0x4ac5dae1, 0xf727f60f, 0x61aae9f7, 0x00801c06, 0x3ec6e73c
    .word 0x895b75cb, 0x3b00b3b7, 0xc347063b, 0x00801c06, 0x906c63f8, 0x90af7abd
    .word 0x1325873c, 0x6a8fa113, 0x00801c06, 0xbdd9ccf8, 0x18731294, 0x8214801c
    .word 0x7f460282, 0x00801c06, 0x45cf3f44, 0x50b40c62, 0x094baad8, 0x65db5409
    .word 0x00801c06, 0x83d9e371, 0x1b841ed1, 0x6d0c8e49, 0xb4c75a6d, 0x00801c06
    .word 0x70d95b75, 0x3a4f1f53, 0x4b70d39e, 0xfad1044b, 0x00801c06, 0x98adc841
    .word 0xe4a92c82, 0xa35aa763, 0x114717a3, 0x00801c06, 0x23f9cc2b, 0xc6caf931
    .word 0x9ead0e06, 0x5a7d4e9f, 0x00801c06, 0x3b66190f, 0xe696fff3, 0x37be6329
    .word 0xdce7c638, 0x00801c06, 0x1a82806b, 0x414a781b, 0x851e0a78, 0xf1419e85
    .word 0x00801c06, 0x0bf73bb7, 0x18f58b31, 0xf197c40e, 0xd15250f2, 0x00801c06
    .word 0xc26dd7f1, 0x92177aba, 0xc9fc1f74, 0x80fb2fca, 0x00801c06, 0xd6100a56
    .word 0x7d6ca82f, 0xe06ef9fe, 0x21e490e0, 0x00801c06, 0x859e0877, 0x83c1ef74
    .word 0xae6072c0, 0x5b2592ae, 0x00801c06, 0xf65f61ec, 0x211404bf, 0x8061735c
    .word 0xaa1f5280, 0x00801c06, 0xfc0ff605, 0x0401524d, 0xf61e8db7, 0x748f7cf6
    .word 0x00801c06, 0x8a31473d, 0x82f0dd31, 0x727cbe4b, 0xc4cff072, 0x00801c06
    .word 0x59e6fb0b, 0xe5e43742, 0x71c4c24d, 0xc20bd772, 0x00801c06, 0x19c7359a
    .word 0x5de47c63, 0x75266ab0, 0xb35b6f75, 0x00801c06, 0xde618ca6, 0x56249278
    .word 0xbb306ca5, 0x085f2fbb, 0x00801c06, 0xfc72d6bd, 0xa06b89a2, 0xc6bd83d3
    .word 0x5f5a15c7, 0x00801c06, 0x5c94ae72, 0xf025bf90, 0xed95d199, 0x6272c9ee
    .word 0x00801c06, 0x86b5a25b, 0xf4f7d80c, 0x5d2c5e5d, 0x8035765d, 0x00801c06
    .word 0x226cd2f0, 0x9f4abb70, 0x195ce707, 0x8a54b819, 0x00801c06, 0xfabb72e7
    .word 0x72661aa2, 0xcf705877, 0x5081c1cf, 0x00801c06, 0xf78b5ee9, 0xd3b93ca8
    .word 0x812eb2aa, 0xd8f8cc81, 0x00801c06, 0x5997e747, 0x92c01ae1, 0xe5781039
    .word 0xa220a6e5, 0x00801c06, 0xc73aef2d, 0x99ca1d54, 0xba3ce5c5, 0xc75efc30
    .word 0xa6e20534, 0xa9fd5201, 0x89c59853, 0xeefd4f76, 0x6d83f422, 0x9e7b5b9a
    .word 0x588163a8, 0x13a17035, 0x78a9f38c, 0x3473145c, 0xd360fc98, 0x3b223617
    .word 0x8d3d643f, 0xb50984f7, 0x6d30cf59, 0x18f93e1e, 0xcba1fae7, 0xca41aad6
    .word 0x97adb23d, 0x629a6dd6, 0xbe23655d, 0x9cf7569c, 0x28cf337b, 0x7ac50a4d
    .word 0xc0b60400, 0xeb54f968, 0x6b1c5e41, 0xde894a96, 0x0d42eaa0, 0xe3a10e7c
    .word 0xf3f5b585, 0x6ba99d90, 0xdc919eaf, 0x8ed3c7d4, 0x3327b788, 0xbfceb02c
    .word 0x5f070503, 0xaea405a4, 0x6d8e7ec5, 0xac4894cd, 0x7c1da070, 0x9ec57620
    .word 0x91f62a67, 0x66f49658, 0x254dc527, 0xeef89a49, 0x61cb9e24, 0x1eb51b09
    .word 0x8cfe3a75, 0x6017a128, 0xbeeff47f, 0xae1024ad, 0x58172118, 0x93c9492b
    .word 0x12613e2b, 0x61cc1e44, 0x8d187503, 0x8cf87102, 0x6d1f44f7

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
    ldr.w r4, [r0, #0]
    ldr.w r5, [r0, #128]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r1, #4]
    ldr.w r8, [r0, #64]
    ldr.w r9, [r0, #192]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    ldr.w r12, [r1, #16]
    smmulr lr, r5, r6
    mla r5, r5, r7, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr lr, r9, r6
    mla r9, r9, r7, r8
    mls r9, lr, r2, r9
    rsb r8, r9, r8, lsl #1
    smmulr lr, r9, r10
    mla r9, r9, r11, r5
    mls r9, lr, r2, r9
    rsb r5, r9, r5, lsl #1
    smmulr lr, r8, r12
    str.w r9, [r0, #0]
    ldr.w r9, [r1, #20]
    str.w r5, [r0, #64]
    mla r5, r8, r9, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    ldr.w r8, [r0, #4]
    ldr.w r9, [r0, #132]
    ldr.w lr, [r0, #68]
    str.w r5, [r0, #128]
    smmulr r5, r9, r6
    mla r9, r9, r7, r8
    mls r5, r5, r2, r9
    rsb r8, r5, r8, lsl #1
    ldr.w r9, [r0, #196]
    str.w r4, [r0, #192]
    smmulr r4, r9, r6
    mla r9, r9, r7, lr
    mls r4, r4, r2, r9
    rsb r9, r4, lr, lsl #1
    smmulr lr, r4, r10
    mla r4, r4, r11, r5
    mls r4, lr, r2, r4
    rsb r5, r4, r5, lsl #1
    smmulr lr, r9, r12
    str.w r4, [r0, #4]
    ldr.w r4, [r1, #20]
    str.w r5, [r0, #68]
    mla r4, r9, r4, r8
    mls r4, lr, r2, r4
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #8]
    ldr.w r9, [r0, #136]
    ldr.w lr, [r0, #72]
    str.w r4, [r0, #132]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #200]
    str.w r5, [r0, #196]
    smmulr r5, r9, r6
    mla r9, r9, r7, lr
    mls r5, r5, r2, r9
    rsb r9, r5, lr, lsl #1
    smmulr lr, r5, r10
    mla r5, r5, r11, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr lr, r9, r12
    str.w r5, [r0, #8]
    ldr.w r5, [r1, #20]
    str.w r4, [r0, #72]
    mla r4, r9, r5, r8
    mls r4, lr, r2, r4
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #12]
    ldr.w r9, [r0, #140]
    ldr.w lr, [r0, #76]
    str.w r4, [r0, #136]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #204]
    str.w r5, [r0, #200]
    smmulr r5, r9, r6
    mla r9, r9, r7, lr
    mls r5, r5, r2, r9
    rsb r9, r5, lr, lsl #1
    smmulr lr, r5, r10
    mla r5, r5, r11, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr lr, r9, r12
    str.w r5, [r0, #12]
    ldr.w r5, [r1, #20]
    str.w r4, [r0, #76]
    mla r4, r9, r5, r8
    mls r4, lr, r2, r4
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #16]
    ldr.w r9, [r0, #144]
    ldr.w lr, [r0, #80]
    str.w r4, [r0, #140]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #208]
    str.w r5, [r0, #204]
    smmulr r5, r9, r6
    mla r9, r9, r7, lr
    mls r5, r5, r2, r9
    rsb r9, r5, lr, lsl #1
    smmulr lr, r5, r10
    mla r5, r5, r11, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr lr, r9, r12
    str.w r5, [r0, #16]
    ldr.w r5, [r1, #20]
    str.w r4, [r0, #80]
    mla r4, r9, r5, r8
    mls r4, lr, r2, r4
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #20]
    ldr.w r9, [r0, #148]
    ldr.w lr, [r0, #84]
    str.w r4, [r0, #144]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #212]
    str.w r5, [r0, #208]
    smmulr r5, r9, r6
    mla r9, r9, r7, lr
    mls r5, r5, r2, r9
    rsb r9, r5, lr, lsl #1
    smmulr lr, r5, r10
    mla r5, r5, r11, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr lr, r9, r12
    str.w r5, [r0, #20]
    ldr.w r5, [r1, #20]
    str.w r4, [r0, #84]
    mla r4, r9, r5, r8
    mls r4, lr, r2, r4
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #24]
    ldr.w r9, [r0, #152]
    ldr.w lr, [r0, #88]
    str.w r4, [r0, #148]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #216]
    str.w r5, [r0, #212]
    smmulr r5, r9, r6
    mla r9, r9, r7, lr
    mls r5, r5, r2, r9
    rsb r9, r5, lr, lsl #1
    smmulr lr, r5, r10
    mla r5, r5, r11, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr lr, r9, r12
    str.w r5, [r0, #24]
    ldr.w r5, [r1, #20]
    str.w r4, [r0, #88]
    mla r4, r9, r5, r8
    mls r4, lr, r2, r4
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #28]
    ldr.w r9, [r0, #156]
    ldr.w lr, [r0, #92]
    str.w r4, [r0, #152]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #220]
    str.w r5, [r0, #216]
    smmulr r5, r9, r6
    mla r6, r9, r7, lr
    mls r5, r5, r2, r6
    rsb r6, r5, lr, lsl #1
    smmulr r7, r5, r10
    mla r5, r5, r11, r4
    mls r5, r7, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr r7, r6, r12
    ldr.w r9, [r1, #20]
    str.w r5, [r0, #28]
    mla r5, r6, r9, r8
    mls r5, r7, r2, r5
    rsb r6, r5, r8, lsl #1
    str.w r4, [r0, #92]
    str.w r5, [r0, #156]
    str.w r6, [r0, #220]
    addw r0, r0, #32
    adds.w r3, r3, #0x80000000
    bcc 1b
    addw r0, r0, #192
    addw r1, r1, #24
    subs r3, #1
    bne 2b
    subw r0, r0, #256
    /* Layers 4 and 5. */
    movs r3, #2
    .balign 4
2:
    ldr.w r4, [r0, #0]
    ldr.w r5, [r0, #32]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r1, #4]
    ldr.w r8, [r0, #16]
    ldr.w r9, [r0, #48]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    ldr.w r12, [r1, #16]
    smmulr lr, r5, r6
    mla r5, r5, r7, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr lr, r9, r6
    mla r9, r9, r7, r8
    mls r9, lr, r2, r9
    rsb r8, r9, r8, lsl #1
    smmulr lr, r9, r10
    mla r9, r9, r11, r5
    mls r9, lr, r2, r9
    rsb r5, r9, r5, lsl #1
    smmulr lr, r8, r12
    str.w r9, [r0, #0]
    ldr.w r9, [r1, #20]
    str.w r5, [r0, #16]
    mla r5, r8, r9, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    ldr.w r8, [r0, #4]
    ldr.w r9, [r0, #36]
    ldr.w lr, [r0, #20]
    str.w r5, [r0, #32]
    smmulr r5, r9, r6
    mla r9, r9, r7, r8
    mls r5, r5, r2, r9
    rsb r8, r5, r8, lsl #1
    ldr.w r9, [r0, #52]
    str.w r4, [r0, #48]
    smmulr r4, r9, r6
    mla r9, r9, r7, lr
    mls r4, r4, r2, r9
    rsb r9, r4, lr, lsl #1
    smmulr lr, r4, r10
    mla r4, r4, r11, r5
    mls r4, lr, r2, r4
    rsb r5, r4, r5, lsl #1
    smmulr lr, r9, r12
    str.w r4, [r0, #4]
    ldr.w r4, [r1, #20]
    str.w r5, [r0, #20]
    mla r4, r9, r4, r8
    mls r4, lr, r2, r4
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #8]
    ldr.w r9, [r0, #40]
    ldr.w lr, [r0, #24]
    str.w r4, [r0, #36]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #56]
    str.w r5, [r0, #52]
    smmulr r5, r9, r6
    mla r9, r9, r7, lr
    mls r5, r5, r2, r9
    rsb r9, r5, lr, lsl #1
    smmulr lr, r5, r10
    mla r5, r5, r11, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr lr, r9, r12
    str.w r5, [r0, #8]
    ldr.w r5, [r1, #20]
    str.w r4, [r0, #24]
    mla r4, r9, r5, r8
    mls r4, lr, r2, r4
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #12]
    ldr.w r9, [r0, #44]
    ldr.w lr, [r0, #28]
    str.w r4, [r0, #40]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #60]
    str.w r5, [r0, #56]
    smmulr r5, r9, r6
    mla r6, r9, r7, lr
    mls r5, r5, r2, r6
    rsb r6, r5, lr, lsl #1
    smmulr r7, r5, r10
    mla r5, r5, r11, r4
    mls r5, r7, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr r7, r6, r12
    ldr.w r9, [r1, #20]
    ldr.w r10, [r0, #64]
    ldr.w r11, [r0, #96]
    ldr.w r12, [r1, #24]
    ldr.w lr, [r1, #28]
    str.w r5, [r0, #12]
    mla r5, r6, r9, r8
    mls r5, r7, r2, r5
    rsb r6, r5, r8, lsl #1
    smmulr r7, r11, r12
    mla r8, r11, lr, r10
    mls r7, r7, r2, r8
    rsb r8, r7, r10, lsl #1
    ldr.w r9, [r0, #80]
    ldr.w r10, [r0, #112]
    ldr.w r11, [r1, #32]
    str.w r4, [r0, #28]
    smmulr r4, r10, r12
    mla r10, r10, lr, r9
    mls r4, r4, r2, r10
    rsb r9, r4, r9, lsl #1
    smmulr r10, r4, r11
    str.w r5, [r0, #44]
    ldr.w r5, [r1, #36]
    str.w r6, [r0, #60]
    mla r4, r4, r5, r7
    mls r4, r10, r2, r4
    rsb r6, r4, r7, lsl #1
    ldr.w r7, [r1, #40]
    ldr.w r10, [r1, #44]
    str.w r4, [r0, #64]
    smmulr r4, r9, r7
    mla r9, r9, r10, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #68]
    ldr.w r10, [r0, #100]
    str.w r6, [r0, #80]
    smmulr r6, r10, r12
    mla r10, r10, lr, r9
    mls r6, r6, r2, r10
    rsb r9, r6, r9, lsl #1
    ldr.w r10, [r0, #84]
    str.w r4, [r0, #96]
    ldr.w r4, [r0, #116]
    str.w r8, [r0, #112]
    smmulr r8, r4, r12
    mla r4, r4, lr, r10
    mls r4, r8, r2, r4
    rsb r8, r4, r10, lsl #1
    smmulr r10, r4, r11
    mla r4, r4, r5, r6
    mls r4, r10, r2, r4
    rsb r6, r4, r6, lsl #1
    smmulr r10, r8, r7
    str.w r4, [r0, #68]
    ldr.w r4, [r1, #44]
    str.w r6, [r0, #84]
    mla r4, r8, r4, r9
    mls r4, r10, r2, r4
    rsb r6, r4, r9, lsl #1
    ldr.w r8, [r0, #72]
    ldr.w r9, [r0, #104]
    ldr.w r10, [r0, #88]
    str.w r4, [r0, #100]
    smmulr r4, r9, r12
    mla r9, r9, lr, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #120]
    str.w r6, [r0, #116]
    smmulr r6, r9, r12
    mla r9, r9, lr, r10
    mls r6, r6, r2, r9
    rsb r9, r6, r10, lsl #1
    smmulr r10, r6, r11
    mla r6, r6, r5, r4
    mls r6, r10, r2, r6
    rsb r4, r6, r4, lsl #1
    smmulr r10, r9, r7
    str.w r6, [r0, #72]
    ldr.w r6, [r1, #44]
    str.w r4, [r0, #88]
    mla r4, r9, r6, r8
    mls r4, r10, r2, r4
    rsb r6, r4, r8, lsl #1
    ldr.w r8, [r0, #76]
    ldr.w r9, [r0, #108]
    ldr.w r10, [r0, #92]
    str.w r4, [r0, #104]
    smmulr r4, r9, r12
    mla r9, r9, lr, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #124]
    str.w r6, [r0, #120]
    smmulr r6, r9, r12
    mla r9, r9, lr, r10
    mls r6, r6, r2, r9
    rsb r9, r6, r10, lsl #1
    smmulr r10, r6, r11
    mla r5, r6, r5, r4
    mls r5, r10, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr r6, r9, r7
    ldr.w r7, [r1, #44]
    str.w r5, [r0, #76]
    mla r5, r9, r7, r8
    mls r5, r6, r2, r5
    rsb r6, r5, r8, lsl #1
    str.w r4, [r0, #92]
    str.w r5, [r0, #108]
    str.w r6, [r0, #124]
    addw r0, r0, #128
    addw r1, r1, #48
    subs r3, #1
    bne 2b
    subw r0, r0, #256
    /* Layers 6 and 7. */
    movs r3, #2
    .balign 4
2:
    ldr.w r4, [r0, #0]
    ldr.w r5, [r0, #8]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r1, #4]
    ldr.w r8, [r0, #4]
    ldr.w r9, [r0, #12]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    ldr.w r12, [r1, #16]
    smmulr lr, r5, r6
    mla r5, r5, r7, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr r6, r9, r6
    mla r7, r9, r7, r8
    mls r6, r6, r2, r7
    rsb r7, r6, r8, lsl #1
    smmulr r8, r6, r10
    mla r6, r6, r11, r5
    mls r6, r8, r2, r6
    rsb r5, r6, r5, lsl #1
    smmulr r8, r7, r12
    ldr.w r9, [r1, #20]
    ldr.w r10, [r0, #16]
    ldr.w r11, [r0, #24]
    ldr.w r12, [r1, #24]
    ldr.w lr, [r1, #28]
    str.w r6, [r0, #0]
    mla r6, r7, r9, r4
    mls r6, r8, r2, r6
    rsb r4, r6, r4, lsl #1
    smmulr r7, r11, r12
    mla r8, r11, lr, r10
    mls r7, r7, r2, r8
    rsb r8, r7, r10, lsl #1
    ldr.w r9, [r0, #20]
    ldr.w r10, [r0, #28]
    ldr.w r11, [r1, #32]
    str.w r5, [r0, #4]
    smmulr r5, r10, r12
    mla r10, r10, lr, r9
    mls r5, r5, r2, r10
    rsb r9, r5, r9, lsl #1
    smmulr r10, r5, r11
    ldr.w r11, [r1, #36]
    ldr.w r12, [r1, #40]
    ldr.w lr, [r1, #44]
    str.w r6, [r0, #8]
    mla r5, r5, r11, r7
    mls r5, r10, r2, r5
    rsb r6, r5, r7, lsl #1
    smmulr r7, r9, r12
    mla r9, r9, lr, r8
    mls r7, r7, r2, r9
    rsb r8, r7, r8, lsl #1
    ldr.w r9, [r0, #32]
    ldr.w r10, [r0, #40]
    ldr.w r11, [r1, #48]
    ldr.w r12, [r1, #52]
    ldr.w lr, [r0, #36]
    str.w r4, [r0, #12]
    smmulr r4, r10, r11
    mla r10, r10, r12, r9
    mls r4, r4, r2, r10
    rsb r9, r4, r9, lsl #1
    ldr.w r10, [r0, #44]
    str.w r5, [r0, #16]
    smmulr r5, r10, r11
    mla r10, r10, r12, lr
    mls r5, r5, r2, r10
    rsb r10, r5, lr, lsl #1
    ldr.w r11, [r1, #56]
    ldr.w r12, [r1, #60]
    ldr.w lr, [r1, #64]
    str.w r6, [r0, #20]
    smmulr r6, r5, r11
    mla r5, r5, r12, r4
    mls r5, r6, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr r6, r10, lr
    ldr.w r11, [r1, #68]
    ldr.w r12, [r0, #48]
    ldr.w lr, [r0, #56]
    str.w r7, [r0, #24]
    mla r7, r10, r11, r9
    mls r6, r6, r2, r7
    rsb r7, r6, r9, lsl #1
    ldr.w r9, [r1, #72]
    ldr.w r10, [r1, #76]
    ldr.w r11, [r0, #52]
    str.w r8, [r0, #28]
    smmulr r8, lr, r9
    mla lr, lr, r10, r12
    mls r8, r8, r2, lr
    rsb r12, r8, r12, lsl #1
    ldr.w lr, [r0, #60]
    str.w r5, [r0, #32]
    smmulr r5, lr, r9
    mla r9, lr, r10, r11
    mls r5, r5, r2, r9
    rsb r9, r5, r11, lsl #1
    ldr.w r10, [r1, #80]
    ldr.w r11, [r1, #84]
    ldr.w lr, [r1, #88]
    str.w r4, [r0, #36]
    smmulr r4, r5, r10
    mla r5, r5, r11, r8
    mls r4, r4, r2, r5
    rsb r5, r4, r8, lsl #1
    smmulr r8, r9, lr
    ldr.w r10, [r1, #92]
    ldr.w r11, [r0, #64]
    ldr.w lr, [r0, #72]
    str.w r6, [r0, #40]
    mla r6, r9, r10, r12
    mls r6, r8, r2, r6
    rsb r8, r6, r12, lsl #1
    ldr.w r9, [r1, #96]
    ldr.w r10, [r1, #100]
    ldr.w r12, [r0, #68]
    str.w r7, [r0, #44]
    smmulr r7, lr, r9
    mla lr, lr, r10, r11
    mls r7, r7, r2, lr
    rsb r11, r7, r11, lsl #1
    ldr.w lr, [r0, #76]
    str.w r4, [r0, #48]
    smmulr r4, lr, r9
    mla r9, lr, r10, r12
    mls r4, r4, r2, r9
    rsb r9, r4, r12, lsl #1
    ldr.w r10, [r1, #104]
    ldr.w r12, [r1, #108]
    ldr.w lr, [r1, #112]
    str.w r5, [r0, #52]
    smmulr r5, r4, r10
    mla r4, r4, r12, r7
    mls r4, r5, r2, r4
    rsb r5, r4, r7, lsl #1
    smmulr r7, r9, lr
    ldr.w r10, [r1, #116]
    ldr.w r12, [r0, #80]
    ldr.w lr, [r0, #88]
    str.w r6, [r0, #56]
    mla r6, r9, r10, r11
    mls r6, r7, r2, r6
    rsb r7, r6, r11, lsl #1
    ldr.w r9, [r1, #120]
    ldr.w r10, [r1, #124]
    ldr.w r11, [r0, #84]
    str.w r8, [r0, #60]
    smmulr r8, lr, r9
    mla lr, lr, r10, r12
    mls r8, r8, r2, lr
    rsb r12, r8, r12, lsl #1
    ldr.w lr, [r0, #92]
    str.w r4, [r0, #64]
    smmulr r4, lr, r9
    mla r9, lr, r10, r11
    mls r4, r4, r2, r9
    rsb r9, r4, r11, lsl #1
    ldr.w r10, [r1, #128]
    ldr.w r11, [r1, #132]
    ldr.w lr, [r1, #136]
    str.w r5, [r0, #68]
    smmulr r5, r4, r10
    mla r4, r4, r11, r8
    mls r4, r5, r2, r4
    rsb r5, r4, r8, lsl #1
    smmulr r8, r9, lr
    ldr.w r10, [r1, #140]
    ldr.w r11, [r0, #96]
    ldr.w lr, [r0, #104]
    str.w r6, [r0, #72]
    mla r6, r9, r10, r12
    mls r6, r8, r2, r6
    rsb r8, r6, r12, lsl #1
    ldr.w r9, [r1, #144]
    ldr.w r10, [r1, #148]
    ldr.w r12, [r0, #100]
    str.w r7, [r0, #76]
    smmulr r7, lr, r9
    mla lr, lr, r10, r11
    mls r7, r7, r2, lr
    rsb r11, r7, r11, lsl #1
    ldr.w lr, [r0, #108]
    str.w r4, [r0, #80]
    smmulr r4, lr, r9
    mla r9, lr, r10, r12
    mls r4, r4, r2, r9
    rsb r9, r4, r12, lsl #1
    ldr.w r10, [r1, #152]
    ldr.w r12, [r1, #156]
    ldr.w lr, [r1, #160]
    str.w r5, [r0, #84]
    smmulr r5, r4, r10
    mla r4, r4, r12, r7
    mls r4, r5, r2, r4
    rsb r5, r4, r7, lsl #1
    smmulr r7, r9, lr
    ldr.w r10, [r1, #164]
    ldr.w r12, [r0, #112]
    ldr.w lr, [r0, #120]
    str.w r6, [r0, #88]
    mla r6, r9, r10, r11
    mls r6, r7, r2, r6
    rsb r7, r6, r11, lsl #1
    ldr.w r9, [r1, #168]
    ldr.w r10, [r1, #172]
    ldr.w r11, [r0, #116]
    str.w r8, [r0, #92]
    smmulr r8, lr, r9
    mla lr, lr, r10, r12
    mls r8, r8, r2, lr
    rsb r12, r8, r12, lsl #1
    ldr.w lr, [r0, #124]
    str.w r4, [r0, #96]
    smmulr r4, lr, r9
    mla r9, lr, r10, r11
    mls r4, r4, r2, r9
    rsb r9, r4, r11, lsl #1
    ldr.w r10, [r1, #176]
    ldr.w r11, [r1, #180]
    ldr.w lr, [r1, #184]
    str.w r5, [r0, #100]
    smmulr r5, r4, r10
    mla r4, r4, r11, r8
    mls r4, r5, r2, r4
    rsb r5, r4, r8, lsl #1
    smmulr r8, r9, lr
    ldr.w r10, [r1, #188]
    str.w r6, [r0, #104]
    mla r6, r9, r10, r12
    mls r6, r8, r2, r6
    rsb r8, r6, r12, lsl #1
    str.w r7, [r0, #108]
    str.w r4, [r0, #112]
    str.w r5, [r0, #116]
    str.w r6, [r0, #120]
    str.w r8, [r0, #124]
    addw r0, r0, #128
    addw r1, r1, #192
    subs r3, #1
    bne 2b
    subw r0, r0, #256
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
    ldr.w r4, [r0, #0]
    ldr.w r5, [r0, #512]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r1, #4]
    ldr.w r8, [r0, #256]
    ldr.w r9, [r0, #768]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    ldr.w r12, [r1, #16]
    smmulr lr, r5, r6
    mla r5, r5, r7, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr lr, r9, r6
    mla r9, r9, r7, r8
    mls r9, lr, r2, r9
    rsb r8, r9, r8, lsl #1
    smmulr lr, r9, r10
    mla r9, r9, r11, r5
    mls r9, lr, r2, r9
    rsb r5, r9, r5, lsl #1
    smmulr lr, r8, r12
    str.w r9, [r0, #0]
    ldr.w r9, [r1, #20]
    str.w r5, [r0, #256]
    mla r5, r8, r9, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    ldr.w r8, [r0, #4]
    ldr.w r9, [r0, #516]
    ldr.w lr, [r0, #260]
    str.w r5, [r0, #512]
    smmulr r5, r9, r6
    mla r9, r9, r7, r8
    mls r5, r5, r2, r9
    rsb r8, r5, r8, lsl #1
    ldr.w r9, [r0, #772]
    str.w r4, [r0, #768]
    smmulr r4, r9, r6
    mla r9, r9, r7, lr
    mls r4, r4, r2, r9
    rsb r9, r4, lr, lsl #1
    smmulr lr, r4, r10
    mla r4, r4, r11, r5
    mls r4, lr, r2, r4
    rsb r5, r4, r5, lsl #1
    smmulr lr, r9, r12
    str.w r4, [r0, #4]
    ldr.w r4, [r1, #20]
    str.w r5, [r0, #260]
    mla r4, r9, r4, r8
    mls r4, lr, r2, r4
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #8]
    ldr.w r9, [r0, #520]
    ldr.w lr, [r0, #264]
    str.w r4, [r0, #516]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #776]
    str.w r5, [r0, #772]
    smmulr r5, r9, r6
    mla r9, r9, r7, lr
    mls r5, r5, r2, r9
    rsb r9, r5, lr, lsl #1
    smmulr lr, r5, r10
    mla r5, r5, r11, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr lr, r9, r12
    str.w r5, [r0, #8]
    ldr.w r5, [r1, #20]
    str.w r4, [r0, #264]
    mla r4, r9, r5, r8
    mls r4, lr, r2, r4
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #12]
    ldr.w r9, [r0, #524]
    ldr.w lr, [r0, #268]
    str.w r4, [r0, #520]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #780]
    str.w r5, [r0, #776]
    smmulr r5, r9, r6
    mla r9, r9, r7, lr
    mls r5, r5, r2, r9
    rsb r9, r5, lr, lsl #1
    smmulr lr, r5, r10
    mla r5, r5, r11, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr lr, r9, r12
    str.w r5, [r0, #12]
    ldr.w r5, [r1, #20]
    str.w r4, [r0, #268]
    mla r4, r9, r5, r8
    mls r4, lr, r2, r4
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #16]
    ldr.w r9, [r0, #528]
    ldr.w lr, [r0, #272]
    str.w r4, [r0, #524]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #784]
    str.w r5, [r0, #780]
    smmulr r5, r9, r6
    mla r9, r9, r7, lr
    mls r5, r5, r2, r9
    rsb r9, r5, lr, lsl #1
    smmulr lr, r5, r10
    mla r5, r5, r11, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr lr, r9, r12
    str.w r5, [r0, #16]
    ldr.w r5, [r1, #20]
    str.w r4, [r0, #272]
    mla r4, r9, r5, r8
    mls r4, lr, r2, r4
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #20]
    ldr.w r9, [r0, #532]
    ldr.w lr, [r0, #276]
    str.w r4, [r0, #528]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #788]
    str.w r5, [r0, #784]
    smmulr r5, r9, r6
    mla r9, r9, r7, lr
    mls r5, r5, r2, r9
    rsb r9, r5, lr, lsl #1
    smmulr lr, r5, r10
    mla r5, r5, r11, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr lr, r9, r12
    str.w r5, [r0, #20]
    ldr.w r5, [r1, #20]
    str.w r4, [r0, #276]
    mla r4, r9, r5, r8
    mls r4, lr, r2, r4
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #24]
    ldr.w r9, [r0, #536]
    ldr.w lr, [r0, #280]
    str.w r4, [r0, #532]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #792]
    str.w r5, [r0, #788]
    smmulr r5, r9, r6
    mla r9, r9, r7, lr
    mls r5, r5, r2, r9
    rsb r9, r5, lr, lsl #1
    smmulr lr, r5, r10
    mla r5, r5, r11, r4
    mls r5, lr, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr lr, r9, r12
    str.w r5, [r0, #24]
    ldr.w r5, [r1, #20]
    str.w r4, [r0, #280]
    mla r4, r9, r5, r8
    mls r4, lr, r2, r4
    rsb r5, r4, r8, lsl #1
    ldr.w r8, [r0, #28]
    ldr.w r9, [r0, #540]
    ldr.w lr, [r0, #284]
    str.w r4, [r0, #536]
    smmulr r4, r9, r6
    mla r9, r9, r7, r8
    mls r4, r4, r2, r9
    rsb r8, r4, r8, lsl #1
    ldr.w r9, [r0, #796]
    str.w r5, [r0, #792]
    smmulr r5, r9, r6
    mla r6, r9, r7, lr
    mls r5, r5, r2, r6
    rsb r6, r5, lr, lsl #1
    smmulr r7, r5, r10
    mla r5, r5, r11, r4
    mls r5, r7, r2, r5
    rsb r4, r5, r4, lsl #1
    smmulr r7, r6, r12
    ldr.w r9, [r1, #20]
    str.w r5, [r0, #28]
    mla r5, r6, r9, r8
    mls r5, r7, r2, r5
    rsb r6, r5, r8, lsl #1
    str.w r4, [r0, #284]
    str.w r5, [r0, #540]
    str.w r6, [r0, #796]
    addw r0, r0, #32
    adds.w r3, r3, #0x20000000
    bcc 1b
    addw r0, r0, #768
    addw r1, r1, #24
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
    movw r2, #0xe001
    movt r2, #0x7f
    /* Layers 6 and 7. */
    movs r3, #8
    .balign 4
2:
    ldr.w r4, [r0, #0]
    ldr.w r5, [r0, #4]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r1, #4]
    ldr.w r8, [r0, #8]
    ldr.w r9, [r0, #12]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    ldr.w r12, [r1, #16]
    add.w lr, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r6
    mul r4, r4, r7
    mls r4, r5, r2, r4
    add.w r5, r8, r9
    sub.w r6, r8, r9
    smmulr r7, r6, r10
    mul r6, r6, r11
    mls r6, r7, r2, r6
    add.w r7, lr, r5
    sub.w r5, lr, r5
    smmulr r8, r5, r12
    ldr.w r9, [r1, #20]
    ldr.w r10, [r1, #24]
    ldr.w r11, [r1, #28]
    ldr.w r12, [r1, #32]
    ldr.w lr, [r1, #36]
    mul r5, r5, r9
    mls r5, r8, r2, r5
    add.w r8, r4, r6
    sub.w r4, r4, r6
    smmulr r6, r4, r10
    mul r4, r4, r11
    mls r4, r6, r2, r4
    smmulr r6, r7, r12
    mul r7, r7, lr
    mls r6, r6, r2, r7
    ldr.w r7, [r0, #16]
    ldr.w r9, [r0, #20]
    ldr.w r10, [r1, #40]
    ldr.w r11, [r1, #44]
    str.w r5, [r0, #8]
    add.w r5, r7, r9
    sub.w r7, r7, r9
    smmulr r9, r7, r10
    mul r7, r7, r11
    mls r7, r9, r2, r7
    ldr.w r9, [r0, #24]
    ldr.w r10, [r0, #28]
    ldr.w r11, [r1, #48]
    str.w r8, [r0, #4]
    add.w r8, r9, r10
    sub.w r9, r9, r10
    smmulr r10, r9, r11
    ldr.w r11, [r1, #52]
    str.w r4, [r0, #12]
    mul r4, r9, r11
    mls r4, r10, r2, r4
    add.w r9, r5, r8
    sub.w r5, r5, r8
    ldr.w r8, [r1, #56]
    ldr.w r10, [r1, #60]
    ldr.w r11, [r1, #64]
    str.w r6, [r0, #0]
    smmulr r6, r5, r8
    mul r5, r5, r10
    mls r5, r6, r2, r5
    add.w r6, r7, r4
    sub.w r4, r7, r4
    smmulr r7, r4, r11
    ldr.w r8, [r1, #68]
    ldr.w r10, [r0, #32]
    ldr.w r11, [r0, #36]
    str.w r5, [r0, #24]
    mul r4, r4, r8
    mls r4, r7, r2, r4
    smmulr r5, r9, r12
    mul r7, r9, lr
    mls r5, r5, r2, r7
    add.w r7, r10, r11
    sub.w r8, r10, r11
    ldr.w r9, [r1, #72]
    ldr.w r10, [r1, #76]
    ldr.w r11, [r0, #40]
    str.w r6, [r0, #20]
    smmulr r6, r8, r9
    mul r8, r8, r10
    mls r6, r6, r2, r8
    ldr.w r8, [r0, #44]
    ldr.w r9, [r1, #80]
    ldr.w r10, [r1, #84]
    str.w r4, [r0, #28]
    add.w r4, r11, r8
    sub.w r8, r11, r8
    smmulr r9, r8, r9
    mul r8, r8, r10
    mls r8, r9, r2, r8
    add.w r9, r7, r4
    sub.w r4, r7, r4
    ldr.w r7, [r1, #88]
    ldr.w r10, [r1, #92]
    ldr.w r11, [r1, #96]
    str.w r5, [r0, #16]
    smmulr r5, r4, r7
    mul r4, r4, r10
    mls r4, r5, r2, r4
    add.w r5, r6, r8
    sub.w r6, r6, r8
    smmulr r7, r6, r11
    ldr.w r8, [r1, #100]
    ldr.w r10, [r0, #48]
    ldr.w r11, [r0, #52]
    str.w r4, [r0, #40]
    mul r4, r6, r8
    mls r4, r7, r2, r4
    smmulr r6, r9, r12
    mul r7, r9, lr
    mls r6, r6, r2, r7
    add.w r7, r10, r11
    sub.w r8, r10, r11
    ldr.w r9, [r1, #104]
    ldr.w r10, [r1, #108]
    ldr.w r11, [r0, #56]
    str.w r5, [r0, #36]
    smmulr r5, r8, r9
    mul r8, r8, r10
    mls r5, r5, r2, r8
    ldr.w r8, [r0, #60]
    ldr.w r9, [r1, #112]
    ldr.w r10, [r1, #116]
    str.w r4, [r0, #44]
    add.w r4, r11, r8
    sub.w r8, r11, r8
    smmulr r9, r8, r9
    mul r8, r8, r10
    mls r8, r9, r2, r8
    add.w r9, r7, r4
    sub.w r4, r7, r4
    ldr.w r7, [r1, #120]
    ldr.w r10, [r1, #124]
    ldr.w r11, [r1, #128]
    str.w r6, [r0, #32]
    smmulr r6, r4, r7
    mul r4, r4, r10
    mls r4, r6, r2, r4
    add.w r6, r5, r8
    sub.w r5, r5, r8
    smmulr r7, r5, r11
    ldr.w r8, [r1, #132]
    ldr.w r10, [r0, #64]
    ldr.w r11, [r0, #68]
    str.w r4, [r0, #56]
    mul r4, r5, r8
    mls r4, r7, r2, r4
    smmulr r5, r9, r12
    mul r7, r9, lr
    mls r5, r5, r2, r7
    add.w r7, r10, r11
    sub.w r8, r10, r11
    ldr.w r9, [r1, #136]
    ldr.w r10, [r1, #140]
    ldr.w r11, [r0, #72]
    str.w r6, [r0, #52]
    smmulr r6, r8, r9
    mul r8, r8, r10
    mls r6, r6, r2, r8
    ldr.w r8, [r0, #76]
    ldr.w r9, [r1, #144]
    ldr.w r10, [r1, #148]
    str.w r4, [r0, #60]
    add.w r4, r11, r8
    sub.w r8, r11, r8
    smmulr r9, r8, r9
    mul r8, r8, r10
    mls r8, r9, r2, r8
    add.w r9, r7, r4
    sub.w r4, r7, r4
    ldr.w r7, [r1, #152]
    ldr.w r10, [r1, #156]
    ldr.w r11, [r1, #160]
    str.w r5, [r0, #48]
    smmulr r5, r4, r7
    mul r4, r4, r10
    mls r4, r5, r2, r4
    add.w r5, r6, r8
    sub.w r6, r6, r8
    smmulr r7, r6, r11
    ldr.w r8, [r1, #164]
    ldr.w r10, [r0, #80]
    ldr.w r11, [r0, #84]
    str.w r4, [r0, #72]
    mul r4, r6, r8
    mls r4, r7, r2, r4
    smmulr r6, r9, r12
    mul r7, r9, lr
    mls r6, r6, r2, r7
    add.w r7, r10, r11
    sub.w r8, r10, r11
    ldr.w r9, [r1, #168]
    ldr.w r10, [r1, #172]
    ldr.w r11, [r0, #88]
    str.w r5, [r0, #68]
    smmulr r5, r8, r9
    mul r8, r8, r10
    mls r5, r5, r2, r8
    ldr.w r8, [r0, #92]
    ldr.w r9, [r1, #176]
    ldr.w r10, [r1, #180]
    str.w r4, [r0, #76]
    add.w r4, r11, r8
    sub.w r8, r11, r8
    smmulr r9, r8, r9
    mul r8, r8, r10
    mls r8, r9, r2, r8
    add.w r9, r7, r4
    sub.w r4, r7, r4
    ldr.w r7, [r1, #184]
    ldr.w r10, [r1, #188]
    ldr.w r11, [r1, #192]
    str.w r6, [r0, #64]
    smmulr r6, r4, r7
    mul r4, r4, r10
    mls r4, r6, r2, r4
    add.w r6, r5, r8
    sub.w r5, r5, r8
    smmulr r7, r5, r11
    ldr.w r8, [r1, #196]
    ldr.w r10, [r0, #96]
    ldr.w r11, [r0, #100]
    str.w r4, [r0, #88]
    mul r4, r5, r8
    mls r4, r7, r2, r4
    smmulr r5, r9, r12
    mul r7, r9, lr
    mls r5, r5, r2, r7
    add.w r7, r10, r11
    sub.w r8, r10, r11
    ldr.w r9, [r1, #200]
    ldr.w r10, [r1, #204]
    ldr.w r11, [r0, #104]
    str.w r6, [r0, #84]
    smmulr r6, r8, r9
    mul r8, r8, r10
    mls r6, r6, r2, r8
    ldr.w r8, [r0, #108]
    ldr.w r9, [r1, #208]
    ldr.w r10, [r1, #212]
    str.w r4, [r0, #92]
    add.w r4, r11, r8
    sub.w r8, r11, r8
    smmulr r9, r8, r9
    mul r8, r8, r10
    mls r8, r9, r2, r8
    add.w r9, r7, r4
    sub.w r4, r7, r4
    ldr.w r7, [r1, #216]
    ldr.w r10, [r1, #220]
    ldr.w r11, [r1, #224]
    str.w r5, [r0, #80]
    smmulr r5, r4, r7
    mul r4, r4, r10
    mls r4, r5, r2, r4
    add.w r5, r6, r8
    sub.w r6, r6, r8
    smmulr r7, r6, r11
    ldr.w r8, [r1, #228]
    ldr.w r10, [r0, #112]
    ldr.w r11, [r0, #116]
    str.w r4, [r0, #104]
    mul r4, r6, r8
    mls r4, r7, r2, r4
    smmulr r6, r9, r12
    mul r7, r9, lr
    mls r6, r6, r2, r7
    add.w r7, r10, r11
    sub.w r8, r10, r11
    ldr.w r9, [r1, #232]
    ldr.w r10, [r1, #236]
    ldr.w r11, [r0, #120]
    str.w r5, [r0, #100]
    smmulr r5, r8, r9
    mul r8, r8, r10
    mls r5, r5, r2, r8
    ldr.w r8, [r0, #124]
    ldr.w r9, [r1, #240]
    ldr.w r10, [r1, #244]
    str.w r4, [r0, #108]
    add.w r4, r11, r8
    sub.w r8, r11, r8
    smmulr r9, r8, r9
    mul r8, r8, r10
    mls r8, r9, r2, r8
    add.w r9, r7, r4
    sub.w r4, r7, r4
    ldr.w r7, [r1, #248]
    ldr.w r10, [r1, #252]
    ldr.w r11, [r1, #256]
    str.w r6, [r0, #96]
    smmulr r6, r4, r7
    mul r4, r4, r10
    mls r4, r6, r2, r4
    add.w r6, r5, r8
    sub.w r5, r5, r8
    smmulr r7, r5, r11
    ldr.w r8, [r1, #260]
    str.w r4, [r0, #120]
    mul r4, r5, r8
    mls r4, r7, r2, r4
    smmulr r5, r9, r12
    mul r7, r9, lr
    mls r5, r5, r2, r7
    str.w r6, [r0, #116]
    str.w r4, [r0, #124]
    str.w r5, [r0, #112]
    addw r0, r0, #128
    addw r1, r1, #264
    subs r3, #1
    bne 2b
    subw r0, r0, #1024
    /* Layers 4 and 5. */
    movs r3, #8
    .balign 4
2:
    ldr.w r4, [r0, #0]
    ldr.w r5, [r0, #16]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r1, #4]
    ldr.w r8, [r0, #32]
    ldr.w r9, [r0, #48]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    ldr.w r12, [r1, #16]
    add.w lr, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r6
    mul r4, r4, r7
    mls r4, r5, r2, r4
    add.w r5, r8, r9
    sub.w r8, r8, r9
    smmulr r9, r8, r10
    mul r8, r8, r11
    mls r8, r9, r2, r8
    add.w r9, lr, r5
    sub.w r5, lr, r5
    smmulr r11, r5, r12
    ldr.w lr, [r1, #20]
    mul r5, r5, lr
    mls r5, r11, r2, r5
    add.w r11, r4, r8
    sub.w r4, r4, r8
    smmulr r8, r4, r12
    mul r4, r4, lr
    mls r4, r8, r2, r4
    ldr.w r8, [r0, #4]
    str.w r9, [r0, #0]
    ldr.w r9, [r0, #20]
    str.w r5, [r0, #32]
    add.w r5, r8, r9
    sub.w r8, r8, r9
    smmulr r9, r8, r6
    mul r7, r8, r7
    mls r7, r9, r2, r7
    ldr.w r8, [r0, #36]
    ldr.w r9, [r0, #52]
    str.w r11, [r0, #16]
    add.w r11, r8, r9
    sub.w r8, r8, r9
    smmulr r9, r8, r10
    ldr.w r10, [r1, #12]
    str.w r4, [r0, #48]
    mul r4, r8, r10
    mls r4, r9, r2, r4
    add.w r8, r5, r11
    sub.w r5, r5, r11
    smmulr r9, r5, r12
    mul r5, r5, lr
    mls r5, r9, r2, r5
    add.w r9, r7, r4
    sub.w r4, r7, r4
    smmulr r7, r4, r12
    mul r4, r4, lr
    mls r4, r7, r2, r4
    ldr.w r7, [r0, #8]
    ldr.w r11, [r0, #24]
    str.w r8, [r0, #4]
    add.w r8, r7, r11
    sub.w r7, r7, r11
    smmulr r11, r7, r6
    str.w r5, [r0, #36]
    ldr.w r5, [r1, #4]
    str.w r9, [r0, #20]
    mul r5, r7, r5
    mls r5, r11, r2, r5
    ldr.w r7, [r0, #40]
    ldr.w r9, [r0, #56]
    ldr.w r11, [r1, #8]
    str.w r4, [r0, #52]
    add.w r4, r7, r9
    sub.w r7, r7, r9
    smmulr r9, r7, r11
    mul r7, r7, r10
    mls r7, r9, r2, r7
    add.w r9, r8, r4
    sub.w r4, r8, r4
    smmulr r8, r4, r12
    mul r4, r4, lr
    mls r4, r8, r2, r4
    add.w r8, r5, r7
    sub.w r5, r5, r7
    smmulr r7, r5, r12
    mul r5, r5, lr
    mls r5, r7, r2, r5
    ldr.w r7, [r0, #12]
    str.w r9, [r0, #8]
    ldr.w r9, [r0, #28]
    str.w r4, [r0, #40]
    add.w r4, r7, r9
    sub.w r7, r7, r9
    smmulr r6, r7, r6
    ldr.w r9, [r1, #4]
    str.w r8, [r0, #24]
    mul r7, r7, r9
    mls r6, r6, r2, r7
    ldr.w r7, [r0, #44]
    ldr.w r8, [r0, #60]
    ldr.w r9, [r0, #64]
    str.w r5, [r0, #56]
    add.w r5, r7, r8
    sub.w r7, r7, r8
    smmulr r8, r7, r11
    mul r7, r7, r10
    mls r7, r8, r2, r7
    add.w r8, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r12
    mul r4, r4, lr
    mls r4, r5, r2, r4
    add.w r5, r6, r7
    sub.w r6, r6, r7
    smmulr r7, r6, r12
    mul r6, r6, lr
    mls r6, r7, r2, r6
    ldr.w r7, [r0, #80]
    ldr.w r10, [r1, #24]
    ldr.w r11, [r1, #28]
    ldr.w r12, [r0, #96]
    ldr.w lr, [r0, #112]
    str.w r8, [r0, #12]
    add.w r8, r9, r7
    sub.w r7, r9, r7
    smmulr r9, r7, r10
    mul r7, r7, r11
    mls r7, r9, r2, r7
    add.w r9, r12, lr
    sub.w r12, r12, lr
    ldr.w lr, [r1, #32]
    str.w r4, [r0, #44]
    smmulr r4, r12, lr
    ldr.w lr, [r1, #36]
    str.w r5, [r0, #28]
    mul r5, r12, lr
    mls r4, r4, r2, r5
    add.w r5, r8, r9
    sub.w r8, r8, r9
    ldr.w r9, [r1, #40]
    ldr.w r12, [r1, #44]
    str.w r6, [r0, #60]
    smmulr r6, r8, r9
    mul r8, r8, r12
    mls r6, r6, r2, r8
    add.w r8, r7, r4
    sub.w r4, r7, r4
    smmulr r7, r4, r9
    mul r4, r4, r12
    mls r4, r7, r2, r4
    ldr.w r7, [r0, #68]
    str.w r5, [r0, #64]
    ldr.w r5, [r0, #84]
    str.w r6, [r0, #96]
    add.w r6, r7, r5
    sub.w r5, r7, r5
    smmulr r7, r5, r10
    mul r5, r5, r11
    mls r5, r7, r2, r5
    ldr.w r7, [r0, #100]
    ldr.w r11, [r0, #116]
    str.w r8, [r0, #80]
    add.w r8, r7, r11
    sub.w r7, r7, r11
    ldr.w r11, [r1, #32]
    str.w r4, [r0, #112]
    smmulr r4, r7, r11
    mul r7, r7, lr
    mls r4, r4, r2, r7
    add.w r7, r6, r8
    sub.w r6, r6, r8
    smmulr r8, r6, r9
    mul r6, r6, r12
    mls r6, r8, r2, r6
    add.w r8, r5, r4
    sub.w r4, r5, r4
    smmulr r5, r4, r9
    mul r4, r4, r12
    mls r4, r5, r2, r4
    ldr.w r5, [r0, #72]
    str.w r7, [r0, #68]
    ldr.w r7, [r0, #88]
    str.w r6, [r0, #100]
    add.w r6, r5, r7
    sub.w r5, r5, r7
    smmulr r7, r5, r10
    ldr.w r10, [r1, #28]
    str.w r8, [r0, #84]
    mul r5, r5, r10
    mls r5, r7, r2, r5
    ldr.w r7, [r0, #104]
    ldr.w r8, [r0, #120]
    str.w r4, [r0, #116]
    add.w r4, r7, r8
    sub.w r7, r7, r8
    smmulr r8, r7, r11
    mul r7, r7, lr
    mls r7, r8, r2, r7
    add.w r8, r6, r4
    sub.w r4, r6, r4
    smmulr r6, r4, r9
    mul r4, r4, r12
    mls r4, r6, r2, r4
    add.w r6, r5, r7
    sub.w r5, r5, r7
    smmulr r7, r5, r9
    mul r5, r5, r12
    mls r5, r7, r2, r5
    ldr.w r7, [r0, #76]
    str.w r8, [r0, #72]
    ldr.w r8, [r0, #92]
    str.w r4, [r0, #104]
    add.w r4, r7, r8
    sub.w r7, r7, r8
    ldr.w r8, [r1, #24]
    str.w r6, [r0, #88]
    smmulr r6, r7, r8
    mul r7, r7, r10
    mls r6, r6, r2, r7
    ldr.w r7, [r0, #108]
    ldr.w r8, [r0, #124]
    str.w r5, [r0, #120]
    add.w r5, r7, r8
    sub.w r7, r7, r8
    smmulr r8, r7, r11
    mul r7, r7, lr
    mls r7, r8, r2, r7
    add.w r8, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r9
    mul r4, r4, r12
    mls r4, r5, r2, r4
    add.w r5, r6, r7
    sub.w r6, r6, r7
    smmulr r7, r6, r9
    mul r6, r6, r12
    mls r6, r7, r2, r6
    str.w r8, [r0, #76]
    str.w r4, [r0, #108]
    str.w r5, [r0, #92]
    str.w r6, [r0, #124]
    addw r0, r0, #128
    addw r1, r1, #48
    subs r3, #1
    bne 2b
    subw r0, r0, #1024
    /* Layers 2 and 3. */
    movs r3, #4
    .balign 4
2:
    .balign 4
1:
    ldr.w r4, [r0, #0]
    ldr.w r5, [r0, #64]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r1, #4]
    ldr.w r8, [r0, #128]
    ldr.w r9, [r0, #192]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    ldr.w r12, [r1, #16]
    add.w lr, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r6
    mul r4, r4, r7
    mls r4, r5, r2, r4
    add.w r5, r8, r9
    sub.w r8, r8, r9
    smmulr r9, r8, r10
    mul r8, r8, r11
    mls r8, r9, r2, r8
    add.w r9, lr, r5
    sub.w r5, lr, r5
    smmulr r11, r5, r12
    ldr.w lr, [r1, #20]
    mul r5, r5, lr
    mls r5, r11, r2, r5
    add.w r11, r4, r8
    sub.w r4, r4, r8
    smmulr r8, r4, r12
    mul r4, r4, lr
    mls r4, r8, r2, r4
    ldr.w r8, [r0, #4]
    str.w r9, [r0, #0]
    ldr.w r9, [r0, #68]
    str.w r5, [r0, #128]
    add.w r5, r8, r9
    sub.w r8, r8, r9
    smmulr r9, r8, r6
    mul r7, r8, r7
    mls r7, r9, r2, r7
    ldr.w r8, [r0, #132]
    ldr.w r9, [r0, #196]
    str.w r11, [r0, #64]
    add.w r11, r8, r9
    sub.w r8, r8, r9
    smmulr r9, r8, r10
    ldr.w r10, [r1, #12]
    str.w r4, [r0, #192]
    mul r4, r8, r10
    mls r4, r9, r2, r4
    add.w r8, r5, r11
    sub.w r5, r5, r11
    smmulr r9, r5, r12
    mul r5, r5, lr
    mls r5, r9, r2, r5
    add.w r9, r7, r4
    sub.w r4, r7, r4
    smmulr r7, r4, r12
    mul r4, r4, lr
    mls r4, r7, r2, r4
    ldr.w r7, [r0, #8]
    ldr.w r11, [r0, #72]
    str.w r8, [r0, #4]
    add.w r8, r7, r11
    sub.w r7, r7, r11
    smmulr r11, r7, r6
    str.w r5, [r0, #132]
    ldr.w r5, [r1, #4]
    str.w r9, [r0, #68]
    mul r5, r7, r5
    mls r5, r11, r2, r5
    ldr.w r7, [r0, #136]
    ldr.w r9, [r0, #200]
    ldr.w r11, [r1, #8]
    str.w r4, [r0, #196]
    add.w r4, r7, r9
    sub.w r7, r7, r9
    smmulr r9, r7, r11
    mul r7, r7, r10
    mls r7, r9, r2, r7
    add.w r9, r8, r4
    sub.w r4, r8, r4
    smmulr r8, r4, r12
    mul r4, r4, lr
    mls r4, r8, r2, r4
    add.w r8, r5, r7
    sub.w r5, r5, r7
    smmulr r7, r5, r12
    mul r5, r5, lr
    mls r5, r7, r2, r5
    ldr.w r7, [r0, #12]
    str.w r9, [r0, #8]
    ldr.w r9, [r0, #76]
    str.w r4, [r0, #136]
    add.w r4, r7, r9
    sub.w r7, r7, r9
    smmulr r6, r7, r6
    ldr.w r9, [r1, #4]
    str.w r8, [r0, #72]
    mul r7, r7, r9
    mls r6, r6, r2, r7
    ldr.w r7, [r0, #140]
    ldr.w r8, [r0, #204]
    str.w r5, [r0, #200]
    add.w r5, r7, r8
    sub.w r7, r7, r8
    smmulr r8, r7, r11
    mul r7, r7, r10
    mls r7, r8, r2, r7
    add.w r8, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r12
    mul r4, r4, lr
    mls r4, r5, r2, r4
    add.w r5, r6, r7
    sub.w r6, r6, r7
    smmulr r7, r6, r12
    mul r6, r6, lr
    mls r6, r7, r2, r6
    ldr.w r7, [r0, #16]
    str.w r8, [r0, #12]
    ldr.w r8, [r0, #80]
    str.w r4, [r0, #140]
    add.w r4, r7, r8
    sub.w r7, r7, r8
    ldr.w r8, [r1, #0]
    str.w r5, [r0, #76]
    smmulr r5, r7, r8
    mul r7, r7, r9
    mls r5, r5, r2, r7
    ldr.w r7, [r0, #144]
    ldr.w r9, [r0, #208]
    str.w r6, [r0, #204]
    add.w r6, r7, r9
    sub.w r7, r7, r9
    smmulr r9, r7, r11
    mul r7, r7, r10
    mls r7, r9, r2, r7
    add.w r9, r4, r6
    sub.w r4, r4, r6
    smmulr r6, r4, r12
    mul r4, r4, lr
    mls r4, r6, r2, r4
    add.w r6, r5, r7
    sub.w r5, r5, r7
    smmulr r7, r5, r12
    mul r5, r5, lr
    mls r5, r7, r2, r5
    ldr.w r7, [r0, #20]
    str.w r9, [r0, #16]
    ldr.w r9, [r0, #84]
    str.w r4, [r0, #144]
    add.w r4, r7, r9
    sub.w r7, r7, r9
    smmulr r8, r7, r8
    ldr.w r9, [r1, #4]
    str.w r6, [r0, #80]
    mul r6, r7, r9
    mls r6, r8, r2, r6
    ldr.w r7, [r0, #148]
    ldr.w r8, [r0, #212]
    str.w r5, [r0, #208]
    add.w r5, r7, r8
    sub.w r7, r7, r8
    smmulr r8, r7, r11
    mul r7, r7, r10
    mls r7, r8, r2, r7
    add.w r8, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r12
    mul r4, r4, lr
    mls r4, r5, r2, r4
    add.w r5, r6, r7
    sub.w r6, r6, r7
    smmulr r7, r6, r12
    mul r6, r6, lr
    mls r6, r7, r2, r6
    ldr.w r7, [r0, #24]
    str.w r8, [r0, #20]
    ldr.w r8, [r0, #88]
    str.w r4, [r0, #148]
    add.w r4, r7, r8
    sub.w r7, r7, r8
    ldr.w r8, [r1, #0]
    str.w r5, [r0, #84]
    smmulr r5, r7, r8
    mul r7, r7, r9
    mls r5, r5, r2, r7
    ldr.w r7, [r0, #152]
    ldr.w r9, [r0, #216]
    str.w r6, [r0, #212]
    add.w r6, r7, r9
    sub.w r7, r7, r9
    smmulr r9, r7, r11
    mul r7, r7, r10
    mls r7, r9, r2, r7
    add.w r9, r4, r6
    sub.w r4, r4, r6
    smmulr r6, r4, r12
    mul r4, r4, lr
    mls r4, r6, r2, r4
    add.w r6, r5, r7
    sub.w r5, r5, r7
    smmulr r7, r5, r12
    mul r5, r5, lr
    mls r5, r7, r2, r5
    ldr.w r7, [r0, #28]
    str.w r9, [r0, #24]
    ldr.w r9, [r0, #92]
    str.w r4, [r0, #152]
    add.w r4, r7, r9
    sub.w r7, r7, r9
    smmulr r8, r7, r8
    ldr.w r9, [r1, #4]
    str.w r6, [r0, #88]
    mul r6, r7, r9
    mls r6, r8, r2, r6
    ldr.w r7, [r0, #156]
    ldr.w r8, [r0, #220]
    str.w r5, [r0, #216]
    add.w r5, r7, r8
    sub.w r7, r7, r8
    smmulr r8, r7, r11
    mul r7, r7, r10
    mls r7, r8, r2, r7
    add.w r8, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r12
    mul r4, r4, lr
    mls r4, r5, r2, r4
    add.w r5, r6, r7
    sub.w r6, r6, r7
    smmulr r7, r6, r12
    mul r6, r6, lr
    mls r6, r7, r2, r6
    str.w r8, [r0, #28]
    str.w r4, [r0, #156]
    str.w r5, [r0, #92]
    str.w r6, [r0, #220]
    addw r0, r0, #32
    adds.w r3, r3, #0x80000000
    bcc 1b
    addw r0, r0, #192
    addw r1, r1, #24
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
    ldr.w r5, [r0, #256]
    ldr.w r6, [r1, #0]
    ldr.w r7, [r1, #4]
    ldr.w r8, [r0, #512]
    ldr.w r9, [r0, #768]
    ldr.w r10, [r1, #8]
    ldr.w r11, [r1, #12]
    ldr.w r12, [r1, #16]
    add.w lr, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r6
    mul r4, r4, r7
    mls r4, r5, r2, r4
    add.w r5, r8, r9
    sub.w r8, r8, r9
    smmulr r9, r8, r10
    mul r8, r8, r11
    mls r8, r9, r2, r8
    add.w r9, lr, r5
    sub.w r5, lr, r5
    smmulr r11, r5, r12
    ldr.w lr, [r1, #20]
    mul r5, r5, lr
    mls r5, r11, r2, r5
    add.w r11, r4, r8
    sub.w r4, r4, r8
    smmulr r8, r4, r12
    mul r4, r4, lr
    mls r4, r8, r2, r4
    ldr.w r8, [r0, #4]
    str.w r9, [r0, #0]
    ldr.w r9, [r0, #260]
    str.w r5, [r0, #512]
    add.w r5, r8, r9
    sub.w r8, r8, r9
    smmulr r9, r8, r6
    mul r7, r8, r7
    mls r7, r9, r2, r7
    ldr.w r8, [r0, #516]
    ldr.w r9, [r0, #772]
    str.w r11, [r0, #256]
    add.w r11, r8, r9
    sub.w r8, r8, r9
    smmulr r9, r8, r10
    ldr.w r10, [r1, #12]
    str.w r4, [r0, #768]
    mul r4, r8, r10
    mls r4, r9, r2, r4
    add.w r8, r5, r11
    sub.w r5, r5, r11
    smmulr r9, r5, r12
    mul r5, r5, lr
    mls r5, r9, r2, r5
    add.w r9, r7, r4
    sub.w r4, r7, r4
    smmulr r7, r4, r12
    mul r4, r4, lr
    mls r4, r7, r2, r4
    ldr.w r7, [r0, #8]
    ldr.w r11, [r0, #264]
    str.w r8, [r0, #4]
    add.w r8, r7, r11
    sub.w r7, r7, r11
    smmulr r11, r7, r6
    str.w r5, [r0, #516]
    ldr.w r5, [r1, #4]
    str.w r9, [r0, #260]
    mul r5, r7, r5
    mls r5, r11, r2, r5
    ldr.w r7, [r0, #520]
    ldr.w r9, [r0, #776]
    ldr.w r11, [r1, #8]
    str.w r4, [r0, #772]
    add.w r4, r7, r9
    sub.w r7, r7, r9
    smmulr r9, r7, r11
    mul r7, r7, r10
    mls r7, r9, r2, r7
    add.w r9, r8, r4
    sub.w r4, r8, r4
    smmulr r8, r4, r12
    mul r4, r4, lr
    mls r4, r8, r2, r4
    add.w r8, r5, r7
    sub.w r5, r5, r7
    smmulr r7, r5, r12
    mul r5, r5, lr
    mls r5, r7, r2, r5
    ldr.w r7, [r0, #12]
    str.w r9, [r0, #8]
    ldr.w r9, [r0, #268]
    str.w r4, [r0, #520]
    add.w r4, r7, r9
    sub.w r7, r7, r9
    smmulr r6, r7, r6
    ldr.w r9, [r1, #4]
    str.w r8, [r0, #264]
    mul r7, r7, r9
    mls r6, r6, r2, r7
    ldr.w r7, [r0, #524]
    ldr.w r8, [r0, #780]
    str.w r5, [r0, #776]
    add.w r5, r7, r8
    sub.w r7, r7, r8
    smmulr r8, r7, r11
    mul r7, r7, r10
    mls r7, r8, r2, r7
    add.w r8, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r12
    mul r4, r4, lr
    mls r4, r5, r2, r4
    add.w r5, r6, r7
    sub.w r6, r6, r7
    smmulr r7, r6, r12
    mul r6, r6, lr
    mls r6, r7, r2, r6
    ldr.w r7, [r0, #16]
    str.w r8, [r0, #12]
    ldr.w r8, [r0, #272]
    str.w r4, [r0, #524]
    add.w r4, r7, r8
    sub.w r7, r7, r8
    ldr.w r8, [r1, #0]
    str.w r5, [r0, #268]
    smmulr r5, r7, r8
    mul r7, r7, r9
    mls r5, r5, r2, r7
    ldr.w r7, [r0, #528]
    ldr.w r9, [r0, #784]
    str.w r6, [r0, #780]
    add.w r6, r7, r9
    sub.w r7, r7, r9
    smmulr r9, r7, r11
    mul r7, r7, r10
    mls r7, r9, r2, r7
    add.w r9, r4, r6
    sub.w r4, r4, r6
    smmulr r6, r4, r12
    mul r4, r4, lr
    mls r4, r6, r2, r4
    add.w r6, r5, r7
    sub.w r5, r5, r7
    smmulr r7, r5, r12
    mul r5, r5, lr
    mls r5, r7, r2, r5
    ldr.w r7, [r0, #20]
    str.w r9, [r0, #16]
    ldr.w r9, [r0, #276]
    str.w r4, [r0, #528]
    add.w r4, r7, r9
    sub.w r7, r7, r9
    smmulr r8, r7, r8
    ldr.w r9, [r1, #4]
    str.w r6, [r0, #272]
    mul r6, r7, r9
    mls r6, r8, r2, r6
    ldr.w r7, [r0, #532]
    ldr.w r8, [r0, #788]
    str.w r5, [r0, #784]
    add.w r5, r7, r8
    sub.w r7, r7, r8
    smmulr r8, r7, r11
    mul r7, r7, r10
    mls r7, r8, r2, r7
    add.w r8, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r12
    mul r4, r4, lr
    mls r4, r5, r2, r4
    add.w r5, r6, r7
    sub.w r6, r6, r7
    smmulr r7, r6, r12
    mul r6, r6, lr
    mls r6, r7, r2, r6
    ldr.w r7, [r0, #24]
    str.w r8, [r0, #20]
    ldr.w r8, [r0, #280]
    str.w r4, [r0, #532]
    add.w r4, r7, r8
    sub.w r7, r7, r8
    ldr.w r8, [r1, #0]
    str.w r5, [r0, #276]
    smmulr r5, r7, r8
    mul r7, r7, r9
    mls r5, r5, r2, r7
    ldr.w r7, [r0, #536]
    ldr.w r9, [r0, #792]
    str.w r6, [r0, #788]
    add.w r6, r7, r9
    sub.w r7, r7, r9
    smmulr r9, r7, r11
    mul r7, r7, r10
    mls r7, r9, r2, r7
    add.w r9, r4, r6
    sub.w r4, r4, r6
    smmulr r6, r4, r12
    mul r4, r4, lr
    mls r4, r6, r2, r4
    add.w r6, r5, r7
    sub.w r5, r5, r7
    smmulr r7, r5, r12
    mul r5, r5, lr
    mls r5, r7, r2, r5
    ldr.w r7, [r0, #28]
    str.w r9, [r0, #24]
    ldr.w r9, [r0, #284]
    str.w r4, [r0, #536]
    add.w r4, r7, r9
    sub.w r7, r7, r9
    smmulr r8, r7, r8
    ldr.w r9, [r1, #4]
    str.w r6, [r0, #280]
    mul r6, r7, r9
    mls r6, r8, r2, r6
    ldr.w r7, [r0, #540]
    ldr.w r8, [r0, #796]
    str.w r5, [r0, #792]
    add.w r5, r7, r8
    sub.w r7, r7, r8
    smmulr r8, r7, r11
    mul r7, r7, r10
    mls r7, r8, r2, r7
    add.w r8, r4, r5
    sub.w r4, r4, r5
    smmulr r5, r4, r12
    mul r4, r4, lr
    mls r4, r5, r2, r4
    add.w r5, r6, r7
    sub.w r6, r6, r7
    smmulr r7, r6, r12
    mul r6, r6, lr
    mls r6, r7, r2, r6
    str.w r8, [r0, #28]
    str.w r4, [r0, #540]
    str.w r5, [r0, #284]
    str.w r6, [r0, #796]
    addw r0, r0, #32
    adds.w r3, r3, #0x20000000
    bcc 1b
    addw r0, r0, #768
    addw r1, r1, #24
    subs r3, #1
    bne 2b
    subw r0, r0, #1024
    pop {r4, r5, r6, r7, r8, r9, r10, r11, pc}
end pqm_dsa_inverse_ntt

table inverse_twiddles
    .word 0xcdc39d4c, 0xffe6e816, 0xb619d90a, 0xffdb1629, 0xd88ab2fc, 0xffec4a48
    .word 0xcab5b7d9, 0xffe56185, 0x00801c06, 0x00003ffe, 0x67d5387e, 0x0033dda2
    .word 0xc987b65b, 0xffe4caaa, 0x576edb08, 0x002bac80, 0x44538057, 0x00222136
    .word 0xdf299ca9, 0xffef98e9, 0x4e0179c2, 0x0026f6fd, 0x9c768e6b, 0xffce47b8
    .word 0x3ab8479c, 0x001d54cd, 0x2b8843ba, 0x0015beb1, 0x5010ef9c, 0x0027fe76
    .word 0xa25c39ca, 0xffd139d1, 0x74a62ea2, 0x003a4483, 0xa96c4fc1, 0xffd4c0fa
    .word 0x29cebb5b, 0x0014e224, 0x022bfafa, 0x000115b8, 0x47ea4802, 0x0023ec27
    .word 0x051dd76c, 0x00028e48, 0x92fa6573, 0xffc98ad3, 0x4418d3ad, 0x002203e7
    .word 0xe11c1944, 0xfff091e9, 0x0945d763, 0x0004a1c3, 0xdd0cdb7d, 0xffee8acc
    .word 0xe0306a5a, 0xfff01c2f, 0x0a03d0e0, 0x000500a8, 0xaf444db5, 0xffd7ac3e
    .word 0x6459c7a9, 0x00322059, 0x24d8b9e5, 0x001267c2, 0xf5583e25, 0xfffaad74
    .word 0xdb751d90, 0xffedbf20, 0xda07f64a, 0xffed08ba, 0x91d7069e, 0xffc8f948
    .word 0x0e06b792, 0x0007019b, 0x00801c06, 0x00003ffe, 0x3321bc09, 0x00198a7a
    .word 0x9832ef8b, 0xffcc2671, 0x04d7cfea, 0x00026b4d, 0x13f4b305, 0x0009f7db
    .word 0x67c5a49a, 0x0033d5da, 0xae371469, 0xffd725c3, 0xe0056b9b, 0xfff006b5
    .word 0xb9594ae0, 0xffdcb57a, 0xcfcb5937, 0xffe7ebb3, 0x450d08b8, 0x00227de3
    .word 0x93499940, 0xffc9b263, 0x69ed9c93, 0x0034e991, 0x0df19449, 0x0006f70c
    .word 0xe6cb8714, 0xfff368ea, 0xf6388e37, 0xfffb1d80, 0x54e27ff6, 0x002a66a4
    .word 0xf41dcf8c, 0xfffa1064, 0xf6bc652c, 0xfffb5f5b, 0xc19f7a5b, 0xffe0d789
    .word 0xae0876c2, 0xffd70e7a, 0xbff7c271, 0xffe003e2, 0x1489e04f, 0x000a425f
    .word 0x086c8b12, 0x00043538, 0x54cac808, 0x002a5acb, 0x38945aa6, 0x001c431b
    .word 0x3c5cd4bc, 0x001e26df, 0x6bfa35b5, 0x0035ef9c, 0xd690646c, 0xffeb4d60
    .word 0x3d36f543, 0x001e93d4, 0x6770d967, 0x0033ab7f, 0x082839fe, 0x00041318
    .word 0x98ece808, 0xffcc8356, 0x00801c06, 0x00003ffe, 0x99cd842d, 0xffccf388
    .word 0xa4e74086, 0xffd27f03, 0xa0e8c8f0, 0xffd08047, 0xa69fb8a1, 0xffd35b08
    .word 0x70a3ee1a, 0x003843e3, 0x07ce9f98, 0x0003e656, 0xdf0671de, 0xffef8758
    .word 0x2578a7df, 0x0012b7a5, 0x1bfb068a, 0x000dfa04, 0xbe613ed3, 0xffdf38d3
    .word 0x6bb702e9, 0x0035ce0b, 0x88d1f56c, 0xffc477e0, 0xa724e1ea, 0xffd39d8c
    .word 0xbafa551f, 0xffdd85cb, 0xc0634551, 0xffe03996, 0xed0669c0, 0xfff68594
    .word 0x97991516, 0xffcbd997, 0x97c435de, 0xffcbef22, 0x47cd80d1, 0x0023ddc7
    .word 0xa3423948, 0xffd1acb4, 0x8f050824, 0xffc790a3, 0xb6b505d4, 0xffdb63ac
    .word 0x7e004315, 0x003ef062, 0xb4cf9e7e, 0xffda7135, 0x8ab5b257, 0xffc56982
    .word 0x583d82b0, 0x002c13ba, 0xca71c4dc, 0xffe53f94, 0x28406bca, 0x00141b2e
    .word 0x1f736099, 0x000fb5c2, 0xd7edd9c7, 0xffebfbef, 0x59871312, 0x002cb859
    .word 0x4827a75a, 0x00240acf, 0x00801c06, 0x00003ffe, 0x1271c44c, 0x00093694
    .word 0x1b4ef186, 0x000da40f, 0x43e45e90, 0x0021e9b3, 0x27b64d44, 0x0013d630
    .word 0x57386b6c, 0x002b914f, 0xf8330cd3, 0xfffc1a80, 0xbe219aea, 0xffdf1909
    .word 0x7fc6f6be, 0x003fd383, 0x0c568188, 0x000629b6, 0x341091bc, 0x001a01c7
    .word 0xfffea5a9, 0xffffff53, 0x95a0ad00, 0xffcadda2, 0xce97f460, 0xffe75227
    .word 0xe7bbb31d, 0xfff3e0e2, 0x87a15d48, 0xffc3dfba, 0x44e04588, 0x00226787
    .word 0xe6e84243, 0xfff37744, 0x04d22c81, 0x0002687c, 0x16f073ef, 0x000b755c
    .word 0x490aa417, 0x00247c31, 0xad29ff25, 0xffd69f5a, 0x784dc882, 0x003c17db
    .word 0xeff7e81a, 0xfff7fdf5, 0xc9620af0, 0xffe4b7d9, 0x98c5702a, 0xffcc6f9f
    .word 0x5327171f, 0x00298927, 0xe96621b6, 0xfff4b5e4, 0x4eca1be9, 0x00275b35
    .word 0x6e3bf421, 0x00371033, 0x829b01bb, 0xffc15d2d, 0x622bb228, 0x00310994
    .word 0x9c766c62, 0xffce47a7, 0x00801c06, 0x00003ffe, 0xc6d7e86c, 0xffe37319
    .word 0xe40dc7aa, 0xfff20a62, 0x62c76714, 0x0031575b, 0x6348a563, 0x003197ea
    .word 0x2f2bb08e, 0x00178ff3, 0x3e655cda, 0x001f2ae2, 0xd3d6ca0b, 0xffe9f0ea
    .word 0xf8cf15d4, 0xfffc6871, 0x1ada3457, 0x000d69bf, 0xbe28b8b2, 0xffdf1c97
    .word 0xdd0bab31, 0xffee8a34, 0xcaf5cbdd, 0xffe58187, 0xa6201aba, 0xffd31b49
    .word 0x4ac5dae1, 0x00255995, 0xf727f60f, 0xfffb9516, 0x61aae9f7, 0x0030c940
    .word 0x3ec6e73c, 0x001f5b9b, 0x895b75cb, 0xffc4bc8f, 0x3b00b3b7, 0x001d78fa
    .word 0xc347063b, 0xffe1ab1a, 0x906c63f8, 0xffc84424, 0x90af7abd, 0xffc865a7
    .word 0x1325873c, 0x0009905f, 0x6a8fa113, 0x00353a7f, 0xbdd9ccf8, 0xffdef52b
    .word 0x18731294, 0x000c367b, 0x8214801c, 0xffc119fd, 0x7f460282, 0x003f9319
    .word 0x45cf3f44, 0x0022dee6, 0x50b40c62, 0x00284ff0, 0x094baad8, 0x0004a4ac
    .word 0x65db5409, 0x0032e0ef, 0x00801c06, 0x00003ffe, 0x83d9e371, 0xffc1fc76
    .word 0x1b841ed1, 0x000dbe9f, 0x6d0c8e49, 0x003678a6, 0xb4c75a6d, 0xffda6d14
    .word 0x70d95b75, 0x00385e93, 0x3a4f1f53, 0x001d2046, 0x4b70d39e, 0x0025aefc
    .word 0xfad1044b, 0xfffd6928, 0x98adc841, 0xffcc63ce, 0xe4a92c82, 0xfff25801
    .word 0xa35aa763, 0xffd1b8e8, 0x114717a3, 0x0008a163, 0x23f9cc2b, 0x0011f867
    .word 0xc6caf931, 0xffe36ca3, 0x9ead0e06, 0xffcf62b1, 0x5a7d4e9f, 0x002d3358
    .word 0x3b66190f, 0x001daba0, 0xe696fff3, 0xfff34ead, 0x37be6329, 0x001bd83a
    .word 0xdce7c638, 0xffee7846, 0x1a82806b, 0x000d3df0, 0x414a781b, 0x00209d13
    .word 0x851e0a78, 0xffc29e61, 0xf1419e85, 0xfff8a2a7, 0x0bf73bb7, 0x0005fa1f
    .word 0x18f58b31, 0x000c77a7, 0xf197c40e, 0xfff8cdaf, 0xd15250f2, 0xffe8aefe
    .word 0xc26dd7f1, 0xffe13e9e, 0x92177aba, 0xffc9197a, 0xc9fc1f74, 0xffe504d0
    .word 0x80fb2fca, 0xffc08d78, 0x00801c06, 0x00003ffe, 0xd6100a56, 0xffeb0d43
    .word 0x7d6ca82f, 0x003ea6a7, 0xe06ef9fe, 0xfff03b6f, 0x21e490e0, 0x0010ee0c
    .word 0x859e0877, 0xffc2de50, 0x83c1ef74, 0xffc1f07f, 0xae6072c0, 0xffd73a6d
    .word 0x5b2592ae, 0x002d8765, 0xf65f61ec, 0xfffb30e5, 0x211404bf, 0x001085e0
    .word 0x8061735c, 0xffc040ad, 0xaa1f5280, 0xffd51a65, 0xfc0ff605, 0xfffe0879
    .word 0x0401524d, 0x00020029, 0xf61e8db7, 0xfffb1083, 0x748f7cf6, 0x003a392d
    .word 0x8a31473d, 0xffc5275d, 0x82f0dd31, 0xffc18810, 0x727cbe4b, 0x00393010
    .word 0xc4cff072, 0xffe26f5e, 0x59e6fb0b, 0x002ce841, 0xe5e43742, 0xfff2f55f
    .word 0x71c4c24d, 0x0038d429, 0xc20bd772, 0xffe10daa, 0x19c7359a, 0x000ce062
    .word 0x5de47c63, 0x002ee682, 0x75266ab0, 0x003a8491, 0xb35b6f75, 0xffd9b74c
    .word 0xde618ca6, 0xffef34fa, 0x56249278, 0x002b0785, 0xbb306ca5, 0xffdda0d0
    .word 0x085f2fbb, 0x00042e8c, 0x00801c06, 0x00003ffe, 0xfc72d6bd, 0xfffe39dd
    .word 0xa06b89a2, 0xffd041b7, 0xc6bd83d3, 0xffe365ea, 0x5f5a15c7, 0x002fa120
    .word 0x5c94ae72, 0x002e3ec5, 0xf025bf90, 0xfff814db, 0xed95d199, 0xfff6cd36
    .word 0x6272c9ee, 0x00312d17, 0x86b5a25b, 0xffc369fa, 0xf4f7d80c, 0xfffa7d4d
    .word 0x5d2c5e5d, 0x002e8a8a, 0x8035765d, 0xffc02ab4, 0x226cd2f0, 0x0011321c
    .word 0x9f4abb70, 0xffcfb174, 0x195ce707, 0x000cab48, 0x8a54b819, 0xffc53911
    .word 0xfabb72e7, 0xfffd5e62, 0x72661aa2, 0x003924c1, 0xcf705877, 0xffe7be3e
    .word 0x5081c1cf, 0x002836d1, 0xf78b5ee9, 0xfffbc6be, 0xd3b93ca8, 0xffe9e227
    .word 0x812eb2aa, 0xffc0a733, 0xd8f8cc81, 0xffec8147, 0x5997e747, 0x002cc0c1
    .word 0x92c01ae1, 0xffc96db5, 0xe5781039, 0xfff2bf59, 0xa220a6e5, 0xffd11c0f
    .word 0xc73aef2d, 0xffe3a490, 0x99ca1d54, 0xffccf1d5, 0xba3ce5c5, 0xffdd272b
    .word 0xc75efc30, 0xffe3b692, 0xa6e20534, 0xffd37c26, 0xa9fd5201, 0xffd50969
    .word 0x89c59853, 0xffc4f193, 0xeefd4f76, 0xfff780c8, 0x6d83f422, 0x0036b44a
    .word 0x9e7b5b9a, 0xffcf49de, 0x588163a8, 0x002c35a2, 0x13a17035, 0x0009ce44
    .word 0x78a9f38c, 0x003c45e5, 0x3473145c, 0x001a32fc, 0xd360fc98, 0xffe9b612
    .word 0x3b223617, 0x001d89b7, 0x8d3d643f, 0xffc6ad0a, 0xb50984f7, 0xffda8e21
    .word 0x6d30cf59, 0x00368ac2, 0x18f93e1e, 0x000c7980, 0xcba1fae7, 0xffe5d789
    .word 0xca41aad6, 0xffe5278d, 0x97adb23d, 0xffcbe3e3, 0x629a6dd6, 0x003140e4
    .word 0xbe23655d, 0xffdf19ee, 0x9cf7569c, 0xffce880c, 0x28cf337b, 0x00146280
    .word 0x7ac50a4d, 0x003d532d, 0xc0b60400, 0xffe062eb, 0xeb54f968, 0xfff5ad12
    .word 0x6b1c5e41, 0x003580cc, 0xde894a96, 0xffef48d4, 0x0d42eaa0, 0x00069fcd
    .word 0xe3a10e7c, 0xfff1d413, 0xf3f5b585, 0xfff9fc5c, 0x6ba99d90, 0x0035c75a
    .word 0xdc919eaf, 0xffee4d3d, 0x8ed3c7d4, 0xffc77809, 0x3327b788, 0x00198d77
    .word 0xbfceb02c, 0xffdfef5e, 0x5f070503, 0x002f77a2, 0xaea405a4, 0xffd75c2e
    .word 0x6d8e7ec5, 0x0036b98e, 0xac4894cd, 0xffd62ec1, 0x7c1da070, 0x003dff4d
    .word 0x9ec57620, 0xffcf6ee2, 0x91f62a67, 0xffc908d6, 0x66f49658, 0x00336d6d
    .word 0x254dc527, 0x0012a239, 0xeef89a49, 0xfff77e6e, 0x61cb9e24, 0x0030d996
    .word 0x1eb51b09, 0x000f56b7, 0x8cfe3a75, 0xffc68d7d, 0x6017a128, 0x002fffce
    .word 0xbeeff47f, 0xffdf801c, 0xae1024ad, 0xffd71250, 0x58172118, 0x002c008e
    .word 0x93c9492b, 0xffc9f22b, 0x12613e2b, 0x00092e53, 0x61cc1e44, 0x0030d9d6
    .word 0x8d187503, 0xffc69a97, 0x8cf87102, 0xffc68a99, 0x6d1f44f7, 0x003681ff

#endif

#endif
