"""A hand reported from a real table, which is refused if it says too little or cannot be true."""

from keybone.game.errors import ResultError, quote
from keybone.game.outcome import (
    ENDINGS,
    GOING_OUT,
    Ending,
    Outcome,
    Total,
    block_winners,
    pips_that_count,
)
from keybone.game.rules import SEAT_LETTERS, Rules
from keybone.game.tiles import Tile, count, weight
from keybone.game.variants import titles

CAPICU = ("capicu", "capicú")


def ending_named(rules: Rules, word: str) -> Ending:
    """The ending that a player's word means in this game."""
    if word in CAPICU:
        return "either-end"
    if word not in ENDINGS:
        raise _fault("unknown-ending", f"{quote(word)} is not one of {', '.join(ENDINGS)}")
    return "out" if word == "chuchazo" and rules.variant.scoring != "pips" else word


def as_written(
    ending: Ending, seat: int | None, pips: tuple[int, ...] | None, points: int | None
) -> Outcome | Total:
    """The counts say more than their total does, so they are kept where there are both."""
    return Total(ending, seat, points) if points and not pips else Outcome(ending, seat, pips)


def most_pips(rules: Rules, racks: int = 1) -> int:
    """The most that so many racks can be left with."""
    most_tiles = racks * rules.rack_size + rules.dealing.boneyard
    return count(sorted(rules.tiles, key=weight)[-most_tiles:])


def _most_left(rules: Rules) -> int:
    """Going out takes a rack's worth of tiles, and so does a block.

    The other games have stored hands that were held only to the whole set.
    """
    scored = rules.variant.scoring == "pips"
    return most_pips(rules, rules.seats - 1) if scored else count(rules.tiles)


def most_counted(rules: Rules) -> int:
    """The most that one hand can score before any bonus, in a game that scores the pips left."""
    return most_pips(rules, 2) if "opponents-only" in rules.house else _most_left(rules)


def check_reported(rules: Rules, outcome: Outcome, points: int | None = None) -> None:
    """`points` are the pips that count, which may stand for the counts."""
    ending, seat, pips = outcome
    title, scoring = rules.variant.title, rules.variant.scoring
    if seat is not None and (type(seat) is not int or not 0 <= seat < rules.seats):
        last = SEAT_LETTERS[rules.seats - 1]
        raise _fault("no-such-seat", f"this game has only the seats A to {last}")
    if scoring == "penalties" and ending in ("won", "tie"):
        raise _fault("needs-out-or-block", f"{title} needs who went out or who blocked")
    if ending == "tie" and seat is not None:
        raise _fault("tie-has-no-seat", "a tie belongs to no seat")
    if seat is None and ending not in ("tie", "blocked"):
        raise _fault("needs-seat", f"say whose it was, like 'A {ending}'")
    if seat is None and scoring == "penalties":
        raise _fault("needs-blocker", f"{title} needs the blocker, like 'A blocked'")
    if pips is not None:
        _check_counts(rules, outcome, pips)
    if points is not None:
        _check_points(rules, outcome, points)
    elif pips is None and scoring == "penalties":
        raise _fault("needs-pips", f"{title} needs each seat's pips")
    elif pips is None and ending == "blocked":
        raise _fault("needs-pips", "a blocked hand needs each seat's pips")
    elif pips is None and scoring == "pips" and ending != "tie":
        raise _fault("needs-points", f"{title} needs the points, or each seat's pips")


def check_takes_points(rules: Rules) -> None:
    if rules.variant.scoring != "pips":
        games = titles(lambda row: row.scoring == "pips")
        message = f"{rules.variant.title} takes no total of points; that is for {games}"
        raise _fault("points-not-for-game", message, "points")


def _check_points(rules: Rules, outcome: Outcome, points: int) -> None:
    check_takes_points(rules)
    if outcome.ending == "blocked" and outcome.pips is None:
        message = "the points do not say who won the block; name its winner, like 'B won'"
        raise _fault("block-needs-winner", message)
    if outcome.pips is not None or outcome.ending == "tie":
        counted = pips_that_count(rules, outcome)
        if type(points) is not int or points != counted:
            source = "these counts score" if counted else "a tie scores"
            message = f"{source} {counted} before any bonus, not {quote(points)}"
            raise _fault("points-differ", message, "points", points=counted)
        return
    most = most_counted(rules)
    # The two losers each hold a tile, and only one tile is blank.
    if type(points) is not int or not 1 <= points <= most:
        message = (
            f"the points must be a whole number from 1 to {most}, the most that can be left, "
            f"not {quote(points)}; leave out any bonus"
        )
        raise _fault("impossible-points", message, "points", most=most)


def _check_counts(rules: Rules, outcome: Outcome, pips: tuple[int, ...]) -> None:
    ending, seat, _ = outcome
    if len(pips) != rules.seats:
        message = f"the pips need {rules.seats} counts, not {len(pips)}"
        raise _fault("wrong-count-number", message, "pips", seats=rules.seats)
    most = most_pips(rules)
    for holder, held in enumerate(pips):
        if type(held) is not int or not 0 <= held <= most:
            message = (
                f"{SEAT_LETTERS[holder]}'s count must be a whole number "
                f"from 0 to {most}, not {quote(held)}"
            )
            raise _fault("impossible-count", message, "pips", seat=holder, most=most)
    if seat is not None and ending in GOING_OUT and pips[seat]:
        message = f"{SEAT_LETTERS[seat]} went out, so holds no pips, not {pips[seat]}"
        raise _fault("out-with-pips", message, "pips", seat=seat)
    if sum(pips) > (total := _most_left(rules)):
        message = f"the counts add up to {sum(pips)}, but no more than {total} pips can be left"
        raise _fault("too-many-pips", message, "pips", most=total)
    if rules.variant.scoring == "pips":
        pair = max(sum(pips[s] for s in rules.side_of(each)) for each in range(rules.seats))
        if pair > (most := most_pips(rules, 2)):
            message = f"two partners' counts add up to {pair}, but two racks hold at most {most}"
            raise _fault("pair-too-heavy", message, "pips", most=most)
    # A count of 0 is an empty rack, or 0-0 alone.
    blank_unlaid = Tile(0, 0) in rules.tiles and ending != "chuchazo"
    if pips.count(0) > (ending not in ("blocked", "tie")) + blank_unlaid:
        message = "too many counts of 0: only going out or holding just 0-0 leaves no pips"
        raise _fault("too-many-zeros", message, "pips")
    if ending == "tie" and block_winners(rules, pips):
        raise _fault("pips-not-a-tie", "these counts are not a tie", "pips")
    if ending == "won" and seat is not None:
        _check_won(rules, seat, pips)


def _check_won(rules: Rules, seat: int, pips: tuple[int, ...]) -> None:
    side = rules.side_of(seat)
    may_be_out = not all(pips[s] for s in side)
    if may_be_out and rules.variant.premios:
        message = "a count of 0 may mean going out, which earns more; say 'out' or 'blocked'"
        raise _fault("won-or-out", message)
    if block_winners(rules, pips) != side and not may_be_out:
        message = f"these counts are not a win for {SEAT_LETTERS[seat]}"
        raise _fault("pips-not-a-win", message, "pips", seat=seat)


def _fault(code: str, message: str, field: str = "result", **params: int) -> ResultError:
    return ResultError(code, message, field=field, **params)
