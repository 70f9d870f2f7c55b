"""keygen, sign, verify and embed, with cryptography and OpenSSL as the other party."""

import base64
import datetime
import hashlib
import os
import select
import subprocess
import sys

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import serialization as ser
from cryptography.hazmat.primitives.asymmetric import ed25519, mldsa, mlkem, rsa, x25519
from dilithium_py.ml_dsa import ML_DSA_65
from kyber_py.ml_kem import ML_KEM_768

from pqmote.base import cache, names
from pqmote.base.paths import ROOT
from pqmote.keys import der, formats
from pqmote.keys.model import ALGORITHMS
from pqmote.schemes.model import flipped
from support import each, pqmote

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
LOCKED = private_bytes(THEIRS, password="sécret word".encode())
SIGNATURE = ML_DSA_65.sign(SK, MESSAGE, deterministic=True)


def element(tag, content):
    size = len(content)
    return bytes([tag, size] if size < 128 else [tag, 0x82, *size.to_bytes(2)]) + content


def pkcs8(inner):
    """Of ML-DSA-65, with the version and the algorithm as cryptography writes them."""
    return element(0x30, DER[2:18] + element(4, inner))


def certificate(key, encoding=ser.Encoding.PEM):
    name, day = x509.Name.from_rfc4514_string("CN=release"), datetime.datetime(2020, 1, 1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, day, day)
    builder = builder.add_extension(x509.BasicConstraints(False, None), critical=True)
    return builder.sign(ed25519.Ed25519PrivateKey.generate(), None).public_bytes(encoding)


def with_s1_out_of_range():
    """Its other parts agree with that s1."""
    rho, k, _, s1, s2, _ = ML_DSA_65._unpack_sk(SK)
    s1[0, 0].coeffs[0] = -5
    t = (ML_DSA_65._expand_matrix_from_seed(rho) @ s1.to_ntt()).from_ntt() + s2
    t1, t0 = t.power_2_round(13)
    tr = hashlib.shake_256(ML_DSA_65._pack_pk(rho, t1)).digest(64)
    return ML_DSA_65._pack_sk(rho, k, tr, s1, s2, t0)


AS_TEXT = {
    "utf-16-le": lambda raw: f"\ufeff{raw.hex()}\r\n".encode("utf-16-le"),
    "utf-16-be": lambda raw: b"\xfe\xff" + base64.b64encode(raw).decode().encode("utf-16-be"),
    "base64": base64.encodebytes,
    "colons": lambda raw: raw.hex(":").encode().replace(b":a", b":\n    A"),
    "0x": lambda raw: f"0x{raw.hex()}\n".encode(),
    "0x-each": lambda raw: "".join(f"{byte:#04X}, " for byte in raw).encode(),
    "newline": lambda raw: raw + b"\n",
    "blank-line": lambda raw: raw + b"\r\n\r\n",
}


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
    "utf-16": PEM.decode().replace("\n", "\r\n").encode("utf-16"),
    "with-its-certificate": certificate(THEIRS) + PEM,
    "bare-seed": pkcs8(SEED),
    "wrapped-seed": pkcs8(element(4, SEED)),
    "bare-expanded": pkcs8(SK),
    "both-keys": pkcs8(element(4, SK + PK)),
    **{f"der-{name}": save(DER) for name, save in AS_TEXT.items()},
}


@each("name", TYPED)
def test_a_key_as_people_save_it_signs_as_a_clean_one(run, tmp_path, name):
    run("sign message --key key --deterministic", key=TYPED[name])
    assert (tmp_path / "message.sig").read_bytes() == SIGNATURE


@each("name", AS_TEXT)
def test_a_raw_key_and_a_signature_as_people_save_them_verify(run, name):
    words, save = "verify message --key key --signature sig", AS_TEXT[name]
    run(words, key=save(PK), sig=save(SIGNATURE))
    assert "not valid for this file" in run(words, 1, sig=save(flipped(SIGNATURE, 9)))


