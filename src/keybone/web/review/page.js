// Everything under /review: opening a record, a match's summary, a hand's replay, and trying it again.
import { askFrames, useAnswer } from "../coach/asking.js";
import { unpackHand } from "../coach/fragment.js";
import { assets as helpAssets } from "../coach/panel.js";
import { retryAssets } from "../coach/retry.js";
import { errorText } from "../lib/api.js";
import { html, useMemo } from "../lib/html.js";
import { onSite } from "../lib/site.js";
import { t } from "../lib/text.js";
import { sceneAssets } from "../scene/scene.js";
import { TopBar } from "../ui/bar.js";
import { Loading, NotFound, Problem } from "../ui/problem.js";
import { winnerText } from "./hands.js";
import { OpenRecord } from "./open.js";
import { Replay } from "./replay.js";
import { Retry } from "./retry.js";
import { fromLocalTable, fromRecord, fromTable, handOf, loneHand } from "./source.js";
import { Summary } from "./summary.js";
import { TableCall } from "./table-call.js";

export const assets = {
  texts: [...sceneAssets.texts, ...helpAssets.texts, ...retryAssets.texts, "review", "record"],
  styles: [
    ...sceneAssets.styles,
    ...helpAssets.styles,
    ...retryAssets.styles,
    ...["replay", "cards", "summary", "open"].map((name) => `review/${name}.css`),
  ],
};

const PATH = /^\/review(?:\/(?:hand|(t|play|r)\/([\w-]+)(?:\/([1-9]\d{0,6}))?)(\/again)?)?\/?$/;

/** @param {{ delay?: string }} props */
const Waiting = ({ delay }) => html`
  <${TopBar} title=${t("review.title")} />
  <main><${Loading} text=${t(delay === "offline" ? "review.offline" : delay ? "retrying" : "loading")} /></main>`;

/** @param {{ cause: string }} props */
const Missing = ({ cause }) => html`
  <${Problem} title=${t(`review.${cause}.title`)} text=${t(`review.${cause}.text`)}>
    <a class="button primary" href=${onSite("/review")}>${t("review.open")}</a>
  <//>`;

/** @param {{ asked: import("../coach/asking.js").Asked<unknown> }} props */
const Refused = ({ asked }) => html`
  <${Problem} title=${t("review.refused.title")} text=${errorText(asked.error)}>
    <button type="button" class="button" onClick=${asked.again}>${t("retry")}</button>
  <//>`;

/** @param {{ hand: import("./source.js").Hand, again: boolean }} props */
function HandPage({ hand, again }) {
  const asked = useAnswer("frames", () => askFrames(hand.position));
  const frames = asked.answer;
  if (asked.error?.status === 422 || (frames && !frames.at(-1)?.result))
    return html`<${Missing} cause="broken" />`;
  if (asked.error) return html`<${Refused} asked=${asked} />`;
  if (!frames) return html`<${Waiting} delay=${asked.delay} />`;
  return html`<${again ? Retry : Replay} hand=${hand} frames=${frames} />`;
}

/** The hand in the address's fragment. @param {{ again: boolean, otherwise: string }} props */
function LinkedHand({ again, otherwise }) {
  const linked = unpackHand();
  const key = JSON.stringify(linked);
  const hand = useMemo(() => linked && loneHand(linked), [key]);
  return hand
    ? html`<${HandPage} key=${key} hand=${hand} again=${again} />`
    : html`<${Missing} cause=${otherwise} />`;
}

/** @param {{ kind: string, id: string, number: number, again: boolean }} props */
function MatchPage({ kind, id, number, again }) {
  const which = new URLSearchParams(location.search).get("match");
  const asked = useAnswer(`${kind}/${id}/${which}`, () =>
    kind === "r" ? fromRecord(id) : (kind === "t" ? fromTable : fromLocalTable)(id, which),
  );
  const source = asked.answer;
  if (asked.error) return html`<${Refused} asked=${asked} />`;
  if (source === undefined) return html`<${Waiting} delay=${asked.delay} />`;
  if (source === null) return html`<${LinkedHand} again=${again} otherwise="gone" />`;
  if (!number) return html`<${Summary} source=${source} />`;

  const { match, castOf } = source;
  const listed = match.hands.find((hand) => hand.number === number);
  if (listed?.position) {
    return html`<${HandPage} key=${number} hand=${handOf(source, listed, listed.position)} again=${again} />`;
  }
  const text = listed
    ? `${winnerText(castOf(listed), listed.result)}. ${t("review.no-moves")}`
    : t(number > match.count ? "error.no-hand" : "review.sealed");
  return html`
    <${Problem} title=${t("review.hand", { n: number })} text=${text}>
      <a class="button primary" href=${onSite(source.href)}>${t("review.summary")}</a>
    <//>`;
}

/** @param {{ path: string, parts: string[] }} props */
export default function ReviewPage({ path, parts }) {
  const [known, kind, id, number, again] = PATH.exec(path) ?? [];
  if (!known) return html`<${NotFound} />`;
  if (kind)
    return html`
      <${MatchPage} kind=${kind} id=${id} number=${Number(number)} again=${Boolean(again)} />
      ${kind === "t" && html`<${TableCall} key=${id} id=${id} />`}`;
  return parts[1]
    ? html`<${LinkedHand} again=${Boolean(again)} otherwise="broken" />`
    : html`<${OpenRecord} />`;
}
