// A match's finished hands, as far as they may be shown.
import { isOver, written } from "../game/match.js";
import { positionOf } from "../game/position.js";
import { recordText } from "../game/record.js";
import { SEAT_LETTERS } from "../game/rules.js";
import { totalsSecret } from "../game/scoring.js";
import { shownResult } from "../game/shown.js";
import { ME, matchOf } from "./saved.js";

/** @typedef {import("./saved.js").Saved} Saved */

/** @param {Saved} saved */
const namesIn = ({ name, bots }) => [name, ...bots.map((bot) => bot.name)];

/** As the server lists a match for review. While totals are secret, it has only the latest hand. @param {Saved} saved */
export function listed(saved) {
  const match = matchOf(saved);
  const { rules, standing, scored } = match;
  const secret = totalsSecret(rules, standing.hands);
  const players = namesIn(saved).map((name, seat) => name ?? SEAT_LETTERS[seat]);
  return {
    game: rules.game,
    rules: rules.house,
    players,
    seat: ME,
    title: "",
    count: standing.hands,
    unfinished: Boolean(match.hand),
    on_device: true,
    score: secret ? null : standing.score,
    over: isOver(match),
    winners: standing.winners,
    losers: standing.losers,
    hands: scored.slice(secret ? -1 : 0).map((each) => ({
      number: each.after.hands,
      result: shownResult(each),
      position: positionOf(each.before, each.hand),
      players,
      yours: ME,
      hinted: saved.hands[each.before.hands].hinted ? [ME] : [],
      by_bot: [],
    })),
  };
}

/** The lines of its score sheet. @param {Saved} saved @returns {import("../wire/types.js").NumberedResult[]} */
export const sheetOf = (saved) =>
  listed(saved).hands.map(({ number, result, players, yours, hinted }) => ({
    ...result,
    number,
    players,
    yours,
    hinted,
  }));

/** @param {Saved} saved */
export const recordOf = (saved) =>
  recordText(
    saved.rules,
    namesIn(saved),
    matchOf(saved).scored.map(({ hand }) => written(hand)),
  );
