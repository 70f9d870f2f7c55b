"""`pqmote report`: one page that needs no network, in which names stay text."""

import os
import re
from xml.etree import ElementTree

import pytest

from pqmote.base import cache
from pqmote.hardware.targets import CORTEX_M4
from pqmote.measure import calltree, records
from pqmote.publish.flame import flame_graph
from support import bare_elf, pqmote

NAME = "<script>document.title='ran'</script><img src=x>&"
SOURCE = f"""
    .syntax unified
    .thumb
    .global start
    .type start, %function
start:
    bl "{NAME}"
    b .
    .type "{NAME}", %function
"{NAME}":
    bx lr
"""


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    elf = bare_elf(folder, "user.s", SOURCE).rename(folder / "<b>.elf")
    words = ("--target", "cortex-m4", "--scheme", "ml-kem-512", "--elf", elf, "--function", NAME)
    done = pqmote("report", *words, "--out", folder / "report.html")
    assert done.returncode == 0, done.stderr
    return folder / "report.html"


def test_the_page_shows_our_figures_and_the_peers_and_fetches_nothing(page):
    text = page.read_text()
    ours = [r for r in records.read(CORTEX_M4) if (r.scheme, r.op) == ("ml-kem-512", "keygen")]
    assert len(ours) == 2
    assert all(f">{row.cycles:,}<" in text for row in ours)
    assert ">377,376<" in text  # pqm4.
    assert "pqm_keccak_permute" in text
    assert not re.search(r"<(script|img|link|b)\b|url\(", text)


def test_a_name_stays_text_in_a_flame_graph():
    picture = ElementTree.fromstring(flame_graph(calltree.Node(NAME, own=5), NAME))
    assert picture.find(".//{*}title").text.startswith(NAME)
    assert picture.find(".//{*}script") is None


@pytest.mark.full
def test_chromium_shows_the_names_as_text(page, tmp_path):
    quiet = ("--disable-background-networking", "--disable-component-update", "--disable-sync")
    options = ["--headless", "--disable-gpu", "--no-first-run", *quiet]
    options += ["--no-sandbox"] * (os.geteuid() == 0)
    dom = cache.run(
        "chromium", *options, f"--user-data-dir={tmp_path}", "--dump-dom", page.as_uri()
    )
    assert "<title>pqmote: cycles, RAM and flash</title>" in dom
    assert "&lt;script&gt;document.title='ran'&lt;/script&gt;" in dom
    assert dom.count("<section") == dom.count("<svg") == 2
    assert not re.search(r"<(script|img|b)\b", dom)
