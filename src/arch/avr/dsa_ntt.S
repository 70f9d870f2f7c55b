/* SPDX-License-Identifier: Apache-2.0 */
/* Written by gen/avr/dsa_ntt.py. Edit that, and run `python -m gen`. */
/* clang-format off */
/* ML-DSA's NTT and its inverse (FIPS 204 Algorithms 41 and 42), a layer at a time, on
 * coefficients c that are signed and 32 bits wide. zeta[m] is 1753^BitRev8(m) mod q.
 *
 * A twiddle w is kept as two numbers of three bytes: L = w * 2^16 mod q, and H = w * 2^32 mod q.
 * The low half of x times L, plus its high half times H, has five bytes and is x * w * 2^16
 * modulo q. Two Montgomery steps then leave x * w.
 *
 * Each transform reduces in just one layer, which T marks. The inverse takes a layer's blocks
 * from last to first, so that it reads the same table in the same direction. The bounds are
 * found by interval arithmetic, and hold for any twiddle.
 *
 * Arithmetic is modulo q = 8380417 = 0x7fe001. MUL is unsigned, so a value that may be negative
 * first gets a bias: a multiple of q. MUL also writes r1, so r14 holds 0.
 *
 * A Montgomery step divides by 256 modulo q. Since q is 1 modulo 256, that takes two MULs:
 *
 *     (u - u.0 * q) / 256 = (u >> 8) - u.0 * q.1 - 256 * u.0 * q.2.
 *
 * A fold shrinks an unsigned x of four bytes: it replaces x.3 * 2^24 with x.3 * F, where
 * F = 2^24 mod q = 0x3ffe.
 *
 * asm.inc has the macros, and the notation of these comments. */
#include "../../common/config.h"

#ifdef PQM_AVR
#include "asm.inc"

/* A row for each twiddle: L and then H, low byte first. The first two rows are for the end of
 * the inverse: zeta[1] * f, and f = 2^32 / 256 mod q. Then row m + 1 is zeta[m], for m = 1 to
 * 255. */
