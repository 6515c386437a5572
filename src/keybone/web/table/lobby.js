// Before the first deal: who sits where, and how to bring the others.
import { partnerOf } from "../game/rules.js";
import { classes, html, useState } from "../lib/html.js";
import { DEFAULT_LEVEL } from "../lib/setups.js";
import { t } from "../lib/text.js";
import { colourOf } from "../scene/colours.js";
import { SIDES } from "../scene/spacing.js";
import { about, nameOf } from "../scene/view.js";
import { TopBar } from "../ui/bar.js";
import { Dialog } from "../ui/dialog.js";
import { Disc } from "../ui/disc.js";
import { Fitted } from "../ui/fitted.js";
import { houseRuleName } from "../ui/house-rule-name.js";
import { Icon, IconButton } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { Tile } from "../ui/tile.js";
import { LEVELS } from "../wire/constants.js";
import { TableRules } from "./game.js";
import { Invite, SeatLinkDialog } from "./invite.js";
import { JoinForm } from "./join.js";
import { LeaveDialog, LiveOptions } from "./menu.js";

export { assets } from "./invite.js";

/** @typedef {import("./live.js").Table} Table */
/** @typedef {import("./live.js").TableView} TableView */

/** @param {TableView} view */
const canHost = (view) =>
  view.seat !== null && (view.seat === view.host || Boolean(view.seats[view.host].away));

