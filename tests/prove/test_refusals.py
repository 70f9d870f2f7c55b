"""A prover must say no: to planted faults, and to kernels with one bit changed."""

import copy
import json
import re
from dataclasses import replace
from random import Random

import pytest

from kernel_calls import assert_meets_contract, program
from kernel_cases import cases
from plan import FULL
from pqmote import prove
from pqmote.base.paths import ROOT
from pqmote.firmware.build import Build, alone, firmware
from pqmote.firmware.image import Image
from pqmote.hardware.targets import CORTEX_M4, find_target
from pqmote.prove.calls import Caller
from pqmote.prove.kernel import prove_kernel
from pqmote.prove.model import CHALLENGE_PRODUCT, Stuck, Verdict, needs
from pqmote.prove.sparse import sparse_caller
from pqmote.run import device
from pqspec.contracts import GROUP_OF
from pqspec.contracts.kernels import dsa, keccak, kem
from pqspec.contracts.model import Range, within
from support import bare_elf, ci_if, full_if, pqmote

ADD = """
#include <stdint.h>
static const int16_t table[4] = {0, 1, 2, 3};
__attribute__((noinline)) void rare(void) { __asm__ volatile("nop"); }
__attribute__((noinline)) void pqm_kem_add_256(int16_t *c, const int16_t *other)
{
    for (int i = 0; i < 256; i++) {
        %s;
    }
}
void start(void) { pqm_kem_add_256(0, 0); }
"""
RIGHT = "c[i] += other[i]"


def planted(folder, line):
    return bare_elf(folder, "user.c", ADD % line, "-fno-ipa-cp", "-fno-delete-null-pointer-checks")


def verdicts(elf):
    return {each.property: each for each in prove_kernel(Image(elf, CORTEX_M4), kem.ADD)}


@pytest.mark.parametrize(
    ("line", "broken", "words"),
    [
        ("c[i] += other[i] + (c[i] == 12345)", "meaning", r"user.c:8.*c\[0\] = 12345"),
        ("c[i] += other[i] + (other[i] == 3329)", "bounds", r"moves by 3330.*other\[0\] = 3329"),
        (f"if (c[i] == 200) rare(); {RIGHT}", "secrets", r"user.c:8\) depends on.*c\[0\] = 200"),
        ("c[i] += (other[i] & ~3) + table[other[i] & 3]", "secrets", "an address in"),
        ("c[i] += other[i] * (c[i] | 1) / *(volatile int16_t *)c", "secrets", "a division in"),
        (f"{RIGHT}; c[i + 1] = *(volatile int16_t *)&c[i + (i < 255)]", "memory", "a store out"),
        (f"{RIGHT}; (void)*(volatile int16_t *)&other[i + 1]", "memory", "a load outside"),
        (f"{RIGHT}; *(volatile int16_t *)other = 0", "memory", "a store outside"),
        (f'{RIGHT}; __asm__ volatile("mov r11, #1")', "memory", "returns with r11 changed"),
        (
            f'{RIGHT}; __asm__ volatile("ldrd r2, r3, [%0]" :: "r"(c + 1) : "r2", "r3")',
            "memory",
            "unal",
        ),
    ],
)
def test_a_planted_fault_is_refuted_with_its_place_and_an_input(tmp_path, line, broken, words):
    found = verdicts(planted(tmp_path, line))[broken]
    assert found.verdict is Verdict.REFUTED, found
    assert re.search(words, found.detail), found


@pytest.mark.parametrize(("factor", "verdict"), [("other[i]", "refuted"), ("i", "proved")])
def test_an_instruction_that_the_target_lists_must_see_no_secret(tmp_path, factor, verdict):
    product = f'__asm__ volatile("umull r2, r3, %0, %0" :: "r"({factor}) : "r2", "r3")'
    image = Image(
        planted(tmp_path, f"{product}; {RIGHT}"), replace(CORTEX_M4, variable_time="umull")
    )
    found = {each.property: each for each in prove_kernel(image, kem.ADD)}["secrets"]
    assert found.verdict == verdict
    assert verdict == "proved" or "the time of umull in pqm_kem_add_256" in found.detail


