/* SPDX-License-Identifier: Apache-2.0 */
/* The frame around every operation that handles secrets.
 *
 * An operation has two halves. The inner one is the standard's algorithm, and returns at the first
 * error. The outer one owns the secrets, in a structure called the job, and removes them whatever
 * happened. It runs PQM_OPERATION, zeroes its outputs on an error, and last wipes the stack. */
#ifndef PQM_OPERATION_H
#define PQM_OPERATION_H

#include "../kernels/lease.h"
#include "secret.h"
#include "stream.h"

/* Within a lease: runs `open`, then `inner`, wipes the job, and runs `close`. `status` becomes the
 * first error of `inner` and `close`, or the device's.
 *
 * `inner` is a call of a PQM_NOINLINE function, and pqm_wipe comes straight after it, as
 * PQM_DEFINE_STACK_WIPE asks. It is a macro because a frame of its own would cost RAM. */
#define PQM_OPERATION(status, job, open, inner, close)                                             \
    do {                                                                                           \
        const pqm_lease lease = pqm_lease_begin();                                                 \
                                                                                                   \
        open;                                                                                      \
        (status) = (inner);                                                                        \
        pqm_wipe(&(job), sizeof(job));                                                             \
        (status) = pqm_lease_end(lease, pqm_first_error(status, close));                           \
    } while (0)

#endif
