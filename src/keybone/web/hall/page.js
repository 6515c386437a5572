// A tournament as the hall sees it: everything under /tv.
import { html } from "../lib/html.js";
import { tournamentAssets } from "../tournament/assets.js";
import { Loading } from "../ui/problem.js";

export const assets = tournamentAssets;

export default function Hall() {
  return html`<main><${Loading} /></main>`;
}
