// When the server will not take what this device wrote, the scorer decides. Nothing goes until they do.
import { errorText } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { navigateFromHere } from "../lib/router.js";
import { t } from "../lib/text.js";
import { Confirm } from "../ui/dialog.js";
import { ownParts } from "./differences.js";
import { keepOurs, notSaved, removeSheet, startSheet, takeTheirs } from "./entries.js";
import { addedAfter } from "./reconcile.js";
import { Version } from "./versions.js";

/** @typedef {import("./storage.js").Kept} Kept */
/** @typedef {import("./model.js").Theirs} Theirs */

/** @param {string} label @param {() => unknown} onClick */
const choice = (label, onClick) =>
  html`<button type="button" class="button" data-once onClick=${onClick}>${label}</button>`;

/** @param {Kept} kept */
async function split(kept) {
  const navigate = navigateFromHere();
  const id = await startSheet(kept.sheet);
  await (kept.theirs ? takeTheirs(kept, kept.theirs) : removeSheet(kept));
  navigate(`/score/s/${id}`, { replace: true });
}

/** Shows what goes if only one version is kept.
 * @param {{ kept: Kept, theirs: Theirs, keeping: "ours" | "theirs", onClose: () => void }} props */
function Dropping({ kept, theirs, keeping, onClose }) {
  const [stays, goes] = keeping === "ours" ? [kept.sheet, theirs] : [theirs, kept.sheet];
  const n = ownParts(goes, stays).flatMap((part) => part.numbers).length;
  const loser = keeping === "ours" ? "theirs" : "ours";
  const confirm = () => (keeping === "ours" ? keepOurs : takeTheirs)(kept, theirs);
  return html`
    <${Confirm} title=${t(`sheet.apart.keep.${keeping}`)} onConfirm=${confirm} onClose=${onClose}
      text=${`${t(`sheet.apart.replaces.${loser}`)} ${t(n ? "sheet.apart.lost" : "sheet.apart.lost.none", { n })}`}
      action=${n ? t("sheet.apart.drop", { n }) : t("sheet.apart.replace")}>
      <${Version} label=${t(`sheet.apart.${loser}`)} sheet=${goes} other=${stays} />
    <//>`;
}

/** @param {{ kept: Kept, theirs: Theirs, peek: boolean }} props */
function Choices({ kept, theirs, peek }) {
  // A question is about the two versions as they were when it was asked, and closes if either changes.
  const [asked, setAsked] = useState(/** @type {{ keeping: string, edition: number } | null} */ (null));
  const ask = (/** @type {"ours" | "theirs"} */ keeping) =>
    choice(t(`sheet.apart.keep.${keeping}`), () => setAsked({ keeping, edition: kept.edition }));
  const added = addedAfter(kept, theirs);
  return html`
    <div class="sheet-versions">
      <${Version} label=${t("sheet.apart.theirs")} sheet=${theirs} other=${kept.sheet} peek=${peek} />
      <${Version} label=${t("sheet.apart.ours")} sheet=${kept.sheet} other=${theirs} peek=${peek} />
    </div>
    ${added && choice(t("sheet.apart.add", { n: added.hands.length }), () => takeTheirs(kept, theirs, added))}
    <div class="sheet-keys">${ask("theirs")} ${ask("ours")}</div>
    ${asked?.edition === kept.edition && html`<${Dropping} kept=${kept} theirs=${theirs} keeping=${asked.keeping} onClose=${() => setAsked(null)} />`}`;
}

/** @param {Kept} kept */
function causeOf({ refusal, fixture }) {
  if (refusal?.code !== "bad-token") return errorText(refusal);
  return t(fixture ? "sheet.revoked.fixture" : "sheet.revoked");
}

/** A tournament's sheet is not split while it can still be mended, since the copy would never reach the desk.
 * @param {{ kept: Kept, peek: boolean }} props */
export const Disagreement = ({ kept, peek }) => html`
  <section class="sheet-disagreement card" role="alert">
    <h2>${t(kept.theirs ? "sheet.apart" : "sheet.refused")}</h2>
    ${
      kept.theirs
        ? html`<${Choices} kept=${kept} theirs=${kept.theirs} peek=${peek} />`
        : html`<p>${causeOf(kept)} ${t("sheet.refused.text")}</p>`
    }
    ${kept.fixture && kept.refusal && html`<p>${t("sheet.refused.fixture")}</p>`}
    ${(!kept.fixture || kept.refusal) && choice(t("sheet.apart.split"), () => split(kept).catch(notSaved))}
  </section>`;
