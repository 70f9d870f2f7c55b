/* SPDX-License-Identifier: Apache-2.0 */
/* The notes that the compiler gives each object file. A linker takes one file without them to speak
 * for the whole program, so every assembly file has them, even if it is empty on this chip. */
/* clang-format off */

/* The stack need not be executable. Bare-metal gcc leaves this out, and ld warns of a mixture. */
#if defined(__unix__) || defined(__clang__)
    .pushsection .note.GNU-stack, "", %progbits
    .popsection
#endif

/* An assembler makes an empty .text, which lld counts against -mpure-code unless it has the flag.
 * Clang's gives it the flag of another section. */
#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
#if defined(__clang__)
    .section .text.pqm_empty, "0x20000006", %progbits
#elif __GNUC__ >= 7
    .section .text, "0x20000006", %progbits
#endif
#endif

/* Nothing here stands in the way of x86's or AArch64's branch protection. */
#if defined(__CET__)
#include <cet.h>
#elif defined(__aarch64__)
    .pushsection .note.gnu.property, "a"
    .balign 8
    .long   4, 16, 5                    /* two lengths, and NT_GNU_PROPERTY_TYPE_0 */
    .asciz  "GNU"
    .long   0xc0000000, 4, 7, 0         /* GNU_PROPERTY_AARCH64_FEATURE_1_AND: BTI, PAC and GCS */
    .popsection
#endif
