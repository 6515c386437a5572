// The player's loss week by week, beside the bots'. The table under it has the same figures as text.
import { useSize } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { settings } from "../lib/settings.js";
import { t } from "../lib/text.js";
import { plot } from "./plot.js";
import { hasFigure, weekText } from "./standing.js";

/** @param {{ x: number, from: number, to: number }} place @param {number} width */
const bar = ({ x, from, to }, width) =>
  html`<rect class="me-range" x=${x - width / 2} y=${from} width=${width} height=${to - from} rx="2" />`;

/** @param {{ x: number, y: number }} place @param {number} radius */
const dot = ({ x, y }, radius) => html`<circle cx=${x} cy=${y} r=${radius} />`;

/** @param {{ progress: Parameters<typeof plot>[0], width: number }} props */
function Drawing({ progress, width }) {
  const em = settings.large ? 15 : 13;
  const { height, top, bottom, left, right, divide, ticks, dots, thickness, all, bots } = plot(
    progress,
    width,
    em,
  );
  const under = bottom + 1.3 * em;
  // Two dates need about this much room.
  const dated = dots.length > 1 && divide - left > 7 * em ? [dots[0], dots[dots.length - 1]] : dots.slice(-1);
  const dateAt = (/** @type {number} */ index) =>
    dots.length === 1
      ? { x: dots[0].x, "text-anchor": "middle" }
      : index === dated.length - 1
        ? { x: divide + 0.6 * em, "text-anchor": "end" }
        : { x: left - 0.5 * em };
  return html`
    <svg width=${width} height=${height} font-size=${em} role="img" aria-label=${t("me.chart")}>
      <rect class="me-all" x=${divide} y=${top} width=${right - divide} height=${bottom - top} />
      <path class="me-lead" d="M${0.5 * em} ${1.3 * em}v${-0.9 * em}m-4 4l4 -4l4 4" />
      <text x=${1.2 * em} y=${0.9 * em}>${t("me.chart.better")}</text>
      ${ticks.map(
        ({ value, y }) => html`
          <line class="me-grid" x1=${left} x2=${right} y1=${y} y2=${y} />
          <text x=${left - 0.5 * em} y=${y} text-anchor="end">${value}</text>`,
      )}
      ${bots.map(
        ({ level, y, label }) => html`
          <line class="me-bot" x1=${left} x2=${right} y1=${y} y2=${y} />
          <path class="me-lead" d="M${right} ${y}L${right + 0.6 * em} ${label}" />
          <text class="me-bot-name" x=${right + 0.8 * em} y=${label}>${t(`level.${level}`)}</text>`,
      )}
      ${dots.map((place) => bar(place, thickness))}${bar(all, 1.7 * em)}
      <polyline points=${dots.map(({ x, y }) => `${x},${y}`).join(" ")} />
      ${dots.map((place) => dot(place, Math.min(4.5, thickness / 2)))}${dot(all, 5.5)}
      ${dated.map(({ week }, index) => html`<text y=${under} ...${dateAt(index)}>${weekText(week)}</text>`)}
      <text class="me-bot-name" x=${all.x} y=${top - 0.9 * em} text-anchor="middle">${t("me.chart.all")}</text>
    </svg>`;
}

/** @param {{ progress: Parameters<typeof plot>[0] }} props */
export function Chart({ progress }) {
  const [ref, size] = useSize();
  /** @param {string} name @param {unknown} sign */
  const key = (name, sign) =>
    html`<span><svg width="16" height="16">${sign}</svg>${t(`me.chart.${name}`)}</span>`;
  return html`
    <div class="me-chart" ref=${ref}>
      ${size && html`<${Drawing} progress=${progress} width=${size.width} />`}
      <div class="me-key" aria-hidden="true">
        ${progress.weeks.some(hasFigure) && key("week", dot({ x: 10, y: 8 }, 4))}
        ${key("margin", bar({ x: 10, from: 0, to: 16 }, 10))}
        ${progress.levels.length > 0 && key("bot", html`<path class="me-bot" d="M3 8h13" />`)}
      </div>
    </div>`;
}
