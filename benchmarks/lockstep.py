"""The browser's rules against the library's, on more hands than the tests have time for.

python -m benchmarks.lockstep

It stops at the first difference. It needs Node.js.
"""

from tests.browser.lockstep import compare
from tests.matches import EVERY_GAME

HANDS = 20_000


def main():
    hands = 0
    for base in EVERY_GAME:
        matches, _ = compare(base, HANDS / len(EVERY_GAME))
        played = sum(match.standing.hands for match in matches)
        houses = len({match.rules for match in matches})
        print(f"{base.dealing.network}: {played:,} hands, under {houses} sets of house rules")
        hands += played
    print(f"No difference in {hands:,} hands")


if __name__ == "__main__":
    main()
