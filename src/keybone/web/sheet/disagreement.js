// When the server will not take what this device wrote, the scorer decides. Nothing goes until they do.
import { errorText } from "../lib/api.js";
import { html } from "../lib/html.js";
import { navigate } from "../lib/router.js";
import { t } from "../lib/text.js";
import { addedAfter, notSaved, removeSheet, startSheet, takeTheirs } from "./entries.js";
import { boardOf } from "./model.js";
import { handText } from "./words.js";

/** @param {{ label: string, sheet: import("./model.js").Sheet }} props */
function Version({ label, sheet }) {
  const board = boardOf(sheet);
  const line = board.hands.at(-1);
  const match = board.match > 1 ? `${t("sheet.match", { number: board.match })}. ` : "";
  const last = line
    ? t("sheet.changed.now", { number: line.number, text: handText(board, line) })
    : t("sheet.hands.none");
  return html`<p><b>${label}</b> ${match}${last}</p>`;
}

/** @param {{ kept: import("./storage.js").Kept }} props */
export function Disagreement({ kept }) {
  const { theirs, refusal } = kept;
  const added = theirs && addedAfter(kept, theirs);
  async function split() {
    const id = await startSheet(kept.sheet);
    await (theirs ? takeTheirs(kept, theirs) : removeSheet(kept.id));
    navigate(`/score/s/${id}`, { replace: true });
  }
  /** @param {string} label @param {() => Promise<unknown>} action */
  const choice = (label, action) =>
    html`<button type="button" class="button" onClick=${() => action().catch(notSaved)}>${label}</button>`;
  return html`
    <section class="sheet-disagreement card" role="alert">
      <h2>${t(theirs ? "sheet.apart" : "sheet.refused")}</h2>
      ${
        theirs
          ? html`
            <${Version} label=${t("sheet.apart.theirs")} sheet=${theirs} />
            <${Version} label=${t("sheet.apart.ours")} sheet=${kept.sheet} />
            ${added && choice(t("sheet.apart.add", { n: added.hands.length }), () => takeTheirs(kept, theirs, added))}
            ${choice(t("sheet.apart.drop"), () => takeTheirs(kept, theirs))}`
          : html`<p>${errorText(refusal)} ${t("sheet.refused.text")}</p>`
      }
      ${choice(t("sheet.apart.split"), split)}
    </section>`;
}
