// What the pages know of the .keybone format: its seats' letters, its size, and how to tell its faults.
import { ApiError, errorText } from "../lib/api.js";
import { hasText, t } from "../lib/text.js";

export const LETTERS = "ABCD";
const LARGEST = 4 * 1024 * 1024;

/** Spares a slow signal an upload that would be refused. @param {Blob} record */
export function checkSize(record) {
  if (record.size > LARGEST) throw new ApiError(413, "record-too-large");
}

/** "Line 13, hand 1". @param {ApiError} error */
export const faultPlace = ({ params }) =>
  t(params.line ? (params.hand ? "record.line.hand" : "record.line") : "record.whole", params);

/** @param {ApiError} error */
export function faultCause(error) {
  const params = { ...error.params, letter: LETTERS[error.params.seat] };
  const cause = hasText(`fault.${error.code}`) ? t(`fault.${error.code}`, params) : errorText(error);
  return error.params.legal ? `${cause} ${t("record.legal", params)}` : cause;
}
