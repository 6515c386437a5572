// A player, as a coloured disc with an initial. CSS sets its size: `--disc` is its width.
import { html } from "../lib/html.js";
import { characters } from "../lib/names.js";
import { Icon } from "./icon.js";

/** The first letter or digit, so that "¡Olé!" is O. @param {string} name */
function initialOf(name) {
  const all = characters(name);
  const first = all.find((character) => /[\p{L}\p{N}]/u.test(character)) ?? all[0];
  return characters(first.toUpperCase())[0];
}

/**
 * Screen readers skip it, so put the name beside it. The initial is drawn by CSS, out of a translator's reach.
 * @param {{ name?: string | null, colour?: number | null, bot?: unknown }} props `colour` is 0 to 7, or null for none
 */
export const Disc = ({ name, colour = null, bot }) => html`
  <span class="disc" data-colour=${colour} data-initial=${name ? initialOf(name) : null} aria-hidden="true">
    ${(bot || !name) && html`<${Icon} name=${bot ? "bot" : "person"} />`}
  </span>`;
