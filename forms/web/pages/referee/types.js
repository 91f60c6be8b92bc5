// What the referee's phone is told.

/**
 * @import {Keys, LiveClock, Ruling, Versioned} from "../common/types.js"
 * @typedef {{id: number, kind: string, game: number, text: string, answers: string[], seconds: number}} Call
 * @typedef {Versioned & {round: number, keys: Keys, calls: Call[], tables: TableState[]}} HallState
 *
 * @typedef {object} TableState
 * @property {number} game
 * @property {number} table
 * @property {string[]} names
 * @property {number[]} totals
 * @property {number} move
 * @property {LiveClock | null} clock
 * @property {string} link
 * @property {string} flag
 * @property {string} result
 * @property {number} challenger
 * @property {string[]} word
 * @property {Ruling | null} last_ruling
 *
 * @typedef {object} Advice
 * @property {string} headline
 * @property {string} reason
 * @property {string[]} entries
 * @property {string[]} book
 * @property {string[]} details
 * @property {string} tone
 * @property {string} word
 * @property {string[]} earlier
 * @property {string} stakes
 * @property {string} caution
 */

export {};
