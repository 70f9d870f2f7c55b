/* SPDX-License-Identifier: Apache-2.0 */
/* The sponge on the accelerator.
 *
 * Between calls a state is in RAM, so any number may be alive, and be copied. A call that stays in
 * one block works there. Any other loads the state once, streams all its blocks, and stores it.
 * Like the device, both absorbing and squeezing permute only when they need the next block. */
#include "../../kernels/sponge.h"

#ifdef PQM_SPONGE_BY_ACCEL

#include "../../kernels/keccak.h"
#include "device.h"

/* A bit of `suffix`: the state is still zero from `position` on, and that part need not be sent. */
#define FIRST_BLOCK 0x80U

void pqm_sponge_init(pqm_sponge *sponge, uint8_t rate, uint8_t suffix)
{
    sponge->position = 0;
    sponge->rate = rate;
    sponge->suffix = suffix | FIRST_BLOCK;
    pqm_wipe(sponge->lanes, sizeof sponge->lanes);
}

/* The seed goes straight to the device, and the first block comes back. */
void pqm_sponge_init_seeded(pqm_sponge *sponge, uint8_t rate, const uint8_t *seed,
                            size_t seed_bytes, uint16_t label, unsigned label_bytes)
{
    const uint32_t suffix_place = UINT32_C(1) << 8 * label_bytes;

    sponge->position = 0;
    sponge->rate = rate;
    sponge->suffix = 0;
    if (!pqm_accel_wait(PQM_ACCEL_STATUS_SAMPLING)) {
        pqm_keccak_clear(sponge->lanes);
        return;
    }
    REGISTER(SPONGE) = PQM_ACCEL_SPONGE_CLEAR | FIELD(SPONGE_RATE, rate >> 2);
    pqm_accel_put(&REGISTER(SPONGE_DATA), seed, seed_bytes >> 2);
    REGISTER(SPONGE_PAD) = (label & (suffix_place - 1)) | PQM_SUFFIX_SHAKE * suffix_place;
    pqm_accel_store_state(sponge->lanes, 0);
}

void pqm_sponge_restore(pqm_sponge *sponge, size_t offset, const uint8_t *bytes, size_t length)
{
    sponge->suffix &= (uint8_t)~FIRST_BLOCK;
    pqm_keccak_xor(sponge->lanes, offset, bytes, length);
}

/* Leaves the device at the word that holds byte `position`. */
static int load(const pqm_sponge *sponge)
{
    const size_t words = sponge->suffix & FIRST_BLOCK ? (sponge->position + 3U) >> 2 : STATE_WORDS;

    if (!pqm_accel_load_state(sponge->lanes, words))
        return 0;
    REGISTER(SPONGE) =
        FIELD(SPONGE_RATE, sponge->rate >> 2) | FIELD(SPONGE_POSITION, sponge->position >> 2);
    return 1;
}

/* Sends `length` bytes as one word, from its byte `first`. */
static void absorb_part(unsigned first, const uint8_t *bytes, size_t length)
{
    uint32_t word = 0;

    while (length > 0)
        word = word << 8 | bytes[--length];
    REGISTER(SPONGE_DATA) = word << 8 * first;
}

static PQM_NOINLINE void absorb_blocks(pqm_sponge *sponge, const uint8_t *bytes, size_t length)
{
    const size_t head = (0U - sponge->position) & 3;
    size_t position = sponge->position + length;

    if (!load(sponge))
        return;
    if (head != 0)
        absorb_part(sponge->position & 3, bytes, head);
    bytes += head;
    length -= head;
    pqm_accel_put(&REGISTER(SPONGE_DATA), bytes, length >> 2);
    if ((length & 3) != 0)
        absorb_part(0, bytes + (length & ~3U), length & 3);
    pqm_accel_store_state(sponge->lanes, 0);

    /* The empty statement keeps the compiler from making a division of this. */
    for (; position > sponge->rate; position -= sponge->rate)
        __asm__("" : "+r"(position));
    sponge->position = (uint8_t)position;
    sponge->suffix &= (uint8_t)~FIRST_BLOCK;
}

void pqm_sponge_absorb(pqm_sponge *sponge, const uint8_t *bytes, size_t length)
{
    const size_t position = sponge->position;

    if (length > sponge->rate - position) {
        absorb_blocks(sponge, bytes, length);
    } else {
        sponge->position = (uint8_t)(position + length);
        pqm_keccak_xor(sponge->lanes, position, bytes, length);
    }
}

void pqm_sponge_end_block(pqm_sponge *sponge)
{
    if (sponge->position != 0)
        sponge->position = sponge->rate;
}

/* In: the message is not yet padded, or the block is used up. */
static PQM_NOINLINE void squeeze_blocks(pqm_sponge *sponge, uint8_t *bytes, size_t length)
{
    const size_t rate = sponge->rate;
    int used_up = sponge->suffix == 0;

    if (!load(sponge)) {
        pqm_keccak_clear(sponge->lanes); /* A sampler may read them, and must come to an end. */
        pqm_wipe(bytes, length);
        return;
    }
    if (!used_up)
        REGISTER(SPONGE_PAD) = (sponge->suffix & ~FIRST_BLOCK) << 8 * (sponge->position & 3);
    for (; length > rate; bytes += rate, length -= rate, used_up = 1)
        pqm_accel_get(&REGISTER(SPONGE_DATA), bytes, rate >> 2);
    pqm_accel_store_state(sponge->lanes, used_up);
    sponge->suffix = 0;
    sponge->position = (uint8_t)length;
    pqm_copy(bytes, sponge->lanes, length);
}

void pqm_sponge_squeeze(pqm_sponge *sponge, uint8_t *bytes, size_t length)
{
    if (sponge->suffix == 0) {
        const size_t position = sponge->position, room = sponge->rate - position;
        const uint8_t *rest = (const uint8_t *)sponge->lanes + position;

        if (length <= room) {
            sponge->position = (uint8_t)(position + length);
            pqm_copy(bytes, rest, length);
            return;
        }
        sponge->position = sponge->rate;
        pqm_copy(bytes, rest, room);
        bytes += room;
        length -= room;
    }
    squeeze_blocks(sponge, bytes, length);
}

#endif
