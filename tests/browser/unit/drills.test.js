// A drill's answers and proofs, against every deal that fits. `python -m benchmarks.drills` checks many more.
import assert from "node:assert/strict";
import test from "node:test";
import {
  checkEnough,
  checkQuestion,
  checkRedeals,
  inWords,
  load,
  questionsOf,
  readerAt,
  TABLES,
  viewAt,
} from "../drills/audit.js";
import { seeded } from "./layout-lines.js";

const { default: texts } = await load("text/en/drills");
const { matchAt } = await load("game/position");
const { factsOf, unseen } = await load("game/reading");
const { isTile, NUMBERS } = await load("game/tiles");
const { placesOf } = await load("drills/clues");
const { LEVELS, QUESTIONS, suggestedLevel } = await load("drills/levels");
const { COUNTING, whyHolds, whyLacks } = await load("drills/proofs");
const { FORMS, questionsAt } = await load("drills/questions");
const { answer, isRight, marked, resultsOf } = await load("drills/round");

// Every table, and so every level. Draws are the hardest to read, so that table comes twice.
const ROUNDS = [...TABLES, TABLES.find(({ house }) => house.length)].map((rules, index) => {
  const level = LEVELS[index % LEVELS.length];
  return { level, asked: [...questionsOf(rules, level, index)] };
});
const ASKED = ROUNDS.flatMap(({ asked }) => asked);
/** Early in a hand there are millions of deals. */
const isQuick = ({ before }) =>
  unseen(viewAt(before.position)).length < (before.position.boneyard.length ? 17 : 14);
const QUICK = ASKED.filter(isQuick).map(({ before: { position } }) => ({
  position,
  reader: readerAt(viewAt(position)),
}));

test("every question that could be put has the answer of all the deals that fit, and a true proof", async () => {
  const [forms, sentences] = [new Set(), new Set()];
  for (const { position, reader } of QUICK)
    for (const form of Object.keys(FORMS))
      for (const question of questionsAt(viewAt(position), form, seeded(1))) {
        await checkQuestion(position, question, reader);
        forms.add(question.form);
        for (const { says } of question.proof) sentences.add(says);
      }
  assert.deepEqual([...forms].sort(), Object.keys(FORMS).sort());
  const worded = Object.keys(texts).flatMap((key) => key.match(/^proof\.([a-z-]+)$/)?.[1] ?? []);
  assert.deepEqual([...sentences].sort(), worded.sort());
});

test("whatever is certain has a proof, and that is more than the reading panel knows", () => {
  let beyondPasses = 0;
  for (const { position, reader } of QUICK) {
    const view = viewAt(position);
    const places = placesOf(view);
    for (const place of places.filter(({ seat }) => seat !== "boneyard")) {
      const lacks = NUMBERS.filter((number) => whyLacks(places, place, number));
      const could = reader.deals.may[place.seat].join();
      assert.deepEqual(
        lacks,
        NUMBERS.filter((number) => !could.includes(number)),
      );
      beyondPasses += lacks.length - factsOf(view).passed_on[place.seat].length;
    }
    for (const place of view.boneyard ? places.slice(-1) : places)
      assert.deepEqual(
        unseen(view).filter((tile) => whyHolds(places, place, tile)),
        reader.deals.must[place.seat],
      );
  }
  assert.ok(beyondPasses > 20);
});

test("nobody is asked who, while the boneyard could be the answer", () => {
  const { before } = ASKED.find(({ question }) => question.form === "lacks.who");
  const view = viewAt(before.position);
  const drawing = { ...view, boneyard: 1, counts: view.counts.with(1, view.counts[1] - 1) };
  const forms = (view) => new Set(questionsAt(view, "lacks.who", seeded(1)).map(({ form }) => form));
  assert.deepEqual([view, drawing].map(forms), [new Set(["lacks.who"]), new Set(["lacks.what"])]);
});

test("the passes that a proof names are enough", async () => {
  for (const { before, question } of ASKED.filter(isQuick)) await checkEnough(before.position, question);
});

test("no question, answer or proof changes when the hidden tiles are dealt again", () => {
  assert.ok(ASKED.map(checkRedeals).reduce((sum, redeals) => sum + redeals) > 100);
});

