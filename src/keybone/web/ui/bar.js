import { html, useState } from "../lib/html.js";
import { goBack, useTitle } from "../lib/router.js";
import { t } from "../lib/text.js";
import { IconButton } from "./icon.js";
import { SettingsDialog } from "./settings.js";

/** The button that opens the settings. */
export function SettingsButton() {
  const [open, setOpen] = useState(false);
  return html`
    <${IconButton} icon="settings" label=${t("settings")} onClick=${() => setOpen(true)} />
    ${open && html`<${SettingsDialog} onClose=${() => setOpen(false)} />`}`;
}

/**
 * The top of a page: a way back, the page's heading (which also names the tab), any more buttons, the settings.
 * The arrow leads to `back`; without that, to the page before.
 * @param {{ title: string, back?: string, children?: import("../lib/html.js").Children }} props
 */
export function TopBar({ title, back, children }) {
  useTitle(title);
  return html`
    <header class="bar">
      <${IconButton} icon="back" label=${t("back")} href=${back} onClick=${back ? undefined : () => goBack("/")} />
      <h1 tabindex="-1">${title}</h1>
      ${children}
      <${SettingsButton} />
    </header>`;
}
