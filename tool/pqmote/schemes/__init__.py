# SPDX-License-Identifier: Apache-2.0
"""The schemes, each described once for every command."""

from pqmote.base import names
from pqmote.schemes import hybrids, kernels, mldsa, mlkem, sha3, threebears, x25519
from pqmote.schemes.model import Scheme
from pqmote.schemes.threebears.kernel import SCHEME as BEAR_KERNEL

SCHEMES = (
    *mlkem.SCHEMES,
    *mldsa.SCHEMES,
    x25519.SCHEME,
    *hybrids.SCHEMES,
    *threebears.SCHEMES,
    *sha3.SCHEMES,
)
MEASURABLE = (*kernels.SCHEMES, BEAR_KERNEL, *SCHEMES)


def find_scheme(name: str, among: tuple[Scheme, ...] = SCHEMES) -> Scheme:
    return names.find("scheme", name, among)
