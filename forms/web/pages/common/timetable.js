// The next start with its countdown, and the referee's announcement.

import { box } from "./dom.js";
import { _, clockText } from "./words.js";

/** @import {Timetable} from "./types.js" */

/** @param {number} milliseconds */
function countdown(milliseconds) {
  const hours = Math.floor(Math.ceil(milliseconds / 1000) / 3600);
  const rest = clockText(milliseconds - hours * 3_600_000);
  return hours ? `${hours}:${rest.padStart(5, "0")}` : _("{minutes} min", { minutes: rest });
}

/**
 * The laptop says how long is left, so the phone's own date and time zone play no part.
 * @param {Timetable} timetable
 * @param {number} passed Milliseconds since the laptop said so.
 */
export function startLine({ start, left }, passed) {
  if (left === null) return start;
  if (left <= passed) return "";
  const line = _("{start}, in {left}", { start, left: countdown(left - passed) });
  // A narrow screen breaks the line before the countdown's words, and not inside them.
  return line.replace(
    /(, )([^,]*)$/,
    (_all, comma, words) => comma + words.replaceAll(" ", "\u00a0"),
  );
}

/**
 * @param {Timetable} timetable
 * @param {number} passed
 */
export function timetableView(timetable, passed) {
  const [line, { announcement }] = [startLine(timetable, passed), timetable];
  return (
    (line || announcement) &&
    box(".timetable", line && box("p.start", line), announcement && box("p.news", announcement))
  );
}
