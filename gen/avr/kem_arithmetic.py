"""ML-KEM's products in the NTT domain, and its sums.

One routine multiplies a pair of coefficients. Its two 32-bit sums lose two bytes each to Montgomery
steps, and a product with 2^16 puts that factor back. Two loops call it: one over an array, and one
that takes each matrix coefficient straight from the sponge, so that none of the matrix is stored.
"""

from collections.abc import Callable, Sequence

from gen.avr import kem_field as field
from gen.avr import products, text
from gen.avr.kem_field import THIRTEEN, ZERO, Pair
from gen.avr.kem_ntt import LAST_LAYER
from gen.avr.text import X, Y, Z, op
from gen.core.lines import Lines
from gen.mlkem import Q

GAMMA = range(2, 6)
NEXT_A, LEFT, LOW = 10, 12, 13
A0, A1, B0, B1, PRODUCT = (16, 17), (18, 19), (20, 21), (22, 23), (24, 25)
ODD_SUM, EVEN_SUM = (6, 7, 8, 9), (6, 7, *B1)

A_BIAS, B_BIAS, TWISTED_BIAS = 7 * Q, 5 * Q, 2 * Q
CENTRING = 19
"""1.5 q / 256. With this on a high byte, the quotient by q is the nearest one, plus 1."""

PAIR = "pqm_avr_kem_multiply_pair"
SPONGE_BYTES, RATE = 203, 168


def _dot(total: Sequence[int], first: tuple[Pair, Pair], second: tuple[Pair, Pair]) -> Lines:
    """total[2:] = the sum of two products / 2^16, less up to q."""
    lines = products.sum_of(total, products.terms(*first) + products.terms(*second), ZERO)
    return lines + field.montgomery_step(total) + field.montgomery_step(total[1:])


def _twist() -> Lines:
    """PRODUCT = gamma * b1. Each second pair, marked by T, takes the last one's gamma negated."""
    negate = [op("com", PRODUCT[1]), op("neg", PRODUCT[0]), f"sbci r{PRODUCT[1]}, 0xff"]
    return [
        *("brts 1f", op("table_read", *GAMMA), "1:"),
        *field.product(PRODUCT, B1, GAMMA, LOW),
        *("brts 2f", "set", "rjmp 3f", "2:", "clt", *negate, "3:"),
        *text.add_constant(PRODUCT, TWISTED_BIAS),
    ]


def _accumulate(x: Pair) -> Lines:
    """The coefficient at Y += x * 2^16, centred. That factor is in A0 and A1."""
    high, spare = B0
    return [
        *text.add_constant(x, Q),
        *field.product(PRODUCT, x, (*A0, *A1), LOW),
        op("mov", high, PRODUCT[1]),
        f"subi r{high}, -{CENTRING}",
        *field.take_off(PRODUCT, high, spare),
        *text.add_constant(PRODUCT, Q),
        f"ld r{B0[0]}, Y",
        f"ldd r{B0[1]}, Y+1",
        *text.add(B0, PRODUCT),
        *text.store(B0, Y),
    ]


def multiply_pair() -> Lines:
    body = [
        *text.load((*B0, *B1), X),
        *text.add_constant(B0, B_BIAS),
        *text.add_constant(B1, B_BIAS),
        *_dot(ODD_SUM, (A0, B1), (A1, B0)),
        *_twist(),
        *_dot(EVEN_SUM, (A0, B0), (A1, PRODUCT)),
        *text.constant((*A0, *A1), int.from_bytes(field.encode(1 << 16), "little")),
        *_accumulate(B1),
        op("movw", B1[0], ODD_SUM[2]),
        *_accumulate(B1),
    ]
    contract = "FIPS 203 Algorithm 12: the pair at Y+ gains r16..r19, unsigned, times that at X+."
    return text.routine(PAIR, body, contract)


def _from_next_a(lines: Lines) -> Lines:
    """Lends X to the third pointer."""
    there, back = [op("movw", PRODUCT[0], 26), op("movw", 26, NEXT_A)], op("movw", 26, PRODUCT[0])
    return [*there, *lines, op("movw", NEXT_A, 26), back]


