// What the coach makes of an answer. Nothing here may show before one is given.
import { Options } from "../coach/options.js";
import { moveName, reasonText } from "../coach/words.js";
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Icon } from "../ui/icon.js";
import { judge, withoutArm } from "./puzzle.js";

/**
 * @param {object} props
 * @param {import("./puzzle.js").Puzzle} props.puzzle
 * @param {import("../scene/view.js").View} props.view
 * @param {string} props.move
 * @param {import("../lib/html.js").Children} props.children what the answer counts for
 */
export function Answer({ puzzle, view, move, children }) {
  const { measure, options, reason, played, theme, level } = puzzle;
  const verdict = judge(puzzle, move);
  /** @param {string} named */
  const name = (named) => moveName(withoutArm(named), view.legal);
  return html`
    <section class="puzzle-answer" data-verdict=${verdict}>
      <h2 tabindex="-1"><${Icon} name=${verdict === "wrong" ? "close" : "check"} />${t(`puzzle.${verdict}`)}</h2>
      <p>
        ${t(`puzzle.${verdict}.text`, { best: name(options[0].move) })}
        ${played && ` ${t("puzzle.at-table", { move: name(played) })}`}
      </p>
      ${reason && html`<p class="reason"><${Icon} name="bulb" />${reasonText(view, reason, view.legal)}</p>`}
      <${Options} measure=${measure} options=${options} played=${withoutArm(move)} />
      ${children}
      <small>
        ${theme && html`<b>${t(`theme.${theme}`)} · ${t(`puzzles.level.${level}`)}. </b>`}${t("puzzle.doubt")}
      </small>
    </section>`;
}
