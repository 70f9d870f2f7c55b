/* SPDX-License-Identifier: Apache-2.0 */
/* The bus with no device on it. */
#include "../device.h"

struct device {
    char unused;
};

const uint32_t device_base = 0, device_size = 0;

device *device_create(sim *chip)
{
    static device none;

    (void)chip;
    return &none;
}

void device_destroy(device *unit)
{
    (void)unit;
}

void device_reset(device *unit)
{
    (void)unit;
}

device_response device_clock(device *unit, const device_request *request)
{
    (void)unit;
    (void)request;
    return (device_response){0};
}

void device_save(device *unit)
{
    (void)unit;
}

void device_restore(device *unit)
{
    (void)unit;
}

void device_secrets(device *unit, sim_buffer *state)
{
    (void)unit;
    (void)state;
}

void device_inject(device *unit, unsigned fault)
{
    (void)unit;
    (void)fault;
}
