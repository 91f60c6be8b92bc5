// Where the typed word fits. The laptop says; the page only helps a finger to choose.

/**
 * @import {Link} from "../common/link.js"
 * @import {Board} from "../common/types.js"
 * @typedef {{name: string, line: string, squares: number[], points: number, sum: string, captures: boolean}} Place
 */

// In milliseconds: letters that come quicker than this are asked about together.
const TYPING = 120;

export class Places {
  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.asked = "";
    this.timer = 0;
    /** @type {Place[] | null} None until the answer has come. */
    this.found = null;
    /** @type {Board | null} */
    this.board = null;
    this.chosen = "";
    this.tapped = -1;
  }

  /**
   * Asks again only if the word or the game has changed.
   * @param {(string | number)[][]} query
   * @param {string} position
   */
  follow(query, position) {
    const asked = JSON.stringify([query, position]);
    if (asked === this.asked) return;
    [this.asked, this.found, this.chosen] = [asked, null, ""];
    clearTimeout(this.timer);
    this.timer = setTimeout(async () => {
      const { status, body } = await this.link.question("places", query);
      if (asked !== this.asked) return;
      if (status === 200 || status === 409) {
        const found = /** @type {Place[]} */ (body.places ?? []);
        [this.found, this.board] = [found, body.board ?? null];
        if (new Set(found.map((place) => place.name)).size === 1) this.chosen = found[0].name;
        this.link.draw();
      } else {
        this.timer = setTimeout(() => this.forget(), 1000);
      }
    }, TYPING);
  }

  forget() {
    clearTimeout(this.timer);
    [this.asked, this.found, this.chosen] = ["", null, ""];
  }

  /** The chosen place. It comes twice where the word may either capture a joker or leave it. */
  get ways() {
    return (this.found ?? []).filter((place) => place.name === this.chosen);
  }

  /**
   * Squares are smaller than a finger, so the place that starts nearest is taken. Where
   * several lie there, another tap on that square takes the next.
   * @param {number} tapped
   * @param {number} size
   */
  tap(tapped, size) {
    /** @param {number} square */
    const away = (square) =>
      Math.hypot(
        (square % size) - (tapped % size),
        Math.floor(square / size) - Math.floor(tapped / size),
      );
    const ranked = (this.found ?? []).map(({ name, squares }) => ({
      name,
      nearest: Math.min(...squares.map(away)),
      start: away(squares[0]),
    }));
    ranked.sort((a, b) => a.nearest - b.nearest || a.start - b.start);
    const near = ranked.filter((place) => place.nearest <= ranked[0].nearest);
    const names = [...new Set(near.map((place) => place.name))];
    const next = tapped === this.tapped ? names.indexOf(this.chosen) + 1 : 0;
    [this.chosen, this.tapped] = [names[next % names.length] ?? "", tapped];
  }
}
