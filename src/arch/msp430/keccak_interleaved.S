/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/msp430/keccak_interleaved.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* Keccak-f[1600] (FIPS 202 section 3.3) for the profile `fast`, and the moving of bytes into and
 * out of its state.
 *
 * A[x,y] is a lane of the state, C and D are theta's parities and effects (Algorithm 1), and
 * B[x,y] is a lane after theta, rho and pi. Each lane's bits are dealt out to four words, its
 * slices:
 *
 *     bit of the word    15  ...   2   1   0
 *     A[x,y].0           60  ...   8   4   0     the bits of the lane
 *     A[x,y].1           61  ...   9   5   1
 *     A[x,y].2           62  ...  10   6   2
 *     A[x,y].3           63  ...  11   7   3
 *
 * Rotating a lane by r then moves slice s to slice (s + r) mod 4, and rotates that word alone by
 * floor((s + r) / 4). So a whole round can be done five words at a time, on one slice of one
 * plane: theta, rho and pi as the words are loaded, and then chi. The state's 100 words lie in
 * the order in which a round reads them, which keccak_places records:
 *
 *     A[0,0].0 A[1,1].0 A[2,2].1 A[3,3].3 A[4,4].2 A[3,0].0 A[4,1].0 ...
 *
 * Each round also rotates every word by -2, the drift, which brings rho's rotations nearer to
 * whole bytes. Theta and chi do not notice, and iota's constants are rotated to match. After 24
 * rounds the words are back in place, since 24 * -2 is a multiple of 16.
 *
 * In the notes <<< rotates a word to the left, and its count includes the drift. SWPB rotates by
 * 8, RLA and ADC by 1, and BIT and RRC by -1.
 *
 * asm.inc explains the calling convention and the macros. */
#include "../../common/config.h"

#ifdef PQM_MSP430
#include "asm.inc"
#ifndef PQM_SMALL

/* The contract, from the table:
 * void pqm_keccak_permute(uint64_t lanes[25])
 * FIPS 202 Algorithm 7 with 24 rounds, in place.
 * Memory:  reads lanes; writes lanes
 * Secret:  lanes
 * Twin:    src/arch/portable/keccak.c */
/* Each turn of the loop is two rounds. A load is cheaper in sequence, and so is a store if it is
 * a push. So the even round reads the state in order and pushes its results, and the odd round
 * reads the stack and stores each word where the next round will come to it.
 *
 * A' is the round's result, and C' and D' are the next round's C and D. C' is gathered as A' is
 * made, and D' follows at the end of each slice, so theta needs no pass of its own.
 *
 * Chi (Algorithm 4) works in place with one copy. It may use A'[x] for B[x] in ~B[x] & B[x+1],
 * because the two differ only where B[x+1] is 0. Each B[x] is loaded into the register that
 * A'[x-2] will have, but for B[2], which is copied there.
 *
 * In:        r12 = lanes.
 * Holds:     r4-r8 = A'[0..4] of plane 0, which then become C'[0..4];
 *            r10-r14 = A'[0..4] of any other plane;
 *            r9 = B[2];
 *            r15 = the state, whose end it reaches in the even round.
 * Frame:     D[x].s for the even round is at 8x + 2s, and the address of the turn's round
 *            constants at 40. The even round pushes its A' and D' below that, so the offsets
 *            from sp grow as it goes.
 * Saves:     r4-r10.
 * Destroys:  r11-r15, the flags.
 * Stack:     302 bytes, return addresses included. */
routine pqm_keccak_permute_far
    save r4, r10
    mov r12, r15
    push #keccak_constants              /* the frame */
    cfi_grown 2
    sub #40, sp
    cfi_grown 40

    /* C and D for the first round (Algorithm 1, steps 1 and 2). */
    mov @r15, r4                        /* C[x].0 = A[x,0].0, for each x */
    mov 70(r15), r5
    mov 140(r15), r6
    mov 10(r15), r7
    mov 180(r15), r8
    xor 32(r15), r4                     /* C[x].0 ^= A[x,1].0, for each x */
    xor 2(r15), r5
    xor 122(r15), r6
    xor 192(r15), r7
    xor 12(r15), r8
    xor 164(r15), r4                    /* C[x].0 ^= A[x,2].0, for each x */
    xor 134(r15), r5
    xor 154(r15), r6
    xor 74(r15), r7
    xor 194(r15), r8
    xor 96(r15), r4                     /* C[x].0 ^= A[x,3].0, for each x */
    xor 66(r15), r5
    xor 186(r15), r6
    xor 56(r15), r7
    xor 26(r15), r8
    xor 128(r15), r4                    /* C[x].0 ^= A[x,4].0, for each x */
    xor 148(r15), r5
    xor 68(r15), r6
    xor 38(r15), r7
    xor 108(r15), r8
    /* Theta's step 2: C[x].0 is complete, and is a term of two effects. */
    mov r4, 8(sp)                       /* D[x+1].0 = C[x].0, for each x */
    mov r5, 16(sp)
    mov r6, 24(sp)
    mov r7, 32(sp)
    mov r8, 0(sp)
    mov r4, 34(sp)                      /* D[x-1].1 = C[x].0, for each x */
    mov r5, 2(sp)
    mov r6, 10(sp)
    mov r7, 18(sp)
    mov r8, 26(sp)
    mov 50(r15), r4                     /* C[x].1 = A[x,0].1, for each x */
    mov 120(r15), r5
    mov 190(r15), r6
    mov 60(r15), r7
    mov 30(r15), r8
    xor 82(r15), r4                     /* C[x].1 ^= A[x,1].1, for each x */
    xor 52(r15), r5
    xor 172(r15), r6
    xor 42(r15), r7
    xor 62(r15), r8
    xor 14(r15), r4                     /* C[x].1 ^= A[x,2].1, for each x */
    xor 184(r15), r5
    xor 4(r15), r6
    xor 124(r15), r7
    xor 44(r15), r8
    xor 146(r15), r4                    /* C[x].1 ^= A[x,3].1, for each x */
    xor 116(r15), r5
    xor 36(r15), r6
    xor 106(r15), r7
    xor 76(r15), r8
    xor 178(r15), r4                    /* C[x].1 ^= A[x,4].1, for each x */
    xor 198(r15), r5
    xor 118(r15), r6
    xor 88(r15), r7
    xor 158(r15), r8
    /* Theta's step 2: C[x].1 is complete, and is a term of two effects. */
    xor r4, 10(sp)                      /* D[x+1].1 ^= C[x].1, for each x */
    xor r5, 18(sp)
    xor r6, 26(sp)
    xor r7, 34(sp)
    xor r8, 2(sp)
    mov r4, 36(sp)                      /* D[x-1].2 = C[x].1, for each x */
    mov r5, 4(sp)
    mov r6, 12(sp)
    mov r7, 20(sp)
    mov r8, 28(sp)
    mov 100(r15), r4                    /* C[x].2 = A[x,0].2, for each x */
    mov 170(r15), r5
    mov 40(r15), r6
    mov 110(r15), r7
    mov 80(r15), r8
    xor 132(r15), r4                    /* C[x].2 ^= A[x,1].2, for each x */
    xor 102(r15), r5
    xor 22(r15), r6
    xor 92(r15), r7
    xor 112(r15), r8
    xor 64(r15), r4                     /* C[x].2 ^= A[x,2].2, for each x */
    xor 34(r15), r5
    xor 54(r15), r6
    xor 174(r15), r7
    xor 94(r15), r8
    xor 196(r15), r4                    /* C[x].2 ^= A[x,3].2, for each x */
    xor 166(r15), r5
    xor 86(r15), r6
    xor 156(r15), r7
    xor 126(r15), r8
    xor 28(r15), r4                     /* C[x].2 ^= A[x,4].2, for each x */
    xor 48(r15), r5
    xor 168(r15), r6
    xor 138(r15), r7
    xor 8(r15), r8
    /* Theta's step 2: C[x].2 is complete, and is a term of two effects. */
    xor r4, 12(sp)                      /* D[x+1].2 ^= C[x].2, for each x */
    xor r5, 20(sp)
    xor r6, 28(sp)
    xor r7, 36(sp)
    xor r8, 4(sp)
    mov r4, 38(sp)                      /* D[x-1].3 = C[x].2, for each x */
    mov r5, 6(sp)
    mov r6, 14(sp)
    mov r7, 22(sp)
    mov r8, 30(sp)
    mov 150(r15), r4                    /* C[x].3 = A[x,0].3, for each x */
    mov 20(r15), r5
    mov 90(r15), r6
    mov 160(r15), r7
    mov 130(r15), r8
    xor 182(r15), r4                    /* C[x].3 ^= A[x,1].3, for each x */
    xor 152(r15), r5
    xor 72(r15), r6
    xor 142(r15), r7
    xor 162(r15), r8
    xor 114(r15), r4                    /* C[x].3 ^= A[x,2].3, for each x */
    xor 84(r15), r5
    xor 104(r15), r6
    xor 24(r15), r7
    xor 144(r15), r8
    xor 46(r15), r4                     /* C[x].3 ^= A[x,3].3, for each x */
    xor 16(r15), r5
    xor 136(r15), r6
    xor 6(r15), r7
    xor 176(r15), r8
    xor 78(r15), r4                     /* C[x].3 ^= A[x,4].3, for each x */
    xor 98(r15), r5
    xor 18(r15), r6
    xor 188(r15), r7
    xor 58(r15), r8
    /* Theta's step 2: C[x].3 is complete, and is a term of two effects. */
    xor r4, 14(sp)                      /* D[x+1].3 ^= C[x].3, for each x */
    xor r5, 22(sp)
    xor r6, 30(sp)
    xor r7, 38(sp)
    xor r8, 6(sp)
    rla r4                              /* C[x].3 <<<= 1, as it wraps to slice 0 */
    adc r4
    rla r5
    adc r5
    rla r6
    adc r6
    rla r7
    adc r7
    rla r8
    adc r8
    xor r4, 32(sp)                      /* D[x-1].0 ^= C[x].3, for each x */
    xor r5, 0(sp)
    xor r6, 8(sp)
    xor r7, 16(sp)
    xor r8, 24(sp)
