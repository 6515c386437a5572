// The ways to come to a puzzle. Each knows what an answer counts for, and which puzzle follows.

import { dayAfter, isDay } from "../lib/days.js";
import { useDraft } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { recordAnswer, recordDaily, solveBlunder, usePractice } from "../practice/progress.js";
import { NotFound, Problem } from "../ui/problem.js";
import { following, isMissedIn, puzzleOfDay } from "./choosing.js";
import { dayName, ShareDay } from "./daily.js";
import { nextChosen } from "./filters.js";
import { ShareButton } from "./sharing.js";
import { Solver } from "./solver.js";

/** @typedef {import("./puzzle.js").Shipped} Shipped */
/** @typedef {import("../practice/types.js").Answer} Answer */

/** @param {{ id: string } | undefined} puzzle @param {string} series */
export const pathOf = (puzzle, series = "") => puzzle && `/puzzles/${series && `${series}/`}${puzzle.id}`;

/** @param {{ cause: string }} props */
const Absent = ({ cause }) => html`
  <${Problem} title=${t(`puzzle.${cause}.title`)} text=${t(`puzzle.${cause}.text`)}>
    <a class="button primary" href=${onSite("/puzzles")}>${t("puzzle.leave")}</a>
  <//>`;

/** @param {boolean} solved */
const comesBack = (solved) => (solved ? "" : t("puzzle.comes-back"));

/** Among those that were `missed`, or else under the chosen filters.
 * @param {{ puzzles: Shipped[], id: string, missed: boolean }} props */
export function ShippedPuzzle({ puzzles, id, missed }) {
  const practice = usePractice();
  const puzzle = puzzles.find((each) => each.id === id);
  if (!puzzle) return html`<${Absent} cause="unknown" />`;
  const next = missed
    ? pathOf(following(puzzles, id, isMissedIn(practice)), "missed")
    : pathOf(nextChosen(puzzles, practice, id));
  return html`
    <${Solver} puzzle=${puzzle} title=${t("puzzle.title")} next=${next} standing=${comesBack(practice.solved.has(id))}
      onAnswer=${(/** @type {Answer} */ answer) => recordAnswer(puzzle, answer)}
      share=${() => html`<${ShareButton} words="${t("puzzle.line")} ${t("puzzle.line.ask")}" path=${pathOf(puzzle)} />`} />`;
}

/** @param {{ puzzles: Shipped[], day?: string }} props */
export function DailyPuzzle({ puzzles, day: named }) {
  const practice = usePractice();
  // Midnight neither changes a puzzle that is being thought about, nor stops it from counting.
  const [opened] = useState(practice.today);
  const day = named ?? opened;
  if (!isDay(day)) return html`<${NotFound} />`;
  // A friend to the east may be on tomorrow's already.
  if (day > dayAfter(opened, 1)) return html`<${Absent} cause="early" />`;
  const puzzle = puzzleOfDay(puzzles, day);
  const given = practice.dailies.get(day);
  const early = day > practice.today;

  /** @param {Answer} answer */
  function record(answer) {
    recordAnswer(puzzle, answer);
    if (day >= opened) recordDaily(day, answer);
  }

  function standing() {
    if (!given) return t("daily.past");
    if (early) return t("daily.kept");
    if (!given.right) return t("daily.missed");
    const n = practice.streak.current;
    // Midnight may have passed since it was opened.
    const latest = day >= opened && dayAfter(day, 1) >= practice.today;
    return latest && n ? t("daily.line.streak", { n }) : "";
  }

  const date = dayName(day, { day: "numeric", month: "short" });
  return html`
    <${Solver} puzzle=${puzzle} title=${t(early ? "daily.of.tomorrow" : "daily.of", { day: date })}
      next=${pathOf(nextChosen(puzzles, practice, puzzle.id))} given=${given?.move} onAnswer=${record}
      standing=${standing()}
      share=${(/** @type {boolean} */ answered) => html`<${ShareDay} day=${day} practice=${practice} worded=${answered} />`} />`;
}

/** @param {{ id: string }} props */
export function OwnPuzzle({ id }) {
  const { blunders } = usePractice();
  // Solving one takes it off the list, while its answer is still being read.
  const [solved, setSolved] = useDraft("solved", /** @type {import("./puzzle.js").Puzzle | null} */ (null));
  const puzzle = solved ?? blunders.find((blunder) => blunder.id === id);
  if (!puzzle) return html`<${Absent} cause="gone" />`;

  /** @param {Answer} answer */
  function record({ right }) {
    if (!right || !puzzle) return;
    setSolved(puzzle);
    solveBlunder(id);
  }

  return html`
    <${Solver} puzzle=${puzzle} title=${t("puzzle.own")} next=${pathOf(following(blunders, id), "own")}
      onAnswer=${record} standing=${comesBack(Boolean(solved))} />`;
}
