// What a tournament table's QR code opens: /at/WATCH/ROUND/TABLE#key=KEY. It goes on to that table's sheet.
import { ApiError, errorText, insist } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/html.js";
import { navigate } from "../lib/router.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { Loading, NotFound, Problem } from "../ui/problem.js";
import { joinSheet } from "./entries.js";
import { readAll } from "./storage.js";
import { sheetFor } from "./table-code.js";

/** @typedef {import("./table-code.js").TableCode} TableCode */

export const assets = { texts: ["sheet"] };

/** The id of the table's sheet, once that is on this device. @param {TableCode} code */
async function bring(code) {
  const known = (await readAll()).find((kept) => kept.code?.key === code.key && !kept.refusal);
  if (known) return known.id;
  const { sheet, token } = await sheetFor(code);
  await joinSheet(sheet, token, { code });
  return sheet;
}

/** @param {{ refusal: Error, code: TableCode }} props */
function Refused({ refusal, code }) {
  const title = t("sheet.table", code);
  if (!(refusal instanceof ApiError))
    return html`<${Problem} title=${title} text=${t("sheet.no-storage")} />`;
  if (refusal.code === "no-tournament")
    return html`<${Problem} title=${title} text=${t("sheet.at.unknown")} />`;
  const text = { "bad-token": t("sheet.at.old"), "sheet-closed": t("sheet.at.closed") }[refusal.code];
  return html`
    <${Problem} title=${title} text=${text ?? errorText(refusal)}>
      ${!text && html`<button type="button" class="button" onClick=${() => location.reload()}>${t("retry")}</button>`}
      <a class="button primary" href=${onSite(`/tv/${code.watch}`)}>${t("sheet.tournament")}</a>
    <//>`;
}

/** @param {{ code: TableCode }} props */
function Opening({ code }) {
  const [refusal, setRefusal] = useState(/** @type {Error | null} */ (null));
  const [retrying, setRetrying] = useState(false);
  useEffect(() => {
    let wanted = true;
    const retry = () => {
      setRetrying(true);
      return wanted;
    };
    insist(() => bring(code), retry).then(
      (id) => wanted && navigate(`/score/s/${id}`, { replace: true }),
      setRefusal,
    );
    return () => {
      wanted = false;
    };
  }, []);
  if (refusal) return html`<${Refused} refusal=${refusal} code=${code} />`;
  return html`
    <${TopBar} title=${t("sheet.table", code)} back="/" />
    <main><${Loading} text=${t(retrying ? "sheet.at.offline" : "loading")} /></main>`;
}

/** @param {{ path: string, parts: string[] }} props */
export default function AtTable({ path, parts: [, watch, round, table] }) {
  const key = new URLSearchParams(location.hash.slice(1)).get("key") ?? "";
  if (![round, table].every((number) => /^[1-9]\d{0,3}$/.test(number))) return html`<${NotFound} />`;
  return html`<${Opening} key=${path + key} code=${{ watch, round, table, key }} />`;
}
