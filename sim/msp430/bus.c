/* SPDX-License-Identifier: Apache-2.0 */
/* The address space: memories, the multiplier and the port. Anything else is a crash. */
#include "../../firmware/msp430/port.h"
#include "cpu.h"

static void refuse(core *cpu, const char *what, uint32_t address)
{
    sim_crash(cpu->chip, "%s 0x%05x, which the simulated memory does not allow", what, address);
}

static bool is_multiplier(uint32_t address)
{
    return address >= MULTIPLIER_START && address < MULTIPLIER_END;
}

static uint16_t read_device(core *cpu, uint32_t address, unsigned cycle)
{
    const machine *now = &cpu->now;
    const char *fault = NULL;
    uint16_t value = 0;

    if (is_multiplier(address))
        fault = multiplier_read(&now->multiplier, address, now->cycles + cycle, &value);
    else if (address == PORT_READ)
        value = now->port_moved;
    else if (address == PORT_MASKED)
        value = now->longest_masked < UINT16_MAX ? (uint16_t)now->longest_masked : UINT16_MAX;
    else
        refuse(cpu, "a read from", address);
    if (fault != NULL)
        sim_crash(cpu->chip, "%s", fault);
    return address % 2 != 0 ? value >> 8 : value;
}

static void transfer(core *cpu, bool is_input, uint16_t length)
{
    uint8_t *bytes = sim_bytes(cpu->chip, cpu->now.port_address, length);

    if (length == 0)
        cpu->now.port_moved = 0;
    else if (bytes == NULL)
        refuse(cpu, "a transfer at", cpu->now.port_address);
    else if (is_input)
        cpu->now.port_moved = (uint16_t)sim_port_read(cpu->chip, bytes, length);
    else
        sim_port_write(cpu->chip, bytes, length);
}

static void write_device(core *cpu, uint32_t address, width size, unsigned cycle, uint16_t value)
{
    machine *now = &cpu->now;
    const char *fault = NULL;

    if (is_multiplier(address))
        fault =
            multiplier_write(&now->multiplier, address, now->cycles + cycle, value, size == BYTE);
    else if (address == PORT_ADDRESS)
        now->port_address = value;
    else if (address == PORT_READ || address == PORT_WRITE)
        transfer(cpu, address == PORT_READ, value);
    else if (address == PORT_EXIT)
        sim_finish(cpu->chip);
    else if (address != WATCHDOG_CONTROL)
        refuse(cpu, "a write to", address);
    if (fault != NULL)
        sim_crash(cpu->chip, "%s", fault);
}

/* The chip would ignore the address's last bit, which hides a fault. */
static bool is_aligned(core *cpu, uint32_t address, width size)
{
    if (size == BYTE || address % 2 == 0)
        return true;
    sim_crash(cpu->chip, "an unaligned access of a word at 0x%05x", address);
    return false;
}

uint16_t bus_fetch(core *cpu)
{
    const uint32_t pc = cpu->now.r[PC];
    const uint8_t *page = cpu->readable[pc / PAGE_BYTES];

    cpu->now.r[PC] = (pc + 2) & ADDRESS_MASK;
    if (page == NULL) {
        refuse(cpu, "a jump to", pc);
        return 0;
    }
    return (uint16_t)(page[pc % PAGE_BYTES] | page[pc % PAGE_BYTES + 1] << 8);
}

static uint32_t read_once(core *cpu, uint32_t address, width size, unsigned cycle)
{
    const uint8_t *page = cpu->readable[address / PAGE_BYTES];
    const uint32_t at = address % PAGE_BYTES;

    sim_access(cpu->chip, address);
    if (!is_aligned(cpu, address, size))
        return 0;
    if (page == NULL)
        return read_device(cpu, address, cycle) & size;
    return size == BYTE ? page[at] : page[at] | (uint32_t)page[at + 1] << 8;
}

static void write_once(core *cpu, uint32_t address, width size, unsigned cycle, uint16_t value)
{
    uint8_t *page = cpu->writable[address / PAGE_BYTES];
    const uint32_t at = address % PAGE_BYTES;

    sim_access(cpu->chip, address);
    if (!is_aligned(cpu, address, size))
        return;
    if (page == NULL) {
        write_device(cpu, address, size, cycle, value);
        return;
    }
    page[at] = (uint8_t)value;
    if (size != BYTE)
        page[at + 1] = (uint8_t)(value >> 8);
}

uint32_t bus_read(core *cpu, uint32_t address, width size, unsigned cycle)
{
    uint32_t value = read_once(cpu, address, size, cycle);

    if (size == ADDRESS)
        value |= read_once(cpu, (address + 2) & ADDRESS_MASK, WORD, cycle + 1) << 16;
    return value & size;
}

void bus_write(core *cpu, uint32_t address, width size, unsigned cycle, uint32_t value)
{
    write_once(cpu, address, size, cycle, (uint16_t)(value & size));
    if (size == ADDRESS)
        write_once(cpu, (address + 2) & ADDRESS_MASK, WORD, cycle, (uint16_t)(value >> 16));
}
