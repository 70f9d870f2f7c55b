# SPDX-License-Identifier: Apache-2.0
"""ML-KEM's products in the NTT domain (FIPS 203 Algorithms 11 and 12), and its sums.

One routine multiplies a pair of coefficients. Its two 32-bit sums lose two bytes each to Montgomery
steps, and a product with 2^16 puts that factor back. Two loops call it: one over an array, and one
that takes each matrix coefficient straight from the sponge, so that none of the matrix is stored.
"""

from collections.abc import Callable, Sequence

from gen.avr import keccak, products, text, walk
from gen.avr import kem_field as field
from gen.avr.headings import regs
from gen.avr.kem_field import LAST_LAYER, THIRTEEN, ZERO, Pair
from gen.avr.kem_ntt import FORWARD
from gen.avr.text import op, remark
from gen.avr.usage import SAVED, X, Y, Z
from gen.avr.walk import Bound, Walk, Walked
from gen.core.intervals import Span, union, within
from gen.core.lines import Comment, Lines, noted
from gen.mlkem import Q
from pqspec.contracts.bounds import KEM

GAMMA = range(2, 6)
NEXT_A, LEFT, LOW = 10, 12, 13
A0, A1, B0, B1, PRODUCT = (16, 17), (18, 19), (20, 21), (22, 23), (24, 25)
ODD_SUM, EVEN_SUM = (6, 7, 8, 9), (6, 7, *B1)
_NAMES: dict[Pair, str] = {A0: "a0", A1: "a1", B0: "b0", B1: "b1", PRODUCT: "g"}

A_BIAS, B_BIAS, TWISTED_BIAS = 7 * Q, 5 * Q, 2 * Q
CENTRING = 3 * Q // 512
"""1.5 q / 256. With this on a high byte, the quotient by q is the nearest one, plus 1."""

PAIR = "pqm_avr_kem_multiply_pair"
SPONGE_BYTES, RATE = 203, 168

# ---- One pair ------------------------------------------------------------------------------------


def _dot(total: Sequence[int], name: str, *pairs: tuple[Pair, Pair]) -> Lines:
    """total[2:] = the sum of two products / 2^16, less up to q."""

    def rule(*factors: Span) -> Span:
        a, b, c, d = (each.unsigned(16) for each in factors)
        return (a * b + c * d).unsigned(32)

    terms = [t for a, b in pairs for t in products.terms(a, b, (_NAMES[a], _NAMES[b]))]
    formula = " + ".join(f"{_NAMES[a]} * {_NAMES[b]}" for a, b in pairs)
    return [
        Comment(f"Algorithm 12: {name} = ({formula}) / 2^16, in {regs(total[2:])}."),
        *walk.step(products.sum_of(total, terms, ZERO), total, [*pairs[0], *pairs[1]], rule),
        *field.montgomery_step(total),
        *field.montgomery_step(total[1:]),
        Bound(name, total[2:]),
    ]


def _twist() -> Lines:
    """PRODUCT = gamma * b1. Each second pair, marked by T, takes the last one's gamma negated."""
    read: Lines = ["brts 1f", op("table_read", *GAMMA, note="a new gamma, for an even pair"), "1:"]
    negate: Lines = [
        *("brts 2f", op("set", note="the next pair is odd"), "rjmp 3f", "2:", "clt"),
        op("com", PRODUCT[1], note="g = -g, for an odd pair"),
        *(op("neg", PRODUCT[0]), op("sbci", PRODUCT[1], "0xff"), "3:"),
    ]
    return [
        Comment(f"g = gamma * x, where x = b1, in {regs(PRODUCT)}."),
        *walk.copies(read, GAMMA, "gamma"),
        *field.product(PRODUCT, B1, GAMMA, LOW, "g"),
        *walk.step(negate, PRODUCT, [PRODUCT], lambda g: within(g.bound)),
        *field.add_bias(PRODUCT, TWISTED_BIAS, "g"),
        Bound("g", PRODUCT),
    ]


def _centre() -> Lines:
    high, spare = B0
    lines = [
        remark(f"""Centre t. With floor(1.5 q / 256) = {CENTRING} on its high byte, m is about the
        nearest quotient plus 1."""),
        op("mov", high, PRODUCT[1]),
        op("subi", high, f"-{CENTRING}"),
        *field.take_off(PRODUCT, high, spare, "t"),
    ]
    lines = walk.step(lines, PRODUCT, [PRODUCT], lambda t: field.taken_off(t, CENTRING))
    return [*lines, *field.add_bias(PRODUCT, Q, "t")]


