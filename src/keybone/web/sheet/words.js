// What the sheet says: why a hand went as it did, what comes next, and how the match ended.
import { sum } from "../game/outcome.js";
import {
  dealOf,
  leftOnLove,
  partnerOf,
  premioAfter,
  scoresPenalties,
  scoresPips,
  seatsWith,
  sidesOf,
  variantOf,
} from "../game/rules.js";
import { earnsPremio, totalsSecret } from "../game/scoring.js";
import { listOf, t } from "../lib/text.js";
import { partsOf } from "../ui/sum.js";
import { posersOf } from "./model.js";

/** @typedef {import("./model.js").Board} Board */
/** @typedef {import("./model.js").Line} Line */

/** @param {Board} board @param {number[]} seats */
export const namesAt = (board, seats) => listOf(seats.map((seat) => board.players[seat]));

/** @param {Board} board */
export const sides = (board) => sidesOf(board.game, board.players.length);

/** @param {Board} board */
export const rulesAt = ({ game, players, rules }) => ({ game, seats: players.length, house: rules });

/** "5–0", the highest first, and never broken across lines. @param {Board} board @param {number[]} score */
const run = (board, score) =>
  sides(board)
    .map(([seat]) => score[seat])
    .sort((a, b) => b - a)
    .join("\u2060–\u2060");

/** "Blocked. Cal has the lowest count, 7." @param {Board} board @param {Line} line */
export function handText(board, line) {
  const seat = line.winning_player ?? line.seat ?? 0;
  const pips = line.pips ?? [0];
  const totals = sides(board).map((side) => sum(side.map((each) => pips[each])));
  const shared =
    line.reason === "lowest-count" && line.winners.filter((each) => pips[each] === pips[seat]).length > 1;
  // With its counts, a hand that is only known to be won may have been gone out on.
  const block = line.reason === "won" && line.sum && !line.pips;
  return t(`sheet.hand.${line.reason}${shared ? ".shared" : block ? ".block" : ""}`, {
    game: board.game,
    name: board.players[seat],
    names: namesAt(board, line.winners),
    count: pips[seat],
    points: line.points[seat],
    lowest: Math.min(...pips),
    low: Math.min(...totals),
    high: Math.max(...totals),
  });
}

/** "31 + 75 premio + 100 capicú", and with `whole` what that comes to.
 * @param {Line} line @param {{ whole?: boolean }} options */
export function sumText({ sum: parts, reason }, { whole = false } = {}) {
  if (!parts) return "";
  const { pips, premio, bonus } = parts;
  const text = partsOf(parts, reason).join(" +\u00a0");
  if (!whole) return text;
  return premio || bonus ? `${text} =\u00a0${pips + premio + bonus}` : t("sum.total", { n: pips });
}

/** What becomes of a hand's premio, if it has one.
 * @param {import("../game/rules.js").Rules} rules @param {number} number @param {Line["ending"]} ending */
export function premioText(rules, number, ending) {
  const n = premioAfter(rules.game, number - 1);
  return n ? t(earnsPremio(rules, ending) ? "sheet.premio.paid" : "sheet.premio.lost", { n }) : "";
}

/** The endings that `handText` tells in full, by the reason that it gives. @type {Record<string, string>} */
const TOLD = {
  out: "out",
  "key-bone": "key",
  "either-end": "either-end",
  capicu: "either-end",
  chuchazo: "chuchazo",
};

/** What was entered for a hand, where `handText` may leave some of it out. @param {Board} board @param {Line} line */
export function handFacts({ game, players }, { ending, reason, seat, pips, sum: parts }) {
  const figures = pips?.join(", ") ?? parts?.pips;
  if (TOLD[reason] === ending) return figures ? t("sheet.version.pips", { figures }) : "";
  if (!figures && ending !== "key" && ending !== "either-end") return "";
  const who = seat === null ? "" : ` (${players[seat]})`;
  return `${t(`sheet.ending.${ending}`, { game })}${who}${figures ? `: ${figures}` : ""}`;
}

/** "Ann and Cal 3 · Ben and Dee 0", or only the names while the totals are secret. @param {Board} board */
export const scoreText = (board) =>
  sides(board)
    .map((side) => `${namesAt(board, side)}${board.score ? `\u00a0${board.score[side[0]]}` : ""}`)
    .join(" · ");

