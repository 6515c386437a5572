"""The coach's speed and soundness.

python -m benchmarks.coach speed | calibration | bias | ranking | flags
"""

import random
import statistics
import time
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import copysign, hypot
from pathlib import Path

import typer

from benchmarks.calibration_plot import Tenth, plot
from keybone import Match, Move, Rules, View, bots
from keybone.bots import warmup
from keybone.game import Measure, Result, Standing, positions, resume
from keybone.review.appraisal import Appraisal
from keybone.review.hand import review_hand
from keybone.review.results import FLAGGED

app = typer.Typer()

PARTNER = Rules("partner")
GAMES = {
    "partner": PARTNER,
    "chiva": Rules("chiva"),
    "cut-throat 4": Rules("cut-throat", 4),
    "cut-throat 3": Rules("cut-throat", 3),
    "cut-throat 2": Rules("cut-throat", 2),
    "boneyard": Rules("cut-throat", 2, ["boneyard"]),
    "gallinazo": Rules("gallinazo"),
    "quinientos": Rules("quinientos"),
    "doscientos": Rules("doscientos"),
}
TURNS_A_HAND = 6
# For a champion that only makes up the table, and is not itself measured.
COMPANY_EFFORT = 0.15
WELL_FILLED = 500
NET_GROUPS = (-30, -15, -5, 5, 15, 30)


def bot_hand(rules: Rules, levels: Sequence[str], rng: random.Random, effort: float = 1) -> Match:
    """A finished hand. Half have a free pose and, where there are premios, half have one."""
    poser = rng.randrange(rules.seats) if rules.target and rng.random() < 0.5 else None
    played = rng.randrange(2 * len(premios)) if (premios := rules.variant.premios) else 0
    match = resume(rules, Standing(played, (0,) * rules.seats, poser=poser)).deal(rng)
    players = [bots.load(level, rng.getrandbits(32), effort) for level in levels]
    while (seat := match.turn) is not None:
        match = match.play(players[seat].choose(match.view(seat)))
    return match


def turns(match: Match) -> Iterator[tuple[View, Move]]:
    before, hand = match.last.before, match.last.hand
    for position, (seat, move) in zip(positions(before, hand), hand.moves, strict=False):
        yield position.view(seat), move


def measured_in(measure: Measure, game: str) -> Rules:
    fitting = [name for name, rules in GAMES.items() if rules.variant.measure == measure]
    if game not in fitting:
        raise typer.BadParameter(f"choose from {', '.join(fitting)}", param_hint="--game")
    return GAMES[game]


def predictions(rules: Rules, hands: int) -> Iterator[tuple[Result, list[tuple[int, float]]]]:
    """For hands between mixed bots: the result, and the mover and the value at random turns."""
    rng = random.Random(2)
    for _ in range(hands):
        levels = rng.choices(["regular", "expert", "champion"], k=rules.seats)
        match = bot_hand(rules, levels, rng, COMPANY_EFFORT)
        # Only the move made can be checked, so it is valued alone, as a forced one is.
        valued = [
            (view.seat, Appraisal(replace(view, legal=(move,))).verdict(move).value)
            for view, move in rng.sample(list(turns(match)), TURNS_A_HAND)
        ]
        yield match.last.result, valued


def mean_by_hand(hands: Sequence[Sequence[float]]) -> str:
    """The mean of all the figures, with a 95% margin that takes each hand as one sample."""
    count = sum(map(len, hands))
    mean = sum(map(sum, hands)) / count
    error = hypot(*(sum(hand) - mean * len(hand) for hand in hands)) / count
    return f"{mean:+5.1f} ±{1.96 * error:.1f}"


@app.command()
def speed(hands: int = 10) -> None:
    """Processor seconds to review one hand, all seats."""
    rng = random.Random(1)
    for name, rules in GAMES.items():
        seconds = []
        for _ in range(hands):
            scored = bot_hand(rules, ["regular"] * rules.seats, rng).last
            start = time.process_time()
            review_hand(scored.before, scored.hand)
            seconds.append(time.process_time() - start)
        print(f"{name:13} mean {statistics.mean(seconds):.2f} s, worst {max(seconds):.2f} s")


