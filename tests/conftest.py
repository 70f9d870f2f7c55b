import os
import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

import outside
from plan import CHIPS, HOSTS, TIER, VARIANTS, Tier, may_not_fit
from pqmote.firmware.build import Build
from pqmote.hardware.targets import CORTEX_M4, HOST, SMALL, TARGETS
from pqmote.run.device import NoRoomError
from pqmote.schemes.mldsa.api import LEVELS
from support import label

pytest.register_assert_rewrite("kernel_calls")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=20,
    phases=[Phase.explicit, Phase.generate],  # Shrinking takes minutes on a simulated chip.
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


_SHARED = ("check", "library", "project", "tool")


def _first_tier(item):
    """As its marks say. A shared test on any build but the quickest also waits, as plan.py says."""
    tiers = [tier for tier in Tier if item.get_closest_marker(tier.name.lower())]
    values = item.callspec.params.values() if hasattr(item, "callspec") else ()
    if item.path.parent.name == "threebears":
        tiers += [Tier.CI for each in values if isinstance(each, Build) and each not in HOSTS]
    if item.path.parent.name == "kernels":
        own = (VARIANTS.get(each.target.name) for each in values if isinstance(each, Build))
        tiers += [Tier.CI if re.search(each, item.name) else Tier.FULL for each in own if each]
    if item.path.parent.name in _SHARED:
        for build in (each for each in values if isinstance(each, Build)):
            if build.target not in (HOST, CORTEX_M4):
                tiers.append(Tier.CI if item.get_closest_marker("every_chip") else Tier.FULL)
            elif build.profile is SMALL:
                is_larger = any(each in LEVELS[1:] for each in values) and build.target.core
                tiers.append(Tier.FULL if is_larger else Tier.CI)
    return max(tiers, default=Tier.QUICK)


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if _first_tier(item) > TIER])
    items[:] = [item for item in items if _first_tier(item) <= TIER]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    except NoRoomError as error:
        if not may_not_fit(error.call):
            raise
        pytest.skip(str(error))


@pytest.fixture(params=HOSTS + CHIPS, ids=label, scope="session")
def build(request):
    """Each profile, as it is shipped."""
    return request.param


@pytest.fixture(scope="session")
def vectors():
    if not os.environ.get("PQMOTE_VECTORS"):
        pytest.skip("PQMOTE_VECTORS does not name a folder of outside test data")
    return Path(os.environ["PQMOTE_VECTORS"])


@pytest.fixture(scope="session")
def openssl():
    return outside.openssl()


def pytest_terminal_summary(terminalreporter):
    """Each target's share of the time, for whoever has to keep a tier within its limit."""
    longest_first = sorted((target.name for target in TARGETS), key=len, reverse=True)
    seconds = Counter()
    for report in (each for reports in terminalreporter.stats.values() for each in reports):
        if isinstance(report, pytest.TestReport):
            target = next((name for name in longest_first if name in report.nodeid), "others")
            seconds[target] += report.duration
    shares = (f"{name} {time:.0f}" for name, time in seconds.most_common())
    terminalreporter.write_line(f"Seconds by target: {', '.join(shares)}")
