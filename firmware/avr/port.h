/* SPDX-License-Identifier: Apache-2.0 */
/* The port to the tool: three data addresses that all our chips leave reserved. */
#ifndef PORT_H
#define PORT_H

#define PORT_ENDED 0xfd /* Reads as 1 once a read has gone past the end of the input. */
#define PORT_IN 0xfe
#define PORT_OUT 0xff

#endif
