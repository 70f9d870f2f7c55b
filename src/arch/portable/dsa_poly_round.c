/* SPDX-License-Identifier: Apache-2.0 */
/* ML-DSA's polynomials in RAM: their high and low bits, and hints. */
#include "../../common/secret.h"
#include "../../kernels/dsa_runs.h"

struct pqm_dsa_rounding {
    uint8_t values; /* How many the high bits can take. */
    void (*decompose)(int32_t *high, int32_t *low, const int32_t *c, size_t count);
    struct pqm_dsa_code w1_code;
};

const pqm_dsa_rounding pqm_dsa_round_88 = {
    44, pqm_dsa_decompose88, {6, 0, 0, pqm_dsa_pack_w6, NULL}};
const pqm_dsa_rounding pqm_dsa_round_32 = {
    16, pqm_dsa_decompose32, {4, 0, 0, pqm_dsa_pack_w4, NULL}};

PQM_NOINLINE pqm_status pqm_dsa_split_t(pqm_dsa_poly *t, const pqm_sink *sink, size_t offset)
{
    int32_t t1[RUN];

    for (size_t first = 0; first < 256; first += RUN) {
        pqm_dsa_power2round(t1, t->coefficients + first, t->coefficients + first, RUN);
        PQM_TRY(pqm_dsa_write_run(t1, &pqm_dsa_t1, sink, offset, first));
    }
    return PQM_OK;
}

/* FIPS 204 Algorithm 40, where the hint is set. */
static int32_t use_hint(int32_t high, int32_t low, int32_t values)
{
    if (low > 0)
        return high + 1 == values ? 0 : high + 1;
    return (high == 0 ? values : high) - 1;
}

PQM_NOINLINE pqm_status pqm_dsa_write_high_bits(const pqm_dsa_poly *w,
                                                const pqm_dsa_rounding *rounding,
                                                const pqm_dsa_hints *hints, const pqm_sink *sink)
{
    int32_t high[RUN], low[RUN];

    for (size_t first = 0; first < 256; first += RUN) {
        rounding->decompose(high, low, w->coefficients + first, RUN);
        for (size_t start = 0; hints != NULL && start < RUN; start += 8)
            for (size_t i = start, bits = hints->bits[(first + i) >> 3]; bits != 0; i++, bits >>= 1)
                if (bits & 1)
                    high[i] = use_hint(high[i], low[i], rounding->values);
        PQM_TRY(pqm_dsa_write_run(high, &rounding->w1_code, sink, 0, first));
    }
    return PQM_OK;
}

PQM_NOINLINE unsigned pqm_dsa_low_bits_reach(const pqm_dsa_poly *w,
                                             const pqm_dsa_rounding *rounding, int32_t bound)
{
    int32_t high[RUN], low[RUN];
    unsigned reaches = 0;

    for (size_t first = 0; first < 256; first += RUN) {
        rounding->decompose(high, low, w->coefficients + first, RUN);
        reaches |= pqm_dsa_any_reaches(low, RUN, bound);
    }
    return reaches;
}

PQM_NOINLINE unsigned pqm_dsa_make_hints(pqm_dsa_hints *hints, const pqm_dsa_poly *a,
                                         const pqm_dsa_poly *b, const pqm_dsa_rounding *rounding)
{
    int32_t high_a[RUN], high_b[RUN], low[RUN];
    unsigned count = 0;

    for (size_t first = 0; first < 256; first += RUN) {
        rounding->decompose(high_a, low, a->coefficients + first, RUN);
        rounding->decompose(high_b, low, b->coefficients + first, RUN);
        for (size_t start = 0; start < RUN; start += 8) {
            unsigned bits = 0;

            for (size_t i = start + 8; i-- > start;) {
                const unsigned differ = pqm_is_below(0, (unsigned)(high_a[i] ^ high_b[i]));

                bits = 2 * bits + differ;
                count += differ;
            }
            hints->bits[(first + start) >> 3] = (uint8_t)bits;
        }
    }
    return count;
}
