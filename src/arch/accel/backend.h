/* The back end for our accelerator. Define PQM_ACCEL_BASE as the address of its registers.
 *
 * ML-KEM's polynomials stay in its slots, and every scheme's hashing uses its Keccak.
 * PQM_ACCEL_COPYING keeps them in RAM instead, and copies them in and out for each kernel. That is
 * there to be measured against. */
#ifdef PQM_ACCEL_BASE

#if !defined(__GNUC__) || __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "The accelerator's driver needs gcc or clang, and a little-endian core"
#endif

#define PQM_ACCEL

#define PQM_TUNED_LEASE
#define PQM_TUNED_KECCAK
#define PQM_TUNED_KEM_NTT
#define PQM_TUNED_KEM_MULTIPLY

#ifndef PQM_ACCEL_COPYING

#define PQM_TUNED_SPONGE
#define PQM_TUNED_SPONGE_RESTORE
#define PQM_TUNED_KEM_HASHES
#define PQM_TUNED_KEM_POLY

#ifndef __ASSEMBLER__
typedef struct {
    unsigned char slot;
    unsigned char fresh; /* It is zero, whatever the slot holds. */
} pqm_kem_poly;
#endif

#ifndef PQM_SHA3_STACK_WIPE
#define PQM_SHA3_STACK_WIPE (128 + 2 * PQM_UNOPTIMISED_STACK)
#endif
#ifndef PQM_MLKEM_STACK_WIPE
#define PQM_MLKEM_STACK_WIPE (832 + 2 * PQM_UNOPTIMISED_STACK)
#endif
#ifndef PQM_MLKEM_KEYGEN_STACK_WIPE
#define PQM_MLKEM_KEYGEN_STACK_WIPE (704 + 2 * PQM_UNOPTIMISED_STACK)
#endif

#endif
#endif
