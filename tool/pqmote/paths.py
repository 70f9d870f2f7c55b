"""Where the sources and the build cache are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("PQMOTE_CACHE") or ROOT / "build").resolve()
