"""The chips. All that the tool knows about one is its record here."""

from dataclasses import dataclass

from pqmote import names
from pqmote.tools import Tool

KIB = 1024


@dataclass(frozen=True)
class Profile:
    name: str
    opt: str
    defines: tuple[str, ...] = ()


FAST = Profile("fast", "-O2")
SMALL = Profile("small", "-Os", ("PQM_SMALL",))
PROFILES = (FAST, SMALL)


@dataclass(frozen=True)
class Compiler:
    name: str
    tool: Tool
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Memory:
    name: str
    start: int
    size: int
    writable: bool
    alias: int | None = None

    def holds(self, address: int) -> bool:
        starts = (self.start, self.start if self.alias is None else self.alias)
        return any(start <= address < start + self.size for start in starts)


@dataclass(frozen=True)
class Core:
    """A simulator adapter: the folder under sim/, and the Python packages that it links with."""

    folder: str
    libraries: tuple[str, ...]
    machine: str
    """As pyelftools names it."""
    code_mask: int = ~0
    """Turns a function symbol's value into its address."""
    stack_vector: bool = False
    """The first word of flash is the initial stack pointer."""
    register_arguments: int = 4
    """Later arguments go on the stack, where the callee may overwrite them."""
    word_bytes: int = 4


@dataclass(frozen=True)
class Target:
    name: str
    description: str
    compilers: tuple[Compiler, ...]
    """The first is the one that we ship and measure."""
    board: str
    """The folder under firmware/. For a chip it holds a link.ld."""
    objdump: Tool
    variable_time: str
    """A pattern for the instructions and helpers whose time depends on their operands."""
    backends: tuple[str, ...] = ()
    """Folders under src/arch/, besides `portable`."""
    linker: Compiler | None = None
    """If it is not the compiler."""
    core: Core | None = None
    """None for a target that runs as a process of this machine."""
    memories: tuple[Memory, ...] = ()
    """Flash first, then the RAM that holds the stack."""
    clock_hz: int = 0
    cycle_limit: int = 0
    """A call that takes longer is taken never to return."""
    piece_bytes: int = 16 * KIB
    """The longest message that one call can take. Longer ones go in pieces."""

    @property
    def tools(self) -> tuple[Tool, ...]:
        """What it takes to build and run. The host's compiler builds the simulator."""
        return (self.compilers[0].tool, HOST_GCC.tool)


CLANG = Tool("clang-19", ("clang-19",))
HOST_GCC = Compiler("gcc", Tool("gcc", ("gcc", "libc6-dev"), "usr/include/stdio.h"))

HOST = Target(
    name="host",
    description="this machine, portable C",
    compilers=(HOST_GCC, Compiler("clang", CLANG)),
    board="host",
    objdump=Tool("objdump", ("binutils",)),
    variable_time=r"[ius]?div[bwlq]?|__u?(div|mod)\w+",
)

_ARM_GCC = Compiler(
    "gcc",
    Tool("arm-none-eabi-gcc", ("gcc-arm-none-eabi",)),
    ("-mcpu=cortex-m4", "-mthumb", "-mfloat-abi=soft"),
)

CORTEX_M4 = Target(
    name="cortex-m4",
    description="Arm Cortex-M4, as in the STM32F407",
    compilers=(
        _ARM_GCC,
        Compiler("clang", CLANG, ("--target=arm-none-eabi", "-fshort-enums", *_ARM_GCC.flags)),
    ),
    linker=_ARM_GCC,
    board="cortex-m4",
    objdump=Tool("arm-none-eabi-objdump", ("binutils-arm-none-eabi",)),
    variable_time=r"[us]div\w*|v(div|sqrt)\S*|__aeabi_(u?[il]div|[fd])\w+|__u?(div|mod)\w+",
    backends=("cortex-m4",),
    core=Core("cortex-m4", ("unicorn", "capstone"), "ARM", code_mask=~1, stack_vector=True),
    memories=(
        Memory("flash", 0, 1024 * KIB, writable=False, alias=0x0800_0000),
        Memory("ram", 0x2000_0000, 128 * KIB, writable=True),
        Memory("ccm", 0x1000_0000, 64 * KIB, writable=True),
    ),
    clock_hz=24_000_000,
    cycle_limit=100_000_000,
)

TARGETS = (HOST, CORTEX_M4)


def find_target(name: str) -> Target:
    return names.find("target", name, TARGETS)


def find_profile(name: str) -> Profile:
    return names.find("profile", name, PROFILES)
