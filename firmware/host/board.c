/* SPDX-License-Identifier: Apache-2.0 */
/* The host as a board: the port is standard input and output. */
#include "../board.h"

#include <stdio.h>

#ifdef PQM_VALGRIND
#include <valgrind/memcheck.h>
#endif
#ifdef BOARD_ASAN
#include <sanitizer/asan_interface.h>
#endif

int board_read(uint8_t *bytes, size_t length)
{
    return fflush(stdout) == 0 && fread(bytes, 1, length, stdin) == length;
}

void board_write(const uint8_t *bytes, size_t length)
{
    (void)fwrite(bytes, 1, length, stdout);
}

#if defined(PQM_VALGRIND)
/* Memcheck reports a branch or an address that depends on undefined bytes. */
void board_mark(uint8_t *bytes, size_t length, board_access access)
{
    if (access == BOARD_FORBIDDEN)
        (void)VALGRIND_MAKE_MEM_NOACCESS(bytes, length);
    else if (access == BOARD_SECRET)
        (void)VALGRIND_MAKE_MEM_UNDEFINED(bytes, length);
    else
        (void)VALGRIND_MAKE_MEM_DEFINED(bytes, length);
}
#elif defined(BOARD_ASAN)
void board_mark(uint8_t *bytes, size_t length, board_access access)
{
    if (access == BOARD_FORBIDDEN)
        ASAN_POISON_MEMORY_REGION(bytes, length);
    else
        ASAN_UNPOISON_MEMORY_REGION(bytes, length);
}
#endif
