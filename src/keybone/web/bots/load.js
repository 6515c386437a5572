// The bots that play on the device. They are copies of keybone.bots, and
// tests/browser/test_bots_lockstep.py holds the two together.
import { dealOf } from "../game/rules.js";
import { fileOnSite } from "../lib/site.js";
import { beginner, random } from "./plain.js";
import { regular } from "./regular.js";

/** @typedef {import("./types.js").Bot} Bot */

// Time enough for a network on the weakest signal. Without a limit, one stalled download would hold up every try.
const PATIENCE = 30_000;

/** By the name of their network. @type {Map<string, ReturnType<typeof loadExpert>>} */
const experts = new Map();

/** @param {string} name */
async function download(name) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  try {
    // With the origin, because fetch refuses a path on a page that was opened as https://user:password@host.
    const reply = await fetch(location.origin + fileOnSite(`networks/${name}.npz`), { signal: stop.signal });
    if (!reply.ok) throw new Error(`The network ${name} was answered with status ${reply.status}`);
    return new Uint8Array(await reply.arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} name */
async function loadExpert(name) {
  try {
    // A browser may remember a failed import until the page is reloaded, so the download tries the signal first.
    const file = await download(name);
    const { expertFrom } = await import("./expert.js");
    return expertFrom(file);
  } catch (error) {
    experts.delete(name);
    throw error;
  }
}

/** It rejects if the expert's network cannot be had or is damaged, and a later call tries again.
 * @param {string} level @param {import("../game/rules.js").Rules} rules @returns {Promise<Bot>} */
export async function loadBot(level, rules) {
  if (level === "random") return random;
  if (level === "beginner") return beginner;
  if (level === "regular") return regular;
  if (level !== "expert") throw new RangeError(`No bot called ${level} plays on the device`);
  const { network } = dealOf(rules);
  const loading = experts.get(network) ?? loadExpert(network);
  experts.set(network, loading);
  const expert = await loading;
  expert.rehearse(rules);
  return expert;
}
