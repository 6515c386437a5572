// A WebSocket that keeps itself open: it notices a silent link and comes back by itself.
import { ApiError, backoff } from "./api.js";

const HEARTBEAT = 10_000;
const PATIENCE = 6000;
const FINAL_CLOSES = [4401, 4404];

/**
 * Sends `{token}` on each connection. `onLink` hears true at the first message and false when the link is lost.
 * `onRefused` hears the error after which there is no use in trying again. Returns a function that closes it.
 * @param {string} path
 * @param {{ token: string | null, onMessage: (message: any) => void, onLink: (up: boolean) => void,
 *   onRefused: (error: ApiError) => void }} handlers
 */
export function openSocket(path, { token, onMessage, onLink, onRefused }) {
  /** @type {WebSocket | null} */
  let socket = null;
  let attempt = 0;
  let timer = 0;
  let up = false;

  /** There is only ever one thing to wait for. @param {() => void} action @param {number} delay */
  function next(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function connect() {
    const opened = new WebSocket(`${location.origin.replace(/^http/, "ws")}${path}`);
    /** @type {any} */
    let refusal;
    socket = opened;
    next(lose, PATIENCE + attempt * 1000);
    opened.onopen = () => opened.send(JSON.stringify({ token }));
    opened.onmessage = (event) => {
      const message = JSON.parse(event.data);
      if (message.error) {
        refusal = message;
        return;
      }
      attempt = 0;
      next(ping, HEARTBEAT);
      if (!up) onLink(true);
      up = true;
      if (!("pong" in message)) onMessage(message);
    };
    opened.onclose = ({ code }) => {
      if (!FINAL_CLOSES.includes(code)) return lose();
      close();
      onRefused(new ApiError(code - 4000, refusal?.error ?? "unknown", refusal?.params));
    };
  }

  // Scripts cannot see the protocol's own pings, and a phone's dead link may never report a close.
  function ping() {
    socket?.send(JSON.stringify({ ping: 1 }));
    next(lose, PATIENCE);
  }

  function drop() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = null;
  }

  function lose() {
    drop();
    up = false;
    onLink(false);
    next(connect, backoff(attempt++));
  }

  function wake() {
    if (document.hidden) return;
    if (!socket) connect();
    else if (up) ping();
  }

  function close() {
    drop();
    removeEventListener("online", wake);
    removeEventListener("offline", lose);
    document.removeEventListener("visibilitychange", wake);
  }

  addEventListener("online", wake);
  addEventListener("offline", lose);
  document.addEventListener("visibilitychange", wake);
  connect();
  return close;
}
