/* SPDX-License-Identifier: Apache-2.0 */
/* The test system's port to the tool. The simulator includes this too. */
#ifndef PORT_H
#define PORT_H

#define PORT_ADDRESS 0x10000000U /* Where the next transfer starts. It moves on as bytes do. */
#define PORT_READ 0x10000004U    /* Writing a length reads up to that many bytes of input. */
#define PORT_WRITE 0x10000008U   /* Writing a length sends that many bytes. */
#define PORT_EXIT 0x1000000cU    /* Writing ends the run. */

#endif
