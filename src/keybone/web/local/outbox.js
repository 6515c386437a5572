// Hands finished matches to the server, for the player's history. Each has an id, so one that goes twice counts once.
import { ApiError, api } from "../lib/api.js";
import { ensurePlayer, isAnothers, storedPlayer } from "../lib/player.js";
import { oneAtATime } from "../lib/queue.js";
import { HAS_SERVER } from "../lib/site.js";
import { loadTexts, t } from "../lib/text.js";
import { notify } from "../ui/notices.js";
import { ownMatches, wholeOf } from "./list.js";
import { creditedLevel } from "./saved.js";
import { amend } from "./store.js";

/** @typedef {import("./saved.js").Saved} Saved */

const PATIENCE = 60_000;
/** The match is too long, or is not one that the server's rules allow. Any other refusal may pass. */
const FINAL = [413, 422];
/** Another player of this device has it. */
const TAKEN = "id-reused";

/** @param {Saved} saved */
const bodyOf = ({ id, rules, name, bots, changed, hands }) => ({
  id,
  game: rules.game,
  rules: rules.house,
  seats: [{ name, bot: null }, ...bots.map((seat) => ({ name: seat.name, bot: creditedLevel(seat) }))],
  ended: changed / 1000,
  hands,
});

/** @param {Saved} saved */
async function send(saved) {
  try {
    await api("POST", "/api/me/matches", { body: bodyOf(saved), timeout: PATIENCE });
    await amend(saved, { delivery: "sent" });
    dispatchEvent(new Event("matchesdelivered"));
  } catch (error) {
    if (error instanceof ApiError && error.code === TAKEN) return amend(saved, { delivery: "sent" });
    if (!(error instanceof ApiError && FINAL.includes(error.status))) throw error;
    await Promise.all([amend(saved, { delivery: "refused" }), loadTexts(["local"])]);
    notify(t("local.refused", { name: t(`game.${saved.rules.game}`) }));
  }
}

async function sendAll() {
  const matches = await ownMatches();
  const owed = await wholeOf(matches.filter(({ end, delivery }) => end && !delivery));
  // Somebody who has lost the cookie is not made anew for this, since they may come back by a link.
  if (owed.length && !storedPlayer()) await ensurePlayer();
  const owner = storedPlayer()?.id;
  if (!owner) return;
  // They were begun before there was a player, or by one who has since been merged into this one.
  for (const saved of matches)
    if (saved.owner !== owner && !isAnothers(saved.owner)) await amend(saved, { owner });
  for (const saved of owed.sort((a, b) => a.changed - b.changed)) if (!isAnothers(owner)) await send(saved);
}

const inTurn = oneAtATime();
let waiting = false;

/** What cannot go now stays for the next time. It never throws. */
export function deliver() {
  if (!HAS_SERVER || waiting) return;
  waiting = true;
  inTurn(() => {
    waiting = false;
    return sendAll();
  }).catch(() => {});
}
