// One player's place at the table: name, what they are up to, and their tiles.
import { movesWithEnds } from "../game/line.js";
import { countPips, tileId } from "../game/tiles.js";
import { useDrawn } from "../lib/hooks.js";
import { classes, html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Fitted } from "../ui/fitted.js";
import { Icon } from "../ui/icon.js";
import { Tile } from "../ui/tile.js";
import { lacking } from "./story.js";
import { callOf, partnerOf } from "./view.js";

/** @typedef {import("./view.js").View} View */

/** The mark of a pass, with the numbers that it showed to be missing. @param {{ ends: number[] }} props */
export const PassMark = ({ ends }) => html`
  <span class="pass-mark">
    ${t("seat.passed")}<span class="unseen">: ${lacking(ends)}</span>
    ${[...new Set(ends)].map((pips) => html`<i aria-hidden="true">${pips}</i>`)}
  </span>`;

/** The ends that a seat passed on, for as long as its mark stays. @param {View} view @param {number} seat */
export const passedOn = (view, seat) =>
  view.seats[seat].passed && !view.result
    ? movesWithEnds(view)
        .filter((turn) => turn.seat === seat)
        .at(-1)?.ends
    : undefined;

/** @param {View} view @param {number} seat */
const isFourfold = ({ result }, seat) => result?.reason === "fourfold" && result.seat === seat;

/** @param {View} view @param {number} seat */
function status(view, seat) {
  const { kind, bot, signal, ready, connected, away, stand_in, incoming, timed_out } = view.seats[seat];
  /** @param {string} key */
  const say = (key, bold = false) => html`<${Fitted} text=${t(key)} bold=${bold} />`;
  const passed = passedOn(view, seat);
  if (passed) return html`<${PassMark} ends=${passed} />`;
  if (incoming) return say("seat.incoming");
  if (stand_in) return say("seat.stand-in");
  const out = kind === "person" && connected === false;
  if (out && (away || !view.result)) return say("seat.offline");
  if (away) return say("seat.away");
  if (signal && !view.line) return say(`signal.${signal}`, true);
  if (view.result && ready && kind === "person") return say("seat.ready");
  // Between hands, a closed page is most often an open review.
  if (out) return say("seat.out");
  if (view.turn === seat) return say("seat.playing");
  if (timed_out) return say("seat.timed-out");
  const light = kind === "person" && html`<i class="online"></i>`;
  if (view.seat !== null && partnerOf(view, view.seat) === seat) return [light, say("seat.mate")];
  // A count times four needs the room.
  if (isFourfold(view, seat)) return [light];
  return bot ? say(`level.${bot}`) : light && [light, say("seat.here")];
}

/** @param {import("./view.js").Seat} seat */
function Presence({ kind, connected, stand_in, incoming }) {
  if (kind === "bot" || stand_in || incoming) return html`<${Icon} name="bot" />`;
  return kind === "person" && connected === false && html`<${Icon} name="offline" />`;
}

/** A rack face up. @param {{ tiles: string[], marked?: string }} props */
export const FaceUp = ({ tiles, marked }) => html`
  <div class="face-up">
    ${tiles.map((tile) => html`<${Tile} key=${tile} tile=${tile} upright class=${marked && tileId(marked) === tileId(tile) && "marked"} />`)}
  </div>`;

/** A seat's count once the hand has ended. @param {{ view: View, seat: number }} props */
export function Count({ view, seat }) {
  const { pips, winning_player } = /** @type {import("./view.js").Result} */ (view.result);
  const fourfold = isFourfold(view, seat);
  return html`
    <b class=${classes("count", winning_player === seat && "won", fourfold && "fourfold")}>
      <span class="unseen">${t("seat.count")} </span>${pips[seat]}${fourfold && html`<small>×4</small>`}
    </b>`;
}

/** @typedef {{ view: View, seat: number, side: string, rack: string[] | null, marked?: string, says?: string }} Props */

/** @param {Props} props */
function drawSeat({ view, seat, side, rack, marked, says }) {
  const player = view.seats[seat];
  const name = callOf(view, seat);
  const doing = status(view, seat);
  return html`
    <section class=${classes("seat", side, view.turn === seat && "turn")} data-seat=${seat} aria-label=${t("seat.label", { name, n: seat + 1 })}>
      <div class=${classes("plate", !doing && "plain")} title=${name}>
        <span class="seat-name"><${Presence} ...${player} /><${Fitted} text=${name} bold /></span>
        <span class="seat-status">${doing}</span>
        ${
          view.result
            ? html`<${Count} view=${view} seat=${seat} />`
            : html`<b class="held-count" role="img" aria-label=${t("seat.tiles", { n: player.tiles })}>${player.tiles}</b>`
        }
      </div>
      ${
        rack
          ? html`<${FaceUp} marked=${marked} tiles=${[...rack].sort((a, b) => countPips([b]) - countPips([a]))} />`
          : html`<div class="backs">${Array.from({ length: player.tiles }, () => html`<i></i>`)}</div>`
      }
      ${says && html`<p key=${says} class="says">${says}</p>`}
    </section>`;
}

/** The viewer's own move leaves the other seats as they were, and must show at once. @param {Props} props */
export function Seat(props) {
  const { view, seat, side, rack, marked, says } = props;
  const facts = [
    view.seats[seat],
    view.turn === seat,
    view.result,
    !view.line,
    view.seat,
    passedOn(view, seat)?.join(),
  ];
  return useDrawn(() => drawSeat(props), [...facts, side, rack, marked, says]);
}
