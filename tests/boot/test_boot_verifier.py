"""<pqmote/boot.h>, on images that none of our code has made."""

import struct
import subprocess
from dataclasses import replace

import pytest

from boot_support import PUBLIC, area, made, signature_tlv, signed, signed_length, tlv
from plan import FULL, HOSTS
from pqmote.base import cache
from pqmote.base.errors import InputError
from pqmote.base.paths import ROOT
from pqmote.boot import image as images
from pqmote.boot.verifier import Verdict, verify
from pqmote.firmware.build import Build, alone
from pqmote.firmware.program import Argument, Function, Kind, Program
from pqmote.hardware.targets import CORTEX_M4, SMALL, TINY, find_target
from pqmote.publish import stack
from pqmote.run.device import connect
from pqmote.schemes.model import flipped
from support import FIXTURES, assert_refused, ci_if, each, full_if


def body_of(size):
    return bytes((i + (i >> 8) + (i >> 16)) & 255 for i in range(size))


BODY = body_of(300)
THEIRS = made(BODY, "--security-counter", 7)
GOOD = signed(THEIRS)
END = signed_length(GOOD)
COUNTER = tlv(0x50, struct.pack("<I", 7))


def status(image, min_counter=0):
    return verify(image, [PUBLIC[44]], min_counter).status


def patched(at, form, *values, image=GOOD):
    return image[:at] + struct.pack(form, *values) + image[at + struct.calcsize(form) :]


def protecting(content):
    """Validly signed, so only the parser can refuse it."""
    head = patched(10, "<H", 4 + len(content))[: 32 + len(BODY)]
    return signed(head + area(0x6908, content) + area(0x6907, b""))


@each("level", PUBLIC)
def test_it_reports_the_signed_header_and_the_key_that_matched(level):
    options = ("--security-counter", 0x8000_0001, "--load-addr", 0x2000_1000)
    image = signed(made(BODY, *options, header=0x200), level)
    place = list(PUBLIC).index(level)
    assert verify(image + b"\xff" * 99, list(PUBLIC.values()), 0x8000_0001) == Verdict(
        "ok", "1.2.515+70000", 0x8000_0001, 0x200, len(BODY), 0x2000_1000, 0x20, place
    )


def test_another_key_or_none_is_refused_with_nothing_reported():
    for keys in ([PUBLIC[65]], [flipped(PUBLIC[44], 40)], []):
        assert verify(GOOD, keys) == Verdict("bad_signature", "0.0.0+0", 0, 0, 0, 0, 0, 0)
    assert status(THEIRS) == "bad_signature"


def test_only_a_protected_counter_counts_and_none_means_zero():
    assert [status(GOOD, least) for least in (7, 8, 0xFFFF_FFFF)] == ["ok", *["old_image"] * 2]
    unprotected = signed(made(BODY), more=COUNTER)
    assert [status(unprotected, least) for least in (0, 1)] == ["ok", "old_image"]


def test_tlvs_that_it_does_not_use_are_skipped_though_repeated_or_empty():
    others = tlv(0xA0, b"") + tlv(0x40, bytes(12)) * 2 + tlv(0x150, bytes(300))
    assert verify(protecting(others + COUNTER + others), [PUBLIC[44]]).counter == 7
    assert status(signed(THEIRS, more=others + signature_tlv(b"", 65))) == "ok"
    assert status(protecting(b"")) == "ok"


