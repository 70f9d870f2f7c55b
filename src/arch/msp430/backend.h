/* The MSP430 back end's settings. common/config.h explains each.
 * Define PQM_MSP430_UPPER to put the kernels in .upper.text, above 64 KB. */
#ifndef PQM_KEM_RUN
#define PQM_KEM_RUN 32
#endif
/* With more, ML-DSA-87's key and signature would not fit beside it in 32 KB. */
#ifndef PQM_MLDSA_MATRIX_ROOM
#define PQM_MLDSA_MATRIX_ROOM 3U
#endif

#ifndef PQM_SHA3_STACK_WIPE
#define PQM_SHA3_STACK_WIPE (336 + PQM_UNOPTIMISED_STACK)
#endif
#ifndef PQM_MLKEM_STACK_WIPE
#define PQM_MLKEM_STACK_WIPE (PQM_BY_PROFILE(752, 720) + PQM_UNOPTIMISED_STACK)
#endif
#ifndef PQM_MLDSA_STACK_WIPE
#define PQM_MLDSA_STACK_WIPE (PQM_BY_PROFILE(1280, 1024) + PQM_UNOPTIMISED_STACK)
#endif
#ifndef PQM_X25519_STACK_WIPE
#define PQM_X25519_STACK_WIPE (448 + PQM_UNOPTIMISED_STACK)
#endif
#ifndef PQM_THREEBEARS_STACK_WIPE
#define PQM_THREEBEARS_STACK_WIPE (576 + PQM_UNOPTIMISED_STACK)
#endif
