// Runs in every page of a walk, before the page's own code. It loses answers on demand, and reads the screen.
(() => {
  if (!location.protocol.startsWith("http")) return;
  // What a step arranges must hold on the page that it leads to, too.
  const kept = (name) => JSON.parse(sessionStorage.getItem(`probe-${name}`));
  const keep = (name, value) => sessionStorage.setItem(`probe-${name}`, JSON.stringify(value));

  function losesNext() {
    const [lost, ...later] = kept("losses") ?? [];
    keep("losses", later);
    return lost;
  }

  /** Requests under way, and sockets that wait for a greeting or for the answer to a move. */
  const waiting = new Set();
  const realFetch = window.fetch;
  window.fetch = async (address, options) => {
    const lost = /(^|\/)api\//.test(address) && losesNext();
    const answer = realFetch(address, options).then((response) => response.clone().arrayBuffer().then(() => response));
    waiting.add(answer);
    const response = await answer.finally(() => waiting.delete(answer));
    if (lost) throw new TypeError("Failed to fetch");
    return response;
  };

  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      waiting.add(this);
      this.addEventListener("close", () => waiting.delete(this));
      this.addEventListener("message", (event) => {
        const { type } = JSON.parse(event.data);
        if (type === "diff" && losesNext()) this.close();
        if (this.readyState !== WebSocket.OPEN) event.stopImmediatePropagation();
        else if (type !== "presence" && type !== "watchers") waiting.delete(this);
      });
    }

    send(message) {
      waiting.add(this);
      super.send(message);
    }
  };

  // A guard against stray taps lasts for as long as a double tap does, however slow the machine is, and no longer.
  const guards = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, options) {
    const animation = animate.call(this, frames, options);
    if (options?.id !== "tap-guard") return animation;
    if (kept("tapping")) guards.push((animation.pause(), animation));
    else animation.finish();
    return animation;
  };

  const all = (selector, parent = document) => [...parent.querySelectorAll(selector)];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]");
  const shown = (selector, parent) => all(selector, parent).filter(isShown);
  const words = (text) => text.replace(/[\u2066-\u2069]/g, "").replace(/\s+/g, " ").trim();
  const figure = (element) => (/\d/.test(element?.textContent ?? "") ? Number(element.textContent.replace(/\D/g, "")) : null);
  const one = (selector, parent) => figure(shown(selector, parent)[0]);
  const front = () => all("dialog[open]").at(-1) ?? document.body;
  const controls = () => shown("a[href], button:enabled:not([aria-disabled=true]), label:has([type=radio], [type=checkbox])", front());

  const describe = (control) => ({
    label: words(control.ariaLabel ?? (control.matches(".mode-card, .today-chip") ? control.querySelector("b") : control).textContent),
    href: control.href ?? null,
    classes: [...control.classList],
  });

  const readBoard = (game) => ({
    id: game.dataset.id ?? null,
    seq: Number(game.dataset.seq),
    tiles: all("[role=gridcell]", game).map((cell) => cell.ariaLabel),
    score: one(".score-value", game),
    plates: shown(".plate-score", game).map(figure),
    turn: game.dataset.turn ?? null,
    moves_left: one(".count.is-moves b, .badge.turn > span", game),
    held: all(".slot[data-state=held]", game).map((slot) => slot.dataset.bonus),
    // "Tie" on a bot's star stands for the card's own score.
    bots: shown(".badge.bots > [role=img], .stars a[title] b", game).map((bot) => figure(bot) ?? one(".daily-card h2", game)),
    stars: shown(":is(.badge.bots, .stars a[title]) .star.is-earned", game).length,
    points: one("[data-fact=points] dd, .daily-card h2", game),
    rival: one("[data-fact=rival] dd", game),
    rank: one("[data-fact=rank] dd", game),
    card: shown(".panels .card", game).length > 0,
    playable: game.querySelector("[role=grid]").ariaReadOnly === "false",
  });

  window.probe = {
    keep,
    controls,
    describe,

    endDoubleTap() {
      keep("tapping", false);
      for (const guard of guards.splice(0)) guard.finish();
    },

    /** Whether the page stays at rest while whatever it has queued runs. */
    async isAtRest() {
      for (let turn = 0; turn < 3; turn++) {
        await new Promise((resolve) => setTimeout(resolve));
        const moving = document.querySelector(".game:not(.is-replay) [aria-busy=true]");
        if (document.readyState !== "complete" || waiting.size || moving) return false;
      }
      return true;
    },

    read: () => ({
      url: location.href,
      page: document.documentElement.dataset.page,
      language: document.documentElement.lang,
      loaded: (window.probe.loaded ??= Math.random()),
      text: words(`${document.title} ${document.body.innerText}`),
      dialog: front() !== document.body,
      controls: controls().map(describe),
      board: shown(".game").map(readBoard)[0] ?? null,
      games: shown("a.row[href*='/g/'], .seed-standings a").map((row) => [row.href, one(":scope > b", row)]),
      ranking: shown(".leaderboard .ranking .tally, .today .ranking .tally, .race-result .ranking .tally, .rivals .tally").map(figure),
      totals: shown(".week td.total").map(figure),
      guests: shown(".guests > li").length,
      days: shown(".month .date small").map(figure),
      today: shown(".month [aria-current=date] b").map(figure)[0] ?? null,
      seals: shown(".puzzle-day .puzzle-niche").map((niche) => [niche.href, Boolean(niche.querySelector(".seal"))]),
      tomb: shown(".menu [data-mode=daily] small").map(figure),
      calls: shown(".call, a.waiting-line").map((link) => link.href),
    }),
  };
})();
