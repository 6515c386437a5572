"""Whether a table's final score could have happened."""

from keybone.game import KeyboneError, Rules, count
from keybone.game.reported import most_counted
from keybone.tournaments.tournament import Table


def check_score(rules: Rules, table: Table) -> None:
    """Nobody need have reached the target, since a match can end at time."""
    score, sides = table.score, len(table.sides)
    if score is None:
        return
    if len(score) != sides or not set(table.absent) <= set(range(sides)):
        cause = f"this table has {sides} sides, and needs a score for each"
        raise KeyboneError("wrong-score-count", cause, sides=sides)
    came = [side for side in range(sides) if side not in table.absent]
    played = came if len(came) > 1 else []
    for side, points in enumerate(score):
        most = _most_points(rules) if side in played else 0
        if not 0 <= points <= most:
            cause = (
                f"a score here is from 0 to {most}" if most else "a side that did not play has 0"
            )
            raise _impossible(side, "range", cause, most=most)
    if played and rules.target is not None:
        _check_race(rules, rules.target, score, played)


def _check_race(rules: Rules, target: int, score: tuple[int, ...], played: list[int]) -> None:
    first, second, *_ = sorted(played, key=lambda side: -score[side])
    if score[first] == score[second]:
        raise KeyboneError("level-score", "the lead is level, so one more hand must be played")
    if score[second] >= target:
        cause = f"only one side can reach {target}"
        raise _impossible(second, "both-won", cause, most=target - 1)
    if "no-reset" in rules.variant.house and "no-reset" not in rules.house and all(score):
        cause = "the score is reset once every side has scored, so one side must have 0"
        raise _impossible(score.index(min(score)), "reset", cause, most=0)


def _most_points(rules: Rules) -> int:
    variant = rules.variant
    if rules.target is None:
        heaviest = sorted(rules.tiles, key=lambda tile: count([tile]))[-rules.rack_size :]
        return (variant.hands or 0) * 4 * count(heaviest)  # fourfold, every hand
    if variant.scoring == "wins":
        return rules.target + 1  # the last hand may be worth two
    return rules.target - 1 + most_counted(rules) + max(variant.premios, default=0) + variant.bonus


def _impossible(side: int, why: str, cause: str, most: int) -> KeyboneError:
    return KeyboneError("impossible-score", cause, side=side, why=why, most=most)
