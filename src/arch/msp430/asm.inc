/* SPDX-License-Identifier: Apache-2.0 */
/* What every MSP430 assembly file shares. Clang's assembler lacks the MSP430X instructions, and one
 * form of MOV, so they are spelt out here.
 *
 * Calls. Arguments arrive in r12 to r15, a 32-bit one in two of them with its low word first, and
 * any more on the stack. A result returns in r12. A function may destroy r11 to r15 and the flags,
 * and must keep r4 to r10. Most kernels are a `routine` named with _far, which may lie above 64 KB,
 * and an `entry` by which C calls it. Their stack figures count both return addresses.
 *
 * Interrupts. They are masked while the multiplier holds anything that is needed, so a handler may
 * multiply without saving it. A routine pushes the caller's status and runs DINT. Each turn of a
 * loop then lets interrupts in by putting that status back for a moment, and so every turn loads
 * the multiplier afresh. DINT takes effect one instruction late, so the instruction after it, a NOP
 * if there is nothing better, leaves the multiplier alone.
 *
 * Order. A result must not be read, or cut short by a new operand, before it is ready, and the chip
 * does not wait for it (docs/msp430.md has the delays). In the generated files the multiplier's
 * accesses keep their order, and go as early as they may. All other work is put off:
 *
 *   - A line marked "meanwhile" has been moved there to fill a wait.
 *   - Other work comes just before its result or its register is needed, or else at the end. So it
 *     may lie under the heading of a later step, and its note says what it belongs to.
 *   - If no work is free, a result is read as &RES1 and not through a pointer, which takes a cycle
 *     longer, or there is a NOP.
 *
 * Notes. A line with no note continues the step above it, and "(continued)" marks the rest of a
 * step that was interrupted. r5:r4 is a number with its high word in r5. "factor:" says what the
 * multiplier's first operand becomes. */
/* clang-format off */

/* MPY32. Writing a first operand sets the mode: MPY multiplies, MAC adds the product to the result,
 * and S makes either signed. The operand stays for any number of products. Writing the second, OP2,
 * starts one. An operand of 32 bits is written as L and then H. RES0 to RES3 are the result, low
 * word first, and SUMEXT is the carry out of an unsigned MAC. */
#define MPY     0x4c0
#define MPYS    0x4c2
#define MAC     0x4c4
#define MACS    0x4c6
#define OP2     0x4c8
#define SUMEXT  0x4ce
#define MPY32L  0x4d0
#define MPY32H  0x4d2
#define MPYS32L 0x4d4
#define MPYS32H 0x4d6
#define MAC32L  0x4d8
#define MAC32H  0x4da
#define MACS32L 0x4dc
#define MACS32H 0x4de
#define OP2L    0x4e0
#define OP2H    0x4e2
#define RES0    0x4e4
#define RES1    0x4e6
#define RES2    0x4e8
#define RES3    0x4ea

/* The registers' numbers, for the opcodes below. No macro destroys more than its instruction. */
.set .Lnumber_sp, 1
.set .Lnumber_sr, 2
.irp n, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
.set .Lnumber_r\n, \n
.endr

/* A directive that a debugger unwinds by. GNU's assembler gets none, since we have not tried it. */
.macro cfi directive:vararg
#ifdef __clang__
    \directive
#endif
.endm
    cfi .cfi_sections .debug_frame

/* After an instruction that makes the stack grow by `bytes`, of either sign. .Ldepth is the bytes
 * in use, .Lreturn those of the return address, and .Lkept those down to the saved registers. */
.macro cfi_grown bytes
    .set .Ldepth, .Ldepth + (\bytes)
    .if .Lstep
    /* DW_CFA_def_cfa_expression: r11 * .Lstep + SP + .Ldepth, for a depth below 64. */
    cfi .cfi_escape 0x0f, 7, 0x7b, 0, 0x30+.Lstep, 0x1e, 0x71, .Ldepth, 0x22
    .else
    cfi .cfi_def_cfa 1, .Ldepth
    .endif
.endm

/* From here a loop pops `step` bytes in each of the `turns` that r11 counts. 0, 0 ends that. */
.macro cfi_counted step, turns
    .set .Lstep, \step
    cfi_grown -\step*\turns
