// One player's place at the table: name, what they are up to, and their tiles.

import { movesWithEnds } from "../game/line.js";
import { partnerOf } from "../game/rules.js";
import { countPips, tileId } from "../game/tiles.js";
import { useDrawn } from "../lib/hooks.js";
import { classes, html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Disc } from "../ui/disc.js";
import { Fitted } from "../ui/fitted.js";
import { Icon } from "../ui/icon.js";
import { Tile } from "../ui/tile.js";
import { colourOf } from "./colours.js";
import { lacking } from "./story.js";
import { isSpared } from "./sum.js";
import { callOf } from "./view.js";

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

/** @param {{ view: View, seat: number }} props */
export const SeatDisc = ({ view, seat }) =>
  html`<${Disc} name=${view.seats[seat].name} colour=${colourOf(view, seat)} />`;

/** @param {View} view @param {number} seat */
function status(view, seat) {
  const { kind, bot, signal, ready, connected, away, stand_in, incoming, timed_out, successor, note } =
    view.seats[seat];
  if (note) return html`<span class="seat-note"><${Fitted} text=${note} bold /></span>`;
  if (successor) return html`<${Fitted} text=${t("seat.successor", { name: successor })} />`;
  /** @param {string} key */
  const say = (key, bold = false) => html`<${Fitted} text=${t(key)} bold=${bold} />`;
  const machine = html`<${Icon} name="bot" />`;
  const mark = view.seats[seat].program && machine;
  const passed = passedOn(view, seat);
  if (passed) return html`<${PassMark} ends=${passed} />`;
  if (incoming) return [machine, say("seat.incoming")];
  if (stand_in) return [machine, say("seat.stand-in")];
  const out = kind === "person" && connected === false;
  if (out && (away || !view.result)) return say("seat.offline");
  if (away) return say("seat.away");
  if (signal && !view.line) return say(`signal.${signal}`, true);
  if (view.result && ready && kind === "person") return [mark, say("seat.ready")];
  // Between hands, a closed page is most often an open review.
  if (out) return say("seat.out");
  if (view.turn === seat) return [mark, say("seat.playing")];
  if (timed_out) return say("seat.timed-out");
  if (mark) return [mark, say("seat.program")];
  const sign = kind === "person" ? html`<i class="online"></i>` : kind === "bot" && machine;
  if (view.seat !== null && partnerOf(view, view.seat) === seat) return [sign, say("seat.mate")];
  return sign && [sign, say(bot ? `level.${bot}` : "seat.here")];
}

/** A rack face up. @param {{ tiles: string[], marked?: string }} props */
export const FaceUp = ({ tiles, marked }) => html`
  <div class="face-up">
    ${tiles.map((tile) => html`<${Tile} key=${tile} tile=${tile} upright class=${marked && tileId(marked) === tileId(tile) && "marked"} />`)}
  </div>`;

/** A seat's count once the hand has ended. @param {{ view: View, seat: number }} props */
export function Count({ view, seat }) {
  const result = /** @type {import("./view.js").Result} */ (view.result);
  const { pips, winning_player, reason, seat: last } = result;
  const spared = pips[seat] > 0 && isSpared(view.rules, result, seat);
  const fourfold = reason === "fourfold" && last === seat;
  return html`
    <b class=${classes("count", winning_player === seat && "won", fourfold && "fourfold", spared && "spared")}>
      <span class="unseen">${t("seat.count")} </span>${pips[seat]}${fourfold && html`<small>×4</small>`}
    </b>`;
}

/** @typedef {{ view: View, seat: number, side: string, rack: string[] | null, marked?: string, says?: string }} Props */

/** @param {Props} props */
function drawSeat({ view, seat, side, rack, marked, says }) {
  const player = view.seats[seat];
  const name = callOf(view, seat);
  const absent = player.kind === "person" && player.connected === false;
  const heaviestFirst = rack && [...rack].sort((a, b) => countPips([b]) - countPips([a]));
  return html`
    <section class=${classes("seat", side, view.turn === seat && "turn", absent && "absent")} data-seat=${seat}
      aria-label=${t("seat.label", { name, n: seat + 1 })}>
      <div class="plate" title=${name}>
        <span class="face">
          <${SeatDisc} view=${view} seat=${seat} />
          ${!view.result && html`<b class="held-count" role="img" aria-label=${t("seat.tiles", { n: player.tiles })}>${player.tiles}</b>`}
        </span>
        <span class="tag"><${Fitted} text=${name} bold /><span class="seat-status">${status(view, seat)}</span></span>
      </div>
      ${
        heaviestFirst
          ? html`<div class="shown">
              <${FaceUp} marked=${marked} tiles=${heaviestFirst} />${view.result && html`<${Count} view=${view} seat=${seat} />`}
            </div>`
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
    colourOf(view, seat),
    passedOn(view, seat)?.join(),
  ];
  return useDrawn(() => drawSeat(props), [...facts, side, rack, marked, says]);
}
