// What the coach makes of an answer. Nothing here may show before one is given.
import { Options } from "../coach/options.js";
import { amount, moveName, reasonText, stakeText } from "../coach/words.js";
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Icon } from "../ui/icon.js";
import { judge, withoutArm } from "./puzzle.js";

/** @typedef {import("./puzzle.js").Puzzle} Puzzle */
/** @typedef {import("../scene/view.js").View} View */

/** The best move's value and this one's, since a phone may have no room for the list of them all.
 * @param {Puzzle} puzzle @param {string} move */
function figuresOf({ measure, options }, move) {
  const [best, ...others] = options;
  const n = Math.round(Math.abs(best.value));
  const worth = t(`puzzle.worth.${measure}`, { value: amount(measure, best.value), n });
  const own = others.find((option) => option.move === move);
  return own ? t("puzzle.worth.against", { worth, value: amount(measure, own.value) }) : worth;
}

/** Why the best move is better, and than which: this one, if the coach has said, or else the one it spoke of.
 * @param {Puzzle} puzzle @param {View} view @param {string} move */
function explain({ options, reason, further_reasons, stake, played }, view, move) {
  const further = further_reasons?.find(({ params }) => params.worse === move);
  const fact = further ?? reason;
  const texts = [
    ...(stake ? [stakeText(view, stake, view.legal)] : []),
    ...(fact ? [reasonText(view, fact, view.legal)] : []),
  ];
  return {
    worse: further ? move : withoutArm(played ?? options[1].move),
    texts: texts.length ? texts : [t("puzzle.no-reason")],
  };
}

/**
 * @param {object} props
 * @param {Puzzle} props.puzzle
 * @param {View} props.view
 * @param {string} props.move
 * @param {string} props.standing what the answer counts for
 * @param {import("../lib/html.js").Children} props.children a button beside the verdict
 */
export function Answer({ puzzle, view, move: laid, standing, children }) {
  const { measure, options, stake, played, theme, level } = puzzle;
  const move = withoutArm(laid);
  const verdict = judge(puzzle, move);
  const told = t(stake ? "puzzle.for-match" : `puzzle.${verdict}.text`, {
    best: moveName(options[0].move, view.legal),
    figures: figuresOf(puzzle, move),
  });
  const { worse, texts } = explain(puzzle, view, move);
  const other = { move: moveName(worse, view.legal) };
  const lead = worse !== move && t(played ? "puzzle.against.table" : "puzzle.against.next", other);
  const notes = [played && !lead && t("puzzle.at-table", other), standing].filter(Boolean);
  const doubts = [t("puzzle.doubt"), options.some(({ margin }) => margin) && t("puzzle.margin")].filter(
    Boolean,
  );
  return html`
    <section class="puzzle-answer" data-verdict=${verdict}>
      <header>
        <h2 tabindex="-1"><${Icon} name=${verdict === "wrong" ? "close" : "check"} />${t(`puzzle.${verdict}`)}</h2>
        ${children}
      </header>
      <p>${told}</p>
      ${texts.map(
        (text, at) => html`
          <p class="reason">
            <${Icon} name="bulb" />
            <span>${lead && !at && html`<span class="muted">${`${lead} `}</span>`}${text}</span>
          </p>`,
      )}
      ${notes.length > 0 && html`<p>${notes.join(" ")}</p>`}
      <${Options} measure=${measure} options=${options} played=${move} forMatch=${Boolean(stake)} />
      <small>
        ${theme && html`<b>${t(`theme.${theme}`)} · ${t(`puzzles.level.${level}`)}. </b>`}${doubts.join(" ")}
      </small>
    </section>`;
}
