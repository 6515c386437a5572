// /t/ID and /w/ID: finds out who this device is at the table, and shows the lobby or the game.
import { ApiError, api, errorText, insist } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/html.js";
import { lazy } from "../lib/lazy.js";
import { ensurePlayer, refreshDevice, regainSeat, storedPlayer } from "../lib/player.js";
import { navigateFromHere } from "../lib/router.js";
import { onSite } from "../lib/site.js";
import { amendTable, forgetTable, saveSeat, tokenFor } from "../lib/tables.js";
import { t } from "../lib/text.js";
import { Confirm } from "../ui/dialog.js";
import { notify } from "../ui/notices.js";
import { Broken, Loading, NotFound, Problem } from "../ui/problem.js";
import { useLostReply } from "./asking.js";
import { Banner, Meanwhile } from "./banner.js";
import { Game, gameAssets } from "./game.js";
import { useTable } from "./live.js";

export const assets = gameAssets;

/** @typedef {import("./types.js").OnToken} OnToken */

// A first game against bots has no lobby, and need not wait for it.
const Lobby = lazy(
  () => import("./lobby.js"),
  () => html`<${Broken} cause="unreachable" />`,
);

/** Asks the cookie for the seat until there is an answer, or the effect that asked has ended.
 * @param {string} id @param {string | null} dead @param {(token: string | null) => void} onAnswer
 * @param {() => void} [onRetry] */
function seekSeat(id, dead, onAnswer, onRetry) {
  let wanted = true;
  function retry() {
    onRetry?.();
    return wanted;
  }
  insist(async () => (wanted ? regainSeat(id, dead) : null), retry)
    .catch(() => null)
    .then((token) => wanted && onAnswer(token));
  return () => {
    wanted = false;
  };
}

/** @param {{ id: string, token: string | null, watching: boolean, onToken: OnToken, onRenew: (token: string) => void }} props */
function LiveTable({ id, token, watching, onToken, onRenew }) {
  const table = useTable(id, token, onRenew);
  const { view, refusal } = table;
  useLostReply(id, token || watching ? null : view, onToken);
  useEffect(() => {
    if (refusal?.status !== 401) return;
    if (table.leaving) return onToken(null);
    // The token may only have been replaced, from another of this player's devices.
    return seekSeat(id, token, (next) => {
      if (!next && tokenFor(id)) notify(t(view?.request ? "live.declined" : "live.revoked"));
      onToken(next);
    });
  }, [refusal]);
  useEffect(() => {
    if (view?.phase === "closed") forgetTable(id);
  }, [view?.phase]);
  if (refusal?.status === 404)
    return html`<${Problem} title=${t("live.no-table")} text=${errorText(refusal)} />`;
  if (!view) {
    const offer =
      table.retrying &&
      html`<${Meanwhile} table=${table} /><a class="button quiet" href=${onSite("/")}>${t("home")}</a>`;
    return html`<main><${Loading} text=${t(table.retrying ? "retrying" : "loading")}>${offer}<//></main>`;
  }
  if (view.phase === "closed")
    return html`<${Problem} title=${t("live.closed")} text=${t("live.closed.text")} />`;
  return html`<${view.phase === "lobby" ? Lobby : Game} table=${table} Banner=${Banner} watching=${watching} onToken=${onToken} />`;
}

/** @param {{ id: string, watching: boolean }} props */
function SeatFinder({ id, watching }) {
  const stored = () => (watching ? null : tokenFor(id));
  // `first` outlasts a new link for the same seat, so that the table, and the dialog on it, stay as they are.
  const [{ token, first }, setSeat] = useState(() => ({ token: stored(), first: stored() }));
  const [player, setPlayer] = useState(() => storedPlayer()?.id);
  const [sought, setSought] = useState(watching || Boolean(token));
  const [rival, setRival] = useState("");
  const offered = !watching && new URLSearchParams(location.hash.slice(1)).get("seat");

  function follow() {
    const token = stored();
    setSeat((seat) => (seat.token === token ? seat : { token, first: token }));
    setPlayer(storedPlayer()?.id);
  }

  /** @type {OnToken} */
  function keep(next) {
    if (next) saveSeat(id, next);
    else if (tokenFor(id) === token) forgetTable(id);
    setRival("");
    follow();
  }

  /** @param {string} next */
  function renew(next) {
    if (tokenFor(id) !== token) return;
    amendTable(id, { token: next });
    setSeat({ token: next, first });
  }

  /** @param {string} linked */
  function takeLink(linked) {
    keep(linked);
    ensurePlayer().then(refreshDevice);
  }

  // A private link is checked first, so that a stale one cannot cost this device the seat it has.
  useEffect(() => {
    if (!offered) return;
    const navigate = navigateFromHere();
    /** @param {string} token */
    const viewBy = (token) => insist(() => api("GET", `/api/tables/${id}`, { token }));
    viewBy(offered)
      .then(async ({ seat }) => {
        // One seat may have several tokens, and this device's may have been replaced.
        const held = token && token !== offered && (await viewBy(token).catch(() => null));
        if (!held) takeLink(offered);
        else if (held.seat !== seat) setRival(offered);
      })
      .catch((error) => error instanceof ApiError && error.status !== 404 && notify(t("live.stale-link")))
      .finally(() => navigate(`/t/${id}`, { replace: true }));
  }, [offered]);

  useEffect(() => {
    if (token || watching || offered) return;
    function show() {
      follow();
      setSought(true);
    }
    return seekSeat(id, null, show, show);
  }, [player, offered]);

  // Another tab may sit down, leave, or switch to another person.
  useEffect(() => {
    const events = ["storage", "playerchange"];
    for (const event of events) addEventListener(event, follow);
    return () => {
      for (const event of events) removeEventListener(event, follow);
    };
  }, []);

  if (offered || !(token || sought)) return html`<main><${Loading} /></main>`;
  return html`
    <${LiveTable} key=${first} id=${id} token=${token} watching=${watching} onToken=${keep} onRenew=${renew} />
    ${
      rival &&
      html`<${Confirm} title=${t("live.other-seat")} text=${t("live.other-seat.text")} action=${t("live.other-seat.do")}
        onConfirm=${() => takeLink(rival)} onClose=${() => setRival("")} />`
    }`;
}

/** @param {{ parts: string[] }} props */
export default function TablePage({ parts: [kind, id, extra] }) {
  if (!id || extra) return html`<${NotFound} />`;
  return html`<${SeatFinder} key=${kind + id} id=${id} watching=${kind === "w"} />`;
}
