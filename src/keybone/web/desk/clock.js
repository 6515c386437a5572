// The round's clock, with its controls.
import { classes, html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { RoundClock } from "../tournament/clock.js";
import { useTask } from "../ui/task.js";
import { command, DeskFault } from "./sending.js";

const NUDGES = [-1, 1, 5];

/** @param {{ desk: import("./sending.js").Desk, clock: import("../wire/types.js").RoundClock, urgent: boolean }} props */
export function Clock({ desk, clock, urgent }) {
  const task = useTask();
  /** @param {object} order */
  const send = (order) => task.run(() => command(desk, { do: "clock", ...order }));
  const action = clock.since === null ? "start" : "pause";
  return html`
    <div class="desk-clock">
      <${RoundClock} view=${desk.view} clock=${clock} />
      <button type="button" class=${classes("button", urgent && "primary")} onClick=${() => send({ action })}>${t(`desk.clock.${action}`)}</button>
      <div class="row fill">
        ${NUDGES.map((minutes) => html`<button type="button" class="button" onClick=${() => send({ action: "add", minutes })}>${t(minutes < 0 ? "desk.clock.less" : "desk.clock.more", { n: Math.abs(minutes) })}</button>`)}
      </div>
      <${DeskFault} error=${task.error} />
    </div>`;
}