.endm

/* PUSHM.W and POPM.W, of every register from `first` to `last`. The lowest register lies at the
 * lowest address. A `save` that opens a function is of its caller's registers. */
.macro save first, last
    .word 0x1500 | ((.Lnumber_\last - .Lnumber_\first) << 4) | .Lnumber_\last
    .set .Lbefore, .Ldepth
    cfi_grown 2*(.Lnumber_\last-.Lnumber_\first+1)
    .if .Lbefore == .Lreturn
    .set .Lkept, .Ldepth
    .irp n, 4, 5, 6, 7, 8, 9, 10
    .if \n >= .Lnumber_\first && \n <= .Lnumber_\last
    cfi .cfi_offset \n, 2*(\n-.Lnumber_\first)-.Ldepth
    .endif
    .endr
    .endif
.endm
.macro restore first, last
    .word 0x1700 | ((.Lnumber_\last - .Lnumber_\first) << 4) | .Lnumber_\first
    .if .Lkept == .Ldepth && .Lstep == 0
    .irp n, 4, 5, 6, 7, 8, 9, 10
    cfi .cfi_restore \n
    .endr
    .endif
    cfi_grown -2*(.Lnumber_\last-.Lnumber_\first+1)
.endm

/* RLAM.W, RRUM.W and RRAM.W: left, right with zeros, and right with the sign. They shift by 1 to 4
 * bits, at a cycle a bit, and set the flags. */
.macro shift_left count, register
    .word 0x0250 | ((\count - 1) << 10) | .Lnumber_\register
.endm
.macro shift_right count, register
    .word 0x0350 | ((\count - 1) << 10) | .Lnumber_\register
.endm
.macro shift_signed count, register
    .word 0x0150 | ((\count - 1) << 10) | .Lnumber_\register
.endm

/* MOV @from+, index(base), or with no base MOV @from+, &index. */
.macro move_next from, index, base=sr
    .word 0x40b0 | (.Lnumber_\from << 8) | .Lnumber_\base, \index
.endm

/* Routines lie in one bank of 64 KB. The linker has no 20-bit relocation, so the bank is part of
 * the opcode. Only the PC ever holds more than 16 bits: compiled handlers save no more. */
#ifdef PQM_MSP430_UPPER
#define BANK 1
#else
#define BANK 0
#endif

/* CALLA, BRA and RETA. The return address takes 4 bytes of stack. */
.macro call_far routine
    .word 0x13b0 | BANK, \routine - (BANK << 16)
.endm
.macro jump_far label
    .word 0x0080 | (BANK << 8), \label - (BANK << 16)
.endm
.macro return_far
    .word 0x0110
.endm

/* Each function has a section of its own, so that the linker can drop it. `end` closes it. */
.macro begin prefix, name, return_bytes
    .section \prefix\().\name, "ax", @progbits
    .balign 2
    .global \name
    .type \name, @function
\name:
    cfi .cfi_startproc
    .set .Ldepth, 0
    .set .Lkept, 0
    .set .Lstep, 0
    .set .Lreturn, \return_bytes
    cfi_grown \return_bytes
    cfi .cfi_offset 0, -\return_bytes
.endm

.macro end name
    cfi .cfi_endproc
    .size \name, . - \name
.endm

/* Below 64 KB, for C to call. */
.macro function name
    begin .text, \name, 2
.endm

/* In the bank, for call_far. */
.macro routine name
#if BANK
    begin .upper.text, \name, 4
#else
    begin .text, \name, 4
#endif
.endm

/* The function `name`, which C calls. It passes its arguments on to `name`_far, whose comment is
 * its own too, and with `saves` it keeps r4 to r10 for it. The last word is never run: it
 * overflows, and so stops the link, if the routine has been placed below its bank. */
.macro entry name, saves=0
function \name
.if \saves
    save r4, r10
.endif
    call_far \name\()_far
.if \saves
    restore r4, r10
.endif
    ret
#if BANK
    .word \name\()_far - 0x18000
#endif
end \name
.endm

/* Constants, in a section of their own below 64 KB. */
.macro table name
    .section .rodata.\name, "a", @progbits
    .balign 2
\name:
.endm
