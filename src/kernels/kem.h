/* SPDX-License-Identifier: Apache-2.0 */
/* The kernels under ML-KEM's polynomials, for back ends that keep coefficients in RAM.
 *
 * No Montgomery or Plantard factor is left in a result, so tuned and portable groups mix freely.
 * Coefficients are aligned as a uint32_t; bytes may lie anywhere. */
#ifndef PQM_KEM_KERNELS_H
#define PQM_KEM_KERNELS_H

#include "bytes.h"
#include "sponge.h"

#define PQM_KEM_Q 3329

/* The rest is written from the table of contracts, by `python -m gen`. */
/* clang-format off */

#define PQM_KEM_NTT_IN 3328         /* Below q. */
#define PQM_KEM_NTT_OUT 15000       /* NTT_IN, and about q/2 for each of 7 layers. */
#define PQM_KEM_PRODUCT 1980        /* What one product adds to a sum. */
#define PQM_KEM_SUM_IN 20940        /* NTT_OUT and three products: a sum that awaits its last. */
#define PQM_KEM_FACTOR_IN 22920     /* NTT_OUT and four products: a row of t. */
#define PQM_KEM_INTT_IN 7920        /* Four products. */
#define PQM_KEM_INTT_OUT 27000      /* It leaves room for noise and for a polynomial below q. */
#define PQM_KEM_OVERSHOOT 15        /* How far past its goal the uniform sampler may write. */

/* ---- The group KEM_NTT ----------------------------------------------------------------------- */

/* FIPS 203 Algorithm 9, in place.
 * In:      |c[i]| <= 3328 (NTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 15000 (NTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c */
void pqm_kem_forward_ntt(int16_t c[256]);

/* FIPS 203 Algorithm 10, in place.
 * In:      |c[i]| <= 7920 (INTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 27000 (INTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c */
void pqm_kem_inverse_ntt(int16_t c[256]);

/* ---- The group KEM_MULTIPLY ------------------------------------------------------------------ */

/* FIPS 203 Algorithm 11, added to sum, for `count` coefficients from number `first` of the
 * polynomials. Each pointer is to coefficient `first`.
 * In:      |sum[i]| <= 20940 (SUM_IN)
 *          |a[i]| <= 22920 (FACTOR_IN)
 *          |b[i]| <= 15000 (NTT_OUT)
 *          first is a multiple of 32 from 0 to 224
 *          count is a multiple of 32 from 32 to 256
 *          first + count <= 256
 * Out:     sum is right modulo q
 *          sum[i] moves by at most 1980 (PRODUCT)
 * Memory:  reads sum[count], a[count], b[count]; writes sum[count]
 *          what it writes overlaps no other argument
 * Secret:  sum, a, b */
void pqm_kem_multiply_add(int16_t *sum, const int16_t *a, const int16_t *b, size_t first,
                          size_t count);

/* ---- The group KEM_ADD ----------------------------------------------------------------------- */

/* c += other, with no reduction.
 * In:      |c[i]| <= 27002
 *          |other[i]| <= 3329
 * Out:     c[i] moves by at most 3329
 * Memory:  reads c, other; writes c
 *          what it writes overlaps no other argument
 * Secret:  c, other */
void pqm_kem_add_256(int16_t c[256], const int16_t other[256]);

/* c -= other, with no reduction.
 * In:      |c[i]| <= 3329
 *          |other[i]| <= 27000 (INTT_OUT)
 * Out:     c[i] moves by at most 27000 (INTT_OUT)
 * Memory:  reads c, other; writes c
 *          what it writes overlaps no other argument
 * Secret:  c, other */
void pqm_kem_subtract_256(int16_t c[256], const int16_t other[256]);

/* ---- The group KEM_SAMPLE -------------------------------------------------------------------- */

/* FIPS 203 Algorithm 7's loop. It squeezes 24 bytes at a time, and appends those of their 16
 * candidates that are below q, until it has reached `enough`. Returns the end of what it
 * appended.
 * In:      1 <= enough - next <= 256
 *          xof is a SHAKE128 from pqm_sponge_init_seeded, squeezed by this kernel alone
 * Out:     0 <= next[i] < q
 * Memory:  reads xof; writes next as far as enough + 15, xof
 *          what it writes overlaps no other argument
 * Secret:  nothing */
int16_t *pqm_kem_sample_uniform(int16_t *next, const int16_t *enough, pqm_sponge *xof);

