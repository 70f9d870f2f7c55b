# SPDX-License-Identifier: Apache-2.0
"""The kernels' source files, and their assembled words as C.

There are four programs, so that a caller neither loads nor links more than it needs: the start-up
code with Keccak; the four-way Keccak; ML-KEM's arithmetic; and ML-DSA's. Each needs only the first.
The last two take the same place in both memories, so loading one drops the other.
lanes.py explains Earl Grey's arithmetic, and vector.py the extension's.
"""

import functools
import struct
import zlib
from collections.abc import Callable, Sequence

from gen.core.emit import c_rows
from gen.otbn import (
    dsa_lanes,
    dsa_ntt,
    dsa_products,
    four_way,
    keccak,
    lanes,
    notes,
    ntt,
    product,
    start,
    twiddles,
    vector,
    vector_product,
)
from gen.otbn.code import Kernel, source_file
from gen.otbn.rows import Table
from pqspec.otbn.assembler import Image, assemble
from pqspec.otbn.isa import EARL_GREY, URQUHART_STAJANO, Isa
from pqspec.otbn.source import Source

_PROGRAMS = ("keccak", "four_way", "kem", "dsa")
_RIVALS = {"kem": "dsa", "dsa": "kem"}

_Writer = Callable[[Table], tuple[Kernel, int]]


def _kem_file(isa: str, method: str, table: Table, *writers: _Writer) -> str:
    about = f"ML-KEM's NTT, inverse NTT and products, {isa}.\n\n{notes.TERMS}\n\n{method}"
    return source_file(about, [write(table)[0] for write in writers], table)


@functools.cache
def kem_earlgrey() -> str:
    table, writers = Table("kem_table", twiddles.ABOUT), (ntt.forward, ntt.inverse)
    return _kem_file("for Earl Grey's OTBN", lanes.ABOUT, table, *writers, product.multiply_add)


@functools.cache
def kem_vector() -> str:
    table, writers = Table("kem_table", vector.TABLE_ABOUT), (vector.forward, vector.inverse)
    isa = "with Urquhart and Stajano's vector instructions"
    return _kem_file(isa, vector.ABOUT, table, *writers, vector_product.multiply_add)


@functools.cache
def dsa() -> str:
    table = Table("dsa_table", dsa_ntt.TABLE_ABOUT)
    writers = dsa_ntt.forward, dsa_ntt.inverse, dsa_products.multiply_add
    kernels = [*(k for write in writers for k in write(table)[0]), dsa_products.sparse(table)]
    about = (
        "ML-DSA's NTT, inverse NTT and products, for either instruction set. src/kernels/dsa.h has "
        "the contracts that these meet, and start.s says how they are entered. q = 8380417, and "
        "division rounds down."
    )
    return source_file("\n\n".join([about, dsa_lanes.ABOUT, dsa_ntt.ABOUT]), kernels, table)


@functools.cache
def _image(isa: Isa, *programs: str) -> Image:
    texts: dict[str, Callable[[], str]] = {
        "keccak": keccak.assembly,
        "four_way": four_way.assembly,
        "kem": kem_earlgrey if isa is EARL_GREY else kem_vector,
        "dsa": dsa,
    }
    sources = [Source(f"{name}.s", texts[name]()) for name in programs]
    return assemble([Source("start.s", start.assembly()), *sources], isa)


def _placed(isa: Isa, name: str) -> tuple[Image, Image]:
    """The image of what lies before a program, and the image that ends with it."""
    before = _PROGRAMS[: min(_PROGRAMS.index(name), 2)]
    return _image(isa, *before), _image(isa, *before, name)


