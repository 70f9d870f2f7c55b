/* SPDX-License-Identifier: Apache-2.0 */
/* Start-up for the RV32 test system. */
#include "../board.h"
#include "port.h"

#define PORT(address) (*(volatile uintptr_t *)(address)) /* NOLINT(performance-no-int-to-ptr) */

extern uint32_t data_image[], data_start[], data_end[], bss_start[], bss_end[];
void start(void);

/* The port reads and writes memory behind the compiler's back. Returns the bytes moved. */
static size_t transfer(uintptr_t direction, const uint8_t *bytes, size_t length)
{
    __asm__ volatile("" : : "r"(bytes) : "memory");
    PORT(PORT_ADDRESS) = (uintptr_t)bytes;
    PORT(direction) = length;
    __asm__ volatile("" : : : "memory");
    return PORT(PORT_ADDRESS) - (uintptr_t)bytes;
}

int board_read(uint8_t *bytes, size_t length)
{
    return transfer(PORT_READ, bytes, length) == length;
}

void board_write(const uint8_t *bytes, size_t length)
{
    transfer(PORT_WRITE, bytes, length);
}

void start(void)
{
    const uint32_t *initial = data_image;

    for (volatile uint32_t *word = data_start; word != data_end; word++)
        *word = *initial++;
    /* Unrolled, since every run pays for it. */
    for (volatile uint32_t *word = bss_start; word != bss_end; word += 8)
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++)
            word[i] = 0;
    PORT(PORT_EXIT) = (uintptr_t)main();
}
