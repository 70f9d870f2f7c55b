/* SPDX-License-Identifier: Apache-2.0 */
/* A bootloader that starts the application only if it is signed. It verifies it in place. */
#include "image.h"

#include <pqmote/mldsa.h>

extern const uint8_t mldsa65_public_key[PQM_MLDSA65_PK_BYTES]; /* From `pqmote embed`. */
extern const uint8_t slot_start[], slot_end[];                 /* From the linker. */
console board_write;

/* The length is not to be trusted until the signature is, so it is bounded first. */
static int is_signed(const image_header *image)
{
    const size_t room = (uintptr_t)slot_end - (uintptr_t)slot_start - PQM_MLDSA65_SIGNATURE_BYTES;
    const uint32_t length = image->length;

    return length >= sizeof *image && length <= room &&
           pqm_mldsa65_verify(slot_start + length, PQM_MLDSA65_SIGNATURE_BYTES, slot_start,
                              (size_t)length, (const uint8_t *)"boot", 4,
                              mldsa65_public_key) == PQM_OK;
}

int main(void)
{
    const image_header *image = (const image_header *)slot_start;

    if (is_signed(image))
        image->start(board_write); /* A real one moves the stack and the vector table here. */
    else
        SAY(board_write, "refused\n");
    return 0;
}
