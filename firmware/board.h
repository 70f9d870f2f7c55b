/* What the driver needs from a chip's start-up code. */
#ifndef BOARD_H
#define BOARD_H

#include <stddef.h>
#include <stdint.h>

/* The port to the tool. Reading returns 0 at the end of the input. */
int board_read(uint8_t *bytes, size_t length);
void board_write(const uint8_t *bytes, size_t length);

/* What the library may do with some bytes, for a board with a memory checker to enforce. */
typedef enum {
    BOARD_PUBLIC,
    BOARD_SECRET,
    BOARD_FORBIDDEN
} board_access;
void board_mark(uint8_t *bytes, size_t length, board_access access);

/* The driver. It serves requests until the input ends. */
int main(void);

#endif
