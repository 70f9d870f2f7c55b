"""The schemes, each described once for every command."""

from pqmote import names
from pqmote.schemes import kernels, mlkem, sha3
from pqmote.schemes.model import Scheme

SCHEMES = (*mlkem.SCHEMES, *sha3.SCHEMES)
MEASURABLE = (*kernels.SCHEMES, *SCHEMES)


def find_scheme(name: str, among: tuple[Scheme, ...] = SCHEMES) -> Scheme:
    return names.find("scheme", name, among)
