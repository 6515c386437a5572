import { html } from "../lib/html.js";
import { t } from "../lib/text.js";

/** Goes with any change to what a draft was made from. @param {{ view: import("./state.js").View }} props */
export const DropsDraft = ({ view }) =>
  view.rounds.at(-1)?.announced === false && html`<p class="muted">${t("desk.drops-draft")}</p>`;
