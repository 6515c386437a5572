"""Schemathesis against the server's own description, with a real table behind the ids."""

from pathlib import Path

import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from keybone.bots import warmup
from tests.players.people import Player
from tests.server.clients import finish_hand, full_table, new_table

ROOT = Path(__file__).parents[2]


def test_no_request_gives_a_server_error_or_a_reply_of_the_wrong_shape(server, http):
    warmup.finish()  # or the coach would answer 503
    played = full_table(http)
    finish_hand(played)
    tables = [played[0], new_table(http, hold=True), new_table(http, "me regular", "cut-throat")]
    schema = schemathesis.openapi.from_url(f"{server.url}/api/openapi.json")
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) >= 12
    statuses = set()
    for operation in operations:
        cases = st.one_of(
            operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode
        )

        player = Player(http, "Ann")  # a new one each time, since one route forgets them

        @settings(max_examples=15, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(cases, st.sampled_from([*tables, None]))
        def send(player, case, seat):
            if seat and "table" in (case.path_parameters or {}):
                case.path_parameters["table"] = seat.table
            known = seat and seat.headers | {"Keybone-Token": seat.token} | player.headers
            reply = case.call(headers=known)
            statuses.add(reply.status_code)
            case.validate_response(reply, checks=[not_a_server_error, response_schema_conformance])

        send(player)
    assert {200, 401, 404, 409, 422} <= statuses


def test_the_manual_names_every_field_of_the_view_and_every_command(http):
    manual = (ROOT / "docs/reference/http.md").read_text()
    shapes = http.get("/api/openapi.json").json()["components"]["schemas"]
    names = {
        name
        for shape in ("TableView", "SeatView", "HandResult")
        for name in shapes[shape]["properties"]
    }
    for shape in shapes.values():
        if shape.get("title", "").endswith("Command"):
            do = shape["properties"]["do"]
            names.update(do.get("enum") or [do["const"]])
    assert [name for name in sorted(names) if f"`{name}`" not in manual] == []
