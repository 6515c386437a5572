// The matches that the player can go on with.
import { errorText } from "../lib/api.js";
import { classes, html, useEffect, useRef, useState } from "../lib/html.js";
import { refreshDevice, useDevice } from "../lib/player.js";
import { HAS_SERVER, onSite } from "../lib/site.js";
import { savedTables } from "../lib/tables.js";
import { ago, listOf, t } from "../lib/text.js";
import { useLocalTables } from "../local/any.js";
import { Confirm, Dialog } from "../ui/dialog.js";
import { Icon, IconButton } from "../ui/icon.js";
import { notify } from "../ui/notices.js";
import { leave } from "./leave.js";
import { inSteadyOrder, isOver, joinMatches, worthListing } from "./matches.js";

export const assets = { texts: ["unfinished"], styles: ["home/unfinished.css"] };

/** @typedef {import("./matches.js").Match} Match */

/** @param {Match} match */
function describe({ summary, seen, local }) {
  if (!summary) return ago(seen);
  const { phase, hand, score, friends } = summary;
  const names = friends.map((name) => name ?? t("unfinished.someone"));
  const stage =
    phase === "lobby" ? t("unfinished.lobby") : (score?.join("-") ?? t("unfinished.hand", { n: hand }));
  const company = names.length > 0 && t("unfinished.with", { names: listOf(names) });
  return [stage, company, local && HAS_SERVER && t("unfinished.here"), ago(seen)].filter(Boolean).join(" · ");
}

/** With `more`, its button opens that many more. @param {{ match: Match, more?: number, onMore?: () => void, onRemove: (match: Match) => void }} props */
function Row({ match, more, onMore, onRemove }) {
  const name = match.summary ? t(`game.${match.summary.game}`) : t("unfinished.table");
  const over = isOver(match);
  return html`
    <li class=${classes(over && "finished")}>
      <a href=${onSite(`/${match.local ? "play" : "t"}/${match.id}`)}>
        <${Icon} name=${over ? "check" : "play"} />
        <span><b class="clip">${t(over ? "unfinished.over" : "unfinished.go-on", { name })}</b><small class="clip">${describe(match)}</small></span>
      </a>
      ${
        more
          ? html`<button type="button" class="icon-button" aria-label=${t("unfinished.more", { n: more })} onClick=${onMore}>+${more}</button>`
          : !over &&
            html`<${IconButton} icon="trash" label="${t("remove")}: ${name}" onClick=${() => onRemove(match)} />`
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
  const local = useLocalTables();
  const [open, setOpen] = useState(false);
  const [removing, setRemoving] = useState(/** @type {Match | null} */ (null));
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

  const known = joinMatches(savedTables(), device?.me?.tables ?? [], device === earlier.current, local);
  const wanted = known.filter((match) => !removed.includes(match.id) && !(all && isOver(match)));
  const matches = inSteadyOrder(order.current, worthListing(wanted));
  order.current = matches.map(({ id }) => id);

  useEffect(() => {
    if (!matches.length) setOpen(false);
  }, [matches.length]);

  /** @param {Match} match */
  async function remove({ id, local }) {
    setRemoving(null);
    if (local) return (await import("../local/list.js")).giveUp(id);
    try {
      await leave(id);
      setRemoved((ids) => [...ids, id]);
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
  if (!matches.length) return local && (device || !HAS_SERVER) ? children : null;
  return html`
    ${list(all ? Infinity : rows)}
    ${open && html`<${Dialog} title=${t("unfinished")} onClose=${() => setOpen(false)}>${list(Infinity)}<//>`}
    ${
      removing &&
      html`<${Confirm} title=${t("unfinished.remove")} text=${t(removing.local ? "unfinished.remove.here" : "unfinished.remove.text")} action=${t("remove")}
        onConfirm=${() => remove(removing)} onClose=${() => setRemoving(null)} />`
    }`;
}
