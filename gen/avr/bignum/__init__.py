# SPDX-License-Identifier: Apache-2.0
"""Long multiplication on AVR: ThreeBears' two kernels, and X25519's field.

                 fast                          small
    ThreeBears   bear_fast: karatsuba, strips  bear_small: scanning
    X25519       field_product: unrolled       field_product: scanning

Strips are the quicker way, and scanning the shorter, which also needs no room for a product.
"""
