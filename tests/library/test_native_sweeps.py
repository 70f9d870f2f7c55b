"""Sweeps that need the speed of a native program."""

import hashlib
import subprocess

import pytest

from pqmote.base import cache
from pqmote.firmware.build import Build, library_objects
from pqmote.hardware.targets import HOST, PROFILES
from support import FIXTURES, each

pytestmark = pytest.mark.full


def test_rounding_digest(tmp_path):
    build = Build(HOST)
    rest = [path for path in library_objects(build) if "dsa_poly_round" not in path.name]
    cache.run(*build.compile_command, FIXTURES / "rounding_digest.c", *rest, "-o", tmp_path / "all")
    with subprocess.Popen([tmp_path / "all"], stdout=subprocess.PIPE) as program:
        digest = hashlib.file_digest(program.stdout, "shake_128").hexdigest(32)
    assert digest == "f930663417278156ab05d940294a77210a809c924d8ab63ec72f4526247602c7"


@each("profile", PROFILES)
def test_fuzzing_verification_and_key_decoding(tmp_path, profile):
    flags = (
        "-fsanitize=fuzzer-no-link,address,undefined",
        "-fno-sanitize-recover=all",
        "-DPQM_DEBUG",
    )
    build, fuzzer = Build(HOST, profile, "clang", flags=flags), tmp_path / "fuzzer"
    sources = (FIXTURES / "fuzz.c", *library_objects(build))
    cache.run(*build.compile_command, "-fsanitize=fuzzer", *sources, "-o", fuzzer)
    limits = ["-seed=1", "-max_total_time=15", "-max_len=2600", "-len_control=0"]
    done = subprocess.run(
        [fuzzer, *limits], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr[-2000:]
    assert "DONE" in done.stderr
