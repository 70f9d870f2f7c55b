/* SPDX-License-Identifier: Apache-2.0 */
/* The names of NIST's API, as pqm4 and PQClean have them.
 *
 * PQClean's names, such as PQCLEAN_MLKEM768_CLEAN_crypto_kem_enc, are all here. For pqm4's, such as
 * crypto_kem_enc, first define PQM_NIST_MLKEM as 512, 768 or 1024, or PQM_NIST_MLDSA as 44, 65
 * or 87.
 *
 * You supply randombytes, which returns 0 for success; if a header of yours renames it, include
 * that first. Each function returns 0 or -1. Check it: unlike theirs, these refuse a malformed
 * public key and report a failed random source.
 *
 * Other libraries have a randombytes of another type. Beside libsodium, include <sodium.h> first,
 * and its generator is used. Beside any other, first define PQM_NIST_RANDOMBYTES(bytes, length) as
 * an expression that fills the bytes and is 0 for success.
 */
#ifndef PQMOTE_NIST_H
#define PQMOTE_NIST_H

#include "mldsa.h"
#include "mlkem.h"

#ifdef __cplusplus
extern "C" {
#endif

#if defined(PQM_NIST_RANDOMBYTES)
#elif defined(randombytes_SEEDBYTES) /* libsodium's, which does not return if it fails. */
#define PQM_NIST_RANDOMBYTES(bytes, length) (randombytes_buf(bytes, length), 0)
#else
int randombytes(uint8_t *bytes, size_t length); /* If it clashes, define PQM_NIST_RANDOMBYTES. */
#define PQM_NIST_RANDOMBYTES(bytes, length) randombytes(bytes, length)
#endif

static inline int pqm_private_nist_fill(void *context, uint8_t *bytes, size_t length)
{
    (void)context;
    return PQM_NIST_RANDOMBYTES(bytes, length);
}

/* The strings may overlap. */
static inline void pqm_private_nist_move(uint8_t *to, const uint8_t *from, size_t length)
{
    if ((uintptr_t)to < (uintptr_t)from)
        for (size_t i = 0; i < length; i++)
            to[i] = from[i];
    else
        while (length-- > 0)
            to[length] = from[length];
}

#define PQM_PRIVATE_NIST_RNG const pqm_rng rng = {pqm_private_nist_fill, NULL}

#define PQM_PRIVATE_NIST_KEM(prefix, level)                                                        \
    static inline int prefix##kem_keypair(uint8_t *pk, uint8_t *sk)                                \
    {                                                                                              \
        PQM_PRIVATE_NIST_RNG;                                                                      \
        return -(pqm_mlkem##level##_keygen(pk, sk, &rng) != PQM_OK);                               \
    }                                                                                              \
    static inline int prefix##kem_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins)   \
    {                                                                                              \
        return -(pqm_mlkem##level##_keygen_seeded(pk, sk, coins) != PQM_OK);                       \
    }                                                                                              \
    static inline int prefix##kem_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk)                 \
    {                                                                                              \
        PQM_PRIVATE_NIST_RNG;                                                                      \
        return -(pqm_mlkem##level##_encaps(ct, ss, pk, &rng) != PQM_OK);                           \
    }                                                                                              \
    static inline int prefix##kem_enc_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk,          \
                                             const uint8_t *coins)                                 \
    {                                                                                              \
        return -(pqm_mlkem##level##_encaps_seeded(ct, ss, pk, coins) != PQM_OK);                   \
    }                                                                                              \
    static inline int prefix##kem_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk)           \
    {                                                                                              \
        return -(pqm_mlkem##level##_decaps(ss, ct, sk) != PQM_OK);                                 \
    }

/* A signed message, `sm`, is the signature and then the message. */
#define PQM_PRIVATE_NIST_SIGN(prefix, level)                                                       \
    static inline int prefix##sign_keypair(uint8_t *pk, uint8_t *sk)                               \
    {                                                                                              \
        PQM_PRIVATE_NIST_RNG;                                                                      \
        return -(pqm_mldsa##level##_keygen(pk, sk, &rng) != PQM_OK);                               \
    }                                                                                              \
    static inline int prefix##sign_signature_ctx(uint8_t *sig, size_t *siglen, const uint8_t *m,   \
                                                 size_t mlen, const uint8_t *ctx, size_t ctxlen,   \
                                                 const uint8_t *sk)                                \
    {                                                                                              \
        PQM_PRIVATE_NIST_RNG;                                                                      \
        const int ok = pqm_mldsa##level##_sign(sig, m, mlen, ctx, ctxlen, sk, &rng) == PQM_OK;     \
        *siglen = ok ? PQM_MLDSA##level##_SIGNATURE_BYTES : 0;                                     \
        return ok - 1;                                                                             \
    }                                                                                              \
    static inline int prefix##sign_verify_ctx(const uint8_t *sig, size_t siglen, const uint8_t *m, \
                                              size_t mlen, const uint8_t *ctx, size_t ctxlen,      \
                                              const uint8_t *pk)                                   \
    {                                                                                              \
        return -(pqm_mldsa##level##_verify(sig, siglen, m, mlen, ctx, ctxlen, pk) != PQM_OK);      \
    }                                                                                              \
    static inline int prefix##sign_ctx(uint8_t *sm, size_t *smlen, const uint8_t *m, size_t mlen,  \
                                       const uint8_t *ctx, size_t ctxlen, const uint8_t *sk)       \
    {                                                                                              \
        uint8_t *copy = sm + PQM_MLDSA##level##_SIGNATURE_BYTES;                                   \
        pqm_private_nist_move(copy, m, mlen);                                                      \
        if (prefix##sign_signature_ctx(sm, smlen, copy, mlen, ctx, ctxlen, sk) != 0)               \
            return -1;                                                                             \
        *smlen += mlen;                                                                            \
        return 0;                                                                                  \
    }                                                                                              \
    static inline int prefix##sign_open_ctx(uint8_t *m, size_t *mlen, const uint8_t *sm,           \
                                            size_t smlen, const uint8_t *ctx, size_t ctxlen,       \
                                            const uint8_t *pk)                                     \
    {                                                                                              \
        const size_t size = PQM_MLDSA##level##_SIGNATURE_BYTES;                                    \
        *mlen = 0;                                                                                 \
        if (smlen < size ||                                                                        \
            prefix##sign_verify_ctx(sm, size, sm + size, smlen - size, ctx, ctxlen, pk) != 0)      \
            return -1;                                                                             \
        *mlen = smlen - size;                                                                      \
        pqm_private_nist_move(m, sm + size, *mlen);                                                \
        return 0;                                                                                  \
    }                                                                                              \
    static inline int prefix##sign_signature(uint8_t *sig, size_t *siglen, const uint8_t *m,       \
                                             size_t mlen, const uint8_t *sk)                       \
    {                                                                                              \
        return prefix##sign_signature_ctx(sig, siglen, m, mlen, NULL, 0, sk);                      \
    }                                                                                              \
    static inline int prefix##sign_verify(const uint8_t *sig, size_t siglen, const uint8_t *m,     \
                                          size_t mlen, const uint8_t *pk)                          \
    {                                                                                              \
        return prefix##sign_verify_ctx(sig, siglen, m, mlen, NULL, 0, pk);                         \
    }                                                                                              \
    static inline int prefix##sign(uint8_t *sm, size_t *smlen, const uint8_t *m, size_t mlen,      \
                                   const uint8_t *sk)                                              \
    {                                                                                              \
        return prefix##sign_ctx(sm, smlen, m, mlen, NULL, 0, sk);                                  \
    }                                                                                              \
    static inline int prefix##sign_open(uint8_t *m, size_t *mlen, const uint8_t *sm, size_t smlen, \
                                        const uint8_t *pk)                                         \
    {                                                                                              \
        return prefix##sign_open_ctx(m, mlen, sm, smlen, NULL, 0, pk);                             \
    }

/* ---- PQClean --------------------------------------------------------------------------------- */

#define PQCLEAN_MLKEM512_CLEAN_CRYPTO_ALGNAME "ML-KEM-512"
#define PQCLEAN_MLKEM512_CLEAN_CRYPTO_PUBLICKEYBYTES PQM_MLKEM512_PK_BYTES
#define PQCLEAN_MLKEM512_CLEAN_CRYPTO_SECRETKEYBYTES PQM_MLKEM512_SK_BYTES
#define PQCLEAN_MLKEM512_CLEAN_CRYPTO_CIPHERTEXTBYTES PQM_MLKEM512_CT_BYTES
#define PQCLEAN_MLKEM512_CLEAN_CRYPTO_BYTES PQM_MLKEM_SS_BYTES
PQM_PRIVATE_NIST_KEM(PQCLEAN_MLKEM512_CLEAN_crypto_, 512)

#define PQCLEAN_MLKEM768_CLEAN_CRYPTO_ALGNAME "ML-KEM-768"
#define PQCLEAN_MLKEM768_CLEAN_CRYPTO_PUBLICKEYBYTES PQM_MLKEM768_PK_BYTES
#define PQCLEAN_MLKEM768_CLEAN_CRYPTO_SECRETKEYBYTES PQM_MLKEM768_SK_BYTES
#define PQCLEAN_MLKEM768_CLEAN_CRYPTO_CIPHERTEXTBYTES PQM_MLKEM768_CT_BYTES
#define PQCLEAN_MLKEM768_CLEAN_CRYPTO_BYTES PQM_MLKEM_SS_BYTES
PQM_PRIVATE_NIST_KEM(PQCLEAN_MLKEM768_CLEAN_crypto_, 768)

#define PQCLEAN_MLKEM1024_CLEAN_CRYPTO_ALGNAME "ML-KEM-1024"
#define PQCLEAN_MLKEM1024_CLEAN_CRYPTO_PUBLICKEYBYTES PQM_MLKEM1024_PK_BYTES
#define PQCLEAN_MLKEM1024_CLEAN_CRYPTO_SECRETKEYBYTES PQM_MLKEM1024_SK_BYTES
#define PQCLEAN_MLKEM1024_CLEAN_CRYPTO_CIPHERTEXTBYTES PQM_MLKEM1024_CT_BYTES
#define PQCLEAN_MLKEM1024_CLEAN_CRYPTO_BYTES PQM_MLKEM_SS_BYTES
PQM_PRIVATE_NIST_KEM(PQCLEAN_MLKEM1024_CLEAN_crypto_, 1024)

#define PQCLEAN_MLDSA44_CLEAN_CRYPTO_ALGNAME "ML-DSA-44"
#define PQCLEAN_MLDSA44_CLEAN_CRYPTO_PUBLICKEYBYTES PQM_MLDSA44_PK_BYTES
#define PQCLEAN_MLDSA44_CLEAN_CRYPTO_SECRETKEYBYTES PQM_MLDSA44_SK_BYTES
#define PQCLEAN_MLDSA44_CLEAN_CRYPTO_BYTES PQM_MLDSA44_SIGNATURE_BYTES
PQM_PRIVATE_NIST_SIGN(PQCLEAN_MLDSA44_CLEAN_crypto_, 44)

#define PQCLEAN_MLDSA65_CLEAN_CRYPTO_ALGNAME "ML-DSA-65"
#define PQCLEAN_MLDSA65_CLEAN_CRYPTO_PUBLICKEYBYTES PQM_MLDSA65_PK_BYTES
#define PQCLEAN_MLDSA65_CLEAN_CRYPTO_SECRETKEYBYTES PQM_MLDSA65_SK_BYTES
#define PQCLEAN_MLDSA65_CLEAN_CRYPTO_BYTES PQM_MLDSA65_SIGNATURE_BYTES
PQM_PRIVATE_NIST_SIGN(PQCLEAN_MLDSA65_CLEAN_crypto_, 65)

#define PQCLEAN_MLDSA87_CLEAN_CRYPTO_ALGNAME "ML-DSA-87"
#define PQCLEAN_MLDSA87_CLEAN_CRYPTO_PUBLICKEYBYTES PQM_MLDSA87_PK_BYTES
#define PQCLEAN_MLDSA87_CLEAN_CRYPTO_SECRETKEYBYTES PQM_MLDSA87_SK_BYTES
#define PQCLEAN_MLDSA87_CLEAN_CRYPTO_BYTES PQM_MLDSA87_SIGNATURE_BYTES
PQM_PRIVATE_NIST_SIGN(PQCLEAN_MLDSA87_CLEAN_crypto_, 87)

/* ---- pqm4 ------------------------------------------------------------------------------------ */

/* The second step of each pair lets the level's macro expand before it is pasted. */
#define PQM_PRIVATE_NIST_PASTE(family, level, name) PQCLEAN_##family##level##_CLEAN_CRYPTO_##name
#define PQM_PRIVATE_NIST_NAME(family, level, name) PQM_PRIVATE_NIST_PASTE(family, level, name)
#define PQM_PRIVATE_NIST_DEFINE(functions, level) functions(crypto_, level)

#if defined(PQM_NIST_MLKEM) && defined(PQM_NIST_MLDSA)
#error "The CRYPTO_* macros can describe one scheme: define PQM_NIST_MLKEM or PQM_NIST_MLDSA"
#elif (defined(PQM_NIST_MLKEM) && defined(crypto_kem_PRIMITIVE)) ||                                \
    (defined(PQM_NIST_MLDSA) && defined(crypto_sign_PRIMITIVE))
#error "Another library has pqm4's names: include <pqmote/nist.h> alone, and use PQClean's"
#elif defined(PQM_NIST_MLKEM)
#define PQM_PRIVATE_NIST(name) PQM_PRIVATE_NIST_NAME(MLKEM, PQM_NIST_MLKEM, name)
#define CRYPTO_CIPHERTEXTBYTES PQM_PRIVATE_NIST(CIPHERTEXTBYTES)
PQM_PRIVATE_NIST_DEFINE(PQM_PRIVATE_NIST_KEM, PQM_NIST_MLKEM)
#elif defined(PQM_NIST_MLDSA)
#define PQM_PRIVATE_NIST(name) PQM_PRIVATE_NIST_NAME(MLDSA, PQM_NIST_MLDSA, name)
PQM_PRIVATE_NIST_DEFINE(PQM_PRIVATE_NIST_SIGN, PQM_NIST_MLDSA)
#endif

#ifdef PQM_PRIVATE_NIST
#define CRYPTO_ALGNAME PQM_PRIVATE_NIST(ALGNAME)
#define CRYPTO_PUBLICKEYBYTES PQM_PRIVATE_NIST(PUBLICKEYBYTES)
#define CRYPTO_SECRETKEYBYTES PQM_PRIVATE_NIST(SECRETKEYBYTES)
#define CRYPTO_BYTES PQM_PRIVATE_NIST(BYTES)
#endif

#ifdef __cplusplus
}
#endif

#endif
