// A hand while it is being typed: the text of each count stays as it is until the whole hand is right.
import { countFaults, faultOf, needsCounts, totalFault } from "../game/outcome.js";
import { dealOf, scoresPenalties, scoresPips, variantOf } from "../game/rules.js";
import { bonusEndings, pipsThatCount, wentOut } from "../game/scoring.js";
import { isSameSeating, renumbered } from "./differences.js";
import { append, apply, boardOf, lineOf, posersOf, rulesOf } from "./model.js";

/** @typedef {import("../game/rules.js").Rules} Rules */
/** @typedef {import("../game/scoring.js").Hand} Hand */
/** @typedef {import("../game/outcome.js").Fault} Fault */
/** @typedef {import("./model.js").Sheet} Sheet */
/** Where a hand goes, and whether it takes another's place. With none, it is the sheet's next hand.
 * @typedef {{ match: number, number: number, erase: number }} Place */
/** @typedef {import("../game/scoring.js").Ending} Ending */
/** `racks` are the tiles that were tapped to make each count. With `byTotal`, one `total` stands for the counts.
 * @typedef {{ ending: Ending, seat: number | null, texts: string[], racks: string[][],
 *   byTotal?: boolean, total?: { text: string, tiles: string[] }, place?: Place }} Draft */

/** The hand to be corrected. Where a win scores the pips, a record's key bone is only a capicú.
 * @param {Sheet} sheet @param {Place} [place] @returns {Hand | undefined} */
export function handAt(sheet, place) {
  const hand = place?.erase ? sheet.matches[place.match - 1]?.hands[place.number - 1] : undefined;
  return hand?.ending === "key" && scoresPips(sheet.game) ? { ...hand, ending: "either-end" } : hand;
}

/** A total does not say who won a block, so it comes with the winner, where counts come with the blocker.
 * @param {boolean | undefined} byTotal @returns {Ending} */
const blockEnding = (byTotal) => (byTotal ? "won" : "blocked");

/** @param {Ending} ending */
const isBlock = (ending) => ending === "won" || ending === "blocked";

/** The usual one comes first. With a `place`, no tap on the sheet itself could have entered it.
 * @param {Rules} rules @param {Pick<Draft, "place" | "byTotal">} draft @param {Hand} [old] @returns {Ending[]} */
export function endingsFor(rules, { place, byTotal }, old) {
  /** @type {Ending[]} */
  const bonus = variantOf(rules.game).bonus ? ["either-end", "chuchazo"] : bonusEndings(rules.house);
  if (scoresPips(rules.game)) {
    const outs = new Set(/** @type {Ending[]} */ (["out", ...bonus, old?.ending ?? "out"]).filter(wentOut));
    return [...outs, blockEnding(byTotal), ...(place ? /** @type {const} */ (["tie"]) : [])];
  }
  /** @type {Ending[]} */
  const race = place ? ["won", "out", ...bonus, "blocked", "tie"] : ["blocked", "out", ...bonus];
  return [
    ...new Set([
      ...(scoresPenalties(rules.game) ? /** @type {const} */ (["out", "blocked"]) : race),
      ...(old ? [old.ending] : []),
    ]),
  ];
}

/** A correction is typed as its hand was. Any other hand takes a total if the game does, unless `byCounts`.
 * @param {Sheet} sheet @param {{ place?: Place, seat?: number, byCounts?: boolean }} start @returns {Draft} */
export function firstDraft(sheet, { place, seat = -1, byCounts = false }) {
  const [rules, old] = [rulesOf(sheet), handAt(sheet, place)];
  const { players } = sheet.matches[0];
  const written = old && old.ending !== "tie";
  const byTotal = scoresPips(rules.game) && (written ? !old.pips || old.ending === "won" : !byCounts);
  // The sheet has a button for each player, and one for a block.
  const block = scoresPips(rules.game) && !place && !players[seat];
  return {
    ending: old?.ending ?? (block ? blockEnding(byTotal) : endingsFor(rules, { place })[0]),
    seat: old?.seat ?? (players[seat] ? seat : null),
    texts: players.map((_, each) => String(old?.pips?.[each] ?? "")),
    racks: players.map(() => []),
    byTotal,
    total: { text: written && byTotal ? String(pipsThatCount(rules, old)) : "", tiles: [] },
    place,
  };
}

/** A draft that was left unsaved, with the button that opened its form.
 * @typedef {{ draft: Draft, opened: string, time: number }} Left */

/** Long enough to look at the score, and too short to have played a hand. */
const RESUMED_WITHIN = 120_000;

/** The draft that was left, if the same tap on the same sheet soon opens the form again, and still describes it.
 * @param {Draft} first @param {Left | null} left @param {Omit<Left, "draft">} now */
export function resumed(first, left, { opened, time }) {
  if (first.place || left?.opened !== opened || time - left.time > RESUMED_WITHIN) return first;
  const { draft } = left;
  return (first.seat === null ? isBlock(draft.ending) : draft.seat === first.seat) ? draft : first;
}

/** The tiles that no rack can hold after this ending. @param {Rules} rules @param {Ending} ending @returns {string[]} */
export const tilesGone = (rules, ending) => [
  ...dealOf(rules).left_out,
  ...(ending === "chuchazo" ? ["0-0"] : []),
];

