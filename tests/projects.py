"""Building a project of a user's own around an exported library."""

from concurrent.futures import ThreadPoolExecutor

from pqmote.base import cache
from pqmote.base.paths import ROOT
from pqmote.firmware.build import link, runtime_sources, sources_in
from pqmote.firmware.image import Image
from support import pqmote


def exported(folder, build, *words):
    where = ("--target", build.target.name, "--profile", build.profile.name)
    done = pqmote("export", *where, "--out", folder, *words)
    assert done.returncode == 0, done.stderr
    return folder


def compiled(build, library, sources, folder):
    """With the chip's own flags and the include folder, and no macro."""
    bare = (build.compiler.tool.command, *build.compiler.flags, build.profile.opt)
    options = ("-ffreestanding", "-ffunction-sections", "-fdata-sections", f"-I{library}/include")

    def one(source):
        output = folder / f"{source.parent.name}-{source.name}.o"
        cache.run(*bare, *options, "-c", source, "-o", output)
        return output

    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(one, sources))


def linked(build, library, sources, folder, *options):
    """The project's own start-up code stands in for the user's."""
    board = sources_in(ROOT / "firmware" / build.target.board) if build.target.core else []
    every = [*library.rglob("*.[cS]"), *sources, *board, *runtime_sources(build.target)]
    link(build, compiled(build, library, every, folder), folder / "user.elf", *options)
    return Image(folder / "user.elf", build.target)
