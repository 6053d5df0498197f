// Naming a circle, by the same rules as a player.
import { h } from "preact";
import { NAME_REFUSALS } from "../profile/name-form.js";
import { TextForm } from "../ui/text-form.js";

/** @type {(words: {label: string, action: string, value?: string, placeholder?: string}, submit: (name: string) => Promise<string | void>) => import("preact").VNode<any>} */
export const circleNameForm = ({ label, action, value, placeholder }, submit) =>
  h(TextForm, {
    label,
    input: { defaultValue: value, placeholder, maxLength: 1000, dir: "auto", autocomplete: "off", enterkeyhint: "done" },
    button: h("button", { class: value ? "button" : "button primary" }, action),
    refusals: { ...NAME_REFUSALS, too_many_circles: "circle.refused.too_many_circles" },
    submit,
  });
