# SPDX-License-Identifier: Apache-2.0
"""Keccak-f[1600] for Armv6-M, in place, two rounds to a turn. `ABOUT` explains the method."""

import itertools
from collections.abc import Sequence

from gen import keccak
from gen.armv6m import text
from gen.core.emit import guarded_file, word_table
from gen.core.lines import Comment, Lines, instruction

ABOUT = """\
Keccak-f[1600], FIPS 202 section 3, in place.

A lane is kept as its even bits and its odd bits, so to rotate it is to rotate two words, which \
change places if the distance is odd. A[x,y].h is half h of a lane. Between calls it is word \
25 h + 5 y + x of the state, and five words with the same y and h are a row.

Rho and pi make a row B of five words from five different rows, and chi makes a new row of it. \
That takes six registers, r0-r5. Rounds alternate between two ways to stay in place:
  - A gathering round loads B's words one by one. It stores each result in a lane that its plane \
has just read, choosing the one that lies in the row for which the next round wants that result.
  - A streaming round so finds each B in one row. It loads and stores five words at a time, and \
leaves the state in its first order.

Chi is a[x] ^= a[x+2] & ~a[x+1]. BICS overwrites an operand, but one copy is enough: where \
a[x+2] is 1, the new a[x+1] equals the old, so either will do.

r6 and r7 point into the state. Six of theta's ten words D are in r8-r12 and lr, and four are on \
the stack."""

Word = tuple[int, int, int]
"""x, y and the half."""
Row = list[str]
"""The registers of five words, by x."""

WORKING, FIRST, SECOND = text.LOW[:6], "r6", "r7"
NEXT_CONSTANT, LAST_CONSTANT, FRAME = 16, 20, 24
"""On the stack, above four words of D."""
PARITIES, SPARE = text.HIGH[:5], text.HIGH[5]

EFFECTS: dict[tuple[int, int], str | int] = {
    **{((x + 1) % 5, 1): PARITIES[x] for x in range(5)},
    **{((x - 1) % 5, 0): 4 * x if x < 4 else SPARE for x in range(5)},
}
"""Where each half of D[x] is kept. Most replace the parity that `_theta` has just used."""


def _name(word: Word, array: str = "A") -> str:
    x, y, half = word
    return f"{array}[{x},{y}].{half}"


def _source(word: Word) -> tuple[Word, int]:
    """The word that rho and pi move here, and how far left they rotate it."""
    x, y, half = word
    lane = keccak.SOURCE[x, y]
    was, distance = keccak.rotated_half(half, keccak.RHO[lane])
    return (*lane, was), distance


def _parked(word: Word) -> Word:
    """Where a gathering round leaves a word."""
    x, y, half = word
    _, row = keccak.pi((x, y))
    (column,) = (each for each in range(5) if keccak.pi((each, row))[1] == y)
    return column, row, (half + keccak.RHO[x, y]) % 2


def _at(word: Word) -> str:
    x, y, half = word
    return f"[{(FIRST, SECOND)[half]}, #{4 * (5 * y + x)}]"


def _free(*taken: str) -> str:
    return next(register for register in WORKING if register not in taken)


def _theta(even: Row) -> Lines:
    """From the even halves of C in these registers and the odd halves in PARITIES."""
    t = _free(*even)
    lines: Lines = [
        Comment("Theta: D[x].0 = C[x-1].0 ^ (C[x+1].1 <<< 1), and D[x].1 = C[x-1].1 ^ C[x+1].0."),
        f"movs {FIRST}, #31",
        text.put(SPARE, even[2], "C[2].0 is wanted again at the end"),
    ]
    for x in range(5):
        above, below = even[(x + 2) % 5], even[(x - 2) % 5]
        lines += [text.fetch(t, PARITIES[x], f"C[{x}].1"), f"eors {above}, {t}"]
        lines += [text.put(EFFECTS[(x + 1) % 5, 1], above, f"D[{(x + 1) % 5}].1")]
        lines += [text.fetch(below, SPARE)] if x == 4 else []
        lines += [f"rors {t}, {FIRST}", f"eors {t}, {below}"]
        lines += [text.put(EFFECTS[(x - 1) % 5, 0], t, f"D[{(x - 1) % 5}].0")]
    return lines