.Ltwo_rounds:

    /* The even round, slice 0. */
    /* Plane 0, slice 0: B[x] is B[x,0].0, and A'[x] likewise. */
    mov @r15+, r7                       /* B[0] = (A[0,0].0 ^ D[0].0) <<< 14 */
    xor @sp, r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov @r15+, r8                       /* B[1] = (A[1,1].0 ^ D[1].0) <<< 9 */
    xor 8(sp), r8
    swpb r8
    rla r8
    adc r8
    mov @r15+, r9                       /* B[2] = (A[2,2].1 ^ D[2].1) <<< 9 */
    xor 18(sp), r9
    swpb r9
    rla r9
    adc r9
    mov @r15+, r5                       /* B[3] = (A[3,3].3 ^ D[3].3) <<< 4 */
    xor 30(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov @r15+, r6                       /* B[4] = (A[4,4].2 ^ D[4].2) <<< 2 */
    xor 36(sp), r6
    rla r6
    adc r6
    rla r6
    adc r6
    mov r9, r4                          /* chi, on a copy of B[2] */
    bic r8, r4                          /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r7, r4
    bic r6, r7                          /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r5, r7
    bic r9, r5                          /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r8, r5
    bic r4, r8                          /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r6, r8
    bic r7, r6                          /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r6
    mov 40(sp), r10                     /* iota: A'[0] ^= RC.0 */
    xor @r10, r4
    save r4, r8                         /* push A'[0..4] */
    /* Plane 1, slice 0: B[x] is B[x,1].0, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[3,0].0 ^ D[3].0) <<< 5 */
    xor 34(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14                      /* B[1] = (A[4,1].0 ^ D[4].0) <<< 3 */
    xor 42(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov @r15+, r9                       /* B[2] = (A[0,2].1 ^ D[0].1) <<< 15 */
    xor 12(sp), r9
    bit #1, r9
    rrc r9
    mov @r15+, r11                      /* B[3] = (A[1,3].3 ^ D[1].3) <<< 10 */
    xor 24(sp), r11
    swpb r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov @r15+, r12                      /* B[4] = (A[2,4].3 ^ D[2].3) <<< 14 */
    xor 32(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].0 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 2, slice 0: B[x] is B[x,2].0, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[1,0].3 ^ D[1].3) <<< 15 */
    xor 34(sp), r13
    bit #1, r13
    rrc r13
    mov @r15+, r14                      /* B[1] = (A[2,1].2 ^ D[2].2) <<< 0 */
    xor 40(sp), r14
    mov @r15+, r9                       /* B[2] = (A[3,2].3 ^ D[3].3) <<< 5 */
    xor 50(sp), r9
    swpb r9
    bit #1, r9
    rrc r9
    bit #1, r9
    rrc r9
    bit #1, r9
    rrc r9
    mov @r15+, r11                      /* B[3] = (A[4,3].0 ^ D[4].0) <<< 0 */
    xor 52(sp), r11
    mov @r15+, r12                      /* B[4] = (A[0,4].2 ^ D[0].2) <<< 3 */
    xor 24(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].0 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 3, slice 0: B[x] is B[x,3].0, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[4,0].1 ^ D[4].1) <<< 5 */
    xor 64(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14                      /* B[1] = (A[0,1].0 ^ D[0].0) <<< 7 */
    xor 30(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov @r15+, r9                       /* B[2] = (A[1,2].2 ^ D[1].2) <<< 1 */
    xor 42(sp), r9
    rla r9
    adc r9
    mov @r15+, r11                      /* B[3] = (A[2,3].1 ^ D[2].1) <<< 2 */
    xor 48(sp), r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov @r15+, r12                      /* B[4] = (A[3,4].0 ^ D[3].0) <<< 12 */
    xor 54(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].0 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 4, slice 0: B[x] is B[x,4].0, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[2,0].2 ^ D[2].2) <<< 14 */
    xor 60(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14                      /* B[1] = (A[3,1].1 ^ D[3].1) <<< 12 */
    xor 66(sp), r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    mov @r15+, r9                       /* B[2] = (A[4,2].1 ^ D[4].1) <<< 8 */
    xor 74(sp), r9
    swpb r9
    mov @r15+, r11                      /* B[3] = (A[0,3].3 ^ D[0].3) <<< 9 */
    xor 46(sp), r11
    swpb r11
    rla r11
    adc r11
    mov @r15+, r12                      /* B[4] = (A[1,4].2 ^ D[1].2) <<< 15 */
    xor 52(sp), r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].0 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Theta's step 2: C'[x].0 is complete, and is a term of two effects. */
    save r4, r8                         /* push D'[x+1].0 = C'[x].0, for each x */
    save r4, r8                         /* push D'[x-1].1 = C'[x].0, for each x */

    /* The even round, slice 1. */
    /* Plane 0, slice 1: B[x] is B[x,0].1, and A'[x] likewise. */
    mov @r15+, r7                       /* B[0] = (A[0,0].1 ^ D[0].1) <<< 14 */
    xor 72(sp), r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov @r15+, r8                       /* B[1] = (A[1,1].1 ^ D[1].1) <<< 9 */
    xor 80(sp), r8
    swpb r8
    rla r8
    adc r8
    mov @r15+, r9                       /* B[2] = (A[2,2].2 ^ D[2].2) <<< 9 */
    xor 90(sp), r9
    swpb r9
    rla r9
    adc r9
    mov @r15+, r5                       /* B[3] = (A[3,3].0 ^ D[3].0) <<< 3 */
    xor 94(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov @r15+, r6                       /* B[4] = (A[4,4].3 ^ D[4].3) <<< 2 */
    xor 108(sp), r6
    rla r6
    adc r6
    rla r6
    adc r6
    mov r9, r4                          /* chi, on a copy of B[2] */
    bic r8, r4                          /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r7, r4
    bic r6, r7                          /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r5, r7
    bic r9, r5                          /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r8, r5
    bic r4, r8                          /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r6, r8
    bic r7, r6                          /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r6
    mov 110(sp), r10                    /* iota: A'[0] ^= RC.1 */
    xor 2(r10), r4
    save r4, r8                         /* push A'[0..4] */
    /* Plane 1, slice 1: B[x] is B[x,1].1, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[3,0].1 ^ D[3].1) <<< 5 */
    xor 106(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14                      /* B[1] = (A[4,1].1 ^ D[4].1) <<< 3 */
    xor 114(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov @r15+, r9                       /* B[2] = (A[0,2].2 ^ D[0].2) <<< 15 */
    xor 84(sp), r9
    bit #1, r9
    rrc r9
    mov @r15+, r11                      /* B[3] = (A[1,3].0 ^ D[1].0) <<< 9 */
    xor 88(sp), r11
    swpb r11
    rla r11
    adc r11
    mov @r15+, r12                      /* B[4] = (A[2,4].0 ^ D[2].0) <<< 13 */
    xor 96(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].1 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 2, slice 1: B[x] is B[x,2].1, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[1,0].0 ^ D[1].0) <<< 14 */
    xor 98(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14                      /* B[1] = (A[2,1].3 ^ D[2].3) <<< 0 */
    xor 112(sp), r14
    mov @r15+, r9                       /* B[2] = (A[3,2].0 ^ D[3].0) <<< 4 */
    xor 114(sp), r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    mov @r15+, r11                      /* B[3] = (A[4,3].1 ^ D[4].1) <<< 0 */
    xor 124(sp), r11
    mov @r15+, r12                      /* B[4] = (A[0,4].3 ^ D[0].3) <<< 3 */
    xor 96(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].1 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 3, slice 1: B[x] is B[x,3].1, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[4,0].2 ^ D[4].2) <<< 5 */
    xor 136(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14                      /* B[1] = (A[0,1].1 ^ D[0].1) <<< 7 */
    xor 102(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov @r15+, r9                       /* B[2] = (A[1,2].3 ^ D[1].3) <<< 1 */
    xor 114(sp), r9
    rla r9
    adc r9
    mov @r15+, r11                      /* B[3] = (A[2,3].2 ^ D[2].2) <<< 2 */
    xor 120(sp), r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov @r15+, r12                      /* B[4] = (A[3,4].1 ^ D[3].1) <<< 12 */
    xor 126(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].1 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 4, slice 1: B[x] is B[x,4].1, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[2,0].3 ^ D[2].3) <<< 14 */
    xor 132(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14                      /* B[1] = (A[3,1].2 ^ D[3].2) <<< 12 */
    xor 138(sp), r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    mov @r15+, r9                       /* B[2] = (A[4,2].2 ^ D[4].2) <<< 8 */
    xor 146(sp), r9
    swpb r9
    mov @r15+, r11                      /* B[3] = (A[0,3].0 ^ D[0].0) <<< 8 */
    xor 110(sp), r11
    swpb r11
    mov @r15+, r12                      /* B[4] = (A[1,4].3 ^ D[1].3) <<< 15 */
    xor 124(sp), r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].1 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Theta's step 2: C'[x].1 is complete, and is a term of two effects. */
    xor r4, 54(sp)                      /* D'[x+1].1 ^= C'[x].1, for each x */
    xor r5, 56(sp)
    xor r6, 58(sp)
    xor r7, 50(sp)
    xor r8, 52(sp)
    save r4, r8                         /* push D'[x-1].2 = C'[x].1, for each x */

    /* The even round, slice 2. */
    /* Plane 0, slice 2: B[x] is B[x,0].2, and A'[x] likewise. */
    mov @r15+, r7                       /* B[0] = (A[0,0].2 ^ D[0].2) <<< 14 */
    xor 134(sp), r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov @r15+, r8                       /* B[1] = (A[1,1].2 ^ D[1].2) <<< 9 */
    xor 142(sp), r8
    swpb r8
    rla r8
    adc r8
    mov @r15+, r9                       /* B[2] = (A[2,2].3 ^ D[2].3) <<< 9 */
    xor 152(sp), r9
    swpb r9
    rla r9
    adc r9
    mov @r15+, r5                       /* B[3] = (A[3,3].1 ^ D[3].1) <<< 3 */
    xor 156(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov @r15+, r6                       /* B[4] = (A[4,4].0 ^ D[4].0) <<< 1 */
    xor 162(sp), r6
    rla r6
    adc r6
    mov r9, r4                          /* chi, on a copy of B[2] */
    bic r8, r4                          /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r7, r4
    bic r6, r7                          /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r5, r7
    bic r9, r5                          /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r8, r5
    bic r4, r8                          /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r6, r8
    bic r7, r6                          /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r6
    save r4, r8                         /* push A'[0..4] */
    /* Plane 1, slice 2: B[x] is B[x,1].2, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[3,0].2 ^ D[3].2) <<< 5 */
    xor 168(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14                      /* B[1] = (A[4,1].2 ^ D[4].2) <<< 3 */
    xor 176(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov @r15+, r9                       /* B[2] = (A[0,2].3 ^ D[0].3) <<< 15 */
    xor 146(sp), r9
    bit #1, r9
    rrc r9
    mov @r15+, r11                      /* B[3] = (A[1,3].1 ^ D[1].1) <<< 9 */
    xor 150(sp), r11
    swpb r11
    rla r11
    adc r11
    mov @r15+, r12                      /* B[4] = (A[2,4].1 ^ D[2].1) <<< 13 */
    xor 158(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].2 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 2, slice 2: B[x] is B[x,2].2, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[1,0].1 ^ D[1].1) <<< 14 */
    xor 160(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14                      /* B[1] = (A[2,1].0 ^ D[2].0) <<< 15 */
    xor 166(sp), r14
    bit #1, r14
    rrc r14
    mov @r15+, r9                       /* B[2] = (A[3,2].1 ^ D[3].1) <<< 4 */
    xor 176(sp), r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    mov @r15+, r11                      /* B[3] = (A[4,3].2 ^ D[4].2) <<< 0 */
    xor 186(sp), r11
    mov @r15+, r12                      /* B[4] = (A[0,4].0 ^ D[0].0) <<< 2 */
    xor 150(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].2 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 3, slice 2: B[x] is B[x,3].2, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[4,0].3 ^ D[4].3) <<< 5 */
    xor 198(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14                      /* B[1] = (A[0,1].2 ^ D[0].2) <<< 7 */
    xor 164(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov @r15+, r9                       /* B[2] = (A[1,2].0 ^ D[1].0) <<< 0 */
    xor 168(sp), r9
    mov @r15+, r11                      /* B[3] = (A[2,3].3 ^ D[2].3) <<< 2 */
    xor 182(sp), r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov @r15+, r12                      /* B[4] = (A[3,4].2 ^ D[3].2) <<< 12 */
    xor 188(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].2 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 4, slice 2: B[x] is B[x,4].2, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[2,0].0 ^ D[2].0) <<< 13 */
    xor 186(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14                      /* B[1] = (A[3,1].3 ^ D[3].3) <<< 12 */
    xor 200(sp), r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    mov @r15+, r9                       /* B[2] = (A[4,2].3 ^ D[4].3) <<< 8 */
    xor 208(sp), r9
    swpb r9
    mov @r15+, r11                      /* B[3] = (A[0,3].1 ^ D[0].1) <<< 8 */
    xor 172(sp), r11
    swpb r11
    mov @r15+, r12                      /* B[4] = (A[1,4].0 ^ D[1].0) <<< 14 */
    xor 178(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].2 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Theta's step 2: C'[x].2 is complete, and is a term of two effects. */
    xor r4, 54(sp)                      /* D'[x+1].2 ^= C'[x].2, for each x */
    xor r5, 56(sp)
    xor r6, 58(sp)
    xor r7, 50(sp)
    xor r8, 52(sp)
    save r4, r8                         /* push D'[x-1].3 = C'[x].2, for each x */

    /* The even round, slice 3. */
    /* Plane 0, slice 3: B[x] is B[x,0].3, and A'[x] likewise. */
    mov @r15+, r7                       /* B[0] = (A[0,0].3 ^ D[0].3) <<< 14 */
    xor 196(sp), r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov @r15+, r8                       /* B[1] = (A[1,1].3 ^ D[1].3) <<< 9 */
    xor 204(sp), r8
    swpb r8
    rla r8
    adc r8
    mov @r15+, r9                       /* B[2] = (A[2,2].0 ^ D[2].0) <<< 8 */
    xor 206(sp), r9
    swpb r9
    mov @r15+, r5                       /* B[3] = (A[3,3].2 ^ D[3].2) <<< 3 */
    xor 218(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov @r15+, r6                       /* B[4] = (A[4,4].1 ^ D[4].1) <<< 1 */
    xor 224(sp), r6
    rla r6
    adc r6
    mov r9, r4                          /* chi, on a copy of B[2] */
    bic r8, r4                          /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r7, r4
    bic r6, r7                          /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r5, r7
    bic r9, r5                          /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r8, r5
    bic r4, r8                          /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r6, r8
    bic r7, r6                          /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r6
    mov 230(sp), r10                    /* iota: A'[0] ^= RC.3 */
    xor 4(r10), r4
    save r4, r8                         /* push A'[0..4] */
    /* Plane 1, slice 3: B[x] is B[x,1].3, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[3,0].3 ^ D[3].3) <<< 5 */
    xor 230(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14                      /* B[1] = (A[4,1].3 ^ D[4].3) <<< 3 */
    xor 238(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov @r15+, r9                       /* B[2] = (A[0,2].0 ^ D[0].0) <<< 14 */
    xor 200(sp), r9
    bit #1, r9
    rrc r9
    bit #1, r9
    rrc r9
    mov @r15+, r11                      /* B[3] = (A[1,3].2 ^ D[1].2) <<< 9 */
    xor 212(sp), r11
    swpb r11
    rla r11
    adc r11
    mov @r15+, r12                      /* B[4] = (A[2,4].2 ^ D[2].2) <<< 13 */
    xor 220(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].3 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 2, slice 3: B[x] is B[x,2].3, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[1,0].2 ^ D[1].2) <<< 14 */
    xor 222(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14                      /* B[1] = (A[2,1].1 ^ D[2].1) <<< 15 */
    xor 228(sp), r14
    bit #1, r14
    rrc r14
    mov @r15+, r9                       /* B[2] = (A[3,2].2 ^ D[3].2) <<< 4 */
    xor 238(sp), r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    mov @r15+, r11                      /* B[3] = (A[4,3].3 ^ D[4].3) <<< 0 */
    xor 248(sp), r11
    mov @r15+, r12                      /* B[4] = (A[0,4].1 ^ D[0].1) <<< 2 */
    xor 212(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].3 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 3, slice 3: B[x] is B[x,3].3, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[4,0].0 ^ D[4].0) <<< 4 */
    xor 252(sp), r13
    rla r13
    adc r13
    rla r13
    adc r13
    rla r13
    adc r13
    rla r13
    adc r13
    mov @r15+, r14                      /* B[1] = (A[0,1].3 ^ D[0].3) <<< 7 */
    xor 226(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov @r15+, r9                       /* B[2] = (A[1,2].1 ^ D[1].1) <<< 0 */
    xor 230(sp), r9
    mov @r15+, r11                      /* B[3] = (A[2,3].0 ^ D[2].0) <<< 1 */
    xor 236(sp), r11
    rla r11
    adc r11
    mov @r15+, r12                      /* B[4] = (A[3,4].3 ^ D[3].3) <<< 12 */
    xor 250(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].3 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 4, slice 3: B[x] is B[x,4].3, and A'[x] likewise. */
    mov @r15+, r13                      /* B[0] = (A[2,0].1 ^ D[2].1) <<< 13 */
    xor 248(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14                      /* B[1] = (A[3,1].0 ^ D[3].0) <<< 11 */
    xor 254(sp), r14
    swpb r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov @r15+, r9                       /* B[2] = (A[4,2].0 ^ D[4].0) <<< 7 */
    xor 262(sp), r9
    swpb r9
    bit #1, r9
    rrc r9
    mov @r15+, r11                      /* B[3] = (A[0,3].2 ^ D[0].2) <<< 8 */
    xor 234(sp), r11
    swpb r11
    mov @r15+, r12                      /* B[4] = (A[1,4].1 ^ D[1].1) <<< 14 */
    xor 240(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    save r10, r14                       /* push A'[0..4] */
    xor r10, r4                         /* C'[x].3 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Theta's step 2: C'[x].3 is complete, and is a term of two effects. */
    xor r4, 54(sp)                      /* D'[x+1].3 ^= C'[x].3, for each x */
    xor r5, 56(sp)
    xor r6, 58(sp)
    xor r7, 50(sp)
    xor r8, 52(sp)
    rla r4                              /* C'[x].3 <<<= 1, as it wraps to slice 0 */
    adc r4
    rla r5
    adc r5
    rla r6
    adc r6
    rla r7
    adc r7
    rla r8
    adc r8
    xor r4, 186(sp)                     /* D'[x-1].0 ^= C'[x].3, for each x */
    xor r5, 188(sp)
    xor r6, 180(sp)
    xor r7, 182(sp)
    xor r8, 184(sp)

    /* The odd round, slice 0. */
    /* Plane 0, slice 0: B[x] is B[x,0].0, and A'[x] likewise. */
    mov 230(sp), r7                     /* B[0] = (A[0,0].0 ^ D[0].0) <<< 14 */
    xor 188(sp), r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov 222(sp), r8                     /* B[1] = (A[1,1].0 ^ D[1].0) <<< 9 */
    xor 180(sp), r8
    swpb r8
    rla r8
    adc r8
    mov 144(sp), r9                     /* B[2] = (A[2,2].1 ^ D[2].1) <<< 9 */
    xor 176(sp), r9
    swpb r9
    rla r9
    adc r9
    mov 16(sp), r5                      /* B[3] = (A[3,3].3 ^ D[3].3) <<< 4 */
    xor 58(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov 68(sp), r6                      /* B[4] = (A[4,4].2 ^ D[4].2) <<< 2 */
    xor 110(sp), r6
    rla r6
    adc r6
    rla r6
    adc r6
    mov r9, r4                          /* chi, on a copy of B[2] */
    bic r8, r4                          /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r7, r4
    bic r6, r7                          /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r5, r7
    bic r9, r5                          /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r8, r5
    bic r4, r8                          /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r6, r8
    bic r7, r6                          /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r6
    mov 280(sp), r10                    /* iota: A'[0] ^= RC.0 */
    xor 6(r10), r4
    mov r4, -200(r15)                   /* store A'[0..4] in the state */
    mov r5, -130(r15)
    mov r6, -60(r15)
    mov r7, -190(r15)
    mov r8, -20(r15)
    /* Plane 1, slice 0: B[x] is B[x,1].0, and A'[x] likewise. */
    mov 236(sp), r13                    /* B[0] = (A[3,0].0 ^ D[3].0) <<< 5 */
    xor 184(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 228(sp), r14                    /* B[1] = (A[4,1].0 ^ D[4].0) <<< 3 */
    xor 186(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov 140(sp), r9                     /* B[2] = (A[0,2].1 ^ D[0].1) <<< 15 */
    xor 172(sp), r9
    bit #1, r9
    rrc r9
    mov 12(sp), r11                     /* B[3] = (A[1,3].3 ^ D[1].3) <<< 10 */
    xor 54(sp), r11
    swpb r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov 4(sp), r12                      /* B[4] = (A[2,4].3 ^ D[2].3) <<< 14 */
    xor 56(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -168(r15)                  /* store A'[0..4] in the state */
    mov r11, -198(r15)
    mov r12, -78(r15)
    mov r13, -8(r15)
    mov r14, -188(r15)
    xor r10, r4                         /* C'[x].0 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 2, slice 0: B[x] is B[x,2].0, and A'[x] likewise. */
    mov 42(sp), r13                     /* B[0] = (A[1,0].3 ^ D[1].3) <<< 15 */
    xor 54(sp), r13
    bit #1, r13
    rrc r13
    mov 94(sp), r14                     /* B[1] = (A[2,1].2 ^ D[2].2) <<< 0 */
    xor 116(sp), r14
    mov 26(sp), r9                      /* B[2] = (A[3,2].3 ^ D[3].3) <<< 5 */
    xor 58(sp), r9
    swpb r9
    bit #1, r9
    rrc r9
    bit #1, r9
    rrc r9
    bit #1, r9
    rrc r9
    mov 208(sp), r11                    /* B[3] = (A[4,3].0 ^ D[4].0) <<< 0 */
    xor 186(sp), r11
    mov 60(sp), r12                     /* B[4] = (A[0,4].2 ^ D[0].2) <<< 3 */
    xor 112(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -36(r15)                   /* store A'[0..4] in the state */
    mov r11, -66(r15)
    mov r12, -46(r15)
    mov r13, -126(r15)
    mov r14, -6(r15)
    xor r10, r4                         /* C'[x].0 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 3, slice 0: B[x] is B[x,3].0, and A'[x] likewise. */
    mov 168(sp), r13                    /* B[0] = (A[4,0].1 ^ D[4].1) <<< 5 */
    xor 170(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 220(sp), r14                    /* B[1] = (A[0,1].0 ^ D[0].0) <<< 7 */
    xor 188(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov 82(sp), r9                      /* B[2] = (A[1,2].2 ^ D[1].2) <<< 1 */
    xor 114(sp), r9
    rla r9
    adc r9
    mov 134(sp), r11                    /* B[3] = (A[2,3].1 ^ D[2].1) <<< 2 */
    xor 176(sp), r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov 196(sp), r12                    /* B[4] = (A[3,4].0 ^ D[3].0) <<< 12 */
    xor 184(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -104(r15)                  /* store A'[0..4] in the state */
    mov r11, -134(r15)
    mov r12, -14(r15)
    mov r13, -144(r15)
    mov r14, -174(r15)
    xor r10, r4                         /* C'[x].0 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 4, slice 0: B[x] is B[x,4].0, and A'[x] likewise. */
    mov 104(sp), r13                    /* B[0] = (A[2,0].2 ^ D[2].2) <<< 14 */
    xor 116(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 156(sp), r14                    /* B[1] = (A[3,1].1 ^ D[3].1) <<< 12 */
    xor 178(sp), r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    mov 148(sp), r9                     /* B[2] = (A[4,2].1 ^ D[4].1) <<< 8 */
    xor 170(sp), r9
    swpb r9
    mov 10(sp), r11                     /* B[3] = (A[0,3].3 ^ D[0].3) <<< 9 */
    xor 52(sp), r11
    swpb r11
    rla r11
    adc r11
    mov 62(sp), r12                     /* B[4] = (A[1,4].2 ^ D[1].2) <<< 15 */
    xor 114(sp), r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -72(r15)                   /* store A'[0..4] in the state */
    mov r11, -52(r15)
    mov r12, -132(r15)
    mov r13, -162(r15)
    mov r14, -92(r15)
    xor r10, r4                         /* C'[x].0 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Theta's step 2: C'[x].0 is complete, and is a term of two effects. */
    mov r4, 248(sp)                     /* D'[x+1].0 = C'[x].0, for each x */
    mov r5, 256(sp)
    mov r6, 264(sp)
    mov r7, 272(sp)
    mov r8, 240(sp)
    mov r4, 274(sp)                     /* D'[x-1].1 = C'[x].0, for each x */
    mov r5, 242(sp)
    mov r6, 250(sp)
    mov r7, 258(sp)
    mov r8, 266(sp)

    /* The odd round, slice 1. */
    /* Plane 0, slice 1: B[x] is B[x,0].1, and A'[x] likewise. */
    mov 160(sp), r7                     /* B[0] = (A[0,0].1 ^ D[0].1) <<< 14 */
    xor 172(sp), r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov 152(sp), r8                     /* B[1] = (A[1,1].1 ^ D[1].1) <<< 9 */
    xor 174(sp), r8
    swpb r8
    rla r8
    adc r8
    mov 84(sp), r9                      /* B[2] = (A[2,2].2 ^ D[2].2) <<< 9 */
    xor 116(sp), r9
    swpb r9
    rla r9
    adc r9
    mov 206(sp), r5                     /* B[3] = (A[3,3].0 ^ D[3].0) <<< 3 */
    xor 184(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov 8(sp), r6                       /* B[4] = (A[4,4].3 ^ D[4].3) <<< 2 */
    xor 50(sp), r6
    rla r6
    adc r6
    rla r6
    adc r6
    mov r9, r4                          /* chi, on a copy of B[2] */
    bic r8, r4                          /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r7, r4
    bic r6, r7                          /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r5, r7
    bic r9, r5                          /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r8, r5
    bic r4, r8                          /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r6, r8
    bic r7, r6                          /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r6
    mov 280(sp), r10                    /* iota: A'[0] ^= RC.1 */
    xor 8(r10), r4
    mov r4, -150(r15)                   /* store A'[0..4] in the state */
    mov r5, -80(r15)
    mov r6, -10(r15)
    mov r7, -140(r15)
    mov r8, -170(r15)
    /* Plane 1, slice 1: B[x] is B[x,1].1, and A'[x] likewise. */
    mov 166(sp), r13                    /* B[0] = (A[3,0].1 ^ D[3].1) <<< 5 */
    xor 178(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 158(sp), r14                    /* B[1] = (A[4,1].1 ^ D[4].1) <<< 3 */
    xor 170(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov 80(sp), r9                      /* B[2] = (A[0,2].2 ^ D[0].2) <<< 15 */
    xor 112(sp), r9
    bit #1, r9
    rrc r9
    mov 202(sp), r11                    /* B[3] = (A[1,3].0 ^ D[1].0) <<< 9 */
    xor 180(sp), r11
    swpb r11
    rla r11
    adc r11
    mov 194(sp), r12                    /* B[4] = (A[2,4].0 ^ D[2].0) <<< 13 */
    xor 182(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -118(r15)                  /* store A'[0..4] in the state */
    mov r11, -148(r15)
    mov r12, -28(r15)
    mov r13, -158(r15)
    mov r14, -138(r15)
    xor r10, r4                         /* C'[x].1 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 2, slice 1: B[x] is B[x,2].1, and A'[x] likewise. */
    mov 232(sp), r13                    /* B[0] = (A[1,0].0 ^ D[1].0) <<< 14 */
    xor 180(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 34(sp), r14                     /* B[1] = (A[2,1].3 ^ D[2].3) <<< 0 */
    xor 56(sp), r14
    mov 216(sp), r9                     /* B[2] = (A[3,2].0 ^ D[3].0) <<< 4 */
    xor 184(sp), r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    mov 138(sp), r11                    /* B[3] = (A[4,3].1 ^ D[4].1) <<< 0 */
    xor 170(sp), r11
    mov @sp, r12                        /* B[4] = (A[0,4].3 ^ D[0].3) <<< 3 */
    xor 52(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -186(r15)                  /* store A'[0..4] in the state */
    mov r11, -16(r15)
    mov r12, -196(r15)
    mov r13, -76(r15)
    mov r14, -156(r15)
    xor r10, r4                         /* C'[x].1 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 3, slice 1: B[x] is B[x,3].1, and A'[x] likewise. */
    mov 108(sp), r13                    /* B[0] = (A[4,0].2 ^ D[4].2) <<< 5 */
    xor 110(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 150(sp), r14                    /* B[1] = (A[0,1].1 ^ D[0].1) <<< 7 */
    xor 172(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov 22(sp), r9                      /* B[2] = (A[1,2].3 ^ D[1].3) <<< 1 */
    xor 54(sp), r9
    rla r9
    adc r9
    mov 74(sp), r11                     /* B[3] = (A[2,3].2 ^ D[2].2) <<< 2 */
    xor 116(sp), r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov 126(sp), r12                    /* B[4] = (A[3,4].1 ^ D[3].1) <<< 12 */
    xor 178(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -54(r15)                   /* store A'[0..4] in the state */
    mov r11, -84(r15)
    mov r12, -164(r15)
    mov r13, -94(r15)
    mov r14, -124(r15)
    xor r10, r4                         /* C'[x].1 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 4, slice 1: B[x] is B[x,4].1, and A'[x] likewise. */
    mov 44(sp), r13                     /* B[0] = (A[2,0].3 ^ D[2].3) <<< 14 */
    xor 56(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 96(sp), r14                     /* B[1] = (A[3,1].2 ^ D[3].2) <<< 12 */
    xor 118(sp), r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    mov 88(sp), r9                      /* B[2] = (A[4,2].2 ^ D[4].2) <<< 8 */
    xor 110(sp), r9
    swpb r9
    mov 200(sp), r11                    /* B[3] = (A[0,3].0 ^ D[0].0) <<< 8 */
    xor 188(sp), r11
    swpb r11
    mov 2(sp), r12                      /* B[4] = (A[1,4].3 ^ D[1].3) <<< 15 */
    xor 54(sp), r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -22(r15)                   /* store A'[0..4] in the state */
    mov r11, -2(r15)
    mov r12, -82(r15)
    mov r13, -112(r15)
    mov r14, -42(r15)
    xor r10, r4                         /* C'[x].1 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Theta's step 2: C'[x].1 is complete, and is a term of two effects. */
    xor r4, 250(sp)                     /* D'[x+1].1 ^= C'[x].1, for each x */
    xor r5, 258(sp)
    xor r6, 266(sp)
    xor r7, 274(sp)
    xor r8, 242(sp)
    mov r4, 276(sp)                     /* D'[x-1].2 = C'[x].1, for each x */
    mov r5, 244(sp)
    mov r6, 252(sp)
    mov r7, 260(sp)
    mov r8, 268(sp)

    /* The odd round, slice 2. */
    /* Plane 0, slice 2: B[x] is B[x,0].2, and A'[x] likewise. */
    mov 100(sp), r7                     /* B[0] = (A[0,0].2 ^ D[0].2) <<< 14 */
    xor 112(sp), r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov 92(sp), r8                      /* B[1] = (A[1,1].2 ^ D[1].2) <<< 9 */
    xor 114(sp), r8
    swpb r8
    rla r8
    adc r8
    mov 24(sp), r9                      /* B[2] = (A[2,2].3 ^ D[2].3) <<< 9 */
    xor 56(sp), r9
    swpb r9
    rla r9
    adc r9
    mov 136(sp), r5                     /* B[3] = (A[3,3].1 ^ D[3].1) <<< 3 */
    xor 178(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov 198(sp), r6                     /* B[4] = (A[4,4].0 ^ D[4].0) <<< 1 */
    xor 186(sp), r6
    rla r6
    adc r6
    mov r9, r4                          /* chi, on a copy of B[2] */
    bic r8, r4                          /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r7, r4
    bic r6, r7                          /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r5, r7
    bic r9, r5                          /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r8, r5
    bic r4, r8                          /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r6, r8
    bic r7, r6                          /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r6
    mov r4, -100(r15)                   /* store A'[0..4] in the state */
    mov r5, -30(r15)
    mov r6, -160(r15)
    mov r7, -90(r15)
    mov r8, -120(r15)
    /* Plane 1, slice 2: B[x] is B[x,1].2, and A'[x] likewise. */
    mov 106(sp), r13                    /* B[0] = (A[3,0].2 ^ D[3].2) <<< 5 */
    xor 118(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 98(sp), r14                     /* B[1] = (A[4,1].2 ^ D[4].2) <<< 3 */
    xor 110(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov 20(sp), r9                      /* B[2] = (A[0,2].3 ^ D[0].3) <<< 15 */
    xor 52(sp), r9
    bit #1, r9
    rrc r9
    mov 132(sp), r11                    /* B[3] = (A[1,3].1 ^ D[1].1) <<< 9 */
    xor 174(sp), r11
    swpb r11
    rla r11
    adc r11
    mov 124(sp), r12                    /* B[4] = (A[2,4].1 ^ D[2].1) <<< 13 */
    xor 176(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -68(r15)                   /* store A'[0..4] in the state */
    mov r11, -98(r15)
    mov r12, -178(r15)
    mov r13, -108(r15)
    mov r14, -88(r15)
    xor r10, r4                         /* C'[x].2 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 2, slice 2: B[x] is B[x,2].2, and A'[x] likewise. */
    mov 162(sp), r13                    /* B[0] = (A[1,0].1 ^ D[1].1) <<< 14 */
    xor 174(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 224(sp), r14                    /* B[1] = (A[2,1].0 ^ D[2].0) <<< 15 */
    xor 182(sp), r14
    bit #1, r14
    rrc r14
    mov 146(sp), r9                     /* B[2] = (A[3,2].1 ^ D[3].1) <<< 4 */
    xor 178(sp), r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    mov 78(sp), r11                     /* B[3] = (A[4,3].2 ^ D[4].2) <<< 0 */
    xor 110(sp), r11
    mov 190(sp), r12                    /* B[4] = (A[0,4].0 ^ D[0].0) <<< 2 */
    xor 188(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -136(r15)                  /* store A'[0..4] in the state */
    mov r11, -166(r15)
    mov r12, -146(r15)
    mov r13, -26(r15)
    mov r14, -106(r15)
    xor r10, r4                         /* C'[x].2 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 3, slice 2: B[x] is B[x,3].2, and A'[x] likewise. */
    mov 48(sp), r13                     /* B[0] = (A[4,0].3 ^ D[4].3) <<< 5 */
    xor 50(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 90(sp), r14                     /* B[1] = (A[0,1].2 ^ D[0].2) <<< 7 */
    xor 112(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov 212(sp), r9                     /* B[2] = (A[1,2].0 ^ D[1].0) <<< 0 */
    xor 180(sp), r9
    mov 14(sp), r11                     /* B[3] = (A[2,3].3 ^ D[2].3) <<< 2 */
    xor 56(sp), r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov 66(sp), r12                     /* B[4] = (A[3,4].2 ^ D[3].2) <<< 12 */
    xor 118(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -4(r15)                    /* store A'[0..4] in the state */
    mov r11, -34(r15)
    mov r12, -114(r15)
    mov r13, -44(r15)
    mov r14, -74(r15)
    xor r10, r4                         /* C'[x].2 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 4, slice 2: B[x] is B[x,4].2, and A'[x] likewise. */
    mov 234(sp), r13                    /* B[0] = (A[2,0].0 ^ D[2].0) <<< 13 */
    xor 182(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 36(sp), r14                     /* B[1] = (A[3,1].3 ^ D[3].3) <<< 12 */
    xor 58(sp), r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    mov 28(sp), r9                      /* B[2] = (A[4,2].3 ^ D[4].3) <<< 8 */
    xor 50(sp), r9
    swpb r9
    mov 130(sp), r11                    /* B[3] = (A[0,3].1 ^ D[0].1) <<< 8 */
    xor 172(sp), r11
    swpb r11
    mov 192(sp), r12                    /* B[4] = (A[1,4].0 ^ D[1].0) <<< 14 */
    xor 180(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -172(r15)                  /* store A'[0..4] in the state */
    mov r11, -152(r15)
    mov r12, -32(r15)
    mov r13, -62(r15)
    mov r14, -192(r15)
    xor r10, r4                         /* C'[x].2 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Theta's step 2: C'[x].2 is complete, and is a term of two effects. */
    xor r4, 252(sp)                     /* D'[x+1].2 ^= C'[x].2, for each x */
    xor r5, 260(sp)
    xor r6, 268(sp)
    xor r7, 276(sp)
    xor r8, 244(sp)
    mov r4, 278(sp)                     /* D'[x-1].3 = C'[x].2, for each x */
    mov r5, 246(sp)
    mov r6, 254(sp)
    mov r7, 262(sp)
    mov r8, 270(sp)

    /* The odd round, slice 3. */
    /* Plane 0, slice 3: B[x] is B[x,0].3, and A'[x] likewise. */
    mov 40(sp), r7                      /* B[0] = (A[0,0].3 ^ D[0].3) <<< 14 */
    xor 52(sp), r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov 32(sp), r8                      /* B[1] = (A[1,1].3 ^ D[1].3) <<< 9 */
    xor 54(sp), r8
    swpb r8
    rla r8
    adc r8
    mov 214(sp), r9                     /* B[2] = (A[2,2].0 ^ D[2].0) <<< 8 */
    xor 182(sp), r9
    swpb r9
    mov 76(sp), r5                      /* B[3] = (A[3,3].2 ^ D[3].2) <<< 3 */
    xor 118(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov 128(sp), r6                     /* B[4] = (A[4,4].1 ^ D[4].1) <<< 1 */
    xor 170(sp), r6
    rla r6
    adc r6
    mov r9, r4                          /* chi, on a copy of B[2] */
    bic r8, r4                          /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r7, r4
    bic r6, r7                          /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r5, r7
    bic r9, r5                          /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r8, r5
    bic r4, r8                          /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r6, r8
    bic r7, r6                          /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r6
    mov 280(sp), r10                    /* iota: A'[0] ^= RC.3 */
    xor 10(r10), r4
    mov r4, -50(r15)                    /* store A'[0..4] in the state */
    mov r5, -180(r15)
    mov r6, -110(r15)
    mov r7, -40(r15)
    mov r8, -70(r15)
    /* Plane 1, slice 3: B[x] is B[x,1].3, and A'[x] likewise. */
    mov 46(sp), r13                     /* B[0] = (A[3,0].3 ^ D[3].3) <<< 5 */
    xor 58(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 38(sp), r14                     /* B[1] = (A[4,1].3 ^ D[4].3) <<< 3 */
    xor 50(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov 210(sp), r9                     /* B[2] = (A[0,2].0 ^ D[0].0) <<< 14 */
    xor 188(sp), r9
    bit #1, r9
    rrc r9
    bit #1, r9
    rrc r9
    mov 72(sp), r11                     /* B[3] = (A[1,3].2 ^ D[1].2) <<< 9 */
    xor 114(sp), r11
    swpb r11
    rla r11
    adc r11
    mov 64(sp), r12                     /* B[4] = (A[2,4].2 ^ D[2].2) <<< 13 */
    xor 116(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -18(r15)                   /* store A'[0..4] in the state */
    mov r11, -48(r15)
    mov r12, -128(r15)
    mov r13, -58(r15)
    mov r14, -38(r15)
    xor r10, r4                         /* C'[x].3 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 2, slice 3: B[x] is B[x,2].3, and A'[x] likewise. */
    mov 102(sp), r13                    /* B[0] = (A[1,0].2 ^ D[1].2) <<< 14 */
    xor 114(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 154(sp), r14                    /* B[1] = (A[2,1].1 ^ D[2].1) <<< 15 */
    xor 176(sp), r14
    bit #1, r14
    rrc r14
    mov 86(sp), r9                      /* B[2] = (A[3,2].2 ^ D[3].2) <<< 4 */
    xor 118(sp), r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    mov 18(sp), r11                     /* B[3] = (A[4,3].3 ^ D[4].3) <<< 0 */
    xor 50(sp), r11
    mov 120(sp), r12                    /* B[4] = (A[0,4].1 ^ D[0].1) <<< 2 */
    xor 172(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -86(r15)                   /* store A'[0..4] in the state */
    mov r11, -116(r15)
    mov r12, -96(r15)
    mov r13, -176(r15)
    mov r14, -56(r15)
    xor r10, r4                         /* C'[x].3 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 3, slice 3: B[x] is B[x,3].3, and A'[x] likewise. */
    mov 238(sp), r13                    /* B[0] = (A[4,0].0 ^ D[4].0) <<< 4 */
    xor 186(sp), r13
    rla r13
    adc r13
    rla r13
    adc r13
    rla r13
    adc r13
    rla r13
    adc r13
    mov 30(sp), r14                     /* B[1] = (A[0,1].3 ^ D[0].3) <<< 7 */
    xor 52(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov 142(sp), r9                     /* B[2] = (A[1,2].1 ^ D[1].1) <<< 0 */
    xor 174(sp), r9
    mov 204(sp), r11                    /* B[3] = (A[2,3].0 ^ D[2].0) <<< 1 */
    xor 182(sp), r11
    rla r11
    adc r11
    mov 6(sp), r12                      /* B[4] = (A[3,4].3 ^ D[3].3) <<< 12 */
    xor 58(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -154(r15)                  /* store A'[0..4] in the state */
    mov r11, -184(r15)
    mov r12, -64(r15)
    mov r13, -194(r15)
    mov r14, -24(r15)
    xor r10, r4                         /* C'[x].3 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Plane 4, slice 3: B[x] is B[x,4].3, and A'[x] likewise. */
    mov 164(sp), r13                    /* B[0] = (A[2,0].1 ^ D[2].1) <<< 13 */
    xor 176(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 226(sp), r14                    /* B[1] = (A[3,1].0 ^ D[3].0) <<< 11 */
    xor 184(sp), r14
    swpb r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov 218(sp), r9                     /* B[2] = (A[4,2].0 ^ D[4].0) <<< 7 */
    xor 186(sp), r9
    swpb r9
    bit #1, r9
    rrc r9
    mov 70(sp), r11                     /* B[3] = (A[0,3].2 ^ D[0].2) <<< 8 */
    xor 112(sp), r11
    swpb r11
    mov 122(sp), r12                    /* B[4] = (A[1,4].1 ^ D[1].1) <<< 14 */
    xor 174(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10                         /* chi, on a copy of B[2] */
    bic r14, r10                        /* A'[0] = B[0] ^ (~B[1] & B[2]) */
    xor r13, r10
    bic r12, r13                        /* A'[3] = B[3] ^ (~B[4] & B[0]) */
    xor r11, r13
    bic r9, r11                         /* A'[1] = B[1] ^ (~B[2] & B[3]) */
    xor r14, r11
    bic r10, r14                        /* A'[4] = B[4] ^ (~A'[0] & B[1]) */
    xor r12, r14
    bic r13, r12                        /* A'[2] = B[2] ^ (~A'[3] & B[4]) */
    xor r9, r12
    mov r10, -122(r15)                  /* store A'[0..4] in the state */
    mov r11, -102(r15)
    mov r12, -182(r15)
    mov r13, -12(r15)
    mov r14, -142(r15)
    xor r10, r4                         /* C'[x].3 ^= A'[x], for each x */
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    /* Theta's step 2: C'[x].3 is complete, and is a term of two effects. */
    xor r4, 254(sp)                     /* D'[x+1].3 ^= C'[x].3, for each x */
    xor r5, 262(sp)
    xor r6, 270(sp)
    xor r7, 278(sp)
    xor r8, 246(sp)
    rla r4                              /* C'[x].3 <<<= 1, as it wraps to slice 0 */
    adc r4
    rla r5
    adc r5
    rla r6
    adc r6
    rla r7
    adc r7
    rla r8
    adc r8
    xor r4, 272(sp)                     /* D'[x-1].0 ^= C'[x].3, for each x */
    xor r5, 240(sp)
    xor r6, 248(sp)
    xor r7, 256(sp)
    xor r8, 264(sp)

    add #240, sp                        /* drop what the even round pushed */
    cfi_grown -240
    sub #200, r15                       /* back to the state's start */
    add #12, 40(sp)                     /* the next two rounds' constants, */
    cmp #keccak_constants + 144, 40(sp) /* until all 24 are used */
    jeq 1f
    jump_far .Ltwo_rounds               /* too far for a conditional jump */
1:
    add #42, sp
    cfi_grown -42
    restore r4, r10
    return_far
end pqm_keccak_permute_far
entry pqm_keccak_permute

/* The contract, from the table:
 * void pqm_keccak_xor(uint64_t lanes[25], size_t offset, const uint8_t *bytes, size_t length)
 * XORs bytes into the state, from byte `offset` of FIPS 202's string.
 * In:      0 <= offset <= 200
 *          0 <= length <= 200
 *          offset + length <= 200
 * Memory:  reads lanes, bytes[length]; writes lanes
 *          what it writes overlaps no other argument
 * Secret:  lanes, bytes
 * Twin:    src/arch/portable/keccak.c */
/* A lane at a time. A whole lane whose bytes are at an even address moves as four words. Any
 * other goes through 8 bytes of stack, which are zero but for those given.
 *
 * In:        r12 = lanes, r13 = offset, r14 = bytes, r15 = length.
 * Holds:     r8-r11 = a lane, low word first,
 *            r13 = the next address in keccak_places,
 *            r7 = a temporary,
 *            r4-r6 = masks.
 * Frame:     0(sp) = how many bytes of this lane to skip, which is 0 after the first.
 * Saves:     r4-r10.
 * Destroys:  r11, r13-r15, the flags.
 * Stack:     30 bytes, return addresses included. */
routine pqm_keccak_xor_far
    save r4, r10
    push r13                            /* skip = offset mod 8 */
    cfi_grown 2
    and #7, 0(sp)
    shift_right 3, r13                  /* the entry for lane offset / 8 */
    rla r13
    rla r13
    add #keccak_places, r13
    mov #0x5555, r4                     /* the lower half of every 2 bits */
    mov #0x3333, r5                     /* the lower half of every 4 bits */
    mov #0xf0f, r6                      /* the lower half of every 8 bits */
    tst r15                             /* is there nothing to do? */
    jz 9f
1:
    mov r14, r7                         /* go by bytes if the address is odd, or skip > 0, */
    and #1, r7
    add @sp, r7
    jnz 3f
    cmp #8, r15                         /* or less than a lane is left */
    jlo 3f
    mov @r14+, r8                       /* load a whole lane */
    mov @r14+, r9
    mov @r14+, r10
    mov @r14+, r11
    sub #8, r15
2:
    /* From plain words to slices. The lane's bit j5 j4 j3 j2 j1 j0, in binary, is in word (j5
     * j4) at bit (j3 j2 j1 j0). */
    swpb r8                             /* swap r8's high byte with r10's low one */
    mov r8, r7
    xor.b r10, r7
    xor r7, r8
    xor r7, r10
    swpb r8
    swpb r9                             /* swap r9's high byte with r11's low one */
    mov r9, r7
    xor.b r11, r7
    xor r7, r9
    xor r7, r11
    swpb r9
    /* Now it is in word (j3 j4) at bit (j5 j2 j1 j0). */
    mov r8, r7                          /* swap r8 >> 4 with r9, under the mask 0x0f0f */
    shift_right 4, r7
    xor r9, r7
    and r6, r7
    xor r7, r9
    shift_left 4, r7
    xor r7, r8
    mov r10, r7                         /* swap r10 >> 4 with r11, under the mask 0x0f0f */
    shift_right 4, r7
    xor r11, r7
    and r6, r7
    xor r7, r11
    shift_left 4, r7
    xor r7, r10
    /* Now it is in word (j3 j2) at bit (j5 j4 j1 j0). */
    mov r8, r7                          /* swap r8 >> 2 with r10, under the mask 0x3333 */
    shift_right 2, r7
    xor r10, r7
    and r5, r7
    xor r7, r10
    shift_left 2, r7
    xor r7, r8
    mov r9, r7                          /* swap r9 >> 2 with r11, under the mask 0x3333 */
    shift_right 2, r7
    xor r11, r7
    and r5, r7
    xor r7, r11
    shift_left 2, r7
    xor r7, r9
    /* Now it is in word (j1 j2) at bit (j5 j4 j3 j0). */
    mov r8, r7                          /* swap r8 >> 1 with r9, under the mask 0x5555 */
    shift_right 1, r7
    xor r9, r7
    and r4, r7
    xor r7, r9
    shift_left 1, r7
    xor r7, r8
    mov r10, r7                         /* swap r10 >> 1 with r11, under the mask 0x5555 */
    shift_right 1, r7
    xor r11, r7
    and r4, r7
    xor r7, r11
    shift_left 1, r7
    xor r7, r10
    /* Now it is in word (j1 j0) at bit (j5 j4 j3 j2). */
    mov.b @r13+, r7                     /* XOR slice 0 into the state */
    add r12, r7
    xor r8, 0(r7)
    mov.b @r13+, r7                     /* XOR slice 1 into the state */
    add r12, r7
    xor r9, 0(r7)
    mov.b @r13+, r7                     /* XOR slice 2 into the state */
    add r12, r7
    xor r10, 0(r7)
    mov.b @r13+, r7                     /* XOR slice 3 into the state */
    add r12, r7
    xor r11, 0(r7)
    tst r15                             /* until no bytes are left */
    jnz 1b
    jmp 9f
3:
    /* By bytes, into a lane of zeros on the stack. */
    push #0
    cfi_grown 2
    push #0
    cfi_grown 2
    push #0
    cfi_grown 2
    push #0
    cfi_grown 2
    mov sp, r7
    mov sp, r8
    add 8(sp), r7                       /* the first byte wanted: sp + skip */
    clr 8(sp)                           /* skip = 0 */
    add #8, r8                          /* the lane's end */
4:
    mov.b @r14+, r9                     /* copy until the length or the lane runs out */
    mov.b r9, 0(r7)
    inc r7
    dec r15
    jz 5f
    cmp r8, r7
    jne 4b
5:
    restore r8, r11                     /* pop the lane, and go on as for a whole one */
    jmp 2b
9:
    incd sp
    cfi_grown -2
    restore r4, r10
    return_far
end pqm_keccak_xor_far
entry pqm_keccak_xor

/* The contract, from the table:
 * void pqm_keccak_extract(const uint64_t lanes[25], size_t offset, uint8_t *bytes,
 *                         size_t length)
 * Copies bytes out of the state, from byte `offset` of FIPS 202's string.
 * In:      0 <= offset <= 200
 *          0 <= length <= 200
 *          offset + length <= 200
 * Memory:  reads lanes; writes bytes[length]
 *          what it writes overlaps no other argument
 * Secret:  lanes, bytes
 * Twin:    src/arch/portable/keccak.c */
/* A lane at a time. A whole lane whose bytes are at an even address moves as four words. Any
 * other goes through 8 bytes of stack, from which the wanted ones are copied.
 *
 * In:        r12 = lanes, r13 = offset, r14 = bytes, r15 = length.
 * Holds:     r8-r11 = a lane, low word first,
 *            r13 = the next address in keccak_places,
 *            r7 = a temporary,
 *            r4-r6 = masks.
 * Frame:     0(sp) = how many bytes of this lane to skip, which is 0 after the first.
 * Saves:     r4-r10.
 * Destroys:  r11, r13-r15, the flags.
 * Stack:     30 bytes, return addresses included. */
routine pqm_keccak_extract_far
    save r4, r10
    push r13                            /* skip = offset mod 8 */
    cfi_grown 2
    and #7, 0(sp)
    shift_right 3, r13                  /* the entry for lane offset / 8 */
    rla r13
    rla r13
    add #keccak_places, r13
    mov #0x5555, r4                     /* the lower half of every 2 bits */
    mov #0x3333, r5                     /* the lower half of every 4 bits */
    mov #0xf0f, r6                      /* the lower half of every 8 bits */
    tst r15                             /* is there nothing to do? */
    jz 9f
1:
    mov.b @r13+, r7                     /* load slice 0 */
    add r12, r7
    mov @r7, r8
    mov.b @r13+, r7                     /* load slice 1 */
    add r12, r7
    mov @r7, r9
    mov.b @r13+, r7                     /* load slice 2 */
    add r12, r7
    mov @r7, r10
    mov.b @r13+, r7                     /* load slice 3 */
    add r12, r7
    mov @r7, r11
    /* From slices to plain words. The lane's bit j5 j4 j3 j2 j1 j0, in binary, is in word (j1
     * j0) at bit (j5 j4 j3 j2). */
    mov r8, r7                          /* swap r8 >> 1 with r9, under the mask 0x5555 */
    shift_right 1, r7
    xor r9, r7
    and r4, r7
    xor r7, r9
    shift_left 1, r7
    xor r7, r8
    mov r10, r7                         /* swap r10 >> 1 with r11, under the mask 0x5555 */
    shift_right 1, r7
    xor r11, r7
    and r4, r7
    xor r7, r11
    shift_left 1, r7
    xor r7, r10
    /* Now it is in word (j1 j2) at bit (j5 j4 j3 j0). */
    mov r8, r7                          /* swap r8 >> 2 with r10, under the mask 0x3333 */
    shift_right 2, r7
    xor r10, r7
    and r5, r7
    xor r7, r10
    shift_left 2, r7
    xor r7, r8
    mov r9, r7                          /* swap r9 >> 2 with r11, under the mask 0x3333 */
    shift_right 2, r7
    xor r11, r7
    and r5, r7
    xor r7, r11
    shift_left 2, r7
    xor r7, r9
    /* Now it is in word (j3 j2) at bit (j5 j4 j1 j0). */
    mov r8, r7                          /* swap r8 >> 4 with r9, under the mask 0x0f0f */
    shift_right 4, r7
    xor r9, r7
    and r6, r7
    xor r7, r9
    shift_left 4, r7
    xor r7, r8
    mov r10, r7                         /* swap r10 >> 4 with r11, under the mask 0x0f0f */
    shift_right 4, r7
    xor r11, r7
    and r6, r7
    xor r7, r11
    shift_left 4, r7
    xor r7, r10
    /* Now it is in word (j3 j4) at bit (j5 j2 j1 j0). */
    swpb r8                             /* swap r8's high byte with r10's low one */
    mov r8, r7
    xor.b r10, r7
    xor r7, r8
    xor r7, r10
    swpb r8
    swpb r9                             /* swap r9's high byte with r11's low one */
    mov r9, r7
    xor.b r11, r7
    xor r7, r9
    xor r7, r11
    swpb r9
    /* Now it is in word (j5 j4) at bit (j3 j2 j1 j0). */
    mov r14, r7                         /* go by bytes if the address is odd, or skip > 0, */
    and #1, r7
    add @sp, r7
    jnz 3f
    cmp #8, r15                         /* or less than a lane is left */
    jlo 3f
    mov r8, 0(r14)                      /* store a whole lane */
    mov r9, 2(r14)
    mov r10, 4(r14)
    mov r11, 6(r14)
    add #8, r14
    sub #8, r15                         /* until no bytes are left */
    jnz 1b
    jmp 9f
3:
    /* By bytes, from a copy of the lane on the stack. */
    save r8, r11
    mov sp, r7
    mov sp, r8
    add 8(sp), r7                       /* the first byte wanted: sp + skip */
    clr 8(sp)                           /* skip = 0 */
    add #8, r8                          /* the lane's end */
4:
    mov.b @r7+, r9                      /* copy until the length or the lane runs out */
    mov.b r9, 0(r14)
    inc r14
    dec r15
    jz 5f
    cmp r8, r7
    jne 4b
5:
    add #8, sp                          /* drop the copy */
    cfi_grown -8
    tst r15
    jnz 1b
9:
    incd sp
    cfi_grown -2
    restore r4, r10
    return_far
end pqm_keccak_extract_far
entry pqm_keccak_extract

/* Iota's RC (Algorithms 5 and 6), with a line for each round i from 0: RC.0, RC.1, RC.3, each
 * rotated by -2 (i + 1) for the drift. The other slice is always zero. */
table keccak_constants
    .word 0x4000, 0x0, 0x0
    .word 0x0, 0x1000, 0xa000
    .word 0x0, 0x400, 0x2e00
    .word 0x0, 0x0, 0x8880
    .word 0x40, 0x40, 0x2c0
    .word 0x10, 0x0, 0x800
    .word 0x4, 0x0, 0x22a
    .word 0x1, 0x0, 0x8009
    .word 0x0, 0x4000, 0xc000
    .word 0x0, 0x0, 0x3000
    .word 0x400, 0x0, 0x2402
    .word 0x0, 0x100, 0x8100
    .word 0x40, 0x40, 0x22c0
    .word 0x10, 0x10, 0x38
    .word 0x4, 0x0, 0x2e
    .word 0x1, 0x1, 0x8008
    .word 0x0, 0x4000, 0x2002
    .word 0x0, 0x0, 0x2800
    .word 0x0, 0x400, 0x2400
    .word 0x0, 0x100, 0x8180
    .word 0x40, 0x0, 0x22a0
    .word 0x0, 0x0, 0xa8
    .word 0x4, 0x0, 0x200
    .word 0x0, 0x0, 0x8089

/* Entry 4 (x + 5y) + s is the offset of A[x,y].s in the state. That is 2 (25 s' + 5y' + x'),
 * where rho and pi take the word to B[x',y'].s'. */
table keccak_places
    .byte 0x0, 0x32, 0x64, 0x96
    .byte 0x46, 0x78, 0xaa, 0x14
    .byte 0x8c, 0xbe, 0x28, 0x5a
    .byte 0xa, 0x3c, 0x6e, 0xa0
    .byte 0xb4, 0x1e, 0x50, 0x82
    .byte 0x20, 0x52, 0x84, 0xb6
    .byte 0x2, 0x34, 0x66, 0x98
    .byte 0x7a, 0xac, 0x16, 0x48
    .byte 0xc0, 0x2a, 0x5c, 0x8e
    .byte 0xc, 0x3e, 0x70, 0xa2
    .byte 0xa4, 0xe, 0x40, 0x72
    .byte 0x86, 0xb8, 0x22, 0x54
    .byte 0x9a, 0x4, 0x36, 0x68
    .byte 0x4a, 0x7c, 0xae, 0x18
    .byte 0xc2, 0x2c, 0x5e, 0x90
    .byte 0x60, 0x92, 0xc4, 0x2e
    .byte 0x42, 0x74, 0xa6, 0x10
    .byte 0xba, 0x24, 0x56, 0x88
    .byte 0x38, 0x6a, 0x9c, 0x6
    .byte 0x1a, 0x4c, 0x7e, 0xb0
    .byte 0x80, 0xb2, 0x1c, 0x4e
    .byte 0x94, 0xc6, 0x30, 0x62
    .byte 0x44, 0x76, 0xa8, 0x12
    .byte 0x26, 0x58, 0x8a, 0xbc
    .byte 0x6c, 0x9e, 0x8, 0x3a
#endif

#endif
