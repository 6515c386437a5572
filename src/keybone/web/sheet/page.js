// The scorekeeper for real tables: everything under /score.
import { GAMES } from "../game/rules.js";
import { html } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { NotFound } from "../ui/problem.js";
import { Watch } from "./big-board.js";
import { Keeper } from "./keeper.js";
import { Setup } from "./setup.js";
import { Start } from "./start.js";
import { startSync } from "./sync.js";

export const assets = {
  texts: ["sheet", "record"],
  styles: ["scoreboard", "columns", "big-board", "keeper", "history", "forms"].map(
    (name) => `sheet/${name}.css`,
  ),
};

startSync();
// Browsers offer this only over https and on localhost. Without it, all but opening with no signal still works.
navigator.serviceWorker?.register(onSite("/sw.js")).catch(console.warn);

/** @param {{ parts: string[] }} props */
export default function Scorekeeper({ parts: [, kind, id, ...rest] }) {
  if (!kind) return html`<${Start} />`;
  if (kind === "new" && GAMES.includes(id)) return html`<${Setup} key=${id} game=${id} />`;
  if (kind === "s" && id) return html`<${Keeper} key=${id} id=${id} parts=${rest} />`;
  if (kind === "w" && id) return html`<${Watch} key=${id} id=${id} />`;
  return html`<${NotFound} />`;
}
