/* SPDX-License-Identifier: Apache-2.0 */
/* Written by `python -m pqmote.check.depths`, which measures them. */
/* clang-format off */
/* How many bytes each stack wipe must cover in `tiny`, as it is shipped. */
#if !defined(__OPTIMIZE_SIZE__) || defined(PQM_PORTABLE) /* Not measured. */
#elif PQM_IS_GCC(5) && defined(__AVR__) && defined(__AVR_3_BYTE_PC__)
#define PQM_SHA3_DEPTH          117
#define PQM_MLKEM_DEPTH         541
#define PQM_MLKEM_KEYGEN_DEPTH  517
#define PQM_MLKEM_ONCE_DEPTH    773
#define PQM_MLKEM_TWICE_DEPTH   569
#define PQM_MLDSA_DEPTH         909
#define PQM_THREEBEARS_DEPTH    173
#define PQM_X25519_DEPTH        385
#elif PQM_IS_GCC(5) && defined(__AVR__) && defined(__FLASH1)
#define PQM_SHA3_DEPTH          117
#define PQM_MLKEM_DEPTH         533
#define PQM_MLKEM_KEYGEN_DEPTH  509
#define PQM_MLKEM_ONCE_DEPTH    765
#define PQM_MLKEM_TWICE_DEPTH   561
#define PQM_MLDSA_DEPTH         905
#define PQM_THREEBEARS_DEPTH    161
#define PQM_X25519_DEPTH        381
#elif PQM_IS_GCC(5) && defined(__AVR__) && !defined(__FLASH1)
#define PQM_SHA3_DEPTH          121
#define PQM_MLKEM_DEPTH         537
#define PQM_MLKEM_KEYGEN_DEPTH  513
#define PQM_MLKEM_ONCE_DEPTH    769
#define PQM_MLKEM_TWICE_DEPTH   565
#define PQM_MLDSA_DEPTH         889
#define PQM_THREEBEARS_DEPTH    169
#define PQM_X25519_DEPTH        381
#elif PQM_IS_CLANG(19) && defined(__MSP430__)
#define PQM_SHA3_DEPTH          132
#define PQM_MLKEM_DEPTH         604
#define PQM_MLKEM_KEYGEN_DEPTH  564
#define PQM_MLKEM_ONCE_DEPTH    828
#define PQM_MLDSA_DEPTH         896
#define PQM_THREEBEARS_DEPTH    480
#define PQM_X25519_DEPTH        324
#elif PQM_IS_GCC(12) && defined(__ARM_ARCH_6M__)
#define PQM_SHA3_DEPTH          192
#define PQM_MLKEM_DEPTH         896
#define PQM_MLKEM_KEYGEN_DEPTH  816
#define PQM_MLKEM_ONCE_DEPTH   1104
#define PQM_MLDSA_DEPTH        1088
#define PQM_THREEBEARS_DEPTH    336
#define PQM_X25519_DEPTH        512
#elif PQM_IS_GCC(12) && defined(__ARM_ARCH_7M__)
#define PQM_SHA3_DEPTH          176
#define PQM_MLKEM_DEPTH         832
#define PQM_MLKEM_KEYGEN_DEPTH  784
#define PQM_MLKEM_ONCE_DEPTH   1072
#define PQM_MLDSA_DEPTH        1024
#define PQM_THREEBEARS_DEPTH    304
#define PQM_X25519_DEPTH        480
#elif PQM_IS_GCC(12) && defined(__ARM_ARCH_7EM__)
#define PQM_SHA3_DEPTH          176
#define PQM_MLKEM_DEPTH         832
#define PQM_MLKEM_KEYGEN_DEPTH  784
#define PQM_MLKEM_ONCE_DEPTH   1072
#define PQM_MLDSA_DEPTH        1024
#define PQM_THREEBEARS_DEPTH    416
#define PQM_X25519_DEPTH        496
#elif PQM_IS_GCC(12) && defined(__riscv_mul) && __riscv_xlen == 32 && !defined(__riscv_zbb)
#define PQM_SHA3_DEPTH          160
#define PQM_MLKEM_DEPTH         880
#define PQM_MLKEM_KEYGEN_DEPTH  832
#define PQM_MLKEM_ONCE_DEPTH   1120
#define PQM_MLDSA_DEPTH        1072
#define PQM_THREEBEARS_DEPTH    320
#define PQM_X25519_DEPTH        480
#endif
