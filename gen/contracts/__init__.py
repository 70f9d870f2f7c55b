# SPDX-License-Identifier: Apache-2.0
"""What is made from the table of contracts in pqspec."""

from collections.abc import Callable
from functools import partial

from gen import ROOT
from gen.contracts import banners, checks, headers, page, select
from pqspec.contracts import GROUPS

_HEADERS = dict.fromkeys(group.header for group in GROUPS if group.kernels and not group.part_of)

WRITERS: dict[str, Callable[[], str]] = {
    "src/kernels/select.h": select.header,
    "docs/kernels.md": page.page,
    **{f"src/kernels/checked/{name}.h": partial(checks.header, name) for name in _HEADERS},
}

REWRITERS: dict[str, Callable[[str], str]] = {
    **{f"src/kernels/{name}.h": partial(headers.filled, name) for name in _HEADERS},
    **{path.relative_to(ROOT).as_posix(): banners.inserted for path in ROOT.glob("src/**/*.S")},
}
"""For files of which only a part is the table's. Each takes the whole text, and gives it back."""
