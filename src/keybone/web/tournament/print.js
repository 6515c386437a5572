// Pairings, score slips and standings, on paper.
import { html } from "../lib/html.js";
import { Standings } from "./standings.js";

/** @param {{ view: import("./live.js").View, number: number, kind: "pairings" | "slips" | "standings",
 *   links?: import("../wire/types.js").Link[] }} props */
export const Printout = ({ view }) => html`<div class="printout"><${Standings} view=${view} /></div>`;
