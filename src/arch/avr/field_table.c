/* SPDX-License-Identifier: Apache-2.0 */
/* The one field kernel in C: only the compiler knows whether PQM_FLASH put the table in flash. */
#include "../../kernels/field.h"

#ifdef PQM_AVR

#include "../../common/secret.h"

void pqm_field_look_up(pqm_field *out, const PQM_FLASH pqm_field *table, unsigned index)
{
    const PQM_FLASH uint32_t *from = (const PQM_FLASH uint32_t *)table;

    pqm_wipe(out, sizeof *out);
    for (unsigned entry = 0; entry < 8; entry++) {
        const uint32_t mask = pqm_mask32(pqm_is_below(index ^ entry, 1));

        for (uint32_t *to = out->words; to != out->words + 8; to++)
            *to |= *from++ & mask;
    }
}

#endif