@pytest.mark.parametrize("instruction", ["wfi", "svc 0", "udf #1", ".2byte 0xffff, 0xffff"])
def test_an_instruction_that_it_does_not_know_proves_nothing(tmp_path, instruction):
    found = verdicts(planted(tmp_path, f'{RIGHT}; __asm__ volatile("{instruction}")'))
    assert {each.verdict for each in found.values()} == {Verdict.UNPROVED}


@pytest.mark.ci
def test_a_users_firmware_is_proved_or_fails_the_command(tmp_path):
    def run(line):
        done = pqmote("prove", "--target", "cortex-m4", "--elf", planted(tmp_path, line), "--json")
        return done.returncode, {(r["function"], r["property"]): r for r in json.loads(done.stdout)}

    status, rows = run(RIGHT)
    proved = {function for (function, _), row in rows.items() if row["verdict"] == "proved"}
    assert (status, proved) == (0, {"pqm_kem_add_256"})
    assert "is not in this image" in rows["pqm_kem_forward_ntt", "meaning"]["detail"]
    status, rows = run("c[i] -= other[i]")
    assert (status, rows["pqm_kem_add_256", "meaning"]["verdict"]) == (1, "refuted")
    status, rows = run(f'{RIGHT}; __asm__ volatile("wfi")')
    assert (status, rows["pqm_kem_add_256", "meaning"]["verdict"]) == (1, "unproved")


@pytest.mark.parametrize(
    ("debug", "words"), [("-g", "pqm_kem_add_256 was inlined away"), ("-g0", "unused, or was inl")]
)
def test_a_kernel_that_was_inlined_away_is_reported_as_that(tmp_path, debug, words):
    text = ADD.replace("__attribute__((noinline)) void pqm", "static inline void pqm") % RIGHT
    elf = bare_elf(tmp_path, "user.c", text, "-fno-delete-null-pointer-checks", debug)
    for each in prove.findings(Image(elf, CORTEX_M4), kem.ADD.symbol):
        assert (each.verdict, words in each.detail) == (Verdict.UNPROVED, True)


def test_firmware_with_every_kernel_inlined_is_refused(tmp_path):
    text = ADD.replace("__attribute__((noinline)) void pqm", "static inline void pqm") % RIGHT
    done = pqmote("prove", "--target", "cortex-m4", "--elf", bare_elf(tmp_path, "user.c", text))
    assert done.returncode == 2
    assert "inlined away" in done.stderr


@pytest.mark.full
@pytest.mark.parametrize(
    ("change", "broken"),
    [({"takes": within(32767)}, "meaning"), ({"gives": Range(-3000, 3000)}, "bounds")],
)
def test_a_contract_that_asks_too_much_is_refuted(change, broken):
    greedy = replace(kem.FORWARD_NTT, arguments=(replace(kem.FORWARD_NTT["c"], **change),))
    image = prove.image_for(Build(CORTEX_M4), greedy.symbol)
    assert {f.property: f.verdict for f in prove_kernel(image, greedy)}[broken] is Verdict.REFUTED


def with_mutant(folder, path, old, new, *symbols):
    source = ROOT / "src/arch" / path
    text = source.read_text().replace('#include "', f'#include "{source.parent}/')
    assert text.count(old) == 1
    mutant = folder / f"mutant{source.suffix}"
    mutant.write_text(text.replace(old, new))
    build = Build(CORTEX_M4, flags=("-Wl,-z,muldefs", *["-DPQM_PORTABLE"] * ("portable" in path)))
    return alone(build, symbols, (mutant,))


@pytest.mark.ci
@pytest.mark.parametrize(
    ("old", "new", "broken"),
    [
        ("candidate < PQM_DSA_Q", "candidate <= PQM_DSA_Q", "meaning"),
        full_if(True, "next < enough", "next <= enough", "meaning"),
        full_if(True, "*next++ = candidate;", "*next++ = candidate, *next = 0;", "memory"),
    ],
)
def test_a_fault_in_a_samplers_turn_is_refused(tmp_path, old, new, broken):
    image = with_mutant(tmp_path, "portable/dsa_sample.c", old, new, *needs(dsa.UNIFORM.symbol))
    found = {each.property: each for each in prove_kernel(image, dsa.UNIFORM)}
    assert found[broken].verdict is Verdict.REFUTED, found[broken]


