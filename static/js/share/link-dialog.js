// The dialog that shows a link which could not be shared or copied directly.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { openDialog } from "../ui/dialog.js";
import { linkBox } from "./link-box.js";

/** @type {(...link: Parameters<typeof linkBox>) => void} */
export function openLinkDialog(addresses, link) {
  openDialog(t("share"), link.text && h("p", { class: "quotation" }, link.text), linkBox(addresses, link));
}
