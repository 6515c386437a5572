// A hand with its counts: a new one, or the correction of any earlier one.
import { scoresPenalties } from "../game/rules.js";
import { bonusEndings, scoreMatch } from "../game/scoring.js";
import { classes, html, useMemo, useRef, useState } from "../lib/html.js";
import { goBack } from "../lib/router.js";
import { recall, remember } from "../lib/storage.js";
import { t } from "../lib/text.js";
import { TopBar } from "../ui/bar.js";
import { Choice } from "../ui/controls.js";
import { Confirm } from "../ui/dialog.js";
import { Fitted } from "../ui/fitted.js";
import { IconButton } from "../ui/icon.js";
import { Problem } from "../ui/problem.js";
import { CountFields } from "./count-fields.js";
import { readDraft, takesCounts } from "./draft.js";
import { enter } from "./entries.js";
import { boardOf, earlyEnd, rulesOf, write } from "./model.js";
import { handText, namesAt } from "./words.js";

/** @typedef {import("../game/scoring.js").Ending} Ending */
/** @typedef {import("../game/scoring.js").Hand} Hand */
/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./storage.js").Kept} Kept */

/** @param {import("../game/rules.js").Rules} rules @param {Hand} [old] @returns {Ending[]} */
function endingsFor(rules, old) {
  const bonus = bonusEndings(rules.house);
  /** @type {Ending[]} */
  const race = old ? ["won", "out", ...bonus, "blocked", "tie"] : ["blocked", "out", ...bonus];
  return [
    ...new Set([
      ...(scoresPenalties(rules.game) ? /** @type {const} */ (["out", "blocked"]) : race),
      ...(old ? [old.ending] : []),
    ]),
  ];
}

/** @param {string} game @param {Ending} ending */
function seatQuestion(game, ending) {
  if (ending === "won") return t("sheet.ask.won");
  return t(ending === "blocked" && !scoresPenalties(game) ? "sheet.ask.last.optional" : "sheet.ask.last");
}

/** Asks before a change that ends the match sooner. @param {{ board: import("./model.js").Board,
 *   early: NonNullable<ReturnType<typeof earlyEnd>>, onConfirm: () => void, onClose: () => void }} props */
function EarlyEnd({ board, early: { standing, extra }, ...handlers }) {
  const names = namesAt(board, standing.winners);
  const text = `${t("sheet.early.text", { names, n: standing.winners.length, number: extra.first - 1 })} ${t("sheet.early.lost", extra)}`;
  return html`<${Confirm} title=${t("sheet.early")} text=${text} action=${t("sheet.early.action", extra)} ...${handlers} />`;
}

/** With `fix`, the match and hand to correct; without, the next hand, whose last tile `seat` laid.
 * @param {{ kept: Kept, fix?: [number, number], seat?: number }} props */
