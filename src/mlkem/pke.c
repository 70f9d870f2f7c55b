/* K-PKE a row at a time: each row is summed in one polynomial and written out before the next, and
 * the matrix is sampled as it is multiplied. Hats are left off the names: s, t, y and the matrix
 * are in the NTT domain. */
#include "pke.h"

/* A secret polynomial's name is one of these plus its index. */
enum {
    SECRET_S = 4,
    SECRET_Y = 8
};

static pqm_kem_poly *sum_poly(const pqm_pke *pke)
{
    return &pke->polys[0];
}

/* A polynomial that is free until the next call of secret(); with a seed, until the next of this.
 */
static pqm_kem_poly *spare_poly(pqm_pke *pke)
{
    if (pke->sigma != NULL)
        return &pke->polys[PQM_MLKEM_POLYS(pke->params->k)];
    pke->holds[0] = 0;
    return &pke->polys[1];
}

static void sample_ntt(const pqm_pke *pke, pqm_kem_poly *p, const uint8_t seed[32], unsigned nonce)
{
    pqm_kem_zero(p);
    pqm_kem_add_noise(p, pke->params->eta1, seed, nonce);
    pqm_kem_ntt(p);
}

/* Which of the kept polynomials is for element i of a secret vector. */
static unsigned slot_of(const pqm_pke *pke, unsigned i)
{
    return i < sizeof pke->holds && 1 + i < pke->poly_count ? i : 0;
}

/* s[i] (Algorithm 13, lines 9 and 16) or y[i] (Algorithm 14, lines 10 and 18), sampled unless it
 * is still kept. */
static const pqm_kem_poly *secret(pqm_pke *pke, unsigned vector, unsigned i)
{
    const unsigned slot = slot_of(pke, i);
    pqm_kem_poly *p = &pke->polys[1 + slot];

    if (pke->holds[slot] != vector + i) {
        pke->holds[slot] = (uint8_t)(vector + i);
        sample_ntt(pke, p, vector == SECRET_S ? pke->sigma : pke->coins, i);
    }
    return p;
}

/* sum += A[row] . s or A^T[row] . y, for PQM_KEM_BY_ROWS. The whole vector is kept afterwards. */
static void add_whole_row(pqm_pke *pke, pqm_kem_poly *sum, unsigned vector, unsigned row)
{
    const unsigned k = pke->params->k;
    pqm_kem_poly *kept = &pke->polys[1];
    unsigned held = 0;

    while (held < k && pke->holds[slot_of(pke, held)] == vector + held)
        held++;
    if (held < k) {
        for (unsigned i = 0; i < k; i++)
            pqm_kem_zero(&kept[i]);
        pqm_kem_add_noise_vector(kept, k, pke->params->eta1,
                                 vector == SECRET_S ? pke->sigma : pke->coins);
        for (unsigned i = 0; i < k; i++) {
            pke->holds[slot_of(pke, i)] = (uint8_t)(vector + i);
            pqm_kem_ntt(&kept[i]);
        }
    }
    pqm_kem_add_row_product(sum, pke->rho, row, vector == SECRET_Y, kept, k);
}

/* Keeps s[i] from the encoded key, which is far quicker than to sample it again. */
static pqm_status read_back(pqm_pke *pke, unsigned i)
{
    const unsigned slot = slot_of(pke, i);

    if (pke->holds[slot] == SECRET_S + i)
        return PQM_OK;
    pke->holds[slot] = (uint8_t)(SECRET_S + i);
    return pqm_kem_read(&pke->polys[1 + slot], &pqm_kem_12_bits, pke->encoded,
                        PQM_MLKEM_VECTOR_BYTES(i));
}

/* Odd rows take their columns backwards, so a row starts with the secret that the last ended on. */
static unsigned column_at(const pqm_pke *pke, unsigned row, unsigned step)
{
    return row & 1 ? pke->params->k - 1U - step : step;
}

/* Algorithm 13, line 18, for one row: t = A[row] . s + e[row]. `s_sink`, if not NULL, gets s. */
static pqm_status public_row(pqm_pke *pke, pqm_kem_poly *t, unsigned row, const pqm_sink *s_sink)
{
    sample_ntt(pke, t, pke->sigma, pke->params->k + row);
    if (PQM_KEM_BY_ROWS)
        add_whole_row(pke, t, SECRET_S, row);
    for (unsigned step = 0; step < pke->params->k; step++) {
        const unsigned column = column_at(pke, row, step);

        if (row > 0 && pke->encoded != NULL)
            PQM_TRY(read_back(pke, column));

        const pqm_kem_poly *s = secret(pke, SECRET_S, column);

        if (!PQM_KEM_BY_ROWS)
            pqm_kem_add_matrix_product(t, pke->rho, row, column, s);
        if (s_sink != NULL)
            PQM_TRY(pqm_kem_write(s, &pqm_kem_12_bits, s_sink, PQM_MLKEM_VECTOR_BYTES(column)));
    }
    return PQM_OK;
}

