import pytest

from keybone.bots import warmup


@pytest.fixture(scope="session", autouse=True)
def _compiled():
    """Parallel test runs share one compile."""
    warmup.finish()
