// Legal lines of dominoes, long and awkward ones above all.

/** A seeded stand-in for Math.random. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** All 28 tiles in one chain: a closed walk over every pair of numbers, with each double put in on the way. */
export function wholeSet(random) {
  const numbers = [0, 1, 2, 3, 4, 5, 6];
  const unused = numbers.map((a) => numbers.filter((b) => b !== a));
  const stack = [Math.floor(random() * 7)];
  const walk = [];
  while (stack.length) {
    const a = stack.at(-1);
    const [b] = unused[a].splice(Math.floor(random() * unused[a].length), 1);
    if (b === undefined) walk.push(stack.pop());
    else {
      unused[b].splice(unused[b].indexOf(a), 1);
      stack.push(b);
    }
  }
  for (const number of numbers) {
    const visits = walk.flatMap((at, index) => (at === number ? [index] : []));
    walk.splice(visits[Math.floor(random() * visits.length)], 0, number);
  }
  return walk.slice(1).map((b, index) => `${walk[index]}-${b}`);
}

/** A chain as a line whose pose is the tile at `index`. */
export const posedAt = (chain, index) => ({
  pose: chain[index],
  left: chain
    .slice(0, index)
    .map((tile) => `${tile[2]}-${tile[0]}`)
    .reverse(),
  right: chain.slice(index + 1),
});

/** Half of these use the whole set, and half have every tile on one arm. */
export function* lines(count, seed) {
  const random = seeded(seed);
  for (let made = 0; made < count; made++) {
    const chain = wholeSet(random).slice(0, made % 2 ? 28 : 1 + Math.floor(random() * 28));
    const poses = [0, chain.length - 1, ...[0, 0].map(() => Math.floor(random() * chain.length))];
    yield posedAt(chain, poses[Math.floor(made / 2) % 4]);
  }
}
