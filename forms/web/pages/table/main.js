// The table's page.

import { keepAwake } from "../common/awake.js";
import { Claim } from "../common/claim.js";
import { mount } from "../common/dom.js";
import { Link } from "../common/link.js";
import { refusalScreen } from "../common/notices.js";
import { clockText, given, SEATS } from "../common/words.js";
import { clockScreen } from "./clock_screen.js";
import { noticeScreen } from "./notice_screens.js";
import { TablePhone } from "./phone.js";
import { Table } from "./table.js";

/** @import {Game, NoGame} from "../common/types.js" */

// In milliseconds.
const TICK = 100;

const phone = new TablePhone(given.store);
const link = new Link(phone.outbox, take, () => draw());
const claim = new Claim(link);
const table = new Table(phone, link);
const draw = mount(describe, () => table.settings.theme);

/** @param {Game | NoGame} state */
function take(state) {
  if (state.game !== phone.state?.game) table.open(null);
  phone.take(state);
  if (!document.hidden) phone.noteAway(false);
}

function describe() {
  const first = claim.screen() ?? refusalScreen(phone.outbox) ?? noticeScreen(table);
  if (first) return first;
  if (table.opened?.outdated) table.open(null);
  return table.opened?.view() ?? clockScreen(table);
}

let shown = "";
function tick() {
  if (document.hidden) return;
  if (phone.hasGame) phone.tick();
  const clocks = phone.hasGame ? SEATS.map((seat) => clockText(phone.left(seat))) : [];
  const times = `${clocks} ${link.problem} ${table.startLine}`;
  if (times !== shown) draw();
  shown = times;
}

phone.onStep = () => link.send();
document.addEventListener("visibilitychange", () => {
  if (!link.reloading) phone.noteAway(document.hidden);
});
// The card may have been scanned twice, into two tabs.
window.addEventListener("storage", (event) => {
  if (event.key !== phone.store.name) return;
  phone.reload();
  link.send();
});
document.addEventListener("contextmenu", (event) => event.preventDefault());
setInterval(tick, TICK);
keepAwake();
link.send();
link.listen();
