/* SPDX-License-Identifier: Apache-2.0 */
/* Start-up for an MSP430, and board.h over the simulator's port. */
#include "../../src/arch/msp430/asm.inc"
#include "port.h"

#define WATCHDOG_HOLD 0x5a80

    .section .resetvec, "a", @progbits
    .word reset

/* Sets up the stack, stops the watchdog, copies .data from flash and clears .bss. Then it runs
 * main, and ends the run. Interrupts are enabled, as they are in most firmware that calls the
 * library. */
function reset
    mov #stack_top, sp
    mov #WATCHDOG_HOLD, &WATCHDOG_CONTROL
    mov #data_start, r12
    mov #data_image, r13
    jmp 2f
1:  mov @r13+, r14
    mov r14, 0(r12)
    incd r12
2:  cmp #data_end, r12
    jne 1b
    mov #bss_start, r12
    jmp 2f
1:  clr 0(r12)
    incd r12
2:  cmp #bss_end, r12
    jne 1b
    eint
    nop
    call #main
    mov r12, &PORT_EXIT
1:  jmp 1b
end reset

/* Takes r13 bytes of input to the address in r12. Returns 1 in r12 if there were that many, and
 * otherwise 0. It destroys the flags. */
function board_read
    mov r12, &PORT_ADDRESS
    mov r13, &PORT_READ
    clr r12
    cmp r13, &PORT_READ
    adc r12
    ret
end board_read

/* Sends r13 bytes from the address in r12. It changes no register. */
function board_write
    mov r12, &PORT_ADDRESS
    mov r13, &PORT_WRITE
    ret
end board_write
