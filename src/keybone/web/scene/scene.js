// A whole table, drawn from a view. It knows nothing of the network, so replays and lessons use it too.
import { Board } from "../board/board.js";
import { placesFor } from "../game/line.js";
import { dealOf } from "../game/rules.js";
import { isTile, tileId } from "../game/tiles.js";
import { useSize } from "../lib/hooks.js";
import { classes, html, useLayoutEffect, useMemo, useRef, useState } from "../lib/html.js";
import { settings } from "../lib/settings.js";
import { t } from "../lib/text.js";
import { IconButton } from "../ui/icon.js";
import { notify } from "../ui/notices.js";
import { useAutoPass, useCues, useFocusOnAction } from "./cues.js";
import { Plays } from "./plays.js";
import { Prompt } from "./prompt.js";
import { Rack, rackOrder } from "./rack.js";
import { Moment, ResultPanel } from "./result.js";
import { Score } from "./score.js";
import { Seat, SeatDisc } from "./seat.js";
import { slam } from "./sound.js";
import { lowerSeats, makeRoom, rackSpace, SIDES, shapeOf } from "./spacing.js";
import { opening, whyNot } from "./story.js";
import { asPlayed, isMyTurn, rulesOf } from "./view.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("../lib/html.js").Children} Children */

/** What a page that draws a scene must load. */
export const sceneAssets = {
  texts: ["table"],
  styles: [
    "board/board.css",
    "scene/scene.css",
    "scene/score.css",
    "scene/seat.css",
    "scene/places.css",
    "scene/dock.css",
    "scene/result.css",
  ],
};

/** What is tapped to make a move then leaves the page, and taking out a focused element costs a whole extra layout.
 * @param {MouseEvent & { target: Element }} event */
const keepFocusOff = (event) => event.target.closest("[data-tile], [data-move]") && event.preventDefault();

/**
 * Fills its parent. Only `view` is required.
 * @param {object} props
 * @param {View} props.view
 * @param {(move: string) => void} [props.onMove]
 * @param {(signal: string) => void} [props.onSignal]
 * @param {() => void} [props.onScore] makes the score a button
 * @param {(string[] | null)[]} [props.racks] tiles to show face up during play, by seat
 * @param {string} [props.marked] a move whose tile to point out in the rack
 * @param {string[]} [props.lit] tiles to pick out, on the line and in the rack
 * @param {Record<number, string>} [props.says] what each seat is saying
 * @param {number} [props.bottom] the nearest seat, if the view has none of its own
 * @param {boolean} [props.bare] the felt alone: no score, prompt, rack or result
 * @param {boolean} [props.quiet] no sound and no speech
 * @param {Children} [props.before] buttons before the score
 * @param {Children} [props.after] buttons after it
 * @param {Children} [props.banner] a strip under the score
 * @param {Children} [props.tools] buttons beside the prompt
 * @param {Children} [props.prompt] replaces the prompt
 * @param {Children} [props.actions] buttons in the result
 */
