// The names around the table.
import { hasPartners, SEAT_LETTERS } from "../game/rules.js";
import { html, useId, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Field } from "../ui/controls.js";
import { MAX_NAME } from "../wire/constants.js";

/** As the server will store it. An empty seat goes by its letter. @param {string} text @param {number} seat */
const tidy = (text, seat) =>
  /[^\p{C}\p{Z}]/u.test(text) ? text.normalize("NFC").trim().replace(/\s+/g, " ") : SEAT_LETTERS[seat];

/** @param {string[]} players @param {number} seat @param {string[]} taken */
function nameFault(players, seat, taken) {
  const name = players[seat];
  if ([...name].length > MAX_NAME || /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u.test(name)) {
    return t("error.bad-name", { limit: MAX_NAME });
  }
  return players.indexOf(name) < seat || taken.includes(name) ? t("sheet.name.twice", { name }) : undefined;
}

/**
 * A form of names, with `children` between them and its button. The tally goes by name, so no two may be
 * the same, nor any be in `taken`. `onSubmit` resolves to false if it may be tried again.
 * @param {{ game: string, texts: string[], onChange: (texts: string[]) => void, known?: string[], taken?: string[],
 *   action: string, onSubmit: (players: string[]) => Promise<boolean>,
 *   children?: import("../lib/html.js").Children }} props
 */
export function NamesForm({ game, texts, onChange, known = [], taken = [], action, onSubmit, children }) {
  const list = useId();
  const [state, setState] = useState(/** @type {"typing" | "refused" | "saving"} */ ("typing"));
  const players = texts.map(tidy);
  const faults = players.map((_, seat) => nameFault(players, seat, taken));
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  async function submit(event) {
    event.preventDefault();
    if (state === "saving") return;
    const faulty = faults.findIndex(Boolean);
    setState(faulty < 0 ? "saving" : "refused");
    if (faulty >= 0) event.currentTarget.querySelectorAll("input")[faulty].focus();
    else if (!(await onSubmit(players))) setState("typing");
  }
  const label = (/** @type {number} */ seat) =>
    hasPartners(game) && seat > 1
      ? t("sheet.name.partner", { name: texts[seat - 2].trim() || SEAT_LETTERS[seat - 2] })
      : t("sheet.name", { seat: SEAT_LETTERS[seat] });
  return html`
    <form class="stack" noValidate onSubmit=${submit}>
      <p class="muted">${t(hasPartners(game) ? "sheet.names.partners" : "sheet.names")}</p>
      <div class="sheet-names">
        ${texts.map(
          (text, seat) => html`
            <${Field} label=${label(seat)} value=${text} placeholder=${SEAT_LETTERS[seat]} list=${list}
              error=${state === "refused" || [...players[seat]].length > MAX_NAME ? faults[seat] : undefined}
              autocomplete="off" autocapitalize="words" spellcheck=${false}
              onInput=${(/** @type {string} */ value) => onChange(texts.map((old, other) => (other === seat ? value : old)))} />`,
        )}
      </div>
      <datalist id=${list}>${known.filter((name) => !players.includes(name)).map((name) => html`<option value=${name} />`)}</datalist>
      ${children}
      <button type="submit" class="button big primary">${action}</button>
    </form>`;
}
