// A hand played against bots that is stored nowhere: each move sends the whole position.
import { api } from "../lib/api.js";
import { useEffect, useState } from "../lib/html.js";
import { settings } from "../lib/settings.js";
import { withMove } from "../scene/view.js";
import { PAUSES } from "../wire/constants.js";
import { useAnswer } from "./asking.js";
import { seenBy } from "./frames.js";

/** @typedef {import("./types.js").Position} Position */
/** @typedef {import("../scene/view.js").View} View */

/**
 * The reader plays `cast.seat`. The bots' moves come all at once, and are shown one at a time.
 * @param {Position} start @param {import("../scene/view.js").Cast} cast @param {string} bot
 * @param {(view: View) => boolean} holds whether to stay on a view for now
 */
export function usePractice(start, cast, bot, holds = () => false) {
  const [sent, setSent] = useState({ position: start, bot, hoped: /** @type {View | null} */ (null) });
  const [shown, setShown] = useState(0);
  /** @type {import("./asking.js").Asked<{ position: Position, steps: import("./types.js").Frame[] }>} */
  const asked = useAnswer(sent.position.moves.join(), () =>
    api("POST", "/api/practice", { body: { position: sent.position, seat: cast.seat, bot: sent.bot } }),
  );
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
    setSent({
      position: { ...position, moves: [...position.moves, move] },
      bot,
      hoped: withMove(view, move),
    });
    setShown(0);
  }

  return { view, play, asked, position: { ...position, moves: view?.moves.map(([, move]) => move) ?? [] } };
}
