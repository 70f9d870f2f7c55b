"""What the sponge in assembly must do with a state that the library itself never makes."""

from pqmote.firmware.build import Build
from pqmote.hardware.targets import HOST, SMALL
from pqmote.hardware.targets.avr import ATMEGA328P
from pqmote.run.device import connect
from pqmote.schemes.sha3 import PROGRAM, Hash
from support import each


@each("target", [ATMEGA328P, HOST])
def test_a_full_block_is_permuted_before_more_is_absorbed(target):
    device, shake = connect(Build(target, SMALL), PROGRAM), Hash("shake", 128)
    full_of_zeros, message = bytes(200) + bytes([168, 168, 0x1F]) + bytes(5), bytes(range(9))
    absorbed = device.call(shake.absorb, {"state": full_of_zeros, "message": message})
    squeezed = device.call(shake.squeeze, {**absorbed.outputs, "length": 32})
    assert squeezed.outputs["digest"] == shake.reference(bytes(168) + message, 32)
