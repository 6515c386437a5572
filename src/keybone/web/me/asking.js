// Reading the player's things from the server, and what shows until they come.
import { api, errorText, insist } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/html.js";
import { refreshDevice } from "../lib/player.js";
import { t } from "../lib/text.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { Loading } from "../ui/problem.js";

/**
 * The latest reply, which stays while `path` or `round` asks for another. With no signal it keeps trying.
 * It asks again when this device has delivered matches, since any reply may then have changed.
 * @param {string} path @returns {{ reply?: any, error?: any, lost?: boolean }}
 */
export function useLatest(path, round = 0) {
  const [state, setState] = useState({});
  const [deliveries, setDeliveries] = useState(0);
  useEffect(() => {
    const count = () => setDeliveries((n) => n + 1);
    addEventListener("matchesdelivered", count);
    return () => removeEventListener("matchesdelivered", count);
  }, []);
  useEffect(() => {
    let wanted = true;
    const retrying = () => {
      if (wanted) setState((old) => ({ ...old, lost: true }));
      return wanted;
    };
    insist(() => api("GET", path), retrying).then(
      (reply) => wanted && setState({ reply }),
      (error) => {
        // Forgotten or signed out, on another device.
        if (error.code === "bad-key") refreshDevice();
        if (wanted) setState({ error });
      },
    );
    return () => {
      wanted = false;
    };
  }, [path, round, deliveries]);
  return state;
}

/** @param {{ error?: unknown, lost?: boolean }} props */
export function Waiting({ error, lost }) {
  if (error) return html`<${Note}>${errorText(error)}<//>`;
  return lost ? html`<${Note} icon="offline">${t("me.offline")}<//>` : html`<${Loading} />`;
}

/** Says what will be here. @param {{ icon: import("../ui/icon.js").IconName, title: string, text: string,
 *   children?: import("../lib/html.js").Children }} props */
export const Empty = ({ icon, title, text, children }) => html`
  <section class="card me-empty">
    <${Icon} name=${icon} />
    <h2>${title}</h2>
    <p class="muted">${text}</p>
    ${children}
  </section>`;
