// Keeps one person from becoming two when a link opens in another browser.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { openDialog } from "../ui/dialog.js";
import { Button, LinkButton } from "../ui/parts.js";

const loosely = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });

/** @type {(player: Player, others: Player[]) => boolean} */
export const hasNamesake = (player, others) =>
  others.some(({ id, name }) => id !== player.id && (name === player.name || (/\p{L}/u.test(name) && !loosely.compare(name, player.name))));

/** A link to the sign-in page, which then leads back here. */
export const playedBefore = (kind = "played-before") => h(LinkButton, { class: kind, to: "link" }, t("name.playedBefore"));

/** @param {string} name @returns {Promise<boolean>} whether to go on as someone else of that name */
export function confirmNamesake(name) {
  const dialog = openDialog(
    t("namesake.title"),
    h("p", {}, t("namesake.text", { name })),
    h(
      "div",
      { class: "actions" },
      h(Button, { action: () => dialog.close("another") }, t("namesake.another")),
      h(LinkButton, { to: "link", kind: "primary" }, t("namesake.same")),
    ),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "another")));
}
