/* SPDX-License-Identifier: Apache-2.0 */
#include "../kernels/sponge_streams.h"

static void absorb(void *sponge, const uint8_t *bytes, size_t length)
{
    pqm_sponge_absorb(sponge, bytes, length);
}

pqm_status pqm_sponge_absorb_source(pqm_sponge *sponge, const pqm_source *source, size_t offset,
                                    size_t length)
{
    return pqm_source_scan(source, offset, length, absorb, sponge);
}

int pqm_sponge_write(void *sponge, size_t offset, const uint8_t *bytes, size_t length)
{
    (void)offset;
    pqm_sponge_absorb(sponge, bytes, length);
    return 0;
}
