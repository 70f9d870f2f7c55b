# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's NTT and its inverse (FIPS 203 Algorithms 9 and 10), on 256 coefficients c of 16 bits.

zeta[i] is 17^BitRev7(i) mod q. Layers 1 to 7 have len = 128 down to 2. In `fast` they go in three
passes of two layers, and one of a single layer. A pass splits c into blocks, each with its own
twiddles. In a pass of two layers, four coefficients that lie s apart meet in registers:

    len = 2s:   c[j] with c[j+2s], and c[j+s] with c[j+3s], by zeta[i]
    len = s:    c[j] with c[j+s], by zeta[2i]; c[j+2s] with c[j+3s], by zeta[2i+1]

The forward transform biases its input once, and then stays within 16 unsigned bits until the last
layer, whose one reduction also drops the bias. The inverse keeps signed values, biases only what it
multiplies or reduces, and shrinks its sums in each pass. The standard's inverse counts its zetas
down as it goes up through c. This one goes down through c, so that it reads the same tables in the
same direction: the last block has the lowest i, and zeta[2i] and zeta[2i+1] change places.

Each bound is found by interval arithmetic on every coefficient, with its own twiddles.
"""

from dataclasses import dataclass

from gen.avr import kem_field as field
from gen.avr import kem_ntt_small, text, walk
from gen.avr.headings import regs
from gen.avr.kem_field import BIAS, LAST_LAYER
from gen.avr.text import far, op, remark
from gen.avr.usage import SAVED, Y
from gen.avr.walk import Walk, Walked
from gen.core.emit import by_profile
from gen.core.intervals import Span, union, within
from gen.core.lines import Comment, Lines
from gen.mlkem import SCALE, Q, zeta
from pqspec.contracts.bounds import KEM

TWIDDLES = (range(2, 6), range(6, 10), range(10, 14))
VALUES = ((16, 17), (18, 19), (20, 21), (22, 23))
PRODUCT, SPARE, GROUPS_LEFT = (24, 25), 26, 27

_ZETAS = ("zeta[i]", "zeta[2i]", "zeta[2i+1]")


def _coefficient(offset: int) -> str:
    return f"c[j+{offset}]" if offset else "c[j]"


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
    def names(self) -> list[str]:
        return [_coefficient(point * self.stride) for point in range(self.points)]

    @property
    def zetas(self) -> list[str]:
        return [_ZETAS[0] + " / 128" * (self.scale != 1), *_ZETAS[1 : self.points - 1]]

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

    @property
    def indices(self) -> str:
        return f"i = {self.blocks}" + f" to {2 * self.blocks - 1}" * (self.blocks > 1)


FORWARD = (
    Pass(1, 4, "layers_1_2"),
    Pass(4, 4, "layers_3_4"),
    Pass(16, 4, "layers_5_6"),
    Pass(64, 2, LAST_LAYER),
)
INVERSE = (*FORWARD[:0:-1], Pass(1, 4, "layers_1_2_scaled", SCALE))
INPUT_BIASES = (BIAS, BIAS, Q, Q)
"""Both results of a butterfly inherit the bias of its first input. The second is multiplied, and
needs only to be unsigned."""

# ---- A group of coefficients, in registers -------------------------------------------------------


def _forward_butterflies(plan: Pass) -> Lines:
    names = plan.names
    low, *t = *PRODUCT, SPARE
    lines: Lines = []
    for first, second, twiddle in plan.butterflies:
        a, b, a_name, b_name = VALUES[first], VALUES[second], names[first], names[second]
        lines += [
            Comment(f"Line 8: t = {_ZETAS[twiddle]} * x, where x = {b_name}."),
            *field.product(t, b, TWIDDLES[twiddle], low, "t"),
            *text.move(b, a),
            *text.add(a, t, f"line 10: {a_name} += t"),
            *text.subtract(b, t, f"line 9: {b_name} = the old {a_name} - t"),
        ]
    return lines


def _inverse_butterflies(plan: Pass) -> Lines:
    names = plan.names
    lines: Lines = []
    for first, second, twiddle in plan.inverse_butterflies:
        a, b, a_name, b_name = VALUES[first], VALUES[second], names[first], names[second]
        lines += [
            Comment(f"Lines 8 to 10: {b_name} = {plan.zetas[twiddle]} * x."),
            *text.move(PRODUCT, b, f"x = {b_name} - {a_name}"),
            *text.subtract(PRODUCT, a),
            *field.add_bias(PRODUCT, BIAS, "x"),
            *text.add(a, b, f"{a_name} += {b_name}"),
            *field.product(b, PRODUCT, TWIDDLES[twiddle], SPARE, b_name),
        ]
    return lines


def _before_forward(plan: Pass) -> Lines:
    if plan is FORWARD[-1]:
        about = Comment("Reduce c[j]. That drops its bias, and so the results are signed.")
        return [about, *field.reduce(VALUES[0], SPARE, "c[j]")]
    if plan is not FORWARD[0]:
        return []
    lines: Lines = [
        remark(f"""Every later value inherits the bias of {BIAS // Q}q, which is about half of 2^16.
        The upper two are multiplied at once, so they need only be unsigned.""")
    ]
    for x, bias, name in zip(VALUES, INPUT_BIASES, plan.names, strict=True):
        lines += field.add_bias(x, bias, name)
    return lines


def _after_inverse(plan: Pass) -> Lines:
    shrink = field.divide_by_128 if plan is INVERSE[-1] else field.reduce_signed
    sums = range(plan.points // 2)
    return [line for i in sums for line in shrink(VALUES[i], SPARE, plan.names[i])]


# ---- Passes --------------------------------------------------------------------------------------


def _table_bytes(plan: Pass) -> bytes:
    return b"".join(field.encode(w) for block in range(plan.blocks) for w in plan.twiddles(block))


def _table(plan: Pass) -> Lines:
    if plan.points == 2:
        about = f"""zeta[i] for {plan.indices}, each as k0 to k3. They are also the gammas of
        Algorithm 11: pair 2n takes zeta[64 + n], and pair 2n + 1 its negative."""
    else:
        about = f"A row for {plan.indices}: {', '.join(plan.zetas)}, each as k0 to k3."
    width = 12 if plan.points == 4 else 16
    return text.table(plan.table, about, _table_bytes(plan), width, shared=plan.table == LAST_LAYER)


def _walk_pass(plan: Pass, group: Lines, direction: int, c: list[Span]) -> None:
    """Takes the bounds in c through every group, as `_pass` takes the coefficients."""
    state, size = Walk(), 256 // plan.blocks
    for turn, start in enumerate(range(0, 256, size)[::direction]):
        for registers, twiddle in zip(TWIDDLES, plan.twiddles(turn), strict=False):
            state[registers] = field.any_of([twiddle])
        for j in range(start, start + plan.stride):
            points = list(zip(VALUES, range(j, start + size, plan.stride), strict=False))
            for pair, index in points:
                state[pair] = c[index]
            state.run(group)
            for pair, index in points:
                c[index] = state[pair]


def _about_pass(plan: Pass, direction: int, after: Span) -> Comment:
    layer = plan.blocks.bit_length()
    layers = range(layer, layer + plan.points // 2)[::direction]
    which = " and ".join(f"layer {n} (len = {256 >> n})" for n in layers).capitalize()
    blocks = f"{plan.blocks} blocks of {256 // plan.blocks}" if plan.blocks > 1 else "one block"
    order = ", the last first" * (direction < 0 and plan.blocks > 1)
    return Comment(
        f"{which}, in {blocks}{order}.\n"
        f"Here {plan.indices}, and j takes the first s = {plan.stride} places of a block.\n"
        f"Afterwards {walk.between(after, 'c')}."
    )


def _pass(plan: Pass, group: Lines, direction: int, c: list[Span]) -> Lines:
    """It starts with Y at its first block, and leaves Y at the one that would follow its last.
    It updates the bounds in c."""
    _walk_pass(plan, group, direction, c)
    places = [
        (register, 2 * plan.stride * point + half, name)
        for point, name in enumerate(plan.names)
        for half, register in enumerate(VALUES[point])
    ]
    loads = [far("ldd", r, at, "" if at % 2 else name) for r, at, name in places]
    stores = [far("std", r, at, name if at % 2 else "") for r, at, name in reversed(places)]
    groups = text.within_reach(
        loads + group + stores, lambda at: f"&{_coefficient(at // 2)}", step=2
    )
    twiddles = zip(TWIDDLES, plan.zetas, strict=False)
    block = [
        *(op("table_read", *registers, note=name) for registers, name in twiddles),
        op("ldi", GROUPS_LEFT, str(plan.stride)),
        *text.loop([*groups, op("dec", GROUPS_LEFT, note="the next j")]),
        *text.move_pointer(
            Y,
            direction * 512 // plan.blocks - 2 * plan.stride,
            f"Y = the block {'above' if direction > 0 else 'below'}",
        ),
    ]
    if plan.blocks > 1:
        end = f"lo8({plan.table} + {len(_table_bytes(plan))})"
        block = text.loop([*block, op("cpi", 30, end, note="until the table's end")], label=2)
    return [_about_pass(plan, direction, union(c)), f"table_address {plan.table}", *block]


def _function(name: str, method: str, temporary: str, passes: Lines) -> Lines:
    about = f"""{method}
    In: r25:r24 = c.
    Holds: Y = &c[j], or the address of a later one; Z = the next twiddle;
    {", ".join(map(regs, VALUES))}
    = c[j] to c[j+3s]; {", ".join(map(regs, TWIDDLES))} = {", ".join(_ZETAS)}; {temporary};
    r{GROUPS_LEFT} = the turns left in the block."""
    body: Lines = ["movw r28, r24", *field.set_up(SPARE), *passes]
    return text.function(name, about, body, saves=SAVED)


def forward() -> Walked:
    c = [within(KEM.NTT_IN)] * 256
    lines: Lines = []
    for plan in FORWARD:
        group = _forward_butterflies(plan)
        lines += ["", *_pass(plan, _before_forward(plan) + group, 1, c)]
        lines += [] if plan is FORWARD[-1] else text.move_pointer(Y, -512, "Y = c")
    method = "Four passes, unsigned until the last. Line numbers are Algorithm 9's."
    t = f"{regs((*PRODUCT, SPARE))} = u, whose upper two bytes become t"
    function = _function("pqm_kem_forward_ntt", method, t, lines)
    return Walked(function, union(c).signed(16))


def inverse() -> Walked:
    c, position = [within(KEM.INTT_IN)] * 256, 0
    lines: Lines = []
    for plan in INVERSE:
        size = 512 // plan.blocks
        group = _inverse_butterflies(plan)
        lines += text.move_pointer(Y, 512 - size - position, f"Y = &c[{256 - size // 2}]")
        lines += ["", *_pass(plan, group + _after_inverse(plan), -1, c)]
        position = -size
    method = """Four passes on signed values. Line numbers are Algorithm 10's. Line 14 divides by
    128: layer 1's products get that from their zeta[i], and only its sums need a step."""
    x = f"{regs(PRODUCT)} = x; r{SPARE} = u.0, and the product's registers the rest of u"
    function = _function("pqm_kem_inverse_ntt", method, x, lines)
    return Walked(function, union(c).signed(16))


def _for_profile(small: bool) -> Lines:
    if small:
        return kem_ntt_small.lines()
    tables = [line for plan in (*FORWARD[:-1], INVERSE[-1]) for line in _table(plan)]
    return [*tables, *forward().lines, *inverse().lines]


def assembly() -> str:
    lines = _table(FORWARD[-1]) + by_profile(_for_profile)
    return text.file(lines, __doc__, kem_ntt_small.__doc__, field.__doc__)