test("the checks catch a wrong answer, a false sentence and a proof with a pass left out", async () => {
  const {
    before: { position },
    question,
  } = ASKED.filter(isQuick).find(({ question }) => question.form === "lacks.who");
  const [clue, ...rest] = question.proof;
  const wrong = question.options.filter((seat) => !question.answer.includes(seat));
  await assert.rejects(checkQuestion(position, { ...question, answer: wrong }));
  await assert.rejects(
    checkQuestion(position, { ...question, proof: [{ ...clue, seat: wrong[0] }, ...rest] }),
  );
  await assert.rejects(checkEnough(position, { ...question, proof: [{ ...clue, at: -1 }] }));
});

test("the first levels ask of fresh passes, the third of old ones, and only the last count a hand", () => {
  for (const { level, asked } of ROUNDS) {
    assert.equal(asked.length, QUESTIONS);
    for (const { before, question } of asked) {
      const clues = question.proof.flatMap(({ at }) => at ?? []);
      const age = before.position.moves.slice(Math.min(...clues) + 1).filter(isTile).length;
      assert.equal(clues.length > 0, /lacks|holds/.test(question.form));
      if (clues.length && level === 1) assert.ok(age <= 2);
      if (clues.length && level === 3) assert.ok(age >= 4);
      if (level < 4) assert.ok(!question.proof.some(({ says }) => COUNTING.includes(says)));
    }
  }
});

test("no question is put twice in a hand", async () => {
  for (const { asked } of ROUNDS) {
    const put = [];
    for (const { before, question } of asked) {
      const [asks] = await inWords("en", matchAt(before.position).rules, question);
      put.push(`${question.hand} ${asks} ${question.answer}`);
    }
    assert.deepEqual([...new Set(put)], put);
  }
});

test("a reply is right only if it is the whole answer, and the first stands", () => {
  const asked = { form: "lacks.who", answer: [1, 3] };
  const replies = [[1, 3], [1], [1, 2], [1, 2, 3]];
  assert.deepEqual(
    replies.map((given) => isRight({ ...asked, given })),
    [true, false, false, false],
  );
  assert.deepEqual(resultsOf(answer(answer({ asked: [asked] }, [1]), [1, 3])), [
    { kind: "lacks", right: false },
  ]);
});

test("a reply is marked option by option, with what it missed", () => {
  assert.deepEqual(marked({ answer: [0, 3], given: [2, 3] }), {
    chosen: [
      { option: 2, right: false },
      { option: 3, right: true },
    ],
    missed: [0],
  });
  assert.deepEqual(marked({ answer: [0], given: [0] }), { chosen: [{ option: 0, right: true }], missed: [] });
});

test("the proof about hard ends opens with both verdicts, and a hard end's is the first", () => {
  const questions = ASKED.flatMap(({ before }) =>
    questionsAt(viewAt(before.position), "hard.end", seeded(1)),
  );
  assert.ok(questions.some(({ about, answer }) => answer[0] === about.numbers[1]));
  for (const { answer, proof } of questions) {
    assert.deepEqual([proof[0].says, proof[1].says], ["fit", "fit"]);
    if (typeof answer[0] === "number") assert.deepEqual(proof[0].numbers, answer);
  }
});

test("a score is a count until many have been asked, and is never rounded to none or all", async () => {
  const { shareText } = await load("practice/drill-figures");
  await inWords("en", TABLES[0], { form: "hard.end", about: {}, proof: [] });
  const share = (right, asked) => shareText({ right, asked });
  assert.deepEqual(
    [share(1, 8), share(19, 19), share(20, 20), share(3, 24), share(399, 400), share(1, 400)],
    ["1 of 8", "19 of 19", "100%", "13%", "99%", "1%"],
  );
});

test("the level after the hardest that was passed is suggested", () => {
  const best = (right) => ({ best: { asked: QUESTIONS, right } });
  const histories = [{}, { 1: best(6) }, { 1: best(7) }, { 3: best(8), 4: best(2) }, { 5: best(8) }];
  assert.deepEqual(histories.map(suggestedLevel), [1, 1, 2, 4, 5]);
});
