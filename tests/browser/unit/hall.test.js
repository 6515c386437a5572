import assert from "node:assert/strict";
import test from "node:test";

Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
globalThis.matchMedia = () => ({});
console.error = assert.fail;

const load = (path) => import(new URL(`../../../src/keybone/web/${path}.js`, import.meta.url));
const { loadTexts } = await load("lib/text");
const { bracketOf } = await load("hall/bracket");
const { MyResults } = await load("hall/mine");
const { layOut, roomIn } = await load("hall/pages");
const { peopleCalled, statusOf } = await load("hall/whereabouts");
const { legendOf } = await load("tournament/columns");
const { standingsCsv, standingsText } = await load("tournament/exports");
const { finishOf, liveText, scoreText, seatingOf } = await load("tournament/results");
const { roundName, roundOfAll, signed } = await load("tournament/words");
await loadTexts(["tournament", "hall"]);

const upTo = (count) => [...Array(count).keys()];
const table = (sides, score = null, more = {}) => ({
  ...{ sides: sides.map((side) => [side].flat()), score, absent: [], live: null },
  ...more,
});
const round = (tables, byes = [], knockout = false) => ({ tables, byes, knockout, announced: true });
const paired = (count, score) => round(upTo(count / 2).map((at) => table([2 * at, 2 * at + 1], score)));
const place = (entrant, more) => ({
  ...{ entrant, place: entrant + 1, wins: 0, margin: 0, scored: 0, played: 1, penalty: 0 },
  ...more,
});

function viewOf(entrants, rounds = [], more = {}) {
  const names = Array.isArray(entrants) ? entrants : upTo(entrants).map((at) => [`A${at}`, `B${at}`]);
  return {
    ...{ name: "Cup", game: "doscientos", seats: 4, format: "swiss", finals: 0, planned: 3, over: false },
    entrants: names.map((each) => ({ names: [each].flat(), withdrawn: false })),
    standings: names.map((_, entrant) => place(entrant)),
    rounds,
    ...more,
  };
}

const TV = roomIn({ width: 1880, height: 820 });
const kinds = (view) => layOut(view, TV).pages.map(({ panels }) => panels.map(({ kind }) => kind));
const shown = (pages, kind) =>
  pages.flatMap(({ panels }) => panels.filter((panel) => panel.kind === kind).flatMap(({ items }) => items));

test("sixteen pairs need no paging, and each stage leads with what matters then", () => {
  const done = paired(16, [200, 90]);
  assert.deepEqual(kinds(viewOf(16)), [["entrants", "entrants"]]);
  assert.deepEqual(kinds(viewOf(16, [paired(16)])), [["tables", "tables"]]);
  assert.deepEqual(kinds(viewOf(16, [done])), [["standings", "tables"]]);
  assert.deepEqual(kinds(viewOf(16, [done, paired(16)])), [["tables", "standings"]]);
  assert.deepEqual(kinds(viewOf(16, [done], { over: true })), [["winners", "standings"]]);
});

test("a few tables take the whole screen, under one heading", () => {
  const { columns, lines, pages } = layOut(viewOf(4, [paired(4)]), TV);
  assert.deepEqual([columns, lines, pages[0].panels], [1, 4, [{ kind: "tables", items: [1, 2] }]]);
});

test("whatever the field and the screen, each table and place is on one page, in a list that fits", () => {
  for (const room of [TV, roomIn({ width: 1000, height: 620 }), roomIn({ width: 340, height: 480 })])
    for (const count of [...upTo(40).map((at) => 2 * at + 2), 130, 512]) {
      const view = viewOf(count, [paired(count, [200, 90]), paired(count)]);
      const { lines, pages } = layOut(view, room);
      assert.deepEqual(
        shown(pages, "tables"),
        upTo(count / 2).map((at) => at + 1),
      );
      assert.deepEqual(shown(pages, "standings"), view.standings);
      assert.equal(new Set(pages.map(({ key }) => key)).size, pages.length);
      for (const { kind, items } of pages.flatMap(({ panels }) => panels))
        assert.ok(items.length * (kind === "tables" ? 2 : 1) <= lines, `${count} ${kind}`);
    }
});

test("a large field begins with everyone's table, by name", () => {
  const { pages } = layOut(viewOf(512, [paired(512)]), TV);
  const names = shown(pages.slice(0, 16), "names");
  assert.equal(names.length, 1024);
  assert.deepEqual(
    [names[0], names[10], names[1023]].map(({ name, table }) => `${name} ${table}`),
    ["A0 1", "A10 6", "B511 256"],
  );
});

const QUARTERS = round([table([3, 4], [90, 200]), table([2, 5], [200, 10])], [0, 1], true);
const knockout = (...rounds) => viewOf(6, rounds, { format: "knockout" });

test("a bracket puts each match between the two that led to it, byes too", () => {
  const view = knockout(QUARTERS, round([table([0, 4], [0, 200]), table([2, 1])], [], true));
  const tree = (...limits) =>
    bracketOf(view, ...limits).map(({ slots }) =>
      slots.map((slot) => `${slot.entrants}>${slot.through ?? ""}`),
    );
  assert.deepEqual(tree(8, 3), [
    ["0>0", "3,4>4", "2,5>2", "1>1"],
    ["0,4>4", "2,1>"],
  ]);
  assert.deepEqual(tree(3, 3), [["0,4>4", "2,1>"]]);
  assert.deepEqual(tree(8, 1), tree(3, 3));
  assert.deepEqual(kinds(view), [["bracket"]]);
});

