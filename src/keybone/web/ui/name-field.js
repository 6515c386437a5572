// The field for the reader's own name.
import { html } from "../lib/html.js";
import { nameFault } from "../lib/names.js";
import { t } from "../lib/text.js";
import { MAX_NAME } from "../wire/constants.js";
import { Field } from "./controls.js";

/** It has no `maxlength`, which would count an emoji several times and cut a pasted name without a word.
 * @param {{ value: string, error?: string }} props */
export function NameField({ value, error, ...rest }) {
  const fault = nameFault(value);
  return html`
    <${Field} label=${t("name")} value=${value} error=${fault ? t(fault, { limit: MAX_NAME }) : error}
      autocomplete="given-name" ...${rest} />`;
}
