// One past match: its result, its hands, and what can be done with it.
import { api, errorText } from "../lib/api.js";
import { html, useState } from "../lib/html.js";
import { navigateFromHere } from "../lib/router.js";
import { onSite } from "../lib/site.js";
import { markAnswered, saveSeat, tokenToSend } from "../lib/tables.js";
import { listOf, t } from "../lib/text.js";
import { Lines } from "../sheet/history.js";
import { boardOf } from "../sheet/model.js";
import { Picture } from "../sheet/picture.js";
import { Scores, Story } from "../sheet/scoreboard.js";
import { fileName, saveFile } from "../ui/download.js";
import { houseRuleName } from "../ui/house-rule-name.js";
import { Icon } from "../ui/icon.js";
import { notify } from "../ui/notices.js";
import { useLatest, Waiting } from "./asking.js";
import { dayText, namesIn } from "./words.js";

/** @param {{ path: string, past: import("./words.js").Past }} props */
function PlayAgain({ path, past }) {
  const [busy, setBusy] = useState(false);
  async function start() {
    if (busy) return;
    setBusy(true);
    const navigate = navigateFromHere();
    try {
      const { table, token } = await api("POST", `${path}/again`, { body: { token: tokenToSend(path) } });
      saveSeat(table, token);
      markAnswered(path);
      navigate(`/t/${table}`);
    } catch (error) {
      notify(errorText(error));
      setBusy(false);
    }
  }
  const friends = past.bots.some((level, seat) => !level && seat !== past.seat);
  return html`
    <div class="me-section me-again">
      <button type="button" class="button big primary" onClick=${start}><${Icon} name="play" />${t(past.sheet ? "me.again.online" : "me.again")}</button>
      ${friends && html`<small>${t("me.again.friends")}</small>`}
    </div>`;
}

/** @param {{ id: string, number: string, me: import("../wire/types.js").Me }} props */
export function Match({ id, number, me }) {
  const path = `/api/me/matches/${id}/${number}`;
  const { reply, ...state } = useLatest(path);
  const [picture, showPicture] = useState(false);
  if (state.error?.status === 404)
    return html`<p>${t("me.match.missing")}</p><a class="button" href=${onSite("/me")}>${t("me.title")}</a>`;
  if (!reply) return html`<${Waiting} ...${state} />`;
  const past = /** @type {import("../wire/types.js").WholePast} */ (reply);
  const { game, rules, hands, match } = past;
  const players = namesIn(past, me.name);
  // It is over, so if its hands did not end it, time did.
  const matches = [{ players, hands, at_time: true }];
  const board = { ...boardOf({ game, rules, version: 0, matches }), match };
  // Given the hands, the scoreboard would show the last one's points beside each total.
  const totals = { ...board, hands: [] };
  const time = past.ended * 1000;
  const download = () =>
    api("GET", `${path}/record`).then(
      (record) => saveFile(fileName(game, time, `-${match}.keybone`), new Blob([record])),
      (error) => notify(errorText(error)),
    );
  const hinted = (/** @type {number} */ hand) =>
    past.hinted.includes(hand) &&
    html`<small class="me-hinted"><${Icon} name="bulb" />${t("me.match.hinted")}</small>`;
  const bots = past.bots.flatMap((level, seat) =>
    level ? [`${players[seat]} (${t(`level.${level}`)})`] : [],
  );
  return html`
    <section class="stack me-match">
      ${past.sheet && html`<p class="me-tag">${t("me.past.real")}</p>`}
      ${past.on_device && html`<p class="me-tag">${t("me.match.on-device")}</p>`}
      <p class="muted">${`${t(`game.${game}`)} · ${dayText(past.ended)}`}</p>
      <${Story} board=${board} />
      <div class="sheet-standing"><${Scores} board=${totals} /></div>
      <${PlayAgain} path=${path} past=${past} />
      <div class="me-actions">
        ${past.table && html`<a class="button" href=${onSite(`/review/t/${past.table}?match=${match}`)}><${Icon} name="chart" />${t("me.match.review")}</a>`}
        <button type="button" class="button" onClick=${() => showPicture(true)}><${Icon} name="share" />${t("sheet.card")}</button>
        <button type="button" class="button" onClick=${download}><${Icon} name="download" />${t("me.match.record")}</button>
      </div>
    </section>
    <section class="me-section">
      <h2>${t("sheet.hands")}</h2>
      <${Lines} board=${board} mark=${hinted} />
      ${past.sheet && html`<small>${t("me.match.no-review")}</small>`}
      ${bots.length > 0 && html`<small>${t("me.match.bots", { names: listOf(bots), n: bots.length })}</small>`}
      ${rules.length > 0 && html`<small>${t("house")}: ${rules.map((name) => houseRuleName(name, game)).join(" · ")}</small>`}
    </section>
    ${picture && html`<${Picture} board=${board} time=${time} onClose=${() => showPicture(false)} />`}`;
}
