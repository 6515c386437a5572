import gc
import os
import sys

from hypothesis import HealthCheck, settings

from tests.loopback import refuse_wildcard_binds
from tests.postgres import database_url, postgres  # noqa: F401
from tests.skipping import pytest_terminal_summary  # noqa: F401

sys.addaudithook(refuse_wildcard_binds)

# Otherwise NumPy starts a thread for each core in every child process, and they spin while idle.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# By default the collector runs often, and mostly visits objects that are still in use.
gc.set_threshold(50_000)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