_SUM = "for (const uint16_t *e = exponents; e != exponents + terms; e++) {"
SPARSE_FAULTS = {
    "one exponent has the wrong sign": (
        "if (from & 256)",
        "if ((from & 256) != 256 * (*e == 377))",
    ),
    "one exponent is skipped in the third place": (
        _SUM,
        _SUM + "if (*e == 9 && e == exponents + 2) continue;",
    ),
    "a repeated exponent is skipped": (_SUM, _SUM + "if (e != exponents && e[-1] == *e) continue;"),
    "the last term is left out": ("exponents + terms;", "exponents + terms - 1;"),
    "one coefficient of b is misread": (
        "(sums[i] += copy[i])",
        "(sums[i] += copy[i] + (unsigned)(copy[i] == 1234))",
    ),
    "one sum is wrong": (
        "scale * (int16_t)sums[i]",
        "scale * ((int16_t)sums[i] + ((int16_t)sums[i] == -31000))",
    ),
    "a sum is taken as unsigned": ("(int16_t)sums[i]", "(uint16_t)sums[i]"),
    "it reads past b": ("(from & 255)", "(from & 255) + 14"),
    "the last coefficients are left out": ("first < 256", "first < 252"),
}


def sparse_stuck(image, symbol, case):
    caller = sparse_caller(image, symbol)
    try:
        caller.prove([*caller.cases(dsa.ADD_SPARSE)][case])
    except Stuck as stuck:
        return stuck
    return None


@pytest.mark.parametrize(
    "fault", [ci_if(True, f) if "third" in f else full_if(True, f) for f in SPARSE_FAULTS]
)
def test_a_fault_in_a_product_with_a_challenge_stops_the_induction(tmp_path, fault):
    symbol = dsa.ADD_SPARSE.symbol
    image = with_mutant(tmp_path, "portable/dsa_sparse.c", *SPARSE_FAULTS[fault], symbol)
    assert sparse_stuck(image, symbol, -1)


TWO_PASSES = """
#include <stddef.h>
#include <stdint.h>
void pqm_dsa_add_sparse(volatile int32_t *c, const uint16_t *b, const volatile uint16_t *e,
                        size_t terms, int32_t scale)
{
    volatile uint16_t ahead[64];
    volatile uint32_t older, newer;

    for (size_t t = 0; t < terms; t++)
        ahead[t] = e[t];
    %(first)s;
    for (size_t i = 0; i < 256; i++) {
        const int32_t before = c[i];

        for (size_t t = 0, end = (terms + 1) / 2; t < terms; end = terms) {
            unsigned sum = 0;

            for (; t < end; t++) {
                const size_t from = i - ahead[t];

                if (from & 256)
                    sum -= b[from & 255];
                else
                    sum += b[from & 255];
            }
            c[i] = %(old)s + scale * (int16_t)sum;
        }
    }
}
void start(void) { pqm_dsa_add_sparse(0, 0, 0, 0, 0); }
"""
SYMBOL_FAULTS = {
    "none": {},
    "the second pass adds to what c held before the first": {"old": "before"},
    "the next exponent is taken for the one before": {
        "first": "older = e[1]; if (*(volatile uint32_t *)(e + 2) >> 16 != older) return"
    },
    "two values that were given up in one place are taken to be equal": {
        "first": "newer = e[0]; e[2]; older = newer; newer = e[2]; e[0]; if (older ^ newer) return"
    },
    "one exponent is worked out wrongly ahead of its use": {
        "first": 'if (e[terms - 1] == 77) { __asm__ volatile("nop"); '
        "ahead[terms - 1] = e[terms - 1] ^ 1; }"
    },
}


