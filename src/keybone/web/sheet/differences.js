// How two versions of a sheet differ, and the entries that would turn one into the other.
import { isSameHand, write } from "./model.js";

/** @typedef {import("./model.js").Hand} Hand */
/** @typedef {import("./model.js").Sheet} Sheet */
/** A hand of the first version and its place in the second. One that is in only one of them lacks the other.
 * @typedef {[Hand | undefined, Hand | undefined]} Pair */

/** Pairs two lists of hands with the fewest corrections, removals and additions, each as late as it can be.
 * @param {Hand[]} before @param {Hand[]} after @returns {Pair[]} */
export function align(before, after) {
  const start = sharedStart(before, after);
  const [old, now] = [before.slice(start), after.slice(start)];
  // The edits that turn what is left of `old` at `i` into what is left of `now` at `j`.
  const edits = Array.from({ length: old.length + 1 }, () => new Uint16Array(now.length + 1));
  /** Pairing the two next hands, dropping the old one, or adding the new one. @param {number} i @param {number} j */
  const costs = (i, j) => [
    old[i] && now[j] ? edits[i + 1][j + 1] + Number(!isSameHand(old[i], now[j])) : Infinity,
    old[i] ? edits[i + 1][j] + 1 : Infinity,
    now[j] ? edits[i][j + 1] + 1 : Infinity,
  ];
  for (let i = old.length; i >= 0; i--)
    for (let j = now.length; j >= 0; j--) if (old[i] || now[j]) edits[i][j] = Math.min(...costs(i, j));
  const pairs = unchanged(before.slice(0, start));
  for (let [i, j] = [0, 0]; old[i] || now[j]; ) {
    const way = costs(i, j).indexOf(edits[i][j]);
    pairs.push([way === 2 ? undefined : old[i++], way === 1 ? undefined : now[j++]]);
  }
  return pairs;
}

/** @param {Hand[]} hands @returns {Pair[]} */
const unchanged = (hands) => hands.map((hand) => [hand, hand]);

/** As `align`, where it is known which hands were written over, and that the match then ends after `count`.
 * @param {Hand[]} hands @param {import("./model.js").Write} change @param {number} count @returns {Pair[]} */
export function alignWrite(hands, { number, erase, hands: written }, count) {
  let room = count;
  return [
    ...unchanged(hands.slice(0, number - 1)),
    ...align(hands.slice(number - 1, number - 1 + erase), written),
    ...unchanged(hands.slice(number - 1 + erase)),
  ].map(([was, is]) => [was, is && room-- > 0 ? is : undefined]);
}

/** How many hands the two lists begin with alike. @param {Hand[]} one @param {Hand[]} other */
export function sharedStart(one, other) {
  const first = one.findIndex((hand, index) => !isSameHand(hand, other[index]));
  return first < 0 ? one.length : first;
}

/** The number that a hand goes by after other changes, or 0 if it is gone.
 * @param {Hand[]} before @param {Hand[]} after @param {number} number */
export function renumbered(before, after, number) {
  let [old, now] = [0, 0];
  for (const [was, is] of align(before, after)) {
    if (is) now++;
    if (was && ++old === number) return is ? now : 0;
  }
  return 0;
}

/** For each match of `sheet`: whether `other` has other names there, whether it lacks its ending at time, and the
 * numbers of the hands that it lacks.
 * @param {Sheet} sheet @param {Sheet} other */
export const ownParts = (sheet, other) =>
  sheet.matches.map(({ players, hands, at_time }, index) => {
    const twin = other.matches[index];
    return {
      match: index + 1,
      names: players.some((name, seat) => name !== twin?.players[seat]),
      time: Boolean(at_time && !twin?.at_time),
      numbers: align(hands, twin && isSameSeating(players, twin.players) ? twin.hands : [])
        .filter(([ours]) => ours)
        .flatMap(([ours, theirs], place) => (isSameHand(ours, theirs) ? [] : [place + 1])),
    };
  });

/** Whether `other` has all that `sheet` has. @param {Sheet} sheet @param {Sheet} other */
export const isWithin = (sheet, other) =>
  ownParts(sheet, other).every(({ names, time, numbers }) => !names && !time && !numbers.length);

/** Whether nobody has moved to another seat, so that a hand means the same under both lists of names.
 * @param {string[]} one @param {string[]} other */
export const isSameSeating = (one, other) =>
  one.every((name, seat) => [seat, -1].includes(other.indexOf(name)));

/** The changes that turn `from` into `to`. @param {Sheet} from @param {Sheet} to */
export function changesTo(from, to) {
  /** @type {import("./model.js").Change[]} */
  const changes = [];
  for (let match = from.matches.length; match > to.matches.length; match--)
    changes.push(write(match, 1, from.matches[match - 1].hands.length, []), { do: "drop-match" });
  for (const [index, { players, hands, at_time }] of to.matches.entries()) {
    if (!from.matches[index]) changes.push({ do: "next-match", players });
    const old = from.matches[index]?.hands ?? [];
    const start = sharedStart(old, hands);
    const [wasTimed, timed] = [from.matches[index]?.at_time, at_time].map(Boolean);
    const change = write(index + 1, start + 1, old.length - start, hands.slice(start));
    if (start < Math.max(old.length, hands.length) || wasTimed !== timed)
      changes.push(wasTimed || timed ? { ...change, at_time: timed } : change);
  }
  if (ownParts(to, from).some(({ match, names }) => names && match <= from.matches.length))
    changes.push({ do: "names", names: to.matches.map((match) => match.players) });
  return changes;
}
