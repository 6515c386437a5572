"""Help for a learner during play, from the seat's View alone."""

from keybone.bots import analysis
from keybone.game import View
from keybone.review.appraisal import Appraisal
from keybone.review.reading import dead_doubles, hard_ends, suits
from keybone.review.results import Help, Hint, Holder

_HOLDER_DEALS = 800


def help_for(view: View, with_hint: bool) -> Help:
    holders = [
        Holder(str(tile), [round(chance, 2) for chance in chances[:-1]], round(chances[-1], 2))
        for tile, chances in analysis.holders(view, 0, _HOLDER_DEALS).items()
    ]
    return Help(
        suits(view),
        hard_ends(view.ends, view.hand, view.unseen),
        [str(tile) for tile in dead_doubles(view.ends, [*view.hand, *view.unseen])],
        [sorted(numbers) for numbers in view.passed_on],
        holders,
        _hint(view) if with_hint and view.legal else None,
    )


def _hint(view: View) -> Hint:
    appraisal = Appraisal(view)
    best, *others = (appraisal.verdict(move) for move in appraisal.ranked[:2])
    close = any(other.grade == "close" for other in others)
    return Hint(appraisal.measure, best.move, close, best.options, best.reason)
