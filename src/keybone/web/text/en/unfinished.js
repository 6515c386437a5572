// The list of matches to go on with.
export default {
  unfinished: "Your matches",
  "unfinished.go-on": "Continue {name}",
  "unfinished.over": "Finished: {name}",
  "unfinished.table": "your table",
  "unfinished.hand": "Hand {n}",
  "unfinished.lobby": "Not started",
  "unfinished.with": "with {names}",
  "unfinished.someone": "a friend",
  "unfinished.here": "on this device",
  "unfinished.more": "Show {n} more",
  "unfinished.remove": "Remove this match?",
  "unfinished.remove.text": "You give up your seat for good. If friends are playing, a bot takes it.",
  "unfinished.remove.here": "This ends the match for good.",
};
