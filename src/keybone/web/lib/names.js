// People's names, by the rules of game/names.py, so that a form can check one with no signal.
import { MAX_NAME } from "../wire/constants.js";

const UNSEEN = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202d\u2060\u2066-\u2069\ufeff]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python takes these for spaces
const AROUND = /^[\s\x1c-\x1f\x85]+|[\s\x1c-\x1f\x85]+$/g;
const CONTROL = /[\p{Cc}\p{Cs}\u2028\u2029\u202e]/u;
const SHOWS = /[^\p{M}\p{Z}\p{Cf}\u115f\u1160\u2800\u3164\uffa0]/u;
const ADDITION = String.raw`[\p{M}\p{Join_Control}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]`;
// A code point whose character goes on in the next. It looks ahead, since Safari before 16.4 cannot look behind.
const JOINED = String.raw`(?:\u200d(?=.)|.(?=${ADDITION}))`;
const CHARACTER = new RegExp(String.raw`(?:\p{RI}(?=\p{RI})|${JOINED})?${JOINED}{0,8}.`, "gsu");

/** @param {string} text */
const seen = (text) => text.replace(UNSEEN, "").replace(AROUND, "");

/** As the server will store it, or "" if there is nothing to see in it. @param {string} text */
export const tidyName = (text) => (SHOWS.test(seen(text)) ? seen(text).replace(/\s+/g, " ").normalize() : "");

/** As a reader counts them, so that a flag or a family emoji is one. @param {string} text @returns {string[]} */
export const characters = (text) => text.match(CHARACTER) ?? [];

/** The key of the text that says why the server would refuse this name, if it would. @param {string} text */
export function nameFault(text) {
  if (CONTROL.test(seen(text))) return "name.control";
  return characters(tidyName(text)).length > MAX_NAME ? "error.bad-name" : undefined;
}

/** @param {string} name */
const folded = (name) =>
  tidyName(name)
    .normalize("NFKC")
    .replace(/\u200c|\u200d|\ufe0e|\ufe0f/g, "")
    .toLowerCase();

/** Whether a reader would take these for one name, as with "Ann" and "ann". @param {string} one @param {string} other */
export const alike = (one, other) => folded(one) === folded(other);

/** The second Ann becomes "Ann (2)". @param {string[]} players */
export function toldApart(players) {
  const names = [...players];
  for (const [seat, name] of players.entries()) {
    if (!names.slice(0, seat).some((earlier) => alike(earlier, name))) continue;
    let free = name;
    for (let number = 2; names.some((other) => alike(other, free)); number++) {
      const tail = ` (${number})`;
      free =
        characters(name)
          .slice(0, MAX_NAME - tail.length)
          .join("")
          .trimEnd() + tail;
    }
    names[seat] = free;
  }
  return names;
}
