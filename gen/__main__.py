# SPDX-License-Identifier: Apache-2.0
from gen import ROOT
from gen.files import generated

for name, text in generated().items():
    (ROOT / name).write_text(text, encoding="utf-8")
