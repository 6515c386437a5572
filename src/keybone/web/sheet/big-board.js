// The scoreboard that is read across a room: on the scorer's own device, or live by the watch link.
import { errorText } from "../lib/api.js";
import { useWakeLock } from "../lib/hooks.js";
import { html, useEffect, useState } from "../lib/html.js";
import { openSocket } from "../lib/socket.js";
import { t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { Dialog } from "../ui/dialog.js";
import { Icon, IconButton } from "../ui/icon.js";
import { Loading, Problem } from "../ui/problem.js";
import { Claim, ClaimOffer } from "./claim.js";
import { Columns } from "./columns.js";
import { Lines } from "./history.js";
import { Progress, Scores, Story, Tally } from "./scoreboard.js";

/** @typedef {import("./model.js").Board} Board */

/** With `watch`, the sheet's watch id, the reader may say which name is theirs.
 * @param {{ board: Board, back?: string, watch?: string, status?: import("../lib/html.js").Children }} props */
export function BigBoard({ board, back, watch, status }) {
  const [listing, setListing] = useState(false);
  const [claiming, setClaiming] = useState(false);
  const names = board.tally.map(({ name }) => name);
  const over = board.winners.length > 0;
  useWakeLock();
  return html`
    <div class="big-board">
      <${TopBar} title=${t(`game.${board.game}`)} back=${back}>
        ${watch && !over && html`<${IconButton} icon="person" label=${t("sheet.claim")} onClick=${() => setClaiming(true)} />`}
        <${IconButton} icon="list" label=${t("sheet.hands")} onClick=${() => setListing(true)} />
      <//>
      <main>
        <div class="sheet-meta"><${Progress} board=${board} />${status}</div>
        <${Scores} board=${board} />
        <${Columns} board=${board} />
        <${Story} board=${board} />
        ${watch && over && !claiming && html`<${ClaimOffer} watch=${watch} names=${names} />`}
      </main>
      ${claiming && html`<${Claim} watch=${watch} names=${names} onClose=${() => setClaiming(false)} />`}
      ${
        listing &&
        html`
          <${Dialog} title=${t("sheet.hands")} onClose=${() => setListing(false)}>
            <${Tally} board=${board} /><${Lines} board=${board} />
          <//>`
      }
    </div>`;
}

/** @param {{ id: string }} props */
export function Watch({ id }) {
  const [board, setBoard] = useState(/** @type {Board | null} */ (null));
  const [live, setLive] = useState(true);
  const [refusal, setRefusal] = useState(/** @type {Error | null} */ (null));
  useEffect(
    () =>
      openSocket(`/api/sheets/${id}/live`, {
        token: null,
        onMessage: ({ view }) => setBoard(view),
        onLink: setLive,
        onRefused: setRefusal,
      }).close,
    [],
  );
  if (refusal) return html`<${Problem} title=${t("sheet.missing")} text=${errorText(refusal)} />`;
  if (!board)
    return html`<${TopBar} title=${t("sheet.board")} back="/" /><main><${Loading} text=${t(live ? "loading" : "retrying")} /></main>`;
  const status = html`
    <span class=${live ? "sheet-saved" : "sheet-waiting"} role="status">
      <${Icon} name=${live ? "eye" : "offline"} />${t(live ? "sheet.live" : "retrying")}
    </span>`;
  return html`<${BigBoard} board=${board} back="/" watch=${id} status=${status} />`;
}
