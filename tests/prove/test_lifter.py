"""What the prover takes the code to do, against what the simulators do with it."""

import re
from dataclasses import replace
from random import Random

import pytest
from form_harness import HARNESSES, THUMB_WITHOUT_DSP

from kernel_calls import call, device_for
from plan import FULL
from pqmote import prove
from pqmote.firmware.build import Build
from pqmote.firmware.program import Argument, Kind, Program
from pqmote.hardware.targets import PROFILES, find_target
from pqmote.prove import limits
from pqmote.prove.calls import Case
from pqmote.prove.code.machine import Machine
from pqmote.prove.decide.bits import guesses
from pqmote.prove.graph import Graph, Values, constant, is_known, number_of
from pqmote.prove.kernel import caller_for
from pqmote.prove.model import CHALLENGE_PRODUCT
from pqmote.prove.sparse import sparse_caller
from pqmote.run.device import connect
from pqmote.schemes.kernels import kernel as void_function
from pqspec.contracts import KERNELS
from pqspec.contracts.kernels import dsa, kem
from pqspec.contracts.model import RESULT, Number
from pqspec.standards.bits import packed
from support import each, full_if

TARGETS = [find_target(name) for name in limits.TARGETS]
_SAMPLE = "kem_(multiply_add|add_cbd3|pack10)|dsa_(multiply_add|decompose88|eta2_candidates)"
_SPARSE = (dsa.ADD_SPARSE.symbol, CHALLENGE_PRODUCT)
_WIDEST = max(array.type.bits for each in KERNELS.values() for array in each.arrays)
_EDGES = (0, 1, 0x7F, 0x80, 0xFF, 0x7FFF, 0x8000, 0xFFFF, 2**31 - 1, 2**31, 2**32 - 1)


def tried(build):
    symbols = (s for s in prove.kernels_of(build) if not limits.not_tried(s, build.target.name))
    return [s for s in symbols if FULL or re.fullmatch(f"pqm_({_SAMPLE})", s)]


def smallest_call(build, kernel):
    caller, kernel = caller_for(prove.image_for(build, kernel.symbol), kernel)
    last = [*caller.cases(kernel)][-1]
    return caller, caller.call(kernel, Case(last.numbers, {}))


@pytest.mark.ci
@each("build", [full_if(p is not PROFILES[0], Build(t, p)) for t in TARGETS for p in PROFILES])
def test_a_kernels_symbolic_outputs_are_what_it_gives_on_the_simulator(build):
    kernels = (KERNELS[s] for s in tried(build) if s not in (*_SPARSE, kem.MATRIX_PRODUCT.symbol))
    for kernel in (k for k in kernels if not any(a.type.opaque or a.in_flash for a in k.arrays)):
        caller, made = smallest_call(build, kernel)
        every = [x for each in made.outputs.values() for x in each]
        given = [x for v in made.inputs.values() for x in (v if isinstance(v, list) else [v])]
        cone = caller.graph.cone(b for x in every + given for b in getattr(x, "bits", ()))
        for inputs in [*guesses(caller.graph)][:2]:
            values = Values(cone, inputs)

            def plain(x, values=values):
                if isinstance(x, list):
                    return [plain(each) for each in x]
                return x if isinstance(x, int) else values.of(x.sized(_WIDEST))

            real = call(
                device_for(build, kernel), kernel, {n: plain(v) for n, v in made.inputs.items()}
            )
            for name, numbers in made.outputs.items():
                if name == RESULT:
                    assert isinstance(kernel.result, Number)
                    assert real.value == plain(numbers[0]), kernel.symbol
                else:
                    expected = bytes(packed(plain(numbers), kernel[name].type.bits))
                    assert real.outputs[name] == expected, kernel.symbol


def stays_in_registers(unit, decoder):
    stack = decoder.registers[decoder.isa.stack_pointer]
    for step in (step for step in unit.steps if step.name != "IMARK"):
        if step.name in ("LOAD", "STORE", "CALL", "CALLIND", "BRANCHIND", "RETURN"):
            return False
        if step.name.endswith("BRANCH"):
            to = step.inputs[0]
            inside = to.offset in (*unit.mnemonics, unit.end) and len(unit.mnemonics) > 1
            if to.space != "const" and not inside:
                return False
            continue
        for space, offset, _ in filter(None, (step.output, *step.inputs)):
            in_memory = space in decoder.isa.spaces and offset >= 32
            if in_memory or (space == stack.space and 0 <= offset - stack.offset < stack.size):
                return False
    return not {"auipc", "adr", "cli"} & {*unit.mnemonics.values()}


