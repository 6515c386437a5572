// Answers test_rules_lockstep.py from the browser's rules. Its argument names a job, and it reads that job's cases
// as JSON.
import { readFileSync } from "node:fs";
import { isLegal, shuffled } from "../../src/keybone/web/game/hand.js";
import { dealTiles, latestHand, newMatch, play, written } from "../../src/keybone/web/game/match.js";
import { frameOf, matchAt, positionOf } from "../../src/keybone/web/game/position.js";
import { factsOf, unseen } from "../../src/keybone/web/game/reading.js";
import { recordText } from "../../src/keybone/web/game/record.js";
import { seatsOf } from "../../src/keybone/web/game/rules.js";
import { shownHand } from "../../src/keybone/web/game/shown.js";
import { NUMBERS } from "../../src/keybone/web/game/tiles.js";
import { viewOf } from "../../src/keybone/web/game/view.js";
import { listed, sheetOf } from "../../src/keybone/web/local/history.js";
import { afterMove, begin, isWhole, matchOf } from "../../src/keybone/web/local/saved.js";
import { tableView } from "../../src/keybone/web/local/view.js";

const MOVES = [...NUMBERS.flatMap((a) => NUMBERS.map((b) => `${a}-${b}`)), "pass", "draw", "handover"];

function look(match, before, seat) {
  const hand = latestHand(match);
  const view = viewOf(match, seat);
  const position = positionOf(before, hand);
  const { rules, ...fields } = view;
  return {
    view: fields,
    unseen: unseen(view),
    facts: factsOf(view),
    shown: shownHand(match),
    position,
    frame: frameOf(matchAt(position)),
    accepted: MOVES.filter((move) => isLegal(hand, move)),
  };
}

const JOBS = {
  /** Each hand's `looks` gives, for some of its steps, a seat from which to describe the whole position. */
  play({ rules, hands }) {
    let match = newMatch(rules);
    const played = hands.map(({ moves, looks, ...deal }) => {
      const before = match.standing;
      const steps = [dealTiles(match, deal)];
      for (const move of moves) steps.push(play(steps.at(-1), move));
      match = steps.at(-1);
      return {
        turns: steps.slice(0, -1).map(({ hand }) => `${hand.turn}: ${hand.legal.join(" ")}`),
        looks: looks.map(([step, seat]) => look(steps[step], before, seat)),
        result: match.scored.at(-1).result,
        standing: match.standing,
      };
    });
    const names = seatsOf(rules).map((seat) => ["Ana María", null, "Cal", "Dee"][seat]);
    const finished = match.scored.map(({ hand }) => written(hand));
    return { played, record: recordText(rules, names, finished) };
  },

  deal: ({ rules, count }) => Array.from({ length: count }, () => shuffled(rules)),

  /** The player's view after each of a server table's events, and at the end each match's history. */
  table({ plan, events }) {
    const matches = [];
    const dealt = (saved, { racks, boneyard }) => ({
      ...saved,
      hands: [...saved.hands.slice(0, -1), { ...saved.hands.at(-1), racks, boneyard }],
    });
    const views = events.map((event) => {
      const saved = matches.at(-1);
      const number = matches.length + 1;
      if (event.type === "dealt" && (!saved || saved.end))
        matches.push(dealt(begin(plan, { table: "t", number, id: `${Math.random()}` }), event));
      else if (event.type === "dealt") matches.splice(-1, 1, dealt(afterMove(saved, 0, "ready"), event));
      else if (event.type === "signalled") matches.splice(-1, 1, { ...saved, signal: event.signal });
      else matches.splice(-1, 1, afterMove(saved, matchOf(saved).hand.turn, event.move));
      return tableView(matches);
    });
    return {
      views,
      whole: matches.every(isWhole),
      listed: listed(matches.at(-1)),
      sheet: sheetOf(matches.at(-1)),
    };
  },
};

process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(JOBS[process.argv[2]])));
