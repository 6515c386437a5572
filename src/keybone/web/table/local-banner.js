// What a table on this device says of itself: who is really playing, and whether it can be saved.
import { api, insist } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/html.js";
import { HAS_SERVER, onSite } from "../lib/site.js";
import { listOf, t } from "../lib/text.js";
import { amend } from "../local/store.js";
import { Icon, IconButton } from "../ui/icon.js";

/** @typedef {import("../local/saved.js").Saved} Saved */

/** A sentence for each level that stands in for others, or else for a champion that answers. @param {Saved} saved */
function whoPlays({ bots }) {
  const absent = bots.filter(({ bot, playing }) => playing !== bot);
  /** @param {string[]} levels */
  const named = (levels) => listOf([...new Set(levels)].map((level) => t(`level.${level}`)));
  const told = [...new Set(absent.map(({ playing }) => playing))].map((standIn) =>
    t("local.stand-in", {
      standIn: named([standIn]),
      levels: named(absent.filter(({ playing }) => playing === standIn).map(({ bot }) => bot)),
    }),
  );
  const answers = bots.some(({ playing, choices }) => playing === "champion" && choices.champion);
  return answers ? [t("local.champion"), ...told] : told;
}

/** Whether a server's table answers again. @param {string | null} id */
function useAnswering(id) {
  const [answering, setAnswering] = useState(false);
  useEffect(() => {
    let wanted = true;
    if (id)
      insist(
        () => api("GET", `/api/tables/${id}`),
        () => wanted,
      ).then(
        ({ phase }) => setAnswering(phase !== "closed"),
        () => {}, // it has gone, so there is nothing to go back to
      );
    return () => {
      wanted = false;
    };
  }, [id]);
  return Boolean(id) && answering;
}

/** @param {{ table: ReturnType<typeof import("../local/table.js").useLocalTable> }} props */
export function LocalBanner({ table: { saved, saving, unsaved } }) {
  const isBack = useAnswering(saved.meanwhile);
  const done = () => amend(saved, { meanwhile: null });
  const line = [...(HAS_SERVER ? [t("local.here")] : []), ...whoPlays(saved)].join(" · ");
  return html`
    <div class="banners" role="status" aria-busy=${saving}>
      ${unsaved && html`<div class="banner local-warning"><${Icon} name="warning" /><p>${t("local.unsaved")}</p></div>`}
      ${
        isBack &&
        html`
          <div class="banner">
            <p>${t("local.back")}</p>
            <div class="row">
              <a class="button primary" href=${onSite(`/t/${saved.meanwhile}`)} onClick=${done}>${t("local.back.go")}</a>
              <${IconButton} icon="close" label=${t("close")} onClick=${done} />
            </div>
          </div>`
      }
      ${line && html`<p class="local-line"><${Icon} name="phone" /><span>${line}</span></p>`}
    </div>`;
}
