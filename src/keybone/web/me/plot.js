// Where everything goes on the chart of progress, in pixels. A loss of nothing is at the top, so up is better.
import { hasFigure } from "./standing.js";

/** @typedef {import("./standing.js").Figure} Figure */

const MOST_TICKS = 5;
const WEEK = 7 * 24 * 3600_000;

/** Round figures from zero to `most` or beyond. @param {number} most */
function ticksTo(most) {
  const unit = 10 ** Math.floor(Math.log10(most / MOST_TICKS));
  const step = unit * ([1, 2, 5].find((times) => times * unit * MOST_TICKS >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, tick) =>
    Number((tick * step).toPrecision(6)),
  );
}

/** The same places in the same order, moved until they are `gap` apart and none is past `last`.
 * @param {number[]} places rising @param {number} gap @param {number} last */
function spread(places, gap, last) {
  const moved = [...places];
  for (let i = 1; i < moved.length; i++) moved[i] = Math.max(moved[i], moved[i - 1] + gap);
  for (let i = moved.length - 1; i >= 0; i--)
    moved[i] = Math.min(moved[i], (moved[i + 1] ?? last + gap) - gap);
  return moved;
}

/**
 * The weeks lie by date, so a break shows as one. After them comes a column for all the hands together, and then
 * the bots' names.
 * @param {import("./standing.js").GameProgress & { overall: Figure }} progress
 * @param {number} width @param {number} em the size of the chart's text
 */
export function plot({ overall, weeks, levels }, width, em) {
  const charted = weeks.filter(hasFigure);
  const height = Math.round(Math.min(22 * em, Math.max(18 * em, width * 0.55)));
  const [top, bottom] = [2.8 * em, height - 2 * em];
  const scale = ticksTo(
    Math.max(0.1, ...[overall, ...charted, ...levels].map((row) => row.loss + row.margin)),
  );
  const left = (0.7 + 0.6 * Math.max(...scale.map((tick) => String(tick).length))) * em;
  const right = width - (levels.length ? 6.2 : 2) * em;
  const divide = charted.length ? right - 2.4 * em : left;
  const y = (/** @type {number} */ loss) =>
    top + (Math.max(0, loss) / scale[scale.length - 1]) * (bottom - top);
  /** @param {Figure} figure */
  const range = ({ loss, margin }) => ({ y: y(loss), from: y(loss - margin), to: y(loss + margin) });

  const times = charted.map(({ week }) => Date.parse(week));
  const span = times[times.length - 1] - times[0];
  const [first, last] = [left + 0.7 * em, divide - 0.7 * em];
  const dots = charted.map((row, index) => ({
    week: row.week,
    x: first + (span ? (times[index] - times[0]) / span : 0.5) * (last - first),
    ...range(row),
  }));
  const bots = [...levels]
    .sort((a, b) => a.loss - b.loss)
    .map((row) => ({ level: row.level, ...range(row) }));
  const labels = spread(
    bots.map((bot) => bot.y),
    1.2 * em,
    bottom,
  );
  return {
    height,
    top,
    bottom,
    left,
    right,
    divide,
    ticks: scale.map((value) => ({ value, y: y(value) })),
    dots,
    // Neighbouring weeks touch on a crowded chart, and read as one band.
    thickness: span ? Math.min(em, ((last - first) * WEEK) / span) : em,
    all: { x: (divide + right) / 2, ...range(overall) },
    bots: bots.map((bot, index) => ({ ...bot, label: labels[index] })),
  };
}
