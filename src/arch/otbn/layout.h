/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/otbn/programs.py. Edit that, and run `python -m gen`. */
/* clang-format off */
#ifndef PQM_OTBN_LAYOUT_H
#define PQM_OTBN_LAYOUT_H

/* Places in DMEM, in words. */
#define PQM_OTBN_OPERAND 0U
#define PQM_OTBN_FIRST_FACTOR 128U
#define PQM_OTBN_SECOND_FACTOR 256U
#define PQM_OTBN_ENTRY 384U
#define PQM_OTBN_RANGE 385U

/* How many words all the operands take, the rows of a Keccak state, and the four-way constants. */
#define PQM_OTBN_OPERAND_WORDS 384U
#define PQM_OTBN_STATE_WORDS 56U
#define PQM_OTBN_CONSTANT_WORDS 56U

/* The kernels' addresses in IMEM, and a checksum of all the programs. */
#ifdef PQM_OTBN_VECTOR
#define PQM_OTBN_KECCAK 16U
#define PQM_OTBN_NTT 1104U
#define PQM_OTBN_INTT 2828U
#define PQM_OTBN_MULTIPLY_ADD 4700U
#define PQM_OTBN_FOUR_KECCAKS 5128U
#define PQM_OTBN_FINGERPRINT 0x99112a16U
#else
#define PQM_OTBN_KECCAK 16U
#define PQM_OTBN_NTT 1104U
#define PQM_OTBN_INTT 3060U
#define PQM_OTBN_MULTIPLY_ADD 5188U
#define PQM_OTBN_FOUR_KECCAKS 5668U
#define PQM_OTBN_FINGERPRINT 0xc70eacb4U
#endif

#endif
