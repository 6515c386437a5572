"""Help for a learner during play, from the seat's View alone."""

from collections.abc import Sequence

from keybone.bots import analysis
from keybone.game import Tile, View
from keybone.review.appraisal import Appraisal
from keybone.review.reading import dead_doubles, hard_ends, suits
from keybone.review.results import Help, Hint, Holder

_HOLDER_DEALS = 800


def help_for(view: View, with_hint: bool) -> Help:
    holders = [_holder(view, *each) for each in analysis.holders(view, 0, _HOLDER_DEALS).items()]
    return Help(
        suits(view),
        hard_ends(view.ends, view.hand, view.unseen),
        [str(tile) for tile in dead_doubles(view.ends, [*view.hand, *view.unseen])],
        [sorted(numbers) for numbers in view.passed_on],
        holders,
        _hint(view) if with_hint and view.legal else None,
    )


def _holder(view: View, tile: Tile, chances: Sequence[float]) -> Holder:
    """Sampling may never put a tile where it can lie, so only the passes make a guess certain."""
    lacking = sum(
        not view.passed_on[s].isdisjoint(tile) for s in range(len(view.counts)) if s != view.seat
    )
    places = len(view.counts) - 1 - lacking + bool(view.boneyard)
    *seats, boneyard = (min(round(chance, 2), 1 if places == 1 else 0.99) for chance in chances)
    return Holder(str(tile), seats, boneyard)


def _hint(view: View) -> Hint:
    appraisal = Appraisal(view)
    best, *others = (appraisal.verdict(move) for move in appraisal.ranked[:2])
    close = any(other.grade == "close" for other in others)
    return Hint(appraisal.measure, best.move, close, best.options, best.reason, best.stake)
