/* The settings of the back end for our accelerator. common/config.h explains the depths. */
#ifdef PQM_KEM_POLY_BY_ACCEL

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
