import { html } from "../lib/html.js";
import { onSite } from "../lib/site.js";

// Strokes on a 24 by 24 grid.
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  first: "M7 5v14M18 5l-7 7 7 7",
  last: "M17 5v14M6 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  menu: "M4 7h16M4 12h16M4 17h16",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 100 6 3 3 0 000-6zM8 14a3 3 0 100 6 3 3 0 000-6z",
  home: "M4 11l8-7 8 7v9h-5.5v-6h-5v6H4z",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  screen: "M3 5h18v12H3zM8 21h8",
  people:
    "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 20a6.5 5 0 0113 0M16 5.5a3.3 3.3 0 010 6M18.5 15.5a5 5 0 013 4.5",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5a7.5 5.5 0 0115 0",
  bot: "M7 8h10a2 2 0 012 2v7a2 2 0 01-2 2H7a2 2 0 01-2-2v-7a2 2 0 012-2zM12 8V4M9.5 12.5v1.5M14.5 12.5v1.5M2 12v3M22 12v3",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13.5c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zM12 6.5V20",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.01M4.5 12h.01M4.5 18h.01",
  tally: "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
  chart: "M4 4v16h16M7.5 15l4-5 3 3 5-7",
  bulb: "M9.5 20.5h5M9 17c0-3-3-4-3-7.5a6 6 0 0112 0C18 13 15 14 15 17z",
  chat: "M6 5h12a2 2 0 012 2v7a2 2 0 01-2 2h-6l-5 4v-4H6a2 2 0 01-2-2V7a2 2 0 012-2z",
  sort: "M8 5v14M4 15l4 4 4-4M16 19V5M12 9l4-4 4 4",
  copy: "M10 9h9a1 1 0 011 1v9a1 1 0 01-1 1h-9a1 1 0 01-1-1v-9a1 1 0 011-1zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  phone: "M8.5 3h7a2 2 0 012 2v14a2 2 0 01-2 2h-7a2 2 0 01-2-2V5a2 2 0 012-2zM11 18h2",
  eye: "M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.5 6.5-9.5 6.5S5 16.5 2.5 12zM12 9a3 3 0 100 6 3 3 0 000-6z",
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 017 0V11",
  unlock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 016.8-1.2",
  cup: "M7.5 4h9v6a4.5 4.5 0 01-9 0zM7.5 6H4c0 3 1 4.5 3.5 5M16.5 6H20c0 3-1 4.5-3.5 5M12 14.5V20M8.5 20h7",
  glass: "M6 4h12l-1.5 16h-9zM6.5 9h11M10.5 13v.01M13.5 16v.01",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18zM9.5 9.5a2.5 2.5 0 115 0c0 1.8-2.5 2-2.5 4M12 16.8v.01",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 010 11h-4",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  enter: "M14 4h5v16h-5M4 12h10M10 8l4 4-4 4",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  clock: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM12 7.5V12l3 2",
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.3v.01",
  offline:
    "M4 4l16 16M2.5 9a14 14 0 013-2.2M10.5 5.2A14 14 0 0121.5 9M6 13a9 9 0 013.5-2.2M16 11.5l2 1.5M9.5 16.5a4 4 0 013.5-.9M12 20v.01",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 010 6M18.5 6.5a8 8 0 010 11",
  mute: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{ name: IconName }} props */
export const Icon = ({ name }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/** A button, or a link if given `href`, that shows only an icon.
 * @param {{ icon: IconName, label: string, href?: string }} props */
export function IconButton({ icon, label, href, ...rest }) {
  const tag = href ? "a" : "button";
  return html`
    <${tag} href=${href && onSite(href)} type=${href ? undefined : "button"} class="icon-button" aria-label=${label} title=${label} ...${rest}>
      <${Icon} name=${icon} />
    <//>`;
}