MALFORMED = {
    "no magic": patched(0, "<I", 0x96F3B83C),
    "a header shorter than its fields": patched(8, "<HHI", 31, 12, len(BODY) + 1),
    "a header past the slot": patched(8, "<H", 0xFFFF),
    "a body past the slot": patched(12, "<I", len(GOOD)),
    "a body that wraps to 0": patched(12, "<I", 2**32 - 32),
    "sizes that wrap to the true ones": patched(8, "<HHI", 33 + len(BODY), 12, 2**32 - 1),
    "protected TLVs that the header omits": patched(10, "<H", 0),
    "protected TLVs shorter than their heading": patched(10, "<HI", 2, len(BODY) + 10),
    "a protected area that ends early": patched(END - 10, "<H", 4),
    "a protected area over the other": patched(END - 10, "<H", 16),
    "a protected TLV over the other area": protecting(struct.pack("<HH", 0xA0, 4)),
    "part of a protected TLV": protecting(COUNTER + b"\xa0\0"),
    "a repeated counter": protecting(COUNTER * 2),
    "a short counter": protecting(tlv(0x50, b"\7")),
    "a long counter": protecting(tlv(0x50, bytes(8))),
    "the wrong magic for the TLVs": patched(END, "<H", 0x6908),
    "an area shorter than its heading": patched(END + 2, "<H", 3),
    "an area past the slot": patched(END + 2, "<H", 0xFFFF),
    "a TLV past its area": patched(END + 6, "<H", 0xFFFF) + bytes(0x10000),
    "a TLV past its area, after the signature": signed(THEIRS, more=b"\xa0\0\1\0") + bytes(9),
    "part of a TLV, after the signature": signed(THEIRS, more=b"\xa0") + bytes(9),
}


@each("name", MALFORMED)
def test_the_c_and_the_tool_both_refuse_a_malformed_image(name):
    assert status(MALFORMED[name]) == "bad_image"
    with pytest.raises(InputError):
        images.parse(MALFORMED[name])


def test_our_own_tlv_must_be_whole_and_stand_once_for_a_key():
    ours = signature_tlv(GOOD[:END], 44)
    assert status(signed(THEIRS, more=ours)) == "bad_image"
    assert status(signed(THEIRS, more=tlv(0x51D5, bytes(31)))) == "bad_image"
    for value in (ours[4:36], ours[4:-1], ours[4:] + b"\0"):
        assert status(GOOD[:END] + area(0x6907, tlv(0x51D5, value))) == "bad_signature"


def test_a_slot_that_ends_anywhere_within_the_image_is_refused():
    sizes = (*range(40), *range(END - 14, END + 90), len(GOOD) - 1)
    assert {status(GOOD[:size]) for size in sizes} == {"bad_image"}


def test_a_change_to_any_signed_byte_is_refused():
    places = (*range(34), *range(END - 14, END), -1, -2420)
    assert "ok" not in {status(flipped(GOOD, at)) for at in places}


@pytest.mark.parametrize(
    ("flag", "name"),
    [(4, "encrypted"), (8, "encrypted"), *((0x200 << n, "compressed") for n in range(3))],
)
def test_encrypted_and_compressed_images_are_refused_by_name(flag, name):
    assert status(signed(patched(16, "<I", flag, image=THEIRS))) == f"{name}_image"


PROBE = Function(
    "probe_boot",
    (
        Argument(Kind.OUTPUT, "image", 36, aligned=True),
        *(Argument(Kind.SOURCE, name) for name in ("pk", "ends")),
        *(Argument(Kind.NUMBER, n, c_type="uint32_t") for n in ("body", "slot", "changed")),
        *(Argument(Kind.NUMBER, name) for name in ("reading", "hardened")),
    ),
    patience=4,
)
PROGRAM = Program("probe", (FIXTURES / "boot_probe.h",), (PROBE,), (FIXTURES / "boot_probe.c",))


def probed(build, image, hardened, changed=0, reading=0, **how):
    (size,) = struct.unpack_from("<I", image, 12)
    values = {"pk": PUBLIC[44], "ends": image[:32] + image[32 + size :], "hardened": hardened}
    values |= {"body": size, "slot": len(image), "changed": changed, "reading": reading}
    return connect(build, PROGRAM).call(PROBE, values, **how)


@each(
    "build",
    [
        HOSTS[0],
        *(ci_if(True, Build(find_target(name), SMALL)) for name in ("atmega1284", "msp430f5438a")),
        *(full_if(True, Build(find_target(n), TINY)) for n in ("atmega2560", "msp430f5438a")),
        full_if(True, Build(find_target("cortex-m0"), TINY)),
        full_if(True, Build(find_target("rv32-accel"), SMALL)),
    ],
)
def test_an_image_over_64_kib_is_verified_and_copied_through_callbacks(build):
    size = 0x10123
    result = probed(build, signed(made(body_of(size), "--security-counter", 7)), hardened=False)
    assert result.status == "ok"
    assert result.outputs["image"][:32] == struct.pack(
        "<BBHI6I", 1, 2, 515, 70000, 7, 32, size, 0, 0, 0
    )


