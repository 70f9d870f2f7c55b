/* The integers modulo p = 2^255 - 19: the seam between X25519 and the back ends.
 *
 * An element is any number below 2^256, lowest word first, so every kernel takes what any other
 * gives. An output may be one of the inputs. No time or address depends on an element, a flag or an
 * index. PQM_TUNED_FIELD replaces all but the two conversions. */
#ifndef PQM_FIELD_H
#define PQM_FIELD_H

#include "../common/bytes.h"

typedef struct {
    uint32_t words[8];
} pqm_field;

/* The top bit is ignored. */
void pqm_field_from_bytes(pqm_field *out, const uint8_t bytes[32]);

/* Fully reduced. */
void pqm_field_to_bytes(uint8_t bytes[32], const pqm_field *a);

void pqm_field_multiply(pqm_field *out, const pqm_field *a, const pqm_field *b);
void pqm_field_square(pqm_field *out, const pqm_field *a);
void pqm_field_subtract(pqm_field *out, const pqm_field *a, const pqm_field *b);

/* (a, b) <- (a + b, a - b). They must be two elements. */
void pqm_field_butterfly(pqm_field *a, pqm_field *b);

/* out = a + factor * b. In: factor < 2^17. */
void pqm_field_add_multiple(pqm_field *out, const pqm_field *a, const pqm_field *b,
                            uint32_t factor);

/* Swaps two elements if `flag` is 1, and not if it is 0. */
void pqm_field_swap_if(pqm_field *a, pqm_field *b, unsigned flag);

/* out = table[index], by reading all eight. */
void pqm_field_look_up(pqm_field *out, const PQM_FLASH pqm_field *table, unsigned index);

/* Two points that differ by the one at u, and room to work. */
typedef struct {
    pqm_field x2, z2, x3, z3, u, da, cb;
} pqm_ladder;

/* The body of RFC 7748's loop: point 3 becomes the sum of the two, and point 2 becomes its own
 * double or, if `swap` is 1, that of point 3. It is a kernel so that a back end can save on the
 * calls. One that would not defines PQM_PLAIN_LADDER_STEP, and keeps the portable one. */
void pqm_field_ladder_step(pqm_ladder *p, unsigned swap);

#endif