/** Why the score went back to zero. @param {Board} board @param {Line} line */
export const resetText = (board, line) =>
  t("sheet.reset", {
    game: board.game,
    names: namesAt(board, line.winners),
    run: run(board, line.before ?? []),
  });

/** @param {Board} board */
export function poseText(board) {
  const { game, players, poser, rules } = board;
  const [one, other] = posersOf(board).map((seat) => players[seat]);
  if (other) return t("sheet.pose.either", { one, other });
  if (poser !== null) {
    const opposite = partnerOf({ game }, poser);
    const partner = opposite === null ? "" : players[opposite];
    return t("sheet.pose.free", { game, name: players[poser], partner });
  }
  const tile = dealOf(rulesAt(board)).boneyard ? "highest" : "six";
  return t(`sheet.pose.${tile}${rules.includes("sporting") ? ".sporting" : ""}`);
}

/** @param {Board} board */
export function worthText(board) {
  if (scoresPenalties(board.game)) return t(board.score ? "sheet.worth.points" : "sheet.worth.secret");
  if (scoresPips(board.game)) {
    const n = premioAfter(board.game, board.count);
    if (n) return t("sheet.worth.premio", { n });
    return variantOf(board.game).premios.length ? t("sheet.worth.no-premio") : "";
  }
  if (board.worth === 1) return t("sheet.worth.one");
  const afterTie = !board.hands.at(-1)?.reset && board.rules.includes("tie-plays-two");
  return t(afterTie ? "sheet.worth.tie" : "sheet.worth.one-all");
}

/** "Hand 3 of 7", or how many were played once the match is over. @param {Board} board */
export function progressText({ game, count, winners }) {
  if (winners.length) return t("sheet.hands.count", { n: count });
  return t("sheet.progress", { game, number: count + 1, of: variantOf(game).hands });
}

/** The headline of a finished match, and the sentences under it. @param {Board} board */
export function verdictOf(board) {
  const { game, winners, losers } = board;
  const score = board.score ?? [];
  const who = (/** @type {number[]} */ seats) => ({ game, names: namesAt(board, seats), n: seats.length });
  if (scoresPenalties(game)) {
    const when = board.at_time ? `${t("sheet.time.ended")}. ` : "";
    if (winners.length === score.length)
      return { title: t("sheet.end.level"), text: when + t("sheet.end.level.text") };
    return {
      title: t("sheet.end.round", who(losers)),
      text: when + t("sheet.end.lowest", { ...who(winners), total: score[winners[0]] }),
    };
  }
  const won = t("sheet.end.won", { ...who(winners), run: run(board, score) });
  if (board.at_time) return { title: t("sheet.time.ended"), text: won };
  const onZero = scoresPips(game) ? [] : seatsWith(score, 0);
  return {
    title: t(leftOnLove(rulesAt(board), board).length ? "sheet.end.love" : "sheet.end.over", { game }),
    text: onZero.length ? `${won} ${t("sheet.end.on-love", who(onZero))}` : won,
  };
}

/** What has just happened, with a headline if it deserves one, and any sum of points. @param {Board} board
 * @returns {{ title?: string, text: string, total?: string }} */
export function newsOf(board) {
  const line = board.hands.at(-1);
  if (!line) return { text: t("sheet.first", { game: board.game }) };
  const text = handText(board, line);
  if (line.sum) {
    const total = `${sumText(line, { whole: true })}.`;
    return board.winners.length
      ? { ...verdictOf(board), total: `${t("sheet.last-hand")} ${total}` }
      : { text, total };
  }
  if (board.winners.length) return verdictOf(board);
  if (line.reset)
    return { title: t("sheet.reset.title", { game: board.game }), text: resetText(board, line) };
  const secretAt = (/** @type {number} */ hands) => totalsSecret(rulesAt(board), hands);
  if (board.score && secretAt(board.count - 1) && !secretAt(board.count)) {
    const { score } = board;
    const total = Math.max(...score);
    const highest = seatsWith(score, total);
    const danger = t("sheet.announced.text", { names: namesAt(board, highest), n: highest.length, total });
    return { title: t("sheet.announced"), text: `${text} ${danger}` };
  }
  return { text };
}
