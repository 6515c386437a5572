// How the result that a tournament's desk has entered compares with a closed sheet's.
import { t } from "../lib/text.js";
import { namesAt, scoreText, sides } from "./words.js";

/** @typedef {import("./model.js").Board} Board */
/** @typedef {import("../wire/types.js").TournamentView} View */

/** The sheet's table, if it still has the same names. A round that was paired again has others in its place.
 * @param {View} view @param {import("../wire/types.js").SheetFixture} fixture @param {Board} board */
function tableOf(view, { round, table }, board) {
  const found = view.rounds[round - 1]?.tables[table - 1];
  const names = found?.sides.flatMap((side) => side.flatMap((entrant) => view.entrants[entrant].names));
  const seated = sides(board).flatMap((side) => side.map((seat) => board.players[seat]));
  return seated.every((name, place) => name === names?.[place]) ? found : undefined;
}

/** @param {View | null} view @param {import("../wire/types.js").SheetFixture} fixture @param {Board} board
 * @returns {{ approved: boolean, text: string }} */
export function deskSays(view, fixture, board) {
  const table = view && tableOf(view, fixture, board);
  if (!table?.score) return { approved: false, text: t("sheet.closed.see") };
  const all = sides(board);
  if (table.absent.length) {
    const seats = table.absent.flatMap((side) => all[side]);
    return {
      approved: false,
      text: t("sheet.closed.absent", { names: namesAt(board, seats), n: seats.length }),
    };
  }
  const { score: entered } = table;
  const score = board.players.map((_, seat) => entered[all.findIndex((side) => side.includes(seat))]);
  if (board.winners.length && `${score}` === `${board.score}`)
    return { approved: true, text: t("sheet.result.approved.text") };
  const key = board.winners.length ? "sheet.closed.other" : "sheet.closed.entered";
  return { approved: false, text: t(key, { score: scoreText({ ...board, score }) }) };
}
