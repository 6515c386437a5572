// The standings, to take out of the app: as text, as a picture and as CSV.
import { html, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { pictureOf } from "../sheet/canvas.js";
import { Dialog } from "../ui/dialog.js";
import { fileName, saveFile } from "../ui/download.js";
import { Icon } from "../ui/icon.js";
import { Send, ShareText } from "../ui/share-text.js";
import { drawStandings } from "./card.js";
import { standingsCsv, standingsText } from "./exports.js";
import { standingsTitle } from "./words.js";

/** @typedef {import("./live.js").View} View */

/** @param {View} view @param {string} ending */
const nameOf = (view, ending) => fileName(t("standings").toLowerCase(), view.now * 1000, ending);

/** @param {{ view: View }} props */
const AsText = ({ view }) =>
  html`<${ShareText} text=${standingsText(view)} label=${t("standings")} rows=${10} />`;

/** @param {{ view: View }} props */
function AsPicture({ view }) {
  const [{ picture, file }] = useState(() => pictureOf(drawStandings(view), nameOf(view, ".png")));
  return html`
    <div class="row fill">
      <button type="button" class="button primary" onClick=${() => saveFile(file.name, file)}>
        <${Icon} name="download" />${t("standings.save")}
      </button>
      <${Send} data=${{ files: [file] }} />
    </div>
    <img class="standings-picture" src=${picture} alt=${standingsTitle(view)} />`;
}

/** @param {{ view: View }} props */
export function ShareStandings({ view }) {
  const [open, setOpen] = useState("");
  const saveCsv = () => saveFile(nameOf(view, ".csv"), new Blob([standingsCsv(view)], { type: "text/csv" }));
  return html`
    <div class="row fill standings-sharing" role="group" aria-label=${t("standings.share")}>
      <button type="button" class="button" onClick=${() => setOpen("text")}><${Icon} name="chat" />${t("standings.text")}</button>
      <button type="button" class="button" onClick=${() => setOpen("picture")}><${Icon} name="share" />${t("standings.picture")}</button>
      <button type="button" class="button" data-once onClick=${saveCsv}><${Icon} name="download" />CSV</button>
    </div>
    ${
      open &&
      html`
        <${Dialog} title=${t("standings.share")} onClose=${() => setOpen("")}>
          <${open === "text" ? AsText : AsPicture} view=${view} />
        <//>`
    }`;
}
