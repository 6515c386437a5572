// When a page polls and when it uses its socket, with the network and the clock in the test's hands.
import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";

const page = new EventTarget();
const stored = new Map();
Object.defineProperty(globalThis, "navigator", { value: { languages: [] } });
Object.assign(globalThis, {
  location: { origin: "http://keybone.test" },
  document: Object.assign(new EventTarget(), { documentElement: {} }),
  window: Object.assign(page, {
    localStorage: {
      getItem: (key) => stored.get(key),
      setItem: (key, value) => stored.set(key, value),
      removeItem: (key) => stored.delete(key),
    },
  }),
  addEventListener() {},
  matchMedia: () => new EventTarget(),
  WebSocket: class {
    constructor() {
      sockets.push(this);
    }
    sent = [];
    send(text) {
      this.sent.push(JSON.parse(text));
    }
    close() {}
  },
  fetch: (_, { body, signal }) =>
    new Promise((resolve, reject) => {
      polls.push({ ...JSON.parse(body), signal, resolve, reject });
      signal.onabort = reject;
    }),
});
const { openSocket } = await import("../../../src/keybone/web/lib/socket.js");

mock.method(Math, "random", () => 0.5);

let sockets, polls, told, close, offer;

function open() {
  [sockets, polls, told] = [[], [], []];
  const tell = (what) => told.push(what);
  ({ close, carry: offer } = openSocket("/api/tables/T/live", {
    token: null,
    onLink: tell,
    onMessage: ({ view }) => tell(view),
    onRefused: ({ code }) => tell(code),
  }));
}

const settle = () => new Promise(setImmediate);

async function pass(milliseconds) {
  for (let left = milliseconds; left > 0; left -= 100) {
    mock.timers.tick(100);
    await settle();
  }
}

function answer(status, body) {
  polls.at(-1).resolve(Response.json(body, { status }));
  return settle();
}

const bring = (view) => answer(200, { cursor: `after ${view}`, messages: [{ view }] });
const carry = (view) => sockets.at(-1).onmessage({ data: JSON.stringify({ view }) });
const asked = () => [polls.at(-1).cursor, polls.at(-1).wait];

function cut() {
  polls.at(-1).reject();
  return pass(400);
}

async function fallBack() {
  sockets[0].onclose({ code: 1006 });
  await bring("a");
}

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  stored.clear();
  open();
});

afterEach(() => {
  close();
  mock.timers.reset();
});

test("a socket that works is never helped by a poll", async () => {
  carry("a");
  await pass(5000);
  assert.deepEqual([told, polls], [[true, "a"], []]);
});

test("only the first page waits for a silent socket, until one works again", async () => {
  await pass(1500);
  await bring("a");
  close();
  open();
  await pass(100);
  await bring("b");
  carry("c");
  assert.deepEqual(told, [true, "b", true, "c"]);
  assert.ok(polls.at(-1).signal.aborted);
  close();
  open();
  await pass(1000);
  assert.deepEqual(polls, []);
});

test("a poll that is cut or never answered is no lost link, unless the next fails too", async () => {
  await fallBack();
  await cut();
  assert.deepEqual(asked(), ["after a", false]);
  await bring("b");
  await pass(16_400);
  assert.deepEqual(asked(), ["after b", false]);
  assert.ok(!told.includes(false));
  await cut();
  assert.equal(told.at(-1), false);
});

test("the socket is tried at once after an outage, however often it has failed", async () => {
  await fallBack();
  for (let round = 0; round < 20; round++) {
    await pass(5000);
    sockets.at(-1).onclose?.({ code: 1006 });
    await bring("a");
  }
  const tried = sockets.length;
  assert.ok(tried < 10);
  await cut();
  await cut();
  await pass(300);
  await bring("b");
  await pass(400);
  assert.equal(sockets.length, tried + 1);
});

test("a stale cursor is dropped, and only the server's own refusal is final", async () => {
  await fallBack();
  await answer(409, { error: "stale-cursor" });
  await pass(400);
  assert.deepEqual(asked(), [null, false]);
  await answer(401, {});
  await pass(700);
  await answer(401, { error: "bad-token" });
  const tries = polls.length + sockets.length;
  await pass(60_000);
  assert.deepEqual(told, [true, "a", false, "bad-token"]);
  assert.equal(polls.length + sockets.length, tries);
});

test("a page that is put away hangs up, and polls again when it is brought back", async () => {
  await fallBack();
  page.dispatchEvent(new Event("pagehide"));
  await pass(5000);
  assert.ok(polls.at(-1).signal.aborted);
  page.dispatchEvent(new Event("pageshow"));
  assert.deepEqual(asked(), ["after a", false]);
});

const MOVE = { id: "m", version: 3, move: "6-6" };
const hear = (message) => sockets.at(-1).onmessage({ data: JSON.stringify(message) });
const refusal = (status, error) => ({ answered: "m", status, refusal: { error, params: {} } });

test("a move goes on the socket, and the view that answers it is shown first", async () => {
  carry("a");
  const stored = offer(MOVE);
  assert.deepEqual(sockets[0].sent, [MOVE]);
  hear({ view: "b", answered: "m" });
  assert.equal(await stored, true);
  assert.deepEqual(told, [true, "a", "b"]);
});

test("a refusal that will last is thrown, and the socket is kept", async () => {
  carry("a");
  const stored = offer(MOVE);
  hear(refusal(409, "stale-version"));
  await assert.rejects(stored, { status: 409, code: "stale-version" });
  assert.deepEqual([told, sockets.length], [[true, "a"], 1]);
});

for (const [what, happen] of Object.entries({
  "a passing refusal": () => hear(refusal(503, "unavailable")),
  "a close": () => sockets[0].onclose({ code: 1006 }),
  "a short silence": () => pass(1500),
}))
  test(`after ${what}, a move is left to go another way`, async () => {
    carry("a");
    const stored = offer(MOVE);
    await happen();
    assert.equal(await stored, false);
  });

test("a socket that has carried nothing is offered no move", async () => {
  assert.equal(await offer(MOVE), false);
  await fallBack();
  assert.equal(await offer(MOVE), false);
  assert.deepEqual(sockets[0].sent, []);
});
