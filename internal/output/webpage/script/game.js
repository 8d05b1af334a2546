// One player's game on one puzzle. It looks words up in the puzzle's answers, and stores each change at once.

import { lengthOf } from "./data.js";
import { extendStreak } from "./days.js";
import { findPath, textOf } from "./paths.js";
import { load, save } from "./storage.js";

/** @import { Language, Puzzle, Word } from "./data.js" */

/**
 * @typedef {object} Progress
 * @property {string[]} found the keys, in the order in which they were found
 * @property {number} startedAt in milliseconds since 1970, or 0 if the clock has not been started
 * @property {number} hints
 * @property {boolean} finished
 */

/**
 * @typedef {{status: "new" | "repeated", word: Word} | {status: "too short" | "not on board" | "unknown"}} Verdict
 */

/** @returns {Progress} */
function noProgress() {
  return { found: [], startedAt: 0, hints: 0, finished: false };
}

/**
 * @param {Puzzle} puzzle
 * @returns {Progress}
 */
export function progressOn(puzzle) {
  return load(`puzzle:${puzzle.id}`, noProgress());
}

export class Game {
  /** @type {{word: Word, tiles: number} | undefined} */
  #hinted;

  /**
   * @param {Puzzle} puzzle
   * @param {Language} language
   * @param {number} seconds the length of the game, or 0 if it is untimed
   */
  constructor(puzzle, language, seconds) {
    this.puzzle = puzzle;
    this.language = language;
    this.seconds = seconds;
    this.words = new Map(puzzle.words.map((word) => [word.key, word]));
    this.expected = puzzle.words.filter((word) => word.kind === "expected");
    this.progress = progressOn(puzzle);
  }

  /** Takes in what another tab has stored. */
  reload() {
    this.progress = progressOn(this.puzzle);
  }

  /** @param {Partial<Progress>} changes */
  #change(changes) {
    this.progress = { ...this.progress, ...changes };
    save(`puzzle:${this.puzzle.id}`, this.progress);
  }

  start() {
    this.#change({ startedAt: Date.now() });
  }

  finish() {
    this.#change({ finished: true });
  }

  restart() {
    this.#hinted = undefined;
    this.#change(noProgress());
  }

  /** @returns {number} */
  get secondsLeft() {
    const { startedAt } = this.progress;
    const elapsed = startedAt ? Math.max(Date.now() - startedAt, 0) / 1000 : 0;
    return Math.max(Math.ceil(this.seconds - elapsed), 0);
  }

  /** @returns {"waiting" | "playing" | "over"} */
  get state() {
    if (this.progress.finished || (this.seconds > 0 && this.secondsLeft === 0)) return "over";
    return this.seconds > 0 && !this.progress.startedAt ? "waiting" : "playing";
  }

  /** @returns {Word[]} */
  get found() {
    return this.progress.found.flatMap((key) => this.words.get(key) ?? []);
  }

  /**
   * @param {Word} word
   * @returns {boolean}
   */
  hasFound(word) {
    return this.progress.found.includes(word.key);
  }

  /** @returns {{key: string, prompt: string} | undefined} the first word of the word bank that is still to be found */
  get nextInBank() {
    return this.puzzle.bank.find(({ key }) => !this.progress.found.includes(key));
  }

  /** @returns {number} */
  get points() {
    return this.found.reduce((sum, word) => sum + word.points, 0);
  }

  /** @returns {number} the number of found words that count towards the targets */
  get countForTargets() {
    const { minLength, targetsCountBonus } = this.puzzle;
    const scoring = this.found.filter((word) => lengthOf(word.key) >= minLength);
    return scoring.filter((word) => targetsCountBonus || word.kind === "expected").length;
  }

  /**
   * @param {string} key
   * @returns {Verdict}
   */
  enterKey(key) {
    const word = this.words.get(key);
    if (!word) {
      if (lengthOf(key) < this.puzzle.minLength) return { status: "too short" };
      return { status: findPath(this.puzzle, key) ? "unknown" : "not on board" };
    }
    if (this.hasFound(word)) return { status: "repeated", word };
    this.#change({ found: [...this.progress.found, key] });
    extendStreak(this.puzzle);
    return { status: "new", word };
  }

  /**
   * A path over a wild or either-or tile can spell several words. Each call enters one that is still to be found.
   * @param {number[]} path
   * @returns {Verdict}
   */
  enterPath(path) {
    const words = this.puzzle.words.filter((word) => findPath(this.puzzle, word.key, path));
    const fresh = words.filter((word) => !this.hasFound(word));
    // An unfit word must not be revealed by a tile that only could have spelled it.
    const text = textOf(this.puzzle, path);
    const word = [...fresh.filter((w) => w.kind === "expected"), ...fresh, ...words].find(
      (candidate) => candidate.kind !== "unfit" || candidate.key === text,
    );
    if (word) return this.enterKey(word.key);
    return { status: lengthOf(text) < this.puzzle.minLength ? "too short" : "unknown" };
  }

  /**
   * Reveals one more tile of a word that is still to be found. Theme words come first, and then the shortest words
   * above the minimum length, which are the easiest ones that are worth a hint.
   * @returns {{word: Word, tiles: number} | undefined}
   */
  hint() {
    if (!this.#hinted || this.hasFound(this.#hinted.word)) {
      const theme = this.puzzle.bank.flatMap((entry) => this.words.get(entry.key) ?? []);
      const longer = this.expected.filter((word) => lengthOf(word.key) > this.puzzle.minLength).reverse();
      const word = [...theme, ...longer, ...this.expected].find((candidate) => !this.hasFound(candidate));
      if (!word) return undefined;
      this.#hinted = { word, tiles: 0 };
    }
    if (this.#hinted.tiles < this.#hinted.word.path.length) {
      this.#hinted.tiles++;
      this.#change({ hints: this.progress.hints + 1 });
    }
    return this.#hinted;
  }
}
