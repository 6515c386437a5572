// The game, theme and level that this device's player has asked for.
import { gamesByIsland } from "../lib/games.js";
import { html, useId } from "../lib/html.js";
import { recall, remember } from "../lib/storage.js";
import { currentLanguage, t } from "../lib/text.js";
import { Choice } from "../ui/controls.js";
import { matching, nextUnsolved, PUZZLE_LEVELS, puzzleOfDay, themesOf } from "./choosing.js";

/** @typedef {import("./choosing.js").Filters} Filters */
/** @typedef {import("./puzzle.js").Shipped} Shipped */

const KEY = "puzzle-filters";

/** A theme that the game has no puzzle on is dropped.
 * @param {Shipped[]} puzzles @param {Partial<Filters>} filters @returns {Filters} */
const possible = (puzzles, { game = "", theme = "", level = 0 }) => ({
  game,
  level,
  theme: themesOf(puzzles, game).includes(theme) ? theme : "",
});

/** @param {Shipped[]} puzzles */
export const chosenFilters = (puzzles) => possible(puzzles, recall(KEY, {}));

/** The next under the chosen filters. Today's is kept for the daily, until that has been answered.
 * @param {Shipped[]} puzzles @param {import("../practice/summary.js").Practice} practice @param {string} [id] */
export function nextChosen(puzzles, practice, id) {
  const kept = !practice.dailies.has(practice.today) && puzzleOfDay(puzzles, practice.today);
  const offered = matching(puzzles, chosenFilters(puzzles)).filter((puzzle) => puzzle !== kept);
  return nextUnsolved(puzzles, offered, practice, id);
}

/** @param {{ name: "game" | "theme", value: string, options: string[][], onChange: (value: string) => void }} props */
function List({ name, value, options, onChange }) {
  const id = useId();
  /** @param {Event & { currentTarget: HTMLSelectElement }} event */
  const choose = ({ currentTarget }) => onChange(currentTarget.value);
  return html`
    <div class="field">
      <label for=${id}>${t(`puzzles.${name}`)}</label>
      <select id=${id} value=${value} onChange=${choose}>
        <option value="">${t(`puzzles.${name}.any`)}</option>
        ${options.map(([option, label]) => html`<option value=${option}>${label}</option>`)}
      </select>
    </div>`;
}

/** @param {{ puzzles: Shipped[], filters: Filters, onChange: (filters: Filters) => void }} props */
export function FilterFields({ puzzles, filters, onChange }) {
  /** @param {keyof Filters} name */
  const change = (name) => (/** @type {string | number} */ value) => {
    const changed = possible(puzzles, { ...filters, [name]: value });
    remember(KEY, changed);
    onChange(changed);
  };
  const games = gamesByIsland(currentLanguage()).flatMap((games) =>
    games.map((game) => [game, t(`game.${game}`)]),
  );
  const themes = themesOf(puzzles, filters.game)
    .map((theme) => [theme, t(`theme.${theme}`)])
    .sort(([, a], [, b]) => a.localeCompare(b));
  const levels = PUZZLE_LEVELS.map((value) => ({ value, label: t(`puzzles.level.${value}`) }));
  return html`
    <div class="puzzle-lists">
      <${List} name="game" value=${filters.game} options=${games} onChange=${change("game")} />
      <${List} name="theme" value=${filters.theme} options=${themes} onChange=${change("theme")} />
    </div>
    ${filters.theme && html`<small>${t(`theme.${filters.theme}.line`)}</small>`}
    <${Choice} label=${t("puzzles.level")} value=${filters.level} onChange=${change("level")}
      options=${[{ value: 0, label: t("puzzles.level.any") }, ...levels]} />`;
}
