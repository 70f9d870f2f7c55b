"""OTBN's programs lie among the library's sources, and must not reach the host's compiler."""

from pqmote.base import cache
from pqmote.base.paths import ROOT
from support import pqmote


def test_cmake_leaves_them_out_where_a_glob_ignores_case(tmp_path):
    text = (ROOT / "CMakeLists.txt").read_text()
    assert "src/*.S)" in text
    (tmp_path / "CMakeLists.txt").write_text(text.replace("src/*.S)", "src/*.S src/*.s)"))
    for name in ("src", "include"):
        (tmp_path / name).symlink_to(ROOT / name)
    cache.run("cmake", "-S", tmp_path, "-B", tmp_path / "out", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
    commands = (tmp_path / "out/compile_commands.json").read_text()
    assert "kem_ntt.S" in commands
    assert "otbn/programs/" not in commands


def test_an_export_has_their_words_and_not_their_source(tmp_path):
    pqmote("export", "--target", "otbn", "--scheme", "ml-kem-768", "--out", tmp_path)
    assert (tmp_path / "src/arch/otbn/programs.c").exists()
    assert not list(tmp_path.rglob("*.s"))
