// The policy network alone: no search, and no randomness.
import { rowsOf } from "./features.js";
import { readNetwork, score } from "./network.js";
import { best } from "./weighing.js";

/** @param {Uint8Array} file a network's .npz @returns {import("./types.js").Bot} */
export function expertFrom(file) {
  const network = readNetwork(file);
  /** @param {import("./types.js").View} view */
  function choose(view) {
    if (view.legal.length === 1) return view.legal[0];
    const scores = rowsOf(view).map((rows) => score(network, rows));
    return best(view.legal, scores);
  }
  return {
    choose,
    // What it would do if the choice were its own.
    wantsPose: (view) =>
      choose({ ...view, opener: Number(view.seat), legal: [...view.hand, "handover"] }) !== "handover",
  };
}
