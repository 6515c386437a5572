// Shown in place of any page once the server has refused the address that the app was opened at.
import { html } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { ReloadButton } from "../ui/dialog.js";
import { Problem } from "../ui/problem.js";

export const assets = { texts: ["turned-away"] };

export default function TurnedAway() {
  const text = html`${t("turned-away.text")}<br />
    <code translate=${false}>--public-url</code> <b translate=${false}>${location.origin + onSite("")}</b>`;
  return html`<${Problem} title=${t("turned-away.title")} text=${text}><${ReloadButton} /><//>`;
}
