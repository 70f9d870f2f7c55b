import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from support import SHIPPED

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=20,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(params=SHIPPED, ids=lambda b: f"{b.target.name}-{b.profile.name}", scope="session")
def build(request):
    """Each target in each profile, as it is shipped."""
    return request.param


@pytest.fixture(scope="session")
def vectors():
    if not os.environ.get("PQMOTE_VECTORS"):
        pytest.skip("PQMOTE_VECTORS does not name a folder of outside test data")
    return Path(os.environ["PQMOTE_VECTORS"])
