// The first script of every page: checks the browser, and starts the page's first requests.
// It is written in ES5, so that a browser too old for the rest can still say so.
/* global JSON, Uint32Array */
(function () {
  var root = document.documentElement;
  // What Safari 16, Chrome 108 and Firefox 121 were the first to have all of.
  var supported =
    window.CSS &&
    CSS.supports &&
    CSS.supports("(container-type: size) and (height: 1dvh) and selector(:has(a))") &&
    window.AbortSignal &&
    "timeout" in AbortSignal &&
    "ariaLabel" in root;

  if (!supported) {
    window.onload = function () {
      var sentence = /** @type {HTMLElement} */ (document.getElementById("old-browser"));
      sentence.removeAttribute("hidden");
      sentence.style.cssText = "position:relative;z-index:9;padding:2em;background:#1b110a;color:#f8ebd0;font:20px serif";
    };
    return;
  }

  // An https site's cookie does not work over http. Only the browser can be sure which of them it used.
  var site = new URL(root.dataset.publicUrl || location.origin);
  if (site.protocol === "https:" && location.protocol === "http:" && site.hostname === location.hostname) {
    var path = location.pathname.slice(new URL(document.baseURI).pathname.length);
    return location.replace(root.dataset.publicUrl + "/" + path + location.search + location.hash);
  }
  // `fetch` refuses an address with a password, and a shared link must not hold one. The browser keeps it.
  if (/^\w+:\/\/[^/]*@/.test(document.baseURI)) return location.replace(location.origin + location.pathname + location.search + location.hash);

  /** @type {(path: string, body?: object, key?: string) => Promise<Response>} */
  function ask(path, body, key) {
    var method = body ? "POST" : "GET";
    /** @type {Record<string, string>} */
    var headers = { "Content-Type": "application/json" };
    if (key) headers["Idempotency-Key"] = key;
    var signal = AbortSignal.timeout(10000);
    var asking = fetch("api/" + path, { method: method, headers: headers, body: JSON.stringify(body), redirect: "manual", signal: signal });
    return asking.then(null, Response.error);
  }

  /** @param {string | null} key */
  function keepKey(key) {
    history.replaceState(Object.assign({}, history.state, { visitKey: key }), "");
    return key;
  }

  /** @param {object} body of a visit that takes a seat. If its answer is lost, a reload must not take a second. */
  function visitOnce(body) {
    var key = (history.state && history.state.visitKey) || keepKey(crypto.getRandomValues(new Uint32Array(4)).join("-"));
    return ask("visits", body, key).then(function (response) {
      if (response.ok) keepKey(null);
      return response;
    });
  }

  /** @param {object} [fields] */
  function visit(fields) {
    // Without its cookie, a player would be lost as soon as made.
    if (!navigator.cookieEnabled) return {};
    var body = Object.assign({ language: root.lang }, fields);
    return { visit: "race" in body ? visitOnce(body) : ask("visits", body) };
  }

  var page = root.dataset.page;
  var id = root.dataset.id;
  var now = new Date();
  var today = new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  var named = /[?&]date=(\d{4}-\d\d-\d\d)/.exec(location.search);
  var date = named ? named[1] : today;
  var series = /** @type {"long" | "short" | undefined} */ ((/[?&]series=(long|short)/.exec(location.search) || [])[1]);

  if (page === "race") window.opening = visit({ race: id });
  else if (page === "history") window.opening = { session: ask("session") };
  else if (page === "replay") window.opening = { game: ask("games/" + id) };
  else if (page !== "game" && page !== "duel") window.opening = {};
  else if (id) window.opening = { game: ask("games/" + id), session: ask("session") };
  else if (root.dataset.start !== "daily") window.opening = visit({ date: today });
  else window.opening = Object.assign(visit({ game: { mode: "daily", date: date, series: series } }), (named || series) && { day: { date: date, series: series } });
})();
