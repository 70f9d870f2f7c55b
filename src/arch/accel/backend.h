/* SPDX-License-Identifier: Apache-2.0 */
/* The settings of the back end for our accelerator. */
#ifdef PQM_KEM_POLY_BY_ACCEL

#ifndef __ASSEMBLER__
typedef struct {
    unsigned char slot;
    unsigned char fresh; /* It is zero, whatever the slot holds. */
} pqm_kem_poly;
#endif

/* These depths are measured beside our RISC-V kernels. */
#if defined(PQM_RV32) && defined(__riscv_mul)
#include "depths.h"
#endif

#endif
