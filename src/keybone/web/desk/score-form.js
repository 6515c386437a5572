// A final score from paper. Enter goes from one side to the next, and then saves.
import { html, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { sideName } from "../tournament/words.js";
import { Field, Switch } from "../ui/controls.js";
import { Note } from "../ui/notices.js";
import { played, readEntry } from "./entry.js";
import { useFocus } from "./focus.js";
import { DeskFault, faultText } from "./sending.js";

/** @typedef {import("./entry.js").Entry} Entry */
/** @typedef {import("../lib/api.js").ApiError} ApiError */

const SCORES = ".field input:enabled";

/** The side whose field a refusal belongs beside, or -1. @param {Entry} entry @param {ApiError} [error] */
function sideAtFault(entry, error) {
  const typed = entry.texts.flatMap((_, side) => (played(entry, side) ? [side] : []));
  if (error?.code !== "level-score" && error?.code !== "impossible-score") return -1;
  return typed.includes(error.params.side) ? error.params.side : (typed.at(-1) ?? -1);
}

/** @param {KeyboardEvent & { currentTarget: HTMLInputElement }} event */
function goOn(event) {
  const input = event.currentTarget;
  const fields = /** @type {HTMLInputElement[]} */ ([...(input.form?.querySelectorAll(SCORES) ?? [])]);
  const next = fields[fields.indexOf(input) + 1];
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.focus();
  next.select();
}

/**
 * @param {{ view: import("./state.js").View, entry: Entry, table: import("./state.js").Table, error?: ApiError,
 *   onChange: (entry: Entry) => void, onSubmit: (result: import("./state.js").Result) => void }} props
 */
export function ScoreForm({ view, entry, table, error, onChange, onSubmit }) {
  const [tries, setTries] = useState(0);
  const [walkover] = useState(entry.absent.length > 0);
  const form = useFocus(error ?? tries, SCORES);
  const { result, unread } = readEntry(entry);
  const refused = sideAtFault(entry, error);
  const { live } = table;
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (unread.length) setTries(tries + 1);
    else onSubmit(result);
  }
  /** @param {number[]} entrants @param {number} side */
  function field(entrants, side) {
    const fault =
      side === refused ? faultText(error) : tries && unread.includes(side) ? t("desk.score.figures") : "";
    /** @param {string} text */
    const type = (text) =>
      onChange({ ...entry, texts: entry.texts.map((old, at) => (at === side ? text : old)) });
    return html`
      <${Field} label=${sideName(view, entrants)} value=${played(entry, side) ? entry.texts[side] : "–"} error=${fault}
        disabled=${!played(entry, side)} onInput=${type} onKeyDown=${goOn} inputmode="numeric" autocomplete="off" />`;
  }
  /** @param {number[]} entrants @param {number} side */
  function absence(entrants, side) {
    const others = entry.absent.filter((other) => other !== side);
    return html`
      <${Switch} label=${t("desk.absent.who", { name: sideName(view, entrants) })} checked=${entry.absent.includes(side)}
        onChange=${(/** @type {boolean} */ on) => onChange({ ...entry, absent: on ? [...others, side] : others })} />`;
  }
  return html`
    <form class="stack desk-score-form" ref=${form} onSubmit=${submit}>
      ${table.sides.map(field)}
      ${
        live &&
        !table.score &&
        html`<${Note} icon="tally">${live.score && t("desk.sheet.says", { score: live.score.join("–") })} ${t("desk.sheet.closes")}<//>`
      }
      <details class="card fold" open=${walkover}>
        <summary>${t("desk.absent.ask")}</summary>
        ${table.sides.map(absence)}
        ${view.format === "rotating" && html`<p class="muted">${t("desk.absent.one")}</p>`}
      </details>
      ${refused < 0 && html`<${DeskFault} error=${error} />`}
      <button type="submit" class="button primary big">${t(table.score ? "desk.look" : "desk.save")}</button>
    </form>`;
}
