// The one thing, if any, that the player should know about the table before playing on.
import { useLasting } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { about, nameOf } from "../scene/view.js";
import { Icon } from "../ui/icon.js";
import { seatsToAskFor } from "./join.js";

/** @typedef {import("./live.js").Table} Table */

/** @param {string} key @param {() => void} onClick @param {string} kind */
const action = (key, onClick, kind = "primary") =>
  html`<button type="button" class="button ${kind}" onClick=${onClick}>${t(key)}</button>`;

/** @param {Table} table @param {number} absent @param {import("../lib/html.js").Children} [otherwise] */
const offerStandIn = ({ view, command }, absent, otherwise) => html`
  <p>${t("banner.away", about(view, absent))}</p>
  <div class="row">${otherwise}${action("banner.stand-in", () => command("stand-in", { seat: absent }))}</div>`;

/** @param {Table} table @param {boolean} watching @param {number | undefined} absent @param {import("./types.js").Open} open */
function forOnlooker(table, watching, absent, open) {
  const { view, command } = table;
  if (view.request?.accepted && absent !== undefined) return offerStandIn(table, absent);
  if (view.request?.accepted) return html`<p>${t("banner.accepted")}</p>`;
  if (view.request) return html`<p>${t("banner.asked")}</p>${action("cancel", () => command("leave"), "")}`;
  if (watching) return null;
  if (!seatsToAskFor(view).length) return !view.result && html`<p>${t("banner.full")}</p>`;
  return html`<p>${t("banner.started")}</p>${action("ask", () => open("ask"))}`;
}

/** @param {Table} table @param {number} me @param {number | undefined} absent @param {import("./types.js").Open} open */
function forPlayer(table, me, absent, open) {
  const { view, command } = table;
  const [request] = view.requests;
  if (view.seats[me].stand_in)
    return html`<p>${t("banner.stood-in")}</p>${action("banner.back", () => command("back"))}`;
  if (request) {
    return html`
      <p>${t("banner.request", { name: request.name ?? t("banner.someone"), seat: nameOf(view, request.seat), you: request.seat === me })}</p>
      <div class="row">${action("banner.decline", () => command("decline", { request: request.id }), "")}
      ${action("banner.admit", () => command("admit", { request: request.id }))}</div>`;
  }
  if (absent === undefined) return null;
  return offerStandIn(
    table,
    absent,
    action("banner.replace", () => open("invite"), ""),
  );
}

/** @param {{ table: Table, watching: boolean, open: import("./types.js").Open }} props */
export function Banner({ table, watching, open }) {
  const { view, retrying } = table;
  const holdingUp = view.awaiting.find(
    (seat) => seat !== view.seat && view.seats[seat].away && !view.seats[seat].stand_in,
  );
  const absent = useLasting(holdingUp, 2500);
  let content;
  if (retrying) content = html`<${Icon} name="offline" /><p>${t("retrying")}</p>`;
  else if (view.seat === null) content = forOnlooker(table, watching, absent, open);
  else content = forPlayer(table, view.seat, absent, open);
  return html`<div class="banners" role="status">${content && html`<div class="banner">${content}</div>`}</div>`;
}
