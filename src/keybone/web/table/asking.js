// What a table knows of those who ask for a seat, without the forms that they ask with.
import { api, insist } from "../lib/api.js";
import { useEffect } from "../lib/html.js";
import { unansweredToken } from "../lib/tables.js";

/** @typedef {import("./types.js").OnToken} OnToken */

/** @param {import("./live.js").TableView} view */
export const seatsToAskFor = (view) =>
  view.seats.flatMap(({ kind, away, incoming }, seat) =>
    (kind === "bot" || away) && !incoming ? [seat] : [],
  );

/** Finds the seat of a request whose reply was lost, whenever that request gets through.
 * @param {string} id @param {import("./live.js").TableView | null} view an onlooker's @param {OnToken} onToken */
export function useLostReply(id, view, onToken) {
  useEffect(() => {
    const token = view && unansweredToken(id);
    if (!token) return;
    const wanted = () => unansweredToken(id) === token;
    insist(() => api("GET", `/api/tables/${id}`, { token }), wanted).then(
      () => wanted() && onToken(token),
      () => {}, // it has not got through
    );
  }, [view?.seating, view?.requests.at(-1)?.id]);
}
