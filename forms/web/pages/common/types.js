// The shapes of what the laptop sends. Seats count from 1, and pairs go by seat.

/**
 * @typedef {[letter: string, shown: string][]} Keys
 * @typedef {[letter: string, role: string]} Tile
 * @typedef {{left: number[], running: number}} LiveClock
 * @typedef {{seat: number, number?: number, text: string, points: number, withdrawn?: boolean}} Turn
 *
 * @typedef {object} Board
 * @property {string[]} layout
 * @property {[square: number, shown: string, joker: boolean][]} tiles
 * @property {number[]} black
 * @property {number[]} last
 *
 * @typedef {object} Ruling
 * @property {number} id
 * @property {string} headline
 * @property {string} tone
 * @property {string} penalty
 * @property {string} follows
 * @property {string} entry The word's entry in a control dictionary, with its source.
 * @property {number} mover
 * @property {string} offence
 * @property {number} offender
 * @property {string[]} word
 * @property {number} age Milliseconds since it was made.
 *
 * @typedef {object} ClockState
 * @property {string} epoch
 * @property {number[]} own
 * @property {number[]} offsets
 * @property {number[]} presses
 * @property {number} seat
 * @property {boolean} running
 * @property {boolean} started
 * @property {boolean} on_phone
 * @property {number} ruling_read
 *
 * @typedef {{start: string, left: number | null, announcement: string}} Timetable
 * @typedef {{version: string, language: string, event: string, timetable: Timetable}} Versioned
 * @typedef {Versioned & {game: null, table: number, finished: boolean}} NoGame
 * @typedef {Versioned & GameFields} Game
 *
 * @typedef {object} GameFields
 * @property {number} game
 * @property {number} table
 * @property {number} round
 * @property {string} occasion
 * @property {string} match
 * @property {string} paired
 * @property {boolean} finished
 * @property {string[]} names
 * @property {number[]} totals
 * @property {number} to_move
 * @property {number} moves_made
 * @property {number} moves
 * @property {boolean} timed
 * @property {number} rack
 * @property {Keys} keys
 * @property {Board} board
 * @property {Turn[]} turns
 * @property {string[][]} open_words
 * @property {{seat: number, tiles: Tile[], points: number} | null} unplaced
 * @property {boolean} can_take_back
 * @property {boolean} over
 * @property {ClockState} clock
 * @property {Ruling[]} rulings
 * @property {string} held
 * @property {boolean} taken
 * @property {{kind: string, word: string[], seat?: number} | null} call
 * @property {string} handed_in
 * @property {string} result
 * @property {string} last_step
 */

export {};
