// Sheets that have been removed here, until the server has heard, so that the cookie does not bring them back.
import { recall, remember } from "./storage.js";

/** Who removed each, by the sheet's id. @returns {Record<string, string>} */
const all = () => recall("sheet.removals", {});

/** The present player's. @param {string[]} others the other people of this device */
export const removals = (others) => Object.keys(all()).filter((id) => !others.includes(all()[id]));

/** @param {string} id @param {string} [player] none once it is no longer to be removed */
export const noteRemoval = (id, player) => remember("sheet.removals", { ...all(), [id]: player });
