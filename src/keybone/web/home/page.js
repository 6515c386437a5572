// The home page: a table with one game laid out on it, and the other games racked at its edge.
//
// Whatever the server's reply may add lies at the top of the felt, and takes its room from the picture. So no button moves.
import { usualSeats, variantOf } from "../game/rules.js";
import { gamesByIsland, gameToOffer } from "../lib/games.js";
import { useDraft, useSize } from "../lib/hooks.js";
import { classes, html, useEffect, useState } from "../lib/html.js";
import { lazy, loadPart } from "../lib/lazy.js";
import { refreshDevice, useDevice } from "../lib/player.js";
import { useTitle } from "../lib/router.js";
import { changeSettings, LANGUAGES, settings } from "../lib/settings.js";
import { setupFor } from "../lib/setups.js";
import { HAS_SERVER, onSite } from "../lib/site.js";
import { savedTables } from "../lib/tables.js";
import { currentLanguage, t } from "../lib/text.js";
import { SettingsButton } from "../ui/bar.js";
import { UnloadedDialog } from "../ui/dialog.js";
import { Disc } from "../ui/disc.js";
import { Fitted } from "../ui/fitted.js";
import { houseRuleName } from "../ui/house-rule-name.js";
import { Icon } from "../ui/icon.js";
import { Tile } from "../ui/tile.js";
import { joinMatches } from "./matches.js";
import { Picture } from "./picture.js";
import { lastStarted, useStart } from "./start.js";
import { assets as listAssets, Unfinished } from "./unfinished.js";

export const assets = {
  texts: ["home", ...listAssets.texts],
  styles: ["home/home.css", "home/screens.css", ...listAssets.styles],
};

/** @typedef {ReturnType<typeof useDevice>} Device */

const Invitations = lazy(() => import("./invitations.js"));
const CodeDialog = lazy(
  () => import("./code.js").then(({ assets, CodeDialog }) => ({ assets, default: CodeDialog })),
  UnloadedDialog,
);
const ASK_EVERY = 15_000;

// Heights in rems: a match's row with its gap, and the room that is kept for an invitation.
const ROW = 3.5;
const INVITATION = 4.4;
const MOST_ROWS = 3;

/** @param {{ device: Device }} props */
function Masthead({ device }) {
  const languages = Object.entries(LANGUAGES);
  const [code, language] =
    languages[languages.findIndex(([code]) => code === currentLanguage()) + 1] ?? languages[0];
  const me = device?.me;
  return html`
    <header class="masthead">
      <div><h1 tabindex="-1" translate=${false}>Keybone</h1><p>${t("home.tagline")}</p></div>
      ${
        me
          ? html`<a class="own-page" href=${onSite("/me")}>
              <${Disc} name=${me.name} colour=${me.colour} /><${Fitted} text=${me.name ?? t("home.me")} bold />
              ${me.name && html`<span class="unseen">: ${t("home.me")}</span>`}
            </a>`
          : device && html`<a class="played-before" href=${onSite("/device")}>${t("home.before")}</a>`
      }
      <button type="button" class="button quiet" lang=${code} onClick=${() => changeSettings({ language: code })}>${language}</button>
      <${SettingsButton} />
    </header>`;
}

/** @param {{ game: string, device: Device }} props */
function FarSide({ game, device }) {
  const [ref, size] = useSize();
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const rows = Math.floor(((size?.height ?? 0) / rem - INVITATION) / ROW);
  return html`
    <div class="far-side" ref=${ref}>
      <${Unfinished} rows=${Math.max(1, Math.min(MOST_ROWS, rows))}>
        <a class="first-time" href=${onSite("/learn")}><${Icon} name="bulb" />${t("home.first-time")}</a>
      <//>
      <${Picture} game=${game} />
      <div role="status">${Boolean(device?.me?.invitations.length) && html`<${Invitations} me=${device?.me} />`}</div>
    </div>`;
}

/** @param {{ game: string }} props */
function Offer({ game }) {
  const start = useStart();
  const name = t(`game.${game}`);
  const { opponents, seats, house } = setupFor(game);
  const chosen = [
    t("home.bots", { level: t(`level.${opponents}`) }),
    seats !== usualSeats(game) && t("home.seats", { n: seats }),
    ...house.map((rule) => houseRuleName(rule, game)),
  ];
  return html`
    <div class="offer">
      <h2>${name}</h2>
      <p>${t(`game.${game}.line`)}</p>
      <button type="button" class="button primary" onClick=${() => start(game, setupFor(game))}>
        <span>${t("home.play")}<span class="unseen"> ${name}</span></span><small class="clip">${chosen.filter(Boolean).join(" · ")}</small>
      </button>
      <a class="button" href=${onSite(`/new/${game}`)} aria-label=${t("home.options.for", { name })}><${Icon} name="settings" />${t("home.options")}</a>
    </div>`;
}

