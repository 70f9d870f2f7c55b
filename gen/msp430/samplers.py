"""The uniform and the noise samplers of ML-KEM and ML-DSA.

Those that take a sponge squeeze whole lanes onto the stack, where they can be read as words.
"""

from gen import mldsa, mlkem
from gen.core.lines import Lines
from gen.msp430 import bits
from gen.msp430.text import add, file, function, loop, move, shift, words

POSITION = 200
"""Its offset in a sponge."""
SHAKE128_RATE = 168
SQUEEZED = 24

NEXT, ENOUGH, SPONGE = "r10", "r9", "r8"
CURSOR, W0, W1, W2, T = "r11", "r12", "r13", "r14", "r15"


def _permute() -> Lines:
    return [f"mov {SPONGE}, r12", "call_far pqm_keccak_permute_far"]


def _extract(length: int) -> Lines:
    """From the offset in r13, to the top of the stack."""
    arguments = move([SPONGE, "sp", f"#{length}"], ["r12", "r14", "r15"])
    return [*arguments, "call_far pqm_keccak_extract_far"]


def _uniform(parse: Lines, constants: Lines) -> Lines:
    """`parse` takes the candidates from three words. The permutation runs without the buffer."""
    position = f"{POSITION}({SPONGE})"
    return [
        *move(["r12", "r13", "r14"], [NEXT, ENOUGH, SPONGE]),
        *constants,
        "1:",
        f"cmp.b #{SHAKE128_RATE}, {position}",
        "jne 2f",
        *_permute(),
        f"clr.b {position}",
        "2:",
        f"mov.b {position}, r13",
        f"add.b #{SQUEEZED}, {position}",
        f"sub #{SQUEEZED}, sp",
        *_extract(SQUEEZED),
        f"mov #{SQUEEZED // 6}, {CURSOR}",
        *loop([f"restore {W0}, {W2}", *parse], f"dec {CURSOR}", 3),
        f"cmp {ENOUGH}, {NEXT}",
        "jlo 1b",
        f"mov {NEXT}, r12",
    ]


def _straddle(low: str, high: str) -> Lines:
    """Makes `low` the word that starts at its own upper byte."""
    return [f"mov {high}, {T}", f"xor.b {low}, {T}", f"xor {T}, {low}", f"swpb {low}"]


def _kem_uniform() -> Lines:
    q, mask = "r7", "r6"

    def offer(candidate: str) -> Lines:
        keep = [f"mov {candidate}, 0({NEXT})", f"incd {NEXT}"]
        return [f"cmp {q}, {candidate}", "jhs 4f", *keep, "4:"]

    parse = [f"mov {W0}, {T}", f"and {mask}, {T}", *offer(T)]
    parse += [*_straddle(W0, W1), *shift(W0, -4), *offer(W0)]
    parse += [*_straddle(W1, W2), f"and {mask}, {W1}", *offer(W1), *shift(W2, -4), *offer(W2)]
    return _uniform(parse, move([f"#{mlkem.Q}", "#0xfff"], [q, mask]))


def _dsa_uniform() -> Lines:
    q_low, q_high = "r7", "r6"

    def offer(low: str, high: str) -> Lines:
        """The high word of q is also the mask of 23 bits."""
        compare = [f"and {q_high}, {T}", f"cmp {q_low}, {low}", f"mov {T}, {high}"]
        keep = [*move([low, high], [f"0({NEXT})", f"2({NEXT})"]), f"add #4, {NEXT}"]
        return [*compare, f"subc {q_high}, {T}", "jhs 4f", *keep, "4:"]

    parse = [f"mov {W1}, {T}", *offer(W0, "r5")]
    parse += [*_straddle(W1, W2), f"mov {W2}, {T}", f"swpb {T}", *offer(W1, W2)]
    return _uniform(parse, move((f"#{word:#x}" for word in words(mldsa.Q)), [q_low, q_high]))


