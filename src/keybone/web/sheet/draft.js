// A hand while it is being typed: the text of each count stays as it is until the whole hand is right.
import { countFaults, faultOf, needsCounts } from "../game/outcome.js";
import { wentOut } from "../game/scoring.js";

/** @typedef {import("../game/rules.js").Rules} Rules */
/** @typedef {import("../game/scoring.js").Hand} Hand */
/** @typedef {import("../game/outcome.js").Fault} Fault */
/** @typedef {{ ending: import("../game/scoring.js").Ending, seat: number | null, texts: string[] }} Draft */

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
