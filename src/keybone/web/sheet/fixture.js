// What a tournament's sheet has that others do not: its tournament, and where its result has got to.
import { html, useEffect, useState } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { openSocket } from "../lib/socket.js";
import { t } from "../lib/text.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { deskSays } from "./desk-says.js";
import { isCutOff, unsent } from "./sync.js";
import { EndAtTime } from "./time.js";
import { Version } from "./versions.js";

/** @typedef {import("./storage.js").Kept} Kept */
/** @typedef {import("./model.js").Board} Board */
/** @typedef {import("../wire/types.js").SheetFixture} Fixture */

/** @param {{ kept: Kept, fixture: Fixture, playing: boolean }} props */
export function FixtureBar({ kept, fixture, playing }) {
  const [asking, setAsking] = useState(false);
  return html`
    <div class="sheet-fixture">
      <a href=${onSite(`/tv/${fixture.tournament}`)}><${Icon} name="cup" /><span class="clip">${fixture.name || t("sheet.tournament")}</span></a>
      ${playing && html`<button type="button" class="button" onClick=${() => setAsking(true)}><${Icon} name="clock" />${t("sheet.time")}</button>`}
      ${asking && !kept.closed && html`<${EndAtTime} kept=${kept} onClose=${() => setAsking(false)} />`}
    </div>`;
}

/** For a finished match on a sheet that is still open. @param {{ kept: Kept }} props */
export const Underway = ({ kept }) =>
  unsent(kept)
    ? html`<${Note} icon="offline">${t("sheet.result.here")}<//>`
    : html`<${Note} icon="clock">${t("sheet.result.waiting")}<//>`;

/** The desk may correct a result at any time. Null until the server has answered. @param {string} watch */
function useTournamentView(watch) {
  const [view, setView] = useState(/** @type {import("../wire/types.js").TournamentView | null} */ (null));
  useEffect(
    () =>
      openSocket(`/api/tournaments/${watch}/live`, {
        token: null,
        onMessage: (message) => setView(message.view),
        onLink: () => {},
        onRefused: () => setView(null),
      }).close,
    [watch],
  );
  return view;
}

/** @param {{ kept: Kept, fixture: Fixture, closed: import("./model.js").Sheet, board: Board }} props */
export function Closed({ kept, fixture, closed, board }) {
  const { approved, text } = deskSays(useTournamentView(fixture.tournament), fixture, board);
  return html`
    <${Note} icon=${approved ? "check" : "lock"}>
      <b>${t(approved ? "sheet.result.approved" : "sheet.closed")} </b>${text}
    <//>
    ${
      !approved &&
      isCutOff(kept) &&
      html`
        <section class="sheet-unsent card" role="alert">
          <h2>${t("sheet.closed.unsent")}</h2>
          <p>${t("sheet.closed.unsent.text")}</p>
          <div class="sheet-versions">
            <${Version} label=${t("sheet.apart.ours")} sheet=${kept.sheet} other=${closed} />
            <${Version} label=${t("sheet.apart.theirs")} sheet=${closed} other=${kept.sheet} />
          </div>
        </section>`
    }`;
}
