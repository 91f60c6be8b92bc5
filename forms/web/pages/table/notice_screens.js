// The screens that stop the game: a ruling, a call, a result, and the wait between rounds.

import { box, button, screen } from "../common/dom.js";
import { spelled } from "../common/keypad.js";
import { rulingView } from "../common/notices.js";
import { _, clockText, placeText, SEATS } from "../common/words.js";
import { MoveScreen } from "./move_screen.js";

/**
 * @import {Child} from "../common/dom.js"
 * @import {Table} from "./table.js"
 */

/**
 * @param {Table} table
 * @param {string} name
 * @param {Parameters<Table["bothWays"]>[0]} describe
 * @param {Child[]} buttons
 */
function notice(table, name, describe, ...buttons) {
  const [far, near] = table.bothWays(describe);
  return screen(
    name,
    "notice-both",
    far,
    box("nav.between", box(".row", buttons), table.timetable(), table.problemLine()),
    near,
  );
}

/** @param {Table} table */
function clockLines({ phone }) {
  /** @param {number} seat */
  const line = (seat) =>
    box(
      "p.score-line",
      box("span.name", phone.game.names[seat - 1]),
      box("b", clockText(phone.left(seat))),
    );
  return phone.game.timed && box(".clock-lines", SEATS.map(line));
}

/**
 * @param {Table} table
 * @param {() => void} go
 */
function playOn(table, go = () => table.phone.go()) {
  const { phone } = table;
  go();
  const { toMove, over } = phone.record;
  const untyped = phone.kept.untyped[toMove - 1] !== null && table.settings.recording !== "clock";
  table.open(untyped && !over ? new MoveScreen(table, toMove) : null);
}

/** @param {boolean} finished */
function afterwards(finished) {
  return box(
    "p.muted",
    finished ? _("The tournament is over.") : _("The next game will appear here."),
  );
}

/**
 * A word's entry has a screen of its own, since the ruling fills a small phone.
 * @param {Table} table
 */
function rulingScreen(table) {
  const { unread, barred } = table.phone;
  const { id, entry } = unread[unread.length - 1];
  /** @param {number} ruling */
  const read = (ruling) => () => {
    table.reading = ruling;
  };
  if (table.reading === id) {
    return notice(table, "entry", () => [box("p.entry-text", entry)], button(_("Back"), read(0)));
  }
  return notice(
    table,
    `ruling-${id}`,
    () => [...unread.map(rulingView), unread.length === 1 && clockLines(table)],
    button(barred ? _("Close") : _("Play on"), () => playOn(table), "primary"),
    entry && button(_("Meaning"), read(id)),
  );
}

/**
 * The one that is due, if any.
 * @param {Table} table
 */
export function noticeScreen(table) {
  const { phone } = table;
  if (phone.state?.game === null) {
    const { event, table: number, finished } = phone.state;
    const heading = [box("p.muted", event), box("h1.huge", _("Table {table}", { table: number }))];
    return screen(
      "no-game",
      "centred",
      heading,
      afterwards(finished),
      table.timetable(),
      table.problemLine(),
    );
  }
  const { game, record, unread } = phone;
  const go = () => playOn(table);
  if (unread.length) return rulingScreen(table);
  if (game.result) {
    return notice(table, "result", () => [
      box("p.muted", placeText(game)),
      box("h1", game.result),
      game.match && box("p.strong", game.match),
      afterwards(game.finished),
    ]);
  }
  if (record.call) {
    const { kind, word } = record.call;
    const unheard = table.problem || !game.call;
    const describe = () => [
      box(
        "h1",
        kind === "challenge"
          ? _("Challenge: {word}", { word: spelled(game.keys, word) })
          : _("Referee"),
      ),
      box(
        "p",
        unheard
          ? _("The call has not reached the referee. Raise a hand.")
          : _("The referee is called. The clocks are stopped."),
      ),
      clockLines(table),
    ];
    if (kind === "challenge" && table.link.problem) {
      /** @param {boolean} upheld */
      const ruled = (upheld) => () => playOn(table, () => phone.ruledByVoice(upheld));
      const stays = button(_("The word stays"), ruled(false));
      return notice(
        table,
        "challenged-off-line",
        describe,
        stays,
        button(_("The word comes off"), ruled(true)),
      );
    }
    const text = kind === "challenge" ? _("Withdraw it and play on") : _("Play on");
    return notice(
      table,
      kind === "challenge" ? "challenged" : "called",
      describe,
      button(text, go),
    );
  }
  const call = button(_("Referee"), () => phone.callReferee());
  if (game.taken) {
    const describe = () => [
      box("h1", _("The referee has taken this table over.")),
      game.clock.started && clockLines(table),
    ];
    return notice(table, "taken", describe, call);
  }
  if (record.handedIn) {
    const withdraw = () => phone.send({ kind: "withdraw", what: "result" }, _("Result"));
    const describe = () => [
      box("h1", record.handedIn),
      box("p.muted", _("Waiting for the referee to accept it.")),
    ];
    return notice(table, "handed-in", describe, button(_("Change it"), withdraw), call);
  }
  return null;
}
