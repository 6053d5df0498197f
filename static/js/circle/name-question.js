// Asking a member's name, since a table of made-up ones tells a family nothing.
import { t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { api } from "../net/api.js";
import { today } from "../net/games.js";
import { nameForm } from "../profile/name-form.js";
import { h } from "../ui/dom.js";

/** @type {(player: Player, onNamed: () => void) => Promise<HTMLElement | null>} null for one who has chosen a name */
export async function nameQuestion(player, onNamed) {
  const day = await api("GET", `today?date=${today()}`).catch(() => null);
  if (!day || day.named) return null;
  const { element } = nameForm(player.name, {
    label: t("circle.askName"),
    savesOnLeaving: true,
    onSaved(name) {
      onNamed();
      return t("circle.named", { name });
    },
  });
  return h("div", { class: "part" }, element, h("a", { href: siteUrl("link") }, t("name.playedBefore")));
}
