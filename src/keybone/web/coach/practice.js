// A hand played against bots that is stored nowhere.
import { loadBot } from "../bots/load.js";
import { play as playMove } from "../game/match.js";
import { frameOf, matchAt } from "../game/position.js";
import { viewOf } from "../game/view.js";
import { api } from "../lib/api.js";
import { useEffect, useState } from "../lib/html.js";
import { settings } from "../lib/settings.js";
import { withMove } from "../scene/view.js";
import { LEVELS, PAUSES } from "../wire/constants.js";
import { useAnswer } from "./asking.js";
import { seenBy } from "./frames.js";

/** @typedef {import("./types.js").Position} Position */
/** @typedef {import("../scene/view.js").View} View */

/** These need no signal. The strongest is on the server, with the coach. */
export const DEVICE_LEVELS = LEVELS.filter((level) => level !== "champion");

/** Bots move, each on its own view, until it is this seat's turn or the hand ends.
 * @param {Position} position @param {number | null} seat @param {string} level
 * @returns {Promise<{ position: Position, steps: import("./types.js").Frame[] }>} */
async function playOn(position, seat, level) {
  if (!DEVICE_LEVELS.includes(level))
    return api("POST", "/api/practice", { body: { position, seat, bot: level } });
  let match = matchAt(position);
  const bot = await loadBot(level, match.rules);
  const steps = [frameOf(match)];
  while (match.hand && match.hand.turn !== seat) {
    match = playMove(match, bot.choose(viewOf(match, match.hand.turn)));
    steps.push(frameOf(match));
  }
  return { position: { ...position, moves: steps[steps.length - 1].moves.map(([, move]) => move) }, steps };
}

/**
 * The reader plays `cast.seat`. The bots' moves come all at once, and are shown one at a time.
 * @param {Position} start @param {import("../scene/view.js").Cast} cast @param {string} bot
 * @param {(view: View) => boolean} holds whether to stay on a view for now
 */
export function usePractice(start, cast, bot, holds = () => false) {
  const [sent, setSent] = useState({ position: start, hoped: /** @type {View | null} */ (null) });
  const [shown, setShown] = useState(0);
  const asked = useAnswer(sent.position.moves.join(), () => playOn(sent.position, cast.seat, bot));
  // Another level may play where this one cannot be reached.
  useEffect(() => {
    if (asked.error || asked.delay) asked.again();
  }, [bot]);
  const { position = sent.position, steps = [] } = asked.answer ?? {};
  const frame = steps[shown];
  const caughtUp = shown === steps.length - 1;
  const view = frame ? { ...seenBy(frame, cast), legal: caughtUp ? frame.legal : [] } : sent.hoped;

  const pause = view && frame && !caughtUp && !holds(view) ? 1000 * PAUSES[settings.pace] : null;
  useEffect(() => {
    const timer = pause === null ? 0 : setTimeout(() => setShown(shown + 1), pause);
    return () => clearTimeout(timer);
  }, [frame, pause]);

  /** @param {string} move */
  function play(move) {
    if (!view?.legal.length) return;
    setSent({ position: { ...position, moves: [...position.moves, move] }, hoped: withMove(view, move) });
    setShown(0);
  }

  return { view, play, asked, position: { ...position, moves: view?.moves.map(([, move]) => move) ?? [] } };
}
