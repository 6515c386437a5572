"""Each bot's mean loss for a decision, which a player's page draws beside the player's own.

python -m benchmarks.levels [--hands N] [--game GAME] [--write]
"""

import json
import random
from collections import Counter

import typer

from benchmarks.coach import bot_hand, turns
from keybone import Rules, bots
from keybone.bots import warmup
from keybone.game import every_deal
from keybone.review import losses
from keybone.review.appraisal import Appraisal


def measured(rules: Rules, level: str, hands: int) -> losses.MeanLoss:
    """The level holds every seat, and each seat's hand is one sample, as a person's is."""
    rng, figures = random.Random(losses.deal_named(rules)), Counter[str]()
    while figures["hands"] < hands:
        made = list(turns(bot_hand(rules, [level] * rules.seats, rng)))
        for seat in range(rules.seats):
            choices = ((view, move) for view, move in made if view.seat == seat and view.legal[1:])
            figures += losses.figures_of_hand(Appraisal(v).verdict(move) for v, move in choices)
    return losses.mean_loss(figures)


def main(hands: int = 200, game: str | None = None, write: bool = False) -> None:
    """With --write, the figures replace those that the server shows."""
    warmup.finish()
    table = dict(losses.levels())
    for rules in every_deal():
        if game not in (None, rules.game):
            continue
        row = {level: measured(rules, level, hands) for level in bots.NAMES}
        table[losses.deal_named(rules)] = row
        cells = (f"{level} {loss:.2f} ±{margin:.2f}" for level, (loss, margin) in row.items())
        print(f"{losses.deal_named(rules):16}", *cells, sep="  ", flush=True)
    if write:
        lines = (f"  {json.dumps(deal)}: {json.dumps(row)}" for deal, row in table.items())
        text = "{\n" + ",\n".join(lines) + "\n}\n"
        losses.LEVELS_FILE.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    typer.run(main)
