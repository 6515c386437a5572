// The desk's requests. Each says what its sender saw, and is safe to send twice.
import { ApiError, api, errorText, insist, newId } from "../lib/api.js";
import { html } from "../lib/html.js";
import { hasText, t } from "../lib/text.js";
import { Fault } from "../ui/task.js";

/** @typedef {import("../wire/types.js").TournamentView} View */
/** @typedef {{ id: string, token: string, view: View, show: (view: View) => void }} Desk */

const RETRIES = 2;
/** For pairing the largest field, or making all its QR codes, on a slow laptop. */
export const LONG_WAIT = 90_000;

/** The desk has its own words for a code that means something else at a table, and for one that says `why`.
 * @param {any} error */
export function faultText(error) {
  const key = ["desk.error", error.code, error.params.why].filter(Boolean).join(".");
  return hasText(key) ? t(key, error.params) : errorText(error);
}

/** @param {{ error: unknown }} props */
export const DeskFault = ({ error }) => html`<${Fault} error=${error} words=${faultText} />`;

/** Rides out a blink of the Wi-Fi. @param {Parameters<typeof api>} request */
export function persist(...request) {
  let tries = 0;
  return insist(
    () => api(...request),
    () => tries++ < RETRIES,
  );
}

/** @param {Desk} desk @param {string} method @param {string} path below the tournament's
 * @param {object} [body] @param {number} [timeout] */
export const ask = ({ id, token }, method, path, body, timeout) =>
  persist(method, `/api/tournaments/${id}${path}`, { body, token, timeout });

/** As `ask`, and shows the view: the reply, or after a conflict the one that the sender had not seen.
 * @param {Parameters<typeof ask>} request */
export async function change(...request) {
  const [desk] = request;
  try {
    desk.show(await ask(...request));
  } catch (error) {
    if (error instanceof ApiError && error.status === 409)
      await ask(desk, "GET", "").then(desk.show, () => {});
    throw error;
  }
}

/** The last command that got no answer. Sent again by hand, it must not act twice.
 * @type {{ intent: string, body: object } | undefined} */
let unanswered;

/** @param {Desk} desk @param {{ do: string } & Record<string, unknown>} order */
export async function command(desk, order) {
  const intent = JSON.stringify([desk.id, order]);
  const body =
    unanswered?.intent === intent ? unanswered.body : { ...order, id: newId(), version: desk.view.version };
  unanswered = undefined;
  try {
    await change(desk, "POST", "/commands", body);
  } catch (error) {
    if (error instanceof ApiError && error.passing) unanswered = { intent, body };
    throw error;
  }
}
