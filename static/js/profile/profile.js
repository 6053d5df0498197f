// The profile dialog: the player's name, devices and recovery link, and deleting the player.
import { h } from "preact";
import { loadStrings, t } from "../core/i18n.js";
import { api, ensurePlayer } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { Button } from "../ui/parts.js";
import { WaysToSignIn } from "./devices.js";
import { deletePlayer } from "./leaving.js";
import { NameForm } from "./name-form.js";

export async function openProfile() {
  const { name } = await ensurePlayer();
  const [devices] = await Promise.all([api("GET", "me/devices"), loadStrings("all")]);
  return openDialog(
    t("menu.profile"),
    h(NameForm, { name }),
    h(WaysToSignIn, { first: devices }),
    h(
      "div",
      { class: "part" },
      h("h3", {}, t("profile.data")),
      h("p", { class: "muted" }, t("profile.data.about")),
      h("div", { class: "actions" }, h(Button, { action: deletePlayer, kind: "is-grave" }, t("profile.delete"))),
    ),
  );
}
