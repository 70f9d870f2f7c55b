/* SPDX-License-Identifier: Apache-2.0 */
/* Between the driver and the table of functions that the tool writes for each image. */
#ifndef DRIVER_H
#define DRIVER_H

#include <pqmote/common.h>

typedef struct {
    void *pointer; /* To the bytes, or to `as`. */
    size_t start, length, used;
    union {
        uint32_t number;
        pqm_rng rng;
        pqm_source source;
        pqm_sink sink;
    } as;
    uint8_t kind;
} driver_argument;

/* Calls the image's function number `index` with driver_arguments. */
uint32_t driver_call(size_t index);

extern driver_argument driver_arguments[];
extern uint64_t driver_arena[];

#endif
