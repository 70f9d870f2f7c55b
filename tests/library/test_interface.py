"""What the public headers promise of every function: NULL arguments, types and the version."""

import re
import tomllib

from plan import EVERY_CHIP, HOSTS
from pqmote.base import cache
from pqmote.base.paths import ROOT
from pqmote.check import behaviour
from pqmote.firmware.program import Kind
from pqmote.run.device import connect
from pqmote.schemes import SCHEMES
from support import each


def status_without(function, argument):
    """None if NULL is allowed there, or is an address like any other."""
    if argument.kind in (Kind.SINK, Kind.SINK_IN_ANY_ORDER):
        return "ok" if "keygen" in function.symbol else "sink_failed"
    if argument.kind is Kind.SOURCE and argument.counted:
        return "bad_signature"  # The driver gives its length as 0.
    if argument.is_callback:
        return "rng_failed" if argument.kind is Kind.RNG else "source_failed"
    if argument.name in ("seed", "rnd"):
        return (
            "bad_argument"
            if re.search("(decaps|sign.*)_from_seed", function.symbol)
            else "rng_failed"
        )
    return "bad_argument" if (argument.name, argument.kind) == ("mu", Kind.INPUT) else None


@each("scheme", [scheme for scheme in SCHEMES if "sha" not in scheme.name])
@each("host", HOSTS)
def test_a_null_source_sink_seed_or_mu_is_an_error_with_zeroed_outputs(host, scheme):
    device, tried = connect(host, scheme.program), 0
    for subject in (subject for subject in scheme.subjects(device) if subject.status == "ok"):
        function = subject.function
        for argument in function.arguments:
            if status := status_without(function, argument):
                result = device.call(
                    function, {**behaviour.first_inputs(subject), argument.name: None}
                )
                tried += 1
                if (status, result.status) != ("ok", "ok"):
                    behaviour.require_error(
                        subject, result, status, f"{function.symbol} with no {argument.name}:"
                    )
    assert tried


@each("target", list(dict.fromkeys(build.target for build in HOSTS + EVERY_CHIP)))
def test_the_enumerations_are_as_wide_as_an_int_with_each_compiler(tmp_path, target):
    source = tmp_path / "widths.c"
    widths = "sizeof(pqm_status) == sizeof(int) && sizeof(pqm_hash_id) == sizeof(int)"
    source.write_text(f"#include <pqmote/mldsa.h>\ntypedef char fits[{widths} ? 1 : -1];\n")
    for compiler in target.compilers:
        flags = (*compiler.flags, "-fshort-enums", "-ffreestanding", "-pedantic", "-Werror")
        assert (
            cache.run(compiler.tool.command, *flags, f"-I{ROOT}/include", "-fsyntax-only", source)
            == ""
        )


def test_the_header_cmake_and_the_tool_have_one_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    macros = dict(
        re.findall(r"#define PQM_(VERSION\w*) (.*)", (ROOT / "include/pqmote/common.h").read_text())
    )
    assert macros["VERSION"] == f'"{version}"'
    assert ".".join(macros[f"VERSION_{part}"] for part in ("MAJOR", "MINOR", "PATCH")) == version
    assert f"VERSION {version} " in (ROOT / "CMakeLists.txt").read_text()
