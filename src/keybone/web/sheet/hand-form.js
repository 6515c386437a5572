// A hand with its counts: a new one, or the correction of any earlier one.
import { scoresPenalties, scoresPips } from "../game/rules.js";
import { classes, html, useMemo, useState } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { Choice } from "../ui/controls.js";
import { Fitted } from "../ui/fitted.js";
import { IconButton } from "../ui/icon.js";
import { Problem } from "../ui/problem.js";
import { CountFields } from "./count-fields.js";
import {
  endingsFor,
  firstDraft,
  followed,
  handAt,
  otherWay,
  readDraft,
  resumed,
  rivalPosers,
  takesCounts,
  takesTotal,
  withEnding,
  writeOf,
} from "./draft.js";
import { boardOf, lineOf, rulesOf } from "./model.js";
import { useForm } from "./saving.js";
import { TotalField } from "./total-field.js";
import { handText, namesAt, premioText, sumText } from "./words.js";

/** @typedef {import("../game/scoring.js").Ending} Ending */
/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Place} Place */
/** @typedef {import("./storage.js").Kept} Kept */

/** @param {import("../game/outcome.js").Fault} [fault] */
const isOfTotal = (fault) => Boolean(fault?.code.endsWith("-points"));

/** Who the choice of a player is about. @param {string} game @param {Draft} draft @param {boolean} rivals */
function questionOf(game, { ending, seat }, rivals) {
  if (ending === "won" || (scoresPips(game) && ending !== "blocked")) return "sheet.ask.won";
  const optional = ending === "blocked" && !scoresPenalties(game) && seat === null && !rivals;
  return optional ? "sheet.ask.last.optional" : "sheet.ask.last";
}

/** With a `place`, a correction or a missed hand; without, the next hand, which `seat` won or ended.
 * @param {{ kept: Kept, place?: Place, seat?: number }} props */