/** Whoever won need not be who blocked, so the answer to one question is not taken for the other.
 * @param {Rules} rules @param {Draft} draft @param {Ending} ending @returns {Draft} */
export function withEnding(rules, draft, ending) {
  const asksAnother = scoresPips(rules.game) && (ending === "blocked") !== (draft.ending === "blocked");
  const held = (/** @type {string[]} */ tiles) =>
    tiles.filter((tile) => !tilesGone(rules, ending).includes(tile));
  return {
    ...draft,
    ending,
    seat: asksAnother ? null : draft.seat,
    racks: draft.racks.map(held),
    total: draft.total && { ...draft.total, tiles: held(draft.total.tiles) },
  };
}

/** From one total to each count, or back. Counts that are complete bring their total and their winner along.
 * @param {Rules} rules @param {Draft} draft @returns {Draft} */
export function otherWay(rules, draft) {
  const byTotal = !draft.byTotal;
  const other = withEnding(rules, draft, isBlock(draft.ending) ? blockEnding(byTotal) : draft.ending);
  const { hand } = readDraft(rules, draft);
  const line = byTotal && hand ? lineOf(rules, hand, 1) : null;
  if (!line?.sum) return { ...other, byTotal };
  return { ...other, byTotal, seat: line.winning_player, total: { text: String(line.sum.pips), tiles: [] } };
}

/** The entry that puts these hands where the draft goes.
 * @param {Sheet} sheet @param {Draft} draft @param {Hand[]} hands @returns {import("./model.js").Write} */
export const writeOf = (sheet, { place }, hands) => ({ ...append(sheet, hands), ...place });

/** The partners of whom one would pose next, if only the blocker could say which.
 * @param {Sheet} sheet @param {import("./model.js").Write} change */
export function rivalPosers(sheet, change) {
  const board = boardOf(apply(sheet, change));
  const posers = change.match === board.match && change.number === board.count ? posersOf(board) : [];
  return posers.length > 1 ? posers : [];
}

/** A draft for the same hand and the same people, on a sheet that has changed. If that hand is gone, its number is 0.
 * @param {Draft} draft @param {Sheet} before @param {Sheet} after @returns {Draft} */
export function followed(draft, before, after) {
  const { place, seat, texts, racks } = draft;
  const [was, is] = [before, after].map(({ matches }) => matches[(place?.match ?? matches.length) - 1]);
  if (!is) return draft;
  const from = is.players.map((name, each) =>
    isSameSeating(was.players, is.players) ? each : was.players.indexOf(name),
  );
  /** @param {Place} old */
  const moved = ({ number, erase }) =>
    number > was.hands.length
      ? is.hands.length + 1
      : renumbered(was.hands, is.hands, number) || (erase ? 0 : number);
  return {
    ...draft,
    seat: seat !== null && from.includes(seat) ? from.indexOf(seat) : null,
    texts: from.map((each) => texts[each] ?? ""),
    racks: from.map((each) => racks[each] ?? []),
    place: place && { ...place, number: moved(place) },
  };
}

/** @param {Draft} draft */
export const takesCounts = ({ ending, byTotal }) => !byTotal && ending !== "won" && ending !== "tie";

/** @param {Draft} draft */
export const takesTotal = ({ ending, byTotal }) => Boolean(byTotal) && ending !== "tie";

/** Whoever went out holds nothing, so their count need not be typed. @param {Draft} draft @param {number} seat */
export const isOut = (draft, seat) => wentOut(draft.ending) && draft.seat === seat;

/** The seats whose counts are still to come. @param {Draft} draft */
export const blanks = (draft) =>
  draft.texts.flatMap((text, seat) => (text.trim() || isOut(draft, seat) ? [] : [seat]));

/** @param {string} text */
const numberIn = (text) => (/^\s*\d*\s*$/.test(text) ? Number(text) : Number.NaN);

/** @param {Rules} rules @param {Draft} draft */
function readTotal(rules, { ending, seat, total }) {
  const points = total?.text.trim() ? numberIn(total.text) : undefined;
  const hand = { ending, seat, pips: null, points };
  const wrong = points === undefined ? undefined : totalFault(rules, points);
  const lacking = faultOf(rules, hand);
  return lacking ? { wrong: wrong ? [wrong] : [], lacking } : { hand, wrong: [] };
}

/**
 * The hand that a draft stands for, or why it cannot be saved. `wrong` counts are shown as soon as they are
 * typed; `lacking` waits for a try at saving.
 * @param {Rules} rules @param {Draft} draft @returns {{ hand?: Hand, wrong: Fault[], lacking?: Fault }}
 */
export function readDraft(rules, draft) {
  if (takesTotal(draft)) return readTotal(rules, draft);
  const { ending, texts } = draft;
  const needed = needsCounts(rules, ending) || scoresPips(rules.game);
  const counted = takesCounts(draft) && (needed || texts.some((text) => text.trim()));
  const pips = counted ? texts.map(numberIn) : null;
  const hand = { ending, seat: ending === "tie" ? null : draft.seat, pips };
  const wrong = countFaults(rules, hand);
  const [blank] = counted ? blanks(draft) : [];
  const fault = faultOf(rules, hand);
  const lacking =
    blank === undefined || fault?.code.startsWith("needs") ? fault : { code: "blank", seat: blank };
  return wrong.length || lacking ? { wrong, lacking } : { hand, wrong };
}
