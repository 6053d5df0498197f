// The dialog of a circle's link and members: leaving, and all that its maker can do.
import { h } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { barredList, confirmRemoval, RosterWatch } from "../profile/removal.js";
import { tag } from "../scores/ranking.js";
import { ask, confirmDialog, openDialog } from "../ui/dialog.js";
import { useLife, useRedraw } from "../ui/hooks.js";
import { ICONS } from "../ui/icons.js";
import { Button, IconButton } from "../ui/parts.js";
import { toast } from "../ui/toast.js";
import { circleNameForm } from "./name-form.js";
import { invitation } from "./sections.js";

/**
 * @typedef {object} Page
 * @property {() => Circle} circle as it is now
 * @property {EventTarget} events has a `change` when it may be different
 * @property {import("../share/addresses.js").Addresses} addresses
 * @property {() => Promise<unknown>} refresh
 * @property {() => unknown} onLeft
 */

/** @param {Page & {dialog: () => HTMLDialogElement}} props */
function Members({ circle, events, addresses, refresh, onLeft, dialog }) {
  const { id, name, members, you, maker } = circle();
  const [path, isMaker] = [/** @type {const} */ (`circles/${id}`), you === maker];
  const redraw = useRedraw();
  const [roster] = useState(() => new RosterWatch(() => api("GET", `circles/${circle().id}/members`), redraw));
  useLife((signal) => events.addEventListener("change", () => (circle().you ? redraw() : dialog().close()), { signal }));
  useLayoutEffect(() => roster.follow(isMaker ? members : null));

  /** @param {Player} member */
  async function remove(member) {
    const choice = await confirmRemoval(t("circle.remove.text", { name: member.name }));
    if (choice) await api("DELETE", `${path}/members/${member.id}?bar=${choice.bar}`).finally(refresh);
  }

  const liftBar = (/** @type {string} */ player) => api("DELETE", `${path}/bars/${player}`).then(() => roster.reload());

  /** @param {string} text */
  async function rename(text) {
    await api("PATCH", path, { name: text }).then(() => refresh());
    return t("circle.renamed");
  }

  async function replaceLink() {
    if (!(await ask("circle.replace", true))) return;
    await api("POST", `${path}/link`).then(() => refresh());
    dialog().querySelector(".link-box")?.scrollIntoView({ block: "nearest" });
    toast(t("circle.replaced"));
  }

  async function leave() {
    const text = t(`circle.leave.${members.length === 1 ? "last" : isMaker ? "maker" : "member"}`);
    if (!(await confirmDialog({ title: t("circle.leave.title"), text, yes: t("circle.leave.yes"), danger: true }))) return;
    await api("DELETE", `${path}/members/${String(you)}`);
    dialog().close();
    await onLeft();
  }

  /** @param {Player} member */
  function row(member) {
    const isYou = member.id === you;
    const details = h("span", { class: "details" }, isYou && tag("you"), member.id === maker && tag("maker"), h("small", {}, roster.lastPlayed(member.id)));
    return h(
      "li",
      { key: member.id, class: `row ${isYou ? "is-you" : ""}` },
      h("span", { class: "who" }, h("bdi", { class: "name" }, member.name), details),
      isMaker && !isYou && h(IconButton, { path: ICONS.close, label: t("circle.removeOne", { name: member.name }), action: () => remove(member) }),
    );
  }

  return [
    h(
      "section",
      { class: "part" },
      h("h3", {}, t("circle.members", { count: members.length })),
      h("ul", { class: "rows members" }, members.map(row)),
      barredList(roster.barred, liftBar),
    ),
    invitation(addresses, { id, name }),
    h(
      "section",
      { class: "part" },
      isMaker && circleNameForm({ label: t("circle.name"), action: t("circle.rename"), value: name }, rename),
      h("div", { class: "actions" }, isMaker && h(Button, { action: replaceLink }, t("circle.replaceLink")), h(Button, { action: leave, kind: "is-grave" }, t("circle.leave"))),
    ),
  ];
}

/** @param {Page} page */
export function openMembers(page) {
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(t("circle.manage"), h(Members, { ...page, dialog: () => dialog }));
}