export function HandForm({ kept, fix, seat }) {
  // The form keeps to the sheet that it was opened on, so that another tab cannot change what it means.
  const [seen, setSeen] = useState(kept);
  const rules = rulesOf(seen.sheet);
  const { game } = rules;
  const match = Math.min(fix?.[0] ?? Infinity, seen.sheet.matches.length);
  const board = useMemo(() => boardOf(seen.sheet, { match, peek: true }), [seen]);
  const old = fix?.[0] === match ? board.hands[fix[1] - 1] : undefined;
  const number = fix?.[1] ?? board.count + 1;

  const endings = endingsFor(rules, old);
  const [draft, setDraft] = useState(
    /** @type {Draft} */ ({
      ending: old?.ending ?? endings[0],
      seat: old?.seat ?? (seat !== undefined && board.players[seat] ? seat : null),
      texts: board.players.map((_, each) => String(old?.pips?.[each] ?? "")),
    }),
  );
  const [byTiles, setByTiles] = useState(recall("sheet.tiles", false));
  const [hitch, setHitch] = useState(/** @type {"lacking" | "changed" | null} */ (null));
  const [early, setEarly] = useState(/** @type {ReturnType<typeof earlyEnd>} */ (null));
  const saving = useRef(false);
  const home = `/score/s/${kept.id}`;

  if (fix ? !old : board.winners.length) {
    return html`
      <${Problem} title=${t("sheet.no-hand")} text=${t(fix ? "sheet.no-hand.text" : "sheet.no-hand.over")}>
        <a class="button primary" href=${home}>${t("sheet.to-sheet")}</a>
      <//>`;
  }

  /** @param {import("./model.js").Write} change */
  async function save(change) {
    if (saving.current) return;
    const changed = kept.edition !== seen.edition;
    const cut = changed ? null : earlyEnd(seen.sheet, change);
    setEarly(cut);
    setSeen(kept);
    setHitch(changed ? "changed" : null);
    if (changed || cut) return;
    saving.current = true;
    if (await enter(seen, change)) goBack(home);
    else saving.current = false;
  }

  const { hand, wrong, lacking } = readDraft(rules, draft);
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  function submit(event) {
    event.preventDefault();
    if (hand) return save(write(match, number, old ? 1 : 0, [hand]));
    setHitch("lacking");
    const counts = event.currentTarget.querySelectorAll("input[type=text]");
    /** @type {HTMLElement | undefined} */ (counts[(wrong[0] ?? lacking)?.seat ?? -1])?.focus();
  }
  const edit = (/** @type {Partial<Draft>} */ fields) => {
    setDraft({ ...draft, ...fields });
    setHitch(null);
  };

  const faults = wrong.length || hitch !== "lacking" || !lacking ? wrong : [lacking];
  function messageText() {
    const latest = old ?? board.hands.at(-1);
    if (faults.length) {
      const [{ code, seat, most }] = faults;
      return t(`sheet.fault.${code}`, { name: board.players[seat ?? 0], most });
    }
    if (hitch === "changed") {
      const now = latest
        ? t("sheet.changed.now", { number: latest.number, text: handText(board, latest) })
        : "";
      return `${t("sheet.changed")} ${now}`;
    }
    if (hand)
      return handText(board, {
        ...scoreMatch(rules, [hand]).scored[0].result,
        number,
        before: null,
        score: null,
      });
    return takesCounts(draft) ? t(byTiles ? "sheet.tiles.hint" : "sheet.count.hint") : "";
  }
  const refused = faults.length > 0 || hitch === "changed";
  const message = html`
    <p id="hand-message" class=${classes("hand-message", refused && "error", hand && "is-verdict")} aria-live="polite">${messageText()}</p>`;
  const switchPad = () => {
    remember("sheet.tiles", !byTiles);
    setByTiles(!byTiles);
  };

  return html`
    <div class="sheet-screen">
      <${TopBar} title=${t(old ? "sheet.correct.title" : "sheet.progress", { number })}>
        ${old && html`<${IconButton} icon="trash" label=${t("sheet.delete")} onClick=${() => save(write(match, number, 1, []))} />`}
      <//>
      <main>
        <form class="hand-form" noValidate onSubmit=${submit}>
          <div class=${classes("sheet-how", endings.length > 4 && "is-long")}>
            <${Choice} label=${t("sheet.ask.how")} value=${draft.ending} onChange=${(/** @type {Ending} */ ending) => edit({ ending })}
              options=${endings.map((value) => ({ value, label: t(`sheet.ending.${value}`, { game }) }))} />
            ${
              draft.ending !== "tie" &&
              html`
                <${Choice} label=${seatQuestion(game, draft.ending)} value=${draft.seat} onChange=${(/** @type {number} */ seat) => edit({ seat })}
                  options=${board.players.map((name, value) => ({ value, label: html`<${Fitted} text=${name} bold />` }))} />`
            }
          </div>
          ${
            takesCounts(draft)
              ? html`
                <${CountFields} rules=${rules} players=${board.players} draft=${draft} byTiles=${byTiles}
                  faulty=${faults.map((fault) => fault.seat)} onChange=${(/** @type {string[]} */ texts) => edit({ texts })}>${message}<//>`
              : message
          }
          <div class="sheet-keys sheet-finish">
            ${takesCounts(draft) && html`<button type="button" class="button" onClick=${switchPad}>${t(byTiles ? "sheet.keypad" : "sheet.tiles")}</button>`}
            <button type="submit" class="button big primary">${t("sheet.save")}</button>
          </div>
        </form>
      </main>
      ${early && html`<${EarlyEnd} board=${board} early=${early} onConfirm=${() => save(early.change)} onClose=${() => setEarly(null)} />`}
    </div>`;
}
