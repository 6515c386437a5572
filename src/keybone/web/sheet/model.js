// A sheet is one night's matches under one set of rules. It changes only by entries, here and on the server.
import { standingAtTime } from "../game/at-time.js";
import { leftOnLove } from "../game/rules.js";
import { resultOf, scoreMatch, totalsSecret } from "../game/scoring.js";

/** @typedef {import("../game/scoring.js").Hand} Hand */
/** @typedef {Omit<import("../wire/types.js").SheetMatch, "hands"> & { hands: Hand[] }} Match */
/** @typedef {Omit<import("../wire/types.js").WholeSheet, "watch" | "matches" | "checksums" | "fixture" | "closed"> & { matches: Match[] }} Sheet */
/** The server's sheet. One that an earlier release stored has no checksums.
 * @typedef {Sheet & { checksums?: number[] }} Theirs */
/** An entry, before it is given its id and version. @template E @typedef {Omit<E, "id" | "version" | "checksum">} Unsent */
/** @typedef {Omit<Unsent<import("../wire/types.js").WriteEntry>, "hands"> & { hands: Hand[] }} Write */
/** @typedef {Write | Unsent<import("../wire/types.js").NextMatchEntry> | Unsent<import("../wire/types.js").DropMatchEntry>
 *   | Unsent<import("../wire/types.js").RenameEntry> | Unsent<import("../wire/types.js").NamesEntry>} Change */
/** @typedef {import("../wire/types.js").SheetView} Board */
/** @typedef {import("../wire/types.js").SheetLine} Line */

/** @param {Sheet} sheet @returns {import("../game/rules.js").Rules} */
export const rulesOf = (sheet) => ({
  game: sheet.game,
  seats: sheet.matches[0].players.length,
  house: sheet.rules,
});

/** @param {Pick<Sheet, "matches">} sheet */
export const countHands = (sheet) => sheet.matches.reduce((count, match) => count + match.hands.length, 0);

/** Everyone who has played tonight, in order of first sitting down. @param {Sheet} sheet */
export const namesOf = (sheet) => [...new Set(sheet.matches.flatMap((match) => match.players))];

/** Each seat's count, or else their total, if either was written. @param {Hand | undefined} hand */
const figuresOf = (hand) => hand?.pips ?? hand?.points ?? null;

/** @param {Hand | undefined} one @param {Hand | undefined} other */
export const isSameHand = (one, other) =>
  one?.ending === other?.ending && one?.seat === other?.seat && `${figuresOf(one)}` === `${figuresOf(other)}`;

/** All that is written, as the server spells them for a checksum. @param {Sheet} sheet */
const spelt = ({ matches }) =>
  JSON.stringify(
    matches.map(({ players, hands, at_time }) => [
      players,
      hands.map((hand) => [hand.ending, hand.seat, figuresOf(hand)]),
      ...(at_time ? ["at_time"] : []),
    ]),
  );

/** Whatever their versions. @param {Sheet} one @param {Sheet} other */
export const isSame = (one, other) => one === other || spelt(one) === spelt(other);

