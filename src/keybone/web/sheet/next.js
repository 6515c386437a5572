// Changes of who is playing: the next match, and a name that was mistyped.
import { hasPartners } from "../game/rules.js";
import { html, useState } from "../lib/html.js";
import { goBack } from "../lib/router.js";
import { t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { enter } from "./entries.js";
import { namesOf } from "./model.js";
import { NamesForm } from "./names.js";
import { Tally } from "./scoreboard.js";

/** @typedef {import("./storage.js").Kept} Kept */

/** @param {Kept} kept @param {import("./model.js").Change} change */
async function enterAndReturn(kept, change) {
  const saved = await enter(kept, change);
  if (saved) goBack(`/score/s/${kept.id}`);
  return saved;
}

/** @param {{ kept: Kept, board: import("./model.js").Board }} props */
export function NextMatch({ kept, board }) {
  const [texts, setTexts] = useState(board.players);
  const [unfinished] = useState(board.count > 0 && !board.winners.length);
  // The first player stays and the rest move round, so three taps try every pairing.
  const rotate = () => setTexts([texts[0], ...texts.slice(2), texts[1]]);
  return html`
    <${TopBar} title=${t("sheet.next")} />
    <main class="page">
      ${unfinished && html`<${Note}>${t("sheet.next.unfinished")}<//>`}
      <${NamesForm} game=${board.game} texts=${texts} onChange=${setTexts} known=${namesOf(kept.sheet)} action=${t("sheet.start")}
        onSubmit=${(/** @type {string[]} */ players) => enterAndReturn(kept, { do: "next-match", players })}>
        ${
          texts.length > 2 &&
          html`
            <button type="button" class="button" onClick=${rotate}>
              <${Icon} name="people" />${t(hasPartners(board.game) ? "sheet.swap.partners" : "sheet.swap.seats")}
            </button>`
        }
      <//>
      <${Tally} board=${board} />
    </main>`;
}

/** @param {{ kept: Kept, board: import("./model.js").Board }} props */
export function Rename({ kept, board: { game, match, players: seated } }) {
  const [texts, setTexts] = useState(seated);
  const taken = namesOf(kept.sheet).filter((name) => !seated.includes(name));
  return html`
    <${TopBar} title=${t("sheet.rename")} />
    <main class="page">
      <${NamesForm} game=${game} texts=${texts} onChange=${setTexts} taken=${taken} action=${t("sheet.save")}
        onSubmit=${(/** @type {string[]} */ players) => enterAndReturn(kept, { do: "rename", match, players })}>
        <small>${t("sheet.rename.text")}</small>
      <//>
    </main>`;
}
