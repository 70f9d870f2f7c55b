"""ML-KEM's NTT and its inverse: three passes of two layers, and one of a single layer.

The forward transform biases its input once, and then stays within 16 unsigned bits until the last
layer, whose one reduction also drops the bias. The inverse keeps signed values, biases only what it
multiplies, and reduces its sums in each pass. It walks the polynomial backwards, so that it reads
the same tables in the same direction.

In `small`, the passes of two layers call one copy of their butterflies.
"""

from dataclasses import dataclass

from gen.avr import kem_field as field
from gen.avr import text
from gen.avr.kem_field import BIAS, Pair
from gen.avr.text import Y, op
from gen.core.emit import by_profile
from gen.core.lines import Lines
from gen.mlkem import Q, zeta

TWIDDLES = (range(2, 6), range(6, 10), range(10, 14))
VALUES = ((16, 17), (18, 19), (20, 21), (22, 23))
PRODUCT, SPARE, GROUPS_LEFT = (24, 25), 26, 27
LAST_LAYER = "pqm_avr_kem_last_layer"
"""Its twiddles are also the gammas of a product."""


@dataclass(frozen=True)
class Pass:
    blocks: int
    points: int
    """Coefficients in registers at once: 4 for two layers, or 2 for one."""
    table: str
    scale: int = 1
    """Of the outer twiddle."""

    @property
    def stride(self) -> int:
        return 256 // (self.blocks * self.points)

    @property
    def butterflies(self) -> list[tuple[int, int, int]]:
        """Two points, and which of the block's twiddles joins them."""
        return [(0, 1, 0)] if self.points == 2 else [(0, 2, 0), (1, 3, 0), (0, 1, 1), (2, 3, 2)]

    @property
    def inverse_butterflies(self) -> list[tuple[int, int, int]]:
        """Walking backwards, the twiddles of a block's halves change places."""
        return [(a, b, -twiddle % 3) for a, b, twiddle in reversed(self.butterflies)]

    def twiddles(self, block: int) -> list[int]:
        """A block's own, and then those of its halves."""
        index = self.blocks + block
        inner = [zeta(2 * index), zeta(2 * index + 1)] if self.points == 4 else []
        return [zeta(index) * self.scale % Q, *inner]


FORWARD = (
    Pass(1, 4, "layers_1_2"),
    Pass(4, 4, "layers_3_4"),
    Pass(16, 4, "layers_5_6"),
    Pass(64, 2, LAST_LAYER),
)
INVERSE = (*FORWARD[:0:-1], Pass(1, 4, "layers_1_2_scaled", pow(128, -1, Q)))
INPUT_BIASES = (BIAS, BIAS, Q, Q)


def _butterfly(a: Pair, b: Pair, twiddle: range) -> Lines:
    """(a, b) = (a + w b, a - w b)."""
    low, *product = *PRODUCT, SPARE
    return [
        *field.product(product, b, twiddle, low),
        *text.move(b, a),
        *text.add(a, product),
        *text.subtract(b, product),
    ]


def _inverse_butterfly(a: Pair, b: Pair, twiddle: range) -> Lines:
    """(a, b) = (a + b, w (b - a))."""
    return [
        op("movw", PRODUCT[0], b[0]),
        *text.subtract(PRODUCT, a),
        *text.add_constant(PRODUCT, BIAS),
        *text.add(a, b),
        *field.product(b, PRODUCT, twiddle, SPARE),
    ]


def _reduce_signed(x: Pair) -> Lines:
    return [*text.add_constant(x, BIAS), *field.reduce(x, SPARE)]


def _divide_by_128(x: Pair) -> Lines:
    """Twice a Montgomery step: 2 * high - 26 * low."""
    doubled_high = [op("mov", x[0], x[1]), op("lsl", x[0]), op("sbc", x[1], x[1])]
    return [f"ldi r{SPARE}, 26", op("mul", x[0], SPARE), *doubled_high, *text.subtract(x, (0, 1))]


