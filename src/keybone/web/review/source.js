// Where the hands under review come from: a table on the server or on this device, a record opened here, or a link
// that holds one.

import { askReview } from "../coach/asking.js";
import { fragmentOf, linkTo, packHand } from "../coach/fragment.js";
import { ApiError, api } from "../lib/api.js";
import { tokenFor } from "../lib/tables.js";
import { keepBlunders } from "../practice/blunders.js";
import { castOfHand } from "../scene/view.js";
import { recordNamed } from "./records.js";

/** @typedef {import("../scene/view.js").Cast} Cast */
/** @typedef {import("../coach/types.js").Position} Position */
/** @typedef {import("../coach/fragment.js").Fields} Fields */
/**
 * @typedef {object} Source
 * @property {import("../coach/types.js").Match} match
 * @property {(hand: { players: string[], yours: number | null }) => Cast} castOf those who played that hand
 * @property {string} [back] where the match lives, if the reader has a place there
 * @property {string} href the match's summary
 * @property {(number: number, fields?: Fields, page?: string) => string} handHref
 */
/**
 * One hand, and the ways out of it. `href` addresses it, or with `page` a page under it.
 * @typedef {object} Hand
 * @property {Position} position
 * @property {Cast} cast
 * @property {string} title its record's, or empty
 * @property {number[]} byBot the moves that a bot made in a person's place
 * @property {number[]} hinted the seats that took a hint
 * @property {() => Promise<import("../wire/types.js").Review>} review asks the coach
 * @property {(fields?: Fields, page?: string) => string} href
 * @property {{ summary?: string, previous?: string, next?: string }} around
 */

const PATIENCE = 60_000;

/** @param {string} path a table's @param {Source["match"]} match @param {string} query @returns {Source} */
const atTable = (path, match, query) => ({
  match,
  castOf: (hand) => castOfHand(match.game, hand),
  back: path,
  href: `/review${path}${query}`,
  handHref: (hand, fields = {}, page = "") => `/review${path}/${hand}${page}${query}${fragmentOf(fields)}`,
});

/** @param {string | null} number */
const queryFor = (number) => (number ? `?${new URLSearchParams({ match: number })}` : "");

/** @param {string} id @param {string | null} number which of the table's matches @returns {Promise<Source>} */
export async function fromTable(id, number) {
  const token = tokenFor(id);
  /** @type {Source["match"]} */
  const match = await api("GET", `/api/tables/${id}/review${queryFor(number)}`, { token, timeout: PATIENCE });
  const source = atTable(`/t/${id}`, match, queryFor(number));
  return !match.on_device && (token || match.seat !== null) ? source : { ...source, back: undefined };
}

/** The same for a table on this device. @type {typeof fromTable} */
export async function fromLocalTable(id, number) {
  const [{ ownMatches, wholeOf }, { listed }] = await Promise.all([
    import("../local/list.js"),
    import("../local/history.js"),
  ]);
  const wanted = (await ownMatches(id)).filter((saved) => !number || saved.number === Number(number));
  const [saved] = await wholeOf(wanted.slice(-1));
  if (!saved) throw new ApiError(404, "not-on-device");
  return atTable(`/play/${id}`, listed(saved), queryFor(number));
}

/** Null if the record is not on this device. @param {string} id @returns {Promise<Source | null>} */
export async function fromRecord(id) {
  const match = await recordNamed(id);
  if (!match) return null;
  const cast = { game: match.game, seats: match.players.map((name) => ({ name })), seat: null };
  return {
    match,
    castOf: () => cast,
    back: "/review",
    href: `/review/r/${id}`,
    handHref(hand, fields = {}, page = "") {
      // With the hand itself in it, the address also works for someone who lacks the record.
      const position = match.hands[hand - 1]?.position;
      return `/review/r/${id}/${hand}${page}${fragmentOf({ ...(position && packHand(position, cast, match.title)), ...fields })}`;
    },
  };
}

/** Asks the coach about a hand that has its moves, and keeps the reader's blunders in it as puzzles.
 * @param {Source["match"]} match @param {import("../coach/types.js").ListedHand} played */
export async function reviewOf(match, played) {
  const review = await askReview(/** @type {Position} */ (played.position));
  keepBlunders(match, played, review);
  return review;
}

/** @param {Source} source @param {import("../coach/types.js").ListedHand} played @param {Position} position
 * @returns {Hand} */
export function handOf({ match, castOf, href, handHref }, played, position) {
  const { number } = played;
  /** @param {number} other */
  const listed = (other) => (match.hands.some((hand) => hand.number === other) ? handHref(other) : undefined);
  return {
    position,
    cast: castOf(played),
    title: match.title,
    byBot: played.by_bot,
    hinted: played.hinted,
    review: () => reviewOf(match, played),
    href: (fields, page) => handHref(number, fields, page),
    around: { summary: href, previous: listed(number - 1), next: listed(number + 1) },
  };
}

/** @param {{ position: Position, players: string[], title: string, byBot: number[] }} linked @returns {Hand} */
export function loneHand({ position, players, title, byBot }) {
  const cast = { game: position.game, seats: players.map((name) => ({ name })), seat: null };
  return {
    position,
    cast,
    title,
    byBot,
    hinted: [],
    review: () => askReview(position),
    href: (fields, page) => linkTo({ position, cast, title, byBot }, fields, page),
    around: {},
  };
}
