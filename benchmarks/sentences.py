"""Check the coach's sentences, in each language and the terminal, against the true tiles.

python -m benchmarks.sentences [--hands 300] [--reviews 20]
"""

import argparse
import sys

from keybone.game import every_deal
from tests.review.audit.run import (
    VOICES,
    Findings,
    audit,
    panels,
    played_at_random,
    reasons,
    reviews,
    stakes,
)

MOST_SEARCHED = 100_000
STAKES_EFFORT = 0.03


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--hands", type=int, default=300, help="of each game, for reasons and stakes"
    )
    parser.add_argument("--reviews", type=int, default=20, help="of those hands, for all the rest")
    options = parser.parse_args()
    found, turns, reviewed = Findings(), 0, 0
    for rules in every_deal():
        hands = [played_at_random(rules, seed) for seed in range(options.hands)]
        audit((said for hand in hands for said in reasons(hand)), found)
        audit((said for hand in hands for said in stakes(hand, STAKES_EFFORT)), found)
        turns += sum(len(hand.steps) for hand in hands)
        for hand in hands[: options.reviews]:
            audit([*panels(hand), *reviews(hand, MOST_SEARCHED)], found)
            reviewed += len(hand.steps)
    print(f"{turns:,} positions for reasons and stakes, {reviewed:,} for the rest. False / read:")
    print(" " * 16, *(f"{voice:>18}" for voice in VOICES))
    for kind in sorted({kind for kind, _ in found.read}):
        cells = (f"{found.false[kind, voice]:,} / {found.read[kind, voice]:,}" for voice in VOICES)
        print(f"{kind:16}", *(f"{cell:>18}" for cell in cells))
    print(f"In all, {found.false.total():,} of {found.read.total():,} lines were false.")
    print(f"{found.unchecked.total():,} lines of hindsight were too early in the hand to check.")
    for (kind, voice, claim), line in found.examples.items():
        print(f"{kind}, {voice}, {claim}: {line}")
    sys.exit(bool(found.false))


if __name__ == "__main__":
    main()
