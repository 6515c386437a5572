// The standings, to take out of the app.
import { html } from "../lib/html.js";

/** @param {{ view: import("./live.js").View }} _props */
export const ShareStandings = (_props) => html`<div class="row fill" />`;
