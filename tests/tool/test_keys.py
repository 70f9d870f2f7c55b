"""keygen, sign, verify and embed, with cryptography and OpenSSL as the other party."""

import base64
import ctypes
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner
from cryptography.hazmat.primitives import serialization as ser
from cryptography.hazmat.primitives.asymmetric import ed25519, mldsa, mlkem, rsa, x25519
from dilithium_py.ml_dsa import ML_DSA_65
from kyber_py.ml_kem import ML_KEM_768

from pqmote import cli
from pqmote.base import cache, names
from pqmote.base.paths import ROOT
from pqmote.keys import der, formats
from pqmote.keys.model import ALGORITHMS
from pqmote.schemes.model import flipped
from support import each

SEED, MESSAGE = bytes(range(32)), b"firmware 1.0"
THEIRS = mldsa.MLDSA65PrivateKey.from_seed_bytes(SEED)
PK, SK = ML_DSA_65.key_derive(SEED)
DSA, KEM = (names.find("scheme", name, ALGORITHMS) for name in ("ml-dsa-65", "ml-kem-768"))
STANDARD = [algorithm.name for algorithm in ALGORITHMS if algorithm.oid]


def private_bytes(key, encoding=ser.Encoding.PEM, password=None, layout=ser.PrivateFormat.PKCS8):
    lock = ser.BestAvailableEncryption(password) if password else ser.NoEncryption()
    return key.private_bytes(encoding, layout, lock)


def public_bytes(key, encoding=ser.Encoding.PEM):
    return key.public_key().public_bytes(encoding, ser.PublicFormat.SubjectPublicKeyInfo)


PEM, DER = private_bytes(THEIRS), private_bytes(THEIRS, ser.Encoding.DER)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "message").write_bytes(MESSAGE)

    def invoke(words, status=0, **files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content)
        done = CliRunner().invoke(cli.main, words, catch_exceptions=False)
        assert done.exit_code == status, done.output
        return done.stderr if status else done.stdout

    return invoke


def array_in(source):
    return bytes(int(word, 16) for word in source.partition("{")[2].strip("\n, };").split(","))


@each("how", ["pem", "der"])
@each("scheme", [name for name in STANDARD if name != "ml-kem-512"])
def test_cryptography_loads_our_keys_and_we_load_its(run, tmp_path, scheme, how):
    run(f"keygen --scheme {scheme} --format {how} --out key")
    key = getattr(ser, f"load_{how}_private_key")((tmp_path / "key").read_bytes(), None)
    encoding = getattr(ser.Encoding, how.upper())
    assert (tmp_path / "key.pub").read_bytes() == public_bytes(key, encoding)
    assert (tmp_path / "key").read_bytes() == private_bytes(key, encoding)
    assert (tmp_path / "key").stat().st_mode & 0o777 == 0o600
    assert array_in(run("embed key")) == key.public_key().public_bytes_raw()


@each("form", ["seed", "expanded", "both"])
@each("how", ["pem", "der", "raw", "hex"])
def test_signatures_pass_both_ways_with_every_form_of_key(run, tmp_path, how, form):
    words = f"keygen --scheme ML_DSA_44 --format {how} --form {form} --out key"
    if form == "both" and how in ("raw", "hex"):
        assert "needs --format pem or der" in run(words, 2)
        assert not list(tmp_path.glob("key*"))
        return
    run(words)
    run("sign message --key key --scheme mldsa44 --context boot")
    public = mldsa.MLDSA44PublicKey.from_public_bytes(array_in(run("embed key.pub")))
    public.verify((tmp_path / "message.sig").read_bytes(), MESSAGE, b"boot")
    assert "is valid" in run("verify message --key key.pub --context boot")
    assert "not valid" in run("verify message --key key.pub", 1)


def test_we_verify_theirs_and_refuse_what_is_altered(run):
    signature, words = THEIRS.sign(MESSAGE), "verify message --key key --signature sig"
    run(words, key=public_bytes(THEIRS), sig=signature)
    run(words, sig=b"\xef\xbb\xbf" + signature.hex("\n", 32).upper().encode() + b"\r\n")
    assert "not valid for this file" in run(words, 1, sig=flipped(signature, 100))
    assert "it has 3,308 bytes" in run(words, 1, sig=signature[:-1])
    assert "not valid for this file" in run(words, 1, sig=signature, message=MESSAGE + b"\0")


