/* SPDX-License-Identifier: Apache-2.0 */
/* Sources and a sink for an AVR's own flash and EEPROM.
 *
 * They let the _stream functions use keys, ciphertexts and signatures that never enter RAM whole:
 *
 *     static const uint8_t private_key[PQM_MLKEM768_SK_BYTES] PROGMEM = {...};
 *     const pqm_source sk = pqm_avr_flash_source(private_key);
 *
 * Each fails if the object runs past the end of the memory that it can reach. They need avr-libc.
 * The two for flash are steady, as common.h describes. The one for EEPROM is not, unless you say
 * so.
 */
#ifndef PQMOTE_AVR_H
#define PQMOTE_AVR_H

#include "common.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A PROGMEM object in the first 64 KiB of flash. A pointer has only 16 bits, so for an object above
 * that it reads other bytes, with no error. Use pqm_avr_far_flash_source there, or the
 * NAME_source() that `pqmote embed --progmem` defines. */
pqm_source pqm_avr_flash_source(const void *object);

/* An object anywhere in flash. *address is from pgm_get_far_address, and must outlive the source.
 */
pqm_source pqm_avr_far_flash_source(const uint32_t *address);

/* An EEMEM object, or an EEPROM address cast to a pointer. */
pqm_source pqm_avr_eeprom_source(const void *object);

/* It writes every byte, so that its time says nothing of a key, and takes them in any order. The
 * hardware needs 3 to 9 ms a byte. No interrupt handler may use the EEPROM meanwhile. */
pqm_sink pqm_avr_eeprom_sink(void *object);

#ifdef __cplusplus
}
#endif

#endif
