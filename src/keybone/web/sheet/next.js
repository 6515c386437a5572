// Changes of who is playing: the next match, and a name that was mistyped.
import { hasPartners } from "../game/rules.js";
import { html, useMemo } from "../lib/html.js";
import { t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/notices.js";
import { castOf, recast } from "./cast.js";
import { boardOf, namesOf } from "./model.js";
import { NamesForm } from "./names.js";
import { useForm } from "./saving.js";
import { Tally } from "./scoreboard.js";

/** @typedef {import("./storage.js").Kept} Kept */
/** @typedef {import("./model.js").Sheet} Sheet */

/** @param {Sheet} sheet */
const seatedAt = ({ matches }) => matches[matches.length - 1].players;

/** @param {{ kept: Kept }} props */
export function NextMatch({ kept }) {
  const form = useForm(kept, seatedAt, (typed, before, after) =>
    typed.every((name, seat) => name === seatedAt(before)[seat]) ? seatedAt(after) : typed,
  );
  const { seen, values: texts } = form;
  const board = useMemo(() => boardOf(seen), [seen]);
  // The first player stays and the rest move round, so three taps try every pairing.
  const rotate = () => form.edit([texts[0], ...texts.slice(2), texts[1]]);
  return html`
    <${TopBar} title=${t("sheet.next")} />
    <main class="page">
      ${!board.winners.length && html`<${Note}>${t("sheet.next.unfinished", { number: board.match })}<//>`}
      <${NamesForm} game=${board.game} texts=${texts} onChange=${form.edit} known=${namesOf(seen)} action=${t("sheet.start")}
        onSubmit=${(/** @type {string[]} */ players) => form.save({ do: "next-match", players })}>
        ${
          texts.length > 2 &&
          html`
            <button type="button" class="button" onClick=${rotate}>
              <${Icon} name="people" />${t(hasPartners(board.game) ? "sheet.swap.partners" : "sheet.swap.seats")}
            </button>`
        }
      <//>
      <${Tally} board=${board} />
    </main>
    ${form.dialog}`;
}

/** @param {Sheet} sheet */
const everyone = (sheet) => castOf(sheet.matches).names;

/** @param {{ kept: Kept }} props */
export function Rename({ kept }) {
  const form = useForm(kept, everyone, (typed, before, after) =>
    everyone(after).map((name) => typed[everyone(before).indexOf(name)] ?? name),
  );
  const cast = castOf(form.seen.matches);
  return html`
    <${TopBar} title=${t("sheet.rename")} />
    <main class="page">
      <${NamesForm} game=${form.seen.game} texts=${form.values} onChange=${form.edit} cast=${cast} known=${cast.names} action=${t("sheet.save")}
        onSubmit=${(/** @type {string[]} */ names) => form.save({ do: "names", names: recast(cast, names) })}>
        <small>${t("sheet.rename.text")}</small>
      <//>
    </main>
    ${form.dialog}`;
}