@pytest.mark.full
@pytest.mark.parametrize("fault", SYMBOL_FAULTS)
def test_no_symbol_of_the_induction_stands_for_two_values(tmp_path, fault):
    text = TWO_PASSES % ({"first": "", "old": "c[i]"} | SYMBOL_FAULTS[fault])
    elf = bare_elf(
        tmp_path,
        "user.c",
        text,
        "-O1",
        "-fno-if-conversion",
        "-fno-if-conversion2",
        "-fno-inline",
        "-fno-ipa-cp",
    )
    stuck = sparse_stuck(Image(elf, CORTEX_M4), dsa.ADD_SPARSE.symbol, 0)
    assert (stuck is None) == (fault == "none"), stuck


@pytest.mark.full
@pytest.mark.parametrize(
    ("path", "old", "new", "case"),
    [
        ("dsa_windows.S", "uasx, usub16, usax", "usax, usub16, uasx", -1),
        ("dsa_windows.S", "bpl     2b", "bgt     2b", -1),
        ("dsa_windows.S", "usub16  r4, r4, r5 ", "nop ", 1),
        ("dsa_challenge.c", "INT8_MAX / 4", "INT8_MAX / 3", 2),
        ("dsa_challenge.c", "n < WINDOW - 1; n++", "n < WINDOW - 2; n++", -1),
    ],
)
def test_a_fault_in_the_cortex_m4s_windows_stops_it_too(tmp_path, path, old, new, case):
    symbols = CHALLENGE_PRODUCT, "pqm_mldsa44_self_test"
    assert sparse_stuck(
        with_mutant(tmp_path, f"thumb2/{path}", old, new, *symbols), symbols[0], case
    )


@pytest.mark.full
@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        ("portable/kem_poly.c", "column | row << 8", "row | column << 8"),
        (
            "portable/kem_poly.c",
            "next_run(&sampler), b, first, RUN",
            "next_run(&sampler), first == 256 ? b : sum, first, RUN",
        ),
    ],
)
def test_a_fault_in_a_product_with_the_matrix_is_refused(tmp_path, path, old, new):
    image = with_mutant(tmp_path, path, old, new, *needs(kem.MATRIX_PRODUCT.symbol))
    assert prove_kernel(image, kem.MATRIX_PRODUCT)[0].verdict is not Verdict.PROVED


def flipped(image, address, bit):
    mutant = copy.copy(image)
    mutant.segments = [
        (start, bytes(x ^ (at == address) << bit for at, x in enumerate(content, start)))
        for start, content in image.segments
    ]
    return mutant


MUTATED = [
    full_if(name != "cortex-m4" or kernel in (keccak.KECCAK_F, kem.FORWARD_NTT), name, kernel)
    for name in ("cortex-m4", "rv32", "msp430f5438a", "atmega1284")
    for kernel in (kem.PACK[10], dsa.MULTIPLY_ADD, kem.FORWARD_NTT, keccak.KECCAK_F)
    if name == "cortex-m4" or kernel not in (kem.FORWARD_NTT, keccak.KECCAK_F)
]


@pytest.mark.ci
@pytest.mark.parametrize(("name", "kernel"), MUTATED, ids=lambda x: getattr(x, "symbol", x))
def test_a_mutant_is_refused_or_still_right_on_the_simulator(name, kernel, monkeypatch):
    build = Build(replace(find_target(name), cramped=False))
    functions = program(GROUP_OF[kernel.symbol].header)
    images = []
    monkeypatch.setattr(device, "firmware", lambda *a: images.append(firmware(*a)) or images[-1])
    assert_meets_contract(device.Device(build, functions), kernel, next(cases(kernel))[1])
    (image,) = images
    caller = Caller(image)
    caller.call(kernel, next(caller.cases(kernel)))
    run = [
        at for start, unit in caller.lifter.decoder.units.items() for at in range(start, unit.end)
    ]
    random, refused, count = Random(f"{name} {kernel.symbol}"), 0, 6 if FULL else 3
    for _ in range(count):
        mutant = flipped(image, random.choice(run), random.randrange(8))
        if all(each.verdict is Verdict.PROVED for each in prove_kernel(mutant, kernel)):
            monkeypatch.setattr(device, "firmware", lambda *_, mutant=mutant: mutant)
            simulated = device.Device(build, functions)
            for _, inputs in cases(kernel, lambda every: every[:24]):
                assert_meets_contract(simulated, kernel, inputs)
        else:
            refused += 1
    assert refused > 0
