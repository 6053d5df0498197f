// Asks whether to merge or switch, when a device that signs in already has a player (its occupant).
import { h } from "preact";
import { dayOf } from "../core/days.js";
import { formatDay, language, t } from "../core/i18n.js";
import { openDialog } from "../ui/dialog.js";
import { belongingsOf, isLastWayIn } from "./questions.js";
import "./occupant.css";

/** @param {SetAside} clash a daily that both players have played */
function describeClash({ date, series, score, kept_score: kept, kept_over: over }) {
  const day = formatDay(dayOf(String(date)));
  const tomb = series === "long" ? t("occupant.tomb.long", { day }) : day;
  return t(over ? "occupant.clash" : "occupant.clash.open", { tomb, kept, score });
}

/** @param {SetAside[]} clashes */
const clashWarning = (clashes) =>
  h(
    "div",
    { class: "clashes" },
    h("p", {}, t("occupant.clashes")),
    h("ul", { class: "peril" }, ...clashes.map((clash) => h("li", {}, describeClash(clash)))),
  );

/** @type {(player: Player, occupant: Occupant, merged: Merged) => Promise<"merge" | "switch" | "">} Closing the dialog means neither. */
export function askAboutOccupant(player, occupant, merged) {
  const names = { name: player.name, occupant: occupant.name };
  const has = new Intl.ListFormat(language).format(belongingsOf(occupant).map(({ kind, count }) => t(`occupant.${kind}`, { count })));
  const others = occupant.devices - 1;
  const stranded = isLastWayIn(occupant.devices, occupant.recovery);

  /** @type {(answer: string, label: string, ...about: import("../ui/mount.js").View[]) => import("../ui/mount.js").View} */
  function choice(answer, label, ...about) {
    const button = h("button", { class: "button", "aria-describedby": `about-${answer}`, onClick: () => dialog.close(answer) }, label);
    return h("div", { class: "part" }, button, h("p", { class: "muted", id: `about-${answer}` }, ...about));
  }

  const dialog = openDialog(
    t("occupant.title"),
    h("p", {}, t(has ? "occupant.has" : "occupant.here", { ...names, has })),
    merged.set_aside.length > 0 && clashWarning(merged.set_aside),
    choice(
      "merge",
      t("occupant.join"),
      t("occupant.join.about", { name: merged.name }),
      others > 0 && ` ${t("occupant.join.devices", { ...names, name: merged.name, count: others })}`,
    ),
    choice(
      "switch",
      t("occupant.switch"),
      stranded ? h("span", { class: "peril" }, t("occupant.switch.stranded", names)) : t("occupant.switch.about", names),
    ),
  );
  dialog.classList.add("occupant");
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(/** @type {any} */ (dialog.returnValue))));
}
