import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

from plan import CHIPS, HOSTS, M4
from pqmote.base import cache
from pqmote.base.tools import Tool, require
from pqmote.firmware.build import Build
from pqmote.run.device import NoRoomError
from support import label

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


_SHARED = ("check", "kernels", "library", "project", "tool")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        values = item.callspec.params.values() if hasattr(item, "callspec") else ()
        quick = {build.target for build in HOSTS + M4}
        slow = any(isinstance(each, Build) and each.target not in quick for each in values)
        if slow and item.path.parent.name in _SHARED and not item.get_closest_marker("every_chip"):
            item.add_marker(pytest.mark.full)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """test_every_chip.py says what must fit, so these skips hide nothing."""
    try:
        return (yield)
    except NoRoomError as error:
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
    """Debian 12's is too old for ML-KEM and ML-DSA."""

    def install(folder):
        require(Tool("micromamba"))
        packages = ("-c", "conda-forge", "openssl=3.5")
        cache.run("micromamba", "create", "-y", "-p", folder / "env", *packages)

    return cache.cached("openssl", "3.5", install) / "env/bin/openssl"
