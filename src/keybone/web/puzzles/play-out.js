// The rest of a puzzle's hand, against bots on the device.
import { DEVICE_LEVELS } from "../coach/practice.js";
import { RetryTable } from "../coach/retry.js";
import { html, useState } from "../lib/html.js";
import { useBackToClose } from "../lib/router.js";
import { t } from "../lib/text.js";
import { wholePosition } from "./puzzle.js";

/** @param {import("../scene/view.js").View} view */
const note = ({ result }) => t(result ? "puzzle.out.ended" : "puzzle.out.note");

/** It goes on from the answer. Starting over goes back to the decision, so that any move can be tried.
 * @param {{ puzzle: import("./puzzle.js").Puzzle, cast: import("../scene/view.js").Cast, move: string, onLeave: () => void }} props */
export function PlayOut({ puzzle, cast, move, onLeave }) {
  const [attempt, setAttempt] = useState(0);
  useBackToClose(onLeave);
  const position = wholePosition(puzzle);
  const start = attempt ? position : { ...position, moves: [...position.moves, move] };
  return html`
    <main class="full-screen retry">
      <h1 class="unseen" tabindex="-1">${t("puzzle.out")}</h1>
      <${RetryTable} key=${attempt} start=${start} cast=${cast} levels=${DEVICE_LEVELS} note=${note}
        back=${t("puzzle.out.back")} onLeave=${onLeave} onAgain=${() => setAttempt(attempt + 1)} />
    </main>`;
}
