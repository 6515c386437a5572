// Puts the coach's answers into words with the app's own components, and no browser.
// Reads [[part, props], ...] as JSON, and writes each one's lines of text for each language.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
globalThis.matchMedia = () => ({});
console.error = (message) => {
  throw new Error(message);
};

const load = (path) => import(pathToFileURL(`${process.argv[2]}/${path}.js`));
const { settings } = await load("lib/settings");
const { loadTexts } = await load("lib/text");
const { Tile } = await load("ui/tile");
const { reasonText } = await load("coach/words");
const { Clues, Hint, Holders, Suits } = await load("coach/reading");
const { Hindsight } = await load("review/hindsight");
const { LuckAndPlay, luckAndPlayText } = await load("review/luck-and-play");
const { legalAt, playedText, Verdict } = await load("review/verdict");

/** Every element of this tag within a drawing. */
function all(node, tag) {
  if (Array.isArray(node)) return node.flatMap((child) => all(child, tag));
  if (!node?.type) return [];
  return node.type === tag ? [node] : all(node.props.children, tag);
}

function text(node) {
  if (Array.isArray(node)) return node.map(text).join(" ").replace(/\s+/g, " ").trim();
  if (node?.type === Tile) return `[${node.props.tile}]`;
  if (node?.type) return text(node.props.textContent ?? node.props.children);
  return typeof node === "string" || typeof node === "number" ? String(node) : "";
}

const lines = (drawn, tag) => all(drawn, tag).map(text);

const PARTS = {
  reason: ({ cast, reason, legal }) => [reasonText(cast, reason, legal)],
  verdict: ({ cast, turn, measure }) => [
    playedText(cast, turn.seat, turn.move, legalAt(turn)),
    ...lines(Verdict({ cast, turn, measure }), "p"),
  ],
  hindsight: (props) => lines(Hindsight(props), "p"),
  accounts: (props) => lines(LuckAndPlay(props), "li"),
  headline: (props) => [luckAndPlayText(props)],
  hint: (props) => lines(Hint(props), "p"),
  clues: (props) => [...lines(Clues(props), "li"), ...lines(Clues(props), "p")],
  suits: (props) => lines(all(Suits(props), "tbody"), "tr"),
  holders: (props) =>
    all(Holders(props), "ol").map((list) => `${list.props["aria-label"]} has ${text(list)}`),
};

const jobs = JSON.parse(readFileSync(0, "utf8"));
const worded = {};
for (const language of ["en", "es"]) {
  settings.language = language;
  await loadTexts(["table", "coach", "help", "review"]);
  worded[language] = jobs.map(([part, props]) => PARTS[part](props));
}
process.stdout.write(JSON.stringify(worded));
