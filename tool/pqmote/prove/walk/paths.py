# SPDX-License-Identifier: Apache-2.0
"""All the walks of one public function, and what they come to.

A walk starts from real inputs. Others fork from it where a callback could fail, and where a
decision is declassified. Last, a branch that public values choose is forced the way that no walk
has gone.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from pqmote.firmware import protocol
from pqmote.firmware.program import Kind, Returns
from pqmote.prove.model import OF_OPERATIONS, Finding, Property, Stuck, Verdict
from pqmote.prove.walk.call import STACKED_BYTES, NoRoomError, Start, enter, fill
from pqmote.prove.walk.program import library
from pqmote.prove.walk.walker import Mark, Snapshot, Walker

_MOST_BLOCKS = 200_000_000
_BOTH = 3
_SHOWS = {
    "STOP_BRANCH": "a branch",
    "STOP_TARGET": "a jump",
    "STOP_ADDRESS": "an address",
    "STOP_TIME": "an instruction's time",
    "STOP_CONDITION": "whether an instruction runs",
}
_GAPS = {
    "STOP_MEMORY": "an access that is unaligned or outside memory",
    "STOP_INSTRUCTION": "an instruction that the prover does not know",
    "STOP_TOO_LONG": "it does not seem to return",
}


@dataclass(frozen=True)
class Path:
    start: Start
    top: int
    """Of the stack."""
    turns: tuple[str, ...] = ()
    """How it differs from the walk that its inputs give."""
    forced: bool = False
    """It went against a branch's condition, so perhaps no input takes it."""

    def turned(self, how: str, *, forced: bool = False) -> "Path":
        return replace(self, turns=(*self.turns, how), forced=self.forced or forced)

    def __str__(self) -> str:
        counted = (each.name for each in self.start.function.arguments if each.counted)
        values = ((name, self.start.values.get(name)) for name in counted)
        words = [
            f"{len(value)} bytes of {name}" for name, value in values if isinstance(value, bytes)
        ]
        words += [f"buffers at offset {self.start.offset}"] * (self.start.offset > 0)
        return ", ".join([*words, *self.turns]) or "the usual one"


class _Branch(NamedTuple):
    path: Path
    snapshot: Snapshot
    record: int
    """The block that says which ways have been taken."""
    other_way: int
    """The block that it did not go to."""
    address: int


