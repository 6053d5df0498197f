// Naming a circle, by the same rules as a player.
import { NAME_REFUSALS } from "../profile/name-form.js";
import { h } from "../ui/dom.js";
import { textForm } from "../ui/text-form.js";

/** @type {(words: {label: string, action: string, value?: string, placeholder?: string}, submit: (name: string) => Promise<string | void>) => HTMLElement} */
export const circleNameForm = ({ label, action, value, placeholder }, submit) =>
  textForm({
    label,
    input: h("input", { class: "field", value, placeholder, maxlength: 1000, dir: "auto", autocomplete: "off", enterkeyhint: "done" }),
    button: h("button", { class: value ? "button" : "button primary" }, action),
    refusals: { ...NAME_REFUSALS, too_many_circles: "circle.refused.too_many_circles" },
    submit,
  });
