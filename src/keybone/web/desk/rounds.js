// The rounds: what to do next, and one round's tables.
import { useDraft } from "../lib/hooks.js";
import { html } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { roundName } from "../tournament/words.js";
import { Icon } from "../ui/icon.js";
import { Draft } from "./draft.js";
import { NextStep } from "./next-step.js";
import { ResultDialog } from "./result.js";
import { pairingOf } from "./state.js";
import { Tables } from "./tables.js";
import { Upset } from "./upset.js";

/** @typedef {import("./sending.js").Desk} Desk */

/** The latest round is at the desk's own address, which so follows the tournament.
 * @param {{ desk: Desk, shown: number }} props */
function Picker({ desk: { id, view }, shown }) {
  const latest = view.rounds.length;
  const links = view.rounds.map((_, index) => {
    const number = index + 1;
    const path = `/tournament/${id}${number === latest ? "" : `/round/${number}`}`;
    return html`<a href=${onSite(path)} aria-label=${`${number}: ${roundName(view, number)}`} aria-current=${number === shown ? "page" : undefined}>${number}</a>`;
  });
  return html`<nav class="desk-rounds" aria-label=${t("desk.tab.rounds")}><span>${t("desk.round")}</span>${links}</nav>`;
}

/** @param {{ desk: Desk, number: number }} props */
const Earlier = ({ desk: { id, view }, number }) => html`
  <section class="card desk-step">
    <div><h2>${roundName(view, number)}</h2><p>${t("desk.earlier")}</p></div>
    <a class="button" href=${onSite(`/tournament/${id}`)}>${t("desk.earlier.leave")}<${Icon} name="next" /></a>
  </section>`;

/** @param {{ desk: Desk, number: number }} props `number` is 0 for the latest */
export function Rounds({ desk, number }) {
  const { rounds } = desk.view;
  const shown = Math.min(number || rounds.length, rounds.length);
  const round = rounds[shown - 1];
  const wrong = desk.view.misseated;
  // It is kept here, so that it outlives whatever another helper does to the round.
  const [entry, setEntry] = useDraft("desk.entry", /** @type {import("./entry.js").Entry | null} */ (null));
  return html`
    ${shown < rounds.length ? html`<${Earlier} desk=${desk} number=${shown} />` : html`<${NextStep} desk=${desk} />`}
    ${wrong && html`<${Upset} view=${desk.view} ...${wrong} lead=${t("desk.misseated", { round: roundName(desk.view, rounds.length) })} mend=${t("desk.misseated.mend")} />`}
    ${rounds.length > 1 && html`<${Picker} desk=${desk} shown=${shown} />`}
    ${round?.announced && html`<${Tables} key="${shown} ${pairingOf(round)}" desk=${desk} number=${shown} onEnter=${setEntry} />`}
    ${round && !round.announced && html`<${Draft} key=${shown} desk=${desk} round=${round} />`}
    ${entry && html`<${ResultDialog} desk=${desk} entry=${entry} onChange=${setEntry} />`}`;
}
