// A round's clock, counting down.
import { classes, html, useEffect, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { serverTime } from "./live.js";

/** @param {number} seconds */
const face = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {{ view: import("./live.js").View, clock: import("../wire/types.js").RoundClock | null }} props */
export function RoundClock({ view, clock }) {
  const [, tick] = useState({});
  const since = clock?.since ?? null;
  const left = Math.max(0, (clock?.left ?? 0) - (since === null ? 0 : serverTime(view) - since));
  useEffect(() => {
    if (since === null || !left) return;
    const timer = setTimeout(() => tick({}), (left % 1 || 1) * 1000 + 5);
    return () => clearTimeout(timer);
  });
  if (!clock) return null;
  const note = left ? since === null && t("clock.stopped") : t("clock.time");
  return html`
    <div class=${classes("round-clock", !left && "at-time")}>
      <b role="timer" aria-label=${t("clock")}>${face(Math.ceil(left))}</b>
      <span role="status">${note}</span>
    </div>`;
}
