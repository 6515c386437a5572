// What a change would do that the scorer may not expect, and is asked about first.
import { variantOf } from "../game/rules.js";
import { listOf, t } from "../lib/text.js";
import { mergers } from "./cast.js";
import { apply, boardOf, earlyEnd } from "./model.js";
import { namesAt, verdictOf } from "./words.js";

/** @typedef {import("./model.js").Sheet} Sheet */
/** @typedef {import("./model.js").Change} Change */
/** @typedef {{ title: string, text: string, action: string }} Warning */

const UNLIKELY_TOTAL = 100;

/** A total so high that it may include what the sheet is about to add.
 * @param {Sheet} sheet @param {import("./model.js").Write} change @returns {Warning | null} */
function ofTotal(sheet, { match, number, erase, hands }) {
  const { premios, bonus } = variantOf(sheet.game);
  const n = hands[0]?.points ?? 0;
  const old = erase ? sheet.matches[match - 1].hands[number - 1].points : undefined;
  if (n < UNLIKELY_TOTAL || n === old || !(premios.length || bonus)) return null;
  return {
    title: t("sheet.unlikely", { n }),
    text: t("sheet.unlikely.text"),
    action: t("sheet.unlikely.action"),
  };
}

/** A match is expected to end on a new hand, but not on a change to those before.
 * @param {Sheet} sheet @param {import("./model.js").Write} change @returns {Warning | null} */
function ofEnding(sheet, change) {
  const [before, after] = [sheet, apply(sheet, change)].map((each) => boardOf(each, { match: change.match }));
  if (before.winners.length || !after.winners.length || change.number > before.count) return null;
  return { title: t("sheet.ends"), text: verdictOf(after).text, action: t("sheet.ends.action") };
}

/** What becomes of a finished match's result, if anything that a tally counts.
 * @param {Sheet} sheet @param {import("./model.js").Write} change @param {string} topic how its texts' keys begin */
function tallyText(sheet, change, topic) {
  const { match } = change;
  const [before, after] = [sheet, apply(sheet, change)].map((each) => boardOf(each, { match }));
  if (!before.winners.length || JSON.stringify(before.tally) === JSON.stringify(after.tally)) return "";
  if (!after.winners.length) {
    const { winners } = before;
    const text = t(`${topic}.unfinished`, { match, names: namesAt(before, winners), n: winners.length });
    return before.at_time && after.count ? `${t("sheet.time.levelled")} ${text}` : text;
  }
  const { title, text } = verdictOf(after);
  return `${t(`${topic}.other`, { match })} ${title.replace(/[^!]$/, "$&.")} ${text}`;
}

/** @param {Sheet} sheet @param {import("./model.js").Write} change @param {boolean} tallied
 * @returns {Warning | null} */
function ofWrite(sheet, change, tallied) {
  const topic = tallied ? "sheet.retally" : "sheet.new-result";
  const early = earlyEnd(sheet, change);
  const tally = tallyText(sheet, early?.change ?? change, topic);
  if (early) {
    const { standing, extra } = early;
    const names = namesAt(boardOf(sheet, { match: change.match }), standing.winners);
    const ends = t("sheet.early.text", { names, n: standing.winners.length, number: standing.hands });
    return {
      title: t("sheet.early"),
      text: `${ends} ${t("sheet.early.lost", extra)} ${tally}`,
      action: t("sheet.early.action", extra),
    };
  }
  const action = t(change.hands.length ? "sheet.retally.action" : "sheet.retally.delete");
  return tally ? { title: t(topic), text: tally, action } : ofEnding(sheet, change);
}

/** @param {Sheet} sheet @param {Change} change
 * @param {{ typed: boolean, tallied: boolean }} how whether it comes from a form, and whether the sheet shows a tally
 * @returns {Warning[]} in the order of asking */
export function warningsOf(sheet, change, { typed, tallied }) {
  if (change.do === "write")
    return [typed ? ofTotal(sheet, change) : null, ofWrite(sheet, change, tallied)].filter(
      (each) => each !== null,
    );
  const merged = change.do === "names" ? mergers(sheet.matches, change.names) : [];
  const text = merged.map(([name, olds]) => t("sheet.merge.text", { name, names: listOf(olds) })).join(" ");
  return text ? [{ title: t("sheet.merge"), text, action: t("sheet.merge.action") }] : [];
}