/* FIPS 203 Algorithm 8 with eta = 2 on the first 128 bytes of prf, added to c. It leaves prf fit
 * only to be wiped.
 * In:      |c[i]| <= 27000 (INTT_OUT)
 *          prf is a SHAKE256 fresh from pqm_sponge_init_seeded
 * Out:     c[i] moves by at most 2
 * Memory:  reads c, prf; writes c, prf
 *          what it writes overlaps no other argument
 * Secret:  c, prf */
void pqm_kem_add_cbd2(int16_t c[256], pqm_sponge *prf);

/* FIPS 203 Algorithm 8 with eta = 3, added to c.
 * In:      |c[i]| <= 27000 (INTT_OUT)
 *          count is a multiple of 32 from 32 to 256
 * Out:     c[i] moves by at most 3
 * Memory:  reads c[count], bytes[count * 3 / 4]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes */
void pqm_kem_add_cbd3(int16_t *c, const uint8_t *bytes, size_t count);

/* ---- The group KEM_WORDS --------------------------------------------------------------------- */

/* FIPS 203 Algorithm 8 with eta = 2, added to c. Its bits are those of the words, lowest first.
 * In:      |c[i]| <= 27000 (INTT_OUT)
 * Out:     c[i] moves by at most 2
 * Memory:  reads c, words; writes c
 *          what it writes overlaps no other argument
 * Secret:  c, words */
void pqm_kem_add_cbd2_words(int16_t c[256], const pqm_word words[32]);

/* ---- The group KEM_PACK ---------------------------------------------------------------------- */

/* FIPS 203 section 4.2.1: ByteEncode_1(Compress_1(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c */
void pqm_kem_pack1(uint8_t *bytes, const int16_t *c, size_t count);

/* FIPS 203 section 4.2.1: ByteEncode_4(Compress_4(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 4 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c */
void pqm_kem_pack4(uint8_t *bytes, const int16_t *c, size_t count);

/* FIPS 203 section 4.2.1: ByteEncode_5(Compress_5(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 5 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c */
void pqm_kem_pack5(uint8_t *bytes, const int16_t *c, size_t count);

/* FIPS 203 section 4.2.1: ByteEncode_10(Compress_10(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 10 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c */
void pqm_kem_pack10(uint8_t *bytes, const int16_t *c, size_t count);

/* FIPS 203 section 4.2.1: ByteEncode_11(Compress_11(c mod q)).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 11 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c */
void pqm_kem_pack11(uint8_t *bytes, const int16_t *c, size_t count);

/* FIPS 203 section 4.2.1: ByteEncode_12(c mod q).
 * In:      count is a multiple of 32 from 32 to 256
 * Memory:  reads c[count]; writes bytes[count * 12 / 8]
 *          what it writes overlaps no other argument
 * Secret:  bytes, c */
void pqm_kem_pack12(uint8_t *bytes, const int16_t *c, size_t count);

/* FIPS 203 section 4.2.1: Decompress_1(ByteDecode_1(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes */
void pqm_kem_unpack1(int16_t *c, const uint8_t *bytes, size_t count);

/* FIPS 203 section 4.2.1: Decompress_4(ByteDecode_4(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 4 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes */
void pqm_kem_unpack4(int16_t *c, const uint8_t *bytes, size_t count);

/* FIPS 203 section 4.2.1: Decompress_5(ByteDecode_5(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 5 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes */
void pqm_kem_unpack5(int16_t *c, const uint8_t *bytes, size_t count);

/* FIPS 203 section 4.2.1: Decompress_10(ByteDecode_10(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 10 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes */
void pqm_kem_unpack10(int16_t *c, const uint8_t *bytes, size_t count);

/* FIPS 203 section 4.2.1: Decompress_11(ByteDecode_11(bytes)).
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] < q
 * Memory:  reads bytes[count * 11 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes */
void pqm_kem_unpack11(int16_t *c, const uint8_t *bytes, size_t count);

/* FIPS 203 Algorithm 6 with d = 12, but with no reduction. Returns 0 if every field is below q,
 * and otherwise not.
 * In:      count is a multiple of 32 from 32 to 256
 * Out:     0 <= c[i] <= 4095
 * Memory:  reads bytes[count * 12 / 8]; writes c[count]
 *          what it writes overlaps no other argument
 * Secret:  c, bytes */
unsigned pqm_kem_unpack12(int16_t *c, const uint8_t *bytes, size_t count);

#endif