@each("hardened", [False, True])
@each("build", [HOSTS[0], ci_if(True, HOSTS[1])])
def test_a_slot_that_changes_between_reads_gives_an_error_or_the_true_image(build, hardened):
    true = probed(build, GOOD, hardened)
    assert true.status == "ok"
    for changed in (8, 12, 20, 40, END - 4, END + 2, END + 50, len(GOOD) - 1000):
        results = [probed(build, GOOD, hardened, changed, reading) for reading in range(1, 6)]
        assert {each.status for each in results} & {"bad_state", "self_test_failed"} == set()
        assert {each.status for each in results[: 1 + hardened]} != {"ok"}
        assert all(each.outputs == true.outputs for each in results if each.status == "ok")


@each("hardened", [False, True])
def test_each_read_that_fails_is_an_error(hardened):
    for failing in range(1, probed(HOSTS[0], GOOD, hardened).callbacks + 1, 1 if FULL else 5):
        assert_refused(probed(HOSTS[0], GOOD, hardened, failing=failing), "source_failed")


@pytest.mark.ci
@each("profile", [TINY, *(full_if(True, build.profile) for build in HOSTS)])
def test_hardening_costs_at_most_2_2_times_the_cycles_and_a_kilobyte(profile):
    device = connect(Build(CORTEX_M4, profile), PROGRAM)
    plain, hardened = (probed(device.build, GOOD, hardened) for hardened in (False, True))
    assert plain.status == hardened.status == "ok"
    assert hardened.cycles <= 2.2 * plain.cycles

    def flash(*symbols):
        return device.alone(*(replace(PROBE, symbol=each) for each in symbols)).flash_bytes

    assert flash("pqm_boot_verify_hardened", "pqm_boot_confirm") <= flash("pqm_boot_verify") + 1024
    bounds = stack.bounds()["pqm_mldsa44_verify_mu_stream"]
    assert hardened.run.stack <= bounds.get(profile.name, bounds["small"]) + 512


@pytest.mark.ci
def test_a_loader_takes_the_flash_that_the_manual_says(tmp_path):
    source = tmp_path / "key.c"
    source.write_text(
        "#include <pqmote/boot.h>\n"
        "const void *scheme(void);\n"
        "const void *scheme(void) { return &pqm_boot_mldsa65; }\n"
    )
    flash = alone(Build(CORTEX_M4, TINY), ("pqm_boot_verify", "scheme"), (source,)).flash_bytes
    assert f"takes about {flash / 1000:.1f} KB of flash" in (ROOT / "docs/boot.md").read_text()


@pytest.mark.ci
def test_fuzzing_the_parser_under_the_sanitizers(tmp_path):
    names = ("boot/boot", "boot/boot_hardened", "mldsa/message", "sha3/sha3", "sha3/streams")
    names += ("common/stream", *(f"arch/portable/{n}" for n in ("bytes", "keccak", "sponge")))
    sources = (FIXTURES / "fuzz_image.c", *(ROOT / f"src/{name}.c" for name in names))
    options = ("-O1", "-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all")
    cache.run("clang-19", *options, f"-I{ROOT}/include", *sources, "-o", tmp_path / "fuzzer")
    (corpus := tmp_path / "corpus").mkdir()
    for index, content in enumerate((b"", COUNTER, tlv(0xA0, b"ab") + COUNTER)):
        head = patched(10, "<HI", 4 + len(content), 8)[:40] + area(0x6908, content)
        ours = tlv(0x51D5, bytes(32) + b"\1\2")
        (corpus / str(index)).write_bytes(head + area(0x6907, tlv(0x10, b"hash") + ours))
    limits = ["-seed=1", "-max_len=600", f"-runs={1_000_000 if FULL else 20_000}"]
    done = subprocess.run(
        ["./fuzzer", *limits, corpus], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr[-2000:]
    assert "DONE" in done.stderr