def _words(content: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(content) // 4}I", content)


def _checksum(image: Image, code_from: int = 0, data_from: int = 0) -> int:
    """What OTBN's LOAD_CHECKSUM makes of the writes: each is its word, its index and its memory."""
    code = [(word, 0x8000 | index) for index, word in enumerate(image.words)][code_from:]
    data = [(word, index) for index, word in enumerate(_words(image.dmem))][data_from:]
    return zlib.crc32(b"".join(struct.pack("<IH", *write) for write in code + data))


def _array(name: str, words: Sequence[int]) -> str:
    lines = c_rows([f"{word:#010x}" for word in words], 8)
    return f"const uint32_t {name}[{len(words)}] = {{\n{lines}\n}};\n"


def _program(isa: Isa, name: str) -> str:
    number, (before, image) = _PROGRAMS.index(name), _placed(isa, name)
    code_from, data_from = len(before.words) if number else 0, len(before.dmem) // 4
    segments = {
        f"{name}_code": (code_from, image.words[code_from:]),
        f"{name}_data": (data_from, _words(image.dmem)[data_from:]),
    }
    arrays = "".join(f"\nstatic {_array(n, words)}" for n, (_, words) in segments.items() if words)
    fields = [
        *(
            f"{{{n if words else 'NULL'}, {at}, {len(words)}}}"
            for n, (at, words) in segments.items()
        ),
        f"{_checksum(image, code_from, data_from):#010x}",
        f"{number}, {_PROGRAMS.index(_RIVALS.get(name, name))}",
        f"&pqm_otbn_{_PROGRAMS[0]}" if number else "NULL",
    ]
    lines = "".join(f"    {field},\n" for field in fields)
    return f"{arrays}\nconst pqm_otbn_program pqm_otbn_{name} = {{\n{lines}}};\n"


def _for_each_isa(write: Callable[[Isa], str]) -> str:
    return f"#ifdef PQM_OTBN_VECTOR\n{write(URQUHART_STAJANO)}\n#else\n{write(EARL_GREY)}\n#endif\n"


def words() -> str:
    return f"""\
#include "../../kernels/bytes.h"

#ifdef PQM_OTBN

#include "driver.h"
{"".join(_program(EARL_GREY, name) for name in ("keccak", "four_way", "dsa"))}
{_array("pqm_otbn_four_way_constants", _words(four_way.constants()))}
{_for_each_isa(lambda isa: _program(isa, "kem"))}#endif
"""


def _entries(isa: Isa, *programs: str) -> str:
    return "".join(
        f"#define PQM_OTBN_{label.removeprefix('pqm_').upper()} {address}U\n"
        for before, image in (_placed(isa, name) for name in programs)
        for label, address in image.code_labels.items()
        if label.startswith("pqm_") and label not in before.code_labels
    )


def _fingerprint(isa: Isa) -> str:
    kem_sum, dsa_sum = (_checksum(_placed(isa, name)[1]) for name in _RIVALS)
    return f"#define PQM_OTBN_FINGERPRINT {zlib.crc32(struct.pack('<2I', kem_sum, dsa_sum)):#010x}U"


def layout() -> str:
    operands = _image(EARL_GREY).data_labels["pqm_operands"]
    places = {
        "OPERAND": operands,
        "FIRST_FACTOR": operands + start.FIRST_FACTOR,
        "SECOND_FACTOR": operands + start.SECOND_FACTOR,
        "ENTRY": operands + start.ENTRY,
        "RANGE": operands + start.FIRST,
    }
    defines = "".join(f"#define PQM_OTBN_{name} {at // 4}U\n" for name, at in places.items())
    return f"""\
#ifndef PQM_OTBN_LAYOUT_H
#define PQM_OTBN_LAYOUT_H

/* Places in DMEM, in words. */
{defines}
/* How many words all the operands take, the rows of a Keccak state, and the four-way constants. */
#define PQM_OTBN_OPERAND_WORDS {start.ENTRY // 4}U
#define PQM_OTBN_STATE_WORDS {keccak.STATE_BYTES // 4}U
#define PQM_OTBN_CONSTANT_WORDS {len(four_way.constants()) // 4}U

/* What the host adds to a quarter of ML-DSA's NTT. */
#define PQM_OTBN_DSA_LIFT {dsa_lanes.LIFT}U

/* The kernels' addresses in IMEM, and a checksum of all the programs. */
{_entries(EARL_GREY, "keccak", "four_way", "dsa")}\
{_for_each_isa(lambda isa: _entries(isa, "kem") + _fingerprint(isa))}
#endif
"""
