// Shares out what the TV has to show among pages that fit it.
import { currentRound, isComplete } from "../tournament/progress.js";
import { directoryOf } from "../tournament/results.js";
import { bracketOf } from "./bracket.js";
import { entrantsByName } from "./words.js";

/** @typedef {import("../tournament/live.js").View} View */
/** @typedef {"entrants" | "byes" | "names" | "tables" | "standings" | "bracket" | "winners"} Kind */
/** @typedef {{ kind: Kind, items: any[] }} Panel */
/** `key` names a page for as long as it shows the same part of the same list. @typedef {{ key: string, panels: Panel[] }} Page */
/** How many panels stand side by side, and how many lines each has. @typedef {{ columns: number, lines: number }} Room */

/** As many as are named at the foot of every page. More have a list of their own. */
export const FEW_BYES = 3;
/** Past this many pages of tables, nobody could look through them all for a name. */
const FEW_PAGES = 2;
const MOST_WINNERS = 6;

/** In as few parts of at most `most` as can be. @template T @param {T[]} items @param {number} most */
const chunks = (items, most) =>
  Array.from({ length: Math.ceil(items.length / most) }, (_, index) =>
    items.slice(index * most, (index + 1) * most),
  );

/** @param {Kind} kind @param {Room} room */
const capacity = (kind, { lines }) => (kind === "tables" ? Math.floor(lines / 2) : lines);

/** The first three places, short of any that too many share. @param {View["standings"]} standings */
const podium = (standings) =>
  standings.filter(({ place }) => place <= 3 && place !== standings[MOST_WINNERS]?.place);

/** What matters now, the most pressing first. @param {View} view @param {Room} room @returns {Panel[]} */
function listsOf(view, room) {
  const number = currentRound(view);
  const round = view.rounds[number - 1];
  if (!round) return [{ kind: "entrants", items: entrantsByName(view) }];
  const most = capacity("tables", room);
  /** @type {Record<string, Panel>} */
  const { winners, standings, tables, bracket, byes } = {
    winners: { kind: "winners", items: podium(view.standings) },
    standings: { kind: "standings", items: view.standings },
    tables: { kind: "tables", items: round.tables.map((_, index) => index + 1) },
    bracket: {
      kind: "bracket",
      items: round.knockout ? bracketOf(view, most, room.columns + Number(view.over)) : [],
    },
    byes: { kind: "byes", items: round.byes.length > FEW_BYES ? entrantsByName(view, round.byes) : [] },
  };
  if (view.over) return [winners, standings, bracket];
  if (bracket.items.length) return [bracket];
  if (isComplete(round)) return round.knockout ? [tables, byes] : [standings, tables];
  /** @type {Panel[]} */
  const lists = [tables, byes];
  if (round.tables.length > FEW_PAGES * room.columns * most)
    lists.unshift({ kind: "names", items: directoryOf(view, round) });
  if (!round.knockout && (number > 1 || round.tables.some(({ score }) => score))) lists.push(standings);
  return lists;
}

/** @param {Panel} list @param {Room} room @returns {Panel[][]} */
function spread({ kind, items }, room) {
  if (kind === "bracket" || kind === "winners") return [[{ kind, items }]];
  const columns = room.columns * (kind === "names" ? 2 : 1);
  return chunks(items, columns * capacity(kind, room)).map((page) =>
    chunks(page, Math.ceil(page.length / columns)).map((items) => ({ kind, items })),
  );
}

/** @param {View} view @param {Room} room @returns {Page[]} */
function pagesOf(view, room) {
  const lists = listsOf(view, room).filter(({ items }) => items.length);
  const short = lists
    .slice(0, 2)
    .filter(({ kind, items }) => kind !== "bracket" && items.length <= capacity(kind, room));
  const shared = room.columns > 1 && short.length === 2;
  const pages = lists
    .slice(shared ? 2 : 0)
    .flatMap((list) => spread(list, room).map((panels, index) => ({ key: `${list.kind}.${index}`, panels })));
  return shared ? [{ key: `${short[0].kind}.0`, panels: short }, ...pages] : pages;
}

/** Every whole number from `least` to `most`. @param {number} least @param {number} most */
const between = (least, most) =>
  Array.from({ length: Math.floor(most) - Math.ceil(least) + 1 }, (_, step) => Math.ceil(least) + step);

/** The rooms worth trying, from the largest type down. A short list that is alone takes the whole width.
 * @param {Room} room @returns {Room[]} */
const roomsLike = ({ columns, lines }) => [
  ...(columns > 1 ? between(lines * 0.25, lines * 0.65) : []).map((lines) => ({ columns: 1, lines })),
  ...between(lines * 0.5, lines * 1.25).map((lines) => ({ columns, lines })),
];

/** In the largest type that needs no paging, if there is one. @param {View} view @param {Room} room with its usual lines */
export function layOut(view, room) {
  const usual = { ...room, pages: pagesOf(view, room) };
  if (usual.pages.length > 3 || usual.pages[0]?.panels[0].kind === "bracket") return usual;
  for (const other of roomsLike(room)) {
    const pages = pagesOf(view, other);
    if (pages.length === 1) return { ...other, pages };
  }
  return usual;
}

/** A line's usual height is this part of a panel's width, which leaves room for two names and their figures. */
const LINE = 1 / 18;
const LEAST_LINES = 16;

/** @param {{ width: number, height: number }} size @returns {Room} */
export function roomIn({ width, height }) {
  const columns = width > height ? 2 : 1;
  return { columns, lines: Math.max(LEAST_LINES, Math.floor(height / ((width / columns) * LINE)) - 1) };
}
