// A player's side of the clock, wherever it is shown.

/**
 * @import {TablePhone} from "./phone.js"
 * @import {Table} from "./table.js"
 */

// In milliseconds.
const LOW_TIME = 2 * 60 * 1000;

/**
 * @param {TablePhone} phone
 * @param {number} seat
 */
export function clockClasses(phone, seat) {
  const { running, seat: onTurn } = phone.clock;
  const low = phone.game.timed && phone.left(seat) <= LOW_TIME;
  return [running && onTurn === seat && "runs", low && "low", phone.flag === seat && "flag"];
}

/**
 * It acts as the finger lands, not as it lifts.
 * @param {Table} table
 * @param {number} seat
 * @param {() => unknown} after
 */
export function presser(table, seat, after = () => {}) {
  const onpointerdown = () => {
    if (table.phone.press(seat)) {
      navigator.vibrate?.(25);
      after();
    }
    table.link.draw();
  };
  return { role: "button", onpointerdown };
}