table twiddles
    .byte 0x00, 0xf7, 0x64, 0xe0, 0x35, 0x43
    .byte 0x80, 0xff, 0x0d, 0xfa, 0xa3, 0x00
    .byte 0x20, 0x6d, 0x5d, 0xf7, 0x64, 0x00
    .byte 0xf9, 0x6c, 0x47, 0x03, 0x11, 0x58
    .byte 0x19, 0x6d, 0x45, 0x04, 0xf5, 0x77
    .byte 0xcd, 0xc1, 0x70, 0x44, 0x9e, 0x03
    .byte 0x18, 0x58, 0x6f, 0x19, 0x01, 0x74
    .byte 0x18, 0x60, 0x2f, 0x29, 0x81, 0x72
    .byte 0xcc, 0xe1, 0x30, 0x24, 0x1e, 0x07
    .byte 0x62, 0xd2, 0x60, 0x2b, 0xde, 0x1b
    .byte 0xca, 0x53, 0x5b, 0x2b, 0xe9, 0x23
    .byte 0x11, 0x8e, 0x6d, 0xae, 0x64, 0x7a
    .byte 0xf0, 0xbe, 0x05, 0x80, 0xf4, 0x5f
    .byte 0xff, 0xac, 0x62, 0x75, 0x9a, 0x2f
    .byte 0xb6, 0x5e, 0x72, 0x0a, 0xdb, 0x53
    .byte 0xf9, 0xce, 0x32, 0x49, 0x7a, 0x2f
    .byte 0x4e, 0x65, 0x1d, 0x27, 0xe5, 0x28
    .byte 0xf5, 0xc6, 0x34, 0x58, 0x96, 0x29
    .byte 0x1e, 0xbc, 0x2f, 0x70, 0xa0, 0x0f
    .byte 0xa5, 0x0e, 0x7d, 0xa5, 0x65, 0x6f
    .byte 0x28, 0x33, 0x24, 0x88, 0xb7, 0x36
    .byte 0xaa, 0x2b, 0x31, 0x91, 0x7d, 0x77
    .byte 0x43, 0xad, 0x0a, 0xa1, 0xca, 0x6e
    .byte 0x55, 0x4b, 0x03, 0x68, 0xf9, 0x27
    .byte 0xd0, 0x28, 0x66, 0x7c, 0xb3, 0x5f
    .byte 0x9b, 0x02, 0x49, 0xd7, 0x8d, 0x5f
    .byte 0xa2, 0x8b, 0x02, 0xe8, 0xfa, 0x44
    .byte 0x0a, 0x75, 0x3d, 0xf8, 0x84, 0x6a
    .byte 0x61, 0xb3, 0x01, 0x99, 0xdc, 0x4d
    .byte 0xa2, 0xd3, 0x47, 0x35, 0xd0, 0x1a
    .byte 0x84, 0xed, 0x05, 0x23, 0x94, 0x7f
    .byte 0xfe, 0xe9, 0x56, 0x01, 0x32, 0x3d
    .byte 0x3d, 0x1a, 0x0d, 0xc5, 0x45, 0x04
    .byte 0xf7, 0xb1, 0x6a, 0x67, 0x4a, 0x29
    .byte 0xc6, 0xde, 0x44, 0x20, 0x76, 0x01
    .byte 0x49, 0x8c, 0x35, 0xcd, 0xf4, 0x2e
    .byte 0x8f, 0x8d, 0x40, 0xc5, 0xde, 0x35
    .byte 0x08, 0x5f, 0x7d, 0x04, 0x85, 0x66
    .byte 0xcf, 0xdf, 0x27, 0x2d, 0x10, 0x49
    .byte 0xd4, 0x0e, 0x1c, 0xd5, 0x27, 0x59
    .byte 0x92, 0x9c, 0x30, 0xaf, 0xbe, 0x3b
    .byte 0xf6, 0x33, 0x25, 0x86, 0xf5, 0x44
    .byte 0xa2, 0xa3, 0x78, 0x7d, 0x6e, 0x51
    .byte 0x8a, 0x9e, 0x5a, 0x96, 0x8a, 0x36
    .byte 0x1d, 0xcb, 0x50, 0x42, 0x1e, 0x54
    .byte 0xb7, 0xe0, 0x7d, 0x00, 0x04, 0x36
    .byte 0xc6, 0xba, 0x7a, 0x4e, 0x4a, 0x7b
    .byte 0xf8, 0x9c, 0x54, 0x9c, 0xd6, 0x23
    .byte 0x24, 0x3e, 0x4d, 0x5e, 0xa5, 0x77
    .byte 0xae, 0xd7, 0x26, 0x3e, 0xf2, 0x65
    .byte 0x42, 0x8a, 0x2a, 0xd7, 0xca, 0x66
    .byte 0xfa, 0xd8, 0x60, 0x1e, 0x7e, 0x35
    .byte 0x31, 0x4d, 0x18, 0x5a, 0x8f, 0x45
    .byte 0x3e, 0xcd, 0x4d, 0x3f, 0x84, 0x35
    .byte 0x23, 0xdb, 0x64, 0x18, 0x36, 0x5f
    .byte 0x74, 0xb4, 0x75, 0x5d, 0x74, 0x67
    .byte 0xaa, 0x38, 0x06, 0x8c, 0x73, 0x38
    .byte 0x82, 0x18, 0x4e, 0xa8, 0x63, 0x0c
    .byte 0x7c, 0x1e, 0x52, 0x9a, 0x1b, 0x08
    .byte 0xfe, 0x2e, 0x58, 0x76, 0x8f, 0x0e
    .byte 0xc6, 0xc9, 0x33, 0x53, 0x38, 0x3b
    .byte 0xe3, 0x46, 0x7d, 0x34, 0x85, 0x3b
    .byte 0x5f, 0xe7, 0x01, 0x31, 0xdc, 0x58
    .byte 0xcb, 0x39, 0x71, 0x54, 0x9d, 0x1f
    .byte 0x3b, 0x67, 0x08, 0x2e, 0x2f, 0x55
    .byte 0x21, 0x82, 0x2c, 0xe6, 0xe6, 0x43
    .byte 0xf9, 0xb8, 0x19, 0x82, 0x8c, 0x68
    .byte 0x82, 0x10, 0x1f, 0xd0, 0xc1, 0x47
    .byte 0x55, 0xea, 0x23, 0x1a, 0x78, 0x51
    .byte 0x36, 0xc0, 0x44, 0x5e, 0xb6, 0x69
    .byte 0x73, 0x02, 0x1b, 0xee, 0x09, 0x35
    .byte 0x5b, 0xff, 0x74, 0xc7, 0x35, 0x21
    .byte 0x60, 0x08, 0x68, 0xbc, 0xaf, 0x67
    .byte 0x5c, 0x33, 0x48, 0x76, 0xaf, 0x6c
    .byte 0x0c, 0x42, 0x14, 0x72, 0x97, 0x1d
    .byte 0xd0, 0xc4, 0x07, 0x73, 0x90, 0x41
    .byte 0x90, 0x74, 0x41, 0xf7, 0x9c, 0x70
    .byte 0x20, 0xaa, 0x56, 0x81, 0x32, 0x4f
    .byte 0x26, 0x9b, 0x36, 0xaf, 0xb2, 0x4f
    .byte 0xe5, 0x81, 0x37, 0xe1, 0x70, 0x48
    .byte 0xfc, 0x00, 0x68, 0xca, 0xef, 0x01
    .byte 0x53, 0x71, 0x57, 0xf2, 0x10, 0x34
    .byte 0x42, 0xb1, 0x30, 0x86, 0xde, 0x70
    .byte 0xe8, 0xdc, 0x1c, 0x38, 0xc6, 0x20
    .byte 0x7e, 0x9a, 0x58, 0x9f, 0x6e, 0x29
    .byte 0x48, 0x11, 0x74, 0xa4, 0x97, 0x52
    .byte 0xd2, 0xba, 0x7d, 0x4c, 0x84, 0x47
    .byte 0xc8, 0xb4, 0x52, 0x6e, 0x9a, 0x79
    .byte 0xdc, 0xe5, 0x55, 0x0a, 0x14, 0x5a
    .byte 0x47, 0x9f, 0x7e, 0x83, 0xa2, 0x75
    .byte 0x90, 0x6a, 0x2f, 0x14, 0x21, 0x6d
    .byte 0x48, 0xc3, 0x7c, 0x3c, 0x86, 0x7f
    .byte 0xab, 0x01, 0x0b, 0xf8, 0xe9, 0x6b
    .byte 0xf6, 0x0a, 0x1a, 0xde, 0x0b, 0x7a
    .byte 0xd0, 0xf8, 0x74, 0xd4, 0x95, 0x14
    .byte 0x49, 0x43, 0x2d, 0x63, 0x45, 0x1c
    .byte 0x77, 0xbc, 0x49, 0x63, 0x0c, 0x6a
    .byte 0xcb, 0xee, 0x71, 0xea, 0xdb, 0x4c
    .byte 0x63, 0x69, 0x7a, 0xf0, 0x0a, 0x04
    .byte 0x0b, 0xe9, 0x2d, 0x17, 0xc4, 0x07
    .byte 0xe1, 0x24, 0x5d, 0x88, 0x45, 0x2f
    .byte 0xa1, 0x75, 0x29, 0x00, 0xad, 0x00
    .byte 0xc7, 0x9f, 0x04, 0xbf, 0x16, 0x6f
    .byte 0xb7, 0x47, 0x59, 0x44, 0xcd, 0x0d
    .byte 0x28, 0x48, 0x2c, 0x5a, 0x67, 0x3c
    .byte 0x41, 0x08, 0x4a, 0xcb, 0x0b, 0x47
    .byte 0xd0, 0xb4, 0x30, 0x7f, 0xbe, 0x7f
    .byte 0x43, 0x43, 0x63, 0x48, 0x39, 0x19
    .byte 0x07, 0x0d, 0x4b, 0xc1, 0x49, 0x4e
    .byte 0xd2, 0x48, 0x05, 0x6c, 0x75, 0x24
    .byte 0x79, 0x05, 0x2c, 0xe0, 0xa7, 0x7c
    .byte 0xa0, 0xa6, 0x23, 0xa1, 0x98, 0x0b
    .byte 0xed, 0xf8, 0x0b, 0x09, 0xc8, 0x6b
    .byte 0x91, 0xb6, 0x4d, 0x6c, 0xe4, 0x02
    .byte 0xcb, 0xf4, 0x1b, 0x09, 0xa8, 0x49
    .byte 0x09, 0x8e, 0x44, 0xc2, 0x36, 0x30
    .byte 0xe3, 0xf4, 0x3f, 0xf7, 0x9f, 0x63
    .byte 0xee, 0xa9, 0x31, 0x94, 0x1c, 0x5b
    .byte 0x5a, 0x79, 0x5a, 0xe1, 0x2a, 0x7d
    .byte 0xf5, 0x73, 0x26, 0x05, 0x13, 0x14
    .byte 0x07, 0x2e, 0x24, 0x92, 0x77, 0x14
    .byte 0x59, 0xd5, 0x60, 0x25, 0x9e, 0x13
    .byte 0x04, 0x8a, 0x17, 0xe1, 0xb0, 0x67
    .byte 0x1d, 0x41, 0x73, 0x45, 0x79, 0x73
    .byte 0xeb, 0xe7, 0x5b, 0x03, 0xe8, 0x69
    .byte 0xa7, 0x94, 0x68, 0xa3, 0xce, 0x51
    .byte 0xb9, 0x1a, 0x5c, 0x9d, 0xa7, 0x44
    .byte 0x54, 0xc4, 0x3f, 0x58, 0x80, 0x48
    .byte 0xb6, 0x0a, 0x24, 0xd9, 0x97, 0x3a
    .byte 0xf3, 0x9f, 0x5a, 0x93, 0xea, 0x1f
    .byte 0x20, 0x3b, 0x60, 0x5a, 0xff, 0x33
    .byte 0x3e, 0x91, 0x13, 0xd4, 0x58, 0x23
    .byte 0x7a, 0xec, 0x5e, 0xf8, 0x41, 0x3a
    .byte 0xbc, 0x2e, 0x60, 0x73, 0xdf, 0x4c
    .byte 0x62, 0xf6, 0x30, 0xfb, 0x3d, 0x22
    .byte 0xcf, 0x21, 0x3a, 0xa0, 0x8b, 0x5a
    .byte 0x4e, 0xeb, 0x0d, 0x23, 0x84, 0x49
    .byte 0xe3, 0x7b, 0x26, 0xf5, 0x12, 0x04
    .byte 0x57, 0x1d, 0x7d, 0x87, 0x25, 0x25
    .byte 0x8c, 0x6c, 0x6d, 0xf1, 0x04, 0x6d
    .byte 0x22, 0x39, 0x62, 0x5d, 0x9b, 0x35
    .byte 0xdf, 0x98, 0x5b, 0xa1, 0x28, 0x4a
    .byte 0x27, 0x66, 0x6e, 0xfd, 0x82, 0x46
    .byte 0x59, 0x44, 0x42, 0x57, 0x9b, 0x6d
    .byte 0x8c, 0xf1, 0x7c, 0xdf, 0x25, 0x4f
    .byte 0xda, 0xc0, 0x40, 0x5e, 0xbe, 0x0d
    .byte 0xe0, 0xe6, 0x30, 0x1a, 0x5e, 0x1c
    .byte 0x2b, 0x81, 0x2f, 0xe6, 0xe0, 0x0d
    .byte 0xf8, 0x4a, 0x20, 0x5a, 0x7f, 0x0c
    .byte 0x78, 0x3c, 0x08, 0x83, 0x8f, 0x07
    .byte 0x39, 0xaf, 0x2e, 0x8b, 0x42, 0x67
    .byte 0xe0, 0x78, 0x14, 0x05, 0x37, 0x7f
    .byte 0xd8, 0x72, 0x3c, 0xfd, 0xe6, 0x77
    .byte 0x7b, 0xd3, 0x6f, 0x22, 0xe0, 0x75
    .byte 0x30, 0x68, 0x72, 0xf7, 0x3a, 0x50
    .byte 0x30, 0xae, 0x3f, 0x84, 0x00, 0x1f
    .byte 0x22, 0x33, 0x28, 0x86, 0xef, 0x30
    .byte 0x7a, 0x2c, 0x53, 0x7e, 0x99, 0x49
    .byte 0x93, 0x8c, 0x21, 0xd7, 0xdc, 0x77
    .byte 0xa7, 0x27, 0x3d, 0x93, 0x25, 0x74
    .byte 0x02, 0x0b, 0x4f, 0xc3, 0x01, 0x49
    .byte 0xa9, 0x5e, 0x53, 0x19, 0x39, 0x05
    .byte 0x26, 0x76, 0x0f, 0x0c, 0x61, 0x04
    .byte 0x03, 0x5d, 0x09, 0x42, 0xad, 0x5a
    .byte 0xc3, 0xd4, 0x77, 0x1b, 0xb0, 0x3e
    .byte 0x12, 0x77, 0x56, 0xe7, 0x72, 0x34
    .byte 0x55, 0xce, 0x4f, 0x3c, 0xe0, 0x4c
    .byte 0x34, 0x88, 0x51, 0xc7, 0x7c, 0x1a
    .byte 0x28, 0x61, 0x33, 0x24, 0x19, 0x03
    .byte 0x88, 0x8d, 0x00, 0xe5, 0x5e, 0x2b
    .byte 0xdd, 0x19, 0x67, 0x99, 0x11, 0x29
    .byte 0x20, 0xda, 0x22, 0x3b, 0x5a, 0x58
    .byte 0x42, 0x35, 0x49, 0x71, 0x4d, 0x13
    .byte 0x62, 0x5e, 0x4f, 0x1c, 0xe1, 0x3d
    .byte 0x44, 0x2f, 0x3b, 0x84, 0x09, 0x13
    .byte 0xb1, 0xb9, 0x77, 0x51, 0xf0, 0x25
    .byte 0x62, 0xc0, 0x72, 0x46, 0x5a, 0x18
    .byte 0x6a, 0x64, 0x3d, 0x19, 0x65, 0x46
    .byte 0xab, 0x9b, 0x15, 0xbe, 0x14, 0x13
    .byte 0xbb, 0xa2, 0x53, 0x91, 0x38, 0x28
    .byte 0x3c, 0x33, 0x12, 0x91, 0xbb, 0x49
    .byte 0x64, 0xa9, 0x47, 0x8a, 0x30, 0x52
    .byte 0x45, 0x4d, 0x4d, 0x3f, 0x85, 0x1c
    .byte 0x07, 0x48, 0x4a, 0x4b, 0x0b, 0x1d
    .byte 0xc5, 0xa3, 0x24, 0xa7, 0xd6, 0x6f
    .byte 0x04, 0x8e, 0x4b, 0xbf, 0x88, 0x6b
    .byte 0xb7, 0x5a, 0x5f, 0x1b, 0xe1, 0x12
    .byte 0x96, 0xc4, 0x70, 0x3f, 0x3e, 0x4d
    .byte 0x11, 0x4a, 0x79, 0x30, 0x0d, 0x6a
    .byte 0xb6, 0x01, 0x31, 0xe5, 0xfd, 0x78
    .byte 0x6d, 0x99, 0x0c, 0xc7, 0x06, 0x14
    .byte 0x03, 0xb9, 0x16, 0x83, 0x72, 0x32
    .byte 0x90, 0x42, 0x19, 0x6f, 0xed, 0x61
    .byte 0x97, 0x51, 0x13, 0x54, 0x59, 0x6c
    .byte 0xb1, 0x9f, 0x4f, 0x99, 0x40, 0x1d
    .byte 0x89, 0x28, 0x6d, 0x79, 0x05, 0x59
    .byte 0x21, 0x1e, 0x2d, 0xae, 0xe5, 0x6a
    .byte 0x18, 0xee, 0x3d, 0x05, 0xe4, 0x16
    .byte 0x09, 0x04, 0x22, 0xe7, 0xdb, 0x0b
    .byte 0xe0, 0xef, 0x70, 0xe8, 0x1d, 0x22
    .byte 0xce, 0x93, 0x13, 0xcf, 0xf8, 0x33
    .byte 0x1f, 0x4d, 0x63, 0x35, 0x99, 0x77
    .byte 0x17, 0xe3, 0x5a, 0x0d, 0xaa, 0x54
    .byte 0xe6, 0xf3, 0x3f, 0xf9, 0x5f, 0x66
    .byte 0x8f, 0x4a, 0x27, 0x58, 0xb1, 0x63
    .byte 0x7c, 0x70, 0x07, 0x1c, 0x71, 0x58
    .byte 0x4a, 0xe4, 0x49, 0x13, 0x0c, 0x47
    .byte 0x25, 0x76, 0x77, 0xd8, 0x10, 0x09
    .byte 0x0b, 0xd8, 0x60, 0x20, 0x3e, 0x46
    .byte 0xad, 0xbc, 0x5c, 0x59, 0x26, 0x61
    .byte 0x57, 0x2a, 0x41, 0x8b, 0x1d, 0x25
    .byte 0x1d, 0x0f, 0x56, 0xb7, 0x73, 0x25
    .byte 0x10, 0xa4, 0x51, 0x90, 0x5c, 0x7d
    .byte 0xd1, 0x2f, 0x11, 0x98, 0xdd, 0x1d
    .byte 0x47, 0xa1, 0x4b, 0x98, 0x68, 0x33
    .byte 0x1b, 0x89, 0x65, 0xbb, 0xd4, 0x02
    .byte 0xe3, 0x1a, 0x46, 0xa8, 0x73, 0x6d
    .byte 0x68, 0x86, 0x69, 0xbf, 0x4c, 0x4f
    .byte 0x86, 0xf1, 0x01, 0x1c, 0x7c, 0x02
    .byte 0x5a, 0xf1, 0x2a, 0x08, 0xaa, 0x18
    .byte 0x5d, 0x2b, 0x71, 0x71, 0xfd, 0x2d
    .byte 0x21, 0xad, 0x01, 0xa5, 0x5c, 0x0c
    .byte 0x0d, 0x22, 0x44, 0x9a, 0x37, 0x19
    .byte 0x75, 0x3c, 0x3f, 0x68, 0x81, 0x47
    .byte 0xed, 0xc6, 0x69, 0x3e, 0x6c, 0x64
    .byte 0xfa, 0x45, 0x6f, 0x3d, 0x81, 0x51
    .byte 0x5d, 0x60, 0x0d, 0x39, 0xc5, 0x35
    .byte 0xde, 0x69, 0x2f, 0x15, 0x01, 0x3b
    .byte 0xbd, 0x03, 0x71, 0xc0, 0x1d, 0x04
    .byte 0x41, 0x79, 0x2d, 0xf7, 0xc4, 0x21
    .byte 0x70, 0xf9, 0x31, 0xf5, 0xfb, 0x70
    .byte 0x58, 0xef, 0x74, 0xe7, 0x35, 0x1a
    .byte 0x89, 0xf7, 0x05, 0x0e, 0x34, 0x07
    .byte 0x23, 0x41, 0x71, 0x46, 0x5d, 0x79
    .byte 0xb5, 0x81, 0x59, 0xd0, 0x4c, 0x1a
    .byte 0x7b, 0x90, 0x61, 0xaf, 0x5c, 0x64
    .byte 0xeb, 0xb0, 0x6c, 0x68, 0x26, 0x1d
    .byte 0xba, 0xa5, 0x38, 0x99, 0x6e, 0x66
    .byte 0x36, 0xd7, 0x3c, 0x34, 0x06, 0x6f
    .byte 0xb8, 0xfb, 0x5c, 0xdb, 0xe5, 0x7b
    .byte 0x41, 0x0e, 0x10, 0xdc, 0x5f, 0x45
    .byte 0xc0, 0x42, 0x2c, 0x65, 0x07, 0x53
    .byte 0x94, 0x20, 0x1f, 0xb0, 0xc1, 0x5d
    .byte 0xf6, 0xf7, 0x65, 0xde, 0x73, 0x79
    .byte 0xff, 0x62, 0x61, 0x0a, 0xfd, 0x5c
    .byte 0x16, 0x9c, 0x69, 0x93, 0xcc, 0x02
    .byte 0x72, 0xf4, 0x23, 0x06, 0xf8, 0x70
    .byte 0x9e, 0xe6, 0x11, 0x2a, 0x9c, 0x18
    .byte 0x00, 0x0c, 0x7d, 0xaa, 0xc5, 0x49
    .byte 0x42, 0xc9, 0x3a, 0x51, 0x6a, 0x77
    .byte 0x22, 0x54, 0x58, 0x2c, 0xcf, 0x3b
    .byte 0x6a, 0x39, 0x7e, 0x4f, 0x23, 0x7f
    .byte 0x48, 0x73, 0x74, 0xe0, 0x16, 0x6b
    .byte 0xf6, 0x05, 0x55, 0xca, 0x15, 0x3c
    .byte 0xe3, 0xb7, 0x50, 0x68, 0x5e, 0x15
    .byte 0xca, 0x9f, 0x14, 0xb7, 0xf6, 0x72
    .byte 0x58, 0x16, 0x0b, 0xce, 0x29, 0x1e

