// Sending a link: through the device's share sheet, or the clipboard.
import { t } from "../core/i18n.js";
import { toast } from "../ui/toast.js";

/** @typedef {{url: string, title?: string, text?: string}} Link */

/**
 * @param {Link} link
 * @returns {Promise<boolean>} whether the sheet opened, even if only to be dismissed
 */
export async function offerShareSheet(link) {
  try {
    await navigator.share(link);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/**
 * Plain http has no clipboard API, but may still copy a selection.
 * @param {string} text
 */
function copyBySelecting(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const area = Object.assign(document.createElement("textarea"), { className: "visually-hidden", readOnly: true, value: text });
  // Nothing outside an open dialog can be selected.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(area);
  area.focus({ preventScroll: true });
  area.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  area.remove();
  focused?.focus({ preventScroll: true });
  return copied;
}

/**
 * @param {Link} link
 * @returns {Promise<boolean>} whether it was copied, and the player told so
 */
export async function copyLink({ url, text }) {
  const message = text ? `${text}\n${url}` : url;
  try {
    await navigator.clipboard.writeText(message);
  } catch {
    if (!copyBySelecting(message)) return false;
  }
  toast(t(text ? "invite.copiedText" : "invite.copied"));
  return true;
}
