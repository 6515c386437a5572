// The secret of a code or a private link, from what somebody typed or pasted.

/** @param {string} address */
export const secretIn = (address) => address.match(/#pass=([\w-]*)/)?.[1];

/** The home-screen app has no address bar, so a whole link may be pasted in place of a code. @param {string} typed */
export const secretOf = (typed) => secretIn(typed) ?? typed.replace(/[\s\p{Pd}\p{Cf}]/gu, "").toUpperCase();