/* One layer of Algorithm 41. The bounds inside it cover every call. That on c follows each call.
 * In:        Y = the block to start with; r24 = the number of blocks; r25 = len; Z = a twiddle w
 *            for each block; T is set if it is to reduce; r14 = 0.
 * Out:       Y is past the last block. Z is past the twiddles.
 * Holds:     Y = &c[j];
 *            X = &c[j+len];
 *            r2-r4 = L;
 *            r5-r7 = H;
 *            r16-r19 = x or c[j];
 *            r10-r13 = t;
 *            r15 = the blocks left;
 *            r24 = the butterflies left.
 * Writes:    r0-r13, r15-r21, r24, r26-r31.
 * Stack:     at most 2 bytes. */
function pqm_avr_dsa_layer
    mov r15, r24
2:
    table_read r2, r3, r4, r5, r6, r7   /* L and H of w */
    ldi r24, 4                          /* X = Y + 4 * len */
    mul r25, r24
    movw r26, r28
    add r26, r0
    adc r27, r1
    mov r24, r25
1:
    /* Line 12: t = w * x, where x = c[j+len]. */
    ld r16, X+                          /* c[j+len] */
    ld r17, X+
    ld r18, X+
    ld r19, X+
    sbiw r26, 4
    subi r17, 0xff                      /* x += 256q, about half of 2^32 */
    sbci r18, 0x1f
    sbci r19, 0x80
    mul r16, r2                         /* x.0 * L.0, at byte 0 */
    movw r8, r0
    mul r18, r5                         /* x.2 * H.0, at byte 0 */
    add r8, r0
    adc r9, r1
    mov r10, r14
    adc r10, r14
    mul r16, r3                         /* x.0 * L.1, at byte 1 */
    add r9, r0
    adc r10, r1
    mul r17, r2                         /* x.1 * L.0, at byte 1 */
    add r9, r0
    adc r10, r1
    mov r11, r14
    adc r11, r14
    mul r18, r6                         /* x.2 * H.1, at byte 1 */
    add r9, r0
    adc r10, r1
    adc r11, r14
    mul r19, r5                         /* x.3 * H.0, at byte 1 */
    add r9, r0
    adc r10, r1
    adc r11, r14
    mul r16, r4                         /* x.0 * L.2, at byte 2 */
    add r10, r0
    adc r11, r1
    mov r12, r14
    adc r12, r14
    mul r17, r3                         /* x.1 * L.1, at byte 2 */
    add r10, r0
    adc r11, r1
    adc r12, r14
    mul r18, r7                         /* x.2 * H.2, at byte 2 */
    add r10, r0
    adc r11, r1
    adc r12, r14
    mul r19, r6                         /* x.3 * H.1, at byte 2 */
    add r10, r0
    adc r11, r1
    adc r12, r14
    mul r17, r4                         /* x.1 * L.2, at byte 3 */
    add r11, r0
    adc r12, r1
    mul r19, r7                         /* x.3 * H.2, at byte 3 */
    add r11, r0
    adc r12, r1
    clr r13                             /* room for a sign */
    ldi r20, 0xe0                       /* q.1 and q.2 */
    ldi r21, 0x7f
    mul r8, r20                         /* a Montgomery step takes off r8 */
    sub r9, r0
    sbc r10, r1
    sbc r11, r14
    sbc r12, r14
    sbc r13, r14
    mul r8, r21
    sub r10, r0
    sbc r11, r1
    sbc r12, r14
    sbc r13, r14
    mul r9, r20                         /* a Montgomery step takes off r9 */
    sub r10, r0
    sbc r11, r1
    sbc r12, r14
    sbc r13, r14
    mul r9, r21
    sub r11, r0
    sbc r12, r1
    sbc r13, r14
    /* Now -8367911 <= t <= 12652215. */
    ldd r16, Y+0                        /* c[j] */
    ldd r17, Y+1
    ldd r18, Y+2
    ldd r19, Y+3
    brtc 3f                             /* reduce c[j] in this layer? */
    subi r17, 0xff                      /* c[j] += 256q, about half of 2^32 */
    sbci r18, 0x1f
    sbci r19, 0x80
    mov r20, r19                        /* a fold */
    clr r19
    ldi r21, 0xfe                       /* F.0 */
    mul r20, r21
    add r16, r0
    adc r17, r1
    adc r18, r14
    adc r19, r14
    ldi r21, 0x3f                       /* F.1 */
    mul r20, r21
    add r17, r0
    adc r18, r1
    adc r19, r14
    /* Now 0 <= c[j] <= 18956021. */
