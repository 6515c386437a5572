"""The rows of the network's first layer: a block for each kind of fact, and a row for each value.

Files of weights are in this order, so new blocks go at the end. Any other change means that every
network must be trained again.
"""

from keybone.engine.position import MARKS


def _blocks(*sizes: int) -> list[int]:
    """Where each block of rows starts, and then where the last one ends."""
    return [sum(sizes[:block]) for block in range(len(sizes) + 1)]


# The rows for one number. There is a set for each of its three parts in a move.
HOLDING, DOUBLE, POSED, OWN_MARK, THEIR_MARK, _NUMBER_ROWS = _blocks(6 * 8, 3 * 7, 9, MARKS, 3 * 82)
(
    NOTHING,  # stays zero: it stands for absent seats
    COVERED,
    SHOWN,
    STANDING,
    # The position.
    COUNTS,
    ROOM,
    RACK,
    POSER,
    STAKES,
    HOUSE,
    # The move.
    HANDOVER,
    KIND,
    ANSWERS,
    SPREAD,
    OPENINGS,
    PIPS_LEFT,
    TOTALS,
    REPLIES,
    STUCK,
    LEAD,
    # Where the move leads.
    OPENED_BY,
    PROSPECT,
    WELCOME,
    # The rack that a handover leaves waiting.
    SUIT_HELD,
    PIPS_HELD,
    SHAPE,
    ROWS,
) = _blocks(
    *(1, _NUMBER_ROWS, _NUMBER_ROWS, _NUMBER_ROWS),
    *(3 * 64, 3 * 45, 15 * 5, 16, 25, 18),
    *(1, 6 * 13, 48, 8 * 8 * 3, 9 * 4, 24, 21, 2 * 25, 3 * 60, 3 * 21),
    *(3 * 45, 9 * 40, 3 * 54),
    *(8 * 2, 18, 8 * 8),
)
FIRST_ROWS = OPENED_BY
"""How many there are in a file from version 1.0."""
