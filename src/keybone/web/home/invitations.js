// A friend's call to play again.
import { ApiError, api, errorText } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/html.js";
import { refreshDevice } from "../lib/player.js";
import { navigateFromHere } from "../lib/router.js";
import { markAnswered, saveSeat, tokenToSend } from "../lib/tables.js";
import { t } from "../lib/text.js";
import { Disc } from "../ui/disc.js";
import { Fitted } from "../ui/fitted.js";
import { IconButton } from "../ui/icon.js";
import { notify } from "../ui/notices.js";

/** One at a time, and it stays put when another arrives. @param {{ me: import("../wire/types.js").Me }} props */
export default function Invitations({ me }) {
  const [shown, show] = useState("");
  const [dismissed, setDismissed] = useState(/** @type {string[]} */ ([]));
  const [busy, setBusy] = useState(false);
  const all = me.invitations.filter(({ table }) => !dismissed.includes(table));
  const place = Math.max(
    0,
    all.findIndex(({ table }) => table === shown),
  );
  useEffect(() => show(all[place]?.table ?? ""), [all[place]?.table]);
  if (!all.length) return null;
  const { table, game, seat, host } = all[place];

  async function sit() {
    if (busy) return;
    setBusy(true);
    const navigate = navigateFromHere();
    const token = tokenToSend(table);
    try {
      await api("POST", `/api/tables/${table}/join`, { body: { name: me.name ?? undefined, seat, token } });
      saveSeat(table, token);
    } catch (error) {
      if (!(error instanceof ApiError && [404, 409].includes(error.status))) {
        setBusy(false);
        return notify(errorText(error));
      }
      // The seat has gone, and the table's own page says what can be done.
      markAnswered(table);
    }
    navigate(`/t/${table}`);
  }

  async function dismiss() {
    try {
      await api("DELETE", `/api/me/invitations/${table}`);
      setDismissed((tables) => [...tables, table]);
      refreshDevice();
    } catch (error) {
      notify(errorText(error));
    }
  }

  const call = t(host ? "home.invited" : "home.invited.unnamed", { host, name: t(`game.${game}`) });
  return html`
    <div class="invited">
      <button type="button" onClick=${sit}>
        ${all.length === 1 && html`<${Disc} name=${host} />`}
        <span><${Fitted} text=${call} /> <u>${t("home.invited.sit")}</u></span>
      </button>
      ${
        all.length > 1 &&
        html`<button type="button" class="icon-button" aria-label=${t("home.invited.next", { place: place + 1, n: all.length })}
          onClick=${() => show(all[(place + 1) % all.length].table)}>${place + 1}/${all.length}</button>`
      }
      <${IconButton} icon="close" label=${t("home.invited.dismiss")} data-once onClick=${dismiss} />
    </div>`;
}
