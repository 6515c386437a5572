// The names around the table.
import { hasPartners, SEAT_LETTERS } from "../game/rules.js";
import { html, useId, useState } from "../lib/html.js";
import { nameFault, tidyName } from "../lib/names.js";
import { t } from "../lib/text.js";
import { Field } from "../ui/controls.js";
import { MAX_NAME } from "../wire/constants.js";

/**
 * A form of names, with `children` between them and its button. It starts with one match's seats, in order. With
 * a `cast`, the night's other players follow. The tally goes by name, so two in one match may not have the same.
 * `onSubmit` resolves to false if it may be tried again.
 * @param {{ game: string, texts: string[], onChange: (texts: string[]) => void, known?: string[],
 *   cast?: import("./cast.js").Cast, action: string, onSubmit: (players: string[]) => Promise<boolean>,
 *   children?: import("../lib/html.js").Children }} props
 */
export function NamesForm({ game, texts, onChange, known = [], cast, action, onSubmit, children }) {
  const list = useId();
  const [state, setState] = useState(/** @type {"typing" | "refused" | "saving"} */ ("typing"));
  const lineups = cast?.lineups ?? [[...texts.keys()]];
  const seats = lineups[0].length;
  /** What an empty field stands for. @param {number} place */
  const unnamed = (place) => (cast && place >= seats ? cast.names[place] : SEAT_LETTERS[place]);
  const players = texts.map((text, place) => tidyName(text) || unnamed(place));
  const badNames = texts.map(nameFault).map((key) => key && t(key, { limit: MAX_NAME }));
  const faults = players.map((name, place) => {
    const twice = lineups.some(
      (lineup) => lineup.includes(place) && lineup.some((other) => other < place && players[other] === name),
    );
    return badNames[place] ?? (twice ? t("sheet.name.twice", { name }) : undefined);
  });
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  async function submit(event) {
    event.preventDefault();
    if (state === "saving") return;
    const faulty = faults.findIndex(Boolean);
    setState(faulty < 0 ? "saving" : "refused");
    if (faulty >= 0) event.currentTarget.querySelectorAll("input")[faulty].focus();
    else if (!(await onSubmit(players))) setState("typing");
  }
  /** @param {number} place */
  function label(place) {
    if (place >= seats) return t("sheet.name.other", { name: unnamed(place) });
    return hasPartners(game) && place > 1
      ? t("sheet.name.partner", { name: players[place - 2] })
      : t("sheet.name", { seat: SEAT_LETTERS[place] });
  }
  const fields = texts.map(
    (text, place) => html`
      <${Field} label=${label(place)} value=${text} placeholder=${unnamed(place)} list=${list}
        error=${state === "refused" ? faults[place] : badNames[place]}
        autocomplete="off" autocapitalize="words" spellcheck=${false}
        onInput=${(/** @type {string} */ value) => onChange(texts.map((old, other) => (other === place ? value : old)))} />`,
  );
  const seated = players.slice(0, seats);
  return html`
    <form class="stack" noValidate onSubmit=${submit}>
      <p class="muted">${t(hasPartners(game) ? "sheet.names.partners" : "sheet.names")}</p>
      <div class="sheet-names">${fields.slice(0, seats)}</div>
      ${fields.length > seats && html`<p class="muted">${t("sheet.names.others")}</p><div class="sheet-names">${fields.slice(seats)}</div>`}
      <datalist id=${list}>${known.filter((name) => !seated.includes(name)).map((name) => html`<option value=${name} />`)}</datalist>
      ${children}
      <button type="submit" class="button big primary">${action}</button>
    </form>`;
}
