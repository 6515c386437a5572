"""Tables of every game and phase."""

from tests.released.visits import Visit
from tests.servers import wait_for

FOUR_PEOPLE = ["me", "open", "open", "open"]


def make(server, http):
    """Each with what it is about. The last is left waiting, so the clock must not move after it."""

    def table(game, rules, seats, **options):
        return Visit.create(http, game=game, rules=rules, seats=seats, **options)

    lobby = table("partner", ["key-bone"], FOUR_PEOPLE, hold=True, timer=600)
    lobby.join("Béa")
    lobby.command(0, do="fill", seat=3, **{"with": "champion"})
    lobby.command(1, do="rename", name="Bea <b>")
    lobby.command(0, do="swap", seat=2, other=3)
    lobby.command(0, do="set", help=True)
    yield "a lobby", lobby

    pose = table("partner", ["one-all-play-two", "either-end"], FOUR_PEOPLE).filled()
    pose.play_until(lambda view: "handover" in view["legal"])
    pose.command((pose.view()["turn"] + 2) % 4, do="signal", signal="let-me-pose")
    yield "Partner, with a signal about the pose", pose

    chiva = table("chiva", [], ["me", "regular", "open", "beginner"]).filled()
    chiva.play_until(lambda view: view["phase"] == "result" and view["hand_number"] == 3)
    chiva.move(0, "ready")
    yield "Chiva between hands, with one person ready", chiva

    secret = table("gallinazo", [], ["me", "regular", "regular", "random"])
    secret.play_until(lambda view: view["hand_number"] == 3 and len(view["moves"]) > 6)
    yield "Gallinazo while its totals are secret", secret

    over = table("gallinazo", ["sporting"], ["me", "regular", "regular", "regular"])
    over.play_until(lambda view: view["over"])
    yield "Gallinazo, over", over

    rematch = table("cut-throat", ["boneyard", "target=2"], ["me", "open"]).filled()
    rematch.play_until(lambda view: view["match"] == 2 and "draw" in view["legal"])
    yield "Cut Throat for two in a rematch, with a tile to draw", rematch

    absent = table("cut-throat", ["tie-plays-two"], FOUR_PEOPLE).filled()
    absent.play_until(lambda view: len(view["moves"]) == 5)
    absent.command(0, do="stand-in", seat=1)
    absent.command(0, do="decline", request=absent.ask("Eli", 2))
    absent.command(0, do="admit", request=absent.ask("Fay", 2))
    absent.ask("Gus", 3)
    absent.command(0, do="back")
    yield "a stand-in, a newcomer admitted and another waiting", absent

    back = table("cut-throat", [], ["me", "open"]).filled()
    back.command(0, do="stand-in", seat=1)
    with back.following(back.tokens[1]):
        pass
    wait_for(lambda: back.view()["seats"][1]["away"], "the socket to close")
    yield "somebody who came back to a stand-in", back

    timed = table("cut-throat", ["no-reset"], ["me", "open", "open"], timer=600).filled()
    server.clock.skip(1)
    seq = timed.view()["seq"]
    with timed.following(timed.tokens[timed.view()["turn"]]):
        wait_for(lambda: timed.view()["seq"] > seq, "the clock to restart")
    wait_for(lambda: timed.view()["deadline"] is None, "the socket to close")
    yield "Cut Throat for three with a timer", timed

    points = table("quinientos", ["block-premio"], ["me", "open", "regular", "regular"])
    points.join("A program", program=True)
    points.give_token(0, "test-token-for-a-second-phone")
    points.give_token(1, "test-token-in-place-of-another", replace=True)
    points.command(0, do="set", help=True)
    points.play_until(lambda view: view["hand_number"] == 2 and view["turn"] is not None)
    points.get("/help?hint=true", points.tokens[points.view()["turn"]]).raise_for_status()
    points.play_until(lambda view: view["hand_number"] == 3 and len(view["moves"]) > 6)
    yield "Quinientos, with a program's seat, a hint and more tokens", points

    left = table("doscientos", ["opponents-only", "target=50"], ["me", "regular", "open", "random"])
    left.filled().play_until(lambda view: view["over"])
    left.command(2, do="leave")
    yield "Doscientos, over, and one of its two people gone", left

    closed = table("chiva", [], ["me", "regular", "regular", "regular"])
    closed.play_until(lambda view: view["hand_number"] == 2 and view["legal"])
    closed.command(0, do="leave")
    yield "a table that everybody has left", closed

    due = table("partner", [], ["me", "regular", "regular", "regular"])
    due.play_until(lambda view: len(view["moves"]) > 3 and view["legal"])
    due.command(0, do="set", pace="slow")
    due.move(0, due.view(0)["legal"][0])
    yield "a bot about to move", due
