// The puzzles that come with the app.
import { html, useEffect, useState } from "../lib/html.js";
import { fileOnSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { Loading, Problem } from "../ui/problem.js";
import { inOrder } from "./choosing.js";

/** @type {import("./puzzle.js").Shipped[] | undefined} */
let shipped;

async function download() {
  // With the origin, as for a bot's network.
  const reply = await fetch(location.origin + fileOnSite("puzzles/shipped.json"));
  if (!reply.ok) throw new Error(`The puzzles were answered with status ${reply.status}`);
  shipped = inOrder(await reply.json());
}

/** Draws `Page` with `puzzles` and any other properties, once the puzzles have come.
 * @param {{ Page: (props: any) => unknown }} props */
export function WithShipped({ Page, ...props }) {
  const [{ failed }, redraw] = useState({ failed: false });
  function load() {
    if (shipped) return;
    redraw({ failed: false });
    download().then(
      () => redraw({ failed: false }),
      () => redraw({ failed: true }),
    );
  }
  useEffect(() => {
    load();
    addEventListener("online", load);
    return () => removeEventListener("online", load);
  }, []);
  if (shipped) return html`<${Page} puzzles=${shipped} ...${props} />`;
  if (!failed) return html`<main><${Loading} /></main>`;
  return html`
    <${Problem} title=${t("unreachable.title")} text=${t("unreachable.text")}>
      <button type="button" class="button primary" onClick=${load}>${t("retry")}</button>
    <//>`;
}
