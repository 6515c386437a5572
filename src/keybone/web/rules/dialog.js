import { html } from "../lib/html.js";
import { lazy } from "../lib/lazy.js";
import { t } from "../lib/text.js";
import { Dialog, Unloaded } from "../ui/dialog.js";

const Guide = lazy(() => import("./guide.js"), Unloaded);

/** The rules of one table. In a dialog, so that the reader keeps their place.
 * @param {{ rules: import("../game/rules.js").Rules, onClose: () => void }} props */
export const RulesDialog = ({ rules, onClose }) => html`
  <${Dialog} title=${t("rules.of", { name: t(`game.${rules.game}`) })} onClose=${onClose}>
    <${Guide} game=${rules.game} table=${rules} level="h3" />
  <//>`;
