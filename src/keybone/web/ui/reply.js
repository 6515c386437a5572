// Asking the server for something to show, such as a link.
import { api, errorText, insist } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Note } from "./notices.js";

const ASK_AGAIN_AFTER = 5000;

/** The reply to a POST that is safe to repeat. It is asked for again while `mayChange` says so.
 * @param {string} path @param {import("../lib/api.js").Options & { mayChange?: (reply: any) => boolean }} options */
export function useReply(path, { body, token, timeout, mayChange }) {
  const [outcome, setOutcome] = useState(/** @type {{ reply?: any, error?: unknown }} */ ({}));
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    function ask() {
      insist(
        () => api("POST", path, { body, token, timeout }),
        () => wanted,
      ).then(
        (reply) => {
          if (wanted) setOutcome({ reply });
          if (wanted && mayChange?.(reply)) timer = setTimeout(ask, ASK_AGAIN_AFTER);
        },
        (error) => wanted && setOutcome({ error }),
      );
    }
    ask();
    return () => {
      setOutcome({});
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, token, JSON.stringify(body)]);
  return outcome;
}

/** What shows until the reply has come. @param {unknown} error */
export const waiting = (error) =>
  error ? html`<${Note}>${errorText(error)}<//>` : html`<p class="muted">${t("loading")}</p>`;
