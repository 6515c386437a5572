// Questions for the coach, who may be busy: each is repeated until it is answered or no longer wanted.
import { ApiError, api, errorText, insist } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Note } from "../ui/notices.js";

/** @typedef {import("./types.js").Position} Position */
/** @typedef {import("../wire/types.js").Review} Review */

/** A review may wait behind others before its own turn comes. */
const PATIENCE = 90_000;
const DELAYS = { "coach-warming": "coach.warming", "coach-busy": "coach.busy" };

/** @template T @typedef {{ answer?: T, error?: ApiError, delay?: string, again: () => void }} Asked */

/**
 * Asks anew whenever `key` changes, and not at all while it is null.
 * @template T @param {string | null} key @param {() => Promise<T>} request @returns {Asked<T>}
 */
export function useAnswer(key, request) {
  const [state, setState] = useState(/** @type {{ key?: string }} */ ({}));
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (key === null) return;
    let wanted = true;
    /** @param {object} news */
    const report = (news) => wanted && setState({ key, ...news });
    const attempt = async () => {
      try {
        return wanted ? await request() : undefined;
      } catch (error) {
        if (error instanceof ApiError && error.passing) report({ delay: error.code });
        throw error;
      }
    };
    insist(attempt, () => wanted).then(
      (answer) => report({ answer }),
      (error) => report({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [key, tries]);
  const again = () => {
    setState({});
    setTries(tries + 1);
  };
  return { ...(state.key === key && state), again };
}

/** @type {WeakMap<Position, Review>} */
const reviews = new WeakMap();

/** The review of a hand, if it has come already. @param {Position | null} position */
export const knownReview = (position) => (position && reviews.get(position)) ?? undefined;

/** @type {WeakMap<Position, Promise<Review>>} */
const coming = new WeakMap();

/** A review that is already on its way is not asked for twice. @param {Position} position */
export function askReview(position) {
  const request = async () => {
    const review = await api("POST", "/api/review/grades", { body: { position }, timeout: PATIENCE });
    reviews.set(position, review);
    return review;
  };
  const asked = coming.get(position) ?? request().finally(() => coming.delete(position));
  coming.set(position, asked);
  return asked;
}

/** The table at the deal, and after each move. @param {Position} position @returns {Promise<import("./types.js").Frame[]>} */
export const askFrames = async (position) =>
  (await api("POST", "/api/review/steps", { body: { position } })).steps;

/** Why an answer has not come yet. @param {string | undefined} delay */
export const delayText = (delay) =>
  t(delay ? (DELAYS[/** @type {keyof typeof DELAYS} */ (delay)] ?? "retrying") : "coach.thinking");

/** Stands in for an answer that is on its way, or that was refused. @param {{ asked: Asked<unknown> }} props */
export function Awaited({ asked: { error, delay, again } }) {
  if (!error) return html`<div class="awaited" role="status"><p>${delayText(delay)}</p><i /></div>`;
  return html`
    <${Note}>
      <p>${errorText(error)}</p>
      <button type="button" class="button" onClick=${again}>${t("retry")}</button>
    <//>`;
}
