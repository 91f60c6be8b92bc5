// Time that goes on while the phone is locked or the page reloads, and never runs backwards.

/** @typedef {{steady: () => number, date: () => number}} Sources */

/** @type {Sources} */
const REAL = { steady: () => performance.now(), date: () => Date.now() };
// In milliseconds. Below this, the two sources differ only by their rounding.
const SLEPT = 250;

export class Time {
  /**
   * @param {{now: number, date: number} | null} mark Where it stood before a reload.
   * @param {Sources} sources
   */
  constructor(mark = null, sources = REAL) {
    this.sources = sources;
    this.steady = sources.steady();
    this.date = sources.date();
    this.passed = mark ? mark.now + Math.max(this.date - mark.date, 0) : 0;
  }

  /** The steady source may stop in sleep and the date may be set back, so the longer counts. */
  now() {
    const [steady, date] = [this.sources.steady(), this.sources.date()];
    const [bySteady, byDate] = [steady - this.steady, date - this.date];
    this.passed += byDate - bySteady > SLEPT ? byDate : bySteady;
    [this.steady, this.date] = [steady, date];
    return Math.round(this.passed);
  }

  mark() {
    return { now: this.now(), date: this.date };
  }
}
