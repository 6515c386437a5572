// Form controls. Each is a native input underneath, so keyboards and screen readers already know it.
import { classes, html, useId } from "../lib/html.js";
import { t } from "../lib/text.js";
import { IconButton } from "./icon.js";

/** @typedef {Event & { currentTarget: HTMLInputElement }} InputEvent */

/** @param {{ label: string, hint?: string, checked: boolean, disabled?: boolean, onChange: (on: boolean) => void }} props */
export const Switch = ({ label, hint, checked, disabled, onChange }) => html`
  <label class="switch">
    <span>${label}${hint && html`<small>${hint}</small>`}</span>
    <input type="checkbox" role="switch" checked=${checked} disabled=${disabled}
      onChange=${(/** @type {InputEvent} */ event) => onChange(event.currentTarget.checked)} />
  </label>`;

/**
 * One of a few, side by side; as a list if the options have hints.
 * @template T
 * @param {{ label: string, hint?: string, value: T, onChange: (value: T) => void,
 *   options: { value: T, label: import("../lib/html.js").Children, hint?: string }[] }} props
 */
export function Choice({ label, hint, value, options, onChange }) {
  const name = useId();
  return html`
    <fieldset class="choice">
      <legend>${label}</legend>
      <div class=${classes("options", options.some((option) => option.hint) && "listed")}>
        ${options.map(
          (option) => html`
            <label>
              <input type="radio" name=${name} checked=${option.value === value} onChange=${() => onChange(option.value)} />
              <span>${option.label}${option.hint && html`<small>${option.hint}</small>`}</span>
            </label>`,
        )}
      </div>
      ${hint && html`<small>${hint}</small>`}
    </fieldset>`;
}

/** A text input. Other properties go to the input itself.
 * @param {{ label: string, value: string, error?: string, onInput: (value: string) => void }} props */
export function Field({ label, value, error, onInput, ...rest }) {
  const id = useId();
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      <input id=${id} type="text" value=${value} aria-invalid=${Boolean(error)}
        aria-describedby=${error ? `${id}-error` : undefined}
        onInput=${(/** @type {InputEvent} */ event) => onInput(event.currentTarget.value)} ...${rest} />
      ${error && html`<p id="${id}-error" class="error" role="alert">${error}</p>`}
    </div>`;
}

/** @param {{ label: string, value: number, min: number, max: number, onChange: (value: number) => void }} props */
export const Stepper = ({ label, value, min, max, onChange }) => html`
  <div class="stepper" role="group" aria-label=${label}>
    <span>${label}</span>
    <${IconButton} icon="minus" label=${t("fewer")} disabled=${value <= min} onClick=${() => onChange(value - 1)} />
    <output>${value}</output>
    <${IconButton} icon="plus" label=${t("more")} disabled=${value >= max} onClick=${() => onChange(value + 1)} />
  </div>`;
