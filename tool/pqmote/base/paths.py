# SPDX-License-Identifier: Apache-2.0
"""Where the sources and the build cache are."""

import importlib.util
import os
from pathlib import Path

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).resolve().parents[1]
INSTALLED = (_PACKAGE / "tree").is_dir()
"""A wheel carries the C sources and the RTL inside the package."""

ROOT = _PACKAGE / "tree" if INSTALLED else _PACKAGE.parents[1]
_DEFAULT_CACHE = user_cache_path("pqmote") if INSTALLED else ROOT / "build"
CACHE = Path(os.environ.get("PQMOTE_CACHE") or _DEFAULT_CACHE).resolve()


def package_folder(name: str) -> Path:
    spec = importlib.util.find_spec(name)
    assert spec is not None
    assert spec.origin is not None
    return Path(spec.origin).parent