UNREADABLE = {
    "is empty": b"",
    "text, but not PEM": b"Signature for 1.0:\n" + SIGNATURE.hex().encode(),
    "text, and not a signature": b"Not Found\n",
    "odd number": SIGNATURE.hex()[1:].encode(),
    "PowerShell": SIGNATURE.decode("cp437").encode("utf-16"),
    "PUBLIC KEY, and not one signature": public_bytes(THEIRS),
}


@each("reason", UNREADABLE)
def test_a_signature_that_cannot_be_read_is_not_called_a_forgery(run, reason):
    words = "verify message --key key --signature sig"
    assert reason in run(words, 2, key=PK, sig=UNREADABLE[reason])


@pytest.mark.parametrize(
    ("scheme", "content"),
    [
        ("ml-dsa-44", b"correcthorsebatterystaplexyzzyq\n"),
        ("ml-dsa-44", b"correcthorsebatterystaplexyzzyqq"),
        ("ml-dsa-44", b"the release key goes here, soon.\n"),
        ("ml-dsa-44", "la clé de la version ira ici !\n".encode()),
        ("ml-dsa-44", "no key here.!\r\n".encode("utf-16")),
        ("ml-kem-768", b"z" * 63 + b"\n"),
    ],
)
def test_text_of_a_seeds_length_is_not_a_seed(run, scheme, content):
    assert "it is text" in run(f"embed key --scheme {scheme}", 2, key=content)


@each("seed", [b"\xff\xfe" + b"N" * 30, b"\x80\x1e" + SEED[2:], SEED[:31] + b"\n", bytes(32)])
def test_a_seed_that_starts_or_ends_like_something_else_is_still_a_seed(run, seed):
    expected = mldsa.MLDSA65PrivateKey.from_seed_bytes(seed).public_key().public_bytes_raw()
    for content in (seed, pkcs8(seed)):
        assert array_in(run("embed key --scheme ml-dsa-65", key=content)) == expected


@each("encoding", [ser.Encoding.PEM, ser.Encoding.DER])
def test_a_certificate_serves_for_its_public_key(run, encoding):
    run(
        "verify message --key key --signature sig", key=certificate(THEIRS, encoding), sig=SIGNATURE
    )


def test_an_encrypted_key_opens_with_its_passphrase_only(run):
    words = "embed key --passphrase-file word"
    assert array_in(run(words, key=LOCKED, word="sécret word\n".encode())) == PK
    assert array_in(run(words, word="sécret word\r\n".encode("utf-16"))) == PK
    assert "cannot be opened" in run(words, 2, word=b"secret word")
    assert "is not a passphrase" in run(words, 2, word=b"\n")


def test_keygen_encrypts_for_cryptography_or_writes_nothing(run, tmp_path):
    words = "keygen --scheme ml-dsa-44 --out key"
    assert "give --passphrase-file" in run(f"{words} --encrypt", 2)
    assert "PEM or DER" in run(f"{words} --format hex --passphrase-file word", 2, word=b"open\n")
    assert not list(tmp_path.glob("key*"))
    run(f"{words} --passphrase-file word")
    key = ser.load_pem_private_key((tmp_path / "key").read_bytes(), b"open")
    assert public_bytes(key) == (tmp_path / "key.pub").read_bytes()


@pytest.mark.ci
def test_a_terminal_is_asked_for_the_passphrase_and_does_not_show_it(tmp_path):
    (tmp_path / "key").write_bytes(LOCKED)
    keyboard, terminal = os.openpty()
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "pqmote", "embed", tmp_path / "key"],
        env={**os.environ, "PYTHONPATH": str(ROOT / "tool")},
        stdin=terminal,
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
    ) as child:
        shown = b""
        while not shown.endswith(b": ") and select.select([keyboard], [], [], 60)[0]:
            shown += os.read(keyboard, 999)
        os.write(keyboard, "sécret word\n".encode())
        assert array_in(child.communicate()[0].decode()) == PK
    assert shown.startswith(b"Passphrase for")
    assert b"word" not in os.read(keyboard, 999)
    for descriptor in (keyboard, terminal):
        os.close(descriptor)


@pytest.mark.ci
def test_a_key_and_a_message_cannot_share_a_pipe(tmp_path):
    done = pqmote("sign", "-", "--key", "/dev/stdin", "--out", tmp_path / "sig", stdin=PEM)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])


