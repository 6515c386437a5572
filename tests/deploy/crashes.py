"""`kill -9` at random moments of play. The tests do a few rounds, and a benchmark many."""

import random
import time
from collections import Counter

from tests.deploy.crowd import TABLES, Crowd
from tests.deploy.ledger import check_promises, check_whole, read_stories
from tests.servers import ServerProcess

TIMER = 10
PAST_THE_TIMER = TIMER + 1


def crash_repeatedly(database_url, outages, seed=0):
    """One kill for each outage, which is its least length in seconds. Gives what was counted."""
    rng, counts = random.Random(seed), Counter()
    with ServerProcess(database_url) as server, Crowd(server.url) as crowd:
        for table in TABLES:
            crowd.arrive(crowd.table(*table, timer=TIMER))
        for outage in outages:
            crowd.wait_for_play()
            crowd.wait_for(lambda: not any(each.lingering for each in crowd.players), "play")
            time.sleep(rng.uniform(0, 0.7))  # any moment must do
            crowd.may_connect = False
            server.kill()
            killed_at = time.time()
            crowd.wait_for(lambda: not any(each.connected for each in crowd.players), "closes")
            time.sleep(outage)
            server.start()

            # Nobody has come back yet, so the server has only its database to go by.
            stories = _once_bots_have_moved(crowd, database_url)
            counts["stored but unanswered"] += check_promises(stories, crowd.players)
            counts["sent again"] += sum(bool(player.pending) for player in crowd.players)
            counts["tables whose bots resumed"] += sum(
                max(story.by_bots, default=0) > killed_at for story in stories.values()
            )
            crowd.may_connect = True
        crowd.finish()
    stories = check_whole(database_url)
    assert check_promises(stories, crowd.players) == 0
    assert all(story.table.match.over for story in stories.values())
    assert not any(story.by_timer for story in stories.values()), "somebody timed out"
    assert "Traceback" not in server.log, server.log
    counts["acknowledged moves"] = crowd.moves
    counts["bots' moves"] = sum(len(story.by_bots) for story in stories.values())
    counts["matches"] = sum(story.table.match_number for story in stories.values())
    return counts


def _once_bots_have_moved(crowd, database_url):
    stories = {}

    def moved():
        time.sleep(0.2)
        stories.update(read_stories(database_url))
        return not any(story.waits_on_a_bot for story in stories.values())

    crowd.wait_for(moved, "the bots to resume")
    return stories