3:
    movw r8, r16
    movw r20, r18
    add r16, r10                        /* line 14: c[j] + t */
    adc r17, r11
    adc r18, r12
    adc r19, r13
    st Y+, r16                          /* c[j] */
    st Y+, r17
    st Y+, r18
    st Y+, r19
    sub r8, r10                         /* line 13: c[j] - t */
    sbc r9, r11
    sbc r20, r12
    sbc r21, r13
    st X+, r8                           /* c[j+len] */
    st X+, r9
    st X+, r20
    st X+, r21
    dec r24
    breq .+2
    rjmp 1b
    movw r28, r26                       /* the next block starts where this one ends */
    dec r15
    breq .+2
    rjmp 2b
    ret
end pqm_avr_dsa_layer

/* The last six layers of Algorithm 41, on 64 coefficients.
 * In:        Y = those, with -25510635 <= c <= 25510635; r22 = which quarter they are; r14 = 0.
 * Out:       -12652215 <= c <= 31608236. Y is at the next quarter.
 * Writes:    r0-r13, r15-r21, r24-r31, T.
 * Stack:     at most 4 bytes. */
function pqm_avr_dsa_quarter
    /* len = 32, from zeta[4 + 1 * quarter]. */
    ldi r24, 6                          /* bytes of twiddles for a quarter */
    mul r22, r24
    table_entry twiddles+30, r0, r1
    ldi r24, 1                          /* blocks */
    ldi r25, 32                         /* len */
    clt
    call pqm_avr_dsa_layer
    /* Now -38040343 <= c <= 38040343. */
    /* len = 16, from zeta[8 + 2 * quarter]. */
    subi r28, 0x00                      /* back to the quarter's start */
    sbci r29, 0x01
    ldi r24, 12                         /* bytes of twiddles for a quarter */
    mul r22, r24
    table_entry twiddles+54, r0, r1
    ldi r24, 2                          /* blocks */
    ldi r25, 16                         /* len */
    clt
    call pqm_avr_dsa_layer
    /* Now -50594450 <= c <= 50594450. */
    /* len = 8, from zeta[16 + 4 * quarter]. */
    subi r28, 0x00                      /* back to the quarter's start */
    sbci r29, 0x01
    ldi r24, 24                         /* bytes of twiddles for a quarter */
    mul r22, r24
    table_entry twiddles+102, r0, r1
    ldi r24, 4                          /* blocks */
    ldi r25, 8                          /* len */
    clt
    call pqm_avr_dsa_layer
    /* Now -63173084 <= c <= 63173084. */
    /* len = 4, from zeta[32 + 8 * quarter]. */
    subi r28, 0x00                      /* back to the quarter's start */
    sbci r29, 0x01
    ldi r24, 48                         /* bytes of twiddles for a quarter */
    mul r22, r24
    table_entry twiddles+198, r0, r1
    ldi r24, 8                          /* blocks */
    ldi r25, 4                          /* len */
    clt
    call pqm_avr_dsa_layer
    /* Now -75776117 <= c <= 75776117. */
    /* len = 2, from zeta[64 + 16 * quarter]. */
    subi r28, 0x00                      /* back to the quarter's start */
    sbci r29, 0x01
    ldi r24, 96                         /* bytes of twiddles for a quarter */
    mul r22, r24
    table_entry twiddles+390, r0, r1
    ldi r24, 16                         /* blocks */
    ldi r25, 2                          /* len */
    clt
    call pqm_avr_dsa_layer
    /* Now -88403805 <= c <= 88403805. */
    /* len = 1, from zeta[128 + 32 * quarter]. */
    subi r28, 0x00                      /* back to the quarter's start */
    sbci r29, 0x01
    ldi r24, 192                        /* bytes of twiddles for a quarter */
    mul r22, r24
    table_entry twiddles+774, r0, r1
    ldi r24, 32                         /* blocks */
    ldi r25, 1                          /* len */
    set                                 /* this layer reduces */
    call pqm_avr_dsa_layer
    /* Now -12652215 <= c <= 31608236. */
    ret
