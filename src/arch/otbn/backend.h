/* The OTBN back end's settings. docs/otbn.md has the rule of use.
 *
 * PQM_OTBN_BASE is 0x41130000 on Earl Grey. PQM_OTBN_VECTOR selects the kernels for Urquhart and
 * Stajano's instructions, which exist only in simulation. */

/* How many times the driver reads STATUS before it takes OTBN to have hung. A run
 * starts and ends by waiting for the entropy complex, so this is seconds and not milliseconds. */
#ifndef PQM_OTBN_PATIENCE
#define PQM_OTBN_PATIENCE 100000000
#endif

#ifndef PQM_SHA3_STACK_WIPE
#define PQM_SHA3_STACK_WIPE (224 + 2 * PQM_UNOPTIMISED_STACK)
#endif
#ifndef PQM_MLKEM_STACK_WIPE
#define PQM_MLKEM_STACK_WIPE (PQM_BY_PROFILE(3392, 960) + 2 * PQM_UNOPTIMISED_STACK)
#endif
#ifndef PQM_MLDSA_STACK_WIPE
#define PQM_MLDSA_STACK_WIPE (PQM_BY_PROFILE(1360, 1184) + 2 * PQM_UNOPTIMISED_STACK)
#endif
#ifndef PQM_X25519_STACK_WIPE
#define PQM_X25519_STACK_WIPE (544 + PQM_UNOPTIMISED_STACK)
#endif