class Paths:
    """With `passing`, each declassified decision is 0 unless a fork has changed it. That is the
    shortest way through, and with the forks it covers the others."""

    def __init__(self, walker: Walker, *, passing: bool = True) -> None:
        self._walker, self._passing, self._lib = walker, passing, library()
        hooks = {walker.back: None, walker.callback: self._serve}
        if "pqm_declassify" in walker.image.addresses:
            hooks[walker.image.addresses["pqm_declassify"]] = self._declassify
        self._hooks = {walker.program.hook(at): action for at, action in hooks.items()}
        self._forks: deque[tuple[Path, Snapshot]] = deque()
        self._branches: deque[_Branch] = deque()
        self._seen: set[tuple[int, ...]] = set()
        self._failed: dict[Property, tuple[Verdict, str]] = {}
        self._walked = 0

    def walk_from(self, starts: Iterable[Start]) -> None:
        """Every path that needs no forcing."""
        blocks = self._walker.c.blocks
        for index in range(len(self._walker.program.positions)):
            blocks[index].reported = 0
        for start in starts:
            self.walk(Path(start, enter(self._walker, start)[0]))
            self._walk_forks()
        self._branches = deque(b for b in self._branches if blocks[b.record].taken != _BOTH)

    def _walk_forks(self) -> None:
        while self._forks:
            path, snapshot = self._forks.popleft()
            self._walker.restore(snapshot)
            self.walk(path)

    def settle(self, symbol: str) -> list[Finding]:
        """No branch that has been met so far will be forced. Gives this function's leak, if any."""
        blocks = self._walker.c.blocks
        for index in range(len(self._walker.program.positions)):
            blocks[index].taken = _BOTH if blocks[index].taken else 0
        fault = self._failed.get(Property.SECRETS)
        return [Finding(symbol, Property.SECRETS, *fault)] if fault else []

    def findings(self, symbol: str) -> list[Finding]:
        """It forces the ways that are still untaken, and then forgets that it took them."""
        walker, blocks = self._walker, self._walker.c.blocks
        taken = [blocks[index].taken for index in range(len(walker.program.positions))]
        while self._branches:
            path, snapshot, record, other_way, address = self._branches.popleft()
            if blocks[record].taken != _BOTH:
                walker.restore(snapshot)
                blocks[record].taken, walker.c.state.block = _BOTH, other_way
                where = walker.image.describe(address)
                self.walk(path.turned(f"forced the other way in {where}", forced=True))
                self._walk_forks()
        for index in range(len(walker.program.positions)):
            blocks[index].taken = taken[index] if index < len(taken) else 0
            blocks[index].reported = 0
        count = self._walked
        proved = Verdict.PROVED, f"for every secret, on {count} path{'s' * (count > 1)}"
        return [Finding(symbol, each, *self._failed.get(each, proved)) for each in OF_OPERATIONS]

    def walk(self, path: Path) -> None:
        if Property.SECRETS in self._failed:
            return
        walker, c = self._walker, self._walker.c
        c.blocks_left = _MOST_BLOCKS
        c.stack_start, c.stack_top = (
            at - walker.data_offset for at in (walker.ram.start, path.top)
        )
        try:
            while self._go_on(path, walker.run()):
                pass
        except Stuck as stuck:
            why = f"{stuck}, in {walker.image.describe(stuck.address)}. Path: {path}"
            self._failed = dict.fromkeys(OF_OPERATIONS, (Verdict.UNPROVED, why)) | self._failed
            if stuck.against:
                self._refute(stuck.against, path, why)
        else:
            self._walked += 1
            self._returned(path)

    def _refute(self, which: Property, path: Path, why: str) -> None:
        self._failed[which] = Verdict.UNPROVED if path.forced else Verdict.REFUTED, why

    def _go_on(self, path: Path, stop: int) -> bool:
        walker, c, lib = self._walker, self._walker.c, self._lib
        if stop == lib.STOP_CHOICE:
            ways = c.blocks[c.state.block].next
            self._branches.append(
                _Branch(path, walker.save(), ways[0], ways[1 - c.found], c.address)
            )
            lib.walk_follow(c)
            return True
        if stop == lib.STOP_BLOCK:
            ((past, action),) = ((b, f) for (a, b), f in self._hooks.items() if a == c.state.block)
            c.state.block = past
            if action:
                action(path)
            return action is not None
        name = next(name for name in (*_SHOWS, *_GAPS, "STOP_STACK") if getattr(lib, name) == stop)
        if name in _SHOWS:
            mark = next(m for m in (Mark.SECRET, Mark.UNKNOWN, Mark.PUBLIC) if c.found >> m & 1)
            on = ("a secret", "public values", "a value that the prover does not know")[mark]
            against = Property.SECRETS if mark is Mark.SECRET else None
            raise Stuck(f"{_SHOWS[name]} depends on {on}", c.address, against)
        if walker.pointer_bytes == 2 and not path.forced:
            is_new = stop == lib.STOP_MEMORY and walker.faulted_in_a_new_frame()
            deepest = c.found if is_new else walker.stack_pointer
            if not walker.ram.start + 8 <= deepest <= path.top:
                raise NoRoomError
        raise Stuck(_GAPS.get(name, "the stack overflows"), c.address)

    def _arguments(self, count: int) -> list[int]:
        numbers = self._walker.arguments(count)
        if numbers is None:
            why = "the address or the length in a call depends on a secret"
            raise Stuck(why, self._caller, Property.SECRETS)
        return numbers

    @property
    def _caller(self) -> int:
        return int(self._walker.c.blocks[(0, *self._walker.calls)[-1]].address)

    def _bytes(self, pointer: int, length: int) -> int:
        at, objects = pointer + self._walker.data_offset, self._walker.c.state.objects
        if length and not any(o.start <= at <= o.start + o.size - length for o in objects):
            raise Stuck(_GAPS["STOP_MEMORY"], self._caller)
        return at

    def _first_time(self) -> bool:
        """That this chain of calls has led to a hook."""
        calls, before = self._walker.calls, len(self._seen)
        self._seen.add(calls)
        return len(self._seen) > before

    def _chain(self) -> str:
        image, blocks = self._walker.image, self._walker.c.blocks
        return " < ".join(
            image.function_at(blocks[b].address).name for b in self._walker.calls[::-1]
        )

    def _declassify(self, path: Path) -> None:
        walker, (pointer, length) = self._walker, self._arguments(2)
        at = self._bytes(pointer, length)
        content = b"\0" if length == 1 and self._passing else bytes(walker.plane(at, length))
        if length == 1 and self._first_time():
            walker.write(at, bytes([not content[0]]), Mark.PUBLIC)
            self._forks.append(
                (path.turned(f"the other decision in {self._chain()}"), walker.save())
            )
        walker.write(at, content, Mark.PUBLIC)

    def _serve(self, path: Path) -> None:
        """A callback moves its bytes, and changes no register but the result's."""
        walker, arguments = self._walker, path.start.function.arguments
        (index,) = self._arguments(1)
        if index >= len(arguments):
            raise Stuck("a callback with a context that is not its own", self._caller)
        argument = arguments[index]
        if argument.kind is Kind.RNG:
            offset, (_, pointer, length) = 0, self._arguments(3)
        else:
            _, offset, pointer, length = self._arguments(4)
        content = protocol.content_of(argument, path.start.values)
        assert isinstance(content, bytes)
        if not argument.is_output:
            piece = content[offset : offset + length].ljust(length, b"\0")
            fill(walker, self._bytes(pointer, length), argument, piece, offset)
        for result in (1, 0) if self._first_time() else (0,):
            for place, name in enumerate(walker.isa.result):
                walker.set(name, (result * (place == 0),))
            if result:
                turned = path.turned(f"{argument.name} fails in {self._chain()}")
                self._forks.append((turned, walker.save()))

    def _returned(self, path: Path) -> None:
        walker, start = self._walker, path.start
        dead = path.top + STACKED_BYTES - walker.ram.start
        marks = bytes(walker.plane(walker.ram.start, dead, Mark.SECRET)).lstrip(b"\0")
        left = [*walker.secret_registers()]
        if marks:
            count, depth = len(marks) - marks.count(0), len(marks) - STACKED_BYTES
            left.append(f"{count} bytes of dead stack, the deepest {depth} bytes down")
        if left and Property.WIPING not in self._failed:
            self._refute(
                Property.WIPING, path, f"a secret is left in {', '.join(left)}. Path: {path}"
            )
        if start.status and not path.turns and start.function.returns is Returns.STATUS:
            status = walker.word(walker.cells_of(walker.isa.result[0])[0]).value
            if status != protocol.STATUSES.index(start.status):
                why = f"the walk returns {status}, where the call must give {start.status}"
                self._failed |= dict.fromkeys(OF_OPERATIONS, (Verdict.UNPROVED, why))
