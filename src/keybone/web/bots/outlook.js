// The policy's facts about where a move leads: whose numbers it touches, and what may come next. They must be the
// very same rows as in engine/outlook.py.
import { countPips, isDouble, NUMBERS, tileId } from "../game/tiles.js";
import { FAVOURS, LACKS, ROW } from "./figures.js";
import { whereabouts } from "./position.js";
import { avoiding, held, numbersIn } from "./weighing.js";

/** @typedef {import("./position.js").Position} Position */

const { min } = Math;

/** @param {Position} position @param {number} number
 * @param {number} part 0 if the move covers it, 1 if it shows it, 2 if it leaves it standing */
export function openerRow({ openers }, number, part) {
  const opened = openers[number];
  const who = opened ? 5 * (1 + opened.last + 4 * Number(opened.squared)) + 1 + opened.first : 0;
  return ROW.opened_by + 45 * part + who;
}

/** For each number that is left closed: who could open it next, and whom that would suit.
 * @param {Position} position @param {string[]} kept @param {number[]} ends the one newly shown, and the other */
export function nextNumberRows({ hidden, others }, kept, ends) {
  const elsewhere = others.map(({ mayHold }) => avoiding(mayHold, ends));
  return NUMBERS.filter((number) => !ends.includes(number)).flatMap((number) => {
    const links = ends.map((end) => whereabouts(tileId(`${number}-${end}`), hidden, kept));
    const suit = 10 * min(held(kept, number), 3) + 2 * min(held(hidden, number), 4);
    const likings = others.reduce(
      (digits, { marks }, place) =>
        3 * digits + (held(elsewhere[place], number) ? FAVOURS[marks[number]] : LACKS),
      0,
    );
    const ways = links.filter((link) => link === 1).length;
    return [
      ROW.prospect + 40 * (3 * links[0] + links[1]) + suit + Number(kept.includes(`${number}-${number}`)),
      ROW.welcome + 54 * ways + 2 * likings + Number(links.includes(2)),
    ];
  });
}

/** Without these, a handover would score the same with any tiles. @param {string[]} rack */
export const handoverRows = (rack) => [
  ...NUMBERS.map((n) => ROW.suit_held + 2 * held(rack, n) + Number(rack.includes(`${n}-${n}`))),
  ROW.pips_held + Math.floor(countPips(rack) / 4),
  ROW.shape + 8 * rack.filter(isDouble).length + numbersIn(rack).length,
  ROW.handover,
];
