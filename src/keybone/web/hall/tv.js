// The layout that is read across a hall. Nothing on it scrolls.
import { api, insist } from "../lib/api.js";
import { useDrawn, useSize, useWakeLock } from "../lib/hooks.js";
import { html, useEffect, useState } from "../lib/html.js";
import { useTitle } from "../lib/router.js";
import { t } from "../lib/text.js";
import { RoundClock } from "../tournament/clock.js";
import { currentRound } from "../tournament/progress.js";
import { byesText, titleOf } from "../tournament/words.js";
import { SettingsButton } from "../ui/bar.js";
import { Fitted } from "../ui/fitted.js";
import { Icon, IconButton } from "../ui/icon.js";
import { FEW_BYES, layOut, roomIn } from "./pages.js";
import { usePaging } from "./paging.js";
import { PANELS } from "./panels.js";
import { roundInPlay, stageText } from "./words.js";

/** @typedef {import("../tournament/live.js").View} View */

/** Nothing, where the link would work only on this computer. @param {{ watch: string, stale?: boolean }} props */
function Corner({ watch, stale }) {
  const [link, setLink] = useState(/** @type {import("../wire/types.js").Link | null} */ (null));
  // A server that has been restarted may have another address to give out.
  useEffect(() => {
    let wanted = !stale;
    const ask = () => api("POST", "/api/links", { body: { path: `/tv/${watch}` } });
    if (wanted) insist(ask, () => wanted).then(setLink, console.warn);
    return () => {
      wanted = false;
    };
  }, [!stale]);
  if (!link || link.local) return null;
  return html`<figure class="tv-corner"><figcaption>${t("hall.scan")}</figcaption><img src=${link.qr} alt=${t("share.qr")} /></figure>`;
}

/** @param {{ paging: ReturnType<typeof usePaging>, count: number }} props */
const Pager = ({ paging: { index, paused, step, toggle }, count }) => html`
  <b class="tv-page">${t(paused ? "hall.page.paused" : "hall.page", { number: index + 1, count })}</b>
  <${IconButton} icon="back" label=${t("hall.previous")} onClick=${() => step(-1)} />
  <${IconButton} icon=${paused ? "play" : "pause"} label=${t(paused ? "hall.resume" : "hall.pause")} onClick=${toggle} />
  <${IconButton} icon="next" label=${t("hall.next")} onClick=${() => step(1)} />`;

/** @param {{ view: View, stale?: boolean, onSwitch: () => void }} props */
export function Tv({ view, stale, onSwitch }) {
  const [body, size] = useSize();
  const { columns, lines, pages } = useDrawn(
    () => (size ? layOut(view, roomIn(size)) : { columns: 1, lines: 0, pages: [] }),
    [view, size],
  );
  const round = roundInPlay(view);
  const paging = usePaging(
    pages.map(({ key }) => key),
    `${currentRound(view)} ${Boolean(round)} ${view.over}`,
  );
  useTitle(titleOf(view));
  useWakeLock();
  const panels = pages[paging.index]?.panels ?? [];
  const style = size && {
    "--width": `${size.width}px`,
    "--height": `${size.height}px`,
    "--lines-each": lines,
    "--across": Math.max(columns, panels.length),
  };
  const byes = round && round.byes.length > 0 && round.byes.length <= FEW_BYES && byesText(view, round);
  return html`
    <div class="tv">
      <header>
        <div class="tv-titles">
          <h1 tabindex="-1"><${Fitted} text=${titleOf(view)} bold /></h1>
          <p><${Fitted} text=${stageText(view)} bold /></p>
        </div>
        ${round && html`<${RoundClock} view=${view} clock=${round.clock} />`}
        <${Corner} watch=${view.watch} stale=${stale} />
      </header>
      <main ref=${body} style=${style}>
        ${panels.map(({ kind, items }) => html`<section class=${`tv-${kind}`}><${PANELS[kind]} view=${view} items=${items} /></section>`)}
      </main>
      <footer>
        <div class="tv-news" role="status">
          ${stale ? html`<p class="tv-stale"><${Icon} name="offline" />${t("hall.stale")}</p>` : byes && html`<${Fitted} text=${byes} bold />`}
        </div>
        ${pages.length > 1 && html`<${Pager} paging=${paging} count=${pages.length} />`}
        <${IconButton} icon="phone" label=${t("hall.as-phone")} onClick=${onSwitch} />
        <${SettingsButton} />
      </footer>
    </div>`;
}
