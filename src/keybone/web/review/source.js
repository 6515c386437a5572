// Where the hands under review come from: a table, a record opened on this device, or a link that holds one.
import { SEAT_LETTERS } from "../game/rules.js";
import { api } from "../lib/api.js";
import { tokenFor } from "../lib/tables.js";
import { fragmentOf, packHand } from "./fragment.js";
import { recordNamed } from "./records.js";

/** @typedef {import("../scene/view.js").Cast} Cast */
/** @typedef {import("../coach/types.js").Position} Position */
/** @typedef {Record<string, string | number | null | undefined>} Fields for the address's fragment */
/**
 * @typedef {object} Source
 * @property {import("../coach/types.js").Match} match
 * @property {Cast} cast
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
 * @property {(fields?: Fields, page?: string) => string} href
 * @property {{ summary?: string, previous?: string, next?: string }} around
 */

const PATIENCE = 60_000;

/** The address of a hand that needs no table or record.
 * @param {{ position: Position, cast: Cast, title?: string, byBot?: number[] }} hand @param {Fields} fields */
export const linkTo = ({ position, cast, title, byBot }, fields = {}, page = "") =>
  `/review/hand${page}${fragmentOf({ ...packHand(position, cast, title, byBot), ...fields })}`;

/** @param {string} id @param {string | null} number which of the table's matches @returns {Promise<Source>} */
export async function fromTable(id, number) {
  const query = number ? `?${new URLSearchParams({ match: number })}` : "";
  const token = tokenFor(id);
  /** @type {[import("../coach/types.js").Match, { seat: number | null } | null]} */
  const [match, view] = await Promise.all([
    api("GET", `/api/tables/${id}/review${query}`, { timeout: PATIENCE }),
    // A seat that has been given up is no reason to refuse the review.
    token ? api("GET", `/api/tables/${id}`, { token }).catch(() => null) : null,
  ]);
  // A record needs a name for every seat, and has its letter for someone who gave none.
  const seats = match.players.map((name, seat) => ({ name: name === SEAT_LETTERS[seat] ? null : name }));
  return {
    match,
    cast: { game: match.game, seats, seat: view?.seat ?? null },
    back: view ? `/t/${id}` : undefined,
    href: `/review/t/${id}${query}`,
    handHref: (hand, fields = {}, page = "") => `/review/t/${id}/${hand}${page}${query}${fragmentOf(fields)}`,
  };
}

/** Null if the record is not on this device. @param {string} id @returns {Promise<Source | null>} */
export async function fromRecord(id) {
  const match = await recordNamed(id);
  if (!match) return null;
  const cast = { game: match.game, seats: match.players.map((name) => ({ name })), seat: null };
  return {
    match,
    cast,
    back: "/review",
    href: `/review/r/${id}`,
    handHref(hand, fields = {}, page = "") {
      // With the hand itself in it, the address also works for someone who lacks the record.
      const position = match.hands[hand - 1]?.position;
      return `/review/r/${id}/${hand}${page}${fragmentOf({ ...(position && packHand(position, cast, match.title)), ...fields })}`;
    },
  };
}

/** @param {Source} source @param {number} number @param {Position} position @returns {Hand} */
export function handOf({ match, cast, href, handHref }, number, position) {
  /** @param {number} other */
  const listed = (other) => (match.hands.some((hand) => hand.number === other) ? handHref(other) : undefined);
  return {
    position,
    cast,
    title: match.title,
    byBot: match.hands.find((hand) => hand.number === number)?.by_bot ?? [],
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
    href: (fields, page) => linkTo({ position, cast, title, byBot }, fields, page),
    around: {},
  };
}
