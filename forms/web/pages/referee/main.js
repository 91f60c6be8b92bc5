// The referee's page: the calls in order of arrival, and every table.

import { keepAwake } from "../common/awake.js";
import { Claim } from "../common/claim.js";
import { box, button, mount, part, screen } from "../common/dom.js";
import { refusalScreen, scoreLines } from "../common/notices.js";
import { timetableView } from "../common/timetable.js";
import { _, clockText, dotted } from "../common/words.js";
import { Hall } from "./hall.js";
import { RulingScreen, tableName } from "./ruling_screen.js";
import { TableScreen } from "./table_screen.js";

/** @import {Call, TableState} from "./types.js" */

const hall = new Hall(() => draw(), ring);
const claim = new Claim(hall.link);
const draw = mount(describe);

/** @type {AudioContext | null} A browser makes no sound before the first tap. */
let speaker = null;

function ring() {
  navigator.vibrate?.([150, 80, 150]);
  if (!speaker) return;
  const tone = new OscillatorNode(speaker, { frequency: 880 });
  tone.connect(new GainNode(speaker, { gain: 0.2 })).connect(speaker.destination);
  tone.start();
  tone.stop(speaker.currentTime + 0.2);
}

/** @param {Call} call */
function callCard(call) {
  const table = hall.state.tables.find((each) => each.game === call.game);
  const sent = hall.outbox.queue.some(({ step }) => step.call === call.id);
  /** @param {string} kind */
  const answer = (kind) =>
    !sent && (() => hall.send({ game: call.game, kind, call: call.id }, call.text));
  const rule = table && (() => hall.open(new RulingScreen(hall, table, true)));
  const open = table && (() => hall.open(new TableScreen(hall, table.game)));
  const [yes, no] = call.answers;
  return box(
    `.card.call.${call.kind}`,
    box("p.strong", call.text),
    box("p.muted", clockText(call.seconds * 1000 + hall.passed)),
    box(
      ".row",
      button(no, answer("dismiss")),
      yes
        ? button(yes, call.kind === "challenge" ? rule : answer("accept"), "primary")
        : button(_("Open"), open, "primary"),
    ),
  );
}

/** @param {TableState} table */
function tableCard(table) {
  const move = table.move > 0 && _("Move {number}", { number: table.move });
  return part(
    "button.card",
    { is: [table.flag && "bad"], onclick: () => hall.open(new TableScreen(hall, table.game)) },
    box(
      "span.muted",
      dotted(tableName(table), table.result || table.flag || dotted(move, table.link)),
    ),
    scoreLines(table, hall.passed),
  );
}

function describe() {
  const first = claim.screen() ?? refusalScreen(hall.outbox);
  if (first) return first;
  const { calls, tables, round, event } = hall.state;
  const table = tables.find((each) => each.game === hall.opened?.game);
  if (hall.opened && table) return hall.opened.view(table);
  // When the calls change, another button slides under the finger, so it counts as a new screen.
  return screen(
    `hall-${calls.map((call) => call.id).join("-")}`,
    "list",
    box(
      ".scrolls",
      box("p.muted", dotted(event, round > 0 && _("Round {round}", { round }))),
      box("h1", _("Calls")),
      calls.length ? calls.map(callCard) : box("p.muted", _("Nobody is waiting.")),
      // Below the calls, which are more urgent.
      timetableView(hall.state.timetable, hall.passed),
      tables.length > 0 && box("h1", _("Tables")),
      tables.map(tableCard),
    ),
    hall.link.problem && box("p.problem", hall.link.problem),
  );
}

document.addEventListener("pointerup", () => {
  speaker ??= new AudioContext();
});
setInterval(() => document.hidden || draw(), 500);
keepAwake();
hall.link.send();
hall.link.listen();
