// /tournament/new: the game, the roster and the rounds, on one page.
import { newToken } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { ensurePlayer } from "../lib/player.js";
import { navigate } from "../lib/router.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { Field } from "../ui/controls.js";
import { useTask } from "../ui/task.js";
import { useFocus } from "./focus.js";
import { chosenBy, GameFields, NO_RESET } from "./game-fields.js";
import { formatsFor, placeOf, readPlan } from "./plan.js";
import { PlanFields } from "./plan-fields.js";
import { RosterField, useRoster } from "./roster.js";
import { saveDesk } from "./saved.js";
import { DeskFault, faultText, persist } from "./sending.js";

/** With its `token`, the same form makes one tournament however often it is sent.
 * @typedef {import("./plan.js").Plan & import("./game-fields.js").Wishes & { text: string, token: string }} Form */

const DRAFT = "desk.new";
const BLANK = {
  name: "",
  game: "",
  seats: 0,
  format: "",
  houses: {},
  text: "",
  rounds: "",
  finals: 0,
  minutes: "",
};

/** A roster takes long to mend, so unlike `useDraft` this lasts through leaving the page and opening it anew. */
function useForm() {
  const [form, setForm] = useState(() =>
    recall(DRAFT, /** @type {Form} */ ({ ...BLANK, token: newToken() }), "sessionStorage"),
  );
  /** @param {Partial<Form>} changes */
  const edit = (changes) =>
    setForm((old) => {
      remember(DRAFT, { ...old, ...changes }, "sessionStorage");
      return { ...old, ...changes };
    });
  return /** @type {const} */ ([form, edit]);
}

/** @param {string} format @param {import("./roster.js").Roster} [roster] */
function adviceOn(format, roster) {
  if (!roster || roster.entrants.length < roster.least)
    return format === "knockout" ? "" : t(`desk.plan.rounds.${format === "round-robin" ? "whole" : "later"}`);
  const key = format === "swiss" || format === "rotating" ? "suggested" : format;
  return t(`desk.plan.rounds.${key}`, { field: roster.entrants.length, n: roster.suggested_rounds });
}

export function Setup() {
  const [form, setForm] = useForm();
  const task = useTask();
  const [tries, setTries] = useState(0);
  const ref = useFocus(task.error ?? tries);
  const { rules, ...kind } = chosenBy(form);
  const reading = useRoster({ ...kind, text: form.text });
  const { roster } = reading;
  /** A roster's title serves as the name, unless one is typed. @param {typeof roster} roster */
  const planBy = (roster) => readPlan({ ...form, name: form.name.trim() || (roster?.title ?? "") }, kind);

  const { values, faults: typing } = planBy(roster);
  const place = task.error && placeOf(task.error);
  const field = roster?.entrants.length ?? 0;
  /** @type {import("./plan.js").Faults} */
  const faults = {
    ...(roster &&
      field >= roster.least && {
        rounds:
          (values.rounds ?? 0) > roster.most_rounds
            ? t("error.too-many-rounds", { most: roster.most_rounds })
            : "",
        finals: values.finals > field ? t("error.bad-finals", { most: field }) : "",
      }),
    ...(tries && typing),
    ...(place && { [place]: faultText(task.error) }),
  };

  async function create() {
    const read = await reading.readNow();
    const { values, faults } = planBy(read);
    if (Object.keys(faults).length || read.entrants.some(({ fault }) => fault)) return setTries(tries + 1);
    await ensurePlayer();
    const entrants = read.entrants.map(({ names }) => names);
    const body = { ...kind, ...values, rules, reset: !rules.includes(NO_RESET), entrants, token: form.token };
    const { tournament, token } = await persist("POST", "/api/tournaments", { body });
    saveDesk(tournament, token);
    remember(DRAFT, null, "sessionStorage");
    if (ref.current?.isConnected) navigate(`/tournament/${tournament}`, { replace: true });
  }
  /** @param {Partial<Form>} changes */
  function edit(changes) {
    task.clear();
    setForm(changes);
  }
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    task.run(create);
  }
  /** Enter after the name must not open a tournament whose format cannot then be changed. @param {KeyboardEvent} event */
  const holdEnter = (event) =>
    event.key === "Enter" && event.target instanceof HTMLInputElement && event.preventDefault();
  return html`
    <div class="desk">
      <${TopBar} title=${t("desk.new")} back="/tournament" />
      <main>
        <form class="page desk-setup" ref=${ref} onSubmit=${submit} onKeyDown=${holdEnter}>
          <div class="desk-columns">
            <div class="stack">
              <${Field} label=${t("desk.plan.name")} value=${form.name} error=${faults.name} placeholder=${roster?.title ?? undefined}
                autocomplete="off" onInput=${(/** @type {string} */ name) => edit({ name })} />
              <${GameFields} wishes=${form} onChange=${edit} />
            </div>
            <div class="stack">
              <${RosterField} text=${form.text} pairs=${formatsFor(kind.game, kind.seats)[kind.format] === 2} seeded=${kind.format === "knockout"}
                reading=${reading} fault=${faults.roster} onChange=${(/** @type {string} */ text) => edit({ text })} />
            </div>
            <div class="stack">
              <${PlanFields} plan=${form} kind=${kind} faults=${faults} advice=${adviceOn(kind.format, roster)}
                suggested=${roster && field >= roster.least ? roster.suggested_rounds : undefined} onChange=${edit} />
            </div>
          </div>
          <div class="pinned">
            ${!place && html`<${DeskFault} error=${task.error} />`}
            <button type="submit" class="button primary big" aria-busy=${Boolean(task.busy)}>${t("desk.setup.do")}</button>
          </div>
        </form>
      </main>
    </div>`;
}
