// Typing a move: its letters, a tap on its place, and a tap to confirm.

import { boardView } from "../common/board.js";
import { box, button, part, screen } from "../common/dom.js";
import {
  LONGEST_WORD,
  numberKeys,
  shownAs,
  spelled,
  tileKeys,
  tileRow,
  written,
} from "../common/keypad.js";
import { _, clockText, opponent } from "../common/words.js";
import { ChallengeScreen } from "./challenge_screen.js";
import { Places } from "./places.js";
import { clockClasses, presser } from "./pressing.js";

/**
 * @import {Child} from "../common/dom.js"
 * @import {Tile} from "../common/types.js"
 * @import {Place} from "./places.js"
 * @import {Table} from "./table.js"
 */

/** @type {Record<string, string>} */
const NEXT_ROLE = { letter: "joker", joker: "capture", capture: "letter" };

export class MoveScreen {
  /**
   * @param {Table} table
   * @param {number} seat
   * @param {{earlier?: boolean}} options An `earlier` word is typed already, and needs only its place.
   */
  constructor(table, seat, { earlier = false } = {}) {
    this.table = table;
    this.phone = table.phone;
    this.seat = seat;
    this.earlier = earlier;
    this.places = new Places(table.link);
    /** @type {"word" | "points" | "pass" | "exchange"} */
    this.stage = "word";
    this.jokerNext = false;
    this.points = "";
    /** @type {Place | null} The place that goes with announced points. */
    this.announcedAt = null;
    const { kept } = this.phone;
    if (!earlier && kept.draftOf !== seat) [kept.draft, kept.draftOf] = [[], seat];
    this.held = this.phone.game.held;
    this.turns = this.phone.record.turns.length;
  }

  /** @returns {Tile[]} */
  get tiles() {
    return this.earlier ? (this.phone.game.unplaced?.tiles ?? []) : this.phone.kept.draft;
  }

  /** The referee has entered this move or stopped the clocks in the meantime. */
  get outdated() {
    const { game, record } = this.phone;
    // The clock's screen says why it has stopped. What is typed is kept.
    if (game.held && !this.held) return true;
    if (this.earlier) return !game.unplaced;
    return record.over || (record.turns.length !== this.turns && record.toMove !== this.seat);
  }

  /** Whether the laptop can say where the word fits. */
  get onBoard() {
    const { game, record } = this.phone;
    const ours = record.inStep && !game.unplaced && record.toMove === this.seat;
    const wanted = this.table.settings.recording === "board";
    return this.table.link.online && (this.earlier || (ours && wanted));
  }

  /** @param {Tile[]} tiles */
  retype(tiles) {
    this.phone.kept.draft = tiles.slice(0, LONGEST_WORD);
    this.jokerNext = false;
    this.phone.save();
  }

  /**
   * @param {string} event
   * @param {Parameters<Table["phone"]["play"]>[2]} move
   */
  play(event, move) {
    const { phone, table } = this;
    phone.play(this.seat, event, move);
    // The opponent may have pressed already, and have a move to type.
    const next = opponent(this.seat);
    const behind = phone.kept.untyped[next - 1] !== null && !phone.record.over;
    table.open(behind ? new MoveScreen(table, next) : null);
  }

  /**
   * @param {Place | null} place
   * @param {number} points
   */
  confirm(place, points) {
    const { phone, table } = this;
    const word = this.tiles.map(([letter]) => letter);
    const text = `${place?.name ?? ""} ${spelled(phone.game.keys, word)}`.trim();
    if (this.earlier && place) {
      phone.send({ kind: "place", line: place.line }, text);
      table.open(null);
      return;
    }
    const laid = place ? place.line.slice(2) : `sheet ${written(this.tiles)}`;
    const event = place?.points === points ? laid : `${laid} points=${points}`;
    this.play(event, { text, points, word, place: table.settings.recording === "board" });
  }

  /** @param {Place | null} place */
  announce(place) {
    [this.stage, this.announcedAt, this.points] = ["points", place, ""];
  }

  /** The opponent's clock stays in reach, at their end of the phone. */
  clockStrip() {
    const { phone, table, seat } = this;
    const other = opponent(seat);
    /** @param {number} whose */
    const dial = (whose) =>
      part(
        ".dial",
        {
          is: [...clockClasses(phone, whose), whose === other && "theirs"],
          "data-seat": whose,
          ...presser(table, whose),
        },
        box("span.name.who", phone.game.names[whose - 1]),
        phone.game.timed && box("b.reading", clockText(phone.left(whose))),
      );
    const challenge = () => table.open(new ChallengeScreen(table));
    return box(
      "header.strip",
      dial(seat),
      dial(other),
      button(_("Challenge"), challenge, "gold", "theirs"),
    );
  }

  boardPart() {
    const { places, phone, tiles } = this;
    const board = (this.earlier && places.board) || phone.game.board;
    const [chosen] = places.ways;
    /** @type {Map<number, [string, string]>} */
    const draft = new Map(
      chosen?.squares.map((square, index) => [
        square,
        [shownAs(phone.game.keys, tiles[index][0]), tiles[index][1]],
      ]),
    );
    const offered = new Set(places.found?.flatMap((place) => place.squares));
    return boardView(board, {
      draft,
      offered,
      tap: (square) => places.tap(square, board.layout.length),
    });
  }

