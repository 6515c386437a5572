// What a tournament table's QR code opens: /at/WATCH/ROUND/TABLE#key=KEY.
import { api, errorText, insist } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/html.js";
import { navigate } from "../lib/router.js";
import { t } from "../lib/text.js";
import { Loading, Problem } from "../ui/problem.js";

export const assets = { texts: ["sheet"] };

/** @param {{ parts: string[] }} props */
export default function AtTable({ parts: [, watch, round, table] }) {
  const [refusal, setRefusal] = useState(null);
  useEffect(() => {
    const key = new URLSearchParams(location.hash.slice(1)).get("key");
    const path = `/api/tournaments/${watch}/rounds/${round}/tables/${table}/sheet`;
    insist(() => api("POST", path, { body: { key } })).then(
      ({ sheet, token }) => navigate(`/score/s/${sheet}#key=${token}`, { replace: true }),
      setRefusal,
    );
  }, []);
  if (refusal) return html`<${Problem} title=${t("sheet.missing")} text=${errorText(refusal)} />`;
  return html`<main><${Loading} /></main>`;
}