/** @param {{ chosen: string, onChoose: (game: string) => void }} props */
const Games = ({ chosen, onChoose }) => html`
  <div class="games" role="radiogroup" aria-label=${t("home.games")}>
    ${gamesByIsland(currentLanguage()).map((games) => {
      const island = t("island", { game: games[0] });
      return html`
        <div key=${games[0]} class=${classes("island", games.length > 2 && "crowded")} style=${{ "--games": games.length }} role="group" aria-label=${island}>
          <small aria-hidden="true">${island}</small>
          ${games.map(
            (game) => html`
              <label class="game" data-game=${game}>
                <input type="radio" name="game" checked=${game === chosen} onChange=${() => onChoose(game)} />
                <span>
                  <i>${variantOf(game).emblem.map((tile) => html`<${Tile} tile=${tile} upright silent />`)}</i>
                  <span><${Fitted} text=${t(`game.${game}`)} bold /><small>${t(`game.${game}.line`)}</small></span>
                </span>
              </label>`,
          )}
        </div>`;
    })}
  </div>`;

/** @param {import("../ui/icon.js").IconName} icon @param {string} key */
const way = (icon, key) => html`<${Icon} name=${icon} /><span>${t(key)}</span>`;

/** @param {import("../ui/icon.js").IconName} icon @param {string} key @param {string} path */
const furtherLink = (icon, key, path) =>
  html`<a href=${onSite(path)}><${Icon} name=${icon} /><span>${t(key)}<small>${t(`${key}.line`)}</small></span></a>`;

/** What this device knows comes first, so that the server's reply does not swap the game under a finger.
 * @param {Device} device */
function lastGame(device) {
  const started = lastStarted();
  const seen = joinMatches(savedTables(), []).find(({ summary }) => summary);
  const here = seen && seen.seen > (started?.at ?? 0) ? seen.summary : started;
  return here?.game ?? device?.me?.tables[0]?.game;
}

export default function Home() {
  const device = useDevice();
  const [chosen, choose] = useDraft("game", "");
  const [joining, setJoining] = useState(false);
  useTitle("");
  // The table's code arrives while the player is choosing, so the first tap does not wait for it.
  useEffect(() => {
    const here = !HAS_SERVER || settings.onDevice || !navigator.onLine;
    loadPart(() => (here ? import("../table/local-page.js") : import("../table/page.js"))).catch(
      console.warn,
    );
  }, []);
  // Invitations and rematches come unannounced. `followPlayer` asks too, when the page comes back into view.
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refreshDevice(), ASK_EVERY);
    return () => clearInterval(timer);
  }, []);
  const game = gameToOffer([chosen, lastGame(device)], currentLanguage());
  return html`
    <div class="home">
      <${Masthead} device=${device} />
      <main>
        <div class="yard-table">
          <div class="cloth"><${FarSide} game=${game} device=${device} /><${Offer} game=${game} /></div>
          <${Games} chosen=${game} onChoose=${choose} />
          <div class="ways">
            ${HAS_SERVER && html`<a href=${onSite(`/new/${game}?friends`)}>${way("people", "home.friends")}</a>`}
            ${HAS_SERVER && html`<button type="button" onClick=${() => setJoining(true)}>${way("enter", "home.join")}</button>`}
            <a href=${onSite("/score")}>${way("tally", "home.score")}</a>
            <a href=${onSite("/puzzles/daily")} aria-label=${t("home.daily.whole")}>${way("help", "home.daily")}</a>
          </div>
        </div>
        <nav class="further" aria-label=${t("more")}>
          ${furtherLink("bulb", "home.learn", "/learn")}
          ${furtherLink("book", "home.rules", "/rules")}
          ${furtherLink("help", "home.puzzles", "/puzzles")}
          ${furtherLink("eye", "home.drills", "/drills")}
          ${HAS_SERVER && furtherLink("cup", "home.tournament", "/tournament")}
          ${HAS_SERVER && furtherLink("chart", "home.review", "/review")}
        </nav>
        <small class="promise">${t("home.promise")}</small>
        ${joining && html`<${CodeDialog} onClose=${() => setJoining(false)} />`}
      </main>
    </div>`;
}
