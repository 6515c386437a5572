from tests.players.conftest import either, http, server  # noqa: F401
