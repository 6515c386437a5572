// A tournament in a list. The player's page shows these too.
import { ago, t } from "../lib/text.js";

/** "Doscientos · Round 2 · 3 hours ago". @param {import("./saved.js").Listed} listed */
export const listedText = ({ game, round, over, at }) =>
  [
    t(`game.${game}`),
    t(over ? "listed.over" : round ? "listed.round" : "listed.new", { round }),
    ago(at * 1000),
  ].join(" · ");
