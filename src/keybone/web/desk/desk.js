// One tournament's desk: its pages, for whoever holds it.
import { useLasting } from "../lib/hooks.js";
import { html, useEffect } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { useTournament } from "../tournament/live.js";
import { currentRound } from "../tournament/progress.js";
import { titleOf } from "../tournament/words.js";
import { TopBar } from "../ui/bar.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { Loading, NotFound, Problem } from "../ui/problem.js";
import { useAccess } from "./access.js";
import { Entrants } from "./entrants.js";
import { Links } from "./links.js";
import { Options } from "./options.js";
import { Paper } from "./paper.js";
import { Rounds } from "./rounds.js";
import { amendDesk } from "./saved.js";
import { faultText } from "./sending.js";
import { StandingsPage } from "./standings.js";
import { tablesIn } from "./state.js";

/** @typedef {import("./sending.js").Desk} Desk */
/** @typedef {ReturnType<typeof useAccess>} Access */

const BLINK = 700;

const TABS = [
  { name: "rounds", path: "", icon: "tally", Part: Rounds },
  { name: "standings", path: "/standings", icon: "cup", Part: StandingsPage },
  { name: "entrants", path: "/entrants", icon: "people", Part: Entrants },
  { name: "links", path: "/links", icon: "share", Part: Links },
  { name: "options", path: "/options", icon: "edit", Part: Options },
];

/** @param {{ desk: Desk, tab: typeof TABS[number] }} props */
function Tabs({ desk: { id, view }, tab }) {
  const n = view.rounds.flatMap((round) => tablesIn(round, "finished")).length;
  return html`
    <nav class="desk-tabs" aria-label=${t("desk.tabs")}>
      ${TABS.map(
        (each) => html`
          <a href=${onSite(`/tournament/${id}${each.path}`)} aria-current=${each === tab ? "page" : undefined}>
            <${Icon} name=${each.icon} /><span>${t(`desk.tab.${each.name}`)}</span>
            ${each.Part === Rounds && n > 0 && html`<b class="desk-count">${n}<span class="unseen"> ${t("desk.to-approve")}</span></b>`}
          </a>`,
      )}
    </nav>`;
}

/** @param {{ desk: Desk, parts: string[], retrying: boolean, keep: Access["keep"] }} props */
function Pages({ desk, parts, retrying, keep }) {
  const lost = useLasting(retrying, BLINK);
  const path = parts.map((part) => `/${part}`).join("");
  const [, kind, printed] = path.match(/^\/print\/(pairings|slips|standings)(?:\/([1-9]\d*))?$/) ?? [];
  if (kind) return html`<${Paper} key=${path} desk=${desk} kind=${kind} number=${Number(printed ?? 0)} />`;
  const [, number] = path.match(/^\/round\/([1-9]\d*)$/) ?? [];
  const tab = number ? TABS[0] : TABS.find((each) => each.path === path);
  if (!tab) return html`<${NotFound} />`;
  return html`
    <div class="desk">
      <${TopBar} title=${titleOf(desk.view)} back="/tournament" />
      <div class="desk-top">
        <${Tabs} desk=${desk} tab=${tab} />
        ${lost && html`<${Note} icon="offline">${t("desk.lost")}<//>`}
      </div>
      <main class="page" key=${path}><${tab.Part} desk=${desk} number=${Number(number ?? 0)} keep=${keep} /></main>
    </div>`;
}

/** @param {{ lost?: boolean }} props */
const Coming = ({ lost }) => html`<main><${Loading} text=${t(lost ? "retrying" : "loading")} /></main>`;

/** @param {{ error: unknown }} props */
const Missing = ({ error }) => html`
  <${Problem} title=${t("desk.missing")} text=${faultText(error)}>
    <a class="button primary" href=${onSite("/tournament")}>${t("desk.list")}</a>
  <//>`;

/** @param {{ id: string, parts: string[], access: Access }} props */
function Following({ id, parts, access }) {
  const token = access.token ?? null;
  const { view, refusal, retrying, show } = useTournament(id, token);
  const shutOut = Boolean(token) && (refusal?.code === "bad-token" || view?.desk === false);
  useEffect(() => void (shutOut && access.lose()), [shutOut]);
  const round = view ? currentRound(view) : 0;
  useEffect(() => {
    if (!view?.desk) return;
    const { name, game, over } = view;
    amendDesk(id, { listed: { tournament: id, name, game, round, over, at: Date.now() / 1000 } });
  }, [token, view?.version, view?.over]);

  if (refusal && !shutOut) return html`<${Missing} error=${refusal} />`;
  if (!view || (token && !view.desk)) return html`<${Coming} lost=${retrying} />`;
  if (token)
    return html`<${Pages} desk=${{ id, token, view, show }} parts=${parts} retrying=${retrying} keep=${access.keep} />`;
  return html`
    <${Problem} title=${titleOf(view)} text=${t(access.hadLink ? "desk.visitor.old-link" : "desk.visitor")}>
      <a class="button primary" href=${onSite(`/tv/${view.watch}`)}>${t("desk.public")}</a>
    <//>`;
}

/** @param {{ id: string, parts: string[] }} props */
export function Desk({ id, parts }) {
  const access = useAccess(id);
  if (access.error) return html`<${Missing} error=${access.error} />`;
  if (access.token === undefined) return html`<${Coming} lost=${access.lost} />`;
  return html`<${Following} key=${Boolean(access.token)} id=${id} parts=${parts} access=${access} />`;
}
