"""Results and scores in plain English."""

from collections.abc import Iterable, Sequence, Set

from keybone.game.at_time import ended_at_time
from keybone.game.knowledge import Knowledge
from keybone.game.rules import Rules
from keybone.game.scoring import Result, Standing, Sum
from keybone.game.tally import left_on_love
from keybone.game.variants import Island

_RESETS: dict[Island, str] = {
    "jamaica": "Bruk: back to love.",
    "puerto-rico": "The chiva is broken.",
}


def game_title(rules: Rules) -> str:
    seats = f" for {rules.seats}" if len(rules.variant.deals) > 1 else ""
    house = f" ({', '.join(rules.house)})" if rules.house else ""
    return rules.variant.title + seats + house


def named(seats: Iterable[int], names: Sequence[str]) -> str:
    *others, last = (names[seat] for seat in seats)
    return f"{', '.join(others)} and {last}" if others else last


def explain(result: Result, rules: Rules, names: Sequence[str]) -> str:
    """How the hand ended, and what followed from it."""
    text = _ending(result, names)
    if result.reset:
        text += f" {_RESETS[rules.variant.island]}"
    elif rules.variant.scoring == "wins" and max(result.points) == 2:
        text += " Worth two."
    elif result.sum:
        text += f" {_sum(result, result.sum)}."
    return text


def _sum(result: Result, parts: Sum) -> str:
    extras = {
        "premio": parts.premio,
        "capicú" if result.reason == "capicu" else "chuchazo": parts.bonus,
    }
    added = "".join(f" + {points} {name}" for name, points in extras.items() if points)
    total = max(result.points)
    return (
        f"{parts.pips}{added} = {total} points" if added else f"{total} point{'s' * (total != 1)}"
    )


def _ending(result: Result, names: Sequence[str]) -> str:
    seat = result.seat if result.winning_player is None else result.winning_player
    pips = result.pips or (0,) * len(names)
    who, held = ("", 0) if seat is None else (names[seat], pips[seat])
    low, high = sorted((sum(pips[0::2]), sum(pips[1::2])))
    match result.reason:
        case "out":
            return f"{who} went out."
        case "key-bone":
            return f"{who} went out on the key bone."
        case "either-end":
            return f"{who} went out on either end."
        case "capicu":
            return f"{who} went out with a capicú."
        case "chuchazo":
            return f"{who} went out with the chuchazo."
        case "won" if result.sum:
            return f"Blocked. {named(result.winners, names)} won."
        case "won":
            return f"{named(result.winners, names)} won."
        case "lowest-count":
            return f"Blocked. {who} had the lowest count, {held}."
        case "lower-total":
            return f"Blocked. {named(result.winners, names)} had the lower total, {low} to {high}."
        case "tie":
            return "A tie."
        case "tied-count":
            return f"Blocked and tied on {min(pips)}."
        case "tied-total":
            return f"Blocked and tied, {low} a side."
        case "blocker-lowest":
            return f"{who} blocked with the lowest count, {held}."
        case "fourfold":
            return f"{who} blocked on {held} and was not alone lowest: fourfold, {4 * held}."


def by_side(numbers: Sequence[int], rules: Rules, names: Sequence[str]) -> str:
    return ", ".join(f"{named(side, names)} {numbers[side[0]]}" for side in rules.sides)


def heading(view: Knowledge, names: Sequence[str]) -> str:
    """Which hand this is, what is riding on it, and the score."""
    about = [f"Hand {view.hand_number}"]
    if hands := view.rules.variant.hands:
        about[0] += f" of {hands}"
    # Between hands, these two are of the next one.
    if view.turn is not None:
        about += ["worth two"] * (view.worth == 2) + [f"premio {view.premio}"] * (view.premio > 0)
    return f"{', '.join(about)}. " * (view.hand_number > 0) + score(view, names)


def score(view: Knowledge, names: Sequence[str]) -> str:
    if view.score is None:
        return "The totals are sealed until the last hand."
    target = f" to {view.rules.target}" if view.rules.variant.scoring == "pips" else ""
    return f"Score{target}: {by_side(view.score, view.rules, names)}."


def lacking(numbers: Set[int]) -> str:
    return f"has no {' or '.join(map(str, sorted(numbers)))}" if numbers else ""


def verdict(standing: Standing, rules: Rules, names: Sequence[str]) -> str:
    when = " at time" if ended_at_time(rules, standing) else ""
    text = f"{named(standing.winners, names)} won the match{when}."
    if rules.variant.scoring == "penalties":
        return f"{text} The round is on {named(standing.losers, names)}."
    if on_love := left_on_love(rules, standing):
        return f"{text} {rules.variant.shutout} against {named(on_love, names)}."
    return text
