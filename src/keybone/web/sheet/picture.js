// A match's result card, to save or to send.
import { html, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { fileName, saveFile } from "../ui/download.js";
import { Icon } from "../ui/icon.js";
import { pictureOf } from "./canvas.js";
import { drawCard } from "./card.js";
import { newsOf } from "./words.js";

/** @param {{ board: import("./model.js").Board, time: number, onClose: () => void }} props `time` is in milliseconds */
export function Picture({ board, time, onClose }) {
  const name = fileName(board.game, time, `-${board.match}.png`);
  const [{ picture, file }] = useState(() => pictureOf(drawCard(board, time), name));
  const files = [file];
  // Closing the share sheet rejects, which is no fault.
  const share = () => navigator.share({ files }).catch(() => {});
  const shareable = navigator.canShare?.({ files });
  return html`
    <${Dialog} title=${t("sheet.card")} onClose=${onClose}>
      <img class="result-card" src=${picture} alt=${Object.values(newsOf(board)).join(" ")} />
      <div class="row fill">
        <button type="button" class=${shareable ? "button" : "button primary"} onClick=${() => saveFile(file.name, file)}>
          <${Icon} name="download" />${t("sheet.card.save")}
        </button>
        ${shareable && html`<button type="button" class="button primary" onClick=${share}><${Icon} name="share" />${t("share.send")}</button>`}
      </div>
    <//>`;
}
