// The page for everyone: my table and opponent, the standings, and live boards.

import { ask, pause } from "../common/ask.js";
import { boardView, moveList } from "../common/board.js";
import { box, button, mount, part, screen } from "../common/dom.js";
import { scoreLines } from "../common/notices.js";
import { Store } from "../common/store.js";
import { Time } from "../common/time.js";
import { timetableView } from "../common/timetable.js";
import { _, given } from "../common/words.js";
import { CodeScreen } from "./code_screen.js";

/**
 * @import {Board, LiveClock, Timetable, Turn} from "../common/types.js"
 * @typedef {{group: number, game: number, table: number, players: number[], names: string[], result: string, note: string}} Pairing
 * @typedef {{group: number, place: string, player: number, name: string, shown: string[]}} Line
 * @typedef {{standings_title: string, headings: string[]}} Heading
 * @typedef {Heading & {lines: Line[]}} Ranking
 * @typedef {{game: number, table: number, names: string[], totals: number[], clock: LiveClock | null, board: Board, turns: Turn[]}} LiveBoard
 *
 * @typedef {object} PublicState
 * @property {string} event
 * @property {string} language
 * @property {number} round
 * @property {Timetable} timetable
 * @property {boolean} live_boards
 * @property {[number, string][]} players
 * @property {Pairing[]} pairings
 * @property {{group: number, player: number, name: string, text: string}[]} byes
 * @property {(Heading & {id: number, round_title: string})[]} groups
 * @property {Line[]} standings
 * @property {Ranking[]} final_order
 * @property {Ranking[]} earlier
 */

// In milliseconds, give or take a third, so that a hall of phones does not ask all at once.
const EVERY = 3000;

const store = new Store(`${given.store}.public`, () => ({ me: 0 }));
/** @type {PublicState | null} */
let state = null;
const time = new Time();
let stateAt = 0;
/** @type {LiveBoard | null} */
let live = null;
let [tab, watched, liveAt, online] = ["pairings", 0, 0, true];
/** @type {CodeScreen | null} */
let code = null;
if (given.problem) enterCode(given.problem);
const draw = mount(describe);

/** @param {string} [message] */
function enterCode(message) {
  const leave = () => {
    code = null;
  };
  code = new CodeScreen(() => draw(), leave, message);
}

/**
 * @param {string} name
 * @param {number} game
 */
function turnTo(name, game = 0) {
  [tab, watched, live] = [name, game, null];
  if (game) fetchBoard();
}

/** @param {number} player */
function chooseMe(player) {
  store.data.me = player;
  store.save();
  turnTo("pairings");
}

async function fetchBoard() {
  const { status, body } = await ask(`/hall/board?game=${watched}`);
  if (status === 200 && body.game === watched) [live, liveAt] = [body, performance.now()];
  else if (status === 403 || status === 409) turnTo("pairings");
  draw();
}

async function follow() {
  for (;;) {
    if (!document.hidden) {
      const { status, body } = await ask("/hall/state");
      online = status !== 0;
      if (status === 200) [state, stateAt] = [body, time.now()];
      if (status === 200 && body.language !== given.language) location.reload();
      if (watched) await fetchBoard();
      draw();
    }
    await pause(EVERY * (2 / 3 + (2 / 3) * Math.random()));
  }
}

/** @param {PublicState} known */
function myGame({ players, pairings, byes }) {
  const { me } = store.data;
  const name = players.find(([number]) => number === me)?.[1];
  if (!name) return button(_("Find my table"), () => turnTo("players"), "primary");
  const mine = pairings.find((pairing) => pairing.players.includes(me));
  const seat = mine?.players.indexOf(me) ?? 0;
  const other = mine?.names[1 - seat] ?? "";
  const bye = byes.find((each) => each.player === me)?.text ?? _("No game in this round");
  return part(
    "button.card.mine",
    { onclick: () => turnTo("players") },
    box("span", name),
    box("b.huge", mine ? _("Table {table}", { table: mine.table }) : bye),
    mine && box("span.strong", _("against {name}", { name: other })),
    mine && box("span", mine.result || _("{name} starts", { name: mine.names[0] })),
  );
}

/** @param {PublicState} known */
function pairingsTab(known) {
  /** @param {Pairing} pairing */
  const line = ({ game, table, names, result, note }) =>
    part(
      known.live_boards ? "button.card.pairing" : ".card.pairing",
      { onclick: known.live_boards ? () => turnTo("board", game) : null },
      box("b.number", table),
      box(
        "span.names",
        names.map((name) => box("span", name)),
        note && box("small.muted", note),
      ),
      box("span.muted.end", result || (known.live_boards && _("Board"))),
    );
  if (!known.round) return [box("p.muted", _("No round is in play"))];
  return [
    myGame(known),
    ...known.groups.flatMap(({ id, round_title: title }) => [
      box("h2", title),
      ...known.pairings.filter(({ group }) => group === id).map(line),
      ...known.byes
        .filter(({ group }) => group === id)
        .map((bye) => box("p.muted", `${bye.text}: ${bye.name}`)),
    ]),
  ];
}

/** @param {PublicState} known */
function standingsTab({ groups, standings, final_order: order, earlier }) {
  const now = groups.map((each) => ({
    ...each,
    lines: standings.filter(({ group }) => group === each.id),
  }));
  return [...order, ...now, ...earlier].flatMap((each) => [
    box("h2", each.standings_title),
    standingsTable(each),
  ]);
}

/** @param {Ranking} ranking */
function standingsTable({ headings: own, lines }) {
  const headings = ["", _("Player"), ...own].map((text) => box("th", text));
  const rows = lines.map(({ place, player, name, shown }) =>
    part(
      "tr",
      { is: [player === store.data.me && "me"] },
      [place, name, ...shown].map((text) => box("td", text)),
    ),
  );
  return box("table", box("thead", box("tr", headings)), box("tbody", rows));
}

/** @param {PublicState} known */
function tabParts(known) {
  if (tab === "standings") return standingsTab(known);
  if (tab === "pairings") return pairingsTab(known);
  if (tab === "players") {
    return [
      box("h2", _("Who are you?")),
      ...known.players.map(([number, name]) => button(name, () => chooseMe(number))),
    ];
  }
  if (!live) return [];
  return [
    box(
      ".card",
      box("p.muted", _("Table {table}", { table: live.table })),
      scoreLines(live, performance.now() - liveAt),
    ),
    boardView(live.board),
    moveList(live.names, live.turns),
  ];
}

function describe() {
  if (code) return code.view();
  /** @param {[string, string]} named */
  const link = ([name, text]) => button(text, () => turnTo(name), tab === name && "on");
  // A live board needs the whole screen, and has clocks of its own.
  const timetable = state && !watched && timetableView(state.timetable, time.now() - stateAt);
  return screen(
    tab,
    "list",
    box(".scrolls", box("h1", state?.event), timetable, state && tabParts(state)),
    !online && box("p.problem", _("No connection")),
    box(
      "nav.row",
      Object.entries({ pairings: _("Pairings"), standings: _("Standings") }).map(link),
      button(_("Table code"), () => enterCode()),
    ),
  );
}

setInterval(() => (live || state?.timetable.left) && !document.hidden && draw(), 500);
follow();
