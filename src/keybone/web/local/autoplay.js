// What a table on this device does by itself: its bots' moves and signals.
import { loadBot } from "../bots/load.js";
import { positionOf } from "../game/position.js";
import { viewOf } from "../game/view.js";
import { api } from "../lib/api.js";
import { HAS_SERVER } from "../lib/site.js";
import { PAUSES, REMEMBERED } from "../wire/constants.js";
import { afterMove, botAt, ME, matchOf, signallerIn, versionOf, withChoice } from "./saved.js";
import { awaitsPlayer } from "./view.js";

/** @typedef {import("./saved.js").Saved} Saved */
/** `pause` is in milliseconds. @typedef {{ kind: "move" | "signal", seat: number, pause: number }} Action */

/** Who chooses for a level that is out of reach: champion is on the server, and expert needs its network.
 * @type {Record<string, string | undefined>} */
const STAND_INS = { champion: "expert", expert: "regular" };
/** How long to wait for a level, if that is longer than the pause. One that was late last time gets less. */
const PATIENCE = { first: 2500, again: 400 };

/** @param {Saved} saved @returns {Action | undefined} */
export function nextAction(saved) {
  const match = matchOf(saved);
  const [turn, signaller, pause] = [match.hand?.turn ?? null, signallerIn(match), 1000 * PAUSES[saved.pace]];
  if (turn === null) return undefined;
  if (!awaitsPlayer(saved, match)) return { kind: "move", seat: turn, pause };
  return signaller === null || signaller === ME || saved.signal
    ? undefined
    : { kind: "signal", seat: signaller, pause: pause / 2 };
}

/** Equal for two states in which the same thing is being decided. @param {Saved} saved */
export const momentOf = (saved) => `${saved.id} ${versionOf(saved)} ${saved.signal}`;

/** A bot does as its partner has signalled. @param {Saved} saved @param {number} seat */
function viewFor(saved, seat) {
  const view = viewOf(matchOf(saved), seat);
  const handOver = saved.signal === "let-me-pose";
  return saved.signal
    ? { ...view, legal: view.legal.filter((move) => (move === "handover") === handOver) }
    : view;
}

/** The server is sent the whole hand, and gives champion only its seat's view of it.
 * @param {Saved} saved @param {Action} action @param {number} timeout @returns {Promise<string>} */
async function askChampion(saved, { kind }, timeout) {
  const { standing, hand, scored } = matchOf(saved);
  if (!HAS_SERVER || !hand) throw new Error("Champion cannot be asked");
  const body = {
    position: positionOf(standing, hand),
    earlier: scored.slice(-REMEMBERED).map((each) => positionOf(each.before, each.hand)),
    ...(kind === "move" && { signal: saved.signal }),
  };
  return (await api("POST", `/api/practice/${kind}`, { body, timeout }))[kind];
}

/** A network that is slow to come goes on loading, for a later turn.
 * @param {string} level @param {Saved} saved @param {Action} action @param {number} timeout */
async function askHere(level, saved, { kind, seat }, timeout) {
  /** @type {Promise<never>} */
  const late = new Promise((_, reject) => STAND_INS[level] && setTimeout(reject, timeout));
  const bot = await Promise.race([loadBot(level, saved.rules), late]);
  if (kind === "move") return bot.choose(viewFor(saved, seat));
  return bot.wantsPose(viewOf(matchOf(saved), seat)) ? "let-me-pose" : "you-pose";
}

/** @param {string} level @param {Saved} saved @param {Action} action @returns {Promise<{ level: string, answer: string }>} */
async function choose(level, saved, action) {
  const { bot, playing } = botAt(saved, action.seat);
  const wasLate = level !== playing && (level === bot || STAND_INS[level] === playing);
  const timeout = Math.max(action.pause, wasLate ? PATIENCE.again : PATIENCE.first);
  try {
    const answer = await (level === "champion"
      ? askChampion(saved, action, timeout)
      : askHere(level, saved, action, timeout));
    return { level, answer };
  } catch (error) {
    const standIn = STAND_INS[level];
    if (!standIn) throw error;
    return choose(standIn, saved, action);
  }
}

/** Thinks, and gives the step that carries out what was decided.
 * @param {Saved} saved @param {Action} action @returns {Promise<(now: Saved) => Saved | undefined>} */
export async function decide(saved, action) {
  const { kind, seat } = action;
  const { legal } = viewFor(saved, seat);
  if (kind === "move" && legal.length === 1) return (now) => afterMove(now, seat, legal[0]);
  const { level, answer } = await choose(botAt(saved, seat).bot, saved, action);
  if (kind === "move") return (now) => afterMove(withChoice(now, seat, level), seat, answer);
  return (now) => ({ ...withChoice(now, seat, level), signal: /** @type {Saved["signal"]} */ (answer) });
}

/** Fetches expert's network before it is needed, since the signal may not last. @param {Saved} saved */
export function prepare({ rules, bots }) {
  if (bots.some(({ bot }) => bot in STAND_INS)) loadBot("expert", rules).catch(() => {});
}
