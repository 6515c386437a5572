// Keeps practice up to date from any page, so that it is here before the signal goes. A newcomer is spared the code.
import { storedPlayer } from "../lib/player.js";
import { keysUnder } from "../lib/storage.js";

export function followPractice() {
  addEventListener("playerchange", () => {
    if (storedPlayer() || keysUnder("practice.").length)
      import("./sync.js").then(({ sync }) => sync(), console.warn);
  });
}
