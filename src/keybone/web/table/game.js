// A match in progress: the scene, joined to the live table.
import { HelpTool } from "../coach/help.js";
import { useWakeLock } from "../lib/hooks.js";
import { html, useEffect, useState } from "../lib/html.js";
import { lazy } from "../lib/lazy.js";
import { useTitle } from "../lib/router.js";
import { settings } from "../lib/settings.js";
import { HAS_SERVER, onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { RulesDialog } from "../rules/dialog.js";
import { Scene, sceneAssets } from "../scene/scene.js";
import { aboutAll, friendsAt, isMyTurn, isWanted, nameOf, rulesOf } from "../scene/view.js";
import { Dialog, UnloadedDialog } from "../ui/dialog.js";
import { Icon, IconButton } from "../ui/icon.js";
import { announce } from "../ui/notices.js";
import { SettingsDialog } from "../ui/settings.js";
import { REACTIONS } from "../wire/constants.js";
import { LeaveDialog, Menu } from "./menu.js";
import { reviewPath } from "./review-path.js";

export const gameAssets = {
  texts: [...sceneAssets.texts, "live"],
  styles: [...sceneAssets.styles, "table/table.css"],
};

/** @typedef {import("./types.js").AnyTable} Table */
/** @typedef {import("./types.js").DialogName} DialogName */
/** @typedef {{ table: Table, onClose: () => void }} DialogProps */

const WARNING = 10;

/** A dialog that the first deal need not wait for. @param {() => Promise<any>} importer @param {string} name its export */
const later = (importer, name) =>
  lazy(() => importer().then((part) => ({ ...part, default: part[name] })), UnloadedDialog);

/** @param {DialogProps} props */
export const TableRules = ({ table, onClose }) =>
  html`<${RulesDialog} rules=${rulesOf(table.view)} onClose=${onClose} />`;

/** @param {DialogProps} props */
function ReactDialog({ table, onClose }) {
  /** @param {string} reaction */
  function react(reaction) {
    table.command("react", { reaction });
    onClose();
  }
  return html`
    <${Dialog} title=${t("react")} onClose=${onClose}>
      <div class="pairs">
        ${REACTIONS.map((name) => html`<button type="button" class="button big" onClick=${() => react(name)}>${t(`react.${name}`)}</button>`)}
      </div>
      <small>${t("react.public")}</small>
    <//>`;
}

const DIALOGS = {
  menu: Menu,
  rules: TableRules,
  hands: later(() => import("./score-sheet.js"), "ScoreSheet"),
  react: ReactDialog,
  invite: later(() => import("./invite.js"), "InviteDialog"),
  device: later(() => import("./invite.js"), "SeatLinkDialog"),
  ask: later(() => import("./join.js"), "AskDialog"),
  leave: LeaveDialog,
  settings: SettingsDialog,
};

/** The seconds left for this turn. @param {{ view: import("./live.js").TableView }} props */
function Countdown({ view }) {
  const [left, setLeft] = useState(0);
  useEffect(() => {
    // The server's clock decides, so only the time since its message is measured here.
    const end = performance.now() + ((view.deadline ?? 0) - view.now) * 1000;
    const tick = () => setLeft(Math.max(0, Math.ceil((end - performance.now()) / 1000)));
    const timer = setInterval(tick, 250);
    tick();
    return () => clearInterval(timer);
  }, [view.deadline, view.now]);
  useEffect(() => {
    if (left === WARNING && isMyTurn(view)) announce(t("live.seconds", { n: left }));
  }, [left]);
  return html`<b class="countdown ${left <= WARNING ? "late" : ""}" role="timer" aria-label=${t("live.seconds", { n: left })}>${left}</b>`;
}

/** @param {{ table: Table }} props */
function NextStep({ table: { view, play, command } }) {
  if (view.legal.includes("ready")) {
    return html`<button type="button" class="button primary" data-move="ready" onClick=${() => play("ready")}>${t("live.next")}</button>`;
  }
  if (view.over && view.seat !== null && !view.seats[view.seat].ready) {
    return html`<button type="button" class="button primary" onClick=${() => command("rematch")}>${t("live.rematch")}</button>`;
  }
  const others = view.awaiting.filter((seat) => seat !== view.seat);
  if (view.over && view.seat === null) return html`<p>${t("live.over")}</p>`;
  const key = others.length === view.seats.length ? "live.waiting.all" : "live.waiting";
  return html`<p role="status">${others.length ? t(key, aboutAll(view, others)) : t("loading")}</p>`;
}

/** What each seat is saying, unless reactions are muted. @param {Table} table */
function useSayings({ view, reactions }) {
  const said = settings.reactions ? Object.entries(reactions) : [];
  const [spoken] = useState(() => new WeakSet());
  useEffect(() => {
    for (const [seat, saying] of said.filter(([, saying]) => !spoken.has(saying))) {
      spoken.add(saying);
      announce(`${nameOf(view, Number(seat))}: ${t(`react.${saying.reaction}`)}`);
    }
  }, [reactions]);
  return Object.fromEntries(said.map(([seat, { reaction }]) => [seat, t(`react.${reaction}`)]));
}

/** @param {{ table: Table, Banner: (props: any) => unknown, watching?: boolean, onToken?: import("./types.js").OnToken }} props */
export function Game({ table, Banner, watching, onToken }) {
  const { view } = table;
  const [dialog, open] = useState(/** @type {DialogName | null} */ (null));
  const [hint, setHint] = useState(/** @type {{ move: string, version: number } | null} */ (null));
  const says = useSayings(table);
  const game = t(`game.${view.game}`);
  useTitle(isWanted(view) ? `● ${t("prompt.turn")}` : game);
  useWakeLock();

  const seated = view.seat !== null;
  const company = seated && settings.reactions && (friendsAt(view).length > 0 || view.watchers > 0);
  /** @param {import("../ui/icon.js").IconName} icon @param {DialogName} name */
  const opener = (icon, name) =>
    html`<${IconButton} icon=${icon} label=${t(name)} onClick=${() => open(name)} />`;
  const clock =
    view.timer > 0 &&
    html`<span class="clock">${view.deadline !== null && html`<${Countdown} view=${view} />`}</span>`;
  const tools = html`
    ${
      view.help &&
      seated &&
      html`<${HelpTool} view=${view} ask=${table.askCoach} onHint=${(/** @type {string | null} */ move) => setHint(move ? { move, version: view.version } : null)} />`
    }
    ${company && opener("chat", "react")}`;
  const actions = html`
    ${company && opener("chat", "react")}
    ${
      HAS_SERVER &&
      html`
        <a class="button" href=${onSite(reviewPath(table, view.match, view.over ? undefined : view.hand_number))}>
          ${!company && html`<${Icon} name="chart" />`}${t("live.review")}
        </a>`
    }
    <${NextStep} table=${table} />`;
  return html`
    <main class="full-screen" data-over=${view.over || undefined} data-timed=${view.timer > 0 || undefined}>
      <h1 class="unseen" tabindex="-1">${game}</h1>
      <${Scene} key=${view.match} view=${view} onMove=${seated ? table.play : undefined} says=${says}
        marked=${hint?.version === view.version ? hint.move : undefined}
        onSignal=${(/** @type {string} */ signal) => table.command("signal", { signal })} onScore=${() => open("hands")}
        before=${opener("menu", "menu")} after=${[clock, opener("help", "rules")]} tools=${tools} actions=${actions}
        banner=${html`<${Banner} table=${table} watching=${watching} open=${open} />`} />
      ${dialog && html`<${DIALOGS[dialog]} table=${table} open=${open} onToken=${onToken} onClose=${() => open(null)} />`}
    </main>`;
}