def _accumulate(x: Pair, index: int) -> Lines:
    """The coefficient at Y += x * 2^16, centred. That factor is in A0 and A1."""
    add = [
        op("ld", B0[0], "Y", note=f"sum[{index}] += t"),
        op("ldd", B0[1], "Y+1"),
        *text.add(B0, PRODUCT),
        *text.store(B0, Y),
    ]
    return [
        Comment(f"t = 2^16 * x, where x = c{index} + q."),
        *field.add_bias(x, Q, f"c{index}"),
        *field.product(PRODUCT, x, (*A0, *A1), LOW, "t"),
        *_centre(),
        Bound("t", PRODUCT),
        *walk.copies(add, f"gain {index}", PRODUCT),
    ]


def _pair() -> Lines:
    radix = int.from_bytes(field.encode(1 << 16), "little")
    load_radix = text.constant((*A0, *A1), radix, "k0 to k3 for w = 2^16")
    return [
        *walk.copies(text.load(B0, X, note="b0"), B0, "b"),
        *walk.copies(text.load(B1, X, note="b1"), B1, "b"),
        *field.add_bias(B0, B_BIAS, "b0"),
        *field.add_bias(B1, B_BIAS, "b1"),
        Bound("b0, b1", B1),
        *_dot(ODD_SUM, "c1", (A0, B1), (A1, B0)),
        *_twist(),
        *_dot(EVEN_SUM, "c0", (A0, B0), (A1, PRODUCT)),
        *walk.step(load_radix, (*A0, *A1), [], lambda: field.any_of([1 << 16])),
        *_accumulate(B1, 0),
        *text.move(B1, ODD_SUM[2:], "c1"),
        *_accumulate(B1, 1),
    ]


def _from_next_a(lines: Lines) -> Lines:
    """Lends X to the third pointer."""
    there = [op("movw", PRODUCT[0], X, note="lend X to a's pointer"), op("movw", X, NEXT_A)]
    return [*there, *lines, op("movw", NEXT_A, X), op("movw", X, PRODUCT[0], note="X is b's again")]


def _next_a() -> Lines:
    loads = [
        line for a in (A0, A1) for line in walk.copies(text.load(a, X, note=_NAMES[a]), a, "a")
    ]
    biases = field.add_bias(A0, A_BIAS, "a0") + field.add_bias(A1, A_BIAS, "a1")
    return _from_next_a(loads) + biases


def multiply_pair() -> Walked:
    """The result is what a sum gains. a is as either caller leaves it."""
    state, body = Walk(), _pair()
    state["a"], state["b"] = within(KEM.FACTOR_IN), within(KEM.NTT_OUT)
    state["gamma"] = field.any_of(FORWARD[-1].twiddles(n)[0] for n in range(FORWARD[-1].blocks))
    state.run(_next_a())
    state[A0] = state[A1] = a = union([state[A0], state[A1], Span(0, Q - 1)])
    state.run(body)
    gain = union([state["gain 0"], state["gain 1"]])
    about = f"""Algorithm 12, added to a pair: sum[0] += a0 b0 + a1 b1 gamma, and
    sum[1] += a0 b1 + a1 b0. The branches depend only on the pair's index.
    In: {regs(A0)} = a0 and {regs(A1)} = a1, with {walk.between(a, "a")}; X = b, with
    |b| <= {KEM.NTT_OUT}; Y = sum; r{ZERO} = 0; r{THIRTEEN} = 13. For an even pair T is clear, and
    Z = gamma's entry in {LAST_LAYER}. For an odd pair T is set, and {regs(GAMMA)} are as the even
    one left them.
    Out: Each sum has gained from {gain.low} to {gain.high}. X, Y, Z and T are ready for the next
    pair."""
    return Walked(text.routine(PAIR, about, state.filled(body)), gain)


# ---- Its callers ---------------------------------------------------------------------------------


def multiply_add() -> Lines:
    about = f"""Each turn biases a pair of a, and calls the routine above.
    In: r25:r24 = sum; r23:r22 = a; r21:r20 = b; r19:r18 = first; r17:r16 = count.
    Holds: Y = sum; {regs((NEXT_A, NEXT_A + 1))} = a; X = b; Z = the next gamma; r{LEFT} = the pairs
    left."""
    body: Lines = [
        *("movw r28, r24", op("movw", NEXT_A, 22), "movw r26, r20"),
        op("table_entry", LAST_LAYER, 18, 19, note="four bytes serve four coefficients"),
        *(op("lsr", 17, note="count / 2"), "ror r16", op("mov", LEFT, 16)),
        op("clt", note="the first pair is even"),
        *field.set_up(16),
        *text.loop([*_next_a(), f"call {PAIR}", op("dec", LEFT)]),
        "clr r1",
    ]
    return text.function("pqm_kem_multiply_add", about, body, saves=SAVED)


