/* SPDX-License-Identifier: Apache-2.0 */
/* Running a kernel on OTBN: open a job, write its operands, start it, wait, read, and close.
 * After a failure every step does nothing, reading gives zeros, and the lease ends in an error. */
#ifndef PQM_OTBN_DRIVER_H
#define PQM_OTBN_DRIVER_H

#include "../../kernels/bytes.h"
#include "../../kernels/lease.h"
#include "layout.h"

#define PQM_OTBN_POLY_WORDS 128U

typedef struct {
    const uint32_t *words;
    uint16_t first, count; /* Where they go in their memory, in words. */
} pqm_otbn_segment;

typedef struct pqm_otbn_program {
    pqm_otbn_segment code, data;
    uint32_t checksum; /* What LOAD_CHECKSUM reads after both, from 0. */
    uint8_t number;
    const struct pqm_otbn_program *needs;
} pqm_otbn_program;

/* Numbered from 0. The first has the start-up code, so the others need it. */
extern const pqm_otbn_program pqm_otbn_keccak, pqm_otbn_kem, pqm_otbn_four_way;

/* The four-way Keccak takes these as an operand, behind its states. */
extern const uint32_t pqm_otbn_four_way_constants[PQM_OTBN_CONSTANT_WORDS];

typedef struct {
    uint32_t marks;
    pqm_lease lease;
} pqm_otbn_job;

/* Loads the program and what it needs, unless this lease has done so. */
void pqm_otbn_open(pqm_otbn_job *job, const pqm_otbn_program *program);
void pqm_otbn_close(pqm_otbn_job *job);

/* Places are those of layout.h. Both sides are aligned as a uint32_t. */
void pqm_otbn_write(const pqm_otbn_job *job, size_t place, const void *from, size_t words);
void pqm_otbn_read(const pqm_otbn_job *job, size_t place, void *to, size_t words);

/* Zeroes the first operands, in whole rows of eight words. */
void pqm_otbn_clear(const pqm_otbn_job *job, size_t words);

/* Between these two the host may do anything but touch OTBN. */
void pqm_otbn_start(const pqm_otbn_job *job, uint32_t entry);
void pqm_otbn_wait(pqm_otbn_job *job);

#endif
