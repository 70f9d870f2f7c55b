/* SPDX-License-Identifier: Apache-2.0 */
/* Between the RV32 system and the one device on its bus. A simulator links one implementation. */
#ifndef DEVICE_H
#define DEVICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "../core.h"

typedef struct device device;

/* The addresses that reach it. */
extern const uint32_t device_base, device_size;

/* A generic register port. A request stays as it is until the cycle in which `ready` is set, and
 * the next may follow in the cycle after. So a device that is ready at once is as fast as RAM. */
typedef struct {
    bool valid, write;
    uint8_t strobes; /* The bytes of the word that are read or written; bit 0 is the lowest. */
    uint32_t offset; /* From device_base: a multiple of 4. */
    uint32_t data;
} device_request;

typedef struct {
    bool ready;
    bool error;     /* With `ready`. It ends the run, unless a fault has been injected. */
    bool interrupt; /* A level, wired to the core's interrupt 16. */
    bool busy;      /* The cycle counts as the device's own, in a kernel's figure. */
    uint32_t data;  /* With `ready`, for a read. */
} device_response;

/* NULL if it cannot be set up. `chip` is for the calls in core.h, such as sim_crash. */
device *device_create(sim *chip);
void device_destroy(device *unit);

/* Before each run: as at power-on, with no fault and nothing left from the last run. */
void device_reset(device *unit);

/* One clock cycle, with or without a request. Returns the outputs from before the rising edge that
 * ends it. This is the simulator's inner loop, so a device at rest should return at once. */
device_response device_clock(device *unit, const device_request *request);

/* Keeps one copy of all its state; and goes back to that copy, any number of times. */
void device_save(device *unit);
void device_restore(device *unit);

/* Appends every memory and register that could hold a secret, the same bytes each time. */
void device_secrets(device *unit, sim_buffer *state);

/* Follows a reset or restore, if the job asks for a fault. The device numbers them, from 1. */
void device_inject(device *unit, unsigned fault);

#ifdef __cplusplus
}
#endif

#endif
