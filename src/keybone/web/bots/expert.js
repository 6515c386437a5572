// The policy network alone: no search, and no randomness.
import { shuffled } from "../game/hand.js";
import { dealTiles, newMatch } from "../game/match.js";
import { opening } from "../game/scoring.js";
import { viewOf } from "../game/view.js";
import { rowsOf } from "./features.js";
import { HANDOVER_LEAD } from "./figures.js";
import { readNetwork, score } from "./network.js";
import { best } from "./weighing.js";

/** @typedef {import("./types.js").View} View */

/** @param {Uint8Array} file a network's .npz */
export function expertFrom(file) {
  const network = readNetwork(file);

  /** @param {View} view */
  function choose(view) {
    if (view.legal.length === 1) return view.legal[0];
    const scores = rowsOf(view).map(
      (rows, at) => score(network, rows) - (view.legal[at] === "handover" ? HANDOVER_LEAD : 0),
    );
    return best(view.legal, scores);
  }

  /** What it would do if the choice were its own. @param {View} view */
  const wantsPose = (view) =>
    choose({ ...view, opener: Number(view.seat), legal: [...view.hand, "handover"] }) !== "handover";

  let rehearsed = "";

  /** A first move has code to compile and a race to work through, which would make the table stutter.
   * @param {import("../game/rules.js").Rules} rules */
  function rehearse(rules) {
    if (rehearsed === JSON.stringify(rules)) return;
    rehearsed = JSON.stringify(rules);
    const match = newMatch(rules, { ...opening(rules), poser: 0 });
    choose(viewOf(dealTiles(match, shuffled(rules, Math.random)), 0));
  }

  return { choose, wantsPose, rehearse };
}
