// Small tools for counting tiles and comparing moves.
import { isTile, NUMBERS } from "../game/tiles.js";

/** @param {string} tile @param {number} number */
export const bears = (tile, number) => Number(tile[0]) === number || Number(tile[2]) === number;

/** The tiles that bear any of these numbers. @param {string[]} tiles @param {number[]} numbers */
export const bearing = (tiles, numbers) => tiles.filter((tile) => numbers.some((each) => bears(tile, each)));

/** The tiles that bear none of these numbers. @param {string[]} tiles @param {number[]} numbers */
export const avoiding = (tiles, numbers) =>
  tiles.filter((tile) => !numbers.some((each) => bears(tile, each)));

/** How many of the tiles bear a number. @param {string[]} tiles @param {number} number */
export const held = (tiles, number) => tiles.filter((tile) => bears(tile, number)).length;

/** @param {string[]} tiles */
export const numbersIn = (tiles) => NUMBERS.filter((number) => tiles.some((tile) => bears(tile, number)));

/** @param {string[]} tiles @param {string} tile */
export const without = (tiles, tile) => tiles.filter((other) => other !== tile);

/** The move with the highest score, and of equals the first. @param {string[]} moves @param {number[]} scores */
export const best = (moves, scores) => moves[scores.indexOf(Math.max(...scores))];

/** The same among the moves that lay a tile, or the only move if none does.
 * @param {string[]} moves @param {(move: string) => number} score */
export function bestLay(moves, score) {
  const lays = moves.filter(isTile);
  return lays.length > 1 ? best(lays, lays.map(score)) : (lays[0] ?? moves[0]);
}
