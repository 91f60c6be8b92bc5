// A challenge. The clocks stop at the tap; the call then takes the word to the referee.

import { box, button, screen } from "../common/dom.js";
import { challengedWord, seatChoice, spelled } from "../common/keypad.js";
import { _, opponent } from "../common/words.js";

/** @import {Table} from "./table.js" */

export class ChallengeScreen {
  /** @param {Table} table */
  constructor(table) {
    const { phone } = table;
    const { record, kept } = phone;
    this.table = table;
    this.cameFrom = table.opened;
    this.wasRunning = phone.clock.running;
    phone.stop();
    const recorded = table.settings.recording !== "clock";
    /** @type {string[][]} The words of the last move, if that is in the record. */
    this.words = recorded && !phone.owed ? record.lastWords : [];
    this.seat = this.words.length ? record.toMove : phone.clock.seat;
    // What is being typed is the last word only while no later move is owed too.
    const typing = recorded && phone.owed === 1 && kept.draftOf === opponent(this.seat);
    this.word = this.words[0] ?? (typing ? kept.draft.map(([letter]) => letter) : []);
    // It does not turn round when the other name is chosen.
    this.facing = table.facing(this.seat);
  }

  cancel() {
    this.table.open(this.cameFrom);
    if (this.wasRunning) this.table.phone.go();
  }

  call() {
    this.table.phone.challenge(this.seat, this.word);
    this.table.open(null);
  }

  view() {
    const { names, keys } = this.table.phone.game;
    /** @param {string[]} word */
    const retype = (word) => {
      this.word = word;
    };
    /** @param {number} seat */
    const choose = (seat) => {
      this.seat = seat;
    };
    const others = this.words.filter((word) => word.join() !== this.word.join());
    return screen(
      "challenge",
      `form.${this.facing}`,
      box(
        ".about",
        box("h1", _("Challenge")),
        box("p.muted", _("Who challenges")),
        seatChoice(names, this.seat, choose),
        this.words.length > 1 &&
          box(
            ".row",
            others.map((word) => button(spelled(keys, word), () => retype(word))),
          ),
        this.table.problemLine(),
      ),
      box(
        ".entry",
        challengedWord(keys, this.word, retype, this.words.includes(this.word)),
        box(
          ".row",
          button(_("Cancel"), () => this.cancel()),
          button(
            _("Call the referee"),
            this.word.length > 1 && (() => this.call()),
            "primary",
            "grows",
          ),
        ),
      ),
    );
  }
}
