/* SPDX-License-Identifier: Apache-2.0 */
/* An Uno agrees on an ML-KEM-768 secret with a peer whose public key it carries in flash. The
 * ciphertext goes out as it is made, since it would not fit beside the work. */
#include <avr/eeprom.h>
#include <pqmote.h>

#include "peer_key.h" /* From `pqmote embed --progmem`. */

/* The chip has no random source, and analogRead() is not one. So each device gets 32 secret bytes
 * of its own in EEPROM when it is programmed. They move on before every use, and never come back. */
static void *const SEED_ADDRESS = 0;

static __attribute__((noinline)) bool next_coins(uint8_t coins[32])
{
    uint8_t seed[32], next[64], blank = 0xff;

    eeprom_read_block(seed, SEED_ADDRESS, sizeof seed);
    for (uint8_t byte : seed)
        blank &= byte;

    const bool ok = blank != 0xff && pqm_shake256(next, sizeof next, seed, sizeof seed) == PQM_OK;

    if (ok) {
        eeprom_write_block(next, SEED_ADDRESS, 32);
        memcpy(coins, next + 32, 32);
    }
    pqm_wipe(seed, sizeof seed);
    pqm_wipe(next, sizeof next);
    return ok;
}

static int send(void *, size_t, const uint8_t *bytes, size_t length)
{
    return Serial.write(bytes, length) != length;
}

/* Each of the three steps has a frame of its own, so that they share the stack and do not add up. */
static __attribute__((noinline)) bool encapsulate(uint8_t secret[32], const uint8_t coins[32])
{
    const pqm_source pk = pqm_avr_flash_source(mlkem768_public_key);
    const pqm_sink ct = {send, NULL};

    return pqm_mlkem768_encaps_seeded_stream(&ct, secret, &pk, coins) == PQM_OK;
}

/* Each side shows that it has the secret, by its own half of the secret's hash. */
static __attribute__((noinline)) bool confirm(const uint8_t secret[32])
{
    uint8_t tags[32], theirs[16], difference = 0;

    if (pqm_sha3_256(tags, secret, 32) != PQM_OK || Serial.readBytes(theirs, 16) != 16)
        return false;
    for (uint8_t i = 0; i < 16; i++)
        difference |= tags[i] ^ theirs[i];
    return difference == 0 && Serial.write(tags + 16, 16) == 16;
}

void setup()
{
    Serial.begin(115200);
    Serial.setTimeout(60000);
}

void loop()
{
    if (Serial.read() != 'k')
        return;

    uint8_t coins[32], secret[PQM_MLKEM_SS_BYTES];

    if (next_coins(coins) && encapsulate(secret, coins) && confirm(secret)) {
        /* Use the secret here, as the key of an authenticated cipher. */
    }
    pqm_wipe(coins, sizeof coins);
    pqm_wipe(secret, sizeof secret);
}
