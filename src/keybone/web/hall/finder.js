// "Which of these are you?"
import { html, useState } from "../lib/html.js";
import { t } from "../lib/text.js";
import { Field } from "../ui/controls.js";
import { peopleCalled } from "./whereabouts.js";

const MOST_SHOWN = 8;

/** @param {{ view: import("../tournament/live.js").View, onFound: (person: import("../tournament/results.js").Person) => void }} props */
export function Finder({ view, onFound }) {
  const [typed, setTyped] = useState("");
  const found = typed.trim() ? peopleCalled(view, typed) : null;
  /** @param {Event} event */
  function takeOnly(event) {
    event.preventDefault();
    if (found?.length === 1) onFound(found[0]);
  }
  const more = (found?.length ?? 0) - MOST_SHOWN;
  return html`
    <form class="card hall-finder" onSubmit=${takeOnly}>
      <h2>${t("hall.find")}</h2>
      <${Field} label=${t("name")} value=${typed} onInput=${setTyped} type="search" autocomplete="off" spellcheck=${false} enterkeyhint="search" />
      ${found?.slice(0, MOST_SHOWN).map((person) => {
        const partner = view.entrants[person.entrant].names[1 - person.index];
        return html`
          <button type="button" class="button" key=${`${person.entrant}.${person.index}`} onClick=${() => onFound(person)}>
            ${person.name}${partner && html`<small>${t("hall.with", { name: partner })}</small>`}
          </button>`;
      })}
      <p class="muted" role="status">${found?.length === 0 ? t("hall.find.none") : more > 0 && t("hall.find.more", { n: more })}</p>
    </form>`;
}
