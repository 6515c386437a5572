// The player's own page: everything under /me.
import { assets as unfinished } from "../home/unfinished.js";
import { backoff } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/html.js";
import { cookiesBlocked, refreshDevice, useDevice } from "../lib/player.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { assets as drillFigures } from "../practice/drill-figures.js";
import { TopBar } from "../ui/bar.js";
import { Icon } from "../ui/icon.js";
import { NotFound } from "../ui/problem.js";
import { Empty, Waiting } from "./asking.js";
import { Data } from "./data.js";
import { Head } from "./head.js";
import { Match } from "./match.js";
import { Matches, PastMatches } from "./matches.js";
import { Practice } from "./practice.js";
import { Progress } from "./progress.js";
import { Record } from "./record.js";

export const assets = {
  texts: ["me", "listed", "sheet", "table", "puzzles", ...unfinished.texts, ...drillFigures.texts],
  styles: [
    ...unfinished.styles,
    ...drillFigures.styles,
    "sheet/scoreboard.css",
    "sheet/history.css",
    ...["me", "matches", "record", "progress", "practice"].map((name) => `me/${name}.css`),
  ],
};

/** @typedef {import("../wire/types.js").Me} Me */

const TABS = [
  { name: "matches", path: "/me", Part: Matches },
  { name: "record", path: "/me/record", Part: Record },
  { name: "progress", path: "/me/progress", Part: Progress },
  { name: "practice", path: "/me/practice", Part: Practice },
];

/** @param {{ me: Me, tab: typeof TABS[number] }} props */
const Tabs = ({ me, tab }) => html`
  <${Head} me=${me}>
    <div class="me-links">
      <a href=${onSite("/device")}><${Icon} name="phone" />${t("me.devices")}</a>
      <a href=${onSite("/me/data")}><${Icon} name="download" />${t("me.data")}</a>
    </div>
  <//>
  <nav class="me-tabs" aria-label=${t("me.title")}>
    ${TABS.map((each) => html`<a href=${onSite(each.path)} aria-current=${each === tab ? "page" : undefined}>${t(`me.tab.${each.name}`)}</a>`)}
  </nav>
  <${tab.Part} me=${me} />`;

function Nobody() {
  const cause = cookiesBlocked() ? "no-cookies" : "nobody";
  return html`
    <${Empty} icon="person" title=${t(`me.${cause}`)} text=${t(`me.${cause}.text`)}>
      <a class="button primary" href=${onSite("/")}>${t("me.play")}</a>
      ${!cookiesBlocked() && html`<a class="button" href=${onSite("/device")}>${t("me.nobody.elsewhere")}</a>`}
    <//>`;
}

/** Whether the server has failed to say who is here. It is asked until it does. @param {boolean} known */
function useLost(known) {
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (known) return setFailures(0);
    const ask = async () => (await refreshDevice()) || setFailures(failures + 1);
    const timer = setTimeout(ask, failures && backoff(failures));
    return () => clearTimeout(timer);
  }, [known, failures]);
  return failures > 0;
}

/** The title of the page at this address, and how to draw it. @param {string[]} parts after "me"
 * @returns {[string, (me: Me) => unknown] | undefined} */
function pageAt(parts) {
  const [kind, id, number] = parts;
  const tab = TABS.find(({ path }) => path === ["/me", ...parts].join("/"));
  if (tab) return ["me.title", (me) => html`<${Tabs} me=${me} tab=${tab} />`];
  if (kind === "data" && !id) return ["me.data", (me) => html`<${Data} me=${me} />`];
  if (kind === "earlier" && parts.length === 2)
    return ["me.past.earlier", () => html`<${PastMatches} before=${id} />`];
  if (kind === "match" && parts.length === 3 && /^[1-9]\d*$/.test(number))
    return ["me.match", (me) => html`<${Match} id=${id} number=${number} me=${me} />`];
}

/** @param {{ path: string, parts: string[] }} props */
export default function MePage({ path, parts }) {
  const device = useDevice();
  const lost = useLost(Boolean(device));
  const page = pageAt(parts.slice(1));
  if (!page) return html`<${NotFound} />`;
  const [title, draw] = page;
  const inTabs = title === "me.title";
  return html`
    <${TopBar} title=${t(title)} back=${inTabs ? "/" : history.state?.from ? undefined : "/me"} />
    <main class="page me" key="${device?.me?.player} ${inTabs || path}" style=${{ "--own": `var(--player-${device?.me?.colour ?? 0})` }}>
      ${!device ? html`<${Waiting} lost=${lost} />` : device.me ? draw(device.me) : html`<${Nobody} />`}
      ${inTabs && (device ? !device.me : lost) && html`<${Practice} />`}
    </main>`;
}
