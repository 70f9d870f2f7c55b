/* SPDX-License-Identifier: Apache-2.0 */
/* Written by `python -m pqmote.check.depths`, which measures them. */
/* clang-format off */
/* How many bytes each stack wipe must cover. The columns are `fast` optimised for
 * speed, for size and not at all, and then `small` likewise. */
#if defined(PQM_SHA3_DEPTH) /* Another back end has set them. */
#elif PQM_IS_GCC(12) && defined(__riscv_mul)
#define PQM_SHA3_DEPTH         PQM_BY_BUILD( 144,  144,  256,  144,  144,  256)
#define PQM_MLKEM_DEPTH        PQM_BY_BUILD(3408, 3392, 3664,  816,  800, 1136)
#define PQM_MLKEM_KEYGEN_DEPTH PQM_BY_BUILD(3296, 3328, 3488,  736,  752,  960)
#define PQM_MLKEM_ONCE_DEPTH   PQM_BY_BUILD(3600, 3632, 3840, 1008, 1040, 1312)
#define PQM_MLDSA_DEPTH        PQM_BY_BUILD(1312, 1248, 1680, 1232, 1072, 1488)
#define PQM_THREEBEARS_DEPTH   PQM_BY_BUILD( 432,  400,  528,  432,  416,  560)
#define PQM_X25519_DEPTH       PQM_BY_BUILD( 448,  432,  512,  480,  480,  512)
#elif PQM_IS_CLANG(19) && defined(__riscv_mul)
#define PQM_SHA3_DEPTH         PQM_BY_BUILD( 112,  128,  224,  112,  128,  224)
#define PQM_MLKEM_DEPTH        PQM_BY_BUILD(3280, 3296, 3664,  704,  752, 1024)
#define PQM_MLKEM_KEYGEN_DEPTH PQM_BY_BUILD(3248, 3280, 3504,  688,  736,  864)
#define PQM_MLKEM_ONCE_DEPTH   PQM_BY_BUILD(3520, 3536, 3872,  944,  992, 1232)
#define PQM_MLDSA_DEPTH        PQM_BY_BUILD(1456, 1264, 1600, 1136, 1104, 1408)
#define PQM_THREEBEARS_DEPTH   PQM_BY_BUILD( 352,  368,  480,  352,  384,  512)
#define PQM_X25519_DEPTH       PQM_BY_BUILD( 432,  480,  528,  480,  480,  496)
#else /* Not measured: the deepest above, plus 2/8 of it and 96 bytes. */
#define PQM_SHA3_DEPTH         PQM_BY_BUILD( 240,  240,  384,  240,  240,  384)
#define PQM_MLKEM_DEPTH        PQM_BY_BUILD(4320, 4304, 4640, 1088, 1056, 1488)
#define PQM_MLKEM_KEYGEN_DEPTH PQM_BY_BUILD(4176, 4224, 4448,  976, 1008, 1264)
#define PQM_MLKEM_ONCE_DEPTH   PQM_BY_BUILD(4560, 4608, 4896, 1328, 1360, 1696)
#define PQM_MLDSA_DEPTH        PQM_BY_BUILD(1888, 1648, 2160, 1600, 1440, 1920)
#define PQM_THREEBEARS_DEPTH   PQM_BY_BUILD( 608,  560,  720,  608,  576,  768)
#define PQM_X25519_DEPTH       PQM_BY_BUILD( 624,  656,  720,  656,  656,  704)
#endif
