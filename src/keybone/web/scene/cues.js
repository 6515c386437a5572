// What the table does when the view changes, besides drawing it: it speaks, sounds and moves the focus.
import { movesWithEnds } from "../game/line.js";
import { isTile, tileId } from "../game/tiles.js";
import { useEffect, useLayoutEffect, useRef } from "../lib/html.js";
import { isByKeyboard } from "../lib/input.js";
import { settings } from "../lib/settings.js";
import { listOf, t } from "../lib/text.js";
import { announce } from "../ui/notices.js";
import { tileName } from "../ui/tile.js";
import { chime, clatter, knock } from "./sound.js";
import { headline, lacking, opening, tellMove, tellResult } from "./story.js";
import { callOf, isWanted } from "./view.js";

/** @typedef {import("./view.js").View} View */

const AUTO_PASS_PAUSE = 900;

/** @param {View} view */
function tellTurn(view) {
  const { legal, ends } = view;
  if (view.can_signal || legal.includes("handover")) return opening(view);
  if (ends && !legal.some(isTile)) return t(`spoken.${legal[0]}`, { lack: lacking(ends) });
  const tiles = listOf([...new Set(legal.filter(isTile).map(tileId))].map(tileName));
  if (!ends) return t("spoken.pose", { tiles });
  return t("spoken.turn", { left: t(`pips.${ends[0]}`), right: t(`pips.${ends[1]}`), tiles });
}

/** What changed within a hand that no move tells of. @param {View} old @param {View} view */
function tellAsides(old, view) {
  const signals = view.seats.flatMap(({ signal }, seat) =>
    signal && signal !== old.seats[seat].signal ? [`${callOf(view, seat)}: ${t(`signal.${signal}`)}`] : [],
  );
  // With fewer moves than before, a tile that is back in the rack was refused, not drawn.
  const drawn =
    view.moves.length < old.moves.length ? [] : view.hand.filter((tile) => !old.hand.includes(tile));
  return [...signals, ...drawn.map((tile) => t("spoken.drawn", { tile: tileName(tile) }))];
}

/** @param {View} view @param {boolean} quiet */
export function useCues(view, quiet) {
  const seen = useRef(/** @type {View | null} */ (null));
  useLayoutEffect(() => {
    const old = seen.current;
    seen.current = view;
    if (quiet) return;
    const sameHand = old?.hand_number === view.hand_number && !(old.result && !view.result);
    // Someone who has just arrived hears the last round.
    const fresh = movesWithEnds(view).slice(sameHand ? old.moves.length : old ? 0 : 1 - view.seats.length);
    if (!sameHand && !view.result) {
      const tiles = listOf(view.hand.map(tileName));
      announce(t(tiles ? "spoken.deal" : "score.hand", { n: view.hand_number, tiles }));
      if (view.premio) announce(t("spoken.premio", { n: view.premio }));
      if (old) clatter(14);
    }
    for (const turn of fresh) announce(tellMove(view, turn));
    if (sameHand && old.seat === view.seat) tellAsides(old, view).forEach(announce);
    if (old && fresh.at(-1)?.move === "pass") knock();
    if (old && fresh.at(-1)?.move === "draw") clatter(2);
    if (view.result && !(sameHand && old.result)) {
      announce(tellResult(view, view.result));
      const side = view.over ? view.winners : view.result.winners;
      const good = view.seat === null || side.includes(view.seat) || view.result.announced;
      if (old && headline(view, view.result).moment) chime(good);
    }
    if (isWanted(view) && (fresh.length || !sameHand || !isWanted(old))) {
      announce(tellTurn(view));
      if (settings.buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
    }
  }, [view]);
}

/** Passes or draws for a player who has asked for that. @param {View} view @param {(move: string) => void} play */
export function useAutoPass(view, play) {
  const forced = settings.autoPass
    ? view.legal.find((move) => move === "pass" || move === "draw")
    : undefined;
  const latest = useRef(play);
  latest.current = play;
  useEffect(() => {
    const timer = forced ? setTimeout(() => latest.current(forced), AUTO_PASS_PAUSE) : 0;
    return () => clearTimeout(timer);
  }, [forced, view.moves.length]);
}

/**
 * For someone without a pointer, puts the focus on what there is to do, unless they are busy elsewhere.
 * @param {{ current: HTMLElement | null }} scene @param {unknown[]} changes
 */
export function useFocusOnAction(scene, changes) {
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (
      !isByKeyboard() ||
      (focused !== document.body && !focused?.closest("h1, .rack, .prompt-action, .result"))
    )
      return;
    const wanted = [
      ".place",
      ".prompt-action .gold",
      ".rack .held",
      ".rack .playable:focus",
      ".rack .playable",
      ".result .primary",
      ".prompt-action button",
    ];
    const target = wanted.map((selector) => scene.current?.querySelector(selector)).find(Boolean);
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }, changes);
}
