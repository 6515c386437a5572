// Taking everything away, or having it forgotten.
import { forgetDesks } from "../desk/saved.js";
import { leave } from "../home/leave.js";
import { ApiError, errorText } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { forgetMe, refreshDevice, storedPlayer } from "../lib/player.js";
import { navigateFromHere } from "../lib/router.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { forgetMatches } from "../local/list.js";
import { forgetPractice } from "../practice/store.js";
import { Confirm } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { notify } from "../ui/notices.js";

/** The browser would fail in silence. @param {Event} event */
function requireSignal(event) {
  if (navigator.onLine) return;
  event.preventDefault();
  notify(t("error.offline"));
}

const Download = () =>
  html`<a class="button" href=${onSite("/api/me/export")} download onClick=${requireSignal}><${Icon} name="download" />${t("me.download.action")}</a>`;

/** Or they would wait for someone who can never return. @param {string} player */
async function leaveFriends(player) {
  const checkPlayer = () => {
    if (storedPlayer()?.id !== player) throw new ApiError(409, "other-player");
  };
  const tables = (await refreshDevice())?.me?.tables ?? [];
  checkPlayer();
  for (const { table, seat, seats, phase } of tables) {
    if (phase === "over" || seats.every((sitter, other) => other === seat || sitter?.bot)) continue;
    await leave(table);
    checkPlayer();
  }
}

/** @param {{ me: import("../wire/types.js").Me, onClose: () => void }} props */
function Forgetting({ me, onClose }) {
  const [busy, setBusy] = useState(false);
  async function forget() {
    // A second request would forget the next person on this device.
    if (busy) return;
    setBusy(true);
    const navigate = navigateFromHere();
    try {
      await leaveFriends(me.player);
      // First, or one that is still to be delivered would go to whoever plays next.
      await forgetMatches();
      forgetDesks();
      await forgetMe();
      forgetPractice(me.player);
      notify(t("me.forget.done"));
      navigate("/", { replace: true });
    } catch (error) {
      notify(errorText(error));
      setBusy(false);
    }
  }
  /** @param {string} kind @param {string[]} items */
  const list = (kind, items) => html`
    <div class="me-fates">
      <h3>${t(`me.forget.${kind}`)}</h3>
      <ul>${items.map((item) => html`<li>${t(`me.forget.${kind}.${item}`)}</li>`)}</ul>
    </div>`;
  return html`
    <${Confirm} title=${me.name ? t("me.forget.ask", { name: me.name }) : t("me.forget.ask.nameless")} text=${t("me.forget.final")}
      action=${t("me.forget.action")} onConfirm=${forget} onClose=${onClose}>
      ${list("goes", ["page", "devices", "seats", "alone"])} ${list("stays", ["matches", "sheets"])}
    <//>`;
}

/** @param {{ me: import("../wire/types.js").Me }} props */
export function Data({ me }) {
  const [asking, setAsking] = useState(false);
  return html`
    <p class="muted">${t("me.data.text")}</p>
    <section class="card stack">
      <h2>${t("me.download")}</h2>
      <p>${t("me.download.text")}</p>
      <${Download} />
    </section>
    <section class="card stack">
      <h2>${t("me.forget")}</h2>
      <p>${t("me.forget.text")}</p>
      <button type="button" class="button" onClick=${() => setAsking(true)}><${Icon} name="trash" />${t("me.forget.start")}</button>
    </section>
    ${asking && html`<${Forgetting} me=${me} onClose=${() => setAsking(false)} />`}`;
}
