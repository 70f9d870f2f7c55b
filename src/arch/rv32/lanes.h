/* On RISC-V a sponge's lanes are the standard's bytes in order, so samplers read them as words. */
#ifndef PQM_RV32_LANES_H
#define PQM_RV32_LANES_H

#include <stdint.h>

typedef uint32_t __attribute__((may_alias)) lane_word;

#endif
