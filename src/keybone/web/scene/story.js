// Puts moves and results into the players' words.
import {
  dealOf,
  hasPartners,
  leftOnLove,
  scoresPenalties,
  scoresPips,
  seatsWith,
  sidesOf,
} from "../game/rules.js";
import { isDouble, isTile } from "../game/tiles.js";
import { listOf, t } from "../lib/text.js";
import { tileName } from "../ui/tile.js";
import { tellLeftOut, tellSum } from "./sum.js";
import { about, aboutAll, callOf, isMyTurn, nameOf, rulesOf } from "./view.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Result} Result */

/** In a game for points, each way of ending but a plain going out is an occasion. @type {Record<string, string>} */
const POINTS_MOMENTS = {
  capicu: "capicu",
  chuchazo: "chuchazo",
  "lower-total": "tranque",
  "tied-total": "tranque",
};

/** "no 4 or 6": in writing, "no one" would mean nobody. @param {(number | string)[]} ends */
export const lackingFigures = ([a, b]) => (a === b ? t("lack.one", { a }) : t("lack.two", { a, b }));

/** "no four or six", to be read aloud. @param {number[]} ends */
export const lacking = (ends) => lackingFigures(ends.map((pips) => t(`pips.${pips}`)));

/** @param {View} view @param {{ seat: number, move: string, ends: number[] }} turn */
export function tellMove(view, { seat, move, ends }) {
  const who = about(view, seat);
  if (isTile(move)) return t(ends.length ? "move.lay" : "move.pose", { ...who, tile: tileName(move) });
  return t(`move.${move}`, { ...who, lack: ends.length && lacking(ends) });
}

/** Why the hand ended as it did. @param {View} view @param {Result} result */
function tellEnding(view, { reason, seat, winning_player, winners, pips, points }) {
  const key = `why.${reason}`;
  const low = Math.min(...pips);
  const totals = [pips[0] + pips[2], pips[1] + pips[3]].sort((a, b) => a - b);
  if (reason === "lowest-count") return t(key, { ...about(view, winning_player ?? seat), count: low });
  if (reason === "tied-count") {
    const tied = seatsWith(pips, low);
    return t(key, { ...aboutAll(view, tied), count: low });
  }
  if (reason.endsWith("-total"))
    return t(key, { ...aboutAll(view, winners), low: totals[0], high: totals[1] });
  return t(key, { ...about(view, seat), count: pips[seat], points: points[seat] });
}

/** The same, with whatever went unscored. @param {View} view @param {Result} result */
export const tellWhy = (view, result) => [tellEnding(view, result), ...tellLeftOut(view, result)].join(" ");

/** "3-0", with the side of `first` in front. @param {View} view @param {number[]} score @param {number} first */
function scoreLine(view, score, first) {
  const sides = sidesOf(view.game, score.length);
  const others = sides.filter((side) => !side.includes(first)).map(([seat]) => score[seat]);
  // The word joiners keep a score on one line.
  return [score[first], ...others.sort((a, b) => b - a)].join("\u2060-\u2060");
}

/** @param {View} view @param {Result} result */
function tellTotals(view, { score, announced }) {
  if (!score) return [t("stand.sealed")];
  const [low, high] = [Math.min(...score), Math.max(...score)];
  if (view.over) {
    const won = t("stand.lowest", { ...aboutAll(view, view.winners), total: low });
    return [won, t("stand.buys", { ...aboutAll(view, view.losers), total: high })];
  }
  const highest = t("stand.highest", { ...aboutAll(view, seatsWith(score, high)), total: high });
  return announced ? [highest, t("stand.last-hand")] : [highest];
}

/** Who is ahead in a game for points. The winners of a block have just been named, and are not named again.
 * @param {View} view @param {Result} result @param {number[]} score @param {number[]} leaders */
function tellLead(view, { reason, winners }, score, leaders) {
  const named = reason === "lower-total" && winners.includes(leaders[0]);
  return t(`stand.${view.over ? "won" : "to-go"}${named ? ".same" : ""}`, {
    ...aboutAll(view, leaders),
    you: named && leaders.includes(view.seat ?? -1),
    score: scoreLine(view, score, leaders[0]),
    left: Number(view.target) - score[leaders[0]],
  });
}

