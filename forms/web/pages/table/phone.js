// All that a table's phone knows and does, with no screen and no network.

import { isOlder, Outbox } from "../common/outbox.js";
import { Store } from "../common/store.js";
import { Time } from "../common/time.js";
import { _, clockText, opponent, SEATS } from "../common/words.js";
import { pressed, settled, turnedTo } from "./clock.js";
import { withQueued } from "./record.js";

/**
 * @import {Kept} from "../common/outbox.js"
 * @import {Sources} from "../common/time.js"
 * @import {Game, NoGame, Tile} from "../common/types.js"
 * @import {Clock} from "./clock.js"
 */

/** What is kept of one game. */
function newGame(name = "", lastRuling = 0) {
  return {
    name,
    epoch: "",
    /** @type {Clock | null} None while the phone only shows the laptop's clock. */
    clock: null,
    /** @type {(number | null)[]} The reading at each player's press, until that move is typed. */
    untyped: [null, null],
    /** @type {number | null} The reading that went with the last move. */
    lastReading: null,
    /** @type {Tile[]} */
    draft: [],
    draftOf: 0,
    // The last ruling that has stopped the clock, and the last that the players have read.
    heard: lastRuling,
    read: lastRuling,
    // A ruling that came only after the players had gone on. It no longer says whose turn it is.
    late: 0,
    /** @type {number | null} When the players last set a clock going. */
    ranAt: null,
    /** @type {number | null} */
    leftAt: null,
  };
}

function fresh() {
  return {
    .../** @type {Kept} */ ({ queue: [], refused: [] }),
    /** @type {{now: number, date: number} | null} */
    mark: null,
    game: newGame(),
    recording: "board",
    swapped: false,
    theme: "",
  };
}

export class TablePhone {
  /**
   * @param {string} name
   * @param {ConstructorParameters<typeof Store>[2]} [storage]
   * @param {Sources} [sources]
   */
  constructor(name, storage, sources) {
    this.store = new Store(name, fresh, storage);
    this.time = new Time(this.store.data.mark, sources);
    this.outbox = new Outbox(this.store, { now: () => this.time.now() }, () => this.save());
    /** @type {Game | NoGame | null} */
    this.state = null;
    this.stateAt = 0;
    this.onStep = () => {};
  }

  save() {
    this.store.data.mark = this.time.mark();
    this.store.save();
  }

  /** Another tab of this browser has written. */
  reload() {
    this.store.load();
    this.time = new Time(this.store.data.mark, this.time.sources);
  }

  get kept() {
    return this.store.data.game;
  }

  get hasGame() {
    return Boolean(this.state?.game);
  }

  get game() {
    return /** @type {Game} */ (this.state);
  }

  get record() {
    return withQueued(this.game, this.outbox.queue);
  }

  /** @returns {Clock} */
  get clock() {
    const { own, presses, seat, running, offsets } = this.game.clock;
    const known = this.kept.clock ?? { own, presses, seat, running, since: this.stateAt };
    return settled(known, offsets, this.time.now());
  }

  get started() {
    return Boolean(this.kept.clock) || this.game.clock.started;
  }

  /** @param {number} seat */
  left(seat) {
    return Math.max(this.clock.own[seat - 1] + this.game.clock.offsets[seat - 1], 0);
  }

  /** The seat whose flag is down, or 0. */
  get flag() {
    return (this.game.timed && SEATS.find((seat) => this.left(seat) === 0)) || 0;
  }

  /** Whether the presses alone show that every move is made. */
  get pressedOut() {
    const { moves } = this.game;
    return moves > 0 && this.clock.presses.every((count) => count >= moves);
  }

  get unread() {
    return this.game.rulings.filter((ruling) => ruling.id > this.kept.read);
  }

  /** Whether something forbids the clocks to run. */
  get barred() {
    const { held, taken, result, timed } = this.game;
    const { over, handedIn } = this.record;
    return Boolean(held || taken || result || !timed || over || handedIn || this.flag);
  }

  /** @param {Game | NoGame} state */
  take(state) {
    if (isOlder(state, this.state)) return;
    // A flag that fell before this news is what the players saw.
    this.tick();
    const known = this.hasGame && this.game.game === state.game ? this.record.turns.length : null;
    [this.state, this.stateAt] = [state, this.time.now()];
    if (state.game === null) return;
    const name = `${state.game} ${state.paired}`;
    const lastRuling = state.rulings.at(-1)?.id ?? 0;
    if (this.kept.name !== name) this.store.data.game = newGame(name, state.clock.ruling_read);
    const { kept } = this;
    if (kept.epoch !== state.clock.epoch) {
      // The laptop's clock has the turn that those rulings gave.
      kept.late = Math.max(kept.late, state.clock.ruling_read);
      [kept.epoch, kept.clock] = [state.clock.epoch, null];
    }
    // The referee has typed these for the players.
    for (const { seat } of known === null ? [] : this.record.turns.slice(known)) {
      kept.untyped[seat - 1] = null;
      if (kept.draftOf === seat) kept.draft = [];
    }
    // The table has moved here from another phone, or this one has lost its storage.
    if (state.clock.on_phone) kept.clock ??= this.clock;
    if (lastRuling > kept.heard) {
      const ran = kept.ranAt === null ? Infinity : this.stateAt - kept.ranAt;
      const late = state.rulings.filter(({ age }) => age > ran).map(({ id }) => id);
      kept.late = Math.max(kept.late, ...late);
      kept.heard = lastRuling;
      if (kept.clock) this.stop();
    }
    if (kept.clock?.running && this.barred) this.stop();
    this.save();
  }

