// The bulb beside the rack. Most hands are played without the panel that it opens, so that is loaded when wanted.
import { html, useState } from "../lib/html.js";
import { lazy } from "../lib/lazy.js";
import { t } from "../lib/text.js";
import { UnloadedDialog } from "../ui/dialog.js";
import { IconButton } from "../ui/icon.js";

const Panel = lazy(() => import("./panel.js"), UnloadedDialog);

/** The bulb is taken down between hands, and comes back as it was left. */
let leftOpen = false;

/** @param {Omit<Parameters<typeof import("./panel.js").default>[0], "name">} props */
export function HelpTool(props) {
  const [open, setOpen] = useState(leftOpen);
  const name = t("panel.open");
  function toggle() {
    leftOpen = !open;
    setOpen(leftOpen);
  }
  return html`
    <${IconButton} icon="bulb" label=${name} aria-expanded=${open} onClick=${toggle} />
    ${open && html`<${Panel} name=${name} onClose=${toggle} ...${props} />`}`;
}
