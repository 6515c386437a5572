// /drills and /drills/LEVEL: reading drills.
import { newId } from "../lib/api.js";
import { useDraft } from "../lib/hooks.js";
import { html, useMemo } from "../lib/html.js";
import { currentVisit } from "../lib/router.js";
import { assets as figures } from "../practice/drill-figures.js";
import { recordRound } from "../practice/progress.js";
import { sceneAssets } from "../scene/scene.js";
import { NotFound } from "../ui/problem.js";
import { useChoices } from "./choices.js";
import { LEVELS } from "./levels.js";
import { Menu } from "./menu.js";
import { advance, answer, isFinished, newRound, resultsOf } from "./round.js";
import { Summary } from "./summary.js";
import { DrillTable } from "./table.js";

export const assets = {
  texts: [...sceneAssets.texts, "coach", "setup", "drills", ...figures.texts],
  styles: [
    ...sceneAssets.styles,
    ...figures.styles,
    ...[
      "coach/help.css",
      "coach/help-spacing.css",
      "coach/retry.css",
      "ui/more-below.css",
      "drills/table.css",
      "drills/pages.css",
    ],
  ],
};

/** A round belongs to one stay at its address, so it goes on after a reload or a Back. @param {{ level: number }} props */
function Drill({ level }) {
  const { rules } = useChoices();
  const [stored, setRound] = useDraft("round", /** @type {import("./types.js").Round | null} */ (null));
  const [summing, setSumming] = useDraft("summing", false);
  const round = useMemo(() => stored ?? newRound(newId(), level, rules, Math.random), [stored]);
  if (summing) return html`<${Summary} round=${round} />`;

  /** @param {import("./types.js").Option[]} given */
  function reply(given) {
    const answered = answer(round, given);
    setRound(answered);
    if (isFinished(answered)) recordRound(round.id, level, resultsOf(answered));
  }
  const next = () => (isFinished(round) ? setSumming(true) : setRound(advance(round, Math.random)));
  return html`<${DrillTable} round=${round} onNext=${next} onAnswer=${reply} />`;
}

/** @param {{ parts: string[] }} props */
export default function DrillsPage({ parts: [, name, extra] }) {
  if (!name) return html`<${Menu} />`;
  const level = LEVELS.find((each) => String(each) === name);
  return level && !extra ? html`<${Drill} key=${currentVisit()} level=${level} />` : html`<${NotFound} />`;
}