@app.command()
def calibration(hands: int = 2000, game: str = "partner", svg: Path | None = None) -> None:
    """Predicted chance against the real win rate, at random turns of hands between mixed bots."""
    rules, bins = measured_in("chance", game), defaultdict(list)
    for result, valued in predictions(rules, hands):
        for seat, chance in valued:
            won = seat in result.winners if result.winners else 1 / len(rules.sides)
            bins[min(9, int(chance // 10))].append((chance, 100 * won))
    tenths = [
        Tenth(len(pairs), *map(statistics.mean, zip(*pairs, strict=True)))
        for _, pairs in sorted(bins.items())
    ]
    for tenth in tenths:
        print(f"{tenth.turns:6} turns: predicted {tenth.predicted:4.1f}, won {tenth.won:4.1f}")
    filled = [tenth for tenth in tenths if tenth.turns >= WELL_FILLED]
    worst = max(abs(tenth.predicted - tenth.won) for tenth in filled)
    print(f"largest gap in a tenth with {WELL_FILLED} turns: {worst:.1f} points (target: 5)")
    if svg:
        svg.write_text(plot(filled))


@app.command()
def bias(hands: int = 2000, game: str = "doscientos") -> None:
    """The expected net less the net that came, at random turns of hands between mixed bots."""
    played = [
        [(value, value - result.points[seat] + result.points[seat ^ 1]) for seat, value in valued]
        for result, valued in predictions(measured_in("net", game), hands)
    ]
    for group in range(len(NET_GROUPS) + 1):
        found = [[pair for pair in hand if bisect(NET_GROUPS, pair[0]) == group] for hand in played]
        if values := [value for hand in found for value, _ in hand]:
            errors = mean_by_hand([[error for _, error in hand] for hand in found])
            print(
                f"{len(values):6} turns: expected {statistics.mean(values):+6.1f}, error {errors}"
            )
    overall = mean_by_hand([[error for _, error in hand] for hand in played])
    # Too much confidence on the two sides would cancel in the plain mean.
    onward = mean_by_hand(
        [[copysign(1, value) * error for value, error in hand] for hand in played]
    )
    print(f"over {hands} hands, error {overall} points (target in Doscientos: within 2)")
    print(f"in the direction of the prediction, {onward}")


@app.command()
def ranking(hands: int = 400) -> None:
    """Each level's mean loss for a decision, when they share tables."""
    rng, losses = random.Random(3), defaultdict(list)
    for _ in range(hands):
        levels = rng.choices(["beginner", "regular", "champion"], k=4)
        for view, move in turns(bot_hand(PARTNER, levels, rng)):
            if len(view.legal) > 1:
                losses[levels[view.seat]].append(Appraisal(view).verdict(move).loss)
    for level, lost in sorted(losses.items()):
        margin = 1.96 * statistics.stdev(lost) / len(lost) ** 0.5
        print(f"{level:9} {statistics.mean(lost):.2f} ±{margin:.2f} over {len(lost)} decisions")


@app.command()
def flags(decisions: int = 100) -> None:
    """How often a move is flagged, by its loss in a run with 50 times the samples."""
    rng = random.Random(4)
    costly, harmless = [], []
    for _ in range(decisions):
        hand = turns(bot_hand(PARTNER, ["regular"] * 4, rng))
        view = rng.choice([view for view, _ in hand if len(view.legal) > 1])
        usual, careful = Appraisal(view), Appraisal(view, effort=50, seed=1)
        for move in view.legal:
            loss, flagged = careful.gap(move)[0], usual.verdict(move).grade in FLAGGED
            if loss >= 15 or loss < 2:
                (costly if loss >= 15 else harmless).append(flagged)
    print(f"lose 15 points or more: {sum(costly)} of {len(costly)} flagged (target: 90%)")
    print(f"lose less than 2: {sum(harmless)} of {len(harmless)} flagged (target: under 2%)")


if __name__ == "__main__":
    warmup.finish()
    app()
