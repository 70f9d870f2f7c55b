/* SPDX-License-Identifier: Apache-2.0 */
/* hw/system/rv32_system.sv, for C. That file explains the pins. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct rtl rtl;

typedef struct {
    uint32_t fetch_data, bus_rdata;
    bool bus_ready, irq;
} rtl_inputs;

typedef struct {
    uint32_t fetch_addr, bus_addr, bus_wdata, pc, sp;
    uint8_t bus_strobes;
    bool bus_valid, bus_write, issue, access, trap, sleep;
} rtl_outputs;

rtl *rtl_create(void);
void rtl_destroy(rtl *system);

/* Each leaves the outputs for the next cycle in `out`. */
void rtl_reset(rtl *system, uint32_t boot_address, rtl_outputs *out);
void rtl_clock(rtl *system, const rtl_inputs *in, rtl_outputs *out);
void rtl_write(rtl *system, unsigned index, uint32_t value, rtl_outputs *out);

uint32_t rtl_read(rtl *system, unsigned index);

void rtl_save(rtl *system);
void rtl_restore(rtl *system);

#ifdef __cplusplus
}
#endif

#endif
