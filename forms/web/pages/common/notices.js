// What a table and the referee are both shown: a ruling, refused steps, and a watched clock.

import { box, button, part, screen } from "./dom.js";
import { _, clockText, SEATS } from "./words.js";

/**
 * @import {Outbox} from "./outbox.js"
 * @import {LiveClock, Ruling} from "./types.js"
 */

/** @param {Ruling} ruling */
export function rulingView(ruling) {
  return box(
    `.ruling.${ruling.tone}`,
    box("h1", ruling.headline),
    ruling.penalty && box("p.strong", ruling.penalty),
    ruling.follows && box("p", ruling.follows),
  );
}

/** @param {Outbox} outbox */
export function refusalScreen(outbox) {
  if (!outbox.refused.length) return null;
  return screen(
    "refused",
    "centred",
    box("h1", _("Not recorded")),
    box(
      ".scrolls",
      outbox.refused.map(({ text, message }) => box("p.notice.bad", box("b", text), message)),
    ),
    button(_("Close"), () => outbox.forgetRefusals(), "primary", "wide"),
  );
}

/**
 * Each player's name, clock and score, for those who only watch.
 * @param {{names: string[], totals: number[], clock: LiveClock | null}} game
 * @param {number} passed Milliseconds since the clock was read.
 */
export function scoreLines({ names, totals, clock }, passed) {
  return SEATS.map((seat) => {
    const runs = clock?.running === seat;
    const left =
      clock && (runs ? Math.max(clock.left[seat - 1] - passed, 1) : clock.left[seat - 1]);
    return box(
      "span.score-line",
      box("span.name", names[seat - 1]),
      left !== null && part("span.time", { is: [runs && "runs"] }, clockText(left)),
      box("b", totals[seat - 1]),
    );
  });
}