/** Where the hand leaves the match, in a sentence or two. @param {View} view @param {Result} result */
function tellStanding(view, result) {
  if (view.alone) return "";
  const { score, before } = result;
  if (scoresPenalties(view.game) || !score || !before) return tellTotals(view, result).join(" ");
  const twoSides = hasPartners(view.game) || score.length === 2;
  const top = Math.max(...score);
  const leaders = seatsWith(score, top);
  if (scoresPips(view.game) && leaders.length < score.length) return tellLead(view, result, score, leaders);
  const told = [];
  if (view.over) {
    told.push(
      t("stand.won", { ...aboutAll(view, view.winners), score: scoreLine(view, score, view.winners[0]) }),
    );
  } else if (result.reset) {
    const was = scoreLine(view, before, before.indexOf(Math.max(...before)));
    told.push(t(twoSides ? "stand.reset" : "stand.reset.all", { was }));
  } else if (leaders.length === score.length) {
    told.push(t("stand.level", { score: scoreLine(view, score, 0) }));
  } else {
    told.push(t("stand.lead", { ...aboutAll(view, leaders), score: scoreLine(view, score, leaders[0]) }));
    const love = seatsWith(score, 0);
    if (!twoSides && love.length === 1) told.push(t("stand.love", aboutAll(view, love)));
  }
  if (!view.over && view.worth > 1) told.push(t("stand.worth-two"));
  return told.join(" ");
}

/**
 * The headline of a result. `moment` names the occasions that deserve more than a headline.
 * @param {View} view @param {Result} result @returns {{ title: string, moment?: string }}
 */
export function headline(view, { reason, reset, announced, winners }) {
  /** @param {string} moment @param {import("../lib/text.js").Params} params */
  const occasion = (moment, params = { game: view.game }) => ({
    moment,
    title: t(`moment.${moment}`, params),
  });
  /** @param {string} key @param {number[]} side */
  function whose(key, side) {
    if (view.seat !== null && side.includes(view.seat)) return t(`${key}.ours`, { n: side.length });
    if (view.seat !== null && side.length > 1) return t(`${key}.theirs`);
    return t(key, aboutAll(view, side));
  }
  if (view.over && scoresPenalties(view.game)) return occasion("round", aboutAll(view, view.losers));
  if (scoresPips(view.game) && reason in POINTS_MOMENTS) {
    const { moment, title } = occasion(POINTS_MOMENTS[reason]);
    // Two names would not fit on the ribbon as well.
    const match = view.seat === null ? t("title.match.too") : whose("title.match", view.winners);
    if (view.over) return { moment, title: `${title} ${match}` };
    return { moment, title: winners.length ? title : t("moment.tranque.tied") };
  }
  if (view.over) {
    return leftOnLove(rulesOf(view), view).length
      ? occasion("love")
      : { moment: "match", title: whose("title.match", view.winners) };
  }
  if (reset && !view.alone) return occasion("bruk");
  if (announced) return occasion("announced");
  if (["key-bone", "either-end", "fourfold"].includes(reason)) return occasion(reason);
  if (winners.length) return { title: whose("title.hand", winners) };
  return { title: t(reason === "blocker-lowest" ? "title.blocked" : "title.tie") };
}

/** What a result says under its headline. @param {View} view @param {Result} result */
export const tellStory = (view, result) => `${tellWhy(view, result)} ${tellStanding(view, result)}`.trim();

/** The whole result, to be read aloud. @param {View} view @param {Result} result */
export function tellResult(view, result) {
  const counts = result.pips.map((count, seat) => `${callOf(view, seat)} ${count}`);
  const parts = [
    tellWhy(view, result),
    t("spoken.counts", { counts }),
    result.sum && t("spoken.sum", { sum: tellSum(view.rules, result) }),
    tellStanding(view, result),
  ].filter(Boolean);
  return `${headline(view, result).title.replace(/[^!]$/, "$&.")} ${parts.join(" ")}`;
}

/** "Us" and "Them" for a player with a partner; otherwise the names.
 * @param {import("./view.js").Cast} view @param {number[]} side */
export function sideName(view, side) {
  if (side.length === 1) return callOf(view, side[0]);
  if (view.seat === null) return listOf(side.map((seat) => nameOf(view, seat)));
  return t(side.includes(view.seat) ? "side.us" : "side.them");
}

/** Why a tile that was tapped cannot be played. @param {View} view */
export function whyNot(view) {
  if (!isMyTurn(view)) return t(view.can_signal ? "prompt.signal" : "refuse.wait");
  return view.ends ? t("refuse.fit", { lack: lackingFigures(view.ends) }) : t("refuse.pose");
}

/** What the empty table says before the pose. @param {View} view */
export function opening(view) {
  if (view.poser === null) return "";
  const who = about(view, view.poser);
  if (view.can_signal) return t("opening.signal", who);
  if (view.legal.includes("handover")) return t("opening.choose");
  if (view.moves.length) return t("opening.handed", who);
  if (!view.forced_pose) return t(view.hand_number > 1 ? "opening.free" : "opening.first", who);
  if (!dealOf(rulesOf(view)).boneyard) return t("opening.forced", who);
  // Only a double in the viewer's own hand shows that one was dealt.
  return t(view.hand.some(isDouble) ? "opening.highest" : "opening.heaviest", who);
}
