// As much of a browser as `net/` needs, with a network and a clock that a test steers.
Object.assign(globalThis, {
  window: globalThis,
  document: Object.assign(new EventTarget(), { baseURI: "http://tomb.test/", querySelector: () => null }),
  addEventListener() {},
});

/** @param {import("node:test").TestContext} context */
export function fakeNetwork(context) {
  context.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const network = {
    up: true,
    sockets: [],
    requests: [],
    /** What the far end does with each new socket. */
    meet() {},
    async pass(milliseconds) {
      for (let passed = 0; passed < milliseconds; passed += 50) {
        context.mock.timers.tick(50);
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
