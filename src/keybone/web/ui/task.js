// What a button that asks the server needs: one request at a time, and a sentence if it fails.
import { ApiError, errorText } from "../lib/api.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";

/** `run` does one thing at a time, and gives whether that worked. If not, `error` says why.
 * @param {() => Promise<unknown>} [first] to run at once */
export function useTask(first) {
  const [state, setState] = useState(
    /** @type {{ busy?: boolean, error?: ApiError }} */ ({ busy: Boolean(first) }),
  );
  const running = useRef(false);
  /** @param {() => Promise<unknown>} task */
  async function run(task) {
    if (running.current) return false;
    running.current = true;
    setState({ busy: true });
    try {
      await task();
      setState({});
      return true;
    } catch (error) {
      const refused = error instanceof ApiError;
      if (!refused) console.error(error);
      setState({ error: refused ? error : new ApiError(500, "unknown") });
      return false;
    } finally {
      running.current = false;
    }
  }
  useLayoutEffect(() => {
    if (first) run(first);
  }, []);
  return { ...state, run, clear: () => state.error && setState({}) };
}

/** @param {{ error: unknown, words?: typeof errorText }} props */
export const Fault = ({ error, words = errorText }) =>
  Boolean(error) && html`<p class="error" role="alert">${words(error)}</p>`;
