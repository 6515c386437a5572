// Calendar days, written as "2026-12-29".

const DAY = 24 * 3600_000;

/** By this device's clock and time zone. */
export const localDay = (date = new Date()) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** Days since 1970. @param {string} day */
export const dayNumber = (day) => Date.parse(day) / DAY;

/** @param {string} day @param {number} days */
export function dayAfter(day, days) {
  const date = new Date(day);
  date.setUTCDate(date.getUTCDate() + days);
  return date.toISOString().slice(0, 10);
}

/** @param {string} text */
export const isDay = (text) => dayNumber(text) >= 0 && dayAfter(text, 0) === text;

/** In milliseconds. A day on which the clocks change is not 24 hours long. */
export const untilTomorrow = (now = new Date()) =>
  new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
