// A WebSocket that keeps itself open: it notices a silent link and comes back by itself.
// For as long as it carries nothing, polls bring the same messages.
import { ApiError, backoff } from "./api.js";
import { HEARTBEAT, PATIENCE, startPolling } from "./polling.js";
import { onSite } from "./site.js";
import { recall, remember } from "./storage.js";

/** What is bringing the messages. @typedef {"opening" | "socket" | "polls" | "down"} Link */

const HEAD_START = 1500;
const LONGEST_REST = 30_000;
/** A phone's dead link may look open, so a move does not wait long to go another way. */
const ANSWER_WITHIN = 1500;
const FINAL_CLOSES = [4401, 4404];

/**
 * Follows the table or sheet whose socket is at `path`.
 * @param {string} path @param {import("./polling.js").Handlers} handlers
 */
export function openSocket(path, { token, onMessage, onLink, onRefused }) {
  /** @type {WebSocket | null} */
  let socket = null;
  /** @type {ReturnType<typeof startPolling> | null} */
  let polls = null;
  /** @type {Link} */
  let link = "opening";
  let attempt = 0;
  let timer = 0;
  /** What hears the answer to each move that is on its way. @type {Map<string, (answer?: any) => void>} */
  const asked = new Map();
  const headStart = setTimeout(fallBack, recall("polling", false) ? 0 : HEAD_START);

  /** The socket only ever has one thing to wait for. @param {() => void} action @param {number} delay */
  function next(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  /** @param {Link} now */
  function report(now) {
    link = now;
    if (now !== "down") remember("polling", now === "polls" || null);
    onLink(now !== "down");
  }

  function connect() {
    try {
      socket = new WebSocket(location.origin.replace(/^http/, "ws") + onSite(path));
    } catch {
      // Safari throws where a security policy, such as a proxy's own, does not name the socket.
      return lose();
    }
    /** @type {any} */
    let refusal;
    next(lose, PATIENCE + attempt * 1000);
    socket.onopen = () => socket?.send(JSON.stringify({ token }));
    socket.onmessage = (event) => {
      const message = JSON.parse(event.data);
      if (message.error) {
        refusal = message;
        return;
      }
      attempt = 0;
      next(ping, HEARTBEAT);
      stopPolling();
      if (link !== "socket") report("socket");
      if (!("pong" in message || message.refusal)) onMessage(message);
      asked.get(message.answered)?.(message);
    };
    socket.onclose = ({ code }) => {
      if (!FINAL_CLOSES.includes(code)) return lose();
      refuse(new ApiError(code - 4000, refusal?.error ?? "unknown", refusal?.params));
    };
  }

  // Scripts cannot see the protocol's own pings, and a phone's dead link may never report a close.
  function ping() {
    socket?.send(JSON.stringify({ ping: 1 }));
    next(lose, PATIENCE);
  }

  /** Whether the socket got a move stored. If not, it may have been or not. A refusal that will last is thrown.
   * @param {{ id: string }} move */
  async function carry(move) {
    if (link !== "socket" || !socket) return false;
    socket.send(JSON.stringify(move));
    const answer = await new Promise((resolve) => {
      asked.set(move.id, resolve);
      setTimeout(resolve, ANSWER_WITHIN);
    });
    asked.delete(move.id);
    if (!answer?.refusal) return Boolean(answer);
    const error = new ApiError(answer.status, answer.refusal.error, answer.refusal.params);
    if (error.passing) return false;
    throw error;
  }

  function drop() {
    clearTimeout(timer);
    for (const hear of asked.values()) hear();
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = null;
  }

  /** A socket that never carried anything says nothing about the link: the polls will. */
  function lose() {
    drop();
    if (link === "socket") report("down");
    fallBack();
    next(connect, link === "down" ? backoff(attempt) : Math.min(LONGEST_REST, 1000 * 2 ** attempt));
    attempt++;
  }

  function fallBack() {
    polls ??= startPolling(path.replace(/live$/, "poll"), {
      token,
      onMessage,
      onRefused: refuse,
      onLink(up) {
        // After an outage, the socket's failures are no evidence against it.
        if (up && link === "down") {
          attempt = 0;
          if (!socket) next(connect, backoff(0));
        }
        report(up ? "polls" : "down");
      },
    });
  }

  function stopPolling() {
    clearTimeout(headStart);
    polls?.stop();
    polls = null;
  }

  /** @param {ApiError} error */
  function refuse(error) {
    close();
    onRefused(error);
  }

  function wake() {
    if (document.hidden) return;
    polls?.check();
    if (!socket) connect();
    else if (link === "socket") ping();
  }

  function goOffline() {
    polls?.check();
    lose();
  }

  // A page that is kept for the Back button would keep its poll open, and so seem to be present.
  const rest = () => polls?.stop();

  /** @param {"addEventListener" | "removeEventListener"} how */
  function listen(how) {
    window[how]("online", wake);
    window[how]("offline", goOffline);
    window[how]("pagehide", rest);
    window[how]("pageshow", wake);
    document[how]("visibilitychange", wake);
  }

  function close() {
    drop();
    stopPolling();
    listen("removeEventListener");
  }

  listen("addEventListener");
  connect();
  return { close, carry };
}
