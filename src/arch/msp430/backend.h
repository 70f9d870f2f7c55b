/* SPDX-License-Identifier: Apache-2.0 */
/* The MSP430 back end's settings. common/config.h explains each.
 * Define PQM_MSP430_UPPER to put the kernels in .upper.text, above 64 KB. */
#ifndef PQM_KEM_RUN
#define PQM_KEM_RUN 32
#endif
/* With more, ML-DSA-87's key and signature would not fit beside it in 32 KB. */
#ifndef PQM_MLDSA_MATRIX_ROOM
#define PQM_MLDSA_MATRIX_ROOM 3U
#endif

#include "depths.h"