def _add_effects(y: int, half: int, loaded: Row, wanted: Row) -> Lines | None:
    """XORs D into each word. That can move a word to a free register at no cost, which is enough
    to reach `wanted` unless it gives None."""
    now, pending, lines = loaded.copy(), list(range(5)), Lines()
    while pending:
        x = next((x for x in pending if wanted[x] == now[x] or wanted[x] not in now), None)
        if x is None:
            return None
        source, _ = _source((x, y, half))
        column, free = (source[0], source[2]), _free(*now)
        other = free if wanted[x] == now[x] else now[x]
        lines += [text.fetch(free, EFFECTS[column])]
        lines += [instruction(f"eors {wanted[x]}, {other}", f"{_name(source)} ^ D[{column[0]}]")]
        now[x] = wanted[x]
        pending.remove(x)
    return lines


def _rho(y: int, half: int, row: Row) -> Lines:
    t, lines, last = _free(*row), Lines(), 0
    for x in range(5):
        if distance := _source((x, y, half))[1]:
            lines += [f"movs {t}, #{32 - distance}"] if distance != last else []
            lines += [instruction(f"rors {row[x]}, {t}", _name((x, y, half), "B"))]
            last = distance
    return lines


def _chi(y: int, half: int, row: Row, start: int, *, into_copy: bool) -> tuple[Lines, Row]:
    """Each result overwrites the word two places on. That of `start` has a copy made first."""
    now, copy, twice = row.copy(), _free(*row), (start + 2) % 5
    results = [row[(x + 2) % 5] for x in range(5)]
    lines: Lines = [f"movs {copy}, {row[twice]}"]
    if into_copy:
        results[start] = copy
    else:
        now[twice] = copy
    for x in ((start + 3 * step) % 5 for step in range(5)):
        lines += [f"bics {results[x]}, {now[(x + 1) % 5]}"]
        lines += [instruction(f"eors {results[x]}, {now[x]}", f"new {_name((x, y, half))}")]
        now[x] = results[x]
    return lines, results


def _iota(y: int, half: int, row: Row, turn: int) -> Lines:
    if y:
        return []
    t = _free(*row)
    load = f"ldr {t}, [{t}, #{8 * turn + 4 * half}]"
    return [text.fetch(t, NEXT_CONSTANT), load, instruction(f"eors {row[0]}, {t}", "iota")]


def _gathered_plane(y: int) -> tuple[Lines, Row]:
    """A result of the first half may belong where an input of the second lies. That input is then
    loaded just before. Returns the registers of the second half's results too."""
    lines, held = Lines(), dict[Word, str]()
    for half in (0, 1):
        lines += [Comment(f"Plane {y}, half {half}.")]
        sources = [_source((x, y, half))[0] for x in range(5)]
        for word in (word for word in sources if word not in held):
            held[word] = _free(*held.values())
            lines += [instruction(f"ldr {held[word]}, {_at(word)}", _name(word))]
        row = [held.pop(word) for word in sources]
        effects = _add_effects(y, half, row, row)
        assert effects
        chi, results = _chi(y, half, row, 0, into_copy=True)
        lines += [*effects, *_rho(y, half, row), *chi, *_iota(y, half, results, 0)]
        for x in range(5):
            place = _parked((x, y, half))
            if half == 0 and place not in sources:
                held[place] = _free(*held.values(), *results[x:])
                lines += [instruction(f"ldr {held[place]}, {_at(place)}", _name(place))]
            lines += [instruction(f"str {results[x]}, {_at(place)}", f"new {_name((x, y, half))}")]
    return lines, results


