// What the set-up screens offer. The server checks every choice, and plays by its own rules.

export const GAMES = ["partner", "cut-throat", "chiva", "gallinazo"];
export const LEVELS = ["random", "beginner", "regular", "expert", "champion"];
export const DEFAULT_LEVEL = "regular";
export const PACES = ["slow", "normal", "fast", "instant"];
export const MAX_NAME = 20;
export const MAX_TARGET = 20;

/** @param {string} game */
export const hasPartners = (game) => game === "partner" || game === "chiva";

/** The seats of each side. @param {string} game @param {number} seats */
export function sidesOf(game, seats) {
  const all = Array.from({ length: seats }, (_, seat) => seat);
  return hasPartners(game) ? [0, 1].map((seat) => [seat, seat + 2]) : all.map((seat) => [seat]);
}

/** The wins needed. @param {string} game @param {string[]} house */
export function targetOf(game, house) {
  const rule = house.find((name) => name.startsWith("target="));
  return rule ? Number(rule.slice("target=".length)) : game === "chiva" ? 4 : 6;
}

/** The house rules that are simply on or off, for this game. @param {string} game @param {number} seats */
export function houseRulesFor(game, seats) {
  if (game === "gallinazo") return ["open-scores", "sporting"];
  return [
    ...(game === "cut-throat" && seats === 2 ? ["boneyard"] : []),
    ...["no-reset", "key-bone", "either-end", "one-all-play-two", "tie-plays-two", "sporting"],
    ...(game === "partner" ? ["any-tie"] : []),
  ];
}

/** `house` without the rules that do not apply. @param {string} game @param {number} seats @param {string[]} house */
export function fitHouseRules(game, seats, house) {
  const known = houseRulesFor(game, seats);
  return house.filter((name) => {
    if (name.startsWith("target=")) return game !== "gallinazo";
    return known.includes(name) && !(name === "one-all-play-two" && house.includes("no-reset"));
  });
}
