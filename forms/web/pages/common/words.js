// The page's words, which come with it in the hall's language.

/** @type {{language: string, words: Record<string, string>, [more: string]: any}} */
export const given = JSON.parse(document.getElementById("given")?.textContent ?? "{}");

/**
 * @param {string} message
 * @param {Record<string, string | number>} values
 */
export function _(message, values = {}) {
  const text = given.words[message] ?? message;
  return text.replace(/\{(\w+)\}/g, (_whole, name) => String(values[name]));
}

/**
 * Rounded up, so that it shows 0:00 only when the flag has fallen.
 * @param {number} milliseconds
 */
export function clockText(milliseconds) {
  const seconds = Math.ceil(Math.max(milliseconds, 0) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {(string | false | null | undefined)[]} parts */
export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/** @param {{round: number, table: number, occasion: string}} game */
export function placeText({ round, table, occasion }) {
  if (occasion) return dotted(occasion, _("Table {table}", { table }));
  return _("Round {round}, table {table}", { round, table });
}

/** @param {number} seat */
export function opponent(seat) {
  return 3 - seat;
}

export const SEATS = [1, 2];
