"""The files of the library that some schemes need on one chip, as a tree that needs no flags."""

import json
import re
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path

from pqmote.base import cache, names
from pqmote.base.errors import InputError
from pqmote.base.paths import ROOT
from pqmote.firmware.build import Build, library_objects, library_sources, object_name
from pqmote.firmware.image import object_symbols
from pqmote.schemes.model import Scheme

Tree = dict[str, str]
"""Each file's text, by its path."""

_CONFIG = "src/common/config.h"
_PUBLIC = ROOT / "include/pqmote"


def _sources(build: Build, wanted: set[str]) -> list[Path]:
    """As a linker takes members from an archive."""
    objects = {path.name: path for path in library_objects(build)}
    left = {
        each: object_symbols(objects[object_name(each)]) for each in library_sources(build.target)
    }
    taken: list[Path] = []
    while found := [source for source, (defined, _) in left.items() if defined & wanted]:
        taken += found
        wanted = wanted.union(*(left.pop(source)[1] for source in found))
    return taken


def _included(build: Build, source: Path) -> Iterator[Path]:
    rule = cache.run(*build.compile_command, "-MM", source).replace("\\\n", " ")
    words = re.split(r"(?<!\\)\s+", rule.partition(": ")[2].strip())
    return (Path(word.replace("\\ ", " ")).resolve() for word in words)


def _config(build: Build) -> str:
    """With the choices made."""
    text, own = (ROOT / _CONFIG).read_text(encoding="utf-8"), build.target.backends
    choices = [*build.target.defines, *build.profile.defines, *([] if own else ["PQM_PORTABLE"])]
    lines = [f"/* Exported for {build.target.name}, in the `{build.profile.name}` profile. */"]
    for name, _, value in (choice.partition("=") for choice in choices):
        lines += [f"#ifndef {name}", f"#define {name} {value or 1}", "#endif"]
    guard = "#define PQM_CONFIG_H\n"
    return text.replace(guard, "\n".join([guard, *lines, ""]))


def folder(build: Build, schemes: Sequence[Scheme]) -> Tree:
    headers = [_PUBLIC / f"{name}.h" for name in ("common", *build.target.backends)]
    headers = [header for header in headers if header.exists()]
    wanted = {name for each in headers for name in re.findall(r"(pqm_\w+)\(", each.read_text())}
    wanted |= {function.symbol for scheme in schemes for function in scheme.program.functions}
    headers += [header for scheme in schemes for header in scheme.program.headers]
    paths = {p for each in (*_sources(build, wanted), *headers) for p in _included(build, each)}
    tree = {
        path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted({*paths, ROOT / "LICENSE"})
    }
    return tree | {_CONFIG: _config(build)}


def with_nist_names(tree: Tree, schemes: Sequence[Scheme]) -> Tree:
    """Adds api.h, in which the names with no prefix are those of the first scheme of each kind."""
    defines = {}
    for scheme in reversed(schemes):
        if found := re.fullmatch(r"(mlkem|mldsa)(\d+)", names.fold(scheme.name)):
            defines[found[1]] = f"#define PQM_NIST_{found[1].upper()} {found[2]}\n"
    if not defines:
        raise InputError("--nist-names needs an ML-KEM or ML-DSA scheme")
    if len(defines) > 1:
        raise InputError("--nist-names takes ML-KEM or ML-DSA, since their CRYPTO_* macros clash")
    headers = (_PUBLIC / f"{name}.h" for name in ("nist", "mlkem", "mldsa", "sha3"))
    added = {f"include/pqmote/{each.name}": each.read_text(encoding="utf-8") for each in headers}
    return (
        tree | added | {"include/api.h": "".join(defines.values()) + "#include <pqmote/nist.h>\n"}
    )


def as_arduino(tree: Tree, build: Build) -> Tree:
    """Arduino and PlatformIO compile all that is under src/, and put src/ on the include path."""
    moved = {
        re.sub("^include/", "src/", re.sub("^src/", "src/private/", name)): text
        for name, text in tree.items()
    }
    public = [name.removeprefix("include/") for name in tree if name.startswith("include/pqmote/")]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    summary = "Post-quantum cryptography for the smallest chips."
    built = f"Exported for {build.target.name}, in the {build.profile.name} profile."
    properties = {
        "name": "pqmote",
        "version": project["version"],
        "author": "The pqmote project",
        "maintainer": "The pqmote project",
        "sentence": summary,
        "paragraph": built,
        "category": "Data Processing",
        "url": "",
        "architectures": "*",
        "includes": "pqmote.h",
    }
    manifest = {key: project[key] for key in ("name", "version", "license")}
    return moved | {
        "src/pqmote.h": "".join(f"#include <{each}>\n" for each in public if "nist" not in each),
        "library.properties": "".join(f"{key}={value}\n" for key, value in properties.items()),
        "library.json": json.dumps(manifest | {"description": f"{summary} {built}"}, indent=2)
        + "\n",
    }
