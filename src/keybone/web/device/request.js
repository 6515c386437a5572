// What every button on this page needs: one request at a time, and a sentence if it fails.
import { errorText } from "../lib/api.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/html.js";
import { changeDevice } from "../lib/player.js";
import { openAll } from "../sheet/sync.js";

/** @param {() => Promise<unknown>} [first] to run at once */
export function useRequest(first) {
  const running = useRef(false);
  const [state, setState] = useState(/** @type {{ busy?: boolean, done?: boolean, error?: unknown }} */ ({}));
  /** @param {() => Promise<unknown>} request */
  async function run(request) {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    setState(
      await request().then(
        () => ({ done: true }),
        (error) => ({ error }),
      ),
    );
    running.current = false;
  }
  useLayoutEffect(() => {
    if (first) run(first);
  }, []);
  return { ...state, run, fault: state.error ? errorText(state.error) : "" };
}

/** @param {{ text: string }} props */
export const Fault = ({ text }) => (text ? html`<p class="error" role="alert">${text}</p>` : null);

/** A sheet goes to whoever is here when it reaches the server, so any that waits is sent before that changes.
 * @type {typeof changeDevice} */
export const changePerson = (method, path, body) => changeDevice(method, path, body, openAll);
