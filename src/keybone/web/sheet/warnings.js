// What a change would do that the scorer may not expect, and is asked about first.
import { listOf, t } from "../lib/text.js";
import { mergers } from "./cast.js";
import { apply, boardOf, earlyEnd } from "./model.js";
import { namesAt, verdictOf } from "./words.js";

/** @typedef {import("./model.js").Sheet} Sheet */
/** @typedef {import("./model.js").Change} Change */
/** @typedef {{ title: string, text: string, action: string }} Warning */

/** What becomes of a finished match's place in the tally, if anything.
 * @param {Sheet} sheet @param {import("./model.js").Write} change */
function tallyText(sheet, change) {
  const { match } = change;
  const [before, after] = [sheet, apply(sheet, change)].map((each) => boardOf(each, { match }));
  if (!before.winners.length || JSON.stringify(before.tally) === JSON.stringify(after.tally)) return "";
  if (!after.winners.length) {
    const { winners } = before;
    return t("sheet.retally.unfinished", { match, names: namesAt(before, winners), n: winners.length });
  }
  const { title, text } = verdictOf(after);
  return `${t("sheet.retally.other", { match })} ${title.replace(/[^!]$/, "$&.")} ${text}`;
}

/** @param {Sheet} sheet @param {import("./model.js").Write} change @returns {Warning | null} */
function ofWrite(sheet, change) {
  const early = earlyEnd(sheet, change);
  const tally = tallyText(sheet, early?.change ?? change);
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
  return tally ? { title: t("sheet.retally"), text: tally, action } : null;
}

/** @param {Sheet} sheet @param {Change} change @returns {Warning | null} */
export function warningOf(sheet, change) {
  if (change.do === "write") return ofWrite(sheet, change);
  const merged = change.do === "names" ? mergers(sheet.matches, change.names) : [];
  const text = merged.map(([name, olds]) => t("sheet.merge.text", { name, names: listOf(olds) })).join(" ");
  return text ? { title: t("sheet.merge"), text, action: t("sheet.merge.action") } : null;
}
