# SPDX-License-Identifier: Apache-2.0
"""What a chip's record holds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pqmote.base.tools import Tool
from pqspec.contracts import BACKENDS

KIB = 1024


@dataclass(frozen=True)
class Profile:
    name: str
    opt: str
    defines: tuple[str, ...] = ()
    patience: int = 1
    """How many times a target's `cycle_limit` a call may take."""


FAST = Profile("fast", "-O2")
SMALL = Profile("small", "-Os", ("PQM_SMALL",))
TINY = Profile("tiny", "-Os", ("PQM_TINY",), patience=8)
"""The algorithms of `small`, over the smallest kernels."""
PROFILES = (FAST, SMALL)
"""Those that a command takes if it is given none."""
EVERY_PROFILE = (*PROFILES, TINY)


@dataclass(frozen=True)
class Compiler:
    name: str
    tool: Tool
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Linker:
    tool: Tool
    flags: tuple[str, ...] = ()
    prefix: str = "-Wl,"
    """What passes an option on. Nothing, if the tool is the linker itself and not a compiler."""
    libraries: tuple[str, ...] = ("-lgcc",)


@dataclass(frozen=True)
class Memory:
    name: str
    start: int
    size: int
    writable: bool
    alias: int | None = None
    counted: bool = True
    """False if what it holds is neither flash nor RAM in the figures."""

    def holds(self, address: int) -> bool:
        starts = (self.start, self.start if self.alias is None else self.alias)
        return any(start <= address < start + self.size for start in starts)


MemoryMap = tuple[Memory, ...]
"""Flash first, then the RAM that holds the stack, at the addresses that an ELF file gives them."""


@dataclass(frozen=True)
class Chip:
    """One that a user has named, and that a target stands for."""

    name: str
    memories: MemoryMap
    flags: tuple[str, ...]
    """For gcc, if they are not the target's."""
    about: str
    """What to tell the user: which target stands for it, and what differs."""
    flash_modelled: bool = False
    """Its flash is the one whose wait states the simulator models."""


@dataclass(frozen=True)
class Core:
    """A simulator adapter."""

    folders: tuple[str, ...]
    """Under sim/. Their C files are compiled with the common ones."""
    machine: str
    """As pyelftools names it."""
    linkage: Callable[[], Sequence[str | Path]] = field(default=tuple, repr=False)
    """Flags and files to add to that command. It may build them, into the cache."""
    tools: tuple[Tool, ...] = ()
    """What that takes, besides the host's compiler."""
    code_mask: int = ~0
    """Turns a function symbol's value into its address."""
    stack_vector: bool = False
    """The first word of flash is the initial stack pointer."""
    register_arguments: int = 4
    """Later arguments go on the stack, where the callee may overwrite them."""
    word_bytes: int = 4
    samples: int = 9
    """The most seeds that the benchmark takes a median of."""
    untimed: "Core | None" = field(default=None, repr=False)
    """If this is RTL: a far quicker core that takes the same steps, with the same device."""


CLANG = Tool("clang-19", ("clang-19",))
HOST_GCC = Compiler("gcc", Tool("gcc", ("gcc", "libc6-dev"), "usr/include/stdio.h"))


@dataclass(frozen=True)
class Target:
    name: str
    description: str
    compilers: tuple[Compiler, ...]
    """The first is the one that we ship and measure."""
    board: str
    """The folder under firmware/. A chip's holds a link.ld, and under runtime/ any helpers that
    its compiler calls and does not supply."""
    objdump: Tool | None
    """None if no instruction's time varies, so that it is enough to look for helpers."""
    variable_time: str
    """A pattern for the instructions and helpers whose time depends on their operands."""
    backends: tuple[str, ...] = ()
    """Folders under src/arch/, besides `portable`."""
    defines: tuple[str, ...] = ()
    """Macros that select what the compiler cannot know of, such as a coprocessor."""
    linker: Linker | None = None
    """If it is not the compiler."""
    core: Core | None = None
    """None for a target that runs as a process of this machine."""
    memories: MemoryMap = ()
    cramped: bool = False
    """Each function gets an image of its own, and its sources and sinks lie outside the chip."""
    roomier: tuple[MemoryMap, ...] = ()
    """Maps for the same core on which to measure what does not fit, so as to say what it needs."""
    loads_unaligned: bool = False
    """Its plain loads and stores take any address."""
    clock_hz: int = 0
    """0 if nothing backs a timing model for it, so that it gets no cycle counts."""
    wait_states: int = 0
    """Of its flash at that clock. Only `chips.at_clock` gives it any."""
    cycle_limit: int = 0
    """A call that takes longer is taken never to return."""
    piece_bytes: int = 16 * KIB
    """The longest message that one call can take. Longer ones go in pieces."""
    chip: Chip | None = field(default=None, repr=False, compare=False)

    @property
    def has_coprocessor(self) -> bool:
        return any(each.hosts and each.name in self.backends for each in BACKENDS)

    @property
    def profiles(self) -> tuple[Profile, ...]:
        """`tiny` drives no coprocessor."""
        return PROFILES if self.has_coprocessor else EVERY_PROFILE

    @property
    def timed(self) -> bool:
        return self.clock_hz > 0

    @property
    def untimed(self) -> "Target":
        """The same, on the quickest simulator that gives its steps and its memory."""
        return replace(self, core=self.core.untimed) if self.core and self.core.untimed else self

    @property
    def tools(self) -> tuple[Tool, ...]:
        """What it takes to build and run. The host's compiler builds the simulator."""
        linker = (self.linker.tool,) if self.linker else ()
        simulator = self.core.tools if self.core else ()
        return (self.compilers[0].tool, *linker, HOST_GCC.tool, *simulator)