  /** Call often. It is what sees a flag fall. */
  tick() {
    if (this.hasGame && this.kept.clock?.running && !this.clock.running) this.report(this.clock);
  }

  /**
   * @param {{kind: string, [more: string]: any}} step
   * @param {string} text
   * @param {object} more
   */
  send(step, text, more = {}) {
    this.outbox.add({ game: this.game.game, ...step }, text, more);
    this.onStep();
  }

  /** @param {Clock} clock */
  report(clock) {
    const { own, presses, seat, running } = clock;
    this.kept.clock = clock;
    if (running) this.kept.ranAt = clock.since;
    const { epoch, read, late } = this.kept;
    const reading = { own, presses, seat, running, ruling_read: Math.max(read, late) };
    this.send({ kind: "clock", epoch, ...reading }, _("Clock"));
  }

  /**
   * Whether it counted. Only the running side can be pressed.
   * @param {number} seat
   */
  press(seat) {
    this.tick();
    const { clock, kept } = this;
    if (!clock.running || clock.seat !== seat || this.barred) return false;
    const next = pressed(clock);
    const { moves } = this.game;
    const behind = this.record.toMove === seat || kept.untyped[opponent(seat) - 1] !== null;
    if (next.pressedAt === undefined) kept.untyped[opponent(seat) - 1] = null;
    if (behind && (next.pressedAt !== undefined || this.record.toMove === seat)) {
      kept.untyped[seat - 1] = this.left(seat);
    }
    // The last move is typed on nobody's time.
    this.report({ ...next, running: !moves || next.presses.some((count) => count < moves) });
    return true;
  }

  stop() {
    if (this.kept.clock?.running || this.clock.running)
      this.report({ ...this.clock, running: false });
  }

  /** Start, or play on after a pause, a call or a ruling. */
  go() {
    const { kept } = this;
    let { clock } = this;
    const ruling = this.unread.at(-1);
    const deciding = this.unread.find(({ id, mover }) => mover && id > kept.late);
    if (deciding) clock = turnedTo(clock, deciding.mover, deciding.offence === "bad-word");
    for (const { id, offence, offender } of this.unread) {
      // The word may have been half typed, and now never will be.
      if (offence !== "bad-word" || id <= kept.late) continue;
      kept.untyped[offender - 1] = null;
      if (kept.draftOf === offender) kept.draft = [];
    }
    const { call } = this.record;
    // A challenge goes on waiting under a ruling on something else.
    const answered = this.unread.some(({ word }) => word.join() === call?.word.join());
    const waits = Boolean(ruling) && call?.kind === "challenge" && !answered;
    kept.read = Math.max(kept.read, ruling?.id ?? 0);
    if (call && !waits) this.send({ kind: "withdraw", what: "call" }, _("Referee"));
    // A call before the game, or after its last move, does not set the clocks going.
    const { moves } = this.game;
    const idle =
      (ruling || call) && (!this.started || (moves > 0 && Math.min(...clock.presses) >= moves));
    const running = !this.barred && !idle && !waits;
    const closed = this.game.taken || this.game.result || !this.started;
    if (running || (clock.seat !== this.clock.seat && !closed)) this.report({ ...clock, running });
    this.save();
  }

  /**
   * @param {number} seat
   * @param {string} event Its line of the record, after the seat.
   * @param {{text: string, points: number, word?: string[], place?: boolean}} move
   */
  play(seat, event, { text, points, word, place = false }) {
    const { kept } = this;
    const reading = this.started ? (kept.untyped[seat - 1] ?? this.left(seat)) : null;
    const line = `${seat} ${event}${reading === null ? "" : ` clock=${clockText(reading)}`}`;
    [kept.untyped[seat - 1], kept.lastReading, kept.draft] = [null, reading, []];
    const step = { kind: "line", line, turns: this.record.turns.length, place };
    const named = `${this.game.names[seat - 1]}: ${text}${word ? ` (${points})` : ""}`;
    this.send(step, named, { turn: { seat, text, points }, word });
    if (this.record.over) this.stop();
  }

  takeBack() {
    const last = this.record.turns.at(-1);
    if (last) this.kept.untyped[last.seat - 1] = this.kept.lastReading;
    this.send({ kind: "take-back" }, _("Take back the last move"));
  }

  /**
   * @param {number} seat
   * @param {string[]} word
   */
  challenge(seat, word) {
    this.stop();
    const step = { kind: "challenge", seat, word: word.join("-"), rulings: this.kept.heard };
    this.send(step, _("Challenge"), { word });
  }

  callReferee() {
    this.stop();
    this.send({ kind: "call" }, _("Referee"));
  }

  /**
   * @param {{outcome: string, scores: number[] | null, leftovers: string[] | null}} result
   * @param {string} text
   */
  handIn(result, text) {
    this.stop();
    this.send({ kind: "result", ...result }, text);
  }

  /** @param {boolean} hidden */
  noteAway(hidden) {
    if (!this.hasGame) return;
    const { kept } = this;
    const playing = this.started || this.record.turns.length > 0;
    const done = this.game.result || this.record.handedIn || this.game.taken;
    if (hidden && playing && !done && kept.leftAt === null) {
      kept.leftAt = this.time.now();
      this.send({ kind: "left" }, _("Clock"));
    } else if (!hidden && kept.leftAt !== null) {
      const seconds = Math.round((this.time.now() - kept.leftAt) / 1000);
      kept.leftAt = null;
      this.send({ kind: "back", seconds }, _("Clock"));
    }
  }
}
