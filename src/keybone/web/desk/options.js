// Changing a tournament's name, rounds, finals and clock.
import { useDraft } from "../lib/hooks.js";
import { html, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Field } from "../ui/controls.js";
import { houseRuleName } from "../ui/house-rule-name.js";
import { Note, notify } from "../ui/notices.js";
import { useTask } from "../ui/task.js";
import { DropsDraft } from "./drops-draft.js";
import { useFocus } from "./focus.js";
import { placeOf, readPlan } from "./plan.js";
import { PlanFields } from "./plan-fields.js";
import { command, DeskFault, faultText } from "./sending.js";
import { knockoutHasBegun } from "./state.js";

/** @typedef {import("./plan.js").Plan} Plan */

/** Only the fields that were touched are sent, so two helpers can change different ones.
 * @param {{ desk: import("./sending.js").Desk }} props */
export function Options({ desk }) {
  const { view } = desk;
  const task = useTask();
  const [tries, setTries] = useState(0);
  const form = useFocus(task.error ?? tries);
  /** @type {Plan} */
  const now = {
    name: view.name,
    rounds: String(view.length ?? ""),
    finals: view.finals,
    minutes: String(view.minutes || ""),
  };
  const [draft, setDraft] = useDraft(
    "desk.options",
    /** @type {{ typed: Partial<Plan>, was: Partial<Plan> }} */ ({ typed: {}, was: {} }),
  );
  const { typed, was } = draft;
  const touched = /** @type {(keyof Plan)[]} */ (Object.keys(typed));
  const plan = { ...now, ...typed };
  const { values, faults } = readPlan(plan, view);
  const place = task.error && placeOf(task.error);
  const shown = { ...(tries && faults), ...(place && { [place]: faultText(task.error) }) };
  const overtaken = touched.filter((key) => now[key] !== was[key] && now[key] !== typed[key]);

  /** @param {Partial<Plan>} changes */
  function edit(changes) {
    task.clear();
    const before = /** @type {(keyof Plan)[]} */ (Object.keys(changes)).map((key) => [key, now[key]]);
    setDraft({ typed: { ...typed, ...changes }, was: { ...Object.fromEntries(before), ...was } });
  }
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (Object.keys(faults).length) return setTries(tries + 1);
    const changes = Object.fromEntries(touched.map((key) => [key, values[key]]));
    if (!(await task.run(() => command(desk, { do: "set", ...changes })))) return;
    setDraft({ typed: {}, was: {} });
    notify(t("desk.options.saved"));
  }
  const fixed = knockoutHasBegun(view);
  const advice =
    view.format === "round-robin" && !fixed
      ? t("desk.plan.rounds.whole")
      : t("desk.options.planned", { n: view.planned });
  const facts = [
    t(`game.${view.game}`),
    t(`format.${view.format}`),
    ...view.rules.map((name) => houseRuleName(name, view.game)),
  ];
  return html`
    <form class="stack desk-narrow" ref=${form} onSubmit=${submit}>
      <h2>${t("desk.tab.options")}<small>${facts.join(" · ")}</small></h2>
      <${Field} label=${t("desk.plan.name")} value=${plan.name} error=${shown.name} autocomplete="off" onInput=${(/** @type {string} */ name) => edit({ name })} />
      <${PlanFields} plan=${plan} kind=${view} faults=${shown} advice=${advice} fixed=${fixed} onChange=${edit} />
      ${"minutes" in typed && html`<p class="muted">${t("desk.options.clock")}</p>`}
      ${("rounds" in typed || "finals" in typed) && html`<${DropsDraft} view=${view} />`}
      ${!task.busy && overtaken.map((key) => html`<${Note}><b>${t(`desk.plan.${key}`)}: </b>${t("desk.overtaken", { value: now[key] || "–" })}<//>`)}
      ${(!place || fixed) && html`<${DeskFault} error=${task.error} />`}
      <button type="submit" class="button primary big">${t("desk.save")}</button>
    </form>`;
}
