/* The RISC-V back end: RV32IM and no more, with no misaligned access. It is tuned for the CV32E40P.
 *
 * It is constant-time where `mul` and `mulh` are. A core with no multiplier gets the byte kernels
 * and Keccak; RV32E gets the portable C. */
#if defined(__GNUC__) && defined(__ELF__) && defined(__riscv) && __riscv_xlen == 32 &&             \
    !defined(__riscv_32e) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__

#define PQM_RV32
#define PQM_TUNED_BYTES

/* A coprocessor's back end comes first, and we supply what it leaves. If its lanes are the
 * standard's bytes, as ours are, it may replace just pqm_keccak_permute (PQM_TUNED_PERMUTE). */
#if !defined(PQM_TUNED_SPONGE) && !defined(PQM_TUNED_KECCAK)
#define PQM_RV32_KECCAK
#define PQM_TUNED_KECCAK
#ifndef PQM_TUNED_PERMUTE
#define PQM_RV32_PERMUTE
#endif
#endif

#if defined(__riscv_mul) || defined(__riscv_zmmul)

#ifndef PQM_TUNED_KEM_POLY
#ifndef PQM_TUNED_KEM_NTT
#define PQM_RV32_KEM_NTT
#define PQM_TUNED_KEM_NTT
#endif
#ifndef PQM_TUNED_KEM_MULTIPLY
#define PQM_RV32_KEM_MULTIPLY
#define PQM_TUNED_KEM_MULTIPLY
#endif
#ifndef PQM_TUNED_KEM_PACK
#define PQM_RV32_KEM_PACK
#define PQM_TUNED_KEM_PACK
#endif
#if !defined(PQM_TUNED_KEM_SAMPLE) && defined(PQM_RV32_KECCAK)
#define PQM_RV32_KEM_SAMPLE
#define PQM_TUNED_KEM_SAMPLE
#endif
#endif

/* No coprocessor takes any of ML-DSA's arithmetic, or of X25519's. */
#define PQM_RV32_DSA
#define PQM_TUNED_DSA_NTT
#define PQM_TUNED_DSA_MULTIPLY
#define PQM_TUNED_DSA_CHALLENGE
#define PQM_TUNED_DSA_SAMPLE
#define PQM_TUNED_DSA_ROUND
#define PQM_TUNED_DSA_PACK

#define PQM_RV32_FIELD
#define PQM_TUNED_FIELD
#define PQM_PLAIN_LADDER_STEP

#endif

/* These depths are measured with all our kernels in place. */
#if defined(PQM_RV32_PERMUTE) && defined(PQM_RV32_KEM_NTT)
#ifndef PQM_SHA3_STACK_WIPE
#define PQM_SHA3_STACK_WIPE 352
#endif
#ifndef PQM_MLKEM_STACK_WIPE
#define PQM_MLKEM_STACK_WIPE (PQM_BY_PROFILE(1376, 1072) + PQM_UNOPTIMISED_STACK)
#endif
#ifndef PQM_MLDSA_STACK_WIPE
#define PQM_MLDSA_STACK_WIPE (PQM_BY_PROFILE(1360, 1184) + PQM_UNOPTIMISED_STACK)
#endif
#ifndef PQM_X25519_STACK_WIPE
#define PQM_X25519_STACK_WIPE (544 + PQM_UNOPTIMISED_STACK)
#endif
#endif

#endif
