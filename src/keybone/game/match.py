"""A match: hands dealt, played and scored until someone has won."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

from keybone.game import deal as dealing
from keybone.game import hand as playing
from keybone.game.arguments import plain, wrong_type
from keybone.game.at_time import standing_at_time
from keybone.game.errors import DealError, IllegalMove, KeyboneError, ResultError, RulesError
from keybone.game.hand import Hand
from keybone.game.moves import Move
from keybone.game.outcome import Ending, Outcome, Total
from keybone.game.picture import Picture, face_up
from keybone.game.picture_svg import as_svg
from keybone.game.picture_text import as_text
from keybone.game.reported import as_written, check_reported, ending_named
from keybone.game.rules import Rules, check_seat
from keybone.game.scoring import Result, Standing, opening, score_hand
from keybone.game.tiles import Tile
from keybone.game.variants import DEFAULT_GAME
from keybone.game.view import View, view_of

# Finished hands are kept in pages, so that adding one does not copy a long match.
_PAGE = 100


@dataclass(frozen=True, slots=True)
class ScoredHand:
    """A finished hand. `hand` is None where only the result is known."""

    hand: Hand | None
    result: Result
    before: Standing
    after: Standing


_Pages = tuple[tuple[ScoredHand, ...], ...]


class Match:
    """An immutable match: each step returns a new one."""

    __slots__ = ("_hand", "_pages", "_rules", "_standing")

    def __init__(self, rules: Rules, poser: int | None = None) -> None:
        """`poser` gives that seat a free pose in the first hand."""
        if not isinstance(rules, Rules):
            raise wrong_type(
                f"a Match takes Rules, like Rules({DEFAULT_GAME!r})", rules, RulesError
            )
        self._rules = rules
        self._standing = opening(rules, plain(poser))
        self._hand: Hand | None = None
        self._pages: _Pages = ()

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def standing(self) -> Standing:
        """The score, the next hand's worth and poser, and the winners once it is over."""
        return self._standing

    @property
    def hand(self) -> Hand | None:
        """The hand in play, hidden tiles and all. A bot gets `view` instead."""
        return self._hand

    @property
    def hands(self) -> tuple[ScoredHand, ...]:
        """The finished hands."""
        return tuple(chain.from_iterable(self._pages))

    @property
    def last(self) -> ScoredHand | None:
        """The latest finished hand."""
        return self._pages[-1][-1] if self._pages else None

    @property
    def turn(self) -> int | None:
        """The seat to move; None between hands and at the end."""
        return self._hand.turn if self._hand else None

    @property
    def score(self) -> tuple[int, ...]:
        """One number a seat. These are the true totals, even while they are secret."""
        return self._standing.score

    @property
    def over(self) -> bool:
        return self._standing.over

    def deal(self, rng: random.Random) -> "Match":
        """Shuffle and deal the next hand."""
        self._check_between_hands(DealError)
        if not hasattr(rng, "shuffle"):
            raise wrong_type("deal takes a generator, like random.Random(7)", rng, DealError)
        return self._start(dealing.shuffled(self._rules, rng))

    def deal_tiles(
        self, racks: Iterable[Iterable[Tile | str]], boneyard: Iterable[Tile | str] | None = None
    ) -> "Match":
        """Deal the next hand from given tiles, with any boneyard in draw order."""
        self._check_between_hands(DealError)
        return self._start(dealing.checked(self._rules, racks, boneyard or ()))

    def legal_moves(self) -> tuple[Move, ...]:
        return self._hand.legal if self._hand else ()

    def play(self, move: Move | str) -> "Match":
        """Make a move for the seat whose turn it is."""
        if self._hand is None:
            cause = "the match is over" if self.over else "no hand is in play; deal first"
            raise IllegalMove("no-hand-in-play", cause)
        hand = playing.play(self._hand, move if isinstance(move, Move) else Move.parse(move))
        if hand.outcome:
            return self._score(hand, hand.outcome)
        return _build(self._rules, self._standing, hand, self._pages)

    def add_result(
        self,
        ending: Ending | Literal["capicu", "capicú"],
        seat: int | None = None,
        pips: Iterable[int] | None = None,
        points: int | None = None,
    ) -> "Match":
        """Score a hand from a real table: `add_result("blocked", 1, [30, 9, 7, 24])`.

        Where a win scores the pips left, `points` may give their total, before any bonus.
        """
        self._check_between_hands(ResultError, field="result")
        counts = None if pips is None else tuple(map(plain, pips))
        outcome = Outcome(ending_named(self._rules, ending), plain(seat), counts)
        check_reported(self._rules, outcome, points := plain(points))
        return self._score(None, as_written(*outcome, points))

    def end_at_time(self) -> "Match":
        """End the match between hands, as a clock does, with the leader winning."""
        self._check_between_hands(ResultError)
        return _build(self._rules, standing_at_time(self._rules, self._standing), None, self._pages)

    def view(self, seat: int | None) -> View:
        """All that this seat may know, and nothing else. None gives a spectator's view."""
        if seat is not None:
            check_seat(self._rules, seat := plain(seat))
        last = self.last
        result = last.result if last else None
        return view_of(self._rules, seat, self._standing, on_table(self), result)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        return all(getattr(self, name) == getattr(other, name) for name in Match.__slots__)

    def __hash__(self) -> int:
        return hash((self._rules, self._standing, self._hand))

    def __repr__(self) -> str:
        return f"<Match {self._rules.game}, {self._standing.hands} hands, score {self.score}>"

    def __str__(self) -> str:
        return as_text(self._picture())

    def _repr_svg_(self) -> str:
        return as_svg(self._picture())

    def _picture(self) -> Picture:
        view = replace(self.view(self.turn), score=self.score)
        return face_up(view, self._standing, on_table(self))

    def _check_between_hands(self, error: type[KeyboneError], **params: str) -> None:
        if self.over:
            hands = self._standing.hands
            raise error("match-over", f"the match ended at hand {hands}", hands=hands, **params)
        if self._hand:
            raise error("hand-in-play", "a hand is still in play", **params)

    def _start(self, deal: dealing.Deal) -> "Match":
        hand = playing.start(self._rules, deal, self._standing.poser)
        return _build(self._rules, self._standing, hand, self._pages)

    def _score(self, hand: Hand | None, outcome: Outcome | Total) -> "Match":
        result, after = score_hand(self._rules, self._standing, outcome)
        scored = ScoredHand(hand, result, self._standing, after)
        pages = self._pages
        if pages and len(pages[-1]) < _PAGE:
            pages = (*pages[:-1], (*pages[-1], scored))
        else:
            pages = (*pages, (scored,))
        return _build(self._rules, after, None, pages)


def resume(rules: Rules, standing: Standing) -> Match:
    """A match between hands that goes on from a standing, without the hands that led to it."""
    return _build(rules, standing, None, ())


def on_table(match: Match) -> Hand | None:
    """The hand in play or, between hands, the one just ended."""
    return match._hand or (last.hand if (last := match.last) else None)


def first_poser(match: Match) -> int | None:
    """The seat that was given a free pose in hand 1, if any."""
    start = match._pages[0][0].before if match._pages else match.standing
    return None if start.hands else start.poser


def positions(before: Standing, hand: Hand) -> Iterator[Match]:
    """The match at a hand's deal, and after each of its moves."""
    match = resume(hand.rules, before).deal_tiles(*hand.deal)
    yield match
    for turn in hand.moves:
        match = match.play(turn.move)
        yield match


def _build(rules: Rules, standing: Standing, hand: Hand | None, pages: _Pages) -> Match:
    match = object.__new__(Match)
    match._rules, match._standing, match._hand, match._pages = rules, standing, hand, pages
    return match
