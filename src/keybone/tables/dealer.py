"""Where a live table's deals come from."""

import random
from collections.abc import Callable

from keybone.game import Deal, Rules
from keybone.game.deal import shuffled

Dealer = Callable[[Rules], Deal]


def shuffle(rules: Rules) -> Deal:
    """A deal from the operating system's randomness, which no seed can repeat."""
    return shuffled(rules, random.SystemRandom())
