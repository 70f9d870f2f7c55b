/* The back end for OpenTitan's OTBN, beside a RISC-V host. docs/otbn.md has the rule of use.
 *
 * Define PQM_OTBN_BASE as the address of its registers: 0x41130000 on Earl Grey. PQM_OTBN_VECTOR
 * selects the kernels for Urquhart and Stajano's instructions, which exist only in simulation. */
#ifdef PQM_OTBN_BASE

#if !defined(__GNUC__) || !defined(__riscv) || __riscv_xlen != 32 || defined(__riscv_32e)
#error "OTBN's driver needs gcc or clang, and an RV32I host"
#endif

#define PQM_OTBN

#define PQM_TUNED_LEASE
#define PQM_TUNED_PERMUTE
#define PQM_TUNED_KEM_NTT
#define PQM_TUNED_KEM_MULTIPLY

/* Four SHAKEs at a time cost stack, and use the RISC-V back end's samplers. */
#if !defined(PQM_SMALL) && (defined(__riscv_mul) || defined(__riscv_zmmul))
#define PQM_OTBN_SHAKES
#define PQM_TUNED_KEM_ROWS
#define PQM_TUNED_DSA_ROWS
#endif

/* How many times the driver reads STATUS before it takes OTBN to have hung. */
#ifndef PQM_OTBN_PATIENCE
#define PQM_OTBN_PATIENCE 100000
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

#endif
