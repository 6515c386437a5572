// The way to a table on this device, whose code is loaded only when it is wanted.
import { ApiError, errorText } from "../lib/api.js";
import { loadPart } from "../lib/lazy.js";
import { notify } from "../ui/notices.js";

/** The new table's address, or null once the player has been told that there is none.
 * @param {Parameters<typeof import("../local/opening.js").openTable>} plan */
export async function dealHere(...plan) {
  const page = import("./local-page.js");
  try {
    await loadPart(() => page);
  } catch {
    // The signal went before this device had its copy of the app.
    notify(errorText(new ApiError(0, "offline")));
    return null;
  }
  return (await page).openTable(...plan);
}
