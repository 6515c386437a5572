/** The review of one hand, or of a whole match.
 * @param {{ id: string, local: boolean }} table @param {number} match @param {number} [hand] */
export const reviewPath = ({ id, local }, match, hand) =>
  `/review/${local ? "play" : "t"}/${id}${hand ? `/${hand}` : ""}?match=${match}`;
