/* ML-KEM's polynomials: the seam between the algorithm and the back ends.
 *
 * The algorithm never reads a coefficient, so a polynomial may be anything, down to the number of a
 * slot in a coprocessor. Such a back end replaces this whole interface (PQM_TUNED_KEM_POLY). One
 * that computes in RAM replaces kernels in arch/portable/kem_kernels.h, which states the ranges.
 *
 * In return the algorithm keeps to these sequences, which is what makes lazy reduction safe:
 *   operand:  zero and add_noise, or read; then ntt. Or read with pqm_kem_12_bits
 *   sum:      zero, or an operand; then at most four products
 *   result:   a sum from zero; intt; then at most one add_noise and one add or subtract
 * An operand or a sum may be written with pqm_kem_12_bits, and a result with any other code. */
#ifndef PQM_KEM_POLY_H
#define PQM_KEM_POLY_H

#include "../common/stream.h"
#include <pqmote/mlkem.h>

/* A polynomial of a prepared key. It always lives in the caller's memory. */
typedef union pqm_private_mlkem_poly pqm_kem_stored;

#ifndef PQM_TUNED_KEM_POLY
typedef union pqm_private_mlkem_poly pqm_kem_poly;
#endif

/* Noise distributions and coefficient codes are objects, so an image links only those it names. */
typedef PQM_FLASH struct pqm_kem_noise pqm_kem_noise;
extern const pqm_kem_noise pqm_kem_eta2, pqm_kem_eta3;

typedef PQM_FLASH struct pqm_kem_code pqm_kem_code;
extern const pqm_kem_code pqm_kem_1_bit, pqm_kem_4_bits, pqm_kem_5_bits, pqm_kem_10_bits,
    pqm_kem_11_bits, pqm_kem_12_bits;

/* An operation opens all its polynomials first, and closes them last. Closing wipes them, and is
 * where a back end reports a device that failed on the way. */
void pqm_kem_open(pqm_kem_poly *polys, unsigned count);
PQM_MUST_CHECK pqm_status pqm_kem_close(pqm_kem_poly *polys, unsigned count);

void pqm_kem_zero(pqm_kem_poly *p);
void pqm_kem_add(pqm_kem_poly *p, const pqm_kem_poly *other);
void pqm_kem_subtract(pqm_kem_poly *p, const pqm_kem_poly *other);
void pqm_kem_ntt(pqm_kem_poly *p);
void pqm_kem_intt(pqm_kem_poly *p);

/* p += SamplePolyCBD(PRF(seed, nonce)). */
void pqm_kem_add_noise(pqm_kem_poly *p, const pqm_kem_noise *eta, const uint8_t seed[32],
                       unsigned nonce);

/* sum += a * b in the NTT domain, where b is an operand. They differ in where `a` comes from: a
 * polynomial, a prepared key, entry (row, column) of the matrix of rho, or 384 bytes of a source.
 * The last sets bits in *excess, with no branch, if a coefficient is q or more. */
void pqm_kem_add_product(pqm_kem_poly *sum, const pqm_kem_poly *a, const pqm_kem_poly *b);
void pqm_kem_add_stored_product(pqm_kem_poly *sum, const pqm_kem_stored *a, const pqm_kem_poly *b);
void pqm_kem_add_matrix_product(pqm_kem_poly *sum, const uint8_t rho[32], unsigned row,
                                unsigned column, const pqm_kem_poly *b);
PQM_MUST_CHECK pqm_status pqm_kem_add_encoded_product(pqm_kem_poly *sum, const pqm_source *a,
                                                      size_t offset, const pqm_kem_poly *b,
                                                      unsigned *excess);

/* A back end that runs four sponges side by side takes noise in batches and the matrix by rows, in
 * `fast` (PQM_TUNED_KEM_ROWS). */
#ifdef PQM_TUNED_KEM_ROWS

/* The PRF's bytes for four nonces from `nonce`. It starts as zeros, and is secret. */
typedef struct {
    const uint8_t *seed;
    const pqm_kem_noise *eta;
    unsigned nonce;
    uint32_t words[4][48];
} pqm_kem_noise_batch;

/* pqm_kem_add_noise, which refills the batch only if it must. It knows a seed by its address, so
 * the seed may not change while the batch is in use. */
void pqm_kem_add_batched_noise(pqm_kem_poly *p, const pqm_kem_noise *eta, const uint8_t seed[32],
                               unsigned nonce, pqm_kem_noise_batch *batch);

/* sum += a row of the matrix of rho, or of its transpose, times k operands. */
void pqm_kem_add_row_product(pqm_kem_poly *sum, const uint8_t rho[32], unsigned row, int transposed,
                             const pqm_kem_poly *vector, unsigned k);
#endif

/* The same two ways to get `a`, for keeping. With `a` NULL, the second only checks the range. */
void pqm_kem_store_matrix_entry(pqm_kem_stored *a, const uint8_t rho[32], unsigned row,
                                unsigned column);
PQM_MUST_CHECK pqm_status pqm_kem_store_encoded(pqm_kem_stored *a, const pqm_source *source,
                                                size_t offset, unsigned *excess);

/* p = Decompress(ByteDecode(source)). pqm_kem_12_bits does not decompress. */
PQM_MUST_CHECK pqm_status pqm_kem_read(pqm_kem_poly *p, const pqm_kem_code *code,
                                       const pqm_source *source, size_t offset);

/* sink = ByteEncode(Compress(p)). pqm_kem_12_bits does not compress. */
PQM_MUST_CHECK pqm_status pqm_kem_write(const pqm_kem_poly *p, const pqm_kem_code *code,
                                        const pqm_sink *sink, size_t offset);

#endif
