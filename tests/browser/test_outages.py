"""What a player sees, behind nginx and over TLS, while the database or the server is away."""

import httpx
from playwright.sync_api import expect

from tests.browser.players import lay_a_tile, next_action, play_until
from tests.deploy.ledger import read_stories
from tests.deploy.nginx import nginx
from tests.postgres import postgres_cluster
from tests.servers import free_port, threaded_server, wait_for

MY_TURN = ".rack .playable"
ALONE = {"game": "partner", "seats": ["me", "regular", "regular", "regular"], "pace": "instant"}


def test_the_page_says_it_is_retrying_and_then_goes_on(visit):
    port = free_port()
    with postgres_cluster() as cluster, nginx(port) as proxy:
        database = cluster.new_database()

        def moves_stored():
            return read_stories(database)[made["table"]].by_people.total()

        def goes_on_from(moves):
            wait_for(lambda: moves_stored() > moves, "the move to be stored")
            expect(page.locator(".banner")).to_have_count(0)
            assert moves_stored() == moves + 1
            play_until(page, MY_TURN)

        with threaded_server(database, port=port) as server:
            made = httpx.post(f"{server.url}/api/tables", json=ALONE, trust_env=False).json()
            link = f"{proxy.url}/t/{made['table']}#seat={made['token']}"
            page = visit(link, ignore_https_errors=True)
            play_until(page, MY_TURN)
            moves = moves_stored()

            cluster.stop("immediate")
            with page.expect_response("**/moves") as reply:
                lay_a_tile(page)
            assert reply.value.status == 503
            expect(page.locator(".banner")).to_contain_text("Retrying")
            cluster.start()
            goes_on_from(moves)
            moves = moves_stored()

        expect(page.locator(".banner")).to_contain_text("Retrying")
        assert next_action(page) == MY_TURN
        lay_a_tile(page)
        with threaded_server(database, port=port):
            goes_on_from(moves)
