// Reads a drill's English as a player would, and holds it against every deal that fits.
import assert from "node:assert/strict";
import { outranks, turnsOf } from "./deals.js";

const NUMBERS = ["blank", "one", "two", "three", "four", "five", "six"];
const EVERY_NUMBER = [...NUMBERS.keys()];

const numbersIn = (words) => EVERY_NUMBER.filter((number) => words.includes(NUMBERS[number]));
const tilesIn = (words) => words.match(/\d-\d/g).sort();
const suit = (tiles, number) => tiles.filter((tile) => tile.includes(number)).sort();
const counted = (word) => (word === "one" ? 1 : Number(word));
const same = (one, other) => [...one].sort().join() === [...other].sort().join();

/** The first form that the text fits, applied to its parts. */
function read(forms, text) {
  const plain = text.replaceAll("\u2060", "");
  const [pattern, meaning] =
    forms.find(([pattern]) => pattern.test(plain)) ?? assert.fail(`Unread: ${plain}`);
  return meaning(...pattern.exec(plain).slice(1));
}

/** `deals` are all that fit the view, and `names` are by seat. */
export function readerOf(view, deals, names) {
  const { may, must, seats, laid } = deals;
  const hidden = [...new Set(Object.values(may).flat())];
  const unplayed = [...hidden, ...view.hand];
  const turns = turnsOf(view.moves);
  const seatOf = (name) => names.indexOf(name);
  const lacks = (seat, number) => !suit(may[seat], number).length;
  const isHard = (number) => suit(unplayed, number).length === 1;
  const ofSuit = (tiles, words) => suit(tiles, numbersIn(words)[0]);

  function hardEnd() {
    const hard = view.ends.filter(isHard);
    return hard.length === 1 ? hard : [hard.length ? "both" : "neither"];
  }

  /** Every one of the options that is right. */
  const answerTo = (question, options) =>
    read(
      [
        [/^Who cannot have a (\w+)\?$/, (word) => seats.filter((seat) => lacks(seat, numbersIn(word)[0]))],
        [
          /^Which numbers is (\w+) sure not to have\?$/,
          (name) => EVERY_NUMBER.filter((number) => lacks(seatOf(name), number)),
        ],
        [/^How many (\w+) are left to play\?$/, (word) => [ofSuit(unplayed, word).length]],
        [/^How many (\w+) are hidden from you\?$/, (word) => [ofSuit(hidden, word).length]],
        [/^Which end is hard\?$/, hardEnd],
        [/^Who must hold the (\d-\d)\?$/, (tile) => seats.filter((seat) => must[seat].includes(tile))],
        [
          /^Which of these must be in the boneyard\?$/,
          () => options.filter((tile) => must.boneyard.includes(tile)),
        ],
        [
          /^Which of these must (\w+) hold\?$/,
          (name) => options.filter((tile) => must[seatOf(name)].includes(tile)),
        ],
      ],
      question,
    );

  /** Whether each sentence is true. `drawn` has the tile that each draw really took, by the move's place. */
  function truthOf(proof, drawn) {
    let [number, since] = [null, null];
    function stuck(move, name, words, tile) {
      since = turns.findLastIndex(
        (turn) => turn.seat === seatOf(name) && turn.move === move && turn.last === tile,
      );
      const numbers = numbersIn(words);
      return (
        since >= 0 &&
        same(new Set(turns[since].ends), numbers) &&
        numbers.every((each) => lacks(seatOf(name), each))
      );
    }
    function posed(tile, name) {
      since = -1;
      return (
        view.forced_pose && turns[0].last === tile && !may[seatOf(name)].some((each) => outranks(each, tile))
      );
    }
    function inSet(count, word) {
      [number] = numbersIn(word);
      return suit([...laid, ...unplayed], number).length === Number(count);
    }
    const laidSince = (name) => {
      const tiles = drawn.filter((_, at) => at > since && turns[at].seat === seatOf(name));
      return tiles.length > 0 && tiles.every((tile) => laid.includes(tile));
    };
    const holdsJust = (name, tiles, count) =>
      same(must[seatOf(name)], tilesIn(tiles)) && view.counts[seatOf(name)] === counted(count);
    const holds = (holder, tiles) => tilesIn(tiles).every((tile) => must[holder].includes(tile));
    const whoLacks = (who, word) =>
      seats.every((seat) => who.includes(names[seat]) === lacks(seat, numbersIn(word)[0]));
    const fits = (word, not, tiles) =>
      view.ends.includes(numbersIn(word)[0]) &&
      isHard(numbersIn(word)[0]) === !not &&
      same(ofSuit(unplayed, word), tilesIn(tiles));
    const forms = [
      [/^(\w+) passed on (.+), after the (\d-\d) was laid\.$/, (...parts) => stuck("pass", ...parts)],
      [
        /^(\w+) had to draw on (.+) after the (\d-\d) was laid, and kept none\.$/,
        (...parts) => stuck("draw", ...parts),
      ],
      [/^The forced pose was the (\d-\d), so (\w+) was dealt no tile that outranks it\.$/, posed],
      [/^Every tile that (\w+) has drawn since then has been laid\.$/, laidSince],
      [
        /^All the (.+) are laid or in your hand\.$/,
        (words) => numbersIn(words).every((each) => !suit(hidden, each).length),
      ],
      [
        /^Of the (\w+), only the (.+) (?:is|are) hidden from you\.$/,
        (word, tiles) => same(ofSuit(hidden, word), tilesIn(tiles)),
      ],
      [
        /^(\w+) holds (\w+) tiles?, and (?:it|they) can only be the (.+)\.$/,
        (name, count, tiles) => holdsJust(name, tiles, count),
      ],
      [/^Only (\w+) can have the (.+), and \1 holds just (\w+) tiles?\.$/, holdsJust],
      [/^So (.+) ha(?:s|ve) no (\w+)\. Any other hidden hand could have one\.$/, whoLacks],
      [
        /^So (\w+) is without (.+), and could have any other number\.$/,
        (name, words) =>
          EVERY_NUMBER.every((each) => numbersIn(words).includes(each) === lacks(seatOf(name), each)),
      ],
      [/^So (\w+) must hold the (.+)\.$/, (name, tiles) => holds(seatOf(name), tiles)],
      [/^So the (.+) must be in the boneyard\.$/, (tiles) => holds("boneyard", tiles)],
      [/^This game is played with (\d) (\w+)\.$/, inSet],
      [
        /^(\d) (\w+) are laid: the (.+)\.$/,
        (count, word, tiles) =>
          same(ofSuit(laid, word), tilesIn(tiles)) && tilesIn(tiles).length === Number(count),
      ],
      [/^You hold no (\w+)\.$/, (word) => !ofSuit(view.hand, word).length],
      [/^You hold the (.+)\.$/, (tiles) => same(suit(view.hand, number), tilesIn(tiles))],
      [/^That leaves (\d) to play\.$/, (count) => suit(unplayed, number).length === Number(count)],
      [/^That leaves (\d) hidden from you\.$/, (count) => suit(hidden, number).length === Number(count)],
      [/^The (\w+) is (not )?hard: (?:only )?the (.+) still fits? it\.$/, fits],
    ];
    return proof.map((sentence) => read(forms, sentence));
  }

  return { answerTo, truthOf };
}
