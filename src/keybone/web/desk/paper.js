// A page to print: a round's pairings or its score slips, or the standings.
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Printout } from "../tournament/print.js";
import { currentRound } from "../tournament/progress.js";
import { TopBar } from "../ui/bar.js";
import { Note } from "../ui/notices.js";
import { useReply, waiting } from "../ui/reply.js";
import { LONG_WAIT } from "./sending.js";
import { pairingOf } from "./state.js";

/** @typedef {import("./sending.js").Desk} Desk */
/** @typedef {{ desk: Desk, kind: string, number: number }} Props */

/** @param {Props & { links?: import("../wire/types.js").Link[], children?: import("../lib/html.js").Children }} props */
const Sheets = ({ desk, kind, number, links, children }) => html`
  <div class="page">
    ${children}
    <button type="button" class="button primary big" onClick=${() => print()}>${t("desk.print")}</button>
  </div>
  <${Printout} view=${desk.view} number=${number} kind=${kind} links=${links} />`;

/** @param {Props} props */
function Slips(props) {
  const { id, token } = props.desk;
  const { reply, error } = useReply(`/api/tournaments/${id}/rounds/${props.number}/links`, {
    token,
    timeout: LONG_WAIT,
  });
  if (!reply) return html`<div class="page">${waiting(error)}</div>`;
  const { local } = reply.tables[0] ?? {};
  return html`
    <${Sheets} ...${props} links=${local ? undefined : reply.tables}>
      ${local && html`<${Note}>${t("desk.print.local")}<//>`}
    <//>`;
}

/** @param {Props} props `number` is 0 for the latest round that has been announced */
export function Paper({ desk, kind, number }) {
  const shown = number || currentRound(desk.view);
  const round = desk.view.rounds[shown - 1];
  return html`
    <${TopBar} title=${t(`desk.print.${kind}`)} back=${history.state?.from ? undefined : `/tournament/${desk.id}`} />
    <main class="desk-paper">
      ${
        kind === "standings" || round?.announced
          ? html`<${kind === "slips" ? Slips : Sheets} key=${pairingOf(round)} desk=${desk} kind=${kind} number=${shown} />`
          : html`<div class="page"><${Note}>${t("error.round-not-announced")}<//></div>`
      }
    </main>`;
}