end pqm_avr_dsa_quarter

/* The contract, from the table:
 * void pqm_dsa_forward_ntt(int32_t c[256])
 * FIPS 204 Algorithm 41, in place.
 * In:      |c[i]| <= 524288 (NTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 43000000 (NTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/dsa_ntt.c */
/* Two layers on all of c, and then six on each quarter.
 * In:        r25:r24 = c.
 * Saves:     r2-r17, r28-r29.
 * Destroys:  r0, r18-r22, r24-r27, r30-r31, T.
 * Stack:     at most 24 bytes. */
function pqm_dsa_forward_ntt
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r28, r24
    clr r14
    table_address twiddles+12           /* zeta[1] */
    ldi r24, 1                          /* blocks */
    ldi r25, 128                        /* len */
    clt
    call pqm_avr_dsa_layer
    /* Now -13005326 <= c <= 13005326. */
    subi r28, 0x00                      /* Y = c */
    sbci r29, 0x04
    ldi r24, 2                          /* blocks */
    ldi r25, 64                         /* len */
    clt
    call pqm_avr_dsa_layer
    /* Now -25510635 <= c <= 25510635. */
    subi r28, 0x00                      /* Y = c */
    sbci r29, 0x04
    clr r22                             /* each quarter in turn */
1:
    call pqm_avr_dsa_quarter
    inc r22
    cpi r22, 4
    breq .+2
    rjmp 1b
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_dsa_forward_ntt

