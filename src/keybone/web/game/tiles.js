// The double-six set. A tile is written like "6-2", and so is the move that lays it.

export const NUMBERS = [0, 1, 2, 3, 4, 5, 6];

export const TILES = NUMBERS.flatMap((high) =>
  Array.from({ length: high + 1 }, (_, low) => `${high}-${low}`),
);

/** @param {string} tile such as "6-2" @returns {[number, number]} */
export const halves = (tile) => [Number(tile[0]), Number(tile[2])];

/** The same name for a tile whichever way round it is written. @param {string} tile */
export const tileId = (tile) => (tile[0] < tile[2] ? `${tile[2]}-${tile[0]}` : tile.slice(0, 3));

/** @param {string[]} tiles */
export const countPips = (tiles) => tiles.flatMap(halves).reduce((sum, pips) => sum + pips, 0);

/** @param {string} tile */
export const isDouble = (tile) => tile[0] === tile[2];

/** Orders tiles by their claim to a forced pose: doubles first, then the heaviest, with 6-3 above 5-4.
 * @param {string} tile */
export const poseRank = (tile) =>
  1000 * Number(isDouble(tile)) + 10 * countPips([tile]) + Math.max(...halves(tile));

/** Whether a move lays a tile. @param {string} move */
export const isTile = (move) => move[1] === "-";
