"""The bounds that the kernel headers state, read from the headers."""

import re
from types import SimpleNamespace

from pqmote.paths import ROOT


def _defines(header, prefix):
    text = (ROOT / "src/arch/portable" / header).read_text()
    return SimpleNamespace(
        **{n: int(v) for n, v in re.findall(rf"#define {prefix}(\w+) +(\d+)", text)}
    )


KEM = _defines("kem_kernels.h", "PQM_KEM_")
DSA = _defines("dsa_kernels.h", "PQM_DSA_")
