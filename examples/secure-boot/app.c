/* SPDX-License-Identifier: Apache-2.0 */
/* The application. app.ld puts its length in front of its entry point, to make the header. */
#include "image.h"

static void start(console *say)
{
    SAY(say, "the application runs\n");
}

__attribute__((section(".entry"), used)) void (*const entry)(console *) = start;
