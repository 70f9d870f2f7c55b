"""A key as C source. Nothing that a user typed goes into it but a checked identifier."""

import re

from pqmote.base.errors import InputError

_KEYWORDS = """
    auto break case char const continue default do double else enum extern float for goto if inline
    int long register restrict return short signed sizeof static struct switch typedef union
    unsigned void volatile while asm bool class delete false namespace new operator private
    protected public template this true uint8_t"""


def c_array(name: str, what: str, content: bytes, progmem: bool) -> str:
    if not re.fullmatch(r"[A-Za-z]\w{0,62}", name, re.ASCII) or name in _KEYWORDS.split():
        raise InputError(f"--name must be a C identifier, and {name[:40]!r} is not")
    rows = (content[start : start + 16] for start in range(0, len(content), 16))
    lines = [
        f"/* {what} */",
        *(["#include <avr/pgmspace.h>"] if progmem else []),
        "#include <stdint.h>",
        "",
        f"const uint8_t {name}[{len(content)}]{' PROGMEM' if progmem else ''} = {{",
        *("    " + " ".join(f"{byte:#04x}," for byte in row) for row in rows),
        "};",
    ]
    return "\n".join(lines) + "\n"
