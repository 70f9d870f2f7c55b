/* SPDX-License-Identifier: Apache-2.0 */
/* Written by `python -m pqmote.check.depths`, which measures them. */
/* clang-format off */
/* How many bytes each stack wipe must cover. The columns are `fast` optimised for
 * speed, for size and not at all, and then `small` likewise. */
#if defined(PQM_SHA3_DEPTH) /* Another back end has set them. */
#elif PQM_IS_GCC(5) && defined(__FLASH1)
#define PQM_SHA3_DEPTH         PQM_BY_BUILD(  68,   68,   68,   68,   68,   68)
#define PQM_MLKEM_DEPTH        PQM_BY_BUILD( 516,  508,  560,  464,  444,  536)
#define PQM_MLKEM_KEYGEN_DEPTH PQM_BY_BUILD( 424,  424,  488,  404,  400,  464)
#define PQM_MLKEM_ONCE_DEPTH   PQM_BY_BUILD( 688,  688,  772,  664,  656,  748)
#define PQM_MLKEM_TWICE_DEPTH  PQM_BY_BUILD( 580,  580,  580,  464,  460,  580)
#define PQM_MLDSA_DEPTH        PQM_BY_BUILD(1108, 1092, 1212,  916,  904, 1004)
#define PQM_THREEBEARS_DEPTH   PQM_BY_BUILD( 820,  812,  812,  180,  172,  216)
#define PQM_X25519_DEPTH       PQM_BY_BUILD( 436,  432,  444,  380,  380,  388)
#elif PQM_IS_GCC(5) && !defined(__FLASH1)
#define PQM_SHA3_DEPTH         PQM_BY_BUILD(  68,   68,   68,   68,   68,   68)
#define PQM_MLKEM_DEPTH        PQM_BY_BUILD( 516,  508,  544,  464,  452,  520)
#define PQM_MLKEM_KEYGEN_DEPTH PQM_BY_BUILD( 424,  420,  476,  404,  404,  452)
#define PQM_MLKEM_ONCE_DEPTH   PQM_BY_BUILD( 680,  680,  756,  656,  656,  732)
#define PQM_MLKEM_TWICE_DEPTH  PQM_BY_BUILD( 576,  576,  576,  460,  456,  576)
#define PQM_MLDSA_DEPTH        PQM_BY_BUILD(1096, 1084, 1208,  900,  888, 1000)
#define PQM_THREEBEARS_DEPTH   PQM_BY_BUILD( 820,  812,  812,  180,  172,  216)
#define PQM_X25519_DEPTH       PQM_BY_BUILD( 432,  432,  444,  380,  380,  388)
#else /* Not measured: the deepest above, plus 48 bytes. */
#define PQM_SHA3_DEPTH         PQM_BY_BUILD( 116,  116,  116,  116,  116,  116)
#define PQM_MLKEM_DEPTH        PQM_BY_BUILD( 564,  556,  608,  512,  500,  584)
#define PQM_MLKEM_KEYGEN_DEPTH PQM_BY_BUILD( 472,  472,  536,  452,  452,  512)
#define PQM_MLKEM_ONCE_DEPTH   PQM_BY_BUILD( 736,  736,  820,  712,  704,  796)
#define PQM_MLKEM_TWICE_DEPTH  PQM_BY_BUILD( 628,  628,  628,  512,  508,  628)
#define PQM_MLDSA_DEPTH        PQM_BY_BUILD(1156, 1140, 1260,  964,  952, 1052)
#define PQM_THREEBEARS_DEPTH   PQM_BY_BUILD( 868,  860,  860,  228,  220,  264)
#define PQM_X25519_DEPTH       PQM_BY_BUILD( 484,  480,  492,  428,  428,  436)
#endif
