// The pages' own keys. A phone's keyboard would suggest words and correct them.

import { box, button, part } from "./dom.js";
import { _ } from "./words.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Keys, Tile} from "./types.js"
 */

/** @param {() => unknown} erase */
function eraseKey(erase) {
  return part("button.key.aside", { onclick: () => erase(), "aria-label": _("Erase") }, "←");
}

/**
 * @param {Keys} keys
 * @param {(letter: string) => unknown} type
 * @param {() => unknown} erase
 * @param {Child} extra A key for the place between the letters and Erase.
 */
export function tileKeys(keys, type, erase, extra = null) {
  const letters = keys.map(([letter, shown]) => button(shown, () => type(letter), "key"));
  return box(".keys.tiles", letters, extra || box("span"), eraseKey(erase));
}

/**
 * @param {string} typed
 * @param {(typed: string) => unknown} change
 * @param {number} most How many digits.
 * @param {boolean} signed
 */
export function numberKeys(typed, change, most, signed = false) {
  const full = typed.replace("-", "").length >= most;
  /** @param {string} digit */
  const key = (digit) => button(digit, () => change(full ? typed : typed + digit), "key");
  const flip = () => change(typed.startsWith("-") ? typed.slice(1) : `-${typed}`);
  return box(
    ".keys.numbers",
    [..."123456789"].map(key),
    signed ? button("±", flip, "key", "aside") : box("span"),
    key("0"),
    eraseKey(() => change(typed.slice(0, -1))),
  );
}

/**
 * @param {Keys} keys
 * @param {string} letter
 */
export function shownAs(keys, letter) {
  return keys.find(([own]) => own === letter)?.[1] ?? letter;
}

/**
 * @param {Keys} keys
 * @param {string[]} word
 */
export function spelled(keys, word) {
  return word.map((letter) => shownAs(keys, letter)).join("");
}

/**
 * As the record writes it. The hyphens keep N and J from fusing into one tile.
 * @param {Tile[]} tiles
 */
export function written(tiles) {
  const marked = tiles.map(([letter, role]) =>
    role === "joker" ? `(${letter})` : role === "capture" ? `[${letter}]` : letter,
  );
  return marked
    .join("-")
    .replace(/-([([])/g, "$1")
    .replace(/([)\]])-/g, "$1");
}

/**
 * @param {Keys} keys
 * @param {Tile[]} tiles
 * @param {string} hint Shown while there are none.
 * @param {((index: number) => unknown) | null} tap
 */
export function tileRow(keys, tiles, hint, tap = null) {
  const shown = tiles.map(([letter, role], index) =>
    part(
      tap ? "button.tile" : "span.tile",
      { is: [role], onclick: tap && (() => tap(index)) },
      shownAs(keys, letter),
    ),
  );
  const count = { "--count": Math.max(tiles.length, 1) };
  return part(".word", count, tiles.length ? shown : box("span.hint", hint));
}

// The widest board has no longer word.
export const LONGEST_WORD = 21;

/**
 * The word and its keys.
 * @param {Keys} keys
 * @param {string[]} word
 * @param {(word: string[]) => unknown} retype
 * @param {boolean} offered Whether the word was filled in whole. The first letter then replaces it.
 */
export function challengedWord(keys, word, retype, offered) {
  /** @type {Tile[]} */
  const tiles = word.map((letter) => [letter, "letter"]);
  /** @param {string} letter */
  const type = (letter) => retype([...(offered ? [] : word), letter].slice(0, LONGEST_WORD));
  return [
    tileRow(keys, tiles, _("The challenged word")),
    tileKeys(keys, type, () => retype(word.slice(0, -1))),
  ];
}

/**
 * One of two players.
 * @param {string[]} names
 * @param {number} seat
 * @param {(seat: number) => unknown} choose
 */
export function seatChoice(names, seat, choose) {
  return box(
    ".row.choice",
    names.map((name, index) => button(name, () => choose(index + 1), seat === index + 1 && "on")),
  );
}
