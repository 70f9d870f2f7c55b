/* The RISC-V back end's settings. common/config.h explains each. */

/* These depths are measured with all our kernels in place. */
#if defined(PQM_PERMUTE_BY_RV32) && defined(PQM_KEM_NTT_BY_RV32)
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
