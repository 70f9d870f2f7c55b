"""ML-DSA's NTT and its inverse, a layer at a time.

A twiddle w is kept as w * 2^16 and w * 2^32 mod q. The low half of x times the one, plus its high
half times the other, is x * w * 2^16 in five bytes, and two Montgomery steps finish the product,
between -q and 2q. Each transform reduces in just one layer, which T marks. The inverse walks the
polynomial backwards, so that it reads the same table in the same direction.
"""

from gen.avr import dsa_field as field
from gen.avr import products, text
from gen.avr.dsa_field import ZERO
from gen.avr.text import X, Y, op
from gen.core.lines import Lines
from gen.mldsa import Q, zeta

TWIDDLE, WIDE = range(2, 8), range(8, 14)
PRODUCT = WIDE[2:]
BLOCKS_LEFT, VALUE, SPARES, QUARTER, LEFT, HALF = 15, range(16, 20), (20, 21), 22, 24, 25
COPY = (*WIDE[:2], *SPARES)

SCALE = (1 << 32) * pow(256, -1, Q) % Q
FORWARD_REDUCES_AT, INVERSE_REDUCES_AT = 1, 32
"""The distance between the ends of that layer's butterflies."""


def halves(factor: int) -> tuple[int, int]:
    return (factor << 16) % Q, (factor << 32) % Q


def _table() -> Lines:
    """It starts with the inverse's last twiddle, scaled, and the scale; zeta(1) is third."""
    factors = [zeta(1) * SCALE, SCALE, *map(zeta, range(1, 256))]
    content = b"".join(half.to_bytes(3, "little") for w in factors for half in halves(w))
    return text.table("twiddles", content)


def _entry(index: int) -> str:
    return f"twiddles+{len(TWIDDLE) * (index + 1)}"


def _product() -> Lines:
    """PRODUCT = VALUE * TWIDDLE, both signed."""
    terms = products.terms(VALUE[:2], TWIDDLE[:3]) + products.terms(VALUE[2:], TWIDDLE[3:])
    return [
        *field.add_bias(VALUE),
        *products.sum_of(WIDE[:5], terms, ZERO),
        op("clr", WIDE[5]),
        *field.load_q(SPARES),
        *field.montgomery_steps(WIDE, 2, SPARES),
    ]


def _reduce_if_t(spares: field.Number) -> Lines:
    return ["brtc 3f", *field.add_bias(VALUE), *field.fold(VALUE, spares), "3:"]


def _butterfly() -> Lines:
    """(a, b) = (a + w b, a - w b), with a at Y and b at X."""
    return [
        *(*text.load(VALUE, X), "sbiw r26, 4", *_product()),
        *(*text.load(VALUE, Y, 0), *_reduce_if_t(SPARES), *text.move(COPY, VALUE)),
        *(*text.add(VALUE, PRODUCT), *text.store(VALUE, Y)),
        *(*text.subtract(COPY, PRODUCT), *text.store(COPY, X)),
    ]


def _inverse_butterfly() -> Lines:
    """(a, b) = (a + b, w (b - a))."""
    a, b = PRODUCT, COPY
    return [
        *(*text.load(VALUE, Y, 0), *text.load(b, X), "sbiw r26, 4", *text.move(a, VALUE)),
        *(*text.add(VALUE, b), *_reduce_if_t((22, 23)), *text.store(VALUE, Y)),
        *(*text.subtract(b, a), *text.move(VALUE, b), *_product(), *text.store(PRODUCT, X)),
    ]


def _times_half(factor: int) -> Lines:
    return [f"ldi r{LEFT}, {factor}", op("mul", HALF, LEFT)]


def _layer(name: str, butterfly: Lines, to_next_block: Lines) -> Lines:
    block = [
        op("table_read", *TWIDDLE),
        *(*_times_half(4), "movw r26, r28", *text.add((26, 27), (0, 1))),
        op("mov", LEFT, HALF),
        *text.loop([*butterfly, op("dec", LEFT)]),
        *to_next_block,
        op("dec", BLOCKS_LEFT),
    ]
    contract = f"r{LEFT} blocks from Y, each of r{HALF} butterflies, with their twiddles at Z."
    return text.routine(name, [op("mov", BLOCKS_LEFT, LEFT), *text.loop(block, label=2)], contract)


def _call_layer(name: str, blocks: int, half: int, reduces_at: int) -> Lines:
    flag = "set" if half == reduces_at else "clt"
    return [f"ldi r{LEFT}, {blocks}", f"ldi r{HALF}, {half}", flag, f"call {name}"]


def forward() -> Lines:
    layer, quarter = "pqm_avr_dsa_layer", "pqm_avr_dsa_quarter"
    six_layers = []
    for blocks in (1, 2, 4, 8, 16, 32):
        six_layers += text.move_pointer(Y, -256 * (blocks > 1))
        six_layers += [f"ldi r{LEFT}, {len(TWIDDLE) * blocks}", op("mul", QUARTER, LEFT)]
        six_layers += [f"table_entry {_entry(4 * blocks)}, r0, r1"]
        six_layers += _call_layer(layer, blocks, 32 // blocks, FORWARD_REDUCES_AT)

    start = ["movw r28, r24", op("clr", ZERO)]
    whole = [*start, f"table_address {_entry(1)}"]
    for blocks in (1, 2):
        whole += _call_layer(layer, blocks, 128 // blocks, FORWARD_REDUCES_AT)
        whole += text.move_pointer(Y, -1024)
    quarters = text.loop([f"call {quarter}", op("inc", QUARTER), f"cpi r{QUARTER}, 4"])
    whole += [op("clr", QUARTER), *quarters, "clr r1"]
    alone = [*start, f"call {quarter}", "clr r1"]
    return [
        *_layer(layer, _butterfly(), ["movw r28, r26"]),
        *text.routine(quarter, six_layers, f"Quarter r{QUARTER}, at Y. It leaves Y at the next."),
        *text.function("pqm_dsa_forward_ntt", whole, saves=text.SAVED),
        *text.function("pqm_dsa_quarter_ntt", alone, saves=text.SAVED),
    ]


def inverse() -> Lines:
    layer = "pqm_avr_dsa_inverse_layer"
    body, position = ["movw r28, r24", op("clr", ZERO)], 0
    for half in (1, 2, 4, 8, 16, 32, 64, 128):
        blocks = 128 // half
        body += text.move_pointer(Y, 1024 - 8 * half - position)
        body += [f"table_address {_entry(blocks) if blocks > 1 else 'twiddles'}"]
        body += _call_layer(layer, blocks, half, INVERSE_REDUCES_AT)
        position = -8 * half
    scale_sums = [*text.load(VALUE, Y, 0), *_product(), *text.store(PRODUCT, Y), op("dec", HALF)]
    body += [*text.move_pointer(Y, -position), op("table_read", *TWIDDLE)]
    back = [*_times_half(12), *text.subtract((28, 29), (0, 1))]
    return [
        *_layer(layer, _inverse_butterfly(), back),
        *text.function("pqm_dsa_inverse_ntt", body + text.loop(scale_sums), saves=text.SAVED),
    ]


def assembly() -> str:
    return text.file([*_table(), *forward(), *inverse()])
