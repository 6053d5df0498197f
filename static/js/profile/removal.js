// What a circle's maker and a race's host share: when each player last played, removing one, and lifting a bar.
import { h } from "preact";
import { language, t } from "../core/i18n.js";
import { confirmDialog } from "../ui/dialog.js";
import { Button } from "../ui/parts.js";

const DAY_MS = 86_400_000;

/** @param {Date} moment */
const midnightOf = (moment) => new Date(moment).setHours(0, 0, 0, 0);

/** @param {RosterEntry} entry */
function lastPlayed(entry) {
  if (entry.played_at === null) return t("removal.neverPlayed");
  const days = Math.round((midnightOf(new Date(entry.played_at * 1000)) - midnightOf(new Date())) / DAY_MS);
  return t("removal.lastPlayed", { when: new Intl.RelativeTimeFormat(language, { numeric: "auto" }).format(Math.min(days, 0), "day") });
}

/** A circle's or a race's roster, asked for again whenever its people change. */
export class RosterWatch {
  /** @type {Roster | null} */
  #roster = null;
  #people = "";
  #requests = 0;
  #ask;
  #onChange;

  /**
   * @param {() => Promise<Roster>} ask
   * @param {() => void} onChange
   */
  constructor(ask, onChange) {
    this.#ask = ask;
    this.#onChange = onChange;
  }

  get barred() {
    return this.#roster?.barred ?? [];
  }

  /** @param {string} id @returns {string} empty while it is not known */
  lastPlayed(id) {
    const entry = this.#roster?.players.find((each) => each.id === id);
    return entry ? lastPlayed(entry) : "";
  }

  async reload() {
    const request = ++this.#requests;
    const roster = await this.#ask();
    if (request !== this.#requests) return;
    this.#roster = roster;
    this.#onChange();
  }

  /** @param {Player[] | null} people null for a viewer who is not in charge, and gets no roster */
  follow(people) {
    const ids = String(people?.map(({ id }) => id) ?? "");
    if (this.#people === (this.#people = ids)) return;
    // After a failure, the next call asks again.
    if (people) this.reload().catch(() => (this.#people = ""));
    else this.#roster = null;
  }
}

/** @param {string} text what removing does @returns {Promise<{bar: boolean} | null>} null if it is called off */
export async function confirmRemoval(text) {
  const bar = { checked: false };
  const onInput = (/** @type {{currentTarget: HTMLInputElement}} */ event) => (bar.checked = event.currentTarget.checked);
  const more = h("label", { class: "setting" }, t("removal.bar"), h("input", { type: "checkbox", role: "switch", onInput }));
  const agreed = await confirmDialog({ title: t("removal.title"), text, more, yes: t("removal.yes"), danger: true });
  return agreed ? { bar: bar.checked } : null;
}

/** @type {(barred: RosterEntry[], lift: (id: string) => unknown) => import("preact").VNode<any>[]} */
export function barredList(barred, lift) {
  /** @param {RosterEntry} entry */
  const row = (entry) =>
    h(
      "li",
      { key: entry.id, class: "row" },
      h("span", { class: "who" }, h("bdi", { class: "name" }, entry.name), h("small", { class: "muted" }, lastPlayed(entry))),
      h(Button, { action: () => lift(entry.id) }, t("removal.lift")),
    );
  return barred.length ? [h("h3", {}, t("removal.barred")), h("ul", { class: "rows barred" }, barred.map(row))] : [];
}