TYPED = {
    "crlf": PEM.replace(b"\n", b"\r\n"),
    "cr": PEM.replace(b"\n", b"\r"),
    "bom": b"\xef\xbb\xbf" + PEM,
    "text-above": b"Bag Attributes\n    friendlyName: caf\xe9\n" + PEM + b"notes below\n",
    "blank-lines": b"\n\n" + PEM.replace(b"\n", b" \n\n"),
    "indented": PEM.replace(b"\n", b"\n    "),
    "with-its-public-key": public_bytes(THEIRS) + PEM,
    "der": DER,
    "der-in-hex": DER.hex().encode(),
    "upper-hex": b"\xef\xbb\xbf\r\n" + SK.hex(" ").upper().encode() + b"\r\n\r\n",
    "raw": SK,
}


@each("name", TYPED)
def test_a_key_as_people_save_it_signs_as_a_clean_one(run, tmp_path, name):
    run("sign message --key key --deterministic", key=TYPED[name])
    expected = ML_DSA_65.sign(SK, MESSAGE, deterministic=True)
    assert (tmp_path / "message.sig").read_bytes() == expected


BAD = {
    "the END line is missing": PEM[:-30],
    "truncated or damaged between": PEM.replace(PEM.splitlines()[2], b""),
    "a DER key, truncated": der.encode_private(DSA, SEED, SK, "expanded")[:2560],
    "odd number": SK.hex()[:-1].encode(),
    "no raw key has 4,031 bytes": SK[:-1],
    "give --scheme": SEED,
    "is empty": b"\r\n",
    "it is encrypted": private_bytes(THEIRS, password=b"secret"),
    "encrypted; decrypt": private_bytes(THEIRS, ser.Encoding.DER, b"secret"),
    "seed and its expanded key do not match": der.encode_private(DSA, bytes(32), SK, "both"),
    "do not match each other": flipped(SK, 70),
    "its signature does not verify": SK[:-2496] + bytes([0x00, 0x10]) * 1248,
    "31 bytes of key": der.encode_private(DSA, SEED[1:], SK, "seed"),
    "it is a public key": public_bytes(THEIRS),
    "ml-kem-768, which does not sign": private_bytes(mlkem.MLKEM768PrivateKey.generate()),
    "x25519, which does not sign": private_bytes(x25519.X25519PrivateKey.generate()),
    "1.3.101.112, is not one": private_bytes(ed25519.Ed25519PrivateKey.generate()),
    "RSA PRIVATE KEY": private_bytes(
        rsa.generate_private_key(65537, 1024), layout=ser.PrivateFormat.TraditionalOpenSSL
    ),
    "a CERTIFICATE, and no key": b"-----BEGIN CERTIFICATE-----\n" + base64.b64encode(DER),
    "several keys": PEM + PEM,
    "over the limit of 256 KiB": PEM + bytes(formats.MAX_FILE_BYTES),
}


@each("reason", BAD)
def test_a_bad_key_gets_a_message_that_says_how(run, tmp_path, reason):
    assert reason in run("sign message --key key", 2, key=BAD[reason])
    assert not (tmp_path / "message.sig").exists()


def test_other_mismatches_are_named(run):
    pk, sk = ML_KEM_768.key_derive(SEED * 2)
    assert "does not match --scheme" in run("embed key --scheme ml-dsa-44", 2, key=PEM)
    assert "do not match each other" in run("embed key", 2, key=flipped(sk, -40))
    assert "out of range" in run("embed key", 2, key=der.encode_public(KEM, b"\xff\xff" + pk[2:]))
    assert "does not give the seed" in run("embed key --part seed", 2, key=sk)
    assert "give --scheme" in run("embed key", 2, key=SEED)
    assert "public or private" in run("embed key --scheme x25519", 2, key=SEED)
    assert "may have 255" in run(f"sign message --key key --context {'x' * 256}", 2)
    assert "no PEM or DER form" in run("keygen --scheme x-wing --out new", 2)


