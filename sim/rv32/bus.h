/* SPDX-License-Identifier: Apache-2.0 */
/* What the core's two ports reach: the memories, the port to the tool, and the device. */
#ifndef BUS_H
#define BUS_H

#include "device.h"
#include "system.h"

typedef struct {
    sim *chip;
    const sim_memory *memories;
    size_t memory_count;
    device *unit;
    uint32_t port_address;
} bus;

/* One cycle: answers the core's requests, and clocks the device. */
void bus_clock(bus *wires, const rtl_outputs *out, rtl_inputs *in);

#endif