def _forward_butterflies(plan: Pass) -> Lines:
    lines = []
    for a, b, twiddle in plan.butterflies:
        lines += _butterfly(VALUES[a], VALUES[b], TWIDDLES[twiddle])
    return lines


def _inverse_butterflies(plan: Pass) -> Lines:
    lines = []
    for a, b, twiddle in plan.inverse_butterflies:
        lines += _inverse_butterfly(VALUES[a], VALUES[b], TWIDDLES[twiddle])
    return lines


def _before_forward(plan: Pass) -> Lines:
    lines = field.reduce(VALUES[0], SPARE) if plan is FORWARD[-1] else []
    if plan is FORWARD[0]:
        for x, bias in zip(VALUES, INPUT_BIASES, strict=True):
            lines += text.add_constant(x, bias)
    return lines


def _after_inverse(plan: Pass) -> Lines:
    shrink = _divide_by_128 if plan is INVERSE[-1] else _reduce_signed
    return [line for total in VALUES[: plan.points // 2] for line in shrink(total)]


def _table(plan: Pass) -> bytes:
    return b"".join(field.encode(w) for block in range(plan.blocks) for w in plan.twiddles(block))


def _pass(plan: Pass, group: Lines, direction: int) -> Lines:
    """It starts with Y at its first block, and leaves Y at the one that would follow its last."""
    places = [
        (register, 2 * plan.stride * point + half)
        for point, pair in enumerate(VALUES[: plan.points])
        for half, register in enumerate(pair)
    ]
    loads = [f"ldd r{register}, Y+@{offset}" for register, offset in places]
    stores = [f"std Y+@{offset}, r{register}" for register, offset in reversed(places)]
    groups = [*text.within_reach(loads + group + stores, step=2), op("dec", GROUPS_LEFT)]
    block = [
        *(op("table_read", *twiddle) for twiddle in TWIDDLES[: plan.points - 1]),
        f"ldi r{GROUPS_LEFT}, {plan.stride}",
        *text.loop(groups),
        *text.move_pointer(Y, direction * 512 // plan.blocks - 2 * plan.stride),
    ]
    if plan.blocks > 1:
        block = text.loop([*block, f"cpi r30, lo8({plan.table} + {len(_table(plan))})"], label=2)
    return [f"table_address {plan.table}", *block]


def forward(small: bool) -> Lines:
    lines = ["movw r28, r24", *field.set_up(SPARE)]
    for plan in FORWARD:
        group = [text.CALL_HELPER] if small and plan.points == 4 else _forward_butterflies(plan)
        lines += _pass(plan, _before_forward(plan) + group, 1)
        lines += [] if plan is FORWARD[-1] else text.move_pointer(Y, -512)
    helper = _forward_butterflies(FORWARD[0]) if small else []
    return text.function("pqm_kem_forward_ntt", lines, saves=text.SAVED, helper=helper)


def inverse(small: bool) -> Lines:
    lines, position = ["movw r28, r24", *field.set_up(SPARE)], 0
    for plan in INVERSE:
        block_bytes = 512 // plan.blocks
        group = [text.CALL_HELPER] if small and plan.points == 4 else _inverse_butterflies(plan)
        lines += text.move_pointer(Y, 512 - block_bytes - position)
        lines += _pass(plan, group + _after_inverse(plan), -1)
        position = -block_bytes
    helper = _inverse_butterflies(INVERSE[-1]) if small else []
    return text.function("pqm_kem_inverse_ntt", lines, saves=text.SAVED, helper=helper)


def assembly() -> str:
    lines = []
    for plan in (*FORWARD, INVERSE[-1]):
        lines += text.table(plan.table, _table(plan), shared=plan.table == LAST_LAYER)
    return text.file([*lines, *by_profile(lambda small: forward(small) + inverse(small))])
