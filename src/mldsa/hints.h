/* SPDX-License-Identifier: Apache-2.0 */
/* FIPS 204 Algorithms 20 and 21: a signature's hints, which are public. */
#ifndef PQM_MLDSA_HINTS_H
#define PQM_MLDSA_HINTS_H

#include "params.h"

/* In: k rows with at most omega hints in all. */
PQM_MUST_CHECK pqm_status pqm_mldsa_write_hints(const pqm_mldsa_params *params,
                                                const pqm_dsa_hints *rows,
                                                const pqm_sink *signature);

/* Reads one row. Take the rows in order, with *used at 0 for the first. PQM_ERR_SIGNATURE for any
 * encoding but the one that the standard writes; the last row checks the padding. No byte
 * is read for two rows. */
PQM_MUST_CHECK pqm_status pqm_mldsa_read_hints(const pqm_mldsa_params *params, pqm_dsa_hints *hints,
                                               const pqm_source *signature, unsigned row,
                                               uint8_t *used);

#endif
