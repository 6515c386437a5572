// Running a tournament: everything under /tournament.
import { html } from "../lib/html.js";
import { tournamentAssets } from "../tournament/assets.js";
import { NotFound } from "../ui/problem.js";
import { Desk } from "./desk.js";
import { Setup } from "./setup.js";
import { Start } from "./start.js";

export const assets = {
  texts: ["desk", "listed", ...tournamentAssets.texts],
  styles: [
    ...tournamentAssets.styles,
    ...["desk", "next-step", "rounds", "forms"].map((name) => `desk/${name}.css`),
  ],
};

/** @param {{ parts: string[] }} props */
export default function Tournaments({ parts: [, id, ...rest] }) {
  if (!id) return html`<${Start} />`;
  if (id === "new") return rest.length ? html`<${NotFound} />` : html`<${Setup} />`;
  return html`<${Desk} key=${id} id=${id} parts=${rest} />`;
}
