# SPDX-License-Identifier: Apache-2.0
"""Proving one kernel of an image against its contract, and saying what came of it."""

from collections.abc import Iterable, Mapping

from pqmote.firmware.image import Image
from pqmote.prove import matrix
from pqmote.prove.calls import Call, Caller, Case
from pqmote.prove.decide.bits import Equalities, guesses
from pqmote.prove.decide.solver import Undecided
from pqmote.prove.goals import Doubt, Goals
from pqmote.prove.graph import Assignment, Bits, Graph, Op, Values, constant
from pqmote.prove.model import OF_KERNELS, Finding, Property, Stuck, Verdict
from pqmote.prove.sparse import sparse_caller
from pqmote.prove.turns import Turns, one_turn
from pqspec.contracts.kernels import dsa, kem
from pqspec.contracts.model import RESULT, Kernel

Outcome = tuple[Verdict, str]


def caller_for(image: Image, kernel: Kernel) -> tuple[Caller, Kernel]:
    """With the contract that its calls must meet."""
    if kernel is kem.MATRIX_PRODUCT:
        return matrix.Sampled(image), matrix.CONTRACT
    return (Turns(image), one_turn(kernel)) if kernel.candidates else (Caller(image), kernel)


def prove_kernel(
    image: Image, kernel: Kernel, gaps: Mapping[Property, str] | None = None
) -> list[Finding]:
    """For a property that is among `gaps`, it only looks for a counterexample."""
    if kernel is dsa.ADD_SPARSE:
        return prove_sparse(image, kernel.symbol)
    caller, kernel = caller_for(image, kernel)
    goals, cases = Goals(caller.graph, kernel), list(caller.cases(kernel))
    failed: dict[Property, Outcome] = {}
    for case in cases:
        try:
            call = caller.call(kernel, case)
        except Stuck as stuck:
            failed = _stopped(caller, kernel, case, stuck) | failed
            break
        wanted = {Property.MEANING, Property.BOUNDS} - failed.keys()
        doubts = {which: Doubt(why) for which, why in (gaps or {}).items()}
        if wanted - doubts.keys():
            doubts = goals.doubts(call, wanted - doubts.keys()) | doubts
        for which in sorted(wanted & doubts.keys()):
            failed[which] = _settled(caller, goals, call, which, doubts[which])
    scope = "one turn of its loop, " * bool(kernel.candidates)
    scope += "with one pattern of rejections, " * (kernel is matrix.CONTRACT)
    return _findings(kernel.symbol, failed, scope, len(cases))


def prove_sparse(image: Image, symbol: str) -> list[Finding]:
    """A product with a challenge. If the induction fails, that gives no inputs that break it."""
    caller, failed = sparse_caller(image, symbol), dict[Property, Outcome]()
    cases = [*caller.cases(dsa.ADD_SPARSE)]
    if not cases:
        failed = dict.fromkeys(OF_KERNELS, (Verdict.UNPROVED, "the image names none of its codes"))
    for case in cases:
        try:
            caller.prove(case)
        except Stuck as stuck:
            failed = _stopped(caller, dsa.ADD_SPARSE, case, stuck)
            break
    return _findings(symbol, failed, "", len(cases))


def _findings(
    symbol: str, failed: Mapping[Property, Outcome], scope: str, cases: int
) -> list[Finding]:
    proved = Verdict.PROVED, f"{scope}for all inputs, in {cases} case{'s' * (cases > 1)}"
    return [Finding(symbol, which, *failed.get(which, proved)) for which in OF_KERNELS]


def _given(case: Case, inputs: Assignment, graph: Graph, bits: Iterable[int]) -> str:
    """The inputs that these bits depend on. Others may be anything."""
    nodes = [node for node in graph.cone(bits) if node.op is Op.INPUT]
    words = [f"{node.name} = {inputs[node]}" for node in nodes if not node.name.startswith("?")]
    if any(node.name.startswith("?") for node in nodes):
        words.append("what a register or memory held before")
    return ", ".join(filter(None, [str(case), *words]))


def _settled(caller: Caller, goals: Goals, call: Call, which: Property, doubt: Doubt) -> Outcome:
    breach = goals.breach(call, which, doubt.hint)
    if breach is None:
        return Verdict.UNPROVED, doubt.why
    name, index = breach.output, breach.index
    store = None if name == RESULT else call.stored_by[name][index]
    where = "" if store is None else f", stored in {caller.image.describe(store)},"
    bits = call.outputs[name][index].bits
    hinted = (node.bits[0] for node in doubt.hint or ())
    given = _given(call.case, breach.inputs, caller.graph, (*bits, *hinted))
    return Verdict.REFUTED, f"{name}[{index}]{where} {breach.what}. Inputs: {given}"


def _varies(graph: Graph, bits: Bits) -> Assignment | None:
    """Inputs for which the bits are not what they are for most."""
    cone = graph.cone(bits)
    seen = [(Values(cone, inputs).of(bits), inputs) for inputs in guesses(graph)]
    usual, base = seen[0]
    for value, inputs in seen:
        if value != usual:
            return inputs
    try:
        found = Equalities(graph).counterexample(bits, constant(usual, len(bits)))
    except Undecided:
        return None
    if found is None or Values(cone, base | dict(found)).of(bits) == usual:
        return None
    return base | dict(found)


def _stopped(caller: Caller, kernel: Kernel, case: Case, stuck: Stuck) -> dict[Property, Outcome]:
    graph, where = caller.graph, f"in {caller.image.describe(stuck.address)}"
    on_secrets = stuck.against is Property.SECRETS
    why = f"{stuck} {where} is not fixed by the arguments" if on_secrets else f"{stuck}, {where}"
    outcomes = dict.fromkeys(OF_KERNELS, (Verdict.UNPROVED, why))
    inputs = _varies(graph, stuck.on) if stuck.on else {}
    if stuck.against is None or inputs is None:
        return outcomes
    if on_secrets:
        secrets = {each.name for each in kernel.inputs if each.secret}
        read = {node.name.split("[")[0] for node in graph.cone(stuck.on) if node.op is Op.INPUT}
        if not read <= secrets:
            return outcomes
        why = f"{stuck} {where} depends on a secret"
    given = _given(case, inputs, graph, stuck.on)
    outcomes[stuck.against] = Verdict.REFUTED, ". Inputs: ".join(filter(None, [why, given]))
    return outcomes
