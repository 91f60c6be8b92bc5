// All that a table's phone knows and does, with no screen and no network.

import { isOlder, isSameRun, Outbox } from "../common/outbox.js";
import { Store } from "../common/store.js";
import { Time } from "../common/time.js";
import { _, clockText, opponent, SEATS } from "../common/words.js";
import { pressed, settled, turnedTo } from "./clock.js";
import { fresh, newGame } from "./kept.js";
import { withQueued } from "./record.js";

/**
 * @import {Sources} from "../common/time.js"
 * @import {Game, NoGame} from "../common/types.js"
 * @import {Clock} from "./clock.js"
 */

// In milliseconds. Two readings of one running clock may differ by this much.
const DRIFT = 2000;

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

  /** How many moves are pressed but not yet typed, as far as the phone can tell. */
  get owed() {
    return this.kept.untyped.filter((reading) => reading !== null).length;
  }

  /**
   * Whether every move is made, though the last may not be typed yet.
   * @param {Clock} clock
   */
  allMade(clock = this.clock) {
    const { moves } = this.game;
    const byRecord = this.record.made + this.owed >= 2 * moves;
    return moves > 0 && (byRecord || clock.presses.every((count) => count >= moves));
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
    const known = this.hasGame && this.game.game === state.game ? this.record : null;
    const restarted = !isSameRun(state, this.state);
    [this.state, this.stateAt] = [state, this.time.now()];
    if (state.game === null) return;
    const name = `${state.game} ${state.paired}`;
    if (this.kept.name !== name) this.store.data.game = newGame(name, state.clock.ruling_read);
    const { kept } = this;
    if (kept.epoch !== state.clock.epoch) {
      // The laptop's clock has the turn that those rulings gave.
      kept.late = Math.max(kept.late, state.clock.ruling_read);
      [kept.epoch, kept.clock] = [state.clock.epoch, null];
    }
    // The referee has typed these for the players.
    for (const { seat } of known ? this.record.turns.slice(known.turns.length) : []) {
      this.forgetWord(seat);
    }
    // The table has moved here from another phone, or this one has lost its storage.
    if (state.clock.on_phone) kept.clock ??= this.clock;
    this.hearRulings();
    if (kept.clock?.running && (this.barred || this.record.call)) this.stop();
    if (restarted && this.laptopIsBehind) this.report(this.clock);
    if (known?.handedIn && !this.record.handedIn && !state.result && !this.awaitsAnswer) {
      this.outbox.refused.push({
        text: known.handedIn,
        message: _("The referee has sent it back."),
      });
    }
    this.save();
  }

  /** A restored backup has an older reading, and no report is on its way to put that right. */
  get laptopIsBehind() {
    const { clock: there, taken, result } = this.game;
    const onItsWay = this.outbox.queue.some(({ step }) => step.kind === "clock");
    if (!this.kept.clock || onItsWay || taken || result) return false;
    const { own, presses, seat, running } = this.clock;
    const apart = own.some((time, index) => Math.abs(time - there.own[index]) > DRIFT);
    return (
      apart || `${[presses, seat, running]}` !== `${[there.presses, there.seat, there.running]}`
    );
  }

  /** Whether this state has come with the answer to a step, which then speaks for itself. */
  get awaitsAnswer() {
    return this.outbox.queue[0]?.step.id === this.game.last_step;
  }

  /** A new ruling stops the clock. One that is taken back returns the turn that it gave. */
  hearRulings() {
    const { kept } = this;
    const { rulings } = this.game;
    const last = rulings.at(-1)?.id ?? 0;
    if (last > kept.heard) {
      const sincePress = kept.pressedAt === null ? Infinity : this.stateAt - kept.pressedAt;
      const late = rulings.filter(({ age }) => age > sincePress).map(({ id }) => id);
      [kept.late, kept.heard] = [Math.max(kept.late, ...late), last];
      if (kept.clock) this.stop();
    }
    const { turned } = kept;
    if (turned && !rulings.some(({ id }) => id === turned.id)) {
      // If it is made again, it is read again.
      [kept.turned, kept.read, kept.heard] = [null, turned.id - 1, last];
      const { seat, presses } = turned;
      if (kept.clock) this.report({ ...this.clock, seat, presses, running: false });
    }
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
    [kept.pressedAt, kept.turned] = [clock.since, null];
    const behind = this.record.toMove === seat || kept.untyped[opponent(seat) - 1] !== null;
    if (next.pressedAt === undefined) kept.untyped[opponent(seat) - 1] = null;
    if (behind && (next.pressedAt !== undefined || this.record.toMove === seat)) {
      kept.untyped[seat - 1] = this.left(seat);
    }
    // The last move is typed on nobody's time.
    this.report({ ...next, running: !this.allMade(next) });
    return true;
  }

  stop() {
    if (this.kept.clock?.running || this.clock.running)
      this.report({ ...this.clock, running: false });
  }

  /** Start, or play on after a pause, a call or a ruling. */
  go() {
    const { kept, unread } = this;
    let { clock } = this;
    const deciding = unread.find(({ id, mover }) => mover && id > kept.late);
    if (deciding) {
      kept.turned = { id: deciding.id, seat: clock.seat, presses: clock.presses };
      clock = turnedTo(clock, deciding.mover, deciding.offence === "bad-word");
    }
    for (const { id, offence, offender } of unread) {
      if (offence === "bad-word" && id > kept.late) this.forgetWord(offender);
    }
    const { call } = this.record;
    // A challenge goes on waiting under a ruling on something else.
    const answered = unread.some(({ word }) => word.join() === call?.word.join());
    const waits = unread.length > 0 && call?.kind === "challenge" && !answered;
    kept.read = Math.max(kept.read, unread.at(-1)?.id ?? 0);
    if (call && !waits) this.send({ kind: "withdraw", what: "call" }, _("Referee"));
    // A call before the game, or after its last move, does not set the clocks going.
    const idle = (unread.length > 0 || call) && (!this.started || this.allMade(clock));
    this.goOnWith(clock, !idle && !waits);
  }

  /**
   * The referee has ruled at the table, while the phone was out of reach. The penalty comes later.
   * @param {boolean} upheld
   */
  ruledByVoice(upheld) {
    const challenger = this.record.call?.seat ?? this.clock.seat;
    const offender = opponent(challenger);
    // A word that was never typed has nothing to come off the record.
    const comesOff = upheld && this.kept.untyped[offender - 1] === null ? offender : 0;
    if (upheld) this.forgetWord(offender);
    this.send({ kind: "withdraw", what: "call" }, _("Referee"), { comesOff });
    const clock = turnedTo(this.clock, upheld ? offender : challenger, upheld);
    this.goOnWith(clock, this.started && !this.allMade(clock));
  }

  /**
   * A word that comes off may have been half typed, and now never will be.
   * @param {number} seat
   */
  forgetWord(seat) {
    this.kept.untyped[seat - 1] = null;
    if (this.kept.draftOf === seat) this.kept.draft = [];
  }

  /**
   * @param {Clock} clock
   * @param {boolean} wanted Whether it should run, if nothing forbids that.
   */
  goOnWith(clock, wanted) {
    const running = wanted && !this.barred;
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