def _streamed_row(y: int, half: int) -> tuple[Lines, Row]:
    """LDM and STM take registers in ascending order, so this looks for a choice of them, and of
    chi's form, that needs no further move."""
    places = [_parked(_source((x, y, half))[0]) for x in range(5)]
    assert {place[1:] for place in places} == {(y, half)}
    for registers in itertools.combinations(WORKING, 5):
        loaded = [registers[place[0]] for place in places]
        for final, start, into_copy in itertools.product(
            itertools.combinations(WORKING, 5), range(5), (True, False)
        ):
            row = [final[x - 2] for x in range(5)]
            if into_copy:
                row[(start + 2) % 5] = _free(*final)
            if effects := _add_effects(y, half, loaded, row):
                chi, results = _chi(y, half, row, start, into_copy=into_copy)
                return [
                    Comment(f"Plane {y}, half {half}."),
                    f"ldm {FIRST}!, {text.listed(registers)}",
                    *effects,
                    *_rho(y, half, row),
                    *chi,
                    *_iota(y, half, results, 1),
                    f"stm {SECOND}!, {text.listed(results)}",
                ], results
    raise AssertionError(f"plane {y} needs a further move")


def _set_aside(odd: Row) -> Lines:
    return [text.put(PARITIES[x], odd[x], f"C[{x}].1") for x in range(5)]


def _sum_rows(sums: Sequence[str]) -> Lines:
    """XORs in the next four rows."""
    pair, lines = (_free(*sums), FIRST), Lines()
    for first in range(0, 20, 2):
        lines += [f"ldm {SECOND}!, {text.listed(pair)}"]
        lines += [f"eors {sums[(first + n) % 5]}, {pair[n]}" for n in range(2)]
    return lines


def _parities_in_order(last: Row) -> Lines:
    even = list(WORKING[:5])
    return [
        Comment(f"The columns' parities C. The last row is in registers, and {SECOND} is past it."),
        f"subs {SECOND}, #100",
        *_sum_rows(last),
        *_set_aside(last),
        f"subs {SECOND}, #180",
        f"ldm {SECOND}!, {text.listed(even)}",
        *_sum_rows(even),
        *_theta(even),
    ]


def _parities_parked(last: Row) -> Lines:
    t = _free(*last)
    lines: Lines = [Comment("The columns' parities C. The last row is in registers.")]
    for half in (1, 0):
        for x, y in itertools.product(range(5), range(5 - half)):
            starts = (y, half) == (0, 0)
            load = f"ldr {last[x] if starts else t}, {_at(_parked((x, y, half)))}"
            lines += [instruction(load, _name((x, y, half)))]
            lines += [] if starts else [f"eors {last[x]}, {t}"]
        lines += _set_aside(last) if half else _theta(last)
    return lines


def _permutation() -> Lines:
    gathered = [_gathered_plane(y) for y in range(5)]
    streamed = [_streamed_row(y, half) for half in (0, 1) for y in range(5)]
    last = streamed[-1][1]
    t = _free(*last)
    return [
        "address r1, round_constants",
        text.put(NEXT_CONSTANT, "r1"),
        f"adds r1, #{8 * keccak.ROUNDS}",
        text.put(LAST_CONSTANT, "r1"),
        f"movs {SECOND}, #180",
        f"adds {SECOND}, r0",
        f"ldm {SECOND}!, {text.listed(last)}",
        "1:",
        *_parities_in_order(last),
        Comment(f"The gathering round. {FIRST} is at the even halves, and {SECOND} at the odd."),
        f"movs {FIRST}, {SECOND}",
        f"subs {FIRST}, #100",
        *(line for lines, _ in gathered for line in lines),
        *_parities_parked(gathered[-1][1]),
        Comment(f"The streaming round. {FIRST} reads, and {SECOND} writes."),
        f"subs {SECOND}, #100",
        f"movs {FIRST}, {SECOND}",
        *(line for lines, _ in streamed for line in lines),
        text.fetch(t, NEXT_CONSTANT),
        f"adds {t}, #16",
        text.put(NEXT_CONSTANT, t),
        text.fetch(FIRST, LAST_CONSTANT),
        f"cmp {t}, {FIRST}",
        "beq 2f",
        "b 1b",
        "2:",
    ]


def assembly() -> str:
    halves = keccak.INTERLEAVED_CONSTANTS
    about = "Twelve turns of two rounds."
    lines = text.function("pqm_keccak_permute", about, "r0 = lanes", _permutation(), FRAME)
    lines += word_table("round_constants", halves, about="Iota's constants: even bits, odd bits.")
    return guarded_file(ABOUT, "PQM_PERMUTE_BY_ARMV6M", lines)
