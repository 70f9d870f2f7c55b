/* SPDX-License-Identifier: Apache-2.0 */
/* A pqm_sponge: its fields follow TAIL bytes of lanes, at these displacements. POSITION is the
 * block's next byte, RATE the bytes in a block, and SUFFIX the bits that will end the message, or 0
 * once it has been padded. */
#define TAIL 200
#define POSITION 0
#define RATE 1
#define SUFFIX 2
