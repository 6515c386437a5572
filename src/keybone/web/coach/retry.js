// A table at which a hand is played on from a decision, against bots. The review and the puzzles share it.
import { frameOf, matchAt } from "../game/position.js";
import { ApiError, api } from "../lib/api.js";
import { html, useEffect, useLayoutEffect, useMemo, useState } from "../lib/html.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { Scene } from "../scene/scene.js";
import { Icon, IconButton } from "../ui/icon.js";
import { notify } from "../ui/notices.js";
import { holdTaps } from "../ui/taps.js";
import { Awaited } from "./asking.js";
import { seenBy } from "./frames.js";
import { HelpTool } from "./help.js";
import { usePractice } from "./practice.js";

/** What a page that draws it must load, besides the scene's own. */
export const retryAssets = { texts: ["retry"], styles: ["coach/retry.css"] };

/** The level last chosen, or else the strongest. @param {string[]} levels */
function usualLevel(levels) {
  const chosen = recall("retry-level", "");
  return levels.includes(chosen) ? chosen : levels[levels.length - 1];
}

/** @param {{ levels: string[], level: string, onChoose: (level: string) => void }} props */
function LevelPicker({ levels, level, onChoose }) {
  /** @param {Event & { currentTarget: HTMLSelectElement }} event */
  function choose({ currentTarget: { value } }) {
    onChoose(value);
    remember("retry-level", value);
  }
  return html`
    <label class="icon-button retry-level" title=${t("retry.bots")}>
      <${Icon} name="bot" /><span class="unseen">${t("retry.bots")}</span>
      <select value=${level} onChange=${choose}>
        ${levels.map((name) => html`<option value=${name}>${t(`level.${name}`)}</option>`)}
      </select>
    </label>`;
}

/**
 * @param {object} props
 * @param {import("./types.js").Position} props.start
 * @param {import("../scene/view.js").Cast} props.cast
 * @param {string[]} props.levels the bots on offer, the strongest last
 * @param {(view: import("../scene/view.js").View) => string} props.note stands in place of the score
 * @param {string} props.back the words on the button that leaves
 * @param {() => void} props.onLeave
 * @param {() => void} props.onAgain
 */
export function RetryTable({ start, cast: players, levels, note, back, onLeave, onAgain }) {
  const [level, setLevel] = useState(() => usualLevel(levels));
  const [hint, setHint] = useState(/** @type {string | null} */ (null));
  const cast = { ...players, seats: players.seats.map(({ name }) => ({ name, kind: "bot", bot: level })) };
  const { asked, position, ...practice } = usePractice(start, cast, level);
  const first = useMemo(() => frameOf(matchAt(start)), []);
  const view = practice.view ?? seenBy(first, cast);
  useLayoutEffect(holdTaps, []);

  // Expert's network may be out of reach, and the level below it needs none.
  const stranded = level === "expert" && Boolean(asked.error);
  useEffect(() => {
    if (!stranded) return;
    setLevel("regular");
    notify(t("retry.stand-in"));
  }, [stranded]);

  /** @param {boolean} withHint */
  const ask = (withHint) =>
    api("POST", "/api/practice/help", { body: { position, seat: cast.seat, hint: withHint } });
  const waiting = asked.delay || asked.error instanceof ApiError;
  return html`
    <${Scene} view=${view} onMove=${practice.play} marked=${hint ?? undefined}
      banner=${waiting && html`<div class="banners"><div class="banner"><${Awaited} asked=${asked} /></div></div>`}
      before=${html`<${IconButton} icon="back" label=${t("back")} onClick=${onLeave} /><p class="retry-note">${note(view)}</p>`}
      after=${html`
        <${LevelPicker} levels=${levels} level=${level} onChoose=${setLevel} />
        <${IconButton} icon="undo" label=${t("retry.restart")} onClick=${onAgain} />`}
      tools=${html`<${HelpTool} view=${view} ask=${ask} onHint=${setHint} />`}
      actions=${html`
        <button type="button" class="button" onClick=${onAgain}>${t("retry.again")}</button>
        <button type="button" class="button primary" onClick=${onLeave}>${back}</button>`} />`;
}
