// The roster: pasted or typed, and shown back as the server reads it.
import { ApiError, api, insist } from "../lib/api.js";
import { classes, html, useEffect, useId, useRef, useState } from "../lib/html.js";
import { alike } from "../lib/names.js";
import { listOf, t } from "../lib/text.js";
import { Note } from "../ui/notices.js";
import { faultText, persist } from "./sending.js";

/** @typedef {import("../wire/types.js").CheckedRoster} Roster */
/** @typedef {import("./plan.js").Kind & { text: string }} Pasted */

const ROSTER_PATH = "/api/tournaments/roster";
const PAUSE_IN_TYPING = 250;
const FAULTS_SHOWN = 5;

/** The last reading stays while the next is on its way. `readNow` does not wait for a pause in typing.
 * @param {Pasted} body */
export function useRoster(body) {
  const [state, setState] = useState(/** @type {{ roster?: Roster, error?: unknown }} */ ({}));
  useEffect(() => {
    if (!body.text.trim()) return setState({});
    let wanted = true;
    const retrying = () => {
      if (wanted) setState((old) => ({ ...old, error: new ApiError(0, "offline") }));
      return wanted;
    };
    const read = () =>
      insist(() => api("POST", ROSTER_PATH, { body }), retrying).then(
        (roster) => wanted && setState({ roster }),
        (error) => wanted && setState({ error }),
      );
    const timer = setTimeout(read, PAUSE_IN_TYPING);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [JSON.stringify(body)]);
  /** @returns {Promise<Roster>} */
  async function readNow() {
    const roster = await persist("POST", ROSTER_PATH, { body });
    if (body.text.trim()) setState({ roster });
    return roster;
  }
  return { ...state, readNow };
}

/** Entrants are named and not numbered, since a pasted list may have numbers of its own.
 * @param {Roster["entrants"]} earlier @param {NonNullable<Roster["entrants"][number]["fault"]>} fault */
function rosterFault(earlier, { code, params }) {
  const first =
    code === "name-twice" &&
    earlier.find(
      ({ line, names }) => line === params.line && names.some((name) => alike(name, String(params.name))),
    );
  return first && first.names.length > 1
    ? t("desk.roster.twice", { ...params, first: listOf(first.names) })
    : faultText({ code, params: { ...params, n: params.wanted } });
}

/** @param {HTMLTextAreaElement} box @param {number} line from 1 */
function selectLine(box, line) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  box.scrollTop = (box.scrollHeight * (line - 1)) / lines.length - box.clientHeight / 2;
}

/** @param {{ roster: Roster, pairs: boolean }} props */
const Reading = ({ roster: { entrants, skipped }, pairs }) => html`
  <div class="desk-reading" tabindex="0" role="group" aria-label=${t("desk.roster.read")}>
    <b role="status">${t(pairs ? "desk.roster.pairs" : "desk.roster.players", { n: entrants.length })}</b>
    ${skipped.length > 0 && html`<small>${t("desk.roster.skipped", { lines: skipped.map(({ text }) => `“${text}”`).join(", ") })}</small>`}
    <ol>${entrants.map(({ names, fault }) => html`<li class=${classes(fault && "error")}>${listOf(names)}${fault && html` <b>${t("desk.roster.check")}</b>`}</li>`)}</ol>
  </div>`;

/** `fault` is about the roster as a whole.
 * @param {{ text: string, pairs: boolean, seeded: boolean, reading: ReturnType<typeof useRoster>, fault?: string,
 *   onChange: (text: string) => void }} props */
export function RosterField({ text, pairs, seeded, reading: { roster, error }, fault, onChange }) {
  const id = useId();
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const faults = (roster?.entrants ?? []).flatMap(({ line, names, fault }, at, all) =>
    fault
      ? [
          {
            line,
            text: t("desk.roster.fault", {
              names: listOf(names),
              fault: rosterFault(all.slice(0, at), fault),
            }),
          },
        ]
      : [],
  );
  return html`
    <div class="field desk-roster">
      <label for=${id}>${t("desk.tab.entrants")}</label>
      <small id="${id}-hint">${t(pairs ? "desk.roster.hint.pairs" : "desk.roster.hint")} ${seeded && html`<b>${t("desk.roster.seeding")}</b>`}</small>
      <textarea id=${id} ref=${box} rows="8" value=${text} spellcheck=${false} autocomplete="off"
        placeholder=${t(pairs ? "desk.roster.example.pairs" : "desk.roster.example")}
        aria-invalid=${Boolean(fault || faults.length)} aria-describedby="${id}-hint ${id}-faults"
        onInput=${() => onChange(box.current?.value ?? "")} />
      <div id="${id}-faults" aria-live="polite">
        ${fault && html`<p class="error">${fault}</p>`}
        ${faults.slice(0, FAULTS_SHOWN).map(({ line, text }) => html`<button type="button" class="error" onClick=${() => box.current && selectLine(box.current, line)}>${text}</button>`)}
        ${faults.length > FAULTS_SHOWN && html`<p class="error">${t("desk.roster.more", { n: faults.length - FAULTS_SHOWN })}</p>`}
      </div>
    </div>
    ${Boolean(error) && html`<${Note}>${faultText(error)}<//>`}
    ${roster && html`<${Reading} roster=${roster} pairs=${pairs} />`}`;
}
