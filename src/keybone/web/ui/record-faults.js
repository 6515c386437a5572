// What is wrong with a .keybone record, in the reader's language.
import { SEAT_LETTERS } from "../game/rules.js";
import { ApiError, errorText } from "../lib/api.js";
import { hasText, listOf, t } from "../lib/text.js";
import { MAX_RECORD_BYTES } from "../wire/constants.js";

/** Spares a slow signal an upload that would be refused. @param {Blob} record */
export function checkSize(record) {
  if (record.size > MAX_RECORD_BYTES) throw new ApiError(413, "record-too-large");
}

/** "Line 13, hand 1". @param {ApiError} error */
export const faultPlace = ({ params }) =>
  t(params.line ? (params.hand ? "record.line.hand" : "record.line") : "record.whole", params);

/** @param {ApiError} error */
export function faultCause(error) {
  const params = { ...error.params, letter: SEAT_LETTERS[error.params.seat] };
  const cause = hasText(`fault.${error.code}`) ? t(`fault.${error.code}`, params) : errorText(error);
  const { legal, poser, winners, another, moves } = error.params;
  const more = [
    legal && t("record.legal", params),
    poser && t("record.poser", params),
    another && t("record.another"),
    moves && t("record.no-letters"),
    winners?.length && t("record.won", { names: listOf(winners) }),
  ];
  return [cause, ...more].filter(Boolean).join(" ");
}
