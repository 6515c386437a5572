// How far a tournament in a list has got.
export default {
  "listed.new": "Not yet begun",
  "listed.round": "Round {round}",
  "listed.over": "Finished",
};
