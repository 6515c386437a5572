// How a game is played, with pictures. It is shown on its own page and in a dialog at the table.
import { isTarget, scoresPenalties, seatCounts, sidesOf, targetOf, variantOf } from "../game/rules.js";
import { blockWinners, scoreMatch } from "../game/scoring.js";
import { countPips } from "../game/tiles.js";
import { classes, html } from "../lib/html.js";
import { t } from "../lib/text.js";
import { houseRuleName } from "../ui/house-rules.js";
import { Tile } from "../ui/tile.js";

export const assets = { texts: ["rules"], styles: ["rules/rules.css"] };

const LINE = ["2-4", "4-6", "6-6", "6-3", "3-5"];
// What is left after a block on sixes. The first seat is lowest alone, but the other side is lower together.
const BLOCK = [["2-1"], ["4-1", "2-0"], ["5-5", "4-3"], ["5-3"]];
const WORDS = ["tile", "double", "pose", "end", "pass", "out", "block", "count", "hard", "dead"];

/** @param {string} game */
function blockPicture(game) {
  const rules = { game, seats: BLOCK.length, house: [] };
  const winners = scoresPenalties(game) ? [] : blockWinners(rules, BLOCK.map(countPips));
  const order = sidesOf(game, rules.seats).flat();
  return html`
    <figure>
      <div class="racks">
        ${order.map(
          (seat) => html`
            <div class=${classes(winners.includes(seat) && "winner")}>
              <small>${t(`guide.seat.${seat}`, { game })}</small>
              <div>${BLOCK[seat].map((tile) => html`<${Tile} tile=${tile} upright />`)}</div>
              <b>${countPips(BLOCK[seat])}</b>
            </div>`,
        )}
      </div>
      <figcaption>${t("guide.block.picture", { game })}</figcaption>
    </figure>`;
}

/** A run toward the target, and the win that wipes it. @param {string} game */
function runPicture(game) {
  // Three players are enough to show that it takes every side to bruk the game.
  const rules = { game, seats: seatCounts(game).find((seats) => seats > 2) ?? 2, house: [] };
  const sides = sidesOf(game, rules.seats).map(([seat]) => seat);
  const lead = Math.min(sides.length > 2 ? 2 : 3, targetOf(game, []) - 1);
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

/** `house` is the house rules of the reader's own table. @param {{ game: string, table?: import("../game/rules.js").Rules, level: string }} props */
export default function Guide({ game, table, level }) {
  const house = table?.house ?? [];
  const penalties = scoresPenalties(game);
  /** @param {string} name @param {unknown[]} more */
  const section = (name, ...more) => html`
    <section><${level}>${t(`guide.${name}.title`, { game })}<//><p>${t(`guide.${name}`, { game })}</p>${more}</section>`;
  /** @param {string} name @returns {[string, string]} */
  const houseRule = (name) => [
    houseRuleName(name, game),
    t(isTarget(name) ? "guide.target" : `house.${name}.hint`, { game }),
  ];
  const words = [
    ...WORDS,
    ...(penalties ? ["blocker"] : ["love", "bruk"]),
    ...(variantOf(game).shutout ? ["shutout"] : []),
  ];
  return html`
    <div class="guide">
      <p class="lead">${t("guide.aim", { game })}</p>
      ${house.length > 0 && section("here", terms(house.map(houseRule)))}
      ${section("deal")}
      ${section(
        "turn",
        html`
          <figure>
            <div class="sample-line">${LINE.map((tile) => html`<${Tile} tile=${tile} upright=${tile === "6-6"} />`)}</div>
            <figcaption>${t("guide.turn.picture")}</figcaption>
          </figure>`,
      )}
      ${section("out")}
      ${section("block", blockPicture(game))}
      ${section("match", !penalties && runPicture(game))}
      ${section("pose")}
      ${section("choices")}
      ${section("house", terms(variantOf(game).house.map(houseRule)))}
      <section>
        <${level}>${t("guide.words")}<//>
        ${terms(words.map((word) => [t(`word.${word}`, { game }), t(`word.${word}.is`)]))}
      </section>
    </div>`;
}
