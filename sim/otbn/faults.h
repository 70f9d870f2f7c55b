/* SPDX-License-Identifier: Apache-2.0 */
/* How a test can break OTBN. The first three and the last strike in one run: add OTBN_FAULT_KINDS
 * for each run that comes before it. */
#ifndef OTBN_FAULTS_H
#define OTBN_FAULTS_H

enum {
    OTBN_FAULT_ERROR = 1,      /* A recoverable error. */
    OTBN_FAULT_LOCK = 2,       /* A fatal one. */
    OTBN_FAULT_HANG = 3,       /* It stays busy. */
    OTBN_FAULT_ABSENT = 4,     /* It reads as 0, and ignores writes. */
    OTBN_FAULT_BAD_LOAD = 5,   /* A bit of the first instruction flips on its way in. */
    OTBN_FAULT_NO_ENTROPY = 6, /* A run waits a long time to start. */
    OTBN_FAULT_KINDS = 8
};

/* How many instructions a run gets through before an error. */
#define OTBN_FAULT_INSTRUCTION 100

/* 10 ms at 100 MHz. */
#define OTBN_FAULT_ENTROPY_CYCLES 1000000

#endif
