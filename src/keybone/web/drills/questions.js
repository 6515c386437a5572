// Every question that has a certain answer, from one seat's view.
import { factsOf, suit, unseen } from "../game/reading.js";
import { tilesOf } from "../game/rules.js";
import { NUMBERS } from "../game/tiles.js";
import { placesOf } from "./clues.js";
import { joined, whyHolds, whyLacks } from "./proofs.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Step} Step */
/** @typedef {import("./clues.js").Place} Place */
/** @typedef {Omit<import("./types.js").Question, "form">} Found */

/** With fewer of a number laid, there is nothing to count. */
const WORTH_COUNTING = 3;
const COUNTS = [0, 1, 2, 3, 4];
const TILES_OFFERED = 4;
/** The tiles left that fit an end which is easily mistaken for a hard one. */
const NEARLY_HARD = 2;

/** Up to this many, at random. @param {string[]} tiles @param {number} count @param {() => number} random */
const sample = (tiles, count, random) =>
  tiles
    .map((tile) => ({ tile, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ tile }) => tile);

/** Sorts the options into those that are proved and the rest.
 * @template T @param {T[]} options @param {(option: T) => Step[] | undefined} why */
function tried(options, why) {
  const proofs = options.map(why);
  return {
    proved: options.filter((_, index) => proofs[index]),
    rest: options.filter((_, index) => !proofs[index]),
    steps: proofs.flatMap((proof) => proof ?? []),
  };
}

/** @param {Place[]} places with no boneyard among them */
const seatsAt = (places) => places.map(({ seat }) => Number(seat));

/** Who cannot have a five? @param {View} view @returns {Found[]} */
function whoLacks(view) {
  const places = placesOf(view);
  return NUMBERS.flatMap((number) => {
    const { proved, rest, steps } = tried(places, (place) => whyLacks(places, place, number));
    if (!proved.length || !rest.length) return [];
    const about = { numbers: [number] };
    const verdict = { says: "who-lacks", ...about, seats: seatsAt(proved), n: proved.length };
    const proof = [...joined(view, steps), verdict];
    return [{ about, options: seatsAt(places), answer: seatsAt(proved), proof }];
  });
}

/** Which numbers is Pearl sure not to have? @param {View} view @returns {Found[]} */
function whatLacks(view) {
  const places = placesOf(view);
  return places.flatMap((place) => {
    const { proved, steps } = tried(NUMBERS, (number) => whyLacks(places, place, number));
    if (place.seat === "boneyard" || !proved.length) return [];
    const about = { seat: place.seat };
    const proof = [...joined(view, steps), { says: "what-lacks", ...about, numbers: proved }];
    return [{ about, options: NUMBERS, answer: proved, proof }];
  });
}

/** Who must hold the 5-3? @param {View} view @returns {Found[]} */
function whoHolds(view) {
  const places = placesOf(view);
  return unseen(view).flatMap((tile) => {
    const { proved, steps } = tried(places, (place) => whyHolds(places, place, tile));
    return proved.map(({ seat }) => ({
      about: { tile },
      options: seatsAt(places),
      answer: [seat],
      proof: [...joined(view, steps), { says: "holds", seat, tiles: [tile], n: 1 }],
    }));
  });
}

/** Which of these must Pearl hold? While there is a boneyard, it is asked of that.
 * @param {View} view @param {() => number} random @returns {Found[]} */
function whatHolds(view, random) {
  const places = placesOf(view);
  return (view.boneyard ? places.slice(-1) : places).flatMap((place) => {
    /** @param {string} tile */
    const why = (tile) => whyHolds(places, place, tile);
    const { proved, rest } = tried(unseen(view), why);
    const answer = sample(proved, 1 + Math.floor(random() * 2), random).sort();
    const options = [...answer, ...sample(rest, TILES_OFFERED - answer.length, random)].sort();
    if (!answer.length || options.length < TILES_OFFERED) return [];
    const about = { seat: place.seat };
    const verdict = { says: "holds", ...about, tiles: answer, n: answer.length };
    return [{ about, options, answer, proof: [...joined(view, tried(answer, why).steps), verdict] }];
  });
}

