# SPDX-License-Identifier: Apache-2.0
"""The other side of uno.ino: `python peer.py /dev/ttyACM0 peer.pem`. It needs pyserial."""

import hashlib
import sys
import time
from pathlib import Path

import serial
from cryptography.hazmat.primitives.asymmetric.mlkem import MLKEM768PrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key

CIPHERTEXT_BYTES = 1088


def main(device: str, key_file: str) -> None:
    key = load_pem_private_key(Path(key_file).read_bytes(), None)
    assert isinstance(key, MLKEM768PrivateKey)
    with serial.Serial(device, 115200, timeout=30) as uno:
        time.sleep(2)  # Opening the port resets the board.
        uno.write(b"k")
        ciphertext = uno.read(CIPHERTEXT_BYTES)
        if len(ciphertext) < CIPHERTEXT_BYTES:
            sys.exit("The Uno sent no ciphertext. Has it a seed in its EEPROM?")
        tags = hashlib.sha3_256(key.decapsulate(ciphertext)).digest()
        uno.write(tags[:16])
        if uno.read(16) != tags[16:]:
            sys.exit("The Uno has another secret. Does it carry this key?")
    print("Both sides have the secret.")


if __name__ == "__main__":
    main(*sys.argv[1:])
