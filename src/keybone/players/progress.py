"""A player's progress: what the coach makes of their decisions, week by week."""

from collections import Counter, defaultdict
from datetime import UTC, date, datetime, timedelta
from typing import Any

from keybone.game import VARIANTS, Rules
from keybone.ledger.totals import SIZE, read_totals
from keybone.players.player import Player
from keybone.players.view_types import GameProgress, Loss, Progress
from keybone.review import losses
from keybone.rooms.context import Context

FEWEST_HANDS = 20
WEEKS = 26


def grades_row(
    rules: Rules, ended: float, people: dict[str, Counter[str] | None]
) -> dict[str, Any]:
    """A hand's grades as they are stored. Somebody who took a hint has None for figures."""
    return {
        "subject": f"{_monday(ended)} {losses.deal_named(rules)}",
        "people": {
            person: {SIZE: 1, **({"hinted": 1} if figures is None else figures)}
            for person, figures in people.items()
        },
    }


async def progress_of(context: Context, player: Player, grading: bool) -> Progress:
    since = str(_monday(context.clock.now()) - timedelta(weeks=WEEKS - 1))
    rows = await context.database.read(
        lambda connection: read_totals(connection, player.id, "week", since=since)
    )
    deals: dict[str, dict[str, Counter[str]]] = defaultdict(dict)
    for subject in sorted(rows):
        week, _, deal = subject.partition(" ")
        deals[deal][week] = rows[subject]
    games = [_in_deal(deal, weeks) for deal, weeks in deals.items()]
    games.sort(key=lambda each: -each["overall"]["hands"])
    return {"grading": grading, "fewest": FEWEST_HANDS, "games": games}


def _in_deal(deal: str, weeks: dict[str, Counter[str]]) -> GameProgress:
    overall: Counter[str] = Counter()
    for figures in weeks.values():
        overall.update(figures)
    game, seats, boneyard = deal.split()
    levels = losses.levels().get(deal, {})
    # Ties go by name, or their order would depend on that in which the hands were counted.
    mistakes = sorted(losses.mistakes_in(overall), key=lambda each: (-each[1], each[0]))
    return {
        "game": game,
        "seats": int(seats),
        "boneyard": int(boneyard),
        "measure": VARIANTS[game].measure,
        "hinted": overall["hinted"],
        "overall": _loss(overall),
        "weeks": [{"week": week, "hinted": f["hinted"], **_loss(f)} for week, f in weeks.items()],
        "levels": [
            {"level": name, "loss": m.loss, "margin": m.margin} for name, m in levels.items()
        ],
        "mistakes": [{"reason": r, "count": n} for r, n in mistakes if n > 1],
    }


def _loss(figures: Counter[str]) -> Loss:
    hands = figures["hands"]
    loss, margin = losses.mean_loss(figures) if hands >= FEWEST_HANDS else (None, None)
    return {"hands": hands, "decisions": figures["decisions"], "loss": loss, "margin": margin}


def _monday(time: float) -> date:
    day = datetime.fromtimestamp(time, UTC).date()
    return day - timedelta(days=day.weekday())
