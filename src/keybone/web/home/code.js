// Finds a table or a tournament by its short code: typed in a form, or in an address such as /j/CODE.
import { api, errorText, insist } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/html.js";
import { navigate } from "../lib/router.js";
import { t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { Field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";

export const assets = { texts: ["home"], styles: ["home/forms.css"] };

/** A table's code is shorter. One of this length brings a player to this device. */
const PLAYER_CODE = 8;

/** A code that is `given` is looked up at once. @param {{ given?: string, label?: string, action?: string }} props */
export function CodeForm({ given = "", label = t("code.label"), action = t("code.go") }) {
  const [code, setCode] = useState(given);
  const [sought, setSought] = useState(given);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let wanted = Boolean(sought);
    if (!wanted) return;
    const retry = () => {
      setProblem(t("retrying"));
      return wanted;
    };
    insist(() => api("GET", `/api/codes/${sought}`), retry).then(
      ({ table, tournament }) =>
        wanted && navigate(table ? `/t/${table}` : `/tv/${tournament}`, { replace: Boolean(given) }),
      (error) => {
        if (!wanted) return;
        setProblem(errorText(error));
        setSought("");
      },
    );
    return () => {
      wanted = false;
    };
  }, [sought]);
  /** @param {Event} event */
  function go(event) {
    event.preventDefault();
    const plain = code.replace(/[^a-z0-9]/gi, "");
    if (plain.length === PLAYER_CODE) return navigate(`/device#pass=${plain.toUpperCase()}`);
    setProblem(plain ? "" : t("code.empty"));
    setSought(plain);
  }
  return html`
    <form class="stack" onSubmit=${go}>
      <${Field} label=${label} value=${code} error=${problem} onInput=${setCode} class="code-input" maxlength="12"
        autofocus=${!given} autocomplete="off" autocapitalize="characters" spellcheck=${false} enterkeyhint="go" />
      <button type="submit" class="button primary big">${action}</button>
    </form>`;
}

/** @param {{ onClose: () => void }} props */
export const CodeDialog = ({ onClose }) =>
  html`<${Dialog} title=${t("home.code")} onClose=${onClose}><${CodeForm} /><//>`;

/** @param {{ parts: string[] }} props */
export default function CodePage({ parts: [, code] }) {
  return html`
    <${TopBar} title=${t("home.code")} back="/" />
    <main class="page"><${CodeForm} key=${code} given=${code} /></main>`;
}
