import assert from "node:assert/strict";
import test from "node:test";
import { GAMES } from "../../../src/keybone/web/game/rules.js";
import { inSteadyOrder, joinMatches, worthListing } from "../../../src/keybone/web/home/matches.js";
import { gamesByIsland, gameToOffer } from "../../../src/keybone/web/lib/games.js";

const bot = { name: "Delroy", bot: "regular" };
const person = (name) => ({ name, bot: null });
const listed = (table, phase, at, more = {}) => ({
  ...{ table, phase, at, seat: 1, game: "partner", hand: 4, score: [1, 2, 1, 2] },
  seats: [person("Ann"), person("Ben"), bot, null],
  played_by: [person("Ann"), person("Ben"), bot, person("Dee")],
  played: true,
  ...more,
});
const saved = (phase, seconds) => ({ token: "secret", seen: seconds * 1000, summary: { phase } });
const ids = (matches) => matches.map(({ id }) => id).join("");

test("every game is offered once, and the reader's island comes first", () => {
  for (const language of ["en", "es", "fr"])
    assert.deepEqual(gamesByIsland(language).flat().sort(), [...GAMES].sort());
  assert.deepEqual(gamesByIsland("es")[0].slice(0, 4), ["quinientos", "doscientos", "chiva", "gallinazo"]);
  assert.equal(gameToOffer(["", undefined], "es"), "quinientos");
  assert.equal(gameToOffer([], "en"), "partner");
  assert.equal(gameToOffer(["chess", "cut-throat"], "es"), "cut-throat");
});

test("a table of the server's is told from the player's own side", () => {
  const summary = (more) => joinMatches({}, [listed("a", "play", 1, more)])[0].summary;
  assert.deepEqual(summary(), {
    game: "partner",
    phase: "play",
    hand: 4,
    score: [2, 1],
    friends: ["Ann"],
    late: false,
  });
  assert.deepEqual(summary({ game: "cut-throat", score: [0, 1, 2, 3] }).score, [1, 2, 3, 0]);
  assert.equal(summary({ game: "gallinazo", score: null }).score, null);
});

test("tables from either place are listed once, the newest first", () => {
  const here = { a: saved("play", 1), b: { token: "never drawn", seen: 3000 } };
  assert.equal(ids(joinMatches(here, [listed("c", "lobby", 2), listed("a", "play", 1)])), "bca");
});

test("a friend's rematch shows, but an old list does not bring back a finished match", () => {
  const phase = (stale) =>
    joinMatches({ a: saved("over", 9) }, [listed("a", "play", 5)], stale)[0].summary.phase;
  assert.deepEqual([phase(false), phase(true)], ["play", "over"]);
});

test("of the finished matches, the latest is listed, after those in play", () => {
  const here = { a: saved("over", 3), b: saved("over", 2), c: saved("result", 1) };
  assert.equal(ids(worthListing(joinMatches(here, []))), "ca");
});

test("a newer match goes below those that are shown, and above a finished one", () => {
  const here = { a: saved("play", 2), b: saved("play", 1), c: saved("over", 3) };
  const news = joinMatches(here, [listed("d", "play", 9), listed("b", "play", 8)]);
  assert.equal(ids(inSteadyOrder(["a", "b", "c"], news)), "abdc");
});

test("a finished match names those who played it, and is not listed for somebody who came later", () => {
  const tables = [listed("a", "over", 2, { played: false }), listed("b", "over", 1)];
  const [last, ...others] = worthListing(joinMatches({}, tables));
  assert.deepEqual([last.id, last.summary.friends, others], ["b", ["Ann", "Dee"], []]);
});
