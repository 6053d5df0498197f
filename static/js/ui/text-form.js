// One text field with its button, and room under it for what went wrong.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../core/i18n.js";
import { ApiError, errorKey } from "../net/api.js";
import "./parts.css";

let formCount = 0;

/**
 * The field keeps what is typed in it, whatever is drawn again. Its first text is `input.defaultValue`.
 * @param {object} props
 * @param {import("./mount.js").View} props.label
 * @param {import("preact").InputHTMLAttributes<HTMLInputElement>} props.input the field's attributes
 * @param {import("./mount.js").View} props.button
 * @param {Record<string, string>} props.refusals the string's key for each error code that the text may cause
 * @param {(text: string) => Promise<string | void>} props.submit may answer with words of success
 * @param {import("preact").RefObject<HTMLInputElement>} [props.inputRef]
 * @param {(event: FocusEvent) => unknown} [props.onFocusOut]
 */
export function TextForm({ label, input, button, refusals, submit, inputRef, onFocusOut }) {
  const [id] = useState(() => `text-form-${++formCount}`);
  const [{ text, failed }, report] = useState({ text: "", failed: false });
  const ownRef = useRef(/** @type {HTMLInputElement | null} */ (null));
  const ref = inputRef ?? ownRef;
  const sending = useRef(false);
  const clear = () => report({ text: "", failed: false });

  /** @param {Event} event */
  async function onSubmit(event) {
    event.preventDefault();
    if (sending.current) return;
    sending.current = true;
    clear();
    try {
      report({ text: (await submit(ref.current?.value ?? "")) ?? "", failed: false });
    } catch (error) {
      report({ text: t((error instanceof ApiError && refusals[error.code]) || errorKey(error)), failed: true });
      ref.current?.focus();
    } finally {
      sending.current = false;
    }
  }

  return h(
    "form",
    { class: "text-form", onSubmit, onInput: clear, onFocusOut },
    h("label", { for: id }, label),
    h("input", { class: "field", ...input, id, ref, "aria-describedby": `${id}-outcome`, "aria-invalid": failed }),
    button,
    h("p", { class: "outcome", id: `${id}-outcome`, role: "status" }, text),
  );
}
