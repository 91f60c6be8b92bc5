// The end of a game: leftovers or two scores, and then each player's word that it is right.

import { box, button, part, screen } from "../common/dom.js";
import { numberKeys, spelled, tileKeys } from "../common/keypad.js";
import { _, dotted, opponent, SEATS } from "../common/words.js";

/** @import {Table} from "./table.js" */

export class EndScreen {
  /**
   * @param {Table} table
   * @param {number} resigns The seat that gives up, if any.
   */
  constructor(table, resigns = 0) {
    const { phone } = table;
    const { record, flag } = phone;
    this.table = table;
    this.wasRunning = phone.clock.running;
    phone.stop();
    this.loser = flag || resigns;
    this.how = flag ? "time" : "resigned";
    /** @type {"leftovers" | "scores" | "agree"} */
    this.stage = record.over && !this.loser ? "leftovers" : "scores";
    this.seat = 1;
    /** @type {string[][]} */
    this.leftovers = [[], []];
    // The record's totals stand in a loss. Otherwise the leftovers are still to come off.
    this.scores = SEATS.map((seat) =>
      this.loser && record.turns.length ? String(record.totals[seat - 1]) : "",
    );
    /** @type {number[] | null} What the leftovers cost, once the laptop has counted them. */
    this.counted = null;
    this.agreed = new Set();
    this.message = "";
  }

  leave() {
    this.table.open(null);
    if (this.wasRunning) this.table.phone.go();
  }

  async count() {
    const { link, phone } = this.table;
    const typed = JSON.stringify(this.leftovers);
    const left = this.leftovers.map((tiles) => ["left", tiles.join("-")]);
    const { status, body } = await link.question("count", [["game", phone.game.game], ...left]);
    if (typed !== JSON.stringify(this.leftovers) || this.stage !== "leftovers") return;
    if (status === 200) {
      [this.scores, this.counted, this.stage] = [body.totals.map(String), body.left, "agree"];
    }
    this.message =
      status === 200 ? "" : (body.message ?? _("No connection. Type the two scores instead."));
    link.draw();
  }

  get figures() {
    return this.scores.every((score) => /\d/.test(score)) ? this.scores.map(Number) : null;
  }

  get verdict() {
    const { names } = this.table.phone.game;
    const [first, second] = this.figures ?? [0, 0];
    if (this.loser) {
      const name = names[opponent(this.loser) - 1];
      return this.how === "time"
        ? _("{name} wins on time", { name })
        : _("{name} wins by resignation", { name });
    }
    return first === second ? _("Draw") : _("{name} wins", { name: names[first > second ? 0 : 1] });
  }

  /** @param {number} seat */
  agree(seat) {
    this.agreed.add(seat);
    if (this.agreed.size < SEATS.length) return;
    const { figures, loser } = this;
    const outcome = loser ? `${loser === 1 ? "first" : "second"}-${this.how}` : "played";
    const leftovers = this.counted && this.leftovers.map((tiles) => tiles.join("-"));
    this.table.phone.handIn(
      { outcome, scores: figures, leftovers },
      dotted(figures?.join(" : "), this.verdict),
    );
    this.table.open(null);
  }

  agreeView() {
    const { table, figures, counted } = this;
    const { names } = table.phone.game;
    /** @param {number} seat */
    const line = (seat) =>
      box(
        "p.score-line",
        box("span.name", names[seat - 1]),
        counted && box("span.muted", `−${counted[seat - 1]}`),
        figures && box("b", figures[seat - 1]),
      );
    /** @param {number} seat */
    const half = (seat) => {
      const agreed = this.agreed.has(seat);
      const text = agreed ? _("Agreed") : _("{name}: I agree", { name: names[seat - 1] });
      return part(
        `section.half.agreeing.${table.facing(seat)}`,
        { "data-seat": seat },
        box("h1", this.verdict),
        figures && SEATS.map(line),
        button(text, !agreed && (() => this.agree(seat)), "primary", "wide"),
      );
    };
    const change = () => {
      this.stage = counted ? "leftovers" : "scores";
      this.counted = null;
      this.agreed.clear();
    };
    const between = box("nav.between", box(".row", button(_("Change it"), change)));
    return screen("agree", "clock", half(table.far), between, half(opponent(table.far)));
  }

  /** @param {string[]} texts Each player's field. */
  fields(texts) {
    const { names } = this.table.phone.game;
    return SEATS.map((seat) => {
      const onclick = () => {
        this.seat = seat;
      };
      const props = { is: [seat === this.seat && "on"], onclick, "data-seat": seat };
      return part(
        "button.field",
        props,
        box("span.name", names[seat - 1]),
        box("b.figure", texts[seat - 1] || "–"),
      );
    });
  }

  /** @param {(() => unknown) | false} finish What Next does after the second field. */
  buttons(finish) {
    const toSecond = () => {
      this.seat = 2;
    };
    const filled = this.stage === "scores" && (this.figures || this.loser) && finish;
    const next = filled || (this.seat === 1 ? toSecond : finish);
    return box(
      ".row",
      button(_("Back"), () => this.leave()),
      button(_("Next"), next, "primary", "grows"),
    );
  }

  leftoversView() {
    const { game, record } = this.table.phone;
    const own = this.leftovers[this.seat - 1];
    /** @param {string} letter */
    const type = (letter) => own.length < 2 * game.rack && own.push(letter);
    const joker = part(
      "button.key.aside.joker",
      { onclick: () => type("?"), "aria-label": _("Joker") },
      "?",
    );
    const scores = () => {
      [this.stage, this.scores, this.seat, this.message] = ["scores", ["", ""], 1, ""];
    };
    return screen(
      "leftovers",
      "form",
      box(
        ".about",
        box("h1", _("Tiles left")),
        this.fields(this.leftovers.map((tiles) => spelled(game.keys, tiles))),
        this.message && box("p.problem", this.message),
        button(_("Just two scores"), scores, "slim"),
      ),
      box(
        ".entry",
        tileKeys(game.keys, type, () => own.pop(), joker),
        this.buttons(record.inStep && (() => this.count())),
      ),
    );
  }

  scoresView() {
    /** @param {string} typed */
    const change = (typed) => {
      this.scores[this.seat - 1] = typed;
    };
    // A loss needs no scores.
    const complete = this.figures || (this.loser && this.scores.every((score) => !score));
    const finish = () => {
      this.stage = "agree";
    };
    return screen(
      "scores",
      "form",
      box(
        ".about",
        box("h1", this.loser ? this.verdict : _("Final scores")),
        this.fields(this.scores),
      ),
      box(
        ".entry",
        numberKeys(this.scores[this.seat - 1], change, 3, true),
        this.buttons(Boolean(complete) && finish),
      ),
    );
  }

  view() {
    if (this.stage === "agree") return this.agreeView();
    return this.stage === "leftovers" ? this.leftoversView() : this.scoresView();
  }
}
