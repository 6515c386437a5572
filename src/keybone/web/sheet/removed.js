// Hands that have left a sheet. The device keeps each with its place, so that it can be put back.
import { MAX_HANDS } from "../wire/constants.js";
import { align, alignWrite, isSameSeating } from "./differences.js";
import { isSameHand } from "./model.js";

/** @typedef {import("./model.js").Sheet} Sheet */
/** `number` is the one that it had, and `after` is how many of the match's present hands come before it.
 * @typedef {{ match: number, number: number, after: number, hand: import("./model.js").Hand }} Removed */

/** @param {Removed[]} earlier of this match, in order @param {number} match
 * @param {import("./differences.js").Pair[]} pairs @param {boolean} overwritten */
function follow(earlier, match, pairs, overwritten) {
  const waiting = [...earlier];
  /** @type {Removed[]} */
  const removed = [];
  let [old, now] = [0, 0];
  for (const [was, is] of pairs) {
    const here = waiting.filter((each) => each.after <= old);
    const back = was ? -1 : here.findIndex((each) => isSameHand(each.hand, is));
    const passed = waiting.splice(0, back < 0 ? here.length : back + 1);
    removed.push(...passed.filter((_, place) => place !== back).map((each) => ({ ...each, after: now })));
    if (was) old++;
    if (was && (overwritten ? !isSameHand(was, is) : !is))
      removed.push({ match, number: old, after: now, hand: was });
    if (is) now++;
  }
  return [...removed, ...waiting.map((each) => ({ ...each, after: now }))];
}

/**
 * The removed hands once `before` has become `after`, by `change` if that is known. A hand that has come back
 * leaves the list. One that was written over joins it only with `overwritten`: a correction is no loss.
 * @param {Removed[]} removed @param {Sheet} before @param {Sheet} after
 * @param {{ change?: import("./model.js").Change, overwritten?: boolean }} how
 */
export const removedAfter = (removed, before, after, { change, overwritten = false } = {}) =>
  after.matches
    .flatMap(({ players, hands }, index) => {
      const [old, match] = [before.matches[index], index + 1];
      if (!old || !isSameSeating(old.players, players)) return [];
      const written = change?.do === "write" && change.match === match;
      const pairs = written ? alignWrite(old.hands, change, hands.length) : align(old.hands, hands);
      const earlier = removed.filter((each) => each.match === match).sort((a, b) => a.after - b.after);
      return follow(earlier, match, pairs, overwritten);
    })
    .slice(-MAX_HANDS);
