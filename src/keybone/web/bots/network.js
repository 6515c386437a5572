// The network that scores a move, as in engine/policy.py. Its wide layer adds up one row for each fact, and a
// narrow layer leads to the score. A file's other heads serve only the search, which the browser lacks.
import { FIRST_ROWS, SHAPES } from "./figures.js";
import { readNpz } from "./npz.js";

/** @typedef {ReturnType<typeof readNetwork>} Network */

const [WIDE, NARROW] = SHAPES.middle;

/** It throws if the file is damaged, or is for another version of Keybone. @param {Uint8Array} file */
export function readNetwork(file) {
  const arrays = readNpz(file);
  /** @param {string} name @param {number[]} shape */
  function layer(name, [rows, columns]) {
    const array = arrays[name];
    const fits = array?.shape.join() === `${rows},${columns}` && array.values.length === rows * columns;
    if (!fits) throw new Error(`The network has no ${name} of ${rows} by ${columns}`);
    const finite = array.values instanceof Int8Array || array.values.every(Number.isFinite);
    if (!finite) throw new Error(`The network's ${name} is damaged`);
    return array.values;
  }
  // Version 1.0 saw fewer facts.
  const known = arrays.facts?.shape[0] === FIRST_ROWS ? FIRST_ROWS : SHAPES.facts[0];
  return {
    // A byte for each weight, with a scale for each row.
    facts: layer("facts", [known, WIDE]),
    scales: layer("scales", [known, 1]),
    middle: layer("middle", SHAPES.middle),
    bias: layer("bias", SHAPES.bias),
    out: layer("out", SHAPES.out),
  };
}

/** @param {Float64Array} total @param {ArrayLike<number>} layer @param {number} row @param {number} factor */
function addRow(total, layer, row, factor) {
  const width = total.length;
  for (let unit = 0; unit < width; unit++) total[unit] += factor * layer[row * width + unit];
}

/** @param {Network} network @param {number[]} rows the facts about a move */
export function score({ facts, scales, middle, bias, out }, rows) {
  const [wide, narrow] = [new Float64Array(WIDE), new Float64Array(NARROW)];
  // A fact that the network has no row for adds nothing.
  for (const row of rows) if (row < scales.length) addRow(wide, facts, row, scales[row]);
  for (const half of [0, 1]) addRow(narrow, bias, half, 1);
  wide.forEach((value, unit) => {
    if (value > 0) addRow(narrow, middle, unit, value);
  });
  return narrow.reduce((total, value, unit) => total + Math.max(value, 0) * out[unit], 0);
}
