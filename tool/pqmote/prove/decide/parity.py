# SPDX-License-Identifier: Apache-2.0
"""Equality in circuits of XOR and AND, such as Keccak.

A bit is the XOR of a set of terms: 1, inputs, and products of two such sets. A set is an integer
with a bit for each term. Equal sets are equal functions; unequal ones prove nothing.
"""

import itertools
from collections import Counter
from collections.abc import Sequence

from pqmote.prove.graph import Node, Op

Pair = tuple[int, int]


def unequal(cone: list[Node], pairs: Sequence[Pair]) -> list[Pair]:
    """The pairs of literals that it cannot show equal."""
    readers = Counter(bit >> 1 for node in cone for each in node.operands for bit in each)
    readers.update([0, *(bit >> 1 for pair in pairs for bit in pair)])
    sets, terms = {0: 0}, itertools.count(1)
    products: dict[int, dict[int, int]] = {}
    """By each of its factors, and then the other, a product's term. None has the term 1."""

    def take(literal: int) -> int:
        """The sets are large, so each is dropped after its last use."""
        variable = literal >> 1
        readers[variable] -= 1
        return (sets[variable] if readers[variable] else sets.pop(variable)) ^ literal & 1

    def absorbed(x: int, y: int) -> int:
        """y, as it is where x is 1. Chi in place reads lanes that it has already changed."""
        for other, term in products.get(x & ~1, {}).items():
            if y >> term & 1:
                y ^= 1 << term ^ (0 if x & 1 else other)
        return y

    def product(x: int, y: int) -> int:
        for factor in (x, y):  # x (x + v) = x + x v.
            if term := products.get(factor, {}).get(x ^ y):
                return factor ^ 1 << term
        if y not in products.setdefault(x, {}):
            products[x][y] = products.setdefault(y, {})[x] = next(terms)
        return 1 << products[x][y]

    for node in cone:
        for index, bit in enumerate(node.bits):
            if node.op not in (Op.XOR, Op.AND):
                sets[bit >> 1] = 1 << next(terms)
                continue
            x, y = (take(each[index]) for each in node.operands)
            if node.op is Op.XOR:
                sets[bit >> 1] = x ^ y
                continue
            y = absorbed(x, y)
            x = absorbed(y, x)
            # (x + i)(y + j) = xy + jx + iy + ij, so complements share a product.
            x, i, y, j = x & ~1, x & 1, y & ~1, y & 1
            sets[bit >> 1] = product(x, y) ^ x * j ^ y * i ^ i & j
    return [(a, b) for a, b in pairs if take(a) != take(b)]
