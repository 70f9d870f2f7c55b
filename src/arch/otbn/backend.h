/* SPDX-License-Identifier: Apache-2.0 */
/* The OTBN back end's settings. docs/otbn.md has the rule of use.
 *
 * PQM_OTBN_BASE is 0x41130000 on Earl Grey. PQM_OTBN_VECTOR selects the kernels for Urquhart and
 * Stajano's instructions, which exist only in simulation. */

/* How many times the driver reads STATUS before it takes OTBN to have hung. A run
 * starts and ends by waiting for the entropy complex, so this is seconds and not milliseconds. */
#ifndef PQM_OTBN_PATIENCE
#define PQM_OTBN_PATIENCE 100000000
#endif

#include "depths.h"
