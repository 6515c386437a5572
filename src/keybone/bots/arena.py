"""One bot against another, on the same deals with the seats rotated."""

import contextlib
import math
import random
import sys
import time
from collections.abc import Iterator
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from keybone import record
from keybone.bots import warmup
from keybone.bots.arena_statistics import Played, Statistics
from keybone.bots.entrants import COMPILED, Entrant, blaming, enter, illegal_choice
from keybone.bots.watching import watch
from keybone.game import SEAT_LETTERS, IllegalMove, KeyboneError, Match, Rules, titles
from keybone.processes import mapped

# Deals are played in batches with fresh bots, so the figures do not depend on the cores used.
_SMALLEST_BATCH, _MOST_BATCHES = 10, 2000


@dataclass(frozen=True)
class Contest:
    """`first` takes each side in turn and `second` the others. `partner` partners them both."""

    first: str
    second: str
    rules: Rules
    hands: int
    seed: int
    partner: str | None = None
    free_pose: bool = False
    whole_matches: bool = False
    """Then `hands` counts matches."""
    save_to: Path | None = None

    @property
    def deals(self) -> int:
        return math.ceil(self.hands / len(self.rules.sides))

    @property
    def names(self) -> tuple[str, ...]:
        return (self.first, self.second, *([self.partner] if self.partner else []))

    @property
    def needs_engine(self) -> bool:
        return any(name in COMPILED for name in self.names)

    def role_of(self, seat: int, side: tuple[int, ...]) -> int:
        """Which of the names sits there, when `first` has this side."""
        return 2 if self.partner and seat >= 2 else int(seat not in side)

    def check(self) -> None:
        if self.partner and not self.rules.partners:
            raise KeyboneError(
                "no-partners", f"only {titles(lambda row: row.partners)} has partners"
            )
        if self.free_pose and self.rules.variant.pose == "forced":
            raise KeyboneError(
                "no-free-pose", f"every pose in {self.rules.variant.title} is forced"
            )
        with contextlib.redirect_stdout(sys.stderr):
            for name in self.names:
                enter(name, self.seed)


def run(contest: Contest, jobs: int = 1) -> Iterator[Statistics]:
    """The statistics so far, after each batch of deals."""
    size = max(1 if contest.whole_matches else _SMALLEST_BATCH, contest.deals // _MOST_BATCHES)
    batches = [range(contest.deals)[at : at + size] for at in range(0, contest.deals, size)]
    stats = Statistics(len(contest.rules.sides))
    for part in _played(contest, batches, min(jobs, len(batches))):
        stats.merge(part)
        yield stats


def _played(contest: Contest, batches: list[range], jobs: int) -> Iterator[Statistics]:
    # The first batch runs here: it fills the kernel cache for the workers, and fails early.
    yield _play_batch(contest, batches[0])
    try:
        yield from mapped(partial(_play_batch, contest), batches[1:], jobs)
    except BrokenProcessPool:
        raise KeyboneError("bad-bot", "a bot ended its process; try it with --jobs 1") from None


def _play_batch(contest: Contest, deals: range) -> Statistics:
    rules, stats = contest.rules, Statistics(len(contest.rules.sides))
    if contest.needs_engine:
        _warm_up(contest)
    rng = random.Random(f"bots {contest.seed} {deals.start}")
    # Whatever someone's bot prints must not get into the report.
    with contextlib.redirect_stdout(sys.stderr):
        # One bot for each seat, so that none can remember its partner's tiles.
        players = [
            [enter(name, rng.getrandbits(32)) for name in contest.names] for _ in range(rules.seats)
        ]
        for number in deals:
            results = [_play(contest, number, side, players, stats) for side in rules.sides]
            stats.add_deal(rules.sides, results)
    return stats


def _warm_up(contest: Contest) -> None:
    """Loading kernels and weights is no part of a decision's time."""
    if not warmup.ready():
        warmup.finish()
        match = _dealt(contest, -1)
        for name in set(contest.names) & set(COMPILED):
            bot, hand = enter(name, 0), match
            while hand.turn is not None:
                hand = hand.play(bot.choose(hand.view(hand.turn)))


def _dealt(contest: Contest, number: int) -> Match:
    poser = number % contest.rules.seats if contest.free_pose else None
    return Match(contest.rules, poser).deal(random.Random(f"deal {contest.seed} {number}"))


def _play(
    contest: Contest,
    number: int,
    side: tuple[int, ...],
    players: list[list[Entrant]],
    stats: Statistics,
) -> Played:
    match = _play_hand(contest, _dealt(contest, number), side, players, stats)
    later = random.Random(f"later deals {contest.seed} {number}")
    while contest.whole_matches and not match.over:
        for seat, bots in enumerate(players):
            role = contest.role_of(seat, side)
            with blaming(contest.names[role]):
                watch(bots[role], match.view(seat))
        match = _play_hand(contest, match.deal(later), side, players, stats)
    if contest.save_to:
        _save(contest, contest.save_to, number, side, match)
    if not contest.whole_matches:
        assert match.last is not None
        return Played(match.last.result.winners, match.last.result.points)
    winners = match.standing.winners
    return Played(winners if winners in contest.rules.sides else (), match.score)


def _save(contest: Contest, folder: Path, number: int, side: tuple[int, ...], match: Match) -> None:
    """The file's name has the deal, and the seats of the first bot's side."""
    players = [contest.names[contest.role_of(seat, side)] for seat in range(contest.rules.seats)]
    title = f"{contest.first} against {contest.second}, seed {contest.seed}, deal {number + 1}"
    letters = "".join(SEAT_LETTERS[seat] for seat in side)
    path = folder / f"{number + 1:0{len(str(contest.deals))}}-{letters}.keybone"
    try:
        path.write_text(record.dumps(match, players, title), encoding="utf-8", newline="\n")
    except OSError as error:
        raise KeyboneError("cannot-write", f"cannot save to {path}: {error.strerror}") from None


def _play_hand(
    contest: Contest,
    match: Match,
    side: tuple[int, ...],
    players: list[list[Entrant]],
    stats: Statistics,
) -> Match:
    while (seat := match.turn) is not None:
        role = contest.role_of(seat, side)
        name, view = contest.names[role], match.view(seat)
        started = time.process_time()
        with blaming(name):
            move = players[seat][role].choose(view)
        if len(view.legal) > 1:
            stats.clocks[role].add(time.process_time() - started)
        try:
            match = match.play(move)
        except IllegalMove as error:
            raise illegal_choice(name, error) from None
    return match
