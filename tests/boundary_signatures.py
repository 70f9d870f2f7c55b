"""Makers of ML-DSA signatures at the edges of what FIPS 204 accepts, built on dilithium-py.

With secrets of zero, t1 is zero and z is the mask itself. So any z at all can be signed, and
whether the signature is valid rests on z's bound alone.
"""

import hashlib
from random import Random

from pqmote.schemes.mldsa.others import dilithium_py


def zero_key(level):
    return bytes(range(32)) + bytes(level.pk_bytes - 32)


def z_bound(level):
    reference = dilithium_py(level)
    return reference.gamma_1 - reference.beta


def sign_with_zero_key(level, message, place=(0, 0), value=0, hints=()):
    """A signature whose z has `value` at `place`, and whose hints are at these (row, index)."""
    dsa, pk, random = dilithium_py(level), zero_key(level), Random(0)
    z = [[random.randrange(-1000, 1000) for _ in range(256)] for _ in range(dsa.l)]
    z[place[0]][place[1]] = value
    rows = [[int((row, i) in hints) for i in range(256)] for row in range(dsa.k)]

    def vector(polys):
        return dsa.M.vector([dsa.R(list(coefficients)) for coefficients in polys])

    w = (dsa._expand_matrix_from_seed(pk[:32]) @ vector(z).to_ntt()).from_ntt()
    w1 = vector(rows).use_hint(w, 2 * dsa.gamma_2).bit_pack_w(dsa.gamma_2)
    commitment = hashlib.shake_256(dsa.prehash_external_mu(pk, message) + w1)
    return dsa._pack_sig(commitment.digest(dsa.c_tilde_bytes), vector(z), vector(rows))


def with_hint_bytes(level, signature, positions, counts):
    """The same signature with its hints spelled otherwise."""
    dsa = dilithium_py(level)
    counts = [*counts, *[counts[-1]] * (dsa.k - len(counts))]
    return (
        signature[: -dsa.omega - dsa.k] + bytes(positions).ljust(dsa.omega, b"\0") + bytes(counts)
    )
