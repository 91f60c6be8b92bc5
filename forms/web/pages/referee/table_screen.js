// One table, and what the referee can do there.

import { box, button, screen } from "../common/dom.js";
import { numberKeys, seatChoice } from "../common/keypad.js";
import { scoreLines } from "../common/notices.js";
import { _, dotted } from "../common/words.js";
import { RulingScreen, tableName, VerdictScreen } from "./ruling_screen.js";

/**
 * @import {Hall} from "./hall.js"
 * @import {TableState} from "./types.js"
 */

export class TableScreen {
  /**
   * @param {Hall} hall
   * @param {number} game
   */
  constructor(hall, game) {
    this.hall = hall;
    this.game = game;
    /** @type {"table" | "overdraw" | "set-clock"} */
    this.stage = "table";
    this.seat = 0;
    this.digits = "";
  }

  /** @param {TableScreen["stage"]} stage */
  turnTo(stage) {
    return () => {
      [this.stage, this.seat, this.digits] = [stage, 0, ""];
    };
  }

  /** @param {TableState} table */
  whose(table) {
    return seatChoice(table.names, this.seat, (seat) => {
      this.seat = seat;
    });
  }

  /** @param {TableState} table */
  overdrawView(table) {
    const { hall, seat } = this;
    const known = table.last_ruling?.id ?? 0;
    const rule = () =>
      hall.open(new VerdictScreen(hall, table, `${seat} overdraw`, _("Too many tiles"), known));
    return screen(
      this.stage,
      "list",
      box(
        ".scrolls",
        box("p.muted", tableName(table)),
        box("h1", _("Who has too many tiles?")),
        this.whose(table),
      ),
      box(
        ".row",
        button(_("Back"), this.turnTo("table")),
        button(_("Give the penalty"), seat > 0 && rule, "primary", "grows"),
      ),
    );
  }

  /** @param {TableState} table */
  clockView(table) {
    // The digits fill in from the right, as on a kitchen timer.
    const padded = this.digits.padStart(3, "0");
    const time = `${Number(padded.slice(0, -2))}:${padded.slice(-2)}`;
    const ready = this.seat > 0 && this.digits !== "" && Number(padded.slice(-2)) < 60;
    const set = () => {
      const step = { game: this.game, kind: "line", line: `${this.seat} clock ${time}` };
      this.hall.send(step, dotted(tableName(table), time));
      this.stage = "table";
    };
    /** @param {string} typed */
    const change = (typed) => {
      this.digits = typed;
    };
    return screen(
      this.stage,
      "form",
      box(
        ".about",
        box("p.muted", dotted(tableName(table), _("Whose clock"))),
        this.whose(table),
        box("p.figure", time),
        box("p.muted.middle", _("Minutes, then seconds")),
        scoreLines(table, this.hall.passed),
      ),
      box(
        ".entry",
        numberKeys(this.digits, change, 4),
        box(
          ".row",
          button(_("Back"), this.turnTo("table")),
          button(_("Set the clock"), ready && set, "primary", "grows"),
        ),
      ),
    );
  }

  /** @param {TableState} table */
  view(table) {
    if (this.stage === "overdraw") return this.overdrawView(table);
    if (this.stage === "set-clock") return this.clockView(table);
    const { hall } = this;
    const open = !table.result;
    return screen(
      this.stage,
      "list",
      box(
        ".scrolls",
        box("h1", tableName(table)),
        box(
          ".card",
          scoreLines(table, hall.passed),
          box("p.muted", table.result || table.flag || table.link),
        ),
        button(
          _("Challenge"),
          open && (() => hall.open(new RulingScreen(hall, table, false))),
          "gold",
        ),
        button(_("Too many tiles…"), open && this.turnTo("overdraw")),
        button(_("Correct a clock…"), open && this.turnTo("set-clock")),
      ),
      hall.link.problem && box("p.problem", hall.link.problem),
      button(_("Back"), () => hall.open(null), "primary"),
    );
  }
}
