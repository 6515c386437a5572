// The head of the desk: where the tournament stands, and the one thing to do next.
import { classes, html, useState } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { listOf, t } from "../lib/text.js";
import { entrantName, roundOfAll } from "../tournament/words.js";
import { Confirm } from "../ui/dialog.js";
import { Icon, IconButton } from "../ui/icon.js";
import { useTask } from "../ui/task.js";
import { Clock } from "./clock.js";
import { change, command, DeskFault, LONG_WAIT } from "./sending.js";
import { nextStep, tablesIn } from "./state.js";

/** @typedef {import("./sending.js").Desk} Desk */

const MOST_NAMED = 5;

/** @param {{ desk: Desk }} props */
function Winners({ desk: { id, view } }) {
  const first = view.standings.filter(({ place }) => place === 1);
  return html`
    <section class="card desk-winners">
      <${Icon} name="cup" />
      <p>${t(first.length > 1 ? "desk.won.shared" : "desk.won")}</p>
      ${first.map(({ entrant }) => html`<h2>${entrantName(view, entrant)}</h2>`)}
      <a class="button primary big" href=${onSite(`/tournament/${id}/standings`)}>${t("desk.won.share")}</a>
    </section>`;
}

/** @param {Desk["view"]} view @param {ReturnType<typeof nextStep>} step */
function adviceOn(view, step) {
  const round = view.rounds.at(-1);
  if (!round) return t("desk.step.first", { n: view.entrants.filter(({ withdrawn }) => !withdrawn).length });
  if (step !== "approve" && step !== "wait") return t(`desk.step.${step}`);
  const tables = tablesIn(round, step === "approve" ? "finished" : "playing");
  const n = tables.length;
  return n > MOST_NAMED
    ? t(`desk.step.${step}.many`, { n })
    : t(`desk.step.${step}`, { n, tables: listOf(tables.map(String)) });
}

/** @param {{ desk: Desk }} props */
export function NextStep({ desk }) {
  const { id, view } = desk;
  const task = useTask();
  const [pairing, setPairing] = useState(false);
  /** The desk as it was when taking the round back was asked for, so that a later round is never taken instead. */
  const [undoing, setUndoing] = useState(/** @type {Desk | null} */ (null));
  const [unfolded, unfold] = useState(Boolean(view.misseated));
  const step = nextStep(view);
  if (step === "over") return html`<${Winners} desk=${desk} />`;
  const number = view.rounds.length;
  const round = view.rounds.at(-1);
  const unpair = (seen = desk) => command(seen, { do: "unpair" });

  /** @param {boolean} again */
  const pair = (again) =>
    task.run(async () => {
      setPairing(true);
      try {
        if (again) await unpair();
        await change(desk, "PUT", `/rounds/${again ? number : number + 1}`, { draft: true }, LONG_WAIT);
      } finally {
        setPairing(false);
      }
    });
  /** @param {string} kind @param {string} label @param {() => unknown} act */
  const button = (kind, label, act) =>
    html`<button type="button" class="button ${kind}" data-once disabled=${pairing} onClick=${act}>${label}</button>`;
  /** @param {string} kind */
  const paper = (kind) =>
    html`<a class="button" href=${onSite(`/tournament/${id}/print/${kind}/${number}`)}>${t(`desk.print.${kind}`)}</a>`;
  const inPlay = round?.announced && step !== "pair";
  const untouched = inPlay && !tablesIn(round, "done").length;

  return html`
    <section class=${classes("card desk-step", inPlay && !unfolded && "folded")} data-step=${step}>
      <div>
        <h2>${roundOfAll(view, Math.max(1, view.rounds.length))}</h2>
        <p role="status">${pairing ? t("desk.pairing") : adviceOn(view, step)}</p>
      </div>
      ${inPlay && html`<${IconButton} icon="down" label=${t("desk.step.more")} aria-expanded=${unfolded} onClick=${() => unfold(!unfolded)} />`}
      ${step === "pair" && button("primary big", t("desk.pair", { number: number + 1 }), () => pair(false))}
      ${step === "announce" && button("primary big", t("desk.announce"), () => task.run(() => command(desk, { do: "announce" })))}
      ${inPlay && round.clock && html`<${Clock} desk=${desk} clock=${round.clock} urgent=${step === "start"} />`}
      <div class="row desk-step-more">
        ${!round && html`<a class="button" href=${onSite(`/tournament/${id}/links`)}>${t("desk.step.tv")}</a>`}
        ${step === "announce" && !round?.knockout && button("", t("desk.draw-again"), () => pair(true))}
        ${step === "announce" && button("", t("desk.discard"), () => task.run(unpair))}
        ${inPlay && [paper("pairings"), paper("slips")]}
        ${untouched && button("", t("desk.take-back"), () => setUndoing(desk))}
      </div>
      <${DeskFault} error=${task.error} />
    </section>
    ${
      undoing &&
      html`
        <${Confirm} title=${t("desk.take-back.ask")} action=${t("desk.take-back.do")} onClose=${() => setUndoing(null)}
          text=${t("desk.take-back.text")} onConfirm=${() => task.run(() => unpair(undoing)).then(() => setUndoing(null))}>
          ${round?.tables.some(({ live }) => live?.hands) && html`<p class="error">${t("desk.take-back.begun")}</p>`}
        <//>`
    }`;
}
