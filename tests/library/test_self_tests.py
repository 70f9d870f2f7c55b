"""The self-tests pass on sound code, and fail when a constant in flash is wrong."""

import pytest

from plan import EVERY_CHIP, HOSTS, M4, portable
from pqmote.firmware import protocol
from pqmote.firmware.build import firmware
from pqmote.run.device import connect
from pqmote.run.simulator import Probe, Simulator
from pqmote.schemes import SCHEMES
from support import each

TESTS = {
    function.symbol: (scheme.program, function)
    for scheme in SCHEMES
    for function in scheme.program.functions
    if function.symbol.endswith("_self_test")
}


@each("symbol", TESTS)
@each("build", HOSTS + M4)
def test_each_passes(build, symbol):
    program, function = TESTS[symbol]
    assert connect(build, program).call(function, {}).status == "ok"


@pytest.mark.full
@each("symbol", ["pqm_sha3_self_test", "pqm_x25519_self_test", "pqm_mlkem512_self_test"])
@each("chip", [build for build in EVERY_CHIP if build.target.memories[1].size > 4096])
def test_they_pass_on_each_chip_with_room(chip, symbol):
    program, function = TESTS[symbol]
    assert connect(chip, program).call(function, {}).status == "ok"


@pytest.mark.parametrize(
    ("symbol", "table"),
    [
        ("pqm_sha3_self_test", "keccak_round_constants"),
        ("pqm_mlkem768_self_test", "pqm_kem_zetas"),
        ("pqm_mldsa44_self_test", "pqm_dsa_quarter_factors"),
    ],
)
@pytest.mark.ci
def test_a_wrong_bit_in_a_table_fails_it(symbol, table):
    program, function = TESTS[symbol]
    image = firmware(portable(M4[1]), program, 64)
    chip, address = Simulator(image), image.objects[table].address + 7
    assert chip.load(address, b"\x5a")
    request = protocol.encode(program.functions.index(function), function, {}, 0, 0, False)
    assert (
        request.decode(chip.run(symbol, request.message, Probe()).output).status
        == "self_test_failed"
    )
