// Chooses the sentences that are true of one table, or of a game however many play it.
import {
  dealOf,
  hasBruk,
  hasShutout,
  scoresPenalties,
  scoresPips,
  sidesOf,
  targetOf,
  variantOf,
} from "../game/rules.js";
import { bonusEndings, totalsSecret } from "../game/scoring.js";
import { listOf, t } from "../lib/text.js";
import { tileName } from "../ui/tile.js";

/** @typedef {import("../game/rules.js").Rules} Rules */

const PLAY_TWO = ["one-all-play-two", "tie-plays-two"];
const WORDS = ["tile", "double", "pose", "end", "pass", "out", "block", "count", "hard", "dead"];

/** @param {ReturnType<typeof dealOf>} deal */
function tellDeal({ seats, rack, left_out, boneyard }) {
  const form = boneyard ? ".boneyard" : left_out.length ? ".short" : "";
  return t(`guide.deal.racks${form}`, { seats, rack, boneyard, tiles: listOf(left_out.map(tileName)) });
}

/** Each part of the guide as a paragraph, and the words to explain. @param {string} game @param {Rules} [table] */
export function proseOf(game, table) {
  const variant = variantOf(game);
  const house = table?.house ?? [];
  const deals = table ? [dealOf(table)] : variant.deals;
  const draws = deals.some(({ boneyard }) => boneyard);
  const race = !scoresPenalties(game);
  const n = race ? targetOf(game, house) : undefined;
  const bruk = hasBruk(game, house);
  const twoSides = deals.every(({ seats }) => sidesOf(game, seats).length === 2);
  const goal = !race ? "totals" : !bruk ? "first" : twoSides ? "run" : "many";
  const doubles = bonusEndings(house).length > 0 || PLAY_TWO.some((name) => house.includes(name));
  const secret = totalsSecret({ game, seats: deals[0].seats, house }, 0);
  const anyTie = house.includes("any-tie");
  const pips = scoresPips(game);
  const { premios, bonus } = variant;
  const premio = premios.length > 0;
  const blockPays = house.includes("block-premio");
  const tile = t(draws ? "guide.highest" : "guide.six");
  const params = { game, n, tile, bonus, hands: premios.length, premios: listOf(premios.map(String)) };

  /** @param {unknown[]} keys those that are not text are left out */
  const say = (...keys) =>
    keys.flatMap((key) => (typeof key === "string" ? t(`guide.${key}`, params) : [])).join(" ");
  return {
    aim: say("sides", `aim.${goal}`),
    deal: [
      say("deal"),
      ...deals.map(tellDeal),
      say(house.includes("sporting") ? "deal.sporting" : "deal.pose"),
    ].join(" "),
    turn: say("turn", draws ? "turn.draw" : "turn.pass"),
    out: say("out"),
    block: say("block", race && (anyTie ? "block.any-tie" : "block.tie"), draws && "block.boneyard"),
    points: say(
      pips && (house.includes("opponents-only") ? "points.losers" : "points.all"),
      premio && "points.premio",
      premio && (blockPays ? "points.block-premio" : "points.spent"),
    ),
    endings: say(pips && (bonus ? "endings.bonus" : "endings")),
    matchTitle: say(
      secret
        ? "match.secret.title"
        : bruk && n === targetOf(game, [])
          ? "match.shutout.title"
          : "match.title",
    ),
    match: say(
      race && !pips && (doubles ? "match.worth-two" : "match.worth"),
      !race && (secret ? "match.secret" : "match.open"),
      `match.${goal}`,
    ),
    pose: race ? say(n !== 1 && "pose.winner", bruk ? "pose.bruk" : "pose.tie") : say("pose.always"),
    choices: say(
      "choices",
      bruk && "choices.tie",
      race && variant.partners && !anyTie && "choices.partners",
      race && !pips && (doubles || !table) && "choices.worth",
      pips && "choices.points",
      premio && !blockPays && "choices.premio",
      (table ? draws : variant.house.includes("boneyard")) && "choices.boneyard",
      !race && "choices.totals",
    ),
    words: [
      ...WORDS,
      ...(pips ? ["capicu", "chuchazo"] : [race ? "love" : "blocker"]),
      ...(premio ? ["premio"] : []),
      ...(bruk ? ["bruk"] : []),
      ...(hasShutout(game, house) ? ["shutout"] : []),
    ],
  };
}
