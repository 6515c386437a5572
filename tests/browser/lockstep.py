"""Playing the same random hands by the library's rules and by the browser's."""

import json
import random
from pathlib import Path

from pydantic_core import to_json

from keybone import record
from keybone.coaching.frames import frame
from keybone.coaching.position import Position, hand_in
from keybone.review.reading import dead_doubles, hard_ends, suits
from keybone.tables import snapshot, views
from tests.browser.node import run_node
from tests.matches import random_steps, with_house_rules

LOOKS = 2
VIEW_FIELDS = (
    *("seat", "hand_number", "score", "worth", "premio", "over", "turn", "ends", "counts"),
    *("boneyard", "opener", "forced_pose"),
)


def in_node(job, cases):
    return json.loads(run_node(Path(__file__).with_name("rules.js"), job, text=json.dumps(cases)))


def plain(value):
    return json.loads(to_json(value))


def written(things):
    return list(map(str, things))


def as_data(rules):
    return {"game": rules.game, "seats": rules.seats, "house": rules.house}


def look(match, seat):
    view, position = match.view(seat), Position.of(*hand_in(match))
    drawn = frame(position.match())
    return {
        "view": {name: getattr(view, name) for name in VIEW_FIELDS}
        | {"hand": written(view.hand), "legal": written(view.legal)}
        | {"moves": [(mover, str(move)) for mover, move in view.moves]},
        "unseen": written(view.unseen),
        "facts": {
            "suits": suits(view),
            "hard_ends": hard_ends(view.ends, view.hand, view.unseen),
            "dead_doubles": written(dead_doubles(view.ends, [*view.hand, *view.unseen])),
            "passed_on": list(map(sorted, view.passed_on)),
        },
        "shown": {**views.hand_view(match), "seats": drawn["seats"]},
        "position": position,
        "frame": drawn,
        "accepted": sorted(written(match.legal_moves()), key=lambda move: (move[1] != "-", move)),
    }


def random_hands(rules, rng):
    """The finished hands of up to a match, each as the match at its deal and after each move."""
    steps = []
    for match in random_steps(rules, rng.randrange(10**9), 1000):
        steps.append(match)
        if match.turn is None:
            yield steps
            steps = []


def case_of(steps, rng):
    """A hand as the browser is given it, and what it must make of it."""
    end, seats = steps[-1], [None, *range(steps[0].rules.seats)]
    moments = [*rng.sample(range(len(steps) - 1), LOOKS - 1), len(steps) - 1]
    looks = [(step, rng.choice(seats)) for step in moments]
    moves = written(turn.move for turn in end.last.hand.moves)
    return {**snapshot.dump_deal(end.last.hand.deal), "moves": moves, "looks": looks}, {
        "turns": [f"{each.turn}: {' '.join(written(each.legal_moves()))}" for each in steps[:-1]],
        "looks": [look(steps[step], seat) for step, seat in looks],
        "result": end.last.result,
        "standing": end.standing,
    }


def compare(base, count):
    """At least so many hands of this deal must agree. Gives the matches and their records."""
    rng, cases, expected, ends = random.Random(base.dealing.network), [], [], []
    while sum(map(len, expected)) < count:
        rules = with_house_rules(base, rng)
        hands = list(random_hands(rules, rng))
        given, wanted = zip(*(case_of(steps, rng) for steps in hands), strict=True)
        cases.append({"rules": as_data(rules), "hands": given})
        expected.append(wanted)
        ends.append(hands[-1][-1])

    answers = in_node("play", cases)
    for answer, wanted, end in zip(answers, expected, ends, strict=True):
        assert answer["played"] == plain(wanted)
        assert record.loads(answer["record"]).match == end
    return ends, [answer["record"] for answer in answers]
