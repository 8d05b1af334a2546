// Turns dragging, tapping and typing into words.

import { drawPath } from "./board.js";
import { fold } from "./data.js";
import { byId, typed } from "./dom.js";
import { findPath, textOf, touches } from "./paths.js";

/** @import { Game, Verdict } from "./game.js" */

// A dragged finger takes a tile only within this distance of its centre, measured in cells. A diagonal move passes the
// tiles at its sides at 0.71, so it can stray a long way without taking them.
const reach = 0.4;

// A click that comes this soon after a pointer was lifted, in milliseconds, belongs to the same tap.
const clickDelay = 400;

export class WordInput {
  /** @type {number[]} the tiles of the word being made */
  #path = [];
  #isTyped = false;
  /** @type {{pointer: number, start: number, last: [number, number], hasLeftStart: boolean} | undefined} */
  #drag;
  #liftedAt = -clickDelay;
  #field = typed("word", HTMLInputElement);
  #board = byId("board");
  #game;
  #onWord;

  /**
   * @param {() => Game} game returns the current game
   * @param {(verdict: Verdict, text: string, path: number[]) => void} onWord
   */
  constructor(game, onWord) {
    this.#game = game;
    this.#onWord = onWord;
    this.#board.onpointerdown = (event) => this.#press(event);
    this.#board.onpointermove = (event) => this.#move(event);
    this.#board.onpointerup = (event) => this.#lift(event);
    this.#board.onpointercancel = () => this.clear();
    this.#board.onkeydown = (event) => this.#keyOnBoard(event);
    // The space bar and screen readers click without a pointer.
    this.#board.onclick = (event) => {
      if (event.detail === 0 || event.timeStamp - this.#liftedAt > clickDelay) this.#tap(this.#cellOf(event));
    };
    this.#field.oninput = () => this.#showTyped();
    byId("enter").onclick = () => this.#enter();
    byId("erase").onclick = () => this.#erase();
    document.addEventListener("keydown", (event) => this.#keyAnywhere(event));
  }

  clear() {
    this.#drag = undefined;
    this.#setPath([]);
  }

  get #puzzle() {
    return this.#game().puzzle;
  }

