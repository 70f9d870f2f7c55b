# SPDX-License-Identifier: Apache-2.0
"""ML-DSA's NTT and its inverse (FIPS 204 Algorithms 41 and 42), a layer at a time, on coefficients
c that are signed and 32 bits wide. zeta[m] is 1753^BitRev8(m) mod q.

A twiddle w is kept as two numbers of three bytes: L = w * 2^16 mod q, and H = w * 2^32 mod q. The
low half of x times L, plus its high half times H, has five bytes and is x * w * 2^16 modulo q. Two
Montgomery steps then leave x * w.

Each transform reduces in just one layer, which T marks. The inverse takes a layer's blocks from
last to first, so that it reads the same table in the same direction. The bounds are found by
interval arithmetic, and hold for any twiddle.
"""

from dataclasses import dataclass

from gen.avr import dsa_field as field
from gen.avr import products, text, walk
from gen.avr.dsa_field import ZERO
from gen.avr.headings import regs
from gen.avr.text import op
from gen.avr.usage import SAVED, X, Y
from gen.avr.walk import Bound, Walk, Walked
from gen.core.intervals import Span, union, within
from gen.core.lines import Comment, Lines
from gen.mldsa import SCALE, Q, zeta
from pqspec.contracts.bounds import DSA

TWIDDLE, WIDE = range(2, 8), range(8, 14)
PRODUCT = WIDE[2:]
BLOCKS_LEFT, VALUE, SPARES, QUARTER, LEFT, HALF = 15, range(16, 20), (20, 21), 22, 24, 25
COPY = (*WIDE[:2], *SPARES)

FORWARD_REDUCES_AT, INVERSE_REDUCES_AT = 1, 32
"""The distance between the ends of that layer's butterflies."""

_FACTORS = [zeta(1) * SCALE, SCALE, *map(zeta, range(1, 256))]
_LOW, _HIGH = "c[j]", "c[j+len]"


def halves(factor: int) -> tuple[int, int]:
    return (factor << 16) % Q, (factor << 32) % Q


def _table() -> Lines:
    about = """A row for each twiddle: L and then H, low byte first. The first two rows are for the
    end of the inverse: zeta[1] * f, and f = 2^32 / 256 mod q. Then row m + 1 is zeta[m], for m = 1
    to 255."""
    content = b"".join(half.to_bytes(3, "little") for w in _FACTORS for half in halves(w))
    return text.table("twiddles", about, content, len(TWIDDLE))


def _entry(index: int) -> str:
    return f"twiddles+{len(TWIDDLE) * (index + 1)}"


# ---- Butterflies ---------------------------------------------------------------------------------


def _read_twiddle(name: str) -> Lines:
    read = [op("table_read", *TWIDDLE, note=f"L and H of {name}")]
    return walk.step(read, TWIDDLE, [], lambda: walk.factor(map(halves, _FACTORS)))


def _load(to: field.Number, pointer: int, name: str) -> Lines:
    """It leaves the pointer where it was."""
    if pointer == Y:
        return walk.copies(text.load(to, Y, 0, name), to, name)
    return [*walk.copies(text.load(to, X, note=name), to, name), "sbiw r26, 4"]


def _store(number: field.Number, pointer: int, name: str) -> Lines:
    return walk.copies(text.store(number, pointer, note=name), name, number)


def _product() -> Lines:
    """PRODUCT = VALUE * TWIDDLE, both signed."""
    terms = products.terms(VALUE[:2], TWIDDLE[:3], ("x", "L"))
    terms += products.terms(VALUE[2:], TWIDDLE[3:], ("x", "H"), first=2)
    wide = [*products.sum_of(WIDE[:5], terms, ZERO), op("clr", WIDE[5], note="room for a sign")]
    return [
        *field.add_bias(VALUE, "x"),
        *walk.step(
            wide, WIDE, [VALUE, TWIDDLE], lambda x, w: walk.split_product(x, w, 16).unsigned(40)
        ),
        *field.load_q(SPARES),
        *field.montgomery_steps(WIDE, 2, SPARES),
        Bound("t", PRODUCT),
    ]


def _reduce_if_t(spares: field.Number) -> Lines:
    reduce = [*field.add_bias(VALUE, _LOW), *field.fold(VALUE, spares), Bound(_LOW, VALUE)]
    return [op("brtc", "3f", note=f"reduce {_LOW} in this layer?"), *reduce, "3:"]


