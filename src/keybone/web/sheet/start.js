// The scorekeeper's front page: a new sheet, a record to import, and the sheets of this device and its player.
import { gamesByIsland } from "../lib/games.js";
import { html, useMemo, useState } from "../lib/html.js";
import { useDevice } from "../lib/player.js";
import { HAS_SERVER, onSite } from "../lib/site.js";
import { ago, currentLanguage, listOf, t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { Confirm } from "../ui/dialog.js";
import { Icon, IconButton } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { disown, isRemoved, notSaved, removeSheet } from "./entries.js";
import { Import } from "./import.js";
import { boardOf, isSame } from "./model.js";
import { Saved } from "./saved.js";
import { Changed } from "./saving.js";
import { Progress } from "./scoreboard.js";
import { ExportRecord } from "./sharing.js";
import { readAll, useStored } from "./storage.js";
import { isApart, unsent } from "./sync.js";
import { scoreText } from "./words.js";

/** @typedef {import("../wire/types.js").Me["sheets"][number]} Listed */

const ONE_NIGHT = 12 * 3600_000;

/** @param {{ kept: import("./storage.js").Kept, onClose: () => void }} props */
function Removing({ kept, onClose }) {
  const [seen, setSeen] = useState(kept.sheet);
  if (!isSame(seen, kept.sheet))
    return html`<${Changed} kept=${kept} seen=${seen} onGoOn=${() => setSeen(kept.sheet)} onClose=${onClose} />`;
  return html`
    <${Confirm} title=${t("sheet.remove")} text=${t("sheet.remove.text")} action=${t("remove")}
      onConfirm=${() => removeSheet(kept).catch(notSaved)} onClose=${onClose}>
      <${ExportRecord} kept=${kept} />
    <//>`;
}

/** @param {{ kept: import("./storage.js").Kept }} props */
function Past({ kept }) {
  const [asking, setAsking] = useState(false);
  const board = useMemo(() => boardOf(kept.sheet), [kept.edition]);
  const title = `${kept.fixture ? t("sheet.table", kept.fixture) : t(`game.${board.game}`)} · ${ago(kept.changed)}`;
  return html`
    <li class="sheet-past">
      <a href=${onSite(`/score/s/${kept.id}`)}>
        <b>${title} </b>
        <span>${scoreText(board)} </span>
        <small><${Progress} board=${board} /> ${(unsent(kept) || isApart(kept)) && html`<${Saved} kept=${kept} />`}</small>
      </a>
      <${IconButton} icon="trash" label=${`${t("remove")}: ${title}`} onClick=${() => setAsking(true)} />
      ${asking && html`<${Removing} kept=${kept} onClose=${() => setAsking(false)} />`}
    </li>`;
}

/** One of the player's that only the server has. @param {{ listed: Listed, onGone: () => void }} props */
function Elsewhere({ listed: { sheet, game, players, at }, onGone }) {
  const [asking, setAsking] = useState(false);
  const title = `${t(`game.${game}`)} · ${ago(at * 1000)}`;
  function remove() {
    disown(sheet);
    onGone();
  }
  return html`
    <li class="sheet-past">
      <a href=${onSite(`/score/s/${sheet}`)}><b>${title} </b><span>${listOf(players)}</span></a>
      <${IconButton} icon="trash" label=${`${t("remove")}: ${title}`} onClick=${() => setAsking(true)} />
      ${
        asking &&
        html`<${Confirm} title=${t("sheet.remove")} text=${t("sheet.remove.elsewhere")} action=${t("remove")} onConfirm=${remove} onClose=${() => setAsking(false)} />`
      }
    </li>`;
}

/** @param {{ title: string, sheets: { row: import("../lib/html.js").Children }[] }} props */
const Sheets = ({ title, sheets }) =>
  sheets.length > 0 &&
  html`<h2>${title}</h2><ul class="divided card past-sheets">${sheets.map(({ row }) => row)}</ul>`;

export function Start() {
  const stored = useStored(readAll);
  const device = useDevice();
  const [, redraw] = useState({});
  if (!stored) return html`<${TopBar} title=${t("sheet.title")} back="/" /><main />`;
  const here = stored instanceof Error ? [] : stored;
  const elsewhere = (device?.me?.sheets ?? []).filter(
    ({ sheet }) => !here.some(({ id }) => id === sheet) && !isRemoved(sheet),
  );
  const sheets = [
    ...here.map((kept) => ({ changed: kept.changed, row: html`<${Past} key=${kept.id} kept=${kept} />` })),
    ...elsewhere.map((listed) => ({
      changed: listed.at * 1000,
      row: html`<${Elsewhere} key=${listed.sheet} listed=${listed} onGone=${() => redraw({})} />`,
    })),
  ].sort((a, b) => b.changed - a.changed);
  const games = gamesByIsland(currentLanguage()).flat();
  const recent = sheets.slice(0, 1).filter(({ changed }) => Date.now() - changed < ONE_NIGHT);
  return html`
    <${TopBar} title=${t("sheet.title")} back="/" />
    <main class="page">
      ${!sheets.length && html`<p class="muted">${t("sheet.intro")}</p>`}
      ${stored instanceof Error && html`<${Note}>${t("sheet.no-storage")}<//>`}
      <${Sheets} title=${t("sheet.recent")} sheets=${recent} />
      <h2>${t("sheet.new")}</h2>
      <div class="new-sheets">
        ${games.map((game) => html`<a class="button" href=${onSite(`/score/new/${game}`)}>${t(`game.${game}`)} <small>${t("island", { game })}</small></a>`)}
      </div>
      ${HAS_SERVER && html`<a class="button" href=${onSite("/tournament")}><${Icon} name="cup" />${t("sheet.tournament.run")}</a>`}
      ${HAS_SERVER && html`<${Import} />`}
      <${Sheets} title=${t("sheet.past")} sheets=${sheets.slice(recent.length)} />
    </main>`;
}
