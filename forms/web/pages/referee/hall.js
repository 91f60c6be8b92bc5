// What every screen of the referee's page is given.

import { Link } from "../common/link.js";
import { isOlder, Outbox } from "../common/outbox.js";
import { Store } from "../common/store.js";
import { Time } from "../common/time.js";
import { given } from "../common/words.js";

/**
 * @import {Part} from "../common/dom.js"
 * @import {Kept} from "../common/outbox.js"
 * @import {HallState, TableState} from "./types.js"
 */

// In milliseconds. Every press at every table is news here, so it is fetched in batches.
const REST = 700;

export class Hall {
  /**
   * @param {() => void} draw
   * @param {() => void} ring
   */
  constructor(draw, ring) {
    this.ring = ring;
    this.store = new Store(given.store, () => /** @type {Kept} */ ({ queue: [], refused: [] }));
    this.time = new Time();
    this.outbox = new Outbox(this.store, this.time, () => this.store.save());
    this.link = new Link(this.outbox, (state) => this.take(state), draw, REST);
    /** @type {HallState | null} */
    this.known = null;
    this.knownAt = 0;
    /** @type {{game: number, view: (table: TableState) => Part} | null} */
    this.opened = null;
  }

  get state() {
    return /** @type {HallState} */ (this.known);
  }

  get passed() {
    return this.time.now() - this.knownAt;
  }

  /** @param {HallState} state */
  take(state) {
    if (isOlder(state, this.known)) return;
    const heard = new Set(this.known?.calls.map((call) => call.id));
    if (this.known && state.calls.some((call) => !heard.has(call.id))) this.ring();
    [this.known, this.knownAt] = [state, this.time.now()];
  }

  /** @param {Hall["opened"]} screen */
  open(screen) {
    this.opened = screen;
  }

  /**
   * @param {Parameters<Outbox["add"]>[0]} step
   * @param {string} text
   */
  send(step, text) {
    this.outbox.add(step, text);
    this.link.send();
  }
}
