/* SPDX-License-Identifier: Apache-2.0 */
/* ML-KEM's kernels on arrays in RAM: copy in, one command, copy out. The benchmark takes the units'
 * own cycles from these. The library calls them only with PQM_ACCEL_COPYING. */
#include "../../kernels/kem.h"

#ifdef PQM_ACCEL

#include "../../common/secret.h"
#include "device.h"

#define FIRST (SCRATCH_SLOT - 1)
#define SECOND SCRATCH_SLOT

/* `c` is coefficients `first` to `first + count`, and the rest are zero. */
static void copy_in(unsigned slot, const int16_t *c, size_t first, size_t count)
{
    pqm_accel_start(OP(ADD) | TARGET(slot) | FRESH | FROM(PORT) | BITS(16));
    for (size_t i = 0; i < first; i += 2)
        REGISTER(DATA) = 0;
    pqm_accel_put(&REGISTER(DATA), c, count >> 1);
    for (size_t i = first + count; i < 256; i += 2)
        REGISTER(DATA) = 0;
}

static void transform(int16_t c[256], uint32_t op)
{
    copy_in(FIRST, c, 0, 256);
    pqm_accel_start(op | TARGET(FIRST));
    pqm_accel_start(OP(EXPORT) | SLOT_A(FIRST) | BITS(16));
    pqm_accel_get(&REGISTER(DATA), c, 128);
    pqm_accel_wipe(FIRST, FIRST);
}

void pqm_kem_forward_ntt(int16_t c[256])
{
    transform(c, OP(NTT));
}

void pqm_kem_inverse_ntt(int16_t c[256])
{
    transform(c, OP(INTT));
}

#define BOTH_HALVES(value) (UINT32_C(0x10001) * (value))

/* Adds two coefficients from 0 to q - 1, centred, to two signed ones. Flipping the low half's sign
 * bit makes it unsigned, so it carries nothing into the high half. */
static uint32_t add_centred(uint32_t sums, uint32_t pair)
{
    const uint32_t large = (pair + BOTH_HALVES(0x7fff - PQM_KEM_Q / 2)) >> 15 & BOTH_HALVES(1);

    return ((sums ^ 0x8000) + pair - pqm_opaque32(large) * PQM_KEM_Q) ^ 0x8000;
}

static void discard(size_t count)
{
    for (; count > 0; count -= 2)
        (void)REGISTER(DATA);
}

/* The device would reduce `sum`, and the contract limits how far it may move. So the device only
 * multiplies, and the core adds. */
void pqm_kem_multiply_add(int16_t *sum, const int16_t *a, const int16_t *b, size_t first,
                          size_t count)
{
    pqm_word *sums = (void *)sum;

    copy_in(FIRST, a, first, count);
    copy_in(SECOND, b, first, count);
    pqm_accel_start(OP(MULTIPLY) | TARGET(FIRST) | FRESH | SLOT_A(FIRST) | SLOT_B(SECOND));
    pqm_accel_start(OP(EXPORT) | SLOT_A(FIRST) | BITS(16));
    discard(first);
    for (const pqm_word *end = sums + (count >> 1); sums != end; sums++)
        *sums = add_centred(*sums, REGISTER(DATA));
    discard(256 - first - count);
    pqm_accel_wipe(FIRST, SECOND);
}

#endif
