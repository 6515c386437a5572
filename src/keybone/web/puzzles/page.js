// Everything under /puzzles.
import { retryAssets } from "../coach/retry.js";
import { html } from "../lib/html.js";
import { currentVisit } from "../lib/router.js";
import { sceneAssets } from "../scene/scene.js";
import { NotFound } from "../ui/problem.js";
import { Overview } from "./overview.js";
import { DailyPuzzle, OwnPuzzle, ShippedPuzzle } from "./series.js";
import { WithShipped } from "./shipped.js";

export const assets = {
  texts: [...sceneAssets.texts, ...retryAssets.texts, "coach", "puzzles"],
  styles: [
    ...sceneAssets.styles,
    ...retryAssets.styles,
    ...["coach/coach.css", "ui/more-below.css", "puzzles/solver.css", "puzzles/overview.css"],
  ],
};

/** @param {{ parts: string[] }} props */
export default function PuzzlesPage({ parts: [, first, second, ...more] }) {
  // Each visit starts anew, and Back brings an earlier one as it was left.
  const key = `${currentVisit()} ${first} ${second}`;
  /** @param {(props: any) => unknown} Page */
  const shipped = (Page, props = {}) => html`<${WithShipped} key=${key} Page=${Page} ...${props} />`;
  if (more.length) return html`<${NotFound} />`;
  if (!first) return shipped(Overview);
  if (first === "daily") return shipped(DailyPuzzle, { day: second });
  if (!second) return shipped(ShippedPuzzle, { id: first, missed: false });
  if (first === "missed") return shipped(ShippedPuzzle, { id: second, missed: true });
  return first === "own" ? html`<${OwnPuzzle} key=${key} id=${second} />` : html`<${NotFound} />`;
}
