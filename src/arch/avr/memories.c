/* SPDX-License-Identifier: Apache-2.0 */
/* The sources and the sink of pqmote/avr.h. They serve the portable C too. */
#include <pqmote/avr.h>

#ifdef __AVR__

#include "../../common/stream.h"
#include <avr/eeprom.h>
#include <avr/pgmspace.h>

#if FLASHEND > 0xffff
#define FLASH_BYTE(address) pgm_read_byte_far(address)
typedef uint32_t flash_address;
#else
#define FLASH_BYTE(address) pgm_read_byte(address)
typedef uint16_t flash_address;
#endif

static int overruns(uint32_t object, size_t offset, size_t length, uint32_t last)
{
    return object > last || object + offset + length > last + 1;
}

/* It calls nothing of avr-libc's, since every image that asks whether a source is steady has it. */
static PQM_NOINLINE int copy_flash(uint32_t object, size_t offset, uint8_t *bytes, size_t length)
{
    if (overruns(object, offset, length, FLASHEND))
        return -1;
    for (flash_address from = (flash_address)(object + offset); length > 0; length--, from++)
        *bytes++ = FLASH_BYTE(from);
    return 0;
}

static int read_flash(void *object, size_t offset, uint8_t *bytes, size_t length)
{
    if (FLASHEND > 0xffff && overruns((uintptr_t)object, offset, length, 0xffff))
        return -1;
    return copy_flash((uintptr_t)object, offset, bytes, length);
}

static int read_far_flash(void *address, size_t offset, uint8_t *bytes, size_t length)
{
    return copy_flash(*(const uint32_t *)address, offset, bytes, length);
}

int pqm_avr_is_flash(const pqm_source *source)
{
    return source->read == read_flash || source->read == read_far_flash;
}

static int read_eeprom(void *object, size_t offset, uint8_t *bytes, size_t length)
{
    if (overruns((uintptr_t)object, offset, length, E2END))
        return -1;
    eeprom_read_block(bytes, (const uint8_t *)object + offset, length);
    return 0;
}

static int write_eeprom(void *object, size_t offset, const uint8_t *bytes, size_t length)
{
    if (overruns((uintptr_t)object, offset, length, E2END))
        return -1;
    eeprom_write_block(bytes, (uint8_t *)object + offset, length);
    return 0;
}

pqm_source pqm_avr_flash_source(const void *object)
{
    const pqm_source source = {read_flash, (void *)object};

    return source;
}

pqm_source pqm_avr_far_flash_source(const uint32_t *address)
{
    const pqm_source source = {read_far_flash, (void *)address};

    return source;
}

pqm_source pqm_avr_eeprom_source(const void *object)
{
    const pqm_source source = {read_eeprom, (void *)object};

    return source;
}

pqm_sink pqm_avr_eeprom_sink(void *object)
{
    const pqm_sink sink = {write_eeprom, object};

    return sink;
}

#endif
