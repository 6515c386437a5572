import { html, useState } from "../lib/html.js";
import { HAS_SERVER, onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { RulesDialog } from "../rules/dialog.js";
import { Dialog } from "../ui/dialog.js";
import { houseRuleName } from "../ui/house-rule-name.js";
import { Icon } from "../ui/icon.js";
import { Claim } from "./claim.js";
import { enter } from "./entries.js";
import { boardOf, callTime, namesOf, rulesOf } from "./model.js";
import { ExportButtons, LinkDialog } from "./sharing.js";
import { EndAtTime } from "./time.js";

/** @typedef {"watch" | "hand-on" | "rules" | "claim" | "time"} Kind */

/** @param {{ kept: import("./storage.js").Kept, onClose: () => void }} props */
export function Menu({ kept, onClose }) {
  const [opened, open] = useState(/** @type {Kind | null} */ (null));
  const { id, sheet, fixture, closed } = kept;
  const here = `/score/s/${id}`;
  if (opened === "rules") return html`<${RulesDialog} rules=${rulesOf(sheet)} onClose=${onClose} />`;
  if (opened === "claim")
    return html`<${Claim} watch=${kept.watch} names=${namesOf(sheet)} onClose=${onClose} />`;
  if (opened === "time" && !closed) return html`<${EndAtTime} kept=${kept} onClose=${onClose} />`;
  if (opened === "watch" || opened === "hand-on")
    return html`<${LinkDialog} kept=${kept} kind=${opened} onClose=${onClose} />`;
  /** @param {import("../ui/icon.js").IconName} icon @param {string} label @param {string} href */
  const page = (icon, label, href) =>
    html`<a class="button" href=${onSite(href)} onClick=${onClose}><${Icon} name=${icon} />${label}</a>`;
  /** @param {import("../ui/icon.js").IconName} icon @param {Kind} kind */
  const dialog = (icon, kind) =>
    html`<button type="button" class="button" onClick=${() => open(kind)}><${Icon} name=${icon} />${t(`sheet.${kind}`)}</button>`;
  const { winners, at_time } = boardOf(sheet);
  function playOn() {
    onClose();
    enter(kept, callTime(sheet, false));
  }
  const time = at_time
    ? html`<button type="button" class="button" data-once onClick=${playOn}><${Icon} name="play" />${t("sheet.time.play-on")}</button>`
    : !winners.length && dialog("clock", "time");
  const house = sheet.rules.map((name) => houseRuleName(name, sheet.game));
  return html`
    <${Dialog} title=${t("sheet.menu")} onClose=${onClose}>
      <div class="sheet-menu">
        ${page("tally", t("sheet.board"), `${here}/board`)} ${HAS_SERVER && dialog("eye", "watch")}
        ${!closed && time}
        ${!fixture && page("people", t("sheet.next"), `${here}/next`)}
        ${!fixture && page("edit", t("sheet.rename"), `${here}/names`)}
        <${ExportButtons} kept=${kept} match=${sheet.matches.length} />
        ${HAS_SERVER && dialog("phone", "hand-on")} ${HAS_SERVER && dialog("person", "claim")} ${dialog("book", "rules")}
      </div>
      ${house.length > 0 && html`<small>${t("house")}: ${house.join(" · ")}</small>`}
    <//>`;
}
