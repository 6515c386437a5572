// One table's link to the server: its view, the player's moves and commands, and whether the link is up.
import { ApiError, api, errorText, insist, newId } from "../lib/api.js";
import { useLasting } from "../lib/hooks.js";
import { useEffect, useMemo, useRef, useState } from "../lib/html.js";
import { openSocket } from "../lib/socket.js";
import { noteTable, savedTables, tokenFor } from "../lib/tables.js";
import { t } from "../lib/text.js";
import { sidesInOrder } from "../scene/score.js";
import { friendsAt, withMove } from "../scene/view.js";
import { notify } from "../ui/notices.js";

/** A table that can be shown has a host, and the hands at it were played.
 * @typedef {Omit<import("../wire/types.js").TableView, "host" | "result">
 *   & { host: number, result: import("../scene/view.js").Result | null }} TableView */
/** @typedef {import("../lib/tables.js").SentMove} SentMove */
/** @typedef {ReturnType<typeof useTable> & { view: TableView }} Table */

const REACTION_SHOWN = 3500;
/** A request that hangs is given up only much later, and a player should not be left to wonder. */
const LONG_WAIT = 4000;
/** The field of the view that must not have changed, for a command to mean what it did when it was tapped.
 * @type {Record<string, "seating" | "version" | undefined>} */
const RELIES_ON = {
  sit: "seating",
  swap: "seating",
  fill: "seating",
  start: "seating",
  "stand-in": "seating",
  signal: "version",
  rematch: "version",
};

/** Lets a move be drawn before the work of sending it. A hidden tab draws no frames. */
const nextFrame = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });

/** @param {TableView} view */
const summarise = (view) => ({
  game: view.game,
  phase: view.phase,
  hand: view.hand_number,
  score: view.score && sidesInOrder(view).map(([seat]) => view.score?.[seat] ?? 0),
  friends: (view.over
    ? view.played_by.filter(({ bot }, seat) => !bot && seat !== view.seat)
    : friendsAt(view)
  ).map(({ name }) => name),
  late: view.over && !view.played,
});

/** @param {string} id @param {string | null} token @param {TableView | null} view to show until one comes
 * @param {() => void} changed */
