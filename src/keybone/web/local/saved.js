// A match on this device as it is stored, and each step that it can take. Phones keep these fields for ever.
import { isLegal, shuffled } from "../game/hand.js";
import { isOver, newMatch, playThrough } from "../game/match.js";
import { fitHouseRules, partnerOf, seatCounts, targetOf, variantOf } from "../game/rules.js";
import { LEVELS, PAUSES } from "../wire/constants.js";

/** @typedef {import("../game/match.js").Match} Match */
/** @typedef {import("../wire/types.js").TableView["pace"]} Pace */
/** `playing` is the level that last chose for a seat of this one's level, and `choices` counts each level's here.
 * @typedef {{ name: string, bot: string, playing: string, choices: Record<string, number> }} BotSeat */
/**
 * @typedef {object} Saved
 * @property {string} table a rematch is at the same table
 * @property {number} number which of that table's matches it is
 * @property {string} id what the server knows it by
 * @property {number} seq rises each time that it is stored
 * @property {number} changed when it was last played, in milliseconds
 * @property {string | null} owner a player's id
 * @property {import("../game/rules.js").Rules} rules
 * @property {string | null} name the player's, who has the first seat
 * @property {BotSeat[]} bots in the other seats
 * @property {Pace} pace
 * @property {boolean} help
 * @property {(import("../game/match.js").WrittenHand & { hinted: boolean })[]} hands
 * @property {import("../wire/types.js").SeatView["signal"]} signal
 * @property {Pick<Match["standing"], "score" | "winners" | "losers"> | null} end
 * @property {string | null} meanwhile the server's table that it stands in for
 * @property {"sent" | "refused" | null} delivery
 */
/** @typedef {Pick<Saved, "rules" | "name" | "pace" | "help" | "owner" | "meanwhile"> & { bots: { name: string, bot: string }[] }} Plan */

/** The player's seat. */
export const ME = 0;

/** @param {Saved} saved @param {number} seat */
export const botAt = (saved, seat) => saved.bots[seat - 1];

/** @param {Saved["rules"]} rules */
const freshHand = (rules) => ({ ...shuffled(rules), moves: [], hinted: false });

/** @param {Plan} plan @param {Pick<Saved, "table" | "number" | "id">} place @returns {Saved} */
export const begin = ({ rules, name, pace, help, owner, meanwhile, bots }, place) => ({
  ...place,
  ...{ rules, name, pace, help, owner, meanwhile },
  seq: 0,
  changed: Date.now(),
  bots: bots.map(({ name, bot }) => ({ name, bot, playing: bot, choices: {} })),
  hands: [freshHand(rules)],
  signal: null,
  end: null,
  delivery: null,
});

/** The finished hands of the match last asked about, so that a move costs the same however long the match. */
let known = { last: "", match: /** @type {Match | null} */ (null) };

/** Plays the stored hands through. It throws if they cannot be played. @param {Saved} saved @returns {Match} */
export function matchOf({ id, rules, hands }) {
  /** @param {number} count */
  const lastOf = (count) => JSON.stringify([id, hands[count - 1]]);
  const done = known.match?.scored.length ?? 0;
  const start =
    known.match && done < hands.length && known.last === lastOf(done) ? known.match : newMatch(rules);
  const before = hands.slice(start.scored.length, -1).reduce(playThrough, start);
  known = { last: lastOf(hands.length - 1), match: before };
  return playThrough(before, hands[hands.length - 1]);
}

/** Whether what came out of storage is a match that can be shown and played on. @param {Saved} saved */
export function isWhole(saved) {
  try {
    const { rules, name, bots, hands, end } = saved;
    const { game, seats, house } = rules;
    const match = hands.reduce(playThrough, newMatch(rules));
    const { score, winners, losers } = match.standing;
    return [
      seatCounts(game).includes(seats) && bots.length === seats - 1 && hands.length > 0,
      fitHouseRules(game, seats, house).length === house.length,
      !variantOf(game).target || targetOf(game, house) > 0,
      name === null || typeof name === "string",
      bots.every(
        (seat) => typeof seat.name === "string" && Object.values(seat.choices).every(Number.isInteger),
      ),
      bots.every(({ bot, playing }) => LEVELS.includes(bot) && LEVELS.includes(playing)),
      typeof saved.id === "string" && Number.isFinite(saved.seq) && Number.isFinite(saved.changed),
      saved.pace in PAUSES && [null, "let-me-pose", "you-pose"].includes(saved.signal),
      JSON.stringify(end) === JSON.stringify(isOver(match) ? { score, winners, losers } : null),
    ].every(Boolean);
  } catch {
    return false;
  }
}

/** It rises with each deal and move. @param {Saved} saved */
export const versionOf = ({ hands }) => hands.reduce((sum, { moves }) => sum + 1 + moves.length, 0);

/** The partner of a seat that is choosing whether to hand over the pose. @param {Match} match */
export const signallerIn = ({ rules, hand }) =>
  hand?.legal.includes("handover") ? partnerOf(rules, hand.opener) : null;

/** @param {Saved} saved @param {Partial<Saved["hands"][number]>} changes @returns {Saved} */
export const withLastHand = (saved, changes) => ({
  ...saved,
  hands: [...saved.hands.slice(0, -1), { ...saved.hands[saved.hands.length - 1], ...changes }],
});

/** After a move by this seat, or "ready" for the next deal. Undefined if that cannot be done now.
 * @param {Saved} saved @param {number} seat @param {string} move @returns {Saved | undefined} */
export function afterMove(saved, seat, move) {
  const { hand } = matchOf(saved);
  const changed = Date.now();
  if (move === "ready")
    return hand || saved.end
      ? undefined
      : { ...saved, changed, hands: [...saved.hands, freshHand(saved.rules)] };
  if (hand?.turn !== seat || !isLegal(hand, move)) return undefined;
  const moved = withLastHand(saved, { moves: [...hand.moves.map(([, made]) => made), move] });
  const { score, winners, losers } = matchOf(moved).standing;
  return { ...moved, changed, signal: null, end: winners.length ? { score, winners, losers } : null };
}

/** Notes which level has made a choice for a bot's seat. @param {Saved} saved @param {number} seat
 * @param {string} playing @returns {Saved} */
export function withChoice(saved, seat, playing) {
  const chooser = botAt(saved, seat);
  const choices = { ...chooser.choices, [playing]: (chooser.choices[playing] ?? 0) + 1 };
  const bots = saved.bots.map((each) =>
    each.bot === chooser.bot ? { ...each, playing, ...(each === chooser && { choices }) } : each,
  );
  return { ...saved, bots };
}

/** A seat counts as the level that made most of its choices, or a record against champion would flatter.
 * @param {BotSeat} seat */
export const creditedLevel = ({ bot, choices }) =>
  LEVELS.filter((level) => choices[level]).sort((a, b) => choices[b] - choices[a])[0] ?? bot;