  /** With no board to show, its room says whose move it is. Off line, only the players know. */
  sheetPart() {
    const { table, phone, seat } = this;
    const unsure = !table.link.online || phone.record.toMove !== seat;
    const other = () => table.open(new MoveScreen(table, opponent(seat)));
    return box(
      ".board-room.sheet",
      box("h1", phone.game.names[seat - 1]),
      box("p.muted", _("Type the word, and then its points.")),
      table.problemLine(),
      unsure && button(_("It is the other player's move"), other, "slim"),
    );
  }

  /** @returns {[hint: string, buttons: Child[]]} */
  choices() {
    const { places, tiles } = this;
    if (!tiles.length) {
      /** @param {"pass" | "exchange"} stage */
      const turnTo = (stage) => () => {
        this.stage = stage;
      };
      return ["", [button(_("Pass"), turnTo("pass")), button(_("Exchange"), turnTo("exchange"))]];
    }
    const [first, second] = places.ways;
    const announce = () => this.announce(first ?? null);
    if (!this.onBoard) return ["", [button(_("Type the points"), announce, "primary", "grows")]];
    if (second) {
      /** @param {Place} way */
      const either = (way) => {
        const { points } = way;
        const text = way.captures
          ? _("Take the joker: {points}", { points })
          : _("Leave it: {points}", { points });
        return button(text, () => this.confirm(way, points), "primary", "grows");
      };
      return [_("Do you take the joker?"), [either(second), either(first)]];
    }
    const nowhere = places.found?.length === 0 && tiles.length > 2;
    const unchosen = nowhere
      ? _("It fits nowhere so far.")
      : places.found?.length
        ? _("Tap the square where it starts.")
        : "";
    const points = this.earlier ? this.phone.game.unplaced?.points : first?.points;
    const text = first ? _("Confirm: {points}", { points: points ?? 0 }) : _("Confirm");
    return [
      first ? first.sum : unchosen,
      [
        !this.earlier && button(_("Other points"), announce),
        button(text, first && (() => this.confirm(first, first.points)), "primary", "grows"),
      ],
    ];
  }

  wordStage() {
    const { phone, table, tiles, places } = this;
    const { keys, game, turns, board } = phone.game;
    if (this.onBoard && tiles.length > 1) {
      const query = [
        ["game", game],
        ["word", written(tiles)],
        ...(this.earlier ? [["earlier", 1]] : []),
      ];
      places.follow(query, JSON.stringify([turns, board.tiles]));
    } else {
      places.forget();
    }
    const [hint, buttons] = this.choices();
    /** @param {number} tapped */
    const mark = (tapped) =>
      this.retype(
        tiles.map(([letter, role], index) => [letter, index === tapped ? NEXT_ROLE[role] : role]),
      );
    const toggleJoker = () => {
      this.jokerNext = !this.jokerNext;
    };
    const joker = part(
      "button.key.aside.joker",
      { is: [this.jokerNext && "on"], onclick: toggleJoker, "aria-label": _("Joker") },
      "?",
    );
    const captured =
      tiles.some(([, role]) => role === "capture") && _("A ringed tile takes a joker.");
    const said = this.jokerNext ? _("Which letter is the joker?") : hint || captured;
    return [
      this.onBoard ? this.boardPart() : this.sheetPart(),
      box(
        ".entry",
        tileRow(
          keys,
          tiles,
          _("{name}, type your word", { name: phone.game.names[this.seat - 1] }),
          this.earlier ? null : mark,
        ),
        part("p.sum", { is: [hint.length > 42 && "long"], role: "status" }, said),
        !this.earlier &&
          tileKeys(
            keys,
            (letter) => this.retype([...tiles, [letter, this.jokerNext ? "joker" : "letter"]]),
            () => this.retype(tiles.slice(0, -1)),
            joker,
          ),
        box(
          ".row",
          button(_("Clock"), () => table.open(null)),
          buttons,
        ),
      ),
    ];
  }

  /** The points that the player announces, a pass, or an exchange. */
  laterStage() {
    const { keys, rack } = this.phone.game;
    const back = button(_("Back"), () => {
      this.stage = "word";
    });
    if (this.stage === "points") {
      const confirm = () => this.confirm(this.announcedAt, Number(this.points));
      /** @param {string} typed */
      const change = (typed) => {
        this.points = typed;
      };
      return [
        box(
          ".board-room.sheet",
          tileRow(keys, this.tiles, ""),
          box("p.muted", _("Type the points")),
          box("p.figure", this.points || "–"),
        ),
        box(
          ".entry",
          numberKeys(this.points, change, 3),
          box(
            ".row",
            back,
            button(_("Confirm"), this.points !== "" && confirm, "primary", "grows"),
          ),
        ),
      ];
    }
    const name = box("h1", this.phone.game.names[this.seat - 1]);
    if (this.stage === "pass") {
      const pass = () => this.play("pass", { text: _("pass"), points: 0 });
      return [
        box(".board-room.sheet", name, box("p", _("Do you pass this move?"))),
        box(".entry", box(".row", back, button(_("Pass"), pass, "primary", "grows"))),
      ];
    }
    const counts = Array.from({ length: rack }, (_none, index) => index + 1).map((count) =>
      button(
        count,
        () => this.play(`exchange ${count}`, { text: _("exchange {count}", { count }), points: 0 }),
        "key",
      ),
    );
    return [
      box(".board-room.sheet", name, box("p", _("How many tiles do you exchange?"))),
      box(".entry", box(".keys.counts", counts), box(".row", back)),
    ];
  }

  view() {
    const parts = this.stage === "word" ? this.wordStage() : this.laterStage();
    const name = `${this.earlier ? "place" : this.stage}-${this.seat}`;
    return screen(name, `move.${this.table.facing(this.seat)}`, this.clockStrip(), parts);
  }
}
