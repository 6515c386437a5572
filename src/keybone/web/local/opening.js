// Making a table on this device.
import { variantOf } from "../game/rules.js";
import { newId } from "../lib/api.js";
import { alike } from "../lib/names.js";
import { storedPlayer, typedName } from "../lib/player.js";
import { botLevels, rulesIn } from "../lib/setups.js";
import { BOT_NAMES } from "../wire/constants.js";
import { dropOldTables } from "./list.js";
import { begin } from "./saved.js";
import { change } from "./store.js";

/** Deals the first hand, and gives the table's address.
 * @param {string} game @param {import("../lib/setups.js").Setup} setup
 * @param {string | null} meanwhile the server's table that has lost its signal */
export async function openTable(game, setup, meanwhile = null) {
  const name = typedName() ?? null;
  const island = /** @type {keyof typeof BOT_NAMES} */ (variantOf(game).island);
  const names = BOT_NAMES[island].filter((each) => !alike(each, name ?? ""));
  const bots = botLevels(game, setup).map((bot, index) => ({ name: names[index], bot }));
  const { pace, help } = setup;
  const plan = {
    rules: rulesIn(game, setup),
    name,
    bots,
    pace,
    help,
    meanwhile,
    owner: storedPlayer()?.id ?? null,
  };
  const place = { table: newId(), number: 1, id: newId() };
  await change(place, () => begin(plan, place));
  dropOldTables();
  return `/play/${place.table}`;
}
