// Giving penalty points, and taking them back.
import { html, useState } from "../lib/html.js";
import { characters, tidyName } from "../lib/names.js";
import { t } from "../lib/text.js";
import { Field } from "../ui/controls.js";
import { useTask } from "../ui/task.js";
import { MAX_PENALTY, MAX_REASON } from "../wire/tournaments.js";
import { useFocus } from "./focus.js";
import { command, DeskFault } from "./sending.js";
import { readNumber } from "./state.js";

/** @typedef {{ points: string, reason: string }} Typed */

/** @param {{ desk: import("./sending.js").Desk, entrant: number }} props */
export function Penalties({ desk, entrant }) {
  const task = useTask();
  const given = desk.view.penalties.filter((penalty) => penalty.entrant === entrant);
  if (!given.length) return null;
  return html`
    <ul class="divided desk-penalties">
      ${given.map(
        ({ id, points, reason }) => html`
          <li key=${id}>
            <b>${t("desk.penalty.of", { n: points })} <small>${reason}</small></b>
            <button type="button" class="button" onClick=${() => task.run(() => command(desk, { do: "pardon", penalty: id }))}>${t("desk.pardon")}</button>
          </li>`,
      )}
    </ul>
    <${DeskFault} error=${task.error} />`;
}

/** @param {{ value: Typed, onChange: (value: Typed) => void, onSubmit: (order: object) => Promise<void> }} props */
export function PenaltyForm({ value, onChange, onSubmit }) {
  const task = useTask();
  const [tries, setTries] = useState(0);
  const form = useFocus(tries, "input");
  const points = readNumber(value.points);
  const reason = tidyName(value.reason);
  const faults = {
    points: points && points <= MAX_PENALTY ? "" : t("desk.number", { least: 1, most: MAX_PENALTY }),
    reason: characters(reason).length > MAX_REASON ? t("desk.too-long", { limit: MAX_REASON }) : "",
  };
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (faults.points || faults.reason) setTries(tries + 1);
    else task.run(() => onSubmit({ do: "penalise", points, reason }));
  }
  /** @param {keyof Typed} key @param {string} inputmode */
  const field = (key, inputmode) => html`
    <${Field} label=${t(`desk.penalty.${key}`)} value=${value[key]} error=${tries ? faults[key] : ""} inputmode=${inputmode}
      autocomplete="off" onInput=${(/** @type {string} */ text) => onChange({ ...value, [key]: text })} />`;
  return html`
    <form class="stack" ref=${form} onSubmit=${submit}>
      ${field("points", "numeric")}${field("reason", "text")}
      <p class="muted">${t("desk.penalty.text")}</p>
      <${DeskFault} error=${task.error} />
      <button type="submit" class="button primary">${t("desk.penalty.do")}</button>
    </form>`;
}