/* The contract, from the table:
 * void pqm_dsa_quarter_ntt(int32_t c[64], size_t quarter)
 * The last six layers of FIPS 204 Algorithm 41, in place, on one of the four quarters that the
 * first two leave.
 * In:      |c[i]| <= 16800000 (QUARTER_IN)
 *          0 <= quarter <= 3
 * Out:     c is right modulo q
 *          |c[i]| <= 43000000 (NTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/dsa_ntt.c */
/* The quarter's routine, under the C calling convention.
 * In:        r25:r24 = c; r23:r22 = quarter.
 * Saves:     r2-r17, r28-r29.
 * Destroys:  r0, r18-r21, r24-r27, r30-r31, T.
 * Stack:     at most 24 bytes. */
function pqm_dsa_quarter_ntt
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r28, r24
    clr r14
    call pqm_avr_dsa_quarter
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_dsa_quarter_ntt

/* One layer of Algorithm 42, downwards. The bounds inside it cover every call. That on c follows
 * each call.
 * In:        Y = the block to start with; r24 = the number of blocks; r25 = len; Z = a twiddle w
 *            for each block; T is set if it is to reduce; r14 = 0.
 * Out:       Y is a block below the lowest. Z is past the twiddles.
 * Holds:     Y = &c[j];
 *            X = &c[j+len];
 *            r2-r4 = L;
 *            r5-r7 = H;
 *            r16-r19 = x or c[j];
 *            r10-r13 = t;
 *            r15 = the blocks left;
 *            r24 = the butterflies left.
 * Writes:    r0-r13, r15-r24, r26-r31.
 * Stack:     at most 2 bytes. */
