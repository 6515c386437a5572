// What the coach's figures allow us to say. A difference counts only if it is greater than its own margin.
import { currentLocale, listOf, t } from "../lib/text.js";

/** @typedef {import("../wire/types.js").GameProgress} GameProgress */
/** @typedef {{ loss: number, margin: number }} Figure */

/** @template {{ loss: number | null }} T @param {T} row @returns {row is T & Figure} */
export const hasFigure = (row) => row.loss !== null;

/** Below zero if the first is clearly the smaller loss, and zero if they cannot be told apart.
 * @param {Figure} one @param {Figure} other */
function compare(one, other) {
  const gap = one.loss - other.loss;
  return Math.abs(gap) > Math.hypot(one.margin, other.margin) ? Math.sign(gap) : 0;
}

/** Several weeks as one. @param {(Figure & { decisions: number })[]} weeks @returns {Figure} */
function pooled(weeks) {
  const all = weeks.reduce((sum, week) => sum + week.decisions, 0);
  return {
    loss: weeks.reduce((sum, week) => sum + week.loss * week.decisions, 0) / all,
    margin: Math.hypot(...weeks.map((week) => week.margin * week.decisions)) / all,
  };
}

/** Losses in points are several times smaller, and need another place. @param {number} value @param {GameProgress} progress */
export function figureText(value, { measure }) {
  const digits = measure === "points" ? 2 : 1;
  return value.toLocaleString(currentLocale(), {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** Rounded up, so that it never claims more. @param {number} margin @param {GameProgress} progress */
export function marginText(margin, progress) {
  const scale = progress.measure === "points" ? 100 : 10;
  return figureText(Math.max(1, Math.ceil(margin * scale - 1e-9)) / scale, progress);
}

/** "21 Dec". @param {string} week its Monday, as "2026-12-21" */
export const weekText = (week) =>
  new Date(week).toLocaleDateString(currentLocale(), { day: "numeric", month: "short", timeZone: "UTC" });

/** The best bot that the player beats, those too close to call, and the weakest that is better.
 * @param {GameProgress} progress */
export function standingTexts({ overall, levels }) {
  if (!hasFigure(overall)) return [];
  const bestFirst = [...levels].sort((a, b) => a.loss - b.loss);
  const where = (/** @type {number} */ sign) =>
    bestFirst.filter((level) => compare(overall, level) === sign).map(({ level }) => t(`level.${level}`));
  const found = { ahead: where(-1).slice(0, 1), close: where(0), behind: where(1).slice(-1) };
  return Object.entries(found)
    .filter(([, names]) => names.length)
    .map(([kind, names]) => t(`me.standing.${kind}`, { levels: listOf(names), n: names.length }));
}

/** The later half of the charted weeks against the earlier half, or nothing with fewer than two.
 * @param {GameProgress} progress */
export function trendText(progress) {
  const weeks = progress.weeks.filter(hasFigure);
  const half = Math.floor(weeks.length / 2);
  if (!half) return "";
  const [before, since] = [pooled(weeks.slice(0, half)), pooled(weeks.slice(-half))];
  return t(`me.trend.${["better", "unclear", "worse"][compare(since, before) + 1]}`, {
    n: half,
    before: figureText(before.loss, progress),
    since: figureText(since.loss, progress),
  });
}
