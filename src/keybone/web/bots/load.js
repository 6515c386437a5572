// The bots that play on the device. They are copies of keybone.bots, and
// tests/browser/test_bots_lockstep.py holds the two together.
import { dealOf } from "../game/rules.js";
import { fileOnSite } from "../lib/site.js";
import { beginner, random } from "./plain.js";
import { regular } from "./regular.js";

/** @typedef {import("./types.js").Bot} Bot */

/** @type {Map<string, Promise<Bot>>} */
const experts = new Map();

/** @param {string} name */
async function download(name) {
  const reply = await fetch(fileOnSite(`networks/${name}.npz`));
  if (!reply.ok) throw new Error(`The network ${name} was answered with status ${reply.status}`);
  return new Uint8Array(await reply.arrayBuffer());
}

/** @param {string} name */
async function loadExpert(name) {
  try {
    const [{ expertFrom }, file] = await Promise.all([import("./expert.js"), download(name)]);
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
  const expert = experts.get(network) ?? loadExpert(network);
  experts.set(network, expert);
  return expert;
}
