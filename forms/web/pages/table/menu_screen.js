// What a table needs now and then: the board and the moves, an early end, and the settings.

import { boardView, moveList } from "../common/board.js";
import { box, button, screen } from "../common/dom.js";
import { _, clockText, dotted, SEATS } from "../common/words.js";
import { EndScreen } from "./end_screen.js";
import { MoveScreen } from "./move_screen.js";

/** @import {Table} from "./table.js" */

export class MenuScreen {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    /** @type {"menu" | "moves" | "resign"} */
    this.stage = "menu";
  }

  /**
   * @param {"recording" | "theme"} setting
   * @param {Record<string, string>} options
   */
  choice(setting, options) {
    const { settings, phone } = this.table;
    /** @param {[string, string]} option */
    const offer = ([value, text]) => {
      const choose = () => {
        settings[setting] = value;
        phone.save();
      };
      return button(text, choose, settings[setting] === value && "on");
    };
    return box(".row.choice", Object.entries(options).map(offer));
  }

  takeBack() {
    const { table } = this;
    table.phone.takeBack();
    table.open(new MoveScreen(table, table.phone.record.toMove));
  }

  menu() {
    const { table } = this;
    const { phone, settings } = table;
    const { canTakeBack, turns } = phone.record;
    /** @param {MenuScreen["stage"]} stage */
    const turnTo = (stage) => () => {
      this.stage = stage;
    };
    const swap = () => {
      settings.swapped = !settings.swapped;
      phone.save();
      table.open(null);
    };
    const playOn = () => {
      phone.go();
      table.open(null);
    };
    return [
      canTakeBack &&
        button(_("Take back: {move}", { move: turns.at(-1)?.text ?? "" }), () => this.takeBack()),
      phone.allMade() && !phone.clock.running && !phone.barred && button(_("Play on"), playOn),
      button(_("The board and the moves"), turnTo("moves")),
      box(
        ".row",
        button(_("Result"), () => table.open(new EndScreen(table))),
        button(_("Resign"), turnTo("resign")),
      ),
      button(_("Swap the clock's sides"), swap),
      box("h2", _("What this phone records")),
      this.choice("recording", {
        board: _("Board"),
        sheet: _("Words and points"),
        clock: _("Clock only"),
      }),
      box("h2", _("Colours")),
      this.choice("theme", { "": _("As the phone"), light: _("Light"), dark: _("Dark") }),
    ];
  }

  parts() {
    const { table } = this;
    const { game, record } = table.phone;
    if (this.stage === "menu") return this.menu();
    if (this.stage === "moves") return [boardView(game.board), moveList(game.names, record.turns)];
    /** @param {number} seat */
    const resign = (seat) =>
      button(game.names[seat - 1], () => table.open(new EndScreen(table, seat)));
    return [box("h1", _("Who resigns?")), ...SEATS.map(resign)];
  }

  view() {
    const { table } = this;
    const { phone } = table;
    const times = phone.game.timed
      ? SEATS.map((seat) => clockText(phone.left(seat))).join(" – ")
      : "";
    const back = button(dotted(_("Back to the clock"), times), () => table.open(null), "primary");
    return screen(this.stage, "list", box(".scrolls", this.parts()), table.problemLine(), back);
  }
}
