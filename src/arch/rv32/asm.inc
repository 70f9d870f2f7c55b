/* SPDX-License-Identifier: Apache-2.0 */
/* What every RV32 assembly file starts with: the macros that frame functions and tables.
 *
 * Functions follow the ILP32 calling convention: arguments arrive in a0-a7, a result leaves in a0,
 * and s0-s11 are kept. None touches gp or tp, on which interrupt handlers rely. */
/* clang-format off */
    .cfi_sections .debug_frame

/* Each function and table has a section of its own, so that --gc-sections can drop it. */
.macro function name
    .section .text.\name, "ax", @progbits
    .balign 4
    .global \name
#ifdef __PIC__
    .hidden \name                       /* so that a shared object's calls need no PLT */
#endif
    .type \name, @function
\name:
    .cfi_startproc
.endm

/* Ends a function, and gives its symbol a size. */
.macro end name
    .cfi_endproc
    .size \name, . - \name
.endm

/* Tells a debugger that these registers are saved, from the top of the frame down. */
.macro cfi_saved registers:vararg
    .set    .Lslot, 0
    .irp    register, \registers
    .set    .Lslot, .Lslot - 4
    .cfi_offset \register, .Lslot
    .endr
.endm

/* And that they hold the caller's values again. */
.macro cfi_restored registers:vararg
    .irp    register, \registers
    .cfi_restore \register
    .endr
.endm

/* Starts a table of read-only words. */
.macro table name
    .section .rodata.\name, "a", @progbits
    .balign 4
\name:
.endm
