// Steps wait here, in order, until the laptop has answered each.

import { randomId } from "./store.js";

/**
 * @typedef {{id: string, game: number, kind: string, [more: string]: any}} Step
 * @typedef {{step: Step, at: number, text: string, [more: string]: any}} Queued
 * @typedef {{text: string, message: string}} Refused
 * @typedef {{queue: Queued[], refused: Refused[]}} Kept
 * @typedef {{status: number, body: any}} Reply A status of 0 means that no answer came.
 */

// These say nothing against the step itself, so it stays.
const NOT_ABOUT_THE_STEP = ["not_claimed", "no_such_key", "wrong_host", "too_many_requests"];

export class Outbox {
  /**
   * @param {{data: Kept}} store
   * @param {{now: () => number}} time
   * @param {() => void} save
   */
  constructor(store, time, save) {
    this.store = store;
    this.time = time;
    this.save = save;
  }

  get queue() {
    return this.store.data.queue;
  }

  get refused() {
    return this.store.data.refused;
  }

  /**
   * @param {{game: number, kind: string, [more: string]: any}} step
   * @param {string} text What to call it if it is refused.
   * @param {object} more Kept with it, but not sent.
   */
  add(step, text, more = {}) {
    const sent = { ...step, id: randomId(), final: true };
    this.queue.push({ step: sent, at: this.time.now(), text, ...more });
    this.save();
  }

  /** @returns {Step | null} */
  next() {
    const [first] = this.queue;
    return first ? { ...first.step, age: Math.max(this.time.now() - first.at, 0) } : null;
  }

  /**
   * Whether that settles the step. An answer from anything but the laptop never does.
   * @param {string} id
   * @param {Reply} reply
   */
  answered(id, { status, body }) {
    const [first] = this.queue;
    const done = status === 200 && body?.id === id;
    const refused = status >= 400 && status < 500 && typeof body?.error === "string";
    if (!done && (!refused || NOT_ABOUT_THE_STEP.includes(body.error))) return false;
    if (first?.step.id === id) {
      this.queue.shift();
      if (!done) this.refused.push({ text: first.text, message: body.message });
      this.save();
    }
    return true;
  }

  forgetRefusals() {
    this.refused.length = 0;
    this.save();
  }
}

/**
 * Answers can overtake each other. One from another run of the laptop is always news.
 * @param {{version: string}} state
 * @param {{version: string} | null} known
 */
export function isOlder(state, known) {
  const [count, knownCount] = [state, known].map((each) => Number(each?.version.split(".")[1]));
  return isSameRun(state, known) && count < knownCount;
}

/**
 * @param {{version: string}} state
 * @param {{version: string} | null} known
 */
export function isSameRun(state, known) {
  return state.version.split(".")[0] === known?.version.split(".")[0];
}
