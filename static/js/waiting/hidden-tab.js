// A tab that is out of sight says in its title, and with a chime, when somebody needs the player.
import { t } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";
import { playSound } from "../sound/sound.js";
import { followWaiting, thisPage } from "./list.js";
import { isRow, isUrgent, keyOf, pageOf, phraseOf } from "./words.js";

/** Long enough for a tab that is in sight to say that it has shown the same thing. */
const GRACE_MS = 400;

export function signalWhileHidden() {
  let [usual, signalled] = ["", ""];

  /** @param {string} words none puts the title back, unless the page has changed it meanwhile */
  function setTitle(words) {
    if (document.title !== signalled) usual = document.title;
    document.title = words ? `● ${words}` : usual;
    signalled = words && document.title;
  }

  /** @param {import("./words.js").Row[]} urgent */
  function signal(urgent) {
    const told = recall("told", /** @type {string[]} */ ([]));
    const fresh = urgent.find((item) => !told.includes(keyOf(item)));
    if (fresh) remember("told", urgent.map(keyOf));
    if (!document.hidden || !urgent.length) return setTitle("");
    // A duel's own page tells of its turn.
    if (!fresh || (fresh.kind === "turn" && pageOf(fresh) === thisPage())) return;
    setTitle(t(...phraseOf(fresh)));
    playSound("yourTurn");
  }

  followWaiting((items) => {
    const urgent = items.filter(isRow).filter(isUrgent);
    if (document.hidden) setTimeout(signal, GRACE_MS, urgent);
    else signal(urgent);
  });
  document.addEventListener("visibilitychange", () => document.hidden || setTitle(""));
}
