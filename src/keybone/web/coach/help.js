// Learner's help at a live table.
import { api } from "../lib/api.js";
import { html } from "../lib/html.js";
import { HelpTool } from "./panel.js";

export { assets } from "./panel.js";

/**
 * @param {{ view: import("../scene/view.js").View, id: string, token: string,
 *   onHint: (move: string | null) => void }} props
 */
export default function Help({ view, id, token, onHint }) {
  /** @param {boolean} hint */
  const ask = (hint) => api("GET", `/api/tables/${id}/help?hint=${hint}`, { token });
  return html`<${HelpTool} view=${view} ask=${ask} onHint=${onHint} />`;
}
