// The parts of a hand's points in words, the same at a table and on a score sheet.
import { t } from "../lib/text.js";

/** "31", "75 premio" and "100 capicú", less any that was not earned.
 * @param {import("../wire/types.js").Sum} sum @param {string} reason */
export const partsOf = ({ pips, premio, bonus }, reason) => [
  String(pips),
  ...(premio ? [t("sum.premio", { n: premio })] : []),
  ...(bonus ? [t(`sum.${reason}`, { n: bonus })] : []),
];