export function HandForm({ kept, place, seat }) {
  const start = { place, seat, byCounts: recall("sheet.counts", false) };
  const now = (/** @type {import("./model.js").Sheet} */ { version }) => ({
    opened: `${kept.id} ${version} ${seat}`,
    time: Date.now(),
  });
  const left = () =>
    recall("sheet.left", /** @type {import("./draft.js").Left | null} */ (null), "sessionStorage");
  const form = useForm(kept, (sheet) => resumed(firstDraft(sheet, start), left(), now(sheet)), followed);
  const { seen, values: draft } = form;
  const rules = rulesOf(seen);
  const { game } = rules;
  const { match, number, erase } = writeOf(seen, draft, []);
  const board = useMemo(() => seen.matches[match - 1] && boardOf(seen, { match }), [seen]);
  const old = handAt(seen, draft.place);
  const endings = endingsFor(rules, draft, old);
  const [byTiles, setByTiles] = useState(recall("sheet.tiles", false));
  const [tried, setTried] = useState(false);

  const missing = !board || (erase ? !old : number > board.count + 1);
  const late = !missing && board.winners.length && number > board.count && !(board.at_time && place);
  if (missing || late) {
    return html`
      <${Problem} title=${t("sheet.no-hand")} text=${t(missing ? "sheet.no-hand.text" : "sheet.no-hand.over")}>
        <a class="button primary" href=${onSite(`/score/s/${kept.id}`)}>${t("sheet.to-sheet")}</a>
      <//>`;
  }

  const { hand, wrong, lacking } = readDraft(rules, draft);
  const rivals = hand ? rivalPosers(seen, writeOf(seen, draft, [hand])) : [];
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function submit(event) {
    event.preventDefault();
    if (hand && (tried || !rivals.length)) return form.save(writeOf(seen, draft, [hand]));
    setTried(true);
    const inputs = event.currentTarget.querySelectorAll(
      hand ? ".choice:last-child input" : "input[type=text]",
    );
    const fault = wrong[0] ?? lacking;
    /** @type {HTMLElement | undefined} */ (
      inputs[hand || isOfTotal(fault) ? 0 : (fault?.seat ?? -1)]
    )?.focus();
  }
  const edit = (/** @type {Partial<Draft>} */ fields) => {
    const edited = { ...draft, ...fields };
    form.edit(edited);
    if (!place) remember("sheet.left", { draft: edited, ...now(seen) }, "sessionStorage");
    setTried(false);
  };

  const faults = wrong.length || !tried || !lacking ? wrong : [lacking];
  const line = hand && lineOf(rules, hand, number);
  const premio = premioText(rules, number, line && !line.winners.length ? "tie" : draft.ending);
  function messageText() {
    if (faults.length) {
      const [{ code, seat, most }] = faults;
      const noBlank = code === "too-many-zeros" && draft.ending === "chuchazo";
      return t(`sheet.fault.${code}${noBlank ? ".chuchazo" : ""}`, {
        game,
        name: board.players[seat ?? 0],
        most,
      });
    }
    if (rivals.length)
      return t(tried ? "sheet.fault.rivals.again" : "sheet.fault.rivals", { names: namesAt(board, rivals) });
    if (line) return [handText(board, line), !line.sum?.premio && premio].filter(Boolean).join(" ");
    const hint = takesCounts(draft) && t(byTiles ? "sheet.tiles.hint" : "sheet.count.hint");
    return [hint, premio].filter(Boolean).join(" ");
  }
  const refused = faults.length > 0 || (tried && rivals.length > 0);
  const message = html`
    <p id="hand-message" class=${classes("hand-message", refused && "error", hand && "is-verdict")} aria-live="polite">
      ${line?.sum && !refused && html`<strong>${sumText(line, { whole: true })} </strong>`}${messageText()}
    </p>`;
  const question = t(questionOf(game, draft, rivals.length > 0));
  const switchWay = () => {
    remember("sheet.counts", Boolean(draft.byTotal));
    edit(otherWay(rules, draft));
  };
  function fields() {
    const shared = { rules, byTiles, onChange: edit };
    if (takesTotal(draft))
      return html`<${TotalField} ...${shared} ending=${draft.ending} total=${draft.total} faulty=${faults.some(isOfTotal)}>${message}<//>`;
    if (!takesCounts(draft)) return message;
    return html`<${CountFields} ...${shared} players=${board.players} draft=${draft} faulty=${faults.map((fault) => fault.seat)}>${message}<//>`;
  }
  const typing = takesCounts(draft) || takesTotal(draft);
  const switchPad = () => {
    remember("sheet.tiles", !byTiles);
    setByTiles(!byTiles);
  };

  return html`
    <div class="sheet-screen">
      <${TopBar} title=${t(old ? "sheet.correct.title" : place ? "sheet.add.title" : "sheet.progress", { number })}>
        ${old && html`<${IconButton} icon="trash" label=${t("sheet.delete")} onClick=${() => form.save(writeOf(seen, draft, []))} />`}
      <//>
      <main>
        <form class=${classes("hand-form", scoresPips(game) && "is-pips")} noValidate onSubmit=${submit}>
          <div class=${classes("sheet-how", endings.length > 4 && "is-long")}>
            <${Choice} label=${t("sheet.ask.how")} value=${draft.ending} onChange=${(/** @type {Ending} */ ending) => edit(withEnding(rules, draft, ending))}
              options=${endings.map((value) => ({ value, label: t(`sheet.ending.${value}`, { game }) }))} />
            ${
              draft.ending !== "tie" &&
              html`
                <${Choice} label=${question} value=${draft.seat} onChange=${(/** @type {number} */ seat) => edit({ seat })}
                  options=${board.players.map((name, value) => ({ value, label: html`<${Fitted} text=${name} bold />` }))} />`
            }
          </div>
          ${fields()}
          <div class="sheet-keys sheet-finish">
            ${typing && scoresPips(game) && html`<button type="button" class="button" onClick=${switchWay}>${t(draft.byTotal ? "sheet.by-counts" : "sheet.by-total")}</button>`}
            ${typing && html`<button type="button" class="button" onClick=${switchPad}>${t(byTiles ? "sheet.keypad" : "sheet.tiles")}</button>`}
            <button type="submit" class="button big primary" data-once>${t("sheet.save")}</button>
          </div>
        </form>
      </main>
      ${form.dialog}
    </div>`;
}
