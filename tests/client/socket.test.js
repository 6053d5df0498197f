import assert from "node:assert/strict";
import { test } from "node:test";
import { fakeNetwork } from "./network.js";
import { GameSocket } from "../../static/js/net/game-socket.js";

const snapshot = (seq) => ({ type: "snapshot", seq, state: { over: false } });

function connect(context, meet = (socket) => socket.say(snapshot(0))) {
  const network = Object.assign(fakeNetwork(context), { meet });
  const seen = { messages: [] };
  const game = new GameSocket("id", {
    message: (message) => seen.messages.push(message),
    online: (online, blocked = false) => Object.assign(seen, { online, blocked }),
  });
  context.after(() => game.close());
  return { network, seen, game };
}

test("a server that closes straight after its snapshot is tried less and less often", async (context) => {
  const { network } = connect(context, (socket) => {
    socket.say(snapshot(0));
    socket.end(1013);
  });
  await network.pass(10_000);
  assert.ok(network.sockets.length >= 5 && network.sockets.length <= 12, `${network.sockets.length} sockets`);
});

test("no socket is tried during an outage, and the game is back within 3 s of its end", async (context) => {
  const { network, seen } = connect(context);
  await network.pass(10_000);
  network.up = false;
  network.sockets[0].end(1006);
  await network.pass(45_000);
  assert.deepEqual([network.sockets.length, seen.online, seen.blocked], [1, false, false]);
  network.up = true;
  await network.pass(2500);
  assert.deepEqual([network.sockets.length, seen.online], [2, true]);
});

test("sockets that are refused, or never answered, while HTTP works are called blocked and reported once", async (context) => {
  let count = 0;
  const { network, seen } = connect(context, (socket) => count++ % 2 || socket.end(1006));
  await network.pass(60_000);
  assert.equal(seen.blocked, true);
  assert.equal(network.requests.filter((url) => url.includes("/ws")).length, 1);
  network.meet = (socket) => socket.say(snapshot(0));
  await network.pass(20_000);
  assert.deepEqual([seen.online, seen.blocked], [true, false]);
});

for (const [seq, sent] of [[4, [{ type: "warp", seq: 4 }]], [5, []]]) {
  test(`a move made at 4, before the first snapshot, is ${sent.length ? "sent" : "dropped"} if that is at ${seq}`, async (context) => {
    const { network, game } = connect(context, (socket) => socket.say(snapshot(seq)));
    game.startFrom(4);
    game.send({ type: "warp" });
    await network.pass(100);
    assert.deepEqual(network.sockets[0].sent, sent);
  });
}

test("a diff after a gap is not shown: a new snapshot is fetched", async (context) => {
  const { network, seen } = connect(context);
  await network.pass(100);
  network.sockets[0].say({ type: "diff", seq: 2 });
  await network.pass(100);
  assert.deepEqual(seen.messages.map(({ type }) => type), ["snapshot", "snapshot"]);
});
