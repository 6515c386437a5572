// Every legal move with its worth: a bar, the figure, and how far off the figure may be.
import { isTile } from "../game/tiles.js";
import { classes, html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Tile } from "../ui/tile.js";
import { amount, figure, fitsBothEnds } from "./words.js";

/** A tile, or the word for a move that lays none. @param {{ move: string }} props */
export const MoveSign = ({ move }) =>
  isTile(move)
    ? html`<${Tile} tile=${move.slice(0, 3)} />`
    : html`<span class="move-word">${t(`coach.sign.${move}`)}</span>`;

/** So that a point or two does not fill a bar. */
const LEAST_NET_REACH = 40;

/** The values at the two ends of a bar.
 * @param {import("./types.js").Measure} measure @param {import("../wire/types.js").Option[]} options */
function rangeOf(measure, options) {
  if (measure === "chance") return [0, 100];
  const least = measure === "net" ? LEAST_NET_REACH : 1;
  const reach = Math.max(least, ...options.map(({ value, margin }) => Math.abs(value) + margin));
  return [measure === "net" ? -reach : 0, reach];
}

/**
 * With `forMatch`, the first is the best whatever the figures say of this hand.
 * @param {{ measure: import("./types.js").Measure, options: import("../wire/types.js").Option[], played?: string,
 *   forMatch?: boolean }} props
 */
export function Options({ measure, options, played, forMatch }) {
  const legal = options.map(({ move }) => move);
  const [low, high] = rangeOf(measure, options);
  /** @param {number} length */
  const share = (length) => `${Math.max(0, Math.min(100, (100 * length) / (high - low)))}%`;
  /** @param {number} from @param {number} to */
  const between = (from, to) => ({ left: share(from - low), right: share(high - to) });
  return html`
    <div class="worths">
      <small>${t(`coach.options.${measure}`)}</small>
      <ol>
        ${options.map(({ move, value, margin }) => {
          const top = forMatch ? move === options[0].move : value === options[0].value;
          const notes = [
            fitsBothEnds(move, legal) && t("coach.on", { on: t(`pips.${move[0]}`) }),
            forMatch && top && t("coach.for-match"),
            move === played && t("coach.played"),
          ].filter(Boolean);
          // Rounded up, so that it never claims more than is known.
          const doubt = measure === "points" ? figure(margin, 1) : figure(Math.ceil(margin), 0);
          return html`
            <li key=${move} class=${classes(top && "top", move === played && "played")}>
              <${MoveSign} move=${move} />
              <div>
                ${notes.length > 0 && html`<small>${notes.join(" · ")}</small>`}
                <div class=${classes("gauge", low < 0 && "signed")} aria-hidden="true">
                  <i style=${between(Math.min(0, value), Math.max(0, value))} />
                  <b style=${between(value - margin, value + margin)} />
                </div>
              </div>
              <p>
                <b>${amount(measure, value)}</b>
                <span class=${!margin && "no-margin"} aria-hidden="true">±${doubt}</span>
                ${margin > 0 && html`<span class="unseen">${t("coach.margin", { margin: doubt })}</span>`}
              </p>
            </li>`;
        })}
      </ol>
    </div>`;
}
