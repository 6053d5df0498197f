// The replay's slider, buttons and keys.
import { h } from "preact";
import { useRef } from "preact/hooks";
import { formatNumber, t } from "../core/i18n.js";
import { ICONS } from "../ui/icons.js";
import { IconButton } from "../ui/parts.js";

const SPEEDS = [0.5, 1, 2, 4, 8];
/** How far from a pin's centre a finger may land, and how far it may slip without that being a drag. */
const [REACH, SLIP] = [22, 8];

/** @typedef {import("./playback.js").Playback} Playback */

/** @param {{playback: Playback, pinned: number[], children?: import("../ui/mount.js").View}} props `pinned` has the `seq` of each pin on the chart */
export function Scrubber({ playback, pinned, children }) {
  const { seq, length } = playback;
  const pressedAt = useRef(NaN);

  /** @param {PointerEvent & {currentTarget: HTMLElement}} event Pins are small and lie under the slider, so a tap near one counts. */
  function onPointerUp({ clientX, clientY, currentTarget }) {
    if (!(Math.abs(clientX - pressedAt.current) <= SLIP)) return;
    const near = [...currentTarget.querySelectorAll(".pin")].flatMap((pin, index) => {
      const { x, y, width, height } = pin.getBoundingClientRect();
      const [across, down] = [Math.abs(x + width / 2 - clientX), Math.abs(y + height / 2 - clientY)];
      return Math.max(across, down) <= REACH ? [{ across, at: pinned[index] }] : [];
    });
    // The slider has yet to take the touch's own place, which must not come last.
    if (near.length) setTimeout(() => playback.seek(near.sort((one, other) => one.across - other.across)[0].at));
  }

  const onPointerDown = (/** @type {PointerEvent} */ { clientX }) => (pressedAt.current = clientX);
  const onInput = (/** @type {{currentTarget: HTMLInputElement}} */ event) => playback.seek(event.currentTarget.valueAsNumber);
  const labels = { "aria-label": t("replay.slider"), "aria-valuetext": t("replay.position", { seq, length }) };
  return h(
    "div",
    { class: "scrubber", style: { "--at": seq / (length || 1) }, onPointerDown, onPointerUp },
    children,
    h("input", { type: "range", max: length, value: seq, disabled: !length, onInput, ...labels }),
  );
}

/** @param {{playback: Playback}} props */
export function Transport({ playback }) {
  const { playing, speed } = playback;
  /** @type {(name: string, path: string, command: () => unknown, kind?: string) => import("../ui/mount.js").View} A press never waits for the last. */
  const button = (name, path, command, kind = "") =>
    h(IconButton, { class: `icon-button ${kind}`, path, label: t(`replay.${name}`), action: () => void command() });
  const times = `${formatNumber(speed)}×`;
  const label = t("replay.speed", { times });
  const faster = () => playback.setSpeed(SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length]);
  return h(
    "div",
    { class: "transport" },
    button("first", ICONS.first, () => playback.seek(0)),
    button("back", ICONS.previous, () => playback.seek(playback.seq - 1)),
    button(playing ? "pause" : "play", playing ? ICONS.pause : ICONS.play, () => playback.toggle(), "toggle"),
    button("forward", ICONS.next, () => playback.step()),
    button("last", ICONS.last, () => playback.seek(playback.length)),
    h("button", { class: "icon-button speed", "aria-label": label, title: label, onClick: faster }, times),
  );
}

/** @param {Playback} playback */
export function listenToKeys(playback) {
  /** @type {Record<string, () => unknown>} */
  const actions = {
    Space: () => playback.toggle(),
    ArrowLeft: () => playback.seek(playback.seq - 1),
    ArrowRight: () => playback.step(),
    Home: () => playback.seek(0),
    End: () => playback.seek(playback.length),
  };
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    const taken = target.closest(event.code === "Space" ? "dialog, button" : "dialog, input");
    if (taken || event.ctrlKey || event.metaKey || event.altKey || !(event.code in actions)) return;
    event.preventDefault();
    actions[event.code]();
  });
}
