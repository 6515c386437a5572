// Every deal that fits what one seat has seen, found by trying them all. It shares no code with the drills.

const numbersOf = (tile) => [Number(tile[0]), Number(tile[2])];
const nameOf = (move) => numbersOf(move).sort().reverse().join("-");
const isLaid = (move) => move[1] === "-";

/** The forced pose goes to the highest double, or else the heaviest tile, or else its higher number. */
export function outranks(tile, pose) {
  const [one, other] = [tile, pose].map(numbersOf).map(([a, b]) => [Number(a === b), a + b, Math.max(a, b)]);
  return one.map((value, index) => value - other[index]).find(Boolean) > 0;
}

/** Each move with the two ends that it faced, and the last tile laid by then. */
export function turnsOf(moves) {
  let [ends, last] = [[], null];
  return moves.map(([seat, move]) => {
    const faced = ends;
    if (isLaid(move)) {
      const [inner, outer] = numbersOf(move);
      ends = ends.length ? [ends[1 - ends.indexOf(inner)], outer] : [inner, outer];
      last = nameOf(move);
    }
    return { seat, move, ends: faced, last };
  });
}

/** Every way to take `size` of `count` things, as bits. */
function* choices(count, size) {
  for (let bits = 2 ** size - 1; bits < 2 ** count; ) {
    yield bits;
    const lowest = bits & -bits;
    bits = ((((bits + lowest) ^ bits) >> 2) / lowest) | (bits + lowest);
  }
}

/** Every rack that a seat could have now: each that it could have been dealt, played forward through the hand. */
function racksOf(view, seat, pool, heeds) {
  const bitsOf = (holds) => pool.reduce((bits, tile, index) => (holds(tile) ? bits | (1 << index) : bits), 0);
  const turns = turnsOf(view.moves);
  const own = turns.filter((turn) => turn.seat === seat);
  const [laid, drawn] = [own.filter(({ move }) => isLaid(move)), own.filter(({ move }) => move === "draw")];
  const above = view.forced_pose ? bitsOf((tile) => outranks(tile, turns[0].move)) : 0;
  let racks = [...choices(pool.length, view.counts[seat] + laid.length - drawn.length)].filter(
    (rack) => !(rack & above),
  );
  let gone = 0;
  for (const [at, { seat: mover, move, ends }] of turns.entries()) {
    if (mover !== seat || move === "handover") continue;
    if (isLaid(move)) {
      const tile = bitsOf((each) => each === nameOf(move));
      racks = racks.filter((rack) => rack & tile).map((rack) => rack ^ tile);
      gone |= tile;
      continue;
    }
    const fitting = bitsOf((tile) => numbersOf(tile).some((number) => ends.includes(number)));
    if (heeds(at)) racks = racks.filter((rack) => !(rack & fitting));
    if (move !== "draw") continue;
    const grown = new Set();
    for (const rack of racks)
      for (let tile = 1; tile < 1 << pool.length; tile <<= 1)
        if (!((rack | gone) & tile)) grown.add(rack | tile);
    racks = [...grown];
  }
  return racks;
}

/**
 * How many ways the hidden tiles can lie, and for each other seat and the boneyard, the tiles that it has in some of
 * them and in all of them. With `heeds`, only some of the passes count.
 */
export function everyDeal(view, set, heeds = () => true) {
  const laidBy = (holds) =>
    view.moves.filter(([seat, move]) => holds(seat) && isLaid(move)).map(([, move]) => nameOf(move));
  const laid = laidBy(() => true);
  const hidden = set.filter((tile) => !view.hand.includes(tile) && !laid.includes(tile));
  const seats = [...view.counts.keys()].filter((seat) => seat !== view.seat);
  // The hidden tiles come first, so their bits are the same for every seat.
  const racks = seats.map((seat) =>
    racksOf(view, seat, [...hidden, ...laidBy((mover) => mover === seat)], heeds),
  );
  const lastRacks = view.boneyard ? null : new Set(racks.pop());
  const [some, all] = [0, -1].map((bits) => new Int32Array(racks.length + 1).fill(bits));

  function share(holder, left) {
    const keep = (rack, deals) => {
      if (deals) some[holder] |= rack;
      if (deals) all[holder] &= rack;
      return deals;
    };
    if (holder === racks.length) return keep(left, Number(lastRacks?.has(left) ?? true));
    let deals = 0;
    for (const rack of racks[holder])
      if ((rack & left) === rack) deals += keep(rack, share(holder + 1, left ^ rack));
    return deals;
  }

  const count = share(0, 2 ** hidden.length - 1);
  const holders = view.boneyard ? [...seats, "boneyard"] : seats;
  const byHolder = (bits) =>
    Object.fromEntries(
      holders.map((holder, at) => [holder, hidden.filter((_, index) => bits[at] & (1 << index))]),
    );
  return { count, seats, laid, may: byHolder(some), must: byHolder(all) };
}
