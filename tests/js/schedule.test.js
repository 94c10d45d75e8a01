import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { addDays, until } from "../../site_templates/assets/js/dates.js";
import { statistics } from "../../site_templates/assets/js/history/statistics.js";
import { after, before, countDue, standing } from "../../site_templates/assets/js/schedule.js";

const vectors = JSON.parse(readFileSync(new URL("../vectors/schedules.json", import.meta.url), "utf8"));
const march = (day) => addDays("2027-02-28", day);
const [{ schedule: WEEKDAYS }, { schedule: SUNDAYS }] = vectors;

for (const { name, schedule, march: days } of vectors) {
  test(`each puzzle has its number, and stands until the next: ${name}`, () => {
    const due = days.map(march);
    for (const [at, date] of due.entries()) {
      assert.equal(countDue(schedule, due[0], date), at + 1);
      if (at === 0) continue;
      assert.equal(after(schedule, due[at - 1]), date);
      assert.equal(before(schedule, date), due[at - 1]);
      assert.equal(standing(schedule, addDays(date, -1)), due[at - 1]);
    }
  });
}

test("a streak crosses a weekend, and lives until a whole puzzle has been missed", () => {
  const results = { [march(4)]: 0, [march(5)]: 0 };
  const streaks = [6, 7, 8, 9].map((day) => statistics(results, WEEKDAYS, march(day)).streak);
  assert.deepEqual(streaks, [2, 2, 2, 0]);
  assert.equal(statistics({ ...results, [march(8)]: 1 }, WEEKDAYS, march(8)).streak, 3);
  assert.equal(statistics({ ...results, [march(9)]: 1 }, WEEKDAYS, march(9)).streak, 1);
});

test("a weekly streak counts weeks", () => {
  const results = { [march(7)]: 0, [march(14)]: 0 };
  assert.equal(statistics(results, SUNDAYS, march(27)).streak, 2);
  assert.equal(statistics(results, SUNDAYS, march(28)).streak, 0);
});

test("the countdown to a puzzle beyond tomorrow gives the days", () => {
  assert.equal(until("2027-03-08", new Date(2027, 2, 5, 18, 0, 0)), "2 days, 6:00:00");
});
