/* The kernels under ML-KEM's polynomials, for back ends that keep coefficients in RAM.
 *
 * A back end replaces a group by defining its PQM_TUNED_* macro. Results are exact modulo q, with
 * no Montgomery or Plantard factor left in them, so tuned and portable groups mix freely.
 * Coefficients are aligned as a uint32_t; bytes may lie anywhere. `count` is a multiple of 32, and
 * not 0. Every kernel but pqm_kem_sample_uniform takes a time that is independent of its data. */
#ifndef PQM_KEM_KERNELS_H
#define PQM_KEM_KERNELS_H

#include "../../sha3/sponge.h"

#define PQM_KEM_Q 3329

/* Bounds on |c|. The tests derive each from the kernels' own schedules, by interval arithmetic. */
#define PQM_KEM_NTT_IN 3328     /* Below q. */
#define PQM_KEM_NTT_OUT 15000   /* That and q/2 for each of 7 layers. */
#define PQM_KEM_PRODUCT 1980    /* What one product adds to a sum. */
#define PQM_KEM_FACTOR_IN 22920 /* NTT_OUT and four products: a row of t. */
#define PQM_KEM_INTT_IN 7920    /* Four products. */
#define PQM_KEM_INTT_OUT 27000  /* Leaves room for noise and for a polynomial below q. */

/* ---- PQM_TUNED_KEM_NTT ---------------------------------------------------------------------- */

/* FIPS 203 Algorithm 9, in place. In: NTT_IN. Out: NTT_OUT. */
void pqm_kem_forward_ntt(int16_t c[256]);

/* Algorithm 10, in place. In: INTT_IN. Out: INTT_OUT. */
void pqm_kem_inverse_ntt(int16_t c[256]);

/* ---- PQM_TUNED_KEM_MULTIPLY ----------------------------------------------------------------- */

/* Algorithm 11, added to `sum`, for coefficients `first` to `first + count` of the polynomials. The
 * pointers are to coefficient `first`. In: a, FACTOR_IN; b, NTT_OUT. Out: sum moves by PRODUCT. */
void pqm_kem_multiply_add(int16_t *sum, const int16_t *a, const int16_t *b, size_t first,
                          size_t count);

/* ---- PQM_TUNED_KEM_ADD ---------------------------------------------------------------------- */

/* No reduction: the results must fit 16 bits. */
void pqm_kem_add_256(int16_t c[256], const int16_t other[256]);
void pqm_kem_subtract_256(int16_t c[256], const int16_t other[256]);

/* ---- PQM_TUNED_KEM_SAMPLE ------------------------------------------------------------------- */

/* Algorithm 7's loop. It squeezes 24 bytes at a time from a SHAKE128 that pqm_sponge_init_seeded
 * started, and appends those of their 16 candidates that are below q, until it has reached
 * `enough`. Returns the end of what it wrote, at most OVERSHOOT past that. In: next < enough. Out:
 * 0 <= c < q. */
#define PQM_KEM_OVERSHOOT 15
int16_t *pqm_kem_sample_uniform(int16_t *next, const int16_t *enough, pqm_sponge *xof);

/* Algorithm 8 with eta = 2, added to c. It needs less than the first block of `prf`, a SHAKE256
 * fresh from pqm_sponge_init_seeded, which it leaves fit only to be wiped. Out: c moves by 2. */
void pqm_kem_add_cbd2(int16_t c[256], pqm_sponge *prf);

/* With eta = 3, on count * 3 / 4 bytes. Out: c moves by 3. */
void pqm_kem_add_cbd3(int16_t *c, const uint8_t *bytes, size_t count);

/* ---- PQM_TUNED_KEM_PACK --------------------------------------------------------------------- */

/* ByteEncode_d(Compress_d(c mod q)), and for 12 bits ByteEncode_12(c mod q). In: any c. */
void pqm_kem_pack1(uint8_t *bytes, const int16_t *c, size_t count);
void pqm_kem_pack4(uint8_t *bytes, const int16_t *c, size_t count);
void pqm_kem_pack5(uint8_t *bytes, const int16_t *c, size_t count);
void pqm_kem_pack10(uint8_t *bytes, const int16_t *c, size_t count);
void pqm_kem_pack11(uint8_t *bytes, const int16_t *c, size_t count);
void pqm_kem_pack12(uint8_t *bytes, const int16_t *c, size_t count);

/* Decompress_d(ByteDecode_d(bytes)). Out: 0 <= c < q. */
void pqm_kem_unpack1(int16_t *c, const uint8_t *bytes, size_t count);
void pqm_kem_unpack4(int16_t *c, const uint8_t *bytes, size_t count);
void pqm_kem_unpack5(int16_t *c, const uint8_t *bytes, size_t count);
void pqm_kem_unpack10(int16_t *c, const uint8_t *bytes, size_t count);
void pqm_kem_unpack11(int16_t *c, const uint8_t *bytes, size_t count);

/* The 12-bit fields as they are. Returns 0 only if all are below q. Out: 0 <= c < 4096. */
unsigned pqm_kem_unpack12(int16_t *c, const uint8_t *bytes, size_t count);

#endif
