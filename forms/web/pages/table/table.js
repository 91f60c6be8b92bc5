// What every screen of the table's page is given.

import { box, part } from "../common/dom.js";
import { startLine, timetableView } from "../common/timetable.js";
import { _ } from "../common/words.js";

/**
 * @import {Part} from "../common/dom.js"
 * @import {Link} from "../common/link.js"
 * @import {TablePhone} from "./phone.js"
 * @typedef {{view: () => Part, outdated?: boolean}} Screen
 */

export class Table {
  /**
   * @param {TablePhone} phone
   * @param {Link} link
   */
  constructor(phone, link) {
    this.phone = phone;
    this.link = link;
    /** @type {Screen | null} With none open, the page is the clock. */
    this.opened = null;
    /** The id of the ruling whose word's entry the players are reading, or 0. */
    this.reading = 0;
  }

  get settings() {
    return this.phone.store.data;
  }

  /** @param {Screen | null} screen */
  open(screen) {
    this.opened = screen;
  }

  /** The seat at the far end of a phone that lies between the players. */
  get far() {
    return this.settings.swapped ? 1 : 2;
  }

  /**
   * The classes of a screen that is turned to that player.
   * @param {number} seat
   */
  facing(seat) {
    return seat === this.far ? "turned" : "upright";
  }

  get problem() {
    const unkept = _("This phone cannot store the game. Do not reload the page.");
    return this.link.problem || (this.phone.store.failed ? unkept : "");
  }

  problemLine() {
    return this.problem && part("p.problem", { role: "status" }, this.problem);
  }

  /** Milliseconds since the laptop's last state. */
  get passed() {
    return this.phone.time.now() - this.phone.stateAt;
  }

  /** Whether the table is between games. Nothing is announced over a game in play. */
  get waits() {
    const { phone } = this;
    if (!phone.hasGame) return true;
    return Boolean(phone.game.result) || !(phone.started || phone.record.made);
  }

  get startLine() {
    const { state } = this.phone;
    return state && this.waits ? startLine(state.timetable, this.passed) : "";
  }

  timetable() {
    const { state } = this.phone;
    return state && this.waits && timetableView(state.timetable, this.passed);
  }

  /**
   * The same words for both players. Only an upright phone shows the far copy.
   * @param {() => (Part | string | false)[]} describe
   */
  bothWays(describe) {
    return [
      part(".face.turned.far", { "aria-hidden": "true" }, describe()),
      box(".face", describe()),
    ];
  }
}
