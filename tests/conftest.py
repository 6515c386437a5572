import sys

from hypothesis import HealthCheck, settings

from tests.loopback import refuse_wildcard_binds
from tests.postgres import database_url, postgres  # noqa: F401
from tests.skipping import pytest_terminal_summary  # noqa: F401

sys.addaudithook(refuse_wildcard_binds)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
