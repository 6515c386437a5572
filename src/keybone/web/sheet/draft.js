// A hand while it is being typed: the text of each count stays as it is until the whole hand is right.
import { countFaults, faultOf, needsCounts } from "../game/outcome.js";
import { wentOut } from "../game/scoring.js";
import { isSameSeating, renumbered } from "./differences.js";
import { append, apply, boardOf, posersOf } from "./model.js";

/** @typedef {import("../game/rules.js").Rules} Rules */
/** @typedef {import("../game/scoring.js").Hand} Hand */
/** @typedef {import("../game/outcome.js").Fault} Fault */
/** @typedef {import("./model.js").Sheet} Sheet */
/** Where a hand goes, and whether it takes another's place. With none, it is the sheet's next hand.
 * @typedef {{ match: number, number: number, erase: number }} Place */
/** `racks` are the tiles that were tapped to make each count.
 * @typedef {{ ending: import("../game/scoring.js").Ending, seat: number | null, texts: string[], racks: string[][],
 *   place?: Place }} Draft */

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
export const takesCounts = ({ ending }) => ending !== "won" && ending !== "tie";

/** Whoever went out holds nothing, so their count need not be typed. @param {Draft} draft @param {number} seat */
export const isOut = (draft, seat) => wentOut(draft.ending) && draft.seat === seat;

/** The seats whose counts are still to come. @param {Draft} draft */
export const blanks = (draft) =>
  draft.texts.flatMap((text, seat) => (text.trim() || isOut(draft, seat) ? [] : [seat]));

/**
 * The hand that a draft stands for, or why it cannot be saved. `wrong` counts are shown as soon as they are
 * typed; `lacking` waits for a try at saving.
 * @param {Rules} rules @param {Draft} draft @returns {{ hand?: Hand, wrong: Fault[], lacking?: Fault }}
 */
export function readDraft(rules, draft) {
  const { ending, texts } = draft;
  const counted = takesCounts(draft) && (needsCounts(rules, ending) || texts.some((text) => text.trim()));
  const pips = counted ? texts.map((text) => (/^\s*\d*\s*$/.test(text) ? Number(text) : Number.NaN)) : null;
  const hand = { ending, seat: ending === "tie" ? null : draft.seat, pips };
  const wrong = countFaults(rules, hand);
  const [blank] = counted ? blanks(draft) : [];
  const fault = faultOf(rules, hand);
  const lacking =
    blank === undefined || fault?.code.startsWith("needs") ? fault : { code: "blank", seat: blank };
  return wrong.length || lacking ? { wrong, lacking } : { hand, wrong };
}
