import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Icon } from "../ui/icon.js";
import { isApart, unsent } from "./sync.js";

/** Whether the server, if there is one, has all of a sheet. @param {{ kept: import("./storage.js").Kept }} props */
export function Saved({ kept }) {
  if (kept.closed)
    return html`<span class="sheet-saved"><${Icon} name="lock" />${t("sheet.closed.status")}</span>`;
  if (isApart(kept))
    return html`<span class="sheet-waiting"><${Icon} name="warning" />${t("sheet.apart.status")}</span>`;
  if (!unsent(kept))
    return html`<span class="sheet-saved"><${Icon} name="check" />${t("sheet.saved")}</span>`;
  const n = kept.waiting.length;
  return html`<span class="sheet-waiting"><${Icon} name="clock" />${t(n ? "sheet.waiting" : "sheet.waiting.sheet", { n })}</span>`;
}
