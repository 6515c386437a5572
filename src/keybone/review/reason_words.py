"""The coach's reasons in plain English."""

from collections.abc import Sequence

from keybone.game import Rules
from keybone.review.results import Reason

_SUITS = ("blanks", "ones", "twos", "threes", "fours", "fives", "sixes")
_NUMBERS = ("blank", "one", "two", "three", "four", "five", "six")
_REASONS = {
    "makes-pass": "{name} {stuck} on {suits}, so {better} forces a pass.",
    "passes-partner": "Partner {name} passed on {suits}. After {worse}, {name} would have to "
    "pass again, unless the ends change first.",
    "blocks": "{better} blocks the hand on a count of {count}.",
    "avoids-block": "{worse} blocks the hand on a count of {count}; {better} keeps it going.",
    "kills-double": "After {worse}, {tile} can never be laid.",
    "holds-hard-end": "{better} leaves a {end} open, and keeps the only tile that fits it.",
    "plays-double": "{better} gets the double down, with only {left} more of its suit left.",
    "keeps-pass-open": "{name} {stuck} on {suits}, and {better} leaves them open.",
    "spares-partner": "{name} laid the tile that leaves a {end} open. "
    "{worse} covers a partner's end; {better} leaves it.",
    "covers-opponent": "{name} laid the tile that leaves a {end} open. "
    "{better} covers that end; {worse} leaves it.",
    "keeps-a-move": "{worse} keeps no tile that fits either end; {better} keeps {tiles}.",
    "long-suit": "{better} leaves {suits} open, with {tiles} more of them in hand.",
    "sheds-pips": "{better} gets rid of {pips} more pips.",
    "keeps-capicu": "After {better}, the last tile fits both ends: if they stay, {tile} is a "
    "capicú, worth {bonus} more.",
    "keeps-chuchazo": "{better} keeps 0-0: going out with it is a chuchazo, worth {bonus} more.",
}
_STAKES = {
    "on-love": "The match calls for keeping {name} on love. The chance of a win for {name}",
    "bruk": "A win for {name}, the last on love, is the least to fear: it would bruk the score. "
    "The chance of that",
    "threat": "With a score of {wins}, {name} is the rival to stop. The chance of a win for {name}",
    "lesser-threat": "For the match, {name} is the rival to fear least. "
    "The chance of a win for {name}",
    "key-bone": "A key bone counts two. The chance of winning with one",
    "their-key-bone": "A key bone counts two. The chance of losing to one",
    "either-end": "A last tile that fits both ends counts two. The chance of winning with one",
    "their-either-end": "A last tile that fits both ends counts two. The chance of losing to one",
    "target": "This side is {points} short of the match, and more adds nothing. "
    "The chance of getting there in this hand",
    "their-target": "The other side is {points} short of the match. "
    "The chance that it gets there in this hand",
    "place": "This last hand settles the places. The average place",
}


def reason_text(reason: Reason, rules: Rules, names: Sequence[str]) -> str:
    params = reason.params
    numbers = params.get("numbers", [params["number"]] if "number" in params else [])
    suits = " and ".join(_SUITS[number] for number in numbers)
    end = _NUMBERS[params.get("number", 0)]
    name, stuck = names[params.get("seat", 0)], "was stuck" if rules.dealing.boneyard else "passed"
    text = _REASONS[reason.code].format(name=name, stuck=stuck, suits=suits, end=end, **params)
    return f"{text} The other three hold {params['others']}." if "others" in params else text


def stake_text(stake: Reason, names: Sequence[str]) -> str:
    params = stake.params
    what = _STAKES[stake.code].format(name=names[params.get("seat", 0)], **params)
    one, other = (
        f"{figure:g}{'' if stake.code == 'place' else '%'}" for figure in params["figures"]
    )
    return f"{what} is {one} after {params['better']}, and {other} after {params['worse']}."
