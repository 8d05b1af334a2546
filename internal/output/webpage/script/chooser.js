// Lets the player choose among the page's puzzles: by pupil, by title or by day.

import { dateForPeople, localDate } from "./days.js";
import { typed } from "./dom.js";
import { progressOn } from "./game.js";
import { load, save } from "./storage.js";

/** @import { Data, Puzzle } from "./data.js" */

/**
 * @param {Puzzle} puzzle
 * @returns {string}
 */
export function nameOf(puzzle) {
  return puzzle.date ? dateForPeople(puzzle.date, puzzle.language) : puzzle.name;
}

export class Chooser {
  #players = typed("players", HTMLSelectElement);
  #puzzles = typed("puzzles", HTMLSelectElement);
  #data;
  #recordName;

  /**
   * @param {Data} data
   * @param {(puzzle: Puzzle) => void} onChoice
   */
  constructor(data, onChoice) {
    this.#data = data;
    this.#recordName = `choice:${data.puzzles[0].id}`;
    /** @param {Puzzle} puzzle */
    const choose = (puzzle) => {
      save(this.#recordName, { index: data.puzzles.indexOf(puzzle) });
      onChoice(puzzle);
    };
    this.#puzzles.onchange = () => choose(data.puzzles[Number(this.#puzzles.value)]);
    this.#players.onchange = () => {
      const offered = this.#offeredTo(this.#players.value);
      choose(offered[this.#puzzles.selectedIndex] ?? offered[0]);
    };
  }

  /**
   * Returns a pupil's puzzles. Days are offered from today backwards, and the first day is offered even before it comes.
   * @param {string | undefined} player
   * @returns {Puzzle[]}
   */
  #offeredTo(player) {
    const own = this.#data.puzzles.filter((puzzle) => puzzle.player === player);
    const today = localDate();
    return own[0].date ? own.filter(({ date = "" }, i) => i === 0 || date <= today).reverse() : own;
  }

  /** @returns {Puzzle} today's puzzle, or else the one that was chosen last */
  get firstChoice() {
    const { puzzles } = this.#data;
    const last = puzzles[load(this.#recordName, { index: 0 }).index] ?? puzzles[0];
    return last.date ? this.#offeredTo(last.player)[0] : last;
  }

  /** @param {Puzzle} current */
  show(current) {
    const { puzzles, languages } = this.#data;
    const players = [...new Set(puzzles.flatMap((puzzle) => puzzle.player ?? []))];
    this.#players.replaceChildren(...players.map((name) => new Option(name, name, false, name === current.player)));
    this.#players.hidden = players.length < 2;

    const options = this.#offeredTo(current.player).map((puzzle) => {
      const name = puzzle.date === localDate() ? languages[current.language].say.Today : nameOf(puzzle);
      const mark = puzzle !== current && progressOn(puzzle).found.length > 0 ? " ✔" : "";
      return new Option(name + mark, String(puzzles.indexOf(puzzle)), false, puzzle === current);
    });
    this.#puzzles.replaceChildren(...options);
    this.#puzzles.hidden = options.length < 2;
  }
}
