"""Names as they are typed and pasted, for the tests of both copies of the rules."""

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
KISS = "👩🏽\u200d❤\ufe0f\u200d💋\u200d👨🏿"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
PINK_HEART = "\U0001fa77"  # newer than Python 3.11
SINGLE = [FAMILY, KISS, SCOTLAND, PINK_HEART, "🇯🇲", "👍🏿", "6\ufe0f\u20e3", "é", "कि", "李"]

TIDIED = {
    "  Ann   Marie\n": "Ann Marie",
    "Be\u0301a": "Béa",
    "<b>=1+1</b>": "<b>=1+1</b>",
    "\u200eAnn\u200f": "Ann",
    "\u202aAnn Marie\u202c": "Ann Marie",
    "\u2068 Ann \u2069": "Ann",
    "\u202d+1 876\u00a0555\u202c": "+1 876 555",
    "\ufeffA\u200bnn": "Ann",
    "\u200f" + "x" * 20: "x" * 20,
    "می\u200cنو": "می\u200cنو",
    " \u200b ": None,
    "\u2068\u2069": None,
    "\u3164\u200d\ufe0f": None,
    "": None,
    **{name: name for single in SINGLE for name in (single, single * 20)},
}
TOO_LONG = ["x" * 21, "x" + "\u0334" * 400, *(single * 21 for single in SINGLE)]
CONTROLLED = ["A\nHand 9", "A\tB", "A\0", "\x1b[2J", "\u202eA", "A\u2028B", "\ud800", "\x07" * 30]
