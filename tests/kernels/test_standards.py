"""The mathematics in the table, against implementations that are not ours."""

import hashlib
from random import Random

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from dilithium_py.utilities.utils import decompose, reduce_mod_pm
from kyber_py.ml_kem import ML_KEM_768

from pqmote.schemes.kernels import DSA_RING, KEM_RING
from pqspec.contracts.kernels import dsa, kem
from pqspec.contracts.model import applied
from pqspec.standards import fips203, fips204, rfc7748
from pqspec.standards.bits import unpacked
from pqspec.standards.fips202 import SHAKE, Sponge
from support import each

SEED = bytes(range(32))


def means(kernel, **inputs):
    return applied(kernel.means, inputs)


@each("length", [0, 135, 136, 137, 500])
def test_the_sponge_in_pieces(length):
    message = Random(length).randbytes(length)
    sponge, first = Sponge(136, SHAKE).absorb(message[:7]).absorb(message[7:]).squeeze(length)
    assert bytes(first + sponge.squeeze(140)[1]) == hashlib.shake_256(message).digest(length + 140)
    assert bytes(Sponge(72, 6).absorb(message).squeeze(64)[1]) == hashlib.sha3_512(message).digest()


def test_mlkems_transforms_and_product():
    a, b = (KEM_RING.random(Random(seed)) for seed in (0, 1))
    assert (fips203.ntt(a), fips203.inverse_ntt(a)) == (KEM_RING.ntt(a), KEM_RING.intt(a))
    assert fips203.multiply_ntts(a, b) == KEM_RING.product(a, b)
    assert fips203.multiply_ntts(a[96:160], b[96:160], 96) == KEM_RING.product(a, b)[96:160]


@each("d", kem.PACK)
def test_mlkems_codes_on_every_residue(d):
    ring = KEM_RING.reference
    for start in range(0, fips203.Q, 256):
        c = KEM_RING.reduced(range(start, start + 256))
        content = (ring(c[:]) if d == 12 else ring(c[:]).compress(d)).encode(d)
        assert bytes(means(kem.PACK[d], c=c)["bytes"]) == content
        read = ring.decode(content, d)
        found = means(kem.UNPACK.get(d, kem.UNPACK12), bytes=content)["c"]
        assert found == (read if d == 12 else read.decompress(d)).coeffs


def test_mlkems_samplers():
    for eta in (2, 3):
        content = Random(eta).randbytes(64 * eta)
        found = KEM_RING.reduced(fips203.cbd(content, eta))
        assert found == KEM_RING.reference.cbd(content, eta).coeffs
    assert (
        fips203.matrix_entry(SEED, 1, 2) == ML_KEM_768._generate_matrix_from_seed(SEED)[1, 2].coeffs
    )


def test_mldsas_transforms_and_products():
    a, b = (DSA_RING.random(Random(seed)) for seed in (0, 1))
    assert (fips204.ntt(a), fips204.inverse_ntt(a)) == (DSA_RING.ntt(a), DSA_RING.intt(a))
    # A polynomial of 64 coefficients passes unchanged through the first two layers.
    quarters = [x for quarter in range(4) for x in fips204.quarter_ntt(a[:64], quarter)]
    assert quarters == DSA_RING.ntt(a[:64] + [0] * 192)
    shrunk = means(dsa.MULTIPLY_ADD, sum=[0] * 256, a=a, b=b)["sum"]
    found = DSA_RING.reduced(means(dsa.INVERSE_NTT, c=shrunk)["c"])
    assert found == DSA_RING.intt(DSA_RING.product(a, b))
    c = [(i == 3) - (i == 200) for i in range(256)]
    expected = DSA_RING.intt(DSA_RING.product(DSA_RING.ntt(b), DSA_RING.ntt(c)))
    assert DSA_RING.reduced(fips204.sparse_product(b, [3, 456])) == expected


def test_mldsas_rounding_at_every_boundary():
    q = fips204.Q
    for gamma2 in ((q - 1) // 88, (q - 1) // 32):
        for r in (edge + d for edge in range(0, q, gamma2) for d in (-1, 0, 1)):
            assert fips204.decompose(r, gamma2) == decompose(r % q, 2 * gamma2, q)
    for r in (edge + d for edge in range(0, q, 4096) for d in (-1, 0, 1)):
        low = reduce_mod_pm(r % q, 1 << 13)
        assert fips204.power2round(r) == ((r % q - low) >> 13, low)


@each("name", fips204.CODES)
def test_mldsas_codes(name):
    method, *parameters = {
        "eta2": ("s", 2), "eta4": ("s", 4), "t0": ("t0",), "t1": ("t1",),
        "z18": ("z", 2**17), "z20": ("z", 2**19), "w4": ("w", 261888), "w6": ("w", 95232),
    }[name]  # fmt: skip
    span, random = dsa.PACK[name]["c"].takes, Random(0)
    c = [span.low, span.high, *(random.randint(span.low, span.high) for _ in range(254))]
    content = getattr(DSA_RING.reference(c), f"bit_pack_{method}")(*parameters)
    assert bytes(means(dsa.PACK[name], c=c)["bytes"]) == content
    assert means(dsa.UNPACK[name], bytes=content)["c"] == c


def test_mldsas_samplers():
    ring = DSA_RING.reference
    _, found = fips204.sample_uniform(Sponge(168, SHAKE).absorb([*SEED, 2, 1]), 256)
    assert found[:256] == ring.rejection_sample_ntt_poly(SEED, 1, 2).coeffs
    halves = unpacked(hashlib.shake_256(2 * SEED + bytes(2)).digest(500), 4)
    for eta in (2, 4):
        kept = [x for half in halves if (x := fips204.from_half_byte(half, eta)) is not None]
        assert kept[:256] == ring.rejection_bounded_poly(2 * SEED, 0, eta).coeffs


def test_the_ladder_step_makes_x25519():
    scalar, u = int.from_bytes(SEED, "little") & 2**254 - 8 | 2**254, 2**200 + 9
    points, last = [1, 0, u, 1], 0
    for bit in map(int, f"{scalar:b}"):
        points, last = rfc7748.ladder_step(*points, u, bit ^ last), bit
    theirs = X25519PublicKey.from_public_bytes(u.to_bytes(32, "little"))
    shared = X25519PrivateKey.from_private_bytes(SEED).exchange(theirs)
    assert points[0] * pow(points[1], -1, rfc7748.P) % rfc7748.P == int.from_bytes(shared, "little")
