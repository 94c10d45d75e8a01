import assert from "node:assert/strict";
import test from "node:test";
import {
  addDays,
  daysBetween,
  isDate,
  spell,
  today,
  until,
  weekday,
} from "../../site_templates/assets/js/dates.js";

process.env.TZ = "America/New_York";

test("today is the date on the player's calendar", () => {
  assert.equal(today(new Date("2027-03-15T03:59:00Z")), "2027-03-14");
  assert.equal(today(new Date("2027-03-15T04:00:00Z")), "2027-03-15");
});

test("only dates on the calendar are dates", () => {
  assert.ok(isDate("2028-02-29"));
  for (const value of [
    "2027-02-29",
    "2027-02-30",
    "2027-13-01",
    "2027-3-1",
    "2027-03-01 ",
    "",
    null,
    20270301,
  ]) {
    assert.ok(!isDate(value), String(value));
  }
});

test("days are counted whole across a change of the clocks", () => {
  assert.equal(daysBetween("2027-03-13", "2027-03-15"), 2);
  assert.equal(addDays("2027-11-07", 1), "2027-11-08");
});

test("the wait for midnight is an hour shorter on the day that the clocks go forward", () => {
  assert.equal(until("2027-03-15", new Date(2027, 2, 14, 0, 0, 0)), "23:00:00");
  assert.equal(until("2027-03-16", new Date(2027, 2, 15, 22, 54, 51)), "1:05:09");
});

test("a date is spelled as itself west of Greenwich", () => {
  assert.equal(spell("2027-03-01", "long"), "1 March 2027");
  assert.equal(weekday("2027-03-01"), 0);
});
