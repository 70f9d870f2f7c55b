/* SPDX-License-Identifier: Apache-2.0 */
    .section .reset, "ax", @progbits
    .global reset
    .type reset, @function
reset:
    lui sp, %hi(stack_top) /* One instruction, so that the stack pointer is never astray. */
    j start
    .size reset, . - reset
