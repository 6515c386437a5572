import assert from "node:assert/strict";
import test from "node:test";
import { bounds, fit, layOut, nextPlace, reachFor } from "../../../src/keybone/web/board/layout.js";
import { lines } from "./layout-lines.js";

const LINES = [...lines(10_000, 1)];
const reachOf = (index) => 4 + (index % 27) / 2;
const inOrder = ({ left, pose, right }) => [...[...left].reverse(), pose, ...right];
const isDouble = ({ tile }) => tile[0] === tile[2];

/** How far two boxes reach into each other along each axis; negative where there is a gap. */
function depth(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  return [across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)];
}

/** A tile's two squares, with the number on each. */
function halves({ tile, x, y, upright }) {
  return [-0.5, 0.5].map((offset, index) => {
    const [cx, cy] = upright ? [x, y + offset] : [x + offset, y];
    return { pips: tile[index * 2], left: cx - 0.5, right: cx + 0.5, top: cy - 0.5, bottom: cy + 0.5 };
  });
}

function eachLayout(check) {
  LINES.forEach((line, index) => {
    try {
      check(layOut(line, reachOf(index)), line, reachOf(index));
    } catch (error) {
      error.message += ` in ${JSON.stringify(line)} at reach ${reachOf(index)}`;
      throw error;
    }
  });
}

test("the lines include the awkward ones", () => {
  const oneArmed = LINES.filter(({ left, right }) => left.length === 27 || right.length === 27);
  assert.ok(oneArmed.length > 2000);
  let doublesAtCorners = 0;
  eachLayout(({ right }) => {
    doublesAtCorners += right.some((tile) => isDouble(tile) && !tile.upright);
  });
  assert.ok(doublesAtCorners > 500);
});

test("no tile overlaps another, and only neighbours share an edge", () => {
  eachLayout((laid) => {
    const boxes = inOrder(laid).map((tile) => bounds([tile]));
    boxes.forEach((box, index) => {
      for (let other = index + 1; other < boxes.length; other++) {
        const [across, down] = depth(box, boxes[other]);
        assert.ok(across <= 0 || down <= 0, "overlap");
        if (other > index + 1) assert.ok(across < 0 || down < 0 || across + down === 0, "a false join");
      }
    });
  });
});

test("neighbours touch along a whole side, and only with matching halves", () => {
  eachLayout((laid) => {
    const tiles = inOrder(laid);
    tiles.slice(1).forEach((tile, index) => {
      let shared = 0;
      for (const a of halves(tiles[index])) {
        for (const b of halves(tile)) {
          const [across, down] = depth(a, b);
          if (Math.min(across, down) !== 0 || Math.max(across, down) === 0) continue;
          assert.equal(a.pips, b.pips);
          shared += Math.max(across, down);
        }
      }
      assert.equal(shared, 1);
    });
  });
});

test("a double lies across the tile before it", () => {
  eachLayout(({ pose, left, right }) => {
    for (const arm of [left, right]) {
      arm.forEach((tile, index) => {
        if (isDouble(tile)) assert.notEqual(tile.upright, (arm[index - 1] ?? pose).upright);
      });
    }
  });
});

test("laid tiles keep their places, and each lands where it was offered", () => {
  eachLayout((laid, line, reach) => {
    const earlier = { pose: line.pose, left: [], right: [] };
    for (const arm of ["right", "left"]) {
      line[arm].forEach((tile, index) => {
        assert.equal(JSON.stringify(nextPlace(earlier, arm, tile, reach)), JSON.stringify(laid[arm][index]));
        earlier[arm].push(tile);
      });
    }
  });
});

// The space that the board can count on, on each of the screens in test_fit.py. It may have less when it is laid out.
for (const [width, height] of [
  [330, 320],
  [576, 195],
  [380, 280],
  [920, 460],
]) {
  test(`every line fits ${width} by ${height} with tiles of 20 px or more`, () => {
    const reach = reachFor(width, height * 0.5, height * 1.1);
    for (const line of LINES) {
      const box = bounds(inOrder(layOut(line, reach)));
      const { size, x, y, headroom } = fit(box, width, height, 60, height / 3);
      assert.equal(size, fit(box, width, height, 60).size, "headroom costs no size");
      assert.ok(y + box.top * size > headroom - 0.01);
      assert.ok(size >= 20, `${size} px for ${JSON.stringify(line)}`);
      assert.ok(x + box.left * size > -0.01 && x + box.right * size < width + 0.01);
      assert.ok(y + box.top * size > -0.01 && y + box.bottom * size < height + 0.01);
    }
  });
}