def lifter_after_running(build, symbol):
    if symbol not in _SPARSE:
        return smallest_call(build, KERNELS[symbol])[0].lifter
    caller = sparse_caller(prove.image_for(build, symbol), symbol)
    first, *_, last = caller.cases(dsa.ADD_SPARSE)
    caller.prove(last)
    if symbol == CHALLENGE_PRODUCT:  # A secret's product has code of its own.
        caller.prove(first)
    return caller.lifter


def forms(target):
    """One of each shape of instruction that computes in registers, from all that proofs run."""
    found = {}
    for build in (Build(target, profile) for profile in PROFILES[: 1 + FULL]):
        for lifter in (lifter_after_running(build, symbol) for symbol in tried(build)):
            for address, unit in lifter.decoder.units.items():
                if stays_in_registers(unit, lifter.decoder):
                    shape = (*unit.mnemonics.values(), *(step.name for step in unit.steps))
                    code = bytes(lifter.decoder.rom[at] for at in range(address, unit.end))
                    found.setdefault(shape, (lifter, address, unit, code))
    return list(found.values())


@pytest.mark.ci
@each("target", [each for each in TARGETS if each.backends])
def test_each_form_of_instruction_sets_registers_and_flags_as_the_simulator_does(target, tmp_path):
    every = forms(target)
    assert len(every) > 10
    isa = every[0][0].decoder.isa
    harness, word = HARNESSES[isa.language], isa.word
    if target.name in ("cortex-m0", "cortex-m3"):  # The M3 runs the M0's code, and the harness.
        harness, target = THUMB_WITHOUT_DSP, find_target("cortex-m3")
    size = word * (len(harness.registers) + 1)
    state = Argument(Kind.STATE, "state", size, aligned=True)
    functions = [void_function(f"form{n}", state) for n in range(len(every))]
    lines = [harness.opening, ".text"]
    lines += [
        line for n, form in enumerate(every) for line in harness.function(f"form{n}", form[3])
    ]
    source, header = tmp_path / "forms.S", tmp_path / "forms.h"
    source.write_text("\n".join([*lines, ""]))
    header.write_text("".join(f"void {each.symbol}(void *);\n" for each in functions))
    build = Build(replace(target, cramped=False))
    device = connect(build, Program("forms", (header,), tuple(functions), (source,)))
    random, wrong = Random(0), set()
    places = [place for bits in harness.flags.values() for _, place in bits]
    for function, (lifter, address, unit, _) in zip(functions, every, strict=True):
        for turn in range(200 if FULL else 24):
            pool = random.sample(_EDGES, 2) + [random.getrandbits(32) for _ in range(turn % 4)]
            numbers = [random.choice(pool) % 256**word for _ in harness.registers]
            flags = sum(random.getrandbits(1) << place for place in places)
            content = bytes(packed([*numbers, flags], 8 * word))
            real = device.call(function, {"state": content}).outputs["state"]
            after = [int.from_bytes(real[i : i + word], "little") for i in range(0, size, word)]
            machine = Machine(lifter, Graph(), 0)
            for name, number in zip(harness.registers, numbers, strict=True):
                machine.set(name, constant(number, 8 * word))
            for name, bits in harness.flags.items():
                machine.set(name, constant(sum((flags >> at & 1) << bit for bit, at in bits), 16))
            machine.step(address)
            name_of = "; ".join(unit.mnemonics.values())
            for name, number in zip(harness.registers, after, strict=False):
                bits = machine.get(name)[: 8 * word]
                if is_known(bits) and number_of(bits) != number:
                    wrong.add((name_of, "a register"))
            for name, bits in harness.flags.items():
                for bit, at in bits:  # One that is known to be wrong is a symbol.
                    if machine.get(name)[bit] == after[-1] >> at & 1 ^ 1:
                        wrong.add((name_of, f"{name}.{bit}"))
    assert sorted(wrong) == []
