/* Written by gen/otbn/start.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* Runs the kernel whose address the host has put in the first argument. A kernel is entered
 * with the address of the operands in x4, and assumes nothing of any other register. */
.section .text.start
    la x4, pqm_operands
    lw x2, 1536(x4)
    jalr x0, x2, 0

.data
.balign 32
.globl pqm_operands
pqm_operands:
    .zero 1536
.globl pqm_arguments
pqm_arguments:
    .zero 32