  get #isPlaying() {
    return this.#game().state === "playing";
  }

  /**
   * @param {number[]} path
   * @param {[number, number]} [finger]
   */
  #setPath(path, finger) {
    this.#path = path;
    this.#isTyped = false;
    this.#field.value = textOf(this.#puzzle, path);
    drawPath(this.#puzzle, path, "", finger);
  }

  #showTyped() {
    this.#isTyped = true;
    this.#path = findPath(this.#puzzle, fold(this.#game().language, this.#field.value)) ?? [];
    drawPath(this.#puzzle, this.#path);
  }

  #erase() {
    if (!this.#isTyped) return this.#setPath(this.#path.slice(0, -1));
    this.#field.value = [...this.#field.value].slice(0, -1).join("");
    this.#showTyped();
  }

  #enter() {
    const [game, path, isTyped, text] = [this.#game(), this.#path, this.#isTyped, this.#field.value.trim()];
    this.clear();
    if (!this.#isPlaying || text === "") return;
    this.#onWord(isTyped ? game.enterKey(fold(game.language, text)) : game.enterPath(path), text, path);
  }

  /**
   * A tap adds a tile to the word. A second tap on the last tile enters the word, and a tap on an earlier tile goes
   * back to that tile.
   * @param {number} cell
   */
  #tap(cell) {
    if (!this.#isPlaying || !this.#puzzle.tiles[cell]?.face) return;
    const path = this.#path;
    const last = path.at(-1);
    if (cell === last && path.length > 1) this.#enter();
    else if (cell === last) this.clear();
    else if (path.includes(cell)) this.#setPath(path.slice(0, path.indexOf(cell) + 1));
    else if (last !== undefined && touches(this.#puzzle, last, cell)) this.#setPath([...path, cell]);
    else this.#setPath([cell]);
  }

  /**
   * @param {Event} event
   * @returns {number} the cell whose tile got the event, or -1
   */
  #cellOf(event) {
    return [...this.#board.children].findIndex((tile) => event.composedPath().includes(tile));
  }

  /**
   * @param {PointerEvent} event
   * @returns {[number, number]} the column and the row, which are whole numbers at the centre of a tile
   */
  #positionOf(event) {
    const { left, top, width } = this.#board.getBoundingClientRect();
    const cellWidth = width / this.#puzzle.columns;
    return [(event.clientX - left) / cellWidth - 0.5, (event.clientY - top) / cellWidth - 0.5];
  }

  /**
   * @param {[number, number]} position
   * @param {number} within the greatest distance from the tile's centre
   * @returns {number | undefined} the cell of the nearest tile
   */
  #tileNear([x, y], within) {
    const { columns, tiles } = this.#puzzle;
    const [column, row] = [Math.round(x), Math.round(y)];
    const isNear = column >= 0 && column < columns && Math.hypot(x - column, y - row) <= within;
    return isNear && tiles[row * columns + column]?.face ? row * columns + column : undefined;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const position = this.#positionOf(event);
    const start = this.#tileNear(position, 1);
    if (!this.#isPlaying || start === undefined || event.button !== 0 || !event.isPrimary) return;
    this.#board.setPointerCapture(event.pointerId);
    this.#drag = { pointer: event.pointerId, start, last: position, hasLeftStart: false };
    if (this.#path.length === 0) drawPath(this.#puzzle, [start]);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    const [fromX, fromY] = drag.last;
    const [x, y] = this.#positionOf(event);
    drag.last = [x, y];
    let path = drag.hasLeftStart ? this.#path : [drag.start];
    // A fast finger crosses whole tiles between two events, so follow it in small steps.
    const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) * 10);
    for (let step = 1; step <= steps; step++) {
      const cell = this.#tileNear([fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps], reach);
      if (cell === undefined) continue;
      if (cell === path.at(-2)) path = path.slice(0, -1);
      else if (!path.includes(cell) && touches(this.#puzzle, path[path.length - 1], cell)) path = [...path, cell];
      drag.hasLeftStart ||= path.length > 1;
    }
    if (drag.hasLeftStart) this.#setPath(path, drag.last);
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    this.#drag = undefined;
    this.#liftedAt = event.timeStamp;
    if (!drag.hasLeftStart) this.#tap(drag.start);
    else if (this.#path.length > 1) this.#enter();
    else this.clear();
  }

  /** @param {KeyboardEvent} event */
  #keyOnBoard(event) {
    const { columns, tiles } = this.#puzzle;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const from = this.#cellOf(event);
    if (step === undefined || from < 0) return;
    event.preventDefault();
    let to = from + step;
    while (tiles[to]?.face === "") to += step;
    const buttons = this.#board.querySelectorAll("button");
    if (!buttons[to]) return;
    buttons[from].tabIndex = -1;
    buttons[to].tabIndex = 0;
    buttons[to].focus();
  }

  /**
   * Lets a player type without going to the field first.
   * @param {KeyboardEvent} event
   */
  #keyAnywhere(event) {
    const target = event.target instanceof Element ? event.target : document.body;
    if (!this.#isPlaying || event.isComposing || target.closest("dialog")) return;
    const isOnControl = target.matches("button:not(.tile), select, summary");
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey); // Ctrl with Alt is AltGr on Windows.
    if (event.key === "Enter" && !isOnControl && this.#field.value !== "") {
      event.preventDefault();
      this.#enter();
    } else if (event.key === "Escape") {
      this.clear();
    } else if (event.key === "Backspace" && target !== this.#field) {
      this.#erase();
    } else if (/^(\p{L}|Dead)$/u.test(event.key) && !isShortcut) {
      this.#field.focus();
    }
  }
}