def _butterfly() -> Lines:
    return [
        Comment(f"Line 12: t = w * x, where x = {_HIGH}."),
        *(*_load(VALUE, X, _HIGH), *_product()),
        *(*_load(VALUE, Y, _LOW), *_reduce_if_t(SPARES), *text.move(COPY, VALUE)),
        *(*text.add(VALUE, PRODUCT, f"line 14: {_LOW} + t"), *_store(VALUE, Y, _LOW)),
        *(*text.subtract(COPY, PRODUCT, f"line 13: {_LOW} - t"), *_store(COPY, X, _HIGH)),
    ]


def _inverse_butterfly() -> Lines:
    a, b = PRODUCT, COPY
    return [
        *(*_load(VALUE, Y, _LOW), *_load(b, X, _HIGH), *text.move(a, VALUE)),
        *text.add(VALUE, b, f"line 13: {_LOW} += {_HIGH}"),
        *(*_reduce_if_t((22, 23)), *_store(VALUE, Y, _LOW)),
        Comment(
            f"Lines 14 and 15, with both signs changed: t = w * x, where x = {_HIGH} - {_LOW}."
        ),
        *(*text.subtract(b, a), *text.move(VALUE, b), *_product(), *_store(PRODUCT, X, _HIGH)),
    ]


# ---- Layers --------------------------------------------------------------------------------------


def _times_half(factor: int, note: str) -> Lines:
    return [op("ldi", LEFT, str(factor), note=note), op("mul", HALF, LEFT)]


@dataclass
class _Layer:
    """A routine that does any one layer, and the walk through each call of it."""

    name: str
    reduces_at: int
    body: Lines

    def __post_init__(self) -> None:
        self.state = Walk({self.name: self.body})

    def call(self, blocks: int, half: int, before: Span) -> Walked:
        reduces = half == self.reduces_at
        lines: Lines = [
            op("ldi", LEFT, str(blocks), note="blocks"),
            op("ldi", HALF, str(half), note="len"),
            op("set", note="this layer reduces") if reduces else "clt",
            f"call {self.name}",
        ]
        self.state[_LOW] = self.state[_HIGH] = before
        self.state.run(lines)
        after = union([self.state[_LOW], self.state[_HIGH]]).signed(32)
        return Walked([*lines, Comment(f"Now {walk.between(after, 'c')}.")], after)

    def routine(self, method: str, out: str) -> Lines:
        about = f"""{method} The bounds inside it cover every call. That on c follows each call.
        In: Y = the block to start with; r{LEFT} = the number of blocks; r{HALF} = len; Z = a
        twiddle w for each block; T is set if it is to reduce; r{ZERO} = 0.
        Out: {out} Z is past the twiddles.
        Holds: Y = &{_LOW}; X = &{_HIGH}; {regs(TWIDDLE[:3])} = L; {regs(TWIDDLE[3:])} = H;
        {regs(VALUE)} = x or {_LOW}; {regs(PRODUCT)} = t; r{BLOCKS_LEFT} = the blocks left;
        r{LEFT} = the butterflies left."""
        return text.routine(self.name, about, self.state.filled(self.body))


def _blocks(butterfly: Lines, to_next_block: Lines) -> Lines:
    block: Lines = [
        *_read_twiddle("w"),
        *(*_times_half(4, "X = Y + 4 * len"), "movw r26, r28", *text.add((X, X + 1), (0, 1))),
        op("mov", LEFT, HALF),
        *text.loop([*butterfly, op("dec", LEFT)]),
        *to_next_block,
        op("dec", BLOCKS_LEFT),
    ]
    return [op("mov", BLOCKS_LEFT, LEFT), *text.loop(block, label=2)]


