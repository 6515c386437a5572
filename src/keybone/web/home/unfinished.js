// The matches that the player can go on with.
import { api, errorText } from "../lib/api.js";
import { classes, html, useEffect, useRef, useState } from "../lib/html.js";
import { refreshDevice, regainSeat, useDevice } from "../lib/player.js";
import { onSite } from "../lib/site.js";
import { forgetTable, savedTables, tokenFor } from "../lib/tables.js";
import { ago, listOf, t } from "../lib/text.js";
import { Confirm, Dialog } from "../ui/dialog.js";
import { Icon, IconButton } from "../ui/icon.js";
import { notify } from "../ui/notices.js";
import { inSteadyOrder, isOver, joinMatches, worthListing } from "./matches.js";

export const assets = { texts: ["unfinished"], styles: ["home/unfinished.css"] };

/** @typedef {import("./matches.js").Match} Match */

/** The seat is given up, or friends would wait for someone who can never return. @param {string} id */
export async function leave(id) {
  const saved = tokenFor(id);
  // A saved token may have been replaced, while the cookie still holds the seat.
  for (const findToken of [() => saved, () => regainSeat(id, saved)]) {
    try {
      const token = await findToken();
      if (!token) continue;
      await api("POST", `/api/tables/${id}/commands`, { token, body: { do: "leave" } });
      break;
    } catch (error) {
      if (![401, 404].includes(/** @type {any} */ (error).status)) throw error;
    }
  }
  forgetTable(id);
}

/** @param {Match} match */
function describe({ summary, seen }) {
  if (!summary) return ago(seen);
  const { phase, hand, score, friends } = summary;
  const names = friends.map((name) => name ?? t("unfinished.someone"));
  const stage =
    phase === "lobby" ? t("unfinished.lobby") : (score?.join("-") ?? t("unfinished.hand", { n: hand }));
  const company = names.length > 0 && t("unfinished.with", { names: listOf(names) });
  return [stage, company, ago(seen)].filter(Boolean).join(" · ");
}

/** With `more`, its button opens that many more. @param {{ match: Match, more?: number, onMore?: () => void, onRemove: (id: string) => void }} props */
function Row({ match, more, onMore, onRemove }) {
  const name = match.summary ? t(`game.${match.summary.game}`) : t("unfinished.table");
  const over = isOver(match);
  return html`
    <li class=${classes(over && "finished")}>
      <a href=${onSite(`/t/${match.id}`)}>
        <${Icon} name=${over ? "check" : "play"} />
        <span><b class="clip">${t(over ? "unfinished.over" : "unfinished.go-on", { name })}</b><small class="clip">${describe(match)}</small></span>
      </a>
      ${
        more
          ? html`<button type="button" class="icon-button" aria-label=${t("unfinished.more", { n: more })} onClick=${onMore}>+${more}</button>`
          : !over &&
            html`<${IconButton} icon="trash" label="${t("remove")}: ${name}" onClick=${() => onRemove(match.id)} />`
      }
    </li>`;
}

/**
 * With `all`, every match in play. Otherwise the last to finish is listed too, and what does not fit in `rows` is a
 * tap away. The children stand in for an empty list, once the server has been asked.
 * @param {{ all?: boolean, rows?: number, children?: import("../lib/html.js").Children }} props
 */
export function Unfinished({ all = false, rows = 1, children }) {
  const device = useDevice();
  const [open, setOpen] = useState(false);
  const [removing, setRemoving] = useState("");
  const [removed, setRemoved] = useState(/** @type {string[]} */ ([]));
  const [, redraw] = useState({});
  // What was known before this list was drawn may be from before the last match.
  const earlier = useRef(device);
  const order = useRef(/** @type {string[]} */ ([]));
  useEffect(() => {
    const update = () => redraw({});
    addEventListener("storage", update);
    return () => removeEventListener("storage", update);
  }, []);

  const known = joinMatches(savedTables(), device?.me?.tables ?? [], device === earlier.current);
  const wanted = known.filter((match) => !removed.includes(match.id) && !(all && isOver(match)));
  const matches = inSteadyOrder(order.current, worthListing(wanted));
  order.current = matches.map(({ id }) => id);

  useEffect(() => {
    if (!matches.length) setOpen(false);
  }, [matches.length]);

  async function remove() {
    setRemoving("");
    try {
      await leave(removing);
      setRemoved((ids) => [...ids, removing]);
      refreshDevice();
    } catch (error) {
      notify(errorText(error));
    }
  }

  /** @param {number} most */
  const list = (most) => html`
    <ul class="unfinished" aria-label=${t("unfinished")}>
      ${matches.slice(0, most).map(
        (match, index) => html`
          <${Row} key=${match.id} match=${match} more=${index === most - 1 ? matches.length - most : 0}
            onMore=${() => setOpen(true)} onRemove=${setRemoving} />`,
      )}
    </ul>`;
  if (!matches.length) return device ? children : null;
  return html`
    ${list(all ? Infinity : rows)}
    ${open && html`<${Dialog} title=${t("unfinished")} onClose=${() => setOpen(false)}>${list(Infinity)}<//>`}
    ${
      removing &&
      html`<${Confirm} title=${t("unfinished.remove")} text=${t("unfinished.remove.text")} action=${t("remove")}
        onConfirm=${remove} onClose=${() => setRemoving("")} />`
    }`;
}
