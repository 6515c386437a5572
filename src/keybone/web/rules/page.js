// /rules/GAME
import { gamesByIsland } from "../lib/games.js";
import { html } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { currentLanguage, t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { NotFound } from "../ui/problem.js";
import Guide from "./guide.js";

export { assets } from "./guide.js";

/** @param {{ parts: string[] }} props */
export default function RulesPage({ parts: [, named, extra] }) {
  const games = gamesByIsland(currentLanguage()).flat();
  const game = named ?? games[0];
  if (!games.includes(game) || extra) return html`<${NotFound} />`;
  return html`
    <${TopBar} title=${t("rules.of", { name: t(`game.${game}`) })} back="/" />
    <main class="page">
      <nav class="tabs" aria-label=${t("guide.games")}>
        ${games.map((other) => html`<a class="button ${other === game ? "primary" : ""}" href=${onSite(`/rules/${other}`)} aria-current=${other === game ? "page" : undefined}>${t(`game.${other}`)}</a>`)}
      </nav>
      <${Guide} game=${game} level="h2" />
      <div class="row fill">
        <a class="button big" href=${onSite("/learn")}>${t("guide.learn")}</a>
        <a class="button big primary" href=${onSite(`/new/${game}`)}>${t("guide.play")}</a>
      </div>
    </main>`;
}
