// Long polling: the socket's messages over plain HTTP, for a network that lets no WebSocket through.
import { api, backoff } from "./api.js";

/** How long a sound link may be silent. The server holds a poll for no longer. */
export const HEARTBEAT = 10_000;
export const PATIENCE = 6000;
// By code, since a proxy may have a 401 or a 404 of its own.
const FINAL = /^(bad-token|no-table|no-sheet|no-tournament)$/;

/** `onLink` hears true before the first message of each new link, and false when the link is lost.
 * `onRefused` hears the error after which there is no use in trying again.
 * @typedef {{ token: string | null, onMessage: (message: any) => void, onLink: (up: boolean) => void,
 *   onRefused: (error: import("./api.js").ApiError) => void }} Handlers */

/** Polls until it is stopped. @param {string} path @param {Handlers} handlers */
export function startPolling(path, { token, onMessage, onLink, onRefused }) {
  /** @type {AbortController | null} */
  let current = null;
  /** @type {string | null} */
  let cursor = null;
  let attempt = 0;
  let timer = 0;

  /** One that does not wait is answered at once, so it shows whether the link is up. @param {boolean} wait */
  async function poll(wait) {
    stop();
    const mine = new AbortController();
    current = mine;
    const timeout = PATIENCE + (wait ? HEARTBEAT : attempt * 1000);
    const options = { body: { cursor, wait }, token, timeout, stop: mine };
    const reply = await api("POST", path, options).catch((error) => error);
    if (current !== mine) return;
    stop();
    if (reply.messages) {
      cursor = reply.cursor;
      attempt = 0;
      poll(true);
      if (!wait) onLink(true);
      for (const message of reply.messages) onMessage(message);
    } else if (FINAL.test(reply.code)) {
      onRefused(reply);
    } else {
      timer = setTimeout(check, backoff(attempt++));
      if (reply.code === "stale-cursor") cursor = null;
      // A proxy may cut a poll that waits, though the link is sound.
      else if (!wait) onLink(false);
    }
  }

  const check = () => poll(false);

  /** A poll must be called off for the server to see that the page has gone. */
  function stop() {
    clearTimeout(timer);
    current?.abort();
    current = null;
  }

  check();
  return { check, stop };
}
