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

/**
 * @param {{ measure: import("./types.js").Measure, options: import("../wire/types.js").Option[], played?: string }} props
 */
export function Options({ measure, options, played }) {
  const legal = options.map(({ move }) => move);
  const most = measure === "chance" ? 100 : Math.max(1, ...options.map((o) => o.value + o.margin));
  /** @param {number} value */
  const share = (value) => `${Math.max(0, Math.min(100, (100 * value) / most))}%`;
  return html`
    <div class="worths">
      <small>${t(`coach.options.${measure}`)}</small>
      <ol>
        ${options.map(({ move, value, margin }) => {
          const notes = [
            fitsBothEnds(move, legal) && t("coach.on", { on: t(`pips.${move[0]}`) }),
            move === played && t("coach.played"),
          ].filter(Boolean);
          // Rounded up, so that it never claims more than is known.
          const doubt = measure === "chance" ? figure(Math.ceil(margin), 0) : figure(margin, 1);
          return html`
            <li key=${move} class=${classes(value === options[0].value && "top", move === played && "played")}>
              <${MoveSign} move=${move} />
              <div>
                ${notes.length > 0 && html`<small>${notes.join(" · ")}</small>`}
                <div class="gauge" aria-hidden="true">
                  <i style=${{ width: share(value) }} />
                  <b style=${{ left: share(value - margin), right: share(most - value - margin) }} />
                </div>
              </div>
              <p>
                <b>${amount(measure, value)}</b>
                <span aria-hidden="true">±${doubt}</span>
                <span class="unseen">${t("coach.margin", { margin: doubt })}</span>
              </p>
            </li>`;
        })}
      </ol>
    </div>`;
}
