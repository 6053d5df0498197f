// The dialog that turns notifications, and each kind of them, on and off for this device.
import { h } from "preact";
import { useState } from "preact/hooks";
import { language, t } from "../core/i18n.js";
import { api, ApiError, getSession } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { Button, LinkButton } from "../ui/parts.js";
import { attempt, toast } from "../ui/toast.js";
import { canNotify, needsHomeScreen } from "./device.js";
import { choose, turnOff, USUAL } from "./subscription.js";
import "./settings.css";

const HOURS = new Intl.DateTimeFormat(language, { hour: "numeric", minute: "2-digit", timeZone: "UTC" });
const note = (/** @type {string} */ key) => h("p", {}, t(key));

/** @param {PushChoices} choices @returns {Promise<boolean>} whether they now hold. If not, the player has been told why. */
async function tryToChoose(choices) {
  try {
    await choose(choices);
    return true;
  } catch (error) {
    // Some browsers have the interface and no service behind it, or one that the site does not call.
    const noService = error instanceof DOMException || (error instanceof ApiError && error.code === "push_origin");
    if (!noService) throw error;
    toast(t("push.noService"));
    return false;
  }
}

/** @param {{label: string, on: boolean, change: (on: boolean) => unknown}} props */
const Switch = ({ label, on, change }) =>
  h("label", { class: "setting" }, label, h("input", { type: "checkbox", role: "switch", checked: on, onChange: () => change(!on) }));

/** @param {{first: PushChoices | null}} props */
function Choices({ first }) {
  const [choices, setChoices] = useState(first);
  const [refused, setRefused] = useState(Notification.permission === "denied");

  async function turnOn() {
    const answer = await Notification.requestPermission();
    setRefused(answer === "denied");
    if (answer === "granted" && (await tryToChoose(USUAL))) setChoices(USUAL);
  }

  if (refused) return note("push.refused");
  if (!choices) return [note("push.about"), h(Button, { action: turnOn, kind: "primary turn-on" }, t("push.turnOn"))];

  /** @param {Partial<PushChoices>} part shown at once, and taken back if it can't be stored */
  const change = (part) =>
    attempt(async () => {
      let stored = false;
      setChoices({ ...choices, ...part });
      try {
        stored = await tryToChoose({ ...choices, ...part });
      } finally {
        if (!stored) setChoices(choices);
      }
    })();
  const { kinds, reminder_hour: hour } = choices;
  const onChange = (/** @type {Event} */ { target }) => change({ reminder_hour: /** @type {HTMLSelectElement} */ (target).selectedIndex });
  const hours = Array.from({ length: 24 }, (_, each) => h("option", { value: each }, HOURS.format(each * 3_600_000)));
  return h(
    "div",
    { class: "push-choices" },
    h(Switch, { label: t("push.kind.reminder"), on: hour !== null, change: (on) => change({ reminder_hour: on ? new Date().getHours() : null }) }),
    hour !== null && h("label", { class: "setting" }, t("push.hour"), h("select", { class: "field", value: hour, onChange }, hours)),
    USUAL.kinds.map((kind) => {
      const set = (/** @type {boolean} */ on) => change({ kinds: on ? [...kinds, kind] : kinds.filter((each) => each !== kind) });
      return h(Switch, { key: kind, label: t(`push.kind.${kind}`), on: kinds.includes(kind), change: set });
    }),
    h(Button, { action: () => turnOff().then(() => setChoices(null)) }, t("push.turnOff")),
  );
}

export async function openPushSettings() {
  const open = (/** @type {import("../ui/mount.js").View[]} */ ...content) => openDialog(t("push.title"), ...content);
  if (needsHomeScreen()) return open(note("push.home.why"), h(LinkButton, { to: "install", kind: "primary" }, t("push.home.how")));
  if (!canNotify()) return open(note(isSecureContext ? "push.noService" : "push.needsHttps"));
  const isOn = Notification.permission === "granted" && (await getSession()).player;
  return open(h(Choices, { first: isOn ? (await api("GET", "me/push")).choices : null }));
}

/** @param {boolean} withReminder Takes up the offer, once the browser has given its permission. A reminder's hour is then asked for. */
export async function acceptOffer(withReminder) {
  if (!(await tryToChoose({ ...USUAL, reminder_hour: withReminder ? new Date().getHours() : null }))) return;
  if (withReminder) await openPushSettings();
  else toast(t("push.isOn"));
}
