/* SPDX-License-Identifier: Apache-2.0 */
/* How the failure of a hashing device reaches the caller.
 *
 * The sponge's functions return nothing. Once their device has failed they do no harm, and squeeze
 * zeros. So whatever hashes does it inside a lease, and asks at the end whether the device held.
 * Leases nest. With no such device all this compiles to nothing. */
#ifndef PQM_LEASE_H
#define PQM_LEASE_H

#include "../common/config.h"
#include <pqmote/common.h>

typedef uint8_t pqm_lease;

#ifndef PQM_LEASE_BY_PORTABLE

pqm_lease pqm_lease_begin(void);

/* PQM_ERR_DEVICE if the device has failed in the lease so far. Ask before an output that a wrong
 * hash would make dangerous. */
PQM_MUST_CHECK pqm_status pqm_lease_check(void);

/* PQM_ERR_DEVICE if the device failed, since `status` then rests on wrong hashes; else `status`. */
PQM_MUST_CHECK pqm_status pqm_lease_end(pqm_lease lease, pqm_status status);

#else

#define pqm_lease_begin() ((pqm_lease)0)
#define pqm_lease_check() PQM_OK
#define pqm_lease_end(lease, status) ((void)(lease), (status))

#endif

#endif
