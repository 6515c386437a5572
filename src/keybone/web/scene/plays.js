// Every play and pass of the hand, a column for each seat.
import { movesWithEnds } from "../game/line.js";
import { isTile } from "../game/tiles.js";
import { html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { Fitted } from "../ui/fitted.js";
import { Tile } from "../ui/tile.js";
import { PassMark, SeatDisc } from "./seat.js";
import { callOf } from "./view.js";

/** A turn at a glance: its tile, or what a pass showed. @param {{ move: string, ends: number[] }} turn */
export function turnMark({ move, ends }) {
  if (isTile(move)) return html`<${Tile} tile=${move.slice(0, 3)} />`;
  return move === "pass" ? html`<${PassMark} ends=${ends} />` : html`<small>${t(`plays.${move}`)}</small>`;
}

/** @param {{ view: import("./view.js").View, onClose: () => void }} props */
export function Plays({ view, onClose }) {
  const turns = movesWithEnds(view);
  const order = view.seats.map((_, step) => ((turns[0]?.seat ?? 0) + step) % view.seats.length);
  /** @type {(typeof turns)[][]} */
  const rounds = [];
  let column = Number.POSITIVE_INFINITY;
  for (const turn of turns) {
    if (order.indexOf(turn.seat) < column) rounds.push(order.map(() => []));
    column = order.indexOf(turn.seat);
    rounds.at(-1)?.[column].push(turn);
  }
  return html`
    <${Dialog} title=${t("plays")} onClose=${onClose}>
      <table class="figures plays">
        <thead><tr>${order.map((seat) => html`<th scope="col"><${SeatDisc} view=${view} seat=${seat} /><${Fitted} text=${callOf(view, seat)} bold /></th>`)}</tr></thead>
        <tbody>${rounds.map((round) => html`<tr>${round.map((cell) => html`<td>${cell.map(turnMark)}</td>`)}</tr>`)}</tbody>
      </table>
    <//>`;
}
