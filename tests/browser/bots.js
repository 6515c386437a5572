// Answers test_bots_lockstep.py from the browser's bots. Its arguments name a job and the folder of networks, and
// it reads that job's cases as JSON.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { mock } from "node:test";
import { rowsOf } from "../../src/keybone/web/bots/features.js";
import { loadBot } from "../../src/keybone/web/bots/load.js";
import { readNetwork, score } from "../../src/keybone/web/bots/network.js";
import { stakesOf } from "../../src/keybone/web/bots/stakes.js";
import { newMatch, playThrough } from "../../src/keybone/web/game/match.js";
import { dealOf } from "../../src/keybone/web/game/rules.js";
import { viewOf } from "../../src/keybone/web/game/view.js";

const [job, folder] = process.argv.slice(2);
const fileOf = (name) => new Uint8Array(readFileSync(join(folder, name)));
let serve = (address) => new Response(fileOf(basename(address)));
globalThis.location = { origin: "http://localhost" };
globalThis.fetch = async (address, options) => serve(address, options);

const networks = {};

function scoresOf(view) {
  const name = dealOf(view.rules).network;
  networks[name] ??= readNetwork(fileOf(`${name}.npz`));
  return rowsOf(view).map((rows) => score(networks[name], rows));
}

const viewAt = ({ rules, standing, hand, seat }) =>
  viewOf(playThrough(newMatch(rules, standing), hand), seat);

const JOBS = {
  async choose({ levels, legal, ...position }) {
    const view = { ...viewAt(position), legal };
    const bots = await Promise.all(levels.map((level) => loadBot(level, view.rules)));
    return { moves: bots.map((bot) => bot.choose(view)), scores: legal.length > 1 ? scoresOf(view) : [] };
  },

  async wantsPose({ levels, ...position }) {
    const bots = await Promise.all(levels.map((level) => loadBot(level, position.rules)));
    return bots.map((bot) => bot.wantsPose(viewAt(position)));
  },

  stakes: stakesOf,

  /** With no `file`, there is no signal. */
  async load({ level, rules, file, status }) {
    let fetched = false;
    serve = () => {
      fetched = true;
      if (!file) throw new TypeError("Failed to fetch");
      return new Response(fileOf(file), { status });
    };
    const refusal = await loadBot(level, rules).then(
      () => null,
      (error) => error.message,
    );
    return { fetched, refusal };
  },

  /** Why it gave up on a download that never ends, a minute later. */
  async stall(rules) {
    serve = (_, { signal }) =>
      new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    mock.timers.enable({ apis: ["setTimeout"] });
    const refusal = loadBot("expert", rules).catch((error) => error.name);
    mock.timers.tick(60_000);
    return refusal;
  },
};

const answers = [];
for (const each of JSON.parse(readFileSync(0, "utf8"))) answers.push(await JOBS[job](each));
console.log(JSON.stringify(answers));
