// Steps that must not overlap.

/** Gives a function that starts each step once the one before has ended, however it ended. */
export function oneAtATime() {
  /** @type {Promise<unknown>} */
  let latest = Promise.resolve();
  /** @template T @param {() => Promise<T>} step */
  return (step) => {
    const done = latest.then(step);
    latest = done.catch(() => {});
    return done;
  };
}
