/* SPDX-License-Identifier: Apache-2.0 */
/* Written by `python -m pqmote.check.depths`, which measures them. */
/* clang-format off */
/* How many bytes each stack wipe must cover. The columns are `fast` optimised for
 * speed, for size and not at all, and then `small` likewise. */
#if defined(PQM_SHA3_DEPTH) /* Another back end has set them. */
#elif PQM_IS_GCC(5) && defined(__FLASH1)
#define PQM_SHA3_DEPTH         PQM_BY_BUILD(  69,   69,   69,   69,   69,   69)
#define PQM_MLKEM_DEPTH        PQM_BY_BUILD( 517,  509,  561,  465,  445,  537)
#define PQM_MLKEM_KEYGEN_DEPTH PQM_BY_BUILD( 425,  425,  489,  405,  401,  465)
#define PQM_MLKEM_ONCE_DEPTH   PQM_BY_BUILD( 689,  689,  773,  665,  657,  749)
#define PQM_MLKEM_TWICE_DEPTH  PQM_BY_BUILD( 581,  581,  581,  465,  461,  581)
#define PQM_MLDSA_DEPTH        PQM_BY_BUILD(1109, 1093, 1213,  917,  905, 1005)
#define PQM_THREEBEARS_DEPTH   PQM_BY_BUILD( 821,  813,  813,  181,  173,  217)
#define PQM_X25519_DEPTH       PQM_BY_BUILD( 437,  433,  445,  381,  381,  389)
#elif PQM_IS_GCC(5) && !defined(__FLASH1)
#define PQM_SHA3_DEPTH         PQM_BY_BUILD(  69,   69,   69,   69,   69,   69)
#define PQM_MLKEM_DEPTH        PQM_BY_BUILD( 517,  509,  545,  465,  453,  521)
#define PQM_MLKEM_KEYGEN_DEPTH PQM_BY_BUILD( 425,  421,  477,  405,  405,  453)
#define PQM_MLKEM_ONCE_DEPTH   PQM_BY_BUILD( 681,  681,  757,  657,  657,  733)
#define PQM_MLKEM_TWICE_DEPTH  PQM_BY_BUILD( 577,  577,  577,  461,  457,  577)
#define PQM_MLDSA_DEPTH        PQM_BY_BUILD(1097, 1085, 1209,  901,  889, 1001)
#define PQM_THREEBEARS_DEPTH   PQM_BY_BUILD( 821,  813,  813,  181,  173,  217)
#define PQM_X25519_DEPTH       PQM_BY_BUILD( 433,  433,  445,  381,  381,  389)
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
