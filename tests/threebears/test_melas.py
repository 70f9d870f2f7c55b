"""The error-correcting code."""

import itertools
from random import Random

from plan import CHIPS, HOSTS, thinned
from pqmote.base.paths import ROOT
from pqmote.firmware.program import Argument, Kind, Program
from pqmote.run.device import connect
from pqmote.schemes.kernels import kernel
from pqmote.schemes.threebears import reference
from support import each

WORD = Argument(Kind.STATE, "word", 35)
ENCODE, DECODE = kernel("pqm_melas_encode", WORD), kernel("pqm_melas_decode", WORD)
PROGRAM = Program("melas", (ROOT / "src/threebears/melas.h",), (ENCODE, DECODE))

BITS = range(274)
MESSAGE = Random(0).randbytes(32)


def run(build, function, word):
    inputs = {"word": word.to_bytes(35, "little")}
    return connect(build, PROGRAM).call(function, inputs).outputs["word"]


def assert_repaired(build, errors):
    codeword = reference.encode(MESSAGE)
    for wrong in errors:
        assert run(build, DECODE, codeword ^ sum(1 << k for k in wrong))[:32] == MESSAGE, wrong


@each("build", HOSTS[:1] + CHIPS)
def test_a_codeword_is_the_message_and_a_multiple_of_the_generator(build):
    for message in thinned(build, [0, 2**256 - 1, *(1 << k for k in range(256))]):
        word = int.from_bytes(run(build, ENCODE, message), "little")
        assert word % 2**256 == message
        assert word < 2**274
        while word.bit_length() > 18:
            word ^= 0x46231 << word.bit_length() - 19
        assert word == 0


def test_every_error_of_one_or_two_bits_is_repaired():
    assert_repaired(HOSTS[0], (each for n in range(3) for each in itertools.combinations(BITS, n)))


@each("build", CHIPS)
def test_each_chip_repairs_errors_at_every_position(build):
    errors = [(), *((k,) for k in BITS), *((k, 273 - k) for k in BITS)]
    assert_repaired(build, thinned(build, errors))


@each("build", HOSTS[:1] + CHIPS)
def test_a_word_beyond_repair_is_decoded_by_the_same_steps(build):
    random = Random(0)
    for word in thinned(build, (random.getrandbits(274) for _ in range(300))):
        assert run(build, DECODE, word)[:32] == reference.decode(word)
