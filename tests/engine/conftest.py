from tests.bots.conftest import _compiled  # noqa: F401
