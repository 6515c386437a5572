/** What a page that shows a tournament loads with it. */
export const tournamentAssets = {
  texts: ["tournament"],
  styles: ["tournament/tournament.css", "tournament/print.css"],
};
