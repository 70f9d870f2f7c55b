/* SPDX-License-Identifier: Apache-2.0 */
#include "hints.h"

#define MAX_OMEGA 80

PQM_NOINLINE pqm_status pqm_mldsa_write_hints(const pqm_mldsa_params *params,
                                              const pqm_dsa_hints *rows, const pqm_sink *signature)
{
    uint8_t bytes[MAX_OMEGA + PQM_MLDSA_MAX_K], used = 0;

    pqm_wipe(bytes, sizeof bytes);
    for (unsigned row = 0; row < params->k; row++) {
        for (unsigned byte = 0; byte < 32; byte++)
            for (unsigned i = 8 * byte, bits = rows[row].bits[byte]; bits != 0; i++, bits >>= 1)
                if (bits & 1)
                    bytes[used++] = (uint8_t)i;
        bytes[params->omega + row] = used;
    }
    return pqm_sink_write(signature, z_offset(params, params->l), bytes,
                          (size_t)params->omega + params->k);
}

PQM_NOINLINE pqm_status pqm_mldsa_read_hints(const pqm_mldsa_params *params, pqm_dsa_hints *hints,
                                             const pqm_source *signature, unsigned row,
                                             uint8_t *used)
{
    const size_t offset = z_offset(params, params->l), start = *used;
    uint8_t bytes[MAX_OMEGA], end = 0;

    PQM_TRY(pqm_source_read(signature, offset + params->omega + row, &end, 1));
    if (end < start || end > params->omega)
        return PQM_ERR_SIGNATURE;

    /* The row's own positions and, after the last row's, the padding. */
    const size_t stop = row + 1 == params->k ? params->omega : end;

    if (stop > start)
        PQM_TRY(pqm_source_read(signature, offset + start, bytes + start, stop - start));
    pqm_wipe(hints, sizeof *hints);
    for (size_t n = start; n < stop; n++) {
        if (n < end ? n > start && bytes[n] <= bytes[n - 1] : bytes[n] != 0)
            return PQM_ERR_SIGNATURE;
        if (n < end)
            pqm_set_bit(hints->bits, bytes[n]);
    }
    *used = end;
    return PQM_OK;
}
