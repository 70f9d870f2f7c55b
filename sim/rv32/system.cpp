/* SPDX-License-Identifier: Apache-2.0 */
#include "system.h"

#include "model.hpp"
#include <Vrv32_system.h>

struct rtl : model<Vrv32_system> {
};

static void pulse(Vrv32_system &top, CData &pin)
{
    pin = 0;
    top.eval();
    pin = 1;
    top.eval();
}

static void sample(const Vrv32_system &top, rtl_outputs *out)
{
    out->fetch_addr = top.fetch_addr_o;
    out->bus_valid = top.bus_valid_o;
    out->bus_write = top.bus_write_o;
    out->bus_strobes = top.bus_strobes_o;
    out->bus_addr = top.bus_addr_o;
    out->bus_wdata = top.bus_wdata_o;
    out->issue = top.issue_o;
    out->pc = top.pc_o;
    out->sp = top.sp_o;
    out->access = top.access_o;
    out->trap = top.trap_o;
    out->sleep = top.sleep_o;
}

static void probe(Vrv32_system &top, unsigned index, bool write)
{
    top.probe_index_i = static_cast<CData>(index);
    top.probe_write_i = write;
    pulse(top, top.probe_i);
}

rtl *rtl_create()
{
    return new rtl;
}

void rtl_destroy(rtl *system)
{
    delete system;
}

void rtl_reset(rtl *system, uint32_t boot_address, rtl_outputs *out)
{
    Vrv32_system &top = system->top;

    top.boot_addr_i = boot_address;
    top.irq_i = 0;
    top.rst_ni = 0;
    pulse(top, top.clk_i);
    top.rst_ni = 1;
    top.eval();
    sample(top, out);
}

void rtl_clock(rtl *system, const rtl_inputs *in, rtl_outputs *out)
{
    Vrv32_system &top = system->top;

    top.fetch_data_i = in->fetch_data;
    top.bus_rdata_i = in->bus_rdata;
    top.bus_ready_i = in->bus_ready;
    top.irq_i = in->irq;
    pulse(top, top.clk_i);
    sample(top, out);
}

void rtl_write(rtl *system, unsigned index, uint32_t value, rtl_outputs *out)
{
    system->top.probe_wdata_i = value;
    probe(system->top, index, true);
    sample(system->top, out);
}

uint32_t rtl_read(rtl *system, unsigned index)
{
    probe(system->top, index, false);
    return system->top.probe_rdata_o;
}

void rtl_save(rtl *system)
{
    system->save();
}

void rtl_restore(rtl *system)
{
    system->restore();
}
