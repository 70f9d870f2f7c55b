from pathlib import Path

import click

from pqmote.base.errors import InputError
from pqmote.commands import options
from pqmote.hardware.targets import Profile, Target
from pqmote.measure import fit
from pqmote.publish import export
from pqmote.schemes import find_scheme

_LIST = ".pqmote-export"
"""The files that an export wrote, which are all that the next may remove."""


@click.command("export")
@options.target()
@options.profile
@click.option("--scheme", "names", multiple=True, required=True, help="May be repeated.")
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--format",
    "layout",
    type=click.Choice(["folder", "arduino"], case_sensitive=False),
    default="folder",
    help="`arduino` is a library for Arduino and PlatformIO.",
)
@click.option("--nist-names", is_flag=True, help="Add api.h, with crypto_kem_* or crypto_sign_*.")
@options.force
def command(
    target: Target,
    profile: Profile | None,
    names: tuple[str, ...],
    out: Path,
    layout: str,
    nist_names: bool,
    force: bool,
) -> None:
    """Write a folder to drop into firmware, with only what these schemes need on this chip."""
    schemes = [find_scheme(name) for name in names]
    if out.exists() and any(out.iterdir()) and not force:
        raise InputError(f"{out} is not empty; give --force to write into it")
    build = fit.best_for(fit.builds_of(target, profile), schemes)
    tree = export.folder(build, schemes)
    if nist_names:
        tree = export.with_nist_names(tree, schemes)
    if layout == "arduino":
        tree = export.as_arduino(tree, build)
    _write(out, tree)
    click.echo(f"Wrote {len(tree)} files for {target.name}, `{build.profile.name}`, to {out}")
    if layout == "arduino":
        click.echo("Put the folder among your libraries, and #include <pqmote.h>.")
    else:
        flags = " ".join((*build.compiler.flags, build.profile.opt))
        click.echo(f"Compile every .c and .S in it with: {flags} -I {out / 'include'}")


def _write(out: Path, tree: export.Tree) -> None:
    earlier = (out / _LIST).read_text(encoding="utf-8").split() if (out / _LIST).exists() else []
    for name in earlier:
        if (out / name).resolve().is_relative_to(out.resolve()):
            (out / name).unlink(missing_ok=True)
    for name, text in (tree | {_LIST: "".join(f"{name}\n" for name in tree)}).items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_text(text, encoding="utf-8")
