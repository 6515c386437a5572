import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Icon } from "../ui/icon.js";

// Chess's marks, so that colour is not the only cue where there is no room for the word.
const MARKS = { close: "=", good: "+", inaccuracy: "?!", mistake: "?", blunder: "??" };

/** A grade as a badge. If `brief`, only screen readers get the word.
 * @param {{ grade: NonNullable<import("../wire/types.js").GradedTurn["grade"]>, brief?: boolean }} props */
export const Grade = ({ grade, brief }) => html`
  <span class="grade ${grade}" title=${brief && t(`grade.${grade}`)}>
    <i aria-hidden="true">${grade === "best" ? html`<${Icon} name="check" />` : MARKS[grade]}</i>
    <span class=${brief && "unseen"}>${t(`grade.${grade}`)}</span>
  </span>`;
