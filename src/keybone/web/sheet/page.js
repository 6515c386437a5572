// The scorekeeper for real tables: everything under /score.
import { GAMES } from "../game/rules.js";
import { html } from "../lib/html.js";
import { HAS_SERVER } from "../lib/site.js";
import { NotFound } from "../ui/problem.js";
import { Watch } from "./big-board.js";
import { Keeper } from "./keeper.js";
import { Setup } from "./setup.js";
import { Start } from "./start.js";
import { startSync } from "./sync.js";

export const assets = {
  texts: ["sheet", "record"],
  styles: ["scoreboard", "columns", "big-board", "keeper", "history", "forms", "fixture"].map(
    (name) => `sheet/${name}.css`,
  ),
};

if (HAS_SERVER) startSync();

/** @param {{ parts: string[] }} props */
export default function Scorekeeper({ parts: [, kind, id, ...rest] }) {
  if (!kind) return html`<${Start} />`;
  if (kind === "new" && GAMES.includes(id)) return html`<${Setup} key=${id} game=${id} />`;
  if (kind === "s" && id) return html`<${Keeper} key=${id} id=${id} parts=${rest} />`;
  if (kind === "w" && id && HAS_SERVER) return html`<${Watch} key=${id} id=${id} />`;
  return html`<${NotFound} />`;
}