def multiply_add() -> Lines:
    pairs = [
        *_from_next_a(text.load((*A0, *A1), X)),
        *text.add_constant(A0, A_BIAS),
        *text.add_constant(A1, A_BIAS),
        f"call {PAIR}",
        op("dec", LEFT),
    ]
    body = [
        *("movw r28, r24", op("movw", NEXT_A, 22), "movw r26, r20"),
        f"table_entry {LAST_LAYER}, r18, r19",
        *("lsr r17", "ror r16", op("mov", LEFT, 16), "clt"),
        *field.set_up(16),
        *text.loop(pairs),
        "clr r1",
    ]
    return text.function("pqm_kem_multiply_add", body, saves=text.SAVED)


def _next_block() -> Lines:
    """In: NEXT_A is at the end of the block."""
    kept = (*GAMMA, *A0, 26, 27, 28, 29)
    return [
        op("save", *kept),
        "save_table_place",
        op("movw", 28, NEXT_A),
        *text.move_pointer(Y, -RATE),
        "clr r1",
        "call pqm_avr_keccak_rounds",
        op("movw", NEXT_A, 28),
        "restore_table_place",
        op("restore", *kept),
        *field.set_up(A1[0]),
        f"ldi r{A1[0]}, {RATE * 2 // 3}",
        op("mov", LEFT, A1[0]),
    ]


def _sample() -> Lines:
    """A1 = the next candidate below q (FIPS 203 Algorithm 7). LEFT counts those in the block."""
    low, high = A1
    second = ["adiw r26, 1", *[op("lsr", high), op("ror", low)] * 4]
    candidate = [f"ld r{low}, X+", f"ld r{high}, X", op("sbrs", LEFT) + ", 0", "rjmp 5f", *second]
    return [
        "3:",
        *(op("tst", LEFT), "brne 4f", *_next_block(), "4:"),
        *_from_next_a([*candidate, "5:", f"andi r{high}, 0x0f"]),
        op("dec", LEFT),
        *(f"cpi r{low}, {Q & 255}", op("cpc", high, THIRTEEN), "brsh 3b"),
    ]


def matrix_product() -> Lines:
    """Its arguments are the sum, rho, the row, the column and b."""
    start_sponge = [
        *(op("movw", 2, 24), op("movw", 4, 16)),
        *("mov r16, r18", "mov r17, r20", "movw r20, r22"),
        *("ldi r18, 2", "mov r14, r18", "ldi r18, 32", f"ldi r22, {RATE}"),
        *("movw r24, r28", "adiw r24, 1", "call pqm_sponge_init_seeded"),
        *(*text.move_pointer(Y, 1 + RATE), op("movw", NEXT_A, 28), op("clr", LEFT)),
    ]
    pairs = [
        *(text.CALL_HELPER, op("movw", A0[0], A1[0]), text.CALL_HELPER),
        f"call {PAIR}",
        "brts 1b",
        f"cpi r30, lo8({LAST_LAYER} + 256)",
    ]
    body = [
        *start_sponge,
        *("movw r28, r2", "movw r26, r4", f"table_address {LAST_LAYER}", "clt"),
        *text.loop(pairs),
        *("clr r1", "in r28, SPL", "in r29, SPH"),
    ]
    name = "pqm_kem_add_matrix_product"
    return text.function(name, body, SPONGE_BYTES, text.SAVED, _sample())


def _elementwise(name: str, operation: Callable[[Pair, Pair], Lines]) -> Lines:
    c, other = (18, 19), (20, 21)
    step = ["ld r18, Z", "ldd r19, Z+1", *text.load(other, X), *operation(c, other)]
    body = text.loop([*step, *text.store(c, Z), "dec r24"])
    return text.function(name, ["movw r30, r24", "movw r26, r22", "clr r24", *body])


def assembly() -> str:
    return text.file(
        [
            *multiply_pair(),
            *multiply_add(),
            *matrix_product(),
            *_elementwise("pqm_kem_add_256", text.add),
            *_elementwise("pqm_kem_subtract_256", text.subtract),
        ]
    )
