// Follows a tournament, and keeps the server's time.
import { useEffect, useState } from "../lib/html.js";
import { openSocket } from "../lib/socket.js";

/** @typedef {import("../wire/types.js").TournamentView} View */

/** When each view came, by this device's clock. @type {WeakMap<View, number>} */
const arrivals = new WeakMap();

/** In seconds. This device's clock only measures how long the view has been here, so it may be set wrongly.
 * @param {View} view */
export const serverTime = (view) => view.now + (Date.now() - (arrivals.get(view) ?? Date.now())) / 1000;

/** `show` takes the view from a reply, unless a later one is here. @param {string} id @param {string | null} token */
export function useTournament(id, token) {
  const [view, setView] = useState(/** @type {View | null} */ (null));
  const [refusal, setRefusal] = useState(/** @type {import("../lib/api.js").ApiError | null} */ (null));
  const [retrying, setRetrying] = useState(false);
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
      onLink: (up) => setRetrying(!up),
      onRefused: setRefusal,
    });
  }, [id, token]);
  return { view, refusal, retrying, show };
}