export function Scene(props) {
  const { onScore, bare = false, quiet = false } = props;
  const view = useMemo(() => asPlayed(props.view), [props.view]);
  const { line, result, legal } = view;
  const [ref, size] = useSize();
  const [lifted, setLifted] = useState({ tile: "", at: -1 });
  const [showPlays, setShowPlays] = useState(false);
  const source = useRef(/** @type {DOMRect | undefined} */ (undefined));
  const arrivedDuringPlay = useRef(false);
  arrivedDuringPlay.current ||= !result;

  /** @param {string} tile */
  const movesOf = (tile) => legal.filter((move) => isTile(move) && tileId(move) === tile);
  const held = lifted.at === view.moves.length && movesOf(lifted.tile).length ? lifted.tile : null;
  const offers = held ? movesOf(held) : [];
  /** @param {string} tile */
  const hold = (tile) => setLifted({ tile, at: view.moves.length });

  /** @param {string} move */
  function play(move) {
    source.current = ref.current?.querySelector(`[data-tile="${tileId(move)}"]`)?.getBoundingClientRect();
    hold("");
    props.onMove?.(move);
  }

  /** @param {string} tile */
  function tap(tile) {
    const moves = movesOf(tile);
    if (!moves.length) return props.onMove && notify(whyNot(view));
    if (moves.length > 1) return hold(held === tile ? "" : tile);
    if (settings.confirm && held !== tile) return hold(tile);
    // With equal ends the arm changes nothing, and the shorter one keeps the line compact.
    const places = line
      ? placesFor(line, moves[0]).sort((a, b) => line[a.arm].length - line[b.arm].length)
      : [];
    play(places[0]?.move ?? moves[0]);
  }

  // A tile that was tapped does not have the focus, so the key is heard wherever it is pressed.
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function putBack(event) {
      if (event.key !== "Escape") return;
      /** @type {HTMLElement | null | undefined} */ (ref.current?.querySelector(".rack .held"))?.focus();
      hold("");
    }
    if (held) addEventListener("keydown", putBack);
    return () => removeEventListener("keydown", putBack);
  }, [held]);
  useCues(view, quiet);
  useAutoPass(view, play);
  useFocusOnAction(ref, [!size, view.moves.length, legal.join(), held, view.can_signal, view.over]);

  const bottom = props.bottom ?? props.view.seat ?? 0;
  const [lastSeat, last] = view.moves.filter(([, move]) => isTile(move)).at(-1) ?? [];
  const from = () =>
    (lastSeat === view.seat && source.current) ||
    ref.current?.querySelector(`[data-seat="${lastSeat}"] .plate, .dock`)?.getBoundingClientRect();
  /** @param {number} step */
  function seatAt(step) {
    const seat = (bottom + step) % view.seats.length;
    return html`
      <${Seat} key=${seat} view=${view} seat=${seat} side=${SIDES[view.seats.length][step]}
        rack=${result?.racks[seat] ?? props.racks?.[seat] ?? (seat === view.seat ? view.hand : null)}
        marked=${props.marked} says=${props.says?.[seat]} />`;
  }
  const bar = () => html`
    <div class="scene-bar">
      ${props.before}
      <${onScore ? "button" : "div"} class="score-holder" title=${onScore && t("score.open")} onClick=${onScore}>
        <${Score} view=${view} />
      <//>
      ${props.after}
    </div>`;
  const seatsAbove = size && shapeOf(size) === "tall" && view.seats.length > 2;
  const felt = () => html`
    <div class="felt">
      ${view.seats.slice(1).map((_, step) => seatAt(step + 1))}
      <div class="middle">
        <${Board} key=${view.hand_number} line=${line} last=${last} lit=${props.lit} open=${!result} offers=${offers} onMove=${play}
          makeRoom=${(/** @type {(tile: number) => boolean} */ isCramped) => makeRoom(ref.current, isCramped)}
          onHeadroom=${seatsAbove ? (/** @type {number} */ headroom) => lowerSeats(ref.current, headroom) : undefined}
          from=${from} onLand=${() => quiet || slam(lastSeat !== undefined && !view.seats[lastSeat].tiles)} />
        ${!line && !result && html`<div class="first-place"><i></i><p class="opening">${opening(view)}</p></div>`}
      </div>
      ${result && arrivedDuringPlay.current && !quiet && html`<${Moment} view=${view} result=${result} />`}
      ${bare || view.seat === null ? seatAt(0) : html`<div class="own-place"><${SeatDisc} view=${view} seat=${view.seat} /></div>`}
      ${dealOf(rulesOf(view)).boneyard > 0 && !result && html`<p class="boneyard"><i></i>${t("boneyard", { n: view.boneyard })}</p>`}
    </div>`;
  const plays =
    view.moves.length > 0 &&
    html`<${IconButton} icon="list" label=${t("plays")} onClick=${() => setShowPlays(true)} />`;
  const prompt = () => html`
    <${Prompt} view=${view} held=${held} places=${offers.length} onMove=${play} onSignal=${props.onSignal}>
      ${props.tools}${plays}
    <//>`;
  /** @param {{ width: number, height: number }} space */
  const rack = (space) => html`
    <${Rack} key="${view.hand_number}/${view.seat}" order=${rackOrder(view)} held=${held} marked=${props.marked} lit=${props.lit}
      space=${rackSpace(space)} playable=${isMyTurn(view) ? legal.filter(isTile).map(tileId) : null}
      onTap=${tap} onLift=${hold} onDrop=${(/** @type {string | undefined} */ move) => (move ? play(move) : hold(""))} />`;
  const saying = view.seat !== null && props.says?.[view.seat];
  /** @param {{ width: number, height: number }} space */
  const dock = (space) => html`
    <div class="dock">
      ${saying && html`<p key=${saying} class="says">${saying}</p>`}
      ${result && html`<${ResultPanel} view=${view} result=${result}>${plays}${props.actions}<//>`}
      ${!result && (props.prompt ?? prompt())}
      ${!result && view.seat !== null && rack(space)}
    </div>`;

  const faceUp = result || props.racks?.some((tiles, seat) => tiles && seat !== bottom);
  const mood = [isMyTurn(view) && "my-turn", held && "choosing", faceUp && "face-up-all", bare && "bare"];
  return html`
    <div ref=${ref} class=${classes("scene", size && shapeOf(size), `seats-${view.seats.length}`, ...mood)}
      onMouseDown=${keepFocusOff}>
      ${size && !bare && bar()}
      ${props.banner}
      ${size && felt()}
      ${size && !bare && dock(size)}
      ${showPlays && html`<${Plays} view=${view} onClose=${() => setShowPlays(false)} />`}
    </div>`;
}
