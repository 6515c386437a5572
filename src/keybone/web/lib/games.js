// The games by island, and the one to offer first.
import { GAMES, scoresPips, variantOf } from "../game/rules.js";

/** The island whose games a language's speakers most likely know. @type {Record<string, string>} */
const ISLAND_OF = { es: "puerto-rico" };

/** A list of games for each island. Those for points come first, since most tables play them.
 * @param {string} language */
export function gamesByIsland(language) {
  const islands = new Set([ISLAND_OF[language], ...GAMES.map((game) => variantOf(game).island)]);
  const inOrder = [...GAMES].sort((a, b) => Number(scoresPips(b)) - Number(scoresPips(a)));
  return [...islands]
    .map((island) => inOrder.filter((game) => variantOf(game).island === island))
    .filter((games) => games.length);
}

/** The first of these that is a game, or else the first game of the reader's island.
 * @param {(string | null | undefined)[]} wishes @param {string} language */
export const gameToOffer = (wishes, language) =>
  wishes.find((game) => game && GAMES.includes(game)) ?? gamesByIsland(language)[0][0];