test("only a knockout's last rounds have names, even before they are paired", () => {
  const names = (view) => [1, 2, 3, 4].map((number) => roundName(view, number)).join();
  assert.equal(names(viewOf(16, [], { planned: 4 })), "Round 1,Round 2,Round 3,Round 4");
  assert.equal(names(viewOf(16, [], { planned: 4, finals: 4 })), "Round 1,Round 2,Semi-finals,Final");
  assert.equal(
    names(viewOf(16, [], { planned: 4, format: "knockout" })),
    "Round 1,Quarter-finals,Semi-finals,Final",
  );
});

test("finals are not counted among the rounds that everyone plays", () => {
  const finals = viewOf(8, [paired(8)], { planned: 4, finals: 4 });
  assert.deepEqual(
    [1, 2, 3].map((number) => roundOfAll(finals, number)),
    ["Round 1 of 2, then finals", "Round 2 of 2, then finals", "Semi-finals"],
  );
  assert.equal(roundOfAll(viewOf(8), 1), "Round 1 of 3");
});

test("a name is found without its accents or capitals, by any of its words", () => {
  const view = viewOf([
    ["José Peña", "Adriana"],
    ["Ana-María O’Neill", "JOSEFA"],
  ]);
  const found = (typed) => peopleCalled(view, typed).map(({ name }) => name);
  assert.deepEqual(found(" jose "), ["José Peña", "JOSEFA"]);
  assert.deepEqual(found("PENA jó"), ["José Peña"]);
  assert.deepEqual(found("ana"), ["Ana-María O’Neill", "Adriana"]);
  assert.deepEqual(found("o'neill"), ["Ana-María O’Neill"]);
  assert.deepEqual(found("(z"), []);
});

test("each entrant is told what to do now", () => {
  const all = (view) => view.entrants.map((_, entrant) => statusOf(view, entrant)).join(" ");
  const playing = round([table([0, 1]), table([2, 3], [200, 5])], [4]);
  assert.equal(all(viewOf(2)), "unannounced unannounced");
  assert.equal(all(viewOf(6, [playing])), "seated seated unannounced unannounced bye late");
  const last = viewOf(6, [playing], { planned: 1 });
  last.entrants[5].withdrawn = true;
  assert.equal(all(last), "seated seated done done bye withdrawn");
  assert.equal(
    all(viewOf(3, [round([table([0, 1], [200, 5])], [2])])),
    "unannounced unannounced unannounced",
  );
  assert.equal(all(knockout(QUARTERS)), "through through through out through out");
  const drawnBefore = round([table([0, 3]), table([2, 1])], [], true);
  assert.equal(all(knockout(QUARTERS, drawnBefore)), "seated seated seated seated passed-over out");
});

test("a bye in a knockout is told as going through", () => {
  const told = (view) =>
    JSON.stringify(MyResults({ view, entrant: 0 }), ["props", "children", "textContent"]);
  assert.match(told(knockout(QUARTERS)), /Through without playing/);
  assert.match(told(viewOf(3, [round([table([1, 2])], [0])])), /Sitting out/);
});

test("partners sit opposite, whether they entered together or not", () => {
  const order = (view, sides) => seatingOf(view, table(sides)).map(({ name }) => name);
  assert.deepEqual(order(viewOf(2), [1, 0]), ["A1", "A0", "B1", "B0"]);
  const alone = [..."WXYZ"];
  assert.deepEqual(
    order(viewOf(alone), [
      [0, 1],
      [2, 3],
    ]),
    [..."WYXZ"],
  );
  assert.deepEqual(order(viewOf(alone, [], { game: "cut-throat" }), [2, 0, 1]), [..."YWX"]);
});

test("in Gallinazo the lowest total wins, but not the zero of someone absent, and a live total is secret", () => {
  const view = viewOf([..."WXYZ"], [], { game: "gallinazo" });
  const played = table([0, 1, 2, 3], [0, 80, 35, 35], { absent: [0] });
  assert.deepEqual(
    upTo(4).map((side) => finishOf(view, played, side)),
    [null, 3, 1, 1],
  );
  const live = table([0, 1, 2, 3], null, { live: { hands: 2, score: null, over: false } });
  assert.deepEqual([scoreText(live, 0), liveText(live)], ["", "Hand 3"]);
  assert.match(legendOf(view), /below the table’s average/);
});

function awkward() {
  const view = viewOf(["=1+1", '@x, "Ñeco"', "Zoë"], [round([table([0, 1, 2], [6, 2, 2])])], {
    game: "cut-throat",
    seats: 3,
    standings: [
      place(0, { wins: 2, margin: 8 / 3, scored: 6 }),
      place(1, { place: 2, wins: 0.5, margin: -4 / 3, scored: 2 }),
      place(2, { place: 2, wins: 0.5, margin: -4 / 3, scored: 2, penalty: 5 }),
    ],
  });
  view.entrants[2].withdrawn = true;
  return view;
}

test("in the CSV a name is text and a figure is a number", () => {
  assert.deepEqual(standingsCsv(awkward()).split("\r\n"), [
    '\uFEFF"Place","Name","Beaten","Margin","Scored","Played","Penalty points","Withdrawn"',
    `1,"'=1+1",2,2.67,6,1,0,0`,
    `2,"'@x, ""Ñeco""",0.5,-1.33,2,1,0,0`,
    '2,"Zoë",0.5,-1.33,2,1,5,1',
    "",
  ]);
});

test("the text for a chat keeps halves, shared places and remarks", () => {
  assert.deepEqual(standingsText(awkward()).split("\n"), [
    ...["Cup", "Standings · Round 1", "Beaten / Margin / Scored", ""],
    "1) =1+1: 2 / +2.67 / 6",
    '2) @x, "Ñeco": 0.5 / −1.33 / 2',
    "2) Zoë: 0.5 / −1.33 / 2 (withdrawn, penalty of 5)",
  ]);
  assert.deepEqual([-1e-9, 1e-9].map(signed), ["0", "0"]);
});
