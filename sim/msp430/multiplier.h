/* SPDX-License-Identifier: Apache-2.0 */
/* MPY32, the hardware multiplier, with the latencies of TI's SLAU367P table 5-5.
 *
 * Times are in cycles since reset. Where the chip would give rubbish, an access returns the reason,
 * and otherwise NULL. Saturation, fractions and delayed writes are not simulated. */
#ifndef MULTIPLIER_H
#define MULTIPLIER_H

#include <stdbool.h>
#include <stdint.h>

#define MULTIPLIER_START 0x4c0U
#define MULTIPLIER_END 0x4eeU

/* RES0 to RES3, and then SUMEXT. */
#define MULTIPLIER_RESULTS 5

/* The registers, counted in words. */
enum {
    OP2 = 4,
    RESLO = 5,
    RESHI = 6,
    SUMEXT = 7,
    MPY32L = 8,
    OP2L = 16,
    OP2H = 17,
    RES0 = 18,
    CTL0 = 22
};

/* The bits of a mode, in the order of the first operand's registers. */
enum {
    SIGNED = 1,
    ACCUMULATES = 2
};

typedef struct {
    uint32_t first, second;
    uint16_t results[MULTIPLIER_RESULTS];
    uint64_t ready[MULTIPLIER_RESULTS];
    unsigned spoilt; /* A bit for each result that holds rubbish. */
    unsigned mode;
    bool first_is_wide, second_is_wide, awaits_high_word, carry;
} multiplier;

const char *multiplier_read(const multiplier *m, uint32_t address, uint64_t now, uint16_t *value);
const char *multiplier_write(multiplier *m, uint32_t address, uint64_t now, uint16_t value,
                             bool is_byte);

/* Leaves it as other code might, with a finished product of any kind. */
void multiplier_scramble(multiplier *m, uint32_t random);

#endif
