// The table's chess clock. It counts each player's own time; the laptop owns the offsets,
// which hold every penalty and correction so far. So none of those can count twice.

import { opponent } from "../common/words.js";

/**
 * @typedef {object} Clock
 * @property {number[]} own Milliseconds, as they stood at `since`.
 * @property {number[]} presses
 * @property {number} seat
 * @property {boolean} running
 * @property {number} since
 * @property {number} [pressedAt]
 */

// In milliseconds. A press that is answered this soon was a slip, and is not counted as a move.
const SLIP = 2500;

/**
 * The clock as it stands now. A running one stops at zero.
 * @param {Clock} clock
 * @param {number[]} offsets
 * @param {number} now
 * @returns {Clock}
 */
export function settled(clock, offsets, now) {
  const own = [...clock.own];
  if (clock.running) {
    const index = clock.seat - 1;
    own[index] -= Math.min(
      Math.max(now - clock.since, 0),
      Math.max(own[index] + offsets[index], 0),
    );
  }
  const running = clock.running && own.every((time, index) => time + offsets[index] > 0);
  return { ...clock, own, running, since: now };
}

/**
 * The player on turn has ended it.
 * @param {Clock} clock It must be settled.
 * @returns {Clock}
 */
export function pressed(clock) {
  const slip = clock.pressedAt !== undefined && clock.since - clock.pressedAt < SLIP;
  const next = opponent(clock.seat);
  const presses = slip ? counted(clock, next, -1) : counted(clock, clock.seat, 1);
  return { ...clock, presses, seat: next, pressedAt: slip ? undefined : clock.since };
}

/**
 * The referee gives the turn to a player: back, or on.
 * @param {Clock} clock
 * @param {number} seat
 * @param {boolean} again Whether that player's last move is taken off.
 * @returns {Clock}
 */
export function turnedTo(clock, seat, again) {
  if (seat === clock.seat) return clock;
  const presses = again ? counted(clock, seat, -1) : counted(clock, clock.seat, 1);
  return { ...clock, presses, seat, pressedAt: undefined };
}

/**
 * @param {Clock} clock
 * @param {number} seat
 * @param {number} by
 */
function counted(clock, seat, by) {
  return clock.presses.map((count, index) =>
    index === seat - 1 ? Math.max(count + by, 0) : count,
  );
}
