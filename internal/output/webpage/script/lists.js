// Shows the word bank, the words that were found and, at the end, the words that were missed.

import { drawPath } from "./board.js";
import { format, formatCount, lengthOf, spellingOf } from "./data.js";
import { byId, create } from "./dom.js";
import { meaningOf, showMessage } from "./status.js";

/** @import { Word } from "./data.js" */
/** @import { Game } from "./game.js" */

/**
 * Returns a button that shows a word's path and meaning.
 * @param {Game} game
 * @param {Word} word
 * @returns {HTMLButtonElement}
 */
function wordButton(game, word) {
  const button = create("button", "", spellingOf(word));
  button.onclick = () => {
    drawPath(game.puzzle, word.path);
    showMessage(
      `${spellingOf(word)} · ${formatCount(game.language.counts.Points, word.points)}`,
      meaningOf(game, word),
    );
    byId("play").scrollIntoView({ block: "nearest" });
  };
  return button;
}

/**
 * @param {Game} game
 * @param {Word[]} words
 * @returns {HTMLElement}
 */
function wordList(game, words) {
  return create("ul", "words", ...words.map((word) => create("li", "", wordButton(game, word))));
}

/**
 * @param {"h2" | "h3"} tag
 * @param {string} text
 * @param {string} figure
 * @returns {HTMLElement}
 */
function heading(tag, text, figure) {
  return create(tag, "", text, " ", create("small", "", figure));
}

/**
 * @param {Word[]} words
 * @returns {[number, Word[]][]} each length with its words, the shortest first
 */
function byLength(words) {
  const lengths = [...new Set(words.map((word) => lengthOf(word.key)))].sort((a, b) => a - b);
  return lengths.map((length) => [length, words.filter((word) => lengthOf(word.key) === length)]);
}

/**
 * @param {Game} game
 * @returns {HTMLElement[]}
 */
function bankSection(game) {
  const { say } = game.language;
  const { bank } = game.puzzle;
  if (bank.length === 0) return [];
  const items = bank.flatMap(({ key, prompt }) => {
    const word = game.words.get(key);
    if (!word) return [];
    const isFound = game.hasFound(word);
    const isShown = isFound || game.state === "over";
    const tick = create("span", "tick", isFound ? "✔" : "○");
    tick.setAttribute("role", "img");
    tick.setAttribute("aria-label", isFound ? say.Found : say.NotFound);
    const item = create("li", isFound ? "found" : "", tick);
    if (!isShown || prompt !== spellingOf(word)) item.append(create("span", "prompt", prompt));
    if (isShown) item.append(wordButton(game, word));
    return item;
  });
  const found = items.filter((item) => item.className === "found").length;
  return [
    create("section", "", heading("h2", say.FindThese, `${found}/${bank.length}`), create("ul", "bank", ...items)),
  ];
}

/**
 * @param {Game} game
 * @returns {HTMLElement}
 */
function foundSection(game) {
  const { say, counts } = game.language;
  const bonus = game.found.filter((word) => word.kind !== "expected");
  const total = `${game.found.length - bonus.length}/${game.expected.length}`;
  const section = create("section", "", heading("h2", say.MyWords, total));
  for (const [length, words] of byLength(game.expected)) {
    const found = words.filter((word) => game.hasFound(word));
    const left = found.length < words.length ? format(say.Left, words.length - found.length) : "✔";
    section.append(heading("h3", formatCount(counts.Letters, length), left), wordList(game, found));
  }
  if (bonus.length > 0) section.append(heading("h3", say.BonusWords, String(bonus.length)), wordList(game, bonus));
  return section;
}

/**
 * @param {Game} game
 * @returns {HTMLElement[]}
 */
function missedSection(game) {
  const { say, counts } = game.language;
  const missed = game.expected.filter((word) => !game.hasFound(word));
  const rare = game.puzzle.words.filter((word) => word.kind === "rare" && !game.hasFound(word));
  const section = create("section", "missed", heading("h2", say.Missed, String(missed.length)));
  for (const [length, words] of byLength(missed).reverse()) {
    section.append(heading("h3", formatCount(counts.Letters, length), ""), wordList(game, words));
  }
  if (game.puzzle.offersRare && rare.length > 0) {
    const summary = create("summary", "", `${say.BonusWords} (${rare.length})`);
    section.append(create("details", "", summary, wordList(game, rare)));
  }
  return section.children.length > 1 ? [section] : [];
}

/** @param {Game} game */
export function showLists(game) {
  const sections = {
    waiting: () => [],
    playing: () => [...bankSection(game), foundSection(game)],
    over: () => [...bankSection(game), ...missedSection(game), foundSection(game)],
  };
  byId("lists").replaceChildren(...sections[game.state]());
}
