// Typing a card's short code, where the camera will not read it.

import { ask } from "../common/ask.js";
import { box, button, screen } from "../common/dom.js";
import { numberKeys } from "../common/keypad.js";
import { _ } from "../common/words.js";

const DIGITS = 8;

export class CodeScreen {
  /**
   * @param {() => void} draw
   * @param {() => void} leave
   * @param {string} message
   */
  constructor(draw, leave, message = "") {
    this.draw = draw;
    this.leave = leave;
    this.code = "";
    this.message = message;
    this.asking = false;
  }

  async open() {
    this.asking = true;
    const { status, body } = await ask("/code", { code: this.code });
    if (status === 200) location.assign(body.path);
    else
      [this.message, this.code] = [
        body.message ?? _("No connection"),
        status === 404 ? "" : this.code,
      ];
    this.asking = false;
    this.draw();
  }

  view() {
    /** @param {string} typed */
    const change = (typed) => {
      [this.code, this.message] = [typed, ""];
    };
    const shown = this.code.padEnd(DIGITS, "·");
    const ready = this.code.length === DIGITS && !this.asking;
    return screen(
      "code",
      "form",
      box(
        ".about",
        box("h1", _("The code on the table's card")),
        box("p.figure", `${shown.slice(0, 4)} ${shown.slice(4)}`),
        this.message && box("p.notice.bad", this.message),
      ),
      box(
        ".entry",
        numberKeys(this.code, change, DIGITS),
        box(
          ".row",
          button(_("Back"), this.leave),
          button(_("Open"), ready && (() => this.open()), "primary", "grows"),
        ),
      ),
    );
  }
}
