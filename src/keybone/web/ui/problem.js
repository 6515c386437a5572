import { html } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { TopBar } from "./bar.js";
import { ReloadButton } from "./dialog.js";
import { Tile } from "./tile.js";

/** A whole page that says what went wrong and offers a way on.
 * @param {{ title: string, text: string, children?: import("../lib/html.js").Children }} props */
export const Problem = ({ title, text, children }) => html`
  <${TopBar} title=${title} back="/" />
  <main class="page problem">
    <${Tile} tile="0-0" silent />
    <p>${text}</p>
    <div class="row centred">${children}<a class="button" href=${onSite("/")}>${t("home")}</a></div>
  </main>`;

export const NotFound = () => html`<${Problem} title=${t("missing.title")} text=${t("missing.text")} />`;

/** A page that only a reload can mend. @param {{ cause: "crashed" | "unreachable" }} props */
export const Broken = ({ cause }) =>
  html`<${Problem} title=${t(`${cause}.title`)} text=${t(`${cause}.text`)}><${ReloadButton} /><//>`;

/** Shown while something is on its way. It fades in late, so a quick load shows nothing.
 * @param {{ text?: string, children?: import("../lib/html.js").Children }} props */
export const Loading = ({ text = t("loading"), children }) =>
  html`<div class="loading" role="status"><${Tile} tile="5-3" silent /><p>${text}</p>${children}</div>`;
