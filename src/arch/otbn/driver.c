/* SPDX-License-Identifier: Apache-2.0 */
/* The driver keeps no state in RAM. During a call its marks are in LOAD_CHECKSUM, which a reset
 * clears. Every access to OTBN's memories advances that register, so a job holds the marks while it
 * is open, and puts them back when it closes.
 *
 * Nothing is trusted from one call to the next. Other software may have wiped the memories, which
 * leaves no trace that lasts in any register, and running on wiped memory locks OTBN. */
#include "../../kernels/bytes.h"

#ifdef PQM_OTBN

#include "driver.h"
#include "registers.h"

enum {
    LEASED = 1,
    FAILED = 2,
    DIRTY = 4,      /* The operands may hold secrets. */
    HAS_KECCAK = 8, /* One for each program, by its number. */
    HAS_KEM = 16,
    HAS_FOUR_WAY = 32,
    ALL_MARKS = 63
};

/* Marks count only under this, which differs for other programs. */
#define SIGNATURE (PQM_OTBN_FINGERPRINT & ~(uint32_t)ALL_MARKS)

#ifdef PQM_SMALL
#define BURST 4
#else
#define BURST 16
#endif
#define UNROLLED _Pragma("GCC unroll 16")

static uint32_t read_marks(void)
{
    const uint32_t marks = OTBN_LOAD_CHECKSUM ^ SIGNATURE;

    return marks <= ALL_MARKS ? marks : 0;
}

static void write_marks(uint32_t marks)
{
    OTBN_LOAD_CHECKSUM = SIGNATURE | marks;
}

static int becomes_idle(void)
{
    for (uint32_t polls = 0; polls < PQM_OTBN_PATIENCE; polls++) {
        const uint32_t status = OTBN_STATUS;

        if (status == OTBN_STATUS_IDLE || status == OTBN_STATUS_LOCKED)
            return status == OTBN_STATUS_IDLE;
    }
    return 0;
}

/* Two loads go before their stores, so that no store waits for its load. */
static PQM_NOINLINE void copy(volatile pqm_word *to, const volatile pqm_word *from, size_t words)
{
    for (const volatile pqm_word *end = from + (words - words % BURST); from != end;) {
        UNROLLED
        for (unsigned i = 0; i < BURST; i += 2) {
            const uint32_t first = from[i], second = from[i + 1];

            to[i] = first;
            to[i + 1] = second;
        }
        from += BURST;
        to += BURST;
    }
    for (words %= BURST; words > 0; words--)
        *to++ = *from++;
}

/* A whole number of OTBN's 256-bit rows. */
static void clear_operands(size_t words)
{
    for (volatile uint32_t *row = OTBN_DMEM; row != OTBN_DMEM + words; row += 8) {
        UNROLLED
        for (unsigned i = 0; i < 8; i++)
            row[i] = 0;
    }
}

/* ---- Leases --------------------------------------------------------------------------------- */

/* Returns 1 inside another lease. */
pqm_lease pqm_lease_begin(void)
{
    if (read_marks() & LEASED)
        return 1;
    write_marks(LEASED);
    return 0;
}

pqm_status pqm_lease_check(void)
{
    return (read_marks() & (LEASED | FAILED)) == LEASED ? PQM_OK : PQM_ERR_DEVICE;
}

/* The operands are cleared a word at a time, since a wipe command waits for entropy. */
static void release(pqm_status health)
{
    const uint32_t marks = read_marks();

    if (health != PQM_OK && OTBN_STATUS == OTBN_STATUS_IDLE) {
        OTBN_CMD = OTBN_CMD_SEC_WIPE_DMEM;
        (void)becomes_idle();
    } else if (health == PQM_OK && (marks & DIRTY)) {
        clear_operands(marks & (HAS_KEM | HAS_FOUR_WAY) ? PQM_OTBN_OPERAND_WORDS
                                                        : PQM_OTBN_STATE_WORDS);
    }
    if (marks & DIRTY)
        OTBN_INTR_STATE = OTBN_INTR_DONE;
    OTBN_LOAD_CHECKSUM = 0;
}

pqm_status pqm_lease_end(pqm_lease lease, pqm_status status)
{
    const pqm_status health = pqm_lease_check();

    if (lease == 0)
        release(health);
    return health != PQM_OK ? health : status;
}

/* ---- Jobs ----------------------------------------------------------------------------------- */

static uint32_t mark_of(const pqm_otbn_program *program)
{
    return (uint32_t)HAS_KECCAK << program->number;
}

static void load(pqm_otbn_job *job, const pqm_otbn_program *program)
{
    OTBN_LOAD_CHECKSUM = 0;
    copy(OTBN_IMEM + program->code.first, program->code.words, program->code.count);
    copy(OTBN_DMEM + program->data.first, program->data.words, program->data.count);
    job->marks |= OTBN_LOAD_CHECKSUM == program->checksum ? mark_of(program) : FAILED;

    /* Keccak's state ends inside a row, and OTBN may load only rows that are all written. */
    clear_operands(PQM_OTBN_STATE_WORDS);
}

void pqm_otbn_open(pqm_otbn_job *job, const pqm_otbn_program *program)
{
    job->lease = pqm_lease_begin();
    job->marks = read_marks() | DIRTY;
    if (!(job->marks & FAILED) && !becomes_idle())
        job->marks |= FAILED;
    for (; program != NULL && !(job->marks & (mark_of(program) | FAILED)); program = program->needs)
        load(job, program);
}

void pqm_otbn_close(pqm_otbn_job *job)
{
    write_marks(job->marks);
    if (job->lease == 0)
        release(pqm_lease_check());
}

void pqm_otbn_write(const pqm_otbn_job *job, size_t place, const void *from, size_t words)
{
    if (!(job->marks & FAILED))
        copy(OTBN_DMEM + place, from, words);
}

void pqm_otbn_read(const pqm_otbn_job *job, size_t place, void *to, size_t words)
{
    if (job->marks & FAILED)
        pqm_wipe(to, 4 * words);
    else
        copy(to, OTBN_DMEM + place, words);
}

void pqm_otbn_clear(const pqm_otbn_job *job, size_t words)
{
    if (!(job->marks & FAILED))
        clear_operands(words);
}

void pqm_otbn_start(const pqm_otbn_job *job, uint32_t entry)
{
    if (job->marks & FAILED)
        return;
    OTBN_DMEM[PQM_OTBN_ENTRY] = entry;
    OTBN_INSN_CNT = 0;
    OTBN_CMD = OTBN_CMD_EXECUTE;
}

/* A device that ignored the command would look idle and free of errors, but has counted nothing. */
void pqm_otbn_wait(pqm_otbn_job *job)
{
    if (!(job->marks & FAILED) && (!becomes_idle() || OTBN_ERR_BITS != 0 || OTBN_INSN_CNT == 0))
        job->marks |= FAILED;
}

#endif
