/* SPDX-License-Identifier: Apache-2.0 */
/* A signed image, as it lies in its slot in flash: this header, the application, and then an
 * ML-DSA-65 signature of both, with the context "boot". */
#ifndef IMAGE_H
#define IMAGE_H

#include <stddef.h>
#include <stdint.h>

typedef void console(const uint8_t *text, size_t length);

typedef struct {
    uint32_t length; /* Of all that is signed. */
    void (*start)(console *say);
} image_header;

#define SAY(say, text) (say)((const uint8_t *)(text), sizeof(text) - 1)

#endif
