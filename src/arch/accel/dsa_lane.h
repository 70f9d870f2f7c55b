/* SPDX-License-Identifier: Apache-2.0 */
/* What the driver knows of the ML-DSA lane's slots, and the steps that its functions are made of.
 *
 * An operation's notes lie in its polynomials' RAM, which is idle while they are inside. None of
 * them is secret. */
#ifndef PQM_ACCEL_DSA_LANE_H
#define PQM_ACCEL_DSA_LANE_H

#define PQM_DSA_BOTH_NAMES
#include "../../kernels/dsa_device.h"
#include "../../kernels/dsa_runs.h"
#include "device.h"

/* A command is the OR of these. */
#define DSA_OP(name) FIELD(DSA_COMMAND_OP, PQM_ACCEL_DSA_OP_##name)
#define DSA_FROM(name) FIELD(DSA_COMMAND_SOURCE, PQM_ACCEL_DSA_SOURCE_##name)
#define DSA_TARGET(slot) FIELD(DSA_COMMAND_TARGET, slot)
#define DSA_A(slot) FIELD(DSA_COMMAND_A, slot)
#define DSA_B(slot) FIELD(DSA_COMMAND_B, slot)
#define DSA_BITS(bits) FIELD(DSA_COMMAND_BITS, bits)
#define DSA_FRESH PQM_ACCEL_DSA_COMMAND_FRESH

#define DSA_SLOTS PQM_ACCEL_BUILD_DSA_SLOTS_VALUE
#define NO_SLOT 0xffU

/* Signing at ML-DSA-87 from a seed takes 17 slots, and its challenge products two more. The rest
 * keep transformed secrets between attempts. */
#define MOST_KEPT (DSA_SLOTS - 19)

typedef struct lane lane;

/* A polynomial inside. It gets a slot when it is first written. */
typedef struct __attribute__((may_alias)) {
    lane *lane;
    uint8_t slot;
    uint8_t fresh;     /* It is zero, whatever the slot holds. */
    uint8_t owes_intt; /* That is put off, so that a challenge product can join the sum first. */
    uint8_t row, column;
    const uint8_t *rho; /* A matrix entry is these three, and is sampled as it is multiplied. */
} resident;

struct __attribute__((may_alias)) lane {
    resident first;
    resident spare, challenge; /* The second is NTT(c). */
    const pqm_dsa_device_poly *end;
    uint8_t slots_used;
    uint8_t measured; /* The slot whose norm is in NORM, or NO_SLOT. */
    uint8_t kept_count;
    struct {
        size_t offset; /* In the private key. */
        resident ntt;
    } kept[MOST_KEPT];
};

static inline resident *notes(const pqm_dsa_device_poly *p)
{
    return (resident *)(uintptr_t)&p->ram; /* NOLINT(performance-no-int-to-ptr): they may change. */
}

static inline void begin_notes(resident *p, lane *shared)
{
    p->lane = shared;
    p->slot = NO_SLOT;
    p->fresh = 1;
    p->owes_intt = 0;
}

/* Starts any command but an ADD, a SUBTRACT or a MULTIPLY: NORM is then no slot's norm. */
void pqm_accel_dsa_run(lane *shared, uint32_t command);

/* The slot of a polynomial that is about to be read. It starts any inverse NTT that is owed. */
unsigned pqm_accel_dsa_slot(resident *p);

/* The fields of an ADD, a SUBTRACT or a MULTIPLY that adds to `p` as its slot stands. */
uint32_t pqm_accel_dsa_onto(resident *p);

/* The same for one that replaces it. */
static inline uint32_t into(resident *p)
{
    p->fresh = 1;
    p->owes_intt = 0;
    return pqm_accel_dsa_onto(p);
}

/* 1 if NORM is `bound` or more when the last command ends, and otherwise 0. Constant time. */
unsigned pqm_accel_dsa_norm_reaches(uint32_t bound);

/* Run a command that takes its words from memory or a source, or gives them to memory or a sink.
 * No callback is made while a command awaits the port, so a callback may use the device. */
void pqm_accel_dsa_send(uint32_t command, unsigned bits, const void *bytes);
PQM_MUST_CHECK pqm_status pqm_accel_dsa_send_source(uint32_t command, unsigned bits,
                                                    const pqm_source *source, size_t offset);
void pqm_accel_dsa_receive(lane *shared, uint32_t command, unsigned bits, void *bytes);
PQM_MUST_CHECK pqm_status pqm_accel_dsa_export(resident *p, unsigned bits, const pqm_sink *sink,
                                               size_t offset);

#endif
