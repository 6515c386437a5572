// Playing a hand on against bots, from a review or a puzzle.
export default {
  "retry.bots": "The bots’ level",
  "retry.again": "Once more",
  "retry.restart": "Start over",
  "retry.stand-in": "Expert could not be loaded, so Regular bots are playing.",
};
