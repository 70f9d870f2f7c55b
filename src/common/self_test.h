/* SPDX-License-Identifier: Apache-2.0 */
/* What the self-tests share. Their inputs are fixed and public, so they wipe nothing. */
#ifndef PQM_SELF_TEST_H
#define PQM_SELF_TEST_H

#include "self_test_answers.h"
#include "stream.h"

/* 0, 1, 2 and so on. */
void pqm_self_test_seed(uint8_t *seed, size_t length);

/* PQM_OK if `status` is, and the SHAKE256 of a test's outputs starts with `answer`. A coprocessor's
 * failure stays PQM_ERR_DEVICE, and anything else is PQM_ERR_SELF_TEST. */
PQM_MUST_CHECK pqm_status pqm_self_test_verdict(pqm_status status, const void *outputs,
                                                size_t length, const PQM_FLASH uint8_t *answer);

#endif
