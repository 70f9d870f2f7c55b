/* SPDX-License-Identifier: Apache-2.0 */
/* The simulator's port, at addresses that the chips leave unused. */
#ifndef PORT_H
#define PORT_H

#define PORT_ADDRESS 0x20 /* Where the next transfer's bytes lie. */
#define PORT_READ 0x22    /* Write a length to take that much input; read how much there was. */
#define PORT_WRITE 0x24   /* Write a length to send that much. */
#define PORT_EXIT 0x26    /* Write to end the run. */
#define PORT_MASKED 0x28  /* Read the most cycles for which interrupts have been masked. */

#define WATCHDOG_CONTROL 0x15c

#endif
