// Everyone who played in a night, each once, so that a name can be changed in all of its matches.

/** `lineups` gives each match's seats as places in `names`. @typedef {{ names: string[], lineups: number[][] }} Cast */

/** The latest match's players come first. @param {{ players: string[] }[]} matches @returns {Cast} */
export function castOf(matches) {
  /** @type {string[]} */
  const names = [];
  /** @param {string[]} players */
  function lineupOf(players) {
    /** @type {number[]} */
    const lineup = [];
    for (const name of players) {
      // A file may give two seats one name, and they are still two people.
      const known = names.findIndex((other, place) => other === name && !lineup.includes(place));
      lineup.push(known < 0 ? names.push(name) - 1 : known);
    }
    return lineup;
  }
  const latestFirst = [...matches].reverse().map(({ players }) => lineupOf(players));
  return { names, lineups: latestFirst.reverse() };
}

/** Each match's players under new names. @param {Cast} cast @param {string[]} names */
export const recast = ({ lineups }, names) => lineups.map((lineup) => lineup.map((place) => names[place]));

/** Each new name that would stand for several of the present ones, with those.
 * @param {{ players: string[] }[]} matches @param {string[][]} renamed @returns {[string, string[]][]} */
export function mergers(matches, renamed) {
  const [olds, news] = [matches.flatMap((match) => match.players), renamed.flat()];
  return [...new Set(news)].flatMap((name) => {
    const were = [...new Set(olds.filter((_, place) => news[place] === name))];
    return were.length > 1 ? [[name, were]] : [];
  });
}
