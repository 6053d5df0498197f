import assert from "node:assert/strict";
import { test } from "node:test";
import { addMonths, dayNames, daysOfMonth, daysOfWeek, isDay } from "../../static/js/core/days.js";
import { offersOfDay, stateOfDay } from "../../static/js/history/day-state.js";
import { leaderboardInAddress, leaderboardPage } from "../../static/js/scores/address.js";

test("weeks run from Monday, and months have their own lengths, across a year's end", () => {
  for (const date of ["2026-12-28", "2027-01-03"]) assert.deepEqual([0, 6].map((day) => daysOfWeek(date)[day]), ["2026-12-28", "2027-01-03"]);
  assert.deepEqual([addMonths("2027-01-31", -1), addMonths("2027-01-31", 1)], ["2026-12-01", "2027-02-01"]);
  assert.deepEqual(["2027-02-10", "2028-02-29", "2027-12-01"].map((date) => daysOfMonth(date).length), [28, 29, 31]);
  assert.deepEqual(["2028-02-29", "2027-02-29", "2027-13-01", "2027-3-1", ""].map(isDay), [true, false, false, false, false]);
});

test("a day has the same name in every time zone", () => {
  for (const zone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    process.env.TZ = zone;
    const names = dayNames("ru");
    assert.deepEqual([names.weekday("2027-03-01"), names.month("2027-03-01")], ["Пн", "Март 2027"]);
    assert.match(names.week("2027-03-07"), /^1\s?–\s?7 марта$/);
  }
});

test("an address names a leaderboard, and any other means the nearest one", () => {
  const pathOf = (search) => leaderboardPage(leaderboardInAddress(search, "2027-03-05"));
  assert.equal(pathOf("?mode=%20Sprint&date=2027-03-01"), "scores?mode=sprint");
  assert.equal(pathOf("?mode=week&date=2027-02-31"), "scores?mode=week&date=2027-03-05");
  assert.equal(pathOf("?date=2027-03-01"), "scores?mode=daily&date=2027-03-01");
  assert.equal(pathOf("?mode=chess"), "scores");
});

test("a day is ranked only while it is open, and only once", () => {
  const game = (day, ranked, over) => ({ date: `2027-03-0${day}`, game: `g${day}`, ranked, over, series: "short" });
  const calendar = {
    days: [game(2, true, true), game(3, false, false), game(5, true, true), game(6, true, false)],
    open: ["2027-03-04", "2027-03-05", "2027-03-06"],
  };
  const told = (date) => [stateOfDay(date, calendar), ...offersOfDay(date, calendar, "short").map(({ key }) => key.split(".")[1])].join(" ");
  assert.deepEqual(daysOfWeek("2027-03-01").map(told), [
    "missed playUnranked",
    "played yourGame playUnranked",
    "unranked continue",
    "open playRanked",
    "played yourGame",
    "unfinished continue",
    "future",
  ]);
});
