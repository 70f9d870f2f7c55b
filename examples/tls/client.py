# SPDX-License-Identifier: Apache-2.0
"""A TLS 1.3 client, as far as the handshake secret, whose X25519MLKEM768 runs on a simulated chip.

    openssl s_server -accept 127.0.0.1:4433 -groups X25519MLKEM768 -keylogfile keys.log ...
    python client.py 4433

It prints the server's handshake secret as a line of a key log, to compare with the server's own.
It does not check the certificate, so it is no client to deploy.
"""

import hashlib
import hmac
import json
import os
import socket
import subprocess
import sys

X25519MLKEM768 = bytes.fromhex("11ec")
HANDSHAKE, KEY_SHARE = 22, 51


def on_chip(op: str, **inputs: str) -> dict[str, str]:
    request = json.dumps({"scheme": "x25519mlkem768", "op": op, **inputs})
    command = ["pqmote", "call", "--target", "cortex-m4"]
    answer: dict[str, str] = json.loads(subprocess.check_output(command, input=request, text=True))
    if answer["status"] != "ok":
        sys.exit(f"{op}: {answer['status']}")
    return answer


def sized(width: int, content: bytes) -> bytes:
    return len(content).to_bytes(width) + content


def client_hello(random: bytes, share: bytes) -> bytes:
    extensions = {
        43: sized(1, bytes.fromhex("0304")),  # TLS 1.3.
        10: sized(2, X25519MLKEM768),
        13: sized(2, bytes.fromhex("0403 0804 0807 0905")),  # Signatures, up to ML-DSA-65.
        KEY_SHARE: sized(2, X25519MLKEM768 + sized(2, share)),
    }
    listed = b"".join(kind.to_bytes(2) + sized(2, body) for kind, body in extensions.items())
    aes_128_gcm_sha256 = sized(2, bytes.fromhex("1301"))
    body = (
        b"\3\3" + random + sized(1, b"") + aes_128_gcm_sha256 + sized(1, b"\0") + sized(2, listed)
    )
    return b"\1" + sized(3, body)


def server_share(hello: bytes) -> bytes:
    rest = hello[39 + hello[38] + 5 :]  # After its identifier, cipher and compression.
    while rest:
        kind, length = int.from_bytes(rest[:2]), int.from_bytes(rest[2:4])
        if kind == KEY_SHARE and rest[4:6] == X25519MLKEM768:
            return rest[8 : 4 + length]
        rest = rest[4 + length :]
    sys.exit("the server sent no X25519MLKEM768 share")


def derive(secret: bytes, label: bytes, transcript: bytes) -> bytes:
    """RFC 8446 section 7.1."""
    info = b"\0\x20" + sized(1, b"tls13 " + label) + sized(1, hashlib.sha256(transcript).digest())
    return hmac.digest(secret, info + b"\1", "sha256")


def main(port: int) -> None:
    keys, random = on_chip("keygen", seed=os.urandom(96).hex()), os.urandom(32)
    hello = client_hello(random, bytes.fromhex(keys["pk"]))
    with socket.create_connection(("127.0.0.1", port), timeout=30) as server:
        server.sendall(bytes([HANDSHAKE, 3, 1]) + sized(2, hello))
        records = server.makefile("rb")
        header = records.read(5)
        answer = records.read(int.from_bytes(header[3:]))
    if header[0] != HANDSHAKE:
        sys.exit(f"the server refused the share, with alert {answer.hex()}")

    shared = bytes.fromhex(on_chip("decaps", sk=keys["sk"], ct=server_share(answer).hex())["ss"])
    early = hmac.digest(bytes(32), bytes(32), "sha256")
    handshake = hmac.digest(derive(early, b"derived", b""), shared, "sha256")
    secret = derive(handshake, b"s hs traffic", hello + answer)
    print("SERVER_HANDSHAKE_TRAFFIC_SECRET", random.hex(), secret.hex())


if __name__ == "__main__":
    main(int(sys.argv[1]))
