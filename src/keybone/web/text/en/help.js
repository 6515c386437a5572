// The help panel: hints, suits, clues and who has what.
export default {
  "panel.show": "What to show",
  "panel.hint": "Hint",
  "panel.suits": "Suits",
  "panel.clues": "Clues",
  "panel.holders": "Who has",
  "panel.over": "This hand has just ended, so there is nothing left to help with.",
  "panel.offline": "The coach is on the server, which cannot be reached. Suits and Clues need no signal.",
  "panel.wait": "A hint will show here on your turn. The coach sees only what you see.",

  "hint.lay": "Play {move}.",
  "hint.pass": "Pass.",
  "hint.draw": "Draw.",
  "hint.handover": "Hand over the pose.",
  "hint.lay.match": "For the match, play {move}.",
  "hint.handover.match": "For the match, hand over the pose.",
  "hint.only": "It is your only move.",
  "hint.close": "But it is a close call.",

  "suits.caption": "Tiles of each number that are not yet laid",
  "suits.mine": "Yours",
  "suits.unseen": "Unseen",

  "clue.passed": "{name} passed on {suits}.",
  "clue.passed@draws": "{name} was stuck on {suits}.",
  "clue.hard": "Hard end: only this tile fits the {number}, and it is not yours.",
  "clue.hard#you": "Hard end: only this tile fits the {number}, and it is yours.",
  "clue.dead": "Dead double: it can never be laid.",
  "clue.none":
    "No clues yet. Passes, ends that only one tile fits, and doubles that can never be laid will show here.",

  "holders.boneyard": "Boneyard",
  "holders.note": "Guesses from the plays and passes so far, likeliest first.",
};
