// Making and voiding the recovery link, which signs in a new device without an old one.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { api, isTransient, persist } from "../net/api.js";
import { findAddresses } from "../share/addresses.js";
import { linkBox } from "../share/link-box.js";
import { ask, openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";

/**
 * The server may have made the link, and voided the old one, so the player is told while the answer is asked for again.
 * @type {(make: () => Promise<RecoveryCode>, replacing: boolean) => Promise<RecoveryCode>}
 */
function awaitAnswer(make, replacing) {
  const warning = replacing && h("p", { role: "alert" }, t("recovery.inDoubt"));
  const dialog = openDialog(t("recovery.title"), h("p", {}, t("waiting")), warning);
  return persist(make, () => dialog.open).finally(() => dialog.close());
}

/** @param {boolean} replacing whether the player has one, which this voids */
export async function makeRecoveryLink(replacing) {
  if (replacing && !(await ask("recovery.replace"))) return;
  const addresses = await findAddresses();
  const make = () => api("POST", "me/recovery");
  const { code } = await make().catch((error) => (isTransient(error) ? awaitAnswer(make, replacing) : Promise.reject(error)));
  openDialog(
    t("recovery.title"),
    h("p", {}, t("recovery.keep")),
    linkBox(addresses, { path: `link#${code}`, title: t("recovery.linkTitle") }),
    h("p", { class: "muted" }, t("recovery.warning")),
  );
}

/** @param {string} question the topic under which to ask first */
export async function voidRecoveryLink(question) {
  if (!(await ask(question, true))) return;
  await api("DELETE", "me/recovery");
  toast(t("recovery.voided"));
}
