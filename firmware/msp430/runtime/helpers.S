/* SPDX-License-Identifier: Apache-2.0 */
/* The helpers that clang calls for products and for shifts of 32 bits. A user's libgcc has them.
 * Like TI's, each masks interrupts while it uses the multiplier. */
#include "../../../src/arch/msp430/asm.inc"

/* Pushes the status, for `pop sr` to put back. DINT takes effect one instruction late. */
.macro mask_interrupts
    push sr
    dint
    nop
.endm

/* r12 *= r13 */
function __mspabi_mpyi_f5hw
    mask_interrupts
    mov r12, &MPY
    mov r13, &OP2
    mov &RES0, r12
    pop sr
    ret
end __mspabi_mpyi_f5hw

/* r13:r12 *= r15:r14 */
function __mspabi_mpyl_f5hw
    mask_interrupts
    mov r12, &MPY32L
    mov r13, &MPY32H
    mov r14, &OP2L
    mov r15, &OP2H
    mov &RES0, r12
    mov &RES1, r13
    pop sr
    ret
end __mspabi_mpyl_f5hw

/* r15:r14:r13:r12 *= the four words on the stack, where clang puts them against the ABI. */
function __mspabi_mpyll_f5hw
    mask_interrupts
    mov r14, &MPY32L
    mov r15, &MPY32H
    mov 4(sp), &OP2L
    mov 6(sp), &OP2H
    mov &RES0, r14
    mov &RES1, r15
    mov r12, &MPY32L
    mov r13, &MPY32H
    mov 8(sp), &OP2L
    mov 10(sp), &OP2H
    add &RES0, r14
    addc &RES1, r15
    mov 4(sp), &OP2L
    mov 6(sp), &OP2H
    mov &RES0, r12
    mov &RES1, r13
    add &RES2, r14
    addc &RES3, r15
    pop sr
    ret
end __mspabi_mpyll_f5hw

/* r13:r12 by r14 bits, in a time that depends on r14 alone. */
.macro shift name, first, second
function \name
    jmp 2f
1:  \first
    \second
2:  dec.b r14
    jc 1b
    ret
end \name
.endm

/* r13:r12 <<= r14. It destroys r14. */
shift __mspabi_slll, "rla r12", "rlc r13"

/* r13:r12 >>= r14, filling with the sign. It destroys r14. */
shift __mspabi_sral, "rra r13", "rrc r12"

/* r13:r12 >>= r14, filling with zeros. It destroys r14. */
shift __mspabi_srll, "shift_right 1, r13", "rrc r12"
