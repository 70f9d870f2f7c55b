/* SPDX-License-Identifier: Apache-2.0 */
/* A memory outside the chip, for keys and signatures that it has no room for.
 *
 * It takes the port's place during the watched call, and works as a serial RAM does. The firmware
 * writes an address and a length, of 16 bits each, and then reads or writes that many bytes. */
#include "state.h"

int store_is_selected(const sim *chip)
{
    return chip->job.store_length > 0 && chip->report.entered && !chip->report.returned;
}

static uint8_t *next_byte(sim *chip)
{
    store_transfer *transfer = &chip->run.transfer;

    if (transfer->left == 0 || transfer->address >= chip->report.store.length) {
        sim_crash(chip, "an access outside the external memory");
        return transfer->command;
    }
    transfer->left--;
    return chip->report.store.bytes + transfer->address++;
}

uint8_t store_read(sim *chip)
{
    return *next_byte(chip);
}

void store_write(sim *chip, uint8_t byte)
{
    store_transfer *transfer = &chip->run.transfer;
    const uint8_t *command = transfer->command;

    if (transfer->left > 0) {
        *next_byte(chip) = byte;
        return;
    }
    transfer->command[transfer->received++] = byte;
    if (transfer->received == sizeof transfer->command) {
        transfer->received = 0;
        transfer->address = command[0] | (size_t)command[1] << 8;
        transfer->left = command[2] | (size_t)command[3] << 8;
        sim_device_step(chip, (uint32_t)transfer->address);
    }
}
