"""Commands write all of their files or none, and replace only what they may."""

import errno
import itertools
import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from pqmote.base import files
from pqmote.base.errors import InputError
from pqmote.base.paths import ROOT
from pqmote.keys import library
from support import bare_elf, each, full_if

KEYGEN = "keygen --scheme ml-dsa-44 --out key"
EXPORT = "export --target host --out lib --force --scheme"
PROFILE = "profile --target cortex-m4 --scheme keccak --op permute --out"
MEASURE = "measure firmware.elf --target cortex-m4 --function f --out"
REPORT = "report --target cortex-m4 --scheme keccak --out"
FIRMWARE = "int __attribute__((noipa)) f(void) { return 1; }\nvoid start(void) { for (;;) f(); }"


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def in_a_process(words, **more):
    command = [sys.executable, "-B", "-P", "-m", "pqmote", *words.split()]
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "tool")}
    return subprocess.run(command, env=environment, stderr=subprocess.PIPE, check=False, **more)


def test_nothing_is_overwritten_without_force(run):
    run(KEYGEN, old=b"kept")
    os.link("key", "twin")
    before = everything()
    assert "give --force" in run("keygen --scheme x25519 --out new --public old", 2)
    assert "give --force" in run("sign message --key key --out old", 2)
    assert "give --force" in run("embed key --out old", 2)
    assert "named twice" in run("sign message --key key --out twin --force", 2)
    assert "named twice" in run("sign message --key key --out message --force", 2)
    assert "named twice" in run("embed key --passphrase-file old --out old --force", 2)
    assert "named twice" in run("keygen --scheme x25519 --out new --public ./new", 2)
    assert everything() == before
    run("keygen --scheme x25519 --out old --force")
    assert Path("old").stat().st_mode & 0o777 == 0o600


@each("words", [PROFILE, MEASURE, REPORT])
def test_a_page_or_picture_replaces_no_other_kind_of_file(run, tmp_path, words):
    bare_elf(tmp_path, "main.c", FIRMWARE)
    run(KEYGEN, drawing=b'<svg xmlns="http://www.w3.org/2000/svg"/>', page=b"<!doctype html>")
    before = everything()
    for name in ("key", "drawing", "page"):
        assert "give --force" in run(f"{words} {name}", 2)
    assert everything() == before


@each("words", [MEASURE, *(full_if(True, words) for words in (PROFILE, REPORT))])
def test_a_page_or_picture_replaces_its_own_kind_or_with_force_any(run, tmp_path, words):
    bare_elf(tmp_path, "main.c", FIRMWARE)
    run(f"{words} out", out=b"", page=b"<!doctype html>")
    made = Path("out").read_bytes()
    run(f"{words} out", out=made + b"stale")
    run(f"{words} page --force")
    assert Path("out").read_bytes() == Path("page").read_bytes() == made


@each("option", ["--imem-out", "--dmem-out"])
def test_an_otbn_image_replaces_an_earlier_one_and_no_key_or_text(run, option):
    kept = ["pem", "der", "raw", "hex"]
    for how in kept:
        run(f"keygen --scheme ml-dsa-44 --format {how} --out {how}")
    run(f"otbn asm s {option} out", s=b"nop\necall\n.data\n.word 4\n", large=b"\3" * 9000)
    before = everything()
    for name in (*kept, "der.pub", "message", "large"):
        assert "give --force" in run(f"otbn asm s {option} {name}", 2)
    assert everything() == before
    run(f"otbn asm s {option} out", s=b"ecall\n.data\n.word 0x73\n")
    run(f"otbn asm s {option} message --force")
    assert Path("out").read_bytes() == Path("message").read_bytes() == b"\x73\0\0\0"


def test_a_stream_that_fails_costs_no_key(run):
    run(KEYGEN)
    before, (reader, writer) = everything(), os.pipe()
    os.close(reader)
    assert "Broken pipe" in run(f"{KEYGEN} --public /dev/fd/{writer} --force", 2)
    os.close(writer)
    assert everything() == before


def fail():
    raise OSError(errno.ENOSPC, "No space left on device")


@each("trouble", ["error", "interrupt"])
@each("call", ["fsync", "replace"])
@each("step", [1, 2])
@each("again", [False, True])
def test_trouble_at_any_step_leaves_a_matching_pair_or_what_was_there(
    run, monkeypatch, trouble, call, step, again
):
    if again:
        run(KEYGEN)
    before, real, count = everything(), getattr(os, call), itertools.count(1)

    def troubled(*arguments):
        if next(count) == step:
            fail() if trouble == "error" else signal.raise_signal(signal.SIGINT)
        real(*arguments)

    monkeypatch.setattr(os, call, troubled)
    run(f"{KEYGEN} --force", 2 if trouble == "error" else 1)
    if (trouble, call, step) == ("interrupt", "replace", 2):  # It came too late to stop anything.
        assert run("embed key") == run("embed key.pub")
        assert set(everything()) == {Path("key"), Path("key.pub"), Path("message")}
    else:
        assert everything() == before


def test_a_size_limit_leaves_the_old_files_and_no_others(run):
    run(KEYGEN)
    run("sign message --key key")
    before, limits = everything(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2048, limits[1]))
    try:
        signing = run("sign message --key key --force", 2)
        making = run(f"{KEYGEN} --form both --force", 2)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert "message.sig: File too large" in signing
    assert "key: File too large" in making
    assert everything() == before


