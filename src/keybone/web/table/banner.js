// The one thing, if any, that the player should know about the table before playing on.

import { gameToOffer } from "../lib/games.js";
import { useLasting } from "../lib/hooks.js";
import { html, useEffect, useRef, useState } from "../lib/html.js";
import { navigateFromHere } from "../lib/router.js";
import { setupFor } from "../lib/setups.js";
import { noteTable, savedTables } from "../lib/tables.js";
import { currentLanguage, t } from "../lib/text.js";
import { about, nameOf } from "../scene/view.js";
import { Icon } from "../ui/icon.js";
import { announce } from "../ui/notices.js";
import { seatsToAskFor } from "./asking.js";
import { dealHere } from "./deal-here.js";

/** @typedef {import("./live.js").Table} Table */
/** @typedef {import("./live.js").TableView} TableView */
/** @typedef {import("./types.js").Open} Open */

/** Longer than somebody's reload, which is no news. */
const BLINK = 2500;

/** @param {string} key @param {() => void} onClick @param {string} kind */
const action = (key, onClick, kind = "primary") =>
  html`<button type="button" class="button ${kind}" onClick=${onClick}>${t(key)}</button>`;

/** @param {string} text @param {unknown[]} actions */
const say = (text, ...actions) =>
  html`<p>${text}</p>${actions.length > 0 && html`<div class="row">${actions}</div>`}`;

/** @param {TableView} view @param {TableView["requests"][number]} request */
const asking = (view, { name, seat }) =>
  t("banner.request", {
    name: name ?? t("banner.someone"),
    seat: nameOf(view, seat),
    you: seat === view.seat,
  });

/** What the table has done, or may do, without this player. @param {Table} table @param {number} me */
function ownAbsence({ view, command }, me) {
  const { away, stand_in, timed_out, missed } = view.seats[me];
  const moved = t(timed_out ? "banner.timed-out" : "banner.missed", { n: missed, you: true });
  if (!away)
    return (
      missed > 0 &&
      say(
        moved,
        action("banner.ok", () => command("back")),
      )
    );
  const rival = view.requests.find(({ seat, connected }) => seat === me && connected);
  const standing = view.paused ? "banner.paused" : stand_in ? "banner.stood-in" : "banner.away";
  const sentences = [
    timed_out && !stand_in && moved,
    t(standing, { you: true }),
    rival && asking(view, rival),
  ];
  return say(
    sentences.filter(Boolean).join(" "),
    action("banner.back", () => command("back")),
  );
}

/** A request that can be granted now, for one of these seats. @param {Table} table @param {number[]} free */
function useRequest({ view, command }, free) {
  const request = view.requests.find(({ seat, connected }) => connected && free.includes(seat));
  const lasted = useLasting(request?.id, BLINK);
  if (!request || !(lasted || view.seats[request.seat].connected || view.seats[request.seat].bot))
    return null;
  return say(
    asking(view, request),
    action("banner.decline", () => command("decline", { request: request.id }), ""),
    action("banner.admit", () => command("admit", { request: request.id })),
  );
}

/** Somebody who is away and holding up the table. @param {Table} table @param {Open} open */
function useAbsentee({ view, command }, open) {
  const holdingUp = view.awaiting.find((seat) => seat !== view.seat && view.seats[seat].away);
  const seat = useLasting(holdingUp, BLINK);
  if (seat === undefined) return null;
  return say(
    t("banner.away", about(view, seat)),
    view.seat !== null && action("banner.replace", () => open("invite"), ""),
    action("banner.stand-in", () => command("stand-in", { seat })),
  );
}

/** Somebody who has left for good. It stays until it is read, however much later. @param {Table} table @param {Open} open */
function useDeparture({ id, view }, open) {
  const [read, setRead] = useState(() => savedTables()[id]?.departuresRead ?? []);
  const departures = view.seats.map(({ replaces }, seat) => replaces !== null && `${seat} ${replaces}`);
  const seat = departures.findIndex((departure) => departure && !read.includes(departure));
  if (seat < 0) return null;
  function dismiss() {
    const departuresRead = [...read, String(departures[seat])];
    noteTable(id, { departuresRead });
    setRead(departuresRead);
  }
  const name = view.seats[seat].replaces || t("seat.nameless", { n: seat + 1 });
  return say(
    t("banner.left", { name, bot: nameOf(view, seat) }),
    action("banner.replace", () => open("invite"), ""),
    action("banner.ok", dismiss),
  );
}

/** Tells a screen reader that the timer has moved for somebody else, as their plate shows. @param {TableView} view */
function useTimeOuts(view) {
  const before = useRef(view.seats);
  useEffect(() => {
    const seat = view.seats.findIndex(({ timed_out }, at) => timed_out && !before.current[at].timed_out);
    before.current = view.seats;
    if (seat >= 0 && seat !== view.seat) announce(t("banner.timed-out", about(view, seat)));
  }, [view.seats]);
}

/** For someone with no seat yet. @param {Table} table @param {boolean} watching @param {boolean} paused @param {Open} open */
function forOnlooker({ view, command }, watching, paused, open) {
  const { request, seating } = view;
  if (request?.accepted) return say(t("banner.accepted"));
  if (request) {
    const waiting = paused ? "banner.paused" : "banner.asked";
    const key = seatsToAskFor(view).includes(request.seat) ? waiting : "banner.not-free";
    return say(
      t(key, about(view, request.seat)),
      action("banner.withdraw", () => command("leave", { seating }), ""),
    );
  }
  if (!watching && seatsToAskFor(view).length)
    return say(
      t(paused ? "banner.paused" : "banner.started"),
      action("ask", () => open("ask")),
    );
  if (paused) return say(t("banner.paused"));
  return !watching && !view.result && say(t("banner.full"));
}

/** Offers a match like this table's on the device, once the signal has been gone for more than a blink.
 * @param {{ table: ReturnType<typeof import("./live.js").useTable> }} props */
export function Meanwhile({ table: { id, view } }) {
  const [busy, setBusy] = useState(false);
  async function deal() {
    if (busy) return;
    setBusy(true);
    const navigate = navigateFromHere();
    const game = gameToOffer([view?.game, savedTables()[id]?.summary?.game], currentLanguage());
    const setup = { ...setupFor(game), ...(view && { seats: view.seats.length, house: view.rules }) };
    const path = await dealHere(game, setup, id);
    if (path) navigate(path);
    else setBusy(false);
  }
  return useLasting(true, BLINK) && action("banner.meanwhile", deal, "");
}

/** @param {{ table: Table, watching: boolean, open: Open }} props */
export function Banner({ table, watching, open }) {
  const { view, retrying } = table;
  const free = seatsToAskFor(view);
  // One that would end a hold-up comes before the news of that hold-up, and any other after it.
  const relief = useRequest(
    table,
    free.filter((seat) => view.awaiting.includes(seat)),
  );
  const request = useRequest(table, free);
  const absentee = useAbsentee(table, open);
  const departure = useDeparture(table, open);
  const paused = Boolean(useLasting(view.paused, BLINK));
  useTimeOuts(view);
  let content;
  if (retrying)
    content = html`<${Icon} name="offline" /><p>${t("retrying")}</p><${Meanwhile} table=${table} />`;
  else if (view.seat !== null)
    content = ownAbsence(table, view.seat) || relief || absentee || request || departure;
  else content = (view.request?.accepted && absentee) || forOnlooker(table, watching, paused, open);
  return html`<div class="banners" role="status">${content && html`<div class="banner">${content}</div>`}</div>`;
}