def test_nothing_is_overwritten_without_force(run, tmp_path):
    assert "give --force" in run("keygen --scheme x25519 --out key --public old", 2, old=b"kept")
    assert "give --force" in run("sign message --key key --out old", 2, key=PEM)
    assert "give --force" in run("embed key --out old", 2)
    assert "named twice" in run("sign message --key key --out ./key --force", 2)
    assert "named twice" in run("keygen --scheme x25519 --out new --public new", 2)
    assert [(tmp_path / name).read_bytes() for name in ("old", "key")] == [b"kept", PEM]
    run("keygen --scheme x25519 --out old --force")
    assert (tmp_path / "old").stat().st_mode & 0o777 == 0o600


def test_an_embedded_key_compiles_and_a_files_name_stays_out_of_it(run, tmp_path):
    name = '*" evil(); \n#error *.pem'
    (tmp_path / name).write_bytes(PEM)
    run(["embed", name, "--part", "private", "--out", "key.c"])
    assert "evil" not in (tmp_path / "key.c").read_text()
    assert (tmp_path / "key.c").stat().st_mode & 0o777 == 0o600
    cache.run("gcc", "-Wall", "-Werror", "-shared", "-fPIC", "key.c", "-o", "key.so")
    built = ctypes.CDLL(str(tmp_path / "key.so"))
    assert bytes((ctypes.c_uint8 * len(SK)).in_dll(built, "mldsa65_private_key")) == SK
    for bad in ("a[1];evil", "int", "9lives", "", "k\n"):
        assert "C identifier" in run(["embed", name, "--name", bad], 2)


def peak_memory_of_signing(folder, size):
    with (folder / "large").open("wb") as file:
        file.truncate(size)
    words = ("sign", folder / "large", "--key", folder / "key", "--force")
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "tool")}
    with subprocess.Popen([sys.executable, "-P", "-m", "pqmote", *words], env=environment) as child:
        _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return usage.ru_maxrss << 10


@pytest.mark.parametrize("size", [64 << 20, pytest.param(1 << 30, marks=pytest.mark.full)])
def test_a_large_file_is_signed_in_constant_memory(tmp_path, size):
    (tmp_path / "key").write_bytes(PEM)
    small = peak_memory_of_signing(tmp_path, 4 << 20)
    assert peak_memory_of_signing(tmp_path, size) < small + (16 << 20)
    THEIRS.public_key().verify((tmp_path / "large.sig").read_bytes(), bytes(size))


FORMS = {"seed": "seed-only", "expanded": "priv-only", "both": "seed-priv"}


@pytest.mark.full
@each("form", FORMS)
@each("scheme", STANDARD)
def test_keys_and_signatures_pass_both_ways_with_openssl(run, tmp_path, openssl, scheme, form):
    family = scheme.rpartition("-")[0]
    choice = ("-provparam", f"{family}.output_formats={FORMS[form]}") if family else ()
    run(f"keygen --scheme {scheme} --form {form} --out ours")
    assert cache.run(openssl, "pkey", "-in", "ours", *choice) == (tmp_path / "ours").read_text()
    assert (
        cache.run(openssl, "pkey", "-in", "ours", "-pubout") == (tmp_path / "ours.pub").read_text()
    )

    cache.run(openssl, "genpkey", "-algorithm", scheme, "-out", "theirs", "-text", *choice)
    cache.run(openssl, "pkey", "-in", "theirs", "-pubout", "-outform", "DER", "-out", "theirs.pub")
    assert (tmp_path / "theirs.pub").read_bytes().endswith(array_in(run("embed theirs")))
    if family == "ml-dsa":
        common = ("pkeyutl", "-in", "message", "-pkeyopt", "context-string:boot")
        run("sign message --key theirs --context boot")
        said = cache.run(openssl, *common, "-verify", "-inkey", "theirs", "-sigfile", "message.sig")
        assert "Verified Successfully" in said
        cache.run(openssl, *common, "-sign", "-inkey", "ours", "-out", "message.sig")
        run("verify message --key ours.pub --context boot")
