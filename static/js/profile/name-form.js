// Changing one's name. The server judges it, since only it knows what counts as one visible character.
import { t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { h } from "../ui/dom.js";
import { textForm } from "../ui/text-form.js";

const REFUSALS = {
  name_empty: "name.empty",
  name_too_long: "name.tooLong",
  name_invisible: "name.invisible",
  name_control: "name.control",
};
/** Far above the longest name, and low enough that a pasted page is still refused as a name. */
const LONGEST_INPUT = 1000;

/** @param {string} name */
export function nameForm(name) {
  const input = h("input", {
    class: "field",
    value: name,
    maxlength: LONGEST_INPUT,
    dir: "auto",
    autocomplete: "nickname",
    enterkeyhint: "done",
    spellcheck: "false",
  });
  return textForm({
    label: t("name.label"),
    input,
    button: h("button", { class: "button" }, t("name.save")),
    refusals: REFUSALS,
    async submit(text) {
      const saved = await api("PATCH", "me", { name: text });
      if (input.value === text) input.value = saved.name;
      return t("name.saved");
    },
  });
}
