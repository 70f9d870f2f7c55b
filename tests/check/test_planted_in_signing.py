"""A branch on a secret must be found on each path that signing can take. Each is planted in a copy
of src/mldsa/sign.c, which the linker takes in place of the library's."""

from dataclasses import replace

import pytest

from pqmote.base import cache
from pqmote.base.paths import ROOT
from pqmote.check import Check, examine
from pqmote.firmware.build import Build
from pqmote.hardware.targets import CORTEX_M4, FAST, HOST, SMALL
from pqmote.run.device import connect
from pqmote.schemes import find_scheme
from support import full_if, label

SIGN = ROOT / "src/mldsa/sign.c"

HELPERS = """
static PQM_NOINLINE void leak(unsigned secret)
{
    for (volatile unsigned left = secret & 63; left > 0;)
        left--;
}

static pqm_status leak_if_rejected(pqm_status status, int here, const pqm_dsa_poly *p)
{
    if (status == REJECTED && here)
        leak((unsigned)p->coefficients[0]);
    return status;
}
"""
LOW_BITS = (
    "reject_if(\n            "
    "pqm_dsa_low_bits_reach(&job->w[i], params->rounding, params->gamma2 - beta(params)))"
)
Z = "reject_if(pqm_dsa_reaches(z, z_bound(job->params)))"
C_T0 = "reject_if(pqm_dsa_reaches(job->spare, params->gamma2))"
HINTS = "reject_if(pqm_is_below(params->omega, job->hint_count))"


def after(check, here, poly):
    return check, f"leak_if_rejected({check}, {here}, {poly})"


PLANTS = {
    "z": after(Z, "1", "z"),
    "the third attempt": (
        "attempt(job);",
        "(count >= 2 ? leak(job->mask_seed[0]) : (void)0, attempt(job));",
    ),
    "the first z": after(Z, "j == 0", "z"),
    "the last z": after(Z, "j == 3", "z"),
    "the first low bits": after(LOW_BITS, "i == 0", "&job->w[i]"),
    "later low bits": after(LOW_BITS, "i > 0 && first == 0", "&job->w[i]"),
    "the first c t0": after(C_T0, "i == 0", "job->spare"),
    "a later c t0": after(C_T0, "i > 0 && first == 0", "job->spare"),
    "too many hints": after(HINTS, "1", "job->spare"),
}


def planted(name):
    old, new = PLANTS[name]
    text = SIGN.read_text().replace('#include "', f'#include "{SIGN.parent}/')
    assert text.count(old) == 1
    marker = "static pqm_status reject_if"
    text = text.replace(old, new).replace(marker, HELPERS + marker)
    text += "void (*const keep_both[])(void) = {(void (*)(void))leak_if_rejected};\n"
    folder = cache.cached(
        "planted", cache.digest([text]), lambda to: (to / "sign.c").write_text(text)
    )
    return folder / "sign.c"


@pytest.mark.ci
@pytest.mark.parametrize(
    ("target", "profile", "name"),
    [
        full_if(profile is SMALL or index != (target is HOST), target, profile, name)
        for target in (CORTEX_M4, HOST)
        for profile in (FAST, SMALL)
        for index, name in enumerate(PLANTS)
    ],
    ids=label,
)
def test_a_branch_on_one_path_of_signing_is_named(target, profile, name):
    build, scheme = Build(target, profile), find_scheme("ml-dsa-44")
    subject = next(each for each in scheme.subjects(connect(build, scheme.program)) if each.forced)
    linker = replace(build.linker, flags=(*build.linker.flags, "-Wl,-z,muldefs"))
    build = replace(build, target=replace(target, linker=linker))
    program = replace(scheme.program, functions=(subject.function,), sources=(planted(name),))
    verdicts = next(examine(build, program, [subject]))
    assert " in leak" in next(each.fault or "" for each in verdicts if each.check is Check.TRACES)
