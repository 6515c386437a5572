// The line of laid tiles, and its open ends.
import { halves, isTile } from "./tiles.js";

/** @typedef {"left" | "right"} Arm */
/** Each arm runs outward, with a tile's inner number first. @typedef {import("../wire/types.js").Line} Line */

/** @type {Arm[]} */
export const ARMS = ["left", "right"];

/** @param {Line} line @param {Arm} arm */
export const openEnd = (line, arm) => Number(line[arm].at(-1)?.[2] ?? line.pose[arm === "left" ? 0 : 2]);

/** The arms that a move fits, each with the move as it is written for that arm.
 * @param {Line} line @param {string} move */
export function placesFor(line, move) {
  const arms = ARMS.filter((arm) => openEnd(line, arm) === Number(move[0]));
  return arms.map((arm) => ({ arm, move: arms.length > 1 ? move + arm[0].toUpperCase() : move }));
}

/** The left and right open numbers once a legal tile is laid. @param {number[] | null} ends @param {string} move */
export function endsAfter(ends, move) {
  const [covered, shown] = halves(move);
  if (!ends?.length) return [covered, shown];
  return ends[0] === covered && move[3] !== "R" ? [shown, ends[1]] : [ends[0], shown];
}

/** The hand's moves, each with the open ends that it faced. @param {{ moves: [number, string][] }} view */
export function movesWithEnds(view) {
  /** @type {number[]} */
  let ends = [];
  return view.moves.map(([seat, move]) => {
    const faced = ends;
    if (isTile(move)) ends = endsAfter(ends, move);
    return { seat, move, ends: faced };
  });
}

/** The line once a legal move has laid its tile. @param {Line | null} line @param {string} move @returns {Line} */
export function lineAfter(line, move) {
  const tile = move.slice(0, 3);
  if (!line) return { pose: tile, left: [], right: [] };
  const arm = move[3] === "R" ? "right" : placesFor(line, tile)[0].arm;
  return { ...line, [arm]: [...line[arm], tile] };
}
