// The HTTP API, and its errors in the player's language.
import { HAS_SERVER, onSite } from "./site.js";
import { hasText, t } from "./text.js";

const TIMEOUT = 15_000;

export class ApiError extends Error {
  /** @param {number} status 0 if the server was not reached
   * @param {string} code @param {Record<string, any>} params */
  constructor(status, code, params = {}) {
    super(code);
    this.status = status;
    this.code = code;
    this.params = params;
  }

  /** Whether the same request may succeed a little later. */
  get passing() {
    return this.status === 0 || this.status > 500;
  }
}

/** @typedef {{ body?: unknown, token?: string | null, timeout?: number, stop?: AbortController }} Options */

/**
 * Sends `body` as JSON (a Blob as it is) and returns the reply: parsed if JSON, else as text.
 * With `stop`, the caller can call the request off.
 * @param {string} method @param {string} path @param {Options} options @returns {Promise<any>}
 */
export async function api(
  method,
  path,
  { body, token, timeout = TIMEOUT, stop = new AbortController() } = {},
) {
  if (!HAS_SERVER) throw new ApiError(0, "offline");
  const json = body !== undefined && !(body instanceof Blob);
  const timer = setTimeout(() => stop.abort(), timeout);
  let response;
  let reply;
  try {
    // With the origin, because fetch refuses a path on a page that was opened as https://user:password@host.
    response = await fetch(location.origin + onSite(path), {
      method,
      signal: stop.signal,
      body: json ? JSON.stringify(body) : body,
      headers: {
        ...(json && { "Content-Type": "application/json" }),
        // A password on the site needs Authorization for itself, and the browser would forget it on a 401.
        ...(token && { "Keybone-Token": token }),
        // Another site cannot send this, so it is also what lets the cookie count.
        Prefer: "no-401",
      },
    });
    const text = await response.text();
    reply = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
  } catch {
    throw new ApiError(0, "offline");
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return reply;
  // A proxy that wants its password. That must not pass for a bad token, on which a page gives up its seat.
  if (response.status === 401 && !reply?.error) throw new ApiError(0, "offline");
  if (reply?.error === "bad-token") throw new ApiError(401, "bad-token");
  if (["bad-host", "bad-origin"].includes(reply?.error)) dispatchEvent(new Event("turnedaway"));
  throw new ApiError(
    response.status,
    reply?.error ?? (response.status > 500 ? "offline" : "unknown"),
    reply?.params,
  );
}

/** Milliseconds before try number `attempt`, spread so that a restart is not met by everyone at once.
 * @param {number} attempt */
export const backoff = (attempt) => Math.min(4000, 250 * 2 ** attempt) * (0.75 + Math.random() / 2);

/** Waits, but no longer once the network is back. @param {number} delay @returns {Promise<void>} */
function pause(delay) {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      removeEventListener("online", wake);
      resolve();
    };
    const timer = setTimeout(wake, delay);
    addEventListener("online", wake);
  });
}

/**
 * Repeats a request until the server gives an answer, for as long as `onRetry` does not return false.
 * Only for requests that are safe to send twice.
 * @template T @param {() => Promise<T>} request @param {() => boolean | void} onRetry @returns {Promise<T>}
 */
export async function insist(request, onRetry = () => {}) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof ApiError && error.passing) || onRetry() === false) throw error;
      await pause(backoff(attempt));
    }
  }
}

/** The catalogue's `error.CODE`, filled with the error's parameters. @param {any} error */
export function errorText(error) {
  const key = `error.${error?.code}`;
  if (hasText(key)) return t(key, error.params);
  console.error(`No text for ${key}`, error);
  return t("error.unknown");
}

/** A random id. `crypto.randomUUID` is missing on plain http. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

export const newToken = () => newId() + newId();
