// Draws the tiles and a path over them.

import { format, lengthOf } from "./data.js";
import { byId, create, typed } from "./dom.js";

/** @import { Puzzle, Tile } from "./data.js" */

/**
 * @param {Tile} tile
 * @param {string} label
 * @returns {HTMLButtonElement}
 */
function tileButton(tile, label) {
  const button = create("button", tile.face ? "tile" : "tile blocked", create("span", "face", tile.face));
  button.style.setProperty("--characters", String(Math.max(lengthOf(tile.face), 1)));
  button.tabIndex = -1;
  button.setAttribute("aria-label", label);
  if (tile.value) button.append(create("span", "value", tile.value));
  if (tile.bonus) button.append(create("span", tile.onWord ? "bonus of-word" : "bonus", tile.bonus));
  return button;
}

/**
 * @param {Puzzle} puzzle
 * @param {Record<string, string>} say
 * @param {boolean} isHidden leaves the letters out of the document, so that nothing can read them before the start
 */
export function drawBoard({ tiles, columns }, say, isHidden) {
  const rows = tiles.length / columns;
  byId("board-frame").style.setProperty("--columns", String(columns));
  byId("board-frame").style.setProperty("--rows", String(rows));
  typed("path", SVGSVGElement).setAttribute("viewBox", `-0.5 -0.5 ${columns} ${rows}`);
  const buttons = tiles.map((tile, cell) => {
    if (isHidden) return create("div", "tile");
    const name = [tile.face, tile.value, tile.bonus].filter(Boolean).join(" ");
    return tileButton(tile, format(say.Tile, name, Math.floor(cell / columns) + 1, (cell % columns) + 1));
  });
  // The board is one stop for the Tab key. The arrow keys move within it.
  const first = buttons[tiles.findIndex((tile) => tile.face)];
  if (first && !isHidden) first.tabIndex = 0;
  byId("board").replaceChildren(...buttons);
}

/**
 * @param {Puzzle} puzzle
 * @param {number[]} path
 * @param {"" | "right" | "wrong"} [colour]
 * @param {[number, number]} [finger] the column and the row, with fractions, to which the line goes on
 */
export function drawPath({ columns }, path, colour = "", finger) {
  byId("board").className = colour;
  for (const [cell, tile] of [...byId("board").querySelectorAll("button")].entries()) {
    tile.classList.toggle("on-path", path.includes(cell));
    tile.setAttribute("aria-pressed", String(path.includes(cell)));
  }
  const points = path.map((cell) => [cell % columns, Math.floor(cell / columns)]);
  const [x, y] = points[0] ?? [-9, -9];
  typed("line-start", SVGCircleElement).setAttribute("transform", `translate(${x} ${y})`);
  typed("line", SVGPolylineElement).setAttribute("points", (finger ? [...points, finger] : points).join(" "));
}