/** The tiles of a number that are on the line. @param {View} view @param {number} number @returns {Step & { n: number }} */
function laid(view, number) {
  const unplayed = [...view.hand, ...unseen(view)];
  const tiles = suit(tilesOf(view.rules), number).filter((tile) => !unplayed.includes(tile));
  return { says: "laid", numbers: [number], tiles, n: tiles.length };
}

/** How many sixes are left? @param {View} view @param {boolean} withOwn whether the viewer's own count @returns {Found[]} */
function howMany(view, withOwn) {
  return factsOf(view).suits.flatMap(({ number, mine, unseen: hidden }) => {
    const [about, line] = [{ numbers: [number] }, laid(view, number)];
    if (line.n < WORTH_COUNTING) return [];
    const own = { says: mine ? "yours" : "none-yours", ...about, tiles: suit(view.hand, number) };
    const n = withOwn ? mine + hidden : hidden;
    const inSet = { says: "in-set", ...about, n: line.n + mine + hidden };
    const proof = withOwn ? [inSet, line, { says: "left", n }] : [inSet, line, own, { says: "unseen", n }];
    return [{ about, options: COUNTS, answer: [n], proof }];
  });
}

/** Which end is hard? It is asked when one is, or when one nearly is. @param {View} view @returns {Found[]} */
function whichHard(view) {
  const ends = view.ends ?? [];
  const hard = factsOf(view).hard_ends.map(({ number }) => number);
  const fits = ends.map((number) => {
    const tiles = suit([...view.hand, ...unseen(view)].sort(), number);
    return { says: "fit", numbers: [number], tiles, n: tiles.length };
  });
  if (ends[0] === ends[1] || fits.every(({ n }) => n > NEARLY_HARD)) return [];
  // The verdicts come first, the hardest end leading, since a phone may have room for no more.
  fits.sort((a, b) => a.n - b.n);
  const counted = fits.filter(({ n }) => n <= NEARLY_HARD).map(({ numbers }) => laid(view, numbers[0]));
  const proof = [...fits, ...counted];
  const answer = [["neither", hard[0], "both"][hard.length]];
  return [{ about: { numbers: ends }, options: [...ends, "both", "neither"], answer, proof }];
}

/** `offers` is what the options are, and `several` is whether more than one may be right. */
export const FORMS = {
  "lacks.who": { find: whoLacks, offers: "seats", several: true },
  "lacks.what": { find: whatLacks, offers: "numbers", several: true },
  "count.left": { find: (/** @type {View} */ view) => howMany(view, true), offers: "counts", several: false },
  "count.hidden": {
    find: (/** @type {View} */ view) => howMany(view, false),
    offers: "counts",
    several: false,
  },
  "hard.end": { find: whichHard, offers: "numbers", several: false },
  "holds.who": { find: whoHolds, offers: "seats", several: false },
  "holds.what": { find: whatHolds, offers: "tiles", several: true },
};

/** There is no "who" to ask with one other player, or while a tile may be in the boneyard.
 * @type {Record<string, import("./types.js").Form>} */
const WITHOUT_WHO = { "lacks.who": "lacks.what", "holds.who": "holds.what" };

/** Those of one form, between the pose and the end of the hand.
 * @param {View} view @param {import("./types.js").Form} wanted @param {() => number} random
 * @returns {import("./types.js").Question[]} */
export function questionsAt(view, wanted, random) {
  const form = ((view.rules.seats === 2 || view.boneyard > 0) && WITHOUT_WHO[wanted]) || wanted;
  return FORMS[form].find(view, random).map((found) => ({ form, ...found }));
}

/** As a player's progress names it. @param {import("./types.js").Form} form */
export const kindOf = (form) => form.split(".")[0];
