/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/contracts/checks.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* kernels/kem.h for its callers. With PQM_DEBUG, a broken contract traps. */
#ifndef PQM_CHECKED_KEM_H
#define PQM_CHECKED_KEM_H

#include "../kem.h"
#include "asserts.h"

#ifdef PQM_DEBUG

static inline void pqm_checked_kem_forward_ntt(int16_t c[256])
{
    PQM_ASSERT_EACH(256, c[i], -3328, 3328);
    pqm_kem_forward_ntt(c);
    PQM_ASSERT_EACH(256, c[i], -15000, 15000);
}
#define pqm_kem_forward_ntt pqm_checked_kem_forward_ntt

static inline void pqm_checked_kem_inverse_ntt(int16_t c[256])
{
    PQM_ASSERT_EACH(256, c[i], -7920, 7920);
    pqm_kem_inverse_ntt(c);
    PQM_ASSERT_EACH(256, c[i], -27000, 27000);
}
#define pqm_kem_inverse_ntt pqm_checked_kem_inverse_ntt

static inline void pqm_checked_kem_multiply_add(int16_t *sum, const int16_t *a, const int16_t *b,
                                                size_t first, size_t count)
{
    PQM_ASSERT(pqm_is_within((int32_t)(first), 0, 224) && first % 32 == 0);
    PQM_ASSERT(pqm_is_within((int32_t)(count), 32, 256) && count % 32 == 0);
    PQM_ASSERT(first + count <= 256);
    PQM_ASSERT(pqm_are_apart(sum, (count) * 2, a, (count) * 2));
    PQM_ASSERT(pqm_are_apart(sum, (count) * 2, b, (count) * 2));
    PQM_ASSERT_EACH(count, sum[i], -20940, 20940);
    PQM_ASSERT_EACH(count, a[i], -22920, 22920);
    PQM_ASSERT_EACH(count, b[i], -15000, 15000);
    pqm_kem_multiply_add(sum, a, b, first, count);
    PQM_ASSERT_EACH(count, sum[i], -22920, 22920);
}
#define pqm_kem_multiply_add pqm_checked_kem_multiply_add

static inline void pqm_checked_kem_add_256(int16_t c[256], const int16_t other[256])
{
    PQM_ASSERT(pqm_are_apart(c, 512, other, 512));
    PQM_ASSERT_EACH(256, c[i], -27002, 27002);
    PQM_ASSERT_EACH(256, other[i], -3329, 3329);
    pqm_kem_add_256(c, other);
    PQM_ASSERT_EACH(256, c[i], -30331, 30331);
}
#define pqm_kem_add_256 pqm_checked_kem_add_256

static inline void pqm_checked_kem_subtract_256(int16_t c[256], const int16_t other[256])
{
    PQM_ASSERT(pqm_are_apart(c, 512, other, 512));
    PQM_ASSERT_EACH(256, c[i], -3329, 3329);
    PQM_ASSERT_EACH(256, other[i], -27000, 27000);
    pqm_kem_subtract_256(c, other);
    PQM_ASSERT_EACH(256, c[i], -30329, 30329);
}
#define pqm_kem_subtract_256 pqm_checked_kem_subtract_256

static inline int16_t *pqm_checked_kem_sample_uniform(int16_t *next, const int16_t *enough,
                                                      pqm_sponge *xof)
{
    PQM_ASSERT(pqm_is_within((int32_t)(enough - next), 1, 256));
    PQM_ASSERT(pqm_are_apart(next, ((size_t)(enough - next) + 15) * 2, xof, sizeof *xof));
    int16_t *result = pqm_kem_sample_uniform(next, enough, xof);
    PQM_ASSERT_EACH((size_t)(result - next), next[i], 0, 3328);
    return result;
}
#define pqm_kem_sample_uniform pqm_checked_kem_sample_uniform

static inline void pqm_checked_kem_add_cbd2(int16_t c[256], pqm_sponge *prf)
{
    PQM_ASSERT(pqm_are_apart(c, 512, prf, sizeof *prf));
    PQM_ASSERT_EACH(256, c[i], -27000, 27000);
    pqm_kem_add_cbd2(c, prf);
    PQM_ASSERT_EACH(256, c[i], -27002, 27002);
}
#define pqm_kem_add_cbd2 pqm_checked_kem_add_cbd2

static inline void pqm_checked_kem_add_cbd3(int16_t *c, const uint8_t *bytes, size_t count)
{
    PQM_ASSERT(pqm_is_within((int32_t)(count), 32, 256) && count % 32 == 0);
    PQM_ASSERT(pqm_are_apart(c, (count) * 2, bytes, count * 3 / 4));
    PQM_ASSERT_EACH(count, c[i], -27000, 27000);
    pqm_kem_add_cbd3(c, bytes, count);
    PQM_ASSERT_EACH(count, c[i], -27003, 27003);
}
#define pqm_kem_add_cbd3 pqm_checked_kem_add_cbd3

static inline void pqm_checked_kem_add_cbd2_words(int16_t c[256], const pqm_word words[32])
{
    PQM_ASSERT(pqm_are_apart(c, 512, words, 128));
    PQM_ASSERT_EACH(256, c[i], -27000, 27000);
    pqm_kem_add_cbd2_words(c, words);
    PQM_ASSERT_EACH(256, c[i], -27002, 27002);
}
#define pqm_kem_add_cbd2_words pqm_checked_kem_add_cbd2_words

static inline void pqm_checked_kem_pack1(uint8_t *bytes, const int16_t *c, size_t count)
{
    PQM_ASSERT(pqm_is_within((int32_t)(count), 32, 256) && count % 32 == 0);
    PQM_ASSERT(pqm_are_apart(bytes, count / 8, c, (count) * 2));
    pqm_kem_pack1(bytes, c, count);
}
#define pqm_kem_pack1 pqm_checked_kem_pack1

