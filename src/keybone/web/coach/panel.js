// The panel of learner's help. The table makes room, so play goes on in full view.
import { factsOf } from "../game/reading.js";
import { isTile } from "../game/tiles.js";
import { html, useEffect, useRef, useState } from "../lib/html.js";
import { HAS_SERVER } from "../lib/site.js";
import { t } from "../lib/text.js";
import { rulesOf } from "../scene/view.js";
import { Choice } from "../ui/controls.js";
import { Awaited, useAnswer } from "./asking.js";
import { Clues, Hint, Holders, Suits } from "./reading.js";
import { useRoomAtTable } from "./spacing.js";

/** @typedef {import("../wire/types.js").Help} Help */

export const assets = {
  texts: ["coach", "help"],
  styles: ["coach/coach.css", "coach/help.css", "coach/help-spacing.css"],
};

const TABS = { hint: Hint, suits: Suits, clues: Clues, holders: Holders };
/** What is certain is worked out here. The rest is the coach's, who is on the server. */
const CERTAIN = ["suits", "clues"];
const OFFERED = HAS_SERVER ? Object.keys(TABS) : CERTAIN;

/** The panel is taken down between hands, and comes back as it was left. */
let leftOn = /** @type {keyof typeof TABS} */ (OFFERED[0]);

/**
 * @param {{ name: string, view: import("../scene/view.js").View, ask: (hint: boolean) => Promise<Help>,
 *   onHint: (move: string | null) => void }} props
 */
export default function Panel({ name, view, ask, onHint }) {
  const [tab, setTab] = useState(leftOn);
  /** @param {keyof typeof TABS} chosen */
  function choose(chosen) {
    leftOn = chosen;
    setTab(chosen);
  }

  const ref = useRoomAtTable();
  const hinting = tab === "hint" && view.legal.length > 0;
  // While a move of our own is on its way there is no turn, and the server has not seen the position.
  const wanted = view.turn !== null && (hinting || tab === "holders");
  const asked = useAnswer(wanted ? `${view.hand_number}/${view.moves.length}/${hinting}` : null, () =>
    ask(hinting),
  );
  // The last reading stays up until the next one comes, so the panel does not blink at each move.
  const latest = useRef(/** @type {Help | undefined} */ (undefined));
  latest.current = CERTAIN.includes(tab) ? undefined : (asked.answer ?? latest.current);
  const help = tab === "hint" || asked.delay ? asked.answer : latest.current;
  const move = asked.answer?.hint?.move;
  useEffect(() => onHint(move && isTile(move) ? move : null), [move, view.moves.length]);
  useEffect(() => () => onHint(null), []);

  function content() {
    if (CERTAIN.includes(tab))
      return html`<${TABS[tab]} view=${view} help=${factsOf({ ...view, rules: rulesOf(view) })} />`;
    if (tab === "hint" && !hinting) return html`<p class="muted">${t("panel.wait")}</p>`;
    // The hand may end while a question is on its way.
    if (asked.error?.code === "no-hand-in-play") return html`<p class="muted">${t("panel.over")}</p>`;
    if (asked.delay === "offline") return html`<p class="muted">${t("panel.offline")}</p>`;
    return help && !asked.error
      ? html`<${TABS[tab]} view=${view} help=${help} />`
      : html`<${Awaited} asked=${asked} />`;
  }

  return html`
    <section ref=${ref} class="help-panel" aria-label=${name}>
      <${Choice} label=${t("panel.show")} value=${tab} onChange=${choose}
        options=${OFFERED.map((value) => ({ value, label: t(`panel.${value}`) }))} />
      <div key=${tab} class="help-body" role="group" tabindex="0" aria-label=${t(`panel.${tab}`)}
        aria-live=${tab === "hint" && hinting ? "polite" : undefined}>${content()}</div>
    </section>`;
}
