// As much of a browser as `net/` needs, with a network and a clock that a test steers.
Object.assign(globalThis, {
  window: globalThis,
  document: Object.assign(new EventTarget(), { baseURI: "http://tomb.test/", querySelector: () => null }),
  addEventListener() {},
});

/** @param {import("node:test").TestContext} context */
export function fakeNetwork(context) {
  // Node.js 18, which Debian 12 has, can't mock the date by itself.
  const timers = new Map();
  let [now, count] = [0, 0];
  context.mock.method(Date, "now", () => now);
  context.mock.method(globalThis, "clearTimeout", (id) => timers.delete(id));
  context.mock.method(globalThis, "setTimeout", (action, delay = 0) => {
    timers.set(++count, { action, due: now + delay });
    return count;
  });
  const network = {
    up: true,
    sockets: [],
    requests: [],
    /** What the far end does with each new socket. */
    meet() {},
    async pass(milliseconds) {
      for (const end = now + milliseconds; now < end; now += 25) {
        for (const [id, { action, due }] of timers) if (due <= now && timers.delete(id)) action();
        await new Promise(setImmediate);
      }
    },
  };
  globalThis.fetch = async (url) => {
    network.requests.push(url);
    return { ok: network.up, status: network.up ? 200 : 502 };
  };
  globalThis.WebSocket = class {
    sent = [];
    constructor() {
      network.sockets.push(this);
      setTimeout(() => (network.up ? network.meet(this) : this.end(1006)));
    }
    send(text) {
      this.sent.push(JSON.parse(text));
    }
    close() {}
    say(message) {
      this.onopen?.();
      this.onmessage?.({ data: JSON.stringify(message) });
    }
    end(code) {
      this.onclose?.({ code });
    }
  };
  return network;
}
