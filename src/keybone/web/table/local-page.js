// /play/ID: a table against bots that is dealt, played and kept on this device.
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { useLocalTable, useMatches } from "../local/table.js";
import { Loading, NotFound, Problem } from "../ui/problem.js";
import { Game, gameAssets } from "./game.js";
import { LocalBanner } from "./local-banner.js";

export { openTable } from "../local/opening.js";

export const assets = {
  texts: [...gameAssets.texts, "local"],
  styles: [...gameAssets.styles, "table/local.css"],
};

/** @param {{ matches: import("../local/saved.js").Saved[] }} props */
function LocalGame({ matches }) {
  return html`<${Game} table=${useLocalTable(matches)} Banner=${LocalBanner} />`;
}

/** @param {{ id: string }} props */
function LocalTable({ id }) {
  const found = useMatches(id);
  if (found === "loading") return html`<main><${Loading} /></main>`;
  return typeof found === "string"
    ? html`<${Problem} title=${t(`local.${found}.title`)} text=${t(`local.${found}.text`)} />`
    : html`<${LocalGame} matches=${found} />`;
}

/** @param {{ parts: string[] }} props */
export default function LocalPage({ parts: [, id, extra] }) {
  return id && !extra ? html`<${LocalTable} key=${id} id=${id} />` : html`<${NotFound} />`;
}