BAD = {
    "the END line is missing": PEM[:-30],
    "truncated or damaged between": PEM.replace(PEM.splitlines()[2], b""),
    "a DER key, truncated": der.encode_private(DSA, SEED, SK, "expanded")[:2560],
    "odd number": SK.hex()[:-1].encode(),
    "no raw key has 4,031 bytes": SK[:-1],
    "give --scheme": SEED,
    "is empty": b"\r\n",
    "it is encrypted": private_bytes(THEIRS, password=b"secret"),
    "give --passphrase-file": private_bytes(THEIRS, ser.Encoding.DER, b"secret"),
    "seed and its expanded key do not match": der.encode_private(DSA, bytes(32), SK, "both"),
    "do not match each other": flipped(SK, 70),
    "its private key do not match": flipped(SK, -1),
    "so it is damaged": with_s1_out_of_range(),
    "public key and its private key do not match": pkcs8(element(4, SK + flipped(PK, 40))),
    "in no layout": pkcs8(element(0x30, element(2, b"\1") + element(4, SK))),
    "PowerShell": DER.decode("cp437").encode("utf-16"),
    "the BEGIN line is missing": PEM[5:],
    "needs the private one": certificate(THEIRS),
    "several certificates": certificate(THEIRS) * 2,
    "31 bytes of key": der.encode_private(DSA, SEED[1:], SK, "seed"),
    "it is a public key": public_bytes(THEIRS),
    "ml-kem-768, which does not sign": private_bytes(mlkem.MLKEM768PrivateKey.generate()),
    "x25519, which does not sign": private_bytes(x25519.X25519PrivateKey.generate()),
    "1.3.101.112, is not one": private_bytes(ed25519.Ed25519PrivateKey.generate()),
    "RSA PRIVATE KEY": private_bytes(
        rsa.generate_private_key(65537, 1024), layout=ser.PrivateFormat.TraditionalOpenSSL
    ),
    "a X509 CRL, and no key": b"-----BEGIN X509 CRL-----\n" + base64.b64encode(DER),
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


def test_an_mlkem_key_with_another_keys_secret_is_refused_also_in_a_hybrid(run):
    (pk, sk), (_, other) = ML_KEM_768.key_derive(SEED * 2), ML_KEM_768.key_derive(bytes(64))
    point = x25519.X25519PrivateKey.from_private_bytes(SEED).public_key().public_bytes_raw()
    assert array_in(run("embed key", key=sk)) == pk
    assert array_in(run("embed key", key=sk + SEED)) == pk + point
    for bad in (other[:1152] + sk[1152:], flipped(sk, 5)):
        for key in (bad, bad + SEED):
            assert "do not match each other" in run("embed key --part private", 2, key=key)
    assert "out of range" in run("embed key --scheme x-wing", 2, key=b"\xff\xff" + pk[2:] + point)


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


@pytest.mark.full
@each("scheme", ["ml-kem-512", "ml-dsa-44"])
def test_encrypted_keys_older_layouts_and_certificates_pass_with_openssl(
    run, tmp_path, openssl, scheme
):
    run(f"keygen --scheme {scheme} --form both --out ours --passphrase-file word", word=b"open\n")
    expected, opened = run("embed ours.pub"), ("-in", "ours", "-passin", "file:word")
    assert cache.run(openssl, "pkey", *opened, "-pubout") == (tmp_path / "ours.pub").read_text()
    for layout in ("bare-seed", "bare-priv", "oqskeypair", "priv-only"):
        choice = ("-provparam", f"{scheme.rpartition('-')[0]}.output_formats={layout}")
        for lock in ((), ("-aes256", "-passout", "pass:open")):
            cache.run(openssl, "pkey", *opened, *choice, *lock, "-out", "theirs")
            assert run("embed theirs --passphrase-file word") == expected
    (tmp_path / "issuer").write_bytes(PEM)
    words = ("-key", "issuer", "-force_pubkey", "ours.pub", "-subj", "/CN=a", "-out", "crt")
    cache.run(openssl, "x509", "-new", *words)
    assert run("embed crt") == expected
