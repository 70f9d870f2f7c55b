/* What every Cortex-M4 assembly file starts with: Thumb-2 in unified syntax, and the macros that
 * frame functions and tables. They emit no instruction.
 *
 * Functions follow the AAPCS unless their comment says otherwise: arguments arrive in r0-r3 and
 * then on the stack, a result leaves in r0, and r4-r11 are kept. A `.w` forces a 32-bit encoding.
 * Such an instruction is often chosen over a shorter one to keep what follows aligned to a word. */
/* clang-format off */
    .syntax unified
    .thumb

/* Each function and table has a section of its own, so that --gc-sections can drop it. */
.macro function name
    .section .text.\name, "ax", %progbits
    .balign 4
    .global \name
    .type \name, %function
\name:
.endm

/* Ends a function, and gives its symbol a size. */
.macro end name
    .size \name, . - \name
.endm

/* Starts a table of read-only words. */
.macro table name
    .section .rodata.\name, "a", %progbits
    .balign 4
\name:
.endm