PQM_NOINLINE pqm_status pqm_pke_keygen(pqm_pke *pke, const pqm_sink *pk, const pqm_sink *sk)
{
    pqm_kem_poly *t = sum_poly(pke);

    for (unsigned row = 0; row < pke->params->k; row++) {
        PQM_TRY(public_row(pke, t, row, row == 0 ? sk : NULL));
        PQM_TRY(pqm_kem_write(t, &pqm_kem_12_bits, pk, PQM_MLKEM_VECTOR_BYTES(row)));
    }
    return pqm_sink_write(pk, PQM_MLKEM_VECTOR_BYTES(pke->params->k), pke->rho, 32);
}

/* sum += B[i][j] * y[j], where B is the transposed matrix with t as one more row, row k. */
static pqm_status add_public_product(pqm_pke *pke, unsigned i, unsigned j)
{
    const unsigned k = pke->params->k;
    pqm_kem_poly *sum = sum_poly(pke);

    if (i == k && pke->sigma != NULL) {
        pqm_kem_poly *t = spare_poly(pke);

        PQM_TRY(public_row(pke, t, j, NULL));
        pqm_kem_add_product(sum, t, secret(pke, SECRET_Y, j));
        return PQM_OK;
    }

    const pqm_kem_poly *y = secret(pke, SECRET_Y, j);

    if (pke->stored_public != NULL)
        pqm_kem_add_stored_product(sum, &pke->stored_public[i < k ? j * k + i : k * k + j], y);
    else if (i < k)
        pqm_kem_add_matrix_product(sum, pke->rho, j, i, y);
    else
        return pqm_kem_add_encoded_product(
            sum, pke->encoded, pke->t_offset + PQM_MLKEM_VECTOR_BYTES(j), y, &pke->t_excess);
    return PQM_OK;
}

/* Algorithm 14, line 19, for one row: sum = NTT^-1(A^T[row] . y) + e1[row].
 * Row k is line 21 without the message: sum = NTT^-1(t . y) + e2. */
static pqm_status encrypt_row(pqm_pke *pke, unsigned row)
{
    pqm_kem_poly *sum = sum_poly(pke);

    pqm_kem_zero(sum);
    if (PQM_KEM_BY_ROWS && row < pke->params->k && pke->stored_public == NULL)
        add_whole_row(pke, sum, SECRET_Y, row);
    else
        for (unsigned step = 0; step < pke->params->k; step++)
            PQM_TRY(add_public_product(pke, row, column_at(pke, row, step)));
    pqm_kem_intt(sum);
    pqm_kem_add_noise(sum, &pqm_kem_eta2, pke->coins, pke->params->k + row);
    return PQM_OK;
}

PQM_NOINLINE pqm_status pqm_pke_encrypt(pqm_pke *pke, const pqm_sink *ct, const uint8_t m[32],
                                        const uint8_t coins[32])
{
    const pqm_mlkem_params *params = pke->params;
    const pqm_source message = pqm_buffer_source(m);
    pqm_kem_poly *sum = sum_poly(pke);

    pke->coins = coins;
    for (unsigned row = 0; row <= params->k; row++) {
        PQM_TRY(encrypt_row(pke, row));
        if (row < params->k)
            PQM_TRY(pqm_kem_write(sum, params->u_code, ct, PQM_MLKEM_POLY_BYTES(params->du) * row));
    }

    pqm_kem_poly *mu = spare_poly(pke);

    PQM_TRY(pqm_kem_read(mu, &pqm_kem_1_bit, &message, 0));
    pqm_kem_add(sum, mu);
    return pqm_kem_write(sum, params->v_code, ct, PQM_MLKEM_V_OFFSET(params));
}

/* sum += s[i] * u. */
static pqm_status add_private_product(pqm_pke *pke, unsigned i, const pqm_kem_poly *u)
{
    pqm_kem_poly *sum = sum_poly(pke);
    unsigned excess = 0; /* Secret, and of no account: ByteDecode reduces modulo q. */

    if (pke->sigma != NULL)
        pqm_kem_add_product(sum, secret(pke, SECRET_S, i), u);
    else if (pke->stored_s != NULL)
        pqm_kem_add_stored_product(sum, &pke->stored_s[i], u);
    else
        return pqm_kem_add_encoded_product(sum, pke->encoded, PQM_MLKEM_VECTOR_BYTES(i), u,
                                           &excess);
    return PQM_OK;
}

/* Lines 3 to 7: m = Compress(v - NTT^-1(s . NTT(u))). */
PQM_NOINLINE pqm_status pqm_pke_decrypt(pqm_pke *pke, uint8_t m[32], const pqm_source *ct)
{
    const pqm_mlkem_params *params = pke->params;
    const pqm_sink message = pqm_buffer_sink(m);
    pqm_kem_poly *sum = sum_poly(pke), *part = spare_poly(pke);

    pqm_kem_zero(sum);
    for (unsigned i = 0; i < params->k; i++) {
        PQM_TRY(pqm_kem_read(part, params->u_code, ct, PQM_MLKEM_POLY_BYTES(params->du) * i));
        pqm_kem_ntt(part);
        PQM_TRY(add_private_product(pke, i, part));
    }
    pqm_kem_intt(sum);
    PQM_TRY(pqm_kem_read(part, params->v_code, ct, PQM_MLKEM_V_OFFSET(params)));
    pqm_kem_subtract(part, sum);
    return pqm_kem_write(part, &pqm_kem_1_bit, &message, 0);
}
