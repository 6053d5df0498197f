// A link with its QR code and its Share and Copy buttons, and a note on who can open it.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../core/i18n.js";
import { useLife, useRedraw } from "../ui/hooks.js";
import { ICONS } from "../ui/icons.js";
import { Icon } from "../ui/parts.js";
import { toast } from "../ui/toast.js";
import { linkTo } from "./addresses.js";
import { invitationEvents, keepInvitationFresh, mayShare } from "./invitation.js";
import { qrCode } from "./qr.js";
import { copyLink, offerShareSheet } from "./send.js";
import "./share.css";

/** @type {Record<string, string>} How to start a server that no other device can reach, so that they can. */
const REMEDIES = {
  loopback: "pharaohs-tomb --host 0.0.0.0",
  container: "PHARAOHS_TOMB_HOST=0.0.0.0\nPHARAOHS_TOMB_PUBLIC_URL=http://…",
};

/** @typedef {{path: string, title?: string, text?: string}} Link `path` is relative to the site's root */

/** @param {{addresses: import("./addresses.js").Addresses, link: Link}} props */
function LinkBox({ addresses: { kind, roots }, link: { path, title, text } }) {
  const [root, setRoot] = useState(roots[0]);
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const redraw = useRedraw();
  useLife((signal) => {
    keepInvitationFresh();
    invitationEvents.addEventListener("change", redraw, { signal });
  });
  // Made anew after `mayShare`, which may bring another invitation.
  const current = () => ({ url: linkTo(root, path), title, text });
  const remedy = REMEDIES[kind];

  async function copyNow() {
    if (await copyLink(current())) return;
    field.current?.focus();
    toast(t("invite.copyByHand"));
  }

  const copy = async () => (await mayShare()) && copyNow();
  const send = async () => (await mayShare()) && ((await offerShareSheet(current())) || copyNow());
  const choose = (/** @type {{currentTarget: HTMLSelectElement}} */ event) => setRoot(event.currentTarget.value);
  // A link without a title is for the player's own devices, not for a chat.
  const sendable = !remedy && Boolean(title) && "share" in navigator;
  const { url } = current();
  return h(
    "div",
    { class: "link-box" },
    remedy && h("p", { class: "advice" }, t(`invite.${kind}`), h("code", { translate: false }, remedy)),
    h(
      "div",
      { class: "ways" },
      !remedy && qrCode(url),
      h("textarea", { class: "field", readOnly: true, "aria-label": t("invite.link"), ref: field, onFocus: () => field.current?.select(), defaultValue: url }),
      h(
        "div",
        { class: "actions" },
        sendable && h("button", { class: "button", onClick: send }, h(Icon, { path: ICONS.share }), t("share")),
        h("button", { class: "button", onClick: copy }, h(Icon, { path: ICONS.copy }), t("invite.copy")),
      ),
    ),
    roots.length > 1 &&
      h("select", { class: "field", "aria-label": t("invite.address"), onChange: choose }, roots.map((value) => h("option", { value }, new URL(value).host))),
    (kind === "lan" || kind === "public") && h("p", { class: "muted" }, t(`invite.${kind}`)),
  );
}

/** @type {(addresses: import("./addresses.js").Addresses, link: Link) => import("preact").VNode<any>} */
export const linkBox = (addresses, link) => h(LinkBox, { addresses, link });
