"""The generators' own intervals, against the kernels' contracts."""

import pytest

from gen.otbn import ntt, product, start, vector
from gen.otbn.code import Table
from pqspec.contracts.bounds import KEM


def test_the_generators_are_given_the_contracts_bounds():
    given = (start.NTT_IN, start.NTT_OUT, start.FACTOR_IN, start.INTT_IN)
    assert given == (KEM.NTT_IN, KEM.NTT_OUT, KEM.FACTOR_IN, KEM.INTT_IN)


INTERVALS = [
    (ntt.forward, KEM.NTT_IN, KEM.NTT_OUT),
    (ntt.inverse, KEM.INTT_IN, KEM.INTT_OUT),
    (product.multiply_add, KEM.FACTOR_IN, KEM.PRODUCT),
    (vector.forward, KEM.NTT_IN, KEM.NTT_OUT),
    (vector.inverse, KEM.INTT_IN, KEM.INTT_OUT),
    (vector.multiply_add, KEM.FACTOR_IN, KEM.PRODUCT),
]


@pytest.mark.parametrize(
    ("write", "bound_in", "bound_out"),
    INTERVALS,
    ids=[f"{write.__module__}.{write.__name__}" for write, _, _ in INTERVALS],
)
def test_intervals_prove_the_contract_and_refuse_a_wider_one(write, bound_in, bound_out):
    assert write(Table("table"), bound_in)[1] <= bound_out
    with pytest.raises(OverflowError):
        write(Table("table"), 8 * bound_in)
