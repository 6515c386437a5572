// One sheet on the scorer's device, and the pages under it.
import { scoresPips } from "../game/rules.js";
import { errorText } from "../lib/api.js";
import { classes, html, useEffect, useMemo, useState } from "../lib/html.js";
import { markHere } from "../lib/router.js";
import { HAS_SERVER, onSite } from "../lib/site.js";
import { openSocket } from "../lib/socket.js";
import { t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { Icon, IconButton } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { Loading, NotFound, Problem } from "../ui/problem.js";
import { BigBoard } from "./big-board.js";
import { ClaimOffer } from "./claim.js";
import { Columns } from "./columns.js";
import { Disagreement } from "./disagreement.js";
import { bringBack, joinSheet } from "./entries.js";
import { Closed, FixtureBar, Underway } from "./fixture.js";
import { HandForm } from "./hand-form.js";
import { History } from "./history.js";
import { boardOf, namesOf } from "./model.js";
import { NextMatch, Rename } from "./next.js";
import { Pad } from "./pad.js";
import { Saved } from "./saved.js";
import { Progress, Scores, Story, Tally } from "./scoreboard.js";
import { LinkDialog } from "./sharing.js";
import { readKept, useStored } from "./storage.js";
import { isApart, isCutOff, sync, unsent } from "./sync.js";

/** @typedef {import("./storage.js").Kept} Kept */

const PEEK = 10_000;
// As in keeper.css.
const roomy = matchMedia("(min-width: 60rem) and (min-height: 40rem)");

/** Whether the hands fit beside the score. A phone is spared drawing them unseen after every tap. */
function useRoomy() {
  const [, redraw] = useState({});
  useEffect(() => {
    roomy.addEventListener("change", redraw);
    return () => roomy.removeEventListener("change", redraw);
  }, []);
  return roomy.matches;
}

/** Hears of entries from other devices. The socket only says when to look. @param {Kept} kept */
function useNews({ id, watch }) {
  useEffect(() => {
    if (!watch || !HAS_SERVER) return;
    const look = () => sync(id, { look: true });
    return openSocket(`/api/sheets/${watch}/live`, {
      token: null,
      onMessage: async ({ view }) => {
        const kept = await readKept(id);
        const known = kept?.theirs ?? (kept && !unsent(kept) ? kept.sheet : null);
        if ((known && view.version !== known.version) || Boolean(view.closed) !== Boolean(kept?.closed))
          look();
      },
      // The server may be back from a backup, with other hands under the same version.
      onLink: (up) => up && look(),
      onRefused: look,
    }).close;
  }, [watch]);
}

/** @param {{ kept: Kept, page: string }} props `page` is the rest of the path */
function Pages({ kept, page }) {
  const [sharing, setSharing] = useState(false);
  // A peek lasts a few seconds and never outlives an entry: the phone lies on the table.
  const [peekAt, setPeekAt] = useState(/** @type {number | null} */ (null));
  const peek = peekAt === kept.edition;
  useEffect(() => {
    const timer = peek ? setTimeout(() => setPeekAt(null), PEEK) : 0;
    return () => clearTimeout(timer);
  }, [peek]);
  useNews(kept);
  const beside = useRoomy();
  const open = useMemo(() => boardOf(kept.sheet), [kept.edition]);
  const board = peek ? boardOf(kept.sheet, { peek }) : open;
  const peekButton = html`
    <button type="button" class="button" onClick=${() => setPeekAt(peek ? null : kept.edition)}>
      <${Icon} name=${peek ? "lock" : "eye"} />${t(peek ? "sheet.peek.end" : "sheet.peek")}
    </button>`;

  const { fixture, closed } = kept;
  const tally = !fixture && html`<${Tally} board=${board} />`;
  const over = board.winners.length > 0;

  const counting = page.match(/^count(?:\/(\d))?$/);
  if (counting && !closed) return html`<${HandForm} key=${page} kept=${kept} seat=${Number(counting[1])} />`;
  const [, how, ...place] = page.match(/^(fix|add)\/([1-9]\d*)\/([1-9]\d*)$/) ?? [];
  if (how && !closed) {
    const [match, number] = place.map(Number);
    return html`<${HandForm} key=${page} kept=${kept} place=${{ match, number, erase: Number(how === "fix") }} />`;
  }
  if (page === "next" && !fixture) return html`<${NextMatch} kept=${kept} />`;
  if (page === "names" && !fixture) return html`<${Rename} kept=${kept} />`;
  const here = `/score/s/${kept.id}`;
  const apart = isApart(kept);
  if (page === "board")
    return html`<${BigBoard} board=${open} status=${apart && html`<${Saved} kept=${kept} />`} />`;
  if (page === "hands") {
    return html`
      <${TopBar} title=${t("sheet.hands")} />
      <main class="page">
        ${apart && html`<${Note}><a href=${onSite(here)}>${t(kept.theirs ? "sheet.apart" : "sheet.refused")}</a><//>`}
        <${History} kept=${kept} peek=${peek} peekButton=${peekButton}>${tally}<//>
      </main>`;
  }
  // A form that was open when the desk closed the sheet gives way to the sheet itself.
  if (page && !counting && !how) return html`<${NotFound} />`;
  return html`
    <div class=${classes("sheet-screen sheet-keeping", scoresPips(board.game) && "has-columns", isCutOff(kept) && "is-cut-off")}>
      <${TopBar} title=${fixture ? t("sheet.table", fixture) : t(`game.${board.game}`)} back="/score">
        ${HAS_SERVER && html`<${IconButton} icon="share" label=${t("sheet.watch")} onClick=${() => setSharing(true)} />`}
      <//>
      <main>
        <div class="sheet-standing">
          ${fixture && html`<${FixtureBar} kept=${kept} fixture=${fixture} playing=${!over && !apart && !closed} />`}
          <div class="sheet-meta"><${Progress} board=${board} /><${Saved} kept=${kept} /></div>
          <${Scores} board=${board} />
          ${fixture && closed && html`<${Closed} kept=${kept} fixture=${fixture} closed=${closed} board=${open} />`}
          ${fixture && !closed && over && !apart && html`<${Underway} kept=${kept} />`}
          ${!beside && !apart && html`<${Columns} board=${board} />`}
          ${!apart && (over || !closed) && html`<${Story} board=${board} askAt=${`${here}/fix/${board.match}/${board.count}`} />`}
          ${!beside && !open.score && open.count > 0 && peekButton}
          ${HAS_SERVER && over && !apart && html`<${ClaimOffer} watch=${kept.watch} names=${namesOf(kept.sheet)} />`}
        </div>
        ${over && !apart && tally}
        ${apart ? html`<${Disagreement} kept=${kept} peek=${peek} />` : html`<${Pad} kept=${kept} board=${open} />`}
        ${beside && html`<div class="sheet-beside card"><${History} kept=${kept} peek=${peek} peekButton=${peekButton} beside>${!over && tally}<//></div>`}
      </main>
      ${sharing && html`<${LinkDialog} kept=${kept} kind="watch" onClose=${() => setSharing(false)} />`}
    </div>`;
}

/**
 * Brings the sheet to this device, by its private link or through the cookie. The link has the token in its fragment,
 * which must not stay in the address bar. Gives "coming" until the sheet is stored, or the reason why it is not.
 * @param {string} id
 */
function useArrival(id) {
  const token = new URLSearchParams(location.hash.slice(1)).get("key");
  const [state, setState] = useState(/** @type {"coming" | Error | null} */ ("coming"));
  async function arrive() {
    if (!HAS_SERVER) return null;
    const stillHere = markHere();
    const fault = token && (await joinSheet(id, token).catch((error) => error));
    if (token && !fault && stillHere()) history.replaceState(history.state, "", location.pathname);
    await bringBack(id);
    if (await readKept(id)) return null;
    return fault || null;
  }
  useEffect(() => {
    arrive().then(setState, setState);
  }, [token]);
  return state;
}

/** @param {{ id: string, parts: string[] }} props */
export function Keeper({ id, parts }) {
  const kept = useStored(async (written) => (written?.id === id ? written : readKept(id)));
  const arrival = useArrival(id);
  if (kept && !(kept instanceof Error)) return html`<${Pages} kept=${kept} page=${parts.join("/")} />`;
  if (kept === undefined || (!kept && arrival === "coming")) return html`<main><${Loading} /></main>`;
  const cause = kept ? t("sheet.no-storage") : arrival ? errorText(arrival) : t("sheet.missing.text");
  return html`
    <${Problem} title=${t("sheet.missing")} text=${cause}>
      <a class="button primary" href=${onSite("/score")}>${t("sheet.title")}</a>
    <//>`;
}
