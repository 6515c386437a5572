// Writes a match as a .keybone record, so that saving one needs no signal.
import { SEAT_LETTERS } from "./rules.js";

const MOVES_A_LINE = 16;

/** @param {import("./scoring.js").Hand} hand */
const told = ({ ending, seat, pips, points }) => [
  `Result: ${seat === null ? "" : `${SEAT_LETTERS[seat]} `}${ending}`,
  ...(pips ? [`Pips: ${pips.join(" ")}`] : []),
  ...(points ? [`Points: ${points}`] : []),
];

/** @param {import("./match.js").WrittenHand} hand */
const played = ({ racks, boneyard, moves }) => [
  ...racks.map((rack, seat) => `${SEAT_LETTERS[seat]}: ${rack.join(" ")}`),
  ...(boneyard.length ? [`Boneyard: ${boneyard.join(" ")}`] : []),
  ...Array.from({ length: Math.ceil(moves.length / MOVES_A_LINE) }, (_, line) => {
    const some = moves.slice(line * MOVES_A_LINE, (line + 1) * MOVES_A_LINE);
    return `${line ? "     " : "Play:"} ${some.join(" ")}`;
  }),
];

/**
 * @param {import("./rules.js").Rules} rules @param {(string | null)[]} players
 * @param {(import("./scoring.js").Hand | import("./match.js").WrittenHand)[]} hands finished ones
 * @param {boolean} [atTime] whether time ended the match
 */
export const recordText = ({ game, seats, house }, players, hands, atTime) =>
  [
    "Format: keybone 1",
    `Game: ${game}`,
    `Seats: ${seats}`,
    ...(house.length ? [`Rules: ${house.join(", ")}`] : []),
    ...players.flatMap((name, seat) => (name ? [`Player ${SEAT_LETTERS[seat]}: ${name}`] : [])),
    ...(atTime ? ["Ended: at time"] : []),
    ...hands.flatMap((hand, index) => [
      "",
      `Hand ${index + 1}`,
      ...("moves" in hand ? played(hand) : told(hand)),
    ]),
    "",
  ].join("\n");
