import { html } from "../lib/html.js";
import { t } from "../lib/text.js";

/** Goes with any change to what a draft was made from. Among other changes, `text` says which.
 * @param {{ view: import("./state.js").View, text?: string }} props */
export const DropsDraft = ({ view, text = t("desk.drops-draft") }) =>
  view.rounds.at(-1)?.announced === false && html`<p class="muted">${text}</p>`;
