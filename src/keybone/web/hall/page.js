// A tournament as the hall sees it: everything under /tv.
import { CodeForm, assets as codeAssets } from "../home/code.js";
import { errorText } from "../lib/api.js";
import { useLasting } from "../lib/hooks.js";
import { html, useEffect, useState } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { tournamentAssets } from "../tournament/assets.js";
import { useTournament } from "../tournament/live.js";
import { titleOf } from "../tournament/words.js";
import { TopBar } from "../ui/bar.js";
import { Loading, Problem } from "../ui/problem.js";
import { Phone } from "./phone.js";
import { Tv } from "./tv.js";

export const assets = {
  texts: [...tournamentAssets.texts, ...codeAssets.texts, "hall"],
  styles: [
    ...tournamentAssets.styles,
    ...codeAssets.styles,
    ...["match", "tv", "panels", "phone"].map((name) => `hall/${name}.css`),
  ],
};

/** A watch id is longer than anything that is typed for a code. */
const LONGEST_CODE = 12;
const BLINK = 2000;

/** @param {{ code?: string }} props */
function Entrance({ code }) {
  const last = recall("hall.last", /** @type {{ watch: string, title: string } | null} */ (null));
  return html`
    <${TopBar} title=${t("hall.entrance")} back="/" />
    <main class="page hall-entrance">
      <${CodeForm} key=${code} given=${code} label=${t("hall.code")} action=${t("hall.code.go")} />
      <p class="muted">${t("hall.code.hint")}</p>
      ${last && html`<a class="button big" href=${onSite(`/tv/${last.watch}`)}>${t("hall.again", { name: last.title })}</a>`}
    </main>`;
}

/** @param {{ watch: string }} props */
function Hall({ watch }) {
  const { view, refusal, retrying } = useTournament(watch, null);
  const stale = useLasting(retrying, BLINK);
  const [asTv, setAsTv] = useState(() => recall("hall.tv", innerWidth >= 940 && innerWidth > innerHeight));
  const title = view && titleOf(view);
  useEffect(() => {
    if (view) remember("hall.last", { watch: view.watch, title });
  }, [title]);
  function onSwitch() {
    remember("hall.tv", !asTv);
    setAsTv(!asTv);
  }
  if (refusal)
    return html`
      <${Problem} title=${t("hall.missing")} text=${errorText(refusal)}>
        <a class="button primary" href=${onSite("/tv")}>${t("hall.code.type")}</a>
      <//>`;
  if (!view)
    return html`<${TopBar} title=${t("hall.entrance")} back="/" /><main><${Loading} text=${t(retrying ? "retrying" : "loading")} /></main>`;
  return html`<${asTv ? Tv : Phone} view=${view} stale=${stale} onSwitch=${onSwitch} />`;
}

/** @param {{ parts: string[] }} props */
export default ({ parts: [, id] }) =>
  id?.length > LONGEST_CODE ? html`<${Hall} key=${id} watch=${id} />` : html`<${Entrance} code=${id} />`;
