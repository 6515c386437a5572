// A knockout round that seats the wrong entrants, since an earlier result was corrected.
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { entrantName } from "../tournament/words.js";
import { Note } from "../ui/notices.js";

/** `lead` goes before the way to put it right.
 * @param {{ view: import("./state.js").View, through: number[], out: number[], lead: string, mend: string }} props */
export function Upset({ view, through, out, lead, mend }) {
  /** @param {string} key @param {number[]} entrants */
  const named = (key, entrants) =>
    entrants.length > 0 &&
    html`<p>${t(key, { names: entrants.map((entrant) => entrantName(view, entrant)).join(" · ") })}</p>`;
  return html`
    <${Note}>
      <div class="desk-upset">
        ${named("desk.upset.through", through)}${named("desk.upset.out", out)}
        <p><b>${lead}</b> ${mend} ${t("desk.upset.clear")}</p>
      </div>
    <//>`;
}
