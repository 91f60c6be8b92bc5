// A claimed page's line to the laptop: it sends the outbox, and listens for news.

import { ask, pause } from "./ask.js";
import { _, given } from "./words.js";

/** @import {Outbox, Reply} from "./outbox.js" */

// In milliseconds.
const RETRY = 1500;

export class Link {
  /**
   * @param {Outbox} outbox
   * @param {(state: any) => void} take
   * @param {() => void} draw
   * @param {number} rest The least time between two states.
   */
  constructor(outbox, take, draw, rest = 0) {
    this.outbox = outbox;
    this.take = take;
    this.draw = draw;
    this.rest = rest;
    this.base = location.pathname;
    /** @type {"unknown" | "held" | "not_claimed" | "no_such_key"} */
    this.standing = "unknown";
    this.online = true;
    // Why the laptop cannot store a step now.
    this.trouble = "";
    this.version = "";
    this.sending = false;
    this.reloading = false;
    this.listening = new AbortController();
    // A browser has few connections, so a hidden page gives its own up.
    document.addEventListener("visibilitychange", () => document.hidden && this.listening.abort());
  }

  /** What is wrong with the line, in words, or nothing. */
  get problem() {
    const count = this.outbox.queue.length;
    if (this.trouble) return _("{cause} The steps wait on this phone.", { cause: this.trouble });
    if (this.online) return "";
    return count ? _("No connection. Steps waiting: {count}", { count }) : _("No connection");
  }

  /** @param {Reply} reply */
  note({ status, body }) {
    this.online = status !== 0;
    if (body.error === "not_claimed" || body.error === "no_such_key") this.standing = body.error;
    const state = body.version ? body : body.state;
    if (state) {
      this.standing = "held";
      this.version = state.version;
      this.take(state);
      if (state.language !== given.language) {
        this.reloading = true;
        location.reload();
      }
    }
  }

  async send() {
    if (this.sending) return;
    this.sending = true;
    for (let step = this.outbox.next(); step; step = this.outbox.next()) {
      const reply = await ask(`${this.base}/steps`, step);
      this.trouble = reply.status === 503 ? reply.body.message : "";
      // The state first, so that the step is never missing from both it and the outbox.
      this.note(reply);
      const settled = this.outbox.answered(step.id, reply);
      this.draw();
      if (!settled) await pause(RETRY);
    }
    this.sending = false;
  }

  async listen() {
    for (;;) {
      if (document.hidden) {
        await pause(200);
        continue;
      }
      this.listening = new AbortController();
      const after = this.online && this.standing === "held" ? this.version : "";
      const reply = await ask(`${this.base}/state?after=${after}`, null, this.listening);
      if (document.hidden) continue;
      this.note(reply);
      this.draw();
      await pause(reply.status === 200 ? this.rest : RETRY);
    }
  }

  /**
   * A question whose answer is of use only now.
   * @param {string} route
   * @param {(string | number)[][]} query
   */
  async question(route, query) {
    const search = new URLSearchParams(query.map((pair) => pair.map(String)));
    const reply = await ask(`${this.base}/${route}?${search}`);
    this.note(reply);
    return reply;
  }
}
