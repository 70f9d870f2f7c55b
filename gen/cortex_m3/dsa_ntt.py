# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's NTT and its inverse for the Cortex-M3: Barrett's product in 9 cycles, with no long one.

Hwang, Kim and Seo (TCHES 2025) leave the lowest of the quotient's four partial products out. Here
that one has the sign that centres the error, and the middle two need no low piece of the input.
"""

from collections.abc import Sequence

from gen.core.emit import by_profile, guarded_file
from gen.core.intervals import fits
from gen.core.lines import Lines
from gen.core.ntt_plan import DSA, EVERY, Action, Pass, Step
from gen.core.walk import Bounded
from gen.cortex_m3 import transform
from gen.cortex_m3.transform import MODULUS, Products
from gen.mldsa import ROOT_OF_UNITY, Q, centred
from gen.thumb2 import ntt, text
from gen.thumb2.block import Value
from pqspec.contracts import bounds

HEAD = (Pass(DSA, range(0, 2)),)
QUARTER = (Pass(DSA, range(2, 4)), Pass(DSA, range(4, 6)), Pass(DSA, range(6, 8), reduces=EVERY))
INVERSE = (
    Pass(DSA, range(6, 8), inverse=True, scales=True, reduces=EVERY),
    Pass(DSA, range(4, 6), inverse=True),
    Pass(DSA, range(2, 4), inverse=True, reduces=EVERY),
    Pass(DSA, range(0, 2), inverse=True),
)
SCALE = "r12", "lr"

ABOUT = f"""\
ML-DSA's NTT and its inverse (FIPS 204 Algorithms 41 and 42), in place, with q = {Q}.

The eight layers are numbered from 0 (len = 128) to 7 (len = 1). A pass is a loop that takes \
coefficients through two layers in registers. zeta[k] is {ROOT_OF_UNITY}^BitRev8(k) mod q. In the \
notes, `new c[n]` is what a step makes of c[n], and later steps call that c[n] again.

  Forward:  (a, b) <- (a + zeta[k] b, a - zeta[k] b)
  Inverse:  (a, b) <- (a + b, (a - b) / zeta[k])

Algorithm 42's last product is folded into the first pass, in which each coefficient meets just \
one factor with s = 2^32 / 256 mod q in it.

A product x f mod q is Barrett's: x f - quotient q, whose two terms wrap round. No product is \
long, since the Cortex-M3's would end early. Write round(f 2^30 / q) as r 2^15 - e, and x as high \
2^15 + low, with e and low from 0 to 2^15 - 1. Then

  quotient = high r + floor(middle / 2^15),  middle = low r - high e = x r - high u,

where u = r 2^15 + e. The floor lowers the quotient by less than 1, and leaving out -low e / 2^30 \
raises it by less than 1. So the product is below q (1 + |x| / 2^31) in size.

To multiply by 1 is to take off q floor(x / 2^23). Each bound follows the steps with intervals, \
from the largest input that the contract allows."""

_REGISTERS = f"{ntt.REGISTERS} {MODULUS} is q."
_ENTRY = "two words: its u, and itself, centred"


class Barrett(Products):
    _last: tuple[int, Value, Value] | None = None
    """A factor, with its u and r. Neighbouring steps often have the same."""

    @staticmethod
    def constants(plan: Pass) -> text.Constants:
        words = zip(Barrett.entry(plan.scale), ("the u of s", "s"), strict=True)
        return dict(zip(SCALE, words, strict=True)) if plan.scales else {}

    @staticmethod
    def entry(factor: int) -> list[int]:
        ratio = round(centred(factor) * 2**30 / Q)
        return [ratio + 2 * (-ratio % 2**15), centred(factor)]

    @staticmethod
    def bound(step: Step, total: int) -> int:
        if step.factors == (1,):
            return 2**23 + (total >> 23) * (2**23 - Q)
        fits(2**29 + 2**15 + total, 32)  # `middle`
        return Q + (Q * total >> 31)

    def _ratio(self, factor: int) -> tuple[Value, Value]:
        if self._last is None or self._last[0] != factor:
            u = self.twiddle(factor, 0, "the u of ")
            self._last = factor, u, self.block.op("asr.w {d}, {0}, #15", u, note="r")
        return self._last[1:]

    def product(self, step: Step, words: Sequence[Value], row: int) -> Value:
        block, (x,), (name, (term,)) = self.block, words, self.notes.product(step, row)
        less = f"mls {{d}}, {{0}}, {MODULUS}, {{1}}"
        if step.factors == (1,):
            quotient = block.op("asr.w {d}, {0}, #23", x)
            return block.op(less, quotient, x, note=f"{name} = {term} mod q")
        if step.action is Action.REDUCE:
            u = block.op(f"mov.w {{d}}, {SCALE[0]}")
            r = block.op("asr.w {d}, {0}, #15", u, note="r")
        else:
            u, r = self._ratio(step.factors[0])
        high = block.op("asr.w {d}, {0}, #15", x, note=f"high, for {term}")
        middle = block.op("mul {d}, {0}, {1}", x, r)
        middle = block.op("mls {d}, {0}, {1}, {2}", high, u, middle, note="middle")
        quotient = block.op("mul {d}, {0}, {1}", high, r)
        quotient = block.op("add.w {d}, {0}, {1}, asr #15", quotient, middle, note="quotient")
        if step.action is Action.REDUCE:
            whole = block.op(f"mul {{d}}, {{0}}, {SCALE[1]}", x)
        else:
            whole = block.op("mul {d}, {0}, {1}", x, self.twiddle(step.factors[0], 1))
        return block.op(less, quotient, whole, note=f"{name} = {term} mod q")


def _words(small: bool) -> int:
    return 4 if small else 16


def quarter(small: bool) -> Bounded:
    """It takes more than its contract says, since that is what the first pass leaves."""
    start = max(bounds.DSA.QUARTER_IN, transform.bound(Barrett, HEAD, bounds.DSA.NTT_IN))
    (code, bound), loops = transform.passes(Barrett, QUARTER, _words(small), start, parts=4)
    lines = ntt.dsa_quarter(code, loops, f"{_REGISTERS} It is right for any |c| <= {start}.")
    return Bounded(lines + ntt.table("quarter_twiddles", loops, _ENTRY), bound)


def forward(small: bool) -> Lines:
    (code, _), loops = transform.passes(Barrett, HEAD, _words(small), bounds.DSA.NTT_IN)
    lines = ntt.dsa_forward(text.address(ntt.TWIDDLES, "head_twiddles") + code, _REGISTERS)
    return lines + ntt.table("head_twiddles", loops, _ENTRY)


def inverse(small: bool) -> Bounded:
    (code, bound), loops = transform.passes(Barrett, INVERSE, _words(small), bounds.DSA.INTT_IN)
    body = text.address(ntt.TWIDDLES, "inverse_twiddles") + text.to_last_loop(code)
    lines = text.function("pqm_dsa_inverse_ntt", f"Four passes. {_REGISTERS}", "r0 = c", body)
    return Bounded(lines + ntt.table("inverse_twiddles", loops, _ENTRY), bound)


def assembly() -> str:
    def transforms(small: bool) -> Lines:
        return quarter(small).lines + forward(small) + inverse(small).lines

    return guarded_file(ABOUT, "PQM_CORTEX_M3", by_profile(transforms))
