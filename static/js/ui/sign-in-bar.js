// The offer to reload, for when a proxy in front of the server wants its own sign-in again.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { proxyEvents } from "../core/site.js";
import { mount } from "./mount.js";

export const SignInButton = () => h("button", { class: "button primary", onClick: () => location.reload() }, t("proxy.reload"));

export function offerSignInWhenNeeded() {
  const bar = Object.assign(document.createElement("div"), { className: "sign-in-bar" });
  bar.setAttribute("role", "alert");
  mount(bar, h(SignInButton, null));
  proxyEvents.addEventListener("refused", () => bar.isConnected || document.body.append(bar));
  proxyEvents.addEventListener("passed", () => bar.remove());
}
