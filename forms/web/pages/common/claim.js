// Opening a card's address claims nothing, since camera apps do that too. A tap does.

import { ask } from "./ask.js";
import { box, button, screen } from "./dom.js";
import { randomId, Store } from "./store.js";
import { _, given } from "./words.js";

/** @import {Link} from "./link.js" */

export class Claim {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.store = new Store(`${given.store}.device`, () => ({ secret: randomId() }));
    this.message = "";
    this.device = "";
    this.asking = false;
  }

  async claim() {
    this.asking = true;
    this.store.save();
    const { base } = this.link;
    const reply = await ask(`${base}/claim`, { device: this.store.data.secret });
    this.device = reply.body.device ?? "";
    this.message = reply.status ? reply.body.message : _("No connection");
    this.link.note(reply);
    if (reply.status === 200) this.link.note(await ask(`${base}/state`));
    if (reply.status === 200 && this.link.standing === "not_claimed") {
      this.message = _("This browser keeps no cookies. Allow them, or use another browser.");
    }
    this.asking = false;
    this.link.draw();
  }

  /** The screen of a phone that does not hold its card. Otherwise there is none. */
  screen() {
    const { standing, outbox, problem } = this.link;
    if (standing === "held") {
      this.message = _("This phone no longer has this card. Ask the referee.");
      this.device = "";
      return null;
    }
    const heading = [box("p.muted", given.event), box("h1.huge", given.card)];
    if (standing === "unknown") return screen("connecting", "centred", heading, box("p", problem));
    const unsent = outbox.queue.filter((each) => each.step.kind === "line");
    const withdrawn = _("This card is withdrawn, or is for another event. Ask the referee.");
    const message = standing === "no_such_key" ? withdrawn : this.message;
    return screen(
      standing,
      "centred",
      heading,
      message && box("p.notice.warn", message),
      standing === "not_claimed" &&
        message &&
        this.device &&
        box("p", _("This phone is {name}.", { name: this.device })),
      unsent.length > 0 &&
        box(
          "p.notice.bad",
          _("Not sent, so show these to the referee: {moves}", {
            moves: unsent.map((each) => each.text).join(", "),
          }),
        ),
      standing === "not_claimed" && [
        button(_("Use this phone"), !this.asking && (() => this.claim()), "primary", "wide"),
        box("p.muted", _("Turn off the phone's auto-lock, and keep this page open.")),
      ],
    );
  }
}
