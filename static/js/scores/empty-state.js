// What is shown in place of a list that is empty or failed to load.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { errorKey } from "../net/api.js";
import { Button, Tile } from "../ui/parts.js";
import "./scores.css";

/** @param {string} text */
export const emptyState = (text) => h("div", { class: "vacancy" }, h(Tile, { kind: "5", size: 72 }), h("p", { role: "status" }, text));

/** @type {(error: unknown, retry: () => unknown) => import("preact").VNode<any>[]} */
export const failure = (error, retry) => [emptyState(t(errorKey(error))), h(Button, { action: retry }, t("error.retry"))];
