// One entrant's name, or a pair's two.
import { html, useState } from "../lib/html.js";
import { alike, characters, tidyName } from "../lib/names.js";
import { t } from "../lib/text.js";
import { Field } from "../ui/controls.js";
import { useTask } from "../ui/task.js";
import { useFocus } from "./focus.js";
import { DeskFault, faultText } from "./sending.js";

/** The name that a refusal is about, or -1. @param {string[]} names @param {import("../lib/api.js").ApiError} [error] */
function nameAtFault(names, error) {
  if (error?.code === "name-twice")
    return names.map((name) => alike(name, error.params.name)).lastIndexOf(true);
  if (error?.code !== "bad-name") return -1;
  return names.findIndex((name) => characters(tidyName(name)).length > error.params.limit);
}

/** @param {{ names: string[], action: string, onChange: (names: string[]) => void, onSubmit: (names: string[]) => Promise<void> }} props */
export function NamesForm({ names, action, onChange, onSubmit }) {
  const task = useTask();
  const [tries, setTries] = useState(0);
  const form = useFocus(task.error ?? tries, "input");
  const refused = nameAtFault(names, task.error);
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (names.every(tidyName)) task.run(() => onSubmit(names.map(tidyName)));
    else setTries(tries + 1);
  }
  /** @param {string} name @param {number} at */
  function field(name, at) {
    const fault =
      at === refused ? faultText(task.error) : tries && !tidyName(name) ? t("desk.name.empty") : "";
    /** @param {string} text */
    function type(text) {
      task.clear();
      onChange(names.map((old, index) => (index === at ? text : old)));
    }
    return html`<${Field} label=${t(at ? "desk.name.partner" : "desk.name")} value=${name} error=${fault} onInput=${type} autocomplete="off" />`;
  }
  return html`
    <form class="stack" ref=${form} onSubmit=${submit}>
      ${names.map(field)}
      ${refused < 0 && html`<${DeskFault} error=${task.error} />`}
      <button type="submit" class="button primary">${action}</button>
    </form>`;
}
