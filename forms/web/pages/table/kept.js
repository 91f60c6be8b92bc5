// What a table's phone keeps in its storage.

/**
 * @import {Kept} from "../common/outbox.js"
 * @import {Tile} from "../common/types.js"
 * @import {Clock} from "./clock.js"
 */

/** What is kept of one game. */
export function newGame(name = "", lastRuling = 0) {
  return {
    name,
    epoch: "",
    /** @type {Clock | null} None while the phone only shows the laptop's clock. */
    clock: null,
    /** @type {(number | null)[]} The reading at each player's press, until that move is typed. */
    untyped: [null, null],
    /** @type {number | null} The reading that went with the last move. */
    lastReading: null,
    /** @type {Tile[]} */
    draft: [],
    draftOf: 0,
    // The last ruling that has stopped the clock, and the last that the players have read.
    heard: lastRuling,
    read: lastRuling,
    // A ruling that came only after the next press. It no longer says whose turn it is.
    late: 0,
    /** @type {number | null} When a player last pressed. */
    pressedAt: null,
    /** @type {{id: number, seat: number, presses: number[]} | null} The turn before that ruling. */
    turned: null,
    /** @type {number | null} */
    leftAt: null,
  };
}

export function fresh() {
  return {
    .../** @type {Kept} */ ({ queue: [], refused: [] }),
    /** @type {{now: number, date: number} | null} */
    mark: null,
    game: newGame(),
    recording: "board",
    swapped: false,
    theme: "",
  };
}
