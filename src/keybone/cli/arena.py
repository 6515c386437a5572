"""`keybone arena`: measure one bot against another."""

import json
import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from keybone.bots.cores import cores
from keybone.cli.files import make_folder_for_records
from keybone.cli.options import ANY_BOT, House, Jobs, Json, Seats, Seed
from keybone.cli.progress import progress_bar
from keybone.cli.terminal import printable
from keybone.game import DEFAULT_GAME, GAMES, rules_for, words

if TYPE_CHECKING:
    from keybone.bots.arena import Contest
    from keybone.bots.arena_statistics import Estimate, Statistics


def arena(
    first: Annotated[str, typer.Argument(metavar="BOT", help=f"The one measured: {ANY_BOT}")],
    second: Annotated[str, typer.Argument(metavar="BOT", help="It takes every other side.")],
    game: Annotated[str, typer.Option(metavar="G", help=f"{', '.join(GAMES)}.")] = DEFAULT_GAME,
    seats: Seats = None,
    house: House = None,
    hands: Annotated[
        int, typer.Option(metavar="N", min=1, max=10**8, help="Rounded up to whole deals.")
    ] = 1000,
    partner: Annotated[
        str | None, typer.Option(metavar="BOT", help="Give both bots this partner.")
    ] = None,
    free_pose: Annotated[
        bool, typer.Option("--free-pose", help="Start each hand with a free pose.")
    ] = False,
    seed: Seed = None,
    jobs: Jobs = None,
    as_json: Json = False,
    matches: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=10**7, help="Play whole matches, in place of hands."),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Keep what is played there, as records.")
    ] = None,
) -> None:
    """Measure one bot against another. They get the same deals, with the seats rotated."""
    from keybone.bots import warmup
    from keybone.bots.arena import Contest, run

    rules = rules_for(game, seats, house)
    seed = secrets.randbelow(10**6) if seed is None else seed
    contest = Contest(
        first, second, rules, matches or hands, seed, partner, free_pose, bool(matches), save
    )
    contest.check()
    if save:
        make_folder_for_records(save)
    with progress_bar() as bar:
        cold = contest.needs_engine and not warmup.compiled()
        total = contest.deals * len(rules.sides)
        counted = _unit(contest).title()
        task = bar.add_task("Compiling, this once" if cold else counted, total=total)
        for stats in run(contest, jobs or cores()):
            bar.update(task, description=counted, completed=stats.hands)
    if as_json:
        print(json.dumps(_summary(contest, stats)))
    else:
        print("\n".join(map(printable, _report(contest, stats))))


def _unit(contest: "Contest") -> str:
    return "matches" if contest.whole_matches else "hands"


def _summary(contest: "Contest", stats: "Statistics") -> dict[str, Any]:
    rules, share = contest.rules, stats.share()
    summary: dict[str, Any] = {
        "bots": [contest.first, contest.second],
        "partner": contest.partner,
        "game": rules.game,
        "seats": rules.seats,
        "rules": rules.house,
        "free_pose": contest.free_pose,
        "seed": contest.seed,
        _unit(contest): stats.hands,
        "decided": stats.decided,
        "won": stats.won,
        "share": share and share._asdict(),
        "par": 1 / stats.sides,
        "decisions": [
            {"count": clock.decisions, "mean_ms": 1e3 * clock.mean, "worst_ms": 1e3 * clock.worst}
            for clock in stats.clocks[: len(contest.names)]
        ],
    }
    if _by_points(contest):
        word, lead = _lead(contest, stats)
        summary |= {"points": stats.mean_points(), f"points_{word}": lead and lead._asdict()}
    return summary


def _by_points(contest: "Contest") -> bool:
    return contest.rules.variant.measure != "chance" and not contest.whole_matches


def _lead(contest: "Contest", stats: "Statistics") -> tuple[str, "Estimate | None"]:
    if contest.rules.variant.measure == "points":
        return "saved", stats.points_saved()
    return "gained", stats.points_gained()


def _report(contest: "Contest", stats: "Statistics") -> list[str]:
    company = f", each partnered by {contest.partner}" if contest.partner else ""
    pose = ", free pose" if contest.free_pose else ""
    played = f"{stats.hands:,} {_unit(contest)}"
    return [
        f"{contest.first} against {contest.second}{company}",
        f"{words.game_title(contest.rules)}{pose}: {played}, seed {contest.seed}",
        "",
        *(_points if _by_points(contest) else _wins)(contest, stats),
        "",
        "Processor time for a decision:",
        *(
            f"  {name}: mean {1e3 * clock.mean:.2f} ms, worst {1e3 * clock.worst:.1f} ms"
            for name, clock in zip(contest.names, stats.clocks, strict=False)
        ),
    ]


def _wins(contest: "Contest", stats: "Statistics") -> list[str]:
    share, par = stats.share(), 1 / stats.sides
    if share is None:
        return [f"All the {_unit(contest)} were tied."]
    return [
        f"{contest.first} won {share.value:.1%} of {stats.decided:,} decided {_unit(contest)}.",
        f"95% interval: {share.low:.1%} to {share.high:.1%}. Par is {par:.1%}.",
        _verdict(contest, share.low - par, share.high - par),
    ]


def _points(contest: "Contest", stats: "Statistics") -> list[str]:
    (own, others), (word, lead) = stats.mean_points(), _lead(contest, stats)
    means = f"Points a hand: {contest.first} {own:.2f}, {contest.second} {others:.2f}."
    if lead is None:
        return [means]
    interval = f"Points {word}: {lead.value:.2f}; 95% interval: {lead.low:.2f} to {lead.high:.2f}."
    return [means, interval, _verdict(contest, lead.low, lead.high)]


def _verdict(contest: "Contest", low: float, high: float) -> str:
    if low <= 0 <= high:
        return f"Too close to call on this many {_unit(contest)}."
    return f"{contest.first if low > 0 else contest.second} is the stronger."