def _next_block() -> Lines:
    """In: NEXT_A is at the end of the block."""
    kept = (*GAMMA, *A0, X, X + 1, Y, Y + 1)
    return [
        Comment("Permute for a new block. The first time, that also sets up r14 and r15."),
        op("save", *kept),
        "save_table_place",
        op("movw", Y, NEXT_A),
        *text.move_pointer(Y, -RATE, "Y = the state: a block ends at the rate"),
        "clr r1",
        f"call {keccak.ROUNDS}",
        op("movw", NEXT_A, Y),
        "restore_table_place",
        op("restore", *kept),
        *field.set_up(A1[0]),
        op("ldi", A1[0], str(RATE * 2 // 3), note=f"candidates in a block: {RATE} * 2 / 3"),
        op("mov", LEFT, A1[0]),
    ]


def _sample() -> Lines:
    low, high = A1
    candidate: Lines = [
        *(op("ld", low, "X+"), op("ld", high, "X")),
        op("sbrs", LEFT, "0", note="d2 is next if an odd number are left"),
        "rjmp 5f",
        op("adiw", X, "1", note="line 7: d2 is the upper 12 bits of these"),
        *[op("lsr", high), op("ror", low)] * 4,
        "5:",
        op("andi", high, "0x0f", note="line 6: d1 is the lower 12"),
    ]
    return [
        remark(f"""{regs(A1)} = the next candidate that is below q (Algorithm 7, lines 5 to 15).
        The matrix is public, so it may branch."""),
        "3:",
        *(op("tst", LEFT), "brne 4f", *_next_block(), "4:"),
        *_from_next_a(candidate),
        op("dec", LEFT),
        op("cpi", low, str(Q & 255), note="try again unless it is below q"),
        *(op("cpc", high, THIRTEEN), "brsh 3b"),
    ]


def matrix_product() -> Lines:
    about = f"""A SHAKE128 lives in the frame. Each turn takes two coefficients of the matrix from
    its block, in place, and multiplies them at once.
    In: r25:r24 = sum; r23:r22 = rho; r21:r20 = row; r19:r18 = column; r17:r16 = b.
    Holds: Y = sum; X = b; Z = the next gamma; {regs((NEXT_A, NEXT_A + 1))} = the block's next byte;
    r{LEFT} = the candidates left in the block."""
    start_sponge: Lines = [
        op("movw", 2, 24, note="sum and b wait in registers that a call keeps"),
        op("movw", 4, 16),
        Comment("Algorithm 7, lines 1 and 2: absorb rho, the column and the row."),
        *(op("mov", 16, 18, note="the label"), "mov r17, r20", op("movw", 20, 22, note="the seed")),
        *(op("ldi", 18, "2", note="the label's bytes"), "mov r14, r18"),
        op("ldi", 18, "32", note="the seed's bytes"),
        op("ldi", 22, str(RATE), note="SHAKE128's rate"),
        *(op("movw", 24, Y, note="the sponge"), "adiw r24, 1", "call pqm_sponge_init_seeded"),
        *text.move_pointer(Y, 1 + RATE, "start at the end of a block, with none left"),
        *(op("movw", NEXT_A, Y), op("clr", LEFT)),
    ]
    pairs: Lines = [
        *(text.call_helper("a0"), op("movw", A0[0], A1[0]), text.call_helper("a1")),
        f"call {PAIR}",
        op("brts", "1b", note="an odd pair follows each even one"),
        op("cpi", Z, f"lo8({LAST_LAYER} + 256)", note="until the table's end"),
    ]
    body: Lines = [
        *start_sponge,
        *(op("movw", Y, 2, note="sum"), op("movw", X, 4, note="b")),
        *(f"table_address {LAST_LAYER}", "clt"),
        *text.loop(pairs),
        *("clr r1", *text.stack_pointer(Y, "Y = the frame again")),
    ]
    return text.function("pqm_kem_add_matrix_product", about, body, SPONGE_BYTES, SAVED, _sample())


def _elementwise(name: str, operation: Callable[[Pair, Pair], Lines], sign: str) -> Lines:
    about = """One coefficient a turn.
    In: r25:r24 = c; r23:r22 = other.
    Holds: Z = c; X = other; r24 = the turns left, modulo 256."""
    c, other = (18, 19), (20, 21)
    step: Lines = ["ld r18, Z", "ldd r19, Z+1", *text.load(other, X)]
    step += noted(operation(c, other), f"c[j] {sign}= other[j]")
    body = text.loop([*step, *text.store(c, Z), "dec r24"])
    return text.function(name, about, ["movw r30, r24", "movw r26, r22", "clr r24", *body])


def assembly() -> str:
    lines = [
        *multiply_pair().lines,
        *multiply_add(),
        "",
        "#ifdef PQM_KEM_MATRIX_BY_AVR",
        *matrix_product(),
        "#endif",
        *_elementwise("pqm_kem_add_256", text.add, "+"),
        *_elementwise("pqm_kem_subtract_256", text.subtract, "-"),
    ]
    return text.file(lines, __doc__, field.__doc__)