static inline void pqm_checked_kem_pack4(uint8_t *bytes, const int16_t *c, size_t count)
{
    PQM_ASSERT(pqm_is_within((int32_t)(count), 32, 256) && count % 32 == 0);
    PQM_ASSERT(pqm_are_apart(bytes, count * 4 / 8, c, (count) * 2));
    pqm_kem_pack4(bytes, c, count);
}
#define pqm_kem_pack4 pqm_checked_kem_pack4

static inline void pqm_checked_kem_pack5(uint8_t *bytes, const int16_t *c, size_t count)
{
    PQM_ASSERT(pqm_is_within((int32_t)(count), 32, 256) && count % 32 == 0);
    PQM_ASSERT(pqm_are_apart(bytes, count * 5 / 8, c, (count) * 2));
    pqm_kem_pack5(bytes, c, count);
}
#define pqm_kem_pack5 pqm_checked_kem_pack5

static inline void pqm_checked_kem_pack10(uint8_t *bytes, const int16_t *c, size_t count)
{
    PQM_ASSERT(pqm_is_within((int32_t)(count), 32, 256) && count % 32 == 0);
    PQM_ASSERT(pqm_are_apart(bytes, count * 10 / 8, c, (count) * 2));
    pqm_kem_pack10(bytes, c, count);
}
#define pqm_kem_pack10 pqm_checked_kem_pack10

static inline void pqm_checked_kem_pack11(uint8_t *bytes, const int16_t *c, size_t count)
{
    PQM_ASSERT(pqm_is_within((int32_t)(count), 32, 256) && count % 32 == 0);
    PQM_ASSERT(pqm_are_apart(bytes, count * 11 / 8, c, (count) * 2));
    pqm_kem_pack11(bytes, c, count);
}
#define pqm_kem_pack11 pqm_checked_kem_pack11

static inline void pqm_checked_kem_pack12(uint8_t *bytes, const int16_t *c, size_t count)
{
    PQM_ASSERT(pqm_is_within((int32_t)(count), 32, 256) && count % 32 == 0);
    PQM_ASSERT(pqm_are_apart(bytes, count * 12 / 8, c, (count) * 2));
    pqm_kem_pack12(bytes, c, count);
}
#define pqm_kem_pack12 pqm_checked_kem_pack12

static inline void pqm_checked_kem_unpack1(int16_t *c, const uint8_t *bytes, size_t count)
{
    PQM_ASSERT(pqm_is_within((int32_t)(count), 32, 256) && count % 32 == 0);
    PQM_ASSERT(pqm_are_apart(c, (count) * 2, bytes, count / 8));
    pqm_kem_unpack1(c, bytes, count);
    PQM_ASSERT_EACH(count, c[i], 0, 3328);
}
#define pqm_kem_unpack1 pqm_checked_kem_unpack1

static inline void pqm_checked_kem_unpack4(int16_t *c, const uint8_t *bytes, size_t count)
{
    PQM_ASSERT(pqm_is_within((int32_t)(count), 32, 256) && count % 32 == 0);
    PQM_ASSERT(pqm_are_apart(c, (count) * 2, bytes, count * 4 / 8));
    pqm_kem_unpack4(c, bytes, count);
    PQM_ASSERT_EACH(count, c[i], 0, 3328);
}
#define pqm_kem_unpack4 pqm_checked_kem_unpack4

static inline void pqm_checked_kem_unpack5(int16_t *c, const uint8_t *bytes, size_t count)
{
    PQM_ASSERT(pqm_is_within((int32_t)(count), 32, 256) && count % 32 == 0);
    PQM_ASSERT(pqm_are_apart(c, (count) * 2, bytes, count * 5 / 8));
    pqm_kem_unpack5(c, bytes, count);
    PQM_ASSERT_EACH(count, c[i], 0, 3328);
}
#define pqm_kem_unpack5 pqm_checked_kem_unpack5

static inline void pqm_checked_kem_unpack10(int16_t *c, const uint8_t *bytes, size_t count)
{
    PQM_ASSERT(pqm_is_within((int32_t)(count), 32, 256) && count % 32 == 0);
    PQM_ASSERT(pqm_are_apart(c, (count) * 2, bytes, count * 10 / 8));
    pqm_kem_unpack10(c, bytes, count);
    PQM_ASSERT_EACH(count, c[i], 0, 3328);
}
#define pqm_kem_unpack10 pqm_checked_kem_unpack10

static inline void pqm_checked_kem_unpack11(int16_t *c, const uint8_t *bytes, size_t count)
{
    PQM_ASSERT(pqm_is_within((int32_t)(count), 32, 256) && count % 32 == 0);
    PQM_ASSERT(pqm_are_apart(c, (count) * 2, bytes, count * 11 / 8));
    pqm_kem_unpack11(c, bytes, count);
    PQM_ASSERT_EACH(count, c[i], 0, 3328);
}
#define pqm_kem_unpack11 pqm_checked_kem_unpack11

static inline unsigned pqm_checked_kem_unpack12(int16_t *c, const uint8_t *bytes, size_t count)
{
    PQM_ASSERT(pqm_is_within((int32_t)(count), 32, 256) && count % 32 == 0);
    PQM_ASSERT(pqm_are_apart(c, (count) * 2, bytes, count * 12 / 8));
    unsigned result = pqm_kem_unpack12(c, bytes, count);
    PQM_ASSERT_EACH(count, c[i], 0, 4095);
    return result;
}
#define pqm_kem_unpack12 pqm_checked_kem_unpack12

#endif
#endif
