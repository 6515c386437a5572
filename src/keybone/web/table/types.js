// What the table's page hands down to its parts.

/** @typedef {"menu" | "rules" | "hands" | "react" | "invite" | "device" | "ask" | "leave" | "settings"} DialogName */
/** @typedef {(dialog: DialogName) => void} Open */
/** Hears that this device has gained or lost its seat. @typedef {(token: string | null) => void} OnToken */

/** What the game's screens need of a table, on the server or on this device.
 * @typedef {Pick<import("./live.js").Table, "id" | "local" | "view" | "reactions" | "play" | "command" | "askCoach"
 *   | "listHands" | "record">} AnyTable */

export {};
