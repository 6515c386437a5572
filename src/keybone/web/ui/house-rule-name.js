// Apart from the form, which the home page does not load.
import { isTarget, targetOf } from "../game/rules.js";
import { t } from "../lib/text.js";

/** "Key bone", or "4 wins" for `target=4`. @param {string} name @param {string} game */
export const houseRuleName = (name, game) =>
  isTarget(name) ? t("house.target.is", { game, n: targetOf(game, [name]) }) : t(`house.${name}`, { game });
