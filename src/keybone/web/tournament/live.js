// Follows a tournament, and keeps the server's time.
import { api } from "../lib/api.js";
import { useEffect, useState } from "../lib/html.js";
import { openSocket } from "../lib/socket.js";

/** @typedef {import("../wire/types.js").TournamentView} View */

const ASKS_EVERY = 20_000;

/** When each view came, by this device's clock. @type {WeakMap<View, number>} */
const arrivals = new WeakMap();

/** In seconds. This device's clock only measures how long the view has been here, so it may be set wrongly.
 * @param {View} view */
export const serverTime = (view) => view.now + (Date.now() - (arrivals.get(view) ?? Date.now())) / 1000;

/** `show` takes the view from a reply, unless a later one is here. @param {string} id @param {string | null} token */
export function useTournament(id, token) {
  const [view, setView] = useState(/** @type {View | null} */ (null));
  const [refusal, setRefusal] = useState(/** @type {import("../lib/api.js").ApiError | null} */ (null));
  const [down, setDown] = useState(false);
  const [answered, setAnswered] = useState(false);
  /** @param {View} next */
  function show(next) {
    arrivals.set(next, Date.now());
    setView((shown) => (shown && shown.seq > next.seq ? shown : next));
  }
  useEffect(() => {
    setRefusal(null);
    return openSocket(`/api/tournaments/${id}/live`, {
      token,
      onMessage: (message) => show(message.view),
      onLink: (up) => setDown(!up),
      onRefused: setRefusal,
    }).close;
  }, [id, token]);
  // The server keeps only so many spectators informed. The rest of a large hall must ask.
  useEffect(() => {
    if (!down || refusal) return;
    let wanted = true;
    async function ask() {
      const reply = await api("GET", `/api/tournaments/${id}`, { token }).catch(() => null);
      if (!wanted) return;
      if (reply) show(reply);
      setAnswered(Boolean(reply));
    }
    ask();
    const timer = setInterval(ask, ASKS_EVERY);
    return () => {
      wanted = false;
      clearInterval(timer);
      setAnswered(false);
    };
  }, [id, token, down, refusal]);
  return { view, refusal, retrying: down && !answered, show };
}
