// "Which name is you?": makes a night at a real table count on the reader's own page.
import { api, errorText } from "../lib/api.js";
import { classes, html, useEffect, useRef, useState } from "../lib/html.js";
import { changeMe, cookiesBlocked, ensurePlayer, storedPlayer, useDevice } from "../lib/player.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { Dialog } from "../ui/dialog.js";
import { Fitted } from "../ui/fitted.js";
import { Icon } from "../ui/icon.js";
import { Note } from "../ui/notices.js";

/** `watch` is null until the server has the sheet. @typedef {{ watch: string | null, names: string[] }} Claimable */

/** The name that the reader has said is theirs, or null. It is undefined while that is not known.
 * @param {Claimable} sheet @param {unknown} [when] it is asked again when this changes */
function useClaimed({ watch, names }, when) {
  const device = useDevice();
  const player = device?.me?.player;
  const [name, setName] = useState(/** @type {string | null | undefined} */ (undefined));
  const [error, setError] = useState(/** @type {any} */ (null));
  useEffect(() => {
    if (!watch || !player) return;
    let wanted = true;
    api("GET", `/api/me/sheets/${watch}`).then(
      (reply) => wanted && setName(reply.name),
      (refusal) => wanted && setError(refusal),
    );
    return () => {
      wanted = false;
    };
  }, [watch, player, names.join("\n"), when]);
  return { name, setName, error, setError };
}

/** @param {any} error */
function troubleText(error) {
  if (error.passing) return t("sheet.claim.offline");
  if (error.code === "no-name") return t("sheet.claim.unsent");
  return error.code === "bad-key" && cookiesBlocked() ? t("sheet.claim.no-cookies") : errorText(error);
}

/** A long night's names can fill the dialog. @param {Element | null} element */
const reveal = (element) => element?.scrollIntoView({ block: "nearest" });

/** @param {Claimable & { onClose: () => void }} props */
export function Claim({ watch, names, onClose }) {
  const [saved, setSaved] = useState(0);
  const { name: claimed, setName, error, setError } = useClaimed({ watch, names }, saved);
  const [busy, setBusy] = useState(false);
  const naming = useRef(false);
  /** @param {string | null} name */
  async function claim(name) {
    if (busy) return;
    setBusy(true);
    setError(null);
    await ensurePlayer();
    try {
      const reply = await api("PUT", `/api/me/sheets/${watch}`, { body: { name } });
      // A player with no name takes this one, or friends would lose it from their own pages.
      naming.current ||= !storedPlayer()?.name;
      if (naming.current) await changeMe({ name: name ?? "" }).catch(() => {});
      setName(reply.name);
      // An answer that was asked for earlier may still be on its way.
      setSaved(saved + 1);
    } catch (refusal) {
      setError(refusal);
    }
    setBusy(false);
  }
  const trouble = watch ? error && troubleText(error) : t("sheet.claim.offline");
  return html`
    <${Dialog} title=${t("sheet.claim")} onClose=${onClose}>
      <p>${t("sheet.claim.text")}</p>
      <div class="sheet-claims">
        ${names.map(
          (name) => html`
            <button type="button" class=${classes("button", name === claimed && "primary")} aria-pressed=${name === claimed}
              disabled=${!watch} onClick=${() => claim(name)}>
              ${name === claimed && html`<${Icon} name="check" />`}<${Fitted} text=${name} bold />
            </button>`,
        )}
      </div>
      ${trouble && html`<div ref=${reveal}><${Note} icon=${!watch || error.passing ? "offline" : "warning"}>${trouble}<//></div>`}
      <p class="sheet-claimed" role="status">${claimed ? t("sheet.claim.done", { name: claimed }) : saved > 0 && t("sheet.claim.undone")}</p>
      <div class=${classes("row fill", !claimed && "sheet-unclaimed")}>
        <button type="button" class="button" onClick=${() => claim(null)}>${t("sheet.claim.undo")}</button>
        <a class="button" href=${onSite("/me")}>${t("sheet.claim.page")}</a>
      </div>
    <//>`;
}

/** For the end of a match. Once it has been answered, it no longer asks. @param {Claimable} props */
export function ClaimOffer({ watch, names }) {
  const [open, setOpen] = useState(false);
  const { name } = useClaimed({ watch, names }, open);
  return html`
    <button type="button" class="button quiet sheet-offer" onClick=${() => setOpen(true)}>
      <${Icon} name=${name ? "check" : "person"} />${name ? t("sheet.claim.is", { name }) : t("sheet.claim")}
    </button>
    ${open && html`<${Claim} watch=${watch} names=${names} onClose=${() => setOpen(false)} />`}`;
}
