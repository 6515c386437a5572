// What the coach says about a move, in a review and in a hint.
export default {
  "coach.warming": "The coach is warming up, and will answer shortly.",
  "coach.busy": "The coach is busy with others. Waiting for a turn…",
  "coach.thinking": "The coach is thinking…",

  "coach.options.chance": "Chance to win the hand (ties shared)",
  "coach.options.points": "Points to expect (fewer is better)",
  "coach.options.net": "Average points in this hand, for (+) or against (−)",
  "coach.margin": "give or take {margin}",
  "coach.on": "on the {on}",
  "coach.move.on": "{tile} on the {on}",
  "coach.move.handover": "handing over",
  "coach.sign.pass": "Pass",
  "coach.sign.draw": "Draw",
  "coach.sign.handover": "Hand over",
  "coach.played": "played",
  "coach.for-match": "best for the match",
  "coach.partner": "Their partner",
  "coach.partner#you": "Your partner",

  "suit.0": "blanks",
  "suit.1": "ones",
  "suit.2": "twos",
  "suit.3": "threes",
  "suit.4": "fours",
  "suit.5": "fives",
  "suit.6": "sixes",

  // In Cut Throat a stuck player may have drawn instead of passing.
  "reason.makes-pass": "{name} passed on {suits}, so {better} forces another pass.",
  "reason.makes-pass#you": "You passed on {suits}, so {better} forces you to pass again.",
  "reason.makes-pass@draws": "{name} was stuck on {suits}, so {better} forces a pass.",
  "reason.makes-pass@draws#you": "You were stuck on {suits}, so {better} forces you to pass.",
  "reason.passes-partner":
    "{partner}, {name}, passed on {suits}. After {worse}, {name} would have to pass again, unless the ends change first.",
  "reason.passes-partner#you":
    "You, their partner, passed on {suits}. After {worse}, you would have to pass again, unless the ends change first.",
  "reason.blocks": "{better} blocks the game, with a count of {count} left in hand.",
  "reason.blocks@pips":
    "{better} blocks the game, with a count of {count} in hand. The other three hold {others}.",
  "reason.avoids-block": "{worse} blocks the game with a count of {count} in hand; {better} keeps it open.",
  "reason.avoids-block@pips":
    "{worse} blocks the game with a count of {count} in hand; {better} keeps it open. The other three hold {others}.",
  "reason.kills-double": "After {worse}, the {tile} is dead: it can never be laid.",
  "reason.holds-hard-end":
    "{better} leaves a {number} open, and keeps the only tile that fits it: a hard end.",
  "reason.plays-double": "{better} gets the double out in time: only {left} other {suits} are left.",
  "reason.plays-double#one":
    "{better} gets the double out in time: only one other tile with a {number} is left.",
  "reason.keeps-pass-open": "{name} passed on {suits}, and {better} leaves a {number} open.",
  "reason.keeps-pass-open#you": "You passed on {suits}, and {better} leaves a {number} open.",
  "reason.keeps-pass-open@draws": "{name} was stuck on {suits}, and {better} leaves a {number} open.",
  "reason.keeps-pass-open@draws#you": "You were stuck on {suits}, and {better} leaves a {number} open.",
  "reason.spares-partner":
    "{name} laid the tile that leaves a {number} open. {worse} covers a partner’s end; {better} leaves it.",
  "reason.spares-partner#you":
    "You laid the tile that leaves a {number} open. {worse} covers your end; {better} leaves it.",
  "reason.covers-opponent":
    "{name} laid the tile that leaves a {number} open. {better} covers that end; {worse} leaves it.",
  "reason.covers-opponent#you":
    "You laid the tile that leaves a {number} open. {better} covers your end; {worse} leaves it.",
  "reason.keeps-a-move": "After {worse}, no tile in hand fits either end. After {better}, {tiles} do.",
  "reason.keeps-a-move#one": "After {worse}, no tile in hand fits either end. After {better}, one does.",
  "reason.long-suit": "{better} leaves a long suit open, with {tiles} more {suits} in hand.",
  "reason.sheds-pips": "{better} gets rid of {pips} more pips than {worse}.",
  "reason.keeps-capicu":
    "After {better}, the last tile fits both ends: if they stay, the {tile} is a capicú, worth {bonus} more.",
  "reason.keeps-chuchazo":
    "{better} keeps the double blank: going out with it is a chuchazo, worth {bonus} more.",

  "stake.figures": "{one} after {better}, and {other} after {worse}",
  "stake.on-love": "The match calls for keeping {name} on love. The chance of a win for {name} is {figures}.",
  "stake.on-love#you": "Their match calls for keeping you on love. The chance of a win for you is {figures}.",
  "stake.bruk":
    "A win for {name}, the last on love, is the least to fear: it would bruk the score. The chance of that is {figures}.",
  "stake.bruk#you":
    "A win for you, the last on love, is the least to fear: it would bruk the score. The chance of that is {figures}.",
  "stake.threat":
    "With a score of {wins}, {name} is the rival to stop. The chance of a win for {name} is {figures}.",
  "stake.threat#you":
    "With a score of {wins}, you are the rival to stop. The chance of a win for you is {figures}.",
  "stake.lesser-threat":
    "For the match, {name} is the rival to fear least. The chance of a win for {name} is {figures}.",
  "stake.lesser-threat#you":
    "For their match, you are the rival to fear least. The chance of a win for you is {figures}.",
  "stake.key-bone": "A key bone counts two. The chance of winning with one is {figures}.",
  "stake.their-key-bone": "A key bone counts two. The chance of losing to one is {figures}.",
  "stake.either-end":
    "A last tile that fits both ends counts two. The chance of winning with one is {figures}.",
  "stake.their-either-end":
    "A last tile that fits both ends counts two. The chance of losing to one is {figures}.",
  "stake.target":
    "This side is {points} short of the match, and more adds nothing. The chance of getting there in this hand is {figures}.",
  "stake.their-target":
    "The other side is {points} short of the match. The chance that it gets there in this hand is {figures}.",
  "stake.place": "This last hand settles the places. The average place is {figures}.",
};
