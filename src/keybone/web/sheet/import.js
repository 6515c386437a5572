// Starting a sheet from a record, or from a night of them.
import { api } from "../lib/api.js";
import { html, useEffect, useRef, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { houseRuleName } from "../ui/house-rule-name.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { checkSize, faultCause, faultPlace } from "../ui/record-faults.js";
import { castOf, recast } from "./cast.js";
import { countHands } from "./model.js";
import { NamesForm } from "./names.js";
import { openSheet } from "./setup.js";

/** @typedef {import("../lib/api.js").ApiError} ApiError */
/** @typedef {import("../wire/types.js").Imported} Imported */

const PATIENCE = 60_000;

/** Shows what a record holds, and what of it a sheet cannot, before it becomes one.
 * @param {{ imported: Imported, onClose: () => void }} props */
function ImportDialog({ imported, onClose }) {
  const { game, rules, players, hands, at_time, later, deals, unfinished } = imported;
  const matches = /** @type {import("./model.js").Match[]} */ ([
    { players, hands, ...(at_time && { at_time }) },
    ...later,
  ]);
  const cast = castOf(matches);
  const [texts, setTexts] = useState(cast.names);
  /** @param {string[]} names */
  const begin = (names) =>
    openSheet(
      { game, rules, matches: recast(cast, names).map((players, index) => ({ ...matches[index], players })) },
      false,
    );
  const facts = [
    t(`game.${game}`),
    ...rules.map((name) => houseRuleName(name, game)),
    ...(later.length ? [t("sheet.import.matches", { n: matches.length })] : []),
    t("sheet.hands.count", { n: countHands({ matches }) }),
  ];
  return html`
    <${Dialog} title=${t("sheet.import")} onClose=${onClose}>
      <p><b>${facts.join(" · ")}</b></p>
      ${(deals || unfinished) && html`<${Note}>${deals && t("sheet.import.deals")} ${unfinished && t("sheet.import.unfinished")}<//>`}
      <${NamesForm} game=${game} texts=${texts} onChange=${setTexts} cast=${cast} action=${t("sheet.import.action")} onSubmit=${begin} />
    <//>`;
}

/** @param {File} file @returns {Promise<Imported>} */
async function read(file) {
  checkSize(file);
  return api("POST", "/api/sheets/import", { body: file, timeout: PATIENCE });
}

export function Import() {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [outcome, setOutcome] = useState(/** @type {Imported | ApiError | "reading" | null} */ (null));
  const fault = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => fault.current?.scrollIntoView({ block: "nearest" }), [outcome]);
  /** @param {Event & { currentTarget: HTMLInputElement }} event */
  async function pick({ currentTarget: picker }) {
    const file = picker.files?.[0];
    if (!file) return;
    // So that the same file, once mended, can be picked again.
    picker.value = "";
    setOutcome("reading");
    setOutcome(await read(file).catch((error) => error));
  }
  const reading = outcome === "reading";
  return html`
    <input ref=${input} type="file" hidden onChange=${pick} />
    <button type="button" class="button" aria-disabled=${reading} onClick=${() => reading || input.current?.click()}>
      <${Icon} name="upload" />${t(reading ? "record.reading" : "sheet.import")}
    </button>
    ${
      outcome instanceof Error
        ? html`<p class="error" role="alert" ref=${fault}>${faultPlace(outcome)}: ${faultCause(outcome)}</p>`
        : outcome &&
          !reading &&
          html`<${ImportDialog} imported=${outcome} onClose=${() => setOutcome(null)} />`
    }`;
}
