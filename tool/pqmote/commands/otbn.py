# SPDX-License-Identifier: Apache-2.0
import json
import struct
from pathlib import Path

import click

from pqmote.base import files, names
from pqmote.base.errors import InputError
from pqmote.commands import options, output
from pqmote.keys.formats import looks_like_a_key
from pqmote.otbn import compare, machine
from pqmote.otbn.loader import load
from pqspec.otbn.assembler import Image
from pqspec.otbn.isa import DMEM_BYTES, EARL_GREY, ERRORS, IMEM_BYTES, ISAS, Isa

_files = click.argument("paths", metavar="FILES...", nargs=-1, required=True, type=options.OLD_FILE)
_isa = click.option(
    "--isa",
    default=EARL_GREY.name,
    show_default=True,
    callback=lambda _context, _option, name: names.find("instruction set", name, ISAS),
    help="`earlgrey`, or `urquhart-stajano` for the vector extension too.",
)


@click.group("otbn")
def command() -> None:
    """Assemble and run any program for OpenTitan's OTBN."""


def _words(image: Image) -> str:
    return " ".join(f"{word:08x}" for word in image.words)


def _memory_file(path: Path | None, force: bool, is_code: bool) -> files.Output | None:
    """An image has no header, so an earlier one is known by what it could be."""
    if path is None:
        return None

    def could_be_one(old: bytes) -> bool:
        if files.is_text(old) or looks_like_a_key(path, old):
            return False
        if is_code:  # Every instruction has its two lowest bits set.
            is_words = len(old) % 4 == 0 and all(byte & 3 == 3 for byte in old[::4])
            return is_words and len(old) <= IMEM_BYTES
        return len(old) <= DMEM_BYTES

    return files.Output(path, force, earlier=could_be_one)


@command.command("asm")
@_files
@_isa
@click.option("--imem-out", type=options.NEW_FILE, help="Write the code, as raw bytes.")
@click.option("--dmem-out", type=options.NEW_FILE, help="Write the data, as raw bytes.")
@options.force
@options.as_json
def asm(
    paths: tuple[Path, ...],
    isa: Isa,
    imem_out: Path | None,
    dmem_out: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Assemble and link the files, and list the words."""
    outputs = _memory_file(imem_out, force, True), _memory_file(dmem_out, force, False)
    files.require_free(filter(None, outputs), paths)
    image = load(paths, isa)
    contents = struct.pack(f"<{len(image.words)}I", *image.words), image.dmem
    files.write({out: each for out, each in zip(outputs, contents, strict=True) if out})
    if as_json:
        labels = {"code_labels": image.code_labels, "data_labels": image.data_labels}
        click.echo(json.dumps({"words": _words(image), "dmem": image.dmem.hex(), **labels}))
        return
    for index, (word, line) in enumerate(zip(image.words, image.lines, strict=True)):
        click.echo(f"{4 * index:04x}  {word:08x}  {line.text}")
    click.echo(f"{4 * len(image.words):,} bytes of code, {len(image.dmem):,} of data")


def _hexadecimal(_context: click.Context, _option: click.Parameter, text: str) -> bytes:
    try:
        return bytes.fromhex(text.strip().lower().removeprefix("0x"))
    except ValueError:
        raise InputError("--dmem takes bytes as pairs of hexadecimal digits") from None


def _print_step(step: machine.Step) -> None:
    text = f"{step.cycle:>7}  {step.address:04x}  {step.line.text:<40}  {' '.join(step.changes)}"
    click.echo(text.rstrip(), err=True)


def _print_state(image: Image, outcome: machine.Outcome) -> None:
    faults = " and ".join(name for bit, name in ERRORS.items() if outcome.errors >> bit & 1)
    line = image.lines[outcome.stop_pc // 4]
    click.echo(f"{f'Faulted with {faults}' if faults else 'Finished'} at {line}: {line.text}")
    click.echo(f"cycles {outcome.cycles:,}, instructions {outcome.retired:,}")
    state = [
        *((f"x{n}", value, 8) for n, value in outcome.x.items()),
        *((f"w{n}", value, 64) for n, value in outcome.w.items()),
        ("acc", outcome.acc, 64),
        ("mod", outcome.mod, 64),
        ("flags", outcome.flags, 2),
    ]
    state = [entry for entry in state if entry[1]]
    state += [("x1", value, 8) for value in outcome.call_stack]
    state += [(f"[{address:#05x}]", word, 8) for address, word in outcome.changed.items()]
    for name, value, digits in state:
        click.echo(f"{name:<8}{value:0{digits}x}")


def _print_profile(image: Image, outcome: machine.Outcome) -> None:
    def cells(count: machine.Count) -> tuple[str, ...]:
        share = f"{count.cycles / outcome.cycles:.1%}"
        return output.figure(count.executions), output.figure(count.cycles), share

    figures = ("executed", "cycles", "share")
    click.echo()
    by_mnemonic = machine.by_mnemonic(image, outcome).items()
    output.table(("instruction", *figures), [(name, *cells(count)) for name, count in by_mnemonic])
    click.echo()
    rows = [
        (f"{4 * index:04x}", str(line), line.text, *cells(count))
        for index, (line, count) in enumerate(zip(image.lines, outcome.profile, strict=True))
        if count.executions
    ]
    output.table(("address", "line", "source", *figures), rows, left=3)


@command.command("run")
@_files
@_isa
@click.option(
    "--dmem", default="", metavar="HEX", callback=_hexadecimal, help="DMEM's bytes from address 0."
)
@click.option(
    "--max-cycles",
    type=click.IntRange(1, 1 << 62),
    default=machine.CYCLE_LIMIT,
    show_default=True,
    help="Give up after so many.",
)
@click.option(
    "--scramble",
    type=click.IntRange(0, (1 << 64) - 1),
    metavar="SEED",
    help="Start with random registers, as the chip does, and not zeros.",
)
@click.option("--trace", is_flag=True, help="Print each step and its changes, on standard error.")
@click.option("--counts", is_flag=True, help="Count the cycles by instruction and by address.")
@options.as_json
def run(
    paths: tuple[Path, ...],
    isa: Isa,
    dmem: bytes,
    max_cycles: int,
    scramble: int | None,
    trace: bool,
    counts: bool,
    as_json: bool,
) -> None:
    """Assemble the files, run them from address 0, and print the final state."""
    image = load(paths, isa)
    tracer = _print_step if trace else None
    outcome = machine.run(image, dmem, limit=max_cycles, scramble=scramble, trace=tracer)
    if as_json:
        answer = {**outcome.as_json(), "words": _words(image)}
        if counts:
            by_mnemonic = machine.by_mnemonic(image, outcome)
            answer["by_instruction"] = {name: vars(count) for name, count in by_mnemonic.items()}
            answer["by_address"] = [vars(count) for count in outcome.profile]
        click.echo(json.dumps(answer))
        return
    _print_state(image, outcome)
    if counts:
        _print_profile(image, outcome)


@command.command("compare")
@options.as_json
def compare_ntts(as_json: bool) -> None:
    """Break down the cycles of a plain NTT, and of ours on each instruction set."""
    found = compare.breakdowns()
    if as_json:
        click.echo(json.dumps([{**vars(each), "total": each.total} for each in found]))
        return
    rows = {kind: [each.cycles[kind] for each in found] for kind in compare.KINDS.values()}
    rows["all cycles"] = [each.total for each in found]
    rows["instructions"] = [each.instructions for each in found]
    output.table(
        ("", *(each.name for each in found)),
        [(name, *map(output.figure, figures)) for name, figures in rows.items()],
    )