@each("module", ["library", "os"])
def test_a_key_that_another_keygen_writes_meanwhile_stays(run, monkeypatch, module):
    owner, name = (library, "generate") if module == "library" else (os, "fsync")
    real, count = getattr(owner, name), itertools.count(module == "library")

    def overtaken(*arguments):
        if next(count) == 1:
            Path("key").write_bytes(b"theirs")
        return real(*arguments)

    monkeypatch.setattr(owner, name, overtaken)
    assert "exists" in run(KEYGEN, 2)
    assert everything() == {Path("key"): b"theirs", Path("message"): b"firmware 1.0"}


def test_a_link_is_followed_and_a_public_file_keeps_its_mode(run):
    run("keygen --scheme x25519 --out real --public key.pub")
    Path("key").symlink_to("real")
    Path("key.pub").chmod(0o640)
    run(f"{KEYGEN} --force")
    assert Path("key").is_symlink()
    assert run("embed real") == run("embed key.pub")
    assert [Path(name).stat().st_mode & 0o777 for name in ("real", "key.pub")] == [0o600, 0o640]


def test_a_pipe_is_written_into_and_stays_a_pipe(run):
    os.mkfifo("key")
    reader = os.open("key", os.O_RDONLY | os.O_NONBLOCK)
    assert "give --public" in run(f"{KEYGEN} --force", 2)
    assert "give --force" in run(f"{KEYGEN} --public pub", 2)
    run(f"{KEYGEN} --public pub --force")
    assert run("embed copy", copy=os.read(reader, 999)) == run("embed pub")
    os.close(reader)
    assert Path("key").is_fifo()


@pytest.mark.ci
def test_standard_output_gets_the_signature_alone_after_what_it_had(run):
    run(KEYGEN, log=b"before")
    run("sign message --key key --deterministic")
    with Path("log").open("ab") as log:
        in_a_process("sign message --key key --deterministic --out /dev/fd/1 --force", stdout=log)
    assert Path("log").read_bytes() == b"before" + Path("message.sig").read_bytes()


@pytest.mark.ci
def test_standard_input_is_an_input_too(run):
    run(KEYGEN)
    with Path("message").open("rb") as message:
        done = in_a_process("sign - --key key --out message --force", stdin=message)
    assert (done.returncode, Path("message").read_bytes()) == (2, b"firmware 1.0")


@each("name", ["", "loop", "loop/key", "absent/key", "message/key", "x" * 256])
def test_a_name_that_cannot_be_written_is_refused(run, name):
    Path("loop").symlink_to("loop")
    before = everything()
    for words in ("keygen --scheme x25519 --force --out", PROFILE, REPORT):
        run([*words.split(), name], 2)
    assert everything() == before


def test_a_name_need_not_be_utf8(run, tmp_path):
    name = os.fsdecode(b"cl\xe9")
    run(["keygen", "--scheme", "ml-dsa-44", "--out", name])
    run(["sign", name, "--key", name])
    elf = bare_elf(tmp_path, "main.c", FIRMWARE).rename(f"{name}.elf")
    run([*REPORT.split(), f"{name}.html", "--elf", str(elf), "--function", "f"])
    assert {b"cl\xe9.pub", b"cl\xe9.sig", b"cl\xe9.html"} < set(os.listdir(b"."))  # noqa: PTH208


@pytest.mark.ci
def test_an_export_never_replaces_or_adopts_a_users_file(run):
    Path("lib/include").mkdir(parents=True)
    for name in ("lib/LICENSE", "lib/include/api.h"):
        Path(name).write_text("mine")
    before = everything()
    assert "LICENSE, include/api.h" in run(f"{EXPORT} ml-kem-512 --nist-names", 2)
    assert "name is empty" in run([*EXPORT.split(), "x25519", "--out", ""], 2)
    assert everything() == before
    run(f"{EXPORT} sha3-256", **{"lib/LICENSE": (ROOT / "LICENSE").read_bytes()})
    assert "LICENSE" in run(f"{EXPORT} sha3-256", 2, **{"lib/LICENSE": b"mine again"})


@pytest.mark.ci
def test_an_export_follows_no_link_to_a_users_file(run):
    run(f"{EXPORT} sha3-256")
    Path("lib/LICENSE").unlink()
    Path("lib/LICENSE").symlink_to("../message")
    assert "LICENSE" in run(f"{EXPORT} sha3-256", 2)
    assert Path("message").read_bytes() == b"firmware 1.0"


@pytest.mark.ci
def test_an_export_that_fails_at_its_last_file_leaves_the_earlier_one(run, monkeypatch):
    run(f"{EXPORT} x25519")
    before, real = everything(), os.replace
    monkeypatch.setattr(
        os,
        "replace",
        lambda old, new: fail() if Path(new).name == ".pqmote-export" else real(old, new),
    )
    assert "No space left" in run(f"{EXPORT} sha3-256", 2)
    assert everything() == before


def test_a_private_file_is_never_readable_by_others(tmp_path, monkeypatch):
    modes = []
    monkeypatch.setattr(os, "fsync", lambda file: modes.append(os.fstat(file).st_mode))
    files.write({files.Output(tmp_path / "key", private=True): b"secret"})
    assert modes == [0o100600, tmp_path.stat().st_mode]  # The file is synced, and then its folder.
    with pytest.raises(InputError, match="exists"):
        files.write({files.Output(tmp_path / "key", private=True): b"other"})
