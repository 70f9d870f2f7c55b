"""Bounds on a coefficient's magnitude, by the names that the kernel headers give them."""

from enum import IntEnum


class KEM(IntEnum):
    NTT_IN = 3328
    NTT_OUT = 15000
    PRODUCT = 1980
    FACTOR_IN = 22920
    INTT_IN = 7920
    INTT_OUT = 27000
    OVERSHOOT = 15


class DSA(IntEnum):
    NTT_IN = 524288
    QUARTER_IN = 16800000
    NTT_OUT = 43000000
    PRODUCT = 4280000
    INTT_IN = 29960000
    INTT_OUT = 550000000
    ROUND_IN = 1100000000
    OVERSHOOT = 7
