"""The checks and the comments that the Cortex-M4's generators make for themselves."""

from dataclasses import replace
from random import Random

import pytest

from gen.core.lines import Comment, instruction, instructions
from gen.thumb2 import keccak, text


@pytest.fixture(scope="module")
def frames():
    return keccak.steady_frames()


def logic(frames, schedule):
    """The round's formulas, without the parities, whose order of terms is the schedule's."""
    notes = (each.note for each in keccak.Rounds(frames, schedule).block._code)
    return sorted(note for note in notes if "=" in note and not note.startswith("C"))


def test_any_schedule_of_keccak_computes_what_the_chosen_one_does(frames):
    random, chosen = Random(0), logic(frames, keccak.SCHEDULE)
    assert len(chosen) == keccak.PERIOD * (10 + 3 * 50 + 2)
    for _ in range(5):
        order = [(y, random.randrange(5)) for _ in range(2) for y in random.sample(range(5), 5)]
        gathered = random.sample(range(5), random.randrange(5))
        assert logic(frames, keccak.Schedule(order, gathered, random.randrange(10))) == chosen


@pytest.mark.parametrize(
    ("order", "complaint"),
    [
        (keccak.SCHEDULE.order[:-1], "left out"),
        (keccak.SCHEDULE.order[:1] * 2 + keccak.SCHEDULE.order[2:], "overwritten"),
    ],
)
def test_a_schedule_of_keccak_that_skips_or_repeats_a_plane_is_refused(frames, order, complaint):
    with pytest.raises(AssertionError, match=complaint):
        keccak.Rounds(frames, replace(keccak.SCHEDULE, order=order))


def test_a_function_reports_its_registers_and_no_comment_changes_them():
    body = [Comment("r9 is not used, nor is bl."), instruction("umull r1, r4, r0, r5", "nor r10")]
    _, head, *lines = text.function("f", "A product.", "r0 = x", body, stack_words=2)
    assert "push.w {r4, r5, lr}" in [each.text for each in instructions(lines)]
    assert head.text.endswith("Destroys r1 and the flags. Saves r4-r5. 20 bytes of stack.")


def test_a_function_that_only_stores_destroys_no_register():
    _, head, *_ = text.function("f", "A store.", "r0 = out", ["stm r0, {r1, r2}"])
    assert "Destroys the flags." in head.text