/** @param {TableView} view @param {number} seat @param {number | null} mine the seat that is, or will be, the viewer's */
function describe(view, seat, mine) {
  const { kind, bot, program, connected } = view.seats[seat];
  return [
    seat === mine && t(kind === "open" ? "lobby.yours" : "you"),
    mine !== null && partnerOf(view, mine) === seat && t("lobby.mate"),
    bot && t(`level.${bot}`),
    program && t("seat.program"),
    kind === "person" && seat === view.host && t("lobby.host"),
    kind === "person" && !connected && seat !== mine && t("seat.offline"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {{ view: TableView, mine: number | null, canTap: (seat: number) => boolean, onTap: (seat: number) => void }} props */
function Seating({ view, mine, canTap, onTap }) {
  const { seats } = view;
  return html`
    <div class="seating" role="group" aria-label=${t("lobby.seats")}>
      <div class="shuffled">${["5-3", "6-6", "4-1"].map((tile) => html`<${Tile} tile=${tile} upright silent />`)}</div>
      ${seats.map(({ kind, name, bot, program, connected }, seat) => {
        // The table turns only for someone seated, so that a guest's choice does not move under their finger.
        const side = SIDES[seats.length][(seat - (view.seat ?? 0) + seats.length) % seats.length];
        return html`
          <button key=${seat} type="button" class=${classes("chair", side, kind, seat === mine && "mine", kind === "person" && !connected && "absent")} data-seat=${seat}
            disabled=${!canTap(seat)} onClick=${() => onTap(seat)}>
            ${
              kind === "open"
                ? html`<span class="disc"><${Icon} name="plus" /></span>`
                : html`<${Disc} name=${name} colour=${colourOf(view, seat)} bot=${bot || program} />`
            }
            <${Fitted} text=${kind === "open" ? t("lobby.open") : nameOf(view, seat)} bold />
            <small>${describe(view, seat, mine)}</small>
          </button>`;
      })}
    </div>`;
}

/** What can be done with another seat. @param {{ table: Table, seat: number, onClose: () => void }} props */
function SeatDialog({ table: { view, command }, seat, onClose }) {
  const { kind, bot, name } = view.seats[seat];
  // Buttons that were meant for an open seat must not act on a friend who has just taken it.
  const sitter = JSON.stringify([kind, name, view.seat]);
  const [opened] = useState(sitter);
  if (sitter !== opened)
    return html`<${Dialog} title=${t("lobby.seats")} onClose=${onClose}><p role="alert">${t("error.stale-seating")}</p><//>`;
  const host = canHost(view);
  const opposite = partnerOf(view, view.seat ?? 0);
  /** @param {import("../lib/html.js").Children} label @param {string} what @param {object} fields */
  function option(label, what, fields) {
    function choose() {
      command(what, { seat, ...fields });
      onClose();
    }
    return html`<button type="button" class="button" onClick=${choose}>${label}</button>`;
  }
  return html`
    <${Dialog} title=${kind === "open" ? t("lobby.open") : nameOf(view, seat)} onClose=${onClose}>
      <div class="row fill">
        ${kind === "person" ? host && option(t("lobby.swap"), "swap", { other: view.seat }) : option(t("lobby.sit-here"), "sit", {})}
        ${host && kind !== "open" && opposite !== null && opposite !== seat && option(t("lobby.partner"), "swap", { other: opposite })}
        ${host && kind !== "open" && option(t("lobby.free"), "fill", { with: "open" })}
      </div>
      ${
        host &&
        html`
          <h3>${t(bot ? "lobby.level" : "lobby.bot")}</h3>
          <div class="levels">
            ${LEVELS.map((level) => option(html`${t(`level.${level}`)}<small>${t(`level.${level}.line`)}</small>`, "fill", { with: level }))}
          </div>`
      }
    <//>`;
}

/** @param {{ table: Table }} props */
function Start({ table: { view, command } }) {
  const [busy, setBusy] = useState(false);
  const open = view.seats.filter(({ kind }) => kind === "open");
  if (!canHost(view)) {
    const key = view.seats[view.host].connected ? "lobby.waiting" : "lobby.host-out";
    return html`<p class="waiting" role="status">${t(key, about(view, view.host))}</p>`;
  }
  async function start() {
    setBusy(true);
    await command("start", { with: DEFAULT_LEVEL });
    setBusy(false);
  }
  return html`
    <p class="unseen" role="status">${open.length ? t("lobby.missing", { n: open.length }) : t("lobby.all-here")}</p>
    <button type="button" class=${classes("button big", !open.length && "primary")} disabled=${busy} onClick=${start}>
      ${t(open.length ? "lobby.start.bots" : "lobby.start")}
    </button>`;
}

/** @param {{ table: Table }} props */
function HostAway({ table: { view, command } }) {
  if (view.seat === null || !view.seats[view.host].away) return null;
  const back = html`<button type="button" class="button" onClick=${() => command("back")}>${t("banner.back")}</button>`;
  return html`<${Note}><p>${t("lobby.host-away", about(view, view.host))}</p>${view.seat === view.host && back}<//>`;
}

/** @param {{ table: Table, watching: boolean, onToken: import("./types.js").OnToken }} props */
export default function Lobby({ table, watching, onToken }) {
  const { view, retrying } = table;
  const [tapped, setTapped] = useState(/** @type {number | null} */ (null));
  const [shown, show] = useState(/** @type {{ Dialog: Function } | null} */ (null));
  const seated = view.seat !== null;
  /** @param {number} seat */
  const isOpen = (seat) => view.seats[seat].kind === "open";
  const anyOpen = view.seats.some((_, seat) => isOpen(seat));
  const guest = !seated && !watching && anyOpen;
  const wanted = guest && tapped !== null && isOpen(tapped) ? tapped : null;
  /** @param {number} seat */
  const canTap = (seat) =>
    seated
      ? seat !== view.seat && (canHost(view) || view.seats[seat].kind !== "person")
      : guest && isOpen(seat);
  const game = t(`game.${view.game}`);
  const house = view.rules.map((name) => houseRuleName(name, view.game));
  return html`
    <${TopBar} title=${game} back="/">
      <${IconButton} icon="help" label=${t("rules")} onClick=${() => show({ Dialog: TableRules })} />
    <//>
    <main class=${classes("page lobby", seated && "seated")}>
      <div class="stack">
        ${retrying && html`<${Note} icon="offline">${t("retrying")}<//>`}
        <${HostAway} table=${table} />
        ${
          guest &&
          html`
            <section class="card stack">
              <h2>${view.seats[view.host].name ? t("lobby.invites", { name: nameOf(view, view.host) }) : t("lobby.invited")}</h2>
              <${JoinForm} table=${table} route="join" seat=${wanted ?? undefined} action=${t("lobby.sit")} onToken=${onToken} />
            </section>`
        }
        ${!seated && !guest && html`<${Note} icon="eye">${t(watching ? "lobby.watching" : "lobby.full")}<//>`}
        <${Seating} view=${view} mine=${view.seat ?? wanted} canTap=${canTap} onTap=${setTapped} />
        <small class="waiting">
          ${house.length > 0 && `${t("house")}: ${house.join(", ")}. `}
          ${canHost(view) ? t("lobby.hint.host") : !watching && anyOpen && t("lobby.hint")}
        </small>
      </div>
      ${
        seated &&
        html`
          <section class="card stack invitation"><h2>${t("invite")}</h2><${Invite} table=${table} /></section>
          <div class="pinned"><${Start} table=${table} /></div>
          <div class="stack">
            <details class="card fold"><summary>${t("lobby.options")}</summary><div class="stack"><${LiveOptions} table=${table} /></div></details>
            <div class="row fill">
              <button type="button" class="button" onClick=${() => show({ Dialog: SeatLinkDialog })}><${Icon} name="phone" />${t("device")}</button>
              <button type="button" class="button" onClick=${() => show({ Dialog: LeaveDialog })}><${Icon} name="leave" />${t("leave")}</button>
            </div>
          </div>`
      }
      ${seated && tapped !== null && html`<${SeatDialog} table=${table} seat=${tapped} onClose=${() => setTapped(null)} />`}
      ${shown && html`<${shown.Dialog} table=${table} onClose=${() => show(null)} />`}
    </main>`;
}
