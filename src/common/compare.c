/* SPDX-License-Identifier: Apache-2.0 */
#include "compare.h"

static void compare_piece(void *comparison, const uint8_t *bytes, size_t length)
{
    pqm_comparison *with = comparison;

    with->difference |= pqm_difference(with->next, bytes, length);
    with->next += length;
}

int pqm_compare(void *comparison, size_t offset, const uint8_t *bytes, size_t length)
{
    pqm_comparison *with = comparison;

    with->next = bytes;
    return pqm_source_scan(with->source, offset, length, compare_piece, with) != PQM_OK;
}
