// The chess clock: two halves, each facing its player, and the few buttons between them.

import { box, button, part, screen } from "../common/dom.js";
import { _, clockText, dotted, opponent, placeText } from "../common/words.js";
import { ChallengeScreen } from "./challenge_screen.js";
import { EndScreen } from "./end_screen.js";
import { MenuScreen } from "./menu_screen.js";
import { MoveScreen } from "./move_screen.js";
import { clockClasses, presser } from "./pressing.js";

/** @import {Table} from "./table.js" */

/**
 * @param {Table} table
 * @param {number} seat
 */
function half(table, seat) {
  const { phone } = table;
  const { game, record, clock } = phone;
  const recorded = table.settings.recording !== "clock";
  const made = recorded
    ? Math.floor((record.made + (seat === 1 ? 1 : 0)) / 2)
    : clock.presses[seat - 1];
  const number = Math.min(made + 1, game.moves || made + 1);
  const move = game.moves
    ? _("Move {number} of {moves}", { number, moves: game.moves })
    : _("Move {number}", { number });
  const types = recorded && !record.over && record.toMove === seat;
  const opens = () => types && table.open(new MoveScreen(table, seat));
  const waits = !clock.running && clock.seat === seat && !record.over && !phone.allMade();
  const toMove = phone.started ? _("To move") : _("Starts");
  const remark =
    phone.flag === seat ? _("Flag down") : waits && game.timed && !phone.flag && toMove;
  return box(
    `section.half.${table.facing(seat)}`,
    part(
      ".dial",
      { is: clockClasses(phone, seat), "data-seat": seat, ...presser(table, seat, opens) },
      box("p.name", game.names[seat - 1]),
      game.timed && box("p.time", clockText(phone.left(seat))),
      box(
        "p.under",
        recorded && box("b.score", record.totals[seat - 1]),
        dotted(remark, phone.flag !== seat && move),
      ),
    ),
    // The place is kept, so that the dial never moves under a finger.
    recorded &&
      box(
        ".typing",
        types
          ? button(_("Type the move"), opens, phone.kept.untyped[seat - 1] !== null && "gold")
          : lastMove(table, seat),
      ),
  );
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function lastMove(table, seat) {
  const last = table.phone.record.turns.filter((turn) => turn.seat === seat).at(-1);
  return last && !last.withdrawn && box("p", `${last.text} · ${last.points}`);
}

/**
 * The one thing to do next: its name, and its button.
 * @param {Table} table
 * @returns {[string, ReturnType<typeof button>]}
 */
function mainButton(table) {
  const { phone } = table;
  if (phone.clock.running) return ["running", button(_("Pause"), () => phone.stop())];
  if (phone.flag || phone.record.over || phone.allMade() || !phone.game.timed) {
    return ["over", button(_("Result"), () => table.open(new EndScreen(table)), "primary")];
  }
  const text = phone.started ? _("Play on") : _("Start");
  return ["stopped", button(text, !phone.barred && (() => phone.go()), "primary")];
}

/** @param {Table} table */
function heldLine(table) {
  const { held, match, unplaced } = table.phone.game;
  if (held === "hall") return box("p.problem", _("The hall's clocks are paused."));
  if (held) return box("p.problem", _("The referee has stopped the clocks."));
  const { inStep } = table.phone.record;
  if (table.problem) return table.problemLine();
  if (unplaced && inStep && table.settings.recording === "board") {
    const place = () => table.open(new MoveScreen(table, unplaced.seat, { earlier: true }));
    return button(_("Place a word that has no squares"), place, "slim");
  }
  return box("p.place", dotted(placeText(table.phone.game), match));
}

/** @param {Table} table */
export function clockScreen(table) {
  const { phone, far } = table;
  const [name, main] = mainButton(table);
  const menu = () => table.open(new MenuScreen(table));
  return screen(
    `clock-${name}`,
    "clock",
    half(table, far),
    box(
      "nav.between",
      box(
        ".row",
        button(_("Challenge"), () => table.open(new ChallengeScreen(table)), "gold"),
        main,
        button(_("Referee"), () => phone.callReferee()),
        part("button.more", { onclick: menu, "aria-label": _("More") }, "•••"),
      ),
      heldLine(table),
      table.timetable(),
    ),
    half(table, opponent(far)),
  );
}
