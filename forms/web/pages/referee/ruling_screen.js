// Ruling at the table: the word, the advice with its reason, and then the verdict to show.

import { box, button, screen } from "../common/dom.js";
import { challengedWord, seatChoice, spelled } from "../common/keypad.js";
import { rulingView } from "../common/notices.js";
import { _, dotted } from "../common/words.js";

/**
 * @import {Hall} from "./hall.js"
 * @import {Advice, TableState} from "./types.js"
 */

/** @param {TableState} table */
export function tableName(table) {
  return _("Table {table}", { table: table.table });
}

export class VerdictScreen {
  /**
   * Sends the ruling. It is refused if the table has had another since `known`.
   * @param {Hall} hall
   * @param {TableState} table
   * @param {string} line
   * @param {string} text
   * @param {number} known
   */
  constructor(hall, table, line, text, known) {
    this.hall = hall;
    this.game = table.game;
    this.known = known;
    hall.send(
      { game: table.game, kind: "line", line, rulings: known },
      dotted(tableName(table), text),
    );
  }

  /**
   * @param {TableState} table
   * @param {number} ruling
   */
  annul(table, ruling) {
    this.hall.send(
      { game: this.game, kind: "annul", ruling },
      dotted(tableName(table), _("Undo this ruling")),
    );
    this.hall.open(null);
  }

  /** @param {TableState} table */
  view(table) {
    const { hall } = this;
    const made = table.last_ruling && table.last_ruling.id > this.known && table.last_ruling;
    const waits = hall.outbox.queue.length > 0;
    return screen(
      "verdict",
      "centred",
      box("p.muted", tableName(table)),
      made && !waits ? rulingView(made) : waits && box("p", _("The ruling is on its way.")),
      made && !waits && made.entry && box("p.entry-text", made.entry),
      hall.link.problem && box("p.problem", hall.link.problem),
      button(_("Close"), () => hall.open(null), "primary", "wide"),
      made && !waits && button(_("Undo this ruling"), () => this.annul(table, made.id)),
    );
  }
}

export class RulingScreen {
  /**
   * @param {Hall} hall
   * @param {TableState} table
   * @param {boolean} called Whether the players have sent the word.
   */
  constructor(hall, table, called) {
    this.hall = hall;
    this.game = table.game;
    this.known = table.last_ruling?.id ?? 0;
    this.seat = table.challenger;
    this.offered = table.word;
    this.word = table.word;
    /** @type {Advice | null} */
    this.advice = null;
    this.typing = !called;
    this.message = "";
    if (called) this.lookUp();
  }

  async lookUp() {
    const { link } = this.hall;
    const asked = () => [
      ["game", this.game],
      ["seat", this.seat],
      ["word", this.word.join("-")],
    ];
    const query = asked();
    [this.advice, this.typing, this.message] = [null, false, ""];
    const { status, body } = await link.question("advice", query);
    if (String(query) !== String(asked())) return;
    if (status === 200) this.advice = body;
    else [this.typing, this.message] = [true, body.message ?? _("No connection")];
    link.draw();
  }

  /** @param {TableState} table */
  heading(table) {
    /** @param {number} seat */
    const choose = (seat) => {
      this.seat = seat;
      if (!this.typing) this.lookUp();
    };
    return [
      box("p.muted", dotted(tableName(table), _("Who challenges"))),
      seatChoice(table.names, this.seat, choose),
    ];
  }

  /** @param {TableState} table */
  typingView(table) {
    const { keys } = this.hall.state;
    /** @param {string[]} word */
    const retype = (word) => {
      this.word = word;
    };
    return screen(
      "word",
      "form",
      box(
        ".about",
        box("h1", _("Challenge")),
        this.heading(table),
        this.message && box("p.problem", this.message),
      ),
      box(
        ".entry",
        challengedWord(keys, this.word, retype, this.word === this.offered),
        box(
          ".row",
          button(_("Cancel"), () => this.hall.open(null)),
          button(_("Check"), this.word.length > 0 && (() => this.lookUp()), "primary", "grows"),
        ),
      ),
    );
  }

  /** @param {TableState} table */
  view(table) {
    if (this.typing) return this.typingView(table);
    const { hall, advice } = this;
    /** @param {string} decision */
    const rule = (decision) =>
      advice &&
      (() => {
        const line = `${this.seat} ruling ${decision} ${advice.word}`;
        hall.open(
          new VerdictScreen(hall, table, line, spelled(hall.state.keys, this.word), this.known),
        );
      });
    const retype = () => {
      this.typing = true;
    };
    return screen(
      "advice",
      "list",
      box(
        ".scrolls",
        this.heading(table),
        advice?.earlier.map((line) => box("p.notice.warn", line)),
        advice &&
          box(
            `.advice.${advice.tone}`,
            box("h1", advice.headline),
            box("p.strong", advice.reason),
            advice.entries.map((line) => box("p.entry-text", line)),
            advice.book.map((line) => box("p", line)),
            advice.details.map((line) => box("p.muted", line)),
          ),
        advice?.caution && box("p.notice.warn", advice.caution),
        box("p", advice?.stakes),
      ),
      box(
        ".row.rulings",
        button(_("The word is good"), rule("rejected"), "good"),
        button(_("The word is not good"), rule("upheld"), "bad"),
      ),
      box(
        ".row",
        button(_("Cancel"), () => hall.open(null)),
        button(_("Another word"), retype),
      ),
    );
  }
}
