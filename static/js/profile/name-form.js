// Changing one's name. The server judges it, since only it knows what counts as one visible character.
import { h } from "preact";
import { useImperativeHandle, useRef } from "preact/hooks";
import { t } from "../core/i18n.js";
import { api, ApiError, errorKey } from "../net/api.js";
import { TextForm } from "../ui/text-form.js";
import { toast } from "../ui/toast.js";
import { confirmNamesake } from "./namesakes.js";

/** @type {Record<string, string>} */
export const NAME_REFUSALS = {
  name_empty: "name.empty",
  name_too_long: "name.tooLong",
  name_invisible: "name.invisible",
  name_control: "name.control",
  name_locked: "name.locked",
};
/** The length is far above the longest name, and low enough that a pasted page is still refused as a name. */
const FIELD = /** @type {const} */ ({ maxlength: 1000, dir: "auto", autocomplete: "nickname", enterkeyhint: "done", spellcheck: false });

/** @typedef {{flush: (mayAsk?: boolean) => Promise<void>}} NameHandle `flush` saves a name that was typed and left. It never fails. */

/**
 * @param {object} props
 * @param {string} props.name as it is when the form appears
 * @param {import("../ui/mount.js").View} [props.label]
 * @param {import("../ui/mount.js").View} [props.button]
 * @param {boolean} [props.savesOnLeaving] where the next tap may well leave the page
 * @param {(name: string) => string | void} [props.onSaved] gives the words of success
 * @param {import("preact").Ref<NameHandle>} [props.handle]
 */
export function NameForm({ name: first, label = t("name.label"), button, savesOnLeaving, onSaved = () => t("name.saved"), handle = null }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { current: names } = useRef({ first, stored: first });
  // Leaving the field and pressing a button both save.
  const saving = useRef(/** @type {{name: string, outcome: Promise<string | void>} | null} */ (null));

  /** @type {(name: string, mayAsk: boolean) => Promise<string | void>} */
  async function save(name, mayAsk) {
    const showStored = () => input.current?.value === name && (input.current.value = names.stored);
    try {
      names.stored = (await api("PATCH", "me", { name, unless_taken: mayAsk })).name;
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "name_taken")) throw error;
      return (await confirmNamesake(name.trim())) ? save(name, false) : void showStored();
    }
    showStored();
    return onSaved(names.stored);
  }

  /** @param {string} name */
  function submit(name, mayAsk = true) {
    if (saving.current?.name !== name) saving.current = { name, outcome: save(name, mayAsk).finally(() => (saving.current = null)) };
    return saving.current.outcome;
  }

  async function flush(mayAsk = true) {
    const typed = input.current?.value ?? "";
    if ([names.stored, ""].includes(typed.trim())) return;
    await submit(typed, mayAsk).catch((error) => toast(t((error instanceof ApiError && NAME_REFUSALS[error.code]) || errorKey(error))));
  }

  /** @param {FocusEvent} event */
  function onFocusOut({ currentTarget: form, relatedTarget: next }) {
    if (savesOnLeaving && !(/** @type {Node} */ (form).contains(/** @type {Node | null} */ (next)))) flush();
  }

  useImperativeHandle(handle, () => ({ flush }));
  return h(TextForm, {
    label,
    input: { ...FIELD, defaultValue: names.first },
    inputRef: input,
    button: button ?? h("button", { class: "button" }, t("name.save")),
    refusals: NAME_REFUSALS,
    submit,
    onFocusOut,
  });
}
