// What a tournament's desk and its hall both show.
export default {
  "error.no-tournament": "There is no such tournament. Check that you have the whole link.",
  "format.swiss": "Swiss",
  "format.round-robin": "Round robin",
  "format.knockout": "Knockout",
  "format.rotating": "Rotating partners",

  "tournament.unnamed": "{name} tournament",
  "tournament.round": "Round {number}",
  "tournament.quarter-finals": "Quarter-finals",
  "tournament.semi-finals": "Semi-finals",
  "tournament.final": "Final",
  "tournament.withdrawn": "withdrawn",

  clock: "Time left",
  "clock.stopped": "Clock stopped",
  "clock.time": "Time! Finish the hand.",

  standings: "Standings",
  "standings.final": "Final standings",
  "standings.after": "Standings · {round}",
  "standings.during": "Standings so far · {round}",
  "standings.place": "Place",
  "standings.name": "Name",
  "standings.wins": "Wins",
  "standings.beaten": "Beaten",
  "standings.margin": "Margin",
  "standings.scored": "Scored",
  "standings.scored@points": "Pips",
  "standings.penalty": "penalty of {n}",
  "standings.key": "Margin: each score less the other side’s, counting neither past the target.",
  "standings.key.table":
    "Beaten: one for each opponent finished ahead of, and a half for each one level. Margin: how far above the table’s average.",
  "standings.key.table@points":
    "Beaten: one for each opponent finished ahead of, and a half for each one level. Margin: how far below the table’s average, since fewer pips are better.",
  "standings.key.knockout": "Places go first by how far each got in the knockout.",
  "standings.key.penalty": "Penalties have been taken off the margin.",
};