def _add_noise(eta: int, count: int, pointer: str, first: int = 0) -> Lines:
    """Adds `count` coefficients from the bits of W0, counting all their groups at once."""
    ones = sum(1 << 2 * eta * i for i in range(count))
    groups, lower = f"#{ones | ones << eta:#x}", f"#{3 * ones:#x}"
    lines = [f"mov {W0}, {W1}", f"and {groups}, {W1}"]
    for _ in range(eta - 1):
        lines += [f"rra {W0}", f"mov {W0}, {T}", f"and {groups}, {T}", f"add {T}, {W1}"]
    lines += [f"mov {W1}, {T}", *shift(T, -eta), f"and {lower}, {T}", f"and {lower}, {W1}"]
    lines += [f"add #{4 * ones:#x}, {W1}", f"sub {T}, {W1}"]
    for i in range(count):
        lines += shift(W1, -2 * eta * (i > 0))
        lines += [f"mov {W1}, {T}", f"and #7, {T}", f"sub #4, {T}"]
        lines.append(f"add {T}, {2 * (first + i)}({pointer})")
    return lines


def _cbd2() -> Lines:
    offset, piece = ENOUGH, 32
    word = [f"pop {W0}", *_add_noise(2, 4, NEXT), *add(NEXT, 8)]
    turn = [f"mov {offset}, r13", f"sub #{piece}, sp", *_extract(piece)]
    turn += [f"mov #{piece // 2}, {CURSOR}", *loop(word, f"dec {CURSOR}", 2), *add(offset, piece)]
    start = move(["r12", "r13", "#0"], [NEXT, SPONGE, offset])
    return [*start, *_permute(), *loop(turn, f"cmp #128, {offset}")]


def _cbd3() -> Lines:
    turn = []
    for i in range(2):
        turn += [*bits.read(CURSOR, 12 * i, 12, W0, T), *_add_noise(3, 2, NEXT, 2 * i)]
    turn += [*add(NEXT, 8), *add(CURSOR, 3)]
    return [*move(["r12", "r13"], [NEXT, CURSOR]), *loop(turn, "sub #4, r14")]


def _candidates(eta: int) -> Lines:
    """A half-byte in each byte of a register. Bit 7 keeps a borrow within its byte."""
    values, rejects, source, count = "r12", "r13", "r14", "r15"
    pair, half, value, flags = "r11", "r10", "r9", "r8"
    limit = 15 if eta == 2 else 9
    turn = []
    for word in range(2):
        turn += bits.read(source, 16 * word, 16, pair, half)
        for upper in range(2):
            turn += [*shift(pair, -4 * upper), f"mov {pair}, {half}", f"and #0x0f0f, {half}"]
            to = value if upper else flags
            turn += [f"mov #{0x101 * (16 - limit):#x}, {to}", f"add {half}, {to}"]
            turn += [f"and #0x1010, {to}", *([f"bis {to}, {flags}"] if upper else shift(to, -4))]
            turn += [f"mov #{0x101 * (0x80 + eta):#x}, {value}", f"sub {half}, {value}"]
            if eta == 2:  # Adds 5 * (13 * half >> 6).
                turn += [f"mov {half}, r7", "rla r7", f"add {half}, r7", *shift("r7", 2)]
                turn += [f"add r7, {half}", *shift(half, -4), f"and #0x0c0c, {half}"]
                turn += [f"add {half}, {value}", *shift(half, -2), f"add {half}, {value}"]
            at = 4 * upper + 2 * word
            turn += [f"xor #0x8080, {value}", f"mov.b {value}, {at}({values})", f"swpb {value}"]
            turn.append(f"mov.b {value}, {at + 1}({values})")
        turn.append(f"mov {flags}, {2 * word}({rejects})")
    return loop([*turn, *add(values, 8), *add(rejects, 4), *add(source, 4)], f"dec {count}")


def assembly() -> str:
    return file(
        [
            *function("pqm_kem_sample_uniform", _kem_uniform()),
            *function("pqm_kem_add_cbd2", _cbd2()),
            *function("pqm_kem_add_cbd3", _cbd3()),
            *function("pqm_dsa_sample_uniform", _dsa_uniform()),
            *function("pqm_dsa_eta2_candidates", _candidates(2)),
            *function("pqm_dsa_eta4_candidates", _candidates(4)),
        ]
    )
