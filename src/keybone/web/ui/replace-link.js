// Replaces the private link of a seat or a sheet. That link holds the token that this device plays with.
import { api, errorText, newToken } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Confirm } from "./dialog.js";
import { notify } from "./notices.js";

/**
 * `path` is the seat's table, or the sheet, in the API. `keep` stores a token in place of `token`.
 * @param {{ path: string, token: string, keep: (token: string) => unknown, text: string }} props
 */
export default function ReplaceLink({ path, token, keep, text }) {
  const [stage, setStage] = useState(/** @type {"closed" | "asking" | "sent"} */ ("closed"));
  const [fault, setFault] = useState("");
  async function replace() {
    if (stage === "sent") return;
    setStage("sent");
    setFault("");
    const next = newToken();
    try {
      // The new token works, and is stored, before the old one ends. So no lost reply can shut this device out.
      await api("POST", `${path}/token`, { token, body: { token: next } });
      await keep(next);
      await api("POST", `${path}/token`, { token: next, body: { token: next, replace: true } });
      setStage("closed");
      notify(t("replace.done"));
    } catch (error) {
      setFault(`${errorText(error)} ${t("replace.unsure")}`);
      setStage("asking");
    }
  }
  function ask() {
    setFault("");
    setStage("asking");
  }
  return html`
    <button type="button" class="button" onClick=${ask}>${t("replace")}</button>
    ${
      stage !== "closed" &&
      html`
        <${Confirm} title=${t("replace.ask")} text=${text} action=${t("replace.do")} onConfirm=${replace} onClose=${() => setStage("closed")}>
          ${fault && html`<p class="error" role="alert">${fault}</p>`}
        <//>`
    }`;
}
