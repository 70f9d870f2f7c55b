/* SPDX-License-Identifier: Apache-2.0 */
/* uintptr_t semihost(uintptr_t operation, uintptr_t parameter) */
    .syntax unified
    .thumb
    .section .text.semihost, "ax", %progbits
    .global semihost
    .type semihost, %function
semihost:
    bkpt 0xab
    bx lr
    .size semihost, . - semihost
