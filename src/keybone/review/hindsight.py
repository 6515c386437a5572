"""What was true with every tile face up. It is shown beside the grades, and never enters them."""

from collections.abc import Sequence

from keybone.bots import analysis
from keybone.game import Match
from keybone.review.results import Hindsight


def hindsight(positions: Sequence[Match]) -> Hindsight | None:
    """Only two sides have one right answer: with more, it depends on whom a loser favours."""
    sides, end = positions[-1].rules.sides, positions[-1].last
    assert end is not None
    if len(sides) != 2:
        return None
    winners: list[tuple[int, ...] | None] = [None] * (len(positions) - 1) + [end.result.winners]
    points: list[int | None] = [None] * (len(positions) - 1) + [max(end.result.points)]
    by_points, turned = positions[-1].rules.variant.measure == "net", None
    for step in reversed(range(len(positions) - 1)):
        if len(positions[step].legal_moves()) == 1:
            winners[step], points[step] = winners[step + 1], points[step + 1]
            continue
        result = analysis.exact_result(positions[step], 0)
        if result is None:
            break  # earlier positions are larger still
        lead = result if by_points else result - 0.5
        winners[step], points[step] = sides[lead < 0] if lead else (), int(abs(lead))
        if turned is None and winners[step] != winners[step + 1]:
            turned = step
    return Hindsight(winners, turned, points if by_points else None)
