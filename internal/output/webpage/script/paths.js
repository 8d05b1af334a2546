// Paths on a board. They are used to draw a word and to say why it is refused. What scores is decided in Go.

/** @import { Puzzle } from "./data.js" */

/**
 * Reports whether two different cells touch.
 * @param {Puzzle} puzzle
 * @param {number} a
 * @param {number} b
 * @returns {boolean}
 */
export function touches({ columns }, a, b) {
  const rowGap = Math.abs(Math.floor(a / columns) - Math.floor(b / columns));
  return Math.max(rowGap, Math.abs((a % columns) - (b % columns))) === 1;
}

/**
 * Returns the text that a path shows. A tile that can be read in several ways is shown as a question mark.
 * @param {Puzzle} puzzle
 * @param {number[]} path
 * @returns {string}
 */
export function textOf({ tiles }, path) {
  return path.map((cell) => (tiles[cell].reads.length === 1 ? tiles[cell].reads[0] : "?")).join("");
}

/**
 * Finds a path that spells a key.
 * @param {Puzzle} puzzle
 * @param {string} key
 * @param {number[]} [along] if it is given, the path must be this one
 * @returns {number[] | undefined}
 */
export function findPath(puzzle, key, along) {
  const cells = [...puzzle.tiles.keys()];
  // A board of many equal tiles has too many paths to try them all.
  let stepsLeft = 20_000;
  /**
   * @param {number[]} path
   * @param {string} rest
   * @returns {number[] | undefined}
   */
  const extend = (path, rest) => {
    if (rest === "") return !along || path.length === along.length ? path : undefined;
    if (stepsLeft-- < 0) return undefined;
    for (const cell of along?.slice(path.length, path.length + 1) ?? cells) {
      if (path.length > 0 && (path.includes(cell) || !touches(puzzle, path[path.length - 1], cell))) continue;
      const { reads, only } = puzzle.tiles[cell];
      for (const text of reads) {
        const isMisplaced = (only === "start" && path.length > 0) || (only === "end" && rest !== text);
        const found = rest.startsWith(text) && !isMisplaced && extend([...path, cell], rest.slice(text.length));
        if (found) return found;
      }
    }
    return undefined;
  };
  return extend([], key);
}
