/* SPDX-License-Identifier: Apache-2.0 */
/* What the driver needs from a chip's start-up code. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>
#include <stdint.h>

/* The port to the tool. Reading returns 0 at the end of the input. */
int board_read(uint8_t *bytes, size_t length);
void board_write(const uint8_t *bytes, size_t length);

/* What the library may do with some bytes, for the host's memory checkers to enforce. A simulator
 * watches a chip's memory from outside. */
typedef enum {
    BOARD_PUBLIC,
    BOARD_SECRET,
    BOARD_FORBIDDEN
} board_access;

#if defined(PQM_VALGRIND) || defined(BOARD_ASAN)
void board_mark(uint8_t *bytes, size_t length, board_access access);
#else
#define board_mark(bytes, length, access) ((void)(bytes), (void)(length))
#endif

/* The driver. It serves requests until the input ends. */
int main(void);

#endif
