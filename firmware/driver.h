/* Between the driver and the table of functions that the tool writes for each image. */
#ifndef DRIVER_H
#define DRIVER_H

#include <stddef.h>
#include <stdint.h>

#define DRIVER_MAX_ARGUMENTS 8

typedef struct {
    void *pointer; /* To the bytes, or to a pqm_rng, pqm_source or pqm_sink over them. */
    size_t length; /* Or the value of a number. */
} driver_argument;

/* Calls the image's function number `index`. */
uint32_t driver_call(uint32_t index, const driver_argument *a);

extern uint64_t driver_arena[];
extern const size_t driver_arena_bytes;

#endif
