from gen.files import ROOT, generated

for name, text in generated().items():
    (ROOT / name).write_text(text, encoding="utf-8")
