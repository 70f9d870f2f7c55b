/* What every RV32 assembly file starts with: the macros that frame functions and tables.
 *
 * Functions follow the ILP32 calling convention: arguments arrive in a0-a7, a result leaves in a0,
 * and s0-s11 are kept. None touches gp or tp, on which interrupt handlers rely. */
/* clang-format off */

/* Each function and table has a section of its own, so that --gc-sections can drop it. */
.macro function name
    .section .text.\name, "ax", @progbits
    .balign 4
    .global \name
    .type \name, @function
\name:
.endm

/* Ends a function, and gives its symbol a size. */
.macro end name
    .size \name, . - \name
.endm

/* Starts a table of read-only words. */
.macro table name
    .section .rodata.\name, "a", @progbits
    .balign 4
\name:
.endm
