// What the player's page says of a past match and of a rival.
import { leftOnLove, scoresPenalties, sideOf, sidesOf } from "../game/rules.js";
import { currentLocale, listOf, t } from "../lib/text.js";

/** @typedef {import("../wire/types.js").Past} Past */

/** @param {Past} past */
export const idOf = (past) => /** @type {string} */ (past.table ?? past.sheet);

/** A name for each seat. A reader who had none then goes by the one that they have now.
 * @param {Past} past @param {string | null} own */
export const namesIn = ({ players, seat: mine }, own) =>
  players.map((name, seat) => name ?? (seat === mine ? own : null) ?? t("seat.nameless", { n: seat + 1 }));

/** How the match ended for the reader. @param {Past} past */
export function outcomeOf(past) {
  const { game, rules, seat, players, winners, losers } = past;
  if (winners.length === players.length) return "level";
  if (scoresPenalties(game))
    return winners.includes(seat) ? "won" : losers.includes(seat) ? "round" : "spared";
  const onLove = leftOnLove({ game, seats: players.length, house: rules }, past);
  if (winners.includes(seat)) return onLove.length ? "gave" : "won";
  return onLove.includes(seat) ? "took" : "lost";
}

/** "With Cal, against Ben and Dee". @param {Past} past */
export function companyText(past) {
  const names = namesIn(past, null);
  const side = sideOf(past, past.seat);
  const others = listOf(names.filter((_, seat) => !side.includes(seat)));
  const partner = side.find((seat) => seat !== past.seat);
  return partner === undefined
    ? t("me.past.against", { others })
    : t("me.past.with", { partner: names[partner], others });
}

/** The reader's score, and then the other sides' from the highest. Totals of pips are too long for that.
 * @param {Past} past */
export function scoreText({ game, players, score, seat }) {
  if (scoresPenalties(game)) return t("me.past.points", { n: score[seat] });
  const others = sidesOf(game, players.length).flatMap((side) =>
    side.includes(seat) ? [] : [score[side[0]]],
  );
  return [score[seat], ...others.sort((a, b) => b - a)].join("–");
}

/** "Sunday 27 December", with the year if it is another. @param {number} time in seconds */
export function dayText(time, now = new Date()) {
  const day = new Date(time * 1000);
  const year = day.getFullYear() === now.getFullYear() ? undefined : "numeric";
  const text = day.toLocaleDateString(currentLocale(), {
    weekday: "long",
    day: "numeric",
    month: "long",
    year,
  });
  return text[0].toUpperCase() + text.slice(1);
}

/** A rival's figures add up every game, so they are named for each game in which the reader has any.
 * @param {{ game: string, loves_given: number, loves_taken: number }[]} games */
export function lovesName(games) {
  const names = games
    .filter((row) => row.loves_given || row.loves_taken)
    .map(({ game }) => t("me.loves", { game }));
  return listOf([...new Set(names)].map((name, index) => (index ? name.toLowerCase() : name)));
}
