/** The review of one hand, or of a whole match. @param {string} id @param {number} match @param {number} [hand] */
export const reviewPath = (id, match, hand) => `/review/t/${id}${hand ? `/${hand}` : ""}?match=${match}`;
