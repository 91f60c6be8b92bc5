// The board, and the list of a game's moves.

import { box, part } from "./dom.js";
import { _, SEATS } from "./words.js";

/** @import {Board, Turn} from "./types.js" */

/** @type {Record<string, string>} */
const PREMIUMS = {
  2: "two",
  3: "three",
  4: "four",
  X: "double",
  "+": "double",
  T: "four",
  "*": "start",
};

/**
 * @typedef {object} Marks
 * @property {Map<number, [shown: string, role: string]>} [draft] The word where it would lie.
 * @property {Set<number>} [offered] The squares of every place that it fits.
 * @property {(square: number) => unknown} [tap]
 */

/**
 * @param {Board} board
 * @param {Marks} marks
 */
export function boardView(board, { draft, offered, tap } = {}) {
  const tiles = new Map(board.tiles.map(([square, ...tile]) => [square, tile]));
  const squares = [...board.layout.join("")].map((mark, square) => {
    const [lying, typed] = [tiles.get(square), draft?.get(square)];
    const joker = typed?.[1] === "joker" || (lying?.[1] && typed?.[1] !== "capture");
    const is = [
      PREMIUMS[mark],
      lying && "laid",
      joker && "joker",
      typed && "draft",
      !offered?.size && board.last.includes(square) && "last",
      board.black.includes(square) && "black",
      offered?.has(square) && "offered",
    ];
    const onclick = tap && (() => tap(square));
    return part("i", { is, onclick, "data-square": square }, typed?.[0] ?? lying?.[0]);
  });
  const props = { "--size": board.layout.length, role: "img", "aria-label": _("Board") };
  return box(".board-room", part(".board", props, squares));
}

/**
 * @param {string[]} names
 * @param {Turn[]} turns
 */
export function moveList(names, turns) {
  /** @param {Turn} turn */
  const line = (turn) =>
    part(
      "li",
      { is: [turn.withdrawn && "withdrawn"] },
      box("span", turn.text),
      box("b", turn.points),
    );
  return box(
    ".moves",
    SEATS.map((seat) =>
      box(
        "section",
        box("h2", names[seat - 1]),
        box("ol", turns.filter((turn) => turn.seat === seat).map(line)),
      ),
    ),
  );
}