function connect(id, token, view, changed) {
  const path = `/api/tables/${id}`;
  const state = {
    view,
    pending: /** @type {SentMove | null} */ (null),
    refusal: /** @type {ApiError | null} */ (null),
    reactions: /** @type {Record<number, { reaction: string }>} */ ({}),
    down: false,
    stalled: 0,
    leaving: false,
  };
  let closed = false;
  let justConnected = false;
  /** The latest command, until it is answered. @type {{ gist: string, done: Promise<boolean> } | undefined} */
  let latest;

  /** @param {Partial<typeof state>} changes */
  function set(changes) {
    Object.assign(state, changes);
    if (!closed) changed();
  }

  /** @param {TableView} view */
  function show(view) {
    set({ view });
    if (token && token === tokenFor(id)) noteTable(id, { summary: summarise(view) });
  }

  /** @param {string} route @param {object} body @param {() => boolean} stillWanted */
  async function post(route, body, stillWanted) {
    let stalled = false;
    try {
      const view = await insist(
        () => api("POST", `${path}/${route}`, { token, body }),
        () => {
          if (!stalled) set({ stalled: state.stalled + 1 });
          stalled = true;
          return !closed && stillWanted();
        },
      );
      if (view.seq > (state.view?.seq ?? -1)) show(view);
    } finally {
      if (stalled) set({ stalled: state.stalled - 1 });
    }
  }

  /** @param {SentMove} sent */
  async function send(sent) {
    set({ pending: sent });
    noteTable(id, { pending: sent });
    await nextFrame();
    try {
      if (!(await socket.carry(sent))) await post("moves", sent, () => state.pending === sent);
    } catch (error) {
      // Left unanswered, it stays in the store and is sent again on the next visit.
      if (error instanceof ApiError && error.passing) return;
      if (sent.move !== "ready" && !closed) notify(t("live.taken-back", { why: errorText(error) }));
    }
    if (state.pending !== sent) return;
    set({ pending: null });
    noteTable(id, { pending: null });
  }

  /** @param {{ do: string }} body */
  async function carryOut(body) {
    state.leaving = body.do === "leave";
    try {
      // A reaction is not stored, so the server could not tell a repeat.
      await post("commands", { ...body, id: newId() }, () => body.do !== "react");
      return true;
    } catch (error) {
      // The token stopped working when an earlier try got through.
      if (state.leaving && error instanceof ApiError && error.status === 401) return true;
      state.leaving = false;
      if (!closed) notify(errorText(error));
      return false;
    }
  }

  /** @param {{ seat: number, reaction: string }} said */
  function hear(said) {
    set({ reactions: { ...state.reactions, [said.seat]: said } });
    setTimeout(() => {
      const { [said.seat]: shown, ...others } = state.reactions;
      if (shown === said) set({ reactions: others });
    }, REACTION_SHOWN);
  }

  const socket = openSocket(`${path}/live`, {
    token,
    onLink(up) {
      justConnected = up;
      set({ down: !up });
    },
    onMessage({ view, reaction }) {
      // A new socket is believed even if it is behind: the server may have been restored from a backup.
      if (justConnected || view.seq >= (state.view?.seq ?? 0)) show(view);
      justConnected = false;
      if (reaction) hear(reaction);
    },
    onRefused: (refusal) => set({ refusal }),
  });
  const unanswered = token && savedTables()[id]?.pending;
  if (unanswered) send(unanswered);

  return {
    state,
    /** @param {string} move @param {number} version of the view on which it was chosen */
    play(move, version) {
      if (state.pending?.version !== version) send({ id: newId(), version, move });
    },
    /** Returns whether it was done; if not, the player has been told why. Commands go in order, and one that is
     * given again while it is on its way goes once.
     * @param {string} command @param {object} fields */
    command(command, fields = {}) {
      const gist = JSON.stringify([command, fields]);
      if (latest?.gist === gist) return latest.done;
      const seen = RELIES_ON[command];
      const body = { do: command, ...(seen && { [seen]: state.view?.[seen] }), ...fields };
      const done = Promise.resolve(latest?.done).then(() => carryOut(body));
      latest = { gist, done };
      return done.finally(() => {
        if (latest?.done === done) latest = undefined;
      });
    },
    close() {
      closed = true;
      socket.close();
    },
  };
}

/** The token may change only to another for the same seat, which `renew` does.
 * @param {string} id @param {string | null} token @param {(token: string) => void} renew */
export function useTable(id, token, renew) {
  const [, redraw] = useState({});
  const latest = useRef(/** @type {TableView | null} */ (null));
  const link = useMemo(() => connect(id, token, latest.current, () => redraw({})), [id, token]);
  latest.current = link.state.view;
  useEffect(() => link.close, [link]);
  const { view, pending, refusal, reactions, down, stalled, leaving } = link.state;
  const shown = useMemo(
    () => (view?.legal.length && pending?.version === view.version ? withMove(view, pending.move) : view),
    [view, pending],
  );
  const lost = useLasting(down || stalled > 0, 700);
  const retrying = useLasting(view ? pending?.id : "view", LONG_WAIT) ? true : lost;
  const { command } = link;
  /** A drag can outlast its turn, and must not land on the next. @param {string} move */
  const play = (move) => link.play(move, view?.version ?? 0);
  /** @param {string} route */
  const get = (route) => api("GET", `/api/tables/${id}/${route}`, { token });
  return {
    ...{ id, token, renew, view: shown, refusal, leaving, reactions, retrying, play, command },
    local: false,
    /** @param {boolean} hint @returns {Promise<import("../wire/types.js").Help>} */
    askCoach: (hint) => get(`help?hint=${hint}`),
    /** A page of a match's score sheet, from its end.
     * @param {number} match @param {number} [before] @returns {Promise<import("../wire/types.js").NumberedResult[]>} */
    listHands: async (match, before) =>
      (await get(`hands?match=${match}${before ? `&before=${before}` : ""}`)).hands,
    /** @param {number} match @returns {Promise<string>} */
    record: (match) => api("GET", `/api/tables/${id}/record?match=${match}`),
  };
}
