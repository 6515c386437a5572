// Plays rounds of drills, and checks each question that they ask.
import assert from "node:assert/strict";
import { seeded } from "../unit/layout-lines.js";
import { everyDeal } from "./deals.js";
import { readerOf } from "./reader.js";

Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
globalThis.matchMedia = () => ({});
console.error = assert.fail;

export const load = (path) => import(`../../../src/keybone/web/${path}.js`);
const { settings } = await load("lib/settings");
const { loadTexts } = await load("lib/text");
const { matchAt } = await load("game/position");
const { unseen } = await load("game/reading");
const { GAMES, tilesOf } = await load("game/rules");
const { viewOf } = await load("game/view");
const { SEAT, tablesOf } = await load("drills/deals");
const { advance, answer, isFinished, newRound, questionOf } = await load("drills/round");
const { castOf, questionText, stepText } = await load("drills/words");

export const TABLES = GAMES.flatMap(tablesOf);

export const viewAt = (position) => viewOf(matchAt(position), SEAT);

/** Each question of one round, with the round as it was just before, and the seed of the step that asked it. */
export function* questionsOf(rules, level, seed) {
  const seeds = seeded(seed);
  for (let round = newRound("id", level, rules, seeds); !isFinished(round); ) {
    const [before, seed] = [round, Math.floor(seeds() * 2 ** 32)];
    round = advance(before, seeded(seed));
    const question = questionOf(round);
    if (question) yield { before, seed, question };
    if (question) round = answer(round, question.answer);
  }
}

export async function inWords(language, rules, question) {
  settings.language = language;
  await loadTexts(["table", "coach", "drills"]);
  const cast = castOf(rules);
  return [questionText(cast, question), ...question.proof.map((step) => stepText(cast, step))];
}

export function readerAt(view, heeds) {
  const deals = everyDeal(view, tilesOf(view.rules), heeds);
  const names = castOf(view.rules).seats.map(({ name }) => name);
  return { deals, ...readerOf(view, deals, names) };
}

/** The tile that each draw took, at its place among the moves. */
function drawnIn({ boneyard, moves }) {
  const drawn = [];
  const left = [...boneyard];
  for (const [at, move] of moves.entries()) if (move === "draw") drawn[at] = left.shift();
  return drawn;
}

/** Checks an answer and its proof against every deal that fits, and gives the number of those. */
export async function checkQuestion(position, question, reader = readerAt(viewAt(position))) {
  const view = viewAt(position);
  const [asks, ...proof] = await inWords("en", view.rules, question);
  const where = `${[asks, ...proof].join(" ")} ${JSON.stringify(position)}`;
  assert.deepEqual(new Set(question.answer), new Set(reader.answerTo(asks, question.options)), where);
  assert.ok(
    question.answer.length && question.answer.every((option) => question.options.includes(option)),
    where,
  );
  assert.deepEqual(
    reader.truthOf(proof, drawnIn(position)),
    proof.map(() => true),
    where,
  );
  await inWords("es", view.rules, question);
  return reader.deals.count;
}

/** Checks that the passes which a proof names are enough, with every other forgotten. Draws cannot be forgotten. */
export async function checkEnough(position, question) {
  const view = viewAt(position);
  const named = question.proof.flatMap(({ at }) => at ?? []);
  if (!named.length || position.boneyard.length) return;
  const [asks] = await inWords("en", view.rules, question);
  const reader = readerAt(view, (at) => named.includes(at));
  assert.deepEqual(
    new Set(question.answer),
    new Set(reader.answerTo(asks, question.options)),
    JSON.stringify(position),
  );
}

/** Other deals that the rules themselves play to the very same view, found by swapping hidden tiles. */
export function redeals(position, random, swaps) {
  const view = viewAt(position);
  const hidden = unseen(view);
  const found = [position];
  for (let swap = 0; swap < swaps; swap++) {
    const [one, other] = [random(), random()].map((share) => hidden[Math.floor(share * hidden.length)]);
    const swapped = (tiles) => tiles.map((tile) => ({ [one]: other, [other]: one })[tile] ?? tile);
    const { racks, boneyard } = found.at(-1);
    if (one === other || racks.some((rack) => rack.includes(one) && rack.includes(other))) continue;
    const redealt = { ...position, racks: racks.map(swapped), boneyard: swapped(boneyard) };
    try {
      if (JSON.stringify(viewAt(redealt)) === JSON.stringify(view)) found.push(redealt);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return found.slice(1);
}

/** Checks that the same question is put, with the same answer and proof, in other deals. Gives the number tried. */
export function checkRedeals({ before, seed, question }) {
  const others = redeals(before.position, seeded(seed), 8);
  for (const position of others)
    assert.deepEqual(questionOf(advance({ ...before, position }, seeded(seed))), question);
  return others.length;
}
