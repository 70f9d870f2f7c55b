"""What the OTBN tests share."""

from pqmote.otbn import machine
from pqspec.otbn.assembler import assemble
from pqspec.otbn.isa import EARL_GREY
from pqspec.otbn.source import Source


def image_of(*texts, isa=EARL_GREY):
    return assemble(
        [Source(f"{name}.s", text) for name, text in zip("abc", texts, strict=False)], isa
    )


def run(text, dmem=b"", isa=EARL_GREY, **options):
    return machine.run(image_of(text + "\necall", isa=isa), dmem, **options)
