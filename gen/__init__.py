# SPDX-License-Identifier: Apache-2.0
"""Writes the tables, and the assembly that is too regular to write by hand: `python -m gen`."""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

sys.path.append(str(ROOT / "tool"))  # For pqspec, which is installed with the tool.
