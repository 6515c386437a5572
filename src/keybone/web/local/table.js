// One table on this device, for the same screens as a table on the server.
import { positionOf } from "../game/position.js";
import { ApiError, api, newId } from "../lib/api.js";
import { useEffect, useLayoutEffect, useMemo, useState } from "../lib/html.js";
import { tidyName, toldApart } from "../lib/names.js";
import { isAnothers } from "../lib/player.js";
import { oneAtATime } from "../lib/queue.js";
import { decide, momentOf, nextAction, prepare } from "./autoplay.js";
import { recordOf, sheetOf } from "./history.js";
import { giveUp, ownMatches, wholeOf } from "./list.js";
import { deliver } from "./outbox.js";
import { afterMove, begin, ME, matchOf, signallerIn, versionOf, withLastHand } from "./saved.js";
import { amend, change, isUnsaved, onChange } from "./store.js";
import { tableView } from "./view.js";

/** @typedef {import("./saved.js").Saved} Saved */
/** The latest match is last. @typedef {Saved[] | "loading" | "missing" | "damaged"} Found */

/** Only what has been stored is shown. @param {string} id */
export function useMatches(id) {
  const [found, setFound] = useState(/** @type {Found} */ ("loading"));
  useLayoutEffect(() => {
    /** @type {Saved[]} */
    let matches = [];
    let damaged = false;
    /** @param {Saved | null} written */
    async function update(written) {
      if (damaged) return;
      if (written && matches.some((each) => each.id === written.id)) {
        matches = matches.map((each) => (each.id === written.id ? written : each));
      } else {
        const read = await ownMatches(id);
        matches = await wholeOf(read);
        damaged = matches.at(-1) !== read.at(-1);
      }
      setFound(damaged ? "damaged" : matches.length ? matches : "missing");
    }
    // News is taken in order, so that a slow read cannot undo a later move.
    const inTurn = oneAtATime();
    /** @param {Saved | null} written */
    function follow(written) {
      if (!written || written.table === id) inTurn(() => update(written)).catch(console.warn);
    }
    // Another tab may switch to another person.
    const checkOwner = () => matches.every(({ owner }) => !isAnothers(owner)) || follow(null);
    follow(null);
    addEventListener("playerchange", checkOwner);
    const stop = onChange(follow);
    return () => {
      stop();
      removeEventListener("playerchange", checkOwner);
    };
  }, [id]);
  return found;
}

/** A bot thinks during its pause. With two tabs open both think, and the first to store its move has made it.
 * @param {Saved} saved */
function useAutoplay(saved) {
  useEffect(() => prepare(saved), [saved.id]);
  useEffect(() => {
    const action = nextAction(saved);
    if (!action) return;
    let wanted = true;
    const pause = new Promise((resolve) => setTimeout(resolve, action.pause));
    Promise.all([decide(saved, action), pause]).then(([step]) => {
      if (wanted) change(saved, (now) => (now && momentOf(now) === momentOf(saved) ? step(now) : undefined));
    });
    return () => {
      wanted = false;
    };
  }, [momentOf(saved), saved.pace]);
}

/** Takes a step unless the game has moved on since the player saw it.
 * @param {Saved} seen @param {(now: Saved) => Saved | undefined} step */
const onSeen = (seen, step) =>
  change(seen, (now) => (now?.id === seen.id && versionOf(now) === versionOf(seen) ? step(now) : undefined));

/** @type {Record<string, (saved: Saved, fields: any) => Promise<unknown>>} */
const COMMANDS = {
  signal: (saved, { signal }) =>
    onSeen(saved, (now) => (signallerIn(matchOf(now)) === ME ? { ...now, signal } : undefined)),
  set: (saved, options) => amend(saved, options),
  rename: (saved, { name }) =>
    amend(saved, { name: toldApart([...saved.bots.map((bot) => bot.name), tidyName(name)]).at(-1) }),
  rematch(saved) {
    const place = { table: saved.table, number: saved.number + 1, id: newId() };
    return change(place, (begun) => (begun ? undefined : begin(saved, place)));
  },
  leave: (saved) => giveUp(saved.table),
};

/** The coach is on the server. @param {Saved} saved @param {boolean} hint */
async function askCoach(saved, hint) {
  const { standing, hand } = matchOf(saved);
  if (!hand) throw new ApiError(409, "no-hand-in-play");
  const body = { position: positionOf(standing, hand), seat: ME, hint };
  const help = await api("POST", "/api/practice/help", { body });
  if (help.hint) await onSeen(saved, (now) => withLastHand(now, { hinted: true }));
  return help;
}

/** @param {Saved[]} matches */
export function useLocalTable(matches) {
  const saved = matches[matches.length - 1];
  const view = useMemo(() => tableView(matches), [matches]);
  const [savingAt, setSavingAt] = useState(-1);
  useAutoplay(saved);
  useEffect(() => {
    if (saved.end) deliver();
  }, [Boolean(saved.end)]);
  /** @param {number} match */
  function numbered(match) {
    const found = matches.find(({ number }) => number === match);
    if (!found) throw new ApiError(404, "no-match");
    return found;
  }
  return {
    id: saved.table,
    local: true,
    view,
    reactions: {},
    saved,
    saving: savingAt === saved.seq,
    unsaved: isUnsaved(saved),
    /** @param {string} move */
    play(move) {
      setSavingAt(saved.seq);
      onSeen(saved, (now) => afterMove(now, ME, move)).then(() => setSavingAt(-1));
    },
    /** @param {string} command @param {object} fields */
    command: (command, fields = {}) => COMMANDS[command](saved, fields).then(() => true),
    askCoach: (/** @type {boolean} */ hint) => askCoach(saved, hint),
    listHands: async (/** @type {number} */ match) => sheetOf(numbered(match)),
    record: async (/** @type {number} */ match) => recordOf(numbered(match)),
  };
}