/** CRC-32. The browser's own digests are missing on plain http. @param {Sheet} sheet */
export function checksumOf(sheet) {
  let sum = -1;
  for (const byte of new TextEncoder().encode(spelt(sheet))) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

/** Erases `erase` hands from hand `number` of a match, and writes `hands` in their place. Both count from 1.
 * @param {number} match @param {number} number @param {number} erase @param {Hand[]} hands @returns {Write} */
export const write = (match, number, erase, hands) => ({ do: "write", match, number, erase, hands });

/** @param {Sheet} sheet @param {Hand[]} hands */
export const append = (sheet, hands) =>
  write(sheet.matches.length, sheet.matches[sheet.matches.length - 1].hands.length + 1, 0, hands);

/** Ends the latest match at time, or takes that back. @param {Sheet} sheet @param {boolean} at_time @returns {Write} */
export const callTime = (sheet, at_time) => ({ ...append(sheet, []), at_time });

/** Whether time could end a match after these hands. @param {Sheet} sheet @param {Hand[]} hands */
const canEndAtTime = (sheet, hands) =>
  Boolean(standingAtTime(rulesOf(sheet), scoreMatch(rulesOf(sheet), hands).standing));

/** @param {Sheet} sheet @param {Change} change @returns {Match[]} */
function changed(sheet, change) {
  const { matches } = sheet;
  if (change.do === "next-match") return [...matches, { players: change.players, hands: [] }];
  if (change.do === "drop-match") return matches.slice(0, -1);
  if (change.do === "names")
    return matches.map((match, index) => ({ ...match, players: change.names[index] }));
  const { players, hands, at_time } = matches[change.match - 1];
  if (change.do === "rename") {
    const renamed = (/** @type {string} */ name) => change.players[players.indexOf(name)] ?? name;
    return matches.map((match) => ({ ...match, players: match.players.map(renamed) }));
  }
  const at = change.number - 1;
  const written = [...hands.slice(0, at), ...change.hands, ...hands.slice(at + change.erase)];
  // An ending at time stays for as long as the new score allows it.
  const timed = (change.at_time ?? at_time) && canEndAtTime(sheet, written);
  const after = { players, hands: written, ...(timed && { at_time: true }) };
  return matches.map((match, index) => (index === change.match - 1 ? after : match));
}

/** @param {Sheet} sheet @param {Change} change @returns {Sheet} */
export const apply = (sheet, change) => ({
  ...sheet,
  version: sheet.version + 1,
  matches: changed(sheet, change),
});

/** The change that takes this one back. @param {Sheet} sheet as it was before @param {Change} change
 * @returns {Change} */
export function inverse({ matches }, change) {
  if (change.do === "next-match") return { do: "drop-match" };
  if (change.do === "drop-match") return { do: "next-match", players: matches[matches.length - 1].players };
  if (change.do === "names") return { do: "names", names: matches.map((match) => match.players) };
  const { players, hands, at_time } = matches[change.match - 1];
  if (change.do === "rename") return { ...change, players };
  const at = change.number - 1;
  const back = write(change.match, change.number, change.hands.length, hands.slice(at, at + change.erase));
  return at_time || change.at_time ? { ...back, at_time: Boolean(at_time) } : back;
}

/**
 * If this write would end its match before the last hand on the sheet: how it would end, the hands that would
 * be left over (by their present numbers), and the same write with those erased as well.
 * @param {Sheet} sheet @param {Write} change
 */
export function earlyEnd(sheet, change) {
  const { hands } = changed(sheet, change)[change.match - 1];
  const { standing } = scoreMatch(rulesOf(sheet), hands);
  if (standing.hands === hands.length) return null;
  const at = change.number - 1;
  const last = sheet.matches[change.match - 1].hands.length;
  const n = hands.length - standing.hands;
  const shortened = { ...change, erase: last - at, hands: hands.slice(at, standing.hands) };
  return { standing, extra: { n, first: last - n + 1, last }, change: shortened };
}

/** A hand by itself, with no score before or after it.
 * @param {import("../game/rules.js").Rules} rules @param {Hand} hand @param {number} number @returns {Line} */
export const lineOf = (rules, hand, number) => ({
  ...resultOf(rules, hand, number),
  number,
  before: null,
  score: null,
});

/** Who may be the hand's winning player: both partners, if their counts are equal and the blocker is not known.
 * @param {Line} line */
export function winningPlayers({ ending, seat, pips, winners, winning_player: player }) {
  if (player === null) return [];
  return ending === "blocked" && seat === null
    ? winners.filter((s) => pips?.[s] === pips?.[player])
    : [player];
}

/** Who may have the next free pose: nobody if it is forced. @param {Board} board */
export function posersOf({ poser, hands }) {
  const line = hands.at(-1);
  return poser === null ? [] : line ? winningPlayers(line) : [poser];
}

/** For each player, over the finished matches.
 * @param {Sheet} sheet @param {import("../game/scoring.js").Standing[]} standings one for each match */
function tallyOf(sheet, standings) {
  const rows = namesOf(sheet).map((name) => ({ name, wins: 0, losses: 0, loves_given: 0, loves_taken: 0 }));
  for (const [index, { players }] of sheet.matches.entries()) {
    const { winners, losers } = standings[index];
    const onLove = leftOnLove(rulesOf(sheet), standings[index]);
    for (const row of rows) {
      const seat = players.indexOf(row.name);
      row.wins += Number(winners.includes(seat));
      row.losses += Number(losers.includes(seat));
      row.loves_given += Number(winners.includes(seat) && onLove.length > 0);
      row.loves_taken += Number(onLove.includes(seat));
    }
  }
  return rows;
}

/**
 * A match as the pages show it, in the shape of the server's view for watchers. While the totals are
 * secret it holds no total and only the latest hand, unless the scorer peeks.
 * @param {Sheet} sheet @param {{ match?: number, peek?: boolean }} options @returns {Board}
 */
export function boardOf(sheet, { match = sheet.matches.length, peek = false } = {}) {
  const { players, hands } = sheet.matches[match - 1];
  const rules = rulesOf(sheet);
  const night = sheet.matches.map((each) => {
    const { scored, standing } = scoreMatch(rules, each.hands);
    const timed = each.at_time ? standingAtTime(rules, standing) : null;
    return { scored, standing: timed ?? standing, at_time: Boolean(timed) };
  });
  const { scored, standing, at_time } = night[match - 1];
  const sealed = totalsSecret(rules, hands.length) && !at_time && !peek;
  return {
    version: sheet.version,
    game: sheet.game,
    rules: sheet.rules,
    match,
    players,
    count: hands.length,
    score: sealed ? null : standing.score,
    worth: standing.worth,
    poser: standing.poser,
    winners: standing.winners,
    losers: standing.losers,
    at_time,
    hands: scored.slice(sealed ? -1 : 0).map(({ result, before, after }) => ({
      number: after.hands,
      ...result,
      before: sealed ? null : before.score,
      score: sealed ? null : after.score,
    })),
    tally: tallyOf(
      sheet,
      night.map((each) => each.standing),
    ),
  };
}
