// Making a race, with the length and level last chosen on offer.
import { t } from "../core/i18n.js";
import { goTo } from "../core/site.js";
import { recall, remember } from "../core/storage.js";
import { api, ensurePlayer } from "../net/api.js";
import { openSettings } from "./settings.js";

export function openNewRace() {
  const words = { title: t("race.new"), about: t("race.about"), button: t("race.create") };
  return openSettings(words, recall("race", { seconds: 120, level: 1 }), async (settings) => {
    await ensurePlayer();
    const race = await api("POST", "races", settings);
    remember("race", settings);
    goTo(`r/${race.id}`);
  });
}
