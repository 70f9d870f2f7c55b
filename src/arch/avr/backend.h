/* SPDX-License-Identifier: Apache-2.0 */
/* The AVR back end's settings. common/config.h explains each. */
#define PQM_KEM_RUN PQM_BY_PROFILE(64, 32)
#define PQM_MLKEM_READS_TWICE PQM_BY_PROFILE(0, 1)

#include "depths.h"