function pqm_avr_dsa_inverse_layer
    mov r15, r24
2:
    table_read r2, r3, r4, r5, r6, r7   /* L and H of w */
    ldi r24, 4                          /* X = Y + 4 * len */
    mul r25, r24
    movw r26, r28
    add r26, r0
    adc r27, r1
    mov r24, r25
1:
    ldd r16, Y+0                        /* c[j] */
    ldd r17, Y+1
    ldd r18, Y+2
    ldd r19, Y+3
    ld r8, X+                           /* c[j+len] */
    ld r9, X+
    ld r20, X+
    ld r21, X+
    sbiw r26, 4
    movw r10, r16
    movw r12, r18
    add r16, r8                         /* line 13: c[j] += c[j+len] */
    adc r17, r9
    adc r18, r20
    adc r19, r21
    brtc 3f                             /* reduce c[j] in this layer? */
    subi r17, 0xff                      /* c[j] += 256q, about half of 2^32 */
    sbci r18, 0x1f
    sbci r19, 0x80
    mov r22, r19                        /* a fold */
    clr r19
    ldi r23, 0xfe                       /* F.0 */
    mul r22, r23
    add r16, r0
    adc r17, r1
    adc r18, r14
    adc r19, r14
    ldi r23, 0x3f                       /* F.1 */
    mul r22, r23
    add r17, r0
    adc r18, r1
    adc r19, r14
    /* Now 0 <= c[j] <= 20741659. */
3:
    st Y+, r16                          /* c[j] */
    st Y+, r17
    st Y+, r18
    st Y+, r19
    /* Lines 14 and 15, with both signs changed: t = w * x, where x = c[j+len] - c[j]. */
    sub r8, r10
    sbc r9, r11
    sbc r20, r12
    sbc r21, r13
    movw r16, r8
    movw r18, r20
    subi r17, 0xff                      /* x += 256q, about half of 2^32 */
    sbci r18, 0x1f
    sbci r19, 0x80
    mul r16, r2                         /* x.0 * L.0, at byte 0 */
    movw r8, r0
    mul r18, r5                         /* x.2 * H.0, at byte 0 */
    add r8, r0
    adc r9, r1
    mov r10, r14
    adc r10, r14
    mul r16, r3                         /* x.0 * L.1, at byte 1 */
    add r9, r0
    adc r10, r1
    mul r17, r2                         /* x.1 * L.0, at byte 1 */
    add r9, r0
    adc r10, r1
    mov r11, r14
    adc r11, r14
    mul r18, r6                         /* x.2 * H.1, at byte 1 */
    add r9, r0
    adc r10, r1
    adc r11, r14
    mul r19, r5                         /* x.3 * H.0, at byte 1 */
    add r9, r0
    adc r10, r1
    adc r11, r14
    mul r16, r4                         /* x.0 * L.2, at byte 2 */
    add r10, r0
    adc r11, r1
    mov r12, r14
    adc r12, r14
    mul r17, r3                         /* x.1 * L.1, at byte 2 */
    add r10, r0
    adc r11, r1
    adc r12, r14
    mul r18, r7                         /* x.2 * H.2, at byte 2 */
    add r10, r0
    adc r11, r1
    adc r12, r14
    mul r19, r6                         /* x.3 * H.1, at byte 2 */
    add r10, r0
    adc r11, r1
    adc r12, r14
    mul r17, r4                         /* x.1 * L.2, at byte 3 */
    add r11, r0
    adc r12, r1
    mul r19, r7                         /* x.3 * H.2, at byte 3 */
    add r11, r0
    adc r12, r1
    clr r13                             /* room for a sign */
    ldi r20, 0xe0                       /* q.1 and q.2 */
    ldi r21, 0x7f
    mul r8, r20                         /* a Montgomery step takes off r8 */
    sub r9, r0
    sbc r10, r1
    sbc r11, r14
    sbc r12, r14
    sbc r13, r14
    mul r8, r21
    sub r10, r0
    sbc r11, r1
    sbc r12, r14
    sbc r13, r14
    mul r9, r20                         /* a Montgomery step takes off r9 */
    sub r10, r0
    sbc r11, r1
    sbc r12, r14
    sbc r13, r14
    mul r9, r21
    sub r11, r0
    sbc r12, r1
    sbc r13, r14
    /* Now -8378918 <= t <= 16217425. */
    st X+, r10                          /* c[j+len] */
    st X+, r11
    st X+, r12
    st X+, r13
    dec r24
    breq .+2
    rjmp 1b
    ldi r24, 12                         /* Y -= 12 * len: the block below */
    mul r25, r24
    sub r28, r0
    sbc r29, r1
    dec r15
    breq .+2
    rjmp 2b
    ret
end pqm_avr_dsa_inverse_layer

/* The contract, from the table:
 * void pqm_dsa_inverse_ntt(int32_t c[256])
 * FIPS 204 Algorithm 42, in place, times 2^32. That cancels the factor that products carry.
 * In:      |c[i]| <= 29960000 (INTT_IN)
 * Out:     c is right modulo q
 *          |c[i]| <= 550000000 (INTT_OUT)
 * Memory:  reads c; writes c
 * Secret:  c
 * Twin:    src/arch/portable/dsa_ntt.c */
/* Eight layers. The last one's products get the factor f from their twiddle, so only its sums
 * are scaled afterwards.
 * In:        r25:r24 = c.
 * Saves:     r2-r17, r28-r29.
 * Destroys:  r0, r18-r27, r30-r31, T.
 * Stack:     at most 22 bytes. */
