// Shows the score, the targets, the clock and the answer to the last word.

import { format, formatCount, spellingOf } from "./data.js";
import { byId, create } from "./dom.js";

/** @import { Word } from "./data.js" */
/** @import { Game, Verdict } from "./game.js" */

/**
 * @param {string} headline
 * @param {string} [detail]
 * @param {"" | "right" | "wrong"} [colour]
 */
export function showMessage(headline, detail = "", colour = "") {
  byId("message").className = colour;
  byId("message").replaceChildren(create("strong", "", headline), " ", create("span", "", detail));
}

/**
 * @param {Game} game
 * @param {Word} word
 * @returns {string}
 */
export function meaningOf({ language }, word) {
  return Object.hasOwn(language.meanings, word.key) ? language.meanings[word.key] : "";
}

/**
 * @param {Game} game
 * @param {Verdict} verdict
 * @param {string} text the word as the player made it
 */
export function showVerdict(game, verdict, text) {
  const { say } = game.language;
  if (verdict.status === "repeated") {
    showMessage(`${spellingOf(verdict.word)}: ${say.AlreadyFound}`);
  } else if (verdict.status === "new") {
    const { word } = verdict;
    const parts = [`${spellingOf(word)} +${word.points}`];
    const completesBank = game.puzzle.bank.some(({ key }) => key === word.key) && !game.nextInBank;
    if (word.kind !== "expected") parts.push(say.BonusWord);
    else if (completesBank || game.expected.every((other) => game.hasFound(other))) parts.push(say.AllFound);
    else parts.push(...targetsJustReached(game));
    showMessage(parts.join(" · "), meaningOf(game, word), "right");
  } else {
    const reasons = { "too short": say.TooShort, "not on board": say.NotOnBoard, unknown: say.NotAWord };
    const detail = verdict.status === "too short" ? format(say.Shortest, game.puzzle.minLength) : "";
    showMessage(`${text}: ${reasons[verdict.status]}`, detail, "wrong");
  }
}

/**
 * @param {Game} game
 * @returns {string[]}
 */
function targetsJustReached(game) {
  return game.puzzle.targets.filter(({ count }) => count === game.countForTargets).map(({ name }) => `★ ${name}`);
}

/** @param {Game} game */
export function showScore(game) {
  const { counts } = game.language;
  const { targets } = game.puzzle;
  const found = game.countForTargets;
  const next = targets.find((target) => target.count > found);
  const nextText = next ? formatCount(counts.MoreFor, next.count - found, next.name) : "";
  byId("score").textContent = formatCount(counts.Points, game.points);
  byId("next-target").textContent = game.state === "playing" ? nextText : "";

  const progress = byId("progress");
  const highest = targets.at(-1)?.count ?? 0;
  progress.setAttribute("aria-valuemax", String(highest));
  progress.setAttribute("aria-valuenow", String(Math.min(found, highest)));
  progress.setAttribute("aria-valuetext", `${formatCount(counts.Words, found)}. ${nextText}`);
  // The bars are kept from one word to the next, so that their growth is animated.
  if (progress.children.length !== targets.length) {
    progress.replaceChildren(...targets.map(() => create("div", "target", create("div", "bar"), create("span", ""))));
  }
  for (const [i, part] of [...progress.querySelectorAll("span")].entries()) {
    const { name, count } = targets[i];
    const previous = targets[i - 1]?.count ?? 0;
    const filled = found >= count ? 1 : Math.max(found - previous, 0) / Math.max(count - previous, 1);
    part.textContent = `${found >= count ? "★" : "☆"} ${name} ${count}`;
    part.parentElement?.classList.toggle("reached", found >= count);
    part.parentElement?.style.setProperty("--filled", String(filled));
  }
}

/** @param {Game} game */
export function showClock(game) {
  const left = game.secondsLeft;
  const clock = byId("clock");
  clock.hidden = game.seconds === 0 || game.state === "over";
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  clock.classList.toggle("ending", left <= 10);
}
