// The coach's facts and figures, put into the reader's language.
import { isTile, tileId } from "../game/tiles.js";
import { currentLocale, listOf, t } from "../lib/text.js";
import { about, aboutAll } from "../scene/view.js";

/** @typedef {import("../scene/view.js").Cast} Cast */
/** @typedef {import("./types.js").Measure} Measure */

/** Whether a grade is one to learn from. @param {import("../wire/types.js").GradedTurn} turn */
export const isFlagged = ({ grade }) => grade === "inaccuracy" || grade === "mistake" || grade === "blunder";

/** A text about a side. The reader's own pair has `key.ours`, since "you" changes its form within a sentence.
 * @param {string} key @param {Cast} cast @param {number[]} seats */
export function sideText(key, cast, seats) {
  const [partner] = seats.filter((seat) => seat !== cast.seat);
  const ours = seats.length === 2 && seats.some((seat) => seat === cast.seat);
  return ours ? t(`${key}.ours`, about(cast, partner)) : t(key, aboutAll(cast, seats));
}

/** @param {number} value @param {number} digits @param {boolean} signed */
export function figure(value, digits, signed = false) {
  const format = new Intl.NumberFormat(currentLocale(), {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: signed ? "exceptZero" : "auto",
  });
  return format.format(value).replace("-", "−");
}

/** A chance is never rounded into a certainty. @param {number} percent */
const unsure = (percent) => (percent > 0 && percent < 100 ? Math.min(99, Math.max(1, percent)) : percent);

/** "54%", in penalty points "12.5", or in net points "+12". @param {Measure} measure @param {number} value */
export function amount(measure, value) {
  if (measure === "chance") return `${figure(unsure(value), 0)}%`;
  return measure === "net" ? figure(value, 0, true) : figure(value, 1);
}

/** Whether the same tile could also have gone on the other end. @param {string} move @param {string[]} legal */
export const fitsBothEnds = (move, legal) =>
  isTile(move) && legal.filter((other) => isTile(other) && tileId(other) === tileId(move)).length > 1;

/** A choice within a sentence: its tile, and its end where there were two. @param {string} move @param {string[]} legal */
export function moveName(move, legal) {
  if (!isTile(move)) return move === "handover" ? t("coach.move.handover") : "";
  // The hyphen must not end a line.
  const tile = tileId(move).replace("-", "\u2060-\u2060");
  return fitsBothEnds(move, legal) ? t("coach.move.on", { tile, on: t(`pips.${move[0]}`) }) : tile;
}

/** "fours and sixes". @param {number[]} numbers */
export const suitNames = (numbers) => listOf(numbers.map((number) => t(`suit.${number}`)));

/** @param {Cast} cast @param {import("../wire/types.js").Reason} reason @param {string[]} legal */
export function reasonText(cast, reason, legal) {
  const { code, params } = /** @type {{ code: string, params: Record<string, any> }} */ (reason);
  const number = params.number ?? (params.tile && Number(params.tile[0]));
  return t(`reason.${code}`, {
    ...params,
    game: cast.game,
    ...(params.seat !== undefined && about(cast, params.seat)),
    ...(code === "passes-partner" && {
      partner: t("coach.partner", { you: cast.seat === (params.seat + 2) % 4 }),
    }),
    ...(number !== undefined && { number: t(`pips.${number}`), suits: suitNames([number]) }),
    ...(params.numbers && { suits: suitNames(params.numbers) }),
    n: params.left ?? params.tiles,
    better: moveName(params.better, legal),
    worse: moveName(params.worse, legal),
  });
}

/** Why the match weighs two moves otherwise than the hand does.
 * @param {Cast} cast @param {import("../wire/types.js").Reason} stake @param {string[]} legal */
export function stakeText(cast, stake, legal) {
  const { code, params } = /** @type {{ code: string, params: Record<string, any> }} */ (stake);
  const [one, other] = params.figures.map((/** @type {number} */ value) =>
    code === "place" ? figure(value, 2) : amount("chance", value),
  );
  const [better, worse] = [params.better, params.worse].map((move) => moveName(move, legal));
  return t(`stake.${code}`, {
    ...params,
    ...(params.seat !== undefined && about(cast, params.seat)),
    figures: t("stake.figures", { one, other, better, worse }),
  });
}
