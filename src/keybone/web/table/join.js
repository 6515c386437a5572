// Taking a seat: in the lobby at once, and later by asking.
import { partnerOf } from "../game/rules.js";
import { ApiError, api, errorText, insist } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { nameFault } from "../lib/names.js";
import { ensurePlayer } from "../lib/player.js";
import { changeSettings, settings } from "../lib/settings.js";
import { markAnswered, tokenToSend, unansweredToken } from "../lib/tables.js";
import { t } from "../lib/text.js";
import { about, nameOf } from "../scene/view.js";
import { Choice } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { NameField } from "../ui/name-field.js";
import { seatsToAskFor } from "./asking.js";

/** @typedef {import("./live.js").Table} Table */
/** @typedef {import("./types.js").OnToken} OnToken */

export const assets = { texts: ["lobby"] };

/**
 * @param {{ table: Table, route: "join" | "requests", seat?: number, action: string, onToken: OnToken,
 *   children?: import("../lib/html.js").Children }} props
 */
export function JoinForm({ table, route, seat, action, onToken, children }) {
  const [name, setName] = useState(settings.name);
  const [error, setError] = useState(/** @type {unknown} */ (null));
  const [stage, setStage] = useState(/** @type {"idle" | "sent" | "retrying"} */ ("idle"));
  /** Kept as it is typed, since the match may start and take this form away. @param {string} typed */
  function type(typed) {
    setName(typed);
    changeSettings({ name: typed.trim() });
  }
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (stage !== "idle" || nameFault(name)) return;
    setStage("sent");
    const token = tokenToSend(table.id);
    await ensurePlayer();
    try {
      const body = { name: name.trim() || undefined, seat, token };
      await insist(
        () => api("POST", `/api/tables/${table.id}/${route}`, { body }),
        () => {
          setStage("retrying");
          return unansweredToken(table.id) === token;
        },
      );
      onToken(token);
    } catch (refusal) {
      if (refusal instanceof ApiError && refusal.status === 409) markAnswered(table.id);
      setError(refusal);
      setStage("idle");
    }
  }
  return html`
    <form class="stack" onSubmit=${submit}>
      <${NameField} value=${name} onInput=${type} error=${error && errorText(error)} enterkeyhint="go" />
      ${children}
      <button type="submit" class="button primary big">${stage === "retrying" ? t("retrying") : action}</button>
    </form>`;
}

/** @param {{ table: Table, onToken: OnToken, onClose: () => void }} props */
export function AskDialog({ table, onToken, onClose }) {
  const { view } = table;
  // Someone who is away is holding up the table more than a bot is.
  const seats = seatsToAskFor(view).sort((a, b) => Number(view.seats[b].away) - Number(view.seats[a].away));
  const [chosen, choose] = useState(-1);
  const seat = seats.includes(chosen) ? chosen : seats[0];
  const options = seats.map((value) => {
    const partner = partnerOf(view, value);
    const hints = [
      t(view.seats[value].bot ? "ask.bot" : "seat.away"),
      partner !== null && t("ask.with", about(view, partner)),
    ];
    return { value, label: nameOf(view, value), hint: hints.filter(Boolean).join(" · ") };
  });
  return html`
    <${Dialog} title=${t("ask")} onClose=${onClose}>
      <p>${t(seats.length ? "ask.text" : "banner.full")}</p>
      ${
        seats.length > 0 &&
        html`
          <${JoinForm} table=${table} route="requests" seat=${seat} action=${t("ask.do")} onToken=${onToken}>
            <${Choice} label=${t("ask.seat")} value=${seat} options=${options} onChange=${choose} />
          <//>`
      }
    <//>`;
}