def _six_layers(layer: _Layer, c: Span) -> Walked:
    lines: Lines = []
    for blocks in (1, 2, 4, 8, 16, 32):
        called = layer.call(blocks, 32 // blocks, c)
        lines += [
            Comment(f"len = {32 // blocks}, from zeta[{4 * blocks} + {blocks} * quarter]."),
            *text.move_pointer(Y, -256 * (blocks > 1), "back to the quarter's start"),
            op("ldi", LEFT, str(len(TWIDDLE) * blocks), note="bytes of twiddles for a quarter"),
            op("mul", QUARTER, LEFT),
            f"table_entry {_entry(4 * blocks)}, r0, r1",
            *called.lines,
        ]
        c = called.result
    return Walked(lines, c)


def forward() -> Walked:
    """The whole transform and a quarter's end in the same routine, so the result is of both."""
    step = [op("movw", Y, X, note="the next block starts where this one ends")]
    layer = _Layer("pqm_avr_dsa_layer", FORWARD_REDUCES_AT, _blocks(_butterfly(), step))
    quarter = "pqm_avr_dsa_quarter"
    start: Lines = ["movw r28, r24", op("clr", ZERO)]

    whole, c = [*start, op("table_address", _entry(1), note="zeta[1]")], within(DSA.NTT_IN)
    for blocks in (1, 2):
        called = layer.call(blocks, 128 // blocks, c)
        whole += called.lines + text.move_pointer(Y, -1024, "Y = c")
        c = called.result
    quarters = text.loop([f"call {quarter}", op("inc", QUARTER), f"cpi r{QUARTER}, 4"])
    whole += [op("clr", QUARTER, note="each quarter in turn"), *quarters, "clr r1"]
    c = union([c, within(DSA.QUARTER_IN)])
    rest = _six_layers(layer, c)

    about_quarter = f"""The last six layers of Algorithm 41, on 64 coefficients.
    In: Y = those, with {walk.between(c, "c")}; r{QUARTER} = which quarter they are; r{ZERO} = 0.
    Out: {walk.between(rest.result, "c")}. Y is at the next quarter."""
    about_whole = """Two layers on all of c, and then six on each quarter.
    In: r25:r24 = c."""
    about_alone = """The quarter's routine, under the C calling convention.
    In: r25:r24 = c; r23:r22 = quarter."""
    alone: Lines = [*start, f"call {quarter}", "clr r1"]
    lines = [
        *layer.routine("One layer of Algorithm 41.", "Y is past the last block."),
        *text.routine(quarter, about_quarter, rest.lines),
        *text.function("pqm_dsa_forward_ntt", about_whole, whole, saves=SAVED),
        *text.function("pqm_dsa_quarter_ntt", about_alone, alone, saves=SAVED),
    ]
    return Walked(lines, rest.result)


def _scale_sums(layer: Walk) -> Walked:
    """The last layer leaves HALF at 128, which counts them."""
    turn = [*_load(VALUE, Y, _LOW), *_product(), *_store(PRODUCT, Y, _LOW), op("dec", HALF)]
    lines = [
        Comment(f"Lines 21 to 24 for the first 128 coefficients: t = f * x, where x = {_LOW}."),
        *_read_twiddle("f"),
        *text.loop(turn),
    ]
    layer.run(lines)
    return Walked(layer.filled(lines), union([layer[_LOW], layer[_HIGH]]))


def inverse() -> Walked:
    back = [*_times_half(12, "Y -= 12 * len: the block below"), *text.subtract((Y, Y + 1), (0, 1))]
    name = "pqm_avr_dsa_inverse_layer"
    layer = _Layer(name, INVERSE_REDUCES_AT, _blocks(_inverse_butterfly(), back))
    body: Lines = ["movw r28, r24", op("clr", ZERO)]
    c, position = within(DSA.INTT_IN), 0
    for half in (1, 2, 4, 8, 16, 32, 64, 128):
        blocks = 128 // half
        entry, first = (
            (_entry(blocks), f"zeta[{blocks}]") if blocks > 1 else ("twiddles", "zeta[1] * f")
        )
        called = layer.call(blocks, half, c)
        body += text.move_pointer(Y, 1024 - 8 * half - position, f"Y = &c[{256 - 2 * half}]")
        body += [op("table_address", entry, note=first), *called.lines]
        c, position = called.result, -8 * half
    scaled = _scale_sums(layer.state)
    body += text.move_pointer(Y, -position, "Y = c") + scaled.lines
    about = """Eight layers. The last one's products get the factor f from their twiddle, so only
    its sums are scaled afterwards.
    In: r25:r24 = c."""
    lines = [
        *layer.routine("One layer of Algorithm 42, downwards.", "Y is a block below the lowest."),
        *text.function("pqm_dsa_inverse_ntt", about, body, saves=SAVED),
    ]
    return Walked(lines, scaled.result)


def assembly() -> str:
    return text.file([*_table(), *forward().lines, *inverse().lines], __doc__, field.__doc__)
