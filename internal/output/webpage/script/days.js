// Dates and the streak of a page that has a puzzle for each day. A day starts at the player's own midnight.

import { load, save } from "./storage.js";

/**
 * @param {number} [daysAgo]
 * @returns {string} the date, as 2027-01-31
 */
export function localDate(daysAgo = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10);
}

/**
 * @param {string} date
 * @param {string} languageCode
 * @returns {string}
 */
export function dateForPeople(date, languageCode) {
  // An added language may have a code that the browser refuses.
  const locale = /^[a-z]{2,3}(?=-|$)/.exec(languageCode)?.[0];
  return new Date(date).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
}

/**
 * The streak is stored by title, so that it goes on when the page is replaced by the next year's.
 * @param {import("./data.js").Puzzle} puzzle
 * @returns {string}
 */
function streakName(puzzle) {
  return `streak:${puzzle.language}:${puzzle.title}`;
}

/**
 * Returns the number of days in a row, up to today or yesterday, on which the player found a word of that day's puzzle.
 * @param {import("./data.js").Puzzle} puzzle
 * @returns {number}
 */
export function streakOf(puzzle) {
  const { last, days } = load(streakName(puzzle), { last: "", days: 0 });
  return puzzle.date && last >= localDate(1) ? days : 0;
}

/**
 * Counts today in the streak, if the puzzle is today's.
 * @param {import("./data.js").Puzzle} puzzle
 */
export function extendStreak(puzzle) {
  const { last } = load(streakName(puzzle), { last: "" });
  if (puzzle.date === localDate() && last < puzzle.date) {
    save(streakName(puzzle), { last: puzzle.date, days: streakOf(puzzle) + 1 });
  }
}
