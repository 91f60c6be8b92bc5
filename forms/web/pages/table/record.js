// The game as the players know it: what the laptop last said, and then what still waits to go.

import { opponent } from "../common/words.js";

/**
 * @import {Queued} from "../common/outbox.js"
 * @import {Game} from "../common/types.js"
 */

/**
 * @param {Game} game
 * @param {Queued[]} queue
 */
export function withQueued(game, queue) {
  // The laptop may have the first step already, with only its answer lost.
  const waiting = queue.filter(({ step }) => step.game === game.game && step.id !== game.last_step);
  const record = {
    turns: [...game.turns],
    totals: [...game.totals],
    toMove: game.to_move,
    made: game.moves_made,
    lastWords: game.open_words,
    canTakeBack: game.can_take_back,
    call: game.call,
    handedIn: game.handed_in,
    // Whether the laptop's board is the one on the table.
    inStep: !waiting.some(({ step }) => ["line", "take-back", "place"].includes(step.kind)),
    over: game.over,
  };
  /** @param {number} seat */
  function takeOff(seat) {
    const last = record.turns.at(-1);
    if (last?.seat !== seat || last.withdrawn || record.toMove === seat) return;
    record.turns[record.turns.length - 1] = { ...last, withdrawn: true };
    record.totals[seat - 1] -= last.points;
    record.made -= 1;
    Object.assign(record, { toMove: seat, lastWords: [], canTakeBack: false, over: false });
  }
  for (const { step, text, turn, word, comesOff } of waiting) {
    if (step.kind === "line" || step.kind === "take-back") {
      const adds = step.kind === "line";
      const moved = adds ? turn : record.turns.at(-1);
      if (!moved) continue;
      // One player moves twice running only if the first word came off, by a ruling not yet heard.
      if (adds) takeOff(turn.seat);
      record.turns = adds ? [...record.turns, turn] : record.turns.slice(0, -1);
      record.totals[moved.seat - 1] += adds ? moved.points : -moved.points;
      record.made += adds ? 1 : -1;
      record.toMove = adds ? opponent(moved.seat) : moved.seat;
      record.lastWords = word?.length ? [word] : [];
      record.canTakeBack = adds;
      record.over = game.moves > 0 && record.made >= 2 * game.moves;
    } else if (step.kind === "challenge" || step.kind === "call") {
      record.call = { kind: step.kind, word: word ?? [], seat: step.seat };
    } else if (step.kind === "result") {
      record.handedIn = text;
    } else if (step.kind === "withdraw" && step.what === "result") {
      record.handedIn = "";
    } else if (step.kind === "withdraw") {
      record.call = null;
      if (comesOff) takeOff(comesOff);
    }
  }
  return record;
}
