// How a game is played, with pictures. It is shown on its own page and in a dialog for one table.
import {
  hasBruk,
  isTarget,
  scoresPenalties,
  scoresPips,
  seatCounts,
  sidesOf,
  targetOf,
  variantOf,
} from "../game/rules.js";
import { blockWinners, scoreMatch } from "../game/scoring.js";
import { countPips, isDouble } from "../game/tiles.js";
import { classes, html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { SIDES } from "../scene/spacing.js";
import { tellSum } from "../scene/sum.js";
import { houseRuleName } from "../ui/house-rule-name.js";
import { Tile } from "../ui/tile.js";
import { proseOf } from "./prose.js";

/** @typedef {import("../game/rules.js").Rules} Rules */

export const assets = { texts: ["rules", "table"], styles: ["rules/rules.css"] };

const LINE = ["2-4", "4-6", "6-6", "6-3", "3-5"];
// What is left after a block on sixes. The first seat is lowest alone, but the other side is lower together.
const BLOCK = [["2-1"], ["4-1", "2-0"], ["5-5", "4-3"], ["5-3"]];
const GONE_OUT = [[], ["6-5"], ["3-1", "2-0"], ["4-4", "5-1"]];
// The last tile, and the line that it goes on.
const ENDINGS = { capicu: ["5-2", "2-4", "4-6", "6-5"], chuchazo: ["0-0", "2-4", "4-6", "6-0"] };

/** @param {string[]} tiles */
const laid = (tiles) => tiles.map((tile) => html`<${Tile} tile=${tile} upright=${isDouble(tile)} />`);

/** @param {string} ending @param {string[]} tiles */
const endingPicture = (ending, [last, ...line]) => html`
  <figure>
    <div class="sample-line">${laid(line)}<span class="last-tile">${laid([last])}</span></div>
    <figcaption>${t(`guide.${ending}.picture`)}</figcaption>
  </figure>`;

/** @param {Rules} rules @param {string[][]} racks @param {number[]} winners @param {string} caption */
function racksPicture({ game, seats }, racks, winners, caption) {
  const order = sidesOf(game, seats).flat();
  return html`
    <figure>
      <div class="racks">
        ${order.map(
          (seat) => html`
            <div class=${classes(winners.includes(seat) && "winner")}>
              <small>${t(`guide.seat.${SIDES[seats][seat]}`)}</small>
              <div>${racks[seat].map((tile) => html`<${Tile} tile=${tile} upright />`)}</div>
              <b>${countPips(racks[seat])}</b>
            </div>`,
        )}
      </div>
      <figcaption>${caption}</figcaption>
    </figure>`;
}

/** @param {Rules} rules */
function blockPicture(rules) {
  const { game, seats } = rules;
  const winners = scoresPenalties(game) ? [] : blockWinners(rules, BLOCK.slice(0, seats).map(countPips));
  return racksPicture(rules, BLOCK, winners, t("guide.block.picture", { game }));
}

/** @param {Rules} rules */
function pointsPicture(rules) {
  const pips = GONE_OUT.map(countPips);
  const [{ result }] = scoreMatch(rules, [{ ending: "out", seat: 0, pips }]).scored;
  const sum = tellSum(rules.house, { ...result, pips });
  return racksPicture(rules, GONE_OUT, result.winners, t("guide.points.picture", { sum }));
}

/** A run toward the target, and the win that wipes it. @param {Rules} rules */
function runPicture(rules) {
  const { game, house } = rules;
  const sides = sidesOf(game, rules.seats).map(([seat]) => seat);
  const lead = Math.min(sides.length > 2 ? 2 : 3, targetOf(game, house) - 1);
  const winners = [...Array(lead).fill(0), ...sides.slice(1)];
  const { scored } = scoreMatch(
    rules,
    winners.map((seat) => ({ ending: "won", seat, pips: null })),
  );
  const scores = scored
    .slice(sides.length > 2 ? lead - 1 : 0)
    .map(({ before, result }) => sides.map((seat) => before.score[seat] + result.points[seat]).join("-"));
  const [wiped, after] = [scores.pop(), sides.map(() => 0).join("-")];
  return html`
    <figure>
      <ol class="scores">
        ${scores.map((score) => html`<li>${score}</li>`)}
        <li><s>${wiped}</s> <b>${after}</b></li>
      </ol>
      <figcaption>${t("guide.match.picture", { game })}</figcaption>
    </figure>`;
}

/** @param {[string, string][]} entries */
const terms = (entries) =>
  html`<dl>${entries.map(([term, meaning]) => html`<div><dt>${term}</dt><dd>${meaning}</dd></div>`)}</dl>`;

/** With a `table`, it tells that table's rules alone. @param {{ game: string, table?: Rules, level: string }} props */
export default function Guide({ game, table, level }) {
  const prose = proseOf(game, table);
  // Three players are enough to show that it takes every side to bruk the game.
  const pictured = table ?? { game, seats: seatCounts(game).find((seats) => seats > 2) ?? 2, house: [] };
  const { house } = pictured;
  /** @param {string} title @param {unknown[]} content */
  const titled = (title, ...content) => html`<section><${level}>${title}<//>${content}</section>`;
  /** @param {"deal" | "turn" | "out" | "block" | "points" | "endings" | "pose" | "choices"} name @param {unknown} [picture] */
  const section = (name, picture) => titled(t(`guide.${name}.title`), html`<p>${prose[name]}</p>`, picture);
  /** @param {string} name @returns {[string, string]} */
  const houseRule = (name) => [
    houseRuleName(name, game),
    isTarget(name)
      ? t("guide.target", { game, n: targetOf(game, house) })
      : t(`house.${name}.hint`, { game }),
  ];
  return html`
    <div class="guide">
      <p class="lead">${prose.aim}</p>
      ${house.length > 0 && titled(t("guide.here"), terms(house.map(houseRule)))}
      ${section("deal")}
      ${section(
        "turn",
        html`
          <figure>
            <div class="sample-line">${laid(LINE)}</div>
            <figcaption>${t("guide.turn.picture")}</figcaption>
          </figure>`,
      )}
      ${section("out")}
      ${section("block", blockPicture(pictured))}
      ${scoresPips(game) && section("points", pointsPicture(pictured))}
      ${
        scoresPips(game) &&
        section(
          "endings",
          Object.entries(ENDINGS).map(([ending, tiles]) => endingPicture(ending, tiles)),
        )
      }
      ${titled(prose.matchTitle, html`<p>${prose.match}</p>`, hasBruk(game, house) && runPicture(pictured))}
      ${section("pose")}
      ${section("choices")}
      ${!table && titled(t("house"), html`<p>${t("guide.house", { game, ...variantOf(game).target })}</p>`, terms(variantOf(game).house.map(houseRule)))}
      ${titled(t("guide.words"), terms(prose.words.map((word) => [t(`word.${word}`, { game }), t(`word.${word}.is`)])))}
    </div>`;
}