function pqm_dsa_inverse_ntt
    save r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    movw r28, r24
    clr r14
    subi r28, 0x08                      /* Y = &c[254] */
    sbci r29, 0xfc
    table_address twiddles+774          /* zeta[128] */
    ldi r24, 128                        /* blocks */
    ldi r25, 1                          /* len */
    clt
    call pqm_avr_dsa_inverse_layer
    /* Now -59920000 <= c <= 59920000. */
    subi r28, 0x08                      /* Y = &c[252] */
    sbci r29, 0xfc
    table_address twiddles+390          /* zeta[64] */
    ldi r24, 64                         /* blocks */
    ldi r25, 2                          /* len */
    clt
    call pqm_avr_dsa_inverse_layer
    /* Now -119840000 <= c <= 119840000. */
    subi r28, 0x10                      /* Y = &c[248] */
    sbci r29, 0xfc
    table_address twiddles+198          /* zeta[32] */
    ldi r24, 32                         /* blocks */
    ldi r25, 4                          /* len */
    clt
    call pqm_avr_dsa_inverse_layer
    /* Now -239680000 <= c <= 239680000. */
    subi r28, 0x20                      /* Y = &c[240] */
    sbci r29, 0xfc
    table_address twiddles+102          /* zeta[16] */
    ldi r24, 16                         /* blocks */
    ldi r25, 8                          /* len */
    clt
    call pqm_avr_dsa_inverse_layer
    /* Now -479360000 <= c <= 479360000. */
    subi r28, 0x40                      /* Y = &c[224] */
    sbci r29, 0xfc
    table_address twiddles+54           /* zeta[8] */
    ldi r24, 8                          /* blocks */
    ldi r25, 16                         /* len */
    clt
    call pqm_avr_dsa_inverse_layer
    /* Now -958720000 <= c <= 958720000. */
    subi r28, 0x80                      /* Y = &c[192] */
    sbci r29, 0xfc
    table_address twiddles+30           /* zeta[4] */
    ldi r24, 4                          /* blocks */
    ldi r25, 32                         /* len */
    set                                 /* this layer reduces */
    call pqm_avr_dsa_inverse_layer
    /* Now -8378918 <= c <= 20741659. */
    subi r28, 0x00                      /* Y = &c[128] */
    sbci r29, 0xfd
    table_address twiddles+18           /* zeta[2] */
    ldi r24, 2                          /* blocks */
    ldi r25, 64                         /* len */
    clt
    call pqm_avr_dsa_inverse_layer
    /* Now -16757836 <= c <= 41483318. */
    subi r28, 0x00                      /* Y = &c[0] */
    sbci r29, 0xfe
    table_address twiddles              /* zeta[1] * f */
    ldi r24, 1                          /* blocks */
    ldi r25, 128                        /* len */
    clt
    call pqm_avr_dsa_inverse_layer
    /* Now -33515672 <= c <= 82966636. */
    subi r28, 0x00                      /* Y = c */
    sbci r29, 0xfc
    /* Lines 21 to 24 for the first 128 coefficients: t = f * x, where x = c[j]. */
    table_read r2, r3, r4, r5, r6, r7   /* L and H of f */
1:
    ldd r16, Y+0                        /* c[j] */
    ldd r17, Y+1
    ldd r18, Y+2
    ldd r19, Y+3
    subi r17, 0xff                      /* x += 256q, about half of 2^32 */
    sbci r18, 0x1f
    sbci r19, 0x80
    mul r16, r2                         /* x.0 * L.0, at byte 0 */
    movw r8, r0
    mul r18, r5                         /* x.2 * H.0, at byte 0 */
    add r8, r0
    adc r9, r1
    mov r10, r14
    adc r10, r14
    mul r16, r3                         /* x.0 * L.1, at byte 1 */
    add r9, r0
    adc r10, r1
    mul r17, r2                         /* x.1 * L.0, at byte 1 */
    add r9, r0
    adc r10, r1
    mov r11, r14
    adc r11, r14
    mul r18, r6                         /* x.2 * H.1, at byte 1 */
    add r9, r0
    adc r10, r1
    adc r11, r14
    mul r19, r5                         /* x.3 * H.0, at byte 1 */
    add r9, r0
    adc r10, r1
    adc r11, r14
    mul r16, r4                         /* x.0 * L.2, at byte 2 */
    add r10, r0
    adc r11, r1
    mov r12, r14
    adc r12, r14
    mul r17, r3                         /* x.1 * L.1, at byte 2 */
    add r10, r0
    adc r11, r1
    adc r12, r14
    mul r18, r7                         /* x.2 * H.2, at byte 2 */
    add r10, r0
    adc r11, r1
    adc r12, r14
    mul r19, r6                         /* x.3 * H.1, at byte 2 */
    add r10, r0
    adc r11, r1
    adc r12, r14
    mul r17, r4                         /* x.1 * L.2, at byte 3 */
    add r11, r0
    adc r12, r1
    mul r19, r7                         /* x.3 * H.2, at byte 3 */
    add r11, r0
    adc r12, r1
    clr r13                             /* room for a sign */
    ldi r20, 0xe0                       /* q.1 and q.2 */
    ldi r21, 0x7f
    mul r8, r20                         /* a Montgomery step takes off r8 */
    sub r9, r0
    sbc r10, r1
    sbc r11, r14
    sbc r12, r14
    sbc r13, r14
    mul r8, r21
    sub r10, r0
    sbc r11, r1
    sbc r12, r14
    sbc r13, r14
    mul r9, r20                         /* a Montgomery step takes off r9 */
    sub r10, r0
    sbc r11, r1
    sbc r12, r14
    sbc r13, r14
    mul r9, r21
    sub r11, r0
    sbc r12, r1
    sbc r13, r14
    /* Now -8367581 <= t <= 12641612. */
    st Y+, r10                          /* c[j] */
    st Y+, r11
    st Y+, r12
    st Y+, r13
    dec r25
    breq .+2
    rjmp 1b
    clr r1
    restore r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15, r16, r17, r28, r29
    ret
end pqm_dsa_inverse_ntt

#endif
