"""Words, final state and cycles, against lowRISC's tools and Urquhart and Stajano's fork."""

import json

import pytest
from otbn_support import image_of

from pqmote.otbn import machine
from pqspec.otbn.isa import EARL_GREY, URQUHART_STAJANO
from support import pqmote

FILES = [
    (EARL_GREY, "otbn-conformance.json", 42),
    (URQUHART_STAJANO, "otbn-conformance-ext.json", 4),
]
pytestmark = pytest.mark.parametrize(("isa", "name", "count"), FILES, ids=["earlgrey", "extended"])


def cases(vectors, isa, name, count):
    found = json.loads((vectors / name).read_text())["cases"]
    found = [case for case in found if case.get("isa", EARL_GREY.name) == isa.name]
    assert len(found) == count
    return found


def test_every_program_matches_exactly(vectors, isa, name, count):
    for case in cases(vectors, isa, name, count):
        image = image_of(case["asm"], isa=isa)
        assert [f"{word:08x}" for word in image.words] == case["words"].split(), case["name"]
        outcome = machine.run(image, bytes.fromhex(case["dmem_init"]))
        assert outcome.as_json() == case["expect"], case["name"]


def test_the_command_gives_the_same_object(vectors, isa, name, count, tmp_path):
    case, source = cases(vectors, isa, name, count)[-1], tmp_path / "program.s"
    source.write_text(case["asm"])
    done = pqmote("otbn", "run", source, "--isa", isa.name, "--dmem", case["dmem_init"], "--json")
    assert json.loads(done.stdout) == {**case["expect"], "words": case["words"]}
