// Ways out of the sheet: files, the result card, and links.
import { api, errorText, insist } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { fileName, saveFile } from "../ui/download.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import ReplaceLink from "../ui/replace-link.js";
import { ShareLink } from "../ui/share.js";
import { csvOf, nightOf, recordOf } from "./exports.js";
import { boardOf } from "./model.js";
import { Picture } from "./picture.js";
import { amend } from "./storage.js";

/** @typedef {import("./storage.js").Kept} Kept */

/** @param {{ kept: Kept, match: number, onClose: () => void }} props */
export function ResultCard({ kept, match, onClose }) {
  const [board] = useState(() => boardOf(kept.sheet, { match }));
  return html`<${Picture} board=${board} time=${kept.changed} onClose=${onClose} />`;
}

/** @param {Kept} kept @param {string} tail @param {string} type @param {string} text */
const save = (kept, tail, type, text) =>
  saveFile(fileName(kept.sheet.game, kept.changed, tail), new Blob([text], { type }));

/** The whole night, or only one match of it. @param {{ kept: Kept, match?: number }} props */
export function ExportRecord({ kept, match }) {
  // As text/plain, some phones would add .txt to the name.
  const record = () =>
    save(
      kept,
      match ? `-${match}.keybone` : ".keybone",
      "application/octet-stream",
      match ? recordOf(kept.sheet, match) : nightOf(kept.sheet),
    );
  return html`
    <button type="button" class="button" onClick=${record}>
      <${Icon} name="download" />${t(match ? "sheet.export.match" : "sheet.export.record", { number: match })}
    </button>`;
}

/** @param {{ kept: Kept, match: number }} props */
export function ExportButtons({ kept, match }) {
  const [card, setCard] = useState(false);
  return html`
    <button type="button" class="button" onClick=${() => setCard(true)}><${Icon} name="share" />${t("sheet.card")}</button>
    <${ExportRecord} kept=${kept} />
    <button type="button" class="button" onClick=${() => save(kept, ".csv", "text/csv", csvOf(kept.sheet))}>
      <${Icon} name="download" />${t("sheet.export.csv")}
    </button>
    ${card && html`<${ResultCard} kept=${kept} match=${match} onClose=${() => setCard(false)} />`}`;
}

/** The link to watch by, or the private one to write by, with its QR code. Both need the server to have the sheet.
 * @param {{ kept: Kept, kind: "watch" | "hand-on", onClose: () => void }} props */
export function LinkDialog({ kept: { id, token, watch, fixture }, kind, onClose }) {
  const path = watch && (kind === "watch" ? `/score/w/${watch}` : `/score/s/${id}#key=${token}`);
  const title = t(`sheet.${kind}`);
  const [link, setLink] = useState(/** @type {import("../ui/share.js").Link | null} */ (null));
  const [trouble, setTrouble] = useState("");
  useEffect(() => {
    if (!path) return;
    let wanted = true;
    const retrying = () => {
      setTrouble(t("sheet.link.waiting"));
      return wanted;
    };
    insist(() => api("POST", "/api/links", { body: { path } }), retrying).then(
      (made) => wanted && setLink(made),
      (error) => setTrouble(errorText(error)),
    );
    return () => {
      wanted = false;
      setLink(null);
    };
  }, [path]);
  const keep = (/** @type {string} */ token) => amend(id, () => ({ token }));
  const note = path ? trouble : t("sheet.link.waiting");
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      <p>${t(`sheet.${kind}.text`)}</p>
      ${link ? html`<${ShareLink} link=${link} label=${title} />` : note && html`<${Note} icon="offline">${note}<//>`}
      ${
        kind === "hand-on" &&
        watch &&
        !fixture &&
        html`<${ReplaceLink} path=${`/api/sheets/${id}`} token=${token} keep=${keep} text=${t("sheet.hand-on.replace")} />`
      }
    <//>`;
}
