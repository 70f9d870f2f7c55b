"""Plantard's product of a 16-bit number and a constant, modulo ML-KEM's q.

The constant is kept as a fraction of q in 32 bits. The second word of its product with x is then
the result as a fraction of q, and multiplying by q rounds it to the result: two products in all.
"""


def fraction(source: str, to: str, sign: str = "add") -> list[str]:
    """With the constant as the first operand. `sub` negates the product.

    The 2 makes up for the word that is dropped and for the constant's own error, which are at most
    0.051 and 0.013 of a unit of the result."""
    return [f"mov {source}, &OP2", f"mov #2, {to}", f"{sign} &RES1, {to}"]


def finish(register: str) -> list[str]:
    """With q as the first operand."""
    return [f"mov {register}, &OP2", f"mov &RES1, {register}"]
