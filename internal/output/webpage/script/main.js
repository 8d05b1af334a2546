// Starts the page, and connects the game to what is shown.

import { drawBoard, drawPath } from "./board.js";
import { Chooser, nameOf } from "./chooser.js";
import { format, formatCount, lengthOf, unpack } from "./data.js";
import { streakOf } from "./days.js";
import { askBefore, byId, create, translate, typed } from "./dom.js";
import { Game } from "./game.js";
import { WordInput } from "./input.js";
import { showLists } from "./lists.js";
import { textOf } from "./paths.js";
import { copyWords, share } from "./sharing.js";
import { showClock, showMessage, showScore, showVerdict } from "./status.js";
import { isAllSaved } from "./storage.js";

const data = await unpack(byId("data").textContent ?? "");
const chooser = new Chooser(data, (puzzle) => {
  game = gameOn(puzzle);
  showPuzzle();
});
let game = gameOn(chooser.firstChoice);
let shownState = game.state;
const input = new WordInput(
  () => game,
  (verdict, text, path) => {
    showVerdict(game, verdict, text);
    showProgress();
    flash(path, verdict.status === "new" ? "right" : verdict.status === "repeated" ? "" : "wrong");
  },
);

/**
 * @param {import("./data.js").Puzzle} puzzle
 * @returns {Game}
 */
function gameOn(puzzle) {
  return new Game(puzzle, data.languages[puzzle.language], data.seconds);
}

/**
 * Colours the path of a word that was just entered, for a moment.
 * @param {number[]} path
 * @param {"" | "right" | "wrong"} colour
 */
function flash(path, colour) {
  if (!colour) return;
  drawPath(game.puzzle, path, colour);
  setTimeout(() => {
    // Anything that has been drawn since has replaced the colour, and must stay.
    if (byId("board").className === colour) drawPath(game.puzzle, []);
  }, 450);
}

function showPuzzle() {
  const { puzzle } = game;
  const { say } = game.language;
  document.documentElement.lang = puzzle.language;
  document.title = puzzle.title;
  byId("title").textContent = puzzle.title;
  translate(say);
  typed("word", HTMLInputElement).placeholder = say.YourWord;
  byId("word").classList.toggle("lowercase", data.lowercase);
  byId("help-list").replaceChildren(...[say.Controls, ...puzzle.help].map((line) => create("li", "", line)));
  chooser.show(puzzle);
  showState();
}

function showState() {
  const { say, counts } = game.language;
  shownState = game.state;
  byId("page").className = shownState;
  drawBoard(game.puzzle, say, shownState === "waiting");
  input.clear();
  if (shownState === "over") {
    const result = `${formatCount(counts.Words, game.found.length)}, ${formatCount(counts.Points, game.points)}`;
    showMessage(game.progress.finished ? result : `${say.TimeUp} ${result}`, say.ChooseMissed);
  } else {
    // A class page opens on the first pupil, and on a phone its word bank is below the board and out of sight.
    const mayBeWrongPupil = !byId("players").hidden && game.found.length === 0;
    const entry = shownState === "playing" ? game.nextInBank : undefined;
    showMessage(mayBeWrongPupil ? `${say.WhoPlays} ↑` : "", entry ? `↓ ${entry.prompt}` : game.puzzle.help[0]);
  }
  showProgress();
}

function showProgress() {
  const { puzzle } = game;
  const streak = streakOf(puzzle);
  const details = [
    byId("players").hidden && puzzle.player,
    byId("puzzles").hidden && puzzle.date && nameOf(puzzle),
    streak > 0 && `🔥 ${formatCount(game.language.counts.Streak, streak)}`,
  ];
  // A daily puzzle keeps a line for the streak, so that the board does not move when the streak starts.
  byId("subtitle").textContent = details.filter(Boolean).join(" · ") || (puzzle.date ? "\u00a0" : "");
  byId("not-saved").hidden = isAllSaved();
  showScore(game);
  showClock(game);
  showLists(game);
}

function showHint() {
  const { say } = game.language;
  const hint = game.hint();
  input.clear();
  if (!hint) return showMessage(say.AllFound);
  const path = hint.word.path.slice(0, hint.tiles);
  const start = [...hint.word.key].slice(0, lengthOf(textOf(game.puzzle, path))).join("");
  const shown = data.lowercase ? `“${start}”` : start.toUpperCase();
  showMessage(format(say.HintText, lengthOf(hint.word.key), shown));
  drawPath(game.puzzle, path);
}

/**
 * Changes the state of the game. The button that was used disappears, so the keyboard's focus needs a new place.
 * @param {() => void} change
 */
function changeState(change) {
  change();
  showState();
  scrollTo(0, 0);
  byId(game.state === "waiting" ? "start" : "play").focus({ preventScroll: true });
}

byId("start").onclick = () => changeState(() => game.start());
byId("hint").onclick = showHint;
byId("finish").onclick = () => {
  askBefore(game.language.say.FinishQuestion, game.language.say.Finish, () => changeState(() => game.finish()));
};
byId("again").onclick = () => {
  askBefore(game.language.say.AgainQuestion, game.language.say.PlayAgain, () => changeState(() => game.restart()));
};
byId("copy-words").onclick = () => copyWords(game);
byId("share").onclick = () => share(game);

addEventListener("storage", () => {
  game.reload();
  showProgress();
});
// A phone may keep the page open overnight, and the chooser must then offer the new day.
document.addEventListener("visibilitychange", () => chooser.show(game.puzzle));
setInterval(() => (game.state === shownState ? showClock(game) : showState()), 200);

showPuzzle();
byId("unsupported").remove();
byId("page").hidden = false;
