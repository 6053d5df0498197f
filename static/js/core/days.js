// Calendar days, written YYYY-MM-DD. They belong to no time zone, so their arithmetic is done in UTC.

const DAY_MS = 86_400_000;

/** The player's own calendar day, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {string} date YYYY-MM-DD, taken as a day of the player's own calendar */
export const dayOf = (date) => new Date(`${date}T12:00`);

/** @type {(date: string, days: number) => string} */
export const addDays = (date, days) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** @param {string} text */
export const isDay = (text) => /^2\d{3}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && addDays(text, 0) === text;

/** @param {string} date @returns 0 for Monday, up to 6 for Sunday */
export const weekdayOf = (date) => (new Date(date).getUTCDay() + 6) % 7;

/** @param {string} date */
export const mondayOf = (date) => addDays(date, -weekdayOf(date));

/** @param {string} date */
export const daysOfWeek = (date) => Array.from({ length: 7 }, (_, index) => addDays(mondayOf(date), index));

/** @type {(date: string, months: number) => string} The first day of the month that is so many months on. */
export function addMonths(date, months) {
  const [year, month] = date.split("-").map(Number);
  return new Date(Date.UTC(year, month - 1 + months)).toISOString().slice(0, 10);
}

/** @param {string} date */
export const daysOfMonth = (date) =>
  Array.from({ length: 31 }, (_, index) => addDays(addMonths(date, 0), index)).filter((day) => day < addMonths(date, 1));

/** @param {string} language */
export function dayNames(language) {
  /** @param {Intl.DateTimeFormatOptions} options */
  const format = (options) => new Intl.DateTimeFormat(language, { ...options, timeZone: "UTC" });
  /** @type {(options: Intl.DateTimeFormatOptions) => (date: string) => string} */
  const namer = (options) => (date) => format(options).format(new Date(date)).replace(/^./, (first) => first.toUpperCase());
  return {
    weekday: namer({ weekday: "short" }),
    full: namer({ weekday: "long", day: "numeric", month: "long" }),
    /** @param {string} date */
    month: (date) => `${namer({ month: "long" })(date)} ${date.slice(0, 4)}`,
    /** @type {(date: string, month?: "long" | "short") => string} */
    week: (date, month = "long") =>
      format({ day: "numeric", month }).formatRange(new Date(mondayOf(date)), new Date(addDays(mondayOf(date), 6))),
  };
}

/** @type {(date: string, series?: Game["series"]) => string} The page that plays a day's tomb. */
export const dailyPath = (date, series) => `daily?date=${date}${series === "long" ? "&series=long" : ""}`;
