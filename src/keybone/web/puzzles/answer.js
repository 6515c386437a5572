// What the coach makes of an answer. Nothing here may show before one is given.
import { Options } from "../coach/options.js";
import { moveName, reasonText, stakeText } from "../coach/words.js";
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Icon } from "../ui/icon.js";
import { judge, withoutArm } from "./puzzle.js";

/**
 * @param {object} props
 * @param {import("./puzzle.js").Puzzle} props.puzzle
 * @param {import("../scene/view.js").View} props.view
 * @param {string} props.move
 * @param {string} props.standing what the answer counts for
 * @param {import("../lib/html.js").Children} props.children a button beside the verdict
 */
export function Answer({ puzzle, view, move, standing, children }) {
  const { measure, options, reason, stake, played, theme, level } = puzzle;
  const verdict = judge(puzzle, move);
  /** @param {string} named */
  const name = (named) => moveName(withoutArm(named), view.legal);
  const told = [
    t(stake ? "puzzle.for-match" : `puzzle.${verdict}.text`, { best: name(options[0].move) }),
    played && t("puzzle.at-table", { move: name(played) }),
    standing,
  ];
  const reasons = [
    stake && stakeText(view, stake, view.legal),
    reason && reasonText(view, reason, view.legal),
  ];
  return html`
    <section class="puzzle-answer" data-verdict=${verdict}>
      <header>
        <h2 tabindex="-1"><${Icon} name=${verdict === "wrong" ? "close" : "check"} />${t(`puzzle.${verdict}`)}</h2>
        ${children}
      </header>
      <p>${told.filter(Boolean).join(" ")}</p>
      ${reasons.map((text) => text && html`<p class="reason"><${Icon} name="bulb" />${text}</p>`)}
      <${Options} measure=${measure} options=${options} played=${withoutArm(move)} forMatch=${Boolean(stake)} />
      <small>
        ${theme && html`<b>${t(`theme.${theme}`)} · ${t(`puzzles.level.${level}`)}. </b>`}${t("puzzle.doubt")}
      </small>
    </section>`;
}
