"""`keybone review`: grade a record's decisions."""

import json
from dataclasses import asdict, replace
from typing import Annotated, Any

import typer

from keybone.cli import review_words
from keybone.cli.files import read_record
from keybone.cli.options import Json, seat_named
from keybone.cli.progress import progress_bar
from keybone.cli.terminal import printable
from keybone.cli.waiting import wait_for_engine
from keybone.game import KeyboneError, Match, ScoredHand, totals_secret, words
from keybone.game.names import shown_names
from keybone.record import Record
from keybone.review import summary
from keybone.review.played import played_hand
from keybone.review.results import Review


def review(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A .keybone record, or - for standard input.")
    ],
    hand: Annotated[int | None, typer.Option(metavar="N", help="Only this hand.")] = None,
    seat: Annotated[
        str | None, typer.Option(metavar="A", help="Only this seat's decisions.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Grade each decision on what its seat could have known."""
    record = read_record(file)
    unfinished = hand is None and record.match.hand is not None
    _report(record, _hands(record.match, hand), _seats(record.match, seat), unfinished, as_json)


def _hands(match: Match, number: int | None) -> tuple[ScoredHand, ...]:
    hands = match.hands
    if number is not None:
        played_hand(match, number)
        return (hands[number - 1],)
    if not hands:
        raise KeyboneError("no-hand", "the record has no finished hand to review")
    if not any(scored.hand for scored in hands):
        cause = "the record has only results, so there are no moves to review"
        raise KeyboneError("no-moves", cause)
    return hands


def _seats(match: Match, letter: str | None) -> list[int]:
    seats = match.rules.seats
    return list(range(seats)) if letter is None else [seat_named(letter, seats)]


def _report(
    record: Record, hands: tuple[ScoredHand, ...], seats: list[int], unfinished: bool, as_json: bool
) -> None:
    from keybone.review.hand import review_hand  # late, because it loads Numba

    rules, names = record.match.rules, [printable(name) for name in shown_names(record.players)]

    def show(*lines: str) -> None:
        if not as_json:
            print(*lines, sep="\n", flush=True)

    wait_for_engine()
    show(words.game_title(rules), review_words.legend(rules.variant.measure))
    reviews: dict[int, Review] = {}
    for done, scored in enumerate(hands):
        number = scored.after.hands
        show("", f"Hand {number}. {words.explain(scored.result, rules, names)}")
        if scored.hand is None:
            show("  Only the result was recorded, so there are no moves to review.")
        else:
            # A bar for each hand, so that it never shares the screen with the lines printed.
            with progress_bar() as bar:
                bar.add_task("Reviewing", total=len(hands), completed=done)
                bar.refresh()
                reviews[number] = review_hand(scored.before, scored.hand)
            show(*review_words.hand_lines(reviews[number], rules, seats, names))

    if unfinished:
        show("", f"Hand {len(hands) + 1} is not finished, so it is not reviewed.")

    # Added up over several hands, the accounts would give secret totals away.
    sealed = len(reviews) > 1 and totals_secret(rules, record.match.standing)
    accounts = None if sealed else summary.added_up(reviews.values())
    costliest = summary.costliest(reviews, seats)
    if sealed:
        show("", "The totals are still secret, so the hands are not added up.")
    else:
        show("", *review_words.luck_and_play_lines(reviews.values(), rules, names))
    show("", *review_words.costly_lines(costliest, names))
    if as_json:
        whole = {
            "game": rules.game,
            "players": record.players,
            "hands": [_as_data(s.after.hands, reviews.get(s.after.hands), seats) for s in hands],
            "unfinished": unfinished,
            "accounts": [asdict(account) for account in accounts] if accounts else None,
            "costliest": [{"hand": costly.hand, **asdict(costly.turn)} for costly in costliest],
        }
        print(json.dumps(whole))


def _as_data(number: int, found: Review | None, seats: list[int]) -> dict[str, Any]:
    if found is None:
        return {"number": number, "review": None}
    turns = [turn for turn in found.turns if turn.seat in seats]
    return {"number": number, "review": asdict(replace(found, turns=turns))}
