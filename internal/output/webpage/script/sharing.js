// "Copy my words" and "Share". The text is always shown too, because a browser may refuse the clipboard.

import { nameOf } from "./chooser.js";
import { formatCount } from "./data.js";
import { streakOf } from "./days.js";
import { byId, typed } from "./dom.js";
import { load, save } from "./storage.js";

/** @import { Game } from "./game.js" */

/**
 * Returns a player's list as "gobble score" reads it: the board's code in a comment, and a table with one row. Several
 * such lists can be pasted into one file. The header is in English, which is recognised in every language.
 * @param {Game} game
 * @param {string} name
 * @returns {string}
 */
function listText(game, name) {
  const cell = (name.trim() || game.language.say.Me).replaceAll('"', '""');
  return `# ${game.puzzle.code}\nName,Words\n"${cell}",${game.found.map((word) => word.key).join(" ")}\n`;
}

/**
 * Returns a result that has no word or letter of the puzzle in it.
 * @param {Game} game
 * @returns {string}
 */
function resultText(game) {
  const { puzzle } = game;
  const { counts } = game.language;
  const stars = puzzle.targets.map(({ count }) => (game.countForTargets >= count ? "★" : "☆")).join("");
  const figures = [formatCount(counts.Words, game.found.length), formatCount(counts.Points, game.points)];
  if (game.progress.hints > 0) figures.push(formatCount(counts.Hints, game.progress.hints));
  const streak = streakOf(puzzle);
  return [
    [...new Set([puzzle.title, nameOf(puzzle)])].join(" · "),
    `${stars} ${figures.join(", ")}`.trim(),
    streak > 1 && `🔥 ${formatCount(counts.Streak, streak)}`,
    location.protocol.startsWith("http") && location.origin + location.pathname,
  ]
    .filter(Boolean)
    .join("\n");
}

/** @param {Game} game */
async function copyShownText({ language: { say } }) {
  const field = typed("copy-text", HTMLTextAreaElement);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    byId("copy-result").textContent = say.Copied;
  } catch {
    // The older way works in frames and on plain http, where the clipboard API does not.
    byId("copy-result").textContent = document.execCommand("copy") ? say.Copied : say.CopyYourself;
  }
}

/**
 * @param {Game} game
 * @param {string} title
 * @param {string} text
 * @param {boolean} asksName
 */
function showForCopying(game, title, text, asksName) {
  const dialog = typed("copying", HTMLDialogElement);
  byId("copying-title").textContent = title;
  byId("name-field").hidden = !asksName;
  byId("copy-result").textContent = "";
  typed("copy-text", HTMLTextAreaElement).value = text;
  byId("copy").onclick = () => copyShownText(game);
  byId("close").onclick = () => dialog.close();
  dialog.showModal();
}

/** @param {Game} game */
export function copyWords(game) {
  const nameField = typed("name", HTMLInputElement);
  nameField.value = game.puzzle.player ?? load("player", { name: "" }).name;
  nameField.oninput = () => {
    save("player", { name: nameField.value });
    typed("copy-text", HTMLTextAreaElement).value = listText(game, nameField.value);
    byId("copy-result").textContent = "";
  };
  nameField.onchange = () => copyShownText(game);
  showForCopying(game, game.language.say.CopyWords, listText(game, nameField.value), !game.puzzle.player);
  copyShownText(game);
  if (!nameField.value) nameField.focus();
}

/** @param {Game} game */
export async function share(game) {
  const text = resultText(game);
  try {
    await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return; // The player changed their mind.
    showForCopying(game, game.language.say.Share, text, false);
    copyShownText(game);
  }
}
