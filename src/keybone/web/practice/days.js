// Calendar days, written as "2026-12-29".

const DAY = 24 * 3600_000;

/** By this device's clock and time zone. */
export const today = (now = new Date()) =>
  new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Days since 1970. @param {string} day */
export const dayNumber = (day) => Date.parse(day) / DAY;
