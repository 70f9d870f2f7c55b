/* SPDX-License-Identifier: Apache-2.0 */
/* The RISC-V back end's settings. common/config.h explains each. */

/* These depths are measured with all our kernels in place. */
#if defined(PQM_PERMUTE_BY_RV32) && defined(PQM_KEM_NTT_BY_RV32)
#include "depths.h"
#endif
