/* The Cortex-M4 back end: Thumb-2 with the DSP instructions, and no FPU register.
 *
 * It is chosen for any M-profile core that has those (M4, M7, M33), and tuned for the M4. It loads
 * words from unaligned addresses, so -mno-unaligned-access selects the portable C instead. */
#if defined(__GNUC__) && defined(__ELF__) && defined(__thumb2__) && defined(__ARMEL__) &&          \
    defined(__ARM_FEATURE_DSP) && defined(__ARM_FEATURE_UNALIGNED) && __ARM_ARCH_PROFILE == 'M'

#define PQM_CORTEX_M4

#define PQM_TUNED_BYTES
#define PQM_TUNED_KECCAK
#define PQM_TUNED_KEM_NTT
#define PQM_TUNED_KEM_MULTIPLY
#define PQM_TUNED_KEM_ADD
#define PQM_TUNED_KEM_SAMPLE
#define PQM_TUNED_KEM_PACK
#define PQM_TUNED_DSA_NTT
#define PQM_TUNED_DSA_MULTIPLY
#define PQM_TUNED_DSA_CHALLENGE
#define PQM_TUNED_DSA_SAMPLE
#define PQM_TUNED_DSA_ROUND
#define PQM_TUNED_DSA_PACK
#define PQM_TUNED_FIELD
#ifndef PQM_SMALL /* It is nine times as quick, for 350 bytes more of stack. */
#define PQM_TUNED_BEAR_MULTIPLY
#endif

#ifndef PQM_SHA3_STACK_WIPE
#define PQM_SHA3_STACK_WIPE 176
#endif
#ifndef PQM_MLKEM_STACK_WIPE
#define PQM_MLKEM_STACK_WIPE (PQM_BY_PROFILE(1184, 768) + PQM_UNOPTIMISED_STACK)
#endif
#ifndef PQM_MLDSA_STACK_WIPE
#define PQM_MLDSA_STACK_WIPE (PQM_BY_PROFILE(1280, 1088) + PQM_UNOPTIMISED_STACK)
#endif
#ifndef PQM_THREEBEARS_STACK_WIPE
#define PQM_THREEBEARS_STACK_WIPE (PQM_BY_PROFILE(752, 416) + PQM_UNOPTIMISED_STACK)
#endif
#ifndef PQM_X25519_STACK_WIPE
#define PQM_X25519_STACK_WIPE (PQM_BY_PROFILE(496, 448) + PQM_UNOPTIMISED_STACK)
#endif

#endif
