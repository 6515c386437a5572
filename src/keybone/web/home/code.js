// /j/CODE: looks up a short code and goes to its table.
import { api, errorText, insist } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/html.js";
import { navigate } from "../lib/router.js";
import { t } from "../lib/text.js";
import { Loading, Problem } from "../ui/problem.js";

export const assets = { texts: ["home"] };

/** @param {{ parts: string[] }} props */
export default function CodePage({ parts: [, code] }) {
  const [error, setError] = useState(/** @type {unknown} */ (null));
  useEffect(() => {
    let wanted = true;
    insist(
      () => api("GET", `/api/codes/${code}`),
      () => wanted,
    ).then(({ table }) => wanted && navigate(`/t/${table}`, { replace: true }), setError);
    return () => {
      wanted = false;
    };
  }, [code]);
  return error
    ? html`<${Problem} title=${t("code.wrong")} text=${errorText(error)} />`
    : html`<main><${Loading} /></main>`;
}
